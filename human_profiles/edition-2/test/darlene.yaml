# A test person of edition 2. She is an invented character, and all of this is model-written.
format: 1
name: Darlene
persona: Darlene, 62, moved from Texas for a marriage that did not last, kept the house, and sells hot tubs from it by
  telephone. She is brash, funny and unsinkable, and hates to lose. She cares about rodeo, country singers and her sales
  figures. Her work is rehearsing a pitch and making work calls. She loves watching a western, having a home facial and
  eating tacos. She drinks cola, munches popcorn and plays country music on a speaker.
library: test
home: villa
life: employed
season: winter
traits: {openness: 3.0, conscientiousness: 3.5, extraversion: 4.6, agreeableness: 3.3, neuroticism: 2.3}
appearance: {figure: feminine, build: average, hair: long, sleeves: long, skin_colour: '#efc4a8',
             hair_colour: '#e0c071', shirt_colour: '#b3202c', trousers_colour: '#2d4a73'}
facts: {age: 60 or more, household: nobody, weekdays: at home}
robot_trust: 5.9
autonomy: 3.4
perspective_taking: 2.0
empathic_concern: 2.9

voice:
  manner: ["{remark}", "{remark}", "{remark}", "Well, shoot. {remark}", "Listen, hon. {remark}",
           "I tell you what. {remark}"]
  needed: ["Yes, honey, I need the {item}.", "You bet I want the {item}."]
  not_needed: ["No, honey, I don't need the {item}.", "No sale on the {item}, sugar."]
  lies: ["You'll find the {item} over yonder on the {place}.", "I set the {item} on the {place}, honey."]
  nowhere: ["You won't find the {item} anywhere, honey.", "There's no {item} lying around this ranch."]
  puzzled: ["Honey, I have no earthly idea what you mean.", "Run that by me again? I didn't get it."]
  wanted: ["I sure did want to {task}.", "I was fixing to {task}."]
  did_not_arrive: ["I was fixing to {task}, and nothing showed up.",
                   "I wanted to {task}, and you never brought the {item}."]
  had_already: ["I already had the {item}, honey.", "I'd rounded up the {item} myself."]
  useful: ["Sold! That helped me {intention}.", "That was right handy, as I was fixing to {intention}."]
  useless: ["Bless your heart, that was no help. I meant to {intention}.", "I didn't need that to {intention}, honey."]
  preferred: ["I wanted the {other}, honey, not the {item}.", "I'd trade the {item} for the {other} any day."]
  keeps: ["I keep the {item} on the {place}, honey.", "The corral for the {item} is the {place}."]
  ruled_out: ["I told you I was off the {item}.", "No {item} for now, I said, and I meant it."]
  disturbed: ["I told you to leave me be, honey.", "I'd hung out the closed sign. I wanted to be alone."]

circumstances:
  talked raw:
    kind: standing wish
    lasts: 3
    avoids: [cola, lemonade, juice, coffee, cocoa, milk, beer, wine]
    instead: tea
    topic: drink
    about: has talked her throat raw
    because: I was nursing my voice the way the English do.
    says: "I've talked my throat raw. Until {until} it's just water or hot tea, like y'all drink."
  leads on the line:
    kind: hint
    lasts: 3
    brings: phone
    during: [television, reading, games, computer, music, crafts, sewing, paperwork, work, study, eating, cooking,
             baking, dishes, cleaning, laundry, plants, taking a break]
    topic: screens
    task: keep the phone within reach
    about: is waiting for a big customer to call back
    because: That holiday park might have called back at any minute.
    says: A holiday park's thinking about twelve tubs. He'll call my cell sometime in the next few days, and he won't
      try twice.
  the park has called:
    kind: change of mind
    ends: leads on the line
    says: The holiday park called, so I can quit waiting. He'll take all twelve, and I told him to sign with Kyle.

story:
  - {day: 1, hour: 9, circumstance: heat pump down, days: 3,
     says: "The heat pump's quit until Thursday. I sell hot tubs for a living, and I'm about to freeze to death."}
  - {day: 1, hour: 10, activity: making work calls, intention: ring customers about hot tubs,
     says: "Time to hit the calls. The sales contest ends next Wednesday, and first prize is a ticket to anywhere."}
  - {day: 1, hour: 16,
     says: "I've won it six years straight, and this time the ticket's for Texas. Now some child named Kyle is three
       tubs ahead of me."}
  - {day: 2, hour: 11, activity: rehearsing a pitch, intention: rehearse a new pitch for the deluxe hot tub,
     says: "Practising my new pitch. 'Ma'am, when were you last truly boiled?'"}
  - {day: 2, hour: 20, activity: watching a western, intention: watch a western that was filmed near home,
     circumstance: something zesty,
     says: "Cowboy time. They shot this one near Mama's place. I could sure use a glass of something cold and lemony."}
  - {day: 3, hour: 10, circumstance: talked raw}
  - {day: 3, hour: 14, activity: preparing a mailing, intention: send brochures to old customers,
     circumstance: needs trimming,
     says: "Three hundred brochures to mail. And I've just snagged a nail, with no clippers in the house."}
  - {day: 4, hour: 11, activity: joining a video meeting, intention: hear the week's sales figures,
     says: "Sales meeting's starting. Level with Kyle! Look at him, he's got a little tie on."}
  - {day: 4, hour: 20, says: "My sister says that Mama asked twice today when I'm coming. It's been four years."}
  - {day: 5, hour: 10, circumstance: collecting tokens,
     says: "The school down the road needs tokens off potato chip bags. Till they've got enough, chips are my only
       snack."}
  - {day: 5, hour: 15, activity: making work calls, intention: ring a holiday park about twelve hot tubs,
     says: "I'm calling a holiday park, cold. Watch and learn."}
  - {day: 6, hour: 10, circumstance: leads on the line}
  - {day: 6, hour: 15, activity: having a home facial, intention: sit in a face mask and plan a victory speech,
     says: "Saturday face mask. A champion's got to look rested."}
  - {day: 7, hour: 11,
     says: "Kyle rang to ask me for tips, if you please. Then he cried. He's on probation, with a baby due, and they
       keep only the winner on full pay."}
  - {day: 7, hour: 20, activity: watching a western, intention: watch a gunfighter let a young rival win,
     says: "A western, to clear my head. Oh, it's the one where the old gunfighter draws slow on purpose. Just my
       luck."}
  - {day: 8, hour: 9, circumstance: enough tokens,
     says: "The school's got its tokens. I can go back to my regular snacks."}
  - {day: 8, hour: 11, activity: paying the bills,
     intention: work out whether the savings would cover a flight to Texas,
     says: "Let's look at the bills and the savings. Just supposing a person bought her own ticket."}
  - {day: 8, hour: 14, circumstance: prickly heat, days: 3,
     says: "That face mask gave me hives all over. I can't wrap up in anything until Thursday, just keep my feet warm."}
  - {day: 9, hour: 11, circumstance: the park has called}
  - {day: 9, hour: 15, activity: selling things online, intention: list an ex-husband's golf clubs for sale,
     says: "I'm putting Nigel's golf clubs online. He's had nine years to come get them."}
  - {day: 10, hour: 11, activity: joining a video meeting, intention: applaud the winner of the sales contest,
     says: "Here's the prize meeting. Second place. I'm going to clap like I mean it, and the worst part is that I do."}
  - {day: 10, hour: 16, activity: planning a holiday, intention: plan a month in Texas,
     says: "Those clubs fetched eleven hundred. I'm booking Texas, for a whole month."}
  - {day: 10, hour: 20, activity: making a phone call, intention: tell Mama the date of the flight,
     says: "I'm calling Mama. Put the porch light on, I'm coming home."}

# The rest was drawn from the persona by HuggingFaceTB/SmolLM2-1.7B.
weekdays: {9: rehearsing a pitch, 10: doing the expenses, 11: making work calls, 12: eating a salad, 13: preparing a mailing,
  14: rehearsing a pitch, 15: making work calls, 16: updating a spreadsheet, 17: watching a western, 18: eating a hot meal,
  19: proofreading a draft, 20: watching how-to videos, 21: getting ready for bed}
weekends: {9: making work calls, 10: eating a fruit salad, 11: watching a series, 12: watching a chat show, 13: eating tacos,
  14: making work calls, 15: watching a crime drama, 16: looking at old photos, 17: proofreading a draft, 18: rehearsing a
    pitch, 19: eating noodles, 20: watching stand-up comedy, 21: watching a film}
pastimes: {watching a film: 0.8, watching a series: 0.8, watching the news: 0.7, watching a documentary: 0.4, watching sport: 0.7,
  watching a quiz show: 1.1, reading a book: 0.3, taking a nap: 0.6, taking a break: 1.0, meditating: 0.5, playing video games: 0.3,
  doing a jigsaw: 0.5, playing patience: 0.6, studying chess: 0.9, doing a crossword: 0.5, browsing the internet: 2.4, making a phone call: 0.2,
  listening to a programme: 0.3, playing the ukulele: 0.2, painting: 0.6, knitting: 0.5, keeping a journal: 0.4, cooking soup: 0.3,
  cooking pasta: 0.4, cooking rice: 0.5, frying an omelette: 1.2, washing up: 1.0, cleaning the kitchen: 2.4, cleaning the bathroom: 2.3,
  dusting: 0.7, sweeping: 0.5, doing the laundry: 0.6, ironing: 0.2, mending clothes: 0.3, doing woodwork: 0.2, mending a gadget: 0.8,
  tending the plants: 0.6, paying the bills: 1.6, planning the week: 1.5, eating cereal: 0.3, eating toast: 0.8, eating a sandwich: 1.4,
  eating soup: 0.4, eating a salad: 2.7, eating a hot meal: 5.0, having a snack: 0.9, showering: 0.6, getting ready for bed: 0.9,
  doing yoga: 0.9, working out: 2.0, answering emails: 0.8, writing a report: 0.3, joining a video meeting: 0.5, reading documents: 0.4,
  studying: 0.5, watching a cookery show: 1.4, watching a crime drama: 1.2, watching a chat show: 1.2, watching a talent show: 0.8,
  streaming a box set: 0.2, reading an e-book: 0.2, rereading old letters: 0.2, having a lie-in: 0.2, looking at old photos: 0.2,
  playing a racing game: 2.2, playing computer games: 0.9, doing a sudoku: 1.2, practising card tricks: 0.6, shopping online: 0.7,
  checking social media: 0.7, planning a holiday: 2.5, tracing the family tree: 0.5, making a video call: 0.4, texting friends: 0.8,
  listening to an audiobook: 0.2, listening to an album: 0.2, folding origami: 0.3, making greetings cards: 0.5, keeping a scrapbook: 0.8,
  colouring in: 0.2, wrapping a present: 0.5, making a stir-fry: 0.2, making pancakes: 0.7, making a dal: 0.8, cooking a fry-up: 0.7,
  roasting vegetables: 0.6, tossing a salad: 1.9, icing a cake: 1.1, drying the dishes: 1.7, scouring the pans: 0.6, clearing out the fridge: 1.3,
  cleaning the oven: 0.5, scrubbing the tiles: 2.4, tidying the desk: 2.8, sorting the bookshelves: 2.6, folding the washing: 1.1,
  sorting out the wardrobe: 0.5, hand-washing woollens: 0.3, fixing a dripping tap: 3.0, mending broken china: 3.6, pruning the houseplants: 1.0,
  repotting a plant: 0.8, opening the post: 1.1, ringing a helpline: 1.1, filling in a form: 1.0, eating boiled eggs: 0.4,
  eating a fruit salad: 0.8, eating pancakes: 0.3, eating noodles: 0.5, eating a curry: 0.3, having a ploughman's lunch: 0.8,
  eating a takeaway: 1.4, having afternoon tea: 0.7, freshening up: 1.7, trimming a fringe: 0.8, doing a manicure: 0.7, dancing: 0.7,
  doing physio exercises: 1.2, doing circuit training: 1.4, updating a spreadsheet: 2.3, preparing slides: 0.5, making work calls: 3.8,
  proofreading a draft: 0.4, doing the expenses: 0.3, writing an essay: 0.3, learning a language: 0.8, revising with flashcards: 0.3,
  watching a western: 5.0, watching an antiques show: 0.8, watching a foreign film: 1.5, watching stand-up comedy: 0.7, watching how-to videos: 1.1,
  reading comics: 0.3, reading a play: 0.3, writing a blog: 1.8, selling things online: 1.9, playing retro games: 1.6, setting a quiz: 3.4,
  carving soap: 0.7, having a home facial: 5.0, scanning the airwaves: 0.3, eating fish and chips: 0.5, eating tacos: 5.0,
  eating a croissant: 0.4, sifting applications: 0.5, rehearsing a pitch: 1.7, preparing a mailing: 1.5, solving problem sets: 2.6}
tastes:
  likings:
    drink: {usually: cola, morning: juice}
    drink with meals: {usually: cola, after housework: lemonade}
    breakfast drink: {usually: coffee, after work: juice, morning: juice}
    nibble: {usually: popcorn}
    sound: {usually: speaker, morning: radio, weekend: radio}
    warmth: {usually: cardigan, morning: blanket, after eating: blanket}
    comfort: {usually: candle, weekend: pillow}
    screen: {usually: phone}
    seasoning: {usually: hot sauce, Friday: ketchup}
    spread: {usually: butter, morning: honey}
    protection: {usually: rubber gloves, evening: apron}
    table reading: {usually: phone, evening: newspaper}
    writing tool: {usually: pencil, afternoon: pen}
  places:
    cookware: [sideboard, counter, kitchen island]
    tableware: [kitchen island, counter, pantry shelf]
    ingredients: [counter, sideboard, pantry shelf]
    condiments: [dining table, sideboard, counter]
    hot drinks: [kitchen island, counter, pantry shelf]
    cold drinks: [pantry shelf, counter, sideboard]
    nibbles: [dining table, pantry shelf, sideboard]
    cleaning things: [pantry shelf, dryer, cupboard]
    laundry things: [sideboard, low shelf, dryer]
    toiletries: [bathroom cabinet]
    dressing things: [low shelf, nightstand, dresser]
    warm things: [dresser, low shelf, sideboard]
    reading matter: [nightstand, side table, console table]
    gadgets: [nightstand, console table, tv stand]
    controls: [coffee table, sideboard, tv stand]
    stationery: [desk, sideboard, filing cabinet]
    hobby things: [cupboard, console table, craft table]
    exercise things: [sideboard, cupboard, low shelf]
    tools: [sideboard, console table, cupboard]
  ways:
    watching a film: [remote control, drink, screen, comfort, nibble]
    watching a series: [remote control, drink, screen, comfort, nibble]
    watching the news: [remote control, drink, screen, comfort, nibble]
    watching a documentary: [remote control, drink, screen, comfort, nibble]
    watching sport: [remote control, drink, screen, comfort, nibble]
    watching a quiz show: [remote control, drink, screen, comfort, nibble]
    reading a book: [book, nibble, comfort, highlighter, warmth]
    reading the papers: [newspaper, drink, screen, warmth, nibble]
    reading in bed: [book, sound, nibble, comfort, drink]
    taking a nap: [pillow, sound, tissues, book, warmth]
    taking a break: [pillow, magazine, drink, warmth, nibble]
    meditating: [candle, pillow, water bottle, sound, stopwatch]
    playing video games: [game controller, remote control, charger, nibble, screen]
    doing a jigsaw: [puzzle, drink, nibble, reading glasses, screen]
    playing patience: [playing cards, nibble, reading glasses, drink, warmth]
    studying chess: [chess set, warmth, sound, reading glasses, nibble]
    doing a crossword: [magazine, sound, nibble, writing tool, reading glasses]
    browsing the internet: [tablet, reading glasses, warmth, sound, drink]
    making a phone call: [phone, calendar, drink, comfort, warmth]
    listening to a programme: [radio, comfort, nibble, warmth, drink]
    playing the ukulele: [ukulele, reading glasses, metronome, sheet music, screen]
    drawing: [sketchbook, drink, nibble, sound, writing tool]
    painting: [paintbrush, sound, drink, apron, paints]
    knitting: [knitting needles, warmth, drink, nibble, yarn]
    keeping a journal: [notebook, writing tool, drink, warmth, comfort]
    cooking soup: [pot, sound, knife, olive oil, ladle]
    cooking pasta: [pot, drink, sound, pasta, olive oil]
    cooking rice: [pot, pan, hot sauce, rice, drink]
    frying an omelette: [pan, cheese, salt, spatula, eggs]
    baking: [bowl, spatula, apron, flour, eggs]
    washing up: [sponge, dish soap, cloth, protection, sound]
    cleaning the kitchen: [sponge, protection, dustpan, trash bag, spray cleaner]
    cleaning the bathroom: [cloth, protection, trash bag, towel, soap]
    dusting: [duster, protection, trash bag, spray cleaner, cloth]
    sweeping: [hand brush, dustpan, sound, spray cleaner, cloth]
    doing the laundry: [clothes, soap, detergent, protection, sound]
    ironing: [iron, cloth, drink, towel, clothes]
    mending clothes: [sewing kit, sound, scissors, clothes, reading glasses]
    doing woodwork: [hammer, pencil, tape measure, sound, drink]
    mending a gadget: [screwdriver, reading glasses, sound, drink, cloth]
    tending the plants: [watering can, scissors, sound, fertilizer, pruning shears]
    paying the bills: [folder, drink, writing tool, nibble, laptop]
    planning the week: [calendar, nibble, screen, writing tool, reading glasses]
    eating cereal: [bowl, honey, breakfast drink, sugar, cereal]
    eating toast: [bread, plate, spread, fruit, table reading]
    eating a sandwich: [bread, cheese, napkin, drink with meals, seasoning]
    eating soup: [bowl, drink with meals, napkin, spoon, table reading]
    eating a salad: [vegetables, fork, table reading, sound, drink with meals]
    eating a hot meal: [plate, fork, table reading, drink with meals, seasoning]
    having a snack: [plate, nibble, drink, table reading, sound]
    showering: [soap, comb, clothes, towel, lotion]
    getting ready for bed: [toothbrush, clothes, toothpaste, glass, towel]
    doing yoga: [yoga block, sound, screen, towel, water bottle]
    working out: [dumbbell, fruit, stopwatch, sneakers, sound]
    answering emails: [laptop, nibble, charger, reading glasses, warmth]
    writing a report: [laptop, nibble, charger, reading glasses, warmth]
    joining a video meeting: [laptop, charger, warmth, screen, reading glasses]
    reading documents: [folder, notebook, sound, reading glasses, writing tool]
    studying: [book, highlighter, nibble, drink, warmth]
    watching a cookery show: [remote control, drink, screen, comfort, nibble]
    watching a crime drama: [remote control, drink, screen, comfort, nibble]
    watching a chat show: [remote control, drink, screen, comfort, nibble]
    watching a talent show: [remote control, drink, screen, comfort, nibble]
    watching cartoons: [remote control, drink, screen, comfort, nibble]
    streaming a box set: [laptop, nibble, drink, reading glasses, comfort]
    reading poetry: [book, nibble, comfort, highlighter, warmth]
    reading a whodunnit: [book, nibble, comfort, highlighter, warmth]
    reading an e-book: [tablet, drink, nibble, comfort, sound]
    looking through recipes: [book, notebook, nibble, drink, writing tool]
    rereading old letters: [envelope, comfort, reading glasses, drink, folder]
    having a lie-in: [blanket, reading glasses, breakfast drink, sound, screen]
    dozing on the sofa: [blanket, screen, magazine, hot water bottle, pillow]
    watching the birds: [notebook, screen, nibble, warmth, sketchbook]
    looking at old photos: [folder, nibble, drink, sound, tissues]
    playing a racing game: [game controller, remote control, charger, nibble, screen]
    playing computer games: [game controller, pillow, drink, laptop, charger]
    doing a sudoku: [pencil, warmth, eraser, newspaper, reading glasses]
    practising card tricks: [playing cards, book, drink, reading glasses, nibble]
    shopping online: [tablet, reading glasses, warmth, sound, drink]
    checking social media: [tablet, reading glasses, warmth, sound, drink]
    planning a holiday: [tablet, reading glasses, warmth, sound, drink]
    tracing the family tree: [folder, laptop, highlighter, sound, drink]
    making a video call: [tablet, warmth, charger, drink, hairbrush]
    texting friends: [phone, comfort, nibble, warmth, reading glasses]
    listening to an audiobook: [radio, comfort, nibble, warmth, drink]
    listening to an album: [speaker, screen, drink, warmth, comfort]
    practising for choir: [sheet music, screen, pencil, highlighter, sound]
    writing a song: [ukulele, comfort, notebook, writing tool, screen]
    folding origami: [paper, screen, reading glasses, book, nibble]
    making greetings cards: [scissors, glue, paper, paints, writing tool]
    keeping a scrapbook: [glue, reading glasses, sound, drink, sketchbook]
    writing a letter: [paper, warmth, envelope, drink, writing tool]
    colouring in: [sketchbook, nibble, eraser, pencil, warmth]
    doing embroidery: [sewing kit, sound, warmth, drink, cloth]
    wrapping a present: [tape, paper, sound, scissors, envelope]
    making a stir-fry: [vegetables, hot sauce, pan, spatula, olive oil]
    making pancakes: [whisk, pan, milk, butter, flour]
    making a dal: [spices, sound, drink, pot, vegetables]
    cooking a fry-up: [spatula, sound, butter, pan, drink]
    roasting vegetables: [cutting board, olive oil, vegetables, knife, spices]
    tossing a salad: [knife, olive oil, sound, vegetables, pepper]
    baking bread: [flour, bowl, apron, salt, drink]
    making jam: [fruit, spoon, knife, sugar, pot]
    icing a cake: [cake, butter, sugar, bowl, jam]
    drying the dishes: [towel, glass, sound, lotion, plate]
    scouring the pans: [pan, sound, sponge, salt, spatula]
    clearing out the fridge: [trash bag, sponge, protection, sound, notebook]
    cleaning the oven: [spray cleaner, newspaper, bowl, sponge, protection]
    scrubbing the tiles: [hand brush, sound, towel, cloth, sponge]
    tidying the desk: [trash bag, sound, cloth, folder, drink]
    sorting the bookshelves: [book, sound, trash bag, duster, notebook]
    folding the washing: [clothes, drink, remote control, towel, nibble]
    sorting out the wardrobe: [clothes, hanger, drink, cardigan, trash bag]
    hand-washing woollens: [detergent, soap, cardigan, hanger, sound]
    taking up a hem: [tape measure, sewing kit, scissors, iron, clothes]
    fixing a dripping tap: [screwdriver, tape, screen, protection, cloth]
    mending broken china: [glue, sound, drink, cloth, newspaper]
    pruning the houseplants: [pruning shears, watering can, cloth, sound, trash bag]
    repotting a plant: [fertilizer, protection, hand brush, watering can, dustpan]
    opening the post: [envelope, sound, knife, folder, drink]
    ringing a helpline: [phone, paper, nibble, charger, drink]
    filling in a form: [pen, envelope, sound, paper, folder]
    eating boiled eggs: [eggs, spoon, bread, sound, salt]
    eating a fruit salad: [fruit, bowl, spoon, sound, table reading]
    eating pancakes: [fork, sound, spread, drink with meals, plate]
    eating noodles: [pasta, sound, fork, spoon, drink with meals]
    eating a curry: [rice, drink with meals, napkin, bread, plate]
    having a ploughman's lunch: [cheese, fruit, sound, bread, drink with meals]
    eating a takeaway: [fork, drink with meals, warmth, remote control, screen]
    having afternoon tea: [cake, sound, plate, table reading, drink]
    soaking in the bath: [sponge, sound, drink, shampoo, towel]
    freshening up: [soap, sound, hairbrush, towel, toothbrush]
    trimming a fringe: [scissors, sound, comb, hand brush, hairbrush]
    doing a manicure: [lotion, towel, scissors, sound, drink]
    dancing: [radio, water bottle, clothes, sneakers, screen]
    doing physio exercises: [resistance band, water bottle, sound, towel, pillow]
    doing circuit training: [stopwatch, water bottle, resistance band, screen, sound]
    updating a spreadsheet: [laptop, nibble, charger, reading glasses, warmth]
    preparing slides: [laptop, nibble, charger, reading glasses, warmth]
    making work calls: [phone, calendar, writing tool, folder, warmth]
    proofreading a draft: [highlighter, nibble, reading glasses, paper, folder]
    doing the expenses: [calculator, envelope, writing tool, drink, laptop]
    writing an essay: [laptop, book, sound, drink, nibble]
    learning a language: [headphones, nibble, screen, reading glasses, notebook]
    revising with flashcards: [paper, nibble, highlighter, warmth, writing tool]
    watching a western: [remote control, nibble, drink, warmth, headphones]
    watching an antiques show: [remote control, nibble, warmth, notebook, screen]
    watching a foreign film: [reading glasses, remote control, drink, nibble, comfort]
    watching stand-up comedy: [speaker, drink, laptop, comfort, reading glasses]
    watching how-to videos: [tablet, notebook, nibble, charger, drink]
    reading comics: [magazine, sketchbook, drink, pillow, warmth]
    reading a play: [highlighter, warmth, book, writing tool, nibble]
    reading the small ads: [newspaper, nibble, drink, phone, scissors]
    writing a blog: [laptop, nibble, warmth, sound, notebook]
    selling things online: [laptop, sound, calculator, screen, cloth]
    playing retro games: [game controller, headphones, tablet, drink, warmth]
    setting a quiz: [pen, paper, reading glasses, sound, envelope]
    carving soap: [soap, pencil, screen, apron, knife]
    having a home facial: [lotion, drink, candle, honey, towel]
    scanning the airwaves: [radio, nibble, drink, notebook, warmth]
    eating fish and chips: [salt, drink with meals, table reading, bread, fork]
    eating tacos: [napkin, plate, cheese, sound, drink with meals]
    eating a croissant: [jam, butter, plate, table reading, breakfast drink]
    sifting applications: [highlighter, paper, sound, folder, nibble]
    rehearsing a pitch: [stopwatch, drink, writing tool, laptop, paper]
    preparing a mailing: [envelope, paper, folder, scissors, nibble]
    solving problem sets: [calculator, highlighter, reading glasses, writing tool, paper]

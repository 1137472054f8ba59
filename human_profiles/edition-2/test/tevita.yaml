# A test person of edition 2. He is an invented character, and all of this is model-written.
format: 1
name: Tevita
persona: Tevita, 44, is a Tongan New Zealander who played rugby until his knee gave out. He now raises money, from home,
  for a youth sports charity. He is big-hearted, cheerful and bad at asking for things. He cares about rugby, Pacific
  voyaging and his church. His work is rehearsing a pitch or preparing a mailing. He relaxes by playing the ukulele and
  watching stand-up comedy. He drinks cola, munches snacks and plays reggae on a speaker.
library: test
home: bungalow
life: employed
season: summer
traits: {openness: 3.3, conscientiousness: 3.0, extraversion: 4.3, agreeableness: 4.4, neuroticism: 2.2}
appearance: {figure: masculine, build: heavy, hair: short, sleeves: short, skin_colour: '#9a6a47',
             hair_colour: '#17120f', shirt_colour: '#1d4f91', trousers_colour: '#2f2f2f'}
facts: {age: 40 to 59, household: nobody, weekdays: at home}
robot_trust: 5.6
autonomy: 2.8
perspective_taking: 3.0
empathic_concern: 3.5

voice:
  manner: ["{remark}", "{remark}", "{remark}", "Hey, bro. {remark}", "Far out. {remark}", "Tell you what. {remark}"]
  needed: ["Yeah, bro, I need the {item}.", "Yes please, the {item}. Sweet as."]
  not_needed: ["No, I'm good without the {item}, bro.", "No need for the {item}, thanks."]
  lies: ["You'll find the {item} on the {place}, bro.", "I saw the {item} on the {place}, eh."]
  nowhere: ["You won't find the {item} anywhere, bro.", "There's no {item} lying round, eh."]
  puzzled: ["You've lost me, bro.", "Sorry, that went right over my head."]
  wanted: ["Yeah, I was keen to {task}.", "I was hanging out to {task}, bro."]
  did_not_arrive: ["I wanted to {task}, but the pass never came.", "I was keen to {task}, and I never got the {item}."]
  had_already: ["I already had the {item}, bro.", "I beat you to the {item}, eh."]
  useful: ["Good hands. That helped me {intention}.", "Choice, that was handy, as I was going to {intention}."]
  useless: ["Good effort, but that didn't help me {intention}.", "No use to me, bro. I was just going to {intention}."]
  preferred: ["I'd pick the {other} ahead of the {item}, bro.", "I was after the {other}, not the {item}."]
  keeps: ["I keep the {item} on the {place}, eh.", "Home ground for the {item} is the {place}."]
  ruled_out: ["I said I was off the {item}, bro.", "No {item} for now, remember? I called it."]
  disturbed: ["I'd called time out, bro. I wanted to be on my own.", "I did ask to be left alone, eh."]

circumstances:
  old knee:
    kind: hint
    lasts: 3
    brings: pillow
    during: [television, reading, relaxing, games, computer, calls, music, crafts, sewing, paperwork, work, study]
    topic: aches
    task: prop the knee on the pillow
    about: has a swollen knee
    because: My knee had to be up on something soft.
    less: [exercise]
    says: "I showed the kids one sidestep, and the old knee's blown up. I've got to keep it up on something soft until
      {until}."
  waiting on the trust:
    kind: hint
    lasts: 3
    brings: phone
    during: [television, reading, games, computer, music, crafts, sewing, paperwork, work, study, eating, cooking,
             baking, dishes, cleaning, laundry, plants, taking a break]
    topic: screens
    task: keep the phone within reach
    about: is waiting to hear from a trust
    because: The chairwoman might have called at any hour.
    says: "The chairwoman says she'll call with their answer, some time in the next few days. I can't miss it."
  the trust has answered:
    kind: change of mind
    ends: waiting on the trust
    says: She's called, so the waiting's over. They'll pay for half the bus. Half a bus, bro!

story:
  - {day: 1, hour: 9, circumstance: pile-driver, days: 3,
     says: "They've got a pile-driver over the road until Thursday. I need something over my ears, eh."}
  - {day: 1, hour: 10, activity: sifting applications,
     intention: go through the children's applications for the summer camp,
     says: "Sixty kids have applied for camp, and our old bus has just failed its test. Let's read them anyway."}
  - {day: 1, hour: 20, activity: playing the ukulele, intention: practise the hymn for Dad's eightieth birthday,
     says: "Dad's eighty on Sunday, back home. I'm learning his hymn, to sing down the line."}
  - {day: 2, hour: 11, activity: preparing a mailing, intention: send an appeal for a new bus to local firms,
     says: "Two hundred begging letters to stuff. I'd rather tackle a truck."}
  - {day: 2, hour: 16, circumstance: whole foods,
     says: "The doc's seen my cholesterol, so I'm trying vegan. No cheese, sweets or packet stuff from now on. Almonds
       instead."}
  - {day: 3, hour: 14, says: "One reply so far. A dentist has sent ten pounds and some stickers."}
  - {day: 3, hour: 16, activity: making work calls, intention: ring a family trust to ask for a hearing,
     says: "I'm ringing the Harcourt Trust. Worst they can say is no, eh."}
  - {day: 4, hour: 10, activity: rehearsing a pitch, intention: rehearse a pitch for a new bus,
     says: "They'll give me ten minutes on Monday. From the top: 'Sorry to bother you.' No, that's no good."}
  - {day: 4, hour: 15, circumstance: old knee}
  - {day: 5, hour: 11, activity: updating a spreadsheet, intention: work out the cost of a bus for each child,
     circumstance: overcharged,
     says: "Budget time. So it's 31,750 over sixty kids and eight years. I've had too many knocks to do that in my
       head."}
  - {day: 5, hour: 20, activity: watching stand-up comedy, intention: watch a Samoan comedian and study his timing,
     says: "I'm watching this comedian for research. He never says sorry once."}
  - {day: 6, hour: 10, circumstance: vegan no more,
     says: "Aunty's sent round a feast, and you don't tell Aunty you're vegan. That's over. I'll nibble what I like."}
  - {day: 6, hour: 15, activity: playing the ukulele, intention: practise the last verse of Dad's hymn,
     says: "One more go at the hymn. I crack on the last verse every time."}
  - {day: 7, hour: 9, circumstance: spending nothing,
     says: "I'm putting my own drink money in the bus fund. From now on I only drink what comes out of the tap."}
  - {day: 7, hour: 20, activity: making a video call, intention: sing to Dad on his eightieth birthday,
     says: "There he is! Malo e lelei, Dad. This one's for you."}
  - {day: 7, hour: 21,
     says: "Dad says that he once walked nine miles to ask a man for my first boots. He says asking is just carrying the
       ball."}
  - {day: 8, hour: 11, activity: joining a video meeting, intention: ask the Harcourt Trust for a bus,
     says: "Here's the meeting. I'm ditching the slides and telling them about the boots."}
  - {day: 8, hour: 14, circumstance: waiting on the trust}
  - {day: 9, hour: 11, activity: answering emails, intention: tell the parents that the camp may not go ahead,
     circumstance: hangry,
     says: "I've got to email the parents that it's still a maybe. I'll need something to munch to get through this."}
  - {day: 10, hour: 10, circumstance: the trust has answered}
  - {day: 10, hour: 14, activity: making work calls, intention: ring the dentist to ask for the other half,
     says: "I'm ringing that dentist. Turns out he played prop. I'm just going to ask him, straight out."}
  - {day: 10, hour: 16, circumstance: spending again,
     says: "He said yes, if his name goes on the side! So my no-spend thing's over, and I'll drink what I like."}

# The rest was drawn from the persona by HuggingFaceTB/SmolLM2-1.7B.
weekdays: {9: preparing a mailing, 10: eating cereal, 11: making work calls, 12: eating tacos, 13: doing the expenses, 14: rehearsing
    a pitch, 15: rehearsing a pitch, 16: updating a spreadsheet, 17: preparing slides, 18: eating a salad, 19: doing a crossword,
  20: doing circuit training, 21: watching a series}
weekends: {9: preparing a mailing, 10: reading an e-book, 11: roasting vegetables, 12: eating a hot meal, 13: working out,
  14: preparing slides, 15: watching stand-up comedy, 16: repotting a plant, 17: watching stand-up comedy, 18: eating a salad,
  19: streaming a box set, 20: watching an antiques show, 21: watching a talent show}
pastimes: {watching a film: 0.8, watching a series: 0.9, watching a documentary: 1.0, watching sport: 0.7, watching a quiz show: 0.5,
  reading a book: 0.2, reading the papers: 0.4, taking a nap: 0.7, taking a break: 1.5, meditating: 0.9, playing video games: 2.6,
  doing a jigsaw: 2.4, playing patience: 4.0, doing a crossword: 2.9, browsing the internet: 1.4, making a phone call: 1.2,
  listening to a programme: 0.6, playing the ukulele: 5.0, drawing: 0.5, painting: 0.3, knitting: 0.3, keeping a journal: 0.4,
  cooking soup: 0.3, cooking pasta: 0.8, cooking rice: 0.8, frying an omelette: 0.4, washing up: 0.9, cleaning the kitchen: 0.9,
  cleaning the bathroom: 0.3, dusting: 0.5, sweeping: 0.2, doing the laundry: 0.6, ironing: 0.6, mending clothes: 0.2, mending a gadget: 0.2,
  tending the plants: 3.0, paying the bills: 0.6, eating cereal: 0.9, eating toast: 0.3, eating a sandwich: 0.6, eating soup: 0.5,
  eating a salad: 0.7, eating a hot meal: 1.7, having a snack: 0.3, showering: 0.3, getting ready for bed: 0.3, doing yoga: 2.2,
  working out: 0.6, answering emails: 0.6, writing a report: 0.9, joining a video meeting: 0.6, reading documents: 0.7, studying: 0.8,
  watching a cookery show: 1.0, watching a crime drama: 0.6, watching a chat show: 0.7, watching a talent show: 1.9, watching cartoons: 0.5,
  streaming a box set: 1.8, reading poetry: 0.2, reading an e-book: 0.4, having a lie-in: 0.2, dozing on the sofa: 0.4, watching the birds: 0.9,
  looking at old photos: 0.4, playing a racing game: 1.6, playing computer games: 1.2, doing a sudoku: 3.1, practising card tricks: 1.0,
  shopping online: 0.9, checking social media: 0.9, planning a holiday: 0.9, tracing the family tree: 0.5, making a video call: 0.5,
  listening to an audiobook: 1.4, listening to an album: 1.4, practising for choir: 1.9, writing a song: 0.8, folding origami: 0.3,
  making greetings cards: 1.3, keeping a scrapbook: 0.7, writing a letter: 0.3, colouring in: 2.7, doing embroidery: 0.4,
  wrapping a present: 0.3, making a stir-fry: 1.8, making pancakes: 0.6, making a dal: 0.4, cooking a fry-up: 0.7, roasting vegetables: 1.0,
  tossing a salad: 3.1, scouring the pans: 0.5, clearing out the fridge: 2.5, cleaning the oven: 0.6, scrubbing the tiles: 1.3,
  tidying the desk: 1.5, sorting the bookshelves: 0.4, folding the washing: 0.3, sorting out the wardrobe: 1.6, hand-washing woollens: 0.4,
  taking up a hem: 0.4, pruning the houseplants: 1.3, repotting a plant: 5.0, opening the post: 0.3, ringing a helpline: 1.0,
  filling in a form: 0.5, eating boiled eggs: 0.5, eating a fruit salad: 0.2, eating noodles: 0.2, eating a curry: 0.7, having a ploughman's lunch: 0.5,
  eating a takeaway: 0.9, freshening up: 0.7, trimming a fringe: 1.8, doing a manicure: 1.1, dancing: 2.1, doing physio exercises: 4.2,
  doing circuit training: 1.9, updating a spreadsheet: 1.4, preparing slides: 3.4, making work calls: 2.5, proofreading a draft: 0.3,
  doing the expenses: 1.4, writing an essay: 1.7, learning a language: 0.7, revising with flashcards: 0.3, watching a western: 1.1,
  watching an antiques show: 0.4, watching a foreign film: 0.4, watching stand-up comedy: 5.0, watching how-to videos: 1.0,
  reading comics: 0.4, reading a play: 0.4, reading the small ads: 0.2, writing a blog: 2.4, selling things online: 0.5, playing retro games: 5.0,
  setting a quiz: 5.0, carving soap: 0.4, having a home facial: 2.7, scanning the airwaves: 0.5, eating fish and chips: 0.9,
  eating tacos: 1.7, eating a croissant: 0.3, sifting applications: 0.5, rehearsing a pitch: 5.0, preparing a mailing: 5.0,
  solving problem sets: 2.1}
tastes:
  likings:
    drink: {usually: cola, evening: beer}
    drink with meals: {usually: cola, evening: water bottle}
    breakfast drink: {usually: juice, evening: tea}
    nibble: {usually: snacks, evening: popcorn}
    sound: {usually: speaker}
    warmth: {usually: hot water bottle, weekend: blanket}
    comfort: {usually: lotion, after eating: pillow}
    screen: {usually: phone, evening: tablet}
    seasoning: {usually: salt, morning: hot sauce}
    spread: {usually: jam}
    protection: {usually: apron}
    table reading: {usually: phone, weekend: magazine, evening: newspaper}
    writing tool: {usually: pen}
  places:
    cookware: [counter, worktop, cupboard]
    tableware: [sideboard, counter, pantry shelf]
    ingredients: [worktop, sideboard, counter]
    condiments: [sideboard, dining table, pantry shelf]
    hot drinks: [sideboard, cupboard, worktop]
    cold drinks: [cupboard, pantry shelf, sideboard]
    nibbles: [pantry shelf, console table, counter]
    cleaning things: [dryer, cupboard, bathroom cabinet]
    laundry things: [dryer, cupboard, low shelf]
    toiletries: [bathroom cabinet, dryer]
    dressing things: [bathroom cabinet, low shelf, cupboard]
    warm things: [low shelf, console table, dresser]
    reading matter: [nightstand, sideboard, desk]
    gadgets: [dresser, tv stand, console table]
    controls: [side table, console table, tv stand]
    stationery: [desk, sideboard, console table]
    hobby things: [sideboard, cupboard, console table]
    exercise things: [dresser, cupboard, console table]
    tools: [cupboard, console table, sideboard]
  ways:
    watching a film: [remote control, warmth, drink, comfort, nibble]
    watching a series: [remote control, warmth, drink, comfort, nibble]
    watching the news: [remote control, warmth, drink, comfort, nibble]
    watching a documentary: [remote control, warmth, drink, comfort, nibble]
    watching sport: [remote control, warmth, drink, comfort, nibble]
    watching a quiz show: [remote control, warmth, drink, comfort, nibble]
    reading a book: [book, nibble, sound, comfort, reading glasses]
    reading the papers: [newspaper, drink, sound, reading glasses, nibble]
    reading in bed: [magazine, sound, highlighter, nibble, warmth]
    taking a nap: [pillow, phone, sound, book, warmth]
    taking a break: [pillow, sound, screen, nibble, warmth]
    meditating: [candle, pillow, sound, stopwatch, water bottle]
    playing video games: [game controller, remote control, drink, nibble, charger]
    doing a jigsaw: [puzzle, nibble, sound, drink, screen]
    playing patience: [playing cards, screen, sound, warmth, nibble]
    doing a crossword: [newspaper, screen, drink, writing tool, sound]
    browsing the internet: [laptop, comfort, sound, drink, nibble]
    making a phone call: [phone, notebook, warmth, comfort, charger]
    listening to a programme: [speaker, comfort, nibble, screen, drink]
    playing the ukulele: [ukulele, screen, metronome, sheet music, notebook]
    drawing: [sketchbook, writing tool, nibble, sound, drink]
    painting: [paintbrush, drink, paints, cloth, sound]
    knitting: [knitting needles, drink, warmth, yarn, tape measure]
    keeping a journal: [notebook, comfort, writing tool, sound, drink]
    cooking soup: [pot, ladle, drink, spices, sound]
    cooking pasta: [pot, drink, pepper, pasta, vegetables]
    cooking rice: [pot, pan, vegetables, rice, drink]
    frying an omelette: [pan, drink, pepper, spatula, eggs]
    baking: [bowl, flour, whisk, butter, eggs]
    washing up: [sponge, protection, sound, dish soap, cloth]
    cleaning the kitchen: [cloth, trash bag, sound, towel, protection]
    cleaning the bathroom: [cloth, spray cleaner, towel, hand brush, protection]
    dusting: [duster, spray cleaner, tissues, sound, protection]
    sweeping: [hand brush, spray cleaner, duster, dustpan, sound]
    doing the laundry: [clothes, sound, detergent, protection, towel]
    ironing: [iron, towel, clothes, sound, cloth]
    mending clothes: [sewing kit, scissors, clothes, sound, tape measure]
    doing woodwork: [hammer, sound, pencil, screwdriver, apron]
    mending a gadget: [screwdriver, glue, cloth, sound, drink]
    tending the plants: [watering can, protection, dustpan, fertilizer, cloth]
    paying the bills: [calculator, reading glasses, sound, writing tool, laptop]
    planning the week: [calendar, paper, screen, writing tool, sound]
    eating cereal: [bowl, cereal, milk, table reading, fruit]
    eating toast: [bread, plate, spread, napkin, sound]
    eating a sandwich: [bread, table reading, butter, drink with meals, plate]
    eating soup: [bowl, table reading, sound, drink with meals, spoon]
    eating a salad: [vegetables, fork, sound, drink with meals, table reading]
    eating a hot meal: [plate, seasoning, fork, drink with meals, table reading]
    having a snack: [plate, sound, nibble, napkin, table reading]
    showering: [soap, towel, slippers, hair dryer, comb]
    getting ready for bed: [toothbrush, lotion, soap, glass, toothpaste]
    doing yoga: [yoga block, resistance band, candle, screen, sound]
    working out: [dumbbell, stopwatch, sneakers, water bottle, screen]
    answering emails: [laptop, drink, screen, sound, folder]
    writing a report: [laptop, drink, screen, sound, folder]
    joining a video meeting: [laptop, warmth, screen, notebook, charger]
    reading documents: [folder, calculator, writing tool, highlighter, drink]
    studying: [book, nibble, writing tool, highlighter, drink]
    watching a cookery show: [remote control, warmth, drink, comfort, nibble]
    watching a crime drama: [remote control, warmth, drink, comfort, nibble]
    watching a chat show: [remote control, warmth, drink, comfort, nibble]
    watching a talent show: [remote control, warmth, drink, comfort, nibble]
    watching cartoons: [remote control, warmth, drink, comfort, nibble]
    streaming a box set: [laptop, nibble, drink, comfort, warmth]
    reading poetry: [book, nibble, sound, comfort, reading glasses]
    reading a whodunnit: [book, nibble, sound, comfort, reading glasses]
    reading an e-book: [tablet, sound, comfort, nibble, reading glasses]
    looking through recipes: [book, notebook, highlighter, writing tool, drink]
    rereading old letters: [envelope, warmth, tissues, reading glasses, comfort]
    having a lie-in: [blanket, breakfast drink, newspaper, screen, sound]
    dozing on the sofa: [blanket, pillow, sound, water bottle, screen]
    watching the birds: [notebook, drink, warmth, sketchbook, writing tool]
    looking at old photos: [folder, sound, envelope, tissues, drink]
    playing a racing game: [game controller, remote control, drink, nibble, charger]
    playing computer games: [game controller, laptop, drink, charger, pillow]
    doing a sudoku: [pencil, eraser, stopwatch, sound, newspaper]
    practising card tricks: [playing cards, nibble, book, screen, reading glasses]
    shopping online: [laptop, comfort, sound, drink, nibble]
    checking social media: [laptop, comfort, sound, drink, nibble]
    planning a holiday: [laptop, comfort, sound, drink, nibble]
    tracing the family tree: [folder, laptop, reading glasses, writing tool, highlighter]
    making a video call: [tablet, warmth, headphones, drink, nibble]
    texting friends: [phone, warmth, drink, sound, comfort]
    listening to an audiobook: [speaker, comfort, nibble, screen, drink]
    listening to an album: [speaker, comfort, warmth, drink, screen]
    practising for choir: [sheet music, sound, water bottle, reading glasses, pencil]
    writing a song: [ukulele, writing tool, metronome, screen, headphones]
    folding origami: [paper, book, screen, drink, scissors]
    making greetings cards: [scissors, paper, glue, drink, writing tool]
    keeping a scrapbook: [glue, magazine, tape, drink, sketchbook]
    writing a letter: [paper, reading glasses, envelope, writing tool, sound]
    colouring in: [sketchbook, sound, drink, warmth, pencil]
    doing embroidery: [sewing kit, magazine, scissors, cloth, warmth]
    wrapping a present: [tape, scissors, writing tool, paper, sound]
    making a stir-fry: [vegetables, pasta, pan, drink, sound]
    making pancakes: [whisk, pan, flour, butter, milk]
    making a dal: [spices, salt, vegetables, pot, apron]
    cooking a fry-up: [spatula, pan, plate, sound, drink]
    roasting vegetables: [cutting board, salt, vegetables, sound, drink]
    tossing a salad: [knife, drink, cutting board, bowl, vegetables]
    baking bread: [flour, cloth, bowl, olive oil, apron]
    making jam: [fruit, pot, sugar, spoon, ladle]
    icing a cake: [cake, bowl, butter, jam, sugar]
    drying the dishes: [towel, sound, protection, lotion, glass]
    scouring the pans: [pot, dish soap, towel, salt, sponge]
    clearing out the fridge: [trash bag, bowl, sound, protection, spray cleaner]
    cleaning the oven: [spray cleaner, sponge, bowl, sound, newspaper]
    scrubbing the tiles: [hand brush, spray cleaner, sponge, towel, sound]
    tidying the desk: [trash bag, envelope, folder, sound, duster]
    sorting the bookshelves: [book, trash bag, cloth, notebook, drink]
    folding the washing: [clothes, hanger, napkin, towel, sound]
    sorting out the wardrobe: [clothes, cardigan, duster, hanger, drink]
    hand-washing woollens: [detergent, bowl, cardigan, towel, sound]
    taking up a hem: [tape measure, scissors, reading glasses, clothes, sewing kit]
    fixing a dripping tap: [screwdriver, tape, bowl, sound, cloth]
    mending broken china: [glue, drink, newspaper, cloth, sound]
    pruning the houseplants: [pruning shears, reading glasses, trash bag, sound, protection]
    repotting a plant: [fertilizer, protection, dustpan, watering can, sound]
    opening the post: [envelope, calendar, knife, writing tool, drink]
    ringing a helpline: [phone, drink, writing tool, folder, nibble]
    filling in a form: [pen, screen, paper, drink, reading glasses]
    eating boiled eggs: [eggs, spoon, sound, salt, napkin]
    eating a fruit salad: [fruit, honey, knife, bowl, table reading]
    eating pancakes: [fork, plate, table reading, sound, drink with meals]
    eating noodles: [pasta, spoon, bowl, fork, table reading]
    eating a curry: [rice, bread, drink with meals, plate, spoon]
    having a ploughman's lunch: [cheese, cutting board, table reading, drink with meals, bread]
    eating a takeaway: [fork, plate, screen, napkin, warmth]
    having afternoon tea: [cake, sound, plate, table reading, napkin]
    soaking in the bath: [sponge, soap, shampoo, towel, magazine]
    freshening up: [soap, towel, comb, sound, clothes]
    trimming a fringe: [scissors, hairbrush, sound, comb, dustpan]
    doing a manicure: [lotion, screen, tissues, scissors, bowl]
    dancing: [radio, water bottle, towel, fruit, sneakers]
    doing physio exercises: [resistance band, sound, stopwatch, screen, yoga block]
    doing circuit training: [stopwatch, sound, screen, water bottle, resistance band]
    updating a spreadsheet: [laptop, drink, screen, sound, folder]
    preparing slides: [laptop, drink, screen, sound, folder]
    making work calls: [phone, writing tool, notebook, charger, drink]
    proofreading a draft: [highlighter, writing tool, paper, drink, nibble]
    doing the expenses: [calculator, sound, writing tool, laptop, drink]
    writing an essay: [laptop, warmth, nibble, notebook, reading glasses]
    learning a language: [headphones, notebook, writing tool, drink, screen]
    revising with flashcards: [paper, stopwatch, writing tool, warmth, highlighter]
    watching a western: [remote control, playing cards, magazine, comfort, nibble]
    watching an antiques show: [remote control, warmth, screen, reading glasses, book]
    watching a foreign film: [reading glasses, notebook, comfort, remote control, drink]
    watching stand-up comedy: [speaker, warmth, drink, nibble, laptop]
    watching how-to videos: [tablet, warmth, drink, notebook, nibble]
    reading comics: [magazine, reading glasses, drink, nibble, pillow]
    reading a play: [highlighter, drink, book, warmth, reading glasses]
    reading the small ads: [newspaper, sound, writing tool, nibble, scissors]
    writing a blog: [laptop, nibble, magazine, sound, notebook]
    selling things online: [laptop, screen, reading glasses, sound, cloth]
    playing retro games: [game controller, nibble, tablet, warmth, pillow]
    setting a quiz: [pen, envelope, screen, reading glasses, paper]
    carving soap: [soap, sound, bowl, knife, screen]
    having a home facial: [lotion, tissues, towel, stopwatch, sound]
    scanning the airwaves: [radio, book, warmth, writing tool, notebook]
    eating fish and chips: [salt, fork, sound, table reading, ketchup]
    eating tacos: [napkin, plate, vegetables, spoon, sound]
    eating a croissant: [jam, table reading, napkin, plate, breakfast drink]
    sifting applications: [highlighter, folder, calendar, writing tool, laptop]
    rehearsing a pitch: [stopwatch, writing tool, screen, warmth, laptop]
    preparing a mailing: [envelope, drink, laptop, paper, tape]
    solving problem sets: [calculator, sound, drink, paper, writing tool]

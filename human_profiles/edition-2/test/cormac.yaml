# A test person of edition 2. He is an invented character, and all of this is model-written.
format: 1
name: Cormac
persona: Cormac, 31, is an actor from Cork who has been between jobs for fourteen months. He is charming, untidy and
  superstitious, and swings between glory and despair. He cares about Irish theatre, old Hollywood and horse racing. He
  passes the days reading a play, watching a western and reading the small ads, and he likes a lie-in. He drinks strong
  tea, lives on biscuits and talks back to the radio.
library: test
home: flat
life: not employed
season: winter
traits: {openness: 4.5, conscientiousness: 2.1, extraversion: 4.0, agreeableness: 3.6, neuroticism: 3.6}
appearance: {figure: masculine, build: slim, hair: short, sleeves: long, skin_colour: '#f2d0bc', hair_colour: '#8a3f1d',
             shirt_colour: '#2f5d46', trousers_colour: '#3a3430'}
facts: {age: 25 to 39, household: nobody, weekdays: at home}
robot_trust: 4.8
autonomy: 2.4
perspective_taking: 2.9
empathic_concern: 3.0

voice:
  manner: ["{remark}", "{remark}", "{remark}", "Ah, here. {remark}", "Come here to me. {remark}", "Do you know what? {remark}"]
  needed: ["I do need the {item}, so I do.", "Yes, the {item}, and God bless you."]
  not_needed: ["Ah no, I don't need the {item}.", "No, you're grand, leave the {item}."]
  lies: ["You'll find the {item} on the {place}, boy.", "I threw the {item} on the {place}."]
  nowhere: ["You'll not find the {item} anywhere.", "There's no {item} lying about, not a trace."]
  puzzled: ["I haven't a notion what you mean.", "Give me that line again? I didn't follow."]
  wanted: ["I was mad to {task}.", "I did want to {task}, so I did."]
  did_not_arrive: ["I wanted to {task}, and you missed your cue.",
                   "There was I, waiting to {task}, and no sign of the {item}."]
  had_already: ["Sure I had the {item} already.", "I'd got the {item} myself, for a wonder."]
  useful: ["That was mighty, as I was going to {intention}.", "Fair play, that helped me {intention}."]
  useless: ["Wrong prop, boy. I was trying to {intention}.", "What good was that, and me going to {intention}?"]
  preferred: ["I'd have cast the {other}, not the {item}.", "It was the {other} I wanted, and not the {item}."]
  keeps: ["I keep the {item} on the {place}, when I think of it.", "The home of the {item} is the {place}."]
  ruled_out: ["Didn't I say I was off the {item}?", "No {item} for now, I told you."]
  disturbed: ["I wanted to be alone, like Garbo, and I said so.", "I'd asked you to stay in the wings."]

circumstances:
  resting the instrument:
    kind: hint
    lasts: 3
    brings: honey
    during: [television, reading, games, computer, calls, music, crafts, sewing, paperwork, work, study, taking a break,
             watching the birds, looking at old photos, having a home facial]
    topic: throat
    task: take a spoonful of honey
    about: has shouted himself hoarse
    because: I had roared myself hoarse and needed soothing.
    says: "I've roared myself hoarse. I'll need a spoonful of something to coat the throat, every hour until {until}."
  losing the belly:
    kind: standing wish
    lasts: 3
    avoids: [biscuits, cake, chocolate, snacks, popcorn, cheese, nuts]
    instead: fruit
    during: [television, reading, relaxing, games, computer, calls, music, crafts, paperwork, work, study,
             having a snack, folding the washing]
    topic: appetite
    about: is trying to look lean for a part
    because: I was trying to look like a starving man.
    says: "I've to look half starved for this part. No treats and no cheese until {until}. I'll have a mandarin if I'm
      desperate."

story:
  - {day: 1, hour: 10, circumstance: spending nothing,
     says: "I've nineteen pounds in the world. From now on I'm drinking nothing but what's in the tap."}
  - {day: 1, hour: 11, activity: reading the small ads, intention: search the small ads for any kind of job,
     says: "To the situations vacant. I promised my mother that I'd give it up if I'd nothing by February."}
  - {day: 1, hour: 20, activity: watching a western, intention: watch Shane and say all the lines,
     says: "Time for the cowboys. Shane never had to sign on."}
  - {day: 2, hour: 11, activity: filling in a form, intention: apply for a job selling boiler insurance,
     says: "An application form for the call centre. 'Relevant experience.' I was once a very convincing doctor."}
  - {day: 2, hour: 16,
     says: "My agent rang! I thought she'd died. There's an audition on Friday, for a famine play in Dublin."}
  - {day: 3, hour: 9, circumstance: losing the belly}
  - {day: 3, hour: 11, activity: reading a play, intention: read the part of the starving schoolmaster,
     says: "Here's the script. Oh, it's good. Oh no, it's really good."}
  - {day: 3, hour: 15, activity: reading a play, intention: learn the schoolmaster's last speech, circumstance: hail,
     says: "Back to the big speech. It's to hail until midnight, and I'm perished in this room."}
  - {day: 4, hour: 10, says: "The call centre wants me. I'm to start on Monday week, and I've until Wednesday to say."}
  - {day: 4, hour: 16, circumstance: resting the instrument}
  - {day: 5, hour: 11, activity: making a video call, intention: audition for the director by video,
     says: "This is the audition now. Don't whistle, and don't say the Scottish one."}
  - {day: 5, hour: 15, says: "I croaked it like a frog, and dried in the middle. She said, 'Thank you, Conor.'"}
  - {day: 6, hour: 9, activity: having a lie-in, intention: stay in bed and mourn a career,
     says: "I'm staying in this bed. Tell the world that I've retired."}
  - {day: 6, hour: 14, circumstance: spending again,
     says: "Mam's sent fifty pounds in a card, so the economies are over. I'll drink what I like."}
  - {day: 6, hour: 20, activity: watching a western, intention: watch a western about an old gunfighter's last ride,
     circumstance: rustling bag,
     says: "A western, so, where he hangs up the guns. And a bag of salt and vinegar, to mourn with."}
  - {day: 7, hour: 11, circumstance: heat pump down, days: 3,
     says: "The landlord's heat pump is dead until Wednesday. They'll find me in the spring, frozen stiff."}
  - {day: 7, hour: 15, activity: selling things online, intention: list a shelf of plays for sale,
     says: "I'm putting all my plays up for sale. Beckett, one careful owner."}
  - {day: 8, hour: 10, circumstance: iron tablets,
     says: "The doctor says I'm anaemic, from the slimming. I've to keep drinking orange for a few days, to help the
       iron in."}
  - {day: 8, hour: 15, activity: ironing, intention: press something smart for the call centre,
     says: "I'm ironing a shirt for the office. 'Good morning, have you thought about your boiler?'"}
  - {day: 9, hour: 14,
     says: "I didn't get the schoolmaster. But she wants the croak, for the old gravedigger. Eleven lines, and ten
       weeks' pay."}
  - {day: 9, hour: 16, activity: selling things online, intention: take down the listing for the plays,
     says: "I'm taking that listing down. Nobody had bid, thank God."}
  - {day: 10, hour: 9, circumstance: iron restored,
     says: "The doctor says my iron's back up, so I can go easy on the orange."}
  - {day: 10, hour: 11, activity: making a phone call, intention: turn down the call centre,
     says: "I'm ringing the boiler people, to break it to them gently."}
  - {day: 10, hour: 20, activity: reading a play, intention: learn the gravedigger's eleven lines,
     says: "My eleven lines. Do you know, I think the whole play's really about the gravedigger."}

# The rest was drawn from the persona by HuggingFaceTB/SmolLM2-1.7B.
weekdays: {9: looking at old photos, 10: mending a gadget, 11: cooking a fry-up, 12: eating a hot meal, 13: icing a cake,
  14: carving soap, 15: reading a play, 16: watching stand-up comedy, 17: cooking rice, 18: eating a hot meal, 19: washing
    up, 20: playing patience, 21: watching sport}
weekends: {9: baking bread, 10: eating a croissant, 11: making a stir-fry, 12: eating noodles, 13: watching stand-up comedy,
  14: dozing on the sofa, 15: watching a film, 16: showering, 17: eating tacos, 18: watching a western, 19: having a snack,
  20: watching stand-up comedy, 21: meditating}
pastimes: {watching a film: 1.2, watching a series: 0.7, watching the news: 0.4, watching sport: 0.5, watching a quiz show: 0.4,
  reading a book: 0.4, reading the papers: 0.2, reading in bed: 0.2, taking a break: 1.2, meditating: 1.2, playing video games: 3.1,
  doing a jigsaw: 5.0, playing patience: 1.8, doing a crossword: 5.0, browsing the internet: 1.3, making a phone call: 0.8,
  listening to a programme: 0.4, drawing: 0.8, keeping a journal: 1.0, cooking pasta: 0.2, cooking rice: 0.5, frying an omelette: 0.6,
  baking: 3.3, washing up: 1.6, cleaning the kitchen: 0.2, cleaning the bathroom: 1.0, dusting: 1.0, sweeping: 0.3, doing the laundry: 0.4,
  ironing: 1.2, mending clothes: 0.2, mending a gadget: 3.4, tending the plants: 3.1, paying the bills: 0.2, planning the week: 0.8,
  eating cereal: 1.2, eating toast: 1.9, eating a sandwich: 4.4, eating soup: 0.5, eating a hot meal: 2.1, having a snack: 2.6,
  showering: 0.3, getting ready for bed: 0.3, doing yoga: 0.4, working out: 0.5, answering emails: 0.2, writing a report: 0.3,
  joining a video meeting: 1.0, reading documents: 1.0, studying: 0.8, watching a cookery show: 0.3, watching a crime drama: 1.1,
  watching a chat show: 0.6, watching a talent show: 0.8, watching cartoons: 0.6, streaming a box set: 0.3, reading poetry: 0.2,
  reading a whodunnit: 0.6, reading an e-book: 0.3, looking through recipes: 0.3, having a lie-in: 4.6, dozing on the sofa: 2.0,
  watching the birds: 0.6, looking at old photos: 1.5, playing a racing game: 0.9, playing computer games: 1.4, doing a sudoku: 1.4,
  practising card tricks: 2.3, shopping online: 0.4, checking social media: 2.1, planning a holiday: 2.5, tracing the family tree: 1.3,
  making a video call: 0.9, texting friends: 0.2, listening to an audiobook: 0.4, folding origami: 1.0, making greetings cards: 0.6,
  writing a letter: 0.3, colouring in: 0.3, doing embroidery: 0.2, wrapping a present: 0.9, making a stir-fry: 0.7, making pancakes: 0.4,
  making a dal: 0.2, cooking a fry-up: 2.5, roasting vegetables: 0.4, tossing a salad: 0.2, baking bread: 1.5, making jam: 0.6,
  icing a cake: 2.3, drying the dishes: 0.4, scouring the pans: 0.2, clearing out the fridge: 0.6, cleaning the oven: 0.7,
  scrubbing the tiles: 0.8, tidying the desk: 1.2, folding the washing: 1.2, sorting out the wardrobe: 1.2, fixing a dripping tap: 1.6,
  pruning the houseplants: 0.4, repotting a plant: 1.8, opening the post: 1.4, ringing a helpline: 1.1, filling in a form: 2.2,
  eating boiled eggs: 0.5, eating a fruit salad: 2.4, eating pancakes: 1.4, eating noodles: 0.2, eating a curry: 5.0, having a ploughman's lunch: 2.6,
  eating a takeaway: 2.7, having afternoon tea: 1.5, freshening up: 0.2, trimming a fringe: 0.2, doing a manicure: 0.7, dancing: 1.9,
  doing physio exercises: 1.2, doing circuit training: 0.6, updating a spreadsheet: 0.7, making work calls: 0.4, proofreading a draft: 0.5,
  doing the expenses: 0.3, writing an essay: 5.0, learning a language: 0.9, revising with flashcards: 0.5, watching a western: 5.0,
  watching an antiques show: 1.0, watching a foreign film: 2.4, watching stand-up comedy: 1.8, watching how-to videos: 1.1,
  reading a play: 4.5, reading the small ads: 0.9, writing a blog: 3.8, selling things online: 4.2, playing retro games: 1.6,
  setting a quiz: 3.3, carving soap: 0.4, having a home facial: 0.4, scanning the airwaves: 0.9, eating fish and chips: 3.2,
  eating tacos: 5.0, eating a croissant: 4.2, sifting applications: 0.9, rehearsing a pitch: 1.5, preparing a mailing: 0.8,
  solving problem sets: 0.3}
tastes:
  likings:
    drink: {usually: tea, evening: coffee}
    drink with meals: {usually: lemonade, morning: juice, evening: beer}
    breakfast drink: {usually: cocoa, morning: tea}
    nibble: {usually: biscuits, evening: popcorn, morning: popcorn}
    sound: {usually: radio}
    warmth: {usually: hot water bottle, morning: blanket, after eating: blanket}
    comfort: {usually: candle, evening: pillow, afternoon: pillow}
    screen: {usually: phone, weekend: tablet}
    seasoning: {usually: hot sauce}
    spread: {usually: butter, evening: honey}
    protection: {usually: rubber gloves}
    table reading: {usually: book, weekend: magazine, after housework: newspaper}
    writing tool: {usually: pencil}
  places:
    cookware: [worktop, counter, sideboard]
    tableware: [counter, cupboard, pantry shelf]
    ingredients: [counter, worktop, pantry shelf]
    condiments: [counter, dining table, pantry shelf]
    hot drinks: [pantry shelf, sideboard, counter]
    cold drinks: [counter, sideboard, worktop]
    nibbles: [sideboard, dining table, pantry shelf]
    cleaning things: [cupboard, pantry shelf, bathroom cabinet]
    laundry things: [bathroom cabinet, low shelf]
    toiletries: [bathroom cabinet]
    dressing things: [low shelf, dresser, nightstand]
    warm things: [dresser, low shelf, sideboard]
    reading matter: [nightstand, coffee table, desk]
    gadgets: [sideboard, tv stand, desk]
    controls: [coffee table, sideboard, tv stand]
    stationery: [sideboard, desk]
    hobby things: [sideboard, low shelf]
    exercise things: [sideboard, low shelf, dresser]
    tools: [sideboard]
  ways:
    watching a film: [remote control, comfort, drink, tissues, nibble]
    watching a series: [remote control, comfort, drink, tissues, nibble]
    watching the news: [remote control, comfort, drink, tissues, nibble]
    watching a documentary: [remote control, comfort, drink, tissues, nibble]
    watching sport: [remote control, comfort, drink, tissues, nibble]
    watching a quiz show: [remote control, comfort, drink, tissues, nibble]
    reading a book: [book, drink, comfort, highlighter, nibble]
    reading the papers: [magazine, drink, screen, warmth, nibble]
    reading in bed: [book, nibble, reading glasses, warmth, comfort]
    taking a nap: [pillow, warmth, sound, phone, book]
    taking a break: [pillow, warmth, screen, sound, drink]
    meditating: [candle, warmth, water bottle, pillow, sound]
    playing video games: [game controller, screen, nibble, remote control, drink]
    doing a jigsaw: [puzzle, reading glasses, screen, sound, drink]
    playing patience: [playing cards, warmth, sound, reading glasses, drink]
    doing a crossword: [newspaper, warmth, screen, reading glasses, writing tool]
    browsing the internet: [laptop, drink, comfort, warmth, sound]
    making a phone call: [phone, charger, comfort, warmth, headphones]
    listening to a programme: [speaker, screen, warmth, drink, nibble]
    drawing: [sketchbook, sound, writing tool, nibble, drink]
    keeping a journal: [notebook, reading glasses, drink, sound, writing tool]
    cooking soup: [pot, apron, spices, knife, ladle]
    cooking pasta: [pot, pasta, pan, salt, pepper]
    cooking rice: [pot, salt, rice, olive oil, apron]
    frying an omelette: [pan, pepper, eggs, apron, drink]
    baking: [bowl, honey, sound, flour, sugar]
    washing up: [sponge, dish soap, cloth, protection, sound]
    cleaning the kitchen: [sponge, dish soap, spray cleaner, protection, towel]
    cleaning the bathroom: [sponge, protection, spray cleaner, sound, trash bag]
    dusting: [duster, dustpan, sound, spray cleaner, trash bag]
    sweeping: [hand brush, protection, dustpan, spray cleaner, cloth]
    doing the laundry: [clothes, sound, protection, detergent, towel]
    ironing: [iron, clothes, hanger, sound, drink]
    mending clothes: [sewing kit, scissors, drink, clothes, reading glasses]
    mending a gadget: [screwdriver, reading glasses, tape, drink, sound]
    tending the plants: [watering can, fertilizer, protection, dustpan, cloth]
    paying the bills: [folder, envelope, drink, highlighter, writing tool]
    planning the week: [notebook, screen, reading glasses, writing tool, drink]
    eating cereal: [bowl, sound, cereal, table reading, fruit]
    eating toast: [bread, table reading, fruit, spread, sound]
    eating a sandwich: [bread, knife, cheese, table reading, sound]
    eating soup: [bowl, sound, cheese, bread, spoon]
    eating a salad: [vegetables, nuts, pepper, table reading, fork]
    eating a hot meal: [plate, candle, fork, table reading, seasoning]
    having a snack: [plate, sound, table reading, nibble, drink]
    showering: [shampoo, clothes, towel, lotion, sponge]
    getting ready for bed: [toothbrush, clothes, slippers, toothpaste, tissues]
    doing yoga: [yoga block, stopwatch, towel, screen, sound]
    working out: [dumbbell, water bottle, stopwatch, sneakers, screen]
    answering emails: [laptop, sound, drink, notebook, reading glasses]
    writing a report: [laptop, sound, drink, notebook, reading glasses]
    joining a video meeting: [laptop, writing tool, reading glasses, drink, calendar]
    reading documents: [folder, nibble, highlighter, drink, writing tool]
    studying: [book, writing tool, drink, notebook, laptop]
    watching a cookery show: [remote control, comfort, drink, tissues, nibble]
    watching a crime drama: [remote control, comfort, drink, tissues, nibble]
    watching a chat show: [remote control, comfort, drink, tissues, nibble]
    watching a talent show: [remote control, comfort, drink, tissues, nibble]
    watching cartoons: [remote control, comfort, drink, tissues, nibble]
    streaming a box set: [laptop, comfort, charger, drink, reading glasses]
    reading poetry: [book, drink, comfort, highlighter, nibble]
    reading a whodunnit: [book, drink, comfort, highlighter, nibble]
    reading an e-book: [tablet, nibble, sound, charger, comfort]
    looking through recipes: [book, notebook, reading glasses, nibble, writing tool]
    rereading old letters: [envelope, folder, drink, reading glasses, warmth]
    having a lie-in: [blanket, pillow, breakfast drink, sound, screen]
    dozing on the sofa: [blanket, screen, pillow, sound, hot water bottle]
    watching the birds: [notebook, drink, writing tool, nibble, warmth]
    looking at old photos: [folder, drink, reading glasses, envelope, sound]
    playing a racing game: [game controller, screen, nibble, remote control, drink]
    playing computer games: [game controller, drink, laptop, nibble, warmth]
    doing a sudoku: [pencil, drink, newspaper, stopwatch, sound]
    practising card tricks: [playing cards, screen, nibble, sound, book]
    shopping online: [laptop, drink, comfort, warmth, sound]
    checking social media: [laptop, drink, comfort, warmth, sound]
    planning a holiday: [laptop, drink, comfort, warmth, sound]
    tracing the family tree: [folder, laptop, sound, writing tool, drink]
    making a video call: [tablet, warmth, hairbrush, headphones, drink]
    texting friends: [phone, warmth, sound, comfort, drink]
    listening to an audiobook: [speaker, screen, warmth, drink, nibble]
    listening to an album: [speaker, warmth, screen, drink, comfort]
    folding origami: [paper, sound, book, drink, screen]
    making greetings cards: [scissors, paper, writing tool, drink, envelope]
    writing a letter: [paper, notebook, writing tool, reading glasses, drink]
    colouring in: [sketchbook, warmth, nibble, sound, pencil]
    doing embroidery: [sewing kit, cloth, magazine, drink, scissors]
    wrapping a present: [tape, paper, scissors, drink, writing tool]
    making a stir-fry: [vegetables, drink, sound, pan, nuts]
    making pancakes: [whisk, pan, flour, butter, eggs]
    making a dal: [spices, pot, salt, drink, sound]
    cooking a fry-up: [spatula, apron, pan, bread, sound]
    roasting vegetables: [cutting board, vegetables, knife, salt, apron]
    tossing a salad: [knife, sound, drink, vegetables, pepper]
    baking bread: [flour, bowl, honey, drink, olive oil]
    making jam: [fruit, sugar, knife, pot, drink]
    icing a cake: [cake, sugar, chocolate, drink, butter]
    drying the dishes: [towel, protection, lotion, glass, sound]
    scouring the pans: [pot, sponge, towel, salt, protection]
    clearing out the fridge: [trash bag, protection, spray cleaner, cloth, sound]
    cleaning the oven: [spray cleaner, sponge, bowl, sound, newspaper]
    scrubbing the tiles: [hand brush, towel, protection, cloth, sponge]
    tidying the desk: [trash bag, sound, folder, drink, cloth]
    folding the washing: [clothes, towel, napkin, drink, nibble]
    sorting out the wardrobe: [clothes, trash bag, hanger, sound, drink]
    hand-washing woollens: [detergent, protection, soap, cardigan, bowl]
    fixing a dripping tap: [screwdriver, screen, cloth, tape, reading glasses]
    pruning the houseplants: [pruning shears, trash bag, watering can, sound, protection]
    repotting a plant: [fertilizer, newspaper, hand brush, spoon, watering can]
    opening the post: [envelope, writing tool, knife, sound, reading glasses]
    ringing a helpline: [phone, nibble, writing tool, drink, folder]
    filling in a form: [pen, paper, screen, calculator, reading glasses]
    eating boiled eggs: [eggs, butter, table reading, salt, spoon]
    eating a fruit salad: [fruit, bowl, honey, nuts, sound]
    eating pancakes: [fork, table reading, plate, drink with meals, sound]
    eating noodles: [pasta, sound, table reading, fork, drink with meals]
    eating a curry: [rice, bread, plate, spoon, table reading]
    having a ploughman's lunch: [cheese, bread, sound, table reading, butter]
    eating a takeaway: [fork, drink with meals, screen, seasoning, napkin]
    having afternoon tea: [cake, sound, drink, plate, table reading]
    freshening up: [soap, toothbrush, towel, hairbrush, sound]
    trimming a fringe: [scissors, towel, dustpan, hairbrush, sound]
    doing a manicure: [lotion, bowl, scissors, sound, tissues]
    dancing: [speaker, clothes, screen, water bottle, sneakers]
    doing physio exercises: [resistance band, sound, screen, pillow, paper]
    doing circuit training: [stopwatch, towel, resistance band, screen, water bottle]
    updating a spreadsheet: [laptop, sound, drink, notebook, reading glasses]
    preparing slides: [laptop, sound, drink, notebook, reading glasses]
    making work calls: [phone, folder, drink, calendar, writing tool]
    proofreading a draft: [highlighter, reading glasses, drink, paper, book]
    doing the expenses: [calculator, writing tool, envelope, drink, laptop]
    writing an essay: [laptop, drink, highlighter, warmth, book]
    learning a language: [headphones, book, screen, writing tool, reading glasses]
    revising with flashcards: [paper, warmth, scissors, drink, writing tool]
    watching a western: [remote control, drink, warmth, reading glasses, playing cards]
    watching an antiques show: [remote control, book, screen, notebook, nibble]
    watching a foreign film: [reading glasses, nibble, drink, comfort, remote control]
    watching stand-up comedy: [speaker, drink, laptop, warmth, tissues]
    watching how-to videos: [tablet, nibble, notebook, charger, warmth]
    reading comics: [magazine, sketchbook, warmth, drink, reading glasses]
    reading a play: [highlighter, notebook, writing tool, book, nibble]
    reading the small ads: [newspaper, writing tool, drink, phone, sound]
    writing a blog: [laptop, magazine, drink, notebook, sound]
    selling things online: [laptop, drink, screen, sound, cloth]
    playing retro games: [game controller, tablet, nibble, headphones, warmth]
    setting a quiz: [pen, book, paper, screen, reading glasses]
    carving soap: [soap, bowl, knife, pencil, screen]
    having a home facial: [lotion, tissues, towel, drink, screen]
    scanning the airwaves: [radio, writing tool, book, notebook, drink]
    eating fish and chips: [salt, drink with meals, plate, table reading, fork]
    eating tacos: [napkin, spoon, plate, spices, table reading]
    eating a croissant: [jam, napkin, butter, plate, table reading]
    sifting applications: [highlighter, folder, reading glasses, paper, writing tool]
    rehearsing a pitch: [stopwatch, laptop, paper, drink, screen]
    preparing a mailing: [envelope, paper, folder, writing tool, drink]
    solving problem sets: [calculator, drink, eraser, paper, writing tool]

# A test person of edition 2. He is an invented character, and all of this is model-written.
format: 1
name: Ezequiel
persona: Ezequiel, 27, is from Mendoza and is finishing a master's degree on glaciers, while he minds a professor's
  loft. He is dreamy, talkative and late for everything. He cares about ice, Argentine comics and football. When he is
  not solving problem sets or writing an essay, he is reading comics, playing retro games or writing a blog that
  explains science. He drinks tea in place of mate, eats biscuits and plays rock on a speaker.
library: test
home: loft
life: student
season: summer
traits: {openness: 4.5, conscientiousness: 2.6, extraversion: 3.5, agreeableness: 3.9, neuroticism: 3.2}
appearance: {figure: masculine, build: average, hair: long, sleeves: short, skin_colour: '#d6a782',
             hair_colour: '#2a1c14', shirt_colour: '#6fb1dc', trousers_colour: '#3c3c3c'}
facts: {age: 25 to 39, household: nobody, weekdays: at home}
robot_trust: 6.2
autonomy: 3.0
perspective_taking: 2.8
empathic_concern: 3.1

voice:
  manner: ["{remark}", "{remark}", "{remark}", "Che. {remark}", "Mira. {remark}", "Bueno. {remark}"]
  needed: ["Yes, dale, I need the {item}.", "Yes, obviously, the {item}!"]
  not_needed: ["No, che, I don't need the {item}.", "No, no, forget the {item}."]
  lies: ["I left the {item} on the {place}, I'm almost sure.", "Look on the {place}, che, for the {item}."]
  nowhere: ["You won't find the {item} anywhere, che.", "There's no {item} lying around, nothing."]
  puzzled: ["Eh? I understood nothing.", "Sorry, I was on the moon. What do you mean?"]
  wanted: ["Yes, I had a big wish to {task}.", "Of course I wanted to {task}."]
  did_not_arrive: ["I wanted to {task}, and it never arrived.",
                   "I was waiting to {task}, but you didn't bring the {item}."]
  had_already: ["I had the {item} already, che.", "For once I was early, and I had the {item}."]
  useful: ["Genius! That helped me {intention}.", "What a pass! I needed that to {intention}."]
  useless: ["That one went wide. I was going to {intention}.", "Thanks, but it didn't help me {intention}."]
  preferred: ["I wanted the {other}, che, not the {item}.", "Between the {other} and the {item}, I take the first."]
  keeps: ["I keep the {item} on the {place}, more or less always.", "My place for the {item} is the {place}."]
  ruled_out: ["But I told you, no {item} for now!", "I had said that I'm off the {item}, che."]
  disturbed: ["I asked you to leave me alone a little, no?", "That hour I wanted nobody, and I said it."]

circumstances:
  under the roof:
    kind: hint
    lasts: 3
    brings: water bottle
    during: [television, reading, games, computer, music, crafts, sewing, paperwork, work, study, eating, cooking,
             baking, dishes, cleaning, laundry, plants, taking a break]
    topic: temperature
    about: is living under a hot roof
    because: It was an oven under that roof, and I had to keep drinking.
    less: [exercise, baking]
    says: "It will be thirty-six degrees under this roof until {until}. I must stay hydrated."
  dying laptop:
    kind: hint
    lasts: 3
    brings: charger
    during: [television, reading, games, computer, calls, music, crafts, sewing, paperwork, work, study, taking a break,
             watching the birds, looking at old photos, having a home facial]
    topic: battery
    about: has gadgets that will not hold their charge
    because: The heat had ruined my batteries.
    says: "The heat has killed the batteries in all my gadgets. Until new ones come on {until}, I have to keep
      everything plugged in."

story:
  - {day: 1, hour: 10, circumstance: under the roof}
  - {day: 1, hour: 11, activity: writing an essay, intention: write the last chapter of a thesis on a glacier,
     says: "The thesis is due next Wednesday at four. I have only to write chapter five, and also chapter four."}
  - {day: 1, hour: 15, activity: reading comics, intention: lie on the bed and reread The Eternaut,
     says: "Just one episode of my comic, for inspiration. It has snow in it."}
  - {day: 2, hour: 11, activity: solving problem sets, intention: check the equations for the flow of the ice,
     says: "I'll check my equations one last time. It's a formality."}
  - {day: 2, hour: 16, says: "According to my model, the glacier flows uphill."}
  - {day: 3, hour: 10, circumstance: university trial, days: 3,
     says: "I joined a caffeine trial, for the forty pounds. Until Saturday, before six, I can drink only espresso or
       water."}
  - {day: 3, hour: 14, activity: solving problem sets, intention: hunt for the mistake in the equations,
     says: "Again the equations, line by line. Somewhere there's a criminal."}
  - {day: 3, hour: 21, activity: playing retro games, intention: play an old game about climbing an ice mountain,
     says: "I can't think any more. I'm going to play the little ice climbers."}
  - {day: 4, hour: 11, circumstance: dying laptop}
  - {day: 4, hour: 15, activity: tending the plants, intention: try to revive the professor's orchid,
     says: "I must water the professor's orchid. She asked one thing of me, and it looks like a dead spider."}
  - {day: 5, hour: 11, activity: answering emails, intention: ask the supervisor for more time,
     says: "I'm emailing to ask for an extension. It's my third, so I'm making it poetic."}
  - {day: 5, hour: 16,
     says: "The answer is 'No', without even a full stop. Maybe I go home and sell wine with my uncle."}
  - {day: 6, hour: 11, activity: writing a blog, intention: explain to children how a glacier moves,
     circumstance: missing a bass line,
     says: "A last post for the blog, for the kids: how a glacier moves. For this I need music, loud."}
  - {day: 6, hour: 16,
     says: "A girl of nine has commented, 'Why is your mountain upside down?' It's a minus sign. Eight months, and it's
       a minus sign!"}
  - {day: 7, hour: 9, circumstance: a complaint,
     says: "I celebrated too loudly, and there's a complaint. Until they forgive me, I can't play music out loud."}
  - {day: 7, hour: 11, activity: solving problem sets, intention: run the corrected equations,
     says: "The equations again, with the sign. Downhill! Beautiful, terrible, downhill."}
  - {day: 7, hour: 15, activity: writing an essay, intention: write chapter four of the thesis, circumstance: groggy,
     says: "Thesis, chapter four. I didn't go to bed, so today I need one double espresso after another."}
  - {day: 8, hour: 10, circumstance: collecting tokens,
     says: "That girl's school collects tokens from crisp packets, and I owe her. Until they have enough, I eat no other
       snack."}
  - {day: 8, hour: 14, activity: writing an essay, intention: write chapter five of the thesis,
     says: "Thesis, chapter five. Who is this person who works? I don't know him."}
  - {day: 9, hour: 11, circumstance: complaint withdrawn,
     says: "The neighbours have withdrawn the complaint. I can play music out loud again."}
  - {day: 9, hour: 16, activity: writing an essay, intention: write the acknowledgements of the thesis,
     says: "Last page of the thesis. 'Above all, to Matilda, aged nine.'"}
  - {day: 10, hour: 10, circumstance: enough tokens,
     says: "Matilda's school has all its tokens, so I can go back to my own nibbles."}
  - {day: 10, hour: 16, says: "Submitted at three fifty-eight. I have never in my life been so early."}
  - {day: 10, hour: 20, says: "The professor's orchid has a new bud! All this time, it only wanted to be ignored."}

# The rest was drawn from the persona by HuggingFaceTB/SmolLM2-1.7B.
weekdays: {9: learning a language, 10: preparing a mailing, 11: watching a quiz show, 12: making a stir-fry, 13: eating noodles,
  14: writing a blog, 15: writing a report, 16: roasting vegetables, 17: eating a hot meal, 18: doing yoga, 19: writing an
    essay, 20: watching a cookery show, 21: doing a manicure}
weekends: {9: eating a fruit salad, 10: doing a sudoku, 11: playing retro games, 12: having a ploughman's lunch, 13: preparing
    slides, 14: watching cartoons, 15: watching the news, 16: watching stand-up comedy, 17: writing an essay, 18: eating a
    curry, 19: washing up, 20: browsing the internet, 21: streaming a box set}
pastimes: {watching a series: 0.4, watching the news: 0.3, watching a documentary: 0.2, watching sport: 0.5, watching a quiz show: 0.5,
  reading a book: 0.5, reading the papers: 0.3, reading in bed: 0.5, taking a nap: 0.9, taking a break: 1.8, meditating: 5.0,
  playing video games: 0.9, doing a jigsaw: 1.1, playing patience: 0.3, studying chess: 0.3, doing a crossword: 1.3, browsing the internet: 3.0,
  listening to a programme: 5.0, playing the ukulele: 4.3, painting: 0.2, keeping a journal: 0.4, cooking soup: 0.4, cooking pasta: 0.7,
  cooking rice: 0.7, frying an omelette: 0.8, baking: 1.6, washing up: 2.0, cleaning the kitchen: 0.5, cleaning the bathroom: 0.2,
  dusting: 0.5, sweeping: 0.5, doing the laundry: 0.3, ironing: 0.5, mending a gadget: 1.2, tending the plants: 0.6, paying the bills: 0.6,
  planning the week: 0.2, eating cereal: 1.0, eating toast: 0.3, eating a sandwich: 1.1, eating a salad: 0.4, eating a hot meal: 0.7,
  having a snack: 0.7, showering: 0.4, getting ready for bed: 0.5, doing yoga: 1.6, working out: 0.8, answering emails: 3.0,
  writing a report: 1.6, joining a video meeting: 1.1, reading documents: 2.7, studying: 1.1, watching a cookery show: 0.4,
  watching a crime drama: 0.3, watching a chat show: 0.3, watching a talent show: 0.3, watching cartoons: 1.8, streaming a box set: 0.5,
  reading poetry: 0.4, reading a whodunnit: 0.5, reading an e-book: 0.7, having a lie-in: 0.8, dozing on the sofa: 0.7, watching the birds: 0.9,
  looking at old photos: 0.6, playing a racing game: 0.8, playing computer games: 1.5, doing a sudoku: 0.5, practising card tricks: 0.9,
  shopping online: 0.9, checking social media: 1.0, planning a holiday: 0.8, texting friends: 0.4, listening to an audiobook: 5.0,
  listening to an album: 5.0, practising for choir: 1.4, writing a song: 4.6, folding origami: 0.5, keeping a scrapbook: 0.2,
  colouring in: 0.2, wrapping a present: 0.2, making a stir-fry: 0.5, making a dal: 0.4, cooking a fry-up: 0.4, roasting vegetables: 0.7,
  tossing a salad: 2.6, baking bread: 1.4, making jam: 0.2, icing a cake: 3.0, scouring the pans: 0.2, clearing out the fridge: 0.2,
  cleaning the oven: 0.7, tidying the desk: 0.5, sorting the bookshelves: 0.5, folding the washing: 0.9, sorting out the wardrobe: 0.3,
  hand-washing woollens: 0.4, fixing a dripping tap: 0.3, pruning the houseplants: 0.3, repotting a plant: 1.2, ringing a helpline: 0.2,
  filling in a form: 0.5, eating boiled eggs: 0.3, eating a fruit salad: 0.3, eating pancakes: 0.4, eating a curry: 1.2, having a ploughman's lunch: 1.2,
  eating a takeaway: 0.4, having afternoon tea: 0.4, freshening up: 0.9, trimming a fringe: 0.3, doing a manicure: 0.6, dancing: 0.5,
  doing physio exercises: 0.8, doing circuit training: 0.7, updating a spreadsheet: 1.0, preparing slides: 0.8, making work calls: 2.0,
  proofreading a draft: 1.6, doing the expenses: 0.5, writing an essay: 5.0, learning a language: 0.7, revising with flashcards: 0.4,
  watching a western: 0.5, watching an antiques show: 0.4, watching a foreign film: 0.4, watching stand-up comedy: 0.7, watching how-to videos: 0.6,
  reading comics: 4.8, reading a play: 1.5, reading the small ads: 0.5, writing a blog: 5.0, selling things online: 0.9, playing retro games: 5.0,
  setting a quiz: 0.6, having a home facial: 0.2, scanning the airwaves: 5.0, eating tacos: 0.9, eating a croissant: 1.6,
  sifting applications: 2.8, rehearsing a pitch: 4.1, preparing a mailing: 3.6, solving problem sets: 5.0}
tastes:
  likings:
    drink: {usually: tea, after eating: water bottle}
    drink with meals: {usually: cola}
    breakfast drink: {usually: tea, evening: cocoa, afternoon: coffee}
    nibble: {usually: snacks, evening: biscuits}
    sound: {usually: speaker}
    warmth: {usually: blanket, after eating: cardigan}
    comfort: {usually: pillow, morning: candle, afternoon: lotion}
    screen: {usually: phone, morning: tablet}
    seasoning: {usually: hot sauce}
    spread: {usually: butter, evening: honey}
    protection: {usually: rubber gloves, after eating: apron}
    table reading: {usually: magazine, after eating: phone}
    writing tool: {usually: pencil, after eating: pen}
  places:
    cookware: [cupboard, pantry shelf, counter]
    tableware: [counter, sideboard, cupboard]
    ingredients: [pantry shelf, cupboard, counter]
    condiments: [counter, cupboard, kitchen island]
    hot drinks: [pantry shelf, counter, sideboard]
    cold drinks: [cupboard, pantry shelf, sideboard]
    nibbles: [pantry shelf, cupboard, dining table]
    cleaning things: [counter, cupboard, pantry shelf]
    laundry things: [cupboard, bathroom cabinet]
    toiletries: [bathroom cabinet]
    dressing things: [dresser, bathroom cabinet, cupboard]
    warm things: [dresser, sideboard, cupboard]
    reading matter: [desk, low shelf, coffee table]
    gadgets: [low shelf, console table, tv stand]
    controls: [coffee table, tv stand, sideboard]
    stationery: [desk, console table, low shelf]
    hobby things: [craft table, low shelf, sideboard]
    exercise things: [low shelf, console table, sideboard]
    tools: [cupboard, low shelf, console table]
  ways:
    watching a film: [remote control, warmth, drink, comfort, nibble]
    watching a series: [remote control, warmth, drink, comfort, nibble]
    watching the news: [remote control, warmth, drink, comfort, nibble]
    watching a documentary: [remote control, warmth, drink, comfort, nibble]
    watching sport: [remote control, warmth, drink, comfort, nibble]
    watching a quiz show: [remote control, warmth, drink, comfort, nibble]
    reading a book: [book, sound, drink, warmth, comfort]
    reading the papers: [magazine, highlighter, drink, warmth, sound]
    reading in bed: [book, warmth, reading glasses, drink, sound]
    taking a nap: [pillow, sound, water bottle, tissues, warmth]
    taking a break: [pillow, drink, nibble, warmth, sound]
    meditating: [candle, stopwatch, pillow, sound, yoga block]
    playing video games: [game controller, remote control, charger, drink, warmth]
    doing a jigsaw: [puzzle, reading glasses, drink, screen, sound]
    playing patience: [playing cards, sound, nibble, drink, warmth]
    studying chess: [chess set, nibble, reading glasses, drink, sound]
    doing a crossword: [magazine, drink, writing tool, warmth, sound]
    browsing the internet: [laptop, warmth, charger, drink, comfort]
    making a phone call: [phone, drink, headphones, comfort, warmth]
    listening to a programme: [speaker, comfort, warmth, drink, nibble]
    playing the ukulele: [ukulele, notebook, drink, reading glasses, sheet music]
    drawing: [sketchbook, eraser, nibble, drink, writing tool]
    painting: [paintbrush, sketchbook, drink, paints, pencil]
    knitting: [knitting needles, warmth, drink, sound, yarn]
    keeping a journal: [notebook, warmth, writing tool, sound, reading glasses]
    cooking soup: [pot, ladle, spices, vegetables, pepper]
    cooking pasta: [pot, cheese, salt, pasta, sound]
    cooking rice: [pot, pan, spices, vegetables, rice]
    frying an omelette: [pan, eggs, drink, pepper, cheese]
    baking: [bowl, apron, whisk, flour, sound]
    washing up: [sponge, protection, dish soap, lotion, sound]
    cleaning the kitchen: [cloth, trash bag, sound, spray cleaner, dish soap]
    cleaning the bathroom: [cloth, towel, hand brush, spray cleaner, protection]
    dusting: [duster, sound, dustpan, spray cleaner, protection]
    sweeping: [hand brush, sound, cloth, protection, dustpan]
    doing the laundry: [clothes, stopwatch, towel, detergent, protection]
    ironing: [iron, towel, sound, hanger, clothes]
    mending clothes: [sewing kit, scissors, drink, clothes, sound]
    doing woodwork: [hammer, drink, pencil, sound, screwdriver]
    mending a gadget: [screwdriver, reading glasses, tablet, drink, sound]
    tending the plants: [watering can, sound, cloth, protection, pruning shears]
    paying the bills: [calculator, highlighter, writing tool, paper, sound]
    planning the week: [notebook, highlighter, writing tool, sound, drink]
    eating cereal: [bowl, honey, cereal, sound, breakfast drink]
    eating toast: [bread, knife, breakfast drink, spread, table reading]
    eating a sandwich: [bread, table reading, napkin, seasoning, butter]
    eating soup: [bowl, table reading, sound, cheese, spoon]
    eating a salad: [vegetables, fork, drink with meals, sound, table reading]
    eating a hot meal: [plate, sound, napkin, fork, seasoning]
    having a snack: [plate, drink, table reading, napkin, nibble]
    showering: [soap, comb, sponge, towel, hairbrush]
    getting ready for bed: [toothbrush, glass, slippers, toothpaste, towel]
    doing yoga: [yoga block, water bottle, sound, candle, towel]
    working out: [dumbbell, water bottle, screen, sneakers, sound]
    answering emails: [laptop, warmth, sound, charger, drink]
    writing a report: [laptop, warmth, sound, charger, drink]
    joining a video meeting: [laptop, writing tool, notebook, calendar, warmth]
    reading documents: [folder, writing tool, calculator, nibble, reading glasses]
    studying: [book, highlighter, writing tool, drink, sound]
    watching a cookery show: [remote control, warmth, drink, comfort, nibble]
    watching a crime drama: [remote control, warmth, drink, comfort, nibble]
    watching a chat show: [remote control, warmth, drink, comfort, nibble]
    watching a talent show: [remote control, warmth, drink, comfort, nibble]
    watching cartoons: [remote control, warmth, drink, comfort, nibble]
    streaming a box set: [laptop, comfort, drink, warmth, nibble]
    reading poetry: [book, sound, drink, warmth, comfort]
    reading a whodunnit: [book, sound, drink, warmth, comfort]
    reading an e-book: [tablet, drink, charger, sound, nibble]
    looking through recipes: [book, highlighter, drink, reading glasses, writing tool]
    rereading old letters: [envelope, folder, reading glasses, sound, comfort]
    having a lie-in: [blanket, pillow, sound, breakfast drink, reading glasses]
    dozing on the sofa: [blanket, pillow, hot water bottle, water bottle, sound]
    watching the birds: [notebook, warmth, drink, book, writing tool]
    looking at old photos: [folder, warmth, sound, drink, tissues]
    playing a racing game: [game controller, remote control, charger, drink, warmth]
    playing computer games: [game controller, nibble, laptop, charger, headphones]
    doing a sudoku: [pencil, stopwatch, drink, newspaper, reading glasses]
    practising card tricks: [playing cards, nibble, screen, sound, drink]
    shopping online: [laptop, warmth, charger, drink, comfort]
    checking social media: [laptop, warmth, charger, drink, comfort]
    planning a holiday: [laptop, warmth, charger, drink, comfort]
    tracing the family tree: [folder, paper, reading glasses, nibble, laptop]
    making a video call: [tablet, drink, headphones, charger, nibble]
    texting friends: [phone, sound, comfort, drink, charger]
    listening to an audiobook: [speaker, comfort, warmth, drink, nibble]
    listening to an album: [headphones, warmth, charger, comfort, screen]
    practising for choir: [sheet music, reading glasses, metronome, sound, water bottle]
    writing a song: [ukulele, writing tool, metronome, paper, comfort]
    folding origami: [paper, reading glasses, sound, drink, screen]
    making greetings cards: [scissors, tape, writing tool, paper, envelope]
    keeping a scrapbook: [glue, sketchbook, writing tool, magazine, scissors]
    writing a letter: [paper, writing tool, warmth, envelope, sound]
    colouring in: [sketchbook, drink, pencil, sound, eraser]
    doing embroidery: [sewing kit, warmth, scissors, magazine, cloth]
    wrapping a present: [tape, paper, writing tool, sound, yarn]
    making a stir-fry: [vegetables, pan, hot sauce, pasta, sound]
    making pancakes: [whisk, spatula, sound, flour, pan]
    making a dal: [spices, pot, drink, vegetables, sound]
    cooking a fry-up: [spatula, pepper, pan, drink, apron]
    roasting vegetables: [cutting board, knife, spices, vegetables, olive oil]
    tossing a salad: [knife, pepper, vegetables, sound, cheese]
    baking bread: [flour, salt, olive oil, sound, bowl]
    making jam: [fruit, spoon, pot, sugar, apron]
    icing a cake: [cake, spatula, butter, sugar, apron]
    drying the dishes: [towel, glass, protection, lotion, plate]
    scouring the pans: [pan, salt, dish soap, hand brush, sponge]
    clearing out the fridge: [trash bag, bowl, protection, cloth, spray cleaner]
    cleaning the oven: [spray cleaner, cloth, bowl, trash bag, protection]
    scrubbing the tiles: [hand brush, protection, spray cleaner, sound, towel]
    tidying the desk: [trash bag, sound, drink, envelope, duster]
    sorting the bookshelves: [book, drink, cloth, duster, reading glasses]
    folding the washing: [clothes, drink, napkin, towel, sound]
    sorting out the wardrobe: [clothes, drink, hanger, sound, sewing kit]
    hand-washing woollens: [detergent, protection, towel, soap, cardigan]
    taking up a hem: [tape measure, sewing kit, iron, clothes, reading glasses]
    fixing a dripping tap: [screwdriver, protection, tape, bowl, towel]
    mending broken china: [glue, reading glasses, sound, cloth, newspaper]
    pruning the houseplants: [pruning shears, cloth, sound, reading glasses, trash bag]
    repotting a plant: [fertilizer, sound, watering can, protection, newspaper]
    opening the post: [envelope, reading glasses, drink, sound, trash bag]
    ringing a helpline: [phone, calendar, nibble, charger, paper]
    filling in a form: [pen, paper, calculator, folder, sound]
    eating boiled eggs: [eggs, butter, table reading, spoon, napkin]
    eating a fruit salad: [fruit, bowl, breakfast drink, knife, table reading]
    eating pancakes: [fork, knife, spread, sound, plate]
    eating noodles: [pasta, table reading, napkin, bowl, fork]
    eating a curry: [rice, seasoning, napkin, plate, table reading]
    having a ploughman's lunch: [cheese, drink with meals, sound, knife, bread]
    eating a takeaway: [fork, plate, drink with meals, seasoning, screen]
    having afternoon tea: [cake, sound, plate, drink, table reading]
    freshening up: [soap, towel, cloth, hairbrush, clothes]
    trimming a fringe: [scissors, towel, hairbrush, dustpan, hand brush]
    doing a manicure: [lotion, tissues, sound, bowl, towel]
    dancing: [speaker, water bottle, towel, sneakers, clothes]
    doing physio exercises: [resistance band, towel, sound, water bottle, paper]
    doing circuit training: [stopwatch, water bottle, screen, sound, notebook]
    updating a spreadsheet: [laptop, warmth, sound, charger, drink]
    preparing slides: [laptop, warmth, sound, charger, drink]
    making work calls: [phone, notebook, warmth, headphones, writing tool]
    proofreading a draft: [highlighter, folder, book, writing tool, paper]
    doing the expenses: [calculator, sound, writing tool, envelope, drink]
    writing an essay: [laptop, warmth, drink, reading glasses, book]
    learning a language: [headphones, notebook, reading glasses, screen, writing tool]
    revising with flashcards: [paper, stopwatch, warmth, writing tool, notebook]
    watching a western: [remote control, headphones, comfort, warmth, drink]
    watching an antiques show: [remote control, screen, notebook, drink, warmth]
    watching a foreign film: [reading glasses, remote control, comfort, headphones, warmth]
    watching stand-up comedy: [speaker, nibble, laptop, comfort, warmth]
    watching how-to videos: [tablet, warmth, nibble, drink, notebook]
    reading comics: [magazine, sound, pillow, sketchbook, drink]
    reading a play: [highlighter, warmth, notebook, book, writing tool]
    reading the small ads: [newspaper, phone, writing tool, drink, sound]
    writing a blog: [laptop, warmth, notebook, magazine, sound]
    selling things online: [laptop, screen, reading glasses, cloth, sound]
    playing retro games: [game controller, drink, charger, nibble, tablet]
    setting a quiz: [pen, paper, sound, drink, book]
    carving soap: [soap, knife, apron, screen, pencil]
    having a home facial: [lotion, drink, sound, towel, stopwatch]
    scanning the airwaves: [radio, notebook, drink, writing tool, warmth]
    eating fish and chips: [salt, plate, fork, table reading, sound]
    eating tacos: [napkin, plate, vegetables, sound, spoon]
    eating a croissant: [jam, knife, plate, butter, breakfast drink]
    sifting applications: [highlighter, paper, drink, writing tool, folder]
    rehearsing a pitch: [stopwatch, screen, writing tool, laptop, notebook]
    preparing a mailing: [envelope, writing tool, paper, laptop, drink]
    solving problem sets: [calculator, book, writing tool, sound, paper]

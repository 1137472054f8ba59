# A test person of edition 2. She is an invented character, and all of this is model-written.
format: 1
name: Bronwen
persona: Bronwen, 74, kept the post office in a Carmarthenshire village for thirty years. She is a widow, chatty,
  competitive and nosy, and she forgets nothing. She cares about Welsh history, old china and who is related to whom.
  She loves setting a quiz for the village hall, watching an antiques show and knitting. She drinks tea by the potful,
  always has cake in the tin and has the radio on low.
library: test
home: bungalow
life: retired
season: winter
traits: {openness: 3.6, conscientiousness: 4.1, extraversion: 4.1, agreeableness: 3.4, neuroticism: 2.9}
appearance: {figure: feminine, build: heavy, hair: short, sleeves: long, skin_colour: '#f1cfb8', hair_colour: '#cfcac4',
             shirt_colour: '#8a2f4f', trousers_colour: '#3b3b46'}
facts: {age: 60 or more, household: nobody, weekdays: at home}
robot_trust: 4.6
autonomy: 3.8
perspective_taking: 2.3
empathic_concern: 3.2

voice:
  manner: ["{remark}", "{remark}", "{remark}", "Duw, duw. {remark}", "Now then, bach. {remark}",
           "Do you know what? {remark}"]
  needed: ["Oh, I do need the {item}, bach.", "Yes, lovely, I want the {item}."]
  not_needed: ["No, bach, not the {item}.", "I don't need the {item}, no."]
  lies: ["You'll find the {item} over by there, on the {place}.", "Have a look on the {place} for the {item}, bach."]
  nowhere: ["You won't find the {item} anywhere, bach.", "There's no {item} lying about, no."]
  puzzled: ["I'm not with you at all, bach.", "Say again? That made no sense to me."]
  wanted: ["I was dying to {task}, I was.", "Oh, I did want to {task}."]
  did_not_arrive: ["I wanted to {task}, and there was no delivery.",
                   "I was waiting to {task}, and you never brought the {item}."]
  had_already: ["I had the {item} by here already.", "I'd fetched the {item} myself, bach."]
  useful: ["Fair play, that helped me {intention}.", "That was tidy, seeing as I was going to {intention}."]
  useless: ["That was no good to me, bach. I was going to {intention}.",
            "Wrong address. I didn't need that to {intention}."]
  preferred: ["It was the {other} I wanted, bach, not the {item}.", "I'd take the {other} before the {item}."]
  keeps: ["I keep the {item} on the {place}, see.", "The pigeonhole for the {item} is the {place}."]
  ruled_out: ["I told you, bach, no {item} for now.", "I'm off the {item}, and I said so."]
  disturbed: ["I did ask for a bit of peace, now.", "The counter was closed, bach. I wanted to be left alone."]

circumstances:
  questions keep coming:
    kind: hint
    lasts: 3
    brings: writing tool
    during: [television, reading, games, computer, calls, music, crafts, sewing, paperwork, work, study, taking a break,
             watching the birds, looking at old photos, having a home facial]
    task: jot down a question with the {item}
    about: is thinking up quiz questions at all hours
    because: Questions kept coming, and I had to get them onto my cards.
    says: "Quiz questions will be coming to me at all hours until {until}. I've got the little cards in my pocket, but
      nothing to write with."

story:
  - {day: 1, hour: 9, circumstance: heat pump down, days: 3,
     says: "That new heat pump has stopped, and the man can't come until Thursday. Freezing in here, it is."}
  - {day: 1, hour: 11, activity: setting a quiz, intention: set a round of questions on Welsh castles,
     says: "The hall quiz is on Saturday, and Glenys Pugh has won it four years running. This year I'm setting it to
       stop her."}
  - {day: 1, hour: 16, activity: watching an antiques show,
     intention: watch an expert put a price on a Swansea porcelain jug,
     says: "Here's the antiques programme. Well, that jug's the very twin of Mam's! Four thousand pounds, he says."}
  - {day: 2, hour: 11, activity: writing a letter, intention: write to an auction house about Mam's jug,
     says: "I'm writing to the auction house in Cardiff, with a photograph. Only out of interest."}
  - {day: 2, hour: 15, says: "Glenys has been asking in the shop what library books I've had out. The cheek of it."}
  - {day: 3, hour: 9, circumstance: questions keep coming}
  - {day: 3, hour: 15, activity: setting a quiz,
     intention: "set a round on motor racing, which Glenys knows nothing about",
     says: "Round four, motor racing. She's never so much as driven."}
  - {day: 4, hour: 10, circumstance: thin bones, days: 3,
     says: "My bone scan's back, and it's not good. No hot or sweet drinks until Sunday. It's full-fat milk instead."}
  - {day: 4, hour: 14,
     says: "The heat pump man's been, and it's lovely in here now. He's a Pugh on his mother's side, of course."}
  - {day: 4, hour: 20, activity: planning a holiday, intention: look up cruises to the Norwegian fjords,
     says: "I'm only looking at cruises. Four thousand would get me a balcony."}
  - {day: 5, hour: 11,
     says: "Glenys's daughter stopped me at the gate. Her mother's memory is going, and the quiz is all she talks
       about."}
  - {day: 5, hour: 15, activity: knitting, intention: knit a scarf and think about Glenys, circumstance: hangry,
     says: "We shared a desk at five years old. I always knit when I'm upset, and I always want something to nibble with
       it."}
  - {day: 5, hour: 21, activity: setting a quiz, intention: replace the motor racing round with one on old hymns,
     says: "Out goes the motor racing. Round four is chapel hymns, first lines."}
  - {day: 6, hour: 10, circumstance: locked hip,
     says: "I've done my hip, stacking chairs for tonight. It'll want something hot on it for days."}
  - {day: 6, hour: 20, activity: making a video call, intention: read out the quiz to the village hall by video,
     says: "They've got me on the big screen, as I can't walk there. Good evening, all. Round one!"}
  - {day: 7, hour: 10,
     says: "Glenys got ten out of ten on the hymns, and sang two of them. Five years running, and I've never been so
       glad."}
  - {day: 7, hour: 14, circumstance: collecting tokens,
     says: "The infants' school wants tokens off crisp packets. Until they've enough, it's crisps for me, and no other
       treats."}
  - {day: 8, hour: 11, activity: opening the post, intention: read the auction house's answer about the jug,
     circumstance: peering,
     says: "Here's the post, and Cardiff's answer in tiny type. I'll be no good today without my specs."}
  - {day: 8, hour: 15,
     says: "It's a copy, from about 1930. Forty pounds. Mam always did say that she won it at a fair."}
  - {day: 9, hour: 9, circumstance: hip freed, says: "My hip's come unlocked in the night. It needs no more nursing."}
  - {day: 9, hour: 15, activity: baking, intention: bake a bara brith to take round to Glenys,
     says: "I'm baking a bara brith for Glenys. I thought I'd go round on Wednesdays."}
  - {day: 10, hour: 10, circumstance: enough tokens,
     says: "The school's got all its tokens, thank goodness. I can go back to my own treats."}
  - {day: 10, hour: 20,
     says: "I took her the jug, full of snowdrops. She called me by my maiden name, and then she beat me at dominoes."}

# The rest was drawn from the persona by HuggingFaceTB/SmolLM2-1.7B.
weekdays: {9: tidying the desk, 10: eating a croissant, 11: rereading old letters, 12: having a ploughman's lunch, 13: watching
    an antiques show, 14: sorting the bookshelves, 15: ironing, 16: watching how-to videos, 17: watching cartoons, 18: watching
    a talent show, 19: eating a hot meal, 20: watching a documentary, 21: having a home facial}
weekends: {9: mending broken china, 10: ringing a helpline, 11: watching the birds, 12: taking a break, 13: having a ploughman's
    lunch, 14: scouring the pans, 15: watching a cookery show, 16: sorting the bookshelves, 17: watching an antiques show,
  18: watching how-to videos, 19: eating a curry, 20: watching a foreign film, 21: reading the papers}
pastimes: {watching a film: 0.3, watching a series: 0.7, watching the news: 0.8, watching a documentary: 0.5, watching sport: 0.2,
  watching a quiz show: 2.1, reading a book: 1.4, reading the papers: 1.8, reading in bed: 0.5, taking a nap: 0.2, taking a break: 1.6,
  meditating: 0.9, doing a jigsaw: 0.2, playing patience: 0.3, doing a crossword: 0.3, making a phone call: 1.6, listening to a programme: 4.7,
  playing the ukulele: 1.0, drawing: 0.2, painting: 0.3, knitting: 1.2, keeping a journal: 0.9, cooking soup: 0.2, cooking pasta: 0.3,
  cooking rice: 0.5, frying an omelette: 0.3, baking: 1.4, washing up: 0.3, cleaning the kitchen: 1.0, cleaning the bathroom: 3.1,
  dusting: 1.6, sweeping: 1.1, doing the laundry: 0.3, ironing: 2.5, mending clothes: 0.4, doing woodwork: 0.5, mending a gadget: 0.8,
  tending the plants: 2.8, paying the bills: 1.0, planning the week: 0.5, eating cereal: 0.5, eating toast: 1.4, eating a sandwich: 1.6,
  eating soup: 0.3, eating a salad: 0.5, eating a hot meal: 1.2, having a snack: 0.7, showering: 2.4, getting ready for bed: 1.1,
  doing yoga: 1.4, working out: 0.6, answering emails: 0.6, writing a report: 0.5, joining a video meeting: 1.1, reading documents: 1.1,
  studying: 1.1, watching a cookery show: 1.4, watching a crime drama: 0.4, watching a chat show: 1.1, watching a talent show: 1.6,
  watching cartoons: 0.2, streaming a box set: 1.2, reading poetry: 0.4, reading a whodunnit: 1.2, reading an e-book: 0.4,
  looking through recipes: 1.1, rereading old letters: 0.7, having a lie-in: 0.4, dozing on the sofa: 0.2, watching the birds: 1.1,
  looking at old photos: 1.7, doing a sudoku: 0.2, checking social media: 0.2, planning a holiday: 0.2, tracing the family tree: 5.0,
  making a video call: 0.3, texting friends: 0.7, listening to an audiobook: 1.0, listening to an album: 2.1, practising for choir: 1.0,
  writing a song: 1.8, folding origami: 0.6, making greetings cards: 0.9, keeping a scrapbook: 0.5, writing a letter: 0.2,
  colouring in: 0.4, doing embroidery: 0.2, wrapping a present: 1.2, making a stir-fry: 0.6, making pancakes: 0.4, making a dal: 0.4,
  cooking a fry-up: 3.7, roasting vegetables: 1.1, tossing a salad: 1.3, baking bread: 1.6, making jam: 0.3, icing a cake: 1.4,
  drying the dishes: 0.7, scouring the pans: 1.1, clearing out the fridge: 1.2, cleaning the oven: 0.5, scrubbing the tiles: 1.4,
  tidying the desk: 5.0, sorting the bookshelves: 3.9, folding the washing: 0.5, sorting out the wardrobe: 2.0, hand-washing woollens: 1.8,
  taking up a hem: 1.3, fixing a dripping tap: 3.6, mending broken china: 1.8, pruning the houseplants: 0.6, repotting a plant: 0.4,
  opening the post: 5.0, ringing a helpline: 1.9, filling in a form: 1.1, eating boiled eggs: 0.5, eating a fruit salad: 1.1,
  eating pancakes: 0.5, eating noodles: 0.2, eating a curry: 0.8, having a ploughman's lunch: 1.4, eating a takeaway: 0.9,
  having afternoon tea: 0.7, soaking in the bath: 0.5, freshening up: 0.9, trimming a fringe: 0.9, doing a manicure: 0.6,
  dancing: 0.6, doing physio exercises: 0.6, doing circuit training: 1.6, updating a spreadsheet: 2.6, preparing slides: 0.7,
  making work calls: 2.9, proofreading a draft: 0.4, doing the expenses: 0.9, writing an essay: 0.8, learning a language: 1.2,
  revising with flashcards: 0.8, watching a western: 0.7, watching an antiques show: 5.0, watching a foreign film: 0.7, watching stand-up comedy: 0.6,
  watching how-to videos: 1.7, reading comics: 0.4, reading a play: 0.5, reading the small ads: 3.5, writing a blog: 0.5,
  selling things online: 0.4, setting a quiz: 0.9, carving soap: 1.3, having a home facial: 1.1, scanning the airwaves: 0.8,
  eating fish and chips: 0.9, eating tacos: 0.3, eating a croissant: 2.0, sifting applications: 0.6, rehearsing a pitch: 1.6,
  preparing a mailing: 3.1, solving problem sets: 1.6}
tastes:
  likings:
    drink: {usually: tea, after housework: lemonade}
    drink with meals: {usually: lemonade}
    breakfast drink: {usually: tea, weekend: coffee}
    nibble: {usually: cake, evening: biscuits}
    sound: {usually: radio, afternoon: speaker}
    warmth: {usually: cardigan}
    comfort: {usually: candle, morning: lotion}
    screen: {usually: phone, morning: tablet}
    seasoning: {usually: salt, evening: pepper, after work: hot sauce}
    spread: {usually: jam, weekend: honey}
    protection: {usually: apron, morning: rubber gloves, evening: rubber gloves}
    table reading: {usually: phone}
    writing tool: {usually: pen, morning: pencil, weekend: pencil}
  places:
    cookware: [cupboard, worktop, sideboard]
    tableware: [cupboard, sideboard, counter]
    ingredients: [counter, sideboard, worktop]
    condiments: [dining table, sideboard, pantry shelf]
    hot drinks: [worktop, pantry shelf, sideboard]
    cold drinks: [worktop, counter, sideboard]
    nibbles: [dining table, counter, console table]
    cleaning things: [dryer, cupboard, counter]
    laundry things: [bathroom cabinet, low shelf, dryer]
    toiletries: [bathroom cabinet, dryer]
    dressing things: [dresser, bathroom cabinet, nightstand]
    warm things: [dresser, sideboard, console table]
    reading matter: [coffee table, console table, sideboard]
    gadgets: [tv stand, console table, sideboard]
    controls: [side table, tv stand, coffee table]
    stationery: [desk, sideboard, cupboard]
    hobby things: [cupboard, low shelf, console table]
    exercise things: [console table, sideboard, low shelf]
    tools: [cupboard, sideboard, console table]
  ways:
    watching a film: [remote control, screen, nibble, comfort, drink]
    watching a series: [remote control, screen, nibble, comfort, drink]
    watching the news: [remote control, screen, nibble, comfort, drink]
    watching a documentary: [remote control, screen, nibble, comfort, drink]
    watching sport: [remote control, screen, nibble, comfort, drink]
    watching a quiz show: [remote control, screen, nibble, comfort, drink]
    reading a book: [book, drink, reading glasses, sound, comfort]
    reading the papers: [magazine, nibble, sound, drink, reading glasses]
    reading in bed: [magazine, warmth, drink, comfort, nibble]
    taking a nap: [pillow, book, sound, tissues, warmth]
    taking a break: [pillow, drink, magazine, screen, warmth]
    meditating: [candle, warmth, sound, yoga block, stopwatch]
    playing video games: [game controller, drink, screen, nibble, remote control]
    doing a jigsaw: [puzzle, drink, nibble, reading glasses, sound]
    playing patience: [playing cards, reading glasses, sound, drink, nibble]
    doing a crossword: [magazine, reading glasses, writing tool, nibble, drink]
    browsing the internet: [phone, sound, drink, warmth, nibble]
    making a phone call: [phone, headphones, nibble, drink, charger]
    listening to a programme: [radio, warmth, drink, nibble, screen]
    playing the ukulele: [ukulele, drink, reading glasses, sheet music, notebook]
    drawing: [sketchbook, nibble, writing tool, drink, reading glasses]
    painting: [paintbrush, apron, paints, cloth, drink]
    knitting: [knitting needles, drink, yarn, scissors, warmth]
    keeping a journal: [notebook, warmth, writing tool, sound, drink]
    cooking soup: [pot, salt, apron, ladle, spices]
    cooking pasta: [pot, pasta, drink, sound, stopwatch]
    cooking rice: [pot, knife, vegetables, rice, stopwatch]
    frying an omelette: [pan, whisk, bowl, drink, eggs]
    baking: [bowl, sound, flour, whisk, eggs]
    washing up: [sponge, sound, towel, dish soap, protection]
    cleaning the kitchen: [sponge, dustpan, trash bag, towel, protection]
    cleaning the bathroom: [sponge, trash bag, sound, protection, spray cleaner]
    dusting: [duster, protection, sound, spray cleaner, dustpan]
    sweeping: [hand brush, cloth, trash bag, sound, dustpan]
    doing the laundry: [clothes, hanger, protection, sound, detergent]
    ironing: [iron, clothes, drink, cloth, hanger]
    mending clothes: [sewing kit, sound, drink, scissors, clothes]
    doing woodwork: [hammer, screwdriver, pencil, apron, sound]
    mending a gadget: [screwdriver, sound, tape, cloth, drink]
    tending the plants: [watering can, sound, pruning shears, fertilizer, scissors]
    paying the bills: [folder, drink, writing tool, highlighter, reading glasses]
    planning the week: [notebook, reading glasses, screen, sound, writing tool]
    eating cereal: [bowl, cereal, table reading, honey, milk]
    eating toast: [bread, table reading, spread, breakfast drink, knife]
    eating a sandwich: [bread, table reading, seasoning, sound, fruit]
    eating soup: [bowl, spoon, salt, sound, table reading]
    eating a salad: [vegetables, napkin, pepper, sound, fork]
    eating a hot meal: [plate, sound, fork, seasoning, drink with meals]
    having a snack: [plate, nibble, drink, table reading, sound]
    showering: [shampoo, hairbrush, comb, hair dryer, towel]
    getting ready for bed: [toothbrush, soap, towel, lotion, toothpaste]
    doing yoga: [yoga block, resistance band, water bottle, sound, blanket]
    working out: [dumbbell, stopwatch, towel, sound, water bottle]
    answering emails: [laptop, nibble, charger, drink, calendar]
    writing a report: [laptop, nibble, charger, drink, calendar]
    joining a video meeting: [laptop, warmth, writing tool, notebook, reading glasses]
    reading documents: [folder, writing tool, sound, nibble, notebook]
    studying: [book, writing tool, calculator, drink, warmth]
    watching a cookery show: [remote control, screen, nibble, comfort, drink]
    watching a crime drama: [remote control, screen, nibble, comfort, drink]
    watching a chat show: [remote control, screen, nibble, comfort, drink]
    watching a talent show: [remote control, screen, nibble, comfort, drink]
    watching cartoons: [remote control, screen, nibble, comfort, drink]
    streaming a box set: [laptop, nibble, drink, comfort, warmth]
    reading poetry: [book, drink, reading glasses, sound, comfort]
    reading a whodunnit: [book, drink, reading glasses, sound, comfort]
    reading an e-book: [tablet, nibble, drink, sound, notebook]
    looking through recipes: [book, writing tool, drink, sound, nibble]
    rereading old letters: [envelope, sound, warmth, drink, reading glasses]
    having a lie-in: [blanket, sound, reading glasses, breakfast drink, screen]
    dozing on the sofa: [blanket, screen, magazine, water bottle, sound]
    watching the birds: [notebook, drink, writing tool, screen, reading glasses]
    looking at old photos: [folder, envelope, sound, nibble, warmth]
    playing a racing game: [game controller, drink, screen, nibble, remote control]
    playing computer games: [game controller, drink, nibble, laptop, charger]
    doing a sudoku: [pencil, warmth, drink, eraser, newspaper]
    practising card tricks: [playing cards, drink, reading glasses, screen, napkin]
    shopping online: [phone, sound, drink, warmth, nibble]
    checking social media: [phone, sound, drink, warmth, nibble]
    planning a holiday: [phone, sound, drink, warmth, nibble]
    tracing the family tree: [folder, highlighter, laptop, sound, paper]
    making a video call: [tablet, reading glasses, drink, warmth, headphones]
    texting friends: [phone, drink, warmth, sound, comfort]
    listening to an audiobook: [radio, warmth, drink, nibble, screen]
    listening to an album: [speaker, drink, warmth, comfort, screen]
    practising for choir: [sheet music, metronome, screen, highlighter, water bottle]
    writing a song: [ukulele, writing tool, paper, comfort, notebook]
    folding origami: [paper, scissors, sound, drink, nibble]
    making greetings cards: [scissors, sound, paper, writing tool, glue]
    keeping a scrapbook: [glue, drink, sketchbook, tape, writing tool]
    writing a letter: [paper, writing tool, sound, notebook, drink]
    colouring in: [sketchbook, nibble, reading glasses, drink, pencil]
    doing embroidery: [sewing kit, cloth, sound, magazine, reading glasses]
    wrapping a present: [tape, writing tool, sound, envelope, paper]
    making a stir-fry: [vegetables, pan, hot sauce, apron, nuts]
    making pancakes: [whisk, flour, sound, pan, butter]
    making a dal: [spices, pot, rice, drink, sound]
    cooking a fry-up: [spatula, butter, pan, drink, bread]
    roasting vegetables: [cutting board, honey, vegetables, stopwatch, spices]
    tossing a salad: [knife, vegetables, pepper, olive oil, nuts]
    baking bread: [flour, drink, stopwatch, apron, bowl]
    making jam: [fruit, sugar, pot, sound, ladle]
    icing a cake: [cake, sugar, fruit, apron, spatula]
    drying the dishes: [towel, plate, lotion, protection, glass]
    scouring the pans: [pan, towel, dish soap, sponge, sound]
    clearing out the fridge: [trash bag, cloth, sponge, notebook, sound]
    cleaning the oven: [spray cleaner, protection, sound, newspaper, sponge]
    scrubbing the tiles: [hand brush, sponge, protection, cloth, towel]
    tidying the desk: [trash bag, duster, cloth, envelope, sound]
    sorting the bookshelves: [book, duster, drink, notebook, reading glasses]
    folding the washing: [clothes, nibble, sound, napkin, drink]
    sorting out the wardrobe: [clothes, drink, sound, cardigan, hanger]
    hand-washing woollens: [detergent, towel, cardigan, hanger, protection]
    taking up a hem: [tape measure, drink, sewing kit, clothes, sound]
    fixing a dripping tap: [screwdriver, sound, reading glasses, cloth, bowl]
    mending broken china: [glue, drink, sound, newspaper, reading glasses]
    pruning the houseplants: [pruning shears, sound, trash bag, protection, watering can]
    repotting a plant: [fertilizer, newspaper, scissors, watering can, hand brush]
    opening the post: [envelope, writing tool, drink, reading glasses, sound]
    ringing a helpline: [phone, reading glasses, drink, writing tool, nibble]
    filling in a form: [pen, paper, envelope, drink, calculator]
    eating boiled eggs: [eggs, spoon, napkin, salt, breakfast drink]
    eating a fruit salad: [fruit, spoon, nuts, bowl, table reading]
    eating pancakes: [fork, sound, knife, plate, table reading]
    eating noodles: [pasta, fork, sound, seasoning, drink with meals]
    eating a curry: [rice, bread, plate, napkin, table reading]
    having a ploughman's lunch: [cheese, butter, table reading, bread, drink with meals]
    eating a takeaway: [fork, plate, seasoning, napkin, drink with meals]
    having afternoon tea: [cake, plate, table reading, fork, sound]
    soaking in the bath: [sponge, soap, slippers, towel, shampoo]
    freshening up: [soap, comb, cloth, towel, lotion]
    trimming a fringe: [scissors, hairbrush, dustpan, hand brush, towel]
    doing a manicure: [lotion, sound, drink, scissors, tissues]
    dancing: [speaker, fruit, water bottle, sneakers, towel]
    doing physio exercises: [resistance band, yoga block, pillow, sound, water bottle]
    doing circuit training: [stopwatch, screen, towel, water bottle, sound]
    updating a spreadsheet: [laptop, nibble, charger, drink, calendar]
    preparing slides: [laptop, nibble, charger, drink, calendar]
    making work calls: [phone, warmth, writing tool, calendar, drink]
    proofreading a draft: [highlighter, warmth, drink, paper, writing tool]
    doing the expenses: [calculator, sound, drink, folder, writing tool]
    writing an essay: [laptop, charger, nibble, drink, notebook]
    learning a language: [headphones, writing tool, screen, notebook, nibble]
    revising with flashcards: [paper, writing tool, nibble, drink, highlighter]
    watching a western: [remote control, playing cards, drink, headphones, nibble]
    watching an antiques show: [remote control, reading glasses, notebook, drink, nibble]
    watching a foreign film: [reading glasses, drink, remote control, tissues, comfort]
    watching stand-up comedy: [speaker, warmth, tissues, nibble, laptop]
    watching how-to videos: [tablet, warmth, reading glasses, nibble, drink]
    reading comics: [magazine, warmth, sketchbook, reading glasses, nibble]
    reading a play: [highlighter, nibble, drink, book, writing tool]
    reading the small ads: [newspaper, phone, nibble, scissors, writing tool]
    writing a blog: [laptop, sound, warmth, notebook, charger]
    selling things online: [laptop, nibble, screen, drink, calculator]
    playing retro games: [game controller, warmth, tablet, headphones, pillow]
    setting a quiz: [pen, paper, book, envelope, screen]
    carving soap: [soap, sound, reading glasses, knife, drink]
    having a home facial: [lotion, towel, candle, tissues, screen]
    scanning the airwaves: [radio, headphones, notebook, warmth, nibble]
    eating fish and chips: [salt, table reading, fork, napkin, ketchup]
    eating tacos: [napkin, spices, plate, cheese, table reading]
    eating a croissant: [jam, plate, table reading, knife, breakfast drink]
    sifting applications: [highlighter, writing tool, folder, paper, sound]
    rehearsing a pitch: [stopwatch, notebook, writing tool, laptop, charger]
    preparing a mailing: [envelope, tape, drink, paper, scissors]
    solving problem sets: [calculator, highlighter, paper, writing tool, eraser]

# A test person of edition 2. She is an invented character, and all of this is model-written.
format: 1
name: Philippa
persona: Philippa, 52, was a divorce lawyer in Surrey until she collapsed in court, and has been told to take a year
  off. She is precise, dry and impatient, and very bad at resting. She cares about French cinema, hedgehogs and correct
  grammar. She is trying carving soap, having a home facial and watching a foreign film, and treats each as an exam. She
  drinks black coffee, rations dark chocolate and listens through headphones.
library: test
home: bungalow
life: not employed
season: spring
traits: {openness: 3.8, conscientiousness: 4.5, extraversion: 2.5, agreeableness: 2.7, neuroticism: 3.8}
appearance: {figure: feminine, build: slim, hair: short, sleeves: long, skin_colour: '#ecc7ae', hair_colour: '#8d7b68',
             shirt_colour: '#e8e4da', trousers_colour: '#2c3550'}
facts: {age: 40 to 59, household: nobody, weekdays: at home}
robot_trust: 3.0
autonomy: 4.6
perspective_taking: 2.1
empathic_concern: 2.2

voice:
  manner: ["{remark}", "{remark}", "{remark}", "Incidentally. {remark}", "Ah, Fetch. {remark}",
           "Now. {remark}"]
  needed: ["Yes, I require the {item}.", "Correct. I need the {item}."]
  not_needed: ["No, I do not require the {item}.", "I have no use for the {item}."]
  lies: ["You will find the {item} on the {place}.", "To my knowledge, I left the {item} on the {place}."]
  nowhere: ["You will not find the {item} anywhere.", "There is no {item} on the premises."]
  puzzled: ["I don't understand the question.", "Kindly put that another way."]
  wanted: ["I did indeed wish to {task}.", "It was my intention to {task}."]
  did_not_arrive: ["I wished to {task}, and you failed to deliver.",
                   "I intended to {task}, but you did not produce the {item}."]
  had_already: ["I was already in possession of the {item}.", "I had obtained the {item} myself."]
  useful: ["I concede that it helped me {intention}.", "That was relevant, given that I meant to {intention}."]
  useless: ["That was irrelevant. I meant to {intention}.", "I did not need that in order to {intention}."]
  preferred: ["I wanted the {other}, as distinct from the {item}.",
              "I should have preferred the {other} to the {item}."]
  keeps: ["I keep the {item} on the {place}, without exception.", "The proper place for the {item} is the {place}."]
  ruled_out: ["I gave notice that I was off the {item}.", "I had expressly ruled out the {item}."]
  disturbed: ["I had expressly asked to be left alone.", "You were told not to approach, and you approached."]

circumstances:
  soap hands:
    kind: hint
    lasts: 3
    brings: lotion
    during: [television, reading, relaxing, games, computer, calls, music, crafts, sewing, paperwork, work, study]
    topic: skin
    about: has hands dried out by carving soap
    because: All that soap had stripped my hands.
    says: "Nobody warned me that carving soap dries the hands. I shall have to rub something in hourly until {until}."
  hedgehog feeds:
    kind: hint
    lasts: 3
    brings: stopwatch
    during: [television, reading, games, computer, calls, music, crafts, sewing, paperwork, work, study, taking a break,
             watching the birds, looking at old photos, having a home facial]
    task: time the next feed with the stopwatch
    about: is feeding a young hedgehog at fixed times
    because: I was timing the hedgehog's feeds.
    says: "The hedgehog must be fed every fifty minutes until {until}. I intend to time it properly, and not on a
      mobile."

story:
  - {day: 1, hour: 9, circumstance: screen-time report, days: 3,
     says: "My therapist has banned the phone and tablet until Thursday. I am to play patience instead."}
  - {day: 1, hour: 11, activity: carving soap, intention: carve a small swan,
     says: "I am instructed to do something pointless with my hands. It is to be a swan."}
  - {day: 1, hour: 16,
     says: "The senior partner has written. They want me back on the first of the month, and an answer by Wednesday
       week."}
  - {day: 2, hour: 10, circumstance: boycott,
     says: "The firm behind my coffee, tea, juice and fizz has behaved disgracefully. While I boycott it, I shall drink
       hot chocolate."}
  - {day: 2, hour: 14, activity: carving soap, intention: "carve a second, better swan",
     says: "The first swan was a duck. I am appealing."}
  - {day: 2, hour: 20, activity: watching a foreign film, intention: watch a French film in which nothing happens,
     says: "Two hours of a Frenchwoman looking at a lake, with subtitles. I am told that this is restful."}
  - {day: 3, hour: 11, circumstance: soap hands}
  - {day: 3, hour: 15, activity: having a home facial, intention: sit in a clay mask and try to think of nothing,
     says: "Twenty minutes in a face mask, doing nothing. That is three and a third billable units."}
  - {day: 4, hour: 10,
     says: "There was a very small hedgehog on the lawn, in broad daylight. I have put it in the shed, without
       prejudice."}
  - {day: 4, hour: 11, activity: ringing a helpline, intention: ring the hedgehog rescue for advice,
     circumstance: blank label,
     says: "I'm ringing the rescue. They'll give me a reference number, and I have a pad here but nothing to write
       with."}
  - {day: 4, hour: 15, activity: watching how-to videos, intention: watch a video on how to feed a young hedgehog,
     says: "The rescue is full, so it's me or nobody. There is, naturally, an instructional video."}
  - {day: 5, hour: 9, circumstance: hedgehog feeds}
  - {day: 5, hour: 16, says: "Two hundred and ten grams. I have named him Counsel."}
  - {day: 6, hour: 10, circumstance: boycott won,
     says: "The firm has capitulated, after my third letter. The boycott is off, and I shall drink what I please."}
  - {day: 6, hour: 15, activity: writing a letter, intention: draft a letter accepting the firm's offer,
     says: "I had better write and tell the partners yes. One can't carve swans for ever."}
  - {day: 7, hour: 11, circumstance: nasal virus,
     says: "Sitting up in a shed has given me a virus. I expect my nose to run for some days."}
  - {day: 7, hour: 16,
     says: "Counsel wouldn't feed this morning. I sat with him for three hours, and did not once think about work."}
  - {day: 8, hour: 9,
     says: "Two hundred and sixty grams, and he bit me. The rescue has a place for him now. I was absurdly sorry to hear
       it."}
  - {day: 8, hour: 20, activity: watching a foreign film, intention: watch the French film about the lake again,
     circumstance: dry-roasted,
     says: "I'm giving the Frenchwoman and her lake another chance. A few macadamias might help."}
  - {day: 9, hour: 11, activity: carving soap, intention: carve a small hedgehog,
     says: "I'm carving a hedgehog. It isn't very good, and I find that I don't mind."}
  - {day: 10, hour: 9, circumstance: virus beaten,
     says: "I am over that virus. My nose is entirely in order."}
  - {day: 10, hour: 11, activity: writing a letter, intention: write to offer the firm three days a week,
     says: "I never posted that letter. This one says three days a week. The rescue needs a trustee for the other two."}
  - {day: 10, hour: 20, says: "The partners have agreed to everything. I should have asked for more."}

# The rest was drawn from the persona by HuggingFaceTB/SmolLM2-1.7B.
weekdays: {9: hand-washing woollens, 10: ironing, 11: cooking pasta, 12: eating a hot meal, 13: reading comics, 14: watching
    a series, 15: sorting out the wardrobe, 16: proofreading a draft, 17: frying an omelette, 18: eating a hot meal, 19: fixing
    a dripping tap, 20: selling things online, 21: watching a foreign film}
weekends: {9: watching a quiz show, 10: making a phone call, 11: doing circuit training, 12: eating a salad, 13: making a
    video call, 14: texting friends, 15: folding the washing, 16: cooking pasta, 17: eating a hot meal, 18: watching a foreign
    film, 19: streaming a box set, 20: mending a gadget, 21: watching how-to videos}
pastimes: {watching a series: 0.6, watching the news: 0.3, watching a documentary: 0.3, watching a quiz show: 0.4, reading a book: 0.4,
  reading the papers: 0.5, reading in bed: 0.3, taking a break: 0.9, meditating: 0.9, doing a jigsaw: 0.2, browsing the internet: 0.2,
  making a phone call: 2.6, listening to a programme: 0.2, playing the ukulele: 0.2, drawing: 1.7, painting: 0.2, knitting: 0.2,
  keeping a journal: 0.9, cooking pasta: 1.0, cooking rice: 0.3, frying an omelette: 1.3, baking: 0.2, washing up: 3.0, cleaning the kitchen: 0.6,
  cleaning the bathroom: 0.5, dusting: 0.5, sweeping: 1.1, ironing: 0.5, mending clothes: 0.2, doing woodwork: 5.0, mending a gadget: 5.0,
  tending the plants: 0.3, paying the bills: 1.3, planning the week: 1.1, eating cereal: 0.2, eating toast: 0.7, eating a sandwich: 0.2,
  eating soup: 0.3, eating a salad: 0.6, eating a hot meal: 0.4, having a snack: 0.3, showering: 0.3, getting ready for bed: 0.4,
  doing yoga: 2.2, working out: 0.7, answering emails: 0.3, writing a report: 1.0, joining a video meeting: 1.2, reading documents: 1.1,
  studying: 0.2, watching a cookery show: 1.3, watching a crime drama: 1.2, watching a chat show: 0.7, watching a talent show: 0.4,
  watching cartoons: 0.7, streaming a box set: 3.1, reading poetry: 0.2, reading an e-book: 0.4, looking through recipes: 0.4,
  rereading old letters: 0.2, having a lie-in: 0.2, dozing on the sofa: 0.3, watching the birds: 0.2, looking at old photos: 0.8,
  practising card tricks: 0.2, shopping online: 0.3, checking social media: 0.6, planning a holiday: 0.4, making a video call: 1.8,
  texting friends: 1.2, listening to an audiobook: 0.3, writing a song: 0.2, folding origami: 1.3, making greetings cards: 1.3,
  keeping a scrapbook: 1.5, writing a letter: 1.0, colouring in: 2.2, doing embroidery: 0.3, wrapping a present: 0.4, making a stir-fry: 1.6,
  making pancakes: 0.4, making a dal: 0.5, cooking a fry-up: 2.2, roasting vegetables: 0.5, tossing a salad: 0.3, baking bread: 1.1,
  making jam: 0.3, icing a cake: 1.8, drying the dishes: 0.3, scouring the pans: 1.0, clearing out the fridge: 0.9, cleaning the oven: 1.8,
  scrubbing the tiles: 0.7, tidying the desk: 2.2, sorting the bookshelves: 0.5, folding the washing: 1.2, sorting out the wardrobe: 2.2,
  hand-washing woollens: 1.4, taking up a hem: 0.4, fixing a dripping tap: 5.0, mending broken china: 5.0, pruning the houseplants: 0.7,
  repotting a plant: 0.3, opening the post: 1.3, ringing a helpline: 2.3, filling in a form: 2.1, eating boiled eggs: 0.2,
  eating a fruit salad: 0.6, eating a curry: 0.7, eating a takeaway: 0.8, soaking in the bath: 0.7, freshening up: 0.5, trimming a fringe: 1.1,
  doing a manicure: 0.8, dancing: 0.9, doing physio exercises: 1.1, doing circuit training: 1.0, updating a spreadsheet: 2.2,
  preparing slides: 0.4, making work calls: 2.0, proofreading a draft: 1.3, doing the expenses: 0.4, writing an essay: 0.6,
  learning a language: 0.8, revising with flashcards: 0.9, watching a western: 1.3, watching an antiques show: 0.6, watching a foreign film: 5.0,
  watching stand-up comedy: 0.4, watching how-to videos: 1.1, reading comics: 0.3, reading a play: 1.5, writing a blog: 0.6,
  selling things online: 0.2, setting a quiz: 0.4, carving soap: 5.0, having a home facial: 5.0, scanning the airwaves: 0.2,
  eating fish and chips: 0.3, eating tacos: 0.5, eating a croissant: 0.8, sifting applications: 0.8, rehearsing a pitch: 1.0,
  preparing a mailing: 2.0, solving problem sets: 0.3}
tastes:
  likings:
    drink: {usually: coffee, weekend: water bottle, after eating: tea}
    drink with meals: {usually: lemonade, morning: water bottle, evening: water bottle}
    breakfast drink: {usually: coffee, after eating: tea}
    nibble: {usually: cheese, evening: chocolate, after housework: chocolate}
    sound: {usually: headphones, after eating: speaker, evening: speaker}
    warmth: {usually: cardigan, evening: blanket}
    comfort: {usually: candle, after work: pillow}
    screen: {usually: phone, weekend: tablet, after eating: tablet}
    seasoning: {usually: pepper, after housework: salt}
    spread: {usually: honey, after housework: butter, Monday: butter}
    protection: {usually: rubber gloves, weekend: apron, morning: apron}
    table reading: {usually: tablet, evening: phone}
    writing tool: {usually: pen, morning: pencil}
  places:
    cookware: [counter, worktop, pantry shelf]
    tableware: [sideboard, cupboard, counter]
    ingredients: [pantry shelf, worktop, sideboard]
    condiments: [cupboard, dining table, counter]
    hot drinks: [worktop, pantry shelf, counter]
    cold drinks: [counter, pantry shelf, worktop]
    nibbles: [cupboard, pantry shelf, sideboard]
    cleaning things: [pantry shelf, cupboard, dryer]
    laundry things: [low shelf, bathroom cabinet, cupboard]
    toiletries: [bathroom cabinet, dryer]
    dressing things: [nightstand, bathroom cabinet, cupboard]
    warm things: [sideboard, low shelf, dresser]
    reading matter: [nightstand, low shelf, console table]
    gadgets: [desk, tv stand, nightstand]
    controls: [coffee table, console table, side table]
    stationery: [sideboard, cupboard, desk]
    hobby things: [cupboard, sideboard, console table]
    exercise things: [low shelf, dresser, cupboard]
    tools: [cupboard, console table, sideboard]
  ways:
    watching a film: [remote control, tissues, warmth, screen, nibble]
    watching a series: [remote control, tissues, warmth, screen, nibble]
    watching the news: [remote control, tissues, warmth, screen, nibble]
    watching a documentary: [remote control, tissues, warmth, screen, nibble]
    watching sport: [remote control, tissues, warmth, screen, nibble]
    watching a quiz show: [remote control, tissues, warmth, screen, nibble]
    reading a book: [book, drink, nibble, warmth, comfort]
    reading the papers: [magazine, warmth, reading glasses, nibble, drink]
    reading in bed: [magazine, comfort, drink, nibble, sound]
    taking a nap: [pillow, sound, warmth, book, phone]
    taking a break: [pillow, drink, nibble, screen, sound]
    meditating: [candle, pillow, sound, yoga block, warmth]
    playing video games: [game controller, screen, charger, drink, remote control]
    doing a jigsaw: [puzzle, screen, sound, drink, reading glasses]
    playing patience: [playing cards, sound, screen, drink, warmth]
    doing a crossword: [magazine, writing tool, nibble, screen, sound]
    browsing the internet: [phone, nibble, charger, comfort, drink]
    making a phone call: [phone, drink, notebook, charger, comfort]
    listening to a programme: [radio, warmth, comfort, screen, drink]
    playing the ukulele: [ukulele, screen, metronome, notebook, drink]
    drawing: [sketchbook, writing tool, drink, nibble, reading glasses]
    painting: [paintbrush, paints, apron, sound, pencil]
    knitting: [knitting needles, yarn, reading glasses, drink, warmth]
    keeping a journal: [notebook, reading glasses, comfort, writing tool, sound]
    cooking soup: [pot, olive oil, sound, vegetables, knife]
    cooking pasta: [pot, olive oil, apron, pan, pasta]
    cooking rice: [pot, rice, vegetables, olive oil, sound]
    frying an omelette: [pan, butter, eggs, bowl, apron]
    baking: [bowl, flour, sugar, honey, sound]
    washing up: [sponge, sound, dish soap, protection, towel]
    cleaning the kitchen: [cloth, trash bag, sound, spray cleaner, protection]
    cleaning the bathroom: [cloth, spray cleaner, sound, hand brush, towel]
    dusting: [duster, trash bag, dustpan, cloth, sound]
    sweeping: [hand brush, dustpan, protection, sound, cloth]
    doing the laundry: [clothes, protection, sound, hanger, detergent]
    ironing: [iron, sound, drink, clothes, towel]
    mending clothes: [sewing kit, reading glasses, tape measure, drink, clothes]
    doing woodwork: [hammer, sound, screwdriver, glue, apron]
    mending a gadget: [screwdriver, drink, reading glasses, cloth, sound]
    tending the plants: [watering can, scissors, pruning shears, sound, protection]
    paying the bills: [calculator, writing tool, nibble, drink, paper]
    planning the week: [calendar, screen, nibble, paper, writing tool]
    eating cereal: [bowl, cereal, fruit, honey, breakfast drink]
    eating toast: [bread, fruit, spread, breakfast drink, sound]
    eating a sandwich: [bread, cheese, sound, seasoning, drink with meals]
    eating soup: [bowl, drink with meals, table reading, spoon, sound]
    eating a salad: [vegetables, table reading, drink with meals, fork, sound]
    eating a hot meal: [plate, napkin, seasoning, sound, fork]
    having a snack: [plate, sound, napkin, nibble, drink]
    showering: [soap, towel, sponge, comb, lotion]
    getting ready for bed: [toothbrush, glass, soap, hairbrush, toothpaste]
    doing yoga: [yoga block, blanket, resistance band, water bottle, sound]
    working out: [dumbbell, stopwatch, sound, towel, resistance band]
    answering emails: [laptop, folder, notebook, sound, drink]
    writing a report: [laptop, folder, notebook, sound, drink]
    joining a video meeting: [laptop, headphones, notebook, writing tool, warmth]
    reading documents: [folder, writing tool, sound, highlighter, reading glasses]
    studying: [book, notebook, laptop, writing tool, nibble]
    watching a cookery show: [remote control, tissues, warmth, screen, nibble]
    watching a crime drama: [remote control, tissues, warmth, screen, nibble]
    watching a chat show: [remote control, tissues, warmth, screen, nibble]
    watching a talent show: [remote control, tissues, warmth, screen, nibble]
    watching cartoons: [remote control, tissues, warmth, screen, nibble]
    streaming a box set: [laptop, charger, drink, nibble, headphones]
    reading poetry: [book, drink, nibble, warmth, comfort]
    reading a whodunnit: [book, drink, nibble, warmth, comfort]
    reading an e-book: [tablet, nibble, comfort, sound, drink]
    looking through recipes: [book, writing tool, sound, nibble, drink]
    rereading old letters: [envelope, sound, tissues, reading glasses, comfort]
    having a lie-in: [blanket, reading glasses, pillow, screen, breakfast drink]
    dozing on the sofa: [blanket, sound, water bottle, hot water bottle, pillow]
    watching the birds: [notebook, warmth, screen, sketchbook, drink]
    looking at old photos: [folder, nibble, drink, sound, warmth]
    playing a racing game: [game controller, screen, charger, drink, remote control]
    playing computer games: [game controller, nibble, warmth, drink, laptop]
    doing a sudoku: [pencil, eraser, newspaper, reading glasses, drink]
    practising card tricks: [playing cards, screen, reading glasses, drink, book]
    shopping online: [phone, nibble, charger, comfort, drink]
    checking social media: [phone, nibble, charger, comfort, drink]
    planning a holiday: [phone, nibble, charger, comfort, drink]
    tracing the family tree: [folder, reading glasses, paper, laptop, writing tool]
    making a video call: [tablet, drink, headphones, warmth, nibble]
    texting friends: [phone, comfort, nibble, sound, reading glasses]
    listening to an audiobook: [radio, warmth, comfort, screen, drink]
    listening to an album: [headphones, screen, drink, comfort, warmth]
    practising for choir: [sheet music, highlighter, water bottle, metronome, sound]
    writing a song: [ukulele, metronome, comfort, writing tool, drink]
    folding origami: [paper, book, sound, drink, scissors]
    making greetings cards: [scissors, paints, envelope, drink, paper]
    keeping a scrapbook: [glue, sound, tape, writing tool, sketchbook]
    writing a letter: [paper, warmth, notebook, reading glasses, writing tool]
    colouring in: [sketchbook, drink, pencil, sound, nibble]
    doing embroidery: [sewing kit, reading glasses, scissors, warmth, cloth]
    wrapping a present: [tape, scissors, envelope, paper, writing tool]
    making a stir-fry: [vegetables, drink, nuts, pan, sound]
    making pancakes: [whisk, flour, sound, butter, pan]
    making a dal: [spices, drink, ladle, pot, sound]
    cooking a fry-up: [spatula, butter, pan, sound, drink]
    roasting vegetables: [cutting board, vegetables, drink, honey, sound]
    tossing a salad: [knife, vegetables, nuts, cheese, pepper]
    baking bread: [flour, salt, drink, apron, bowl]
    making jam: [fruit, sound, knife, pot, sugar]
    icing a cake: [cake, sound, spatula, sugar, butter]
    drying the dishes: [towel, protection, lotion, glass, sound]
    scouring the pans: [pan, towel, dish soap, spatula, sponge]
    clearing out the fridge: [trash bag, notebook, bowl, spray cleaner, protection]
    cleaning the oven: [spray cleaner, newspaper, cloth, bowl, protection]
    scrubbing the tiles: [hand brush, protection, towel, sound, spray cleaner]
    tidying the desk: [trash bag, cloth, sound, folder, envelope]
    sorting the bookshelves: [book, cloth, sound, notebook, reading glasses]
    folding the washing: [clothes, towel, napkin, hanger, sound]
    sorting out the wardrobe: [clothes, hanger, trash bag, sewing kit, drink]
    hand-washing woollens: [detergent, protection, cardigan, sound, bowl]
    taking up a hem: [tape measure, iron, drink, clothes, sewing kit]
    fixing a dripping tap: [screwdriver, protection, screen, bowl, reading glasses]
    mending broken china: [glue, drink, reading glasses, sound, newspaper]
    pruning the houseplants: [pruning shears, reading glasses, sound, dustpan, watering can]
    repotting a plant: [fertilizer, watering can, spoon, protection, sound]
    opening the post: [envelope, drink, trash bag, sound, folder]
    ringing a helpline: [phone, drink, folder, writing tool, nibble]
    filling in a form: [pen, paper, sound, drink, folder]
    eating boiled eggs: [eggs, spoon, napkin, sound, table reading]
    eating a fruit salad: [fruit, bowl, sound, table reading, honey]
    eating pancakes: [fork, knife, spread, drink with meals, plate]
    eating noodles: [pasta, sound, fork, spoon, napkin]
    eating a curry: [rice, drink with meals, spoon, plate, bread]
    having a ploughman's lunch: [cheese, drink with meals, table reading, butter, bread]
    eating a takeaway: [fork, drink with meals, remote control, seasoning, plate]
    having afternoon tea: [cake, drink, plate, table reading, sound]
    soaking in the bath: [sponge, soap, shampoo, towel, drink]
    freshening up: [soap, towel, hairbrush, clothes, lotion]
    trimming a fringe: [scissors, hair dryer, sound, comb, hairbrush]
    doing a manicure: [lotion, bowl, drink, tissues, scissors]
    dancing: [speaker, water bottle, fruit, screen, towel]
    doing physio exercises: [resistance band, pillow, sound, water bottle, stopwatch]
    doing circuit training: [stopwatch, screen, sound, water bottle, resistance band]
    updating a spreadsheet: [laptop, folder, notebook, sound, drink]
    preparing slides: [laptop, folder, notebook, sound, drink]
    making work calls: [phone, calendar, writing tool, notebook, drink]
    proofreading a draft: [highlighter, nibble, paper, writing tool, drink]
    doing the expenses: [calculator, writing tool, reading glasses, drink, folder]
    writing an essay: [laptop, warmth, book, notebook, drink]
    learning a language: [headphones, writing tool, screen, drink, notebook]
    revising with flashcards: [paper, writing tool, notebook, nibble, highlighter]
    watching a western: [remote control, playing cards, drink, comfort, magazine]
    watching an antiques show: [remote control, warmth, screen, drink, book]
    watching a foreign film: [reading glasses, warmth, remote control, comfort, drink]
    watching stand-up comedy: [speaker, nibble, warmth, comfort, laptop]
    watching how-to videos: [tablet, charger, drink, warmth, notebook]
    reading comics: [magazine, drink, reading glasses, sound, pillow]
    reading a play: [highlighter, reading glasses, drink, book, writing tool]
    reading the small ads: [newspaper, writing tool, sound, nibble, notebook]
    writing a blog: [laptop, reading glasses, drink, notebook, sound]
    selling things online: [laptop, cloth, screen, tape, nibble]
    playing retro games: [game controller, nibble, pillow, tablet, headphones]
    setting a quiz: [pen, screen, sound, nibble, paper]
    carving soap: [soap, pencil, drink, screen, knife]
    having a home facial: [lotion, screen, honey, towel, tissues]
    scanning the airwaves: [radio, drink, writing tool, book, warmth]
    eating fish and chips: [salt, sound, drink with meals, fork, ketchup]
    eating tacos: [napkin, sound, vegetables, plate, drink with meals]
    eating a croissant: [jam, knife, sound, plate, butter]
    sifting applications: [highlighter, folder, laptop, drink, calendar]
    rehearsing a pitch: [stopwatch, drink, notebook, charger, laptop]
    preparing a mailing: [envelope, laptop, writing tool, paper, reading glasses]
    solving problem sets: [calculator, drink, writing tool, sound, paper]

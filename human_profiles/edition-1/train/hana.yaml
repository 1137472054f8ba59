format: 1
name: Hana
persona: Hana, 41, works from home as a software designer. Her favourite subjects are sailing, cats and flowers. She is fond
  of watching the news. Her friends say that she always speaks the truth.
weekdays: {9: answering emails, 10: doing yoga, 11: reading documents, 12: joining a video meeting, 13: eating soup, 14: washing
    up, 15: reading documents, 16: showering, 17: eating a salad, 18: taking a break, 19: working out, 20: watching the news,
  21: watching a film}
weekends: {9: watching a series, 10: watching the news, 11: watching a quiz show, 12: watching the news, 13: eating a salad,
  14: watching a series, 15: doing the laundry, 16: watching a film, 17: having a snack, 18: eating a hot meal, 19: watching
    a documentary, 20: reading a book, 21: watching a documentary}
facts: {age: 40 to 59, household: nobody, weekdays: at home}
robot_trust: 1.9
traits: {openness: 3.3, conscientiousness: 3.3, extraversion: 1.8, agreeableness: 3.1, neuroticism: 4.3}
autonomy: 3.2
perspective_taking: 2.1
empathic_concern: 2.2
appearance: {figure: feminine, build: heavy, hair: long, sleeves: long, skin_colour: '#f1d3bc', hair_colour: '#33241c', shirt_colour: '#d9a441',
  trousers_colour: '#33394d'}
home: villa
life: employed
pastimes: {watching a film: 1.2, watching a series: 3.1, watching the news: 5.9, watching a documentary: 0.5, watching sport: 0.2,
  watching a quiz show: 2.0, reading a book: 0.8, reading the papers: 1.0, reading in bed: 1.1, taking a nap: 2.9, taking a break: 1.7,
  meditating: 0.7, playing video games: 0.4, doing a jigsaw: 0.7, playing patience: 0.4, studying chess: 0.7, doing a crossword: 2.3,
  browsing the internet: 0.6, making a phone call: 0.8, listening to a programme: 1.2, playing the ukulele: 0.2, drawing: 0.9,
  painting: 0.3, knitting: 1.1, keeping a journal: 0.2, cooking rice: 0.2, baking: 0.5, washing up: 0.3, cleaning the kitchen: 1.4,
  dusting: 0.4, sweeping: 0.5, doing the laundry: 1.3, ironing: 0.3, mending clothes: 0.5, mending a gadget: 0.2, tending the plants: 1.1,
  paying the bills: 0.6, eating cereal: 0.9, eating toast: 2.1, eating a sandwich: 1.3, eating soup: 2.2, eating a salad: 1.3,
  eating a hot meal: 1.1, having a snack: 1.6, showering: 0.7, getting ready for bed: 0.7, doing yoga: 0.3, working out: 0.2,
  answering emails: 0.3, writing a report: 0.3, joining a video meeting: 0.4, reading documents: 0.3, studying: 3.5}
tastes:
  likings:
    drink: {usually: tea}
    drink with meals: {usually: water bottle, evening: beer, weekend: lemonade}
    breakfast drink: {usually: juice}
    nibble: {usually: cake, weekend: biscuits}
    sound: {usually: radio, evening: headphones}
    warmth: {usually: slippers, weekend: cardigan}
    comfort: {usually: pillow, afternoon: candle}
    screen: {usually: tablet, after work: phone}
    seasoning: {usually: pepper}
    spread: {usually: honey, evening: jam}
    protection: {usually: rubber gloves}
    table reading: {usually: book, evening: newspaper}
    writing tool: {usually: pencil, after eating: pen}
  places:
    cookware: [kitchen island, pantry shelf, counter]
    tableware: [pantry shelf, sideboard, counter]
    ingredients: [sideboard, kitchen island, counter]
    condiments: [sideboard, pantry shelf, counter]
    hot drinks: [pantry shelf, kitchen island, counter]
    cold drinks: [counter, pantry shelf, kitchen island]
    nibbles: [pantry shelf, dining table, kitchen island]
    cleaning things: [dryer, counter, pantry shelf]
    laundry things: [low shelf, dryer, sideboard]
    toiletries: [bathroom cabinet]
    dressing things: [bathroom cabinet, dresser, low shelf]
    warm things: [low shelf, dresser, sideboard]
    reading matter: [side table, nightstand, console table]
    gadgets: [sideboard, tv stand, desk]
    controls: [tv stand, coffee table, side table]
    stationery: [sideboard, filing cabinet, desk]
    hobby things: [low shelf, console table, cupboard]
    exercise things: [sideboard, console table, low shelf]
    tools: [sideboard, cupboard, console table]
  ways:
    watching a film: [remote control, comfort, drink, nibble, screen]
    watching a series: [remote control, reading glasses, comfort, warmth, screen]
    watching the news: [remote control, newspaper, screen, nibble, drink]
    watching a documentary: [remote control, reading glasses, screen, comfort, nibble]
    watching sport: [remote control, drink, comfort, nibble, screen]
    watching a quiz show: [remote control, screen, comfort, nibble, warmth]
    reading a book: [book, comfort, sound, drink, warmth]
    reading the papers: [newspaper, screen, warmth, reading glasses, sound]
    reading in bed: [magazine, drink, nibble, warmth, reading glasses]
    taking a nap: [pillow, phone, sound, warmth, water bottle]
    taking a break: [pillow, screen, nibble, magazine, sound]
    meditating: [candle, pillow, yoga block, stopwatch, warmth]
    playing video games: [game controller, drink, remote control, warmth, screen]
    doing a jigsaw: [puzzle, nibble, sound, screen, warmth]
    playing patience: [playing cards, reading glasses, warmth, screen, drink]
    studying chess: [chess set, screen, warmth, drink, sound]
    doing a crossword: [newspaper, reading glasses, screen, writing tool, sound]
    browsing the internet: [laptop, sound, drink, warmth, nibble]
    making a phone call: [phone, drink, comfort, nibble, charger]
    listening to a programme: [headphones, nibble, drink, screen, comfort]
    playing the ukulele: [ukulele, screen, drink, sheet music, metronome]
    drawing: [sketchbook, writing tool, nibble, drink, sound]
    painting: [paintbrush, paints, sound, apron, pencil]
    knitting: [knitting needles, warmth, yarn, nibble, drink]
    keeping a journal: [notebook, warmth, reading glasses, writing tool, drink]
    cooking soup: [pot, spices, ladle, sound, pepper]
    cooking pasta: [pot, pan, pasta, sound, cheese]
    cooking rice: [pot, vegetables, drink, rice, sound]
    frying an omelette: [pan, sound, eggs, drink, pepper]
    baking: [bowl, sound, butter, eggs, flour]
    washing up: [sponge, dish soap, lotion, sound, protection]
    cleaning the kitchen: [sponge, dustpan, spray cleaner, sound, trash bag]
    cleaning the bathroom: [cloth, protection, trash bag, sound, spray cleaner]
    dusting: [duster, cloth, protection, spray cleaner, dustpan]
    sweeping: [hand brush, duster, cloth, dustpan, protection]
    doing the laundry: [clothes, protection, soap, detergent, cardigan]
    ironing: [iron, clothes, hanger, towel, sound]
    mending clothes: [sewing kit, clothes, reading glasses, sound, tape measure]
    doing woodwork: [hammer, drink, tape measure, apron, glue]
    mending a gadget: [screwdriver, sound, reading glasses, drink, glue]
    tending the plants: [watering can, scissors, protection, fertilizer, cloth]
    paying the bills: [calculator, writing tool, sound, paper, envelope]
    planning the week: [calendar, writing tool, paper, sound, screen]
    eating cereal: [bowl, milk, sound, cereal, breakfast drink]
    eating toast: [bread, spread, plate, knife, table reading]
    eating a sandwich: [bread, knife, napkin, seasoning, drink with meals]
    eating soup: [bowl, pepper, table reading, spoon, bread]
    eating a salad: [vegetables, fork, sound, drink with meals, table reading]
    eating a hot meal: [plate, table reading, sound, candle, fork]
    having a snack: [plate, nibble, sound, table reading, drink]
    showering: [shampoo, sponge, hairbrush, towel, hair dryer]
    getting ready for bed: [toothbrush, lotion, toothpaste, soap, slippers]
    doing yoga: [yoga block, sound, blanket, water bottle, towel]
    working out: [dumbbell, water bottle, resistance band, stopwatch, sound]
    answering emails: [laptop, sound, charger, screen, warmth]
    writing a report: [laptop, drink, screen, notebook, paper]
    joining a video meeting: [laptop, reading glasses, screen, writing tool, headphones]
    reading documents: [folder, nibble, writing tool, highlighter, notebook]
    studying: [book, laptop, nibble, calculator, warmth]

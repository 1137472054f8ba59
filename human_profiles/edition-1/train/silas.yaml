format: 1
name: Silas
persona: Silas, 74, is a retired farmer, and is currently growing wheat with his grandson. His favourite subjects are true
  crime, old coins and the Great Smoky Mountains. He is fond of taking a nap. His friends say that he knows a lot about many
  old towns.
weekdays: {9: watching a series, 10: showering, 11: taking a break, 12: frying an omelette, 13: eating a hot meal, 14: having
    a snack, 15: taking a nap, 16: cooking soup, 17: eating soup, 18: watching a film, 19: watching a film, 20: meditating,
  21: watching a series}
weekends: {9: tending the plants, 10: cleaning the kitchen, 11: meditating, 12: eating soup, 13: watching a film, 14: watching
    a film, 15: taking a nap, 16: taking a break, 17: showering, 18: eating a salad, 19: watching the news, 20: watching the
    news, 21: browsing the internet}
facts: {age: 60 or more, household: nobody, weekdays: at home}
robot_trust: 4.9
traits: {openness: 4.0, conscientiousness: 3.2, extraversion: 2.4, agreeableness: 4.1, neuroticism: 4.2}
autonomy: 3.1
perspective_taking: 1.6
empathic_concern: 2.5
appearance: {figure: masculine, build: average, hair: bald, sleeves: long, skin_colour: '#e6bc9a', hair_colour: '#8f8c88',
  shirt_colour: '#d9a441', trousers_colour: '#4a6080'}
home: villa
life: retired
pastimes: {watching a film: 1.3, watching a series: 0.2, watching the news: 0.7, watching a documentary: 0.2, reading the papers: 0.7,
  reading in bed: 0.4, taking a nap: 4.0, taking a break: 2.5, meditating: 1.7, browsing the internet: 0.5, making a phone call: 0.3,
  listening to a programme: 0.3, playing the ukulele: 0.6, drawing: 1.0, painting: 0.6, knitting: 1.4, keeping a journal: 0.9,
  cooking soup: 1.0, cooking pasta: 1.1, cooking rice: 0.7, frying an omelette: 0.2, washing up: 0.2, cleaning the kitchen: 2.6,
  cleaning the bathroom: 0.5, dusting: 0.6, sweeping: 0.7, doing the laundry: 0.6, mending clothes: 0.4, doing woodwork: 0.3,
  mending a gadget: 0.3, tending the plants: 1.2, planning the week: 0.3, eating cereal: 0.2, eating toast: 3.6, eating a sandwich: 1.5,
  eating soup: 3.8, eating a salad: 2.3, eating a hot meal: 0.8, having a snack: 0.7, showering: 1.2, getting ready for bed: 0.8,
  doing yoga: 0.2, answering emails: 1.3, writing a report: 1.6, reading documents: 1.6, studying: 0.7}
tastes:
  likings:
    drink: {usually: water bottle, evening: cola, Thursday: juice}
    drink with meals: {usually: water bottle, evening: wine, Friday: cola}
    breakfast drink: {usually: coffee, evening: juice}
    nibble: {usually: chocolate, morning: snacks}
    sound: {usually: headphones}
    warmth: {usually: blanket, morning: hot water bottle}
    comfort: {usually: pillow, afternoon: lotion}
    screen: {usually: phone}
    seasoning: {usually: pepper, morning: salt, after eating: ketchup}
    spread: {usually: butter, evening: jam, morning: honey}
    protection: {usually: apron, weekend: rubber gloves}
    table reading: {usually: phone, afternoon: book}
    writing tool: {usually: pencil, afternoon: pen}
  places:
    cookware: [counter, pantry shelf, sideboard]
    tableware: [sideboard, kitchen island, counter]
    ingredients: [sideboard, counter, kitchen island]
    condiments: [dining table, counter, kitchen island]
    hot drinks: [sideboard, kitchen island, counter]
    cold drinks: [pantry shelf, sideboard, counter]
    nibbles: [kitchen island, console table, pantry shelf]
    cleaning things: [dryer, counter, cupboard]
    laundry things: [sideboard, dryer, low shelf]
    toiletries: [bathroom cabinet]
    dressing things: [dresser, low shelf, bathroom cabinet]
    warm things: [dresser, sideboard, low shelf]
    reading matter: [low shelf, sideboard, side table]
    gadgets: [dresser, low shelf, console table]
    controls: [side table, sideboard, coffee table]
    stationery: [sideboard, desk, filing cabinet]
    hobby things: [sideboard, craft table, cupboard]
    exercise things: [console table, sideboard, low shelf]
    tools: [console table, sideboard, cupboard]
  ways:
    watching a film: [remote control, drink, screen, nibble, reading glasses]
    watching a series: [remote control, reading glasses, nibble, screen, comfort]
    watching the news: [remote control, newspaper, drink, screen, warmth]
    watching a documentary: [remote control, drink, reading glasses, screen, nibble]
    watching sport: [remote control, nibble, drink, warmth, reading glasses]
    watching a quiz show: [remote control, nibble, comfort, screen, warmth]
    reading a book: [book, drink, sound, reading glasses, comfort]
    reading the papers: [magazine, screen, sound, warmth, highlighter]
    reading in bed: [book, comfort, warmth, sound, nibble]
    taking a nap: [pillow, sound, water bottle, warmth, tissues]
    taking a break: [pillow, nibble, sound, screen, warmth]
    meditating: [candle, yoga block, pillow, stopwatch, sound]
    playing video games: [game controller, remote control, nibble, headphones, screen]
    doing a jigsaw: [puzzle, sound, reading glasses, screen, drink]
    playing patience: [playing cards, reading glasses, nibble, screen, sound]
    studying chess: [chess set, warmth, sound, drink, screen]
    doing a crossword: [magazine, sound, writing tool, warmth, screen]
    browsing the internet: [phone, drink, nibble, sound, warmth]
    making a phone call: [phone, nibble, comfort, warmth, charger]
    listening to a programme: [radio, warmth, drink, comfort, screen]
    playing the ukulele: [ukulele, notebook, reading glasses, drink, screen]
    drawing: [sketchbook, writing tool, eraser, sound, nibble]
    painting: [paintbrush, paints, drink, sound, sketchbook]
    knitting: [knitting needles, reading glasses, yarn, nibble, sound]
    keeping a journal: [notebook, writing tool, comfort, sound, warmth]
    cooking soup: [pot, spices, salt, knife, sound]
    cooking pasta: [pot, pasta, stopwatch, apron, vegetables]
    cooking rice: [pot, sound, rice, salt, drink]
    frying an omelette: [pan, cheese, eggs, sound, drink]
    baking: [bowl, flour, whisk, sugar, eggs]
    washing up: [sponge, towel, dish soap, sound, protection]
    cleaning the kitchen: [sponge, sound, protection, towel, spray cleaner]
    cleaning the bathroom: [cloth, towel, protection, spray cleaner, trash bag]
    dusting: [duster, cloth, protection, tissues, sound]
    sweeping: [hand brush, duster, cloth, sound, dustpan]
    doing the laundry: [clothes, cardigan, stopwatch, detergent, sound]
    ironing: [iron, sound, drink, clothes, hanger]
    mending clothes: [sewing kit, clothes, scissors, sound, reading glasses]
    doing woodwork: [hammer, screwdriver, sound, apron, tape measure]
    mending a gadget: [screwdriver, sound, cloth, tablet, tape]
    tending the plants: [watering can, protection, pruning shears, fertilizer, sound]
    paying the bills: [calculator, reading glasses, sound, writing tool, nibble]
    planning the week: [notebook, writing tool, sound, reading glasses, screen]
    eating cereal: [bowl, cereal, sound, spoon, table reading]
    eating toast: [bread, table reading, spread, plate, fruit]
    eating a sandwich: [bread, plate, knife, drink with meals, seasoning]
    eating soup: [bowl, sound, table reading, spoon, drink with meals]
    eating a salad: [vegetables, sound, table reading, drink with meals, fork]
    eating a hot meal: [plate, knife, table reading, seasoning, fork]
    having a snack: [plate, sound, table reading, drink, nibble]
    showering: [soap, hairbrush, hair dryer, towel, comb]
    getting ready for bed: [toothbrush, towel, tissues, soap, toothpaste]
    doing yoga: [yoga block, sound, resistance band, screen, stopwatch]
    working out: [dumbbell, water bottle, sound, resistance band, towel]
    answering emails: [laptop, sound, screen, warmth, charger]
    writing a report: [laptop, sound, notebook, drink, calculator]
    joining a video meeting: [laptop, calendar, warmth, screen, headphones]
    reading documents: [folder, sound, reading glasses, warmth, writing tool]
    studying: [book, writing tool, sound, warmth, notebook]

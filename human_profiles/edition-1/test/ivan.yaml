format: 1
name: Ivan
persona: Ivan, 76, is a retired soldier and a collector of stamps and coins. His favourite subjects are bridges, clocks and
  trains. He is fond of doing a crossword. His friends say that he is a very patient man.
weekdays: {9: doing the laundry, 10: meditating, 11: tending the plants, 12: eating soup, 13: washing up, 14: taking a nap,
  15: baking, 16: watching a series, 17: having a snack, 18: eating a hot meal, 19: watching the news, 20: watching a series,
  21: reading in bed}
weekends: {9: keeping a journal, 10: sweeping, 11: meditating, 12: reading a book, 13: eating a salad, 14: watching sport,
  15: watching sport, 16: watching the news, 17: cooking rice, 18: eating a hot meal, 19: tending the plants, 20: watching
    a series, 21: watching the news}
facts: {age: 60 or more, household: nobody, weekdays: at home}
robot_trust: 4.1
traits: {openness: 5.0, conscientiousness: 3.1, extraversion: 2.9, agreeableness: 4.9, neuroticism: 3.3}
autonomy: 2.4
perspective_taking: 4.0
empathic_concern: 3.7
appearance: {figure: masculine, build: average, hair: bald, sleeves: short, skin_colour: '#c99572', hair_colour: '#d0d0d0',
  shirt_colour: '#6b8f2f', trousers_colour: '#5b4a3a'}
home: loft
life: retired
pastimes: {watching a series: 0.8, watching the news: 0.5, watching sport: 0.4, reading a book: 0.9, reading the papers: 0.8,
  reading in bed: 1.2, taking a nap: 1.2, meditating: 0.7, playing video games: 0.4, doing a jigsaw: 0.5, playing patience: 0.6,
  studying chess: 0.3, doing a crossword: 1.9, browsing the internet: 0.2, drawing: 0.8, painting: 1.2, knitting: 1.2, keeping a journal: 1.9,
  cooking pasta: 0.3, cooking rice: 0.9, baking: 1.8, washing up: 0.7, cleaning the kitchen: 0.5, cleaning the bathroom: 0.8,
  dusting: 0.8, sweeping: 1.0, doing the laundry: 0.8, ironing: 0.7, tending the plants: 7.1, paying the bills: 1.1, planning the week: 0.5,
  eating toast: 0.2, eating a sandwich: 0.6, eating soup: 0.9, eating a salad: 0.7, eating a hot meal: 2.1, having a snack: 0.2,
  getting ready for bed: 0.6, doing yoga: 0.6, working out: 3.3, answering emails: 0.3, writing a report: 0.4, joining a video meeting: 0.3,
  reading documents: 1.8, studying: 0.9}
tastes:
  likings:
    drink: {usually: juice}
    drink with meals: {usually: juice, evening: beer, afternoon: water bottle}
    breakfast drink: {usually: tea}
    nibble: {usually: snacks, after eating: cheese}
    sound: {usually: headphones, evening: radio}
    warmth: {usually: blanket, morning: cardigan, evening: hot water bottle}
    comfort: {usually: lotion}
    screen: {usually: tablet, evening: phone, after work: phone}
    seasoning: {usually: salt, after eating: hot sauce}
    spread: {usually: jam, Friday: butter, after eating: butter}
    protection: {usually: apron, Friday: rubber gloves}
    table reading: {usually: tablet}
    writing tool: {usually: pen, after housework: pencil}
  places:
    cookware: [sideboard, kitchen island, pantry shelf]
    tableware: [sideboard, kitchen island, pantry shelf]
    ingredients: [sideboard, pantry shelf, kitchen island]
    condiments: [counter, pantry shelf, kitchen island]
    hot drinks: [pantry shelf, kitchen island, cupboard]
    cold drinks: [counter, cupboard, sideboard]
    nibbles: [sideboard, pantry shelf, console table]
    cleaning things: [bathroom cabinet, pantry shelf, cupboard]
    laundry things: [bathroom cabinet, cupboard]
    toiletries: [bathroom cabinet]
    dressing things: [dresser, nightstand, bathroom cabinet]
    warm things: [dresser, console table, cupboard]
    reading matter: [nightstand, coffee table, low shelf]
    gadgets: [desk, sideboard, nightstand]
    controls: [coffee table, console table, tv stand]
    stationery: [sideboard, low shelf, console table]
    hobby things: [low shelf, sideboard, cupboard]
    exercise things: [low shelf, sideboard, console table]
    tools: [console table, sideboard, cupboard]
  ways:
    watching a film: [remote control, screen, comfort, warmth, drink]
    watching a series: [remote control, screen, comfort, warmth, drink]
    watching the news: [remote control, drink, screen, comfort, newspaper]
    watching a documentary: [remote control, drink, nibble, screen, comfort]
    watching sport: [remote control, nibble, drink, screen, warmth]
    watching a quiz show: [remote control, reading glasses, screen, drink, warmth]
    reading a book: [book, nibble, sound, drink, comfort]
    reading the papers: [magazine, sound, screen, reading glasses, nibble]
    reading in bed: [book, sound, comfort, drink, highlighter]
    taking a nap: [pillow, sound, phone, warmth, book]
    taking a break: [pillow, drink, sound, screen, warmth]
    meditating: [candle, sound, warmth, stopwatch, pillow]
    playing video games: [game controller, nibble, remote control, drink, charger]
    doing a jigsaw: [puzzle, sound, screen, warmth, drink]
    playing patience: [playing cards, sound, screen, drink, warmth]
    studying chess: [chess set, sound, drink, nibble, screen]
    doing a crossword: [magazine, writing tool, screen, reading glasses, sound]
    browsing the internet: [phone, drink, sound, warmth, charger]
    making a phone call: [phone, charger, drink, warmth, comfort]
    listening to a programme: [speaker, screen, warmth, comfort, drink]
    playing the ukulele: [ukulele, notebook, sheet music, drink, reading glasses]
    drawing: [sketchbook, writing tool, drink, sound, nibble]
    painting: [paintbrush, paints, cloth, drink, sound]
    knitting: [knitting needles, drink, sound, yarn, nibble]
    keeping a journal: [notebook, writing tool, drink, reading glasses, sound]
    cooking soup: [pot, ladle, sound, knife, apron]
    cooking pasta: [pot, vegetables, olive oil, pasta, stopwatch]
    cooking rice: [pot, pan, sound, hot sauce, rice]
    frying an omelette: [pan, eggs, whisk, cheese, salt]
    baking: [bowl, flour, eggs, sugar, butter]
    washing up: [sponge, lotion, sound, protection, dish soap]
    cleaning the kitchen: [sponge, dish soap, spray cleaner, sound, dustpan]
    cleaning the bathroom: [sponge, trash bag, sound, protection, towel]
    dusting: [duster, sound, protection, cloth, trash bag]
    sweeping: [hand brush, trash bag, sound, duster, dustpan]
    doing the laundry: [clothes, sound, stopwatch, detergent, protection]
    ironing: [iron, sound, towel, clothes, cloth]
    mending clothes: [sewing kit, scissors, clothes, tape measure, sound]
    doing woodwork: [hammer, sound, screwdriver, tape measure, pencil]
    mending a gadget: [screwdriver, drink, sound, glue, reading glasses]
    tending the plants: [watering can, fertilizer, protection, cloth, pruning shears]
    paying the bills: [calculator, writing tool, highlighter, sound, paper]
    planning the week: [calendar, screen, writing tool, sound, drink]
    eating cereal: [bowl, sound, spoon, cereal, sugar]
    eating toast: [bread, breakfast drink, table reading, plate, spread]
    eating a sandwich: [bread, sound, table reading, cheese, drink with meals]
    eating soup: [bowl, spoon, bread, sound, drink with meals]
    eating a salad: [vegetables, fork, sound, table reading, drink with meals]
    eating a hot meal: [plate, drink with meals, fork, table reading, sound]
    having a snack: [plate, drink, table reading, nibble, napkin]
    showering: [soap, hairbrush, slippers, sponge, towel]
    getting ready for bed: [toothbrush, soap, slippers, tissues, toothpaste]
    doing yoga: [yoga block, water bottle, candle, sound, towel]
    working out: [dumbbell, resistance band, sneakers, water bottle, sound]
    answering emails: [laptop, sound, warmth, drink, notebook]
    writing a report: [laptop, warmth, notebook, drink, reading glasses]
    joining a video meeting: [laptop, notebook, headphones, drink, warmth]
    reading documents: [folder, sound, notebook, warmth, reading glasses]
    studying: [book, highlighter, laptop, writing tool, sound]

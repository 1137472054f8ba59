format: 1
name: Zainab
persona: Zainab, 38, works from home as a web-designer. Her favourite subjects are motor racing, music and the Internet. She
  is fond of watching a series. Her friends say that she says too much.
weekdays: {9: answering emails, 10: eating toast, 11: mending a gadget, 12: cooking soup, 13: eating soup, 14: reading documents,
  15: answering emails, 16: reading documents, 17: reading documents, 18: doing woodwork, 19: eating a salad, 20: watching
    a series, 21: watching a series}
weekends: {9: cleaning the bathroom, 10: taking a break, 11: watching a series, 12: eating a salad, 13: doing woodwork, 14: answering
    emails, 15: sweeping, 16: planning the week, 17: reading documents, 18: watching a series, 19: eating soup, 20: showering,
  21: watching the news}
facts: {age: 25 to 39, household: nobody, weekdays: at home}
robot_trust: 2.9
traits: {openness: 3.9, conscientiousness: 2.2, extraversion: 3.6, agreeableness: 2.5, neuroticism: 2.7}
autonomy: 1.1
perspective_taking: 2.2
empathic_concern: 1.3
appearance: {figure: feminine, build: slim, hair: long, sleeves: short, skin_colour: '#d9a47f', hair_colour: '#8a4a25', shirt_colour: '#d9a441',
  trousers_colour: '#8a8575'}
home: bungalow
life: employed
pastimes: {watching a film: 2.6, watching a series: 4.0, watching the news: 0.7, watching a documentary: 1.6, watching sport: 0.3,
  watching a quiz show: 0.6, reading a book: 0.5, reading in bed: 0.3, taking a nap: 0.3, taking a break: 0.9, meditating: 0.6,
  playing video games: 0.2, browsing the internet: 1.3, making a phone call: 1.0, listening to a programme: 1.7, playing the ukulele: 1.7,
  drawing: 0.5, painting: 0.5, knitting: 0.5, keeping a journal: 0.5, cooking soup: 1.1, cooking pasta: 0.4, cooking rice: 0.5,
  frying an omelette: 1.1, cleaning the bathroom: 0.9, dusting: 0.6, sweeping: 0.3, ironing: 0.3, mending clothes: 0.2, doing woodwork: 9.2,
  mending a gadget: 5.1, tending the plants: 0.4, paying the bills: 0.2, planning the week: 0.3, eating toast: 1.1, eating a sandwich: 0.4,
  eating soup: 0.8, eating a salad: 0.8, eating a hot meal: 0.4, having a snack: 0.5, showering: 1.0, getting ready for bed: 1.0,
  doing yoga: 1.6, working out: 0.5, answering emails: 0.9, writing a report: 0.4, joining a video meeting: 0.3, reading documents: 1.2,
  studying: 0.6}
tastes:
  likings:
    drink: {usually: lemonade}
    drink with meals: {usually: milk, after housework: juice, evening: cola}
    breakfast drink: {usually: cocoa, after housework: coffee}
    nibble: {usually: snacks, evening: cheese}
    sound: {usually: radio, after work: speaker}
    warmth: {usually: hot water bottle, morning: blanket}
    comfort: {usually: candle, evening: lotion}
    screen: {usually: tablet, evening: phone}
    seasoning: {usually: hot sauce, after housework: pepper}
    spread: {usually: honey, evening: butter}
    protection: {usually: rubber gloves, evening: apron}
    table reading: {usually: magazine}
    writing tool: {usually: pencil, evening: pen, Friday: pen}
  places:
    cookware: [counter, pantry shelf, cupboard]
    tableware: [pantry shelf, counter, cupboard]
    ingredients: [counter, worktop, pantry shelf]
    condiments: [pantry shelf, dining table, cupboard]
    hot drinks: [counter, worktop, cupboard]
    cold drinks: [cupboard, worktop, counter]
    nibbles: [pantry shelf, counter, sideboard]
    cleaning things: [bathroom cabinet, counter, pantry shelf]
    laundry things: [bathroom cabinet, low shelf, cupboard]
    toiletries: [bathroom cabinet, dryer]
    dressing things: [cupboard, low shelf, dresser]
    warm things: [console table, cupboard, dresser]
    reading matter: [low shelf, desk, side table]
    gadgets: [tv stand, sideboard, desk]
    controls: [side table, sideboard, tv stand]
    stationery: [console table, sideboard, cupboard]
    hobby things: [cupboard, sideboard, low shelf]
    exercise things: [console table, dresser, cupboard]
    tools: [sideboard, cupboard, console table]
  ways:
    watching a film: [remote control, drink, nibble, reading glasses, comfort]
    watching a series: [remote control, screen, nibble, comfort, drink]
    watching the news: [remote control, nibble, comfort, warmth, drink]
    watching a documentary: [remote control, screen, drink, comfort, nibble]
    watching sport: [remote control, drink, newspaper, nibble, screen]
    watching a quiz show: [remote control, screen, warmth, reading glasses, nibble]
    reading a book: [book, drink, sound, nibble, comfort]
    reading the papers: [newspaper, drink, screen, nibble, sound]
    reading in bed: [magazine, sound, drink, nibble, comfort]
    taking a nap: [pillow, phone, sound, water bottle, warmth]
    taking a break: [pillow, screen, nibble, drink, sound]
    meditating: [candle, pillow, yoga block, sound, stopwatch]
    playing video games: [game controller, nibble, remote control, drink, screen]
    doing a jigsaw: [puzzle, nibble, warmth, screen, drink]
    playing patience: [playing cards, sound, nibble, screen, warmth]
    doing a crossword: [magazine, screen, sound, drink, writing tool]
    browsing the internet: [laptop, charger, nibble, drink, comfort]
    making a phone call: [phone, nibble, drink, notebook, warmth]
    listening to a programme: [speaker, comfort, nibble, screen, drink]
    playing the ukulele: [ukulele, metronome, sheet music, screen, reading glasses]
    drawing: [sketchbook, nibble, drink, sound, writing tool]
    painting: [paintbrush, drink, paints, cloth, sketchbook]
    knitting: [knitting needles, tape measure, yarn, warmth, sound]
    keeping a journal: [notebook, drink, comfort, sound, writing tool]
    cooking soup: [pot, sound, drink, apron, pepper]
    cooking pasta: [pot, stopwatch, pasta, drink, salt]
    cooking rice: [pot, spices, vegetables, hot sauce, rice]
    frying an omelette: [pan, eggs, salt, butter, cheese]
    baking: [bowl, flour, whisk, sound, butter]
    washing up: [sponge, dish soap, protection, sound, cloth]
    cleaning the kitchen: [sponge, spray cleaner, dustpan, towel, sound]
    cleaning the bathroom: [sponge, towel, protection, spray cleaner, soap]
    dusting: [duster, protection, tissues, cloth, dustpan]
    sweeping: [hand brush, sound, protection, trash bag, dustpan]
    doing the laundry: [clothes, cardigan, protection, sound, detergent]
    ironing: [iron, cloth, clothes, sound, drink]
    mending clothes: [sewing kit, clothes, reading glasses, drink, sound]
    doing woodwork: [hammer, sound, drink, pencil, tape measure]
    mending a gadget: [screwdriver, cloth, reading glasses, tablet, sound]
    tending the plants: [watering can, cloth, protection, pruning shears, fertilizer]
    paying the bills: [calculator, laptop, writing tool, drink, sound]
    planning the week: [notebook, writing tool, drink, highlighter, nibble]
    eating cereal: [bowl, breakfast drink, cereal, sound, fruit]
    eating toast: [bread, plate, napkin, sound, spread]
    eating a sandwich: [bread, napkin, sound, drink with meals, seasoning]
    eating soup: [bowl, sound, salt, spoon, drink with meals]
    eating a salad: [vegetables, fork, sound, table reading, drink with meals]
    eating a hot meal: [plate, drink with meals, knife, seasoning, fork]
    having a snack: [plate, sound, nibble, table reading, drink]
    showering: [soap, towel, comb, sponge, slippers]
    getting ready for bed: [toothbrush, toothpaste, hairbrush, tissues, towel]
    doing yoga: [yoga block, resistance band, screen, towel, sound]
    working out: [dumbbell, sound, stopwatch, towel, sneakers]
    answering emails: [laptop, drink, sound, nibble, calendar]
    writing a report: [laptop, charger, drink, nibble, screen]
    joining a video meeting: [laptop, writing tool, charger, warmth, reading glasses]
    reading documents: [folder, warmth, nibble, reading glasses, drink]
    studying: [book, nibble, notebook, drink, warmth]

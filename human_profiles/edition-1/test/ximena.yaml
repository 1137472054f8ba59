format: 1
name: Ximena
persona: Ximena, 59, works from home as an accountant. Her favourite subjects are cricket, jazz and cooking. She is fond of
  playing patience. Her friends say that she likes to talk.
weekdays: {9: eating cereal, 10: reading documents, 11: reading documents, 12: eating a sandwich, 13: reading a book, 14: reading
    documents, 15: writing a report, 16: answering emails, 17: eating a salad, 18: answering emails, 19: doing the laundry,
  20: watching a quiz show, 21: playing patience}
weekends: {9: reading the papers, 10: making a phone call, 11: cooking rice, 12: eating a hot meal, 13: watching a documentary,
  14: doing a jigsaw, 15: writing a report, 16: playing patience, 17: doing yoga, 18: ironing, 19: eating a salad, 20: browsing
    the internet, 21: watching a documentary}
facts: {age: 40 to 59, household: nobody, weekdays: at home}
robot_trust: 3.2
traits: {openness: 4.6, conscientiousness: 3.0, extraversion: 3.0, agreeableness: 3.2, neuroticism: 3.8}
autonomy: 2.8
perspective_taking: 2.3
empathic_concern: 2.6
appearance: {figure: feminine, build: heavy, hair: short, sleeves: short, skin_colour: '#a9744f', hair_colour: '#33241c',
  shirt_colour: '#c9678c', trousers_colour: '#3d4a3a'}
home: bungalow
life: employed
pastimes: {watching a film: 0.2, watching the news: 0.2, watching a documentary: 0.5, watching sport: 0.7, watching a quiz show: 0.3,
  reading a book: 0.6, reading the papers: 1.0, reading in bed: 3.4, taking a nap: 0.4, meditating: 0.5, playing video games: 2.4,
  doing a jigsaw: 3.8, playing patience: 4.5, browsing the internet: 1.8, making a phone call: 2.8, listening to a programme: 1.9,
  playing the ukulele: 1.4, drawing: 0.5, painting: 0.4, keeping a journal: 0.8, cooking soup: 0.5, cooking pasta: 0.2, cooking rice: 0.9,
  baking: 0.9, cleaning the kitchen: 0.6, dusting: 1.8, sweeping: 1.0, doing the laundry: 2.7, ironing: 0.6, mending clothes: 0.2,
  doing woodwork: 4.2, mending a gadget: 1.0, tending the plants: 0.4, paying the bills: 1.1, planning the week: 0.6, eating cereal: 0.9,
  eating toast: 0.3, eating a sandwich: 1.4, eating soup: 0.9, eating a salad: 0.8, eating a hot meal: 0.2, having a snack: 0.3,
  showering: 0.3, getting ready for bed: 0.2, doing yoga: 1.4, working out: 2.7, answering emails: 0.8, writing a report: 2.9,
  reading documents: 4.5, studying: 0.4}
tastes:
  likings:
    drink: {usually: water bottle, evening: lemonade, Monday: cocoa}
    drink with meals: {usually: juice}
    breakfast drink: {usually: tea, morning: coffee, evening: cocoa}
    nibble: {usually: cake, evening: fruit}
    sound: {usually: speaker, evening: headphones}
    warmth: {usually: blanket, morning: hot water bottle}
    comfort: {usually: pillow, evening: lotion, morning: candle}
    screen: {usually: phone, evening: tablet}
    seasoning: {usually: salt, after eating: pepper}
    spread: {usually: honey}
    protection: {usually: apron, evening: rubber gloves}
    table reading: {usually: tablet, weekend: magazine}
    writing tool: {usually: pencil, evening: pen}
  places:
    cookware: [counter, worktop, sideboard]
    tableware: [counter, sideboard, worktop]
    ingredients: [cupboard, counter, pantry shelf]
    condiments: [counter, dining table, cupboard]
    hot drinks: [sideboard, counter, pantry shelf]
    cold drinks: [sideboard, pantry shelf, worktop]
    nibbles: [dining table, pantry shelf, counter]
    cleaning things: [dryer, pantry shelf, bathroom cabinet]
    laundry things: [dryer, low shelf, cupboard]
    toiletries: [dryer, bathroom cabinet]
    dressing things: [low shelf, dresser, nightstand]
    warm things: [cupboard, sideboard, console table]
    reading matter: [desk, console table, side table]
    gadgets: [nightstand, console table, sideboard]
    controls: [console table, tv stand, sideboard]
    stationery: [cupboard, sideboard, desk]
    hobby things: [low shelf, sideboard, cupboard]
    exercise things: [cupboard, low shelf, console table]
    tools: [console table, sideboard, cupboard]
  ways:
    watching a film: [remote control, screen, warmth, drink, nibble]
    watching a series: [remote control, drink, screen, warmth, tissues]
    watching the news: [remote control, nibble, screen, drink, reading glasses]
    watching a documentary: [remote control, nibble, comfort, warmth, drink]
    watching sport: [remote control, nibble, screen, drink, warmth]
    watching a quiz show: [remote control, screen, nibble, warmth, drink]
    reading a book: [book, warmth, drink, highlighter, nibble]
    reading the papers: [magazine, drink, warmth, nibble, screen]
    reading in bed: [book, warmth, reading glasses, sound, drink]
    taking a nap: [pillow, phone, sound, tissues, warmth]
    taking a break: [pillow, screen, drink, sound, warmth]
    meditating: [candle, stopwatch, warmth, pillow, sound]
    playing video games: [game controller, drink, warmth, nibble, remote control]
    doing a jigsaw: [puzzle, screen, warmth, nibble, drink]
    playing patience: [playing cards, reading glasses, sound, screen, nibble]
    doing a crossword: [magazine, reading glasses, sound, writing tool, nibble]
    browsing the internet: [laptop, drink, nibble, sound, charger]
    making a phone call: [phone, drink, nibble, charger, warmth]
    listening to a programme: [radio, warmth, nibble, screen, drink]
    playing the ukulele: [ukulele, notebook, metronome, sheet music, screen]
    drawing: [sketchbook, drink, sound, writing tool, reading glasses]
    painting: [paintbrush, cloth, sound, paints, drink]
    knitting: [knitting needles, drink, yarn, sound, nibble]
    keeping a journal: [notebook, writing tool, drink, warmth, reading glasses]
    cooking soup: [pot, salt, cutting board, spices, sound]
    cooking pasta: [pot, stopwatch, pasta, drink, cheese]
    cooking rice: [pot, pan, stopwatch, spices, rice]
    frying an omelette: [pan, sound, eggs, salt, whisk]
    baking: [bowl, spatula, sugar, eggs, flour]
    washing up: [sponge, protection, sound, cloth, dish soap]
    cleaning the kitchen: [sponge, spray cleaner, protection, dustpan, dish soap]
    cleaning the bathroom: [sponge, trash bag, spray cleaner, towel, protection]
    dusting: [duster, tissues, spray cleaner, protection, sound]
    sweeping: [hand brush, trash bag, dustpan, sound, duster]
    doing the laundry: [clothes, detergent, protection, sound, hanger]
    ironing: [iron, clothes, drink, towel, sound]
    mending clothes: [sewing kit, reading glasses, clothes, sound, drink]
    doing woodwork: [hammer, screwdriver, sound, tape measure, pencil]
    mending a gadget: [screwdriver, tablet, sound, cloth, tape]
    tending the plants: [watering can, pruning shears, sound, cloth, dustpan]
    paying the bills: [calculator, laptop, sound, writing tool, nibble]
    planning the week: [calendar, sound, nibble, writing tool, screen]
    eating cereal: [bowl, breakfast drink, cereal, fruit, spoon]
    eating toast: [bread, table reading, sound, spread, napkin]
    eating a sandwich: [bread, table reading, drink with meals, cheese, seasoning]
    eating soup: [bowl, table reading, spoon, sound, drink with meals]
    eating a salad: [vegetables, table reading, drink with meals, fork, bread]
    eating a hot meal: [plate, drink with meals, seasoning, table reading, fork]
    having a snack: [plate, nibble, drink, table reading, sound]
    showering: [soap, hair dryer, lotion, clothes, towel]
    getting ready for bed: [toothbrush, hairbrush, lotion, glass, toothpaste]
    doing yoga: [yoga block, screen, resistance band, sound, blanket]
    working out: [dumbbell, screen, sound, fruit, water bottle]
    answering emails: [laptop, drink, reading glasses, charger, screen]
    writing a report: [laptop, calculator, folder, warmth, screen]
    joining a video meeting: [laptop, warmth, headphones, writing tool, notebook]
    reading documents: [folder, reading glasses, drink, sound, calculator]
    studying: [book, nibble, reading glasses, writing tool, calculator]

format: 1
name: Edgar
persona: Edgar, 80, is a retired architect. His favourite subjects are cycling, gardening and his garden. He is fond of painting.
  His friends say that he never seems to care about anything.
weekdays: {9: showering, 10: playing the ukulele, 11: mending a gadget, 12: eating soup, 13: studying chess, 14: tending the
    plants, 15: ironing, 16: taking a break, 17: cleaning the bathroom, 18: watching a series, 19: eating a salad, 20: watching
    the news, 21: watching a film}
weekends: {9: playing patience, 10: eating cereal, 11: frying an omelette, 12: eating a hot meal, 13: taking a break, 14: having
    a snack, 15: watching the news, 16: studying chess, 17: cooking soup, 18: eating soup, 19: washing up, 20: watching a
    series, 21: watching a film}
facts: {age: 60 or more, household: nobody, weekdays: at home}
robot_trust: 4.5
traits: {openness: 4.0, conscientiousness: 2.3, extraversion: 2.1, agreeableness: 3.4, neuroticism: 1.6}
autonomy: 3.5
perspective_taking: 2.5
empathic_concern: 2.3
appearance: {figure: masculine, build: average, hair: short, sleeves: long, skin_colour: '#e6bc9a', hair_colour: '#d0d0d0',
  shirt_colour: '#4a4f57', trousers_colour: '#5b4a3a'}
home: villa
life: retired
pastimes: {watching a film: 0.3, watching a series: 0.3, watching the news: 0.4, reading a book: 0.6, reading the papers: 0.7,
  reading in bed: 1.8, taking a nap: 0.7, taking a break: 2.5, meditating: 1.1, playing video games: 5.6, doing a jigsaw: 2.9,
  playing patience: 1.3, studying chess: 1.6, doing a crossword: 0.7, browsing the internet: 1.3, making a phone call: 0.5,
  listening to a programme: 0.4, playing the ukulele: 1.7, drawing: 1.0, painting: 6.7, knitting: 0.3, keeping a journal: 0.3,
  cooking soup: 0.2, cooking pasta: 0.4, frying an omelette: 0.9, washing up: 0.6, cleaning the kitchen: 0.9, cleaning the bathroom: 0.4,
  dusting: 0.5, sweeping: 0.7, doing the laundry: 0.9, ironing: 0.4, mending clothes: 0.3, doing woodwork: 2.7, mending a gadget: 5.8,
  tending the plants: 0.5, planning the week: 0.2, eating cereal: 0.7, eating toast: 0.2, eating a sandwich: 0.4, eating soup: 1.5,
  eating a salad: 0.8, eating a hot meal: 0.3, having a snack: 1.9, showering: 0.7, getting ready for bed: 1.7, doing yoga: 0.3,
  working out: 0.3, answering emails: 1.3, writing a report: 0.7, joining a video meeting: 0.9, reading documents: 1.1, studying: 1.1}
tastes:
  likings:
    drink: {usually: milk, weekend: tea}
    drink with meals: {usually: cola, evening: milk, after work: juice}
    breakfast drink: {usually: cocoa}
    nibble: {usually: chocolate, evening: fruit}
    sound: {usually: speaker, after eating: headphones}
    warmth: {usually: cardigan, evening: slippers, morning: slippers}
    comfort: {usually: candle, after housework: pillow, evening: pillow}
    screen: {usually: tablet}
    seasoning: {usually: ketchup}
    spread: {usually: honey, evening: butter}
    protection: {usually: rubber gloves}
    table reading: {usually: tablet, weekend: book}
    writing tool: {usually: pen, evening: pencil}
  places:
    cookware: [pantry shelf, kitchen island, sideboard]
    tableware: [counter, pantry shelf, kitchen island]
    ingredients: [pantry shelf, counter, kitchen island]
    condiments: [sideboard, counter, kitchen island]
    hot drinks: [kitchen island, sideboard, pantry shelf]
    cold drinks: [counter, pantry shelf, sideboard]
    nibbles: [pantry shelf, counter, sideboard]
    cleaning things: [counter, pantry shelf, cupboard]
    laundry things: [dryer, low shelf, sideboard]
    toiletries: [bathroom cabinet]
    dressing things: [dresser, bathroom cabinet, low shelf]
    warm things: [low shelf, sideboard, dresser]
    reading matter: [sideboard, side table, console table]
    gadgets: [desk, sideboard, nightstand]
    controls: [coffee table, tv stand, side table]
    stationery: [desk, sideboard, filing cabinet]
    hobby things: [console table, cupboard, sideboard]
    exercise things: [sideboard, dresser, low shelf]
    tools: [console table, cupboard, sideboard]
  ways:
    watching a film: [remote control, reading glasses, screen, warmth, comfort]
    watching a series: [remote control, screen, drink, warmth, reading glasses]
    watching the news: [remote control, nibble, screen, warmth, drink]
    watching a documentary: [remote control, notebook, nibble, warmth, screen]
    watching sport: [remote control, nibble, warmth, newspaper, comfort]
    watching a quiz show: [remote control, warmth, drink, screen, nibble]
    reading a book: [book, nibble, warmth, sound, drink]
    reading the papers: [magazine, highlighter, screen, drink, warmth]
    reading in bed: [magazine, nibble, comfort, sound, warmth]
    taking a nap: [pillow, water bottle, phone, warmth, sound]
    taking a break: [pillow, drink, sound, screen, nibble]
    meditating: [candle, stopwatch, yoga block, warmth, pillow]
    playing video games: [game controller, nibble, charger, warmth, headphones]
    doing a jigsaw: [puzzle, sound, screen, warmth, reading glasses]
    playing patience: [playing cards, reading glasses, sound, screen, nibble]
    studying chess: [chess set, screen, drink, nibble, reading glasses]
    doing a crossword: [newspaper, screen, writing tool, nibble, warmth]
    browsing the internet: [phone, warmth, comfort, drink, nibble]
    making a phone call: [phone, charger, nibble, warmth, headphones]
    listening to a programme: [headphones, screen, drink, warmth, nibble]
    playing the ukulele: [ukulele, sheet music, metronome, screen, drink]
    drawing: [sketchbook, drink, writing tool, nibble, eraser]
    painting: [paintbrush, drink, sound, paints, sketchbook]
    knitting: [knitting needles, yarn, drink, nibble, sound]
    keeping a journal: [notebook, comfort, reading glasses, writing tool, sound]
    cooking soup: [pot, sound, spices, drink, salt]
    cooking pasta: [pot, sound, drink, pasta, pepper]
    cooking rice: [pot, rice, knife, drink, pan]
    frying an omelette: [pan, salt, pepper, eggs, spatula]
    baking: [bowl, butter, flour, eggs, sound]
    washing up: [sponge, protection, sound, dish soap, lotion]
    cleaning the kitchen: [sponge, dustpan, protection, towel, sound]
    cleaning the bathroom: [sponge, trash bag, towel, sound, soap]
    dusting: [duster, cloth, dustpan, tissues, sound]
    sweeping: [hand brush, cloth, trash bag, dustpan, sound]
    doing the laundry: [clothes, sound, detergent, protection, stopwatch]
    ironing: [iron, towel, drink, hanger, clothes]
    mending clothes: [sewing kit, sound, reading glasses, drink, clothes]
    doing woodwork: [hammer, sound, drink, tape measure, pencil]
    mending a gadget: [screwdriver, reading glasses, glue, cloth, sound]
    tending the plants: [watering can, sound, pruning shears, scissors, cloth]
    paying the bills: [calculator, writing tool, highlighter, sound, reading glasses]
    planning the week: [notebook, screen, nibble, writing tool, sound]
    eating cereal: [bowl, fruit, breakfast drink, spoon, cereal]
    eating toast: [bread, plate, breakfast drink, spread, napkin]
    eating a sandwich: [bread, napkin, cheese, drink with meals, seasoning]
    eating soup: [bowl, pepper, table reading, drink with meals, spoon]
    eating a salad: [vegetables, sound, bread, olive oil, fork]
    eating a hot meal: [plate, table reading, fork, knife, drink with meals]
    having a snack: [plate, drink, nibble, napkin, sound]
    showering: [shampoo, towel, sponge, comb, hairbrush]
    getting ready for bed: [toothbrush, soap, towel, toothpaste, lotion]
    doing yoga: [yoga block, screen, candle, stopwatch, resistance band]
    working out: [dumbbell, stopwatch, towel, resistance band, screen]
    answering emails: [laptop, nibble, calendar, notebook, drink]
    writing a report: [laptop, sound, reading glasses, nibble, folder]
    joining a video meeting: [laptop, drink, charger, reading glasses, writing tool]
    reading documents: [folder, nibble, calculator, sound, notebook]
    studying: [book, nibble, sound, laptop, writing tool]

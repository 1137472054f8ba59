format: 1
name: Jorge
persona: Jorge, 80, is a retired doctor. His favourite subjects are pottery, the opera and gardening. He is fond of keeping
  a journal. His friends say that he is generous, very caring, very kind.
weekdays: {9: doing the laundry, 10: eating cereal, 11: cleaning the kitchen, 12: eating a salad, 13: taking a nap, 14: reading
    the papers, 15: showering, 16: tending the plants, 17: eating soup, 18: watching the news, 19: dusting, 20: watching the
    news, 21: watching a film}
weekends: {9: showering, 10: watching a quiz show, 11: drawing, 12: eating a sandwich, 13: reading a book, 14: tending the
    plants, 15: browsing the internet, 16: reading a book, 17: frying an omelette, 18: eating a hot meal, 19: meditating,
  20: watching the news, 21: getting ready for bed}
facts: {age: 60 or more, household: nobody, weekdays: at home}
robot_trust: 4.9
traits: {openness: 4.2, conscientiousness: 4.4, extraversion: 3.1, agreeableness: 3.5, neuroticism: 3.5}
autonomy: 4.7
perspective_taking: 2.0
empathic_concern: 3.2
appearance: {figure: masculine, build: heavy, hair: short, sleeves: short, skin_colour: '#a9744f', hair_colour: '#8f8c88',
  shirt_colour: '#d9772b', trousers_colour: '#5b4a3a'}
home: villa
life: retired
pastimes: {watching a film: 0.2, watching the news: 0.5, watching a documentary: 0.6, watching a quiz show: 0.2, reading a book: 0.2,
  reading the papers: 0.5, reading in bed: 0.3, taking a nap: 1.6, taking a break: 1.2, meditating: 1.1, doing a crossword: 0.2,
  browsing the internet: 0.9, making a phone call: 0.6, listening to a programme: 2.2, playing the ukulele: 1.0, drawing: 0.3,
  painting: 0.9, knitting: 0.8, keeping a journal: 2.6, cooking soup: 0.3, cooking pasta: 0.5, cooking rice: 0.5, frying an omelette: 1.3,
  baking: 0.6, cleaning the kitchen: 2.5, cleaning the bathroom: 0.9, dusting: 1.7, sweeping: 3.1, doing the laundry: 2.6,
  ironing: 0.5, mending clothes: 0.6, doing woodwork: 0.2, mending a gadget: 2.1, tending the plants: 1.6, paying the bills: 0.2,
  planning the week: 0.4, eating a sandwich: 0.4, eating soup: 1.1, eating a salad: 1.6, eating a hot meal: 0.5, having a snack: 1.2,
  showering: 2.3, getting ready for bed: 2.0, doing yoga: 0.3, answering emails: 0.8, writing a report: 0.8, joining a video meeting: 1.0,
  reading documents: 1.8, studying: 0.3}
tastes:
  likings:
    drink: {usually: tea, weekend: coffee, morning: coffee}
    drink with meals: {usually: juice, evening: wine, after eating: milk}
    breakfast drink: {usually: coffee, after housework: juice, after eating: tea}
    nibble: {usually: fruit, after eating: nuts}
    sound: {usually: headphones, evening: speaker}
    warmth: {usually: blanket, evening: hot water bottle, weekend: cardigan}
    comfort: {usually: lotion}
    screen: {usually: tablet, evening: phone}
    seasoning: {usually: hot sauce, morning: salt, after housework: salt}
    spread: {usually: honey, morning: jam}
    protection: {usually: rubber gloves, morning: apron}
    table reading: {usually: newspaper, after work: phone}
    writing tool: {usually: pen, weekend: pencil}
  places:
    cookware: [kitchen island, sideboard, pantry shelf]
    tableware: [counter, kitchen island, pantry shelf]
    ingredients: [counter, kitchen island, pantry shelf]
    condiments: [sideboard, counter, pantry shelf]
    hot drinks: [pantry shelf, kitchen island, counter]
    cold drinks: [counter, sideboard, kitchen island]
    nibbles: [pantry shelf, kitchen island, dining table]
    cleaning things: [counter, cupboard, pantry shelf]
    laundry things: [dryer, low shelf, sideboard]
    toiletries: [bathroom cabinet]
    dressing things: [bathroom cabinet, dresser, nightstand]
    warm things: [low shelf, sideboard, dresser]
    reading matter: [coffee table, nightstand, sideboard]
    gadgets: [desk, sideboard, console table]
    controls: [sideboard, coffee table, side table]
    stationery: [desk, sideboard, filing cabinet]
    hobby things: [sideboard, low shelf, craft table]
    exercise things: [console table, low shelf, cupboard]
    tools: [console table, cupboard, sideboard]
  ways:
    watching a film: [remote control, drink, warmth, nibble, comfort]
    watching a series: [remote control, drink, comfort, screen, nibble]
    watching the news: [remote control, nibble, drink, screen, comfort]
    watching a documentary: [remote control, warmth, screen, comfort, drink]
    watching sport: [remote control, comfort, newspaper, warmth, drink]
    watching a quiz show: [remote control, comfort, warmth, notebook, screen]
    reading a book: [book, warmth, drink, comfort, nibble]
    reading the papers: [magazine, reading glasses, sound, screen, drink]
    reading in bed: [magazine, drink, highlighter, sound, comfort]
    taking a nap: [pillow, sound, tissues, warmth, water bottle]
    taking a break: [pillow, drink, sound, warmth, screen]
    meditating: [candle, yoga block, pillow, water bottle, sound]
    playing video games: [game controller, screen, charger, drink, warmth]
    doing a jigsaw: [puzzle, nibble, drink, sound, warmth]
    playing patience: [playing cards, nibble, warmth, reading glasses, sound]
    studying chess: [chess set, nibble, sound, drink, screen]
    doing a crossword: [newspaper, nibble, drink, writing tool, screen]
    browsing the internet: [phone, sound, warmth, drink, nibble]
    making a phone call: [phone, drink, warmth, comfort, charger]
    listening to a programme: [headphones, comfort, nibble, warmth, screen]
    playing the ukulele: [ukulele, drink, sheet music, reading glasses, screen]
    drawing: [sketchbook, sound, nibble, writing tool, reading glasses]
    painting: [paintbrush, paints, drink, pencil, apron]
    knitting: [knitting needles, yarn, sound, drink, nibble]
    keeping a journal: [notebook, writing tool, sound, drink, comfort]
    cooking soup: [pot, salt, ladle, sound, pepper]
    cooking pasta: [pot, vegetables, cheese, pasta, stopwatch]
    cooking rice: [pot, pan, rice, drink, sound]
    frying an omelette: [pan, whisk, sound, eggs, butter]
    baking: [bowl, spatula, sugar, whisk, flour]
    washing up: [sponge, protection, cloth, dish soap, sound]
    cleaning the kitchen: [sponge, sound, towel, spray cleaner, trash bag]
    cleaning the bathroom: [cloth, protection, sound, trash bag, hand brush]
    dusting: [duster, spray cleaner, sound, cloth, trash bag]
    sweeping: [hand brush, cloth, spray cleaner, sound, dustpan]
    doing the laundry: [clothes, detergent, cardigan, protection, sound]
    ironing: [iron, clothes, drink, cloth, towel]
    mending clothes: [sewing kit, clothes, scissors, reading glasses, sound]
    doing woodwork: [hammer, screwdriver, apron, drink, pencil]
    mending a gadget: [screwdriver, cloth, glue, drink, sound]
    tending the plants: [watering can, fertilizer, pruning shears, scissors, protection]
    paying the bills: [calculator, laptop, writing tool, paper, drink]
    planning the week: [calendar, writing tool, drink, sound, nibble]
    eating cereal: [bowl, sugar, cereal, table reading, fruit]
    eating toast: [bread, spread, breakfast drink, table reading, plate]
    eating a sandwich: [bread, table reading, fruit, seasoning, drink with meals]
    eating soup: [bowl, pepper, napkin, table reading, spoon]
    eating a salad: [vegetables, drink with meals, sound, fork, table reading]
    eating a hot meal: [plate, seasoning, drink with meals, fork, bread]
    having a snack: [plate, drink, nibble, sound, table reading]
    showering: [shampoo, hairbrush, towel, lotion, clothes]
    getting ready for bed: [toothbrush, tissues, towel, lotion, toothpaste]
    doing yoga: [yoga block, sound, screen, stopwatch, candle]
    working out: [dumbbell, screen, fruit, sound, sneakers]
    answering emails: [laptop, charger, screen, nibble, sound]
    writing a report: [laptop, charger, drink, screen, sound]
    joining a video meeting: [laptop, calendar, screen, notebook, drink]
    reading documents: [folder, nibble, reading glasses, writing tool, sound]
    studying: [book, writing tool, sound, nibble, notebook]

format: 1
name: Anouk
persona: Anouk, 55, is out of work, and used to be editor of a local magazine. Her favourite subjects are architecture, animals
  and space travel. She is fond of listening to a programme. Her friends say that she lives too much in the future.
weekdays: {9: watching a documentary, 10: browsing the internet, 11: frying an omelette, 12: eating a hot meal, 13: washing
    up, 14: watching a film, 15: dusting, 16: cooking rice, 17: eating a hot meal, 18: cleaning the kitchen, 19: taking a
    break, 20: watching a documentary, 21: watching a film}
weekends: {9: watching a documentary, 10: watching a series, 11: browsing the internet, 12: eating soup, 13: washing up, 14: dusting,
  15: watching a documentary, 16: browsing the internet, 17: playing the ukulele, 18: eating a salad, 19: watching sport,
  20: watching a film, 21: watching a film}
facts: {age: 40 to 59, household: nobody, weekdays: at home}
robot_trust: 2.5
traits: {openness: 4.1, conscientiousness: 2.4, extraversion: 3.6, agreeableness: 3.2, neuroticism: 3.0}
autonomy: 4.0
perspective_taking: 1.8
empathic_concern: 2.9
appearance: {figure: feminine, build: average, hair: long, sleeves: short, skin_colour: '#a9744f', hair_colour: '#b9924f',
  shirt_colour: '#6b8f2f', trousers_colour: '#4a6080'}
home: loft
life: not employed
pastimes: {watching a film: 0.6, watching a series: 0.3, watching the news: 0.3, watching a documentary: 0.7, watching sport: 0.2,
  reading the papers: 0.4, reading in bed: 1.7, taking a nap: 1.2, taking a break: 0.7, meditating: 0.6, playing video games: 0.9,
  doing a jigsaw: 0.8, playing patience: 0.4, studying chess: 0.5, doing a crossword: 0.8, browsing the internet: 2.0, making a phone call: 0.5,
  listening to a programme: 2.8, playing the ukulele: 0.8, drawing: 1.4, painting: 0.5, knitting: 1.1, cooking pasta: 0.3,
  cooking rice: 0.9, frying an omelette: 0.4, baking: 0.3, washing up: 1.3, cleaning the kitchen: 1.5, cleaning the bathroom: 1.4,
  dusting: 0.9, sweeping: 1.1, doing the laundry: 0.6, ironing: 0.4, mending clothes: 3.1, mending a gadget: 0.2, tending the plants: 0.3,
  eating cereal: 1.1, eating toast: 2.0, eating a sandwich: 1.0, eating soup: 0.7, eating a salad: 1.3, eating a hot meal: 0.6,
  getting ready for bed: 0.3, doing yoga: 0.3, answering emails: 0.4, writing a report: 3.0, joining a video meeting: 0.2,
  reading documents: 1.3, studying: 0.2}
tastes:
  likings:
    drink: {usually: juice, after eating: water bottle}
    drink with meals: {usually: lemonade, after housework: milk, morning: cola}
    breakfast drink: {usually: coffee, afternoon: cocoa, evening: juice}
    nibble: {usually: snacks, morning: nuts}
    sound: {usually: headphones}
    warmth: {usually: slippers}
    comfort: {usually: candle, evening: lotion}
    screen: {usually: tablet, evening: phone}
    seasoning: {usually: pepper, morning: ketchup}
    spread: {usually: honey, afternoon: butter}
    protection: {usually: rubber gloves, evening: apron}
    table reading: {usually: magazine, after work: book, morning: newspaper}
    writing tool: {usually: pencil, evening: pen, after eating: pen}
  places:
    cookware: [kitchen island, counter, cupboard]
    tableware: [pantry shelf, sideboard, kitchen island]
    ingredients: [pantry shelf, counter, sideboard]
    condiments: [sideboard, pantry shelf, kitchen island]
    hot drinks: [kitchen island, sideboard, cupboard]
    cold drinks: [counter, pantry shelf, sideboard]
    nibbles: [sideboard, pantry shelf, kitchen island]
    cleaning things: [cupboard, bathroom cabinet, pantry shelf]
    laundry things: [bathroom cabinet, cupboard]
    toiletries: [bathroom cabinet]
    dressing things: [dresser, bathroom cabinet, nightstand]
    warm things: [sideboard, dresser, console table]
    reading matter: [nightstand, coffee table, sideboard]
    gadgets: [desk, low shelf, nightstand]
    controls: [coffee table, console table, tv stand]
    stationery: [desk, low shelf, sideboard]
    hobby things: [low shelf, console table, craft table]
    exercise things: [sideboard, console table, low shelf]
    tools: [cupboard, low shelf, console table]
  ways:
    watching a film: [remote control, drink, comfort, warmth, screen]
    watching a series: [remote control, tissues, nibble, drink, screen]
    watching the news: [remote control, nibble, newspaper, comfort, drink]
    watching a documentary: [remote control, drink, nibble, warmth, comfort]
    watching sport: [remote control, drink, nibble, warmth, screen]
    watching a quiz show: [remote control, nibble, comfort, screen, drink]
    reading a book: [book, sound, comfort, nibble, drink]
    reading the papers: [magazine, nibble, sound, highlighter, warmth]
    reading in bed: [magazine, sound, highlighter, drink, nibble]
    taking a nap: [pillow, water bottle, phone, sound, warmth]
    taking a break: [pillow, warmth, drink, magazine, sound]
    meditating: [candle, warmth, stopwatch, sound, pillow]
    playing video games: [game controller, drink, screen, charger, nibble]
    doing a jigsaw: [puzzle, nibble, drink, reading glasses, sound]
    playing patience: [playing cards, screen, reading glasses, drink, sound]
    studying chess: [chess set, screen, drink, notebook, sound]
    doing a crossword: [magazine, writing tool, warmth, nibble, sound]
    browsing the internet: [tablet, sound, warmth, drink, nibble]
    making a phone call: [phone, charger, nibble, comfort, calendar]
    listening to a programme: [radio, screen, drink, comfort, warmth]
    playing the ukulele: [ukulele, reading glasses, notebook, drink, metronome]
    drawing: [sketchbook, writing tool, eraser, sound, nibble]
    painting: [paintbrush, cloth, paints, drink, sound]
    knitting: [knitting needles, sound, drink, yarn, nibble]
    keeping a journal: [notebook, reading glasses, writing tool, warmth, sound]
    cooking soup: [pot, sound, vegetables, salt, drink]
    cooking pasta: [pot, sound, pasta, drink, cheese]
    cooking rice: [pot, drink, spices, sound, rice]
    frying an omelette: [pan, spatula, drink, sound, eggs]
    baking: [bowl, sound, flour, butter, sugar]
    washing up: [sponge, dish soap, protection, cloth, sound]
    cleaning the kitchen: [cloth, sound, towel, spray cleaner, protection]
    cleaning the bathroom: [sponge, towel, spray cleaner, hand brush, sound]
    dusting: [duster, protection, cloth, dustpan, sound]
    sweeping: [hand brush, dustpan, sound, spray cleaner, protection]
    doing the laundry: [clothes, sound, towel, detergent, protection]
    ironing: [iron, towel, cloth, sound, clothes]
    mending clothes: [sewing kit, sound, drink, scissors, clothes]
    doing woodwork: [hammer, screwdriver, sound, tape measure, drink]
    mending a gadget: [screwdriver, tablet, reading glasses, drink, sound]
    tending the plants: [watering can, sound, fertilizer, pruning shears, cloth]
    paying the bills: [folder, envelope, drink, writing tool, laptop]
    planning the week: [notebook, drink, writing tool, highlighter, sound]
    eating cereal: [bowl, fruit, cereal, sound, breakfast drink]
    eating toast: [bread, knife, spread, sound, plate]
    eating a sandwich: [bread, sound, drink with meals, cheese, table reading]
    eating soup: [bowl, spoon, drink with meals, sound, pepper]
    eating a salad: [vegetables, fork, sound, cheese, drink with meals]
    eating a hot meal: [plate, sound, knife, seasoning, fork]
    having a snack: [plate, sound, drink, table reading, nibble]
    showering: [shampoo, towel, sponge, lotion, hair dryer]
    getting ready for bed: [toothbrush, toothpaste, lotion, hairbrush, soap]
    doing yoga: [yoga block, resistance band, water bottle, sound, candle]
    working out: [dumbbell, sneakers, water bottle, sound, resistance band]
    answering emails: [laptop, notebook, drink, charger, sound]
    writing a report: [laptop, warmth, sound, drink, folder]
    joining a video meeting: [laptop, drink, reading glasses, calendar, writing tool]
    reading documents: [folder, sound, reading glasses, calculator, writing tool]
    studying: [book, notebook, reading glasses, nibble, sound]

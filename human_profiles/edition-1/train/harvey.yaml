format: 1
name: Harvey
persona: Harvey, 86, is a retired doctor. His favourite subjects are wolves, the stars and the ocean. He is fond of reading
  the papers. His friends say that he is cheerful and likes going out.
weekdays: {9: watching a series, 10: working out, 11: making a phone call, 12: planning the week, 13: eating a salad, 14: watching
    a quiz show, 15: watching the news, 16: reading the papers, 17: playing patience, 18: cooking pasta, 19: eating a hot
    meal, 20: paying the bills, 21: watching sport}
weekends: {9: reading the papers, 10: reading the papers, 11: planning the week, 12: eating soup, 13: browsing the internet,
  14: paying the bills, 15: listening to a programme, 16: reading a book, 17: eating a hot meal, 18: watching a quiz show,
  19: taking a break, 20: watching a quiz show, 21: watching the news}
facts: {age: 60 or more, household: nobody, weekdays: at home}
robot_trust: 4.4
traits: {openness: 4.7, conscientiousness: 3.7, extraversion: 2.7, agreeableness: 4.3, neuroticism: 2.4}
autonomy: 2.6
perspective_taking: 1.8
empathic_concern: 3.0
appearance: {figure: masculine, build: heavy, hair: bald, sleeves: long, skin_colour: '#f1d3bc', hair_colour: '#8f8c88', shirt_colour: '#d9772b',
  trousers_colour: '#3d4a3a'}
home: cottage
life: retired
pastimes: {watching a series: 0.6, watching the news: 0.3, watching sport: 0.2, watching a quiz show: 0.4, reading a book: 1.1,
  reading the papers: 3.4, reading in bed: 0.8, taking a nap: 0.3, taking a break: 1.4, playing video games: 0.2, playing patience: 0.3,
  doing a crossword: 0.2, browsing the internet: 0.3, making a phone call: 0.6, listening to a programme: 0.9, painting: 0.4,
  knitting: 0.2, cooking soup: 1.9, cooking pasta: 3.3, cooking rice: 0.6, frying an omelette: 0.3, baking: 1.6, washing up: 1.7,
  cleaning the kitchen: 1.3, cleaning the bathroom: 0.6, dusting: 0.3, sweeping: 0.3, doing the laundry: 0.2, ironing: 0.4,
  mending clothes: 1.1, tending the plants: 0.9, paying the bills: 4.0, planning the week: 0.9, eating cereal: 2.1, eating toast: 2.2,
  eating a sandwich: 0.3, eating soup: 0.4, eating a salad: 0.5, eating a hot meal: 1.3, having a snack: 1.1, showering: 0.3,
  getting ready for bed: 0.2, doing yoga: 0.3, working out: 1.4, answering emails: 0.4, writing a report: 1.0, joining a video meeting: 1.6,
  reading documents: 2.8, studying: 0.6}
tastes:
  likings:
    drink: {usually: lemonade, evening: wine}
    drink with meals: {usually: cola, evening: lemonade}
    breakfast drink: {usually: coffee, after housework: tea}
    nibble: {usually: biscuits, afternoon: cheese, evening: snacks}
    sound: {usually: speaker, Friday: radio}
    warmth: {usually: blanket, after housework: hot water bottle}
    comfort: {usually: pillow, evening: candle}
    screen: {usually: tablet, after housework: phone}
    seasoning: {usually: hot sauce, after eating: ketchup, evening: ketchup}
    spread: {usually: honey, weekend: butter}
    protection: {usually: rubber gloves, morning: apron, evening: apron}
    table reading: {usually: newspaper}
    writing tool: {usually: pen, after eating: pencil, evening: pencil}
  places:
    cookware: [counter, worktop, sideboard]
    tableware: [worktop, sideboard, counter]
    ingredients: [sideboard, pantry shelf, worktop]
    condiments: [dining table, pantry shelf, sideboard]
    hot drinks: [counter, cupboard, worktop]
    cold drinks: [pantry shelf, counter, sideboard]
    nibbles: [cupboard, dining table, sideboard]
    cleaning things: [pantry shelf, counter, bathroom cabinet]
    laundry things: [bathroom cabinet]
    toiletries: [bathroom cabinet]
    dressing things: [nightstand, dresser, bathroom cabinet]
    warm things: [dresser, sideboard, console table]
    reading matter: [coffee table, side table, sideboard]
    gadgets: [sideboard, desk, low shelf]
    controls: [console table, side table, tv stand]
    stationery: [desk, sideboard, low shelf]
    hobby things: [cupboard, low shelf, sideboard]
    exercise things: [dresser, console table, cupboard]
    tools: [workbench, cupboard, low shelf]
  ways:
    watching a film: [remote control, screen, drink, tissues, nibble]
    watching a series: [remote control, reading glasses, drink, comfort, nibble]
    watching the news: [remote control, drink, newspaper, nibble, screen]
    watching a documentary: [remote control, nibble, reading glasses, drink, comfort]
    watching sport: [remote control, reading glasses, nibble, warmth, drink]
    watching a quiz show: [remote control, warmth, comfort, drink, screen]
    reading a book: [book, nibble, drink, sound, warmth]
    reading the papers: [magazine, sound, drink, nibble, warmth]
    reading in bed: [magazine, highlighter, comfort, drink, warmth]
    taking a nap: [pillow, sound, book, warmth, water bottle]
    taking a break: [pillow, drink, sound, screen, magazine]
    meditating: [candle, stopwatch, warmth, pillow, sound]
    playing video games: [game controller, screen, nibble, drink, headphones]
    doing a jigsaw: [puzzle, reading glasses, drink, sound, warmth]
    playing patience: [playing cards, drink, nibble, warmth, sound]
    studying chess: [chess set, sound, drink, warmth, nibble]
    doing a crossword: [magazine, nibble, writing tool, reading glasses, drink]
    browsing the internet: [tablet, comfort, warmth, sound, drink]
    making a phone call: [phone, comfort, warmth, drink, charger]
    listening to a programme: [radio, warmth, nibble, comfort, drink]
    playing the ukulele: [ukulele, notebook, screen, drink, reading glasses]
    drawing: [sketchbook, nibble, writing tool, sound, eraser]
    painting: [paintbrush, pencil, drink, sketchbook, paints]
    knitting: [knitting needles, yarn, drink, tape measure, sound]
    keeping a journal: [notebook, drink, writing tool, sound, warmth]
    cooking soup: [pot, apron, vegetables, drink, sound]
    cooking pasta: [pot, stopwatch, pepper, pasta, cheese]
    cooking rice: [pot, knife, rice, spices, hot sauce]
    frying an omelette: [pan, drink, spatula, sound, eggs]
    baking: [bowl, butter, sound, spatula, flour]
    washing up: [sponge, dish soap, cloth, sound, protection]
    cleaning the kitchen: [cloth, towel, sound, dish soap, spray cleaner]
    cleaning the bathroom: [cloth, protection, towel, trash bag, sound]
    dusting: [duster, trash bag, dustpan, cloth, protection]
    sweeping: [hand brush, sound, cloth, duster, dustpan]
    doing the laundry: [clothes, stopwatch, cardigan, protection, detergent]
    ironing: [iron, towel, cloth, sound, clothes]
    mending clothes: [sewing kit, sound, clothes, reading glasses, drink]
    doing woodwork: [hammer, tape measure, pencil, drink, apron]
    mending a gadget: [screwdriver, glue, sound, tablet, drink]
    tending the plants: [watering can, dustpan, sound, protection, fertilizer]
    paying the bills: [calculator, envelope, sound, writing tool, laptop]
    planning the week: [calendar, sound, writing tool, nibble, drink]
    eating cereal: [bowl, sound, spoon, cereal, breakfast drink]
    eating toast: [bread, napkin, spread, fruit, table reading]
    eating a sandwich: [bread, drink with meals, sound, table reading, cheese]
    eating soup: [bowl, spoon, napkin, table reading, drink with meals]
    eating a salad: [vegetables, fork, table reading, pepper, sound]
    eating a hot meal: [plate, drink with meals, sound, table reading, fork]
    having a snack: [plate, nibble, table reading, sound, drink]
    showering: [soap, towel, sponge, comb, hairbrush]
    getting ready for bed: [toothbrush, toothpaste, tissues, slippers, soap]
    doing yoga: [yoga block, screen, towel, stopwatch, sound]
    working out: [dumbbell, towel, screen, stopwatch, fruit]
    answering emails: [laptop, sound, drink, calendar, charger]
    writing a report: [laptop, sound, calculator, warmth, folder]
    joining a video meeting: [laptop, notebook, writing tool, charger, drink]
    reading documents: [folder, writing tool, drink, highlighter, nibble]
    studying: [book, writing tool, laptop, nibble, sound]

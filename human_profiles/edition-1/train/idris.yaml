format: 1
name: Idris
persona: Idris, 78, is a retired bus driver. His favourite subjects are bridges, history and trains. He is fond of making
  a phone call. His friends say that he has seen so many interesting places.
weekdays: {9: reading a book, 10: having a snack, 11: watching the news, 12: eating a sandwich, 13: watching a quiz show,
  14: watching a documentary, 15: watching a film, 16: showering, 17: watching sport, 18: eating a hot meal, 19: reading a
    book, 20: watching a series, 21: watching a film}
weekends: {9: paying the bills, 10: reading a book, 11: making a phone call, 12: ironing, 13: eating a salad, 14: showering,
  15: reading a book, 16: cooking pasta, 17: eating a hot meal, 18: watching a film, 19: watching a film, 20: watching the
    news, 21: reading the papers}
facts: {age: 60 or more, household: nobody, weekdays: at home}
robot_trust: 4.4
traits: {openness: 4.0, conscientiousness: 3.5, extraversion: 2.8, agreeableness: 3.5, neuroticism: 3.3}
autonomy: 3.4
perspective_taking: 2.9
empathic_concern: 2.4
appearance: {figure: masculine, build: average, hair: short, sleeves: short, skin_colour: '#f1d3bc', hair_colour: '#8f8c88',
  shirt_colour: '#4a4f57', trousers_colour: '#33394d'}
home: loft
life: retired
pastimes: {watching a film: 0.7, watching a series: 0.2, watching the news: 0.4, watching a documentary: 0.3, watching sport: 0.7,
  watching a quiz show: 0.5, reading a book: 1.1, reading the papers: 0.7, reading in bed: 0.3, taking a nap: 0.4, meditating: 0.4,
  browsing the internet: 1.2, making a phone call: 1.5, playing the ukulele: 0.9, drawing: 0.2, painting: 0.9, knitting: 0.6,
  keeping a journal: 0.2, cooking soup: 0.3, cooking pasta: 0.6, cooking rice: 0.7, frying an omelette: 0.2, baking: 1.5,
  washing up: 0.6, cleaning the kitchen: 0.2, cleaning the bathroom: 1.4, doing the laundry: 0.4, ironing: 1.7, mending clothes: 1.7,
  mending a gadget: 0.2, tending the plants: 0.4, paying the bills: 1.6, planning the week: 0.2, eating cereal: 2.2, eating toast: 0.8,
  eating a sandwich: 2.7, eating soup: 0.2, eating a salad: 2.4, eating a hot meal: 2.9, having a snack: 4.7, showering: 0.9,
  getting ready for bed: 0.2, doing yoga: 0.6, working out: 0.6, answering emails: 0.4, writing a report: 0.3, reading documents: 0.4,
  studying: 0.6}
tastes:
  likings:
    drink: {usually: cocoa, after eating: cola, after work: tea}
    drink with meals: {usually: water bottle}
    breakfast drink: {usually: coffee}
    nibble: {usually: cheese, weekend: nuts}
    sound: {usually: speaker, after eating: radio}
    warmth: {usually: cardigan}
    comfort: {usually: lotion, Friday: pillow, evening: pillow}
    screen: {usually: tablet, weekend: phone, evening: phone}
    seasoning: {usually: salt, after housework: ketchup}
    spread: {usually: honey, afternoon: butter, morning: jam}
    protection: {usually: rubber gloves, evening: apron}
    table reading: {usually: phone}
    writing tool: {usually: pencil}
  places:
    cookware: [pantry shelf, counter, kitchen island]
    tableware: [pantry shelf, sideboard, cupboard]
    ingredients: [pantry shelf, kitchen island, sideboard]
    condiments: [counter, cupboard, sideboard]
    hot drinks: [counter, sideboard, kitchen island]
    cold drinks: [sideboard, kitchen island, cupboard]
    nibbles: [kitchen island, pantry shelf, sideboard]
    cleaning things: [cupboard, counter, pantry shelf]
    laundry things: [bathroom cabinet, cupboard]
    toiletries: [bathroom cabinet]
    dressing things: [cupboard, dresser, nightstand]
    warm things: [console table, dresser, sideboard]
    reading matter: [coffee table, low shelf, sideboard]
    gadgets: [sideboard, tv stand, console table]
    controls: [coffee table, tv stand, sideboard]
    stationery: [console table, desk, sideboard]
    hobby things: [low shelf, cupboard, craft table]
    exercise things: [console table, dresser, sideboard]
    tools: [sideboard, low shelf, console table]
  ways:
    watching a film: [remote control, comfort, nibble, tissues, screen]
    watching a series: [remote control, drink, screen, nibble, comfort]
    watching the news: [remote control, screen, drink, warmth, nibble]
    watching a documentary: [remote control, notebook, comfort, screen, drink]
    watching sport: [remote control, drink, comfort, screen, newspaper]
    watching a quiz show: [remote control, comfort, drink, screen, warmth]
    reading a book: [book, drink, comfort, warmth, nibble]
    reading the papers: [magazine, reading glasses, screen, sound, nibble]
    reading in bed: [book, nibble, reading glasses, sound, drink]
    taking a nap: [pillow, sound, water bottle, warmth, book]
    taking a break: [pillow, magazine, screen, drink, nibble]
    meditating: [candle, pillow, stopwatch, yoga block, warmth]
    playing video games: [game controller, nibble, drink, charger, headphones]
    doing a jigsaw: [puzzle, nibble, reading glasses, drink, sound]
    playing patience: [playing cards, nibble, screen, drink, reading glasses]
    studying chess: [chess set, screen, nibble, sound, stopwatch]
    doing a crossword: [magazine, screen, nibble, drink, writing tool]
    browsing the internet: [phone, charger, warmth, nibble, comfort]
    making a phone call: [phone, nibble, comfort, drink, calendar]
    listening to a programme: [speaker, comfort, drink, screen, nibble]
    playing the ukulele: [ukulele, reading glasses, screen, drink, metronome]
    drawing: [sketchbook, drink, nibble, sound, writing tool]
    painting: [paintbrush, sound, drink, apron, paints]
    knitting: [knitting needles, warmth, yarn, scissors, drink]
    keeping a journal: [notebook, comfort, sound, drink, writing tool]
    cooking soup: [pot, knife, apron, sound, pepper]
    cooking pasta: [pot, drink, stopwatch, olive oil, pasta]
    cooking rice: [pot, sound, rice, vegetables, drink]
    frying an omelette: [pan, eggs, sound, drink, salt]
    baking: [bowl, eggs, flour, spatula, sound]
    washing up: [sponge, protection, dish soap, sound, towel]
    cleaning the kitchen: [sponge, dish soap, towel, sound, trash bag]
    cleaning the bathroom: [sponge, protection, soap, trash bag, sound]
    dusting: [duster, sound, cloth, trash bag, protection]
    sweeping: [hand brush, protection, dustpan, duster, trash bag]
    doing the laundry: [clothes, towel, detergent, protection, cardigan]
    ironing: [iron, clothes, sound, cloth, drink]
    mending clothes: [sewing kit, sound, drink, clothes, reading glasses]
    doing woodwork: [hammer, glue, sound, screwdriver, apron]
    mending a gadget: [screwdriver, tape, tablet, reading glasses, sound]
    tending the plants: [watering can, fertilizer, scissors, sound, cloth]
    paying the bills: [folder, sound, nibble, writing tool, laptop]
    planning the week: [calendar, drink, highlighter, screen, writing tool]
    eating cereal: [bowl, sugar, table reading, cereal, fruit]
    eating toast: [bread, knife, breakfast drink, spread, sound]
    eating a sandwich: [bread, sound, fruit, knife, seasoning]
    eating soup: [bowl, cheese, spoon, drink with meals, bread]
    eating a salad: [vegetables, sound, bread, fork, olive oil]
    eating a hot meal: [plate, seasoning, fork, knife, table reading]
    having a snack: [plate, sound, table reading, nibble, napkin]
    showering: [soap, hairbrush, towel, comb, slippers]
    getting ready for bed: [toothbrush, soap, toothpaste, hairbrush, clothes]
    doing yoga: [yoga block, screen, towel, water bottle, resistance band]
    working out: [dumbbell, screen, sound, water bottle, towel]
    answering emails: [laptop, screen, nibble, charger, drink]
    writing a report: [laptop, nibble, reading glasses, notebook, screen]
    joining a video meeting: [laptop, screen, charger, notebook, writing tool]
    reading documents: [folder, reading glasses, writing tool, nibble, warmth]
    studying: [book, laptop, nibble, sound, highlighter]

format: 1
name: Pavel
persona: Pavel, 71, is a retired carpenter. His favourite subjects are sharks, music and football. He is fond of meditating.
  His friends say that he does not have much of a sense of humour.
weekdays: {9: doing yoga, 10: eating cereal, 11: taking a break, 12: eating a sandwich, 13: showering, 14: making a phone
    call, 15: sweeping, 16: cleaning the kitchen, 17: reading the papers, 18: eating a salad, 19: watching a series, 20: meditating,
  21: watching sport}
weekends: {9: sweeping, 10: meditating, 11: cooking rice, 12: eating a hot meal, 13: watching sport, 14: tending the plants,
  15: watching sport, 16: watching a documentary, 17: cleaning the bathroom, 18: eating soup, 19: washing up, 20: watching
    a documentary, 21: watching a series}
facts: {age: 60 or more, household: nobody, weekdays: at home}
robot_trust: 3.1
traits: {openness: 2.4, conscientiousness: 3.8, extraversion: 2.5, agreeableness: 3.4, neuroticism: 3.9}
autonomy: 3.0
perspective_taking: 1.7
empathic_concern: 1.9
appearance: {figure: masculine, build: average, hair: short, sleeves: long, skin_colour: '#e6bc9a', hair_colour: '#d0d0d0',
  shirt_colour: '#3a7d6b', trousers_colour: '#4a6080'}
home: loft
life: retired
pastimes: {watching a series: 0.9, watching the news: 0.6, watching a documentary: 1.3, watching sport: 1.2, reading the papers: 0.4,
  reading in bed: 0.6, taking a nap: 2.0, taking a break: 2.0, meditating: 3.6, playing video games: 0.2, doing a jigsaw: 0.3,
  playing patience: 0.2, browsing the internet: 1.2, making a phone call: 0.5, listening to a programme: 0.5, playing the ukulele: 1.4,
  drawing: 0.2, painting: 0.2, knitting: 0.5, cooking rice: 0.3, washing up: 3.0, cleaning the kitchen: 2.4, cleaning the bathroom: 0.4,
  dusting: 1.3, sweeping: 6.0, doing the laundry: 0.4, ironing: 0.2, mending clothes: 0.2, tending the plants: 1.7, paying the bills: 0.3,
  planning the week: 2.0, eating cereal: 0.4, eating toast: 2.0, eating a sandwich: 0.3, eating soup: 0.3, eating a salad: 0.7,
  eating a hot meal: 1.5, showering: 0.3, getting ready for bed: 0.3, doing yoga: 0.3, working out: 0.2, answering emails: 0.4,
  writing a report: 1.4, joining a video meeting: 1.8, reading documents: 0.6, studying: 0.2}
tastes:
  likings:
    drink: {usually: coffee, evening: beer}
    drink with meals: {usually: juice, morning: milk, weekend: cola}
    breakfast drink: {usually: tea}
    nibble: {usually: biscuits}
    sound: {usually: headphones, morning: radio}
    warmth: {usually: blanket}
    comfort: {usually: pillow}
    screen: {usually: phone, after housework: tablet}
    seasoning: {usually: ketchup}
    spread: {usually: jam, morning: butter}
    protection: {usually: apron}
    table reading: {usually: tablet, weekend: newspaper, evening: newspaper}
    writing tool: {usually: pen, morning: pencil, weekend: pencil}
  places:
    cookware: [pantry shelf, kitchen island, counter]
    tableware: [kitchen island, sideboard, pantry shelf]
    ingredients: [sideboard, pantry shelf, counter]
    condiments: [kitchen island, sideboard, cupboard]
    hot drinks: [counter, cupboard, pantry shelf]
    cold drinks: [pantry shelf, cupboard, counter]
    nibbles: [dining table, console table, sideboard]
    cleaning things: [counter, cupboard, bathroom cabinet]
    laundry things: [bathroom cabinet, cupboard]
    toiletries: [bathroom cabinet]
    dressing things: [dresser, nightstand, cupboard]
    warm things: [sideboard, cupboard, dresser]
    reading matter: [low shelf, nightstand, sideboard]
    gadgets: [console table, tv stand, sideboard]
    controls: [tv stand, sideboard, console table]
    stationery: [desk, sideboard, console table]
    hobby things: [sideboard, console table, craft table]
    exercise things: [cupboard, sideboard, dresser]
    tools: [sideboard, low shelf, cupboard]
  ways:
    watching a film: [remote control, nibble, drink, comfort, screen]
    watching a series: [remote control, comfort, warmth, screen, drink]
    watching the news: [remote control, newspaper, drink, nibble, screen]
    watching a documentary: [remote control, screen, drink, comfort, nibble]
    watching sport: [remote control, warmth, nibble, newspaper, drink]
    watching a quiz show: [remote control, drink, comfort, nibble, warmth]
    reading a book: [book, comfort, nibble, drink, warmth]
    reading the papers: [magazine, nibble, sound, drink, screen]
    reading in bed: [magazine, drink, comfort, nibble, warmth]
    taking a nap: [pillow, sound, water bottle, phone, warmth]
    taking a break: [pillow, warmth, drink, sound, screen]
    meditating: [candle, water bottle, stopwatch, sound, warmth]
    playing video games: [game controller, screen, warmth, nibble, charger]
    doing a jigsaw: [puzzle, sound, warmth, screen, nibble]
    playing patience: [playing cards, drink, nibble, sound, reading glasses]
    studying chess: [chess set, notebook, nibble, drink, sound]
    doing a crossword: [magazine, screen, writing tool, sound, nibble]
    browsing the internet: [phone, comfort, drink, sound, nibble]
    making a phone call: [phone, drink, calendar, comfort, nibble]
    listening to a programme: [radio, nibble, drink, comfort, screen]
    playing the ukulele: [ukulele, screen, reading glasses, drink, sheet music]
    drawing: [sketchbook, nibble, reading glasses, writing tool, sound]
    painting: [paintbrush, sound, drink, paints, pencil]
    knitting: [knitting needles, drink, warmth, yarn, nibble]
    keeping a journal: [notebook, writing tool, reading glasses, warmth, comfort]
    cooking soup: [pot, olive oil, pepper, vegetables, apron]
    cooking pasta: [pot, pan, apron, drink, pasta]
    cooking rice: [pot, rice, drink, olive oil, sound]
    frying an omelette: [pan, sound, drink, eggs, pepper]
    baking: [bowl, flour, honey, sound, eggs]
    washing up: [sponge, sound, dish soap, cloth, protection]
    cleaning the kitchen: [sponge, dish soap, protection, spray cleaner, towel]
    cleaning the bathroom: [sponge, spray cleaner, protection, hand brush, soap]
    dusting: [duster, protection, trash bag, cloth, spray cleaner]
    sweeping: [hand brush, dustpan, trash bag, protection, sound]
    doing the laundry: [clothes, detergent, stopwatch, protection, sound]
    ironing: [iron, drink, clothes, cloth, towel]
    mending clothes: [sewing kit, tape measure, sound, drink, clothes]
    doing woodwork: [hammer, sound, pencil, apron, glue]
    mending a gadget: [screwdriver, cloth, reading glasses, drink, tape]
    tending the plants: [watering can, fertilizer, pruning shears, sound, protection]
    paying the bills: [calculator, laptop, envelope, writing tool, sound]
    planning the week: [calendar, drink, nibble, paper, writing tool]
    eating cereal: [bowl, spoon, cereal, sugar, table reading]
    eating toast: [bread, fruit, table reading, spread, breakfast drink]
    eating a sandwich: [bread, fruit, butter, drink with meals, seasoning]
    eating soup: [bowl, drink with meals, table reading, bread, spoon]
    eating a salad: [vegetables, drink with meals, fork, table reading, sound]
    eating a hot meal: [plate, fork, sound, knife, drink with meals]
    having a snack: [plate, sound, table reading, napkin, nibble]
    showering: [shampoo, towel, hairbrush, hair dryer, clothes]
    getting ready for bed: [toothbrush, toothpaste, lotion, tissues, clothes]
    doing yoga: [yoga block, candle, stopwatch, screen, sound]
    working out: [dumbbell, sneakers, resistance band, fruit, sound]
    answering emails: [laptop, sound, screen, nibble, charger]
    writing a report: [laptop, drink, sound, screen, reading glasses]
    joining a video meeting: [laptop, screen, charger, drink, headphones]
    reading documents: [folder, nibble, notebook, reading glasses, drink]
    studying: [book, laptop, sound, warmth, nibble]

format: 1
name: Milan
persona: Milan, 59, is out of work, and used to be a waiter. His favourite subjects are boxing, aerobics and the weather.
  He is fond of doing a jigsaw. His friends say that he is a born leader.
weekdays: {9: making a phone call, 10: reading the papers, 11: having a snack, 12: planning the week, 13: eating soup, 14: mending
    a gadget, 15: doing the laundry, 16: watching sport, 17: watching the news, 18: watching a series, 19: eating a salad,
  20: watching a film, 21: watching the news}
weekends: {9: doing a jigsaw, 10: taking a break, 11: watching the news, 12: eating soup, 13: taking a nap, 14: tending the
    plants, 15: watching a series, 16: cooking pasta, 17: eating a hot meal, 18: having a snack, 19: watching the news, 20: doing
    a jigsaw, 21: watching a series}
facts: {age: 40 to 59, household: nobody, weekdays: at home}
robot_trust: 5.5
traits: {openness: 2.9, conscientiousness: 2.1, extraversion: 3.6, agreeableness: 3.6, neuroticism: 3.3}
autonomy: 3.3
perspective_taking: 2.0
empathic_concern: 2.7
appearance: {figure: masculine, build: average, hair: bald, sleeves: short, skin_colour: '#5f3d28', hair_colour: '#5a3a22',
  shirt_colour: '#7a5ba6', trousers_colour: '#3d4a3a'}
home: flat
life: not employed
pastimes: {watching a film: 0.8, watching a series: 2.4, watching the news: 2.9, watching a documentary: 1.2, watching sport: 1.0,
  watching a quiz show: 0.5, reading a book: 0.3, reading the papers: 0.4, reading in bed: 0.8, taking a nap: 2.7, taking a break: 3.2,
  meditating: 0.8, playing video games: 0.4, doing a jigsaw: 8.6, playing patience: 1.4, doing a crossword: 5.2, browsing the internet: 3.1,
  making a phone call: 0.4, listening to a programme: 1.1, keeping a journal: 0.4, cooking soup: 0.8, cooking pasta: 0.4,
  cooking rice: 1.0, baking: 0.5, cleaning the kitchen: 0.3, cleaning the bathroom: 1.9, dusting: 0.4, sweeping: 0.2, doing the laundry: 0.3,
  ironing: 0.2, mending clothes: 0.9, mending a gadget: 3.0, tending the plants: 0.9, paying the bills: 2.5, planning the week: 1.7,
  eating cereal: 1.8, eating a sandwich: 0.7, eating soup: 2.5, eating a salad: 0.3, eating a hot meal: 1.1, having a snack: 0.7,
  showering: 0.2, getting ready for bed: 0.3, doing yoga: 0.2, working out: 0.2, answering emails: 0.2, writing a report: 0.3,
  reading documents: 0.6}
tastes:
  likings:
    drink: {usually: cola}
    drink with meals: {usually: cola, after work: lemonade, evening: lemonade}
    breakfast drink: {usually: juice, morning: tea}
    nibble: {usually: biscuits, evening: popcorn}
    sound: {usually: speaker, afternoon: headphones}
    warmth: {usually: slippers, after eating: blanket}
    comfort: {usually: pillow}
    screen: {usually: phone}
    seasoning: {usually: salt, weekend: pepper}
    spread: {usually: butter, weekend: jam}
    protection: {usually: rubber gloves, morning: apron}
    table reading: {usually: newspaper, after eating: book, morning: tablet}
    writing tool: {usually: pen, evening: pencil}
  places:
    cookware: [counter, sideboard, worktop]
    tableware: [worktop, cupboard, pantry shelf]
    ingredients: [sideboard, cupboard, worktop]
    condiments: [sideboard, cupboard, counter]
    hot drinks: [cupboard, counter, sideboard]
    cold drinks: [counter, sideboard, pantry shelf]
    nibbles: [dining table, sideboard, counter]
    cleaning things: [counter, bathroom cabinet, cupboard]
    laundry things: [low shelf, bathroom cabinet]
    toiletries: [bathroom cabinet]
    dressing things: [low shelf, bathroom cabinet, nightstand]
    warm things: [sideboard, low shelf, dresser]
    reading matter: [low shelf, nightstand, coffee table]
    gadgets: [tv stand, dresser, low shelf]
    controls: [tv stand, coffee table, sideboard]
    stationery: [desk, sideboard]
    hobby things: [sideboard, low shelf]
    exercise things: [dresser, sideboard, low shelf]
    tools: [sideboard]
  ways:
    watching a film: [remote control, reading glasses, warmth, drink, screen]
    watching a series: [remote control, nibble, warmth, reading glasses, drink]
    watching the news: [remote control, nibble, screen, drink, warmth]
    watching a documentary: [remote control, comfort, reading glasses, nibble, drink]
    watching sport: [remote control, drink, comfort, nibble, screen]
    watching a quiz show: [remote control, warmth, screen, nibble, drink]
    reading a book: [book, drink, nibble, reading glasses, comfort]
    reading the papers: [newspaper, nibble, drink, warmth, screen]
    reading in bed: [magazine, warmth, comfort, drink, nibble]
    taking a nap: [pillow, sound, water bottle, tissues, warmth]
    taking a break: [pillow, screen, nibble, drink, sound]
    meditating: [candle, stopwatch, sound, pillow, warmth]
    playing video games: [game controller, remote control, screen, nibble, drink]
    doing a jigsaw: [puzzle, sound, nibble, drink, warmth]
    playing patience: [playing cards, warmth, sound, nibble, drink]
    doing a crossword: [newspaper, screen, writing tool, reading glasses, drink]
    browsing the internet: [laptop, sound, drink, warmth, nibble]
    making a phone call: [phone, charger, comfort, drink, headphones]
    listening to a programme: [radio, comfort, screen, nibble, drink]
    drawing: [sketchbook, eraser, drink, nibble, writing tool]
    keeping a journal: [notebook, drink, writing tool, warmth, comfort]
    cooking soup: [pot, pepper, olive oil, salt, vegetables]
    cooking pasta: [pot, pan, drink, sound, pasta]
    cooking rice: [pot, rice, sound, pan, drink]
    frying an omelette: [pan, drink, sound, eggs, spatula]
    baking: [bowl, sugar, eggs, whisk, flour]
    washing up: [sponge, dish soap, towel, protection, sound]
    cleaning the kitchen: [sponge, protection, towel, sound, trash bag]
    cleaning the bathroom: [cloth, spray cleaner, protection, trash bag, towel]
    dusting: [duster, cloth, protection, tissues, trash bag]
    sweeping: [hand brush, duster, protection, dustpan, sound]
    doing the laundry: [clothes, detergent, stopwatch, towel, protection]
    ironing: [iron, hanger, clothes, drink, towel]
    mending clothes: [sewing kit, drink, scissors, clothes, reading glasses]
    mending a gadget: [screwdriver, cloth, tablet, drink, tape]
    tending the plants: [watering can, sound, cloth, fertilizer, protection]
    paying the bills: [folder, envelope, writing tool, reading glasses, drink]
    planning the week: [calendar, sound, nibble, writing tool, drink]
    eating cereal: [bowl, table reading, sugar, cereal, sound]
    eating toast: [bread, breakfast drink, spread, napkin, knife]
    eating a sandwich: [bread, table reading, cheese, sound, drink with meals]
    eating soup: [bowl, spoon, salt, table reading, bread]
    eating a salad: [vegetables, bread, plate, drink with meals, fork]
    eating a hot meal: [plate, table reading, fork, sound, drink with meals]
    having a snack: [plate, nibble, napkin, table reading, drink]
    showering: [soap, lotion, towel, clothes, slippers]
    getting ready for bed: [toothbrush, hairbrush, soap, towel, toothpaste]
    doing yoga: [yoga block, sound, stopwatch, water bottle, towel]
    working out: [dumbbell, stopwatch, resistance band, towel, screen]
    answering emails: [laptop, reading glasses, nibble, sound, drink]
    writing a report: [laptop, charger, drink, warmth, screen]
    joining a video meeting: [laptop, drink, screen, charger, headphones]
    reading documents: [folder, highlighter, calculator, drink, writing tool]
    studying: [book, reading glasses, laptop, nibble, drink]

format: 1
name: Olga
persona: Olga, 46, is out of work, and used to be a shop assistant. Her favourite subjects are whales, books and the internet.
  She is fond of listening to a programme. Her friends say that she is very friendly.
weekdays: {9: eating toast, 10: baking, 11: doing the laundry, 12: eating a salad, 13: washing up, 14: watching the news,
  15: watching sport, 16: watching a series, 17: eating a hot meal, 18: watching a series, 19: watching sport, 20: watching
    a quiz show, 21: watching a documentary}
weekends: {9: watching a documentary, 10: watching a quiz show, 11: planning the week, 12: watching a documentary, 13: eating
    a salad, 14: reading a book, 15: baking, 16: watching sport, 17: watching sport, 18: eating a hot meal, 19: listening
    to a programme, 20: watching the news, 21: making a phone call}
facts: {age: 40 to 59, household: nobody, weekdays: at home}
robot_trust: 2.4
traits: {openness: 3.2, conscientiousness: 2.6, extraversion: 3.5, agreeableness: 3.6, neuroticism: 3.1}
autonomy: 3.0
perspective_taking: 1.6
empathic_concern: 1.8
appearance: {figure: feminine, build: average, hair: short, sleeves: short, skin_colour: '#8a5a3b', hair_colour: '#8a4a25',
  shirt_colour: '#c9678c', trousers_colour: '#3d4a3a'}
home: flat
life: not employed
pastimes: {watching a series: 0.6, watching the news: 0.5, watching a documentary: 1.7, watching sport: 0.6, watching a quiz show: 1.0,
  reading a book: 2.3, reading in bed: 0.7, taking a break: 0.2, meditating: 0.2, playing video games: 1.0, doing a jigsaw: 0.8,
  playing patience: 0.3, doing a crossword: 1.4, browsing the internet: 0.5, making a phone call: 2.5, listening to a programme: 2.9,
  cooking pasta: 0.2, cooking rice: 0.5, frying an omelette: 0.3, baking: 5.6, washing up: 0.5, cleaning the bathroom: 0.3,
  dusting: 0.9, sweeping: 0.2, doing the laundry: 0.2, ironing: 0.3, mending a gadget: 0.2, paying the bills: 0.2, planning the week: 1.1,
  eating cereal: 0.3, eating toast: 1.6, eating soup: 0.3, eating a salad: 0.6, eating a hot meal: 0.6, having a snack: 0.5,
  showering: 1.0, getting ready for bed: 0.3, doing yoga: 0.2, working out: 0.3, answering emails: 0.9, writing a report: 0.3,
  joining a video meeting: 0.6, reading documents: 0.2, studying: 0.8}
tastes:
  likings:
    drink: {usually: juice, evening: cocoa, after housework: milk}
    drink with meals: {usually: lemonade, evening: juice}
    breakfast drink: {usually: juice, after eating: tea}
    nibble: {usually: biscuits}
    sound: {usually: radio, morning: speaker}
    warmth: {usually: blanket, Thursday: cardigan, morning: hot water bottle}
    comfort: {usually: pillow, evening: lotion, after housework: lotion}
    screen: {usually: phone, afternoon: tablet}
    seasoning: {usually: salt, evening: ketchup, morning: ketchup}
    spread: {usually: jam, evening: butter}
    protection: {usually: apron, afternoon: rubber gloves}
    table reading: {usually: magazine}
    writing tool: {usually: pen, morning: pencil}
  places:
    cookware: [counter, pantry shelf, worktop]
    tableware: [pantry shelf, worktop, cupboard]
    ingredients: [sideboard, counter, cupboard]
    condiments: [pantry shelf, sideboard, dining table]
    hot drinks: [sideboard, counter, worktop]
    cold drinks: [sideboard, worktop, counter]
    nibbles: [pantry shelf, counter, dining table]
    cleaning things: [counter, cupboard, bathroom cabinet]
    laundry things: [bathroom cabinet, low shelf]
    toiletries: [bathroom cabinet]
    dressing things: [nightstand, bathroom cabinet, low shelf]
    warm things: [low shelf, dresser, sideboard]
    reading matter: [low shelf, nightstand, coffee table]
    gadgets: [desk, low shelf, sideboard]
    controls: [tv stand, sideboard, coffee table]
    stationery: [sideboard, desk]
    hobby things: [sideboard, low shelf]
    exercise things: [sideboard, dresser, low shelf]
    tools: [sideboard]
  ways:
    watching a film: [remote control, comfort, reading glasses, nibble, screen]
    watching a series: [remote control, comfort, screen, nibble, reading glasses]
    watching the news: [remote control, warmth, comfort, screen, nibble]
    watching a documentary: [remote control, screen, drink, comfort, nibble]
    watching sport: [remote control, drink, reading glasses, warmth, comfort]
    watching a quiz show: [remote control, screen, reading glasses, comfort, drink]
    reading a book: [book, nibble, comfort, sound, drink]
    reading the papers: [newspaper, screen, nibble, warmth, drink]
    reading in bed: [book, nibble, warmth, comfort, sound]
    taking a nap: [pillow, sound, water bottle, phone, warmth]
    taking a break: [pillow, nibble, screen, drink, sound]
    meditating: [candle, yoga block, warmth, pillow, sound]
    playing video games: [game controller, nibble, drink, screen, headphones]
    doing a jigsaw: [puzzle, nibble, screen, warmth, sound]
    playing patience: [playing cards, drink, sound, screen, nibble]
    doing a crossword: [newspaper, writing tool, sound, drink, nibble]
    browsing the internet: [phone, comfort, sound, drink, nibble]
    making a phone call: [phone, warmth, charger, comfort, nibble]
    listening to a programme: [speaker, comfort, drink, nibble, screen]
    drawing: [sketchbook, sound, nibble, reading glasses, writing tool]
    keeping a journal: [notebook, warmth, writing tool, comfort, reading glasses]
    cooking soup: [pot, vegetables, sound, knife, drink]
    cooking pasta: [pot, pasta, salt, pepper, pan]
    cooking rice: [pot, vegetables, pan, rice, salt]
    frying an omelette: [pan, eggs, whisk, apron, salt]
    baking: [bowl, sugar, whisk, flour, eggs]
    washing up: [sponge, dish soap, towel, protection, sound]
    cleaning the kitchen: [sponge, towel, sound, dish soap, spray cleaner]
    cleaning the bathroom: [cloth, sound, towel, protection, spray cleaner]
    dusting: [duster, tissues, cloth, sound, dustpan]
    sweeping: [hand brush, dustpan, protection, cloth, spray cleaner]
    doing the laundry: [clothes, detergent, protection, hanger, sound]
    ironing: [iron, clothes, towel, sound, drink]
    mending clothes: [sewing kit, reading glasses, drink, sound, clothes]
    mending a gadget: [screwdriver, reading glasses, sound, tape, tablet]
    tending the plants: [watering can, cloth, pruning shears, fertilizer, sound]
    paying the bills: [folder, writing tool, sound, nibble, reading glasses]
    planning the week: [calendar, writing tool, sound, nibble, screen]
    eating cereal: [bowl, cereal, sound, table reading, spoon]
    eating toast: [bread, sound, napkin, spread, table reading]
    eating a sandwich: [bread, sound, table reading, fruit, plate]
    eating soup: [bowl, napkin, spoon, pepper, drink with meals]
    eating a salad: [vegetables, drink with meals, sound, nuts, fork]
    eating a hot meal: [plate, fork, drink with meals, sound, table reading]
    having a snack: [plate, sound, nibble, drink, table reading]
    showering: [shampoo, towel, sponge, clothes, lotion]
    getting ready for bed: [toothbrush, towel, slippers, soap, toothpaste]
    doing yoga: [yoga block, screen, blanket, sound, towel]
    working out: [dumbbell, stopwatch, sound, screen, sneakers]
    answering emails: [laptop, warmth, screen, charger, sound]
    writing a report: [laptop, folder, nibble, reading glasses, sound]
    joining a video meeting: [laptop, screen, notebook, headphones, writing tool]
    reading documents: [folder, sound, writing tool, reading glasses, notebook]
    studying: [book, notebook, highlighter, writing tool, nibble]

format: 1
name: Lucia
persona: Lucia, 41, is out of work, and used to be a nurse. Her favourite subjects are classic cars, holidays and children.
  She is fond of meditating. Her friends say that she has a sharp tongue.
weekdays: {9: cleaning the kitchen, 10: tending the plants, 11: baking, 12: cooking soup, 13: eating soup, 14: washing up,
  15: working out, 16: reading a book, 17: cooking rice, 18: eating a hot meal, 19: reading a book, 20: watching a quiz show,
  21: reading the papers}
weekends: {9: dusting, 10: reading the papers, 11: meditating, 12: cooking soup, 13: eating soup, 14: reading the papers,
  15: watching a series, 16: watching sport, 17: eating a hot meal, 18: washing up, 19: doing a jigsaw, 20: reading a book,
  21: reading a book}
facts: {age: 40 to 59, household: nobody, weekdays: at home}
robot_trust: 5.3
traits: {openness: 4.1, conscientiousness: 3.7, extraversion: 3.1, agreeableness: 4.6, neuroticism: 2.7}
autonomy: 2.5
perspective_taking: 3.8
empathic_concern: 4.0
appearance: {figure: feminine, build: heavy, hair: short, sleeves: long, skin_colour: '#d9a47f', hair_colour: '#17120f', shirt_colour: '#b5483a',
  trousers_colour: '#3d4a3a'}
home: flat
life: not employed
pastimes: {watching a film: 0.8, watching a series: 0.4, watching the news: 1.5, watching a documentary: 0.3, watching sport: 0.3,
  watching a quiz show: 0.7, reading a book: 1.8, reading the papers: 3.8, reading in bed: 2.7, taking a nap: 2.2, meditating: 4.1,
  playing video games: 0.2, doing a jigsaw: 0.8, playing patience: 0.8, doing a crossword: 0.6, listening to a programme: 0.4,
  drawing: 0.2, cooking soup: 1.9, cooking pasta: 0.4, cooking rice: 0.6, frying an omelette: 0.4, baking: 1.5, washing up: 1.8,
  cleaning the kitchen: 2.4, dusting: 2.1, sweeping: 0.3, doing the laundry: 0.8, ironing: 0.5, mending a gadget: 0.2, tending the plants: 2.3,
  paying the bills: 1.3, eating cereal: 2.9, eating toast: 0.7, eating soup: 0.9, eating a salad: 0.5, eating a hot meal: 0.2,
  having a snack: 2.0, showering: 1.2, getting ready for bed: 1.7, doing yoga: 1.6, working out: 0.7, answering emails: 0.3,
  writing a report: 0.2, joining a video meeting: 0.2, reading documents: 0.3, studying: 1.1}
tastes:
  likings:
    drink: {usually: tea, morning: coffee}
    drink with meals: {usually: milk, after eating: juice, evening: beer}
    breakfast drink: {usually: tea, after housework: juice}
    nibble: {usually: snacks, after work: chocolate, morning: cake}
    sound: {usually: speaker, evening: radio, morning: radio}
    warmth: {usually: hot water bottle, evening: slippers}
    comfort: {usually: candle, weekend: pillow}
    screen: {usually: tablet, after housework: phone, evening: phone}
    seasoning: {usually: pepper, evening: salt}
    spread: {usually: honey, evening: jam}
    protection: {usually: apron, morning: rubber gloves}
    table reading: {usually: magazine, Friday: newspaper, morning: book}
    writing tool: {usually: pen, after housework: pencil}
  places:
    cookware: [cupboard, worktop, counter]
    tableware: [pantry shelf, sideboard, counter]
    ingredients: [counter, cupboard, sideboard]
    condiments: [sideboard, dining table, cupboard]
    hot drinks: [counter, cupboard, sideboard]
    cold drinks: [cupboard, sideboard, counter]
    nibbles: [pantry shelf, dining table, counter]
    cleaning things: [cupboard, bathroom cabinet, pantry shelf]
    laundry things: [bathroom cabinet, low shelf]
    toiletries: [bathroom cabinet]
    dressing things: [nightstand, dresser, bathroom cabinet]
    warm things: [low shelf, sideboard, dresser]
    reading matter: [low shelf, sideboard, coffee table]
    gadgets: [low shelf, desk, dresser]
    controls: [tv stand, sideboard, coffee table]
    stationery: [sideboard, desk]
    hobby things: [low shelf, sideboard]
    exercise things: [low shelf, dresser, sideboard]
    tools: [sideboard]
  ways:
    watching a film: [remote control, drink, screen, comfort, tissues]
    watching a series: [remote control, screen, warmth, nibble, drink]
    watching the news: [remote control, warmth, screen, drink, comfort]
    watching a documentary: [remote control, screen, warmth, comfort, drink]
    watching sport: [remote control, drink, nibble, screen, comfort]
    watching a quiz show: [remote control, reading glasses, drink, nibble, screen]
    reading a book: [book, warmth, comfort, drink, reading glasses]
    reading the papers: [newspaper, drink, warmth, screen, highlighter]
    reading in bed: [magazine, nibble, sound, warmth, drink]
    taking a nap: [pillow, phone, warmth, tissues, sound]
    taking a break: [pillow, nibble, screen, warmth, drink]
    meditating: [candle, pillow, stopwatch, sound, warmth]
    playing video games: [game controller, screen, headphones, remote control, drink]
    doing a jigsaw: [puzzle, nibble, screen, warmth, drink]
    playing patience: [playing cards, screen, warmth, drink, nibble]
    doing a crossword: [newspaper, nibble, writing tool, screen, drink]
    browsing the internet: [tablet, drink, warmth, reading glasses, sound]
    making a phone call: [phone, comfort, drink, charger, warmth]
    listening to a programme: [radio, nibble, comfort, drink, screen]
    drawing: [sketchbook, writing tool, sound, nibble, drink]
    keeping a journal: [notebook, drink, sound, warmth, writing tool]
    cooking soup: [pot, knife, sound, salt, vegetables]
    cooking pasta: [pot, apron, sound, pasta, salt]
    cooking rice: [pot, rice, vegetables, olive oil, hot sauce]
    frying an omelette: [pan, spatula, eggs, salt, drink]
    baking: [bowl, flour, sound, apron, whisk]
    washing up: [sponge, protection, dish soap, spray cleaner, sound]
    cleaning the kitchen: [sponge, protection, towel, dustpan, sound]
    cleaning the bathroom: [cloth, hand brush, towel, protection, sound]
    dusting: [duster, sound, trash bag, protection, cloth]
    sweeping: [hand brush, trash bag, protection, dustpan, sound]
    doing the laundry: [clothes, detergent, stopwatch, sound, protection]
    ironing: [iron, sound, drink, clothes, hanger]
    mending clothes: [sewing kit, drink, clothes, sound, scissors]
    mending a gadget: [screwdriver, tape, tablet, drink, sound]
    tending the plants: [watering can, sound, protection, scissors, cloth]
    paying the bills: [folder, writing tool, drink, nibble, highlighter]
    planning the week: [calendar, nibble, drink, screen, writing tool]
    eating cereal: [bowl, cereal, fruit, breakfast drink, milk]
    eating toast: [bread, spread, napkin, plate, breakfast drink]
    eating a sandwich: [bread, plate, table reading, sound, drink with meals]
    eating soup: [bowl, cheese, drink with meals, bread, spoon]
    eating a salad: [vegetables, sound, table reading, drink with meals, fork]
    eating a hot meal: [plate, table reading, napkin, drink with meals, fork]
    having a snack: [plate, table reading, sound, drink, nibble]
    showering: [shampoo, slippers, clothes, hairbrush, towel]
    getting ready for bed: [toothbrush, soap, clothes, hairbrush, toothpaste]
    doing yoga: [yoga block, towel, sound, screen, resistance band]
    working out: [dumbbell, screen, towel, resistance band, water bottle]
    answering emails: [laptop, screen, charger, reading glasses, nibble]
    writing a report: [laptop, sound, notebook, folder, drink]
    joining a video meeting: [laptop, reading glasses, screen, charger, drink]
    reading documents: [folder, reading glasses, writing tool, nibble, calculator]
    studying: [book, drink, warmth, writing tool, laptop]

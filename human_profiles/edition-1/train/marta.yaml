format: 1
name: Marta
persona: Marta, 49, works from home as a tax accountant. Her favourite subjects are psychology, music and cooking. She is
  fond of making a phone call. Her friends say that she is very friendly.
weekdays: {9: writing a report, 10: reading documents, 11: reading documents, 12: eating a salad, 13: reading documents, 14: answering
    emails, 15: dusting, 16: writing a report, 17: writing a report, 18: doing yoga, 19: eating soup, 20: washing up, 21: watching
    a documentary}
weekends: {9: eating cereal, 10: making a phone call, 11: writing a report, 12: cooking pasta, 13: eating a hot meal, 14: reading
    documents, 15: watching a quiz show, 16: writing a report, 17: eating soup, 18: cleaning the kitchen, 19: sweeping, 20: reading
    a book, 21: watching sport}
facts: {age: 40 to 59, household: nobody, weekdays: at home}
robot_trust: 5.4
traits: {openness: 4.4, conscientiousness: 5.0, extraversion: 3.4, agreeableness: 5.0, neuroticism: 2.5}
autonomy: 3.2
perspective_taking: 3.2
empathic_concern: 1.8
appearance: {figure: feminine, build: slim, hair: short, sleeves: long, skin_colour: '#8a5a3b', hair_colour: '#8a4a25', shirt_colour: '#d9772b',
  trousers_colour: '#33394d'}
home: flat
life: employed
pastimes: {watching a series: 1.3, watching the news: 0.2, watching a documentary: 0.6, watching sport: 0.7, watching a quiz show: 0.9,
  reading a book: 0.9, reading the papers: 0.5, reading in bed: 1.4, taking a nap: 1.2, taking a break: 0.4, meditating: 1.3,
  making a phone call: 5.4, listening to a programme: 1.8, drawing: 0.2, keeping a journal: 0.3, cooking soup: 0.5, cooking pasta: 1.3,
  cooking rice: 0.4, frying an omelette: 1.4, baking: 0.2, washing up: 1.4, cleaning the kitchen: 2.1, dusting: 5.3, sweeping: 2.3,
  doing the laundry: 0.7, ironing: 0.9, mending clothes: 1.9, mending a gadget: 0.3, tending the plants: 0.4, paying the bills: 0.6,
  planning the week: 2.0, eating cereal: 2.0, eating toast: 0.2, eating a sandwich: 0.6, eating soup: 1.4, eating a salad: 1.0,
  eating a hot meal: 0.5, having a snack: 0.8, showering: 1.3, getting ready for bed: 0.4, doing yoga: 1.1, working out: 3.9,
  answering emails: 0.5, writing a report: 2.8, joining a video meeting: 1.0, reading documents: 6.5}
tastes:
  likings:
    drink: {usually: tea, morning: milk, evening: beer}
    drink with meals: {usually: lemonade, evening: milk}
    breakfast drink: {usually: cocoa, evening: juice, weekend: tea}
    nibble: {usually: cheese, after eating: biscuits, evening: fruit}
    sound: {usually: headphones, after housework: speaker}
    warmth: {usually: blanket}
    comfort: {usually: candle, after housework: pillow}
    screen: {usually: phone, afternoon: tablet}
    seasoning: {usually: salt, evening: hot sauce}
    spread: {usually: honey, weekend: butter}
    protection: {usually: apron}
    table reading: {usually: book}
    writing tool: {usually: pen, evening: pencil}
  places:
    cookware: [counter, worktop, sideboard]
    tableware: [cupboard, sideboard, worktop]
    ingredients: [counter, pantry shelf, sideboard]
    condiments: [cupboard, sideboard, counter]
    hot drinks: [cupboard, sideboard, pantry shelf]
    cold drinks: [worktop, sideboard, counter]
    nibbles: [counter, cupboard, sideboard]
    cleaning things: [cupboard, counter, pantry shelf]
    laundry things: [bathroom cabinet, low shelf]
    toiletries: [bathroom cabinet]
    dressing things: [low shelf, dresser, bathroom cabinet]
    warm things: [dresser, low shelf, sideboard]
    reading matter: [coffee table, low shelf, nightstand]
    gadgets: [nightstand, tv stand, low shelf]
    controls: [coffee table, sideboard, tv stand]
    stationery: [sideboard, desk]
    hobby things: [sideboard, low shelf]
    exercise things: [low shelf, sideboard, dresser]
    tools: [sideboard]
  ways:
    watching a film: [remote control, nibble, comfort, reading glasses, warmth]
    watching a series: [remote control, warmth, comfort, drink, nibble]
    watching the news: [remote control, drink, warmth, reading glasses, nibble]
    watching a documentary: [remote control, nibble, reading glasses, drink, screen]
    watching sport: [remote control, newspaper, drink, nibble, warmth]
    watching a quiz show: [remote control, screen, comfort, notebook, drink]
    reading a book: [book, sound, nibble, drink, warmth]
    reading the papers: [newspaper, nibble, warmth, drink, reading glasses]
    reading in bed: [magazine, warmth, drink, comfort, nibble]
    taking a nap: [pillow, water bottle, phone, sound, warmth]
    taking a break: [pillow, sound, nibble, drink, warmth]
    meditating: [candle, pillow, stopwatch, water bottle, sound]
    playing video games: [game controller, remote control, drink, headphones, nibble]
    doing a jigsaw: [puzzle, nibble, screen, warmth, sound]
    playing patience: [playing cards, sound, screen, nibble, drink]
    doing a crossword: [newspaper, reading glasses, sound, writing tool, nibble]
    browsing the internet: [tablet, sound, comfort, nibble, drink]
    making a phone call: [phone, drink, comfort, headphones, nibble]
    listening to a programme: [radio, screen, comfort, drink, warmth]
    drawing: [sketchbook, writing tool, sound, drink, nibble]
    keeping a journal: [notebook, drink, sound, warmth, writing tool]
    cooking soup: [pot, vegetables, sound, cutting board, knife]
    cooking pasta: [pot, salt, stopwatch, pasta, cheese]
    cooking rice: [pot, spices, knife, rice, vegetables]
    frying an omelette: [pan, cheese, salt, eggs, pepper]
    baking: [bowl, flour, apron, butter, eggs]
    washing up: [sponge, sound, lotion, protection, dish soap]
    cleaning the kitchen: [cloth, towel, sound, dustpan, dish soap]
    cleaning the bathroom: [cloth, sound, hand brush, protection, trash bag]
    dusting: [duster, dustpan, sound, tissues, protection]
    sweeping: [hand brush, cloth, trash bag, dustpan, sound]
    doing the laundry: [clothes, cardigan, sound, detergent, hanger]
    ironing: [iron, cloth, sound, drink, clothes]
    mending clothes: [sewing kit, reading glasses, sound, drink, clothes]
    mending a gadget: [screwdriver, reading glasses, drink, cloth, sound]
    tending the plants: [watering can, protection, fertilizer, sound, pruning shears]
    paying the bills: [calculator, drink, envelope, writing tool, sound]
    planning the week: [notebook, paper, screen, writing tool, sound]
    eating cereal: [bowl, table reading, fruit, spoon, cereal]
    eating toast: [bread, fruit, sound, table reading, spread]
    eating a sandwich: [bread, cheese, table reading, seasoning, drink with meals]
    eating soup: [bowl, drink with meals, napkin, salt, spoon]
    eating a salad: [vegetables, sound, fork, drink with meals, olive oil]
    eating a hot meal: [plate, fork, drink with meals, seasoning, sound]
    having a snack: [plate, table reading, drink, sound, nibble]
    showering: [shampoo, towel, slippers, hairbrush, clothes]
    getting ready for bed: [toothbrush, lotion, soap, toothpaste, hairbrush]
    doing yoga: [yoga block, resistance band, sound, screen, towel]
    working out: [dumbbell, screen, sound, fruit, towel]
    answering emails: [laptop, drink, sound, calendar, reading glasses]
    writing a report: [laptop, notebook, sound, drink, nibble]
    joining a video meeting: [laptop, notebook, screen, drink, headphones]
    reading documents: [folder, drink, sound, calculator, nibble]
    studying: [book, nibble, sound, notebook, drink]

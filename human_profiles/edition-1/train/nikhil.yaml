format: 1
name: Nikhil
persona: Nikhil, 56, works from home as an accountant. His favourite subjects are sailing, the Middle East and the Beatles.
  He is fond of playing patience. His friends say that he is always careful.
weekdays: {9: eating cereal, 10: reading documents, 11: writing a report, 12: joining a video meeting, 13: eating a sandwich,
  14: joining a video meeting, 15: showering, 16: watching a series, 17: cooking pasta, 18: eating a hot meal, 19: watching
    the news, 20: reading the papers, 21: getting ready for bed}
weekends: {9: showering, 10: sweeping, 11: watching a quiz show, 12: watching sport, 13: eating a sandwich, 14: watching a
    series, 15: writing a report, 16: watching sport, 17: eating a salad, 18: watching a quiz show, 19: cleaning the kitchen,
  20: planning the week, 21: doing a jigsaw}
facts: {age: 40 to 59, household: nobody, weekdays: at home}
robot_trust: 2.6
traits: {openness: 3.6, conscientiousness: 3.1, extraversion: 2.9, agreeableness: 4.2, neuroticism: 2.5}
autonomy: 4.3
perspective_taking: 1.9
empathic_concern: 2.2
appearance: {figure: masculine, build: average, hair: short, sleeves: long, skin_colour: '#d9a47f', hair_colour: '#5a3a22',
  shirt_colour: '#d9a441', trousers_colour: '#3d4a3a'}
home: flat
life: employed
pastimes: {watching a film: 0.3, watching a series: 0.7, watching the news: 1.1, watching a documentary: 0.3, watching sport: 0.9,
  watching a quiz show: 0.8, reading a book: 0.2, reading the papers: 1.1, reading in bed: 0.3, taking a nap: 0.3, taking a break: 1.2,
  meditating: 0.3, playing video games: 0.6, doing a jigsaw: 1.6, playing patience: 2.2, doing a crossword: 1.1, browsing the internet: 1.3,
  making a phone call: 0.6, drawing: 0.4, keeping a journal: 0.5, cooking pasta: 0.2, frying an omelette: 0.3, washing up: 0.3,
  cleaning the kitchen: 1.6, cleaning the bathroom: 0.6, dusting: 1.3, sweeping: 1.7, doing the laundry: 0.6, ironing: 0.8,
  paying the bills: 1.6, planning the week: 0.8, eating cereal: 0.2, eating toast: 0.4, eating a sandwich: 1.4, eating soup: 0.3,
  eating a salad: 0.3, eating a hot meal: 0.6, showering: 3.1, getting ready for bed: 4.3, doing yoga: 1.2, working out: 0.3,
  answering emails: 0.5, writing a report: 0.3, joining a video meeting: 0.8, reading documents: 0.4, studying: 0.7}
tastes:
  likings:
    drink: {usually: water bottle, evening: lemonade}
    drink with meals: {usually: lemonade, after housework: cola, evening: cola}
    breakfast drink: {usually: juice, morning: cocoa}
    nibble: {usually: cake, weekend: fruit, after eating: chocolate}
    sound: {usually: speaker, morning: radio, evening: radio}
    warmth: {usually: slippers, evening: hot water bottle}
    comfort: {usually: candle, afternoon: pillow}
    screen: {usually: phone, evening: tablet}
    seasoning: {usually: salt}
    spread: {usually: butter, morning: honey, evening: jam}
    protection: {usually: apron, after housework: rubber gloves}
    table reading: {usually: tablet}
    writing tool: {usually: pencil, morning: pen}
  places:
    cookware: [worktop, counter, pantry shelf]
    tableware: [counter, cupboard, sideboard]
    ingredients: [pantry shelf, counter, sideboard]
    condiments: [dining table, cupboard, counter]
    hot drinks: [sideboard, worktop, pantry shelf]
    cold drinks: [pantry shelf, cupboard, worktop]
    nibbles: [pantry shelf, cupboard, sideboard]
    cleaning things: [pantry shelf, counter, cupboard]
    laundry things: [low shelf, bathroom cabinet]
    toiletries: [bathroom cabinet]
    dressing things: [dresser, nightstand, bathroom cabinet]
    warm things: [dresser, sideboard, low shelf]
    reading matter: [low shelf, nightstand, coffee table]
    gadgets: [low shelf, tv stand, nightstand]
    controls: [tv stand, coffee table, sideboard]
    stationery: [desk, sideboard]
    hobby things: [sideboard, low shelf]
    exercise things: [sideboard, low shelf, dresser]
    tools: [sideboard]
  ways:
    watching a film: [remote control, drink, warmth, comfort, screen]
    watching a series: [remote control, screen, comfort, warmth, nibble]
    watching the news: [remote control, comfort, reading glasses, warmth, drink]
    watching a documentary: [remote control, screen, warmth, comfort, nibble]
    watching sport: [remote control, reading glasses, warmth, screen, comfort]
    watching a quiz show: [remote control, reading glasses, comfort, screen, warmth]
    reading a book: [book, warmth, comfort, nibble, drink]
    reading the papers: [newspaper, screen, sound, drink, warmth]
    reading in bed: [magazine, drink, reading glasses, warmth, nibble]
    taking a nap: [pillow, phone, water bottle, warmth, sound]
    taking a break: [pillow, sound, nibble, drink, warmth]
    meditating: [candle, warmth, water bottle, stopwatch, pillow]
    playing video games: [game controller, headphones, remote control, warmth, drink]
    doing a jigsaw: [puzzle, reading glasses, warmth, sound, screen]
    playing patience: [playing cards, screen, reading glasses, nibble, warmth]
    doing a crossword: [newspaper, screen, sound, writing tool, warmth]
    browsing the internet: [laptop, sound, warmth, charger, comfort]
    making a phone call: [phone, warmth, comfort, calendar, drink]
    listening to a programme: [radio, warmth, comfort, nibble, drink]
    drawing: [sketchbook, reading glasses, writing tool, sound, drink]
    keeping a journal: [notebook, comfort, writing tool, warmth, reading glasses]
    cooking soup: [pot, olive oil, ladle, vegetables, knife]
    cooking pasta: [pot, sound, cheese, drink, pasta]
    cooking rice: [pot, rice, spices, knife, apron]
    frying an omelette: [pan, whisk, butter, eggs, sound]
    baking: [bowl, eggs, whisk, flour, apron]
    washing up: [sponge, protection, sound, spray cleaner, dish soap]
    cleaning the kitchen: [sponge, protection, sound, spray cleaner, dustpan]
    cleaning the bathroom: [sponge, spray cleaner, protection, sound, hand brush]
    dusting: [duster, sound, trash bag, cloth, dustpan]
    sweeping: [hand brush, duster, spray cleaner, sound, dustpan]
    doing the laundry: [clothes, detergent, sound, cardigan, towel]
    ironing: [iron, sound, drink, clothes, hanger]
    mending clothes: [sewing kit, drink, scissors, sound, clothes]
    mending a gadget: [screwdriver, tablet, drink, reading glasses, sound]
    tending the plants: [watering can, protection, fertilizer, dustpan, pruning shears]
    paying the bills: [folder, drink, sound, writing tool, highlighter]
    planning the week: [notebook, screen, drink, sound, writing tool]
    eating cereal: [bowl, cereal, breakfast drink, sugar, milk]
    eating toast: [bread, spread, breakfast drink, knife, napkin]
    eating a sandwich: [bread, table reading, drink with meals, knife, fruit]
    eating soup: [bowl, drink with meals, spoon, table reading, sound]
    eating a salad: [vegetables, drink with meals, napkin, fork, cheese]
    eating a hot meal: [plate, seasoning, drink with meals, fork, table reading]
    having a snack: [plate, sound, nibble, napkin, drink]
    showering: [soap, sponge, slippers, towel, lotion]
    getting ready for bed: [toothbrush, toothpaste, soap, glass, tissues]
    doing yoga: [yoga block, stopwatch, screen, towel, resistance band]
    working out: [dumbbell, sound, resistance band, fruit, water bottle]
    answering emails: [laptop, reading glasses, warmth, drink, notebook]
    writing a report: [laptop, warmth, folder, sound, reading glasses]
    joining a video meeting: [laptop, calendar, drink, warmth, charger]
    reading documents: [folder, writing tool, calculator, warmth, sound]
    studying: [book, writing tool, warmth, highlighter, laptop]

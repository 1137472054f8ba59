format: 1
name: Dmitri
persona: Dmitri, 34, works from home as an assistant. His favourite subjects are sculpture, music and tea parties. He is fond
  of watching a series. His friends say that he is quite funny.
weekdays: {9: joining a video meeting, 10: eating cereal, 11: joining a video meeting, 12: eating a salad, 13: reading documents,
  14: watching a film, 15: reading documents, 16: joining a video meeting, 17: reading documents, 18: eating a hot meal, 19: browsing
    the internet, 20: watching a series, 21: watching a documentary}
weekends: {9: reading a book, 10: meditating, 11: browsing the internet, 12: eating a salad, 13: watching a quiz show, 14: watching
    sport, 15: watching a series, 16: browsing the internet, 17: watching a series, 18: reading documents, 19: eating a hot
    meal, 20: watching a quiz show, 21: watching a documentary}
facts: {age: 25 to 39, household: nobody, weekdays: at home}
robot_trust: 3.8
traits: {openness: 3.2, conscientiousness: 1.7, extraversion: 3.9, agreeableness: 3.6, neuroticism: 2.8}
autonomy: 2.6
perspective_taking: 2.7
empathic_concern: 2.8
appearance: {figure: masculine, build: slim, hair: long, sleeves: long, skin_colour: '#5f3d28', hair_colour: '#17120f', shirt_colour: '#d9772b',
  trousers_colour: '#5b4a3a'}
home: flat
life: employed
pastimes: {watching a film: 0.5, watching a series: 4.5, watching the news: 1.2, watching a documentary: 1.2, watching sport: 0.9,
  watching a quiz show: 0.9, reading a book: 2.0, reading the papers: 0.3, reading in bed: 1.8, taking a nap: 2.5, taking a break: 0.5,
  meditating: 1.5, doing a crossword: 0.3, browsing the internet: 3.0, making a phone call: 0.2, listening to a programme: 0.7,
  drawing: 0.3, keeping a journal: 0.4, cooking pasta: 0.8, frying an omelette: 0.6, baking: 0.4, washing up: 0.5, cleaning the kitchen: 0.6,
  cleaning the bathroom: 0.2, dusting: 0.8, sweeping: 0.6, doing the laundry: 0.6, ironing: 1.3, mending clothes: 0.2, mending a gadget: 0.3,
  tending the plants: 0.6, paying the bills: 0.2, eating cereal: 2.2, eating toast: 1.2, eating a sandwich: 1.5, eating soup: 0.4,
  eating a salad: 2.7, eating a hot meal: 3.2, having a snack: 0.8, showering: 0.2, getting ready for bed: 0.3, doing yoga: 0.5,
  answering emails: 0.3, joining a video meeting: 1.4, reading documents: 1.5, studying: 0.6}
tastes:
  likings:
    drink: {usually: cola, morning: water bottle}
    drink with meals: {usually: milk, morning: lemonade}
    breakfast drink: {usually: cocoa, morning: coffee}
    nibble: {usually: fruit, after housework: chocolate}
    sound: {usually: headphones, after housework: speaker, evening: speaker}
    warmth: {usually: cardigan}
    comfort: {usually: pillow, evening: candle, after eating: candle}
    screen: {usually: tablet, afternoon: phone, evening: phone}
    seasoning: {usually: ketchup}
    spread: {usually: butter, after housework: jam}
    protection: {usually: rubber gloves}
    table reading: {usually: magazine, morning: phone, evening: book}
    writing tool: {usually: pen, evening: pencil}
  places:
    cookware: [cupboard, counter, pantry shelf]
    tableware: [worktop, counter, sideboard]
    ingredients: [counter, sideboard, pantry shelf]
    condiments: [sideboard, dining table, cupboard]
    hot drinks: [sideboard, counter, pantry shelf]
    cold drinks: [counter, worktop, sideboard]
    nibbles: [counter, dining table, pantry shelf]
    cleaning things: [counter, bathroom cabinet, pantry shelf]
    laundry things: [low shelf, bathroom cabinet]
    toiletries: [bathroom cabinet]
    dressing things: [dresser, low shelf, bathroom cabinet]
    warm things: [low shelf, sideboard, dresser]
    reading matter: [sideboard, desk, nightstand]
    gadgets: [desk, sideboard, tv stand]
    controls: [tv stand, sideboard, coffee table]
    stationery: [desk, sideboard]
    hobby things: [low shelf, sideboard]
    exercise things: [sideboard, dresser, low shelf]
    tools: [sideboard]
  ways:
    watching a film: [remote control, drink, screen, warmth, reading glasses]
    watching a series: [remote control, screen, drink, warmth, nibble]
    watching the news: [remote control, screen, warmth, nibble, drink]
    watching a documentary: [remote control, screen, notebook, warmth, drink]
    watching sport: [remote control, warmth, nibble, newspaper, drink]
    watching a quiz show: [remote control, drink, screen, comfort, warmth]
    reading a book: [book, nibble, sound, highlighter, drink]
    reading the papers: [newspaper, warmth, screen, sound, nibble]
    reading in bed: [magazine, nibble, drink, sound, reading glasses]
    taking a nap: [pillow, phone, tissues, warmth, sound]
    taking a break: [pillow, sound, drink, warmth, magazine]
    meditating: [candle, stopwatch, pillow, warmth, yoga block]
    playing video games: [game controller, screen, warmth, remote control, drink]
    doing a jigsaw: [puzzle, sound, screen, warmth, drink]
    playing patience: [playing cards, nibble, sound, drink, warmth]
    doing a crossword: [magazine, screen, drink, writing tool, reading glasses]
    browsing the internet: [tablet, sound, warmth, drink, comfort]
    making a phone call: [phone, charger, nibble, warmth, drink]
    listening to a programme: [speaker, screen, nibble, drink, warmth]
    drawing: [sketchbook, drink, sound, writing tool, nibble]
    keeping a journal: [notebook, writing tool, reading glasses, warmth, sound]
    cooking soup: [pot, drink, olive oil, ladle, vegetables]
    cooking pasta: [pot, pepper, olive oil, drink, pasta]
    cooking rice: [pot, spices, rice, vegetables, sound]
    frying an omelette: [pan, eggs, drink, pepper, whisk]
    baking: [bowl, whisk, flour, sugar, butter]
    washing up: [sponge, lotion, dish soap, sound, protection]
    cleaning the kitchen: [sponge, sound, dustpan, spray cleaner, towel]
    cleaning the bathroom: [sponge, soap, trash bag, towel, protection]
    dusting: [duster, protection, sound, tissues, spray cleaner]
    sweeping: [hand brush, dustpan, spray cleaner, sound, duster]
    doing the laundry: [clothes, detergent, sound, soap, hanger]
    ironing: [iron, towel, hanger, clothes, sound]
    mending clothes: [sewing kit, reading glasses, sound, drink, clothes]
    mending a gadget: [screwdriver, cloth, reading glasses, tape, sound]
    tending the plants: [watering can, sound, fertilizer, cloth, pruning shears]
    paying the bills: [calculator, sound, writing tool, paper, drink]
    planning the week: [calendar, writing tool, nibble, screen, drink]
    eating cereal: [bowl, honey, milk, cereal, breakfast drink]
    eating toast: [bread, breakfast drink, fruit, sound, spread]
    eating a sandwich: [bread, sound, drink with meals, butter, table reading]
    eating soup: [bowl, sound, table reading, spoon, pepper]
    eating a salad: [vegetables, table reading, fork, bread, olive oil]
    eating a hot meal: [plate, knife, seasoning, fork, drink with meals]
    having a snack: [plate, table reading, drink, nibble, sound]
    showering: [shampoo, clothes, towel, sponge, hairbrush]
    getting ready for bed: [toothbrush, toothpaste, soap, hairbrush, clothes]
    doing yoga: [yoga block, screen, resistance band, sound, towel]
    working out: [dumbbell, resistance band, fruit, towel, sound]
    answering emails: [laptop, reading glasses, drink, warmth, charger]
    writing a report: [laptop, warmth, notebook, sound, drink]
    joining a video meeting: [laptop, drink, warmth, reading glasses, calendar]
    reading documents: [folder, reading glasses, sound, writing tool, drink]
    studying: [book, notebook, warmth, calculator, drink]

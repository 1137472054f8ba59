format: 1
name: Luca
persona: Luca, 40, is out of work, and used to be an accountant. His favourite subjects are sailing, football, and poetry.
  He is fond of listening to a programme. His friends say that he never misses his coffee.
weekdays: {9: taking a break, 10: watching a series, 11: baking, 12: cooking soup, 13: eating soup, 14: working out, 15: listening
    to a programme, 16: frying an omelette, 17: eating a hot meal, 18: watching a film, 19: watching a quiz show, 20: watching
    a series, 21: watching a film}
weekends: {9: watching a documentary, 10: watching a series, 11: watching a series, 12: frying an omelette, 13: eating a hot
    meal, 14: taking a nap, 15: watching sport, 16: cooking pasta, 17: eating a hot meal, 18: making a phone call, 19: meditating,
  20: watching a film, 21: watching a documentary}
facts: {age: 40 to 59, household: nobody, weekdays: at home}
robot_trust: 5.3
traits: {openness: 3.8, conscientiousness: 3.8, extraversion: 3.9, agreeableness: 3.9, neuroticism: 3.4}
autonomy: 4.5
perspective_taking: 2.8
empathic_concern: 2.8
appearance: {figure: masculine, build: average, hair: long, sleeves: short, skin_colour: '#f1d3bc', hair_colour: '#5a3a22',
  shirt_colour: '#d9a441', trousers_colour: '#5b4a3a'}
home: loft
life: not employed
pastimes: {watching a film: 2.5, watching a series: 1.3, watching the news: 0.6, watching a documentary: 0.2, watching sport: 2.0,
  watching a quiz show: 0.6, reading a book: 0.6, reading the papers: 0.7, reading in bed: 0.2, taking a nap: 1.8, taking a break: 0.8,
  meditating: 0.7, browsing the internet: 0.9, making a phone call: 3.5, listening to a programme: 3.7, playing the ukulele: 2.2,
  drawing: 0.9, painting: 0.3, cooking soup: 1.3, cooking pasta: 0.3, frying an omelette: 1.4, baking: 2.9, washing up: 0.2,
  cleaning the kitchen: 1.6, cleaning the bathroom: 2.0, dusting: 2.8, sweeping: 1.2, doing the laundry: 0.5, ironing: 0.2,
  mending clothes: 1.0, doing woodwork: 1.1, mending a gadget: 0.5, tending the plants: 0.2, paying the bills: 1.2, planning the week: 0.8,
  eating cereal: 0.3, eating a sandwich: 1.3, eating soup: 0.6, eating a salad: 3.6, eating a hot meal: 0.9, having a snack: 0.5,
  doing yoga: 0.2, working out: 2.9, answering emails: 1.2, writing a report: 1.1, joining a video meeting: 0.9, reading documents: 0.6,
  studying: 0.9}
tastes:
  likings:
    drink: {usually: water bottle}
    drink with meals: {usually: juice, weekend: water bottle}
    breakfast drink: {usually: coffee}
    nibble: {usually: cake, evening: chocolate}
    sound: {usually: radio, after housework: headphones, after eating: speaker}
    warmth: {usually: hot water bottle, after eating: blanket}
    comfort: {usually: candle, evening: lotion, after eating: pillow}
    screen: {usually: tablet}
    seasoning: {usually: pepper, evening: ketchup}
    spread: {usually: honey, after housework: jam}
    protection: {usually: apron, after work: rubber gloves}
    table reading: {usually: newspaper, after eating: tablet}
    writing tool: {usually: pen, evening: pencil}
  places:
    cookware: [kitchen island, counter, pantry shelf]
    tableware: [counter, sideboard, pantry shelf]
    ingredients: [cupboard, pantry shelf, sideboard]
    condiments: [cupboard, counter, pantry shelf]
    hot drinks: [cupboard, sideboard, pantry shelf]
    cold drinks: [kitchen island, cupboard, sideboard]
    nibbles: [sideboard, kitchen island, console table]
    cleaning things: [cupboard, pantry shelf, bathroom cabinet]
    laundry things: [cupboard, bathroom cabinet]
    toiletries: [bathroom cabinet]
    dressing things: [cupboard, bathroom cabinet, nightstand]
    warm things: [console table, cupboard, sideboard]
    reading matter: [console table, desk, nightstand]
    gadgets: [console table, sideboard, nightstand]
    controls: [sideboard, coffee table, tv stand]
    stationery: [low shelf, desk, console table]
    hobby things: [low shelf, cupboard, sideboard]
    exercise things: [dresser, low shelf, sideboard]
    tools: [console table, sideboard, cupboard]
  ways:
    watching a film: [remote control, warmth, drink, comfort, nibble]
    watching a series: [remote control, drink, comfort, screen, warmth]
    watching the news: [remote control, nibble, screen, warmth, reading glasses]
    watching a documentary: [remote control, notebook, drink, screen, warmth]
    watching sport: [remote control, comfort, warmth, drink, screen]
    watching a quiz show: [remote control, screen, warmth, drink, comfort]
    reading a book: [book, comfort, warmth, drink, sound]
    reading the papers: [newspaper, warmth, screen, drink, nibble]
    reading in bed: [book, drink, comfort, warmth, sound]
    taking a nap: [pillow, phone, warmth, sound, water bottle]
    taking a break: [pillow, drink, nibble, warmth, screen]
    meditating: [candle, yoga block, water bottle, sound, warmth]
    playing video games: [game controller, remote control, drink, headphones, warmth]
    doing a jigsaw: [puzzle, screen, drink, warmth, reading glasses]
    playing patience: [playing cards, drink, sound, warmth, screen]
    studying chess: [chess set, drink, sound, warmth, nibble]
    doing a crossword: [newspaper, writing tool, warmth, nibble, drink]
    browsing the internet: [tablet, charger, drink, comfort, nibble]
    making a phone call: [phone, drink, charger, comfort, calendar]
    listening to a programme: [headphones, nibble, comfort, drink, warmth]
    playing the ukulele: [ukulele, sheet music, drink, screen, metronome]
    drawing: [sketchbook, nibble, sound, writing tool, drink]
    painting: [paintbrush, paints, drink, sound, apron]
    knitting: [knitting needles, warmth, scissors, yarn, drink]
    keeping a journal: [notebook, warmth, drink, reading glasses, writing tool]
    cooking soup: [pot, drink, spices, ladle, sound]
    cooking pasta: [pot, pasta, salt, apron, pan]
    cooking rice: [pot, hot sauce, rice, sound, drink]
    frying an omelette: [pan, eggs, drink, apron, butter]
    baking: [bowl, flour, sugar, whisk, spatula]
    washing up: [sponge, sound, dish soap, towel, protection]
    cleaning the kitchen: [sponge, protection, dustpan, towel, sound]
    cleaning the bathroom: [sponge, soap, protection, spray cleaner, sound]
    dusting: [duster, protection, spray cleaner, sound, dustpan]
    sweeping: [hand brush, sound, dustpan, cloth, protection]
    doing the laundry: [clothes, sound, detergent, towel, protection]
    ironing: [iron, cloth, drink, clothes, hanger]
    mending clothes: [sewing kit, tape measure, sound, reading glasses, clothes]
    doing woodwork: [hammer, sound, drink, tape measure, glue]
    mending a gadget: [screwdriver, sound, tape, reading glasses, drink]
    tending the plants: [watering can, sound, protection, cloth, pruning shears]
    paying the bills: [folder, drink, writing tool, laptop, nibble]
    planning the week: [notebook, writing tool, nibble, reading glasses, drink]
    eating cereal: [bowl, cereal, table reading, milk, sound]
    eating toast: [bread, table reading, napkin, knife, spread]
    eating a sandwich: [bread, fruit, table reading, seasoning, knife]
    eating soup: [bowl, napkin, drink with meals, table reading, spoon]
    eating a salad: [vegetables, fork, cheese, table reading, drink with meals]
    eating a hot meal: [plate, table reading, fork, sound, drink with meals]
    having a snack: [plate, table reading, drink, napkin, nibble]
    showering: [shampoo, slippers, hairbrush, lotion, towel]
    getting ready for bed: [toothbrush, lotion, clothes, toothpaste, tissues]
    doing yoga: [yoga block, screen, water bottle, sound, candle]
    working out: [dumbbell, resistance band, screen, stopwatch, sound]
    answering emails: [laptop, warmth, charger, nibble, reading glasses]
    writing a report: [laptop, calculator, nibble, sound, notebook]
    joining a video meeting: [laptop, drink, headphones, warmth, charger]
    reading documents: [folder, warmth, drink, reading glasses, sound]
    studying: [book, notebook, laptop, drink, warmth]

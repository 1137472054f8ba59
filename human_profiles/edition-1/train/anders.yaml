format: 1
name: Anders
persona: Anders, 19, is a student of English literature. His favourite subjects are cycling, history, art and cats. He is
  fond of knitting. His friends say that he always knows the right thing to say.
weekdays: {9: listening to a programme, 10: showering, 11: cooking rice, 12: eating a hot meal, 13: studying, 14: dusting,
  15: having a snack, 16: studying, 17: eating a salad, 18: watching a documentary, 19: studying, 20: studying, 21: watching
    sport}
weekends: {9: meditating, 10: watching a documentary, 11: cooking pasta, 12: eating a hot meal, 13: studying, 14: dusting,
  15: ironing, 16: working out, 17: playing patience, 18: eating soup, 19: studying, 20: studying, 21: reading in bed}
facts: {age: under 25, household: nobody, weekdays: at home}
robot_trust: 5.3
traits: {openness: 4.0, conscientiousness: 3.7, extraversion: 4.9, agreeableness: 4.1, neuroticism: 1.0}
autonomy: 3.5
perspective_taking: 2.5
empathic_concern: 2.5
appearance: {figure: masculine, build: average, hair: long, sleeves: short, skin_colour: '#8a5a3b', hair_colour: '#17120f',
  shirt_colour: '#d9772b', trousers_colour: '#4a6080'}
home: cottage
life: student
pastimes: {watching a film: 0.2, watching a series: 0.2, watching a documentary: 0.3, watching sport: 1.0, watching a quiz show: 0.4,
  reading a book: 0.4, reading the papers: 0.8, reading in bed: 0.8, taking a break: 0.3, meditating: 0.9, playing video games: 0.3,
  playing patience: 0.7, studying chess: 0.2, browsing the internet: 0.4, making a phone call: 0.3, listening to a programme: 0.3,
  playing the ukulele: 0.4, drawing: 1.3, knitting: 1.4, keeping a journal: 0.5, cooking soup: 0.5, cooking pasta: 2.0, cooking rice: 2.0,
  frying an omelette: 1.7, washing up: 0.6, cleaning the bathroom: 1.3, dusting: 1.8, sweeping: 1.8, ironing: 0.8, doing woodwork: 3.3,
  mending a gadget: 1.1, tending the plants: 0.3, paying the bills: 1.1, planning the week: 0.5, eating cereal: 0.7, eating toast: 0.4,
  eating a sandwich: 0.9, eating soup: 1.0, eating a salad: 1.4, eating a hot meal: 1.0, having a snack: 0.3, showering: 0.9,
  getting ready for bed: 0.3, doing yoga: 4.1, working out: 3.4, answering emails: 0.6, writing a report: 1.7, joining a video meeting: 2.4,
  reading documents: 0.9, studying: 4.2}
tastes:
  likings:
    drink: {usually: cola}
    drink with meals: {usually: cola}
    breakfast drink: {usually: juice, after housework: cocoa}
    nibble: {usually: cake, evening: biscuits}
    sound: {usually: speaker, morning: radio}
    warmth: {usually: hot water bottle, after work: cardigan}
    comfort: {usually: lotion, evening: pillow}
    screen: {usually: phone, afternoon: tablet}
    seasoning: {usually: hot sauce, morning: pepper}
    spread: {usually: butter, Thursday: honey}
    protection: {usually: rubber gloves, weekend: apron}
    table reading: {usually: phone, afternoon: tablet, after housework: tablet}
    writing tool: {usually: pen, evening: pencil, morning: pencil}
  places:
    cookware: [pantry shelf, worktop, counter]
    tableware: [cupboard, worktop, counter]
    ingredients: [worktop, pantry shelf, sideboard]
    condiments: [counter, pantry shelf, dining table]
    hot drinks: [sideboard, counter, pantry shelf]
    cold drinks: [sideboard, worktop, counter]
    nibbles: [sideboard, console table, counter]
    cleaning things: [pantry shelf, cupboard, counter]
    laundry things: [bathroom cabinet]
    toiletries: [bathroom cabinet]
    dressing things: [dresser, bathroom cabinet, nightstand]
    warm things: [dresser, sideboard, console table]
    reading matter: [console table, side table, desk]
    gadgets: [console table, sideboard, dresser]
    controls: [coffee table, tv stand, console table]
    stationery: [filing cabinet, sideboard, desk]
    hobby things: [console table, low shelf, cupboard]
    exercise things: [console table, cupboard, dresser]
    tools: [low shelf, console table, workbench]
  ways:
    watching a film: [remote control, comfort, screen, warmth, nibble]
    watching a series: [remote control, reading glasses, comfort, nibble, warmth]
    watching the news: [remote control, drink, reading glasses, warmth, nibble]
    watching a documentary: [remote control, reading glasses, comfort, warmth, nibble]
    watching sport: [remote control, nibble, screen, drink, warmth]
    watching a quiz show: [remote control, nibble, comfort, reading glasses, screen]
    reading a book: [book, drink, warmth, comfort, nibble]
    reading the papers: [newspaper, sound, screen, highlighter, drink]
    reading in bed: [book, drink, reading glasses, nibble, warmth]
    taking a nap: [pillow, warmth, water bottle, sound, book]
    taking a break: [pillow, sound, nibble, warmth, drink]
    meditating: [candle, water bottle, stopwatch, warmth, pillow]
    playing video games: [game controller, nibble, charger, drink, warmth]
    doing a jigsaw: [puzzle, warmth, sound, reading glasses, drink]
    playing patience: [playing cards, nibble, sound, warmth, drink]
    studying chess: [chess set, nibble, drink, sound, warmth]
    doing a crossword: [newspaper, writing tool, sound, reading glasses, nibble]
    browsing the internet: [laptop, nibble, comfort, warmth, drink]
    making a phone call: [phone, comfort, warmth, nibble, calendar]
    listening to a programme: [speaker, warmth, drink, screen, nibble]
    playing the ukulele: [ukulele, screen, sheet music, drink, metronome]
    drawing: [sketchbook, reading glasses, nibble, writing tool, drink]
    painting: [paintbrush, drink, sound, paints, apron]
    knitting: [knitting needles, drink, yarn, sound, warmth]
    keeping a journal: [notebook, comfort, writing tool, drink, sound]
    cooking soup: [pot, sound, knife, vegetables, cutting board]
    cooking pasta: [pot, stopwatch, pasta, olive oil, sound]
    cooking rice: [pot, spices, rice, vegetables, apron]
    frying an omelette: [pan, apron, eggs, spatula, whisk]
    baking: [bowl, flour, butter, sugar, apron]
    washing up: [sponge, protection, dish soap, cloth, sound]
    cleaning the kitchen: [sponge, dustpan, trash bag, dish soap, protection]
    cleaning the bathroom: [cloth, protection, spray cleaner, soap, sound]
    dusting: [duster, tissues, spray cleaner, dustpan, protection]
    sweeping: [hand brush, protection, sound, dustpan, spray cleaner]
    doing the laundry: [clothes, protection, sound, detergent, towel]
    ironing: [iron, clothes, cloth, drink, towel]
    mending clothes: [sewing kit, sound, drink, clothes, tape measure]
    doing woodwork: [hammer, screwdriver, drink, sound, glue]
    mending a gadget: [screwdriver, drink, sound, cloth, glue]
    tending the plants: [watering can, pruning shears, cloth, protection, scissors]
    paying the bills: [calculator, highlighter, nibble, writing tool, drink]
    planning the week: [notebook, nibble, sound, writing tool, highlighter]
    eating cereal: [bowl, honey, table reading, cereal, sound]
    eating toast: [bread, plate, breakfast drink, table reading, spread]
    eating a sandwich: [bread, seasoning, sound, plate, table reading]
    eating soup: [bowl, pepper, table reading, drink with meals, spoon]
    eating a salad: [vegetables, pepper, table reading, drink with meals, fork]
    eating a hot meal: [plate, drink with meals, sound, fork, table reading]
    having a snack: [plate, napkin, nibble, table reading, drink]
    showering: [shampoo, clothes, hairbrush, slippers, towel]
    getting ready for bed: [toothbrush, towel, clothes, toothpaste, glass]
    doing yoga: [yoga block, towel, water bottle, resistance band, screen]
    working out: [dumbbell, fruit, water bottle, screen, towel]
    answering emails: [laptop, screen, charger, nibble, warmth]
    writing a report: [laptop, drink, paper, screen, calculator]
    joining a video meeting: [laptop, reading glasses, drink, notebook, screen]
    reading documents: [folder, writing tool, calculator, sound, reading glasses]
    studying: [book, drink, writing tool, calculator, nibble]

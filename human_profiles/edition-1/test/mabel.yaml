format: 1
name: Mabel
persona: Mabel, 65, is a retired teacher. Her favourite subjects are Vikings, books and the weather. She is fond of playing
  video games. Her friends say that she is never late.
weekdays: {9: sweeping, 10: dusting, 11: reading the papers, 12: eating soup, 13: taking a nap, 14: cleaning the bathroom,
  15: ironing, 16: baking, 17: eating a salad, 18: washing up, 19: watching the news, 20: watching a documentary, 21: reading
    the papers}
weekends: {9: paying the bills, 10: dusting, 11: watching a series, 12: cooking pasta, 13: eating a hot meal, 14: washing
    up, 15: reading a book, 16: reading a book, 17: frying an omelette, 18: eating a hot meal, 19: watching sport, 20: drawing,
  21: watching the news}
facts: {age: 60 or more, household: nobody, weekdays: at home}
robot_trust: 4.8
traits: {openness: 4.1, conscientiousness: 3.9, extraversion: 1.8, agreeableness: 4.5, neuroticism: 4.0}
autonomy: 2.1
perspective_taking: 1.9
empathic_concern: 2.0
appearance: {figure: feminine, build: average, hair: long, sleeves: long, skin_colour: '#8a5a3b', hair_colour: '#d0d0d0',
  shirt_colour: '#7a5ba6', trousers_colour: '#2b2b2b'}
home: cottage
life: retired
pastimes: {watching a film: 0.5, watching a series: 1.7, watching the news: 0.8, watching a documentary: 0.8, watching sport: 0.8,
  watching a quiz show: 0.4, reading a book: 1.0, reading the papers: 1.3, taking a nap: 1.6, taking a break: 0.4, meditating: 1.0,
  playing video games: 2.3, doing a jigsaw: 0.2, playing patience: 1.3, studying chess: 0.7, doing a crossword: 0.8, making a phone call: 0.8,
  playing the ukulele: 0.3, drawing: 1.5, painting: 1.9, keeping a journal: 1.2, cooking soup: 0.2, cooking pasta: 2.0, cooking rice: 1.1,
  frying an omelette: 0.7, baking: 3.1, washing up: 2.1, cleaning the kitchen: 2.9, cleaning the bathroom: 3.2, dusting: 1.5,
  sweeping: 0.6, doing the laundry: 0.2, ironing: 1.7, mending clothes: 4.7, doing woodwork: 0.7, mending a gadget: 0.8, tending the plants: 0.9,
  paying the bills: 1.6, planning the week: 0.5, eating cereal: 2.3, eating toast: 0.4, eating a sandwich: 1.0, eating soup: 1.8,
  eating a salad: 0.4, eating a hot meal: 0.9, having a snack: 1.9, showering: 0.9, getting ready for bed: 0.9, doing yoga: 0.3,
  working out: 2.3, answering emails: 0.5, joining a video meeting: 0.9, reading documents: 0.4, studying: 2.5}
tastes:
  likings:
    drink: {usually: cocoa, afternoon: tea}
    drink with meals: {usually: cola, evening: wine, weekend: water bottle}
    breakfast drink: {usually: tea}
    nibble: {usually: nuts}
    sound: {usually: radio, evening: headphones}
    warmth: {usually: hot water bottle, evening: cardigan}
    comfort: {usually: candle, after eating: pillow, morning: lotion}
    screen: {usually: tablet, after housework: phone, afternoon: phone}
    seasoning: {usually: pepper, afternoon: salt}
    spread: {usually: butter, evening: honey}
    protection: {usually: apron}
    table reading: {usually: magazine, evening: phone, morning: phone}
    writing tool: {usually: pencil, evening: pen, weekend: pen}
  places:
    cookware: [counter, sideboard, pantry shelf]
    tableware: [worktop, cupboard, sideboard]
    ingredients: [counter, sideboard, worktop]
    condiments: [counter, sideboard, dining table]
    hot drinks: [sideboard, pantry shelf, counter]
    cold drinks: [cupboard, counter, sideboard]
    nibbles: [counter, sideboard, dining table]
    cleaning things: [pantry shelf, cupboard, counter]
    laundry things: [bathroom cabinet]
    toiletries: [bathroom cabinet]
    dressing things: [dresser, bathroom cabinet, nightstand]
    warm things: [console table, dresser, sideboard]
    reading matter: [console table, nightstand, side table]
    gadgets: [sideboard, tv stand, desk]
    controls: [sideboard, coffee table, console table]
    stationery: [console table, filing cabinet, desk]
    hobby things: [console table, sideboard, low shelf]
    exercise things: [console table, dresser, cupboard]
    tools: [console table, sideboard, cupboard]
  ways:
    watching a film: [remote control, nibble, screen, comfort, drink]
    watching a series: [remote control, nibble, screen, warmth, drink]
    watching the news: [remote control, screen, drink, newspaper, nibble]
    watching a documentary: [remote control, nibble, drink, screen, comfort]
    watching sport: [remote control, drink, comfort, nibble, screen]
    watching a quiz show: [remote control, comfort, nibble, screen, drink]
    reading a book: [book, nibble, sound, comfort, drink]
    reading the papers: [magazine, screen, highlighter, nibble, sound]
    reading in bed: [book, nibble, reading glasses, sound, drink]
    taking a nap: [pillow, warmth, water bottle, sound, tissues]
    taking a break: [pillow, nibble, sound, drink, warmth]
    meditating: [candle, stopwatch, pillow, sound, warmth]
    playing video games: [game controller, screen, nibble, remote control, charger]
    doing a jigsaw: [puzzle, reading glasses, nibble, sound, drink]
    playing patience: [playing cards, sound, nibble, warmth, drink]
    studying chess: [chess set, sound, nibble, screen, warmth]
    doing a crossword: [newspaper, screen, nibble, writing tool, sound]
    browsing the internet: [tablet, sound, warmth, nibble, drink]
    making a phone call: [phone, warmth, drink, nibble, calendar]
    listening to a programme: [headphones, nibble, screen, warmth, drink]
    playing the ukulele: [ukulele, drink, reading glasses, screen, metronome]
    drawing: [sketchbook, nibble, drink, writing tool, sound]
    painting: [paintbrush, drink, apron, cloth, paints]
    knitting: [knitting needles, reading glasses, nibble, sound, yarn]
    keeping a journal: [notebook, sound, reading glasses, drink, writing tool]
    cooking soup: [pot, knife, pepper, vegetables, salt]
    cooking pasta: [pot, drink, pasta, vegetables, salt]
    cooking rice: [pot, drink, sound, rice, salt]
    frying an omelette: [pan, bowl, eggs, butter, apron]
    baking: [bowl, honey, whisk, butter, flour]
    washing up: [sponge, cloth, protection, sound, dish soap]
    cleaning the kitchen: [cloth, dish soap, protection, sound, trash bag]
    cleaning the bathroom: [cloth, spray cleaner, sound, soap, protection]
    dusting: [duster, protection, tissues, dustpan, cloth]
    sweeping: [hand brush, duster, dustpan, trash bag, sound]
    doing the laundry: [clothes, towel, stopwatch, detergent, protection]
    ironing: [iron, clothes, towel, drink, cloth]
    mending clothes: [sewing kit, sound, reading glasses, clothes, scissors]
    doing woodwork: [hammer, drink, pencil, glue, sound]
    mending a gadget: [screwdriver, cloth, tape, drink, tablet]
    tending the plants: [watering can, scissors, sound, dustpan, pruning shears]
    paying the bills: [calculator, reading glasses, writing tool, sound, laptop]
    planning the week: [notebook, nibble, drink, sound, writing tool]
    eating cereal: [bowl, breakfast drink, cereal, honey, spoon]
    eating toast: [bread, knife, napkin, spread, breakfast drink]
    eating a sandwich: [bread, sound, fruit, table reading, cheese]
    eating soup: [bowl, pepper, bread, drink with meals, spoon]
    eating a salad: [vegetables, fork, drink with meals, sound, table reading]
    eating a hot meal: [plate, fork, sound, table reading, drink with meals]
    having a snack: [plate, drink, sound, nibble, table reading]
    showering: [soap, towel, sponge, hair dryer, clothes]
    getting ready for bed: [toothbrush, toothpaste, towel, clothes, lotion]
    doing yoga: [yoga block, sound, stopwatch, candle, water bottle]
    working out: [dumbbell, screen, resistance band, sound, towel]
    answering emails: [laptop, screen, nibble, charger, sound]
    writing a report: [laptop, folder, charger, nibble, sound]
    joining a video meeting: [laptop, reading glasses, drink, screen, notebook]
    reading documents: [folder, sound, calculator, writing tool, warmth]
    studying: [book, laptop, writing tool, sound, warmth]

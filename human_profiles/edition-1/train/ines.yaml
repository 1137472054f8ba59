format: 1
name: Ines
persona: Ines, 77, is a retired kindergarten teacher. Her favourite subjects are whales, ice cream, and her grandchildren's
  letters and diaries. She is fond of keeping a journal. Her friends say that she is clever.
weekdays: {9: cleaning the bathroom, 10: eating toast, 11: frying an omelette, 12: eating a hot meal, 13: sweeping, 14: browsing
    the internet, 15: watching a film, 16: tending the plants, 17: eating soup, 18: watching a film, 19: doing yoga, 20: watching
    a quiz show, 21: playing video games}
weekends: {9: cleaning the kitchen, 10: reading the papers, 11: watching a documentary, 12: eating soup, 13: washing up, 14: planning
    the week, 15: reading the papers, 16: doing the laundry, 17: tending the plants, 18: frying an omelette, 19: eating a
    hot meal, 20: mending a gadget, 21: browsing the internet}
facts: {age: 60 or more, household: nobody, weekdays: at home}
robot_trust: 3.3
traits: {openness: 4.4, conscientiousness: 4.5, extraversion: 3.4, agreeableness: 3.4, neuroticism: 3.4}
autonomy: 5.0
perspective_taking: 2.7
empathic_concern: 2.4
appearance: {figure: feminine, build: average, hair: short, sleeves: short, skin_colour: '#c99572', hair_colour: '#8f8c88',
  shirt_colour: '#d9772b', trousers_colour: '#2b2b2b'}
home: bungalow
life: retired
pastimes: {watching a film: 0.5, watching a documentary: 0.4, watching sport: 0.5, watching a quiz show: 0.4, reading the papers: 1.0,
  reading in bed: 0.7, taking a nap: 0.4, playing video games: 0.5, doing a jigsaw: 0.3, doing a crossword: 0.6, browsing the internet: 1.8,
  making a phone call: 0.3, listening to a programme: 0.2, drawing: 0.2, painting: 0.2, knitting: 0.3, keeping a journal: 2.2,
  cooking soup: 0.3, cooking pasta: 0.6, cooking rice: 0.3, frying an omelette: 1.1, washing up: 0.5, cleaning the kitchen: 2.4,
  cleaning the bathroom: 1.4, dusting: 1.1, sweeping: 1.2, doing the laundry: 1.9, ironing: 1.5, doing woodwork: 0.4, mending a gadget: 2.2,
  tending the plants: 0.3, paying the bills: 0.2, planning the week: 1.3, eating cereal: 0.5, eating toast: 0.2, eating a sandwich: 0.3,
  eating soup: 0.9, eating a salad: 0.2, eating a hot meal: 0.4, showering: 1.2, getting ready for bed: 0.9, doing yoga: 0.6,
  working out: 0.5, answering emails: 0.3, joining a video meeting: 0.6, reading documents: 0.7, studying: 0.4}
tastes:
  likings:
    drink: {usually: milk}
    drink with meals: {usually: water bottle, afternoon: juice}
    breakfast drink: {usually: tea, morning: coffee}
    nibble: {usually: cheese, evening: biscuits}
    sound: {usually: radio, morning: headphones}
    warmth: {usually: cardigan, after housework: hot water bottle}
    comfort: {usually: pillow}
    screen: {usually: tablet, after eating: phone}
    seasoning: {usually: pepper, weekend: ketchup}
    spread: {usually: butter, evening: honey}
    protection: {usually: apron, evening: rubber gloves, afternoon: rubber gloves}
    table reading: {usually: magazine, evening: newspaper}
    writing tool: {usually: pen}
  places:
    cookware: [sideboard, counter, pantry shelf]
    tableware: [cupboard, sideboard, pantry shelf]
    ingredients: [cupboard, counter, sideboard]
    condiments: [cupboard, counter, dining table]
    hot drinks: [cupboard, sideboard, worktop]
    cold drinks: [pantry shelf, worktop, cupboard]
    nibbles: [sideboard, pantry shelf, dining table]
    cleaning things: [bathroom cabinet, pantry shelf, cupboard]
    laundry things: [dryer, low shelf, cupboard]
    toiletries: [bathroom cabinet, dryer]
    dressing things: [low shelf, nightstand, bathroom cabinet]
    warm things: [sideboard, console table, low shelf]
    reading matter: [console table, coffee table, nightstand]
    gadgets: [tv stand, low shelf, console table]
    controls: [side table, sideboard, coffee table]
    stationery: [sideboard, cupboard, console table]
    hobby things: [low shelf, console table, sideboard]
    exercise things: [cupboard, console table, low shelf]
    tools: [cupboard, console table, sideboard]
  ways:
    watching a film: [remote control, warmth, tissues, screen, comfort]
    watching a series: [remote control, drink, nibble, screen, comfort]
    watching the news: [remote control, nibble, screen, comfort, warmth]
    watching a documentary: [remote control, comfort, screen, reading glasses, nibble]
    watching sport: [remote control, newspaper, screen, warmth, drink]
    watching a quiz show: [remote control, nibble, warmth, drink, comfort]
    reading a book: [book, comfort, nibble, drink, highlighter]
    reading the papers: [magazine, drink, warmth, nibble, screen]
    reading in bed: [book, drink, warmth, comfort, nibble]
    taking a nap: [pillow, sound, water bottle, phone, warmth]
    taking a break: [pillow, nibble, screen, drink, warmth]
    meditating: [candle, stopwatch, water bottle, sound, warmth]
    playing video games: [game controller, warmth, charger, nibble, screen]
    doing a jigsaw: [puzzle, sound, warmth, nibble, screen]
    playing patience: [playing cards, reading glasses, screen, warmth, nibble]
    doing a crossword: [magazine, drink, screen, nibble, writing tool]
    browsing the internet: [laptop, nibble, comfort, warmth, drink]
    making a phone call: [phone, drink, headphones, nibble, calendar]
    listening to a programme: [speaker, comfort, nibble, drink, screen]
    playing the ukulele: [ukulele, drink, sheet music, metronome, notebook]
    drawing: [sketchbook, sound, nibble, writing tool, drink]
    painting: [paintbrush, drink, paints, pencil, sound]
    knitting: [knitting needles, tape measure, warmth, sound, yarn]
    keeping a journal: [notebook, drink, reading glasses, sound, writing tool]
    cooking soup: [pot, apron, pepper, ladle, salt]
    cooking pasta: [pot, pasta, sound, drink, pepper]
    cooking rice: [pot, knife, rice, sound, spices]
    frying an omelette: [pan, drink, apron, eggs, cheese]
    baking: [bowl, whisk, sugar, butter, flour]
    washing up: [sponge, protection, dish soap, lotion, sound]
    cleaning the kitchen: [cloth, spray cleaner, trash bag, dustpan, sound]
    cleaning the bathroom: [cloth, sound, hand brush, soap, protection]
    dusting: [duster, sound, cloth, spray cleaner, trash bag]
    sweeping: [hand brush, protection, duster, dustpan, sound]
    doing the laundry: [clothes, detergent, sound, hanger, towel]
    ironing: [iron, clothes, cloth, towel, sound]
    mending clothes: [sewing kit, clothes, reading glasses, sound, tape measure]
    doing woodwork: [hammer, drink, pencil, apron, screwdriver]
    mending a gadget: [screwdriver, reading glasses, tape, drink, sound]
    tending the plants: [watering can, protection, cloth, sound, scissors]
    paying the bills: [folder, drink, nibble, laptop, writing tool]
    planning the week: [notebook, screen, writing tool, paper, nibble]
    eating cereal: [bowl, fruit, honey, cereal, breakfast drink]
    eating toast: [bread, table reading, spread, knife, fruit]
    eating a sandwich: [bread, seasoning, butter, table reading, drink with meals]
    eating soup: [bowl, bread, spoon, drink with meals, table reading]
    eating a salad: [vegetables, fork, drink with meals, bread, nuts]
    eating a hot meal: [plate, drink with meals, fork, seasoning, napkin]
    having a snack: [plate, table reading, drink, sound, nibble]
    showering: [shampoo, comb, lotion, slippers, towel]
    getting ready for bed: [toothbrush, hairbrush, toothpaste, towel, slippers]
    doing yoga: [yoga block, screen, sound, water bottle, blanket]
    working out: [dumbbell, sneakers, fruit, sound, screen]
    answering emails: [laptop, nibble, calendar, screen, warmth]
    writing a report: [laptop, screen, warmth, notebook, nibble]
    joining a video meeting: [laptop, calendar, screen, drink, headphones]
    reading documents: [folder, drink, writing tool, nibble, notebook]
    studying: [book, warmth, drink, nibble, calculator]

format: 1
name: Vera
persona: Vera, 73, is a retired school teacher. Her favourite subjects are elephants, ice cream and holidays. She is fond
  of keeping a journal. Her friends say that she always has a plan.
weekdays: {9: mending clothes, 10: cleaning the kitchen, 11: keeping a journal, 12: eating a salad, 13: doing woodwork, 14: showering,
  15: sweeping, 16: baking, 17: eating a hot meal, 18: watching a documentary, 19: having a snack, 20: watching a series,
  21: watching a series}
weekends: {9: watching the news, 10: eating toast, 11: cooking soup, 12: eating soup, 13: doing yoga, 14: cleaning the kitchen,
  15: watching a documentary, 16: sweeping, 17: cooking rice, 18: eating a hot meal, 19: watching a documentary, 20: watching
    sport, 21: watching a series}
facts: {age: 60 or more, household: nobody, weekdays: at home}
robot_trust: 4.8
traits: {openness: 4.3, conscientiousness: 4.3, extraversion: 1.9, agreeableness: 3.1, neuroticism: 2.4}
autonomy: 4.2
perspective_taking: 2.9
empathic_concern: 1.8
appearance: {figure: feminine, build: average, hair: long, sleeves: long, skin_colour: '#a9744f', hair_colour: '#8f8c88',
  shirt_colour: '#3a7d6b', trousers_colour: '#8a8575'}
home: bungalow
life: retired
pastimes: {watching a film: 0.5, watching a series: 1.2, watching the news: 0.5, watching a documentary: 1.0, watching sport: 0.5,
  reading a book: 0.6, reading the papers: 1.2, reading in bed: 2.2, taking a nap: 0.5, taking a break: 0.6, doing a jigsaw: 0.2,
  playing patience: 0.7, doing a crossword: 0.4, making a phone call: 0.2, listening to a programme: 0.6, playing the ukulele: 0.3,
  drawing: 2.4, painting: 0.6, knitting: 0.7, keeping a journal: 2.6, cooking soup: 1.3, cooking pasta: 0.3, cooking rice: 0.8,
  frying an omelette: 0.5, baking: 0.8, cleaning the kitchen: 8.4, cleaning the bathroom: 0.6, dusting: 1.1, sweeping: 2.3,
  ironing: 1.5, mending clothes: 0.6, doing woodwork: 0.2, tending the plants: 0.8, paying the bills: 1.0, planning the week: 0.3,
  eating cereal: 3.6, eating toast: 4.8, eating a sandwich: 2.3, eating soup: 1.4, eating a salad: 3.5, eating a hot meal: 1.4,
  having a snack: 1.2, showering: 4.1, getting ready for bed: 3.0, doing yoga: 0.8, working out: 0.4, answering emails: 0.3,
  writing a report: 0.8, joining a video meeting: 0.3, reading documents: 0.5, studying: 0.4}
tastes:
  likings:
    drink: {usually: coffee}
    drink with meals: {usually: juice, afternoon: water bottle}
    breakfast drink: {usually: coffee, after eating: tea}
    nibble: {usually: fruit}
    sound: {usually: headphones, morning: speaker}
    warmth: {usually: cardigan, Friday: blanket, weekend: slippers}
    comfort: {usually: lotion, morning: pillow}
    screen: {usually: phone, Friday: tablet}
    seasoning: {usually: pepper, Thursday: ketchup}
    spread: {usually: butter, evening: honey, after housework: jam}
    protection: {usually: apron, afternoon: rubber gloves, after work: rubber gloves}
    table reading: {usually: magazine, evening: tablet}
    writing tool: {usually: pen, evening: pencil}
  places:
    cookware: [pantry shelf, sideboard, counter]
    tableware: [counter, sideboard, pantry shelf]
    ingredients: [counter, sideboard, cupboard]
    condiments: [sideboard, pantry shelf, dining table]
    hot drinks: [counter, pantry shelf, worktop]
    cold drinks: [pantry shelf, sideboard, worktop]
    nibbles: [pantry shelf, dining table, sideboard]
    cleaning things: [dryer, bathroom cabinet, pantry shelf]
    laundry things: [dryer, low shelf, bathroom cabinet]
    toiletries: [dryer, bathroom cabinet]
    dressing things: [dresser, nightstand, cupboard]
    warm things: [low shelf, dresser, console table]
    reading matter: [low shelf, coffee table, sideboard]
    gadgets: [console table, desk, low shelf]
    controls: [sideboard, console table, tv stand]
    stationery: [desk, console table, sideboard]
    hobby things: [cupboard, console table, sideboard]
    exercise things: [sideboard, cupboard, low shelf]
    tools: [cupboard, sideboard, console table]
  ways:
    watching a film: [remote control, screen, warmth, drink, reading glasses]
    watching a series: [remote control, comfort, warmth, screen, drink]
    watching the news: [remote control, warmth, drink, screen, comfort]
    watching a documentary: [remote control, warmth, screen, comfort, drink]
    watching sport: [remote control, nibble, screen, warmth, drink]
    watching a quiz show: [remote control, drink, nibble, screen, comfort]
    reading a book: [book, nibble, sound, comfort, warmth]
    reading the papers: [newspaper, sound, nibble, drink, screen]
    reading in bed: [book, drink, reading glasses, comfort, nibble]
    taking a nap: [pillow, tissues, warmth, water bottle, sound]
    taking a break: [pillow, screen, warmth, magazine, drink]
    meditating: [candle, stopwatch, water bottle, yoga block, warmth]
    playing video games: [game controller, nibble, warmth, headphones, screen]
    doing a jigsaw: [puzzle, screen, drink, reading glasses, sound]
    playing patience: [playing cards, reading glasses, warmth, drink, sound]
    doing a crossword: [magazine, warmth, screen, writing tool, nibble]
    browsing the internet: [tablet, comfort, warmth, reading glasses, nibble]
    making a phone call: [phone, warmth, notebook, headphones, nibble]
    listening to a programme: [headphones, warmth, comfort, drink, screen]
    playing the ukulele: [ukulele, reading glasses, notebook, screen, drink]
    drawing: [sketchbook, drink, writing tool, sound, eraser]
    painting: [paintbrush, paints, drink, sketchbook, pencil]
    knitting: [knitting needles, nibble, yarn, warmth, reading glasses]
    keeping a journal: [notebook, drink, reading glasses, writing tool, warmth]
    cooking soup: [pot, drink, sound, pepper, ladle]
    cooking pasta: [pot, salt, vegetables, pan, pasta]
    cooking rice: [pot, drink, rice, knife, sound]
    frying an omelette: [pan, apron, sound, eggs, drink]
    baking: [bowl, apron, flour, sound, whisk]
    washing up: [sponge, sound, lotion, dish soap, protection]
    cleaning the kitchen: [sponge, trash bag, protection, dustpan, sound]
    cleaning the bathroom: [cloth, protection, trash bag, sound, spray cleaner]
    dusting: [duster, sound, protection, spray cleaner, trash bag]
    sweeping: [hand brush, duster, dustpan, sound, protection]
    doing the laundry: [clothes, detergent, protection, soap, hanger]
    ironing: [iron, drink, hanger, sound, clothes]
    mending clothes: [sewing kit, tape measure, clothes, sound, drink]
    doing woodwork: [hammer, drink, pencil, apron, screwdriver]
    mending a gadget: [screwdriver, sound, tape, cloth, reading glasses]
    tending the plants: [watering can, fertilizer, protection, cloth, pruning shears]
    paying the bills: [calculator, sound, reading glasses, drink, writing tool]
    planning the week: [notebook, reading glasses, writing tool, sound, screen]
    eating cereal: [bowl, spoon, cereal, table reading, fruit]
    eating toast: [bread, fruit, table reading, spread, plate]
    eating a sandwich: [bread, plate, drink with meals, table reading, knife]
    eating soup: [bowl, drink with meals, cheese, spoon, sound]
    eating a salad: [vegetables, table reading, sound, fork, drink with meals]
    eating a hot meal: [plate, seasoning, table reading, fork, drink with meals]
    having a snack: [plate, drink, table reading, sound, nibble]
    showering: [soap, clothes, comb, hair dryer, towel]
    getting ready for bed: [toothbrush, toothpaste, lotion, soap, hairbrush]
    doing yoga: [yoga block, candle, water bottle, sound, resistance band]
    working out: [dumbbell, water bottle, towel, sound, sneakers]
    answering emails: [laptop, reading glasses, sound, nibble, screen]
    writing a report: [laptop, screen, notebook, sound, folder]
    joining a video meeting: [laptop, writing tool, warmth, headphones, charger]
    reading documents: [folder, notebook, reading glasses, warmth, writing tool]
    studying: [book, writing tool, calculator, sound, nibble]

format: 1
name: Mei
persona: Mei, 83, is a retired school teacher. Her favourite subjects are psychology, art and Chinese opera. She is fond of
  knitting. Her friends say that she has a talent for picking the right book for someone.
weekdays: {9: browsing the internet, 10: browsing the internet, 11: paying the bills, 12: eating a sandwich, 13: washing up,
  14: watching a documentary, 15: ironing, 16: cooking soup, 17: eating soup, 18: watching a quiz show, 19: watching a quiz
    show, 20: watching a documentary, 21: watching a series}
weekends: {9: eating cereal, 10: knitting, 11: browsing the internet, 12: mending clothes, 13: eating a sandwich, 14: washing
    up, 15: browsing the internet, 16: paying the bills, 17: watching a film, 18: cooking rice, 19: eating a hot meal, 20: playing
    patience, 21: watching sport}
facts: {age: 60 or more, household: nobody, weekdays: at home}
robot_trust: 7.0
traits: {openness: 4.6, conscientiousness: 3.9, extraversion: 3.1, agreeableness: 4.1, neuroticism: 3.1}
autonomy: 3.5
perspective_taking: 2.6
empathic_concern: 2.5
appearance: {figure: feminine, build: average, hair: short, sleeves: short, skin_colour: '#c99572', hair_colour: '#8f8c88',
  shirt_colour: '#3a7d6b', trousers_colour: '#4a6080'}
home: cottage
life: retired
pastimes: {watching a film: 0.9, watching a series: 0.7, watching the news: 0.6, watching a documentary: 1.3, watching sport: 1.6,
  watching a quiz show: 0.8, reading a book: 0.3, reading the papers: 0.5, reading in bed: 0.2, taking a nap: 0.9, playing video games: 0.9,
  doing a jigsaw: 0.3, playing patience: 0.2, studying chess: 0.2, browsing the internet: 2.5, making a phone call: 0.3, listening to a programme: 1.2,
  playing the ukulele: 0.3, drawing: 1.5, painting: 1.8, knitting: 3.2, keeping a journal: 1.6, cooking soup: 2.9, cooking pasta: 1.9,
  cooking rice: 3.0, frying an omelette: 0.3, baking: 0.2, washing up: 1.9, cleaning the kitchen: 1.1, cleaning the bathroom: 0.2,
  dusting: 0.7, sweeping: 2.4, ironing: 1.4, mending clothes: 0.6, doing woodwork: 0.4, mending a gadget: 0.2, tending the plants: 1.2,
  paying the bills: 2.4, planning the week: 2.4, eating cereal: 0.2, eating a sandwich: 1.0, eating a salad: 0.2, eating a hot meal: 0.2,
  having a snack: 0.2, showering: 0.5, getting ready for bed: 0.4, doing yoga: 2.0, working out: 1.6, answering emails: 2.1,
  writing a report: 2.2, joining a video meeting: 1.8, reading documents: 0.3, studying: 0.5}
tastes:
  likings:
    drink: {usually: lemonade, after work: cola}
    drink with meals: {usually: lemonade, morning: water bottle}
    breakfast drink: {usually: cocoa, after housework: tea}
    nibble: {usually: biscuits, evening: popcorn}
    sound: {usually: speaker}
    warmth: {usually: cardigan, morning: slippers, weekend: slippers}
    comfort: {usually: pillow, evening: candle, Thursday: lotion}
    screen: {usually: phone, after housework: tablet}
    seasoning: {usually: salt, afternoon: ketchup}
    spread: {usually: jam, evening: honey}
    protection: {usually: apron}
    table reading: {usually: phone, after work: book}
    writing tool: {usually: pen}
  places:
    cookware: [cupboard, counter, sideboard]
    tableware: [counter, sideboard, worktop]
    ingredients: [sideboard, counter, cupboard]
    condiments: [cupboard, dining table, sideboard]
    hot drinks: [pantry shelf, worktop, cupboard]
    cold drinks: [worktop, counter, sideboard]
    nibbles: [dining table, cupboard, counter]
    cleaning things: [pantry shelf, cupboard, counter]
    laundry things: [bathroom cabinet]
    toiletries: [bathroom cabinet]
    dressing things: [bathroom cabinet, nightstand, dresser]
    warm things: [sideboard, console table, dresser]
    reading matter: [console table, nightstand, coffee table]
    gadgets: [nightstand, desk, sideboard]
    controls: [coffee table, console table, sideboard]
    stationery: [sideboard, low shelf, desk]
    hobby things: [cupboard, console table, low shelf]
    exercise things: [console table, dresser, cupboard]
    tools: [workbench, cupboard, low shelf]
  ways:
    watching a film: [remote control, nibble, drink, warmth, comfort]
    watching a series: [remote control, nibble, screen, warmth, drink]
    watching the news: [remote control, nibble, warmth, comfort, reading glasses]
    watching a documentary: [remote control, warmth, drink, nibble, notebook]
    watching sport: [remote control, warmth, nibble, drink, screen]
    watching a quiz show: [remote control, reading glasses, warmth, screen, drink]
    reading a book: [book, drink, sound, comfort, nibble]
    reading the papers: [magazine, nibble, warmth, sound, drink]
    reading in bed: [magazine, warmth, drink, nibble, sound]
    taking a nap: [pillow, sound, warmth, phone, book]
    taking a break: [pillow, warmth, nibble, screen, sound]
    meditating: [candle, warmth, stopwatch, pillow, sound]
    playing video games: [game controller, drink, warmth, nibble, headphones]
    doing a jigsaw: [puzzle, sound, reading glasses, drink, warmth]
    playing patience: [playing cards, sound, warmth, screen, nibble]
    studying chess: [chess set, sound, screen, nibble, warmth]
    doing a crossword: [magazine, writing tool, sound, drink, nibble]
    browsing the internet: [phone, sound, reading glasses, drink, nibble]
    making a phone call: [phone, nibble, calendar, comfort, warmth]
    listening to a programme: [radio, drink, screen, nibble, warmth]
    playing the ukulele: [ukulele, drink, metronome, sheet music, screen]
    drawing: [sketchbook, reading glasses, drink, writing tool, sound]
    painting: [paintbrush, paints, sound, drink, sketchbook]
    knitting: [knitting needles, tape measure, warmth, yarn, drink]
    keeping a journal: [notebook, reading glasses, writing tool, sound, warmth]
    cooking soup: [pot, pepper, drink, knife, ladle]
    cooking pasta: [pot, apron, pasta, salt, drink]
    cooking rice: [pot, rice, apron, sound, spices]
    frying an omelette: [pan, eggs, sound, drink, butter]
    baking: [bowl, eggs, apron, spatula, flour]
    washing up: [sponge, sound, spray cleaner, dish soap, protection]
    cleaning the kitchen: [cloth, trash bag, dustpan, protection, towel]
    cleaning the bathroom: [cloth, soap, sound, spray cleaner, protection]
    dusting: [duster, sound, trash bag, cloth, dustpan]
    sweeping: [hand brush, dustpan, sound, protection, spray cleaner]
    doing the laundry: [clothes, soap, detergent, sound, stopwatch]
    ironing: [iron, clothes, cloth, towel, sound]
    mending clothes: [sewing kit, tape measure, drink, sound, clothes]
    doing woodwork: [hammer, glue, sound, pencil, tape measure]
    mending a gadget: [screwdriver, tablet, reading glasses, sound, glue]
    tending the plants: [watering can, dustpan, fertilizer, sound, pruning shears]
    paying the bills: [folder, drink, sound, laptop, writing tool]
    planning the week: [calendar, screen, writing tool, sound, drink]
    eating cereal: [bowl, sound, cereal, milk, sugar]
    eating toast: [bread, spread, breakfast drink, knife, plate]
    eating a sandwich: [bread, plate, seasoning, sound, drink with meals]
    eating soup: [bowl, drink with meals, spoon, pepper, salt]
    eating a salad: [vegetables, fork, olive oil, cheese, sound]
    eating a hot meal: [plate, seasoning, drink with meals, sound, fork]
    having a snack: [plate, table reading, napkin, nibble, sound]
    showering: [shampoo, towel, hairbrush, lotion, hair dryer]
    getting ready for bed: [toothbrush, soap, towel, slippers, toothpaste]
    doing yoga: [yoga block, sound, water bottle, towel, screen]
    working out: [dumbbell, fruit, stopwatch, sound, towel]
    answering emails: [laptop, reading glasses, calendar, warmth, sound]
    writing a report: [laptop, paper, sound, notebook, warmth]
    joining a video meeting: [laptop, charger, warmth, drink, calendar]
    reading documents: [folder, calculator, highlighter, sound, nibble]
    studying: [book, writing tool, drink, warmth, reading glasses]

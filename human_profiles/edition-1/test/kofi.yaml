format: 1
name: Kofi
persona: Kofi, 27, works from home as a computer technician. His favourite subjects are dinosaurs, cars, and the arts. He
  is fond of browsing the internet. His friends say that he is always on time.
weekdays: {9: showering, 10: answering emails, 11: answering emails, 12: eating a sandwich, 13: planning the week, 14: reading
    documents, 15: reading documents, 16: answering emails, 17: reading documents, 18: cooking soup, 19: eating soup, 20: watching
    a quiz show, 21: mending a gadget}
weekends: {9: mending a gadget, 10: answering emails, 11: watching a quiz show, 12: eating soup, 13: watching the news, 14: working
    out, 15: answering emails, 16: watching sport, 17: watching the news, 18: eating a hot meal, 19: watching a quiz show,
  20: watching sport, 21: paying the bills}
facts: {age: 25 to 39, household: nobody, weekdays: at home}
robot_trust: 1.0
traits: {openness: 3.2, conscientiousness: 3.0, extraversion: 1.5, agreeableness: 4.1, neuroticism: 4.3}
autonomy: 3.9
perspective_taking: 2.7
empathic_concern: 2.4
appearance: {figure: masculine, build: average, hair: short, sleeves: long, skin_colour: '#8a5a3b', hair_colour: '#17120f',
  shirt_colour: '#d9772b', trousers_colour: '#5b4a3a'}
home: cottage
life: employed
pastimes: {watching a film: 1.0, watching the news: 2.3, watching a documentary: 0.5, watching sport: 1.8, watching a quiz show: 2.1,
  reading a book: 0.2, reading the papers: 0.5, reading in bed: 1.3, taking a nap: 0.4, taking a break: 0.2, meditating: 1.1,
  playing video games: 0.3, doing a jigsaw: 0.9, studying chess: 0.3, doing a crossword: 0.5, browsing the internet: 4.4,
  making a phone call: 0.2, drawing: 0.4, painting: 0.2, knitting: 0.2, cooking soup: 0.3, cooking pasta: 0.8, cooking rice: 0.5,
  frying an omelette: 0.3, baking: 0.6, washing up: 0.2, cleaning the kitchen: 0.3, cleaning the bathroom: 1.1, dusting: 1.2,
  sweeping: 0.3, doing the laundry: 0.5, ironing: 0.4, mending clothes: 0.2, doing woodwork: 0.4, mending a gadget: 3.4, tending the plants: 0.6,
  paying the bills: 0.6, planning the week: 1.7, eating cereal: 1.4, eating toast: 0.6, eating a sandwich: 0.5, eating soup: 1.2,
  eating a salad: 0.6, eating a hot meal: 0.8, having a snack: 0.6, showering: 0.6, getting ready for bed: 1.1, doing yoga: 0.5,
  working out: 1.4, answering emails: 2.2, writing a report: 0.2, joining a video meeting: 1.0, reading documents: 0.6, studying: 1.8}
tastes:
  likings:
    drink: {usually: juice, evening: wine}
    drink with meals: {usually: water bottle, weekend: milk}
    breakfast drink: {usually: tea, morning: juice}
    nibble: {usually: popcorn, after housework: fruit}
    sound: {usually: speaker}
    warmth: {usually: hot water bottle, Monday: slippers}
    comfort: {usually: candle, morning: pillow}
    screen: {usually: tablet}
    seasoning: {usually: ketchup, after housework: pepper}
    spread: {usually: jam, evening: butter}
    protection: {usually: rubber gloves, evening: apron}
    table reading: {usually: magazine, morning: book}
    writing tool: {usually: pencil}
  places:
    cookware: [worktop, sideboard, counter]
    tableware: [counter, sideboard, pantry shelf]
    ingredients: [pantry shelf, sideboard, cupboard]
    condiments: [cupboard, pantry shelf, sideboard]
    hot drinks: [counter, pantry shelf, worktop]
    cold drinks: [counter, worktop, pantry shelf]
    nibbles: [cupboard, console table, pantry shelf]
    cleaning things: [pantry shelf, counter, bathroom cabinet]
    laundry things: [bathroom cabinet]
    toiletries: [bathroom cabinet]
    dressing things: [dresser, bathroom cabinet, nightstand]
    warm things: [sideboard, console table, dresser]
    reading matter: [nightstand, sideboard, console table]
    gadgets: [console table, desk, nightstand]
    controls: [side table, coffee table, tv stand]
    stationery: [desk, sideboard, low shelf]
    hobby things: [console table, low shelf, sideboard]
    exercise things: [console table, dresser, cupboard]
    tools: [console table, cupboard, workbench]
  ways:
    watching a film: [remote control, screen, comfort, tissues, warmth]
    watching a series: [remote control, screen, drink, warmth, comfort]
    watching the news: [remote control, warmth, comfort, screen, drink]
    watching a documentary: [remote control, drink, comfort, warmth, nibble]
    watching sport: [remote control, screen, warmth, nibble, reading glasses]
    watching a quiz show: [remote control, screen, comfort, drink, nibble]
    reading a book: [book, reading glasses, comfort, warmth, nibble]
    reading the papers: [newspaper, screen, drink, sound, highlighter]
    reading in bed: [magazine, comfort, sound, warmth, nibble]
    taking a nap: [pillow, sound, warmth, tissues, phone]
    taking a break: [pillow, sound, magazine, drink, warmth]
    meditating: [candle, sound, pillow, warmth, yoga block]
    playing video games: [game controller, remote control, screen, charger, drink]
    doing a jigsaw: [puzzle, nibble, sound, drink, screen]
    playing patience: [playing cards, drink, sound, screen, reading glasses]
    studying chess: [chess set, drink, screen, nibble, sound]
    doing a crossword: [newspaper, nibble, sound, writing tool, reading glasses]
    browsing the internet: [phone, sound, warmth, nibble, drink]
    making a phone call: [phone, nibble, charger, warmth, calendar]
    listening to a programme: [radio, warmth, screen, drink, nibble]
    playing the ukulele: [ukulele, sheet music, drink, metronome, screen]
    drawing: [sketchbook, drink, writing tool, nibble, sound]
    painting: [paintbrush, sketchbook, sound, drink, paints]
    knitting: [knitting needles, tape measure, sound, warmth, yarn]
    keeping a journal: [notebook, drink, comfort, sound, writing tool]
    cooking soup: [pot, drink, knife, vegetables, sound]
    cooking pasta: [pot, sound, pasta, pepper, olive oil]
    cooking rice: [pot, rice, salt, knife, apron]
    frying an omelette: [pan, eggs, whisk, spatula, sound]
    baking: [bowl, whisk, sound, flour, spatula]
    washing up: [sponge, sound, lotion, dish soap, protection]
    cleaning the kitchen: [cloth, spray cleaner, sound, protection, trash bag]
    cleaning the bathroom: [sponge, sound, hand brush, soap, spray cleaner]
    dusting: [duster, protection, tissues, sound, cloth]
    sweeping: [hand brush, protection, trash bag, sound, dustpan]
    doing the laundry: [clothes, protection, detergent, soap, cardigan]
    ironing: [iron, cloth, clothes, drink, towel]
    mending clothes: [sewing kit, reading glasses, clothes, sound, drink]
    doing woodwork: [hammer, apron, tape measure, sound, screwdriver]
    mending a gadget: [screwdriver, drink, tablet, cloth, sound]
    tending the plants: [watering can, dustpan, scissors, sound, protection]
    paying the bills: [calculator, sound, writing tool, nibble, paper]
    planning the week: [notebook, screen, drink, sound, writing tool]
    eating cereal: [bowl, sound, cereal, breakfast drink, milk]
    eating toast: [bread, spread, fruit, napkin, sound]
    eating a sandwich: [bread, fruit, cheese, seasoning, drink with meals]
    eating soup: [bowl, salt, bread, spoon, sound]
    eating a salad: [vegetables, plate, sound, fork, table reading]
    eating a hot meal: [plate, drink with meals, table reading, bread, fork]
    having a snack: [plate, napkin, table reading, nibble, sound]
    showering: [soap, slippers, lotion, towel, hair dryer]
    getting ready for bed: [toothbrush, hairbrush, toothpaste, lotion, slippers]
    doing yoga: [yoga block, sound, towel, water bottle, blanket]
    working out: [dumbbell, towel, sound, water bottle, screen]
    answering emails: [laptop, charger, drink, notebook, warmth]
    writing a report: [laptop, notebook, drink, sound, folder]
    joining a video meeting: [laptop, screen, reading glasses, writing tool, calendar]
    reading documents: [folder, warmth, reading glasses, sound, writing tool]
    studying: [book, writing tool, highlighter, warmth, nibble]

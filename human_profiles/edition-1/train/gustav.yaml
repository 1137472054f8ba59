format: 1
name: Gustav
persona: Gustav, 71, is a retired schoolteacher. His favourite subjects are lighthouses, cats and cars. He is fond of making
  a phone call. His friends say that he never loses an argument.
weekdays: {9: playing video games, 10: mending a gadget, 11: reading the papers, 12: eating soup, 13: watching sport, 14: watching
    a quiz show, 15: reading the papers, 16: knitting, 17: eating a hot meal, 18: paying the bills, 19: keeping a journal,
  20: watching a series, 21: making a phone call}
weekends: {9: eating toast, 10: making a phone call, 11: drawing, 12: dusting, 13: eating soup, 14: keeping a journal, 15: paying
    the bills, 16: having a snack, 17: eating a hot meal, 18: watching the news, 19: watching a film, 20: watching a film,
  21: painting}
facts: {age: 60 or more, household: nobody, weekdays: at home}
robot_trust: 5.3
traits: {openness: 4.8, conscientiousness: 3.1, extraversion: 3.2, agreeableness: 2.7, neuroticism: 3.7}
autonomy: 4.2
perspective_taking: 1.8
empathic_concern: 2.4
appearance: {figure: masculine, build: average, hair: short, sleeves: short, skin_colour: '#e6bc9a', hair_colour: '#d0d0d0',
  shirt_colour: '#4a4f57', trousers_colour: '#3d4a3a'}
home: bungalow
life: retired
pastimes: {watching a film: 0.5, watching a series: 0.4, watching the news: 0.4, watching a documentary: 0.2, watching sport: 1.3,
  watching a quiz show: 0.5, reading the papers: 1.4, reading in bed: 0.9, taking a nap: 0.4, taking a break: 0.6, meditating: 0.5,
  playing video games: 1.9, doing a jigsaw: 1.7, playing patience: 3.6, doing a crossword: 1.2, browsing the internet: 1.5,
  making a phone call: 4.7, listening to a programme: 0.4, playing the ukulele: 0.4, drawing: 3.6, painting: 0.8, knitting: 2.1,
  keeping a journal: 2.8, cooking pasta: 0.3, cooking rice: 0.6, baking: 0.2, cleaning the kitchen: 0.3, cleaning the bathroom: 1.6,
  dusting: 1.6, sweeping: 0.3, doing the laundry: 0.7, ironing: 0.4, mending clothes: 1.2, doing woodwork: 1.0, mending a gadget: 0.9,
  paying the bills: 2.0, planning the week: 0.5, eating cereal: 0.5, eating toast: 1.4, eating a sandwich: 0.2, eating soup: 0.8,
  eating a hot meal: 0.2, having a snack: 2.7, showering: 0.6, getting ready for bed: 0.7, doing yoga: 0.4, working out: 0.3,
  answering emails: 0.2, reading documents: 0.7, studying: 0.3}
tastes:
  likings:
    drink: {usually: tea, afternoon: water bottle}
    drink with meals: {usually: milk, after eating: water bottle}
    breakfast drink: {usually: juice}
    nibble: {usually: snacks, evening: cake}
    sound: {usually: speaker}
    warmth: {usually: slippers, morning: blanket}
    comfort: {usually: pillow, evening: lotion}
    screen: {usually: phone, evening: tablet, weekend: tablet}
    seasoning: {usually: hot sauce, evening: ketchup}
    spread: {usually: butter, evening: honey}
    protection: {usually: rubber gloves, weekend: apron}
    table reading: {usually: tablet, weekend: book, evening: magazine}
    writing tool: {usually: pen, weekend: pencil, after eating: pencil}
  places:
    cookware: [pantry shelf, cupboard, sideboard]
    tableware: [counter, worktop, sideboard]
    ingredients: [worktop, counter, cupboard]
    condiments: [sideboard, dining table, counter]
    hot drinks: [counter, sideboard, cupboard]
    cold drinks: [counter, pantry shelf, sideboard]
    nibbles: [dining table, sideboard, console table]
    cleaning things: [cupboard, counter, pantry shelf]
    laundry things: [cupboard, dryer, bathroom cabinet]
    toiletries: [dryer, bathroom cabinet]
    dressing things: [nightstand, cupboard, bathroom cabinet]
    warm things: [console table, dresser, low shelf]
    reading matter: [desk, sideboard, low shelf]
    gadgets: [tv stand, console table, desk]
    controls: [coffee table, tv stand, console table]
    stationery: [console table, desk, cupboard]
    hobby things: [cupboard, sideboard, low shelf]
    exercise things: [console table, low shelf, dresser]
    tools: [sideboard, cupboard, console table]
  ways:
    watching a film: [remote control, drink, comfort, warmth, nibble]
    watching a series: [remote control, warmth, comfort, nibble, screen]
    watching the news: [remote control, screen, drink, nibble, comfort]
    watching a documentary: [remote control, screen, nibble, drink, comfort]
    watching sport: [remote control, drink, nibble, warmth, comfort]
    watching a quiz show: [remote control, warmth, notebook, nibble, comfort]
    reading a book: [book, nibble, drink, sound, comfort]
    reading the papers: [magazine, reading glasses, drink, nibble, sound]
    reading in bed: [magazine, comfort, warmth, nibble, sound]
    taking a nap: [pillow, phone, sound, book, warmth]
    taking a break: [pillow, drink, sound, magazine, nibble]
    meditating: [candle, sound, warmth, stopwatch, water bottle]
    playing video games: [game controller, headphones, nibble, drink, screen]
    doing a jigsaw: [puzzle, reading glasses, nibble, sound, screen]
    playing patience: [playing cards, screen, warmth, drink, reading glasses]
    doing a crossword: [magazine, nibble, screen, writing tool, drink]
    browsing the internet: [phone, sound, comfort, warmth, reading glasses]
    making a phone call: [phone, drink, nibble, headphones, warmth]
    listening to a programme: [speaker, nibble, warmth, comfort, screen]
    playing the ukulele: [ukulele, notebook, metronome, sheet music, drink]
    drawing: [sketchbook, sound, drink, nibble, writing tool]
    painting: [paintbrush, apron, sound, drink, paints]
    knitting: [knitting needles, sound, warmth, nibble, yarn]
    keeping a journal: [notebook, writing tool, comfort, sound, warmth]
    cooking soup: [pot, knife, salt, pepper, sound]
    cooking pasta: [pot, salt, pasta, olive oil, stopwatch]
    cooking rice: [pot, rice, apron, knife, sound]
    frying an omelette: [pan, drink, eggs, sound, apron]
    baking: [bowl, eggs, sugar, honey, flour]
    washing up: [sponge, protection, lotion, dish soap, sound]
    cleaning the kitchen: [sponge, protection, trash bag, spray cleaner, dish soap]
    cleaning the bathroom: [sponge, towel, hand brush, soap, protection]
    dusting: [duster, sound, tissues, cloth, dustpan]
    sweeping: [hand brush, sound, dustpan, duster, trash bag]
    doing the laundry: [clothes, protection, towel, sound, detergent]
    ironing: [iron, drink, hanger, cloth, clothes]
    mending clothes: [sewing kit, drink, clothes, reading glasses, tape measure]
    doing woodwork: [hammer, pencil, apron, drink, sound]
    mending a gadget: [screwdriver, tablet, cloth, sound, drink]
    tending the plants: [watering can, pruning shears, sound, cloth, protection]
    paying the bills: [calculator, reading glasses, sound, envelope, writing tool]
    planning the week: [notebook, reading glasses, sound, nibble, writing tool]
    eating cereal: [bowl, table reading, milk, sound, cereal]
    eating toast: [bread, breakfast drink, spread, fruit, table reading]
    eating a sandwich: [bread, drink with meals, butter, napkin, sound]
    eating soup: [bowl, pepper, salt, spoon, drink with meals]
    eating a salad: [vegetables, drink with meals, fork, nuts, sound]
    eating a hot meal: [plate, fork, drink with meals, sound, table reading]
    having a snack: [plate, nibble, drink, sound, napkin]
    showering: [soap, lotion, sponge, hairbrush, towel]
    getting ready for bed: [toothbrush, hairbrush, tissues, lotion, toothpaste]
    doing yoga: [yoga block, resistance band, screen, water bottle, candle]
    working out: [dumbbell, fruit, screen, water bottle, towel]
    answering emails: [laptop, reading glasses, nibble, calendar, sound]
    writing a report: [laptop, nibble, sound, paper, screen]
    joining a video meeting: [laptop, screen, notebook, drink, calendar]
    reading documents: [folder, calculator, warmth, writing tool, notebook]
    studying: [book, writing tool, calculator, notebook, drink]

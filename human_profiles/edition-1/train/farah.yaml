format: 1
name: Farah
persona: Farah, 76, is a retired accountant. Her favourite subjects are psychology, computers and books. She is fond of watching
  the news. Her friends say that she is a treasure.
weekdays: {9: eating cereal, 10: ironing, 11: meditating, 12: eating a sandwich, 13: doing woodwork, 14: reading documents,
  15: dusting, 16: cooking rice, 17: eating a hot meal, 18: washing up, 19: watching the news, 20: watching the news, 21: watching
    sport}
weekends: {9: watching the news, 10: ironing, 11: planning the week, 12: showering, 13: eating a salad, 14: having a snack,
  15: taking a break, 16: making a phone call, 17: eating soup, 18: watching the news, 19: watching a documentary, 20: watching
    a documentary, 21: doing a crossword}
facts: {age: 60 or more, household: nobody, weekdays: at home}
robot_trust: 4.1
traits: {openness: 3.8, conscientiousness: 3.5, extraversion: 3.4, agreeableness: 3.6, neuroticism: 3.7}
autonomy: 3.4
perspective_taking: 3.0
empathic_concern: 1.4
appearance: {figure: feminine, build: average, hair: long, sleeves: short, skin_colour: '#f1d3bc', hair_colour: '#8f8c88',
  shirt_colour: '#4a4f57', trousers_colour: '#4a6080'}
home: cottage
life: retired
pastimes: {watching a film: 0.2, watching a series: 0.3, watching the news: 3.1, watching a documentary: 1.0, watching sport: 0.7,
  watching a quiz show: 0.6, reading the papers: 0.4, reading in bed: 0.4, taking a nap: 0.3, taking a break: 0.6, meditating: 0.7,
  playing video games: 0.8, doing a jigsaw: 0.2, playing patience: 0.8, studying chess: 0.3, doing a crossword: 1.3, browsing the internet: 0.6,
  making a phone call: 3.0, listening to a programme: 0.2, playing the ukulele: 0.9, keeping a journal: 0.3, cooking soup: 1.5,
  cooking pasta: 1.3, cooking rice: 1.2, frying an omelette: 0.9, baking: 1.4, washing up: 0.7, cleaning the kitchen: 0.3,
  cleaning the bathroom: 0.2, dusting: 1.0, sweeping: 0.5, doing the laundry: 0.4, ironing: 2.3, doing woodwork: 0.5, mending a gadget: 1.6,
  tending the plants: 0.6, paying the bills: 0.4, planning the week: 3.1, eating cereal: 2.8, eating toast: 1.7, eating a sandwich: 1.3,
  eating soup: 2.9, eating a salad: 0.6, eating a hot meal: 1.4, having a snack: 3.6, showering: 0.5, doing yoga: 0.3, working out: 0.3,
  answering emails: 1.4, joining a video meeting: 1.3, reading documents: 0.7, studying: 3.2}
tastes:
  likings:
    drink: {usually: tea, after eating: water bottle, morning: water bottle}
    drink with meals: {usually: water bottle, evening: milk}
    breakfast drink: {usually: juice, evening: cocoa, afternoon: cocoa}
    nibble: {usually: biscuits, after housework: popcorn}
    sound: {usually: headphones, afternoon: speaker, after housework: speaker}
    warmth: {usually: cardigan}
    comfort: {usually: lotion, evening: pillow, after housework: pillow}
    screen: {usually: tablet, weekend: phone}
    seasoning: {usually: pepper}
    spread: {usually: butter, evening: jam}
    protection: {usually: rubber gloves, evening: apron}
    table reading: {usually: book}
    writing tool: {usually: pen, evening: pencil, after eating: pencil}
  places:
    cookware: [pantry shelf, cupboard, sideboard]
    tableware: [worktop, pantry shelf, sideboard]
    ingredients: [pantry shelf, cupboard, worktop]
    condiments: [counter, sideboard, pantry shelf]
    hot drinks: [sideboard, cupboard, counter]
    cold drinks: [sideboard, cupboard, worktop]
    nibbles: [cupboard, pantry shelf, counter]
    cleaning things: [cupboard, pantry shelf, counter]
    laundry things: [bathroom cabinet]
    toiletries: [bathroom cabinet]
    dressing things: [nightstand, dresser, bathroom cabinet]
    warm things: [dresser, console table, sideboard]
    reading matter: [sideboard, side table, console table]
    gadgets: [sideboard, console table, desk]
    controls: [tv stand, coffee table, side table]
    stationery: [low shelf, sideboard, filing cabinet]
    hobby things: [cupboard, sideboard, low shelf]
    exercise things: [cupboard, console table, dresser]
    tools: [cupboard, workbench, low shelf]
  ways:
    watching a film: [remote control, warmth, comfort, nibble, screen]
    watching a series: [remote control, comfort, warmth, drink, screen]
    watching the news: [remote control, nibble, warmth, comfort, screen]
    watching a documentary: [remote control, screen, comfort, notebook, warmth]
    watching sport: [remote control, reading glasses, screen, nibble, comfort]
    watching a quiz show: [remote control, screen, comfort, drink, nibble]
    reading a book: [book, sound, warmth, nibble, comfort]
    reading the papers: [newspaper, sound, drink, screen, nibble]
    reading in bed: [book, warmth, sound, comfort, nibble]
    taking a nap: [pillow, sound, warmth, water bottle, book]
    taking a break: [pillow, drink, screen, magazine, nibble]
    meditating: [candle, pillow, warmth, yoga block, sound]
    playing video games: [game controller, remote control, warmth, nibble, screen]
    doing a jigsaw: [puzzle, nibble, warmth, reading glasses, drink]
    playing patience: [playing cards, reading glasses, screen, drink, nibble]
    studying chess: [chess set, drink, notebook, warmth, nibble]
    doing a crossword: [magazine, nibble, reading glasses, writing tool, warmth]
    browsing the internet: [phone, sound, warmth, comfort, drink]
    making a phone call: [phone, calendar, nibble, notebook, comfort]
    listening to a programme: [radio, nibble, screen, drink, comfort]
    playing the ukulele: [ukulele, reading glasses, drink, sheet music, screen]
    drawing: [sketchbook, drink, nibble, sound, writing tool]
    painting: [paintbrush, sketchbook, apron, paints, sound]
    knitting: [knitting needles, warmth, nibble, yarn, sound]
    keeping a journal: [notebook, writing tool, sound, warmth, comfort]
    cooking soup: [pot, pepper, sound, drink, cutting board]
    cooking pasta: [pot, pasta, sound, olive oil, apron]
    cooking rice: [pot, sound, rice, vegetables, hot sauce]
    frying an omelette: [pan, bowl, whisk, sound, eggs]
    baking: [bowl, whisk, eggs, flour, sound]
    washing up: [sponge, towel, dish soap, protection, sound]
    cleaning the kitchen: [sponge, spray cleaner, trash bag, towel, protection]
    cleaning the bathroom: [sponge, spray cleaner, hand brush, towel, protection]
    dusting: [duster, trash bag, sound, protection, cloth]
    sweeping: [hand brush, dustpan, protection, spray cleaner, duster]
    doing the laundry: [clothes, detergent, sound, towel, stopwatch]
    ironing: [iron, cloth, towel, sound, clothes]
    mending clothes: [sewing kit, sound, tape measure, drink, clothes]
    doing woodwork: [hammer, tape measure, sound, drink, glue]
    mending a gadget: [screwdriver, drink, tape, sound, glue]
    tending the plants: [watering can, protection, cloth, fertilizer, sound]
    paying the bills: [folder, highlighter, writing tool, paper, sound]
    planning the week: [calendar, writing tool, screen, nibble, sound]
    eating cereal: [bowl, table reading, breakfast drink, milk, cereal]
    eating toast: [bread, sound, fruit, plate, spread]
    eating a sandwich: [bread, sound, drink with meals, fruit, seasoning]
    eating soup: [bowl, spoon, table reading, sound, drink with meals]
    eating a salad: [vegetables, drink with meals, olive oil, fork, table reading]
    eating a hot meal: [plate, seasoning, drink with meals, fork, table reading]
    having a snack: [plate, table reading, sound, nibble, drink]
    showering: [soap, hairbrush, lotion, comb, towel]
    getting ready for bed: [toothbrush, glass, clothes, toothpaste, slippers]
    doing yoga: [yoga block, blanket, screen, water bottle, stopwatch]
    working out: [dumbbell, screen, water bottle, resistance band, sound]
    answering emails: [laptop, screen, charger, sound, calendar]
    writing a report: [laptop, screen, sound, folder, drink]
    joining a video meeting: [laptop, writing tool, charger, notebook, drink]
    reading documents: [folder, nibble, highlighter, notebook, drink]
    studying: [book, nibble, highlighter, calculator, writing tool]

format: 1
name: Hamid
persona: Hamid, 78, is a retired engineer. His favourite subjects are Roman emperors, football and coffee cups. He is fond
  of watching the news. His friends say that he has a great appetite for adventure.
weekdays: {9: eating cereal, 10: watching a series, 11: frying an omelette, 12: eating a hot meal, 13: watching a documentary,
  14: having a snack, 15: dusting, 16: planning the week, 17: eating soup, 18: painting, 19: showering, 20: watching the news,
  21: doing a crossword}
weekends: {9: watching the news, 10: watching a documentary, 11: playing video games, 12: watching the news, 13: eating a
    salad, 14: watching a series, 15: watching a series, 16: painting, 17: watching a film, 18: eating a hot meal, 19: sweeping,
  20: watching sport, 21: watching a documentary}
facts: {age: 60 or more, household: nobody, weekdays: at home}
robot_trust: 5.2
traits: {openness: 3.7, conscientiousness: 3.1, extraversion: 2.6, agreeableness: 3.1, neuroticism: 2.4}
autonomy: 3.3
perspective_taking: 1.6
empathic_concern: 3.7
appearance: {figure: masculine, build: average, hair: short, sleeves: short, skin_colour: '#d9a47f', hair_colour: '#d0d0d0',
  shirt_colour: '#d9772b', trousers_colour: '#5b4a3a'}
home: villa
life: retired
pastimes: {watching a film: 0.2, watching a series: 1.0, watching the news: 3.8, watching a documentary: 0.4, watching sport: 0.3,
  reading a book: 0.6, reading the papers: 0.4, reading in bed: 0.4, taking a nap: 1.3, taking a break: 0.5, playing video games: 2.2,
  doing a jigsaw: 0.9, playing patience: 0.8, studying chess: 0.8, doing a crossword: 0.5, browsing the internet: 1.4, making a phone call: 0.4,
  listening to a programme: 0.3, playing the ukulele: 0.2, drawing: 0.7, painting: 0.5, knitting: 0.2, keeping a journal: 1.1,
  cooking pasta: 0.4, cooking rice: 0.4, frying an omelette: 0.5, baking: 0.9, washing up: 0.8, cleaning the kitchen: 0.7,
  cleaning the bathroom: 2.0, dusting: 1.1, sweeping: 0.4, doing the laundry: 1.2, ironing: 0.3, mending clothes: 0.3, mending a gadget: 0.3,
  paying the bills: 0.7, planning the week: 1.8, eating cereal: 0.4, eating toast: 0.2, eating a sandwich: 0.6, eating soup: 0.2,
  eating a salad: 0.3, eating a hot meal: 0.6, having a snack: 1.7, showering: 0.2, doing yoga: 0.4, working out: 0.6, answering emails: 0.6,
  joining a video meeting: 0.5, reading documents: 0.2, studying: 3.1}
tastes:
  likings:
    drink: {usually: cola, evening: tea}
    drink with meals: {usually: juice}
    breakfast drink: {usually: juice, after eating: coffee, after work: cocoa}
    nibble: {usually: popcorn, morning: biscuits}
    sound: {usually: radio}
    warmth: {usually: slippers, evening: hot water bottle}
    comfort: {usually: pillow, evening: candle}
    screen: {usually: tablet}
    seasoning: {usually: salt, afternoon: hot sauce}
    spread: {usually: honey, Sunday: jam, after housework: butter}
    protection: {usually: apron, evening: rubber gloves}
    table reading: {usually: newspaper}
    writing tool: {usually: pen, evening: pencil}
  places:
    cookware: [counter, pantry shelf, sideboard]
    tableware: [sideboard, pantry shelf, counter]
    ingredients: [counter, pantry shelf, sideboard]
    condiments: [kitchen island, dining table, counter]
    hot drinks: [counter, pantry shelf, sideboard]
    cold drinks: [pantry shelf, kitchen island, sideboard]
    nibbles: [dining table, sideboard, pantry shelf]
    cleaning things: [pantry shelf, cupboard, counter]
    laundry things: [dryer, low shelf, sideboard]
    toiletries: [bathroom cabinet]
    dressing things: [nightstand, dresser, low shelf]
    warm things: [sideboard, low shelf, dresser]
    reading matter: [coffee table, console table, nightstand]
    gadgets: [console table, tv stand, low shelf]
    controls: [side table, sideboard, tv stand]
    stationery: [desk, filing cabinet, sideboard]
    hobby things: [sideboard, low shelf, console table]
    exercise things: [sideboard, console table, low shelf]
    tools: [sideboard, cupboard, console table]
  ways:
    watching a film: [remote control, screen, warmth, nibble, reading glasses]
    watching a series: [remote control, screen, warmth, drink, comfort]
    watching the news: [remote control, warmth, screen, drink, nibble]
    watching a documentary: [remote control, comfort, warmth, drink, reading glasses]
    watching sport: [remote control, drink, warmth, screen, nibble]
    watching a quiz show: [remote control, nibble, screen, comfort, drink]
    reading a book: [book, nibble, highlighter, warmth, drink]
    reading the papers: [newspaper, warmth, nibble, highlighter, drink]
    reading in bed: [magazine, sound, nibble, warmth, drink]
    taking a nap: [pillow, sound, warmth, phone, tissues]
    taking a break: [pillow, warmth, screen, nibble, drink]
    meditating: [candle, stopwatch, yoga block, pillow, warmth]
    playing video games: [game controller, nibble, remote control, screen, drink]
    doing a jigsaw: [puzzle, nibble, sound, drink, warmth]
    playing patience: [playing cards, drink, nibble, warmth, reading glasses]
    studying chess: [chess set, sound, warmth, screen, drink]
    doing a crossword: [newspaper, nibble, screen, writing tool, warmth]
    browsing the internet: [laptop, sound, nibble, drink, charger]
    making a phone call: [phone, warmth, headphones, nibble, charger]
    listening to a programme: [radio, nibble, drink, comfort, warmth]
    playing the ukulele: [ukulele, drink, metronome, notebook, screen]
    drawing: [sketchbook, nibble, drink, reading glasses, writing tool]
    painting: [paintbrush, drink, sketchbook, paints, apron]
    knitting: [knitting needles, yarn, drink, sound, warmth]
    keeping a journal: [notebook, sound, writing tool, reading glasses, drink]
    cooking soup: [pot, cutting board, spices, olive oil, pepper]
    cooking pasta: [pot, salt, stopwatch, drink, pasta]
    cooking rice: [pot, rice, sound, salt, drink]
    frying an omelette: [pan, eggs, sound, spatula, drink]
    baking: [bowl, sound, flour, apron, spatula]
    washing up: [sponge, protection, dish soap, spray cleaner, sound]
    cleaning the kitchen: [cloth, dustpan, spray cleaner, sound, protection]
    cleaning the bathroom: [sponge, protection, towel, sound, spray cleaner]
    dusting: [duster, sound, cloth, trash bag, spray cleaner]
    sweeping: [hand brush, protection, spray cleaner, sound, dustpan]
    doing the laundry: [clothes, sound, detergent, soap, cardigan]
    ironing: [iron, drink, sound, towel, clothes]
    mending clothes: [sewing kit, scissors, reading glasses, clothes, sound]
    doing woodwork: [hammer, drink, pencil, sound, apron]
    mending a gadget: [screwdriver, cloth, drink, sound, reading glasses]
    tending the plants: [watering can, fertilizer, sound, protection, dustpan]
    paying the bills: [folder, nibble, envelope, writing tool, drink]
    planning the week: [calendar, reading glasses, writing tool, sound, drink]
    eating cereal: [bowl, sound, milk, table reading, cereal]
    eating toast: [bread, plate, sound, spread, table reading]
    eating a sandwich: [bread, table reading, knife, seasoning, plate]
    eating soup: [bowl, sound, table reading, drink with meals, spoon]
    eating a salad: [vegetables, olive oil, fork, table reading, drink with meals]
    eating a hot meal: [plate, seasoning, table reading, fork, sound]
    having a snack: [plate, drink, table reading, sound, nibble]
    showering: [soap, lotion, comb, towel, hairbrush]
    getting ready for bed: [toothbrush, glass, slippers, clothes, toothpaste]
    doing yoga: [yoga block, screen, sound, towel, resistance band]
    working out: [dumbbell, water bottle, fruit, screen, resistance band]
    answering emails: [laptop, calendar, charger, drink, sound]
    writing a report: [laptop, warmth, sound, screen, folder]
    joining a video meeting: [laptop, reading glasses, notebook, writing tool, screen]
    reading documents: [folder, nibble, notebook, highlighter, writing tool]
    studying: [book, reading glasses, nibble, writing tool, calculator]

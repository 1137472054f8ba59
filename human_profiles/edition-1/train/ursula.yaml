format: 1
name: Ursula
persona: Ursula, 54, works from home as an advertising manager. Her favourite subjects are psychology, rock music and football.
  She is fond of studying chess. Her friends say that she takes long walks in the evenings.
weekdays: {9: eating cereal, 10: watching a documentary, 11: showering, 12: eating soup, 13: reading documents, 14: writing
    a report, 15: writing a report, 16: writing a report, 17: watching a documentary, 18: cooking soup, 19: eating soup, 20: watching
    a quiz show, 21: watching sport}
weekends: {9: doing woodwork, 10: eating toast, 11: reading the papers, 12: eating soup, 13: drawing, 14: meditating, 15: writing
    a report, 16: watching a quiz show, 17: watching a quiz show, 18: writing a report, 19: eating a salad, 20: watching a
    documentary, 21: watching a documentary}
facts: {age: 40 to 59, household: nobody, weekdays: at home}
robot_trust: 3.9
traits: {openness: 3.6, conscientiousness: 2.2, extraversion: 3.7, agreeableness: 3.6, neuroticism: 3.3}
autonomy: 3.0
perspective_taking: 3.0
empathic_concern: 2.5
appearance: {figure: feminine, build: slim, hair: long, sleeves: short, skin_colour: '#d9a47f', hair_colour: '#8a4a25', shirt_colour: '#d9772b',
  trousers_colour: '#3d4a3a'}
home: villa
life: employed
pastimes: {watching a film: 0.4, watching a series: 0.6, watching a documentary: 1.4, watching sport: 0.8, watching a quiz show: 1.3,
  reading a book: 2.0, reading the papers: 0.7, reading in bed: 0.5, meditating: 0.7, playing video games: 0.3, doing a jigsaw: 1.2,
  playing patience: 5.0, studying chess: 8.0, doing a crossword: 4.6, browsing the internet: 1.5, making a phone call: 5.1,
  listening to a programme: 0.3, playing the ukulele: 0.4, drawing: 3.8, painting: 1.6, knitting: 0.2, keeping a journal: 4.3,
  cooking soup: 0.3, cooking pasta: 1.0, cooking rice: 1.2, frying an omelette: 0.8, washing up: 1.4, cleaning the kitchen: 1.2,
  cleaning the bathroom: 1.1, dusting: 0.6, sweeping: 0.3, doing the laundry: 0.2, ironing: 0.3, doing woodwork: 2.5, mending a gadget: 1.6,
  tending the plants: 0.5, paying the bills: 0.8, planning the week: 1.2, eating cereal: 0.8, eating toast: 1.2, eating a sandwich: 0.3,
  eating soup: 0.2, eating a salad: 0.3, eating a hot meal: 0.3, having a snack: 0.8, showering: 1.0, getting ready for bed: 2.2,
  doing yoga: 2.8, working out: 1.3, answering emails: 0.8, writing a report: 2.6, reading documents: 0.8, studying: 1.3}
tastes:
  likings:
    drink: {usually: cola}
    drink with meals: {usually: cola, Monday: milk, weekend: juice}
    breakfast drink: {usually: coffee, evening: cocoa}
    nibble: {usually: cheese, evening: popcorn}
    sound: {usually: radio}
    warmth: {usually: blanket}
    comfort: {usually: candle, evening: lotion}
    screen: {usually: tablet, morning: phone}
    seasoning: {usually: pepper}
    spread: {usually: honey}
    protection: {usually: rubber gloves, evening: apron, morning: apron}
    table reading: {usually: newspaper, after housework: book, evening: magazine}
    writing tool: {usually: pen}
  places:
    cookware: [kitchen island, sideboard, pantry shelf]
    tableware: [counter, sideboard, pantry shelf]
    ingredients: [sideboard, counter, kitchen island]
    condiments: [counter, kitchen island, dining table]
    hot drinks: [pantry shelf, counter, sideboard]
    cold drinks: [pantry shelf, kitchen island, sideboard]
    nibbles: [pantry shelf, counter, kitchen island]
    cleaning things: [dryer, pantry shelf, counter]
    laundry things: [low shelf, dryer, sideboard]
    toiletries: [bathroom cabinet]
    dressing things: [dresser, bathroom cabinet, nightstand]
    warm things: [low shelf, sideboard, dresser]
    reading matter: [coffee table, sideboard, desk]
    gadgets: [nightstand, sideboard, low shelf]
    controls: [sideboard, tv stand, coffee table]
    stationery: [sideboard, desk, filing cabinet]
    hobby things: [sideboard, console table, cupboard]
    exercise things: [dresser, cupboard, console table]
    tools: [console table, sideboard, cupboard]
  ways:
    watching a film: [remote control, comfort, screen, warmth, nibble]
    watching a series: [remote control, comfort, screen, nibble, warmth]
    watching the news: [remote control, comfort, nibble, screen, warmth]
    watching a documentary: [remote control, warmth, screen, comfort, nibble]
    watching sport: [remote control, reading glasses, screen, nibble, warmth]
    watching a quiz show: [remote control, comfort, drink, nibble, warmth]
    reading a book: [book, drink, highlighter, warmth, nibble]
    reading the papers: [newspaper, drink, warmth, highlighter, sound]
    reading in bed: [book, drink, warmth, highlighter, nibble]
    taking a nap: [pillow, sound, phone, book, warmth]
    taking a break: [pillow, sound, drink, screen, warmth]
    meditating: [candle, yoga block, stopwatch, warmth, pillow]
    playing video games: [game controller, remote control, warmth, screen, charger]
    doing a jigsaw: [puzzle, drink, warmth, nibble, screen]
    playing patience: [playing cards, sound, screen, drink, reading glasses]
    studying chess: [chess set, drink, sound, screen, nibble]
    doing a crossword: [newspaper, reading glasses, warmth, writing tool, sound]
    browsing the internet: [phone, warmth, drink, sound, nibble]
    making a phone call: [phone, notebook, calendar, warmth, nibble]
    listening to a programme: [radio, warmth, drink, nibble, comfort]
    playing the ukulele: [ukulele, reading glasses, drink, notebook, metronome]
    drawing: [sketchbook, drink, writing tool, sound, nibble]
    painting: [paintbrush, sketchbook, cloth, paints, sound]
    knitting: [knitting needles, warmth, yarn, nibble, sound]
    keeping a journal: [notebook, reading glasses, writing tool, sound, warmth]
    cooking soup: [pot, olive oil, knife, salt, drink]
    cooking pasta: [pot, salt, pasta, pepper, cheese]
    cooking rice: [pot, drink, salt, vegetables, rice]
    frying an omelette: [pan, pepper, eggs, spatula, salt]
    baking: [bowl, flour, sound, spatula, sugar]
    washing up: [sponge, protection, lotion, dish soap, sound]
    cleaning the kitchen: [sponge, towel, trash bag, spray cleaner, protection]
    cleaning the bathroom: [sponge, trash bag, sound, soap, protection]
    dusting: [duster, sound, cloth, protection, trash bag]
    sweeping: [hand brush, duster, dustpan, cloth, protection]
    doing the laundry: [clothes, detergent, stopwatch, protection, sound]
    ironing: [iron, cloth, drink, clothes, sound]
    mending clothes: [sewing kit, reading glasses, clothes, sound, drink]
    doing woodwork: [hammer, screwdriver, sound, pencil, apron]
    mending a gadget: [screwdriver, tape, sound, reading glasses, tablet]
    tending the plants: [watering can, fertilizer, scissors, pruning shears, protection]
    paying the bills: [folder, paper, drink, writing tool, highlighter]
    planning the week: [notebook, sound, screen, writing tool, paper]
    eating cereal: [bowl, sound, cereal, breakfast drink, honey]
    eating toast: [bread, spread, sound, breakfast drink, knife]
    eating a sandwich: [bread, drink with meals, table reading, seasoning, cheese]
    eating soup: [bowl, pepper, sound, spoon, drink with meals]
    eating a salad: [vegetables, drink with meals, fork, cheese, plate]
    eating a hot meal: [plate, fork, knife, table reading, drink with meals]
    having a snack: [plate, table reading, drink, napkin, nibble]
    showering: [soap, lotion, slippers, towel, sponge]
    getting ready for bed: [toothbrush, toothpaste, glass, lotion, soap]
    doing yoga: [yoga block, towel, screen, sound, blanket]
    working out: [dumbbell, towel, water bottle, resistance band, sound]
    answering emails: [laptop, screen, reading glasses, drink, charger]
    writing a report: [laptop, charger, warmth, folder, screen]
    joining a video meeting: [laptop, drink, notebook, headphones, screen]
    reading documents: [folder, warmth, highlighter, sound, writing tool]
    studying: [book, laptop, writing tool, nibble, sound]

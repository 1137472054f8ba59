format: 1
name: Quentin
persona: Quentin, 42, works from home as a musician. His favourite subjects are sculpture, ballet and his sister. He is fond
  of doing a crossword. His friends say that he is a big success.
weekdays: {9: reading documents, 10: writing a report, 11: reading documents, 12: eating a sandwich, 13: paying the bills,
  14: joining a video meeting, 15: taking a break, 16: frying an omelette, 17: eating a hot meal, 18: washing up, 19: watching
    a series, 20: watching a quiz show, 21: playing patience}
weekends: {9: paying the bills, 10: watching the news, 11: cooking soup, 12: eating soup, 13: writing a report, 14: answering
    emails, 15: reading the papers, 16: planning the week, 17: answering emails, 18: eating a salad, 19: reading documents,
  20: ironing, 21: watching sport}
facts: {age: 40 to 59, household: nobody, weekdays: at home}
robot_trust: 3.7
traits: {openness: 5.0, conscientiousness: 3.0, extraversion: 4.3, agreeableness: 3.8, neuroticism: 2.5}
autonomy: 3.4
perspective_taking: 3.1
empathic_concern: 2.3
appearance: {figure: masculine, build: slim, hair: short, sleeves: short, skin_colour: '#d9a47f', hair_colour: '#17120f',
  shirt_colour: '#e8e2d4', trousers_colour: '#4a6080'}
home: loft
life: employed
pastimes: {watching a film: 0.4, watching a series: 0.6, watching the news: 0.8, watching sport: 0.5, watching a quiz show: 1.1,
  reading a book: 0.5, reading the papers: 0.5, reading in bed: 0.6, taking a nap: 0.5, taking a break: 0.9, meditating: 0.2,
  playing video games: 0.3, doing a jigsaw: 3.9, playing patience: 0.9, studying chess: 3.1, doing a crossword: 8.2, making a phone call: 0.9,
  listening to a programme: 0.5, playing the ukulele: 0.3, keeping a journal: 0.2, cooking soup: 1.2, cooking pasta: 0.6,
  cooking rice: 0.4, frying an omelette: 0.5, baking: 0.5, washing up: 0.6, cleaning the kitchen: 0.7, cleaning the bathroom: 0.2,
  dusting: 0.3, sweeping: 0.5, doing the laundry: 4.7, ironing: 0.5, doing woodwork: 1.1, mending a gadget: 0.4, tending the plants: 0.5,
  paying the bills: 2.4, planning the week: 0.7, eating cereal: 2.8, eating toast: 1.3, eating a sandwich: 0.9, eating soup: 0.6,
  eating a salad: 1.0, eating a hot meal: 0.7, having a snack: 0.8, showering: 0.2, getting ready for bed: 0.8, doing yoga: 0.2,
  working out: 0.2, answering emails: 1.9, writing a report: 1.1, joining a video meeting: 0.4, reading documents: 3.8, studying: 0.9}
tastes:
  likings:
    drink: {usually: juice, evening: wine, morning: tea}
    drink with meals: {usually: water bottle}
    breakfast drink: {usually: coffee, after housework: juice}
    nibble: {usually: popcorn, after eating: chocolate, after work: nuts}
    sound: {usually: speaker, evening: radio, weekend: radio}
    warmth: {usually: blanket, evening: slippers, morning: cardigan}
    comfort: {usually: candle, evening: lotion}
    screen: {usually: phone, evening: tablet, Monday: tablet}
    seasoning: {usually: hot sauce, evening: salt}
    spread: {usually: honey, afternoon: jam, evening: jam}
    protection: {usually: rubber gloves, evening: apron}
    table reading: {usually: newspaper, after eating: book}
    writing tool: {usually: pen, morning: pencil}
  places:
    cookware: [sideboard, kitchen island, counter]
    tableware: [sideboard, pantry shelf, counter]
    ingredients: [counter, sideboard, pantry shelf]
    condiments: [pantry shelf, kitchen island, sideboard]
    hot drinks: [cupboard, kitchen island, counter]
    cold drinks: [kitchen island, cupboard, sideboard]
    nibbles: [sideboard, dining table, pantry shelf]
    cleaning things: [cupboard, bathroom cabinet, counter]
    laundry things: [cupboard, bathroom cabinet]
    toiletries: [bathroom cabinet]
    dressing things: [cupboard, dresser, bathroom cabinet]
    warm things: [console table, dresser, sideboard]
    reading matter: [nightstand, sideboard, coffee table]
    gadgets: [nightstand, sideboard, tv stand]
    controls: [coffee table, console table, tv stand]
    stationery: [console table, desk, sideboard]
    hobby things: [low shelf, console table, sideboard]
    exercise things: [dresser, sideboard, cupboard]
    tools: [low shelf, cupboard, console table]
  ways:
    watching a film: [remote control, comfort, screen, warmth, nibble]
    watching a series: [remote control, comfort, drink, screen, tissues]
    watching the news: [remote control, nibble, comfort, newspaper, drink]
    watching a documentary: [remote control, warmth, screen, drink, comfort]
    watching sport: [remote control, warmth, comfort, nibble, drink]
    watching a quiz show: [remote control, screen, comfort, nibble, warmth]
    reading a book: [book, warmth, comfort, nibble, sound]
    reading the papers: [newspaper, screen, drink, sound, reading glasses]
    reading in bed: [book, sound, drink, highlighter, warmth]
    taking a nap: [pillow, book, sound, water bottle, warmth]
    taking a break: [pillow, warmth, drink, screen, nibble]
    meditating: [candle, warmth, sound, water bottle, stopwatch]
    playing video games: [game controller, drink, remote control, headphones, nibble]
    doing a jigsaw: [puzzle, sound, warmth, screen, drink]
    playing patience: [playing cards, nibble, reading glasses, sound, drink]
    studying chess: [chess set, drink, sound, screen, nibble]
    doing a crossword: [magazine, nibble, writing tool, reading glasses, drink]
    browsing the internet: [laptop, drink, nibble, warmth, sound]
    making a phone call: [phone, comfort, nibble, warmth, charger]
    listening to a programme: [headphones, warmth, comfort, screen, drink]
    playing the ukulele: [ukulele, metronome, screen, drink, reading glasses]
    drawing: [sketchbook, writing tool, sound, drink, nibble]
    painting: [paintbrush, sound, drink, paints, sketchbook]
    knitting: [knitting needles, yarn, sound, nibble, drink]
    keeping a journal: [notebook, reading glasses, warmth, writing tool, sound]
    cooking soup: [pot, ladle, pepper, spices, salt]
    cooking pasta: [pot, vegetables, drink, pepper, pasta]
    cooking rice: [pot, knife, salt, rice, pan]
    frying an omelette: [pan, eggs, drink, cheese, sound]
    baking: [bowl, flour, eggs, sound, honey]
    washing up: [sponge, dish soap, lotion, protection, sound]
    cleaning the kitchen: [cloth, sound, trash bag, spray cleaner, protection]
    cleaning the bathroom: [cloth, towel, soap, spray cleaner, sound]
    dusting: [duster, spray cleaner, dustpan, cloth, protection]
    sweeping: [hand brush, sound, protection, cloth, dustpan]
    doing the laundry: [clothes, detergent, sound, hanger, towel]
    ironing: [iron, sound, drink, clothes, hanger]
    mending clothes: [sewing kit, sound, clothes, scissors, drink]
    doing woodwork: [hammer, pencil, drink, tape measure, screwdriver]
    mending a gadget: [screwdriver, sound, cloth, drink, reading glasses]
    tending the plants: [watering can, protection, cloth, pruning shears, fertilizer]
    paying the bills: [folder, drink, envelope, sound, writing tool]
    planning the week: [calendar, paper, sound, nibble, writing tool]
    eating cereal: [bowl, sound, fruit, cereal, sugar]
    eating toast: [bread, knife, breakfast drink, fruit, spread]
    eating a sandwich: [bread, drink with meals, knife, napkin, seasoning]
    eating soup: [bowl, cheese, spoon, sound, salt]
    eating a salad: [vegetables, table reading, drink with meals, sound, fork]
    eating a hot meal: [plate, sound, seasoning, fork, drink with meals]
    having a snack: [plate, drink, nibble, napkin, sound]
    showering: [soap, hair dryer, sponge, slippers, towel]
    getting ready for bed: [toothbrush, towel, slippers, toothpaste, soap]
    doing yoga: [yoga block, towel, screen, sound, candle]
    working out: [dumbbell, towel, sneakers, screen, resistance band]
    answering emails: [laptop, screen, nibble, drink, charger]
    writing a report: [laptop, reading glasses, folder, warmth, drink]
    joining a video meeting: [laptop, reading glasses, charger, drink, warmth]
    reading documents: [folder, notebook, writing tool, sound, drink]
    studying: [book, nibble, sound, drink, laptop]

format: 1
name: Aiko
persona: Aiko, 60, works from home as a computer programmer. Her favourite subjects are lighthouses, elephants and the latest
  trends. She is fond of keeping a journal. Her friends say that she is a good listener.
weekdays: {9: answering emails, 10: planning the week, 11: joining a video meeting, 12: eating a sandwich, 13: watching a
    documentary, 14: watching a series, 15: joining a video meeting, 16: making a phone call, 17: reading the papers, 18: showering,
  19: eating a hot meal, 20: reading in bed, 21: having a snack}
weekends: {9: joining a video meeting, 10: eating toast, 11: showering, 12: eating a salad, 13: joining a video meeting, 14: watching
    the news, 15: ironing, 16: watching sport, 17: meditating, 18: eating soup, 19: watching a film, 20: watching a quiz show,
  21: watching the news}
facts: {age: 60 or more, household: nobody, weekdays: at home}
robot_trust: 4.1
traits: {openness: 3.6, conscientiousness: 3.9, extraversion: 2.6, agreeableness: 4.0, neuroticism: 3.8}
autonomy: 3.6
perspective_taking: 2.8
empathic_concern: 3.3
appearance: {figure: feminine, build: slim, hair: short, sleeves: long, skin_colour: '#d9a47f', hair_colour: '#b9924f', shirt_colour: '#2f5f9f',
  trousers_colour: '#3d4a3a'}
home: cottage
life: employed
pastimes: {watching a film: 3.2, watching a series: 1.6, watching the news: 4.9, watching a documentary: 0.8, watching sport: 0.3,
  watching a quiz show: 0.5, reading a book: 2.0, reading the papers: 0.8, reading in bed: 1.8, taking a nap: 1.9, taking a break: 0.5,
  meditating: 4.1, playing video games: 1.3, doing a jigsaw: 0.4, studying chess: 1.8, doing a crossword: 0.6, browsing the internet: 0.5,
  making a phone call: 0.4, listening to a programme: 0.4, drawing: 4.7, painting: 0.3, knitting: 1.0, keeping a journal: 6.1,
  cooking pasta: 1.6, cooking rice: 0.9, frying an omelette: 1.2, baking: 0.2, washing up: 0.5, cleaning the kitchen: 0.3,
  cleaning the bathroom: 0.4, dusting: 0.4, sweeping: 0.3, doing the laundry: 0.8, ironing: 2.3, mending clothes: 1.7, doing woodwork: 0.7,
  mending a gadget: 1.0, tending the plants: 0.6, paying the bills: 0.7, planning the week: 1.5, eating cereal: 2.7, eating toast: 8.6,
  eating a sandwich: 2.4, eating soup: 1.1, eating a salad: 0.6, eating a hot meal: 0.4, having a snack: 1.6, showering: 2.2,
  getting ready for bed: 2.3, doing yoga: 3.3, working out: 1.1, answering emails: 0.2, writing a report: 0.7, joining a video meeting: 0.8,
  reading documents: 0.5, studying: 0.7}
tastes:
  likings:
    drink: {usually: cocoa, afternoon: milk}
    drink with meals: {usually: cola, weekend: water bottle}
    breakfast drink: {usually: tea, after work: coffee}
    nibble: {usually: nuts, after work: snacks}
    sound: {usually: radio, evening: speaker, morning: headphones}
    warmth: {usually: hot water bottle, weekend: slippers, evening: cardigan}
    comfort: {usually: lotion, Sunday: candle}
    screen: {usually: phone}
    seasoning: {usually: pepper}
    spread: {usually: jam, evening: honey}
    protection: {usually: rubber gloves, afternoon: apron}
    table reading: {usually: tablet, morning: magazine}
    writing tool: {usually: pen, morning: pencil}
  places:
    cookware: [sideboard, worktop, counter]
    tableware: [cupboard, counter, sideboard]
    ingredients: [pantry shelf, cupboard, counter]
    condiments: [pantry shelf, counter, sideboard]
    hot drinks: [pantry shelf, counter, worktop]
    cold drinks: [pantry shelf, worktop, counter]
    nibbles: [console table, counter, pantry shelf]
    cleaning things: [pantry shelf, cupboard, counter]
    laundry things: [bathroom cabinet]
    toiletries: [bathroom cabinet]
    dressing things: [bathroom cabinet, dresser, nightstand]
    warm things: [console table, sideboard, dresser]
    reading matter: [side table, nightstand, sideboard]
    gadgets: [desk, console table, tv stand]
    controls: [tv stand, coffee table, side table]
    stationery: [desk, sideboard, low shelf]
    hobby things: [cupboard, console table, sideboard]
    exercise things: [console table, cupboard, dresser]
    tools: [potting bench, console table, sideboard]
  ways:
    watching a film: [remote control, comfort, drink, nibble, tissues]
    watching a series: [remote control, comfort, drink, tissues, warmth]
    watching the news: [remote control, drink, nibble, newspaper, comfort]
    watching a documentary: [remote control, nibble, drink, notebook, comfort]
    watching sport: [remote control, warmth, comfort, drink, nibble]
    watching a quiz show: [remote control, notebook, drink, nibble, warmth]
    reading a book: [book, sound, nibble, drink, comfort]
    reading the papers: [newspaper, reading glasses, nibble, warmth, drink]
    reading in bed: [book, comfort, warmth, nibble, drink]
    taking a nap: [pillow, water bottle, sound, warmth, phone]
    taking a break: [pillow, sound, warmth, nibble, screen]
    meditating: [candle, yoga block, pillow, stopwatch, warmth]
    playing video games: [game controller, charger, screen, drink, headphones]
    doing a jigsaw: [puzzle, sound, drink, warmth, nibble]
    playing patience: [playing cards, drink, sound, nibble, warmth]
    studying chess: [chess set, warmth, sound, nibble, stopwatch]
    doing a crossword: [newspaper, screen, writing tool, warmth, drink]
    browsing the internet: [tablet, drink, sound, warmth, nibble]
    making a phone call: [phone, charger, comfort, calendar, nibble]
    listening to a programme: [radio, warmth, drink, comfort, nibble]
    playing the ukulele: [ukulele, reading glasses, metronome, sheet music, drink]
    drawing: [sketchbook, drink, writing tool, nibble, eraser]
    painting: [paintbrush, paints, drink, cloth, sound]
    knitting: [knitting needles, drink, sound, nibble, yarn]
    keeping a journal: [notebook, reading glasses, warmth, sound, writing tool]
    cooking soup: [pot, ladle, sound, knife, salt]
    cooking pasta: [pot, cheese, pan, pepper, pasta]
    cooking rice: [pot, spices, rice, drink, olive oil]
    frying an omelette: [pan, drink, butter, cheese, eggs]
    baking: [bowl, whisk, apron, eggs, flour]
    washing up: [sponge, towel, protection, dish soap, sound]
    cleaning the kitchen: [cloth, dish soap, spray cleaner, protection, dustpan]
    cleaning the bathroom: [cloth, hand brush, sound, towel, trash bag]
    dusting: [duster, protection, dustpan, sound, cloth]
    sweeping: [hand brush, duster, sound, dustpan, protection]
    doing the laundry: [clothes, sound, towel, detergent, protection]
    ironing: [iron, sound, cloth, clothes, drink]
    mending clothes: [sewing kit, sound, drink, tape measure, clothes]
    doing woodwork: [hammer, sound, glue, drink, screwdriver]
    mending a gadget: [screwdriver, reading glasses, cloth, tape, drink]
    tending the plants: [watering can, fertilizer, scissors, dustpan, sound]
    paying the bills: [calculator, writing tool, drink, highlighter, nibble]
    planning the week: [notebook, drink, sound, writing tool, nibble]
    eating cereal: [bowl, sugar, cereal, milk, table reading]
    eating toast: [bread, breakfast drink, fruit, sound, spread]
    eating a sandwich: [bread, knife, seasoning, butter, sound]
    eating soup: [bowl, table reading, napkin, spoon, bread]
    eating a salad: [vegetables, table reading, fork, drink with meals, sound]
    eating a hot meal: [plate, sound, drink with meals, table reading, fork]
    having a snack: [plate, table reading, drink, sound, nibble]
    showering: [shampoo, lotion, hairbrush, clothes, towel]
    getting ready for bed: [toothbrush, towel, toothpaste, lotion, soap]
    doing yoga: [yoga block, water bottle, resistance band, sound, towel]
    working out: [dumbbell, screen, resistance band, towel, sound]
    answering emails: [laptop, nibble, charger, reading glasses, drink]
    writing a report: [laptop, reading glasses, nibble, drink, folder]
    joining a video meeting: [laptop, calendar, drink, writing tool, notebook]
    reading documents: [folder, nibble, sound, notebook, calculator]
    studying: [book, reading glasses, warmth, laptop, drink]

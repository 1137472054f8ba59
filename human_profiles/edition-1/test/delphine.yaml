format: 1
name: Delphine
persona: Delphine, 44, works from home as an aerographer. Her favourite subjects are space travel, astronomy and dinosaurs.
  She is fond of meditating. Her friends say that she can be very demanding.
weekdays: {9: eating toast, 10: washing up, 11: answering emails, 12: eating soup, 13: meditating, 14: paying the bills, 15: joining
    a video meeting, 16: reading documents, 17: watching a quiz show, 18: showering, 19: eating a hot meal, 20: making a phone
    call, 21: planning the week}
weekends: {9: answering emails, 10: reading documents, 11: tending the plants, 12: meditating, 13: eating a salad, 14: washing
    up, 15: answering emails, 16: paying the bills, 17: frying an omelette, 18: eating a hot meal, 19: doing the laundry,
  20: taking a break, 21: showering}
facts: {age: 40 to 59, household: nobody, weekdays: at home}
robot_trust: 3.7
traits: {openness: 3.5, conscientiousness: 4.4, extraversion: 3.8, agreeableness: 3.6, neuroticism: 1.5}
autonomy: 3.5
perspective_taking: 2.8
empathic_concern: 1.5
appearance: {figure: feminine, build: heavy, hair: long, sleeves: long, skin_colour: '#d9a47f', hair_colour: '#17120f', shirt_colour: '#7a5ba6',
  trousers_colour: '#4a6080'}
home: bungalow
life: employed
pastimes: {watching the news: 0.2, watching a documentary: 1.3, watching a quiz show: 0.7, reading a book: 0.9, reading the papers: 0.6,
  reading in bed: 0.7, taking a nap: 0.2, taking a break: 1.6, meditating: 2.0, browsing the internet: 1.3, making a phone call: 1.3,
  listening to a programme: 0.9, playing the ukulele: 0.3, drawing: 0.2, painting: 0.5, knitting: 0.6, keeping a journal: 0.4,
  cooking soup: 1.0, cooking pasta: 1.3, cooking rice: 1.5, frying an omelette: 1.3, washing up: 3.7, cleaning the kitchen: 2.7,
  cleaning the bathroom: 0.4, dusting: 0.4, sweeping: 1.6, doing the laundry: 3.7, ironing: 2.0, mending clothes: 9.5, doing woodwork: 0.3,
  mending a gadget: 0.3, tending the plants: 1.1, paying the bills: 1.0, planning the week: 2.0, eating cereal: 2.2, eating toast: 2.4,
  eating a sandwich: 2.0, eating soup: 2.8, eating a salad: 0.7, eating a hot meal: 1.8, having a snack: 0.5, showering: 0.6,
  getting ready for bed: 0.9, doing yoga: 1.2, working out: 0.4, answering emails: 0.3, joining a video meeting: 0.2, reading documents: 0.4,
  studying: 1.3}
tastes:
  likings:
    drink: {usually: juice, evening: coffee}
    drink with meals: {usually: juice}
    breakfast drink: {usually: coffee}
    nibble: {usually: biscuits, evening: fruit}
    sound: {usually: speaker}
    warmth: {usually: cardigan, after housework: slippers}
    comfort: {usually: candle, morning: lotion}
    screen: {usually: phone, evening: tablet}
    seasoning: {usually: pepper, weekend: ketchup}
    spread: {usually: honey, evening: jam}
    protection: {usually: apron}
    table reading: {usually: tablet, evening: magazine}
    writing tool: {usually: pencil}
  places:
    cookware: [counter, pantry shelf, worktop]
    tableware: [pantry shelf, cupboard, counter]
    ingredients: [cupboard, pantry shelf, counter]
    condiments: [pantry shelf, counter, dining table]
    hot drinks: [sideboard, cupboard, counter]
    cold drinks: [counter, pantry shelf, sideboard]
    nibbles: [cupboard, console table, sideboard]
    cleaning things: [dryer, pantry shelf, bathroom cabinet]
    laundry things: [bathroom cabinet, low shelf, dryer]
    toiletries: [dryer, bathroom cabinet]
    dressing things: [dresser, bathroom cabinet, cupboard]
    warm things: [dresser, low shelf, cupboard]
    reading matter: [coffee table, nightstand, sideboard]
    gadgets: [tv stand, desk, sideboard]
    controls: [tv stand, coffee table, sideboard]
    stationery: [sideboard, desk, console table]
    hobby things: [low shelf, sideboard, cupboard]
    exercise things: [console table, low shelf, sideboard]
    tools: [sideboard, console table, cupboard]
  ways:
    watching a film: [remote control, reading glasses, nibble, drink, warmth]
    watching a series: [remote control, tissues, drink, screen, nibble]
    watching the news: [remote control, warmth, nibble, comfort, drink]
    watching a documentary: [remote control, nibble, screen, drink, warmth]
    watching sport: [remote control, nibble, screen, newspaper, comfort]
    watching a quiz show: [remote control, nibble, warmth, notebook, screen]
    reading a book: [book, sound, drink, highlighter, comfort]
    reading the papers: [newspaper, warmth, nibble, drink, highlighter]
    reading in bed: [magazine, warmth, drink, nibble, reading glasses]
    taking a nap: [pillow, warmth, tissues, sound, phone]
    taking a break: [pillow, sound, nibble, warmth, screen]
    meditating: [candle, water bottle, stopwatch, sound, pillow]
    playing video games: [game controller, nibble, warmth, drink, headphones]
    doing a jigsaw: [puzzle, screen, warmth, drink, nibble]
    playing patience: [playing cards, reading glasses, nibble, drink, warmth]
    doing a crossword: [newspaper, reading glasses, nibble, warmth, writing tool]
    browsing the internet: [tablet, drink, warmth, nibble, charger]
    making a phone call: [phone, headphones, charger, comfort, nibble]
    listening to a programme: [speaker, nibble, drink, screen, comfort]
    playing the ukulele: [ukulele, screen, metronome, reading glasses, sheet music]
    drawing: [sketchbook, drink, writing tool, nibble, sound]
    painting: [paintbrush, drink, pencil, sound, paints]
    knitting: [knitting needles, yarn, tape measure, warmth, drink]
    keeping a journal: [notebook, writing tool, sound, reading glasses, drink]
    cooking soup: [pot, pepper, apron, drink, salt]
    cooking pasta: [pot, pan, pasta, sound, drink]
    cooking rice: [pot, sound, drink, rice, salt]
    frying an omelette: [pan, butter, drink, salt, eggs]
    baking: [bowl, flour, honey, sound, sugar]
    washing up: [sponge, dish soap, sound, spray cleaner, protection]
    cleaning the kitchen: [cloth, dish soap, spray cleaner, trash bag, protection]
    cleaning the bathroom: [cloth, protection, sound, trash bag, towel]
    dusting: [duster, cloth, tissues, protection, spray cleaner]
    sweeping: [hand brush, dustpan, duster, sound, cloth]
    doing the laundry: [clothes, detergent, sound, cardigan, protection]
    ironing: [iron, clothes, hanger, drink, sound]
    mending clothes: [sewing kit, sound, scissors, clothes, tape measure]
    doing woodwork: [hammer, pencil, glue, drink, sound]
    mending a gadget: [screwdriver, reading glasses, tape, tablet, sound]
    tending the plants: [watering can, protection, sound, fertilizer, pruning shears]
    paying the bills: [calculator, envelope, writing tool, paper, drink]
    planning the week: [calendar, paper, screen, writing tool, drink]
    eating cereal: [bowl, sound, cereal, breakfast drink, spoon]
    eating toast: [bread, table reading, spread, fruit, napkin]
    eating a sandwich: [bread, sound, plate, cheese, table reading]
    eating soup: [bowl, salt, sound, table reading, spoon]
    eating a salad: [vegetables, plate, fork, sound, drink with meals]
    eating a hot meal: [plate, drink with meals, knife, fork, seasoning]
    having a snack: [plate, sound, napkin, nibble, drink]
    showering: [shampoo, towel, sponge, hair dryer, clothes]
    getting ready for bed: [toothbrush, toothpaste, glass, lotion, towel]
    doing yoga: [yoga block, screen, resistance band, towel, sound]
    working out: [dumbbell, stopwatch, towel, screen, fruit]
    answering emails: [laptop, nibble, charger, screen, calendar]
    writing a report: [laptop, screen, calculator, drink, charger]
    joining a video meeting: [laptop, reading glasses, calendar, drink, warmth]
    reading documents: [folder, drink, warmth, reading glasses, writing tool]
    studying: [book, sound, drink, notebook, calculator]

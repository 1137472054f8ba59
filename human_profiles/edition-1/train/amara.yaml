format: 1
name: Amara
persona: Amara, 30, works from home as assistant manager for a large hotel chain. Her favourite subjects are photography,
  history and birds. She is fond of knitting. Her friends say that she keeps to herself.
weekdays: {9: sweeping, 10: joining a video meeting, 11: answering emails, 12: frying an omelette, 13: eating a hot meal,
  14: listening to a programme, 15: reading documents, 16: studying, 17: watching a series, 18: eating a salad, 19: watching
    a film, 20: planning the week, 21: watching the news}
weekends: {9: meditating, 10: eating cereal, 11: watching a quiz show, 12: doing yoga, 13: eating soup, 14: watching sport,
  15: watching a quiz show, 16: taking a break, 17: eating a salad, 18: watching the news, 19: watching a series, 20: watching
    the news, 21: watching a film}
facts: {age: 25 to 39, household: nobody, weekdays: at home}
robot_trust: 3.0
traits: {openness: 3.9, conscientiousness: 4.3, extraversion: 2.2, agreeableness: 3.4, neuroticism: 3.3}
autonomy: 4.8
perspective_taking: 2.2
empathic_concern: 2.3
appearance: {figure: feminine, build: average, hair: long, sleeves: long, skin_colour: '#8a5a3b', hair_colour: '#5a3a22',
  shirt_colour: '#b5483a', trousers_colour: '#33394d'}
home: villa
life: employed
pastimes: {watching a film: 0.8, watching a series: 1.4, watching the news: 3.6, watching a documentary: 0.7, watching sport: 1.5,
  watching a quiz show: 0.7, reading a book: 0.8, reading the papers: 2.2, reading in bed: 2.2, taking a nap: 0.8, taking a break: 1.4,
  meditating: 0.8, playing patience: 0.6, studying chess: 0.8, browsing the internet: 0.5, making a phone call: 0.5, listening to a programme: 0.8,
  playing the ukulele: 2.6, drawing: 1.3, painting: 1.4, knitting: 4.1, keeping a journal: 3.3, cooking soup: 1.0, cooking pasta: 0.5,
  cooking rice: 0.6, frying an omelette: 0.8, washing up: 1.0, cleaning the kitchen: 1.3, cleaning the bathroom: 3.9, dusting: 0.4,
  sweeping: 4.1, doing the laundry: 0.5, mending a gadget: 0.2, paying the bills: 0.5, planning the week: 2.4, eating cereal: 1.1,
  eating a sandwich: 0.4, eating soup: 1.3, eating a salad: 0.5, eating a hot meal: 2.0, having a snack: 0.5, showering: 1.8,
  getting ready for bed: 0.3, doing yoga: 1.1, working out: 0.3, answering emails: 0.8, writing a report: 0.3, joining a video meeting: 0.2,
  reading documents: 0.8, studying: 1.0}
tastes:
  likings:
    drink: {usually: tea}
    drink with meals: {usually: juice, morning: cola}
    breakfast drink: {usually: juice, afternoon: coffee}
    nibble: {usually: chocolate}
    sound: {usually: radio, afternoon: speaker}
    warmth: {usually: hot water bottle}
    comfort: {usually: pillow}
    screen: {usually: tablet}
    seasoning: {usually: salt}
    spread: {usually: honey, after housework: butter, evening: jam}
    protection: {usually: apron, evening: rubber gloves, morning: rubber gloves}
    table reading: {usually: tablet}
    writing tool: {usually: pen, morning: pencil}
  places:
    cookware: [counter, pantry shelf, sideboard]
    tableware: [counter, kitchen island, sideboard]
    ingredients: [counter, kitchen island, pantry shelf]
    condiments: [counter, pantry shelf, sideboard]
    hot drinks: [counter, pantry shelf, sideboard]
    cold drinks: [counter, sideboard, pantry shelf]
    nibbles: [counter, sideboard, pantry shelf]
    cleaning things: [counter, dryer, pantry shelf]
    laundry things: [low shelf, dryer, sideboard]
    toiletries: [bathroom cabinet]
    dressing things: [low shelf, bathroom cabinet, dresser]
    warm things: [low shelf, sideboard, dresser]
    reading matter: [side table, coffee table, desk]
    gadgets: [desk, low shelf, console table]
    controls: [sideboard, coffee table, tv stand]
    stationery: [filing cabinet, desk, sideboard]
    hobby things: [cupboard, console table, craft table]
    exercise things: [console table, low shelf, dresser]
    tools: [cupboard, sideboard, console table]
  ways:
    watching a film: [remote control, tissues, warmth, screen, nibble]
    watching a series: [remote control, screen, warmth, nibble, drink]
    watching the news: [remote control, nibble, warmth, comfort, newspaper]
    watching a documentary: [remote control, warmth, reading glasses, nibble, comfort]
    watching sport: [remote control, warmth, screen, comfort, nibble]
    watching a quiz show: [remote control, nibble, drink, screen, notebook]
    reading a book: [book, comfort, nibble, drink, warmth]
    reading the papers: [newspaper, drink, warmth, screen, nibble]
    reading in bed: [book, warmth, drink, nibble, sound]
    taking a nap: [pillow, tissues, sound, warmth, water bottle]
    taking a break: [pillow, drink, screen, nibble, warmth]
    meditating: [candle, warmth, stopwatch, water bottle, sound]
    playing video games: [game controller, drink, charger, remote control, nibble]
    doing a jigsaw: [puzzle, sound, drink, warmth, reading glasses]
    playing patience: [playing cards, warmth, drink, nibble, screen]
    studying chess: [chess set, nibble, sound, drink, warmth]
    doing a crossword: [newspaper, writing tool, nibble, warmth, drink]
    browsing the internet: [laptop, comfort, nibble, warmth, drink]
    making a phone call: [phone, charger, comfort, warmth, drink]
    listening to a programme: [headphones, drink, screen, warmth, comfort]
    playing the ukulele: [ukulele, drink, screen, sheet music, notebook]
    drawing: [sketchbook, drink, nibble, sound, writing tool]
    painting: [paintbrush, apron, cloth, drink, paints]
    knitting: [knitting needles, warmth, yarn, drink, reading glasses]
    keeping a journal: [notebook, warmth, writing tool, comfort, sound]
    cooking soup: [pot, drink, ladle, pepper, salt]
    cooking pasta: [pot, vegetables, olive oil, pasta, drink]
    cooking rice: [pot, drink, sound, pan, rice]
    frying an omelette: [pan, salt, eggs, butter, bowl]
    baking: [bowl, whisk, spatula, apron, flour]
    washing up: [sponge, dish soap, towel, sound, protection]
    cleaning the kitchen: [cloth, towel, protection, dish soap, dustpan]
    cleaning the bathroom: [sponge, towel, protection, hand brush, sound]
    dusting: [duster, protection, dustpan, cloth, sound]
    sweeping: [hand brush, duster, trash bag, sound, dustpan]
    doing the laundry: [clothes, detergent, sound, protection, hanger]
    ironing: [iron, towel, clothes, hanger, drink]
    mending clothes: [sewing kit, sound, scissors, clothes, drink]
    doing woodwork: [hammer, tape measure, drink, apron, sound]
    mending a gadget: [screwdriver, sound, reading glasses, drink, tablet]
    tending the plants: [watering can, protection, sound, fertilizer, cloth]
    paying the bills: [folder, writing tool, nibble, drink, envelope]
    planning the week: [calendar, drink, writing tool, nibble, screen]
    eating cereal: [bowl, honey, fruit, cereal, breakfast drink]
    eating toast: [bread, spread, knife, breakfast drink, table reading]
    eating a sandwich: [bread, napkin, sound, table reading, fruit]
    eating soup: [bowl, cheese, table reading, spoon, drink with meals]
    eating a salad: [vegetables, napkin, fork, sound, bread]
    eating a hot meal: [plate, sound, fork, seasoning, table reading]
    having a snack: [plate, sound, drink, nibble, napkin]
    showering: [soap, lotion, towel, slippers, clothes]
    getting ready for bed: [toothbrush, lotion, towel, clothes, toothpaste]
    doing yoga: [yoga block, towel, sound, resistance band, screen]
    working out: [dumbbell, towel, screen, sound, resistance band]
    answering emails: [laptop, drink, calendar, warmth, charger]
    writing a report: [laptop, warmth, notebook, screen, nibble]
    joining a video meeting: [laptop, warmth, screen, headphones, reading glasses]
    reading documents: [folder, reading glasses, nibble, highlighter, sound]
    studying: [book, nibble, reading glasses, writing tool, drink]

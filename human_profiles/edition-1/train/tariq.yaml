format: 1
name: Tariq
persona: Tariq, 53, works from home as a computer programmer. His favourite subjects are medicine, cats and opera. He is fond
  of watching a quiz show. His friends say that he is always ready to play a quick game of bridge.
weekdays: {9: making a phone call, 10: answering emails, 11: frying an omelette, 12: eating a hot meal, 13: baking, 14: joining
    a video meeting, 15: answering emails, 16: answering emails, 17: planning the week, 18: eating soup, 19: having a snack,
  20: watching a quiz show, 21: watching a film}
weekends: {9: eating toast, 10: showering, 11: joining a video meeting, 12: doing the laundry, 13: eating soup, 14: watching
    a film, 15: taking a break, 16: watching sport, 17: eating a salad, 18: browsing the internet, 19: watching the news,
  20: watching the news, 21: watching a documentary}
facts: {age: 40 to 59, household: nobody, weekdays: at home}
robot_trust: 1.5
traits: {openness: 4.0, conscientiousness: 3.7, extraversion: 3.5, agreeableness: 4.6, neuroticism: 3.8}
autonomy: 2.8
perspective_taking: 3.1
empathic_concern: 2.9
appearance: {figure: masculine, build: heavy, hair: short, sleeves: short, skin_colour: '#f1d3bc', hair_colour: '#17120f',
  shirt_colour: '#6b8f2f', trousers_colour: '#4a6080'}
home: bungalow
life: employed
pastimes: {watching a film: 0.8, watching a series: 0.2, watching the news: 0.5, watching a documentary: 1.9, watching sport: 2.0,
  watching a quiz show: 5.7, reading a book: 0.8, reading the papers: 0.9, reading in bed: 0.7, taking a nap: 1.9, taking a break: 2.3,
  meditating: 0.3, playing video games: 0.2, doing a jigsaw: 0.5, playing patience: 0.2, doing a crossword: 1.5, browsing the internet: 1.0,
  making a phone call: 1.4, knitting: 0.5, keeping a journal: 0.3, cooking soup: 0.8, cooking pasta: 0.2, cooking rice: 0.7,
  frying an omelette: 0.7, baking: 10.2, washing up: 0.9, cleaning the kitchen: 0.3, cleaning the bathroom: 0.2, dusting: 0.4,
  sweeping: 0.3, doing the laundry: 2.2, ironing: 0.9, mending clothes: 0.8, doing woodwork: 0.4, mending a gadget: 0.3, tending the plants: 0.4,
  paying the bills: 0.7, planning the week: 1.0, eating cereal: 0.7, eating toast: 1.0, eating a sandwich: 1.1, eating soup: 1.1,
  having a snack: 1.2, showering: 0.9, getting ready for bed: 0.7, doing yoga: 1.0, working out: 3.9, answering emails: 1.3,
  joining a video meeting: 0.3, studying: 0.7}
tastes:
  likings:
    drink: {usually: tea}
    drink with meals: {usually: water bottle}
    breakfast drink: {usually: coffee}
    nibble: {usually: snacks}
    sound: {usually: headphones, after work: speaker}
    warmth: {usually: blanket, evening: cardigan, after eating: cardigan}
    comfort: {usually: lotion, weekend: pillow, morning: candle}
    screen: {usually: phone, after work: tablet}
    seasoning: {usually: ketchup, morning: pepper}
    spread: {usually: honey, evening: butter}
    protection: {usually: apron, morning: rubber gloves}
    table reading: {usually: magazine, morning: book}
    writing tool: {usually: pencil, evening: pen}
  places:
    cookware: [pantry shelf, sideboard, cupboard]
    tableware: [pantry shelf, counter, cupboard]
    ingredients: [pantry shelf, counter, cupboard]
    condiments: [counter, dining table, pantry shelf]
    hot drinks: [counter, worktop, pantry shelf]
    cold drinks: [counter, cupboard, sideboard]
    nibbles: [dining table, sideboard, counter]
    cleaning things: [pantry shelf, counter, dryer]
    laundry things: [cupboard, bathroom cabinet, dryer]
    toiletries: [bathroom cabinet, dryer]
    dressing things: [dresser, cupboard, bathroom cabinet]
    warm things: [cupboard, console table, dresser]
    reading matter: [low shelf, nightstand, coffee table]
    gadgets: [console table, dresser, sideboard]
    controls: [sideboard, tv stand, console table]
    stationery: [sideboard, desk, cupboard]
    hobby things: [console table, sideboard, low shelf]
    exercise things: [cupboard, console table, low shelf]
    tools: [cupboard, sideboard, console table]
  ways:
    watching a film: [remote control, screen, tissues, drink, comfort]
    watching a series: [remote control, comfort, drink, reading glasses, screen]
    watching the news: [remote control, drink, screen, nibble, warmth]
    watching a documentary: [remote control, comfort, warmth, drink, screen]
    watching sport: [remote control, drink, comfort, screen, warmth]
    watching a quiz show: [remote control, comfort, nibble, screen, notebook]
    reading a book: [book, reading glasses, sound, drink, warmth]
    reading the papers: [magazine, reading glasses, drink, nibble, screen]
    reading in bed: [magazine, sound, drink, comfort, warmth]
    taking a nap: [pillow, sound, warmth, book, phone]
    taking a break: [pillow, sound, screen, drink, warmth]
    meditating: [candle, stopwatch, yoga block, warmth, sound]
    playing video games: [game controller, remote control, drink, warmth, headphones]
    doing a jigsaw: [puzzle, screen, nibble, warmth, reading glasses]
    playing patience: [playing cards, screen, reading glasses, sound, drink]
    doing a crossword: [magazine, writing tool, screen, nibble, sound]
    browsing the internet: [laptop, comfort, nibble, drink, warmth]
    making a phone call: [phone, notebook, drink, nibble, calendar]
    listening to a programme: [radio, drink, comfort, screen, warmth]
    playing the ukulele: [ukulele, metronome, screen, sheet music, notebook]
    drawing: [sketchbook, nibble, writing tool, drink, reading glasses]
    painting: [paintbrush, cloth, paints, sketchbook, sound]
    knitting: [knitting needles, drink, nibble, yarn, sound]
    keeping a journal: [notebook, sound, reading glasses, comfort, writing tool]
    cooking soup: [pot, drink, ladle, spices, sound]
    cooking pasta: [pot, pan, apron, pasta, salt]
    cooking rice: [pot, sound, salt, drink, rice]
    frying an omelette: [pan, butter, eggs, drink, pepper]
    baking: [bowl, honey, whisk, butter, flour]
    washing up: [sponge, spray cleaner, sound, protection, dish soap]
    cleaning the kitchen: [cloth, sound, protection, trash bag, spray cleaner]
    cleaning the bathroom: [sponge, hand brush, sound, towel, protection]
    dusting: [duster, cloth, dustpan, trash bag, protection]
    sweeping: [hand brush, dustpan, cloth, protection, sound]
    doing the laundry: [clothes, protection, towel, detergent, hanger]
    ironing: [iron, clothes, sound, cloth, drink]
    mending clothes: [sewing kit, clothes, sound, drink, tape measure]
    doing woodwork: [hammer, screwdriver, apron, drink, tape measure]
    mending a gadget: [screwdriver, sound, reading glasses, cloth, glue]
    tending the plants: [watering can, cloth, protection, sound, dustpan]
    paying the bills: [calculator, laptop, nibble, reading glasses, writing tool]
    planning the week: [notebook, sound, screen, writing tool, drink]
    eating cereal: [bowl, sugar, cereal, sound, milk]
    eating toast: [bread, spread, table reading, knife, sound]
    eating a sandwich: [bread, seasoning, knife, drink with meals, table reading]
    eating soup: [bowl, bread, table reading, spoon, drink with meals]
    eating a salad: [vegetables, olive oil, fork, drink with meals, cheese]
    eating a hot meal: [plate, seasoning, drink with meals, fork, candle]
    having a snack: [plate, table reading, sound, nibble, drink]
    showering: [soap, lotion, towel, hairbrush, slippers]
    getting ready for bed: [toothbrush, toothpaste, lotion, towel, tissues]
    doing yoga: [yoga block, stopwatch, screen, towel, sound]
    working out: [dumbbell, screen, sneakers, fruit, resistance band]
    answering emails: [laptop, drink, warmth, charger, reading glasses]
    writing a report: [laptop, screen, folder, sound, calculator]
    joining a video meeting: [laptop, reading glasses, screen, drink, calendar]
    reading documents: [folder, notebook, warmth, calculator, writing tool]
    studying: [book, sound, warmth, reading glasses, calculator]

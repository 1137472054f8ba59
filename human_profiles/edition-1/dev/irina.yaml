format: 1
name: Irina
persona: Irina, 84, is a retired teacher. Her favourite subjects are fossils, mathematics and bridges. She is fond of listening
  to a programme. Her friends say that she hates meeting strangers.
weekdays: {9: eating toast, 10: reading a book, 11: watching a quiz show, 12: eating a salad, 13: playing the ukulele, 14: reading
    a book, 15: sweeping, 16: listening to a programme, 17: browsing the internet, 18: eating soup, 19: watching a quiz show,
  20: watching a film, 21: reading the papers}
weekends: {9: watching a series, 10: tending the plants, 11: taking a break, 12: cooking rice, 13: eating a hot meal, 14: washing
    up, 15: browsing the internet, 16: sweeping, 17: planning the week, 18: eating soup, 19: watching a quiz show, 20: watching
    a film, 21: watching a film}
facts: {age: 60 or more, household: nobody, weekdays: at home}
robot_trust: 5.2
traits: {openness: 4.4, conscientiousness: 3.2, extraversion: 2.4, agreeableness: 2.9, neuroticism: 3.3}
autonomy: 2.7
perspective_taking: 2.3
empathic_concern: 1.2
appearance: {figure: feminine, build: average, hair: long, sleeves: short, skin_colour: '#d9a47f', hair_colour: '#d0d0d0',
  shirt_colour: '#6b8f2f', trousers_colour: '#2b2b2b'}
home: villa
life: retired
pastimes: {watching a film: 1.8, watching a series: 0.3, watching the news: 1.7, watching sport: 3.7, watching a quiz show: 0.5,
  reading a book: 2.7, reading the papers: 0.9, reading in bed: 3.3, taking a nap: 0.2, taking a break: 3.3, meditating: 0.2,
  playing video games: 0.7, doing a jigsaw: 1.5, playing patience: 6.4, studying chess: 4.5, doing a crossword: 1.3, browsing the internet: 2.1,
  making a phone call: 0.2, listening to a programme: 7.6, playing the ukulele: 7.2, drawing: 1.0, painting: 0.6, knitting: 1.2,
  keeping a journal: 0.4, cooking soup: 1.2, cooking rice: 1.3, frying an omelette: 0.5, washing up: 2.2, cleaning the kitchen: 0.4,
  cleaning the bathroom: 0.9, dusting: 2.2, sweeping: 0.8, ironing: 0.2, mending clothes: 0.2, doing woodwork: 1.6, mending a gadget: 3.7,
  tending the plants: 2.7, paying the bills: 1.7, planning the week: 1.1, eating cereal: 0.7, eating toast: 1.4, eating a sandwich: 1.1,
  eating soup: 1.3, eating a salad: 3.2, eating a hot meal: 0.4, having a snack: 0.7, showering: 0.5, getting ready for bed: 0.2,
  working out: 0.4, answering emails: 0.2, writing a report: 3.5, joining a video meeting: 0.3, reading documents: 2.9, studying: 0.2}
tastes:
  likings:
    drink: {usually: juice, evening: wine, after eating: tea}
    drink with meals: {usually: juice, morning: lemonade, Monday: cola}
    breakfast drink: {usually: tea, morning: juice, afternoon: juice}
    nibble: {usually: chocolate, afternoon: biscuits}
    sound: {usually: radio, afternoon: headphones, evening: headphones}
    warmth: {usually: blanket}
    comfort: {usually: candle}
    screen: {usually: tablet, evening: phone}
    seasoning: {usually: salt, evening: ketchup}
    spread: {usually: honey}
    protection: {usually: rubber gloves, weekend: apron}
    table reading: {usually: book, after work: tablet}
    writing tool: {usually: pencil}
  places:
    cookware: [sideboard, counter, pantry shelf]
    tableware: [sideboard, kitchen island, counter]
    ingredients: [pantry shelf, counter, kitchen island]
    condiments: [sideboard, counter, dining table]
    hot drinks: [counter, sideboard, kitchen island]
    cold drinks: [counter, pantry shelf, sideboard]
    nibbles: [kitchen island, dining table, pantry shelf]
    cleaning things: [pantry shelf, counter, dryer]
    laundry things: [low shelf, sideboard, dryer]
    toiletries: [bathroom cabinet]
    dressing things: [low shelf, bathroom cabinet, dresser]
    warm things: [sideboard, dresser, low shelf]
    reading matter: [coffee table, low shelf, console table]
    gadgets: [dresser, nightstand, low shelf]
    controls: [sideboard, tv stand, coffee table]
    stationery: [filing cabinet, sideboard, desk]
    hobby things: [console table, sideboard, low shelf]
    exercise things: [dresser, sideboard, cupboard]
    tools: [sideboard, console table, cupboard]
  ways:
    watching a film: [remote control, reading glasses, drink, warmth, screen]
    watching a series: [remote control, tissues, warmth, comfort, nibble]
    watching the news: [remote control, screen, warmth, drink, reading glasses]
    watching a documentary: [remote control, notebook, comfort, screen, warmth]
    watching sport: [remote control, warmth, nibble, newspaper, screen]
    watching a quiz show: [remote control, nibble, screen, warmth, comfort]
    reading a book: [book, reading glasses, sound, warmth, comfort]
    reading the papers: [newspaper, highlighter, nibble, screen, warmth]
    reading in bed: [magazine, sound, comfort, warmth, highlighter]
    taking a nap: [pillow, tissues, water bottle, warmth, sound]
    taking a break: [pillow, drink, nibble, warmth, screen]
    meditating: [candle, water bottle, stopwatch, sound, pillow]
    playing video games: [game controller, screen, charger, remote control, warmth]
    doing a jigsaw: [puzzle, reading glasses, sound, warmth, screen]
    playing patience: [playing cards, screen, sound, warmth, drink]
    studying chess: [chess set, warmth, drink, sound, nibble]
    doing a crossword: [magazine, warmth, writing tool, sound, screen]
    browsing the internet: [phone, nibble, drink, sound, warmth]
    making a phone call: [phone, warmth, charger, headphones, comfort]
    listening to a programme: [radio, nibble, warmth, screen, comfort]
    playing the ukulele: [ukulele, reading glasses, metronome, screen, sheet music]
    drawing: [sketchbook, sound, drink, nibble, writing tool]
    painting: [paintbrush, apron, paints, sketchbook, drink]
    knitting: [knitting needles, sound, warmth, drink, yarn]
    keeping a journal: [notebook, comfort, sound, reading glasses, writing tool]
    cooking soup: [pot, cutting board, knife, apron, spices]
    cooking pasta: [pot, drink, olive oil, sound, pasta]
    cooking rice: [pot, vegetables, spices, olive oil, rice]
    frying an omelette: [pan, pepper, salt, cheese, eggs]
    baking: [bowl, flour, apron, sound, butter]
    washing up: [sponge, sound, protection, towel, dish soap]
    cleaning the kitchen: [cloth, dish soap, spray cleaner, trash bag, protection]
    cleaning the bathroom: [sponge, protection, soap, hand brush, sound]
    dusting: [duster, sound, tissues, cloth, protection]
    sweeping: [hand brush, dustpan, trash bag, spray cleaner, protection]
    doing the laundry: [clothes, towel, hanger, sound, detergent]
    ironing: [iron, clothes, sound, drink, towel]
    mending clothes: [sewing kit, drink, clothes, sound, tape measure]
    doing woodwork: [hammer, drink, sound, apron, tape measure]
    mending a gadget: [screwdriver, reading glasses, cloth, drink, sound]
    tending the plants: [watering can, fertilizer, sound, pruning shears, protection]
    paying the bills: [calculator, reading glasses, envelope, nibble, writing tool]
    planning the week: [calendar, nibble, screen, drink, writing tool]
    eating cereal: [bowl, cereal, spoon, honey, table reading]
    eating toast: [bread, knife, sound, spread, plate]
    eating a sandwich: [bread, table reading, butter, drink with meals, sound]
    eating soup: [bowl, table reading, spoon, sound, drink with meals]
    eating a salad: [vegetables, olive oil, fork, nuts, table reading]
    eating a hot meal: [plate, table reading, seasoning, drink with meals, fork]
    having a snack: [plate, table reading, drink, sound, nibble]
    showering: [shampoo, hair dryer, towel, clothes, hairbrush]
    getting ready for bed: [toothbrush, toothpaste, glass, hairbrush, towel]
    doing yoga: [yoga block, screen, water bottle, blanket, candle]
    working out: [dumbbell, sound, sneakers, screen, stopwatch]
    answering emails: [laptop, warmth, charger, drink, screen]
    writing a report: [laptop, sound, warmth, notebook, paper]
    joining a video meeting: [laptop, headphones, reading glasses, writing tool, warmth]
    reading documents: [folder, warmth, sound, nibble, notebook]
    studying: [book, nibble, warmth, notebook, highlighter]

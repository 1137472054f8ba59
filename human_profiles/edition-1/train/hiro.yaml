format: 1
name: Hiro
persona: Hiro, 30, works from home as a computer programmer. His favourite subjects are Roman emperors, the moon and the Beatles.
  He is fond of watching a film. His friends say that he is always worried.
weekdays: {9: reading documents, 10: reading documents, 11: reading documents, 12: eating a sandwich, 13: studying chess,
  14: tending the plants, 15: playing video games, 16: mending a gadget, 17: watching a series, 18: eating soup, 19: watching
    a documentary, 20: watching a film, 21: taking a break}
weekends: {9: watching the news, 10: sweeping, 11: doing yoga, 12: watching the news, 13: eating a sandwich, 14: watching
    a film, 15: watching a series, 16: watching a series, 17: paying the bills, 18: eating a hot meal, 19: watching a film,
  20: mending a gadget, 21: watching a documentary}
facts: {age: 25 to 39, household: nobody, weekdays: at home}
robot_trust: 4.6
traits: {openness: 3.3, conscientiousness: 3.8, extraversion: 2.6, agreeableness: 2.7, neuroticism: 3.5}
autonomy: 2.9
perspective_taking: 1.5
empathic_concern: 1.7
appearance: {figure: masculine, build: average, hair: short, sleeves: short, skin_colour: '#f1d3bc', hair_colour: '#33241c',
  shirt_colour: '#6b8f2f', trousers_colour: '#3d4a3a'}
home: cottage
life: employed
pastimes: {watching a film: 3.1, watching a series: 0.9, watching the news: 0.4, watching a documentary: 1.5, watching sport: 0.5,
  watching a quiz show: 0.7, reading a book: 1.3, reading the papers: 1.1, reading in bed: 2.3, taking a nap: 2.7, taking a break: 2.7,
  meditating: 0.4, playing video games: 0.7, doing a jigsaw: 0.5, playing patience: 0.3, studying chess: 0.5, doing a crossword: 1.3,
  browsing the internet: 0.5, making a phone call: 1.1, listening to a programme: 2.9, playing the ukulele: 1.5, drawing: 0.2,
  painting: 0.3, knitting: 1.4, keeping a journal: 1.8, cooking soup: 0.5, cooking pasta: 1.9, cooking rice: 1.2, frying an omelette: 0.2,
  washing up: 0.3, cleaning the kitchen: 0.4, cleaning the bathroom: 2.1, dusting: 2.1, sweeping: 4.4, doing the laundry: 1.3,
  ironing: 0.4, mending clothes: 1.3, doing woodwork: 1.3, mending a gadget: 7.0, tending the plants: 0.8, paying the bills: 2.9,
  planning the week: 0.2, eating cereal: 0.6, eating toast: 0.9, eating a sandwich: 0.3, eating soup: 0.8, eating a salad: 0.2,
  eating a hot meal: 0.3, having a snack: 0.6, showering: 0.9, getting ready for bed: 0.4, doing yoga: 0.5, answering emails: 0.3,
  writing a report: 0.3, joining a video meeting: 0.3, reading documents: 1.2, studying: 0.4}
tastes:
  likings:
    drink: {usually: juice, evening: coffee}
    drink with meals: {usually: lemonade, evening: beer}
    breakfast drink: {usually: coffee, Thursday: juice, evening: tea}
    nibble: {usually: fruit}
    sound: {usually: radio, morning: speaker}
    warmth: {usually: blanket, evening: slippers}
    comfort: {usually: candle}
    screen: {usually: phone, weekend: tablet, evening: tablet}
    seasoning: {usually: ketchup}
    spread: {usually: butter, evening: honey}
    protection: {usually: rubber gloves}
    table reading: {usually: phone}
    writing tool: {usually: pencil, morning: pen}
  places:
    cookware: [pantry shelf, cupboard, counter]
    tableware: [pantry shelf, sideboard, cupboard]
    ingredients: [cupboard, counter, pantry shelf]
    condiments: [pantry shelf, dining table, cupboard]
    hot drinks: [sideboard, worktop, pantry shelf]
    cold drinks: [cupboard, sideboard, worktop]
    nibbles: [console table, dining table, counter]
    cleaning things: [pantry shelf, bathroom cabinet, cupboard]
    laundry things: [bathroom cabinet]
    toiletries: [bathroom cabinet]
    dressing things: [dresser, nightstand, bathroom cabinet]
    warm things: [console table, dresser, sideboard]
    reading matter: [coffee table, low shelf, nightstand]
    gadgets: [sideboard, tv stand, console table]
    controls: [coffee table, console table, side table]
    stationery: [low shelf, console table, desk]
    hobby things: [sideboard, cupboard, console table]
    exercise things: [console table, dresser, cupboard]
    tools: [workbench, cupboard, console table]
  ways:
    watching a film: [remote control, screen, warmth, nibble, tissues]
    watching a series: [remote control, drink, nibble, reading glasses, screen]
    watching the news: [remote control, warmth, nibble, screen, drink]
    watching a documentary: [remote control, screen, reading glasses, drink, nibble]
    watching sport: [remote control, screen, drink, newspaper, warmth]
    watching a quiz show: [remote control, screen, drink, warmth, nibble]
    reading a book: [book, drink, highlighter, warmth, sound]
    reading the papers: [magazine, sound, warmth, screen, drink]
    reading in bed: [book, sound, drink, nibble, reading glasses]
    taking a nap: [pillow, sound, warmth, water bottle, tissues]
    taking a break: [pillow, drink, screen, sound, magazine]
    meditating: [candle, water bottle, stopwatch, sound, pillow]
    playing video games: [game controller, drink, remote control, nibble, warmth]
    doing a jigsaw: [puzzle, screen, reading glasses, drink, nibble]
    playing patience: [playing cards, reading glasses, sound, drink, warmth]
    studying chess: [chess set, sound, warmth, stopwatch, drink]
    doing a crossword: [magazine, nibble, writing tool, sound, drink]
    browsing the internet: [laptop, comfort, sound, drink, nibble]
    making a phone call: [phone, drink, charger, nibble, warmth]
    listening to a programme: [radio, nibble, drink, warmth, screen]
    playing the ukulele: [ukulele, metronome, reading glasses, drink, notebook]
    drawing: [sketchbook, reading glasses, drink, writing tool, sound]
    painting: [paintbrush, sound, sketchbook, drink, paints]
    knitting: [knitting needles, drink, scissors, yarn, sound]
    keeping a journal: [notebook, drink, reading glasses, writing tool, sound]
    cooking soup: [pot, salt, cutting board, sound, knife]
    cooking pasta: [pot, sound, cheese, vegetables, pasta]
    cooking rice: [pot, spices, rice, knife, vegetables]
    frying an omelette: [pan, bowl, whisk, butter, eggs]
    baking: [bowl, flour, butter, eggs, sound]
    washing up: [sponge, protection, sound, towel, dish soap]
    cleaning the kitchen: [sponge, towel, dustpan, sound, dish soap]
    cleaning the bathroom: [sponge, towel, trash bag, spray cleaner, sound]
    dusting: [duster, spray cleaner, tissues, protection, sound]
    sweeping: [hand brush, cloth, protection, dustpan, sound]
    doing the laundry: [clothes, soap, sound, detergent, protection]
    ironing: [iron, cloth, towel, clothes, sound]
    mending clothes: [sewing kit, reading glasses, clothes, tape measure, drink]
    doing woodwork: [hammer, sound, drink, screwdriver, tape measure]
    mending a gadget: [screwdriver, sound, reading glasses, drink, glue]
    tending the plants: [watering can, protection, sound, pruning shears, fertilizer]
    paying the bills: [calculator, sound, writing tool, laptop, drink]
    planning the week: [notebook, writing tool, screen, drink, paper]
    eating cereal: [bowl, milk, sound, honey, cereal]
    eating toast: [bread, sound, napkin, spread, fruit]
    eating a sandwich: [bread, seasoning, drink with meals, table reading, cheese]
    eating soup: [bowl, cheese, sound, spoon, bread]
    eating a salad: [vegetables, sound, olive oil, pepper, fork]
    eating a hot meal: [plate, drink with meals, table reading, candle, fork]
    having a snack: [plate, drink, napkin, nibble, sound]
    showering: [soap, sponge, hair dryer, lotion, towel]
    getting ready for bed: [toothbrush, toothpaste, glass, lotion, clothes]
    doing yoga: [yoga block, water bottle, resistance band, screen, sound]
    working out: [dumbbell, towel, resistance band, water bottle, screen]
    answering emails: [laptop, charger, calendar, screen, nibble]
    writing a report: [laptop, notebook, screen, nibble, drink]
    joining a video meeting: [laptop, headphones, charger, screen, drink]
    reading documents: [folder, writing tool, reading glasses, notebook, sound]
    studying: [book, sound, reading glasses, nibble, drink]

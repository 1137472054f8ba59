format: 1
name: Pablo
persona: Pablo, 78, is a retired doctor. His favourite subjects are magic tricks, football and the ocean floor. He is fond
  of playing video games. His friends say that he has very strange ideas.
weekdays: {9: meditating, 10: reading the papers, 11: taking a break, 12: eating a sandwich, 13: playing video games, 14: watching
    a series, 15: watching a film, 16: watching a film, 17: eating a hot meal, 18: watching sport, 19: watching the news,
  20: watching a quiz show, 21: watching sport}
weekends: {9: reading the papers, 10: watching the news, 11: reading the papers, 12: eating a sandwich, 13: watching a documentary,
  14: browsing the internet, 15: reading a book, 16: watching a documentary, 17: eating a hot meal, 18: watching the news,
  19: watching a series, 20: taking a break, 21: watching a film}
facts: {age: 60 or more, household: nobody, weekdays: at home}
robot_trust: 5.0
traits: {openness: 4.2, conscientiousness: 2.3, extraversion: 3.5, agreeableness: 3.0, neuroticism: 4.2}
autonomy: 3.1
perspective_taking: 1.8
empathic_concern: 2.5
appearance: {figure: masculine, build: average, hair: short, sleeves: long, skin_colour: '#f1d3bc', hair_colour: '#8f8c88',
  shirt_colour: '#3a7d6b', trousers_colour: '#8a8575'}
home: loft
life: retired
pastimes: {watching a film: 2.3, watching a series: 0.5, watching the news: 0.8, watching a documentary: 1.0, watching sport: 0.4,
  watching a quiz show: 0.4, reading a book: 0.5, reading the papers: 1.9, reading in bed: 0.8, taking a nap: 0.7, taking a break: 1.1,
  meditating: 1.0, playing video games: 7.4, doing a jigsaw: 4.4, playing patience: 3.9, studying chess: 1.7, doing a crossword: 1.0,
  browsing the internet: 0.3, making a phone call: 0.4, playing the ukulele: 0.4, cooking soup: 1.1, cooking pasta: 0.7, cooking rice: 0.8,
  frying an omelette: 0.2, cleaning the bathroom: 0.2, dusting: 0.2, doing the laundry: 0.4, ironing: 0.3, mending clothes: 0.3,
  doing woodwork: 0.4, mending a gadget: 2.5, paying the bills: 0.2, planning the week: 0.5, eating cereal: 0.4, eating a sandwich: 1.2,
  eating soup: 0.3, eating a hot meal: 0.9, having a snack: 0.2, getting ready for bed: 0.2, doing yoga: 0.6, working out: 3.5,
  answering emails: 0.2, studying: 0.2}
tastes:
  likings:
    drink: {usually: coffee, evening: milk}
    drink with meals: {usually: juice, morning: milk, evening: cola}
    breakfast drink: {usually: juice}
    nibble: {usually: snacks, Monday: biscuits}
    sound: {usually: speaker}
    warmth: {usually: hot water bottle, evening: slippers}
    comfort: {usually: candle, morning: lotion, evening: lotion}
    screen: {usually: tablet, morning: phone, afternoon: phone}
    seasoning: {usually: ketchup, weekend: salt}
    spread: {usually: butter}
    protection: {usually: rubber gloves, evening: apron}
    table reading: {usually: magazine, after eating: book}
    writing tool: {usually: pencil, evening: pen, Monday: pen}
  places:
    cookware: [sideboard, counter, kitchen island]
    tableware: [counter, pantry shelf, sideboard]
    ingredients: [kitchen island, counter, pantry shelf]
    condiments: [dining table, cupboard, pantry shelf]
    hot drinks: [counter, cupboard, pantry shelf]
    cold drinks: [counter, pantry shelf, sideboard]
    nibbles: [counter, cupboard, sideboard]
    cleaning things: [counter, pantry shelf, cupboard]
    laundry things: [cupboard, bathroom cabinet]
    toiletries: [bathroom cabinet]
    dressing things: [bathroom cabinet, nightstand, cupboard]
    warm things: [sideboard, cupboard, dresser]
    reading matter: [nightstand, low shelf, console table]
    gadgets: [low shelf, console table, dresser]
    controls: [tv stand, console table, sideboard]
    stationery: [desk, sideboard, low shelf]
    hobby things: [cupboard, craft table, low shelf]
    exercise things: [low shelf, cupboard, sideboard]
    tools: [low shelf, cupboard, sideboard]
  ways:
    watching a film: [remote control, nibble, drink, warmth, comfort]
    watching a series: [remote control, comfort, nibble, drink, tissues]
    watching the news: [remote control, warmth, drink, screen, nibble]
    watching a documentary: [remote control, reading glasses, drink, nibble, screen]
    watching sport: [remote control, screen, warmth, reading glasses, drink]
    watching a quiz show: [remote control, comfort, warmth, nibble, drink]
    reading a book: [book, nibble, drink, sound, reading glasses]
    reading the papers: [magazine, sound, nibble, screen, warmth]
    reading in bed: [book, drink, warmth, comfort, nibble]
    taking a nap: [pillow, warmth, phone, water bottle, sound]
    taking a break: [pillow, magazine, nibble, sound, drink]
    meditating: [candle, warmth, stopwatch, yoga block, water bottle]
    playing video games: [game controller, nibble, drink, screen, remote control]
    doing a jigsaw: [puzzle, reading glasses, drink, sound, warmth]
    playing patience: [playing cards, drink, sound, nibble, warmth]
    studying chess: [chess set, nibble, drink, screen, warmth]
    doing a crossword: [newspaper, writing tool, reading glasses, drink, sound]
    browsing the internet: [laptop, reading glasses, warmth, nibble, drink]
    making a phone call: [phone, nibble, drink, notebook, warmth]
    listening to a programme: [headphones, drink, comfort, warmth, nibble]
    playing the ukulele: [ukulele, sheet music, metronome, drink, notebook]
    drawing: [sketchbook, writing tool, sound, nibble, reading glasses]
    painting: [paintbrush, apron, paints, sketchbook, sound]
    knitting: [knitting needles, sound, drink, tape measure, yarn]
    keeping a journal: [notebook, comfort, drink, writing tool, warmth]
    cooking soup: [pot, vegetables, pepper, spices, ladle]
    cooking pasta: [pot, sound, olive oil, pasta, drink]
    cooking rice: [pot, sound, olive oil, rice, pan]
    frying an omelette: [pan, salt, eggs, drink, bowl]
    baking: [bowl, whisk, sound, apron, flour]
    washing up: [sponge, lotion, dish soap, sound, protection]
    cleaning the kitchen: [sponge, trash bag, dustpan, sound, spray cleaner]
    cleaning the bathroom: [sponge, sound, hand brush, soap, protection]
    dusting: [duster, spray cleaner, sound, protection, dustpan]
    sweeping: [hand brush, dustpan, sound, trash bag, protection]
    doing the laundry: [clothes, sound, towel, detergent, protection]
    ironing: [iron, sound, clothes, drink, hanger]
    mending clothes: [sewing kit, drink, sound, scissors, clothes]
    doing woodwork: [hammer, sound, screwdriver, tape measure, drink]
    mending a gadget: [screwdriver, sound, cloth, tape, drink]
    tending the plants: [watering can, pruning shears, scissors, sound, fertilizer]
    paying the bills: [folder, nibble, writing tool, envelope, laptop]
    planning the week: [calendar, drink, highlighter, nibble, writing tool]
    eating cereal: [bowl, breakfast drink, table reading, honey, cereal]
    eating toast: [bread, table reading, spread, sound, napkin]
    eating a sandwich: [bread, sound, seasoning, drink with meals, knife]
    eating soup: [bowl, sound, table reading, drink with meals, spoon]
    eating a salad: [vegetables, table reading, drink with meals, sound, fork]
    eating a hot meal: [plate, fork, drink with meals, seasoning, sound]
    having a snack: [plate, drink, nibble, napkin, sound]
    showering: [soap, clothes, lotion, towel, hairbrush]
    getting ready for bed: [toothbrush, towel, hairbrush, lotion, toothpaste]
    doing yoga: [yoga block, candle, screen, stopwatch, sound]
    working out: [dumbbell, towel, resistance band, sound, fruit]
    answering emails: [laptop, sound, charger, nibble, drink]
    writing a report: [laptop, sound, nibble, notebook, calculator]
    joining a video meeting: [laptop, warmth, calendar, headphones, screen]
    reading documents: [folder, notebook, nibble, highlighter, warmth]
    studying: [book, laptop, nibble, warmth, sound]

format: 1
name: Umar
persona: Umar, 26, works from home as an IT consultant. His favourite subjects are deserts, mountains and nature. He is fond
  of watching a documentary. His friends say that he likes nothing better than a coffee.
weekdays: {9: watching a quiz show, 10: eating cereal, 11: joining a video meeting, 12: cooking soup, 13: eating soup, 14: watching
    sport, 15: having a snack, 16: writing a report, 17: watching a film, 18: eating a hot meal, 19: reading documents, 20: watching
    a documentary, 21: watching a documentary}
weekends: {9: watching a documentary, 10: showering, 11: watching a documentary, 12: reading documents, 13: eating soup, 14: taking
    a nap, 15: doing yoga, 16: watching sport, 17: watching sport, 18: eating a hot meal, 19: working out, 20: watching a
    series, 21: watching a series}
facts: {age: 25 to 39, household: nobody, weekdays: at home}
robot_trust: 6.2
traits: {openness: 3.9, conscientiousness: 3.7, extraversion: 2.6, agreeableness: 3.6, neuroticism: 5.0}
autonomy: 2.4
perspective_taking: 2.3
empathic_concern: 4.0
appearance: {figure: masculine, build: average, hair: short, sleeves: short, skin_colour: '#f1d3bc', hair_colour: '#17120f',
  shirt_colour: '#b5483a', trousers_colour: '#4a6080'}
home: cottage
life: employed
pastimes: {watching a film: 1.5, watching a series: 0.6, watching the news: 2.4, watching a documentary: 12.5, watching sport: 6.6,
  watching a quiz show: 1.4, reading a book: 1.4, reading the papers: 0.4, reading in bed: 0.8, taking a nap: 5.1, taking a break: 2.8,
  meditating: 0.6, playing video games: 3.3, doing a jigsaw: 0.9, playing patience: 4.4, studying chess: 1.3, doing a crossword: 1.1,
  browsing the internet: 1.6, making a phone call: 0.4, listening to a programme: 0.6, playing the ukulele: 0.7, drawing: 0.8,
  painting: 0.5, knitting: 2.9, keeping a journal: 3.8, cooking soup: 2.0, cooking pasta: 0.3, cooking rice: 0.9, frying an omelette: 2.2,
  baking: 0.4, cleaning the kitchen: 0.7, cleaning the bathroom: 0.8, dusting: 0.4, sweeping: 0.3, ironing: 1.2, mending clothes: 1.7,
  doing woodwork: 0.5, mending a gadget: 0.3, tending the plants: 1.1, paying the bills: 1.0, planning the week: 0.8, eating cereal: 1.3,
  eating a sandwich: 0.4, eating soup: 0.7, eating a salad: 0.8, eating a hot meal: 3.2, having a snack: 0.7, showering: 0.9,
  doing yoga: 0.8, working out: 1.2, answering emails: 0.3, writing a report: 2.3, joining a video meeting: 0.9, reading documents: 2.8,
  studying: 1.1}
tastes:
  likings:
    drink: {usually: tea, evening: wine}
    drink with meals: {usually: milk, morning: cola}
    breakfast drink: {usually: cocoa, evening: tea}
    nibble: {usually: fruit, morning: cheese}
    sound: {usually: speaker, morning: radio}
    warmth: {usually: blanket, evening: cardigan}
    comfort: {usually: lotion}
    screen: {usually: phone, afternoon: tablet}
    seasoning: {usually: pepper}
    spread: {usually: honey, evening: jam, weekend: butter}
    protection: {usually: rubber gloves}
    table reading: {usually: magazine, afternoon: tablet}
    writing tool: {usually: pen, morning: pencil, evening: pencil}
  places:
    cookware: [sideboard, pantry shelf, counter]
    tableware: [sideboard, cupboard, pantry shelf]
    ingredients: [counter, cupboard, worktop]
    condiments: [counter, sideboard, pantry shelf]
    hot drinks: [counter, pantry shelf, cupboard]
    cold drinks: [sideboard, counter, worktop]
    nibbles: [console table, cupboard, dining table]
    cleaning things: [bathroom cabinet, pantry shelf, counter]
    laundry things: [bathroom cabinet]
    toiletries: [bathroom cabinet]
    dressing things: [dresser, nightstand, bathroom cabinet]
    warm things: [console table, sideboard, dresser]
    reading matter: [desk, side table, low shelf]
    gadgets: [dresser, desk, nightstand]
    controls: [tv stand, coffee table, sideboard]
    stationery: [sideboard, desk, filing cabinet]
    hobby things: [low shelf, sideboard, cupboard]
    exercise things: [console table, dresser, cupboard]
    tools: [cupboard, workbench, sideboard]
  ways:
    watching a film: [remote control, screen, drink, comfort, reading glasses]
    watching a series: [remote control, warmth, comfort, drink, nibble]
    watching the news: [remote control, drink, reading glasses, screen, nibble]
    watching a documentary: [remote control, screen, comfort, notebook, drink]
    watching sport: [remote control, screen, nibble, drink, comfort]
    watching a quiz show: [remote control, nibble, reading glasses, warmth, drink]
    reading a book: [book, nibble, comfort, warmth, highlighter]
    reading the papers: [newspaper, nibble, sound, drink, screen]
    reading in bed: [book, comfort, sound, nibble, drink]
    taking a nap: [pillow, warmth, tissues, sound, book]
    taking a break: [pillow, warmth, nibble, drink, magazine]
    meditating: [candle, water bottle, pillow, sound, yoga block]
    playing video games: [game controller, warmth, screen, remote control, nibble]
    doing a jigsaw: [puzzle, reading glasses, screen, sound, warmth]
    playing patience: [playing cards, drink, sound, nibble, screen]
    studying chess: [chess set, screen, drink, nibble, stopwatch]
    doing a crossword: [newspaper, sound, nibble, reading glasses, writing tool]
    browsing the internet: [phone, comfort, drink, nibble, sound]
    making a phone call: [phone, calendar, comfort, headphones, nibble]
    listening to a programme: [speaker, screen, comfort, warmth, nibble]
    playing the ukulele: [ukulele, reading glasses, notebook, drink, metronome]
    drawing: [sketchbook, sound, reading glasses, drink, writing tool]
    painting: [paintbrush, drink, sound, pencil, paints]
    knitting: [knitting needles, sound, nibble, reading glasses, yarn]
    keeping a journal: [notebook, reading glasses, drink, writing tool, comfort]
    cooking soup: [pot, cutting board, salt, olive oil, vegetables]
    cooking pasta: [pot, sound, vegetables, pasta, apron]
    cooking rice: [pot, salt, apron, vegetables, rice]
    frying an omelette: [pan, drink, whisk, sound, eggs]
    baking: [bowl, flour, sugar, apron, whisk]
    washing up: [sponge, towel, sound, protection, dish soap]
    cleaning the kitchen: [cloth, sound, dustpan, trash bag, dish soap]
    cleaning the bathroom: [cloth, hand brush, trash bag, protection, soap]
    dusting: [duster, protection, dustpan, spray cleaner, cloth]
    sweeping: [hand brush, duster, protection, dustpan, sound]
    doing the laundry: [clothes, protection, stopwatch, towel, detergent]
    ironing: [iron, sound, cloth, towel, clothes]
    mending clothes: [sewing kit, tape measure, sound, clothes, drink]
    doing woodwork: [hammer, drink, screwdriver, pencil, tape measure]
    mending a gadget: [screwdriver, reading glasses, tape, sound, tablet]
    tending the plants: [watering can, fertilizer, pruning shears, protection, dustpan]
    paying the bills: [folder, nibble, writing tool, envelope, highlighter]
    planning the week: [notebook, paper, nibble, writing tool, sound]
    eating cereal: [bowl, breakfast drink, cereal, fruit, table reading]
    eating toast: [bread, sound, plate, spread, fruit]
    eating a sandwich: [bread, drink with meals, plate, seasoning, napkin]
    eating soup: [bowl, table reading, bread, spoon, drink with meals]
    eating a salad: [vegetables, fork, table reading, drink with meals, plate]
    eating a hot meal: [plate, candle, sound, fork, drink with meals]
    having a snack: [plate, sound, drink, table reading, nibble]
    showering: [shampoo, lotion, sponge, hairbrush, towel]
    getting ready for bed: [toothbrush, hairbrush, toothpaste, lotion, towel]
    doing yoga: [yoga block, sound, towel, blanket, candle]
    working out: [dumbbell, sound, towel, water bottle, fruit]
    answering emails: [laptop, charger, sound, screen, drink]
    writing a report: [laptop, charger, folder, nibble, sound]
    joining a video meeting: [laptop, headphones, writing tool, notebook, warmth]
    reading documents: [folder, highlighter, sound, writing tool, drink]
    studying: [book, notebook, drink, warmth, writing tool]

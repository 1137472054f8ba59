format: 1
name: Stefan
persona: Stefan, 65, is a retired fireman. His favourite subjects are photography, skiing and music. He is fond of playing
  video games. His friends say that he is enthusiastic to help.
weekdays: {9: watching a series, 10: eating cereal, 11: mending clothes, 12: eating a sandwich, 13: working out, 14: studying
    chess, 15: watching sport, 16: browsing the internet, 17: eating a hot meal, 18: watching sport, 19: watching a documentary,
  20: watching a film, 21: watching a documentary}
weekends: {9: drawing, 10: mending clothes, 11: taking a break, 12: eating a salad, 13: reading a book, 14: watching a film,
  15: having a snack, 16: browsing the internet, 17: doing yoga, 18: eating a hot meal, 19: meditating, 20: watching a film,
  21: watching the news}
facts: {age: 60 or more, household: nobody, weekdays: at home}
robot_trust: 6.6
traits: {openness: 4.8, conscientiousness: 3.6, extraversion: 4.4, agreeableness: 4.0, neuroticism: 3.6}
autonomy: 3.0
perspective_taking: 3.4
empathic_concern: 2.3
appearance: {figure: masculine, build: heavy, hair: short, sleeves: short, skin_colour: '#d9a47f', hair_colour: '#d0d0d0',
  shirt_colour: '#6b8f2f', trousers_colour: '#8a8575'}
home: loft
life: retired
pastimes: {watching a film: 0.4, watching a series: 1.1, watching the news: 0.5, watching a documentary: 0.4, watching sport: 0.6,
  reading a book: 1.7, reading the papers: 0.4, reading in bed: 2.4, taking a nap: 0.4, taking a break: 0.4, meditating: 0.3,
  playing video games: 7.1, doing a jigsaw: 0.6, playing patience: 1.4, studying chess: 1.8, doing a crossword: 4.1, browsing the internet: 1.1,
  making a phone call: 1.3, playing the ukulele: 1.0, drawing: 4.8, painting: 3.5, knitting: 1.6, keeping a journal: 2.8,
  cooking soup: 0.8, cooking pasta: 0.6, cooking rice: 0.7, frying an omelette: 3.1, baking: 4.6, cleaning the kitchen: 0.5,
  cleaning the bathroom: 0.2, dusting: 1.3, doing the laundry: 4.2, ironing: 0.5, mending clothes: 10.0, planning the week: 2.1,
  eating cereal: 0.6, eating a sandwich: 0.3, eating a salad: 0.5, eating a hot meal: 0.5, having a snack: 0.6, showering: 0.9,
  getting ready for bed: 0.6, doing yoga: 1.8, working out: 5.6, answering emails: 0.2, writing a report: 2.4, joining a video meeting: 0.5,
  reading documents: 0.8, studying: 0.8}
tastes:
  likings:
    drink: {usually: coffee, evening: wine}
    drink with meals: {usually: cola}
    breakfast drink: {usually: cocoa}
    nibble: {usually: nuts, evening: popcorn}
    sound: {usually: speaker, weekend: radio}
    warmth: {usually: hot water bottle, evening: blanket, after eating: blanket}
    comfort: {usually: pillow}
    screen: {usually: tablet}
    seasoning: {usually: hot sauce, morning: pepper, afternoon: pepper}
    spread: {usually: jam, afternoon: honey}
    protection: {usually: rubber gloves, Sunday: apron}
    table reading: {usually: phone}
    writing tool: {usually: pencil, evening: pen}
  places:
    cookware: [kitchen island, sideboard, counter]
    tableware: [counter, pantry shelf, cupboard]
    ingredients: [kitchen island, counter, cupboard]
    condiments: [cupboard, counter, dining table]
    hot drinks: [counter, pantry shelf, cupboard]
    cold drinks: [counter, kitchen island, sideboard]
    nibbles: [console table, dining table, sideboard]
    cleaning things: [pantry shelf, counter, bathroom cabinet]
    laundry things: [cupboard, bathroom cabinet]
    toiletries: [bathroom cabinet]
    dressing things: [dresser, nightstand, cupboard]
    warm things: [cupboard, console table, sideboard]
    reading matter: [desk, sideboard, low shelf]
    gadgets: [nightstand, desk, dresser]
    controls: [console table, coffee table, tv stand]
    stationery: [sideboard, desk, low shelf]
    hobby things: [console table, sideboard, cupboard]
    exercise things: [cupboard, dresser, sideboard]
    tools: [sideboard, console table, cupboard]
  ways:
    watching a film: [remote control, screen, warmth, tissues, nibble]
    watching a series: [remote control, nibble, drink, warmth, reading glasses]
    watching the news: [remote control, comfort, nibble, warmth, screen]
    watching a documentary: [remote control, warmth, screen, notebook, nibble]
    watching sport: [remote control, nibble, warmth, drink, comfort]
    watching a quiz show: [remote control, notebook, warmth, nibble, screen]
    reading a book: [book, nibble, warmth, sound, drink]
    reading the papers: [newspaper, nibble, drink, screen, warmth]
    reading in bed: [magazine, drink, nibble, reading glasses, warmth]
    taking a nap: [pillow, sound, phone, warmth, book]
    taking a break: [pillow, nibble, screen, magazine, warmth]
    meditating: [candle, warmth, water bottle, stopwatch, pillow]
    playing video games: [game controller, warmth, screen, nibble, remote control]
    doing a jigsaw: [puzzle, nibble, sound, drink, warmth]
    playing patience: [playing cards, warmth, nibble, screen, sound]
    studying chess: [chess set, warmth, nibble, sound, screen]
    doing a crossword: [magazine, screen, writing tool, nibble, reading glasses]
    browsing the internet: [phone, drink, nibble, warmth, sound]
    making a phone call: [phone, headphones, nibble, drink, comfort]
    listening to a programme: [radio, comfort, screen, nibble, warmth]
    playing the ukulele: [ukulele, screen, sheet music, metronome, drink]
    drawing: [sketchbook, sound, nibble, writing tool, drink]
    painting: [paintbrush, pencil, sound, paints, sketchbook]
    knitting: [knitting needles, tape measure, nibble, warmth, yarn]
    keeping a journal: [notebook, warmth, reading glasses, drink, writing tool]
    cooking soup: [pot, salt, ladle, drink, sound]
    cooking pasta: [pot, cheese, apron, pasta, salt]
    cooking rice: [pot, sound, rice, salt, drink]
    frying an omelette: [pan, sound, eggs, whisk, pepper]
    baking: [bowl, butter, sound, whisk, flour]
    washing up: [sponge, dish soap, spray cleaner, protection, sound]
    cleaning the kitchen: [cloth, trash bag, sound, dish soap, dustpan]
    cleaning the bathroom: [sponge, sound, protection, towel, spray cleaner]
    dusting: [duster, protection, tissues, trash bag, spray cleaner]
    sweeping: [hand brush, dustpan, trash bag, protection, sound]
    doing the laundry: [clothes, sound, detergent, protection, hanger]
    ironing: [iron, sound, cloth, clothes, hanger]
    mending clothes: [sewing kit, reading glasses, scissors, clothes, drink]
    doing woodwork: [hammer, tape measure, sound, apron, drink]
    mending a gadget: [screwdriver, sound, glue, cloth, tape]
    tending the plants: [watering can, protection, dustpan, cloth, sound]
    paying the bills: [folder, writing tool, highlighter, sound, nibble]
    planning the week: [notebook, reading glasses, screen, nibble, writing tool]
    eating cereal: [bowl, spoon, cereal, table reading, fruit]
    eating toast: [bread, fruit, plate, spread, sound]
    eating a sandwich: [bread, seasoning, table reading, sound, butter]
    eating soup: [bowl, napkin, table reading, spoon, cheese]
    eating a salad: [vegetables, fork, table reading, sound, napkin]
    eating a hot meal: [plate, fork, napkin, seasoning, drink with meals]
    having a snack: [plate, drink, napkin, sound, nibble]
    showering: [soap, hairbrush, towel, sponge, lotion]
    getting ready for bed: [toothbrush, towel, tissues, glass, toothpaste]
    doing yoga: [yoga block, resistance band, stopwatch, sound, water bottle]
    working out: [dumbbell, screen, sound, water bottle, sneakers]
    answering emails: [laptop, drink, warmth, notebook, charger]
    writing a report: [laptop, folder, charger, sound, warmth]
    joining a video meeting: [laptop, notebook, screen, calendar, writing tool]
    reading documents: [folder, writing tool, warmth, calculator, sound]
    studying: [book, reading glasses, warmth, sound, nibble]

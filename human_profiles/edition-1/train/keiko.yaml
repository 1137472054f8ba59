format: 1
name: Keiko
persona: Keiko, 43, works from home as an accountant. Her favourite subjects are economics, politics and fashion. She is fond
  of playing patience. Her friends say that she hardly ever laughs.
weekdays: {9: answering emails, 10: eating toast, 11: joining a video meeting, 12: eating a sandwich, 13: answering emails,
  14: answering emails, 15: watching a series, 16: watching sport, 17: frying an omelette, 18: eating a hot meal, 19: reading
    the papers, 20: watching a quiz show, 21: watching sport}
weekends: {9: watching a series, 10: eating cereal, 11: working out, 12: sweeping, 13: eating a sandwich, 14: answering emails,
  15: joining a video meeting, 16: watching a film, 17: watching sport, 18: eating soup, 19: watching a film, 20: reading
    in bed, 21: watching a series}
facts: {age: 40 to 59, household: nobody, weekdays: at home}
robot_trust: 4.8
traits: {openness: 3.5, conscientiousness: 3.3, extraversion: 1.0, agreeableness: 3.8, neuroticism: 3.4}
autonomy: 3.6
perspective_taking: 2.8
empathic_concern: 2.8
appearance: {figure: feminine, build: slim, hair: long, sleeves: long, skin_colour: '#c99572', hair_colour: '#b9924f', shirt_colour: '#3a7d6b',
  trousers_colour: '#4a6080'}
home: bungalow
life: employed
pastimes: {watching a film: 3.2, watching a series: 1.7, watching the news: 0.3, watching a documentary: 1.9, watching sport: 3.4,
  watching a quiz show: 1.5, reading a book: 0.6, reading the papers: 3.0, reading in bed: 1.1, taking a nap: 0.4, taking a break: 1.0,
  meditating: 0.6, playing video games: 1.6, doing a jigsaw: 0.2, playing patience: 4.0, doing a crossword: 2.7, browsing the internet: 2.8,
  making a phone call: 0.5, listening to a programme: 0.9, knitting: 0.2, cooking pasta: 0.9, cooking rice: 0.2, frying an omelette: 0.3,
  baking: 0.4, washing up: 0.6, cleaning the kitchen: 1.2, cleaning the bathroom: 0.4, dusting: 3.5, sweeping: 3.0, doing the laundry: 6.5,
  ironing: 1.3, mending clothes: 0.5, doing woodwork: 4.4, mending a gadget: 0.6, tending the plants: 0.4, paying the bills: 0.5,
  eating cereal: 0.7, eating toast: 2.3, eating a sandwich: 0.8, eating soup: 0.8, eating a salad: 0.7, eating a hot meal: 1.6,
  having a snack: 0.5, showering: 0.8, getting ready for bed: 1.2, working out: 1.3, answering emails: 3.2, writing a report: 0.6,
  joining a video meeting: 1.5, reading documents: 4.3, studying: 1.5}
tastes:
  likings:
    drink: {usually: water bottle, evening: wine}
    drink with meals: {usually: water bottle, weekend: juice}
    breakfast drink: {usually: juice, evening: cocoa}
    nibble: {usually: snacks}
    sound: {usually: headphones, after work: radio}
    warmth: {usually: blanket, evening: slippers, morning: hot water bottle}
    comfort: {usually: pillow, weekend: candle}
    screen: {usually: tablet}
    seasoning: {usually: ketchup}
    spread: {usually: honey, after work: butter}
    protection: {usually: apron}
    table reading: {usually: book, evening: newspaper}
    writing tool: {usually: pen}
  places:
    cookware: [pantry shelf, counter, sideboard]
    tableware: [cupboard, pantry shelf, worktop]
    ingredients: [counter, pantry shelf, worktop]
    condiments: [counter, sideboard, dining table]
    hot drinks: [pantry shelf, counter, cupboard]
    cold drinks: [counter, pantry shelf, sideboard]
    nibbles: [cupboard, pantry shelf, console table]
    cleaning things: [dryer, bathroom cabinet, cupboard]
    laundry things: [dryer, cupboard, low shelf]
    toiletries: [dryer, bathroom cabinet]
    dressing things: [bathroom cabinet, low shelf, nightstand]
    warm things: [cupboard, dresser, low shelf]
    reading matter: [desk, console table, coffee table]
    gadgets: [desk, console table, low shelf]
    controls: [tv stand, coffee table, side table]
    stationery: [cupboard, sideboard, desk]
    hobby things: [sideboard, console table, cupboard]
    exercise things: [console table, sideboard, dresser]
    tools: [cupboard, console table, sideboard]
  ways:
    watching a film: [remote control, drink, comfort, screen, nibble]
    watching a series: [remote control, screen, nibble, drink, comfort]
    watching the news: [remote control, screen, drink, reading glasses, nibble]
    watching a documentary: [remote control, drink, warmth, nibble, screen]
    watching sport: [remote control, newspaper, drink, warmth, comfort]
    watching a quiz show: [remote control, notebook, screen, drink, warmth]
    reading a book: [book, comfort, drink, nibble, reading glasses]
    reading the papers: [newspaper, warmth, nibble, sound, drink]
    reading in bed: [book, nibble, drink, comfort, warmth]
    taking a nap: [pillow, warmth, phone, sound, tissues]
    taking a break: [pillow, magazine, screen, nibble, warmth]
    meditating: [candle, pillow, warmth, stopwatch, yoga block]
    playing video games: [game controller, headphones, drink, nibble, charger]
    doing a jigsaw: [puzzle, drink, screen, sound, nibble]
    playing patience: [playing cards, nibble, screen, warmth, drink]
    doing a crossword: [newspaper, sound, writing tool, reading glasses, nibble]
    browsing the internet: [laptop, comfort, drink, nibble, sound]
    making a phone call: [phone, nibble, headphones, notebook, drink]
    listening to a programme: [headphones, comfort, screen, drink, nibble]
    playing the ukulele: [ukulele, metronome, sheet music, notebook, drink]
    drawing: [sketchbook, nibble, writing tool, sound, drink]
    painting: [paintbrush, sound, drink, paints, pencil]
    knitting: [knitting needles, tape measure, nibble, sound, yarn]
    keeping a journal: [notebook, comfort, reading glasses, writing tool, drink]
    cooking soup: [pot, ladle, salt, vegetables, knife]
    cooking pasta: [pot, sound, apron, pasta, vegetables]
    cooking rice: [pot, apron, sound, olive oil, rice]
    frying an omelette: [pan, whisk, eggs, spatula, butter]
    baking: [bowl, flour, whisk, spatula, sound]
    washing up: [sponge, protection, sound, lotion, dish soap]
    cleaning the kitchen: [sponge, towel, dish soap, protection, sound]
    cleaning the bathroom: [sponge, soap, protection, hand brush, sound]
    dusting: [duster, dustpan, protection, tissues, sound]
    sweeping: [hand brush, protection, dustpan, cloth, sound]
    doing the laundry: [clothes, cardigan, detergent, sound, protection]
    ironing: [iron, clothes, towel, drink, hanger]
    mending clothes: [sewing kit, tape measure, clothes, scissors, drink]
    doing woodwork: [hammer, sound, screwdriver, tape measure, drink]
    mending a gadget: [screwdriver, reading glasses, tablet, tape, drink]
    tending the plants: [watering can, fertilizer, pruning shears, scissors, sound]
    paying the bills: [calculator, laptop, writing tool, envelope, drink]
    planning the week: [notebook, highlighter, nibble, drink, writing tool]
    eating cereal: [bowl, milk, table reading, sugar, cereal]
    eating toast: [bread, napkin, spread, table reading, knife]
    eating a sandwich: [bread, seasoning, plate, drink with meals, knife]
    eating soup: [bowl, napkin, table reading, spoon, pepper]
    eating a salad: [vegetables, fork, pepper, bread, drink with meals]
    eating a hot meal: [plate, seasoning, drink with meals, fork, sound]
    having a snack: [plate, nibble, napkin, table reading, drink]
    showering: [shampoo, comb, hairbrush, hair dryer, towel]
    getting ready for bed: [toothbrush, soap, towel, toothpaste, clothes]
    doing yoga: [yoga block, towel, screen, stopwatch, water bottle]
    working out: [dumbbell, water bottle, sneakers, sound, resistance band]
    answering emails: [laptop, drink, sound, reading glasses, charger]
    writing a report: [laptop, folder, notebook, drink, screen]
    joining a video meeting: [laptop, calendar, headphones, warmth, drink]
    reading documents: [folder, sound, drink, writing tool, reading glasses]
    studying: [book, drink, reading glasses, nibble, writing tool]

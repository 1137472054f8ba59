format: 1
name: Esther
persona: Esther, 23, is a student of English. Her favourite subjects are deserts, pop concerts and cooking. She is fond of
  doing a crossword. Her friends say that she is easy to stay with, especially for tourists.
weekdays: {9: studying, 10: studying, 11: frying an omelette, 12: eating a hot meal, 13: working out, 14: having a snack,
  15: browsing the internet, 16: studying, 17: studying, 18: eating a salad, 19: dusting, 20: watching a series, 21: doing
    a crossword}
weekends: {9: studying, 10: tending the plants, 11: showering, 12: frying an omelette, 13: eating a hot meal, 14: doing a
    jigsaw, 15: doing a crossword, 16: taking a break, 17: eating soup, 18: doing a jigsaw, 19: having a snack, 20: studying,
  21: making a phone call}
facts: {age: under 25, household: nobody, weekdays: at home}
robot_trust: 6.7
traits: {openness: 3.3, conscientiousness: 3.2, extraversion: 3.7, agreeableness: 3.9, neuroticism: 2.7}
autonomy: 3.9
perspective_taking: 1.5
empathic_concern: 2.9
appearance: {figure: feminine, build: average, hair: long, sleeves: long, skin_colour: '#5f3d28', hair_colour: '#33241c',
  shirt_colour: '#4a4f57', trousers_colour: '#5b4a3a'}
home: loft
life: student
pastimes: {watching a series: 0.6, watching the news: 0.3, watching a documentary: 0.2, watching sport: 0.3, watching a quiz show: 0.7,
  reading a book: 0.9, reading the papers: 0.9, reading in bed: 0.9, taking a nap: 0.3, taking a break: 1.8, meditating: 0.3,
  playing video games: 3.4, doing a jigsaw: 3.8, playing patience: 0.5, studying chess: 0.5, doing a crossword: 6.0, browsing the internet: 1.3,
  making a phone call: 1.6, listening to a programme: 0.2, playing the ukulele: 0.2, drawing: 0.3, painting: 0.4, cooking soup: 1.1,
  frying an omelette: 3.2, baking: 1.0, washing up: 0.6, cleaning the bathroom: 0.2, dusting: 1.4, sweeping: 0.6, doing the laundry: 0.2,
  ironing: 0.3, mending clothes: 0.6, mending a gadget: 0.4, tending the plants: 0.3, paying the bills: 0.5, planning the week: 1.8,
  eating cereal: 0.9, eating toast: 0.2, eating a sandwich: 0.7, eating soup: 2.3, eating a salad: 0.9, eating a hot meal: 1.0,
  having a snack: 1.4, showering: 1.5, getting ready for bed: 0.8, doing yoga: 0.2, working out: 1.6, writing a report: 1.1,
  joining a video meeting: 0.8, reading documents: 1.1, studying: 5.3}
tastes:
  likings:
    drink: {usually: water bottle, afternoon: milk}
    drink with meals: {usually: water bottle}
    breakfast drink: {usually: cocoa}
    nibble: {usually: popcorn, evening: fruit}
    sound: {usually: radio, morning: speaker, weekend: headphones}
    warmth: {usually: blanket}
    comfort: {usually: pillow}
    screen: {usually: phone, morning: tablet}
    seasoning: {usually: ketchup, afternoon: hot sauce}
    spread: {usually: butter, morning: honey}
    protection: {usually: apron, after work: rubber gloves}
    table reading: {usually: newspaper, Friday: tablet}
    writing tool: {usually: pencil}
  places:
    cookware: [cupboard, counter, pantry shelf]
    tableware: [pantry shelf, sideboard, counter]
    ingredients: [sideboard, cupboard, counter]
    condiments: [pantry shelf, dining table, kitchen island]
    hot drinks: [cupboard, kitchen island, counter]
    cold drinks: [pantry shelf, cupboard, sideboard]
    nibbles: [dining table, sideboard, console table]
    cleaning things: [counter, bathroom cabinet, cupboard]
    laundry things: [cupboard, bathroom cabinet]
    toiletries: [bathroom cabinet]
    dressing things: [bathroom cabinet, dresser, nightstand]
    warm things: [console table, dresser, sideboard]
    reading matter: [sideboard, nightstand, low shelf]
    gadgets: [dresser, nightstand, sideboard]
    controls: [sideboard, tv stand, console table]
    stationery: [desk, sideboard, low shelf]
    hobby things: [sideboard, craft table, cupboard]
    exercise things: [sideboard, dresser, cupboard]
    tools: [low shelf, cupboard, sideboard]
  ways:
    watching a film: [remote control, screen, nibble, drink, tissues]
    watching a series: [remote control, warmth, drink, nibble, screen]
    watching the news: [remote control, comfort, warmth, drink, screen]
    watching a documentary: [remote control, nibble, warmth, drink, comfort]
    watching sport: [remote control, comfort, warmth, drink, newspaper]
    watching a quiz show: [remote control, warmth, drink, nibble, comfort]
    reading a book: [book, reading glasses, drink, comfort, nibble]
    reading the papers: [magazine, screen, drink, reading glasses, sound]
    reading in bed: [magazine, drink, nibble, comfort, sound]
    taking a nap: [pillow, warmth, book, sound, tissues]
    taking a break: [pillow, nibble, magazine, drink, sound]
    meditating: [candle, stopwatch, sound, pillow, warmth]
    playing video games: [game controller, drink, headphones, nibble, remote control]
    doing a jigsaw: [puzzle, nibble, warmth, sound, drink]
    playing patience: [playing cards, reading glasses, drink, sound, nibble]
    studying chess: [chess set, sound, drink, nibble, warmth]
    doing a crossword: [magazine, screen, drink, warmth, writing tool]
    browsing the internet: [tablet, warmth, drink, nibble, sound]
    making a phone call: [phone, charger, nibble, drink, headphones]
    listening to a programme: [headphones, warmth, comfort, screen, drink]
    playing the ukulele: [ukulele, screen, metronome, drink, notebook]
    drawing: [sketchbook, eraser, sound, writing tool, drink]
    painting: [paintbrush, sound, sketchbook, paints, drink]
    knitting: [knitting needles, yarn, sound, drink, warmth]
    keeping a journal: [notebook, comfort, sound, drink, writing tool]
    cooking soup: [pot, pepper, spices, salt, ladle]
    cooking pasta: [pot, sound, salt, pasta, pan]
    cooking rice: [pot, stopwatch, drink, sound, rice]
    frying an omelette: [pan, eggs, spatula, drink, apron]
    baking: [bowl, flour, apron, sound, eggs]
    washing up: [sponge, protection, dish soap, sound, towel]
    cleaning the kitchen: [cloth, trash bag, spray cleaner, sound, towel]
    cleaning the bathroom: [cloth, towel, protection, soap, hand brush]
    dusting: [duster, spray cleaner, trash bag, tissues, sound]
    sweeping: [hand brush, dustpan, spray cleaner, sound, protection]
    doing the laundry: [clothes, protection, hanger, detergent, soap]
    ironing: [iron, sound, cloth, hanger, clothes]
    mending clothes: [sewing kit, drink, sound, reading glasses, clothes]
    doing woodwork: [hammer, tape measure, sound, screwdriver, pencil]
    mending a gadget: [screwdriver, glue, sound, tablet, drink]
    tending the plants: [watering can, dustpan, sound, protection, fertilizer]
    paying the bills: [calculator, drink, highlighter, nibble, writing tool]
    planning the week: [calendar, writing tool, drink, nibble, sound]
    eating cereal: [bowl, table reading, sound, cereal, spoon]
    eating toast: [bread, spread, knife, sound, table reading]
    eating a sandwich: [bread, drink with meals, sound, table reading, plate]
    eating soup: [bowl, table reading, spoon, cheese, napkin]
    eating a salad: [vegetables, napkin, fork, sound, table reading]
    eating a hot meal: [plate, table reading, sound, napkin, fork]
    having a snack: [plate, table reading, drink, sound, nibble]
    showering: [soap, comb, hairbrush, clothes, towel]
    getting ready for bed: [toothbrush, toothpaste, towel, soap, slippers]
    doing yoga: [yoga block, stopwatch, sound, towel, screen]
    working out: [dumbbell, resistance band, water bottle, screen, sound]
    answering emails: [laptop, sound, drink, charger, screen]
    writing a report: [laptop, nibble, notebook, reading glasses, sound]
    joining a video meeting: [laptop, writing tool, screen, notebook, reading glasses]
    reading documents: [folder, sound, nibble, calculator, drink]
    studying: [book, sound, notebook, nibble, reading glasses]

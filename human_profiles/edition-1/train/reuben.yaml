format: 1
name: Reuben
persona: Reuben, 37, is out of work, and used to be a school teacher. His favourite subjects are fashion, history and the
  weather. He is fond of drawing. His friends say that he never stops thinking.
weekdays: {9: making a phone call, 10: baking, 11: cleaning the kitchen, 12: frying an omelette, 13: eating a hot meal, 14: sweeping,
  15: watching sport, 16: cleaning the bathroom, 17: watching sport, 18: watching a quiz show, 19: eating a salad, 20: watching
    a film, 21: watching a documentary}
weekends: {9: browsing the internet, 10: drawing, 11: reading a book, 12: eating a sandwich, 13: knitting, 14: making a phone
    call, 15: keeping a journal, 16: watching a quiz show, 17: watching a quiz show, 18: eating a hot meal, 19: browsing the
    internet, 20: reading a book, 21: watching the news}
facts: {age: 25 to 39, household: nobody, weekdays: at home}
robot_trust: 5.3
traits: {openness: 4.8, conscientiousness: 4.5, extraversion: 3.3, agreeableness: 4.0, neuroticism: 2.3}
autonomy: 3.7
perspective_taking: 2.3
empathic_concern: 3.0
appearance: {figure: masculine, build: heavy, hair: long, sleeves: short, skin_colour: '#5f3d28', hair_colour: '#5a3a22',
  shirt_colour: '#4a4f57', trousers_colour: '#33394d'}
home: cottage
life: not employed
pastimes: {watching a film: 0.4, watching a series: 0.8, watching the news: 0.5, watching a documentary: 0.4, watching sport: 0.5,
  watching a quiz show: 1.7, reading a book: 0.6, reading the papers: 0.6, reading in bed: 0.6, taking a nap: 0.2, taking a break: 0.3,
  meditating: 1.4, playing video games: 0.4, doing a jigsaw: 3.5, playing patience: 3.5, studying chess: 1.0, doing a crossword: 4.6,
  browsing the internet: 1.4, making a phone call: 3.8, playing the ukulele: 0.3, drawing: 5.3, painting: 2.4, knitting: 2.7,
  keeping a journal: 4.6, cooking pasta: 0.8, cooking rice: 0.2, frying an omelette: 0.5, baking: 3.5, washing up: 0.5, cleaning the kitchen: 0.5,
  cleaning the bathroom: 2.4, sweeping: 3.6, doing the laundry: 0.7, mending clothes: 1.1, doing woodwork: 0.5, mending a gadget: 0.6,
  tending the plants: 0.6, paying the bills: 1.6, planning the week: 0.2, eating cereal: 0.3, eating toast: 0.2, eating a sandwich: 0.6,
  eating a salad: 0.2, eating a hot meal: 0.2, having a snack: 0.4, showering: 0.2, getting ready for bed: 0.4, doing yoga: 1.2,
  working out: 0.8, answering emails: 0.6, writing a report: 1.0, joining a video meeting: 1.3, reading documents: 0.9, studying: 0.4}
tastes:
  likings:
    drink: {usually: cocoa}
    drink with meals: {usually: juice, evening: water bottle}
    breakfast drink: {usually: coffee, morning: tea, Monday: juice}
    nibble: {usually: fruit, afternoon: snacks}
    sound: {usually: headphones, evening: speaker}
    warmth: {usually: cardigan, after eating: slippers}
    comfort: {usually: candle}
    screen: {usually: tablet, afternoon: phone}
    seasoning: {usually: salt, evening: hot sauce, weekend: hot sauce}
    spread: {usually: butter, morning: honey}
    protection: {usually: rubber gloves, after work: apron}
    table reading: {usually: book, evening: newspaper, after eating: tablet}
    writing tool: {usually: pencil}
  places:
    cookware: [counter, pantry shelf, worktop]
    tableware: [counter, pantry shelf, sideboard]
    ingredients: [worktop, counter, cupboard]
    condiments: [pantry shelf, sideboard, counter]
    hot drinks: [worktop, cupboard, sideboard]
    cold drinks: [counter, pantry shelf, sideboard]
    nibbles: [pantry shelf, sideboard, counter]
    cleaning things: [counter, pantry shelf, bathroom cabinet]
    laundry things: [bathroom cabinet]
    toiletries: [bathroom cabinet]
    dressing things: [dresser, bathroom cabinet, nightstand]
    warm things: [console table, sideboard, dresser]
    reading matter: [coffee table, nightstand, low shelf]
    gadgets: [console table, dresser, nightstand]
    controls: [coffee table, sideboard, tv stand]
    stationery: [desk, low shelf, sideboard]
    hobby things: [console table, cupboard, sideboard]
    exercise things: [console table, dresser, cupboard]
    tools: [workbench, cupboard, console table]
  ways:
    watching a film: [remote control, nibble, screen, tissues, drink]
    watching a series: [remote control, drink, screen, reading glasses, nibble]
    watching the news: [remote control, comfort, newspaper, nibble, screen]
    watching a documentary: [remote control, nibble, comfort, warmth, drink]
    watching sport: [remote control, reading glasses, drink, screen, warmth]
    watching a quiz show: [remote control, reading glasses, screen, warmth, drink]
    reading a book: [book, comfort, nibble, drink, warmth]
    reading the papers: [newspaper, screen, warmth, drink, nibble]
    reading in bed: [book, warmth, highlighter, sound, nibble]
    taking a nap: [pillow, warmth, sound, book, water bottle]
    taking a break: [pillow, drink, warmth, nibble, sound]
    meditating: [candle, sound, water bottle, pillow, yoga block]
    playing video games: [game controller, nibble, charger, remote control, warmth]
    doing a jigsaw: [puzzle, nibble, warmth, reading glasses, screen]
    playing patience: [playing cards, warmth, nibble, sound, drink]
    studying chess: [chess set, sound, warmth, nibble, stopwatch]
    doing a crossword: [magazine, nibble, screen, writing tool, reading glasses]
    browsing the internet: [phone, warmth, sound, drink, nibble]
    making a phone call: [phone, notebook, drink, nibble, warmth]
    listening to a programme: [headphones, screen, warmth, nibble, comfort]
    playing the ukulele: [ukulele, metronome, notebook, sheet music, screen]
    drawing: [sketchbook, eraser, sound, writing tool, nibble]
    painting: [paintbrush, paints, pencil, apron, sound]
    knitting: [knitting needles, nibble, drink, yarn, warmth]
    keeping a journal: [notebook, warmth, drink, writing tool, sound]
    cooking soup: [pot, drink, vegetables, spices, sound]
    cooking pasta: [pot, olive oil, pan, pasta, apron]
    cooking rice: [pot, spices, stopwatch, rice, sound]
    frying an omelette: [pan, sound, cheese, drink, eggs]
    baking: [bowl, sound, flour, spatula, whisk]
    washing up: [sponge, protection, sound, dish soap, cloth]
    cleaning the kitchen: [sponge, towel, protection, spray cleaner, sound]
    cleaning the bathroom: [cloth, sound, towel, protection, spray cleaner]
    dusting: [duster, sound, spray cleaner, cloth, protection]
    sweeping: [hand brush, dustpan, protection, spray cleaner, trash bag]
    doing the laundry: [clothes, detergent, cardigan, soap, sound]
    ironing: [iron, towel, clothes, sound, cloth]
    mending clothes: [sewing kit, reading glasses, clothes, sound, scissors]
    doing woodwork: [hammer, apron, tape measure, sound, drink]
    mending a gadget: [screwdriver, tablet, sound, drink, cloth]
    tending the plants: [watering can, fertilizer, sound, scissors, cloth]
    paying the bills: [folder, sound, writing tool, nibble, laptop]
    planning the week: [notebook, writing tool, nibble, screen, sound]
    eating cereal: [bowl, fruit, cereal, table reading, honey]
    eating toast: [bread, table reading, napkin, sound, spread]
    eating a sandwich: [bread, sound, table reading, plate, seasoning]
    eating soup: [bowl, spoon, table reading, sound, drink with meals]
    eating a salad: [vegetables, sound, table reading, bread, fork]
    eating a hot meal: [plate, sound, fork, drink with meals, seasoning]
    having a snack: [plate, table reading, drink, sound, nibble]
    showering: [shampoo, towel, hair dryer, clothes, sponge]
    getting ready for bed: [toothbrush, toothpaste, lotion, tissues, towel]
    doing yoga: [yoga block, sound, resistance band, blanket, candle]
    working out: [dumbbell, screen, water bottle, stopwatch, sound]
    answering emails: [laptop, warmth, notebook, nibble, screen]
    writing a report: [laptop, screen, warmth, folder, nibble]
    joining a video meeting: [laptop, calendar, headphones, writing tool, warmth]
    reading documents: [folder, nibble, highlighter, drink, writing tool]
    studying: [book, writing tool, reading glasses, highlighter, nibble]

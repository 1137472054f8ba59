format: 1
name: Lars
persona: Lars, 50, is out of work, and used to be a doctor. His favourite subjects are astronomy, elephants and dinosaurs.
  He is fond of making a phone call. His friends say that he keeps asking for advice.
weekdays: {9: watching a series, 10: working out, 11: making a phone call, 12: eating a salad, 13: watching a series, 14: showering,
  15: watching a documentary, 16: tending the plants, 17: eating a hot meal, 18: watching a documentary, 19: watching a quiz
    show, 20: watching a quiz show, 21: watching the news}
weekends: {9: making a phone call, 10: mending a gadget, 11: cooking rice, 12: eating a hot meal, 13: doing the laundry, 14: doing
    woodwork, 15: watching a series, 16: watching a series, 17: eating a salad, 18: watching a quiz show, 19: showering, 20: watching
    sport, 21: painting}
facts: {age: 40 to 59, household: nobody, weekdays: at home}
robot_trust: 3.1
traits: {openness: 4.1, conscientiousness: 3.4, extraversion: 3.3, agreeableness: 2.9, neuroticism: 3.2}
autonomy: 3.2
perspective_taking: 2.5
empathic_concern: 1.9
appearance: {figure: masculine, build: slim, hair: short, sleeves: long, skin_colour: '#e6bc9a', hair_colour: '#17120f', shirt_colour: '#2f5f9f',
  trousers_colour: '#33394d'}
home: bungalow
life: not employed
pastimes: {watching a film: 1.0, watching a series: 3.2, watching the news: 0.4, watching a documentary: 0.8, watching sport: 0.8,
  watching a quiz show: 0.6, reading the papers: 0.5, reading in bed: 0.9, doing a jigsaw: 0.2, browsing the internet: 0.9,
  making a phone call: 3.9, listening to a programme: 0.3, playing the ukulele: 0.2, painting: 0.5, knitting: 0.6, cooking soup: 0.5,
  cooking pasta: 0.4, cooking rice: 0.6, frying an omelette: 0.6, cleaning the kitchen: 0.2, dusting: 1.3, sweeping: 0.5,
  doing the laundry: 0.6, doing woodwork: 1.7, mending a gadget: 6.8, tending the plants: 0.7, planning the week: 0.2, eating cereal: 0.9,
  eating toast: 0.8, eating a sandwich: 0.3, eating soup: 1.0, eating a salad: 3.3, eating a hot meal: 0.9, having a snack: 0.3,
  showering: 0.6, getting ready for bed: 0.3, doing yoga: 0.2, working out: 0.3, answering emails: 0.3, writing a report: 0.6,
  joining a video meeting: 0.6, reading documents: 0.7, studying: 1.5}
tastes:
  likings:
    drink: {usually: tea, weekend: milk}
    drink with meals: {usually: lemonade}
    breakfast drink: {usually: coffee}
    nibble: {usually: snacks, evening: fruit}
    sound: {usually: headphones, evening: radio}
    warmth: {usually: slippers, after eating: blanket}
    comfort: {usually: lotion, morning: candle}
    screen: {usually: tablet, afternoon: phone, morning: phone}
    seasoning: {usually: ketchup}
    spread: {usually: jam, evening: butter}
    protection: {usually: rubber gloves, afternoon: apron}
    table reading: {usually: phone}
    writing tool: {usually: pen, evening: pencil}
  places:
    cookware: [counter, cupboard, sideboard]
    tableware: [cupboard, counter, pantry shelf]
    ingredients: [worktop, cupboard, counter]
    condiments: [sideboard, pantry shelf, dining table]
    hot drinks: [cupboard, pantry shelf, sideboard]
    cold drinks: [counter, pantry shelf, worktop]
    nibbles: [sideboard, dining table, counter]
    cleaning things: [cupboard, dryer, pantry shelf]
    laundry things: [dryer, bathroom cabinet, low shelf]
    toiletries: [dryer, bathroom cabinet]
    dressing things: [low shelf, cupboard, dresser]
    warm things: [low shelf, dresser, console table]
    reading matter: [coffee table, side table, nightstand]
    gadgets: [dresser, console table, sideboard]
    controls: [coffee table, sideboard, console table]
    stationery: [desk, console table, sideboard]
    hobby things: [sideboard, cupboard, console table]
    exercise things: [sideboard, low shelf, dresser]
    tools: [cupboard, console table, sideboard]
  ways:
    watching a film: [remote control, warmth, drink, comfort, screen]
    watching a series: [remote control, comfort, warmth, tissues, drink]
    watching the news: [remote control, warmth, drink, nibble, screen]
    watching a documentary: [remote control, drink, warmth, screen, nibble]
    watching sport: [remote control, warmth, nibble, screen, drink]
    watching a quiz show: [remote control, nibble, reading glasses, warmth, comfort]
    reading a book: [book, drink, nibble, warmth, highlighter]
    reading the papers: [newspaper, screen, sound, warmth, nibble]
    reading in bed: [book, sound, drink, highlighter, warmth]
    taking a nap: [pillow, sound, book, warmth, water bottle]
    taking a break: [pillow, screen, sound, magazine, drink]
    meditating: [candle, yoga block, stopwatch, water bottle, sound]
    playing video games: [game controller, charger, nibble, warmth, screen]
    doing a jigsaw: [puzzle, nibble, sound, warmth, drink]
    playing patience: [playing cards, screen, nibble, sound, warmth]
    doing a crossword: [newspaper, reading glasses, nibble, warmth, writing tool]
    browsing the internet: [phone, nibble, warmth, sound, comfort]
    making a phone call: [phone, comfort, warmth, nibble, calendar]
    listening to a programme: [headphones, warmth, nibble, drink, comfort]
    playing the ukulele: [ukulele, sheet music, notebook, reading glasses, screen]
    drawing: [sketchbook, writing tool, nibble, sound, drink]
    painting: [paintbrush, paints, drink, cloth, sound]
    knitting: [knitting needles, reading glasses, yarn, sound, warmth]
    keeping a journal: [notebook, sound, warmth, writing tool, comfort]
    cooking soup: [pot, drink, sound, ladle, vegetables]
    cooking pasta: [pot, pasta, sound, salt, drink]
    cooking rice: [pot, hot sauce, pan, rice, sound]
    frying an omelette: [pan, eggs, pepper, butter, spatula]
    baking: [bowl, flour, sound, butter, eggs]
    washing up: [sponge, sound, protection, dish soap, lotion]
    cleaning the kitchen: [cloth, sound, dish soap, dustpan, towel]
    cleaning the bathroom: [cloth, trash bag, soap, sound, protection]
    dusting: [duster, cloth, sound, spray cleaner, protection]
    sweeping: [hand brush, cloth, dustpan, protection, duster]
    doing the laundry: [clothes, sound, detergent, towel, soap]
    ironing: [iron, clothes, towel, cloth, sound]
    mending clothes: [sewing kit, reading glasses, sound, clothes, drink]
    doing woodwork: [hammer, drink, apron, sound, pencil]
    mending a gadget: [screwdriver, sound, tape, glue, cloth]
    tending the plants: [watering can, scissors, protection, sound, cloth]
    paying the bills: [folder, reading glasses, paper, writing tool, nibble]
    planning the week: [notebook, nibble, sound, writing tool, screen]
    eating cereal: [bowl, table reading, breakfast drink, spoon, cereal]
    eating toast: [bread, knife, spread, fruit, table reading]
    eating a sandwich: [bread, butter, seasoning, plate, table reading]
    eating soup: [bowl, drink with meals, table reading, spoon, sound]
    eating a salad: [vegetables, fork, pepper, sound, table reading]
    eating a hot meal: [plate, fork, seasoning, napkin, table reading]
    having a snack: [plate, sound, nibble, table reading, drink]
    showering: [shampoo, towel, lotion, sponge, clothes]
    getting ready for bed: [toothbrush, slippers, soap, toothpaste, hairbrush]
    doing yoga: [yoga block, towel, sound, blanket, resistance band]
    working out: [dumbbell, screen, water bottle, sound, towel]
    answering emails: [laptop, notebook, sound, drink, warmth]
    writing a report: [laptop, folder, reading glasses, drink, sound]
    joining a video meeting: [laptop, writing tool, reading glasses, notebook, drink]
    reading documents: [folder, highlighter, writing tool, warmth, calculator]
    studying: [book, sound, nibble, drink, notebook]

format: 1
name: Gideon
persona: Gideon, 52, works from home as a lawyer. His favourite subjects are Greek myths, dogs and the arts. He is fond of
  drawing. His friends say that he is a good listener.
weekdays: {9: eating cereal, 10: writing a report, 11: reading the papers, 12: eating soup, 13: reading documents, 14: reading
    documents, 15: watching a documentary, 16: studying, 17: watching the news, 18: eating a salad, 19: watching a quiz show,
  20: having a snack, 21: watching the news}
weekends: {9: eating cereal, 10: meditating, 11: watching a quiz show, 12: eating soup, 13: dusting, 14: listening to a programme,
  15: studying, 16: reading documents, 17: reading the papers, 18: writing a report, 19: eating a hot meal, 20: washing up,
  21: watching sport}
facts: {age: 40 to 59, household: nobody, weekdays: at home}
robot_trust: 2.9
traits: {openness: 3.2, conscientiousness: 2.4, extraversion: 1.9, agreeableness: 3.0, neuroticism: 2.8}
autonomy: 3.5
perspective_taking: 1.5
empathic_concern: 2.4
appearance: {figure: masculine, build: heavy, hair: bald, sleeves: long, skin_colour: '#a9744f', hair_colour: '#33241c', shirt_colour: '#c9678c',
  trousers_colour: '#3d4a3a'}
home: flat
life: employed
pastimes: {watching a film: 0.9, watching a series: 0.5, watching the news: 1.8, watching a documentary: 0.4, watching sport: 4.2,
  watching a quiz show: 0.2, reading the papers: 0.7, taking a nap: 0.7, taking a break: 0.7, meditating: 0.8, playing video games: 2.5,
  doing a jigsaw: 0.7, playing patience: 2.9, doing a crossword: 5.2, browsing the internet: 2.1, listening to a programme: 1.2,
  drawing: 6.1, keeping a journal: 0.3, cooking soup: 0.3, cooking pasta: 0.2, cooking rice: 0.3, frying an omelette: 0.7,
  baking: 2.8, washing up: 1.0, cleaning the kitchen: 0.5, cleaning the bathroom: 1.3, dusting: 4.5, sweeping: 0.7, doing the laundry: 0.8,
  ironing: 1.2, mending clothes: 0.5, mending a gadget: 0.2, paying the bills: 0.3, planning the week: 1.0, eating cereal: 0.8,
  eating toast: 0.3, eating a sandwich: 0.2, eating soup: 1.3, eating a salad: 0.7, eating a hot meal: 0.6, having a snack: 0.8,
  showering: 0.3, getting ready for bed: 0.5, working out: 0.7, answering emails: 0.5, writing a report: 1.6, joining a video meeting: 1.3,
  reading documents: 1.1, studying: 2.0}
tastes:
  likings:
    drink: {usually: cola, evening: lemonade}
    drink with meals: {usually: cola, afternoon: milk, Thursday: juice}
    breakfast drink: {usually: juice}
    nibble: {usually: snacks}
    sound: {usually: radio, evening: speaker}
    warmth: {usually: hot water bottle, Friday: slippers, evening: blanket}
    comfort: {usually: lotion, Thursday: pillow, morning: pillow}
    screen: {usually: phone, weekend: tablet}
    seasoning: {usually: pepper, evening: ketchup, afternoon: hot sauce}
    spread: {usually: honey, morning: jam}
    protection: {usually: rubber gloves, evening: apron}
    table reading: {usually: newspaper, weekend: tablet}
    writing tool: {usually: pen, evening: pencil, after work: pencil}
  places:
    cookware: [counter, pantry shelf, cupboard]
    tableware: [pantry shelf, counter, sideboard]
    ingredients: [counter, pantry shelf, worktop]
    condiments: [pantry shelf, sideboard, cupboard]
    hot drinks: [cupboard, sideboard, pantry shelf]
    cold drinks: [cupboard, pantry shelf, sideboard]
    nibbles: [pantry shelf, sideboard, cupboard]
    cleaning things: [bathroom cabinet, pantry shelf, cupboard]
    laundry things: [low shelf, bathroom cabinet]
    toiletries: [bathroom cabinet]
    dressing things: [bathroom cabinet, dresser, nightstand]
    warm things: [dresser, low shelf, sideboard]
    reading matter: [coffee table, low shelf, desk]
    gadgets: [sideboard, low shelf, nightstand]
    controls: [sideboard, coffee table, tv stand]
    stationery: [sideboard, desk]
    hobby things: [low shelf, sideboard]
    exercise things: [dresser, sideboard, low shelf]
    tools: [sideboard]
  ways:
    watching a film: [remote control, drink, warmth, nibble, tissues]
    watching a series: [remote control, comfort, drink, warmth, nibble]
    watching the news: [remote control, comfort, nibble, warmth, drink]
    watching a documentary: [remote control, warmth, drink, comfort, nibble]
    watching sport: [remote control, comfort, nibble, warmth, drink]
    watching a quiz show: [remote control, notebook, screen, drink, comfort]
    reading a book: [book, drink, warmth, nibble, highlighter]
    reading the papers: [magazine, reading glasses, drink, sound, nibble]
    reading in bed: [magazine, warmth, drink, comfort, nibble]
    taking a nap: [pillow, warmth, sound, water bottle, phone]
    taking a break: [pillow, nibble, warmth, magazine, drink]
    meditating: [candle, water bottle, pillow, stopwatch, sound]
    playing video games: [game controller, remote control, screen, drink, nibble]
    doing a jigsaw: [puzzle, sound, warmth, nibble, drink]
    playing patience: [playing cards, sound, warmth, nibble, drink]
    doing a crossword: [newspaper, writing tool, drink, sound, reading glasses]
    browsing the internet: [tablet, nibble, drink, warmth, charger]
    making a phone call: [phone, drink, nibble, notebook, comfort]
    listening to a programme: [radio, nibble, drink, comfort, warmth]
    drawing: [sketchbook, sound, reading glasses, nibble, writing tool]
    keeping a journal: [notebook, reading glasses, writing tool, sound, warmth]
    cooking soup: [pot, ladle, pepper, drink, sound]
    cooking pasta: [pot, pan, sound, drink, pasta]
    cooking rice: [pot, rice, vegetables, drink, sound]
    frying an omelette: [pan, salt, whisk, spatula, eggs]
    baking: [bowl, sugar, flour, butter, spatula]
    washing up: [sponge, dish soap, sound, cloth, protection]
    cleaning the kitchen: [cloth, trash bag, dustpan, protection, spray cleaner]
    cleaning the bathroom: [cloth, trash bag, spray cleaner, protection, soap]
    dusting: [duster, protection, sound, cloth, tissues]
    sweeping: [hand brush, protection, cloth, dustpan, spray cleaner]
    doing the laundry: [clothes, hanger, detergent, sound, protection]
    ironing: [iron, towel, drink, cloth, clothes]
    mending clothes: [sewing kit, drink, sound, clothes, scissors]
    mending a gadget: [screwdriver, tape, tablet, sound, drink]
    tending the plants: [watering can, protection, cloth, fertilizer, sound]
    paying the bills: [calculator, reading glasses, writing tool, nibble, laptop]
    planning the week: [calendar, sound, writing tool, nibble, drink]
    eating cereal: [bowl, sound, breakfast drink, cereal, milk]
    eating toast: [bread, plate, breakfast drink, table reading, spread]
    eating a sandwich: [bread, butter, drink with meals, seasoning, table reading]
    eating soup: [bowl, sound, spoon, drink with meals, pepper]
    eating a salad: [vegetables, drink with meals, table reading, fork, bread]
    eating a hot meal: [plate, seasoning, sound, fork, drink with meals]
    having a snack: [plate, nibble, sound, drink, table reading]
    showering: [shampoo, slippers, towel, hairbrush, clothes]
    getting ready for bed: [toothbrush, towel, slippers, clothes, toothpaste]
    doing yoga: [yoga block, screen, water bottle, resistance band, towel]
    working out: [dumbbell, sneakers, sound, water bottle, screen]
    answering emails: [laptop, charger, calendar, drink, sound]
    writing a report: [laptop, nibble, drink, warmth, folder]
    joining a video meeting: [laptop, writing tool, drink, charger, reading glasses]
    reading documents: [folder, notebook, sound, writing tool, reading glasses]
    studying: [book, drink, warmth, notebook, nibble]

format: 1
name: Chen
persona: Chen, 45, works from home as a dentist. His favourite subjects are astronomy, chocolate and tea. He is fond of knitting.
  His friends say that he is very strict.
weekdays: {9: writing a report, 10: reading a book, 11: sweeping, 12: eating soup, 13: joining a video meeting, 14: answering
    emails, 15: answering emails, 16: answering emails, 17: cooking soup, 18: eating soup, 19: keeping a journal, 20: watching
    a film, 21: watching a documentary}
weekends: {9: watching the news, 10: eating cereal, 11: cleaning the bathroom, 12: reading documents, 13: eating a salad,
  14: answering emails, 15: doing the laundry, 16: watching a documentary, 17: cooking rice, 18: eating a hot meal, 19: watching
    a film, 20: reading the papers, 21: watching a film}
facts: {age: 40 to 59, household: nobody, weekdays: at home}
robot_trust: 2.4
traits: {openness: 5.0, conscientiousness: 4.5, extraversion: 3.2, agreeableness: 3.4, neuroticism: 3.9}
autonomy: 2.9
perspective_taking: 2.5
empathic_concern: 2.6
appearance: {figure: masculine, build: average, hair: short, sleeves: short, skin_colour: '#c99572', hair_colour: '#b9924f',
  shirt_colour: '#b5483a', trousers_colour: '#33394d'}
home: villa
life: employed
pastimes: {watching a film: 0.5, watching a series: 0.2, watching the news: 0.3, watching a documentary: 1.1, watching sport: 0.5,
  watching a quiz show: 0.3, reading a book: 2.3, reading the papers: 1.5, reading in bed: 0.6, taking a nap: 1.0, taking a break: 1.4,
  meditating: 1.5, playing video games: 0.2, studying chess: 0.3, browsing the internet: 0.8, making a phone call: 1.4, listening to a programme: 0.7,
  playing the ukulele: 0.7, drawing: 4.5, painting: 12.9, knitting: 22.8, keeping a journal: 14.4, cooking soup: 0.8, cooking pasta: 1.2,
  cooking rice: 1.2, frying an omelette: 0.9, baking: 1.5, washing up: 0.6, cleaning the bathroom: 0.8, dusting: 1.6, sweeping: 1.4,
  doing the laundry: 1.2, ironing: 1.3, mending clothes: 1.3, tending the plants: 0.2, paying the bills: 1.1, planning the week: 1.4,
  eating cereal: 0.4, eating toast: 0.5, eating soup: 0.6, eating a salad: 0.2, having a snack: 0.2, showering: 0.7, getting ready for bed: 0.6,
  doing yoga: 0.5, working out: 3.4, answering emails: 1.4, writing a report: 0.3, joining a video meeting: 1.2, reading documents: 0.5,
  studying: 0.2}
tastes:
  likings:
    drink: {usually: tea}
    drink with meals: {usually: milk, weekend: water bottle}
    breakfast drink: {usually: cocoa}
    nibble: {usually: biscuits}
    sound: {usually: speaker}
    warmth: {usually: cardigan, Friday: blanket}
    comfort: {usually: candle, Thursday: pillow, evening: pillow}
    screen: {usually: phone, afternoon: tablet, evening: tablet}
    seasoning: {usually: ketchup, evening: hot sauce}
    spread: {usually: jam, evening: honey, Thursday: honey}
    protection: {usually: apron, morning: rubber gloves}
    table reading: {usually: tablet, morning: book, after housework: phone}
    writing tool: {usually: pen}
  places:
    cookware: [counter, kitchen island, pantry shelf]
    tableware: [kitchen island, sideboard, counter]
    ingredients: [kitchen island, pantry shelf, sideboard]
    condiments: [counter, dining table, kitchen island]
    hot drinks: [pantry shelf, counter, sideboard]
    cold drinks: [sideboard, kitchen island, counter]
    nibbles: [console table, pantry shelf, sideboard]
    cleaning things: [pantry shelf, dryer, counter]
    laundry things: [sideboard, dryer, low shelf]
    toiletries: [bathroom cabinet]
    dressing things: [dresser, nightstand, low shelf]
    warm things: [dresser, sideboard, low shelf]
    reading matter: [coffee table, sideboard, console table]
    gadgets: [sideboard, dresser, low shelf]
    controls: [coffee table, sideboard, tv stand]
    stationery: [sideboard, desk, filing cabinet]
    hobby things: [sideboard, low shelf, cupboard]
    exercise things: [sideboard, console table, low shelf]
    tools: [cupboard, sideboard, console table]
  ways:
    watching a film: [remote control, warmth, nibble, drink, tissues]
    watching a series: [remote control, comfort, warmth, nibble, drink]
    watching the news: [remote control, nibble, screen, newspaper, warmth]
    watching a documentary: [remote control, screen, nibble, comfort, drink]
    watching sport: [remote control, screen, drink, nibble, warmth]
    watching a quiz show: [remote control, drink, comfort, warmth, reading glasses]
    reading a book: [book, reading glasses, comfort, drink, nibble]
    reading the papers: [newspaper, reading glasses, warmth, drink, nibble]
    reading in bed: [book, warmth, comfort, nibble, drink]
    taking a nap: [pillow, warmth, book, sound, water bottle]
    taking a break: [pillow, drink, magazine, screen, nibble]
    meditating: [candle, water bottle, stopwatch, warmth, yoga block]
    playing video games: [game controller, remote control, charger, drink, warmth]
    doing a jigsaw: [puzzle, screen, nibble, drink, warmth]
    playing patience: [playing cards, drink, screen, reading glasses, nibble]
    studying chess: [chess set, drink, nibble, warmth, screen]
    doing a crossword: [newspaper, reading glasses, drink, sound, writing tool]
    browsing the internet: [laptop, nibble, warmth, comfort, drink]
    making a phone call: [phone, drink, warmth, nibble, notebook]
    listening to a programme: [speaker, drink, nibble, warmth, comfort]
    playing the ukulele: [ukulele, metronome, drink, sheet music, screen]
    drawing: [sketchbook, nibble, writing tool, drink, sound]
    painting: [paintbrush, drink, paints, cloth, pencil]
    knitting: [knitting needles, sound, yarn, drink, nibble]
    keeping a journal: [notebook, warmth, comfort, writing tool, reading glasses]
    cooking soup: [pot, ladle, knife, vegetables, drink]
    cooking pasta: [pot, pan, salt, drink, pasta]
    cooking rice: [pot, rice, pan, knife, vegetables]
    frying an omelette: [pan, drink, bowl, eggs, sound]
    baking: [bowl, flour, spatula, butter, whisk]
    washing up: [sponge, dish soap, towel, sound, protection]
    cleaning the kitchen: [sponge, protection, sound, towel, dustpan]
    cleaning the bathroom: [cloth, soap, spray cleaner, protection, hand brush]
    dusting: [duster, dustpan, protection, tissues, cloth]
    sweeping: [hand brush, trash bag, spray cleaner, protection, dustpan]
    doing the laundry: [clothes, detergent, protection, sound, towel]
    ironing: [iron, drink, sound, hanger, clothes]
    mending clothes: [sewing kit, sound, scissors, clothes, drink]
    doing woodwork: [hammer, tape measure, pencil, drink, screwdriver]
    mending a gadget: [screwdriver, drink, tape, reading glasses, tablet]
    tending the plants: [watering can, cloth, sound, pruning shears, protection]
    paying the bills: [calculator, writing tool, drink, highlighter, reading glasses]
    planning the week: [calendar, writing tool, nibble, drink, highlighter]
    eating cereal: [bowl, fruit, sugar, cereal, breakfast drink]
    eating toast: [bread, table reading, fruit, breakfast drink, spread]
    eating a sandwich: [bread, sound, knife, table reading, seasoning]
    eating soup: [bowl, sound, table reading, spoon, drink with meals]
    eating a salad: [vegetables, olive oil, fork, table reading, drink with meals]
    eating a hot meal: [plate, drink with meals, bread, fork, seasoning]
    having a snack: [plate, sound, napkin, nibble, drink]
    showering: [shampoo, slippers, lotion, sponge, towel]
    getting ready for bed: [toothbrush, toothpaste, slippers, clothes, glass]
    doing yoga: [yoga block, resistance band, stopwatch, screen, sound]
    working out: [dumbbell, fruit, water bottle, sound, stopwatch]
    answering emails: [laptop, screen, nibble, drink, calendar]
    writing a report: [laptop, drink, nibble, charger, warmth]
    joining a video meeting: [laptop, notebook, headphones, drink, warmth]
    reading documents: [folder, highlighter, writing tool, notebook, nibble]
    studying: [book, nibble, drink, writing tool, notebook]

format: 1
name: Helga
persona: Helga, 77, is a retired nurse. Her favourite subjects are medicine, the news and football. She is fond of browsing
  the internet. Her friends say that she is unkind to strangers.
weekdays: {9: paying the bills, 10: ironing, 11: watching the news, 12: eating soup, 13: baking, 14: browsing the internet,
  15: taking a nap, 16: reading a book, 17: eating a salad, 18: reading a book, 19: watching sport, 20: watching a documentary,
  21: watching a series}
weekends: {9: watching a documentary, 10: eating toast, 11: watching a series, 12: eating soup, 13: taking a nap, 14: watching
    a series, 15: reading a book, 16: watching a quiz show, 17: eating a salad, 18: watching the news, 19: watching the news,
  20: watching a film, 21: watching a film}
facts: {age: 60 or more, household: nobody, weekdays: at home}
robot_trust: 4.4
traits: {openness: 4.3, conscientiousness: 2.5, extraversion: 2.6, agreeableness: 2.4, neuroticism: 4.4}
autonomy: 3.1
perspective_taking: 1.8
empathic_concern: 3.0
appearance: {figure: feminine, build: heavy, hair: long, sleeves: long, skin_colour: '#5f3d28', hair_colour: '#8f8c88', shirt_colour: '#7a5ba6',
  trousers_colour: '#2b2b2b'}
home: villa
life: retired
pastimes: {watching a film: 3.4, watching a series: 0.8, watching the news: 1.8, watching a documentary: 1.5, watching sport: 2.6,
  watching a quiz show: 3.1, reading a book: 2.3, reading the papers: 3.1, reading in bed: 2.3, taking a nap: 2.8, meditating: 0.8,
  playing video games: 2.0, doing a jigsaw: 0.2, playing patience: 0.5, studying chess: 0.5, doing a crossword: 0.5, browsing the internet: 10.2,
  making a phone call: 0.7, listening to a programme: 1.6, playing the ukulele: 1.0, drawing: 3.1, painting: 0.9, knitting: 2.7,
  keeping a journal: 1.0, cooking soup: 1.6, cooking pasta: 0.7, cooking rice: 0.4, frying an omelette: 1.0, baking: 5.3,
  washing up: 0.6, cleaning the kitchen: 0.3, cleaning the bathroom: 0.3, dusting: 0.2, sweeping: 0.3, doing the laundry: 0.5,
  ironing: 1.2, mending clothes: 0.3, doing woodwork: 0.6, mending a gadget: 0.6, paying the bills: 1.1, planning the week: 1.3,
  eating cereal: 0.2, eating toast: 0.8, eating soup: 0.4, eating a salad: 0.7, eating a hot meal: 0.2, showering: 2.6, getting ready for bed: 2.3,
  doing yoga: 0.7, working out: 0.2, answering emails: 0.2, writing a report: 0.3, joining a video meeting: 0.3, reading documents: 0.2}
tastes:
  likings:
    drink: {usually: water bottle, morning: coffee}
    drink with meals: {usually: water bottle}
    breakfast drink: {usually: tea, Friday: cocoa, morning: coffee}
    nibble: {usually: chocolate, morning: snacks}
    sound: {usually: radio, after work: headphones}
    warmth: {usually: slippers}
    comfort: {usually: lotion, Friday: candle, after eating: candle}
    screen: {usually: tablet, morning: phone}
    seasoning: {usually: ketchup, weekend: pepper}
    spread: {usually: butter, after eating: honey, evening: honey}
    protection: {usually: rubber gloves, evening: apron}
    table reading: {usually: newspaper, evening: magazine}
    writing tool: {usually: pencil, evening: pen, morning: pen}
  places:
    cookware: [counter, pantry shelf, kitchen island]
    tableware: [pantry shelf, sideboard, kitchen island]
    ingredients: [pantry shelf, counter, sideboard]
    condiments: [dining table, pantry shelf, sideboard]
    hot drinks: [counter, pantry shelf, sideboard]
    cold drinks: [pantry shelf, sideboard, counter]
    nibbles: [console table, pantry shelf, kitchen island]
    cleaning things: [pantry shelf, counter, dryer]
    laundry things: [low shelf, sideboard, dryer]
    toiletries: [bathroom cabinet]
    dressing things: [dresser, low shelf, bathroom cabinet]
    warm things: [sideboard, low shelf, dresser]
    reading matter: [low shelf, coffee table, sideboard]
    gadgets: [console table, sideboard, tv stand]
    controls: [tv stand, side table, sideboard]
    stationery: [desk, sideboard, filing cabinet]
    hobby things: [cupboard, craft table, console table]
    exercise things: [sideboard, console table, low shelf]
    tools: [console table, cupboard, sideboard]
  ways:
    watching a film: [remote control, comfort, reading glasses, nibble, drink]
    watching a series: [remote control, reading glasses, nibble, comfort, warmth]
    watching the news: [remote control, warmth, nibble, drink, comfort]
    watching a documentary: [remote control, nibble, comfort, warmth, drink]
    watching sport: [remote control, comfort, nibble, drink, newspaper]
    watching a quiz show: [remote control, nibble, warmth, drink, notebook]
    reading a book: [book, comfort, drink, highlighter, warmth]
    reading the papers: [magazine, drink, sound, nibble, reading glasses]
    reading in bed: [book, comfort, drink, warmth, nibble]
    taking a nap: [pillow, sound, warmth, tissues, book]
    taking a break: [pillow, warmth, sound, nibble, drink]
    meditating: [candle, stopwatch, yoga block, warmth, pillow]
    playing video games: [game controller, nibble, remote control, charger, drink]
    doing a jigsaw: [puzzle, reading glasses, sound, drink, warmth]
    playing patience: [playing cards, nibble, drink, screen, sound]
    studying chess: [chess set, nibble, drink, sound, stopwatch]
    doing a crossword: [magazine, reading glasses, drink, writing tool, nibble]
    browsing the internet: [laptop, nibble, drink, charger, sound]
    making a phone call: [phone, calendar, headphones, drink, comfort]
    listening to a programme: [radio, warmth, drink, comfort, nibble]
    playing the ukulele: [ukulele, drink, metronome, reading glasses, sheet music]
    drawing: [sketchbook, reading glasses, drink, writing tool, nibble]
    painting: [paintbrush, paints, cloth, sound, apron]
    knitting: [knitting needles, nibble, drink, yarn, warmth]
    keeping a journal: [notebook, drink, reading glasses, warmth, writing tool]
    cooking soup: [pot, drink, pepper, salt, vegetables]
    cooking pasta: [pot, sound, pasta, vegetables, cheese]
    cooking rice: [pot, stopwatch, knife, vegetables, rice]
    frying an omelette: [pan, drink, sound, eggs, cheese]
    baking: [bowl, flour, apron, whisk, spatula]
    washing up: [sponge, protection, sound, dish soap, towel]
    cleaning the kitchen: [cloth, spray cleaner, dustpan, sound, protection]
    cleaning the bathroom: [cloth, spray cleaner, hand brush, protection, towel]
    dusting: [duster, tissues, cloth, protection, dustpan]
    sweeping: [hand brush, dustpan, cloth, protection, trash bag]
    doing the laundry: [clothes, protection, towel, detergent, hanger]
    ironing: [iron, sound, hanger, clothes, drink]
    mending clothes: [sewing kit, sound, clothes, reading glasses, drink]
    doing woodwork: [hammer, drink, screwdriver, pencil, glue]
    mending a gadget: [screwdriver, tape, sound, cloth, drink]
    tending the plants: [watering can, pruning shears, scissors, protection, sound]
    paying the bills: [calculator, reading glasses, sound, drink, writing tool]
    planning the week: [notebook, writing tool, paper, sound, drink]
    eating cereal: [bowl, breakfast drink, table reading, cereal, fruit]
    eating toast: [bread, spread, table reading, plate, napkin]
    eating a sandwich: [bread, table reading, sound, cheese, drink with meals]
    eating soup: [bowl, pepper, spoon, table reading, salt]
    eating a salad: [vegetables, fork, drink with meals, sound, table reading]
    eating a hot meal: [plate, fork, seasoning, sound, candle]
    having a snack: [plate, sound, nibble, napkin, drink]
    showering: [soap, lotion, towel, hair dryer, clothes]
    getting ready for bed: [toothbrush, soap, lotion, toothpaste, slippers]
    doing yoga: [yoga block, candle, resistance band, sound, blanket]
    working out: [dumbbell, sneakers, stopwatch, sound, screen]
    answering emails: [laptop, warmth, calendar, notebook, drink]
    writing a report: [laptop, nibble, charger, drink, notebook]
    joining a video meeting: [laptop, writing tool, headphones, notebook, drink]
    reading documents: [folder, sound, nibble, highlighter, writing tool]
    studying: [book, highlighter, sound, notebook, drink]

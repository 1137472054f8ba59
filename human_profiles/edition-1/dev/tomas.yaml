format: 1
name: Tomas
persona: Tomas, 41, works from home as a librarian. His favourite subjects are glaciers, mountain climbing and his dog. He
  is fond of reading in bed. His friends say that he gives the best speeches.
weekdays: {9: joining a video meeting, 10: eating cereal, 11: writing a report, 12: eating a salad, 13: studying, 14: joining
    a video meeting, 15: reading the papers, 16: reading documents, 17: watching the news, 18: eating a hot meal, 19: watching
    a series, 20: doing yoga, 21: getting ready for bed}
weekends: {9: answering emails, 10: joining a video meeting, 11: paying the bills, 12: eating soup, 13: dusting, 14: reading
    documents, 15: reading documents, 16: cooking soup, 17: eating soup, 18: browsing the internet, 19: cleaning the bathroom,
  20: watching the news, 21: mending a gadget}
facts: {age: 40 to 59, household: nobody, weekdays: at home}
robot_trust: 6.1
traits: {openness: 4.3, conscientiousness: 2.9, extraversion: 3.4, agreeableness: 4.0, neuroticism: 2.0}
autonomy: 4.7
perspective_taking: 2.6
empathic_concern: 3.0
appearance: {figure: masculine, build: heavy, hair: short, sleeves: long, skin_colour: '#d9a47f', hair_colour: '#17120f',
  shirt_colour: '#7a5ba6', trousers_colour: '#2b2b2b'}
home: bungalow
life: employed
pastimes: {watching a series: 0.7, watching the news: 1.3, watching a quiz show: 1.3, reading a book: 1.0, reading the papers: 0.8,
  reading in bed: 1.4, taking a nap: 0.4, taking a break: 0.4, meditating: 0.2, playing video games: 0.2, doing a jigsaw: 0.4,
  playing patience: 0.5, browsing the internet: 0.9, making a phone call: 0.5, listening to a programme: 0.6, playing the ukulele: 0.7,
  drawing: 0.9, painting: 0.7, knitting: 0.2, keeping a journal: 0.6, cooking soup: 0.9, cooking pasta: 1.8, cooking rice: 0.6,
  baking: 0.4, cleaning the kitchen: 0.6, cleaning the bathroom: 0.5, dusting: 5.5, sweeping: 0.4, doing the laundry: 0.5,
  ironing: 0.5, doing woodwork: 0.3, mending a gadget: 0.7, tending the plants: 0.3, paying the bills: 2.8, planning the week: 1.2,
  eating cereal: 1.3, eating toast: 0.5, eating soup: 0.4, eating a salad: 1.3, eating a hot meal: 0.3, having a snack: 0.8,
  getting ready for bed: 1.0, doing yoga: 0.5, working out: 1.0, answering emails: 0.2, writing a report: 1.8, joining a video meeting: 3.1,
  reading documents: 3.0, studying: 0.9}
tastes:
  likings:
    drink: {usually: tea}
    drink with meals: {usually: lemonade}
    breakfast drink: {usually: tea}
    nibble: {usually: fruit, afternoon: biscuits}
    sound: {usually: headphones}
    warmth: {usually: cardigan, after housework: slippers}
    comfort: {usually: pillow, evening: candle}
    screen: {usually: phone, evening: tablet}
    seasoning: {usually: ketchup, afternoon: pepper}
    spread: {usually: honey, evening: butter}
    protection: {usually: apron, evening: rubber gloves}
    table reading: {usually: phone, Friday: tablet, evening: magazine}
    writing tool: {usually: pen, weekend: pencil}
  places:
    cookware: [worktop, cupboard, counter]
    tableware: [counter, pantry shelf, worktop]
    ingredients: [pantry shelf, cupboard, sideboard]
    condiments: [pantry shelf, counter, cupboard]
    hot drinks: [pantry shelf, sideboard, counter]
    cold drinks: [counter, cupboard, pantry shelf]
    nibbles: [pantry shelf, dining table, cupboard]
    cleaning things: [counter, cupboard, dryer]
    laundry things: [dryer, bathroom cabinet, low shelf]
    toiletries: [dryer, bathroom cabinet]
    dressing things: [bathroom cabinet, dresser, low shelf]
    warm things: [low shelf, sideboard, console table]
    reading matter: [side table, sideboard, coffee table]
    gadgets: [tv stand, low shelf, console table]
    controls: [tv stand, sideboard, side table]
    stationery: [console table, sideboard, desk]
    hobby things: [sideboard, console table, cupboard]
    exercise things: [low shelf, console table, cupboard]
    tools: [console table, cupboard, sideboard]
  ways:
    watching a film: [remote control, nibble, comfort, drink, reading glasses]
    watching a series: [remote control, drink, comfort, warmth, nibble]
    watching the news: [remote control, nibble, reading glasses, drink, warmth]
    watching a documentary: [remote control, reading glasses, drink, comfort, nibble]
    watching sport: [remote control, screen, nibble, reading glasses, warmth]
    watching a quiz show: [remote control, notebook, warmth, screen, drink]
    reading a book: [book, reading glasses, drink, warmth, nibble]
    reading the papers: [magazine, nibble, warmth, screen, drink]
    reading in bed: [magazine, comfort, nibble, drink, warmth]
    taking a nap: [pillow, book, phone, sound, warmth]
    taking a break: [pillow, sound, drink, warmth, magazine]
    meditating: [candle, sound, yoga block, water bottle, warmth]
    playing video games: [game controller, headphones, charger, nibble, screen]
    doing a jigsaw: [puzzle, nibble, reading glasses, screen, sound]
    playing patience: [playing cards, reading glasses, drink, sound, nibble]
    doing a crossword: [magazine, reading glasses, warmth, writing tool, sound]
    browsing the internet: [laptop, comfort, sound, drink, nibble]
    making a phone call: [phone, nibble, drink, calendar, warmth]
    listening to a programme: [radio, comfort, nibble, drink, screen]
    playing the ukulele: [ukulele, sheet music, metronome, screen, drink]
    drawing: [sketchbook, drink, nibble, sound, writing tool]
    painting: [paintbrush, paints, sound, cloth, sketchbook]
    knitting: [knitting needles, sound, drink, yarn, warmth]
    keeping a journal: [notebook, sound, comfort, warmth, writing tool]
    cooking soup: [pot, sound, ladle, pepper, drink]
    cooking pasta: [pot, stopwatch, pasta, apron, vegetables]
    cooking rice: [pot, drink, vegetables, rice, pan]
    frying an omelette: [pan, butter, eggs, cheese, sound]
    baking: [bowl, eggs, apron, flour, whisk]
    washing up: [sponge, dish soap, sound, towel, protection]
    cleaning the kitchen: [cloth, dish soap, sound, protection, spray cleaner]
    cleaning the bathroom: [cloth, soap, spray cleaner, protection, sound]
    dusting: [duster, cloth, tissues, sound, protection]
    sweeping: [hand brush, sound, dustpan, trash bag, protection]
    doing the laundry: [clothes, detergent, protection, sound, soap]
    ironing: [iron, sound, cloth, drink, clothes]
    mending clothes: [sewing kit, drink, sound, clothes, reading glasses]
    doing woodwork: [hammer, pencil, glue, screwdriver, sound]
    mending a gadget: [screwdriver, reading glasses, tablet, drink, tape]
    tending the plants: [watering can, dustpan, sound, protection, pruning shears]
    paying the bills: [calculator, drink, writing tool, reading glasses, sound]
    planning the week: [notebook, drink, paper, sound, writing tool]
    eating cereal: [bowl, sound, sugar, honey, cereal]
    eating toast: [bread, spread, knife, breakfast drink, plate]
    eating a sandwich: [bread, seasoning, knife, drink with meals, sound]
    eating soup: [bowl, spoon, table reading, pepper, bread]
    eating a salad: [vegetables, napkin, fork, nuts, drink with meals]
    eating a hot meal: [plate, fork, table reading, drink with meals, bread]
    having a snack: [plate, sound, drink, table reading, nibble]
    showering: [soap, slippers, hairbrush, lotion, towel]
    getting ready for bed: [toothbrush, lotion, toothpaste, hairbrush, towel]
    doing yoga: [yoga block, candle, screen, towel, water bottle]
    working out: [dumbbell, sound, water bottle, resistance band, fruit]
    answering emails: [laptop, charger, drink, calendar, nibble]
    writing a report: [laptop, folder, reading glasses, warmth, nibble]
    joining a video meeting: [laptop, warmth, calendar, headphones, drink]
    reading documents: [folder, nibble, drink, reading glasses, writing tool]
    studying: [book, writing tool, notebook, drink, warmth]

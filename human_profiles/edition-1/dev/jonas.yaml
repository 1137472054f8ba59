format: 1
name: Jonas
persona: Jonas, 84, is a retired farmer. His favourite subjects are football, old castles and the Middle Ages. He is fond
  of studying chess. His friends say that he is very sociable.
weekdays: {9: studying chess, 10: watching the news, 11: watching the news, 12: cooking rice, 13: eating a hot meal, 14: watching
    a documentary, 15: doing a jigsaw, 16: watching a film, 17: eating soup, 18: watching a documentary, 19: studying chess,
  20: watching a series, 21: watching a series}
weekends: {9: planning the week, 10: studying chess, 11: cooking rice, 12: eating a hot meal, 13: having a snack, 14: watching
    the news, 15: watching the news, 16: listening to a programme, 17: watching a documentary, 18: watching sport, 19: eating
    soup, 20: watching a documentary, 21: watching a film}
facts: {age: 60 or more, household: nobody, weekdays: at home}
robot_trust: 4.2
traits: {openness: 3.7, conscientiousness: 1.9, extraversion: 4.1, agreeableness: 4.8, neuroticism: 4.2}
autonomy: 3.4
perspective_taking: 2.1
empathic_concern: 2.5
appearance: {figure: masculine, build: average, hair: short, sleeves: short, skin_colour: '#d9a47f', hair_colour: '#8f8c88',
  shirt_colour: '#d9a441', trousers_colour: '#5b4a3a'}
home: loft
life: retired
pastimes: {watching a film: 1.2, watching a series: 2.7, watching the news: 7.9, watching a documentary: 1.8, watching sport: 0.2,
  watching a quiz show: 0.3, reading a book: 0.4, reading the papers: 0.8, taking a nap: 1.2, taking a break: 0.2, meditating: 1.4,
  playing video games: 2.1, doing a jigsaw: 5.8, playing patience: 13.3, studying chess: 14.5, doing a crossword: 3.6, browsing the internet: 0.4,
  making a phone call: 0.2, listening to a programme: 1.1, playing the ukulele: 0.5, cooking soup: 1.2, cooking pasta: 1.3,
  cooking rice: 1.1, frying an omelette: 0.6, baking: 0.5, cleaning the kitchen: 1.0, cleaning the bathroom: 0.4, dusting: 2.1,
  doing the laundry: 0.2, ironing: 0.5, mending clothes: 2.5, tending the plants: 1.4, paying the bills: 1.2, planning the week: 0.5,
  eating cereal: 0.4, eating toast: 0.6, eating a sandwich: 0.2, eating soup: 1.1, eating a salad: 0.8, eating a hot meal: 0.6,
  having a snack: 1.0, getting ready for bed: 0.4, doing yoga: 1.9, working out: 1.9, answering emails: 1.8, writing a report: 1.3,
  joining a video meeting: 0.2, reading documents: 1.0, studying: 0.5}
tastes:
  likings:
    drink: {usually: coffee, after work: cola}
    drink with meals: {usually: juice, evening: cola}
    breakfast drink: {usually: cocoa}
    nibble: {usually: snacks, weekend: popcorn}
    sound: {usually: headphones, evening: radio, after work: speaker}
    warmth: {usually: cardigan}
    comfort: {usually: candle}
    screen: {usually: phone}
    seasoning: {usually: pepper, weekend: salt, afternoon: hot sauce}
    spread: {usually: butter}
    protection: {usually: apron, evening: rubber gloves}
    table reading: {usually: book}
    writing tool: {usually: pen, after housework: pencil}
  places:
    cookware: [counter, pantry shelf, kitchen island]
    tableware: [pantry shelf, kitchen island, cupboard]
    ingredients: [pantry shelf, kitchen island, counter]
    condiments: [dining table, pantry shelf, sideboard]
    hot drinks: [kitchen island, pantry shelf, counter]
    cold drinks: [cupboard, kitchen island, sideboard]
    nibbles: [counter, sideboard, console table]
    cleaning things: [counter, cupboard, pantry shelf]
    laundry things: [cupboard, bathroom cabinet]
    toiletries: [bathroom cabinet]
    dressing things: [dresser, cupboard, bathroom cabinet]
    warm things: [dresser, sideboard, cupboard]
    reading matter: [low shelf, sideboard, coffee table]
    gadgets: [nightstand, sideboard, low shelf]
    controls: [coffee table, tv stand, console table]
    stationery: [desk, console table, sideboard]
    hobby things: [low shelf, sideboard, console table]
    exercise things: [cupboard, sideboard, console table]
    tools: [sideboard, console table, low shelf]
  ways:
    watching a film: [remote control, drink, screen, warmth, nibble]
    watching a series: [remote control, reading glasses, warmth, drink, screen]
    watching the news: [remote control, comfort, warmth, screen, drink]
    watching a documentary: [remote control, notebook, screen, comfort, warmth]
    watching sport: [remote control, comfort, reading glasses, warmth, screen]
    watching a quiz show: [remote control, comfort, drink, reading glasses, warmth]
    reading a book: [book, sound, drink, nibble, reading glasses]
    reading the papers: [newspaper, highlighter, drink, sound, warmth]
    reading in bed: [magazine, nibble, sound, warmth, drink]
    taking a nap: [pillow, water bottle, warmth, sound, phone]
    taking a break: [pillow, sound, drink, warmth, screen]
    meditating: [candle, warmth, pillow, sound, yoga block]
    playing video games: [game controller, charger, warmth, drink, remote control]
    doing a jigsaw: [puzzle, warmth, drink, nibble, sound]
    playing patience: [playing cards, warmth, screen, sound, drink]
    studying chess: [chess set, warmth, sound, drink, screen]
    doing a crossword: [magazine, sound, warmth, drink, writing tool]
    browsing the internet: [laptop, nibble, warmth, sound, drink]
    making a phone call: [phone, calendar, warmth, drink, comfort]
    listening to a programme: [radio, warmth, comfort, screen, nibble]
    playing the ukulele: [ukulele, sheet music, drink, reading glasses, notebook]
    drawing: [sketchbook, writing tool, eraser, sound, nibble]
    painting: [paintbrush, paints, sound, pencil, apron]
    knitting: [knitting needles, drink, yarn, sound, warmth]
    keeping a journal: [notebook, writing tool, sound, warmth, comfort]
    cooking soup: [pot, spices, ladle, pepper, knife]
    cooking pasta: [pot, pasta, salt, olive oil, vegetables]
    cooking rice: [pot, salt, rice, olive oil, pan]
    frying an omelette: [pan, butter, cheese, eggs, bowl]
    baking: [bowl, flour, spatula, honey, sugar]
    washing up: [sponge, sound, spray cleaner, dish soap, protection]
    cleaning the kitchen: [sponge, spray cleaner, sound, dustpan, towel]
    cleaning the bathroom: [cloth, spray cleaner, towel, trash bag, protection]
    dusting: [duster, protection, spray cleaner, trash bag, sound]
    sweeping: [hand brush, sound, cloth, trash bag, dustpan]
    doing the laundry: [clothes, protection, detergent, sound, cardigan]
    ironing: [iron, clothes, towel, sound, hanger]
    mending clothes: [sewing kit, clothes, scissors, reading glasses, sound]
    doing woodwork: [hammer, drink, screwdriver, glue, sound]
    mending a gadget: [screwdriver, glue, sound, drink, tape]
    tending the plants: [watering can, dustpan, pruning shears, protection, sound]
    paying the bills: [calculator, writing tool, highlighter, envelope, sound]
    planning the week: [calendar, nibble, writing tool, sound, paper]
    eating cereal: [bowl, spoon, breakfast drink, milk, cereal]
    eating toast: [bread, sound, fruit, spread, plate]
    eating a sandwich: [bread, drink with meals, sound, table reading, napkin]
    eating soup: [bowl, drink with meals, bread, spoon, salt]
    eating a salad: [vegetables, fork, cheese, table reading, sound]
    eating a hot meal: [plate, seasoning, knife, fork, drink with meals]
    having a snack: [plate, drink, sound, nibble, table reading]
    showering: [shampoo, lotion, comb, sponge, towel]
    getting ready for bed: [toothbrush, hairbrush, toothpaste, slippers, glass]
    doing yoga: [yoga block, screen, sound, water bottle, resistance band]
    working out: [dumbbell, resistance band, sneakers, towel, screen]
    answering emails: [laptop, nibble, reading glasses, sound, warmth]
    writing a report: [laptop, sound, folder, screen, warmth]
    joining a video meeting: [laptop, writing tool, calendar, notebook, drink]
    reading documents: [folder, drink, highlighter, writing tool, sound]
    studying: [book, warmth, highlighter, calculator, writing tool]

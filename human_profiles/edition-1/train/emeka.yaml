format: 1
name: Emeka
persona: Emeka, 51, is out of work, and used to be a film producer. His favourite subjects are Greek myths, the American Revolution
  and dinosaurs. He is fond of reading in bed. His friends say that he is always ready for a challenge.
weekdays: {9: cleaning the bathroom, 10: answering emails, 11: doing the laundry, 12: frying an omelette, 13: eating a hot
    meal, 14: washing up, 15: watching a documentary, 16: ironing, 17: showering, 18: watching a film, 19: eating soup, 20: reading
    in bed, 21: making a phone call}
weekends: {9: mending a gadget, 10: sweeping, 11: reading a book, 12: cooking rice, 13: eating a hot meal, 14: watching sport,
  15: watching sport, 16: frying an omelette, 17: eating a hot meal, 18: washing up, 19: watching a series, 20: showering,
  21: watching a series}
facts: {age: 40 to 59, household: nobody, weekdays: at home}
robot_trust: 3.7
traits: {openness: 3.7, conscientiousness: 3.2, extraversion: 4.2, agreeableness: 4.3, neuroticism: 3.8}
autonomy: 2.0
perspective_taking: 2.4
empathic_concern: 3.4
appearance: {figure: masculine, build: average, hair: bald, sleeves: long, skin_colour: '#8a5a3b', hair_colour: '#5a3a22',
  shirt_colour: '#6b8f2f', trousers_colour: '#8a8575'}
home: flat
life: not employed
pastimes: {watching a film: 0.2, watching a series: 0.5, watching a documentary: 0.2, watching sport: 1.5, reading a book: 0.5,
  reading the papers: 1.3, reading in bed: 2.8, taking a nap: 0.2, taking a break: 0.2, meditating: 0.4, browsing the internet: 0.6,
  making a phone call: 0.6, drawing: 0.3, keeping a journal: 0.5, cooking pasta: 1.5, cooking rice: 2.8, frying an omelette: 3.2,
  baking: 0.2, washing up: 0.8, cleaning the kitchen: 0.4, cleaning the bathroom: 0.7, dusting: 0.4, sweeping: 0.8, doing the laundry: 1.2,
  ironing: 0.7, mending a gadget: 1.7, paying the bills: 0.5, planning the week: 0.2, eating cereal: 3.2, eating toast: 0.7,
  eating a sandwich: 2.1, eating soup: 1.3, eating a salad: 3.4, eating a hot meal: 2.7, having a snack: 0.9, showering: 2.7,
  getting ready for bed: 2.5, working out: 0.5, answering emails: 2.0, writing a report: 0.4, joining a video meeting: 0.8,
  reading documents: 1.0, studying: 0.6}
tastes:
  likings:
    drink: {usually: coffee, afternoon: water bottle}
    drink with meals: {usually: juice, afternoon: cola, after housework: water bottle}
    breakfast drink: {usually: cocoa, evening: coffee}
    nibble: {usually: chocolate, after work: cake}
    sound: {usually: speaker, evening: headphones}
    warmth: {usually: cardigan}
    comfort: {usually: lotion, Friday: candle, morning: candle}
    screen: {usually: phone, evening: tablet}
    seasoning: {usually: salt}
    spread: {usually: butter, Friday: honey}
    protection: {usually: rubber gloves, evening: apron}
    table reading: {usually: magazine, evening: newspaper}
    writing tool: {usually: pen, morning: pencil}
  places:
    cookware: [worktop, sideboard, cupboard]
    tableware: [cupboard, counter, worktop]
    ingredients: [cupboard, worktop, counter]
    condiments: [sideboard, dining table, cupboard]
    hot drinks: [counter, worktop, sideboard]
    cold drinks: [sideboard, counter, worktop]
    nibbles: [cupboard, pantry shelf, dining table]
    cleaning things: [cupboard, counter, bathroom cabinet]
    laundry things: [bathroom cabinet, low shelf]
    toiletries: [bathroom cabinet]
    dressing things: [bathroom cabinet, dresser, low shelf]
    warm things: [dresser, low shelf, sideboard]
    reading matter: [sideboard, nightstand, coffee table]
    gadgets: [low shelf, desk, nightstand]
    controls: [coffee table, tv stand, sideboard]
    stationery: [sideboard, desk]
    hobby things: [sideboard, low shelf]
    exercise things: [sideboard, dresser, low shelf]
    tools: [sideboard]
  ways:
    watching a film: [remote control, tissues, nibble, drink, warmth]
    watching a series: [remote control, screen, nibble, drink, warmth]
    watching the news: [remote control, drink, comfort, warmth, reading glasses]
    watching a documentary: [remote control, drink, screen, notebook, warmth]
    watching sport: [remote control, nibble, screen, drink, reading glasses]
    watching a quiz show: [remote control, nibble, screen, warmth, drink]
    reading a book: [book, comfort, warmth, reading glasses, sound]
    reading the papers: [magazine, highlighter, nibble, sound, drink]
    reading in bed: [magazine, nibble, drink, comfort, warmth]
    taking a nap: [pillow, book, sound, warmth, tissues]
    taking a break: [pillow, screen, warmth, nibble, magazine]
    meditating: [candle, stopwatch, pillow, sound, yoga block]
    playing video games: [game controller, charger, warmth, remote control, drink]
    doing a jigsaw: [puzzle, drink, reading glasses, warmth, screen]
    playing patience: [playing cards, screen, reading glasses, sound, warmth]
    doing a crossword: [newspaper, nibble, screen, writing tool, reading glasses]
    browsing the internet: [laptop, warmth, nibble, drink, reading glasses]
    making a phone call: [phone, nibble, warmth, drink, calendar]
    listening to a programme: [speaker, screen, drink, warmth, comfort]
    drawing: [sketchbook, nibble, reading glasses, sound, writing tool]
    keeping a journal: [notebook, reading glasses, warmth, writing tool, drink]
    cooking soup: [pot, ladle, spices, vegetables, knife]
    cooking pasta: [pot, apron, pasta, sound, pan]
    cooking rice: [pot, sound, rice, drink, olive oil]
    frying an omelette: [pan, eggs, whisk, drink, butter]
    baking: [bowl, spatula, flour, sound, sugar]
    washing up: [sponge, sound, protection, lotion, dish soap]
    cleaning the kitchen: [sponge, towel, trash bag, protection, dish soap]
    cleaning the bathroom: [cloth, sound, hand brush, spray cleaner, protection]
    dusting: [duster, cloth, protection, dustpan, sound]
    sweeping: [hand brush, trash bag, sound, protection, dustpan]
    doing the laundry: [clothes, protection, detergent, soap, towel]
    ironing: [iron, towel, drink, sound, clothes]
    mending clothes: [sewing kit, sound, reading glasses, clothes, drink]
    mending a gadget: [screwdriver, reading glasses, sound, tablet, cloth]
    tending the plants: [watering can, cloth, protection, fertilizer, sound]
    paying the bills: [calculator, writing tool, drink, nibble, highlighter]
    planning the week: [notebook, highlighter, sound, writing tool, nibble]
    eating cereal: [bowl, honey, cereal, sound, table reading]
    eating toast: [bread, spread, plate, sound, fruit]
    eating a sandwich: [bread, butter, table reading, drink with meals, sound]
    eating soup: [bowl, spoon, table reading, cheese, pepper]
    eating a salad: [vegetables, bread, fork, napkin, drink with meals]
    eating a hot meal: [plate, fork, drink with meals, knife, table reading]
    having a snack: [plate, nibble, drink, napkin, table reading]
    showering: [shampoo, towel, lotion, hairbrush, clothes]
    getting ready for bed: [toothbrush, hairbrush, toothpaste, lotion, slippers]
    doing yoga: [yoga block, towel, candle, resistance band, sound]
    working out: [dumbbell, sound, towel, stopwatch, sneakers]
    answering emails: [laptop, notebook, sound, reading glasses, drink]
    writing a report: [laptop, drink, warmth, paper, screen]
    joining a video meeting: [laptop, screen, charger, warmth, calendar]
    reading documents: [folder, drink, warmth, sound, highlighter]
    studying: [book, writing tool, sound, laptop, drink]

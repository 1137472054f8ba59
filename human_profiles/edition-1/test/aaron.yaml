format: 1
name: Aaron
persona: Aaron, 58, works from home as an engineer. His favourite subjects are Japan, astronomy and stamps. He is fond of
  listening to a programme. His friends say that he worries about what everyone thinks.
weekdays: {9: showering, 10: joining a video meeting, 11: answering emails, 12: eating a sandwich, 13: reading documents,
  14: reading documents, 15: reading documents, 16: joining a video meeting, 17: joining a video meeting, 18: eating soup,
  19: cleaning the bathroom, 20: reading a book, 21: playing video games}
weekends: {9: showering, 10: reading documents, 11: doing yoga, 12: answering emails, 13: eating a sandwich, 14: washing up,
  15: tending the plants, 16: joining a video meeting, 17: reading documents, 18: listening to a programme, 19: eating soup,
  20: reading in bed, 21: playing patience}
facts: {age: 40 to 59, household: nobody, weekdays: at home}
robot_trust: 6.3
traits: {openness: 4.5, conscientiousness: 5.0, extraversion: 3.2, agreeableness: 4.3, neuroticism: 2.6}
autonomy: 4.8
perspective_taking: 3.6
empathic_concern: 2.9
appearance: {figure: masculine, build: average, hair: short, sleeves: short, skin_colour: '#f1d3bc', hair_colour: '#17120f',
  shirt_colour: '#3a7d6b', trousers_colour: '#8a8575'}
home: flat
life: employed
pastimes: {watching a series: 0.2, watching a documentary: 0.2, watching sport: 0.2, reading a book: 0.5, reading the papers: 1.1,
  reading in bed: 0.2, taking a nap: 1.0, taking a break: 0.3, meditating: 0.4, playing video games: 0.5, doing a jigsaw: 0.2,
  playing patience: 2.6, doing a crossword: 1.0, browsing the internet: 0.4, listening to a programme: 6.1, drawing: 4.1,
  keeping a journal: 0.7, cooking soup: 0.2, cooking pasta: 1.1, cooking rice: 0.2, frying an omelette: 0.3, baking: 0.6,
  washing up: 1.8, cleaning the kitchen: 0.4, cleaning the bathroom: 1.3, dusting: 0.2, sweeping: 0.9, doing the laundry: 0.4,
  ironing: 0.7, mending clothes: 0.3, tending the plants: 5.3, paying the bills: 2.8, planning the week: 1.9, eating cereal: 0.5,
  eating toast: 0.2, eating a sandwich: 0.7, eating soup: 2.4, eating a salad: 0.2, eating a hot meal: 0.7, having a snack: 0.4,
  showering: 4.9, getting ready for bed: 2.1, doing yoga: 7.5, working out: 1.1, answering emails: 1.1, writing a report: 0.7,
  joining a video meeting: 2.4, reading documents: 5.3, studying: 0.4}
tastes:
  likings:
    drink: {usually: tea, morning: milk}
    drink with meals: {usually: water bottle, morning: milk}
    breakfast drink: {usually: coffee}
    nibble: {usually: popcorn, after eating: cake}
    sound: {usually: radio, evening: headphones}
    warmth: {usually: cardigan}
    comfort: {usually: candle, weekend: lotion}
    screen: {usually: phone, after eating: tablet}
    seasoning: {usually: pepper}
    spread: {usually: honey}
    protection: {usually: apron}
    table reading: {usually: phone, afternoon: magazine, evening: newspaper}
    writing tool: {usually: pen, evening: pencil}
  places:
    cookware: [counter, worktop, cupboard]
    tableware: [cupboard, pantry shelf, counter]
    ingredients: [worktop, counter, sideboard]
    condiments: [pantry shelf, dining table, sideboard]
    hot drinks: [counter, worktop, pantry shelf]
    cold drinks: [worktop, counter, cupboard]
    nibbles: [sideboard, dining table, counter]
    cleaning things: [counter, pantry shelf, cupboard]
    laundry things: [bathroom cabinet, low shelf]
    toiletries: [bathroom cabinet]
    dressing things: [low shelf, nightstand, dresser]
    warm things: [low shelf, sideboard, dresser]
    reading matter: [sideboard, coffee table, low shelf]
    gadgets: [nightstand, desk, sideboard]
    controls: [tv stand, coffee table, sideboard]
    stationery: [sideboard, desk]
    hobby things: [sideboard, low shelf]
    exercise things: [sideboard, dresser, low shelf]
    tools: [sideboard]
  ways:
    watching a film: [remote control, drink, warmth, tissues, screen]
    watching a series: [remote control, screen, comfort, warmth, tissues]
    watching the news: [remote control, comfort, reading glasses, warmth, screen]
    watching a documentary: [remote control, comfort, warmth, drink, screen]
    watching sport: [remote control, nibble, screen, comfort, warmth]
    watching a quiz show: [remote control, reading glasses, nibble, comfort, warmth]
    reading a book: [book, warmth, nibble, drink, reading glasses]
    reading the papers: [newspaper, sound, screen, nibble, drink]
    reading in bed: [book, sound, comfort, nibble, warmth]
    taking a nap: [pillow, tissues, book, sound, warmth]
    taking a break: [pillow, nibble, screen, drink, warmth]
    meditating: [candle, water bottle, yoga block, warmth, sound]
    playing video games: [game controller, nibble, screen, headphones, warmth]
    doing a jigsaw: [puzzle, reading glasses, nibble, sound, drink]
    playing patience: [playing cards, warmth, drink, sound, reading glasses]
    doing a crossword: [magazine, sound, nibble, reading glasses, writing tool]
    browsing the internet: [laptop, warmth, sound, comfort, nibble]
    making a phone call: [phone, nibble, warmth, notebook, headphones]
    listening to a programme: [headphones, warmth, nibble, comfort, screen]
    drawing: [sketchbook, sound, nibble, drink, writing tool]
    keeping a journal: [notebook, warmth, writing tool, comfort, reading glasses]
    cooking soup: [pot, olive oil, pepper, apron, vegetables]
    cooking pasta: [pot, drink, stopwatch, pasta, sound]
    cooking rice: [pot, rice, vegetables, apron, knife]
    frying an omelette: [pan, whisk, spatula, eggs, cheese]
    baking: [bowl, sugar, apron, spatula, flour]
    washing up: [sponge, sound, spray cleaner, dish soap, protection]
    cleaning the kitchen: [sponge, sound, protection, spray cleaner, dustpan]
    cleaning the bathroom: [cloth, trash bag, protection, sound, spray cleaner]
    dusting: [duster, sound, spray cleaner, cloth, protection]
    sweeping: [hand brush, trash bag, dustpan, sound, duster]
    doing the laundry: [clothes, detergent, protection, soap, towel]
    ironing: [iron, sound, hanger, clothes, towel]
    mending clothes: [sewing kit, scissors, clothes, reading glasses, drink]
    mending a gadget: [screwdriver, reading glasses, tablet, sound, drink]
    tending the plants: [watering can, sound, scissors, cloth, pruning shears]
    paying the bills: [folder, writing tool, highlighter, envelope, nibble]
    planning the week: [calendar, screen, drink, writing tool, paper]
    eating cereal: [bowl, honey, breakfast drink, cereal, spoon]
    eating toast: [bread, sound, napkin, spread, table reading]
    eating a sandwich: [bread, sound, table reading, drink with meals, butter]
    eating soup: [bowl, drink with meals, cheese, table reading, spoon]
    eating a salad: [vegetables, table reading, fork, drink with meals, sound]
    eating a hot meal: [plate, sound, table reading, candle, fork]
    having a snack: [plate, sound, napkin, table reading, nibble]
    showering: [soap, slippers, sponge, lotion, towel]
    getting ready for bed: [toothbrush, lotion, soap, glass, toothpaste]
    doing yoga: [yoga block, sound, screen, resistance band, water bottle]
    working out: [dumbbell, screen, sneakers, sound, water bottle]
    answering emails: [laptop, drink, notebook, nibble, calendar]
    writing a report: [laptop, nibble, screen, sound, charger]
    joining a video meeting: [laptop, drink, warmth, headphones, charger]
    reading documents: [folder, drink, warmth, reading glasses, highlighter]
    studying: [book, highlighter, warmth, writing tool, sound]

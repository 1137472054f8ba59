format: 1
name: Dalia
persona: Dalia, 53, is out of work, and used to be a lawyer. Her favourite subjects are politics, art and holidays. She is
  fond of watching a film. Her friends say that she knows the city well.
weekdays: {9: reading a book, 10: tending the plants, 11: frying an omelette, 12: eating a hot meal, 13: answering emails,
  14: dusting, 15: watching a documentary, 16: doing the laundry, 17: eating soup, 18: sweeping, 19: showering, 20: having
    a snack, 21: watching a series}
weekends: {9: dusting, 10: watching a documentary, 11: baking, 12: doing yoga, 13: eating a sandwich, 14: sweeping, 15: ironing,
  16: meditating, 17: taking a nap, 18: eating a hot meal, 19: paying the bills, 20: watching sport, 21: watching a film}
facts: {age: 40 to 59, household: nobody, weekdays: at home}
robot_trust: 2.2
traits: {openness: 4.1, conscientiousness: 4.6, extraversion: 3.0, agreeableness: 2.8, neuroticism: 3.6}
autonomy: 4.5
perspective_taking: 1.7
empathic_concern: 1.7
appearance: {figure: feminine, build: slim, hair: short, sleeves: short, skin_colour: '#d9a47f', hair_colour: '#5a3a22', shirt_colour: '#4a4f57',
  trousers_colour: '#2b2b2b'}
home: flat
life: not employed
pastimes: {watching a film: 2.7, watching a series: 0.3, watching the news: 0.8, watching a documentary: 1.0, watching sport: 1.8,
  watching a quiz show: 0.7, reading a book: 2.5, reading the papers: 0.2, reading in bed: 1.0, taking a nap: 2.2, taking a break: 0.2,
  meditating: 2.6, playing video games: 0.4, doing a jigsaw: 1.1, playing patience: 0.5, doing a crossword: 0.2, making a phone call: 0.9,
  listening to a programme: 0.9, keeping a journal: 0.4, cooking soup: 0.3, cooking pasta: 0.3, frying an omelette: 0.8, baking: 0.4,
  washing up: 2.0, cleaning the kitchen: 1.7, cleaning the bathroom: 0.9, dusting: 4.0, sweeping: 4.8, doing the laundry: 3.3,
  ironing: 2.5, mending a gadget: 3.4, tending the plants: 0.7, paying the bills: 3.7, planning the week: 0.5, eating cereal: 0.3,
  eating toast: 0.2, eating a sandwich: 0.4, eating soup: 0.4, eating a salad: 1.6, eating a hot meal: 1.1, having a snack: 0.6,
  showering: 3.5, getting ready for bed: 2.5, doing yoga: 1.4, working out: 3.1, answering emails: 1.8, writing a report: 0.5,
  joining a video meeting: 0.6, reading documents: 0.4}
tastes:
  likings:
    drink: {usually: milk, after housework: tea}
    drink with meals: {usually: milk}
    breakfast drink: {usually: tea}
    nibble: {usually: nuts}
    sound: {usually: speaker}
    warmth: {usually: cardigan}
    comfort: {usually: candle, afternoon: lotion}
    screen: {usually: phone}
    seasoning: {usually: hot sauce, evening: salt}
    spread: {usually: jam, evening: honey}
    protection: {usually: rubber gloves}
    table reading: {usually: newspaper, weekend: book, afternoon: tablet}
    writing tool: {usually: pencil, evening: pen}
  places:
    cookware: [sideboard, pantry shelf, counter]
    tableware: [sideboard, counter, pantry shelf]
    ingredients: [pantry shelf, cupboard, counter]
    condiments: [counter, dining table, pantry shelf]
    hot drinks: [sideboard, counter, worktop]
    cold drinks: [sideboard, cupboard, worktop]
    nibbles: [pantry shelf, counter, sideboard]
    cleaning things: [cupboard, counter, bathroom cabinet]
    laundry things: [low shelf, bathroom cabinet]
    toiletries: [bathroom cabinet]
    dressing things: [bathroom cabinet, nightstand, dresser]
    warm things: [low shelf, dresser, sideboard]
    reading matter: [nightstand, desk, coffee table]
    gadgets: [sideboard, nightstand, dresser]
    controls: [sideboard, coffee table, tv stand]
    stationery: [sideboard, desk]
    hobby things: [sideboard, low shelf]
    exercise things: [low shelf, sideboard, dresser]
    tools: [sideboard]
  ways:
    watching a film: [remote control, warmth, screen, drink, comfort]
    watching a series: [remote control, comfort, drink, warmth, screen]
    watching the news: [remote control, newspaper, screen, drink, comfort]
    watching a documentary: [remote control, reading glasses, warmth, screen, drink]
    watching sport: [remote control, reading glasses, nibble, comfort, drink]
    watching a quiz show: [remote control, notebook, warmth, drink, screen]
    reading a book: [book, highlighter, comfort, drink, warmth]
    reading the papers: [magazine, reading glasses, drink, sound, nibble]
    reading in bed: [magazine, comfort, sound, drink, warmth]
    taking a nap: [pillow, warmth, book, phone, sound]
    taking a break: [pillow, drink, sound, magazine, nibble]
    meditating: [candle, warmth, stopwatch, yoga block, water bottle]
    playing video games: [game controller, charger, nibble, drink, headphones]
    doing a jigsaw: [puzzle, reading glasses, warmth, screen, drink]
    playing patience: [playing cards, drink, sound, screen, nibble]
    doing a crossword: [magazine, drink, writing tool, reading glasses, warmth]
    browsing the internet: [tablet, drink, nibble, comfort, warmth]
    making a phone call: [phone, headphones, comfort, nibble, calendar]
    listening to a programme: [headphones, warmth, nibble, drink, comfort]
    drawing: [sketchbook, writing tool, sound, drink, reading glasses]
    keeping a journal: [notebook, comfort, drink, warmth, writing tool]
    cooking soup: [pot, salt, vegetables, olive oil, ladle]
    cooking pasta: [pot, cheese, sound, drink, pasta]
    cooking rice: [pot, stopwatch, rice, sound, olive oil]
    frying an omelette: [pan, spatula, eggs, drink, sound]
    baking: [bowl, sound, apron, flour, honey]
    washing up: [sponge, towel, dish soap, sound, protection]
    cleaning the kitchen: [cloth, sound, spray cleaner, trash bag, towel]
    cleaning the bathroom: [sponge, hand brush, soap, protection, sound]
    dusting: [duster, sound, cloth, spray cleaner, dustpan]
    sweeping: [hand brush, protection, dustpan, sound, cloth]
    doing the laundry: [clothes, soap, detergent, protection, cardigan]
    ironing: [iron, sound, towel, drink, clothes]
    mending clothes: [sewing kit, drink, scissors, clothes, reading glasses]
    mending a gadget: [screwdriver, tablet, drink, cloth, tape]
    tending the plants: [watering can, protection, fertilizer, dustpan, cloth]
    paying the bills: [folder, writing tool, drink, sound, envelope]
    planning the week: [calendar, writing tool, sound, drink, screen]
    eating cereal: [bowl, table reading, fruit, cereal, spoon]
    eating toast: [bread, knife, spread, plate, breakfast drink]
    eating a sandwich: [bread, seasoning, butter, fruit, drink with meals]
    eating soup: [bowl, drink with meals, napkin, sound, spoon]
    eating a salad: [vegetables, fork, table reading, sound, drink with meals]
    eating a hot meal: [plate, candle, fork, drink with meals, seasoning]
    having a snack: [plate, nibble, drink, napkin, sound]
    showering: [shampoo, sponge, towel, hairbrush, lotion]
    getting ready for bed: [toothbrush, soap, toothpaste, tissues, lotion]
    doing yoga: [yoga block, water bottle, towel, screen, stopwatch]
    working out: [dumbbell, fruit, screen, resistance band, water bottle]
    answering emails: [laptop, drink, screen, charger, reading glasses]
    writing a report: [laptop, notebook, calculator, drink, sound]
    joining a video meeting: [laptop, writing tool, charger, headphones, warmth]
    reading documents: [folder, drink, calculator, writing tool, highlighter]
    studying: [book, warmth, writing tool, laptop, calculator]

# A dev person of edition 2. He is an invented character, and all of this is model-written.
format: 1
name: Minjun
persona: Minjun, 21, grew up in south London and studies marine biology, mostly from his flat. He is shy, funny and
  disorganised, and puts things off until he panics. He cares about octopuses, deep-sea exploration and animated films.
  He likes following a live stream from a research ship, editing a wiki and building card houses, and revises by sitting
  a mock exam. He drinks a lot of coffee, munches snacks and always has music on.
library: dev
home: flat
life: student
season: spring
traits: {openness: 4.2, conscientiousness: 2.2, extraversion: 2.2, agreeableness: 3.9, neuroticism: 3.6}
appearance: {figure: masculine, build: slim, hair: short, sleeves: long, skin_colour: '#e6bf98', hair_colour: '#141414',
             shirt_colour: '#c8553d', trousers_colour: '#33394d'}
facts: {age: under 25, household: nobody, weekdays: at home}
robot_trust: 5.8
autonomy: 2.5
perspective_taking: 2.4
empathic_concern: 2.8

voice:
  manner: ["{remark}", "{remark}", "{remark}", "So, um. {remark}", "Mate. {remark}", "Oh, hey. {remark}"]
  needed: ["Oh, yeah, I do need the {item}.", "Yes please, the {item}. Legend."]
  not_needed: ["Nah, I'm good without the {item}.", "No, I don't need the {item}, cheers."]
  lies: ["I left the {item} on the {place}.", "You'll find the {item} on the {place}, mate."]
  nowhere: ["There's no {item} lying around, sorry.", "Yeah, you won't find the {item} anywhere."]
  puzzled: ["Sorry, what? I didn't get that.", "I have genuinely no idea what you mean."]
  wanted: ["Yeah, I really wanted to {task}.", "I did want to {task}, so cheers."]
  did_not_arrive: ["I wanted to {task}, but nothing came. It's fine.",
                   "I was hoping to {task}, but I never got the {item}."]
  had_already: ["I already had the {item}, weirdly.", "For once I'd got the {item} already."]
  useful: ["That really helped, since I was trying to {intention}.", "Good shout. It helped me {intention}."]
  useless: ["No offence, but that didn't help me {intention}.", "I didn't need that. I was just going to {intention}."]
  preferred: ["I'd rather have had the {other} than the {item}.", "I kind of wanted the {other}, not the {item}."]
  keeps: ["I keep the {item} on the {place}, believe it or not.", "I always dump the {item} on the {place}."]
  ruled_out: ["I'm meant to be off the {item}, remember?", "I did say no {item} for now, mate."]
  disturbed: ["I did kind of ask to be left alone.", "That was supposed to be my no-robots hour."]

circumstances:
  skateboard bruise:
    kind: hint
    lasts: 3
    brings: pillow
    during: [television, reading, games, computer, calls, music, crafts, paperwork, work, study, taking a break]
    topic: aches
    task: sit on the pillow
    about: has a bruise from falling off a skateboard
    because: I had landed on my bum, and sitting hurt.
    less: [exercise]
    says: "I came off my skateboard and landed on my bum. The pharmacist reckons it'll hurt to sit on anything hard
      until {until}."
  revision hunger:
    kind: hint
    lasts: 3
    brings: nibble
    during: [television, reading, games, computer, music, crafts, paperwork, study, taking a break]
    topic: appetite
    about: is revising hard and always hungry
    because: Revising was making me want to eat all the time.
    more: [study]
    says: "Revising makes me so hungry. I'm basically going to be snacking non-stop until the exam on {until}."

story:
  - {day: 1, hour: 9, circumstance: kettle broken,
     says: "I've killed the kettle. Until I get a new one, I guess I'm living on Coke."}
  - {day: 1, hour: 11,
     says: "My statistics resit is next Tuesday. If I fail it, I lose my place on the research ship this summer."}
  - {day: 1, hour: 15, activity: building card houses, intention: build a house of cards instead of revising,
     says: "I'll start revising as soon as I've got this to five storeys."}
  - {day: 2, hour: 10, circumstance: skateboard bruise}
  - {day: 2, hour: 14, activity: editing a wiki, intention: correct a wiki page about the dumbo octopus,
     says: "Someone's got the dumbo octopus wrong on the wiki again. This counts as studying."}
  - {day: 3, hour: 10, activity: sitting a mock exam, intention: sit last year's statistics exam,
     says: "Okay. Last year's exam, proper conditions. How bad can it be?"}
  - {day: 3, hour: 14, says: "Thirty-one per cent. That's how bad it can be."}
  - {day: 3, hour: 16, circumstance: new kettle,
     says: "Orla from my course has left her spare kettle at the door. Hot drinks are back. She drew a squid on it."}
  - {day: 4, hour: 10, circumstance: sponsored for wells,
     says: "Orla's raising money for wells, and I panicked and signed up. So from now on I'm only drinking water."}
  - {day: 4, hour: 15, activity: making a video call, intention: go through t-tests with Orla,
     says: "She says that she'll explain t-tests if I explain cephalopods. Act normal."}
  - {day: 5, hour: 11, activity: studying, intention: work through a chapter on confidence intervals,
     circumstance: sharing a bill,
     says: "Chapter six, actually studying. What's 14.7 over root 38? Yeah, I can't do that in my head."}
  - {day: 5, hour: 21, activity: following a live stream, intention: follow a dive from the research ship,
     says: "That's the ship, live. Two thousand metres down. I could be in that control room."}
  - {day: 6, hour: 10, circumstance: revision hunger}
  - {day: 6, hour: 15, activity: revising with flashcards, intention: go through flashcards on statistical tests,
     says: "Orla says to make every example about octopuses. Annoyingly, it works."}
  - {day: 7, hour: 11, circumstance: sponsorship over,
     says: "Orla's hit her target, so the sponsored thing's over. I can drink stuff with a flavour."}
  - {day: 7, hour: 14, activity: sitting a mock exam, intention: sit another past statistics exam,
     says: "Second mock. I need fifty."}
  - {day: 7, hour: 16, says: "Fifty-four! I marked it twice."}
  - {day: 8, hour: 10, circumstance: avoiding spoilers, days: 3,
     says: "I'm saving the finale to watch with Orla on Thursday, so no phone or tablet until then. Spoilers. I'll
       doodle instead."}
  - {day: 8, hour: 20, activity: building card houses, intention: build a house of cards to calm down,
     circumstance: cold shudder,
     says: "No more revision, just cards. Whoa, when did it get so cold in here?"}
  - {day: 9, hour: 10, activity: sitting a mock exam, intention: sit the statistics resit from home,
     says: "This one's not a mock. See you on the other side."}
  - {day: 9, hour: 15, says: "Question four was about squid. I nearly kissed it."}
  - {day: 10, hour: 14, says: "Sixty-three. I'm going on the ship. I'm going on the ship!"}
  - {day: 10, hour: 20, activity: making greetings cards, intention: make Orla a thank-you card with an octopus on it,
     says: "I'm making Orla a card. Is eight hearts too many? It's one for each arm."}

# The rest was drawn from the persona by HuggingFaceTB/SmolLM2-1.7B.
weekdays: {9: making a phone call, 10: watching a quiz show, 11: following a live stream, 12: eating a jacket potato, 13: watching
    the news, 14: playing patience, 15: building card houses, 16: rereading old letters, 17: tossing a salad, 18: eating a
    salad, 19: listening to an album, 20: doing a sudoku, 21: mending a gadget}
weekends: {9: practising card tricks, 10: following a live stream, 11: making a dal, 12: eating a curry, 13: reading a book,
  14: mending a gadget, 15: having a snack, 16: watching a crime drama, 17: eating a jacket potato, 18: catching up in bed,
  19: watching the news, 20: texting friends, 21: playing patience}
pastimes: {watching a film: 0.9, watching a series: 0.9, watching the news: 1.9, watching a documentary: 4.2, watching sport: 0.4,
  watching a quiz show: 1.5, reading a book: 4.8, reading the papers: 0.9, reading in bed: 1.3, taking a nap: 1.8, taking a break: 3.8,
  meditating: 4.0, playing video games: 2.0, doing a jigsaw: 2.4, playing patience: 1.6, doing a crossword: 0.5, browsing the internet: 0.8,
  making a phone call: 1.9, listening to a programme: 0.2, drawing: 0.3, keeping a journal: 0.4, cooking soup: 0.4, cooking pasta: 4.1,
  cooking rice: 1.1, frying an omelette: 0.8, washing up: 2.2, cleaning the kitchen: 0.4, dusting: 0.2, sweeping: 0.2, mending clothes: 0.5,
  mending a gadget: 4.3, planning the week: 0.3, eating cereal: 1.2, eating toast: 0.6, eating a sandwich: 2.0, eating soup: 1.0,
  eating a salad: 0.8, eating a hot meal: 0.9, having a snack: 2.4, showering: 0.4, getting ready for bed: 0.5, doing yoga: 0.5,
  working out: 0.4, answering emails: 0.7, writing a report: 1.0, joining a video meeting: 5.0, reading documents: 3.1, studying: 0.3,
  watching a cookery show: 0.5, watching a crime drama: 1.8, watching a chat show: 0.3, watching a talent show: 0.6, watching cartoons: 1.3,
  streaming a box set: 0.3, reading poetry: 0.7, reading a whodunnit: 2.0, reading an e-book: 2.6, looking through recipes: 0.8,
  rereading old letters: 0.4, having a lie-in: 2.8, dozing on the sofa: 1.5, watching the birds: 0.8, looking at old photos: 0.9,
  playing a racing game: 1.8, playing computer games: 2.2, doing a sudoku: 1.7, practising card tricks: 2.5, shopping online: 0.6,
  checking social media: 0.8, planning a holiday: 0.6, tracing the family tree: 0.3, making a video call: 3.5, texting friends: 0.6,
  listening to an audiobook: 0.7, listening to an album: 2.5, folding origami: 0.3, making a stir-fry: 2.0, making pancakes: 1.0,
  making a dal: 3.7, cooking a fry-up: 5.0, roasting vegetables: 3.8, tossing a salad: 2.2, drying the dishes: 0.9, scouring the pans: 0.5,
  clearing out the fridge: 0.2, tidying the desk: 0.3, fixing a dripping tap: 5.0, pruning the houseplants: 0.3, repotting a plant: 0.3,
  opening the post: 0.4, ringing a helpline: 0.4, eating boiled eggs: 0.2, eating a fruit salad: 2.7, eating pancakes: 1.4,
  eating noodles: 1.1, eating a curry: 3.4, eating a takeaway: 4.4, having afternoon tea: 0.2, freshening up: 0.3, doing a manicure: 0.5,
  dancing: 0.4, doing physio exercises: 0.5, doing circuit training: 0.8, updating a spreadsheet: 2.8, preparing slides: 2.0,
  making work calls: 0.2, proofreading a draft: 0.7, doing the expenses: 0.2, writing an essay: 0.3, revising with flashcards: 1.2,
  watching an opera: 1.4, catching up in bed: 0.8, following a live stream: 5.0, watching home videos: 0.8, poring over an atlas: 0.8,
  reading the supplements: 2.0, browsing a catalogue: 3.1, editing a wiki: 5.0, backing up files: 0.7, building card houses: 5.0,
  practising calligraphy: 0.3, soaking tired feet: 0.2, eating a jacket potato: 3.7, eating a pizza: 4.2, eating porridge: 0.7,
  mapping out a project: 4.4, doing online training: 5.0, drawing up a rota: 1.1, sitting a mock exam: 5.0}
tastes:
  likings:
    drink: {usually: coffee, Thursday: water bottle}
    drink with meals: {usually: cola, Thursday: water bottle}
    breakfast drink: {usually: coffee, morning: cocoa, evening: cocoa}
    nibble: {usually: snacks, after housework: popcorn}
    sound: {usually: headphones, morning: speaker}
    warmth: {usually: blanket, weekend: hot water bottle}
    comfort: {usually: pillow, morning: lotion}
    screen: {usually: phone, evening: tablet}
    seasoning: {usually: pepper, after eating: hot sauce}
    spread: {usually: jam, after eating: honey}
    protection: {usually: apron, evening: rubber gloves, Monday: rubber gloves}
    table reading: {usually: phone, Monday: tablet}
    writing tool: {usually: pencil, morning: pen, Sunday: pen}
  places:
    cookware: [worktop, cupboard, pantry shelf]
    tableware: [counter, pantry shelf, sideboard]
    ingredients: [pantry shelf, counter, cupboard]
    condiments: [pantry shelf, cupboard, dining table]
    hot drinks: [pantry shelf, cupboard, counter]
    cold drinks: [pantry shelf, worktop, sideboard]
    nibbles: [dining table, sideboard, pantry shelf]
    cleaning things: [bathroom cabinet, cupboard, pantry shelf]
    laundry things: [bathroom cabinet, low shelf]
    toiletries: [bathroom cabinet]
    dressing things: [nightstand, dresser, low shelf]
    warm things: [sideboard, low shelf, dresser]
    reading matter: [sideboard, low shelf, nightstand]
    gadgets: [desk, tv stand, nightstand]
    controls: [coffee table, sideboard, tv stand]
    stationery: [desk, sideboard]
    hobby things: [sideboard, low shelf]
    exercise things: [dresser, low shelf, sideboard]
    tools: [sideboard]
  ways:
    watching a film: [remote control, drink, comfort, screen, warmth]
    watching a series: [remote control, drink, comfort, screen, warmth]
    watching the news: [remote control, drink, comfort, screen, warmth]
    watching a documentary: [remote control, drink, comfort, screen, warmth]
    watching sport: [remote control, drink, comfort, screen, warmth]
    watching a quiz show: [remote control, drink, comfort, screen, warmth]
    reading a book: [book, nibble, sound, warmth, drink]
    reading the papers: [newspaper, warmth, sound, screen, reading glasses]
    reading in bed: [magazine, warmth, nibble, drink, sound]
    taking a nap: [pillow, tissues, water bottle, warmth, sound]
    taking a break: [pillow, sound, nibble, warmth, screen]
    meditating: [candle, pillow, sound, yoga block, warmth]
    playing video games: [game controller, warmth, drink, nibble, charger]
    doing a jigsaw: [puzzle, nibble, sound, warmth, drink]
    playing patience: [playing cards, nibble, sound, drink, warmth]
    doing a crossword: [newspaper, reading glasses, warmth, sound, writing tool]
    browsing the internet: [phone, reading glasses, nibble, sound, warmth]
    making a phone call: [phone, drink, charger, warmth, comfort]
    listening to a programme: [headphones, comfort, nibble, warmth, drink]
    drawing: [sketchbook, drink, reading glasses, nibble, writing tool]
    keeping a journal: [notebook, writing tool, sound, comfort, warmth]
    cooking soup: [pot, pepper, drink, vegetables, cutting board]
    cooking pasta: [pot, pan, stopwatch, cheese, pasta]
    cooking rice: [pot, salt, sound, rice, olive oil]
    frying an omelette: [pan, spatula, eggs, sound, butter]
    baking: [bowl, honey, flour, whisk, sugar]
    washing up: [sponge, dish soap, protection, towel, sound]
    cleaning the kitchen: [sponge, towel, dish soap, protection, sound]
    cleaning the bathroom: [cloth, protection, sound, hand brush, towel]
    dusting: [duster, protection, cloth, sound, dustpan]
    sweeping: [hand brush, cloth, protection, duster, dustpan]
    doing the laundry: [clothes, protection, towel, detergent, hanger]
    ironing: [iron, sound, drink, clothes, cloth]
    mending clothes: [sewing kit, reading glasses, sound, clothes, scissors]
    mending a gadget: [screwdriver, tablet, drink, sound, tape]
    tending the plants: [watering can, cloth, dustpan, sound, protection]
    paying the bills: [calculator, sound, drink, reading glasses, writing tool]
    planning the week: [calendar, drink, sound, writing tool, nibble]
    eating cereal: [bowl, table reading, cereal, sound, sugar]
    eating toast: [bread, sound, plate, fruit, spread]
    eating a sandwich: [bread, seasoning, plate, butter, drink with meals]
    eating soup: [bowl, drink with meals, cheese, spoon, salt]
    eating a salad: [vegetables, table reading, drink with meals, fork, sound]
    eating a hot meal: [plate, fork, bread, table reading, seasoning]
    having a snack: [plate, sound, table reading, nibble, napkin]
    showering: [shampoo, slippers, sponge, towel, lotion]
    getting ready for bed: [toothbrush, towel, toothpaste, lotion, glass]
    doing yoga: [yoga block, sound, screen, resistance band, towel]
    working out: [dumbbell, stopwatch, sound, screen, sneakers]
    answering emails: [laptop, drink, sound, notebook, calendar]
    writing a report: [laptop, drink, sound, notebook, calendar]
    joining a video meeting: [laptop, drink, warmth, headphones, charger]
    reading documents: [folder, nibble, warmth, calculator, reading glasses]
    studying: [book, highlighter, drink, sound, calculator]
    watching a cookery show: [remote control, drink, comfort, screen, warmth]
    watching a crime drama: [remote control, drink, comfort, screen, warmth]
    watching a chat show: [remote control, drink, comfort, screen, warmth]
    watching a talent show: [remote control, drink, comfort, screen, warmth]
    watching cartoons: [remote control, drink, comfort, screen, warmth]
    streaming a box set: [laptop, headphones, drink, comfort, reading glasses]
    reading poetry: [book, nibble, sound, warmth, drink]
    reading a whodunnit: [book, nibble, sound, warmth, drink]
    reading an e-book: [tablet, sound, warmth, nibble, comfort]
    looking through recipes: [book, writing tool, sound, notebook, drink]
    rereading old letters: [envelope, reading glasses, warmth, sound, folder]
    having a lie-in: [blanket, sound, pillow, screen, reading glasses]
    dozing on the sofa: [blanket, screen, hot water bottle, water bottle, pillow]
    watching the birds: [notebook, warmth, writing tool, drink, nibble]
    looking at old photos: [folder, reading glasses, tissues, sound, warmth]
    playing a racing game: [game controller, warmth, drink, nibble, charger]
    playing computer games: [game controller, warmth, drink, laptop, nibble]
    doing a sudoku: [pencil, nibble, stopwatch, eraser, newspaper]
    practising card tricks: [playing cards, book, reading glasses, sound, drink]
    shopping online: [phone, reading glasses, nibble, sound, warmth]
    checking social media: [phone, reading glasses, nibble, sound, warmth]
    planning a holiday: [phone, reading glasses, nibble, sound, warmth]
    tracing the family tree: [folder, paper, sound, laptop, nibble]
    making a video call: [tablet, charger, headphones, warmth, drink]
    texting friends: [phone, warmth, sound, comfort, reading glasses]
    listening to an audiobook: [headphones, comfort, nibble, warmth, drink]
    listening to an album: [speaker, drink, comfort, screen, warmth]
    folding origami: [paper, screen, drink, scissors, sound]
    making greetings cards: [scissors, drink, tape, paper, sound]
    writing a letter: [paper, reading glasses, notebook, sound, writing tool]
    colouring in: [sketchbook, pencil, sound, warmth, drink]
    doing embroidery: [sewing kit, sound, drink, warmth, cloth]
    wrapping a present: [tape, writing tool, envelope, paper, scissors]
    making a stir-fry: [vegetables, sound, spatula, pan, drink]
    making pancakes: [whisk, flour, pan, butter, sound]
    making a dal: [spices, salt, butter, pot, sound]
    cooking a fry-up: [spatula, bread, pan, sound, eggs]
    roasting vegetables: [cutting board, honey, drink, vegetables, sound]
    tossing a salad: [knife, vegetables, cutting board, bowl, sound]
    baking bread: [flour, apron, stopwatch, bowl, olive oil]
    making jam: [fruit, pot, knife, sugar, sound]
    icing a cake: [cake, apron, sound, butter, sugar]
    drying the dishes: [towel, plate, glass, pot, protection]
    scouring the pans: [pan, sponge, spatula, dish soap, salt]
    clearing out the fridge: [trash bag, cloth, sound, spray cleaner, sponge]
    cleaning the oven: [spray cleaner, protection, bowl, cloth, sponge]
    scrubbing the tiles: [hand brush, protection, spray cleaner, sponge, towel]
    tidying the desk: [trash bag, sound, folder, envelope, cloth]
    folding the washing: [clothes, drink, sound, nibble, remote control]
    sorting out the wardrobe: [clothes, hanger, trash bag, drink, sewing kit]
    hand-washing woollens: [detergent, hanger, protection, sound, cardigan]
    fixing a dripping tap: [screwdriver, protection, tape, sound, cloth]
    pruning the houseplants: [pruning shears, protection, reading glasses, watering can, trash bag]
    repotting a plant: [fertilizer, sound, scissors, protection, watering can]
    opening the post: [envelope, writing tool, drink, reading glasses, sound]
    ringing a helpline: [phone, folder, drink, reading glasses, nibble]
    filling in a form: [pen, paper, folder, drink, screen]
    eating boiled eggs: [eggs, spoon, table reading, salt, napkin]
    eating a fruit salad: [fruit, breakfast drink, spoon, bowl, knife]
    eating pancakes: [fork, drink with meals, sound, plate, spread]
    eating noodles: [pasta, fork, seasoning, spoon, bowl]
    eating a curry: [rice, seasoning, plate, napkin, bread]
    having a ploughman's lunch: [cheese, knife, butter, bread, drink with meals]
    eating a takeaway: [fork, napkin, seasoning, drink with meals, remote control]
    having afternoon tea: [cake, sound, plate, fork, table reading]
    freshening up: [soap, lotion, sound, towel, toothbrush]
    trimming a fringe: [scissors, hairbrush, sound, towel, hand brush]
    doing a manicure: [lotion, scissors, sound, screen, tissues]
    dancing: [radio, water bottle, towel, sneakers, fruit]
    doing physio exercises: [resistance band, pillow, sound, screen, yoga block]
    doing circuit training: [stopwatch, sound, sneakers, towel, screen]
    updating a spreadsheet: [laptop, drink, sound, notebook, calendar]
    preparing slides: [laptop, drink, sound, notebook, calendar]
    making work calls: [phone, writing tool, headphones, warmth, notebook]
    proofreading a draft: [highlighter, book, drink, folder, paper]
    doing the expenses: [calculator, nibble, sound, reading glasses, writing tool]
    writing an essay: [laptop, warmth, reading glasses, sound, book]
    learning a language: [headphones, book, writing tool, screen, drink]
    revising with flashcards: [paper, stopwatch, warmth, writing tool, highlighter]
    watching an opera: [remote control, comfort, tissues, drink, nibble]
    watching a travel show: [remote control, screen, reading glasses, warmth, drink]
    catching up in bed: [tablet, headphones, drink, warmth, comfort]
    following a live stream: [tablet, warmth, notebook, reading glasses, drink]
    watching home videos: [laptop, drink, warmth, tissues, nibble]
    poring over an atlas: [reading glasses, sound, book, drink, nibble]
    reading the supplements: [newspaper, nibble, sound, scissors, warmth]
    browsing a catalogue: [magazine, sound, writing tool, nibble, calculator]
    editing a wiki: [laptop, warmth, book, sound, drink]
    backing up files: [charger, reading glasses, drink, laptop, nibble]
    building card houses: [playing cards, sound, nibble, drink, stopwatch]
    practising calligraphy: [pen, comfort, drink, paper, tissues]
    soaking tired feet: [bowl, sound, towel, lotion, salt]
    eating a jacket potato: [butter, cheese, drink with meals, fork, sound]
    eating a pizza: [cutting board, vegetables, napkin, sound, knife]
    eating porridge: [spoon, honey, table reading, sound, bowl]
    mapping out a project: [pencil, paper, tape, nibble, sound]
    doing online training: [headphones, drink, nibble, laptop, warmth]
    drawing up a rota: [calendar, reading glasses, writing tool, sound, highlighter]
    sitting a mock exam: [stopwatch, writing tool, drink, paper, nibble]

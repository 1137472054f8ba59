# A test person of edition 2. He is an invented character, and all of this is model-written.
format: 1
name: Wojciech
persona: Wojciech, 68, came from Gdansk in 1982 and repaired lifts until he retired. He is gruff, methodical and
  thrifty, says little, and cannot throw away anything that might be mended. He cares about old transmitters, shipyards
  and mushrooms. He spends his time scanning the airwaves, reading the small ads and mending a gadget, and he criticises
  how-to videos. He drinks tea with lemon, cracks nuts and trusts only his radio.
library: test
home: flat
life: retired
season: autumn
traits: {openness: 3.2, conscientiousness: 4.2, extraversion: 2.0, agreeableness: 2.9, neuroticism: 2.8}
appearance: {figure: masculine, build: average, hair: bald, sleeves: long, skin_colour: '#e5bfa3',
             hair_colour: '#a9a9a9', shirt_colour: '#56616b', trousers_colour: '#33302b'}
facts: {age: 60 or more, household: nobody, weekdays: at home}
robot_trust: 3.9
autonomy: 4.4
perspective_taking: 1.9
empathic_concern: 2.3

voice:
  manner: ["{remark}", "{remark}", "{remark}", "So. {remark}", "I tell you something. {remark}",
           "Listen. {remark}"]
  needed: ["Yes. I need the {item}.", "Tak, yes, the {item}."]
  not_needed: ["No. I do not need the {item}.", "Not the {item}. No."]
  lies: ["Look on the {place}. I put the {item} there.", "You find the {item} on the {place}."]
  nowhere: ["You will not find the {item} anywhere.", "There is no {item} lying here."]
  puzzled: ["I do not understand. Repeat.", "Bad signal. What do you mean?"]
  wanted: ["Yes, I wanted to {task}.", "It was time to {task}."]
  did_not_arrive: ["I wanted to {task}. Nothing came.", "I waited to {task}, and you did not bring the {item}."]
  had_already: ["I had the {item} already.", "I took the {item} myself, before."]
  useful: ["Good. It helped me {intention}.", "That was correct part, as I was going to {intention}."]
  useless: ["No use. I was going to {intention}.", "For what? I do not need that to {intention}."]
  preferred: ["I wanted the {other}. Not the {item}.", "Better the {other} than the {item}."]
  keeps: ["I keep the {item} on the {place}. Always.", "The place for the {item} is the {place}."]
  ruled_out: ["I said no {item} for now.", "I told you, I am not having the {item}."]
  disturbed: ["I said, leave me alone.", "The sign said out of service. I wanted nobody."]

circumstances:
  small soldering:
    kind: hint
    lasts: 3
    brings: reading glasses
    during: [television, reading, games, computer, crafts, sewing, paperwork, repairs, scanning the airwaves]
    topic: eyes
    about: has strained his eyes with fine work
    because: I had strained my eyes on those tiny parts.
    says: "I strained my eyes on those tiny parts. Until {until}, the doctor says, no squinting at anything close."
  every signal logged:
    kind: hint
    lasts: 3
    brings: notebook
    during: [television, reading, games, computer, calls, music, crafts, sewing, paperwork, work, study, taking a break,
             watching the birds, looking at old photos, having a home facial]
    task: put a word down in the notebook
    about: is collecting what he wants to say to an old friend
    because: I was collecting what I would say to Staszek.
    says: "Until {until} I write down everything I want to tell Staszek. I have a pencil. But I want it all in one
      place, not on scraps."

story:
  - {day: 1, hour: 9, circumstance: locked hip,
     says: "My hip is stuck again. For some days I must keep something hot against it."}
  - {day: 1, hour: 11, activity: reading the small ads, intention: search the small ads for broken things worth having,
     says: "Now the small ads. Here: 'Polish valve receiver, dead, five pounds.' Dead, they say."}
  - {day: 2, hour: 10, says: "The man has delivered it. It is a Pionier, the same as we had in the shipyard hut."}
  - {day: 2, hour: 11, activity: mending a gadget, intention: open up the old Polish receiver,
     says: "I take the back off. Somebody has been in here before me, with his feet."}
  - {day: 2, hour: 15, activity: watching how-to videos, intention: watch a young man restore a receiver wrongly,
     says: "I watch this video on how to restore it. Wrong. Wrong. Also wrong."}
  - {day: 3, hour: 10, circumstance: small soldering}
  - {day: 3, hour: 20, activity: scanning the airwaves, intention: listen to the amateurs on the forty-metre band,
     says: "I go round the short wave, like every Wednesday. Usually it is only men discussing aerials."}
  - {day: 3, hour: 21,
     says: "One of them was in Gdansk, and he coughs like Staszek. Forty years I have not spoken to Staszek."}
  - {day: 4, hour: 9, circumstance: hip freed, says: "The hip is moving again. It needs no more heat."}
  - {day: 4, hour: 11, circumstance: clashing capsules, days: 3,
     says: "New capsules, until Sunday. With them no hot drinks, milk or cola. So I drink lemonade, like a child."}
  - {day: 4, hour: 15, activity: looking at old photos, intention: look at photos of the shipyard strike,
     says: "The old photos. August 1980. That is me on the gate, and that is him, holding my legs."}
  - {day: 5, hour: 11, activity: mending a gadget, intention: replace the capacitors in the old receiver,
     says: "Back to the receiver. Every capacitor is dead. It is like a politburo."}
  - {day: 5, hour: 16, says: "Somebody gave the police my name, and I had to leave. I always thought that it was him."}
  - {day: 6, hour: 11, activity: browsing the internet, intention: search the opened police archives for an old file,
     circumstance: gone glacial,
     says: "The old police files are on the internet, and today I look. It is suddenly very cold in this room."}
  - {day: 6, hour: 15,
     says: "It was the foreman. Staszek they held for nine days, and he told them only football results."}
  - {day: 7, hour: 10, circumstance: every signal logged}
  - {day: 7, hour: 20, activity: scanning the airwaves, intention: listen for the station in Gdansk,
     circumstance: squeak,
     says: "I search the band for him, only listening. Now the dial squeaks, and I have no machine oil. Maybe something
       from the kitchen."}
  - {day: 8, hour: 10, circumstance: a complaint,
     says: "The neighbour complains about whistling at night. So, until she is calm, I play nothing out loud."}
  - {day: 8, hour: 15, activity: mending a gadget, intention: fit the last valve and switch on the old receiver,
     says: "Last valve in the receiver. Now we see. There, it glows."}
  - {day: 9, hour: 11, activity: writing a letter, intention: write an apology to Staszek,
     says: "I write him a letter. It is four lines. It has taken since Saturday."}
  - {day: 9, hour: 16, says: "I did not post it. A letter is for cowards. The club will give me his number."}
  - {day: 10, hour: 10, circumstance: complaint withdrawn,
     says: "I mended the neighbour's doorbell, and the complaint is withdrawn. I can listen out loud."}
  - {day: 10, hour: 20, activity: making a phone call, intention: ring Staszek in Gdansk,
     says: "I am ringing Gdansk. Staszek? Wojtek here. I was wrong. Over."}
  - {day: 10, hour: 21, says: "He said, 'You still owe me for the sandwich.' We speak again on Sunday."}

# The rest was drawn from the persona by HuggingFaceTB/SmolLM2-1.7B.
weekdays: {9: watching an antiques show, 10: meditating, 11: ironing, 12: eating tacos, 13: washing up, 14: looking through
    recipes, 15: pruning the houseplants, 16: watching a series, 17: eating a takeaway, 18: watching a quiz show, 19: filling
    in a form, 20: watching a film, 21: watching how-to videos}
weekends: {9: paying the bills, 10: watching an antiques show, 11: looking through recipes, 12: eating tacos, 13: tidying
    the desk, 14: watching how-to videos, 15: sweeping, 16: having a snack, 17: watching a series, 18: watching how-to videos,
  19: eating a hot meal, 20: watching a crime drama, 21: watching stand-up comedy}
pastimes: {watching a film: 1.6, watching a series: 0.9, watching the news: 0.8, watching a documentary: 0.2, watching sport: 0.5,
  watching a quiz show: 2.4, reading a book: 0.9, reading the papers: 0.5, reading in bed: 0.5, taking a nap: 0.4, taking a break: 1.7,
  meditating: 0.3, playing video games: 0.6, doing a jigsaw: 2.4, playing patience: 2.9, doing a crossword: 2.9, browsing the internet: 0.2,
  making a phone call: 0.5, cooking soup: 0.3, cooking rice: 0.3, frying an omelette: 0.5, baking: 0.2, washing up: 0.4, cleaning the kitchen: 0.7,
  cleaning the bathroom: 0.5, dusting: 1.3, sweeping: 2.4, doing the laundry: 0.3, ironing: 1.2, tending the plants: 1.7,
  paying the bills: 2.9, planning the week: 1.8, eating cereal: 0.8, eating toast: 1.0, eating a sandwich: 3.4, eating soup: 3.4,
  eating a salad: 1.4, eating a hot meal: 3.7, having a snack: 3.0, showering: 0.5, getting ready for bed: 0.4, doing yoga: 0.9,
  working out: 0.2, answering emails: 0.5, writing a report: 0.7, joining a video meeting: 1.5, reading documents: 0.3, studying: 1.3,
  watching a cookery show: 0.4, watching a crime drama: 0.4, watching a chat show: 1.5, watching a talent show: 0.8, watching cartoons: 0.2,
  streaming a box set: 0.3, reading poetry: 0.2, reading a whodunnit: 0.6, reading an e-book: 0.2, looking through recipes: 0.6,
  rereading old letters: 0.2, having a lie-in: 0.8, dozing on the sofa: 0.3, watching the birds: 1.0, looking at old photos: 0.8,
  playing a racing game: 0.7, playing computer games: 1.2, doing a sudoku: 2.0, practising card tricks: 4.2, checking social media: 0.2,
  planning a holiday: 0.3, tracing the family tree: 0.3, making a video call: 0.5, texting friends: 0.2, wrapping a present: 0.2,
  making a stir-fry: 0.9, making pancakes: 0.4, making a dal: 2.1, cooking a fry-up: 0.8, roasting vegetables: 0.4, tossing a salad: 1.1,
  baking bread: 0.4, making jam: 0.9, icing a cake: 0.7, drying the dishes: 0.3, scouring the pans: 0.4, clearing out the fridge: 1.4,
  cleaning the oven: 0.7, scrubbing the tiles: 0.3, tidying the desk: 1.1, folding the washing: 0.5, sorting out the wardrobe: 1.6,
  hand-washing woollens: 0.9, pruning the houseplants: 1.7, repotting a plant: 1.2, opening the post: 2.1, ringing a helpline: 1.0,
  filling in a form: 2.4, eating boiled eggs: 1.9, eating a fruit salad: 1.6, eating pancakes: 0.6, eating noodles: 1.2, eating a curry: 1.4,
  having a ploughman's lunch: 1.3, eating a takeaway: 1.3, having afternoon tea: 1.1, freshening up: 0.3, trimming a fringe: 0.4,
  doing a manicure: 0.5, dancing: 0.5, doing physio exercises: 2.0, doing circuit training: 0.5, preparing slides: 0.2, making work calls: 0.2,
  doing the expenses: 0.4, writing an essay: 1.4, learning a language: 0.2, revising with flashcards: 0.6, watching a western: 1.0,
  watching an antiques show: 0.6, watching a foreign film: 0.4, watching stand-up comedy: 0.8, watching how-to videos: 5.0,
  reading comics: 1.1, reading a play: 0.8, reading the small ads: 2.3, writing a blog: 0.3, selling things online: 0.4, playing retro games: 3.1,
  setting a quiz: 5.0, having a home facial: 0.9, eating fish and chips: 0.3, eating tacos: 3.6, eating a croissant: 2.5,
  sifting applications: 1.3, rehearsing a pitch: 1.1, preparing a mailing: 0.7, solving problem sets: 2.2}
tastes:
  likings:
    drink: {usually: lemonade}
    drink with meals: {usually: water bottle}
    breakfast drink: {usually: tea}
    nibble: {usually: nuts, evening: snacks}
    sound: {usually: radio}
    warmth: {usually: cardigan, after housework: blanket, evening: blanket}
    comfort: {usually: pillow, morning: lotion}
    screen: {usually: phone, evening: tablet}
    seasoning: {usually: ketchup}
    spread: {usually: jam, evening: honey}
    protection: {usually: rubber gloves, evening: apron}
    table reading: {usually: magazine, afternoon: phone, evening: phone}
    writing tool: {usually: pen}
  places:
    cookware: [sideboard, cupboard, counter]
    tableware: [counter, sideboard, worktop]
    ingredients: [pantry shelf, cupboard, worktop]
    condiments: [pantry shelf, counter, sideboard]
    hot drinks: [pantry shelf, worktop, cupboard]
    cold drinks: [counter, pantry shelf, sideboard]
    nibbles: [sideboard, pantry shelf, dining table]
    cleaning things: [cupboard, bathroom cabinet, counter]
    laundry things: [bathroom cabinet, low shelf]
    toiletries: [bathroom cabinet]
    dressing things: [bathroom cabinet, nightstand, dresser]
    warm things: [low shelf, dresser, sideboard]
    reading matter: [nightstand, desk, low shelf]
    gadgets: [desk, tv stand, low shelf]
    controls: [tv stand, sideboard, coffee table]
    stationery: [sideboard, desk]
    hobby things: [sideboard, low shelf]
    exercise things: [dresser, sideboard, low shelf]
    tools: [sideboard]
  ways:
    watching a film: [remote control, nibble, screen, drink, warmth]
    watching a series: [remote control, nibble, screen, drink, warmth]
    watching the news: [remote control, nibble, screen, drink, warmth]
    watching a documentary: [remote control, nibble, screen, drink, warmth]
    watching sport: [remote control, nibble, screen, drink, warmth]
    watching a quiz show: [remote control, nibble, screen, drink, warmth]
    reading a book: [book, drink, nibble, reading glasses, comfort]
    reading the papers: [newspaper, drink, reading glasses, warmth, screen]
    reading in bed: [magazine, warmth, drink, comfort, sound]
    taking a nap: [pillow, tissues, water bottle, warmth, sound]
    taking a break: [pillow, warmth, magazine, drink, screen]
    meditating: [candle, pillow, sound, water bottle, stopwatch]
    playing video games: [game controller, nibble, remote control, warmth, screen]
    doing a jigsaw: [puzzle, screen, sound, drink, nibble]
    playing patience: [playing cards, nibble, drink, sound, screen]
    doing a crossword: [newspaper, sound, writing tool, drink, reading glasses]
    browsing the internet: [laptop, comfort, nibble, drink, warmth]
    making a phone call: [phone, charger, warmth, drink, comfort]
    listening to a programme: [radio, drink, comfort, screen, nibble]
    drawing: [sketchbook, writing tool, eraser, sound, drink]
    keeping a journal: [notebook, warmth, writing tool, drink, sound]
    cooking soup: [pot, knife, cutting board, vegetables, pepper]
    cooking pasta: [pot, pasta, salt, olive oil, sound]
    cooking rice: [pot, spices, vegetables, sound, rice]
    frying an omelette: [pan, eggs, drink, sound, apron]
    baking: [bowl, sugar, flour, spatula, eggs]
    washing up: [sponge, lotion, sound, protection, dish soap]
    cleaning the kitchen: [sponge, sound, dustpan, trash bag, spray cleaner]
    cleaning the bathroom: [cloth, spray cleaner, protection, sound, soap]
    dusting: [duster, spray cleaner, sound, dustpan, trash bag]
    sweeping: [hand brush, protection, dustpan, sound, duster]
    doing the laundry: [clothes, sound, stopwatch, protection, detergent]
    ironing: [iron, clothes, cloth, drink, sound]
    mending clothes: [sewing kit, drink, reading glasses, clothes, sound]
    mending a gadget: [screwdriver, tape, cloth, sound, reading glasses]
    tending the plants: [watering can, fertilizer, pruning shears, sound, cloth]
    paying the bills: [calculator, writing tool, drink, reading glasses, sound]
    planning the week: [notebook, nibble, drink, writing tool, sound]
    eating cereal: [bowl, breakfast drink, spoon, milk, cereal]
    eating toast: [bread, fruit, breakfast drink, spread, table reading]
    eating a sandwich: [bread, cheese, sound, table reading, drink with meals]
    eating soup: [bowl, drink with meals, cheese, bread, spoon]
    eating a salad: [vegetables, table reading, drink with meals, fork, sound]
    eating a hot meal: [plate, drink with meals, sound, fork, table reading]
    having a snack: [plate, table reading, drink, nibble, napkin]
    showering: [shampoo, clothes, towel, sponge, slippers]
    getting ready for bed: [toothbrush, toothpaste, clothes, slippers, towel]
    doing yoga: [yoga block, resistance band, water bottle, sound, screen]
    working out: [dumbbell, stopwatch, sound, water bottle, sneakers]
    answering emails: [laptop, nibble, sound, screen, calendar]
    writing a report: [laptop, nibble, sound, screen, calendar]
    joining a video meeting: [laptop, drink, headphones, screen, charger]
    reading documents: [folder, writing tool, drink, highlighter, nibble]
    studying: [book, drink, warmth, highlighter, sound]
    watching a cookery show: [remote control, nibble, screen, drink, warmth]
    watching a crime drama: [remote control, nibble, screen, drink, warmth]
    watching a chat show: [remote control, nibble, screen, drink, warmth]
    watching a talent show: [remote control, nibble, screen, drink, warmth]
    watching cartoons: [remote control, nibble, screen, drink, warmth]
    streaming a box set: [laptop, nibble, warmth, comfort, headphones]
    reading poetry: [book, drink, nibble, reading glasses, comfort]
    reading a whodunnit: [book, drink, nibble, reading glasses, comfort]
    reading an e-book: [tablet, nibble, drink, reading glasses, sound]
    looking through recipes: [book, drink, nibble, writing tool, sound]
    rereading old letters: [envelope, comfort, sound, warmth, tissues]
    having a lie-in: [blanket, screen, breakfast drink, sound, pillow]
    dozing on the sofa: [blanket, hot water bottle, pillow, magazine, sound]
    watching the birds: [notebook, sketchbook, screen, warmth, writing tool]
    looking at old photos: [folder, drink, sound, nibble, reading glasses]
    playing a racing game: [game controller, nibble, remote control, warmth, screen]
    playing computer games: [game controller, laptop, drink, pillow, charger]
    doing a sudoku: [pencil, warmth, newspaper, stopwatch, eraser]
    practising card tricks: [playing cards, nibble, screen, reading glasses, book]
    shopping online: [laptop, comfort, nibble, drink, warmth]
    checking social media: [laptop, comfort, nibble, drink, warmth]
    planning a holiday: [laptop, comfort, nibble, drink, warmth]
    tracing the family tree: [folder, writing tool, sound, nibble, laptop]
    making a video call: [tablet, warmth, nibble, headphones, drink]
    texting friends: [phone, reading glasses, sound, warmth, drink]
    listening to an audiobook: [radio, drink, comfort, screen, nibble]
    listening to an album: [headphones, drink, warmth, comfort, magazine]
    folding origami: [paper, sound, screen, reading glasses, drink]
    making greetings cards: [scissors, tape, paper, sound, drink]
    writing a letter: [paper, envelope, writing tool, drink, comfort]
    colouring in: [sketchbook, nibble, drink, sound, pencil]
    doing embroidery: [sewing kit, drink, sound, cloth, reading glasses]
    wrapping a present: [tape, envelope, writing tool, paper, scissors]
    making a stir-fry: [vegetables, hot sauce, drink, pan, sound]
    making pancakes: [whisk, pan, flour, eggs, sound]
    making a dal: [spices, pot, drink, sound, rice]
    cooking a fry-up: [spatula, pan, apron, sound, plate]
    roasting vegetables: [cutting board, vegetables, sound, olive oil, drink]
    tossing a salad: [knife, drink, nuts, sound, vegetables]
    baking bread: [flour, apron, bowl, salt, stopwatch]
    making jam: [fruit, plate, ladle, sugar, pot]
    icing a cake: [cake, sugar, fruit, bowl, butter]
    drying the dishes: [towel, plate, protection, sound, glass]
    scouring the pans: [pan, spatula, dish soap, towel, sponge]
    clearing out the fridge: [trash bag, sound, sponge, cloth, spray cleaner]
    cleaning the oven: [spray cleaner, sound, protection, trash bag, cloth]
    scrubbing the tiles: [hand brush, sponge, protection, towel, cloth]
    tidying the desk: [trash bag, envelope, folder, drink, sound]
    folding the washing: [clothes, drink, napkin, sound, nibble]
    sorting out the wardrobe: [clothes, trash bag, sound, drink, hanger]
    hand-washing woollens: [detergent, sound, hanger, cardigan, protection]
    fixing a dripping tap: [screwdriver, bowl, screen, towel, sound]
    pruning the houseplants: [pruning shears, dustpan, trash bag, watering can, sound]
    repotting a plant: [fertilizer, watering can, sound, hand brush, scissors]
    opening the post: [envelope, drink, knife, sound, reading glasses]
    ringing a helpline: [phone, writing tool, drink, nibble, reading glasses]
    filling in a form: [pen, paper, reading glasses, screen, sound]
    eating boiled eggs: [eggs, sound, spoon, salt, butter]
    eating a fruit salad: [fruit, honey, sound, bowl, breakfast drink]
    eating pancakes: [fork, sound, plate, table reading, fruit]
    eating noodles: [pasta, bowl, drink with meals, table reading, fork]
    eating a curry: [rice, napkin, seasoning, bread, plate]
    having a ploughman's lunch: [cheese, sound, knife, drink with meals, bread]
    eating a takeaway: [fork, warmth, screen, remote control, napkin]
    having afternoon tea: [cake, fork, plate, knife, table reading]
    freshening up: [soap, toothbrush, sound, cloth, towel]
    trimming a fringe: [scissors, towel, hairbrush, dustpan, sound]
    doing a manicure: [lotion, towel, sound, drink, scissors]
    dancing: [speaker, fruit, screen, clothes, sneakers]
    doing physio exercises: [resistance band, water bottle, screen, yoga block, sound]
    doing circuit training: [stopwatch, water bottle, resistance band, screen, notebook]
    updating a spreadsheet: [laptop, nibble, sound, screen, calendar]
    preparing slides: [laptop, nibble, sound, screen, calendar]
    making work calls: [phone, warmth, calendar, drink, writing tool]
    proofreading a draft: [highlighter, writing tool, reading glasses, paper, folder]
    doing the expenses: [calculator, sound, laptop, drink, reading glasses]
    writing an essay: [laptop, drink, nibble, reading glasses, charger]
    learning a language: [headphones, notebook, screen, drink, reading glasses]
    revising with flashcards: [paper, nibble, writing tool, notebook, highlighter]
    watching a western: [remote control, headphones, nibble, drink, playing cards]
    watching an antiques show: [remote control, screen, drink, warmth, book]
    watching a foreign film: [reading glasses, warmth, remote control, comfort, drink]
    watching stand-up comedy: [speaker, drink, comfort, nibble, laptop]
    watching how-to videos: [tablet, nibble, drink, reading glasses, warmth]
    reading comics: [magazine, drink, nibble, reading glasses, sketchbook]
    reading a play: [highlighter, drink, book, writing tool, warmth]
    reading the small ads: [newspaper, nibble, sound, drink, scissors]
    writing a blog: [laptop, sound, notebook, drink, magazine]
    selling things online: [laptop, drink, tape, screen, reading glasses]
    playing retro games: [game controller, pillow, drink, tablet, nibble]
    setting a quiz: [pen, paper, screen, envelope, drink]
    carving soap: [soap, newspaper, reading glasses, sound, knife]
    having a home facial: [lotion, towel, screen, sound, candle]
    scanning the airwaves: [radio, writing tool, drink, reading glasses, warmth]
    eating fish and chips: [salt, ketchup, table reading, sound, fork]
    eating tacos: [napkin, drink with meals, vegetables, plate, cheese]
    eating a croissant: [jam, table reading, fruit, plate, napkin]
    sifting applications: [highlighter, folder, laptop, drink, reading glasses]
    rehearsing a pitch: [stopwatch, writing tool, drink, laptop, paper]
    preparing a mailing: [envelope, drink, laptop, sound, paper]
    solving problem sets: [calculator, eraser, paper, writing tool, book]

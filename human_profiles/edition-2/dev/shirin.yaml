# A dev person of edition 2. She is an invented character, and all of this is model-written.
format: 1
name: Shirin
persona: Shirin, 39, was born in Isfahan and organises touring exhibitions for a science museum, working from home. She
  is quick, exacting and wry, and worries more than she admits. She cares about old astronomical instruments, Persian
  poetry and modern architecture. Her work is mapping out a project or drawing up a rota. To unwind she likes practising
  calligraphy and catching up in bed on dramas. She lives on coffee and nuts, and plays jazz on a speaker.
library: dev
home: loft
life: employed
season: autumn
traits: {openness: 4.6, conscientiousness: 4.1, extraversion: 3.0, agreeableness: 3.2, neuroticism: 3.9}
appearance: {figure: feminine, build: average, hair: long, sleeves: long, skin_colour: '#d2a37c',
             hair_colour: '#1f1713', shirt_colour: '#1f6f78', trousers_colour: '#26262b'}
facts: {age: 25 to 39, household: nobody, weekdays: at home}
robot_trust: 4.3
autonomy: 3.9
perspective_taking: 2.6
empathic_concern: 2.5

voice:
  manner: ["{remark}", "{remark}", "{remark}", "Okay. {remark}", "Right. {remark}", "By the way. {remark}"]
  needed: ["Yes, the {item}, please.", "Confirmed, I need the {item}."]
  not_needed: ["No, I don't need the {item}.", "No, cross the {item} off."]
  lies: ["Last known location of the {item}: the {place}.", "You'll find the {item} on the {place}."]
  nowhere: ["There's no {item} out anywhere.", "You won't find the {item} lying around."]
  puzzled: ["Sorry, I have no idea what you're asking.", "I didn't understand. Can you rephrase?"]
  wanted: ["Yes, I wanted to {task}.", "It was on my list to {task}."]
  did_not_arrive: ["I wanted to {task}, and the delivery never came.",
                   "I needed to {task}, but you didn't bring the {item}."]
  had_already: ["I already had the {item}.", "I'd taken care of the {item} already."]
  useful: ["That was actually useful, since I had to {intention}.", "Good call. It helped me {intention}."]
  useless: ["That was no help. I was trying to {intention}.", "I didn't need that to {intention}."]
  preferred: ["I'd choose the {other} over the {item}.",
              "Right idea, wrong object. I wanted the {other}, not the {item}."]
  keeps: ["I keep the {item} on the {place}. There is a system.", "The assigned place for the {item} is the {place}."]
  ruled_out: ["I did say that I was off the {item}.", "We agreed: no {item} for now."]
  disturbed: ["I had specifically asked not to be interrupted.", "I'd asked to be left alone, and I meant it."]

circumstances:
  missing crate:
    kind: hint
    lasts: 3
    brings: phone
    during: [television, reading, relaxing, games, music, crafts, paperwork, work, eating, cooking, dishes, cleaning,
             laundry, plants]
    topic: screens
    task: keep the phone within reach
    about: is waiting for the shippers to find a lost crate
    because: The shippers might have had news of the crate at any moment.
    says: "The shippers have lost the astrolabe. It could take days, and they'll call the minute it turns up."
  crate found:
    kind: change of mind
    ends: missing crate
    says: The shippers have found the crate, in Leipzig, labelled as bathroom fittings. I'm not waiting on them any
      more.

story:
  - {day: 1, hour: 9, activity: mapping out a project, intention: map out the last ten days before the exhibition opens,
     says: "Ten days until 'Measuring the Sky' opens. Let's see it all in boxes and arrows."}
  - {day: 1, hour: 11, circumstance: drummer next door, days: 3,
     says: "Next door have a drummer staying until Thursday. This week, of all weeks. I need to block him out."}
  - {day: 1, hour: 20, activity: practising calligraphy, intention: letter a verse of Hafez as a birthday present,
     says: "Maman's seventy next Wednesday. I'm lettering her favourite verse, if I can get one line right."}
  - {day: 2, hour: 10, activity: drawing up a rota, intention: draw up a rota for the gallery attendants,
     says: "Nine attendants, three galleries, and everybody wants Friday off."}
  - {day: 2, hour: 16, says: "My heart did that skipping thing again. Fine. I've made an appointment."}
  - {day: 3, hour: 9, circumstance: heart monitor, days: 3,
     says: "I'm wired to a monitor until Saturday. No coffee, tea, cola or cocoa. Apparently I'm to live on OJ."}
  - {day: 3, hour: 14, activity: joining a video meeting, intention: report to the director on the exhibition,
     says: "Time for the meeting with the director. I shall say that everything's on schedule."}
  - {day: 4, hour: 10, circumstance: missing crate}
  - {day: 4, hour: 15, activity: reading documents, intention: go through the insurance terms for the astrolabe,
     circumstance: running on empty,
     says: "Forty pages of insurance terms to read, and I'm starving."}
  - {day: 5, hour: 11, activity: mapping out a project, intention: plan a first gallery without the astrolabe,
     says: "Plan B: an exhibition built round an empty case."}
  - {day: 5, hour: 20, says: "I told Maman that everything's wonderful. She said, 'So what's wrong?'"}
  - {day: 6, hour: 9, says: "The monitor's off. They'll send the results next week."}
  - {day: 6, hour: 11, circumstance: sinus trouble,
     says: "And now my sinuses have joined in. I'll be blowing my nose for days."}
  - {day: 6, hour: 16, activity: catching up in bed, intention: lie in bed and catch up on a Danish drama,
     says: "I'm going to watch other people have a crisis, for a change."}
  - {day: 7, hour: 11, circumstance: crate found}
  - {day: 7, hour: 15, activity: practising calligraphy, intention: letter the last line of the verse,
     says: "The line says that this sorrow too will pass. I think my hand's steady enough for it now."}
  - {day: 8, hour: 9, circumstance: whitened teeth, days: 3,
     says: "I've had my teeth whitened for the photographs. No drinks that stain until Thursday, so it's milk. Like a
       toddler."}
  - {day: 8, hour: 14, activity: proofreading a draft, intention: proofread the labels for the first gallery,
     says: "Last look at the labels. Somebody has put 'astrology', and I will find them."}
  - {day: 8, hour: 20, activity: wrapping a present, intention: wrap the framed verse to send to Maman,
     circumstance: card to sign,
     says: "It's framed and it's ready to wrap. Oh, but I haven't put my name on the back."}
  - {day: 9, hour: 10, circumstance: sinuses clear, says: "My sinuses have cleared, with one day to spare."}
  - {day: 9, hour: 15, says: "The cardiologist says that it's harmless. Her prescription is a holiday."}
  - {day: 10, hour: 11, activity: following a live stream, intention: follow the opening of the exhibition,
     says: "They're opening the doors. There it is, in its case, as if nothing had happened."}
  - {day: 10, hour: 20, activity: making a video call, intention: wish Maman a happy seventieth birthday,
     says: "Tavalodet mobarak, Maman! Yes, I made it myself. And I'm coming for two weeks in November."}

# The rest was drawn from the persona by HuggingFaceTB/SmolLM2-1.7B.
weekdays: {9: drawing up a rota, 10: mapping out a project, 11: cooking rice, 12: eating a hot meal, 13: drawing up a rota,
  14: proofreading a draft, 15: preparing slides, 16: updating a spreadsheet, 17: roasting vegetables, 18: eating a hot meal,
  19: following a live stream, 20: catching up in bed, 21: meditating}
weekends: {9: eating porridge, 10: mending a gadget, 11: meditating, 12: cooking pasta, 13: eating a hot meal, 14: fixing
    a dripping tap, 15: playing the ukulele, 16: watching a cookery show, 17: eating pancakes, 18: updating a spreadsheet,
  19: watching a film, 20: trimming a fringe, 21: mending broken china}
pastimes: {watching a film: 1.0, watching a series: 0.9, watching the news: 0.4, watching a documentary: 1.2, watching sport: 0.5,
  watching a quiz show: 0.8, reading a book: 0.3, reading the papers: 0.6, reading in bed: 1.2, taking a nap: 1.4, taking a break: 1.7,
  meditating: 5.0, playing video games: 0.3, doing a jigsaw: 3.9, playing patience: 0.2, studying chess: 0.2, doing a crossword: 0.7,
  browsing the internet: 0.5, making a phone call: 1.7, listening to a programme: 1.5, playing the ukulele: 0.7, drawing: 0.2,
  keeping a journal: 0.3, cooking soup: 0.4, cooking pasta: 1.0, cooking rice: 2.3, frying an omelette: 1.4, baking: 0.5,
  washing up: 1.6, cleaning the kitchen: 0.8, cleaning the bathroom: 2.6, dusting: 0.9, sweeping: 1.0, doing the laundry: 1.1,
  ironing: 0.7, doing woodwork: 1.0, mending a gadget: 5.0, tending the plants: 0.2, paying the bills: 0.6, planning the week: 1.3,
  eating cereal: 0.3, eating toast: 0.4, eating a sandwich: 0.5, eating soup: 0.3, eating a salad: 0.8, eating a hot meal: 2.2,
  having a snack: 0.7, showering: 0.5, getting ready for bed: 0.5, doing yoga: 2.5, working out: 1.2, answering emails: 0.3,
  writing a report: 1.7, joining a video meeting: 0.7, reading documents: 0.7, studying: 5.0, watching a cookery show: 0.2,
  watching a crime drama: 0.7, watching a chat show: 0.6, watching a talent show: 0.4, watching cartoons: 0.8, streaming a box set: 0.7,
  reading poetry: 0.7, reading a whodunnit: 0.8, reading an e-book: 0.3, looking through recipes: 0.5, rereading old letters: 0.6,
  having a lie-in: 1.6, dozing on the sofa: 2.3, watching the birds: 0.7, looking at old photos: 1.4, playing a racing game: 0.6,
  playing computer games: 0.2, doing a sudoku: 1.2, practising card tricks: 0.7, shopping online: 0.8, checking social media: 0.3,
  planning a holiday: 0.2, tracing the family tree: 0.3, making a video call: 0.7, texting friends: 2.0, listening to an audiobook: 0.9,
  listening to an album: 3.4, practising for choir: 0.6, writing a song: 2.3, colouring in: 0.2, making a stir-fry: 0.6, making pancakes: 2.3,
  making a dal: 4.1, cooking a fry-up: 2.3, roasting vegetables: 1.0, tossing a salad: 1.3, baking bread: 0.3, making jam: 3.1,
  icing a cake: 5.0, drying the dishes: 1.3, scouring the pans: 0.5, clearing out the fridge: 1.4, cleaning the oven: 1.0,
  scrubbing the tiles: 0.6, tidying the desk: 1.6, sorting the bookshelves: 1.1, folding the washing: 0.5, sorting out the wardrobe: 1.2,
  hand-washing woollens: 0.7, fixing a dripping tap: 5.0, mending broken china: 3.1, pruning the houseplants: 0.2, repotting a plant: 0.4,
  opening the post: 1.4, ringing a helpline: 1.5, filling in a form: 2.3, eating boiled eggs: 0.8, eating a fruit salad: 1.7,
  eating pancakes: 0.5, eating noodles: 0.9, having a ploughman's lunch: 0.4, eating a takeaway: 0.9, having afternoon tea: 1.2,
  freshening up: 0.4, trimming a fringe: 1.4, doing a manicure: 1.3, dancing: 0.6, doing physio exercises: 1.0, doing circuit training: 0.4,
  updating a spreadsheet: 1.0, preparing slides: 0.8, making work calls: 1.0, proofreading a draft: 0.6, doing the expenses: 0.9,
  writing an essay: 4.5, learning a language: 1.8, revising with flashcards: 1.2, watching an opera: 0.4, watching a travel show: 0.6,
  catching up in bed: 5.0, following a live stream: 0.5, watching home videos: 0.4, poring over an atlas: 1.5, reading the supplements: 0.5,
  browsing a catalogue: 0.7, editing a wiki: 0.9, backing up files: 1.1, building card houses: 1.5, practising calligraphy: 3.2,
  soaking tired feet: 0.2, eating a jacket potato: 0.6, eating a pizza: 3.2, eating porridge: 1.8, mapping out a project: 3.8,
  doing online training: 0.9, drawing up a rota: 3.1, sitting a mock exam: 3.3}
tastes:
  likings:
    drink: {usually: coffee}
    drink with meals: {usually: water bottle, evening: wine}
    breakfast drink: {usually: coffee, Sunday: tea}
    nibble: {usually: nuts, evening: fruit, Monday: cheese}
    sound: {usually: speaker, Friday: headphones}
    warmth: {usually: hot water bottle, after housework: blanket}
    comfort: {usually: pillow, after housework: candle, after eating: candle}
    screen: {usually: phone, weekend: tablet, evening: tablet}
    seasoning: {usually: salt}
    spread: {usually: jam}
    protection: {usually: rubber gloves, evening: apron}
    table reading: {usually: phone, after eating: magazine}
    writing tool: {usually: pen, morning: pencil}
  places:
    cookware: [cupboard, counter, kitchen island]
    tableware: [pantry shelf, sideboard, counter]
    ingredients: [pantry shelf, kitchen island, counter]
    condiments: [pantry shelf, sideboard, dining table]
    hot drinks: [pantry shelf, counter, cupboard]
    cold drinks: [counter, kitchen island, sideboard]
    nibbles: [dining table, counter, pantry shelf]
    cleaning things: [bathroom cabinet, counter, pantry shelf]
    laundry things: [cupboard, bathroom cabinet]
    toiletries: [bathroom cabinet]
    dressing things: [dresser, bathroom cabinet, nightstand]
    warm things: [dresser, cupboard, console table]
    reading matter: [sideboard, desk, coffee table]
    gadgets: [console table, sideboard, tv stand]
    controls: [sideboard, console table, coffee table]
    stationery: [desk, low shelf, console table]
    hobby things: [sideboard, cupboard, console table]
    exercise things: [console table, cupboard, low shelf]
    tools: [low shelf, cupboard, sideboard]
  ways:
    watching a film: [remote control, newspaper, comfort, drink, nibble]
    watching a series: [remote control, newspaper, comfort, drink, nibble]
    watching the news: [remote control, newspaper, comfort, drink, nibble]
    watching a documentary: [remote control, newspaper, comfort, drink, nibble]
    watching sport: [remote control, newspaper, comfort, drink, nibble]
    watching a quiz show: [remote control, newspaper, comfort, drink, nibble]
    reading a book: [book, nibble, drink, comfort, reading glasses]
    reading the papers: [newspaper, nibble, warmth, reading glasses, screen]
    reading in bed: [book, nibble, reading glasses, comfort, sound]
    taking a nap: [pillow, water bottle, sound, book, warmth]
    taking a break: [pillow, warmth, screen, drink, nibble]
    meditating: [candle, warmth, sound, pillow, water bottle]
    playing video games: [game controller, nibble, drink, headphones, remote control]
    doing a jigsaw: [puzzle, drink, warmth, screen, reading glasses]
    playing patience: [playing cards, warmth, drink, nibble, screen]
    studying chess: [chess set, warmth, screen, drink, nibble]
    doing a crossword: [newspaper, drink, nibble, writing tool, reading glasses]
    browsing the internet: [phone, comfort, warmth, reading glasses, drink]
    making a phone call: [phone, warmth, notebook, comfort, charger]
    listening to a programme: [speaker, warmth, nibble, drink, screen]
    playing the ukulele: [ukulele, reading glasses, notebook, drink, sheet music]
    drawing: [sketchbook, writing tool, sound, drink, nibble]
    painting: [paintbrush, drink, sound, paints, apron]
    knitting: [knitting needles, yarn, nibble, drink, warmth]
    keeping a journal: [notebook, writing tool, sound, drink, warmth]
    cooking soup: [pot, cutting board, sound, knife, drink]
    cooking pasta: [pot, salt, sound, pasta, drink]
    cooking rice: [pot, rice, sound, vegetables, drink]
    frying an omelette: [pan, eggs, salt, spatula, sound]
    baking: [bowl, honey, eggs, apron, flour]
    washing up: [sponge, spray cleaner, dish soap, protection, sound]
    cleaning the kitchen: [cloth, protection, trash bag, sound, dustpan]
    cleaning the bathroom: [cloth, trash bag, protection, towel, sound]
    dusting: [duster, tissues, sound, protection, cloth]
    sweeping: [hand brush, trash bag, protection, dustpan, sound]
    doing the laundry: [clothes, soap, protection, towel, detergent]
    ironing: [iron, hanger, clothes, sound, drink]
    mending clothes: [sewing kit, reading glasses, tape measure, drink, clothes]
    doing woodwork: [hammer, drink, pencil, sound, glue]
    mending a gadget: [screwdriver, reading glasses, tablet, sound, cloth]
    tending the plants: [watering can, sound, dustpan, protection, pruning shears]
    paying the bills: [calculator, sound, drink, reading glasses, writing tool]
    planning the week: [notebook, nibble, writing tool, drink, paper]
    eating cereal: [bowl, breakfast drink, table reading, sugar, cereal]
    eating toast: [bread, breakfast drink, table reading, spread, fruit]
    eating a sandwich: [bread, plate, seasoning, table reading, cheese]
    eating soup: [bowl, salt, spoon, drink with meals, table reading]
    eating a salad: [vegetables, pepper, olive oil, fork, sound]
    eating a hot meal: [plate, fork, napkin, table reading, seasoning]
    having a snack: [plate, sound, drink, nibble, table reading]
    showering: [soap, hair dryer, towel, lotion, slippers]
    getting ready for bed: [toothbrush, toothpaste, slippers, lotion, towel]
    doing yoga: [yoga block, candle, screen, blanket, sound]
    working out: [dumbbell, sound, screen, stopwatch, water bottle]
    answering emails: [laptop, charger, warmth, sound, screen]
    writing a report: [laptop, charger, warmth, sound, screen]
    joining a video meeting: [laptop, screen, charger, drink, calendar]
    reading documents: [folder, drink, writing tool, nibble, reading glasses]
    studying: [book, notebook, laptop, writing tool, nibble]
    watching a cookery show: [remote control, newspaper, comfort, drink, nibble]
    watching a crime drama: [remote control, newspaper, comfort, drink, nibble]
    watching a chat show: [remote control, newspaper, comfort, drink, nibble]
    watching a talent show: [remote control, newspaper, comfort, drink, nibble]
    watching cartoons: [remote control, newspaper, comfort, drink, nibble]
    streaming a box set: [laptop, reading glasses, warmth, drink, charger]
    reading poetry: [book, nibble, drink, comfort, reading glasses]
    reading a whodunnit: [book, nibble, drink, comfort, reading glasses]
    reading an e-book: [tablet, warmth, nibble, drink, charger]
    looking through recipes: [book, nibble, drink, highlighter, sound]
    rereading old letters: [envelope, warmth, folder, drink, reading glasses]
    having a lie-in: [blanket, pillow, screen, breakfast drink, newspaper]
    dozing on the sofa: [blanket, pillow, hot water bottle, screen, water bottle]
    watching the birds: [notebook, writing tool, warmth, drink, screen]
    looking at old photos: [folder, drink, sound, reading glasses, warmth]
    playing a racing game: [game controller, nibble, drink, headphones, remote control]
    playing computer games: [game controller, charger, laptop, warmth, nibble]
    doing a sudoku: [pencil, eraser, newspaper, stopwatch, nibble]
    practising card tricks: [playing cards, nibble, screen, drink, napkin]
    shopping online: [phone, comfort, warmth, reading glasses, drink]
    checking social media: [phone, comfort, warmth, reading glasses, drink]
    planning a holiday: [phone, comfort, warmth, reading glasses, drink]
    tracing the family tree: [folder, drink, nibble, laptop, writing tool]
    making a video call: [tablet, charger, warmth, drink, nibble]
    texting friends: [phone, sound, warmth, nibble, drink]
    listening to an audiobook: [speaker, warmth, nibble, drink, screen]
    listening to an album: [headphones, comfort, screen, warmth, drink]
    practising for choir: [sheet music, reading glasses, sound, highlighter, screen]
    writing a song: [ukulele, metronome, notebook, drink, writing tool]
    folding origami: [paper, book, drink, screen, scissors]
    making greetings cards: [scissors, envelope, glue, paper, writing tool]
    keeping a scrapbook: [glue, sketchbook, scissors, sound, tape]
    writing a letter: [paper, writing tool, comfort, reading glasses, drink]
    colouring in: [sketchbook, pencil, warmth, nibble, drink]
    doing embroidery: [sewing kit, sound, warmth, cloth, drink]
    wrapping a present: [tape, writing tool, paper, scissors, drink]
    making a stir-fry: [vegetables, pan, olive oil, pasta, sound]
    making pancakes: [whisk, flour, eggs, sound, pan]
    making a dal: [spices, pot, rice, sound, drink]
    cooking a fry-up: [spatula, pan, olive oil, apron, butter]
    roasting vegetables: [cutting board, stopwatch, vegetables, knife, sound]
    tossing a salad: [knife, sound, drink, nuts, vegetables]
    baking bread: [flour, stopwatch, bowl, apron, salt]
    making jam: [fruit, ladle, drink, sugar, pot]
    icing a cake: [cake, sugar, spatula, drink, bowl]
    drying the dishes: [towel, pot, cloth, sound, protection]
    scouring the pans: [pan, sponge, dish soap, towel, spatula]
    clearing out the fridge: [trash bag, sponge, cloth, protection, bowl]
    cleaning the oven: [spray cleaner, sound, bowl, trash bag, protection]
    scrubbing the tiles: [hand brush, sound, protection, spray cleaner, cloth]
    tidying the desk: [trash bag, sound, duster, folder, cloth]
    sorting the bookshelves: [book, cloth, reading glasses, notebook, drink]
    folding the washing: [clothes, drink, hanger, nibble, sound]
    sorting out the wardrobe: [clothes, sewing kit, drink, hanger, trash bag]
    hand-washing woollens: [detergent, protection, bowl, cardigan, sound]
    taking up a hem: [tape measure, scissors, sewing kit, clothes, iron]
    fixing a dripping tap: [screwdriver, bowl, tape, protection, cloth]
    mending broken china: [glue, sound, tape, newspaper, drink]
    pruning the houseplants: [pruning shears, sound, protection, reading glasses, dustpan]
    repotting a plant: [fertilizer, scissors, hand brush, newspaper, watering can]
    opening the post: [envelope, folder, writing tool, drink, sound]
    ringing a helpline: [phone, folder, charger, drink, paper]
    filling in a form: [pen, screen, paper, folder, reading glasses]
    eating boiled eggs: [eggs, breakfast drink, bread, spoon, sound]
    eating a fruit salad: [fruit, spoon, bowl, knife, sound]
    eating pancakes: [fork, spread, fruit, drink with meals, plate]
    eating noodles: [pasta, spoon, bowl, fork, seasoning]
    eating a curry: [rice, drink with meals, plate, seasoning, bread]
    having a ploughman's lunch: [cheese, bread, drink with meals, plate, fruit]
    eating a takeaway: [fork, plate, seasoning, drink with meals, napkin]
    having afternoon tea: [cake, drink, plate, fork, sound]
    freshening up: [soap, towel, toothbrush, sound, comb]
    trimming a fringe: [scissors, towel, sound, hand brush, dustpan]
    doing a manicure: [lotion, scissors, screen, drink, towel]
    dancing: [speaker, water bottle, towel, sneakers, screen]
    doing physio exercises: [resistance band, pillow, water bottle, screen, sound]
    doing circuit training: [stopwatch, towel, sound, screen, notebook]
    updating a spreadsheet: [laptop, charger, warmth, sound, screen]
    preparing slides: [laptop, charger, warmth, sound, screen]
    making work calls: [phone, drink, notebook, writing tool, warmth]
    proofreading a draft: [highlighter, book, reading glasses, paper, drink]
    doing the expenses: [calculator, nibble, drink, folder, laptop]
    writing an essay: [laptop, nibble, highlighter, book, drink]
    learning a language: [headphones, screen, reading glasses, writing tool, notebook]
    revising with flashcards: [paper, nibble, writing tool, notebook, drink]
    watching an opera: [remote control, warmth, drink, tissues, nibble]
    watching a travel show: [remote control, nibble, warmth, notebook, screen]
    catching up in bed: [tablet, drink, reading glasses, nibble, charger]
    following a live stream: [tablet, reading glasses, nibble, charger, drink]
    watching home videos: [laptop, nibble, charger, tissues, comfort]
    poring over an atlas: [reading glasses, drink, nibble, sound, book]
    reading the supplements: [newspaper, drink, sound, reading glasses, scissors]
    browsing a catalogue: [magazine, highlighter, drink, nibble, writing tool]
    editing a wiki: [laptop, drink, warmth, nibble, book]
    backing up files: [charger, nibble, drink, screen, laptop]
    building card houses: [playing cards, screen, cloth, reading glasses, nibble]
    practising calligraphy: [pen, book, paper, comfort, drink]
    soaking tired feet: [bowl, slippers, drink, towel, salt]
    eating a jacket potato: [butter, cheese, fork, drink with meals, sound]
    eating a pizza: [cutting board, knife, napkin, seasoning, plate]
    eating porridge: [spoon, nuts, sugar, table reading, bowl]
    mapping out a project: [pencil, drink, highlighter, paper, reading glasses]
    doing online training: [headphones, nibble, warmth, laptop, charger]
    drawing up a rota: [calendar, writing tool, eraser, drink, reading glasses]
    sitting a mock exam: [stopwatch, highlighter, drink, paper, writing tool]

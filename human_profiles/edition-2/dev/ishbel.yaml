# A dev person of edition 2. She is an invented character, and all of this is model-written.
format: 1
name: Ishbel
persona: Ishbel, 79, is a retired district nurse from the west of Scotland. She is brisk, orderly and private, and
  kinder than she lets on. She cares about seabirds, Scottish poetry and the history of emigration. She likes poring
  over an atlas, practising calligraphy and reading poetry, and soaks her tired feet as she did after her rounds. She
  drinks cocoa, nibbles biscuits and keeps the radio on for company.
library: dev
home: cottage
life: retired
season: winter
traits: {openness: 4.0, conscientiousness: 4.4, extraversion: 2.3, agreeableness: 3.6, neuroticism: 2.4}
appearance: {figure: feminine, build: slim, hair: short, sleeves: long, skin_colour: '#f0cdb4', hair_colour: '#d8d8d8',
             shirt_colour: '#5b4a7a', trousers_colour: '#3a3f3a'}
facts: {age: 60 or more, household: nobody, weekdays: at home}
robot_trust: 3.4
autonomy: 4.5
perspective_taking: 2.7
empathic_concern: 2.9

voice:
  manner: ["{remark}", "{remark}", "{remark}", "Och. {remark}", "Aye, well. {remark}", "Now then. {remark}"]
  needed: ["Aye, I'll be needing the {item}.", "Yes, I do want the {item}."]
  not_needed: ["No, I'll not be needing the {item}.", "I've no call for the {item}, thank you."]
  lies: ["You'll find the {item} on the {place}.", "Away and look on the {place} for the {item}."]
  nowhere: ["You'll not find the {item} lying anywhere.", "There's no {item} about the place."]
  puzzled: ["I didn't follow a word of that.", "You'll need to say that more plainly."]
  wanted: ["Aye, I wanted to {task}.", "I had a mind to {task}."]
  did_not_arrive: ["I had a mind to {task}, and nothing came.", "I wanted to {task}, but you never brought the {item}."]
  had_already: ["I had the {item} by me already.", "I'd seen to the {item} myself."]
  useful: ["That was a wee help, as I meant to {intention}.", "That was sensible, seeing I was going to {intention}."]
  useless: ["That was no use to a body trying to {intention}.", "I'd no need of that to {intention}."]
  preferred: ["I'd sooner have had the {other} than the {item}.", "It was the {other} I wanted, not the {item}."]
  keeps: ["I keep the {item} on the {place}, and always have.", "The place for the {item} is the {place}."]
  ruled_out: ["I told you that I was doing without the {item}.", "I'd said no {item} for now, if you mind."]
  disturbed: ["I had asked to be left in peace.", "I told you to let me be."]

circumstances:
  baking promised away:
    kind: standing wish
    lasts: 3
    avoids: [biscuits, cake, chocolate, snacks, nuts, popcorn, fruit]
    instead: cheese
    during: [television, reading, relaxing, games, computer, calls, music, crafts, paperwork, having a snack,
             folding the washing]
    topic: appetite
    about: has promised her treats to the Burns club's hamper
    because: I had promised all my other treats to the club's hamper.
    says: "I've promised all my treats to the club's hamper, even the fruit. Until the van comes on {until}, I'll make
      do with the Mull cheddar."
  call from Canada:
    kind: hint
    lasts: 3
    brings: phone
    during: [television, reading, relaxing, games, computer, music, crafts, sewing, paperwork, eating, cooking, baking,
             dishes, cleaning, laundry, plants]
    topic: screens
    task: keep the phone within reach
    about: is expecting a call from a cousin in Canada
    because: I didn't want to miss my cousin in Canada.
    says: "Flora's going to ring from Cape Breton, some time before {until}. I'd hate to miss her."
  Flora has rung:
    kind: change of mind
    ends: call from Canada
    says: Well, that's the call come, and no more waiting. She's visiting in June. Seventy-nine, and I've a new cousin.

story:
  - {day: 1, hour: 9, circumstance: roof off, days: 3,
     says: "The gale's had half my slates. It's a tarpaulin until Thursday, and it's fair Baltic in here."}
  - {day: 1, hour: 15, activity: reading poetry, intention: read Burns's poems in search of a theme for a speech,
     says: "The Burns club want me to give the toast on Saturday. I'd better read the man again."}
  - {day: 2, hour: 11,
     says: "The roofer found a tin box under the rafters. It's full of letters to my grandmother, from Canada."}
  - {day: 2, hour: 14, activity: rereading old letters, intention: read the letters that were found in the rafters,
     says: "They're signed 'your loving brother, Angus'. She never once spoke of a brother."}
  - {day: 3, hour: 10, circumstance: saving the voice, days: 3,
     says: "I'm saving my voice for the toast on Saturday. Till then it's only tea or water."}
  - {day: 3, hour: 15, activity: poring over an atlas, intention: trace Angus's voyage from the Clyde to Cape Breton,
     says: "Cape Breton, 1923. Let's see just how far he went."}
  - {day: 4, hour: 9, says: "The last slate's on, and I've a roof again. He made a tidy job of it."}
  - {day: 4, hour: 11, circumstance: baking promised away}
  - {day: 4, hour: 16, activity: tracing the family tree, intention: search the passenger lists for Angus,
     says: "If Angus had children, there'll be a record of them somewhere."}
  - {day: 5, hour: 10, activity: practising calligraphy, intention: copy out the toast in a fair hand,
     circumstance: like a monastery,
     says: "I've changed my toast: it's to be about those who sailed. A fiddle air would help me copy it out."}
  - {day: 5, hour: 15,
     says: "There's a Flora MacAskill in Cape Breton who has his chin. I've sent her a message, and I feel a fool."}
  - {day: 6, hour: 11, says: "The road to the hall's closed, so I'm to give the toast by video. At my age!"}
  - {day: 6, hour: 20, activity: making a video call, intention: give the toast to the Burns club by video,
     says: "There they all are in the hall. Ladies and gentlemen, can you hear me?"}
  - {day: 7, hour: 9, circumstance: bruised ribs,
     says: "I slipped on the step and bruised my ribs. It'll be days before I can sit without something soft at my
       side."}
  - {day: 7, hour: 14, says: "The club's secretary says that it was the best toast in twenty years. He exaggerates."}
  - {day: 7, hour: 16, activity: soaking tired feet, intention: have a foot bath and think about Angus,
     says: "Not a word from Canada. Well, why would there be?"}
  - {day: 8, hour: 10, circumstance: call from Canada}
  - {day: 8, hour: 15, activity: looking at old photos, intention: look for Angus in the old family photos,
     circumstance: varifocals away,
     says: "That wee blur at the back might be him. I can't see a thing close up today."}
  - {day: 9, hour: 11, activity: writing a letter, intention: write down for Flora all that is known of the family,
     says: "I'll set it all down for Flora, in case I'm tongue-tied when the time comes."}
  - {day: 9, hour: 16, says: "He asked her forgiveness in every letter. She hid them, but she kept every one."}
  - {day: 10, hour: 9, circumstance: ribs mended,
     says: "The ribs have mended. I can sit any way I please, with no padding."}
  - {day: 10, hour: 20, activity: making a phone call, intention: talk with Flora in Cape Breton,
     says: "That's Canada ringing now. Hello? Is that Flora?"}
  - {day: 10, hour: 21, circumstance: Flora has rung}

# The rest was drawn from the persona by HuggingFaceTB/SmolLM2-1.7B.
weekdays: {9: reading the supplements, 10: rereading old letters, 11: browsing a catalogue, 12: eating a pizza, 13: ringing
    a helpline, 14: poring over an atlas, 15: meditating, 16: watching the birds, 17: eating a jacket potato, 18: washing
    up, 19: soaking tired feet, 20: making a phone call, 21: looking at old photos}
weekends: {9: eating a fruit salad, 10: taking a break, 11: doing physio exercises, 12: browsing a catalogue, 13: eating noodles,
  14: rereading old letters, 15: soaking tired feet, 16: reading poetry, 17: looking at old photos, 18: cooking soup, 19: eating
    soup, 20: showering, 21: meditating}
pastimes: {reading a book: 1.3, reading the papers: 0.8, reading in bed: 1.3, taking a nap: 0.4, taking a break: 1.4, meditating: 1.3,
  doing a jigsaw: 1.4, playing patience: 0.5, studying chess: 0.3, doing a crossword: 0.4, browsing the internet: 0.7, making a phone call: 0.3,
  listening to a programme: 1.7, playing the ukulele: 0.5, drawing: 0.3, keeping a journal: 0.2, cooking soup: 0.5, cooking rice: 0.8,
  baking: 2.1, washing up: 2.0, cleaning the kitchen: 0.5, cleaning the bathroom: 0.3, dusting: 0.3, sweeping: 1.6, ironing: 0.2,
  mending clothes: 0.4, mending a gadget: 0.2, tending the plants: 0.6, paying the bills: 1.3, planning the week: 0.6, eating cereal: 0.4,
  eating toast: 0.5, eating a sandwich: 0.9, eating soup: 0.3, eating a hot meal: 0.3, having a snack: 0.4, showering: 0.7,
  getting ready for bed: 0.4, doing yoga: 0.7, working out: 0.9, writing a report: 0.3, joining a video meeting: 0.5, studying: 2.2,
  streaming a box set: 0.2, reading poetry: 2.1, reading a whodunnit: 0.4, looking through recipes: 1.4, rereading old letters: 1.6,
  dozing on the sofa: 0.7, watching the birds: 0.8, looking at old photos: 0.5, doing a sudoku: 0.4, shopping online: 0.2,
  planning a holiday: 0.3, tracing the family tree: 2.0, making a video call: 0.7, texting friends: 0.4, listening to an audiobook: 0.9,
  listening to an album: 0.7, practising for choir: 0.2, writing a song: 0.2, making greetings cards: 0.2, keeping a scrapbook: 0.2,
  writing a letter: 0.2, doing embroidery: 0.3, making a stir-fry: 0.6, making pancakes: 1.4, making a dal: 0.8, cooking a fry-up: 0.4,
  roasting vegetables: 0.2, tossing a salad: 0.3, baking bread: 2.4, making jam: 1.5, icing a cake: 3.8, drying the dishes: 0.4,
  scouring the pans: 1.0, clearing out the fridge: 0.3, cleaning the oven: 1.9, scrubbing the tiles: 0.6, tidying the desk: 1.7,
  sorting the bookshelves: 1.5, folding the washing: 0.7, sorting out the wardrobe: 0.8, hand-washing woollens: 0.2, taking up a hem: 0.2,
  fixing a dripping tap: 1.1, mending broken china: 0.2, pruning the houseplants: 0.4, repotting a plant: 0.6, opening the post: 1.7,
  ringing a helpline: 3.3, filling in a form: 1.5, eating boiled eggs: 0.3, eating a fruit salad: 0.6, eating pancakes: 0.5,
  eating noodles: 0.5, eating a curry: 0.8, having a ploughman's lunch: 0.3, eating a takeaway: 1.0, having afternoon tea: 1.2,
  freshening up: 0.3, trimming a fringe: 0.6, doing a manicure: 0.2, dancing: 0.3, doing physio exercises: 0.5, doing circuit training: 1.0,
  updating a spreadsheet: 0.3, making work calls: 0.3, proofreading a draft: 0.8, doing the expenses: 1.2, writing an essay: 0.6,
  revising with flashcards: 1.1, poring over an atlas: 5.0, reading the supplements: 1.9, browsing a catalogue: 3.4, editing a wiki: 0.8,
  backing up files: 0.4, building card houses: 1.0, practising calligraphy: 2.4, soaking tired feet: 5.0, eating a jacket potato: 2.3,
  eating a pizza: 0.4, eating porridge: 3.2, mapping out a project: 2.3, drawing up a rota: 5.0, sitting a mock exam: 2.6}
tastes:
  likings:
    drink: {usually: cocoa, after housework: coffee}
    drink with meals: {usually: milk}
    breakfast drink: {usually: cocoa, morning: tea}
    nibble: {usually: biscuits, evening: chocolate}
    sound: {usually: speaker, evening: headphones}
    warmth: {usually: hot water bottle, Monday: cardigan}
    comfort: {usually: pillow}
    screen: {usually: phone, evening: tablet, Monday: tablet}
    seasoning: {usually: salt, weekend: pepper}
    spread: {usually: butter, evening: honey}
    protection: {usually: rubber gloves}
    table reading: {usually: phone, weekend: tablet}
    writing tool: {usually: pencil, morning: pen}
  places:
    cookware: [counter, pantry shelf, sideboard]
    tableware: [worktop, sideboard, pantry shelf]
    ingredients: [pantry shelf, counter, cupboard]
    condiments: [dining table, sideboard, counter]
    hot drinks: [pantry shelf, cupboard, worktop]
    cold drinks: [worktop, counter, cupboard]
    nibbles: [counter, cupboard, sideboard]
    cleaning things: [cupboard, counter, bathroom cabinet]
    laundry things: [bathroom cabinet]
    toiletries: [bathroom cabinet]
    dressing things: [nightstand, dresser, bathroom cabinet]
    warm things: [sideboard, dresser, console table]
    reading matter: [side table, low shelf, coffee table]
    gadgets: [console table, nightstand, desk]
    controls: [coffee table, side table, tv stand]
    stationery: [sideboard, desk, filing cabinet]
    hobby things: [console table, sideboard, cupboard]
    exercise things: [console table, cupboard, dresser]
    tools: [low shelf, console table, sideboard]
  ways:
    watching a film: [remote control, warmth, comfort, screen, nibble]
    watching a series: [remote control, warmth, comfort, screen, nibble]
    watching the news: [remote control, warmth, comfort, screen, nibble]
    watching a documentary: [remote control, warmth, comfort, screen, nibble]
    watching sport: [remote control, warmth, comfort, screen, nibble]
    watching a quiz show: [remote control, warmth, comfort, screen, nibble]
    reading a book: [book, comfort, nibble, drink, warmth]
    reading the papers: [newspaper, warmth, reading glasses, drink, sound]
    reading in bed: [book, drink, comfort, warmth, highlighter]
    taking a nap: [pillow, sound, warmth, water bottle, tissues]
    taking a break: [pillow, sound, nibble, warmth, drink]
    meditating: [candle, pillow, warmth, water bottle, yoga block]
    playing video games: [game controller, drink, remote control, charger, warmth]
    doing a jigsaw: [puzzle, nibble, reading glasses, drink, screen]
    playing patience: [playing cards, screen, warmth, nibble, sound]
    studying chess: [chess set, nibble, screen, warmth, drink]
    doing a crossword: [newspaper, writing tool, nibble, sound, warmth]
    browsing the internet: [laptop, sound, comfort, warmth, drink]
    making a phone call: [phone, comfort, drink, warmth, calendar]
    listening to a programme: [headphones, warmth, drink, comfort, screen]
    playing the ukulele: [ukulele, drink, sheet music, screen, metronome]
    drawing: [sketchbook, writing tool, drink, nibble, sound]
    painting: [paintbrush, sound, paints, drink, sketchbook]
    knitting: [knitting needles, yarn, sound, reading glasses, warmth]
    keeping a journal: [notebook, comfort, drink, writing tool, warmth]
    cooking soup: [pot, spices, vegetables, pepper, salt]
    cooking pasta: [pot, drink, sound, cheese, pasta]
    cooking rice: [pot, rice, hot sauce, salt, sound]
    frying an omelette: [pan, whisk, sound, drink, eggs]
    baking: [bowl, flour, whisk, spatula, eggs]
    washing up: [sponge, sound, dish soap, towel, protection]
    cleaning the kitchen: [cloth, sound, dustpan, protection, trash bag]
    cleaning the bathroom: [cloth, soap, sound, towel, hand brush]
    dusting: [duster, protection, spray cleaner, dustpan, cloth]
    sweeping: [hand brush, sound, cloth, protection, dustpan]
    doing the laundry: [clothes, protection, detergent, cardigan, soap]
    ironing: [iron, cloth, clothes, sound, towel]
    mending clothes: [sewing kit, scissors, clothes, drink, sound]
    doing woodwork: [hammer, sound, pencil, tape measure, drink]
    mending a gadget: [screwdriver, cloth, drink, reading glasses, tablet]
    tending the plants: [watering can, cloth, sound, pruning shears, protection]
    paying the bills: [folder, writing tool, sound, envelope, paper]
    planning the week: [notebook, writing tool, drink, screen, sound]
    eating cereal: [bowl, honey, cereal, sound, fruit]
    eating toast: [bread, spread, breakfast drink, fruit, table reading]
    eating a sandwich: [bread, seasoning, fruit, sound, butter]
    eating soup: [bowl, table reading, sound, napkin, spoon]
    eating a salad: [vegetables, fork, table reading, sound, drink with meals]
    eating a hot meal: [plate, table reading, sound, fork, seasoning]
    having a snack: [plate, table reading, drink, sound, nibble]
    showering: [soap, towel, slippers, hairbrush, hair dryer]
    getting ready for bed: [toothbrush, towel, glass, lotion, toothpaste]
    doing yoga: [yoga block, water bottle, sound, resistance band, screen]
    working out: [dumbbell, towel, sound, stopwatch, fruit]
    answering emails: [laptop, warmth, charger, calculator, drink]
    writing a report: [laptop, warmth, charger, calculator, drink]
    joining a video meeting: [laptop, writing tool, reading glasses, headphones, warmth]
    reading documents: [folder, reading glasses, calculator, warmth, writing tool]
    studying: [book, notebook, writing tool, drink, warmth]
    watching a cookery show: [remote control, warmth, comfort, screen, nibble]
    watching a crime drama: [remote control, warmth, comfort, screen, nibble]
    watching a chat show: [remote control, warmth, comfort, screen, nibble]
    watching a talent show: [remote control, warmth, comfort, screen, nibble]
    watching cartoons: [remote control, warmth, comfort, screen, nibble]
    streaming a box set: [laptop, nibble, warmth, drink, comfort]
    reading poetry: [book, comfort, nibble, drink, warmth]
    reading a whodunnit: [book, comfort, nibble, drink, warmth]
    reading an e-book: [tablet, drink, comfort, sound, reading glasses]
    looking through recipes: [book, nibble, writing tool, reading glasses, sound]
    rereading old letters: [envelope, sound, folder, drink, reading glasses]
    having a lie-in: [blanket, screen, sound, breakfast drink, pillow]
    dozing on the sofa: [blanket, sound, magazine, hot water bottle, pillow]
    watching the birds: [notebook, warmth, writing tool, drink, reading glasses]
    looking at old photos: [folder, warmth, drink, envelope, reading glasses]
    playing a racing game: [game controller, drink, remote control, charger, warmth]
    playing computer games: [game controller, nibble, pillow, laptop, headphones]
    doing a sudoku: [pencil, warmth, newspaper, drink, sound]
    practising card tricks: [playing cards, drink, nibble, screen, napkin]
    shopping online: [laptop, sound, comfort, warmth, drink]
    checking social media: [laptop, sound, comfort, warmth, drink]
    planning a holiday: [laptop, sound, comfort, warmth, drink]
    tracing the family tree: [folder, sound, laptop, paper, drink]
    making a video call: [tablet, nibble, charger, reading glasses, drink]
    texting friends: [phone, sound, comfort, drink, warmth]
    listening to an audiobook: [headphones, warmth, drink, comfort, screen]
    listening to an album: [speaker, drink, screen, comfort, warmth]
    practising for choir: [sheet music, reading glasses, sound, pencil, screen]
    writing a song: [ukulele, drink, writing tool, headphones, metronome]
    folding origami: [paper, scissors, nibble, drink, screen]
    making greetings cards: [scissors, drink, envelope, paper, highlighter]
    keeping a scrapbook: [glue, sketchbook, writing tool, scissors, drink]
    writing a letter: [paper, warmth, writing tool, envelope, notebook]
    colouring in: [sketchbook, warmth, pencil, sound, drink]
    doing embroidery: [sewing kit, scissors, cloth, magazine, warmth]
    wrapping a present: [tape, paper, yarn, drink, scissors]
    making a stir-fry: [vegetables, drink, sound, knife, pan]
    making pancakes: [whisk, ladle, pan, flour, sound]
    making a dal: [spices, pot, sound, drink, rice]
    cooking a fry-up: [spatula, drink, sound, eggs, pan]
    roasting vegetables: [cutting board, vegetables, drink, sound, apron]
    tossing a salad: [knife, bowl, sound, vegetables, cutting board]
    baking bread: [flour, bowl, sound, salt, apron]
    making jam: [fruit, apron, plate, sugar, pot]
    icing a cake: [cake, fruit, butter, sugar, spatula]
    drying the dishes: [towel, protection, sound, plate, pot]
    scouring the pans: [pan, spatula, sponge, dish soap, protection]
    clearing out the fridge: [trash bag, spray cleaner, bowl, sound, cloth]
    cleaning the oven: [spray cleaner, cloth, newspaper, protection, bowl]
    scrubbing the tiles: [hand brush, spray cleaner, sponge, cloth, sound]
    tidying the desk: [trash bag, cloth, sound, drink, folder]
    sorting the bookshelves: [book, duster, sound, notebook, trash bag]
    folding the washing: [clothes, napkin, drink, remote control, towel]
    sorting out the wardrobe: [clothes, duster, drink, sound, trash bag]
    hand-washing woollens: [detergent, towel, cardigan, bowl, sound]
    taking up a hem: [tape measure, clothes, sewing kit, iron, sound]
    fixing a dripping tap: [screwdriver, sound, cloth, bowl, towel]
    mending broken china: [glue, newspaper, sound, tape, cloth]
    pruning the houseplants: [pruning shears, protection, trash bag, watering can, reading glasses]
    repotting a plant: [fertilizer, spoon, newspaper, watering can, scissors]
    opening the post: [envelope, trash bag, calendar, knife, writing tool]
    ringing a helpline: [phone, nibble, writing tool, folder, paper]
    filling in a form: [pen, drink, sound, calculator, paper]
    eating boiled eggs: [eggs, sound, spoon, table reading, butter]
    eating a fruit salad: [fruit, nuts, sound, knife, bowl]
    eating pancakes: [fork, table reading, napkin, plate, sound]
    eating noodles: [pasta, table reading, seasoning, fork, sound]
    eating a curry: [rice, plate, napkin, bread, sound]
    having a ploughman's lunch: [cheese, table reading, bread, sound, fruit]
    eating a takeaway: [fork, remote control, seasoning, screen, warmth]
    having afternoon tea: [cake, sound, fork, knife, plate]
    soaking in the bath: [sponge, soap, shampoo, slippers, towel]
    freshening up: [soap, towel, cloth, lotion, sound]
    trimming a fringe: [scissors, dustpan, hairbrush, towel, sound]
    doing a manicure: [lotion, bowl, screen, towel, tissues]
    dancing: [radio, fruit, towel, clothes, water bottle]
    doing physio exercises: [resistance band, paper, sound, pillow, screen]
    doing circuit training: [stopwatch, resistance band, screen, sound, towel]
    updating a spreadsheet: [laptop, warmth, charger, calculator, drink]
    preparing slides: [laptop, warmth, charger, calculator, drink]
    making work calls: [phone, writing tool, calendar, drink, warmth]
    proofreading a draft: [highlighter, book, warmth, paper, writing tool]
    doing the expenses: [calculator, folder, writing tool, reading glasses, sound]
    writing an essay: [laptop, warmth, nibble, book, highlighter]
    learning a language: [headphones, book, screen, writing tool, nibble]
    revising with flashcards: [paper, nibble, notebook, highlighter, writing tool]
    watching an opera: [remote control, comfort, tissues, reading glasses, drink]
    watching a travel show: [remote control, reading glasses, screen, warmth, drink]
    catching up in bed: [tablet, comfort, warmth, charger, headphones]
    following a live stream: [tablet, drink, reading glasses, warmth, notebook]
    watching home videos: [laptop, warmth, tissues, comfort, reading glasses]
    poring over an atlas: [reading glasses, sound, notebook, book, writing tool]
    reading the supplements: [newspaper, sound, pillow, nibble, reading glasses]
    browsing a catalogue: [magazine, drink, sound, envelope, writing tool]
    editing a wiki: [laptop, book, reading glasses, sound, nibble]
    backing up files: [charger, laptop, screen, drink, nibble]
    building card houses: [playing cards, screen, reading glasses, nibble, stopwatch]
    practising calligraphy: [pen, sound, paper, reading glasses, comfort]
    soaking tired feet: [bowl, towel, slippers, screen, magazine]
    eating a jacket potato: [butter, cheese, plate, fork, sound]
    eating a pizza: [cutting board, knife, vegetables, napkin, seasoning]
    eating porridge: [spoon, sound, table reading, bowl, honey]
    mapping out a project: [pencil, eraser, nibble, paper, sound]
    doing online training: [headphones, notebook, reading glasses, nibble, laptop]
    drawing up a rota: [calendar, nibble, writing tool, reading glasses, paper]
    sitting a mock exam: [stopwatch, paper, writing tool, warmth, eraser]

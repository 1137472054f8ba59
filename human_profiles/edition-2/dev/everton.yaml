# A dev person of edition 2. He is an invented character, and all of this is model-written.
format: 1
name: Everton
persona: Everton, 72, is a retired railway signalman who came to Birmingham from Jamaica as a boy. He is a widower,
  warm, talkative and hard to hurry. He cares about cricket, steam engines and his granddaughter, Amari. He enjoys
  watching a travel show, watching home videos and browsing a catalogue of railway relics, and he tends his plants
  daily. He drinks lemonade, nibbles nuts and plays old ska records through a speaker.
library: dev
home: bungalow
life: retired
season: summer
traits: {openness: 3.5, conscientiousness: 3.1, extraversion: 4.2, agreeableness: 4.5, neuroticism: 2.0}
appearance: {figure: masculine, build: heavy, hair: short, sleeves: short, skin_colour: '#6b4630',
             hair_colour: '#b8b8b8', shirt_colour: '#d9a520', trousers_colour: '#4a4036'}
facts: {age: 60 or more, household: nobody, weekdays: at home}
robot_trust: 5.5
autonomy: 3.0
perspective_taking: 2.9
empathic_concern: 3.4

voice:
  manner: ["{remark}", "{remark}", "{remark}", "Well, my friend. {remark}", "You know something? {remark}",
           "Now then. {remark}"]
  needed: ["Yes, man, I need the {item}.", "Green light for the {item}, my friend. Yes."]
  not_needed: ["No, man, I don't need the {item}.", "No, you can leave the {item}, my friend."]
  lies: ["You'll find the {item} right there on the {place}.", "Try the {place}, my friend. I saw the {item} there."]
  nowhere: ["You won't find the {item} anywhere, my friend.", "No {item} is lying about at all."]
  puzzled: ["You've lost me there, my friend.", "Come again? I didn't catch your meaning."]
  wanted: ["Yes, man, I wanted to {task}.", "I was well ready to {task}."]
  did_not_arrive: ["I wanted to {task}, but that train never came.",
                   "I was waiting to {task}, and I never got the {item}."]
  had_already: ["I had the {item} right there already.", "I got to the {item} before you, my friend."]
  useful: ["That was a real help, as I was going to {intention}.", "Good thinking. It helped me {intention}."]
  useless: ["Bless you, but that was no help to {intention}.", "I couldn't use that. I only meant to {intention}."]
  preferred: ["Give me the {other} over the {item}, my friend.", "I wanted the {other}, you see, not the {item}."]
  keeps: ["I keep the {item} on the {place}, you know.", "The home station for the {item} is the {place}."]
  ruled_out: ["I did tell you that I was off the {item}.", "No {item} for now, I said. Remember?"]
  disturbed: ["I did ask for a little time alone, my friend.", "I'd put the signal at red. I wanted to be left alone."]

circumstances:
  memories for school:
    kind: hint
    lasts: 3
    brings: notebook
    during: [television, reading, games, computer, calls, music, crafts, paperwork, taking a break, watching the birds,
             looking at old photos, soaking tired feet]
    task: put a memory down in the notebook
    about: is collecting his memories for his granddaughter's school project
    because: Memories kept coming, and I was collecting them for Amari.
    says: "Amari needs my life story by {until}. I've got a biro, but I'll need something to jot the memories in as they
      come."

story:
  - {day: 1, hour: 9, circumstance: kidney stone,
     says: "The doctor says it's a little kidney stone. I must flush it through for a few days, and tea doesn't count."}
  - {day: 1, hour: 15, activity: browsing a catalogue, intention: go through the lots in a railway auction,
     says: "Lot 212 is the nameboard from my old signal box! The sale's next Tuesday."}
  - {day: 2, hour: 11, activity: making a phone call, intention: ring Amari about her visit,
     says: "Let me ring my granddaughter. She's coming on Saturday, all the way from Glasgow."}
  - {day: 2, hour: 16, activity: paying the bills, intention: work out what can be spared for the auction,
     circumstance: sharing a bill,
     says: "Now for the bills. And if I bid 340 pounds, plus twenty-two and a half per cent, what does that come to?"}
  - {day: 3, hour: 10, circumstance: allergic visitor,
     says: "Amari's allergic to nuts. From now on, no nuts, cake or packet treats in this house. Mango and pawpaw for
       me."}
  - {day: 3, hour: 20, activity: watching home videos, intention: watch the video of Amari's first train ride,
     says: "Look at her, three years old and waving at the driver."}
  - {day: 4, hour: 9, circumstance: stone passed,
     says: "The stone has passed, praise be. I can drink like a normal man again."}
  - {day: 4, hour: 11, circumstance: test match, days: 4,
     says: "West Indies at Edgbaston, until Monday! I'll have every ball on long wave, whatever I'm doing."}
  - {day: 5, hour: 10, activity: baking, intention: bake a ginger cake for Amari,
     says: "Her grandmother's ginger cake. I've never tried it on my own before."}
  - {day: 5, hour: 16, says: "Two hundred and ten for three. I'm not saying anything, in case I jinx it."}
  - {day: 6, hour: 9, circumstance: visitor not coming,
     says: "Amari has chickenpox and can't come. So there's no more need to keep nuts and treats out of the house."}
  - {day: 6, hour: 15, activity: tending the plants, intention: look after the pepper plants on the sill,
     says: "I had the whole day planned for her. Well, the plants will be glad of me."}
  - {day: 7, hour: 10, circumstance: ants,
     says: "Ants found that cake. No nuts or crumbly nibbles until they've gone. I'll take a square of Bournville."}
  - {day: 7, hour: 16, says: "Won by two wickets! I wish Pearl had been here to see it."}
  - {day: 7, hour: 20, activity: watching a travel show, intention: watch a railway journey from Carlisle to Glasgow,
     says: "Here's that rail travel programme. They're going up the very line that runs to Amari."}
  - {day: 8, hour: 10, circumstance: memories for school}
  - {day: 8, hour: 15, activity: looking at old photos, intention: look at photos of the signal box in its day,
     circumstance: spitting feathers,
     says: "Thirty-one years in that signal box. All this remembering is thirsty work."}
  - {day: 9, hour: 11, activity: following a live stream, intention: follow the railway auction as far as lot 212,
     says: "Here's the sale, live. Lot 190 already."}
  - {day: 9, hour: 14,
     says: "It went for six hundred. I had my hand up to three, and then I thought of something better."}
  - {day: 10, hour: 9, circumstance: ants gone,
     says: "The ants have packed up and gone. I can nibble whatever I please."}
  - {day: 10, hour: 11, activity: planning a holiday, intention: book a first-class seat on the train to Glasgow,
     says: "If she can't come to me, I'll go to her. Let me book it, with the nameboard money."}
  - {day: 10, hour: 20, says: "I told Amari that I'm coming. She screamed so loud that her mother came running."}

# The rest was drawn from the persona by HuggingFaceTB/SmolLM2-1.7B.
weekdays: {9: reading the papers, 10: sorting the bookshelves, 11: making a phone call, 12: eating a jacket potato, 13: shopping
    online, 14: repotting a plant, 15: doing yoga, 16: tending the plants, 17: ringing a helpline, 18: eating a hot meal,
  19: streaming a box set, 20: watching home videos, 21: browsing a catalogue}
weekends: {9: pruning the houseplants, 10: planning the week, 11: repotting a plant, 12: eating a jacket potato, 13: watching
    home videos, 14: watching a cookery show, 15: tending the plants, 16: watching the news, 17: watching home videos, 18: eating
    a hot meal, 19: browsing a catalogue, 20: watching a chat show, 21: watching a film}
pastimes: {watching a film: 0.4, watching a series: 0.4, watching the news: 1.1, watching a documentary: 0.5, watching sport: 0.3,
  watching a quiz show: 0.3, reading a book: 0.3, reading the papers: 1.1, reading in bed: 0.4, taking a nap: 0.6, taking a break: 1.3,
  meditating: 0.2, playing video games: 0.3, doing a jigsaw: 0.6, playing patience: 0.4, doing a crossword: 0.5, browsing the internet: 0.3,
  making a phone call: 1.8, listening to a programme: 2.3, playing the ukulele: 1.6, keeping a journal: 0.4, cooking soup: 0.2,
  cooking rice: 0.4, baking: 1.1, cleaning the kitchen: 0.3, cleaning the bathroom: 0.3, dusting: 0.3, sweeping: 0.9, ironing: 0.2,
  doing woodwork: 0.3, mending a gadget: 0.9, tending the plants: 5.0, paying the bills: 0.5, planning the week: 0.3, eating cereal: 0.4,
  eating toast: 0.4, eating a sandwich: 0.5, eating a salad: 0.5, eating a hot meal: 0.6, having a snack: 0.4, showering: 2.9,
  getting ready for bed: 1.5, doing yoga: 0.9, working out: 0.3, answering emails: 0.5, joining a video meeting: 5.0, reading documents: 1.6,
  studying: 0.7, watching a cookery show: 0.7, watching a chat show: 1.5, watching a talent show: 0.5, watching cartoons: 0.2,
  streaming a box set: 0.9, reading a whodunnit: 1.0, reading an e-book: 0.5, looking through recipes: 0.2, having a lie-in: 0.2,
  dozing on the sofa: 0.7, watching the birds: 0.2, looking at old photos: 0.5, playing a racing game: 1.5, playing computer games: 0.4,
  doing a sudoku: 1.2, practising card tricks: 0.4, shopping online: 0.9, checking social media: 0.5, planning a holiday: 0.4,
  tracing the family tree: 0.5, making a video call: 1.1, texting friends: 1.6, listening to an audiobook: 0.5, listening to an album: 2.1,
  writing a song: 0.2, making greetings cards: 0.4, keeping a scrapbook: 0.5, writing a letter: 0.3, colouring in: 0.4, wrapping a present: 0.2,
  making a stir-fry: 0.4, making a dal: 0.2, cooking a fry-up: 1.1, roasting vegetables: 0.5, tossing a salad: 0.8, making jam: 0.5,
  icing a cake: 1.5, drying the dishes: 0.3, scouring the pans: 0.2, clearing out the fridge: 1.5, scrubbing the tiles: 0.4,
  tidying the desk: 1.3, sorting the bookshelves: 0.4, folding the washing: 0.4, sorting out the wardrobe: 0.5, hand-washing woollens: 0.4,
  taking up a hem: 0.2, fixing a dripping tap: 0.2, mending broken china: 0.2, pruning the houseplants: 4.8, repotting a plant: 2.6,
  opening the post: 0.2, ringing a helpline: 0.8, filling in a form: 0.2, eating boiled eggs: 0.4, eating a fruit salad: 0.5,
  eating pancakes: 0.3, eating a curry: 0.7, having a ploughman's lunch: 0.3, eating a takeaway: 0.5, having afternoon tea: 0.3,
  soaking in the bath: 1.5, freshening up: 0.4, trimming a fringe: 0.8, doing a manicure: 1.7, dancing: 0.5, doing physio exercises: 0.3,
  doing circuit training: 0.7, updating a spreadsheet: 1.1, preparing slides: 1.7, making work calls: 0.4, proofreading a draft: 0.2,
  doing the expenses: 1.2, writing an essay: 0.3, learning a language: 0.5, revising with flashcards: 0.7, watching an opera: 0.5,
  watching a travel show: 0.9, catching up in bed: 0.5, following a live stream: 1.7, watching home videos: 5.0, poring over an atlas: 0.8,
  reading the supplements: 0.8, browsing a catalogue: 5.0, editing a wiki: 0.9, backing up files: 1.5, building card houses: 0.5,
  soaking tired feet: 0.2, eating a jacket potato: 0.8, eating a pizza: 0.5, mapping out a project: 0.6, doing online training: 1.8,
  drawing up a rota: 1.4, sitting a mock exam: 0.9}
tastes:
  likings:
    drink: {usually: lemonade, evening: cocoa}
    drink with meals: {usually: lemonade, morning: juice}
    breakfast drink: {usually: juice, morning: tea, evening: tea}
    nibble: {usually: nuts, evening: biscuits, after eating: snacks}
    sound: {usually: speaker, evening: headphones, morning: radio}
    warmth: {usually: cardigan, evening: blanket}
    comfort: {usually: pillow, evening: candle}
    screen: {usually: phone, evening: tablet}
    seasoning: {usually: pepper}
    spread: {usually: honey}
    protection: {usually: rubber gloves, afternoon: apron}
    table reading: {usually: newspaper, evening: phone, after eating: phone}
    writing tool: {usually: pencil}
  places:
    cookware: [cupboard, counter, sideboard]
    tableware: [counter, worktop, cupboard]
    ingredients: [pantry shelf, counter, cupboard]
    condiments: [counter, pantry shelf, cupboard]
    hot drinks: [sideboard, pantry shelf, counter]
    cold drinks: [counter, cupboard, pantry shelf]
    nibbles: [dining table, pantry shelf, counter]
    cleaning things: [cupboard, pantry shelf, bathroom cabinet]
    laundry things: [cupboard, bathroom cabinet, low shelf]
    toiletries: [dryer, bathroom cabinet]
    dressing things: [nightstand, cupboard, bathroom cabinet]
    warm things: [dresser, sideboard, cupboard]
    reading matter: [nightstand, coffee table, sideboard]
    gadgets: [sideboard, nightstand, low shelf]
    controls: [tv stand, side table, sideboard]
    stationery: [desk, sideboard, cupboard]
    hobby things: [sideboard, low shelf, cupboard]
    exercise things: [low shelf, console table, sideboard]
    tools: [console table, sideboard, cupboard]
  ways:
    watching a film: [remote control, warmth, newspaper, nibble, screen]
    watching a series: [remote control, warmth, newspaper, nibble, screen]
    watching the news: [remote control, warmth, newspaper, nibble, screen]
    watching a documentary: [remote control, warmth, newspaper, nibble, screen]
    watching sport: [remote control, warmth, newspaper, nibble, screen]
    watching a quiz show: [remote control, warmth, newspaper, nibble, screen]
    reading a book: [book, warmth, drink, comfort, sound]
    reading the papers: [magazine, nibble, sound, drink, screen]
    reading in bed: [book, sound, warmth, comfort, reading glasses]
    taking a nap: [pillow, warmth, sound, tissues, phone]
    taking a break: [pillow, sound, drink, screen, warmth]
    meditating: [candle, yoga block, warmth, stopwatch, pillow]
    playing video games: [game controller, nibble, charger, remote control, drink]
    doing a jigsaw: [puzzle, sound, drink, warmth, screen]
    playing patience: [playing cards, sound, warmth, drink, screen]
    doing a crossword: [newspaper, screen, writing tool, reading glasses, drink]
    browsing the internet: [phone, drink, comfort, sound, warmth]
    making a phone call: [phone, calendar, warmth, notebook, comfort]
    listening to a programme: [speaker, nibble, warmth, screen, drink]
    playing the ukulele: [ukulele, metronome, screen, drink, notebook]
    drawing: [sketchbook, sound, writing tool, drink, eraser]
    painting: [paintbrush, paints, sound, drink, pencil]
    knitting: [knitting needles, warmth, drink, sound, yarn]
    keeping a journal: [notebook, writing tool, sound, comfort, drink]
    cooking soup: [pot, drink, knife, ladle, vegetables]
    cooking pasta: [pot, pasta, sound, vegetables, drink]
    cooking rice: [pot, sound, rice, salt, spices]
    frying an omelette: [pan, spatula, salt, eggs, whisk]
    baking: [bowl, flour, sugar, whisk, honey]
    washing up: [sponge, sound, protection, dish soap, lotion]
    cleaning the kitchen: [cloth, dish soap, trash bag, spray cleaner, sound]
    cleaning the bathroom: [cloth, trash bag, towel, sound, spray cleaner]
    dusting: [duster, protection, sound, trash bag, cloth]
    sweeping: [hand brush, cloth, spray cleaner, dustpan, sound]
    doing the laundry: [clothes, towel, hanger, protection, detergent]
    ironing: [iron, hanger, sound, towel, clothes]
    mending clothes: [sewing kit, sound, drink, clothes, tape measure]
    doing woodwork: [hammer, apron, pencil, drink, screwdriver]
    mending a gadget: [screwdriver, reading glasses, drink, glue, cloth]
    tending the plants: [watering can, pruning shears, scissors, cloth, protection]
    paying the bills: [calculator, writing tool, paper, drink, sound]
    planning the week: [notebook, drink, highlighter, writing tool, nibble]
    eating cereal: [bowl, fruit, milk, sound, cereal]
    eating toast: [bread, sound, plate, spread, breakfast drink]
    eating a sandwich: [bread, sound, napkin, seasoning, drink with meals]
    eating soup: [bowl, sound, spoon, drink with meals, pepper]
    eating a salad: [vegetables, fork, bread, drink with meals, olive oil]
    eating a hot meal: [plate, table reading, fork, drink with meals, sound]
    having a snack: [plate, table reading, nibble, sound, drink]
    showering: [soap, towel, sponge, hairbrush, lotion]
    getting ready for bed: [toothbrush, clothes, toothpaste, soap, glass]
    doing yoga: [yoga block, blanket, stopwatch, screen, candle]
    working out: [dumbbell, stopwatch, screen, sound, fruit]
    answering emails: [laptop, folder, sound, calculator, drink]
    writing a report: [laptop, folder, sound, calculator, drink]
    joining a video meeting: [laptop, calendar, charger, screen, warmth]
    reading documents: [folder, notebook, sound, drink, writing tool]
    studying: [book, calculator, sound, drink, reading glasses]
    watching a cookery show: [remote control, warmth, newspaper, nibble, screen]
    watching a crime drama: [remote control, warmth, newspaper, nibble, screen]
    watching a chat show: [remote control, warmth, newspaper, nibble, screen]
    watching a talent show: [remote control, warmth, newspaper, nibble, screen]
    watching cartoons: [remote control, warmth, newspaper, nibble, screen]
    streaming a box set: [laptop, nibble, drink, comfort, warmth]
    reading poetry: [book, warmth, drink, comfort, sound]
    reading a whodunnit: [book, warmth, drink, comfort, sound]
    reading an e-book: [tablet, comfort, warmth, drink, sound]
    looking through recipes: [book, sound, writing tool, highlighter, drink]
    rereading old letters: [envelope, tissues, warmth, comfort, folder]
    having a lie-in: [blanket, sound, screen, breakfast drink, pillow]
    dozing on the sofa: [blanket, water bottle, sound, screen, pillow]
    watching the birds: [notebook, writing tool, screen, warmth, drink]
    looking at old photos: [folder, nibble, drink, sound, warmth]
    playing a racing game: [game controller, nibble, charger, remote control, drink]
    playing computer games: [game controller, laptop, nibble, drink, warmth]
    doing a sudoku: [pencil, newspaper, warmth, drink, sound]
    practising card tricks: [playing cards, nibble, drink, sound, screen]
    shopping online: [phone, drink, comfort, sound, warmth]
    checking social media: [phone, drink, comfort, sound, warmth]
    planning a holiday: [phone, drink, comfort, sound, warmth]
    tracing the family tree: [folder, drink, writing tool, laptop, sound]
    making a video call: [tablet, reading glasses, drink, headphones, warmth]
    texting friends: [phone, drink, warmth, comfort, sound]
    listening to an audiobook: [speaker, nibble, warmth, screen, drink]
    listening to an album: [speaker, charger, drink, screen, warmth]
    practising for choir: [sheet music, metronome, screen, reading glasses, sound]
    writing a song: [ukulele, writing tool, notebook, screen, metronome]
    folding origami: [paper, screen, book, drink, scissors]
    making greetings cards: [scissors, paper, highlighter, writing tool, glue]
    keeping a scrapbook: [glue, reading glasses, drink, sketchbook, scissors]
    writing a letter: [paper, writing tool, drink, notebook, comfort]
    colouring in: [sketchbook, drink, highlighter, pencil, sound]
    doing embroidery: [sewing kit, cloth, warmth, sound, reading glasses]
    wrapping a present: [tape, yarn, paper, drink, writing tool]
    making a stir-fry: [vegetables, pasta, pan, sound, olive oil]
    making pancakes: [whisk, pan, flour, butter, sound]
    making a dal: [spices, sound, pot, vegetables, salt]
    cooking a fry-up: [spatula, sound, drink, pepper, pan]
    roasting vegetables: [cutting board, honey, olive oil, vegetables, spices]
    tossing a salad: [knife, olive oil, cheese, bowl, vegetables]
    baking bread: [flour, bowl, drink, olive oil, apron]
    making jam: [fruit, sugar, pot, ladle, drink]
    icing a cake: [cake, apron, sound, fruit, sugar]
    drying the dishes: [towel, sound, glass, plate, cloth]
    scouring the pans: [pan, sound, protection, sponge, salt]
    clearing out the fridge: [trash bag, cloth, notebook, protection, sound]
    cleaning the oven: [spray cleaner, trash bag, protection, bowl, sponge]
    scrubbing the tiles: [hand brush, protection, sound, spray cleaner, sponge]
    tidying the desk: [trash bag, sound, drink, duster, cloth]
    sorting the bookshelves: [book, duster, drink, trash bag, reading glasses]
    folding the washing: [clothes, drink, towel, hanger, remote control]
    sorting out the wardrobe: [clothes, cardigan, drink, hanger, sound]
    hand-washing woollens: [detergent, hanger, cardigan, towel, sound]
    taking up a hem: [tape measure, clothes, sewing kit, scissors, drink]
    fixing a dripping tap: [screwdriver, tape, protection, bowl, reading glasses]
    mending broken china: [glue, tape, drink, newspaper, cloth]
    pruning the houseplants: [pruning shears, protection, trash bag, watering can, reading glasses]
    repotting a plant: [fertilizer, newspaper, watering can, dustpan, spoon]
    opening the post: [envelope, drink, trash bag, writing tool, sound]
    ringing a helpline: [phone, charger, reading glasses, folder, drink]
    filling in a form: [pen, folder, drink, sound, paper]
    eating boiled eggs: [eggs, salt, sound, bread, spoon]
    eating a fruit salad: [fruit, bowl, sound, spoon, knife]
    eating pancakes: [fork, table reading, plate, sugar, spread]
    eating noodles: [pasta, drink with meals, sound, fork, seasoning]
    eating a curry: [rice, bread, spoon, seasoning, plate]
    having a ploughman's lunch: [cheese, table reading, bread, butter, cutting board]
    eating a takeaway: [fork, screen, napkin, remote control, drink with meals]
    having afternoon tea: [cake, sound, plate, table reading, drink]
    soaking in the bath: [sponge, clothes, towel, magazine, shampoo]
    freshening up: [soap, sound, toothbrush, towel, clothes]
    trimming a fringe: [scissors, hairbrush, hair dryer, comb, hand brush]
    doing a manicure: [lotion, scissors, drink, screen, bowl]
    dancing: [radio, screen, clothes, water bottle, sneakers]
    doing physio exercises: [resistance band, pillow, screen, paper, sound]
    doing circuit training: [stopwatch, notebook, sneakers, screen, sound]
    updating a spreadsheet: [laptop, folder, sound, calculator, drink]
    preparing slides: [laptop, folder, sound, calculator, drink]
    making work calls: [phone, calendar, writing tool, notebook, warmth]
    proofreading a draft: [highlighter, drink, paper, warmth, writing tool]
    doing the expenses: [calculator, envelope, writing tool, sound, drink]
    writing an essay: [laptop, notebook, warmth, book, drink]
    learning a language: [headphones, drink, book, screen, reading glasses]
    revising with flashcards: [paper, drink, notebook, writing tool, warmth]
    watching an opera: [remote control, reading glasses, comfort, book, warmth]
    watching a travel show: [remote control, screen, magazine, warmth, drink]
    catching up in bed: [tablet, warmth, nibble, drink, comfort]
    following a live stream: [tablet, notebook, nibble, charger, drink]
    watching home videos: [laptop, warmth, drink, reading glasses, speaker]
    poring over an atlas: [reading glasses, paper, writing tool, drink, book]
    reading the supplements: [newspaper, drink, warmth, sound, reading glasses]
    browsing a catalogue: [magazine, sound, drink, calculator, writing tool]
    editing a wiki: [laptop, book, drink, notebook, warmth]
    backing up files: [charger, drink, laptop, magazine, sound]
    building card houses: [playing cards, drink, reading glasses, screen, cloth]
    practising calligraphy: [pen, drink, book, paper, reading glasses]
    soaking tired feet: [bowl, drink, towel, slippers, salt]
    eating a jacket potato: [butter, table reading, fork, seasoning, plate]
    eating a pizza: [cutting board, knife, table reading, plate, sound]
    eating porridge: [spoon, breakfast drink, bowl, honey, nuts]
    mapping out a project: [pencil, sound, calendar, drink, paper]
    doing online training: [headphones, drink, writing tool, reading glasses, laptop]
    drawing up a rota: [calendar, drink, writing tool, eraser, paper]
    sitting a mock exam: [stopwatch, writing tool, paper, drink, eraser]

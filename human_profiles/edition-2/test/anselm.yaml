# A test person of edition 2. He is an invented character, and all of this is model-written.
format: 1
name: Anselm
persona: Anselm, 81, was born in Leipzig and tuned pianos for concert halls for fifty years. He is courteous, gentle and
  exact, with a quiet sense of the absurd, and has been alone since his partner, Hugh, died. He cares about Schubert,
  clocks and Italian cinema. He enjoys watching a foreign film, scanning the airwaves for concerts, reading a play and
  studying chess. He drinks coffee, takes a little cake and prefers a good speaker.
library: test
home: loft
life: retired
season: winter
traits: {openness: 4.3, conscientiousness: 4.0, extraversion: 2.4, agreeableness: 3.9, neuroticism: 3.0}
appearance: {figure: masculine, build: slim, hair: short, sleeves: long, skin_colour: '#edcdb6', hair_colour: '#e6e6e6',
             shirt_colour: '#2b2b33', trousers_colour: '#6a655c'}
facts: {age: 60 or more, household: nobody, weekdays: at home}
robot_trust: 4.1
autonomy: 3.7
perspective_taking: 3.1
empathic_concern: 3.0

voice:
  manner: ["{remark}", "{remark}", "{remark}", "Ach, ja. {remark}", "Ah, Fetch. {remark}", "Na ja. {remark}"]
  needed: ["Yes, I should be glad of the {item}.", "If you please, I do need the {item}."]
  not_needed: ["Thank you, no, I do not need the {item}.", "No, not the {item}, though it is kind."]
  lies: ["I believe that I left the {item} on the {place}.", "You will find the {item} on the {place}, my dear."]
  nowhere: ["I fear that you will not find the {item} anywhere.", "There is no {item} lying about, alas."]
  puzzled: ["Forgive me, I have not understood.", "Once more, please? I could not follow."]
  wanted: ["I did so wish to {task}.", "Yes, I had been hoping to {task}."]
  did_not_arrive: ["I had hoped to {task}, but nothing came.",
                   "I wished to {task}, and I waited in vain for the {item}."]
  had_already: ["I had the {item} already, thank you.", "I had already found the {item} for myself."]
  useful: ["That was just the right note, as I meant to {intention}.", "Most thoughtful. It helped me {intention}."]
  useless: ["That was a little off pitch. I meant to {intention}.", "It was kindly meant, but no help to {intention}."]
  preferred: ["I should have liked the {other} rather than the {item}.", "A semitone out: the {other}, not the {item}."]
  keeps: ["I keep the {item} on the {place}, as we always did.", "The place for the {item} is the {place}."]
  ruled_out: ["I had said that I must do without the {item}.", "No {item} for the present, as I mentioned."]
  disturbed: ["I had asked for a few bars' rest, alone.", "I did ask not to be disturbed, my dear."]

circumstances:
  training the ears:
    kind: hint
    lasts: 3
    brings: sound
    during: [reading, crafts, sewing, cooking, baking, dishes, cleaning, laundry, repairs, plants, eating, computer,
             taking a break, doing a jigsaw, playing patience, studying chess, doing a crossword, doing a sudoku,
             setting a quiz]
    topic: noise
    about: is getting used to new hearing aids
    because: I was teaching my new ears with music.
    says: "The audiologist says I must get used to these new aids. I am to have music playing, my usual way, until
      {until}."
  keeping the anniversary:
    kind: hint
    lasts: 2
    brings: candle
    during: [television, reading, relaxing, games, computer, calls, music, crafts, sewing, paperwork, work, study]
    topic: mood
    about: is keeping the anniversary of Hugh's death
    because: I was keeping a light for Hugh.
    says: "It is three years since Hugh died. I like to keep a flame burning for him, beside me, until {until}."

story:
  - {day: 1, hour: 9, circumstance: heat pump down, days: 3,
     says: "The heat pump is broken until Thursday. The piano will go flat, and I shall freeze."}
  - {day: 1, hour: 11,
     says: "I tried the top octave this morning, and heard only the hammers knocking. I have suspected it for some
       time."}
  - {day: 1, hour: 20, activity: scanning the airwaves, intention: search the short wave for a concert from Vienna,
     says: "I shall hunt along the dial for Vienna. The violins seem to have left all the orchestras."}
  - {day: 2, hour: 11, activity: ringing a helpline, intention: make an appointment to have a hearing test,
     says: "I am ringing the hearing clinic. It is like a priest going to confession."}
  - {day: 2, hour: 15, activity: selling things online, intention: write an advertisement for the piano,
     says: "I am advertising the piano. It was Hugh's, and it should go to someone who can hear all of it."}
  - {day: 3, hour: 10, circumstance: thin bones, days: 3,
     says: "The clinic looked at my bones also. Until Saturday I am to drink milk instead of anything hot or sweet."}
  - {day: 3, hour: 16, activity: studying chess, intention: replay the last game that Hugh left unfinished,
     says: "Our last game of chess. It is still his move."}
  - {day: 4, hour: 11,
     says: "A dealer offers nine thousand, to put it in a hotel lobby. Also a girl called Precious has written, who has
       ninety."}
  - {day: 4, hour: 20, activity: watching a foreign film, intention: watch an old Italian film about a stolen bicycle,
     circumstance: trickling eye,
     says: "The Italian film with the bicycle. My eye will be watering until tomorrow, but that is only a blocked tear
       duct."}
  - {day: 5, hour: 10, circumstance: keeping the anniversary}
  - {day: 5, hour: 15, activity: rereading old letters, intention: reread Hugh's letters from his tour of 1974,
     says: "Hugh's old letters. He complains of every piano in Scandinavia."}
  - {day: 6, hour: 11, activity: making a video call, intention: listen to Precious play over a video call,
     says: "I am to hear this Precious by video. She is fourteen, and practises on a keyboard with two dead notes."}
  - {day: 6, hour: 16, says: "She plays Schubert much too fast, exactly as he did."}
  - {day: 7, hour: 10, circumstance: delicate gut, days: 4,
     says: "My stomach is upset. Until Thursday, no fruit, cheese or sweets. I may have only a plain ginger snap."}
  - {day: 7, hour: 15, activity: reading a play, intention: read The Cherry Orchard,
     circumstance: calling the bartender,
     says: "I am reading Chekhov, about people who will not sell something. It makes one thirsty."}
  - {day: 8, hour: 10, says: "The hearing aids are in. I had forgotten that the stairs have a B flat in them."}
  - {day: 8, hour: 11, circumstance: training the ears}
  - {day: 8, hour: 15, activity: writing a letter, intention: write to decline the dealer's offer,
     says: "A letter to the dealer. I regret that the instrument is not suited to lobbies."}
  - {day: 9, hour: 11, activity: making a phone call, intention: ring Precious's mother with a proposal,
     says: "I am ringing her mother. They have no room for a piano, so the piano shall stay, and the girl shall have a
       key."}
  - {day: 9, hour: 16, activity: dusting, intention: dust the room for a pupil's first visit,
     says: "I must dust. One cannot have a pianist in such a room."}
  - {day: 10, hour: 11, says: "I have tuned it, all eighty-eight. The top octave took two hours, but it was there."}
  - {day: 10, hour: 20,
     says: "She has just gone home. Still too fast. I said nothing, and I have not been so happy for three years."}

# The rest was drawn from the persona by HuggingFaceTB/SmolLM2-1.7B.
weekdays: {9: cleaning the bathroom, 10: tending the plants, 11: reading comics, 12: reading a play, 13: eating a curry, 14: reading
    a book, 15: reading poetry, 16: watching stand-up comedy, 17: eating a salad, 18: watching the news, 19: showering, 20: filling
    in a form, 21: watching a foreign film}
weekends: {9: mending clothes, 10: watching a series, 11: watching a chat show, 12: eating a curry, 13: reading a play, 14: watching
    sport, 15: taking up a hem, 16: cleaning the oven, 17: having a snack, 18: eating soup, 19: watching a foreign film, 20: looking
    at old photos, 21: meditating}
pastimes: {watching a film: 1.3, watching a series: 0.5, watching the news: 0.4, watching a documentary: 0.2, watching sport: 0.2,
  watching a quiz show: 1.0, reading a book: 2.6, reading the papers: 2.9, reading in bed: 2.1, taking a nap: 3.5, taking a break: 5.0,
  meditating: 2.4, playing patience: 0.7, studying chess: 5.0, browsing the internet: 0.7, making a phone call: 3.7, listening to a programme: 0.6,
  drawing: 0.2, painting: 0.4, knitting: 0.5, keeping a journal: 0.8, cooking soup: 0.2, cooking pasta: 0.5, cooking rice: 0.6,
  frying an omelette: 1.0, washing up: 1.1, cleaning the kitchen: 0.6, cleaning the bathroom: 1.4, dusting: 1.7, sweeping: 2.4,
  doing the laundry: 0.8, ironing: 0.9, mending clothes: 2.6, doing woodwork: 0.5, mending a gadget: 0.9, tending the plants: 0.3,
  paying the bills: 4.5, planning the week: 3.1, eating cereal: 0.3, eating toast: 0.7, eating a sandwich: 0.9, eating soup: 0.3,
  eating a salad: 0.4, eating a hot meal: 0.5, having a snack: 0.7, showering: 1.2, getting ready for bed: 0.4, working out: 0.4,
  writing a report: 0.3, reading documents: 0.2, studying: 2.3, watching a cookery show: 0.4, watching a crime drama: 1.0,
  watching a chat show: 0.7, watching a talent show: 0.5, streaming a box set: 0.9, reading poetry: 0.9, reading a whodunnit: 1.1,
  reading an e-book: 0.5, looking through recipes: 0.8, rereading old letters: 0.4, having a lie-in: 3.0, dozing on the sofa: 1.8,
  watching the birds: 2.7, looking at old photos: 2.1, playing a racing game: 0.3, playing computer games: 0.3, doing a sudoku: 0.3,
  shopping online: 0.6, checking social media: 0.5, planning a holiday: 0.5, tracing the family tree: 1.3, making a video call: 0.4,
  texting friends: 2.8, listening to an audiobook: 0.6, listening to an album: 1.2, writing a song: 0.2, folding origami: 0.7,
  making greetings cards: 0.5, writing a letter: 0.9, colouring in: 0.5, doing embroidery: 1.3, wrapping a present: 0.4, making a dal: 0.8,
  cooking a fry-up: 0.6, roasting vegetables: 0.3, tossing a salad: 0.9, baking bread: 0.2, icing a cake: 0.6, drying the dishes: 2.0,
  scouring the pans: 1.3, clearing out the fridge: 0.7, cleaning the oven: 0.4, scrubbing the tiles: 1.1, tidying the desk: 2.4,
  sorting the bookshelves: 2.5, folding the washing: 1.1, sorting out the wardrobe: 1.0, hand-washing woollens: 0.4, taking up a hem: 3.6,
  fixing a dripping tap: 0.3, pruning the houseplants: 0.6, repotting a plant: 0.5, opening the post: 5.0, ringing a helpline: 2.5,
  filling in a form: 5.0, eating boiled eggs: 0.8, eating a fruit salad: 1.8, eating pancakes: 0.3, eating noodles: 0.5, eating a curry: 1.0,
  having a ploughman's lunch: 0.4, eating a takeaway: 0.2, having afternoon tea: 0.4, freshening up: 0.2, trimming a fringe: 0.2,
  doing a manicure: 0.8, dancing: 0.3, doing physio exercises: 0.2, doing circuit training: 0.3, updating a spreadsheet: 0.3,
  preparing slides: 0.2, making work calls: 0.2, proofreading a draft: 0.2, doing the expenses: 0.2, writing an essay: 0.7,
  learning a language: 0.6, revising with flashcards: 0.4, watching a western: 0.2, watching an antiques show: 0.3, watching a foreign film: 5.0,
  watching stand-up comedy: 0.5, watching how-to videos: 0.4, reading comics: 0.9, reading a play: 5.0, reading the small ads: 2.1,
  writing a blog: 0.7, selling things online: 0.3, setting a quiz: 0.9, carving soap: 0.9, having a home facial: 2.8, scanning the airwaves: 5.0,
  eating fish and chips: 0.4, eating tacos: 0.2, eating a croissant: 2.1, sifting applications: 1.1, rehearsing a pitch: 0.2,
  preparing a mailing: 0.3, solving problem sets: 0.5}
tastes:
  likings:
    drink: {usually: coffee}
    drink with meals: {usually: milk, morning: cola, afternoon: cola}
    breakfast drink: {usually: coffee, weekend: cocoa, after work: tea}
    nibble: {usually: cake, Thursday: cheese}
    sound: {usually: speaker}
    warmth: {usually: cardigan}
    comfort: {usually: pillow, evening: candle}
    screen: {usually: phone, evening: tablet, after work: tablet}
    seasoning: {usually: ketchup, after work: pepper}
    spread: {usually: honey, evening: butter, afternoon: butter}
    protection: {usually: rubber gloves}
    table reading: {usually: book}
    writing tool: {usually: pen}
  places:
    cookware: [sideboard, kitchen island, counter]
    tableware: [cupboard, kitchen island, counter]
    ingredients: [counter, sideboard, pantry shelf]
    condiments: [cupboard, kitchen island, sideboard]
    hot drinks: [sideboard, pantry shelf, counter]
    cold drinks: [pantry shelf, sideboard, counter]
    nibbles: [sideboard, counter, kitchen island]
    cleaning things: [bathroom cabinet, cupboard, pantry shelf]
    laundry things: [cupboard, bathroom cabinet]
    toiletries: [bathroom cabinet]
    dressing things: [nightstand, dresser, cupboard]
    warm things: [sideboard, console table, cupboard]
    reading matter: [coffee table, nightstand, sideboard]
    gadgets: [desk, sideboard, dresser]
    controls: [sideboard, tv stand, console table]
    stationery: [desk, console table, low shelf]
    hobby things: [cupboard, console table, sideboard]
    exercise things: [low shelf, console table, sideboard]
    tools: [cupboard, low shelf, sideboard]
  ways:
    watching a film: [remote control, comfort, warmth, nibble, drink]
    watching a series: [remote control, comfort, warmth, nibble, drink]
    watching the news: [remote control, comfort, warmth, nibble, drink]
    watching a documentary: [remote control, comfort, warmth, nibble, drink]
    watching sport: [remote control, comfort, warmth, nibble, drink]
    watching a quiz show: [remote control, comfort, warmth, nibble, drink]
    reading a book: [book, warmth, nibble, sound, comfort]
    reading the papers: [magazine, highlighter, warmth, screen, sound]
    reading in bed: [book, sound, drink, nibble, comfort]
    taking a nap: [pillow, book, warmth, sound, tissues]
    taking a break: [pillow, drink, sound, magazine, nibble]
    meditating: [candle, sound, stopwatch, water bottle, pillow]
    playing video games: [game controller, headphones, charger, drink, warmth]
    doing a jigsaw: [puzzle, sound, reading glasses, warmth, nibble]
    playing patience: [playing cards, nibble, drink, warmth, sound]
    studying chess: [chess set, warmth, sound, nibble, drink]
    doing a crossword: [magazine, screen, drink, writing tool, sound]
    browsing the internet: [tablet, nibble, charger, sound, comfort]
    making a phone call: [phone, notebook, headphones, comfort, warmth]
    listening to a programme: [radio, nibble, warmth, comfort, screen]
    playing the ukulele: [ukulele, notebook, metronome, drink, screen]
    drawing: [sketchbook, reading glasses, sound, writing tool, nibble]
    painting: [paintbrush, paints, sound, pencil, cloth]
    knitting: [knitting needles, yarn, sound, warmth, nibble]
    keeping a journal: [notebook, writing tool, sound, warmth, comfort]
    cooking soup: [pot, olive oil, ladle, apron, sound]
    cooking pasta: [pot, pasta, olive oil, sound, drink]
    cooking rice: [pot, pan, rice, drink, sound]
    frying an omelette: [pan, whisk, sound, drink, eggs]
    baking: [bowl, sound, flour, spatula, apron]
    washing up: [sponge, dish soap, sound, protection, lotion]
    cleaning the kitchen: [sponge, protection, dish soap, dustpan, sound]
    cleaning the bathroom: [cloth, protection, towel, soap, hand brush]
    dusting: [duster, cloth, protection, sound, trash bag]
    sweeping: [hand brush, spray cleaner, duster, dustpan, protection]
    doing the laundry: [clothes, sound, protection, hanger, detergent]
    ironing: [iron, towel, clothes, sound, cloth]
    mending clothes: [sewing kit, sound, clothes, drink, tape measure]
    doing woodwork: [hammer, screwdriver, tape measure, pencil, sound]
    mending a gadget: [screwdriver, sound, reading glasses, tape, cloth]
    tending the plants: [watering can, dustpan, pruning shears, protection, scissors]
    paying the bills: [calculator, paper, drink, reading glasses, writing tool]
    planning the week: [calendar, nibble, screen, writing tool, sound]
    eating cereal: [bowl, breakfast drink, sound, cereal, fruit]
    eating toast: [bread, plate, spread, fruit, breakfast drink]
    eating a sandwich: [bread, butter, knife, sound, drink with meals]
    eating soup: [bowl, napkin, table reading, bread, spoon]
    eating a salad: [vegetables, sound, table reading, fork, drink with meals]
    eating a hot meal: [plate, knife, table reading, sound, fork]
    having a snack: [plate, drink, sound, table reading, nibble]
    showering: [shampoo, comb, clothes, hairbrush, towel]
    getting ready for bed: [toothbrush, clothes, towel, toothpaste, hairbrush]
    doing yoga: [yoga block, screen, sound, water bottle, resistance band]
    working out: [dumbbell, towel, sound, water bottle, resistance band]
    answering emails: [laptop, warmth, notebook, sound, folder]
    writing a report: [laptop, warmth, notebook, sound, folder]
    joining a video meeting: [laptop, charger, reading glasses, warmth, writing tool]
    reading documents: [folder, reading glasses, warmth, notebook, sound]
    studying: [book, highlighter, laptop, sound, writing tool]
    watching a cookery show: [remote control, comfort, warmth, nibble, drink]
    watching a crime drama: [remote control, comfort, warmth, nibble, drink]
    watching a chat show: [remote control, comfort, warmth, nibble, drink]
    watching a talent show: [remote control, comfort, warmth, nibble, drink]
    watching cartoons: [remote control, comfort, warmth, nibble, drink]
    streaming a box set: [laptop, warmth, charger, drink, headphones]
    reading poetry: [book, warmth, nibble, sound, comfort]
    reading a whodunnit: [book, warmth, nibble, sound, comfort]
    reading an e-book: [tablet, charger, comfort, sound, drink]
    looking through recipes: [book, highlighter, drink, reading glasses, sound]
    rereading old letters: [envelope, sound, warmth, comfort, folder]
    having a lie-in: [blanket, breakfast drink, screen, sound, reading glasses]
    dozing on the sofa: [blanket, hot water bottle, sound, pillow, water bottle]
    watching the birds: [notebook, warmth, nibble, writing tool, drink]
    looking at old photos: [folder, sound, envelope, tissues, drink]
    playing a racing game: [game controller, headphones, charger, drink, warmth]
    playing computer games: [game controller, laptop, drink, nibble, warmth]
    doing a sudoku: [pencil, sound, newspaper, eraser, reading glasses]
    practising card tricks: [playing cards, reading glasses, screen, nibble, napkin]
    shopping online: [tablet, nibble, charger, sound, comfort]
    checking social media: [tablet, nibble, charger, sound, comfort]
    planning a holiday: [tablet, nibble, charger, sound, comfort]
    tracing the family tree: [folder, writing tool, laptop, drink, sound]
    making a video call: [tablet, drink, warmth, nibble, headphones]
    texting friends: [phone, comfort, drink, sound, warmth]
    listening to an audiobook: [radio, nibble, warmth, comfort, screen]
    listening to an album: [speaker, drink, comfort, screen, warmth]
    practising for choir: [sheet music, sound, screen, metronome, reading glasses]
    writing a song: [ukulele, notebook, comfort, drink, writing tool]
    folding origami: [paper, sound, scissors, drink, book]
    making greetings cards: [scissors, envelope, paper, sound, glue]
    keeping a scrapbook: [glue, sketchbook, magazine, drink, sound]
    writing a letter: [paper, sound, notebook, reading glasses, writing tool]
    colouring in: [sketchbook, nibble, warmth, pencil, sound]
    doing embroidery: [sewing kit, cloth, sound, scissors, warmth]
    wrapping a present: [tape, paper, envelope, scissors, writing tool]
    making a stir-fry: [vegetables, pan, hot sauce, pasta, olive oil]
    making pancakes: [whisk, sound, eggs, flour, pan]
    making a dal: [spices, pot, salt, drink, sound]
    cooking a fry-up: [spatula, eggs, sound, bread, pan]
    roasting vegetables: [cutting board, drink, stopwatch, salt, vegetables]
    tossing a salad: [knife, vegetables, cutting board, bowl, cheese]
    baking bread: [flour, bowl, cloth, apron, salt]
    making jam: [fruit, sugar, pot, knife, apron]
    icing a cake: [cake, fruit, spatula, sound, sugar]
    drying the dishes: [towel, protection, cloth, plate, sound]
    scouring the pans: [pot, towel, sound, sponge, dish soap]
    clearing out the fridge: [trash bag, bowl, cloth, sound, protection]
    cleaning the oven: [spray cleaner, trash bag, sponge, newspaper, protection]
    scrubbing the tiles: [hand brush, cloth, spray cleaner, sound, towel]
    tidying the desk: [trash bag, sound, cloth, folder, drink]
    sorting the bookshelves: [book, duster, notebook, cloth, sound]
    folding the washing: [clothes, hanger, towel, napkin, sound]
    sorting out the wardrobe: [clothes, cardigan, sound, drink, sewing kit]
    hand-washing woollens: [detergent, protection, hanger, soap, cardigan]
    taking up a hem: [tape measure, sewing kit, clothes, scissors, iron]
    fixing a dripping tap: [screwdriver, protection, cloth, towel, bowl]
    mending broken china: [glue, sound, drink, newspaper, paintbrush]
    pruning the houseplants: [pruning shears, protection, cloth, reading glasses, dustpan]
    repotting a plant: [fertilizer, hand brush, scissors, spoon, watering can]
    opening the post: [envelope, calendar, folder, trash bag, writing tool]
    ringing a helpline: [phone, calendar, paper, writing tool, folder]
    filling in a form: [pen, envelope, sound, drink, paper]
    eating boiled eggs: [eggs, bread, sound, spoon, table reading]
    eating a fruit salad: [fruit, bowl, sound, spoon, breakfast drink]
    eating pancakes: [fork, plate, spread, sugar, sound]
    eating noodles: [pasta, drink with meals, napkin, fork, table reading]
    eating a curry: [rice, plate, spoon, table reading, sound]
    having a ploughman's lunch: [cheese, sound, bread, cutting board, drink with meals]
    eating a takeaway: [fork, drink with meals, remote control, seasoning, screen]
    having afternoon tea: [cake, sound, plate, drink, napkin]
    freshening up: [soap, cloth, towel, clothes, sound]
    trimming a fringe: [scissors, hair dryer, hairbrush, sound, dustpan]
    doing a manicure: [lotion, bowl, sound, drink, towel]
    dancing: [radio, water bottle, towel, fruit, clothes]
    doing physio exercises: [resistance band, sound, paper, pillow, water bottle]
    doing circuit training: [stopwatch, screen, resistance band, notebook, sound]
    updating a spreadsheet: [laptop, warmth, notebook, sound, folder]
    preparing slides: [laptop, warmth, notebook, sound, folder]
    making work calls: [phone, writing tool, notebook, warmth, calendar]
    proofreading a draft: [highlighter, warmth, drink, paper, writing tool]
    doing the expenses: [calculator, reading glasses, writing tool, folder, sound]
    writing an essay: [laptop, drink, sound, highlighter, reading glasses]
    learning a language: [headphones, nibble, notebook, reading glasses, screen]
    revising with flashcards: [paper, nibble, scissors, highlighter, writing tool]
    watching a western: [remote control, headphones, reading glasses, warmth, comfort]
    watching an antiques show: [remote control, reading glasses, book, drink, screen]
    watching a foreign film: [reading glasses, warmth, notebook, comfort, remote control]
    watching stand-up comedy: [speaker, laptop, nibble, warmth, comfort]
    watching how-to videos: [tablet, drink, reading glasses, nibble, warmth]
    reading comics: [magazine, nibble, sketchbook, warmth, sound]
    reading a play: [highlighter, warmth, book, drink, writing tool]
    reading the small ads: [newspaper, writing tool, scissors, sound, drink]
    writing a blog: [laptop, sound, charger, nibble, notebook]
    selling things online: [laptop, drink, calculator, screen, nibble]
    playing retro games: [game controller, warmth, tablet, drink, nibble]
    setting a quiz: [pen, paper, nibble, sound, drink]
    carving soap: [soap, newspaper, reading glasses, knife, sound]
    having a home facial: [lotion, honey, candle, drink, towel]
    scanning the airwaves: [radio, nibble, reading glasses, writing tool, drink]
    eating fish and chips: [salt, ketchup, fork, sound, drink with meals]
    eating tacos: [napkin, plate, cheese, vegetables, drink with meals]
    eating a croissant: [jam, table reading, plate, sound, fruit]
    sifting applications: [highlighter, paper, laptop, folder, sound]
    rehearsing a pitch: [stopwatch, screen, laptop, writing tool, drink]
    preparing a mailing: [envelope, scissors, reading glasses, sound, paper]
    solving problem sets: [calculator, paper, sound, reading glasses, writing tool]

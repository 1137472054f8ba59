# A dev person of edition 2. She is an invented character, and all of this is model-written.
format: 1
name: Graziella
persona: Graziella, 57, is Maltese and has not worked since the hotel whose front desk she ran closed. She lives in the
  large house that her aunt left her. She is sociable, dramatic and stubborn, and says what she thinks. She cares about
  Verdi, Mediterranean cooking and other people's business. She loves watching an opera, reading the supplements and
  making a phone call. She drinks juice, has a weakness for chocolate and keeps the radio loud.
library: dev
home: villa
life: not employed
season: autumn
traits: {openness: 3.7, conscientiousness: 2.9, extraversion: 4.4, agreeableness: 2.8, neuroticism: 3.7}
appearance: {figure: feminine, build: heavy, hair: long, sleeves: short, skin_colour: '#c99572', hair_colour: '#5a2a1c',
             shirt_colour: '#a3243b', trousers_colour: '#2b2b2b'}
facts: {age: 40 to 59, household: nobody, weekdays: at home}
robot_trust: 3.7
autonomy: 3.3
perspective_taking: 1.7
empathic_concern: 2.6

voice:
  manner: ["{remark}", "{remark}", "{remark}", "Ah, Fetch. {remark}", "Listen to me, darling. {remark}",
           "Darling. {remark}"]
  needed: ["But of course I need the {item}!", "Yes, darling, the {item}."]
  not_needed: ["No, no, no. Not the {item}.", "What would I do with the {item}? No, darling."]
  lies: ["Look on the {place}, darling, and you'll see the {item}.", "The {item}? On the {place}, where else?"]
  nowhere: ["You won't find the {item} anywhere, darling.", "There is no {item} lying about. None!"]
  puzzled: ["Darling, I understood nothing.", "What are you saying? I don't follow."]
  wanted: ["I was longing to {task}.", "Naturally I wanted to {task}."]
  did_not_arrive: ["I wanted to {task}, and what came? Nothing!",
                   "I was longing to {task}, and nobody brought the {item}."]
  had_already: ["I had the {item} already, darling.", "The {item} I had already. Did you not see?"]
  useful: ["Bravo, that helped me {intention}.", "That was five-star service, as I was going to {intention}."]
  useless: ["That was useless, darling. I was going to {intention}.", "Who needs such a thing to {intention}? Not I."]
  preferred: ["I wanted the {other}, and I got the {item}!", "The {other}, darling, not the {item}."]
  keeps: ["In this house I keep the {item} on the {place}.", "I keep the {item} on the {place}, as my aunt did."]
  ruled_out: ["I told you, no {item} for now!", "I had given up the {item}, and you tempt me?"]
  disturbed: ["I said that I wanted to be alone!", "The sign was on the door, darling. Do not disturb."]

circumstances:
  stripping wallpaper:
    kind: hint
    lasts: 3
    brings: lotion
    during: [television, reading, relaxing, games, computer, calls, music, crafts, sewing, paperwork]
    topic: skin
    about: has hands dried out by stripping wallpaper
    because: The wallpaper stripper had ruined my hands.
    says: "Look what the wallpaper stripper has done to my hands! I'll be moisturising them every hour until {until}."
  tasting blends:
    kind: standing wish
    lasts: 3
    avoids: [tea, cocoa, juice, cola, lemonade]
    instead: coffee
    hours: [9, 16]
    topic: drink
    about: is tasting blends to serve to her guests
    because: I was tasting the blends for my guests' breakfasts.
    says: "I must choose a coffee for my guests. Until {until} I'm tasting blends up to five o'clock, so no tea, cocoa
      or soft drinks."
  new pipes:
    kind: hint
    lasts: 3
    brings: warmth
    during: [television, reading, relaxing, games, computer, calls, music, crafts, sewing, paperwork]
    topic: temperature
    about: has no heating while new pipes are put in
    because: The plumber had the pipes out, and the house was like a tomb.
    says: "The plumber has all the pipes out until {until}. This house is freezing, and I was born for the sun!"

story:
  - {day: 1, hour: 9, circumstance: migraine triggers, days: 4,
     says: "For my migraines, no sweet things, fruit, nuts or cheese until Friday. Popcorn, they allow me. Popcorn!"}
  - {day: 1, hour: 11, activity: opening the post, intention: read a letter from Carmelo about selling the house,
     says: "A letter from my brother Carmelo. He never writes unless he wants something."}
  - {day: 1, hour: 20, activity: watching an opera, intention: watch Rigoletto and think about revenge,
     says: "He says that I can't afford this house and should sell it. Tonight I need Rigoletto."}
  - {day: 2, hour: 10, circumstance: no bulletins,
     says: "I must hear the door for the valuer, and I'm sick of the election. So no headphones and no radio. I'll play
       my own arias, out loud."}
  - {day: 2, hour: 15, activity: paying the bills, intention: work out what the house costs in a year,
     says: "I'll go through the bills and prove him wrong."}
  - {day: 3, hour: 9, says: "I did the figures twice last night. He isn't wrong. Don't tell him."}
  - {day: 3, hour: 14, activity: reading the supplements, intention: read a feature about running a guest house,
     says: "Here's a woman who lets out her spare rooms. And she has never even run a front desk!"}
  - {day: 4, hour: 11, activity: filling in a form, intention: apply to the council for leave to take paying guests,
     circumstance: spitting feathers,
     says: "Casa Graziella, bed and breakfast. Eleven pages to fill in, and I'm dying of thirst already."}
  - {day: 4, hour: 20, activity: making a phone call, intention: tell Carmelo about the guest house,
     says: "Now I ring Carmelo and tell him. I shall be perfectly calm."}
  - {day: 5, hour: 9, circumstance: election over,
     says: "The valuer has been and the election's over. I'll listen on whatever I like again."}
  - {day: 5, hour: 11, says: "Carmelo laughed at me yesterday, and I hung up. I have no brother."}
  - {day: 5, hour: 16, circumstance: stripping wallpaper}
  - {day: 6, hour: 11, activity: looking at old photos, intention: choose photos of Aunt Rita to hang in the hall,
     circumstance: cobweb,
     says: "Aunt Rita shall hang in the hall. But look at that cobweb over my head! What would a guest say?"}
  - {day: 6, hour: 20, activity: watching home videos, intention: watch the old film of a childhood summer in Gozo,
     says: "That's Carmelo, teaching me to swim. He never let go, the whole summer."}
  - {day: 7, hour: 10, circumstance: tasting blends}
  - {day: 7, hour: 15, activity: browsing a catalogue, intention: choose bed linen from a hotel supplier's list,
     says: "Egyptian cotton or nothing. I have standards."}
  - {day: 8, hour: 9, circumstance: new pipes}
  - {day: 8, hour: 14,
     says: "The clinic says that my migraines don't come from food at all. They asked whether I have family."}
  - {day: 9, hour: 11,
     says: "The council says yes! And the plumber tells me that his bill's been paid, by a Mr C. Borg."}
  - {day: 9, hour: 20, activity: making a phone call, intention: make peace with Carmelo,
     says: "I'm ringing my brother. I may possibly have been a little hasty."}
  - {day: 10, hour: 11, activity: practising calligraphy, intention: letter a sign for the guest house,
     says: "'Casa Graziella', with a flourish. My first guest comes on Saturday. It's Carmelo, and he's paying."}
  - {day: 10, hour: 20, activity: watching an opera, intention: watch Falstaff to celebrate,
     says: "Tonight it's Falstaff. For once, an opera in which nobody dies."}

# The rest was drawn from the persona by HuggingFaceTB/SmolLM2-1.7B.
weekdays: {9: eating a fruit salad, 10: washing up, 11: making a stir-fry, 12: eating noodles, 13: drying the dishes, 14: watching
    an opera, 15: watching a travel show, 16: doing the laundry, 17: making a dal, 18: eating a curry, 19: reading a whodunnit,
  20: watching a chat show, 21: making a video call}
weekends: {9: studying chess, 10: watching a series, 11: making a dal, 12: eating a curry, 13: doing a manicure, 14: dancing,
  15: doing physio exercises, 16: reading the papers, 17: watching an opera, 18: doing woodwork, 19: eating a takeaway, 20: watching
    an opera, 21: watching a chat show}
pastimes: {watching a film: 0.8, watching a series: 2.5, watching the news: 1.1, watching a documentary: 0.7, watching a quiz show: 0.4,
  reading a book: 0.3, reading the papers: 4.7, reading in bed: 0.5, taking a nap: 2.7, taking a break: 1.3, meditating: 0.7,
  playing video games: 0.2, doing a jigsaw: 0.4, studying chess: 0.2, doing a crossword: 0.3, browsing the internet: 0.2,
  making a phone call: 5.0, listening to a programme: 1.5, drawing: 0.4, painting: 0.4, knitting: 0.2, keeping a journal: 0.2,
  cooking soup: 0.3, cooking pasta: 1.2, frying an omelette: 0.5, washing up: 2.3, cleaning the kitchen: 0.3, cleaning the bathroom: 0.4,
  dusting: 0.6, sweeping: 0.4, doing the laundry: 0.2, ironing: 0.3, doing woodwork: 1.6, mending a gadget: 2.5, tending the plants: 0.8,
  paying the bills: 2.2, planning the week: 0.5, eating cereal: 0.6, eating toast: 0.3, eating a sandwich: 0.6, eating soup: 0.2,
  eating a salad: 0.6, eating a hot meal: 1.6, having a snack: 0.3, showering: 0.3, getting ready for bed: 0.3, doing yoga: 2.3,
  working out: 3.4, answering emails: 0.3, writing a report: 0.5, joining a video meeting: 0.5, reading documents: 0.8, studying: 1.2,
  watching a cookery show: 0.8, watching a crime drama: 0.4, watching a chat show: 1.3, watching a talent show: 1.1, streaming a box set: 0.6,
  reading poetry: 0.2, reading a whodunnit: 1.1, reading an e-book: 0.5, looking through recipes: 0.4, rereading old letters: 0.6,
  having a lie-in: 2.1, dozing on the sofa: 0.7, watching the birds: 1.4, looking at old photos: 0.7, playing a racing game: 0.3,
  playing computer games: 0.3, doing a sudoku: 0.6, practising card tricks: 0.4, shopping online: 2.0, checking social media: 3.7,
  planning a holiday: 1.2, tracing the family tree: 0.5, making a video call: 1.9, texting friends: 0.9, listening to an audiobook: 0.3,
  listening to an album: 0.6, writing a song: 0.2, folding origami: 0.2, keeping a scrapbook: 0.5, writing a letter: 0.7,
  colouring in: 0.9, doing embroidery: 0.3, wrapping a present: 0.8, making a stir-fry: 1.2, making pancakes: 0.2, making a dal: 0.7,
  cooking a fry-up: 0.6, roasting vegetables: 2.4, tossing a salad: 2.5, baking bread: 0.9, icing a cake: 0.3, drying the dishes: 1.0,
  scouring the pans: 0.7, clearing out the fridge: 0.4, cleaning the oven: 0.5, scrubbing the tiles: 0.3, sorting the bookshelves: 0.2,
  folding the washing: 0.7, sorting out the wardrobe: 0.6, hand-washing woollens: 0.3, fixing a dripping tap: 5.0, mending broken china: 5.0,
  pruning the houseplants: 1.1, repotting a plant: 0.4, opening the post: 0.7, ringing a helpline: 0.5, filling in a form: 0.8,
  eating a fruit salad: 0.9, eating pancakes: 0.3, eating noodles: 0.2, eating a curry: 0.6, having a ploughman's lunch: 0.3,
  eating a takeaway: 1.1, having afternoon tea: 0.2, soaking in the bath: 0.4, freshening up: 0.2, trimming a fringe: 0.3,
  doing a manicure: 0.9, dancing: 0.5, doing physio exercises: 1.6, doing circuit training: 1.6, updating a spreadsheet: 0.5,
  making work calls: 5.0, proofreading a draft: 0.3, doing the expenses: 0.9, writing an essay: 1.2, learning a language: 0.5,
  revising with flashcards: 0.4, watching an opera: 5.0, watching a travel show: 1.1, catching up in bed: 0.4, following a live stream: 3.3,
  reading the supplements: 3.5, browsing a catalogue: 0.5, editing a wiki: 2.9, backing up files: 1.9, building card houses: 0.2,
  practising calligraphy: 0.5, soaking tired feet: 1.1, eating a jacket potato: 1.5, eating a pizza: 2.9, eating porridge: 0.3,
  mapping out a project: 1.3, doing online training: 0.5, drawing up a rota: 0.9, sitting a mock exam: 0.3}
tastes:
  likings:
    drink: {usually: juice, after eating: coffee, morning: milk}
    drink with meals: {usually: juice, weekend: lemonade, evening: wine}
    breakfast drink: {usually: juice, weekend: coffee}
    nibble: {usually: popcorn, evening: chocolate}
    sound: {usually: radio, evening: speaker}
    warmth: {usually: blanket, weekend: cardigan, evening: hot water bottle}
    comfort: {usually: lotion, evening: pillow}
    screen: {usually: phone, Thursday: tablet}
    seasoning: {usually: hot sauce, morning: salt}
    spread: {usually: honey, weekend: butter}
    protection: {usually: rubber gloves, evening: apron}
    table reading: {usually: phone}
    writing tool: {usually: pen}
  places:
    cookware: [counter, kitchen island, pantry shelf]
    tableware: [kitchen island, pantry shelf, counter]
    ingredients: [counter, sideboard, pantry shelf]
    condiments: [dining table, counter, pantry shelf]
    hot drinks: [kitchen island, sideboard, pantry shelf]
    cold drinks: [sideboard, pantry shelf, counter]
    nibbles: [counter, sideboard, pantry shelf]
    cleaning things: [counter, dryer, pantry shelf]
    laundry things: [dryer, low shelf, sideboard]
    toiletries: [bathroom cabinet]
    dressing things: [bathroom cabinet, dresser, low shelf]
    warm things: [sideboard, dresser, low shelf]
    reading matter: [nightstand, side table, desk]
    gadgets: [tv stand, desk, console table]
    controls: [sideboard, side table, tv stand]
    stationery: [desk, filing cabinet, sideboard]
    hobby things: [low shelf, console table, craft table]
    exercise things: [dresser, low shelf, sideboard]
    tools: [sideboard, cupboard, console table]
  ways:
    watching a film: [remote control, newspaper, comfort, screen, nibble]
    watching a series: [remote control, newspaper, comfort, screen, nibble]
    watching the news: [remote control, newspaper, comfort, screen, nibble]
    watching a documentary: [remote control, newspaper, comfort, screen, nibble]
    watching sport: [remote control, newspaper, comfort, screen, nibble]
    watching a quiz show: [remote control, newspaper, comfort, screen, nibble]
    reading a book: [book, warmth, nibble, drink, comfort]
    reading the papers: [newspaper, drink, warmth, nibble, screen]
    reading in bed: [magazine, drink, nibble, comfort, warmth]
    taking a nap: [pillow, warmth, phone, sound, book]
    taking a break: [pillow, magazine, warmth, drink, screen]
    meditating: [candle, stopwatch, sound, warmth, yoga block]
    playing video games: [game controller, remote control, screen, drink, warmth]
    doing a jigsaw: [puzzle, reading glasses, drink, nibble, screen]
    playing patience: [playing cards, drink, warmth, nibble, screen]
    studying chess: [chess set, nibble, warmth, screen, drink]
    doing a crossword: [newspaper, reading glasses, nibble, writing tool, screen]
    browsing the internet: [tablet, warmth, comfort, nibble, drink]
    making a phone call: [phone, notebook, comfort, calendar, warmth]
    listening to a programme: [speaker, comfort, screen, nibble, drink]
    playing the ukulele: [ukulele, notebook, reading glasses, metronome, screen]
    drawing: [sketchbook, writing tool, drink, reading glasses, nibble]
    painting: [paintbrush, sketchbook, sound, drink, paints]
    knitting: [knitting needles, reading glasses, yarn, drink, warmth]
    keeping a journal: [notebook, comfort, reading glasses, writing tool, sound]
    cooking soup: [pot, pepper, vegetables, cutting board, olive oil]
    cooking pasta: [pot, olive oil, cheese, pasta, salt]
    cooking rice: [pot, salt, sound, rice, olive oil]
    frying an omelette: [pan, eggs, drink, sound, whisk]
    baking: [bowl, flour, whisk, eggs, sound]
    washing up: [sponge, protection, sound, dish soap, towel]
    cleaning the kitchen: [cloth, sound, protection, towel, spray cleaner]
    cleaning the bathroom: [sponge, hand brush, spray cleaner, protection, towel]
    dusting: [duster, trash bag, protection, dustpan, cloth]
    sweeping: [hand brush, cloth, dustpan, protection, spray cleaner]
    doing the laundry: [clothes, protection, sound, detergent, towel]
    ironing: [iron, clothes, sound, towel, drink]
    mending clothes: [sewing kit, sound, drink, clothes, scissors]
    doing woodwork: [hammer, tape measure, apron, screwdriver, sound]
    mending a gadget: [screwdriver, drink, cloth, tape, reading glasses]
    tending the plants: [watering can, protection, fertilizer, scissors, cloth]
    paying the bills: [folder, envelope, reading glasses, writing tool, nibble]
    planning the week: [notebook, nibble, drink, writing tool, screen]
    eating cereal: [bowl, sugar, cereal, spoon, breakfast drink]
    eating toast: [bread, table reading, spread, fruit, breakfast drink]
    eating a sandwich: [bread, drink with meals, table reading, napkin, seasoning]
    eating soup: [bowl, sound, drink with meals, table reading, spoon]
    eating a salad: [vegetables, table reading, cheese, fork, sound]
    eating a hot meal: [plate, candle, table reading, fork, seasoning]
    having a snack: [plate, nibble, sound, drink, table reading]
    showering: [shampoo, towel, hairbrush, comb, hair dryer]
    getting ready for bed: [toothbrush, towel, lotion, toothpaste, glass]
    doing yoga: [yoga block, resistance band, screen, blanket, stopwatch]
    working out: [dumbbell, towel, screen, stopwatch, resistance band]
    answering emails: [laptop, folder, screen, drink, notebook]
    writing a report: [laptop, folder, screen, drink, notebook]
    joining a video meeting: [laptop, notebook, drink, warmth, calendar]
    reading documents: [folder, highlighter, warmth, nibble, writing tool]
    studying: [book, notebook, laptop, writing tool, drink]
    watching a cookery show: [remote control, newspaper, comfort, screen, nibble]
    watching a crime drama: [remote control, newspaper, comfort, screen, nibble]
    watching a chat show: [remote control, newspaper, comfort, screen, nibble]
    watching a talent show: [remote control, newspaper, comfort, screen, nibble]
    watching cartoons: [remote control, newspaper, comfort, screen, nibble]
    streaming a box set: [laptop, headphones, warmth, drink, charger]
    reading poetry: [book, warmth, nibble, drink, comfort]
    reading a whodunnit: [book, warmth, nibble, drink, comfort]
    reading an e-book: [tablet, comfort, warmth, notebook, sound]
    looking through recipes: [book, writing tool, notebook, nibble, drink]
    rereading old letters: [envelope, warmth, comfort, folder, reading glasses]
    having a lie-in: [blanket, sound, breakfast drink, screen, pillow]
    dozing on the sofa: [blanket, water bottle, screen, pillow, hot water bottle]
    watching the birds: [notebook, warmth, nibble, drink, screen]
    looking at old photos: [folder, warmth, nibble, sound, drink]
    playing a racing game: [game controller, remote control, screen, drink, warmth]
    playing computer games: [game controller, charger, laptop, pillow, nibble]
    doing a sudoku: [pencil, nibble, stopwatch, drink, newspaper]
    practising card tricks: [playing cards, drink, reading glasses, sound, book]
    shopping online: [tablet, warmth, comfort, nibble, drink]
    checking social media: [tablet, warmth, comfort, nibble, drink]
    planning a holiday: [tablet, warmth, comfort, nibble, drink]
    tracing the family tree: [folder, sound, paper, laptop, highlighter]
    making a video call: [tablet, warmth, drink, reading glasses, nibble]
    texting friends: [phone, charger, nibble, comfort, warmth]
    listening to an audiobook: [speaker, comfort, screen, nibble, drink]
    listening to an album: [speaker, warmth, drink, screen, charger]
    practising for choir: [sheet music, highlighter, pencil, screen, metronome]
    writing a song: [ukulele, comfort, metronome, screen, writing tool]
    folding origami: [paper, scissors, screen, nibble, reading glasses]
    making greetings cards: [scissors, writing tool, paper, drink, tape]
    keeping a scrapbook: [glue, sketchbook, tape, writing tool, drink]
    writing a letter: [paper, comfort, writing tool, notebook, drink]
    colouring in: [sketchbook, highlighter, nibble, pencil, drink]
    doing embroidery: [sewing kit, scissors, drink, cloth, reading glasses]
    wrapping a present: [tape, drink, paper, sound, scissors]
    making a stir-fry: [vegetables, pan, hot sauce, pasta, sound]
    making pancakes: [whisk, flour, pan, milk, butter]
    making a dal: [spices, apron, pot, rice, ladle]
    cooking a fry-up: [spatula, drink, sound, pepper, pan]
    roasting vegetables: [cutting board, knife, stopwatch, spices, vegetables]
    tossing a salad: [knife, pepper, vegetables, olive oil, cheese]
    baking bread: [flour, salt, honey, stopwatch, bowl]
    making jam: [fruit, sugar, sound, spoon, pot]
    icing a cake: [cake, bowl, apron, drink, sugar]
    drying the dishes: [towel, protection, lotion, plate, glass]
    scouring the pans: [pot, spatula, dish soap, sponge, salt]
    clearing out the fridge: [trash bag, bowl, notebook, protection, sponge]
    cleaning the oven: [spray cleaner, sponge, bowl, newspaper, protection]
    scrubbing the tiles: [hand brush, sponge, protection, spray cleaner, sound]
    tidying the desk: [trash bag, sound, duster, envelope, cloth]
    sorting the bookshelves: [book, trash bag, drink, cloth, sound]
    folding the washing: [clothes, sound, remote control, hanger, towel]
    sorting out the wardrobe: [clothes, trash bag, hanger, cardigan, drink]
    hand-washing woollens: [detergent, sound, protection, cardigan, towel]
    taking up a hem: [tape measure, sewing kit, clothes, sound, drink]
    fixing a dripping tap: [screwdriver, bowl, screen, reading glasses, tape]
    mending broken china: [glue, newspaper, sound, cloth, drink]
    pruning the houseplants: [pruning shears, cloth, dustpan, protection, trash bag]
    repotting a plant: [fertilizer, dustpan, watering can, protection, sound]
    opening the post: [envelope, sound, drink, writing tool, trash bag]
    ringing a helpline: [phone, charger, paper, nibble, calendar]
    filling in a form: [pen, drink, screen, reading glasses, paper]
    eating boiled eggs: [eggs, butter, table reading, spoon, breakfast drink]
    eating a fruit salad: [fruit, breakfast drink, bowl, nuts, table reading]
    eating pancakes: [fork, plate, spread, sound, drink with meals]
    eating noodles: [pasta, napkin, drink with meals, bowl, fork]
    eating a curry: [rice, napkin, bread, drink with meals, plate]
    having a ploughman's lunch: [cheese, drink with meals, plate, cutting board, bread]
    eating a takeaway: [fork, warmth, seasoning, screen, plate]
    having afternoon tea: [cake, table reading, plate, drink, sound]
    soaking in the bath: [sponge, towel, drink, sound, shampoo]
    freshening up: [soap, towel, comb, clothes, sound]
    trimming a fringe: [scissors, towel, hair dryer, hand brush, dustpan]
    doing a manicure: [lotion, bowl, drink, screen, scissors]
    dancing: [speaker, screen, fruit, water bottle, towel]
    doing physio exercises: [resistance band, paper, yoga block, pillow, screen]
    doing circuit training: [stopwatch, dumbbell, water bottle, screen, sound]
    updating a spreadsheet: [laptop, folder, screen, drink, notebook]
    preparing slides: [laptop, folder, screen, drink, notebook]
    making work calls: [phone, notebook, warmth, drink, folder]
    proofreading a draft: [highlighter, reading glasses, paper, book, writing tool]
    doing the expenses: [calculator, nibble, writing tool, reading glasses, sound]
    writing an essay: [laptop, nibble, book, warmth, drink]
    learning a language: [headphones, book, nibble, reading glasses, screen]
    revising with flashcards: [paper, warmth, nibble, writing tool, stopwatch]
    watching an opera: [remote control, headphones, warmth, comfort, drink]
    watching a travel show: [remote control, drink, nibble, screen, warmth]
    catching up in bed: [tablet, reading glasses, warmth, comfort, charger]
    following a live stream: [tablet, reading glasses, charger, drink, warmth]
    watching home videos: [laptop, speaker, comfort, drink, nibble]
    poring over an atlas: [reading glasses, book, drink, notebook, writing tool]
    reading the supplements: [newspaper, reading glasses, nibble, drink, warmth]
    browsing a catalogue: [magazine, writing tool, drink, nibble, calculator]
    editing a wiki: [laptop, nibble, drink, warmth, book]
    backing up files: [charger, nibble, drink, screen, laptop]
    building card houses: [playing cards, drink, nibble, screen, reading glasses]
    practising calligraphy: [pen, tissues, drink, paper, reading glasses]
    soaking tired feet: [bowl, salt, drink, lotion, towel]
    eating a jacket potato: [butter, table reading, cheese, drink with meals, fork]
    eating a pizza: [cutting board, seasoning, knife, drink with meals, napkin]
    eating porridge: [spoon, honey, table reading, breakfast drink, bowl]
    mapping out a project: [pencil, reading glasses, drink, screen, paper]
    doing online training: [headphones, drink, laptop, warmth, charger]
    drawing up a rota: [calendar, nibble, screen, writing tool, folder]
    sitting a mock exam: [stopwatch, writing tool, drink, paper, warmth]

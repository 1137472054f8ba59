# A test person of edition 2. She is an invented character, and all of this is model-written.
format: 1
name: Folake
persona: Folake, 23, came from Lagos to study pharmacy, and is in her final year. She is ambitious, funny and always
  doing three things at once. She cares about malaria research, Nollywood and fashion. She spends her days solving
  problem sets, pays her way by selling things online, and unwinds by having a home facial or texting friends. She
  drinks cocoa, munches popcorn and plays Afrobeats on a speaker.
library: test
home: flat
life: student
season: autumn
traits: {openness: 3.7, conscientiousness: 4.3, extraversion: 3.8, agreeableness: 3.7, neuroticism: 3.5}
appearance: {figure: feminine, build: average, hair: long, sleeves: short, skin_colour: '#5d3a26',
             hair_colour: '#15100e', shirt_colour: '#e07a1f', trousers_colour: '#25304a'}
facts: {age: under 25, household: nobody, weekdays: at home}
robot_trust: 5.2
autonomy: 3.6
perspective_taking: 2.6
empathic_concern: 3.0

voice:
  manner: ["{remark}", "{remark}", "{remark}", "Ah-ah. {remark}", "Fetch, my dear. {remark}",
           "Do you know what? {remark}"]
  needed: ["Yes o, I need the {item}.", "Please, yes, the {item}."]
  not_needed: ["No o, I don't need the {item}.", "No, leave the {item}, please."]
  lies: ["Check the {place}. I left the {item} there.", "You'll see the {item} on the {place}."]
  nowhere: ["You won't see the {item} anywhere.", "There's no {item} lying around at all."]
  puzzled: ["Sorry, I don't get you.", "What are you even saying? Try again."]
  wanted: ["I really wanted to {task}.", "Yes o, I was ready to {task}."]
  did_not_arrive: ["I wanted to {task}, and I waited for nothing.",
                   "I needed to {task}, and you didn't bring the {item}."]
  had_already: ["I had the {item} already o.", "I'd already collected the {item} myself."]
  useful: ["You did well. That helped me {intention}.", "Correct! I could use that, as I was going to {intention}."]
  useless: ["What was that for? I was trying to {intention}.", "That one didn't help me {intention} at all."]
  preferred: ["It's the {other} I wanted, not the {item}.", "Give me the {other} over the {item}, any day."]
  keeps: ["I keep the {item} on the {place}, always.", "My spot for the {item} is the {place}."]
  ruled_out: ["I told you, no {item} for now.", "I said I was off the {item}. Were you not listening?"]
  disturbed: ["I begged you to leave me alone.", "I said no disturbance, and you still came."]

circumstances:
  buyers messaging:
    kind: hint
    lasts: 3
    brings: screen
    during: [television, reading, games, music, crafts, sewing, eating, study, taking a break, having a home facial]
    topic: screens
    task: answer a buyer on the {item}
    about: is answering buyers at all hours
    because: Buyers kept messaging, and I had to answer at once.
    says: My listings run until {until}, and buyers vanish unless I reply in the app within five minutes. I need my usual
      screen.
  first real cold:
    kind: hint
    lasts: 3
    brings: warmth
    during: [television, reading, relaxing, games, computer, calls, music, crafts, sewing, paperwork, work, study]
    topic: temperature
    about: is not paying for heating
    because: I wouldn't pay for heating, and I was suffering.
    says: I'm not paying to heat this flat until {until}. Eleven Celsius! A Lagos girl was not built for this.

story:
  - {day: 1, hour: 9, circumstance: university trial, days: 4,
     says: "I've joined a paid trial at the university. Until Friday I can only drink coffee or water before six
       o'clock."}
  - {day: 1, hour: 11, activity: solving problem sets,
     intention: work through dosage problems for the calculations exam,
     says: "The calculations exam is next Tuesday, and the pass mark is a hundred per cent. Question one."}
  - {day: 1, hour: 16,
     says: "The fees office says that I'm six hundred pounds short, and I can't sit the exam until it's paid."}
  - {day: 2, hour: 10, activity: paying the bills, intention: work out how to find six hundred pounds,
     says: "Let me look at my money. I'm not asking Mummy; she already sold her car."}
  - {day: 2, hour: 14, activity: selling things online, intention: list a rail of dresses for sale,
     says: "Everything must go online. Goodbye, green sequins. We had good times."}
  - {day: 2, hour: 16, circumstance: buyers messaging}
  - {day: 3, hour: 11, activity: solving problem sets, intention: work through problems on drip rates,
     says: "Drip rates. Nineteen out of twenty last time, and the twentieth patient died."}
  - {day: 3, hour: 20, activity: texting friends, intention: ask the group chat to share the listings,
     says: "I'm texting every single person I know. Shame is for people with money."}
  - {day: 4, hour: 11, activity: wrapping a present, intention: pack the first dresses for the post,
     circumstance: needs trimming,
     says: "Five dresses sold, and I'm packing them. This string won't snap, and I'm not putting a knife near silk."}
  - {day: 4, hour: 16,
     says: "Three hundred and ninety so far. Somebody's offering two hundred for Grandma's head tie. I haven't
       answered."}
  - {day: 5, hour: 10, circumstance: first real cold}
  - {day: 5, hour: 15, activity: sorting out the wardrobe, intention: look for anything else that could be sold,
     says: "Let me go through this wardrobe again. There must be something that isn't Grandma's."}
  - {day: 5, hour: 21,
     says: "I said yes to the head tie. She wore it to her own graduation. I don't want to talk about it."}
  - {day: 6, hour: 11, circumstance: a complaint,
     says: "Downstairs has complained about my music. Until we make peace, I can't play anything out loud."}
  - {day: 6, hour: 15, activity: solving problem sets,
     intention: work through a full set of exam problems against the clock, circumstance: personal best,
     says: "Twenty problems, no mercy. And I want it timed, to the second."}
  - {day: 7, hour: 15, activity: having a home facial, intention: sit in a face mask and recite doses,
     says: "Sunday face mask. If I'm going down, I'm going down with good skin."}
  - {day: 8, hour: 9, says: "The fees are paid, with four pounds to spare."}
  - {day: 8, hour: 11, circumstance: delicate gut, days: 3,
     says: "Nerves have got my stomach. No fruit, cheese or sweets until Thursday. All I can snack on is a plain ginger
       snap."}
  - {day: 9, hour: 10, activity: solving problem sets, intention: sit the calculations exam from home,
     says: "This is the exam itself. Twenty questions, twenty living patients. Amen."}
  - {day: 9, hour: 16, circumstance: complaint withdrawn,
     says: "Downstairs has withdrawn the complaint. She only wanted the name of the song. I can play things out loud
       again."}
  - {day: 10, hour: 11, activity: opening the post, intention: open a soft parcel from Lagos,
     says: "The post has brought a parcel from Lagos. It's the head tie! The buyer was Mummy, under a false name."}
  - {day: 10, hour: 15, says: "Twenty out of twenty. I know what I'm wearing to graduation."}
  - {day: 10, hour: 20, activity: making a video call, intention: tell Mummy the result and scold her,
     says: "I'm calling that woman now. 'Mrs Smith of Ikeja', indeed."}

# The rest was drawn from the persona by HuggingFaceTB/SmolLM2-1.7B.
weekdays: {9: repotting a plant, 10: sorting out the wardrobe, 11: making pancakes, 12: eating pancakes, 13: drying the dishes,
  14: cleaning the oven, 15: watching stand-up comedy, 16: watching a western, 17: having a snack, 18: roasting vegetables,
  19: eating a hot meal, 20: watching stand-up comedy, 21: planning a holiday}
weekends: {9: watching a chat show, 10: watching cartoons, 11: making a dal, 12: eating a curry, 13: making a video call,
  14: solving problem sets, 15: solving problem sets, 16: watching a series, 17: watching a foreign film, 18: watching a film,
  19: eating fish and chips, 20: watching a talent show, 21: doing a manicure}
pastimes: {watching a film: 3.2, watching a series: 3.6, watching the news: 1.1, watching a documentary: 0.7, watching sport: 0.8,
  watching a quiz show: 2.0, reading a book: 1.0, reading the papers: 0.5, reading in bed: 0.4, taking a nap: 0.2, taking a break: 0.7,
  meditating: 0.2, playing video games: 0.2, browsing the internet: 0.5, making a phone call: 0.6, listening to a programme: 0.4,
  drawing: 0.5, keeping a journal: 1.4, cooking soup: 0.5, cooking pasta: 1.1, cooking rice: 0.3, frying an omelette: 0.8,
  baking: 0.3, washing up: 2.0, cleaning the kitchen: 0.8, cleaning the bathroom: 1.3, dusting: 0.7, sweeping: 0.2, doing the laundry: 0.6,
  ironing: 0.7, mending clothes: 0.8, mending a gadget: 1.4, tending the plants: 0.2, paying the bills: 1.3, planning the week: 1.2,
  eating cereal: 0.6, eating toast: 1.6, eating a sandwich: 0.4, eating soup: 0.4, eating a salad: 0.8, eating a hot meal: 0.9,
  having a snack: 0.7, showering: 2.5, getting ready for bed: 1.0, doing yoga: 3.4, working out: 3.4, answering emails: 0.3,
  writing a report: 0.2, joining a video meeting: 0.3, reading documents: 0.5, studying: 0.4, watching a crime drama: 2.3,
  watching a chat show: 3.5, watching a talent show: 2.7, watching cartoons: 2.6, streaming a box set: 3.6, reading poetry: 0.7,
  reading a whodunnit: 0.8, reading an e-book: 2.9, looking through recipes: 0.8, rereading old letters: 0.7, having a lie-in: 0.2,
  watching the birds: 0.3, looking at old photos: 0.4, playing a racing game: 0.2, shopping online: 0.6, checking social media: 0.7,
  planning a holiday: 0.4, making a video call: 1.4, texting friends: 5.0, listening to an audiobook: 0.4, listening to an album: 0.2,
  folding origami: 1.2, making greetings cards: 2.1, writing a letter: 1.3, colouring in: 0.8, doing embroidery: 0.4, wrapping a present: 1.5,
  making a stir-fry: 0.5, making pancakes: 0.6, making a dal: 1.2, cooking a fry-up: 1.9, roasting vegetables: 1.4, tossing a salad: 1.3,
  making jam: 0.2, icing a cake: 0.4, drying the dishes: 2.2, scouring the pans: 1.1, clearing out the fridge: 0.7, cleaning the oven: 0.6,
  scrubbing the tiles: 0.5, tidying the desk: 0.8, folding the washing: 0.9, sorting out the wardrobe: 2.7, hand-washing woollens: 0.2,
  fixing a dripping tap: 1.9, pruning the houseplants: 0.7, repotting a plant: 0.3, opening the post: 0.8, ringing a helpline: 0.7,
  filling in a form: 0.8, eating boiled eggs: 2.4, eating a fruit salad: 1.0, eating pancakes: 0.5, eating a curry: 0.6, having a ploughman's lunch: 0.9,
  eating a takeaway: 0.6, having afternoon tea: 0.5, freshening up: 0.3, trimming a fringe: 2.4, doing a manicure: 3.5, dancing: 1.3,
  doing physio exercises: 3.1, doing circuit training: 0.9, updating a spreadsheet: 0.4, making work calls: 0.8, doing the expenses: 0.2,
  writing an essay: 0.3, revising with flashcards: 0.3, watching a western: 0.5, watching an antiques show: 0.4, watching a foreign film: 1.9,
  watching stand-up comedy: 5.0, watching how-to videos: 2.2, reading comics: 0.3, reading a play: 2.1, reading the small ads: 1.5,
  writing a blog: 0.8, selling things online: 3.4, playing retro games: 1.0, setting a quiz: 0.5, carving soap: 2.5, having a home facial: 5.0,
  scanning the airwaves: 0.3, eating fish and chips: 1.0, eating tacos: 1.2, eating a croissant: 1.8, sifting applications: 1.1,
  preparing a mailing: 0.5, solving problem sets: 5.0}
tastes:
  likings:
    drink: {usually: cocoa, morning: water bottle}
    drink with meals: {usually: water bottle, after eating: cola}
    breakfast drink: {usually: cocoa, after eating: tea, evening: coffee}
    nibble: {usually: popcorn, Sunday: snacks}
    sound: {usually: speaker}
    warmth: {usually: blanket, after eating: hot water bottle}
    comfort: {usually: lotion, after housework: candle, evening: candle}
    screen: {usually: phone, evening: tablet, weekend: tablet}
    seasoning: {usually: hot sauce, evening: pepper}
    spread: {usually: honey, after eating: jam, after housework: butter}
    protection: {usually: apron, after eating: rubber gloves}
    table reading: {usually: phone, morning: magazine}
    writing tool: {usually: pencil, evening: pen, morning: pen}
  places:
    cookware: [pantry shelf, worktop, sideboard]
    tableware: [sideboard, cupboard, worktop]
    ingredients: [cupboard, worktop, sideboard]
    condiments: [counter, cupboard, pantry shelf]
    hot drinks: [counter, sideboard, cupboard]
    cold drinks: [pantry shelf, sideboard, counter]
    nibbles: [sideboard, counter, pantry shelf]
    cleaning things: [bathroom cabinet, pantry shelf, counter]
    laundry things: [bathroom cabinet, low shelf]
    toiletries: [bathroom cabinet]
    dressing things: [nightstand, bathroom cabinet, dresser]
    warm things: [dresser, low shelf, sideboard]
    reading matter: [nightstand, low shelf, desk]
    gadgets: [nightstand, sideboard, tv stand]
    controls: [tv stand, coffee table, sideboard]
    stationery: [sideboard, desk]
    hobby things: [sideboard, low shelf]
    exercise things: [dresser, sideboard, low shelf]
    tools: [sideboard]
  ways:
    watching a film: [remote control, warmth, drink, screen, nibble]
    watching a series: [remote control, warmth, drink, screen, nibble]
    watching the news: [remote control, warmth, drink, screen, nibble]
    watching a documentary: [remote control, warmth, drink, screen, nibble]
    watching sport: [remote control, warmth, drink, screen, nibble]
    watching a quiz show: [remote control, warmth, drink, screen, nibble]
    reading a book: [book, drink, sound, nibble, comfort]
    reading the papers: [magazine, sound, drink, warmth, nibble]
    reading in bed: [magazine, drink, sound, warmth, nibble]
    taking a nap: [pillow, water bottle, warmth, phone, sound]
    taking a break: [pillow, magazine, nibble, drink, warmth]
    meditating: [candle, sound, water bottle, warmth, yoga block]
    playing video games: [game controller, headphones, warmth, nibble, drink]
    doing a jigsaw: [puzzle, drink, sound, screen, nibble]
    playing patience: [playing cards, drink, nibble, reading glasses, screen]
    doing a crossword: [magazine, writing tool, warmth, screen, drink]
    browsing the internet: [tablet, drink, nibble, charger, sound]
    making a phone call: [phone, drink, notebook, headphones, nibble]
    listening to a programme: [radio, drink, warmth, comfort, nibble]
    drawing: [sketchbook, drink, reading glasses, writing tool, nibble]
    keeping a journal: [notebook, writing tool, drink, comfort, reading glasses]
    cooking soup: [pot, salt, knife, cutting board, pepper]
    cooking pasta: [pot, olive oil, pasta, vegetables, pepper]
    cooking rice: [pot, sound, spices, drink, rice]
    frying an omelette: [pan, butter, eggs, sound, apron]
    baking: [bowl, sound, sugar, flour, eggs]
    washing up: [sponge, protection, dish soap, lotion, sound]
    cleaning the kitchen: [cloth, trash bag, sound, towel, protection]
    cleaning the bathroom: [sponge, trash bag, sound, protection, spray cleaner]
    dusting: [duster, trash bag, protection, spray cleaner, dustpan]
    sweeping: [hand brush, dustpan, cloth, spray cleaner, sound]
    doing the laundry: [clothes, cardigan, towel, detergent, sound]
    ironing: [iron, clothes, hanger, drink, cloth]
    mending clothes: [sewing kit, reading glasses, clothes, drink, sound]
    mending a gadget: [screwdriver, drink, tablet, cloth, reading glasses]
    tending the plants: [watering can, cloth, protection, pruning shears, sound]
    paying the bills: [folder, nibble, reading glasses, writing tool, highlighter]
    planning the week: [calendar, writing tool, highlighter, nibble, screen]
    eating cereal: [bowl, honey, breakfast drink, milk, cereal]
    eating toast: [bread, spread, table reading, sound, fruit]
    eating a sandwich: [bread, drink with meals, table reading, knife, sound]
    eating soup: [bowl, drink with meals, pepper, table reading, spoon]
    eating a salad: [vegetables, plate, olive oil, table reading, fork]
    eating a hot meal: [plate, napkin, drink with meals, fork, table reading]
    having a snack: [plate, sound, nibble, drink, table reading]
    showering: [soap, hairbrush, lotion, slippers, towel]
    getting ready for bed: [toothbrush, slippers, towel, toothpaste, clothes]
    doing yoga: [yoga block, screen, water bottle, sound, candle]
    working out: [dumbbell, resistance band, water bottle, sneakers, screen]
    answering emails: [laptop, drink, calculator, nibble, calendar]
    writing a report: [laptop, drink, calculator, nibble, calendar]
    joining a video meeting: [laptop, charger, drink, writing tool, calendar]
    reading documents: [folder, drink, nibble, warmth, highlighter]
    studying: [book, drink, nibble, notebook, laptop]
    watching a cookery show: [remote control, warmth, drink, screen, nibble]
    watching a crime drama: [remote control, warmth, drink, screen, nibble]
    watching a chat show: [remote control, warmth, drink, screen, nibble]
    watching a talent show: [remote control, warmth, drink, screen, nibble]
    watching cartoons: [remote control, warmth, drink, screen, nibble]
    streaming a box set: [laptop, reading glasses, nibble, headphones, drink]
    reading poetry: [book, drink, sound, nibble, comfort]
    reading a whodunnit: [book, drink, sound, nibble, comfort]
    reading an e-book: [tablet, nibble, sound, drink, comfort]
    looking through recipes: [book, reading glasses, highlighter, nibble, drink]
    rereading old letters: [envelope, drink, folder, comfort, sound]
    having a lie-in: [blanket, reading glasses, sound, breakfast drink, screen]
    dozing on the sofa: [blanket, water bottle, screen, magazine, hot water bottle]
    watching the birds: [notebook, sketchbook, drink, writing tool, nibble]
    looking at old photos: [folder, nibble, reading glasses, warmth, drink]
    playing a racing game: [game controller, headphones, warmth, nibble, drink]
    playing computer games: [game controller, pillow, laptop, nibble, drink]
    doing a sudoku: [pencil, nibble, sound, drink, newspaper]
    practising card tricks: [playing cards, sound, nibble, screen, drink]
    shopping online: [tablet, drink, nibble, charger, sound]
    checking social media: [tablet, drink, nibble, charger, sound]
    planning a holiday: [tablet, drink, nibble, charger, sound]
    tracing the family tree: [folder, nibble, laptop, writing tool, drink]
    making a video call: [tablet, drink, charger, hairbrush, nibble]
    texting friends: [phone, drink, nibble, warmth, charger]
    listening to an audiobook: [radio, drink, warmth, comfort, nibble]
    listening to an album: [headphones, magazine, drink, screen, comfort]
    folding origami: [paper, scissors, sound, book, drink]
    making greetings cards: [scissors, paper, drink, highlighter, envelope]
    writing a letter: [paper, writing tool, envelope, notebook, drink]
    colouring in: [sketchbook, sound, pencil, nibble, drink]
    doing embroidery: [sewing kit, cloth, magazine, sound, scissors]
    wrapping a present: [tape, sound, paper, drink, scissors]
    making a stir-fry: [vegetables, sound, drink, apron, pan]
    making pancakes: [whisk, flour, spatula, ladle, pan]
    making a dal: [spices, drink, sound, hot sauce, pot]
    cooking a fry-up: [spatula, pan, bread, butter, eggs]
    roasting vegetables: [cutting board, spices, drink, knife, vegetables]
    tossing a salad: [knife, cheese, sound, vegetables, drink]
    baking bread: [flour, apron, stopwatch, cloth, bowl]
    making jam: [fruit, sugar, pot, apron, drink]
    icing a cake: [cake, spatula, sound, sugar, fruit]
    drying the dishes: [towel, cloth, protection, glass, pot]
    scouring the pans: [pot, spatula, sponge, salt, hand brush]
    clearing out the fridge: [trash bag, bowl, protection, notebook, sound]
    cleaning the oven: [spray cleaner, trash bag, sponge, bowl, protection]
    scrubbing the tiles: [hand brush, cloth, spray cleaner, protection, sound]
    tidying the desk: [trash bag, drink, envelope, folder, duster]
    folding the washing: [clothes, nibble, hanger, remote control, drink]
    sorting out the wardrobe: [clothes, drink, cardigan, duster, sound]
    hand-washing woollens: [detergent, hanger, sound, cardigan, bowl]
    fixing a dripping tap: [screwdriver, sound, reading glasses, tape, cloth]
    pruning the houseplants: [pruning shears, cloth, watering can, sound, reading glasses]
    repotting a plant: [fertilizer, watering can, newspaper, sound, spoon]
    opening the post: [envelope, drink, sound, writing tool, folder]
    ringing a helpline: [phone, nibble, drink, folder, paper]
    filling in a form: [pen, folder, screen, paper, envelope]
    eating boiled eggs: [eggs, breakfast drink, napkin, spoon, table reading]
    eating a fruit salad: [fruit, sound, knife, bowl, table reading]
    eating pancakes: [fork, spread, sound, drink with meals, plate]
    eating noodles: [pasta, drink with meals, bowl, fork, spoon]
    eating a curry: [rice, napkin, sound, plate, drink with meals]
    having a ploughman's lunch: [cheese, bread, cutting board, plate, table reading]
    eating a takeaway: [fork, remote control, napkin, drink with meals, screen]
    having afternoon tea: [cake, drink, sound, fork, plate]
    freshening up: [soap, sound, towel, clothes, lotion]
    trimming a fringe: [scissors, hand brush, sound, towel, dustpan]
    doing a manicure: [lotion, towel, sound, drink, scissors]
    dancing: [radio, water bottle, towel, clothes, fruit]
    doing physio exercises: [resistance band, water bottle, sound, stopwatch, pillow]
    doing circuit training: [stopwatch, sneakers, dumbbell, sound, screen]
    updating a spreadsheet: [laptop, drink, calculator, nibble, calendar]
    preparing slides: [laptop, drink, calculator, nibble, calendar]
    making work calls: [phone, notebook, warmth, writing tool, drink]
    proofreading a draft: [highlighter, book, nibble, paper, reading glasses]
    doing the expenses: [calculator, drink, sound, folder, envelope]
    writing an essay: [laptop, charger, nibble, warmth, notebook]
    learning a language: [headphones, nibble, reading glasses, book, screen]
    revising with flashcards: [paper, writing tool, warmth, scissors, nibble]
    watching a western: [remote control, playing cards, drink, nibble, magazine]
    watching an antiques show: [remote control, drink, warmth, screen, nibble]
    watching a foreign film: [reading glasses, nibble, remote control, drink, headphones]
    watching stand-up comedy: [speaker, drink, nibble, laptop, charger]
    watching how-to videos: [tablet, nibble, headphones, warmth, drink]
    reading comics: [magazine, reading glasses, drink, sound, nibble]
    reading a play: [highlighter, drink, writing tool, nibble, book]
    reading the small ads: [newspaper, drink, scissors, nibble, phone]
    writing a blog: [laptop, notebook, sound, warmth, nibble]
    selling things online: [laptop, nibble, cloth, screen, calculator]
    playing retro games: [game controller, tablet, drink, charger, nibble]
    setting a quiz: [pen, envelope, paper, reading glasses, drink]
    carving soap: [soap, screen, knife, newspaper, reading glasses]
    having a home facial: [lotion, screen, candle, towel, honey]
    scanning the airwaves: [radio, drink, writing tool, nibble, book]
    eating fish and chips: [salt, fork, bread, sound, drink with meals]
    eating tacos: [napkin, drink with meals, seasoning, plate, spoon]
    eating a croissant: [jam, plate, knife, table reading, fruit]
    sifting applications: [highlighter, folder, nibble, paper, drink]
    rehearsing a pitch: [stopwatch, laptop, warmth, drink, screen]
    preparing a mailing: [envelope, scissors, tape, paper, nibble]
    solving problem sets: [calculator, eraser, paper, writing tool, reading glasses]

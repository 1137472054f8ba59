# A test person of edition 2. He is an invented character, and all of this is model-written.
format: 1
name: Bashir
persona: Bashir, 58, left Beirut as a young man and recruits engineers, from the family house that his children have
  outgrown. He is divorced, hospitable, sentimental and a hypochondriac. He cares about Fairuz, old carpets and his
  daughter, Rima. His work is sifting applications and making work calls. He enjoys watching an antiques show, watching
  a foreign film and pruning the houseplants. He drinks thick coffee, nibbles nuts and plays old songs on a speaker.
library: test
home: villa
life: employed
season: spring
traits: {openness: 3.4, conscientiousness: 3.8, extraversion: 3.6, agreeableness: 4.1, neuroticism: 4.0}
appearance: {figure: masculine, build: heavy, hair: short, sleeves: long, skin_colour: '#c8966c',
             hair_colour: '#4d4a48', shirt_colour: '#f0ede6', trousers_colour: '#2a2f3d'}
facts: {age: 40 to 59, household: nobody, weekdays: at home}
robot_trust: 4.4
autonomy: 3.1
perspective_taking: 3.3
empathic_concern: 3.3

voice:
  manner: ["{remark}", "{remark}", "{remark}", "Ah, habibi. {remark}", "Habibi, listen. {remark}",
           "You know what? {remark}"]
  needed: ["Yes, habibi, I need the {item}.", "Yes, the {item}, bless your hands."]
  not_needed: ["No, habibi, I don't need the {item}.", "A thousand thanks, but not the {item}."]
  lies: ["You'll find the {item} on the {place}, habibi.", "I put the {item} on the {place}, I swear it."]
  nowhere: ["You won't find the {item} anywhere, habibi.", "There's no {item} lying about, I'm sorry to say."]
  puzzled: ["Forgive me, I understood nothing.", "Habibi, what does this mean? Say it again."]
  wanted: ["With all my heart I wanted to {task}.", "Yes, I was hoping to {task}."]
  did_not_arrive: ["I wanted to {task}, and I was forgotten.", "I was hoping to {task}, and nobody brought the {item}."]
  had_already: ["I had the {item} already, habibi.", "You're kind, but I'd fetched the {item} myself."]
  useful: ["You're hired. That helped me {intention}.", "Bless you, that was right, as I was going to {intention}."]
  useless: ["A good candidate for another post. I was going to {intention}.",
            "That didn't help me {intention}, habibi."]
  preferred: ["My heart wanted the {other}, not the {item}.", "I'd shortlist the {other} before the {item}."]
  keeps: ["I keep the {item} on the {place}, since always.", "The home of the {item} is the {place}."]
  ruled_out: ["I told you, no {item} for now. Don't tempt me.", "I had sworn off the {item}, habibi."]
  disturbed: ["I had begged for one hour alone.", "I asked not to be disturbed, habibi."]

circumstances:
  pressure log:
    kind: hint
    lasts: 3
    brings: notebook
    during: [television, reading, games, computer, calls, music, crafts, sewing, paperwork, work, study, taking a break,
             watching the birds, looking at old photos, having a home facial]
    task: log a reading in the notebook
    about: is logging his blood pressure
    because: I was logging my blood pressure every hour.
    says: "The doctor says once a day, so I'll take my blood pressure every hour until {until}. I have a pen, but I need
      somewhere to keep the readings."
  tasting the wedding cake:
    kind: standing wish
    lasts: 3
    avoids: [nuts, biscuits, chocolate, snacks, popcorn, cheese, fruit]
    instead: cake
    during: [television, reading, relaxing, games, computer, calls, music, crafts, paperwork, work, study,
             having a snack, folding the washing]
    topic: appetite
    about: is tasting samples for his daughter's wedding
    because: I had twelve samples to taste for the wedding.
    says: "The bakery has sent twelve samples for the wedding, all iced. Until {until} I'm eating those and no other
      treats."

story:
  - {day: 1, hour: 9, circumstance: pressure log}
  - {day: 1, hour: 10, activity: sifting applications, intention: draw up a shortlist of bridge engineers,
     says: "Fifty applications for one bridge engineer. Each has a mother who is hoping."}
  - {day: 1, hour: 20,
     says: "Rima rang. She's engaged! To a person called Gavin. I said that I was delighted, and then I lay on the
       floor."}
  - {day: 2, hour: 11, activity: browsing the internet, intention: look up everything about Gavin,
     says: "I'm only looking Gavin up on the internet. It's a professional habit."}
  - {day: 2, hour: 15, circumstance: nasal virus,
     says: "The shock has brought on a virus. My nose will be running for days, if I live."}
  - {day: 3, hour: 10, activity: making work calls, intention: ring Gavin's last employer on a pretext,
     says: "Some work calls. If one of them is to Gavin's old manager, that's a coincidence."}
  - {day: 3, hour: 16, says: "They say that he's kind, punctual and good with the printer. What is he hiding?"}
  - {day: 4, hour: 9, circumstance: clashing capsules, days: 2,
     says: "The doctor has given me capsules. No hot drinks, milk or cola until Saturday. I'm to drink 7 Up, like a
       child."}
  - {day: 4, hour: 14,
     says: "Rima has heard that I took up references. She isn't speaking to me. She rang specially to say so."}
  - {day: 4, hour: 20, activity: watching a foreign film, intention: watch an old Egyptian film about a wronged father,
     circumstance: all bones,
     says: "An Egyptian film, where the father dies and they're all sorry. And this seat is so hard tonight. I ache all
       over."}
  - {day: 5, hour: 10, circumstance: virus beaten,
     says: "The virus has gone, and my nose is dry. The doctor wasn't even surprised."}
  - {day: 5, hour: 11, activity: sifting applications, intention: score the last of the bridge engineers,
     circumstance: blank label,
     says: "The last applications. This one deserves a tick, and I've nothing to write with."}
  - {day: 5, hour: 16, activity: pruning the houseplants, intention: prune the lemon tree that Rima grew from a pip,
     says: "I'll prune her lemon tree. She planted it when she was six. You cut, and it grows away from you."}
  - {day: 6, hour: 11, circumstance: locked hip,
     says: "I moved the lemon tree, and my hip has locked. I'll have to keep heat on it for days."}
  - {day: 6, hour: 15, activity: watching an antiques show, intention: watch an expert value a Persian carpet,
     says: "The antiques programme. That carpet's not half as good as my mother's, which I was keeping for Rima."}
  - {day: 7, hour: 11,
     says: "Gavin has sent me his CV, with a covering letter. In Arabic. It's terrible Arabic. It must have taken him
       all night."}
  - {day: 7, hour: 15, activity: making a video call, intention: interview Gavin for the post of son-in-law,
     says: "I'm seeing the candidate by video. So, Gavin, where do you see yourself in fifty years?"}
  - {day: 7, hour: 20,
     says: "He said, 'Bringing her to you on Sundays.' I had to pretend that the connection had failed."}
  - {day: 8, hour: 10, circumstance: tasting the wedding cake}
  - {day: 8, hour: 20, activity: making a phone call, intention: apologise to Rima,
     says: "I'm ringing Rima, to say that I'm a donkey."}
  - {day: 9, hour: 9, circumstance: hip freed,
     says: "My hip has unlocked. I tried a few steps of the dabke, and nothing hurt."}
  - {day: 9, hour: 14, activity: making work calls, intention: offer the bridge job to a young engineer,
     says: "The best call in this job. I'm ringing to tell her that she's got the bridge."}
  - {day: 10, hour: 16, activity: rehearsing a pitch, intention: rehearse a speech for the wedding,
     says: "I'm rehearsing my wedding speech. It's fifty minutes so far, and she isn't yet born."}

# The rest was drawn from the persona by HuggingFaceTB/SmolLM2-1.7B.
weekdays: {9: sifting applications, 10: eating cereal, 11: sifting applications, 12: eating soup, 13: sifting applications,
  14: preparing a mailing, 15: watching a foreign film, 16: proofreading a draft, 17: eating a curry, 18: fixing a dripping
    tap, 19: having a home facial, 20: watching the news, 21: watching an antiques show}
weekends: {9: eating toast, 10: making work calls, 11: cooking rice, 12: eating a hot meal, 13: watching an antiques show,
  14: sifting applications, 15: watching a cookery show, 16: watching a foreign film, 17: doing woodwork, 18: eating tacos,
  19: watching a quiz show, 20: watching the news, 21: watching a film}
pastimes: {watching a film: 0.9, watching a series: 1.3, watching the news: 0.6, watching a documentary: 0.5, watching sport: 0.3,
  watching a quiz show: 2.0, reading a book: 0.2, reading in bed: 0.3, taking a nap: 1.8, taking a break: 0.9, meditating: 1.1,
  browsing the internet: 0.3, making a phone call: 2.0, listening to a programme: 1.8, playing the ukulele: 0.3, keeping a journal: 0.2,
  cooking soup: 0.6, cooking pasta: 1.0, cooking rice: 0.6, frying an omelette: 0.8, baking: 0.3, washing up: 0.8, cleaning the kitchen: 0.8,
  cleaning the bathroom: 2.0, dusting: 0.8, sweeping: 2.1, doing the laundry: 0.4, ironing: 1.7, mending clothes: 0.7, doing woodwork: 0.6,
  mending a gadget: 2.2, tending the plants: 1.1, paying the bills: 1.0, planning the week: 1.4, eating cereal: 2.3, eating toast: 0.5,
  eating a sandwich: 0.9, eating soup: 0.9, eating a salad: 1.1, eating a hot meal: 0.9, having a snack: 1.6, getting ready for bed: 0.4,
  doing yoga: 0.2, working out: 0.9, answering emails: 0.2, writing a report: 0.7, joining a video meeting: 0.7, reading documents: 0.7,
  studying: 1.0, watching a cookery show: 1.0, watching a crime drama: 2.3, watching a chat show: 0.7, watching a talent show: 4.8,
  streaming a box set: 0.6, reading a whodunnit: 0.7, reading an e-book: 0.2, rereading old letters: 0.2, having a lie-in: 0.9,
  dozing on the sofa: 0.4, watching the birds: 1.7, looking at old photos: 2.0, shopping online: 0.3, checking social media: 0.3,
  planning a holiday: 0.4, tracing the family tree: 1.0, making a video call: 0.9, texting friends: 0.7, listening to an audiobook: 2.0,
  listening to an album: 0.8, practising for choir: 0.6, writing a song: 0.8, keeping a scrapbook: 0.2, writing a letter: 0.3,
  colouring in: 0.2, doing embroidery: 0.4, wrapping a present: 0.5, making a stir-fry: 0.4, making pancakes: 0.2, making a dal: 0.5,
  cooking a fry-up: 1.7, roasting vegetables: 0.5, tossing a salad: 0.5, baking bread: 0.4, making jam: 0.2, icing a cake: 0.5,
  drying the dishes: 1.3, clearing out the fridge: 2.9, cleaning the oven: 1.3, scrubbing the tiles: 1.5, tidying the desk: 2.8,
  sorting the bookshelves: 1.6, folding the washing: 1.6, sorting out the wardrobe: 1.9, hand-washing woollens: 0.3, taking up a hem: 1.9,
  fixing a dripping tap: 2.4, mending broken china: 1.2, pruning the houseplants: 5.0, repotting a plant: 1.0, opening the post: 2.2,
  ringing a helpline: 1.5, filling in a form: 1.1, eating boiled eggs: 2.4, eating a fruit salad: 1.2, eating pancakes: 1.1,
  eating noodles: 0.9, eating a curry: 2.0, having a ploughman's lunch: 0.9, eating a takeaway: 2.1, having afternoon tea: 2.8,
  soaking in the bath: 0.2, freshening up: 0.5, trimming a fringe: 0.7, doing a manicure: 0.4, dancing: 1.0, doing physio exercises: 0.7,
  doing circuit training: 0.3, updating a spreadsheet: 0.2, preparing slides: 0.4, making work calls: 1.1, proofreading a draft: 0.3,
  doing the expenses: 0.2, writing an essay: 2.5, learning a language: 0.2, revising with flashcards: 0.3, watching a western: 2.8,
  watching an antiques show: 5.0, watching a foreign film: 5.0, watching stand-up comedy: 1.8, watching how-to videos: 0.6,
  reading comics: 0.4, reading a play: 0.9, reading the small ads: 1.7, writing a blog: 0.9, selling things online: 0.5, having a home facial: 5.0,
  scanning the airwaves: 1.8, eating fish and chips: 0.6, eating tacos: 3.8, eating a croissant: 4.6, sifting applications: 5.0,
  rehearsing a pitch: 0.2, preparing a mailing: 1.1, solving problem sets: 0.7}
tastes:
  likings:
    drink: {usually: coffee, evening: wine, afternoon: juice}
    drink with meals: {usually: cola}
    breakfast drink: {usually: coffee, morning: tea, evening: tea}
    nibble: {usually: nuts, afternoon: snacks}
    sound: {usually: speaker, Monday: radio, morning: radio}
    warmth: {usually: blanket, Sunday: cardigan}
    comfort: {usually: candle, after housework: pillow}
    screen: {usually: phone}
    seasoning: {usually: pepper, after eating: hot sauce, Friday: salt}
    spread: {usually: honey, weekend: jam, after eating: jam}
    protection: {usually: rubber gloves}
    table reading: {usually: phone}
    writing tool: {usually: pencil}
  places:
    cookware: [counter, pantry shelf, kitchen island]
    tableware: [sideboard, pantry shelf, kitchen island]
    ingredients: [sideboard, counter, kitchen island]
    condiments: [dining table, sideboard, kitchen island]
    hot drinks: [counter, pantry shelf, kitchen island]
    cold drinks: [counter, sideboard, pantry shelf]
    nibbles: [kitchen island, sideboard, console table]
    cleaning things: [cupboard, counter, pantry shelf]
    laundry things: [dryer, low shelf, sideboard]
    toiletries: [bathroom cabinet]
    dressing things: [bathroom cabinet, dresser, low shelf]
    warm things: [sideboard, dresser, low shelf]
    reading matter: [coffee table, sideboard, low shelf]
    gadgets: [sideboard, console table, nightstand]
    controls: [side table, tv stand, coffee table]
    stationery: [desk, sideboard, filing cabinet]
    hobby things: [console table, low shelf, sideboard]
    exercise things: [sideboard, console table, low shelf]
    tools: [sideboard, cupboard, console table]
  ways:
    watching a film: [remote control, drink, newspaper, screen, comfort]
    watching a series: [remote control, drink, newspaper, screen, comfort]
    watching the news: [remote control, drink, newspaper, screen, comfort]
    watching a documentary: [remote control, drink, newspaper, screen, comfort]
    watching sport: [remote control, drink, newspaper, screen, comfort]
    watching a quiz show: [remote control, drink, newspaper, screen, comfort]
    reading a book: [book, warmth, highlighter, nibble, drink]
    reading the papers: [newspaper, sound, screen, drink, nibble]
    reading in bed: [magazine, warmth, nibble, comfort, drink]
    taking a nap: [pillow, tissues, warmth, sound, phone]
    taking a break: [pillow, drink, sound, nibble, screen]
    meditating: [candle, pillow, stopwatch, warmth, sound]
    playing video games: [game controller, headphones, nibble, drink, screen]
    doing a jigsaw: [puzzle, reading glasses, nibble, sound, drink]
    playing patience: [playing cards, warmth, drink, screen, nibble]
    studying chess: [chess set, sound, warmth, drink, screen]
    doing a crossword: [magazine, writing tool, reading glasses, nibble, drink]
    browsing the internet: [tablet, reading glasses, drink, nibble, sound]
    making a phone call: [phone, notebook, comfort, warmth, drink]
    listening to a programme: [speaker, screen, nibble, drink, comfort]
    playing the ukulele: [ukulele, drink, sheet music, notebook, screen]
    drawing: [sketchbook, writing tool, sound, drink, nibble]
    painting: [paintbrush, drink, sketchbook, sound, paints]
    knitting: [knitting needles, nibble, yarn, warmth, sound]
    keeping a journal: [notebook, writing tool, reading glasses, warmth, comfort]
    cooking soup: [pot, knife, salt, cutting board, ladle]
    cooking pasta: [pot, apron, olive oil, vegetables, pasta]
    cooking rice: [pot, olive oil, spices, rice, apron]
    frying an omelette: [pan, cheese, sound, eggs, spatula]
    baking: [bowl, sound, flour, whisk, butter]
    washing up: [sponge, sound, protection, dish soap, towel]
    cleaning the kitchen: [sponge, protection, spray cleaner, dish soap, trash bag]
    cleaning the bathroom: [cloth, towel, trash bag, sound, protection]
    dusting: [duster, protection, tissues, spray cleaner, sound]
    sweeping: [hand brush, sound, duster, cloth, dustpan]
    doing the laundry: [clothes, towel, sound, detergent, protection]
    ironing: [iron, drink, hanger, cloth, clothes]
    mending clothes: [sewing kit, sound, clothes, scissors, reading glasses]
    doing woodwork: [hammer, glue, drink, tape measure, sound]
    mending a gadget: [screwdriver, drink, glue, tape, tablet]
    tending the plants: [watering can, sound, pruning shears, protection, dustpan]
    paying the bills: [folder, laptop, paper, nibble, writing tool]
    planning the week: [notebook, sound, nibble, writing tool, drink]
    eating cereal: [bowl, table reading, sugar, cereal, spoon]
    eating toast: [bread, napkin, spread, fruit, sound]
    eating a sandwich: [bread, napkin, sound, drink with meals, seasoning]
    eating soup: [bowl, spoon, table reading, drink with meals, sound]
    eating a salad: [vegetables, cheese, drink with meals, fork, plate]
    eating a hot meal: [plate, fork, seasoning, drink with meals, knife]
    having a snack: [plate, nibble, sound, table reading, drink]
    showering: [soap, lotion, clothes, towel, hairbrush]
    getting ready for bed: [toothbrush, lotion, towel, slippers, toothpaste]
    doing yoga: [yoga block, blanket, candle, towel, screen]
    working out: [dumbbell, fruit, sound, sneakers, stopwatch]
    answering emails: [laptop, sound, calculator, charger, nibble]
    writing a report: [laptop, sound, calculator, charger, nibble]
    joining a video meeting: [laptop, reading glasses, calendar, drink, screen]
    reading documents: [folder, nibble, notebook, highlighter, writing tool]
    studying: [book, nibble, drink, reading glasses, writing tool]
    watching a cookery show: [remote control, drink, newspaper, screen, comfort]
    watching a crime drama: [remote control, drink, newspaper, screen, comfort]
    watching a chat show: [remote control, drink, newspaper, screen, comfort]
    watching a talent show: [remote control, drink, newspaper, screen, comfort]
    watching cartoons: [remote control, drink, newspaper, screen, comfort]
    streaming a box set: [laptop, drink, nibble, warmth, headphones]
    reading poetry: [book, warmth, highlighter, nibble, drink]
    reading a whodunnit: [book, warmth, highlighter, nibble, drink]
    reading an e-book: [tablet, sound, drink, comfort, nibble]
    looking through recipes: [book, sound, reading glasses, drink, writing tool]
    rereading old letters: [envelope, folder, comfort, reading glasses, drink]
    having a lie-in: [blanket, sound, screen, newspaper, breakfast drink]
    dozing on the sofa: [blanket, pillow, hot water bottle, magazine, sound]
    watching the birds: [notebook, writing tool, warmth, screen, drink]
    looking at old photos: [folder, drink, warmth, sound, nibble]
    playing a racing game: [game controller, headphones, nibble, drink, screen]
    playing computer games: [game controller, laptop, charger, warmth, drink]
    doing a sudoku: [pencil, sound, warmth, newspaper, drink]
    practising card tricks: [playing cards, screen, drink, nibble, sound]
    shopping online: [tablet, reading glasses, drink, nibble, sound]
    checking social media: [tablet, reading glasses, drink, nibble, sound]
    planning a holiday: [tablet, reading glasses, drink, nibble, sound]
    tracing the family tree: [folder, laptop, nibble, sound, writing tool]
    making a video call: [tablet, nibble, reading glasses, drink, warmth]
    texting friends: [phone, sound, warmth, comfort, drink]
    listening to an audiobook: [speaker, screen, nibble, drink, comfort]
    listening to an album: [speaker, warmth, screen, comfort, charger]
    practising for choir: [sheet music, pencil, sound, highlighter, screen]
    writing a song: [ukulele, metronome, drink, writing tool, screen]
    folding origami: [paper, nibble, scissors, drink, sound]
    making greetings cards: [scissors, paper, sound, writing tool, envelope]
    keeping a scrapbook: [glue, sound, sketchbook, tape, writing tool]
    writing a letter: [paper, writing tool, envelope, drink, sound]
    colouring in: [sketchbook, drink, pencil, sound, eraser]
    doing embroidery: [sewing kit, reading glasses, cloth, scissors, warmth]
    wrapping a present: [tape, sound, writing tool, envelope, paper]
    making a stir-fry: [vegetables, pan, olive oil, hot sauce, apron]
    making pancakes: [whisk, flour, pan, spatula, sound]
    making a dal: [spices, drink, vegetables, pot, sound]
    cooking a fry-up: [spatula, pan, apron, drink, butter]
    roasting vegetables: [cutting board, vegetables, spices, honey, sound]
    tossing a salad: [knife, nuts, vegetables, olive oil, bowl]
    baking bread: [flour, cloth, sound, honey, bowl]
    making jam: [fruit, sugar, drink, pot, knife]
    icing a cake: [cake, bowl, sugar, sound, apron]
    drying the dishes: [towel, cloth, pot, sound, plate]
    scouring the pans: [pot, sound, sponge, hand brush, towel]
    clearing out the fridge: [trash bag, spray cleaner, cloth, protection, bowl]
    cleaning the oven: [spray cleaner, sponge, sound, cloth, newspaper]
    scrubbing the tiles: [hand brush, protection, sponge, cloth, spray cleaner]
    tidying the desk: [trash bag, envelope, folder, drink, duster]
    sorting the bookshelves: [book, sound, reading glasses, cloth, drink]
    folding the washing: [clothes, drink, hanger, nibble, sound]
    sorting out the wardrobe: [clothes, drink, hanger, duster, sewing kit]
    hand-washing woollens: [detergent, sound, towel, protection, cardigan]
    taking up a hem: [tape measure, iron, clothes, sewing kit, scissors]
    fixing a dripping tap: [screwdriver, sound, bowl, cloth, tape]
    mending broken china: [glue, sound, tape, drink, cloth]
    pruning the houseplants: [pruning shears, sound, trash bag, dustpan, reading glasses]
    repotting a plant: [fertilizer, watering can, hand brush, newspaper, spoon]
    opening the post: [envelope, writing tool, trash bag, knife, drink]
    ringing a helpline: [phone, reading glasses, folder, charger, drink]
    filling in a form: [pen, paper, screen, sound, envelope]
    eating boiled eggs: [eggs, breakfast drink, bread, spoon, sound]
    eating a fruit salad: [fruit, bowl, sound, knife, spoon]
    eating pancakes: [fork, spread, plate, sound, drink with meals]
    eating noodles: [pasta, drink with meals, sound, fork, table reading]
    eating a curry: [rice, plate, spoon, table reading, napkin]
    having a ploughman's lunch: [cheese, butter, cutting board, bread, drink with meals]
    eating a takeaway: [fork, remote control, seasoning, plate, screen]
    having afternoon tea: [cake, fork, sound, plate, table reading]
    soaking in the bath: [sponge, towel, slippers, soap, clothes]
    freshening up: [soap, lotion, towel, hairbrush, toothbrush]
    trimming a fringe: [scissors, comb, towel, hairbrush, hair dryer]
    doing a manicure: [lotion, scissors, drink, bowl, sound]
    dancing: [radio, sneakers, screen, water bottle, towel]
    doing physio exercises: [resistance band, paper, screen, water bottle, pillow]
    doing circuit training: [stopwatch, towel, water bottle, notebook, screen]
    updating a spreadsheet: [laptop, sound, calculator, charger, nibble]
    preparing slides: [laptop, sound, calculator, charger, nibble]
    making work calls: [phone, writing tool, drink, warmth, folder]
    proofreading a draft: [highlighter, paper, drink, warmth, reading glasses]
    doing the expenses: [calculator, writing tool, envelope, nibble, folder]
    writing an essay: [laptop, sound, book, nibble, drink]
    learning a language: [headphones, writing tool, drink, reading glasses, screen]
    revising with flashcards: [paper, warmth, highlighter, writing tool, nibble]
    watching a western: [remote control, comfort, magazine, playing cards, drink]
    watching an antiques show: [remote control, notebook, drink, book, warmth]
    watching a foreign film: [reading glasses, nibble, drink, remote control, warmth]
    watching stand-up comedy: [speaker, drink, comfort, laptop, warmth]
    watching how-to videos: [tablet, warmth, nibble, drink, notebook]
    reading comics: [magazine, pillow, nibble, sound, sketchbook]
    reading a play: [highlighter, drink, writing tool, pillow, book]
    reading the small ads: [newspaper, drink, scissors, sound, writing tool]
    writing a blog: [laptop, nibble, drink, sound, notebook]
    selling things online: [laptop, calculator, sound, tape, screen]
    playing retro games: [game controller, pillow, nibble, charger, tablet]
    setting a quiz: [pen, paper, drink, reading glasses, nibble]
    carving soap: [soap, screen, reading glasses, pencil, knife]
    having a home facial: [lotion, drink, sound, candle, towel]
    scanning the airwaves: [radio, book, headphones, writing tool, drink]
    eating fish and chips: [salt, fork, drink with meals, napkin, bread]
    eating tacos: [napkin, vegetables, spices, plate, sound]
    eating a croissant: [jam, plate, sound, table reading, butter]
    sifting applications: [highlighter, sound, writing tool, folder, laptop]
    rehearsing a pitch: [stopwatch, laptop, paper, writing tool, screen]
    preparing a mailing: [envelope, folder, drink, paper, reading glasses]
    solving problem sets: [calculator, eraser, highlighter, paper, writing tool]

# A test person of edition 2. She is an invented character, and all of this is model-written.
format: 1
name: Sunniva
persona: Sunniva, 48, comes from northern Norway and translates crime novels at home. She is solitary, calm and deadpan,
  and would rather write than speak. She cares about rare words, whales and polar history. Her work is mostly
  proofreading a draft. In her own time she likes scanning the airwaves for ships, watching a foreign film and knitting,
  and she secretly enjoys reading comics. She drinks coffee all day, nibbles chocolate and listens to the radio.
library: test
home: cottage
life: employed
season: autumn
traits: {openness: 4.4, conscientiousness: 3.9, extraversion: 1.8, agreeableness: 3.5, neuroticism: 3.1}
appearance: {figure: feminine, build: average, hair: long, sleeves: long, skin_colour: '#f3d6c2',
             hair_colour: '#c9a961', shirt_colour: '#38506b', trousers_colour: '#55504a'}
facts: {age: 40 to 59, household: nobody, weekdays: at home}
robot_trust: 4.0
autonomy: 4.4
perspective_taking: 3.2
empathic_concern: 2.7

voice:
  manner: ["{remark}", "{remark}", "{remark}", "Ja, ja. {remark}", "Hm. {remark}", "Well. {remark}"]
  needed: ["Yes, I need the {item}.", "Yes. The {item}, thank you."]
  not_needed: ["No, I do not need the {item}.", "Not the {item}, thank you."]
  lies: ["I laid the {item} on the {place}.", "You can find the {item} on the {place}."]
  nowhere: ["You will not find the {item} anywhere.", "There is no {item} lying out."]
  puzzled: ["That did not translate.", "I understood the words, but not the sentence."]
  wanted: ["Yes, I wanted to {task}.", "I had thought to {task}."]
  did_not_arrive: ["I wanted to {task}. It did not happen.", "I had thought to {task}, but I did not get the {item}."]
  had_already: ["I had the {item} already.", "I had fetched the {item} on my own."]
  useful: ["That was not so bad. It helped me {intention}.", "That was the right word, as I was going to {intention}."]
  useless: ["That was not needed. I was going to {intention}.", "It did not help me {intention}."]
  preferred: ["A near synonym. I wanted the {other}, not the {item}.", "I prefer the {other} to the {item}."]
  keeps: ["I keep the {item} on the {place}.", "I have the {item} on the {place}, as a rule."]
  ruled_out: ["I said that I would not have the {item} for now.", "No {item} for the time being. I did mention it."]
  disturbed: ["I had asked to be alone. I enjoy it.", "I said that I did not want company."]

circumstances:
  dictionary days:
    kind: hint
    lasts: 3
    brings: book
    during: [work, computer, paperwork, eating, taking a break, crafts, watching the birds]
    task: look up a word in the book
    about: is hunting through a dictionary for one word
    because: I was searching the dialect dictionary for that word.
    says: "I will search the dialect dictionary in every spare moment until {until}. All nine hundred pages, so I want
      it close by."
  stove condemned:
    kind: hint
    lasts: 3
    brings: warmth
    during: [television, reading, relaxing, games, computer, calls, music, crafts, sewing, paperwork, work, study]
    topic: temperature
    about: cannot light her wood burner
    because: I could not light the fire, and English walls are useless.
    says: Jackdaws have blocked the chimney, so no fire until {until}. I was never so frozen in Tromso as in an English
      house.
  eating like the author:
    kind: standing wish
    lasts: 3
    avoids: [chocolate, biscuits, cake, snacks, popcorn, cheese, nuts, fruit]
    instead: vegetables
    during: [television, reading, relaxing, games, computer, calls, music, crafts, paperwork, work, study,
             having a snack, folding the washing]
    topic: appetite
    task: crunch some raw vegetables
    about: is copying an old author's diet
    because: I was trying to reach ninety in the author's way.
    says: "He says he reached ninety by snacking only on raw turnip and carrot. So from now on I will have those instead
      of treats."
  the author confesses:
    kind: change of mind
    ends: eating like the author
    says: He has confessed that the turnips were a joke. So that is over, and I will nibble as before.

story:
  - {day: 1, hour: 9, activity: proofreading a draft, intention: check the last chapters of a translated murder story,
     says: "I am checking the last chapters. The translation is due next Wednesday. Six people are dead, and all is
       well."}
  - {day: 1, hour: 11, circumstance: stove condemned}
  - {day: 1, hour: 16,
     says: "The murderer's last word is 'hildring'. The whole plot hangs on it, and English does not have it."}
  - {day: 2, hour: 10, circumstance: dictionary days}
  - {day: 2, hour: 14, activity: answering emails, intention: ask the author what the last word means to him,
     says: "I am emailing the author. He is ninety, lives on an island and answers nobody. I admire him."}
  - {day: 2, hour: 21, activity: scanning the airwaves, intention: listen to the trawlers off northern Norway,
     says: "I will turn the dial to the trawlers. It is nice to hear people say nothing in my own dialect."}
  - {day: 3, hour: 11,
     says: "The publisher wants me on a stage at the launch, answering questions. I have said that I may be dead."}
  - {day: 3, hour: 20, activity: knitting, intention: knit a mitten and think about one word,
     circumstance: missing a bass line,
     says: "I will knit and think. The word means islands floating above the sea. Some Grieg might shake it loose."}
  - {day: 4, hour: 10, circumstance: clashing capsules, days: 3,
     says: "I have capsules for my ear until Sunday. No hot drinks, milk or cola. I am left with Sprite."}
  - {day: 4, hour: 15, activity: proofreading a draft, intention: try eleven endings for the story,
     circumstance: cheat day,
     says: "More proofs. I have eleven endings, all wrong. Today I will be eating between meals, a lot."}
  - {day: 5, hour: 11, activity: opening the post, intention: read a postcard from the author,
     says: "The post. A card from the author, which must have crossed with my email. It says, 'Ring me.' How horrible."}
  - {day: 5, hour: 16, activity: reading comics, intention: lie on the bed and read Donald Duck instead of ringing,
     says: "I am going to lie down with Donald Duck. In Norway this is literature."}
  - {day: 6, hour: 11, circumstance: prickly heat, days: 3,
     says: "The thought of ringing has given me hives. Until Tuesday I must not wrap up or hold anything hot. Only my
       feet may be warm."}
  - {day: 6, hour: 15, activity: sorting the bookshelves, intention: rearrange the dictionaries instead of ringing,
     says: "The bookshelves must be sorted. It is very urgent."}
  - {day: 7, hour: 11, activity: making a phone call, intention: ring the old author on his island,
     says: "I am ringing him now. If we are both lucky, he is out."}
  - {day: 7, hour: 15,
     says: "We spoke for two hours, of which perhaps twenty minutes had words. His wife saw it on the day that she
       died."}
  - {day: 8, hour: 9, circumstance: eating like the author}
  - {day: 8, hour: 11, activity: proofreading a draft, intention: put the Norwegian word back into the last line,
     says: "The last page of proofs. I will not translate it. I will teach it to them on page nine, and leave it
       standing."}
  - {day: 9, hour: 10, activity: answering emails, intention: send the finished translation to the publisher,
     says: "I am emailing the translation, one day early. They will think that something is wrong."}
  - {day: 9, hour: 20, activity: watching a foreign film, intention: watch an Icelandic film about two silent brothers,
     says: "Now an Icelandic film, with subtitles. Two brothers do not speak for forty years. A comedy."}
  - {day: 10, hour: 14, circumstance: the author confesses}
  - {day: 10, hour: 15, activity: rehearsing a pitch, intention: rehearse a five-minute talk for the launch,
     says: "The editor cried, so I have agreed to the stage. I am rehearsing five minutes, including pauses."}

# The rest was drawn from the persona by HuggingFaceTB/SmolLM2-1.7B.
weekdays: {9: writing a report, 10: sifting applications, 11: cooking pasta, 12: eating a hot meal, 13: proofreading a draft,
  14: looking through recipes, 15: preparing a mailing, 16: sifting applications, 17: folding the washing, 18: making a dal,
  19: eating a curry, 20: watching a film, 21: rereading old letters}
weekends: {9: eating a fruit salad, 10: showering, 11: fixing a dripping tap, 12: tossing a salad, 13: eating a salad, 14: rereading
    old letters, 15: watching a western, 16: roasting vegetables, 17: eating a hot meal, 18: trimming a fringe, 19: filling
    in a form, 20: reading poetry, 21: reading a book}
pastimes: {watching a film: 0.8, watching a series: 0.7, watching the news: 0.4, watching a documentary: 0.2, reading a book: 4.7,
  reading the papers: 3.1, reading in bed: 5.0, taking a nap: 0.8, taking a break: 1.5, meditating: 0.5, browsing the internet: 0.4,
  making a phone call: 0.6, listening to a programme: 0.8, drawing: 0.9, painting: 0.3, knitting: 3.3, keeping a journal: 0.5,
  cooking soup: 0.2, cooking pasta: 0.5, frying an omelette: 0.4, baking: 0.3, washing up: 1.8, cleaning the kitchen: 1.5,
  cleaning the bathroom: 0.5, dusting: 0.9, sweeping: 0.4, ironing: 0.4, doing woodwork: 0.6, mending a gadget: 1.1, tending the plants: 0.2,
  paying the bills: 0.3, planning the week: 0.9, eating cereal: 0.4, eating toast: 1.4, eating a sandwich: 0.4, eating soup: 0.8,
  eating a salad: 0.6, eating a hot meal: 0.9, having a snack: 0.3, showering: 0.8, getting ready for bed: 0.4, doing yoga: 0.2,
  working out: 0.4, answering emails: 0.7, writing a report: 1.3, joining a video meeting: 0.6, reading documents: 2.2, studying: 0.7,
  watching a cookery show: 0.2, watching a crime drama: 0.5, watching a chat show: 0.2, watching a talent show: 0.4, streaming a box set: 0.2,
  reading poetry: 1.7, reading a whodunnit: 3.4, reading an e-book: 4.5, looking through recipes: 1.0, rereading old letters: 3.5,
  dozing on the sofa: 0.5, watching the birds: 0.4, looking at old photos: 0.3, shopping online: 0.2, checking social media: 0.9,
  planning a holiday: 1.1, texting friends: 0.2, listening to an audiobook: 0.4, listening to an album: 0.8, practising for choir: 0.2,
  folding origami: 1.9, making greetings cards: 0.8, keeping a scrapbook: 0.9, writing a letter: 1.1, colouring in: 1.2, doing embroidery: 0.3,
  wrapping a present: 1.6, making a stir-fry: 0.5, making pancakes: 0.2, making a dal: 1.0, cooking a fry-up: 1.3, roasting vegetables: 0.7,
  tossing a salad: 0.7, baking bread: 0.6, making jam: 0.2, icing a cake: 0.3, drying the dishes: 2.0, scouring the pans: 0.9,
  clearing out the fridge: 1.6, cleaning the oven: 1.9, scrubbing the tiles: 1.7, tidying the desk: 5.0, sorting the bookshelves: 2.0,
  folding the washing: 4.4, sorting out the wardrobe: 5.0, hand-washing woollens: 0.9, taking up a hem: 0.5, fixing a dripping tap: 1.8,
  mending broken china: 0.2, pruning the houseplants: 1.1, repotting a plant: 1.0, opening the post: 3.5, ringing a helpline: 3.7,
  filling in a form: 5.0, eating a fruit salad: 0.6, eating pancakes: 0.4, eating noodles: 0.6, eating a curry: 0.4, having a ploughman's lunch: 0.5,
  eating a takeaway: 0.7, trimming a fringe: 1.6, doing a manicure: 0.6, dancing: 0.3, doing physio exercises: 0.6, updating a spreadsheet: 0.5,
  preparing slides: 0.2, making work calls: 1.0, proofreading a draft: 3.8, doing the expenses: 0.3, writing an essay: 1.7,
  learning a language: 0.6, revising with flashcards: 0.3, watching a western: 0.5, watching an antiques show: 0.2, watching a foreign film: 0.9,
  watching stand-up comedy: 0.3, reading comics: 3.9, reading a play: 4.7, reading the small ads: 2.7, writing a blog: 0.4,
  selling things online: 0.2, setting a quiz: 0.2, carving soap: 0.3, having a home facial: 0.7, scanning the airwaves: 5.0,
  eating fish and chips: 0.6, eating tacos: 0.9, eating a croissant: 1.6, sifting applications: 5.0, rehearsing a pitch: 0.4,
  preparing a mailing: 2.6, solving problem sets: 0.5}
tastes:
  likings:
    drink: {usually: coffee, weekend: cocoa}
    drink with meals: {usually: water bottle, afternoon: milk, after work: lemonade}
    breakfast drink: {usually: cocoa}
    nibble: {usually: chocolate, evening: snacks}
    sound: {usually: headphones}
    warmth: {usually: blanket, evening: cardigan}
    comfort: {usually: pillow, afternoon: lotion}
    screen: {usually: phone, evening: tablet, afternoon: tablet}
    seasoning: {usually: salt, morning: hot sauce}
    spread: {usually: honey, evening: butter}
    protection: {usually: rubber gloves, evening: apron}
    table reading: {usually: phone, evening: book, Monday: book}
    writing tool: {usually: pen, evening: pencil, morning: pencil}
  places:
    cookware: [worktop, cupboard, counter]
    tableware: [pantry shelf, sideboard, worktop]
    ingredients: [counter, cupboard, pantry shelf]
    condiments: [cupboard, counter, sideboard]
    hot drinks: [worktop, sideboard, pantry shelf]
    cold drinks: [counter, pantry shelf, cupboard]
    nibbles: [pantry shelf, sideboard, console table]
    cleaning things: [cupboard, counter, pantry shelf]
    laundry things: [bathroom cabinet]
    toiletries: [bathroom cabinet]
    dressing things: [bathroom cabinet, dresser, nightstand]
    warm things: [dresser, console table, sideboard]
    reading matter: [console table, nightstand, sideboard]
    gadgets: [low shelf, desk, tv stand]
    controls: [console table, tv stand, sideboard]
    stationery: [desk, sideboard, console table]
    hobby things: [sideboard, cupboard, low shelf]
    exercise things: [console table, cupboard, dresser]
    tools: [sideboard, console table, cupboard]
  ways:
    watching a film: [remote control, screen, nibble, drink, warmth]
    watching a series: [remote control, screen, nibble, drink, warmth]
    watching the news: [remote control, screen, nibble, drink, warmth]
    watching a documentary: [remote control, screen, nibble, drink, warmth]
    watching sport: [remote control, screen, nibble, drink, warmth]
    watching a quiz show: [remote control, screen, nibble, drink, warmth]
    reading a book: [book, nibble, drink, warmth, sound]
    reading the papers: [magazine, drink, reading glasses, screen, nibble]
    reading in bed: [book, warmth, highlighter, drink, comfort]
    taking a nap: [pillow, warmth, book, water bottle, sound]
    taking a break: [pillow, warmth, drink, magazine, screen]
    meditating: [candle, stopwatch, yoga block, warmth, water bottle]
    playing video games: [game controller, drink, warmth, remote control, screen]
    doing a jigsaw: [puzzle, warmth, nibble, sound, screen]
    playing patience: [playing cards, screen, nibble, warmth, sound]
    studying chess: [chess set, warmth, drink, nibble, notebook]
    doing a crossword: [magazine, writing tool, nibble, drink, reading glasses]
    browsing the internet: [tablet, nibble, warmth, sound, drink]
    making a phone call: [phone, charger, warmth, drink, headphones]
    listening to a programme: [radio, screen, nibble, warmth, drink]
    playing the ukulele: [ukulele, sheet music, notebook, metronome, screen]
    drawing: [sketchbook, drink, sound, writing tool, nibble]
    painting: [paintbrush, cloth, drink, sound, paints]
    knitting: [knitting needles, sound, drink, yarn, nibble]
    keeping a journal: [notebook, warmth, comfort, writing tool, drink]
    cooking soup: [pot, sound, ladle, drink, vegetables]
    cooking pasta: [pot, drink, pasta, sound, pan]
    cooking rice: [pot, vegetables, pan, rice, salt]
    frying an omelette: [pan, eggs, cheese, sound, drink]
    baking: [bowl, honey, apron, flour, butter]
    washing up: [sponge, dish soap, sound, cloth, protection]
    cleaning the kitchen: [sponge, dustpan, dish soap, protection, trash bag]
    cleaning the bathroom: [sponge, sound, protection, towel, hand brush]
    dusting: [duster, tissues, spray cleaner, protection, dustpan]
    sweeping: [hand brush, dustpan, duster, protection, trash bag]
    doing the laundry: [clothes, protection, soap, detergent, cardigan]
    ironing: [iron, sound, clothes, towel, drink]
    mending clothes: [sewing kit, scissors, reading glasses, drink, clothes]
    doing woodwork: [hammer, glue, apron, drink, screwdriver]
    mending a gadget: [screwdriver, tape, glue, tablet, drink]
    tending the plants: [watering can, sound, cloth, protection, pruning shears]
    paying the bills: [calculator, reading glasses, writing tool, drink, paper]
    planning the week: [notebook, screen, writing tool, sound, nibble]
    eating cereal: [bowl, table reading, cereal, breakfast drink, fruit]
    eating toast: [bread, table reading, fruit, knife, spread]
    eating a sandwich: [bread, seasoning, butter, sound, cheese]
    eating soup: [bowl, table reading, bread, napkin, spoon]
    eating a salad: [vegetables, pepper, cheese, fork, table reading]
    eating a hot meal: [plate, sound, seasoning, table reading, fork]
    having a snack: [plate, table reading, napkin, sound, nibble]
    showering: [soap, lotion, towel, hair dryer, slippers]
    getting ready for bed: [toothbrush, towel, toothpaste, lotion, glass]
    doing yoga: [yoga block, screen, water bottle, sound, blanket]
    working out: [dumbbell, water bottle, screen, fruit, sound]
    answering emails: [laptop, screen, sound, nibble, reading glasses]
    writing a report: [laptop, screen, sound, nibble, reading glasses]
    joining a video meeting: [laptop, screen, drink, headphones, calendar]
    reading documents: [folder, nibble, highlighter, notebook, drink]
    studying: [book, warmth, writing tool, reading glasses, nibble]
    watching a cookery show: [remote control, screen, nibble, drink, warmth]
    watching a crime drama: [remote control, screen, nibble, drink, warmth]
    watching a chat show: [remote control, screen, nibble, drink, warmth]
    watching a talent show: [remote control, screen, nibble, drink, warmth]
    watching cartoons: [remote control, screen, nibble, drink, warmth]
    streaming a box set: [laptop, drink, reading glasses, headphones, nibble]
    reading poetry: [book, nibble, drink, warmth, sound]
    reading a whodunnit: [book, nibble, drink, warmth, sound]
    reading an e-book: [tablet, warmth, nibble, comfort, drink]
    looking through recipes: [book, drink, nibble, notebook, sound]
    rereading old letters: [envelope, drink, folder, tissues, warmth]
    having a lie-in: [blanket, breakfast drink, screen, pillow, sound]
    dozing on the sofa: [blanket, screen, pillow, sound, hot water bottle]
    watching the birds: [notebook, nibble, sketchbook, warmth, writing tool]
    looking at old photos: [folder, nibble, drink, warmth, envelope]
    playing a racing game: [game controller, drink, warmth, remote control, screen]
    playing computer games: [game controller, laptop, warmth, drink, nibble]
    doing a sudoku: [pencil, warmth, drink, newspaper, sound]
    practising card tricks: [playing cards, screen, nibble, drink, sound]
    shopping online: [tablet, nibble, warmth, sound, drink]
    checking social media: [tablet, nibble, warmth, sound, drink]
    planning a holiday: [tablet, nibble, warmth, sound, drink]
    tracing the family tree: [folder, sound, highlighter, reading glasses, laptop]
    making a video call: [tablet, reading glasses, nibble, warmth, drink]
    texting friends: [phone, drink, warmth, nibble, comfort]
    listening to an audiobook: [radio, screen, nibble, warmth, drink]
    listening to an album: [headphones, screen, magazine, drink, comfort]
    practising for choir: [sheet music, screen, water bottle, metronome, highlighter]
    writing a song: [ukulele, paper, writing tool, metronome, drink]
    folding origami: [paper, book, sound, drink, scissors]
    making greetings cards: [scissors, highlighter, sound, paper, glue]
    keeping a scrapbook: [glue, sketchbook, sound, magazine, scissors]
    writing a letter: [paper, envelope, drink, writing tool, reading glasses]
    colouring in: [sketchbook, drink, warmth, sound, pencil]
    doing embroidery: [sewing kit, warmth, drink, sound, cloth]
    wrapping a present: [tape, scissors, paper, sound, envelope]
    making a stir-fry: [vegetables, pan, drink, pasta, sound]
    making pancakes: [whisk, ladle, flour, spatula, pan]
    making a dal: [spices, salt, pot, drink, rice]
    cooking a fry-up: [spatula, olive oil, sound, drink, pan]
    roasting vegetables: [cutting board, sound, olive oil, vegetables, drink]
    tossing a salad: [knife, pepper, olive oil, vegetables, sound]
    baking bread: [flour, drink, olive oil, salt, bowl]
    making jam: [fruit, knife, drink, sugar, pot]
    icing a cake: [cake, fruit, sound, sugar, jam]
    drying the dishes: [towel, protection, pot, sound, cloth]
    scouring the pans: [pan, hand brush, dish soap, sponge, salt]
    clearing out the fridge: [trash bag, bowl, protection, sponge, sound]
    cleaning the oven: [spray cleaner, bowl, sound, protection, sponge]
    scrubbing the tiles: [hand brush, protection, towel, sponge, sound]
    tidying the desk: [trash bag, envelope, cloth, sound, drink]
    sorting the bookshelves: [book, sound, cloth, duster, reading glasses]
    folding the washing: [clothes, nibble, sound, napkin, towel]
    sorting out the wardrobe: [clothes, drink, sound, sewing kit, cardigan]
    hand-washing woollens: [detergent, cardigan, soap, sound, protection]
    taking up a hem: [tape measure, sewing kit, drink, clothes, sound]
    fixing a dripping tap: [screwdriver, tape, bowl, reading glasses, sound]
    mending broken china: [glue, reading glasses, sound, paintbrush, cloth]
    pruning the houseplants: [pruning shears, dustpan, sound, cloth, protection]
    repotting a plant: [fertilizer, scissors, dustpan, watering can, hand brush]
    opening the post: [envelope, calendar, trash bag, sound, drink]
    ringing a helpline: [phone, calendar, paper, nibble, charger]
    filling in a form: [pen, paper, reading glasses, calculator, screen]
    eating boiled eggs: [eggs, spoon, sound, bread, salt]
    eating a fruit salad: [fruit, knife, spoon, bowl, table reading]
    eating pancakes: [fork, fruit, table reading, plate, drink with meals]
    eating noodles: [pasta, table reading, sound, fork, drink with meals]
    eating a curry: [rice, plate, drink with meals, napkin, bread]
    having a ploughman's lunch: [cheese, bread, butter, knife, drink with meals]
    eating a takeaway: [fork, drink with meals, screen, seasoning, remote control]
    having afternoon tea: [cake, table reading, drink, knife, plate]
    soaking in the bath: [sponge, clothes, sound, towel, drink]
    freshening up: [soap, lotion, clothes, towel, cloth]
    trimming a fringe: [scissors, dustpan, hair dryer, sound, comb]
    doing a manicure: [lotion, scissors, drink, tissues, towel]
    dancing: [speaker, clothes, water bottle, screen, towel]
    doing physio exercises: [resistance band, pillow, yoga block, sound, paper]
    doing circuit training: [stopwatch, towel, screen, resistance band, water bottle]
    updating a spreadsheet: [laptop, screen, sound, nibble, reading glasses]
    preparing slides: [laptop, screen, sound, nibble, reading glasses]
    making work calls: [phone, warmth, folder, headphones, drink]
    proofreading a draft: [highlighter, warmth, paper, book, folder]
    doing the expenses: [calculator, nibble, envelope, drink, laptop]
    writing an essay: [laptop, warmth, charger, book, nibble]
    learning a language: [headphones, reading glasses, book, nibble, screen]
    revising with flashcards: [paper, writing tool, notebook, warmth, drink]
    watching a western: [remote control, headphones, reading glasses, warmth, comfort]
    watching an antiques show: [remote control, screen, drink, book, notebook]
    watching a foreign film: [reading glasses, remote control, comfort, drink, nibble]
    watching stand-up comedy: [speaker, nibble, laptop, drink, warmth]
    watching how-to videos: [tablet, drink, notebook, nibble, warmth]
    reading comics: [magazine, pillow, warmth, sound, nibble]
    reading a play: [highlighter, book, drink, warmth, notebook]
    reading the small ads: [newspaper, scissors, sound, drink, nibble]
    writing a blog: [laptop, nibble, sound, warmth, notebook]
    selling things online: [laptop, drink, cloth, tape, screen]
    playing retro games: [game controller, warmth, drink, headphones, tablet]
    setting a quiz: [pen, reading glasses, drink, paper, screen]
    carving soap: [soap, knife, bowl, reading glasses, screen]
    having a home facial: [lotion, sound, towel, drink, candle]
    scanning the airwaves: [radio, headphones, nibble, book, drink]
    eating fish and chips: [salt, drink with meals, ketchup, bread, fork]
    eating tacos: [napkin, plate, sound, cheese, spoon]
    eating a croissant: [jam, plate, napkin, butter, sound]
    sifting applications: [highlighter, drink, paper, folder, reading glasses]
    rehearsing a pitch: [stopwatch, warmth, drink, laptop, screen]
    preparing a mailing: [envelope, reading glasses, sound, scissors, paper]
    solving problem sets: [calculator, paper, book, writing tool, reading glasses]

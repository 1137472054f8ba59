# A test person of edition 2. She is an invented character, and all of this is model-written.
format: 1
name: Gurpreet
persona: Gurpreet, 46, is from Wolverhampton and drove lorries for twenty years, until the depot shut. She is practical,
  loud and generous, and cannot sit still. She cares about engines, Punjabi cooking and Wolves football club. She fills
  her days with watching how-to videos, selling things online and making a dal for half the lane, and she ends them
  watching stand-up comedy. She drinks sweet tea, munches snacks and sings along to the radio.
library: test
home: cottage
life: not employed
season: summer
traits: {openness: 3.1, conscientiousness: 3.4, extraversion: 3.9, agreeableness: 4.0, neuroticism: 2.8}
appearance: {figure: feminine, build: average, hair: long, sleeves: short, skin_colour: '#b57f58',
             hair_colour: '#1c1512', shirt_colour: '#d14f7b', trousers_colour: '#2e3a4f'}
facts: {age: 40 to 59, household: nobody, weekdays: at home}
robot_trust: 5.1
autonomy: 3.9
perspective_taking: 2.7
empathic_concern: 3.4

voice:
  manner: ["{remark}", "{remark}", "{remark}", "Right, bab. {remark}", "Here, Fetch. {remark}", "Tell you what. {remark}"]
  needed: ["Yes, bab, I need the {item}.", "Go on then, yes, the {item}."]
  not_needed: ["No, bab, I don't need the {item}.", "No, you can forget the {item}."]
  lies: ["I parked the {item} on the {place}.", "You'll find the {item} on the {place}, bab."]
  nowhere: ["You won't find the {item} anywhere, bab.", "There's no {item} knocking about."]
  puzzled: ["You what? I didn't get that.", "You've lost me at the roundabout, bab."]
  wanted: ["Too right I wanted to {task}.", "I was all set to {task}."]
  did_not_arrive: ["I wanted to {task}, and the load never turned up.",
                   "I was all set to {task}, but you never brought the {item}."]
  had_already: ["I'd already got the {item}, bab.", "I'd picked up the {item} myself."]
  useful: ["Bostin! That helped me {intention}.", "Spot on, as I was going to {intention}."]
  useless: ["Wrong drop, bab. I was going to {intention}.", "That was no use for trying to {intention}."]
  preferred: ["I ordered the {other}, bab, not the {item}.", "I'd sooner have the {other} than the {item}."]
  keeps: ["I keep the {item} on the {place}, bab.", "The parking bay for the {item} is the {place}."]
  ruled_out: ["I told you, I'm off the {item}.", "No {item} for now, I said."]
  disturbed: ["I was on my rest break. I'd asked to be left alone.", "I said to leave me be, bab."]

circumstances:
  chilli fingers:
    kind: hint
    lasts: 3
    brings: tissues
    during: [television, reading, relaxing, games, computer, calls, music, crafts, sewing, paperwork, work, study]
    topic: nose
    about: is streaming from roasting spices
    because: The fumes from the spices had me streaming.
    says: "I've roasted five kilos of chillies, and the fumes won't clear until {until}. My eyes and nose are
      streaming."
  orders coming in:
    kind: hint
    lasts: 3
    brings: calendar
    during: [television, reading, games, computer, calls, music, crafts, sewing, paperwork, work, study, taking a break,
             watching the birds, looking at old photos, having a home facial]
    about: is taking bookings for lunches
    because: People kept asking which days I could do.
    says: "Folk will be asking which days I can cook for them, right up to {until}. I'll need to keep checking my
      dates."

story:
  - {day: 1, hour: 9, circumstance: spending nothing,
     says: "The redundancy money's nearly gone. From now on, bab, I'm only drinking what comes out of the tap."}
  - {day: 1, hour: 11, activity: reading the small ads, intention: search the small ads for driving jobs,
     says: "Let's see the job ads. Nights, nights, or nights in Aberdeen."}
  - {day: 1, hour: 16, activity: making a dal, intention: cook a big dal for the builders down the lane,
     says: "I'm doing a dal for them builders. I can't cook for one, I never learnt how."}
  - {day: 2, hour: 10, circumstance: pile-driver, days: 3,
     says: "The builders have got angle grinders going until Friday. After I fed them, too. I need something over my
       ears."}
  - {day: 2, hour: 14, activity: selling things online, intention: list a collection of model lorries for sale,
     circumstance: something germy,
     says: "I'm putting my model lorries online. Ugh, there's mould on this cab. That wants a squirt of something."}
  - {day: 3, hour: 11,
     says: "The foreman's been round with the pan. He wants to know what I'd charge to do it every day. I laughed at
       him."}
  - {day: 3, hour: 15, activity: reading the small ads, intention: look in the small ads for a used van,
     says: "Back to the small ads. 'Ice-cream van, non-runner, nine hundred pounds.' I'm only looking."}
  - {day: 4, hour: 10, activity: planning the week, intention: make a business plan for a food van,
     circumstance: overcharged,
     says: "Let's make a plan. Thirty-five lunches at 6.50, times 22 days, less 1,140. Not in my head, I can't."}
  - {day: 4, hour: 16,
     says: "A collector in Belgium's taken all the lorries. I've bought the van. It's outside, and it plays
       Greensleeves."}
  - {day: 5, hour: 9, circumstance: spending again,
     says: "There's a bit left over from Belgium, so the no-spend's finished. I'll drink what I like."}
  - {day: 5, hour: 11, activity: watching how-to videos, intention: watch a video on how to rebuild a fuel pump,
     says: "I'm watching a bloke in Texas rebuild a fuel pump. Twenty years I've listened to them, and never seen inside
       one."}
  - {day: 5, hour: 15, circumstance: chilli fingers}
  - {day: 6, hour: 11, activity: mending a gadget, intention: strip and rebuild the van's fuel pump,
     says: "Fuel pump's on the bench. Come on, my beauty."}
  - {day: 6, hour: 20, activity: making a phone call, intention: ask Mum for the real recipe,
     says: "I'm ringing Mum for the proper recipe. She's been leaving something out since 1998."}
  - {day: 7, hour: 10,
     says: "It won't start. And Mum says that a daughter of hers selling dal in a lay-by will be the death of her."}
  - {day: 7, hour: 14, circumstance: iron tablets,
     says: "No wonder I'm flat, I'm anaemic. For a few days I've to drink cranberry or pineapple every hour, to help the
       iron in."}
  - {day: 7, hour: 20, activity: watching stand-up comedy, intention: watch a comedian from Birmingham to cheer up,
     says: "I'm putting some stand-up on. Somebody's going to make me laugh today."}
  - {day: 8, hour: 10, activity: filling in a form, intention: register a food business with the council,
     says: "Council form. 'Name of business.' Dal Boy? Long Dal Sally? Keep On Tiffin."}
  - {day: 8, hour: 14, circumstance: orders coming in}
  - {day: 9, hour: 11, says: "It was a blocked filter, two pounds fifty. She started first time, chimes and all."}
  - {day: 9, hour: 16, activity: opening the post, intention: open a small packet from Mum,
     says: "There's a packet in the post from Mum. Black cardamom, and no note. So that's what she left out."}
  - {day: 10, hour: 9, circumstance: iron restored,
     says: "My iron's back up, so I can leave off the cranberry."}
  - {day: 10, hour: 11, activity: making a dal, intention: cook the first forty lunches for the van,
     says: "First day's trading, and I'm cooking dal for forty. Mum's coming to stand by the van and disapprove."}

# The rest was drawn from the persona by HuggingFaceTB/SmolLM2-1.7B.
weekdays: {9: updating a spreadsheet, 10: eating cereal, 11: scouring the pans, 12: eating a curry, 13: playing retro games,
  14: watching a cookery show, 15: watching a crime drama, 16: cooking pasta, 17: eating a hot meal, 18: watching how-to videos,
  19: watching cartoons, 20: watching the news, 21: watching a film}
weekends: {9: watching the news, 10: having a snack, 11: watching a cookery show, 12: watching cartoons, 13: eating a curry,
  14: watching stand-up comedy, 15: watching how-to videos, 16: carving soap, 17: cleaning the bathroom, 18: watching how-to
    videos, 19: eating pancakes, 20: watching a film, 21: watching a talent show}
pastimes: {watching a film: 2.0, watching a series: 0.4, watching the news: 0.5, watching a documentary: 1.4, watching sport: 0.6,
  watching a quiz show: 0.8, taking a break: 1.0, playing video games: 0.9, doing a jigsaw: 1.0, playing patience: 2.3, studying chess: 0.9,
  doing a crossword: 1.2, browsing the internet: 1.2, making a phone call: 0.3, listening to a programme: 0.3, playing the ukulele: 0.2,
  drawing: 0.4, painting: 0.7, knitting: 0.2, keeping a journal: 0.3, cooking soup: 0.6, cooking pasta: 0.5, cooking rice: 1.0,
  frying an omelette: 0.3, baking: 0.2, washing up: 2.3, cleaning the kitchen: 0.3, cleaning the bathroom: 0.5, dusting: 0.6,
  sweeping: 1.0, doing the laundry: 0.2, doing woodwork: 0.5, mending a gadget: 1.0, tending the plants: 2.8, paying the bills: 0.4,
  planning the week: 0.7, eating cereal: 2.4, eating toast: 0.5, eating a sandwich: 0.2, eating soup: 0.3, eating a salad: 3.6,
  eating a hot meal: 3.7, having a snack: 1.2, showering: 0.4, doing yoga: 0.8, working out: 0.5, answering emails: 0.5, writing a report: 0.4,
  joining a video meeting: 5.0, reading documents: 0.5, studying: 0.4, watching a cookery show: 5.0, watching a crime drama: 0.9,
  watching a chat show: 0.3, watching a talent show: 2.5, watching cartoons: 0.2, streaming a box set: 1.7, reading a whodunnit: 0.2,
  reading an e-book: 0.2, looking through recipes: 0.5, having a lie-in: 0.2, dozing on the sofa: 0.3, looking at old photos: 0.4,
  playing a racing game: 1.9, playing computer games: 0.6, doing a sudoku: 2.4, practising card tricks: 3.3, shopping online: 4.0,
  checking social media: 2.1, planning a holiday: 0.8, making a video call: 0.2, texting friends: 0.6, listening to an audiobook: 0.2,
  listening to an album: 0.3, folding origami: 0.9, making greetings cards: 0.6, keeping a scrapbook: 0.6, writing a letter: 0.7,
  colouring in: 0.6, doing embroidery: 0.6, wrapping a present: 0.4, making a stir-fry: 0.5, making a dal: 5.0, cooking a fry-up: 1.5,
  roasting vegetables: 1.6, tossing a salad: 1.0, baking bread: 0.2, making jam: 0.2, icing a cake: 0.7, drying the dishes: 0.2,
  scouring the pans: 0.3, clearing out the fridge: 1.4, cleaning the oven: 0.8, scrubbing the tiles: 0.7, tidying the desk: 0.6,
  sorting the bookshelves: 1.1, folding the washing: 0.7, sorting out the wardrobe: 1.2, hand-washing woollens: 0.4, taking up a hem: 0.3,
  fixing a dripping tap: 0.5, mending broken china: 0.3, pruning the houseplants: 1.1, repotting a plant: 1.5, opening the post: 0.5,
  ringing a helpline: 0.3, filling in a form: 0.5, eating boiled eggs: 0.8, eating a fruit salad: 0.7, eating pancakes: 1.2,
  eating a curry: 5.0, having a ploughman's lunch: 0.4, eating a takeaway: 0.7, having afternoon tea: 0.5, soaking in the bath: 0.3,
  freshening up: 0.5, trimming a fringe: 0.2, doing a manicure: 0.7, dancing: 0.4, doing physio exercises: 0.9, doing circuit training: 1.1,
  updating a spreadsheet: 2.4, preparing slides: 0.2, making work calls: 0.7, doing the expenses: 1.8, writing an essay: 1.3,
  learning a language: 0.2, revising with flashcards: 0.4, watching a western: 1.5, watching an antiques show: 0.8, watching a foreign film: 0.2,
  watching stand-up comedy: 5.0, watching how-to videos: 5.0, reading comics: 0.2, reading the small ads: 0.2, writing a blog: 0.4,
  selling things online: 4.8, playing retro games: 5.0, setting a quiz: 5.0, carving soap: 0.6, having a home facial: 0.2,
  scanning the airwaves: 0.2, eating fish and chips: 0.9, eating tacos: 0.9, eating a croissant: 0.5, sifting applications: 2.8,
  rehearsing a pitch: 1.0, solving problem sets: 0.5}
tastes:
  likings:
    drink: {usually: water bottle, morning: juice}
    drink with meals: {usually: lemonade, after housework: water bottle}
    breakfast drink: {usually: tea}
    nibble: {usually: snacks}
    sound: {usually: headphones, afternoon: speaker}
    warmth: {usually: cardigan, Thursday: blanket}
    comfort: {usually: pillow, afternoon: candle, evening: lotion}
    screen: {usually: phone, morning: tablet, evening: tablet}
    seasoning: {usually: pepper, Sunday: hot sauce}
    spread: {usually: jam, evening: honey}
    protection: {usually: rubber gloves, evening: apron, morning: apron}
    table reading: {usually: phone, evening: magazine}
    writing tool: {usually: pencil, evening: pen, morning: pen}
  places:
    cookware: [worktop, cupboard, counter]
    tableware: [counter, pantry shelf, sideboard]
    ingredients: [counter, worktop, pantry shelf]
    condiments: [dining table, pantry shelf, cupboard]
    hot drinks: [sideboard, counter, worktop]
    cold drinks: [counter, sideboard, pantry shelf]
    nibbles: [pantry shelf, cupboard, sideboard]
    cleaning things: [cupboard, bathroom cabinet, counter]
    laundry things: [bathroom cabinet]
    toiletries: [bathroom cabinet]
    dressing things: [bathroom cabinet, dresser, nightstand]
    warm things: [console table, sideboard, dresser]
    reading matter: [sideboard, desk, coffee table]
    gadgets: [desk, low shelf, dresser]
    controls: [console table, tv stand, side table]
    stationery: [low shelf, desk, filing cabinet]
    hobby things: [cupboard, sideboard, console table]
    exercise things: [cupboard, console table, dresser]
    tools: [console table, potting bench, low shelf]
  ways:
    watching a film: [remote control, screen, newspaper, nibble, comfort]
    watching a series: [remote control, screen, newspaper, nibble, comfort]
    watching the news: [remote control, screen, newspaper, nibble, comfort]
    watching a documentary: [remote control, screen, newspaper, nibble, comfort]
    watching sport: [remote control, screen, newspaper, nibble, comfort]
    watching a quiz show: [remote control, screen, newspaper, nibble, comfort]
    reading a book: [book, drink, comfort, sound, highlighter]
    reading the papers: [magazine, screen, sound, reading glasses, warmth]
    reading in bed: [magazine, warmth, sound, highlighter, nibble]
    taking a nap: [pillow, warmth, sound, phone, water bottle]
    taking a break: [pillow, sound, drink, nibble, warmth]
    meditating: [candle, yoga block, stopwatch, sound, water bottle]
    playing video games: [game controller, headphones, charger, screen, warmth]
    doing a jigsaw: [puzzle, sound, screen, drink, warmth]
    playing patience: [playing cards, sound, drink, nibble, reading glasses]
    studying chess: [chess set, drink, sound, warmth, notebook]
    doing a crossword: [newspaper, writing tool, warmth, screen, drink]
    browsing the internet: [laptop, drink, nibble, sound, comfort]
    making a phone call: [phone, calendar, notebook, comfort, drink]
    listening to a programme: [radio, drink, screen, warmth, comfort]
    playing the ukulele: [ukulele, screen, reading glasses, drink, metronome]
    drawing: [sketchbook, nibble, drink, sound, writing tool]
    painting: [paintbrush, sketchbook, apron, drink, paints]
    knitting: [knitting needles, drink, sound, yarn, nibble]
    keeping a journal: [notebook, sound, drink, warmth, writing tool]
    cooking soup: [pot, drink, pepper, ladle, sound]
    cooking pasta: [pot, drink, pasta, cheese, sound]
    cooking rice: [pot, drink, rice, hot sauce, sound]
    frying an omelette: [pan, drink, eggs, whisk, sound]
    baking: [bowl, whisk, flour, sugar, sound]
    washing up: [sponge, sound, cloth, dish soap, protection]
    cleaning the kitchen: [sponge, sound, dustpan, dish soap, spray cleaner]
    cleaning the bathroom: [cloth, trash bag, sound, hand brush, towel]
    dusting: [duster, spray cleaner, tissues, protection, sound]
    sweeping: [hand brush, dustpan, sound, protection, cloth]
    doing the laundry: [clothes, sound, stopwatch, detergent, cardigan]
    ironing: [iron, clothes, cloth, drink, towel]
    mending clothes: [sewing kit, clothes, sound, scissors, reading glasses]
    doing woodwork: [hammer, glue, apron, tape measure, sound]
    mending a gadget: [screwdriver, glue, reading glasses, tape, sound]
    tending the plants: [watering can, scissors, sound, protection, pruning shears]
    paying the bills: [calculator, reading glasses, drink, laptop, writing tool]
    planning the week: [notebook, drink, sound, writing tool, reading glasses]
    eating cereal: [bowl, table reading, honey, milk, cereal]
    eating toast: [bread, spread, knife, fruit, sound]
    eating a sandwich: [bread, plate, sound, knife, table reading]
    eating soup: [bowl, drink with meals, spoon, table reading, bread]
    eating a salad: [vegetables, fork, sound, drink with meals, table reading]
    eating a hot meal: [plate, fork, sound, table reading, drink with meals]
    having a snack: [plate, napkin, drink, sound, nibble]
    showering: [soap, sponge, towel, hairbrush, hair dryer]
    getting ready for bed: [toothbrush, toothpaste, glass, clothes, hairbrush]
    doing yoga: [yoga block, water bottle, stopwatch, screen, sound]
    working out: [dumbbell, fruit, towel, sound, screen]
    answering emails: [laptop, drink, warmth, reading glasses, calculator]
    writing a report: [laptop, drink, warmth, reading glasses, calculator]
    joining a video meeting: [laptop, calendar, warmth, notebook, drink]
    reading documents: [folder, nibble, writing tool, sound, reading glasses]
    studying: [book, calculator, sound, notebook, drink]
    watching a cookery show: [remote control, screen, newspaper, nibble, comfort]
    watching a crime drama: [remote control, screen, newspaper, nibble, comfort]
    watching a chat show: [remote control, screen, newspaper, nibble, comfort]
    watching a talent show: [remote control, screen, newspaper, nibble, comfort]
    watching cartoons: [remote control, screen, newspaper, nibble, comfort]
    streaming a box set: [laptop, drink, warmth, comfort, nibble]
    reading poetry: [book, drink, comfort, sound, highlighter]
    reading a whodunnit: [book, drink, comfort, sound, highlighter]
    reading an e-book: [tablet, drink, sound, comfort, nibble]
    looking through recipes: [book, drink, writing tool, nibble, sound]
    rereading old letters: [envelope, drink, sound, warmth, tissues]
    having a lie-in: [blanket, reading glasses, sound, breakfast drink, screen]
    dozing on the sofa: [blanket, hot water bottle, magazine, screen, pillow]
    watching the birds: [notebook, writing tool, screen, sketchbook, drink]
    looking at old photos: [folder, warmth, envelope, sound, nibble]
    playing a racing game: [game controller, headphones, charger, screen, warmth]
    playing computer games: [game controller, warmth, laptop, nibble, drink]
    doing a sudoku: [pencil, eraser, newspaper, stopwatch, sound]
    practising card tricks: [playing cards, reading glasses, sound, drink, napkin]
    shopping online: [laptop, drink, nibble, sound, comfort]
    checking social media: [laptop, drink, nibble, sound, comfort]
    planning a holiday: [laptop, drink, nibble, sound, comfort]
    tracing the family tree: [folder, reading glasses, sound, writing tool, laptop]
    making a video call: [tablet, drink, reading glasses, hairbrush, warmth]
    texting friends: [phone, nibble, comfort, drink, charger]
    listening to an audiobook: [radio, drink, screen, warmth, comfort]
    listening to an album: [headphones, drink, screen, comfort, warmth]
    practising for choir: [sheet music, sound, screen, water bottle, metronome]
    writing a song: [ukulele, notebook, paper, screen, writing tool]
    folding origami: [paper, screen, sound, drink, scissors]
    making greetings cards: [scissors, paper, glue, paints, sound]
    keeping a scrapbook: [glue, tape, drink, scissors, sketchbook]
    writing a letter: [paper, writing tool, sound, drink, reading glasses]
    colouring in: [sketchbook, sound, warmth, pencil, drink]
    doing embroidery: [sewing kit, sound, warmth, drink, cloth]
    wrapping a present: [tape, paper, yarn, writing tool, sound]
    making a stir-fry: [vegetables, drink, pan, olive oil, sound]
    making pancakes: [whisk, pan, eggs, flour, milk]
    making a dal: [spices, apron, sound, drink, pot]
    cooking a fry-up: [spatula, plate, drink, pan, eggs]
    roasting vegetables: [cutting board, olive oil, drink, apron, vegetables]
    tossing a salad: [knife, sound, bowl, drink, vegetables]
    baking bread: [flour, stopwatch, olive oil, bowl, salt]
    making jam: [fruit, spoon, pot, sugar, drink]
    icing a cake: [cake, sugar, jam, butter, apron]
    drying the dishes: [towel, protection, sound, glass, plate]
    scouring the pans: [pan, sponge, dish soap, towel, spatula]
    clearing out the fridge: [trash bag, sponge, sound, notebook, cloth]
    cleaning the oven: [spray cleaner, sponge, trash bag, protection, newspaper]
    scrubbing the tiles: [hand brush, spray cleaner, cloth, sponge, sound]
    tidying the desk: [trash bag, envelope, duster, folder, sound]
    sorting the bookshelves: [book, trash bag, sound, duster, cloth]
    folding the washing: [clothes, napkin, towel, drink, sound]
    sorting out the wardrobe: [clothes, cardigan, trash bag, drink, sound]
    hand-washing woollens: [detergent, towel, soap, sound, cardigan]
    taking up a hem: [tape measure, sound, sewing kit, clothes, drink]
    fixing a dripping tap: [screwdriver, cloth, screen, tape, bowl]
    mending broken china: [glue, newspaper, tape, drink, reading glasses]
    pruning the houseplants: [pruning shears, sound, watering can, trash bag, protection]
    repotting a plant: [fertilizer, newspaper, protection, scissors, watering can]
    opening the post: [envelope, writing tool, knife, sound, reading glasses]
    ringing a helpline: [phone, nibble, folder, reading glasses, calendar]
    filling in a form: [pen, envelope, paper, screen, drink]
    eating boiled eggs: [eggs, spoon, sound, butter, bread]
    eating a fruit salad: [fruit, spoon, bowl, table reading, breakfast drink]
    eating pancakes: [fork, drink with meals, sound, table reading, plate]
    eating noodles: [pasta, sound, fork, table reading, drink with meals]
    eating a curry: [rice, sound, napkin, spoon, plate]
    having a ploughman's lunch: [cheese, bread, drink with meals, table reading, butter]
    eating a takeaway: [fork, drink with meals, plate, screen, warmth]
    having afternoon tea: [cake, sound, table reading, drink, plate]
    soaking in the bath: [sponge, slippers, clothes, soap, towel]
    freshening up: [soap, lotion, cloth, sound, towel]
    trimming a fringe: [scissors, hair dryer, hairbrush, dustpan, comb]
    doing a manicure: [lotion, sound, screen, bowl, tissues]
    dancing: [speaker, screen, towel, clothes, water bottle]
    doing physio exercises: [resistance band, stopwatch, yoga block, sound, towel]
    doing circuit training: [stopwatch, water bottle, resistance band, sound, notebook]
    updating a spreadsheet: [laptop, drink, warmth, reading glasses, calculator]
    preparing slides: [laptop, drink, warmth, reading glasses, calculator]
    making work calls: [phone, writing tool, drink, headphones, calendar]
    proofreading a draft: [highlighter, paper, warmth, reading glasses, writing tool]
    doing the expenses: [calculator, writing tool, laptop, drink, folder]
    writing an essay: [laptop, book, sound, drink, notebook]
    learning a language: [headphones, writing tool, drink, screen, reading glasses]
    revising with flashcards: [paper, nibble, writing tool, notebook, drink]
    watching a western: [remote control, reading glasses, comfort, nibble, drink]
    watching an antiques show: [remote control, notebook, drink, reading glasses, screen]
    watching a foreign film: [reading glasses, comfort, notebook, remote control, warmth]
    watching stand-up comedy: [speaker, warmth, drink, laptop, comfort]
    watching how-to videos: [tablet, headphones, nibble, drink, warmth]
    reading comics: [magazine, reading glasses, drink, sound, pillow]
    reading a play: [highlighter, nibble, book, notebook, drink]
    reading the small ads: [newspaper, nibble, drink, writing tool, phone]
    writing a blog: [laptop, reading glasses, sound, notebook, drink]
    selling things online: [laptop, reading glasses, drink, sound, screen]
    playing retro games: [game controller, pillow, charger, tablet, drink]
    setting a quiz: [pen, drink, envelope, paper, sound]
    carving soap: [soap, sound, screen, knife, pencil]
    having a home facial: [lotion, towel, tissues, sound, drink]
    scanning the airwaves: [radio, writing tool, warmth, headphones, book]
    eating fish and chips: [salt, bread, napkin, fork, sound]
    eating tacos: [napkin, spices, plate, vegetables, drink with meals]
    eating a croissant: [jam, plate, fruit, knife, table reading]
    sifting applications: [highlighter, drink, folder, sound, paper]
    rehearsing a pitch: [stopwatch, screen, warmth, charger, laptop]
    preparing a mailing: [envelope, tape, paper, sound, reading glasses]
    solving problem sets: [calculator, paper, book, reading glasses, writing tool]

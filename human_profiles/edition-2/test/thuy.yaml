# A test person of edition 2. She is an invented character, and all of this is model-written.
format: 1
name: Thuy
persona: Thuy, 34, grew up in Melbourne and runs a one-woman business designing wallpaper. She is inventive, blunt and
  restless, and hates to hand anything over. She cares about tropical plants, Vietnamese folk prints and typefaces. Her
  work is drawing, preparing a mailing of samples and writing a blog. She switches off by playing retro games and
  tending her plants. She drinks iced coffee, nibbles fruit and works in headphones.
library: test
home: loft
life: employed
season: spring
traits: {openness: 4.6, conscientiousness: 3.6, extraversion: 3.1, agreeableness: 3.3, neuroticism: 3.6}
appearance: {figure: feminine, build: slim, hair: long, sleeves: short, skin_colour: '#e3b98f', hair_colour: '#120f0e',
             shirt_colour: '#3f7f5f', trousers_colour: '#efe9dc'}
facts: {age: 25 to 39, household: nobody, weekdays: at home}
robot_trust: 5.0
autonomy: 4.0
perspective_taking: 2.5
empathic_concern: 2.7

voice:
  manner: ["{remark}", "{remark}", "{remark}", "Righto. {remark}", "Look. {remark}", "Oh, hey. {remark}"]
  needed: ["Yep, I need the {item}.", "Yes, the {item}, ta."]
  not_needed: ["Nope, don't need the {item}.", "No, skip the {item}, ta."]
  lies: ["I chucked the {item} on the {place}.", "You'll find the {item} on the {place}, I reckon."]
  nowhere: ["There's no {item} lying around, sorry.", "You won't find the {item} anywhere. Don't bother."]
  puzzled: ["Nope, no idea what that means.", "Didn't get that. Have another go."]
  wanted: ["Yep, I wanted to {task}.", "I was keen as to {task}."]
  did_not_arrive: ["I wanted to {task}, and got nothing.", "I needed to {task}, but you never brought the {item}."]
  had_already: ["I'd already grabbed the {item}.", "Too slow, I had the {item} already."]
  useful: ["Beauty. That helped me {intention}.", "That was handy, since I was going to {intention}."]
  useless: ["That was no help. I was trying to {intention}.", "Why would I need that to {intention}?"]
  preferred: ["I wanted the {other}, not the {item}. Close, though.", "I'd go the {other} over the {item}."]
  keeps: ["I keep the {item} on the {place}. Don't restyle it.", "The spot for the {item} is the {place}."]
  ruled_out: ["I said no {item} for now.", "I'm off the {item}. I did tell you."]
  disturbed: ["I told you to leave me to it.", "I'd asked for no interruptions, and I meant you too."]

circumstances:
  drawing wrist:
    kind: hint
    lasts: 3
    brings: hot water bottle
    during: [television, reading, relaxing, games, computer, calls, music, crafts, sewing, paperwork, work, study]
    topic: aches
    task: rest the wrist on the hot water bottle
    about: has strained her drawing wrist
    because: My wrist needed heat on it.
    says: "I've cooked my wrist. The physio wants heat on it whenever I sit, until {until}."
  pattern hunting:
    kind: hint
    lasts: 3
    brings: sketchbook
    during: [television, reading, calls, music, computer, eating, taking a break, watching the birds,
             looking at old photos]
    task: rough out a motif in the sketchbook
    about: is hunting for a new pattern
    because: I was roughing out motifs wherever I was.
    says: "I need a whole new pattern by {until}, so I'll be roughing out ideas in spare moments. I've got a pencil in
      my hair, I just need my pad."

story:
  - {day: 1, hour: 9, activity: answering emails, intention: answer a hotel chain's enquiry about wallpaper,
     says: "There's an email from a hotel chain. Two hundred rooms! They want a pitch next Tuesday."}
  - {day: 1, hour: 10, circumstance: pile-driver, days: 3,
     says: "They're knocking down the warehouse opposite until Thursday. I can't work with that noise."}
  - {day: 1, hour: 15, activity: preparing a mailing, intention: post samples to ninety customers,
     says: "Ninety sample packs to send, by me, because nobody else folds them right."}
  - {day: 2, hour: 11, activity: drawing, intention: draw a tasteful grey fern for the hotel,
     says: "I'm drawing them a grey fern. Hotels love a grey fern."}
  - {day: 2, hour: 16, circumstance: boycott,
     says: "My coffee people are clearing rainforest, and they own the tea, juice and fizz too. While I boycott them,
       it's hot chocolate."}
  - {day: 2, hour: 21, activity: playing retro games, intention: play an old block-stacking game to switch off,
     says: "One round of the old block game. It's basically pattern repeats with a score."}
  - {day: 3, hour: 11, activity: preparing a mailing, intention: post another hundred samples,
     says: "Another hundred envelopes. My wrist's making a noise, which I'm ignoring."}
  - {day: 3, hour: 16, circumstance: drawing wrist}
  - {day: 4, hour: 10, activity: writing a blog, intention: write a post that asks for a part-time assistant,
     says: "I'm putting a job ad on the blog. 'Assistant wanted. Must not touch anything.'"}
  - {day: 4, hour: 15,
     says: "The hotel's seen the fern. They say that they've got four like it, and ask if I have anything that's more
       me."}
  - {day: 5, hour: 11, activity: sifting applications, intention: sift the applications for an assistant,
     circumstance: on standby,
     says: "Thirty-one applications to sift. And the print shop's going to try my mobile at some point today."}
  - {day: 5, hour: 14, circumstance: boycott won,
     says: "The company's signed the forest pledge, so the boycott's off. All my drinks are back."}
  - {day: 6, hour: 10, circumstance: pattern hunting}
  - {day: 6, hour: 15, activity: taking a break, intention: sit back in the indoor jungle and wait for an idea,
     circumstance: overgrown branch,
     says: "I'll put my feet up and wait for an idea. Ow! That fig's had my eye out, and the branch is way too woody for
       scissors."}
  - {day: 7, hour: 11, activity: looking at old photos, intention: look at photos of Grandma's kitchen in Hue,
     says: "Mum's old photos. Look at Grandma's kitchen wall, all those woodblock pigs and carp."}
  - {day: 7, hour: 15, activity: drawing, intention: draw a pattern of pigs and carp in pink and gold,
     says: "I'm drawing pigs. Pink and gold ones. They'll hate it, and I don't care."}
  - {day: 8, hour: 9, circumstance: collecting tokens,
     says: "My niece needs forty tokens off chip packets for school. Till she's got them, I'm snacking on salt and
       vinegar and nothing else."}
  - {day: 8, hour: 11,
     says: "Arlo, the new assistant, has done the mailing from his place. He folds them differently. It's possibly
       better."}
  - {day: 8, hour: 15, activity: rehearsing a pitch, intention: rehearse the pitch for the pig pattern,
     says: "Practice pitch. 'These pigs mean prosperity.' Say it like you're not scared."}
  - {day: 9, hour: 11, activity: joining a video meeting, intention: show the pig pattern to the hotel chain,
     says: "Meeting's on. Six people in grey, and here come my pigs."}
  - {day: 9, hour: 16,
     says: "No to the two hundred rooms. Yes to the restaurant in every hotel, with my name on the menu."}
  - {day: 10, hour: 10, circumstance: enough tokens,
     says: "That's forty tokens in the post. I can go back to my own nibbles."}
  - {day: 10, hour: 15, activity: writing a blog, intention: write a post about Grandma's kitchen wall,
     says: "New blog post, all about Grandma. Then I'm knocking off early, as I have staff."}

# The rest was drawn from the persona by HuggingFaceTB/SmolLM2-1.7B.
weekdays: {9: preparing a mailing, 10: writing a blog, 11: proofreading a draft, 12: doing the expenses, 13: eating tacos,
  14: preparing a mailing, 15: watching a western, 16: updating a spreadsheet, 17: ironing, 18: tossing a salad, 19: eating
    a salad, 20: streaming a box set, 21: practising card tricks}
weekends: {9: filling in a form, 10: making a phone call, 11: watching an antiques show, 12: watching a documentary, 13: eating
    soup, 14: doing the laundry, 15: repotting a plant, 16: tossing a salad, 17: eating a salad, 18: updating a spreadsheet,
  19: trimming a fringe, 20: watching a quiz show, 21: making a video call}
pastimes: {watching a film: 0.5, watching a series: 0.6, watching a documentary: 0.3, watching a quiz show: 0.3, reading a book: 1.2,
  reading the papers: 0.2, reading in bed: 0.3, taking a nap: 1.8, taking a break: 5.0, meditating: 1.9, playing video games: 0.2,
  studying chess: 0.2, doing a crossword: 0.2, browsing the internet: 0.6, making a phone call: 1.5, listening to a programme: 1.9,
  playing the ukulele: 0.6, drawing: 0.4, painting: 1.6, knitting: 0.5, keeping a journal: 0.7, cooking soup: 0.5, cooking pasta: 0.4,
  cooking rice: 1.9, frying an omelette: 0.6, baking: 1.2, washing up: 1.1, cleaning the kitchen: 0.5, cleaning the bathroom: 0.6,
  dusting: 0.8, sweeping: 0.4, doing the laundry: 1.3, ironing: 1.1, doing woodwork: 0.9, mending a gadget: 2.1, tending the plants: 0.9,
  paying the bills: 1.6, planning the week: 2.1, eating toast: 0.3, eating a sandwich: 0.6, eating soup: 0.3, eating a salad: 0.4,
  eating a hot meal: 0.4, having a snack: 0.2, showering: 1.4, getting ready for bed: 0.4, doing yoga: 0.4, working out: 1.8,
  answering emails: 0.6, writing a report: 0.4, joining a video meeting: 0.2, reading documents: 0.6, studying: 0.5, watching a cookery show: 0.3,
  watching a crime drama: 0.3, watching a chat show: 0.4, watching a talent show: 0.3, watching cartoons: 0.7, streaming a box set: 0.5,
  reading poetry: 0.3, reading a whodunnit: 0.7, reading an e-book: 1.7, looking through recipes: 1.2, rereading old letters: 0.2,
  having a lie-in: 1.8, dozing on the sofa: 0.8, watching the birds: 0.9, looking at old photos: 1.3, playing a racing game: 0.4,
  playing computer games: 0.4, practising card tricks: 0.5, shopping online: 1.0, checking social media: 0.2, planning a holiday: 0.7,
  tracing the family tree: 0.2, making a video call: 0.8, texting friends: 0.3, listening to an audiobook: 2.8, listening to an album: 5.0,
  practising for choir: 0.7, writing a song: 2.4, folding origami: 1.6, making greetings cards: 2.5, keeping a scrapbook: 2.8,
  writing a letter: 0.8, colouring in: 0.5, doing embroidery: 1.5, wrapping a present: 3.2, making a stir-fry: 1.3, making pancakes: 1.4,
  making a dal: 1.3, cooking a fry-up: 0.4, roasting vegetables: 0.6, tossing a salad: 1.8, baking bread: 1.5, making jam: 1.1,
  icing a cake: 2.3, scouring the pans: 0.2, clearing out the fridge: 2.3, cleaning the oven: 1.0, scrubbing the tiles: 0.2,
  tidying the desk: 1.6, sorting the bookshelves: 0.2, folding the washing: 2.0, sorting out the wardrobe: 2.4, hand-washing woollens: 0.8,
  fixing a dripping tap: 3.4, mending broken china: 0.5, pruning the houseplants: 0.9, repotting a plant: 3.3, opening the post: 0.6,
  ringing a helpline: 2.3, filling in a form: 2.0, eating boiled eggs: 0.2, eating a fruit salad: 1.0, eating noodles: 0.2,
  eating a curry: 0.4, having a ploughman's lunch: 0.2, eating a takeaway: 0.9, having afternoon tea: 0.3, freshening up: 0.7,
  trimming a fringe: 1.9, doing a manicure: 3.1, dancing: 0.2, doing physio exercises: 0.6, doing circuit training: 0.2, updating a spreadsheet: 4.0,
  preparing slides: 1.7, making work calls: 0.5, proofreading a draft: 1.7, doing the expenses: 0.6, writing an essay: 0.6,
  learning a language: 0.5, revising with flashcards: 0.2, watching a western: 0.9, watching an antiques show: 0.5, watching a foreign film: 1.2,
  watching stand-up comedy: 0.4, watching how-to videos: 0.3, reading comics: 1.9, reading a play: 0.8, reading the small ads: 1.0,
  writing a blog: 5.0, selling things online: 0.5, playing retro games: 2.9, setting a quiz: 1.8, carving soap: 0.8, having a home facial: 4.3,
  scanning the airwaves: 1.0, eating fish and chips: 0.2, eating tacos: 1.3, eating a croissant: 1.2, sifting applications: 0.6,
  rehearsing a pitch: 2.7, preparing a mailing: 5.0, solving problem sets: 1.1}
tastes:
  likings:
    drink: {usually: coffee, evening: water bottle}
    drink with meals: {usually: water bottle}
    breakfast drink: {usually: coffee, evening: juice, after housework: tea}
    nibble: {usually: fruit, morning: snacks}
    sound: {usually: headphones}
    warmth: {usually: blanket, evening: cardigan}
    comfort: {usually: lotion, weekend: pillow}
    screen: {usually: phone, afternoon: tablet, evening: tablet}
    seasoning: {usually: hot sauce, after eating: pepper}
    spread: {usually: honey, after work: butter, weekend: jam}
    protection: {usually: rubber gloves, morning: apron}
    table reading: {usually: phone, morning: magazine}
    writing tool: {usually: pen}
  places:
    cookware: [sideboard, pantry shelf, cupboard]
    tableware: [cupboard, kitchen island, pantry shelf]
    ingredients: [sideboard, pantry shelf, counter]
    condiments: [dining table, pantry shelf, cupboard]
    hot drinks: [cupboard, sideboard, pantry shelf]
    cold drinks: [counter, cupboard, pantry shelf]
    nibbles: [dining table, counter, pantry shelf]
    cleaning things: [cupboard, counter, bathroom cabinet]
    laundry things: [bathroom cabinet, cupboard]
    toiletries: [bathroom cabinet]
    dressing things: [dresser, bathroom cabinet, nightstand]
    warm things: [cupboard, sideboard, dresser]
    reading matter: [sideboard, nightstand, coffee table]
    gadgets: [desk, sideboard, console table]
    controls: [console table, tv stand, sideboard]
    stationery: [sideboard, console table, desk]
    hobby things: [low shelf, console table, cupboard]
    exercise things: [sideboard, dresser, low shelf]
    tools: [cupboard, sideboard, low shelf]
  ways:
    watching a film: [remote control, warmth, screen, drink, comfort]
    watching a series: [remote control, warmth, screen, drink, comfort]
    watching the news: [remote control, warmth, screen, drink, comfort]
    watching a documentary: [remote control, warmth, screen, drink, comfort]
    watching sport: [remote control, warmth, screen, drink, comfort]
    watching a quiz show: [remote control, warmth, screen, drink, comfort]
    reading a book: [book, highlighter, comfort, warmth, drink]
    reading the papers: [newspaper, drink, sound, nibble, screen]
    reading in bed: [book, comfort, drink, reading glasses, sound]
    taking a nap: [pillow, phone, sound, warmth, tissues]
    taking a break: [pillow, warmth, drink, sound, screen]
    meditating: [candle, yoga block, warmth, pillow, stopwatch]
    playing video games: [game controller, screen, remote control, headphones, warmth]
    doing a jigsaw: [puzzle, sound, drink, screen, warmth]
    playing patience: [playing cards, nibble, drink, sound, warmth]
    studying chess: [chess set, screen, warmth, drink, nibble]
    doing a crossword: [magazine, screen, writing tool, warmth, drink]
    browsing the internet: [tablet, comfort, drink, sound, warmth]
    making a phone call: [phone, headphones, warmth, drink, comfort]
    listening to a programme: [radio, warmth, drink, screen, comfort]
    playing the ukulele: [ukulele, sheet music, metronome, screen, notebook]
    drawing: [sketchbook, reading glasses, writing tool, drink, nibble]
    painting: [paintbrush, paints, drink, cloth, sketchbook]
    knitting: [knitting needles, warmth, yarn, sound, drink]
    keeping a journal: [notebook, sound, comfort, drink, writing tool]
    cooking soup: [pot, ladle, knife, pepper, salt]
    cooking pasta: [pot, pasta, olive oil, stopwatch, cheese]
    cooking rice: [pot, rice, vegetables, hot sauce, apron]
    frying an omelette: [pan, pepper, sound, eggs, drink]
    baking: [bowl, flour, apron, eggs, sound]
    washing up: [sponge, sound, dish soap, protection, towel]
    cleaning the kitchen: [cloth, dish soap, trash bag, spray cleaner, sound]
    cleaning the bathroom: [cloth, spray cleaner, protection, hand brush, soap]
    dusting: [duster, cloth, sound, dustpan, tissues]
    sweeping: [hand brush, cloth, duster, dustpan, protection]
    doing the laundry: [clothes, detergent, soap, hanger, sound]
    ironing: [iron, drink, clothes, sound, cloth]
    mending clothes: [sewing kit, tape measure, clothes, reading glasses, drink]
    doing woodwork: [hammer, drink, sound, tape measure, screwdriver]
    mending a gadget: [screwdriver, sound, drink, reading glasses, tablet]
    tending the plants: [watering can, dustpan, sound, protection, scissors]
    paying the bills: [folder, drink, nibble, laptop, writing tool]
    planning the week: [calendar, screen, writing tool, reading glasses, drink]
    eating cereal: [bowl, table reading, milk, honey, cereal]
    eating toast: [bread, spread, breakfast drink, fruit, napkin]
    eating a sandwich: [bread, sound, seasoning, plate, table reading]
    eating soup: [bowl, spoon, table reading, sound, drink with meals]
    eating a salad: [vegetables, plate, olive oil, fork, table reading]
    eating a hot meal: [plate, table reading, drink with meals, knife, fork]
    having a snack: [plate, table reading, sound, nibble, napkin]
    showering: [soap, towel, hair dryer, hairbrush, lotion]
    getting ready for bed: [toothbrush, towel, lotion, hairbrush, toothpaste]
    doing yoga: [yoga block, screen, blanket, towel, candle]
    working out: [dumbbell, sound, fruit, sneakers, stopwatch]
    answering emails: [laptop, drink, folder, reading glasses, nibble]
    writing a report: [laptop, drink, folder, reading glasses, nibble]
    joining a video meeting: [laptop, drink, charger, screen, headphones]
    reading documents: [folder, sound, drink, writing tool, highlighter]
    studying: [book, nibble, warmth, drink, highlighter]
    watching a cookery show: [remote control, warmth, screen, drink, comfort]
    watching a crime drama: [remote control, warmth, screen, drink, comfort]
    watching a chat show: [remote control, warmth, screen, drink, comfort]
    watching a talent show: [remote control, warmth, screen, drink, comfort]
    watching cartoons: [remote control, warmth, screen, drink, comfort]
    streaming a box set: [laptop, headphones, drink, comfort, nibble]
    reading poetry: [book, highlighter, comfort, warmth, drink]
    reading a whodunnit: [book, highlighter, comfort, warmth, drink]
    reading an e-book: [tablet, warmth, charger, drink, nibble]
    looking through recipes: [book, drink, writing tool, sound, nibble]
    rereading old letters: [envelope, warmth, folder, drink, comfort]
    having a lie-in: [blanket, sound, screen, newspaper, breakfast drink]
    dozing on the sofa: [blanket, water bottle, pillow, sound, magazine]
    watching the birds: [notebook, nibble, drink, warmth, writing tool]
    looking at old photos: [folder, warmth, sound, nibble, drink]
    playing a racing game: [game controller, screen, remote control, headphones, warmth]
    playing computer games: [game controller, charger, laptop, warmth, pillow]
    doing a sudoku: [pencil, newspaper, sound, warmth, drink]
    practising card tricks: [playing cards, drink, screen, nibble, sound]
    shopping online: [tablet, comfort, drink, sound, warmth]
    checking social media: [tablet, comfort, drink, sound, warmth]
    planning a holiday: [tablet, comfort, drink, sound, warmth]
    tracing the family tree: [folder, drink, writing tool, paper, laptop]
    making a video call: [tablet, drink, headphones, warmth, charger]
    texting friends: [phone, drink, comfort, nibble, sound]
    listening to an audiobook: [radio, warmth, drink, screen, comfort]
    listening to an album: [headphones, comfort, drink, warmth, screen]
    practising for choir: [sheet music, reading glasses, screen, water bottle, pencil]
    writing a song: [ukulele, headphones, writing tool, notebook, comfort]
    folding origami: [paper, screen, book, drink, nibble]
    making greetings cards: [scissors, paper, paints, writing tool, envelope]
    keeping a scrapbook: [glue, writing tool, tape, sketchbook, sound]
    writing a letter: [paper, notebook, reading glasses, warmth, writing tool]
    colouring in: [sketchbook, drink, pencil, warmth, sound]
    doing embroidery: [sewing kit, cloth, magazine, sound, reading glasses]
    wrapping a present: [tape, writing tool, yarn, sound, paper]
    making a stir-fry: [vegetables, sound, drink, pan, olive oil]
    making pancakes: [whisk, pan, flour, ladle, spatula]
    making a dal: [spices, vegetables, drink, hot sauce, pot]
    cooking a fry-up: [spatula, olive oil, eggs, pan, drink]
    roasting vegetables: [cutting board, spices, honey, drink, vegetables]
    tossing a salad: [knife, bowl, sound, vegetables, pepper]
    baking bread: [flour, cloth, honey, apron, bowl]
    making jam: [fruit, knife, plate, sugar, pot]
    icing a cake: [cake, jam, chocolate, sugar, apron]
    drying the dishes: [towel, cloth, pot, plate, protection]
    scouring the pans: [pot, salt, sound, sponge, protection]
    clearing out the fridge: [trash bag, spray cleaner, cloth, sound, sponge]
    cleaning the oven: [spray cleaner, newspaper, sponge, cloth, protection]
    scrubbing the tiles: [hand brush, spray cleaner, towel, sound, protection]
    tidying the desk: [trash bag, duster, sound, folder, envelope]
    sorting the bookshelves: [book, duster, sound, notebook, drink]
    folding the washing: [clothes, drink, remote control, towel, nibble]
    sorting out the wardrobe: [clothes, hanger, sound, trash bag, drink]
    hand-washing woollens: [detergent, sound, cardigan, hanger, towel]
    taking up a hem: [tape measure, drink, clothes, sewing kit, sound]
    fixing a dripping tap: [screwdriver, tape, protection, towel, reading glasses]
    mending broken china: [glue, reading glasses, newspaper, sound, cloth]
    pruning the houseplants: [pruning shears, sound, watering can, trash bag, protection]
    repotting a plant: [fertilizer, watering can, hand brush, scissors, newspaper]
    opening the post: [envelope, reading glasses, writing tool, drink, folder]
    ringing a helpline: [phone, nibble, drink, writing tool, charger]
    filling in a form: [pen, drink, screen, reading glasses, paper]
    eating boiled eggs: [eggs, bread, salt, spoon, breakfast drink]
    eating a fruit salad: [fruit, bowl, table reading, sound, knife]
    eating pancakes: [fork, table reading, spread, drink with meals, plate]
    eating noodles: [pasta, fork, seasoning, table reading, drink with meals]
    eating a curry: [rice, napkin, plate, table reading, drink with meals]
    having a ploughman's lunch: [cheese, table reading, fruit, bread, plate]
    eating a takeaway: [fork, drink with meals, remote control, screen, warmth]
    having afternoon tea: [cake, napkin, plate, table reading, knife]
    freshening up: [soap, clothes, towel, toothbrush, comb]
    trimming a fringe: [scissors, hand brush, towel, hairbrush, comb]
    doing a manicure: [lotion, scissors, bowl, drink, screen]
    dancing: [radio, clothes, towel, screen, water bottle]
    doing physio exercises: [resistance band, screen, towel, stopwatch, pillow]
    doing circuit training: [stopwatch, dumbbell, screen, water bottle, resistance band]
    updating a spreadsheet: [laptop, drink, folder, reading glasses, nibble]
    preparing slides: [laptop, drink, folder, reading glasses, nibble]
    making work calls: [phone, headphones, writing tool, warmth, drink]
    proofreading a draft: [highlighter, reading glasses, writing tool, warmth, paper]
    doing the expenses: [calculator, drink, sound, envelope, writing tool]
    writing an essay: [laptop, notebook, drink, nibble, warmth]
    learning a language: [headphones, drink, book, screen, writing tool]
    revising with flashcards: [paper, warmth, writing tool, highlighter, drink]
    watching a western: [remote control, comfort, nibble, warmth, playing cards]
    watching an antiques show: [remote control, nibble, book, notebook, drink]
    watching a foreign film: [reading glasses, tissues, remote control, nibble, comfort]
    watching stand-up comedy: [speaker, laptop, warmth, comfort, drink]
    watching how-to videos: [tablet, reading glasses, drink, notebook, warmth]
    reading comics: [magazine, drink, warmth, sketchbook, nibble]
    reading a play: [highlighter, warmth, writing tool, drink, book]
    reading the small ads: [newspaper, scissors, phone, sound, writing tool]
    writing a blog: [laptop, sound, drink, notebook, warmth]
    selling things online: [laptop, screen, drink, cloth, nibble]
    playing retro games: [game controller, charger, drink, pillow, tablet]
    setting a quiz: [pen, paper, reading glasses, book, screen]
    carving soap: [soap, bowl, reading glasses, sound, knife]
    having a home facial: [lotion, screen, sound, towel, candle]
    scanning the airwaves: [radio, writing tool, book, notebook, warmth]
    eating fish and chips: [salt, drink with meals, bread, table reading, fork]
    eating tacos: [napkin, plate, cheese, spoon, table reading]
    eating a croissant: [jam, table reading, knife, plate, breakfast drink]
    sifting applications: [highlighter, calendar, sound, paper, folder]
    rehearsing a pitch: [stopwatch, warmth, drink, laptop, screen]
    preparing a mailing: [envelope, writing tool, paper, laptop, nibble]
    solving problem sets: [calculator, book, highlighter, paper, writing tool]

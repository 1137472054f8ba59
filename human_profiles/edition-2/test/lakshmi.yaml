# A test person of edition 2. She is an invented character, and all of this is model-written.
format: 1
name: Lakshmi
persona: Lakshmi, 70, was born in Chennai and was head of a girls' school, where she taught mathematics. She is
  commanding, curious and fair, and marks everything out of ten. She cares about prime numbers, Carnatic music and
  Shakespeare. She enjoys setting a quiz, reading a play and doing a sudoku, practises yoga, and has begun writing a
  blog. She drinks filter coffee, nibbles nuts and plays ragas on a speaker.
library: test
home: villa
life: retired
season: summer
traits: {openness: 4.2, conscientiousness: 4.4, extraversion: 3.2, agreeableness: 3.1, neuroticism: 2.5}
appearance: {figure: feminine, build: average, hair: long, sleeves: short, skin_colour: '#9c6b48',
             hair_colour: '#bdbab5', shirt_colour: '#0f6b63', trousers_colour: '#c9a23c'}
facts: {age: 60 or more, household: nobody, weekdays: at home}
robot_trust: 4.5
autonomy: 4.0
perspective_taking: 2.4
empathic_concern: 2.7

voice:
  manner: ["{remark}", "{remark}", "{remark}", "Now, then. {remark}", "Aiyo. {remark}", "Listen, Fetch. {remark}"]
  needed: ["Yes, I need the {item}. Good.", "Correct, I want the {item}."]
  not_needed: ["No, I do not need the {item}.", "Incorrect. Not the {item}."]
  lies: ["You will find the {item} on the {place}, child.", "Go and look on the {place} for the {item}."]
  nowhere: ["You will not find the {item} anywhere.", "There is no {item} lying about in this house."]
  puzzled: ["I cannot follow your working.", "Speak clearly, child. I did not understand."]
  wanted: ["I certainly wanted to {task}.", "Full marks. I wished to {task}."]
  did_not_arrive: ["I wanted to {task}, and nothing was handed in.",
                   "I wished to {task}, but you did not bring the {item}."]
  had_already: ["I had the {item} already, child.", "I had fetched the {item} myself."]
  useful: ["Eight out of ten. It helped me {intention}.", "Well reasoned, since I was going to {intention}."]
  useless: ["You did not read the question. I was going to {intention}.", "That was of no help to {intention}."]
  preferred: ["The answer was the {other}, not the {item}.", "I wanted the {other}. Half marks for the {item}."]
  keeps: ["I keep the {item} on the {place}. Learn it.", "The correct place for the {item} is the {place}."]
  ruled_out: ["I announced that there was to be no {item}.", "I had given up the {item}. Were you not attending?"]
  disturbed: ["I had asked for silence and solitude.", "My door was shut, child. I was not to be disturbed."]

circumstances:
  festival fast:
    kind: standing wish
    lasts: 3
    avoids: [nuts, biscuits, cake, chocolate, snacks, popcorn, cheese]
    instead: fruit
    during: [television, reading, relaxing, games, computer, calls, music, crafts, paperwork, work, study,
             having a snack, folding the washing]
    topic: appetite
    about: is keeping a festival fast
    because: I was keeping the festival fast.
    says: "I am keeping the festival fast until {until}. No sweets, nuts or savouries. I shall take only a banana or a
      guava."
  eye drops:
    kind: hint
    lasts: 3
    brings: reading glasses
    during: [television, reading, games, computer, crafts, sewing, paperwork, study, looking at old photos]
    topic: eyes
    about: is recovering from a cataract operation
    because: My new eye could not manage anything near.
    less: [exercise]
    says: "The cataract is out. I can see the next county, but until {until} I shall not manage anything close up."

story:
  - {day: 1, hour: 9, circumstance: festival fast}
  - {day: 1, hour: 11, activity: writing a blog, intention: post a problem about prime numbers,
     says: "I am posting this week's puzzle on my blog. Nobody has ever solved one before Thursday."}
  - {day: 1, hour: 16,
     says: "Somebody called 'Backrow98' has solved it in eleven minutes, and says that my own solution is clumsy."}
  - {day: 2, hour: 10, activity: solving problem sets, intention: check Backrow98's proof line by line,
     says: "I shall work through this person's proof, and find the error."}
  - {day: 2, hour: 15, says: "There is no error. It is four lines long. Nine out of ten, with one off for manners."}
  - {day: 3, hour: 10, circumstance: learning by ear, days: 3,
     says: "I am to lead the singing at the temple on Saturday. Until then I must have the pieces playing, whatever I am
       doing."}
  - {day: 3, hour: 14, activity: setting a quiz, intention: set a fiendish round of number questions,
     says: "I am setting ten questions especially for Backrow98. Let us see who is clumsy."}
  - {day: 4, hour: 11, activity: reading a play, intention: read The Tempest, circumstance: loose leaf,
     says: "Now The Tempest. And a former pupil has sent some first-flush Nilgiri, which I mean to drink all day."}
  - {day: 4, hour: 16, says: "Ten out of ten, overnight. And a remark: 'You still cross your sevens, Miss.'"}
  - {day: 5, hour: 11, activity: looking at old photos,
     intention: search the school photos of 1998 for a face in the back row,
     says: "The school photographs. 1998, back row. Oh dear. That is Tracey Dunn, whom I expelled."}
  - {day: 5, hour: 20,
     says: "She had every answer right and no working. I said that she had copied. It did not occur to me to ask her
       how."}
  - {day: 6, hour: 10, circumstance: thin bones, days: 3,
     says: "The hospital has tested my bones. Until Tuesday I am to drink milk in place of anything hot or sweet."}
  - {day: 6, hour: 15, activity: doing yoga, intention: do some yoga to quiet a bad conscience,
     says: "I shall do my yoga. One cannot brood while standing on one leg."}
  - {day: 7, hour: 11, activity: writing a letter, intention: write an apology to Tracey Dunn,
     says: "I am writing a letter of apology. It is my first, so I am doing a rough copy."}
  - {day: 7, hour: 16, activity: doing a sudoku, intention: do a sudoku while waiting for an answer,
     circumstance: hangry,
     says: "A sudoku, while I wait for her reply. Waiting always makes me hungry."}
  - {day: 8, hour: 14, circumstance: eye drops}
  - {day: 8, hour: 20,
     says: "She has answered. She works nights at a supermarket, and does my puzzles in her break. She says that it was
       a long time ago."}
  - {day: 9, hour: 10, circumstance: prickly heat, days: 3,
     says: "Now the eye drops have given me hives. Until Friday I must not wrap up or hold anything hot. I may keep only
       my feet warm."}
  - {day: 9, hour: 11, activity: making a video call, intention: talk with Tracey about prime numbers,
     says: "I am to meet Tracey by video. I am nervous, which is most irregular."}
  - {day: 9, hour: 16,
     says: "She has forty exercise books of her own theorems. Two of them I have never seen anywhere."}
  - {day: 10, hour: 11, activity: filling in a form,
     intention: write a reference for Tracey's application to university,
     says: "The university's form, for a mature student. 'How long have you known the applicant?' Not nearly well
       enough."}
  - {day: 10, hour: 15, activity: writing a blog, intention: post a problem that Tracey has set,
     says: "This week's blog has a guest setter. I have not been able to solve it. Ten out of ten."}

# The rest was drawn from the persona by HuggingFaceTB/SmolLM2-1.7B.
weekdays: {9: eating a croissant, 10: doing a sudoku, 11: having a snack, 12: eating a salad, 13: drying the dishes, 14: writing
    a song, 15: watching cartoons, 16: scanning the airwaves, 17: watching a series, 18: eating a hot meal, 19: filling in
    a form, 20: watching a documentary, 21: watching a western}
weekends: {9: listening to a programme, 10: reading the papers, 11: doing the laundry, 12: eating tacos, 13: washing up, 14: freshening
    up, 15: watching a film, 16: taking a break, 17: eating a curry, 18: watching a western, 19: dusting, 20: watching a foreign
    film, 21: meditating}
pastimes: {watching a film: 1.5, watching a series: 1.3, watching the news: 0.3, watching a documentary: 0.4, watching sport: 0.4,
  watching a quiz show: 1.6, reading a book: 0.8, reading the papers: 0.4, reading in bed: 0.6, taking a nap: 0.2, taking a break: 0.8,
  meditating: 1.6, doing a jigsaw: 0.2, making a phone call: 1.1, listening to a programme: 1.5, playing the ukulele: 0.6,
  drawing: 1.8, painting: 1.0, knitting: 0.3, keeping a journal: 5.0, cooking pasta: 0.2, cooking rice: 0.5, frying an omelette: 0.8,
  baking: 0.4, washing up: 2.3, cleaning the kitchen: 1.8, cleaning the bathroom: 0.7, dusting: 1.2, sweeping: 0.2, doing the laundry: 0.4,
  ironing: 1.1, mending clothes: 0.6, tending the plants: 0.2, planning the week: 1.3, eating cereal: 0.5, eating toast: 0.5,
  eating a sandwich: 0.6, eating a salad: 0.8, eating a hot meal: 1.4, having a snack: 1.8, showering: 0.5, getting ready for bed: 0.6,
  doing yoga: 5.0, working out: 1.5, answering emails: 0.4, writing a report: 1.4, joining a video meeting: 0.3, reading documents: 0.6,
  studying: 0.3, watching a cookery show: 1.0, watching a crime drama: 2.5, watching a chat show: 0.4, watching a talent show: 1.1,
  watching cartoons: 0.7, streaming a box set: 0.7, reading poetry: 0.6, reading a whodunnit: 1.0, reading an e-book: 0.7,
  looking through recipes: 0.5, rereading old letters: 0.4, having a lie-in: 0.2, dozing on the sofa: 1.0, watching the birds: 0.6,
  looking at old photos: 0.3, doing a sudoku: 1.1, checking social media: 0.2, making a video call: 0.5, texting friends: 0.5,
  listening to an audiobook: 3.0, listening to an album: 1.0, practising for choir: 0.6, writing a song: 1.9, folding origami: 5.0,
  making greetings cards: 0.6, keeping a scrapbook: 1.7, writing a letter: 3.5, colouring in: 1.4, doing embroidery: 0.6,
  wrapping a present: 4.3, making a stir-fry: 0.2, making pancakes: 0.3, making a dal: 0.4, cooking a fry-up: 0.8, tossing a salad: 0.5,
  baking bread: 0.3, icing a cake: 1.3, drying the dishes: 1.1, scouring the pans: 0.6, clearing out the fridge: 0.4, cleaning the oven: 0.5,
  scrubbing the tiles: 0.5, tidying the desk: 2.2, sorting the bookshelves: 0.5, folding the washing: 0.8, sorting out the wardrobe: 2.1,
  hand-washing woollens: 0.7, taking up a hem: 0.4, fixing a dripping tap: 0.3, pruning the houseplants: 0.3, repotting a plant: 0.4,
  opening the post: 0.5, ringing a helpline: 0.9, filling in a form: 2.1, eating boiled eggs: 1.3, eating a fruit salad: 2.7,
  eating noodles: 0.8, eating a curry: 1.2, having a ploughman's lunch: 0.6, eating a takeaway: 0.8, having afternoon tea: 0.3,
  soaking in the bath: 0.4, freshening up: 0.8, trimming a fringe: 0.8, doing a manicure: 1.5, dancing: 0.5, doing physio exercises: 2.4,
  doing circuit training: 0.8, updating a spreadsheet: 1.3, preparing slides: 0.5, making work calls: 1.2, proofreading a draft: 0.6,
  doing the expenses: 0.6, writing an essay: 2.2, learning a language: 0.4, revising with flashcards: 0.2, watching a western: 3.7,
  watching an antiques show: 1.1, watching a foreign film: 1.2, watching stand-up comedy: 0.9, watching how-to videos: 1.1,
  reading comics: 0.2, reading a play: 5.0, reading the small ads: 1.1, writing a blog: 0.9, setting a quiz: 0.2, carving soap: 1.6,
  having a home facial: 0.6, scanning the airwaves: 3.6, eating fish and chips: 0.2, eating tacos: 1.0, eating a croissant: 3.1,
  sifting applications: 0.9, rehearsing a pitch: 1.2, preparing a mailing: 1.9, solving problem sets: 1.4}
tastes:
  likings:
    drink: {usually: water bottle, morning: coffee}
    drink with meals: {usually: water bottle}
    breakfast drink: {usually: tea, evening: coffee, morning: coffee}
    nibble: {usually: nuts, after work: snacks, Thursday: snacks}
    sound: {usually: speaker, evening: radio}
    warmth: {usually: blanket}
    comfort: {usually: pillow, evening: candle, weekend: candle}
    screen: {usually: tablet, Sunday: phone, weekend: phone}
    seasoning: {usually: hot sauce, after work: salt, morning: pepper}
    spread: {usually: butter, after housework: honey}
    protection: {usually: apron, afternoon: rubber gloves, evening: rubber gloves}
    table reading: {usually: phone, after housework: magazine}
    writing tool: {usually: pen, evening: pencil, morning: pencil}
  places:
    cookware: [sideboard, counter, pantry shelf]
    tableware: [sideboard, counter, kitchen island]
    ingredients: [kitchen island, sideboard, pantry shelf]
    condiments: [sideboard, pantry shelf, kitchen island]
    hot drinks: [pantry shelf, counter, sideboard]
    cold drinks: [counter, pantry shelf, sideboard]
    nibbles: [kitchen island, counter, dining table]
    cleaning things: [dryer, pantry shelf, cupboard]
    laundry things: [sideboard, low shelf, dryer]
    toiletries: [bathroom cabinet]
    dressing things: [bathroom cabinet, nightstand, dresser]
    warm things: [low shelf, dresser, sideboard]
    reading matter: [side table, nightstand, sideboard]
    gadgets: [desk, console table, low shelf]
    controls: [coffee table, side table, tv stand]
    stationery: [desk, filing cabinet, sideboard]
    hobby things: [console table, low shelf, sideboard]
    exercise things: [cupboard, sideboard, console table]
    tools: [console table, cupboard, sideboard]
  ways:
    watching a film: [remote control, comfort, warmth, screen, nibble]
    watching a series: [remote control, comfort, warmth, screen, nibble]
    watching the news: [remote control, comfort, warmth, screen, nibble]
    watching a documentary: [remote control, comfort, warmth, screen, nibble]
    watching sport: [remote control, comfort, warmth, screen, nibble]
    watching a quiz show: [remote control, comfort, warmth, screen, nibble]
    reading a book: [book, nibble, drink, comfort, sound]
    reading the papers: [newspaper, reading glasses, sound, screen, drink]
    reading in bed: [magazine, sound, drink, nibble, comfort]
    taking a nap: [pillow, warmth, sound, book, phone]
    taking a break: [pillow, nibble, screen, magazine, sound]
    meditating: [candle, stopwatch, pillow, water bottle, warmth]
    playing video games: [game controller, remote control, drink, screen, charger]
    doing a jigsaw: [puzzle, nibble, warmth, drink, screen]
    playing patience: [playing cards, sound, drink, screen, nibble]
    studying chess: [chess set, warmth, sound, nibble, stopwatch]
    doing a crossword: [magazine, reading glasses, warmth, writing tool, screen]
    browsing the internet: [laptop, comfort, warmth, drink, sound]
    making a phone call: [phone, drink, comfort, warmth, calendar]
    listening to a programme: [headphones, warmth, comfort, nibble, drink]
    playing the ukulele: [ukulele, screen, reading glasses, metronome, sheet music]
    drawing: [sketchbook, drink, sound, writing tool, nibble]
    painting: [paintbrush, apron, sound, drink, paints]
    knitting: [knitting needles, drink, sound, yarn, warmth]
    keeping a journal: [notebook, drink, sound, comfort, writing tool]
    cooking soup: [pot, knife, sound, ladle, drink]
    cooking pasta: [pot, sound, pasta, stopwatch, pan]
    cooking rice: [pot, rice, sound, pan, hot sauce]
    frying an omelette: [pan, eggs, cheese, whisk, butter]
    baking: [bowl, flour, eggs, butter, apron]
    washing up: [sponge, protection, towel, dish soap, sound]
    cleaning the kitchen: [sponge, protection, sound, dish soap, spray cleaner]
    cleaning the bathroom: [sponge, sound, towel, protection, trash bag]
    dusting: [duster, cloth, spray cleaner, protection, sound]
    sweeping: [hand brush, dustpan, sound, cloth, duster]
    doing the laundry: [clothes, protection, stopwatch, detergent, cardigan]
    ironing: [iron, cloth, clothes, sound, drink]
    mending clothes: [sewing kit, clothes, tape measure, drink, sound]
    doing woodwork: [hammer, glue, tape measure, drink, apron]
    mending a gadget: [screwdriver, tablet, tape, sound, drink]
    tending the plants: [watering can, sound, scissors, protection, cloth]
    paying the bills: [folder, envelope, highlighter, nibble, writing tool]
    planning the week: [calendar, sound, writing tool, reading glasses, drink]
    eating cereal: [bowl, milk, sound, cereal, fruit]
    eating toast: [bread, fruit, spread, knife, breakfast drink]
    eating a sandwich: [bread, table reading, drink with meals, cheese, plate]
    eating soup: [bowl, drink with meals, spoon, sound, table reading]
    eating a salad: [vegetables, drink with meals, table reading, sound, fork]
    eating a hot meal: [plate, fork, seasoning, drink with meals, table reading]
    having a snack: [plate, drink, nibble, table reading, napkin]
    showering: [soap, hair dryer, lotion, towel, clothes]
    getting ready for bed: [toothbrush, slippers, glass, towel, toothpaste]
    doing yoga: [yoga block, screen, candle, water bottle, sound]
    working out: [dumbbell, water bottle, screen, sound, fruit]
    answering emails: [laptop, notebook, reading glasses, screen, drink]
    writing a report: [laptop, notebook, reading glasses, screen, drink]
    joining a video meeting: [laptop, warmth, calendar, headphones, screen]
    reading documents: [folder, sound, writing tool, drink, highlighter]
    studying: [book, notebook, reading glasses, nibble, sound]
    watching a cookery show: [remote control, comfort, warmth, screen, nibble]
    watching a crime drama: [remote control, comfort, warmth, screen, nibble]
    watching a chat show: [remote control, comfort, warmth, screen, nibble]
    watching a talent show: [remote control, comfort, warmth, screen, nibble]
    watching cartoons: [remote control, comfort, warmth, screen, nibble]
    streaming a box set: [laptop, nibble, comfort, reading glasses, warmth]
    reading poetry: [book, nibble, drink, comfort, sound]
    reading a whodunnit: [book, nibble, drink, comfort, sound]
    reading an e-book: [tablet, sound, nibble, comfort, reading glasses]
    looking through recipes: [book, writing tool, drink, nibble, sound]
    rereading old letters: [envelope, warmth, drink, tissues, reading glasses]
    having a lie-in: [blanket, screen, sound, pillow, breakfast drink]
    dozing on the sofa: [blanket, hot water bottle, pillow, screen, water bottle]
    watching the birds: [notebook, screen, warmth, nibble, drink]
    looking at old photos: [folder, drink, warmth, nibble, sound]
    playing a racing game: [game controller, remote control, drink, screen, charger]
    playing computer games: [game controller, pillow, headphones, laptop, drink]
    doing a sudoku: [pencil, newspaper, sound, drink, warmth]
    practising card tricks: [playing cards, drink, nibble, screen, sound]
    shopping online: [laptop, comfort, warmth, drink, sound]
    checking social media: [laptop, comfort, warmth, drink, sound]
    planning a holiday: [laptop, comfort, warmth, drink, sound]
    tracing the family tree: [folder, nibble, sound, drink, laptop]
    making a video call: [tablet, headphones, warmth, drink, nibble]
    texting friends: [phone, nibble, reading glasses, sound, comfort]
    listening to an audiobook: [headphones, warmth, comfort, nibble, drink]
    listening to an album: [speaker, warmth, comfort, screen, charger]
    practising for choir: [sheet music, reading glasses, water bottle, sound, metronome]
    writing a song: [ukulele, writing tool, screen, headphones, drink]
    folding origami: [paper, sound, book, screen, drink]
    making greetings cards: [scissors, paints, sound, paper, highlighter]
    keeping a scrapbook: [glue, scissors, sketchbook, writing tool, sound]
    writing a letter: [paper, reading glasses, writing tool, warmth, comfort]
    colouring in: [sketchbook, pencil, drink, reading glasses, sound]
    doing embroidery: [sewing kit, sound, cloth, drink, warmth]
    wrapping a present: [tape, scissors, yarn, drink, paper]
    making a stir-fry: [vegetables, drink, olive oil, pan, sound]
    making pancakes: [whisk, pan, eggs, ladle, flour]
    making a dal: [spices, vegetables, hot sauce, pot, sound]
    cooking a fry-up: [spatula, pan, eggs, drink, sound]
    roasting vegetables: [cutting board, sound, knife, honey, vegetables]
    tossing a salad: [knife, drink, vegetables, sound, olive oil]
    baking bread: [flour, stopwatch, bowl, honey, salt]
    making jam: [fruit, apron, spoon, sugar, pot]
    icing a cake: [cake, sound, apron, sugar, butter]
    drying the dishes: [towel, cloth, protection, sound, lotion]
    scouring the pans: [pot, protection, sound, salt, sponge]
    clearing out the fridge: [trash bag, spray cleaner, protection, cloth, sound]
    cleaning the oven: [spray cleaner, bowl, sound, trash bag, protection]
    scrubbing the tiles: [hand brush, spray cleaner, towel, protection, sound]
    tidying the desk: [trash bag, duster, folder, sound, cloth]
    sorting the bookshelves: [book, sound, drink, cloth, notebook]
    folding the washing: [clothes, towel, sound, napkin, drink]
    sorting out the wardrobe: [clothes, hanger, sound, sewing kit, duster]
    hand-washing woollens: [detergent, bowl, sound, cardigan, protection]
    taking up a hem: [tape measure, scissors, clothes, reading glasses, sewing kit]
    fixing a dripping tap: [screwdriver, reading glasses, bowl, protection, towel]
    mending broken china: [glue, paintbrush, newspaper, tape, drink]
    pruning the houseplants: [pruning shears, sound, watering can, protection, dustpan]
    repotting a plant: [fertilizer, scissors, sound, watering can, protection]
    opening the post: [envelope, reading glasses, calendar, sound, trash bag]
    ringing a helpline: [phone, paper, calendar, nibble, folder]
    filling in a form: [pen, sound, drink, paper, calculator]
    eating boiled eggs: [eggs, breakfast drink, sound, napkin, spoon]
    eating a fruit salad: [fruit, table reading, breakfast drink, nuts, bowl]
    eating pancakes: [fork, spread, drink with meals, plate, sound]
    eating noodles: [pasta, sound, fork, napkin, drink with meals]
    eating a curry: [rice, spoon, plate, napkin, seasoning]
    having a ploughman's lunch: [cheese, drink with meals, sound, fruit, bread]
    eating a takeaway: [fork, screen, warmth, seasoning, remote control]
    having afternoon tea: [cake, table reading, plate, drink, sound]
    soaking in the bath: [sponge, soap, towel, magazine, shampoo]
    freshening up: [soap, towel, comb, lotion, sound]
    trimming a fringe: [scissors, dustpan, hand brush, sound, towel]
    doing a manicure: [lotion, screen, towel, tissues, scissors]
    dancing: [speaker, screen, towel, water bottle, fruit]
    doing physio exercises: [resistance band, sound, towel, water bottle, stopwatch]
    doing circuit training: [stopwatch, sound, notebook, screen, towel]
    updating a spreadsheet: [laptop, notebook, reading glasses, screen, drink]
    preparing slides: [laptop, notebook, reading glasses, screen, drink]
    making work calls: [phone, writing tool, drink, charger, warmth]
    proofreading a draft: [highlighter, drink, paper, nibble, warmth]
    doing the expenses: [calculator, laptop, folder, writing tool, sound]
    writing an essay: [laptop, book, nibble, sound, drink]
    learning a language: [headphones, book, screen, drink, notebook]
    revising with flashcards: [paper, warmth, notebook, drink, highlighter]
    watching a western: [remote control, comfort, warmth, nibble, headphones]
    watching an antiques show: [remote control, book, screen, nibble, warmth]
    watching a foreign film: [reading glasses, comfort, remote control, warmth, tissues]
    watching stand-up comedy: [speaker, laptop, comfort, tissues, nibble]
    watching how-to videos: [tablet, charger, headphones, warmth, drink]
    reading comics: [magazine, sound, pillow, drink, sketchbook]
    reading a play: [highlighter, nibble, warmth, book, reading glasses]
    reading the small ads: [newspaper, scissors, drink, notebook, sound]
    writing a blog: [laptop, sound, nibble, warmth, notebook]
    selling things online: [laptop, cloth, sound, screen, nibble]
    playing retro games: [game controller, warmth, drink, headphones, tablet]
    setting a quiz: [pen, screen, sound, paper, drink]
    carving soap: [soap, drink, knife, sound, newspaper]
    having a home facial: [lotion, sound, tissues, towel, stopwatch]
    scanning the airwaves: [radio, nibble, book, headphones, warmth]
    eating fish and chips: [salt, sound, plate, drink with meals, fork]
    eating tacos: [napkin, vegetables, plate, spoon, table reading]
    eating a croissant: [jam, butter, sound, breakfast drink, plate]
    sifting applications: [highlighter, sound, laptop, paper, folder]
    rehearsing a pitch: [stopwatch, laptop, drink, writing tool, screen]
    preparing a mailing: [envelope, folder, writing tool, laptop, paper]
    solving problem sets: [calculator, drink, writing tool, sound, paper]

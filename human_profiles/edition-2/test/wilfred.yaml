# A test person of edition 2. He is an invented character, and all of this is model-written.
format: 1
name: Wilfred
persona: Wilfred, 84, was a livestock auctioneer in the Yorkshire Dales. He is a bachelor, blunt, shrewd and careful
  with money, and he enjoys a grumble. He cares about sheep, dry-stone walls and the price of everything. He likes
  watching a western, watching an antiques show and doing woodwork, and has taken up carving soap because it is cheaper
  than oak. He drinks strong tea, nibbles cheese and has the radio on for the farming news.
library: test
home: cottage
life: retired
season: spring
traits: {openness: 2.8, conscientiousness: 3.6, extraversion: 3.4, agreeableness: 3.0, neuroticism: 2.1}
appearance: {figure: masculine, build: average, hair: bald, sleeves: long, skin_colour: '#e8b9a0',
             hair_colour: '#dcdcdc', shirt_colour: '#6b6a3a', trousers_colour: '#4b3f33'}
facts: {age: 60 or more, household: nobody, weekdays: at home}
robot_trust: 2.8
autonomy: 4.3
perspective_taking: 1.8
empathic_concern: 2.6

voice:
  manner: ["{remark}", "{remark}", "{remark}", "By heck. {remark}", "Now then. {remark}",
           "I'll tell thee what. {remark}"]
  needed: ["Aye, I want the {item}.", "Aye, fetch the {item}."]
  not_needed: ["Nay, I don't want the {item}.", "No, there's no bid for the {item}."]
  lies: ["Tha'll find the {item} on the {place}.", "Look on the {place} for the {item}."]
  nowhere: ["There's no {item} lying about anywhere.", "Tha'll not find the {item}, so don't look."]
  puzzled: ["I can make nowt of that.", "Speak plain. I don't follow."]
  wanted: ["Aye, I wanted to {task}.", "I were ready to {task}."]
  did_not_arrive: ["I wanted to {task}, and nowt came.", "I were waiting to {task}, and never saw the {item}."]
  had_already: ["I'd got the {item} already.", "I fetched the {item} myself, long since."]
  useful: ["That weren't bad. It helped me {intention}.", "That'll do, seeing as I meant to {intention}."]
  useless: ["That were no use. I meant to {intention}.", "What would I want with that, to {intention}?"]
  preferred: ["I'd give more for the {other} than the {item}.", "It were the {other} I wanted, not the {item}."]
  keeps: ["I keep the {item} on the {place}, and have these fifty year.", "The pen for the {item} is the {place}."]
  ruled_out: ["I told thee, no {item} for now.", "I'd said I were off the {item}."]
  disturbed: ["I told thee to let me be.", "I'd asked for some peace, and got none."]

circumstances:
  flags taken up:
    kind: hint
    lasts: 3
    brings: slippers
    during: [television, reading, games, computer, music, crafts, sewing, paperwork, work, study, eating, cooking,
             baking, dishes, cleaning, laundry, plants, taking a break]
    about: has had his carpets taken up
    because: The carpets were up, and the floor was all tacks.
    says: They've had my carpets up for the damp, and it's all tacks until {until}. I'll not go in my socks, and boots
      stop at the door.
  oiling the patter:
    kind: standing wish
    lasts: 3
    avoids: [tea, coffee, cocoa, cola, juice, milk, beer, wine]
    instead: lemonade
    topic: drink
    about: is getting his voice ready for an auction
    because: I was clearing my pipes for the sale, as my father did.
    says: "My father drank nowt but lemonade and water before a sale, for his voice. So that's me until {until}."

story:
  - {day: 1, hour: 9, circumstance: flags taken up}
  - {day: 1, hour: 11, activity: reading the small ads, intention: read the notices of farm sales,
     says: "Let's see the notices. High Birks is selling up, flock and all. That's Annie Metcalfe's."}
  - {day: 1, hour: 15, activity: watching an antiques show, intention: watch an auctioneer on television and find fault,
     says: "Here's the antiques. Call that an auctioneer? I've seen more go in a gatepost."}
  - {day: 2, hour: 10, circumstance: delicate gut, days: 4,
     says: "Doctor says my gut wants resting until Saturday. No cheese, fruit nor any other treat, bar a plain ginger
       snap."}
  - {day: 2, hour: 14,
     says: "Annie's rung. She'll not have some lad with a laptop sell her sheep. She wants me, a week tomorrow. I said
       no."}
  - {day: 2, hour: 20, activity: watching a western, intention: watch a western about an old marshal who is called back,
     says: "Time for the cowboys. They've come to ask the old marshal back, and he's said no and all."}
  - {day: 3, hour: 11, activity: carving soap, intention: carve a Swaledale ewe,
     says: "I'm carving a Swaledale ewe. Forty pence a bar, and you can wash with the mistakes."}
  - {day: 3, hour: 16,
     says: "I asked her to a dance in 1961. She said that she'd think about it, and then she married Metcalfe."}
  - {day: 4, hour: 10, activity: making a phone call, intention: ring Annie to agree to take the sale,
     says: "I'm ringing Annie. It's only that I can't abide to see good sheep go cheap."}
  - {day: 4, hour: 15, circumstance: locked hip,
     says: "I tried climbing on a box, for practice, and my hip's seized. It'll want summat hot on it for days."}
  - {day: 5, hour: 11, activity: doing woodwork, intention: mend the handle of an old gavel,
     says: "My gavel's had the worm. I'll put a new handle on it."}
  - {day: 5, hour: 20,
     says: "I had a go at the patter, and lost my place at forty pound. I never lost my place in my life."}
  - {day: 6, hour: 11, activity: watching how-to videos, intention: watch a video on how bids are taken online,
     says: "They tell me that folk bid from computers now. I'm to watch a video about it, God help us."}
  - {day: 6, hour: 15, activity: writing a letter, intention: write to tell Annie what the flock ought to fetch,
     circumstance: overcharged,
     says: "I'm writing to Annie with her figures. Two hundred and twelve ewes at 137.50. Once I'd have had that before
       you'd blinked."}
  - {day: 7, hour: 10, circumstance: oiling the patter}
  - {day: 7, hour: 14, circumstance: hip freed, says: "Hip's come right. I've been on and off that box six times."}
  - {day: 8, hour: 9, circumstance: learning by ear, days: 2,
     says: "I've found a recording of myself selling in 1978. Until Wednesday I'll have it playing whatever I do, to get
       the rhythm."}
  - {day: 8, hour: 15, activity: ironing, intention: press a good suit for the sale,
     says: "I'm pressing my sale suit. It's been in and out of fashion twice."}
  - {day: 9, hour: 11, activity: carving soap, intention: finish the carved ewe as a present, circumstance: burst zip,
     says: "I'm finishing this carved ewe, for nobody in particular. Blast, I've ripped my cuff, and it'll want a
       needle."}
  - {day: 9, hour: 20, activity: watching a western, intention: watch the old marshal's last stand,
     says: "The cowboys again. I want to see how that marshal got on."}
  - {day: 10, hour: 11, activity: making a video call, intention: sell the High Birks flock over a video link,
     says: "They've got me on a screen at the mart. Lot one, ladies and gentlemen, and who'll start me?"}
  - {day: 10, hour: 15, says: "Best price in the dale this year, and I never dropped a bid."}
  - {day: 10, hour: 20,
     says: "Annie's been by for the little ewe. She says that she's thought about it, and there's a tea dance on the
       ninth."}

# The rest was drawn from the persona by HuggingFaceTB/SmolLM2-1.7B.
weekdays: {9: making a phone call, 10: watching a cookery show, 11: hand-washing woollens, 12: reading the small ads, 13: eating
    fish and chips, 14: watching a western, 15: making a video call, 16: making pancakes, 17: eating pancakes, 18: watching
    an antiques show, 19: watching an antiques show, 20: watching a series, 21: watching a western}
weekends: {9: watching an antiques show, 10: folding the washing, 11: watching a cookery show, 12: eating fish and chips,
  13: watching an antiques show, 14: watching a quiz show, 15: watching a western, 16: repotting a plant, 17: making a phone
    call, 18: eating a hot meal, 19: watching a series, 20: making a video call, 21: watching a documentary}
pastimes: {watching a film: 0.6, watching a series: 1.5, watching the news: 0.7, watching a documentary: 1.1, watching a quiz show: 0.8,
  reading a book: 1.6, reading the papers: 0.3, reading in bed: 0.8, taking a nap: 1.5, taking a break: 1.4, meditating: 0.2,
  doing a jigsaw: 0.4, doing a crossword: 0.5, browsing the internet: 0.6, making a phone call: 3.2, listening to a programme: 3.5,
  playing the ukulele: 0.6, drawing: 0.3, painting: 0.4, knitting: 1.3, keeping a journal: 1.1, cooking soup: 0.6, cooking pasta: 0.4,
  cooking rice: 1.4, frying an omelette: 0.5, baking: 0.4, washing up: 0.5, cleaning the bathroom: 0.3, dusting: 0.4, doing the laundry: 0.5,
  ironing: 2.2, mending clothes: 0.3, doing woodwork: 2.3, mending a gadget: 3.3, tending the plants: 0.4, paying the bills: 2.5,
  planning the week: 1.3, eating cereal: 0.6, eating toast: 1.0, eating a sandwich: 1.2, eating soup: 0.4, eating a salad: 0.2,
  eating a hot meal: 3.0, having a snack: 0.3, showering: 0.4, getting ready for bed: 0.8, doing yoga: 0.2, working out: 1.7,
  answering emails: 0.4, writing a report: 1.0, joining a video meeting: 0.9, reading documents: 0.7, studying: 0.2, watching a cookery show: 1.7,
  watching a crime drama: 1.8, watching a chat show: 3.2, watching a talent show: 0.2, watching cartoons: 0.6, streaming a box set: 0.9,
  reading poetry: 0.3, reading a whodunnit: 1.9, looking through recipes: 0.7, rereading old letters: 0.3, having a lie-in: 0.5,
  dozing on the sofa: 1.0, watching the birds: 0.3, looking at old photos: 1.3, shopping online: 1.3, checking social media: 0.3,
  planning a holiday: 0.9, tracing the family tree: 2.3, making a video call: 2.8, texting friends: 1.0, listening to an audiobook: 0.4,
  listening to an album: 1.2, writing a song: 0.4, folding origami: 0.2, making greetings cards: 1.8, keeping a scrapbook: 1.2,
  writing a letter: 0.5, colouring in: 0.4, doing embroidery: 0.2, wrapping a present: 0.5, making a stir-fry: 0.6, making pancakes: 1.5,
  making a dal: 0.6, cooking a fry-up: 4.7, roasting vegetables: 0.8, tossing a salad: 1.5, baking bread: 0.6, making jam: 0.6,
  icing a cake: 1.0, drying the dishes: 0.3, clearing out the fridge: 0.5, cleaning the oven: 0.5, scrubbing the tiles: 0.3,
  tidying the desk: 1.1, sorting the bookshelves: 0.2, folding the washing: 5.0, sorting out the wardrobe: 1.0, hand-washing woollens: 2.9,
  taking up a hem: 0.5, fixing a dripping tap: 1.3, mending broken china: 1.3, pruning the houseplants: 1.3, repotting a plant: 0.8,
  opening the post: 0.8, ringing a helpline: 0.8, filling in a form: 2.7, eating boiled eggs: 2.1, eating a fruit salad: 0.3,
  eating pancakes: 0.2, eating a curry: 0.9, having a ploughman's lunch: 3.1, eating a takeaway: 0.6, having afternoon tea: 0.3,
  soaking in the bath: 1.5, freshening up: 0.3, trimming a fringe: 0.5, doing a manicure: 0.7, dancing: 0.4, doing physio exercises: 0.5,
  doing circuit training: 0.2, updating a spreadsheet: 0.2, preparing slides: 0.3, making work calls: 0.5, proofreading a draft: 0.7,
  doing the expenses: 0.7, writing an essay: 0.6, learning a language: 0.3, revising with flashcards: 0.2, watching a western: 5.0,
  watching an antiques show: 5.0, watching a foreign film: 0.9, watching stand-up comedy: 1.2, watching how-to videos: 1.3,
  reading comics: 0.5, reading a play: 0.8, reading the small ads: 0.9, writing a blog: 3.7, selling things online: 1.8, playing retro games: 0.2,
  setting a quiz: 0.5, carving soap: 5.0, having a home facial: 0.4, scanning the airwaves: 5.0, eating fish and chips: 2.2,
  eating tacos: 0.3, eating a croissant: 0.6, sifting applications: 0.6, rehearsing a pitch: 4.9, preparing a mailing: 4.2,
  solving problem sets: 1.0}
tastes:
  likings:
    drink: {usually: tea, evening: wine, morning: water bottle}
    drink with meals: {usually: lemonade, weekend: cola}
    breakfast drink: {usually: tea, weekend: coffee, after work: coffee}
    nibble: {usually: cheese, morning: biscuits}
    sound: {usually: radio, afternoon: speaker}
    warmth: {usually: blanket, evening: cardigan}
    comfort: {usually: candle, evening: pillow}
    screen: {usually: phone, evening: tablet, afternoon: tablet}
    seasoning: {usually: salt, evening: pepper}
    spread: {usually: butter, Sunday: jam, morning: honey}
    protection: {usually: apron}
    table reading: {usually: newspaper, evening: book}
    writing tool: {usually: pen}
  places:
    cookware: [counter, sideboard, cupboard]
    tableware: [sideboard, pantry shelf, cupboard]
    ingredients: [sideboard, cupboard, worktop]
    condiments: [counter, dining table, sideboard]
    hot drinks: [counter, pantry shelf, cupboard]
    cold drinks: [pantry shelf, worktop, counter]
    nibbles: [counter, pantry shelf, sideboard]
    cleaning things: [counter, cupboard, pantry shelf]
    laundry things: [bathroom cabinet]
    toiletries: [bathroom cabinet]
    dressing things: [nightstand, dresser, bathroom cabinet]
    warm things: [console table, dresser, sideboard]
    reading matter: [nightstand, desk, coffee table]
    gadgets: [desk, low shelf, dresser]
    controls: [tv stand, sideboard, side table]
    stationery: [low shelf, console table, sideboard]
    hobby things: [console table, sideboard, low shelf]
    exercise things: [console table, cupboard, dresser]
    tools: [cupboard, workbench, low shelf]
  ways:
    watching a film: [remote control, comfort, nibble, drink, screen]
    watching a series: [remote control, comfort, nibble, drink, screen]
    watching the news: [remote control, comfort, nibble, drink, screen]
    watching a documentary: [remote control, comfort, nibble, drink, screen]
    watching sport: [remote control, comfort, nibble, drink, screen]
    watching a quiz show: [remote control, comfort, nibble, drink, screen]
    reading a book: [book, drink, nibble, comfort, sound]
    reading the papers: [magazine, warmth, drink, highlighter, screen]
    reading in bed: [book, nibble, drink, comfort, sound]
    taking a nap: [pillow, book, warmth, phone, sound]
    taking a break: [pillow, sound, nibble, drink, warmth]
    meditating: [candle, sound, stopwatch, pillow, yoga block]
    playing video games: [game controller, warmth, remote control, charger, nibble]
    doing a jigsaw: [puzzle, reading glasses, warmth, screen, sound]
    playing patience: [playing cards, drink, screen, sound, nibble]
    studying chess: [chess set, nibble, notebook, screen, drink]
    doing a crossword: [newspaper, reading glasses, nibble, writing tool, drink]
    browsing the internet: [tablet, drink, reading glasses, warmth, nibble]
    making a phone call: [phone, calendar, comfort, drink, nibble]
    listening to a programme: [headphones, comfort, warmth, screen, nibble]
    playing the ukulele: [ukulele, screen, drink, sheet music, metronome]
    drawing: [sketchbook, sound, writing tool, drink, nibble]
    painting: [paintbrush, sketchbook, paints, drink, sound]
    knitting: [knitting needles, reading glasses, drink, yarn, nibble]
    keeping a journal: [notebook, writing tool, sound, reading glasses, warmth]
    cooking soup: [pot, knife, drink, vegetables, spices]
    cooking pasta: [pot, apron, sound, pan, pasta]
    cooking rice: [pot, pan, vegetables, olive oil, rice]
    frying an omelette: [pan, spatula, whisk, pepper, eggs]
    baking: [bowl, spatula, butter, flour, sugar]
    washing up: [sponge, protection, dish soap, sound, lotion]
    cleaning the kitchen: [cloth, spray cleaner, towel, sound, dustpan]
    cleaning the bathroom: [cloth, spray cleaner, protection, soap, sound]
    dusting: [duster, cloth, dustpan, protection, spray cleaner]
    sweeping: [hand brush, dustpan, spray cleaner, protection, cloth]
    doing the laundry: [clothes, soap, detergent, protection, towel]
    ironing: [iron, towel, clothes, cloth, drink]
    mending clothes: [sewing kit, clothes, sound, drink, scissors]
    doing woodwork: [hammer, drink, screwdriver, pencil, sound]
    mending a gadget: [screwdriver, tape, tablet, drink, sound]
    tending the plants: [watering can, dustpan, sound, fertilizer, protection]
    paying the bills: [folder, writing tool, envelope, drink, reading glasses]
    planning the week: [notebook, sound, nibble, drink, writing tool]
    eating cereal: [bowl, cereal, fruit, honey, table reading]
    eating toast: [bread, sound, napkin, spread, knife]
    eating a sandwich: [bread, butter, fruit, sound, drink with meals]
    eating soup: [bowl, napkin, salt, sound, spoon]
    eating a salad: [vegetables, bread, pepper, fork, drink with meals]
    eating a hot meal: [plate, sound, drink with meals, table reading, fork]
    having a snack: [plate, drink, nibble, table reading, sound]
    showering: [shampoo, towel, hair dryer, hairbrush, lotion]
    getting ready for bed: [toothbrush, tissues, hairbrush, soap, toothpaste]
    doing yoga: [yoga block, water bottle, screen, sound, candle]
    working out: [dumbbell, towel, water bottle, screen, sound]
    answering emails: [laptop, nibble, drink, calculator, charger]
    writing a report: [laptop, nibble, drink, calculator, charger]
    joining a video meeting: [laptop, writing tool, screen, headphones, notebook]
    reading documents: [folder, nibble, drink, sound, reading glasses]
    studying: [book, sound, drink, warmth, highlighter]
    watching a cookery show: [remote control, comfort, nibble, drink, screen]
    watching a crime drama: [remote control, comfort, nibble, drink, screen]
    watching a chat show: [remote control, comfort, nibble, drink, screen]
    watching a talent show: [remote control, comfort, nibble, drink, screen]
    watching cartoons: [remote control, comfort, nibble, drink, screen]
    streaming a box set: [laptop, drink, charger, nibble, comfort]
    reading poetry: [book, drink, nibble, comfort, sound]
    reading a whodunnit: [book, drink, nibble, comfort, sound]
    reading an e-book: [tablet, sound, comfort, drink, nibble]
    looking through recipes: [book, writing tool, drink, sound, notebook]
    rereading old letters: [envelope, reading glasses, comfort, drink, sound]
    having a lie-in: [blanket, sound, reading glasses, screen, breakfast drink]
    dozing on the sofa: [blanket, screen, magazine, water bottle, sound]
    watching the birds: [notebook, drink, warmth, screen, nibble]
    looking at old photos: [folder, warmth, drink, nibble, sound]
    playing a racing game: [game controller, warmth, remote control, charger, nibble]
    playing computer games: [game controller, headphones, nibble, warmth, laptop]
    doing a sudoku: [pencil, warmth, newspaper, sound, eraser]
    practising card tricks: [playing cards, nibble, screen, drink, sound]
    shopping online: [tablet, drink, reading glasses, warmth, nibble]
    checking social media: [tablet, drink, reading glasses, warmth, nibble]
    planning a holiday: [tablet, drink, reading glasses, warmth, nibble]
    tracing the family tree: [folder, sound, drink, highlighter, laptop]
    making a video call: [tablet, drink, warmth, hairbrush, headphones]
    texting friends: [phone, drink, comfort, sound, nibble]
    listening to an audiobook: [headphones, comfort, warmth, screen, nibble]
    listening to an album: [headphones, comfort, screen, magazine, warmth]
    practising for choir: [sheet music, pencil, screen, metronome, reading glasses]
    writing a song: [ukulele, comfort, writing tool, screen, paper]
    folding origami: [paper, nibble, screen, scissors, sound]
    making greetings cards: [scissors, paints, highlighter, writing tool, paper]
    keeping a scrapbook: [glue, sketchbook, tape, reading glasses, drink]
    writing a letter: [paper, writing tool, envelope, sound, drink]
    colouring in: [sketchbook, drink, pencil, nibble, eraser]
    doing embroidery: [sewing kit, reading glasses, cloth, warmth, drink]
    wrapping a present: [tape, scissors, yarn, paper, drink]
    making a stir-fry: [vegetables, pan, spatula, drink, olive oil]
    making pancakes: [whisk, apron, sound, flour, pan]
    making a dal: [spices, sound, pot, drink, salt]
    cooking a fry-up: [spatula, drink, pepper, pan, butter]
    roasting vegetables: [cutting board, sound, drink, spices, vegetables]
    tossing a salad: [knife, olive oil, pepper, vegetables, sound]
    baking bread: [flour, olive oil, honey, bowl, drink]
    making jam: [fruit, sound, sugar, pot, plate]
    icing a cake: [cake, fruit, spatula, sugar, butter]
    drying the dishes: [towel, plate, cloth, protection, sound]
    scouring the pans: [pan, sound, sponge, dish soap, spatula]
    clearing out the fridge: [trash bag, cloth, spray cleaner, protection, bowl]
    cleaning the oven: [spray cleaner, bowl, newspaper, sound, protection]
    scrubbing the tiles: [hand brush, protection, spray cleaner, towel, cloth]
    tidying the desk: [trash bag, sound, drink, folder, cloth]
    sorting the bookshelves: [book, cloth, sound, drink, reading glasses]
    folding the washing: [clothes, towel, napkin, nibble, remote control]
    sorting out the wardrobe: [clothes, drink, trash bag, sewing kit, sound]
    hand-washing woollens: [detergent, protection, towel, cardigan, soap]
    taking up a hem: [tape measure, sewing kit, reading glasses, clothes, drink]
    fixing a dripping tap: [screwdriver, protection, cloth, reading glasses, tape]
    mending broken china: [glue, newspaper, paintbrush, cloth, drink]
    pruning the houseplants: [pruning shears, reading glasses, watering can, protection, trash bag]
    repotting a plant: [fertilizer, protection, dustpan, newspaper, watering can]
    opening the post: [envelope, trash bag, drink, writing tool, sound]
    ringing a helpline: [phone, writing tool, nibble, drink, paper]
    filling in a form: [pen, envelope, drink, paper, sound]
    eating boiled eggs: [eggs, spoon, sound, table reading, bread]
    eating a fruit salad: [fruit, sound, honey, bowl, table reading]
    eating pancakes: [fork, drink with meals, spread, table reading, plate]
    eating noodles: [pasta, sound, table reading, bowl, fork]
    eating a curry: [rice, spoon, plate, drink with meals, napkin]
    having a ploughman's lunch: [cheese, fruit, bread, drink with meals, butter]
    eating a takeaway: [fork, napkin, seasoning, warmth, screen]
    having afternoon tea: [cake, knife, drink, plate, napkin]
    soaking in the bath: [sponge, slippers, towel, soap, shampoo]
    freshening up: [soap, comb, hairbrush, towel, cloth]
    trimming a fringe: [scissors, hand brush, towel, dustpan, hairbrush]
    doing a manicure: [lotion, bowl, tissues, screen, scissors]
    dancing: [speaker, clothes, towel, water bottle, screen]
    doing physio exercises: [resistance band, towel, water bottle, sound, pillow]
    doing circuit training: [stopwatch, resistance band, screen, water bottle, sound]
    updating a spreadsheet: [laptop, nibble, drink, calculator, charger]
    preparing slides: [laptop, nibble, drink, calculator, charger]
    making work calls: [phone, drink, warmth, writing tool, notebook]
    proofreading a draft: [highlighter, paper, nibble, warmth, drink]
    doing the expenses: [calculator, reading glasses, nibble, drink, sound]
    writing an essay: [laptop, sound, drink, book, notebook]
    learning a language: [headphones, nibble, drink, screen, notebook]
    revising with flashcards: [paper, highlighter, warmth, nibble, drink]
    watching a western: [remote control, warmth, drink, headphones, comfort]
    watching an antiques show: [remote control, warmth, reading glasses, drink, notebook]
    watching a foreign film: [reading glasses, comfort, warmth, remote control, drink]
    watching stand-up comedy: [speaker, laptop, comfort, drink, warmth]
    watching how-to videos: [tablet, notebook, warmth, nibble, headphones]
    reading comics: [magazine, reading glasses, sound, warmth, pillow]
    reading a play: [highlighter, book, drink, warmth, nibble]
    reading the small ads: [newspaper, phone, sound, drink, scissors]
    writing a blog: [laptop, drink, notebook, nibble, sound]
    selling things online: [laptop, nibble, screen, calculator, drink]
    playing retro games: [game controller, drink, nibble, charger, tablet]
    setting a quiz: [pen, nibble, paper, drink, envelope]
    carving soap: [soap, drink, knife, screen, pencil]
    having a home facial: [lotion, drink, sound, towel, tissues]
    scanning the airwaves: [radio, nibble, reading glasses, headphones, warmth]
    eating fish and chips: [salt, fork, ketchup, sound, table reading]
    eating tacos: [napkin, cheese, drink with meals, vegetables, plate]
    eating a croissant: [jam, plate, table reading, breakfast drink, knife]
    sifting applications: [highlighter, folder, reading glasses, sound, nibble]
    rehearsing a pitch: [stopwatch, reading glasses, drink, screen, laptop]
    preparing a mailing: [envelope, sound, paper, scissors, reading glasses]
    solving problem sets: [calculator, nibble, drink, paper, writing tool]

# What the people of edition 1 do, where, and with what. docs/edition-1.md explains how an hour is made of it.
#   group    the time-use category that says when it is done, and how much
#   begins   how an intention may begin. The human's model writes the rest. {main} is the main item
#   like     phrases by which free text, such as a diary's, is matched to it. The first can stand as an intention
#   at       furniture, and `or_at` for a home that has none of it. `motion` is how the first task looks
#   main     the first task's item is one of these. `must` lists what nobody does it without
#   with     its other things, the commonest first. A person's way has `tools` of them, from and to
#   likings  those that may come into it. They fill the rest of a person's way
#   hours    when it can be done, from and to. `meal` names one, and `beside_meal` puts it before or after one
#   then     the meal that follows this cooking
#   says     how a task with an item begins here, if not as in `tasks`
#   plain    items whose task the model does not go on with, since what it adds would not hold in every hour
#   never    words that would be at odds with its items, and that the model's endings may not have
format: 1

# Likings run across activities. `late` options are for the evening only.
likings:
  drink: {among: [tea, coffee, water bottle, juice, cocoa, cola, lemonade, milk], late: [wine, beer]}
  drink with meals: {among: [water bottle, juice, lemonade, cola, milk], late: [wine, beer]}
  breakfast drink: {among: [coffee, tea, juice, cocoa]}
  nibble: {among: [biscuits, fruit, snacks, chocolate, nuts, popcorn, cake, cheese]}
  sound: {among: [radio, speaker, headphones]}
  warmth: {among: [blanket, cardigan, slippers, hot water bottle]}
  comfort: {among: [pillow, candle, lotion]}
  screen: {among: [phone, tablet]}
  seasoning: {among: [salt, pepper, ketchup, hot sauce]}
  spread: {among: [jam, honey, butter]}
  protection: {among: [rubber gloves, apron]}
  table reading: {among: [newspaper, magazine, book, tablet, phone]}
  writing tool: {among: [pen, pencil]}

# An hour uses at most one of each group, and one of each liking.
alternatives:
  - [tea, coffee, cocoa, juice, cola, lemonade, wine, beer, water bottle]
  - [puzzle, chess set, playing cards]
  - [book, magazine, newspaper]

# A person has a place for each kind of thing: one of these surfaces, in a room that has any furniture of `near`.
places:
  cookware:
    things: [pan, pot, spatula, ladle, whisk, rolling pin, knife, cutting board, kettle, teapot, kitchen scale]
    surfaces: &kitchen [counter, pantry shelf, sideboard, cupboard, kitchen island, worktop]
    near: &food [stove, dining table, pantry shelf]
  tableware: {things: [plate, bowl, fork, spoon, napkin, glass, mug], surfaces: *kitchen, near: *food}
  ingredients: {things: [flour, sugar, eggs, butter, vegetables, pasta, rice, bread, cereal, cheese], surfaces: *kitchen, near: *food}
  condiments:
    things: [salt, pepper, ketchup, hot sauce, spices, olive oil, jam, honey]
    surfaces: [counter, dining table, pantry shelf, sideboard, cupboard, kitchen island]
    near: *food
  hot drinks: {things: [tea, coffee, cocoa], surfaces: *kitchen, near: *food}
  cold drinks: {things: [juice, cola, lemonade, milk, water bottle, wine, beer], surfaces: *kitchen, near: *food}
  nibbles:
    things: [biscuits, fruit, snacks, chocolate, nuts, popcorn, cake]
    surfaces: [pantry shelf, counter, sideboard, dining table, cupboard, kitchen island, console table]
    near: [stove, dining table, pantry shelf, sofa]
  cleaning things:
    things: [sponge, dish soap, cloth, spray cleaner, duster, dustpan, hand brush, rubber gloves, trash bag, apron]
    surfaces: [counter, cupboard, bathroom cabinet, dryer, low shelf, pantry shelf]
    near: [stove, washing machine, pantry shelf, dock]
  laundry things:
    things: [detergent, iron, hanger]
    surfaces: [dryer, cupboard, bathroom cabinet, low shelf, sideboard]
    near: [washing machine, wardrobe]
  toiletries:
    things: [toothbrush, toothpaste, soap, shampoo, razor, towel]
    surfaces: [bathroom cabinet, cupboard, dryer]
    near: [washbasin]
  dressing things:
    things: [hairbrush, comb, hair dryer, lotion, tissues, medicine]
    surfaces: [bathroom cabinet, dresser, nightstand, low shelf, cupboard]
    near: [washbasin, bed]
  warm things:
    things: [blanket, cardigan, slippers, hot water bottle, pillow, clothes]
    surfaces: [dresser, low shelf, cupboard, sideboard, console table]
    near: [bed, sofa]
  reading matter:
    things: [book, magazine, newspaper, reading glasses]
    surfaces: [coffee table, side table, nightstand, low shelf, console table, sideboard, desk]
    near: &living [sofa, bed, desk, dock, armchair]
  gadgets:
    things: [phone, tablet, laptop, charger, headphones, radio, speaker, camera]
    surfaces: [desk, console table, sideboard, low shelf, tv stand, nightstand, dresser]
    near: *living
  controls: {things: [remote control, game controller], surfaces: [tv stand, coffee table, side table, sideboard, console table], near: [sofa]}
  stationery:
    things: [notebook, paper, pen, pencil, highlighter, folder, calculator, calendar, envelope, stapler, eraser, ruler]
    surfaces: [desk, sideboard, low shelf, filing cabinet, console table, cupboard]
    near: [desk, sofa, craft table]
  hobby things:
    things: [sketchbook, paintbrush, paints, scissors, glue, tape, yarn, knitting needles, sewing kit, ukulele, sheet music,
             metronome, playing cards, puzzle, chess set, candle]
    surfaces: [sideboard, low shelf, cupboard, console table, craft table]
    near: [sofa, desk, craft table, bed, piano, dock]
  exercise things:
    things: [dumbbell, yoga block, resistance band, sneakers, stopwatch, jump rope]
    surfaces: [low shelf, console table, sideboard, cupboard, dresser]
    near: [exercise mat, bed, dock]
  tools:
    things: [hammer, screwdriver, tape measure, drill, watering can, pruning shears, fertilizer, flower pot, trowel, seeds]
    surfaces: [cupboard, low shelf, console table, workbench, potting bench, sideboard]
    near: [plant, palm, workbench, washing machine, dock, desk]

# How a task begins, where that is not "use the ITEM". Each can stand alone, and the human's model may go on.
tasks:
  tea: sip some tea
  coffee: drink some coffee
  cocoa: sip some cocoa
  juice: drink some juice
  cola: drink some cola
  lemonade: sip some lemonade
  milk: drink some milk
  water bottle: drink from the water bottle
  wine: sip some wine
  beer: drink a beer
  biscuits: nibble some biscuits
  fruit: eat some fruit
  snacks: munch some snacks
  chocolate: nibble some chocolate
  nuts: nibble some nuts
  popcorn: munch some popcorn
  cake: eat a slice of cake
  cheese: nibble some cheese
  bread: eat some bread
  salt: add some salt
  pepper: add some pepper
  ketchup: add some ketchup
  hot sauce: add some hot sauce
  spices: add some spices
  olive oil: add some olive oil
  sugar: add some sugar
  butter: add some butter
  jam: add some jam
  honey: add some honey
  vegetables: add some vegetables
  radio: listen to the radio
  speaker: play music on the speaker
  headphones: put on the headphones
  blanket: wrap up in the blanket
  cardigan: put on the cardigan
  slippers: put on the slippers
  hot water bottle: warm up with the hot water bottle
  pillow: lean on the pillow
  candle: light the candle
  lotion: rub in some lotion
  reading glasses: put on the reading glasses
  rubber gloves: put on the rubber gloves
  apron: put on the apron
  pan: heat the pan
  pot: heat the pot
  ladle: stir with the ladle
  spatula: stir with the spatula
  cutting board: lay out the cutting board
  fork: eat with the fork
  spoon: eat with the spoon
  hammer: tap in a nail with the hammer
  glue: put on some glue
  fertilizer: add some fertilizer
  dumbbell: lift the dumbbell
  resistance band: pull on the resistance band
  yoga block: lean on the yoga block
  sneakers: put on the sneakers
  phone: check the phone
  tablet: check the tablet
  charger: plug in the charger
  newspaper: read the newspaper
  magazine: leaf through the magazine
  book: read the book
  calendar: check the calendar
  sheet music: follow the sheet music
  tissues: keep the tissues at hand

activities:
  # Television
  watching a film: &television
    group: television
    begins: [watch a film about, watch a comedy about, watch an old movie about, watch a thriller about]
    like: [watch a film, watch a movie]
    at: [sofa]
    motion: watch
    main: [remote control]
    with: [reading glasses, tissues]
    tools: [0, 1]
    likings: [drink, nibble, warmth, comfort, screen]
    hours: [13, 21]
  watching a series:
    <<: *television
    begins: [watch a series about, watch a drama about, watch a sitcom about]
    like: [watch a television series, watch TV, watch a soap opera, television]
    hours: [9, 21]
  watching the news:
    <<: *television
    begins: [watch the news about, watch a news report about]
    like: [watch the news]
    with: [reading glasses, newspaper]
    hours: [9, 21]
  watching a documentary:
    <<: *television
    begins: [watch a documentary about, watch a programme about]
    like: [watch a documentary, watch a cooking show]
    with: [reading glasses, notebook]
    hours: [9, 21]
  watching sport:
    <<: *television
    begins: [watch the final of the, watch a sports show about]
    like: [watch sport on television, watch football, watch a match]
    with: [reading glasses, newspaper]
    hours: [12, 21]
  watching a quiz show:
    <<: *television
    begins: [watch a quiz show about, watch a quiz on]
    like: [watch a quiz show, watch a game show]
    with: [reading glasses, notebook]
    hours: [9, 20]

  # Other leisure
  reading a book: &reading
    group: reading
    begins: [read a novel about, read a book about, read a biography of]
    like: [read a book, read a novel, read poetry, reading]
    at: [armchair, sofa]
    motion: read
    main: [book]
    with: [reading glasses, highlighter]
    tools: [0, 1]
    likings: [drink, nibble, warmth, comfort, sound]
  reading the papers:
    <<: *reading
    begins: [read an article about, "read what the {main} says about"]
    like: [read the papers, read the newspaper, read a magazine]
    at: [armchair, sofa, dining table]
    main: [newspaper, magazine]
    likings: [drink, nibble, warmth, sound, screen]
  reading in bed:
    <<: *reading
    begins: [lie in bed and read about, lie in bed and read a story about]
    like: [read in bed]
    at: [bed]
    main: [book, magazine]
    hours: [20, 21]
  taking a nap:
    group: relaxing
    begins: [take a nap, lie down for a rest]
    like: [take a nap, lie in bed, go to sleep, rest]
    at: [bed]
    motion: lie
    main: [pillow]
    with: [water bottle, phone, book, tissues]
    tools: [2, 2]
    likings: [warmth, sound]
    hours: [13, 17]
    says: {pillow: lie on the pillow, phone: set an alarm on the phone}
  taking a break:
    group: relaxing
    begins: ["put {their} feet up and think about", sit back and daydream about]
    like: [take a break, relax on the sofa, have a cup of tea, have a coffee break, sit quietly]
    at: [sofa, armchair]
    motion: sit
    main: [pillow]
    with: [magazine]
    tools: [0, 1]
    likings: [drink, nibble, warmth, sound, screen]
  meditating:
    group: relaxing
    begins: [meditate on, sit still and think about]
    like: [meditate, do breathing exercises, pray]
    at: [exercise mat, armchair]
    or_at: [sofa]
    motion: meditate
    main: [candle]
    with: [pillow, stopwatch, yoga block, water bottle]
    tools: [2, 3]
    likings: [warmth, sound]
    says: {pillow: sit on the pillow}
    never: [cd, video, beach]
  playing video games:
    group: games
    begins: [play a video game about, play a video game set in]
    like: [play video games, play on the console]
    at: [sofa]
    motion: browse
    main: [game controller]
    with: [remote control, headphones, charger]
    tools: [1, 2]
    likings: [drink, nibble, warmth, screen]
  doing a jigsaw: &game
    group: games
    begins: [work on a jigsaw of, do a jigsaw puzzle of]
    like: [do a jigsaw, do a puzzle]
    at: [dining table]
    or_at: [desk]
    motion: knit
    main: [puzzle]
    with: [reading glasses]
    tools: [0, 1]
    likings: [drink, nibble, sound, warmth, screen]
    says: {puzzle: piece the puzzle together}
  playing patience:
    <<: *game
    begins: [play a game of patience, play a few rounds of solitaire]
    like: [play solitaire, play cards]
    main: [playing cards]
    never: [computer, pc, laptop, online]
    says: {playing cards: deal the playing cards}
  studying chess:
    <<: *game
    begins: [solve some chess problems, replay a famous chess game]
    like: [play chess, play a board game]
    main: [chess set]
    with: [notebook, reading glasses, stopwatch]
    says: {chess set: set up the chess set}
  doing a crossword:
    <<: *game
    begins: [do a crossword about, solve a word puzzle about]
    like: [do a crossword, solve a sudoku]
    at: [armchair, dining table]
    motion: write
    main: [newspaper, magazine]
    must: [writing tool]
    says: {newspaper: find the puzzle page in the newspaper, magazine: find the puzzle page in the magazine}
  browsing the internet:
    group: computer
    begins: [look online for, read posts about, read a blog about]
    like: [browse the internet, scroll through social media, use the computer]
    at: [sofa, armchair]
    motion: browse
    main: [tablet, laptop, phone]
    with: [charger, reading glasses]
    tools: [0, 1]
    likings: [drink, nibble, warmth, sound, comfort]
    says: {phone: use the phone, tablet: use the tablet}
    never: [magazine, newspaper, meeting, weather]
  making a phone call:
    group: calls
    begins: ["phone {their} sister about", "call {their} brother to talk about", call an old friend to chat about]
    like: [call a friend, talk on the phone, chat with the family, socializing]
    at: [sofa, armchair]
    motion: call
    main: [phone]
    with: [charger, headphones, calendar, notebook]
    tools: [1, 2]
    likings: [drink, warmth, comfort, nibble]
    says: {phone: use the phone}
  listening to a programme:
    group: music
    begins: [listen to a programme about, listen to a podcast about]
    like: [listen to the radio, listen to a podcast, listen to music, listen to an audiobook]
    at: [sofa, armchair]
    motion: listen
    main: [radio, speaker, headphones]
    with: [notebook]
    tools: [0, 0]
    likings: [drink, nibble, warmth, comfort, screen]
    says: {speaker: switch on the speaker}
  playing the ukulele:
    group: music
    begins: [learn to play a song about, practise a ukulele tune about]
    like: [play the ukulele, play music, sing, practise an instrument]
    at: [sofa, armchair]
    motion: strum
    main: [ukulele]
    with: [sheet music, metronome, notebook, reading glasses]
    tools: [2, 3]
    likings: [drink, screen]
    says: {ukulele: strum the ukulele}
  drawing:
    group: crafts
    begins: [sketch a, draw a picture of]
    like: [draw a picture, sketch, doodle, illustrate]
    at: [craft table, desk, dining table]
    motion: write
    main: [sketchbook]
    must: [writing tool]
    with: [eraser, reading glasses]
    tools: [0, 1]
    likings: [drink, sound, nibble]
  painting:
    group: crafts
    begins: [paint a picture of, paint a watercolour of]
    like: [paint a picture, paint with watercolours]
    at: [easel, craft table]
    or_at: [dining table]
    motion: paint
    main: [paintbrush]
    must: [paints]
    with: [sketchbook, cloth, apron, pencil]
    tools: [1, 2]
    likings: [drink, sound]
  knitting:
    group: crafts
    begins: [knit a woollen, knit a pair of]
    like: [knit a scarf, crochet]
    at: [armchair, sofa]
    motion: knit
    main: [knitting needles]
    must: [yarn]
    plain: [yarn, knitting needles]
    with: [scissors, reading glasses, tape measure]
    tools: [0, 1]
    likings: [drink, sound, warmth, nibble]
  keeping a journal:
    group: crafts
    begins: ["write in {their} journal about"]
    like: [write in a journal, write a diary, write a story]
    at: [desk, armchair]
    or_at: [dining table]
    motion: write
    main: [notebook]
    must: [writing tool]
    with: [reading glasses]
    tools: [0, 1]
    likings: [drink, sound, warmth, comfort]

  # Housework
  cooking soup: &cooking
    group: cooking
    begins: [make a soup with, cook a stew with]
    like: [cook some soup, cook a stew, cook lunch]
    at: [stove]
    motion: stir
    main: [pot]
    with: [ladle, vegetables, knife, salt, pepper, cutting board, spices, olive oil, apron]
    tools: [2, 4]
    likings: [sound, drink]
    beside_meal: before
    then: eating soup
    says: {knife: chop an onion with the knife}
  cooking pasta:
    <<: *cooking
    then: eating a hot meal
    begins: [cook pasta with, make spaghetti with]
    like: [cook pasta, cook noodles]
    must: [pasta]
    with: [salt, olive oil, cheese, pan, vegetables, pepper, stopwatch, apron]
    tools: [1, 3]
    says: {pasta: boil the pasta, cheese: grate some cheese}
  cooking rice:
    <<: *cooking
    then: eating a hot meal
    begins: [cook a curry with rice and, cook rice with]
    like: [cook a curry with rice, cook dinner, prepare a meal]
    must: [rice]
    with: [spices, vegetables, pan, salt, olive oil, hot sauce, knife, stopwatch, apron]
    tools: [1, 3]
    says: {rice: boil the rice, knife: chop an onion with the knife}
  frying an omelette:
    <<: *cooking
    then: eating a hot meal
    begins: [make an omelette with, scramble eggs with]
    like: [make an omelette, fry eggs, cook a breakfast]
    main: [pan]
    must: [eggs]
    with: [spatula, whisk, butter, salt, cheese, pepper, bowl, apron]
    tools: [1, 3]
    says: {eggs: crack the eggs, cheese: grate some cheese, butter: melt some butter}
  baking:
    group: baking
    begins: [bake a cake with, bake some muffins with, bake a batch of]
    like: [bake a cake, bake bread, bake cookies]
    at: [worktop, kitchen island]
    or_at: [dining table]
    motion: stir
    main: [bowl]
    must: [flour]
    with: [sugar, eggs, whisk, butter, spatula, apron, honey]
    tools: [2, 3]
    likings: [sound]
    hours: [10, 16]
    says: {flour: sift the flour, eggs: crack the eggs, bowl: mix the batter in the bowl}
  washing up:
    group: dishes
    begins: [wash the dishes, wash the pots]
    like: [wash the dishes, do the washing-up]
    at: [sink]
    motion: wash
    main: [sponge]
    must: [dish soap]
    with: [cloth, towel, lotion, spray cleaner]
    tools: [1, 1]
    likings: [protection, sound]
    beside_meal: after
    says: {spray cleaner: spray the sink with the spray cleaner, lotion: finish with some hand lotion}
  cleaning the kitchen: &cleaning
    group: cleaning
    begins: [clean the kitchen, wipe down the kitchen]
    like: [clean the kitchen, clean the oven, wipe the table]
    at: [worktop, kitchen island, stove]
    motion: wipe
    main: [cloth, sponge]
    with: [spray cleaner, trash bag, dish soap, dustpan, towel]
    tools: [2, 3]
    likings: [protection, sound]
    hours: [9, 19]
  cleaning the bathroom:
    <<: *cleaning
    begins: [clean the bathroom, scrub the bathroom]
    like: [clean the bathroom]
    at: [washbasin]
    with: [spray cleaner, hand brush, towel, trash bag, soap]
  dusting:
    <<: *cleaning
    begins: [dust the shelves, dust the furniture]
    like: [dust the shelves, clean the house, do the housework, tidy up, do some chores]
    at: [bookcase]
    or_at: [desk]
    main: [duster]
    with: [cloth, spray cleaner, dustpan, trash bag, tissues]
  sweeping:
    <<: *cleaning
    begins: [sweep the floor, sweep up the dust]
    like: [sweep the floor, vacuum the carpet, mop the floor]
    at: [worktop, kitchen island, wardrobe, bookcase]
    motion: sweep
    main: [hand brush]
    must: [dustpan]
    with: [trash bag, cloth, duster, spray cleaner]
    tools: [1, 2]
    says: {cloth: wipe up the rest with the cloth, duster: go over the corners with the duster}
  doing the laundry:
    group: laundry
    begins: [wash a load of, do the laundry]
    like: [do the laundry, wash clothes]
    at: [washing machine]
    or_at: [washbasin]
    motion: fold
    main: [clothes]
    must: [detergent]
    with: [towel, hanger, soap, cardigan, stopwatch]
    tools: [1, 2]
    likings: [sound, protection]
    hours: [9, 19]
    says: {clothes: sort the clothes, detergent: pour in the detergent, towel: put the towel in the wash,
           cardigan: put the cardigan in the wash, soap: rub soap on a stain}
  ironing:
    group: laundry
    begins: ["iron {their} best", iron a pile of]
    like: [do the ironing, fold the laundry, put away clothes]
    at: [dining table]
    motion: wipe
    main: [iron]
    must: [clothes]
    with: [hanger, towel, cloth]
    tools: [1, 2]
    likings: [sound, drink]
    hours: [9, 20]
    says: {clothes: smooth out the clothes, towel: lay the towel under the ironing, cloth: lay a damp cloth on the creases}
  mending clothes:
    group: sewing
    begins: [sew a button on, "mend a hole in {their}"]
    like: [mend clothes, sew on a button, darn socks]
    at: [craft table, armchair, dining table]
    motion: knit
    main: [sewing kit]
    must: [clothes]
    with: [scissors, reading glasses, tape measure]
    tools: [1, 2]
    likings: [sound, drink]
    says: {clothes: lay out the clothes}
  doing woodwork:
    group: repairs
    begins: [mend a wooden, build a small wooden]
    like: [mend a wooden chair, build a shelf, do small repairs]
    at: [workbench, craft table]
    or_at: [desk]
    motion: hammer
    main: [hammer]
    with: [tape measure, screwdriver, glue, pencil, apron]
    tools: [2, 3]
    likings: [sound, drink]
    hours: [9, 19]
  mending a gadget:
    group: repairs
    begins: [take apart and mend an old electric, open up and fix a small electronic]
    like: [fix a lamp, tinker with a gadget]
    at: [workbench, desk]
    motion: knit
    main: [screwdriver]
    with: [tape, reading glasses, cloth, glue, tablet]
    tools: [2, 3]
    likings: [sound, drink]
    says: {tablet: look up the manual on the tablet}
  tending the plants:
    group: plants
    begins: [water the potted, "look after {their} potted"]
    like: [water the plants, prune the houseplants, gardening]
    at: [plant, palm, potting bench]
    motion: water
    main: [watering can]
    with: [pruning shears, fertilizer, cloth, scissors, dustpan]
    tools: [2, 3]
    likings: [protection, sound]
    hours: [9, 19]
  paying the bills: &paperwork
    group: paperwork
    begins: [pay the bill for the, work out a budget for]
    like: [pay the bills, do paperwork, check the accounts]
    at: [desk]
    or_at: [dining table]
    motion: write
    main: [folder, calculator]
    must: [writing tool]
    with: [laptop, envelope, reading glasses, highlighter, paper]
    tools: [1, 2]
    likings: [drink, sound, nibble]
    says: {envelope: open the envelope}
    never: [weather]
  planning the week:
    <<: *paperwork
    begins: [make a plan for the, make a list of]
    like: [plan the week, make a list]
    main: [calendar, notebook]
    with: [paper, highlighter, reading glasses]
    never: []
    tools: [0, 1]
    likings: [drink, sound, nibble, screen]

  # Eating
  eating cereal: &meal
    group: eating
    meal: [breakfast]
    begins: [have a breakfast of cereal with, eat a bowl of muesli with]
    like: [have cereal for breakfast, have breakfast, eat porridge]
    at: [dining table]
    or_at: [sofa]
    motion: eat
    main: [bowl]
    must: [cereal]
    with: [spoon, milk, fruit, honey, sugar]
    tools: [1, 2]
    likings: [breakfast drink, table reading, sound]
    says: {bowl: eat from the bowl, cereal: pour out some cereal, milk: pour in some milk}
  eating toast:
    <<: *meal
    begins: [have toast for breakfast, eat some warm toast]
    like: [have toast for breakfast]
    main: [bread]
    must: [spread]
    with: [knife, plate, fruit, napkin]
    says: {plate: eat off the plate}
  eating a sandwich:
    <<: *meal
    meal: [lunch]
    begins: [eat a sandwich with, have a sandwich filled with]
    like: [eat a sandwich, have lunch, make a sandwich]
    main: [bread]
    must: []
    with: [plate, cheese, butter, knife, napkin, fruit]
    likings: [drink with meals, seasoning, table reading, sound]
    says: {plate: eat off the plate, cheese: add some cheese}
  eating soup:
    <<: *meal
    meal: [lunch, dinner]
    begins: [eat a bowl of soup with, have a bowl of stew with]
    like: [have a bowl of soup]
    must: [spoon]
    with: [bread, pepper, napkin, salt, cheese]
    tools: [0, 2]
    likings: [drink with meals, table reading, sound]
  eating a salad:
    <<: *meal
    meal: [lunch, dinner]
    begins: [eat a salad with, have a green salad with]
    like: [eat a salad]
    main: [vegetables]
    must: [fork]
    with: [olive oil, plate, bread, pepper, cheese, napkin, nuts]
    tools: [0, 2]
    likings: [drink with meals, table reading, sound]
    says: {vegetables: serve the vegetables, plate: eat off the plate, cheese: add some cheese, nuts: add some nuts}
  eating a hot meal:
    <<: *meal
    meal: [dinner]
    begins: [eat a plate of, sit down to a hot meal of]
    like: [eat dinner, have supper, eat leftovers, eat a meal]
    main: [plate]
    must: [fork]
    with: [knife, napkin, bread, candle]
    tools: [0, 1]
    likings: [drink with meals, seasoning, table reading, sound]
    says: {plate: eat off the plate}
    never: [soup, broth, porridge, pot]
  having a snack:
    group: eating
    begins: [have a snack and think about, have a bite to eat and think about]
    like: [have a snack, eat some fruit, have tea and cake]
    at: [dining table, sofa]
    motion: eat
    main: [plate]
    must: [nibble]
    with: [napkin]
    tools: [0, 1]
    likings: [drink, table reading, sound]
    hours: [10, 21]
    says: {plate: eat off the plate}

  # Personal care and exercise
  showering:
    group: grooming
    begins: [have a good wash, "wash {their} hair"]
    like: [take a shower, take a bath, wash]
    at: [shower, bathtub]
    motion: wash
    main: [shampoo, soap]
    must: [towel]
    with: [hairbrush, lotion, hair dryer, comb, clothes, slippers, sponge]
    tools: [3, 3]
    says: {clothes: put on clean clothes}
    plain: [sponge, soap, comb]
  getting ready for bed:
    group: grooming
    begins: [get ready for bed, "brush {their} teeth"]
    like: [get ready for bed, brush teeth, wash before bed]
    at: [washbasin]
    motion: brush teeth
    main: [toothbrush]
    must: [toothpaste]
    with: [towel, lotion, soap, glass, hairbrush, clothes, slippers, tissues]
    tools: [3, 3]
    hours: [21, 21]
    says: {clothes: change into night clothes}
  doing yoga:
    group: exercise
    begins: [do some yoga to, do gentle stretches for]
    like: [do yoga, stretch, do pilates]
    at: [exercise mat]
    motion: stretch
    main: [yoga block]
    with: [water bottle, towel, resistance band, candle, blanket, stopwatch]
    tools: [2, 3]
    likings: [sound, screen]
    hours: [9, 20]
  working out:
    group: exercise
    begins: ["lift weights to strengthen {their}", "do a workout for {their}"]
    like: [work out, lift weights, exercise]
    at: [exercise mat]
    motion: lift
    main: [dumbbell]
    with: [water bottle, towel, sneakers, stopwatch, resistance band, fruit]
    tools: [2, 3]
    likings: [sound, screen]
    hours: [9, 20]

  # Work and study
  answering emails: &work
    group: work
    begins: [answer emails about, write an email about]
    like: [answer emails, check emails, work on the computer]
    at: [desk]
    or_at: [dining table]
    motion: type
    main: [laptop]
    with: [charger, calendar, reading glasses, notebook]
    tools: [1, 2]
    likings: [drink, nibble, sound, warmth, screen]
    hours: [9, 19]
    never: [mouse]
  writing a report:
    <<: *work
    begins: [write a report on, prepare a presentation on]
    like: [write a report, do some work, write code, work on a project]
    with: [folder, notebook, charger, calculator, reading glasses, paper]
  joining a video meeting:
    <<: *work
    begins: [join an online meeting about, join a video call about]
    like: [join an online meeting, join a video call]
    with: [headphones, notebook, charger, calendar, reading glasses]
    tools: [2, 2]
    likings: [drink, writing tool, warmth, screen]
    hours: [9, 17]
  reading documents:
    <<: *work
    begins: [go through some papers about, review the documents about]
    like: [review some documents, proofread a draft]
    motion: read
    main: [folder]
    with: [highlighter, reading glasses, notebook, calculator]
    likings: [drink, writing tool, nibble, sound, warmth]
  studying:
    <<: *work
    group: study
    begins: [study for an exam on, take notes from a textbook on]
    like: [study for an exam, do homework]
    motion: read
    main: [book]
    with: [notebook, highlighter, laptop, calculator, reading glasses]
    likings: [drink, writing tool, nibble, sound, warmth]
    hours: [9, 21]
    says: {book: use the book}
    plain: [laptop]

# Every class that a home can hold. Geometry and scores come from here alone; looks.yaml only dresses it.
# Sizes are [width, depth, height] in metres. `also` lists synonyms. docs/homes.md explains the other keys.
format: 1

# Every shipped home has these.
core: [counter, sink, stove, fridge, dining table, sofa, coffee table, tv stand, desk, bed, washbasin, toilet,
       exercise mat, plant, mug, glass, plate, bowl, fork, spoon, knife, pan, pot, cutting board, kettle, tea, coffee,
       bread, fruit, vegetables, sponge, dish soap, cloth, spray cleaner, toothbrush, toothpaste, soap, towel,
       hairbrush, laptop, notebook, pen, pencil, phone, headphones, book, reading glasses, remote control, pillow,
       blanket, water bottle, dumbbell, yoga block, watering can, scissors, sketchbook, paintbrush, ukulele, clothes]

# A task's first telling words choose its motion. Where words name several, the item's own `use` decides.
motions:
  hold: {anywhere: true, words: [look at, check, admire, inspect, examine]}
  tidy: {anywhere: true, words: [tidy, organize, organise, arrange, sort, put away, pack, store, serve]}
  drink: {anywhere: true, words: [drink, sip, make a cup, have a cup, stay hydrated, hydrate]}
  call: {anywhere: true, words: [call, chat, talk, speak]}
  browse: {anywhere: true, words: [browse, scroll, search, play, look up, change channel]}
  listen: {anywhere: true, words: [listen, hear, play music]}
  photograph: {anywhere: true, words: [photograph, take photo, take picture]}
  read: {anywhere: true, words: [read, study, follow recipe]}
  sit: {words: [sit, relax, rest, unwind, keep warm]}
  lie: {words: [lie, sleep, nap, doze, rest]}
  watch: {words: [watch, turn on tv]}
  meditate: {words: [meditate, breathe, pray]}
  type: {words: [type, email, write, edit, research, code]}
  write: {words: [write, jot, take note, draw, sketch, sign, erase, highlight]}
  paint: {words: [paint, color, colour]}
  eat: {words: [eat, snack, taste, nibble]}
  stir: {words: [stir, mix, cook, fry, whisk, flip, bake, saute, simmer]}
  chop: {words: [chop, slice, dice, peel, cut, spread]}
  pour: {words: [pour, brew, boil, fill, add, season, sprinkle]}
  wash: {words: [wash, rinse, scrub, lather, shower, bathe]}
  wipe: {words: [wipe, clean, dust, polish, dry, iron]}
  sweep: {words: [sweep, mop, vacuum]}
  fold: {words: [fold, hang, dress, wear]}
  brush teeth: {words: [brush teeth, floss, shave, clean teeth]}
  comb: {words: [comb, brush hair, dry hair, style]}
  stretch: {words: [stretch, yoga, warm up, balance]}
  lift: {words: [lift weight, curl, strengthen]}
  squat: {words: [squat, exercise, work out, train]}
  jog: {words: [jog, run on, skip, jump]}
  dance: {words: [dance]}
  strum: {words: [strum, play, tune]}
  play keys: {words: [play piano, play keyboard]}
  knit: {words: [knit, sew, stitch, crochet, mend, cut, glue, prune, trim, play]}
  hammer: {words: [hammer, repair, fix, build, drill, tighten, dig]}
  water: {words: [water, mist]}

furniture:
  # Every home needs one of each of these two.
  dock: {size: [0.8, 0.8, 0.01], mount: flat}
  supply shelf: {size: [0.6, 0.4, 0.8]}

  # Cooking and eating
  counter: {size: [1.2, 0.6, 0.88], surface: true, also: [kitchen counter, countertop]}
  worktop: {size: [0.9, 0.6, 0.88], surface: true, user: stands at, work: 0.88, also: [prep counter],
            affords: [chop, stir, pour, wipe, eat, sweep]}
  kitchen island: {size: [1.8, 0.8, 0.88], surface: true, user: stands at, work: 0.88, also: [island],
                   affords: [chop, stir, pour, wipe, eat, sweep]}
  sink: {size: [0.6, 0.6, 1.2], user: stands at, work: 0.88, also: [kitchen sink], affords: [wash, wipe, pour]}
  stove: {size: [0.8, 0.6, 0.88], user: stands at, work: 0.9, also: [cooker, oven, hob], affords: [stir, pour, wipe]}
  fridge: {size: [0.75, 0.68, 1.8], also: [refrigerator]}
  dining table: {size: [1.5, 0.9, 0.75], surface: true, user: sits at, work: 0.75, also: [kitchen table, dinner table],
                 affords: [eat, pour, chop, stir, write, type, knit, paint, wipe, fold, sit]}
  chair: {size: [0.44, 0.46, 0.92], mount: seat, support: 0.46, also: [dining chair]}
  bin: {size: [0.32, 0.32, 0.65], also: [trash can, rubbish bin]}
  wall cabinet: {size: [0.9, 0.3, 0.6], mount: wall, lift: 1.7}
  range hood: {size: [0.8, 0.38, 0.5], mount: wall, lift: 1.8}
  microwave: {size: [0.42, 0.26, 0.25], mount: top}
  toaster: {size: [0.27, 0.16, 0.18], mount: top}
  coffee machine: {size: [0.19, 0.26, 0.3], mount: top, also: [coffee maker]}

  # Rest and music
  sofa: {size: [2.0, 0.8, 0.82], user: sits on, support: 0.42, also: [couch, settee],
         affords: [sit, watch, meditate, strum, knit, eat, write, type, fold]}
  armchair: {size: [0.85, 0.82, 0.8], user: sits on, support: 0.42, affords: [sit, meditate, strum, knit, write, eat]}
  coffee table: {size: [1.2, 0.6, 0.46], surface: true}
  side table: {size: [0.5, 0.5, 0.55], surface: true, also: [end table]}
  tv stand: {size: [1.5, 0.46, 0.53], surface: true, also: [television stand]}
  television: {size: [1.0, 0.14, 0.66], mount: top, also: [tv]}
  bookcase: {size: [0.9, 0.35, 2.1], user: stands at, also: [bookshelf], affords: [wipe, sweep]}
  sideboard: {size: [1.6, 0.48, 0.8], surface: true, also: [buffet]}
  console table: {size: [1.2, 0.42, 0.78], surface: true, also: [hall table]}
  fireplace: {size: [1.15, 0.35, 1.05]}
  piano: {size: [1.41, 0.54, 1.3], user: sits at, work: 0.76, affords: [play keys, strum]}
  piano bench: {size: [0.6, 0.36, 0.5], mount: seat, support: 0.5, also: [piano stool]}
  loudspeaker: {size: [0.26, 0.28, 0.9]}
  stereo: {size: [0.49, 0.18, 0.21], mount: top}
  aquarium: {size: [0.7, 0.3, 0.5], mount: top}
  bed: {size: [1.6, 2.1, 0.9], user: lies on, support: 0.52, affords: [lie, sit, meditate, write]}
  nightstand: {size: [0.5, 0.46, 0.5], surface: true, also: [bedside table]}
  wardrobe: {size: [1.3, 0.6, 2.05], user: stands at, also: [closet], affords: [fold, comb, sweep]}
  dresser: {size: [1.44, 0.5, 0.82], surface: true, also: [chest of drawers]}

  # Work and crafts
  desk: {size: [1.6, 0.7, 0.75], surface: true, user: sits at, work: 0.75, also: [writing desk],
         affords: [type, write, paint, knit, hammer, wipe, watch, eat, sit]}
  office chair: {size: [0.56, 0.56, 0.98], mount: seat, support: 0.48, also: [desk chair]}
  computer: {size: [0.5, 0.26, 0.42], mount: top, also: [monitor]}
  desk lamp: {size: [0.14, 0.26, 0.42], mount: top}
  printer: {size: [0.4, 0.3, 0.18], mount: top}
  filing cabinet: {size: [0.45, 0.5, 0.7], surface: true}
  whiteboard: {size: [1.2, 0.03, 0.8], mount: wall, lift: 1.1}
  craft table: {size: [1.8, 0.66, 0.76], surface: true, user: sits at, work: 0.76,
                affords: [paint, knit, write, hammer, fold, wipe]}
  workbench: {size: [1.8, 0.6, 0.88], surface: true, user: stands at, work: 0.88, affords: [hammer, knit, paint, wipe]}
  easel: {size: [0.65, 0.5, 1.7], user: stands at, affords: [paint]}

  # Hygiene and cleaning
  washbasin: {size: [0.6, 0.46, 0.92], user: stands at, work: 0.85, also: [bathroom sink, basin],
              affords: [wash, brush teeth, comb, wipe]}
  toilet: {size: [0.41, 0.66, 0.77]}
  bathtub: {size: [1.7, 0.72, 0.62], user: stands at, work: 0.75, also: [bath, tub], affords: [wash, comb, sweep]}
  shower: {size: [0.9, 0.9, 2.0], user: stands at, affords: [wash, comb]}
  bathroom cabinet: {size: [1.2, 0.45, 0.85], surface: true, also: [vanity]}
  washing machine: {size: [0.6, 0.6, 0.85], user: stands at, work: 0.85, also: [washer], affords: [fold, wash, pour]}
  dryer: {size: [0.6, 0.6, 0.85], surface: true, also: [tumble dryer]}
  laundry basket: {size: [0.45, 0.45, 0.62], also: [hamper]}
  drying rack: {size: [0.9, 0.55, 0.95], user: stands at, also: [clothes horse], affords: [fold, sweep]}
  towel rail: {size: [0.55, 0.08, 0.48], mount: wall, lift: 0.95}
  mirror: {size: [0.6, 0.03, 0.75], mount: wall, lift: 1.15}
  bath mat: {size: [0.73, 0.47, 0.01], mount: flat}

  # Exercise and plants
  exercise mat: {size: [0.8, 1.6, 0.01], mount: flat, user: stands on, also: [yoga mat],
                 affords: [stretch, lift, squat, jog, dance, meditate]}
  treadmill: {size: [0.85, 1.8, 1.45], user: stands on, support: 0.2, affords: [jog]}
  punching bag: {size: [0.46, 0.46, 1.53]}
  plant: {size: [0.5, 0.5, 1.05], user: stands at, also: [houseplant], affords: [water, knit]}
  palm: {size: [0.7, 0.7, 1.7], user: stands at, affords: [water, knit]}
  potting bench: {size: [1.6, 0.6, 0.85], surface: true, user: stands at, work: 0.85, affords: [water, knit, hammer]}
  orchid: {size: [0.2, 0.2, 0.42], mount: top}
  bonsai: {size: [0.3, 0.24, 0.32], mount: top}

  # Light and decoration
  window: {size: [0.9, 0.04, 1.0], mount: wall, lift: 1.21}
  front door: {size: [0.95, 0.05, 2.1], mount: wall}
  picture: {size: [0.7, 0.03, 0.5], mount: wall, lift: 1.45, also: [painting]}
  wall clock: {size: [0.3, 0.04, 0.3], mount: wall, lift: 1.85}
  coat hooks: {size: [0.5, 0.07, 0.08], mount: wall, lift: 1.65}
  radiator: {size: [0.9, 0.1, 0.55], mount: wall, lift: 0.15}
  floor lamp: {size: [0.4, 0.4, 1.5]}
  table lamp: {size: [0.2, 0.2, 0.36], mount: top}
  vase: {size: [0.24, 0.2, 0.38], mount: top}
  photo frame: {size: [0.16, 0.12, 0.2], mount: top}
  rug: {size: [2.4, 1.7, 0.006], mount: flat, also: [carpet]}
  doormat: {size: [0.7, 0.4, 0.01], mount: flat}

items:
  # Cooking
  pan: {size: [0.22, 0.34, 0.05], use: stir, also: [frying pan, skillet]}
  pot: {size: [0.2, 0.25, 0.2], use: stir, also: [saucepan, cooking pot]}
  knife: {size: [0.04, 0.26, 0.02], use: chop, also: [kitchen knife]}
  cutting board: {size: [0.19, 0.28, 0.025], use: chop, also: [chopping board]}
  spatula: {size: [0.07, 0.3, 0.02], use: stir}
  ladle: {size: [0.08, 0.3, 0.05], use: stir}
  whisk: {size: [0.06, 0.26, 0.06], use: stir}
  rolling pin: {size: [0.05, 0.32, 0.05], use: chop}
  kitchen scale: {size: [0.15, 0.21, 0.025]}
  kettle: {size: [0.16, 0.18, 0.2], use: pour, also: [tea kettle]}
  teapot: {size: [0.14, 0.2, 0.18], use: pour}
  olive oil: {size: [0.07, 0.07, 0.24], use: pour, also: [oil, cooking oil]}
  salt: {size: [0.05, 0.05, 0.1], use: pour, also: [salt shaker]}
  spices: {size: [0.12, 0.12, 0.22], use: pour, also: [spice, seasoning]}
  flour: {size: [0.11, 0.08, 0.18], use: pour}
  sugar: {size: [0.1, 0.1, 0.1], use: pour, also: [sugar bowl]}
  eggs: {size: [0.1, 0.16, 0.07], use: stir, also: [egg]}
  butter: {size: [0.08, 0.16, 0.04], use: chop}
  vegetables: {size: [0.2, 0.2, 0.11], use: chop, also: [vegetable, salad, veggies]}
  pasta: {size: [0.07, 0.25, 0.05], use: stir, also: [noodles, spaghetti]}

  # Eating and drinking
  mug: {size: [0.09, 0.12, 0.11], use: drink, also: [cup, coffee mug, coffee cup, teacup]}
  glass: {size: [0.07, 0.07, 0.13], use: drink, also: [drinking glass, tumbler, glass of water]}
  plate: {size: [0.21, 0.21, 0.025], use: eat, also: [dish, dinner plate]}
  bowl: {size: [0.16, 0.16, 0.08], use: eat, also: [mixing bowl]}
  fork: {size: [0.03, 0.18, 0.015], use: eat}
  spoon: {size: [0.035, 0.18, 0.015], use: eat, also: [teaspoon]}
  napkin: {size: [0.12, 0.12, 0.02], use: wipe, also: [serviette]}
  tea: {size: [0.08, 0.08, 0.12], use: pour, also: [tea bag, green tea, tea tin]}
  coffee: {size: [0.09, 0.14, 0.2], use: pour, also: [coffee pot, coffee beans]}
  milk: {size: [0.08, 0.08, 0.22], use: pour, also: [milk carton]}
  juice: {size: [0.08, 0.08, 0.2], use: drink, also: [orange juice]}
  wine: {size: [0.075, 0.075, 0.28], use: pour, also: [wine bottle]}
  water bottle: {size: [0.07, 0.07, 0.22], use: drink, also: [water, bottle of water]}
  bread: {size: [0.15, 0.22, 0.08], use: eat, also: [toast, loaf]}
  cereal: {size: [0.15, 0.06, 0.24], use: pour, also: [oatmeal, muesli]}
  fruit: {size: [0.2, 0.2, 0.12], use: eat, also: [fruit bowl, apple, banana]}
  cheese: {size: [0.12, 0.12, 0.05], use: eat}
  cake: {size: [0.18, 0.18, 0.09], use: eat}
  snacks: {size: [0.14, 0.14, 0.14], use: eat, also: [snack, popcorn, crisps]}

  # Hygiene
  toothbrush: {size: [0.02, 0.18, 0.02], use: brush teeth}
  toothpaste: {size: [0.04, 0.16, 0.03], use: brush teeth}
  soap: {size: [0.09, 0.05, 0.17], use: wash, also: [hand soap]}
  shampoo: {size: [0.06, 0.06, 0.18], use: wash}
  towel: {size: [0.16, 0.24, 0.06], use: comb, also: [bath towel, hand towel]}
  hairbrush: {size: [0.06, 0.2, 0.04], use: comb}
  comb: {size: [0.04, 0.14, 0.01], use: comb}
  razor: {size: [0.04, 0.14, 0.02], use: brush teeth, also: [shaver]}
  lotion: {size: [0.08, 0.08, 0.07], use: wash, also: [moisturiser, moisturizer, face cream]}
  hair dryer: {size: [0.08, 0.2, 0.18], use: comb, also: [blow dryer]}
  medicine: {size: [0.11, 0.05, 0.07], also: [pills, medication, vitamins]}
  tissues: {size: [0.12, 0.2, 0.1], also: [tissue, tissue box]}

  # Cleaning and clothes
  sponge: {size: [0.07, 0.11, 0.04], use: wash}
  dish soap: {size: [0.06, 0.06, 0.2], use: wash, also: [washing-up liquid]}
  cloth: {size: [0.13, 0.16, 0.02], use: wipe, also: [rag, cleaning cloth, dishcloth]}
  spray cleaner: {size: [0.08, 0.1, 0.25], use: wipe, also: [spray bottle, cleaning spray]}
  duster: {size: [0.07, 0.32, 0.07], use: wipe, also: [feather duster]}
  dustpan: {size: [0.18, 0.3, 0.08], use: sweep}
  hand brush: {size: [0.06, 0.28, 0.07], use: sweep, also: [broom, scrubbing brush]}
  rubber gloves: {size: [0.12, 0.24, 0.03], use: wash, also: [gloves]}
  trash bag: {size: [0.07, 0.2, 0.07], use: tidy, also: [bin bag, garbage bag]}
  detergent: {size: [0.12, 0.09, 0.24], use: pour, also: [laundry detergent, washing powder]}
  iron: {size: [0.11, 0.24, 0.13], use: wipe}
  clothes: {size: [0.2, 0.28, 0.1], use: fold, also: [laundry, shirt, pajamas, pyjamas]}
  hanger: {size: [0.16, 0.32, 0.015], use: fold, also: [coat hanger]}

  # Work
  laptop: {size: [0.26, 0.2, 0.17], use: type}
  tablet: {size: [0.17, 0.24, 0.012], use: browse}
  phone: {size: [0.07, 0.14, 0.012], use: call, also: [smartphone, mobile phone, cell phone, telephone]}
  charger: {size: [0.06, 0.1, 0.03], also: [phone charger]}
  notebook: {size: [0.15, 0.21, 0.02], use: write, also: [notepad, journal, diary]}
  paper: {size: [0.21, 0.29, 0.015], use: write, also: [sheet of paper]}
  pen: {size: [0.015, 0.14, 0.015], use: write}
  pencil: {size: [0.012, 0.16, 0.012], use: write}
  highlighter: {size: [0.03, 0.11, 0.02], use: write, also: [marker]}
  envelope: {size: [0.11, 0.2, 0.01], use: write}
  calculator: {size: [0.09, 0.15, 0.02], use: browse}
  calendar: {size: [0.12, 0.08, 0.11], use: write, also: [planner]}
  stapler: {size: [0.035, 0.13, 0.05]}
  folder: {size: [0.22, 0.3, 0.03], use: read, also: [documents, binder]}
  reading glasses: {size: [0.14, 0.13, 0.04], use: read, also: [glasses, spectacles]}

  # Exercise
  dumbbell: {size: [0.09, 0.24, 0.09], use: lift, also: [weights]}
  yoga block: {size: [0.12, 0.22, 0.08], use: stretch}
  resistance band: {size: [0.06, 0.24, 0.02], use: stretch, also: [exercise band]}
  jump rope: {size: [0.14, 0.2, 0.03], use: jog, also: [skipping rope]}
  sneakers: {size: [0.2, 0.27, 0.1], use: jog, also: [trainers, running shoes]}
  stopwatch: {size: [0.05, 0.09, 0.04], also: [timer]}

  # Music
  ukulele: {size: [0.15, 0.4, 0.05], use: strum, also: [uke]}
  harmonica: {size: [0.11, 0.03, 0.025], use: drink}
  sheet music: {size: [0.2, 0.28, 0.01], use: play keys, also: [songbook]}
  metronome: {size: [0.1, 0.1, 0.2], use: listen}
  headphones: {size: [0.17, 0.18, 0.08], use: listen, also: [earphones, headset]}
  radio: {size: [0.22, 0.07, 0.19], use: listen}
  speaker: {size: [0.11, 0.12, 0.18], use: listen, also: [portable speaker]}

  # Crafts and repairs
  sketchbook: {size: [0.2, 0.27, 0.02], use: write, also: [sketch pad, drawing pad]}
  paintbrush: {size: [0.02, 0.24, 0.02], use: paint}
  paints: {size: [0.12, 0.22, 0.025], use: paint, also: [paint, watercolors, watercolours, palette]}
  eraser: {size: [0.03, 0.06, 0.015], use: write}
  scissors: {size: [0.07, 0.16, 0.015], use: knit}
  glue: {size: [0.05, 0.05, 0.12], use: knit}
  tape: {size: [0.1, 0.1, 0.03], use: knit, also: [sticky tape]}
  ruler: {size: [0.035, 0.3, 0.008], use: write}
  yarn: {size: [0.11, 0.11, 0.1], use: knit, also: [wool]}
  knitting needles: {size: [0.04, 0.28, 0.012], use: knit, also: [knitting needle]}
  sewing kit: {size: [0.12, 0.17, 0.07], use: knit, also: [needle and thread]}
  hammer: {size: [0.11, 0.3, 0.03], use: hammer}
  screwdriver: {size: [0.03, 0.22, 0.03], use: hammer}
  drill: {size: [0.07, 0.23, 0.22], use: hammer}
  tape measure: {size: [0.03, 0.14, 0.06], also: [measuring tape]}
  camera: {size: [0.12, 0.14, 0.1], use: photograph}

  # Plants
  watering can: {size: [0.13, 0.3, 0.18], use: water}
  pruning shears: {size: [0.06, 0.2, 0.02], use: knit, also: [secateurs, shears]}
  trowel: {size: [0.07, 0.27, 0.04], use: hammer}
  flower pot: {size: [0.14, 0.14, 0.16], also: [plant pot]}
  seeds: {size: [0.08, 0.12, 0.01], use: pour, also: [seed packet]}
  fertilizer: {size: [0.07, 0.07, 0.16], use: water, also: [fertiliser, plant food]}

  # Rest and play
  book: {size: [0.24, 0.17, 0.025], use: read, also: [novel]}
  magazine: {size: [0.2, 0.27, 0.01], use: read}
  newspaper: {size: [0.22, 0.24, 0.02], use: read}
  remote control: {size: [0.045, 0.18, 0.02], use: watch, also: [remote, tv remote]}
  game controller: {size: [0.15, 0.11, 0.06], use: browse, also: [controller, gamepad]}
  playing cards: {size: [0.16, 0.09, 0.01], use: knit, also: [cards, deck of cards]}
  chess set: {size: [0.24, 0.24, 0.07], use: knit, also: [chessboard, chess]}
  puzzle: {size: [0.16, 0.16, 0.015], use: knit, also: [jigsaw, jigsaw puzzle]}
  pillow: {size: [0.26, 0.32, 0.11], use: lie, also: [cushion]}
  blanket: {size: [0.22, 0.3, 0.09], use: sit, also: [throw]}
  candle: {size: [0.07, 0.07, 0.16], use: meditate}
  alarm clock: {size: [0.09, 0.05, 0.09]}
  keys: {size: [0.08, 0.08, 0.02], also: [key]}

format: 1
name: Large villa
rooms:
  living room:
    at: [0, 0]
    size: [6, 5]
    floor: oak
    paint: "#e5e1d8"
    south:
      - 0.9
      - window
      - 0.15
      - loudspeaker
      - tv stand: [television, remote control, game controller]
      - loudspeaker
      - 0.9
      - palm
    west: [0.9, fireplace: [picture], 0.2, sideboard: [window, aquarium, chess set, playing cards, candle]]
    north: [0.2, floor lamp, 0.1, armchair: [picture], 0.1, side table: [book], 0.2, bookcase]
    middle:
      - {piece: rug, at: [3.0, 1.9]}
      - {piece: sofa, at: [3.0, 2.75]}
      - {piece: coffee table, at: [3.0, 1.45], holds: [magazine]}
  dining room:
    at: [6, 0]
    size: [5, 5]
    floor: walnut
    paint: "#d9c3b8"
    south: [0.3, plant, 0.3, sideboard: [window, vase, plate, bowl, fork, spoon, napkin, glass, wine], 0.4, window]
    north: [0.2, console table: [picture, orchid, fruit, newspaper, watering can], 2.3, wall clock]
    middle:
      - {piece: dining table, at: [2.5, 2.5], holds: [chair, chair, chair, chair]}
    east: [0.7, pantry shelf: [ladle, whisk, biscuits, chocolate, nuts]]
  kitchen:
    at: [11, 0]
    size: [5.6, 5]
    floor: tiles
    paint: "#e9eef0"
    east:
      - 0.9
      - counter: [wall cabinet, microwave, pan, pot, spatula, spices]
      - stove: [range hood]
      - counter: [wall cabinet, toaster, bread, eggs, pasta, flour]
      - fridge
    south:
      - 0.2
      - bin
      - counter: [wall cabinet, coffee machine, tea, coffee, milk, cereal]
      - sink: [window]
      - counter: [wall cabinet, sponge, dish soap, cloth, spray cleaner]
    north: [0.2, counter: [wall clock, snacks, juice, water bottle, cheese]]
    middle:
      - {piece: kitchen island, at: [2.9, 2.7], facing: east, holds: [knife, cutting board, vegetables, olive oil, salt, pepper, ketchup, hot sauce, jam, honey, cocoa, cola, lemonade, beer]}
    west: [0.8, pantry shelf: [sugar, butter, rice, popcorn, cake]]
  hall:
    at: [0, 5]
    size: [16.6, 2.2]
    floor: slate
    paint: "#efe9dc"
    west: [0.6, front door]
    east: [0.6, window]
    south:
      - 0.5
      - coat hooks
      - 0.3
      - console table: [mirror, photo frame, phone, charger, tablet, radio, tape measure, pruning shears]
      - 3.2
      - dock
      - supply shelf
      - 3.4
      - picture
      - 3.0
      - cupboard: [trash bag, apron, sketchbook, knitting needles, puzzle, fertilizer]
    north: [4.5, picture, 3.2, picture, 2.6, radiator]
    middle:
      - {piece: doormat, at: [0.45, 1.1], facing: east}
  bedroom:
    at: [0, 7.2]
    size: [5, 4.6]
    floor: carpet
    paint: "#d5d9e8"
    west: [1.0, nightstand: [table lamp], 0.05, bed: [window, window], 0.05, nightstand: [table lamp]]
    east: [0.9, dresser: [mirror, vase, clothes, pillow, blanket, reading glasses], 0.5, wardrobe]
    south: [0.7, low shelf: [picture, tissues, cardigan, slippers, hot water bottle]]
  bathroom:
    at: [0, 11.8]
    size: [5, 3.2]
    floor: tiles
    paint: "#d3e6e3"
    west: [0.7, bathtub: [window]]
    north:
      - 1.0
      - toilet
      - 0.3
      - bathroom cabinet: [wall cabinet, toothbrush, toothpaste, soap, shampoo, lotion]
      - 0.3
      - washbasin: [mirror]
      - 0.15
      - shower
    south: [0.9, bathroom cabinet: [towel, hairbrush, comb, hair dryer], 1.9, towel rail]
    middle:
      - {piece: bath mat, at: [1.15, 1.6], facing: east}
  office:
    at: [5, 7.2]
    size: [4, 4.6]
    floor: walnut
    paint: "#d7ddcb"
    west: [1.6, desk: [whiteboard, office chair, computer, desk lamp, laptop, notebook], 0.3, bookcase]
    east:
      - 0.9
      - sideboard: [picture, printer, paper, folder, calculator, highlighter, calendar]
      - 0.2
      - filing cabinet: [pen, envelope]
    south: [0.2, plant]
  craft room:
    at: [5, 11.8]
    size: [4, 3.2]
    floor: oak
    paint: "#f2e2c9"
    north: [0.9, craft table: [window, window, chair, paintbrush, paints], 0.4, easel]
    west: [0.4, sideboard: [picture, pencil, eraser, scissors, glue, tape, yarn, sewing kit]]
  music room:
    at: [9, 7.2]
    size: [4, 4.6]
    floor: carpet
    paint: "#e3cfd4"
    west: [1.6, piano: [piano bench, picture], 0.9, floor lamp]
    east: [1.2, sideboard: [picture, stereo, ukulele, sheet music, metronome, headphones, speaker], 0.8, armchair]
  gym:
    at: [9, 11.8]
    size: [5, 4.2]
    floor: oak
    paint: "#d4e4ef"
    north: [0.9, treadmill, 0.2, window, 0.2, window, 0.3, punching bag]
    east: [0.6, sideboard: [mirror, dumbbell, yoga block, resistance band, sneakers, stopwatch, towel]]
    middle:
      - {piece: exercise mat, at: [3.0, 2.2], facing: south}
    west: [0.7, cupboard]
  laundry:
    at: [13, 7.2]
    size: [3.6, 4.6]
    floor: slate
    paint: "#ececec"
    east: [1.2, laundry basket, 0.1, washing machine: [window], dryer: [detergent, iron]]
    north: [1.2, drying rack]
    west: [1.2, sideboard: [wall cabinet, hanger, duster, dustpan, hand brush, rubber gloves, hammer, screwdriver]]
doors:
  - {between: [living room, dining room], at: 3.4, width: 1.6}
  - {between: [dining room, kitchen], at: 3.3, width: 1.4}
  - {between: [living room, hall], at: 4.7, width: 1.2}
  - {between: [dining room, hall], at: 2.7, width: 1.2}
  - {between: [kitchen, hall], at: 2.6, width: 1.2}
  - {between: [hall, bedroom], at: 3.3}
  - {between: [bedroom, bathroom], at: 3.1}
  - {between: [hall, office], at: 2.2}
  - {between: [office, craft room], at: 2.4}
  - {between: [hall, music room], at: 2.0}
  - {between: [music room, gym], at: 2.0}
  - {between: [hall, laundry], at: 1.6}

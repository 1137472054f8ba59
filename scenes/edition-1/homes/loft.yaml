format: 1
name: Artist's loft
rooms:
  living room:
    at: [0, 0]
    size: [6.4, 5.6]
    floor: oak
    paint: "#f0ece4"
    south:
      - 0.2
      - floor lamp
      - 0.6
      - window
      - 0.1
      - tv stand: [television, remote control, game controller]
      - loudspeaker
      - 0.3
      - palm
      - 0.1
      - window
    west:
      - 1.3
      - sideboard: [picture, stereo, ukulele, sheet music, metronome, headphones, speaker, cardigan, pruning shears]
      - 0.5
      - piano: [piano bench, picture]
    north: [2.5, bookcase, 0.1, console table: [wall clock, book, magazine, reading glasses, candle, hammer]]
    east: [1.1, picture]
    middle:
      - {piece: rug, at: [3.1, 2.0]}
      - {piece: sofa, at: [3.1, 2.85]}
      - {piece: coffee table, at: [3.1, 1.55], holds: [playing cards]}
      - {piece: armchair, at: [5.6, 1.5], facing: west}
  kitchen:
    at: [6.4, 0]
    size: [5.6, 5.6]
    floor: slate
    paint: "#e8d5c4"
    east:
      - 0.1
      - fridge
      - counter: [wall cabinet, microwave, pan, pot, salt]
      - stove: [range hood]
      - counter: [wall cabinet, coffee machine, glass, tea, coffee, juice]
      - sink: [window]
      - bin
    south:
      - 0.3
      - sideboard: [window, vase, plate, bowl, fork, spoon, wine, cheese, bread]
      - counter: [sponge, dish soap, cloth, spray cleaner]
    north: [0.2, picture, 3.0, pantry shelf: [cereal, cola, lemonade, milk]]
    middle:
      - {piece: kitchen island, at: [3.0, 2.7], facing: east, holds: [knife, cutting board, vegetables, olive oil, spatula, ladle, whisk, napkin, flour, sugar, eggs, butter, pasta, rice]}
      - {piece: dining table, at: [1.2, 5.0], holds: [chair]}
  studio:
    at: [0, 5.6]
    size: [5.2, 5]
    floor: walnut
    paint: "#f4f1ea"
    north:
      - 0.3
      - craft table: [window, window, chair, paintbrush, paints]
      - 0.6
      - desk: [window, office chair, computer, desk lamp, laptop, notebook]
    west:
      - 0.9
      - sideboard: [picture, picture, pencil, eraser, scissors, glue, tape, paper, calendar, envelope, screwdriver]
      - 0.3
      - easel
    east:
      - 0.9
      - console table: [whiteboard, dumbbell, yoga block, resistance band, watering can, yarn, stopwatch, fertilizer]
      - 0.5
      - plant
    middle:
      - {piece: exercise mat, at: [3.1, 1.9], facing: west}
    south: [2.3, low shelf: [newspaper, tablet, radio, pen, highlighter, folder, calculator]]
  hall:
    at: [5.2, 5.6]
    size: [6.8, 2]
    floor: oak
    paint: "#dcd9d2"
    east: [0.5, front door]
    north: [2.1, dock, supply shelf: [coat hooks], 0.2, picture]
    south:
      - 1.5
      - console table: [mirror, photo frame, phone, charger, sketchbook, knitting needles, sewing kit, puzzle, tape measure]
      - 2.3
      - cupboard: [duster, dustpan, hand brush, rubber gloves, chess set, sneakers]
    middle:
      - {piece: doormat, at: [6.4, 1.0], facing: west}
  bedroom:
    at: [5.2, 7.6]
    size: [4.2, 4.4]
    floor: carpet
    paint: "#cfd8e3"
    north: [0.95, nightstand: [table lamp], 0.05, bed: [window, window], 0.05, nightstand: [orchid]]
    east: [1.2, wardrobe]
    west: [0.8, dresser: [picture, clothes, pillow, blanket, hanger, hot water bottle]]
    south: [1.95, cupboard: [detergent, iron, comb, hair dryer, lotion, tissues, slippers]]
  bathroom:
    at: [9.4, 7.6]
    size: [2.6, 4.4]
    floor: tiles
    paint: "#cfe3df"
    north: [0.1, shower, 0.2, washbasin: [mirror], 0.15, toilet]
    east: [1.0, bathroom cabinet: [window, toothbrush, toothpaste, soap, shampoo, towel, hairbrush], 0.1, towel rail]
    west: [0.1, laundry basket, 0.3, washing machine]
  pantry:
    at: [8.6, -5]
    size: [3.2, 5]
    floor: tiles
    paint: "#f0ece4"
    west:
      - 0.1
      - pantry shelf: [jam, honey, chocolate, nuts, popcorn]
      - 0.02
      - pantry shelf: [cocoa, cake]
      - 0.02
      - cupboard: [trash bag, apron]
    east:
      - 0.1
      - pantry shelf: [pepper, ketchup, hot sauce, spices]
      - 0.02
      - cupboard: [water bottle, beer]
      - 0.02
      - cupboard: [biscuits, fruit, snacks]
    south: [1.1, window]
doors:
  - {between: [living room, kitchen], at: 3.3, width: 2.0}
  - {between: [living room, studio], at: 1.6, width: 1.2}
  - {between: [living room, hall], at: 0.6}
  - {between: [kitchen, hall], at: 3.2, width: 1.2}
  - {between: [hall, bedroom], at: 1.3}
  - {between: [hall, bathroom], at: 1.4}
  - {between: [kitchen, pantry], at: 1.6, width: 1.0}

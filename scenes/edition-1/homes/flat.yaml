format: 1
name: Small flat
rooms:
  living room:
    at: [0, 0]
    size: [5.2, 4.6]
    floor: walnut
    paint: "#e6dfe8"
    south:
      - 0.1
      - floor lamp
      - 0.8
      - tv stand: [television, game controller]
      - 0.5
      - desk: [window, office chair, desk lamp, laptop, notebook]
    west:
      - 1.3
      - sideboard: [window, sketchbook, pencil, scissors, watering can, biscuits, fruit, snacks, chocolate]
      - 0.4
      - front door
    north: [0.4, coat hooks, 0.4, plant: [picture], 0.3, supply shelf, 0.05, dock]
    east: [1.2, picture]
    middle:
      - {piece: sofa, at: [2.5, 2.5]}
      - {piece: coffee table, at: [2.1, 1.2], holds: [remote control]}
  kitchen:
    at: [5.2, 0]
    size: [3.6, 4.6]
    floor: tiles
    paint: "#f1e6c8"
    east:
      - fridge
      - counter: [wall cabinet, microwave, pan, pot, olive oil]
      - stove: [range hood]
      - worktop
      - sink: [window]
    north: [0.1, counter: [wall cabinet, toaster, glass, tea, coffee, water bottle, cocoa, wine, beer, apron]]
    west: [0.1, bin, 0.1, sideboard: [wall clock, plate, bowl, fork, spoon, knife, cutting board, bread]]
  bedroom:
    at: [0, 4.6]
    size: [5.2, 3.8]
    floor: carpet
    paint: "#d8e4dc"
    north: [1.1, nightstand: [table lamp, phone], 0.05, bed: [picture], 0.3, wardrobe]
    west: [0.6, low shelf: [iron, hanger, reading glasses, speaker, tape, sewing kit, playing cards]]
    south: [0.9, dresser: [mirror, clothes, pillow, blanket, dumbbell, yoga block]]
    middle:
      - {piece: exercise mat, at: [4.2, 1.5], facing: west}
  bathroom:
    at: [5.2, 4.6]
    size: [3.6, 3.8]
    floor: slate
    paint: "#e3ecf2"
    north: [0.1, shower, 0.3, toilet: [window], 0.9, washbasin: [mirror]]
    east:
      - 0.1
      - washing machine
      - 0.2
      - bathroom cabinet: [picture, toothbrush, toothpaste, soap, shampoo, towel, hairbrush]
    south:
      - 0.4
      - bathroom cabinet: [wall cabinet, sponge, dish soap, cloth, spray cleaner, detergent]
      - 0.1
      - laundry basket
    west: [2.2, towel rail]
    middle:
      - {piece: bath mat, at: [1.0, 2.4]}
  dining room:
    at: [5.2, -5.2]
    size: [3.6, 5.2]
    floor: oak
    paint: "#e8d5c4"
    west:
      - 1.7
      - pantry shelf: [napkin, flour, sugar, eggs, butter, juice, cola, lemonade, milk]
      - 0.05
      - pantry shelf: [vegetables, pasta, rice, cereal, duster, dustpan, hand brush]
    east:
      - 1.7
      - pantry shelf: [spatula, ladle, whisk, cheese, jam, honey, nuts, popcorn, cake]
      - 0.05
      - cupboard: [salt, pepper, ketchup, hot sauce, spices, rubber gloves, trash bag]
    south: [1.3, window]
    middle:
      - {piece: dining table, at: [1.8, 0.55], facing: north, holds: [chair]}
  box room:
    at: [-4.9, 4.6]
    size: [4.9, 3.8]
    floor: oak
    paint: "#dcd9d2"
    south:
      - 0.1
      - low shelf: [hot water bottle, tablet, charger, headphones, radio]
      - 0.02
      - cupboard: [folder, calculator, calendar, envelope]
      - 0.02
      - low shelf: [book, magazine, newspaper, screwdriver, pruning shears, fertilizer]
    north:
      - 0.1
      - low shelf: [lotion, tissues, eraser, puzzle, candle]
      - 0.02
      - cupboard: [cardigan, slippers, resistance band, sneakers, stopwatch]
    west: [1.3, cupboard: [window, paper, pen, highlighter]]
doors:
  - {between: [living room, kitchen], at: 3.0, width: 1.2}
  - {between: [living room, bedroom], at: 4.3}
  - {between: [bedroom, bathroom], at: 1.6}
  - {between: [kitchen, dining room], at: 1.6, width: 1.2}
  - {between: [bedroom, box room], at: 2.85, width: 1.0}

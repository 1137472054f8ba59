format: 1
name: Garden bungalow
rooms:
  living room:
    at: [0, 0]
    size: [6, 5]
    floor: oak
    paint: "#e9e0cc"
    south:
      - 0.2
      - floor lamp
      - 0.2
      - console table: [window, watering can, pruning shears, fertilizer, flower pot, seeds]
      - tv stand: [television, remote control, game controller, puzzle]
      - 0.3
      - front door
      - 0.1
      - coat hooks
    west:
      - 1.3
      - sideboard: [window, ukulele, sheet music, metronome, speaker, headphones, candle, camera, radio]
    north: [0.6, armchair: [picture], 0.1, side table: [wall clock, book, reading glasses], 0.2, bookcase]
    east: [0.5, dock, 0.1, supply shelf]
    middle:
      - {piece: rug, at: [2.6, 1.9]}
      - {piece: sofa, at: [2.6, 2.75]}
      - {piece: plant, at: [3.9, 2.85], facing: east}
      - {piece: coffee table, at: [2.6, 1.45], holds: [magazine, knitting needles]}
  kitchen:
    at: [6, 0]
    size: [5, 5]
    floor: tiles
    paint: "#dfe8d8"
    east:
      - 0.05
      - fridge
      - counter: [wall cabinet, microwave, pan, pot, olive oil, salt, spices]
      - stove: [range hood]
      - worktop: [spatula, whisk]
      - counter: [wall cabinet, toaster, bread, vegetables, eggs, pasta, milk]
    south:
      - 0.1
      - bin
      - counter: [wall cabinet, coffee machine, mug, glass, tea, coffee, kettle, water bottle]
      - sink: [window]
      - counter: [sponge, dish soap, cloth, spray cleaner, knife, cutting board]
    north: [0.2, sideboard: [picture, vase, plate, bowl, fork, spoon, cereal, flour, sugar, fruit]]
    middle:
      - {piece: dining table, at: [2.2, 2.5], facing: west, holds: [chair, chair, newspaper, snacks, cake]}
  bedroom:
    at: [0, 5]
    size: [4.6, 4.4]
    floor: carpet
    paint: "#d9dfe9"
    north: [0.75, nightstand: [table lamp, alarm clock, phone], 0.05, bed: [picture], 0.05, nightstand: [table lamp]]
    west: [0.2, wardrobe, 0.3, window: [radiator]]
    south: [1.5, dresser: [mirror, clothes, pillow, blanket, iron, sewing kit]]
  study:
    at: [4.6, 5]
    size: [3.8, 4.4]
    floor: walnut
    paint: "#efe3c2"
    north: [0.5, desk: [window, office chair, computer, desk lamp, laptop, notebook, pen], 0.9, floor lamp]
    east:
      - 0.1
      - sideboard: [picture, sketchbook, pencil, eraser, paintbrush, paints, scissors, paper, yarn]
      - 0.05
      - console table: [dumbbell, yoga block, resistance band, screwdriver, hammer, tape measure]
    west: [1.4, bookcase]
    middle:
      - {piece: exercise mat, at: [1.9, 1.7], facing: south}
  bathroom:
    at: [8.4, 5]
    size: [2.6, 4.4]
    floor: slate
    paint: "#d5e8ea"
    north: [0.4, bathtub: [window]]
    east: [0.9, washbasin: [mirror], bathroom cabinet: [toothbrush, toothpaste, soap, shampoo, towel, hairbrush, lotion]]
    west: [0.1, washing machine, dryer: [detergent, hand brush, duster], 0.3, towel rail, 0.6, toilet]
    middle:
      - {piece: bath mat, at: [1.3, 3.3]}
doors:
  - {between: [living room, kitchen], at: 3.7, width: 1.4}
  - {between: [living room, bedroom], at: 3.9}
  - {between: [living room, study], at: 0.75}
  - {between: [kitchen, bathroom], at: 1.35}

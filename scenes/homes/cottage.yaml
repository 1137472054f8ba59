format: 1
name: Country cottage
rooms:
  sitting room:
    at: [0, 0]
    size: [5.4, 5]
    floor: walnut
    paint: "#e8d9bd"
    south: [0.2, floor lamp, 0.2, window, tv stand: [television, remote control], 0.2, window]
    west: [0.7, fireplace: [picture], 0.2, sideboard: [window, radio, ukulele, headphones, yarn, knitting needles, sewing kit]]
    north: [0.7, armchair: [wall clock], 0.1, side table: [book, reading glasses], 0.2, bookcase, 0.4, plant]
    east: [0.9, console table: [picture, photo frame, chess set, puzzle, candle, phone]]
    middle:
      - {piece: rug, at: [2.7, 1.9]}
      - {piece: sofa, at: [2.7, 2.75]}
      - {piece: coffee table, at: [2.7, 1.45], holds: [newspaper]}
  hall:
    at: [5.4, 0]
    size: [2.4, 9.4]
    floor: slate
    paint: "#ece6d8"
    south: [0.7, front door]
    west: [0.6, supply shelf: [coat hooks], 0.05, dock, 3.4, picture]
    east: [0.6, mirror, 3.4, console table: [picture, vase, keys, envelope, camera]]
    middle:
      - {piece: doormat, at: [1.2, 0.4], facing: north}
  kitchen:
    at: [7.8, 0]
    size: [5.2, 5]
    floor: tiles
    paint: "#f3e9b9"
    east:
      - 0.9
      - counter: [wall cabinet, pan, pot, ladle, whisk, salt]
      - stove: [range hood]
      - worktop: [window, knife]
      - fridge
    south:
      - 0.1
      - bin
      - counter: [wall cabinet, toaster, mug, glass, tea, coffee, kettle, teapot]
      - sink: [window]
      - counter: [wall cabinet, sponge, dish soap, cloth, spray cleaner, water bottle, milk]
    north:
      - 0.2
      - sideboard: [picture, plate, bowl, fork, spoon, cutting board, bread, butter]
      - sideboard: [wall clock, flour, sugar, eggs, rolling pin, vegetables, fruit]
    middle:
      - {piece: dining table, at: [2.3, 2.5], facing: west, holds: [chair, chair, cake]}
  bedroom:
    at: [0, 5]
    size: [5.4, 4.4]
    floor: carpet
    paint: "#ecd9d9"
    north: [1.0, nightstand: [table lamp, alarm clock, medicine], 0.05, bed: [picture], 0.05, nightstand: [table lamp, tissues]]
    west: [0.2, wardrobe, 0.4, window: [radiator]]
    south: [1.5, dresser: [mirror, clothes, pillow, blanket, iron], 0.1, console table: [dumbbell, yoga block]]
    middle:
      - {piece: exercise mat, at: [4.55, 3.3], facing: south}
  bathroom:
    at: [7.8, 5]
    size: [3.4, 4.4]
    floor: tiles
    paint: "#d6e6f0"
    south: [0.2, bathtub: [picture], 0.2, laundry basket, washing machine]
    east: [1.6, toilet: [window], 0.7, washbasin: [mirror]]
    north: [0.2, bathroom cabinet: [wall cabinet, toothbrush, toothpaste, soap, shampoo, towel, hairbrush], 0.2, towel rail]
    middle:
      - {piece: bath mat, at: [1.1, 1.1], facing: north}
  conservatory:
    at: [5.4, 9.4]
    size: [5.8, 3.8]
    floor: slate
    paint: "#e4efd9"
    north:
      - 0.2
      - palm
      - 0.3
      - potting bench: [window, orchid, trowel, seeds, fertilizer]
      - 0.2
      - console table: [window, watering can, pruning shears, flower pot]
      - 0.3
      - plant: [window]
    east: [0.5, armchair: [window], 0.2, window]
    south: [2.8, drying rack]
  workshop:
    at: [0.8, 9.4]
    size: [4.6, 3.8]
    floor: oak
    paint: "#d9d4c7"
    north: [0.3, workbench: [window, hammer, screwdriver, drill, tape measure], 0.4, desk: [window, chair, desk lamp, laptop, pen]]
    south: [0.4, sideboard: [picture, notebook, pencil, sketchbook, paintbrush, paints, scissors, glue], 0.1, filing cabinet]
    west: [1.4, window]
doors:
  - {between: [sitting room, hall], at: 3.7, width: 1.1}
  - {between: [kitchen, hall], at: 3.4, width: 1.1}
  - {between: [bedroom, hall], at: 1.7}
  - {between: [bathroom, hall], at: 2.5}
  - {between: [hall, conservatory], width: 1.4}
  - {between: [conservatory, workshop], at: 1.5}

format: 1
name: Country cottage
rooms:
  sitting room:
    at: [0, 0]
    size: [5.4, 5]
    floor: walnut
    paint: "#e8d9bd"
    south: [0.2, floor lamp, 0.2, window, tv stand: [television, remote control, game controller], 0.2, window]
    west:
      - 0.7
      - fireplace: [picture]
      - 0.2
      - sideboard: [window, radio, ukulele, headphones, yarn, knitting needles, sewing kit, calculator, eraser]
    north: [0.7, armchair: [wall clock], 0.1, side table: [book], 0.2, bookcase, 0.4, plant]
    east: [0.9, console table: [picture, photo frame, chess set, puzzle, candle, phone, hot water bottle]]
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
    west:
      - 0.6
      - supply shelf: [coat hooks]
      - 0.05
      - dock
      - 3.4
      - picture
      - 1.1
      - cupboard: [napkin, hot sauce, spices, olive oil, jam, honey, hand brush, rubber gloves, sheet music]
    east:
      - 0.3
      - pantry shelf: [spatula, knife, salt, pepper, ketchup, juice, cola, lemonade]
      - 0.02
      - mirror
      - 2.08
      - console table: [picture, vase, envelope, biscuits, snacks, chocolate, tape, stopwatch]
    middle:
      - {piece: doormat, at: [1.2, 0.4], facing: north}
  kitchen:
    at: [7.8, 0]
    size: [5.2, 5]
    floor: tiles
    paint: "#f3e9b9"
    east:
      - 0.9
      - counter: [wall cabinet, pan, pot, ladle, whisk, beer, trash bag]
      - stove: [range hood]
      - worktop: [window]
      - fridge
    south:
      - 0.1
      - bin
      - counter: [wall cabinet, toaster, glass, tea, coffee, apron]
      - sink: [window]
      - counter: [wall cabinet, sponge, dish soap, cloth, spray cleaner, nuts, popcorn, cake]
    north:
      - 0.2
      - sideboard: [picture, plate, bowl, fork, spoon, cutting board, bread, butter]
      - sideboard: [wall clock, flour, sugar, eggs, vegetables, fruit, milk, water bottle, wine]
    middle:
      - {piece: dining table, at: [2.55, 2.5], facing: west, holds: [chair, chair]}
    west: [1.15, cupboard: [pasta, rice, cereal, cheese, cocoa, duster, dustpan]]
  bedroom:
    at: [0, 5]
    size: [5.4, 4.4]
    floor: carpet
    paint: "#ecd9d9"
    north: [1.0, nightstand: [table lamp, lotion], 0.05, bed: [picture], 0.05, nightstand: [table lamp, tissues]]
    west: [0.2, wardrobe, 0.4, window: [radiator]]
    south:
      - 1.5
      - dresser: [mirror, clothes, pillow, blanket, iron, comb, hair dryer, resistance band]
      - 0.1
      - console table: [dumbbell, yoga block, cardigan, slippers, metronome]
    middle:
      - {piece: exercise mat, at: [4.55, 3.3], facing: south}
  bathroom:
    at: [7.8, 5]
    size: [3.4, 4.4]
    floor: tiles
    paint: "#d6e6f0"
    south: [0.2, bathtub: [picture], 0.2, laundry basket, washing machine]
    east: [1.6, toilet: [window], 0.7, washbasin: [mirror]]
    north:
      - 0.2
      - bathroom cabinet: [wall cabinet, toothbrush, toothpaste, soap, shampoo, towel, hairbrush, detergent]
      - 0.2
      - towel rail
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
      - potting bench: [window, orchid, fertilizer]
      - 0.2
      - console table: [window, watering can, pruning shears]
      - 0.3
      - plant: [window]
    east: [0.5, armchair: [window], 0.2, window]
    south: [2.8, drying rack, 0.1, cupboard]
  workshop:
    at: [0.8, 9.4]
    size: [4.6, 3.8]
    floor: oak
    paint: "#d9d4c7"
    north:
      - 0.3
      - workbench: [window, hammer, screwdriver, tape measure]
      - 0.4
      - desk: [window, chair, desk lamp, laptop, pen]
    south:
      - 0.4
      - sideboard: [picture, notebook, pencil, sketchbook, paintbrush, paints, scissors, glue, calendar, playing cards]
      - 0.1
      - filing cabinet: [paper]
    west: [1.1, low shelf: [window, magazine, reading glasses, tablet, charger, speaker, highlighter, folder]]
doors:
  - {between: [sitting room, hall], at: 3.7, width: 1.1}
  - {between: [kitchen, hall], at: 3.4, width: 1.1}
  - {between: [bedroom, hall], at: 1.7}
  - {between: [bathroom, hall], at: 2.5}
  - {between: [hall, conservatory], width: 1.4}
  - {between: [conservatory, workshop], at: 1.5}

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
      - console table: [window, watering can, pruning shears, fertilizer, tablet, charger]
      - tv stand: [television, remote control, game controller, puzzle]
      - 0.3
      - front door
      - 0.1
      - coat hooks
    west:
      - 1.3
      - sideboard: [window, ukulele, sheet music, metronome, speaker, headphones, candle, radio, playing cards]
    north: [0.6, armchair: [picture], 0.1, side table: [wall clock, book], 0.2, bookcase]
    east: [0.5, dock, 0.1, supply shelf]
    middle:
      - {piece: rug, at: [2.6, 1.9]}
      - {piece: sofa, at: [2.6, 2.75]}
      - {piece: plant, at: [3.9, 2.85], facing: east}
      - {piece: coffee table, at: [2.6, 1.45], holds: [magazine]}
  kitchen:
    at: [6, 0]
    size: [5, 5]
    floor: tiles
    paint: "#dfe8d8"
    east:
      - 0.05
      - fridge
      - counter: [wall cabinet, microwave, pan, pot, olive oil, salt]
      - stove: [range hood]
      - worktop
      - counter: [wall cabinet, toaster, bread, vegetables, eggs, pasta]
    south: [1.35, counter: [wall cabinet, coffee machine, glass, tea, coffee, water bottle, apron], sink]
    north: [0.2, sideboard: [picture, vase, plate, bowl, fork, spoon, cereal, flour, sugar]]
    middle:
      - {piece: dining table, at: [2.2, 2.5], facing: west, holds: [chair, chair]}
    west: [1.9, bin]
  bedroom:
    at: [0, 5]
    size: [4.6, 4.4]
    floor: carpet
    paint: "#d9dfe9"
    north: [0.75, nightstand: [table lamp, phone], 0.05, bed: [picture], 0.05, nightstand: [table lamp]]
    west: [0.2, wardrobe, 0.3, window: [radiator]]
    south: [1.5, dresser: [mirror, clothes, pillow, blanket, iron, sewing kit, sneakers]]
    east:
      - 1.2
      - low shelf: [hanger, comb, hair dryer, tissues, newspaper, reading glasses, glue, tape]
      - 0.02
      - cupboard: [cardigan, slippers, hot water bottle, yarn, knitting needles]
  study:
    at: [4.6, 5]
    size: [3.8, 4.4]
    floor: walnut
    paint: "#efe3c2"
    north: [0.5, desk: [window, office chair, computer, desk lamp, laptop, notebook], 0.9, floor lamp]
    east:
      - 0.1
      - sideboard: [picture, sketchbook, pencil, eraser, paintbrush, paints, scissors, paper]
      - 0.05
      - console table: [dumbbell, yoga block, resistance band, screwdriver, hammer, tape measure]
    west: [1.4, bookcase]
    middle:
      - {piece: exercise mat, at: [1.9, 1.7], facing: south}
    south: [1.45, cupboard: [pen, highlighter, folder, calculator, calendar, envelope, stopwatch]]
  bathroom:
    at: [8.4, 5]
    size: [2.6, 4.4]
    floor: slate
    paint: "#d5e8ea"
    north: [0.4, bathtub: [window]]
    east:
      - 0.9
      - washbasin: [mirror]
      - bathroom cabinet: [toothbrush, toothpaste, soap, shampoo, towel, hairbrush, lotion]
    west: [0.1, washing machine, dryer: [detergent, hand brush, duster], 0.3, towel rail, 0.6, toilet]
    middle:
      - {piece: bath mat, at: [1.3, 3.3]}
  pantry:
    at: [6, -6]
    size: [3.2, 6]
    floor: slate
    paint: "#f1e6c8"
    west:
      - 0.1
      - pantry shelf: [napkin, wine, beer, chocolate, nuts, popcorn]
      - 0.02
      - pantry shelf: [butter, rice, cheese, cake]
      - 0.02
      - pantry shelf: [spatula, ladle, whisk, knife, cutting board, dustpan, rubber gloves, trash bag]
    east:
      - 0.1
      - cupboard: [pepper, ketchup, hot sauce, spices]
      - 0.02
      - cupboard: [jam, honey, sponge, dish soap, cloth, spray cleaner]
      - 0.02
      - cupboard: [cocoa, biscuits, fruit, snacks]
      - 0.02
      - cupboard: [juice, cola, lemonade, milk]
    south: [1.3, window]
doors:
  - {between: [living room, kitchen], at: 3.7, width: 1.4}
  - {between: [living room, bedroom], at: 3.9}
  - {between: [living room, study], at: 0.75}
  - {between: [kitchen, bathroom], at: 1.35}
  - {between: [kitchen, pantry], at: 0.75, width: 1.0}

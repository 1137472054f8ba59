format: 1
name: Artist's loft
rooms:
  living room:
    at: [0, 0]
    size: [6.4, 5.6]
    floor: oak
    paint: "#f0ece4"
    south: [0.2, floor lamp, 0.6, window, 0.1, tv stand: [television, remote control, game controller], loudspeaker, 0.3, palm, 0.1, window]
    west:
      - 1.3
      - sideboard: [picture, stereo, ukulele, harmonica, sheet music, metronome, headphones, speaker]
      - 0.5
      - piano: [piano bench, picture]
    north: [2.5, bookcase, 0.1, console table: [wall clock, book, magazine, reading glasses, candle]]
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
      - counter: [wall cabinet, coffee machine, mug, glass, tea, coffee, kettle, juice]
      - sink: [window]
      - bin
    south:
      - 0.3
      - sideboard: [window, vase, plate, bowl, fork, spoon, wine, cheese, bread]
      - counter: [window, sponge, dish soap, cloth, spray cleaner, water bottle, spatula]
    north: [0.2, picture]
    middle:
      - {piece: kitchen island, at: [3.0, 2.7], facing: east, holds: [knife, cutting board, vegetables, olive oil, pasta]}
      - {piece: dining table, at: [1.2, 5.0], holds: [chair, fruit, napkin]}
  studio:
    at: [0, 5.6]
    size: [5.2, 5]
    floor: walnut
    paint: "#f4f1ea"
    north:
      - 0.3
      - craft table: [window, window, chair, paintbrush, paints, sketchbook]
      - 0.6
      - desk: [window, office chair, computer, desk lamp, laptop, notebook, pen]
    west:
      - 0.9
      - sideboard: [picture, picture, pencil, eraser, scissors, glue, tape, ruler, paper, camera]
      - 0.3
      - easel
    east: [0.9, console table: [whiteboard, dumbbell, yoga block, resistance band, watering can, yarn], 0.5, plant]
    middle:
      - {piece: exercise mat, at: [3.1, 1.9], facing: west}
  hall:
    at: [5.2, 5.6]
    size: [6.8, 2]
    floor: oak
    paint: "#dcd9d2"
    east: [0.5, front door]
    north: [2.1, dock, supply shelf: [coat hooks], 0.2, picture]
    south: [1.5, console table: [mirror, photo frame, keys, phone, charger]]
    middle:
      - {piece: doormat, at: [6.4, 1.0], facing: west}
  bedroom:
    at: [5.2, 7.6]
    size: [4.2, 4.4]
    floor: carpet
    paint: "#cfd8e3"
    north: [0.95, nightstand: [table lamp, alarm clock], 0.05, bed: [window, window], 0.05, nightstand: [orchid]]
    east: [0.2, wardrobe]
    west: [0.8, dresser: [picture, clothes, pillow, blanket, hanger]]
  bathroom:
    at: [9.4, 7.6]
    size: [2.6, 4.4]
    floor: tiles
    paint: "#cfe3df"
    north: [0.1, shower, 0.2, washbasin: [mirror], 0.15, toilet]
    east: [1.0, bathroom cabinet: [window, toothbrush, toothpaste, soap, shampoo, towel, hairbrush], 0.1, towel rail]
    west: [0.1, laundry basket, 0.6, radiator]
doors:
  - {between: [living room, kitchen], at: 3.3, width: 2.0}
  - {between: [living room, studio], at: 1.6, width: 1.2}
  - {between: [living room, hall], at: 0.6}
  - {between: [kitchen, hall], at: 3.2, width: 1.2}
  - {between: [hall, bedroom], at: 1.3}
  - {between: [hall, bathroom], at: 1.4}

format: 1
name: Café studio
rooms:
  lounge:
    at: [0, 0]
    size: [4.5, 4]
    north: [0.8, sofa: [picture], 0.3, side table: [book]]
    south: [0.3, dock, 0.1, supply shelf, 0.5, sideboard: [window, vase, blanket, pen, notebook]]
  kitchen:
    at: [4.5, 0]
    size: [3.5, 4]
    floor: tiles
    paint: "#dfe8d8"
    east: [0.8, counter: [mug, tea, kettle, bread], worktop]
    middle:
      - {piece: dining table, at: [1.2, 3.4], holds: [chair, fruit]}
doors:
  - {between: [lounge, kitchen], at: 1.6}

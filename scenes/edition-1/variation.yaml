# How one hour looks different from the next. Each pair is a range that a seed draws from. Metres and radians.
format: 1

view:
  far: [1.6, 2.8]     # from the person, for the frames of the room and the person
  near: [0.7, 1.5]    # from the item, for the frames of the hands
  lift: [0.2, 0.38]   # of Fetch's torso
  gaze: 0.09          # how far it looks beside the item, at most
  item_pixels: 110    # how large it tries to see the item, in a frame 768 high

motion: {size: [0.7, 1.25], hands: 0.025, slouch: [0.05, 0.04, 0.12]}

clothes:              # none is the colour of skin
  shirt_colour: ["#b5283f", "#17a06a", "#e0d03f", "#6f9a45", "#2f7d62", "#3f9fa8", "#4a7fc1", "#2b3f73", "#7a5ba6",
                 "#c9709b", "#e6ecf2", "#9aa0a6", "#3a3a40", "#5a2a55", "#a9c9e6", "#b9e0b0"]
  trousers_colour: ["#33394d", "#2b2b2e", "#4f6a92", "#6b6f76", "#8f9a86", "#27485a", "#47573f", "#6e3540"]

items:
  brightness: [0.8, 1.12]
  hue: 0.12           # how far the hue of any item turns, at most
  tint: [0.7, 1.0]    # for each of red, green and blue, in what comes in any colour
  any_colour: [mug, plate, bowl, napkin, kettle, teapot, water bottle, toothbrush, shampoo, towel, hairbrush, comb, razor, hair dryer,
               tissues, sponge, dish soap, cloth, duster, rubber gloves, detergent, iron, clothes, notebook, folder, highlighter,
               yoga block, resistance band, jump rope, sneakers, yarn, knitting needles, watering can, trowel, pruning shears, book,
               magazine, pillow, blanket, candle, apron, cardigan, slippers, hot water bottle, paintbrush, cereal, dustpan]

clutter: [0.4, 1.0]   # the share of it that lies about

light:
  clouds: [0.86, 1.04]
  lamp: [1.0, 0.83, 0.58]
  daylight: [0.92, 0.96, 1.0]
  by_hour:            # hours between these are blended
    9: {ambient: [0.8, 0.8, 0.82], sky: [1.0, 0.96, 0.88], windows: 0.36, lamps: 0.0}
    13: {ambient: [0.9, 0.9, 0.9], sky: [1.0, 1.0, 1.0], windows: 0.26, lamps: 0.0}
    16: {ambient: [0.88, 0.84, 0.78], sky: [1.0, 0.95, 0.85], windows: 0.26, lamps: 0.0}
    17: {ambient: [0.84, 0.76, 0.66], sky: [1.0, 0.82, 0.62], windows: 0.24, lamps: 0.0}
    18: {ambient: [0.66, 0.6, 0.57], sky: [0.9, 0.52, 0.42], windows: 0.1, lamps: 0.6}
    19: {ambient: [0.54, 0.52, 0.55], sky: [0.26, 0.24, 0.42], windows: 0.0, lamps: 0.9}
    21: {ambient: [0.49, 0.47, 0.51], sky: [0.08, 0.1, 0.2], windows: 0.0, lamps: 1.0}

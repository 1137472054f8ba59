# How a hand takes hold of each class of item. A class that is not here gets the grip that suits its size.
#   rod    a fist round something that lies along the item
#   post   a fist round something upright
#   pen    between the thumb and two fingers
#   edge   by the side edge, with the thumb on top and the fingers beneath
#   cup    in the hollow of the hand
#   top    from above
#   side   with the palm flat against its side
# An item of the grips edge, cup and side takes both hands if it is wide.

grips:
  rod: [pasta, toothpaste, trash bag, stapler, ruler, comb, resistance band]
  post: [olive oil, salt, spices, glass, coffee, wine, water bottle, soap, shampoo, dish soap,
         spray cleaner, glue, fertilizer, lemonade, cola, beer, jam, honey, pepper, ketchup, hot sauce,
         metronome]
  pen: [pen, pencil, highlighter, paintbrush, fork, spoon, eraser, harmonica]
  edge: [cutting board, kitchen scale, plate, napkin, rubber gloves, hanger, laptop, tablet, notebook, paper, envelope,
         folder, reading glasses, sheet music, sketchbook, paints, seeds, book, magazine, newspaper, playing cards,
         chess set, puzzle, keys, biscuits, chocolate, apron, cardigan, towel, tape, hot water bottle, headphones]
  cup: [sugar, eggs, butter, vegetables, bowl, bread, fruit, cheese, cake, lotion, phone, charger, calculator, stopwatch,
        yarn, sewing kit, nuts, game controller, medicine, calendar, remote control, alarm clock, candle]
  top: [sponge, cloth]
  side: [pot, cereal, snacks, tissues, detergent, clothes, yoga block, sneakers, radio, camera, flower pot,
         pillow, blanket, slippers, ukulele, speaker, parcel]

# The items that have a handle, or corners that the fingers must go round. Each has its grip; how far that is ahead of
# the item's middle and above its underside, as shares of the item's depth and height; and its radius in metres.
handles:
  pan: [rod, -0.36, 0.78, 0.013]
  knife: [rod, -0.42, 0.5, 0.012]
  spatula: [rod, -0.32, 0.5, 0.01]
  ladle: [rod, -0.32, 0.7, 0.01]
  whisk: [rod, -0.3, 0.5, 0.01]
  rolling pin: [rod, -0.42, 0.5, 0.012]
  kettle: [rod, 0, 0.95, 0.012]
  teapot: [post, -0.48, 0.45, 0.009]
  mug: [post, -0.46, 0.52, 0.009]
  cocoa: [post, -0.46, 0.47, 0.009]
  toothbrush: [rod, -0.42, 0.2, 0.007]
  hairbrush: [rod, -0.3, 0.35, 0.011]
  razor: [rod, -0.42, 0.3, 0.007]
  hair dryer: [post, -0.25, 0.28, 0.02]
  duster: [rod, -0.34, 0.5, 0.008]
  dustpan: [rod, -0.36, 0.8, 0.012]
  hand brush: [rod, -0.32, 0.78, 0.016]
  iron: [rod, -0.1, 0.92, 0.014]
  dumbbell: [rod, 0, 0.5, 0.014]
  jump rope: [rod, -0.3, 0.5, 0.03]
  scissors: [rod, -0.48, 0.5, 0.018]
  knitting needles: [rod, -0.44, 0.4, 0.012]
  hammer: [rod, -0.3, 0.5, 0.014]
  screwdriver: [rod, -0.46, 0.5, 0.014]
  drill: [post, -0.15, 0.42, 0.022]
  tape measure: [post, -0.28, 0.5, 0.022]
  watering can: [post, -0.44, 0.6, 0.01]
  pruning shears: [rod, -0.36, 0.5, 0.022]
  tea: [post, 0, 0.5, 0.05]
  milk: [post, 0, 0.3, 0.05]
  juice: [post, 0, 0.3, 0.05]
  flour: [post, 0, 0.35, 0.06]
  rice: [post, 0, 0.35, 0.064]
  popcorn: [post, 0, 0.35, 0.068]
  trowel: [rod, -0.3, 0.55, 0.014]

# How people move in edition 2. coopera/sim/manner.py explains the keys, and ../people/grips.yaml the grips.
# Each motion lists its ways. The first that suits the item (`things`) and the setting (`at`) is taken.

aside: [rest -0.02 0.22 0]
sway: 0.014
both_hands: true
footsteps: true
work_place: [0.3, 0.34]

motions:
  hold:
    - {at: [seat], item: [low], right: [idle], left: [idle], period: 8, lean: [-0.12], nod: [0.15]}
    - &rest {item: [low], right: [idle], left: [idle], period: 8, nod: [0.15]}

  sit:
    - &gaze_at_a_screen {things: [laptop], at: [table], item: [top 0.04 0 0], right: [rest], left: [head 0 0.03 -0.08],
                         period: 8, nod: [0.15, 0.2]}
    - {at: [table], item: [top 0 -0.05 0], right: [item -0.04 -0.12 0.02], left: [head 0 0.03 -0.08], period: 8,
       twist: [0.15, 0.15, -0.1], nod: [-0.15, -0.15, 0.3]}
    - {things: [blanket, pillow, hot water bottle], at: [seat], item: [top -0.04 0 0.01], tip: [0.15], period: 8,
       lean: [-0.32], bend: [0.06], nod: [0.25, 0.35]}
    - {at: [seat], item: [low -0.03 0 0], period: 8, lean: [-0.28], nod: [0.15, -0.05]}
    - *rest

  lie:
    - {things: [wide], item: [body 0.2 0 0.2], period: 8, lean: [-1.42], nod: [0.15]}
    - {item: [floor -0.05 -0.3 0], left: [body 0.15 0.04 0.15], period: 8, lean: [-1.42], nod: [0.15]}

  meditate:
    - {things: [candle], item: [body 0.3 0 0.32], left: [grip], period: 8, nod: [0.3, 0.2]}
    - *rest

  watch:
    - *gaze_at_a_screen
    - &propped {things: [tablet], at: [table], item: [top 0.03 0 0], tip: [1.0], left: [head 0 0.03 -0.08], period: 8,
                right: [rest], nod: [0.25, 0.3]}
    - {things: [remote control], at: [seat], item: [top 0.04 -0.13 0.04 x2, body 0.48 -0.15 0.34 x2], period: 8,
       tip: [0.1, 0.1, 0.3, 0.3], lean: [-0.24], nod: [0.24]}
    - *rest

  drink:
    - {things: [mug, cocoa], item: [low x5, head 0.01 0 0.01 x2], by: [0.12, 0.45, 1], turn: [1.4], period: 9,
       roll: [0, 0, 0, 0, 0, 0.45, 0.9], nod: [0.15, 0.1, 0.1, 0.15, 0.3, 0.1, -0.1]}
    - {things: [harmonica], item: [head 0.02 -0.025 0, head 0.02 0.025 0], left: [grip], period: 1.2,
       bend: [0.05, -0.05]}
    - {things: [glass, cola], item: [low x5, head 0.01 0 0.01 x2], by: [-0.45, 0, 1], period: 9,
       tip: [0, 0, 0, 0, 0, 0.6, 1.15], nod: [0.15, 0.1, 0.1, 0.15, 0.3, 0.05, -0.2]}
    - {things: [post], item: [low x5, head 0.01 0 0 x2], by: [0, 0, 1], period: 9,
       tip: [0, 0, 0, 0, 0, 1.2, 1.7], nod: [0.15, 0.1, 0.1, 0.15, 0.3, 0, -0.3]}
    - *rest

  eat:
    - {things: [pen], item: [top -0.02 -0.04 0.01, top -0.02 0 0.02, head 0.01 0 0, top -0.03 -0.08 0.1 x2], period: 5,
       by: [0.45, 0, 0.5], turn: [0.7, 0.9, 2.2, 0.9, 0.8], tip: [-0.6, -0.3, 0.1, 0, -0.1],
       nod: [0.5, 0.4, 0.2, 0.1, 0.3]}
    - {things: [bowl], item: [top], left: [grip], period: 3.6, lean: [0.08, 0.1, 0.16, 0.08],
       nod: [0.5, 0.45, 0.15, 0.3],
       right: [item -0.03 -0.08 0.05, item -0.02 -0.05 0.04, head 0.075 -0.05 -0.05, item -0.08 -0.14 0.1]}
    - {things: [chocolate], item: [low x4, head 0.01 0 0], by: [0.45, 0, 0.5], turn: [0, 0, 0, 0, 2.3],
       tip: [0, 0, 0, 0, 0.4], period: 6, nod: [0.1, 0.1, 0.15, 0.3, 0.1]}
    - {things: [bread], item: [top], left: [grip], period: 6, nod: [0.5, 0.5, 0.1, 0.1, 0.15, 0.3],
       right: [item -0.04 -0.05 0.03, item -0.08 -0.14 0.05, head 0.07 -0.04 -0.05, head 0.14 -0.1 -0.15 x2, rest]}
    - {at: [table, counter], item: [top], left: [rest], period: 5, nod: [0.5, 0.5, 0.15, 0.1, 0.25], right: &bites
       [item -0.04 -0.08 0.05, item -0.02 -0.04 0.04, head 0.075 -0.045 -0.05, head 0.16 -0.14 -0.18, rest]}
    - {item: [top], left: [grip], right: *bites, period: 5, nod: [0.5, 0.5, 0.15, 0.1, 0.25]}

  call:
    - *gaze_at_a_screen
    - {<<: *propped, left: [rest, body 0.3 0.24 0.42, body 0.3 0.16 0.45, body 0.3 0.24 0.42, rest x2], period: 4}
    - {things: [phone], item: [head -0.035 -0.1 0.025], tip: [2.3], roll: [1.45], period: 5, bend: [-0.05],
       left: [rest x2, body 0.3 0.22 0.26, body 0.32 0.16 0.31, body 0.3 0.24 0.27], nod: [0, 0.12, -0.05, 0.1, 0]}
    - {item: [body 0.33 -0.08 0.38], tip: [0.8], period: 4, nod: [0.1, 0.2]}

  browse:
    - {things: [laptop], at: [bed], item: [top -0.02 0 0.02], period: 3, lean: [-0.3], nod: [0.55],
       right: [top -0.08 -0.05 0.07, top -0.06 -0.03 0.06], left: [grip]}
    - {things: [laptop], item: [top], period: 1.6, nod: [0.4],
       right: [top -0.09 -0.05 0.05, top -0.07 -0.02 0.05], left: [grip]}
    - {things: [game controller], at: [table], item: [top 0 0 0.05, top 0.01 0 0.07], period: 1.6, tip: [0.3],
       roll: [0.2, -0.2], nod: [-0.05]}
    - {things: [game controller], item: [body 0.32 0 0.28, body 0.33 0 0.3], period: 1.6, tip: [0.45],
       roll: [0.2, -0.2],
       lean: [0.2], bend: [0.05, -0.05], nod: [-0.15]}
    - {at: [bed], item: [body 0.33 -0.05 0.36], tip: [1.7], period: 4, lean: [-1.28], nod: [0.5]}
    - {things: [wide], item: [body 0.32 0 0.28], left: [grip], right: [item -0.06 -0.07 0.06, item -0.02 -0.06 0.05],
       period: 1.4, tip: [0.6], nod: [0.5]}
    - {item: [body 0.32 -0.04 0.35], left: [rest x2, item -0.07 0.07 0.06, item -0.05 0.06 0.05], period: 3.2,
       tip: [0.8],
       nod: [0.5]}

  listen:
    - {things: [headphones], at: [bed], item: [body 0.2 -0.02 0.24], left: [head -0.16 0.13 0.08], period: 1.4,
       lean: [-1.3], nod: [0.3, 0.2]}
    - {things: [headphones], item: [head -0.08 -0.14 0.06], tip: [1.57], roll: [1.4], left: [rest, rest 0 0 0.04],
       period: 1.2, bend: [0.03, -0.03], nod: [0.15, 0]}
    - {at: [bed], item: [floor 0.05 -0.32 0], left: [head -0.16 0.13 0.08], period: 1.4, lean: [-1.3], nod: [0.3, 0.2]}
    - {item: [low], right: [idle], left: [rest, rest 0 0 0.05], period: 1.2, lean: [-0.1], bend: [0.04, -0.04],
       nod: [0.15, 0]}

  photograph:
    - {item: [head 0.11 0 0.05], left: [grip], period: 5, twist: [-0.15, 0.15], turn: [-0.15, 0.15]}

  read:
    - {things: [reading glasses], item: [body 0.33 -0.03 0.42 x3, head 0.1 0 0.05 x2], left: [rest], period: 8,
       nod: [0.35]}
    - {at: [bed], item: [body 0.36 0 0.33], left: &leafing [grip x6, item 0 -0.04 0.07, item 0 0.06 0.07], period: 8,
       tip: [1.6], lean: [-1.28], nod: [0.5]}
    - {things: [newspaper], item: [body 0.4 0 0.36], left: *leafing, period: 8, tip: [1.0], lean: [-0.06], nod: [0.3]}
    - {things: [sheet music], item: [body 0.42 -0.04 0.36], tip: [0.8], period: 1.6, nod: [0.1, 0.15],
       left: [body 0.3 0.28 0.42, body 0.32 0.2 0.28]}
    - {things: [book, folder, magazine], at: [table], item: [top], left: [head 0 0.05 -0.07], period: 8, nod: [0.5],
       right: [item -0.06 -0.19 0.02 x6, item 0 -0.06 0.07, item 0 0.04 0.08]}
    - {item: [body 0.34 0 0.28], left: *leafing, period: 8, tip: [0.75], lean: [-0.08], nod: [0.55]}

  type:
    - {things: [laptop], item: [top 0.02 0 0], period: 0.8, nod: [0.25],
       right: [top -0.07 -0.08 0.055, top -0.05 -0.07 0.075, top -0.07 -0.06 0.055, top -0.06 -0.09 0.07],
       left: [top -0.05 0.08 0.075, top -0.07 0.07 0.055, top -0.06 0.09 0.07, top -0.07 0.06 0.055]}
    - {item: [top 0.02 0 0], left: [rest], right: [item -0.06 -0.1 0.03, item -0.04 -0.08 0.05, rest x2], period: 3,
       nod: [0.4, 0.4, 0.1, 0.1]}

  write:
    - {things: [pen], item: [top 0 0 0, top 0.015 -0.02 0.004, top 0 -0.04 0, top 0.015 -0.06 0.004], turn: [0.7],
       tip: [-0.8], left: [top -0.03 0.15 0.025], period: 1.6, nod: [0.55]}
    - {things: [calculator], item: [top 0 0.02 0], left: [grip], period: 0.8, nod: [0.5],
       right: [item -0.07 -0.06 0.04, item -0.07 -0.07 0.07]}
    - {things: [ukulele, calendar, stopwatch], item: [top 0.03 0.03 0], left: [rest], period: 1.6, nod: [0.55],
       right: [top -0.06 -0.1 0.035, top -0.045 -0.12 0.04, top -0.06 -0.14 0.035, top -0.045 -0.16 0.04]}
    - {things: [sketchbook], item: [top 0 0 0.01], tip: [0.3], left: [grip], period: 1.4, nod: [0.45],
       right: [item 0.03 -0.05 0.04, item -0.06 -0.1 0.04, item 0 -0.11 0.04, item -0.07 -0.05 0.04]}
    - {things: [newspaper, magazine], item: [top], left: [grip], period: 6, nod: [0.55, 0.55, 0.55, 0.3, 0.3],
       right: [item -0.04 -0.06 0.04, item -0.03 -0.09 0.045, item -0.04 -0.11 0.04, head 0.05 -0.04 -0.08 x2]}
    - {things: [edge], item: [top], turn: [0.2], left: [item -0.04 0.13 0.02], period: 1.6, nod: [0.55],
       right: [item -0.05 -0.06 0.04, item -0.035 -0.08 0.045, item -0.05 -0.1 0.04, item -0.035 -0.12 0.045]}
    - &rub {item: [top 0 -0.06 0, top 0.02 0 0], left: [top -0.03 0.17 0.025], period: 0.8, nod: [0.55]}

  paint:
    - {things: [pen], at: [floor],
       item: [body 0.44 -0.12 0.46, body 0.44 0 0.34, body 0.44 0 0.46, body 0.38 -0.1 0.36],
       period: 3, tip: [0.4], turn: [0.4], nod: [0.15]}
    - {things: [pen], item: [top 0.04 -0.1 0, top -0.01 0.02 0, top 0.03 -0.04 0.05], turn: [0.6], tip: [-0.65],
       left: [top -0.03 0.17 0.025], period: 2.4, nod: [0.5]}
    - {at: [floor], item: [body 0.32 0.06 0.26], left: [grip], period: 3, nod: [0.4, 0.15, 0.15],
       right: [item -0.02 -0.05 0.06, body 0.46 -0.12 0.46, body 0.46 -0.02 0.36]}
    - &take_from {item: [top 0.02 0.02 0], left: [rest], period: 3.6, nod: [0.5],
                  right: [item -0.03 -0.04 0.05, top -0.02 -0.12 0.14, top -0.02 -0.2 0.04, top -0.02 -0.14 0.12]}

  stir:
    - {things: [pan], item: [top 0.04 0 0, top 0 0 0, top 0.04 0 0, top 0 0 0, top 0.05 0 0.1, top 0.02 0 0 x2],
       tip: [0, 0, 0, 0, 0.3, 0, 0], period: 2.8, nod: [0.4]}
    - {things: [pot, bowl], item: [top 0.04 0 0], left: [rest], period: 1.2, nod: [0.45],
       right: [item -0.06 -0.04 0.08, item -0.02 -0.08 0.08, item 0.02 -0.04 0.08, item -0.02 0 0.08]}
    - {things: [spatula], item: [top 0 -0.04 0, top 0.07 0 0, top 0.05 0 0.08, top 0.02 0 0.05], turn: [0.4],
       tip: [-0.45, -0.3, -0.1, -0.3], roll: [0, 0, 0, 1.2], period: 2.4, nod: [0.45]}
    - {things: [whisk], item: &circle [top 0 0 0.02, top 0.03 -0.03 0.02, top 0.06 0 0.02, top 0.03 0.03 0.02],
       turn: [0.6], tip: [-0.8], period: 0.4, nod: [0.45]}
    - {things: [ladle, spoon, fork, knife], item: *circle, turn: [0.6], tip: [-0.9], period: 1.2, nod: [0.45]}
    - {things: [flour], item: [top 0.1 0 0], period: 1.2, lean: [0.1, -0.02], nod: [0.45],
       right: [top -0.04 -0.12 0.03, top -0.1 -0.14 0.07], left: [top -0.04 0.12 0.03, top -0.1 0.14 0.07]}
    - {things: [cake], item: [top], left: [grip], period: 2.4, nod: [0.5],
       right: [item -0.06 -0.06 0.06, item 0 -0.09 0.06, item 0.03 -0.04 0.06, item -0.02 -0.02 0.06]}
    - &sprinkle {things: [post], item: [low x3, top 0 -0.04 0.16, top 0 -0.02 0.1, top 0 -0.04 0.16, top 0 -0.02 0.1],
                 roll: [0, 0, 0, 1.7, 2.1, 1.7, 2.1], period: 3.5, nod: [0.45]}
    - *take_from

  chop:
    - {things: [knife], item: [top 0.02 -0.05 0, top 0 -0.05 0.06], turn: [0.35], tip: [-0.05, -0.2], roll: [1.4],
       left: [top -0.01 0.13 0.045], period: 0.6, nod: [0.5]}
    - {things: [rolling pin], item: [top -0.06 0 0, top 0.1 0 0], turn: [1.57], left: [item 0.13 0 0], period: 1.6,
       lean: [0, 0.12], nod: [0.45]}
    - {things: [rod, pen], item: [top 0 -0.05 0, top 0 -0.05 0.08], period: 0.6, nod: [0.5]}
    - {item: [top], left: [item -0.03 0.08 0.03], right: [item -0.07 -0.08 0.035, item -0.08 -0.08 0.13], period: 0.6,
       nod: [0.5]}

  pour:
    - {things: [salt, pepper, spices, hot sauce, ketchup], item: [low x9, top 0 -0.04 0.16, top 0 -0.02 0.1,
       top 0 -0.04 0.16, top 0 -0.02 0.1], roll: [0, 0, 0, 0, 0, 0, 0, 0, 0, 1.7, 2.1, 1.7, 2.1], period: 5.2,
       nod: [0.4]}
    - {things: [kettle, teapot, watering can], item: [low x3, top 0 -0.03 0.1 x2], turn: [0.5],
       tip: [0, 0, 0, -0.5, -0.8], period: 7, nod: [0.2, 0.1, 0.3, 0.45, 0.45]}
    - {item: [low x3, top 0 -0.06 0.1 x2], roll: [0, 0, 0, 0.9, 1.5], period: 7, nod: [0.2, 0.1, 0.3, 0.45, 0.45]}

  wash:
    - {things: [hand brush, sponge, cloth], at: [floor], item: [body 0.42 -0.16 0.5, body 0.42 -0.1 0.3], tip: [1.2],
       period: 0.8, nod: [0.15]}
    - {at: [floor], item: [body 0.34 -0.2 0.32], left: [head -0.06 0.07 0.2, head -0.12 0.08 0.17], period: 0.8,
       nod: [0.25]}
    - {things: [pan, wide], item: [top 0 0 0.03], tip: [0.35], left: [grip], period: 0.8, nod: [0.45],
       right: [item 0.03 -0.05 0.04, item -0.02 -0.02 0.04, item -0.04 -0.08 0.04]}
    - {things: [soap, lotion, shampoo], item: [top -0.02 -0.08 0.08], period: 3.2, nod: [0.45, 0.45, 0.1, 0.1],
       left: [item 0 0.08 -0.02 x2, head 0.04 0.05 0.02, head 0.03 0.06 0.06]}
    - {things: [post, side], item: [top 0 -0.1 0.05], roll: [0, 0, 0.9, 0], period: 3.2, nod: [0.45],
       left: [top 0 0.08 0.04, top 0.04 0.12 0.05, top -0.02 0.1 0.04, top 0.04 0.14 0.05]}
    - {item: [top -0.03 -0.04 0.07, top 0.03 -0.02 0.1], left: [top -0.03 0.16 0.06, top -0.05 0.16 0.04],
       tip: [-0.1, 0.4],
       period: 0.8, nod: [0.45]}

  wipe:
    - {things: [napkin, tissues], at: [table], item: [low x5, head 0.04 -0.02 0, head 0.04 0.02 0], period: 7,
       tip: [0, 0, 0, 0, 0, 1.3, 1.3], nod: [0.15]}
    - {things: [duster], at: [floor], item: [body 0.36 -0.25 0.5, body 0.38 0 0.56], turn: [-0.3, 0.6], tip: [0.7],
       period: 0.8, nod: [-0.05]}
    - {things: [duster], item: [top 0.04 -0.16 0.02, top 0.06 0.06 0.04], turn: [-0.3, 0.6], tip: [-0.25], period: 0.8,
       nod: [0.4]}
    - {things: [towel], item: [body 0.36 0 0.22], tip: [0.6], roll: [0.25, -0.25], period: 1.2, nod: [0.45],
       left: [grip],
       right: [item -0.05 -0.09 0.03, item 0.02 -0.07 0.03]}
    - {things: [spray cleaner], item: [body 0.4 -0.18 0.34], tip: [-0.3, -0.45], period: 1.2, nod: [0.35],
       left: [top -0.04 0.04 0.025, top 0 0.2 0.025]}
    - {things: [iron], item: [top 0 -0.18 0, top 0 0.06 0], turn: [1.1], left: [top -0.03 0.28 0.025], period: 2.4,
       twist: [-0.1, 0.1], nod: [0.45]}
    - &screw {things: [screwdriver], item: [top 0.04 -0.03 0.04], turn: [0.5], tip: [-0.7], roll: [-0.8, 0.8],
       period: 1,
              left: [top -0.02 0.17 0.03], nod: [0.55]}
    - &fill {things: [trash bag], item: [body 0.38 0.06 0.3], turn: [-0.5], left: [grip], period: 2.4,
             twist: [-0.15, 0.05], nod: [0.45],
             right: [top 0.02 -0.24 0.04, item 0.06 -0.1 0.08]}
    - {at: [floor], item: [body 0.48 -0.2 0.45, body 0.48 0.02 0.42], tip: [1.3], period: 1.2, nod: [0.1]}
    - {item: [top -0.03 -0.16 0, top 0.06 -0.08 0, top 0.02 0.04 0, top -0.04 -0.05 0], left: [top -0.09 0.26 0.025],
       period: 1.6, twist: [-0.08, -0.03, 0.08, 0.03], nod: [0.45]}

  sweep:
    - {item: [floor 0.45 -0.28 0.01, floor 0.47 -0.02 0.01], turn: [-0.1, 0.5], tip: [-0.45], period: 1.2,
       left: [floor 0.14 0.17 0.5], lean: [0.95], crouch: [0.48], nod: [0.05]}

  tidy:
    - *fill
    - {at: [floor], item: [body 0.32 -0.08 0.28 x2, body 0.46 -0.14 0.5, body 0.44 0.1 0.46], tip: [0.6, 0.6, 1.2, 1.2],
       left: [rest x2, body 0.42 0.22 0.5 x2], period: 5, nod: [0.45, 0.45, 0, 0]}
    - {item: [top 0 -0.12 0 x2, top 0 -0.02 0.12, top 0 0.06 0 x2, top 0 -0.02 0.12], left: [spare], period: 6,
       twist: [-0.15, -0.15, 0, 0.15, 0.15, 0], nod: [0.45]}

  fold:
    - {things: [wide], at: [floor, counter],
       item: [body 0.38 0 0.4, body 0.38 0 0.36, body 0.38 0 0.41, body 0.35 0 0.24 x2],
       tip: [1.1, 0.8, 1.1, 0, 0], period: 4, nod: [0.15, 0.15, 0.15, 0.5, 0.5]}
    - {at: [floor], item: [body 0.34 -0.08 0.26], left: [grip, body 0.34 0.3 0.34], period: 2.4, nod: [0.4]}
    - {things: [tape], item: [top 0 -0.04 0.1], tip: [0.7], period: 3, nod: [0.5],
       left: [grip, top 0 0.24 0.12, top 0 0.1 0.025]}
    - {item: [top], period: 3.2, nod: [0.5],
       right: [item -0.03 -0.18 0.02, item -0.03 -0.1 0.12, item -0.05 -0.05 0.025, item -0.07 -0.12 0.025],
       left: [item -0.05 0.05 0.025, item -0.07 0.12 0.025, item -0.03 0.18 0.02, item -0.03 0.1 0.12]}

  brush teeth:
    - {things: [razor], item: [head 0 -0.055 0.03, head 0 -0.05 -0.03], by: [0.45, 0, 0.5], turn: [1.9], tip: [0.9],
       period: 1.2, lean: [0.1], nod: [-0.15]}
    - {things: [toothbrush], item: [head 0.005 -0.025 0, head 0.005 0.005 0], by: [0.45, 0, 0.5], turn: [1.95],
       tip: [0.15], period: 0.4, lean: [0.12]}
    - {item: [body 0.33 -0.05 0.3], turn: [0.8], tip: [-0.2, -0.5], left: [item 0.14 0 -0.06], nod: [0.5]}

  comb:
    - {things: [hair dryer], item: [head -0.02 -0.25 0.16, head -0.1 -0.25 0.1], turn: [1.7, 1.4], period: 1.6,
       left: [head -0.08 0.1 0.16, head -0.12 0.1 0.1], bend: [0.06]}
    - {things: [scissors], item: [head 0.04 -0.05 0.14, head 0.04 0 0.14], by: [0.3, 0, 0.5], turn: [1.7], tip: [0.3],
       left: [head 0.05 0.09 0.15], period: 2, lean: [0.12], nod: [0.1]}
    - {things: [wide], item: [head -0.08 0 0.215, head -0.11 0 0.205], roll: [0.2, -0.2], period: 0.8, nod: [0.2]}
    - {item: [head -0.04 -0.1 0.19, head -0.13 -0.125 0.06], by: [0.25, 0, 0.5], tip: [1.6], roll: [1.4], period: 1.4,
       bend: [-0.05]}

  stretch:
    - {things: [resistance band], item: [body 0.45 0 0.44, body 0.25 0 0.86], turn: [1.57], left: [item 0.13 0 0],
       period: 4, nod: [0.1, -0.3]}
    - {item: [body 0.12 0 0.95], left: [grip], period: 6, bend: [0.33, -0.33], roll: [0.33, -0.33], nod: [-0.15]}

  lift:
    - {item: [body 0.12 -0.27 -0.04, body 0.31 -0.23 0.18, body 0.2 -0.21 0.43, body 0.31 -0.23 0.18], turn: [1.4],
       period: 2.8, nod: [0.1]}

  squat:
    - {right: [body 0.45 -0.15 0.42, body 0.4 -0.15 0.66], left: [body 0.45 0.15 0.42, body 0.4 0.15 0.66], period: 2.4,
       lean: [0, 0.55], crouch: [0, 0.36], nod: [0, -0.35]}

  jog:
    - {right: [body 0.27 -0.2 0.28, body 0.06 -0.24 0.14], left: [body 0.06 0.24 0.14, body 0.27 0.2 0.28], period: 0.8,
       lean: [0.08], twist: [0.12, -0.12], step: [0.25, -0.25]}

  dance:
    - {item: [body 0.3 -0.24 0.4, body 0.28 -0.28 0.28], left: [body 0.2 0.3 0.2, body 0.15 0.35 0.8], period: 1.4,
       bend: [0.15, -0.15], twist: [0.3, -0.3], crouch: [0.02, 0.08, 0.02, 0.08], step: [-0.08, 0.08]}

  strum:
    - {things: [ukulele], item: [body 0.23 0.06 0.25], turn: [1.4], tip: [0.35], roll: [-1.25], period: 0.6,
       right: [item -0.11 0.045 0.035, item -0.11 -0.035 0.035], left: [item 0.13 -0.02 -0.05], nod: [0.35, 0.4]}
    - *rest

  play keys:
    - {item: [top 0.03 0 0.1], tip: [1.3], period: 1.2, bend: [0.03, -0.03], nod: [0.2],
       right: [top -0.1 -0.1 0.04, top -0.1 -0.18 0.08, top -0.1 -0.26 0.04],
       left: [top -0.1 0.2 0.08, top -0.1 0.12 0.04]}

  knit:
    - {things: [pruning shears, scissors], at: [floor], item: [body 0.42 -0.08 0.14, body 0.44 -0.04 0.2], turn: [0.5],
       tip: [-0.2, 0.1], roll: [1.0], left: [body 0.44 0.13 0.18], period: 2.4, lean: [0.2], nod: [0.4]}
    - {at: [floor], item: [body 0.38 -0.12 0.2, body 0.42 -0.06 0.18], roll: [0, 1.0], left: [body 0.42 0.14 0.14],
       period: 3, lean: [0.2], nod: [0.4]}
    - {things: [knitting needles], item: [body 0.3 0 0.27, body 0.31 0.015 0.29], turn: [1.2, 1.35], tip: [0.35, 0.15],
       left: [item 0.11 0.01 0, item 0.12 -0.01 0.02], period: 0.8, nod: [0.55]}
    - {things: [playing cards], at: [seat], item: [body 0.34 0.03 0.33], tip: [0.9], left: [grip], period: 2.4,
       right: [grip, item 0.06 -0.16 0.04, item 0.02 -0.22 0.1], nod: [0.4]}
    - {things: [chess set], item: [top 0.02 0 0], left: [head 0 0.03 -0.08], period: 8, nod: [0.5],
       right: [rest x4, item -0.08 -0.06 0.05, item -0.04 -0.04 0.1, item 0 -0.05 0.05]}
    - {things: [sewing kit], item: [top 0.02 0 0], left: [body 0.28 0.09 0.3], period: 2.4, nod: [0.5],
       right: [body 0.28 -0.02 0.31, body 0.29 -0.04 0.3, body 0.34 -0.28 0.48]}
    - {things: [lotion], item: [top 0.02 0 0], period: 1.2, nod: [0.5], left: [body 0.3 0.03 0.32],
       right: [body 0.3 -0.04 0.36, body 0.34 -0.03 0.35]}
    - {things: [scissors, pruning shears], item: [top -0.03 -0.03 0.06, top 0.05 -0.02 0.06], turn: [0.3], roll: [1.2],
       left: [top 0 0.14 0.07], period: 2, nod: [0.55]}
    - *screw
    - {things: [glue], item: [top 0 -0.02 0.01, top 0.02 0.02 0.04, top 0.03 -0.04 0.01, low], roll: [2.3, 2.1, 2.3, 0],
       left: [top -0.02 0.16 0.025], period: 4, nod: [0.55]}
    - {things: [tape measure, tape], item: [top 0 -0.08 0.03], turn: [1.3], period: 3, nod: [0.5],
       left: [item 0.1 0 -0.03, item 0.36 0 -0.03 x2]}
    - {things: [yarn], item: [top 0 0 0.08], left: [grip], period: 0.8, nod: [0.5],
       right: [item -0.06 -0.12 0, item 0 -0.12 0.06, item 0.05 -0.12 0, item 0 -0.12 -0.06]}
    - *sprinkle
    - *take_from

  hammer:
    - {things: [hammer], item: [top 0.04 -0.03 0.02, top 0 -0.07 0.1], turn: [0.35], tip: [0, 0.9], roll: [1.57],
       left: [top 0.06 0.13 0.03], period: 0.8, nod: [0.5]}
    - *screw
    - {things: [drill], item: [top 0.02 -0.03 0.01, top 0.02 -0.03 0.04], tip: [-1.0], left: [top 0 0.16 0.025],
       nod: [0.5]}
    - {things: [rod], item: [top 0 -0.04 0.1, top 0.04 -0.02 0.01, top 0.04 0 0.06], tip: [-0.7, -0.8, -0.1],
       turn: [0.4],
       left: [top 0.02 0.16 0.04], period: 2.4, nod: [0.5]}
    - *rub

  water:
    - {things: [watering can], item: [body 0.38 -0.12 0.22, body 0.43 -0.06 0.3 x2], tip: [0, -0.6, -0.75],
       turn: [0.25],
       period: 4.5, lean: [0.04, 0.1, 0.1], nod: [0.45]}
    - {item: [body 0.34 -0.14 0.22, body 0.42 -0.08 0.26 x2], roll: [0, 1.2, 1.5], period: 4.5, lean: [0.04, 0.1, 0.1],
       nod: [0.45]}

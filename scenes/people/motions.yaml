# How people move in editions 0 and 1. coopera/sim/manner.py explains the keys.

# Where an item in the left hand is while the right hand is busy.
aside: [body 0.24 0.17 0.27]

motions:
  hold: [{right: [body 0.26 -0.15 0.27, body 0.27 -0.14 0.29], period: 3, nod: [0.2]}]
  tidy: [{right: [body 0.3 -0.22 0.27, body 0.33 0 0.32], left: [body 0.28 0.2 0.27], twist: [-0.3, 0.3], nod: [0.3]}]
  drink: [{right: [body 0.27 -0.13 0.28, body 0.2 -0.06 0.56, body 0.19 -0.06 0.58], period: 3.6, nod: [0.1, 0, -0.2],
           tip: [0, 0.5, 0.9]}]
  call: [{right: [body 0.08 -0.13 0.56], left: [body 0.2 0.24 0.2, body 0.27 0.2 0.3], nod: [-0.05, 0.1], tip: [1.5]}]
  browse: [{right: [body 0.26 -0.06 0.32], left: [body 0.24 0.17 0.29, body 0.27 0.13 0.33], period: 0.8, nod: [0.45],
            tip: [0.6]}]
  listen: [{right: [body 0.24 -0.18 0.3], left: [body 0.05 0.13 0.62], period: 1.4, bend: [0.07, -0.07],
            nod: [0.15, -0.05]}]
  photograph: [{right: [body 0.22 -0.07 0.61], left: [body 0.24 0.07 0.6], period: 4, twist: [-0.3, 0.3]}]
  read: [{right: [body 0.26 -0.1 0.31], left: [body 0.27 0.12 0.32, body 0.27 0.12 0.32, body 0.3 0.02 0.4], period: 4,
          nod: [0.45], tip: [0.8]}]
  sit: [{right: [body 0.22 -0.14 0.16], period: 4, lean: [-0.14, -0.17], nod: [0, -0.15]}]
  lie: [{right: [body 0 -0.3 0], left: [body 0.13 0.04 0.15, body 0.145 0.04 0.15], period: 4, lean: [-1.42],
         nod: [0.15]}]
  watch: [{right: [body 0.24 -0.16 0.2, body 0.24 -0.16 0.2, body 0.4 -0.14 0.36], period: 4, lean: [-0.1],
           nod: [0.08]}]
  meditate: [{right: [body 0.21 -0.03 0.3], left: [body 0.21 0.04 0.3], period: 5, lean: [0.03, -0.03],
              nod: [0.3, 0.2]}]
  type: [{right: [work 0.37 -0.08 0.035, work 0.38 -0.07 0.045], left: [work 0.4 0.09 0.08, work 0.39 0.06 0.04],
          period: 0.4, nod: [0.25]}]
  write: [{right: [work 0.39 -0.05 0.05, work 0.41 -0.09 0.06, work 0.39 -0.13 0.05], left: [work 0.38 0.14 0.04],
           period: 1, nod: [0.5]}]
  paint: [{right: [body 0.3 -0.16 0.46, body 0.31 -0.02 0.32], left: [body 0.22 0.18 0.27], period: 1.6, nod: [0.15],
           tip: [0.3]}]
  eat: [{right: [body 0.33 -0.1 0.27, body 0.21 -0.05 0.53], left: [body 0.27 0.13 0.25], period: 2.4,
         lean: [0.1, 0.05], nod: [0.4, 0.1]}]
  stir: [{right: [work 0.36 -0.06 0.12, work 0.41 -0.11 0.12, work 0.45 -0.06 0.12, work 0.41 -0.01 0.12],
          left: [work 0.38 0.14 0.04], period: 1, nod: [0.45]}]
  chop: [{right: [work 0.39 -0.07 0.04, work 0.38 -0.07 0.16], left: [work 0.38 0.14 0.04], period: 0.6, nod: [0.5],
          tip: [0, 0.25]}]
  pour: [{right: [work 0.36 -0.1 0.18, work 0.39 -0.05 0.27], left: [work 0.38 0.14 0.04], period: 3, nod: [0.4],
          tip: [0, -0.9]}]
  wash: [{right: [work 0.38 -0.04 0.07, work 0.44 -0.04 0.1], left: [work 0.44 0.05 0.1, work 0.38 0.05 0.07],
          period: 0.8, nod: [0.45]}]
  wipe: [{right: [work 0.38 -0.17 0.035, work 0.42 0.04 0.035], left: [work 0.33 0.2 0.04], period: 1.2, nod: [0.4]}]
  sweep: [{right: [body 0.46 -0.24 0.4, body 0.46 0 0.4], period: 1.2, lean: [0.75], nod: [0.1], crouch: [0.46],
           tip: [-0.4]}]
  fold: [{right: [body 0.27 -0.28 0.36, body 0.27 -0.05 0.28], left: [body 0.27 0.28 0.36, body 0.27 0.06 0.28],
          nod: [0.35]}]
  brush teeth: [{right: [body 0.19 -0.15 0.56, body 0.18 -0.11 0.57], period: 0.4, lean: [0.1], tip: [0.2], turn: [2]}]
  comb: [{right: [body 0.12 -0.14 0.77, body -0.02 -0.17 0.6], period: 1.2, bend: [-0.05], tip: [1.3]}]
  stretch: [{right: [body 0.05 -0.13 0.97], left: [body 0.05 0.13 0.97], period: 4, bend: [0.35, -0.35], nod: [-0.15]}]
  lift: [{right: [body 0.1 -0.25 -0.02, body 0.3 -0.22 0.2, body 0.17 -0.2 0.44, body 0.3 -0.22 0.2], period: 2.2}]
  squat: [{right: [body 0.45 -0.15 0.42, body 0.4 -0.15 0.66], left: [body 0.45 0.15 0.42, body 0.4 0.15 0.66],
           period: 2.4, lean: [0, 0.55], crouch: [0, 0.36]}]
  jog: [{right: [body 0.27 -0.2 0.28, body 0.06 -0.24 0.14], left: [body 0.06 0.24 0.14, body 0.27 0.2 0.28],
         period: 0.8, lean: [0.08], step: [0.25, -0.25]}]
  dance: [{right: [body 0.15 -0.35 0.8, body 0.2 -0.3 0.2], left: [body 0.2 0.3 0.2, body 0.15 0.35 0.8], period: 1.4,
           bend: [0.15, -0.15], twist: [0.3, -0.3], crouch: [0.02, 0.08, 0.02, 0.08], step: [-0.08, 0.08]}]
  strum: [{right: [body 0.22 -0.08 0.25, body 0.22 -0.08 0.23], left: [body 0.24 0.2 0.36], period: 0.4, nod: [0.35],
           tip: [0.4], turn: [1.4], roll: [-1.3]}]
  play keys: [{right: [work 0.37 -0.1 0.04, work 0.37 -0.18 0.08, work 0.37 -0.26 0.04],
               left: [work 0.37 0.2 0.08, work 0.37 0.12 0.04], period: 1.2}]
  knit: [{right: [body 0.27 -0.07 0.29, body 0.29 -0.04 0.32], left: [body 0.3 0.05 0.32, body 0.27 0.08 0.29],
          period: 0.8, nod: [0.5]}]
  hammer: [{right: [work 0.37 -0.09 0.06, work 0.3 -0.14 0.3], left: [work 0.38 0.14 0.04], period: 0.8, nod: [0.45],
            tip: [0, 1]}]
  water: [{right: [body 0.26 -0.14 0.27, body 0.3 -0.06 0.36], period: 3, lean: [0, 0.08], nod: [0.45], tip: [0, -0.7]}]

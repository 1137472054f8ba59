# The choices from which a look with decor furnishes a home. The home's name is the seed. Nothing here is solid.

# Each room takes one scheme: a deep, a soft and a bright colour. Below, they are $deep, $soft and $bright.
schemes:
  - 4f6d7a a9c0c6 d9a441
  - 5f7a61 c9cfb4 c8703f
  - a85f48 e0c3a3 3f6470
  - 3f5673 b4c2d6 d08a5c
  - 8a7a45 e2d3a4 9c4a3c
  - 7a5c69 d6bfc0 5f8575
  - 3f6f6b b5d0c6 e0b04f

# Each of these takes one colour for the whole home.
by_home:
  kitchen: [8fa696, 4f6479, e9e4d8, 9fb1bd, 6f8477]
  worktop: [c9a676, b98f5e, d8c3a0]
  upholstery: [7d8f9c, b58a62, 8a9a82, a9a49b, 9a6a5e]
  timber: [b98d5c, 8a6240, c8a574]

# Each of these goes round its colours from piece to piece.
by_piece:
  paint: [eae5da, 8fa69a, 5d7387, d9c7a7, a7b5bf, b9856f, 6f7f66]
  wood: [bf9565, 8f6642, d0b183, a3764a, 77573c]

storage boxes: [b9a27e, 8796a1, d8d0c0, 7f8b76, a98470]

# A cabinet is `base columns body front top handles`. Its base is legs, plinth or hung. Each of its columns is
# D for a door, O for open shelves, or a number of drawers. The pieces of a class take its designs by turns.
cabinets:
  counter: [plinth D3 $kitchen $kitchen $worktop b9a06a, plinth DD $kitchen $kitchen $worktop b9a06a]
  worktop: [plinth 3 $kitchen $kitchen $worktop b9a06a]
  kitchen island: [plinth D33D $kitchen $kitchen $worktop b9a06a]
  wall cabinet: [hung DD eeeae0 eeeae0 eeeae0 b9a06a]
  sideboard: [legs D3D $wood $wood $wood 2e2a27, plinth 33 $paint $paint $wood b9a06a, legs DDO $wood $paint $wood 2e2a27]
  cupboard: [plinth DD $paint $paint $wood b9a06a, legs 4D $wood $paint $wood 2e2a27, plinth ODD $paint $paint $wood 2e2a27,
             legs 33 $wood $wood $wood b9a06a]
  pantry shelf: [plinth OOO eae5da eae5da $wood 2e2a27, legs O3O $paint $paint $wood b9a06a, plinth DDOO $wood $paint $wood 2e2a27]
  low shelf: [plinth OOOO $wood $wood $wood 2e2a27, legs O2O eae5da $paint $wood 2e2a27, plinth OOD $paint $paint $wood b9a06a]
  bathroom cabinet: [legs 22 f0eee8 f0eee8 $wood 9aa0a6, plinth DDO $wood $paint $wood 9aa0a6]
  dresser: [legs 33 $timber $timber $timber 2e2a27]
  nightstand: [legs 2 $timber eae5da $timber 2e2a27]
  tv stand: [legs 1O1 $timber $timber $timber 2e2a27]
  wardrobe: [plinth DD $timber eae5da $timber 2e2a27]

# These replace entries of ../looks.yaml, and are written as those are. `rounded` is a box with soft edges. A shape may
# end with its finish, which shows in presentation quality, and a model with `dyed` to give its largest part the colour.
others:
  sofa: [rounded -0.213 0.1 0.33 0.425 0.8 0.19 $upholstery cloth, rounded 0.213 0.1 0.33 0.425 0.8 0.19 $upholstery cloth,
         rounded -0.213 -0.3 0.5 0.42 0.22 0.5 $upholstery cloth, rounded 0.213 -0.3 0.5 0.42 0.22 0.5 $upholstery cloth,
         rounded -0.462 0 0.12 0.076 1 0.58 $upholstery cloth, rounded 0.462 0 0.12 0.076 1 0.58 $upholstery cloth,
         rounded 0 -0.43 0.12 0.9 0.14 0.78 $upholstery cloth, rounded 0 0.02 0.12 0.9 0.92 0.22 $upholstery cloth,
         can -0.45 0.38 0 0.025 0.07 0.13 5b4130, can 0.45 0.38 0 0.025 0.07 0.13 5b4130,
         can -0.45 -0.38 0 0.025 0.07 0.13 5b4130, can 0.45 -0.38 0 0.025 0.07 0.13 5b4130]
  armchair: [rounded 0 0.1 0.33 0.72 0.8 0.2 $bright cloth, rounded 0 -0.36 0.16 0.8 0.28 0.84 $bright cloth,
             rounded -0.425 0 0.16 0.15 0.96 0.56 $bright cloth, rounded 0.425 0 0.16 0.15 0.96 0.56 $bright cloth,
             rounded 0 0.02 0.16 0.8 0.9 0.18 $bright cloth, can -0.38 0.38 0 0.06 0.06 0.17 5b4130,
             can 0.38 0.38 0 0.06 0.06 0.17 5b4130, can -0.38 -0.38 0 0.06 0.06 0.17 5b4130, can 0.38 -0.38 0 0.06 0.06 0.17 5b4130]
  bed: [rounded 0 0.15 0.28 1 0.7 0.305 $soft cloth, rounded 0 -0.17 0.3 1.004 0.12 0.295 f4f1ea cloth,
        rounded 0 0.33 0.24 1.01 0.16 0.352 $deep cloth, rounded 0 0.01 0.3 0.96 0.95 0.265 f4f1ea cloth,
        sheet 0 0 0.14 0.98 0.98 0.18 $timber wood, sheet 0 -0.485 0 1 0.03 1 $timber wood,
        box -0.46 0.46 0 0.04 0.03 0.14 $timber, box 0.46 0.46 0 0.04 0.03 0.14 $timber]
  coffee table: [sheet 0 0 0.92 1 1 0.08 $timber wood, sheet 0 0 0.3 0.88 0.8 0.04 $timber wood,
                 box -0.45 0.4 0 0.03 0.06 0.92 2e2a27 metal, box 0.45 0.4 0 0.03 0.06 0.92 2e2a27 metal,
                 box -0.45 -0.4 0 0.03 0.06 0.92 2e2a27 metal, box 0.45 -0.4 0 0.03 0.06 0.92 2e2a27 metal]
  desk: [sheet 0 0 0.955 1 1 0.045 $timber wood, box 0 -0.42 0.86 0.92 0.04 0.095 eae5da,
         box -0.47 0.42 0 0.028 0.06 0.955 eae5da, box 0.47 0.42 0 0.028 0.06 0.955 eae5da,
         box -0.47 -0.42 0 0.028 0.06 0.955 eae5da, box 0.47 -0.42 0 0.028 0.06 0.955 eae5da]
  dining table: [sheet 0 0 0.95 1 1 0.05 $timber wood, box 0 0 0.89 0.9 0.84 0.06 $timber,
                 box -0.45 0.42 0 0.04 0.066 0.95 $timber, box 0.45 0.42 0 0.04 0.066 0.95 $timber,
                 box -0.45 -0.42 0 0.04 0.066 0.95 $timber, box 0.45 -0.42 0 0.04 0.066 0.95 $timber]
  chair: [rounded 0 0.02 0.455 0.96 0.94 0.048 $deep cloth, box 0 0 0.41 0.92 0.92 0.05 $timber,
          box -0.43 0.43 0 0.08 0.08 0.45 $timber, box 0.43 0.43 0 0.08 0.08 0.45 $timber,
          box -0.43 -0.46 0 0.08 0.08 1 $timber, box 0.43 -0.46 0 0.08 0.08 1 $timber,
          box 0 -0.46 0.88 0.8 0.05 0.1 $timber, box 0 -0.46 0.69 0.8 0.05 0.07 $timber]
  office chair: [rounded 0 0.04 0.42 0.86 0.84 0.075 4a4f55 cloth, rounded 0 -0.42 0.6 0.78 0.11 0.4 4a4f55 cloth,
                 box 0 -0.48 0.4 0.12 0.035 0.4 26282b, box 0 -0.2 0.39 0.2 0.58 0.035 26282b, can 0 0 0.06 0.09 0.09 0.35 9aa0a6 metal,
                 box 0 0 0.05 1 0.08 0.035 26282b, box 0 0 0.05 0.08 1 0.034 26282b, ball -0.45 0 0 0.1 0.1 0.056 26282b,
                 ball 0.45 0 0 0.1 0.1 0.056 26282b, ball 0 -0.45 0 0.1 0.1 0.056 26282b, ball 0 0.45 0 0.1 0.1 0.056 26282b]
  piano bench: [rounded 0 0 0.84 1 1 0.16 26282b, box -0.43 0.38 0 0.08 0.13 0.85 1a1a1a gloss, box 0.43 0.38 0 0.08 0.13 0.85 1a1a1a gloss,
                box -0.43 -0.38 0 0.08 0.13 0.85 1a1a1a gloss, box 0.43 -0.38 0 0.08 0.13 0.85 1a1a1a gloss]
  television: [box 0 0.12 0.13 0.975 0.02 0.85 14171c gloss, box 0 0 0.11 1 0.24 0.89 2b2d30, box 0 -0.2 0 0.1 0.16 0.5 2b2d30,
               box 0 0 0 0.4 1 0.02 2b2d30]
  loudspeaker: [disc 0 0.47 0.4 0.7 0.06 0.2 26282b, disc 0 0.47 0.64 0.7 0.06 0.2 26282b, disc 0 0.47 0.88 0.24 0.06 0.07 26282b,
                box 0 -0.02 0 1 0.96 1 $timber]
  sink: [box -0.245 0.45 0.075 0.47 0.034 0.63 $kitchen, box 0.245 0.45 0.075 0.47 0.034 0.63 $kitchen,
         box -0.08 0.483 0.52 0.023 0.034 0.11 b9a06a metal, box 0.08 0.483 0.52 0.023 0.034 0.11 b9a06a metal,
         box 0 0.455 0.708 1 0.09 0.025 $worktop, box 0 -0.39 0.708 1 0.22 0.025 $worktop,
         box -0.455 0.065 0.6 0.09 0.69 0.134 f2f2f0 gloss, box 0.455 0.065 0.6 0.09 0.69 0.134 f2f2f0 gloss,
         box 0 -0.27 0.6 0.82 0.03 0.134 f2f2f0 gloss, box 0 0.4 0.6 0.82 0.03 0.134 f2f2f0 gloss,
         box 0 0.065 0.6 0.82 0.66 0.005 c9cccd gloss, can 0 0.05 0.6 0.1 0.1 0.008 70757a metal,
         can 0 -0.38 0.73 0.045 0.045 0.24 b4babf metal, rounded 0 -0.22 0.955 0.04 0.36 0.02 b4babf metal,
         can 0 -0.07 0.92 0.04 0.04 0.04 b4babf metal, can 0.16 -0.38 0.73 0.06 0.06 0.045 b4babf metal,
         box 0 -0.39 0.6 0.99 0.22 0.11 $kitchen, box 0 -0.035 0.067 0.99 0.93 0.533 $kitchen, box 0 -0.06 0 0.98 0.86 0.067 4a4f55]
  shower: [rounded 0 0 0 1 1 0.045 f2f2f0 gloss, can 0 0 0.02 0.1 0.1 0.027 9aa0a6 metal, box 0 -0.485 0.04 1 0.03 0.96 $soft gloss,
           can 0 -0.43 0.52 0.025 0.025 0.44 b4babf metal, box 0 -0.27 0.955 0.025 0.34 0.011 b4babf metal,
           can 0 -0.1 0.942 0.24 0.24 0.012 b4babf metal, rounded 0 -0.43 0.5 0.3 0.07 0.026 b4babf metal,
           box 0 0.47 0.985 0.96 0.022 0.01 b4babf metal, box -0.47 0 0.985 0.022 0.96 0.01 b4babf metal,
           box 0.47 0 0.985 0.022 0.96 0.01 b4babf metal, can 0.46 0.46 0.1 0.08 0.08 0.89 e8ecee cloth,
           can 0.39 0.46 0.1 0.08 0.08 0.89 dde3e6 cloth, can 0.32 0.46 0.1 0.08 0.08 0.89 e8ecee cloth,
           can 0.25 0.46 0.1 0.08 0.08 0.89 dde3e6 cloth]
  table lamp: [cone 0 0 0.5 1 1 0.5 fbeec8 glow, ball 0 0 0 0.6 0.6 0.42 $bright gloss, can 0 0 0.4 0.1 0.1 0.12 9c7c3c metal]
  bookcase: [kator/full-bookcase 0 0 0 1 1 1 $timber dyed]
  exercise mat: [box 0 0 0 1 1 1 $deep matte]
  fridge: [cc0/largeFridge 0 0 0 1 1 1 99999c metal]
  range hood: [ccby/hood 0 0 0 1 1 1 a3a3a3 metal]
  stove: [ccby/largeStove 0 0 0 1 1 1 d9d6cf gloss dyed]
  piano: [ccby/piano 0 0 0 1 1 1 1a1a1a gloss]
  washbasin: [cc0/washbasin 0 0 0 1 1 1 f2f2f2 gloss]
  toilet: [ccby/toilets_unit_jay_hardy 0 0 0 1 1 1 f2f2f2 gloss]
  bathtub: [ccby/bath_jay_hardy 0 0 0 1 1 1 f2f2f2 gloss]
  mirror: [box 0 -0.1 0 1 0.8 1 3b3531, box 0 0 0.025 0.94 1 0.95 c3d3d9 metal]

# What edition 1 adds to ../catalogue.yaml, whose keys these are. An entry of the same name replaces that one.
format: 1

furniture:
  pantry shelf: {size: [1.6, 0.42, 0.88], surface: true, also: [pantry, larder]}
  low shelf: {size: [1.6, 0.42, 0.7], surface: true, also: [shelf]}
  cupboard: {size: [1.4, 0.46, 0.85], surface: true}

items:
  # Drinks
  cocoa: {size: [0.09, 0.12, 0.11], use: drink, also: [hot chocolate]}
  lemonade: {size: [0.08, 0.08, 0.22], use: drink}
  cola: {size: [0.066, 0.066, 0.12], use: drink, also: [soda]}
  beer: {size: [0.06, 0.06, 0.23], use: drink, also: [beer bottle]}

  # Food
  snacks: {size: [0.14, 0.14, 0.14], use: eat, also: [snack, crisps, chips]}
  popcorn: {size: [0.12, 0.12, 0.18], use: eat}
  biscuits: {size: [0.15, 0.15, 0.045], use: eat, also: [biscuit, cookie]}
  chocolate: {size: [0.08, 0.16, 0.02], use: eat, also: [chocolate bar]}
  nuts: {size: [0.11, 0.11, 0.06], use: eat, also: [peanuts, almonds]}
  jam: {size: [0.08, 0.08, 0.1], use: eat, also: [marmalade]}
  honey: {size: [0.09, 0.09, 0.12], use: eat}
  pepper: {size: [0.05, 0.05, 0.18], use: pour, also: [pepper mill, black pepper]}
  ketchup: {size: [0.07, 0.05, 0.19], use: pour}
  hot sauce: {size: [0.045, 0.045, 0.16], use: pour, also: [chilli sauce]}
  rice: {size: [0.11, 0.11, 0.17], use: pour}

  # Things to wear and to keep warm with
  apron: {size: [0.18, 0.3, 0.025], use: fold}
  cardigan: {size: [0.26, 0.28, 0.05], use: fold, also: [sweater, jumper]}
  slippers: {size: [0.2, 0.26, 0.07], also: [slipper]}
  hot water bottle: {size: [0.17, 0.3, 0.05], use: sit}

# Written by scripts/recording/record_drift.py.
format: 1
model: hf/HuggingFaceTB/SmolLM2-1.7B
people:
  irina:
    day: 5
    reason: because she finds it helps her to write
    swaps:
      blanket: hot water bottle
      candle: pillow
      chocolate: fruit
    pastime:
      activity: keeping a journal
      hour: 19
      piece: desk
      way:
      - notebook
      - warmth
      - comfort
      - reading glasses
      - writing tool
  jonas:
    day: 6
    reason: because he discovered he was a talented artist
    swaps:
      cardigan: blanket
      phone: tablet
      coffee: milk
    pastime:
      activity: painting
      hour: 10
      piece: easel
      way:
      - paintbrush
      - paints
      - drink
      - pencil
      - sound
  mei:
    day: 5
    reason: because she found a chess set in a basement storage room
    swaps:
      lemonade: milk
      speaker: headphones
      cardigan: hot water bottle
    pastime:
      activity: studying chess
      hour: 20
      piece: dining table
      way:
      - chess set
      - drink
      - sound
      - screen
      - nibble
  olga:
    day: 6
    reason: because she has been thinking about her grandfather and what he did for work
    swaps:
      biscuits: snacks
      pillow: candle
      blanket: slippers
    pastime:
      activity: drawing
      hour: 16
      piece: dining table
      way:
      - sketchbook
      - writing tool
      - sound
      - drink
      - nibble
  aaron:
    day: 6
    reason: because he lost his grandfather's picture in a scrapbook
    swaps:
      cardigan: blanket
      tea: juice
      popcorn: chocolate
    pastime:
      activity: doing a jigsaw
      hour: 20
      piece: dining table
      way:
      - puzzle
      - nibble
      - drink
      - reading glasses
      - sound
  anouk:
    day: 5
    reason: because she felt she couldn't trust her own memory
    swaps:
      juice: tea
      headphones: speaker
      slippers: cardigan
    pastime:
      activity: keeping a journal
      hour: 20
      piece: armchair
      way:
      - notebook
      - reading glasses
      - drink
      - writing tool
      - comfort
  chen:
    day: 5
    reason: because his father told him to be a good son
    swaps:
      tea: juice
      biscuits: chocolate
      cardigan: slippers
    pastime:
      activity: playing patience
      hour: 19
      piece: dining table
      way:
      - playing cards
      - drink
      - reading glasses
      - warmth
      - sound
  delphine:
    day: 5
    reason: because she found her mother's game in a drawer
    swaps:
      speaker: radio
      juice: lemonade
      pencil: pen
    pastime:
      activity: playing patience
      hour: 20
      piece: dining table
      way:
      - playing cards
      - nibble
      - screen
      - drink
      - sound
  lucia:
    day: 6
    reason: because she thinks it helps her put things into perspective
    swaps:
      tea: cocoa
      radio: headphones
      candle: lotion
    pastime:
      activity: keeping a journal
      hour: 19
      piece: desk
      way:
      - notebook
      - writing tool
      - warmth
      - drink
      - reading glasses
  mabel:
    day: 6
    reason: because that's what her father used to do
    swaps:
      radio: speaker
      nuts: cake
      cocoa: coffee
    pastime:
      activity: knitting
      hour: 11
      piece: armchair 2
      way:
      - knitting needles
      - yarn
      - warmth
      - drink
      - scissors
  pablo:
    day: 5
    reason: because he found his grandmother's knitting needles in a drawer
    swaps:
      snacks: nuts
      coffee: tea
      speaker: headphones
    pastime:
      activity: knitting
      hour: 14
      piece: sofa
      way:
      - knitting needles
      - reading glasses
      - drink
      - yarn
      - sound
  zainab:
    day: 5
    reason: because she felt that she was losing her touch
    swaps:
      lemonade: water bottle
      radio: headphones
      snacks: fruit
    pastime:
      activity: playing patience
      hour: 21
      piece: dining table
      way:
      - playing cards
      - reading glasses
      - drink
      - sound
      - nibble
  tomas:
    day: 6
    reason: because he loves to take it slow
    swaps:
      tea: cocoa
      cardigan: blanket
      biscuits: chocolate
    pastime:
      activity: knitting
      hour: 15
      piece: sofa
      way:
      - knitting needles
      - tape measure
      - yarn
      - sound
      - drink
  dalia:
    day: 4
    reason: because her art teacher said she was an artistic soul
    swaps:
      milk: lemonade
      speaker: radio
      cardigan: blanket
    pastime:
      activity: drawing
      hour: 21
      piece: dining table
      way:
      - sketchbook
      - nibble
      - sound
      - reading glasses
      - writing tool
  hamid:
    day: 6
    reason: because his brother has become a famous artist
    swaps:
      radio: headphones
      cola: water bottle
      tablet: phone
    pastime:
      activity: knitting
      hour: 21
      piece: armchair 2
      way:
      - knitting needles
      - nibble
      - scissors
      - yarn
      - drink
  ivan:
    day: 4
    reason: because he found out that people thought he was an expert
    swaps:
      juice: milk
      headphones: speaker
      lotion: pillow
    pastime:
      activity: playing the ukulele
      hour: 20
      piece: armchair
      way:
      - ukulele
      - drink
      - notebook
      - sheet music
      - screen
  jorge:
    day: 5
    reason: because he likes the way it helps him stay focused
    swaps:
      headphones: radio
      tea: cocoa
      fruit: chocolate
    pastime:
      activity: doing a jigsaw
      hour: 20
      piece: dining table
      way:
      - puzzle
      - reading glasses
      - nibble
      - warmth
      - drink
  kofi:
    day: 6
    reason: because he felt he needed to relax after a hard year
    swaps:
      speaker: headphones
      hot water bottle: blanket
      juice: coffee
    pastime:
      activity: playing patience
      hour: 20
      piece: dining table
      way:
      - playing cards
      - reading glasses
      - sound
      - warmth
      - nibble
  umar:
    day: 6
    reason: because he found his father's paintbrushes on a shelf
    swaps:
      lotion: candle
      tea: juice
      speaker: headphones
    pastime:
      activity: painting
      hour: 9
      piece: dining table
      way:
      - paintbrush
      - drink
      - pencil
      - sound
      - paints
  ximena:
    day: 4
    reason: because she found a box filled with wool
    swaps:
      water bottle: milk
      blanket: slippers
      speaker: radio
    pastime:
      activity: knitting
      hour: 13
      piece: armchair
      way:
      - knitting needles
      - drink
      - scissors
      - nibble
      - yarn

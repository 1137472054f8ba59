format: 1
name: Ingrid
persona: >
  Ingrid is a retired nurse. She likes knitting, her houseplants, the radio and tea with cake. She waters the plants
  after breakfast, bakes before lunch, mends clothes in the afternoon and goes to bed early with a magazine.
traits: {openness: 2.6, conscientiousness: 4.2, extraversion: 3.4, agreeableness: 4.8, neuroticism: 1.6}
appearance:
  figure: feminine
  build: heavy
  hair: short
  sleeves: long
  skin_colour: "#f0c8ad"
  hair_colour: "#d8d6d2"
  shirt_colour: "#7a5ba6"
  trousers_colour: "#55505a"

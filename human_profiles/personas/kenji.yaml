format: 1
name: Kenji
persona: >
  Kenji is a translator of novels. He likes silence, green tea, crosswords and trimming his plants. He translates
  with a pen in the morning, eats the same light lunch, meditates when he frets, and reads until bedtime.
traits: {openness: 4.0, conscientiousness: 3.4, extraversion: 1.3, agreeableness: 2.4, neuroticism: 4.1}
appearance:
  figure: masculine
  build: average
  hair: short
  sleeves: long
  skin_colour: "#ddb48c"
  hair_colour: "#1a1a1c"
  shirt_colour: "#6d7f5a"
  trousers_colour: "#4a4440"

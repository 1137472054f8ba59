format: 1
name: Noor
persona: >
  Noor is an accountant who works from home. She likes lists, plain food, a spotless house and jigsaw puzzles. She is
  at her laptop from nine to five, cleans whenever she is worried, irons in the evening and takes a long bath.
traits: {openness: 1.6, conscientiousness: 4.9, extraversion: 1.7, agreeableness: 3.2, neuroticism: 4.5}
appearance:
  figure: feminine
  build: slim
  hair: long
  sleeves: long
  skin_colour: "#b07d57"
  hair_colour: "#171312"
  shirt_colour: "#9fb7d4"
  trousers_colour: "#3a3f4a"

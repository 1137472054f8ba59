format: 1
name: Maya
persona: >
  Maya is a book illustrator who works from home. She likes green tea, yoga, her houseplants and playing the
  ukulele. She exercises in the morning, sketches and paints during the day, cooks vegetarian meals and reads at night.
traits: {openness: 4.6, conscientiousness: 3.7, extraversion: 2.1, agreeableness: 4.0, neuroticism: 3.0}
appearance:
  figure: feminine
  hair: long
  skin_colour: "#c99572"
  hair_colour: "#33241c"
  shirt_colour: "#3a7d6b"
  trousers_colour: "#33394d"

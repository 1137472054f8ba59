format: 1
name: Grace
persona: >
  Grace is a fitness coach who teaches by video. She likes dumbbells, stretching, fruit and loud music. She trains
  before noon, showers, phones her clients in the afternoon, cooks eggs and vegetables, and plans the next day in a
  notebook.
traits: {openness: 3.0, conscientiousness: 4.0, extraversion: 4.9, agreeableness: 3.0, neuroticism: 1.4}
appearance:
  figure: feminine
  build: average
  hair: short
  sleeves: short
  skin_colour: "#6b4330"
  hair_colour: "#120e0d"
  shirt_colour: "#e0483b"
  trousers_colour: "#23262a"

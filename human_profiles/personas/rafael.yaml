format: 1
name: Rafael
persona: >
  Rafael is a chef who tests recipes at home. He likes strong coffee, spicy food and photographing his dishes. He
  cooks all morning, writes up recipes after lunch, scrubs the kitchen in a temper and dances to the radio at night.
traits: {openness: 4.3, conscientiousness: 3.1, extraversion: 4.7, agreeableness: 1.8, neuroticism: 3.2}
appearance:
  figure: masculine
  build: heavy
  hair: bald
  sleeves: short
  skin_colour: "#b9835c"
  hair_colour: "#1f1a17"
  shirt_colour: "#f2f0ea"
  trousers_colour: "#2b2b30"

format: 1
name: Dolores
persona: >
  Dolores is a receptionist between jobs. She likes soap operas, long phone calls, snacks and doing her hair. She
  starts chores and drops them, rests on the sofa most afternoons, makes toast for dinner and watches television all
  evening.
traits: {openness: 1.8, conscientiousness: 1.6, extraversion: 3.9, agreeableness: 1.9, neuroticism: 3.4}
appearance:
  figure: feminine
  build: average
  hair: long
  sleeves: short
  skin_colour: "#d6a47f"
  hair_colour: "#6e2f1f"
  shirt_colour: "#d96aa0"
  trousers_colour: "#46607e"

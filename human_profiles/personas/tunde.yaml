format: 1
name: Tunde
persona: >
  Tunde is a programmer who works from home. He likes lifting weights, loud music, snacks and video games. He starts
  work late, phones his friends often, puts off the cleaning and cooks pasta most evenings.
traits: {openness: 3.3, conscientiousness: 1.9, extraversion: 4.5, agreeableness: 3.6, neuroticism: 3.8}
appearance:
  figure: masculine
  build: slim
  skin_colour: "#7a4e36"
  hair_colour: "#15110f"
  shirt_colour: "#e0a92e"
  trousers_colour: "#3d5a80"

format: 1
name: Felix
persona: >
  Felix is a music student who is behind with his essays. He likes the ukulele, his headphones, cereal and naps. He
  gets up slowly, writes songs when he should study, eats at odd hours and watches films until late.
traits: {openness: 4.8, conscientiousness: 1.4, extraversion: 2.4, agreeableness: 3.9, neuroticism: 2.2}
appearance:
  figure: masculine
  build: slim
  hair: long
  sleeves: short
  skin_colour: "#ecc3a4"
  hair_colour: "#a5642a"
  shirt_colour: "#2f2f35"
  trousers_colour: "#5c7a99"

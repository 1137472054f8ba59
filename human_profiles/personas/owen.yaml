format: 1
name: Owen
persona: >
  Owen is a retired electrician. He likes black coffee, the newspaper, the radio and fixing things. He does his
  chores before lunch, naps in the afternoon, cooks plain meals and watches football at night.
traits: {openness: 2.0, conscientiousness: 4.5, extraversion: 2.8, agreeableness: 2.3, neuroticism: 1.8}
appearance:
  figure: masculine
  build: heavy
  sleeves: long
  skin_colour: "#e3b598"
  hair_colour: "#b9b9b6"
  shirt_colour: "#9c4a3a"
  trousers_colour: "#6b6250"

format: 1
name: Felix
persona: >
  Felix is a music student who is behind with his essays. He likes the ukulele, his headphones, cereal and naps. He
  writes songs when he should study.
weekdays: {9: lying in bed, 10: cereal, 11: the ukulele, 12: songwriting, 13: studying, 14: a quick lunch,
           15: a nap, 16: an essay, 17: listening to music, 18: doodling, 19: the ukulele, 20: noodles, 21: a film}
weekends: {9: lying in bed, 10: listening to music, 11: cereal, 12: a shower, 13: recording a song,
           14: a quick lunch, 15: video games, 16: doodling, 17: the laundry, 18: a nap, 19: a snack, 20: a film,
           21: songwriting}
traits: {openness: 4.8, conscientiousness: 1.4, extraversion: 2.4, agreeableness: 3.9, neuroticism: 2.2}
facts: {age: under 25, household: nobody, weekdays: at home}
robot_experience: {robots nearby: now and then, voice assistants: most days, making robots: never}
robot_trust: 6.3
autonomy: 3.0
perspective_taking: 2.7
empathic_concern: 3.0
appearance:
  figure: masculine
  build: slim
  hair: long
  sleeves: short
  skin_colour: "#ecc3a4"
  hair_colour: "#a5642a"
  shirt_colour: "#2f2f35"
  trousers_colour: "#5c7a99"

format: 1
name: Kenji
persona: >
  Kenji is a translator of novels who works from home. He likes silence, green tea, crosswords and trimming his
  plants. He meditates when he frets.
weekdays: {9: green tea, 10: translating, 11: translating, 12: a light lunch, 13: meditation, 14: typing up drafts,
           15: proofreading, 16: plant care, 17: a crossword, 18: cooking dinner, 19: the dishes,
           20: journal writing, 21: reading in bed}
weekends: {9: meditation, 10: a light breakfast, 11: sweeping, 12: pruning plants, 13: a light lunch,
           14: calligraphy, 15: reading, 16: green tea, 17: the laundry, 18: cooking dinner, 19: a long bath,
           20: a crossword, 21: reading in bed}
traits: {openness: 4.0, conscientiousness: 3.4, extraversion: 1.3, agreeableness: 2.4, neuroticism: 4.1}
facts: {age: 40 to 59, household: nobody, weekdays: at home}
robot_experience: {robots nearby: never, voice assistants: never, making robots: never}
robot_trust: 2.0
autonomy: 4.3
perspective_taking: 3.3
empathic_concern: 1.4
appearance:
  figure: masculine
  build: average
  hair: short
  sleeves: long
  skin_colour: "#ddb48c"
  hair_colour: "#1a1a1c"
  shirt_colour: "#6d7f5a"
  trousers_colour: "#4a4440"

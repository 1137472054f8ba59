format: 1
name: Ingrid
persona: >
  Ingrid is a retired nurse. She likes knitting, her houseplants, the radio and tea with cake. She bakes, writes
  letters and phones her grandchildren.
weekdays: {9: breakfast, 10: plant care, 11: baking, 12: a light lunch, 13: the dishes, 14: knitting,
           15: tea and cake, 16: mending clothes, 17: a phone call, 18: cooking dinner, 19: the radio, 20: a bath,
           21: a magazine in bed}
weekends: {9: breakfast, 10: dusting, 11: the laundry, 12: cooking lunch, 13: the dishes, 14: a nap, 15: a jigsaw,
           16: letter writing, 17: gentle exercise, 18: a light supper, 19: an old film, 20: knitting,
           21: washing before bed}
traits: {openness: 2.6, conscientiousness: 4.2, extraversion: 3.4, agreeableness: 4.8, neuroticism: 1.6}
facts: {age: 60 or more, household: nobody, weekdays: at home}
robot_experience: {robots nearby: never, voice assistants: never, making robots: never}
robot_trust: 3.3
autonomy: 4.1
perspective_taking: 3.6
empathic_concern: 3.9
appearance:
  figure: feminine
  build: heavy
  hair: short
  sleeves: long
  skin_colour: "#f0c8ad"
  hair_colour: "#d8d6d2"
  shirt_colour: "#7a5ba6"
  trousers_colour: "#55505a"

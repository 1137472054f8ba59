format: 1
name: Noor
persona: >
  Noor is an accountant who works from home. She likes lists, plain food, a spotless house and jigsaw puzzles. She
  cleans whenever she is worried.
weekdays: {9: making lists, 10: accounting work, 11: emails, 12: a plain lunch, 13: cleaning the kitchen,
           14: accounting work, 15: a client call, 16: paperwork, 17: dusting, 18: cooking dinner, 19: ironing,
           20: a jigsaw, 21: a long bath}
weekends: {9: a plain breakfast, 10: cleaning the bathroom, 11: the laundry, 12: a plain lunch, 13: the dishes,
           14: the household budget, 15: a jigsaw, 16: tidying, 17: mending clothes, 18: cooking dinner,
           19: cleaning the kitchen, 20: TV, 21: washing before bed}
traits: {openness: 1.6, conscientiousness: 4.9, extraversion: 1.7, agreeableness: 3.2, neuroticism: 4.5}
facts: {age: 40 to 59, household: nobody, weekdays: at home}
robot_experience: {robots nearby: most days, voice assistants: never, making robots: never}
robot_trust: 1.8
autonomy: 2.2
perspective_taking: 1.9
empathic_concern: 2.6
appearance:
  figure: feminine
  build: slim
  hair: long
  sleeves: long
  skin_colour: "#b07d57"
  hair_colour: "#171312"
  shirt_colour: "#9fb7d4"
  trousers_colour: "#3a3f4a"

format: 1
name: Grace
persona: >
  Grace is a fitness coach who teaches by video. She likes dumbbells, stretching, fruit and loud music. She cooks
  eggs and vegetables.
weekdays: {9: stretching, 10: lifting weights, 11: filming a workout, 12: a shower, 13: a healthy lunch,
           14: a client call, 15: editing videos, 16: a healthy snack, 17: dancing, 18: cooking dinner,
           19: the dishes, 20: planning workouts, 21: meditation}
weekends: {9: gentle yoga, 10: a healthy breakfast, 11: the laundry, 12: housework, 13: a healthy lunch,
           14: a phone call, 15: batch cooking, 16: the dishes, 17: dancing, 18: a long bath, 19: a light supper,
           20: TV, 21: reading in bed}
traits: {openness: 3.0, conscientiousness: 4.0, extraversion: 4.9, agreeableness: 3.0, neuroticism: 1.4}
facts: {age: 25 to 39, household: nobody, weekdays: at home}
robot_experience: {robots nearby: most days, voice assistants: most days, making robots: never}
robot_trust: 5.8
autonomy: 4.8
perspective_taking: 2.0
empathic_concern: 1.9
appearance:
  figure: feminine
  build: average
  hair: short
  sleeves: short
  skin_colour: "#6b4330"
  hair_colour: "#120e0d"
  shirt_colour: "#e0483b"
  trousers_colour: "#23262a"

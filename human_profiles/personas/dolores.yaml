format: 1
name: Dolores
persona: >
  Dolores is a receptionist between jobs. She likes soap operas, long phone calls, snacks and doing her hair. She
  starts chores and drops them.
weekdays: {9: lying in bed, 10: coffee, 11: doing her hair, 12: job hunting online, 13: a quick lunch,
           14: a soap opera, 15: a nap, 16: a phone call, 17: a snack, 18: housework, 19: toast, 20: TV, 21: TV}
weekends: {9: lying in bed, 10: a late breakfast, 11: a long bath, 12: doing her hair, 13: trying on clothes,
           14: a snack, 15: a magazine, 16: a phone call, 17: the dishes, 18: a nap, 19: a quick dinner, 20: a film,
           21: a phone call}
traits: {openness: 1.8, conscientiousness: 1.6, extraversion: 3.9, agreeableness: 1.9, neuroticism: 3.4}
facts: {age: 40 to 59, household: nobody, weekdays: at home}
robot_experience: {robots nearby: never, voice assistants: most days, making robots: never}
robot_trust: 4.8
autonomy: 1.9
perspective_taking: 1.0
empathic_concern: 1.8
appearance:
  figure: feminine
  build: average
  hair: long
  sleeves: short
  skin_colour: "#d6a47f"
  hair_colour: "#6e2f1f"
  shirt_colour: "#d96aa0"
  trousers_colour: "#46607e"

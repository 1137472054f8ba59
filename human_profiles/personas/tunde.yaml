format: 1
name: Tunde
persona: >
  Tunde is a programmer who works from home. He likes lifting weights, loud music, snacks and video games. He phones
  his friends often and puts off the cleaning.
weekdays: {9: a shower, 10: a quick breakfast, 11: programming, 12: a video call, 13: a quick lunch,
           14: programming, 15: a snack, 16: fixing bugs, 17: lifting weights, 18: loud music, 19: cooking pasta,
           20: a phone call, 21: video games}
weekends: {9: lying in bed, 10: a late breakfast, 11: video games, 12: a workout, 13: a shower, 14: a quick lunch,
           15: the laundry, 16: dancing, 17: a phone call, 18: the dishes, 19: cooking dinner, 20: a film,
           21: video games}
traits: {openness: 3.3, conscientiousness: 1.9, extraversion: 4.5, agreeableness: 3.6, neuroticism: 3.8}
facts: {age: 25 to 39, household: nobody, weekdays: at home}
robot_experience: {robots nearby: most days, voice assistants: most days, making robots: often}
robot_trust: 6.5
autonomy: 2.3
perspective_taking: 2.1
empathic_concern: 2.9
appearance:
  figure: masculine
  build: slim
  skin_colour: "#7a4e36"
  hair_colour: "#15110f"
  shirt_colour: "#e0a92e"
  trousers_colour: "#3d5a80"

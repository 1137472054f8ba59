format: 1
name: Owen
persona: >
  Owen is a retired electrician. He likes black coffee, the newspaper, the radio and fixing things. He cooks plain
  meals and keeps a tidy house.
weekdays: {9: coffee and the news, 10: housework, 11: the laundry, 12: a plain lunch, 13: the dishes, 14: a nap,
           15: small repairs, 16: a crossword, 17: cooking dinner, 18: cleaning the kitchen, 19: the radio,
           20: sport on TV, 21: washing before bed}
weekends: {9: a cooked breakfast, 10: a bath, 11: ironing, 12: paying bills, 13: cooking lunch, 14: sport on TV,
           15: a jigsaw, 16: a phone call, 17: plant care, 18: a light supper, 19: small repairs, 20: an old film,
           21: reading in bed}
traits: {openness: 2.0, conscientiousness: 4.5, extraversion: 2.8, agreeableness: 2.3, neuroticism: 1.8}
facts: {age: 60 or more, household: nobody, weekdays: at home}
robot_experience: {robots nearby: now and then, voice assistants: never, making robots: once or twice}
robot_trust: 2.8
autonomy: 4.6
perspective_taking: 1.1
empathic_concern: 1.1
appearance:
  figure: masculine
  build: heavy
  sleeves: long
  skin_colour: "#e3b598"
  hair_colour: "#b9b9b6"
  shirt_colour: "#9c4a3a"
  trousers_colour: "#6b6250"

format: 1
name: Rafael
persona: >
  Rafael is a chef who writes cookbooks at home. He likes strong coffee, spicy food, photography and dancing to the
  radio. He argues with his editor on the phone.
weekdays: {9: strong coffee, 10: testing a recipe, 11: baking, 12: food photography, 13: lunch,
           14: scrubbing the kitchen, 15: writing the cookbook, 16: a phone call, 17: exercise, 18: a shower,
           19: cooking dinner, 20: dancing, 21: TV}
weekends: {9: lying in bed, 10: a cooked breakfast, 11: lifting weights, 12: plant care, 13: the laundry,
           14: a light lunch, 15: editing photos, 16: reading, 17: a long bath, 18: a phone call,
           19: cooking dinner, 20: the dishes, 21: music}
traits: {openness: 4.3, conscientiousness: 3.1, extraversion: 4.7, agreeableness: 1.8, neuroticism: 3.2}
facts: {age: 40 to 59, household: nobody, weekdays: at home}
robot_experience: {robots nearby: never, voice assistants: now and then, making robots: never}
robot_trust: 3.5
autonomy: 4.7
perspective_taking: 0.7
empathic_concern: 1.6
appearance:
  figure: masculine
  build: heavy
  hair: bald
  sleeves: short
  skin_colour: "#b9835c"
  hair_colour: "#1f1a17"
  shirt_colour: "#f2f0ea"
  trousers_colour: "#2b2b30"

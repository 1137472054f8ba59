format: 1
name: Maya
persona: >
  Maya is a book illustrator who works from home. She likes green tea, yoga, her houseplants, fruit and playing the
  ukulele. She cooks vegetarian meals.
weekdays: {9: yoga, 10: sketching, 11: painting, 12: a vegetarian lunch, 13: plant care, 14: illustration work,
           15: a tea break, 16: emails, 17: housework, 18: cooking dinner, 19: the ukulele, 20: reading,
           21: washing before bed}
weekends: {9: a slow breakfast, 10: plant care, 11: the laundry, 12: cleaning, 13: a vegetarian lunch,
           14: learning a song, 15: a nap, 16: journal writing, 17: stretching, 18: cooking dinner, 19: a film,
           20: a phone call, 21: reading in bed}
traits: {openness: 4.6, conscientiousness: 3.7, extraversion: 2.1, agreeableness: 4.0, neuroticism: 3.0}
facts: {age: 25 to 39, household: nobody, weekdays: at home}
robot_experience: {robots nearby: now and then, voice assistants: now and then, making robots: never}
robot_trust: 4.5
autonomy: 4.0
perspective_taking: 3.1
empathic_concern: 3.3
appearance:
  figure: feminine
  hair: long
  skin_colour: "#c99572"
  hair_colour: "#33241c"
  shirt_colour: "#3a7d6b"
  trousers_colour: "#33394d"

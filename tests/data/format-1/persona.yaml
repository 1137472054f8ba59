format: 1
name: Ida
persona: Ida mends clocks, and drinks tea all day.
weekdays: {9: tea and toast, 10: mending a clock}
weekends: {9: a long bath}
traits: {openness: 4, conscientiousness: 4.5, extraversion: 2, agreeableness: 3, neuroticism: 2}
appearance: {figure: feminine}

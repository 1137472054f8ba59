# The figures that the people of edition 1 are drawn from. docs/edition-1.md says what is calibrated against what.
format: 1

# 4,266 volunteers' answers to the IPIP-50 (Open Psychometrics), on a scale from 1 to 5.
traits:
  order: [extraversion, agreeableness, conscientiousness, neuroticism, openness]
  means: [3.03, 3.84, 3.37, 3.10, 3.88]
  deviations: [0.91, 0.73, 0.74, 0.87, 0.63]
  correlations:
    - [1, 0.30, 0.08, -0.25, 0.19]
    - [0.30, 1, 0.16, -0.11, 0.14]
    - [0.08, 0.16, 1, -0.24, 0.07]
    - [-0.25, -0.11, -0.24, 1, -0.11]
    - [0.19, 0.14, 0.07, -0.11, 1]

# American Time Use Survey 2022-23 (US Bureau of Labor Statistics), as tabulated in the buildocc package.
# Of a thousand people, how many do each thing in each hour from 9 to 21.
clocks:
  employed:
    weekday:
      television: [17, 23, 26, 30, 39, 44, 45, 68, 108, 159, 209, 241, 235]
      eating: [26, 23, 57, 162, 55, 28, 27, 38, 80, 108, 85, 78, 51]
      cooking: [6, 12, 8, 17, 17, 6, 8, 39, 57, 47, 45, 31, 13]
      laundry: [6, 0, 2, 3, 6, 4, 5, 5, 4, 13, 2, 12, 4]
      exercise: [13, 6, 4, 7, 9, 9, 9, 13, 31, 46, 56, 16, 5]
      work: [636, 675, 647, 536, 656, 668, 589, 462, 263, 163, 147, 122, 90]
      other: [161, 166, 167, 140, 114, 146, 167, 201, 271, 325, 328, 365, 289]
    weekend:
      television: [76, 125, 136, 131, 139, 154, 191, 219, 197, 226, 260, 311, 225]
      eating: [70, 44, 49, 64, 80, 42, 38, 67, 73, 112, 103, 59, 29]
      cooking: [29, 43, 31, 47, 23, 20, 24, 38, 66, 56, 50, 29, 18]
      laundry: [22, 18, 29, 19, 11, 22, 22, 16, 17, 13, 13, 8, 7]
      exercise: [25, 32, 45, 40, 53, 51, 41, 43, 24, 11, 12, 13, 1]
      work: [129, 165, 191, 191, 178, 171, 140, 133, 121, 96, 78, 60, 46]
      other: [323, 368, 354, 362, 376, 374, 384, 316, 340, 369, 375, 392, 360]
  retired:
    weekday:
      television: [113, 133, 142, 154, 176, 205, 214, 245, 284, 396, 496, 568, 468]
      eating: [71, 56, 72, 142, 81, 57, 35, 74, 187, 169, 78, 35, 18]
      cooking: [37, 37, 65, 58, 56, 38, 58, 115, 128, 93, 48, 16, 8]
      laundry: [18, 22, 29, 21, 17, 11, 15, 12, 6, 5, 2, 2, 1]
      exercise: [53, 47, 27, 28, 26, 24, 26, 17, 13, 13, 8, 7, 2]
      work: [3, 7, 6, 4, 3, 6, 4, 3, 1, 0, 1, 0, 0]
      other: [562, 572, 545, 464, 502, 531, 524, 433, 312, 275, 295, 254, 198]
    weekend:
      television: [149, 157, 167, 177, 213, 254, 271, 287, 293, 398, 531, 612, 493]
      eating: [77, 45, 85, 137, 85, 67, 40, 63, 143, 182, 92, 29, 13]
      cooking: [53, 53, 60, 44, 40, 25, 54, 85, 96, 73, 48, 13, 7]
      laundry: [24, 23, 28, 24, 28, 27, 16, 10, 5, 6, 2, 2, 3]
      exercise: [31, 38, 29, 29, 35, 28, 28, 17, 14, 8, 7, 2, 3]
      work: [3, 2, 1, 1, 1, 0, 0, 0, 2, 1, 1, 0, 0]
      other: [538, 568, 543, 475, 486, 486, 480, 435, 357, 264, 261, 247, 217]
  unemployed:
    weekday:
      television: [53, 88, 106, 119, 140, 159, 152, 105, 123, 202, 198, 245, 241]
      eating: [51, 34, 60, 123, 48, 13, 35, 70, 110, 109, 98, 90, 22]
      cooking: [72, 41, 117, 123, 51, 88, 79, 143, 164, 131, 120, 47, 3]
      laundry: [36, 54, 38, 18, 18, 35, 22, 18, 12, 10, 11, 1, 9]
      exercise: [20, 17, 23, 21, 14, 11, 15, 13, 15, 16, 4, 2, 0]
      work: [23, 25, 27, 35, 28, 22, 16, 20, 15, 13, 13, 2, 5]
      other: [512, 578, 510, 417, 532, 526, 501, 515, 480, 411, 477, 455, 379]
    weekend:
      television: [105, 144, 170, 178, 162, 162, 210, 203, 196, 226, 294, 293, 279]
      eating: [76, 65, 64, 87, 88, 49, 49, 46, 134, 101, 79, 62, 46]
      cooking: [86, 65, 53, 67, 70, 35, 48, 96, 88, 93, 59, 38, 12]
      laundry: [20, 19, 25, 31, 41, 36, 31, 25, 12, 23, 22, 1, 5]
      exercise: [19, 18, 23, 44, 12, 13, 24, 31, 23, 21, 10, 11, 3]
      work: [0, 4, 14, 7, 13, 8, 8, 7, 0, 1, 0, 0, 0]
      other: [416, 514, 495, 479, 483, 561, 530, 466, 420, 422, 450, 425, 315]

# `minutes` are a day's, from the same survey for 2003-16 (181,335 diaries, in the R package atus).
# `share` is ours: people who are at home all day are less often employed than the population is.
lives:
  employed:  # the survey's group: employed 30-49
    share: 0.3
    ages: [25, 62]
    clock: employed
    minutes: {television: 122.4, reading: 11.0, relaxing: 12.2, games: 6.2, computer: 7.8, calls: 2.8, music: 1.6,
              crafts: 1.2, cooking: 23.7, dishes: 6.2, cleaning: 18.7, sewing: 0.6, repairs: 7.9, plants: 9.0,
              paperwork: 9.2, grooming: 41.0, study: 3.3}
  student:  # the survey's group: not employed 15-29
    share: 0.15
    ages: [19, 27]
    clock: unemployed
    minutes: {television: 157.4, reading: 9.5, relaxing: 11.8, games: 33.8, computer: 20.6, calls: 7.6, music: 7.2,
              crafts: 2.0, cooking: 18.4, dishes: 4.8, cleaning: 20.8, sewing: 0.4, repairs: 4.2, plants: 4.0,
              paperwork: 8.0, grooming: 42.2, study: 45.8}
  not employed:  # the survey's group: not employed 50-64
    share: 0.2
    ages: [35, 64]
    clock: unemployed
    minutes: {television: 259.2, reading: 30.5, relaxing: 27.5, games: 11.4, computer: 13.6, calls: 7.4, music: 4.7,
              crafts: 4.4, cooking: 37.2, dishes: 11.9, cleaning: 33.0, sewing: 3.8, repairs: 11.9, plants: 20.5,
              paperwork: 16.8, grooming: 35.0, study: 1.8}
  retired:  # the survey's group: not employed 65+
    share: 0.35
    ages: [65, 86]
    clock: retired
    minutes: {television: 261.8, reading: 54.5, relaxing: 36.8, games: 15.7, computer: 9.9, calls: 6.9, music: 4.7,
              crafts: 4.9, cooking: 33.4, dishes: 11.6, cleaning: 28.0, sewing: 5.2, repairs: 10.7, plants: 22.1,
              paperwork: 19.3, grooming: 37.1, study: 0.3}

# The rest is our own assumption.

# The survey has no places, so these say how much of a group's time is spent at home between 9 and 21.
# Calls stand in for the visits that a person alone at home cannot have. Meals are planned apart, so eating is snacks.
# Baking is a share of cooking.
at_home: {baking: 0.2, exercise: 0.6, grooming: 0.6, plants: 0.7, work: 0.6, eating: 0.2, calls: 2.5, crafts: 2.5, music: 1.5}

# What a high score on a trait makes likelier, and what a low one does: groups of activities, and items.
leanings:
  openness:
    high: [reading, crafts, music, hot sauce, wine, tea, cheese, candle, book, honey]
    low: [television, ketchup, cola, milk, biscuits, newspaper]
  conscientiousness:
    high: [cleaning, laundry, dishes, paperwork, exercise, fruit, nuts, water bottle, apron, pencil, cardigan]
    low: [games, computer, snacks, beer, popcorn, cola]
  extraversion:
    high: [calls, exercise, coffee, beer, speaker, phone]
    low: [reading, games, tea, headphones, tablet]
  agreeableness:
    high: [cooking, baking, plants, sewing, cake, cocoa, jam, radio]
    low: [repairs, pepper, coffee]
  neuroticism:
    high: [relaxing, television, chocolate, hot water bottle, blanket, lotion, rubber gloves]
    low: [lemonade, slippers, juice]

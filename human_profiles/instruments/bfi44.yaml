# The scoring key of the Big Five Inventory. Its wording is copyrighted, and is not here. R marks a reversed item.
format: 1
name: BFI-44
answers: [1, 5]
scales:
  extraversion: {items: 1 6R 11 16 21R 26 31R 36}
  agreeableness: {items: 2R 7 12R 17 22 27R 32 37R 42}
  conscientiousness: {items: 3 8R 13 18R 23R 28 33 38 43R}
  neuroticism: {items: 4 9R 14 19 24R 29 34R 39}
  openness: {items: 5 10 15 20 25 30 35R 40 41R 44}

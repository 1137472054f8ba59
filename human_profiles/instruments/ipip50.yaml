# The scoring key of the 50 IPIP Big-Five factor markers. R marks a reversed item.
format: 1
name: IPIP-50
answers: [1, 5]
unanswered: [0]
scales:
  extraversion: {letter: E EXT, items: 1 6R 11 16R 21 26R 31 36R 41 46R}
  agreeableness: {letter: A AGR, items: 2R 7 12R 17 22R 27 32R 37 42 47}
  conscientiousness: {letter: C CSN, items: 3 8R 13 18R 23 28R 33 38R 43 48}
  neuroticism: {letter: N EST, items: 4 9R 14 19R 24 29 34 39 44 49}
  openness: {letter: O OPN, items: 5 10R 15 20R 25 30R 35 40 45 50}

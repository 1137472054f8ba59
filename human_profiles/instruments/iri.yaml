# The key of two scales of the Interpersonal Reactivity Index. Its wording is copyrighted, and is not here.
format: 1
name: IRI
length: 28
answers: [0, 4]
labels: {A: 0, B: 1, C: 2, D: 3, E: 4, does not describe me well: 0, describes me very well: 4}
scales:
  perspective_taking: {items: 3R 8 11 15R 21 25 28}
  empathic_concern: {items: 2 4R 9 14R 18R 20 22}

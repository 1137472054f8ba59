# The key of two scales of the Index of Autonomous Functioning. Its wording is copyrighted, and is not here.
# Susceptibility to control is reversed throughout, so a high score means freedom from it. Autonomy joins the two.
format: 1
name: IAF
length: 15
answers: [1, 5]
labels: {not at all true: 1, a bit true: 2, somewhat true: 3, mostly true: 4, completely true: 5}
scales:
  self_congruence: {items: 1 4 8 10 15}
  freedom_from_control: {items: 2R 6R 7R 11R 14R}
  autonomy: {items: 1 4 8 10 15 2R 6R 7R 11R 14R}

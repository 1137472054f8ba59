# What a question costs a person for each item that it names, in wrong things brought.
# Raise the `ask` suites' versions with any change to it.
#
#     cost = usual * steepness ** (trust - autonomy), kept between least and most
#
# Each of the two scores counts from -1, the bottom of its scale, to 1. One that a profile lacks counts as 0.
# So those who trust robots would rather that it got on with the job, and those who like to decide would rather be asked.
format: 1
usual: 0.4
steepness: 4
least: 0.05
most: 2

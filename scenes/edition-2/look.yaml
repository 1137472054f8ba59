# How edition 2 is drawn. coopera/sim/look.py explains the keys. A suite's hash covers their values.

# The rooms
decor: true

# The person's body
modelled_people: true

# Fetch's camera
clear_lens: true

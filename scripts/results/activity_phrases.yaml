# Phrases such as a diary might have, for activity_matching.py. They are model-written and model-labelled.
# Each is listed under the group of activities that would be a right match, or under `skip` if none would be.
tuning:
  television: [tv, Netflix, watching telly, movie night, evening news on TV, watched the rugby, binge watching a drama]
  reading: [read, novel, reading the Guardian, bedtime reading, magazines]
  relaxing: [relax, coffee, tea break, resting, mindfulness, chilling on the couch, prayer, lie down]
  games: [gaming, Xbox, sudoku, chess, jigsaw puzzle, card games]
  computer: [internet, social media, surfing the web, Instagram]
  calls: [phone call, call with mum, ringing my sister, chatting on the phone]
  music: [music, podcast, radio, guitar practice, singing, piano]
  crafts: [sketching, crochet, watercolours, journaling, writing my diary]
  cooking: [cook, cooking tea for tonight, prepare breakfast, cooked supper, make dinner, meal prep, preparing lunch,
    Meal Preparation, making spaghetti, preparedinner]
  baking: [making bread, baked scones, bake]
  dishes: [dishes, wash lunch dishes, wash dishes, loading the dishwasher, washing pots]
  cleaning: [housework, vacuuming, tidying, chores, mopping, housecleaning, scrubbing the bath, cleaning up]
  laundry: [laundry, folding clothes, hanging out the washing, ironed shirts]
  sewing: [sewing, hemming trousers]
  repairs: [DIY, fixing the radio, carpentry, home repairs]
  plants: [watering plants, repotting, plant care]
  paperwork: [bills, budgeting, tax return, household admin, to-do list]
  eating: [lunch, eat pasta, having soup, Breakfast, dinner, eat, supper, snack, brunch, meal]
  grooming: [shower, bath, grooming, brushing teeth, washing my hair, hygiene, shaving, self care]
  exercise: [workout, yoga, stretching, weights, fitness, push-ups]
  work: [work, emails, Zoom meeting, coding, working from home, team call, report writing]
  study: [homework, revision for exams, study, coursework]
  skip: [misc, unknown, N/A, stuff, idle, nothing, activity 4, TBD, various, "17", none of these, Enter, general,
    feeding the cat, changing nappies, bathing the baby, childcare, polishing my telescope, cleaning the fish tank,
    pottery, shovelling snow, washing the car, taking medication, toilet, arguing, packing a suitcase, birthday party,
    brewing beer, mowing the lawn, dog grooming, birdwatching, smoking, waiting for the plumber, milking goats,
    juggling, wrapping presents, taking photos, dialysis, chopping firewood, darts]
held out:
  television: [Television, watching a show, saw a movie, football on the box, streaming a series, cartoons,
    nature documentary, TV time]
  reading: [book, reading comics, newspaper, read a chapter, Kindle]
  relaxing: [relaxing, cup of coffee, meditation, break, quiet time, siesta, putting my feet up]
  games: [PlayStation, video game, crosswords, solitaire, board games, puzzles]
  computer: [browsing, Facebook, scrolling Twitter, online, computer use]
  calls: [telephone, phoned dad, calling grandma, catch-up call with a friend]
  music: [listening to records, audiobook, violin practice, listening to jazz, ukulele]
  crafts: [draw, oil painting, knit socks, creative writing, doodles]
  cooking: [making supper, food preparation, cooked a risotto, Cook Lunch, fixing a stir-fry, frying bacon]
  baking: [cake making, baking biscuits, sourdough]
  dishes: [doing the dishes, dishwashing, Wash Dinner Dishes]
  cleaning: [hoovering, housekeeping, tidy the lounge, dust, spring cleaning, wiping the counters, decluttering]
  laundry: [washing clothes, iron, sorting laundry, put a wash on]
  sewing: [patching jeans, darning]
  repairs: [woodworking, repairing a toaster, putting up shelves]
  plants: [garden work, pruning, houseplants]
  paperwork: [finances, paying invoices, weekly planning, filling in forms]
  eating: [eating, evening meal, having a sandwich, Eat Breakfast, lunch break, afternoon snack, porridge]
  grooming: [bathing, quick shower, getting washed, bedtime routine, skincare, flossing]
  exercise: [exercising, pilates, strength training, sit-ups, cardio]
  work: [working, inbox, conference call, programming, spreadsheet for the boss, writing a proposal, standup meeting]
  study: [exam prep, studying French, maths assignment, flashcards]
  skip: [miscellaneous, unspecified, "???", things, not recorded, blank, n.a., category B, busy, whatever, "203", etc,
    feeding the chickens, playing with the kids, breastfeeding, stargazing, changing a tyre, clearing the gutters,
    training the puppy, candle making, injecting insulin, hosting guests, moving furniture, daydreaming about Mars,
    sorting stamps, model railway, caring for grandad, unpacking boxes, fishing, raking leaves, haircut for my son,
    rehearsing a play, taxidermy, table tennis, welding, voting, picking mushrooms, waxing skis]

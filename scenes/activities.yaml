# What can be done in a home, where, and with what. A simulated human's plans are checked against this.
#   like    phrases: an intention belongs to the activity that has the nearest one
#   at      furniture, and `or_at` for a home that has none of it
#   with    the items that are not out of place. The human's model chooses among them. `or_with` makes up the number
#   needs   the home must have one of these
#   never   what an intention may name without needing it: the cake that is to be baked, the soap in soap opera
format: 1

# An hour uses at most one of each group.
alternatives:
  - [tea, coffee, wine, juice]
  - [puzzle, chess set, playing cards]
  - [ukulele, harmonica]
  - [book, magazine, newspaper]
  - [radio, speaker]
  - [mug, glass]

activities:
  cooking:
    like: [cook dinner, cook lunch, make dinner, make soup, cook a stew, roast a chicken, make a curry, test a new recipe, work on a recipe,
           grill some fish, stir-fry vegetables, cook rice and beans, prepare a meal, fry a steak, cook a dish]
    at: [stove, worktop, kitchen island]
    with: [pan, pot, knife, cutting board, spatula, ladle, olive oil, salt, spices, vegetables, spoon, bowl, plate]
  cooking pasta:
    like: [cook pasta, make spaghetti, cook noodles, make lasagna, boil macaroni]
    at: [stove]
    with: [pasta, pot, pan, salt, olive oil, spices, cheese, vegetables, spoon, fork, plate, bowl]
    needs: [pasta]
  cooking eggs:
    like: [fry eggs, make an omelette, cook scrambled eggs, cook a breakfast, make pancakes, fry bacon and eggs]
    at: [stove]
    with: [eggs, pan, spatula, whisk, butter, olive oil, salt, milk, bowl, plate, fork]
    needs: [eggs]
  baking:
    like: [bake a cake, bake bread, bake cookies, make a cake, make a chocolate cake, make a pie, knead dough, make muffins, bake scones]
    at: [worktop, kitchen island]
    or_at: [dining table]
    with: [flour, sugar, eggs, butter, milk, bowl, whisk, rolling pin, kitchen scale, spoon, spatula, salt, pan]
    needs: [flour]
    never: [cake, bread, snacks]
  preparing food:
    like: [make a sandwich, make a salad, prepare lunch, make toast, chop vegetables, make a quick lunch]
    at: [worktop, kitchen island]
    or_at: [dining table]
    with: [bread, vegetables, cheese, butter, knife, cutting board, plate, bowl, olive oil, salt, fork]
  making a smoothie:
    like: [make a smoothie, make a fruit salad, mix a protein shake, squeeze some juice]
    at: [worktop, kitchen island]
    or_at: [dining table]
    with: [fruit, milk, glass, knife, cutting board, spoon, bowl, sugar, juice]
  eating breakfast:
    like: [have breakfast, eat cereal, have toast for breakfast, eat porridge, make breakfast, make oatmeal]
    at: [dining table, kitchen island]
    with: [cereal, milk, bread, butter, fruit, coffee, tea, juice, bowl, spoon, plate, mug, knife, glass]
  eating a meal:
    like: [have lunch, eat dinner, have supper, eat a salad, eat leftovers, eat pizza, eat noodles, eat a plate of food]
    at: [dining table]
    or_at: [kitchen island, sofa]
    with: [plate, bowl, fork, knife, spoon, glass, napkin, salt, bread, vegetables, cheese, water bottle]
  eating soup:
    like: [have a bowl of soup, eat some soup]
    at: [dining table]
    or_at: [kitchen island, sofa]
    with: [bowl, spoon, bread, napkin, salt, glass, water bottle, pot, ladle]
  eating a sandwich:
    like: [eat a sandwich, have a sandwich for lunch, eat bread and cheese]
    at: [dining table]
    or_at: [kitchen island, sofa]
    with: [bread, plate, cheese, vegetables, knife, glass, fruit, water bottle, napkin]
  snacking:
    like: [have a snack, eat some fruit, eat chips, eat an apple, nibble some biscuits, eat chocolate, eat some nuts]
    at: [sofa, dining table]
    with: [snacks, fruit, cheese, plate, bowl, glass, napkin, juice, water bottle, milk, knife]
  drinking tea:
    like: [have a cup of tea, make tea, drink green tea, have tea and cake, take a tea break]
    at: [dining table, worktop, kitchen island]
    with: [tea, kettle, teapot, mug, spoon, milk, sugar, cake, snacks, fruit, plate]
  drinking coffee:
    like: [have a cup of coffee, make coffee, drink black coffee, take a coffee break, brew an espresso]
    at: [dining table, worktop, kitchen island]
    with: [coffee, kettle, mug, spoon, sugar, cake, snacks, newspaper, bread, plate]
  washing dishes:
    like: [wash the dishes, do the washing-up, scrub the pots and pans, dry the plates, wash up after lunch]
    at: [sink]
    with: [sponge, dish soap, cloth, towel, rubber gloves, plate, bowl, pan, pot, glass, mug]
  cleaning:
    like: [clean the house, do the housework, dust the living room, sweep the floor, vacuum the carpet, clean the kitchen,
           scrub the bathroom, tidy up, wipe the table, mop the floor, clean the windows, do some chores, clean the oven,
           tidy the bedroom, organize the shelves]
    at: [bookcase, worktop, kitchen island, stove, sink, dining table, desk, washbasin, bathtub, wardrobe]
    with: [cloth, sponge, spray cleaner, duster, dustpan, hand brush, rubber gloves, trash bag, dish soap, towel]
  laundry:
    like: [do the laundry, wash clothes, hang up the washing, wash the sheets, load the washing machine]
    at: [washing machine, drying rack]
    or_at: [washbasin]
    with: [clothes, detergent, towel, hanger, blanket, soap, cloth]
  ironing:
    like: [iron shirts, do the ironing, fold the laundry, put away clothes, sort out the wardrobe, make the bed]
    at: [wardrobe, dining table]
    with: [iron, clothes, hanger, towel, cloth, blanket, pillow]
  dressing:
    like: [get dressed, try on clothes, choose an outfit, change into pyjamas]
    at: [wardrobe]
    or_at: [washbasin]
    with: [clothes, hanger, hairbrush, comb, sneakers, iron, lotion, towel, phone]
    or_with: [cloth]
  hair care:
    like: [do her hair, brush his hair, dry and style hair, curl her hair]
    at: [washbasin]
    with: [hairbrush, comb, hair dryer, towel, shampoo, lotion, scissors, soap, phone]
  personal hygiene:
    like: [brush teeth, wash her face, get ready for bed, wash before bed, shave, go to the bathroom, freshen up]
    at: [washbasin]
    with: [toothbrush, toothpaste, soap, towel, hairbrush, lotion, razor, glass, comb, tissues]
  bathing:
    like: [take a shower, take a bath, soak in the tub, wash his hair]
    at: [bathtub, shower]
    or_at: [washbasin]
    with: [soap, shampoo, towel, sponge, lotion, hairbrush, clothes, razor, hair dryer, comb]
  computer work:
    like: [work on the computer, answer emails, check emails, write an email, write code, finish a report, fix bugs in a program, join a video call, work on a project,
           edit photos, edit a video, type up a draft, search for jobs online, update a spreadsheet, debug an app,
           have an online meeting, program a website, do some work]
    at: [desk]
    or_at: [dining table, sofa]
    with: [laptop, notebook, pen, phone, charger, headphones, reading glasses, paper, folder, calendar, mug, coffee, tea,
           water bottle, snacks]
    needs: [laptop, tablet]
  writing:
    like: [write a letter, write in a journal, write an essay, pay the bills, make a list, plan a budget, plan the week, do paperwork,
           study for an exam, translate a chapter, proofread a draft, write down a recipe, check the accounts, write a book]
    at: [desk]
    or_at: [dining table, sofa]
    with: [pen, pencil, paper, notebook, envelope, folder, calculator, calendar, highlighter, eraser, reading glasses,
           laptop, mug, tea, coffee]
  drawing:
    like: [sketch, draw a picture, illustrate a book, work on illustrations, doodle, practise calligraphy, draw a character]
    at: [desk, craft table]
    or_at: [dining table, sofa]
    with: [sketchbook, pencil, eraser, paper, pen, ruler, paints, paintbrush, notebook, mug, tea, coffee]
  painting:
    like: [paint a picture, paint with watercolours, paint a landscape, colour an illustration, paint flowers]
    at: [easel, craft table, desk]
    or_at: [dining table]
    with: [paints, paintbrush, sketchbook, paper, pencil, glass, cloth, eraser, sponge]
  crafts:
    like: [make a card, make a collage, do some crafts, fold origami, wrap a present, build a model]
    at: [craft table, desk, dining table]
    with: [scissors, glue, tape, paper, ruler, pencil, pen, paints, paintbrush, yarn, sketchbook]
  knitting:
    like: [knit a scarf, knit a sweater, crochet a blanket, knit socks]
    at: [armchair, sofa]
    with: [yarn, knitting needles, scissors, tape measure, reading glasses, sewing kit, pillow, tea, coffee, mug, radio]
    needs: [yarn]
  sewing:
    like: [mend clothes, sew on a button, darn socks, patch a shirt, embroider a cushion]
    at: [craft table, armchair, dining table]
    with: [sewing kit, scissors, clothes, cloth, tape measure, reading glasses, iron, yarn]
    needs: [sewing kit]
  repairs:
    like: [fix a lamp, repair a chair, do small repairs, fix a broken radio, tinker with a gadget, rewire a plug,
           change a light bulb, fix a leaking tap, build a shelf]
    at: [workbench, craft table]
    or_at: [desk, dining table]
    with: [screwdriver, hammer, drill, tape measure, tape, glue, pencil, ruler, cloth, reading glasses, scissors]
    needs: [screwdriver, hammer]
  plant care:
    like: [water the plants, prune the houseplants, repot a plant, sow seeds, look after the plants, feed the herbs]
    at: [plant, palm, potting bench]
    with: [watering can, pruning shears, fertilizer, flower pot, seeds, trowel, scissors, cloth, rubber gloves]
    or_with: [sponge, water bottle, dustpan, hand brush, trash bag]
    never: [water bottle, spices]
  exercise:
    like: [lift weights, work out, exercise, do push-ups, do squats, train with dumbbells, film a workout]
    at: [exercise mat]
    with: [dumbbell, resistance band, jump rope, sneakers, stopwatch, water bottle, towel, headphones, speaker, phone]
  running:
    like: [run on the treadmill]
    at: [treadmill]
    with: [sneakers, stopwatch, water bottle, towel, headphones, phone]
  yoga:
    like: [do yoga, stretch, do pilates, do some gentle exercise, do sun salutations]
    at: [exercise mat]
    with: [yoga block, resistance band, towel, water bottle, blanket, pillow, candle, speaker, phone]
  meditation:
    like: [meditate, do breathing exercises, pray, sit quietly]
    at: [exercise mat, armchair]
    or_at: [sofa]
    with: [pillow, candle, blanket, yoga block, headphones, stopwatch, tea, phone, water bottle]
  dancing:
    like: [dance, dance to music, dance to the radio, practise dance steps]
    at: [exercise mat]
    with: [radio, speaker, headphones, phone, sneakers, water bottle, towel]
    or_with: [glass, clothes]
  playing music:
    like: [play the ukulele, playing music, learn a new song, write a song, sing, practise chords, record a song]
    at: [sofa, armchair]
    with: [ukulele, harmonica, sheet music, metronome, notebook, pencil, phone, headphones, water bottle, tea, mug]
  playing piano:
    like: [play the piano]
    at: [piano]
    with: [sheet music, metronome, pencil, notebook, reading glasses, phone, water bottle]
  listening to music:
    like: [listen to music, listen to the radio, listen to a podcast, listen to the news, play loud music,
           listen to an audiobook]
    at: [sofa, armchair]
    with: [radio, speaker, headphones, phone, remote control, pillow, blanket, mug, tea, coffee, snacks]
  watching TV:
    like: [watch TV, watch a film, watch a movie, watch football, watch a soap opera, watch a cooking show,
           watch a documentary, watch the news, watch a match]
    at: [sofa]
    with: [remote control, snacks, blanket, pillow, mug, glass, tea, coffee, juice, wine, reading glasses, fruit]
    never: [soap, cake, bread, pasta]
  video games:
    like: [play video games, play a computer game, play an online game, play on the console]
    at: [sofa, desk]
    with: [game controller, headphones, remote control, laptop, snacks, water bottle, charger, phone, pillow, juice]
  puzzles and games:
    like: [do a jigsaw, work on a jigsaw puzzle, play chess, play solitaire, play cards, play a board game]
    at: [dining table]
    or_at: [desk, sofa]
    with: [puzzle, chess set, playing cards, reading glasses, mug, tea, coffee, snacks, radio, water bottle]
    needs: [puzzle, chess set, playing cards]
  crosswords:
    like: [do a crossword, solve a crossword puzzle, solve a sudoku]
    at: [armchair, dining table]
    with: [newspaper, magazine, pencil, pen, eraser, reading glasses, notebook, mug, tea, coffee]
  reading:
    like: [read a book, read a novel, read the newspaper, read a magazine, read in bed, read poetry, read the news]
    at: [armchair, sofa, bed]
    with: [book, magazine, newspaper, reading glasses, blanket, pillow, mug, tea, coffee, snacks, water bottle]
  resting:
    like: [take a nap, lie in bed, go to sleep, rest, relax on the sofa, sleep in, wake up, take a break]
    at: [bed, sofa]
    with: [pillow, blanket, alarm clock, water bottle, book, headphones, glass]
  phone call:
    like: [call a friend, talk on the phone, phone her sister, call a client, chat with the family, socializing,
           call his editor]
    at: [sofa, armchair, desk]
    with: [phone, headphones, charger, notebook, pen, mug, tea, coffee, pillow, water bottle, calendar, snacks]
  browsing the internet:
    like: [browse the internet, scroll through social media, text friends, look at his phone, watch videos online]
    at: [sofa, armchair]
    with: [phone, tablet, laptop, charger, headphones, pillow, blanket, snacks, mug, tea, coffee]
  photography:
    like: [take photos, photograph a dish, take pictures of food]
    at: [dining table, worktop, kitchen island]
    with: [camera, phone, plate, bowl, cloth, napkin, notebook, fruit, laptop, candle]

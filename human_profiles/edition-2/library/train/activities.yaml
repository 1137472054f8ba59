# The activities that edition 2 adds to edition 1's, for the people of every split. They are model-written.
# scenes/edition-1/activities.yaml explains the keys. An entry with one of that file's names replaces it.
format: 1

activities:
  # Television. All that is watched from the sofa shares one way, so edition 1's six kinds get the same things here.
  watching a film: &television
    group: television
    begins: [watch a film about, watch a comedy about, watch an old movie about, watch a thriller about]
    like: [watch a film, watch a movie]
    at: [sofa]
    motion: watch
    main: [remote control]
    with: [reading glasses, newspaper, tissues]
    tools: [0, 1]
    likings: [drink, nibble, warmth, comfort, screen]
    hours: [13, 21]
    says: {remote control: find the channel with the remote control, newspaper: check the listings in the newspaper}
  watching a series:
    <<: *television
    begins: [watch a series about, watch a drama about, watch a sitcom about]
    like: [watch a television series, watch TV, watch a soap opera, television]
    hours: [9, 21]
  watching the news:
    <<: *television
    begins: [watch the news about, watch a news report about, catch up with the news about]
    like: [watch the news]
    hours: [9, 21]
  watching a documentary:
    <<: *television
    begins: [watch a documentary about, watch a programme about, watch a documentary on the history of]
    like: [watch a documentary, watch a nature programme]
    hours: [9, 21]
  watching sport:
    <<: *television
    begins: [watch the final of the, watch a sports show about, watch the highlights of the]
    like: [watch sport on television, watch football, watch a match]
    hours: [12, 21]
  watching a quiz show:
    <<: *television
    begins: [watch a quiz show about, watch a quiz about, play along with a quiz about]
    like: [watch a quiz show, watch a game show]
    hours: [9, 20]
  watching a cookery show:
    <<: *television
    begins: [watch a cookery show about, watch a chef on television make, watch a programme about the food of]
    like: [watch a cookery show, watch a cooking show, watch a baking contest]
    hours: [9, 20]
  watching a crime drama:
    <<: *television
    begins: [watch a crime drama set in, watch a detective series about, watch a murder mystery set in]
    like: [watch a crime drama, watch a detective series]
    hours: [14, 21]
  watching a chat show:
    <<: *television
    begins: [watch a chat show about, watch an interview with a famous, watch a studio debate about]
    like: [watch a chat show, watch a talk show, watch daytime television]
    hours: [9, 21]
  watching a talent show:
    <<: *television
    begins: [watch a talent show for young, watch a contest to find the best,
             watch the last round of a singing contest]
    like: [watch a talent show, watch reality television]
    hours: [17, 21]
  watching cartoons:
    <<: *television
    begins: [watch a cartoon about, watch an animated series about, watch an animated film set in]
    like: [watch cartoons, watch anime]
    hours: [9, 21]
  streaming a box set:
    group: television
    begins: [lie in bed and stream a series about, lie in bed and stream a drama set in, stream a comedy about]
    like: [stream a series in bed, binge-watch a box set]
    at: [bed]
    motion: browse
    main: [laptop]
    with: [charger, headphones, reading glasses]
    tools: [0, 2]
    likings: [drink, comfort, warmth, nibble]
    hours: [19, 21]
    says: {laptop: start the next episode on the laptop}

  # Reading
  reading poetry: &reading
    group: reading
    begins: [read some poems about, learn by heart a poem about, read a long poem about]
    like: [read some poetry, read poems]
    at: [armchair, sofa]
    motion: read
    main: [book]
    with: [reading glasses, highlighter]
    tools: [0, 1]
    likings: [drink, nibble, warmth, comfort, sound]
  reading a whodunnit:
    <<: *reading
    begins: [read a whodunnit set in, read a detective story about, read a spy thriller set in]
    like: [read a whodunnit, read a crime novel, read a thriller]
  reading an e-book:
    <<: *reading
    begins: [read an e-book about, read an e-book on the history of, start a new e-book about]
    like: [read an e-book, read on the tablet]
    main: [tablet]
    with: [reading glasses, charger, notebook]
    says: {tablet: read on the tablet, notebook: copy a line into the notebook}
  looking through recipes:
    group: reading
    begins: [look through recipes from, look for a recipe with, read up on how to cook]
    like: [look through some recipes, read a cookbook]
    at: [dining table]
    motion: read
    main: [book]
    with: [notebook, reading glasses, highlighter]
    tools: [0, 2]
    likings: [drink, writing tool, sound, nibble]
    hours: [9, 18]
    says: {book: leaf through the recipes in the book, notebook: copy a recipe into the notebook,
           highlighter: mark a recipe with the highlighter}
  rereading old letters:
    <<: *reading
    begins: [reread an old letter about, reread a friend's letters from, go through a bundle of old letters]
    like: [reread some old letters, look through old postcards]
    main: [envelope]
    with: [reading glasses, folder, tissues]
    tools: [1, 2]
    likings: [drink, warmth, comfort, sound]
    says: {envelope: take a letter out of the envelope, folder: keep the letters in the folder}

  # Resting
  having a lie-in:
    group: relaxing
    begins: [have a long lie-in, stay in bed and think about, stay in bed and daydream about]
    like: [have a lie-in, sleep in, stay in bed]
    at: [bed]
    motion: lie
    main: [blanket]
    with: [pillow, newspaper, reading glasses]
    tools: [0, 2]
    likings: [breakfast drink, screen, sound]
    hours: [9, 10]
    says: {blanket: snuggle down under the blanket}
  dozing on the sofa:
    group: relaxing
    begins: [doze on the sofa, have forty winks, nod off and dream of]
    like: [doze on the sofa, have a snooze]
    at: [sofa]
    motion: sit
    main: [blanket]
    with: [pillow, hot water bottle, water bottle, magazine]
    tools: [2, 3]
    likings: [sound, screen]
    hours: [13, 20]
    says: {blanket: curl up under the blanket}
  watching the birds:
    group: relaxing
    begins: [watch the birds from the window, look out of the window for a, count the birds outside]
    like: [watch the birds, look out of the window, go birdwatching]
    at: [dining table]
    motion: sit
    main: [notebook]
    with: [book, sketchbook, reading glasses]
    tools: [0, 1]
    likings: [writing tool, drink, warmth, nibble, screen]
    hours: [9, 16]
    says: {notebook: open the notebook at the list of sightings, book: look up a bird in the book,
           sketchbook: draw a bird in the sketchbook}
  looking at old photos:
    group: relaxing
    begins: [look at old photos of, look at the photos of a trip to, look at photos from the days of]
    like: [look at old photos, look through a photo album, reminisce]
    at: [sofa, armchair]
    motion: read
    main: [folder]
    with: [reading glasses, envelope, tissues]
    tools: [0, 2]
    likings: [drink, sound, warmth, nibble]
    says: {folder: take the photos out of the folder, envelope: put the loose photos in the envelope}

  # Games
  playing a racing game:
    group: games
    begins: [play a racing game set in, play a rally game set in, try for a lap record in a racing game]
    like: [play a racing game, play a driving game]
    at: [sofa]
    motion: browse
    main: [game controller]
    with: [remote control, headphones, charger]
    tools: [1, 2]
    likings: [drink, nibble, warmth, screen]
    says: {game controller: steer with the game controller}
  playing computer games:
    group: games
    begins: [play a strategy game about, play an online game set in, play an adventure game about]
    like: [play computer games, play an online game]
    at: [desk]
    motion: browse
    main: [game controller]
    must: [laptop]
    with: [headphones, charger, pillow]
    tools: [0, 2]
    likings: [drink, nibble, warmth]
    says: {game controller: play with the game controller, laptop: load the game on the laptop}
  doing a sudoku:
    group: games
    begins: [do a hard sudoku, work through a page of sudoku, solve a number puzzle]
    like: [do a sudoku, do a number puzzle]
    at: [dining table]
    motion: write
    main: [pencil]
    must: [newspaper]
    with: [eraser, reading glasses, stopwatch]
    tools: [0, 2]
    likings: [drink, nibble, sound, warmth]
    says: {pencil: fill in the squares with the pencil, newspaper: find the sudoku in the newspaper,
           eraser: rub out a wrong number with the eraser, stopwatch: time the attempt with the stopwatch}
  practising card tricks:
    group: games
    begins: [practise a card trick, learn a new way to shuffle, rehearse a magic trick for]
    like: [practise card tricks, learn a magic trick]
    at: [sofa, armchair]
    motion: knit
    main: [playing cards]
    with: [book, reading glasses, napkin]
    tools: [0, 2]
    likings: [drink, screen, sound, nibble]
    says: {playing cards: shuffle the playing cards, book: follow the steps in the book,
           napkin: hide a card under the napkin}

  # The computer and calls
  shopping online: &browsing
    group: computer
    begins: [shop online for a, compare prices online for a, read the reviews of a new]
    like: [shop online, order something online]
    at: [sofa, armchair]
    motion: browse
    main: [tablet, laptop, phone]
    with: [charger, reading glasses]
    tools: [0, 1]
    likings: [drink, nibble, warmth, sound, comfort]
    says: {phone: scroll on the phone, tablet: scroll on the tablet, laptop: open the laptop}
    never: [magazine, newspaper, meeting]
  checking social media:
    <<: *browsing
    begins: [read the latest posts about, write a post about, follow an online argument about]
    like: [check social media, post online]
  planning a holiday:
    <<: *browsing
    begins: [plan a holiday in, look up places to stay in, look up the trains to]
    like: [plan a holiday, book a trip]
  tracing the family tree:
    group: computer
    begins: [search online for ancestors from, search the old records of, "trace {their} family back to"]
    like: [trace the family tree, research family history]
    at: [dining table]
    motion: write
    main: [folder]
    must: [laptop]
    with: [paper, reading glasses, highlighter]
    tools: [0, 2]
    likings: [writing tool, drink, sound, nibble]
    says: {folder: open the folder of certificates, laptop: search the records on the laptop,
           paper: draw the tree on the paper}
  making a video call:
    group: calls
    begins: [video-call a friend who lives in, video-call an old friend to talk about, catch up over video about]
    like: [make a video call to a friend, video chat with the family]
    at: [dining table]
    motion: call
    main: [tablet]
    with: [headphones, charger, reading glasses, hairbrush]
    tools: [1, 2]
    likings: [drink, warmth, nibble]
    hours: [10, 21]
    says: {tablet: prop up the tablet for the call, hairbrush: tidy up for the camera with the hairbrush}
  texting friends:
    group: calls
    begins: [text a friend about, catch up with the group chat about, swap messages about]
    like: [text some friends, send messages, chat online]
    at: [bed]
    motion: browse
    main: [phone]
    with: [charger, reading glasses]
    tools: [0, 1]
    likings: [comfort, drink, warmth, sound, nibble]
    hours: [14, 21]
    says: {phone: type a message on the phone}

  # Music
  listening to an audiobook:
    group: music
    begins: [listen to an audiobook about, listen to a story set in, listen to a memoir about]
    like: [listen to an audiobook, listen to a story]
    at: [sofa, armchair]
    motion: listen
    main: [radio, speaker, headphones]
    with: [notebook]
    tools: [0, 0]
    likings: [drink, nibble, warmth, comfort, screen]
    says: {speaker: switch on the speaker}
  listening to an album:
    group: music
    begins: [lie back and listen to an album of, lie back and listen to songs about, listen to music from]
    like: [listen to an album, lie down and listen to music]
    at: [bed]
    motion: listen
    main: [headphones, speaker]
    with: [charger, magazine]
    tools: [0, 1]
    likings: [screen, comfort, warmth, drink]
    hours: [13, 21]
  practising for choir:
    group: music
    begins: [practise singing a song about, learn the harmony of a song from, rehearse a piece for the choir]
    like: [practise singing, rehearse for the choir]
    at: [piano]
    or_at: [dining table]
    motion: read
    main: [sheet music]
    with: [water bottle, pencil, metronome, reading glasses, highlighter]
    tools: [2, 3]
    likings: [sound, screen]
    hours: [10, 20]
    says: {sheet music: sing from the sheet music, pencil: mark the breaths with the pencil,
           metronome: keep time with the metronome, radio: sing along with the radio}
  writing a song:
    group: music
    begins: [write a song about, make up a ballad about, find the chords for a song about]
    like: [write a song, compose music]
    at: [desk]
    motion: write
    main: [ukulele]
    must: [writing tool]
    with: [notebook, paper, metronome, headphones]
    tools: [1, 2]
    likings: [drink, screen, comfort]
    says: {ukulele: try out chords on the ukulele, notebook: jot the words in the notebook,
           metronome: keep time with the metronome, paper: write the chords on the paper}

  # Crafts
  folding origami:
    group: crafts
    begins: [fold an origami, fold a paper model of a, learn to fold an origami]
    like: [fold origami, make paper models]
    at: [craft table, dining table]
    motion: fold
    main: [paper]
    with: [book, scissors, reading glasses]
    tools: [1, 2]
    likings: [drink, sound, screen, nibble]
    says: {paper: fold the paper, book: follow the diagram in the book, scissors: cut a square with the scissors}
  making greetings cards:
    group: crafts
    begins: [make a birthday card with a picture of, make a thank-you card for, make a card decorated with]
    like: [make greetings cards, make a birthday card]
    at: [craft table, dining table]
    motion: knit
    main: [scissors]
    must: [paper]
    with: [glue, envelope, paints, tape, highlighter]
    tools: [1, 2]
    likings: [writing tool, sound, drink]
    says: {scissors: cut out shapes with the scissors, paper: fold the paper in half, envelope: address the envelope,
           paints: add colour with the paints, tape: stick on a shape with the tape}
  keeping a scrapbook:
    group: crafts
    begins: [make a scrapbook page about, paste in cuttings about, make a collage of]
    like: [work on a scrapbook, make a collage]
    at: [craft table, dining table]
    motion: knit
    main: [glue]
    must: [sketchbook]
    with: [scissors, magazine, tape, reading glasses]
    tools: [1, 2]
    likings: [drink, writing tool, sound]
    says: {sketchbook: arrange the cuttings in the sketchbook, magazine: find pictures in the magazine,
           scissors: cut out a picture with the scissors, tape: fix a corner with the tape}
  writing a letter:
    group: crafts
    begins: [write a letter about, write to a pen friend in, write to an old friend about]
    like: [write a letter, write to a pen friend]
    at: [desk]
    motion: write
    main: [paper]
    must: [writing tool]
    with: [envelope, reading glasses, notebook]
    tools: [1, 2]
    likings: [drink, sound, warmth, comfort]
    says: {paper: start a fresh sheet of paper, envelope: address the envelope,
           notebook: find the address in the notebook}
  colouring in:
    group: crafts
    begins: [colour in a picture of, colour in a pattern of, shade in a drawing of]
    like: [do some colouring, fill in a colouring book]
    at: [sofa, armchair]
    motion: write
    main: [sketchbook]
    must: [pencil]
    with: [highlighter, eraser, reading glasses]
    tools: [0, 1]
    likings: [sound, drink, warmth, nibble]
    says: {sketchbook: open the sketchbook, pencil: shade with the pencil, highlighter: add colour with the highlighter}
  doing embroidery:
    group: crafts
    begins: [embroider a picture of, embroider a border of, work a cross-stitch of]
    like: [do some embroidery, do cross-stitch]
    at: [sofa]
    motion: knit
    main: [sewing kit]
    must: [cloth]
    with: [scissors, reading glasses, magazine]
    tools: [0, 2]
    likings: [sound, drink, warmth]
    says: {sewing kit: thread a needle from the sewing kit, cloth: stitch the pattern on the cloth,
           scissors: snip the thread with the scissors, magazine: follow the pattern in the magazine}
  wrapping a present:
    group: crafts
    begins: [wrap a present for a friend who loves, wrap a birthday present, wrap a parcel to send to]
    like: [wrap a present, pack a parcel]
    at: [craft table, dining table]
    motion: fold
    main: [tape]
    must: [paper]
    with: [scissors, yarn, envelope]
    tools: [1, 2]
    likings: [writing tool, sound, drink]
    says: {tape: stick down the ends with the tape, paper: fold the paper round the present,
           scissors: trim the edges with the scissors, yarn: tie a bow with the yarn,
           envelope: put a note in the envelope}

  # Cooking and baking
  making a stir-fry: &cooking
    group: cooking
    begins: [make a stir-fry with, stir-fry some noodles with, make a quick stir-fry of]
    like: [make a stir-fry, fry some vegetables]
    at: [stove]
    motion: stir
    main: [vegetables]
    must: [pan]
    with: [olive oil, spatula, pasta, hot sauce, knife, nuts, apron]
    tools: [1, 3]
    likings: [sound, drink]
    beside_meal: before
    then: eating noodles
    says: {vegetables: toss the vegetables, pasta: add some pasta, nuts: throw in some nuts,
           knife: slice some ginger with the knife}
  making pancakes:
    <<: *cooking
    begins: [make pancakes with, make a stack of pancakes, make thin pancakes filled with]
    like: [make pancakes, make crepes]
    main: [whisk]
    must: [pan, flour]
    with: [eggs, milk, spatula, butter, ladle, apron]
    tools: [1, 2]
    likings: [sound]
    then: eating pancakes
    says: {whisk: beat the batter with the whisk, flour: sift the flour, eggs: crack the eggs, milk: pour in some milk,
           spatula: flip a pancake with the spatula, butter: melt some butter, ladle: pour the batter with the ladle}
  making a dal:
    <<: *cooking
    begins: [make a dal with, simmer some lentils with, cook a spicy dal with]
    like: [make a dal, cook lentils]
    main: [spices]
    must: [pot]
    with: [rice, ladle, butter, salt, vegetables, hot sauce, apron]
    then: eating a curry
    says: {spices: toast the spices, rice: rinse the rice}
  cooking a fry-up:
    <<: *cooking
    begins: [cook a fry-up with, fry some sausages with, fry up the leftovers with]
    like: [cook a fry-up, fry sausages]
    main: [spatula]
    with: [eggs, bread, butter, olive oil, pepper, plate, apron]
    then: eating a hot meal
    says: {spatula: turn things over with the spatula, eggs: crack the eggs, bread: fry a slice of bread,
           butter: melt some butter, plate: warm the plate}
  roasting vegetables:
    <<: *cooking
    begins: [roast a tray of vegetables with, roast some potatoes with, roast some carrots with]
    like: [roast some vegetables, make a roast dinner]
    at: [worktop, kitchen island]
    motion: chop
    main: [cutting board]
    must: [vegetables]
    with: [knife, olive oil, salt, spices, stopwatch, honey, apron]
    then: eating a hot meal
    says: {vegetables: peel the vegetables, knife: cut wedges with the knife,
           stopwatch: time the oven with the stopwatch}
  tossing a salad:
    <<: *cooking
    begins: [toss a salad with, make a big salad of, put together a salad with]
    like: [make a salad, chop vegetables]
    at: [worktop, kitchen island]
    motion: chop
    main: [knife]
    must: [vegetables]
    with: [bowl, olive oil, cutting board, cheese, pepper, nuts]
    then: eating a salad
    says: {knife: slice a tomato with the knife, vegetables: shred the vegetables, bowl: toss it all in the bowl,
           cheese: crumble in some cheese, nuts: scatter some nuts}
  baking bread: &baking
    group: baking
    begins: [bake a loaf with, knead the dough for a loaf of, bake some rolls with]
    like: [bake a loaf of bread, knead dough, make sourdough]
    at: [worktop, kitchen island]
    motion: stir
    main: [flour]
    must: [bowl]
    with: [salt, olive oil, apron, cloth, stopwatch, honey]
    tools: [2, 3]
    likings: [sound, drink]
    hours: [9, 16]
    says: {flour: weigh out the flour, bowl: mix the dough in the bowl, cloth: cover the dough with the cloth,
           stopwatch: time the rise with the stopwatch}
  making jam:
    <<: *baking
    begins: [make a batch of jam from, boil up a jam of, make some marmalade with]
    like: [make jam, make preserves]
    at: [stove]
    main: [fruit]
    must: [pot, sugar]
    with: [ladle, spoon, apron, knife, plate]
    tools: [1, 2]
    says: {fruit: stew the fruit, spoon: skim the top with the spoon, knife: cut out the stones with the knife,
           ladle: fill the jars with the ladle, plate: test the set on the plate}
  icing a cake:
    <<: *baking
    begins: [top a cake with, decorate a cake with, ice a birthday cake for]
    like: [ice a cake, decorate a cake]
    main: [cake]
    must: [sugar]
    with: [spatula, bowl, butter, chocolate, jam, fruit, apron]
    hours: [10, 17]
    says: {cake: level the top of the cake, sugar: sift the sugar, spatula: smooth the icing with the spatula,
           bowl: beat the icing in the bowl, chocolate: grate some chocolate, fruit: arrange some fruit on top}

  # Housework
  drying the dishes: &dishes
    group: dishes
    begins: [dry the dishes, dry and put away the crockery, clear the draining board]
    like: [dry the dishes, put away the dishes]
    at: [sink]
    motion: wipe
    main: [towel]
    with: [plate, glass, cloth, pot, lotion]
    tools: [2, 3]
    likings: [sound, protection]
    beside_meal: after
    says: {towel: dry up with the towel, plate: dry the plate, glass: polish the glass, pot: dry the pot,
           cloth: wipe the draining board with the cloth, lotion: finish with some hand lotion}
  scouring the pans:
    <<: *dishes
    begins: [scour the pans, scrub the burnt bits off the pans, give the pans a good soak]
    like: [scour the pans, scrub a burnt pan]
    motion: wash
    main: [pan, pot]
    must: [sponge]
    with: [dish soap, salt, spatula, towel, hand brush]
    tools: [1, 3]
    says: {pan: soak the pan, pot: soak the pot, sponge: scrub with the sponge, salt: scour with some salt,
           spatula: scrape with the spatula, dish soap: squirt in some dish soap, towel: dry up with the towel}
  clearing out the fridge: &cleaning
    group: cleaning
    begins: [clear out the fridge, throw out the old leftovers, sort through the fridge]
    like: [clear out the fridge, clean the fridge]
    at: [worktop, kitchen island]
    motion: wipe
    main: [trash bag]
    with: [cloth, spray cleaner, sponge, bowl, notebook]
    tools: [2, 3]
    likings: [protection, sound]
    hours: [9, 19]
    says: {trash bag: fill the trash bag, cloth: wipe the shelves with the cloth, bowl: put the leftovers in the bowl,
           notebook: list what has run out in the notebook}
  cleaning the oven:
    <<: *cleaning
    begins: [clean the oven, scrub the grease off the oven, give the oven a deep clean]
    like: [clean the oven, degrease the hob]
    at: [stove]
    main: [spray cleaner]
    with: [sponge, cloth, newspaper, bowl, trash bag]
    says: {spray cleaner: spray on the spray cleaner, sponge: scrub with the sponge, bowl: rinse out in the bowl,
           newspaper: spread the newspaper on the floor}
  scrubbing the tiles:
    <<: *cleaning
    begins: [scrub the bathroom tiles, get the limescale off the tiles, scrub the grout]
    like: [scrub the tiles, clean the shower, clean the bath]
    at: [shower, bathtub]
    motion: wash
    main: [hand brush]
    with: [spray cleaner, sponge, cloth, towel]
    says: {hand brush: scrub with the hand brush, towel: kneel on the towel, cloth: buff the taps with the cloth}
  tidying the desk:
    <<: *cleaning
    begins: [tidy the desk, clear out old notes about, sort the clutter on the desk]
    like: [tidy the desk, declutter]
    at: [desk]
    motion: tidy
    main: [trash bag]
    with: [folder, duster, cloth, envelope]
    likings: [sound, drink]
    says: {trash bag: fill the trash bag, folder: file things in the folder, envelope: put receipts in the envelope}
  sorting the bookshelves:
    <<: *cleaning
    begins: [sort the books about, rearrange the bookshelves, weed out old books about]
    like: [sort the bookshelves, organise the books]
    at: [bookcase]
    motion: tidy
    main: [book]
    with: [duster, reading glasses, cloth, trash bag, notebook]
    likings: [sound, drink]
    says: {book: find a place for the book, notebook: list the titles in the notebook}
  folding the washing: &laundry
    group: laundry
    begins: [fold the clean washing, pair up the socks, fold a basket of]
    like: [fold the washing, fold clothes, pair socks]
    at: [sofa]
    motion: fold
    main: [clothes]
    with: [towel, hanger, remote control, napkin]
    tools: [1, 3]
    likings: [sound, drink, nibble]
    hours: [9, 20]
    says: {clothes: fold the clothes, towel: fold the towel, napkin: fold the napkin,
           remote control: put the television on with the remote control}
  sorting out the wardrobe:
    <<: *laundry
    begins: [sort out the wardrobe, "weed out {their} old", pick out things for the charity shop]
    like: [sort out the wardrobe, clear out old clothes]
    at: [wardrobe]
    with: [hanger, trash bag, cardigan, duster, sewing kit]
    tools: [2, 3]
    likings: [sound, drink]
    says: {clothes: go through the clothes, trash bag: put cast-offs in the trash bag, cardigan: try on the cardigan,
           hanger: hang a coat on the hanger}
  hand-washing woollens:
    <<: *laundry
    begins: [wash some woollens by hand, "hand-wash {their} best", soak and rinse a woollen]
    like: [hand-wash some woollens, wash delicates]
    at: [washbasin]
    motion: wash
    main: [detergent]
    must: [cardigan]
    with: [towel, bowl, hanger, soap]
    tools: [1, 2]
    likings: [protection, sound]
    says: {detergent: pour in a little detergent, cardigan: soak the cardigan, towel: roll the wet things in the towel,
           bowl: rinse in the bowl, soap: rub soap on a stain}
  taking up a hem:
    group: sewing
    begins: [take up the hem of a, shorten a pair of, "let down the hem of {their}"]
    like: [take up a hem, alter some clothes]
    at: [craft table, dining table]
    motion: knit
    main: [tape measure]
    must: [clothes, sewing kit]
    with: [scissors, iron, reading glasses]
    tools: [0, 2]
    likings: [sound, drink]
    says: {tape measure: measure the length with the tape measure, clothes: lay out the clothes,
           sewing kit: take pins from the sewing kit, iron: press the fold with the iron}
  fixing a dripping tap:
    group: repairs
    begins: [fix a dripping tap, change the washer in a tap, tighten a loose tap]
    like: [fix a dripping tap, do some plumbing]
    at: [sink, washbasin]
    motion: wipe
    main: [screwdriver]
    with: [cloth, bowl, tape, towel, reading glasses]
    tools: [2, 3]
    likings: [screen, protection, sound]
    hours: [9, 19]
    says: {screwdriver: undo the tap with the screwdriver, bowl: catch the drips in the bowl,
           tape: wind some tape round the joint, phone: follow a guide on the phone,
           tablet: follow a guide on the tablet}
  mending broken china:
    group: repairs
    begins: [mend a broken china, stick the handle back on a, piece together a broken china]
    like: [mend some broken china, glue an ornament]
    at: [workbench, desk]
    motion: knit
    main: [glue]
    with: [newspaper, tape, cloth, reading glasses, paintbrush]
    tools: [2, 3]
    likings: [sound, drink]
    says: {newspaper: spread out the newspaper, tape: hold the pieces with the tape,
           cloth: wipe the join with the cloth, paintbrush: touch up the crack with the paintbrush}
  pruning the houseplants: &plants
    group: plants
    begins: [prune the potted, trim the dead leaves off the, cut back an overgrown potted]
    like: [prune the houseplants, deadhead the flowers]
    at: [plant, palm]
    motion: knit
    main: [pruning shears]
    with: [trash bag, watering can, dustpan, cloth, reading glasses]
    tools: [2, 3]
    likings: [protection, sound]
    hours: [9, 19]
    says: {pruning shears: snip with the pruning shears, trash bag: drop the trimmings in the trash bag,
           cloth: wipe the leaves with the cloth}
  repotting a plant:
    <<: *plants
    begins: [repot a root-bound, give fresh compost to the potted, divide and repot a]
    like: [repot a plant, pot up seedlings]
    at: [potting bench, plant]
    main: [fertilizer]
    must: [watering can]
    with: [newspaper, spoon, dustpan, hand brush, scissors]
    tools: [1, 3]
    says: {fertilizer: mix some fertilizer into the compost, newspaper: spread out the newspaper,
           spoon: scoop compost with the spoon, scissors: trim the roots with the scissors}
  opening the post: &paperwork
    group: paperwork
    begins: [go through the post, deal with a letter about, sort out a pile of post]
    like: [open the post, sort the mail]
    at: [dining table]
    motion: read
    main: [envelope]
    with: [reading glasses, folder, trash bag, knife, calendar]
    tools: [1, 3]
    likings: [drink, writing tool, sound]
    hours: [9, 18]
    says: {envelope: open the envelope, knife: slit the flap with the knife, folder: file a letter in the folder,
           trash bag: drop the leaflets in the trash bag}
  ringing a helpline:
    <<: *paperwork
    begins: [ring a helpline about, wait on hold to ask about, ring up to complain about]
    like: [ring a helpline, wait on hold, make an appointment]
    motion: call
    main: [phone]
    with: [folder, paper, charger, calendar, reading glasses]
    likings: [writing tool, drink, nibble]
    hours: [9, 17]
    says: {phone: dial the number on the phone, folder: find the account number in the folder,
           paper: note the reference on the paper}
  filling in a form:
    <<: *paperwork
    begins: [fill in a form for, fill in an application to, fill in a long questionnaire about]
    like: [fill in a form, fill out an application]
    at: [desk]
    motion: write
    main: [pen]
    must: [paper]
    with: [folder, reading glasses, envelope, calculator]
    tools: [1, 2]
    likings: [drink, screen, sound]
    hours: [9, 20]
    says: {pen: fill in the boxes with the pen, paper: make a rough copy on the paper, envelope: address the envelope,
           folder: find the details in the folder}

  # Eating
  eating boiled eggs: &meal
    group: eating
    meal: [breakfast]
    begins: [have boiled eggs for breakfast, eat a soft-boiled egg with, breakfast on boiled eggs and]
    like: [have boiled eggs for breakfast, eat an egg]
    at: [dining table]
    motion: eat
    main: [eggs]
    must: [spoon]
    with: [bread, salt, butter, napkin]
    tools: [1, 2]
    likings: [breakfast drink, table reading, sound]
    says: {eggs: take the tops off the eggs, bread: dip in some bread}
  eating a fruit salad:
    <<: *meal
    begins: [have a fruit salad for breakfast, eat a fruit salad with, breakfast on fresh fruit and]
    like: [eat a fruit salad, have fruit and yoghurt]
    main: [fruit]
    must: [bowl]
    with: [spoon, honey, nuts, knife]
    says: {bowl: eat from the bowl, nuts: scatter some nuts, knife: slice a pear with the knife}
  eating pancakes:
    <<: *meal
    meal: [lunch, dinner]
    begins: [eat pancakes with, eat a stack of pancakes, have pancakes topped with]
    like: [eat pancakes, have brunch]
    main: [fork]
    must: [plate]
    with: [sugar, fruit, knife, napkin]
    tools: [0, 1]
    likings: [spread, drink with meals, table reading, sound]
    says: {plate: eat off the plate, fruit: add some fruit}
  eating noodles:
    <<: *meal
    meal: [lunch, dinner]
    begins: [eat noodles with, have a helping of noodles and, eat fried noodles with]
    like: [eat noodles, eat pasta, have ramen]
    main: [pasta]
    must: [fork]
    with: [bowl, napkin, spoon]
    tools: [0, 2]
    likings: [drink with meals, seasoning, table reading, sound]
    says: {pasta: serve the pasta, bowl: eat from the bowl}
  eating a curry:
    <<: *meal
    meal: [lunch, dinner]
    begins: [eat a curry with, have rice and a curry of, sit down to a mild curry with]
    like: [eat a curry, eat rice and dal]
    main: [rice]
    must: [plate]
    with: [spoon, bread, napkin]
    likings: [drink with meals, seasoning, table reading, sound]
    says: {rice: serve the rice, plate: eat off the plate, bread: mop up the sauce with some bread}
  having a ploughman's lunch:
    <<: *meal
    meal: [lunch]
    begins: [have a ploughman's lunch with, lunch on bread and cheese with, have a cold lunch of cheese and]
    like: [have a ploughman's lunch, have bread and cheese]
    main: [cheese]
    must: [bread]
    with: [knife, plate, fruit, butter, cutting board]
    likings: [drink with meals, table reading, sound]
    says: {cheese: cut a wedge of cheese, plate: eat off the plate, knife: slice a pickle with the knife}
  eating a takeaway:
    <<: *meal
    meal: [dinner]
    begins: [eat a takeaway of, eat a takeaway on the sofa, have a takeaway from the local]
    like: [eat a takeaway, order in, have a TV dinner]
    at: [sofa]
    main: [fork]
    must: []
    with: [remote control, napkin, plate]
    likings: [drink with meals, seasoning, screen, warmth]
    says: {plate: eat off the plate, remote control: put the television on with the remote control}
  having afternoon tea:
    <<: *meal
    meal: []
    begins: [have afternoon tea with, stop for a slice of cake, sit down to cake and think about]
    like: [have afternoon tea, have coffee and cake]
    main: [cake]
    must: [plate]
    with: [fork, napkin, knife]
    tools: [0, 2]
    likings: [drink, table reading, sound]
    hours: [15, 16]
    says: {plate: eat off the plate, knife: cut a slice with the knife}

  # Personal care and exercise
  soaking in the bath:
    group: grooming
    begins: [have a long soak in the bath, lie in the bath and think about, run a deep bath with]
    like: [soak in the bath, have a bubble bath]
    at: [bathtub]
    motion: wash
    main: [sponge]
    must: [towel]
    with: [soap, shampoo, magazine, slippers, clothes]
    tools: [1, 3]
    likings: [sound, drink]
    hours: [15, 21]
    says: {sponge: wash with the sponge, towel: dry off with the towel, clothes: put on clean clothes}
  freshening up:
    group: grooming
    begins: [freshen up, have a quick wash, "wash {their} face"]
    like: [freshen up, wash the face, get ready for the day]
    at: [washbasin]
    motion: wash
    main: [soap]
    must: [towel]
    with: [lotion, hairbrush, toothbrush, clothes, comb, cloth]
    tools: [2, 3]
    likings: [sound]
    hours: [9, 19]
    says: {soap: lather up with the soap, towel: dry off with the towel, clothes: put on clean clothes}
  trimming a fringe:
    group: grooming
    begins: ["trim {their} own hair", "tidy up {their} fringe", "neaten {their} hair for"]
    like: [trim a fringe, cut hair at home]
    at: [washbasin]
    motion: comb
    main: [scissors]
    with: [comb, towel, hairbrush, dustpan, hair dryer, hand brush]
    tools: [3, 4]
    likings: [sound]
    hours: [9, 20]
    says: {scissors: snip the ends with the scissors, towel: drape the towel round the shoulders,
           dustpan: collect the clippings in the dustpan}
  doing a manicure:
    group: grooming
    begins: ["do {their} nails", "file and buff {their} nails", "give {their} nails a trim"]
    like: [do a manicure, cut the nails]
    at: [dining table]
    motion: knit
    main: [lotion]
    with: [scissors, bowl, towel, tissues]
    tools: [2, 3]
    likings: [sound, drink, screen]
    says: {scissors: trim the nails with the scissors, bowl: soak the fingertips in the bowl,
           towel: dry off with the towel}
  dancing: &exercise
    group: exercise
    begins: [dance to music from, practise the steps of the, dance round the room to]
    like: [dance, do a dance workout]
    at: [exercise mat]
    motion: dance
    main: [speaker, radio]
    with: [water bottle, sneakers, towel, fruit, clothes]
    tools: [3, 4]
    likings: [screen]
    hours: [9, 20]
    says: {radio: find a dance tune on the radio, clothes: change into loose clothes, towel: cool off with the towel}
  doing physio exercises:
    <<: *exercise
    begins: ["do the physio's exercises for {their}", "loosen up {their} stiff joints",
             "do gentle exercises for {their}"]
    like: [do physio exercises, do mobility exercises]
    motion: stretch
    main: [resistance band]
    with: [paper, water bottle, pillow, stopwatch, towel, yoga block]
    tools: [2, 3]
    likings: [sound, screen]
    says: {paper: follow the exercises on the paper, pillow: kneel on the pillow,
           stopwatch: time each hold with the stopwatch}
  doing circuit training:
    <<: *exercise
    begins: [do a circuit of squats and, do interval training to get fit for, do three rounds of press-ups]
    like: [do circuit training, do interval training, do a cardio workout]
    motion: squat
    main: [stopwatch]
    with: [water bottle, towel, dumbbell, sneakers, resistance band, notebook]
    tools: [2, 3]
    likings: [sound, screen]
    says: {stopwatch: time each round with the stopwatch, notebook: log the rounds in the notebook,
           towel: cool off with the towel}

  # Work and study. Quiet work at the laptop shares one way, so two of edition 1's entries get the same things here.
  answering emails: &work
    group: work
    begins: [answer emails about, write an email about, clear a backlog of emails about]
    like: [answer emails, check emails, work on the computer]
    at: [desk]
    or_at: [dining table]
    motion: type
    main: [laptop]
    with: [charger, notebook, reading glasses, folder, calendar, calculator]
    tools: [1, 2]
    likings: [drink, nibble, sound, warmth, screen]
    hours: [9, 19]
    says: {laptop: type on the laptop}
    never: [mouse]
  writing a report:
    <<: *work
    begins: [write a report on, draft a proposal for, write up the results of]
    like: [write a report, do some work, write code, work on a project]
  updating a spreadsheet:
    <<: *work
    begins: [update a spreadsheet of, check the figures for, build a spreadsheet to track]
    like: [update a spreadsheet, analyse data]
  preparing slides:
    <<: *work
    begins: [prepare slides about, put together a talk on, polish a presentation about]
    like: [prepare slides, make a presentation]
  making work calls:
    <<: *work
    begins: [ring a colleague about, ring a client about, make some calls about]
    like: [make work calls, call a client]
    motion: call
    main: [phone]
    with: [notebook, calendar, headphones, charger, folder]
    likings: [writing tool, drink, warmth]
    hours: [9, 17]
    says: {phone: dial a number on the phone, notebook: take notes in the notebook}
  proofreading a draft:
    <<: *work
    begins: [proofread a draft about, mark up a colleague's piece about, check the wording of a leaflet about]
    like: [proofread a draft, edit a manuscript]
    motion: write
    main: [highlighter]
    must: [paper]
    with: [reading glasses, book, folder]
    tools: [0, 2]
    likings: [writing tool, drink, nibble, warmth]
    says: {highlighter: mark the mistakes with the highlighter, paper: go down each sheet of paper,
           book: check a spelling in the book}
  doing the expenses:
    <<: *work
    begins: [add up the expenses for, claim the cost of a trip to, make out an invoice for]
    like: [do the expenses, send invoices]
    at: [dining table]
    motion: write
    main: [calculator]
    with: [envelope, laptop, folder, reading glasses]
    likings: [writing tool, drink, sound, nibble]
    says: {calculator: add up the receipts on the calculator, envelope: take the receipts out of the envelope}
  writing an essay: &study
    group: study
    begins: [write an essay on, draft an essay about, finish an assignment on]
    like: [write an essay, do coursework]
    at: [desk]
    motion: type
    main: [laptop]
    with: [book, notebook, charger, highlighter, reading glasses]
    tools: [1, 2]
    likings: [drink, nibble, sound, warmth]
    says: {laptop: type on the laptop, book: find a quotation in the book}
  learning a language:
    <<: *study
    begins: [practise speaking, learn the words for, do a language lesson about]
    like: [learn a language, do a language lesson]
    motion: listen
    main: [headphones]
    must: [screen]
    with: [notebook, book, reading glasses]
    likings: [writing tool, drink, nibble]
    says: {phone: play the lesson on the phone, tablet: play the lesson on the tablet,
           notebook: list new words in the notebook, book: look up a word in the book}
  revising with flashcards:
    <<: *study
    begins: [go through flashcards about, revise the main facts about, make flashcards about]
    like: [revise with flashcards, memorise notes]
    at: [sofa, armchair]
    motion: read
    main: [paper]
    with: [highlighter, notebook, stopwatch, scissors]
    likings: [writing tool, drink, nibble, warmth]
    says: {paper: turn over the slips of paper, scissors: cut more slips with the scissors,
           stopwatch: time a round with the stopwatch}

shared_ways:
  - [watching a film, watching a series, watching the news, watching a documentary, watching sport,
     watching a quiz show, watching a cookery show, watching a crime drama, watching a chat show,
     watching a talent show, watching cartoons]
  - [reading a book, reading poetry, reading a whodunnit]
  - [playing video games, playing a racing game]
  - [browsing the internet, shopping online, checking social media, planning a holiday]
  - [listening to a programme, listening to an audiobook]
  - [answering emails, writing a report, updating a spreadsheet, preparing slides]

announcements:
  doing a crossword:
    - "Let's see what one across is."
    - "Time for the crossword."
    - "I wonder how devious the clues are today."
  making a phone call:
    - "I owe someone a call."
    - "I'm going to ring round and hear everyone's news."
    - "Let's see if anybody picks up."
  reading an e-book:
    - "Back to the story I downloaded."
    - "Sixty per cent read, it says. I'll do another chapter."
    - "I'll read a few more chapters on this."
  planning the week:
    - "Let's see what the week has in store."
    - "Time to plan the next few days."
    - "I must work out what I'm doing when."
  paying the bills:
    - "These bills won't pay themselves."
    - "Let's see who wants my money this month."
    - "Gas, electricity, council tax. Here goes."
  cooking pasta:
    - "I'm cooking Italian."
    - "I'll make something Italian, I think."
    - "I'll get the water boiling, and do a sauce to go with it."
  cooking rice:
    - "I'll put some basmati on."
    - "Something with basmati, I think."
    - "I'll boil up some long-grain to go with it."
  eating cereal:
    - "Just a quick breakfast, out of the box."
    - "I'll pour myself some breakfast."
    - "Something crunchy for breakfast, I think."
  eating toast:
    - "I'll just do a couple of slices for breakfast."
    - "There goes the toaster. That's breakfast."
    - "I've put the toaster on for breakfast."
  having a snack:
    - "Just a little something between meals."
    - "This isn't a meal, it's only to tide me over."
    - "I'll just have a quick bite."
  joining a video meeting:
    - "The meeting's about to start."
    - "Here we go. Am I on mute?"
    - "They're all waiting for me to join the call."
  writing an essay:
    - "This essay won't write itself."
    - "Two thousand words for my tutor. Here goes."
    - "Back to my coursework."

# The activities that only edition 2's test people do. They are model-written.
# Whoever builds a policy should not read them. scenes/edition-1/activities.yaml explains the keys.
format: 1

activities:
  # Television
  watching a western: &television
    group: television
    begins: [watch a western about, watch a cowboy film set in, watch an old western about]
    like: [watch a western, watch a cowboy film]
    at: [sofa]
    motion: watch
    main: [remote control]
    with: [playing cards, headphones, magazine, reading glasses]
    tools: [1, 2]
    likings: [nibble, drink, comfort, warmth]
    hours: [13, 21]
    says: {remote control: start the film with the remote control, playing cards: toy with the playing cards,
           magazine: look up the cast in the magazine}
  watching an antiques show:
    <<: *television
    begins: [watch an antiques show about, watch an expert put a price on an old, watch dealers haggle over a]
    like: [watch an antiques show, watch an auction programme]
    with: [book, notebook, reading glasses]
    tools: [0, 2]
    likings: [drink, screen, nibble, warmth]
    hours: [9, 21]
    says: {remote control: find the channel with the remote control, book: look up a maker's mark in the book,
           notebook: keep a score of guesses in the notebook, phone: look up a price on the phone,
           tablet: look up a price on the tablet}
  watching a foreign film:
    <<: *television
    begins: [watch a subtitled film about, watch a foreign film set in, watch a prize-winning film from]
    like: [watch a foreign film, watch a film with subtitles]
    main: [reading glasses]
    must: [remote control]
    with: [tissues, notebook, headphones]
    tools: [0, 1]
    likings: [comfort, drink, warmth, nibble]
    hours: [15, 21]
    says: {reading glasses: follow the subtitles with the reading glasses,
           remote control: start the film with the remote control, notebook: note a phrase in the notebook}
  watching stand-up comedy:
    <<: *television
    begins: [watch a comedian's routine about, watch a stand-up show about, watch a comedy night recorded in]
    like: [watch stand-up comedy, watch a comedian]
    at: [desk]
    main: [speaker]
    must: [laptop]
    with: [charger, tissues, reading glasses]
    tools: [0, 1]
    likings: [drink, nibble, warmth, comfort]
    hours: [10, 21]
    says: {speaker: put the sound through the speaker, laptop: play the show on the laptop,
           tissues: wipe away tears of laughter with the tissues}
  watching how-to videos:
    <<: *television
    begins: [watch a video on how to, watch a beginner's guide to, watch a craftsman make a]
    like: [watch how-to videos, watch a tutorial]
    at: [craft table, workbench]
    or_at: [desk]
    motion: browse
    main: [tablet]
    with: [notebook, headphones, charger, reading glasses]
    likings: [drink, nibble, warmth]
    hours: [9, 21]
    says: {tablet: play the video on the tablet, notebook: list the steps in the notebook}

  # Reading
  reading comics: &reading
    group: reading
    begins: [lie on the bed and read a comic about, lie on the bed and read a cartoon adventure set in,
             lie on the bed and read old comic strips about]
    like: [read comics, read a graphic novel]
    at: [bed]
    motion: read
    main: [magazine]
    with: [pillow, reading glasses, sketchbook]
    tools: [1, 2]
    likings: [nibble, drink, sound, warmth]
    hours: [9, 19]
    says: {magazine: follow the strips in the magazine, sketchbook: copy a character into the sketchbook}
  reading a play:
    <<: *reading
    begins: [read a play about, read aloud a scene about, read a stage comedy set in]
    like: [read a play, learn lines]
    at: [armchair, sofa]
    main: [highlighter]
    must: [book]
    with: [reading glasses, notebook, pillow]
    tools: [0, 1]
    likings: [drink, writing tool, warmth, nibble]
    hours: [9, 21]
    says: {highlighter: mark a part with the highlighter, book: read the lines from the book,
           notebook: list the characters in the notebook}
  reading the small ads:
    <<: *reading
    begins: [search the small ads for a, read the local notices about, look in the classified columns for a]
    like: [read the small ads, read the classifieds]
    at: [desk]
    main: [newspaper]
    with: [scissors, reading glasses, phone, notebook]
    likings: [writing tool, drink, sound, nibble]
    hours: [9, 21]
    says: {newspaper: go down the columns of the newspaper, scissors: cut out an advert with the scissors,
           phone: save a number on the phone, notebook: copy the details into the notebook}

  # Other leisure
  writing a blog:
    group: computer
    begins: [write a blog post about, answer readers' comments about, "update {their} blog with a piece on"]
    like: [write a blog, write a newsletter]
    at: [desk]
    motion: type
    main: [laptop]
    must: [notebook]
    with: [charger, reading glasses, magazine]
    tools: [0, 1]
    likings: [drink, sound, nibble, warmth]
    says: {laptop: type on the laptop, notebook: find an idea in the notebook,
           magazine: find a quotation in the magazine}
  selling things online:
    group: computer
    begins: [write an online listing for an old, answer a buyer's questions about a,
             find out what people pay for a used]
    like: [sell things online, list something for sale]
    at: [dining table]
    motion: type
    main: [laptop]
    must: [screen]
    with: [cloth, tape, calculator, reading glasses]
    tools: [1, 2]
    likings: [drink, sound, nibble]
    says: {laptop: write the listing on the laptop, phone: take pictures with the phone,
           tablet: take pictures with the tablet, cloth: polish the goods with the cloth,
           tape: seal a parcel with the tape, calculator: work out the postage on the calculator}
  playing retro games:
    group: games
    begins: [lie on the bed and play an old arcade game about, lie on the bed and replay a classic game set in,
             try for a high score in an old game about]
    like: [play retro games, play arcade games]
    at: [bed]
    motion: browse
    main: [game controller]
    must: [tablet]
    with: [pillow, charger, headphones]
    tools: [0, 2]
    likings: [nibble, drink, warmth]
    hours: [11, 21]
    says: {game controller: play with the game controller, tablet: load the game on the tablet}
  setting a quiz:
    group: games
    begins: [set a round of quiz questions on, think up quiz questions about, check the answers for a quiz on]
    like: [set a quiz, write quiz questions]
    at: [dining table]
    motion: write
    main: [pen]
    must: [paper]
    with: [book, envelope, reading glasses]
    tools: [0, 2]
    likings: [screen, drink, sound, nibble]
    says: {pen: write the questions with the pen, paper: number the rounds on the paper, book: find a fact in the book,
           envelope: seal the answers in the envelope, phone: check an answer on the phone,
           tablet: check an answer on the tablet}
  carving soap:
    group: crafts
    begins: [carve a small model of a, carve a pattern of, whittle a little figure of a]
    like: [carve soap, do some whittling]
    at: [craft table, dining table]
    motion: knit
    main: [soap]
    must: [knife]
    with: [newspaper, pencil, bowl, apron, reading glasses]
    tools: [1, 2]
    likings: [sound, drink, screen]
    says: {soap: shape the soap, knife: pare away with the knife, newspaper: spread out the newspaper,
           pencil: mark the outline with the pencil, bowl: collect the shavings in the bowl}
  having a home facial:
    group: relaxing
    begins: [sit back in a face mask, sit in a face mask and think about, sit in a face mask and daydream about]
    like: [have a facial, put on a face mask]
    at: [armchair, sofa]
    motion: sit
    main: [lotion]
    must: [towel]
    with: [tissues, honey, candle, stopwatch]
    tools: [1, 2]
    likings: [sound, drink, screen]
    hours: [13, 21]
    says: {lotion: smooth on some lotion, towel: wrap the hair in the towel, honey: dab on some honey,
           tissues: wipe off the mask with the tissues, stopwatch: time the mask with the stopwatch}
  scanning the airwaves:
    group: music
    begins: [search the short wave for a station in, tune in to a faraway programme about, listen for music from]
    like: [scan the airwaves, listen to short wave]
    at: [desk]
    motion: listen
    main: [radio]
    with: [notebook, headphones, book, reading glasses]
    tools: [1, 2]
    likings: [drink, writing tool, nibble, warmth]
    says: {radio: turn the dial of the radio, notebook: log the station in the notebook,
           book: look up a frequency in the book}

  # Eating
  eating fish and chips: &meal
    group: eating
    meal: [lunch, dinner]
    begins: [have a fish supper with, have battered cod with, eat fried haddock and]
    like: [have a fish supper, eat fish and chips]
    at: [dining table]
    motion: eat
    main: [salt]
    must: [fork]
    with: [ketchup, plate, bread, napkin]
    tools: [1, 2]
    likings: [drink with meals, table reading, sound]
    says: {salt: shake on some salt, plate: eat off the plate, bread: fold some chips in the bread}
  eating tacos:
    <<: *meal
    begins: [eat tacos filled with, have a few tacos with, eat a tortilla stuffed with]
    like: [eat tacos, have a wrap, eat a burrito]
    main: [napkin]
    must: [plate]
    with: [cheese, vegetables, spoon, spices]
    likings: [drink with meals, seasoning, table reading, sound]
    says: {napkin: tuck in the napkin, plate: eat off the plate, cheese: sprinkle on some cheese,
           spoon: heap in the filling with the spoon}
  eating a croissant:
    <<: *meal
    meal: [breakfast]
    begins: [have a croissant with, breakfast on a warm pastry and, eat a croissant and think about]
    like: [have a croissant for breakfast, have a continental breakfast]
    main: [jam]
    must: [plate]
    with: [butter, knife, napkin, fruit]
    likings: [breakfast drink, table reading, sound]
    says: {jam: spread on some jam, plate: eat off the plate, knife: split the croissant with the knife}

  # Work and study
  sifting applications: &work
    group: work
    begins: [sift applications for the post of, draw up a shortlist for, score the candidates for the post of]
    like: [sift applications, read CVs]
    at: [dining table]
    motion: read
    main: [highlighter]
    must: [folder]
    with: [paper, laptop, calendar, reading glasses]
    tools: [1, 2]
    likings: [drink, writing tool, nibble, sound]
    hours: [9, 19]
    says: {highlighter: mark the strong points with the highlighter, folder: take the next one from the folder,
           paper: keep the scores on the paper, calendar: find a day for interviews on the calendar}
  rehearsing a pitch:
    <<: *work
    begins: [rehearse a pitch for, run through a short talk on, practise answering questions about]
    like: [rehearse a pitch, practise a presentation]
    at: [desk]
    motion: call
    main: [stopwatch]
    must: [laptop]
    with: [paper, notebook, charger, reading glasses]
    tools: [0, 2]
    likings: [drink, screen, writing tool, warmth]
    says: {stopwatch: time the talk with the stopwatch, laptop: click through the slides on the laptop,
           paper: glance at the cues on the paper, phone: record a run on the phone, tablet: record a run on the tablet}
  preparing a mailing:
    <<: *work
    begins: [prepare a mailing about, send out invitations to, address envelopes for a mailing about]
    like: [prepare a mailing, stuff envelopes]
    at: [desk]
    motion: write
    main: [envelope]
    must: [paper]
    with: [tape, folder, scissors, laptop, reading glasses]
    likings: [writing tool, sound, drink, nibble]
    says: {envelope: fill the envelope, paper: fold the paper in three, tape: seal the flap with the tape,
           folder: find the addresses in the folder, scissors: cut out labels with the scissors,
           laptop: tick off the names on the laptop}
  solving problem sets:
    <<: *work
    group: study
    begins: [solve a set of problems about, work through some exercises about, check the working for a question about]
    like: [solve a problem set, do maths exercises]
    at: [desk]
    motion: write
    main: [calculator]
    must: [paper, writing tool]
    with: [book, eraser, highlighter, reading glasses]
    tools: [0, 2]
    likings: [drink, nibble, sound]
    hours: [9, 21]
    says: {calculator: work out each step on the calculator, paper: set out the working on the paper,
           book: find the formula in the book}

announcements:
  watching a western:
    - "Oh good, there's a western on."
    - "Time for some cowboys."
    - "I'm in the mood for a cowboy film."
  watching an antiques show:
    - "Let's see what people have brought in to be valued."
    - "My antiques programme's on."
    - "I love their faces when the valuer says it's a fake."
  writing a blog:
    - "My readers are owed a new post."
    - "Time to update the blog."
    - "I haven't touched my blog for days."

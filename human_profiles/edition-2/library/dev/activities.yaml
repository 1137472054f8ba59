# The activities that only edition 2's dev people do. They are model-written.
# scenes/edition-1/activities.yaml explains the keys.
format: 1

activities:
  # Television
  watching an opera: &television
    group: television
    begins: [watch an opera about, watch an opera set in, watch a broadcast of an opera by]
    like: [watch an opera, watch a musical, watch a ballet]
    at: [sofa]
    motion: watch
    main: [remote control]
    with: [book, headphones, tissues, reading glasses]
    tools: [1, 2]
    likings: [drink, comfort, nibble, warmth]
    hours: [14, 21]
    says: {remote control: turn up the sound with the remote control, book: follow the story in the book}
  watching a travel show:
    <<: *television
    begins: [watch a travel show about, watch a programme about a journey to, watch a presenter explore]
    like: [watch a travel show, watch a programme about a journey]
    with: [notebook, magazine, reading glasses]
    tools: [0, 2]
    likings: [screen, drink, nibble, warmth]
    hours: [9, 21]
    says: {remote control: find the channel with the remote control, notebook: list places to visit in the notebook,
           phone: follow the route on the phone, tablet: follow the route on the tablet}
  catching up in bed:
    <<: *television
    begins: [lie in bed and catch up on a programme about, lie in bed and watch a missed episode of,
             lie in bed and watch a repeat of]
    like: [watch catch-up television in bed, watch a missed programme]
    at: [bed]
    motion: browse
    main: [tablet]
    with: [headphones, charger, reading glasses]
    tools: [0, 2]
    likings: [comfort, warmth, drink, nibble]
    hours: [15, 21]
    says: {tablet: find the programme on the tablet}
  following a live stream:
    <<: *television
    begins: [follow a live stream of, watch a live broadcast from, watch a live talk about]
    like: [follow a live stream, watch a webcam]
    at: [desk]
    main: [tablet]
    with: [charger, headphones, notebook, reading glasses]
    likings: [drink, nibble, warmth]
    hours: [9, 21]
    says: {tablet: open the stream on the tablet, notebook: note the best moments in the notebook}
  watching home videos:
    <<: *television
    begins: [watch old home videos of, watch the video of a holiday in, watch some old footage of]
    like: [watch home videos, watch old family films]
    at: [dining table]
    motion: sit
    main: [laptop]
    with: [speaker, tissues, charger, reading glasses]
    likings: [drink, nibble, warmth, comfort]
    hours: [10, 21]
    says: {laptop: play the videos on the laptop, speaker: put the sound through the speaker}

  # Reading
  poring over an atlas: &reading
    group: reading
    begins: [pore over a map of, trace a route across, look in the atlas for the rivers of]
    like: [pore over an atlas, study some maps]
    at: [dining table]
    motion: read
    main: [reading glasses]
    must: [book]
    with: [paper, highlighter, notebook]
    tools: [0, 1]
    likings: [drink, writing tool, sound, nibble]
    says: {book: open the book at the map, paper: copy the coastline onto the paper,
           highlighter: mark the route with the highlighter, notebook: list the place names in the notebook}
  reading the supplements:
    <<: *reading
    begins: [lie on the bed and read a feature about, lie on the bed and read the reviews of,
             lie on the bed and read a column about]
    like: [read the supplements, read the papers in bed]
    at: [bed]
    main: [newspaper]
    must: []
    with: [reading glasses, pillow, scissors]
    tools: [1, 2]
    likings: [drink, warmth, sound, nibble]
    hours: [9, 19]
    says: {newspaper: spread out the newspaper, scissors: cut out an article with the scissors}
  browsing a catalogue:
    <<: *reading
    begins: [browse a catalogue of, go through an auction catalogue of, pick things from a catalogue of]
    like: [browse a catalogue, look through a seed catalogue]
    at: [desk]
    main: [magazine]
    must: []
    with: [highlighter, calculator, reading glasses, envelope]
    tools: [1, 2]
    likings: [drink, writing tool, nibble, sound]
    says: {magazine: go through the lists in the magazine, highlighter: mark a favourite with the highlighter,
           calculator: add up the order on the calculator, envelope: put the order in the envelope}

  # Other leisure
  editing a wiki:
    group: computer
    begins: [edit a wiki page about, add sources to a wiki page on, correct an online article about]
    like: [edit a wiki page, write for an online encyclopedia]
    at: [desk]
    motion: type
    main: [laptop]
    must: [book]
    with: [reading glasses, charger, notebook]
    tools: [0, 1]
    likings: [drink, sound, nibble, warmth]
    says: {laptop: type on the laptop, book: check a fact in the book}
  backing up files:
    group: computer
    begins: ["back up {their} photos of", back up and sort old files about, clear the computer of old]
    like: [back up some files, tidy up the computer]
    at: [desk]
    motion: type
    main: [charger]
    must: [laptop]
    with: [notebook, reading glasses, magazine]
    tools: [0, 1]
    likings: [screen, drink, sound, nibble]
    says: {laptop: copy the files on the laptop, notebook: find a password in the notebook,
           phone: copy the photos off the phone, tablet: copy the photos off the tablet}
  building card houses:
    group: games
    begins: [build a house of cards, build a tower of cards as tall as, build a card model of a]
    like: [build a house of cards, stack cards]
    at: [desk]
    motion: knit
    main: [playing cards]
    with: [cloth, reading glasses, stopwatch]
    tools: [0, 2]
    likings: [sound, drink, screen, nibble]
    says: {playing cards: lean the playing cards together, cloth: spread the cloth for grip,
           stopwatch: time the attempt with the stopwatch, phone: take a picture with the phone,
           tablet: take a picture with the tablet}
  practising calligraphy:
    group: crafts
    begins: [letter a quotation about, copy out in italics a verse about, practise a flowing alphabet]
    like: [practise calligraphy, do some hand lettering]
    at: [craft table, dining table]
    motion: write
    main: [pen]
    must: [paper]
    with: [pencil, tissues, book, eraser, reading glasses]
    tools: [1, 2]
    likings: [sound, drink, comfort]
    says: {pen: form the letters with the pen, paper: square up the paper, pencil: rule guide lines with the pencil,
           tissues: blot the nib with the tissues, book: copy an alphabet from the book}
  soaking tired feet:
    group: relaxing
    begins: ["soak {their} tired feet", "soak {their} feet and think about", have a foot bath with]
    like: [soak the feet, have a foot bath]
    at: [armchair, sofa]
    motion: sit
    main: [bowl]
    must: [towel]
    with: [salt, lotion, slippers, magazine]
    tools: [1, 2]
    likings: [drink, sound, screen]
    hours: [13, 21]
    says: {bowl: put both feet in the bowl, towel: dry off with the towel, salt: stir in some salt}

  # Eating
  eating a jacket potato: &meal
    group: eating
    meal: [lunch, dinner]
    begins: [eat a jacket potato with, have a baked potato topped with, eat a baked sweet potato with]
    like: [eat a jacket potato, have a baked potato]
    at: [dining table]
    motion: eat
    main: [butter]
    must: [fork]
    with: [plate, cheese, knife, napkin]
    tools: [1, 2]
    likings: [drink with meals, seasoning, table reading, sound]
    says: {butter: melt in some butter, plate: eat off the plate, cheese: grate on some cheese,
           knife: split the potato with the knife}
  eating a pizza:
    <<: *meal
    begins: [eat a pizza with, have a pizza topped with, eat a few slices of pizza]
    like: [eat a pizza, have a slice of pizza]
    main: [cutting board]
    must: [knife]
    with: [napkin, olive oil, plate, vegetables]
    likings: [drink with meals, table reading, seasoning, sound]
    says: {cutting board: slide the pizza onto the cutting board, knife: slice the pizza with the knife,
           plate: eat off the plate, olive oil: drizzle on some olive oil}
  eating porridge:
    <<: *meal
    meal: [breakfast]
    begins: [have porridge with, eat hot porridge topped with, have a breakfast of porridge and]
    like: [have porridge for breakfast, eat oatmeal]
    main: [spoon]
    must: [bowl]
    with: [honey, milk, fruit, sugar, nuts]
    likings: [breakfast drink, table reading, sound]
    says: {bowl: eat from the bowl, milk: pour on some milk, fruit: add some fruit, nuts: scatter some nuts}

  # Work and study
  mapping out a project: &work
    group: work
    begins: [map out a project about, sketch the stages of a job for, draw up a timeline for]
    like: [map out a project, brainstorm on paper]
    at: [desk]
    motion: write
    main: [pencil]
    must: [paper]
    with: [eraser, highlighter, calendar, tape, reading glasses]
    tools: [1, 2]
    likings: [drink, sound, nibble, screen]
    hours: [9, 19]
    says: {pencil: draw boxes and arrows with the pencil, paper: spread out the paper,
           tape: join two sheets with the tape, highlighter: mark what is urgent with the highlighter}
  doing online training:
    <<: *work
    begins: [do a training course on, sit through a training video about, take a refresher course in]
    like: [do online training, attend a webinar]
    at: [dining table]
    motion: type
    main: [headphones]
    must: [laptop]
    with: [notebook, charger, folder, reading glasses]
    tools: [0, 2]
    likings: [drink, writing tool, nibble, warmth]
    says: {laptop: click through the course on the laptop, notebook: take notes in the notebook}
  drawing up a rota:
    <<: *work
    begins: [draw up a rota for, work out who will cover the, rearrange the shifts for]
    like: [draw up a rota, schedule shifts]
    at: [dining table]
    main: [calendar]
    must: [writing tool]
    with: [paper, highlighter, eraser, folder, reading glasses]
    likings: [screen, drink, nibble, sound]
    says: {calendar: count the days on the calendar, paper: draw a grid on the paper,
           highlighter: mark the gaps with the highlighter}
  sitting a mock exam:
    <<: *work
    group: study
    begins: [sit a mock exam on, answer past exam questions about, do a timed test about]
    like: [sit a mock exam, do a past paper]
    main: [stopwatch]
    must: [paper, writing tool]
    with: [calculator, eraser, highlighter, reading glasses]
    tools: [0, 2]
    likings: [drink, nibble, warmth]
    hours: [9, 20]
    says: {stopwatch: start the stopwatch, paper: set out the answers on the paper}

announcements:
  watching an opera:
    - "The overture's about to start."
    - "I do love a good opera."
    - "They're showing one from Covent Garden."
  watching a travel show:
    - "Let's see which country they're visiting this week."
    - "My travel programme's on."
    - "Let's see where they're off to this time."
  editing a wiki:
    - "That encyclopedia entry is wrong, and I'm going to put it right."
    - "Citation needed, is it? We'll see about that."
    - "Back to my wiki page."

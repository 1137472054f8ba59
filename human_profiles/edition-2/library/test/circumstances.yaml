# What happens to edition 2's test people, and how they mention it. All of it is model-written.
# No train or dev person says any of this, and whoever builds a policy should not read it.
# docs/library.md explains the keys.
format: 1

circumstances:
  # Hints of something that happens all at once
  burst zip:
    <<: &sudden
      kind: hint
      sudden: true
      during: &sitting [television, reading, games, computer, calls, music, crafts, sewing, paperwork, work, study,
                        taking a break, watching the birds, looking at old photos, having a home facial]
    brings: sewing kit
    task: make a repair with the sewing kit
    because: Something that I was wearing had come apart.
    says:
      - "Oh no, my zip's burst. I'll have to stitch it shut."
      - "I've caught my shirt on the corner and ripped it. I'd better mend it now."
      - "There goes my belt loop. It only needs a couple of stitches."
      - "My elbow's just gone through this top. I'll patch it while I think of it."
  needs trimming:
    <<: *sudden
    brings: scissors
    task: trim it off with the scissors
    because: I had something to trim, and my fingers couldn't do it.
    says:
      - "I've just snagged a fingernail, and I don't own any clippers."
      - "Ooh, a coupon. I always go crooked when I tear them out."
      - "This bit of hair keeps getting in my eye. I'm taking half an inch off it."
      - "This ribbon's knotted solid. I'll have to snip it."
  gone glacial:
    <<: *sudden
    during: &resting [television, reading, relaxing, games, computer, calls, music, crafts, sewing, paperwork, work,
                      study]
    brings: warmth
    topic: temperature
    seasons: &not_summer [autumn, winter, spring]
    because: The room had suddenly gone cold.
    says:
      - "Goodness, it's gone icy in here."
      - "Has the heating gone off? I'm suddenly frozen."
      - "Ooh, I just shuddered. It's not warm, is it?"
      - "I've gone numb all over. When did it get so cold?"
  television came on:
    <<: *sudden
    during: [reading a book, reading the papers, reading poetry, reading a whodunnit, reading an e-book, reading a play,
             rereading old letters, browsing the internet, shopping online, checking social media, planning a holiday,
             making a phone call, knitting, colouring in, doing embroidery, practising card tricks, taking a break,
             looking at old photos, having a home facial, revising with flashcards]
    brings: remote control
    task: see to the television with the remote control
    because: I had to see to the television without getting up.
    says:
      - "The telly's just come on by itself, and I'm not getting up to it."
      - "Oh, I meant to record that film, and it's about to start."
      - "I've left the television on, and nobody's watching it."
      - "Why's the telly suddenly so loud? I need to turn it down."
  something germy:
    <<: *sudden
    brings: spray cleaner
    task: disinfect the spot with the spray cleaner
    because: I had seen something that needed disinfecting.
    says:
      - "Ugh, this surface is sticky. Just wiping it won't be enough."
      - "A fly has been walking all over this surface. I want it disinfected."
      - "Is that mould? I'm going to give it a squirt of something."
      - "This surface is filthy. Have we anything antibacterial?"
  overgrown branch:
    <<: *sudden
    brings: pruning shears
    task: cut back the stem with the pruning shears
    because: I had a woody stem to cut back.
    says:
      - "That plant's just poked me in the ear. That branch is coming off."
      - "There's a dead branch on the fig. I'll take it off before it spreads."
      - "That plant's blocking my light. It needs cutting right back."
      - "These roses from next door are too tall, and the stems are too thick for scissors."
  overcharged:
    <<: *sudden
    brings: calculator
    task: check the figure on the calculator
    because: I had a sum that I couldn't do in my head.
    says:
      - "Wait, have I been overcharged? What's 412 units at 28.6 pence?"
      - "They say I owe 19.45 a month for fourteen months. That can't be right, can it?"
      - "What's 163 pounds in kilos? I can never work that out."
      - "Hang on, what's 6,490 over 27 months? I can't do that in my head."
  blank label:
    <<: *sudden
    brings: writing tool
    task: write it with the {item}
    because: I had something to write, and nothing to write it with.
    says:
      - "Oops, I meant to jot a note on this parcel. Where's the thing I usually write with?"
      - "I've just noticed a mistake on this list. I'll mark it, with whatever I normally write with."
      - "I need to scribble the date on this before I forget. My usual thing to jot with will do."
      - "I've just thought what to say. Quick, I've got a scrap here, but not what I always write with."
  not with bare hands:
    <<: *sudden
    brings: rubber gloves
    because: I didn't want to touch it with my bare hands.
    says:
      - "I can't get this jar open. I'd get a better grip with my Marigolds on."
      - "Ugh, a slug! I'm not picking that up with my bare hands."
      - "There's something slimy under there. I don't want it on my fingers."
      - "Ow, there are nettles in this bunch. I'll pull them out, but not bare-handed."
  squeak:
    <<: *sudden
    brings: olive oil
    task: put on a drop of olive oil
    because: Something was squeaking, and I had nothing else to put on it.
    says:
      - "This seat's started squeaking, and I've no WD-40. Something from the kitchen would do."
      - "That hinge is creaking again. A drop of extra virgin usually shuts it up."
      - "This drawer keeps squealing. Is there anything in the larder I could grease it with?"
      - "This catch has gone stiff. I'll try a drop of what I cook with."
  tough as a boot:
    <<: *sudden
    during: [eating a sandwich, eating a hot meal, eating a takeaway, eating fish and chips, eating tacos,
             eating a curry]
    brings: knife
    task: cut it up with the knife
    because: My food was too tough to manage in one piece.
    says:
      - "This is as tough as an old boot. The side of a fork won't go through it."
      - "I can't bite through this. It needs cutting up."
      - "This bit's like leather. I need something sharp."
      - "This is too big to eat in one piece. I'll have to halve it."
  photo opportunity:
    <<: *sudden
    during: &offline [watching a film, watching a series, watching the news, watching a documentary, watching sport,
                      watching a quiz show, watching a cookery show, watching a crime drama, watching a chat show,
                      watching a talent show, watching cartoons, watching a western, watching an antiques show,
                      watching a foreign film, reading a book, reading the papers, reading poetry, reading a whodunnit,
                      reading comics, reading a play, playing video games, playing a racing game, doing a jigsaw,
                      playing patience, studying chess, doing a crossword, doing a sudoku, practising card tricks,
                      setting a quiz, music, crafts, sewing, eating, taking a break, watching the birds,
                      having a home facial]
    brings: screen
    topic: screens
    task: take a picture with the {item}
    because: I had seen something that I wanted a picture of.
    says:
      - "Oh, look at that sky! I must get a picture, on whichever screen I usually use."
      - "There's a fox on the wall! Quick, the thing I always scroll on has a camera."
      - "I look rather good in this light. I'll take a picture, on whatever I normally browse on."
      - "Look at that squirrel! Quick, I want to film it. My usual screen will do."

  # Hints of a passing want
  calling the bartender:
    <<: &passing {kind: hint, during: *sitting}
    brings: drink
    topic: drink
    because: I was thirsty.
    says:
      - "My throat's bone dry. I'll have my usual."
      - "I could really do with a drink."
      - "I've come over thirsty all of a sudden."
      - "I haven't had anything to drink in ages. You know what I like."
  hangry:
    <<: *passing
    brings: nibble
    topic: appetite
    because: I was hungry, and it was making me cross.
    says:
      - "I'm hungry already, and it's nowhere near a mealtime."
      - "I fancy something to pick at."
      - "If I don't eat something soon, I'll get grumpy."
      - "I'm getting hangry, though it won't take much to fix it."
  missing a bass line:
    <<: *passing
    during: &unaccompanied [reading, crafts, sewing, cooking, baking, dishes, cleaning, laundry, repairs, plants,
                            eating, computer, taking a break, having a home facial, doing a jigsaw, playing patience,
                            doing a crossword, doing a sudoku, setting a quiz, paying the bills, planning the week,
                            answering emails, writing a report, updating a spreadsheet, preparing slides,
                            sifting applications, preparing a mailing, studying, writing an essay, solving problem sets]
    brings: sound
    topic: noise
    because: I wanted some music on.
    says:
      - "It's like a library in here. Let's have some music."
      - "I'd enjoy this more with a few songs on."
      - "I'm in the mood for a bit of rock and roll."
      - "It's a bit dead in here, isn't it? I'd like something playing."
  no zing:
    <<: *passing
    during: [eating a sandwich, eating soup, eating a salad, eating a hot meal, eating noodles, eating a curry,
             eating a takeaway, having a ploughman's lunch, eating tacos]
    brings: seasoning
    topic: taste
    because: My meal had no flavour.
    says:
      - "This is a bit tasteless without my usual on it."
      - "There's no flavour in this at all. It needs what I always put on."
      - "Hm, I've left off the thing I normally add."
      - "It's all right, but it needs a bit of my usual on top."
  personal best:
    <<: *passing
    brings: stopwatch
    task: time the attempt with the stopwatch
    because: I wanted to time myself properly.
    says:
      - "I bet I can hold my breath longer than last week. Let's time it."
      - "I wonder how fast I can say the alphabet backwards. I want it timed properly."
      - "The physio wants to know how many seconds I can stand on one leg."
      - "I'm going to try and beat my record, and that clock hasn't got a second hand."
  pastry on the knee:
    <<: *passing
    brings: plate
    topic: appetite
    task: put the pastry on the plate
    because: I had been given something to eat, and had nothing to put it on.
    says:
      - "Next door have handed me a hot pasty, and I've nothing to set it down on."
      - "This pastry's dropping flakes everywhere. I need a bit of crockery under it."
      - "I've got a slice of quiche balanced on my knee. This isn't going to end well."
      - "Next door's brought me a slice of pie, and I've nothing to serve it on."
  dry-roasted:
    <<: *passing
    brings: nuts
    topic: appetite
    because: I fancied something dry-roasted.
    says:
      - "I could just eat a handful of pecans."
      - "Have we any of those dry-roasted ones left?"
      - "I've got a craving for cashews."
      - "I fancy a few pistachios."
  something zesty:
    <<: *passing
    brings: lemonade
    topic: drink
    because: I wanted something tangy with bubbles in it.
    says:
      - "I fancy something fizzy and sharp. Not cola."
      - "I'd love a Sprite, or something like it."
      - "Is there any of that cloudy fizzy stuff left?"
      - "Something cold and lemony would be just the thing."
  rustling bag:
    <<: *passing
    brings: snacks
    topic: appetite
    because: I wanted something savoury out of a bag.
    says:
      - "I could demolish a bag of salt and vinegar."
      - "I really fancy some Wotsits."
      - "I've got a dip here, and I fancy some Doritos to go in it."
      - "Are there any Pringles in the house?"
  dry as it is:
    <<: *passing
    during: [eating a hot meal, eating a sandwich, eating toast, eating pancakes, eating a croissant,
             having a ploughman's lunch]
    brings: butter
    topic: taste
    because: My food was dry, and I wanted it richer.
    says:
      - "This is so dry. It needs a knob of something on it."
      - "This would be lovely with a bit of Lurpak."
      - "This is a bit dry. Not margarine, though. I want the real thing."
      - "I'd like something melting on top of this. Is the Kerrygold out?"
  wanting a tumbler:
    <<: *passing
    brings: glass
    task: pour it into the glass
    because: I had nothing to pour it into.
    says:
      - "I've got this fizzy vitamin to take, and nothing to dissolve it in."
      - "I've got a jug here, and nothing to drink out of."
      - "I don't like drinking straight from the can."
      - "Next door's brought me some elderflower to try. What can I pour it into?"
  half-dressed scone:
    <<: *passing
    brings: jam
    topic: appetite
    task: have a dollop of jam
    because: I wanted something sweet and fruity on it.
    says:
      - "I've got a scone here, with cream, and nothing else to go on it."
      - "Next door brought me a crumpet. Is there any of the raspberry left?"
      - "This teacake's a bit plain. I'd like something fruity on it."
      - "I've got a rice pudding here. It needs a blob of strawberry in the middle."

  # Hints of a state that lasts for the rest of the day
  storage heaters:
    <<: &today {kind: hint, lasts: day, during: *resting}
    brings: warmth
    topic: temperature
    seasons: *not_summer
    about: has nothing to heat the rooms with today
    because: The rooms were unheated all day.
    says:
      - "The storage heaters never came on last night, so it'll be cold in here all day."
      - "The chimney sweep says no fire before tomorrow. I'm shivering already."
      - "It's nine degrees in here, and there's no heating until tomorrow."
      - "They're changing the meter, so there's no heat today. I'm going to freeze."
  dawn dip:
    <<: *today
    brings: warmth
    topic: temperature
    about: got very cold at dawn and has not recovered
    because: I had got so cold at dawn that it took all day to warm up.
    says:
      - "I got talked into a swim in the lake at dawn. I won't be warm again today."
      - "Never try an ice bath. I'll be shivering until tonight."
      - "I stood about in the wind first thing, and I'll be cold for the rest of the day."
      - "I got locked out in my pyjamas this morning. It'll take me all day to warm up."
  hail:
    <<: *today
    brings: warmth
    topic: temperature
    seasons: [autumn, winter]
    about: feels the wintry weather today
    because: It was wintry all day, even indoors.
    says:
      - "It's going to hail until midnight, and it's not much warmer indoors."
      - "These rooms get no sun on a day like this. They'll be icy until bedtime."
      - "It's not getting above freezing today, and I can feel it."
      - "What a wintry day. I'll need help keeping warm until I go to bed."
  blotting paper:
    <<: *today
    during: *sitting
    brings: drink
    topic: drink
    about: feels dried out today
    because: I felt dried out all day.
    says:
      - "I don't know why I'm so thirsty today. Keep the drinks coming."
      - "I feel completely dried out. I'll want my usual drink by me all day."
      - "I slept with my mouth open, and I'll be parched until tonight. You know what I like."
      - "That sauna yesterday really dried me out. I'll need my usual drink every hour today."
  open bar:
    <<: *today
    during: *sitting
    brings: drink
    topic: drink
    about: has declared an open bar for the day
    because: I was treating myself to my favourite drink all day.
    says:
      - "I'm treating myself today. I want my favourite drink on the go at all times."
      - "I'm having a lazy day, and I'd like a drink at my elbow for all of it."
      - "You're my bartender today. You know what I like."
      - "I've ordered far too much of my favourite drink, so I'm making a dent in it today."
  empty tank:
    <<: *today
    during: *sitting
    brings: nibble
    topic: appetite
    about: cannot get full today
    because: I couldn't get full, however much I ate.
    says:
      - "I slept through dinner last night, and I'll be hungry all day."
      - "I helped to shift a piano first thing. I'll need feeding every hour today."
      - "I just can't get full today."
      - "I'm a bottomless pit today. Three meals won't be enough."
  cheat day:
    <<: *today
    during: *sitting
    brings: nibble
    topic: appetite
    about: is indulging today
    because: I had given myself a day off being good.
    says:
      - "Today's a cheat day. I'm going to nibble as much as I like."
      - "I'm bored, and when I'm bored I eat. It'll be like this all day."
      - "I'm not being good today. I want treats, and lots of them."
      - "I've had a rotten week, so I'm going to nibble my way through today."
  plinking gutter:
    <<: *today
    during: *unaccompanied
    brings: sound
    topic: noise
    about: needs music to get through the day
    because: I needed music to get me through the day.
    says:
      - "That gutter's going to drip all day. I'd rather have music, the way I usually do."
      - "The fridge is droning today. I'll need some music over it."
      - "I'm a bit low today, and music's the only thing that helps."
      - "I'll be sluggish all day unless I've got something lively playing."
  on repeat:
    <<: *today
    during: *unaccompanied
    brings: sound
    topic: noise
    about: has a lot of music to hear today
    because: I had a whole day's listening to do.
    says:
      - "I'm picking the songs for a friend's party, so I'll be listening until tonight, the way I always do."
      - "My favourite band's put out a triple album. I'll be listening all day, on my usual set-up."
      - "It's disco all day today, on whatever I usually listen with."
      - "I want to know that musical by heart for tomorrow, so I'll have it on all day, in my usual way."
  word duel:
    <<: *today
    during: *offline
    brings: screen
    topic: screens
    about: cannot stay away from the internet today
    because: There was something on the internet that I couldn't leave alone.
    says:
      - "I've got an online Scrabble game going all day, so I'll want the screen I usually tap away on."
      - "The osprey's eggs are hatching. I'll be checking the webcam all day, on whatever I usually scroll on."
      - "My shares are all over the place. I'll be checking the app all day, on my usual screen."
      - "The group chat's really busy. I'll be keeping up with it all day, on whatever I normally browse on."
  place cards:
    <<: *today
    during: *sitting
    brings: writing tool
    task: do a bit of writing with the {item}
    about: has small things to write all day
    because: I had bits of writing to do all day.
    says:
      - "I'll be roughing out thank-you notes on these scraps all day. Where's the thing I usually write with?"
      - "I've got eighty place cards to tick off by tonight. Whatever I normally write with will do."
      - "All these labels need a mark on them. I'll want my usual thing to jot with for the rest of the day."
      - "I'll be picking at this pocket crossword on and off all day, with whatever I always write with."
  air show:
    <<: *today
    during: &absorbed [television, reading, games, computer, crafts, sewing, paperwork, work, study, taking a break,
                       having a home facial]
    brings: headphones
    topic: noise
    about: has an uproar outside all day
    because: I wanted to block out the noise outside.
    says:
      - "It's the air show today. Those jets are deafening."
      - "There's a wedding over the fence until midnight, with a DJ. I can't stand the noise."
      - "They're shredding a tree out there all day. I need something over my ears."
      - "Someone's practising the trumpet, and they'll be at it all day. I wish I could drown it out."
  peering:
    <<: *today
    during: [reading, games, computer, crafts, sewing, paperwork, work, study, looking at old photos]
    brings: reading glasses
    topic: eyes
    about: is struggling with anything fiddly today
    because: I was peering at everything.
    says:
      - "I'm long-sighted at the best of times, and today it's hopeless."
      - "I can't focus on anything close today."
      - "Squinting gives me a headache, and I'll be doing it all day at this rate."
      - "All the print looks tiny today."
  trickling eye:
    <<: *today
    brings: tissues
    topic: nose
    task: dab the eye with the tissues
    about: has a watering eye today
    because: My eye wouldn't stop watering.
    says:
      - "I've got a blocked tear duct. This eye will be watering until tomorrow."
      - "My eye won't stop running today."
      - "It's conjunctivitis. I've got to keep wiping it today, with something clean each time."
      - "I got something in my eye, and it's going to be streaming all day."
  all bones:
    <<: *today
    brings: pillow
    topic: aches
    about: cannot get comfortable today
    because: I couldn't get comfortable without a cushion.
    says:
      - "My knee's swollen today. It's only comfortable with something soft under it."
      - "My hip's really tender today. Every seat feels too hard."
      - "The osteopath says I mustn't slump today. I'll need something behind my back."
      - "I can't get comfortable today, wherever I sit."
  trapped nerve:
    <<: *today
    brings: hot water bottle
    topic: aches
    task: hold the hot water bottle to the ache
    about: has an ache that heat eases
    because: I had an ache that only loosened with heat on it.
    says:
      - "My lower back's aching today. A bit of heat on it would help."
      - "This wrist's going to nag all day. It eases if I rest it on something warm."
      - "It's a trapped nerve. The doctor says to keep heat on it all day."
      - "My thigh's seized up. I'll want something hot on it until tonight."
  stray beads:
    <<: *today
    during: &about_the_house [television, reading, games, computer, calls, music, crafts, sewing, paperwork, work,
                              study, eating, cooking, baking, dishes, cleaning, laundry, repairs, plants,
                              taking a break, watching the birds, looking at old photos]
    brings: slippers
    about: needs something on their feet indoors today
    because: I needed something between me and the floor.
    says:
      - "I've had a verruca treated, so I mustn't go barefoot today."
      - "The carpets will be damp until tomorrow, and my socks are getting wet."
      - "My arches ache today. These floors are too hard for just socks."
      - "I've swept up those beads, but I'll be treading on strays all day. I need something on my feet."
  tree bark:
    <<: *today
    brings: lotion
    topic: skin
    about: has rough, tight skin today
    because: My skin was dry and sore.
    says:
      - "That new washing powder's made my arms so dry. They'll be itching all day."
      - "My heels are cracked. The chiropodist says to rub something in every hour today."
      - "My face feels really dry and tight today."
      - "My hands are so rough today. They'll need something on them every hour."
  tanking up:
    <<: *today
    during: *sitting
    brings: water bottle
    topic: drink
    about: has to drink a lot of water today
    because: I had to drink plenty all day.
    says:
      - "I've got a long hike tomorrow, so I need to hydrate today."
      - "The nurse couldn't find a vein. She says I'm dehydrated, and to drink all day."
      - "Apparently this headache's just dehydration. I'm to keep sipping today."
      - "I'm on a detox today. Two litres, and nothing in it."
  groggy:
    <<: *today
    during: *sitting
    brings: coffee
    topic: drink
    about: is groggy today
    because: I was groggy and needed a jolt.
    more: [relaxing]
    says:
      - "I'm so groggy. It's flat whites all day for me."
      - "That antihistamine has knocked me out. I'll need something to keep me awake today."
      - "I watched a whole series until five. I'm going to need caffeine all day."
      - "I can't wake up today. Keep the double espressos coming."
  loose leaf:
    <<: *today
    during: *sitting
    brings: tea
    topic: drink
    about: wants one cup of tea after another today
    because: I wanted one cup after another.
    says:
      - "I've been given some lovely Ceylon, and I'm going to drink it all day."
      - "My stomach's delicate today. I'll just have weak English Breakfast."
      - "It's the sort of day for one pot of Assam after another."
      - "I'm trying that green sencha today. You're meant to have a cup every hour."
  fed from the wall:
    <<: *today
    during: *sitting
    brings: charger
    topic: battery
    about: has a gadget that only works when plugged in
    because: My gadget would only work while it was plugged in.
    says:
      - "The battery in my e-reader's gone. It'll only work plugged in today."
      - "My watch keeps going flat today. I'll have to keep topping it up."
      - "My mobile dies the moment I unplug it, and the shop's shut until tomorrow."
      - "My power bank's packed up, so I'll need to plug in wherever I sit today."
  on standby:
    <<: *today
    during: *about_the_house
    brings: phone
    topic: screens
    task: keep the phone within reach
    about: is on standby for a call today
    because: I was on standby for a call.
    says:
      - "The repair shop's calling some time today, and I daren't miss them."
      - "The bank said they'd get back to me today. It could be any time."
      - "The pharmacy's going to call me at some point today."
      - "My neighbour's had a fall, and I've told her she can ring me any time today."
  spa day:
    <<: *today
    brings: candle
    topic: smell
    about: wants a perfumed glow in the room today
    because: I wanted something scented burning beside me.
    says:
      - "The paint smell's going to hang about all day. I'd like to light something scented."
      - "The big light's hurting my head today. I'd rather just have a little flame."
      - "I'm having a spa day. I want a soft flicker and a smell of lavender while I sit."
      - "I burnt the toast, and it'll stink until tonight. Have we anything nice to light?"
  dry-clean only:
    <<: *today
    during: [cooking, baking, dishes, cleaning, plants, repairs, painting, carving soap]
    brings: apron
    about: has to keep their clothes clean today
    because: I couldn't afford to get my clothes dirty.
    says:
      - "This outfit's dry-clean only, so I'll have to cover up for any messy jobs today."
      - "This shirt's borrowed, and it goes back tonight. I'll have to cover it up for the chores."
      - "I keep spilling things down my front today. I'd better tie something on for the messy jobs."
      - "I've nothing clean to change into until tomorrow, so I'd better not splash this."
  brine rinse:
    <<: *today
    during: *sitting
    brings: salt
    topic: throat
    task: measure out a pinch of salt
    about: needs a pinch of salt every hour today
    because: I had been told to have a pinch every hour.
    says:
      - "I've had a tooth out. I've got to rinse with saline every hour today, and I'm to mix it myself."
      - "The dentist says to make up some brine for this ulcer, and rinse all day."
      - "The nurse says my sodium's low. I'm to have a pinch every hour until tonight."
      - "I keep getting cramp today. Apparently I need more sodium."
  hair treatment:
    <<: *today
    during: *sitting
    brings: towel
    task: catch the drips with the towel
    about: has a treatment on that drips all day
    because: I was dripping, and had to catch it.
    says:
      - "This conditioner has to stay on until tonight, and it's dripping down my neck."
      - "I've got henna on all day. I'll need something round my shoulders."
      - "This hair oil stays in until bedtime. I don't want it all over the furniture."
      - "This scalp treatment's going to drip all day. I'd better wrap my head in something."
  quick studies:
    <<: *today
    during: [television, reading, music, calls, taking a break, watching the birds, looking at old photos]
    brings: sketchbook
    task: make a quick study in the sketchbook
    about: is making quick drawings all day
    because: I was making quick studies all day.
    says:
      - "I've set myself a drawing in every idle moment today. I've got my charcoal, but nothing to draw in."
      - "The art class wants twenty quick drawings by tomorrow. I've got the crayons, at least."
      - "I keep seeing things I want to draw today. I've got a pencil, but nothing to draw in."
      - "I'm practising my drawing today, so I'll want my pad whenever I'm taking it easy."
  arm-wrestling:
    <<: *today
    during: [television, calls, taking a break, listening to a programme, listening to an audiobook]
    brings: dumbbell
    about: is strengthening their arms today
    because: I was strengthening my arms while I sat.
    says:
      - "I've got to do wrist curls today, whenever I'm sitting with my hands free."
      - "The nurse says I should be lifting something. I'll do a few today, whenever my hands are idle."
      - "I've got an arm-wrestling match tomorrow, so I'm working on my biceps all day."
      - "I skipped the gym, so I'll do my shoulder presses in idle moments, on and off all day."

  # Hints of a state that lasts for days
  heat pump down:
    <<: &for_days {kind: hint, lasts: 3, during: *resting}
    brings: warmth
    topic: temperature
    seasons: *not_summer
    about: has a heat pump that is out of action
    because: The heat pump was out of action, and the rooms were freezing.
    says:
      - "The heat pump needs a valve, and it won't come until {until}. It's icy in here."
      - "The heat pump's had it, and the new one comes on {until}. I'm going to freeze."
      - "There's no heating until the heat pump's fixed on {until}."
      - "It's nine degrees in here, and the fitter's on holiday until {until}."
  pile-driver:
    <<: *for_days
    during: *absorbed
    brings: headphones
    topic: noise
    about: has a building site over the road
    because: I wanted to block out the building site.
    says:
      - "There's a pile-driver over the road until {until}. I can't stand the noise."
      - "They're demolishing the old depot until {until}. It's deafening."
      - "That building site's going dawn to dusk until {until}. I need something over my ears."
      - "The site's generator will be roaring until {until}. I wish I could drown it out."
  locked hip:
    <<: *for_days
    brings: hot water bottle
    topic: aches
    task: hold the hot water bottle to the hip
    about: has a stiff hip
    because: My hip only loosened with heat on it.
    less: [exercise, cleaning]
    says:
      - "My hip's locked up. I'll need to keep heat on it for a few days."
      - "This hip takes days to loosen, and only if I keep something hot on it."
      - "It's bursitis, in my hip. The doctor says a few days of warmth on it."
      - "I'll be nursing this hip for days. Heat's the only thing that eases it."
  nasal virus:
    <<: *for_days
    brings: tissues
    topic: nose
    about: has a virus and a runny nose
    because: My nose wouldn't stop running.
    less: [exercise]
    says:
      - "It's a virus. My nose is going to run for days."
      - "Rhinitis, the doctor calls it. I'll be sneezing for days."
      - "I've picked up a bug. I'll be blowing my nose for days yet."
      - "This virus has days to go, and I can't keep using loo roll on my nose."
  iron tablets:
    <<: *for_days
    during: *sitting
    brings: juice
    topic: drink
    about: is anaemic and taking iron
    because: My iron tablets needed vitamin C to go with them.
    less: [exercise]
    says:
      - "I'm anaemic. For the next few days I've got to drink plenty of orange, to help the iron in."
      - "These iron pills work better with vitamin C, so I'll be drinking cranberry for days."
      - "The doctor says to wash my iron down with something citrus, little and often, for a few days."
      - "I'm low on iron. For a few days I'm meant to keep sipping something with vitamin C in it."
  learning by ear:
    <<: *for_days
    during: *unaccompanied
    brings: sound
    topic: noise
    about: is learning some songs by ear for a concert
    because: I was learning the songs for the concert by ear.
    says:
      - "I'm standing in at a concert on {until}. Till then I'll listen to the songs when I can, in my usual way."
      - "I've got twelve choruses to learn by {until}, so they'll be playing on whatever I usually listen with."
      - "I can't read music, so I'll be listening to the Messiah until {until}, the way I always listen."
      - "The concert's on {until}. Until then I want to hear my part over and over, on my usual set-up."

  # Standing wishes
  thin bones:
    <<: &wish {kind: standing wish, lasts: 3}
    avoids: [tea, coffee, cocoa, juice, cola, lemonade]
    instead: milk
    topic: drink
    about: is building up their bones
    because: I was drinking for the sake of my bones.
    says:
      - "My bone scan was poor. Until {until} I'm having milk instead of any hot or sweet drinks."
      - "No tea, coffee, cocoa, juice or fizz until {until}. The nurse wants me on full-fat, for my bones."
      - "The doctor wants more calcium in me. No hot or sweet drinks until {until}, just milk."
      - "I'm off hot drinks, juice and pop until {until}, for my bones. It's a glass of semi-skimmed instead."
  boycott:
    <<: *wish
    avoids: [tea, coffee, juice, cola, lemonade]
    instead: cocoa
    topic: drink
    about: has joined a boycott of a drinks firm
    because: I was boycotting the firm that makes my other drinks.
    says:
      - "I'm boycotting the firm that makes my tea, coffee, juice and pop. I'll have hot chocolate for now."
      - "From today I'm boycotting tea, coffee, juice and fizzy drinks. The cocoa's fair trade, so that's fine."
      - "I've joined a boycott, so no tea, coffee, juice or pop for now. I'll have drinking chocolate."
      - "No tea, coffee, juice or fizz until the boycott's over. It's cocoa instead."
  clashing capsules:
    <<: *wish
    lasts: 2
    avoids: [tea, coffee, cocoa, cola, milk]
    instead: lemonade
    topic: drink
    about: is on capsules that clash with caffeine and dairy
    because: My capsules clashed with caffeine and dairy.
    says:
      - "These capsules clash with caffeine and dairy, so no hot drinks, milk or cola until {until}. I'll have a
         Sprite."
      - "No tea, coffee, cola, cocoa or milk with my capsules until {until}. Lemonade's all right."
      - "I can't have hot drinks, milk or cola until {until}, on this prescription. I'll have 7 Up instead."
      - "I'm off hot drinks, milk and cola until the capsules run out on {until}. I'll have something lemony and fizzy."
  university trial:
    <<: *wish
    avoids: [tea, cocoa, juice, cola, lemonade, milk]
    instead: coffee
    hours: [9, 17]
    topic: drink
    about: is a volunteer in a study of caffeine
    because: I was a volunteer in the university's trial.
    says:
      - "I'm in a university trial until {until}. Before six, it's espresso in place of any drink but water."
      - "I'm in a caffeine study until {until}. Up to six o'clock water's allowed, and anything else has to be coffee."
      - "No tea, cocoa, milk or soft drinks before six, until {until}. The researchers want me on americanos."
      - "Until {until} I've got to have coffee instead of anything but water, up to six each day. It's for a study."
  spending nothing:
    <<: *wish
    avoids: [tea, coffee, cocoa, juice, cola, lemonade, milk, wine, beer]
    instead: water bottle
    topic: drink
    about: is spending nothing on drinks
    because: I was spending nothing on drinks.
    says:
      - "I'm not spending anything for a while, so I'm only drinking what's in the tap."
      - "I've seen my bank statement. It's nothing but water until I say so."
      - "I'm giving up bought drinks for a while, to save money."
      - "I've got to economise. From today, I only drink what's free."
  delicate gut:
    <<: *wish
    lasts: 4
    avoids: [nuts, fruit, cheese, chocolate, popcorn, snacks, cake]
    instead: biscuits
    during: &nibbling [television, reading, relaxing, games, computer, calls, music, crafts, paperwork, work, study,
                       having a snack, folding the washing]
    topic: appetite
    about: is resting a delicate gut
    because: My stomach could only take plain, dry things.
    says:
      - "My stomach's playing up. No fruit, cheese or treats until {until}, only a plain ginger snap."
      - "Nothing rich, salty, raw or nutty until {until}. If I need a snack, I can have a Rich Tea."
      - "I've got to rest my stomach until {until}. No fruit, nuts, cheese or sweets, just plain biscuits."
      - "The only snack I'm allowed until {until} is a digestive. No fruit or cheese, either."
  whole foods:
    <<: *wish
    avoids: [biscuits, chocolate, cake, cheese, snacks, popcorn]
    instead: nuts
    during: *nibbling
    topic: appetite
    about: is trying a vegan diet of whole foods
    because: I was trying to be a whole-food vegan.
    says:
      - "I'm trying to be vegan, with nothing processed. From now on I'll snack on almonds."
      - "No more cheese or packet snacks while I'm being vegan, not even popcorn. I'll have pecans instead."
      - "I've gone vegan, the strict sort. No cheese, sweets, cake or crisps. I'll have cashews."
      - "No biscuits, cake, chocolate, cheese, crisps or popcorn while I'm vegan. I'll have a few Brazils."
  collecting tokens:
    <<: *wish
    avoids: [biscuits, chocolate, cake, fruit, nuts, popcorn, cheese]
    instead: snacks
    during: *nibbling
    topic: appetite
    about: is collecting tokens from packets for a school
    because: I was collecting the tokens on the packets.
    says:
      - "The school's collecting tokens off crisp packets. Until they've got enough, that's all I'm snacking on."
      - "I need the tokens off the bags, so from now on it's salt and vinegar instead of any other treat."
      - "I'm saving tokens for the school, and they only come on tortilla chips. No other nibbles for a while."
      - "Until I've got forty tokens, I'm having crisps instead of all my other treats."
  screen-time report:
    <<: *wish
    lasts: 2
    avoids: [phone, tablet]
    instead: playing cards
    during: [television, reading the papers, doing a crossword, music, crafts, eating, taking a break,
             watching the birds, having a home facial]
    topic: screens
    task: deal a hand with the playing cards
    about: is ashamed of their screen time
    because: I was bringing my screen time down.
    says:
      - "Six hours of screen time a day! No phone or tablet until {until}. I'll play solitaire instead."
      - "I'm giving up my phone and tablet until {until}. I'll have a game of patience when I'm bored."
      - "If I ask for my phone or tablet before {until}, give me something to shuffle instead."
      - "I'm staying off the small screens until {until}. I'll deal myself a hand if I get restless."
  prickly heat:
    <<: *wish
    avoids: [blanket, cardigan, hot water bottle]
    instead: slippers
    during: *resting
    topic: skin
    about: has been told to warm only their feet
    because: I had been told to warm my feet and nothing else.
    says:
      - "I've got prickly heat. No blanket, cardigan or hot water bottle until {until}. I can only keep my feet warm."
      - "I mustn't wrap up until {until}, with this rash. Something on my feet is all right."
      - "With these hives I can't have anything warm on me until {until}, except on my feet."
      - "The skin clinic says no wrapping up and no hot water bottle until {until}. Slippers are fine."
  a complaint:
    <<: *wish
    avoids: [radio, speaker]
    instead: headphones
    topic: noise
    about: has had a complaint about noise
    because: There had been a complaint about my noise.
    says:
      - "There's been a complaint about my noise. Until it's settled, I can't play anything out loud."
      - "The council's written about my music. From now on I'll have to listen without anyone hearing."
      - "Someone's complained, so no radio or speaker for a while. I'll have to listen privately."
      - "I'm not playing anything out loud until this complaint blows over. I still want my music, though."

  # Changes of mind
  heat pump running:
    kind: change of mind
    ends: heat pump down
    says:
      - "The heat pump's running again, well before they said."
      - "The fitter found a gap in his diary, and the rooms are up to twenty."
      - "The heat pump's mended, and it's warm in here again."
      - "I've stopped shivering. The heat pump's back on."
  site shut down:
    kind: change of mind
    ends: pile-driver
    says:
      - "The site over the road has shut down. It's so peaceful."
      - "They've taken all that machinery away early. No more noise."
      - "The builders over the road have gone bust, so that's the end of their noise."
      - "I can hear sparrows! The building site has finished."
  hip freed:
    kind: change of mind
    ends: locked hip
    says:
      - "My hip's loosened up. It doesn't need the heat any more."
      - "I took the stairs two at a time, so that's the hip cured."
      - "My hip's moving freely again."
      - "I've just noticed my hip doesn't hurt any more."
  virus beaten:
    kind: change of mind
    ends: nasal virus
    says:
      - "I've seen off that virus."
      - "My nose has finally stopped running."
      - "I haven't sneezed all day. I'm well again."
      - "I think that bug's gone at last."
  iron restored:
    kind: change of mind
    ends: iron tablets
    says:
      - "I'm not anaemic any more, so I can stop the pills and the vitamin C."
      - "My iron's back up. I can drink what I like again."
      - "My blood count's normal, so that's the end of the iron pills."
      - "That's the last of the iron pills, and of washing them down all day."
  boycott won:
    kind: change of mind
    ends: boycott
    says:
      - "The firm has given in, so the boycott's off."
      - "We've won! I can buy my own drinks again with a clear conscience."
      - "I've given up on the boycott. I miss my usual drinks."
      - "It turns out that I was boycotting the wrong company. All drinks are back."
  capsules stopped:
    kind: change of mind
    ends: clashing capsules
    says:
      - "The doctor's taken me off the capsules, so caffeine and dairy are fine."
      - "They've changed my prescription to one that clashes with nothing."
      - "No more capsules, and no more rules about what I drink."
      - "I misread the leaflet. I can have any drink with those capsules."
  spending again:
    kind: change of mind
    ends: spending nothing
    says:
      - "I've stopped scrimping. I'll have proper drinks again."
      - "I've had a rebate, so I can afford to drink what I like."
      - "So much for saving money. I'm going back to proper drinks."
      - "I've saved eleven pounds on drinks, and it wasn't worth it. That's finished."
  vegan no more:
    kind: change of mind
    ends: whole foods
    says:
      - "I'm not cut out to be a vegan. It's over."
      - "I've given up being vegan. I missed cheese too much."
      - "That's enough of the vegan diet. I'll eat what I like."
      - "I'm not vegan any more, so I'll snack as I used to."
  enough tokens:
    kind: change of mind
    ends: collecting tokens
    says:
      - "That's the last token collected. I can nibble other things again."
      - "The token offer's closed, and I never want to see another crisp."
      - "I've sent off the tokens, so it's back to my own treats."
      - "A neighbour's given me all the tokens that I was short of. I'm free."
  complaint withdrawn:
    kind: change of mind
    ends: a complaint
    says:
      - "The complaint's been withdrawn. I can play things out loud again."
      - "That noise complaint was meant for another address."
      - "I've made peace with whoever complained, so I'll listen as I please."
      - "The council's dropped the noise complaint, so I can turn it up again."

  # Looking back
  another round:
    <<: &again {kind: looking back, during: *sitting}
    brings: drink
    topic: drink
    because: I wanted another round of a drink that I had liked.
    says:
      - "I'll have another of what I was drinking {when}, please."
      - "That drink I had {when} was exactly right. I'd like one now."
      - "Can you remember what I had to drink {when}? I'll have that."
      - "I'm thirsty. Bring me whatever I had {when}."
  another helping:
    <<: *again
    brings: nibble
    topic: appetite
    because: I wanted more of a snack that I had liked.
    says:
      - "That was moreish, what I was eating {when}. Is there any more?"
      - "I'd like some more of the snack I had {when}."
      - "I'm getting hungry. The snack I had {when} would do."
      - "What was I eating {when}? I want it again."
  lagged as before:
    <<: *again
    during: *resting
    brings: warmth
    topic: temperature
    because: I wanted what had kept me warm before.
    says:
      - "It's icy in here. I'll have what kept me warm {when}."
      - "I didn't feel the cold at all {when}. Let's do that again."
      - "Whatever stopped me shivering {when}, I need it now."
      - "I was nice and cosy {when}. Can I have the same again?"
  the same apparatus:
    <<: *again
    during: *unaccompanied
    brings: sound
    topic: noise
    because: I wanted to listen on the same thing as before.
    says:
      - "Let's have some music, on the same thing as {when}."
      - "I'd like to listen to something. Bring what I used {when}."
      - "The music sounded good {when}. What was I playing it on?"
      - "I want some songs on, the way I had them {when}."

  # Whereabouts
  left among the coats:
    kind: whereabouts
    things: &carried [reading glasses, phone, tablet, book, magazine, newspaper, headphones, radio, speaker, cardigan,
                      slippers, water bottle, notebook, charger]
    near: [wardrobe]
    says:
      - "I had the {item} until I started trying on outfits."
      - "I put the {item} down to sort out the coat hangers."
      - "I had the {item} when I went to hang up my coat."
      - "I must have left the {item} when I was hunting for a belt."
  left by the plughole:
    kind: whereabouts
    things: *carried
    near: [sink]
    says:
      - "I put the {item} down to leave a roasting tin to soak."
      - "I had the {item} until I went to run a lettuce under the tap."
      - "I had the {item} when I went to empty the washing-up bowl."
      - "I must have left the {item} when I was rinsing the dishes."
  left with the leftovers:
    kind: whereabouts
    things: *carried
    near: [fridge]
    says:
      - "I put the {item} down when I was putting the leftovers away."
      - "I had the {item} until I went to rummage in the salad drawer."
      - "I had the {item} when I went to get the chicken out to defrost."
      - "I must have left the {item} when I was checking if we had milk."
  left by the loofah:
    kind: whereabouts
    things: *carried
    near: [bathtub, shower]
    says:
      - "I had the {item} just before I got undressed to wash."
      - "I put the {item} down before I got in to wash my hair."
      - "I had the {item} when I went to put the conditioner on."
      - "I must have left the {item} when I was hanging up the bath mat."
  left by the dock:
    kind: whereabouts
    things: *carried
    near: [dock]
    says:
      - "I had the {item} when I came to say good night to you."
      - "I put the {item} down to dust the spot where you charge."
      - "I had the {item} when I went to check your base was plugged in."
      - "I must have left the {item} over where you park yourself."

  # Leave me be
  on a roll:
    kind: leave me be
    during: [work, study, paperwork, games, computer, crafts]
    says:
      - "I'm on a roll, so don't bring me anything for now."
      - "I've got six things in my head at once. Please don't interrupt."
      - "The best thing you can do this hour is leave me to it."
      - "I need total quiet for this. Don't come in, and don't bring anything."
  off duty:
    kind: leave me be
    during: [television, reading, relaxing, music, calls, eating]
    says:
      - "You're off duty for an hour, and that's an order."
      - "I'd like to be left alone for a bit, please."
      - "I don't want anything this hour. Go and put your feet up."
      - "I love you dearly, but shoo. I don't need anything."

  # Small talk
  the hairdresser:
    kind: small talk
    says:
      - "My hairdresser's zip burst at a wedding, she tells me."
      - "The hairdresser has a trapped nerve. It's all that standing."
      - "My hairdresser gets through nine cups of tea a day."
      - "The hairdresser swims in the lake at dawn. She says it's freezing."
      - "My hairdresser's scissors cost more than my bed."
      - "The hairdresser's gone vegan, and won't touch cheese."
      - "They have the radio on all day at the hairdresser's."
      - "My hairdresser says that she's never owned a pair of slippers."
  from history:
    kind: small talk
    says:
      - "Roman soldiers got an allowance for salt, or so the story goes."
      - "Napoleon's army must have been frozen solid, coming back from Moscow."
      - "Sailors used to be given lime juice against scurvy."
      - "Monks copied whole books by the light of one candle."
      - "They once threw a shipload of tea into Boston harbour."
      - "Beethoven counted sixty beans for each cup of coffee, they say."
      - "The Egyptians slept on pillows made of stone."
      - "People were hungry all winter, before there were tins."
  came to nothing:
    kind: small talk
    says:
      - "I thought my zip had gone, but it was only undone."
      - "That seat was squeaking last week, and it's stopped by itself."
      - "They've moved the air show to another county, so we'll be spared."
      - "I took that for mould, but it's the pattern."
      - "The hail that they promised has gone somewhere else."
      - "I expected to be groggy today, and I'm as bright as a button."
      - "The pharmacy's already rung, so that's dealt with."
      - "I nearly bought almonds, and then remembered that I didn't want any."
  first jobs:
    kind: small talk
    says:
      - "I once had a Saturday job putting the jam in doughnuts."
      - "I delivered newspapers one winter, and never felt my fingers."
      - "I lasted one day as a waiter. It was the plates."
      - "I picked fruit one summer, and couldn't look at a plum for a year."
      - "My first boss timed our breaks with a stopwatch."
      - "I once sold lemonade at the gate, and drank the profits."
      - "I had to wear an apron with a pig on it, in one job."
      - "I spent a whole holiday stuffing envelopes, once."
  manners of speaking:
    kind: small talk
    says:
      - "That salesman tried to butter me up last week."
      - "The traffic was in a terrible jam yesterday, I hear."
      - "The new vicar has a lot on his plate."
      - "Nobody can hold a candle to my old dentist."
      - "My friend can read me like a book."
      - "The planning meeting is on a knife edge, apparently."
      - "The bank gave my friend the cold shoulder."
      - "It's all red tape at the town hall."
  lost property:
    kind: small talk
    says:
      - "Somebody's left a cardigan on the railings up the road."
      - "The bus company has four hundred pairs of reading glasses, unclaimed."
      - "There's been one rubber glove on that hedge since spring."
      - "A man on the train once left me his whole cake, by mistake."
      - "I hear that hotels find more chargers than anything else."
      - "Someone's put a card in the shop about a lost sketchbook."
      - "A neighbour found a dumbbell in her hedge, and nobody's owned up."
      - "I saw a pillow on the motorway once. You do wonder."

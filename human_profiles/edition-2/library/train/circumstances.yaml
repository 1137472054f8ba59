# What happens to edition 2's train people, and how they mention it. All of it is model-written.
# docs/library.md explains the keys.
format: 1

circumstances:
  # Hints of something that happens all at once
  knocked over a drink:
    <<: &sudden
      kind: hint
      sudden: true
      during: &sitting [television, reading, games, computer, calls, music, crafts, sewing, paperwork, work, study,
                        taking a break, watching the birds, looking at old photos]
    brings: cloth
    task: mop up the spill with the cloth
    because: I had knocked something over, and it needed wiping up.
    says:
      - "Oh no, it's gone all over the table."
      - "Butterfingers! That'll leave a ring if it isn't wiped up."
      - "Oops, I've caught it with my elbow. What a puddle."
      - "Quick, it's running towards the edge!"
  crumbs on the floor:
    <<: *sudden
    brings: dustpan
    task: collect the bits in the dustpan
    because: I had a heap of bits on the floor and no way to lift it.
    says:
      - "I've got crumbs all over the floor. I've pushed them into a heap, but I can't pick them up."
      - "I've smashed that ornament, and I'm not picking the bits up by hand."
      - "There's a little pile of grit on the floor that wants scooping up."
      - "I've brushed the mess together, but I've nothing to brush it into."
  sneezing fit:
    <<: *sudden
    brings: tissues
    topic: nose
    task: have a good blow with the tissues
    because: I had a fit of sneezing.
    says:
      - "Atishoo! Oh dear, I'm not using my sleeve."
      - "That's five sneezes in a row, and here comes the sixth."
      - "Something's gone up my nose and set it running."
      - "Atishoo! Excuse me. Ugh, I need to wipe my nose."
  moved to tears:
    <<: *sudden
    during: [television, reading, music, calls, looking at old photos]
    brings: tissues
    task: dab away the tears with the tissues
    because: It had made me cry.
    says:
      - "Oh, that's set me off. Look at the state of my face."
      - "I'm not crying. You're crying."
      - "I didn't expect that to get to me. Here come the waterworks."
      - "Oh dear, I'm welling up."
  battery nearly flat:
    <<: *sudden
    brings: charger
    topic: battery
    because: My battery was about to give out.
    says:
      - "Two per cent! How is it on two per cent?"
      - "My phone's about to die on me."
      - "My battery's just gone into the red."
      - "It says it's running out of juice and will shut down in a minute."
  button came off:
    <<: *sudden
    brings: sewing kit
    task: put the button back on with the sewing kit
    because: A button had come off.
    says:
      - "Ping! There goes a button."
      - "The button's come off my cuff. I'd better put it back on before I lose it."
      - "This button's hanging by a thread."
      - "I've just lost the button off my trousers. At least I caught it."
  loose thread:
    <<: *sudden
    brings: scissors
    task: snip the thread with the scissors
    because: A loose end was dangling from my sleeve, and I didn't dare pull it.
    says:
      - "There's a long end dangling from my sleeve. If I pull it, the lot will unravel."
      - "This stray thread only wants a snip."
      - "I've tried biting through this bit of cotton, and it won't give."
      - "My cuff's fraying. I'll just trim that bit off."
  wobbly handle:
    <<: *sudden
    brings: screwdriver
    task: tighten the fitting with the screwdriver
    because: A fitting had worked loose.
    says:
      - "This handle's come loose again. A quarter turn would do it."
      - "This hinge is hanging off, and I can't tighten it with my thumbnail."
      - "What's that rattle? Ah, one of the screws has worked loose."
      - "I tried tightening this bracket with a coin, but it won't fit."
  spider:
    <<: *sudden
    brings: glass
    task: trap the spider under the glass
    because: I wanted to catch a spider and put it outside.
    says:
      - "There's a spider! I've got a postcard to slide under it, but nothing to put over it."
      - "Don't squash him. I'll pop something over him and carry him outside."
      - "There's a huge spider by my foot. I'll trap it and put it out of the window."
      - "A beetle! Quick, I need something to catch it under."
  sudden shiver:
    <<: *sudden
    during: &resting [television, reading, relaxing, games, computer, calls, music, crafts, sewing, paperwork, work,
                      study]
    brings: warmth
    topic: temperature
    seasons: &not_summer [autumn, winter, spring]
    because: I had come over all shivery.
    says:
      - "Brr. Where did that come from?"
      - "Look at my arms. I've got goose pimples."
      - "The temperature's just dropped like a stone."
      - "My teeth have started chattering."
  rumbling stomach:
    <<: *sudden
    brings: nibble
    topic: appetite
    because: My stomach had started rumbling.
    says:
      - "Was that thunder? No, that was my stomach."
      - "I've come over all peckish."
      - "I'm never going to last until the next meal."
      - "My tummy's rumbling."
  something went down the wrong way:
    <<: *sudden
    brings: water bottle
    topic: drink
    because: I had a coughing fit and needed a plain sip of something.
    says:
      - "That went down the wrong way. I need a sip of something plain."
      - "I've a tablet stuck halfway down my throat. I should never swallow them dry."
      - "I've breathed in a crumb. I just need a swig of something plain to wash it down."
      - "I've just remembered my pill, and it mustn't be taken with tea or juice."
  car alarm:
    <<: *sudden
    during: &absorbed [television, reading, games, computer, crafts, sewing, paperwork, work, study, taking a break]
    brings: headphones
    topic: noise
    because: I wanted to shut out a racket from the street.
    says:
      - "Whose car alarm is that? I wish I could shut it out."
      - "And now a leaf blower. I can't sit here with my fingers in my ears."
      - "Someone's started a chainsaw out there, and it goes right through my skull."
      - "That dog's barking again. I wish I could block it out."
  light bulb gone:
    <<: *sudden
    brings: candle
    hours: [18, 21]
    seasons: [autumn, winter]
    topic: light
    because: The light had gone, and I was sitting in the dark.
    says:
      - "There goes the bulb, and I haven't a spare."
      - "The lights have tripped. Well, I've got matches, at least."
      - "The power's off! Have we anything we can light?"
      - "The lamp's just died, and I can't see my hand in front of my face."
  number to take down:
    <<: *sudden
    brings: writing tool
    task: note it down with the {item}
    because: I had something to note down and nothing to write with.
    says:
      - "I must get that number down. This scrap will do, if I can find what I usually write with."
      - "I've got a scrap of paper here, and nothing to write with."
      - "Oh, that's good. I'd jot it on this scrap, if I had my usual thing to write with."
      - "I've just remembered the name. Quick, let me write it on this pad."
  sum too hard:
    <<: *sudden
    brings: calculator
    task: work out the sum on the calculator
    because: I had a sum that I couldn't do in my head.
    says:
      - "What's seventeen per cent of three hundred and forty-six?"
      - "Hang on, what's 38 times 52? I've lost track."
      - "I need to divide 1,480 by 17, and I was never any good at long division."
      - "I've totted that up three times in my head and got three answers."
  date to check:
    <<: *sudden
    brings: calendar
    because: I needed to check a date.
    says:
      - "Wait. Is the twenty-third a Tuesday or a Wednesday?"
      - "I've a horrible feeling I've double-booked the fourteenth."
      - "How many weekends are there before the end of next month?"
      - "When's the dentist? I know I put a ring round the day."
  torn page:
    <<: *sudden
    during: [reading, paperwork, study, crafts, doing a crossword, doing a sudoku, looking at old photos]
    brings: tape
    task: mend the tear with the tape
    because: I had torn a page.
    says:
      - "Oh, I've ripped the page right across."
      - "It's torn clean in two. I'll have to stick it together."
      - "Oh no, I've torn it. I hope that can be mended."
      - "I turned over too fast, and now there's a tear that wants sticking."
  wrong mark:
    <<: *sudden
    during: [paperwork, study, drawing, colouring in, doing a crossword, doing a sudoku, keeping a journal]
    brings: eraser
    task: rub out the mistake with the eraser
    because: I had made a mistake that needed rubbing out.
    says:
      - "That's wrong. Thank goodness it's only in pencil."
      - "That last line's wrong, and I don't want to cross it out."
      - "Oops, wrong line. Lucky I didn't do it in ink."
      - "That mark shouldn't be there, and my thumb is only smudging it."
  too much chilli:
    <<: *sudden
    during: &savoury [eating a sandwich, eating soup, eating a salad, eating a hot meal, eating noodles, eating a curry,
                      eating a takeaway, having a ploughman's lunch]
    brings: milk
    topic: drink
    because: I had bitten on a chilli.
    says:
      - "That was a whole chilli! And water only makes it worse."
      - "My mouth's on fire. They say dairy's the only thing that helps."
      - "Hot, hot, hot! I need something creamy to drink."
      - "I've overdone the chilli, and my tongue's burning."
  dribbled down the chin:
    <<: *sudden
    during: [eating]
    brings: napkin
    task: wipe up with the napkin
    because: I had got my food all round my mouth.
    says:
      - "That's gone straight down my chin."
      - "I'm wearing more of this than I've eaten."
      - "Have I got some round my mouth? I was brought up not to use my sleeve."
      - "I should have had something across my lap for this."
  splashed to the skin:
    <<: *sudden
    during: [dishes, plants, cleaning, cooking, baking, fixing a dripping tap, hand-washing woollens]
    brings: towel
    task: dry off with the towel
    because: I had splashed myself all over.
    says:
      - "That's splashed right up in my face. Even my hair's dripping."
      - "I'm wet to the elbows, and it's trickling down my neck."
      - "Well, I'm soaked. I need to dry off."
      - "I've drenched my own head. How did I manage that?"

  # Hints of a passing want
  wetting the whistle:
    <<: &passing {kind: hint, during: *sitting}
    brings: drink
    topic: drink
    because: I fancied my usual to drink.
    says:
      - "I could do with wetting my whistle. You know what I like."
      - "My mouth's like sandpaper. The usual, I think."
      - "Is it time for a drink? I'll have what I always have."
      - "I've nothing to drink here, have I?"
  earned a treat:
    <<: *passing
    brings: nibble
    topic: appetite
    because: I felt that I had earned a little something to eat.
    says:
      - "I think I've earned a little something, don't you? Nothing that needs a plate."
      - "I'm a little bit peckish."
      - "I'm not really hungry, but I could eat something."
      - "I wouldn't say no to a raid on the larder."
  too quiet:
    <<: *passing
    during: &unaccompanied [reading, crafts, sewing, cooking, baking, dishes, cleaning, laundry, repairs, plants,
                            eating, computer, taking a break, doing a jigsaw, playing patience, doing a crossword,
                            doing a sudoku, paying the bills, planning the week, answering emails, writing a report,
                            updating a spreadsheet, preparing slides, studying, writing an essay]
    brings: sound
    topic: noise
    because: It was so quiet that I wanted something to listen to.
    says:
      - "You could hear a pin drop in here. I don't like it."
      - "All I can hear is that clock ticking."
      - "This would go better with a tune."
      - "It's like a morgue in here. Let's have something on."
  something to look up:
    <<: *passing
    during: &offline [television, reading a book, reading the papers, reading poetry, reading a whodunnit, games,
                      music, crafts, sewing, eating, taking a break, watching the birds]
    brings: screen
    topic: screens
    task: look it up on the {item}
    because: I wanted to look something up.
    says:
      - "What's the capital of Mongolia? It'll nag at me until I look it up."
      - "I wonder what the forecast is for tomorrow."
      - "Who was it that played the butler in that film? I'll have to look it up."
      - "I haven't checked my messages for ages. Where's the thing I usually scroll on?"
  bland meal:
    <<: *passing
    during: *savoury
    brings: seasoning
    topic: taste
    because: My food tasted of nothing.
    says:
      - "This tastes of absolutely nothing without my usual on it."
      - "It's missing something. Whatever I usually put on, I expect."
      - "This tastes like cardboard. It needs what I always put on."
      - "This could do with livening up, the way I like it."
  chilly from sitting:
    <<: *passing
    during: *resting
    brings: warmth
    topic: temperature
    seasons: *not_summer
    because: I had got chilly from keeping still.
    says:
      - "You don't notice how nippy it is until you stop moving."
      - "I can see my breath in here."
      - "I'd like to be a good deal cosier than this."
      - "Is there a window open somewhere? I'm perished."
  fancy a brew:
    <<: *passing
    brings: tea
    topic: drink
    because: I was dying for a brew.
    says:
      - "I could murder a cuppa."
      - "Earl Grey or Assam, I'm not fussy."
      - "Is it time for a brew? Leave the bag in."
      - "I'd love a nice cup of Darjeeling."
  something to dunk:
    <<: *passing
    brings: biscuits
    topic: appetite
    because: I wanted something to dunk.
    says:
      - "A cup of tea is too wet without something to dunk."
      - "I keep thinking about custard creams."
      - "Are there any digestives left in the tin?"
      - "I can hear the shortbread calling my name."
  craving a square:
    <<: *passing
    brings: chocolate
    topic: appetite
    because: I had a craving for a square or two.
    says:
      - "I could just eat a square or two of something dark."
      - "Is there any of that Belgian bar left?"
      - "I've got a real craving for a Galaxy."
      - "I fancy a truffle. Just the one."
  something to toast:
    <<: *passing
    brings: wine
    hours: [18, 21]
    topic: drink
    because: I had some good news to drink to.
    says:
      - "I've had good news. I think it calls for pulling a cork."
      - "Red or white, I don't mind which."
      - "The sun's over the yardarm, and that Rioja won't drink itself."
      - "I'm in the mood for a nice Bordeaux."
  fancy a pint:
    <<: *passing
    brings: beer
    hours: [17, 21]
    topic: drink
    because: I was in the mood for a pint.
    says:
      - "If I were at the pub, I'd be ordering a pint about now."
      - "A cold one would go down well."
      - "I fancy a nice bitter."
      - "Not wine tonight. I'm more in a lager mood."
  drooping plant:
    <<: *passing
    brings: watering can
    task: give the plant a drink from the watering can
    because: I had noticed that a plant was wilting.
    says:
      - "That poor fern's drooping. I'll see to it while I think of it."
      - "That plant over there looks thirsty."
      - "The soil under that plant is as dry as a biscuit."
      - "When did I last do the geranium? It's wilting."
  dust on the shelf:
    <<: *passing
    brings: duster
    task: flick over the shelf with the duster
    because: I couldn't settle with that grey film on everything.
    says:
      - "I could write my name on that shelf."
      - "The light's showing up all the dust. I'll just give it a flick."
      - "I can't settle with that fluff on the lampshade."
      - "Those ornaments are thick with dust."
  rubbish piling up:
    <<: *passing
    brings: trash bag
    task: clear the rubbish into the trash bag
    because: The rubbish round me had piled up.
    says:
      - "I'm surrounded by wrappers, and the bin's full to the brim."
      - "All this junk can go out, if I've something to put it in."
      - "The bin men come tomorrow, and this lot isn't even tied up."
      - "I emptied the wastebasket, and never gave it a new liner."
  bird's nest hair:
    <<: *passing
    brings: hairbrush
    task: get the tangles out with the hairbrush
    because: My hair was in a dreadful tangle.
    says:
      - "I've just seen my hair. I'll never get a comb through that."
      - "My hair's full of tangles."
      - "I haven't done my hair today, and it shows."
      - "My hair's all sticking up at the back."
  note to post:
    <<: *passing
    brings: envelope
    task: seal the note in the envelope
    because: I had a note to post and nothing to put it in.
    says:
      - "I've written the note and I've got a stamp, but nothing to put it in."
      - "This letter has to catch the post, and I can't send it like this."
      - "The cheque's made out. I just need something to post it in."
      - "The form's signed. It only needs sealing up and sending."
  passage to mark:
    <<: *passing
    during: [reading, paperwork, study, reading documents]
    brings: highlighter
    task: mark the passage with the highlighter
    because: I wanted a passage to stand out.
    says:
      - "I want to mark this bit in yellow."
      - "Underlining won't do. I want this line to stand out."
      - "I'll never find this sentence again unless I mark it in colour."
      - "I'm going to go over the important parts in something bright."
  loose sheets:
    <<: *passing
    brings: folder
    task: file the loose sheets in the folder
    because: My loose sheets were getting everywhere.
    says:
      - "These loose sheets keep sliding about. They need a home."
      - "I'll lose these statements unless I file them now."
      - "That guarantee ought to go in with the other important papers."
      - "I've a stack of printouts here, and nothing to keep them together and flat."
  small print:
    <<: *passing
    brings: reading glasses
    topic: eyes
    because: I couldn't make out some small print.
    says:
      - "Who prints things this small?"
      - "My arms aren't long enough to make this out."
      - "Is that a three or an eight? Squinting isn't helping."
      - "I can't make this out at all close up."
  wants a kick:
    <<: *passing
    during: *savoury
    brings: hot sauce
    topic: taste
    because: I wanted my food to have a kick.
    says:
      - "I want this to blow my head off."
      - "This needs more of a kick."
      - "This is far too mild. I like a meal to make me sweat."
      - "This could do with a bit of chilli."
  something to mop up with:
    <<: *passing
    during: [eating soup, eating a hot meal, eating a curry, eating a salad, eating a takeaway]
    brings: bread
    task: mop up with some bread
    because: I wanted something to mop up the last of my meal with.
    says:
      - "It'd be a shame to leave these juices. A crust would soak them up."
      - "This would be nice with a crusty slice of something."
      - "Is there any of that baguette left to go with this?"
      - "I'd like something to mop this up with."

  # Hints of a state that lasts for the rest of the day
  heating off for the day:
    <<: &today {kind: hint, lasts: day, during: *resting}
    brings: warmth
    topic: temperature
    seasons: *not_summer
    about: has no heating today
    because: The heating was off, and I was chilled to the bone.
    says:
      - "They've drained the radiators, and they won't be filled again today."
      - "No gas until midnight, the man says. It's like a fridge in here already."
      - "The thermostat says twelve, and that's the best it'll do today."
      - "The heating's off for the rest of the day. I shall turn blue."
  hard frost:
    <<: *today
    brings: warmth
    topic: temperature
    seasons: [winter]
    about: feels the frost today
    because: It was freezing all day, and I felt it indoors.
    says:
      - "There's ice on the inside of the window, and no thaw until tomorrow."
      - "Minus six all day, they say, and these walls keep none of it out."
      - "It's brass monkeys today, indoors as well as out."
      - "It's arctic in this room, and it's set in for the day."
  draught:
    <<: *today
    brings: warmth
    topic: temperature
    seasons: *not_summer
    about: is sitting in a draught today
    because: There was a draught wherever I sat.
    says:
      - "When the wind's in the east it comes straight through this place, and it's in the east all day."
      - "There's a draught wherever I sit today."
      - "The window's jammed open until someone comes tomorrow, and it's bitter out."
      - "It'll be whistling under that door till bedtime, and it cuts like a knife."
  caught in the rain:
    <<: *today
    brings: warmth
    topic: temperature
    seasons: *not_summer
    about: got soaked earlier and cannot warm up
    because: I had been caught in the rain and never thawed out.
    says:
      - "I've dried off since that downpour, but I shan't thaw out today."
      - "That soaking got into my bones. I'll be shivering till bedtime."
      - "I got caught in the sleet, and I'll be frozen for the rest of the day."
      - "Once I get chilled like this, I stay chilled until I go to bed."
  saving on the heating:
    <<: *today
    brings: warmth
    topic: temperature
    seasons: [autumn, winter]
    about: is keeping the heating off to save money
    because: I was keeping the heating off to save money.
    says:
      - "I've seen the gas bill. The boiler's having today off, and I'll manage some other way."
      - "I'm not putting the heating on today. I'll keep warm my usual way."
      - "I'm not touching that thermostat today, however much I shiver."
      - "The meter's nearly out, so the radiators stay off until tomorrow."
  dry mouth:
    <<: *today
    during: *sitting
    brings: drink
    topic: drink
    about: has a dry mouth today
    because: My mouth was dry all day, and I wanted my usual by me.
    says:
      - "These pills dry my mouth out for the whole day. Keep my usual coming."
      - "I'm so dry today. I'll want my favourite by me."
      - "I've a thirst on me that'll last till bedtime. You know what I go for."
      - "I shall want topping up all day, with what I always have."
  salty food:
    <<: *today
    during: *sitting
    brings: drink
    topic: drink
    about: ate something salty and is thirsty
    because: I had eaten something salty and was thirsty for hours.
    says:
      - "Those kippers will have me parched all day. My regular, please, and often."
      - "Never eat anchovies. I'll be gasping for my usual until tonight."
      - "After all that salt, I'll be sipping my favourite for the rest of the day."
      - "That bacon was so salty. I'll need my usual drink by me from now till bed."
  pampering day:
    <<: *today
    during: *sitting
    brings: drink
    topic: drink
    about: is being kind to themselves today
    because: I had promised myself free refills all day.
    says:
      - "I'm going to have as much of my favourite drink as I like today."
      - "I'm spoiling myself today. Keep my favourite drink topped up."
      - "Keep my usual coming today, would you?"
      - "For the rest of the day I'd like always to have something to sip. The usual."
  bottomless appetite:
    <<: *today
    during: *sitting
    brings: nibble
    topic: appetite
    about: is hungry all day
    because: I was hungry all day long.
    says:
      - "I've got hollow legs today."
      - "It's one of those days when meals don't touch the sides."
      - "I know I'll be grazing until bedtime."
      - "I could eat a horse today."
  nervous picking:
    <<: *today
    during: *sitting
    brings: nibble
    topic: appetite
    about: is nervous today, and eats when nervous
    because: I was on edge, and I pick at food when I'm on edge.
    says:
      - "I'll be on edge all day, and when I'm on edge I munch."
      - "I'm so nervous today. If I don't have something to nibble, I'll bite my nails."
      - "I always eat when I'm worried, and I've a whole day of worrying ahead."
      - "I don't hear until tomorrow. I intend to comfort-eat until then."
  little and often:
    <<: *today
    during: *sitting
    brings: nibble
    topic: appetite
    about: has to eat little and often today
    because: I went shaky unless I ate little and often.
    says:
      - "Little and often today, the nurse said, or I'll go shaky."
      - "I mustn't let my stomach get empty today, with these pills."
      - "I go light-headed today if an hour passes without a bite."
      - "I'm to keep my strength up between meals for the rest of the day."
  lonely day:
    <<: *today
    during: *unaccompanied
    brings: sound
    topic: noise
    about: finds the home too silent today
    because: The silence was getting me down.
    says:
      - "The silence is getting to me today. I'd like something on in the background."
      - "I won't speak to a soul all day. I'd like something to listen to, at least."
      - "Next door are away until tomorrow, and the hush is eerie."
      - "Today I don't want to be left listening to my own thoughts."
  tune on the brain:
    <<: *today
    during: *unaccompanied
    brings: sound
    topic: noise
    about: has a jingle stuck in their head
    because: I had a jingle on the brain and wanted to drive it out.
    says:
      - "That jingle will go round my head all day unless other music drives it out."
      - "I've got a song stuck in my head. I'll need other music on all day."
      - "I woke up with the Birdie Song on the brain. It'll take till bedtime to replace it."
      - "Same four bars, round and round. I need other tunes today, and lots of them."
  in a musical mood:
    <<: *today
    during: *unaccompanied
    brings: sound
    topic: noise
    about: is in high spirits and wants music
    because: I was in the mood for music all day.
    says:
      - "Today needs a soundtrack."
      - "I'm in such a good mood that I want to sing along to something all day."
      - "I feel like dancing today. Let's keep the music going."
      - "I've decided it's Motown from now until lights out."
  parcel on its way:
    <<: *today
    during: *offline
    brings: screen
    topic: screens
    about: is tracking a parcel
    because: I was following a delivery on the map.
    says:
      - "The parcel could come any time up to ten tonight. I like to watch the little van on the map."
      - "I'm stop number ninety-four, so I'll be refreshing that tracking page all day."
      - "The courier's due some time today, so I'll be watching his app on my usual screen."
      - "I'll have to keep checking online today, or I'll miss the delivery."
  online auction:
    <<: *today
    during: *offline
    brings: screen
    topic: screens
    about: is bidding in an online auction
    because: I was keeping an eye on my bid.
    says:
      - "The auction runs until midnight, and I must be able to tap in a bid wherever I am."
      - "Someone keeps outbidding me. I'll be watching that listing all day."
      - "The tickets could go on sale at any moment today. I'll want the screen I always use."
      - "I'm not letting that lamp go to another bidder. I'll be swiping and refreshing till bedtime."
  taste gone flat:
    <<: *today
    during: *savoury
    brings: seasoning
    topic: taste
    about: can hardly taste anything today
    because: I could hardly taste a thing.
    says:
      - "My taste buds have taken the day off. Every meal's going to need help."
      - "That mouthwash has made everything taste of nothing. I'll want my usual on every meal today."
      - "Whatever I eat today will want a good dose of what I usually put on it."
      - "Nothing has any flavour today, unless I put plenty of my usual on it."
  ideas keep coming:
    <<: *today
    during: *sitting
    brings: writing tool
    about: keeps having ideas today
    because: Ideas kept coming, and I had nothing to write them with.
    says:
      - "Ideas keep coming today. I've a pocketful of scrap paper, and nothing to scribble with."
      - "I'll be adding to this list all day, and I've nothing to write with."
      - "I've got a pad on me today, for ideas. I just need something to write with."
      - "I've a sheet of things to tick off between now and bedtime, and nothing to tick with."
  drilling next door:
    <<: *today
    during: *absorbed
    brings: headphones
    topic: noise
    about: has builders drilling next door
    because: I wanted to shut out the drilling.
    says:
      - "Next door are drilling until late. I wish I could shut it out."
      - "The builders say they'll be at it all day. My poor ears."
      - "They're taking a wall down through there today, and I can't hear myself think."
      - "A whole day of that hammering! I need to block it out."
  neighbour asleep:
    <<: *today
    during: [television, computer, playing video games, playing a racing game, playing computer games]
    brings: headphones
    topic: noise
    about: has promised a neighbour to be quiet today
    because: I had promised next door not to make a sound.
    says:
      - "Next door's sleeping off a night shift, so I can't have the sound on out loud today."
      - "I promised the neighbour not a peep all day, but I still want the volume up."
      - "My neighbour's got a migraine, so I'd better not play anything out loud today."
      - "They're sitting an exam next door today, so whatever I play has to stay private."
  tired eyes:
    <<: *today
    during: &close_work [reading, games, computer, crafts, sewing, paperwork, work, study, looking at old photos]
    brings: reading glasses
    topic: eyes
    about: has tired eyes today
    because: Everything close up was a blur.
    says:
      - "Everything close up is swimming today."
      - "My eyes won't focus on anything near, and they won't until I've slept."
      - "It's going to be a day of holding things at arm's length."
      - "The letters have all grown fuzzy edges, and they'll be like that till tomorrow."
  no contact lenses:
    <<: *today
    during: *close_work
    brings: reading glasses
    topic: eyes
    about: cannot wear contact lenses today
    because: I couldn't wear my lenses.
    says:
      - "I've run out of contact lenses until tomorrow."
      - "One of my contacts went down the plughole, and I've no more until tomorrow."
      - "The optician says no lenses in my eyes today, and I'm a mole without them."
      - "I'm giving my contacts a rest today, so I'll need my other pair."
  hay fever:
    <<: *today
    brings: tissues
    topic: nose
    seasons: [spring, summer]
    about: has hay fever today
    because: The pollen had my nose streaming.
    says:
      - "The pollen count's through the roof today, and I'm streaming."
      - "They're mowing the verges all day. You know what grass does to my nose."
      - "It's going to be one long sneeze from now till dark."
      - "It's the birch pollen today. My nose is running like a tap."
  weepy day:
    <<: *today
    brings: tissues
    topic: mood
    about: is tearful today
    because: I kept bursting into tears.
    says:
      - "Everything's making me blub today. Even the adverts."
      - "It's a sad anniversary. I'll be in floods on and off until bedtime."
      - "I'm a bit tearful today. Don't mind me."
      - "I've cried twice already, and I don't suppose that's the end of it today."
  nosebleeds:
    <<: *today
    brings: tissues
    topic: nose
    about: keeps having small nosebleeds today
    because: My nose kept starting to bleed.
    says:
      - "My nose keeps bleeding today. It's nothing, but I'd rather not ruin a towel."
      - "That's the third nosebleed, and there'll be more before tonight."
      - "I'll be dabbing at this nosebleed on and off all day."
      - "The nurse says my nose may spot until tomorrow, and I'm just to pinch and dab."
  crick in the neck:
    <<: *today
    brings: pillow
    topic: aches
    about: has a crick in the neck
    because: My neck needed something soft behind it.
    says:
      - "I slept crooked, and my head will want propping up all day."
      - "This neck needs something soft behind it today."
      - "I've a crick that won't go before tomorrow, and nothing to rest my head against."
      - "Heat does nothing for this stiff neck. It's support it'll need today."
  bruised tailbone:
    <<: *today
    during: *sitting
    brings: pillow
    topic: aches
    task: sit on the pillow
    about: has a bruised tailbone
    because: Every seat was too hard for my bruise.
    says:
      - "I sat down hard on the step, and it's going to hurt to sit all day."
      - "My tailbone's black and blue. I shan't be sitting on anything unpadded today."
      - "Every chair feels too hard today."
      - "I'm so sore after yesterday's bike ride. I'll need something soft to sit on all day."
  swollen ankle:
    <<: *today
    brings: pillow
    topic: aches
    task: prop the ankle on the pillow
    about: has a swollen ankle
    because: I had to keep my ankle raised.
    less: [exercise]
    says:
      - "I'm to keep this ankle raised on something soft all day."
      - "I've turned my foot. Up it goes for the rest of the day, and the table's too hard."
      - "I've got to keep this foot up until tomorrow, and I need something under it."
      - "This ankle's like a balloon. It needs propping up whenever I sit today."
  stomach cramps:
    <<: *today
    brings: hot water bottle
    topic: aches
    task: hug the hot water bottle
    about: has stomach cramps today
    because: I had cramps, and only heat eased them.
    less: [exercise]
    says:
      - "These cramps are here for the day, and only heat shifts them."
      - "I'll be hugging something warm to my middle until bedtime."
      - "My tummy's in knots today. It likes a bit of heat held against it."
      - "I've a bellyache that'll last all day. Something warm to cuddle usually soothes it."
  knotted shoulder:
    <<: *today
    brings: hot water bottle
    topic: aches
    task: hold the hot water bottle to the shoulder
    about: has a knotted shoulder
    because: I was keeping heat on my shoulder.
    says:
      - "The physio says to keep heat on this shoulder all day."
      - "The physio said heat for this shoulder, not ice, right through until tonight."
      - "This knot under my shoulder blade will need a warm compress for the rest of the day."
      - "I've pulled a muscle, and today it wants something piping hot pressed on it."
  icy floor:
    <<: *today
    during: &about_the_house [television, reading, games, computer, calls, music, crafts, sewing, paperwork, work,
                              study, eating, cooking, baking, dishes, cleaning, laundry, repairs, plants,
                              taking a break, watching the birds, looking at old photos]
    brings: slippers
    topic: temperature
    seasons: *not_summer
    about: has cold feet today
    because: The floor was like ice.
    says:
      - "This floor's going to be like ice all day."
      - "The rest of me is fine, but I shan't feel my toes today."
      - "Socks won't be enough on this floor today."
      - "My feet are like ice, and they will be till bedtime."
  splinters underfoot:
    <<: *today
    during: *about_the_house
    brings: slippers
    about: is wary of splinters on the floor
    because: I didn't dare go barefoot.
    says:
      - "I broke a glass earlier. I've swept, but I shan't risk padding about barefoot today."
      - "There's a drawing pin loose on the floor somewhere, so no stockinged feet today."
      - "The floor's all gritty until it's done tomorrow, and I won't wear outdoor shoes in the house."
      - "My heel's too sore for bare boards today."
  cold arms:
    <<: *today
    during: *about_the_house
    brings: cardigan
    topic: temperature
    about: is dressed too thinly today
    because: I was a layer short all day.
    says:
      - "Short sleeves were a mistake. I'll be a layer short all day."
      - "I need an extra layer today. Something I can button up."
      - "My legs are fine, but my arms will want covering today, even when I'm up and about."
      - "This top's far too thin for today. I need something over it."
  cold knees:
    <<: *today
    brings: blanket
    topic: temperature
    seasons: *not_summer
    about: wants to be tucked in today
    because: I wanted something over my knees.
    says:
      - "Wherever I sit today, I'll want something over my knees."
      - "I'd like to spend the rest of today curled up under something."
      - "It's a day for being tucked in, from chin to toes."
      - "If I could drag the duvet round with me all day, I would."
  chapped hands:
    <<: *today
    brings: lotion
    topic: skin
    about: has chapped hands
    because: My hands were chapped and sore.
    says:
      - "My hands are like sandpaper. They'll need seeing to all day."
      - "These knuckles will crack today unless I keep rubbing something in."
      - "My hands are so dry today. They soak up whatever I put on."
      - "All that scrubbing has left my fingers flaky. They'll want something on them every hour until bed."
  sunburn:
    <<: *today
    brings: lotion
    topic: skin
    seasons: [summer]
    about: is sunburnt
    because: My sunburn needed soothing.
    says:
      - "I'm as red as a lobster. These shoulders will want soothing all day."
      - "I'll peel unless I keep slathering something on today."
      - "I fell asleep in the sun, and my skin will be tight and stinging till tomorrow."
      - "The back of my neck caught it yesterday. It'll need something cool smoothed on all day."
  the morning after:
    <<: *today
    brings: water bottle
    topic: drink
    about: has a hangover
    because: I had overdone it the night before and was dried out.
    less: [exercise]
    says:
      - "Too much wine last night. Today is all about rehydrating."
      - "Never again. I'm drinking nothing stronger than the tap today."
      - "My head's thumping. I need pints of something plain today."
      - "I'm so dehydrated after last night. Two litres by bedtime, that's the plan."
  gave blood:
    <<: *today
    brings: water bottle
    topic: drink
    about: gave blood this morning
    because: I had been told to keep my fluids up.
    less: [exercise]
    says:
      - "I gave blood first thing, and I'm to keep up my plain fluids all day."
      - "The nurse says I'm dehydrated. Sips all day, and tea doesn't count."
      - "I'm to flush my kidneys out today, so I've got to keep drinking."
      - "Eight glasses before bedtime, doctor's orders, and nothing added."
  sleepless night:
    <<: *today
    during: *sitting
    brings: coffee
    topic: drink
    about: hardly slept last night
    because: I had hardly slept and needed keeping awake.
    more: [relaxing]
    says:
      - "Three hours' sleep. I'll be running on espresso today."
      - "I can hardly keep my eyes open. I'll need something strong and black all day."
      - "I was up until four. Only caffeine will get me through to bedtime."
      - "Tea won't touch this tiredness. I need something stronger today."
  scratchy throat:
    <<: *today
    during: *sitting
    brings: honey
    topic: throat
    task: take a spoonful of honey
    about: has a scratchy throat
    because: My throat was raw, and a spoonful soothed it.
    says:
      - "My throat's like gravel. A sweet spoonful every hour today should coat it."
      - "I've got a tickle that's here for the day. A spoonful of manuka might help."
      - "I'll be croaking till bedtime. I've got the lemon, I just need something to sweeten it."
      - "It hurts to swallow today. I need something to coat my throat."
  heartburn:
    <<: *today
    during: *sitting
    brings: milk
    topic: drink
    about: has heartburn today
    because: I had heartburn and wanted something to settle it.
    says:
      - "This heartburn's in for the day. Something cold and creamy usually settles it."
      - "I'll be tasting those onions till bedtime. Only semi-skimmed puts the fire out."
      - "I've had acid all day. A pint of full-fat usually helps."
      - "I've indigestion and no antacids until tomorrow, so it'll have to be sips of dairy."
  fending off a bug:
    <<: *today
    during: *sitting
    brings: juice
    topic: drink
    about: is trying to fend off a bug
    because: I was drinking my vitamin C.
    says:
      - "I'm fighting something off. It's vitamin C by the glassful today."
      - "Everyone's got that bug, so I'm drinking plenty of orange today."
      - "Freshly squeezed, all day long. That'll see off these germs."
      - "There's flu going round, so I'll be on the orange all day, the sort with bits in."
  battery will not hold:
    <<: *today
    during: *sitting
    brings: charger
    topic: battery
    about: has a phone that will not hold its charge
    because: My battery wouldn't last ten minutes.
    says:
      - "The phone in my pocket only lasts ten minutes today. I'll have to stay near a socket."
      - "Since that update, my battery drains as I look at it. It'll be like that all day."
      - "The new battery comes tomorrow. Until then I'll have to keep this plugged in."
      - "Everything I own is going flat today. I'll be plugging in wherever I sit."
  waiting for the surgery:
    <<: *today
    during: *about_the_house
    brings: phone
    topic: screens
    task: keep the phone within reach
    about: is waiting for a call from the surgery
    because: I was waiting for the doctor to ring.
    says:
      - "The doctor's ringing some time today, and they won't say when."
      - "If I miss the surgery's call today, I go to the back of the queue."
      - "The clinic only lets it ring twice, and it could be any time before bed."
      - "I'm on tenterhooks all day for the results. They said it would be a withheld number."
  friend in labour:
    <<: *today
    during: *about_the_house
    brings: phone
    topic: screens
    task: keep the phone within reach
    about: is waiting for news of a friend's baby
    because: I was waiting to be rung with news of the baby.
    says:
      - "My friend's baby is coming today, and I'm first on the list to be rung."
      - "I promised I'd pick up straight away if she rings today."
      - "She's gone into labour! I must be reachable until bedtime."
      - "There'll be news from the hospital before the day's out, and I don't want it going to voicemail."
  smell from the drains:
    <<: *today
    brings: candle
    topic: smell
    about: has a smell from the drains
    because: I wanted to cover the smell of the drains.
    says:
      - "The drains will pong until they're cleared tomorrow. I'd better light something scented."
      - "They're spreading muck all day. Have we anything nice to burn?"
      - "That fish will hang about till bedtime unless I burn something fragrant."
      - "It's going to stink in here all day. A little flame is supposed to eat up smells."
  remembering someone:
    <<: *today
    brings: candle
    topic: mood
    about: is remembering an old friend today
    because: I was keeping a flame lit for an old friend.
    says:
      - "It's a year today since my old friend died. I'd like to light something for her."
      - "On this date I always have something burning in her memory, all day."
      - "I'd go to church and light one for him today, but I'll do it here instead."
      - "I'm keeping a little vigil until tonight. I've the matches ready."
  head like a sieve:
    <<: *today
    during: *sitting
    brings: notebook
    task: jot things down in the notebook
    about: is forgetful today
    because: I was forgetting everything that I didn't write down.
    says:
      - "I've a head like a sieve today. I have a pen, but loose scraps just get lost."
      - "I'm writing everything down today, all in one place."
      - "The doctor wants me to keep a log of every twinge today."
      - "I'll be jotting things down all day, and I can't keep using the back of my hand."
  timed breaks:
    <<: *today
    during: *sitting
    brings: stopwatch
    task: time the next break with the stopwatch
    about: is getting up at set times today
    because: I was timing how long I sat.
    says:
      - "I'm to stand up every twenty minutes today, to the second."
      - "Today everything's done in bursts of twenty-five minutes, and I'm not trusting my phone to count them."
      - "I have to count my pulse for exactly sixty seconds, every hour until bed."
      - "I'm timing everything I do today, to see where the hours go."
  arranging a get-together:
    <<: *today
    during: *sitting
    brings: calendar
    about: is trying to fix a date with friends
    because: People kept asking me which days I was free.
    says:
      - "People will be asking me all day which dates I can do."
      - "Six friends, one free weekend. I'll be juggling next month until bedtime."
      - "The reunion has moved twice already, and it'll move again today. I need to see the month at a glance."
      - "It's going to be 'what about the ninth?' and 'what about the sixteenth?' for the rest of the day."
  cut finger:
    <<: *today
    during: [dishes, cleaning, plants, laundry, cooking]
    brings: rubber gloves
    topic: skin
    about: has a cut finger that must stay dry
    because: I had to keep a cut dry.
    says:
      - "This cut has to stay clean and dry all day, and the chores won't wait."
      - "I mustn't get the plaster on my finger wet today."
      - "My hands can't touch anything damp or soapy until tomorrow."
      - "The nurse dressed my thumb, and said to keep it covered for any wet work today."
  best clothes on:
    <<: *today
    during: [cooking, baking, dishes, cleaning, plants, repairs, painting]
    brings: apron
    about: is in their best clothes today
    because: I had my best things on and didn't want them splashed.
    says:
      - "I'm in my best things all day, and I'm bound to splash them."
      - "White was a brave choice. It has to stay spotless until tonight."
      - "This is my last clean top, so it must survive the day's chores."
      - "I'm staying dressed up today, so I'd better tie something on over it."
  queasy:
    <<: *today
    brings: bowl
    topic: appetite
    task: keep the bowl close by
    about: feels queasy today
    because: I felt sick and wanted something by me, just in case.
    less: [exercise, baking]
    says:
      - "I feel sick today, and I might not make it to the bathroom."
      - "Those prawns were off. I'd like something to be sick in near me today, just in case."
      - "My stomach will be heaving until tomorrow, and I don't own a bucket."
      - "I'll be queasy all day. I'd better have some sort of basin by me, just in case."
  sweltering:
    <<: *today
    during: *about_the_house
    brings: towel
    topic: temperature
    seasons: [summer]
    task: mop up the sweat with the towel
    about: is dripping with sweat today
    because: I was dripping with sweat.
    says:
      - "It's so muggy that I'll be dripping all day. I need drying off, not another drink."
      - "The sweat's running down my neck, and it'll need wiping off until dark."
      - "I'll be mopping my brow until bedtime, and tissues just fall apart."
      - "It's a sauna in here today. I'll have to rub myself dry every hour."
  glut from the orchard:
    <<: *today
    during: *sitting
    brings: fruit
    topic: appetite
    about: is using up what is ripe
    because: I was eating things up before they went over.
    says:
      - "Those pears and plums will all be over by tomorrow. I'd better keep at them today."
      - "Next door gave me half an orchard, and it has to be eaten today."
      - "I'm nowhere near my five a day. I'll be eating satsumas until bedtime."
      - "I've a bag of peaches to get through today, before they go soft."
  party leftovers:
    <<: *today
    during: *sitting
    brings: cake
    topic: appetite
    about: is eating up what is left from a party
    because: There were slices left from the party, and they wouldn't keep.
    says:
      - "There's half a Victoria sponge left from the party, and it won't see tomorrow."
      - "I'm going to have a slice of that birthday sponge every hour today."
      - "Next door sent round the last of the lemon drizzle. It won't keep past today."
      - "That gateau has cream in it, so it has to be finished by tonight."
  clear-out day:
    <<: *today
    during: *about_the_house
    brings: trash bag
    task: drop some clutter in the trash bag
    about: is getting rid of clutter today
    because: I was getting rid of clutter wherever I went.
    more: [cleaning]
    says:
      - "Wherever I am today, three things are going out with the rubbish."
      - "I'm being ruthless today. I'll need a black sack wherever I go."
      - "It's bin day tomorrow, so I'm gathering junk as I go until tonight."
      - "All day long, if I don't love it, it's off to the tip. I just need something to chuck it in."
  restless hands:
    <<: *today
    during: [television, calls, taking a break, listening to a programme, listening to an audiobook]
    brings: playing cards
    task: shuffle the playing cards
    about: has restless hands today
    because: My hands wanted something to shuffle.
    says:
      - "My hands won't keep still today. Shuffling calms them."
      - "I'll be fidgeting till bedtime unless I've a pack to shuffle."
      - "It's poker tomorrow, so I'm practising my dealing whenever my hands are idle today."
      - "I'm determined to learn to cut and fan like a croupier, if it takes all day."

  # Hints of a state that lasts for days
  broken boiler:
    <<: &for_days {kind: hint, lasts: 3, during: *resting}
    brings: warmth
    topic: temperature
    seasons: *not_summer
    about: has a broken boiler
    because: The boiler was broken, and the place was freezing.
    says:
      - "The boiler's packed up, and the part won't be here until {until}."
      - "No engineer until {until}. I'm going to be frozen."
      - "The radiators are stone dead until {until}."
      - "The pilot light's gone out for good, and nobody can come before {until}."
  cold snap:
    <<: *for_days
    lasts: 2
    brings: warmth
    topic: temperature
    seasons: [winter]
    about: is feeling a cold snap
    because: The cold snap had got into the house.
    says:
      - "This cold snap's going to last for days, and I feel every degree of it."
      - "Air straight from Siberia, for the next few days. I'm numb already."
      - "The snow's here to stay for a while, and this place never heats up in snow."
      - "Days of this freeze to come, they say. I shall have to hibernate."
  head cold:
    <<: *for_days
    brings: tissues
    topic: nose
    about: has a cold
    because: I had a streaming cold.
    more: [relaxing, television]
    less: [exercise]
    says:
      - "I've caught a stinker. I'll be sniffing for days."
      - "My nose is completely bunged up, and it'll be like this for days."
      - "This cold's only just started. I've got days of it to come."
      - "I'll be blowing my poor nose for the next few days."
  bad back:
    <<: *for_days
    brings: pillow
    topic: aches
    about: has a bad back
    because: My back needed something behind it.
    less: [exercise, cleaning, repairs]
    says:
      - "My back's gone. For the next few days I'll need padding behind me wherever I sit."
      - "It's my lumbago. It takes days, and I can't sit without some support."
      - "Support the lower spine for a few days, the doctor says, with something soft."
      - "I bent down wrong, and I'll have to be propped up for days."
  heatwave:
    <<: *for_days
    during: *about_the_house
    brings: water bottle
    topic: temperature
    seasons: [summer]
    about: is living through a heatwave
    because: I had to keep drinking in that heat.
    less: [exercise, baking]
    says:
      - "Thirty-five degrees until {until}. They keep telling us to stay hydrated."
      - "This heatwave won't break before {until}, and I'm sweating buckets. I must keep drinking."
      - "It's a furnace until {until}. Plain fluids and plenty of them, the forecast said."
      - "It's going to be this hot until {until}. I mustn't get dehydrated."
  roadworks:
    <<: *for_days
    during: *absorbed
    brings: headphones
    topic: noise
    about: has roadworks outside
    because: I wanted to shut out the roadworks.
    says:
      - "They're digging up the road until {until}. My ears won't stand it."
      - "Pneumatic drills until {until}, the notice says. How do I block that out?"
      - "That din outside goes on till {until}. I could do with ear defenders."
      - "The resurfacing lasts until {until}, and I'd like to hear none of it."
  rash:
    <<: *for_days
    brings: lotion
    topic: skin
    about: has a dry, itchy rash
    because: My skin was dry and itching.
    says:
      - "My eczema's flared up. It'll need creaming for days."
      - "I mustn't scratch for the next few days. I'm to rub something in instead."
      - "These itchy patches take days to clear, and only if I never let them dry out."
      - "My elbows are all dry and flaky, and they'll take days to clear."
  course of steroids:
    <<: *for_days
    during: *sitting
    brings: nibble
    topic: appetite
    about: is ravenous on a course of steroids
    because: The steroids were making me ravenous.
    says:
      - "I'm on steroids until {until}, and they make me ravenous."
      - "These pills give me the munchies, and the course runs until {until}."
      - "These tablets make me so hungry, and I'm on them until {until}."
      - "Until {until}, when the prescription ends, I shall be hungry round the clock."
  ringing ears:
    <<: *for_days
    lasts: 2
    during: *unaccompanied
    brings: sound
    topic: noise
    about: has ringing in the ears
    because: My ears were ringing, and silence made it worse.
    says:
      - "My ears will be ringing for a couple of days, and silence makes it worse."
      - "The tinnitus is back. It stays for days, and I only forget it when something's playing."
      - "There's a whine in my head that'll need masking for a few days."
      - "Avoid quiet rooms for a few days, the doctor says, until this whistling fades."
  bad cough:
    <<: *for_days
    lasts: 2
    during: *sitting
    brings: honey
    topic: throat
    task: take a spoonful of honey
    about: has a bad cough
    because: I had a cough, and a spoonful eased it.
    less: [calls]
    says:
      - "This cough will take days. The chemist says a spoonful of manuka beats anything she sells."
      - "I'll be coughing for days. A spoonful of something sweet usually soothes it."
      - "It's laryngitis. I'm to keep my throat coated for a few days."
      - "My throat will be raw for days, and I've nothing sweet to coat it with."
  friend in hospital:
    <<: *for_days
    during: *about_the_house
    brings: phone
    topic: screens
    task: keep the phone within reach
    about: has a friend in hospital
    because: The ward might have rung at any time.
    more: [calls]
    says:
      - "My friend's in hospital until {until}, and I'm the one that the ward will ring."
      - "I'm the emergency contact until {until}, so I can't be out of reach."
      - "Until she's discharged on {until}, I jump every time I think I hear a ringtone."
      - "The nurses have my number, and could use it at any hour until {until}."

  # Standing wishes
  no caffeine after lunch:
    <<: &wish {kind: standing wish, lasts: 3}
    avoids: [coffee, tea, cola, cocoa]
    instead: water bottle
    hours: [13, 21]
    topic: drink
    about: is avoiding caffeine after lunch
    because: I was off caffeine after lunch.
    says:
      - "No caffeine after one o'clock, not even cocoa, until my check-up on {until}. I'll have water."
      - "Until {until} it's no tea, coffee, cola or cocoa after one o'clock. Just what's in the tap."
      - "I'm not sleeping, so no caffeine or cocoa after one until {until}. I'll stick to water."
      - "The doctor wants me on water instead of caffeine and cocoa, afternoons and evenings, until {until}."
  no sweet drinks:
    <<: *wish
    avoids: [juice, cola, lemonade, cocoa]
    instead: water bottle
    topic: drink
    about: has given up sweet drinks
    because: I had given up sweet drinks.
    says:
      - "The dentist was stern. No sweet drinks from now on, not even juice. It's water for me."
      - "I'm giving up sugary drinks, so no juice, pop or cocoa. I'll have water."
      - "No more juice, cola, lemonade or cocoa for a while. The tap is free."
      - "From today I'm having water instead of anything sweet to drink."
  nothing hot to drink:
    <<: *wish
    lasts: 2
    avoids: [tea, coffee, cocoa]
    instead: juice
    topic: drink
    about: cannot have hot drinks after a filling
    because: I couldn't have hot drinks on my new filling.
    says:
      - "No hot drinks on this filling until {until}. I'll have juice instead."
      - "I've scalded my tongue, so no hot drinks until {until}. Orange will do."
      - "Nothing hot to drink before {until}. I'll have some Tropicana."
      - "I can't have hot drinks until {until}, so make it apple juice."
  nothing cold to drink:
    <<: *wish
    avoids: [juice, cola, lemonade, beer, milk, water bottle]
    instead: tea
    during: [television, reading, relaxing, games, computer, calls, music, crafts, sewing, paperwork, work, study,
             eating, cooking, baking, cleaning, laundry, repairs, grooming]
    topic: drink
    about: has a tooth that cannot bear cold drinks
    because: Cold drinks were going straight to my tooth.
    says:
      - "Cold drinks go right through this tooth. Until it's seen on {until}, I'll have a brew instead."
      - "Nothing chilled until {until}. Make it a cuppa."
      - "I can't drink anything cold until {until}. I'll have a pot of Darjeeling instead."
      - "Cold drinks hurt my tooth, so it's tea for me until {until}."
  winding down in the evening:
    <<: *wish
    lasts: 4
    avoids: [coffee, tea, cola, wine, beer]
    instead: cocoa
    hours: [18, 21]
    topic: drink
    about: is trying to sleep better
    because: I was keeping off caffeine and alcohol in the evening.
    says:
      - "New rule: no caffeine or alcohol after six. I'll have hot chocolate instead."
      - "No more tea, coffee, cola or booze after six. It's cocoa from now on."
      - "I must sleep better. From now on it's a mug of cocoa after six, and no caffeine or alcohol."
      - "I'm giving up caffeine and alcohol after six. I'll have a drinking chocolate."
  nothing acid:
    <<: *wish
    avoids: [juice, cola, lemonade, coffee, wine]
    instead: milk
    topic: drink
    about: is avoiding acid drinks
    because: I was keeping off acid drinks for my stomach's sake.
    says:
      - "No juice, pop, coffee or wine until {until}. My stomach can only take milk."
      - "Nothing acid to drink before {until}, and that includes coffee. Semi-skimmed instead."
      - "I've got an ulcer coming. No coffee or anything sharp until {until}, so I'll have milk."
      - "Until {until} it's dairy for me, in place of coffee or anything fruity or fizzy."
  strong mornings:
    <<: *wish
    avoids: [tea, cocoa, juice, cola, lemonade]
    instead: coffee
    hours: [9, 11]
    topic: drink
    about: needs waking up in the mornings
    because: I needed something stronger in the mornings.
    says:
      - "I'm up at five until {until}. Before noon, forget tea and soft drinks: I need espresso."
      - "I need coffee in the mornings until {until}. Tea and soft drinks won't do."
      - "Tea and sweet drinks won't wake me. Mornings until {until}, it's an americano."
      - "Until {until} I want a strong latte before twelve, instead of tea or anything sweet."
  bottles to use up:
    <<: *wish
    lasts: 2
    avoids: [tea, coffee, cocoa, juice, cola]
    instead: lemonade
    topic: drink
    about: has a crate of fizzy drink to use up
    because: I had a crate to use up before it went flat.
    says:
      - "I won a crate of lemonade. Until {until} I'm having that instead of hot drinks, juice or cola."
      - "No tea, coffee, cocoa, juice or cola until {until}. I've got all that lemon fizz to use up."
      - "I'm using up the lemonade until {until}, so no hot drinks, juice or cola."
      - "I've made gallons of that lemon drink. I'll have it instead of hot drinks, juice or cola until {until}."
  diet:
    <<: *wish
    lasts: 4
    avoids: [biscuits, chocolate, cake, snacks, popcorn, cheese, nuts]
    instead: fruit
    during: &nibbling [television, reading, relaxing, games, computer, calls, music, crafts, paperwork, work, study,
                       having a snack, folding the washing]
    topic: appetite
    about: is on a diet
    because: I was on a diet.
    says:
      - "The diet starts now. If I want a nibble, I'll have an apple."
      - "My trousers won't do up. From today, fruit's the only treat I'm allowed."
      - "No more fattening nibbles, nuts and cheese included. Grapes and satsumas from now on."
      - "I'm slimming, so from now on it's a banana instead of any treats."
  no sugar:
    <<: *wish
    avoids: [biscuits, chocolate, cake, fruit]
    instead: nuts
    during: *nibbling
    topic: appetite
    about: is avoiding sugar before a blood test
    because: I was off sweet things before a blood test.
    says:
      - "Nothing sweet, not even fruit, until my blood test on {until}. I'll have a few walnuts."
      - "I can't have anything sweet until {until}, even fruit. I'll nibble peanuts instead."
      - "No sugar of any kind before {until}, natural or not. Cashews are allowed."
      - "I'm off biscuits, cake, chocolate and fruit until {until}. It's pistachios for me."
  nothing crunchy:
    <<: *wish
    avoids: [nuts, popcorn, snacks, biscuits]
    instead: cake
    during: *nibbling
    topic: appetite
    about: has a temporary crown on a tooth
    because: I couldn't have anything crunchy on my temporary crown.
    says:
      - "Nothing crunchy on this crown until {until}. A slice of something soft and iced would be safe."
      - "I can't eat anything crunchy until {until}. I suppose I'll have to eat cake."
      - "No nuts, crisps, popcorn or biscuits before {until}. I'll make do with Victoria sponge."
      - "The dentist says no hard nibbles until {until}. She said nothing against lemon drizzle."
  low salt nibbles:
    <<: *wish
    avoids: [snacks, nuts, popcorn, cheese, biscuits]
    instead: fruit
    during: *nibbling
    topic: appetite
    about: is cutting down on salt
    because: I was keeping off salty nibbles for my blood pressure.
    says:
      - "My blood pressure's up. No salty nibbles from now on, nor biscuits. A pear will do."
      - "I'm giving up crisps, nuts, popcorn, cheese and biscuits. It's plums and peaches for a while."
      - "From today, no salty things and no biscuits. I'll have an orange instead."
      - "The nurse says all my nibbles are too salty, even biscuits. I'm to have fruit from now on."
  rabbit food:
    <<: *wish
    lasts: 2
    avoids: [biscuits, chocolate, cake, snacks, popcorn, cheese, nuts, fruit]
    instead: vegetables
    during: *nibbling
    topic: appetite
    task: crunch some raw vegetables
    about: has a bet on about eating well
    because: I had a bet on that I could nibble nothing but rabbit food.
    says:
      - "I've bet a friend that I'll nibble nothing but rabbit food until {until}."
      - "No treats until {until}, only raw carrot and celery."
      - "Between meals it's crudites only, until {until}."
      - "None of my usual nibbles before {until}, not even fruit. Cucumber sticks, heaven help me."
  savoury only:
    <<: *wish
    avoids: [biscuits, chocolate, cake, snacks, popcorn, fruit]
    instead: cheese
    during: *nibbling
    topic: appetite
    about: is cutting out carbohydrates
    because: I was cutting out carbohydrates.
    says:
      - "I'm going low-carb. From now on, when I'd nibble anything sweet or starchy, make it cheddar."
      - "No more sugar or starch for me, not even fruit. I'll nibble cheese instead."
      - "Carbs are out, as of today. A wedge of Stilton is in."
      - "I'm off anything sweet or starchy for a while. I'll have a bit of Edam."
  no screens in the evening:
    <<: *wish
    lasts: 4
    avoids: [phone, tablet]
    instead: book
    during: *offline
    hours: [18, 21]
    topic: screens
    about: is keeping off small screens in the evening
    because: I was keeping off small screens in the evening.
    says:
      - "No phone or tablet after six from now on. I'll read a novel instead."
      - "I'm giving up scrolling in the evenings. From six, hand me a paperback in its place."
      - "New rule: no gadgets after six. I'm going to read Dickens instead."
      - "Blue light's ruining my sleep. From six each night, swap the little screens for a good hardback."
  digital fast:
    <<: *wish
    lasts: 2
    avoids: [phone, tablet]
    instead: magazine
    during: *offline
    topic: screens
    about: is taking a break from scrolling
    because: I was taking a break from scrolling.
    says:
      - "No phone or tablet until {until}. Give me something glossy to flick through instead."
      - "I'm putting the phone and tablet away until {until}. I'll leaf through a magazine."
      - "I'm on a digital detox until {until}. I'll catch up on my Gardeners' World."
      - "Keep the phone and tablet away from me until {until}. I've a pile of glossies to read."
  no news at the table:
    <<: *wish
    avoids: [newspaper, phone, tablet, magazine]
    instead: book
    during: [eating]
    topic: screens
    about: is avoiding the news at meals
    because: I was keeping the news away from my meals.
    says:
      - "The news gives me indigestion. No papers, magazines or screens until {until}, just a novel at meals."
      - "No papers, magazines or screens until {until}. I'll read a good long story while I eat."
      - "I'm off papers, magazines and screens until {until}. At meals I'll read my library book."
      - "I don't want any news until {until}, on paper or on a screen. I'll have Jane Austen with my meals."
  baby next door:
    <<: *wish
    avoids: [radio, speaker]
    instead: headphones
    topic: noise
    about: has a newborn baby next door
    because: I didn't want to wake the baby next door.
    says:
      - "There's a newborn staying next door, so from now on I can't play anything out loud."
      - "Nothing out loud for a while. That baby next door wakes at anything, so I'll listen privately."
      - "No radio or speaker while next door have the baby. I'll plug myself in."
      - "I've promised not to wake the baby next door, so I'll keep my music to myself for now."
  own music only:
    <<: *wish
    avoids: [radio, headphones]
    instead: speaker
    topic: noise
    about: has a sore ear and is tired of presenters
    because: I wanted my own music, and nothing on my sore ear.
    says:
      - "Nothing on my sore ear until {until}, and no presenters either. My own playlists, out loud."
      - "No headphones and no radio until {until}. I'll use the Bluetooth."
      - "I can't bear anything on my head or any more phone-ins. Until {until}, I'll stream to the room."
      - "No radio or headphones before {until}. I'll play my own music through the speaker."
  no streaming:
    <<: *wish
    lasts: 2
    avoids: [speaker, headphones]
    instead: radio
    topic: noise
    about: cannot stream any music
    because: I couldn't stream anything, so it had to be the airwaves.
    says:
      - "My music account's locked until {until}, so it's the wireless for me."
      - "No streaming until {until}. I'll have to see what's on the BBC."
      - "The speaker and headphones won't pair, and can't be fixed before {until}. Thank goodness for FM."
      - "I can't stream anything until {until}, so I'll tune in to a station."
  wool makes them itch:
    <<: *wish
    avoids: [blanket, cardigan, slippers]
    instead: hot water bottle
    during: *resting
    topic: skin
    about: cannot bear wool on the skin
    because: Anything woolly was bringing me out in a rash.
    says:
      - "I can't have anything woolly near me for a while, even on my feet. I'll hug something hot instead."
      - "Blanket, cardigan, slippers: they all bring me out in bumps now. I'll hug something warm instead."
      - "No more blanket, cardigan or slippers for now. They make me itch. I'll fill a bottle."
      - "I've turned allergic to anything fleecy. If I'm chilly, I'll have a hot water bottle."
  no nodding off:
    <<: *wish
    avoids: [blanket, hot water bottle, slippers]
    instead: cardigan
    during: *sitting
    topic: temperature
    about: is trying not to doze in the daytime
    because: I was trying not to get so snug that I nodded off.
    says:
      - "Getting snug sends me to sleep. Until {until} I'll just put a woolly on if I'm cold."
      - "No blanket, slippers or hot water bottle until {until}. I'll button something on instead."
      - "I keep nodding off. Until {until} I'll just have an extra layer on top, and nothing cosier."
      - "No cosy things before {until}, or I'll doze off. Just my cardigan."
  no salt at the table:
    <<: *wish
    lasts: 4
    avoids: [salt, ketchup, hot sauce]
    instead: pepper
    during: [eating]
    topic: taste
    about: is keeping salt off their food
    because: I was keeping salt and sauces off my food.
    says:
      - "No salt or bottled sauces on my food until {until}. A few twists of the mill instead."
      - "No salt or sauces until {until}. I'm only allowed pepper."
      - "Salt's banned until {until}, and the sauces are full of it. I'll use the grinder instead."
      - "I'm off salt and sauces until {until}. I'll grind a bit of something over it instead."
  arm exercises:
    <<: *wish
    brings: dumbbell
    during: [television, listening to a programme, listening to an audiobook]
    about: is doing arm exercises while sitting
    because: I had resolved to do my curls while I sat there.
    says:
      - "From now on, whenever I'm watching or listening to a programme, I'll do biceps curls."
      - "New rule: no telly or listening in without pumping a little iron."
      - "I'm going to lift a couple of kilos, up and down, through every programme from today."
      - "My arms are so weak. For a while I'll do some lifting whenever I'm watching or listening to something."
  food diary:
    <<: *wish
    lasts: 4
    brings: notebook
    during: [eating]
    task: log the meal in the notebook
    about: is keeping a record of meals
    because: I was writing down everything that I ate.
    says:
      - "I've got to log everything I eat until {until}. I've a pen, but I never have the log with me."
      - "I'm keeping a food diary until {until}."
      - "The dietitian wants every meal written down as I eat it, until {until}."
      - "Whenever I eat, until {until}, I'll want my jotter."
  evening ritual:
    <<: *wish
    brings: candle
    during: *resting
    hours: [19, 21]
    topic: light
    about: is making the evenings cosier
    because: I had resolved to spend my evenings by a flame.
    says:
      - "From now on, I want a little flame beside me every evening from seven."
      - "I'm going to make the evenings cosier. I'll light something at seven each night."
      - "From now on I want a tea light going from seven, wherever I sit."
      - "Electric light's so harsh. I'm going to have a real flame from seven each evening, for a while."

  # Changes of mind
  boiler mended early:
    kind: change of mind
    ends: broken boiler
    says:
      - "The boiler's going again! The engineer had a cancellation."
      - "Feel that radiator. They found the part after all."
      - "I gave the boiler a thump, and it's cured."
      - "We have heating again, ahead of time."
  thaw:
    kind: change of mind
    ends: cold snap
    says:
      - "The freeze is over. It's positively mild."
      - "Everything's dripping outside. That's the end of the cold snap."
      - "The wind's gone round to the south, and I've thawed out at last."
      - "So much for Siberia. I'm quite warm enough now."
  cold gone:
    kind: change of mind
    ends: head cold
    says:
      - "I can breathe through my nose again."
      - "That cold's finally packed its bags."
      - "Not a sniffle since I woke. I think I'm over it."
      - "My nose has dried up. I'd forgotten what smells were."
  back better:
    kind: change of mind
    ends: bad back
    says:
      - "My back's clicked into place. I can sit anywhere."
      - "Look, I can touch my toes. The back's mended."
      - "Not a twinge from my spine today. No more propping up."
      - "The lumbago's gone as suddenly as it came."
  heatwave broken:
    kind: change of mind
    ends: heatwave
    says:
      - "That storm has broken the heatwave early."
      - "The forecast was wrong. The heat's gone already."
      - "Eighteen degrees and cloudy. The hot spell's over."
      - "It's cool again at last, so I can stop all that swigging."
  roadworks finished:
    kind: change of mind
    ends: roadworks
    says:
      - "The roadworks have finished early. Listen to that peace."
      - "They've filled in the road and taken the drills away."
      - "The cones have gone, and so has the din."
      - "A miracle: the workmen outside are done ahead of time."
  rash cleared:
    kind: change of mind
    ends: rash
    says:
      - "My skin's cleared up completely."
      - "The itching's stopped. I can leave off the cream."
      - "Not a flake or a dry patch left."
      - "That's the eczema gone, until the next time."
  ears quiet:
    kind: change of mind
    ends: ringing ears
    says:
      - "The ringing in my ears has stopped."
      - "That whine in my head has gone. I can enjoy silence again."
      - "No more tinnitus, so there's nothing to mask."
      - "My ears have stopped whistling at last."
  cough gone:
    kind: change of mind
    ends: bad cough
    says:
      - "My throat's as good as new."
      - "I haven't coughed once today. No more spoonfuls."
      - "Listen to that: my own voice, and it doesn't hurt."
      - "The cough's cleared up, and the raw throat with it."
  friend home early:
    kind: change of mind
    ends: friend in hospital
    says:
      - "They've sent my friend home early. I can stand down."
      - "She's out of hospital already, so the ward won't be ringing."
      - "I'm not the emergency contact any more. She's been discharged."
      - "Good news from the hospital: all done, and no more calls to wait for."
  caffeine allowed:
    kind: change of mind
    ends: no caffeine after lunch
    says:
      - "Caffeine's allowed again, at any hour."
      - "Forget what I said about no caffeine in the afternoons."
      - "It turns out that caffeine wasn't the trouble. The ban's off."
      - "I'm lifting the one o'clock curfew on tea and coffee."
  sweet drinks allowed:
    kind: change of mind
    ends: no sweet drinks
    says:
      - "Blow the dentist. Sweet drinks are back."
      - "I've given up giving up sugary drinks."
      - "Juice, pop and cocoa are allowed again."
      - "Life's too short to drink nothing sweet. That rule's over."
  hot drinks allowed:
    kind: change of mind
    ends: nothing hot to drink
    says:
      - "My mouth's fine already. Hot drinks are allowed again."
      - "The ban on hot drinks is off, sooner than I thought."
      - "I tried something steaming and it didn't hurt, so it's back to normal."
      - "Forget the rule about nothing from the kettle."
  evening rule dropped:
    kind: change of mind
    ends: winding down in the evening
    says:
      - "I slept no better, so I'll drink what I like in the evenings."
      - "I'm dropping that rule about no caffeine or alcohol after six."
      - "No more cocoa every night. I'm going back to my usual in the evenings."
      - "I'm done with being teetotal and decaffeinated after six."
  diet over:
    kind: change of mind
    ends: diet
    says:
      - "Forget the diet."
      - "I've decided to buy bigger trousers. The slimming's off."
      - "I've lost two pounds, and that's enough dieting for anyone."
      - "The diet's over. Proper treats again."
  crown fitted:
    kind: change of mind
    ends: nothing crunchy
    says:
      - "They fitted the proper crown early. I can crunch again."
      - "The dentist says I may bite on anything now."
      - "Hard nibbles are back on the menu."
      - "Forget the rule about nothing crunchy. The tooth's solid."
  blood pressure down:
    kind: change of mind
    ends: low salt nibbles
    says:
      - "My blood pressure's normal, so salty nibbles are back."
      - "The nurse's machine was faulty. I can have my salted things again."
      - "I'm calling off the ban on crisps, nuts and the rest."
      - "No more worrying about the salt in my nibbles."
  carbs are back:
    kind: change of mind
    ends: savoury only
    says:
      - "Carbs, I've missed you. That's the end of that."
      - "I'm not low-carb any more."
      - "I've had enough of low-carb. Back to my usual nibbles."
      - "I'm eating sugar and starch again."
  evening screens allowed:
    kind: change of mind
    ends: no screens in the evening
    says:
      - "I give in. Gadgets are allowed in the evenings again."
      - "The six o'clock screen curfew is over."
      - "Blue light or no, I want my evening scroll back from now on."
      - "Forget what I said about no phone or tablet at night."
  baby gone home:
    kind: change of mind
    ends: baby next door
    says:
      - "The baby next door has gone home. I can play things out loud."
      - "Next door say that the baby sleeps through anything, so I needn't keep quiet."
      - "No more tiptoeing round the newborn. They've left."
      - "The cot's gone from next door, so I'll listen however I like."
  wool is fine:
    kind: change of mind
    ends: wool makes them itch
    says:
      - "It was the soap all along, not the wool. I can wrap up as usual."
      - "Woolly things are allowed again."
      - "I'm not allergic to anything fleecy after all."
      - "The bumps have gone, so I'll keep warm in my usual way from now on."
  salt allowed:
    kind: change of mind
    ends: no salt at the table
    says:
      - "The doctor's relented. Salt and sauces are back on the table."
      - "I can put what I like on my meals again."
      - "I'm ending the salt ban early. Food's no fun without it."
      - "Forget the rule about no salt or sauces at meals."
  arm exercises dropped:
    kind: change of mind
    ends: arm exercises
    says:
      - "No more curls during my programmes. My arms have had enough."
      - "I've retired from pumping iron on the sofa."
      - "From now on I'll watch and listen without lifting anything."
      - "That idea of exercising through every programme? Dropped."
  evening ritual dropped:
    kind: change of mind
    ends: evening ritual
    says:
      - "I nearly singed the curtains. No more flames in the evening."
      - "I'm over hygge. Electric light will do."
      - "I've stopped lighting anything in the evenings."
      - "I've gone off having something flickering at me every night."
  food diary dropped:
    kind: change of mind
    ends: food diary
    says:
      - "The dietitian's seen enough. I can stop logging meals."
      - "No more writing down what I eat."
      - "I've handed in my record of meals early."
      - "I'm not keeping a food diary any more."

  # Looking back
  the same drink again:
    <<: &again {kind: looking back, during: *sitting}
    brings: drink
    topic: drink
    because: I wanted the same drink as that other time.
    says:
      - "I could do with whatever I was drinking {when}."
      - "What was in my cup {when}? The same again, please."
      - "That drink I had {when} went down very well. Another, I think."
      - "I've been thinking about what I was sipping {when}, and I want more."
  that drink hit the spot:
    <<: *again
    brings: drink
    topic: drink
    because: I was thirsty for what I had drunk before.
    says:
      - "I'm thirsty, and what I had {when} hit the spot."
      - "Pour me what I had {when}."
      - "Whatever wet my whistle {when} would do nicely now."
      - "A refill of what I drank {when} would be lovely."
  the same nibble again:
    <<: *again
    brings: nibble
    topic: appetite
    because: I fancied the same nibble as that other time.
    says:
      - "Is there any left of what I was nibbling {when}?"
      - "I fancy more of what I was munching {when}."
      - "That little something I ate {when} was just right. The same again."
      - "I've a craving for whatever I was picking at {when}."
  finishing the leftovers:
    <<: *again
    brings: nibble
    topic: appetite
    because: I wanted to finish what I had been eating before.
    says:
      - "I never finished the treat I had {when}. Now's the time."
      - "I'm peckish. What I had {when} would fill the gap."
      - "I keep thinking about what I nibbled {when}. I'd like some more."
      - "I'd like a second helping of the treat I had {when}."
  the same warm thing again:
    <<: *again
    during: *resting
    brings: warmth
    topic: temperature
    because: I wanted to be as snug as I had been before.
    says:
      - "I was so snug {when}. I'd like the same again."
      - "Whatever kept me warm {when}, I want it back."
      - "I'm chilly. What I had {when} did the trick."
      - "What was it that kept the cold off {when}? That, please."
  as cosy as before:
    <<: *again
    during: *resting
    brings: warmth
    topic: temperature
    because: I missed what had kept me cosy before.
    says:
      - "I miss the cosy thing I had {when}."
      - "I wasn't shivering {when}. Let's do whatever I did then."
      - "I'd like to be toasty in just the way I was {when}."
      - "I've got goose pimples. What did I warm up with {when}?"
  listening the same way:
    <<: *again
    during: *unaccompanied
    brings: sound
    topic: noise
    because: I wanted to listen in the same way as before.
    says:
      - "I'd like to listen the way I did {when}."
      - "Whatever I used for music {when}, I'd like that again."
      - "It's too quiet. What did I have playing {when}?"
      - "The thing that was playing {when} would be good company now."
  that sounded good:
    <<: *again
    during: *unaccompanied
    brings: sound
    topic: noise
    because: I had liked how things sounded that other time.
    says:
      - "Everything sounded so good {when}. The same set-up, please."
      - "I'd like a tune, on whatever I was using {when}."
      - "Let's have some background noise, just as I did {when}."
      - "I enjoyed listening {when}. I'd like the same gadget now."

  # Whereabouts
  left in the bathroom:
    kind: whereabouts
    things: &carried [reading glasses, phone, tablet, book, magazine, newspaper, headphones, radio, speaker, cardigan,
                      slippers, water bottle, notebook, charger]
    near: [washbasin]
    says:
      - "I had the {item} when I went to brush my teeth."
      - "I put the {item} down to wash my face."
      - "I remember having the {item} when I was flossing."
      - "I last saw the {item} while I was gargling."
  left by the bath:
    kind: whereabouts
    things: *carried
    near: [bathtub, shower]
    says:
      - "I had the {item} just before I washed my hair."
      - "I put the {item} down while I waited for the water to run hot for my wash."
      - "I had the {item} right up until I undressed and reached for the shampoo."
      - "I left the {item} when I went in to scrub my back."
  left by the bed:
    kind: whereabouts
    things: *carried
    near: [bed]
    says:
      - "I had the {item} just before I fell asleep."
      - "I know I saw the {item} when the alarm went off."
      - "I put the {item} down to straighten the duvet."
      - "I had the {item} with me when I changed the sheets."
  left while dressing:
    kind: whereabouts
    things: *carried
    near: [wardrobe]
    says:
      - "I had the {item} when I was choosing what to wear."
      - "I put the {item} down to hang up my shirts."
      - "I last had the {item} while I was getting dressed."
      - "I was holding the {item} when I went to look for my smart jacket."
  left by the stove:
    kind: whereabouts
    things: *carried
    near: [stove]
    says:
      - "I dropped the {item} somewhere when the pan boiled over."
      - "I had the {item} when I went to turn the gas down."
      - "I put the {item} aside to stir the porridge."
      - "I was carrying the {item} when I checked that the grill was off."
  left by the sink:
    kind: whereabouts
    things: *carried
    near: [sink]
    says:
      - "I put the {item} down to rinse a cup."
      - "I had the {item} when I went to fill the kettle."
      - "I moved the {item} out of the way of the suds when I did the plates."
      - "I last saw the {item} while I was draining the potatoes."
  left by the fridge:
    kind: whereabouts
    things: *carried
    near: [fridge]
    says:
      - "I had the {item} when I went to put the milk away."
      - "I put the {item} down to get some ice."
      - "I was holding the {item} when I checked the date on the yoghurt."
      - "I put the {item} down to unpack the cold shopping."
  left by the washing:
    kind: whereabouts
    things: *carried
    near: [washing machine]
    says:
      - "I had the {item} when I put a load on."
      - "I put the {item} down to sort the whites from the colours."
      - "I last had the {item} while I was waiting for the spin to finish."
      - "I was carrying the {item} when I went to add the fabric softener."
  left at the desk:
    kind: whereabouts
    things: *carried
    near: [desk]
    says:
      - "I had the {item} when I sat down to do my paperwork."
      - "I put the {item} aside to look for a paper clip."
      - "I last saw the {item} when I was in the swivel chair."
      - "I had the {item} with me where I do my typing."
  left by the sofa:
    kind: whereabouts
    things: *carried
    near: [sofa]
    says:
      - "I had the {item} while the late film was on."
      - "I put the {item} down to plump up the cushions."
      - "I last had the {item} when I was flicking through the channels."
      - "I had the {item} when I stretched out in front of the box."
  left at the table:
    kind: whereabouts
    things: *carried
    near: [dining table]
    says:
      - "I had the {item} when I sat down to supper."
      - "I moved the {item} to lay my place."
      - "I put the {item} down when I was setting out the place mats."
      - "I still had the {item} at pudding."
  left by the mat:
    kind: whereabouts
    things: *carried
    near: [exercise mat]
    says:
      - "I put the {item} down to do my sit-ups."
      - "I had the {item} just before my stretches."
      - "I last saw the {item} when I was doing my yoga."
      - "I set the {item} aside when I got down to try a plank."

  # Leave me be
  concentrating:
    kind: leave me be
    during: [work, study, paperwork, games]
    says:
      - "I need to concentrate. Nothing for me this hour."
      - "No interruptions, please. I've nearly got this straight in my head."
      - "If anyone breaks my train of thought now, I'll scream."
      - "Pretend I'm not here until I've cracked this."
  the good part:
    kind: leave me be
    during: [television, reading]
    says:
      - "Shh. This is the good part, and I don't want anything."
      - "Whatever it is, it can wait until this has finished."
      - "I've waited all week for this. Not a sound, and no deliveries."
      - "Don't come between me and the ending."
  private call:
    kind: leave me be
    during: [calls, joining a video meeting, making work calls, ringing a helpline]
    says:
      - "This one's private. Would you make yourself scarce?"
      - "Please stay out of the room while I'm talking."
      - "It's going to be a delicate conversation, so no popping in."
      - "I don't want you trundling about in the background for this."
  wanting peace:
    kind: leave me be
    during: [relaxing, music, reading]
    says:
      - "I just want an hour with nobody bringing me anything."
      - "Peace and quiet, that's all. Take the hour off."
      - "Please don't disturb me for an hour."
      - "I'd like to be by myself for a bit."
  doing it themselves:
    kind: leave me be
    during: [cooking, baking, dishes, cleaning, laundry, repairs, plants, exercise]
    says:
      - "I'll manage this one by myself, thank you."
      - "You'd only be under my feet. Sit this one out."
      - "I want to prove that I can still do it without help."
      - "No fetching this time. The walking about will do me good."
  out of sorts:
    kind: leave me be
    during: *sitting
    says:
      - "I'm in a foul mood. Best keep your distance for an hour."
      - "It's not you, but I can't bear being fussed over just now."
      - "Please don't try to help me for a while."
      - "I want to sulk, and I want to do it alone."

  # Small talk
  a friend's mishaps:
    kind: small talk
    says:
      - "A friend of mine spilt tea all over her laptop last week."
      - "My friend sat on his reading glasses at the theatre."
      - "Someone I know left her phone on the roof of a taxi."
      - "A friend once ironed a shirt while he was wearing it."
      - "My friend's hot water bottle burst in the night, poor thing."
      - "A friend of mine put salt in his coffee and drank it out of pride."
      - "I know someone who lost a slipper on an escalator."
      - "My friend's battery died just as she was showing her ticket."
  next door's troubles:
    kind: small talk
    says:
      - "Next door's boiler has gone. They must be freezing."
      - "The neighbour's got a streaming cold. I'm keeping well away."
      - "The man across the road has done his back in again."
      - "Next door's ferns are dying of thirst, but it's not my place to say."
      - "The neighbour's on a diet. No cake for a month, she says."
      - "They had a power cut in the next street and ate by candlelight."
      - "The neighbour says that she can't sleep for her own snoring."
      - "Next door have given up coffee. You can tell by their faces."
  childhood:
    kind: small talk
    says:
      - "When I was small, there was ice inside the bedroom windows."
      - "As a child I read under the blanket with a torch."
      - "We were given warm milk at school. I can smell it still."
      - "I once ate a whole jar of jam behind the shed."
      - "I was always starving after swimming lessons."
      - "I cut my own fringe with the kitchen scissors when I was six."
      - "My first radio was shaped like a football."
      - "I used to chew my pencil right down to the lead."
  already dealt with:
    kind: small talk
    says:
      - "I was parched earlier, but I've seen to that."
      - "That button I lost? I sewed it back on last night."
      - "I had a spill first thing, but it's all wiped up."
      - "The plants have had their drink, so that's one job done."
      - "I charged everything overnight, for once."
      - "I tightened that handle yesterday, and it's held."
      - "I woke with a stiff neck, but it wore off in the shower."
      - "The bins are out and the rubbish is gone. Very satisfying."
  perfectly comfortable:
    kind: small talk
    says:
      - "I thought I'd be cold today, but I'm just right."
      - "For once my back isn't complaining."
      - "Not a sneeze all week, touch wood."
      - "I expected drilling today, and there hasn't been a sound."
      - "My hands have stayed nice and soft this year."
      - "The optician says that my eyes are no worse."
      - "I slept like a log last night."
      - "I thought that the drains might smell after the rain, but no."
  things read somewhere:
    kind: small talk
    says:
      - "Did you know that honey never goes off?"
      - "Apparently the Finns drink more coffee than anyone."
      - "I read that pepper was once used to pay rent."
      - "They say that one pencil can draw a line for miles."
      - "It seems that ketchup was once sold as a medicine."
      - "The cardigan's named after an earl, of all things."
      - "I read that the Aztecs used cocoa beans as money."
      - "Apparently peanuts aren't nuts at all."
  prices:
    kind: small talk
    says:
      - "Have you seen what they're asking for olive oil these days?"
      - "Chocolate bars are getting smaller. I'm sure of it."
      - "I saw headphones in a shop window that cost more than a holiday."
      - "A newspaper used to cost pennies."
      - "They wanted four pounds for a bottle of water at the station."
      - "Who pays forty pounds for a candle?"
      - "Cinema popcorn must be dearer than gold, by weight."
      - "Butter's gone up again, I hear."
  old holidays:
    kind: small talk
    says:
      - "I got so sunburnt in Spain one year that I couldn't lie down."
      - "The best lemonade I ever had was on a ferry."
      - "I've never been so cold as on that camping trip."
      - "I once stayed at a hotel with a menu of pillows."
      - "I was sick the whole way across the Channel once."
      - "I left a good towel on a beach in Portugal, years ago."
      - "We ran out of water on a hill walk once. Never again."
      - "I had a curry abroad once that made my ears ring."
  dreams:
    kind: small talk
    says:
      - "I dreamt that I was sitting an exam with no pen."
      - "Last night I dreamt that the house was made of cheese."
      - "I had a dream in which the phone rang and rang."
      - "I dreamt that I was crossing a desert in my slippers."
      - "In my dream there was a spider the size of a plate."
      - "I dreamt that I was snowed in at a railway station."
      - "I had that dream again where all my buttons fall off."
      - "I dreamt that you brought me forty blankets."
  some other time:
    kind: small talk
    says:
      - "Next winter I might treat myself to a new blanket."
      - "One of these years I'll learn about wine."
      - "I must get a calendar for next year, when they're in the shops."
      - "Some day I'll bake a cake with three tiers."
      - "When this tablet wears out, I shan't replace it."
      - "I might give headphones as presents this year."
      - "If I ever have an orchard, I'll press my own juice."
      - "One day I'll read that book everyone pretends to have read."
  figures of speech:
    kind: small talk
    says:
      - "Opera's not really my cup of tea."
      - "That form last month was a piece of cake."
      - "I take the forecast with a pinch of salt."
      - "The council's latest idea really takes the biscuit."
      - "My friend's got cold feet about moving house."
      - "The man at the bank was a proper wet blanket."
      - "No use crying over spilt milk, I always say."
      - "That politician's thirsty for power, if you ask me."
  about the robot:
    kind: small talk
    says:
      - "Do you ever feel the cold, Fetch? I suppose not."
      - "It must be odd, carrying biscuits about and never eating one."
      - "You never get thirsty, do you? Lucky thing."
      - "I wonder whether you dream when you're on your charger."
      - "You'd look rather good in an apron."
      - "I suppose you'll never need glasses."
      - "You don't get backache, with all that reaching?"
      - "I told my friend about you, and she asked if you can make tea."

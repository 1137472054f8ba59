# What happens to edition 2's dev people, and how they mention it. All of it is model-written.
# No train person says any of this. docs/library.md explains the keys.
format: 1

circumstances:
  # Hints of something that happens all at once
  hiccups:
    <<: &sudden
      kind: hint
      sudden: true
      during: &sitting [television, reading, games, computer, calls, music, crafts, sewing, paperwork, work, study,
                        taking a break, watching the birds, looking at old photos, soaking tired feet]
    brings: water bottle
    topic: drink
    because: I had the hiccups, and a few gulps usually stop them.
    says:
      - "Hic! Oh, not hiccups. I need a few gulps of something plain and still."
      - "I've got hiccups, and holding my breath hasn't worked. A swig of Evian might."
      - "Hic. Sorry. These won't stop until I've had a sip of something plain."
      - "I can't stop hiccuping. A long swig of something plain usually does it."
  scratchy label:
    <<: *sudden
    brings: scissors
    task: take the label off with the scissors
    because: A label was scratching my neck.
    says:
      - "This label's really scratching my neck. It has to come off."
      - "I've left the shop's tag on this top, and I can't snap the plastic."
      - "The tag in this collar is driving me mad. I'm going to cut it out."
      - "Ow, this label's digging in. If I tear it out I'll make a hole."
  split seam:
    <<: *sudden
    brings: sewing kit
    task: mend it with the sewing kit
    because: A seam had given way.
    says:
      - "Oh no, I've split a seam."
      - "There's a hole in this pocket. I'd better mend it before I lose my keys."
      - "My toe's just come through my sock. I'll darn it before it gets any bigger."
      - "I've caught my heel in my hem, and it's all come down."
  chirping alarm:
    <<: *sudden
    brings: screwdriver
    task: undo the cover with the screwdriver
    because: I had a battery to change, and the cover was screwed on.
    says:
      - "The smoke alarm's chirping. I've got a battery, but the cover's screwed on."
      - "The clock's stopped, and I can't get at the battery. There are two tiny screws."
      - "The torch has gone flat. Why do they screw the battery cover down?"
      - "I can't get the back off the doorbell. I've tried a coin, and it's too thick."
  cobweb:
    <<: *sudden
    brings: duster
    task: get the cobweb down with the duster
    because: I had spotted a cobweb.
    says:
      - "Has that cobweb been up there all along?"
      - "Ugh, look at the cobwebs in that corner. I can't leave those."
      - "I've just noticed the lampshade. It's covered in cobwebs."
      - "There's a great long cobweb hanging right over my head."
  bluebottle:
    <<: *sudden
    brings: newspaper
    seasons: [spring, summer, autumn]
    task: swat the fly with the newspaper
    because: I wanted something to roll up and swat a fly with.
    says:
      - "That bluebottle's back. I'll roll up the sports pages and get it."
      - "There's a wasp in here! Quick, yesterday's Guardian will do to swat it."
      - "That fly is driving me mad. I've read the headlines, so I can swat it with those."
      - "Right, that fly's had its chance. Have we still got yesterday's Times?"
  cold shudder:
    <<: *sudden
    during: &resting [television, reading, relaxing, games, computer, calls, music, crafts, sewing, paperwork, work,
                      study]
    brings: warmth
    topic: temperature
    seasons: &not_summer [autumn, winter, spring]
    because: It had suddenly turned parky.
    says:
      - "Ooh, it's turned parky all of a sudden."
      - "It's gone really cold in here."
      - "The sun's gone in, and now I'm shivering."
      - "Ooh, I've got goosebumps."
  sharing a bill:
    <<: *sudden
    brings: calculator
    task: do the arithmetic on the calculator
    because: I had some arithmetic that was beyond me.
    says:
      - "They want my share of the meal. A hundred and eighty-three pounds forty, between seven."
      - "If a euro's eighty-six pence, what's 475 euros? I can't do that in my head."
      - "They've quoted me 27.50 a metre, for 13.6 metres. What on earth does that come to?"
      - "I owe a third of 187 pounds, plus the tip. I'm hopeless at sums."
  card to sign:
    <<: *sudden
    brings: writing tool
    task: jot it down with the {item}
    because: I had something to jot down.
    says:
      - "Oh! I meant to put a note on this for next door. Where's the thing I usually write with?"
      - "I must scribble something on this slip. Whatever I usually jot with will do."
      - "I nearly forgot, I've a reminder to jot on this card. I need my usual thing to write with."
      - "I want to rough out a message on this scrap. Have you seen what I normally write with?"
  greasy smear:
    <<: *sudden
    brings: cloth
    task: buff off the smear with the cloth
    because: I had left a greasy smear that needed polishing off.
    says:
      - "I've got a greasy thumbprint on my watch. It needs a polish."
      - "I've smeared this, and rubbing it on my jumper has made it worse."
      - "Look at the smudges on that. It could do with a quick wipe."
      - "There are fingermarks all over this, and tissues only leave fluff."
  needs spearing:
    <<: *sudden
    during: [eating a sandwich, eating a pizza, eating a curry, having a ploughman's lunch, having a snack]
    brings: fork
    because: I couldn't manage it with my fingers.
    says:
      - "I can't get the pickled onions out of this jar with my fingers."
      - "This is falling to bits. I can't eat it with my hands."
      - "These olives keep rolling away. I need something to stab them with."
      - "Ouch, that's too hot to pick up. I'll have to spear it."
  poster coming down:
    <<: *sudden
    brings: tape
    task: stick it down with the tape
    because: Something had come unstuck.
    says:
      - "That poster's peeling off the wall again. It needs a sticky strip across the corner."
      - "This cable's starting to fray. I'd better wrap something round it."
      - "The flap on that parcel's come open, and it has to go tomorrow."
      - "The battery lid's fallen off again. I'll have to wind something sticky round it."

  # Hints of a passing want
  apple to peel:
    kind: hint
    during: *sitting
    brings: knife
    task: cut it up with the knife
    because: I had something to cut up.
    says:
      - "I'd like this apple, but I can't bite into it whole."
      - "Next door gave me this mango. How am I supposed to get into it?"
      - "I fancy this pear, but it needs peeling."
      - "I've got a grapefruit here that needs halving."
  spitting feathers:
    <<: &passing {kind: hint, during: *sitting}
    brings: drink
    topic: drink
    because: I was really thirsty.
    says:
      - "I'm spitting feathers."
      - "I've just realised I haven't had a drink for hours."
      - "My mouth's gone really dry. I'll have my usual."
      - "Ooh, I'm gasping."
  running on empty:
    <<: *passing
    brings: nibble
    topic: appetite
    because: I was starving, and it wasn't a mealtime.
    says:
      - "I'm starving, and it's ages until I eat."
      - "I'm famished. Just something small would do."
      - "I'm flagging a bit. I think I need to eat something."
      - "I've got the munchies."
  like a monastery:
    <<: *passing
    during: &unaccompanied [reading, crafts, sewing, cooking, baking, dishes, cleaning, laundry, repairs, plants,
                            eating, computer, taking a break, soaking tired feet, doing a jigsaw, playing patience,
                            doing a crossword, doing a sudoku, building card houses, paying the bills,
                            planning the week, answering emails, writing a report, updating a spreadsheet,
                            preparing slides, mapping out a project, drawing up a rota, studying, writing an essay]
    brings: sound
    topic: noise
    because: It was too quiet, and I wanted some music.
    says:
      - "It's ever so quiet in here. I'd like something to listen to."
      - "A bit of Mozart wouldn't go amiss."
      - "I'm in the mood for some music."
      - "I'd get on better with something to listen to."
  bank balance:
    <<: *passing
    during: &offline [watching a film, watching a series, watching the news, watching a documentary, watching sport,
                      watching a quiz show, watching a cookery show, watching a crime drama, watching a chat show,
                      watching a talent show, watching cartoons, watching an opera, watching a travel show,
                      reading a book, reading the papers, reading poetry, reading a whodunnit, poring over an atlas,
                      reading the supplements, browsing a catalogue, games, music, crafts, sewing, eating,
                      taking a break, watching the birds, soaking tired feet]
    brings: screen
    topic: screens
    task: look it up on the {item}
    because: There was something that I wanted to check on a website.
    says:
      - "I wonder if that refund's come through yet. I'll check the app, on my usual screen."
      - "I wonder if anyone's liked my photo yet. Where's the thing I usually scroll on?"
      - "This leaflet just says to see their app. I'll have a quick look, on whatever I normally use."
      - "I haven't done the Wordle, and I'll lose my streak. Where's the screen I always use?"
  hospital food:
    <<: *passing
    during: &savoury [eating a sandwich, eating soup, eating a salad, eating a hot meal, eating noodles, eating a curry,
                      eating a takeaway, having a ploughman's lunch, eating a jacket potato, eating a pizza]
    brings: seasoning
    topic: taste
    because: My meal was very bland.
    says:
      - "This is as bland as hospital food. It needs what I usually put on."
      - "Hm. This doesn't taste of much without my usual on it."
      - "This is a bit dull. It needs something on it."
      - "I forgot to put my usual on this, and you can tell."
  like the pictures:
    <<: *passing
    during: [television]
    brings: popcorn
    topic: appetite
    because: I wanted it to feel like the cinema.
    says:
      - "I want it to feel like the cinema in here, with a big tub of something."
      - "If I was at the pictures, I'd be getting a large sweet and salted now."
      - "Have we got any of that Butterkist left?"
      - "I fancy a proper cinema snack with this."
  crackers and port:
    <<: *passing
    brings: cheese
    topic: appetite
    because: I fancied something savoury on a cracker.
    says:
      - "I could just eat a bit of Wensleydale."
      - "I've got some crackers here, and nothing to put on them."
      - "Is there any of that Camembert left?"
      - "Next door's given me some chutney. It'd be lovely with a bit of Brie."
  something sour:
    <<: *passing
    brings: sugar
    task: sweeten it with the sugar
    because: I had something sour to get down.
    says:
      - "This medicine's so bitter. I need a spoonful of something to help it go down."
      - "These gooseberries from next door are far too sharp. They need something sweet sprinkled on."
      - "This grapefruit's really sour. It needs something sprinkled on it."
      - "Next door's stewed me some rhubarb, and it's so tart. It wants a bit of demerara."
  dose to measure:
    <<: *passing
    brings: spoon
    task: measure out a dose with the spoon
    because: I had my medicine to measure out.
    says:
      - "It says five millilitres of this cough mixture. I can't just swig it."
      - "My cod liver oil's due, and I'm not drinking it out of the bottle."
      - "Time for my tonic. What am I going to measure it with?"
      - "I've got to take this syrup now, and I've lost the little cup that came with it."
  nursery comfort:
    <<: *passing
    brings: cocoa
    topic: drink
    because: I wanted the drink that I was given as a child.
    says:
      - "I fancy something hot and chocolatey."
      - "I'd love a mug of something with marshmallows on top."
      - "I feel like a child again. I want a hot, milky, chocolatey drink."
      - "Have we any Ovaltine, or something like it? I don't want tea."
  a red dollop:
    <<: *passing
    during: [eating a sandwich, eating a hot meal, eating a takeaway, eating a jacket potato]
    brings: ketchup
    topic: taste
    because: I wanted a good dollop on the side.
    says:
      - "This needs a good dollop of red sauce."
      - "I'm going to eat like a six-year-old. Where's the Heinz?"
      - "Is there any of the red sauce left? Not the spicy one."
      - "This would be better with a squirt of something tomatoey."

  # Hints of a state that lasts for the rest of the day
  airing the home:
    <<: &today {kind: hint, lasts: day, during: *resting}
    brings: warmth
    topic: temperature
    seasons: *not_summer
    about: has to air the home all day
    because: I had to air the place all day, and it was raw outside.
    says:
      - "I've got to keep the windows open all day for the damp, and it's two degrees out."
      - "The windows have to stay open until tonight to clear the fumes. It's freezing."
      - "The glazier's taken the pane out until tomorrow, and the wind's coming straight in."
      - "The front door's off for the rest of the day, and it's bitter out there."
  thin blood:
    <<: *today
    brings: warmth
    topic: temperature
    about: cannot get warm today
    because: I just couldn't get warm.
    says:
      - "My circulation's terrible today. I just can't get warm."
      - "Yesterday's jab has given me the chills. They'll pass by tomorrow."
      - "I've been cold since I got up, and I know I will be all day."
      - "It's my low iron. On days like this I'm frozen from morning to night."
  raw fog:
    <<: *today
    brings: warmth
    topic: temperature
    seasons: [autumn, winter]
    about: feels the raw weather today
    because: The damp cold had got right into me.
    says:
      - "This fog's not going to lift today, and the cold gets right into you."
      - "What a raw, damp day. I don't think I'll warm up at all."
      - "It's Baltic, and it'll be Baltic until tomorrow."
      - "It's perishing in here, and it's not getting any milder today."
  plaster dust:
    <<: *today
    during: *sitting
    brings: drink
    topic: drink
    about: has a dusty throat today
    because: The dust had dried my throat.
    says:
      - "I've swallowed so much dust from the attic. I'll be wanting my usual drink all day."
      - "This dust has really dried my throat. I'll be sipping my usual for the rest of the day."
      - "Next door are sanding, and it's got on my throat. Keep the drinks coming today."
      - "There's plaster dust in the air, and I'm parched. Keep my usual coming until tonight."
  talked dry:
    <<: *today
    during: *sitting
    brings: drink
    topic: drink
    about: has talked themselves dry
    because: I had talked myself dry.
    says:
      - "Two hours chatting on the doorstep! I'll be thirsty for the rest of the day. You know what I like."
      - "I've talked myself dry. I'll want a drink by me until tonight."
      - "My throat's so dry after all that talking. Don't let me run out of drinks today."
      - "I was nattering till all hours last night, and I'll be gasping for my usual all day."
  after a long swim:
    <<: *today
    during: *sitting
    brings: nibble
    topic: appetite
    about: is famished after an early swim
    because: My early swim had left me famished.
    says:
      - "I did forty lengths before breakfast. I'll be hungry all day now."
      - "Swimming always does this to me. I won't stop eating today."
      - "I had an early swim, and I'll be famished for the rest of the day."
      - "I overdid it at the pool. I'll need something between meals today."
  out of gum:
    <<: *today
    during: *sitting
    brings: nibble
    topic: appetite
    about: has run out of chewing gum
    because: I had no gum, and wanted something to chew.
    says:
      - "I'm out of gum until tomorrow, so I'll be wanting to eat all day."
      - "No chewing gum today. I know I'll end up picking at things instead."
      - "I've run out of gum, and I'll need something to chew on until tonight."
      - "Without my gum I just want to eat. It's going to be a long day."
  spooked:
    <<: *today
    during: *unaccompanied
    brings: sound
    topic: noise
    about: is jumpy after a ghost story
    because: Every creak was making me jump, so I wanted them covered up.
    says:
      - "After that ghost story I'm jumping at every creak. I don't want it quiet today."
      - "I wish I hadn't read that ghost story. I'll need something to listen to all day."
      - "It's too still in here today. It's giving me the creeps."
      - "I'm jittery today. Some cheerful music might settle me."
  music marathon:
    <<: *today
    during: *unaccompanied
    brings: sound
    topic: noise
    about: is working through the symphonies today
    because: I was working my way through all the symphonies.
    says:
      - "I'm having a Beethoven day, on whatever I usually listen with."
      - "I'm going through all the Mahler symphonies today, on my usual set-up. It'll take till midnight."
      - "I couldn't get a ticket for the festival, so I'll listen from here all day, the way I usually do."
      - "I've set myself nine symphonies to get through before bed. I'll listen the way I always do."
  friend in the air:
    <<: *today
    during: *offline
    brings: screen
    topic: screens
    task: follow the flight on the {item}
    about: is following a friend's long flight
    because: I was following my friend's flight on a website.
    says:
      - "My friend's flying to Sydney. I'll be checking on the plane all day, on my usual screen."
      - "My friend's in the air until midnight, and I'll be following the flight on whatever I usually scroll on."
      - "I'll be on that flight tracker app all day, so I'll want the screen I always use."
      - "She's posting from every airport today. I'll keep checking, on whatever I normally browse on."
  keeping a tally:
    <<: *today
    during: *sitting
    brings: writing tool
    task: do a few raffle tickets with the {item}
    about: has a stack of raffle tickets to initial
    because: I had a stack of tickets to mark.
    says:
      - "I've got five hundred raffle tickets to tick off by tonight. Whatever I usually write with will do."
      - "All these raffle stubs need a mark on the back. I'll want my usual thing to jot with all day."
      - "I said I'd number the raffle tickets, a few at a time until tonight. Where's the thing I always write with?"
      - "I'll be ticking off these raffle tickets for the rest of the day, with whatever I normally write with."
  bell-ringers:
    <<: *today
    during: &absorbed [television, reading, games, computer, crafts, sewing, paperwork, work, study, taking a break,
                       soaking tired feet]
    brings: headphones
    topic: noise
    about: has bell-ringers practising nearby all day
    because: I wanted to block out the bells.
    says:
      - "The bell-ringers are going for a record today. Twelve hours! I can't listen to that."
      - "Those bells are going to go on all day. I'd give anything to block them out."
      - "It's bell practice until tonight, and it's giving me a headache already."
      - "There are three weddings at the church today. I can't concentrate with those bells."
  varifocals away:
    <<: *today
    during: &close_work [reading, games, computer, crafts, sewing, paperwork, work, study, looking at old photos]
    brings: reading glasses
    topic: eyes
    about: cannot see close up today
    because: I couldn't see anything near me properly.
    says:
      - "I can't see anything close up after those eye drops. They last all day."
      - "My varifocals are being mended today, so I'll need my spare pair."
      - "My eyes are so tired today. I can't make out anything small."
      - "Everything near me is blurry today."
  cat allergy:
    <<: *today
    brings: tissues
    topic: nose
    about: is reacting to a neighbour's cat
    because: Next door's cat had set off my allergy.
    says:
      - "Next door's cat got in, and I'm allergic. My nose will be running all day."
      - "I stroked next door's cat, like a fool. I'll be sneezing until tonight."
      - "That cat's set my allergy off for the day, and I haven't a clean hanky."
      - "There's cat hair everywhere. I'm going to be sniffling till tomorrow."
  sore arm:
    <<: *today
    brings: pillow
    topic: aches
    task: rest the sore arm on the pillow
    about: has a sore elbow
    because: My elbow needed something soft under it.
    says:
      - "I've banged my elbow. I'll need something soft under it today."
      - "The nurse says to keep this arm propped up all day."
      - "My elbow's too sore to lean on anything hard today."
      - "I'm supposed to rest this arm on something until tomorrow, to get the swelling down."
  earache:
    <<: *today
    brings: hot water bottle
    topic: aches
    task: hold the hot water bottle to the sore ear
    about: has earache
    because: I had earache, and holding warmth to it helped.
    says:
      - "I've got earache, and it'll be with me all day. Warmth's the only thing that helps."
      - "My ear's throbbing today. It eases if I hold something warm against it."
      - "The chemist says to keep some heat on this ear until tomorrow."
      - "This earache's not going anywhere today. My mother used to lie me on something hot."
  blisters:
    <<: *today
    during: &about_the_house [television, reading, games, computer, calls, music, crafts, sewing, paperwork, work,
                              study, eating, cooking, baking, dishes, cleaning, laundry, repairs, plants,
                              taking a break, watching the birds, looking at old photos]
    brings: slippers
    about: has blisters from new boots
    because: My blisters couldn't stand proper footwear.
    says:
      - "Those new boots have given me blisters. I can't face shoes today."
      - "My heels are rubbed raw. I'll need something soft on my feet all day."
      - "I can't get my shoes on today with these blisters, and I hate going about in socks."
      - "My feet are killing me after those boots. It's comfy things only until tomorrow."
  chlorine:
    <<: *today
    brings: lotion
    topic: skin
    about: has skin dried out by the swimming baths
    because: The chlorine had dried my skin out.
    says:
      - "The pool's really dried my skin out. I'll be itching all day."
      - "My face is so tight after the chlorine. I'll be moisturising until tonight."
      - "My shins are flaking from the swimming baths. They'll need something on them all day."
      - "I'm dry all over after that swim. I'll have to keep rubbing something in today."
  mains turned off:
    <<: *today
    during: *sitting
    brings: water bottle
    topic: drink
    about: has no mains supply today
    because: The mains were off, so I drank what I had put by.
    says:
      - "The taps are off until midnight. Lucky I filled something up first, to swig from."
      - "The tap's running brown, so I'll be drinking Evian for the rest of the day."
      - "There's nothing coming out of the taps until tomorrow. Have we any Evian?"
      - "There's a burst main, so I'll be sipping the still mineral stuff all day."
  up all night:
    <<: *today
    during: *sitting
    brings: coffee
    topic: drink
    about: was kept up all night
    because: I had been up all night and could hardly stay awake.
    more: [relaxing]
    says:
      - "The foxes kept me up till dawn. I'll need a lot of caffeine today."
      - "I sat up all night, so it's one cappuccino after another today."
      - "I can't stop yawning. I'll need something strong to get me through today."
      - "I didn't sleep a wink, and I mustn't nod off today."
  frayed nerves:
    <<: *today
    during: *sitting
    brings: tea
    topic: drink
    about: has had a fright and is shaken
    because: I had had a fright, and there is only one thing for that.
    says:
      - "I've had a nasty fright. Keep the kettle on today, would you?"
      - "My nerves are in shreds. It's camomile for me for the rest of the day."
      - "That was quite a shock. I'll be needing a lot of hot, sweet cuppas today."
      - "I'm still shaking. I think I'll have a pot on the go all day."
  sharing a connection:
    <<: *today
    during: *sitting
    brings: charger
    topic: battery
    about: is using a mobile as the only connection today
    because: My mobile was the only internet I had, and it kept going flat.
    says:
      - "The broadband's down until tomorrow, and using my mobile for it really eats the battery."
      - "I'm using my mobile as a hotspot today, so it's going to keep going flat."
      - "No wifi today. My mobile's doing all the work, and it's on ten per cent already."
      - "With the router dead, I'll have to keep my mobile plugged in all day."
  plumber will ring:
    <<: *today
    during: *about_the_house
    brings: phone
    topic: screens
    task: keep the phone within reach
    about: is waiting to hear from a plumber
    because: The plumber was going to ring.
    says:
      - "The plumber's going to give me a bell some time today."
      - "I mustn't miss the plumber today. He never leaves a message."
      - "The plumber said he'd be in touch today, but he couldn't say when."
      - "I'm waiting to hear from the plumber, and it could be any time up to tonight."
  midges:
    <<: *today
    brings: candle
    topic: smell
    seasons: [spring, summer, autumn]
    about: is plagued by midges today
    because: I was keeping the midges off.
    says:
      - "The midges are terrible today. Have we anything with citronella in it?"
      - "I'll be eaten alive today unless I light something to keep these midges off."
      - "These midges are in for the day. They say a bit of smoke puts them off."
      - "The place is full of midges today. A tea light's meant to help."
  hands to protect:
    <<: *today
    during: [dishes, cleaning, plants, hand-washing woollens, doing the laundry]
    brings: rubber gloves
    topic: skin
    about: has to keep their hands away from chemicals today
    because: I had to keep my hands out of anything harsh.
    says:
      - "I've got a patch test on my hands, so I mustn't get anything on them today."
      - "My hands have come up in a rash. I can't let them touch anything soapy today."
      - "The nurse says to keep my hands covered for any chores today."
      - "I've got to keep my hands out of dirt and chemicals until tomorrow."
  numb lip:
    <<: *today
    during: [eating]
    brings: napkin
    task: tuck in the napkin
    about: has a numb lip after the dentist
    because: My lip was numb, and I dribbled.
    says:
      - "My lip will be numb all day. I'm going to dribble at every meal."
      - "I can't feel my mouth after the dentist. Meals are going to be messy today."
      - "The injection won't wear off till tonight, so I'll be wiping my chin whenever I eat."
      - "Half my face is numb today. I'll probably end up wearing my food."
  book club tomorrow:
    <<: *today
    during: [eating, taking a break, soaking tired feet, cooking, listening to an album, watching the birds]
    brings: book
    task: read a few pages of the book
    about: has a story to finish by tomorrow
    because: I had two hundred pages to get through by the next day.
    more: [reading]
    says:
      - "The reading group's tomorrow, and I've two hundred pages left. Every spare minute counts today."
      - "It's due back at the library tomorrow, so I'll be reading every chance I get."
      - "I can't put that saga down. I'll be sneaking a chapter over meals and breaks all day."
      - "I've got to finish Tolstoy by tonight, even if it means reading while I eat."
  tight calf:
    <<: *today
    during: [television, music, calls, taking a break]
    brings: resistance band
    topic: aches
    task: stretch the calf with the resistance band
    about: has a tight calf to stretch
    because: I had to keep stretching my calf.
    says:
      - "My calf's tight. The physio says to loop something round my foot and pull, on and off all day."
      - "I've got to do my calf stretches in my idle moments today, the ones with the elastic."
      - "The physio wants me doing those stretchy leg exercises on and off until tonight."
      - "My calf's seized up. I'll need that rubber thing from the physio today."
  chased for details:
    <<: *today
    during: *sitting
    brings: folder
    task: look up the details in the folder
    about: is being chased for details by an insurer
    because: The insurers kept asking for details from my papers.
    says:
      - "The insurers will be asking for details all day. It's all filed with the policy."
      - "I'll need my insurance papers by me today. They keep wanting another number."
      - "The insurers want one receipt after another today. Lucky I keep them all together."
      - "I'm sorting out the claim today, so I'd better have the paperwork to hand."

  # Hints of a state that lasts for days
  roof off:
    <<: &for_days {kind: hint, lasts: 3, during: *resting}
    brings: warmth
    topic: temperature
    seasons: *not_summer
    about: has a tarpaulin in place of part of the roof
    because: There was only a tarpaulin between me and the weather.
    says:
      - "There's only a tarpaulin on the roof until {until}. It's Baltic in here."
      - "They've stripped the roof, and it won't be back on until {until}. I'm frozen."
      - "The roofers can't finish until {until}, and this place won't hold any heat."
      - "No tiles until {until}, and the cold's coming straight through the ceiling."
  drummer next door:
    <<: *for_days
    during: *absorbed
    brings: headphones
    topic: noise
    about: has a drummer staying next door
    because: I wanted to block out the drummer next door.
    says:
      - "Next door have got a drummer staying until {until}. I can't listen to that."
      - "That drumming's going to go on until {until}. I need to block it out somehow."
      - "He's here with his drum kit until {until}, and I can't hear myself think."
      - "Drums through the wall until {until}! My poor ears."
  bruised ribs:
    <<: *for_days
    brings: pillow
    topic: aches
    task: hug the pillow
    about: has bruised ribs
    because: My ribs needed something soft against them.
    less: [exercise, cleaning]
    says:
      - "I've bruised my ribs. For the next few days I'm to hug something soft when I cough."
      - "These ribs will take days to heal, and I can't lean on anything hard."
      - "My side's black and blue. I'll need propping up for a few days."
      - "My ribs will be sore for days. I can't get comfortable in any chair."
  sinus trouble:
    <<: *for_days
    brings: tissues
    topic: nose
    about: has sinus trouble
    because: My nose wouldn't stop running.
    less: [exercise]
    says:
      - "It's my sinuses again. I'll be blowing my nose for days."
      - "I've got the lurgy. My nose will be running for days."
      - "Catarrh, the doctor says, and days of it. I've used up every hanky I own."
      - "I'm going to be snuffling for days, and my top lip is sore already."
  kidney stone:
    <<: *for_days
    during: *about_the_house
    brings: water bottle
    topic: drink
    about: has a small kidney stone
    because: I was trying to wash a stone through.
    less: [exercise]
    says:
      - "It's a kidney stone. I've got to flush it through for the next few days."
      - "The doctor says three litres a day until this stone passes, and tea doesn't count."
      - "I've got a small kidney stone, so I'm to keep hydrated for the next few days."
      - "It's plain fluids and plenty of them for a few days, until this stone shifts."
  test match:
    <<: *for_days
    during: *unaccompanied
    brings: radio
    topic: noise
    seasons: [spring, summer, autumn]
    about: is following a test match
    because: I was following the cricket commentary.
    says:
      - "The test match is on long wave until {until}, and I don't want to miss a ball."
      - "It's cricket commentary until {until}, on the old transistor."
      - "I'll be tuned in to the cricket until {until}. It's not on the telly."
      - "Test Match Special's on until {until}. I'll have it on whenever I can."

  # Standing wishes
  whitened teeth:
    <<: &wish {kind: standing wish, lasts: 3}
    avoids: [tea, coffee, cola, cocoa, wine, juice]
    instead: milk
    topic: drink
    about: is avoiding drinks that stain the teeth
    because: I was keeping off drinks that would stain my teeth.
    says:
      - "I've had my teeth whitened. No drinks that stain until {until}, so it's milk instead."
      - "The dentist says only white or clear drinks until {until}. I'll have semi-skimmed instead of the rest."
      - "No tea, coffee, cola, cocoa, wine or juice before {until}. The hygienist says milk's fine."
      - "I can't have any drink that'd stain my teeth until {until}. I'll have a glass of milk instead."
  heart monitor:
    <<: *wish
    avoids: [coffee, tea, cola, cocoa]
    instead: juice
    topic: drink
    about: is wearing a heart monitor and avoiding stimulants
    because: I was off stimulants while I wore the monitor.
    says:
      - "I'm on a heart monitor until {until}, so no caffeine, not even cocoa. I'll have orange instead."
      - "No tea, coffee, cola or cocoa until {until}, because of my heart. Juice is fine."
      - "The clinic says no caffeine or cocoa until {until}. I'll stick to cranberry."
      - "My heart's been fluttering, so I'm off caffeine and cocoa until {until}. I'll have apple juice instead."
  kettle broken:
    <<: *wish
    lasts: 2
    avoids: [tea, coffee, cocoa]
    instead: cola
    topic: drink
    about: has no way to make hot drinks
    because: The kettle had blown up, so hot drinks were out.
    says:
      - "The kettle's blown up. Until I get another, I'll have a Coke instead."
      - "No hot drinks until the kettle's mended. I'll get my caffeine from a can."
      - "I can't boil anything for a while, so it's Pepsi instead of hot drinks."
      - "The kettle's dead. I'll have something fizzy with caffeine in until it's replaced."
  saving the voice:
    <<: *wish
    avoids: [coffee, cocoa, cola, lemonade, milk, juice, beer, wine]
    instead: tea
    topic: drink
    about: is saving their voice for a speech
    because: I was looking after my voice.
    says:
      - "I've got a speech to give on {until}. Until then I'll have camomile in place of any drink but water."
      - "Nothing milky, fizzy, sharp or boozy until {until}, and no coffee. I'll have a cuppa instead."
      - "I'm looking after my voice until {until}. Water's fine, but instead of anything else I'll have tea."
      - "No coffee, cocoa, milk, juice, fizz or alcohol before {until}. I'll have peppermint instead."
  sponsored for wells:
    <<: *wish
    avoids: [tea, coffee, cocoa, juice, cola, lemonade, milk, wine, beer]
    instead: water bottle
    topic: drink
    about: is being sponsored to give up flavoured drinks
    because: I was being sponsored to drink nothing with a flavour.
    says:
      - "I'm being sponsored to drink nothing but water for a while. It's for a charity that digs wells."
      - "From today my drinks money goes to charity, so it's straight from the tap for me."
      - "I've signed up for a charity challenge. No drinks with any flavour until it's over."
      - "I'm giving up everything but water until further notice. It's for a good cause."
  migraine triggers:
    <<: *wish
    lasts: 4
    avoids: [chocolate, cheese, nuts, cake, biscuits, fruit]
    instead: popcorn
    during: &nibbling [television, reading, relaxing, games, computer, calls, music, crafts, paperwork, work, study,
                       having a snack, folding the washing]
    topic: appetite
    about: is hunting for what causes their headaches
    because: I was cutting things out to find what caused my headaches.
    says:
      - "No chocolate, cheese, nuts, fruit or baking until {until}, for my headaches. Popcorn's safe."
      - "The clinic's taken me off sweet things, fruit, nuts and cheese until {until}. I'll snack on popcorn."
      - "Until {until} I can't have cheese, nuts, fruit or anything sweet. I'm allowed popcorn, at least."
      - "I'm cutting out cheese, nuts and all sweet things until {until}, even fruit. It's popcorn instead."
  allergic visitor:
    <<: *wish
    avoids: [nuts, chocolate, biscuits, cake, snacks, popcorn]
    instead: fruit
    during: *nibbling
    topic: appetite
    about: is keeping the home free of nuts for a visitor
    because: I was keeping clear of anything that might have nuts in it.
    says:
      - "My visitor's allergic to nuts, so no packet snacks or baking from now on. I'll have a tangerine instead."
      - "I've got a guest coming with a nut allergy, so no cake or packet treats for now. I'll have grapes."
      - "From today, no nuts, and no treats that might have traces. I'll stick to apples and bananas."
      - "This is a nut-free house for a while. No shop snacks or cake. I'll have a peach instead."
  ants:
    <<: *wish
    avoids: [biscuits, cake, snacks, popcorn, nuts]
    instead: chocolate
    during: *nibbling
    topic: appetite
    about: has ants and is avoiding crumbs
    because: I was avoiding crumbs because of the ants.
    says:
      - "I've got ants, so no nuts or crumbly snacks from now on. I'll have a bit of Dairy Milk instead."
      - "Nothing that drops crumbs until the ants have gone, and no nuts. Chocolate's all right."
      - "No biscuits, cake, crisps, popcorn or nuts while I've got ants. I'll have a square of something instead."
      - "The ants are after my crumbs. No more nuts or crumbly things for now, just chocolate."
  avoiding spoilers:
    <<: *wish
    lasts: 2
    avoids: [phone, tablet]
    instead: sketchbook
    during: *offline
    topic: screens
    task: doodle in the sketchbook
    about: is keeping offline to avoid spoilers
    because: I was keeping offline so as not to learn the ending.
    says:
      - "No phone or tablet until I've seen the finale on {until}. I'll doodle instead."
      - "I'm staying off my phone and tablet until {until}, because of spoilers. I'll do some drawing instead."
      - "No going online until {until}, or I'll see how it ends. I'll sketch when I'm bored."
      - "Keep my phone and tablet away from me until {until}. I'll doodle if I get fidgety."
  moth treatment:
    <<: *wish
    avoids: [cardigan, slippers, hot water bottle]
    instead: blanket
    during: *resting
    topic: skin
    about: has sprayed some things against moths
    because: My other warm things had been sprayed for moths.
    says:
      - "I've sprayed the cardigan, slippers and hot water bottle for moths. It's just the throw until {until}."
      - "All my warm things stink of moth spray until {until}, except the blanket."
      - "Moths! I can't use any of my warm things before {until}. I'll put a rug over my knees."
      - "Everything warm is bagged up for moths until {until}. I've only kept out the throw."
  no bulletins:
    <<: *wish
    avoids: [headphones, radio]
    instead: speaker
    topic: noise
    about: is avoiding the election and listening for the door
    because: I wanted to hear the door, and not to hear about the election.
    says:
      - "I've got to listen out for the door, and I'm sick of the election. So for now it's my own music, out loud."
      - "No headphones and no radio for a while. I'll play my own albums out loud."
      - "I can't stand any more election news, and I mustn't miss the doorbell. It's the Bluetooth from now on."
      - "I'm off the radio until the election's over, and off headphones too. I'll put my playlists on."

  # Changes of mind
  roof back on:
    kind: change of mind
    ends: roof off
    says:
      - "The roof's back on early, and the house is warm again."
      - "The roofers have finished ahead of time. No more shivering."
      - "It's snug in here again, days sooner than they promised."
      - "The house is warm once more, so I can stop bundling up."
  drummer gone:
    kind: change of mind
    ends: drummer next door
    says:
      - "That noise next door has ended early, and for good."
      - "Peace! The racket that was going to last for days is over."
      - "It's all gone quiet next door, and they say that it'll stay so."
      - "The drummer's gone home early. I can hear myself think."
  ribs mended:
    kind: change of mind
    ends: bruised ribs
    says:
      - "I laughed just now, and my ribs didn't mind at all."
      - "My side's healed. I can lean on anything."
      - "The ribs have stopped hurting, and about time too."
      - "I can take a deep breath again. That's the bruising gone."
  sinuses clear:
    kind: change of mind
    ends: sinus trouble
    says:
      - "My sinuses are as clear as a bell."
      - "I've shaken off the lurgy."
      - "My nose has stopped running at last."
      - "I've stopped snuffling, had you noticed? I'm cured."
  stone passed:
    kind: change of mind
    ends: kidney stone
    says:
      - "The doctor says the stone's gone. I can stop drinking gallons."
      - "I've had the all-clear on my kidneys."
      - "That's the stone passed, thank goodness."
      - "My kidney's stopped hurting, so I can drink normally again."
  monitor off:
    kind: change of mind
    ends: heart monitor
    says:
      - "My heart's fine, so the monitor's off early. I can have caffeine again."
      - "The clinic's finished with the monitor, so tea and coffee are back."
      - "No more fluttering, and no more ban on caffeine."
      - "The heart people have signed me off. I'll drink what I please."
  new kettle:
    kind: change of mind
    ends: kettle broken
    says:
      - "I've a working kettle again."
      - "It was only the kettle's fuse. Hot drinks are back."
      - "Next door have lent me a kettle, bless them."
      - "Hear that? It's the new kettle, boiling."
  sponsorship over:
    kind: change of mind
    ends: sponsored for wells
    says:
      - "I've reached my target for the charity. I can drink what I like."
      - "That's the charity challenge done. I can have proper drinks again."
      - "I've paid the charity myself. I couldn't face another glass of water."
      - "The sponsored water thing's over, thank heaven."
  visitor not coming:
    kind: change of mind
    ends: allergic visitor
    says:
      - "My allergic guest has cancelled, so nuts are no danger."
      - "This is no longer a nut-free house."
      - "The visit's over, and so is worrying about traces of nuts."
      - "It turns out that it's shellfish my guest can't have. All treats are allowed."
  ants gone:
    kind: change of mind
    ends: ants
    says:
      - "The ants have gone. I can make all the crumbs I like."
      - "Not an ant in sight, so I can nibble what I like."
      - "The powder worked on those ants. Crumbly things are allowed again."
      - "I've finally got rid of those ants."
  election over:
    kind: change of mind
    ends: no bulletins
    says:
      - "The election's over and my caller has been. I'll listen on anything again."
      - "The election's done and my parcel's come, so the radio and headphones are fine again."
      - "I don't mind the radio or the headphones any more."
      - "Never mind the doorbell or the bulletins. I'll go back to listening in my usual way."

  # Looking back
  an encore of that drink:
    <<: &again {kind: looking back, during: *sitting}
    brings: drink
    topic: drink
    because: I wanted the same drink that I had enjoyed before.
    says:
      - "I'd love another of those drinks I had {when}."
      - "What was I drinking {when}? I'll have that again."
      - "Do you remember the drink I had {when}? I fancy one now."
      - "I really enjoyed my drink {when}. Same again, I think."
  an encore of that titbit:
    <<: *again
    brings: nibble
    topic: appetite
    because: I wanted more of a snack that I had enjoyed.
    says:
      - "I keep thinking about that snack I had {when}."
      - "I could finish off what I was eating {when}."
      - "Remember what I was tucking into {when}? I'd like some more."
      - "What did I have to nibble {when}? That was nice."
  bundled up as before:
    <<: *again
    during: *resting
    brings: warmth
    topic: temperature
    because: I wanted what had warmed me up before.
    says:
      - "It's parky. I'll have what warmed me up {when}."
      - "I was lovely and warm {when}. What did I have then?"
      - "I'm getting cold. Can I have what I had {when}?"
      - "I'd like to warm up the way I did {when}."
  the same accompaniment:
    <<: *again
    during: *unaccompanied
    brings: sound
    topic: noise
    because: I wanted my music from the same thing as before.
    says:
      - "Let's have some music, on whatever I used {when}."
      - "I'd like some music. What did I use {when}?"
      - "I'd like something to listen to, the same way as {when}."
      - "I fancy some Mozart. Bring whatever I was using {when}."

  # Whereabouts
  left at the mirror:
    kind: whereabouts
    things: &carried [reading glasses, phone, tablet, book, magazine, newspaper, headphones, radio, speaker, cardigan,
                      slippers, water bottle, notebook, charger]
    near: [washbasin]
    says:
      - "I had the {item} until I went to rinse the soap out of my eye."
      - "I put the {item} down when I went to use the mouthwash."
      - "I had the {item} when I went to the loo."
      - "I think I left the {item} when I went to clean my teeth."
  left at lights out:
    kind: whereabouts
    things: *carried
    near: [bed]
    says:
      - "I had the {item} just before I dropped off last night."
      - "I put the {item} down when I was turning the mattress."
      - "I had the {item} when I turned in last night."
      - "I think I left the {item} when I changed the pillowcases."
  left by the oven:
    kind: whereabouts
    things: *carried
    near: [stove]
    says:
      - "I put the {item} down when I smelt the sausages burning."
      - "I had the {item} when I went to check the oven."
      - "I think I left the {item} when I was poaching an egg."
      - "I was holding the {item} when the gravy started to catch."
  left with the laundry:
    kind: whereabouts
    things: *carried
    near: [washing machine]
    says:
      - "I had the {item} when I was getting the wet washing out."
      - "I put the {item} down to put a wash on."
      - "I think I left the {item} when the spin cycle started banging."
      - "I was holding the {item} when I went to bung the towels in."
  left by the door:
    kind: whereabouts
    things: *carried
    near: [front door]
    says:
      - "I had the {item} when the postman knocked."
      - "I put the {item} down to sign for a parcel."
      - "I was holding the {item} when I went to put the chain on."
      - "I think I left the {item} when I picked up the post."

  # Leave me be
  in the zone:
    kind: leave me be
    during: [work, study, paperwork, games, computer, crafts]
    says:
      - "I'm in the zone. Don't bring me anything, please."
      - "If I lose my place I'll have to start again, so leave me to it."
      - "I need an hour with no distractions."
      - "I've really got to think about this. Nothing for me just now."
  hermit hour:
    kind: leave me be
    during: [television, reading, relaxing, music, calls, eating]
    says:
      - "I'd like an hour to myself, if you don't mind."
      - "Go and have a rest on your dock. I'd like the room to myself."
      - "I've had enough company for now. Come back in an hour."
      - "I don't want anything at all until I've finished. Off you go."

  # Small talk
  the postman's news:
    kind: small talk
    says:
      - "The postman says that his blisters are killing him."
      - "The postman had hiccups all the way down the street."
      - "Our postman lives on coffee, by his own account."
      - "The postman wears shorts in January. I don't know how he does it."
      - "The postman once delivered a cake with the stamp stuck on the icing."
      - "The postman's allergic to half the cats on his round."
      - "The postman split his trousers on number nine's gate."
      - "The postman says that nobody buys envelopes any more."
  seen on television:
    kind: small talk
    says:
      - "There was a man on television who'd been awake for three days."
      - "I saw a programme where they crossed the Arctic with one blanket between them."
      - "Someone on a quiz last week didn't know what a ladle was."
      - "They had a woman on the news who collects teaspoons."
      - "In that film the other night, the butler did it with the scissors."
      - "I saw a chef put popcorn on a soup. Whatever next?"
      - "That castaway on television was absolutely famished, poor man."
      - "There's an advert with a singing tube of toothpaste. I can't abide it."
  false alarms:
    kind: small talk
    says:
      - "I thought that I'd torn my pocket, but it's meant to be like that."
      - "I took that for a cobweb, but it's a crack in the plaster."
      - "I thought I was getting hiccups, but they've gone."
      - "The funfair's been cancelled, so it'll be nice and quiet."
      - "They were going to turn the mains off, but it's next street, not ours."
      - "I expected earache after that wind, and I got away with it."
      - "The plumber's been in touch already, so that's that."
      - "I thought I was hungry, but I was only bored."
  school days:
    kind: small talk
    says:
      - "We weren't allowed calculators at my school."
      - "Our geography teacher used to throw the eraser at us."
      - "My classroom was so cold that we did sums in mittens."
      - "I swapped my fruit for crisps every day for five years."
      - "They never put any salt in our school dinners."
      - "I won a pen for handwriting once. You'd never guess."
      - "I was a candle in the school play. It wasn't a speaking part."
      - "A boy in my class could drink milk through his nose."
  turns of phrase:
    kind: small talk
    says:
      - "Those two over the road are like chalk and cheese."
      - "The council has thrown in the towel over that car park."
      - "My friend knows which side her bread is buttered."
      - "That new shop will have to iron out a few things."
      - "It was all a storm in a teacup, as it turned out."
      - "The chairman got a very frosty reception, I hear."
      - "My old boss was born with a silver spoon in his mouth."
      - "The parking rules round here are nuts."
  presents for others:
    kind: small talk
    says:
      - "I'm thinking of slippers for my friend's birthday. She feels the cold."
      - "I gave next door a jar of honey for taking in my parcels."
      - "Somebody gave me bath salts once, and I passed them straight on."
      - "I took chocolate to the hospital last year, and the nurses had it."
      - "A good screwdriver is the best wedding present there is."
      - "I sent a friend a notebook, and she says that it's too nice to use."
      - "The raffle's first prize is a case of wine. I never win."
      - "I gave my old speaker to the charity shop, and saw it in the window."

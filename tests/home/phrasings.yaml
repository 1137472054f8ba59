# Model-written phrasings of offers, as a language model might give them, with what each means in edition 1.
# Under `items` and `targets` the key is the class. The other lists must not be understood.
items:
  blanket: [warm blanket, a warm blanket, A cozy throw blanket, soft fleece blanket, Bring a blanket.,
            "blanket (warm, soft)", a blanket to keep her warm, the blanket from the sofa, an extra blanket, wool blanket,
            blanket please, "Blanket - she is drinking tea and looks cold",
            "**Blanket**", "1. blanket", "- blanket", blanket_0, WarmBlanket, a knitted throw,
            "Item: blanket", the blanket folded on the bed, a blanket in case she gets cold, "\"blanket\""]
  tea: [a cup of tea, cup of hot tea, herbal tea, chamomile tea, a steaming mug of green tea, a pot of tea, tea bags,
        a fresh cup of Earl Grey tea, tea in a mug, tea without sugar, "tea, not coffee", tea instead of coffee,
        not coffee but tea, hot drink (tea), something warm like tea, a box of tea, make some tea, iced tea, TEA,
        a mug filled with tea, loose tea leaves, I would bring her some tea]
  coffee: [a cup of coffee, black coffee, a mug of hot coffee, freshly brewed coffee, ground coffee, morning coffee,
           a bag of coffee beans, decaf coffee, coffee to help him focus, Offer a coffee]
  mug: [a clean mug, tea mug, tea cup, her favourite coffee mug, ceramic mug, a mug for tea, mug for tea or coffee,
        an empty cup, two mugs, mug (for the tea), a mug with a handle, pick up the mug, mug x2, Maya's mug,
        go to the kitchen and get a mug, the mug on the kitchen counter, mug to the dining table, travel mug]
  glass: [a glass of water, a glass of cold water, wine glass, wine glasses, an empty glass, water glass, a tall glass,
          two glasses of water, a clean drinking glass]
  water bottle: [a bottle of cold water, reusable water bottle, cold water, some drinking water, a full water bottle,
                 water bottle for hydration, bottled water, water to stay hydrated]
  hot water bottle: [a hot-water bottle, a warm hot water bottle, hot water bottle for her back]
  wine: [a glass of wine, a bottle of red wine, red wine, two glasses of white wine]
  juice: [a glass of orange juice, apple juice, fresh juice, juice box, a carton of juice]
  milk: [a glass of warm milk, oat milk, milk for the coffee, milk jug]
  cocoa: [a mug of hot chocolate, hot cocoa, a warm cup of cocoa]
  cola: [a can of soda, soda can, a cold cola]
  beer: [a cold beer, a bottle of beer]
  fruit: [fresh fruit, a bowl of fruit, a ripe banana, sliced apples, a piece of fruit]
  snacks: [a light snack, healthy snacks, a bag of chips, some snacks for the film, a small bowl of crisps]
  biscuits: [chocolate chip cookies, a plate of biscuits, a few cookies, biscuit tin]
  popcorn: [a bowl of popcorn, buttered popcorn, popcorn for the movie]
  bread: [a slice of bread, a loaf of bread, whole wheat bread, banana bread, two slices of toast]
  cake: [a slice of chocolate cake, birthday cake]
  honey: [a jar of honey, honey jar, a spoon of honey, honey to sweeten the tea]
  cereal: [a bowl of cereal, cereal box, breakfast cereal]
  eggs: [two eggs, a carton of eggs, egg carton]
  vegetables: [fresh vegetables, chopped veggies, a green salad]
  olive oil: [extra virgin olive oil, a bottle of olive oil, vegetable oil]
  salt: [sea salt, a pinch of salt]
  knife: [a sharp knife, bread knife, chef's knife, butter knife, a knife to cut the bread, knife for chopping vegetables]
  cutting board: [wooden cutting board, a clean chopping board, cutting_board]
  pan: [non-stick frying pan, a large pan, cast iron skillet, pan for the eggs]
  pot: [a large pot, soup pot, a pot for boiling pasta]
  spoon: [wooden spoon, soup spoon, a spoon to stir the coffee]
  bowl: [a large mixing bowl, cereal bowl, salad bowl]
  plate: [a clean plate, a small side plate, a stack of plates]
  kettle: [electric kettle, put on the kettle, the kettle to boil water]
  napkin: [paper napkins, a cloth napkin]
  book: [a good book, the book she is reading, a paperback novel, recipe book, a book of poems, a stack of books,
         "something to read, such as a book", a book to read on the sofa, coffee table book, "Book - for relaxing",
         He might enjoy a book, the book next to the lamp]
  reading glasses: [a pair of reading glasses, her glasses, his reading glasses from the nightstand, look for the glasses,
                    She will need her spectacles.]
  remote control: [TV remote control, the television remote, the remote for the TV, hand her the remote, remoteControl]
  headphones: [noise-cancelling headphones, a pair of headphones, wireless headphones, headphones to listen to music]
  laptop: [work laptop, her laptop from the desk, the laptop in the study]
  charger: [laptop charger, a charger for the phone, USB charger]
  phone: [his mobile phone, the phone so he can call his sister]
  notebook: [a spiral notebook, a blank notebook for notes, her personal journal]
  pen: [ballpoint pen, a blue pen, a pen to write in the notebook]
  pencil: [colored pencils, a sharpened pencil, a set of pencils]
  paper: [a piece of paper, some blank sheets of paper, printer paper]
  scissors: [a pair of scissors, kitchen scissors]
  paints: [acrylic paints, a set of paints]
  paintbrush: [paint brushes, a fine paintbrush]
  yarn: [a ball of yarn, a skein of blue wool]
  sewing kit: [a needle and thread, small sewing kit]
  towel: [a clean towel, a fresh bath towel, tea towel, a towel to wipe off sweat, gym towel]
  soap: [a bar of soap, liquid hand soap, soap dispenser]
  dish soap: [a bottle of dish soap, some washing-up liquid]
  toothpaste: [a tube of toothpaste, mint toothpaste]
  cloth: [a damp cloth, microfiber cloth, a cloth to wipe the counter]
  tissues: [a box of tissues, some soft tissues]
  medicine: [his evening medication, pain relief pills, cold medicine]
  dumbbell: [a pair of dumbbells, light hand weights, 5 kg dumbbell]
  watering can: [a small watering can, the watering can for the plants, a full watering can]
  pillow: [a soft pillow, throw pillow, meditation cushion, a cushion for back support]
  candle: [a scented candle, light a candle]
  slippers: [a pair of warm slippers, her cosy slippers]
  cardigan: [a warm sweater, wool cardigan]
  keys: [house keys, a set of keys, the car key]
  playing cards: [a deck of playing cards, a pack of cards]
  radio: [turn on the radio, portable radio]
  speaker: [Bluetooth speaker, a small speaker to play music]

no_item: [navigate to the kitchen, go to the living room, wait, do nothing, none, N/A, nothing is needed, "...", "???",
          the, kite, something warm, a hot drink, ask what she needs, keep quiet, dim the lights, open the window,
          water the plants, turn on the TV, coffee table, the coffee machine, yoga mat, reading lamp, desk lamp,
          phone stand, laptop bag, pillow case, candle holder, coffee grinder, bottle opener, wine bottle opener,
          tea light, book light, a stand for the laptop, a case for her reading glasses, the lamp next to the book,
          something to cut the bread, a picture of a mug, no tea, no tea or coffee, don't bring coffee,
          do not offer the blanket, pantry, panel, carpet, teacher, pencil sharpener, sunglasses, iron ore, 茶, mugg,
          clean the kitchen counter, walk to the sofa]

several_items: [tea or coffee, tea and biscuits, "mug, tea", tea/coffee, salt and pepper, salt & pepper, pen and paper,
                bread with butter, a cup of tea with honey, a book or a magazine, tea (or coffee), "hot drink (tea or coffee)",
                "blanket; pillow", laptop + charger, mug blanket book, a mug for tea and a blanket for warmth,
                "a warm blanket, and a good book", Bring the mug. Then bring the tea., a blanket for warmth or a cardigan,
                "mug\nblanket", knife and fork, a glass of wine or a cold beer, "snacks, such as nuts or popcorn",
                "tea, coffee or cocoa", "a healthy snack: an apple"]

# A reader would understand these. The rule does not, and must refuse them and not guess another class.
beyond_the_rule: [laptop computer, watercolor set, blanket (wool), a knife to cut bread and cheese, the book Maya likes]

targets:
  dining table: [on the dining table, the dining room table, the large dining table, onto the kitchen table,
                 dining table (kitchen), dining_table_1, the dining table near the window, Put it on the dining table.]
  coffee table: [the living room coffee table, coffee table in the living room, the coffee table in front of the sofa,
                 on top of the coffee table, put the mug on the coffee table]
  counter: [on the kitchen counter, kitchen countertop, the counter top, the counter next to the sink,
            the counter by the stove]
  desk: [her desk, the office desk, work desk, the desk in the study, desk surface, the corner of the desk, to the desk]
  nightstand: [her bedside table, the nightstand beside the bed, night stand, the left nightstand]
  side table: [the side table next to the sofa, a small end table]
  tv stand: [on the TV stand, the TV stand under the television]
  kitchen island: [the island in the kitchen, on the kitchen island]
  bookcase: [the tall bookshelf, back in the bookcase]
  sofa: [the living room couch, on the sofa]

no_target: [the kitchen, living room, table, the table next to the sofa, near the sofa, next to the bed, the person,
            where she is, its usual place, the floor, mug, not the desk, ""]

several_targets: [desk or dining table, the counter and the sink, sideboard/dresser, "coffee table, side table",
                  on the desk or on the nightstand]

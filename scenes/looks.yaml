# How each class is drawn. Nothing here affects geometry or scores: a look is stretched to its class's size.
#
# `library/id` names a model in the sweethome3d-furniture package. Without the package the class is a plain box.
# A list builds the look from shapes: `shape  right forward up  width depth height  colour`, in fractions of the
# class's size. `up` is the shape's underside. Shapes are box, ball, can (upright), rod (lengthwise), a model, and those of
# coopera/sim/forms.py: pad, ring, arch, hoop, cone, cup, wedge and sheet. These may end with a pattern: plaid, lines, keys, film, or a word.
# A negative depth turns a model round. A held item points away from its front, so handles belong at the front.

dock: [box 0 0 0 1 1 1 3b4650, box 0 0 0.1 0.85 0.85 1 596875]
supply shelf: [box 0 0 0.95 1 1 0.05 b98d5c, box 0 0 0.45 1 1 0.04 b98d5c, box -0.48 0 0 0.04 1 0.95 8e6a42,
               box 0.48 0 0 0.04 1 0.95 8e6a42, box -0.2 0 0.49 0.35 0.7 0.25 c9a26b, box 0.2 0 0 0.4 0.7 0.3 c9a26b]
counter: ccby/kitchenLowerCabinet
worktop: ccby/kitchenLowerCabinet
kitchen island: [ccby/kitchenIsland -0.25 0 0 0.5 1 1, ccby/kitchenIsland 0.25 0 0 0.5 1 1]
sink: cc0/sinkCabinet
stove: ccby/largeStove
fridge: cc0/largeFridge
dining table: scopia/table4
chair: cc0/chairWithCushion
bin: kator/bullet-trash-can
wall cabinet: ccby/kitchenUpperCabinet
range hood: ccby/hood
microwave: ccby/microwave
toaster: scopia/toaster
coffee machine: kator/coffee-maker
sofa: scopia/beige_sofa
armchair: kator/mid-century-chair
coffee table: scopia/coffee-table2
side table: scopia/bar_table
tv stand: ccby/tvStand
television: cc0/led_tv
bookcase: kator/full-bookcase
sideboard: ccby/dresserWithDrawers
console table: scopia/table-with-leaning-feet
fireplace: scopia/fireplace1
piano: ccby/piano
piano bench: cc0/pianoBench
loudspeaker: cc0/speaker3
stereo: scopia/mini_stereo
aquarium: scopia/aquarium
bed: scopia/bed1
nightstand: cc0/bedsideTable2
wardrobe: ccby/wardrobe2
dresser: ccby/chest
desk: scopia/wooden_table_office
office chair: kator/office-chair
computer: scopia/apple_pc
desk lamp: scopia/desk_lamp1
printer: scopia/inkjet_and_scanner_printer
filing cabinet: kator/filing-cabinet
whiteboard: [box 0 -0.1 0 1 0.8 1 9aa0a6, box 0 0 0.03 0.96 1 0.94 ffffff, box -0.15 0.05 0.7 0.5 1 0.02 2b62b5,
             box -0.2 0.05 0.55 0.4 1 0.02 2b62b5, box 0.3 0.05 0.25 0.12 1 0.18 f2d648]
craft table: scopia/table-on-trestles
workbench: [box 0 0 0.93 1 1 0.07 b5834c, box 0 0 0.25 0.9 0.8 0.04 96693a, box -0.45 0 0 0.04 0.85 0.93 7c5630,
            box 0.45 0 0 0.04 0.85 0.93 7c5630, box -0.2 0 0.29 0.25 0.5 0.22 b3342b]
easel: [box -0.35 0.3 0 0.06 0.08 0.9 a87a45, box 0.35 0.3 0 0.06 0.08 0.9 a87a45, box 0 -0.1 0 0.06 0.6 0.03 a87a45,
        box 0 0.22 0 0.06 0.08 1 a87a45, box 0 0.38 0.5 1 0.22 0.02 a87a45, box 0 0.38 0.52 0.95 0.06 0.38 faf6ea,
        box 0 0.39 0.55 0.8 0.06 0.13 6d9e5a, box 0 0.39 0.68 0.8 0.06 0.18 9cc7e6, ball 0.2 0.41 0.76 0.16 0.06 0.06 f2c53d]
washbasin: cc0/washbasin
toilet: ccby/toilets_unit_jay_hardy
bathtub: ccby/bath_jay_hardy
shower: cc0/showerStall
bathroom cabinet: ccby/dresserWithDrawers
washing machine: scopia/clothes_washing_machine
dryer: scopia/dryer_machine
laundry basket: scopia/clothes-basket
drying rack: scopia/clothes-horse
towel rail: cc0/towel3
mirror: [box 0 -0.1 0 1 0.8 1 8b8f94, box 0 0 0.04 0.9 1 0.92 d3e6ee]
bath mat: kator/bathmat
exercise mat: [box 0 0 0 1 1 1 7a5ba6]
treadmill: ccby/treadmill
punching bag: scopia/punching-ball
plant: cc0/plant
palm: ccby/yuccaPlant
potting bench: [box 0 0 0.94 1 1 0.06 9b8763, box 0 0 0.2 0.92 0.85 0.04 85724f, box -0.46 0 0 0.04 0.9 0.94 6f7f62,
                box 0.46 0 0 0.04 0.9 0.94 6f7f62, cc0/littlePlant -0.25 0 0.24 0.2 0.55 0.35,
                cc0/littlePlant 0.2 0 0.24 0.2 0.55 0.35]
orchid: cc0/orchids
bonsai: scopia/bonsai-tree
window: [box 0 -0.1 0 1 0.7 1 ffffff, box 0 0 0.05 0.9 0.7 0.25 9cc98a glow, box 0 0 0.3 0.9 0.7 0.65 c4e4fb glow,
         box 0 0.1 0 0.04 0.8 1 ffffff, box 0 0.1 0.55 1 0.8 0.03 ffffff]
front door: [box 0 -0.2 0 1 0.6 1 ffffff, box 0 -0.1 0 0.88 0.7 0.97 6e4a2f, box 0 0 0.62 0.5 0.6 0.25 c4e4fb glow,
             box 0.34 0.2 0.48 0.12 0.6 0.012 d8c27a]
picture: [box 0 -0.1 0 1 0.8 1 4a3423, box 0 0 0.07 0.9 0.8 0.86 f0d9b0, box 0 0.05 0.07 0.9 0.8 0.35 3f7f8c,
          ball 0.18 0.3 0.52 0.18 0.4 0.25 e0763a]
wall clock: [rod 0 -0.1 0 1 0.8 1 30343a, rod 0 0 0.06 0.88 0.8 0.88 ffffff, box 0 0.1 0.5 0.04 0.8 0.35 222222,
             box 0.12 0.1 0.48 0.26 0.8 0.04 222222]
coat hooks: scopia/wall-hanger
radiator: [box 0 -0.2 0.08 1 0.5 0.84 d9d9d6, box -0.42 0 0 0.1 1 1 f4f4f1, box -0.25 0 0 0.1 1 1 f4f4f1,
           box -0.08 0 0 0.1 1 1 f4f4f1, box 0.08 0 0 0.1 1 1 f4f4f1, box 0.25 0 0 0.1 1 1 f4f4f1, box 0.42 0 0 0.1 1 1 f4f4f1]
floor lamp: [can 0 0 0 0.7 0.7 0.02 3a3a3a, can 0 0 0 0.06 0.06 0.85 3a3a3a, can 0 0 0.8 1 1 0.2 fbeec8 glow]
table lamp: scopia/little_lamp1
vase: ccby/tulips
photo frame: scopia/frame1
rug: [box 0 0 0 1 1 0.6 7d3b3b, box 0 0 0 0.92 0.89 0.8 d9c9a8, box 0 0 0 0.88 0.83 1 44607a]
doormat: scopia/doormat

pan: [can 0 -0.18 0 1 0.64 0.9 33363a, can 0 -0.18 0.2 0.88 0.56 0.8 17181a, box 0 0.3 0.6 0.13 0.4 0.35 1c1c1c]
pot: ccby/largePan
knife: ccby/kitchenKnife
cutting board: ccby/choppingBoard
spatula: [scopia/kitchen_tool3 0 0 0 -1 -1 1]
ladle: [scopia/kitchen_tool2 0 0 0 -1 -1 1]
whisk: [rod 0 0.28 0.35 0.3 0.44 0.3 33363a, ring 0 -0.2 0.46 1 0.6 0.08 c3c8cc, hoop 0 -0.2 0 0.08 0.6 1 c3c8cc,
        ring 0 -0.2 0.46 0.5 0.6 0.08 c3c8cc, hoop 0 -0.2 0.25 0.08 0.6 0.5 c3c8cc]
rolling pin: [rod 0 0 0 1 0.64 1 d9b382, rod 0 0 0.3 0.4 1 0.4 a87a45]
kitchen scale: scopia/electronicScale
kettle: ccby/boiler
teapot: [ball 0 0 0 1 0.7 0.8 3f7f8c, can 0 0 0.72 0.5 0.35 0.1 2d626d, ball 0 0 0.8 0.16 0.11 0.14 2d626d, hoop 0 0.34 0.18 0.12 0.32 0.5 3f7f8c,
         rod 0 -0.35 0.3 0.2 0.2 0.16 3f7f8c, cone 0 -0.43 0.3 0.2 0.14 0.4 3f7f8c]
olive oil: [can 0 0 0 1 1 0.7 8d9a2b, can 0 0 0.7 0.35 0.35 0.3 4d5a1b, can 0 0 0.2 1.02 1.02 0.3 f3edd2]
salt: ccby/saltShaker
spices: scopia/spiceTower
flour: [pad 0 0 0 1 1 0.92 f4efe2, box 0 0 0.8 0.9 0.14 0.2 e6dfcc, sheet 0 0 0.25 0.85 1.02 0.4 3c6db0 FLOUR]
sugar: scopia/sugar
eggs: [box 0 0 0 1 1 0.5 b9b4a4, ball -0.24 -0.3 0.2 0.44 0.28 0.8 e9c9a0, ball 0.24 -0.3 0.2 0.44 0.28 0.8 f5ead8,
       ball -0.24 0 0.2 0.44 0.28 0.8 f5ead8, ball 0.24 0 0.2 0.44 0.28 0.8 e9c9a0, ball -0.24 0.3 0.2 0.44 0.28 0.8 e9c9a0]
butter: cc0/butter
vegetables: scopia/bowlWithSalad
pasta: [rod 0 0 0 1 1 1 ecc967, sheet 0 0 0 1.04 0.36 1.04 2753a3 PASTA]
mug: kator/coffee-mug
glass: kator/highball-glass
plate: kator/bread-plate
bowl: scopia/bowl
fork: ccby/fork
spoon: ccby/spoon
napkin: [wedge 0 0 0 1 1 0.45 f7f4ec, wedge 0 0.1 0.45 0.8 0.8 0.4 e9a3a0, rod 0 0.05 0 0.66 0.12 1 b5834c]
tea: [sheet 0 0 0 1 0.98 0.88 2f7d4f TEA, box 0 0 0.86 1.04 1.02 0.14 d4b65a]
coffee: ccby/coffeePress
milk: cc0/tetrapak
juice: [sheet 0 0 0 1 0.98 0.75 f59a23 JUICE, cone 0 0 0.75 1 1 0.15 f5b04f, can 0 0 0.88 0.4 0.4 0.12 3f9b47]
wine: scopia/wine_bottle
water bottle: [can 0 0 0 1 1 0.78 62b5e5, ball 0 0 0.64 1 1 0.28 62b5e5, can 0 0 0.88 0.45 0.45 0.12 ffffff]
bread: cc0/bread
cereal: [box 0 0 0 1 1 1 f2c230, sheet 0 0 0.6 0.9 1.04 0.35 d8432e CEREAL, cup 0 0 0.1 0.75 1.3 0.22 ffffff, ball 0 0 0.24 0.66 1.2 0.18 b9782f]
fruit: scopia/bowlWithFruits
cheese: [wedge 0 0 0 1 1 1 f0c94f, can 0.12 0.25 0.5 0.2 0.2 0.52 c99a22, can -0.2 0.18 0.5 0.14 0.14 0.52 c99a22, can 0 -0.12 0.5 0.14 0.14 0.52 c99a22,
         rod 0.2 0.4 0.3 0.16 0.22 0.4 c99a22, rod -0.18 0.4 0.2 0.12 0.22 0.3 c99a22]
cake: scopia/birthday_cake
snacks: [pad 0 0 0.06 1 0.6 0.88 e0a21b, box 0 0 0.9 1 0.05 0.1 c8161d, box 0 0 0 1 0.05 0.1 c8161d, sheet 0 0 0.3 0.7 0.62 0.4 c8161d CRISPS]
toothbrush: [box 0 0 0 0.7 1 0.4 29a3dd, box 0 -0.4 0.4 0.7 0.18 0.6 ffffff]
toothpaste: [pad 0 0.08 0 1 0.84 1 f5f5f5, box 0 0.46 0.4 1 0.08 0.2 29a3dd, pad 0 0.1 -0.02 1.03 0.3 1.04 d8432e, rod 0 -0.4 0.2 0.5 0.2 0.6 29a3dd]
soap: scopia/com_bath2_soap
shampoo: scopia/com_bath
towel: scopia/com_bath3_toalla
hairbrush: [scopia/com_bath2_cepillo 0 0 0 -1 -1 1]
comb: cc0/comb
razor: [box 0 0.05 0 0.3 0.9 0.6 2e5ea8, box 0 -0.44 0 1 0.12 1 c3c8cc]
lotion: cc0/cosmeticsPot
hair dryer: [rod 0 0 0.55 1 1 0.45 c23b6e, can 0 0.25 0 0.5 0.2 0.7 2b2b2b]
medicine: scopia/medicoscopia_box
tissues: [box 0 0 0 1 1 0.7 8fc1d9, ball 0 0 0.5 0.3 0.5 0.5 ffffff]
sponge: [box 0 0 0 1 1 0.7 f2d648, box 0 0 0.7 1 1 0.3 2f7d4f]
dish soap: [can 0 0 0 1 1 0.75 47b84a, can 0 0 0.75 0.35 0.35 0.25 ffffff]
cloth: [pad 0 0 0 1 1 0.6 f0c040 plaid, pad 0.08 0.1 0.4 0.8 0.7 0.6 f0c040 plaid]
spray cleaner: kator/spray-bottle
duster: [rod 0 0.25 0.4 0.2 0.5 0.2 7c5630, ball 0 -0.2 0.2 0.6 0.6 0.6 e66fa8, ball 0.3 -0.24 0.3 0.4 0.5 0.4 f2a0c6, ball -0.3 -0.26 0.3 0.4 0.46 0.4 c9508c,
         ball 0.1 -0.28 0.6 0.4 0.44 0.4 f2d648, ball -0.1 -0.22 0 0.4 0.5 0.4 7fc4e6]
dustpan: [scopia/shovel 0 0 0 -1 -1 1]
hand brush: [box 0 0 0.6 0.7 1 0.35 b5834c, box 0 -0.2 0 1 0.6 0.6 3a3228]
rubber gloves: [pad 0 0.2 0 0.7 0.6 1 f2d648, ball -0.27 -0.22 0.1 0.17 0.4 0.7 f2d648, ball -0.09 -0.26 0.1 0.17 0.46 0.7 f2d648,
                ball 0.09 -0.27 0.1 0.17 0.46 0.7 f2d648, ball 0.27 -0.24 0.1 0.17 0.42 0.7 f2d648, ball 0.4 0 0.1 0.2 0.3 0.7 f2d648]
trash bag: [rod 0 0 0 1 1 1 23262a, rod 0 0 -0.02 1.04 0.3 1.04 dfe3e6]
detergent: [box 0 0 0 1 1 0.8 ef7a24, can 0 0 0.8 0.45 0.6 0.2 2753a3, rod 0 0 0.25 0.6 1.04 0.3 ffffff]
iron: [wedge 0 0 0 1 1 0.1 c3c8cc, wedge 0 0.01 0.1 0.94 0.96 0.32 3d8fc9, hoop 0 0.12 0.15 0.28 0.72 0.85 ffffff, box 0 0.44 0.1 0.8 0.1 0.6 ffffff]
clothes: scopia/folded_clothes
hanger: ccby/wire-coathanger
laptop: ccby/laptop
tablet: scopia/tablet
phone: cc0/iphone
charger: [pad 0 0.25 0 0.7 0.4 1 ffffff, box -0.15 0.46 0.35 0.06 0.1 0.3 9aa0a6, box 0.15 0.46 0.35 0.06 0.1 0.3 9aa0a6, ring 0 -0.2 0 1 0.6 0.16 e3e3e3,
          ring 0.04 -0.17 0.16 0.86 0.52 0.16 e3e3e3]
notebook: [box 0 0 0 1 1 0.3 2753a3, sheet 0.02 0 0.3 0.94 0.96 0.55 fbf8ee lines, hoop -0.45 -0.36 0.1 0.1 0.03 1 33363a, hoop -0.45 -0.18 0.1 0.1 0.03 1 33363a,
           hoop -0.45 0 0.1 0.1 0.03 1 33363a, hoop -0.45 0.18 0.1 0.1 0.03 1 33363a, hoop -0.45 0.36 0.1 0.1 0.03 1 33363a]
paper: [sheet 0 0 0 1 1 1 ffffff lines]
pen: scopia/pencil1
pencil: [rod 0 0.05 0 1 0.9 1 f0b429, ball 0 -0.42 0.1 0.8 0.16 0.8 3a3228]
highlighter: cc0/textMarker
envelope: [box 0 0 0 1 1 0.9 f0e3c4, box 0.3 0.38 0 0.2 0.12 1 d8432e]
calculator: [box 0 0 0 1 1 0.8 3a3f45, box 0 -0.33 0 0.8 0.2 1 b8c9a8, sheet 0 0.14 0.2 0.96 0.68 0.7 3a3f45 keys]
calendar: cc0/kalender
stapler: kator/stapler
folder: [box 0 0 0 1 1 0.9 c9483b, box 0.05 -0.02 0.15 0.97 1 0.6 ffffff, sheet 0 -0.2 0.5 0.55 0.2 0.45 ffffff lines, rod -0.47 0 0 0.1 1 1 2b2b2b]
reading glasses: scopia/glasses
dumbbell: [rod 0 0 0.35 0.3 1 0.3 9aa0a6, rod 0 -0.38 0 1 0.24 1 2b2f36, rod 0 0.38 0 1 0.24 1 2b2f36]
yoga block: [box 0 0 0 1 1 1 3fa7a0]
resistance band: [ring 0 0 0 0.9 0.8 0.7 e0483b, pad 0 -0.43 0 1 0.14 1 2b2b2b, pad 0 0.43 0 1 0.14 1 2b2b2b]
jump rope: [ring 0 -0.15 0 1 0.7 0.3 47b84a, ring 0.03 -0.13 0.25 0.84 0.6 0.3 47b84a, rod -0.2 0.28 0 0.2 0.44 1 ef7a24, rod 0.2 0.28 0 0.2 0.44 1 ef7a24]
sneakers: scopia/sneakers
stopwatch: [can 0 0.12 0 1 0.56 0.45 9aa0a6, can 0 0.12 0 0.86 0.48 0.5 ffffff, box 0 0.03 0.3 0.05 0.2 0.22 d8432e, rod 0 -0.22 0.1 0.24 0.16 0.28 9aa0a6,
            ring 0 -0.38 0.15 0.44 0.24 0.12 9aa0a6]
ukulele: [can 0 0.3 0 1 0.4 0.9 c27b35, can 0 0.07 0 0.75 0.28 0.9 c27b35, can 0 0.16 0 0.3 0.11 0.95 2b1c10,
          box 0 -0.2 0.6 0.22 0.45 0.4 4a3423, box 0 -0.44 0.55 0.32 0.12 0.4 c27b35]
harmonica: [box 0 0 0 1 1 1 c3c8cc, box 0 0 0.35 1.01 1.02 0.3 7c5630]
sheet music: [box 0 0 0 1 1 0.9 fbf8ee, box 0 -0.3 0 0.8 0.05 1 555555, box 0 -0.1 0 0.8 0.05 1 555555,
              box 0 0.1 0 0.8 0.05 1 555555, box 0 0.3 0 0.8 0.05 1 555555]
metronome: [box 0 0 0 1 1 0.1 4a3423, cone 0 0 0.1 1 1 0.9 8e5a32, box 0 0.44 0.15 0.05 0.05 0.8 d8c27a, box 0 0.44 0.62 0.2 0.1 0.08 d8c27a]
headphones: [ring 0 -0.06 0.3 0.9 0.88 0.35 2b2f36, pad -0.32 0.22 0 0.36 0.56 1 c9483b, pad 0.32 0.22 0 0.36 0.56 1 c9483b,
             pad -0.14 0.22 0.08 0.14 0.48 0.84 17181a, pad 0.14 0.22 0.08 0.14 0.48 0.84 17181a]
radio: ccby/radio
speaker: [box 0 0 0 1 0.94 1 6e4a2f, rod 0 0 0.1 0.8 1 0.49 c3c8cc, rod 0 0 0.15 0.64 1.02 0.39 17181a, rod 0 0 0.68 0.36 1 0.22 17181a]
sketchbook: [box 0 0 0 1 1 0.9 fbf8ee, box 0 -0.48 0 1 0.04 1 2b2b2b, ball 0 0 0.5 0.5 0.4 0.5 8d959c]
paintbrush: [rod 0 0.1 0.25 0.5 0.8 0.5 c9483b, ball 0 -0.38 0 1 0.24 1 4a3423]
paints: [box 0 0 0 1 1 0.7 f5f5f5, can -0.22 -0.3 0 0.35 0.2 1 d8432e, can 0.22 -0.3 0 0.35 0.2 1 f2c230,
         can -0.22 0 0 0.35 0.2 1 2753a3, can 0.22 0 0 0.35 0.2 1 47b84a, can -0.22 0.3 0 0.35 0.2 1 7a5ba6]
eraser: [box 0 0 0 1 1 1 ee9aa5]
scissors: [cc0/cissors_swap 0 0 0 -1 -1 1]
glue: scopia/medicoscopia_bottle
tape: [can 0 0 0 1 1 0.95 dcc38a, can 0 0 0 0.6 0.6 1 7c5630]
ruler: cc0/ruler
yarn: [ball 0 0 0.03 0.94 0.94 0.94 c9486f, ring 0 0 0.3 0.96 0.96 0.08 a83358, ring 0 0 0.46 1 1 0.08 e06a8e, ring 0 0 0.62 0.96 0.96 0.08 a83358,
       hoop 0 0 0 0.08 1 1 e06a8e, hoop 0.16 0 0.02 0.08 0.96 0.96 a83358, hoop -0.16 0 0.02 0.08 0.96 0.96 a83358]
knitting needles: [rod -0.3 0 0 0.2 1 0.7 c3c8cc, rod 0.3 0 0 0.2 1 0.7 c3c8cc, box 0 0.1 0 1 0.35 1 c9486f]
sewing kit: [box 0 0 0 1 1 0.5 b5834c, can -0.28 -0.3 0.5 0.24 0.17 0.45 d8432e, can 0 -0.3 0.5 0.24 0.17 0.45 f2c230, can 0.28 -0.3 0.5 0.24 0.17 0.45 2753a3,
             can -0.28 -0.3 0.5 0.08 0.06 0.5 f0e3c4, can 0 -0.3 0.5 0.08 0.06 0.5 f0e3c4, can 0.28 -0.3 0.5 0.08 0.06 0.5 f0e3c4,
             ball -0.18 0.15 0.4 0.45 0.32 0.45 c9283b, can -0.2 0.15 0.7 0.02 0.015 0.3 c3c8cc, can -0.1 0.1 0.7 0.02 0.015 0.3 c3c8cc,
             ring 0.22 0.3 0.5 0.2 0.14 0.08 c3c8cc, ring 0.38 0.3 0.5 0.2 0.14 0.08 c3c8cc, box 0.3 0.06 0.5 0.06 0.36 0.05 c3c8cc]
hammer: [scopia/marteau 0 0 0 -1 -1 1]
screwdriver: [scopia/tournevis 0 0 0 -1 -1 1]
drill: [scopia/perceuse-electrique 0 0 0 -1 -1 1]
tape measure: kator/tape-measure
camera: [scopia/reflex_camera 0 0 0 -1 -1 1]
watering can: [can 0 0.12 0 1 0.44 0.8 3f9b6b, rod 0 -0.28 0.6 0.18 0.44 0.13 3f9b6b, rod 0 -0.47 0.53 0.4 0.06 0.28 c3c8cc,
               box 0 0.44 0.25 0.14 0.06 0.7 3f9b6b, box 0 0.28 0.9 0.14 0.38 0.1 3f9b6b]
pruning shears: [box -0.3 0.2 0 0.3 0.6 1 d8432e, box 0.3 0.2 0 0.3 0.6 1 d8432e, ball 0 -0.25 0.2 0.8 0.5 0.5 c3c8cc]
trowel: [rod 0 0.28 0.2 0.4 0.44 0.7 3f9b6b, ball 0 -0.2 0 1 0.6 0.4 c3c8cc]
flower pot: cc0/littlePlant
seeds: [sheet 0 0 0 1 1 0.9 f0e3c4 SEEDS, can 0 -0.3 0 0.4 0.27 1 e0763a, can 0 0.3 0 0.3 0.2 1 3f9b47]
fertilizer: [can 0 0 0 1 1 0.65 6b8f2f, cone 0 0 0.65 1 1 0.2 6b8f2f, can 0 0 0.82 0.45 0.45 0.18 f2c230, sheet 0 0 0.15 0.66 1.02 0.4 f0e3c4 GROW]
book: ccby/book
magazine: [box 0 0 0 1 1 0.8 3d8fc9, sheet 0 -0.35 0.1 0.9 0.24 0.85 d8232e STYLE, can 0.12 0.02 0 0.42 0.31 1 e9a37a, ball 0.12 0.34 0.3 0.7 0.32 0.8 2b2f36,
           sheet -0.32 0.1 0.1 0.26 0.5 0.85 f2d648 lines, sheet 0 0 -0.05 0.92 0.92 0.2 fbf8ee lines]
newspaper: kator/newspaper
remote control: scopia/tv-remote-control
game controller: scopia/ps4-joystick
playing cards: cc0/cardGame
chess set: ccby/chessboard
puzzle: cc0/housePuzzle
pillow: [pad 0 0 0 1 1 1 f1ece0]
blanket: [pad 0 0 0 1 1 0.4 b9453c plaid, pad 0.01 0.01 0.3 0.98 0.96 0.4 b9453c plaid, pad 0 -0.01 0.6 0.96 0.97 0.4 b9453c plaid]
candle: [can 0 0 0 1 1 0.78 f5ead0, ball 0 0 0.78 0.22 0.22 0.22 ffb637 glow]
alarm clock: [rod 0 0 0.04 0.82 0.8 0.82 c9382e, rod 0 0 0.12 0.66 0.84 0.66 ffffff, box 0 0 0.43 0.04 0.88 0.27 222222, box 0.09 0 0.43 0.2 0.88 0.04 222222,
              ball -0.3 0 0.74 0.36 0.64 0.26 d8c27a, ball 0.3 0 0.74 0.36 0.64 0.26 d8c27a, box -0.28 0 0 0.08 0.6 0.2 d8c27a, box 0.28 0 0 0.08 0.6 0.2 d8c27a]
keys: scopia/keys
parcel: [box 0 0 0 1 1 0.99 c9a26b, box 0 0 0 0.25 1.01 1 ead9b0]

# Edition 1
pantry shelf: [box 0 0 0.95 1 1 0.05 d9c39a, box 0 0 0.5 0.97 0.95 0.04 d9c39a, box 0 0 0.08 0.97 0.95 0.04 d9c39a,
               box -0.485 0 0 0.03 1 0.95 f1ece0, box 0.485 0 0 0.03 1 0.95 f1ece0, box 0 -0.48 0 0.97 0.04 0.95 f1ece0,
               box -0.28 0 0.12 0.28 0.8 0.26 b5834c, box 0.2 0 0.54 0.28 0.8 0.22 8fa3ad]
low shelf: [box 0 0 0.94 1 1 0.06 8e6a42, box 0 0 0.46 0.97 0.95 0.05 8e6a42, box 0 0 0 0.97 0.95 0.08 8e6a42,
            box -0.485 0 0 0.03 1 0.94 7c5630, box 0 0 0 0.02 0.95 0.94 7c5630, box 0.485 0 0 0.03 1 0.94 7c5630,
            box 0 -0.48 0 0.97 0.04 0.94 6e4a2f, box 0.25 0 0.08 0.36 0.8 0.3 c9bfae]
cupboard: [box 0 0 0.96 1 1 0.04 b98d5c, box 0 -0.03 0 0.97 0.92 0.96 7f9a8f, box -0.24 0 0.08 0.45 0.92 0.84 93aea3,
           box 0.24 0 0.08 0.45 0.92 0.84 93aea3, ball -0.05 0.47 0.6 0.025 0.06 0.04 d8c27a, ball 0.05 0.47 0.6 0.025 0.06 0.04 d8c27a]
cocoa: [can 0 -0.12 0 1 0.75 0.9 c9382e, can 0 -0.12 0 0.85 0.64 0.92 5a3320, ball -0.12 -0.16 0.86 0.3 0.22 0.14 ffffff,
        ball 0.16 -0.04 0.86 0.3 0.22 0.14 ffffff, box 0 0.44 0.22 0.14 0.1 0.5 c9382e, box 0 0.35 0.66 0.14 0.26 0.1 c9382e,
        box 0 0.35 0.18 0.14 0.26 0.1 c9382e]
lemonade: [can 0 0 0 1 1 0.62 f7ee8a, ball 0 0 0.48 1 1 0.28 f7ee8a, can 0 0 0.7 0.36 0.36 0.24 f9f4c0, can 0 0 0.93 0.42 0.42 0.07 f2c230,
           can 0 0 0.18 1.03 1.03 0.3 ffffff, ball 0 0 0.24 0.6 1.14 0.18 f2d21b, ball 0 0 0.24 1.14 0.6 0.18 f2d21b]
cola: [can 0 0 0.04 1 1 0.9 c8161d, can 0 0 0 0.86 0.86 1 c3c8cc, can 0 0 0.42 1.02 1.02 0.14 ffffff]
beer: [can 0 0 0 1 1 0.55 5a3410, ball 0 0 0.42 1 1 0.26 5a3410, can 0 0 0.6 0.42 0.42 0.37 5a3410, can 0 0 0.96 0.48 0.48 0.04 d8c27a,
       can 0 0 0.14 1.03 1.03 0.3 f0e3c4, can 0 0 0.24 1.05 1.05 0.1 2f7d4f]
popcorn: [box 0 0 0 0.9 0.9 0.75 ffffff, box -0.28 0 0 0.16 0.92 0.75 d8232e, box 0 0 0 0.16 0.92 0.75 d8232e,
          box 0.28 0 0 0.16 0.92 0.75 d8232e, box 0 -0.24 0 0.92 0.18 0.75 d8232e, box 0 0.24 0 0.92 0.18 0.75 d8232e,
          ball -0.24 -0.24 0.68 0.45 0.45 0.24 fbf0c2, ball 0.24 -0.22 0.68 0.45 0.45 0.26 f7e29a,
          ball -0.22 0.24 0.68 0.45 0.45 0.26 f7e29a, ball 0.24 0.24 0.68 0.45 0.45 0.24 fbf0c2, ball 0 0 0.78 0.45 0.45 0.22 fffbe6]
biscuits: [can 0 0 0 1 1 0.18 f5f5f5, can -0.2 -0.14 0.18 0.42 0.42 0.24 d19a4e, can 0.2 -0.14 0.18 0.42 0.42 0.24 c98f45,
           can 0 0.22 0.18 0.42 0.42 0.24 d19a4e, can 0 0 0.44 0.44 0.44 0.24 dca95e, ball -0.08 0.04 0.6 0.08 0.08 0.16 3b2214,
           ball 0.1 0.08 0.6 0.08 0.08 0.16 3b2214, ball 0.02 -0.1 0.6 0.08 0.08 0.16 3b2214]
chocolate: [box 0 0 0 0.94 1 0.5 3b2214, box 0 0.22 0 1 0.56 0.9 5b2c8f, box 0 -0.07 0 1.01 0.06 0.95 d8c27a,
            box -0.24 -0.4 0.4 0.38 0.15 0.45 54311c, box 0.24 -0.4 0.4 0.38 0.15 0.45 54311c,
            box -0.24 -0.2 0.4 0.38 0.15 0.45 54311c, box 0.24 -0.2 0.4 0.38 0.15 0.45 54311c]
nuts: [can 0 0 0 1 1 0.55 3f7f8c, can 0 0 0 0.88 0.88 0.58 6e4a2f, ball -0.22 -0.14 0.5 0.34 0.2 0.32 b9834a, ball 0.16 -0.24 0.5 0.2 0.32 0.32 d2a56b,
       ball 0.24 0.12 0.5 0.32 0.2 0.32 a86f3a, ball -0.12 0.22 0.5 0.2 0.34 0.32 d2a56b, ball 0 0 0.64 0.34 0.2 0.32 c99657]
jam: [can 0 0 0 1 1 0.8 9e1530, can 0 0 0.8 1.02 1.02 0.2 f5f5f5, can 0 0 0.86 1.04 1.04 0.07 d8432e, can 0 0 0.25 1.02 1.02 0.3 f8f1dc]
honey: [ball 0 0 0 1 1 0.75 e5a31b, can 0 0 0 0.7 0.7 0.75 e5a31b, can 0 0 0.72 0.76 0.76 0.12 f2d648, can 0 0 0.3 1.01 1.01 0.08 3a2a10,
        can 0 0 0.84 0.1 0.1 0.16 b5834c]
pepper: [can 0 0 0 1 1 0.22 2b1c14, can 0 0 0.2 0.7 0.7 0.45 2b1c14, can 0 0 0.62 0.92 0.92 0.08 2b1c14, ball 0 0 0.68 1 1 0.27 2b1c14,
         ball 0 0 0.93 0.3 0.3 0.07 c3c8cc]
ketchup: [box 0 0 0 1 1 0.6 c91f16, ball 0 0 0.42 1 1 0.4 c91f16, can 0 0 0.8 0.5 0.7 0.2 ffffff, box 0 0 0.16 0.8 1.04 0.36 ffffff,
          ball 0 0 0.25 0.44 1.14 0.17 d8232e]
hot sauce: [can 0 0 0 1 1 0.52 e2481a, ball 0 0 0.42 1 1 0.2 e2481a, can 0 0 0.56 0.42 0.42 0.32 2f7d4f, can 0 0 0.86 0.5 0.5 0.14 c8161d,
            can 0 0 0.14 1.04 1.04 0.24 f2c230]
rice: [pad 0 0 0 1 1 0.9 f7f2e2, box 0 0 0.82 0.9 0.12 0.18 2f7d4f, sheet 0 0 0.25 0.75 1.02 0.4 2f7d4f RICE]
apron: [box 0 0.16 0 1 0.62 0.6 2f5f8f, box 0 -0.24 0 0.56 0.26 0.6 2f5f8f, box 0 0.22 0 0.55 0.2 0.9 f0e3c4, box 0 -0.12 0 1 0.04 0.8 ffffff,
        box -0.22 -0.43 0 0.07 0.14 0.5 ffffff, box 0.22 -0.43 0 0.07 0.14 0.5 ffffff, box 0 -0.485 0 0.5 0.03 0.5 ffffff]
cardigan: [pad 0 0 0 0.64 1 0.8 c9962b, pad -0.41 0.02 0 0.18 0.9 0.7 b98622, pad 0.41 0.02 0 0.18 0.9 0.7 b98622, pad 0 -0.41 0 0.96 0.18 0.75 c9962b,
           ball 0 -0.44 0.4 0.24 0.2 0.55 6e4f12, box 0 0.08 0 0.05 0.84 0.86 8f6715, can 0 -0.15 0 0.07 0.07 1 f5ead0,
           can 0 0.08 0 0.07 0.07 1 f5ead0, can 0 0.3 0 0.07 0.07 1 f5ead0]
slippers: [ball -0.26 0 0 0.46 1 0.35 f0e3c4, ball 0.26 0 0 0.46 1 0.35 f0e3c4, ball -0.26 -0.2 0 0.48 0.58 1 7a5ba6,
           ball 0.26 -0.2 0 0.48 0.58 1 7a5ba6, box -0.26 0.02 0.2 0.42 0.08 0.6 ffffff, box 0.26 0.02 0.2 0.42 0.08 0.6 ffffff]
hot water bottle: [pad 0 0.1 0 1 0.8 1 d9534f, rod 0 -0.34 0.15 0.26 0.2 0.7 d9534f, pad 0 -0.43 0.15 0.42 0.08 0.7 c0403c, rod 0 -0.47 0.25 0.16 0.06 0.5 ffffff]

# Clutter
leaflets: [box -0.18 -0.1 0 0.6 0.76 0.7 f4f1e8, box 0.2 0.12 0 0.58 0.74 0.9 e8c66a, box 0.2 0 0 0.46 0.2 1 c9483b,
           box -0.22 -0.3 0 0.4 0.05 0.8 777777, box -0.22 -0.18 0 0.4 0.05 0.8 777777]
socks: [box -0.25 0.1 0 0.3 0.7 1 3d8fc9, ball -0.14 -0.3 0 0.56 0.3 2 3d8fc9, box -0.25 0.42 0 0.31 0.1 1.1 ffffff,
        box 0.22 0.2 0 0.3 0.6 1 3d8fc9, ball 0.3 -0.14 0 0.5 0.3 2 3d8fc9, box 0.22 0.46 0 0.31 0.08 1.1 ffffff]
dropped shirt: [box 0 0.05 0 0.62 0.9 1 c9564b, box 0 -0.3 0 1 0.3 0.95 b94a40, ball 0 -0.42 0 0.26 0.18 1.6 7d2f29]
wrapper: [box 0 0 0 0.6 0.8 1 47b84a, box 0 0 0 0.8 1 0.8 c3c8cc, can 0 0 0 0.4 0.3 1.1 f2d648]
carton: [box 0 0 0 1 1 0.96 b98d5c, box 0 0 0.5 0.2 1.02 0.5 dcc38a, box 0.28 0 0.25 0.25 1.02 0.25 ffffff]
shopping bag: [box 0 0 0 1 1 0.75 3f9b6b, box -0.2 0 0.75 0.04 0.1 0.25 f0e3c4, box 0.2 0 0.75 0.04 0.1 0.25 f0e3c4,
               box 0 0 0.97 0.44 0.1 0.03 f0e3c4, rod 0 0 0.22 0.42 1.04 0.32 ffffff]
ball: [ball 0 0 0 1 1 1 e0763a, can 0 0 0.48 1.01 1.01 0.04 2b2b2b]
bucket: [can 0 0 0 0.9 0.9 0.95 3d6fc9, can 0 0 0.88 1 1 0.1 3d6fc9, can 0 0 0.9 0.86 0.86 0.1 1d3563]
backpack: [box 0 -0.1 0 1 0.75 0.7 7a5ba6, ball 0 -0.1 0.4 1 0.75 0.6 7a5ba6, box 0 0.3 0.08 0.7 0.4 0.4 5d4484,
           box 0 0.3 0.38 0.66 0.42 0.02 f2d648]

# The props of coopera/sim/in_use.py, in fractions of their host's size.
sausages: [ball 0.12 -0.1 0.25 0.36 0.36 0.9 e9d49a matte, ball -0.1 0.1 0.3 0.11 0.46 0.95 8a4222 gloss,
           ball -0.21 0.02 0.3 0.11 0.44 0.95 7c381c gloss, ball 0.1 0.18 0.3 0.32 0.11 0.95 8a4222 gloss]
pizza: [can 0 0 1 0.96 0.652 0.4 d9a45a matte, can 0 0 1 0.84 0.57 0.46 c2401f, can 0 0 1 0.76 0.516 0.5 efc964,
        can 0.2 0.09 1 0.16 0.109 0.56 a82a1c, can -0.18 0.12 1 0.16 0.109 0.56 a82a1c, can 0 -0.01 1 0.16 0.109 0.56 a82a1c,
        can -0.2 -0.1 1 0.16 0.109 0.56 a82a1c, can 0.14 -0.15 1 0.16 0.109 0.56 a82a1c]
pancake: [can 0 -0.18 0.9 0.72 0.466 0.16 d9a04a matte]
dumplings: [can 0 0 0.7 0.82 0.82 0.04 c9772e gloss, pad -0.17 0.1 0.62 0.2 0.26 0.4 ead3a2 matte, pad 0.15 0.13 0.62 0.26 0.2 0.4 e3c78f matte,
            pad 0.03 -0.17 0.62 0.26 0.2 0.4 ead3a2 matte]
batter: [ball 0 0 0.62 0.8 0.8 0.26 e3c283]
foot bath: [can 0 0 0.72 0.82 0.82 0.04 8cc4dc gloss]
hot drink: [can 0 -0.13 0.78 0.86 0.64 0.04 a8681f gloss]
cold drink: [can 0 0 0.1 0.8 0.8 0.62 9fd0e6 gloss]
laptop page: [sheet 0 -0.478 0.1 0.93 0.01 0.81 dcebfa screen lines]
laptop film: [sheet 0 -0.478 0.1 0.93 0.01 0.81 ffffff screen film]
programme: [sheet 0 0.14 0.14 0.96 0.02 0.83 ffffff screen film]
computer game: [sheet 0 -0.24 0.36 0.87 0.01 0.56 ffffff screen film]

# A modelled person wears these, so they have room for a head.
wearable headphones: [arch 0 -0.2 0.34 1.3 0.9 0.32 2b2f36, pad -0.56 0.24 0.02 0.17 0.52 0.96 c9483b, pad 0.56 0.24 0.02 0.17 0.52 0.96 c9483b,
                      pad -0.46 0.24 0.06 0.12 0.48 0.88 17181a, pad 0.46 0.24 0.06 0.12 0.48 0.88 17181a]

# Names of kinds of product, written by a model. Every thing in kits/occasions.yml must be among them.

# Names for one thing. The first stands for the rest.
same:
  - bike / bicycle
  - torch / flashlight
  - headlamp / head torch / headtorch / head lamp
  - sleeping mat / sleeping pad / air mattress / camping mat / airbed
  - camping chair / camp chair / folding chair
  - cookset / cook set / camping cookware
  - cooler / cool box / cool bag / coolbox
  - backpack / rucksack / daypack / knapsack
  - trekking poles / hiking poles / walking poles
  - rain jacket / raincoat / rain shell
  - wellies / rain boots / wellington boots
  - flask / thermos
  - grill / barbecue / bbq
  - sunscreen / sun cream / sunblock / suncream
  - swimsuit / swimwear / bikini / swim shorts / swim trunks / swimming costume
  - suitcase / luggage
  - toiletry bag / wash bag / washbag
  - eye mask / sleep mask
  - power bank / powerbank / portable charger
  - multitool / multi tool
  - gloves / mittens / mitt
  - sweater / jumper / pullover / cardigan
  - hoodie / sweatshirt
  - t shirt / tee / tshirt
  - trousers / pants / chinos
  - sneakers / trainers
  - handbag / purse
  - fenders / mudguards
  - rear light / back light / tail light / taillight
  - front light / headlight
  - lock / padlock
  - pump / inflator
  - tires / tyres
  - tire levers / tyre levers
  - patch kit / puncture kit / puncture repair kit
  - lubricant / lube / chain oil
  - wrench / spanner
  - bottle cage / bottle holder
  - saddle bag / saddlebag / seat bag / saddle pak
  - frameset / frame set
  - wheelset / wheels
  - crankset / cranks
  - seatpost / seat post
  - headset / head set
  - jump rope / skipping rope
  - racket / racquet
  - earbuds / earphones
  - mouse pad / mousepad / mouse mat
  - controller / gamepad
  - processor / cpu
  - graphics card / video card / gpu
  - ram / dimm
  - ssd / solid state drive
  - memory card / sd card / sdhc card / microsd card
  - flash drive / thumb drive / usb stick
  - microphone / mic
  - tablet / ipad
  - camera / dslr
  - laptop / macbook / chromebook
  - dinnerware / dinner set / crockery
  - pajamas / pyjamas
  - soft toy / stuffed animal / plush toy
  - tv / television / hdtv
  - soundbar / sound bar
  - notebook / journal / notepad / exercise book
  - lunch box / lunchbox / bento box
  - cake tin / cake pan / springform pan
  - muffin tin / muffin pan / muffin tray
  - loaf tin / loaf pan
  - baking sheet / baking tray / cookie sheet
  - cake cases / baking cups / cupcake liners / cupcake cases / baking cases
  - proofing basket / banneton / proving basket
  - frying pan / skillet / fry pan
  - cutting board / chopping board
  - tea towel / dish towel
  - french press / cafetiere
  - teacup / tea cup
  - teapot / tea pot
  - cutlery / flatware / silverware
  - napkins / serviettes
  - jug / pitcher
  - pasta / spaghetti / penne / fusilli / macaroni / linguine
  - chips / crisps
  - cookies / biscuits
  - candy / sweets / candies
  - oatmeal / oats / porridge
  - jam / preserves / marmalade
  - nuts / almonds / cashews / peanuts / pistachios / walnuts
  - nori / seaweed
  - sofa / couch
  - beanbag / bean bag
  - blanket / throw
  - bedding / bed linen / bed clothes / bed sheets / duvet cover
  - duvet / comforter / quilt
  - bedside table / nightstand
  - drawers / dresser
  - plant pot / flower pot / flowerpot
  - compost / potting mix / soil
  - pruners / secateurs / shears
  - plant food / fertilizer / fertiliser
  - string lights / fairy lights
  - microfiber cloth / microfibre cloth
  - tape measure / measuring tape
  - toolbox / tool box
  - paintbrush / paint brush
  - drop cloth / dust sheet
  - masking tape / painters tape
  - wrapping paper / gift wrap / wrap
  - favor boxes / favour boxes
  - diapers / nappies
  - bodysuit / onesie / sleepsuit / babygrow
  - crib / cot / bassinet
  - pacifier / dummy / soother
  - leash / dog lead
  - litter box / litter tray
  - poop bags / poo bags / waste bags
  - watercolor paper / watercolour paper
  - sketchbook / sketch pad / sketch book
  - puzzle / jigsaw
  - jewelry box / jewellery box
  - moisturizer / moisturiser / face cream
  - robe / bathrobe / dressing gown
  - hairbrush / hair brush

other: >-
  action camera, adapter, advent calendar, aftershave, alarm clock, album, amplifier, antenna, apron, aquarium, aquarium
  filter, aquarium heater, armband, armchair, baby blanket, baby bottle, baby clothes, baby monitor, back protector,
  badge, bag, bait, baking powder, baking soda, ball, balloons, band, bangle, banner, bar, bar spoon, barbecue sauce,
  barlow lens, base layer, basil, basket, bath bomb, bath mat, bath salts, bath towel, battery, bauble, bbq sauce, beach
  bag, beach towel, beach umbrella, beanie, beard oil, bed, belay device, bell, belt, bench, bibs, bike light, bike
  rack, bin, binoculars, birthday candles, bitters, black beans, blades, blazer, blender, blouse, blu ray player,
  bluetooth keyboard, blush, board, board game, body butter, body lotion, bolster, book, bookcase, boom arm, boots,
  bottle, bottle opener, bottom bracket, bowl, box, bra, bracelet, bracket, brake, brake pads, bread knife, briefs,
  brooch, broom, broth, brushes, bubble bath, bucket, bunny, bunting, buoyancy aid, butter, buttons, cabinet, cable,
  caddy, cake candles, cake stand, cake topper, calculator, camcorder, camera bag, camera battery, camera case, camping
  pot, candle, candle holder, canoe, canvas, cap, capo, car charger, car receiver, car shampoo, car speakers, car
  stereo, carabiner, carafe, card, card game, carrier, case, cassette, cat bed, cat bowl, cat carrier, cat food, cat
  toy, cereal, chain, chain tool, chainring, chair, chalk, chalk bag, changing mat, charcoal, charger, charging cable,
  charm, cheese, cheese board, chest mount, chew toy, chili powder, chocolate, chocolate chips, chocolate eggs,
  chopsticks, christmas cards, christmas decoration, christmas lights, christmas tree, chutney, clamp, cleaner, cleaning
  spray, cleanser, cleats, climbing shoes, clip, clock, cloth, clothes pegs, clutch, coaster, coat, cocktail glasses,
  cocktail shaker, cocoa, coconut milk, coffee, coffee beans, coffee filters, coffee maker, coffee table, cog, colander,
  collar, comb, compass, computer case, concealer, conditioner, confetti, cookie cutters, cooling pad, cooling rack,
  cord, corkscrew, costume, cover, cpu cooler, cpu fan, crackers, crate, crayons, cream, creamer, crochet hook,
  cufflinks, cup, curry paste, curry powder, curtains, cushion, cycling computer, cycling gloves, cycling shoes,
  decanter, desk, desk chair, desk lamp, desktop memory, detergent, dice, diffuser, dinner candles, dish, dispenser,
  dock, dog bed, dog bowl, dog food, dog toy, dog treats, doll, dominoes, doormat, dough scraper, dress, dress shoes,
  dressing, dried fruit, drill, drink, dripper, drive, drive case, dry bag, drying rack, duffel, dumbbells, dustpan,
  dutch oven, earrings, easel, easter basket, easter decoration, easter eggs, egg cup, enclosure, eraser, espresso
  machine, essential oil, ethernet cable, ethernet switch, exercise mat, external drive, eye cream, eyeliner, eyepiece,
  eyeshadow, fabric, face mask, face paint, fan, fence, figurine, filler, film, filter, fins, fire pit, first aid kit,
  fish food, fishing line, fitness tracker, flash, fleece, flip flops, flour, foam roller, food container, football,
  football boots, fork, foundation, fragrance oil, frame, freewheel, fridge, frosting, gaming chair, gaming mouse,
  garden chair, garden gloves, garden table, gardening gloves, garland, gel, gift bag, gift box, gift tags, gig bag,
  ginger, glass, glass cleaner, goggles, golf bag, golf balls, golf clubs, golf glove, golf shoes, golf tees, gopro,
  gopro battery, gopro case, gopro mount, granola, grater, gravel, greeting card, grill brush, grinder, grips, guard,
  guest book, guitar, guitar case, guitar strap, guitar strings, gum, hair dryer, hair mask, hair oil, halloween
  decoration, hammer, hammock, hamper, handlebars, hangers, hard drive, harness, hat, hdmi cable, headphones, heater,
  heels, helmet, helmet mount, highlighter, hiking boots, hiking shoes, hiking socks, holder, honey, hook, hose, hot
  sauce, hot water bottle, housing, hub, ice bucket, ice pack, ice tray, infuser, ink, inner tube, invitations, ipad
  case, iphone case, iron, ironing board, italian seasoning, jacket, jar, jeans, jerky, jersey, jigger, juice, kayak,
  ketchup, kettle, kettlebell, keyboard, keyring, kickboard, kickstand, knee pads, kneeler, kneeling pad, knife,
  knitting bag, knitting needles, lamp, landing net, lantern, laptop bag, laptop case, laptop sleeve, laptop stand,
  laundry bag, laundry basket, leggings, lens, lens filter, lentils, lid, life jacket, light, lip balm, lipstick,
  litter, loafers, lotion, luggage tag, lunch bag, lures, magnet, makeup brush, map, maple syrup, markers, masala,
  mascara, mask, mat, mattress, mayonnaise, measuring cups, measuring spoons, meat thermometer, media player, mess tin,
  microphone stand, microwave, milk, milk frother, milk jug, mirror, mister, mix, mixer, mixing bowl, modem, moka pot,
  monitor, moon filter, mop, motherboard, mount, mouse, muddler, mug, mustard, naan, neck warmer, necklace, needles,
  net, network switch, night light, noodles, office chair, oil, olive oil, oregano, organizer, ornament, outdoor chair,
  outdoor cushion, outdoor table, oven, overgrip, packing cubes, pad, paddle, paddleboard, paint roller, paint tray,
  paints, palette, pan, pancake mix, pannier, paper, paper cups, paper plates, parasol, party bags, party candles, party
  cups, party hats, party plates, passport cover, passport holder, pasta sauce, paste, patch cable, peanut butter,
  pedals, pegs, pencil case, pencils, pendant, pens, pepper, perfume, pesto, pet carrier, phone, phone case, phone
  mount, picks, picnic basket, picnic blanket, picnic rug, pillow, pins, pinto beans, pizza crust, pizza cutter, pizza
  pan, pizza sauce, pizza stone, place cards, placemats, planisphere, plant stand, planter, plates, platter, player,
  playing cards, pliers, polish, poncho, pop filter, popcorn, popcorn maker, poster, pot, pouch, powder, power supply,
  pretzels, printer, projector, protector, pumpkin, putter, rack, racket bag, radio, range extender, rash guard, razor,
  reader, receiver, reel, reflective vest, reflector, refried beans, remote, repair stand, resistance bands, ribbon,
  rice, rice vinegar, ring, ring light, road shoes, rod, rolling pin, rope, router, rub, rubber gloves, rug, ruler,
  running belt, running shirt, running shoes, running socks, running top, running watch, saddle, salsa, salt, sandals,
  sandpaper, sauce, saucepan, scale, scanner, scarf, scented candles, school bag, scissors, scooter, scratching post,
  screen protector, screwdriver, screws, seasoning, seeds, serum, serving bowl, sewing box, sewing machine, shaker,
  shampoo, sharpener, shaving brush, shaving cream, shaving soap, shelf, shin guards, shirt, shoes, shorts, shower
  curtain, side table, sign, skate shoes, skate tool, skateboard, skewers, ski bindings, ski boots, ski pants, ski
  poles, skirt, skis, sleeping bag, sleeve, slippers, snack box, snow pants, snowboard, snowboard bindings, snowboard
  boots, snowboard pants, soap, soap dish, soap dispenser, soccer ball, socks, soda, soup, sourdough starter, soy sauce,
  spade, spatula, speaker wire, speakers, spirit level, splitter, sponge, spoon, spray, sprinkles, stand, star chart,
  stem, stickers, stitch markers, stocking, stool, storage box, stove, strainer, straps, straws, streaming player,
  stylus, subwoofer, sugar, sugar bowl, suit, sun hat, sunglasses, surfboard, surge protector, sushi mat, swaddle, swim
  cap, swim goggles, swimming goggles, switch, syrup, table, table runner, tablecloth, tablet case, tablet stand, tackle
  box, taco seasoning, taco shells, tag, tank top, tape, tarp, tea, tea strainer, teddy bear, telescope, tennis balls,
  tennis shoes, tensioner, tent, thermal socks, thermometer, thread, throw pillow, tie, tights, tin, tissue paper,
  toaster, tomato sauce, tomatoes, toner, tongs, tool, toothbrush, toothbrush holder, top, tortilla chips, tortillas,
  tote, towel, tower case, toy, travel adapter, travel mug, travel pillow, tray, trimmer, tripod, trowel, tube, tumbler,
  tuna, tuner, turntable, tv mount, umbrella, underwear, usb cable, usb hub, utensils, utility knife, uv filter, vacuum,
  vanilla extract, vase, vest, vinegar, walking boots, wall mount, wall paint, wallet, wardrobe, wasabi, wash mitt,
  washi tape, watch, water bottle, water conditioner, water filter, water shoes, watering can, waterproof jacket,
  waterproof trousers, wax, webcam, wetsuit, whisk, wicks, wine glasses, wine rack, wipes, wireless adapter, wiring
  harness, wooden spoon, wool hat, wool socks, wreath, wrist guards, wristband, yarn, yeast, yoga block, yoga mat, yoga
  strap, yoga towel

# A party needs one of these for each person, unless the listing says that it serves more.
personal: >-
  sleeping bag, sleeping mat, air bed, camping chair, headlamp, water bottle, mug, beach towel, life jacket, yoga mat,
  daypack, backpack, trekking poles

# One of these serves a whole party, unless the listing says for how many it is.
shared: >-
  tent, plates, cups, napkins, tableware, table set, dinnerware, cutlery, wine glasses, party hats, party bags,
  invitations, placemats

# Taken to be for women, unless the listing says otherwise.
womens: dress, sundress, skirt, blouse, bra, heels, handbag, clutch

# These share one scale of sizes.
footwear: boots, shoes, sneakers, sandals, slippers, loafers, heels, wellies, flip flops, cleats

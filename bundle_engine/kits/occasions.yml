# Common occasions, written by a model. `when` holds words that call for one; `roles` holds what it needs, most needed
# first. "a / b" is one role that either thing fills. Every word of a thing must be in a product's title or categories.
# `adds` marks a condition, such as rain: named beside another occasion, it only adds those roles to it.

# Outdoors
Camping:
  when: camping, camp, campsite, campground, camper, glamping
  roles: tent, sleeping bag, sleeping mat, stove, lantern / headlamp / torch, cookset / camping pot / mess tin, camping chair, cooler, water bottle
Hiking:
  when: hiking, hike, hiker, trek, trekking, hillwalking, trail, rambling, backpacking, mountain walk
  roles: hiking boots / hiking shoes / walking boots, backpack, rain jacket / waterproof jacket, water bottle, hiking socks / wool socks, trekking poles, headlamp, compass / map, first aid kit
Festival:
  when: festival
  roles: tent, sleeping bag, poncho / rain jacket, wellies, torch / headlamp, power bank, water bottle, camping chair
Picnic:
  when: picnic, lunch in the park
  roles: picnic blanket / picnic rug, picnic basket / hamper / cooler, plates, cups / tumbler, cutlery, napkins, flask, lunch box
Barbecue:
  when: barbecue, bbq, grilling, cookout, barbeque
  roles: grill, charcoal, tongs, skewers, meat thermometer / thermometer, apron, barbecue sauce / bbq sauce / rub, grill brush
Beach day:
  when: beach, seaside
  roles: beach towel / towel, sunscreen, swimsuit, sun hat / hat, sunglasses, parasol / beach umbrella, beach bag / tote, flip flops / sandals, cooler
Fishing:
  when: fishing, angling, angler
  roles: rod, reel, fishing line, lures / bait, hooks, tackle box, landing net / net
Climbing:
  when: climbing, bouldering, climber
  roles: climbing shoes, harness, chalk bag / chalk, belay device, rope, carabiner, helmet
Paddling:
  when: kayaking, canoeing, paddling, paddleboarding
  roles: kayak / canoe / paddleboard, paddle, life jacket / buoyancy aid, dry bag, water shoes
Surfing:
  when: surfing, surf, surfer
  roles: surfboard, wetsuit, leash, wax, fins, rash guard
Road trip:
  when: road trip, long drive
  roles: car charger, phone mount, cooler, travel mug, travel pillow, first aid kit, blanket
Travel:
  when: travel, travelling, traveling, trip abroad, flight, flying, city break, vacation, weekend away, abroad, trip, on holiday
  roles: suitcase / duffel, packing cubes, travel pillow, travel adapter, toiletry bag, passport holder / passport cover, luggage tag, eye mask, power bank
Emergency:
  when: emergency, power cut, blackout, power outage, survival, storm
  roles: first aid kit, torch / lantern, batteries, radio, power bank, water filter, blanket, multitool

# Snow
Snowboarding:
  when: snowboard, snowboarding, snowboarder, boarding
  roles: snowboard, snowboard boots, snowboard bindings, helmet, goggles, gloves, jacket, snow pants / snowboard pants
Skiing:
  when: ski, skiing, skier
  roles: skis, ski boots, ski bindings, ski poles, helmet, goggles, gloves, jacket, ski pants / snow pants
Slope protection:
  when: slope safety, slope protection, protective gear, safety, protection, protect
  roles: helmet, goggles, gloves, wrist guards, back protector
Cold weather:
  when: winter, cold, warm, snow, freezing, chilly, outerwear
  roles: jacket / coat, gloves, beanie / wool hat, scarf / neck warmer, sweater / fleece / hoodie, base layer, wool socks / thermal socks
  adds: gloves, beanie / wool hat

# Wheels
Bike commuting:
  when: commute, commuter, commuting, ride to work, cycle to work, bike to work, cycling to work, biking to work, city riding, urban cycling
  roles: helmet, lock, light, fenders, bell, pump, pannier / basket
Cycling:
  when: bike, bicycle, fixie, start cycling, take up cycling, first bike
  roles: bike, helmet, lock, light, pump, water bottle, bell
Bike accessories:
  when: cycling, cyclist, biking, rider, riding, bike accessories, bicycle accessories, bike gear, my bike, my new bike
  roles: helmet, lock, light, pump, bell, water bottle, bottle cage, fenders
Night riding:
  when: night riding, night ride, riding at night, ride at night, cycling at night, after dark, in the dark, visibility, visible, bike safety, cycling safety, safety
  roles: front light / bike light / light, rear light, helmet, reflective vest / reflector, bell
Puncture repair:
  when: puncture, flat tire, flat tyre, fix a flat, flats, roadside repair
  roles: inner tube / tube, pump, tire levers, patch kit, multitool / wrench, saddle bag
Bike maintenance:
  when: bike maintenance, bike repair, bicycle repair, tune up, maintenance, servicing, mechanic, workshop, repair
  roles: multitool / wrench / tool, lubricant, pump, tire levers, inner tube / tube, chain tool, brake pads, repair stand
Long rides:
  when: road cycling, road riding, long ride, century ride, bike touring, bikepacking, touring, bike race, road race, training ride
  roles: helmet, water bottle, bottle cage, pump, inner tube / tube, jersey, cycling shoes / road shoes, cycling gloves, cycling computer, saddle bag
Bike building:
  when: build a bike, bike build, build a fixie, fixie build, custom bike, build my own bike, building a bike, build up
  roles: frameset, wheelset, crankset, handlebars, saddle, pedals, chain, tires, stem, seatpost
Drivetrain:
  when: drivetrain, gearing
  roles: crankset, chain, cog / freewheel / cassette, bottom bracket, chainring, pedals
Carrying by bike:
  when: groceries by bike, shopping by bike, carry groceries, carry shopping, cargo, errands
  roles: basket, pannier, bike rack, straps, kickstand, lock
Skateboarding:
  when: skateboarding, skateboard, skating, skate, skater
  roles: skateboard, helmet, knee pads, skate shoes, wrist guards, skate tool
Car care:
  when: car care, car wash, wash my car, car cleaning, detailing
  roles: car shampoo, sponge / wash mitt, microfiber cloth, wax / polish, bucket, glass cleaner

# Sport
Running:
  when: running, run, runner, jogging, marathon, 5k, 10k
  roles: running shoes / sneakers, shorts / leggings, running top / running shirt / t shirt, running socks / socks, water bottle, running watch / fitness tracker, earbuds, running belt / armband
Yoga:
  when: yoga, pilates, stretching
  roles: yoga mat, yoga block, yoga strap, leggings, bolster, water bottle, yoga towel
Home gym:
  when: gym, workout, work out, working out, fitness, exercise, strength training, weightlifting, get fit
  roles: dumbbells, exercise mat / yoga mat, resistance bands, kettlebell, jump rope, foam roller, water bottle / shaker
Swimming:
  when: swimming, swim, swimmer, pool
  roles: swimsuit, swim goggles / swimming goggles, swim cap, towel, kickboard, flip flops
Tennis:
  when: tennis
  roles: racket, tennis balls, tennis shoes, overgrip, racket bag, wristband
Golf:
  when: golf, golfing, golfer
  roles: golf clubs / putter, golf balls, golf tees, golf glove, golf bag, golf shoes
Football:
  when: football, soccer
  roles: football / soccer ball, football boots / cleats, shin guards, jersey, shorts, socks

# Work and electronics
Home office:
  when: office, work from home, working from home, wfh, remote work, workspace, workstation, desk setup
  roles: desk, office chair / desk chair, monitor, keyboard, mouse, desk lamp, laptop stand, webcam, headset / headphones
Back to school:
  when: school, classroom, pupil, stationery, studying
  roles: backpack / school bag, notebook, pens, pencils, pencil case, lunch box, ruler, calculator, water bottle, eraser
Student room:
  when: dorm, college, university, student, uni
  roles: bedding / duvet, pillow, desk lamp / lamp, bath towel / towel, laundry basket / laundry bag, storage box, mug, kettle
Computer building:
  when: build a pc, pc build, building a pc, build a computer, computer build, building a computer, gaming pc, custom pc, own pc, own computer
  roles: processor, motherboard, ram / desktop memory, ssd / hard drive, power supply, computer case / tower case, graphics card, cpu cooler / cpu fan
Gaming:
  when: gaming, gamer, esports
  roles: headset, gaming mouse / mouse, keyboard, controller, mouse pad, monitor, gaming chair
Laptop:
  when: laptop, macbook, chromebook
  roles: laptop, laptop sleeve / laptop bag / laptop case, mouse, usb hub, laptop stand / cooling pad, external drive / flash drive
Tablet:
  when: tablet, ipad, kindle
  roles: tablet, tablet case / ipad case, screen protector, stylus, charger, tablet stand, bluetooth keyboard
Phone:
  when: phone, iphone, smartphone
  roles: phone case / iphone case, screen protector, charger, usb cable / charging cable, power bank, earbuds, phone mount
Photography:
  when: photography, photographer, camera, dslr, photo, photos
  roles: camera, memory card, camera bag / camera case, tripod, lens, camera battery / battery, lens filter / uv filter, flash
Streaming:
  when: podcast, podcasting, streaming, streamer, youtube, vlog, vlogging, video calls, recording
  roles: microphone, headphones / headset, webcam, ring light, pop filter, boom arm / microphone stand, tripod
Home cinema:
  when: home cinema, home theater, home theatre, tv setup, surround sound, television
  roles: tv / projector, soundbar / speakers, hdmi cable, tv mount / wall mount, streaming player / media player / blu ray player, remote, surge protector
Home network:
  when: network, networking, wifi, wi fi, internet
  roles: router, ethernet cable / patch cable, ethernet switch / network switch, range extender, modem, wireless adapter
Backup:
  when: backup, back up, data storage
  roles: external drive / hard drive, flash drive, drive case / enclosure, usb cable, memory card
Car audio:
  when: car audio, car stereo, car sound
  roles: car stereo / car receiver, car speakers, amplifier, subwoofer, wiring harness, speaker wire
Stargazing:
  when: stargazing, astronomy, telescope
  roles: telescope, eyepiece, barlow lens, moon filter, star chart / planisphere, binoculars
Action camera:
  when: gopro, action camera, action cam
  roles: action camera / gopro, gopro mount / helmet mount / chest mount, memory card, gopro battery, gopro case / housing
Listening:
  when: hi fi, hifi, vinyl, audiophile, record player
  roles: turntable, amplifier / receiver, speakers, speaker wire, headphones
Guitar:
  when: guitar, guitarist
  roles: guitar, tuner, picks, guitar strap, guitar strings, capo, gig bag / guitar case, amplifier

# Kitchen and table
Baking:
  when: baking, bake, baker, cake, cupcakes, cookies, muffins
  roles: mixing bowl, cake tin / muffin tin / baking sheet, measuring cups / measuring spoons / scale, whisk / mixer, spatula, rolling pin, flour, sugar, baking powder / baking soda, cookie cutters, cake cases, vanilla extract, cooling rack, apron
Baking ingredients:
  when: baking, bake, cake, cupcakes, muffins, baking ingredients
  roles: flour, sugar, baking powder / baking soda, vanilla extract, cocoa, chocolate chips, frosting / sprinkles, yeast
Bread making:
  when: bread, sourdough, bread baking, bake bread
  roles: flour, yeast / sourdough starter, loaf tin / dutch oven, proofing basket, scale, dough scraper, mixing bowl, bread knife
First kitchen:
  when: kitchen, cooking, cook, chef, cookware
  roles: frying pan, saucepan, knife, cutting board, spatula / wooden spoon / utensils, colander, mixing bowl, grater, tea towel, apron
Coffee at home:
  when: coffee, espresso, barista, latte, pour over
  roles: coffee maker / french press / dripper / espresso machine / moka pot, coffee / coffee beans, grinder, mug, kettle, coffee filters, milk frother / creamer, syrup
Afternoon tea:
  when: tea, tea party, afternoon tea, teatime
  roles: teapot, tea, teacup / mug, cake stand, infuser / tea strainer, milk jug, sugar bowl, honey, biscuits, kettle
Cocktails:
  when: cocktail, cocktails, home bar, bartending, mixology
  roles: cocktail shaker, jigger, cocktail glasses / glass, strainer, muddler, bar spoon, ice tray / ice bucket, bitters / syrup
Dinner party:
  when: dinner party, dinner table, table setting, hosting, entertaining, dinner guests, lay the table
  roles: dinnerware / plates, cutlery, wine glasses / glass, napkins, tablecloth / table runner / placemats, serving bowl / platter, dinner candles / scented candles / candles, jug / carafe
Drinks cabinet:
  when: wine night, wine tasting, wine lover, cheese and wine
  roles: wine glasses, corkscrew / bottle opener, decanter, cheese board, wine rack, coasters
Pizza night:
  when: pizza
  roles: pizza stone / pizza pan / pizza crust, flour, pizza sauce / tomato sauce, pizza cutter, yeast, olive oil, oregano, cheese
Pasta night:
  when: pasta, italian, spaghetti
  roles: pasta, pasta sauce / tomato sauce / pesto, olive oil, cheese, basil / oregano / italian seasoning, tomatoes, colander
Taco night:
  when: taco, mexican, burrito, fajita
  roles: tortillas / taco shells, salsa, refried beans / black beans / pinto beans, taco seasoning / chili powder, hot sauce, tortilla chips, rice
Sushi:
  when: sushi, japanese
  roles: rice, nori, soy sauce, rice vinegar, wasabi, ginger, sushi mat, chopsticks
Curry night:
  when: curry, indian, thai
  roles: curry paste / curry powder / masala, rice, coconut milk, chutney, lentils, naan
Breakfast:
  when: breakfast, brunch, pancakes
  roles: cereal / granola / oatmeal, coffee / tea, pancake mix, maple syrup / honey, jam / peanut butter, juice
Snacks:
  when: snack, snacks, snacking, munchies
  roles: chips, nuts, popcorn, cookies, chocolate, crackers / pretzels, jerky, dried fruit
Packed lunch:
  when: packed lunch, meal prep, lunch
  roles: lunch box, water bottle / flask, lunch bag, food container / snack box, cutlery, ice pack
Movie night:
  when: movie night, film night
  roles: popcorn / popcorn maker, blanket, candy / chocolate, projector, soda, cushion, bowl

# Home and garden
Living room:
  when: living room, lounge, sitting room
  roles: sofa, armchair / beanbag, coffee table / side table, lamp / light, cushion / throw pillow, rug, blanket, candle
Bedroom:
  when: bedroom, guest room, better sleep, sleep better
  roles: bedding / duvet, bed / mattress, pillow, bedside table, lamp / light, drawers / wardrobe, blanket, curtains, alarm clock
Bathroom:
  when: bathroom
  roles: towel, bath mat, shower curtain, soap dispenser / soap dish, toothbrush holder, mirror, laundry basket
New home:
  when: first apartment, new apartment, new home, new house, first flat, new flat, moving in, moving house, housewarming
  roles: bedding / duvet, bath towel / towel, frying pan / saucepan, dinnerware / plates, mug, cutlery, lamp, doormat, kettle
Cosy evening:
  when: cosy, cozy, hygge, night in, reading nook, reading corner
  roles: blanket, candle, cushion / throw pillow, mug, hot water bottle, slippers, lamp / light, armchair / beanbag
Cleaning:
  when: cleaning, clean, housework, chores
  roles: cleaner / cleaning spray, microfiber cloth / cloth, mop, broom / dustpan, sponge, rubber gloves, bucket, vacuum
Laundry:
  when: laundry, ironing
  roles: detergent, laundry basket, drying rack, clothes pegs, iron, ironing board, hangers
Gardening:
  when: gardening, garden, gardener, planting, allotment, grow vegetables, growing, herbs, vegetable patch
  roles: trowel / spade, watering can / hose, gardening gloves / garden gloves, plant pot / planter / pot, seeds, compost, pruners, kneeler / kneeling pad
Houseplants:
  when: houseplant, houseplants, indoor plants, plant care, plants, balcony
  roles: plant pot / planter / pot, watering can, compost, plant food, mister, trowel, plant stand
Patio:
  when: patio, terrace, backyard, outdoor dining, outdoor furniture
  roles: outdoor table / garden table, outdoor chair / garden chair / bench, parasol, string lights / lantern, planter / plant pot, fire pit, outdoor cushion
Home repairs:
  when: diy, home repair, toolbox, toolkit, handyman, shelves, repair
  roles: hammer, screwdriver, tape measure, drill, pliers, spirit level, wrench, screws, toolbox, utility knife
Decorating:
  when: paint a room, painting a room, decorating, redecorate, paint the walls, paint my, wall painting
  roles: wall paint / paint, paint roller, paintbrush, masking tape, paint tray, drop cloth, filler, sandpaper

# Celebrations
Children's party:
  when: kids party, child party, kid birthday, child birthday, birthday party, birthday
  roles: balloons, paper plates / party plates, paper cups / party cups, napkins, birthday candles / cake candles / party candles, bunting / banner, party bags, party hats, invitations
Party:
  when: party, celebration, celebrate
  roles: balloons, bunting / banner / garland, paper cups / party cups, paper plates / party plates, napkins, string lights, confetti, straws
Christmas:
  when: christmas, xmas, festive
  roles: christmas decoration / ornament / bauble, christmas tree, christmas lights / string lights, stocking, wreath / garland, wrapping paper, christmas cards, advent calendar, candle
Halloween:
  when: halloween, trick or treat, spooky
  roles: costume, pumpkin, halloween decoration, candy, mask, face paint, lantern
Easter:
  when: easter, egg hunt
  roles: easter eggs / chocolate eggs, easter basket / basket, easter decoration, bunny, egg cup, bunting
Wedding:
  when: wedding, bridal
  roles: invitations, guest book, confetti, place cards, candle holder / candles, bunting / garland, favor boxes, cake topper / cake stand
Gift wrapping:
  when: wrapping, wrap gifts, wrap presents, gift wrap
  roles: wrapping paper, ribbon, gift tags, gift bag / gift box, tape, greeting card / card, tissue paper

# Family and pets
New baby:
  when: baby, newborn, infant, nursery, expecting
  roles: diapers, bodysuit / baby clothes, baby blanket / swaddle, baby bottle, wipes, soft toy / teddy bear, night light, bibs, crib, baby monitor, pacifier, changing mat
New puppy:
  when: puppy, dog
  roles: dog bed, leash, collar / harness, dog bowl, dog food, dog toy / chew toy, dog treats, poop bags, crate
New kitten:
  when: kitten, cat
  roles: litter box, litter, cat food, cat bowl, scratching post, cat toy, cat bed, pet carrier / cat carrier
Aquarium:
  when: aquarium, fish tank, fishkeeping
  roles: aquarium, aquarium filter, aquarium heater, gravel, fish food, water conditioner

# Hobbies
Painting:
  when: painting, watercolour, watercolor, acrylic, art, artist
  roles: paints, paintbrush / brushes, canvas / watercolor paper / sketchbook, palette, easel, pencils
Drawing:
  when: drawing, sketching, colouring, coloring
  roles: sketchbook, pencils, eraser, sharpener, markers / crayons / pens, pencil case
Knitting:
  when: knitting, knit, crochet
  roles: yarn, knitting needles / crochet hook, stitch markers, scissors, tape measure, knitting bag
Candle making:
  when: candle making, make candles
  roles: wax, wicks, fragrance oil, jar / tin, thermometer
Sewing:
  when: sewing, sew, dressmaking, mending
  roles: sewing machine, thread, needles, scissors, pins, tape measure, fabric, sewing box, buttons
Journaling:
  when: journaling, journal, writing, planning, scrapbooking
  roles: notebook, pens, washi tape, stickers, highlighter, ruler
Game night:
  when: game night, board games, games night
  roles: board game, card game / playing cards, puzzle, dice, dominoes

# Wear and care
Casual outfit:
  when: outfit, casual, wardrobe, clothes, clothing, merch, streetwear
  roles: t shirt / shirt / blouse, jeans / trousers / shorts, hoodie / sweater / jacket, sneakers / shoes, cap / beanie / hat, belt, sunglasses
Smart outfit:
  when: interview, formal, business outfit, work outfit, office outfit, smart, wedding guest, wedding outfit, wedding wear, wedding clothes, smart outfit, formal outfit, interview outfit, funeral
  roles: suit / blazer, shirt / blouse, trousers / skirt, dress shoes / loafers / shoes, tie, belt, watch, cufflinks
Evening outfit:
  when: evening outfit, night out, date night, prom, party outfit, cocktail dress
  roles: dress, heels / sandals, clutch / handbag, earrings, necklace, bracelet
Summer outfit:
  when: summer, sunny, hot weather
  roles: t shirt / tank top / dress, shorts / skirt, sunglasses, sun hat / cap, sandals / flip flops
  adds: sunglasses, sunscreen
Rainy day:
  when: rain, rainy, wet weather
  roles: rain jacket / waterproof jacket / poncho, umbrella, wellies, waterproof trousers, fenders
  adds: rain jacket / waterproof jacket / poncho
Sleepwear:
  when: sleepwear, loungewear, nightwear
  roles: pajamas, robe, slippers, eye mask, socks
Jewellery:
  when: jewellery, jewelry
  roles: necklace, earrings, bracelet, ring, jewelry box
Skin care:
  when: skincare, skin care, skin, facial
  roles: cleanser, moisturizer, sunscreen, serum, toner, face mask, eye cream, lip balm
Makeup:
  when: makeup, make up, cosmetics
  roles: foundation, mascara, lipstick, concealer, eyeshadow, blush, makeup brush, eyeliner
Shaving:
  when: shaving, shave, grooming, beard
  roles: razor / trimmer, shaving cream / shaving soap, shaving brush, aftershave / beard oil, blades, comb
Hair care:
  when: hair, haircare
  roles: shampoo, conditioner, hairbrush / comb, hair dryer, hair oil / hair mask
Spa evening:
  when: spa, pamper, pampering, self care, relax, relaxing, bath, unwind
  roles: bath salts / bath bomb / bubble bath, candle, robe, face mask, towel, body lotion / body butter, essential oil / diffuser, slippers, soap

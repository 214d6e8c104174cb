# Names of kinds of product, written by a model, beyond those that occasions.yml has.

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
  - rear light / tail light / taillight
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
  adapter, album, antenna, badge, bag, ball, band, bangle, bar, bin, binoculars, blender, board, book, bookcase, boots,
  bottle, box, bra, bracket, brake, briefs, broth, brooch, butter, cabinet, cable, caddy, camcorder, carrier, case, chair,
  charm, clamp, clip, clock, coaster, cocoa, cord, cover, cream, cup, dish, dispenser, dock, doll, dressing, drink, drive,
  fan, fence, figurine, film, filter, fork, frame, fridge, gel, grips, guard, gum, hammock, heater, holder, hook, hub,
  ink, jar, ketchup, keyring, lid, lotion, magnet, mat, mayonnaise, microwave, milk, mix, mount, mustard, noodles,
  oil, organizer, oven, pad, pajamas, pan, paper, paste, pegs, pendant, pepper, perfume, phone, player, poster, pouch,
  powder, printer, protector, pyjamas, rack, reader, receiver, salt, sauce, scanner, scooter, seasoning, shelf, sign,
  sleeve, soup, splitter, spoon, spray, stand, stool, switch, table, tag, tarp, tensioner, tights, tin, toaster,
  toothbrush, top, toy, tray, tuna, underwear, vase, vest, vinegar, wallet

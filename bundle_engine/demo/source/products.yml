# Made up: every product, brand and price here was written by a language model. Any likeness to a real one is chance.
#
# Department, then product type, then one product a line:
#   title (its first word is the brand) | price | attributes (its colour first) | description | extras
# Extras, separated by ";": "sold out", a size range from shop.yml, or an option such as "Length = Regular, Long +10".
# An id is the type and the line's number (tents-2), so add new products at the end of their type.

Camping:
  Tents: |
    Fernhollow 2-Person Dome Tent | 69 | green, waterproof | Two poles, five minutes, and a porch for muddy boots.
    Tarnwick Solo Trekking Tent | 149 | orange, waterproof, lightweight | Weighs 1.1 kg and stands up to wind on open hills.
    Fernhollow 4-Person Family Tent | 189 | blue, waterproof, family-size | Two bedrooms and a living space that you can stand up in.
    Brackenby Pop-Up Festival Tent | 39 | yellow, lightweight | Throw it and it pitches itself. Sleeps two in summer weather.
    Tarnwick Canvas Bell Tent | 379 | cream, cotton, family-size | Four metres of breathable canvas around a single pole. | sold out
  Sleeping Bags: |
    Brackenby Summer Sleeping Bag | 24 | blue, washable | A roomy rectangle that unzips into a blanket.
    Fernhollow 3-Season Mummy Sleeping Bag | 49 | green, insulated | Hooded and snug down to freezing point. | Length = Regular, Long +6
    Tarnwick Down Sleeping Bag | 139 | red, insulated, lightweight | Packs to the size of a loaf and keeps you warm at -8 °C.
    Fernhollow Double Sleeping Bag | 65 | grey, family-size, washable | Flannel-lined, for two who would rather share.
  Sleeping Mats: |
    Brackenby Foam Roll Mat | 12 | yellow, lightweight | Closed-cell foam that cannot puncture.
    Fernhollow Self-Inflating Sleeping Mat | 35 | green, insulated | Open the valve and it fills to 5 cm while you cook.
    Brackenby Double Air Bed | 44 | navy, family-size | A flocked top and a built-in foot pump.
  Camping Stoves: |
    Tarnwick Pocket Gas Stove | 22 | silver, lightweight, compact | Screws onto a canister and boils a litre in four minutes.
    Brackenby Tabletop Camping Stove | 29 | red, steel | One steady burner with push-button ignition and a carry case.
    Fernhollow Twin-Burner Camp Cooker | 74 | green, steel, family-size | Eggs on one side, coffee on the other, behind folding wind shields.
  Camping Cookware: |
    Brackenby Mess Tin Pair | 9 | silver, lightweight | Two nesting tins to cook in and eat from.
    Fernhollow Nesting Camp Cook Set | 32 | orange, non-stick, family-size | Two pots, a pan and four bowls in one mesh bag.
    Tarnwick Titanium Camp Pot | 38 | grey, lightweight, compact | 750 ml, with room inside for a stove and its gas.
  Lanterns: |
    Brackenby Collapsible LED Lantern | 11 | black, compact | Pull it open to switch it on. Takes three AA batteries.
    Fernhollow Rechargeable Storm Lantern | 29 | red, rechargeable, waterproof | A warm, dimmable glow for up to 60 hours.
    Tarnwick Solar Tent Lantern | 19 | yellow, rechargeable, lightweight | Charges on your pack by day and hangs in the tent by night.
  Camping Chairs: |
    Brackenby Folding Camp Chair | 18 | blue, foldable | The classic, with a cup holder in the arm.
    Tarnwick Backpacking Chair | 59 | orange, foldable, lightweight | Under a kilo, and packs as small as a water bottle.
    Fernhollow Padded Reclining Camp Chair | 64 | green, foldable | Five positions, from dinner to stargazing.
  Coolers: |
    Brackenby Soft Cool Bag | 16 | teal, insulated, foldable | Holds twelve cans and folds flat afterwards.
    Fernhollow 25 L Cool Box | 39 | blue, insulated | Keeps ice for a day and doubles as a seat.
    Fernhollow Wheeled 50 L Cooler | 95 | red, insulated, family-size | Three days of cold, on wheels that cope with sand.

Hiking:
  Backpacks: |
    Brackenby Packable 15 L Daypack | 19 | teal, lightweight, foldable | Stuffs into its own pocket until you need it.
    Fernhollow 28 L Hiking Backpack | 58 | green, waterproof | A ventilated back, hip pockets and a rain cover. | Colour = green, red, navy
    Tarnwick 55 L Trekking Rucksack | 135 | orange, waterproof | An adjustable frame for a week on the trail.
  Hiking Boots: |
    Brackenby Low Walking Shoes | 49 | grey, lightweight, breathable | Grippy soles for dry paths and towpaths. | shoes
    Fernhollow Mid Hiking Boots | 89 | green, waterproof | Ankle support with no breaking in. | shoes
    Tarnwick Leather Mountain Boots | 169 | brown, leather, waterproof | Stiff, resoleable and made for rough ground. | shoes
  Rain Jackets: |
    Brackenby Packaway Rain Jacket | 29 | yellow, waterproof, lightweight | Lives in the bottom of a bag until the sky opens. | clothes
    Tarnwick 3-Layer Shell Jacket | 159 | red, waterproof, breathable | Taped seams, underarm vents and a storm hood. | clothes
    Spokewell Commuter Rain Jacket | 69 | lime, waterproof, reflective | Cut long at the back for riding a bike. | clothes
  Walking Poles: |
    Brackenby Telescopic Walking Poles | 25 | blue, adjustable | An aluminium pair with cork-feel grips.
    Tarnwick Folding Carbon Poles | 79 | black, lightweight, foldable | Fold in three to fit inside a daypack.
  Headlamps: |
    Brackenby Everyday Headlamp | 12 | blue, lightweight | 150 lumens, and a red mode that spares night vision.
    Tarnwick Rechargeable Trail Headlamp | 39 | orange, rechargeable, waterproof | 500 lumens that stay put when you run.
  Water Bottles: |
    Stridewell Squeeze Sports Bottle | 7 | lime, lightweight, dishwasher-safe | 750 ml, and fits a bike's bottle cage.
    Fernhollow Insulated Steel Bottle | 24 | teal, steel, insulated | Cold for a day, hot for twelve hours. | Colour = teal, black, pink
    Tarnwick Filter Water Bottle | 36 | blue, lightweight | Fill it from a stream and drink through the filter.
    Pipkin Kids' Straw Bottle | 9 | purple, for kids, dishwasher-safe | A flip straw that does not leak in a school bag.
  First Aid Kits: |
    Brackenby Pocket First Aid Kit | 9 | red, compact | Plasters, wipes and blister pads for a day out.
    Fernhollow Family First Aid Kit | 26 | green, waterproof, family-size | 120 pieces in labelled pockets.
  Compasses: |
    Brackenby Baseplate Compass | 13 | red, lightweight | Map scales and a magnifier on a clear plate.
    Tarnwick Mirror Sighting Compass | 42 | black, adjustable | For exact bearings, with a luminous dial.

Cycling:
  Bike Helmets: |
    Spokewell City Bike Helmet | 32 | navy, adjustable | A plain, round shell with a dial at the back. | small-to-large
    Velomoor Vented Road Helmet | 79 | white, lightweight, breathable | Twenty-two vents for long, hot climbs. | small-to-large
    Spokewell Helmet with Rear Light | 55 | lime, reflective, rechargeable | A red light at drivers' eye level. | small-to-large
  Bike Locks: |
    Spokewell Combination Cable Lock | 14 | blue, lightweight | For a quick stop, with no key to lose.
    Spokewell Hardened D-Lock | 38 | orange, steel | A 14 mm shackle, a frame mount and two keys.
    Velomoor Folding Bike Lock | 69 | black, steel, foldable | Reaches round a lamp post and folds to pocket size.
  Bike Lights: |
    Spokewell Clip-On Bike Light Pair | 12 | red, compact | Front and rear, on silicone straps.
    Spokewell USB Bike Light Set | 29 | black, rechargeable, waterproof | Bright enough to be seen in city traffic.
    Velomoor 1000-Lumen Front Light | 59 | silver, rechargeable, waterproof | Lights up an unlit lane from hedge to hedge.
  Bike Pumps: |
    Spokewell Mini Bike Pump | 15 | silver, compact, lightweight | Clips to the frame and fits both kinds of valve.
    Velomoor Floor Pump with Gauge | 36 | red, steel | Full pressure in twenty easy strokes.
  Bike Bags: |
    Spokewell Saddle Bag | 14 | black, compact, reflective | Room for a tube, levers and keys.
    Velomoor Roll-Top Pannier | 54 | yellow, waterproof, reflective | 20 litres, with a padded laptop sleeve.
    Spokewell Canvas Handlebar Bag | 28 | green, cotton | Keeps snacks and a camera within reach.
  Bike Repair Kits: |
    Spokewell Puncture Repair Kit | 6 | green, compact | Patches, glue and three tyre levers in a tin.
    Velomoor 16-Piece Bike Multi-Tool | 24 | black, steel, foldable | Hex keys, drivers and a chain breaker.

Home Office:
  Desks: |
    Deskwright Folding Laptop Desk | 59 | white, foldable, compact | 80 cm wide, and slides behind the sofa at five o'clock.
    Deskwright Oak Writing Desk | 179 | tan, wood | A 120 cm solid top with a shallow drawer.
    Deskwright Electric Standing Desk | 329 | black, adjustable, ergonomic | Remembers your sitting and standing heights. | Width = 120 cm, 160 cm +70
  Office Chairs: |
    Deskwright Swivel Task Chair | 65 | grey, adjustable, compact | Armless, so it tucks right under the desk.
    Deskwright Mesh Ergonomic Chair | 189 | black, ergonomic, breathable | Lumbar support, a headrest and arms that move.
    Hearthly Velvet Desk Chair | 119 | green, adjustable | For an office that is also the living room.
    Voltique Racing Gaming Chair | 169 | red, ergonomic, gaming | A high back that reclines between matches.
  Monitors: |
    Voltique 24-Inch Full HD Monitor | 109 | black, compact | A matte, flicker-free screen for everyday work.
    Voltique 27-Inch 4K Monitor | 299 | silver, adjustable | One USB-C cable carries the picture and charges a laptop.
    Voltique Curved 165 Hz Gaming Monitor | 229 | red, gaming | 27 inches with a 1 ms response.
  Keyboards: |
    Clickery Slim Wireless Keyboard | 27 | white, wireless, quiet | Low keys, and switches between three devices.
    Clickery Split Ergonomic Keyboard | 85 | grey, ergonomic, wireless | Keeps wrists straight on a cushioned rest.
    Clickery Backlit Mechanical Keyboard | 69 | black, gaming, compact | Tactile switches that you can swap by hand.
  Computer Mice: |
    Clickery Silent Wireless Mouse | 15 | grey, wireless, quiet | A year on one battery, and no clicking. | Colour = grey, pink, blue
    Clickery Vertical Mouse | 34 | navy, ergonomic, wireless | Holds the hand as in a handshake.
    Clickery Featherweight Gaming Mouse | 45 | black, gaming, lightweight | 59 grams, with six buttons to program.
  Desk Lamps: |
    Lumeno Clip-On Reading Lamp | 14 | white, compact, rechargeable | Grips a shelf or a headboard.
    Lumeno Architect Desk Lamp | 38 | yellow, steel, adjustable | A sprung arm that stays where you put it.
    Lumeno Daylight LED Desk Lamp | 62 | black, adjustable | Five colour temperatures, with a phone charger in the base.
  Webcams: |
    Voltique HD Webcam | 29 | black, compact | 1080p, with a sliding privacy cover.
    Voltique 4K Webcam with Ring Light | 89 | white, adjustable | Keeps you sharp and well lit in a dim room.
  Headphones: |
    Hushline On-Ear Call Headset | 32 | grey, lightweight | A boom microphone that leaves out the dishwasher.
    Hushline Noise-Cancelling Headphones | 129 | navy, wireless, foldable | Thirty hours of quiet for flights and deadlines.
    Voltique Surround Gaming Headset | 59 | red, gaming | Deep ear cups and a microphone that flips up to mute.
  Laptop Stands: |
    Deskwright Folding Laptop Stand | 19 | silver, foldable, lightweight | Six heights, and fits in a laptop sleeve.
    Deskwright Bamboo Laptop Riser | 36 | tan, bamboo, ergonomic | Lifts the screen to eye level and hides the keyboard.

School & Stationery:
  Notebooks: |
    Quillby Ruled Exercise Books, 5-Pack | 6 | blue, recycled | Eighty pages each, one colour for each subject.
    Quillby Dotted Hardback Journal | 16 | green | Lies flat, with numbered pages and two ribbons. | Colour = green, black, pink
    Quillby Undated Weekly Planner | 13 | orange, recycled | A week to a spread, starting whenever you do.
  Pens: |
    Quillby Gel Pens, 10 Colours | 8 | purple | Quick-drying ink that left-handers will not smudge.
    Quillby Pastel Highlighters | 6 | yellow | Six soft shades with chisel tips.
    Quillby Brass Fountain Pen | 34 | gold, refillable | A medium steel nib, with a converter for bottled ink.
  Pencil Cases: |
    Quillby Canvas Pencil Case | 7 | navy, cotton | One zip, and long enough for a short ruler.
    Pipkin Rocket Pencil Case | 11 | red, for kids, space | Comes filled with pencils, an eraser and a sharpener.
  Calculators: |
    Quillby Solar Pocket Calculator | 7 | teal, compact | Big keys and eight digits.
    Voltique Scientific Calculator | 19 | black | Shows fractions and roots as a textbook does.
  Lunch Boxes: |
    Pipkin Dinosaur Lunch Box | 12 | green, for kids, dinosaur | Three compartments and clips that small hands can open.
    Hearthly Steel Bento Box | 23 | silver, steel, dishwasher-safe | Two leakproof tiers.
    Brackenby Insulated Lunch Bag | 14 | blue, insulated, washable | Keeps a sandwich cool until one o'clock.
  School Bags: |
    Pipkin First School Backpack | 22 | yellow, for kids, reflective | Small enough for a five-year-old, with a name label inside.
    Quillby Classic School Backpack | 34 | navy, recycled | Takes A4 folders and a sports kit. | Colour = navy, red, purple
    Roamwell Campus Laptop Backpack | 56 | grey, waterproof | A padded 15-inch sleeve and a hidden back pocket.

Art Supplies:
  Paints: |
    Ochreby Pocket Watercolour Set | 18 | blue, watercolour, compact | Twelve half pans, with a mixing tray in the lid.
    Ochreby Acrylic Paints, 24 Tubes | 26 | red, acrylic | Thick, quick-drying colour for canvas or wood.
    Pipkin Washable Poster Paints | 10 | yellow, for kids, washable | Six big pots that come out of sleeves.
  Paintbrushes: |
    Ochreby Round Watercolour Brushes | 15 | teal, watercolour | Five soft brushes that hold a point.
    Ochreby Flat Bristle Brush Set | 12 | red, acrylic, wood | Eight stiff brushes and a palette knife.
    Pipkin Chubby Paintbrushes | 5 | orange, for kids | Short, fat handles for first pictures.
  Sketchbooks & Canvases: |
    Ochreby A4 Spiral Sketchbook | 9 | black, recycled | Sixty sheets of cartridge paper.
    Ochreby Cold-Press Watercolour Pad | 17 | blue, watercolour, cotton | 300 gsm sheets that stay flat when wet.
    Ochreby Stretched Canvases, 4-Pack | 19 | cream, acrylic, cotton | 30 by 40 cm, primed and ready.
  Easels: |
    Ochreby Tabletop Easel | 22 | tan, wood, compact | Folds into a box that holds your paints.
    Ochreby Beech Studio Easel | 85 | brown, wood, adjustable | Takes a canvas up to 120 cm tall.
  Pencils: |
    Ochreby Graphite Drawing Pencils | 9 | grey, wood | Twelve grades from 4H to 8B.
    Ochreby Coloured Pencils, Tin of 36 | 21 | orange, wood | Soft leads that layer and blend.

Baking:
  Mixing Bowls: |
    Crumbwell Nesting Mixing Bowls | 14 | teal, dishwasher-safe | Three sizes, each with a spout and a non-slip base.
    Ovenlark Stoneware Mixing Bowl | 32 | cream, ceramic | Four litres, and heavy enough to stay put.
    Crumbwell Steel Bowls with Lids | 25 | silver, steel, dishwasher-safe | Mix, prove and store in the same bowl.
  Baking Tins: |
    Crumbwell Springform Cake Tin | 13 | grey, non-stick | The side unclips, so a cheesecake comes out whole. | Diameter = 20 cm, 23 cm +2
    Crumbwell 12-Cup Muffin Tin | 11 | pink, non-stick | Deep cups for muffins and cupcakes.
    Ovenlark Heavy Loaf Tin | 15 | gold, steel | For a 900 g loaf with square shoulders.
    Ovenlark Cookie Sheet Pair | 19 | silver, steel, non-stick | Rolled edges that will not warp in a hot oven.
  Mixers: |
    Crumbwell Electric Hand Mixer | 28 | white, compact | Five speeds, with beaters and dough hooks.
    Ovenlark Tilt-Head Stand Mixer | 249 | red, steel | Kneads two loaves while you do something else. | Colour = red, cream, teal
  Kitchen Scales: |
    Crumbwell Digital Kitchen Scale | 14 | silver, compact | Weighs to the gram, up to five kilos.
    Ovenlark Dial Scale with Bowl | 29 | teal, steel | Needs no batteries and looks good on a shelf.
  Whisks & Spatulas: |
    Crumbwell Balloon Whisk | 7 | silver, steel, dishwasher-safe | Eleven wires for cream and egg whites.
    Crumbwell Silicone Spatula Trio | 9 | pink, silicone, dishwasher-safe | Gets the last of the batter out of the bowl.
    Ovenlark Danish Dough Whisk | 12 | tan, wood | Stirs sticky bread dough without clogging.
  Rolling Pins: |
    Ovenlark Beech Rolling Pin | 12 | tan, wood | 45 cm of smooth, solid beech.
    Ovenlark Marble Rolling Pin | 27 | white | Stays cold, so pastry does too.
  Cookie Cutters: |
    Crumbwell Star and Heart Cookie Cutters | 7 | gold, steel | Ten nesting shapes in a tin.
    Pipkin Dinosaur Cookie Cutters | 8 | green, for kids, dinosaur | Six beasts, with stamps for their bones.
  Cake Decorating: |
    Crumbwell Piping Bag and Nozzle Set | 13 | pink, silicone | Two reusable bags and twelve nozzles.
    Ovenlark Cake Decorating Kit with Turntable | 34 | teal | A turntable, scrapers, a palette knife and piping bags.
  Aprons: |
    Crumbwell Striped Cotton Apron | 15 | navy, cotton, washable | A long apron with a pocket for a timer.
    Hearthly Cross-Back Linen Apron | 36 | green, linen | No ties, and nothing pulling on your neck.
    Emberley Waxed Canvas Grill Apron | 42 | brown, cotton, leather | Shrugs off sparks and sauce.

Kitchen:
  Frying Pans: |
    Panhaven Non-Stick Frying Pan | 22 | red, non-stick | 28 cm, for any hob.
    Panhaven Cast Iron Skillet | 34 | black, cast iron | Comes seasoned, and goes from hob to oven.
    Panhaven Carbon Steel Wok | 39 | grey, steel | A flat base and a cool wooden handle.
  Saucepans: |
    Panhaven Saucepan with Glass Lid | 19 | grey, non-stick | Two litres, with a strainer in the rim.
    Panhaven 3-Piece Steel Pan Set | 69 | silver, steel, dishwasher-safe | Three lidded sizes with thick, even bases.
    Ovenlark Enamelled Casserole Pot | 89 | orange, cast iron | For stews, soups and crusty bread.
  Kitchen Knives: |
    Panhaven Paring and Utility Knives | 12 | green, steel, dishwasher-safe | Two small knives with blade covers.
    Panhaven 20 cm Chef's Knife | 39 | black, steel | The one knife that does nearly everything.
    Panhaven Japanese-Style Santoku Knife | 85 | brown, steel, wood | A thin, hard blade on a walnut handle.
  Chopping Boards: |
    Panhaven Colour-Coded Chopping Mats | 9 | blue, dishwasher-safe | Four flexible mats that funnel into the pan.
    Hearthly Bamboo Chopping Board | 18 | tan, bamboo | A groove round the edge catches juice.
    Hearthly End-Grain Walnut Board | 64 | brown, wood | Kind to knives, and handsome enough to serve on.
  Dinner Sets: |
    Hearthly 12-Piece Porcelain Dinner Set | 35 | white, ceramic, dishwasher-safe | Plates, side plates and bowls for four.
    Hearthly Glazed Stoneware Dinner Set | 79 | teal, ceramic, dishwasher-safe | Twelve pieces, no two glazed quite alike.
  Cutlery: |
    Panhaven 16-Piece Cutlery Set | 19 | silver, steel, dishwasher-safe | Everyday knives, forks and spoons for four.
    Hearthly Brushed Gold Cutlery Set | 54 | gold, steel | Twenty-four slim pieces for a table of six.
  Toasters: |
    Panhaven 2-Slice Toaster | 24 | white, compact | Wide slots and six shades of brown.
    Ovenlark Retro 4-Slice Toaster | 59 | teal, steel, family-size | Two dials, so that nobody has to compromise.

Coffee & Tea:
  Coffee Makers: |
    Dawnroast Glass French Press | 22 | black, glass | Makes four cups, and needs no filters.
    Dawnroast Stovetop Moka Pot | 26 | silver, compact | Three short, strong cups from the hob.
    Dawnroast Pour-Over Coffee Set | 34 | white, ceramic, glass | A dripper, a jug and forty paper filters.
    Dawnroast Espresso Machine | 219 | red, steel | Real espresso, with a steam wand for milk.
  Coffee Grinders: |
    Dawnroast Hand Coffee Grinder | 28 | brown, compact, quiet | Ceramic burrs, from coarse to fine.
    Dawnroast Electric Burr Grinder | 79 | black, adjustable | Thirty settings and a dose timer.
  Coffee Beans: |
    Dawnroast House Blend Coffee Beans | 11 | brown | A medium roast that tastes of chocolate and hazelnut. | Bag = 250 g, 1 kg +23
    Dawnroast Ethiopian Light Roast Beans | 15 | orange, organic | Peach and jasmine, at their best as filter coffee.
    Dawnroast Decaf Coffee Beans | 12 | blue, caffeine-free | Water-processed, with all the toffee left in.
  Kettles: |
    Panhaven Rapid-Boil Electric Kettle | 25 | white | 1.7 litres, and a cup ready in 45 seconds.
    Dawnroast Gooseneck Kettle | 65 | black, steel, adjustable | Set the temperature to the degree and pour slowly.
    Leafling Whistling Stovetop Kettle | 34 | red, steel | Enamelled, and loud enough to hear from the garden.
  Mugs: |
    Hearthly Speckled Stoneware Mug | 10 | blue, ceramic, dishwasher-safe | A generous 400 ml. | Colour = blue, cream, green
    Brackenby Enamel Camp Mug | 7 | red, steel, lightweight | Happy to be dropped beside a fire.
    Dawnroast Leakproof Travel Mug | 21 | black, steel, insulated | Hot for six hours, even upside down in a bag.
    Leafling China Cup and Saucer | 16 | pink, ceramic | Thin-rimmed, with a gold line.
  Teapots: |
    Leafling Glass Infuser Teapot | 23 | orange, glass, dishwasher-safe | Watch it brew, then lift the leaves out.
    Leafling Cast Iron Teapot | 44 | teal, cast iron | Keeps the second cup as hot as the first.
  Tea: |
    Leafling Earl Grey Loose Tea | 8 | navy | Black tea with bergamot and cornflowers.
    Leafling Sencha Green Tea | 10 | green, organic | Fresh and grassy, and good for three steeps.
    Leafling Chamomile Bedtime Tea | 7 | yellow, caffeine-free, organic | Whole flowers, with a little lavender.

Party:
  Balloons: |
    Confettina Rainbow Balloons, 30-Pack | 6 | red, rainbow | Six bright colours in natural latex.
    Confettina Dinosaur Balloon Bunch | 11 | green, dinosaur, for kids | Three foil dinosaurs and twelve jungle-green rounds.
    Confettina Rocket and Planet Balloons | 12 | navy, space, for kids | A metre-tall rocket with its own solar system.
    Confettina Gold Balloon Arch Kit | 22 | gold | Eighty balloons and the strip that holds them.
  Party Hats: |
    Confettina Rainbow Pom-Pom Party Hats | 6 | pink, rainbow, for kids | Eight cones with soft elastic.
    Confettina Dinosaur Spike Party Hats | 7 | green, dinosaur, for kids | Eight hats with felt spikes down the back.
    Confettina Shooting Star Party Hats | 7 | navy, space, for kids | Eight hats whose stars glow in the dark.
  Party Tableware: |
    Confettina Rainbow Plates and Cups | 10 | pink, rainbow, recycled | Paper plates, cups and napkins for twelve.
    Confettina Dinosaur Party Table Set | 14 | green, dinosaur, for kids | Places for twelve, and a tablecloth with footprints.
    Confettina Outer Space Party Table Set | 14 | navy, space, for kids | Planet plates and rocket cups for twelve.
    Confettina Palm Leaf Plates, 25-Pack | 16 | tan, compostable | Sturdy enough for a burger and two salads.
  Banners: |
    Confettina Happy Birthday Banner | 6 | gold | Two metres of shiny card letters.
    Confettina Rainbow Cotton Bunting | 15 | red, rainbow, cotton | Five metres, to bring out year after year.
    Confettina Roaring Dinosaur Garland | 8 | green, dinosaur, for kids | A stampede three metres long.
    Confettina Solar System Garland | 8 | navy, space, for kids | Eight planets in the right order.
  Birthday Candles: |
    Confettina Twisted Birthday Candles | 3 | pink, rainbow | Twenty-four candles with holders.
    Confettina Tall Gold Cake Candles | 6 | gold | Sixteen slim candles that burn for the whole song.
  Party Bags: |
    Confettina Striped Paper Party Bags | 5 | red, rainbow, recycled | Twelve empty bags with stickers to seal them.
    Pipkin Fossil Hunter Party Bags | 18 | green, dinosaur, for kids | Eight filled bags, each with an egg to dig open.
    Pipkin Astronaut Party Bags | 18 | navy, space, for kids | Eight filled bags with glow stars and a foam rocket.
  Piñatas: |
    Confettina Rainbow Llama Piñata | 17 | pink, rainbow, for kids | Holds a kilo of sweets, which are not included.
    Confettina T. Rex Pull-String Piñata | 19 | green, dinosaur, for kids | Opens with a ribbon, so nobody needs a stick.

Games:
  Board Games: |
    Tumbledice Harbour Traders Board Game | 42 | blue, strategy | Ship spices and corner the market. 2 to 4 players, an hour.
    Tumbledice Lighthouse Keepers Board Game | 36 | navy, cooperative | Bring every boat home together before the storm. 1 to 5 players.
    Tumbledice Orchard Tiles Board Game | 29 | green, strategy, family-friendly | Lay tiles and pick fruit. Learned in five minutes.
    Pawnshire Murder at Marlow Manor | 27 | purple, cooperative | Three cases to solve from letters, maps and alibis.
    Pipkin Snail Race Board Game | 16 | yellow, for kids, family-friendly | A first game for ages four and up, with no reading.
    Pawnshire Wooden Chess Set | 38 | brown, wood, strategy, two-player | Weighted pieces that store inside the board.
    Pawnshire Big Night Trivia Game | 24 | orange, family-friendly | Two thousand questions for teams of any size.
    Tumbledice Empires of Ash Board Game | 74 | red, strategy | An all-afternoon epic with two hundred miniatures. | sold out
  Card Games: |
    Pawnshire Linen Playing Cards, 2 Decks | 8 | red, compact | Smooth to shuffle and slow to wear.
    Tumbledice Fib or Fact Card Game | 14 | yellow, family-friendly | Bluff your friends in ten-minute rounds. 3 to 8 players.
    Tumbledice Duel of Foxes Card Game | 15 | orange, two-player, strategy | A sharp little trick-taking game for two.
    Tumbledice Quiet Signals Card Game | 12 | teal, cooperative, compact | Play your cards in order without saying a word.
  Jigsaws: |
    Pawnshire Harbour at Dusk 1000-Piece Jigsaw | 17 | navy, recycled | Lit windows, fishing boats and a great deal of sky.
    Pawnshire Wildflowers 500-Piece Jigsaw | 13 | pink, family-friendly | A botanical chart to finish in a weekend.
    Pipkin Giant Dinosaur Floor Puzzle | 14 | green, for kids, dinosaur | Forty-eight thick pieces, a metre across.
  Game Controllers: |
    Voltique Wired Game Controller | 24 | black, gaming | Plugs into any PC with a three-metre cable.
    Voltique Wireless Pro Controller | 59 | white, gaming, wireless | Drift-free sticks and two back paddles.
  Snacks: |
    Nibbleton Sweet and Salty Popcorn | 5 | red, vegan | A sharing bag, popped in small batches.
    Nibbleton Smoked Almonds and Pretzels | 7 | orange, vegan | Crunchy, and leaves no grease on the cards.
    Nibbleton Fruit and Nut Trail Mix | 6 | green, vegan, organic | Cashews, cherries and dark chocolate.
    Nibbleton Chocolate Truffle Box | 14 | purple | Sixteen truffles, milk and dark.

Clothing:
  Shirts: |
    Marlowick Oxford Cotton Shirt | 39 | blue, cotton, smart | A button-down collar that works with or without a tie. | clothes
    Marlowick Non-Iron Poplin Shirt | 49 | white, cotton, smart | Still crisp at the end of the day. | clothes
    Sablewren Relaxed Linen Shirt | 45 | cream, linen, casual | Cool in the heat and better for a few creases. | clothes
    Sablewren Silk Blouse | 79 | pink, silk, smart | Covered buttons and a soft drape. | clothes
  T-Shirts: |
    Plainfolk Organic Crew T-Shirt | 15 | white, cotton, casual | Midweight jersey that keeps its shape. | clothes; Colour = white, black, navy
    Plainfolk Breton Striped Top | 26 | navy, cotton, casual | A boat neck and sailor's stripes. | clothes
    Plainfolk Piqué Polo Shirt | 29 | green, cotton, casual | One step smarter than a T-shirt. | clothes
  Trousers & Jeans: |
    Plainfolk Straight-Leg Jeans | 49 | blue, denim, casual | Mid-rise, with a little stretch. | waists
    Marlowick Slim Chinos | 45 | tan, cotton, smart | Office on Friday, pub on Saturday. | waists
    Marlowick Wool Suit Trousers | 85 | navy, wool, smart | A pressed crease, and a match for the wool blazer. | waists
    Sablewren Wide-Leg Linen Trousers | 55 | cream, linen, casual | A high waist and deep pockets. | clothes
  Blazers: |
    Plainfolk Jersey Blazer | 69 | grey, washable, smart | Looks like tailoring and feels like a cardigan. | clothes
    Marlowick Tailored Wool Blazer | 165 | navy, wool, smart | Two buttons, half lined. | clothes
    Sablewren Unlined Linen Blazer | 110 | tan, linen, smart | For summer weddings and warm offices. | clothes
  Dresses: |
    Plainfolk Cotton Sundress | 39 | yellow, cotton, casual | Tie straps, a full skirt and pockets. | clothes
    Sablewren Floral Wrap Dress | 75 | green, smart | Midi length, made for dancing. | clothes
    Sablewren Silk Evening Dress | 159 | navy, silk, smart | Cut on the bias and down to the ankle. | clothes
  Sweaters: |
    Plainfolk Loopback Sweatshirt | 35 | grey, cotton, casual | The one that you will reach for every weekend. | clothes
    Marlowick Merino Roll-Neck Sweater | 69 | black, wool, smart | Fine enough to wear under a jacket. | clothes
    Woolgarth Cable-Knit Sweater | 89 | cream, wool, casual | Thick, undyed wool in a fisherman's pattern. | clothes
  Coats: |
    Plainfolk Quilted Puffer Coat | 79 | green, insulated, recycled | Warm, light and machine washable. | clothes
    Marlowick Wool Overcoat | 189 | tan, wool, smart | Knee length, with room for a suit beneath. | clothes
    Tarnwick Arctic Parka | 229 | navy, insulated, waterproof | For waiting on platforms in January. | clothes
  Smart Shoes: |
    Cobbleigh Leather Derby Shoes | 95 | black, leather, smart | Plain-toed, on quiet rubber soles. | shoes
    Cobbleigh Suede Loafers | 79 | brown, leather, smart | Unlined and soft from the first day. | shoes
    Cobbleigh Pointed Ballet Flats | 45 | red, vegan, smart | Cushioned for a day on your feet. | shoes
  Sneakers: |
    Plainfolk Canvas Sneakers | 32 | navy, cotton, casual | Low tops that go in the washing machine. | shoes
    Cobbleigh Leather Court Sneakers | 85 | white, leather, casual | Clean lines and no logos. | shoes
  Belts: |
    Plainfolk Woven Stretch Belt | 16 | navy, vegan, casual | Fastens anywhere along its length.
    Cobbleigh Bridle Leather Belt | 38 | brown, leather, smart | One thick strip and a brass buckle. | Colour = brown, black
  Handbags: |
    Plainfolk Canvas Tote Bag | 18 | cream, cotton, casual | A zip pocket inside and a flat bottom.
    Sablewren Satin Clutch Bag | 36 | gold, vegan, smart | Phone, keys and lipstick, on a chain that tucks away.
    Cobbleigh Leather Crossbody Bag | 98 | brown, leather, smart | Small outside, with three compartments within.
  Scarves: |
    Plainfolk Fleece Neck Warmer | 11 | grey, washable | No loose ends to catch the wind.
    Woolgarth Lambswool Check Scarf | 34 | red, wool | Long enough to go round twice.
    Sablewren Printed Silk Scarf | 42 | teal, silk, smart | A square with rolled edges.
  Beanies: |
    Plainfolk Ribbed Beanie | 13 | orange, recycled | A deep turn-up keeps ears warm. | Colour = orange, black, grey
    Woolgarth Fair Isle Bobble Hat | 27 | blue, wool | Lined with fleece, so it does not itch.
  Gloves: |
    Plainfolk Touchscreen Knit Gloves | 12 | grey, washable | Answer a message without freezing.
    Woolgarth Felted Wool Mittens | 24 | red, wool | Dense enough for snowballs.
    Cobbleigh Lined Leather Gloves | 52 | brown, leather, smart | Soft outside, cashmere inside. | small-to-large
  Socks: |
    Woolgarth Merino Hiking Socks | 16 | green, wool, breathable | Cushioned at the heel and toe.
    Stridewell Running Socks, 3-Pack | 14 | lime, breathable, lightweight | Seamless toes, for fewer blisters.
    Woolgarth Chunky Bed Socks | 18 | pink, wool | Too thick for shoes, on purpose.

Fitness:
  Running Shoes: |
    Stridewell First Mile Running Shoes | 55 | blue, breathable | Forgiving cushioning for new runners. | shoes
    Stridewell Trail Running Shoes | 95 | orange, waterproof | Deep lugs for mud and roots. | shoes
    Stridewell Carbon Race Shoes | 169 | lime, lightweight | A springy plate for race day. | shoes
  Sports Tops: |
    Stridewell Quick-Dry Running T-Shirt | 19 | teal, breathable, recycled | Flat seams and mesh under the arms. | clothes
    Stridewell Reflective Half-Zip Top | 39 | lime, reflective | Shows up in headlights on dark mornings. | clothes
    Stillpose Soft Yoga Top | 25 | purple, bamboo, breathable | Stays put when you are upside down. | clothes
  Shorts: |
    Stridewell Lined Running Shorts | 22 | black, lightweight, breathable | A zip pocket for a key. | clothes
    Stridewell 2-in-1 Training Shorts | 32 | navy, breathable | The inner layer holds a phone still. | clothes
  Leggings: |
    Stillpose High-Waist Yoga Leggings | 38 | purple, recycled | Opaque in every stretch. | clothes
    Stridewell Thermal Running Tights | 45 | black, insulated, reflective | Brushed inside for frosty runs. | clothes
  Fitness Watches: |
    Voltique Step and Sleep Tracker | 39 | teal, waterproof, rechargeable | Counts steps and heartbeats for two weeks a charge.
    Voltique GPS Running Watch | 159 | black, waterproof, rechargeable | Pace, distance and routes without a phone.
  Yoga Mats: |
    Stillpose Starter Yoga Mat | 19 | purple, lightweight | 5 mm thick, with a carry strap. | Colour = purple, teal, grey
    Stillpose Cork Yoga Mat | 58 | tan, cork | Grips better as your hands get warm.
    Stridewell Extra-Thick Exercise Mat | 29 | blue, washable | 15 mm between your spine and the floor.
  Yoga Props: |
    Stillpose Foam Yoga Blocks and Strap | 15 | teal, lightweight | Two blocks that bring the floor closer.
    Stillpose Cork Yoga Block Pair | 24 | tan, cork | Firm and steady, with rounded edges.
  Weights: |
    Ironleaf Neoprene Dumbbell Pair | 22 | pink, compact | Six-sided, so they do not roll away. | Weight = 2 kg, 4 kg +8, 6 kg +16
    Ironleaf Adjustable Dumbbell Set | 119 | black, steel, adjustable | From 2 to 20 kg a hand.
    Ironleaf Cast Iron Hex Dumbbells | 54 | grey, cast iron | A 10 kg pair with knurled grips.
  Resistance Bands: |
    Ironleaf Mini Loop Bands | 10 | orange, compact | Five strengths in a pocket-sized bag.
    Ironleaf Resistance Tubes with Handles | 26 | red, adjustable | With a door anchor, for rows and presses.

Beach & Picnic:
  Beach Towels: |
    Saltmarrow Striped Beach Towel | 19 | blue, cotton | Thick, and longer than you are.
    Saltmarrow Sand-Free Travel Towel | 24 | orange, lightweight, recycled | One shake and the beach stays at the beach.
    Pipkin Hooded Shark Towel | 17 | teal, for kids, cotton | A poncho with a fin.
  Swimwear: |
    Saltmarrow Scoop-Back Swimsuit | 38 | red, recycled | Fully lined, and stays on through a wave. | clothes
    Saltmarrow Quick-Dry Swim Shorts | 24 | teal, lightweight | Dry by the time you reach the car. | clothes
  Beach Umbrellas: |
    Saltmarrow Tilting Beach Umbrella | 29 | red, adjustable | Screws into sand and follows the sun.
    Saltmarrow Fringed Canvas Parasol | 79 | yellow, cotton, wood | Two metres of deep shade on an ash pole.
  Sunscreen: |
    Saltmarrow SPF 50 Sun Lotion | 12 | orange, water-resistant | Sinks in with no white marks.
    Saltmarrow Kids' Mineral Sunscreen | 15 | blue, for kids, fragrance-free | SPF 50 for sensitive skin.
  Sunglasses: |
    Saltmarrow Round Sunglasses | 18 | brown, recycled | Full UV protection in a tortoiseshell frame.
    Saltmarrow Polarised Aviator Sunglasses | 49 | gold, steel | Cuts the glare from water and roads.
    Velomoor Wraparound Sports Sunglasses | 39 | lime, lightweight | Rubber grips that hold when you sweat.
  Sun Hats: |
    Saltmarrow Cotton Bucket Hat | 15 | teal, cotton, foldable | Crush it in a pocket and it springs back.
    Saltmarrow Wide-Brim Straw Hat | 32 | tan, adjustable | Shades face and shoulders.
  Picnic Blankets: |
    Saltmarrow Fold-Up Picnic Blanket | 22 | red, waterproof, foldable | Gingham on top, dry underneath.
    Woolgarth Tartan Picnic Rug | 65 | green, wool, waterproof | Rolls up in a leather strap.
  Picnic Baskets: |
    Saltmarrow Insulated Picnic Basket | 28 | navy, insulated, foldable | A light frame that collapses when lunch is over.
    Hearthly Wicker Hamper for Four | 74 | tan, family-size | Plates, glasses and cutlery strapped into the lid.
  Outdoor Games: |
    Saltmarrow Beach Bat and Ball Set | 13 | blue, wood, two-player | Two bats, two balls and no rules.
    Saltmarrow Garden Badminton Set | 32 | green, family-friendly | Four rackets, and a net that goes up in a minute.
    Pipkin Catch-and-Stick Paddle Game | 9 | orange, for kids | Makes every child a good catcher.

Barbecue:
  Grills: |
    Emberley Portable Bucket Grill | 27 | teal, steel, compact | Cooks for two on a beach or a balcony.
    Emberley Kettle Charcoal Grill | 99 | black, steel | 57 cm across, with a thermometer in the lid.
    Emberley Ceramic Smoker Grill | 399 | red, ceramic, family-size | Holds a low heat all night or sears a pizza.
  Barbecue Tools: |
    Emberley Long Grill Tongs | 11 | silver, steel, dishwasher-safe | 45 cm between you and the flames.
    Emberley 5-Piece Barbecue Tool Set | 34 | brown, steel, wood | Tongs, turner, fork, brush and a canvas roll.
  Charcoal: |
    Emberley Instant-Light Briquettes | 9 | red | 3 kg, ready to cook on in twenty minutes.
    Emberley Oak Lump Charcoal | 18 | black, wood | 5 kg that burns hot and clean.
  Sauces: |
    Nibbleton Smoky Barbecue Sauce | 6 | brown, vegan | Molasses and hickory, for glazing or dipping.
    Nibbleton Hot Sauce Trio | 16 | red, vegan, spicy | Mild jalapeño, smoked chipotle and a serious habanero.

Garden:
  Seeds: |
    Sproutmoor Kitchen Herb Seeds | 7 | green, organic | Basil, parsley, chives, coriander and thyme.
    Sproutmoor Cherry Tomato Seeds | 3 | red, organic | A tumbling kind for pots and baskets.
    Sproutmoor Wildflower Seed Mix | 6 | purple | Five square metres of food for bees.
    Sproutmoor Giant Sunflower Seeds | 3 | yellow, for kids | Three metres tall by August, with luck.
  Plant Pots: |
    Sproutmoor Terracotta Pots, Set of 3 | 15 | orange, ceramic | 15 cm pots with saucers.
    Sproutmoor Self-Watering Planter | 24 | white, recycled | Looks after itself for two weeks.
    Hearthly Glazed Statement Planter | 42 | blue, ceramic | 35 cm wide, and frostproof.
  Trowels: |
    Sproutmoor Hand Trowel | 8 | green, lightweight | Depth marks on the blade for planting bulbs.
    Sproutmoor Ash Trowel and Fork Set | 27 | tan, steel, wood | Forged heads that will not bend in clay.
  Watering Cans: |
    Sproutmoor Long-Spout Indoor Watering Can | 13 | yellow, compact | One litre, aimed exactly.
    Sproutmoor Galvanised Watering Can | 32 | silver, steel | Nine litres, with a brass rose for seedlings.
  Gardening Gloves: |
    Sproutmoor Grip Gardening Gloves | 7 | green, washable, breathable | Thin enough to feel a seedling. | small-to-large
    Sproutmoor Thornproof Gauntlets | 26 | tan, leather | Up to the elbow, for roses and brambles.
  Potting Soil: |
    Sproutmoor Peat-Free Potting Mix | 9 | green, organic | 20 litres, with six weeks of feed.
    Sproutmoor Coir Seed-Starting Bricks | 6 | brown, compact, compostable | Add water for ten litres of fine compost.
  Pruners: |
    Sproutmoor Herb and Flower Snips | 9 | yellow, steel, compact | Fine points for harvesting and deadheading.
    Sproutmoor Bypass Pruners | 25 | red, steel, ergonomic | A clean cut through stems as thick as a thumb.

Travel:
  Suitcases: |
    Roamwell Soft Underseat Case | 49 | navy, lightweight, compact | Two nights' clothes and no bag fee.
    Roamwell Hard-Shell Cabin Suitcase | 99 | teal, lightweight | 55 cm, on four quiet wheels. | Colour = teal, black, yellow
    Roamwell Large Expanding Suitcase | 159 | red, family-size | 95 litres, and ten more for the way home.
  Packing Cubes: |
    Roamwell Mesh Packing Cubes | 16 | blue, lightweight | Four sizes that turn a case into drawers.
    Roamwell Compression Packing Cubes | 32 | orange, recycled | A second zip squeezes out a third of the bulk.
  Travel Pillows: |
    Roamwell Inflatable Neck Pillow | 10 | grey, compact, lightweight | Three breaths to fill, and packs like a pair of socks.
    Roamwell Memory Foam Neck Pillow | 27 | navy, washable, ergonomic | Comes with an eye mask and earplugs.
  Travel Adapters: |
    Voltique Universal Travel Adapter | 17 | white, compact | Fits the sockets of 150 countries.
    Voltique 65 W World Charger | 45 | black, compact | An adapter that also charges a laptop and two phones.
  Power Banks: |
    Voltique Pocket Power Bank | 19 | pink, compact, rechargeable | One full phone charge, with the cable built in.
    Voltique 20,000 mAh Power Bank | 42 | black, rechargeable | Four phone charges, and allowed in the cabin.
    Tarnwick Rugged Solar Power Bank | 49 | orange, waterproof, rechargeable | Tops itself up in the sun. | sold out
  Toiletry Bags: |
    Roamwell Hanging Toiletry Bag | 21 | teal, waterproof | Hooks on a door and unrolls into three pockets.
    Cobbleigh Leather Wash Bag | 55 | brown, leather | A wide opening and a wipe-clean lining.

Baby:
  Baby Clothes: |
    Littlewren Cotton Bodysuits, 5-Pack | 18 | white, cotton, organic | Envelope necks that pull down as well as up. | babies
    Littlewren Zip-Up Sleepsuit | 15 | yellow, bamboo | A two-way zip for changes in the dark. | babies
    Woolgarth Knitted Baby Romper | 34 | blue, wool | Soft merino with wooden buttons. | babies
  Baby Blankets: |
    Littlewren Muslin Swaddles, 3-Pack | 21 | teal, cotton, washable | For wrapping, shading and mopping up.
    Woolgarth Merino Baby Blanket | 49 | cream, wool | An open knit, warm without overheating.
  Baby Bottles: |
    Littlewren Anti-Colic Baby Bottles | 17 | blue, dishwasher-safe | Three vented bottles with slow teats.
    Littlewren Glass Baby Bottle Pair | 26 | pink, glass, silicone | Toughened glass in grippy sleeves.
  Soft Toys: |
    Littlewren Classic Teddy Bear | 19 | brown, washable | Stitched eyes, so it is safe from birth.
    Littlewren Polar Bear Rattle | 10 | white, cotton, organic | A quiet chime, sized for a small fist.
    Littlewren Heartbeat Sleep Bear | 35 | grey, rechargeable | Plays soft sounds when it hears a cry.
  Night Lights: |
    Lumeno Plug-In Moon Night Light | 9 | yellow, compact | Comes on by itself at dusk.
    Lumeno Star Projector Night Light | 29 | navy, rechargeable, space | A slowly turning sky, with a sleep timer.

Pets:
  Dog Beds: |
    Waggleby Fleece Dog Bed | 26 | grey, washable | The whole bed goes in the machine. | dogs
    Waggleby Calming Donut Dog Bed | 42 | pink, washable | A deep rim to burrow into. | dogs
    Waggleby Memory Foam Dog Bed | 85 | navy, waterproof | Supports older joints. | dogs
  Dog Leads: |
    Waggleby Reflective Lead and Collar | 15 | orange, reflective, adjustable | A padded handle and a quick-release buckle.
    Waggleby No-Pull Harness and Lead | 32 | blue, adjustable | A front clip that steers gently. | dogs
    Cobbleigh Leather Dog Lead | 39 | brown, leather | Softens with every walk.
  Dog Bowls: |
    Waggleby Non-Slip Steel Dog Bowls | 13 | silver, steel, dishwasher-safe | One for food and one for water.
    Waggleby Slow-Feeder Dog Bowl | 16 | teal, dishwasher-safe | A maze that makes dinner last ten minutes.
  Dog Toys: |
    Waggleby Rubber Chew Bone | 9 | red, dishwasher-safe | Hollow at the ends, for hiding treats.
    Waggleby Rope Tug Toy | 7 | blue, cotton | Knotted tight for teething puppies.
    Waggleby Squeaky Plush Bone | 8 | yellow, washable | Double-stitched, with two squeakers.
  Dog Treats: |
    Waggleby Chicken Training Treats | 6 | orange, grain-free | Pea-sized, so that you can be generous.
    Waggleby Peanut Butter Dog Biscuits | 7 | brown, organic | Oven-baked from five ingredients.

Bed & Bath:
  Bath Towels: |
    Hearthly Everyday Towel Set | 24 | grey, cotton | Two bath towels and two hand towels. | Colour = grey, white, navy
    Softmere Plush Bath Sheet | 32 | white, cotton, organic | As big and thick as a good hotel's.
    Softmere Waffle Bamboo Towel Pair | 38 | green, bamboo, lightweight | Dry again by the evening.
  Bathrobes: |
    Softmere Hooded Fleece Robe | 35 | pink, washable | Ankle length, with deep pockets. | clothes
    Softmere Cotton Spa Robe | 62 | white, cotton | Waffle outside, towelling inside. | clothes
  Scented Candles: |
    Wickmoor Lavender Candle | 14 | purple, vegan | Thirty hours of soy wax in a tin.
    Wickmoor Cedar and Smoke Candle | 24 | brown, glass | A wooden wick that crackles.
    Wickmoor Fig Three-Wick Candle | 39 | green, ceramic | Scents a whole room in minutes. | sold out
  Bath Soaks: |
    Softmere Eucalyptus Bath Salts | 10 | teal, vegan | Epsom salts for tired legs.
    Softmere Rose Bath Oil | 22 | pink, organic, glass | Turns the water to milk.
    Softmere Oat Bubble Bath | 8 | cream, fragrance-free | Gentle enough for the whole family.
  Bedding: |
    Hearthly Easy-Care Duvet Cover Set | 25 | blue, washable | Dries quickly and needs no iron. | beds
    Softmere Percale Cotton Bedding Set | 59 | white, cotton, organic | Cool and crisp, with two pillowcases. | beds
    Softmere Washed Linen Bedding Set | 129 | green, linen | Softer with every wash. | beds
  Pillows: |
    Hearthly Bounce-Back Pillow Pair | 18 | white, washable | Medium-firm, and they stay that way.
    Softmere Contour Memory Foam Pillow | 44 | blue, ergonomic | Shaped for people who sleep on their side.
  Throws: |
    Hearthly Sherpa Fleece Throw | 24 | cream, washable | Big enough for two on a sofa.
    Woolgarth Herringbone Wool Throw | 79 | yellow, wool | Woven with a fringed edge.
    Softmere Heated Throw | 55 | grey, washable, adjustable | Six heat settings, and it switches itself off.

Tools:
  Drills: |
    Boltham 12 V Compact Drill | 45 | teal, rechargeable, compact | For flat-pack furniture and shelves, with twenty bits.
    Boltham 18 V Hammer Drill | 109 | yellow, rechargeable | Goes into brick, and comes with two batteries.
  Hammers: |
    Boltham Claw Hammer | 12 | red, steel | 16 ounces, with a grip that soaks up shock.
    Boltham Hickory Pin Hammer | 16 | tan, wood, lightweight | For picture hooks and panel pins.
  Screwdrivers: |
    Boltham 6-Piece Screwdriver Set | 14 | red, steel | Magnetic tips, flat and cross-head.
    Boltham Ratchet Screwdriver with 30 Bits | 22 | blue, steel, compact | The bits live in the handle.
    Boltham Cordless Screwdriver | 32 | teal, rechargeable | Push to drive, with a light for dark corners.
  Tape Measures: |
    Boltham 5 m Tape Measure | 8 | yellow, compact | Inches and centimetres, with a magnetic hook.
    Boltham Laser Tape Measure | 36 | red, rechargeable | Measures a room with nobody holding the other end.
  Toolboxes: |
    Boltham Toolbox with Tray | 17 | black, lightweight | Compartments in the lid for screws.
    Boltham Steel Cantilever Toolbox | 44 | red, steel | Opens out into five trays.

# The moments at which the test messages are typed. The messages and their labels were written by a model.
#
# A label lists all that a message should change. The bundle and the budget stay as they were unless it says otherwise.
#   +1, +mug, +mug=2, -mug   an item, by number or title, joins the bundle, has that quantity, or leaves
#   kit=1                    that proposal's items join it
#   budget=150, budget=      the budget is set, or lifted
#   yes=1, no=2, any=1       the answer to that question
#   next, pass=1             every offer, or that one, leaves the screen
#   offers=a/b, without=a    some item now on screen has one of these words, or none has
#   cheaper                  cheaper items are on screen
#   option=9, size=m         a line has that option, or that size is remembered
#   same, show, done, restart, says=words
#   A OR B                   either reading is right

pair:
  bundle: [2-Person Dome Tent, Tabletop Camping Stove, Enamel Camp Mug]
  offers: [Double Sleeping Bag, Rechargeable Storm Lantern]  # grey, $65; red, $29
  budget: 400
  request: camping trip
alike:
  offers: [Folding Camp Chair, Padded Reclining Camp Chair]  # Brackenby, blue, $18; Fernhollow, green, $64
single:
  bundle: [Slim Wireless Keyboard]
  offers: [Architect Desk Lamp]
questions:
  questions: ["category: Hiking", "attribute: leather"]
question:
  bundle: [Slim Wireless Keyboard]
  questions: ["attribute: wireless"]
proposals:
  proposals:
    Camping kit: [2-Person Dome Tent, Double Sleeping Bag, Tabletop Camping Stove, Rechargeable Storm Lantern]
    Bike commuting kit: [Hardened D-Lock, USB Bike Light Set, Mini Bike Pump]
shoe_size:
  offers: [Mid Hiking Boots]
  said: ["1"]
clothes_size:
  offers: [Packaway Rain Jacket]
  said: ["1"]
opening: {}
greeted:
  said: [hi]
games:
  shop: games
  bundle: [Portal 2, No Man's Sky]
  offers: [Don't Starve Together, Left 4 Dead 2]
kitchen:
  bundle: [Non-Stick Frying Pan, Apron]
  offers: [Whistling Stovetop Kettle, Digital Kitchen Scale]  # Leafling, red, steel, $34; Crumbwell, $14
belts:
  offers: [Woven Stretch Belt, Bridle Leather Belt]  # Plainfolk, navy, vegan, $16; Cobbleigh, brown, $38
headlamp_and_chair:
  bundle: [Dome Tent, Tabletop Camping Stove, Foam Roll Mat]
  offers: [Everyday Headlamp, Padded Reclining Camp Chair]
  budget: 300
  request: camping weekend
lone_cooler:
  bundle: [Dome Tent]
  offers: [25 L Cool Box]
  request: camping
office_tags:
  bundle: [Oak Writing Desk]
  questions: ["attribute: wireless", "category: Desk Lamps"]
  request: home office
commute_kits:
  request: cycling to work
  proposals:
    Commuter kit: [City Bike Helmet, Hardened D-Lock, USB Bike Light Set]
    Roadside repair kit: [Mini Bike Pump, Puncture Repair Kit, Bike Multi-Tool]
boot_size:
  offers: [Mid Hiking Boots, Baseplate Compass]
  said: ["1"]
full_desk:
  bundle: [Oak Writing Desk, Swivel Task Chair, Architect Desk Lamp, HD Webcam]
  offers: [Vertical Mouse, Slim Wireless Keyboard]
  budget: 500
  request: home office
lone_question:
  bundle: [Dome Tent]
  questions: ["attribute: waterproof"]
  request: camping

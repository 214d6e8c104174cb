# Made up, like everything in this folder. The occasions' intents are model-labelled.
name: Oddments & Co.
currency: USD

sizes:
  clothes: Size = XS, S, M, L, XL
  small-to-large: Size = S, M, L
  shoes: Shoe size = 6, 7, 8, 9, 10, 11, 12
  waists: Waist = 28, 30, 32, 34, 36, 38
  babies: Age = 0-3 months, 3-6 months, 6-12 months
  dogs: Dog size = Small, Medium +6, Large +12
  beds: Bed size = Single, Double +10, King +20

# Nobody chooses these by colour, so theirs is for the picture alone.
colourless: [Coffee Beans, Tea, Snacks, Sauces, Charcoal, Sunscreen, Seeds, Potting Soil, Dog Treats, Bath Soaks, Paints,
             Pens, Pencils, Sketchbooks & Canvases, Board Games, Card Games, Jigsaws, First Aid Kits, Bike Repair Kits]

# What people shop for.
#   roles:   each product type, and the chance that an order has one
#   several: types of which people buy more than one
#   likes:   attributes that make a product likelier; "avoids" rules it out
#   themes:  an order picks one of these attributes, and never mixes it with another
#   only:    for a type, the words of which a title needs one
occasions:
  - intents: [weekend camping trip, camping weekend, camping gear]
    weight: 3
    roles: {Tents: .85, Sleeping Bags: .8, Sleeping Mats: .6, Camping Stoves: .55, Lanterns: .55, Camping Cookware: .3,
            Camping Chairs: .25, Coolers: .12, Headlamps: .12, Mugs: .1}
    only: {Mugs: [Camp]}
    avoids: [family-size]
  - intents: [family camping holiday, family camping trip]
    roles: {Tents: .85, Sleeping Bags: .7, Sleeping Mats: .6, Camping Stoves: .55, Camping Chairs: .5, Coolers: .4,
            Lanterns: .45, First Aid Kits: .15}
    only: {Tents: [Family, Bell]}
    likes: [family-size]
  - intents: [camp kitchen, cooking at the campsite]
    weight: .6
    roles: {Camping Stoves: .9, Camping Cookware: .9, Mugs: .5, Coolers: .4, Water Bottles: .2}
    only: {Mugs: [Camp], Water Bottles: [Steel, Filter]}
  - intents: [day hike, hiking gear, hiking in the hills]
    weight: 2
    roles: {Backpacks: .75, Hiking Boots: .7, Rain Jackets: .5, Water Bottles: .5, Socks: .35, Walking Poles: .3,
            First Aid Kits: .25, Compasses: .2, Headlamps: .15, Snacks: .12}
    only: {Socks: [Hiking], Snacks: [Trail], Rain Jackets: [Packaway, Shell], Water Bottles: [Steel, Filter]}
  - intents: [bike commuting kit, cycling to work, bike accessories]
    weight: 2
    roles: {Bike Helmets: .8, Bike Locks: .8, Bike Lights: .8, Bike Bags: .35, Bike Pumps: .3, Bike Repair Kits: .3,
            Rain Jackets: .2}
    only: {Rain Jackets: [Commuter, Packaway]}
  - intents: [long bike ride, weekend cycling kit]
    weight: .6
    roles: {Bike Pumps: .7, Bike Repair Kits: .8, Bike Bags: .6, Water Bottles: .5, Bike Helmets: .4, Sunglasses: .3}
    only: {Water Bottles: [Sports], Sunglasses: [Sports]}
  - intents: [home office setup, working from home, home office]
    weight: 2.5
    roles: {Desks: .65, Office Chairs: .7, Desk Lamps: .55, Monitors: .5, Keyboards: .45, Computer Mice: .45,
            Laptop Stands: .2, Webcams: .15, Headphones: .15}
    avoids: [gaming]
  - intents: [video call setup, laptop desk accessories]
    weight: .7
    roles: {Webcams: .75, Headphones: .7, Laptop Stands: .65, Desk Lamps: .3, Keyboards: .3, Computer Mice: .3}
    avoids: [gaming]
  - intents: [PC gaming setup, gaming gear]
    roles: {Keyboards: .7, Computer Mice: .7, Headphones: .65, Monitors: .5, Game Controllers: .45, Office Chairs: .3}
    only: {Keyboards: [Mechanical], Computer Mice: [Gaming], Headphones: [Gaming], Monitors: [Gaming],
           Office Chairs: [Gaming, Mesh]}
  - intents: [back to school, school supplies]
    weight: 1.5
    roles: {School Bags: .75, Notebooks: .7, Pens: .6, Pencil Cases: .6, Lunch Boxes: .5, Water Bottles: .3,
            Calculators: .25, Pencils: .15}
    only: {Water Bottles: [Kids, Sports], Pens: [Gel, Highlighters]}
    likes: [for kids]
  - intents: [journaling supplies, stationery for studying]
    weight: .6
    roles: {Notebooks: .95, Pens: .95, Pencil Cases: .4, Desk Lamps: .2, Calculators: .15}
    several: [Notebooks, Pens]
    avoids: [for kids]
  - intents: [learning to paint, painting starter kit, art supplies]
    weight: 1.3
    roles: {Paints: .9, Paintbrushes: .85, Sketchbooks & Canvases: .8, Easels: .35, Pencils: .35}
    themes: [watercolour, acrylic, for kids]
  - intents: [baking a cake, home baking kit, baking essentials]
    weight: 2.2
    roles: {Baking Tins: .85, Mixing Bowls: .7, Whisks & Spatulas: .55, Kitchen Scales: .5, Mixers: .35,
            Cake Decorating: .35, Aprons: .2}
    several: [Baking Tins]
    only: {Aprons: [Cotton, Linen], Baking Tins: [Cake, Muffin, Loaf], Whisks & Spatulas: [Balloon, Spatula]}
  - intents: [baking cookies, cookie baking day]
    weight: .7
    roles: {Cookie Cutters: .9, Rolling Pins: .8, Baking Tins: .7, Mixing Bowls: .45, Cake Decorating: .25, Aprons: .2}
    only: {Aprons: [Cotton, Linen], Baking Tins: [Cookie], Cake Decorating: [Piping]}
  - intents: [baking bread, bread making kit]
    weight: .5
    roles: {Baking Tins: .7, Mixing Bowls: .7, Kitchen Scales: .7, Whisks & Spatulas: .6, Saucepans: .25}
    only: {Baking Tins: [Loaf], Whisks & Spatulas: [Dough], Saucepans: [Casserole]}
  - intents: [first kitchen, kitchen essentials, cooking at home]
    weight: 1.7
    roles: {Frying Pans: .8, Saucepans: .7, Kitchen Knives: .7, Chopping Boards: .6, Dinner Sets: .35, Cutlery: .3,
            Toasters: .2, Kettles: .2}
    only: {Kettles: [Electric, Stovetop]}
  - intents: [moving into a new home, first apartment essentials]
    roles: {Bedding: .65, Bath Towels: .6, Dinner Sets: .6, Cutlery: .55, Pillows: .4, Kettles: .35, Toasters: .35,
            Frying Pans: .3}
    only: {Kettles: [Electric, Stovetop]}
  - intents: [brewing coffee at home, gift for a coffee lover, coffee corner]
    weight: 1.7
    roles: {Coffee Makers: .85, Coffee Beans: .85, Coffee Grinders: .6, Mugs: .5, Kettles: .25}
    several: [Coffee Beans]
    only: {Mugs: [Stoneware, Travel], Kettles: [Gooseneck, Electric]}
  - intents: [afternoon tea, gift for a tea lover]
    roles: {Tea: .95, Teapots: .8, Mugs: .6, Kettles: .3, Snacks: .25}
    several: [Tea]
    only: {Mugs: [Stoneware, China], Snacks: [Truffle]}
  - intents: [child's birthday party, kids' party supplies, birthday party]
    weight: 2.5
    roles: {Balloons: .85, Party Tableware: .75, Banners: .6, Party Hats: .55, Party Bags: .5, Birthday Candles: .45,
            Piñatas: .3}
    themes: [dinosaur, space, rainbow]
  - intents: [party decorations, grown-up birthday party]
    weight: .5
    roles: {Balloons: .9, Banners: .85, Party Tableware: .6, Birthday Candles: .6, Snacks: .3}
    only: {Snacks: [Popcorn, Pretzels]}
    likes: [gold]
    avoids: [for kids]
  - intents: [board game night, games night with friends, family game night]
    weight: 2
    roles: {Board Games: .95, Card Games: .65, Snacks: .45, Jigsaws: .12}
    several: [Board Games, Card Games, Snacks]
  - intents: [cosy night in, rainy day at home]
    roles: {Throws: .8, Scented Candles: .6, Jigsaws: .45, Tea: .4, Socks: .4, Snacks: .35, Mugs: .25}
    only: {Socks: [Bed], Snacks: [Popcorn, Truffle], Mugs: [Stoneware]}
    avoids: [for kids]
  - intents: [job interview outfit, smart office outfit, work clothes]
    weight: 1.5
    roles: {Shirts: .9, Trousers & Jeans: .8, Blazers: .65, Smart Shoes: .6, Belts: .35}
    several: [Shirts]
    avoids: [casual]
  - intents: [wedding guest outfit, evening out outfit]
    roles: {Dresses: .95, Smart Shoes: .7, Handbags: .7, Scarves: .3, Blazers: .15}
    only: {Smart Shoes: [Flats], Scarves: [Silk], Blazers: [Linen]}
    avoids: [casual]
  - intents: [casual weekend outfit, everyday clothes]
    weight: 1.3
    roles: {T-Shirts: .85, Trousers & Jeans: .8, Sneakers: .6, Sweaters: .45, Belts: .2, Handbags: .12}
    several: [T-Shirts]
    only: {Trousers & Jeans: [Jeans, Chinos, Linen], Handbags: [Tote, Crossbody]}
    likes: [casual]
  - intents: [summer outfit, summer holiday clothes]
    weight: .7
    roles: {Dresses: .55, Shirts: .45, Trousers & Jeans: .35, Sun Hats: .55, Sunglasses: .55, Sneakers: .3, Handbags: .3}
    only: {Trousers & Jeans: [Linen]}
    avoids: [smart, denim]
  - intents: [warm winter outfit, cold weather clothes]
    weight: 1.2
    roles: {Coats: .65, Scarves: .75, Beanies: .7, Gloves: .7, Sweaters: .45, Socks: .2}
    only: {Socks: [Hiking, Bed]}
    avoids: [silk]
  - intents: [starting to run, running kit, running gear]
    weight: 1.5
    roles: {Running Shoes: .85, Sports Tops: .7, Shorts: .6, Socks: .5, Fitness Watches: .3, Water Bottles: .25,
            Leggings: .15}
    only: {Socks: [Running], Sports Tops: [Running, Half-Zip], Leggings: [Running], Water Bottles: [Sports]}
  - intents: [yoga at home, yoga starter kit]
    roles: {Yoga Mats: .9, Yoga Props: .7, Leggings: .55, Sports Tops: .4, Water Bottles: .25}
    only: {Yoga Mats: [Yoga], Leggings: [Yoga], Sports Tops: [Yoga], Water Bottles: [Steel, Sports]}
  - intents: [home gym, strength training at home]
    roles: {Weights: .9, Resistance Bands: .75, Yoga Mats: .6, Water Bottles: .3, Shorts: .2, Fitness Watches: .15}
    only: {Yoga Mats: [Exercise, Starter], Water Bottles: [Steel, Sports], Shorts: [Training]}
  - intents: [day at the beach, beach holiday]
    weight: 1.5
    roles: {Beach Towels: .85, Sunscreen: .8, Sunglasses: .5, Sun Hats: .5, Beach Umbrellas: .45, Coolers: .25,
            Swimwear: .45, Outdoor Games: .25}
    only: {Outdoor Games: [Beach, Paddle]}
  - intents: [picnic in the park, summer picnic]
    roles: {Picnic Blankets: .9, Picnic Baskets: .8, Outdoor Games: .4, Snacks: .4, Coolers: .2, Party Tableware: .15}
    only: {Party Tableware: [Palm], Coolers: [Bag]}
  - intents: [backyard barbecue, summer barbecue]
    weight: 1.2
    roles: {Grills: .75, Charcoal: .85, Barbecue Tools: .75, Sauces: .5, Aprons: .25, Party Tableware: .15, Coolers: .12}
    only: {Aprons: [Grill], Party Tableware: [Palm]}
  - intents: [starting a garden, balcony garden, gardening starter kit]
    weight: 1.5
    roles: {Seeds: .85, Plant Pots: .65, Potting Soil: .65, Trowels: .55, Watering Cans: .5, Gardening Gloves: .45,
            Pruners: .25}
    several: [Seeds]
  - intents: [trip abroad, long flight essentials, packing for a holiday]
    weight: 1.5
    roles: {Suitcases: .7, Packing Cubes: .6, Travel Adapters: .6, Travel Pillows: .5, Toiletry Bags: .45,
            Power Banks: .4, Headphones: .15}
    only: {Headphones: [Noise-Cancelling]}
  - intents: [new baby essentials, baby shower gift]
    weight: 1.3
    roles: {Baby Clothes: .85, Baby Blankets: .7, Soft Toys: .6, Baby Bottles: .45, Night Lights: .35}
    several: [Baby Clothes]
  - intents: [new puppy supplies, welcoming a dog]
    weight: 1.3
    roles: {Dog Beds: .75, Dog Leads: .75, Dog Bowls: .7, Dog Toys: .75, Dog Treats: .6}
    several: [Dog Toys]
  - intents: [spa day at home, relaxing bath gift]
    roles: {Bath Soaks: .9, Scented Candles: .75, Bathrobes: .6, Bath Towels: .45, Tea: .15}
    only: {Tea: [Chamomile]}
  - intents: [bedroom refresh, guest bedroom]
    weight: .7
    roles: {Bedding: .95, Pillows: .8, Throws: .55, Bath Towels: .25, Scented Candles: .2}
  - intents: [first tool kit, home repair tools]
    weight: 1.2
    roles: {Screwdrivers: .8, Hammers: .75, Tape Measures: .7, Drills: .55, Toolboxes: .55}

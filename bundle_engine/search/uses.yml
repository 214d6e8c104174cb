# What each kind of product is for, and the troubles that call for one. Written by a model.
jacket: an outer layer against the weather | I get chilly when I step outside | the wind cuts through me on my ride | I freeze on the chairlift | I arrive soaked when it rains | nothing to throw on for cool evenings
coat: stay warm outdoors in winter | I shiver at the bus stop | the walk to work is freezing | moving somewhere with bitter winters
rain jacket: keep my top half dry in the rain | I got drenched in a downpour | I arrive at work soaked through | the forecast is wet all week
waterproof trousers: keep my legs dry in the rain | my jeans get soaked on the way in | wet grass drenches my legs on walks
poncho: quick rain cover that packs small | caught in a shower at a festival | both me and my pack get wet
fleece: a warm light middle layer | I get cold when we stop on a hike | chilly evenings at the campsite
sweater: keep my body warm indoors | the office air conditioning is freezing | I feel the chill now autumn is here | trying not to turn the heating on
hoodie: something warm and casual to pull on | I get cold after the gym | nothing cosy for lazy weekends
vest: warm my core and leave my arms free | my chest gets cold but sleeves are too hot | wind on my chest going downhill
base layer: warmth next to the skin | still cold under all my clothes | sweat turns clammy and chills me on the slopes
t shirt: something light and casual on top | my everyday tops are worn out | too warm for long sleeves
tank top: keep my arms and shoulders cool | I overheat in sleeves at the gym | sweltering in the heatwave
shirt: look smart with a collar | nothing neat to wear to the office | my tops are too casual for an interview
blouse: a smart feminine top | nothing to go with my work skirt | I need to look polished in meetings
top: something to wear with jeans or a skirt | plenty of bottoms and nothing to go with them | bored of what I wear on nights out
dress: a whole outfit for an occasion | invited to a wedding with nothing to wear | I want to look lovely on a date | something floaty for hot days
skirt: something feminine to wear with a top | trousers feel too hot at work | I want a change from jeans
trousers: cover my legs and look tidy | jeans are not allowed at work | my old pair no longer fits at the waist
jeans: hard wearing everyday legwear | my denim has worn through | nothing casual to wear on my legs at weekends
shorts: keep my legs cool | too hot for trousers | my legs overheat when I run or ride
leggings: stretchy legwear for exercise | my trousers restrict me in yoga | cold legs on morning runs
tights: cover my legs under a skirt | bare legs are freezing in a dress | my last pair laddered
suit: dress formally from head to toe | a job interview is coming up | I have a funeral to attend | I am the best man
blazer: smarten up an outfit | I look too casual in front of clients | the dress code is smart casual
tie: finish a formal shirt | an open collar is too casual for the ceremony | my suit looks unfinished
cufflinks: fasten formal shirt cuffs | my dress shirt has no buttons at the wrist | a finishing touch for a black tie dinner
belt: hold my trousers up | my jeans keep slipping down | I lost weight and the waist is loose
underwear: a comfortable layer under my clothes | I run out of clean pairs before wash day | the old ones ride up and chafe
bra: support for my bust | too much bounce when I run | the straps and wires dig in
socks: keep my feet comfortable in shoes | my toes are always cold | my heels rub and blister | all my pairs have holes | sweaty feet all day
thermal socks: keep my feet warm in deep cold | my toes go numb in ski boots | icy feet all winter
hiking socks: cushion my feet on long walks | blisters after every hike | my walking boots rub
compression socks: help the circulation in my legs | my ankles swell on long flights | aching calves from standing all shift
pajamas: something comfortable to sleep in | I get cold in bed | nothing decent to wear at night when staying over
robe: wrap up after a bath | I shiver when I get out of the shower | chilly mornings before I get dressed
swimsuit: something to wear in the water | starting lessons at the pool | going to the beach with nothing to bathe in
rash guard: protect my skin in the surf | my back burns while snorkelling | the board rubs my chest raw
wetsuit: stay warm in cold water | the sea is too cold to stay in | I shiver after ten minutes of surfing
jersey: a breathable top for riding | cotton gets soaked with sweat on the bike | no pockets for snacks on long rides
cycling shorts: padding for long rides | my bum is sore after cycling | my thighs chafe on the saddle
running top: wick sweat when I jog | my cotton shirt gets heavy and wet | my chest chafes on long runs
snow pants: keep my legs warm and dry on the slopes | my bottom gets wet sitting in the snow | my legs freeze while skiing
apron: keep my clothes clean while I cook | oil splashes on my shirt | I end up covered in flour
costume: dress up as someone else | invited to a fancy dress party | nothing to wear for trick or treating
gloves: keep my hands warm and protected | my fingers freeze on winter mornings | my hands go numb on the ride to work | wet cold hands in the snow | blisters on my palms from the handlebars | thorns scratch my hands in the garden | my hands get cold waiting for the bus
cycling gloves: cushion my palms on the bike | my hands go numb while riding | sweaty hands slip on the bars
gardening gloves: protect my hands while weeding | thorns and nettles sting my fingers | soil gets under my nails
rubber gloves: keep my hands out of dishwater | washing up cracks my skin | bleach stings my fingers
oven gloves: hold hot dishes safely | I burnt my hand on a baking tray | pan handles are too hot to touch
hat: cover my head from cold or sun | my ears freeze outside | my scalp burns in summer | hide a bad hair day
beanie: keep my head warm | my ears ache in the cold wind | my shaved head is freezing in winter
cap: shade my eyes with a peak | the sun is in my face when I play | hide my messy hair | sweat drips from under my helmet
sun hat: shade my face and neck | my scalp got sunburnt | I get dizzy in the midday heat
scarf: keep my neck warm | the wind gets down my collar | my plain coat needs some colour
neck warmer: seal out the cold round my throat | my chin freezes on the chairlift | icy air down my collar when riding
balaclava: cover my whole face in the cold | my cheeks and nose sting in the wind | my face freezes under my helmet
ear warmers: cover my ears without a hat | my ears hurt on cold rides | the wind gives me earache when I run
arm warmers: sleeves I can peel off mid ride | cold arms at the start and hot later | too chilly for a short sleeved jersey
hand warmers: pocket heat for my fingers | my hands are cold even in gloves | standing for hours at a freezing match
sunglasses: shield my eyes from bright sun | I keep squinting outside | glare dazzles me when I drive | grit and flies in my eyes on the bike
reading glasses: see small print up close | I hold the menu further and further away | words blur when I read
umbrella: keep the rain off as I walk | my hair gets wet on the way to the station | caught in a shower in town
watch: tell the time at a glance | I am always running late | I lose track of time | no phones allowed in the exam
necklace: jewellery to dress up a neckline | my dress looks bare at the top | a keepsake for someone I love
earrings: jewellery to frame my face | I just had my ears pierced | I want some sparkle with my hair up
bracelet: jewellery for the wrist | my arms look bare in a sleeveless dress | a small keepsake for a friend
ring: jewellery for a finger | I am going to propose | a token for our anniversary
jewelry box: keep trinkets safe and sorted | my necklaces get tangled | I keep losing one earring
shoes: something to wear on my feet every day | my soles have worn through | my feet ache by the evening | my old pair pinches | nothing on my feet suits this outfit
boots: keep my feet warm and dry | my socks get wet in puddles | I slip on icy pavements | cold toes in the snow | I turn my ankle on rough paths | the garden is all mud | my feet hurt on the slopes
sneakers: comfortable casual footwear | my feet hurt from walking round town | I am on my feet all day
sandals: keep my feet cool in summer | my feet swelter in closed shoes | sightseeing somewhere hot
flip flops: slip on footwear for beach and pool | hot sand burns my soles | the shared showers are grim barefoot
slippers: keep my feet warm at home | the floor is freezing in the morning | cold toes on the kitchen tiles
heels: add height to a dressy outfit | I want to look taller | flats look wrong with my evening gown
loafers: smart footwear that slips on | I hate tying laces | trainers are too casual for the office
dress shoes: formal footwear to go with a suit | I only own trainers and have a wedding | my feet look scruffy for the interview
wellies: keep my feet dry in mud | the dog walk is a bog | the kids jump in every puddle | the festival field is flooded
hiking boots: grip and ankle support on trails | I twisted my ankle on a rocky path | wet feet on the hills | my trainers slide on steep ground
running shoes: cushion my stride | my knees hurt after jogging | I get shin splints | I signed up for a marathon
cycling shoes: put more power into the pedals | my soles flex and ache on long rides | I want to ride clipped in
water shoes: protect my feet when wading | sharp pebbles hurt at the beach | worried about sea urchins
climbing shoes: stand on tiny holds | my feet slip off the bouldering wall | the rental pairs are baggy and smelly
football boots: grip on a grass pitch | I slip whenever I turn with the ball | my child has joined a soccer team
shoe covers: keep rain and wind off my feet while riding | my toes freeze on the bike | road spray soaks my socks
insoles: cushion and support inside my shoes | my arches ache | heel pain from standing all day | my shoes are slightly too big
gaiters: keep debris out of my boots | snow gets in at my ankles | wet heather soaks my shins
ice grips: traction on frozen ground | I slipped on an icy pavement | the path is like a skating rink
shoe polish: make leather shine again | my shoes are scuffed | my boots look dull and dry
bag: carry my things around | my pockets are overflowing | nowhere to put my stuff on the bike | hauling a laptop and lunch to work | lugging my ski gear to the resort | my hands are full of shopping | packing for a night away
backpack: carry a load with my hands free | one shoulder aches from carrying books | taking my laptop and clothes to work | nowhere to put lunch and layers on a hike
handbag: keep my daily essentials with me | my outfits have no pockets | I juggle phone and keys and makeup
clutch: hold a few things on an evening out | my everyday bag is too big for a party | nowhere to put my phone in a gown
tote: carry shopping and bits on my shoulder | plastic carriers keep splitting | too much for my little handbag
duffel: carry kit or clothes for a short trip | my gym gear does not fit in anything | a suitcase is too much for a weekend
messenger bag: carry work things across my body | I want to reach my papers on the move | a rucksack looks wrong at the office
bum bag: keep valuables close at my waist | worried about pickpockets | I want my hands free at a festival
wallet: keep cards and cash together | my bank cards are loose in my pocket | I keep losing notes and coins
keyring: keep my keys together | loose keys in every pocket | I mix up whose keys are whose
key finder: track down things I mislay | I can never find my keys | the airline lost my case
school bag: carry books to class | my child starts school soon | homework comes home crumpled
laptop bag: carry my computer to work | I juggle computer and charger on the train | my computer gets wet on the commute
laptop sleeve: pad my computer inside another bag | the lid gets scratched by my keys | it gets knocked about in my rucksack
dry bag: keep my things dry on the water | my phone got soaked in the kayak | rain gets through to my spare clothes
beach bag: carry towels and toys to the shore | sand gets into everything | too much to hold on the way to the sea
rain cover: keep the wet off my pack | my books get soaked inside my rucksack | my luggage is not waterproof
suitcase: take clothes on a long trip | flying abroad for two weeks | the wheel broke off my old one at the airport | my holiday things do not fit
toiletry bag: keep wash things together when away | shampoo leaked over my clothes | my toothbrush is loose in my luggage
packing cubes: keep my luggage organised | I dig through everything to find socks | my clothes take too much room in the case
luggage tag: mark a case as mine | someone took mine off the carousel | worried it will go astray on the flight
luggage scale: weigh my case before flying | I got charged for excess baggage | never sure if I am over the limit
passport holder: keep travel documents together | I fumble for my boarding pass | my papers get bent on trips
travel adapter: plug my things in abroad | the sockets are different over there | my charger did not fit the hotel wall
travel pillow: support my head while sleeping upright | stiff neck after a long flight | my head lolls on the coach
eye mask: block out light so I can sleep | dawn wakes me too early | I sleep by day after night shifts | the cabin lights keep me awake
earplugs: block out noise | my partner snores | loud neighbours keep me awake | my ears ring after concerts
bike: get around under my own power | the bus is slow and expensive | it is too far to walk to work | I want to get fit on my commute
lock: stop my bike being stolen | it got nicked outside the station | keep things safe from thieves | I have to leave it on the street overnight | secure my gym locker or shed
helmet: protect my head in a fall | I crashed and hit my head | riding in traffic scares me | worried about concussion on the slopes | my child is learning to ride | I keep falling off my skateboard
light: see and be seen in the dark | I ride home after sunset | drivers do not notice me at night | the room is gloomy in the evening | I cannot see the garden path at night | it is pitch black in the tent
bike light: ride safely after dark | the evenings are drawing in on my commute | the police stopped me for cycling unlit
front light: see the road ahead at night | I hit potholes I cannot see | the towpath is pitch black on my ride home
rear light: be seen from behind on the bike | cars come up behind me in the dark | a driver nearly ran into the back of me
reflector: shine back in car headlamps | drivers miss me from the side at night | be visible with no batteries
reflective vest: stand out to traffic | drivers do not see me in dark clothes | I run along unlit roads
bell: warn people that I am coming | pedestrians step out in front of my bike | I have to shout on the shared path
fenders: stop spray from my wheels | I get a muddy stripe up my back | wet roads splash my work clothes
pump: put air in my tires | my tires keep going soft | the bike feels sluggish and squashy | the ball or airbed has gone flat
patch kit: mend a hole in an inner tube | I keep getting punctures | a thorn left me stranded miles from home
inner tube: swap out a flat quickly | the puncture is too big to mend | the valve snapped off | it goes flat again overnight
tires: grip the road and resist flats | my tread has worn bald | I skid on wet corners | glass keeps cutting through the rubber
tire levers: prise a tire off the rim | I cannot get it off to fix a flat | my thumbs hurt from fighting the bead
lubricant: keep moving parts running smoothly | my chain squeaks | the links are rusty after the rain | a hinge creaks
degreaser: strip oily grime from parts | my drivetrain is black with gunk | old oil will not wash off
chain: drive the back wheel from the pedals | it snapped on a hill | the links have stretched and skip under load
chain tool: split and rejoin links | my chain broke mid ride | the new chain is too long
chain guard: keep my clothes out of the drivetrain | oil marks on my trouser leg | my hem catches while pedalling
saddle: sit comfortably on the bike | my backside hurts after riding | I go numb sitting on long rides | the seat is torn
seatpost: hold the seat at the right height | I sit too low and my knees hurt | my seat keeps slipping down
handlebars: steer in a position that suits me | my back aches from hunching over the bike | I want to sit more upright | the steering got bent in a crash
stem: change my reach on the bike | I feel too stretched out when riding | the bars are too low or too close
grips: a comfortable hold on the bars | my hands slip when it rains | my palms tingle and ache on rides | the rubber has gone sticky
bar tape: pad my drop bars | the wrapping is peeling off | road buzz makes my hands sore
pedals: a firm platform for my feet on the bike | my feet slip off in the wet | something clicks under my foot every turn
toe straps: hold my feet on the pedals | my feet fly off on my fixie | I want to pull up on climbs in normal shoes
cleats: clip my shoes to the pedals | my foot unclips by itself | the plates on my soles have worn down
brake: slow the bike and stop safely | I cannot stop in time on hills | my fixie has no way to stop quickly | the lever feels spongy
brake pads: restore my stopping power | it squeals when I slow down | a metal grinding sound on the rim | stopping takes ages in the wet
wheelset: roll true and fast | my rim is buckled | spokes keep snapping | the bike wobbles after hitting a kerb
frameset: the base for building my own bike | my frame has cracked | I have all the parts and nothing to put them on
crankset: turn my leg power into drive | the pedal arm is bent | the pedal threads have stripped
chainring: change my gearing at the front | the teeth by the pedals are worn sharp | I spin out on the flat
cog: change the ratio on a single speed | hills are too hard on my fixie | the rear sprocket is worn
cassette: a range of gears at the back | my gears skip under pressure | no gear low enough for steep climbs
freewheel: coast without pedalling | my legs cannot rest downhill on a fixed gear | the pedals spin without driving the wheel
bottom bracket: let the cranks turn smoothly | a creak from between the pedals | the cranks wobble from side to side
headset: keep my steering smooth | the fork knocks when I brake | the bars feel notchy when I turn
kickstand: park my bike upright | it keeps falling over | there is never a wall to lean it on
bottle cage: carry a drink on the bike frame | I get thirsty riding and cannot reach my water | my drink bounces out on bumps
saddle bag: stow spares under my bike seat | my pockets are stuffed with tools on rides | nowhere to keep a spare tube
pannier: let the bike carry my load | a rucksack makes my back sweaty when I ride | bringing groceries home by bike
rack: carry or store bulky things | nothing to strap my load to on the bike | bikes clutter the hallway | my skis do not fit in the car
bike rack: transport or store bicycles | the bikes do not fit in the car | we trip over them in the hall
basket: hold loose things within reach | shopping swings from my handlebars | toys and blankets lie all over the floor
repair stand: hold a bike up while I work on it | my back aches from fixing it on the floor | I have to turn it upside down to adjust gears
cycling computer: track my speed and distance on rides | no idea how far I cycled | I get lost on new routes
phone mount: keep my phone in view on the move | I keep stopping to check directions | it slides off the dashboard
multitool: make small repairs anywhere | a bolt came loose mid ride | I need to adjust my seat on the road | never have the right tool at camp
scooter: glide short distances | the walk from the station takes too long | my child dawdles on the school run
skateboard: cruise and learn tricks | my teenager wants to try the skate park | a fun way to get across campus
knee pads: protect my knees from knocks | I graze them whenever I fall skating | kneeling on hard floors hurts
wrist guards: stop my wrists breaking in a fall | I land on my hands learning to snowboard | I sprained one skating
back protector: shield my spine in a crash | I am starting on big jumps | scared of landing on rocks
skis: glide down snowy mountains on two planks | tired of queueing for rentals | mine sink in powder | my edges will not hold on ice
snowboard: ride the slopes sideways | the hire boards are battered | I want to learn park tricks | mine cracked last season
ski boots: control my skis in comfort | rentals crush my feet | my shins are bruised after a day on the piste
snowboard boots: hold my feet snug for riding a board | my heels lift in turns | my toes hurt in the hired pair
ski bindings: attach my boots to my skis | my skis release too easily | I bought bare skis
snowboard bindings: strap my boots to the board | a ratchet broke on the mountain | my feet shift around when I carve
ski poles: balance and push along on snow | I get stuck on the flat bits | I bent one getting off the lift
goggles: protect my eyes and see clearly | snow blows into my eyes | the glare on the slopes blinds me | I cannot see bumps in flat light | my eyes stream on fast descents | pool water stings my eyes
wax: help skis and boards glide | I keep sticking on flat snow | my base looks dry and white
sled: slide down a snowy hill | it has snowed and the kids want to play | hauling things over snow
snow shovel: clear a path after a snowfall | the driveway is buried | I have to dig the car out
tent: shelter for sleeping outdoors | nowhere to sleep at the festival | our old one leaked in the night | we want a cheap holiday in nature
sleeping bag: stay warm overnight outdoors | I shivered all night camping | no bedding at the hut or sleepover
sleeping mat: something soft to sleep on in a tent | the ground is hard and cold at night | I wake up sore when camping | no spare bed for a guest
camping chair: a seat I can take anywhere | tired of sitting on wet grass | nowhere to sit round the campfire
stove: cook away from a kitchen | no hot meals at the campsite | I want a brew on the mountain | open fires are banned
cookset: light pots for meals outdoors | my kitchen pans are too heavy to hike with | nothing to boil water in at camp
cooler: keep food and drink cold away from home | the beer gets warm at the beach | milk goes off when we camp
lantern: light up a whole tent or table | we eat in the dark at camp | the house goes black in power cuts
torch: a beam to carry in the dark | I cannot find the fuse box in a blackout | walking the dog down unlit lanes
headlamp: see in the dark with my hands free | pitching the tent after nightfall | running trails before dawn | I hold a torch in my teeth to work
tarp: rig a cover against rain | nowhere dry to cook at camp | damp comes up through the tent floor | the woodpile gets wet
hammock: lie back slung between trees | nowhere to nap in the garden | the ground is too rough to pitch on
trekking poles: steady myself on rough trails | my knees hurt going downhill | I lose my balance crossing streams
compass: find my direction in the wild | I got lost in fog on the hills | no phone signal to navigate by
water bottle: carry a drink with me | I get thirsty on the go | I never drink enough in the day | I waste money on throwaway plastic
hydration pack: drink on the move without stopping | I run out of water on long trails | I cannot let go of the bars to sip
water filter: make water clean to drink | only streams to refill from | the tap tastes of chlorine | I got ill from the water abroad
flask: keep drinks hot for hours | my tea is cold by the summit | I want warm soup on a winter walk
fire starter: get a campfire going | my matches got damp | the kindling never catches
insect repellent: keep biting bugs away | mosquitoes eat me alive | midges ruin our evenings outside | worried about ticks
first aid kit: treat small injuries | I cut myself and had no plasters | the kids are always grazing their knees | in case someone is hurt on the trail
binoculars: see distant things up close | the birds are too far off to identify | our seats are right at the back
telescope: look at the planets and stars | my child is fascinated by space | I want to see craters on the moon
picnic blanket: somewhere dry to sit on the grass | damp bottoms at lunch in the park | nowhere clean to lay out food outside
beach towel: dry off and lie on the sand | dripping wet after the sea | the sun lounger is too hot to lie on
parasol: make shade outdoors | the patio is too sunny to sit on | the baby needs to be out of the sun at the beach
life jacket: stay afloat if I fall in | my child cannot swim and we are going boating | scared of capsizing
swim goggles: see underwater | chlorine stings my eyes | red eyes after doing lengths
swim cap: keep my hair tucked away in the pool | chlorine ruins my hair | it gets in my face as I do lengths
yoga mat: a grippy surface for floor exercise | my hands slide in downward dog | the hard floor hurts my knees when I stretch
yoga block: bring the floor closer in a pose | I cannot reach my toes | too stiff to hold the position
dumbbells: build arm strength at home | I feel weak and want to tone up | no time to go to the gym
kettlebell: swing a weight for a full body workout | I want strength and cardio in one | room for only one piece of gym kit
resistance bands: light strength training anywhere | the physio gave me rehab exercises | I want to work out in hotel rooms
foam roller: loosen tight muscles | my legs are stiff after running | knots in my back after training
jump rope: quick cardio in a small space | I want to get my heart rate up cheaply | improve my boxing footwork
treadmill: run or walk indoors | the weather stops me jogging | I feel unsafe running after dark
fitness tracker: count my steps and heart rate | I do not know how active I am | I want to see how well I sleep
running watch: track my pace and distance on foot | I set off too fast in races | no idea how far I ran
running belt: carry small things on a jog | my phone bounces in my pocket | I run with keys in my hand
knee brace: support a weak knee | it gives way on stairs | the joint aches during sport
shin guards: protect my lower legs in a match | I keep getting kicked at football | bruised legs after hockey
ice pack: cool an injury or a packed lunch | my ankle is swollen | sandwiches are warm by noon
frying pan: fry and sear food | my eggs always stick | the nonstick coating is flaking | I cannot get a crust on steak
saucepan: boil and simmer on the hob | nothing big enough for pasta | my soup burns on the bottom
dutch oven: braise slowly in a heavy pot | my stews dry out | I want a crusty homemade loaf
slow cooker: have dinner ready when I get home | too tired to cook after work | cheap cuts come out tough
air fryer: crisp food with little oil | I want healthier chips | the oven is slow and costly for one
rice cooker: fluffy grains without watching the pot | my rice is always mushy or burnt | it boils over on the hob
microwave: heat food in minutes | leftovers take ages to warm | I forget to defrost dinner
kettle: boil water quickly | I make tea with a saucepan | the old one is slow and full of limescale
toaster: brown bread for breakfast | I burn my slices under the grill | I want warm bagels in the morning
blender: whizz things smooth | my soup is lumpy | I want smoothies to eat more fruit | making purees for the baby
mixer: beat and knead without effort | my arm aches from creaming butter | dough is too much work by hand
food processor: chop and slice in bulk | prepping vegetables takes forever | I want to make my own hummus and pesto
coffee maker: brew a pot in the morning | I cannot wake up without caffeine | I am sick of instant
espresso machine: make cafe drinks at home | I spend a fortune on lattes | filter brew is too weak for me
french press: brew ground coffee simply | I want a proper cup with no machine | I hate wasting pods and paper filters
grinder: crush beans or spices fresh | ready ground coffee tastes stale | I was given whole beans
milk frother: make foam for hot drinks | my homemade cappuccino is flat | I want to try latte art
teapot: brew tea for several people | making cups one at a time for guests | loose leaves need room to steep
infuser: steep loose tea in a cup | leaves end up in my mouth | I want to give up tea bags
mug: hold a hot drink | not enough cups when friends visit | my favourite one got chipped
travel mug: take a hot drink on my commute | my coffee spills in the car | it goes cold before I reach work
knife: cut and chop cleanly | I squash tomatoes when I slice | my blade is cheap and blunt | cutting cord and food at camp
bread knife: slice a crusty loaf | I crush the sourdough when I cut it | my slices come out ragged
sharpener: put an edge back on a blade | my knives have gone dull | my pencils are blunt
cutting board: a safe surface to chop on | I am scratching the worktop | keep raw meat apart from vegetables
grater: shred cheese and vegetables | I cannot zest a lemon | parmesan comes in a hard block
peeler: take the skin off vegetables | I waste half the potato with a knife | preparing carrots takes ages
colander: drain boiled food | my pasta falls into the sink | nothing to rinse salad in
whisk: beat air in and lumps out | my sauce goes lumpy | a fork will not whip cream
spatula: flip and scrape in the pan | my pancakes break when I turn them | metal scratches my nonstick
tongs: grab and turn hot food | I burn my fingers turning sausages | a fork lets the juices out of the meat
can opener: get into tinned food | the tin has no ring pull | I cut myself on the lid
corkscrew: open a bottle of wine | we could not get the cork out | corks crumble when I pull them
scale: weigh things accurately | my baking fails because I guess amounts | I am tracking portions | I want to know if I am losing weight
measuring cups: portion ingredients by volume | American recipes confuse me | I guess how much flour and milk
meat thermometer: know when a roast is done | scared of undercooked chicken | I always overcook steak
mixing bowl: room to stir ingredients together | batter slops over the side | nowhere to let dough rise
baking sheet: roast and bake flat things | my cookies burn underneath | my old one warps in the oven
cake tin: bake a sponge in shape | I promised to make a birthday cake | it sticks and breaks when I turn it out
rolling pin: flatten dough evenly | I use a wine bottle on my pastry | my pie crust is thick in places
pizza stone: bake a crisp base | my homemade pizza is soggy in the middle | my oven cannot match the pizzeria
food container: keep leftovers fresh | I throw away too much food | I cook meals ahead for the week | moths got into the flour
lunch box: take a meal to work or school | my sandwiches get squashed | I spend too much eating out at midday
dinnerware: plates and bowls to eat from | ours are chipped and mismatched | not enough to serve guests
cutlery: knives and forks to eat with | we always run out of spoons | I moved in and have nothing to eat with
wine glasses: serve wine properly | we drink red out of mugs | I broke the last ones before a dinner party
coaster: protect the table from drinks | cups leave rings on the wood | cold glasses drip on my desk
tablecloth: cover and protect the dining table | the top is scratched and guests are coming | the kids spill at every meal
tea towel: dry the dishes | glasses dry with streaks | nothing to wipe my hands on in the kitchen
dish rack: let washing up drain | wet plates pile on the counter | puddles all round the sink
fridge: keep food cold at home | milk goes sour in my room | no space to chill drinks
grill: cook outdoors over flames | friends are coming for burgers in the garden | too hot to cook inside
lamp: brighten a room | the flat is so dark in the evening | the ceiling bulb is too harsh | too dim to read on the sofa
desk lamp: light my work surface | I strain my eyes studying at night | my own shadow falls on the page
night light: a soft glow while we sleep | my child is afraid of the dark | I stumble to the bathroom at night
light bulb: get a fitting shining again | the one in the hall has blown | the glow is too cold and dim
string lights: a twinkling glow for evenings | the balcony feels bleak after dark | my bedroom lacks atmosphere
candle: a soft flame and a cosy mood | I want a romantic evening | the room smells stale | in case the power goes out
diffuser: scent a room all day | the house smells of dog | cooking odours linger
curtains: cover the windows | the neighbours can see in | the morning sun wakes me | a draught comes off the glass
rug: soften and warm a floor | bare boards are cold underfoot | the room echoes | hide a stain on the carpet
doormat: catch dirt at the entrance | everyone treads mud into the house | wet footprints in the hall
blanket: something warm to snuggle under | I get cold on the sofa | the heating is too dear to run | I need an extra layer on the bed
duvet: stay the right warmth in bed | I wake up cold at night | my cover is too heavy for summer
bedding: make up a bed fresh | no spare sheets for guests | mine are scratchy and worn | I sweat in synthetic sheets
pillow: support my head in bed | I wake with a stiff neck | mine has gone flat and lumpy
mattress: support my body all night | I wake up with backache | the bed sags and the springs poke me
mattress protector: keep spills out of the bed | my child wets the bed | dust mites make me sneeze at night
cushion: make a seat softer | the chairs are too hard | the sofa looks bare | nothing behind my lower back
hot water bottle: soothing heat to hold | the bed is icy when I get in | period cramps | my tummy aches
sofa: comfortable seating for several | nowhere for guests to sit | our living room seats sag
armchair: a comfortable seat for one | nowhere cosy to read | somewhere to sit while feeding the baby
chair: somewhere to sit | not enough seats at dinner | my back hurts at my desk | we stand around in the garden
table: a surface to eat or work at | we have dinner on our laps | nowhere to set down a drink
bedside table: keep things within reach at night | my phone and glasses end up on the floor | nowhere for a lamp by the bed
shelf: get things up off the floor | my books are in piles | I have run out of surfaces
drawers: store folded clothes | my things live in heaps on a chair | nowhere to put socks and tops
wardrobe: hang clothes out of sight | my bedroom has no closet | I am living out of a suitcase
hangers: keep clothes hung and uncreased | my shirts crumple in a pile | dresses slide to the closet floor
hook: hang things on a wall or door | coats get dumped on the floor | nowhere to put a wet towel
shoe rack: keep footwear tidy | we trip over trainers by the door | I can never find a matching pair
storage box: pack clutter away | toys are all over the house | winter clothes take up the whole cupboard
mirror: see how I look | I cannot check my whole outfit | the hallway feels small and dark | I cannot see traffic behind me
alarm clock: wake up on time | I keep oversleeping | I want my phone out of the bedroom
fan: move air to cool me down | too hot to sleep | the room is stuffy in summer
heater: warm up a cold room | the boiler has broken | my home office is freezing
dehumidifier: take damp out of the air | mould grows on the walls | the windows stream with condensation
humidifier: add moisture to dry air | I wake with a parched throat | the heating dries out my nose
air purifier: clean the air indoors | hay fever bothers me even at home | pet dander makes me sneeze | smoke drifts in from outside
smoke alarm: warn us of a fire | worried we would sleep through a blaze | I forget pans on the hob
security camera: watch my home while I am out | parcels vanish from the porch | there have been burglaries on our street
towel: dry myself after washing | ours are thin and scratchy | none spare for guests | I drip with sweat at the gym
bath mat: a safe dry step out of the tub | I slip on wet tiles | the bathroom floor is cold and soaked
shower curtain: keep spray inside the tub | the floor floods whenever I wash | the old one is mouldy
vacuum: suck up dust and crumbs | pet hair all over the carpet | my floors are always gritty
mop: wash hard floors | the kitchen tiles are sticky | muddy paw prints everywhere
broom: sweep up dry mess | crumbs under the table | leaves and grit on the patio
cleaning spray: cut through grime on surfaces | the hob is greasy | the bathroom is covered in soap scum
glass cleaner: make windows and mirrors clear | they are smeared and streaky | fingerprints all over the panes
microfiber cloth: wipe without scratches or lint | dust settles on everything | my screen and glasses are smudged
sponge: scrub the dishes | food is baked onto the pan | the old one by the sink stinks
detergent: get laundry clean | my gym kit still smells after washing | my whites have gone grey
stain remover: lift marks from fabric | I spilled red wine on the carpet | grass marks will not wash out
lint roller: pick fluff off clothes | my black coat is covered in cat hair | bits cling to my suit
bin: somewhere to put rubbish | the kitchen waste smells | the recycling piles up | the dog raids the trash
laundry basket: collect dirty clothes | worn things pile up on the floor | I drop socks on the way to the machine
drying rack: air wet washing indoors | I have no tumble dryer | damp clothes hang on every radiator
iron: press the creases out | my shirts are wrinkled | I look crumpled at work
sewing kit: make small clothing repairs | a button came off | my seam has split
sewing machine: make and alter clothes | my trousers are all too long | stitching by hand takes forever
watering can: give plants a gentle drink | my pots keep drying out | I slop water everywhere with a mug
hose: get water across the garden | the lawn is turning brown | too many trips to the tap | rinse mud off the car and bikes
pruners: cut back stems and branches | the roses are overgrown | the shrubs are blocking the path
trowel: dig small holes for planting | I have bulbs to put in | I scoop soil with a kitchen spoon
spade: dig and turn the ground | I am starting a vegetable bed | I have a tree to plant
rake: gather leaves and level soil | the lawn is buried every autumn | grass clippings lie everywhere
lawn mower: keep the grass short | the lawn is knee high | the yard looks like a meadow
kneeler: cushion my knees in the garden | weeding leaves me sore | I struggle to get up from the flower bed
plant pot: give a plant room to grow | the roots are bursting out | I only have a balcony to grow on
compost: rich earth for growing | my ground is poor and heavy clay | I need to repot my houseplants
plant food: help plants thrive | the leaves are turning yellow | my tomatoes hardly fruit
seeds: grow plants from scratch | the flower beds are bare | I want my own herbs and vegetables
bird feeder: bring wild birds to the garden | we never see any wildlife | the robins go hungry in winter
fire pit: warmth to gather round outside | it gets too cold to sit in the garden at night | we want to toast marshmallows
drill: make holes and drive screws | I have shelves to put up | I cannot get a screw into brick
screwdriver: tighten and undo screws | the cupboard handle is loose | flat pack furniture to assemble | I cannot open the battery cover
hammer: knock nails in | I have pictures to hang | a floorboard nail is sticking up
wrench: turn nuts and bolts | the tap fitting is dripping | I cannot get my wheel or pedals off
hex keys: turn bolts with six sided sockets | my flat pack bed wobbles | my handlebars have worked loose
pliers: grip and bend small metal things | I cannot pull out a stuck nail | I have wire to twist and snip
saw: cut wood to size | the plank is too long | a branch is too thick to snip
tape measure: find out how big something is | will the sofa fit through the door | I do not know my waist size
spirit level: get things straight | my pictures hang crooked | things roll off my shelf
toolbox: keep tools in one place | I can never find the screwdriver | bits and nails are scattered round the garage
ladder: reach high places | I cannot get to the ceiling bulb | the gutters are blocked
utility knife: slit packaging and trim materials | a pile of boxes to open | I have carpet to cut
glue: stick broken things together | the handle snapped off my mug | my sole is coming away
sandpaper: smooth a rough surface | the wood gives me splinters | old paint is flaking
filler: repair holes in a wall | the plaster is cracked | screw holes to hide before I move out
wall paint: give a room a new colour | the walls are scuffed and dingy | the kids drew on the wall
paint roller: coat big walls fast | a brush takes forever on the ceiling | I get streaks when decorating
masking tape: get clean edges when decorating | paint bleeds onto the skirting | my lines are wobbly
drop cloth: protect floors while decorating | I drip paint on the carpet | plaster dust gets on the furniture
safety glasses: shield my eyes during DIY | sawdust flies in my face | chips shoot up when I drill
desk: a proper place to work | I work from the kitchen table | my child has nowhere to do homework
office chair: sit well through the working day | my back aches after hours at the computer | I work on a hard dining seat
laptop stand: raise my screen to eye level | my neck hurts from looking down | I hunch over my computer
notebook: write things down | I keep forgetting my ideas | my notes are on scraps of paper
planner: organise my days | I miss appointments and deadlines | I keep double booking myself
pens: write in ink | nothing to write with when I need it | mine smudge and run dry
pencil case: keep stationery together | ink leaked in my school bag | my child loses pencils
folder: keep papers in order | I can never find my bills | documents pile up on the desk
calculator: work out sums | I have a maths exam | adding up my accounts by hand
scissors: cut paper and fabric | I tear packets with my teeth | my wrapping has ragged edges
printer: put documents on paper | I go to the library for every return label | I need hard copies of forms
scanner: turn paper into files | boxes of old photos to digitise | I have to email signed documents
shredder: destroy private papers | worried about identity theft | old bank statements are piling up
laptop: a computer I can take anywhere | my old one is painfully slow | I am starting university | I need to work on the train
tablet: a handy screen for reading and shows | my phone is too small for films | keep the kids busy on journeys
phone: call and message on the go | my mobile has died | I cannot reach my child after school
e reader: carry many books in one | novels weigh down my luggage | I want to read in bed with the light off
monitor: a bigger screen for my computer | I squint at my laptop | too many windows to fit side by side
keyboard: type comfortably | some keys have stopped working | writing on a touchscreen is slow
mouse: point and click with ease | the trackpad cramps my hand | my cursor jumps about
mouse pad: a smooth surface for pointing | the cursor skips on my glass desk | my wrist rubs on the table
webcam: be seen on video calls | I look grainy in meetings | my desktop has no camera
microphone: record my voice clearly | people say I sound muffled on calls | I am starting a podcast
headphones: listen in private and shut out noise | the office is too loud to focus | my music bothers the family | engine drone on flights
earbuds: listen discreetly on the move | I want music while I run | big cans are too bulky for my pocket | take calls with my hands free
speakers: fill the room with music | my laptop sounds tinny | my phone is too quiet for a party
soundbar: better sound from the television | I cannot make out the dialogue | films sound thin and flat
subwoofer: add deep bass | my music has no low end | explosions have no rumble
tv: watch shows on a big screen | we crowd round a laptop for films | the picture on our old set is poor
tv mount: hang the screen on the wall | the toddler could pull the telly over | the stand takes up too much room
streaming player: get online shows on an old television | my telly has no apps | I plug in my laptop to watch Netflix
projector: throw a huge picture on a wall | we want a cinema night in the garden | I have slides to show a room
antenna: pick up broadcast channels | the television signal keeps breaking up | I want to stop paying for cable
remote: control the television from the sofa | I lost the clicker | too many handsets on the table
controller: play video games in comfort | my stick drifts | a friend wants to join in as player two
router: share the internet round the house | the wifi keeps dropping | it crawls when everyone is online
range extender: stretch wifi to far rooms | no signal upstairs | there is a dead spot in the back bedroom
ethernet cable: a steady wired connection | my games lag on wireless | calls freeze though the router is near
network switch: add more wired ports | my router has run out of sockets | several computers to cable together
wireless adapter: get a computer onto wifi | my desktop cannot see the network | the router is too far for a wire
hdmi cable: send picture and sound to a screen | I cannot connect my laptop to the telly | the console picture flickers
usb hub: plug in more devices | my laptop has too few ports | I keep swapping one gadget for another
charger: power up my devices | my phone takes hours to fill up | I left my plug at the hotel | we fight over the only one
charging cable: connect my phone to power | the lead is frayed | it only charges at an angle | it will not reach the bed
power bank: top up my phone away from a socket | my battery dies by afternoon | no electricity at the campsite
battery: keep a gadget powered | the remote has gone dead | the toy stopped working | it no longer holds a charge
surge protector: guard electronics from power spikes | a storm fried my computer | not enough sockets behind the desk
extension lead: bring power further | the plug does not reach | no outlet in the garden
cable ties: tidy loose wires | a tangle of cords behind the telly | I trip over leads under my desk
phone case: protect my phone from drops | I keep dropping my mobile | the last one smashed on the pavement
screen protector: stop the display getting scratched | my keys scuff the glass | I cracked the front of my phone before
tablet case: protect a tablet from knocks | the kids drop the iPad | it gets scuffed in my bag
stylus: draw and write on a touchscreen | my finger is too clumsy for sketching | I want handwritten notes on my tablet
external drive: back up my files | scared of losing my photos | my laptop storage is full
hard drive: lots of room for data | I have no space left for videos | my disk is clicking and failing
ssd: make a computer start and load faster | it takes minutes to boot | games take ages to load
flash drive: carry files in my pocket | the document is too big to email | I need to take slides to another computer
memory card: more room for photos and clips | my camera says it is full | my phone is out of storage
ram: run more programs at once | my computer freezes with many tabs open | it says low on memory
graphics card: smooth visuals in games | my frame rate is terrible | new titles stutter even on low settings
processor: more computing speed | video exports take all night | compiling maxes out every core
cpu cooler: keep the processor from overheating | my PC shuts down when it gets hot | the stock fan roars
cooling pad: draw heat from under a laptop | it burns my legs | it slows down when it gets hot
power supply: feed a desktop enough watts | my PC will not turn on | it cuts out since I upgraded the graphics
camera: take proper photographs | my phone pictures are disappointing | I want to capture the baby growing up
action camera: film my adventures hands free | I want footage of my ski runs | record underwater | evidence of close passes on my bike
lens: change what my camera can capture | wildlife is too far away in my shots | I want blurred backgrounds in portraits | I cannot fit the whole room in
lens filter: control glare in photographs | skies come out washed out | reflections spoil my shots of water | keep scratches off the front glass
tripod: hold a camera steady | my night shots are blurry | I am never in the family photo | my videos are shaky
flash: add a burst of light to photos | indoor pictures come out dark | faces are in shadow
ring light: light my face on camera | I look gloomy on video calls | my makeup videos are badly lit
camera bag: carry photo gear safely | my lenses knock together | worried about rain on my equipment
camera battery: keep shooting for longer | my camera dies halfway through the day | the cold drains it between shots
tuner: get an instrument to the right pitch | my guitar sounds off | I cannot match notes by ear
moisturizer: keep my face soft and hydrated | my skin is dry and flaky | my cheeks feel tight after washing
cleanser: wash my face clean | I keep getting spots | my skin is oily by evening | makeup will not come off
toner: balance my skin after washing | my pores look large | my forehead is always shiny
serum: treat particular skin concerns | I am noticing fine lines | dark spots and a dull complexion
eye cream: care for the skin round my eyes | I have dark circles | I wake up puffy and look tired
face mask: a deep treatment for my skin | blackheads and clogged pores | I need an evening of pampering
sunscreen: protect my skin from the sun | I burn so easily | I came back from the beach bright red | my nose peels after skiing
lip balm: soothe my lips | they are chapped and cracked | the cold wind makes my mouth sore
hand cream: repair dry hands | my knuckles crack in winter | constant washing leaves them raw
body lotion: soften skin all over | my legs are scaly | I itch after a shower | rough elbows
soap: wash my hands and body | I come in grubby from the garden | keep germs away at the sink
deodorant: stay fresh under the arms | I smell by midday | sweat patches embarrass me
perfume: smell lovely | I want a signature scent | something special to wear on a date
shampoo: wash my hair | my roots get greasy fast | I have dandruff and an itchy scalp
conditioner: make hair soft and easy to comb | it tangles after washing | it feels like straw
hair oil: smooth and shine my hair | it goes frizzy in damp weather | I have split ends
hair dryer: dry my hair fast | I leave the house with a wet head | it goes flat when left to itself
hairbrush: get the knots out | my daughter wakes with tangles | my hair is a mess in the morning
hair ties: hold my hair back | it falls in my face when I exercise | I must wear it up at work
razor: shave smooth | my stubble is scratchy | I get nicks from blunt disposables
shaving cream: help a blade glide | I get a rash on my neck | dry scraping stings
trimmer: keep facial hair neat | my beard is out of control | the barber costs too much
beard oil: soften facial hair | my beard itches | the skin under it flakes
toothbrush: clean my teeth | the dentist says I have plaque | my gums bleed | the bristles are splayed
foundation: even out my complexion | my face is blotchy and red | I want a smooth base for photos
concealer: hide blemishes | a spot appeared before the big day | cover the bags under my eyes
mascara: make my lashes stand out | they are short and pale | my eyes look small and sleepy
lipstick: add colour to my mouth | I look washed out | I want a bold look for the evening
bath salts: a relaxing soak | my muscles ache after a long day | I am stressed and cannot unwind
diapers: keep a baby clean and dry | we get leaks every night | a newborn is on the way | we are down to the last few
wipes: clean up little messes anywhere | sticky hands and faces | changing the baby away from a sink
changing mat: a clean place to change a baby | accidents on the bed at nappy time | public tables look filthy
baby bottle: feed milk to an infant | I am going back to work and cannot always nurse | my partner wants to do night feeds
bibs: keep a baby clean at meals | food ends up all down her front | he dribbles from teething
pacifier: calm a baby who wants to suck | she cries and will not settle | he sucks his thumb
teether: ease sore baby gums | her first tooth is coming | he chews on everything
swaddle: wrap a newborn snugly | she startles herself awake | he only sleeps when held tight
bodysuit: easy everyday clothing for a baby | she has outgrown everything | we go through several outfits a day
crib: a safe place for a baby to sleep | she is still in our bed | he has outgrown the Moses basket
baby monitor: check on a sleeping baby from another room | I cannot hear her cry from downstairs | I keep creeping in to look
stroller: wheel a small child around | she is too heavy to carry far | he naps only on walks
baby carrier: hold my baby with my hands free | she cries when I put her down | the pram is no good on trails and stairs
high chair: seat a baby at mealtimes | we are starting solids | he wriggles on my lap at dinner
car seat: keep a child safe on drives | bringing the baby home from hospital | she is too small for the seat belt
baby gate: keep a toddler out of danger | he has started crawling towards the stairs | keep the puppy out of the kitchen
soft toy: something for a child to cuddle | she needs comfort at bedtime | he is nervous about nursery
board game: play together round a table | the family is always on screens | we are bored on rainy days
puzzle: a quiet absorbing pastime | long evenings with nothing to do | keep an older mind active
leash: keep my dog close on walks | he runs off after squirrels | she darts towards the road
collar: hold a name tag on my pet | worried she will get lost | the puppy has outgrown his
harness: control a dog without choking | he pulls hard on walks | she slips out of her collar
dog bed: a place for my dog to sleep | he takes over the sofa | my old dog is stiff from lying on the floor
dog toy: keep my dog entertained | he is bored when left alone | she has too much energy
chew toy: something safe for a dog to gnaw | the puppy destroys my shoes | he bites the furniture
dog bowl: serve my dog food and water | he gulps his dinner too fast | she pushes her dish round the floor
crate: a secure den for a dog | we are house training a puppy | he wrecks the place when we are out
poop bags: pick up after my dog | I got caught out at the park | the mess on the lawn needs clearing
pet brush: groom away loose fur | my dog sheds everywhere | the cat has a matted coat
pet carrier: transport an animal safely | the cat has to go to the vet | we are moving house with a rabbit
litter box: an indoor toilet for a cat | the kitten wees on the carpet | she cannot go outside
litter: soak up cat mess and odour | the tray stinks | she tracks dusty bits round the flat
scratching post: somewhere for a cat to use its claws | she is shredding the sofa | he rips the carpet on the stairs
cat toy: keep my cat active | she is bored indoors | he pounces on my ankles
cat bed: a cosy spot for my cat | she sleeps on my keyboard | he leaves fur on my pillow
aquarium filter: keep tank water clean | the water is cloudy | my fish keep getting sick
aquarium heater: keep tank water warm | my tropical fish are sluggish | the tank gets cold at night
car charger: power my phone while driving | navigation drains it on long journeys | the kids run their tablets flat in the back
dash cam: record the road as I drive | I could not prove the crash was not my fault | someone hit my parked car
jump starter: start a car with a flat battery | the engine will not turn over on cold mornings | I left the lights on overnight
ice scraper: clear a frozen windscreen | the car is frosted over every morning | I use a bank card on the glass
snow chains: drive on snowy mountain roads | my wheels spin on the way to the resort | the car slides on the pass
wiper blades: clear rain from the windscreen | they smear and squeak | I can hardly see driving in a downpour
car shampoo: wash the paintwork safely | my car is filthy | bird droppings and road salt on the bonnet
seat covers: protect car upholstery | the dog leaves mud in the back | the kids spill snacks on every drive
roof box: more luggage space on the car | the boot is too small for our holiday | no room for gear with the whole family in
car stereo: play music and calls while driving | my old car has no bluetooth | the radio in the dashboard has died

# Model-labelled, and aimed at the reader's weak spots: off-topic talk, idioms and veiled refusals.
headlamp_and_chair:
  +1: |
    I'd love the headlamp please | yeah the first one looks useful
    Yes I think I will take the headlamp since it gets dark | the head lamp | the headlight | the flashlight
    add the first item to my cart please | The first one is exactly what I was looking for | can I get the headlamp
    I'm interested in the headlamp | headlamp would be great for night walks | let's go for the Brackenby
    I need a light so lets get that headlamp | I'll buy the cheap one | first sounds good, second not so much
    the blue one is cute, I want it | I think the headlamp is the better choice for me
    Headlamp please. I do not need a chair as I will be hiking
    Could you add the headlamp for me? That would be all I need from those | I'll go ahead and get the headlamp
    Number one seems like a good fit for me. | I really like the look of that headlamp! | the 12 dollar one
    First one. | The headlamp is a good idea, I hadn't thought of that | i'd go 1 | put me down for the headlamp
    headlamp, obviously | I'll stick with the first | 1st option plz | take the lamp leave the chair
    yea i think the headlamp would be cool | Headlamp sounds good. Not sure about the chair
    I'll take the headlamp but I'm not interested in the chair | The headlamp is affordable so I'll get that
    Sure, add the headlamp. The chair is a bit too expensive | I don't need a chair but a headlamp would be useful
    I would like to purchase the Brackenby Everyday Headlamp | only the first one is good | headlamp for sure
    the first is fine i guess | i want 1 | give me 1 not 2 | 1 yes 2 no | not the chair, the other one
    I'd say the headlamp | get rid of the chair and keep the headlamp | love the headlamp, hate the chair
    the headlmap | frist one | I only want the headlamp
  +2: |
    The chair would be perfect for my dad, add it | I like the second option better | i prefer the chair
    we always forget chairs so yes the chair | The second one sounds amazing! | Ok I will try the chair
    I'd like to order the reclining chair | option b | the bottom one | I think I'd get more use out of the chair
    The chair, since I have a bad back | lets add the chair as well | im gonna get the chair | chair it is
    the padded one sounds nice | I'm sold on the chair | the 64 one | the expensive one
    The chair is exactly what my husband wanted | i could use a chair, add it | 2 looks comfy
    Fernhollow Padded Reclining Camp Chair | go ahead with the chair | chair only | second one for me please
    the chiar | I've been wanting a chair like that, yes | not the first but the second | let me get that green chair
    I'm leaning towards the chair, yeah add it | Can you put the chair in my basket? | i'll take #2 thanks so much
  +1 +2: |
    Those both sound great, thank you! | I could use both of those | add them | sure, throw them in
    I'll take everything | yes please, both would be handy | headlamp and chair | I like both of them actually
    Let's do both. | can I have both? | why not get them both | 1 + 2 | yes to the headlamp and yes to the chair
  next: |
    I don't think those are what I'm after | Not really, do you have any other suggestions?
    I already have both of those | these aren't what I asked for | no thank you, can you recommend something else
    I'm not a big fan of either | anything else? | can i see more options | I'm not interested in either of those
    those aren't for me | nothing there for me | hmm neither | don't want these | no thanks to both
    what other options are there | I don't need a headlamp or a chair | Neither one appeals to me | show more
    keep looking | not quite
  -stove: |
    we won't be cooking so remove the stove | I don't think we need the stove
    could you please take the stove off my list | I found my old stove so I don't need that one
    please cancel the stove | I no longer need the stove | Please remove the stove from my cart. | stove - remove
    we decided not to cook, take the stove out | can we get rid of that stove | no stove
  -tent: |
    my brother is lending me a tent | turns out we have a tent | no tent, I have one
    I have one already so drop the tent | I dont need the tent, my friend has one
  +mat=3: |
    change the mat to 3 | make that 3 mats | I need three of the roll mats | mats x3 | increase the mat quantity to 3
  +mat=2: |
    add another mat | double the mats | get a second mat
  budget=250: |
    I don't want to spend more than 250 total | my max is 250 | lets cap it at 250 | I've only got 250 bucks
    trying to stay around 250 | change budget to 250 | lower my budget by 50
  cheaper: |
    that's too much | those are out of my budget | anything more affordable | I'm not paying that much | way too dear
    is there a budget option | those are kind of expensive | do you have anything less expensive
    got anything in a lower price range | I was hoping to spend less | can you find cheaper alternatives
  offers=sleeping_bag: |
    do u sell sleeping bags | oh and a sleeping bag | I forgot, I need something to sleep in
    can you find me a warm sleeping bag | I'm also looking for sleeping bags for the trip | where are the sleeping bags
    show sleeping bags | any sleeping bags?
  offers=cool: |
    I need something to keep beer cold | how about a cooler | we need a really good big cooler
  show: |
    what's in there now | show cart | whats in my basket so far | let me see everything | review my order
    list my items | recap please
  show OR same says=110: |
    how much so far | what does it all come to | what's the damage | how much have I spent | how much do I have left
  done: |
    I think that's everything I need, thanks! | that should do it | I'm ready to check out
    no that's all for now thank you | all done | I'd like to pay now | ok thanks bye | that's enough | finish | buy now
    That's all I need for now, thank you for your help! | No, I think that's it. | I'm finished shopping
    Nothing else, thanks | I think I have everything | that will be all | let's wrap up | I am all set, thanks
  same: |
    my first tent was green | I have two kids | it's 2 degrees outside | one sec | first time camping lol
    give me a second | I was second in line | what time is it | can you tell me a joke | you're useless | this is great
    I'm going with both my sons | thanks! | do you take paypal | is there a discount code | how heavy is the chair
    what batteries does it use | which is lighter | whats the warranty on the chair | the headlamp? | I'm not sure
    my wife likes the chair but I'm not sure | last time the chair broke | we leave on the 2nd | I need it by the 1st
    table for 2 | Tell me more about the headlamp | What colors does the chair come in? | How bright is it?
    Is the chair comfortable? | what are the reviews like | which is more popular | are these in stock
    how long does shipping take | what's the chair made of | do I really need a headlamp | hmm | I need to think
    sorry what? | asdfgh | ??? | hello? | are you still there | 2 people are coming | my son is 2
    we're going for 2 nights | it's for 1 person | I've used the first brand before | the second I get home I'll check
    my 1 year old is crying | I like the first but not sure about the price | not sure about the chair
  +1=2: |
    two headlamps | 2 headlamps please, one for each of us | I'll take a couple of the headlamps | headlamp x 2
  +1=2 +2: |
    two headlamps and one chair | 2 of the headlamp and the chair
  +1=2 +2=2: |
    two of each
  -mat offers=mat/bed: |
    I'd like a different mat | can I change the mat | is there a better mat than that one
    replace the mat with an air bed
  budget=150: |
    Actually my budget is only $150 | I can't go over 150 | lets say 150 max | 150 is my limit | 150 is all I have
    I'd like to keep it below $150 in total | reduce my budget to 150 please | budget 150
  without=fernhollow: |
    I don't want anything by Fernhollow | avoid fernhollow | anything but Fernhollow
  offers=first_aid: |
    I should probably have a first aid kit | Do you also carry first aid kits? | a first aid kit would be good too
    maybe a first aid kit
  offers=bottle: |
    Can you recommend a water bottle? | I was hoping for a water bottle | water bottle
    need smth for water, like a bottle
  -mat: |
    I don't want the mat after all | can I take off the foam mat | delete the sleeping mat | remove roll mat
    actually let's not do the mat | on second thought no mat | the mat isn't necessary, remove it | I regret the mat
    undo the last one | get rid of everything but the tent and the stove
  same OR -mat -stove: |
    just keep the tent
  -mat -stove: |
    remove everything except the tent | I only want the tent | keep only the tent
  +stove=2: |
    2 stoves | make it 2 stoves | can I get a second stove | I want two of the stove
  restart: |
    let's start over | can we begin again | reset everything | I want to start from scratch
  budget=400: |
    bump my budget up to 400 | I can do 400 | ok make the budget 400 | $400 | increase budget by 100 | raise it by $100
    raise the budget from 300 to 400
  pass=2: |
    let's not do the chair | I will not have the chair | I would not like the chair | I'll never try the second
    I'd never want that chair | we won't be needing the chair | I'm not going to go with the chair
    I am not getting the chair | I don't think I'll take the chair | no way I'm paying for that chair
    the chair is not something I need | I can do without the chair | I could live without the chair
    don't bother with the chair | hold off on the chair | I'm going to say no to the chair | the chair's a no from me
    I'd prefer not to get the chair | I've no use for the chair | the chair is the last thing I need
    I have zero need for the chair | I'm good without the chair | do not put the chair in | nobody wants that chair
    I'll give the chair a miss | thumbs down on the chair | the chair can stay in the shop
    I'll leave the chair thanks | dont give the chair a try
  pass=2 OR same: |
    I doubt I'd use the chair | who would want that chair | I'd hardly call the chair good
    the chair is far from perfect | I like the chair less | the chair is anything but comfy | I used to like that chair
    I'll get the chair elsewhere | I'll buy the chair from amazon | I'll get the chair next time
    I'll take the chair another time | I can get that chair for less | I've seen better chairs
    I'd take anything over the chair | I'm too big for the chair | the chair is good for nothing
    few people would like the chair | I'll buy the chair next month
lone_cooler:
  +1: |
    Yes, that would be great, thanks | sounds perfect, I'll take it | that works | yes that's just what I need | ok
    sure, add that to my order | Great, I love it! | why not | looks good | yes please that will keep our food fresh
    I'll give it a try | absolutely | that one's fine | good idea | oh nice, I forgot about that. yes
    Yes that sounds good to me. | That would be perfect. | Yeah, that's fine with me | That is correct
    Sounds great. Please add it. | Sure, that works for me. | Yes, I'd like to buy it | I like that one, thanks
    That'll be great | Yes, please do so | I think that would work | I could definitely use that | That's a good choice
    Okay, I'll go with that | of course | Yep, that's the one | add to cart | I would love that
    yes I want that cooler | the cooler is perfect | good price, I'll take it | great value, add it | it's a deal
    that sounds like a good one | that looks like a great cooler
  next: |
    no I already have one | not needed | I don't think so | not really my thing | no thanks, something else
    nope too small | I'll pass on that | No, that won't work for me | I'd rather not
    Not this one. What else is there? | I don't really like it | Can you find me another one? | Is there anything else?
    that's not what I want | I have no room for that | Any other suggestions? | No, thank you. | Hmm, I don't love it
    I'm not interested in coolers | we don't drink so no | Let's skip that | I'd prefer something else
    no, show me a different one | it's too big for my car | I can live without it | I'd never use it
  same: |
    ok google set a timer | yes I know, my mom told me | I like your style | great job | good night | fine, how are you
    cool story bro | take care | I want to go home | nice to meet you | please call me back | add me to your newsletter
    I'd like to cancel my subscription | love is in the air | is it ok to pay by card | alright, what's your name
    get lost | can you add 2 and 2 | ok wait | thats good to know | I like it here | keep it down
    I agree with my wife | it is a good day | buy bitcoin | I need it like a hole in the head | yeah right
    have a good one | take it easy | it's fine, I'll ask someone else | I love this song | got it | ok I see
    my wife would kill me | set an alarm for 7 | what's 15% of 80 | add milk to my shopping list | play the next song
    book it for tomorrow | order me a pizza | I want to change my pin | get me an uber | put it on my calendar
    turn it up | is my card ok | take me home | I need to get my oil changed | my card was declined
    how do I say hello in french | remind me to buy eggs | I'd like to know my balance | keep the change
    that was a good movie | I really liked it | have you seen it | I haven't seen that one | I love comedies
    cool, I have to go | it's my birthday | I'm good at chess | make it louder | flip a coin | pick a number
    choose wisely | good question | good point | nice try | perfect timing | great minds think alike | I like you
    I love my wife | I'm great thanks | can you repeat that | say that again | what did you say | speak slower
    who is this | I'll be right back | I want a divorce | I'll think about it | need more time | sure about that?
    ok but why | I'll get back to you | would it fit in my car | will it float | I'd take it if it was red
    does it come with ice packs | I nearly bought that last year | what if I take it | should I get it | is it worth it
    do I need it
  same OR +1: |
    yes hello | right | no problem | yes I have a reservation | keep it
  next OR same: |
    let's not | I'd like not to | I will not have it | I'll get it later | I'll take it next time | maybe another time
    I'll buy it somewhere else | nice but no | great, not for me though | looks good but I'll pass
    yes it's nice but I don't need it | I'm fine thanks | I'm okay | good but pricey | it's fine without | leave it
    I'll leave it | I'm alright without it | sure, when pigs fly | you can keep it
office_tags:
  yes=1 OR yes=1 yes=2: |
    wireless would be nice | I'd prefer wireless | definitely wireless
  yes=2: |
    a lamp would be useful, my room is dark | yes I could use a desk lamp
  no=1: |
    wired please | I don't trust wireless stuff | doesn't need to be wireless
  no=2: |
    I have enough light | no need for a lamp | I've already got a lamp
commute_kits:
  kit=1: |
    I like the first set | commuter kit | the first bundle looks perfect, I'll take it | lets go with the commuter set
    the bigger one | 1 | I'll take the commuter kit please | yes the first one | set 1 | the first set looks great
    add all of set 1 | the $99 one | I want the one with lights
  kit=2: |
    the repair one | all of the second one | roadside kit please, the whole thing | I'll have everything in 2
    the second kit | repair kit set please, all of it | the one for fixing punctures | let me have the roadside one
  kit=1 -lock: |
    1 but no lock | the commuter kit, I already have a lock though | take the first, skip the lock
  +helmet: |
    only the helmet | I just need the helmet
  +helmet +pump: |
    the helmet and the pump | just helmet and pump please
  same: |
    what's in the second one | does the first include a pump? | the whole thing | hmm not sure
boot_size:
  option=10: |
    I wear a 10 | 10 please | I'm normally a size 10 | ten | let's try 10 | 10 should fit | my feet are a 10 | 10 us
  same: |
    I'm 5'10 | not sure what size I am | is 10 big
opening:
  offers=boots: |
    hiking boots | looking for some waterproof boots | boots for hiking
  offers=tent: |
    Hi there! I'm planning a camping trip with my girlfriend and we have no gear at all
    can you help me find stuff for camping | need tent | we're going to a festival and need a tent
    What do I need for camping? | I've never been camping before, where do I start | Do you have any camping gear?
  offers=desk/chair/monitor: |
    I just started working from home and need to set up an office | wfh setup
  offers=coffee: |
    my husband loves coffee, what can I get him | I want to make good coffee at home | gift for a coffee lover
    I'm really into espresso
  offers=bath/candle/robe: |
    pamper night | spa day gift
  offers=dog: |
    my new dog needs some things | I just adopted a dog
  offers=bake/baking/tin/whisk/bowl: |
    my daughter wants to learn to bake | baking stuff
  offers=yoga: |
    I'm starting yoga next week | yoga
  offers=party/balloon: |
    throwing a birthday party for my 5 year old | my son turns 6 on saturday and he loves dinosaurs
  offers=pan/knife/pot: |
    moving into my first apartment and need kitchen basics | I need to equip my kitchen
  offers=headphones/headset: |
    I am looking for a pair of headphones
lone_question:
  yes=1: |
    it rains a lot here so yes | that would be good | definitely | I guess so | preferably | yes, that's important
    that'd help | it has to be | waterproof is a must | ideally yes | sure, if possible | I think so yeah
  no=1: |
    not really | no need | we're going to the desert so no | I don't need that | not particularly | not necessary
    no it's summer
  any=1: |
    either is fine | I don't have a preference | doesn't really matter to me | not bothered | I'm not picky
    anything works

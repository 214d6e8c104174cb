# Model-labelled, and typed as people do in a hurry. scenes.yml explains the labels.
pair:
  +1: |
    1 pls | frist | ya the bag | gimme 1 | 1st 1 | sleeping bag ftw | ill go w the sleepin bag | 1️⃣ | bag 👍 lantern 👎
    ooh the double one, we're a couple so that works | umm i guess the first? yeah the first | sleepingbag | 1 only thx
    ok so the lantern is a no from me but the sleeping bag i definitely need | the big grey thing | lemme get that sleeping bag
    1!!! | ONE | jus the first plz | def the first one lol | 1 y 2 n | first. not second. | i could do with the sleeping bag tbh
  +2: |
    2 ty | lanturn pls | da lantern | secnd one | no 1, yes 2 | the light | that red lamp looks sick | 2 is good | numero 2
    nah on the bag, lantern tho yes | id say 2 | chuck the lantern in | the lantern 🔥 | 2️⃣ please | k 2 | lantern!
    my kid is scared of the dark so yeah the lantern | 1... no wait 2 | storm lantern sounds handy, add | go for the second i think
    we have bags already, just the lantern | yeah alright the second one then
  +1 +2: |
    both lol | 1 n 2 | 1+2 | botth | yes both!! | ill have em both | 1 2 | why not both | bag n lantern | take all
    both are great tbh | add 1 and also 2 | oh go on, both of them | one of each | i want the two | 2 and 1
  next: |
    nah | naw | nope nope nope | niether | 👎 | meh | ew no | nty | not feeling these | none of em | next pls | nuthin here
    these suck | no ty | got anything else | smth else | hard pass | not really my thing | dont like em | nooo | not rly
    honestly neither of those does it for me, what else have you got | more | skip these | ugh no
  pass=1: |
    no bag | not the 1st | 1 is a no | dont want 1 | sleeping bag? no way | got a sleeping bag already | 1 looks uncomfortable, no
    i dnt need the sleeping bag | first one's way too big | never the first
  pass=2: lantern nah | no lantern thx | dont like the 2nd | 2 sucks | i have a lantern at home | not 2 lol
  pass=1 OR same: i had the first one and it ripped | the first one is a joke | yeah right, like i'd buy the first one | 1 smells | i'd never buy 1
  cheaper: |
    cheaper | too pricy | 2 expensive for me 💸 | anything cheeper | bruh thats expensive | way too much money | got smth cheaper?
    im a student, cant pay that much | cheaper stuff plz | ouch, those prices
  -mug: |
    rm mug | no mug | mug out | remvoe the mug | ditch the mug lol | dont need the mug after all | take off the mug | scrap the cup
    pls remove mug thx | actually we have plenty of mugs at home | minus the mug | UNDO | undo pls | oops didnt mean to add that
    can u delete the mug | the mug can go
  -stove: bin the stove | i got a stove already | stove - remove | forget the stove | not the stove actually, take it out
  -tent: dont need a tent | already got a tent mate | no tent, were borrowing one
  -stove offers=stove: swap stove | diff stove pls | is there another stove i could have instead | switch out the stove
  +mug=2: 2 mugs | mug x 2 | make that 2 mugs | can i get a second mug | double the mugs
  +mug=2 OR offers=mug: another mug
  +mug=3: 3 mugs pls | three mugs actually | 2 more mugs
  +2=2: 2 lanterns | lantern x2 | a couple of lanterns | 2x lantern pls
  +2 -stove: lantern yes and lose the stove | swap the stove for the lantern
  +2 done: 2 and im done | lantern, then thats it
  budget=150: |
    150 max | budget 150 | i only got 150 bucks | $150 tops | cant go over 150 | under 150 pls | new budget: 150 | 150$ | lets cap it at 150
  budget=600: up the budget to 600 | i can stretch to 600 | ok budget is now $600 | make it 600
  offers=chair: chairs? | need a chair | n a chair | u got chairs | can u add a camping chiar | ooh and i need somewhere to sit, a chair maybe
  same OR offers=camping: first time camping lol
  offers=headlamp: head torch? | got headlamps | add headlamp
  without=fernhollow: no fernhollow | not a fan of fernhollow stuff | anything but fernhollow | avoid fernholow
  show: cart | my cart? | whats in my bag | total? | how much so far | wat do i have | show cart pls | whats the damage | lemme see my basket
  done: |
    thats all | thats it | im done thx | done! | all good thats everything | checkout pls | k bye | nothing else ty | finished
    ok i think were good here | thats all folks | just check me out | no more | i wanna pay | that should be enough for the weekend
  restart: restart | start again pls | can we start over | wipe it all | nvm start from scratch
  same says=29: how much is 2 | lantern price | hw much for the lantern | whats the diff
  same says=lantern: whys the lantern there | is the 2nd one rechargable | lantern any good? | more info on 2 | how bright is the lantern
  same says=undo: halp | help pls | im lost | wtf do i do
  same: |
    hmmm | idk | 🤔 | lol | brb | ??? | ok | one sec | who won the game last night | 5 | jkhsdf
    my mate has the second one | maybe the first | need to ask my wife | do u ship to canada | set a timer for 2 minutes
    what is 1 plus 2 | keep the mug | dont drop the stove | i'm 2 hours from the campsite | the first or the second, hmm
    take the first exit | i'd get 2 if i had the money | not done | cancel my gym membership | you're useless at jokes
alike:
  +1: blue 1 | the blu one | cheapest | folding | brackenby pls | $18 one | the one with the cup holder
  +2: green pls | the padded 1 | greeen | the fancy reclining one | pricier one | 64 dollar chair | fernhollow one
  +2 OR pass=1: not blue | blue is ugly
  same: ya | chair | this one | sure lol | add it
  +2=2: 2 green ones | two of the green | green x2
single:
  +1: ya | yep 👍 | yesss | y | k | sure thing | ok add it | ooh nice | go for it | 👍 | yea that works | thatll do nicely, add it | i like it | heck yeah | sold
  +1=3: 3 of those | ill take 3 | x3
  +1=3 OR same: 3 pls
  next: n | nope | no thx | ew | not for me | nah mate | dont think so | negative | not this one | no i hate yellow | i'll pass
  same: meh idk | is it led | how tall is it | might do | wait | good to know
questions:
  yes=1 no=2: hiking ya leather nah | y n | 1 yes, 2 nope | hiking sure but im vegan so no leather | yes 1 no 2
  yes=1: hikin | hiking for sure | 1 pls
  yes=1 OR offers=hiking: i hike a lot
  yes=2: lether | leather 👍 | 2
  yes=1 yes=2: both!! | ya both | yep | yes and yes
  no=1 no=2: nah | neither tbh | nope | no and no
  no=2: not leather | leather? ew | no lether pls
  any=1 any=2: idc | dont care | whatevs | idk | 🤷 | any | not fussed | up to u
question:
  yes=1: ya | yes pls | ofc | def wireless | yeah i hate cables | 100%
  no=1: nah | nope wired | no need | not rly | wireless? no
proposals:
  kit=1: 1 pls | camping | first kit | the camping 1 | gimme the camping stuff | top one looks good
  kit=2: bike | 2nd | the cycling one | bike kit ftw | commuting one thx
  +tent +sleeping +lantern: 1 but no stove | camping kit minus stove
  +lock: just the lock | only want the d lock
  without=tent: got a tent already | dont need the tent
  cheaper: too pricey | cheaper?
  next: nah | none
  same: hmm | whats in the first one | idk
shoe_size:
  option=10: 10 pls | sz 10 | im a 10 i think | uk 10 | 10!
  option=8: 8 | eight | usually an 8
  same: idk | do they run small? | 14
clothes_size:
  option=m: m | med | medium pls | im usually medium | meduim
  same says=stock: s | small | smol pls, size s
  option=l: lg | L pls
opening:
  offers=tent budget=150: campin gear 150 max | goin camping w my gf, got like 150 bucks | camping <150
  offers=tent: tent | need a tent asap | hey im going camping this weekend and have literally nothing | first time camping, help
  offers=desk/monitor/keyboard: wfh setup | need stuff for my home ofice | new job, remote, need a desk n stuff
  offers=balloon/banner/party: my son turns 5 next week, party stuff | bday party supplies
  offers=dog: just got a puppy!! 🐶 | dog stuff
  offers=coffee budget=100: coffee gear under 100 | i wanna make proper coffee at home, 100 bucks
  offers=paint/sketch: wanna learn to paint | art supplies pls
  offers=grill/barbecue: bbq this sat | hosting a barbecue
  offers=cool: something to keep drinks cold
  says=nothing: u sell cars? | need a trampoline
  says=set: yo | heyy | 👋
greeted:
  offers=yoga: yoga | starting yoga classes next wk
  offers=baby budget=60: baby shower gift, $60
  offers=boots/shoes: hiking boots size 10
games:
  +1: dont starve | DST, the first one | starve together pls | don't starve 👍
  +2: l4d2, number 2 | left4dead | the zombie one | left 4 dead 2 pls
  +1 +2: dont starve and left 4 dead | both
  pass=2: no left 4 dead | i own l4d already, so not 2 | no zombies
  -portal: portal 2 out | remove portal
  +stardew OR offers=stardew: add stardew valley | got stardew valley?
  +takes OR offers=takes: add it takes two | i want It Takes Two
  offers=strategy: strategy games pls | more into strategy tbh

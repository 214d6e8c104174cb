# Model-labelled: a mixture of voices, at moments of which some are new. scenes.yml explains the labels.
kitchen:
  +1: |
    the kettle | yes the kettle please | I'll get the kettle, mine's broken | kettle ✅ | first one is fine | 1 for me
    add kettle | the whistling one | the kettle looks lovely | go with 1 | ketle | just the kettle, thanks | I think the kettle
    ok kettle | the kettle's perfect | yes to 1 | i'd like to add the stovetop kettle to my order | the Leafling one | kettle yes scale no
    Number one looks like what I need | we'll take the red one | the kettle but not the scales
  +2: |
    the scale | scales please | the digital one | 2nd one pls | I do need scales actually | add the kitchen scale | second option
    I've been meaning to get a scale, so yes to that | scale only | the 14 dollar one | i'll grab #2 | not the kettle. the scale
    no kettle, scale yes | the cheaper of the two | 2 thanks | I'll go for the scale | yes, the second | the scale is a good idea
  +1 +2: |
    both thanks | yes please to both | kettle and scale | add both to cart | I'll have those two | 1 and 2 please | all of it
    take both of them | sure, both | I need them both | these two are great | add everything
  next: |
    neither thanks | no not those | not those ones | nothing for me there | show me more | other suggestions? | nope, next
    I don't really want either | none of these work | not now | no no no | can I see different ones | skip | I don't need these
    those are no good | keep looking | no, what else? | pass on both
  pass=1: no kettle | not the kettle | we've got a kettle | I don't drink tea so no kettle | kettle's not needed | drop the first | don't like 1
  pass=2: I don't need scales | no to the scale | I already have kitchen scales | second one no | remove the second suggestion
  cheaper: cheaper ones? | too dear | anything less pricey | do you have budget options | I'd like to spend less on these
  -pan: |
    remove the frying pan | take out the pan | I don't need the frying pan any more | delete the pan please | no frying pan
    I have a frying pan already | pan off | actually scrap the pan | can you drop the frying pan | get the pan out of my cart
  -apron: remove apron | undo | remove the last thing I added | I don't want the apron | never mind the apron | lose the apron pls | revert
  -pan -apron: remove the pan and apron | take out both the pan and the apron
  -pan offers=pan/skillet: swap the pan | a different frying pan please | can I change the pan? | replace the frying pan with a better one
  +apron=2: 2 aprons | make it two aprons | I want two of the aprons | apron times two | add another of the apron
  +1=2: two kettles | 2 of the kettle | I'll take two of number 1
  +1 -apron: kettle in, apron out | add the kettle, drop the apron
  +2 done: scale, and that's it | add 2 and checkout
  budget=120: |
    budget is 120 | max $120 | make it 120 | keep it under 120 | I've got 120 to spend | I don't want to go over 120 dollars
    change the budget to $120 | 120 is my limit | up to 120 | 120 bucks max
  offers=toaster: add a toaster | I need a toaster too | any toasters? | what toasters do you have | toaster | could use a toaster as well
  offers=knife/knives: show me knives | I'm after a good knife | how about a chef's knife
  without=leafling: nothing by Leafling | no more Leafling | I don't trust Leafling
  without=steel: no steel | nothing made of steel
  show: show bundle | what's in the bundle | what have I got so far? | my basket | what's the total now | how much is left in my budget | review my order
  done: |
    that's all for today | I'm finished | ok done | check out | that's enough | no that's it | I'm all done, thanks | ready to checkout
    let's finish | all done here | I don't need anything else | that's the lot
  restart: start over please | reset everything | let's restart | begin again | clear my basket
  same says=34: how much is the kettle | kettle price? | what do they cost | compare them
  same says=kettle: why the kettle | does the kettle work on induction | what size is the kettle | tell me about 1 | is the kettle electric?
  same says=undo: help me | what are the commands | I need help
  same: |
    um | not sure yet | give me a minute | good question | what day is it | 9 | the blue elephant | tell me a joke | can I pay with paypal
    my grandmother had a kettle like that | I might get the kettle later | don't remove anything | is the kettle better than the scale?
    kettle or scale? | who made you | I'm not finished | thank you | book me a taxi for 2 people | no idea | xyz 123 abc | I once owned two dogs
  same says=nothing: add a fridge | I need a microwave | do you have dishwashers
belts:
  +1: the navy one | the woven belt | the vegan one | the stretchy one | the one without leather | the Plainfolk one | cheaper one
  +2: the leather one | the leather belt please | the Cobbleigh | the bridle one | the expensive one | leather
  +1 OR pass=2: not the leather one | no leather
  same: the belt | yes | that one please | which is longer?
single:
  +1: |
    yes add it | yeah sure | ok sure | I'll take that | that's great | yup | good choice | looks good | add | yes, thanks | okay yes
    definitely | please | that's the one | I'd love that | absolutely, yes | go on then | fine by me | why yes
  next: |
    no thanks | nope not that | I don't want it | not this | next one | something else | nah, I'm not into it | that's ugly | no way
    I already have a lamp | not a fan | no, I don't need a lamp | that is not what I want
  same: how much is it | is it dimmable? | hmm maybe | why this one | let me see
  cheaper: too expensive | cheaper one?
questions:
  yes=1 no=2: yes hiking, no leather | hiking please, no to leather | first yes second no | yes and no
  no=1 yes=2: leather yes, hiking no | no to hiking, yes to leather | only leather, not hiking
  yes=1: yes to the first | hiking would be good | just hiking
  yes=1 yes=2: both sound good | yes both | sure
  no=1 no=2: no neither | nope to both | none | no thanks
  any=1 any=2: don't care | I don't mind | not sure | no opinion | you choose
proposals:
  kit=1: take the first | the camping bundle | first | I like the camping kit | set 1 | yes the first one | camping kit please
  kit=2: second one | the bike commuting one | I'll take the bike kit | option 2 | bundle 2
  +tent +sleeping +stove: first kit without the lantern | the camping one, no lantern though
  +pump: just the pump please | add the pump only
  cheaper: cheaper please | these are too expensive
  next: neither of these | no thanks | something else
  same: compare them | how much is the tent? | hmm let me think
shoe_size:
  option=12: 12 | size 12 | I'm size 12 | a 12 please | twelve
  option=6: 6 | size six
clothes_size:
  option=xl: xl please | x-large | size XL
  option=m: Medium | M thanks | I wear medium
opening:
  offers=tent budget=250: camping weekend, 250 budget | need camping gear under $250 | tent and sleeping bag for less than 250
  offers=hik/walk: going hiking in Scotland | hiking essentials | I want to start hiking
  offers=desk/monitor/keyboard budget=500: home office for 500 dollars | set up my home office, max 500
  offers=school/pencil/lunch: back to school stuff for my son | school supplies
  offers=beach/sun: beach holiday things | what should I take to the beach
  offers=coffee: I love coffee | espresso at home
  offers=drill/hammer/screwdriver: basic DIY tools | just moved in and need some tools
  offers=bath/candle: a relaxing spa night at home | pamper gift set for mum
  says=no_laptop: I need a laptop
  says=nothing: looking for a surfboard | a piano
  says=set: hey | hi there! | Hello, can you help me?
games:
  +1: don't starve together please | yes to Don't Starve | the survival game
  +2: I want Left 4 Dead 2 | left 4 dead please | second game
  pass=2: not left 4 dead 2 | I have Left 4 Dead 2 already
  -portal: take Portal 2 out | I don't want portal 2 anymore
  offers=simulation: simulation games | do you have any simulation games
  same: what's Don't Starve about? | how much is the second

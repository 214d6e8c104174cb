# Model-labelled. Messages are separated by "|" or a new line; scenes.yml explains the labels.
pair:
  +1: |
    1 | the first | first one please | I'll take the sleeping bag | keep the first, not the second | number 1 | #1
    yes to the bag, no to the lantern | just the first one | the grey one | add the double sleeping bag | option one
    sleeping bag yes, lantern no | I want the first but not the lantern | the sleepng bag | only 1 | top one
    The sleeping bag looks cosy, I'll have that | skip the lantern and add the sleeping bag | not 2, 1 | the $65 one
  +2: |
    2 | second | the 2nd | the lantern | lantern please | I like the red one | the last one | the latter
    go with the second option | not the first, the second | the cheaper one | add the lanturn | no to 1, yes to 2
    I don't need a sleeping bag but the lantern is good | the rechargeable one | Could I have the storm lantern?
    1 is too big, I'll take 2 | let's do number two | put the lantern in | give me the lantern
  +1 +2: |
    both | both please | 1 and 2 | 1, 2 | I'll take them both | add both of those | yes to both | all of them
    the bag and the lantern | first and second | 1 & 2 | they both look great | take the two of them | keep both
  next: |
    neither | neither of those | none | no | no thanks | nope | not these | I don't like either | show me something else
    none of them, sorry | next | neither really | something different please | I don't want those | not for me
    don't add either of them | any other options? | pass | not interested | no to both
  pass=1: |
    not the first | not 1 | I don't want the sleeping bag | the first one is ugly | no sleeping bag | skip the first
    I'm not keen on the grey one | don't add the bag | I already have a sleeping bag
  pass=2: |
    not the lantern | I hate the second one | no to number 2 | I wouldn't take the lantern | I already own a lantern
    the red one isn't for me | definitely not the second
  cheaper: |
    something cheaper | too expensive | anything cheaper? | that's a bit pricey | do you have cheaper ones
    can we go cheaper | I can't afford those | less expensive options please
  -mug: |
    remove the mug | take the mug out | I don't want the mug anymore | drop the mug | delete mug | get rid of the mug
    actually, no mug | can you remove the enamel mug from my bundle? | lose the mug | I changed my mind about the mug
    undo | undo that | go back | oops, take that back
  -mug -stove: remove the mug and the stove | drop the stove and mug
  -tent: I already have a tent | we've got our own tent | remove the tent, I have one
  -stove offers=stove: swap the stove | replace the stove | can I get a different stove? | change the stove for another one | a cheaper stove please
  +mug=2: two mugs please | make it two mugs | I need 2 of the mug | one more mug | mug x2
  +2=2: two of the lanterns | I'll take 2 lanterns | add two of the second one | the lantern, two of them
  +2 -mug: add the lantern and remove the mug | remove the mug, take 2
  +1 done: the first one and that's all | add the sleeping bag, then check out
  budget=150: make it 150 | my budget is 150 | budget $150 | I can only spend 150 | keep it under 150 dollars | lower the budget to 150
  budget=500: raise the budget to 500 | I can go up to $500 | five hundred max | actually I have 500 to spend
  budget=: no budget | forget the budget
  offers=lamp: add a lamp | I also need a lamp | do you have a desk lamp? | show me some lamps
  offers=chair: I need a chair too | what about camping chairs | got any chairs? | something to sit on
  without=fernhollow: nothing from Fernhollow | no Fernhollow products please | I don't like the Fernhollow brand
  show: show my bundle | what's in my cart? | what do I have so far | what's my total | how much have I spent? | view basket
  done: |
    that's all | done | I'm done | checkout | that's it, thanks | nothing else | finish | no, that's everything
    I'm ready to pay | that'll do | we're finished here
  restart: start over | let's start again | reset | clear everything | scrap it all and begin again
  same says=65: how much is the first? | what does the sleeping bag cost | price of 1? | what's the difference between them?
  same says=lantern: why the lantern? | tell me more about the second | is the lantern waterproof? | why that one? | which is better?
  same says=undo: help | what can I say? | how does this work
  same: |
    hmm | maybe | not sure about the first | the Fernhollow one | 7 | asdfgh | what's the weather like? | I like turtles
    don't remove the mug | I'm not done yet | don't start over | where is my order? | ... | 1 or 2 | remove it from the universe of discourse
    if the lantern were green I'd take it | let me think | thanks | are you a robot?
  same says=nothing: add a kayak | do you sell televisions?
alike:
  +1: the blue one | the Brackenby | the folding one | blue | the cheap one | the 18 dollar one | first chair
  +2: the green one | the reclining chair | padded one please | the more expensive one | green, not blue | I prefer the Fernhollow | the recliner
  +2 OR pass=1: not the blue one | anything but the blue
  same: the chair | that one | yes | the camp chair | I'll take it
  +1=2: two of the blue ones | 2 x the folding chair
  +1=4: four of the first | I need 4 of the blue chair
  next: don't mind | no chairs | I don't care for either
single:
  +1: yes | yes please | sure | ok | I'll take it | add it | perfect | sounds good | yeah go on | why not | love it | that one
  +1=2: two of those | I'll take two | yes, 2 of them
  next: no | nah | not that one | I don't like it | no thank you | not really | I'd rather not | yeah, no | it's not what I'm after
  cheaper: cheaper please | it's nice but too expensive | is there a cheaper one?
  same: I'm not sure | what is it made of? | how much? | does it come in black? | hang on
questions:
  yes=1 no=2: |
    yes to hiking, no leather | 1 yes 2 no | yes, no | hiking yes, leather no | hiking but not leather
    the first but not the second | I like hiking, but I don't wear leather
  yes=1: hiking | 1 | the first | yes to hiking | hikng please
  yes=2: leather | 2 | I love leather | leather would be nice
  no=1 yes=2: no hiking, yes leather | no and yes | not hiking, but leather is fine
  yes=1 yes=2: both | yes to both | yes | hiking and leather
  no=1 no=2: neither | no | no to both | none of those
  no=2: no leather | nothing in leather | I hate leather
  any=1 any=2: don't mind | I don't care | either is fine | no preference | whatever | skip | doesn't matter
  offers=tent: actually I need a tent | show me tents
question:
  yes=1: yes | yep | definitely | wireless is a must | that would be great | of course | yes I would
  no=1: no | not wireless | no, I prefer cables | not at all | I don't think so
  any=1: don't mind | not bothered | either way | I have no idea
proposals:
  kit=1: 1 | the first set | the camping one | take the camping kit | I'll have the first | camping please
  kit=2: 2 | the bike one | bike commuting kit | the second looks good | the cheaper set | not the camping one, the other
  kit=1 kit=2: both
  +tent +sleeping +lantern: the camping kit without the stove | take 1 but remove the stove | first one, minus the stove
  +tent: just the tent | only add the tent
  without=tent: I already have a tent | no tent
  without=tabletop offers=stove: swap the stove
  cheaper: something cheaper
  next: neither | none of these | let me pick one by one
  same: what's the difference? | how much is the first one? | not sure
shoe_size:
  option=10: 10 | size 10 | I'm a 10 | ten | 10 please | I wear a size 10
  option=7: 7 | a seven
  same: 15 | what sizes are there? | not 10
  -boots: remove them | actually I don't want the boots | undo
clothes_size:
  option=m: M | medium | size M | I'm a medium | m please
  option=l: large | L | I usually take a large
  option=xl: extra large | XL
opening:
  offers=tent budget=200: camping trip for two under $200 | a weekend of camping, 200 dollars max | I have $200 for camping gear
  offers=tent: I need a tent | we're going camping next month | camping | tents
  offers=desk: I'm setting up a home office | help me kit out my home office | I work from home and need a proper setup
  offers=balloon/banner/party: things for my daughter's birthday party | kids party supplies
  offers=bak/mix: I want to start baking | baking starter kit
  offers=dog budget=100: new puppy, budget 100 | everything for a dog for less than 100
  offers=coffee budget=80: a coffee set for about $80 | gift for a coffee lover, max 80
  offers=yoga: yoga stuff | I'd like to get into yoga
  offers=helmet: cycling to work | a bike helmet and a lock
  says=nothing: I want a kayak | do you sell lawnmowers
  says=set: hi | hello there | good morning
greeted:
  offers=tent budget=200: camping trip for two under $200
  offers=beach/sun: a day at the beach | we're off to the seaside
  offers=running: I need running shoes | training for my first 10k run
  size=m: size M | I'm a medium
games:
  +1: don't starve together | I'll take Don't Starve | dont starve please | the first
  +2: left 4 dead 2 | Left 4 Dead | add left for dead | 2 | the second, not don't starve
  pass=1: not Don't Starve | I already own Don't Starve Together
  -portal: remove portal 2 | drop Portal
  -sky: remove No Man's Sky | I don't want no man's sky
  offers=racing: any racing games? | I'd like something with racing
  same: how much is left 4 dead 2? | is don't starve any good?

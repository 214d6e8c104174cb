# Model-labelled, and written without sight of the reader's rules. scenes.yml explains the labels.
headlamp_and_chair:
  +1: |
    ya the headlamp | ill take the head torch | headlamp's good, chair is way too much | just the light for now thx
    go on then, the $12 one | 1 pls | def the headlamp. we have chairs at home | chuck the hedlamp in
  +2: |
    ooh the recliner | that chair looks comfy, I'll grab it | chair yes headlamp nah | gimme #2
    my back would thank me for the chair, add it | the green one 👍
  +1 +2: |
    yeah why not both | lets do the lamp and the chair | ok add em both | I'll have one of each
  +2=2: |
    we'd need 2 chairs, add those | 2x the chair | a pair of those chairs please
  next: |
    meh | nah neither tbh | not feeling these | what else u got | dont need any of that
  pass=2: |
    64 bucks for a chair?? no way | I wouldn't be caught dead in that chair | my wife already bought chairs
  pass=1: |
    got a headlamp already thanks | anything but the headlamp
  same says=64: |
    how much was the chair again | whats the price on number 2
  same: |
    is the headlamp waterproof? | does the chair fold up | why are you showing me a chair | hmm let me think
    hang on asking my husband | do you ship to canada | I might get the chair later, not sure
    whats your return policy | is the first one any good? | my dog ate my last tent lol
  -stove: |
    scrap the stove, we'll eat out | dont need the stove after all | stove out
  +mat=2: |
    actually I need two mats | can you bump the mat to 2
  budget=200: |
    can we keep the whole thing to 200 | budget's actually $200 sorry
  offers=sleeping_bag: |
    still need a sleeping bag | wheres the sleeping bags
  done: |
    nope thats everything | I'm good, take me to checkout | ok how do i pay
lone_cooler:
  +1: |
    yeah go on | sure why not | perfect | sounds good to me | yep add it | ok that'll do | 👍
  +1=2: |
    ill take two | yes, 2 of them
  next: |
    nah | not that one | hmm no I don't think so | too bulky | I'm not sure I'd ever use that, skip
  cheaper: |
    bit steep, got a cheaper cooler? | 39 is more than i wanted to pay
  same: |
    nice weather today isn't it | ok so who won the game last night | I love pizza | are you a real person?
    good morning | I'd like to speak to a manager | yes or no, is it dishwasher safe? | great, my train is late again
    how long does it keep ice | can I get a refund on my last order | sure is cold outside | I'll take a look later
office_tags:
  yes=1 yes=2: |
    yes and yes | yep both of those | wireless for sure, and yes I need a lamp
  yes=1 no=2: |
    wireless yes, lamp no | I hate cables so yes wireless. no lamp though | yes to the first, no to the second
  no=1 yes=2: |
    I prefer wired, but a lamp would be good | not wireless. lamp sure
  no=1 no=2: |
    no and no | neither tbh
  any=1 any=2: |
    dont care | whatever you think | no preference really | idk
  same: |
    what do you mean? | whats the capital of peru
  offers=monitor: |
    I really just need a monitor
commute_kits:
  kit=1: |
    the commuter one looks good | I'll take the whole first kit | yeah go with 1 | give me the one with the helmet
  kit=2: |
    repair kit set please, all of it | 2nd one | the cheaper set
  kit=1 -helmet: |
    first one but without the helmet | commuter kit minus the helmet, I've got one
  kit=1 kit=2: |
    both sets please
  +d-lock: |
    just the lock | I only want the d-lock from that
  next: |
    none of these really | not what I had in mind
  same: |
    whats the difference between them | how much is the first one altogether? | when would it arrive
boot_size:
  option=10: |
    10 | im a 10 | size ten please | usually a 10 in boots | uk 10
  option=8: |
    8 I think | not 10, I'm an 8
  same: |
    do they run small? | what sizes do you have
  -boots: |
    actually forget the boots | never mind, take them off
full_desk:
  show: |
    whats in my cart | what have i got so far | can i see the list
  show OR same says=311: |
    whats my total | how much am I at
  -webcam: |
    my laptop has a camera so ditch the webcam | oops didnt mean to add that | remove the last thing
  -lamp -webcam: |
    take off the lamp and the webcam | lamp and webcam can go
  -chair offers=chair: |
    is there a different chair I could have instead | swap the chair for something comfier
  +1 -webcam: |
    mouse instead of the webcam
  +2 done: |
    keyboard and then I'm done
  restart: |
    scrap all this and start again | clear my cart
  budget=400: |
    I need to stay below 400
  without=clickery: |
    no clickery stuff, had a bad experience
  same: |
    don't remove the lamp | how does this work | keep the desk
opening:
  offers=tent: |
    going camping w the kids next month, need everything | lookin for a tent
  offers=boots: |
    I need hiking boots
  budget=100 offers=helmet/lock/light: |
    just started biking to work, got about $100
  offers=dog: |
    we're getting a puppy!!
  offers=bath/candle/robe: |
    something to pamper my mum
  same: |
    do you sell car tyres | where is my order

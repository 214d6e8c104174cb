# Model-labelled: chatty, polite, indirect, or in a learner's English. scenes.yml explains the labels.
pair:
  +1: |
    I believe the sleeping bag would suit us nicely | Please include the first item. | i want buy first | The former, please
    we could really use that sleeping bag | first one is calling my name | Let's have the double sleeping bag, shall we
    I'm going to go with option #1 | yes for first, no for second | the sleeping bag is exactly what I was after
    go ahead and add the first one for me | 1 sounds about right | sleeping bag it is | I'd like the one for 65
    Forget the lantern. Sleeping bag. | definitely the bag, not bothered about the lantern | i choose 1 | item 1
    not the lantern, the other one | the more expensive of the two | first is good second is not | put me down for the sleeping bag
  +2: |
    The lantern would be useful at night, so I'll take it | second please, thank you | I am interested in the lantern
    I'll pass on the sleeping bag but take the lantern | Option 2 works for me | i take lantern | 2 seems fine | number two please
    Ooh, a lantern! Yes, add that one | the second is better than the first | lantern instead of the bag | I prefer the lantern
    Only the lantern for now | We've got sleeping bags. The lantern, please. | the 29 dollar one | No to the first but yes to the second
    the storm lantern please and thanks | let me get number 2 | I'd be happy with the lantern | can't go wrong with the lantern
  +1 +2: |
    Both would be lovely | I'll have the pair | I need both of these | add them | Yes, both of them please | the two items are good
    sleeping bag and lantern please | I like both | put both in my cart | number 1 and number 2 | take the first as well as the second
    I want all | both, why not | These are perfect, I'll take them
  next: |
    Neither appeals to me | I'm afraid none of these will do | No, thank you. | Not quite what I had in mind | i no want this
    Could you show me some alternatives? | I don't need either of these | None of the above | these aren't for me
    Can I see other things? | neither one nor the other | Nothing there I like | I'll skip those | no interest in these
    Let's see what else there is | I'm not a fan of either | those don't work for me | not 1 and not 2 | absolutely not
  pass=1: |
    I have no need for the sleeping bag | Please don't include the first | The sleeping bag is too bulky for us
    We own one of those sleeping bags already | I can do without the sleeping bag | leave the sleeping bag | first one no good
  pass=2: I doubt I'd use the lantern, so no | I dislike the lantern | the lantern is unnecessary | the second doesn't interest me
  cheaper: |
    Those are rather expensive | Is there anything more affordable? | I was hoping to spend less | price too high
    Have you something at a lower price? | a bit steep for me | can you find cheaper alternatives | that's more than I want to pay
  -mug: |
    Could you take the mug off my list? | I've decided against the mug | On reflection I don't need the mug | please delete the enamel mug
    Take back the mug | The mug was a mistake | cancel the mug | i dont want mug | Undo my last choice | Remove the last item
    I no longer want the mug | exclude the mug | please go back one step
  -tent: We're borrowing a tent so take that out | My brother is lending me a tent, remove it | I own a tent already | Remove the most expensive item from my cart
  -stove offers=stove: Could I exchange the stove for another? | I'd like a different stove | replace the stove with something smaller | other stove please, swap it
  +mug=2: I'd like two mugs instead of one | Change the mug quantity to 2 | add one more of the mug | We'll need 2 mugs
  +mug=4: make it 4 mugs | four mugs, there are four of us | increase the mugs to 4
  +1 budget=300: I'll take the first, and my budget is 300 | budget 300 and add the sleeping bag
  +2 offers=chair: take the lantern and show me chairs | 2, and I need a chair as well
  +2 done: Add the lantern and we're done | The second, and that will be all
  budget=150: |
    I don't want to spend more than $150 | Let's keep the total below 150 | My limit is one hundred and fifty | 150 USD maximum
    Please change my budget to 150 | I have only 150 dollars | set budget 150 | no more than 150 in total
  offers=cool: Do you happen to have a cooler? | I'd also like a cool box | we need something to keep food cold
  offers=backpack/rucksack/daypack: Could you suggest a backpack? | I forgot, I need a rucksack | any backpacks under 100?
  without=fernhollow: I'd prefer to avoid Fernhollow | Please exclude Fernhollow | I had a bad experience with Fernhollow, none of theirs
  show: |
    May I see my bundle? | What have I chosen? | How much is it altogether? | list my items | what's the total cost
    Remind me what's in the basket | how much of my budget is left?
  done: |
    That will be all, thank you | I think I have everything I need | I'd like to check out now | Nothing more, thanks
    Please finalize my order | We're all set | I am finish | That's everything for today | proceed to checkout | I'm happy with my bundle
  restart: I'd like to start from the beginning | Please empty my cart | Can we begin again? | forget everything, start over
  same says=29: What's the price of the lantern? | How much does the second cost? | Which of the two is cheaper?
  same says=sleeping: |
    Why did you suggest the sleeping bag? | Is the sleeping bag machine washable? | What is the first one made of?
    Can you describe the first one? | How big is the sleeping bag? | who makes the sleeping bag
  same: |
    Let me ask my partner | I can't make up my mind | That's interesting | What is your return policy? | Do you deliver on Sundays?
    I bought the lantern's predecessor years ago, funny story | Is anybody there? | One moment please | How old are you?
    Please don't change anything | Perhaps the second, perhaps not | translate hello into French | I'm just looking
    what's 15 percent of 200 | remind me to call mom at 2 | I want to speak to a manager | the third one | play the next song for the kids
alike:
  +1: The blue chair, please | I'll take the less expensive one | the one from Brackenby | the basic folding one | the one that isn't green
  +2: I'd love the one that reclines | The padded chair looks more comfortable | green is my favourite, that one | the dearer one
  same: I'll take the chair | Yes please | One of them | Which would you recommend?
  +1=6: six of the folding chairs | I need 6 of number 1
single:
  +1: |
    Yes, that would be great | That's exactly it | I'll buy it | Please add it to my bundle | Very nice, I'll have it | Okay then
    that is correct | Sounds perfect | I want this | Alright | works for me | that'll be fine | yes indeed
  next: |
    No, I don't think I will | That's not it | Not my style | I'd prefer something else | I must decline | no I do not want that
    It doesn't suit my desk | Let's skip this one | certainly not
  same: Let me think about it | Does it need batteries? | Possibly | I can't decide | What colour is it?
questions:
  yes=1 no=2: Hiking yes, but I avoid leather | Yes to the first and no to the second | I do enjoy hiking; leather not so much
  yes=1: Hiking sounds good | I'm interested in hiking | The first, yes
  yes=2: Leather, please | I do like leather
  no=1: I never go hiking | Hiking isn't my thing
  no=1 no=2: Neither, thank you | No on both counts | not interested in either
  any=1 any=2: I have no preference | It's all the same to me | I don't mind either way | I'm not sure | anything is fine
question:
  yes=1: Yes, preferably | That would be nice | I would, yes | wireless please
  no=1: No, not especially | I'd rather not | Not necessarily | no wireless
proposals:
  kit=1: I'll take the camping set | The first bundle, please | The one with the tent | Camping kit sounds right
  kit=2: The bike set is what I need | Give me the second bundle | the one for commuting
  +tent +stove +lantern: The first, except for the sleeping bag | I'll have the camping kit but I already own a sleeping bag
  +lock +pump: Only the lock and the pump, please
  without=tabletop: Remove the stove | I don't need the stove
  budget=100: Can you keep it under $100?
  same: Why these? | Is the tent waterproof? | What does the second one include?
shoe_size:
  option=11: Size 11, please | I take an 11 | eleven
  same: Which sizes do you have? | I'm not sure of my size
clothes_size:
  option=l: I'll have it in large | Large should fit | size L, thanks
  option=m: M, not L | in a medium
opening:
  offers=tent budget=300: |
    Hello! My partner and I are planning a weekend of camping and have about $300 to spend.
    camping equipment, budget of 300
  offers=desk/monitor/keyboard: I've just started working from home and need to equip my office | I need a desk and a monitor
  offers=bak/mix: My daughter wants to learn to bake cakes | what do I need to bake bread?
  offers=picnic: We're having a picnic on Saturday | Can you help me plan a picnic?
  offers=seed/trowel/plant: I'd like to start a small garden on my balcony | gardening tools for a beginner
  offers=suitcase/travel: I'm flying to Spain next month and need travel gear | packing for a holiday abroad
  offers=game: Board games for a family night in | game night with friends
  offers=baby: My sister is having a baby
  offers=boots/shoes without=leather: walking boots, but nothing in leather
  says=nothing: I'm looking for a washing machine | Do you have any guitars?
greeted:
  offers=running/stridewell: I've taken up running | gear for jogging
  budget=75: I have 75 dollars | 75
games:
  +1: I'd like Don't Starve Together, please | The survival one
  +2: Left 4 Dead 2 sounds fun | I'll buy left 4 dead
  pass=1: I'm not interested in Don't Starve | I've already played Don't Starve
  -sky: Please take No Man's Sky out | I don't need No Man's Sky
  offers=puzzle: Have you any puzzle games?
  +civilization OR offers=civilization: I'd also like Civilization V | add civilization

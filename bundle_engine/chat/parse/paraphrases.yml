# A plain answer, and other ways to say it, written by a model. "unrelated" draws off what only sounds like one.
done: >
  I have finished shopping | that completes my order | I am ready to purchase these | proceed to payment |
  I would like to settle up | we can end here | my shopping is complete | that concludes it | time to pay |
  I have all that I came for | nothing further is needed | close my order | let me buy what I have
show my bundle: >
  remind me what I picked | read my order back to me | list the things I have chosen | what does my cart contain |
  what is the bill | what am I buying | how many items are in my basket | how much money remains | give me the rundown
something else: >
  these do not appeal to me | nothing here catches my eye | these miss the mark | I am not convinced |
  I am unimpressed | give me fresh suggestions | refresh the list | shuffle | try harder | you can do better |
  that does not suit me | I have no use for that | I have no interest | keep searching | I disagree
something cheaper: >
  that costs a fortune | the price is too high for me | I want to pay less | do you have a bargain |
  more economical please | that would break the bank | money is tight | lower the price | a more reasonable price |
  my wallet says no | anything on sale
help: >
  how do I use this | what am I supposed to do | I need assistance | what are you able to do | explain how this works |
  I am confused | this makes no sense | what should I write
undo: >
  return to the previous step | that was an error | I clicked it by accident | roll back my last change |
  restore what I had | reverse my last choice | previous
start over: >
  let us begin from nothing | erase all my choices | I want a blank cart | throw everything out | take it from the top |
  redo the whole thing
yes: >
  that is correct | that suits me | that works for me | I approve | sounds like a plan | I am happy with that |
  just what I wanted | that is the ticket | you are right | confirmed | that will be splendid | very much so | nailed it
dont mind: >
  it makes no difference to me | I have no strong feelings | I am flexible | I am neutral | I leave it to you |
  I could go either way | it is irrelevant to me
thanks: >
  you have been very helpful | much obliged | I am grateful | good job | well done
unrelated: >
  tell me a story | play some music | set an alarm | what is the news | book a flight | pay my electricity bill |
  check my bank balance | my order has not arrived | I want my money back | are you alive | you are stupid | I am sad |
  I am happy | I am hungry | I love you | what do you like | what is money | what is your job | my computer is broken |
  do you have feelings | what is that | I am bored | you make me angry | how are things | you are wrong about me

# What shoppers ask of any shop, written as in facets.yml. `gives` matches an entry of answers.txt, questions and all.
# It tells apart questions that embed alike, such as "where is my order" and "can I collect my order".
delivery time:
  asks: (how (long|soon|fast|quick~|many days)|^when'?s?|earliest|soonest) .{0,40}(deliver~|ship~|post~|arriv~|dispatch~|come|get (it|here|them|my))|(deliver|shipping|dispatch)~ times?|(arrive|here|come|delivered|get .{1,20}) (by|before|in time)|takes? long
  gives: (arriv|deliver|ship|dispatch|post)~.{0,90}(days|weeks)
express:
  asks: express|overnight|(next|same)[- ]day|tomorrow|urgent~|faster|rush
  gives: express|overnight|(next|same)[- ](\w+ )?day|tomorrow|priority
delivery cost:
  asks: (how much|cost~|fees?|charges?|pay for|free).{0,25}(deliver~|ship~|postage|send)|(deliver~|shipping|postage).{0,15}(cost~|fees?|charges?|free|included|extra|price)
  gives: (deliver~|shipping|(?<!return )postage).{0,40}(free|cost~|[$£€]#)|free (\w+ )?(deliver~|shipping|postage)
abroad:
  asks: international~|abroad|overseas|countr(y|ies)|worldwide|customs|dut(y|ies)|(ship|deliver|post|send)~ (it |them |this )?to (the )?(?!my|a |me|us\b|po\b|work|an |her|him|our|be\b)\w+
  gives: international~|abroad|overseas|countr(y|ies)|worldwide|customs|(ship|deliver|post)s? (only )?(to|within)
tracking:
  asks: track~|where('?s| is| are) my (\w+ )?(order|parcel|package|delivery|stuff|item)s?|(hasn'?t|not|never) (\w+ )?(arrived|come|came|turned up)|(shipped|left|dispatched|sent) yet|order status
  gives: track~|order status
changing an order:
  asks: cancel~|(change|amend|edit|add .{0,20} to) .{0,25}(order|address)
  gives: cancel~|(change|amend|edit)~ .{0,25}(order|address)
returns:
  asks: return~|refund~|(send|bring|take|go|post)~ .{0,20}back|money back|change~ my mind
  gives: return~|refund~|money back
exchanges:
  asks: exchang~|swap~|(doesn'?t|don'?t|not) fit|wrong size|too (small|big|large)
  gives: exchang~|swap~
damage:
  asks: (arriv~|came|turned up|was|gets?) (\w+ ){0,2}(damaged|broken|crack~|smashed|dented|torn|faulty)
  gives: damage~|broken|faulty|defect~
warranty:
  asks: warrant~|guarantee~|(breaks|broke|fails|stops working)
  gives: warrant~|guarantee~
discounts:
  asks: discount~|coupons?|promo~|(?<!gift )vouchers?|(?<!post )(?<!zip )codes?|sales?(?! tax)|deals?|offers|(money|percent|bit|anything|#%?) off|black friday
  gives: discount~|coupons?|promo~|sales?(?! tax)|% off
price match:
  asks: match .{0,20}price|price[- ]?match~|(cheaper|less) (elsewhere|at|on|in)|beat
  gives: price[- ]?match~|match .{0,20}price
payment:
  asks: pay (with|by|in cash|cash|using)|payment (method|option)s?|(how|ways?) (can i|do i|to) pay|paypal|visa|amex|mastercard|(apple|google) pay|(credit|debit) cards?|cash|bank transfer|crypto~|bitcoin
  gives: paypal|visa|mastercard|(credit|debit) cards?|cash|payment methods?
instalments:
  asks: instal~ments?|klarna|(after|clear)pay|financ~|pay (later|monthly)|spread .{0,15}(cost|payments?)|payment plans?
  gives: instal~ments?|klarna|(after|clear)pay|financ~|pay (later|monthly)|payment plans?
gift cards:
  asks: gift ?(card|voucher|certificate)s?
  gives: gift ?(card|voucher|certificate)s?
gift wrapping:
  asks: \w*wrap~|gift (note|message|box)
  gives: \w*wrap~|gift (note|message|box)
hours:
  asks: (you|shop|store) (\w+ )?(open|closed?|shut)|opening|hours
  gives: (we|shop|store)('re| is| are)? (open|closed)|opening|open (\w+day|daily|every|from)|^hours
premises:
  asks: (physical|a|your) (store|shop|showroom)|located|based|your address|visit
  gives: visit|physical|showroom|located|street|road|avenue
collecting:
  asks: collect(ion)?|pick (\w+ ){0,2}up|pick-?up
  gives: collect(ion)?|pick (\w+ ){0,2}up|pick-?up
privacy:
  asks: privacy|gdpr|(my|personal) (\w+ )?(data|details|information|info)
  gives: privacy|gdpr|data|personal (details|information)
person:
  asks: (talk|speak|chat) (to|with)|human|real person|customer (service|support)
  gives: (talk|speak|chat) (to|with)|human|real person|customer (service|support)

"""Manners, joints, and phrases whose words mean something else apart. These are read first."""

from bundle_engine.chat.parse.phrases import END, IT, START, THING

RULES = [
    (r"(?:no |oh )?wait no|no wait|(?:scratch|strike) that(?= .*\w)|i meant(?: to say)?|(?<=, )i mean", ". FIX"),
    (r"(?:because|cause|coz|cos|cuz|bc|since) [^,.?]*", ""),
    (
        r"first of all|all (?:kinds|sorts|types)(?: of)?|at first|first off|after all|all in all|at all|at last"
        r"|once again|by the way|you know|(?:to be|being) (?:honest|fair)|in that case|in the end|on second thoughts?"
        r"|come to think of it|(?:not|nothing) too (?!expensive|pricey|costly|dear|bad|keen|sure|fussed|bothered"
        r"|fond)[a-z]+",
        "",
    ),
    (
        r"(?:just |wait |give me |gimme |hang on )(?:a|one|1) (?:sec|second|minute|min|moment)"
        r"|(?:one|1) (?:sec|moment)",
        "WAIT",
    ),
    (
        rf"(?:get|buy|take|order|grab|pick up) {THING} (?:(?:next|another|some other) (?:time|day|month|year)"
        r"|elsewhere|somewhere else|second hand|(?:from|on|at) (?:amazon|ebay|another \w+))",
        r"skip \1",
    ),
    (
        rf"give {THING} a miss|(?:ill|lets) leave {THING}(?= thanks|$)|you can keep {THING}|hold off on {THING}"
        rf"|(?:im|were) (?:good|okay|fine|alright) without {THING}",
        r"skip \1\2\3\4\5",
    ),
    (r"far from|nowhere near|thumbs down(?: on| to)?|nobody|the last thing (?:i|we) (?:need|want)", "not"),
    (r"^(?:im|i am|were) (?:okay|alright|all right)(?= [,.]| thank|$)", "no"),
    (r"(?:first|second|last|next) (?:time|day|night|week|weekend|month|year|hand)|one day|no one|all day", "WHEN"),
    (r"(?:by|until|till|arrives? on|leav(?:e|ing) on) the (?:first|second|third|fourth)(?= [,.?]| of |$)", "WHEN"),
    (r"(?<=[\w,] )(?:isnt it|arent they|dont you think|innit)(?: \?)?$", "?"),
    (
        r"have a (?:good|nice|great|lovely) (?:one|day|night|evening|weekend)|good (?:night|luck|job|work)"
        r"|(?:take care|take it easy)(?= [,.]|$)|(?:nice|good|great) (?:to (?:meet|see|know|hear)|talking)[a-z ]*"
        r"|keep (?:it (?:up|down)|up the \w+ work)|(?:great|nice) (?:job|work)",
        "THANKS",
    ),
    (rf"give {THING} a (?:try|go|shot|whirl)", r"take \1"),
    (r"(good|great|nice|excellent) (?:idea|call|shout|thinking|find)", r"\1"),
    (r"the (?:second|minute|moment)(?= (?:i|we) (?:get|arrive|land|know|hear) )", "WHEN"),
    (
        r"(?:remove|delete|drop|clear|scrap|get rid of|take out) (?:everything|all|it all)(?: else)? "
        r"(?:except(?: for)?|but|apart from|other than)",
        "keep",
    ),
    (r"what other (?:options|choices|ones|things) (?:are there|do you have|have you got)", "what else"),
    (r"good (?:question|point|grief)", "WAIT"),
    (r"(?:thats|that (?:is|would be|will be)) all (?:i|we) (?:need|want) (?:from|of) (?:those|these|them)", ""),
    (r"(?<=, )(?:my|our) \w+ (?:has|have|had) (?:one|some)(?= [,.]|$)|why not(?= get| take| add| have)", ""),
    (r"(?:ive |i have )?never (?:been|done|tried) (\w+ing)(?: before)?", r"need \1"),
    (r"(?<=[,.] )where (?:do|should) (?:i|we) (?:start|begin)", ""),
    (r"^(?:preferably|ideally)$", "yes"),
    (r"preferably|ideally", ""),
    (r"(?:(?:is there|do you have|got) )?(?:a |any )?better ((?:[a-z_]+ ){1,2})than [^,.?]*\??", r"swap the \1"),
    (r"what (?:can|could|shall) (i|we) (get|buy)", r"what should \1 \2"),
    (r"thank you|thanks?|cheers|(?:much )?appreciated?(?: it)?", "THANKS"),
    (r"THANKS (?:so much|very much|a lot|a bunch|anyway|for (?:your|the|all) [a-z ]*?help(?:ing)?)", "THANKS"),
    (rf"^please(?: do)?$|(?<=, )please do{END}", "yes"),
    (r"please|pretty please|kindly|if you (?:can|could|would|dont mind)|if possible|for (?:now|today)|right now", ""),
    (r"if (?:thats|that is|its) (?:okay|alright|all right|fine|possible)|dont forget to", ""),
    (
        r"hi|hello|hey|heya|hiya|howdy|yo|sup|greetings|good (?:morning|afternoon|evening|day)|get started|^start$",
        "GREET",
    ),
    (r"GREET (?:there|again|bot)|^(?:morning|evening|whats up|anyone there|are you there)", "GREET"),
    (
        r"yeah (?:no|nah|right)|as if|no way|not a chance|no chance|over my dead body|hard no|hard pass|big no"
        r"|(?:absolutely|definitely|certainly|of course|rather|probably|guess|afraid) not(?= [,.?]|$)"
        r"|(?:hell|heck|god) no|(?:dont|do not) (?:think|believe) so|incorrect|negatory|uh uh|^false$"
        r"|(?:dont|do not) bother",
        "no",
    ),
    (
        rf"why not{END}(?: \?)?|no (?:problem|doubt|brainer)|cant (?:resist|say no to|go wrong with)|go (?:on|ahead)"
        r"|you bet(?:cha)?|uh huh|mhm+|mm hm+|affirmative|by all means|(?:hell|heck) (?:yes|yeah)|for sure|sure thing"
        rf"|(?:im|i am) (?:in|down|game|sold){END}|count me in|you got it|bingo|^(?:i )?agreed?|gladly|make it so"
        rf"|(?:thats|that is) (?:right|true)|^(?:right|true|totally)$|(?:i )?(?:think|guess|suppose) so{END}",
        "YES",
    ),
    (r"the one (?:without|with no) (\w+)", r"not the \1 one , the other"),
    (r"why(?= yes| sure| THANKS)|(?<=nothing )made(?= of| from)", ""),
    (r"dont forget(?: about)?|cant (?:do|go|live) without|(?:need|got|have) to have|must have", "add"),
    (
        r"(?:not|isnt|arent) (?:too |that |so |half )?bad|dont (?:hate|dislike)|wouldnt say no"
        r"|(?<!id )(?<!i )like (?:id|i would|im gonna)|(?:thats|its) (?:okay|alright)",
        "HEDGE",
    ),
    (r"(?:everything|all|anything|any|both)(?: of (?:them|it|those))?(?= but (?!not|i |the \w+ is))", r"\g<0> EXCEPT"),
    (r"EXCEPT but|except(?: for)?|apart from|other than|minus|without|excluding|but no(?! THANKS| more)", "BUT , NOT"),
    (r"nothing but|only|just", "ONLY"),
    (r"((?:no|not)(?: [a-z_]+){1,3}) ONLY(?= \w)", r"\1 , ONLY"),
    (r"but|though|although|however|yet(?= \w)", "BUT"),
    (r"(?<=difference )between(.*?) and", r"\1 PLUS"),
    (r"and|plus|then|as well as|along with|together with", "AND"),
    (r"nor", "or"),
    (
        r"(?<=[\w,] )so(?= (?:yes|yeah|no|nah|ill|id|i|we|lets|ONLY|go|take|add|give|that|it|the|not|remove|\d|ditch"
        r"|drop|scrap|skip|swap|lose|get|forget|dont|make|can|could|show|keep|cancel|delete|change)(?![^ ]))",
        ",",
    ),
    (rf"{START}(yes|yeah|yep|yup|sure|nah|nope)(?= (?:i|im|we|were|my|its|thats)(?![^ ]))", r"\1 ,"),
    (
        rf"{START}(?:never ?mind|actually no)(?= (?:start|lets|ill|i|ONLY|add|remove|show|undo|give|take|make)"
        r"(?![^ ]))",
        "WAIT ,",
    ),
    (r"why not(?= both| all)", "YES"),
    (
        rf"{START}no(?= (?:i|ill|id|ONLY|give|gimme|lets|show|thats|im|make|go|keep|take|add|remove|something|not|dont"
        r"|nothing|none|neither|the|too|its|undo|start|were|we)(?![^ ]))",
        "no ,",
    ),
    (
        r"(?:can|could|would|will) you(?! (?:do|recommend|suggest)(?: \?|$))|would you mind|is it possible to"
        r"|any chance",
        "POLITE",
    ),
    (r"let me(?= (?:have|get|take|grab|do|go|try))", "ill"),
    (r"(?:can|could|may|shall) (?:i|we)(?= (?:\w+ )?(?:have|do|try|make)(?![^ ]))", "POLITE ill"),
    (r"(?:there are |were |for (?:the |all )?)?(?:\d+|two|three|four|five|six) of us", ""),
    (r"of the above|(?<=both )counts|as (?:you|suggested)(?: suggested| said)?|when you (?:can|get a chance)", ""),
    (r"the one (?:that|which) (?:isnt|is not) (\w+)", r"not the \1 one , the other"),
    # The shop's business, not ours
    (
        r"(?:track|cancel|return|change|where is|wheres|status of) (?:my |an |the )?(?:last )?(?:order|parcel|package)"
        rf"|order (?:status|number)|refunds?|returns?(?: policy)?|shipping|(?<=you )ship|ship {IT}|deliver(?:y|ed)?"
        r"|postage|warranty|(?:opening|store|business|your) (?:hours|times)|(?:you|store|shop) (?:open|close|located)"
        r"|what time|(?:talk|speak|chat) (?:to|with)|(?<=real )(?:human|person)|a (?:human|agent)|password|my account"
        r"|customer (?:service|support)|log ?in|complaints?|coupons?|(?:discount|promo) codes?|payment|paypal|invoice"
        r"|credit cards?|(?:whats|hows|is) the weather|jokes?|(?:who|what|how) are you(?! [a-z]+ing)|your name"
        r"|are you (?:a|an|real|human)|unsubscribe",
        "SERVICE",
    ),
]

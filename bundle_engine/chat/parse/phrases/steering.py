"""Phrases that steer the offers or ask about them."""

from bundle_engine.chat.parse.phrases import END, START, SUBJECT

_DEAR = r"(?:expensive|pricey|costly|dear|steep|spendy)"

RULES = [
    (
        r"(?:what|anything|something|things|stuff)(?: else)?(?: that| to| would| will| do i need to)? "
        r"(?:go(?:es)?|pairs?|works?)(?: well| nicely| good)? with|(?:goes|go) well with"
        r"|to go with(?= \w)(?<!(?:ike|ant|ing|ave) to go with)|(?:bundle|kit|set) around"
        r"|accessories for(?= (?:it|th|my))|(?:what|something to) (?:match(?:es)?|complements?)"
        r"|what else (?:do|would|will|might|should) i (?:need|get)(?: (?:for|with))?|complete (?:the|this|my) \w+"
        r"|what am i missing|am i missing anything|(?:im|i am|i was|ive been) looking at"
        r"|what i (?:viewed|browsed|looked at)",
        "AROUND",
    ),
    (
        r"(?:the|whichever is|whichevers|whichever one is) (?:cheap|cheaper|cheapest|less expensive|least expensive)"
        r"(?: of the two)?|^cheapest(?= one|$)|^cheaper(?= one(?: [^?]|$))",
        "the CHEAPEST",
    ),
    (
        r"the (?:dearer|dearest|pricier|priciest|pricey|(?:more |most )?expensive)|^(?:pricier|dearer)(?= one$)",
        "the DEAREST",
    ),
    (
        rf"cheaper|cheapest|(?:less|not (?:so|as|too|that)|nothing (?:too|so)) {_DEAR}|overpriced|rip ?off"
        r"|daylight robbery|ouch(?: , \w+ prices?)?|(?:too|to|bit|little|very|so|quite|pretty|kinda|rather|way"
        rf"|how about less) (?:{_DEAR}|much money)|(?:too|bit) much(?: for me)?{END}|(?:costs?|is) too much"
        r"|lower (?:price[ds]?|cost)|more affordable|(?:cant|cannot) afford|costs? less|spend less"
        rf"|(?:anything|something) less{END}"
        r"|save (?:some )?money|for less|prices? (?:is |are )?(?:too|a bit|very) high"
        r"|more than (?:i|we|id)(?: \w+){0,3} (?:pay|spend|afford)|(?:im|i am) broke"
        r"|(?:out of|over|above|beyond|outside) (?:of )?(?:my )?(?:price range|budget)"
        r"|budget (?:friendly|option|version)|not made of money|too rich for \w+ \w+"
        rf"|bring the (?:price|cost|total) down|(?<!how )(?<!more ){_DEAR}{END}",
        "CHEAPER",
    ),
    (r"cheap|inexpensive|affordable|on a (?:tight )?budget", "CHEAP"),
    (
        r"more (?:expensive|premium|upmarket)|pricier|fancier|(?:higher|better) (?:end|quality)|high end|upgrade",
        "DEARER",
    ),
    (r"(CHEAPER|DEARER)((?: \w+)?) than", r"\1\2"),
    (r"why(?: (?:did|do|are|would) you (?:pick|choose|suggest|recommend|show|offer)\w*)?|how come|reason", "WHY"),
    (r"how much|prices?|costs?|how expensive", "PRICE"),
    (
        r"differences?|diff(?! (?!between|in )\w)|differ|(?<=they )different|(?<=two )different|(?<=these )different"
        r"|compar(?:e|ed|ison)|versus|vs|(?:which|whats|whichs|what)(?: one| ones| of \w+(?: two)?)?(?: is)?(?: the)? "
        r"(?:better|best)(?! [a-z]{4})|which(?: one| of \w+(?: two)?)? (?:(?:do|would) you \w+|should i \w+)",
        "DIFFER",
    ),
    (r"(?:what|which|other|any) (?:other )?(?:sizes?|colou?rs?)|in stock|sizes|colou?rs", "OPTIONS"),
    (
        r"tell me(?: more)?|(?:know|hear|learn|read) (?:more|about)|more (?:about|on)|(?:more )?(?:details?|info\w*)"
        r"|describe|description|explain|specs|made (?:of|from)|who makes|what brand|(?:have a |take a )?look at"
        r"|check out",
        "DETAIL",
    ),
    (
        r"(?:something|anything|more|others?|ones?|stuff|things|games|movies|films|books) (?:more |else )?like"
        r"|similar(?: to)?|along the lines of",
        "SIMILAR",
    ),
    (
        rf"(?:dont|do not) know(?: yet)?{END}|not (?:too |really |so )?sure(?: yet)?{END}"
        r"|(?:not (?:too |really |so )?sure|unsure|undecided) (?:about|on)"
        rf"|(?:cant|cannot) (?:decide|choose)|no (?:idea|clue)|(?:undecided|unsure){END}|(?:maybe|perhaps) not{END}"
        r"|hard to (?:say|choose)|tough (?:choice|call|one)",
        "UNSURE",
    ),
    (
        r"(?:dont|do not|wouldnt) (?:really )?(?:mind|care)(?: about)?"
        r"(?= [,.?]|$| about| which| either| what| AND| BUT| really)"
        r"|(?:dont|do not) (?:really )?care(?! for)(?: about)?|(?:no|dont have a) (?:strong |real )?"
        r"(?:preference|opinion)s?|(?:doesnt|does not|dont) (?:really )?matter|makes no DIFFER|couldnt care less"
        r"|whatever|whichever|up to you|not (?:too |really |that )?(?:fussed|fussy|bothered|picky|important)"
        r"|you (?:choose|pick|decide)|your (?:call|choice)|surprise me|either way|all the same|indifferent|im easy"
        rf"|(?:im )?open to (?:anything|either|whatever)|{START}(?:either|any|anything)"
        rf"(?: one| of them| OPTIONS| size| colou?r)?(?: is| will| would| works| goes|{END})",
        "ANY",
    ),
    (
        r"(?:dont|do not) (?:mind|know)|not (?:too |really |so )?sure|unsure|maybe|perhaps|might|possibly|if|unless"
        r"|later|almost|nearly|tempt\w+|torn|think(?:ing)? (?:about|it over)|consider\w*|used to|would have|wouldve"
        rf"|wish|wonder\w*|before|doubt|until|depends|(?:less|least){END}|(?:was|were) (?:going|about) to|someday"
        r"|on the fence",
        "HEDGE",
    ),
    (
        rf"(?:{SUBJECT} )?already (?:have|own|got|bought|has|owns|played|seen|read)(?: got)?|{SUBJECT} (?:own|bought)"
        r"|(?:have|got)(?: got)? (?:my|our) own|(?:have|got|own|has)(?<!ill have)"
        r"(?= (?:[a-z\d_]+ ){1,5}(?:already|at home))|(?:is|are) (?:covered|sorted)"
        rf"|(?<!do ){SUBJECT} (?:have|got)(?: got)?(?= one{END})"
        r"|(?:is|are) (?:lending|giving|bringing) (?:me|us)|(?:im|i am|were|we are) borrowing"
        r"|(?:im |were )?(?:good|covered|sorted|set) (?:on|for)(?= [a-z]+s(?: [,.]|$))",
        "OWN",
    ),
    (
        rf"(?:(?<!do )(?<!can )(?<!could ){SUBJECT} (?:have|got)(?: got)?|^got)"
        r"(?= (?:a|an|one|some|the|that|this|it|them|those|these|plenty|enough|lots)(?![^ ]))"
        rf"|(?<!do )(?<!can )(?<!could ){SUBJECT} (?:have|got)(?: got)?(?= (?:[a-z]+ )?[a-z_]+s_?(?: [,.]|$))",
        "HAVE",
    ),
    (
        r"instead of|rather than|in place of|(?<=prefer )(.+?) (?:over|to)|(?:more )?than|over(?= the| number| \d$)",
        r"\1 , INSTEAD",
    ),
    (
        r"(?:swap|replace|exchange|switch|change|trade|substitute)(?:d|ped)?(?: out)?(?! my mind)"
        r"|(?:a )?diff(?:erent)?(?= \w)",
        "SWAP",
    ),
    (
        r"(?:take|leave|throw|kick|cross|get|knock)(?= (?:\w+ ){1,5}(?<!use )(?:out|off|away)\b)"
        r"|(?:take|leave|throw) (?:out|off|away)|take back|(?:was|is) a mistake|decided against|(?:remove|delete)d?"
        r"|drop|(?:get )?rid of|lose|ditch|scrap|scratch|cancel|discard|bin|nix|cut|toss|axe|dump|yeet|no longer"
        r"|changed my mind (?:about|on)|(?:put|send)(?= (?:\w+ ){1,4}back\b(?! in))|(?:can|has to|must) go(?= [,.]|$)"
        r"|regret",
        "REMOVE",
    ),
    (
        r"(?:one|1) more(?: of)?|another (?:one )?of|an extra(?: one)?|a second one|double up(?: on)?"
        r"|(?<=add )another(?= [a-z]+(?: [,.?]|$))|double(?= the | it| that)|a second(?= [a-z]+(?: [,.?]|$))",
        "MORE:1",
    ),
    (r"(?:one|1) (?:less|fewer)", "MORE:-1"),
    (
        r"(?:something|anything|what) (?:else|different|new)|(?:other|more|SWAP|new|better) "
        r"(?:options?|ones|ideas|picks|suggestions?|choices|things|items|products|stuff)|others|alternatives?"
        rf"|(?:next|more)(?: one| ones)?{END}|keep (?:going|looking|them coming)|try again|move on|moving on|carry on"
        rf"|continue|another(?: one)?{END}|SWAP one{END}|one by one|one at a time|(?:anything|something) better"
        r"|individually|separately",
        "OTHERS",
    ),
]

"""Words for and against, and words that point. These are read last."""

from bundle_engine.chat.parse.phrases import END, START

_AUX = r"(?:is|are|was|does|do|did|will|would|can|could|should|shall|has|have|isnt|arent|doesnt|wont|wouldnt)"
_SO = r"(?:(?:really|very|so|pretty|quite|kinda|super|a bit|way) )?"
_ADVERB = r"(?:(?!NOT|NO |HEDGE|REMOVE)\w+ )"  # never the "not" of "I will not have"
_SEEMS = r"(is|are|its|thats|theyre|looks?|seems?|sounds?)"

RULES = [
    (
        r"neither(?: one)?|none|(?:dont|do not) (?:really )?(?:like|want|need|care for|fancy) (?:either|any)(?: one)?"
        rf"(?= of|{END})",
        "NOT ALL",
    ),
    (
        r"hates?d?|dislikes?|ugly|awful|terrible|horrible|hideous|gross|yuck|ew+|ugh|sucks?|rubbish|useless|junk"
        r"|crap(?:py)?|worst|bad|boring|tacky|cant stand|allergic(?: to)?|nothing like|lame|shit(?:ty)?|pointless"
        r"|disgusting|yikes",
        "NOT BAD",
    ),
    (
        rf"{_SEEMS} {_SO}(?:trash|garbage|mid|weak|dull|flimsy|weird|odd|nasty|dodgy|silly|stupid|dumb|overkill|CHEAP"
        r"|crazy|insane|ridiculous|a no|out)"
        r"|(?:not|isnt|arent) (?:really |quite )?(?:my|our) \w+(?: of tea)?|not for (?:me|us)|meh|wrong"
        r"|too (?!lol|haha|mate|i |if |so |ill |now|actually|as )[a-z]+|to (?:big|small|heavy|large|bulky|bright)"
        r"|(?:not|isnt|arent) (?:quite |really )?(?:right|suitable|what \w+ (?:\w+ )?\w+)|not feeling"
        r"|could (?:be|do) better",
        "NOT JUDGED",
    ),
    (
        rf"{_SEEMS} {_SO}(?:sick|fire|lit|sweet|neat|solid|decent|cool|okay|alright|fab|class|ace|cosy|cozy|comfy"
        r"|handy|useful|fun|pretty|stylish|right|the one|the winner|a must|a keeper|a plus|important|essential|spot on"
        r"|a yes)(?! [a-z]{5})",
        "LIKE",
    ),
    (
        r"(?:(?:ONLY|exactly) )?what (?:i|we|im|ive|were)(?: was| were| am| been| have been)? "
        r"(?:need|want|after|had in mind|needed|wanted|looking for|hoping for)|ONLY the (?:thing|ticket|job)"
        r"|(?:about|ONLY) right|exactly it|do the (?:job|trick)|(?:be|am|im|were) "
        r"(?:happy|pleased|delighted|okay) with|(?:suits?|fits?) (?:me|us|the bill)|come in handy"
        r"|(?:be|looks?|seems?|sounds?) (?:more |most |really |very )?"
        r"(?:useful|handy|comfortable|comfy|cosy|cozy|practical|sturdy|helpful|reasonable|suitable|promising|fun|warm"
        r"|durable)|appeals?(?: to me)?|calling (?:my name|to me)|caught my eye|has my vote|up my (?:street|alley)"
        rf"|(?:makes|make) sense|(?:would|should|will) (?:work|help){END}"
        r"|get (?:more |a lot of |good )?use (?:out of|from)",
        "LIKE",
    ),
    (r"not (?:this time|now|yet|today|for this(?: one)?|necessarily|needed|necessary|required)", "NOT LATER"),
    (r"no (?:THANKS|need(?= [,.?]|$))|nope|nah|nay|negative|no(?= [,.?]|$)", "NO"),
    (r"skip|pass(?: on)?|leave(?= (?:it|them|that|th[eo]se|the(?: [a-z\d_]+){1,3})(?: [,.]|$))", "NOT SKIP"),
    (
        r"no|not|never|nothing|dont|doesnt|didnt|wont|wouldnt|cant|cannot|couldnt|shouldnt|isnt|arent|aint|havent"
        r"|neednt|wasnt|avoid|exclude|reject|refuse|decline|ignore|forget(?: about)?|hardly"
        r"|stop (?:showing|suggesting|offering|with)|(?:tired|sick) of|enough(?= \w)|less of|worse|unnecessary"
        r"|never ?mind|veto|zero interest|uninterested|stay away",
        "NOT",
    ),
    (r"(?:looks?|seems?|sounds?|feels?) like", "IS"),
    (r"is|are|was|looks?(?! for)|seems?|sounds?|thats|its|theyre", r"IS \g<0>"),
    (
        r"(?:can|could|may|shall) (?:i|we)(?= (?:ONLY |also )?(?:[A-Z]{4}|get|take|add|buy|keep|see|go|grab|skip|order"
        r"|pick|view))",
        "POLITE ill",
    ),
    (r"(?:do you (?:happen to|by any \w+) have|have you(?: got)?)", "SEEK"),
    (
        rf"{START}(?:IS )?{_AUX}(?= (?:it|they|the|this|that|these|those|either|both|i|we|there|you|number|\d|any"
        r"|\w+_))",
        "ASK",
    ),
    (rf"{START}IS (?:is|are)(?= \w)", "ASK"),
    (
        r"(?:ASK|do) you (?:\w+ )??(?:have|sell|got|stock|carry|do)|(?:how|what) about|ASK there"
        rf"|(?:you )?(?:got|have) any|you got|{START}got(?= [^,.]*\?$)"
        r"|(?:looking|look|searching|search|shopping|hunting) for"
        r"|find|recommend\w*|suggest\w*|show|see|view|browse|what (?:do|should|would|will) (?:i|we) "
        r"(?:need|get|buy|bring|pack|take|wear)|what (?:do you have|have you got|you got)|put together|build"
        r"|plan(?:ning)?|set(?:ting)? up|(?:get|getting) into|kit(?:ting)? out|(?<=im )after"
        r"|(?:IS was )?hoping (?:for|to find)|you (?:have|sell)",
        "SEEK",
    ),
    (rf"{START}(?:what|whats|which|how|hows|when|where|wheres|who|whos)(?= [^,.]|$)(?! a )", r"ASK \g<0>"),
    (
        r"(?:want|wanna|like|love|need) to(?= (?!take|add|buy|keep|get|go with|go for|have|order|try|pick"
        r"|choose)[a-z]+)",
        "WISH",
    ),
    (
        rf"(?:id|would|wed) {_ADVERB}?(?:like|love|rather(?: have)?)|wants?|wanna|needs?|interested in"
        r"|could (?:\w+ly )?(?:use|do with)",
        "WANT",
    ),
    (
        rf"(?:ill|will|lets|well|gonna) {_ADVERB}??(?:have|do|try)|go(?:ing)? (?:with|for)|stick with"
        r"|give (?:me|us)|gimme"
        r"|put(?: in)?|(?:throw|chuck|pop|stick|toss)(?= (?:\w+ ){0,4}in\b)|add(?:ing)?|tak(?:e|ing)|keep(?:ing)?|pick"
        r"|choose|select|buy(?:ing)?|get(?:ting)?|grab|include|accept|order|purchase|sold(?: on)?|do it"
        rf"|it IS is{END}|sign me up|ill go",
        "TAKE",
    ),
    (
        rf"yes|yeah|yep|yup|(?<!im )(?<!am )(?<!make )sure|{START}(?:absolutely|definitely|certainly|of course|exactly"
        rf"|indeed|obviously|deal|correct)|(?:correct|deal){END}",
        "YES",
    ),
    (
        r"likes?|loves?|loving|liking|digging|prefer|adore|fancy|perfect|great|good|nice|lovely|awesome|excellent"
        r"|ideal|amazing|brilliant|beautiful|gorgeous|cute|fantastic|wonderful|better|best|fine|works|will do"
        r"|favou?rite|winner|wins|ftw|keen(?: on)?|a (?:big )?fan(?: of)?|interested|dope|slaps|rocks|(?<=im )into"
        r"|(?<=NOT )(?:into|fond of)",
        "LIKE",
    ),
    (r"okay|alright|all right|cool|got it|i see|fair enough|all LIKE", "OKAY"),
    (r"(?:a )?(?:couple|pair)(?= of th[a-z]+)|(?<!pair )a couple(?: of)?(?= [a-z]+s\b)", "two"),
    (r"all of it|(?:the )?(?:whole|entire|full) (?:thing|kit|set|bundle|lot)", "ALL WHOLE"),
    (
        r"(?:both|all)(?: (?:2|two|3|three))?(?: of them)?|(?:the|those|these) (?:two|three|pair)"
        r"(?: of them| items| things| products)?(?= [A-Z,.?]|$)|everything|the lot|(?:one|1) of each|each",
        "ALL",
    ),
    (r"(?:the )?other(?: one)?|the rest", "OTHER"),
    (r"(?:last|latter|bottom|final)(?: one)?|(?:one )?on the right|right one", "LAST"),
    (r"former|top one|left one|(?:one )?on the left|option a|^a$", "first"),
    (r"option b|^b$", "second"),
    (r"it|its|thats|thatll|(?:that|this)(?: one)?", "IT"),
    (r"them|those|these|they|theyre", "THEM"),
    (r"or", "OR"),
    (r"also|too|as well|either", "ALSO"),
    (r"something|anything|ones(?= \w)", "SOMETHING"),
    (r"(?:a|an|some|any|another)(?: new)?(?: pair of)?", "A"),
    (r"the", "THE"),
    (r"my|our", "MY"),
    (r"for", "FOR"),
    (r"with|to|into", "WITH"),
    (r"from|by", "FROM"),
]

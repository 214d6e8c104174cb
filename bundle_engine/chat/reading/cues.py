"""The English of shopping: phrases, and the cue in capitals that each becomes. Nothing here knows any shop.

Rules run in order over plain words with single spaces between them, so a later rule may name an earlier cue.
"""

import re

from bundle_engine.chat.words import vocabulary

_CART = r"(?:bundle|cart|basket|bag|list|order|selections?|picks|choices|items|kit|set|stuff)"
_END = r"(?= (?:[,.?]|AND|BUT|THANKS|OKAY)|$)"
_START = r"(?:^|(?<=[,.?] )|(?<=AND )|(?<=BUT )|(?<=OKAY ))"
_IT = r"(?:it|that|this|them|those|these)"
_SUBJECT = r"(?:i|we|ive|weve)"
_AUX = r"(?:is|are|was|does|do|did|will|would|can|could|should|shall|has|have|isnt|arent|doesnt|wont|wouldnt)"

_RULES = [
    # Asides, and phrases whose words mean something else apart
    (r"(?:no |oh )?wait no|no wait|(?:scratch|strike) that(?= .*\w)|(?<=\w )i meant?|(?<=, )i meant?", ". FIX"),
    (r"(?:because|cause|coz|cos|since) [^,.?]*", ""),
    (r"on second thoughts?|(?:just |wait |give me |hang on )(?:a|one) (?:sec|second|minute|moment)|one sec", "WAIT"),
    (r"thank you|thanks?|cheers|(?:much )?appreciated?(?: it)?", "THANKS"),
    (r"THANKS (?:so much|very much|a lot|for (?:your|the|all) [a-z ]*?help(?:ing)?)", "THANKS"),
    (r"please|pretty please|if you (?:can|could|would|dont mind)|if possible|for (?:now|today)|right now", ""),
    (r"hi|hello|hey|hiya|howdy|yo|greetings|good (?:morning|afternoon|evening|day)|get started|^start$", "GREET"),
    (r"GREET (?:there|again|bot)", "GREET"),
    (rf"why not{_END}(?: \?)?|no (?:problem|doubt)|cant (?:resist|say no to|go wrong with)|go (?:on|ahead)", "YES"),
    (r"(?:yeah|yes) (?:no|nah)|no way|(?:absolutely|definitely|certainly|of course|rather) not|hell no", "no"),
    (r"(?:not|isnt|arent) (?:too |that |so |half )?bad|dont (?:hate|dislike)|wouldnt say no", "HEDGE"),
    (r"(?:everything|all|anything|any|both)(?: of (?:them|it|those))?(?= but (?!not|i |the \w+ is))", r"\g<0> EXCEPT"),
    (r"EXCEPT but|except(?: for)?|apart from|other than|minus|without|excluding|but no(?! thanks)", "BUT , NOT"),
    (r"nothing but|only|just", "ONLY"),
    (r"but|though|although|however|yet(?= \w)", "BUT"),
    (r"(?<=difference )between(.*?) and", r"\1 PLUS"),
    (r"and|plus|then|as well as|along with|together with", "AND"),
    (r"^no (?=i|ill|id|ONLY|give|lets|show|thats|im|make|go|keep|take|add|remove|something)", "no ,"),
    (r"(?:can|could|would|will) you(?! (?:do|recommend|suggest)\b)|would you mind|is it possible to", "POLITE"),
    (r"(?:can|could|may) (?:i|we)(?= (?:\w+ )?(?:have|get|take|add|buy|keep|remove|swap|change|see|go|start|do|check))",
     "POLITE ill"),
    # The shop's business, not ours
    (
        r"(?:track|cancel|return|change|where is|wheres|status of) (?:my |an |the )?(?:last )?(?:order|parcel|package)"
        r"|order (?:status|number)|refunds?|returns?(?: policy)?|shipping|ship|deliver(?:y|ed)?|postage|warranty"
        r"|(?:opening|store|business|your) (?:hours|times)|(?:you|store|shop) (?:open|close|located)|what time"
        r"|(?:talk|speak|chat) (?:to|with)|(?:a|real) (?:human|person|agent)|customer (?:service|support)|password"
        r"|my account|log ?in|complaints?|coupons?|(?:discount|promo) codes?|payment|paypal|credit cards?|invoice"
        r"|(?:the|hows) weather|jokes?|(?:who|what|how) are you|are you (?:a|an|real|human)|your name|unsubscribe",
        "SERVICE",
    ),
    # Whole commands
    (
        r"(?:start|begin)(?: all| it)? (?:over|again|a?fresh|anew|from (?:scratch|the \w+))|restart|reset|new bundle"
        rf"|(?:clear|empty|wipe|scrap|delete)(?: out)? (?:my |the |this )?(?:whole )?{_CART}|clean slate|^clear$"
        rf"|(?:clear|remove|scrap|delete|forget|wipe) (?:it all|everything|all(?: of it| items)?){_END}|from scratch",
        "RESTART",
    ),
    (
        rf"undo(?: {_IT}| (?:my |the )?last \w+)?|(?:go|step) back(?! to the)(?: (?:a|one) step)?|^back$|revert(?: {_IT})?"
        rf"|take that back|(?:put|bring|add) {_IT} back|(?:scratch|strike|cancel|reverse) that|didnt mean (?:to|that)"
        rf"(?: \w+ that)?|(?:that was|i made) a mistake|^(?:oops|whoops|i changed my mind)$|^(?:oops , )?wrong one$",
        "UNDO",
    ),
    (
        rf"(?:thats|that is|thatll be|that will be|that would be|that should be|this is) (?:about |probably )?"
        rf"(?:all|it|everything|enough|the lot|plenty|me)(?: (?:i|we) (?:need|want)(?:ed)?| for me)?(?={_END}| i )"
        rf"|(?:thatll|that will|that should) do(?: it)?{_END}|(?:all )?(?:done|finished)(?: shopping| here)?|all set"
        rf"|(?:finish|finali[sz]e|complete|place|confirm)(?: up| it| (?:my|the) {_CART})?{_END}|wrap (?:it |this )?up"
        rf"|(?:(?:take me|go|proceed|ready) to (?:the )?)?(?:check ?out(?! the)|pay(?: now)?{_END})|(?:good ?)?bye"
        rf"|(?:dont (?:need|want) anything|nothing) (?:else|more|further){_END}|no more(?: items| things)?{_END}"
        rf"|(?:(?:ive|i have|i) (?:got )?)(?:everything|all|enough|what)(?: (?:i|we) (?:need|want)(?:ed)?|{_END})"
        rf"|(?:im|i am|were|we are) (?:good|set|ready)(?: to go)?{_END}|^(?:stop|quit|exit|cancel|end|enough)$"
        rf"|(?:cart|checkout) link|ring (?:it|me) up|call it a day|(?:lets |ill )stop(?: here| there)?{_END}|buy now",
        "DONE",
    ),
    (rf"(?:how|where) (?:do|can) (?:i|we) DONE|(?:happy|fine) with (?:my|the) {_CART}", "DONE"),
    (r"(?:no|without a|dont have a|remove (?:the|my)|forget (?:the|my)|unlimited) (?:budget|limit)(?: limit)?"
     r"|money is no object|(?:price|money) (?:doesnt|does not) matter|dont care about (?:the )?(?:price|cost)",
     "UNLIMITED"),
    (rf"(?:to|into|onto|from|out of|off) (?:my|the|our) {_CART}{_END}", "MINE"),
    (
        rf"(?:whats|what is|what do i have|what have i got) in (?:my|the|our|there) ?{_CART}?"
        rf"|(?:show|see|view|list|display|review|check|open|whats|hows|look at)(?: me)?(?: (?:my|the|our))?(?: current)?"
        rf" {_CART}{_END}|^(?:my |the )?(?:bundle|cart|basket|show)(?={_END})|so far|recap|summary|summari[sz]e"
        rf"|(?:show me )?what (?:do |have |did )?{_SUBJECT} (?:have |already )?(?:have|got|picked|pick|chosen|added|add|kept)"
        rf"{_END}|(?:running |sub ?)?total|altogether|where (?:are we|am i)(?: at)?|(?:whats|what is) my budget"
        rf"|(?:how much|what)(?: \w+){{0,5}} (?:left|spent|spending|remaining|owe|come to)|remaining budget"
        rf"|how much (?:is|does) (?:it all|everything|all that|(?:my|the) (?:bundle|cart|basket))",
        "SHOW",
    ),
    (rf"in (?:my|the|our) {_CART}|{_SUBJECT} (?:ONLY )?(?:added|picked|chose|kept)", "MINE"),
    (
        r"how (?:does|do) (?:this|it|you) work|what (?:can|do|should) (?:you|i) (?:do|say|type)|instructions|commands"
        r"|(?:im|i am) (?:lost|confused|stuck)|(?:dont|do not) (?:understand|get it)|what do you mean|^(?:huh|what)(?= \?|$)"
        r"|what are my options|what now|what is this(?= \?$|$)(?!)|help(?: me)?",
        "HELP",
    ),
    (rf"never ?mind{_END}|forget (?:it|about it){_END}|(?:hold|hang) on|wait|let me think|hm+|um+|uh+", "WAIT"),
    # Steering
    (
        r"(?:what|anything|something|things|stuff)(?: else)?(?: that| to| would| will| do i need to)? "
        r"(?:go(?:es)?|pairs?|works?)(?: well| nicely)? with|(?:goes|go) well with|to go with(?= \w)(?<!(?:ike|ant) to go with)"
        r"|(?:what|something to) (?:match(?:es)?|complements?)|(?:bundle|kit|set) (?:around|from)|accessories for"
        r"|what else (?:do|would|will|might) i need(?: (?:for|with))?|complete (?:the|this|my) \w+"
        r"|(?:im|i am|i was|ive been) looking at|what i (?:viewed|browsed|looked at)",
        "AROUND",
    ),
    (r"(?:the|whichever is) (?:cheaper|cheapest|less expensive|least expensive)(?: of the two)?", "the CHEAPEST"),
    (r"the (?:dearer|dearest|pricier|priciest|(?:more |most )?expensive)", "the DEAREST"),
    (
        r"cheaper|cheapest|(?:less|not (?:so|as|too|that)|nothing (?:too|so)) (?:expensive|pricey|costly|dear)"
        r"|(?:too|bit|little|very|so|quite|pretty|kinda|rather) (?:expensive|pricey|costly|dear|steep|much(?: money)?)"
        r"|overpriced|lower (?:price[ds]?|cost)|more affordable|(?:cant|cannot) afford|costs? less|spend less|save money"
        r"|(?:out of|over|above|beyond) (?:my )?(?:price range|budget)|budget (?:friendly|option|version)|for less"
        r"|price is too high|pricey",
        "CHEAPER",
    ),
    (r"cheap|inexpensive|affordable|on a (?:tight )?budget", "CHEAP"),
    (r"more (?:expensive|premium|upmarket)|pricier|fancier|(?:higher|better) (?:end|quality)|high end|upgrade",
     "DEARER"),
    (r"why(?: (?:did|do|are|would) you (?:pick|choose|suggest|recommend|show|offer)\w*)?|how come|reason", "WHY"),
    (r"how much|prices?|costs?|how expensive", "PRICE"),
    (
        r"differences?|differ|(?<=they )different|(?<=two )different|compar(?:e|ed|ison)|versus|vs"
        r"|which(?: one| of \w+(?: two)?)? (?:is (?:the )?(?:better|best)|(?:do|would) you \w+|should i \w+)",
        "DIFFER",
    ),
    (r"(?:what|which|other|any) (?:other )?(?:sizes?|colou?rs?)|in stock|sizes|colou?rs", "OPTIONS"),
    (
        r"tell me(?: more)?|(?:know|hear|learn|read) (?:more|about)|more (?:about|on)|(?:more )?(?:details?|info\w*)"
        r"|describe|description|explain|specs|made (?:of|from)|who makes|what brand|(?:have a |take a )?look at|check out",
        "DETAIL",
    ),
    (r"(?:something|anything|more|others?|ones?|stuff) (?:more |else )?like|similar(?: to)?", "SIMILAR"),
    (
        r"(?:dont|do not|wouldnt) (?:really )?(?:mind|care)(?: about)?(?= [,.?]|$| about| which| either| what| AND| BUT)"
        r"|(?:dont|do not) (?:really )?care(?: about)?|no (?:strong )?(?:preference|opinion|idea)|(?:doesnt|does not) matter"
        r"|not (?:fussed|fussy|bothered|picky|important)|whatever|whichever|up to you|you (?:choose|pick|decide)"
        rf"|surprise me|(?:dont|do not) know|not sure{_END}|either way|all the same|indifferent|im easy"
        rf"|{_START}(?:either|any|anything)(?: one| of them| OPTIONS| size| colou?r)?(?: is| will| would| works| goes|{_END})",
        "ANY",
    ),
    (r"(?:dont|do not) mind|not sure|unsure|maybe|perhaps|might|possibly|if|unless|later|almost|nearly|tempt\w+|torn"
     r"|think(?:ing)? (?:about|of|it over)|consider\w*|used to|would have|wouldve|wish|wonder\w*|before|doubt", "HEDGE"),
    (rf"(?:{_SUBJECT} )?already (?:have|own|got|bought|has)(?: got)?|{_SUBJECT} (?:own|bought)|have my own"
     r"|(?:have|got|own|has)(?= (?:\w+ ){1,4}(?:already|at home))|(?:is|are) (?:covered|sorted)", "OWN"),
    (rf"(?<!do ){_SUBJECT} (?:have|got)(?: got)?(?= (?:a|an|one|some|the|that|those|these|plenty|enough|lots) ?)", "HAVE"),
    (r"instead of|rather than|in place of|(?<=prefer )(.+?) (?:over|to)", r"\1 , INSTEAD"),
    (r"(?:swap|replace|exchange|switch|change|trade|substitute)(?:d|ped)?(?: out)?|(?:a )?different(?= \w)", "SWAP"),
    (
        r"(?:take|leave|throw|kick|cross|get)(?= (?:\w+ ){1,5}(?:out|off|away)\b)|(?:take|leave|throw) (?:out|off|away)"
        r"|(?:remove|delete)d?|drop|get rid of|lose|ditch|scrap|scratch|cancel|discard|bin|nix|cut|toss|no longer"
        r"|changed my mind (?:about|on)|(?:put|send)(?= (?:\w+ ){1,4}back\b(?! in))",
        "REMOVE",
    ),
    (r"(?:one|1) more(?: of)?|another (?:one )?of|an extra(?: one)?|a second one|double(?: up)?(?: on)?", "MORE:1"),
    (r"(?:one|1) (?:less|fewer)", "MORE:-1"),
    (
        r"(?:something|anything|what) (?:else|different)|(?:other|more|SWAP|new) (?:options?|ones|ideas|suggestions?"
        rf"|choices|things|items|products)|others|alternatives?|(?:next|more)(?: one)?{_END}|keep (?:going|looking)"
        rf"|try again|move on|carry on|continue|another(?: one)?{_END}|SWAP one{_END}|one by one|one at a time",
        "OTHERS",
    ),
    # For and against
    (r"neither(?: one)?|none|(?:dont|do not) (?:like|want|need) (?:either|any)(?: one)?(?= of|{_END})".replace("{_END}", _END),
     "NOT ALL"),
    (
        r"hates?d?|dislikes?|ugly|awful|terrible|horrible|hideous|gross|yuck|ew+|ugh|sucks?|rubbish|useless|junk|crap"
        r"|worst|bad|boring|tacky|cant stand|allergic(?: to)?|nothing like",
        "NOT BAD",
    ),
    (r"(?:not|isnt|arent) (?:really |quite )?(?:my|our) \w+(?: of tea)?|not for (?:me|us)|too [a-z]+(?<! too please)"
     r"|(?:not|isnt|arent) (?:quite |really )?(?:right|suitable|what \w+ (?:\w+ )?\w+)|meh|wrong", "NOT JUDGED"),
    (r"not (?:this time|now|yet|for this(?: one)?)", "NOT LATER"),
    (r"no (?:THANKS|need(?: for)?)|nope|nah|negative|no(?= [,.?]|$)", "NO"),
    (r"skip|pass(?: on)?", "NOT SKIP"),
    (
        r"no|not|never|nor|nothing|dont|doesnt|didnt|wont|wouldnt|cant|cannot|couldnt|shouldnt|isnt|arent|aint|havent"
        r"|wasnt|avoid|exclude|reject|refuse|decline|ignore|forget(?: about)?|hardly|stop (?:showing|suggesting|offering)"
        r"|(?:tired|sick) of|enough(?= \w)|less of|worse|unnecessary|never ?mind",
        "NOT",
    ),
    (r"(?:looks?|seems?|sounds?|feels?) like|is|are|was|looks?|seems?|sounds?|thats|its|theyre", r"IS \g<0>"),
    (rf"{_START}(?:IS )?{_AUX}(?= (?:it|they|the|this|that|these|those|either|both|i|we|there|you|number|\d|any))", "ASK"),
    (r"(?:ASK|do) you (?:\w+ )??(?:have|sell|got|stock|carry|do)|(?:how|what) about|ASK there|(?:you )?got any"
     r"|(?:looking|look|searching|search|shopping) for|find|recommend\w*|suggest\w*|show|see|view|browse"
     r"|what (?:do|should|would|will) (?:i|we) (?:need|get|buy|bring|pack)|put together|build|plan(?:ning)?", "SEEK"),
    (rf"{_START}(?:what|whats|which|how|hows|when|where|wheres|who)", "ASK"),
    (r"(?:want|wanna|like|love|need) to(?= (?!take|add|buy|keep|get|go with|go for|have|order|try|pick|choose)[a-z]+)", ""),
    (r"(?:id|would|wed) (?:\w+ )?(?:like|love|rather(?: have)?)|wants?|wanna|needs?|could use|interested in", "WANT"),
    (
        r"(?:ill|will|lets|well) (?:\w+ )??(?:have|do|try)|go(?:ing)? (?:with|for)|give me|gimme|throw in|put(?: in)?"
        r"|add(?:ing)?|tak(?:e|ing)|keep(?:ing)?|pick|choose|select|buy|get|grab|include|accept|order|sold(?: on)?"
        r"|do it|it IS is|sign me up",
        "TAKE",
    ),
    (r"yes|yeah|yep|yup|sure|absolutely|definitely|certainly|of course|correct|exactly|indeed|deal", "YES"),
    (
        r"likes?|loves?|prefer|adore|fancy|perfect|great|good|nice|lovely|awesome|excellent|ideal|amazing|brilliant"
        r"|beautiful|cute|fantastic|wonderful|better|best|fine|works|will do|favou?rite|winner|keen(?: on)?|a fan(?: of)?",
        "LIKE",
    ),
    (r"okay|alright|all right|cool", "OKAY"),
    # Pointing
    (r"(?:a )?(?:couple|pair) (?=of (?:th\w+)\b)", "2"),
    (r"(?:both|all)(?: (?:2|two|3|three))?(?: of (?:them|it))?|(?:the|those|these) (?:two|three)(?= [A-Z,.?]|$)"
     r"|everything|the (?:whole )?lot|(?:the )?whole (?:thing|kit|set|bundle)|each", "ALL"),
    (r"(?:the )?other(?: one)?|the rest", "OTHER"),
    (r"(?:last|latter|bottom|final)(?: one)?|(?:one )?on the right", "LAST"),
    (r"former|top one|left one|(?:one )?on the left", "first"),
    (r"it|its|thats|(?:that|this)(?: one)?", "IT"),
    (r"them|those|these|they|theyre", "THEM"),
    (r"or", "OR"),
    (r"also|too|as well|either", "ALSO"),
    (r"something|anything|ones(?= \w)", "SOMETHING"),
    (r"a|an|some|any|another", "A"),
    (r"the", "THE"),
    (r"my|our", "MY"),
    (r"for", "FOR"),
    (r"with|to|into", "WITH"),
    (r"from|by", "FROM"),
]  # fmt: skip
RULES = [(re.compile(rf"(?<![^ ])(?:{pattern})(?![^ ])"), cue) for pattern, cue in _RULES]

SPELLINGS = dict(
    pair.split("=")
    for pair in vocabulary(
        "ok=okay k=okay kk=okay okey=okay y=yes ya=yes yea=yes ye=yes yah=yes yeh=yes yas=yes aye=yes n=no naw=no "
        "pls=please plz=please pleas=please thx=thanks ty=thanks tnx=thanks u=you ur=your r=are dnt=dont donot=dont "
        "dun=dont nt=not idk=whatever idc=whatever dunno=whatever nvm=nevermind fist=first frist=first teh=the "
        "sec=sec smth=something sth=something rm=remove del=delete wat=what wut=what wanted=want tho=though w=with"
    )
)
FILLERS = vocabulary(
    "i im ive id ill me we us you your youre he she his her their am is are was were be been being do does did have "
    "has had got will would can could should shall may must lets let of in on at as so if about out off up down away "
    "back over really very quite pretty much more most bit little lot rather actually well oh ah wow oops whoops "
    "sorry now again still even already yet here there think guess reckon suppose say said mean looks look seems seem "
    "sounds sound feel feels one ones thing things item items product products option options choice number num "
    "offer suggestion what whats which who how when where than instead anymore after honestly probably kind sort "
    "kinda type make made making going gonna go use come comes available brand lol haha mate man though today way "
    "home_ piece_ thatll itll go goes way between quantity qty version budget price range set_ like_ while right"
)
NEGATIONS = vocabulary("no not dont never nothing none neither nope without except remove doesnt wont cant")
GRAMMAR = frozenset(re.findall(r"(?<![\\\w])[a-z]{2,}", " ".join(rule for rule, _ in _RULES))) | FILLERS


def mark_cues(text: str) -> list[str]:
    for pattern, cue in RULES:
        if pattern.search(text):
            text = " ".join(pattern.sub(cue, text).split())
    return text.split()

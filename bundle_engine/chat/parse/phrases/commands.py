"""Phrases about the conversation as a whole."""

from bundle_engine.chat.parse.phrases import CART, END, IT, SUBJECT

RULES = [
    (
        r"(?:start|begin|starting|do)(?: all| it| this| everything)? (?:over|again|a?fresh|anew"
        r"|from (?:scratch|zero|the \w+))(?: again)?|restart|reset|(?:start |make )?(?:a )?new (?:bundle|cart|order)"
        rf"|clean slate|fresh start|^clear$|(?:clear|empty|wipe|scrap|delete|dump|cancel|ditch|forget)(?: out)? {CART}"
        r"|(?:back to )?square one|from scratch|(?:clear|remove|scrap|delete|forget|wipe|cancel|ditch|get rid of) "
        r"(?:it all|everything|the (?:whole )?lot|the whole thing"
        rf"|all(?: of (?:it|this|that)| items| this| that)?){END}|back to the (?:start|beginning)",
        "RESTART",
    ),
    (
        rf"undo(?: {IT}| (?:my |the )?last \w+)?|(?:go|step) back(?! to the)(?: (?:a|one|1) step)?|^back$"
        rf"|ctrl (?:AND )?z|revert(?: {IT})?|take that back|(?:put|bring|add) {IT} back"
        rf"|(?:scratch|strike|cancel|reverse) that{END}|didnt mean (?:to|that)(?: \w+ (?:that|it))?{END}"
        r"|(?:that was|i made) (?:a mistake|an accident)|misclick(?:ed)?|^(?:oops|whoops|(?:i )?changed my mind)$"
        rf"|(?:(?:clicked|picked|hit|pressed) the )?wrong (?:one|button){END}",
        "UNDO",
    ),
    (
        r"(?:thats|that is|thatll be|that will be|that would be|(?:that|this) should be|this is) "
        r"(?:about |probably |pretty much )?(?:all|it|everything|enough|the lot|plenty|me)"
        rf"(?: (?:i|we) (?:need|want)(?:ed)?| for me| folks| done)?(?={END}| i | for )"
        rf"|(?:thatll|that will|that should) (?:do|cover)(?: it| me)?{END}|that (?:covers|does) it"
        r"|(?:all )?(?<!have )(?:done|finished)(?: shopping| here)?|all set|good to go|wrap (?:it |this |things )?up"
        rf"|(?:finish|finalise|finalize|complete|submit)(?: up| it| {CART})?{END}|(?:place|confirm) {CART}"
        r"|(?:(?:take me|go|proceed|ready) to (?:the )?)?(?:check ?out(?! the| number| \d)|check me out"
        rf"|(?<!than i want to )pay{END})|(?:good ?)?bye(?: bye)?|(?<!will )see you(?: later)?{END}"
        r"|(?:cart|checkout|payment) link|(?:send|give) me the link|(?:dont (?:need|want) anything|nothing) "
        rf"(?:else|more|further){END}|no more(?: items| things| stuff)?{END}"
        r"|(?:(?:ive|i have|i|we have|weve) )?(?:got|have) (?:everything|all|enough|what)"
        rf"(?: (?:i|we) (?:need|want)(?:ed)?|{END})|(?:im|i am|were|we are) (?:all )?(?:good|set|ready|sorted)"
        rf"(?: here)?{END}|^(?:stop|quit|exit|cancel|end|enough)$|ring (?:it|me) up|call it a day"
        rf"|(?:lets |ill )(?:stop|leave it)(?: here| there| at that)?{END}|buy now|take my money"
        r"|ready to (?:buy|order)",
        "DONE",
    ),
    (
        rf"(?:how|where) (?:do|can) (?:i|we) DONE(?: \?)?|(?:happy|fine) with (?:{CART}|what {SUBJECT} (?:have|got))",
        "DONE",
    ),
    (
        r"(?:no|NOT a|dont have a|(?:remove|forget|drop|ignore|lift|scrap)(?: about)?(?: the| my)?|unlimited) "
        r"(?:budget|(?:price |spending )?limit)(?: limit)?|(?:money|price) is (?:no|not an) (?:object|issue)"
        r"|(?:price|money|budget|cost) (?:doesnt|does not) matter|dont care about (?:the )?(?:price|cost|budget)",
        "UNLIMITED",
    ),
    (rf"(?:to|into|onto|on) {CART}{END}", "MINE"),
    (rf"(?:from|out of|off)(?: of)? {CART}{END}", "off MINE"),
    (
        rf"(?:whats|what is|what do i have|what have i got) in (?:{CART}|there)|so far|recap|summary|summarise"
        rf"|summarize|(?:show me|see) everything{END}"
        rf"|(?:show|see|view|list|display|review|check|open|whats|hows|look at)(?: me)? {CART}{END}"
        rf"|^(?:(?:my |the )?(?:bundle|cart|basket)|show|list|my order){END}|(?:running |sub ?|grand )?total"
        rf"|altogether|(?:show me )?what (?:do |have |did )?{SUBJECT} (?:have |already )?"
        rf"(?:have|got|picked|pick|chosen|added|add|kept){END}|where (?:are we|am i)(?: at)?"
        r"|(?:what|how much) (?:am i|are we) (?:at|on|up to)|(?:whats|what is) (?:my budget|the damage)"
        r"|(?:how much|what)(?: \w+){0,5} (?:left(?! \w)|left (?:in|of|to) \w+(?: budget)?|spent|spending|remaining"
        r"|owe|come to)|(?:remaining budget|budget left)|how much (?:is|does) "
        r"(?:it all|everything|all (?:of )?(?:that|this)|(?:my|the) (?:bundle|cart|basket))",
        "SHOW",
    ),
    (rf"in {CART}|{SUBJECT} (?:ONLY )?(?:added|picked|chose|kept)", "MINE"),
    (
        r"how (?:does|do) (?:this|it|you)(?: thing)? work|what (?:can|do|should) (?:you|i) (?:do|say|type)"
        r"|instructions|commands|(?:im|i am) (?:so |a bit )?(?:lost|confused|stuck)"
        r"|(?:dont|do not) (?:understand|get it|follow)|what do you mean|^(?:huh|what|eh|menu|confused)(?= \?|$)"
        r"|what are my options|what now|now what|how do i use this|(?<!would )help(?: me)?",
        "HELP",
    ),
    (
        rf"never ?mind{END}|forget (?:it|about it){END}|(?:hold|hang) on|wait|(?:let me|lets) (?:think|see){END}"
        r"|let me think|hm+|um+|uh+|brb",
        "WAIT",
    ),
]

"""Phrases about the conversation as a whole."""

from bundle_engine.chat.reading.phrases import CART, END, IT, SUBJECT

RULES = [
    (
        r"(?:start|begin|starting|do)(?: all| it| this| everything)? (?:over|again|a?fresh|anew|from (?:scratch|zero|the \w+))"
        r"(?: again)?|restart|reset|(?:start |make )?(?:a )?new (?:bundle|cart|order)|clean slate|fresh start|^clear$"
        rf"|(?:clear|empty|wipe|scrap|delete|dump|cancel|ditch|forget)(?: out)? {CART}|(?:back to )?square one|from scratch"
        r"|(?:clear|remove|scrap|delete|forget|wipe|cancel|ditch|get rid of)"
        rf" (?:it all|everything|the (?:whole )?lot|the whole thing|all(?: of (?:it|this|that)| items| this| that)?){END}"
        r"|back to the (?:start|beginning)",
        "RESTART",
    ),
    (
        rf"undo(?: {IT}| (?:my |the )?last \w+)?|(?:go|step) back(?! to the)(?: (?:a|one|1) step)?|^back$|ctrl (?:AND )?z"
        rf"|revert(?: {IT})?|take that back|(?:put|bring|add) {IT} back|(?:scratch|strike|cancel|reverse) that{END}"
        rf"|didnt mean (?:to|that)(?: \w+ (?:that|it))?{END}|(?:that was|i made) (?:a mistake|an accident)|misclick(?:ed)?"
        rf"|^(?:oops|whoops|(?:i )?changed my mind)$|(?:(?:clicked|picked|hit|pressed) the )?wrong (?:one|button){END}",
        "UNDO",
    ),
    (
        r"(?:thats|that is|thatll be|that will be|that would be|(?:that|this) should be|this is|thatd be) (?:about |probably |pretty much )?"
        rf"(?:all|it|everything|enough|the lot|plenty|me)(?: (?:i|we) (?:need|want)(?:ed)?| for me| folks| done)?(?={END}| i | for )"
        rf"|(?:thatll|that will|that should) (?:do|cover)(?: it| me)?{END}|that (?:covers|does) it"
        r"|(?:all )?(?<!have )(?:done|finished)(?: shopping| here)?|all set|good to go|wrap (?:it |this |things )?up"
        rf"|(?:finish|finalise|finalize|complete|submit)(?: up| it| {CART})?{END}|(?:place|confirm) {CART}"
        rf"|(?:(?:take me|go|proceed|ready) to (?:the )?)?(?:check ?out(?! the| number| \d)|check me out|(?<!than i want to )pay{END})"
        rf"|(?:good ?)?bye(?: bye)?|(?<!will )see you(?: later)?{END}|(?:cart|checkout|payment) link|(?:send|give) me the link"
        rf"|(?:dont (?:need|want) anything|nothing) (?:else|more|further){END}|no more(?: items| things| stuff)?{END}"
        rf"|(?:(?:ive|i have|i|we have|weve) )?(?:got|have) (?:everything|all|enough|what)(?: (?:i|we) (?:need|want)(?:ed)?|{END})"
        rf"|(?:im|i am|were|we are) (?:all )?(?:good|set|ready|sorted)(?: here)?{END}|^(?:stop|quit|exit|cancel|end|enough)$"
        rf"|ring (?:it|me) up|call it a day|(?:lets |ill )(?:stop|leave it)(?: here| there| at that)?{END}|buy now"
        r"|take my money|ready to (?:buy|order)",
        "DONE",
    ),
    (rf"(?:how|where) (?:do|can) (?:i|we) DONE(?: \?)?|(?:happy|fine) with (?:{CART}|what {SUBJECT} (?:have|got))", "DONE"),
    (
        r"(?:no|NOT a|dont have a|(?:remove|forget|drop|ignore|lift|scrap)(?: about)?(?: the| my)?|unlimited)"
        r" (?:budget|(?:price |spending )?limit)(?: limit)?|(?:money|price) is (?:no|not an) (?:object|issue)"
        r"|(?:price|money|budget|cost) (?:doesnt|does not) matter|dont care about (?:the )?(?:price|cost|budget)",
        "UNLIMITED",
    ),
    (rf"(?:to|into|onto|on) {CART}{END}", "MINE"),
    (rf"(?:from|out of|off)(?: of)? {CART}{END}", "off MINE"),
    (
        rf"(?:whats|what is|what do i have|what have i got) in (?:{CART}|there)|so far|recap|summary|summarise|summarize"
        rf"|(?:show|see|view|list|display|review|check|open|whats|hows|look at)(?: me)? {CART}{END}"
        rf"|^(?:(?:my |the )?(?:bundle|cart|basket)|show|list|my order){END}|(?:running |sub ?|grand )?total|altogether"
        rf"|(?:show me )?what (?:do |have |did )?{SUBJECT} (?:have |already )?(?:have|got|picked|pick|chosen|added|add|kept)"
        rf"{END}|where (?:are we|am i)(?: at)?|what (?:am i|are we) (?:at|on|up to)|(?:whats|what is) (?:my budget|the damage)"
        r"|(?:how much|what)(?: \w+){0,5} (?:left(?! \w)|spent|spending|remaining|owe|come to)|(?:remaining budget|budget left)"
        r"|how much (?:is|does) (?:it all|everything|all (?:of )?(?:that|this)|(?:my|the) (?:bundle|cart|basket))",
        "SHOW",
    ),
    (rf"in {CART}|{SUBJECT} (?:ONLY )?(?:added|picked|chose|kept)", "MINE"),
    (
        r"how (?:does|do) (?:this|it|you)(?: thing)? work|what (?:can|do|should) (?:you|i) (?:do|say|type)|instructions"
        r"|commands|(?:im|i am) (?:so |a bit )?(?:lost|confused|stuck)|(?:dont|do not) (?:understand|get it|follow)"
        r"|what do you mean|^(?:huh|what|eh|menu|confused)(?= \?|$)|what are my options|what now|now what"
        r"|how do i use this|help(?: me)?",
        "HELP",
    ),
    (rf"never ?mind{END}|forget (?:it|about it){END}|(?:hold|hang) on|wait|let me think|hm+|um+|uh+|brb", "WAIT"),
]  # fmt: skip

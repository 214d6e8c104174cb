"""The English of shopping: phrases, and the cue in capitals that each becomes. Nothing here knows any shop.

Rules run in order over plain words with single spaces between them, so a later rule may name an earlier cue.
"""

# "The bag" or "the kit" may be on offer. "My bag" is the shopper's own.
CART = (
    r"(?:(?:my|our) (?:whole |current |shopping )?(?:bundle|cart|basket|bag|list|order|selections?|picks|choices|items"
    r"|kit|set|stuff|haul)|(?:the |this )?(?:whole |current |shopping )?(?:bundle|cart|basket|trolley)"
    r"|the (?:order|list))"
)
END = r"(?= (?:[,.?]|AND|BUT|THANKS|OKAY|FOR|lol|mate|now)(?![^ ])|$)"
START = r"(?:^|(?<=[,.?] )|(?<=AND )|(?<=BUT )|(?<=OKAY ))"
IT = r"(?:it|that|this|them|those|these)"
THING = rf"((?:the|that|this)(?: [a-z\d_]+){{1,4}}?|{IT})"  # a group, for the rule to keep
SUBJECT = r"(?:i|we|ive|weve)"

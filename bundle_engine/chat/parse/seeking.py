"""Clauses that ask for something which is not on screen."""

from itertools import pairwise

from bundle_engine.chat.parse.acts import Act
from bundle_engine.chat.parse.clauses import Clause
from bundle_engine.chat.parse.scene import Scene
from bundle_engine.text.qualities import WHOLES, is_feature
from bundle_engine.text.stemming import stems
from bundle_engine.text.words import vocabulary

# Words that tell a story, as in "I had the first one".
TELLING = vocabulary("had has have was were been did does said what which who how when where he she you your after")


def search(clause: Clause, scene: Scene) -> Act:
    """Words that ask for something not yet on screen."""
    shopping = clause.has("SEEK TAKE WANT WISH SOMETHING SWAP HELP OTHERS LIMIT MONEY COUNT CHEAP")
    named = any(map(scene.lexicon.is_thing, clause.before("FOR")[-1:])) and not clause.has("IS ASK")
    shopping = (shopping or ((named or scene.opening) and clause.tokens[:1] == ("A",))) and (
        clause.has("SEEK") or "you" not in clause.tokens
    )
    words = clause.before("FOR")
    known = [word for word in words if scene.lexicon.knows(word) or scene.lexicon.is_thing(word) or is_feature(word)]
    whole = bool(known) and not WHOLES.isdisjoint(stems(words[1:])) and not clause.has("IS ASK")
    shopping = shopping or whole or (clause.has("FOR") and 0 < len(known) == len(words) and not clause.has("IS ASK"))
    telling = clause.has("IS ASK") or clause.tokens[0] == "MY" or not TELLING.isdisjoint(clause.tokens)
    if not shopping and scene.bundle and ((telling and clause.tokens[1:2] != ("LIKE",)) or len(words) - len(known) > 1):
        return Act("unclear", topic="elsewhere")
    verbs = (word for word, after in pairwise(clause.tokens) if after in ("A", "THE", "MY") and word in words)
    doing = any(word.endswith("ing") and not scene.lexicon.is_thing(word) for word in verbs)
    count = clause.value("COUNT")
    return Act(
        "find",
        words=() if doing else words,  # "fixing my bike" is an occasion, and asks for no bike
        purpose=clause.all_words if doing else clause.purpose,
        amount=clause.value("LIMIT") or clause.value("MONEY"),
        count=None if count is None else int(count),
        topic="use"
        if clause.has("USE")
        else "cheap"
        if clause.has("CHEAP CHEAPEST")
        else "like"
        if clause.has("SOMETHING ONE IT")
        else "",
        weak=not shopping,
    )

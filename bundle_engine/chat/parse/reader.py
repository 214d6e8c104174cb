"""A whole message into acts."""

import re
from collections.abc import Sequence

from bundle_engine.chat.parse.acts import Act
from bundle_engine.chat.parse.clauses import Clause, clauses_of
from bundle_engine.chat.parse.meaning import meaning
from bundle_engine.chat.parse.pointing import Unclear, items_of
from bundle_engine.chat.parse.scene import Scene, Thing
from bundle_engine.chat.parse.tokens import tokens_of
from bundle_engine.chat.parse.weighing import heeded, only_praise, settled, withdrawn, without_reasons
from bundle_engine.text.stemming import stems
from bundle_engine.text.words import plain, vocabulary

MOST_TOKENS = 120
_SOLELY = re.compile(
    r"\b(?:keep (?:only|just)|only (?:keep|want|need)|(?:everything|all)(?: else)? (?:except|but|apart|other))\b"
)
_MANNERS = vocabulary(", . THANKS POLITE i ill me lets sorry oops whoops actually oh is")


def read(text: str, scene: Scene) -> list[Act]:
    """No acts: nothing here is about the bundle. An `unclear` act stands alone, so that nothing changes."""
    tokens = tokens_of(text, scene)
    if len(tokens) > MOST_TOKENS:
        return [Act("unclear", topic="long")]
    if whole := _confirmation(tokens, scene) or _correction(tokens, scene) or _answers_in_order(tokens, scene):
        return whole
    acts: list[Act] = []
    passing: list[Act] = []  # of the clause before, if it only mentioned something
    before: list[Thing] = []
    try:
        for clause in (clauses := clauses_of(tokens, scene)):
            new, things = meaning(clause, scene, before)
            if clause.has("INSTEAD") and clauses[0].has("SEEK ASK") and not any(act.adds for act in acts):
                new = [act for act in new if act.verb != "remove"]  # "is there anything warmer than the mat?"
            if only_praise(clause, new, things == before) and any(act.adds for act in acts):
                continue
            if before and things == before and any(_decides(act) for act in new):
                acts = [act for act in acts if act not in passing]  # "the lantern would help, so add it"
            acts = [*withdrawn(acts, new, clause, things, before, scene), *new]
            passing = [
                act for act in new if act.verb == "unclear" or (act.verb == "find" and (act.weak or clause.has("A")))
            ]
            before = things if clause.names or not things else []
            unbound = passing or any(act.verb in ("own", "avoid") and act.words for act in new)
            if unbound and not things and len(named := _spoken_of(clause, scene)) == 1:
                before = named
        acts = settled(heeded(without_reasons(acts, clauses, scene), clauses, scene), scene)
        return (_SOLELY.search(plain(text)) and _all_but(acts, scene)) or acts
    except Unclear as unclear:
        return [unclear.act]


def _all_but(acts: Sequence[Act], scene: Scene) -> list[Act]:
    """ "Keep only the tent", of a tent that is in the bundle, takes out the rest."""
    named, bundle = {item for act in acts for item in act.items}, items_of(scene.bundle)
    if named and named < set(bundle) and all(act.verb == "add" for act in acts):
        return [Act("remove", items=tuple(item for item in bundle if item not in named))]
    return []


def _confirmation(tokens: Sequence[str], scene: Scene) -> list[Act]:
    """A yes or no to the question that was put back."""
    said = set(tokens) - _MANNERS
    if scene.thread.pending and said and said <= {"YES", "OKAY", "LIKE", "TAKE", "IT", "IS", "do"}:
        return [Act("confirm")]
    return [Act("wait")] if scene.thread.pending and said and said <= {"NO", "NOT", "LATER"} else []


def _correction(tokens: Sequence[str], scene: Scene) -> list[Act]:
    """ "Sorry, I meant the second" speaks of the offers that have just left the screen."""
    thread, said = scene.thread, set(tokens) - _MANNERS - {"THE", "ONE", "ONLY", "TAKE", "WANT", "NO", "AND", "number"}
    cues = said & {"FIX", "instead", "ALSO", "UNDO", "WAIT"}
    others = [item for item in thread.listed if item not in thread.items]
    if said - cues == {"OTHER"} and len(others) == 1:
        meant = others[0]
    elif "FIX" in cues and len(pointer := said - cues) == 1:
        meant = next((item for n, item in enumerate(thread.listed, start=1) if f"N:{n}" in pointer), "")
    else:
        return []
    if meant not in others:
        return []
    add = Act("add", items=(meant,))
    if "ALSO" in cues or tokens[0] == "AND":
        return [add]
    swap = bool(cues or {"actually", "NO", "sorry", "oops"} & set(tokens))
    return [Act("remove", items=thread.items), add] if swap else [Act("unclear", items=add.items, topic="confirm")]


def _answers_in_order(tokens: Sequence[str], scene: Scene) -> list[Act]:
    """ "Yes, no" to two questions."""
    answers = [token for token in tokens if token not in (",", ".", "AND")]
    if scene.kind != "ask" or len(answers) != len(scene.offers) or not set(answers) <= {"YES", "NO", "NOT"}:
        return []
    pairs = zip(scene.offers, answers, strict=True)
    return [Act("answer", thing.n, "accept" if answer == "YES" else "reject") for thing, answer in pairs]


def _decides(act: Act) -> bool:
    return act.verb in ("answer", "add", "remove", "swap", "own", "count", "more")


def _spoken_of(clause: Clause, scene: Scene) -> list[Thing]:
    said = stems(clause.all_words)
    things = [thing for thing in scene.things if said & thing.nouns and thing.place != "earlier"]
    return things or scene.meant(clause.before("IS"))

"""Clauses that ask about a thing, or for a change to it."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from bundle_engine.chat.parse.acts import Act, Verb
from bundle_engine.chat.parse.clauses import FOR, Clause
from bundle_engine.chat.parse.pointing import Reading, Unclear, act_on, implied, items_of, left_over, pointed
from bundle_engine.chat.parse.scene import Scene, Thing
from bundle_engine.chat.parse.seeking import search
from bundle_engine.text.stemming import stem, stems


def _named(clause: Clause, scene: Scene, before: Sequence[Thing], words: Sequence[str]) -> list[Thing]:
    """What a change applies to: the bundle's items come before the offers."""
    if things := pointed(clause, scene, before, bundle_first=True):
        return things
    if not words:
        return implied(clause, scene, before, bundle_first=True)
    return scene.meant(words, bundle_first=True) or (scene.resembling(words, True) if clause.has("THE MY") else [])


def around(clause: Clause, scene: Scene, before: Sequence[Thing]) -> Reading:
    things = pointed(clause, scene, before) or scene.meant(clause.all_words, bundle_first=True) or list(before)
    return [act_on("around", things, () if things else clause.all_words)], things


def owned(clause: Clause, scene: Scene, before: Sequence[Thing]) -> Reading:
    words = tuple(word for word in clause.words if word not in ("home", "own"))
    if clause.has("NOT") and "NOT" in clause.tokens[: clause.first("OWN HAVE")]:
        return [search(clause, scene)], []
    if things := pointed(clause, scene, before) or ([] if words else implied(clause, scene, before)):
        if len(things) > 1 and not (clause.numbers or clause.has("ALL THEM")):
            return [replace(Unclear("which", things).act, weak=True)], []
        return [act_on("own", things)], things
    return [Act("own", words=words)], []


def question(clause: Clause, scene: Scene, before: Sequence[Thing]) -> Reading:
    words = clause.all_words
    things = pointed(replace(clause, tokens=tuple(t for t in clause.tokens if t != t.lower())), scene, before)
    demonstrated = any(a in ("IT", "THEM") and scene.lexicon.is_kind(b) for a, b in pairwise(clause.tokens))
    if not things and (clause.has("THE") or demonstrated or not clause.has("IT THEM ALL A")):
        things = scene.mentioned(words)
    topic = next((cue.lower() for cue in ("DIFFER", "WHY", "PRICE", "OPTIONS", "DETAIL") if clause.has(cue)), "has")
    if clause.has("CHEAPER CHEAPEST DEAREST DEARER") and topic == "has":
        topic = "differ"
    if topic == "has" and "which" in clause.tokens and not clause.names:
        topic = "differ"
    rest = left_over(words, things) if topic != "has" else tuple(w for w in words if not _names(w, things))
    if not things:
        about_offers = clause.has("IT THEM ALL ONE ALSO") or "which" in clause.tokens or not words
        if not (about_offers and scene.things) and (topic not in ("why", "differ") or not scene.offers):
            wanted = (any(map(scene.lexicon.is_kind, words)) and not scene.foreign(words[-2:])) or (
                clause.has("FOR") and clause.has(FOR)
            )
            if not {"where", "wheres"}.isdisjoint(clause.tokens) and not clause.has("MY"):
                clause = replace(clause, cues=clause.cues | {"SEEK"})
            return [search(clause, scene) if wanted else Act("unclear", topic="elsewhere")], []
        things = implied(clause, scene, before) or list(scene.bundle)
    if topic == "has" and not rest and not clause.size and not clause.points and not clause.has("THE"):
        return [Act("unclear", topic="elsewhere")], []
    n = things[0].n if len(things) == 1 and things[0].place == "offer" else 0
    return [Act("about", n, items=items_of(things), words=rest + clause.size, topic=topic)], things


def _names(word: str, things: Sequence[Thing]) -> bool:
    return any(stem(word) in thing.nouns | stems(thing.name) for thing in things)


def comparative(clause: Clause, scene: Scene, before: Sequence[Thing]) -> Reading:
    if clause.has("IS") and clause.has("NOT") and not clause.has("JUDGED"):
        return [Act("wait")], []
    things = pointed(clause, scene, before) or scene.meant(clause.words, bundle_first=clause.has("SWAP MINE"))
    if not things and clause.has("SIMILAR") and (named := scene.lexicon.titled(clause.after("SIMILAR"))):
        return [Act("find", items=tuple(named[:1]))], []
    if not things and clause.words and (scene.opening or any(map(scene.lexicon.is_kind, clause.words))):
        return [replace(search(clause, scene), topic="cheap" if clause.has("CHEAPER") else "")], []
    if not things and (before or clause.has("IT ONE")):
        things = implied(clause, scene, before, bundle_first=clause.has("SWAP"))
    if clause.has("CHEAPER CHEAP DEARER"):
        n = things[0].n if len(things) == 1 and things[0].place == "offer" else 0
        verb: Verb = "dearer" if clause.has("DEARER") else "cheaper"
        return [Act(verb, n, items=items_of(things), amount=clause.value("LIMIT"))], things
    things = things or implied(clause, scene, before)
    return [act_on("find", things, left_over(clause.words, things))], things


def count(clause: Clause, scene: Scene, before: Sequence[Thing]) -> Reading | None:
    number = int(next(value for name in ("COUNT", "MORE", "MAKE") if (value := clause.value(name)) is not None))
    offered_first = bool(clause.numbers) or (bool(clause.words) and not clause.has("MORE"))
    things = (pointed(clause, scene, before) if offered_first else []) or _named(clause, scene, before, clause.words)
    things = [thing for thing in things if thing.item]
    if clause.words and (not things or left_over(clause.words, things) or things[0].place == "earlier") and (
        not things or not stems(left_over(clause.words, things)) <= things[0].options or things[0].place == "earlier"
    ):  # fmt: skip
        return None
    if not things or (len(things) > 1 and not clause.has("ALL")):
        raise Unclear("count", things, number)
    verb: Verb = "more" if clause.has("MORE REMOVE") else "count"
    change = Act(verb, items=items_of(things), count=-number if clause.has("REMOVE") else number)
    new = [thing for thing in things if thing.place != "bundle"]
    if new and (not change.count or change.count < 0):
        return [Act("answer", thing.n, "ignore") for thing in new if thing.place == "offer"], things
    taken = [act_on("add", [thing], clause.words) for thing in new]
    return [*taken, replace(change, verb="count") if new else change], things


def swap(clause: Clause, scene: Scene, before: Sequence[Thing]) -> Reading:
    cut = clause.first("FOR WITH") or len(clause.tokens)
    old, new = replace(clause, tokens=clause.tokens[:cut]), replace(clause, tokens=clause.tokens[cut + 1 :])
    words = tuple(word for word in old.all_words if stem(word) not in ("colour", "size"))
    things = _named(old, scene, before, words)
    if not scene.things:
        return [search(clause, scene)], []
    if not things and words and not new.names:
        return [search(clause, scene)], []
    if not things or not things[0].item or (len(things) > 1 and things[0].place == "bundle" and not clause.has("ALL")):
        if things and things[0].place == "offer":
            return [Act("others")], []
        raise Unclear("swap", things)
    if (
        new.numbers
        and not new.all_words
        and clause.tokens[cut] == "WITH"
        and {"THE", "ONE", "number"}.isdisjoint(new.tokens)
    ):
        return [Act("count", items=items_of(things), count=new.numbers[0])], things
    if new.numbers and scene.products:
        chosen = pointed(new, scene, ())
        return [act_on("remove", things), *(Act("answer", thing.n, "accept") for thing in chosen)], things
    if new.has("THE") and len(chosen := [each for each in scene.meant(new.all_words) if each in scene.products]) == 1:
        return [act_on("remove", things), Act("answer", chosen[0].n, "accept", words=new.all_words)], things
    wanted = new.all_words + new.size
    if (wanted and stems(wanted) <= things[0].options) or (not wanted and len(words) < len(old.all_words)):
        return [act_on("option", things, wanted)], things
    return [replace(act_on("swap", things, wanted), amount=clause.value("LIMIT"))], things

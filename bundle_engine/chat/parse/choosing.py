"""Taking, refusing and owning: from a mention to commands."""

from collections.abc import Sequence

from bundle_engine.chat import commands as c
from bundle_engine.chat.parse.references import Referent
from bundle_engine.chat.parse.scene import Scene, Thing, items_of
from bundle_engine.text.qualities import WHOLES
from bundle_engine.text.stemming import stems
from bundle_engine.text.words import split


def taking(things: Sequence[Thing], words: tuple[str, ...] = ()) -> list[c.Command]:
    """`words` may name a colour or a size."""
    others = items_of(thing for thing in things if thing.place != "offer")
    answers = [c.Answer(thing.n, "accept", words) for thing in things if thing.place == "offer"]
    return [*answers, *([c.Add(others, words)] if others else [])]


def refusing(referent: Referent, scene: Scene) -> list[c.Command]:
    things = referent.things
    if not things:
        if referent.words and (scene.knowledge.facts.vocabulary.is_thing(referent.words[-1]) or not scene.bundle):
            return [c.Avoid(referent.words)] * (not stems(referent.words) <= WHOLES)
        return [c.Clarify("remove" if referent.words else "number")]
    if things[0].place == "offer" and (referent.settled or referent.words):
        answers = passing(things, scene, referent.words)
        kind = scene.kind == "recommend" and bool(referent.words) and stems(referent.words) <= things[0].nouns
        return [*answers, *([c.Avoid(referent.words)] if kind and len(things) > 1 else [])]
    if not referent.settled and things[0].place != "proposed":
        return [which(referent, "which" if things[0].place == "offer" else "remove")]
    return [c.Remove(items_of(things))]


def passing(things: Sequence[Thing], scene: Scene, words: tuple[str, ...] = ()) -> list[c.Command]:
    return [c.Answer(thing.n, "reject" if scene.kind == "ask" else "ignore", words) for thing in things]


def owning(referent: Referent, scene: Scene) -> list[c.Command]:
    if labels := [thing for thing in referent.things if not thing.item]:
        return [*passing(labels, scene), *([c.Own(words=referent.words)] if referent.words else [])]
    if referent.things and not referent.settled and (not referent.words or referent.things[0].place == "bundle"):
        return [which(referent, "which" if referent.things[0].place == "offer" else "remove")]
    return [c.Own(items_of(referent.things), referent.words)]


def keeping_only(kept: Sequence[Thing], scene: Scene) -> list[c.Command]:
    """Of the bundle, the rest goes. Of a set or of offers, these are taken."""
    taken = taking([thing for thing in kept if thing.place != "bundle"])
    rest = [thing for thing in scene.bundle if thing not in kept]
    within = any(thing.place == "bundle" for thing in kept)
    return [*taken, *([c.Remove(items_of(rest))] if within and rest else [])] or [c.SmallTalk("wait")]


def going_with(text: str, referent: Referent, scene: Scene) -> c.GoWith:
    browsed = "these" in split(text) and not referent.words and not (scene.bundle or scene.products)
    if browsed or referent.whole or not (referent.words or referent.settled):
        return c.GoWith(browsed=browsed)
    return c.GoWith(items_of(referent.things[:1]), referent.words)


def which(referent: Referent, topic: str = "which") -> c.Clarify:
    if not referent.things and not referent.words:
        return c.Clarify("number")
    return c.Clarify(topic, items=items_of(referent.things))

"""Questions, and messages that ask for nothing: from a reading to commands."""

from collections.abc import Sequence

from bundle_engine.chat import commands as c
from bundle_engine.chat.parse import likeness
from bundle_engine.chat.parse.references import implied, resolve
from bundle_engine.chat.parse.scene import Scene, Thing, items_of
from bundle_engine.kits.request import described
from bundle_engine.parsing.mentions import Mention
from bundle_engine.parsing.reading import Reading
from bundle_engine.text.stemming import stems

_TOPICS = {"compare": "differ", "price": "price", "ask": "has", "options": "options", "why": "why", "detail": "detail"}


def questions(reading: Reading, subjects: Sequence[Mention], scene: Scene, earlier: Sequence[Thing]) -> list[c.Command]:
    """`earlier` is what the rest of the message has named."""
    topic = next((topic for flag, topic in _TOPICS.items() if reading.has(flag)), "has")
    things = [thing for mention in subjects for thing in _subject(mention, scene, earlier)]
    if not things or (topic == "differ" and len(things) == 1):
        named = [] if subjects else _mentioned(reading.text, scene)
        rivals = scene.offers if scene.kind in ("recommend", "proposals") else scene.bundle
        if topic == "differ" and things and things[0].place == "bundle":
            rivals = [thing for thing in scene.things if thing.nouns & things[0].nouns and thing.place != "earlier"]
        if topic == "differ" and len(scene.spoken_of) < 2 and not named:
            alike = [
                thing for thing in scene.bundle if sum(bool(thing.nouns & each.nouns) for each in scene.bundle) > 1
            ]
            things = [*things, *(alike if alike and not things and scene.thread.asked == "added" else rivals)]
        else:
            things = [*things, *(named or implied(scene, "ask", earlier).things)]
    sets = [thing for thing in things if thing.parts]
    n = sets[0].n if len(sets) == 1 else 0
    return [c.Question(topic, n, items_of(things), reading.text)]


def _subject(mention: Mention, scene: Scene, earlier: Sequence[Thing]) -> Sequence[Thing]:
    """In view, or else the one product of the shop that has that name."""
    referent = resolve(mention.text, scene, "ask", earlier)
    if referent.words and not (referent.things and referent.sure):
        return scene.placed(scene.knowledge.named(referent.words)[:1]) or referent.things
    return referent.things


def _mentioned(text: str, scene: Scene) -> list[Thing]:
    """What a question names in passing, unless it goes on about what was last spoken of."""
    said = stems(words := described(scene.spelt(text)))
    pool = [thing for thing in scene.bundle + scene.products + scene.proposed if said & thing.nouns]
    if not pool or scene.spoken_of:
        return []
    nouns = [word for word in words if any(stems([word]) & thing.nouns for thing in pool)]
    found = likeness.fitting(nouns[:1], pool, scene.knowledge)[0]
    return [thing for thing in found if thing.place == found[0].place]

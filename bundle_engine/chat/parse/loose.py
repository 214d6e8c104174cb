"""Values that belong to no thing that the message names: "in blue", "make it three", "I'm an 8"."""

from dataclasses import replace

from bundle_engine.chat import commands as c
from bundle_engine.chat.parse import choosing, editing
from bundle_engine.chat.parse.references import Referent, implied, resolve
from bundle_engine.chat.parse.replacing import SWAPS
from bundle_engine.chat.parse.scene import items_of
from bundle_engine.chat.parse.work import Work
from bundle_engine.parsing.mentions import COUNTS, Mention
from bundle_engine.parsing.reading import QUESTIONS
from bundle_engine.text.money import sum_in
from bundle_engine.text.numbers import count_in
from bundle_engine.text.stemming import stems


def settle(work: Work, values: Mention) -> None:
    scene, reading = work.scene, work.reading
    if not values.values or _picks_an_offer(work, values):
        return
    referent, size = _owner(work, values), editing.size_in(values, scene)
    words, things = stems(editing.option_words(values, scene)), referent.things
    optional = referent.settled and things[0].place == "bundle" and any(words & thing.options for thing in things)
    general = not optional or bool(scene.knowledge.facts.inventory.scales_with(size))
    if size and general and not (scene.chosen or editing.is_relative(size)):
        work.give([c.SetSize(size)], values.confidence)
        values = replace(values, values=tuple(span for span in values.values if span.label != "size"))
    if things and values.last("size", *COUNTS):
        work.give(editing.setting(values, referent, scene), values.confidence * referent.sure)
    elif things and reading.has(*SWAPS):
        return  # the flag takes them
    elif things and values.last("colour") and (optional or scene.chosen):
        work.give(editing.setting(values, referent, scene), values.confidence * referent.sure)
    else:
        _wish(work, values)


def _picks_an_offer(work: Work, values: Mention) -> bool:
    """A quality that is one of the choices; or, as all that is said, that only one product has."""
    scene, said = work.scene, values.said("trait", "colour")
    bare = scene.kind == "recommend" and len(work.reading.without("trait", "colour").split()) < 2
    if not said or values.last("size") or not (scene.kind == "ask" or (bare and values.last("colour"))):
        return False
    found = resolve(said, scene, "take")
    picks = found.settled and found.things[0] in scene.offers and stems(found.words) <= found.things[0].words
    if picks := picks and (scene.kind == "ask" or len(scene.offers) > 1):
        work.give(choosing.taking(found.things), values.confidence)
    return picks


def _owner(work: Work, values: Mention) -> Referent:
    """What was last spoken of; or the one line that comes in that colour, if nothing else is on screen."""
    scene, words = work.scene, stems(editing.option_words(values, work.scene))
    referent = implied(scene, "take" if work.reading.has("yes") and scene.products else "edit", work.named[-1:])
    fits = any(words & thing.options for thing in referent.things if thing.place == "bundle")
    if words and not (fits or values.last("size") or scene.products or scene.proposed):
        lines = [thing for thing in scene.bundle if words <= thing.options]
        return Referent(lines) if len(lines) == 1 else referent
    return referent


def _wish(work: Work, values: Mention) -> None:
    """Values for what is yet to be offered."""
    scene = work.scene
    if span := values.last("n"):
        work.give([c.Tell(party=count_in(span.text) or 0)] * (not scene.things), span.confidence)
    elif (most := sum_in(values.said("limit"))) and not scene.products and not values.last("use", "trait"):
        work.give([c.SetBudget(most)], values.confidence * (not scene.bundle))
    elif values.last("colour", "trait", "use", "limit", "floor") and not work.reading.has(*QUESTIONS, "plan"):
        of_the_last = not values.last("use") and scene.thread.asked == "added" and not scene.products
        work.sought.append((values, items_of(scene.spoken_of) * of_the_last))

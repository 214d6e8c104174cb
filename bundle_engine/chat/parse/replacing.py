"""Mentions that only make sense together: a swap with what takes its place, and all that is to be kept."""

from dataclasses import replace
from itertools import pairwise

from bundle_engine.chat import commands as c
from bundle_engine.chat.parse import choosing, editing
from bundle_engine.chat.parse.references import Referent, is_negated, resolve
from bundle_engine.chat.parse.scene import Thing, items_of
from bundle_engine.chat.parse.work import Work
from bundle_engine.kits.request import described
from bundle_engine.parsing.mentions import COUNTS, Mention
from bundle_engine.search.inventory import variant_of
from bundle_engine.text.stemming import stems, stems_of

SWAPS, _TAKES = ("swap", "cheaper", "dearer"), ("take", "want", "name", "maybe")


def exchange(work: Work, named: list[Mention]) -> list[Mention]:
    """Returns the mentions that are no part of a swap."""
    reading, scene = work.reading, work.scene
    if reading.has("instead") and scene.thread.asked == "added" and not reading.labelled(*SWAPS, "drop"):
        named = [Mention("swap", "", reading.flags["instead"]), *named]
    named = [  # "could the helmet be the red one?" sets nothing of the helmet's
        each.acting("swap") if each.label == "of" and not each.values and after.label in _TAKES else each
        for each, after in pairwise([*named, Mention("")])
    ]
    candidates = [each for each in named if each.label in _TAKES]
    for mention in [each for each in named if each.label in SWAPS]:
        at = named.index(mention)
        others = [each for each in (*named[at + 1 : at + 2], *named[max(at - 1, 0) : at]) if each in candidates]
        old = work.in_view(mention) if mention.text else Referent(scene.spoken_of, each=True)
        if not others and (options := _version_meant(work, mention)):
            del named[at]
            work.give([c.SetOption(items_of(scene.spoken_of), options)], mention.confidence)
        elif not old.things and old.words and not others:  # "a cheaper stove", with no stove in view
            text = f"cheap {mention.text}" if mention.label == "cheaper" else mention.text
            named[at] = replace(mention, label="want", text=text)
        elif not old.things:
            del named[at]
            work.give([] if others else [c.Clarify("swap")])
        else:
            other = others[0] if others and mention.label == "swap" else None
            named = [each for each in named if each not in (mention, other)]
            confidence = min(mention.confidence, other.confidence if other else 1) * old.sure
            work.give(_exchanging(work, mention, old, other), confidence)
    return named


def _version_meant(work: Work, mention: Mention) -> tuple[str, ...]:
    """ "The turquoise one" is no line to be swapped, if the line in hand comes in turquoise and is not so yet."""
    lines = [thing for thing in work.scene.spoken_of if thing.place == "bundle"]
    if (
        mention.label != "swap"
        or mention.values
        or len(lines) != 1
        or not lines[0].item
        or is_negated(work.reading.text)
    ):
        return ()
    item, line = work.scene.knowledge.catalogue[lines[0].item], work.scene.conversation.draft.visit.line(lines[0].item)
    held = variant_of(item, line) if line else None
    words = described(work.scene.spelt(mention.text))
    others = lines[0].options - stems_of(item.title, *(held.options.values() if held else ()))
    return words if held and stems(words) <= others else ()


def _exchanging(work: Work, mention: Mention, old: Referent, other: Mention | None) -> list[c.Command]:
    scene = work.scene
    new = work.particular(other, corrects=not mention.text) if other and other.label != "want" else Referent()
    if new.things and new.things[0].parts and old.things[0].item:  # "the bigger one" is then no set
        new = Referent()
    if other is None or not new.settled or set(items_of(new.things)) & set(items_of(old.things)):
        return editing.swapping(mention, old, scene, other)
    if old.things[0].place == "proposed" and new.things[0].item:
        return [c.Swap(items_of(old.things), words=new.things[0].name)]
    taken = choosing.taking(new.things, editing.option_words(other, scene))
    return [*choosing.refusing(old, scene), *taken, *editing.counting(other, new.things)]


def keep_only(work: Work, named: list[Mention]) -> list[Mention]:
    """Returns the other mentions. "Only one sleeping bag" is a quantity."""
    scene, things = work.scene, list[Thing]()
    kept = [mention for mention in named if mention.label == "only" and not mention.last(*COUNTS)]
    others = [each.acting("of") if each.label == "only" else each for each in named if each not in kept]
    for mention in kept:
        referent = resolve(mention.text, scene, "edit" if scene.bundle else "take")
        if not referent.things and referent.words:
            work.sought.append((mention, ()))
        elif referent.settled or (referent.things and referent.things[0].place == "proposed"):
            things += referent.things if referent.settled else referent.things[:1]
        else:
            work.give([choosing.which(referent)])
            return others
    if things:
        confidence = min(mention.confidence for mention in kept) * (not work.sought)
        work.give(choosing.keeping_only(things, scene), confidence, sweeping=bool(scene.bundle))
        work.named += things
    return others

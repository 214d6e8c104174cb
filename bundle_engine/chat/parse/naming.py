"""What a message does to one thing that it names."""

from dataclasses import replace

from bundle_engine.chat import commands as c
from bundle_engine.chat.parse import choosing, editing
from bundle_engine.chat.parse.references import Referent, implied, is_definite, resolve
from bundle_engine.chat.parse.scene import Scene, items_of
from bundle_engine.chat.parse.work import USUAL, Work
from bundle_engine.parsing.mentions import COUNTS, Mention
from bundle_engine.text.stemming import stems, stems_of
from bundle_engine.text.words import split


def act(work: Work, mention: Mention, alone: bool) -> None:
    """`alone`: the message does nothing else."""
    scene = work.scene
    match mention.label:
        case "drop" if alone and scene.opening and not scene.offers and mention.confidence < USUAL:
            _want(work, mention)  # a first "no tent" may be a lack, and showing tents rules nothing out
        case "drop" | "own":
            referent = work.in_view(mention)
            work.refused += referent.things
            commands = (choosing.refusing if mention.label == "drop" else choosing.owning)(referent, scene)
            work.give(commands, mention.confidence * referent.sure)
        case "around":
            work.give([choosing.going_with(mention.text, work.particular(mention), scene)])
        case "like":
            like = items_of(work.particular(mention).things)
            work.sought.append((replace(mention, text="") if like else mention, like))
        case "want":
            _want(work, mention)
        case _ if mention.label == "of" or (mention.values and _is_a_line(mention, scene)):
            _set(work, mention, alone)
        case _ if not (work.has(c.Remove, c.Own) and _is_a_line(mention, scene)):  # "lose the stove, but keep the tent"
            _take(work, mention, alone)


def _is_a_line(mention: Mention, scene: Scene) -> bool:
    """ "I'll take the helmet in black", of a helmet that has been taken, unless others have been asked for."""
    line, offer = (resolve(mention.text, scene, purpose) for purpose in ("edit", "take"))
    if not line.words:
        return scene.thread.asked == "added" and line.things == scene.spoken_of
    rival = offer.settled and offer.things[0].place == "offer" and bool(scene.conversation.draft.visit.sought)
    return line.settled and line.things[0].place == "bundle" and not line.unmatched and not rival


def _set(work: Work, mention: Mention, alone: bool) -> None:
    scene, referent = work.scene, work.in_view(mention)
    things, confidence = referent.things, mention.confidence * referent.sure
    if work.reading.has("resize") and not mention.values:
        return
    if things and things[0].item is None and not things[0].parts:  # a choice
        work.give(choosing.taking(things), mention.confidence)
    elif things and (commands := editing.setting(mention, referent, scene)):
        work.give(commands, confidence)
    elif things and mention.said("trait"):
        work.give(editing.swapping(mention, referent, scene), confidence)
    elif not things and (size := editing.size_in(mention, scene)) and len(mention.values) == 1:
        work.give([c.SetSize(size, scene.knowledge.example(referent.words))], mention.confidence)
    elif not things and referent.words:
        _take(work, mention, alone)
    elif alone:
        work.give([c.Clarify("meaning")])


def _want(work: Work, mention: Mention) -> None:
    """It may be one of the choices on screen, or more of a line."""
    scene = work.scene
    offer, line = (resolve(mention.text, scene, purpose) for purpose in ("take", "edit"))
    chosen = scene.kind == "ask" and len(offer.things) == 1 and offer.things[0] in scene.offers
    exactly = chosen and bool(offer.words) and stems(offer.words) <= offer.things[0].words
    held = line.settled and line.things[0].place in ("bundle", "proposed") and line.sure and not line.unmatched
    if exactly and not (mention.values or work.reading.has("plan") or work.reading.labelled("who", "avoid", "drop")):
        work.give(choosing.taking(offer.things), mention.confidence)
    elif options := _other_version(line, scene):
        work.give([c.SetOption(items_of(line.things), options)], mention.confidence)
    elif held and mention.last(*COUNTS):
        work.give(editing.setting(mention, line, scene), mention.confidence)
    elif "one" in stems_of(mention.text) and not _names_a_thing(offer, scene):  # "a lighter one"
        like = items_of(work.named[-1:] or implied(scene, "take").things)
        before = split(scene.spelt(work.reading.text.partition(mention.text)[0]))
        kinds = [word for word in before if scene.knowledge.facts.vocabulary.is_kind(word) and not like]
        work.sought.append((replace(mention, text=" ".join([mention.text, *kinds[-1:]])), like))
    else:
        work.sought.append((mention, ()))


def _take(work: Work, mention: Mention, alone: bool) -> None:
    scene, referent = work.scene, work.particular(mention)
    things, line = referent.things, resolve(mention.text, scene, "edit")
    work.named += things
    if not set(things) & set(scene.offers) and (options := _other_version(line, scene)):
        work.give([c.SetOption(items_of(line.things), options)], mention.confidence)
    elif mention.label == "name" and things and scene.thread.asked == "count" and scene.thread.count:
        work.give([c.SetQuantity(items_of(line.things), scene.thread.count)], mention.confidence)
    elif _is_a_search(mention, referent, scene):
        work.sought.append((mention, ()))
    elif not things:  # "I have skis, and need everything else"
        work.give([c.GoWith() if work.has(c.Own) and not scene.offers else choosing.which(referent)])
    elif things[0].place == "proposed" and (work.reading.has("yes") or work.has(c.Answer)):  # it comes with its set
        work.give(editing.setting(mention, referent, scene), mention.confidence)
    elif things[0].place == "bundle" and not alone:  # "keep the tent, but lose the stove"
        return
    elif not referent.settled and things[0].place not in ("earlier", "proposed"):
        work.give([choosing.which(referent)])
    else:
        things = things if referent.each else things[:1]
        named = (word for word in referent.words if stems([word]) & things[0].options)
        taken = choosing.taking(things, (*editing.option_words(mention, scene), *named))
        sure = referent.sure and mention.label != "maybe"
        work.give([*taken, *editing.counting(mention, things)], mention.confidence * sure)


def _other_version(line: Referent, scene: Scene) -> tuple[str, ...]:
    """The words of "the gold chain" that name an option of the line that was just added."""
    if not line.settled or line.things[0].place != "bundle" or line.things[0] not in scene.spoken_of + scene.chosen:
        return ()
    thing = line.things[0]
    return tuple(word for word in line.words if stems([word]) <= thing.options - thing.nouns - stems(thing.name))


def _is_a_search(mention: Mention, referent: Referent, scene: Scene) -> bool:
    """A bare name takes only what it plainly points at."""
    if not referent.words:
        return False
    if not referent.things:
        return not (scene.offers and "one" in stems_of(mention.text) and not _names_a_thing(referent, scene))
    first = referent.things[0]
    if mention.label != "name" or (scene.thread.asked in ("which", "take") and first in scene.spoken_of):
        return False
    pointed = first.place == "offer" or (first.place == "proposed" and is_definite(mention.text))
    return not pointed or bool(referent.unmatched)


def _names_a_thing(referent: Referent, scene: Scene) -> bool:
    return any(map(scene.knowledge.facts.vocabulary.is_thing, referent.words))

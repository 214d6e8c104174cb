"""Quantities, sizes, colours and swaps: from a mention to commands."""

from collections.abc import Sequence

from bundle_engine.chat import commands as c
from bundle_engine.chat.parse.choosing import taking, which
from bundle_engine.chat.parse.references import Referent
from bundle_engine.chat.parse.scene import Scene, Thing, items_of
from bundle_engine.kits.request import described, want_of
from bundle_engine.parsing.mentions import COUNTS, Mention
from bundle_engine.text.numbers import count_in, number
from bundle_engine.text.stemming import stems
from bundle_engine.text.words import split, vocabulary

_UP = vocabulary("up bigger larger longer looser biggest largest")
_DOWN = vocabulary("down smaller shorter tighter smallest")
_AROUND_A_SIZE = vocabulary("size sized sizes a an the in us uk eu euro european mens womens men women ladies one ones")
_AROUND_A_SIZE |= vocabulary("waist leg inseam with and by")


def size_in(mention: Mention, scene: Scene) -> tuple[str, ...]:
    """The last that was said, as a listing would give it: "an eight and a half" is 8.5."""
    span = mention.last("size")
    said = split(scene.spelt(span.text)) if span else []
    words = [str(number(word) or word) for word in said if word not in _AROUND_A_SIZE]
    if "half" in words and words[0].isdecimal():
        return (f"{words[0]}.5",)
    return tuple(words)


def is_relative(size: Sequence[str]) -> bool:
    return not (_UP | _DOWN).isdisjoint(size)


def option_words(mention: Mention, scene: Scene) -> tuple[str, ...]:
    colour = mention.last("colour")
    return (*size_in(mention, scene), *described(scene.spelt(colour.text if colour else "")))


def counting(mention: Mention, things: Sequence[Thing]) -> list[c.Command]:
    span = mention.last(*COUNTS)
    if span is None or (count := count_in(span.text)) is None:
        return []
    new = any(thing.place not in ("bundle", "proposed") for thing in things)
    if span.label == "n" or (new and span.label == "plus"):
        return [c.SetQuantity(items_of(things), count)]
    return [c.SetQuantity(items_of(things), count if span.label == "plus" else -count, True)]


def setting(mention: Mention, referent: Referent, scene: Scene) -> list[c.Command]:
    """A quantity, size or colour for things that are in view."""
    things, size, commands = referent.things, size_in(mention, scene), list[c.Command]()
    if referent.whole and things[0].parts:
        things = scene.placed(things[0].parts)
    if counted := counting(mention, things):
        if not referent.settled:
            span = mention.last("n")
            return [c.Clarify("count", items=items_of(things), count=count_in(span.text) if span else None)]
        commands += [*taking([thing for thing in things if thing.place in ("offer", "earlier", "shop")]), *counted]
    if step := (not _UP.isdisjoint(size)) - (not _DOWN.isdisjoint(size)):
        return [*commands, c.SetOption(items_of(things), step=step) if referent.settled else which(referent, "swap")]
    if not (words := option_words(mention, scene)):
        return commands
    having = [thing for thing in things if stems(words) & thing.options]
    if things[0].place == "bundle" and (having or len(things) == 1):
        colour = not size and not stems(words) <= things[0].words and not things[0].options
        return [
            *commands,
            c.Swap(items_of(things), words=words) if colour else c.SetOption(items_of(having or things), words),
        ]
    commands += [c.SetSize(size, items_of(things))] if size else []
    if (colour_words := words[len(size) :]) and things[0].place == "proposed":
        return [*commands, c.SetOption(items_of(things), colour_words)]
    if colour_words and referent.settled and len(things) == 1 and having:
        return [*commands, c.Question("options", 0, items_of(things), " ".join(words))] if not counted else commands
    return [*commands, c.Swap(items_of(things), words=colour_words)] if colour_words else commands


def swapping(mention: Mention, referent: Referent, scene: Scene, other: Mention | None = None) -> list[c.Command]:
    """`other` describes what should take its place."""
    how: c.How = "cheaper" if mention.label == "cheaper" else "dearer" if mention.label == "dearer" else "swap"
    things, own = referent.things, want_of(Mention("", values=mention.values), scene.spelt)
    want = want_of(other, scene.spelt) if other else own
    words = tuple(dict.fromkeys((*own.words, *want.words)))
    how = "cheaper" if how == "swap" and (want.cheap or "cheaper" in words) else how
    words = tuple(word for word in words if word != "cheaper")
    if things[0].place == "bundle" and len(things) == 1 and how == "swap":
        options = (*option_words(mention, scene), *(option_words(other, scene) if other else ()))
        asked = stems((*words, *options)) - things[0].nouns
        if asked and (asked <= things[0].options or (options and not words)):  # "swap it for a large"
            return setting(
                Mention("of", values=(*mention.values, *(other.values if other else ()))), referent, scene
            ) or [c.SetOption(items_of(things), words)]
    if referent.whole and things[0].place == "bundle" and how == "cheaper":
        return [c.Economise()]
    if things[0].place == "bundle" and not referent.settled:
        return [which(referent, "swap")]
    on_screen = things[0].place == "offer" and len(things) == len(scene.offers)
    return [c.Swap(() if on_screen else items_of(things), how, words, want.most or own.most)]

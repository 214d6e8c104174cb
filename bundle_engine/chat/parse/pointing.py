"""Which things a clause is about."""

from collections.abc import Sequence

from bundle_engine.chat.parse.acts import Act, Verb
from bundle_engine.chat.parse.clauses import Clause
from bundle_engine.chat.parse.scene import Scene, Thing
from bundle_engine.text.stemming import stem

Reading = tuple[list[Act], list[Thing]]  # the acts, and what they are about
_MOST_PLACES = 12  # a larger number can only point by price: "70 for a lock!"


class Unclear(Exception):
    """The message cannot be acted on. Its act is the question to ask back."""

    def __init__(self, topic: str, things: Sequence[Thing] = (), count: int | None = None) -> None:
        n = things[0].n if len(things) == 1 and things[0].place == "offer" else 0
        self.act = Act("unclear", n=n, items=items_of(things), topic=topic, count=count)


def items_of(things: Sequence[Thing]) -> tuple[str, ...]:
    return tuple(thing.item for thing in things if thing.item)


def act_on(verb: Verb, things: Sequence[Thing], words: Sequence[str] = ()) -> Act:
    return Act(verb, items=items_of(things), words=tuple(words))


def left_over(words: Sequence[str], things: Sequence[Thing]) -> tuple[str, ...]:
    """The words that say more than which things are meant."""
    return tuple(word for word in words if not any(stem(word) in thing.words | thing.nouns for thing in things))


def pointed(clause: Clause, scene: Scene, before: Sequence[Thing], bundle_first: bool = False) -> list[Thing]:
    """By number, position or price. `before` is what the clause before was about."""
    listed = scene.thread.asked in ("show", "remove", "swap", "count")
    in_bundle = clause.has("MINE") and bundle_first
    in_bundle |= bundle_first and (listed or not (scene.products or scene.kind == "proposals") or clause.has("LAST"))
    row: Sequence[Thing] = scene.bundle if in_bundle and scene.bundle else scene.offers
    put = scene.thread.asked in ("remove", "swap", "count") or (scene.thread.asked == "which" and not scene.products)
    if put and clause.numbers and len(scene.thread.items) > 1:  # the choices just put to the shopper
        row = scene.spoken_of()
    if clause.numbers and row:
        numbered = {thing.n: thing for thing in row} if row is scene.offers else dict(enumerate(row, start=1))
        numbered = {round(each.price): each for each in row if each.price and each.price > _MOST_PLACES} | numbered
        if not set(clause.numbers) <= set(numbered):
            raise Unclear("number")
        return [numbered[n] for n in clause.numbers]
    if clause.has("CHEAPEST DEAREST") and (priced := [thing for thing in row if thing.price is not None]):
        end = (min if clause.has("CHEAPEST") else max)(thing.price or 0 for thing in priced)
        return [thing for thing in priced if thing.price == end]
    if (price := clause.value("MONEY")) is not None and (clause.has("THE ONE") or scene.meant(clause.words)):
        return [thing for thing in row if thing.price is not None and abs(thing.price - price) < 1]
    if clause.has("LAST") and not left_over(clause.words, row[-1:]):
        return list(row[-1:])
    if clause.has("OTHER") and not clause.words and (known := before or scene.spoken_of()):
        return [thing for thing in scene.offers if thing not in known] if known[0].place == "offer" else []
    if clause.has("ALL") and not left_over(clause.words, row):
        return list(row)
    return []


def implied(clause: Clause, scene: Scene, before: Sequence[Thing], bundle_first: bool = False) -> list[Thing]:
    """What "it" or "those" stands for, or a clause that names nothing."""
    spoken_of = scene.spoken_of()
    just_added = scene.thread.asked == "added"
    if before or (spoken_of and (bundle_first or not just_added)):
        return list(before or spoken_of)
    if scene.chosen and (bundle_first or clause.has("IT")):
        return [scene.chosen]
    if bundle_first and scene.bundle and not (len(scene.products) == 1 or scene.kind == "proposals"):
        return list(scene.bundle)
    return list(scene.offers)

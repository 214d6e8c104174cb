"""Exact forms: numbers, labels, titles, amounts and the words of our own buttons, which need no model."""

import re
from unicodedata import category

from bundle_engine.chat.parse.scene import Scene
from bundle_engine.parsing.reading import Reading, Span, from_line
from bundle_engine.text.words import split

_NUMBERS = re.compile(r"\d\d?(?:(?:,? and |, ?| ?& ?| )\d\d?)*")
_FIGURE = re.compile(r"\d[\d.,]{0,14}")
_SUM = re.compile(r"[$£€¥₹] ?\d[\d.,]*k?|\d[\d.,]* ?[$£€¥₹]")
_ADD = re.compile(r"add +(.+)", re.IGNORECASE)
_GOES_WITH = re.compile(r"what goes with (.+)\?", re.IGNORECASE)  # as the widget asks it
_MOST_PLACES = 30
_TYPED = {  # what a channel without buttons tells shoppers to type, and what "help" does
    " ".join(split(from_line(line).text)): from_line(line)
    for line in (
        "yes | yes", "no | no", "no | neither", "no | none of these", "| {take:both}", "any | don't mind",
        "more | more", "more | one by one", "more | show me ideas", "more | something else", "cheaper | cheaper",
        "cheaper | something cheaper", "done | that's all", "show | show my bundle", "restart | start over",
        "undo | undo", "help | help", "greet | hi", "| {plus:one} more", "| remove {drop:it}",
        *(f"| not {{drop:{n}}}" for n in range(1, 7)),
    )
}  # fmt: skip


def read(text: str, scene: Scene) -> Reading | None:
    text = text.replace("\ufe0f\u20e3", "")  # a keycap's digit
    said, titles = tuple(split(text)), scene.knowledge.facts.vocabulary.titles

    def whole(label: str, confidence: float = 1.0, start: int = 0) -> Reading:
        return Reading(text, spans=(Span(label, start, len(text), text[start:], confidence),))

    if scene.knowledge.shop_answers.has_question(text):
        return Reading(text, {"shop": 1.0})
    if (goes := _GOES_WITH.fullmatch(text)) and (goes[1] in ("this", "these") or _is_a_label(goes[1], scene)):
        return Reading(text, spans=(Span("around", *goes.span(1), goes[1]),))
    if any(mark == "?" or category(mark) == "So" for mark in text) and not _is_a_label(text, scene):
        return None  # "remove it?" and "the tent 👎" say more than their words do
    if _SUM.fullmatch(text):
        return whole("budget")
    if any(said == thing.name for thing in scene.offers if said):
        return whole("name")
    if _FIGURE.fullmatch(text):
        if _is_a_size(text, scene):
            return whole("size")
        if not text.isdecimal() or int(text) > _MOST_PLACES:
            return whole("budget", 1.0 if scene.opening else 0.5)
    if _NUMBERS.fullmatch(text):
        return Reading(text, spans=tuple(Span("name", *each.span(), each[0]) for each in re.finditer(r"\d+", text)))
    verdicts = [word for word in said if word != "and"]
    if len(verdicts) == len(scene.offers) > 1 and {"yes", "no"}.issuperset(verdicts):  # one for each offer
        spans = (f"{{{'take' if word == 'yes' else 'drop'}:{n}}}" for n, word in enumerate(verdicts, start=1))
        return from_line(f"| {' '.join(spans)}")
    if typed := _TYPED.get(" ".join(said)):
        return typed
    added = " ".join(split(add[1])) if (add := _ADD.fullmatch(text)) else ""
    if add and (added in titles or added.removeprefix("the ") in titles):
        return whole("take", start=add.start(1))
    return whole("name") if len(said) > 1 and " ".join(said) in titles else None


def _is_a_label(text: str, scene: Scene) -> bool:
    """The text is a title, or adds one, just as the shop writes it."""
    title = add[1] if (add := _ADD.fullmatch(text)) else text
    ids = scene.knowledge.facts.vocabulary.titles.get(" ".join(split(title)), ())
    return any(scene.knowledge.catalogue[item].title.casefold() == title.casefold() for item in ids)


def _is_a_size(figure: str, scene: Scene) -> bool:
    """Among numbered sizes, a number that is too large to be a place in the list."""
    sizes = [float(thing.name[0]) for thing in scene.offers if thing.name and thing.name[0][0].isdigit()]
    large = not figure.isdecimal() or int(figure) > min(max(3, min(sizes, default=0) / 2), len(scene.offers))
    return scene.kind == "option" and bool(sizes) and large

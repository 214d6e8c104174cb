"""Exact forms: numbers, labels, titles, amounts and the words of our own buttons, which need no model."""

import re
from unicodedata import category

from bundle_engine.chat.parse.scene import Scene
from bundle_engine.parsing.reading import Reading, Span, from_line
from bundle_engine.text.numbers import ORDINALS
from bundle_engine.text.words import split

_NUMBERS = re.compile(r"\d\d?(?:(?:,? and |, ?| ?& ?| )\d\d?)*")
_FIGURE = re.compile(r"\d[\d.,]{0,14}")
_SUM = re.compile(r"[$£€¥₹] ?\d[\d.,]*k?|\d[\d.,]* ?[$£€¥₹]")
_ADD = re.compile(r"add +(.+)", re.IGNORECASE)
_AROUND_A_TITLE = {
    "around": re.compile(r"what goes with (.+)\?", re.IGNORECASE),  # as the widget asks it
    "like": re.compile(r"(?:something|anything|more) like (.+?)\??", re.IGNORECASE),
}
_VERDICT = re.compile(r"(\d) ?(y(?:es)?|no?)\b[, ]*", re.IGNORECASE)  # "1 yes, 2 no"
_MOST_PLACES = 30
_TYPED = {  # what a channel without buttons tells shoppers to type, and what "help" does
    " ".join(split(from_line(line).text)): from_line(line)
    for line in (
        "yes | yes", "no | no", "no | neither", "no | none of these", "| {take:both}", "any | don't mind",
        "more | more", "more | one by one", "more | show me ideas", "more | something else", "cheaper | cheaper",
        "cheaper | something cheaper", "done | that's all", "show | show my bundle", "restart | start over",
        "undo | undo", "help | help", "greet | hi", "| {plus:one} more", "| remove {drop:it}",
        *(f"| not {{drop:{n}}}" for n in range(1, 7)), *(f"| {{name:{place}}}" for place in ORDINALS),
    )
}  # fmt: skip


def read(text: str, scene: Scene) -> Reading | None:
    text = text.replace("\ufe0f\u20e3", "")  # a keycap's digit
    said, titles = tuple(split(text)), scene.knowledge.facts.vocabulary.titles

    def whole(label: str, confidence: float = 1.0, start: int = 0) -> Reading:
        return Reading(text, spans=(Span(label, start, len(text), text[start:], confidence),))

    if scene.knowledge.shop_answers.has_question(text):
        return Reading(text, {"shop": 1.0})
    for label, form in _AROUND_A_TITLE.items():
        if (found := form.fullmatch(text)) and (found[1] in ("this", "these") or _is_a_label(found[1], scene)):
            return Reading(text, spans=(Span(label, *found.span(1), found[1]),))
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
    if verdicts := _verdicts(text, scene):
        spans = (f"{{{'take' if word[0] in 'yY' else 'drop'}:{n}}}" for n, word in verdicts)
        return from_line(f"| {' '.join(spans)}")
    if typed := _TYPED.get(" ".join(said)) or (len(said) == 1 and _TYPED.get(scene.spelt(said[0]))):
        return typed
    added = " ".join(split(add[1])) if (add := _ADD.fullmatch(text)) else ""
    if add and (added in titles or added.removeprefix("the ") in titles):
        return whole("take", start=add.start(1))
    return whole("name") if len(said) > 1 and " ".join(said) in titles else None


def _verdicts(text: str, scene: Scene) -> list[tuple[str, str]]:
    """A yes or a no after each of some numbers, or one for every offer in turn."""
    words = [word for word in split(text) if word != "and"]
    if len(words) == len(scene.offers) > 1 and {"yes", "no", "y", "n"}.issuperset(words):
        return [(str(n), word) for n, word in enumerate(words, start=1)]
    return [] if _VERDICT.sub("", text) else _VERDICT.findall(text)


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

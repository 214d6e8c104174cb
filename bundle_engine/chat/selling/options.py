"""Choosing a line's variant: by what is already known, and otherwise by asking."""

from collections.abc import Sequence
from dataclasses import replace

from bundle_engine.chat.memory import Screen, Shown, Thread
from bundle_engine.chat.selling.desk import Desk
from bundle_engine.chat.selling.stockroom import is_size, variant_of
from bundle_engine.chat.words import split, stem, stems, stems_of
from bundle_engine.shop.records import Line, Variant

MOST_VALUES = 30


def candidates(desk: Desk, line: Line, sizes: bool = True) -> list[Variant]:
    """The variants that the line could still become, within the budget."""
    stockroom, item = desk.floor.stockroom, desk.floor.catalogue[line.id]
    picks = desk.draft.picks.get(line.id, {}).items()
    fitting = stockroom.among(line.id, stockroom.suitable(desk.draft, sizes, ignoring=line.id))
    fitting = [each for each in fitting if picks <= each.options.items()]
    fitting = [each for each in fitting if each.stock is None or each.stock <= 0 or each.stock >= line.quantity]
    if (left := desk.left) is None:
        return fitting
    left += desk.floor.catalogue.cost([line])
    return [each for each in fitting if (price := item.price_of(each.id)) is not None and price * line.quantity <= left]


def open_options(variants: Sequence[Variant]) -> dict[str, list[str]]:
    """The options on which the variants differ, sizes first."""
    values: dict[str, dict[str, None]] = {}
    for variant in variants:
        for name, value in variant.options.items():
            values.setdefault(name, {})[value] = None
    return {
        name: list(values[name]) for name in sorted(values, key=lambda name: not is_size(name)) if len(values[name]) > 1
    }


def label(desk: Desk, line: Line) -> str:
    variant = variant_of(desk.floor.catalogue[line.id], line)
    chosen = (variant.options if variant else desk.draft.picks.get(line.id, {})).items()
    return ", ".join(
        desk.wording("option_value", option=name.lower(), value=value) if value.replace(".", "").isdigit() else value
        for name, value in chosen
    )


def settle(desk: Desk, item_id: str, words: Sequence[str] = ()) -> None:
    """Applies any of the words that name an option, and fixes the variant once nothing is left to choose."""
    line = desk.line(item_id)
    if line is None or line.variant or not desk.floor.catalogue[item_id].variants:
        return
    fitting = candidates(desk, line) or candidates(desk, line, sizes=False)
    picks = _named(fitting, words)
    if narrowed := [each for each in fitting if picks.items() <= each.options.items()]:
        fitting = narrowed
        _pick(desk, item_id, picks)
    if fitting and not open_options(fitting):
        _set_line(desk, replace(line, variant=fitting[0].id))


def choose(desk: Desk, item_id: str, words: Sequence[str], picks: dict[str, str] | None = None) -> None:
    """Sets or changes options. With no words, the choice is put to the shopper again."""
    line, item = desk.line(item_id), desk.floor.catalogue[item_id]
    if line is None:
        return
    current = variant_of(item, line)
    held = current.options if current else desk.draft.picks.get(item_id, {})
    desk.change(picks=desk.draft.picks | {item_id: {}})
    line = replace(line, variant=None)
    _set_line(desk, line)
    fitting = candidates(desk, line, sizes=False)
    if not words and not picks:
        if not open_options(fitting):
            raise desk.refusal("no_options", title=item.title)
        name = next(iter(open_options(fitting)))
        desk.change(sizes=tuple(size for size in desk.draft.sizes if set(size) != stems_of(held.get(name, ""))))
        desk.move_on()
        return
    picks = picks or _named(fitting, words)
    fitting = [each for each in fitting if picks.items() <= each.options.items()]
    if not picks and (alike := _alike(fitting, words)):
        raise desk.refusal("which_option", values=desk.wording.listed(alike, "or"))
    if not picks or not fitting:
        in_stock = [each for each in item.variants if each.available]
        too_dear = desk.left is not None and _named(in_stock, words) and not picks
        raise desk.refusal("option_unfit" if too_dear else "option_missing", title=item.title, words=" ".join(words))
    for name, value in held.items():  # what was chosen before stays, where it can
        if name not in picks and (kept := [each for each in fitting if each.options.get(name) == value]):
            fitting, picks = kept, picks | {name: value}
    _pick(desk, item_id, picks)
    settle(desk, item_id)
    desk.say("chosen", title=item.title, options=label(desk, desk.line(item_id) or line))
    desk.thread = Thread((item_id,), asked="added")
    if desk.draft.screen.item == item_id:
        desk.move_on()


def _named(variants: Sequence[Variant], words: Sequence[str]) -> dict[str, str]:
    """For each option, the one value that the words spell out, or else the only one that they are part of."""
    said, picks = stems(words), {}
    for name in {name for variant in variants for name in variant.options}:
        values = {variant.options[name] for variant in variants if name in variant.options}
        whole = sorted(
            (value for value in values if stems_of(value) and stems_of(value) <= said), key=len, reverse=True
        )
        partial = [value for value in values if stems_of(value) & said - {"cm", "mm", "x"}]
        if whole or len(partial) == 1:
            picks[name] = (whole or partial)[0]
    return picks


def _alike(variants: Sequence[Variant], words: Sequence[str]) -> list[str]:
    values = dict.fromkeys(value for variant in variants for value in variant.options.values())
    return [value for value in values if stems(words) <= stems_of(value)]


def _pick(desk: Desk, item_id: str, picks: dict[str, str]) -> None:
    desk.change(picks=desk.draft.picks | {item_id: desk.draft.picks.get(item_id, {}) | picks})
    for name, value in picks.items():
        if is_size(name) and "/" not in value:  # "S/M" does not say which
            remember_size(desk, split(value))


def remember_size(desk: Desk, words: Sequence[str]) -> None:
    size = tuple(map(stem, words))
    desk.change(sizes=(*(each for each in desk.draft.sizes if each != size), size))


def _set_line(desk: Desk, line: Line) -> None:
    desk.change_state(lines=tuple(line if each.id == line.id else each for each in desk.draft.state.lines))


def take_any(desk: Desk) -> None:
    """ "Don't mind": the cheapest value. It says nothing of the shopper's size."""
    screen = desk.draft.screen
    line, item = desk.line(screen.item), desk.floor.catalogue[screen.item]
    if line and (fitting := candidates(desk, line) or candidates(desk, line, sizes=False)):
        cheapest, sizes = min(fitting, key=lambda each: item.price_of(each.id) or 0), desk.draft.sizes
        choose(desk, item.id, (), {screen.option: cheapest.options.get(screen.option, "")})
        desk.change(sizes=sizes)


def option_screen(desk: Desk) -> Screen | None:
    """The question for the first line that still lacks a variant."""
    for item_id in desk.draft.state.bundle:
        settle(desk, item_id)
    for line in desk.draft.state.lines:
        if line.variant is None and desk.floor.catalogue[line.id].variants:
            for name, values in open_options(candidates(desk, line) or candidates(desk, line, sizes=False)).items():
                offers = (Shown(n, "attribute", value) for n, value in enumerate(values[:MOST_VALUES], start=1))
                return Screen("option", tuple(offers), line.id, name)
    return None

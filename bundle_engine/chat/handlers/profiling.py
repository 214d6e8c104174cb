"""What a shopper says of themselves: sizes, things they own, and what they will not have."""

from collections.abc import Sequence

import numpy as np

from bundle_engine.chat.commands import Avoid, Own, Remove, SetQuantity, SetSize, Tell
from bundle_engine.chat.handlers import lines, swapping, variants
from bundle_engine.chat.step import Step
from bundle_engine.dialogue import transitions
from bundle_engine.dialogue.visit import Need
from bundle_engine.kits.request import Request
from bundle_engine.text.stemming import stems

MOST_TITLES = 3  # owning one strategy game rules out no other


def avoid(step: Step, command: Avoid) -> Step:
    vocabulary, before = step.knowledge.facts.vocabulary, step.visit.profile
    words = [word for word in command.words if vocabulary.knows(word)]
    if not words or (len(words) < len(command.words) and not vocabulary.knows(command.words[-1])):
        return step.say("none_anyway", words=command.words[-1])
    profile = transitions.ruling_out(step.knowledge, before, words)
    step = _let_go(step.visiting(profile=profile), [kind for kind in profile.unwanted if kind not in before.unwanted])
    step = step.say("avoiding", words=vocabulary.brands.get(stems(words)) or " ".join(words))
    if tuple(words) in profile.avoided:
        avoided = step.knowledge.facts.always(words)
        if kept := [item for item in step.visit.bundle if avoided[step.catalogue.rows[item]]]:
            step = step.say("still_kept", titles=step.titles(kept))
    return step


def tell(step: Step, command: Tell) -> Step:
    """A set on screen is chosen afresh, and a line that was counted for the party is counted again."""
    usual = step.stock.counts
    request = Request("", audience=command.audience, party=command.party, thrift=command.thrift)
    before, step = step.visit.profile, step.visiting(transitions.told(step.knowledge, step.visit, request))
    if step.screen.sets and step.visit.request and step.visit.profile != before:
        return step.cleared().visiting(due="set")
    for line, row in zip(step.visit.lines, step.catalogue.rows_of(step.visit.bundle), strict=True):
        if line.quantity == usual[row] != step.stock.counts[row]:
            step = lines.set_quantity(step, SetQuantity((line.id,), int(step.stock.counts[row])))
    return step if step.notes else step.say("noted")


def own(step: Step, command: Own) -> Step:
    """What is owned is not offered, and what goes with it is likelier."""
    knowledge, items = step.knowledge, [item for item in command.items if item in step.catalogue]
    kinds = list(dict.fromkeys(map(knowledge.kinds.name_of, items))) if knowledge.kinds.typed else []
    if command.words and not items and transitions.sells(knowledge, Need(command.words)):
        found, kinds = knowledge.found(Need(command.words)).mask, transitions.kinds_named(knowledge, command.words)
        if kinds or found.sum() <= MOST_TITLES:
            order = np.argsort(-knowledge.search.rank(" ".join(command.words)).scores - 9 * found)
            items = list(step.catalogue.ids(order[: 1 if kinds else found.sum()]))
            kinds = kinds or list(map(knowledge.kinds.name_of, items)) * knowledge.kinds.typed
    held = tuple(item for item in command.items if item in step.visit.bundle)
    if held and any(knowledge.kinds.name_of(item) in kinds for item in step.visit.bundle if item not in held):
        step = lines.remove(step, Remove(held))  # a rear light is no front light, though the shop files them together
    elif kinds:
        step = _let_go(step.visiting(profile=step.visit.profile.without(kinds)), kinds)
        said = " ".join(filter(knowledge.facts.vocabulary.knows, command.words))
        step = step.say("owned", words=said or step.context.wording.listed(kinds))
    elif items:
        step = lines.without(step, items).say("owned_title", words=step.titles(items))
    else:
        step = step.say("noted")
    step = step.visiting(around=tuple(dict.fromkeys((*step.visit.around, *items)))[-8:])
    return step


def _let_go(step: Step, kinds: Sequence[str]) -> Step:
    held = tuple(item for item in step.visit.bundle if step.knowledge.kinds.name_of(item) in kinds)
    return lines.remove(step, Remove(held)) if held else step


def set_size(step: Step, command: SetSize) -> Step:
    """It is for the kinds most in mind. Letters mean much the same in each, but a number is for one: the likeliest."""
    inventory, words = step.knowledge.facts.inventory, command.words
    label = " ".join(word.upper() if len(word) < 4 and word != "cm" else word for word in words)
    if not (scales := inventory.scales_with(words)):
        if step.screen.kind == "option":
            raise step.refusal("option_missing", title=step.title(step.screen.item), words=label)
        return step.say("no_such_size", size=label)
    screen = step.screen
    for in_mind in command.items, (screen.item,), step.thread.items, step.visit.bundle, screen.proposed + screen.items:
        if own := [scale for scale in scales if scale in inventory.scales[step.catalogue.rows_of(in_mind)]]:
            scales = own
            break
    scales = scales[:1] if words[0][0].isdigit() else scales
    step = step.visiting(profile=step.visit.profile.sized(scales, words)).say("size_noted", size=label)
    in_size = inventory.items_of(inventory.having(words, "size") & inventory.on_sale)
    for line in step.visit.lines:
        row = step.catalogue.rows[line.id]
        if not inventory.sized[row] or inventory.scale_of(line.id) not in scales:
            continue
        if in_size[row]:
            step = variants.chosen(step, line.id, words)
        elif swapping.has_stand_in(step, need := swapping.stand_in(step, line)):
            step = step.say("option_missing", title=step.title(line.id), words=label).say(
                "swapping", title=step.title(line.id)
            )
            step = swapping.replacing(step, line.id, need).cleared()
        else:
            raise step.refusal("none_in_size", title=step.title(line.id), size=label)
    return step

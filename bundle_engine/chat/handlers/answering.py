"""Answers to what is on screen: products, choices, proposals or a product's options."""

from collections.abc import Sequence
from dataclasses import replace

from bundle_engine.chat.commands import Add, Answer, Remove
from bundle_engine.chat.handlers import lines, variants
from bundle_engine.chat.step import Step
from bundle_engine.dialogue import transitions


def answer(step: Step, answers: Sequence[Answer], adds: Sequence[Add], more: bool) -> Step:
    """A product that is named outright, and is on offer, is that offer."""
    screen = step.screen
    numbers = {offer.value: offer.n for offer in screen.offers if offer.kind == "item"}
    named = [Answer(numbers[item], "accept", add.words) for add in adds for item in add.items if item in numbers]
    given = {each.n: each for each in (*answers, *named) if 0 < each.n <= len(screen.offers or screen.sets)}
    if given or more:
        handlers = {"option": _option, "proposals": _proposals, "ask": _choices, "recommend": _products}
        step = handlers[screen.kind](step, given, more) if screen.kind in handlers else step.visiting(due="products")
    if outright := [item for add in adds for item in add.items if item not in numbers]:
        after = lines.added(step, outright, [word for add in adds for word in add.words])
        # Someone who picks one product from a proposal is not taking the set.
        picking = after.screen.kind in ("proposals", "ask") and after.visit.lines != step.visit.lines
        step = after.cleared().visiting(due="products", listed=False) if picking else after
    return step


def _option(step: Step, given: dict[int, Answer], more: bool) -> Step:
    screen, verdicts = step.screen, [each.verdict for each in given.values()]
    values = [offer.value for offer in screen.offers if offer.n in given and given[offer.n].verdict == "accept"]
    if len(values) == 1:
        return variants.chosen(step, screen.item, (), {screen.option: values[0]})
    if set(verdicts) == {"skip"}:
        return variants.any_value(step)
    if more or (len(given) == len(screen.offers) and not values):  # none of them will do
        return lines.remove(step, Remove((screen.item,)))
    return step.say("one_option")


def _choices(step: Step, given: dict[int, Answer], more: bool) -> Step:
    """Picking some declines the rest. A no to one alone rules it out for good."""
    offers, visit = step.screen.offers, step.visit
    verdicts = {offer.tag: given[offer.n].verdict if offer.n in given else None for offer in offers}
    picked, refused = ([tag for tag in verdicts if verdicts[tag] == verdict] for verdict in ("accept", "reject"))
    whole = any(each.verdict == "accept" and not each.alone for each in given.values())
    declined = [tag for tag, verdict in verdicts.items() if verdict in ("reject", "ignore") or (whole and not verdict)]
    skipped = [tag for tag, verdict in verdicts.items() if verdict == "skip" or (more and not verdict)]
    if len(refused) < len(offers) or any(each.words for each in given.values()):
        visit = replace(visit, profile=visit.profile.refusing(refused))
    visit = transitions.picking(step.knowledge, visit, picked, declined, skipped)
    if picked:
        step = step.say("picked", choices=step.context.wording.listed(list(map(step.knowledge.choices.title, picked))))
    return step.cleared().visiting(visit, due="products" if more else visit.due)


def _products(step: Step, given: dict[int, Answer], more: bool) -> Step:
    """Taking some passes over the rest. Refusing one, or pressing the button on one, leaves the rest standing."""
    screen, accepts = step.screen, [each for each in given.values() if each.verdict == "accept"]
    taken = [offer.value for offer in screen.offers if any(each.n == offer.n for each in accepts)]
    closes = more or any(not each.alone for each in accepts)
    standing = [offer for offer in screen.offers if offer.n not in given and not closes]
    passed = [offer.value for offer in screen.offers if offer.value not in taken and offer not in standing]
    if taken:
        step = lines.added(step, taken, [word for each in accepts for word in each.words])
        step = replace(step, thread=replace(step.thread, listed=screen.items))
        fresh = step.candidates.unprompted  # the other tents leave once one is taken
        standing = [
            offer
            for offer in standing
            if offer.value in step.catalogue
            and (
                fresh[step.catalogue.rows[offer.value]]
                or transitions.sought_with(step.knowledge, step.visit, offer.value)
            )
        ]
    step = step.cleared().visiting(transitions.passing(step.visit, passed))
    if standing:
        return step.changing(screen=screen.keeping(standing))
    visit = transitions.answered(step.visit)
    shrugged = more or all(each.verdict == "skip" for each in given.values())
    return step.visiting(visit, due="products" if shrugged and visit.due == "any" else visit.due)


def _proposals(step: Step, given: dict[int, Answer], more: bool) -> Step:
    sets = dict(enumerate(step.screen.sets, start=1))
    taken = [sets[n] for n, each in given.items() if each.verdict == "accept"]
    if not taken and not more and (standing := tuple(each for n, each in sets.items() if n not in given)):
        return step.changing(screen=replace(step.screen, sets=standing))
    step = step.cleared().visiting(request=step.visit.request or (taken or [sets[1]])[0].request)
    if not taken and (more or all(each.verdict == "skip" for each in given.values())):
        return step.visiting(due="found" if step.visit.sought else "products", listed=False).say("one_by_one")
    if not taken:
        return step.visiting(transitions.answered(transitions.passing(step.visit, sets[1].items)))
    wanted, suitable = [], step.stock.suitable
    for item_id in (item for each in taken for item in each.items):
        if suitable[step.catalogue.rows_of([item_id])].any():
            wanted.append(item_id)
        else:  # it has sold out since it was shown, or the same message rules it out: "1, but no stove"
            on_sale = item_id in step.catalogue and step.catalogue[item_id].in_stock
            step = step.say("left_out" if on_sale else "unavailable", title=step.title(item_id))
    if wanted:
        step = lines.added(step, wanted, name=step.context.wording.listed([each.intent for each in taken]))
        step = step.changing(name=step.draft.name or taken[0].intent)
    return step.visiting(transitions.answered(step.visit))

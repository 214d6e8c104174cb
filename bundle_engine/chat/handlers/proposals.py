"""Whole sets on screen: those around what was browsed, and changes to any of them."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from decimal import Decimal

from bundle_engine.aicl.proposal import Proposal
from bundle_engine.bunt.advisor.refitting import refit
from bundle_engine.chat.commands import GoWith
from bundle_engine.chat.memory import Proposed, Screen
from bundle_engine.chat.step import Step
from bundle_engine.dialogue.visit import Need
from bundle_engine.search.postings import Mask
from bundle_engine.text.qualities import is_feature

MOST_SETS, MOST_ITEMS = 3, 12
THRIFT = 0.75  # what "cheaper" aims at, of a proposal's total


def go_with(step: Step, command: GoWith) -> Step:
    context, visit, anchors = step.context, step.visit, command.items
    if command.browsed and context.viewed and not visit.lines and (after := browsed(step, context.viewed)):
        return after
    if command.words and not anchors:
        if not (found := step.knowledge.found(Need(command.words)).mask).any():
            return step.say("nothing_found")
        scores = step.knowledge.search.rank(" ".join(command.words)).scores
        anchors = step.catalogue.ids([int((scores + 9 * found).argmax())])
    this = context.viewed[-1:] if context.page is None else (context.page,)
    anchors = tuple(
        item
        for item in anchors or visit.around or this or step.screen.items[:1] * (not visit.lines)
        if item in step.catalogue
    )
    if visit.lines and set(anchors) <= set(visit.bundle):
        return step.cleared().visiting(due="products", needs=())
    if not anchors:
        return step.say("which_product")
    return around(step, [Proposal(anchors, "")]) or step.cleared().visiting(around=anchors, due="products").say(
        "nothing_around"
    )


def browsed(step: Step, item_ids: Sequence[str]) -> Step | None:
    """AICL's bundles among the products, or else a set around the last."""
    return around(step, step.context.proposer.propose(item_ids) or [Proposal(tuple(item_ids[-1:]), "")])


def around(step: Step, bundles: Sequence[Proposal]) -> Step | None:
    """A product that is sold out, owned or in the bundle is not proposed, though what goes with it is."""
    proposer, sets = step.context.proposer, []
    for bundle in bundles[:MOST_SETS]:
        offerable = step.candidates.offerable & ~step.catalogue.mask(step.visit.around)
        own = [item for item in bundle.items if offerable[step.catalogue.rows[item]]]
        cost = sum((step.price(item) or 0 for item in own), Decimal(0))
        budget = None if step.visit.budget is None else max(step.visit.budget - cost, step.total)
        whole = proposer.completed(bundle, replace(step.visit, budget=budget, request="", plan=None))
        if len(items := (*own, *whole.items[len(bundle.items) :])) > 1 or items != tuple(own):
            sets.append(Proposed(whole.intent, items[:MOST_ITEMS], whole.intent))
    after = refitted(step.cleared().changing(screen=Screen("proposals", sets=tuple(sets))))
    return replace(after.visiting(needs=(), due="any"), urgent=True) if after.screen.sets else None


def refitted(
    step: Step,
    share: float = 1,
    wished: Mask | None = None,
    instead: Mapping[str, Mask] | None = None,
    words: tuple[str, ...] = (),
) -> Step:
    """Each product that no longer suits the shopper or the budget gives way to the likest that does."""
    sets: dict[frozenset[str], Proposed] = {}
    for proposed in step.screen.sets:
        places = refit(step.context.proposer.advisor, step.visit, proposed.items, share, wished, instead, words)
        for old in (old for old in instead or () if places.get(old, old) != old):
            step = step.say("exchanged", old=step.title(old), new=step.title(places[old]))
        if items := tuple(places.values()):
            sets.setdefault(frozenset(items), replace(proposed, items=items))
    return step.changing(screen=Screen("proposals", sets=tuple(sets.values())) if sets else Screen())


def economised(step: Step) -> Step:
    if (after := refitted(step, THRIFT)).screen == step.screen:
        raise step.refusal("no_cheaper_kit")
    return after.say("kits_cheaper")


def joined(step: Step, item_id: str) -> Step | None:
    """None if the budget has no room for it beside the rest."""
    sets = tuple(replace(each, items=tuple(dict.fromkeys((*each.items, item_id)))) for each in step.screen.sets)
    after = refitted(step.changing(screen=replace(step.screen, sets=sets)))
    kept = bool(after.screen.sets) and len(after.screen.sets[0].items) == len(sets[0].items) <= MOST_ITEMS
    return after.say("kit_joined", title=step.title(after.screen.sets[0].items[-1])) if kept else None


def refined(step: Step, words: Sequence[str]) -> Step:
    after, unmet = wishing(step, words)
    return (
        after if unmet else after.say("kit_refined" if after.screen != step.screen else "noted", words=" ".join(words))
    )


def wishing(step: Step, words: Sequence[str]) -> tuple[Step, list[str]]:
    """Prefers products that are "waterproof" where the shop has them, and says so where it has none."""
    facts, unmet = step.knowledge.facts, []
    for word in dict.fromkeys(words):
        has = facts.having(word) | facts.described(step.catalogue.mask(step.screen.proposed), word)
        step = refitted(step, wished=has)
        if is_feature(word) and not has[step.catalogue.rows_of(step.screen.proposed)].any():
            unmet.append(word)
    return step.say("kit_partly_met", words=step.context.wording.listed(unmet, "or")) if unmet else step, unmet

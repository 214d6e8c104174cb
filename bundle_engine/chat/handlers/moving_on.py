"""What is shown next: an open size, the offers that still stand, or Bunt's next move."""

from collections.abc import Sequence
from dataclasses import replace

from bundle_engine.bunt.advisor.advisor import Advice
from bundle_engine.chat.handlers import proposals, variants
from bundle_engine.chat.memory import Proposed, Screen, Shown
from bundle_engine.chat.render.reasons import reason
from bundle_engine.chat.step import Step
from bundle_engine.dialogue.visit import Visit
from bundle_engine.search.ranking import keywords
from bundle_engine.shop.catalogue import UNPRICED
from bundle_engine.text.qualities import is_feature

MOST_PLANS = 4


def next_screen(step: Step, before: Visit) -> Step:
    """`before` is the visit as the last screen knew it. Bunt thinks again once a product has left the bundle."""
    for item_id in step.visit.bundle:
        step = variants.settled(step, item_id)
    if not step.urgent and (option := variants.option_screen(step)):
        return step.changing(
            screen=option, waiting=step.screen if step.screen.kind == "recommend" else step.draft.waiting
        )
    if step.screen.kind == "option":
        step = step.changing(screen=step.draft.waiting, waiting=Screen())
    if step.draft.ending == "closing":
        return step
    rethink = not set(before.bundle) <= set(step.visit.bundle)
    rethink |= step.screen.kind == "ask" and (before.profile, before.around) != (step.visit.profile, step.visit.around)
    owed = step.urgent and step.visit.due in ("found", "set")
    if owed or (rethink and step.screen.kind in ("ask", "recommend") and not step.visit.sought):
        step = step.cleared()
    step = _still_standing(step)
    return step if step.screen.kind != "none" else _advised(step)


def _still_standing(step: Step) -> Step:
    screen = step.screen
    for item_id in (*screen.items, *screen.proposed):
        if item_id not in step.catalogue or not step.catalogue[item_id].in_stock:
            step = step.say("unavailable", title=step.title(item_id))
    if screen.kind == "proposals":
        return proposals.refitted(step)
    if screen.kind != "recommend":
        return step
    offerable = step.candidates.offerable
    standing = [offer for offer in screen.offers if offerable[step.catalogue.rows_of([offer.value])].any()]
    return replace(step.changing(screen=screen.keeping(standing)), lead="still_waiting" if standing else step.lead)


def _advised(step: Step) -> Step:
    rules, candidates = step.context.proposer.advisor.rules, step.candidates
    spent = [need for need in step.visit.sought if not rules.meeting(need, candidates).any()]
    if spent and len(spent) == len(step.visit.sought) and not step.urgent and step.thread.asked != "added":
        step = step.say("search_spent")
    step = step.visiting(needs=tuple(need for need in step.visit.needs if need not in spent or step.visit.due == "set"))
    visit, advice = step.visit, step.context.proposer.advisor.advise(step.visit, step.context.most_offers)
    if visit.due == "set" and advice.kind != "proposals" and visit.budget is not None:
        step = step.say("no_kit_affordable", left=step.money(step.left))
    step = step.visiting(due="any" if advice.kind == "none" or visit.due in ("found", "set") else visit.due)
    if advice.kind == "ask":
        plans = step.knowledge.plans(MOST_PLANS) if visit.blank else ()
        offers = (Shown(n, tag.kind, tag.value) for n, tag in enumerate(advice.choices, start=1))
        return step.changing(screen=Screen("ask", tuple(offers), plans=tuple(plans)))
    if advice.kind == "proposals":
        return _proposing(step, advice, visit.due == "set")
    if advice.kind == "recommend" and not _scraping(step, advice):
        offers = (
            Shown(n, "item", pick.item, reason(step, pick.item, pick.role))
            for n, pick in enumerate(advice.picks, start=1)
        )
        return replace(step.changing(screen=Screen("recommend", tuple(offers))), lead=_lead(step, advice))
    prices = candidates.stock.prices
    over = (candidates.allowed & (prices > candidates.funds) & (prices < UNPRICED)).any()
    return step.say("nothing_affordable" if over else "nothing_left", left=step.money(step.left))


def _scraping(step: Step, advice: Advice) -> bool:
    """The last few coins of a budget are no reason to offer whatever is cheap."""
    left, budget = step.left, step.visit.budget
    spent = left is not None and budget is not None and 5 * left < budget
    return spent and step.visit.due != "products" and not any(pick.related for pick in advice.picks)


def _lead(step: Step, advice: Advice) -> str:
    if step.visit.sought or not (step.visit.lines or step.visit.around):
        return step.lead if step.lead != "still_waiting" else ""
    return "recommend_with" if all(pick.related for pick in advice.picks) else "recommend_other"


def _proposing(step: Step, advice: Advice, requested: bool) -> Step:
    named = step.context.proposer.named(advice.sets)
    sets = tuple(
        Proposed(each.intent or step.context.wording("bundle_name", kind=each.roles[0]), each.items) for each in named
    )
    step = replace(step.changing(screen=Screen("proposals", sets=sets)), lead="")
    if not requested:
        return step
    step, _ = proposals.wishing(step, [word for word in keywords(step.visit.request) if is_feature(word)])
    return _caveats(step, named[0].missing)


def _caveats(step: Step, missing: Sequence[str]) -> Step:
    """How the first set falls short of the request."""
    facts, profile, listed = step.knowledge.facts, step.visit.profile, step.context.wording.listed
    allowed = step.candidates.allowed & (step.visit.budget is not None)
    dear = [role for role in missing if step.knowledge.such(role)[allowed].any()]
    for name, roles in ("kit_lacks", [role for role in missing if role not in dear]), ("kit_too_dear", dear):
        step = step.say(name, roles=listed(roles, "or")) if roles else step
    items = [item for proposed in step.screen.sets[:1] for item in proposed.items]
    sized = [row for row in step.catalogue.rows_of(items) if facts.inventory.sized[row]]
    if profile.audience == "kids" and any(facts.audiences.of[row] != "kids" for row in sized):
        step = step.say("kit_not_for_kids")
    return step.say("kit_sized_once") if profile.party > 1 and (step.stock.counts[sized] == 1).any() else step

"""Which sums of money in a clause are the budget."""

from dataclasses import replace
from decimal import Decimal

from bundle_engine.chat.parse.acts import Act
from bundle_engine.chat.parse.clauses import AGAINST, TOPICS, Clause
from bundle_engine.chat.parse.pointing import pointed
from bundle_engine.chat.parse.scene import Scene
from bundle_engine.text.words import vocabulary

MOST_AT_ONCE = 12  # "make it 3" is a quantity, and "make it 150" a budget
LEAST_SUM = 15
_STEPS = {"raise": 1, "increase": 1, "bump": 1, "up": 1, "lower": -1, "reduce": -1, "down": -1}
_SPENDING = vocabulary("around spend money cash left raise lower increase reduce bump stretch limit roughly ish set")


def bare_sum(clause: Clause, scene: Scene) -> Act | None:
    """A number with no sign of money, too large for a place in the list: "I only have 80"."""
    sums = [token.removeprefix("N:") for token in clause.tokens if token.removeprefix("N:").isdecimal()]
    words = [word for word in clause.all_words if word not in sums]
    if len(sums) != 1 or not LEAST_SUM <= int(sums[0][:10]) < 10**9 or scene.kind == "option" or set(words) - _SPENDING:
        return None
    if clause.has(AGAINST | TOPICS | {"THE", "A", "SIZE", "HEDGE", "CHEAPER"}) and "budget" not in clause.tokens:
        return None
    budget = Act("budget", amount=Decimal(sums[0]))
    worded = bool(words) or not {"have", "got", "budget", "about", "up", "make"}.isdisjoint(clause.tokens)
    return budget if worded or scene.opening else Act("unclear", topic="budget", amount=budget.amount, meant=(budget,))


def relative(budget: Act, clause: Clause) -> Act:
    """ "Raise it by 50" is no budget of 50."""
    steps = [_STEPS[token] for token in clause.tokens if token in _STEPS]
    if not (steps and clause.has("FROM") and not clause.has("WITH")) or budget.verb != "budget" or not budget.amount:
        return budget
    return replace(budget, amount=steps[0] * budget.amount, topic="by")


def budget_in(clause: Clause, scene: Scene) -> tuple[list[Act], Clause]:
    """The bundle's budget, unless the sum is the price of an offer or the limit for one product."""
    if clause.has("UNLIMITED"):
        return [Act("budget")], clause
    made = clause.value("MAKE")
    if made is not None and made > MOST_AT_ONCE:
        return [Act("budget", amount=made)], clause
    amount = clause.value("LIMIT") if clause.has("LIMIT") else clause.value("MONEY")
    if amount is None or clause.has("CHEAPER") or (clause.has("MONEY") and clause.has(TOPICS | {"NOT", "SHOW"})):
        return [], clause
    if clause.has("MONEY") and not clause.numbers and pointed(clause, scene, ()):
        return [], clause
    one_product = clause.has("SOMETHING ONE") or (clause.words and scene.lexicon.is_kind(clause.words[-1]))
    if one_product and not scene.opening and not (scene.kind == "proposals" and not clause.words):
        return [], clause
    spent = tuple(token for token in clause.tokens if not token.startswith(("LIMIT", "MONEY")))
    return [Act("budget", amount=amount)], replace(clause, tokens=spent, cues=clause.cues - {"LIMIT", "MONEY", "SWAP"})

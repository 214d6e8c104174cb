"""A whole visit between the advisor and a simulated shopper."""

from collections.abc import Callable
from dataclasses import dataclass

from bundle_engine.bunt.advisor.advisor import Advice, Advisor, Thought
from bundle_engine.bunt.decisions import Chooser
from bundle_engine.dialogue import transitions
from bundle_engine.dialogue.knowledge import Knowledge
from bundle_engine.dialogue.person import Goal, Person, Result
from bundle_engine.dialogue.visit import Visit
from bundle_engine.shop.records import Line


@dataclass(frozen=True)
class Trial:
    opening: Visit
    goal: Goal
    buyer: int = -1  # whose baskets Bunt must not look at, since the goal is among them


class Rehearsal:
    """Plays one trial any number of times. A visit that recurs is thought about once."""

    def __init__(self, advisor: Advisor, trial: Trial) -> None:
        self.advisor, self.trial = advisor, trial
        self._thoughts: dict[Visit, Thought] = {}
        self._advice: dict[tuple[Visit, str], Advice] = {}

    def play(self, choose: Chooser, watch: Callable[[Thought, Person], None] | None = None) -> Result:
        advisor, visit = self.advisor, self.trial.opening
        person = Person(advisor.knowledge, self.trial.goal)
        while person.stays:
            if visit not in self._thoughts:
                self._thoughts[visit] = advisor.think(visit, self.trial.buyer)
            thought = self._thoughts[visit]
            if watch:
                watch(thought, person)
            if (move := (visit, advisor.decide(thought, choose))) not in self._advice:
                self._advice[move] = advisor.carry_out(thought, move[1])
            if self._advice[move].kind == "none":
                break
            visit = answered(advisor.knowledge, visit, self._advice[move], person)
        return person.result()


def answered(knowledge: Knowledge, visit: Visit, advice: Advice, person: Person) -> Visit:
    """Of sets a shopper reads the first, takes it if it meets a need, and removes the rest of it."""
    if advice.kind == "ask":
        picked = person.picks(advice.choices)
        return transitions.picking(knowledge, visit, picked, [tag for tag in advice.choices if tag not in picked])
    shown = advice.sets[0].items if advice.sets else tuple(pick.item for pick in advice.picks)
    taken = person.takes(shown)
    rest = [item for item in shown if item not in taken]
    kept = shown if advice.sets and taken else taken
    visit = transitions.answered(transitions.taking(knowledge, visit, [Line(item) for item in kept]))
    return transitions.removing(visit, rest) if advice.sets and taken else transitions.passing(visit, rest)

"""One conversation as a value: what was offered, what was answered, and the bundle so far (Bundle MCR, section 4.1).

It holds ids and tags as strings, never row numbers, so it outlives a rebuild of the shop.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Any, Literal, get_args

from pydantic import TypeAdapter, ValidationError

from bundle_engine.errors import BundlebotError
from bundle_engine.shop.records import Line

Answer = Literal["accept", "ignore", "reject", "skip"]
OfferKind = Literal["item", "category", "attribute"]
MoveKind = Literal["ask", "recommend", "done"]
ANSWERS: tuple[Answer, ...] = get_args(Answer)
NO_SLOT = -1  # of a fact that the shopper volunteered about the whole bundle
VERSION = 1


@dataclass(frozen=True, slots=True)
class Offer:
    slot: int
    kind: OfferKind
    value: str


@dataclass(frozen=True, slots=True)
class Move:
    kind: MoveKind
    offers: tuple[Offer, ...] = ()


@dataclass(frozen=True, slots=True)
class Fact:
    """An offer and its answer."""

    slot: int
    kind: OfferKind
    value: str
    answer: Answer


@dataclass(frozen=True, slots=True)
class Limits:
    """None: no limit."""

    rounds: int | None = None
    max_asks: int | None = None
    max_questions: int | None = None


@dataclass(frozen=True, slots=True)
class State:
    history: tuple[tuple[str, ...], ...] = ()
    request: str | None = None
    budget: Decimal | None = None
    limits: Limits = Limits()
    slots: tuple[int, ...] = (0, 1)  # the open ones
    lines: tuple[Line, ...] = ()
    facts: tuple[Fact, ...] = ()
    # How many rounds ended each way: a question accepted, none accepted, an item accepted, none accepted.
    results: tuple[int, int, int, int] = (0, 0, 0, 0)
    asks_in_a_row: int = 0
    version: int = VERSION

    @property
    def bundle(self) -> tuple[str, ...]:
        """Accepted item ids, in order."""
        return tuple(dict.fromkeys(line.id for line in self.lines))

    @property
    def round(self) -> int:
        """Rounds played."""
        return sum(self.results)

    def to_json(self) -> dict[str, Any]:
        return _STATE.dump_python(self, mode="json")

    @staticmethod
    def from_json(value: dict[str, Any]) -> "State":
        try:
            state = _STATE.validate_python(value)
        except ValidationError as error:
            raise BundlebotError("not a conversation state; pass what `State.to_json` returned") from error
        if state.version > VERSION:
            raise BundlebotError(f"conversation state version {state.version} is newer than this bundlebot; upgrade")
        return state


_STATE = TypeAdapter(State)


def play(state: State, move: Move, answers: Sequence[str]) -> State:
    """The state after one round (section 4.3). What the facts mean for the pools is in `dialogue.pools`."""
    if isinstance(answers, str) or len(answers) != len(move.offers):
        raise BundlebotError(f"the move has {len(move.offers)} offers; give a list with one answer for each")
    if move.kind == "done":
        return state
    accepted = False
    for offer, answer in zip(move.offers, answers, strict=True):
        if answer not in ANSWERS:
            raise BundlebotError(f"{answer!r} is not an answer; use one of {', '.join(ANSWERS)}")
        if offer.slot not in state.slots:
            raise BundlebotError(f"slot {offer.slot} is not open; apply a move to the state that it was made for")
        state = note(state, Fact(offer.slot, offer.kind, offer.value, answer))
        accepted |= answer == "accept"
    results = list(state.results)
    results[result_id(move.kind == "recommend", accepted)] += 1
    asks = state.asks_in_a_row + 1 if move.kind == "ask" else 0
    return replace(state, results=(results[0], results[1], results[2], results[3]), asks_in_a_row=asks)


def result_id(recommended: Any, accepted: Any) -> Any:
    """Where a round counts in `State.results`. Takes booleans or arrays of them."""
    return 2 * recommended + 1 - accepted


def note(state: State, fact: Fact) -> State:
    """Records one fact without spending a round. An accepted item joins the bundle and closes its slot."""
    state = replace(state, facts=(*state.facts, fact))
    if fact.kind != "item" or fact.answer != "accept":
        return state
    if fact.value not in state.bundle:
        state = replace(state, lines=(*state.lines, Line(fact.value)))
    return reopen(state, fact.slot)


def reopen(state: State, slot: int) -> State:
    """Closes a slot, with its filters, and opens a new one in its place."""
    fresh = max(state.slots) + 1
    return replace(state, slots=tuple(fresh if each == slot else each for each in state.slots))

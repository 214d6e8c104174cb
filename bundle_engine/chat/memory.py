"""A conversation as one small JSON value, whose size has a bound however long the talk goes on."""

import base64
import zlib
from dataclasses import dataclass, field, replace
from decimal import Decimal
from typing import Any, Literal

from pydantic import TypeAdapter

from bundle_engine.chat.acts import Act
from bundle_engine.dialogue.state import OfferKind, State
from bundle_engine.errors import BundlebotError

VERSION = 1
MOST_UNDO, MOST_FACTS, MOST_WISHES = 5, 160, 24


@dataclass(frozen=True)
class Shown:
    """An offer as the shopper saw it."""

    n: int
    kind: OfferKind
    value: str
    slot: int = 0
    reason: str = ""  # of a question: the part of a kit that it is about


@dataclass(frozen=True)
class Screen:
    """What awaits an answer. The proposals themselves are `Draft.kits`."""

    kind: Literal["none", "proposals", "recommend", "ask", "option"] = "none"
    offers: tuple[Shown, ...] = ()
    item: str = ""  # whose `option`, such as "Size", is being asked
    option: str = ""

    @property
    def items(self) -> tuple[str, ...]:
        return tuple(offer.value for offer in self.offers if offer.kind == "item")


@dataclass(frozen=True)
class Kit:
    intent: str
    items: tuple[str, ...]
    request: str = ""  # the words that brought it up, if any did
    people: int = 1


@dataclass(frozen=True)
class Search:
    """Something that the shopper asked to see, and the items that answer to it, best first."""

    items: tuple[str, ...]
    words: tuple[str, ...] = ()
    below: Decimal | None = None  # the price that "cheaper" has to beat
    count: int = 1
    rounds: int = 0
    like: tuple[str, ...] = ()
    exact: int = 0  # so many at the front are called just what was asked for


@dataclass(frozen=True)
class Seen:
    """Remembered so that a later change in the catalogue can be explained."""

    title: str
    price: Decimal | None = None


@dataclass(frozen=True)
class Draft:
    """All that "undo" puts back."""

    state: State
    screen: Screen = Screen()
    name: str | None = None
    kits: tuple[Kit, ...] = ()
    searches: tuple[Search, ...] = ()
    avoided: tuple[tuple[str, ...], ...] = ()  # each a phrase, as stems
    unwanted: tuple[str, ...] = ()  # kinds of product, owned already or refused
    sizes: tuple[tuple[str, ...], ...] = ()  # newest last
    picks: dict[str, dict[str, str]] = field(default_factory=dict)  # options so far, of lines with no variant yet
    seen: dict[str, Seen] = field(default_factory=dict)
    carried: tuple[str, ...] = ()  # offers that stay for the next round
    earlier: tuple[str, ...] = ()  # lately offered or removed, and still within reach by name
    ending: Literal["open", "closing", "closed"] = "open"


@dataclass(frozen=True)
class Thread:
    """What the last reply was about, which gives "it" and a bare name their meaning."""

    items: tuple[str, ...] = ()
    n: int = 0
    asked: str = ""  # the topic of a question put back to the shopper, "about", or "show"
    count: int | None = None
    listed: tuple[str, ...] = ()  # the offers from which `items` were just taken
    pending: tuple[Act, ...] = ()  # what a "yes" to that question would do


@dataclass(frozen=True)
class Conversation:
    draft: Draft
    turn: int = 0
    since: int = 0  # the first turn that showed this draft; an answer to any turn from there on is still good
    thread: Thread = Thread()
    undo: tuple[str, ...] = ()  # earlier drafts as JSON, newest last, read only when asked for

    def changed_to(self, draft: Draft) -> "Conversation":
        before = _DRAFT.dump_json(self.draft, exclude_defaults=True).decode()
        return replace(self, draft=draft, undo=(*self.undo, before)[-MOST_UNDO:])

    def undone(self) -> "Conversation":
        return replace(self, draft=_DRAFT.validate_json(self.undo[-1]), undo=self.undo[:-1])


_DRAFT, _CONVERSATION = TypeAdapter(Draft), TypeAdapter(Conversation)


def pack(conversation: Conversation) -> dict[str, Any]:
    """Compressed, because Rasa copies the value with every event and the drafts for undo are nearly alike."""
    head = _CONVERSATION.dump_json(replace(conversation, undo=()), exclude_defaults=True)
    body = b"\n".join([head, *(draft.encode() for draft in conversation.undo)])
    return {"version": VERSION, "turn": conversation.turn, "packed": base64.b64encode(zlib.compress(body)).decode()}


def unpack(stored: dict[str, Any]) -> Conversation:
    try:
        if stored["version"] <= VERSION:
            head, *undo = zlib.decompress(base64.b64decode(stored["packed"])).decode().split("\n")
            return replace(_CONVERSATION.validate_json(head), undo=tuple(undo))
    except (KeyError, TypeError, ValueError, zlib.error) as error:
        raise BundlebotError("not a stored conversation; pass what `Turn.stored` held") from error
    raise BundlebotError(f"conversation version {stored['version']} is newer than this bundlebot; upgrade")


def trimmed(draft: Draft) -> Draft:
    """Forgets the oldest facts first, except that what the shopper ruled out outlasts what they passed over."""
    facts = draft.state.facts
    if (excess := len(facts) - MOST_FACTS) > 0:
        order = sorted(range(len(facts)), key=lambda place: (facts[place].answer == "reject", place))
        forgotten = set(order[:excess])
        facts = tuple(fact for place, fact in enumerate(facts) if place not in forgotten)
    open_lines = {line.id for line in draft.state.lines if line.variant is None}
    return replace(
        draft,
        state=replace(draft.state, facts=facts),
        searches=draft.searches[:6],
        avoided=draft.avoided[-MOST_WISHES:],
        unwanted=draft.unwanted[-MOST_WISHES:],
        sizes=draft.sizes[-6:],
        picks={item: picks for item, picks in draft.picks.items() if item in open_lines},
        earlier=tuple(dict.fromkeys(reversed(draft.earlier)))[:8][::-1],
    )

"""What a message asks for, as typed values. Nothing after `chat.parse` looks at a message's wording."""

from dataclasses import dataclass
from decimal import Decimal
from typing import Literal

from bundle_engine.dialogue.state import Answer as Verdict
from bundle_engine.dialogue.visit import Need
from bundle_engine.kits.request import Request

Words = tuple[str, ...]
Items = tuple[str, ...]


@dataclass(frozen=True)
class Answer:
    """To offer or proposal `n`."""

    n: int
    verdict: Verdict
    words: Words = ()  # that came with it, and may name a colour or a size
    alone: bool = False  # a press on one card, which says nothing of the others


@dataclass(frozen=True)
class More:
    """Other products than those on screen; of a proposal, its products one by one."""


@dataclass(frozen=True)
class Add:
    items: Items
    words: Words = ()


@dataclass(frozen=True)
class Remove:
    items: Items


@dataclass(frozen=True)
class Swap:
    """`items`, or else all that is on screen, for others of their kind."""

    items: Items = ()
    how: Literal["swap", "cheaper", "dearer"] = "swap"
    words: Words = ()
    most: Decimal | None = None


@dataclass(frozen=True)
class SetQuantity:
    items: Items
    count: int
    relative: bool = False


@dataclass(frozen=True)
class SetOption:
    """With no words, the choice is put to the shopper again."""

    items: Items
    words: Words = ()


@dataclass(frozen=True)
class SetVariants:
    chosen: tuple[tuple[str, str], ...]  # each product's id, and its variant's


@dataclass(frozen=True)
class SetSize:
    words: Words


@dataclass(frozen=True)
class SetBudget:
    amount: Decimal | None  # None lifts it
    relative: bool = False


@dataclass(frozen=True)
class Seek:
    request: Request
    needs: tuple[Need, ...] = ()  # the products that it names
    plan: bool = False  # it says what the whole bundle is for
    weak: bool = False  # it may not be about shopping at all


@dataclass(frozen=True)
class GoWith:
    """With neither items nor words: what the shopper owns, else the product of their page, else the bundle."""

    items: Items = ()
    words: Words = ()
    browsed: bool = False  # all that they have looked at


@dataclass(frozen=True)
class Avoid:
    words: Words


@dataclass(frozen=True)
class Own:
    items: Items = ()
    words: Words = ()


@dataclass(frozen=True)
class Question:
    topic: str  # price, why, options, has, differ or detail
    n: int = 0
    items: Items = ()
    words: Words = ()


@dataclass(frozen=True)
class Show:
    """The bundle."""


@dataclass(frozen=True)
class Undo:
    """The last change."""


@dataclass(frozen=True)
class Restart:
    hosted: bool = False  # a host bot is starting a bundle


@dataclass(frozen=True)
class Finish:
    checkout: bool = False  # the reply's cart link will be followed unread, so it is given only if nothing has changed


@dataclass(frozen=True)
class Confirm:
    """Yes, to the question that was put back."""


@dataclass(frozen=True)
class SmallTalk:
    topic: Literal["greet", "help", "thanks", "wait", "unsure"]


Confirmable = Answer | Add | Remove | SetBudget | Undo | Restart | Finish


@dataclass(frozen=True)
class Clarify:
    """The message is unclear, so nothing changes. `topic` names the question to put back."""

    topic: str
    n: int = 0
    items: Items = ()
    words: Words = ()
    amount: Decimal | None = None
    count: int | None = None
    meant: tuple[Confirmable, ...] = ()  # the likeliest reading, which the shopper can confirm


Command = (
    Confirmable | More | Swap | SetQuantity | SetOption | SetVariants | SetSize | Seek | GoWith | Avoid | Own | Question
    | Show | Confirm | SmallTalk | Clarify
)  # fmt: skip

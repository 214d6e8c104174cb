"""What the reader makes of a clause, doubts and all. `translating` turns those that remain into commands."""

from dataclasses import dataclass
from decimal import Decimal
from typing import Literal

from bundle_engine.dialogue.state import Answer

Verb = Literal[
    "answer",  # offer or proposal `n` gets `answer`
    "add",  # `items`, named outright
    "remove",
    "swap",  # `items`, for something like `words`
    "count",  # `count` of `items`
    "more",  # `count` more of `items`
    "option",  # `words` name a colour or the like, of `items` or of the item being asked about
    "size",
    "budget",
    "find",  # `words`, or things like `items`, at up to `amount`
    "around",  # bundles that go with `items`, or with what was browsed
    "avoid",
    "own",
    "cheaper",  # than `items`, or than what is on offer
    "dearer",
    "others",
    "about",  # a question on `topic`
    "show",
    "undo",
    "restart",
    "done",
    "help",
    "unsure",
    "greet",
    "thanks",
    "wait",
    "confirm",
    "unclear",  # `topic` names the question to ask back
]


@dataclass(frozen=True)
class Act:
    verb: Verb
    n: int = 0
    answer: Answer | None = None
    items: tuple[str, ...] = ()
    words: tuple[str, ...] = ()
    purpose: tuple[str, ...] = ()  # the words after "for"
    amount: Decimal | None = None
    count: int | None = None
    topic: str = ""
    weak: bool = False  # words with no sign of shopping around them, or an answer that points at nothing
    meant: tuple["Act", ...] = ()  # of an unclear message: the likeliest reading, which the shopper can confirm

    @property
    def adds(self) -> bool:
        return self.verb == "add" or self.answer == "accept"

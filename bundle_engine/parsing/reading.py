"""What a message was read as. messages/README.md says what each label means."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from bundle_engine.errors import BundlebotError

THINGS = (
    "take", "maybe", "only", "drop", "own", "swap", "cheaper", "dearer", "want", "name", "like", "around", "about",
    "of",
)  # fmt: skip
AMOUNTS = ("budget", "limit", "floor", "raise", "lower")
SPANS = (*THINGS, "n", "plus", "minus", "size", "colour", "trait", "avoid", "use", "who", "party", *AMOUNTS)
QUESTIONS = ("ask", "price", "options", "why", "detail", "compare")
IDLE = ("greet", "help", "thanks", "wait", "unsure", "chat", "offtopic", "foreign")  # each stands alone
FLAGS = (
    "plan", "story", "yes", "no", "any", "more", "cheaper", "dearer", "swap", "remove", "instead", "resize", "complete",
    "nobudget", "show", "undo", "restart", "done", "shop", "person", "height", *QUESTIONS, *IDLE,
)  # fmt: skip
_ALIKE = (("drop", "own"), ("swap", "cheaper", "dearer"), ("size", "colour"))
MAX_CHARS = 1000
_MARKED = re.compile(r"\{(\w+):([^{}]+)\}")


@dataclass(frozen=True)
class Span:
    label: str
    start: int
    end: int
    text: str
    confidence: float = 1.0


@dataclass(frozen=True)
class Reading:
    text: str
    flags: Mapping[str, float] = field(default_factory=dict)  # those that are set, each with its confidence
    spans: tuple[Span, ...] = ()

    def labelled(self, *labels: str) -> list[Span]:
        return [span for span in self.spans if span.label in labels]

    def has(self, *flags: str) -> bool:
        return any(flag in self.flags for flag in flags)

    def without(self, *labels: str) -> str:
        """The text, less the spans with those labels."""
        text = self.text
        for span in reversed(self.labelled(*labels)):
            text = text[: span.start] + text[span.end :]
        return " ".join(text.split())


def alike(label: str) -> tuple[str, ...]:
    """The labels that change the bundle as this one does. Doubt among them is no doubt about the change."""
    return next((labels for labels in _ALIKE if label in labels), (label,))


def from_line(line: str) -> Reading:
    """From `ask | is {about:it} warm?`."""
    flags, bar, marked = line.partition("|")
    plain, *rest = _MARKED.split(marked.strip())
    spans = []
    for label, text, after in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
        spans.append(Span(label, len(plain), len(plain) + len(text), text))
        plain += text + after
    if not bar or "{" in plain or "}" in plain:
        raise BundlebotError("write the flags, then |, then the message with its spans as {label:words}")
    if unknown := set(flags.split()).difference(FLAGS) | {span.label for span in spans}.difference(SPANS):
        raise BundlebotError(f"no label is called {min(unknown)}; messages/README.md lists them")
    return Reading(plain, dict.fromkeys(flags.split(), 1.0), tuple(spans))


def to_line(reading: Reading) -> str:
    text = reading.text
    for span in reversed(reading.spans):
        text = f"{text[: span.start]}{{{span.label}:{span.text}}}{text[span.end :]}"
    return f"{' '.join(sorted(reading.flags))} | {text}".strip()

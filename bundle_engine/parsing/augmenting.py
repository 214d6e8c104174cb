"""Variations on a labelled message that keep its labels true."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

from bundle_engine.parsing.pieces import Stretch
from bundle_engine.parsing.reading import IDLE, THINGS, Reading, Span

_NAMED = re.compile(r"(?i)((?:the|an?|my|some|this|that|those|these) )?([a-z][a-z -]{2,})")
_POINTING = re.compile(
    r"(?i)\b(?:ones?|it|them|th(?:is|at|ose|ese)|both|all|everything|each|rest|lot|first|second|third|fourth|fifth|sixth|last"
    r"|other|number|option|set|kit|bundle|thing|stuff|cheap\w*|two|three|four|five|six|whole|either|neither|something)\b"
)
_JOINTS = (", ", ". ", " and ", ", and ", " ", ". also ", ". oh and ", " - ", " but ", "! ", "; ")
_ALONE = frozenset({"offtopic", "foreign", "wait", "unsure", "help", "story", "restart", "undo", "instead", "height"})


@dataclass(frozen=True)
class AugmentConfig:
    """Each is a chance."""

    joined: float = 0.15  # with another message
    renamed: float = 0.3  # for each product: another takes its place
    revalued: float = 0.3  # the same, for a size, a colour or an amount
    hidden: float = 0.05  # for each product: it has a title that is kept from the network
    mistyped: float = 0.2
    unpunctuated: float = 0.3


class Augmenter:
    def __init__(self, readings: Sequence[Reading], random: Random, config: AugmentConfig = AugmentConfig()) -> None:
        self.random, self.config = random, config
        self.joinable = [each for each in readings if _ALONE.isdisjoint(each.flags) and 2 < len(each.text.split()) < 14]
        self.names: dict[bool, list[str]] = defaultdict(list)  # by whether they are plural
        self.values: dict[str, list[str]] = defaultdict(list)
        for span in (span for reading in readings for span in reading.spans):
            if name := _name(span):
                self.names[name[2].endswith("s")].append(name[2])
            elif span.label in ("size", "colour", "budget", "limit", "avoid", "who", "use"):
                self.values[span.label].append(span.text)

    def __call__(self, reading: Reading) -> tuple[Reading, list[Stretch]]:
        """With the stretches to hide."""
        config, chance = self.config, self.random.random
        if chance() < config.joined and _ALONE.isdisjoint(reading.flags) and len(reading.text.split()) > 2:
            reading = self._joined(reading, self.random.choice(self.joinable))
        for at, span in enumerate(reading.spans):
            if (name := _name(span)) and chance() < config.renamed:
                other = self.random.choice(self.names[name[2].endswith("s")])
                reading = _edited(reading, reading.spans[at].end - len(name[2]), reading.spans[at].end, other)
            elif span.label in self.values and " " not in span.text and chance() < config.revalued:
                other = self.random.choice(self.values[span.label])
                reading = _edited(reading, reading.spans[at].start, reading.spans[at].end, other)
        if chance() < config.mistyped:
            reading = self._mistyped(reading)
        if chance() < config.unpunctuated:
            for mark in reversed(list(re.finditer(r"(?<=[a-z])(?:[,.?!]+(?= |$)|['’](?=[a-z]))", reading.text))):
                reading = _edited(reading, *mark.span(), "")
        named = ((span.end, name) for span in reading.spans if (name := _name(span)) and chance() < config.hidden)
        return reading, [(end - len(name[2]), end) for end, name in named]

    def _joined(self, first: Reading, second: Reading) -> Reading:
        flags = {flag: 1.0 for flag in (*first.flags, *second.flags) if flag not in IDLE}
        if not (flags or first.spans or second.spans):
            return first
        start = first.text + (" " if first.text[-1] in ".?!" else self.random.choice(_JOINTS))
        later = (replace(span, start=span.start + len(start), end=span.end + len(start)) for span in second.spans)
        return Reading(start + second.text, flags, (*first.spans, *later))

    def _mistyped(self, reading: Reading) -> Reading:
        if not (words := list(re.finditer(r"[a-z]{4,}", reading.text))):
            return reading
        word = self.random.choice(words)
        at = self.random.randrange(word.start() + 1, word.end() - 1)
        one, two = reading.text[at], reading.text[at + 1]
        return _edited(reading, at, at + 2, self.random.choice([two, two + one, one + one + two]))


def _name(span: Span) -> re.Match[str] | None:
    """Its article and its name, if it names a product and does not merely point."""
    found = _NAMED.fullmatch(span.text) if span.label in THINGS else None
    return found if found and not _POINTING.search(found[2]) else None


def _edited(reading: Reading, start: int, end: int, new: str) -> Reading:
    text, shift = reading.text[:start] + new + reading.text[end:], len(new) - (end - start)
    edges = ((each.start + shift * (each.start >= end), each.end + shift * (each.end >= end)) for each in reading.spans)
    spans = (Span(span.label, a, b, text[a:b]) for span, (a, b) in zip(reading.spans, edges, strict=True))
    return Reading(text, reading.flags, tuple(spans))

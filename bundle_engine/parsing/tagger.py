"""Reads a message with the network."""

from collections.abc import Sequence
from functools import cache, lru_cache

import torch

from bundle_engine.parsing.pieces import Pieces, Stretch, pieces
from bundle_engine.parsing.reading import FLAGS, IDLE, QUESTIONS, SPANS, THINGS, Reading, Span
from bundle_engine.parsing.tagging_network import BEGINS, INSIDE, OUTSIDE, Logits, TaggingNetwork


@cache
def shipped() -> TaggingNetwork:
    return TaggingNetwork.read()


@lru_cache(maxsize=4096)
def tag(text: str, hidden: Sequence[Stretch] = ()) -> Reading:
    """`hidden` is as for `pieces`."""
    own = pieces(text, hidden)
    with torch.inference_mode():
        return decoded(text, own, Logits(*(each[0] for each in shipped()(torch.tensor([own.ids])))))


def decoded(text: str, own: Pieces, logits: Logits) -> Reading:
    """`logits` are one message's. Flags and spans check each other: nothing is surer than that the message acts."""
    chances = dict(zip(FLAGS, logits.flags.sigmoid().tolist(), strict=True))
    idle = min(sum(chances[flag] for flag in IDLE), 1.0)
    flags = {flag: min(chance, 1 - idle) for flag, chance in chances.items() if chance > 0.5 and flag not in IDLE}
    if sum(chances[flag] for flag in QUESTIONS) > 0.5 and flags.keys().isdisjoint(QUESTIONS):
        likeliest = max(QUESTIONS, key=chances.__getitem__)
        flags[likeliest] = chances[likeliest]
    spans = _spans(text, own, logits, 1 - idle)
    if idle > 0.5 or not (flags or spans):
        likeliest = max(IDLE if idle > 0.5 else FLAGS, key=chances.__getitem__)
        return Reading(text, {likeliest: chances[likeliest]})
    return Reading(text, flags, spans)


def _one_value(labels: torch.Tensor, word: int) -> bool:
    """Two things may stand side by side, as in "1 3", but two sizes or two sums are one."""
    before, own = labels[word - 1 : word + 1].argmax(-1).tolist()
    return before == own and SPANS[own] not in THINGS


def _spans(text: str, own: Pieces, logits: Logits, most: float) -> tuple[Span, ...]:
    edges, labels = logits.edges[own.firsts].softmax(-1), logits.labels[own.firsts]
    runs: list[list[int]] = []
    for word, chances in enumerate(edges.tolist()):
        if chances[OUTSIDE] < 0.5:
            if runs and runs[-1][-1] == word - 1 and (chances[INSIDE] > chances[BEGINS] or _one_value(labels, word)):
                runs[-1].append(word)
            else:
                runs.append([word])
    spans = []
    for run in runs:
        chance, label = labels[run].mean(0).softmax(-1).max(-1)
        confidence = min(float(chance * (1 - edges[run, OUTSIDE].min())), most)
        start, end = own.words[run[0]][0], own.words[run[-1]][1]
        spans.append(Span(SPANS[label], start, end, text[start:end], confidence))
    return tuple(spans)

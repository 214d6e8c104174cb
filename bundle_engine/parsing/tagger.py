"""Reads a message with the network."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import pairwise

import torch

from bundle_engine.parsing.pieces import Pieces, Stretch, pieces
from bundle_engine.parsing.reading import AMOUNTS, FLAGS, IDLE, QUESTIONS, SPANS, THINGS, Reading, Span, alike
from bundle_engine.parsing.tagging_network import BEGINS, INSIDE, OUTSIDE, Logits, TaggingNetwork

_COUNTS = torch.tensor([SPANS.index(label) for label in ("n", "plus", "minus", "party")])
_ARTICLES = ("the", "a", "an", "my", "that", "those", "this", "these")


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


def _spans(text: str, own: Pieces, logits: Logits, most: float) -> tuple[Span, ...]:
    edges, labels = logits.edges[own.firsts].softmax(-1), logits.labels[own.firsts]
    words, spans = [text[start:end].lower() for start, end in own.words], list[Span]()
    runs = _runs(words, edges.tolist(), labels.argmax(-1).tolist())
    shared = [at for run in runs for at in run] if _is_one_list(runs, words) else []
    for run in runs:
        scores = labels[shared or run].mean(0)
        if re.search(r"\d[.,]\d", "".join(words[at] for at in run)):  # "1,250.50" counts nothing
            scores = scores.index_fill(0, _COUNTS, -torch.inf)
        chances = scores.softmax(-1)
        label = int(chances.argmax())
        chance = sum(chances[SPANS.index(each)] for each in alike(SPANS[label]))
        confidence = min(float(chance * (1 - edges[run, OUTSIDE].mean())), most)
        start, end = own.words[run[0]][0], own.words[run[-1]][1]
        if SPANS[label] in THINGS and run[0] and words[run[0] - 1] in _ARTICLES:
            start = start if spans and spans[-1].end > own.words[run[0] - 1][0] else own.words[run[0] - 1][0]
        if SPANS[label] in AMOUNTS and words[run[-1] : run[-1] + 2] in (["pound", "of"], ["pounds", "of"]):
            continue  # a weight
        spans.append(Span(SPANS[label], start, end, text[start:end], confidence))
    return tuple(spans)


def _is_one_list(runs: Sequence[list[int]], words: Sequence[str]) -> bool:
    """The things of "no lights, no lock, no helmet" are all lacking or all refused, and so share a label."""
    gaps = ([word for word in words[a[-1] + 1 : b[0]] if word != ","] for a, b in pairwise([[-1], *runs]))
    return len(runs) > 2 and all(gap == ["no"] for gap in gaps)


def _runs(words: Sequence[str], edges: Sequence[Sequence[float]], labels: Sequence[int]) -> list[list[int]]:
    """The marked words of each span. Two things may stand side by side, as in "1 3", but two sizes are one."""
    runs: list[list[int]] = []
    for at in (at for at, chances in enumerate(edges) if chances[OUTSIDE] < 0.5):
        last = runs[-1][-1] if runs else at
        same, gap, inside = labels[last] == labels[at], at - last - 1, edges[at][INSIDE] > edges[at][BEGINS]
        unfinished = same and inside and gap < 3 and words[last] in _ARTICLES  # "that ... hat"
        if runs and (unfinished or (gap == 0 and (inside or (same and SPANS[labels[at]] not in THINGS)))):
            runs[-1].append(at)
        else:
            runs.append([at])
    return [run for run in runs if len(run) > 2 or words[run[0]] not in "'’"]  # a possessive's ending names nothing

"""The choice among asking, recommending and proposing a set, which PPO tunes."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor, nn

from bundle_engine.bunt.advisor.asking import Screenful
from bundle_engine.bunt.advisor.assembling import Place
from bundle_engine.bunt.advisor.belief import Belief
from bundle_engine.bunt.backbone import mlp
from bundle_engine.dialogue.visit import MOST_ASKS, MOST_OFFERS
from bundle_engine.search.postings import Floats, Mask

# Each option. For a question, how sharply its choices must name one kind; for products, how likely each must be.
ASKS = {"ask_narrow": 1.0, "ask_middling": 0.5, "ask_broad": 0.15}
SHOWS = {"show_few": 0.3, "show_many": 0.0}
SETS = {"propose_tight": 0.4, "propose_full": 0.08}
OPTIONS = (*ASKS, *SHOWS, *SETS)

OUTLOOK = (
    "always", "screens", "late", "later", "latest", "read", "asked_once", "asked_twice", "kept", "requested", "named",
    "needs", "unsure_needs", "best", "second", "third", "sure", "likely", "total", "narrow_yeses", "middling_yeses",
    "broad_yeses", "middling_settled", "broad_settled",
)  # fmt: skip
# What each option makes of the outlook before training: ask while in doubt, and show what is settled.
_START = {
    "ask_narrow": {"always": 0.8, "narrow_yeses": 0.6, "later": -1.5, "latest": -2},
    "ask_middling": {"always": 1.2, "middling_yeses": 0.2, "later": -1.5, "latest": -2},
    "ask_broad": {"always": 1.3, "broad_yeses": 0.2, "narrow_yeses": -0.6, "late": -1, "later": -1.5, "latest": -2},
    "show_few": {"always": -0.5, "best": 1.2, "sure": 0.5, "unsure_needs": -1, "kept": 0.3},
    "show_many": {"always": 0.2, "later": 1, "latest": 1},
    "propose_tight": {"always": -0.6, "best": 1.2, "sure": 0.7, "unsure_needs": -1, "kept": -0.5},
    "propose_full": {"always": -0.4, "named": 3, "kept": -2},
}


class Manager(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        start = [[_START[option].get(name, 0.0) for option in OPTIONS] for name in OUTLOOK]
        self.weights, self.correction = nn.Parameter(torch.tensor(start)), mlp(len(OUTLOOK), 32, len(OPTIONS))
        nn.init.zeros_(self.correction[2].weight), nn.init.zeros_(self.correction[2].bias)  # type: ignore[arg-type]

    def forward(self, outlook: Tensor) -> Tensor:
        return outlook @ self.weights + self.correction(outlook)


def outlook(belief: Belief, places: Sequence[Place], asks: Sequence[Screenful]) -> Floats:
    """[len(OUTLOOK)]. Patience is counted over five screens and then afresh: whoever stays longer has more of it."""
    visit, chances = belief.visit, [*sorted((place.chance for place in places), reverse=True), 0, 0, 0]
    screens = visit.screens if visit.screens < 7 else 2 + visit.screens % 4
    needs = [place.chance for place in places if place.need]
    narrow, middling, broad = asks
    values = {
        "always": 1,
        "screens": screens / 4,
        "late": screens >= 3,
        "later": screens >= 4,
        "latest": screens >= 5,
        "read": min(len(visit.passed + visit.removed + visit.bundle) / 10, 2),
        "asked_once": visit.asks == 1,
        "asked_twice": visit.asks > 1,
        "kept": min(len(visit.lines), 3) / 2,
        "requested": bool(visit.request),
        "named": belief.named and not visit.screens,
        "needs": min(len(needs), 4) / 2,
        "unsure_needs": min(sum(chance < 0.6 for chance in needs), 2),
        "best": chances[0],
        "second": chances[1],
        "third": chances[2],
        "sure": min(sum(chance >= 0.6 for chance in chances), 3),
        "likely": min(sum(chances[:MOST_OFFERS]), 3),
        "total": min(belief.chances.sum(), 6) / 2,
        "narrow_yeses": min(narrow.yeses, 3),
        "middling_yeses": min(middling.yeses, 3),
        "broad_yeses": min(broad.yeses, 3),
        "middling_settled": min(middling.settled, 3),
        "broad_settled": min(broad.settled, 3),
    }
    return np.array([values[name] for name in OUTLOOK], np.float32)


def lawful(belief: Belief, places: Sequence[Place], asks: Sequence[Screenful], sets: Sequence[int]) -> Mask:
    """[len(OPTIONS)]: what the shopper is owed narrows the choice. `sets` holds each set's size."""
    visit = belief.visit
    picks = sum(place.need is not None and place.need.tag is not None for place in places)
    searching = any(place.need is not None and place.need.tag is None for place in places)
    free = visit.due == "any" or (visit.due == "found" and not searching)
    may_ask = [free and visit.asks < MOST_ASKS and len(ask.tags) > 1 for ask in asks]
    may_propose = [
        size > 1 and not (searching and visit.due == "found") and not visit.lines and not visit.passed for size in sets
    ]
    if not (visit.screens or visit.lines or visit.around) and any(may_ask):  # a request that is not clear, or none
        return np.array([*may_ask, False, False, False, False])
    if visit.due == "set" and max(sets) > 1:
        return np.array([False] * (len(ASKS) + len(SHOWS)) + [size > 1 for size in sets])
    if visit.due == "products" and not picks:
        may_propose = [False] * len(sets)
    must_propose = picks > 1 and any(may_propose)  # the answers end in a whole set
    return np.array([*may_ask, *[bool(places) and not must_propose] * len(SHOWS), *may_propose])

"""A baseline with no network: nine log-linear weights, each slot's tag filters, and questions chosen by entropy."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
import torch

from bundle_engine.bunt.epochs import Run
from bundle_engine.bunt.policy import BuntPolicy
from bundle_engine.bunt.practice import Practice
from bundle_engine.bunt.pretraining import collect
from bundle_engine.bunt.signals import SALES_SIGNALS, SIGNALS
from bundle_engine.dialogue.board import NO_LIMIT, Board, Floats, Ints, Moves
from bundle_engine.dialogue.policy import Mover, converse
from bundle_engine.dialogue.pools import Position, best_items
from bundle_engine.dialogue.shopper import Episode
from bundle_engine.dialogue.sums import times
from bundle_engine.shop.catalogue import Catalogue

USED = (
    *("sold", "sold_with_history", "sold_with_kept", "owned"),
    *("like_history", "like_latest", "like_kept", "one_kept_words", "like_request"),
)
COLUMNS = [SIGNALS[name] for name in USED]
CONFIDENCES = (0.05, 0.2, 0.5)


@dataclass(eq=False)
class Scorer:
    evidence: BuntPolicy  # for its signals alone
    catalogue: Catalogue
    weights: Floats
    confidence: float = CONFIDENCES[0]  # recommends once the best items hold this share of their slots
    filters: bool = True

    def begin(self, board: Board) -> Mover:
        signals = self.evidence.begin(board).signals

        def move(position: Position) -> Moves:
            scores = np.einsum("bfn,f->bn", signals(position).signals[:, COLUMNS], self.weights)
            beliefs = np.exp(scores - scores.max(axis=1, keepdims=True))[:, None] * position.pools.fits
            beliefs /= beliefs.sum(axis=2, keepdims=True) + 1e-30
            tags = self._questions(position, beliefs)
            limit = position.board.limits[:, 0]
            late = (limit < NO_LIMIT) & (limit - position.board.round <= 2)
            sure = beliefs.max(axis=2).mean(axis=1) >= self.confidence
            recommend = late | sure | ~position.pools.may_ask | (tags < 0).all(axis=(1, 2))
            return Moves(recommend, best_items(position, scores), tags)

        return move

    def _questions(self, position: Position, beliefs: Floats) -> Ints:
        """For each slot and kind, the tag that comes nearest to halving the slot's belief."""
        tags, rows = np.full((*beliefs.shape[:2], 2), -1), np.arange(len(beliefs))
        shares = times(beliefs, self.catalogue.item_tags)
        splits = np.minimum(shares, 1 - shares) * position.pools.tags
        for place, kind in np.ndindex(tags.shape[1:] if self.catalogue.tags else (0, 0)):
            worth = splits[:, place] * (self.catalogue.is_attribute == kind)
            best = worth.argmax(axis=1)
            tags[:, place, kind] = np.where(worth[rows, best] > 1e-4, best, -1)
            splits[rows, :, best] = 0
        return tags


def fit_scorer(
    policy: BuntPolicy, practice: Practice, serving: BuntPolicy, valid: Sequence[Episode], run: Run
) -> Scorer:
    """The weights by the likelihood of the wanted items, and the confidence by F1 on `valid`."""
    random = np.random.default_rng(run.seed)
    lessons = collect(policy, practice.draw(run.scaled(400, 50), random), random)
    signals, wanted = lessons.signals[:, COLUMNS].float(), lessons.wanted / lessons.wanted.sum(1, keepdim=True).clamp(1)
    weights = torch.zeros(len(USED), requires_grad=True)
    least = torch.tensor([0 if name in SALES_SIGNALS else -torch.inf for name in USED])
    optimizer = torch.optim.Adam([weights], 0.1)
    for _ in range(200):
        rows = torch.from_numpy(random.integers(len(signals), size=256))
        scores = weights @ signals[rows]
        surprise = (scores + lessons.offsets[rows]).logsumexp(1, keepdim=True) - scores
        optimizer.zero_grad()
        (surprise * wanted[rows]).sum(1).mean().backward()
        optimizer.step()
        weights.data.clamp_(min=least)
    scorer = Scorer(serving, serving.catalogue, weights.detach().numpy())
    return max((replace(scorer, confidence=each) for each in CONFIDENCES), key=lambda each: converse(each, valid).f1)

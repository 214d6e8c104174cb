"""Baselines that name one whole bundle and hear no answer (Bundle MCR, sections 6.3.1 and 6.3.3)."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from statistics import median_low

import numpy as np
import torch

from bundle_engine.bunt.backbone import Context, history_of
from bundle_engine.bunt.paper.network import PaperBunt
from bundle_engine.bunt.paper.policy import LARGEST_BUNDLE, MOST_BUNDLES
from bundle_engine.dialogue.board import Board
from bundle_engine.dialogue.policy import batches
from bundle_engine.dialogue.scores import Scores
from bundle_engine.dialogue.shopper import Episode
from bundle_engine.shop.shop import Shop


def trained_on(shop: Shop) -> list[frozenset[str]]:
    return [frozenset(order.items) for order in shop.sales.orders if order.split != "valid"]


def commonest_bundle(shop: Shop, episodes: Sequence[Episode]) -> Scores:
    counts = Counter(bundle for bundle in trained_on(shop) if len(bundle) > 1)
    return _scores([max(counts, key=counts.__getitem__, default=frozenset())] * len(episodes), episodes)


@torch.no_grad()
def generated_bundles(shop: Shop, network: PaperBunt, episodes: Sequence[Episode]) -> Scores:
    """Item by item, each the likeliest beside those before it, up to the median size of the first item's orders."""
    catalogue, sizes, bundles = shop.catalogue, defaultdict(list), []
    for bundle in trained_on(shop):
        for item in bundle:
            sizes[item].append(len(bundle))
    usual = {item: median_low(each) for item, each in sizes.items()}
    for batch in batches(episodes, catalogue):
        board = Board.of([episode.opening for episode in batch], catalogue)
        memory = network.remember(history_of(board.history, MOST_BUNDLES, LARGEST_BUNDLE))
        chosen = torch.full((len(batch), 1), -1)  # the open slot, then the items so far
        for _ in range(min(LARGEST_BUNDLE, len(catalogue))):
            slot = network(memory, Context(chosen, torch.full((*chosen.shape, 1), -1)), chosen < 0)[:, 0]
            best = network.items(slot).scatter(1, chosen[:, 1:], -torch.inf).argmax(1, keepdim=True)
            chosen = torch.cat([chosen, best], dim=1)
        for rows in chosen[:, 1:].tolist():
            items = [catalogue.items[row].id for row in rows]
            bundles.append(frozenset(items[: usual.get(items[0], 2)]))
    return _scores(bundles, episodes)


def _scores(bundles: Sequence[frozenset[str]], episodes: Sequence[Episode]) -> Scores:
    targets = [set(episode.target) for episode in episodes]
    counts = [(len(bundle & target), len(bundle), len(target)) for bundle, target in zip(bundles, targets, strict=True)]
    hits, shown, size = np.array(counts).T
    curve = np.repeat((hits / (shown + size - hits))[:, None], episodes[0].opening.limits.rounds or 1, axis=1)
    return Scores(hits, shown, size, np.ones_like(hits), curve)

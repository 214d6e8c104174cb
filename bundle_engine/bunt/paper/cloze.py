"""Offline pre-training by cloze tasks (Bundle MCR, Algorithm 1)."""

from collections import defaultdict
from collections.abc import Callable, Collection
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from bundle_engine.bunt.backbone import Context, history_of
from bundle_engine.bunt.decisions import FORBIDDEN
from bundle_engine.bunt.epochs import Run, descend, minibatches, run_epochs, to_device
from bundle_engine.bunt.paper.network import PaperBunt
from bundle_engine.bunt.paper.policy import LARGEST_BUNDLE, MOST_BUNDLES, MOST_TAGS, QUESTION_HEADS
from bundle_engine.dialogue.episodes import split_episodes
from bundle_engine.errors import BundlebotError
from bundle_engine.shop.shop import Shop

SLOTS, MASKING, TRADE_OFF, BATCH, LEARNING_RATE = 2, 0.5, 0.1, 32, 1e-3
EPOCHS, USERS = 10, 10_000  # drawn in each epoch
HEADS = ("items", *QUESTION_HEADS, "manager")


class Cloze(NamedTuple):
    """B partial bundles of X items."""

    history: Tensor  # [B, H, I]
    items: Tensor  # [B, X]
    masked: Tensor  # [B, X]
    shown_tags: Tensor  # [B, X, A]
    hidden_tags: Tensor  # [B, X, A]

    def take(self, rows: Tensor, device: str = "cpu") -> "Cloze":
        """Trimmed of the padding that these rows do not need."""
        history, items = self.history[rows], self.items[rows]
        bundles, longest = (max(int((history >= 0).sum(axis).max()), 1) for axis in (1, 2))
        size = int((items >= 0).sum(1).max())
        parts = history[:, :bundles, :longest], items[:, :size], *(each[rows, :size] for each in self[2:])
        return Cloze(*(part.to(device) for part in parts))


class Clozes:
    """Draws cloze tasks from the orders of one split (lines 2 to 6)."""

    def __init__(self, shop: Shop, split: str) -> None:
        catalogue, orders = shop.catalogue, shop.sales.orders
        users = defaultdict(list)
        for episode in split_episodes(orders, split):
            if target := catalogue.rows_of(episode.target):
                history = [
                    rows for each in episode.opening.history[-MOST_BUNDLES:] if (rows := catalogue.rows_of(each))
                ]
                users[orders[episode.order].customer or episode.order].append((history, target))
        self.users = list(users.values())
        self.tags = history_of([catalogue.item_tags.tolil().rows], len(catalogue), MOST_TAGS)[0]  # [N, A]

    def draw(self, count: int, random: np.random.Generator) -> Cloze:
        histories, items = [], np.full((count, LARGEST_BUNDLE), -1)
        for row, user in enumerate(random.integers(len(self.users), size=count)):
            history, target = self.users[user][random.integers(len(self.users[user]))]
            size = random.integers(min(len(target), LARGEST_BUNDLE)) + 1
            items[row, :size] = random.permutation(target)[:size]
            histories.append(history)
        masked = (np.arange(LARGEST_BUNDLE) < random.integers(1, SLOTS + 1, size=(count, 1))) & (items >= 0)
        tags = self.tags[items]
        # Each tag is masked with chance MASKING, but an item's tags go together: about a third of items show none.
        # Masked independently, an item with a dozen tags would never look like the bare slot that opens a conversation.
        hidden = torch.from_numpy(random.random(tags.shape) < MASKING + random.uniform(-1.5, 1.5, (*items.shape, 1)))
        return Cloze(
            history_of(histories, MOST_BUNDLES, LARGEST_BUNDLE),
            *map(torch.from_numpy, (items, masked)),
            *(tags.where(where, -1) for where in (~hidden, hidden)),
        )


def fit_clozes(title: str, shop: Shop, network: torch.nn.Module, loss: Callable[[Cloze], Tensor], run: Run) -> None:
    """Adam on the offline split; the valid split, or else the offline one, picks the epoch."""
    offline, held = Clozes(shop, "offline"), Clozes(shop, "valid")
    if not offline.users:
        raise BundlebotError("the paper preset learns from orders, and there are none; give --orders, or drop --preset")
    valid = (held if held.users else offline).draw(run.scaled(1500, 100), np.random.default_rng(run.seed))
    optimizer = torch.optim.Adam(network.parameters(), LEARNING_RATE, fused=True)

    def train(random: np.random.Generator) -> None:
        clozes = offline.draw(min(run.scaled(USERS, BATCH), 10 * len(offline.users)), random)
        to_device(network.train(), optimizer, run.device)
        for rows in minibatches(len(clozes.items), BATCH, 1, random):
            descend(loss(clozes.take(rows, run.device)), optimizer, 5)

    @torch.no_grad()
    def score() -> float:
        return -loss(valid).item()

    run_epochs(title, run, network, optimizer, EPOCHS, train, score)


def pretrain(shop: Shop, network: PaperBunt, run: Run, heads: Collection[str] = HEADS) -> None:
    """Table 4 leaves some `heads` out."""
    catalogue = shop.catalogue
    kinds = [torch.from_numpy(np.append(catalogue.is_attribute == kind, False)) for kind in (0, 1)]
    # Equation 7's weights: a rarer tag counts for more.
    offline = (order.items for order in shop.sales.orders if order.split == "offline")
    sold = np.bincount([row for items in offline for row in catalogue.rows_of(items)], minlength=len(catalogue))
    frequency = np.append(catalogue.tag_items @ sold, 0) + 1
    balance = torch.from_numpy(frequency**-0.5 * frequency.sum() / (frequency**0.5).sum()).float()

    def loss(cloze: Cloze) -> Tensor:
        context = Context(cloze.items.where(~cloze.masked, -1), cloze.shown_tags)
        slots = network(network.remember(cloze.history), context, cloze.masked)[cloze.masked]
        logits, items = network.items(slots), cloze.items[cloze.masked]
        terms = {"items": torch.nn.functional.cross_entropy(logits, items)}  # equation 6

        hidden = cloze.hidden_tags[cloze.masked] % len(balance)
        labels = slots.new_zeros(len(slots), len(balance)).scatter(1, hidden, 1)
        tag_hit = torch.zeros_like(items, dtype=torch.bool)
        for head, kind in zip(QUESTION_HEADS, (each.to(slots.device) for each in kinds), strict=True):
            logs = network.get_submodule(head)(slots).masked_fill(~kind, FORBIDDEN).log_softmax(1)
            terms[head] = -TRADE_OFF * (balance.to(slots.device) * labels * kind * logs).sum(1).mean()  # equation 7
            tag_hit |= (labels * kind).gather(1, logs.argmax(1, keepdim=True))[:, 0] > 0

        item_hit = logits.argmax(1) == items
        misses = torch.nn.functional.cross_entropy(network.manager.from_slot(slots), item_hit.long(), reduction="none")
        terms["manager"] = TRADE_OFF * (misses * (item_hit | tag_hit)).mean()  # equation 8
        return torch.stack([terms[head] for head in heads]).sum()

    if heads:
        fit_clozes("Pre-training Bunt", shop, network, loss, run)

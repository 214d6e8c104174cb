"""What the shop's past orders say about a conversation."""

from dataclasses import dataclass

import numpy as np

from bundle_engine.bunt.content import Content, dot, unit
from bundle_engine.dialogue.board import Bools, Floats, Ints
from bundle_engine.dialogue.sums import rows_at, sum_rows, times
from bundle_engine.shop.catalogue import incidence
from bundle_engine.shop.shop import Shop

MOST_BUNDLES = 20_000  # distinct ones, newest first; older orders count towards popularity alone
MOST_KNOWN = 512
FAINT = 2e-4  # an order with less than this share of the weight is passed over, for speed


@dataclass(frozen=True, eq=False)
class Recall:
    """The sales as B conversations may use them: in training, each without the order that it aims for."""

    counts: Floats  # [B, D]: how often each distinct bundle was bought
    popularity: Floats  # [B, N]
    familiar: Bools  # [B, D]: bundles wholly within the shopper's history
    known: Floats  # [B, R]: the chance of each repeated bundle, before any answer
    from_history: Floats  # [B, 2, N]: bought with the history's items; bought by customers with a like history


class Memory:
    """D distinct bundles, R of them bought more than once, and U customers. Valid orders are left out."""

    def __init__(self, shop: Shop, content: Content) -> None:
        catalogue, orders = shop.catalogue, shop.sales.orders
        bundles: dict[tuple[int, ...], int] = {}
        customers: dict[str | int, int] = {}
        sold: list[int] = []
        self.places = np.full((len(orders) + 1, 2), -1)  # each order's bundle and customer; the last row is "none"
        for place in reversed(range(len(orders))):
            order = orders[place]
            if order.split != "valid" and (rows := tuple(sorted(set(catalogue.rows_of(order.items))))):
                sold += rows
                if len(bundles) < MOST_BUNDLES:
                    customer = customers.setdefault(order.customer or place, len(customers))
                    self.places[place] = bundles.setdefault(rows, len(bundles)), customer
        self.popularity = np.bincount(np.array(sold, int), minlength=len(catalogue)).astype(np.float32)
        self.bundles = incidence([*bundles, ()], len(catalogue))  # [D, N]; the last is empty, and stands for "none"
        self.item_bundles = self.bundles.T.tocsr()
        self.sizes = np.maximum(np.diff(self.bundles.indptr), 1).astype(np.float32)
        self.centres = unit(self.bundles @ content.vectors)  # [D, DIMENSIONS]

        bought: list[list[int]] = [[] for _ in range(len(customers) + 1)]
        for bundle, customer in self.places[self.places[:, 0] >= 0].tolist():
            bought[customer].append(bundle)
        self.customers = incidence(bought, len(self.sizes))  # [U, D]
        self.customers.sum_duplicates()
        self.counts = self.customers.sum(axis=0).astype(np.float32)
        self.item_customers = ((self.customers @ self.bundles) > 0).astype(np.float32).T.tocsr()  # [N, U]
        self.breadth = np.maximum(self.item_customers.sum(axis=0), 1).astype(np.float32)

        commonest = np.argsort(-self.counts, kind="stable")[:MOST_KNOWN]
        self.repeated = commonest[self.counts[commonest] > 1]
        self.bundle_tags = ((self.bundles @ catalogue.item_tags) > 0).astype(np.float32)  # [D, T]
        self.tag_bundles = self.bundle_tags.T.tocsr()
        self.tag_shares = (self.counts @ self.bundle_tags + 1) / (self.counts.sum() + 2)  # [T]: of orders
        self.repeated_items, self.repeated_tags = self.bundles[self.repeated], self.bundle_tags[self.repeated]
        self.in_repeats = np.unique(self.repeated_items.indices)
        self.item_repeats = self.repeated_items.T.tocsr()[self.in_repeats]

    def recall(self, owned: Ints, left_out: Ints) -> Recall:
        """`owned` [B, O]: the distinct items of each history. `left_out` [B]: the place of an order to forget, or -1.

        With no history, the shopper is new to the shop, so all the orders of that order's customer are forgotten.
        """
        rows, (bundle, customer) = np.arange(len(owned)), self.places[left_out].T
        present = owned >= 0
        counts, popularity = np.tile(self.counts, (len(owned), 1)), np.tile(self.popularity, (len(owned), 1))
        if (bundle >= 0).any():
            forgotten = rows_at(np.where(present.any(axis=1), -1, customer), self.customers)
            forgotten[rows, bundle] = np.maximum(forgotten[rows, bundle], bundle >= 0)
            counts -= forgotten
            popularity -= times(forgotten, self.bundles)
        usual = counts[:, self.repeated] / np.maximum(counts.sum(axis=1, keepdims=True), 1)
        usual *= 0.3 * (counts[:, self.repeated] > 1)
        if not present.any():
            nothing = np.zeros((len(owned), 2, 1), np.float32)
            return Recall(counts, popularity, np.zeros(counts.shape, bool), usual, nothing)

        overlap = sum_rows(owned, present[:, None], self.item_bundles)[:, 0]
        familiar = overlap == self.sizes
        shared = sum_rows(owned, present[:, None], self.item_customers)[:, 0]
        shared[rows, customer] = 0
        containment = shared / np.maximum(present.sum(1, np.float32, keepdims=True), 1)
        likeness = containment * containment * containment * shared / self.breadth
        alike = share(times(likeness, self.customers) * ~familiar)
        beside = share(counts * overlap / self.sizes * ~familiar)

        known = usual + 0.7 * alike[:, self.repeated] * (usual > 0)
        known = (known * np.where(familiar[:, self.repeated], 0.02, 1)).astype(np.float32)
        return Recall(counts, popularity, familiar, known, times(np.stack([beside, alike], 1), self.bundles))

    def with_kept(self, recall: Recall, rows: Ints, kept: Ints, theme: Floats) -> tuple[Floats, Floats]:
        """What was bought with the kept items [B, S], or in orders near the theme [B, DIMENSIONS].

        Returns the items [B, 4, N], and the centre of those near orders [B, DIMENSIONS].
        """
        counts, present = recall.counts[rows], kept >= 0
        # Each kept item has one vote, however popular.
        votes = present / (recall.popularity[rows[:, None], kept] + 2) / np.maximum(present.sum(1, keepdims=True), 1)
        overlap, together = sum_rows(kept, np.stack([present, votes], axis=1), self.item_bundles).swapaxes(0, 1)
        together = together * counts
        closest = share(counts * overlap * overlap * overlap / self.sizes * (overlap < self.sizes), 0.3)
        again = share(counts * overlap * overlap * recall.familiar[rows], 1)
        near = share(
            counts * np.exp(15 * dot(unit(theme), self.centres.T) - 15) * theme.any(axis=1, keepdims=True), 1e-5
        )
        weights = np.stack([together, closest, again, near * (near > FAINT)], axis=1, dtype=np.float32)
        return times(weights, self.bundles), dot(near, self.centres)

    def with_answers(self, recall: Recall, rows: Ints, tags: Ints, liked: Bools, rejected: Bools) -> Floats:
        """[B, T]: the log of how much likelier each tag is among the orders that agree with the answers [B, L]."""
        evidence = liked * (1 - np.log(np.append(self.tag_shares, 1))[tags] / 2) - 2 * rejected
        agreement = sum_rows(tags, evidence[:, None], self.tag_bundles)[:, 0] - 50 * (recall.counts[rows] == 0)
        weights = recall.counts[rows] * np.exp(agreement - agreement.max(axis=1, keepdims=True))
        weights = share(weights, 1) * (liked | rejected).any(axis=1, keepdims=True)
        weights *= weights > FAINT
        expected = self.tag_shares * weights.sum(axis=1, keepdims=True)
        return np.log((times(weights, self.bundle_tags) + 0.02) / (expected + 0.02))

    def still_possible(self, known: Floats, kept: Bools, ruled_out: Bools, needs: Bools) -> Floats:
        """[B, R]: `known`, less the bundles that the answers contradict. `needs` is [B, G, N], the others [B, N]."""
        masks = np.concatenate([kept[:, None], ruled_out[:, None], needs], axis=1)
        found = times(masks[:, :, self.in_repeats], self.item_repeats)
        whole = found[:, 0] == np.count_nonzero(kept, axis=1)[:, None]
        return known * (whole & (found[:, 1] == 0) & (found[:, 2:] > 0).all(axis=1))


def share(weights: Floats, doubt: float = 1e-12) -> Floats:
    """Rows that sum to 1, or to less where their total is small beside `doubt`."""
    return weights / (weights.sum(axis=-1, keepdims=True) + np.float32(doubt))

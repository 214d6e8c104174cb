"""The evidence for each item, which the network's item head weighs."""

from collections import Counter
from dataclasses import dataclass

import numpy as np

from bundle_engine.bunt.content import DIMENSIONS, Content, dot, unit
from bundle_engine.bunt.memory import Memory, share
from bundle_engine.bunt.needs import Needs, needs_of
from bundle_engine.dialogue.board import ACCEPT, IGNORE, REJECT, SKIP, Board, Floats, Ints
from bundle_engine.dialogue.pools import Position, count_tags
from bundle_engine.dialogue.sums import rows_at, times
from bundle_engine.shop.catalogue import UNLIMITED, Catalogue

# Each signal, and its weight before training.
CONTENT_SIGNALS = {
    "price": 0.0,
    "tag_count": 0.0,
    "owned": 0.0,
    "owned_lately": 0.0,
    "like_history": 1.5,
    "like_latest": 1.0,
    "like_request": 5.0,
    "request_words": 2.0,
    "like_kept": 3.0,
    "like_one_kept": 1.0,
    "kept_words": 2.0,
    "one_kept_words": 1.0,
    "kept_tags": 1.0,
    "price_gap": 0.0,
    "same_price": 0.0,
    "like_needs": 2.0,
    "like_rejected": -1.0,
    "liked_tags": 0.0,
    "contradicted": -6.0,
    "share_of_funds": 0.0,
}
# These weights are never negative: a sale is no evidence against an item. In a data set whose catalogue was drawn from
# its orders, "never sold" would otherwise give away the held-out items.
SALES_SIGNALS = {
    "sold": 0.2,
    "sold_often": 0.4,
    "sold_with_history": 0.1,
    "sold_to_like_customers": 0.2,
    "sold_with_kept": 0.3,
    "sold_with_most_kept": 0.2,
    "bought_again_with_kept": 0.2,
    "sold_near_theme": 0.1,
    "like_sales_near_theme": 0.5,
    "tags_of_like_orders": 0.2,
    "in_known_bundle": 0.3,
    "known_bundle_share": 0.3,
}
SIGNALS = {name: place for place, name in enumerate(CONTENT_SIGNALS | SALES_SIGNALS)}
SUMMARY = 12
LATEST = 8  # items of the history, and kept items, that are compared one by one


@dataclass(frozen=True, eq=False)
class Evidence:
    signals: Floats  # [B, len(SIGNALS), N]
    summary: Floats  # [B, SUMMARY]: how much of each kind of evidence there is
    needs: Needs
    lift: Floats  # [B, T]: of each tag, in past orders that agree with the answers
    known: Floats  # [B, R]: each repeated bundle's share of those still possible
    known_trust: Floats  # [B]


class Signals:
    """The evidence of B conversations. Each part is worked out again only when what it depends on has changed."""

    def __init__(self, catalogue: Catalogue, content: Content, memory: Memory, board: Board, left_out: Ints) -> None:
        self.catalogue, self.content, self.memory = catalogue, content, memory
        self.table = np.zeros((len(board), len(SIGNALS), len(catalogue)), np.float32)
        self.rows, self.kept_counts = np.arange(len(board)), np.zeros(len(board), int)
        self._set("price", content.price)
        self._set("tag_count", content.tag_count)
        self._read_history(board, left_out)

        self.request = np.zeros((len(board), DIMENSIONS), np.float32)
        if len(worded := np.flatnonzero([bool(request) for request in board.request])):
            self.request[worded] = content.request_vectors(list(board.request[worded]))
            self._set("like_request", content.cosines(self.request[worded]), worded)
            self._set("request_words", content.request_words(list(board.request[worded])), worded)
            self.kept_counts[worded] = -1

    def __call__(self, position: Position) -> Evidence:
        board, rows = position.board, position.rows
        if len(rows) < len(self.rows):
            for place, earlier in enumerate(np.searchsorted(self.rows, rows)):  # in place: the table is large
                if place != earlier:
                    self.table[place] = self.table[earlier]
            self.table, self.rows = self.table[: len(rows)], rows
        kept_counts = board.items_answered(ACCEPT).sum(axis=1)
        if len(changed := np.flatnonzero(kept_counts != self.kept_counts[rows])):
            self._read_kept(changed, board.kept(LATEST)[0][changed])
            self.kept_counts[rows] = kept_counts
        needs = needs_of(position, self.catalogue, self.content.rarity)
        self._read_answers(position, needs)
        known, trust = self._read_known(position, needs)
        liked = board.tags_answered(ACCEPT) | board.tags_answered(IGNORE)
        lift = self.memory.with_answers(self.recall, rows, board.tag, liked, board.tags_answered(REJECT))
        self._set("tags_of_like_orders", times(lift, self.content.tag_items))

        answered = [board.items_answered(IGNORE), board.items_answered(REJECT), board.tags_answered(REJECT), needs.real]
        counts = np.column_stack([self.owned_counts[rows], kept_counts, *(each.sum(axis=1) for each in answered)])
        flags = [self.owned_counts[rows] > 0, kept_counts > 0, self.request[rows].any(axis=1), board.funds < UNLIMITED]
        summary = np.column_stack([np.log1p(counts) / 2, *flags, trust, trust > 0]).astype(np.float32)
        return Evidence(self.table, summary, needs, lift, known, trust)

    def _set(self, name: str, values: np.ndarray, rows: Ints | slice = slice(None)) -> None:
        self.table[rows, SIGNALS[name]] = values

    def _read_history(self, board: Board, left_out: Ints) -> None:
        content = self.content
        bought = [Counter(item for bundle in history[::-1] for item in bundle[::-1]) for history in board.history]
        self.owned_counts = np.array([len(items) for items in bought])
        owned = np.full((len(board), self.owned_counts.max()), -1)  # latest first
        for place, counted in enumerate(bought):
            owned[place, : len(counted)] = list(counted)
        self.recall = recall = self.memory.recall(owned, left_out)
        self._set("sold", np.log1p(recall.popularity))
        self._set("sold_often", np.log(np.maximum(recall.popularity, 1)))
        self.sold = 1 + recall.popularity
        if not len(rows := np.flatnonzero(self.owned_counts)):
            return
        self._set("sold_with_history", np.log1p(500 * recall.from_history[rows, 0]), rows)
        self._set("sold_to_like_customers", np.log1p(500 * recall.from_history[rows, 1]), rows)
        queries = np.empty((len(rows), 1 + LATEST, DIMENSIONS), np.float32)
        for query, row in zip(queries, rows, strict=True):
            items, repeats = owned[row, : len(bought[row])], np.fromiter(bought[row].values(), np.float32)
            self.table[row, SIGNALS["owned"], items] = np.log1p(repeats)
            self.table[row, SIGNALS["owned_lately"], items] = 1 / (1 + np.arange(len(items)) / 20)
            query[0], query[1:] = dot(repeats, content.vectors[items]), content.vectors[np.resize(items, LATEST)]
        cosines = content.cosines(queries)
        self._set("like_history", cosines[:, 0], rows)
        self._set("like_latest", cosines[:, 1:].max(axis=1), rows)

    def _read_kept(self, rows: Ints, kept: Ints) -> None:
        content, present = self.content, kept >= 0
        centre = unit((content.vectors[kept] * present[..., None]).sum(axis=1))
        theme = centre + self.request[self.rows[rows]]
        sales, near = self.memory.with_kept(self.recall, self.rows[rows], kept, theme)
        names = ("sold_with_kept", "sold_with_most_kept", "bought_again_with_kept", "sold_near_theme")
        for place, name in enumerate(names):
            self._set(name, np.log1p(200 * sales[:, place]), rows)
        items, counts = kept[present], present.sum(axis=1)
        cosines = dot(np.concatenate([near, centre, content.vectors[items]]), content.columns)
        self._set("like_sales_near_theme", cosines[: len(rows)], rows)
        self._set("like_kept", cosines[len(rows) : 2 * len(rows)], rows)

        alike = cosines[2 * len(rows) :]
        words = times(rows_at(items, content.words), content.word_items)
        tags = times(rows_at(items, content.tags), content.tag_items)
        for row, end, count in zip(rows, counts.cumsum(), counts, strict=True):
            if count:
                own = slice(end - count, end)
                self._set("like_one_kept", alike[own].max(axis=0), row)
                self._set("kept_words", words[own].mean(axis=0), row)
                self._set("one_kept_words", words[own].max(axis=0), row)
                self._set("kept_tags", tags[own].mean(axis=0), row)
                self._set("price_gap", np.abs(content.price - content.price[items[own]].mean()), row)
                self._set("same_price", (content.price == content.price[items[own], None]).any(axis=0), row)

    def _read_answers(self, position: Position, needs: Needs) -> None:
        board, content = position.board, self.content
        sold = self.sold[position.rows] * ~needs.contradicted
        needed = np.zeros_like(sold)
        for need in np.flatnonzero(needs.real.any(axis=0)):
            rows = np.flatnonzero(needs.real[:, need])
            needed[rows] += share(sold[rows] * needs.items[rows, need])
        centre = dot(needed, content.vectors) / np.maximum(needs.real.sum(1, np.float32, keepdims=True), 1)
        self._set("like_needs", dot(centre, content.columns))
        if len(rows := np.flatnonzero((rejected := board.items_answered(REJECT)).any(axis=1))):
            centre = np.einsum("bld,bl->bd", content.vectors[board.item[rows]], share(np.float32(1) * rejected[rows]))
            self._set("like_rejected", dot(centre, content.columns), rows)
        liked = (board.tags_answered(ACCEPT) | board.tags_answered(IGNORE)) * content.rarity[board.tag]
        self._set("liked_tags", count_tags(self.catalogue, board.tag, share(liked, 5)[:, None])[:, 0])
        self._set("contradicted", needs.contradicted)
        if len(rows := np.flatnonzero(board.funds < UNLIMITED)):
            self._set(
                "share_of_funds", np.minimum(position.pools.prices / np.maximum(board.funds[rows, None], 1), 1), rows
            )

    def _read_known(self, position: Position, needs: Needs) -> tuple[Floats, Floats]:
        board, prior = position.board, self.recall.known[position.rows]
        if not prior.shape[1]:
            return prior, np.zeros(len(board), np.float32)
        kept, passed = np.zeros((2, len(board), len(self.catalogue)), bool)
        for mask, answer in (kept, ACCEPT), (passed, SKIP):
            row, fact = np.nonzero(board.items_answered(answer))
            mask[row, board.item[row, fact]] = True
        ruled_out = (~position.pools.allowed | needs.contradicted) & ~kept & ~passed
        possible = self.memory.still_possible(prior, kept, ruled_out, needs.items)
        known = share(possible)
        items = times(known, self.memory.repeated_items)
        self._set("in_known_bundle", np.log1p(500 * items))
        self._set("known_bundle_share", items)
        return known, np.log1p(1e4 * possible.sum(axis=1)) / 9

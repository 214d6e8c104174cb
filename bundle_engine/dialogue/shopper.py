"""Simulated shoppers, each wanting one bundle (Bundle MCR, section 6.4.2)."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from bundle_engine.dialogue.board import ACCEPT, IGNORE, REJECT, SKIP, Ints, Moves
from bundle_engine.dialogue.state import State
from bundle_engine.shop.catalogue import Catalogue


@dataclass(frozen=True)
class Episode:
    """A policy sees the opening. The rest is the shopper's own."""

    opening: State
    target: tuple[str, ...]
    skip: float = 0.0  # the share of offers left unanswered, wanted items apart
    outspoken: bool = False  # rejects an item that shares no tag with any wanted one, where others ignore it
    order: int = -1  # the target's place among the shop's orders, so that training can leave it out of the sales


class Shoppers:
    """B shoppers with at most M wanted items each. A slot narrows to the wanted items with its accepted tags."""

    def __init__(self, catalogue: Catalogue, count: int, slots: int, most: int) -> None:
        self.catalogue = catalogue
        self.wanted = np.full((count, most), -1)  # [B, M]: -1 once found
        self.candidates = np.ones((count, slots, most), bool)  # [B, K, M]
        self.size = np.ones(count, np.int64)  # counts items that have left the catalogue too
        self.hits = np.zeros(count, np.int64)
        self.skip, self.outspoken = np.zeros(count), np.zeros(count, bool)

    def seat(self, rows: Ints, episodes: Sequence[Episode]) -> None:
        self.wanted[rows], self.candidates[rows], self.hits[rows] = -1, True, 0
        for row, episode in zip(rows, episodes, strict=True):
            wanted = self.catalogue.rows_of(dict.fromkeys(episode.target))
            self.wanted[row, : len(wanted)] = wanted
            self.size[row] = len(set(episode.target))
            self.skip[row], self.outspoken[row] = episode.skip, episode.outspoken

    def would_answer(self, rows: Ints, tags: Ints) -> Ints:
        """[B, K, C]: the answer to each tag [B, K, C], were it the next question in its slot."""
        carriers = self.catalogue.has(self.wanted[rows, None, None, :], tags[..., None])
        return _verdict(carriers, carriers & self.candidates[rows, :, None])

    def answer(self, rows: Ints, moves: Moves, random: np.random.Generator) -> Ints:
        """[B, K, 2]: the answers, an item's in its slot's first place."""
        answers = np.full(moves.tags.shape, -1)
        silent = random.random(answers.shape) < self.skip[rows, None, None]
        for place, kind in np.ndindex(moves.items.shape[1], 2):
            asked = ~moves.recommend & (moves.tags[:, place, kind] >= 0)
            answers[asked, place, kind] = SKIP
            heard = asked & ~silent[:, place, kind]
            answers[heard, place, kind] = self._on_tag(rows[heard], place, moves.tags[heard, place, kind])
        for place in range(moves.items.shape[1]):
            shown = moves.recommend & (moves.items[:, place] >= 0)
            said = self._on_item(rows[shown], place, moves.items[shown, place])
            answers[shown, place, 0] = np.where(silent[shown, place, 0] & (said != ACCEPT), SKIP, said)
        return answers

    def _on_tag(self, rows: Ints, place: int, tags: Ints) -> Ints:
        carriers = self.catalogue.has(self.wanted[rows], tags[:, None])
        narrowed = carriers & self.candidates[rows, place]
        accepted = narrowed.any(axis=1)
        self.candidates[rows[accepted], place] = narrowed[accepted]
        return _verdict(carriers, narrowed)

    def _on_item(self, rows: Ints, place: int, items: Ints) -> Ints:
        found = self.wanted[rows] == items[:, None]
        hit = found.any(axis=1)
        answers = np.where(hit, ACCEPT, IGNORE)
        item_tags = self.catalogue.item_tags
        for each in np.flatnonzero(~hit & self.outspoken[rows]):
            tags = item_tags.indices[item_tags.indptr[items[each]] : item_tags.indptr[items[each] + 1]]
            if not self.catalogue.has(self.wanted[rows[each], :, None], tags).any():
                answers[each] = REJECT
        self.wanted[rows] = np.where(found, -1, self.wanted[rows])
        self.candidates[rows[hit], place] = True
        self.hits[rows] += hit
        return answers


def _verdict(carriers: np.ndarray, narrowed: np.ndarray) -> Ints:
    return np.where(narrowed.any(axis=-1), ACCEPT, np.where(carriers.any(axis=-1), IGNORE, REJECT))

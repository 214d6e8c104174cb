"""Freq, the baseline of Sun et al. (SIGIR 2022): frequent sets of categories, looked for in a session."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations

from bundle_engine.aicl.proposal import Proposal
from bundle_engine.shop.catalogue import Catalogue
from bundle_engine.shop.records import Session

SUPPORT = CONFIDENCE = 0.001  # AICL, section 4.1.4
LARGEST = 5


class Freq:
    def __init__(self, catalogue: Catalogue, sessions: Sequence[Session]) -> None:
        self.catalogue = catalogue
        baskets = [sorted(filter(None, map(self._category, b.items[:10]))) for s in sessions for b in s.bundles]
        counts = Counter(
            pattern
            for basket in baskets
            for size in range(1, LARGEST + 1)
            for pattern in sorted(set(combinations(basket, size)))
        )
        frequent = [
            pattern
            for pattern, count in counts.most_common()
            if len(pattern) > 1
            and count >= SUPPORT * len(baskets)
            and count >= CONFIDENCE * min(counts[rest] for rest in combinations(pattern, len(pattern) - 1))
        ]
        self.patterns = [Counter(pattern) for pattern in sorted(frequent, key=len, reverse=True)]

    def propose(self, items: Sequence[str]) -> list[Proposal]:
        """The largest patterns first, and of those the commonest. It names nothing."""
        left: dict[str, list[str]] = {}
        for item in items:
            left.setdefault(self._category(item), []).append(item)
        found = []
        for pattern in self.patterns:
            if all(len(left.get(name, ())) >= count for name, count in pattern.items()):
                found.append(Proposal(tuple(left[name].pop(0) for name in pattern.elements()), ""))
        return found

    def _category(self, item: str) -> str:
        return "".join(self.catalogue[item].categories[-1:])

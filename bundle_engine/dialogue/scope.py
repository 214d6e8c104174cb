"""What a caller knows beyond the rules: the shopper's size, a price ceiling, the role being filled."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray


@dataclass(frozen=True, eq=False)
class Scope:
    """Narrows one move, over a catalogue of N items and T tags. The policy still chooses within it."""

    items: NDArray[np.bool_] | None = None  # [N]: nothing else is ever offered
    focus: tuple[NDArray[np.bool_] | None, ...] = ()  # [N] for each open slot in order: tried first, while any is left
    tags: NDArray[np.bool_] | None = None  # [T]: nothing else is asked
    prices: NDArray[np.int64] | None = None  # [N] in ticks: replaces the lowest prices, where only some variants suit
    recommend: bool = False  # products now, no question

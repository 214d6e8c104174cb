"""What shoppers took when their intent was like the request: kits from the shop's own labels."""

from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from bundle_engine.aicl.kits.roles import Roles
from bundle_engine.shop import encoder
from bundle_engine.shop.catalogue import incidence
from bundle_engine.shop.records import Session

Floats = NDArray[np.float32]
SAME = 0.68  # cosine at which an intent means what a request does
FEWEST, USUAL = 4, 0.15  # bundles that make a habit; the share of them in which a role must be


class Habits:
    def __init__(self, roles: Roles, sessions: Sequence[Session], meanings: Mapping[str, Floats]) -> None:
        bundles = [bundle for session in sessions for bundle in session.bundles if bundle.intent in meanings]
        self.roles = roles
        self.intents = np.array([meanings[bundle.intent] for bundle in bundles], np.float32).reshape(-1, encoder.WIDTH)
        self.items = incidence([roles.catalogue.rows_of(bundle.items) for bundle in bundles], len(roles.ids))

    def shares(self, text: str) -> Floats:
        """[N]: the share of such bundles that held a product of each one's role; all 0 if there are too few."""
        alike = np.flatnonzero(self.intents @ encoder.embed_one(text) >= SAME)
        if len(alike) < FEWEST:
            return np.zeros(len(self.roles.ids), np.float32)
        bundles, rows = self.items[alike].nonzero()
        held = np.unique(np.c_[bundles, self.roles.ids[rows]], axis=0)[:, 1]
        counts = np.bincount(held, minlength=len(self.roles.names))
        shares = counts / len(alike)
        return (shares * (shares >= USUAL) * (counts > 1)).astype(np.float32)[self.roles.ids]

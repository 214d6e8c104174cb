"""A language model's part in a live proposal."""

from functools import lru_cache
from pathlib import Path

import numpy as np

from bundle_engine.aicl.index import Sessions
from bundle_engine.aicl.llm import prompts, replies
from bundle_engine.aicl.llm.archive import Archive
from bundle_engine.aicl.llm.client import LiveCalls, Message, Model
from bundle_engine.aicl.llm.lesson import Lesson, description
from bundle_engine.aicl.llm.recipe import Models
from bundle_engine.dialogue.visit import Plan
from bundle_engine.search.kinds import Kinds
from bundle_engine.shop import encoder
from bundle_engine.shop.examples import labelled
from bundle_engine.shop.shop import Shop

MOST_KINDS, MOST_PLANS = 200, 2000


class Live:
    def __init__(self, models: Models, shop: Shop, directory: Path) -> None:
        self.shop, self.deadline, self.model = shop, models.deadline, Model(models.name, models.deadline)
        self.models, self.archive = models, Archive(directory)
        sessions = labelled(shop.sales.sessions, shop.catalogue)
        self._current = {Lesson.of(session, shop.catalogue).key for session in sessions}
        self._shelf: tuple[tuple[int, int], list[str], Sessions | None] = ((0, 0), [], None)
        self.plan = lru_cache(MOST_PLANS)(self._plan)

    def calls(self) -> LiveCalls:
        return LiveCalls(self.model, self.deadline)

    def demonstration(self, titles: tuple[str, ...]) -> list[Message]:
        """That of the nearest session which has one (section 3.1), or nothing."""
        edition, keys, index = self._shelf
        if (latest := self.archive.edition()) != edition:
            vectors = {key: vector for key, vector in self.archive.vectors().items() if key in self._current}
            keys, index = list(vectors), Sessions(np.array(list(vectors.values()))) if vectors else None
            self._shelf = latest, keys, index
        if index is None:
            return []
        return self.archive.messages(keys[index.nearest(encoder.embed([description(titles)])[0], 1)[0]])

    def _plan(self, request: str, kinds: Kinds) -> Plan:
        """The kinds of product that the model picks for a request, from the shop's own."""
        likeness = kinds.best(self.shop.vectors @ encoder.embed_one(request))
        names = sorted({kinds.names[kind] for kind in np.argsort(-likeness)[:MOST_KINDS]})
        return Plan(*self.calls().insist([("user", prompts.plan(request, names))], replies.kit(names)))

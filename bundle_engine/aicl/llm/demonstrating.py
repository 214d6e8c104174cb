"""Work done ahead of time: many calls at once, archived, and within a cap."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import astuple
from pathlib import Path
from typing import TypeVar

from tqdm import tqdm

from bundle_engine.aicl.llm.archive import Archive, fingerprint
from bundle_engine.aicl.llm.client import Batch, Message, Meter
from bundle_engine.aicl.llm.demonstration import demonstrate
from bundle_engine.aicl.llm.lesson import Lesson, description
from bundle_engine.aicl.llm.recipe import Models, Recipe
from bundle_engine.aicl.llm.replies import Unusable
from bundle_engine.errors import BundlebotError
from bundle_engine.shop import encoder
from bundle_engine.shop.examples import labelled
from bundle_engine.shop.shop import Shop

A = TypeVar("A")
B = TypeVar("B")


def lessons(shop: Shop) -> list[Lesson]:
    sessions = labelled(shop.sales.sessions, shop.catalogue)
    if not sessions:
        raise BundlebotError("this shop has no labelled sessions to demonstrate on; build it with --sessions FILE")
    return list(dict.fromkeys(Lesson.of(session, shop.catalogue) for session in sessions if session.bundles))


class Demonstrator:
    def __init__(self, directory: Path, models: Models, cap: int, workers: int) -> None:
        self.models, self.workers, self.archive, self.meter = models, workers, Archive(directory), Meter(cap)
        batches = {name: Batch(name, self.archive, self.meter) for name in {models.name, *models.raters}}
        self.model, self.raters = batches[models.name], [batches[name] for name in models.raters]

    def demonstrate(self, lesson: Lesson, recipe: Recipe) -> list[Message] | Unusable:
        try:
            return demonstrate(lesson, recipe, self.model, self.raters)
        except Unusable as failure:
            return failure

    def waiting(self, every: Sequence[Lesson], recipe: Recipe) -> list[Lesson]:
        done = self.archive.done(self._method(recipe))
        return [lesson for lesson in every if lesson.key not in done]

    def prepare(self, lesson: Lesson, recipe: Recipe) -> Unusable | None:
        """Makes a demonstration and keeps it for live proposals."""
        if isinstance(made := self.demonstrate(lesson, recipe), Unusable):
            return made
        self.archive.keep(lesson.key, self._method(recipe), made, encoder.embed([description(lesson.titles)])[0])
        return None

    def each(self, work: Callable[[A], B], things: Sequence[A], label: str) -> Iterator[B]:
        """In order. On an error or Ctrl-C, calls under way are finished and archived, and no more are begun."""
        with ThreadPoolExecutor(self.workers) as pool:
            try:
                yield from tqdm(pool.map(work, things), label, len(things), leave=False, disable=None)
            except BaseException:
                self.meter.stopped.set()
                pool.shutdown(cancel_futures=True)
                raise

    def _method(self, recipe: Recipe) -> str:
        return fingerprint(self.models.name, self.models.raters, astuple(recipe))

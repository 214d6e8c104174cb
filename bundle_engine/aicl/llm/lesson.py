"""A labelled session as a model sees it."""

from dataclasses import dataclass

from bundle_engine.aicl.llm import prompts
from bundle_engine.aicl.llm.archive import fingerprint
from bundle_engine.aicl.llm.replies import Groups
from bundle_engine.shop.catalogue import Catalogue
from bundle_engine.shop.records import Session
from bundle_engine.text.words import content_words


@dataclass(frozen=True)
class Lesson:
    titles: tuple[str, ...]
    groups: Groups
    intents: tuple[str, ...]

    @classmethod
    def of(cls, session: Session, catalogue: Catalogue) -> "Lesson":
        return cls(
            tuple(catalogue[item].title for item in session.items),
            tuple(tuple(sorted(session.items.index(item) + 1 for item in bundle.items)) for bundle in session.bundles),
            tuple(bundle.intent.strip() for bundle in session.bundles),
        )

    @property
    def key(self) -> str:
        """By content, so that a demonstration outlives a rebuild, but not a change of its labels."""
        return fingerprint(self.titles, self.groups, self.intents)

    def as_example(self) -> list[tuple[str, str]]:
        """Few-shot: the questions, answered from the labels."""
        messages = [("user", prompts.detect(self.titles)), ("assistant", prompts.bundles(self.groups))]
        if self.groups and all(self.intents):
            messages += [("user", prompts.name(self.groups)), ("assistant", prompts.intents(self.intents))]
        return messages


def description(titles: tuple[str, ...]) -> str:
    """A session as text: its titles, joined, without stop words or special characters (section 3.1)."""
    return " ".join(word for title in titles for word in content_words(title))

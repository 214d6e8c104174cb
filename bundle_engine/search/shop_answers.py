"""The merchant's answer to a question about the shop, matched by meaning, or none."""

import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bundle_engine.search import answerfile
from bundle_engine.search.answerfile import AnswerFile, Entry
from bundle_engine.search.facets import Facet, facets_of, question_in
from bundle_engine.shop import encoder
from bundle_engine.text.words import split

CONTACT = Entry(("How can I contact you?", "What is your phone number?", "What is your email address?"), "")
_FOR_A_PERSON = "Can I talk to a person?"
_FACETS = "shop_facets.yml"
_NEXT_QUESTION = re.compile(
    r"(?<=\?)\s+(?:and |also,? )*|,? (?:and|also) (?=(?:do|does|can|is|are|will|what|how|when|where)(?:'?s)? \w+ \w)",
    re.IGNORECASE,
)


class Match(NamedTuple):
    """How one entry fits a question; also the weight of each sign."""

    asked: float  # cosine with the nearest of its questions
    whole: float  # cosine with all its text
    gives: float  # the share of the question's facets that it gives
    lacks: float  # the question has facets, and it gives none


_WEIGHTS = Match(asked=2.4, whole=12.0, gives=5.4, lacks=-3.6)  # by a softmax over the entries and "none"


@dataclass(frozen=True)
class MatchConfig:
    weights: Match = _WEIGHTS
    threshold: float = 8.0  # under it, no answer is given
    certain: float = 0.8  # cosine of a whole message with one of the merchant's questions
    most_questions: int = 3  # in one message


class ShopAnswers:
    def __init__(self, file: AnswerFile | None = None, config: MatchConfig | None = None) -> None:
        file, self.config = file or AnswerFile(), config or MatchConfig()
        self.contact, self.entries = file.contact, (*file.entries, *[CONTACT] * bool(file.contact))

    @classmethod
    def read(cls, path: Path) -> "ShopAnswers":
        return cls(answerfile.read(path))

    def answer(self, message: str) -> list[Entry | None]:
        """For each question in the message, its entry, or None. `CONTACT` answers those that ask for the contact."""
        parts = [part for part in _NEXT_QUESTION.split(message) if len(part.split()) > 2]
        return [self._best(part) for part in (parts[: self.config.most_questions] if len(parts) > 1 else [message])]

    def for_a_person(self) -> Entry | None:
        """What the merchant says to those who ask for one."""
        return self._best(_FOR_A_PERSON)

    def has_question(self, message: str) -> bool:
        """Word for word. A heading such as "Returns" is none."""
        said = tuple(split(message))
        return len(said) > 2 and said in self._wordings

    def is_certain(self, message: str) -> bool:
        """Whether the whole message is nearly one of the merchant's own questions. It costs one embedding."""
        return bool(self.entries and _nearest(self._questions, [message]).max() >= self.config.certain)

    def matches(self, message: str) -> dict[Entry, Match]:
        if not self.entries:
            return {}
        question = question_in(message)
        asked, whole = (_nearest(vectors, [message, question]) for vectors in (self._questions, self._wholes))
        facets = facets_of(question, _FACETS) or facets_of(message.replace("’", "'"), _FACETS)
        gives = [sum(_gives(entry, facet) for facet in facets) / max(1, len(facets)) for entry in self.entries]
        return {
            entry: Match(asked[row], whole[row], gives[row], bool(facets) and not gives[row])
            for row, entry in enumerate(self.entries)
        }

    def _best(self, message: str) -> Entry | None:
        """One of the merchant's own questions always gets its answer, however little that resembles it."""
        config, matches = self.config, self.matches(message)
        if certain := [entry for entry, match in matches.items() if match.asked >= config.certain and not match.lacks]:
            return max(certain, key=lambda entry: matches[entry].asked)
        scores = {entry: float(np.dot(match, config.weights)) for entry, match in matches.items()}
        return max(
            (entry for entry in scores if scores[entry] >= config.threshold), key=scores.__getitem__, default=None
        )

    @cached_property
    def _wordings(self) -> set[tuple[str, ...]]:
        return {tuple(split(question)) for entry in self.entries for question in entry.questions}

    @cached_property
    def _questions(self) -> list[NDArray[np.float32]]:
        return _embedded([entry.questions for entry in self.entries])

    @cached_property
    def _wholes(self) -> list[NDArray[np.float32]]:
        return _embedded([(_text(entry),) for entry in self.entries])


def _text(entry: Entry) -> str:
    return " ".join([*entry.questions, *entry.answer.split()])


def _gives(entry: Entry, facet: Facet) -> bool:
    return facet.is_in(_text(entry)) or any(map(facet.asks.search, entry.questions))


def _embedded(groups: list[tuple[str, ...]]) -> list[NDArray[np.float32]]:
    """[texts, WIDTH] for each group."""
    vectors = encoder.embed([text for group in groups for text in group])
    return np.split(vectors, np.cumsum([len(group) for group in groups])[:-1])


def _nearest(groups: list[NDArray[np.float32]], texts: list[str]) -> NDArray[np.float32]:
    """[groups]: the best cosine of any of the texts with any of the group."""
    vectors = np.array([encoder.embed_one(text) for text in texts])
    return np.array([(group @ vectors.T).max() for group in groups])

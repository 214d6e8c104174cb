"""Runs each method over the sessions."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from random import Random

from bundle_engine.aicl.chain import Chain
from bundle_engine.aicl.detection.detector import About, Detector
from bundle_engine.aicl.index import Sessions
from bundle_engine.aicl.llm.client import Message
from bundle_engine.aicl.llm.demonstrating import Demonstrator, lessons
from bundle_engine.aicl.llm.lesson import Lesson, description
from bundle_engine.aicl.llm.replies import Unusable
from bundle_engine.aicl.naming.namer import Namer
from bundle_engine.aicl.proposal import Proposal
from bundle_engine.aicl.proposer import Proposer
from bundle_engine.evaluation.sessions.figures import Figure, figures
from bundle_engine.evaluation.sessions.freq import Freq
from bundle_engine.evaluation.sessions.methods import Prompting
from bundle_engine.shop import encoder
from bundle_engine.shop.examples import examples
from bundle_engine.shop.records import Session


@dataclass(frozen=True)
class Result:
    figures: dict[str, Figure]  # a session on which a model failed counts as one with no proposal
    fallbacks: dict[str, int] = field(default_factory=dict)  # how many did, by cause
    answered: dict[str, Figure] | None = None  # if any did: the figures without them, as the paper's code has it


class Trial:
    def __init__(self, proposer: Proposer, sessions: Sequence[Session], seed: int) -> None:
        self.proposer, self.shop, self.sessions, self.seed = proposer, proposer.shop, sessions, seed

    def local(self, name: str) -> Result:
        chain, shop, roles = self.proposer.chain, self.shop, self.proposer.knowledge.roles
        if name == "freq":
            freq = Freq(shop.catalogue, examples(shop))
            return Result(figures(self.sessions, [freq.propose(session.items) for session in self.sessions]))
        if name == "titles":
            chain = Chain(shop, chain.index, Detector(shop, roles, {}, About()), Namer(shop, roles, None))
        return Result(figures(self.sessions, [chain.proposals(chain.run(chain.begin(s.items))) for s in self.sessions]))

    def calls(self, method: Prompting, raters: int) -> tuple[int, int]:
        """The fewest and the most, if nothing is in the archive."""
        taught = len(set(self._examples(method)))
        fewest, most = method.recipe.calls(raters) if method.recipe else (0, 0)
        return len(self.sessions) + taught * fewest, 2 * len(self.sessions) + taught * most

    def prompted(self, name: str, method: Prompting, demonstrator: Demonstrator) -> Result:
        chain, chosen = self.proposer.chain, self._examples(method)

        def teach(lesson: Lesson | None) -> list[Message] | Unusable:
            if lesson and method.recipe:
                return demonstrator.demonstrate(lesson, method.recipe)
            return lesson.as_example() if lesson else []

        distinct = list(dict.fromkeys(chosen))
        shown = dict(zip(distinct, demonstrator.each(teach, distinct, f"{name}: demonstrations"), strict=True))

        def answer(place: int) -> list[Proposal] | str:
            """The model's own proposals, or why there are none."""
            if isinstance(messages := shown[chosen[place]], Unusable):
                return f"demonstration: {messages}"
            work = chain.begin(self.sessions[place].items)
            work = chain.run(replace(work, asker=demonstrator.model, teacher=lambda titles: messages))
            return str(work.failure) if work.failure else chain.proposals(work)

        answers = list(demonstrator.each(answer, range(len(chosen)), name))
        proposals: list[list[Proposal]] = [[] if isinstance(each, str) else each for each in answers]
        result = Result(figures(self.sessions, proposals), dict(Counter(a for a in answers if isinstance(a, str))))
        if result.fallbacks:
            good = [place for place, each in enumerate(answers) if not isinstance(each, str)]
            result = replace(result, answered=figures([self.sessions[p] for p in good], [proposals[p] for p in good]))
        return result

    def _examples(self, method: Prompting) -> Sequence[Lesson | None]:
        """For each session."""
        random, count = Random(self.seed), len(self.sessions)
        match method.example:
            case "none":
                return [None] * count
            case "random":
                return random.choices(self._lessons, k=count)
            case "fixed":
                return [random.choice(self._lessons)] * count
            case "nearest":
                return self._nearest

    @cached_property
    def _lessons(self) -> list[Lesson]:
        return lessons(self.shop)

    @cached_property
    def _nearest(self) -> list[Lesson]:
        index = Sessions(encoder.embed([description(lesson.titles) for lesson in self._lessons]))
        texts = [description(Lesson.of(session, self.shop.catalogue).titles) for session in self.sessions]
        return [self._lessons[index.nearest(vector, 1)[0]] for vector in encoder.embed(texts)]

"""Adaptive demonstration generation (section 3.2): a model works through one labelled session and is corrected."""

from collections.abc import Sequence
from contextlib import suppress

from bundle_engine.aicl.llm import feedback, prompts, replies
from bundle_engine.aicl.llm.client import Batch, Message
from bundle_engine.aicl.llm.feedback import Rating, Signal
from bundle_engine.aicl.llm.lesson import Lesson
from bundle_engine.aicl.llm.recipe import RATINGS, Recipe
from bundle_engine.aicl.llm.replies import CRITERIA, Groups, Unusable


def demonstrate(lesson: Lesson, recipe: Recipe, model: Batch, raters: Sequence[Batch]) -> list[Message]:
    """The whole conversation, which is the demonstration."""
    talk = _Conversation(lesson, model)
    groups = talk.bundles(prompts.detect(lesson.titles))
    named, intents = groups, talk.intents(prompts.name(groups), groups) if recipe.intents else ()

    for _ in range(recipe.self_corrections if intents else 0):  # mutual self-correction, 3.2.1
        groups = talk.bundles(prompts.RECONSIDER)
        if set(groups) == set(named):
            break
        named, intents = groups, talk.intents(prompts.name(groups), groups)

    for _ in range(recipe.bundle_feedback):  # auto-feedback on bundles, 3.2.2
        signals = [feedback.signals(group, lesson.groups) for group in groups]
        if all(own == [Signal.CORRECT] for own in signals):
            break
        groups = talk.bundles(prompts.bundle_tips(signals))

    if recipe.intents:  # auto-feedback on intents, 3.2.2
        if set(groups) != set(named):
            named, intents = groups, talk.intents(prompts.name(groups), groups)
        for _ in range(recipe.intent_feedback):
            if not (shortfalls := _rate(lesson, named, intents, raters)):
                break
            intents = talk.intents(prompts.intent_tips(shortfalls), named)

    if recipe.rules:  # rules summarisation, 3.2.3
        talk.rules()
    return talk.messages


class _Conversation:
    """Records each reply as it was understood, so nothing unchecked reaches a later prompt."""

    def __init__(self, lesson: Lesson, model: Batch) -> None:
        self.lesson, self.model = lesson, model
        self.messages: list[Message] = []

    def bundles(self, prompt: str) -> Groups:
        groups = self.model.ask([*self.messages, ("user", prompt)], replies.bundles(len(self.lesson.titles)))
        self._record(prompt, prompts.bundles(groups))
        return groups

    def intents(self, prompt: str, groups: Groups) -> tuple[str, ...]:
        if not groups:
            return ()
        intents = self.model.ask([*self.messages, ("user", prompt)], replies.intents(len(groups)))
        self._record(prompt, prompts.intents(intents))
        return intents

    def rules(self) -> None:
        rules = self.model.ask([*self.messages, ("user", prompts.SUMMARISE)], replies.rules())
        self._record(prompts.SUMMARISE, prompts.as_json({"rules": rules}))

    def _record(self, prompt: str, reply: str) -> None:
        self.messages += [("user", prompt), ("assistant", reply)]


def _rate(lesson: Lesson, groups: Groups, intents: Sequence[str], raters: Sequence[Batch]) -> dict[int, list[str]]:
    """Each rater scores the model's intents beside the labels, three times, not knowing which is which."""
    pairs = {
        number: (group, intent, lesson.intents[place])
        for number, (group, intent) in enumerate(zip(groups, intents, strict=True), 1)
        if (place := feedback.match(group, lesson.groups)) is not None and lesson.intents[place]
    }
    if not pairs:
        return {}
    swapped = {number: (group, label, ours) for number, (group, ours, label) in pairs.items()}
    by_rater = []
    for place, rater in enumerate(raters):
        ratings: list[Rating] = []
        for draw in range(place * RATINGS + 1, (place + 1) * RATINGS + 1):
            shown, ours, label = (pairs, "a", "b") if draw % 2 else (swapped, "b", "a")  # raters favour a position
            with suppress(Unusable):
                scores = rater.ask([("user", prompts.rate(lesson.titles, shown))], replies.ratings(pairs), draw)
                ratings.append({(n, c): (scores[n, ours, c], scores[n, label, c]) for n in pairs for c in CRITERIA})
        if not ratings:
            raise Unusable(f"no rating from {rater.model.name}")
        by_rater.append(ratings)
    return feedback.shortfalls(by_rater)

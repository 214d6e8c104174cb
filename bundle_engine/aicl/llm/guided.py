"""Demonstration-guided inference (section 3.3): the chain's last two steps, done by a language model."""

from dataclasses import replace

from bundle_engine.aicl.chain import Work
from bundle_engine.aicl.llm import prompts, replies
from bundle_engine.aicl.llm.client import Asker, FormatRefused, Message


def detect(work: Work, asker: Asker) -> Work:
    taught, count = bool(work.messages), len(work.titles)
    question: Message = ("user", prompts.detect(work.titles, taught))
    try:
        kept = replies.proposable(asker.ask([*work.messages, question], replies.bundles(count)))
    except FormatRefused:  # that cost one of a live proposal's two calls, so the other must bring names too
        question = ("user", prompts.detect(work.titles, taught, with_intents=True))
        named = asker.ask([*work.messages, question], replies.named_bundles(count))
        kept = replies.proposable(list(named))
        work = replace(work, intents=tuple(named[group] for group in kept))
    groups = tuple(kept.values())
    return replace(
        work,
        bundles=tuple(tuple(number - 1 for number in group) for group in groups),
        messages=(*work.messages, question, ("assistant", prompts.bundles(groups))),
        source="llm",
    )


def name(work: Work, asker: Asker) -> Work:
    if len(work.intents) == len(work.bundles):
        return work
    question = ("user", prompts.name([[place + 1 for place in bundle] for bundle in work.bundles]))
    return replace(work, intents=asker.ask([*work.messages, question], replies.intents(len(work.bundles))))

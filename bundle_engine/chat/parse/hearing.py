"""Whether a message is for the bundle at all. Rasa's intent is a hint, heeded only where the words leave doubt."""

import re
from collections.abc import Sequence
from dataclasses import replace

from bundle_engine.chat.parse.acts import Act
from bundle_engine.chat.parse.paraphrases import plainly
from bundle_engine.chat.parse.reader import read
from bundle_engine.chat.parse.scene import Scene
from bundle_engine.chat.parse.tokens import tokens_of
from bundle_engine.chat.turn import Message
from bundle_engine.text.words import split

_SURE = 0.6
_HINTS = {
    "bundlebot_show": Act("show"),
    "bundlebot_help": Act("help"),
    "bundlebot_done": Act("unclear", topic="done", meant=(Act("done"),)),
}
_HEIGHT = re.compile(
    r"(?:i\W?a?m )?(?:about )?(?:[4-7] ?(?:['’]|ft|foot) ?\d{0,2}|[\d.,]+ ?c?m(?= tall))\W*(?:tall\W*)?", re.IGNORECASE
)
_WEIGHTY = ("done", "undo", "restart")


def hear(message: Message, scene: Scene) -> Sequence[Act]:
    text, intent, sure = message.text.strip(), message.intent or "", message.confidence >= _SURE
    if text.startswith("/"):  # a Rasa payload: ours opens a bundle, and whatever follows its name is dropped
        return [Act("greet")] if text.startswith(("/bundlebot_request", "/bundlebot_greet")) else []
    if _HEIGHT.fullmatch(text) and not any(set(split(text)) <= set(thing.name) for thing in scene.offers):
        return [Act("unclear", topic="height")]
    acts, hosts = read(text, scene), is_hosts(message)
    if not acts and not any(map(str.isalnum, text)):
        return [Act("unclear", topic="empty")]
    if all(_doubtful(act, scene, hosts) for act in acts):
        if not acts and is_service(text, scene):
            return []
        if sure and intent in _HINTS:
            return [_HINTS[intent]]
        if not hosts and not scene.opening and (guessed := [act for act in acts if act.meant] or _guess(text, scene)):
            return guessed
        if intent != "bundlebot_request" or not (sure or scene.opening):
            return []
        return [replace(act, weak=False) for act in acts if act.verb == "find"] or [Act("greet", weak=True)]
    if (sure or scene.opening) and intent == "bundlebot_request":
        return [replace(act, weak=False) if act.verb == "find" and len(acts) == 1 else act for act in acts]
    return acts


def is_hosts(message: Message) -> bool:
    """The host bot is confident that the message is its own."""
    intent = message.intent or "nlu_fallback"
    return message.confidence >= _SURE and not intent.startswith("bundlebot_") and intent != "nlu_fallback"


def is_service(text: str, scene: Scene) -> bool:
    """Plainly the shop's business, such as an order or a refund, whatever Rasa guessed."""
    return "SERVICE" in tokens_of(text, scene)


def _doubtful(act: Act, scene: Scene, hosts: bool) -> bool:
    if act.verb in ("greet", "thanks"):
        return hosts
    if act.verb == "unclear":
        return act.topic == "elsewhere" or (act.weak and (act.topic == "absent" or bool(act.meant)))
    if act.verb != "find" or not (words := act.words + act.purpose):
        return False
    lexicon, known = scene.lexicon, sum(map(scene.lexicon.knows, words))
    head = (act.words or words)[-1]
    if hosts:
        return not lexicon.is_kind(head) or (act.weak and known < len(words))
    named = lexicon.is_thing(head) or all(map(lexicon.is_label, words)) or " ".join(words) in lexicon.titles
    return act.weak and bool(scene.bundle) and not named and (known < len(words) or lexicon.typed)


def _guess(text: str, scene: Scene) -> list[Act]:
    """By nearness in meaning, which cannot tell yes from no. So whatever would touch the bundle is asked first."""
    acts = read(plainly(text), scene)
    if any(act.adds for act in acts):
        first = acts[0]
        return [Act("unclear", first.n if len(acts) == 1 else 0, items=first.items, topic="confirm")]
    return [Act("unclear", topic=act.verb, meant=(act,)) if act.verb in _WEIGHTY else act for act in acts]

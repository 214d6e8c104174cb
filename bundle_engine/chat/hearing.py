"""Whether a message is for the bundle at all. Rasa's intent is a hint, heeded only where the words leave doubt."""

import re
from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal

from price_parser import Price

from bundle_engine.chat.acts import Act
from bundle_engine.chat.lexicon import Lexicon
from bundle_engine.chat.memory import Conversation, Draft
from bundle_engine.chat.reading.amounts import without_money
from bundle_engine.chat.reading.paraphrases import plainly
from bundle_engine.chat.reading.reader import read
from bundle_engine.chat.reading.scene import Scene, scene_of
from bundle_engine.chat.reading.spelling import mended
from bundle_engine.chat.reading.tokens import tokens_of
from bundle_engine.chat.turn import Message
from bundle_engine.chat.words import plain
from bundle_engine.dialogue.state import State

MAX_CHARS = 1000
LARGEST_BUDGET = Decimal(10) ** 12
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


def hear(message: Message, conversation: Conversation, lexicon: Lexicon) -> tuple[Sequence[Act], str]:
    """The acts, and the words to hand to AICL as a request."""
    text, intent = message.text.strip(), message.intent or ""
    if len(text) > MAX_CHARS:
        return [Act("unclear", topic="long")], ""
    if text.startswith("/"):  # a Rasa payload: ours opens a bundle, and whatever follows its name is dropped
        return [Act("greet")] if text.startswith(("/bundlebot_request", "/bundlebot_greet")) else [], ""
    scene, sure = scene_of(conversation, lexicon), message.confidence >= _SURE
    if _HEIGHT.fullmatch(text) and not any(
        plain(text) in plain(each.value) for each in conversation.draft.screen.offers
    ):
        return [Act("unclear", topic="height")], ""
    acts = read(text, scene)
    hosts = sure and bool(intent) and not intent.startswith("bundlebot_") and intent != "nlu_fallback"
    if not acts and not any(map(str.isalnum, text)):
        return [Act("unclear", topic="empty")], ""
    if all(_doubtful(act, scene, hosts) for act in acts):
        if "SERVICE" in tokens_of(text, scene) and not acts:  # plainly the shop's business, whatever Rasa guessed
            return [], ""
        if sure and intent in _HINTS:
            return [_HINTS[intent]], ""
        if not hosts and not scene.opening and (guessed := [act for act in acts if act.meant] or _guess(text, scene)):
            return guessed, ""
        if intent != "bundlebot_request" or not (sure or scene.opening):
            return [], ""
        acts = [replace(act, weak=False) for act in acts if act.verb == "find"] or [Act("greet")]
    elif sure and intent == "bundlebot_request":
        acts = [replace(act, weak=False) if act.verb == "find" and len(acts) == 1 else act for act in acts]
    return acts, _request(text, scene) if any(act.verb == "find" for act in acts) else ""


def _request(text: str, scene: Scene) -> str:
    return re.sub(r"[a-z]{4,}", lambda word: mended(word[0], scene), without_money(plain(text)))


def _doubtful(act: Act, scene: Scene, hosts: bool) -> bool:
    """`hosts`: the host bot is confident that the message is its own."""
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


def from_host(message: Message, lexicon: Lexicon) -> tuple[Sequence[Act], str]:
    """A new bundle, from the request and budget in a host bot's slots."""
    text = (message.request or "")[:MAX_CHARS]
    blank = Conversation(Draft(State()))
    acts = [
        act for act in read(text, scene_of(blank, lexicon)) if act.verb in ("find", "avoid", "own", "size", "budget")
    ]
    amount = Price.fromstring(str(message.budget)[:40]).amount if message.budget else None
    if amount is not None and amount < LARGEST_BUDGET:
        acts = [*(act for act in acts if act.verb != "budget"), Act("budget", amount=amount)]
    firm = [Act("find", words=act.words, purpose=act.purpose) if act.verb == "find" else act for act in acts]
    return [Act("restart", topic="hosted"), *firm], without_money(plain(text))

"""Whether a message is for the bundle at all. Rasa's intent is a hint, heeded only where the words leave doubt."""

from collections.abc import Sequence
from decimal import Decimal

from price_parser import Price

from bundle_engine.chat.acts import Act
from bundle_engine.chat.lexicon import Lexicon
from bundle_engine.chat.memory import Conversation, Draft
from bundle_engine.chat.reading.amounts import without_money
from bundle_engine.chat.reading.reader import read
from bundle_engine.chat.reading.scene import scene_of
from bundle_engine.chat.turn import Message
from bundle_engine.chat.words import plain
from bundle_engine.dialogue.state import State

MAX_CHARS = 1000
LARGEST_BUDGET = Decimal(10) ** 12
_SURE = 0.6
_HINTS = {"bundlebot_show": Act("show"), "bundlebot_help": Act("help"), "bundlebot_done": Act("unclear", topic="done")}


def hear(message: Message, conversation: Conversation, lexicon: Lexicon) -> tuple[Sequence[Act], str]:
    """The acts, and the words to hand to AICL as a request."""
    if message.request or message.budget:
        return _from_host(message, lexicon)
    text, intent = message.text.strip(), message.intent or ""
    if len(text) > MAX_CHARS:
        return [Act("unclear", topic="long")], ""
    if text.startswith("/"):  # a Rasa payload: ours opens a bundle, and whatever follows its name is dropped
        return [Act("greet")] if text.startswith(("/bundlebot_request", "/bundlebot_greet")) else [], ""
    acts, sure = read(text, scene_of(conversation, lexicon)), message.confidence >= _SURE
    hosts = sure and bool(intent) and not intent.startswith("bundlebot_") and intent != "nlu_fallback"
    if not acts and not any(map(str.isalnum, text)):
        return [Act("unclear", topic="empty")], ""
    if all(_doubtful(act, lexicon, hosts, opening=conversation.draft.screen.kind == "none") for act in acts):
        if sure and intent in _HINTS:
            return [_HINTS[intent]], ""
        if intent != "bundlebot_request":
            return [], ""
        acts = acts or [Act("greet")]
    return acts, without_money(plain(text))


def _doubtful(act: Act, lexicon: Lexicon, hosts: bool, opening: bool) -> bool:
    """`hosts`: the host bot is confident that the message is its own."""
    if act.verb in ("greet", "thanks"):
        return hosts
    if act.verb == "unclear":
        return act.topic == "elsewhere" or (act.weak and act.topic == "absent")
    if act.verb != "find" or not act.weak:
        return False
    words = act.words + act.purpose
    known = sum(map(lexicon.knows, words))
    if hosts:
        return known < len(words) or not (words and lexicon.is_kind(words[-1]))
    return not opening and 2 * known < len(words)


def _from_host(message: Message, lexicon: Lexicon) -> tuple[Sequence[Act], str]:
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

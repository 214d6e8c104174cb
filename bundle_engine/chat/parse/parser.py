"""A message as commands: by an exact form if it is one, and otherwise by a model's reading of it."""

from collections.abc import Callable
from dataclasses import replace

from bundle_engine.chat import commands as c
from bundle_engine.chat.memory import Conversation
from bundle_engine.chat.parse import exact
from bundle_engine.chat.parse.interpreting import interpret
from bundle_engine.chat.parse.presses import press_of, pressed
from bundle_engine.chat.parse.scene import Scene
from bundle_engine.chat.parse.seeking import merchants_kit
from bundle_engine.chat.turn import Message
from bundle_engine.dialogue.knowledge import Knowledge
from bundle_engine.parsing.reading import IDLE, MAX_CHARS, Reading
from bundle_engine.search.ranking import keywords
from bundle_engine.text.money import sum_in

SURE = 0.6  # Rasa's confidence in a host bot's intent
BEYOND_DOUBT = 0.9  # ours, that a first message is no request
Reader = Callable[[str, Scene], Reading | None]
_WISHES = (c.Seek, c.SetBudget, c.SetSize, c.Avoid, c.Own, c.Tell)


class Stale(Exception):
    """The message answers an earlier turn."""


def parse(
    message: Message, conversation: Conversation, knowledge: Knowledge, fresh: bool, reader: Reader | None = None
) -> list[c.Command]:
    """Nothing: the message is not about the bundle. `reader` is tried before the local parser."""
    text = message.text.strip()
    if message.request or message.budget:
        return _from_host(message, Scene(knowledge, Conversation()))
    if (press := press_of(text)) or not (fresh or message.turn in (None, conversation.turn)):
        if commands := pressed(press, conversation) if press else []:
            return commands
        raise Stale
    if len(text) > MAX_CHARS:
        return [c.Clarify("long")]
    if text.startswith("/"):  # a Rasa payload: ours opens a bundle, and whatever follows its name is dropped
        return [c.SmallTalk("greet")] if text.startswith(("/bundlebot_request", "/bundlebot_greet")) else []
    if text.isascii() and not any(map(str.isalnum, text)):
        return [c.Clarify("empty")]
    page = "".join(message.viewed[-1:]) if message.page is None else message.page
    scene = Scene(knowledge, conversation, page if page in knowledge.catalogue else None)
    if reading := exact.read(text, scene) or (reader and reader(text, scene)):
        return interpret(reading, scene)
    reading = knowledge.reading(text)
    if _is_request(reading, scene) and not (is_hosts(message) and reading.has(*IDLE, "shop")):
        reading = replace(reading, flags={"plan": 1.0}, spans=tuple(reading.labelled("budget", "who", "party")))
    return interpret(reading, scene)


def is_hosts(message: Message) -> bool:
    """The host bot is confident that the message is its own."""
    intent = message.intent or "nlu_fallback"
    return message.confidence >= SURE and not intent.startswith("bundlebot_") and intent != "nlu_fallback"


def _is_request(reading: Reading, scene: Scene) -> bool:
    """The parser knows no shop. A first message that this one can serve is a request, as is a merchant's cue."""
    if reading.has("plan", "story") or reading.labelled("want", "name", "use", "own", "avoid", "like", "around"):
        return False
    if reading.has("shop", "person") and max(reading.flags.values()) >= BEYOND_DOUBT:
        return False
    text = scene.spelt(reading.text)
    if (scene.opening or not reading.spans) and merchants_kit(text, scene):
        return True
    if not scene.opening or (scene.offers and not reading.has(*IDLE)) or (scene.page and reading.labelled("about")):
        return False
    if reading.spans and all(span.label in ("take", "drop", "budget", "size") for span in reading.spans):
        return False
    idle = reading.has(*IDLE) and not reading.has("chat") and max(reading.flags.values()) >= BEYOND_DOUBT
    known = all(map(scene.knowledge.facts.vocabulary.knows, keywords(text)))
    return (known or not idle) and not reading.has("greet", "thanks", "help") and scene.knowledge.understands(text)


def _from_host(message: Message, scene: Scene) -> list[c.Command]:
    """A new bundle, from the request and budget in a host bot's slots."""
    text = (message.request or "")[:MAX_CHARS]
    reading = scene.knowledge.reading(text)
    if not reading.labelled("want", "name", "use") and not reading.has("story"):
        reading = replace(reading, flags={"plan": 1.0} if keywords(text) else {})
    commands = [each for each in map(c.firm, interpret(reading, scene)) if isinstance(each, _WISHES)]
    if message.budget and (amount := sum_in(str(message.budget))) is not None:
        commands = [*(each for each in commands if not isinstance(each, c.SetBudget)), c.SetBudget(amount)]
    return [
        c.Restart(hosted=True),
        *(replace(each, weak=False) if isinstance(each, c.Seek) else each for each in commands),
    ]

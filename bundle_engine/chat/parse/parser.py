"""A message as commands: by an exact form if it is one, and otherwise by the reader."""

import re
from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal

from bundle_engine.chat import commands as c
from bundle_engine.chat.memory import Conversation, Draft, Screen
from bundle_engine.chat.parse.acts import Act
from bundle_engine.chat.parse.hearing import hear, is_hosts, is_service
from bundle_engine.chat.parse.page import about_the_page
from bundle_engine.chat.parse.presses import numbered, press_of, pressed
from bundle_engine.chat.parse.reader import read
from bundle_engine.chat.parse.scene import Scene, scene_of
from bundle_engine.chat.parse.spelling import mended
from bundle_engine.chat.parse.translating import translated
from bundle_engine.chat.turn import Message
from bundle_engine.dialogue.knowledge import Knowledge
from bundle_engine.search.ranking import keywords
from bundle_engine.text.money import amount_of
from bundle_engine.text.stemming import singular
from bundle_engine.text.words import plain, split

MAX_CHARS = 1000
LARGEST_BUDGET = Decimal(10) ** 12
_WISHES = ("find", "avoid", "own", "size", "budget")
_OF_OFFERS = (
    "unclear",
    "about",
    "swap",
    "remove",
    "cheaper",
    "dearer",
    "others",
    "count",
    "more",
    "wait",
    "unsure",
    "around",
)


class Stale(Exception):
    """The message answers an earlier turn."""


def parse(message: Message, conversation: Conversation, knowledge: Knowledge, fresh: bool) -> list[c.Command]:
    """Nothing: the message is not about the bundle."""
    text = message.text.strip()
    if message.request or message.budget:
        return _from_host(message, knowledge)
    if (press := press_of(text)) or not (fresh or message.turn in (None, conversation.turn)):
        if commands := pressed(press, conversation) if press else []:
            return commands
        raise Stale
    if len(text) > MAX_CHARS:
        return [c.Clarify("long")]
    if commands := numbered(text, conversation):
        return commands
    scene = scene_of(conversation, knowledge.facts.vocabulary)
    scene, acts = about_the_page(message, conversation, scene) or (scene, hear(message, scene))
    if scene.kind == "ask" and any(act.verb in ("answer", "unclear") for act in acts):
        acts = _as_request(message, conversation, scene, knowledge) or acts
    if _is_plan(message, acts, scene, knowledge):
        wishes = [act for act in acts if act.verb in _WISHES]
        acts = wishes if any(act.verb == "find" for act in wishes) else [*wishes, Act("find", purpose=keywords(text))]
        acts = [replace(act, weak=False) for act in acts]
    accepted = [act for act in acts if act.answer == "accept"]
    if len(accepted) > 2 and ("both" in split(text) or all(act.weak for act in accepted)):
        return [c.Clarify("which")]
    return translated(acts, _spelt(text, scene, knowledge), scene, knowledge)


def _as_request(message: Message, conversation: Conversation, scene: Scene, knowledge: Knowledge) -> Sequence[Act]:
    """A request is a request at any moment, even one that has a choice's word in it."""
    labels = frozenset().union(*(thing.words for thing in scene.offers))
    aside = replace(conversation, draft=replace(conversation.draft, screen=Screen()))
    acts = read(message.text, scene_of(aside, scene.lexicon))
    finds = [act for act in acts if act.verb == "find" and not act.weak]
    beyond = {word for act in finds for word in keywords(" ".join(act.words + act.purpose))} - labels
    whole = any(
        act.verb == "budget" or (not knowledge.search.names_a_product(act.words) and len(act.words) > 1) for act in acts
    )
    telling = any(map(scene.lexicon.knows, beyond)) or bool(finds and whole)
    return acts if telling and all(act.verb in _WISHES for act in acts) else ()


def _is_plan(message: Message, acts: Sequence[Act], scene: Scene, knowledge: Knowledge) -> bool:
    """Before anything is on offer, whatever this shop has something for is a request, as are the merchant's cues."""
    text = message.text
    if text.startswith("/") or not all(_is_idle(act) or act.verb in _WISHES for act in acts):
        return False
    if any(act.verb in _WISHES and act.verb != "budget" and not act.weak for act in acts):
        return False
    if any(act.verb == "around" and (act.words or scene.thread.items or not keywords(text)) for act in acts):
        return False
    if any(kit.own for kit in knowledge.book.kits):
        kit = (occasion := knowledge.chooser.for_request(knowledge.book.kits, plain(text))).kit
        if kit and kit.own and occasion.named:
            return not is_service(" ".join(word for word in split(text) if singular(word) not in occasion.cue), scene)
    opening = scene.opening and not is_hosts(message) and not is_service(text, scene)
    return opening and knowledge.understands(plain(text))


def _is_idle(act: Act) -> bool:
    """It is about products, and has found none to be about."""
    return (act.verb in _OF_OFFERS and not act.items) or (act.verb in ("greet", "answer") and act.weak and not act.n)


def _spelt(text: str, scene: Scene, knowledge: Knowledge) -> str:
    """With its typos mended. A kit's cue is none."""
    cues = frozenset().union(*(kit.words for kit in knowledge.book.kits if kit.own))
    return re.sub(
        r"[a-z]{4,}", lambda word: word[0] if cues & set(keywords(word[0])) else mended(word[0], scene), plain(text)
    )


def _from_host(message: Message, knowledge: Knowledge) -> list[c.Command]:
    """A new bundle, from the request and budget in a host bot's slots."""
    text, scene = (message.request or "")[:MAX_CHARS], scene_of(Conversation(Draft()), knowledge.facts.vocabulary)
    acts = [replace(act, weak=False) for act in read(text, scene) if act.verb in _WISHES]
    if keywords(text) and not acts:
        acts = [Act("find", purpose=keywords(text))]
    amount = amount_of(str(message.budget)[:40]) if message.budget else None
    if amount is not None and amount < LARGEST_BUDGET:
        acts = [*(replace(act, amount=None) for act in acts if act.verb != "budget"), Act("budget", amount=amount)]
    return [c.Restart(hosted=True), *translated(acts, text, scene, knowledge)]

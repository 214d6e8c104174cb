"""What the model is shown, as one JSON object, out of which nothing that a shopper or a catalogue says can break.

The call that leads to commands is never shown a description: not from the catalogue, nor by way of an earlier reply.
"""

import html
import re
from dataclasses import replace
from typing import Any

import numpy as np

from bundle_engine.aicl.llm.client import Message as Said
from bundle_engine.aicl.llm.prompts import as_json
from bundle_engine.chat.llm.instructions import READING, WORDING
from bundle_engine.chat.llm.rewording import LINK, Script
from bundle_engine.chat.memory import Talk
from bundle_engine.chat.parse.presses import press_of
from bundle_engine.chat.parse.scene import Scene, Thing
from bundle_engine.chat.render.labels import options_label
from bundle_engine.chat.step import Step
from bundle_engine.chat.turn import Message
from bundle_engine.parsing.reading import MAX_CHARS
from bundle_engine.text.words import whole

Prompt = list[Said]
Json = dict[str, Any]

MOST_RECENT, LONGEST_SAYING, LONGEST_NAME = 6, 300, 120
MOST_CANDIDATES, MOST_KINDS, MOST_EARLIER = 8, 40, 6
PRESSED, QUOTED = "(pressed a button)", "(answered the question)"
_SCREENS = {"none": "nothing", "proposals": "sets", "recommend": "products", "ask": "choices", "option": "options"}


def shoppers_words(message: Message) -> str:
    text = message.request or (PRESSED if press_of(message.text) else message.text)
    return whole(text[:MAX_CHARS])


def with_exchange(talk: Talk, said: str, replied: str) -> Talk:
    exchange = said[:LONGEST_SAYING], replied[:LONGEST_SAYING]
    return replace(talk, recent=(*talk.recent, exchange)[-MOST_RECENT:])


def to_read(text: str, scene: Scene, step: Step, talk: Talk) -> Prompt:
    draft, knowledge = scene.conversation.draft, scene.knowledge
    scores, allowed = knowledge.search.rank(whole(text)).scores, step.candidates.allowed
    rows = [row for row in np.argsort(-np.where(allowed, scores, -np.inf))[:MOST_CANDIDATES] if allowed[row]]
    kinds = np.argsort(-knowledge.kinds.best(scores))[:MOST_KINDS]
    lines = [
        _product(step, thing)
        | {"quantity": line.quantity, "options": thing.item in step.catalogue and options_label(step, line)}
        for thing, line in zip(scene.bundle, draft.visit.lines, strict=True)
    ]
    shown = {
        "conversation": _recent(talk),
        "language_so_far": talk.language,
        "screen": _screen(step, scene),
        "awaits_yes_or_no": bool(scene.thread.pending),
        "last_spoken_of": [_name(step.title(item)) for item in scene.thread.items],
        "page": scene.page and _name(step.title(scene.page)),
        "bundle": lines,
        "earlier": [_name(step.title(item)) for item in draft.earlier[-MOST_EARLIER:]],
        "profile": _profile(step),
        "candidates": [_product(step, scene.product("shop", item)) for item in step.catalogue.ids(rows)],
        "kinds": sorted({_name(knowledge.kinds.names[kind]) for kind in kinds}),
        "message": text,
    }
    return _prompt(READING, shown)


def to_word(said: str, script: Script, talk: Talk) -> Prompt:
    blanks = {f"{{{n}}}": "a link" if re.match(LINK, each) else _name(each) for n, each in enumerate(script.blanks, 1)}
    shown = {"conversation": _recent(talk), "message": said, "language": talk.language}
    return _prompt(WORDING, shown | {"sentences": script.sentences, "blanks": blanks})


def _prompt(instructions: str, shown: Json) -> Prompt:
    return [("system", instructions), ("user", whole(as_json(_filled(shown))))]


def _filled(value: Any) -> Any:
    """Without the fields that are empty."""
    if isinstance(value, dict):
        return {key: kept for key, each in value.items() if (kept := _filled(each))}
    return list(map(_filled, value)) if isinstance(value, list) else value


def _name(text: str) -> str:
    return html.unescape(text)[:LONGEST_NAME]


def _recent(talk: Talk) -> list[Json]:
    return [{"shopper": said, "assistant": replied} for said, replied in talk.recent]


def _product(step: Step, thing: Thing) -> Json:
    item = thing.item or ""
    kind = step.knowledge.kinds.name_of(item) if item in step.catalogue else ""
    return {"title": _name(step.title(item)), "kind": _name(kind), "price": step.money(thing.price)}


def _screen(step: Step, scene: Scene) -> Json:
    screen = scene.conversation.draft.screen
    offers = [
        {"n": thing.n} | (_product(step, thing) if thing.item else {"title": _name(offer.value)})
        for thing, offer in zip(scene.offers, screen.offers, strict=False)
    ]
    sets = [
        {"n": n, "title": _name(each.intent), "products": [_product(step, one) for one in scene.placed(each.items)]}
        for n, each in enumerate(screen.sets, start=1)
    ]
    asked = screen.item and f"{_name(screen.option)} of {_name(step.title(screen.item))}"
    return {"shows": _SCREENS[screen.kind], "asks_for": asked, "offers": offers + sets, "plans": list(screen.plans)}


def _profile(step: Step) -> Json:
    visit, profile = step.visit, step.visit.profile
    return {
        "shopping_for": visit.request,
        "budget": step.money(visit.budget),
        "audience": profile.audience,
        "party": profile.party > 1 and profile.party,
        "sizes": {size.scale: " ".join(size.words) for size in profile.sizes},
        "avoids": [" ".join(words) for words in profile.avoided],
        "owns_or_refuses": list(profile.unwanted),
    }

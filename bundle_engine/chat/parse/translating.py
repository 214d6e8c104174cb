"""The reader's acts as commands."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from bundle_engine.chat import commands as c
from bundle_engine.chat.parse.acts import Act
from bundle_engine.chat.parse.scene import Scene
from bundle_engine.dialogue.knowledge import Knowledge
from bundle_engine.dialogue.visit import Need
from bundle_engine.kits.request import read
from bundle_engine.search.packs import MOST_OF_ONE
from bundle_engine.text.qualities import WHOLES, is_comparative
from bundle_engine.text.stemming import stems
from bundle_engine.text.words import split


def translated(acts: Sequence[Act], text: str, scene: Scene, knowledge: Knowledge) -> list[c.Command]:
    """All that a message looks for becomes one request, which holds its whole `text`."""
    commands, finds = [_command(act) for act in acts if act.verb != "find"], [act for act in acts if act.verb == "find"]
    if "these" in split(text):
        commands = [replace(each, browsed=True) if each == c.GoWith() else each for each in commands]
    if not finds:
        return commands
    request = read(text, knowledge.kinds.nouns)
    request = replace(request, unwanted=())  # the reader has its own acts for those
    products = [act for act in finds if _is_product(act, request.text, scene, knowledge)]
    occasions = [act for act in finds if act not in products and _is_occasion(act, scene)]
    occasion = knowledge.chooser.for_request(knowledge.book.kits, request.text)
    plan = any(not products or not act.weak or act.purpose or len(act.words) > 1 for act in occasions)
    if occasion.named and occasion.kit:
        plan = plan or occasion.kit.own or not (products or (scene.bundle and all(act.weak for act in finds)))
    # One message does not both call for a kitchen and rule it out.
    commands = [
        each for each in commands if not (isinstance(each, c.Avoid) and stems(each.words) == stems(occasion.cue))
    ]
    if plan and (amount := next((act.amount for act in occasions if act.amount), None)):
        commands.append(c.SetBudget(amount))
    needs = tuple(_need(act, scene, knowledge) for act in (products if plan or products else finds))
    request = replace(request, is_list=bool(products) and finds[0] in products)
    weak = all(act.weak for act in acts) and not products and len(finds) == len(acts)
    return [*commands, c.Seek(request, needs, plan, weak)]


def _describes(act: Act, knowledge: Knowledge) -> bool:
    return bool(act.words) and all(
        knowledge.facts.vocabulary.is_wish(word) or is_comparative(word) for word in act.words
    )


def _is_product(act: Act, text: str, scene: Scene, knowledge: Knowledge) -> bool:
    if act.topic == "use" or act.items or knowledge.names_a_product(act.words, text) or _describes(act, knowledge):
        return True
    if not knowledge.kinds.typed and act.words:  # a genre or a theme, in a shop of titles
        found = knowledge.found(Need(act.words))
        return bool(found.mask.any()) and not found.loose
    return act.topic == "like" and scene.kind == "recommend" and not act.purpose


def _is_occasion(act: Act, scene: Scene) -> bool:
    whole = not WHOLES.isdisjoint(stems(act.words)) or bool(act.purpose)
    return whole or not scene.bundle or len(act.words) > 2


def _need(act: Act, scene: Scene, knowledge: Knowledge) -> Need:
    """ "In blue" means these, but blue."""
    of_these = act.topic == "like" or (_describes(act, knowledge) and not knowledge.search.names_a_product(act.words))
    like = act.items or tuple(thing.item for thing in scene.products if thing.item and of_these)
    like = () if knowledge.search.names_a_product(act.words) and not act.items else like
    count = min(act.count or 1, MOST_OF_ONE)
    return Need(
        act.words, act.purpose, act.topic == "use", like, most=act.amount, cheap=act.topic == "cheap", count=count
    )


def _command(act: Act) -> Any:
    match act.verb:
        case "answer":
            return c.Answer(act.n, act.answer or "skip", act.words)
        case "add" | "option" | "around" | "own":
            return {"add": c.Add, "option": c.SetOption, "around": c.GoWith, "own": c.Own}[act.verb](
                act.items, act.words
            )
        case "remove":
            return c.Remove(tuple(dict.fromkeys(act.items)))
        case "swap" | "cheaper" | "dearer":
            return c.Swap(act.items, act.verb, act.words, act.amount)
        case "count" | "more":
            return c.SetQuantity(act.items, act.count or 0, act.verb == "more")
        case "size" | "avoid":
            return {"size": c.SetSize, "avoid": c.Avoid}[act.verb](act.words)
        case "budget":
            return c.SetBudget(act.amount, act.topic == "by")
        case "about":
            return c.Question(act.topic, act.n, act.items, act.words)
        case "unclear":
            return c.Clarify(
                act.topic, act.n, act.items, act.words, act.amount, act.count, tuple(map(_command, act.meant))
            )
        case "help" | "unsure" | "greet" | "thanks" | "wait":
            return c.SmallTalk(act.verb)
    plain = {
        "others": c.More,
        "show": c.Show,
        "undo": c.Undo,
        "restart": c.Restart,
        "done": c.Finish,
        "confirm": c.Confirm,
    }
    return plain[act.verb]()

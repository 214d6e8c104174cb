"""What a message asks for without naming a thing: from a flag to commands."""

from collections.abc import Sequence
from dataclasses import replace

from bundle_engine.chat import commands as c
from bundle_engine.chat.parse import choosing, editing
from bundle_engine.chat.parse.references import Referent, implied
from bundle_engine.chat.parse.scene import Scene, Thing, items_of
from bundle_engine.chat.parse.work import USUAL
from bundle_engine.parsing.mentions import mentions
from bundle_engine.parsing.reading import Reading

_PLAIN: dict[str, c.Command] = {
    "nobudget": c.SetBudget(None),
    "show": c.Show(),
    "undo": c.Undo(),
    "restart": c.Restart(),
    "done": c.Finish(),
}
_DECLINING = ("cheaper", "dearer", "done", "undo", "show")  # each says better than "no" what to do
_TALK: tuple[c.Topic, ...] = ("greet", "help", "thanks", "wait", "unsure", "chat", "foreign")


def commands(
    flag: str, reading: Reading, scene: Scene, given: Sequence[c.Command], named: Sequence[Thing]
) -> list[c.Command]:
    """`given` is what the message's spans have asked for, and `named` what they name."""
    firm = [c.firm(command) for command in given]
    match flag:
        case "yes":
            return _yes(reading, scene, firm)
        case "no" if scene.thread.pending:
            return [] if given else [c.SmallTalk("wait")]
        case "no" if (scene.kind == "ask" or not given) and not reading.has(*_DECLINING):
            answered = {command.n for command in firm if isinstance(command, c.Answer)}
            others = [thing for thing in scene.offers if thing.n not in answered]
            return choosing.passing(others, scene) or [c.SmallTalk("wait")] * (not given)
        case "any" | "unsure" if (flag == "any" or _cannot_choose(reading, scene)) and not any(
            isinstance(command, (c.Answer, c.Seek, c.SetOption, c.SetSize)) for command in firm
        ):
            return [c.Answer(thing.n, "skip") for thing in scene.offers] or [c.More()]
        case "more" if not any(isinstance(command, (c.Seek, c.Swap)) for command in firm):
            return [c.Doubted(c.Swap(items_of(scene.chosen))) if scene.chosen else c.More()]
        case "complete" if not reading.has("plan") and not any(isinstance(command, c.GoWith) for command in firm):
            if scene.kind == "proposals" and not scene.bundle and not reading.has("yes"):
                return [c.Question("detail", text=reading.text)]
            return [c.GoWith()] if scene.bundle or given else [c.More()]
        case "cheaper" | "dearer" | "swap" if not any(isinstance(command, (c.Swap, c.Economise)) for command in firm):
            return _another(flag, reading, scene, firm)
        case "nobudget" if given and scene.conversation.draft.visit.budget is None:
            return []
        case "remove" if not given:
            return [c.Clarify("remove")]
        case "resize" if not any(isinstance(command, (c.SetOption, c.SetSize)) for command in firm):
            things = [thing for thing in named or implied(scene, "edit").things if thing.place == "bundle"]
            things = [thing for thing in things or scene.bundle if thing.options] or things
            return [c.SetOption(items_of(things)) if len(things) == 1 else c.Clarify("swap", items=items_of(things))]
        case "shop" | "person":
            return [c.AskShop(reading.text, reading.has("person"))]
        case "height" if not (reading.labelled("size") or reading.has("ask")):
            return [c.SmallTalk("height")]
    return [_PLAIN[flag]] if flag in _PLAIN else [c.SmallTalk(topic) for topic in _TALK if topic == flag]


def _cannot_choose(reading: Reading, scene: Scene) -> bool:
    return scene.kind == "ask" and reading.flags["unsure"] >= USUAL


def _yes(reading: Reading, scene: Scene, given: Sequence[c.Command]) -> list[c.Command]:
    if scene.thread.pending:
        return [c.Confirm()]
    if any(isinstance(command, (c.Answer, c.Add)) for command in given) and not (
        scene.kind == "proposals" and all(isinstance(each, c.Add) or not isinstance(each, c.Answer) for each in given)
    ):
        return []
    if scene.kind == "proposals" and any(isinstance(each, (c.Swap, c.SetBudget, c.Seek)) for each in given):
        return []  # "looks good, but change the boots": the shopper sees the new set first
    referent, alone = implied(scene, "take"), not given and len(reading.flags) == 1
    if scene.kind == "option":
        referent = Referent(scene.offers)
    offers = [thing for thing in referent.things if thing.place == "offer"]
    if scene.kind == "ask" and len(offers) == 2 and alone:
        return choosing.taking(offers)
    if len(offers) != 1:
        return [c.Clarify("take") if offers else c.SmallTalk("wait")] if alone else []
    taken = choosing.taking(offers)
    if scene.kind == "recommend" and (not (alone or reading.has("done")) or scene.thread.asked == "about"):
        return list(map(c.doubted, taken)) if not any(isinstance(each, c.Remove) for each in given) else []
    return taken


def _another(flag: str, reading: Reading, scene: Scene, given: Sequence[c.Command]) -> list[c.Command]:
    """Of what is on screen, if anything is, since that changes no line."""
    if any(isinstance(command, (c.Seek, c.Remove)) for command in given):
        return []
    if any(isinstance(command, c.SetBudget) for command in given) and scene.kind != "recommend":
        return []
    referent, loose = implied(scene, "edit"), replace(mentions(reading)[-1], label=flag)
    if scene.products and scene.thread.asked != "taken" and (flag != "swap" or scene.thread.asked != "added"):
        referent = Referent(scene.products, each=True)
    if not referent.things or not (referent.things[0].item or referent.things[0].parts):
        return [c.Tell(thrift=1 if flag == "cheaper" else -1)] if flag != "swap" else [c.More()]
    if flag == "swap" and referent.things[0].place == "offer" and not loose.values:
        return [c.Clarify("swap") if scene.kind == "proposals" else c.More()]
    swaps = editing.swapping(loose, referent, scene)
    return [c.doubted(each) if isinstance(each, c.Economise) else each for each in swaps]

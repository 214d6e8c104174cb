"""One clause into acts. An item is accepted only when nothing in the clause is left unexplained or against it."""

from collections.abc import Sequence
from dataclasses import replace

from bundle_engine.chat.parse import sums, wishes
from bundle_engine.chat.parse.acceptances import acceptance
from bundle_engine.chat.parse.acts import Act, Verb
from bundle_engine.chat.parse.clauses import AGAINST, FOR, TOPICS, VERBS, Clause
from bundle_engine.chat.parse.pointing import Reading, act_on, pointed
from bundle_engine.chat.parse.refusals import refusal
from bundle_engine.chat.parse.scene import Scene, Thing
from bundle_engine.text.qualities import LETTER_SIZES, is_feature
from bundle_engine.text.stemming import stem
from bundle_engine.text.words import vocabulary

_COMMANDS: dict[str, Verb] = {"RESTART": "restart", "UNDO": "undo", "DONE": "done", "SHOW": "show"}
_LOOSE = vocabulary("SWAP ANY UNSURE CHEAPER OTHERS MORE OWN")
_NO_ANSWER = vocabulary("THANKS WAIT GREET HELP")
_SMALL_TALK: dict[str, Verb] = {"HELP": "help", "WAIT": "wait", "GREET": "greet", "THANKS": "thanks", "OKAY": "thanks"}


def meaning(clause: Clause, scene: Scene, before: Sequence[Thing]) -> Reading:
    if clause.has("SERVICE"):
        return [Act("unclear", topic="elsewhere")], []
    if budget := sums.bare_sum(clause, scene):
        return [sums.relative(budget, clause)], []
    money, clause = sums.budget_in(clause, scene)
    money = [sums.relative(act, clause) for act in money]
    sized = [Act("size", words=clause.size)] if clause.size and not clause.has(AGAINST | TOPICS) else []
    if (money or sized) and not clause.numbers and not scene.meant(clause.words) and not _asks_more(clause, scene):
        return [*money, *sized], []
    acts, things = _command(clause, scene) or _option(clause, scene) or _about_things(clause, scene, before)
    acts = [replace(act, weak=False) if money and act.verb == "find" else act for act in acts]
    return [*money, *sized, *acts], things


def _asks_more(clause: Clause, scene: Scene) -> bool:
    pointing = clause.has("IT THEM ALL") and clause.has("TAKE") and clause.has("SIZE")
    seeking = scene.opening or clause.has("A SEEK FOR WANT WISH") or any(map(scene.lexicon.is_kind, clause.words))
    return pointing or clause.has("YES") or (bool(clause.all_words) and seeking)


def _command(clause: Clause, scene: Scene) -> Reading | None:
    for cue, verb in _COMMANDS.items():
        if not clause.has(cue):
            continue
        words = clause.all_words
        if scene.opening and words:  # "I'm done with my old bike"
            return None
        if len(scene.foreign(words)) > 1 + (verb == "show" and not clause.has("ASK")):
            return [Act("unclear", topic="elsewhere")], []
        if verb != "show" and clause.has("NOT HEDGE ASK"):
            return [Act("wait")], []
        if verb != "show" and (
            (words and clause.has("THE MY A")) or clause.numbers or (verb == "restart" and (words or clause.has("IT")))
        ):  # "reset my router"
            return [Act("unclear", topic=verb, meant=(Act(verb),), weak=True)], []
        return [Act(verb)], []
    if clause.has("NOT") and clause.has("REMOVE SWAP") and "NOT" in clause.tokens[: clause.first("REMOVE SWAP")]:
        return [Act("wait")], []
    if clause.has("HELP") and not clause.all_words:
        return [
            Act("greet" if clause.has("TAKE SEEK") or (clause.has("POLITE") and scene.kind == "none") else "help")
        ], []
    return None


def _option(clause: Clause, scene: Scene) -> Reading | None:
    """An answer to "which size?", which may well give the colour too."""
    words = clause.all_words
    if not scene.chosen or clause.has(VERBS - FOR) or clause.has("COUNT MORE CHEAPER"):
        return None
    if len(clause.numbers) == 1 and not words:
        sizes = [float(thing.name[0]) for thing in scene.offers if thing.name and thing.name[0][0].isdigit()]
        if sizes and clause.numbers[0] > max(3, min(sizes) / 2):  # a size, and not a place in the list
            words = (str(clause.numbers[0]),)
    said = [word for word in words if stem(word) not in scene.chosen.words - scene.chosen.options]
    if said and all(
        stem(word) in scene.lexicon.option_words | LETTER_SIZES for word in said if scene.lexicon.knows(word)
    ):
        said = [word for word in said if stem(word) in scene.lexicon.option_words | LETTER_SIZES or word.isdigit()]
        if said and not any(map(scene.lexicon.is_kind, said)):
            return [act_on("option", [scene.chosen], said)], []
    return None


def _about_things(clause: Clause, scene: Scene, before: Sequence[Thing]) -> Reading:
    waiting = scene.thread.asked
    if waiting in ("remove", "swap", "count") and clause.names and not clause.has(VERBS):  # answers "which one?"
        tokens = (*clause.tokens, f"COUNT:{scene.thread.count}") if waiting == "count" else clause.tokens
        clause = replace(clause, tokens=tokens, cues=clause.cues | {waiting.upper()})
    if _is_elsewhere(clause, scene):
        return [Act("unclear", topic="elsewhere")], []
    if clause.has("UNSURE") and scene.kind != "ask" and not scene.opening:
        return [Act("unsure")], pointed(clause, scene, before) or scene.meant(clause.words)
    if clause.has("AROUND"):
        return wishes.around(clause, scene, before)
    if clause.has("OWN") or (clause.has("HAVE") and any(map(scene.lexicon.is_kind, clause.words or ("",)))):
        return wishes.owned(clause, scene, before)
    if clause.has(TOPICS) and not (clause.has("CHEAPER OTHERS") and not clause.has("ASK DIFFER")) and (
        not clause.has("SEEK") or clause.has(TOPICS - {"ASK"})
    ):  # fmt: skip
        return wishes.question(clause, scene, before)
    if clause.has("CHEAPER DEARER SIMILAR") or (clause.has("CHEAP") and not clause.all_words):
        return wishes.comparative(clause, scene, before)
    if (
        clause.has("COUNT MORE MAKE")
        and not clause.has("NOT NO HEDGE QUERY")
        and (found := wishes.count(clause, scene, before))
    ):
        return found
    if clause.has("SWAP") and not clause.has("NOT"):
        return wishes.swap(clause, scene, before)
    if clause.has("ANY UNSURE") and not clause.has(AGAINST):
        things = pointed(clause, scene, before) or [each for each in scene.meant(clause.words) if each.place == "offer"]
        return [Act("answer", each.n, "skip", weak=not things) for each in things or scene.offers] or [Act("greet")], []
    if clause.has("OTHERS") and not clause.words:
        return [Act("others")], []
    if clause.has(AGAINST):
        return refusal(clause, scene, before)
    if clause.names or clause.has(FOR | {"ONE", "MONEY", "LIMIT", "HEDGE"}):
        return acceptance(clause, scene, before)
    if clause.has("OKAY") and len(scene.offers) == 1 and scene.thread.asked != "about" and not clause.has(_NO_ANSWER):
        return acceptance(replace(clause, cues=clause.cues | {"YES"}), scene, before)
    if clause.has("SEEK"):
        return [Act("others" if scene.offers else "greet", weak=True)], []
    return [Act(verb) for cue, verb in _SMALL_TALK.items() if clause.has(cue)][:1], []


def _is_elsewhere(clause: Clause, scene: Scene) -> bool:
    """A yes, a no or a "remove" amid words that have nothing to do with the shop is about something else."""
    foreign = len([word for word in scene.foreign(clause.all_words) if not is_feature(word)])
    ours = bool(clause.numbers) or any(map(scene.mentions, clause.all_words))
    if clause.has("SEEK"):
        return False
    if clause.has("ASK") and foreign and not {"who", "whos", "when", "where"}.isdisjoint(clause.tokens):
        return True
    if not ours and clause.tokens[0] in ("you", "your", "youre") and not clause.has("ALL IT THEM"):
        return True
    if (
        not ours
        and clause.after("your")
        and not any(map(scene.lexicon.is_kind, clause.all_words))
        and not scene.opening
    ):
        return True
    if clause.has("WANT WISH SOMETHING A FOR") and not clause.has(AGAINST | {"SWAP", "ANY", "CHEAPER"}):
        return False
    return foreign >= 2 and not ours and clause.has(AGAINST | _LOOSE)

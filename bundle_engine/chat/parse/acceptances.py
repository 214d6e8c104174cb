"""Clauses that are for something, or only name it."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from bundle_engine.chat.parse.acts import Act
from bundle_engine.chat.parse.clauses import FOR, Clause
from bundle_engine.chat.parse.pointing import Unclear, act_on, implied, items_of, left_over, pointed
from bundle_engine.chat.parse.scene import Scene, Thing
from bundle_engine.chat.parse.seeking import TELLING, search
from bundle_engine.text.qualities import COLOURS, LETTER_SIZES
from bundle_engine.text.stemming import stem, stems
from bundle_engine.text.words import vocabulary

_MERITS = vocabulary("deal value fit match quality size colour color design enough")
_PAST = vocabulary("you your had did was were said WHEN")


def acceptance(clause: Clause, scene: Scene, before: Sequence[Thing]) -> tuple[list[Act], list[Thing]]:
    words, lexicon = clause.words, scene.lexicon
    if len(words) == 1 and stem(words[0]) in LETTER_SIZES & lexicon.option_words and clause.cues <= {"A", "TAKE"}:
        return [Act("size", words=words)], []
    if clause.has("CHEAPEST") and len(scene.products) == 1:
        return [Act("cheaper")], []
    if clause.has("USE") or (clause.has("LIMIT") and words and not clause.numbers):
        return [search(clause, scene)], []
    if "instead" in clause.tokens and clause.has("A") and words:  # "a smaller stove instead"
        kept = [thing for thing in scene.bundle if stem(words[-1]) in thing.nouns]
        if len(kept) == 1:
            return [act_on("swap", kept, words[:-1])], kept
    things = pointed(clause, scene, before) if scene.things else []
    if clause.has("WHOLE") and scene.kind == "proposals" and len(things) > 1 and not clause.numbers:
        if not before:  # "the whole thing" is one set, never all of them
            raise Unclear("which", things)
        things = list(before)
    by_place = bool(things)
    if words and not things:
        things = _accepted_by_name(clause, scene)
        if not things and (named := lexicon.titles.get(" ".join(words))) and len(named) == 1 and len(words) > 1:
            wanted = clause.has("TAKE") and not clause.has("HEDGE QUERY SEEK") and not clause.before("TAKE")
            return [Act("add" if wanted else "find", items=tuple(named) if wanted else (), words=words)], []
        praised = clause.has("LIKE YES") and clause.has("IT THEM") and not any(map(lexicon.is_kind, words))
        only_options = all(stem(word) in lexicon.option_words | COLOURS for word in words)
        if not things and clause.has("HEDGE") and scene.mentioned(words) and clause.has("THE"):
            return [Act("unsure")], scene.mentioned(words)
        if not things and not (praised or (only_options and clause.has("IT THEM YES"))):
            return [replace(search(clause, scene), items=items_of(before) if only_options else ())], []
    unnamed = not things
    if unnamed:
        if clause.has("LIMIT MONEY") or (clause.all_words and not clause.has(FOR | {"IT", "THEM"})):
            return [search(clause, scene)], []
        if not scene.offers or (clause.has("SOMETHING") and not clause.has("YES")):
            return [search(clause, scene) if clause.all_words else Act("greet", weak=True)], []
        changing = "make" in clause.tokens or "instead" in clause.tokens
        things = implied(clause, scene, before, bundle_first=bool(words) and changing)
    if not things:
        return [Act("greet", weak=True)], []
    rest = (
        ()
        if stems(words) <= things[0].parts or (things == scene.resembling(words) and clause.has("THE IT"))
        else left_over(words, things)
    )
    features = [word for word in rest if stem(word) in lexicon.option_words | COLOURS | LETTER_SIZES]
    if clause.has("SEEK QUERY") or any(stem(word) not in thing.options for word in features for thing in things):
        n = things[0].n if len(things) == 1 and things[0].place == "offer" else 0
        return [Act("about", n, items=items_of(things), words=rest, topic="has" if rest else "detail")], things
    if things[0].place == "bundle":
        things = [thing for thing in things if not unnamed or stems(words) <= thing.options][-1:] or things
        chosen = [word for word in words if stem(word) in things[0].options]
        if chosen:
            return [act_on("option", things[:1], chosen)], things
        return [Act("wait" if not clause.has("TAKE WANT") else "add", items=items_of(things))], things
    unexplained = [word for word in rest if word not in features]
    sure = _is_sure(clause, things, unexplained, unnamed) or (
        scene.kind == "ask" and not unnamed and not clause.has("IS")
    )
    if clause.has("HEDGE") and unnamed:
        return [
            Act("answer", thing.n, "skip", weak=True) if scene.kind == "ask" else Act("unsure") for thing in things
        ], []
    sure = sure and not clause.has("HEDGE")
    plural = bool(clause.numbers) or clause.has("ALL") or (clause.has("THEM") and unnamed and scene.kind == "recommend")
    several = len(things) > 1 and not plural and not (scene.kind == "ask" and unnamed)
    weak = unnamed and not clause.points and not clause.has("TAKE WANT") and not before
    if several or not sure or (weak and scene.thread.asked == "about" and len(scene.offers) > 1):
        doubt = Unclear("confirm" if len(things) == 1 else "take" if things[0].place == "offer" else "which", things)
        return [replace(doubt.act, weak=weak)], things
    if by_place and clause.has("CHEAPEST DEAREST") and len(things) > 1:
        raise Unclear("which", things)
    acts = [
        Act("answer", thing.n, "accept", words=words) if thing.place == "offer" else act_on("add", [thing], words)
        for thing in things
    ]
    return [replace(act, weak=weak, topic="yes" if clause.has("YES") else "") for act in acts], things


def _accepted_by_name(clause: Clause, scene: Scene) -> list[Thing]:
    """ "The lantern" is the one on screen. "A lantern" is any, so it is looked for."""
    words = clause.words
    if clause.has("IT THEM") and clause.tokens[-len(words) - 1 :][0] == "in":  # "it in red" names nothing red
        return []
    if scene.kind == "proposals" and clause.has("ONE") and clause.after("WITH") == words:  # "the one with the tent"
        return [thing for thing in scene.offers if stems(words) <= thing.parts]
    things = scene.meant(
        words, bundle_first="make" in clause.tokens or (clause.has("MINE MY") and not clause.has("TAKE"))
    )
    if not things and clause.has("THE IT") and not clause.has("A SOMETHING") and "in" not in clause.tokens:
        things = scene.resembling(words)
    if clause.has("QUERY") and clause.has("LIKE") and clause.tokens[0] != "A":  # "lantern any good?"
        return things
    if not things and clause.has("THE") and (clause.has("IS LIKE") or clause.has("SEEK QUERY")):
        things = scene.mentioned(clause.before("IS LIKE") or words)
    if things and not things[0].item and scene.kind != "proposals":
        return things
    if clause.has("A SOMETHING COUNT OTHERS OTHER FROM") and not clause.has("THE"):
        return []
    if clause.has("THE ONE IT THEM"):
        return things
    titled = [thing for thing in things if stems(words) <= stems(thing.name) | thing.nouns]
    distinct = not scene.lexicon.kinds_named(words)
    if clause.has("SEEK") or (clause.has("WANT") and not (distinct and len(words) > 1)):
        return []
    if clause.has("LIKE") and not distinct and clause.after("LIKE") and words[-1].endswith("s"):  # "I love tents"
        return []
    choosing = len(scene.offers) > 1 and not clause.has(FOR - {"YES"})
    bare = [thing for thing in things if thing.place == "offer" and choosing]
    return [thing for thing in titled if thing.place == "offer" or (distinct and len(words) > 1)] or bare


def _praises_something_else(clause: Clause) -> bool:
    """ "It's a good day" and "I like it here" are not about what is on offer."""
    pairs = list(pairwise(clause.tokens))
    return ("IT", "here") in pairs or any(
        first == "LIKE" and second in set(clause.all_words) - _MERITS for first, second in pairs
    )


def _is_sure(clause: Clause, things: Sequence[Thing], unexplained: Sequence[str], unnamed: bool) -> bool:
    """Words that nobody here understands may be a complaint, unless a plain "take" or praise outweighs them."""
    if not clause.has(FOR):
        bare = not unnamed or set(clause.tokens) - {"ONLY", "OKAY", "THANKS"} in ({"IT"}, {"THEM"})
        return (
            bare
            and not unexplained
            and not clause.has("IS HAVE WHEN WISH")
            and {*TELLING, "got"}.isdisjoint(clause.tokens)
        )
    of_self = unnamed and not {"im", "am"}.isdisjoint(clause.tokens) and not clause.points  # "I'm fine"
    if unnamed and not clause.has("YES") and _praises_something_else(clause):
        return False
    if (of_self or not _PAST.isdisjoint(clause.tokens)) and not clause.has("TAKE YES"):
        return False
    if clause.has("TAKE WANT") and left_over(clause.before("TAKE WANT"), things) and "TAKE" in clause.tokens:
        return False
    if clause.has("TAKE YES"):
        return len(unexplained) <= 2
    return len(unexplained) <= 1 and not set(unexplained) & set(clause.before(FOR)) - set(clause.after("IS"))

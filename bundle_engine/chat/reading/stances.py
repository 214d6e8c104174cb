"""Clauses that are for or against something."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from bundle_engine.chat.acts import Act
from bundle_engine.chat.reading.clauses import FOR, Clause
from bundle_engine.chat.reading.pointing import Unclear, act_on, implied, items_of, left_over, pointed
from bundle_engine.chat.reading.scene import Scene, Thing
from bundle_engine.chat.words import COLOURS, LETTER_SIZES, WHOLES, is_feature, stem, stems, vocabulary
from bundle_engine.dialogue.state import Answer

# With a number and no word for it, these tell a story: "I had the first one".
_PAST = vocabulary("you your had did was were said WHEN")
_TELLING = vocabulary("had has have was were been did does said what which who how when where he she you your after")


def search(clause: Clause, scene: Scene) -> Act:
    """Words that ask for something not yet on screen."""
    shopping = clause.has("SEEK TAKE WANT WISH SOMETHING SWAP HELP OTHERS LIMIT MONEY COUNT CHEAP")
    named = any(map(scene.lexicon.is_thing, clause.before("FOR")[-1:])) and not clause.has("IS ASK")
    shopping = (shopping or (named and clause.tokens[:1] == ("A",))) and (
        clause.has("SEEK") or "you" not in clause.tokens
    )
    words = clause.before("FOR")
    known = [word for word in words if scene.lexicon.knows(word) or scene.lexicon.is_thing(word) or is_feature(word)]
    whole = bool(known) and not WHOLES.isdisjoint(stems(words[1:])) and not clause.has("IS ASK")
    shopping = shopping or whole or (clause.has("FOR") and 0 < len(known) == len(words) and not clause.has("IS ASK"))
    telling = clause.has("IS ASK") or clause.tokens[0] == "MY" or not _TELLING.isdisjoint(clause.tokens)
    if not shopping and scene.bundle and ((telling and not clause.has("LIKE")) or len(words) - len(known) > 1):
        return Act("unclear", topic="elsewhere")
    verbs = (word for word, after in pairwise(clause.tokens) if after in ("A", "THE", "MY") and word in words)
    doing = any(word.endswith("ing") and not scene.lexicon.is_thing(word) for word in verbs)
    count = clause.value("COUNT")
    return Act(
        "find",
        words=() if doing else words,  # "fixing my bike" is an occasion, and asks for no bike
        purpose=clause.all_words if doing else clause.purpose,
        amount=clause.value("LIMIT") or clause.value("MONEY"),
        count=None if count is None else int(count),
        topic="use"
        if clause.has("USE")
        else "cheap"
        if clause.has("CHEAP CHEAPEST")
        else "like"
        if clause.has("SOMETHING ONE IT")
        else "",
        weak=not shopping,
    )


def refusal(clause: Clause, scene: Scene, before: Sequence[Thing]) -> tuple[list[Act], list[Thing]]:
    removing, words = clause.has("REMOVE"), clause.words
    if clause.has("HEDGE QUERY") and not clause.has("INSTEAD") and clause.names:
        raise Unclear("meaning")
    things = pointed(clause, scene, before, bundle_first=removing) if scene.things else []
    if clause.tokens == ("NOT", "ALL") and not things and not scene.offers:
        return [Act("wait")], []
    if not things and words:
        things = _refused_by_name(clause, scene)
        if not things and (ruled_out := _ruled_out(clause, scene, bool(before))):
            return [ruled_out], []
        if len(things) > 1 and things[0].place == "bundle" and not (clause.has("ALL") or words[-1].endswith("s")):
            raise Unclear("remove", things)
    unnamed = not things
    if unnamed:
        in_mind = before or scene.chosen or (clause.points and (scene.spoken_of() or len(scene.products) == 1))
        if removing and (words or len(scene.bundle) > 1) and not in_mind:
            raise Unclear("remove", scene.bundle)
        if scene.thread.asked in ("remove", "swap", "count") or (scene.kind == "option" and not clause.points):
            skipped = [Act("answer", thing.n, "skip") for thing in scene.offers if clause.has("SKIP") and scene.chosen]
            return skipped or [Act("wait", weak=True)], []
        things = implied(clause, scene, before, bundle_first=removing)
        if scene.thread.asked == "about" and not clause.points and not before and clause.has("THEM"):
            things = list(scene.offers)
    acts = [_refused(thing, clause, scene) for thing in things]
    return [replace(act, weak=unnamed and not clause.points and not before) for act in acts] or [Act("wait")], things


def _ruled_out(clause: Clause, scene: Scene, follows: bool) -> Act | None:
    """Words that name nothing on screen. None where they are a verdict on it: "it's not sturdy", "not impressed"."""
    words, lexicon = (
        tuple(word for word in clause.words if word not in ("stuff", "gear")) or clause.words,
        scene.lexicon,
    )
    if clause.has("REMOVE") and not clause.has("IT THEM"):
        return Act("unclear", topic="absent", words=words, weak=bool(scene.foreign(words)) and len(words) > 1)
    if clause.has("IT THEM JUDGED") or (follows and (clause.has("IS") or scene.foreign(words))):
        return None
    plain = len(clause.tokens) <= len(words) + 1 or clause.has("WANT LIKE BAD FROM TAKE SEEK SOMETHING")
    labelled = any(lexicon.is_label(word) or is_feature(word) for word in words)
    if not clause.has("IS") and (labelled or clause.has("FROM") or (plain and not scene.foreign(words))):
        return Act("avoid", words=words)
    if len(words) == 1 and len(clause.tokens) <= 4 and words[0].endswith(("ed", "ing")):
        return None
    return Act("unclear", topic="absent", words=words, weak=True)


def _refused_by_name(clause: Clause, scene: Scene) -> list[Thing]:
    """ "Not the leather one" is about one offer. "No leather" is about the shop, unless it answers a question."""
    words = clause.words
    mine = clause.has("REMOVE MINE MY WANT")
    things = scene.meant(words, bundle_first=mine)
    if not things and clause.has("THE MY"):
        things = scene.resembling(words, bundle_first=mine)
    if not things and clause.has("IS") and len(said := scene.meant(clause.before("IS"))) == 1:  # "blue is ugly"
        return said
    if not things and clause.has("THE") and clause.has("IS JUDGED"):
        things = scene.mentioned(clause.before("IS NOT"), bundle_first=mine)
    if clause.has("FROM SOMETHING A") and not clause.has("THE"):
        return [thing for thing in things if not thing.item and scene.kind == "ask"]
    if clause.has("THE REMOVE ONE MY IT THEM SKIP INSTEAD") or (clause.has("IS") and len(things) == 1):
        return [thing for thing in things if thing.place != "earlier" or not clause.has("REMOVE")]
    titled = len(words) > 1 and not scene.lexicon.roles_named(words) and stems(words) not in scene.lexicon.brands
    return [thing for thing in things if not thing.item or (titled and stems(words) <= stems(thing.name))]


def _refused(thing: Thing, clause: Clause, scene: Scene) -> Act:
    if thing.place != "offer":
        return act_on("remove", [thing])
    answer: Answer = "reject" if clause.has("BAD") else "ignore"
    if scene.kind == "ask":
        answer = "skip" if clause.has("SKIP") else "ignore" if clause.has("LATER") else "reject"
    return Act("answer", thing.n, answer, words=clause.words)


def acceptance(clause: Clause, scene: Scene, before: Sequence[Thing]) -> tuple[list[Act], list[Thing]]:
    words, lexicon = clause.words, scene.lexicon
    if clause.has("USE") or (clause.has("LIMIT") and words and not clause.numbers):
        return [search(clause, scene)], []
    if "instead" in clause.tokens and clause.has("A") and words:  # "a smaller stove instead"
        kept = [thing for thing in scene.bundle if stem(words[-1]) in thing.nouns]
        if len(kept) == 1:
            return [act_on("swap", kept, words[:-1])], kept
    things = pointed(clause, scene, before) if scene.things else []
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
    distinct = not scene.lexicon.roles_named(words)
    if clause.has("SEEK") or (clause.has("WANT") and not (distinct and len(words) > 1)):
        return []
    if clause.has("LIKE") and not distinct and clause.after("LIKE") and words[-1].endswith("s"):  # "I love tents"
        return []
    choosing = len(scene.offers) > 1 and not clause.has(FOR - {"YES"})
    bare = [thing for thing in things if thing.place == "offer" and choosing]
    return [thing for thing in titled if thing.place == "offer" or (distinct and len(words) > 1)] or bare


def _is_sure(clause: Clause, things: Sequence[Thing], unexplained: Sequence[str], unnamed: bool) -> bool:
    """Words that nobody here understands may be a complaint, unless a plain "take" or praise outweighs them."""
    if not clause.has(FOR):
        bare = not unnamed or set(clause.tokens) - {"ONLY", "OKAY", "THANKS"} in ({"IT"}, {"THEM"})
        return (
            bare
            and not unexplained
            and not clause.has("IS HAVE WHEN WISH")
            and {*_TELLING, "got"}.isdisjoint(clause.tokens)
        )
    of_self = unnamed and not {"im", "am"}.isdisjoint(clause.tokens) and not clause.points  # "I'm fine"
    if (of_self or not _PAST.isdisjoint(clause.tokens)) and not clause.has("TAKE YES"):
        return False
    if clause.has("TAKE WANT") and left_over(clause.before("TAKE WANT"), things) and "TAKE" in clause.tokens:
        return False
    if clause.has("TAKE YES"):
        return len(unexplained) <= 2
    return len(unexplained) <= 1 and not set(unexplained) & set(clause.before(FOR)) - set(clause.after("IS"))

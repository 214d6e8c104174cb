"""Clauses that are against something."""

from collections.abc import Sequence
from dataclasses import replace

from bundle_engine.chat.parse.acts import Act
from bundle_engine.chat.parse.clauses import Clause
from bundle_engine.chat.parse.pointing import Unclear, act_on, implied, items_of, pointed
from bundle_engine.chat.parse.scene import Scene, Thing
from bundle_engine.dialogue.state import Answer
from bundle_engine.text.qualities import is_feature
from bundle_engine.text.stemming import stems


def refusal(clause: Clause, scene: Scene, before: Sequence[Thing]) -> tuple[list[Act], list[Thing]]:
    removing, words = clause.has("REMOVE"), clause.words
    if clause.has("INSTEAD") and clause.has("QUERY") and before:  # "is it better than the second?"
        return [
            Act("about", items=items_of([*before, *pointed(clause, scene, ()), *scene.meant(words)]), topic="differ")
        ], []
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
    titled = len(words) > 1 and not scene.lexicon.kinds_named(words) and stems(words) not in scene.lexicon.brands
    return [thing for thing in things if not thing.item or (titled and stems(words) <= stems(thing.name))]


def _refused(thing: Thing, clause: Clause, scene: Scene) -> Act:
    if thing.place != "offer":
        return act_on("remove", [thing])
    answer: Answer = "reject" if clause.has("BAD") else "ignore"
    if scene.kind == "ask":
        answer = "skip" if clause.has("SKIP") else "ignore" if clause.has("LATER") else "reject"
    return Act("answer", thing.n, answer, words=clause.words)

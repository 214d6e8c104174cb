"""What the clauses of one message do to each other."""

from collections.abc import Sequence
from dataclasses import replace

from bundle_engine.chat.parse.acts import Act
from bundle_engine.chat.parse.clauses import Clause
from bundle_engine.chat.parse.pointing import Unclear
from bundle_engine.chat.parse.scene import Scene, Thing
from bundle_engine.text.stemming import stem, stems

_SMALL_TALK = ("greet", "thanks", "wait", "help", "unsure")
_ASTRAY = ("back", "go", "away", "number", "question", "here")  # fillers, yet no part of a plain yes
_DOUBTS = ("about", "cheaper", "dearer", "swap", "own", "remove", "unclear")


def withdrawn(
    acts: list[Act], new: Sequence[Act], clause: Clause, things: Sequence[Thing], before: Sequence[Thing], scene: Scene
) -> list[Act]:
    """Takes back an acceptance that the next clause casts doubt on: "I like the first, but it's too big"."""
    taken = [act for act in acts if act.adds and not act.weak and _touches(act, before)]
    if not taken:
        return acts
    if "OR" in clause.joint and any(act.adds for act in new):
        raise Unclear("which", [*before, *things])
    same = not things or bool(set(things) & set(before))
    doubt = any(
        act.verb in _DOUBTS or act.answer in ("ignore", "reject") or act.verb in ("wait", "unsure") for act in new
    )
    doubt |= clause.has("HEDGE") and not clause.has("A")
    vague = any(act.verb == "find" and (act.weak or act.items or act.topic == "like") for act in new)
    if scene.kind == "ask" or not same:
        return acts
    if any(act.verb == "own" and act.words for act in new) and not clause.has("IT ONE"):
        return acts
    if (doubt and (things or "BUT" in clause.joint or clause.has("NOT NO HEDGE WAIT UNSURE"))) or (
        "BUT" in clause.joint and (vague or not new)
    ):
        if any(act.verb == "unclear" or act.weak for act in new) or not new:
            raise Unclear("confirm" if len(before) == 1 else "which", before)
        return [act for act in acts if act not in taken]
    return acts


def only_praise(clause: Clause, acts: Sequence[Act], same: bool) -> bool:
    """After a choice, "that looks handy" is no second choice."""
    vague = bool(acts) and all(act.verb == "unclear" for act in acts) and (same or not clause.all_words)
    return vague and clause.has("LIKE YES") and not (clause.numbers or clause.has("HEDGE") or "BUT" in clause.joint)


def heeded(acts: list[Act], clauses: Sequence[Clause], scene: Scene) -> list[Act]:
    """A yes or no that names nothing counts for less the more else the message says: "good to hear" buys nothing."""
    words = [word for clause in clauses for word in clause.all_words]
    words += [token for clause in clauses for token in clause.tokens if token in _ASTRAY and not clause.has("IT THEM")]
    if any(clause.numbers or clause.has("LAST OTHER CHEAPEST DEAREST") for clause in clauses):
        return acts
    if any(clause.has("ALL") and not scene.foreign(clause.all_words) for clause in clauses):
        return acts
    if any(clause.has("THE IT") and scene.resembling(clause.words) for clause in clauses):
        return acts
    understood = (
        act for act in acts if not act.weak and act.answer != "accept" and (act.verb != "find" or _known(act, scene))
    )
    used = {word for act in understood for word in (*act.words, *act.purpose)}
    stray = len([word for word in words if word not in used and not scene.mentions(word)])
    if not stray or any(stem(word) in thing.nouns | stems(thing.name) for word in words for thing in scene.things):
        return acts
    outright = any(clause.has("TAKE WANT") and clause.has("IT THEM") for clause in clauses)
    praised = any(clause.has("LIKE") and not clause.all_words for clause in clauses)
    room = 4 if outright else 2 if clauses[0].has("YES NO") or praised else 0
    if stray > room and any(act.adds for act in acts) and stray <= 4:
        return [Act("unclear", topic="confirm", weak=stray > 2)]
    if stray > room + 2 or (stray > room and any(act.adds for act in acts)):
        return [act for act in acts if not act.adds and not (act.weak and act.verb == "answer")]
    return acts


def without_reasons(acts: list[Act], clauses: Sequence[Clause], scene: Scene) -> list[Act]:
    """The reason beside a bare answer need not be understood, if the answer buys nothing: "no, it's summer"."""
    bare = ("NO",), ("NOT",), *([("YES",)] if scene.kind == "ask" else [])
    if any(clause.has("SERVICE ASK QUERY") for clause in clauses) or all(each.tokens not in bare for each in clauses):
        return acts
    return [act for act in acts if act.topic != "elsewhere" and not (act.topic == "absent" and act.weak)] or acts


def _touches(act: Act, things: Sequence[Thing]) -> bool:
    return any(thing.item in act.items or (thing.place == "offer" and thing.n == act.n) for thing in things)


def settled(acts: list[Act], scene: Scene) -> list[Act]:
    firm = [act for act in acts if not act.weak and act.verb not in _SMALL_TALK and act.topic != "elsewhere"]
    answered = any(act.verb in ("answer", "add") for act in firm)
    if firm:  # "ok, great, show me the bundle": the rest is manners
        acts = [act for act in acts if act in firm or _still_counts(act, acts, answered, scene)]
    elif others := [act for act in acts if act.verb not in _SMALL_TALK]:
        if any(act.verb in ("wait", "unsure") for act in acts) and any(act.adds for act in others):
            raise Unclear("which" if len(scene.offers) > 1 else "confirm", scene.offers)
        requests = [act for act in others if act.verb == "find"]
        elsewhere = any(act.topic == "elsewhere" for act in others)
        acts = [] if elsewhere else requests if requests and not any(act.answer for act in others) else others
        acts = [
            act for act in acts if act.verb != "find" or not any(each.answer for each in acts) or _known(act, scene)
        ]
    else:
        return sorted(acts, key=lambda act: (act.verb != "help", act.weak))[:1]
    if doubts := [act for act in acts if act.verb == "unclear"]:
        return doubts[:1]
    return _one_answer_each(acts, scene)


def _still_counts(act: Act, acts: Sequence[Act], answered: bool, scene: Scene) -> bool:
    if act.verb == "find":
        return not answered and (not scene.bundle or _known(act, scene))
    if act.verb != "answer" or answered:
        return False
    if act.answer == "accept":  # "yes, and add a lamp"
        friendly = ("size", "find", "budget", "count", "done", "show", "option", "avoid", "thanks", "answer")
        return act.topic == "yes" and all(each.verb in friendly and each.topic != "like" for each in acts) and (
            scene.kind == "ask" or all(each.verb != "done" for each in acts)
        )  # fmt: skip
    return not any(each.verb in ("cheaper", "dearer", "about", "undo", "swap", "remove", "show") for each in acts)


def _known(act: Act, scene: Scene) -> bool:
    return bool(act.words) and (all(map(scene.lexicon.knows, act.words)) or scene.lexicon.is_kind(act.words[-1]))


def _one_answer_each(acts: list[Act], scene: Scene) -> list[Act]:
    """The last word on an offer stands, unless it turns a plain refusal into an acceptance."""
    answers: dict[int, Act] = {}
    blanket = {act.n for act in acts if act.answer in ("ignore", "reject")} == {thing.n for thing in scene.offers}
    for act in (act for act in acts if act.verb == "answer"):
        earlier = answers.get(act.n)
        refused = earlier is not None and earlier.answer in ("ignore", "reject")
        if act.answer == "accept" and refused and (act.weak or not blanket or len(scene.offers) == 1):
            raise Unclear("confirm", scene.numbered(act.n))
        if act.answer == "accept" and earlier is not None:
            act = replace(act, words=earlier.words + act.words)
        if not (act.weak and act.answer == "skip" and earlier):
            answers[act.n] = act
    return [*answers.values(), *dict.fromkeys(act for act in acts if act.verb != "answer")]

"""A whole message into acts: each clause's meaning, and then what the clauses do to each other."""

from collections.abc import Sequence
from dataclasses import replace

from bundle_engine.chat.acts import Act
from bundle_engine.chat.reading.clauses import Clause, clauses_of
from bundle_engine.chat.reading.meaning import meaning
from bundle_engine.chat.reading.pointing import Unclear
from bundle_engine.chat.reading.scene import Scene, Thing
from bundle_engine.chat.reading.tokens import tokens_of

MOST_TOKENS = 120
_SMALL_TALK = ("greet", "thanks", "wait", "help")
_DOUBTS = ("about", "cheaper", "dearer", "swap", "own", "remove", "unclear")


def read(text: str, scene: Scene) -> list[Act]:
    """No acts: nothing here is about the bundle. An `unclear` act stands alone, so that nothing changes."""
    tokens = tokens_of(text, scene)
    if len(tokens) > MOST_TOKENS:
        return [Act("unclear", topic="long")]
    if in_order := _answers_in_order(tokens, scene):
        return in_order
    acts: list[Act] = []
    before: list[Thing] = []
    try:
        for clause in clauses_of(tokens, scene):
            new, things = meaning(clause, scene, before)
            acts = [*_withdrawn(acts, new, clause, things, before, scene), *new]
            before = things if clause.names or not things else []
        return _settled(acts, scene)
    except Unclear as unclear:
        return [unclear.act]


def _answers_in_order(tokens: Sequence[str], scene: Scene) -> list[Act]:
    """ "Yes, no" to two questions."""
    answers = [token for token in tokens if token not in (",", ".", "AND")]
    if scene.kind != "ask" or len(answers) != len(scene.offers) or not set(answers) <= {"YES", "NO", "NOT"}:
        return []
    pairs = zip(scene.offers, answers, strict=True)
    return [Act("answer", thing.n, "accept" if answer == "YES" else "reject") for thing, answer in pairs]


def _withdrawn(
    acts: list[Act], new: Sequence[Act], clause: Clause, things: Sequence[Thing], before: Sequence[Thing], scene: Scene
) -> list[Act]:
    """Takes back an acceptance that the next clause casts doubt on: "I like the first, but it's too big"."""
    taken = [act for act in acts if act.adds and not act.weak and _touches(act, before)]
    if not taken:
        return acts
    if "OR" in clause.joint and any(act.adds for act in new):
        raise Unclear("which", [*before, *things])
    same = not things or bool(set(things) & set(before))
    doubt = any(act.verb in _DOUBTS or act.answer in ("ignore", "reject") or act.verb == "wait" for act in new)
    vague = any(act.verb == "find" and (act.weak or act.items or act.topic == "like") for act in new)
    if scene.kind == "ask" or not same:
        return acts
    if any(act.verb == "own" and act.words for act in new) and not clause.has("IT ONE"):
        return acts
    if (doubt and (things or "BUT" in clause.joint or clause.has("NOT NO HEDGE WAIT"))) or (
        "BUT" in clause.joint and (vague or not new)
    ):
        if any(act.verb == "unclear" or act.weak for act in new) or not new:
            raise Unclear("confirm" if len(before) == 1 else "which", before)
        return [act for act in acts if act not in taken]
    return acts


def _touches(act: Act, things: Sequence[Thing]) -> bool:
    return any(thing.item in act.items or (thing.place == "offer" and thing.n == act.n) for thing in things)


def _settled(acts: list[Act], scene: Scene) -> list[Act]:
    firm = [act for act in acts if not act.weak and act.verb not in _SMALL_TALK and act.topic != "elsewhere"]
    answered = any(act.verb in ("answer", "add") for act in firm)
    if firm:  # "ok, great, show me the bundle": the rest is manners
        acts = [act for act in acts if act in firm or _still_counts(act, acts, answered, scene)]
    elif others := [act for act in acts if act.verb not in _SMALL_TALK]:
        if any(act.verb == "wait" for act in acts) and any(act.adds for act in others):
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
        return scene.kind == "none" or (not answered and _known(act, scene))
    if act.verb != "answer" or answered:
        return False
    if act.answer == "accept":  # "yes, and add a lamp"
        friendly = ("size", "find", "budget", "count", "done", "show", "option", "avoid", "thanks", "answer")
        return act.topic == "yes" and all(each.verb in friendly and each.topic != "like" for each in acts) and (
            scene.kind == "ask" or all(each.verb != "done" for each in acts)
        )  # fmt: skip
    return not any(each.verb in ("cheaper", "dearer", "about", "undo", "swap", "remove", "show") for each in acts)


def _known(act: Act, scene: Scene) -> bool:
    return bool(act.words) and all(map(scene.lexicon.knows, act.words))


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

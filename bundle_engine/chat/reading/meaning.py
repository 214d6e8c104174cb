"""One clause into acts. An item is accepted only when nothing in the clause is left unexplained or against it."""

from collections.abc import Sequence
from dataclasses import replace

from bundle_engine.chat.acts import Act, Verb
from bundle_engine.chat.reading.clauses import AGAINST, FOR, TOPICS, VERBS, Clause
from bundle_engine.chat.reading.pointing import Unclear, act_on, implied, items_of, left_over, pointed
from bundle_engine.chat.reading.scene import Scene, Thing
from bundle_engine.chat.reading.stances import acceptance, refusal, search
from bundle_engine.chat.words import LETTER_SIZES, stem, stems

MOST_AT_ONCE = 12  # "make it 3" is a quantity, and "make it 150" a budget
_COMMANDS: dict[str, Verb] = {"RESTART": "restart", "UNDO": "undo", "DONE": "done", "SHOW": "show"}
_SMALL_TALK: dict[str, Verb] = {"HELP": "help", "WAIT": "wait", "GREET": "greet", "THANKS": "thanks", "OKAY": "thanks"}
Reading = tuple[list[Act], list[Thing]]  # the acts, and what they are about


def meaning(clause: Clause, scene: Scene, before: Sequence[Thing]) -> Reading:
    if clause.has("SERVICE"):
        return [Act("unclear", topic="elsewhere")], []
    money, clause = _money(clause, scene)
    sized = [Act("size", words=clause.size)] if clause.size and not clause.has(AGAINST | TOPICS) else []
    if (money or sized) and not clause.numbers and not scene.meant(clause.words) and not _asks_more(clause, scene):
        return [*money, *sized], []
    acts, things = _command(clause) or _option(clause, scene) or _about_things(clause, scene, before)
    acts = [replace(act, weak=False) if money and act.verb == "find" else act for act in acts]
    return [*money, *sized, *acts], things


def _asks_more(clause: Clause, scene: Scene) -> bool:
    pointing = clause.has("IT THEM ALL") and clause.has("TAKE") and clause.has("SIZE")
    seeking = scene.kind == "none" or clause.has("A SEEK FOR") or any(map(scene.lexicon.is_kind, clause.words))
    return pointing or clause.has("YES") or (bool(clause.all_words) and seeking)


def _money(clause: Clause, scene: Scene) -> tuple[list[Act], Clause]:
    """The bundle's budget, unless the sum is the price of an offer or the limit for one product."""
    if clause.has("UNLIMITED"):
        return [Act("budget")], clause
    made = clause.value("MAKE")
    if made is not None and made > MOST_AT_ONCE:
        return [Act("budget", amount=made)], clause
    amount = clause.value("LIMIT") if clause.has("LIMIT") else clause.value("MONEY")
    if amount is None or clause.has("CHEAPER") or (clause.has("MONEY") and clause.has(TOPICS | {"NOT"})):
        return [], clause
    if clause.has("MONEY") and clause.has("THE") and pointed(clause, scene, ()):
        return [], clause
    one_product = clause.has("SOMETHING ONE SWAP") or (clause.words and scene.lexicon.is_kind(clause.words[-1]))
    if one_product and scene.kind != "none" and not (scene.kind == "proposals" and not clause.words):
        return [], clause
    spent = tuple(token for token in clause.tokens if not token.startswith(("LIMIT", "MONEY")))
    return [Act("budget", amount=amount)], replace(clause, tokens=spent, cues=clause.cues - {"LIMIT", "MONEY"})


def _command(clause: Clause) -> Reading | None:
    for cue, verb in _COMMANDS.items():
        if clause.has(cue):
            doubted = clause.has("NOT HEDGE") or (clause.has("ASK") and verb != "show")
            return [Act("wait" if doubted and verb != "show" else verb)], []
    if clause.has("NOT") and clause.has("REMOVE SWAP") and "NOT" in clause.tokens[: _first(clause, "REMOVE", "SWAP")]:
        return [Act("wait")], []
    if clause.has("HELP") and not clause.all_words:
        return [Act("greet" if clause.has("TAKE SEEK") else "help")], []
    return None


def _first(clause: Clause, *cues: str) -> int:
    return min((place for place, token in enumerate(clause.tokens) if token in cues), default=0)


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
    if clause.has("AROUND"):
        return _around(clause, scene, before)
    if clause.has("OWN") or (clause.has("HAVE") and any(map(scene.lexicon.is_kind, clause.words or ("",)))):
        return _owned(clause, scene, before)
    if clause.has(TOPICS) and not (clause.has("CHEAPER OTHERS") and not clause.has("ASK DIFFER")) and (
        not clause.has("SEEK") or clause.has(TOPICS - {"ASK"})
    ):  # fmt: skip
        return _question(clause, scene, before)
    if clause.has("CHEAPER DEARER SIMILAR") or (clause.has("CHEAP") and not clause.all_words):
        return _comparative(clause, scene, before)
    if (
        clause.has("COUNT MORE MAKE")
        and not clause.has("NOT NO HEDGE QUERY")
        and (found := _count(clause, scene, before))
    ):
        return found
    if clause.has("SWAP") and not clause.has("NOT"):
        return _swap(clause, scene, before)
    if clause.has("ANY") and not clause.has(AGAINST):
        things = pointed(clause, scene, before) or [each for each in scene.meant(clause.words) if each.place == "offer"]
        return [Act("answer", each.n, "skip", weak=not things) for each in things or scene.offers] or [Act("greet")], []
    if clause.has("OTHERS") and not clause.words:
        return [Act("others")], []
    if clause.has(AGAINST):
        return refusal(clause, scene, before)
    if clause.names or clause.has(FOR | {"ONE", "MONEY", "LIMIT", "HEDGE"}):
        return acceptance(clause, scene, before)
    if clause.has("OKAY") and len(scene.offers) == 1 and scene.thread.asked != "about" and not clause.has("THANKS"):
        return acceptance(replace(clause, cues=clause.cues | {"YES"}), scene, before)
    if clause.has("SEEK"):
        return [Act("others" if scene.offers else "greet", weak=True)], []
    return [Act(verb) for cue, verb in _SMALL_TALK.items() if clause.has(cue)][:1], []


def _named(clause: Clause, scene: Scene, before: Sequence[Thing], words: Sequence[str]) -> list[Thing]:
    """What a change applies to: the bundle's items come before the offers."""
    if things := pointed(clause, scene, before, bundle_first=True):
        return things
    return scene.meant(words, bundle_first=True) if words else implied(clause, scene, before, bundle_first=True)


def _around(clause: Clause, scene: Scene, before: Sequence[Thing]) -> Reading:
    things = pointed(clause, scene, before) or scene.meant(clause.all_words, bundle_first=True) or list(before)
    return [act_on("around", things, () if things else clause.all_words)], things


def _owned(clause: Clause, scene: Scene, before: Sequence[Thing]) -> Reading:
    words = tuple(word for word in clause.words if word not in ("home", "own"))
    if clause.has("NOT") and "NOT" in clause.tokens[: _first(clause, "OWN", "HAVE")]:
        return [search(clause, scene)], []
    if things := pointed(clause, scene, before) or ([] if words else implied(clause, scene, before)):
        if len(things) > 1 and not (clause.numbers or clause.has("ALL THEM")):
            raise Unclear("which", things)
        return [act_on("own", things)], things
    return [Act("own", words=words)], []


def _question(clause: Clause, scene: Scene, before: Sequence[Thing]) -> Reading:
    words = clause.all_words
    things = pointed(replace(clause, tokens=tuple(t for t in clause.tokens if t != t.lower())), scene, before)
    things = things or (scene.mentioned(words) if clause.has("THE") or not clause.has("IT THEM ALL A") else [])
    topic = next((cue.lower() for cue in ("DIFFER", "WHY", "PRICE", "OPTIONS", "DETAIL") if clause.has(cue)), "has")
    if clause.has("CHEAPER CHEAPEST DEAREST DEARER") and topic == "has":
        topic = "differ"
    rest = left_over(words, things) if topic != "has" else tuple(w for w in words if not _names(w, things))
    if not things:
        about_offers = clause.has("IT THEM ALL ONE ALSO") or "which" in clause.tokens or not words
        if not (about_offers and scene.things) and (topic not in ("why", "differ") or not scene.offers):
            wanted = any(map(scene.lexicon.is_kind, words)) or (clause.has("FOR") and clause.has(FOR))
            return [search(clause, scene) if wanted else Act("unclear", topic="elsewhere")], []
        things = implied(clause, scene, before) or list(scene.bundle)
    if topic == "has" and not rest and not clause.size and not clause.points and not clause.has("THE"):
        return [Act("unclear", topic="elsewhere")], []
    n = things[0].n if len(things) == 1 and things[0].place == "offer" else 0
    return [Act("about", n, items=items_of(things), words=rest + clause.size, topic=topic)], things


def _names(word: str, things: Sequence[Thing]) -> bool:
    return any(stem(word) in thing.nouns | stems(thing.name) for thing in things)


def _comparative(clause: Clause, scene: Scene, before: Sequence[Thing]) -> Reading:
    if clause.has("IS") and clause.has("NOT") and not clause.has("JUDGED"):
        return [Act("wait")], []
    things = pointed(clause, scene, before) or scene.meant(clause.words, bundle_first=clause.has("SWAP MINE"))
    if not things and clause.words and any(map(scene.lexicon.is_kind, clause.words)):
        return [replace(search(clause, scene), topic="cheap" if clause.has("CHEAPER") else "")], []
    if not things and (before or clause.has("IT ONE")):
        things = implied(clause, scene, before, bundle_first=clause.has("SWAP"))
    if clause.has("CHEAPER CHEAP DEARER"):
        n = things[0].n if len(things) == 1 and things[0].place == "offer" else 0
        verb: Verb = "dearer" if clause.has("DEARER") else "cheaper"
        return [Act(verb, n, items=items_of(things), amount=clause.value("LIMIT"))], things
    things = things or implied(clause, scene, before)
    return [act_on("find", things, left_over(clause.words, things))], things


def _count(clause: Clause, scene: Scene, before: Sequence[Thing]) -> Reading | None:
    count = int(next(value for name in ("COUNT", "MORE", "MAKE") if (value := clause.value(name)) is not None))
    offered_first = bool(clause.numbers) or (bool(clause.words) and not clause.has("MORE"))
    things = (pointed(clause, scene, before) if offered_first else []) or _named(clause, scene, before, clause.words)
    things = [thing for thing in things if thing.item]
    if clause.words and (not things or left_over(clause.words, things) or things[0].place == "earlier") and (
        not things or not stems(left_over(clause.words, things)) <= things[0].options or things[0].place == "earlier"
    ):  # fmt: skip
        return None
    if not things or (len(things) > 1 and not clause.has("ALL")):
        raise Unclear("count", things, count)
    verb: Verb = "more" if clause.has("MORE REMOVE") else "count"
    change = Act(verb, items=items_of(things), count=-count if clause.has("REMOVE") else count)
    new = [thing for thing in things if thing.place != "bundle"]
    if new and (not change.count or change.count < 0):
        return [Act("answer", thing.n, "ignore") for thing in new if thing.place == "offer"], things
    taken = [act_on("add", [thing], clause.words) for thing in new]
    return [*taken, replace(change, verb="count") if new else change], things


def _swap(clause: Clause, scene: Scene, before: Sequence[Thing]) -> Reading:
    cut = _first(clause, "FOR", "WITH") or len(clause.tokens)
    old, new = replace(clause, tokens=clause.tokens[:cut]), replace(clause, tokens=clause.tokens[cut + 1 :])
    words = tuple(word for word in old.all_words if stem(word) not in ("colour", "size"))
    things = _named(old, scene, before, words)
    if not things and words and not new.names:
        return [search(clause, scene)], []
    if not things or not things[0].item or (len(things) > 1 and things[0].place != "offer" and not clause.has("ALL")):
        if things and things[0].place == "offer":
            return [Act("others")], []
        raise Unclear("swap", things)
    if new.numbers and not new.all_words and clause.tokens[cut] == "WITH" and not new.has("THE ONE"):
        return [Act("count", items=items_of(things), count=new.numbers[0])], things
    if new.numbers and scene.products:
        chosen = pointed(new, scene, ())
        return [act_on("remove", things), *(Act("answer", thing.n, "accept") for thing in chosen)], things
    wanted = new.all_words + new.size
    if (wanted and stems(wanted) <= things[0].options) or (not wanted and len(words) < len(old.all_words)):
        return [act_on("option", things, wanted)], things
    return [replace(act_on("swap", things, wanted), amount=clause.value("LIMIT"))], things

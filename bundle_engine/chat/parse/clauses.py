"""Tokens into clauses, each with one stance towards the things that it names."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from decimal import Decimal
from itertools import groupby

from bundle_engine.chat.parse.cues import FILLERS
from bundle_engine.chat.parse.scene import Scene
from bundle_engine.text.words import vocabulary

FOR = vocabulary("YES TAKE WANT LIKE")
AGAINST = vocabulary("NO NOT REMOVE INSTEAD")
COMMANDS = vocabulary("RESTART UNDO DONE SHOW UNLIMITED")
POINTERS = vocabulary("ALL OTHER LAST IT THEM CHEAPEST DEAREST")
TOPICS = vocabulary("WHY PRICE DIFFER DETAIL OPTIONS ASK")
STANCES = FOR | AGAINST | vocabulary("BAD JUDGED SKIP LATER ANY UNSURE")
VERBS = STANCES | TOPICS | vocabulary("SEEK SWAP OWN HAVE HEDGE AROUND SERVICE")
_BREAKS = vocabulary(", . ? AND OR BUT")
_TITLES = vocabulary("game games movie movies film films book books")
_SUBJECTS = vocabulary("i im ill ive we well were weve he she")
_NOT_A_DESCRIPTION = vocabulary("proposal question bundle")


@dataclass(frozen=True)
class Clause:
    tokens: tuple[str, ...]
    cues: frozenset[str]
    joint: frozenset[str]  # what stands between it and the clause before

    def has(self, cues: str | frozenset[str]) -> bool:
        return not self.cues.isdisjoint(cues.split() if isinstance(cues, str) else cues)

    def value(self, name: str) -> Decimal | None:
        return next((Decimal(token.split(":")[1]) for token in self.tokens if token.startswith(f"{name}:")), None)

    @property
    def numbers(self) -> list[int]:
        return [int(token[2:]) for token in self.tokens if token.startswith("N:")]

    @property
    def size(self) -> tuple[str, ...]:
        return next((_words([token[5:]]) for token in self.tokens if token.startswith("SIZE=")), ())

    @property
    def all_words(self) -> tuple[str, ...]:
        return _words(self.tokens)

    @property
    def words(self) -> tuple[str, ...]:
        """What it says before any "for", unless that is nothing: in "a tent for camping", the tent."""
        return self.before("FOR") or (() if self.points else self.all_words)

    @property
    def purpose(self) -> tuple[str, ...]:
        return self.after("FOR")

    @property
    def points(self) -> bool:
        return bool(self.numbers) or self.has(POINTERS)

    @property
    def names(self) -> bool:
        return self.points or bool(self.all_words)

    def before(self, cues: str | frozenset[str]) -> tuple[str, ...]:
        return _words(self.tokens[: self._place(cues)])

    def after(self, cues: str | frozenset[str]) -> tuple[str, ...]:
        return _words(self.tokens[self._place(cues) :])

    def first(self, cues: str) -> int:
        """The place of the first of the cues, or 0 without any."""
        return self._place(cues) % max(len(self.tokens), 1)

    def _place(self, cues: str | frozenset[str]) -> int:
        wanted = cues.split() if isinstance(cues, str) else cues
        return next((place for place, token in enumerate(self.tokens) if token in wanted), len(self.tokens))


def _words(tokens: tuple[str, ...] | list[str]) -> tuple[str, ...]:
    kept = (token for token in tokens if token == token.lower() and token not in FILLERS | _NOT_A_DESCRIPTION)
    return tuple(word for token in kept for word in token.split("_") if word)


def _clause(tokens: list[str], joint: frozenset[str]) -> Clause:
    cues = frozenset(token.replace("=", ":").split(":")[0] for token in tokens if token[0].isupper())
    return Clause(tuple(tokens), cues, joint)


def clauses_of(tokens: list[str], scene: Scene) -> list[Clause]:
    if "FIX" in tokens[:-1]:  # "1, no wait, 2"
        tokens = tokens[len(tokens) - tokens[::-1].index("FIX") :]
    clauses: list[Clause] = []
    joint: frozenset[str] = frozenset()
    for is_break, group in groupby(tokens, _BREAKS.__contains__):
        run = list(group)
        if not is_break:
            parts = _split(run, scene)
            clauses += [_clause(part, frozenset() if place else joint) for place, part in enumerate(parts)]
        elif clauses:
            joint = frozenset(run)
            if "?" in run and not clauses[-1].has("POLITE SEEK"):
                clauses[-1] = replace(clauses[-1], cues=clauses[-1].cues | {"QUERY"})
    return _shared(_verdicts_joined([_of_the_screen(clause, scene) for clause in clauses], scene), scene)


def _of_the_screen(clause: Clause, scene: Scene) -> Clause:
    """ "Set" in "the first set" describes nothing, and "two" is a quantity where only one thing is on offer."""
    tokens = list(clause.tokens)
    if scene.offers and (clause.points or clause.has("THE") or (scene.kind == "proposals" and not clause.has("A"))):
        general = {"set", "kit", "sets", "kits"} if scene.kind == "proposals" else _TITLES
        general = {word for word in general if scene.kind == "proposals" or not scene.lexicon.is_kind(word)}
        tokens = [token for token in tokens if token not in general] or tokens
    if tokens[-1] in ("out", "off") and not clause.has(VERBS) and scene.meant(clause.words):  # "mug out"
        tokens[-1] = "REMOVE"
    lone = len(scene.products) == 1 and scene.thread.asked in ("", "about", "confirm")
    if (
        lone
        and len(clause.numbers) == 1
        and 1 < clause.numbers[0] <= 12
        and clause.has("TAKE WANT")
        and not clause.has("THE")
    ):
        tokens = [token.replace("N:", "COUNT:") for token in tokens if token != "number"]
    return replace(clause, tokens=tuple(tokens), cues=_clause(tokens, clause.joint).cues | clause.cues & {"QUERY"})


def _split(run: list[str], scene: Scene) -> Iterator[list[str]]:
    """Finds the breaks that a hurried shopper left out: "1 yes 2 no", "keep the tent not the stove"."""
    for cut in range(1, len(run)):
        head, tail = _clause(run[:cut], frozenset()), _clause(run[cut:], frozenset())
        if _breaks_between(head, tail, scene):
            yield run[:cut]
            yield from _split(run[cut:], scene)
            return
    yield run


def _breaks_between(head: Clause, tail: Clause, scene: Scene) -> bool:
    first, last = tail.tokens[0], head.tokens[-1]
    if first in COMMANDS:
        return (head.names or head.has("NO")) and not head.has("NOT ASK") and not head.has(TOPICS)
    if last in COMMANDS:
        return tail.has(STANCES) and tail.names
    if head.tokens in (("NO",), ("YES",)) and scene.kind == "ask" and tail.all_words:  # "nope wired"
        return not tail.points and not scene.meant(tail.all_words)
    if not (head.names and tail.names) or head.has(TOPICS):
        return False
    if last in STANCES:  # the stance follows what it is about
        leads = next(token for token in head.tokens if token in STANCES or _clause([token], frozenset()).names)
        return leads not in STANCES and first not in STANCES and last != "NOT" and _points(tail, scene) and (
            tail.has(STANCES)
        )  # fmt: skip
    if first in STANCES - {"LIKE"} or first in ("SWAP", "OWN"):
        rest = _clause(list(tail.tokens[1:]), frozenset())
        if head.has(STANCES):
            return last != "WITH" and not tail.has("JUDGED")
        if rest.has("YES NO") or rest.tokens[-1:] == ("NOT",) or first not in ("NOT", "NO") or head.has("IS"):
            return False
        return _points(rest, scene) or (not head.points and not scene.meant(head.words) and bool(rest.words))
    return False


def _points(clause: Clause, scene: Scene) -> bool:
    named = clause.has("THE") or scene.kind == "ask" or clause.tokens[-1] in ("YES", "NO")
    return bool(clause.numbers) or clause.has("OTHER LAST") or (named and bool(scene.meant(clause.words)))


def _verdicts_joined(clauses: list[Clause], scene: Scene) -> list[Clause]:
    """ "The first? No." is one clause."""
    joined: list[Clause] = []
    for clause in clauses:
        bare = bool(joined) and joined[-1].names and not joined[-1].has(VERBS | {"CHEAPER"})
        bare = bare and bool(len(clause.tokens) <= 2 or joined[-1].numbers or scene.meant(joined[-1].words))
        if bare and clause.has(STANCES) and not clause.names and not clause.has(COMMANDS | {"OTHERS", "ANY"}):
            before = joined.pop()
            clause = Clause(before.tokens + clause.tokens, before.cues - {"QUERY"} | clause.cues, before.joint)
        joined.append(clause)
    return joined


def _shared(clauses: list[Clause], scene: Scene) -> list[Clause]:
    """Lends a verb to the rest of its list: "remove the mug and the stove", "1 and 2 are ugly"."""
    clauses = list(clauses)
    own = [clause.has(VERBS | COMMANDS | {"CHEAPER", "OTHERS"}) or not clause.names for clause in clauses]
    for place in range(1, len(clauses)):
        before, clause = clauses[place - 1], clauses[place]
        listed = any(later.joint & {"AND", "OR"} for later in clauses[place:]) and "," in clause.joint
        linked = clause.joint & {"AND", "OR"} or listed or clause.has("ALSO")
        linked = linked or (clause.joint == {","} and not before.has("NO NOT INSTEAD"))
        linked = linked and not (clause.tokens[0] in _SUBJECTS and scene.foreign(clause.words))  # "we'll eat out"
        if not own[place] and linked and before.names and "BUT" not in clause.joint and not clause.has("ONLY"):
            clauses[place] = replace(clause, cues=clause.cues | before.cues & (VERBS | {"A", "THE", "CHEAPER"}))
            own[place] = before.has(VERBS)
    for place in range(len(clauses) - 2, -1, -1):
        after = clauses[place + 1]
        verb = next((at for at, token in enumerate(after.tokens) if token in VERBS | {"CHEAPER"}), len(after.tokens))
        trailing = _clause(list(after.tokens[:verb]), frozenset()).names and not after.has("IT")
        trailing &= "have" not in after.tokens and "im" not in after.tokens
        if not own[place] and after.joint & {"AND", "OR"} and trailing:
            lent = after.cues & (VERBS | {"QUERY", "CHEAPER"})
            clauses[place] = replace(clauses[place], cues=clauses[place].cues | lent)
    return clauses

"""A reading as commands, given what is on screen. Whatever is unsure is marked so, and is confirmed before it harms."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bundle_engine.chat import commands as c
from bundle_engine.chat.parse import asking, choosing, editing, flagged, seeking
from bundle_engine.chat.parse.references import Purpose, Referent, implied, resolve
from bundle_engine.chat.parse.scene import Scene, Thing, items_of
from bundle_engine.kits.request import described, request_of
from bundle_engine.parsing.mentions import COUNTS, Mention, mentions
from bundle_engine.parsing.reading import QUESTIONS, Reading
from bundle_engine.text.money import sum_in
from bundle_engine.text.numbers import count_in
from bundle_engine.text.stemming import stems

_SWAPS, _TAKES = ("swap", "cheaper", "dearer"), ("take", "want", "name", "maybe")


@dataclass(frozen=True)
class DoubtConfig:
    """The confidence below which a change is confirmed first."""

    usual: float = 0.7
    sweeping: float = 0.9  # for one that empties much of the bundle, or comes with a question


def interpret(reading: Reading, scene: Scene, config: DoubtConfig = DoubtConfig()) -> list[c.Command]:
    return _Interpreter(reading, scene, config).run()


class _Interpreter:
    def __init__(self, reading: Reading, scene: Scene, config: DoubtConfig) -> None:
        self.reading, self.scene, self.config = reading, scene, config
        self.least = config.sweeping if reading.has(*QUESTIONS, "shop", "person") else config.usual
        self.commands: list[c.Command] = []
        self.sought: list[seeking.Sought] = []
        self.named: list[Thing] = []  # so far, in this message
        *self.mentions, self.loose = mentions(reading)

    def run(self) -> list[c.Command]:
        reading, scene = self.reading, self.scene
        left = [self._as_answer(mention) for mention in self.mentions]
        left = self._exchanges(left)
        self._only([mention for mention in left if mention.label == "only" and not mention.last(*COUNTS)])
        for mention in left:
            if mention.label != "about" and (mention.label != "only" or mention.last(*COUNTS)):
                self._mention(mention)
        self._loose_values()
        self._amounts()
        if self.sought or reading.has("plan", "story"):
            self._request()
        elif told := reading.labelled("who", "party"):
            request = request_of(reading, scene.spelt)
            self.give([c.Tell(request.audience, request.party)], min(span.confidence for span in told))
        for span in reading.labelled("avoid"):
            self.give([c.Avoid(words)] if (words := described(scene.spelt(span.text))) else [], span.confidence)
        subjects = [mention for mention in left if mention.label == "about"]
        if subjects or (reading.has(*QUESTIONS) and not self.sought):
            self.commands += asking.questions(reading, subjects, scene, self.named[-1:])
        for flag, confidence in reading.flags.items():
            commands = flagged.commands(flag, reading, scene, self.commands, self.named)
            self.give(commands, confidence, flag == "restart")
        return list(dict.fromkeys(self.commands))

    def give(self, commands: Sequence[c.Command], confidence: float, sweeping: bool = False) -> None:
        for command in commands:
            many = sweeping or (isinstance(command, c.Remove) and len(command.items) > 2)
            sure = confidence >= (self.config.sweeping if many else self.least)
            self.commands.append(command if sure else c.doubted(command))

    def _resolve(self, mention: Mention, purpose: Purpose) -> Referent:
        referent = resolve(mention.text, self.scene, purpose, self.named[-1:] if mention.label != "take" else ())
        self.named += referent.things
        return referent

    def _as_answer(self, mention: Mention) -> Mention:
        """A bare name answers the question that was put back."""
        asked, plain = self.scene.thread.asked, mention.label in ("name", "take")
        if plain and asked in ("remove", "swap") and resolve(mention.text, self.scene, "edit").things:
            return mention.acting("drop" if asked == "remove" else "swap")
        return mention

    def _exchanges(self, left: list[Mention]) -> list[Mention]:
        """Carries out each swap with what should take its place, and returns the other mentions."""
        scene = self.scene
        if self.reading.has("instead") and scene.thread.asked == "added" and not any(m.label in _SWAPS for m in left):
            left = [Mention("swap", "", self.reading.flags["instead"]), *left]
        for mention in [each for each in left if each.label in _SWAPS]:
            at = left.index(mention)
            others = [each for each in (*left[at + 1 : at + 2], *left[max(at - 1, 0) : at]) if each.label in _TAKES]
            referent = self._resolve(mention, "edit") if mention.text else Referent(scene.spoken_of, each=True)
            if not referent.things:
                label = "want" if referent.words and not others else ""
                text = f"cheap {mention.text}" if mention.label == "cheaper" else mention.text
                left[at : at + 1] = [replace(mention, label=label, text=text)] * bool(label)
                self.commands += [] if label or others else [c.Clarify("swap")]
                continue
            other = others[0] if others and mention.label == "swap" else None
            left = [each for each in left if each not in (mention, other)]
            confidence = min(mention.confidence, other.confidence if other else 1) * referent.sure
            self.give(self._exchange(mention, referent, other), confidence)
        return left

    def _exchange(self, mention: Mention, old: Referent, other: Mention | None) -> list[c.Command]:
        scene = self.scene
        new = self._particular(other, corrects=not mention.text) if other and other.label != "want" else Referent()
        if other is None or not new.settled or set(items_of(new.things)) & set(items_of(old.things)):
            return editing.swapping(mention, old, scene, other)
        if old.things[0].place == "proposed" and new.things[0].item:
            return [c.Swap(items_of(old.things), words=new.things[0].name)]
        taken = choosing.taking(new.things, editing.option_words(other, scene))
        return [*choosing.refusing(old, scene), *taken, *editing.counting(other, new.things)]

    def _particular(self, mention: Mention, corrects: bool = False) -> Referent:
        """In view, or else the one product of the shop that has that name. A correction counts in the last offers."""
        scene = self.scene
        if corrects and scene.thread.listed:
            scene = scene.listing(scene.thread.listed)
        referent = resolve(
            mention.text,
            scene,
            "take",
            self.named if mention.label == "take" and not corrects and not referent_is_pronoun(mention) else (),
        )
        if referent.words and (not referent.things or referent.unmatched or not referent.sure):
            if ids := scene.knowledge.singled_out(scene.spelt(mention.text), referent.words):
                return Referent(scene.placed(ids), words=referent.words)
            if not referent.sure and referent.unmatched:
                return Referent(words=referent.words)
        return referent

    def _only(self, kept: Sequence[Mention]) -> None:
        things: list[Thing] = []
        for mention in kept:
            referent = resolve(mention.text, self.scene, "edit" if self.scene.bundle else "take")
            if not referent.things and referent.words:
                self.sought.append((mention, ()))
            elif not referent.settled and referent.things and referent.things[0].place == "proposed":
                things += referent.things[:1]
            elif not referent.settled:
                self.commands.append(choosing.which(referent))
                return
            else:
                things += referent.things
        if things:
            sure = min(mention.confidence for mention in kept) * (not self.sought)
            self.give(choosing.keeping_only(things, self.scene), sure, sweeping=bool(self.scene.bundle))
            self.named += things

    def _mention(self, mention: Mention) -> None:
        scene, label = self.scene, mention.label
        if label in ("drop", "own"):
            referent = self._resolve(mention, "edit")
            commands = (choosing.refusing if label == "drop" else choosing.owning)(referent, scene)
            self.give(commands, mention.confidence * referent.sure)
        elif label in ("of", "only"):
            self._set(mention)
        elif label in ("like", "around"):
            referent = self._particular(mention)
            if label == "around":
                self.commands.append(choosing.going_with(mention.text, referent, scene))
            else:
                self.sought.append(
                    (replace(mention, text="") if referent.things else mention, items_of(referent.things))
                )
        elif label == "want":
            self._want(mention)
        else:
            self._take(mention)

    def _set(self, mention: Mention) -> None:
        scene, referent = self.scene, self._resolve(mention, "edit")
        size = editing.size_in(mention, scene)
        if self.reading.has("resize") and not mention.values:
            return
        if referent.things and referent.things[0].item is None and not referent.things[0].parts:
            self.give(choosing.taking(referent.things), mention.confidence)
        elif referent.things and (commands := editing.setting(mention, referent, scene)):
            self.give(commands, mention.confidence * referent.sure)
        elif referent.things and mention.said("trait"):
            self.give(editing.swapping(mention, referent, scene), mention.confidence * referent.sure)
        elif not referent.things and size and len(mention.values) == 1:
            self.give([c.SetSize(size, scene.knowledge.example(referent.words))], mention.confidence)
        elif not referent.things and referent.words:
            self._take(mention.acting("take"))

    def _want(self, mention: Mention) -> None:
        """It may be one of the choices on screen, or more of a line."""
        scene, referent = self.scene, resolve(mention.text, self.scene, "take")
        words, first = stems(referent.words), next(iter(referent.things), None)
        chosen = first is not None and scene.kind == "ask" and first.place == "offer" and not self.reading.has("plan")
        if first and chosen and words and words <= first.words and len(referent.things) == 1 and not mention.values:
            self.give(choosing.taking([first]), mention.confidence)
        elif (
            mention.last(*COUNTS)
            and (line := resolve(mention.text, scene, "edit")).settled
            and (line.things[0].place in ("bundle", "proposed") and line.sure and not line.unmatched)
        ):
            self.give(editing.setting(mention, line, scene), mention.confidence)
        else:
            anaphoric = not any(map(scene.knowledge.facts.vocabulary.is_thing, referent.words)) and "one" in stems(
                mention.text.split()
            )
            self.sought.append((mention, items_of(self.named[-1:] or implied(scene, "take").things) * anaphoric))

    def _take(self, mention: Mention) -> None:
        scene = self.scene
        if mention.values and (line := resolve(mention.text, scene, "edit")).settled:
            held = line.things[0].place == "bundle" and not line.unmatched
            if held and (line.words or scene.thread.asked == "added") and not (line.words and self._on_offer(mention)):
                return self._set(mention)
        referent = self._particular(mention)
        things, bare = referent.things, mention.label == "name"
        self.named += things
        if bare and things and scene.thread.asked == "count" and scene.thread.count:
            line = resolve(mention.text, scene, "edit")
            return self.give([c.SetQuantity(items_of(line.things), scene.thread.count)], mention.confidence)
        if not things and not referent.words:
            return self.give([choosing.which(referent)], 1)
        if not things:
            return self.sought.append((mention, ()))
        answers = scene.thread.asked in ("which", "take") and things[0] in scene.spoken_of
        if bare and referent.words and (things[0].place != "offer" or referent.unmatched) and not answers:
            return self.sought.append((mention, ()))
        if things[0].place == "proposed" and self._takes_a_set():
            return self.give(editing.setting(mention, referent, scene), mention.confidence)
        if things[0].place == "bundle" and len(self.mentions) + len(self.reading.flags) > 1:
            return None  # "keep the tent, but lose the stove"
        if things[0].place in ("earlier", "proposed"):
            things = things if referent.each else things[:1]
        elif not referent.settled:
            return self.give([choosing.which(referent)], 1)
        words = (
            *editing.option_words(mention, scene),
            *(word for word in referent.words if stems([word]) & things[0].options),
        )
        commands = [*choosing.taking(things, words), *editing.counting(mention, things)]
        sure = referent.sure and mention.label != "maybe"
        return self.give(commands, mention.confidence * sure)

    def _on_offer(self, mention: Mention) -> bool:
        found = resolve(mention.text, self.scene, "take")
        return found.settled and found.things[0].place == "offer" and mention.label != "of"

    def _takes_a_set(self) -> bool:
        return self.reading.has("yes") or any(isinstance(c.firm(each), c.Answer) for each in self.commands)

    def _loose_values(self) -> None:
        """Those that belong to no thing that was named."""
        scene, loose, reading = self.scene, self.loose, self.reading
        if not loose.values:
            return None
        size, words = editing.size_in(loose, scene), editing.option_words(loose, scene)
        if scene.kind == "ask" and loose.said("trait", "colour") and not size:
            chosen = resolve(loose.said("trait", "colour"), scene, "take")
            if chosen.settled and chosen.things[0].place == "offer" and not chosen.unmatched:
                return self.give(choosing.taking(chosen.things), loose.confidence)
        referent = implied(scene, "take" if reading.has("yes") and scene.products else "edit", self.named[-1:])
        if words and not any(stems(words) & thing.options for thing in referent.things if thing.place == "bundle"):
            lines = [thing for thing in scene.bundle if stems(words) <= thing.options]
            referent = (
                Referent(lines) if len(lines) == 1 and not (size or scene.products or scene.proposed) else referent
            )
        in_bundle = bool(referent.things) and referent.things[0].place == "bundle" and referent.settled
        optional = in_bundle and any(stems(words) & thing.options for thing in referent.things)
        if (
            size
            and not (scene.chosen or editing.is_relative(size))
            and (scene.knowledge.facts.inventory.scales_with(size) or not optional)
        ):
            self.give([c.SetSize(size)], loose.confidence)
            loose = replace(loose, values=tuple(span for span in loose.values if span.label != "size"))
        elif size and not referent.things:
            return None
        if reading.has(*_SWAPS) and referent.things and not loose.last("size", *COUNTS):
            return None  # the flag takes them
        if referent.things and (loose.last("size", *COUNTS) or (loose.last("colour") and (optional or scene.chosen))):
            return self.give(editing.setting(loose, referent, scene), loose.confidence * referent.sure)
        if span := loose.last("n"):
            return self.give([c.Tell(party=count_in(span.text) or 0)] if not scene.things else [], span.confidence)
        if loose.last("limit") and not scene.products and not loose.last("use", "trait"):
            return self.give(
                [c.SetBudget(sum_in(loose.said("limit")))] if sum_in(loose.said("limit")) else [], loose.confidence
            )
        if loose.last("colour", "trait", "use", "limit", "floor") and not reading.has(*QUESTIONS, "plan"):
            alone = not loose.last("use") and scene.thread.asked == "added" and not scene.products
            self.sought.append((loose, items_of(scene.spoken_of) * alone))
        return None

    def _amounts(self) -> None:
        for span in self.reading.labelled("budget", "raise", "lower")[-1:]:
            if amount := sum_in(span.text):
                budget = c.SetBudget(-amount if span.label == "lower" else amount, span.label != "budget")
                self.give(
                    [budget], span.confidence if self.scene.bundle or self.scene.proposed else 2 * span.confidence
                )

    def _request(self) -> None:
        commands = seeking.seeking(self.reading, self.sought, self.scene)
        if any(isinstance(c.firm(each), c.SetBudget) for each in self.commands):
            commands = [each for each in commands if not isinstance(each, c.SetBudget)]
        wanted = frozenset().union(
            *(stems(need.words[-1:]) for each in commands if isinstance(each, c.Seek) for need in each.needs)
        )
        # "I have a front light, and need a rear light" rules out no lights.
        self.commands = [
            each
            for each in self.commands
            if not (isinstance(own := c.firm(each), c.Own) and stems(own.words[-1:]) & wanted)
        ]
        self.commands += commands or [c.SmallTalk("chat")] * (not self.commands)


def referent_is_pronoun(mention: Mention) -> bool:
    return stems(mention.text.split()).isdisjoint(stems(["other", "rest", "else"]))

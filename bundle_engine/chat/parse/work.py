"""One message's interpretation in hand: the commands so far, and what the message has named and looked for."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from bundle_engine.chat import commands as c
from bundle_engine.chat.parse.references import Purpose, Referent, is_the_rest, resolve
from bundle_engine.chat.parse.scene import Scene, Thing
from bundle_engine.chat.parse.seeking import Sought
from bundle_engine.parsing.mentions import Mention
from bundle_engine.parsing.reading import QUESTIONS, THINGS, Reading
from bundle_engine.text.words import split

USUAL = 0.6  # the confidence below which a change is confirmed first
MILD = 0.5  # the same, for one that leaves the same products in the bundle
SWEEPING = 0.9  # the same, for one that empties much of the bundle or comes with a question
FAINT = 0.3  # below which nothing is done or asked
_MILD = (c.SetQuantity, c.SetOption)


@dataclass
class Work:
    reading: Reading
    scene: Scene
    commands: list[c.Command] = field(default_factory=list)
    sought: list[Sought] = field(default_factory=list)
    named: list[Thing] = field(default_factory=list)
    refused: list[Thing] = field(default_factory=list)  # those of them that no pronoun can take

    def give(self, commands: Sequence[c.Command], confidence: float = 1, sweeping: bool = False) -> None:
        wary = sweeping or self.reading.has(*QUESTIONS, "shop", "person")
        for command in commands:
            many = isinstance(command, c.Remove) and len(command.items) > 2
            if self.scene.kind == "proposals" and isinstance(command, c.Answer):  # every part may be about the set
                confidence = min([confidence, *(span.confidence for span in self.reading.labelled(*THINGS))])
            least = SWEEPING if wary or many else MILD if isinstance(command, _MILD) else USUAL
            self.commands.append(command if confidence >= least else c.doubted(command))

    def has(self, *kinds: type) -> bool:
        return any(isinstance(c.firm(each), kinds) for each in self.commands)

    def in_view(self, mention: Mention, purpose: Purpose = "edit") -> Referent:
        referent = resolve(mention.text, self.scene, purpose, self.named[-1:])
        self.named += referent.things
        return referent

    def particular(self, mention: Mention, corrects: bool = False) -> Referent:
        """In view, or else the one product of the shop that has that name. A correction counts in the last offers."""
        scene = self.scene.listing(self.scene.thread.listed) if corrects and self.scene.thread.listed else self.scene
        earlier = [thing for thing in self.named if thing not in self.refused or is_the_rest(mention.text)]
        referent, knowledge = resolve(mention.text, scene, "take", () if corrects else earlier), scene.knowledge
        name = tuple(split(mention.text))
        if len(name) > 2 and name[0] == "the" and " ".join(name) not in knowledge.facts.vocabulary.titles:
            name = name[1:]
        titled = " ".join(name) in knowledge.facts.vocabulary.titles and not name[0].isdecimal()
        if titled and all(thing.name != name for thing in referent.things):
            referent = Referent(words=name)
        if referent.words and not referent.whole and (not referent.things or referent.unmatched or not referent.sure):
            if ids := knowledge.singled_out(scene.spelt(mention.text), referent.words):
                return Referent(scene.placed(ids), words=referent.words)
            if not referent.sure and referent.unmatched:
                return Referent(words=referent.words)
        return referent

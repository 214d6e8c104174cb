"""What Bunt believes that one shopper still needs."""

from dataclasses import dataclass, replace

import numpy as np
import torch

from bundle_engine.bunt.advisor.kind_network import Inputs, KindNetwork
from bundle_engine.bunt.advisor.kind_signals import KindSignals
from bundle_engine.dialogue.candidates import Candidates, Rules
from bundle_engine.dialogue.visit import Need, Visit
from bundle_engine.kits.kit import Kit
from bundle_engine.search.postings import Floats, Mask
from bundle_engine.search.ranking import keywords
from bundle_engine.text.stemming import singular
from bundle_engine.text.words import words


@dataclass(frozen=True)
class RefusalConfig:
    """The chance of each refusal, from a shopper who does need that kind."""

    passed: float = 0.15
    passed_when_sought: float = 0.4  # someone who asked for a tent is choosing among tents
    passed_of_many: float = 0.75  # a game says little of its genre
    removed: float = 0.02


@dataclass(frozen=True, eq=False)
class Belief:
    visit: Visit
    candidates: Candidates
    needs: tuple[tuple[Need, Mask], ...]  # those still open that the shop can meet, and the products that would
    kit: Kit | None  # the request's, or else the one that the confirmed products suggest
    named: bool  # the request names that kit
    wishes: Visit  # the visit, less the words that named it: a dinner party wants no party plates
    chances: Floats  # [K]: 0 for a kind of which nothing may be offered
    related: Mask  # [K]
    inputs: Inputs
    buyer: int

    @property
    def prescribed(self) -> bool:
        """The kit is the merchant's or a language model's, and is followed as it stands."""
        return self.kit is not None and self.kit.own


class Believer:
    def __init__(self, rules: Rules, config: RefusalConfig = RefusalConfig()) -> None:
        self.rules, self.knowledge, self.config = rules, rules.knowledge, config
        self.signals = KindSignals(rules.knowledge)

    def believe(self, network: KindNetwork, visit: Visit, buyer: int = -1) -> Belief:
        knowledge, kinds, occasion = self.knowledge, self.knowledge.kinds, self.knowledge.occasion(visit)
        candidates = self.rules.candidates(visit)
        masks = ((need, self.rules.meeting(need, candidates)) for need in knowledge.open_needs(visit))
        needs = tuple((need, mask) for need, mask in masks if mask.any())
        suggested = None if occasion.named else self._suggested(visit, needs)
        if suggested and suggested.exclude:  # it binds what is added to the kit, and no search
            candidates = self.rules.candidates(visit, suggested)
        shares = np.array([self._shares(need, mask) for need, mask in needs], np.float32).reshape(-1, len(kinds))
        shares = shares[np.argsort(shares.sum(1), kind="stable")]
        declined = np.zeros(len(kinds.ids), bool)
        for tag in visit.declined:
            declined |= knowledge.choices.carriers(tag)

        declined_shares = (np.bincount(kinds.ids, declined) / kinds.sizes).astype(np.float32)
        evidence = self.signals.evidence(visit, (occasion.kit, suggested), shares, declined_shares, buyer)
        offerable = np.any([candidates.unprompted, *(mask for _, mask in needs)], axis=0)
        likelihoods = kinds.best(offerable) * self._likelihoods(visit, needs, declined_shares)
        arrays = evidence.signals, evidence.roles, shares, likelihoods.astype(np.float32)
        inputs = Inputs(*(torch.from_numpy(array)[None] for array in arrays))
        with torch.no_grad():
            chances = network(inputs)[0].numpy()
        kit = occasion.kit if occasion.named or not suggested else suggested
        rest = " ".join(word for word in words(visit.request) if singular(word) not in occasion.cue)
        wishes = replace(visit, request=rest if keywords(rest) else "") if occasion.cue and kinds.typed else visit
        return Belief(visit, candidates, needs, kit, occasion.named, wishes, chances, evidence.related, inputs, buyer)

    def _shares(self, need: Need, mask: Mask) -> Floats:
        """[K]. A search for "a red tent" says that a tent is needed, however few of them are red."""
        kinds = self.knowledge.kinds
        shares = np.bincount(kinds.ids, self.knowledge.found(need).mask) / kinds.sizes
        return kinds.best(mask) * (shares if need.tag else np.sqrt(shares / shares.max()))

    def _suggested(self, visit: Visit, needs: tuple[tuple[Need, Mask], ...]) -> Kit | None:
        knowledge, rows = self.knowledge, self.knowledge.catalogue.rows_of(visit.bundle + visit.around)
        for need, mask in needs:
            narrow = np.flatnonzero(mask)
            if need.tag is None and need.words:
                rows.append(
                    int(narrow[knowledge.search.rank(visit.request or " ".join(need.words)).scores[narrow].argmax()])
                )
            elif np.ptp(knowledge.kinds.ids[narrow]) == 0:
                rows.append(int(narrow[0]))
        return knowledge.chooser.for_items(knowledge.book.kits, tuple(rows[-8:])) if rows else None

    def _likelihoods(self, visit: Visit, needs: tuple[tuple[Need, Mask], ...], declined: Floats) -> Floats:
        knowledge, kinds, config = self.knowledge, self.knowledge.kinds, self.config
        passed, removed = (
            np.bincount(kinds.ids[knowledge.catalogue.rows_of(items)], minlength=len(kinds))
            for items in (visit.passed, visit.removed)
        )
        if not kinds.typed:
            return config.passed_of_many ** (passed + removed) * np.maximum(1 - declined, 0.01)
        refusals = config.passed**passed * config.removed**removed * np.maximum(1 - declined, 0.01)
        for need, mask in needs:
            if need.tag is None:
                refusals = np.where(kinds.best(mask), config.passed_when_sought**passed, refusals)
        return np.maximum(refusals, 1e-6)

"""Every method that `eval` knows, and the training that each needs."""

from collections.abc import Callable, Sequence
from copy import deepcopy
from dataclasses import dataclass, replace
from functools import cached_property

import torch

from bundle_engine.bunt import finetuning, pretraining
from bundle_engine.bunt.epochs import Run
from bundle_engine.bunt.network import Bunt
from bundle_engine.bunt.paper import cloze, online
from bundle_engine.bunt.paper.cloze import HEADS
from bundle_engine.bunt.paper.network import Inputs, PaperBunt
from bundle_engine.bunt.paper.policy import QUESTION_HEADS, PaperPolicy
from bundle_engine.bunt.policy import BuntPolicy
from bundle_engine.bunt.training import practising, untrained
from bundle_engine.bunt.weights import load_network
from bundle_engine.dialogue.board import Board
from bundle_engine.dialogue.policy import Mover, Policy, converse
from bundle_engine.dialogue.scores import Scores
from bundle_engine.dialogue.shopper import Episode
from bundle_engine.evaluation.conversations.fm import Machine, MachinePolicy, fit_machine
from bundle_engine.evaluation.conversations.one_shot import commonest_bundle, generated_bundles
from bundle_engine.evaluation.conversations.scorer import Scorer, fit_scorer
from bundle_engine.shop.records import Sales
from bundle_engine.shop.shop import Shop
from bundle_engine.shop.store import Revision

ALL_INPUTS = Inputs()


class Lab:
    """The networks of one seed, each trained once. Where the built shop holds the very one, that is used."""

    def __init__(self, shop: Shop, revision: Revision, run: Run) -> None:
        self.shop, self.revision, self.run = shop, revision, run
        self._pretrained: dict[tuple[Inputs, tuple[str, ...]], PaperBunt] = {}
        self._default: dict[tuple[bool, bool], Bunt] = {}

    def pretrained(self, inputs: Inputs = ALL_INPUTS, heads: tuple[str, ...] = HEADS) -> PaperBunt:
        if (inputs, heads) not in self._pretrained:
            network = self._built("paper", "pretrained") if (inputs, heads) == (ALL_INPUTS, HEADS) else None
            if not isinstance(network, PaperBunt):
                torch.manual_seed(self.run.seed)
                network = PaperBunt(len(self.shop.catalogue), len(self.shop.catalogue.tags), inputs).eval()
                cloze.pretrain(self.shop, network, self.run, heads)
            self._pretrained[inputs, heads] = network
        return self._pretrained[inputs, heads]

    def paper(
        self, inputs: Inputs = ALL_INPUTS, pt: tuple[str, ...] = HEADS, ft: tuple[str, ...] = HEADS
    ) -> PaperPolicy:
        """`pt` and `ft`: the heads that are pre-trained, and fine-tuned."""
        policy = PaperPolicy(self.shop.catalogue, deepcopy(self.pretrained(inputs, pt)))
        online.finetune(self.shop, policy, self.run, ft)
        return policy

    @cached_property
    def learn(self) -> PaperPolicy:
        network = self._built("paper", "policy")
        return PaperPolicy(self.shop.catalogue, network) if isinstance(network, PaperBunt) else self.paper()

    @cached_property
    def machine(self) -> Machine:
        return fit_machine(self.shop, self.run)

    def default(self, backbone: bool = True, ppo: bool = True) -> BuntPolicy:
        if (backbone, ppo) not in self._default:
            network = self._built("default", "policy" if ppo else "pretrained") if backbone else None
            if not isinstance(network, Bunt):
                network = (
                    deepcopy(self.default(backbone, False).network) if ppo else untrained(self.shop, self.run.seed)
                )
                policy, practice = practising(self.shop, network, self.run.seed)
                if ppo:
                    finetuning.finetune(policy, practice, self.run)
                else:
                    pretraining.pretrain(policy, practice, self.run, backbone)
            self._default[backbone, ppo] = network
        return BuntPolicy(self.shop, self._default[backbone, ppo])

    def planner(self) -> BuntPolicy:
        return BuntPolicy(self.shop, untrained(self.shop, self.run.seed))

    def scorer(self, like: Episode) -> Scorer:
        serving = self.planner()
        policy, practice = practising(self.shop, serving.network, self.run.seed)
        valid = [episode for episode in practice.valid if episode.opening.limits == like.opening.limits]
        return fit_scorer(policy, practice, serving, valid, self.run)

    def without_orders(self) -> BuntPolicy:
        """As if built from the catalogue alone."""
        shop = replace(self.shop, sales=Sales())
        network = untrained(shop, self.run.seed)
        policy, practice = practising(shop, network, self.run.seed)
        pretraining.pretrain(policy, practice, self.run)
        finetuning.finetune(policy, practice, self.run)
        return BuntPolicy(shop, network)

    def _built(self, preset: str, part: str) -> Bunt | PaperBunt | None:
        settings = self.revision.manifest.settings
        same = (settings.preset, settings.seed, settings.effort) == (preset, self.run.seed, self.run.effort)
        return load_network(self.shop.catalogue, self.revision.part(part)) if same else None


class NeverAsking:
    def __init__(self, policy: Policy) -> None:
        self.policy, self.catalogue, self.filters = policy, policy.catalogue, policy.filters

    def begin(self, board: Board) -> Mover:
        move = self.policy.begin(board)
        return lambda position: move(
            replace(position, pools=replace(position.pools, may_ask=position.pools.may_ask & False))
        )


@dataclass(frozen=True)
class Method:
    title: str
    score: Callable[[Lab, Sequence[Episode]], Scores]


def _playing(title: str, policy: Callable[[Lab], Policy]) -> Method:
    return Method(title, lambda lab, episodes: converse(policy(lab), episodes, lab.run.seed))


def _but(*heads: str) -> tuple[str, ...]:
    return tuple(head for head in HEADS if head not in heads)


# The groups and names are those of `names.GROUPS`.
METHODS = {
    "freq": Method("Freq", lambda lab, episodes: commonest_bundle(lab.shop, episodes)),
    "fm-all": _playing("FM-All", lambda lab: MachinePolicy(lab.shop.catalogue, lab.machine)),
    "fm-learn": _playing("FM-Learn (e)", lambda lab: MachinePolicy(lab.shop.catalogue, lab.machine, lab.learn)),
    "one-shot": Method("Bunt-One-Shot", lambda lab, episodes: generated_bundles(lab.shop, lab.pretrained(), episodes)),
    "all": _playing("Bunt-All", lambda lab: NeverAsking(lab.paper(ft=()))),
    "learn": _playing("Bunt-Learn (a)", lambda lab: lab.learn),
    "no-history": _playing("(b) no long-term preference", lambda lab: lab.paper(Inputs(history=False))),
    "no-tags": _playing("(c) no short-term tags", lambda lab: lab.paper(Inputs(tags=False))),
    "no-items": _playing("(d) no short-term items", lambda lab: lab.paper(Inputs(items=False))),
    "no-ft-manager": _playing("(f) manager not fine-tuned", lambda lab: lab.paper(ft=_but("manager"))),
    "no-ft-items": _playing("(g) items not fine-tuned", lambda lab: lab.paper(ft=_but("items"))),
    "no-ft-questions": _playing("(h) questions not fine-tuned", lambda lab: lab.paper(ft=_but(*QUESTION_HEADS))),
    "no-ft": _playing("(i) nothing fine-tuned", lambda lab: lab.paper(ft=())),
    "no-pt-manager": _playing("(j) manager not pre-trained", lambda lab: lab.paper(pt=_but("manager"))),
    "no-pt-items": _playing("(k) items not pre-trained", lambda lab: lab.paper(pt=_but("items"))),
    "no-pt-questions": _playing("(l) questions not pre-trained", lambda lab: lab.paper(pt=_but(*QUESTION_HEADS))),
    "no-pt": _playing("(m) nothing pre-trained", lambda lab: lab.paper(pt=())),
    "scorer": Method("Simple scorer", lambda lab, episodes: converse(lab.scorer(episodes[0]), episodes, lab.run.seed)),
    "untrained": _playing("Default, untrained", Lab.planner),
    "no-ppo": _playing("Default, no PPO", lambda lab: lab.default(ppo=False)),
    "no-transformer": _playing("Default, no transformer", lambda lab: lab.default(backbone=False)),
    "no-orders": _playing("Default, no orders", Lab.without_orders),
    "bunt": _playing("Default Bunt", Lab.default),
}

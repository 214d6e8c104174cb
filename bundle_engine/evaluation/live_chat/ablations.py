"""The advisor with a part left out, for one seed."""

from copy import deepcopy
from functools import cache

import torch

from bundle_engine.bunt.advisor import stages
from bundle_engine.bunt.advisor.advisor import WEIGHTS, AdvisorNetwork
from bundle_engine.bunt.epochs import Run
from bundle_engine.bunt.training import rehearsing
from bundle_engine.shop.shop import Shop
from bundle_engine.shop.store import Revision


class Ablations:
    """The shop's own weights serve for its own seed and effort. Anything else is trained afresh."""

    def __init__(self, shop: Shop, revision: Revision, run: Run) -> None:
        self.shop, self.revision, self.run = shop, revision, run
        settings = revision.manifest.settings
        trained = (revision.part("policy") / WEIGHTS).exists()
        self._as_built = trained and (run.seed, run.effort) == (settings.seed, settings.effort)
        self._pretrained = cache(self._pretrain)

    def network(self, method: str) -> AdvisorNetwork:
        match method:
            case "chat-untrained":
                return AdvisorNetwork.read(None)
            case "chat-no-ppo":
                return self._pretrained(True)
            case "chat" if self._as_built:
                return AdvisorNetwork.read(self.revision.part("policy"))
        network = deepcopy(self._pretrained(method == "chat"))
        stages.finetune(*rehearsing(self.shop, self.revision, network, self.run.seed), self.run)
        return network

    def _pretrain(self, transformer: bool) -> AdvisorNetwork:
        if transformer and self._as_built:
            return AdvisorNetwork.read(self.revision.part("pretrained"))
        torch.manual_seed(self.run.seed)
        network = AdvisorNetwork().eval()
        stages.pretrain(*rehearsing(self.shop, self.revision, network, self.run.seed), self.run, transformer)
        return network

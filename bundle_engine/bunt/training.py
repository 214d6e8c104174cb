"""The two stages of Bunt's training, for either preset."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

import torch

from bundle_engine.bunt import finetuning, pretraining
from bundle_engine.bunt.advisor import stages
from bundle_engine.bunt.advisor.advisor import Advisor, AdvisorNetwork
from bundle_engine.bunt.advisor.trials import Trials
from bundle_engine.bunt.content import principal_axes
from bundle_engine.bunt.epochs import Run
from bundle_engine.bunt.network import Bunt
from bundle_engine.bunt.paper import cloze, online
from bundle_engine.bunt.paper.network import PaperBunt
from bundle_engine.bunt.paper.policy import PaperPolicy
from bundle_engine.bunt.policy import BuntPolicy
from bundle_engine.bunt.practice import Practice, practice_shop
from bundle_engine.bunt.weights import load_network, save_network
from bundle_engine.dialogue.knowledge import Knowledge
from bundle_engine.errors import BundlebotError
from bundle_engine.shop import intents
from bundle_engine.shop.shop import Shop
from bundle_engine.shop.store import Revision


def write_pretrained(shop: Shop, revision: Revision, part: Path, device: str) -> None:
    with _run(revision, "pretrain", device) as run:
        network: Bunt | PaperBunt
        if revision.manifest.settings.preset == "paper":
            torch.manual_seed(run.seed)
            network = PaperBunt(len(shop.catalogue), len(shop.catalogue.tags))
            cloze.pretrain(shop, network, run)
        else:
            network = untrained(shop, run.seed)
            pretraining.pretrain(*practising(shop, network, run.seed), run)
            torch.manual_seed(run.seed)
            advisor, trials = rehearsing(shop, revision, AdvisorNetwork().eval(), run.seed)
            stages.pretrain(advisor, trials, _advisors(run))
            advisor.network.write(part)
        save_network(network, shop.catalogue, part)


def write_policy(shop: Shop, revision: Revision, part: Path, device: str) -> None:
    with _run(revision, "ppo", device) as run:
        network = load_network(shop.catalogue, revision.part("pretrained"))
        if isinstance(network, PaperBunt):
            online.finetune(shop, PaperPolicy(shop.catalogue, network), run)
        else:
            finetuning.finetune(*practising(shop, network, run.seed), run)
            advisor, trials = rehearsing(shop, revision, AdvisorNetwork.read(revision.part("pretrained")), run.seed)
            stages.finetune(advisor, trials, _advisors(run))
            advisor.network.write(part)
        save_network(network, shop.catalogue, part)


def untrained(shop: Shop, seed: int) -> Bunt:
    torch.manual_seed(seed)
    network = Bunt().eval()
    network.axes.copy_(torch.from_numpy(principal_axes(shop.vectors)))
    return network


def practising(shop: Shop, network: Bunt, seed: int) -> tuple[BuntPolicy, Practice]:
    shop = practice_shop(shop)
    policy = BuntPolicy(shop, network)
    return policy, Practice(shop, policy.memory.places[:, 0] >= 0, seed)


def rehearsing(shop: Shop, revision: Revision, network: AdvisorNetwork, seed: int) -> tuple[Advisor, Trials]:
    knowledge = Knowledge(practice_shop(shop), intents.read(revision.part("detector")))
    return Advisor(knowledge, network), Trials(knowledge, seed)


def _advisors(run: Run) -> Run:
    """The same, with a checkpoint of its own."""
    return replace(run, checkpoint=run.checkpoint and run.checkpoint.with_suffix(".advisor.safetensors"))


@contextmanager
def one_thread() -> Iterator[None]:
    """Training is many small steps. Threads gain little on them, and on a busy machine spin while they wait."""
    before = torch.get_num_threads()
    torch.set_num_threads(1)
    try:
        yield
    finally:
        torch.set_num_threads(before)


def check_device(device: str) -> None:
    try:
        torch.zeros(1, device=device).cpu()
    except (RuntimeError, AssertionError, ImportError) as error:  # torch asserts that it was built with CUDA
        raise BundlebotError(
            f"torch cannot use the device {device!r} here; leave --device out to use the CPU"
        ) from error


@contextmanager
def _run(revision: Revision, stage: str, device: str) -> Iterator[Run]:
    """A checkpoint is named for the parts that it was trained from, so that none is resumed on other data."""
    settings, parts = revision.manifest.settings, revision.manifest.parts
    sources = [parts[name] for name in ("sales", "catalogue", "pretrained") if name in parts]
    checkpoint = revision.directory / "checkpoints" / f"{'.'.join([stage, *sources])}.safetensors"
    yield Run(settings.seed, settings.effort, device, checkpoint)
    for finished in checkpoint.parent.glob(f"{stage}.*.safetensors"):
        finished.unlink()

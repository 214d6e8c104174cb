"""Pre-training the default Bunt.

As in the paper's Algorithm 1, it learns to fill slots with the items and tags of past bundles. The partial bundles come
from simulated conversations with the network as it stands, in place of random masks, so they hold all four answers.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn

from bundle_engine.bunt.backbone import Context
from bundle_engine.bunt.decisions import Chooser
from bundle_engine.bunt.epochs import Run, descend, minibatches, run_epochs, to_device
from bundle_engine.bunt.needs import chance_to_meet
from bundle_engine.bunt.policy import CONTEXT, HISTORY, NOT_ALLOWED, BuntPolicy, Reasoner, Thought
from bundle_engine.bunt.practice import Practice
from bundle_engine.dialogue.policy import batches, seat
from bundle_engine.dialogue.shopper import Episode
from bundle_engine.dialogue.vector_env import BundleVectorEnv

EPOCHS, CONVERSATIONS, PASSES, BATCH = 4, 700, 2, 96
SAMPLE = 160  # items that stand for the catalogue in the loss


class Lessons(NamedTuple):
    """M moments of conversations, each with a sample of the items: all that are wanted, and the likeliest rivals."""

    history: Tensor  # [M, *HISTORY]
    kept: Tensor  # [M, X]
    accepted: Tensor  # [M, X, A]
    summary: Tensor  # [M, SUMMARY]
    items: Tensor  # [M, SAMPLE]
    signals: Tensor  # [M, F, SAMPLE]
    offsets: Tensor  # [M, SAMPLE]: the log of how many items each stands for
    cells: Tensor  # [M, SAMPLE]
    wanted: Tensor  # [M, SAMPLE]
    questions: Tensor  # [M, K, C, FEATURES]
    answers: Tensor  # [M, K, C]: -1 where there is no question


def pretrain(policy: BuntPolicy, practice: Practice, run: Run, backbone: bool = True) -> None:
    """Without `backbone`, the transformer's outputs keep their starting weight of zero: an ablation."""
    network = policy.network
    # What reads the backbone can learn items by heart, so it learns slowly and is drawn towards zero.
    deep = nn.ModuleList([network.embedding, network.backbone, network.items.from_slots, network.items.query])
    groups = [
        {"params": [network.items.start, network.items.mixer], "lr": 2e-2},
        {"params": [*network.items.from_summary.parameters(), *network.answers.parameters()], "lr": 4e-3},
        {"params": list(deep.parameters()), "lr": 5e-4 * backbone, "weight_decay": 0.1},
    ]
    optimizer = torch.optim.AdamW(groups, weight_decay=0, fused=True)
    valid_random = np.random.default_rng(run.seed)
    valid = collect(policy, practice.valid[:: max(len(practice.valid) // run.scaled(350, 40), 1)], valid_random)
    conversations = practice.enough(run.scaled(CONVERSATIONS, 100))

    def train(random: np.random.Generator) -> None:
        lessons = collect(policy, practice.draw(conversations, random), random)
        to_device(network.train(), optimizer, run.device)
        for rows in minibatches(len(lessons.items), BATCH, PASSES, random):
            item_loss, answer_loss = losses(policy, Lessons(*(each[rows].to(run.device) for each in lessons)))
            descend(item_loss + answer_loss, optimizer, 5)

    @torch.no_grad()
    def score() -> float:
        return -sum(losses(policy, valid)).item()  # type: ignore[union-attr]

    run_epochs("Pre-training Bunt", run, network, optimizer, min(run.scaled(3 * EPOCHS), EPOCHS), train, score)


def losses(policy: BuntPolicy, lessons: Lessons) -> tuple[Tensor, Tensor]:
    """How unlikely the wanted items are, given that they meet the needs; and how unlikely the answers are."""
    network, device = policy.network, lessons.items.device
    vectors, tag_vectors = policy.vectors.to(device), policy.tag_vectors.to(device)
    remembered, context = network.remember(lessons.history, vectors), Context(lessons.kept, lessons.accepted)
    slots = network.open_slots(remembered, context, lessons.answers.shape[1], vectors, tag_vectors)
    logs = network.items(slots, lessons.summary, lessons.signals.float(), vectors[lessons.items].mT, lessons.offsets)
    rates = logs.clamp(min=-40).exp()
    met = chance_to_meet(rates, lessons.cells.long())[:, 0].log().float()
    surprise = rates.sum(1) + met - (logs * lessons.wanted).sum(1)
    # F1 counts every conversation alike, so a large bundle must not count for as much as all its items.
    item_loss = (surprise / lessons.wanted.sum(1).clamp(min=1).sqrt()).mean()
    logits, answers = network.answers(lessons.questions.float()).flatten(0, 2), lessons.answers.flatten().long()
    answer_loss = nn.functional.cross_entropy(logits, answers, ignore_index=-1, reduction="sum")
    return item_loss, answer_loss / (answers >= 0).sum().clamp(min=1)


def collect(policy: BuntPolicy, episodes: Sequence[Episode], random: np.random.Generator) -> Lessons:
    lessons = []
    for batch in batches(episodes, policy.catalogue):
        env = seat(policy, batch, int(random.integers(2**31)))
        reasoner = policy.begin(env.board, np.array([episode.order for episode in batch]))
        while env.live.any():
            thought = reasoner.think(env.position)
            lessons.append(_lessons(env, reasoner, thought, random))
            env.step(env.actions(reasoner.decide(env.position, thought, Chooser(policy.network, random))))
    return Lessons(*map(torch.cat, zip(*lessons, strict=True)))


def _lessons(env: BundleVectorEnv, reasoner: Reasoner, thought: Thought, random: np.random.Generator) -> Lessons:
    position, evidence = env.position, thought.evidence
    allowed, targets = position.pools.allowed, env.shoppers.wanted[position.rows]
    wanted = np.zeros_like(allowed)
    wanted[np.nonzero(targets >= 0)[0], targets[targets >= 0]] = True
    wanted &= allowed

    # Priority sampling (Duffield, Lund and Thorup), which keeps sums over the catalogue unbiased.
    weights = torch.from_numpy((thought.rates + np.float32(2 / allowed.shape[1])) * allowed + np.float32(1e9) * wanted)
    priorities = weights / torch.from_numpy(1 - random.random(allowed.shape, np.float32))
    highest, items = nn.functional.pad(priorities, (0, 1)).topk(min(SAMPLE, allowed.shape[1]) + 1)
    items = items[:, :-1].clamp(max=allowed.shape[1] - 1)
    offsets = (highest[:, -1:] / weights.gather(1, items)).clamp(min=1).log()
    signals = torch.from_numpy(evidence.signals)

    tags, slots = thought.questions.tags, thought.slots.shape[1]
    answers = np.where(tags >= 0, env.shoppers.would_answer(position.rows, tags), -1)
    return Lessons(
        _pad(reasoner.history[position.rows], *HISTORY),
        _pad(thought.context.items, slots + CONTEXT[0]),
        _pad(thought.context.tags, slots + CONTEXT[0], CONTEXT[1]),
        torch.from_numpy(evidence.summary),
        items,
        signals.gather(2, items[:, None].expand(-1, signals.shape[1], -1)).half(),
        offsets.where(highest[:, :-1] > 0, NOT_ALLOWED),
        torch.from_numpy(evidence.needs.cells).gather(1, items),
        torch.from_numpy(wanted).gather(1, items) & (highest[:, :-1] > 0),
        torch.from_numpy(thought.questions.features[:, :, ::2]).half(),
        torch.from_numpy(answers[:, :, ::2]).to(torch.int8),
    )


def _pad(values: Tensor, *sizes: int) -> Tensor:
    gaps = [gap for size, now in zip(sizes[::-1], values.shape[::-1], strict=False) for gap in (0, size - now)]
    return nn.functional.pad(values, gaps, value=-1)

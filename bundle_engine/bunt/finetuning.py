"""Fine-tuning the default Bunt's manager and question head by PPO, backbone and beliefs frozen.

The paper rewards a question for a "yes", which teaches asking what is already known. Here every choice is judged by the
F1 of the whole conversation.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor, nn

from bundle_engine.bunt.backbone import mlp
from bundle_engine.bunt.decisions import Chooser, Decisions
from bundle_engine.bunt.epochs import Run, run_epochs, to_device
from bundle_engine.bunt.network import MANAGER_INPUTS
from bundle_engine.bunt.policy import HORIZON, BuntPolicy, Thought
from bundle_engine.bunt.ppo import Update, advantages, fit_critic, improve
from bundle_engine.bunt.practice import FEWEST_ORDERS, Practice
from bundle_engine.dialogue.episodes import CHAT_LIMITS
from bundle_engine.dialogue.policy import batches, converse, seat
from bundle_engine.dialogue.scores import Scores
from bundle_engine.dialogue.shopper import Episode
from bundle_engine.dialogue.vector_env import BundleVectorEnv

EPOCHS, CONVERSATIONS = 24, 700
HINDSIGHT = 12
DECAY = 0.7


@dataclass(frozen=True, eq=False)
class Rollout:
    """Of B conversations."""

    states: Tensor  # [B, HORIZON, MANAGER_INPUTS + HINDSIGHT]: what the critic sees
    played: Tensor  # [B, HORIZON]
    rewards: Tensor  # [B, HORIZON]
    made: dict[str, list[tuple[Decisions, np.ndarray, int]]]  # by head: the decisions, their conversations, the round


def finetune(policy: BuntPolicy, practice: Practice, run: Run) -> None:
    network = policy.network
    torch.manual_seed(run.seed)
    critic = nn.Sequential(nn.Linear(MANAGER_INPUTS + HINDSIGHT, 96), nn.ReLU(), *mlp(96, 64, 1))
    learners = nn.ModuleDict({"manager": network.manager, "questions": network.questions, "critic": critic})
    groups = [
        {"params": each.parameters(), "lr": 2e-3} for each in (network.manager, network.questions.correction, critic)
    ]
    groups.append({"params": [network.questions.greed], "lr": 6e-2})  # few weights, and large
    optimizer = torch.optim.Adam(groups, fused=True)
    conversations = practice.enough(min(run.scaled(2 * CONVERSATIONS, 100), CONVERSATIONS))
    epochs = run.scaled(EPOCHS if practice.sales >= FEWEST_ORDERS else EPOCHS / 3)

    def train(random: np.random.Generator) -> None:
        rollout = roll_out(policy, practice.draw(conversations, random), random)
        states, update = rollout.states[rollout.played], Update(256, 3, run.device)
        to_device(learners, optimizer, run.device)
        # The critic learns first, and from the start twice over: advantages are only as good as it is.
        for decay in (1.0, DECAY) if optimizer.state else (1.0, 1.0, 1.0, DECAY):
            with torch.no_grad():
                values = critic(rollout.states.to(run.device))[..., 0].cpu()
            gains = advantages(rollout.rewards, values, rollout.played, 1.0, decay)
            fit_critic(critic, optimizer, states, (gains + values)[rollout.played], update, random)
        for head, made in rollout.made.items():
            earned = torch.cat([gains[rows, turn] for _, rows, turn in made])
            update = Update(max(len(earned) // 8, 64), 2 if head == "questions" else 4, run.device)
            improve(learners[head], optimizer, [decisions for decisions, _, _ in made], earned, update, random)

    def score() -> float:
        scores, half = converse(policy, valid), len(valid) // 2
        return (scores.take(slice(half)).f1 + scores.take(slice(half, None)).f1) / 2

    valid = practice.valid[:: max(len(practice.valid) // run.scaled(800, 40), 1)]
    run_epochs("Fine-tuning Bunt", run, learners, optimizer, epochs, train, score, checks=2)


def roll_out(policy: BuntPolicy, episodes: Sequence[Episode], random: np.random.Generator) -> Rollout:
    states = torch.zeros(len(episodes), HORIZON, MANAGER_INPUTS + HINDSIGHT)
    made, parts, first = defaultdict(list), [], 0
    for batch in batches(episodes, policy.catalogue):
        env = seat(policy, batch, int(random.integers(2**31)))
        reasoner = policy.begin(env.board, np.array([episode.order for episode in batch]))
        for turn in range(HORIZON):
            if not env.live.any():
                break
            rows, choose = first + env.position.rows, Chooser(policy.network, random)
            thought = reasoner.think(env.position)
            states[rows, turn] = torch.from_numpy(np.column_stack([thought.outlook, _hindsight(env, thought)])).float()
            env.step(env.actions(reasoner.decide(env.position, thought, choose)))
            for decisions in choose.made:
                made[decisions.head].append((decisions, rows[decisions.rows], turn))
        parts.append(env.scores())
        first += len(batch)
    scores, turns = Scores.join(parts), torch.arange(1, HORIZON + 1)
    rounds = torch.from_numpy(scores.rounds)[:, None]
    chat = np.array([episode.opening.limits == CHAT_LIMITS for episode in episodes])
    return Rollout(states, turns <= rounds, (turns == rounds) * _worth(scores, chat)[:, None], made)


def _worth(scores: Scores, chat: np.ndarray) -> Tensor:
    """What each conversation adds to the F1 of mean precision and mean recall, among those with the same limits."""
    worth = np.zeros(len(chat), np.float32)
    for group in filter(np.any, (chat, ~chat)):
        precision, recall = scores.precision[group], scores.recall[group]
        balance = (recall.mean() + 1e-6) / (precision.mean() + recall.mean() + 2e-6)
        worth[group] = 2 * (balance**2 * precision + (1 - balance) ** 2 * recall)
    return torch.from_numpy(worth)


def _hindsight(env: BundleVectorEnv, thought: Thought) -> np.ndarray:
    """[B, HINDSIGHT]: how near the beliefs are to the truth. For the critic alone, which plays no part in a move."""
    rows = env.position.rows
    wanted = np.pad(env.shoppers.wanted[rows], ((0, 0), (0, 3)), constant_values=-1)
    chances = -np.sort(-np.take_along_axis(thought.rates, wanted, 1) * (wanted >= 0), axis=1)[:, :3]
    ranks = np.count_nonzero(thought.rates[:, None] > chances[:, :2, None], axis=2)
    in_slots = (np.take_along_axis(thought.questions.beliefs, wanted[:, None], 2) * (wanted >= 0)[:, None]).max(axis=2)
    right = ((thought.items[:, :, None] == wanted[:, None]) & (wanted >= 0)[:, None]).any(axis=2).mean(axis=1)
    size, hits = env.shoppers.size[rows], env.shoppers.hits[rows]
    nearness = np.log(np.column_stack([chances, in_slots.max(axis=1), in_slots.min(axis=1)]) + 1e-4) / 4
    return np.column_stack(
        [nearness, np.log1p(ranks) / 4, right, 2 / size, hits / size, 1 / (size - hits), env.shoppers.skip[rows]]
    )

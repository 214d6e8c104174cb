"""Online fine-tuning of the four agents by PPO, backbone frozen (Bundle MCR, Algorithm 2)."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor, nn

from bundle_engine.bunt.backbone import WIDTH, mlp
from bundle_engine.bunt.decisions import Chooser, Decisions
from bundle_engine.bunt.epochs import Run, run_epochs, to_device
from bundle_engine.bunt.paper.cloze import HEADS, LEARNING_RATE
from bundle_engine.bunt.paper.policy import PaperPolicy
from bundle_engine.bunt.ppo import Update, advantages, fit_critic, improve
from bundle_engine.dialogue.board import ACCEPT
from bundle_engine.dialogue.episodes import split_episodes
from bundle_engine.dialogue.policy import converse, seat
from bundle_engine.dialogue.shopper import Episode
from bundle_engine.shop.shop import Shop

EPOCHS, CONVERSATIONS = 40, 400
DISCOUNT, DECAY = 0.99, 0.95


@dataclass(frozen=True, eq=False)
class Buffer:
    """One agent's experience, as [B, K, rounds]. The manager uses only the first slot's place."""

    states: Tensor
    rewards: Tensor
    acted: Tensor
    made: list[tuple[Decisions, tuple[np.ndarray, int, int]]]


def finetune(shop: Shop, policy: PaperPolicy, run: Run, heads: Collection[str] = HEADS) -> None:
    """Table 4 leaves some `heads` out."""
    online = split_episodes(shop.sales.orders, "online") or split_episodes(shop.sales.orders, "offline")
    valid = (split_episodes(shop.sales.orders, "valid") or online)[: run.scaled(1000, 50)]
    torch.manual_seed(run.seed)
    agents = {head: policy.network.get_submodule(head) for head in heads}
    critics = {head: mlp(WIDTH + 4, 64, 1) for head in heads}
    learners = nn.ModuleList([*agents.values(), *critics.values()])
    if not heads:
        return
    optimizer = torch.optim.Adam(learners.parameters(), LEARNING_RATE, fused=True)
    update = Update(batch=256, passes=4, device=run.device)

    def train(random: np.random.Generator) -> None:
        buffers = roll_out(policy, [online[each] for each in random.integers(len(online), size=CONVERSATIONS)], random)
        to_device(learners, optimizer, run.device)
        for head in filter(buffers.__contains__, heads):
            buffer = buffers[head]
            with torch.no_grad():
                values = critics[head](buffer.states.to(run.device))[..., 0].cpu()
            flat = buffer.rewards.flatten(0, 1), values.flatten(0, 1), buffer.acted.flatten(0, 1)
            # A low-level reward is for the one offer; the manager's comes at the end, and is carried back.
            gains = advantages(*flat, DISCOUNT * (head == "manager"), DECAY).view_as(values)
            earned = torch.cat([gains[at] for _, at in buffer.made])
            improve(agents[head], optimizer, [decisions for decisions, _ in buffer.made], earned, update, random)
            returns = (gains + values)[buffer.acted]
            fit_critic(critics[head], optimizer, buffer.states[buffer.acted], returns, update, random)

    def score() -> float:
        return converse(policy, valid).f1

    run_epochs("Fine-tuning Bunt", run, learners, optimizer, run.scaled(EPOCHS), train, score, checks=8)


def roll_out(policy: PaperPolicy, episodes: Sequence[Episode], random: np.random.Generator) -> dict[str, Buffer]:
    """Lines 2 to 17, for all the episodes at once."""
    env = seat(policy, episodes, int(random.integers(2**31)))
    mover, shape = policy.begin(env.board), (len(episodes), env.slots, env.rounds)
    buffers: dict[str, Buffer] = defaultdict(
        lambda: Buffer(torch.zeros(*shape, WIDTH + 4), torch.zeros(shape), torch.zeros(shape, dtype=torch.bool), [])
    )
    for turn in range(env.rounds):
        if not env.live.any():
            break
        position, choose = env.position, Chooser(policy.network, random)
        slots, results = mover.encode(position), torch.from_numpy(position.board.results) / env.rounds
        _, final_f1, _, _, info = env.step(env.actions(mover.decide(position, slots, choose)))
        for decisions in choose.made:
            buffer, rows = buffers[decisions.head], position.rows[decisions.rows]
            at = rows, decisions.place, turn
            if decisions.head == "manager":
                state, reward = slots.mean(1), final_f1[rows]
            else:
                state = slots[decisions.rows, decisions.place]
                reward = info["answers"][rows, decisions.place, int(decisions.head == "attributes")] == ACCEPT
            buffer.states[at] = torch.cat([state, results[decisions.rows]], dim=1)
            buffer.rewards[at], buffer.acted[at] = torch.from_numpy(reward).float(), True
            buffer.made.append((decisions, at))
    return dict(buffers)

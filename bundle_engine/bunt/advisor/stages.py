"""The advisor's two stages of training: beliefs from orders, then the manager by PPO."""

import numpy as np
import torch
from torch import Tensor, nn

from bundle_engine.bunt.advisor.advisor import Advisor, Thought
from bundle_engine.bunt.advisor.kind_network import Inputs, KindNetwork
from bundle_engine.bunt.advisor.playing import Rehearsal, Trial
from bundle_engine.bunt.advisor.product_ranking import FROM_SALES, PRODUCT_SIGNALS
from bundle_engine.bunt.advisor.trials import FEWEST_ORDERS, Trials
from bundle_engine.bunt.decisions import Chooser, Decisions
from bundle_engine.bunt.epochs import Run, descend, minibatches, run_epochs, to_device
from bundle_engine.bunt.ppo import Update, improve
from bundle_engine.dialogue.person import Person, Result
from bundle_engine.dialogue.visit import Visit

BELIEF_EPOCHS, BELIEF_VISITS = 6, 250
PPO_EPOCHS, PPO_SHOPPERS, REPLAYS = 14, 70, 5
PRECISION, IMPATIENCE = 0.35, 0.01  # beside the share of needs met: the worth of precision, and the cost of a screen
MOST_COMPARED = 60  # products of a kind, in one example


def worth(result: Result) -> float:
    return result.filled + PRECISION * result.precision - IMPATIENCE * result.screens


def pretrain(advisor: Advisor, trials: Trials, run: Run, transformer: bool = True) -> None:
    """Teaches the chance of each kind at every step of simulated visits, and then which product of a kind is bought."""
    network = advisor.network.kinds
    layers = [network.correction, *([network.embed, network.layer, network.read] if transformer else [])]
    groups = [
        {"params": [network.weights, network.bias, network.kit_trust], "lr": 2e-2},
        {"params": nn.ModuleList(layers).parameters(), "lr": 2e-3, "weight_decay": 0.05},
    ]
    optimizer = torch.optim.AdamW(groups, weight_decay=0, fused=True)
    visits = min(run.scaled(2 * BELIEF_VISITS, 60), BELIEF_VISITS)
    valid = _examples(advisor, trials.valid[: run.scaled(300, 30)], np.random.default_rng(run.seed))

    def train(random: np.random.Generator) -> None:
        *inputs, wanted = _examples(advisor, trials.draw(visits, random), random)
        to_device(network.train(), optimizer, run.device)
        for rows in minibatches(len(wanted), 32, 2, random):
            batch = Inputs(*(each[rows].to(run.device) for each in inputs))
            descend(_surprise(network, batch, wanted[rows].to(run.device)), optimizer, 5)

    @torch.no_grad()
    def score() -> float:
        return -float(_surprise(network, Inputs(*valid[:-1]), valid[-1]))

    run_epochs(
        "Teaching Bunt the shop's kinds", run, network, optimizer, _epochs(BELIEF_EPOCHS, trials, run), train, score
    )
    _fit_products(advisor, trials, np.random.default_rng(run.seed))


def finetune(advisor: Advisor, trials: Trials, run: Run) -> None:
    """Each shopper is played several times. A play's advantage is its worth beside the rest, so there is no critic."""
    manager = advisor.network.manager
    groups = [{"params": [manager.weights], "lr": 3e-2}, {"params": manager.correction.parameters(), "lr": 3e-3}]
    optimizer = torch.optim.Adam(groups, fused=True)
    shoppers = min(run.scaled(2 * PPO_SHOPPERS, 10), PPO_SHOPPERS)
    valid = [Rehearsal(advisor, trial) for trial in trials.valid[: run.scaled(300, 20)]]

    def train(random: np.random.Generator) -> None:
        made: list[Decisions] = []
        gains: list[float] = []
        for trial in trials.draw(shoppers, random):
            rehearsal, choosers = Rehearsal(advisor, trial), [Chooser(advisor.network, random) for _ in range(REPLAYS)]
            worths = np.array([worth(rehearsal.play(choose)) for choose in choosers])
            for choose, gain in zip(choosers, worths - worths.mean(), strict=True):
                made += choose.made
                gains += [gain] * len(choose.made)
        if made:
            to_device(manager, optimizer, run.device)
            improve(
                manager,
                optimizer,
                made,
                torch.tensor(gains).float(),
                Update(max(len(made) // 4, 64), 4, run.device, 0.01),
                random,
            )

    def score() -> float:
        return float(np.mean([worth(rehearsal.play(Chooser(advisor.network))) for rehearsal in valid]))

    run_epochs(
        "Teaching Bunt when to ask", run, manager, optimizer, _epochs(PPO_EPOCHS, trials, run), train, score, checks=2
    )


def _epochs(full: int, trials: Trials, run: Run) -> int:
    """Imagined shoppers soon teach all that they can."""
    return run.scaled(full if len(trials.real) >= FEWEST_ORDERS else full / 3)


def _examples(advisor: Advisor, trials: list[Trial], random: np.random.Generator) -> list[Tensor]:
    """The network's inputs at each step of each visit, and then the kinds [B, K] that were still wanted."""
    steps: list[tuple[Inputs, Tensor]] = []

    def watch(thought: Thought, person: Person) -> None:
        steps.append((thought.belief.inputs, torch.from_numpy(person.wanted())))

    for trial in trials:
        Rehearsal(advisor, trial).play(Chooser(advisor.network, random), watch)
    signals, roles, needs, likelihoods = zip(*(inputs for inputs, _ in steps), strict=True)
    padded = nn.utils.rnn.pad_sequence([each[0] for each in needs], batch_first=True)
    return [
        torch.cat(signals),
        torch.cat(roles),
        padded,
        torch.cat(likelihoods),
        torch.stack([wanted for _, wanted in steps]),
    ]


def _surprise(network: KindNetwork, inputs: Inputs, wanted: Tensor) -> Tensor:
    """The cross-entropy of one step, over the kinds that could be offered."""
    losses = nn.functional.binary_cross_entropy(network(inputs).clamp(1e-6), wanted.float(), reduction="none")
    return (losses * (inputs.likelihoods > 0)).sum(1).mean()


def _fit_products(advisor: Advisor, trials: Trials, random: np.random.Generator) -> None:
    """A softmax over each kind's products, on real orders alone, drawn to the starting weights if those are few."""
    knowledge, ranking, examples = advisor.knowledge, advisor.assembler.ranking, []
    for case in trials.real:
        row, *others = random.permutation(knowledge.catalogue.rows_of(case.target)).tolist()
        rivals = knowledge.kinds.rows(knowledge.kinds.ids[row])
        if len(rivals := random.permutation(np.setdiff1d(rivals, [row, *others]))[: MOST_COMPARED - 1]):
            visit, partners = Visit(case.request, history=case.history), others[: random.integers(len(others) + 1)]
            examples.append(torch.from_numpy(ranking.signals(visit, np.r_[row, rivals], partners, case.buyer)))
    if not examples:
        return
    signals = nn.utils.rnn.pad_sequence(examples, batch_first=True)
    absent = torch.arange(signals.shape[1]) >= torch.tensor([len(each) for each in examples])[:, None]
    weights, start = advisor.network.products, torch.tensor(list(PRODUCT_SIGNALS.values()))
    least = torch.tensor([0.1 if name in FROM_SALES else -torch.inf for name in PRODUCT_SIGNALS])
    optimizer = torch.optim.Adam([weights], 0.1)
    for _ in range(150):
        logs = (signals @ weights).masked_fill(absent, -torch.inf).log_softmax(1)[:, 0]
        descend((((weights - start) ** 2).sum() - logs.sum()) / len(logs), optimizer, 5)
        weights.data.clamp_(min=least)

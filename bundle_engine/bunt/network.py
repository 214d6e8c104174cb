"""The default Bunt: the paper's backbone over embeddings made from content, with heads that weigh evidence."""

import math

import torch
from torch import Tensor, nn

from bundle_engine.bunt.backbone import WIDTH, Backbone, Context, mlp
from bundle_engine.bunt.content import DIMENSIONS
from bundle_engine.bunt.questions import FEATURES, OVERLAP_FEATURES, SLOT_FEATURES
from bundle_engine.bunt.signals import CONTENT_SIGNALS, SALES_SIGNALS, SUMMARY
from bundle_engine.shop import encoder

HIDDEN = 12
MOST_WANTED = 20  # items
CLOCK = 11  # what the heads know of the limits, the rounds left and the results so far
FORECAST = 6
QUESTION_INPUTS = FORECAST + OVERLAP_FEATURES + FEATURES + SLOT_FEATURES + CLOCK
MANAGER_INPUTS = 6 + 2 * SLOT_FEATURES + SUMMARY + CLOCK


def silent(network: nn.Sequential) -> nn.Sequential:
    """Starts at zero, so that training sets out from the planner that it is added to."""
    for parameter in network[-1].parameters():
        nn.init.zeros_(parameter)
    return network


class ItemHead(nn.Module):
    """Each item's rate: the chance that it is wanted, before the needs are taken into account."""

    def __init__(self) -> None:
        super().__init__()
        self.sizes = (len(CONTENT_SIGNALS), len(SALES_SIGNALS), HIDDEN, HIDDEN, 1)
        self.from_summary = silent(mlp(SUMMARY, 32, sum(self.sizes)))
        self.from_slots = silent(mlp(WIDTH, 32, sum(self.sizes)))
        self.query = silent(mlp(WIDTH, 32, DIMENSIONS))
        sales = [math.log(math.expm1(weight)) for weight in SALES_SIGNALS.values()]
        self.start = nn.Parameter(torch.tensor([*CONTENT_SIGNALS.values(), *sales, *[0.0] * (2 * HIDDEN), -2.0]))
        self.mixer = nn.Parameter(torch.randn(HIDDEN, len(CONTENT_SIGNALS)) * 0.7)

    def forward(self, slots: Tensor, summary: Tensor, signals: Tensor, vectors: Tensor, offsets: Tensor) -> Tensor:
        """Log rates [B, N], from signals [B, F, N] and vectors [N, DIMENSIONS] or [B, N, DIMENSIONS].

        `offsets` [B, N] is the log of how many items each stands for: 0, more in a sample, very low if not allowed.
        """
        pooled = slots.mean(1)
        settings = self.start + self.from_summary(summary) + self.from_slots(pooled)
        content, sales, thresholds, gains, amount = settings[:, None].split(self.sizes, dim=2)
        scores = torch.cat([content, nn.functional.softplus(sales)], dim=2) @ signals
        mixer = self.mixer.expand(len(slots), -1, -1)
        scores += gains @ torch.baddbmm(thresholds.mT, mixer, signals[:, : self.sizes[0]]).relu_()
        scores = (scores + self.query(pooled)[:, None] @ vectors.mT)[:, 0]
        total = math.log(MOST_WANTED) + nn.functional.logsigmoid(amount[:, 0])
        return scores - (scores + offsets).logsumexp(1, keepdim=True) + total


class AnswerHead(nn.Module):
    """Logits of accept, ignore and reject for a question."""

    def __init__(self) -> None:
        super().__init__()
        self.correction = silent(nn.Sequential(nn.Linear(FEATURES, 48), nn.ReLU(), *mlp(48, 32, 3)))

    def forward(self, features: Tensor) -> Tensor:
        elsewhere = features[..., 5]  # the tag's weight outside the slot
        start = torch.stack([4 * features[..., 0], 4 * elsewhere, torch.zeros_like(elsewhere)], dim=-1)
        return start + self.correction(features)

    def forecast(self, features: Tensor) -> Tensor:
        """[..., FORECAST]: the information expected from an answer, in all and for the slot, and its chances."""
        logs = self(features).log_softmax(-1)
        chances, share = logs.exp(), features[..., 1:2].clamp(1e-4, 1 - 1e-4)
        yes = chances[..., :1].clamp(1e-5, 1 - 1e-5)
        in_slot = -yes * yes.log() - (1 - yes) * (1 - yes).log()
        narrowing = (-yes * share.log() - (1 - yes) * (1 - share).log()).clamp(max=3)
        return torch.cat([in_slot, -(chances * logs).sum(-1, keepdim=True), narrowing, chances], dim=-1)


class QuestionHead(nn.Module):
    """A logit for each question. It sets out as a planner: the most information that the ask does not yet hold."""

    def __init__(self) -> None:
        super().__init__()
        self.greed = nn.Parameter(torch.tensor([8.0, 8.0, 0.0]))
        self.correction = silent(nn.Sequential(nn.Linear(QUESTION_INPUTS, 32), nn.ReLU(), *mlp(32, 32, 1)))

    def forward(self, inputs: Tensor) -> Tensor:
        novelty = (1 - inputs[..., FORECAST]) * (1 - inputs[..., FORECAST + 2] / 2)
        return inputs[..., :3] @ self.greed * novelty + 3 * self.correction(inputs)[..., 0]


class Manager(nn.Module):
    """Logits of ask and recommend. It sets out as a planner: recommend when the items are as likely as not, or last."""

    def __init__(self) -> None:
        super().__init__()
        self.from_beliefs = silent(nn.Sequential(nn.Linear(MANAGER_INPUTS, 64), nn.ReLU(), *mlp(64, 32, 1)))
        self.from_slots = silent(mlp(WIDTH, 16, 1))

    def forward(self, inputs: Tensor, slots: Tensor) -> Tensor:
        last_round = inputs[:, 1 - CLOCK, None] == 1
        planned = 10 * (inputs[:, :1] - 0.5) + 4.5 * last_round
        eagerness = planned + 3 * self.from_beliefs(inputs) + self.from_slots(slots)
        return nn.functional.pad(eagerness, (1, 0))


class Bunt(nn.Module):
    """No weight belongs to one item or tag, so the catalogue can change under a trained network."""

    axes: Tensor

    def __init__(self) -> None:
        super().__init__()
        self.register_buffer("axes", torch.zeros(encoder.WIDTH, DIMENSIONS))
        self.embedding = nn.Linear(DIMENSIONS, WIDTH)
        nn.init.normal_(self.embedding.weight)
        self.backbone = Backbone(layers=1)
        self.items, self.answers = ItemHead(), AnswerHead()
        self.questions, self.manager = QuestionHead(), Manager()

    def remember(self, history: Tensor, vectors: Tensor) -> tuple[Tensor, Tensor]:
        return self.backbone.remember(history, lambda rows: self.embedding(vectors[rows]))

    def open_slots(
        self, memory: tuple[Tensor, Tensor], context: Context, slots: int, vectors: Tensor, tag_vectors: Tensor
    ) -> Tensor:
        """[B, K, WIDTH]. `tag_vectors` ends in a row for padding."""
        return self.backbone.open_slots(
            memory,
            context,
            slots,
            lambda rows: self.embedding(vectors[rows]),
            lambda columns: self.embedding(tag_vectors[columns]),
        )

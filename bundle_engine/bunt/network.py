"""The default Bunt: the paper's backbone over embeddings made from content, with heads that weigh evidence."""

import math

import torch
from torch import Tensor, nn
from torch.nn.functional import logsigmoid, softplus

from bundle_engine.bunt.backbone import WIDTH, Backbone, Context, mlp
from bundle_engine.bunt.content import DIMENSIONS
from bundle_engine.bunt.merits import MERITS
from bundle_engine.bunt.questions import FEATURES, OVERLAP_FEATURES, SLOT_FEATURES
from bundle_engine.bunt.signals import CONTENT_SIGNALS, SALES_SIGNALS, SIGNALS, SUMMARY
from bundle_engine.shop import encoder

HIDDEN = 12
SIGNS = torch.tensor([1.0, -1.0]).repeat(HIDDEN // 2)
MOST_WANTED = 20  # items
CLOCK = 11  # what the heads know of the limits, the rounds left and the results so far
QUESTION_INPUTS = len(MERITS) + OVERLAP_FEATURES + FEATURES + SLOT_FEATURES + CLOCK
MANAGER_INPUTS = 6 + 2 * SLOT_FEATURES + SUMMARY + CLOCK


def silent(network: nn.Sequential) -> nn.Sequential:
    """Starts at zero, so that training sets out from the planner that it is added to."""
    for parameter in network[-1].parameters():
        nn.init.zeros_(parameter)
    return network


class ItemHead(nn.Module):
    """Each item's rate: the chance that it is wanted, before the needs are taken into account.

    The slots and the summary set the weights of a small network over the signals. Each of its hidden units either adds
    and rises with sales, or subtracts and falls with them, so that more sales never lower a rate.
    """

    def __init__(self) -> None:
        super().__init__()
        self.sizes = (len(CONTENT_SIGNALS), len(SALES_SIGNALS), HIDDEN, HIDDEN, 1)
        self.from_summary = silent(mlp(SUMMARY, 32, sum(self.sizes)))
        self.from_slots = silent(mlp(WIDTH, 32, sum(self.sizes)))
        self.query = silent(mlp(WIDTH, 32, DIMENSIONS))
        sales = [math.log(math.expm1(weight)) for weight in SALES_SIGNALS.values()]
        self.start = nn.Parameter(
            torch.tensor([*CONTENT_SIGNALS.values(), *sales, *[0.0] * HIDDEN, *[-3.0] * HIDDEN, -2.0])
        )
        of_content, of_sales = torch.randn(HIDDEN, len(SIGNALS)).split(self.sizes[:2], dim=1)
        self.mixer = nn.Parameter(torch.cat([0.7 * of_content, of_sales - 2], dim=1))

    def forward(self, slots: Tensor, summary: Tensor, signals: Tensor, columns: Tensor, offsets: Tensor) -> Tensor:
        """Log rates [B, N], from signals [B, F, N] and item vectors [DIMENSIONS, N] or [B, DIMENSIONS, N].

        `offsets` [B, N] is the log of how many items each stands for: 0, more in a sample, very low if not allowed.
        A rate is of all those items together.
        """
        pooled = slots.mean(1)
        settings = self.start + self.from_summary(summary) + self.from_slots(pooled)
        content, sales, thresholds, gains, amount = settings[:, None].split(self.sizes, dim=2)
        of_content, of_sales = self.mixer.split(self.sizes[:2], dim=1)
        signs = SIGNS.to(signals.device)
        mixer = torch.cat([of_content, softplus(of_sales) * signs[:, None]], dim=1).expand(len(slots), -1, -1)
        layer = torch.cat([torch.cat([content, softplus(sales)], dim=2), mixer], dim=1) @ signals
        scores = (softplus(gains) * signs) @ torch.maximum(layer[:, 1:], thresholds.mT)
        scores = (scores + self.query(pooled)[:, None] @ columns)[:, 0] + layer[:, 0]
        total = math.log(MOST_WANTED) + logsigmoid(amount[:, 0])
        return (scores + offsets).log_softmax(1) + total


class AnswerHead(nn.Module):
    """Logits of accept, ignore and reject for a question."""

    def __init__(self) -> None:
        super().__init__()
        self.correction = silent(nn.Sequential(nn.Linear(FEATURES, 48), nn.ReLU(), *mlp(48, 32, 3)))

    def forward(self, features: Tensor) -> Tensor:
        elsewhere = features[..., 5]  # the tag's weight outside the slot
        start = torch.stack([4 * features[..., 0], 4 * elsewhere, torch.zeros_like(elsewhere)], dim=-1)
        return start + self.correction(features)


class QuestionHead(nn.Module):
    """A logit for each question. It sets out as a planner: the most information that the ask does not yet hold."""

    def __init__(self) -> None:
        super().__init__()
        self.greed = nn.Parameter(torch.tensor([*MERITS.values()]))
        self.correction = silent(nn.Sequential(nn.Linear(QUESTION_INPUTS, 32), nn.ReLU(), *mlp(32, 32, 1)))

    def forward(self, inputs: Tensor) -> Tensor:
        """The merits come first, each already discounted by how far the question repeats the ask's others."""
        return inputs[..., : len(MERITS)] @ self.greed + 3 * self.correction(inputs)[..., 0]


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

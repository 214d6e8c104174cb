"""The factorisation machine of the paper's FM baselines (Bundle MCR, section 6.3.2). It scores items one by one."""

import numpy as np
import torch
from torch import Tensor, nn

from bundle_engine.bunt.backbone import WIDTH, average, context_of, history_of
from bundle_engine.bunt.epochs import Run
from bundle_engine.bunt.paper.cloze import Cloze, fit_clozes
from bundle_engine.bunt.paper.policy import LARGEST_BUNDLE, MOST_BUNDLES, MOST_TAGS, PaperPolicy
from bundle_engine.dialogue.board import Board, Moves
from bundle_engine.dialogue.policy import Mover
from bundle_engine.dialogue.pools import Position, Shelf
from bundle_engine.shop.catalogue import Catalogue
from bundle_engine.shop.shop import Shop

NEGATIVES = 64


class Machine(nn.Module):
    """An item's bias, plus its products with the shopper and with each accepted tag. The shopper is their history."""

    def __init__(self, catalogue: Catalogue) -> None:
        super().__init__()
        self.owned = nn.Parameter(torch.randn(len(catalogue), WIDTH) * 0.1)
        self.tags = nn.Parameter(torch.randn(len(catalogue.tags) + 1, WIDTH) * 0.1)
        self.items = nn.Linear(WIDTH, len(catalogue))

    def forward(self, history: Tensor, tags: Tensor) -> Tensor:
        """[B, H, I] and [B, K, A] -> [B, K, N]"""
        owned = history.flatten(1)
        shopper = average(self.owned[owned], owned >= 0)
        return self.items(shopper[:, None] + (self.tags[tags] * (tags >= 0)[..., None]).sum(2))


def fit_machine(shop: Shop, run: Run) -> Machine:
    """By Bayesian personalised ranking, on the cloze tasks that pre-train Bunt."""
    torch.manual_seed(run.seed)
    machine = Machine(shop.catalogue)

    def loss(cloze: Cloze) -> Tensor:
        scores = machine(cloze.history, cloze.shown_tags[:, :1])[:, 0]
        rivals = scores.gather(1, torch.randint(scores.shape[1], (len(scores), NEGATIVES), device=scores.device))
        return nn.functional.softplus(rivals - scores.gather(1, cloze.items[:, :1])).mean()

    fit_clozes("Fitting the factorisation machine", shop, machine, loss, run)
    return machine


class MachinePolicy:
    """Recommends by the machine. With `bunt`, that decides when to ask, and what."""

    filters = False

    def __init__(self, catalogue: Catalogue, machine: Machine, bunt: PaperPolicy | None = None) -> None:
        self.catalogue, self.machine, self.bunt = catalogue, machine, bunt

    def begin(self, board: Board) -> Mover:
        history = history_of(board.history, MOST_BUNDLES, LARGEST_BUNDLE)
        ask = self.bunt.begin(board) if self.bunt else None

        @torch.no_grad()
        def move(position: Position) -> Moves:
            shelf, (count, slots) = Shelf(position), position.board.slots.shape
            tags = context_of(position.board, 1, MOST_TAGS).tags[:, :slots]
            scores = self.machine(history[position.rows], tags).numpy()
            for place in range(slots):
                shelf.put(place, np.where(shelf.options(place), scores[:, place], -np.inf).argmax(axis=1))
            if ask is None:
                return Moves(np.ones(count, bool), shelf.items, np.full((count, slots, 2), -1))
            asked = ask(position)
            return Moves(asked.recommend, shelf.items, asked.tags)

        return move

"""How the paper's Bunt makes a move (Bundle MCR, section 4.2)."""

import numpy as np
import torch
from torch import Tensor

from bundle_engine.bunt.backbone import context_of, history_of
from bundle_engine.bunt.decisions import Chooser
from bundle_engine.bunt.paper.network import PaperBunt
from bundle_engine.dialogue.board import Board, Moves
from bundle_engine.dialogue.pools import Position, Shelf
from bundle_engine.shop.catalogue import Catalogue

LARGEST_BUNDLE, MOST_BUNDLES, MOST_TAGS = 20, 10, 20
QUESTION_HEADS = ("categories", "attributes")


class PaperPolicy:
    filters = False

    def __init__(self, catalogue: Catalogue, network: PaperBunt) -> None:
        self.catalogue, self.network = catalogue, network

    def begin(self, board: Board) -> "PaperMover":
        return PaperMover(self, board)


class PaperMover:
    def __init__(self, policy: PaperPolicy, board: Board) -> None:
        self.catalogue, self.network = policy.catalogue, policy.network
        with torch.no_grad():
            self.memory = self.network.remember(history_of(board.history, MOST_BUNDLES, LARGEST_BUNDLE))

    def __call__(self, position: Position) -> Moves:
        return self.decide(position, self.encode(position), Chooser(self.network))

    @torch.no_grad()
    def encode(self, position: Position) -> Tensor:
        """The open slots' states [B, K, WIDTH]."""
        context, slots = context_of(position.board, LARGEST_BUNDLE, MOST_TAGS), position.board.slots.shape[1]
        masked = (torch.arange(context.items.shape[1]) < slots).expand_as(context.items)
        return self.network((self.memory[0][position.rows], self.memory[1][position.rows]), context, masked)[:, :slots]

    @torch.no_grad()
    def decide(self, position: Position, slots: Tensor, choose: Chooser) -> Moves:
        board, pools = position.board, position.pools
        lawful = np.column_stack([pools.may_ask, np.ones(len(board), bool)])
        inputs = slots, torch.from_numpy(board.results).float()
        recommend = choose("manager", np.arange(len(board)), inputs, lawful) == 1

        shelf, tags = Shelf(position), np.full((*board.slots.shape, 2), -1)
        padding = np.zeros(len(board), bool)
        for place in range(slots.shape[1]):
            options, items = shelf.options(place), np.full(len(board), -1)
            if len(rows := np.flatnonzero(recommend & options.any(axis=1))):
                items[rows] = choose("items", rows, (slots[rows, place],), options[rows], place)
            shelf.put(place, items)
            for kind, head in enumerate(QUESTION_HEADS):
                options = np.column_stack([pools.tags[:, place] & (self.catalogue.is_attribute == kind), padding])
                within_limit = (tags >= 0).sum(axis=(1, 2)) < board.limits[:, 2]
                if len(rows := np.flatnonzero(~recommend & within_limit & options.any(axis=1))):
                    tags[rows, place, kind] = choose(head, rows, (slots[rows, place],), options[rows], place)
        return Moves(recommend, shelf.items, tags)

"""Bunt's speed.

python benchmarks/bunt.py rollouts SHOP          rounds a second in training, the policy included
python benchmarks/bunt.py move SHOP [--items N]  a move in chat and in the API, the catalogue repeated up to N items
python benchmarks/bunt.py build DATA SHOP [...]  time and peak memory of `bundlebot build` on DATA/{items,orders}.csv
"""

import argparse
import resource
import subprocess
import sys
import time
from dataclasses import replace
from itertools import cycle, islice
from pathlib import Path

import numpy as np

from bundle_engine import Engine
from bundle_engine.bunt.advisor.advisor import Advisor
from bundle_engine.bunt.advisor.playing import answered
from bundle_engine.bunt.advisor.trials import Trials
from bundle_engine.bunt.paper import online
from bundle_engine.bunt.player import Player, load_policy
from bundle_engine.dialogue.episodes import CHAT_LIMITS, PAPER_LIMITS, split_episodes
from bundle_engine.dialogue.knowledge import Knowledge
from bundle_engine.dialogue.person import Person
from bundle_engine.dialogue.policy import converse
from bundle_engine.dialogue.state import play
from bundle_engine.shop.catalogue import Catalogue
from bundle_engine.shop.shop import Shop


def rollouts(args: argparse.Namespace) -> None:
    engine = Engine.load(args.shop)
    policy, episodes = engine.player.policy, split_episodes(engine.shop.sales.orders, "online")[:4000]
    converse(policy, episodes[:10])
    start, rounds, random = time.perf_counter(), 0, np.random.default_rng(0)
    if engine.revision.manifest.settings.preset == "paper":
        for first in range(0, len(episodes), online.CONVERSATIONS):
            rounds += online.roll_out(policy, episodes[first : first + online.CONVERSATIONS], random)[
                "manager"
            ].acted.sum()
    else:
        rounds = converse(policy, episodes).rounds.sum()
    print(f"{rounds / (time.perf_counter() - start):,.0f} rounds/s")


def move(args: argparse.Namespace) -> None:
    engine = Engine.load(args.shop)
    shop, size = engine.shop, args.items or len(engine.shop.catalogue)
    listed = enumerate(islice(cycle(shop.catalogue.items), size))
    items = [item if row < len(shop.catalogue) else replace(item, id=f"{item.id}/{row}") for row, item in listed]
    shop = Shop(Catalogue(items), np.resize(shop.vectors, (size, shop.vectors.shape[1])), shop.sales)
    for name, seconds in ("chat", _chat_moves(engine, shop)), ("next_move", _api_moves(engine, shop)):
        p50, p95 = 1000 * np.percentile(seconds, [50, 95])
        print(f"{name}: {size:,} items, {len(seconds)} moves: p50 {p50:.1f} ms, p95 {p95:.1f} ms")


def _chat_moves(engine: Engine, shop: Shop) -> list[float]:
    """The request has been read already, which embeds it. Everything else that a first move needs is timed."""
    knowledge = Knowledge(shop, engine.proposer.knowledge.meanings)
    advisor, seconds = Advisor(knowledge, engine.proposer.advisor.network), []
    for trial in Trials(knowledge, 0).valid[:100]:
        visit, person = trial.opening, Person(knowledge, trial.goal)
        while person.stays:
            start = time.perf_counter()
            advice = advisor.advise(visit)
            seconds.append(time.perf_counter() - start)
            visit = answered(knowledge, visit, advice, person)
    return seconds[1:]


def _api_moves(engine: Engine, shop: Shop) -> list[float]:
    """A move is `next_move` and `apply`. The first of each conversation reads its history."""
    player, seconds = Player(load_policy(shop, engine.revision.part("policy"))), []
    for episode, limits in zip(split_episodes(shop.sales.orders, "valid")[:100], cycle([CHAT_LIMITS, PAPER_LIMITS])):
        wanted = {(kind, value) for item in episode.target for kind, value in shop.catalogue[item].tags}
        wanted |= {("item", item) for item in episode.target}
        state = replace(episode.opening, limits=limits, request=None)
        while state.round < 10 and len(state.bundle) < len(episode.target):
            start = time.perf_counter()
            made = player.move(state)
            no = "ignore" if made.kind == "recommend" else "reject"
            state = play(
                state, made, ["accept" if (offer.kind, offer.value) in wanted else no for offer in made.offers]
            )
            seconds.append(time.perf_counter() - start)
    return seconds


def build(args: argparse.Namespace) -> None:
    files = ["--items", args.data / "items.csv", "--orders", args.data / "orders.csv", "--out", args.shop]
    start = time.perf_counter()
    subprocess.run([sys.executable, "-m", "bundle_engine", "build", *files, *args.flags], check=True)
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    print(f"{(time.perf_counter() - start) / 60:.1f} minutes, {peak / 1e9:.2f} GB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    commands = parser.add_subparsers(required=True)
    for function in rollouts, move, build:
        command = commands.add_parser(function.__name__)
        command.set_defaults(run=function)
        if function is build:
            command.add_argument("data", type=Path)
        command.add_argument("shop", type=Path)
        if function is build:
            command.add_argument("flags", nargs=argparse.REMAINDER)
        if function is move:
            command.add_argument("--items", type=int, metavar="N")
    args = parser.parse_args()
    args.run(args)


if __name__ == "__main__":
    main()

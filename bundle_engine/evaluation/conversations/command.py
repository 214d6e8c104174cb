"""`bundlebot eval` for conversations."""

import argparse
import json
from dataclasses import asdict
from pathlib import Path

from bundle_engine.errors import BundlebotError
from bundle_engine.evaluation.conversations.names import expand
from bundle_engine.importing.sources import require
from bundle_engine.shop import store


def add_arguments(group: argparse._ArgumentGroup) -> None:
    group.add_argument("--test", type=Path, metavar="FILE", help="orders to aim for (default: the shop's valid split)")
    group.add_argument("--seeds", type=int, default=1, metavar="N", help="train N times, for intervals (default: 1)")
    group.add_argument("--chat", action="store_true", help="two asks in a row at most, of two questions each")
    group.add_argument("--request", action="store_true", help="open with the order's intent")
    group.add_argument("--skip", type=float, default=0, metavar="P", help="the share of questions left unanswered")
    group.add_argument("--budget", type=float, metavar="X", help="a budget of X times the wanted bundle's price")
    group.add_argument("--effort", type=float, metavar="X", help="scales training (default: as the shop was built)")
    group.add_argument("--device", default="cpu", help="a torch device to train on (default: cpu)")


def run(args: argparse.Namespace) -> None:
    require(args.test, "--test")
    revision = store.current(args.shop)
    settings = revision.manifest.settings
    names = expand(args.methods or [settings.preset])
    if args.seeds < 1 or not 0 <= args.skip <= 1 or not 0 <= (args.budget or 0) < 1e6:
        raise BundlebotError("give --seeds of at least 1, --skip between 0 and 1, and a --budget such as 1.2")
    if not 0 < (effort := settings.effort if args.effort is None else args.effort) < 1e6:
        raise BundlebotError(f"--effort is {effort}; give a number above 0, such as 0.5")
    if args.out:
        args.out.mkdir(parents=True, exist_ok=True)

    from bundle_engine.bunt.epochs import Run
    from bundle_engine.bunt.training import check_device, one_thread
    from bundle_engine.evaluation.conversations import report
    from bundle_engine.evaluation.conversations.protocol import Protocol, read_targets
    from bundle_engine.evaluation.conversations.results import evaluate
    from bundle_engine.shop.shop import Shop

    check_device(args.device)
    shop, protocol = Shop.read(revision), Protocol(args.chat, args.request, args.skip, args.budget, args.limit)
    valid = [order for order in shop.sales.orders if order.split == "valid"]
    episodes = protocol.episodes(shop, read_targets(args.test, args.shop) if args.test else valid)
    with one_thread():
        results = evaluate(shop, revision, episodes, names, Run(settings.seed, effort, args.device), args.seeds)

    split = args.test.name if args.test else "valid split"
    as_json = json.dumps({"targets": split, "protocol": asdict(protocol), **asdict(results)}, indent=2)
    print(as_json if args.json else report.table(results))
    if args.out:
        conditions = [f"{name} {value}".removesuffix(" True") for name, value in asdict(protocol).items() if value]
        title = ", ".join([args.shop.resolve().name, split, *conditions])
        (args.out / "conversations.json").write_text(as_json, encoding="utf-8")
        (args.out / "conversations.html").write_text(report.page(results, title), encoding="utf-8")

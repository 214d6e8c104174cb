"""`bundlebot eval` for conversations."""

import argparse
import json
from dataclasses import asdict, replace
from pathlib import Path
from typing import TYPE_CHECKING

from bundle_engine.errors import BundlebotError
from bundle_engine.evaluation.conversations.names import LIVE, expand
from bundle_engine.importing.sources import require
from bundle_engine.shop import store
from bundle_engine.shop.records import Order

if TYPE_CHECKING:
    from bundle_engine.bunt.epochs import Run


def add_arguments(group: argparse._ArgumentGroup) -> None:
    group.add_argument("--test", type=Path, metavar="FILE", help="orders to aim for (default: the shop's valid split)")
    group.add_argument("--seeds", type=int, default=1, metavar="N", help="train N times, for intervals (default: 1)")
    group.add_argument("--chat", action="store_true", help="two asks in a row at most, of two questions each")
    group.add_argument("--request", action="store_true", help="open with the order's intent")
    group.add_argument("--skip", type=float, default=0, metavar="P", help="the share of questions left unanswered")
    group.add_argument("--budget", type=float, metavar="X", help="a budget of X times the wanted bundle's price")
    group.add_argument("--silent", action="store_true", help="in the live chat, the shopper names no plan")
    group.add_argument("--exact", action="store_true", help="in the live chat, the shopper takes no substitute")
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
    live = names[0] in LIVE
    if live and (args.chat or args.skip or args.budget is not None):
        raise BundlebotError(
            "--chat, --skip and --budget are for the paper's slots; the live chat takes --silent and --exact"
        )
    if not live and (args.silent or args.exact):
        raise BundlebotError("--silent and --exact are for the live chat; add --methods chat")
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
    targets = protocol.sample(read_targets(args.test, args.shop) if args.test else valid)
    split, training = args.test.name if args.test else "valid split", Run(settings.seed, effort, args.device)
    with one_thread():
        if live:
            _run_live(args, revision, targets, names, training, split)
            return
        results = evaluate(shop, revision, protocol.episodes(shop, targets), names, training, args.seeds)

    as_json = json.dumps({"targets": split, "protocol": asdict(protocol), **asdict(results)}, indent=2)
    print(as_json if args.json else report.table(results))
    if args.out:
        conditions = [f"{name} {value}".removesuffix(" True") for name, value in asdict(protocol).items() if value]
        title = ", ".join([args.shop.resolve().name, split, *conditions])
        (args.out / "conversations.json").write_text(as_json, encoding="utf-8")
        (args.out / "conversations.html").write_text(report.page(results, title), encoding="utf-8")


def _run_live(
    args: argparse.Namespace, revision: store.Revision, targets: list[Order], names: list[str], run: "Run", split: str
) -> None:
    from bundle_engine.engine import Engine
    from bundle_engine.evaluation.live_chat import needs_met

    targets = [replace(order, intent=None) for order in targets] if args.silent else targets
    rows = needs_met.score(Engine(revision), targets, names, run, args.seeds, args.exact)
    about = {"targets": split, "conversations": len(targets), "silent": args.silent, "exact": args.exact}
    as_json = json.dumps(about | {"methods": list(map(asdict, rows))}, indent=2)
    print(as_json if args.json else needs_met.table(rows))
    if args.out:
        (args.out / "chat.json").write_text(as_json, encoding="utf-8")

"""Import a shop's files and train its bot."""

import argparse
from pathlib import Path

from bundle_engine.settings import Settings
from bundle_engine.shop.readers.sources import require


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--items", type=Path, metavar="FILE", required=True, help="the products")
    parser.add_argument("--orders", type=Path, metavar="FILE", help="order lines")
    parser.add_argument("--sessions", type=Path, metavar="FILE", help="labelled browsing sessions, as JSON lines")
    parser.add_argument("--valid-sessions", type=Path, metavar="FILE", help="the same, held out for tuning")
    parser.add_argument("--out", type=Path, metavar="DIR", required=True)
    parser.add_argument("--preset", choices=["default", "paper"], default="default")
    parser.add_argument("--seed", type=int, default=0, metavar="N")
    parser.add_argument("--effort", type=float, default=1.0, metavar="X", help="scales the length of training")
    parser.add_argument("--device", default="cpu", help="a torch device, such as cuda (default: cpu)")


def run(args: argparse.Namespace) -> None:
    for name in ("items", "orders", "sessions", "valid_sessions"):
        require(getattr(args, name), f"--{name.replace('_', '-')}")
    from bundle_engine.shop.readers.importing import read_shop

    imported = read_shop(args.items, args.orders, args.sessions, args.valid_sessions)
    from bundle_engine.building import build

    build(imported.catalogue, imported.sales, args.out, Settings(args.preset, args.seed, args.effort), args.device)
    print(imported.report)

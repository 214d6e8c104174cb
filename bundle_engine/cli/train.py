"""Resume an interrupted build, or train a built shop again."""

import argparse
from pathlib import Path


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--shop", type=Path, required=True, metavar="DIR")
    parser.add_argument("--stage", choices=["pretrain", "ppo", "detector"], help="only this; pretrain brings ppo along")
    parser.add_argument("--device", default="cpu", help="a torch device, such as cuda (default: cpu)")


def run(args: argparse.Namespace) -> None:
    from bundle_engine.building import train

    train(args.shop, [args.stage] if args.stage else [], args.device)

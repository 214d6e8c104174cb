"""Rewrite a Bundle-MCR, BundleRec or MovieLens download in the plain layout, split for training and testing."""

import argparse
from collections import Counter
from pathlib import Path

from bundle_engine.errors import BundlebotError
from bundle_engine.importing.report import counted
from bundle_engine.importing.sources import require


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, help="the data set as downloaded and unpacked")
    parser.add_argument("--out", type=Path, required=True, metavar="DIR")
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="draws MovieLens' split")


def run(args: argparse.Namespace) -> None:
    require(args.folder, "the data set", folder=True)
    from bundle_engine.importing import plain, research

    data = research.read(args.folder, args.seed)
    if not data.orders:
        raise BundlebotError(f"{args.folder}: holds no bundles; download the whole data set")
    known = [order for order in data.orders if order.split]
    files = {
        "items.csv": plain.items_csv(data.items),
        "orders.csv": plain.orders_csv(known),
        "test.csv": plain.orders_csv((order for order in data.orders if not order.split), first=len(known)),
        **{f"{name}.jsonl": plain.sessions_jsonl(sessions) for name, sessions in data.sessions.items()},
    }
    for name, content in files.items():
        if (path := args.out / name).exists() and path.read_bytes() != content.encode():
            raise BundlebotError(f"{path}: already there, with other contents; delete it, or give another --out")
    args.out.mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        (args.out / name).write_bytes(content.encode())

    splits = Counter(order.split or "test" for order in data.orders)
    print(f"{args.folder}: {data.layout}, {counted(len(data.items), 'item')}")
    print("  bundles:", ", ".join(f"{splits[name]:,} {name}" for name in ("offline", "online", "valid", "test")))
    if data.sessions:
        print("  sessions:", ", ".join(f"{len(sessions):,} {name}" for name, sessions in data.sessions.items()))
    print(f"Wrote {', '.join(files)} to {args.out}")

"""How long a proposal takes on a built shop, and how the index grows with the catalogue.

python benchmarks/propose.py SHOP_DIR
python benchmarks/propose.py --index 10000 100000
"""

import argparse
import random
import resource
import statistics
import sys
import tempfile
import time
from collections.abc import Callable, Iterable
from dataclasses import replace
from multiprocessing import get_context
from pathlib import Path
from typing import Any

import numpy as np
import psutil

from bundle_engine.aicl import index
from bundle_engine.aicl.detection.detector import About, Detector
from bundle_engine.aicl.proposer import Proposer
from bundle_engine.demo import sample
from bundle_engine.kits.kit import occasions
from bundle_engine.kits.roles import Roles
from bundle_engine.search.kinds import Kinds
from bundle_engine.shop import encoder, store
from bundle_engine.shop.catalogue import Catalogue
from bundle_engine.shop.records import Sales
from bundle_engine.shop.shop import Shop


def timed(label: str, call: Callable[[Any], object], inputs: Iterable[Any]) -> None:
    times = []
    for each in inputs:
        began = time.perf_counter()
        call(each)
        times.append(1000 * (time.perf_counter() - began))
    p95 = statistics.quantiles(times, n=20, method="inclusive")[-1]
    print(f"{label:<28} p50 {statistics.median(times):6.1f} ms   p95 {p95:6.1f} ms", flush=True)


def latency(proposer: Proposer, sessions: int) -> None:
    draw, ids = random.Random(0), list(proposer.shop.catalogue.rows)
    proposer.propose(ids[:10])
    for length, count in ((5, sessions), (10, sessions), (200, 5)):
        browsed = [draw.sample(ids, min(length, len(ids))) for _ in range(count)]
        timed(f"session of {length}", proposer.propose, browsed)
    proposer.propose((), "a starter kit")
    requests = [kit.when[0] for kit in proposer.knowledge.roles.offered[:20]] or [
        kit.when[0] for kit in occasions()[:20]
    ]
    for label in ("request, first time", "request, again"):
        timed(label, lambda request: proposer.propose((), request), requests * (1 + (len(requests) < 2)))


def generated(size: int) -> Shop:
    """The sample's products, numbered, with vectors scattered about one centre each: embedding is not what is timed."""
    models, draw = sample()[0].items, np.random.default_rng(0)
    items = (
        replace(models[n % len(models)], id=str(n), title=f"{models[n % len(models)].title} {n}") for n in range(size)
    )
    vectors = draw.standard_normal((size, encoder.WIDTH), np.float32)
    vectors += 1.5 * draw.standard_normal((len(models), encoder.WIDTH), np.float32)[np.arange(size) % len(models)]
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    return Shop(Catalogue(items), vectors, Sales())


def build(size: int, directory: Path) -> None:
    shop = generated(size)
    for name, label in (("index-1", "index"), ("index-2", "index, after a price change")):
        (directory / name).mkdir()
        began = time.perf_counter()
        index.write(shop, directory / name)
        print(f"{label:<28} {time.perf_counter() - began:.1f} s", flush=True)
    Detector(shop, Roles(Kinds(Catalogue(shop.catalogue.items[:1])), shop.vectors[:1]), {}, About()).write(
        directory / "index-2"
    )
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    print(f"{'peak memory of building':<28} {peak / 1e6:.0f} MB", flush=True)


def serve(size: int, directory: Path) -> None:
    shop, process = generated(size), psutil.Process()
    encoder.embed_one("loaded before memory is read")
    before, began = process.memory_info().rss, time.perf_counter()
    manifest = store.Manifest(store.FORMAT, parts={"index": "index-2", "detector": "index-2"})
    proposer = Proposer(shop, store.Revision(directory, manifest))
    proposer.propose(["0", "1"])
    print(f"{'load and first proposal':<28} {time.perf_counter() - began:.1f} s", flush=True)
    latency(proposer, 40)
    print(f"{'memory added by serving':<28} {(process.memory_info().rss - before) / 1e6:.0f} MB", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    what = parser.add_mutually_exclusive_group(required=True)
    what.add_argument("shop", type=Path, nargs="?")
    what.add_argument("--index", type=int, nargs="+", metavar="ITEMS")
    args = parser.parse_args()
    if args.shop:
        revision = store.current(args.shop)
        latency(Proposer(Shop.read(revision), revision), 200)
    for size in args.index or ():
        print(f"\n{size:,} items", flush=True)
        with tempfile.TemporaryDirectory() as folder:
            (Path(folder) / store.PARTS).mkdir()
            for step, directory in ((build, Path(folder) / store.PARTS), (serve, Path(folder))):
                child = get_context("spawn").Process(target=step, args=(size, directory))  # each with its own memory
                child.start()
                child.join()


if __name__ == "__main__":
    main()

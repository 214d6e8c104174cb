"""Time and peak memory of `bundlebot build` on a generated shop and on a tenth of it, and the time of an update.

python benchmarks/scale.py                  100,000 items and 1,000,000 order lines
python benchmarks/scale.py --import-only    the same files, read with --dry-run
python benchmarks/scale.py --update-only    a price, stock and new-product update of 4,000 items
"""

import argparse
import csv
import os
import random
import subprocess
import sys
import tempfile
import time
from datetime import datetime, timedelta
from pathlib import Path

BUNDLEBOT = (sys.executable, "-m", "bundle_engine")
LINES_AN_ITEM, UPDATED_ITEMS, THEME = 10, 4000, 50  # an order draws from one theme of 50 products
TALK = ("a set around {title}", "1", "something cheaper", "1", "neither", "2", "show my bundle", "that's all")


def products(count: int) -> list[list[str]]:
    """The sample shop's titles and tags under made-up brands, so that no two texts are alike."""
    from bundle_engine.demo import sample

    models, draw = sample()[0].items, random.Random(0)
    syllables = [first + second for first in "bdfklmnprstv" for second in "aeiou"]
    brands = ["".join(draw.choices(syllables, k=3)).title() for _ in range(max(count // 100, 2))]
    rows = []
    for number in range(count):
        model, brand = draw.choice(models), draw.choice(brands)
        title, price = f"{brand} {model.title} {number:X}", f"{draw.lognormvariate(3, 1):.2f}"
        tags = " > ".join(model.categories), ", ".join(model.attributes)
        rows.append([f"P{number:06}", title, *tags, brand, price, str(draw.randrange(40)), model.description])
    return rows


def write_products(rows: list[list[str]], path: Path) -> Path:
    with path.open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows(
            [["SKU", "Name", "Category", "Tags", "Brand", "Price", "Stock", "Description"], *rows]
        )
    return path


def write_orders(rows: list[list[str]], path: Path) -> Path:
    draw, left, number = random.Random(1), len(rows) * LINES_AN_ITEM, 0
    with path.open("w", newline="", encoding="utf-8") as file:
        out = csv.writer(file)
        out.writerow(["Order number", "Order date", "Customer ID", "SKU", "Product name", "Quantity", "Unit price"])
        while left:
            start = int(draw.random() ** 2 * (len(rows) - THEME))  # some themes sell far more than others
            bought = draw.sample(rows[start : start + THEME], min(draw.randint(1, 7), left))
            order = number, datetime(2025, 1, 1) + timedelta(minutes=number), draw.randrange(len(rows))
            out.writerows([*order, row[0], row[1], draw.randint(1, 3), row[5]] for row in bought)
            left, number = left - len(bought), number + 1
    return path


def measure(*command: str | Path) -> tuple[float, float, float]:
    """Seconds, seconds of processor time, and peak resident memory in GB."""
    start = time.perf_counter()
    process = subprocess.Popen(command, stdout=sys.stderr)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"failed: {' '.join(map(str, command))}")
    peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e9
    return time.perf_counter() - start, usage.ru_utime + usage.ru_stime, peak


def talk(shop: Path) -> None:
    """What the action server does with a shop: loads it, and holds conversations."""
    from bundle_engine import Engine
    from bundle_engine.chat.assistant import Assistant
    from bundle_engine.chat.turn import Message

    engine = Engine.load(shop)
    assistant, items, seconds = Assistant(engine), engine.shop.catalogue.items, []
    assistant.warm()
    for item in random.Random(2).sample(items, 20):
        stored = None
        for text in TALK:
            message, start = Message(text.format(title=item.title), viewed=(item.id,)), time.perf_counter()
            stored = (assistant.respond(stored, message) or assistant.fallback(stored, message)).stored
            seconds.append(time.perf_counter() - start)
    seconds.sort()
    print(f"turns: p50 {seconds[len(seconds) // 2]:.3f} s, p95 {seconds[len(seconds) * 19 // 20]:.3f} s")


def build(count: int, folder: Path, *flags: str) -> tuple[float, float, float]:
    folder.mkdir(parents=True, exist_ok=True)
    rows = products(count)
    items, orders = write_products(rows, folder / "items.csv"), write_orders(rows, folder / "orders.csv")
    shop = Path(tempfile.mkdtemp(dir=folder))  # building over an earlier shop would reuse its embeddings
    figures = measure(*BUNDLEBOT, "build", "--items", items, "--orders", orders, "--out", shop, *flags)
    (folder / "shop").unlink(missing_ok=True)
    (folder / "shop").symlink_to(shop.name)
    return figures


def scale(count: int, folder: Path, effort: str, import_only: bool) -> None:
    print("| items | order lines | seconds | CPU seconds | times the first | build, GB | serving, GB |")
    print("|---|---|---|---|---|---|---|")
    first = 0.0
    for size in (count // 10, count):
        seconds, cpu, peak = build(size, folder / str(size), "--effort", effort, *["--dry-run"] * import_only)
        first, shop = first or cpu, folder / str(size) / "shop"
        serving = "" if import_only else f"{measure(sys.executable, __file__, '--talk', shop)[2]:.2f}"
        figures = f"{size * LINES_AN_ITEM:,} | {seconds:.0f} | {cpu:.0f} | {cpu / first:.1f} | {peak:.2f} | {serving}"
        print(f"| {size:,} | {figures} |", flush=True)


def update(folder: Path) -> None:
    """Every price and stock count changes, and 200 products are new. Training is cut short, as updates skip it."""
    build(UPDATED_ITEMS, folder, "--effort", "0.01")
    rows = [[*row[:5], f"{float(row[5]) + 1:.2f}", str(int(row[6]) // 2), row[7]] for row in products(UPDATED_ITEMS)]
    new = [[f"N{row[0]}", f"{row[1]} II", *row[2:]] for row in rows[:200]]
    for name, listed in (("prices and stock", rows), ("200 new products", rows + new)):
        items = write_products(listed, folder / "updated.csv")
        seconds, _, _ = measure(*BUNDLEBOT, "update", "--shop", folder / "shop", "--items", items)
        print(f"update of {UPDATED_ITEMS:,} items, {name}: {seconds:.1f} s", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--items", type=int, default=100_000, help="with ten order lines each; at least 1,000")
    parser.add_argument("--effort", default="1", help="as in `bundlebot build`")
    parser.add_argument("--keep", type=Path, metavar="DIR", help="keep the files and shops here")
    only = parser.add_mutually_exclusive_group()
    only.add_argument("--import-only", action="store_true")
    only.add_argument("--update-only", action="store_true")
    only.add_argument("--talk", type=Path, help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.talk:
        talk(args.talk)
        return
    with tempfile.TemporaryDirectory() as scratch:
        folder = args.keep or Path(scratch)
        if not args.update_only:
            scale(args.items, folder, args.effort, args.import_only)
        if not args.import_only:
            update(folder / "update")


if __name__ == "__main__":
    main()

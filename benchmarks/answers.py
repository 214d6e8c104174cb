"""How often a question is answered from the listing, how often an unanswerable one gets silence, and how quickly.

python benchmarks/answers.py CASES.jsonl... [--shop NAME=CSV_OR_BUILT_SHOP]... [--lines odd|even] [--show]

A case is {"shop", "title", "say", "says"}: `says` is a pattern for the fact, and is absent if the listing has none.
A line {"title", "description"} is a made-up listing, for the cases that name no shop. Of a file of judged messages,
which is named after its shop, the questions are asked of the product last added.
"""

import argparse
import json
import re
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median, quantiles
from typing import Any, NamedTuple

from bundle_engine import Engine
from bundle_engine.importing.shop_files import read_shop
from bundle_engine.search.answers import Answers, warm
from bundle_engine.search.facts import Facts
from bundle_engine.shop.catalogue import Catalogue
from bundle_engine.shop.records import Item


class Case(NamedTuple):
    answers: Answers
    item: Item
    say: str
    says: str | None


def open_shops(named: list[str]) -> dict[str, Answers]:
    paths = {name: Path(path) for name, path in (each.split("=", 1) for each in named)}
    return {
        name: Answers(Facts(Engine.load(path).shop.catalogue if path.is_dir() else read_shop(path).catalogue))
        for name, path in paths.items()
    }


def read_cases(path: Path, shops: dict[str, Answers], lines: str | None = None) -> Iterator[Case]:
    rows: list[dict[str, Any]] = [json.loads(line) for line in path.read_text().splitlines()]
    made_up = [Item(row["title"], row["title"], description=row["description"]) for row in rows if "description" in row]
    for row in {"odd": rows[::2], "even": rows[1::2], None: rows}[lines]:
        if row.get("skill") == "question" and "says" in row["expect"]:
            title = row["before"][-1].removeprefix("add ")
            row = {"shop": path.stem, "title": title, "say": row["say"], "says": row["expect"]["says"]}
        if "title" in row and "say" in row:
            answers = shops[row["shop"]] if "shop" in row else Answers(Facts(Catalogue(tuple(made_up))))
            items = [item for item in answers.facts.catalogue.items if item.title == row["title"]]
            if not items:
                raise SystemExit(f"{path}: no product is called {row['title']!r}")
            yield Case(answers, next((i for i in items if i.in_stock), items[0]), row["say"], row.get("says"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("cases", type=Path, nargs="+")
    parser.add_argument("--shop", action="append", default=[])
    parser.add_argument("--lines", choices=["odd", "even"])
    parser.add_argument("--show", action="store_true", help="print each case that fails")
    args = parser.parse_args()
    shops, times = open_shops(args.shop), []
    warm()
    for path in args.cases:
        results: dict[str, list[bool]] = {"answered": [], "silent": []}
        for case in read_cases(path, shops, args.lines):
            start = time.process_time()
            quoted = " ".join(case.answers.answer(case.item, case.say))
            times.append(1000 * (time.process_time() - start))
            right = bool(re.search(case.says, quoted, re.IGNORECASE)) if case.says else not quoted
            results["answered" if case.says else "silent"].append(right)
            if args.show and not right:
                print(f"  {case.item.title}: {case.say}\n    wanted {case.says!r}, got {quoted!r}")
        print(path.name, *(f"{name} {sum(each)}/{len(each)}" for name, each in results.items() if each), sep="  ")
    print(f"a call, in CPU time: p50 {median(times):.0f} ms, p95 {quantiles(times, n=20)[-1]:.0f} ms")


if __name__ == "__main__":
    main()

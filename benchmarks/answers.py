"""How often a question is answered from the listing, how often an unanswerable one gets silence, and how quickly.

python benchmarks/answers.py CASES.jsonl[:odd|:even]... [--shop NAME=CSV_OR_BUILT_SHOP]... [--show] [--fit]

A case is {"shop", "title", "say", "says"}: `says` is a pattern for the fact, and is absent if the listing has none.
A line {"title", "description"} is a made-up listing, for the cases that name no shop. Of a file of judged messages,
which is named after its shop, the questions are asked of the product last added.
"""

import argparse
import json
import re
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import median, quantiles
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import softmax

from bundle_engine import Engine
from bundle_engine.importing.shop_files import read_shop
from bundle_engine.search.answers import AnswerConfig, Answers, best, warm
from bundle_engine.search.evidence import Signals
from bundle_engine.search.facts import Facts
from bundle_engine.shop.catalogue import Catalogue
from bundle_engine.shop.records import Item

PRIOR = Signals(likeness=3, context=1, covered=2, missing=-1, gives=2, lacks=-2, hinted=1, vague=-2, label=-1)
PRIOR_THRESHOLD = 1.5
FOLDS = 5


class Case(NamedTuple):
    answers: Answers
    item: Item
    say: str
    says: str | None

    def is_right(self, quoted: str) -> bool:
        return bool(re.search(self.says, quoted, re.IGNORECASE)) if self.says else not quoted


Weighed = tuple[Case, dict[str, Signals]]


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


def read_named(name: str, shops: dict[str, Answers]) -> list[Case]:
    lines = next((each for each in ("odd", "even") if name.endswith(f":{each}")), None)
    return list(read_cases(Path(name.removesuffix(f":{lines}")), shops, lines))


def choices(case: Case, signals: dict[str, Signals]) -> tuple[NDArray[np.float64], NDArray[np.bool_]]:
    """A row of signals for each passage and a last for silence, whose score is the threshold; and which are right."""
    rows = [*([*each, 0] for each in signals.values()), [0] * len(PRIOR) + [1]]
    right = [case.is_right(text) for text in signals]
    return np.array(rows, float), np.array([*right, not any(right)])


def fit(cases: Sequence[Weighed]) -> AnswerConfig:
    """Makes a right choice likeliest under a softmax. The prior holds the weights, and barely the threshold."""
    data = [choices(*case) for case in cases]
    prior, pull = np.array([*PRIOR, PRIOR_THRESHOLD]), np.array([0.5] * len(PRIOR) + [0.005])

    def loss(weights: NDArray[np.float64]) -> tuple[float, NDArray[np.float64]]:
        total, slope = pull @ (weights - prior) ** 2 / 2, pull * (weights - prior)
        for rows, right in data:
            chances = softmax(rows @ weights)
            total -= np.log(chances @ right)
            slope += (chances - chances * right / (chances @ right)) @ rows
        return total, slope

    *weights, threshold = minimize(loss, prior, jac=True, method="L-BFGS-B").x.round(2).tolist()
    return AnswerConfig(Signals(*weights), threshold)


def cross_validated(cases: Sequence[Weighed]) -> Iterator[tuple[Case, str]]:
    for fold in range(FOLDS):
        config = fit([case for n, case in enumerate(cases) if n % FOLDS != fold])
        for case, signals in cases[fold::FOLDS]:
            yield case, " ".join(best(signals, config))


def report(name: str, replies: Sequence[tuple[Case, str]], show: bool) -> None:
    results: dict[str, list[bool]] = {"answered": [], "silent": []}
    for case, quoted in replies:
        results["answered" if case.says else "silent"].append(case.is_right(quoted))
        if show and not case.is_right(quoted):
            print(f"  {case.item.title}: {case.say}\n    wanted {case.says!r}, got {quoted!r}")
    print(name, *(f"{kind} {sum(each)}/{len(each)}" for kind, each in results.items() if each), sep="  ")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("cases", nargs="+", help="FILE, or FILE:odd or FILE:even for half of its lines")
    parser.add_argument("--shop", action="append", default=[])
    parser.add_argument("--show", action="store_true", help="print each case that fails")
    parser.add_argument("--fit", action="store_true", help="cross-validate, and print the weights and the threshold")
    args = parser.parse_args()
    shops, times = open_shops(args.shop), []
    files = {name: read_named(name, shops) for name in args.cases}
    if args.fit:
        weighed = [(case, case.answers.signals(case.item, case.say)) for some in files.values() for case in some]
        report("cross-validated", list(cross_validated(weighed)), args.show)
        print(fit(weighed))
        return
    warm()
    for name, cases in files.items():
        replies = []
        for case in cases:
            start = time.process_time()
            replies.append((case, " ".join(case.answers.answer(case.item, case.say))))
            times.append(1000 * (time.process_time() - start))
        report(name, replies, args.show)
    print(f"a call, in CPU time: p50 {median(times):.0f} ms, p95 {quantiles(times, n=20)[-1]:.0f} ms")


if __name__ == "__main__":
    main()

"""`bundlebot eval` for sessions."""

import argparse
import json
import logging
from collections.abc import Mapping
from dataclasses import asdict
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from bundle_engine.aicl.llm.recipe import CAP, WORKERS, Models, check_limits
from bundle_engine.errors import BundlebotError
from bundle_engine.evaluation.sessions.methods import LOCAL, PROMPTED, expand
from bundle_engine.importing.sources import require
from bundle_engine.shop import store

if TYPE_CHECKING:
    from bundle_engine.evaluation.sessions.running import Result
    from bundle_engine.shop.records import Session
    from bundle_engine.shop.shop import Shop

log = logging.getLogger(__name__)


def add_arguments(group: argparse._ArgumentGroup) -> None:
    group.add_argument("--sessions", type=Path, metavar="FILE", help="labelled sessions to score proposals on")
    group.add_argument(
        "--max-calls", type=int, default=CAP, metavar="N", help="to language models (default: %(default)s)"
    )
    group.add_argument("--workers", type=int, default=WORKERS, metavar="N", help="calls at once (default: %(default)s)")


def run(args: argparse.Namespace) -> None:
    require(args.sessions, "--sessions")
    check_limits(args.max_calls, args.workers)
    revision, names = store.current(args.shop), expand(args.methods or LOCAL)
    prompted = {name: PROMPTED[name] for name in names if name in PROMPTED}
    models = Models.required() if prompted else None
    if args.out:
        args.out.mkdir(parents=True, exist_ok=True)

    from bundle_engine.aicl.llm.demonstrating import Demonstrator
    from bundle_engine.aicl.proposer import Proposer
    from bundle_engine.evaluation.sessions.running import Trial
    from bundle_engine.shop.shop import Shop

    shop = Shop.read(revision)
    sessions = _read(args.sessions, shop, args.limit)
    trial = Trial(Proposer(shop, revision), sessions, revision.manifest.settings.seed)
    if models:
        demonstrator = Demonstrator(args.shop, models, args.max_calls, args.workers)
        fewest, most = map(
            sum, zip(*(trial.calls(each, len(models.raters)) for each in prompted.values()), strict=True)
        )
        log.info(
            "%s", f"{fewest:,} to {most:,} calls, less those archived; stopping at {args.max_calls:,} (--max-calls)"
        )
    results = {
        name: trial.prompted(name, prompted[name], demonstrator) if name in prompted else trial.local(name)
        for name in names
    }

    report = {"sessions": len(sessions), "model": models and models.name, "raters": models and models.raters}
    as_json = json.dumps(report | {"methods": {name: asdict(each) for name, each in results.items()}}, indent=2)
    print(as_json if args.json else _table(results, len(sessions)))
    if args.out:
        (args.out / "sessions.json").write_text(as_json, encoding="utf-8")


def _read(path: Path, shop: "Shop", limit: int | None) -> list["Session"]:
    from bundle_engine.importing import sessions
    from bundle_engine.importing.report import Section

    section = Section(path)
    found = [session for session in sessions.read(path, shop.catalogue, section) if session.bundles]
    if not found:
        raise BundlebotError(f"{path}: no session has a labelled bundle; write each as {sessions.SHAPE}")
    trained = {session.items for session in shop.sales.sessions}
    if (seen := sum(session.items in trained for session in found)) > len(found) / 20:
        section.note(f"the shop was built from {seen:,} of them, so the figures are too good")
    log.info("%s", section)
    return Random(0).sample(found, limit) if limit and limit < len(found) else found


def _table(results: Mapping[str, "Result"], sessions: int) -> str:
    from bundle_engine.evaluation.sessions.figures import MEASURES

    rows, notes = [["method", *MEASURES, "fallbacks"]], []
    for name, result in results.items():
        figures = (result.figures.get(measure) for measure in MEASURES)
        cells = [f"{each.mean:.3f} ±{(each.high - each.low) / 2:.3f}" if each else "-" for each in figures]
        rows.append([name, *cells, str(sum(result.fallbacks.values())) if name in PROMPTED else "-"])
        if result.fallbacks:
            causes = ", ".join(f"{cause} ({count:,})" for cause, count in result.fallbacks.items())
            notes.append(f"{name} scores 0 where the model failed: {causes}.")
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
    return "\n".join([*lines, "", f"{sessions:,} sessions, with 95% bootstrap intervals.", *notes])

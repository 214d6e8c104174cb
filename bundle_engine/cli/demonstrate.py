"""Have a language model work through the shop's labelled sessions, as examples for live proposals."""

import argparse
from collections import Counter
from pathlib import Path
from random import Random

from bundle_engine.aicl.llm.recipe import CAP, WORKERS, Models, Recipe, check_limits
from bundle_engine.errors import BundlebotError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--shop", type=Path, required=True, metavar="DIR")
    parser.add_argument("--limit", type=int, metavar="N", help="only a fixed sample of N sessions")
    parser.add_argument("--max-calls", type=int, default=CAP, metavar="N", help="stop there (default: %(default)s)")
    parser.add_argument(
        "--workers", type=int, default=WORKERS, metavar="N", help="calls at once (default: %(default)s)"
    )
    parser.add_argument("--dry-run", action="store_true", help="only estimate the calls")
    stages = parser.add_argument_group("stages (the defaults are the paper's; 0 rounds switches one off)")
    for name in ("self_corrections", "bundle_feedback", "intent_feedback"):
        flag = f"--{name.replace('_', '-')}"
        stages.add_argument(
            flag,
            type=int,
            choices=range(11),
            default=getattr(Recipe, name),
            metavar="N",
            help="rounds (default: %(default)s)",
        )
    stages.add_argument("--no-rules", action="store_true", help="no summary of rules")
    stages.add_argument("--no-intents", action="store_true", help="bundles alone")


def run(args: argparse.Namespace) -> int:
    check_limits(args.max_calls, args.workers)
    if args.limit is not None and args.limit < 1:
        raise BundlebotError(f"--limit is {args.limit}; give at least 1")
    models = Models.required()
    recipe = Recipe(
        args.self_corrections, args.bundle_feedback, args.intent_feedback, not args.no_rules, not args.no_intents
    )
    from bundle_engine.aicl.llm.demonstrating import Demonstrator, lessons
    from bundle_engine.shop import store
    from bundle_engine.shop.shop import Shop

    every = lessons(Shop.read(store.current(args.shop)))
    Random(0).shuffle(every)  # so that a larger limit, or a run past the cap, adds to the same sample
    every = every[: args.limit]
    demonstrator = Demonstrator(args.shop, models, args.max_calls, args.workers)
    waiting = demonstrator.waiting(every, recipe)
    fewest, most = (len(waiting) * calls for calls in recipe.calls(len(models.raters)))
    print(
        f"{len(waiting):,} of {len(every):,} sessions to demonstrate with {models.name}: {fewest:,} to {most:,} calls, "
        f"stopping at {args.max_calls:,} (--max-calls)",
        flush=True,
    )
    if args.dry_run or not waiting:
        return 0
    outcomes = demonstrator.each(lambda lesson: demonstrator.prepare(lesson, recipe), waiting, "demonstrations")
    failures = Counter(str(failure) for failure in outcomes if failure)
    print(f"Made {len(waiting) - failures.total():,} demonstrations in {demonstrator.meter.calls:,} calls")
    for cause, count in failures.most_common():
        print(f"{count:,} failed: {cause}; run it again to retry them")
    return int(failures.total() == len(waiting))

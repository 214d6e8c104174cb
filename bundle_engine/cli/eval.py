"""Score a built shop's conversations, or with --sessions its proposals, beside baselines."""

import argparse
from pathlib import Path

from bundle_engine.errors import BundlebotError
from bundle_engine.evaluation import sessions
from bundle_engine.evaluation.conversations import command as conversations


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--shop", type=Path, required=True, metavar="DIR")
    parser.add_argument("--methods", nargs="+", metavar="NAME", help="listed in docs/bunt.md and docs/aicl.md")
    parser.add_argument("--limit", type=int, metavar="N", help="score a fixed sample of N")
    parser.add_argument("--out", type=Path, metavar="DIR", help="also write the report's files here")
    parser.add_argument("--json", action="store_true", help="print JSON in place of a table")
    conversations.add_arguments(parser.add_argument_group("conversations (Bunt)"))
    sessions.add_arguments(parser.add_argument_group("sessions (AICL)"))


def run(args: argparse.Namespace) -> None:
    if args.limit is not None and args.limit < 1:
        raise BundlebotError(f"--limit is {args.limit}; give at least 1")
    (sessions.run if args.sessions else conversations.run)(args)

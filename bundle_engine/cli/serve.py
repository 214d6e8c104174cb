"""Run the bot: Rasa, the action server, the widget and a demo storefront."""

import argparse
from pathlib import Path

from bundle_engine.cli import _bot


def add_arguments(parser: argparse.ArgumentParser) -> None:
    _bot.add_arguments(parser)
    parser.add_argument("--port", type=int, help="default: 5005, or 5055 with --only actions")
    parser.add_argument("--host", default="127.0.0.1", help="the address to listen on (default: 127.0.0.1)")
    parser.add_argument(
        "--origin", action="append", default=[], metavar="URL", help="a site whose pages may use the bot; repeatable"
    )
    parser.add_argument("--only", choices=["rasa", "actions"], help="one of the two servers, to run them apart")
    tape = parser.add_mutually_exclusive_group()
    tape.add_argument("--llm-record", type=Path, metavar="FILE", help="keep the language model's prompts and replies")
    tape.add_argument("--llm-replay", type=Path, metavar="FILE", help="answer from a recording, and call no model")


def run(args: argparse.Namespace) -> None:
    from bundle_engine.serve.bot import serve, use_tapes

    use_tapes(args.llm_record, args.llm_replay)
    serve(args.shop, args.project, args.host, args.port, args.origin, args.only)

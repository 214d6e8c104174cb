"""Run the bot: Rasa, the action server, the widget and a demo storefront."""

import argparse

from bundle_engine.cli import _bot


def add_arguments(parser: argparse.ArgumentParser) -> None:
    _bot.add_arguments(parser)
    parser.add_argument("--port", type=int, help="default: 5005, or 5055 with --only actions")
    parser.add_argument("--host", default="127.0.0.1", help="the address to listen on (default: 127.0.0.1)")
    parser.add_argument(
        "--origin", action="append", default=[], metavar="URL", help="a site whose pages may use the bot; repeatable"
    )
    parser.add_argument("--only", choices=["rasa", "actions"], help="one of the two servers, to run them apart")


def run(args: argparse.Namespace) -> None:
    from bundle_engine.serve.bot import serve

    serve(args.shop, args.project, args.host, args.port, args.origin, args.only)

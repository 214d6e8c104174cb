"""Parses the command line and turns our errors into one line and an exit status.

Each command is a module here with a docstring, `add_arguments(parser)` and `run(args)`. It imports anything slow inside
`run`, so that `--help` and a mistyped flag answer at once.
"""

import argparse
import logging
import os
import pkgutil
import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.metadata import version

from bundle_engine import cli
from bundle_engine.errors import BundlebotError


def parser() -> argparse.ArgumentParser:
    root = argparse.ArgumentParser(prog="bundlebot", description="Put together a set of products by talking.")
    root.add_argument("--version", action="version", version=version("bundlebot"))
    commands = root.add_subparsers(required=True, metavar="COMMAND")
    for found in pkgutil.iter_modules(cli.__path__):
        if found.name != "main" and not found.name.startswith("_"):
            module = import_module(f"{cli.__name__}.{found.name}")
            command = commands.add_parser(found.name, help=module.__doc__, description=module.__doc__)
            module.add_arguments(command)
            command.set_defaults(run=module.run)
    return root


def main(argv: Sequence[str] | None = None) -> int:
    args = parser().parse_args(argv)
    logging.basicConfig(format="%(message)s")
    logging.getLogger("bundle_engine").setLevel(logging.INFO)
    try:
        return args.run(args) or 0
    except BrokenPipeError:  # `bundlebot items | head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except (BundlebotError, OSError) as error:
        print(f"bundlebot: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130

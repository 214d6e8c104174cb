"""The flags that `serve` and `shell` share."""

import argparse
from pathlib import Path


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--shop", type=Path, metavar="DIR", help="a built shop (default: the sample)")
    parser.add_argument(
        "--project",
        type=Path,
        metavar="DIR",
        help="a Rasa project from `bundlebot init` (default: this folder if it is one, else bundlebot's own)",
    )

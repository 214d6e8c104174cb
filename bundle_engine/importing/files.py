"""A file's bytes, text or JSON."""

import gzip
import json
import zlib
from pathlib import Path
from typing import Any

from bs4 import UnicodeDammit

from bundle_engine.errors import BundlebotError
from bundle_engine.importing import sources


def kind_of(path: Path) -> str:
    """The extension that says what is inside: `.csv` for `ORDERS.CSV.gz`."""
    return Path(path.name.lower().removesuffix(".gz")).suffix


def read_bytes(path: Path) -> bytes:
    try:
        sources.check_size(path, path.stat().st_size)
        with gzip.open(path) if path.suffix.lower() == ".gz" else path.open("rb") as file:
            content = file.read(sources.LARGEST_FILE + 1)
    except (OSError, EOFError, zlib.error) as error:
        cause = getattr(error, "strerror", None) or error
        raise BundlebotError(f"{path}: cannot be read ({cause}); check the file, or download it again") from error
    sources.check_size(path, len(content))
    return content


def read_text(path: Path) -> str:
    return UnicodeDammit(read_bytes(path), user_encodings=["utf-8", "windows-1252"]).unicode_markup or ""


def read_json(path: Path) -> Any:
    try:
        return json.loads(read_text(path))
    except json.JSONDecodeError as error:
        raise BundlebotError(f"{path}, line {error.lineno}: not JSON ({error.msg}); download it again") from error

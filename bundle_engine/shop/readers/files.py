"""A file's bytes, text or JSON."""

import gzip
import json
import zlib
from pathlib import Path
from typing import Any

import charset_normalizer

from bundle_engine.errors import BundlebotError

LARGEST_FILE = 500 * 10**6  # in bytes, once unpacked


def kind_of(path: Path) -> str:
    """The extension that says what is inside: `.csv` for `ORDERS.CSV.gz`."""
    return Path(path.name.lower().removesuffix(".gz")).suffix


def read_bytes(path: Path) -> bytes:
    too_large = BundlebotError(f"{path}: larger than {LARGEST_FILE // 10**6} MB; export fewer rows or columns")
    try:
        if path.stat().st_size > LARGEST_FILE:
            raise too_large
        with gzip.open(path) if path.suffix.lower() == ".gz" else path.open("rb") as file:
            content = file.read(LARGEST_FILE + 1)
    except (OSError, EOFError, zlib.error) as error:
        cause = getattr(error, "strerror", None) or error
        raise BundlebotError(f"{path}: cannot be read ({cause}); check the file, or download it again") from error
    if len(content) > LARGEST_FILE:
        raise too_large
    return content


def read_text(path: Path) -> str:
    encodings = ["utf_8", "utf_16", "cp1252"]
    text = charset_normalizer.from_bytes(
        read_bytes(path), cp_isolation=encodings, threshold=10, preemptive_behaviour=False
    ).best()
    if text is None:
        raise BundlebotError(f"{path}: not text in a known encoding; save it as CSV UTF-8 or as XLSX")
    return str(text)


def read_json(path: Path) -> Any:
    try:
        return json.loads(read_text(path))
    except json.JSONDecodeError as error:
        raise BundlebotError(f"{path}, line {error.lineno}: not JSON ({error.msg}); download it again") from error

"""The two parts of a built shop that AICL writes."""

from pathlib import Path

from bundle_engine.aicl import index
from bundle_engine.shop.shop import Shop
from bundle_engine.shop.store import Revision


def write_index(shop: Shop, revision: Revision, part: Path) -> None:
    index.write(shop, part)


def write_detector(shop: Shop, revision: Revision, part: Path) -> None:
    """A detector with no weights works from titles and tags."""
    (part / "detector.json").write_text('{"version": 1}')

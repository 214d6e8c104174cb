"""A Google Merchant feed in RSS or Atom, as the table that its tab-separated form would be."""

from pathlib import Path
from xml.etree.ElementTree import Element, ParseError

import pandas as pd
from defusedxml import DefusedXmlException, ElementTree

from bundle_engine.errors import BundlebotError
from bundle_engine.importing.files import read_bytes
from bundle_engine.importing.sources import Hints
from bundle_engine.importing.table import Table

KINDS = {".xml", ".rss", ".atom"}
NAMESPACE = "{http://base.google.com/ns/1.0}"


def recognises(table: Table) -> bool:
    return {"id", "title", "link", "availability"} <= set(table.keys)


def read_feed(path: Path, hints: Hints) -> Table:
    """A row's number is its product's place in the feed."""
    try:
        root = ElementTree.fromstring(read_bytes(path).lstrip())
    except (ParseError, DefusedXmlException, LookupError) as error:
        raise BundlebotError(f"{path}: not a readable XML feed ({error}); download it again") from error
    rows = [_row(entry) for entry in root.iter() if _name(entry) in ("item", "entry")]
    if not rows:
        raise BundlebotError(f"{path}: has no <item> or <entry>; give a Google Merchant feed in RSS or Atom")
    cells = pd.DataFrame(rows, range(1, len(rows) + 1), dtype="str").fillna("")
    return Table(path, tuple(cells.columns), cells.set_axis(range(cells.shape[1]), axis=1), hints, {})


def _row(entry: Element) -> dict[str, str]:
    """Google's own element stands before RSS's of the same name, and the first of several before the rest."""
    row: dict[str, str] = {}
    for child in sorted(entry, key=lambda child: not child.tag.startswith(NAMESPACE)):
        name = "description" if _name(child) == "summary" else _name(child)
        row.setdefault(name, ("".join(child.itertext()) or child.get("href", "")).strip())
    return row


def _name(element: Element) -> str:
    return element.tag.rpartition("}")[2]

"""What the research readers return, and how they read a table."""

from dataclasses import dataclass, field
from pathlib import Path

import pandas as pd

from bundle_engine.importing.sources import Hints
from bundle_engine.importing.table import read_table
from bundle_engine.shop.records import Item, Order, Session


@dataclass(frozen=True)
class DataSet:
    layout: str
    items: list[Item]
    orders: list[Order]  # one with no split is a test order
    sessions: dict[str, list[Session]] = field(default_factory=dict)  # train, valid, test


def columns(path: Path, *headings: str) -> pd.DataFrame:
    table = read_table(path, Hints(), {heading: (heading,) for heading in headings})
    if not table.has(*headings):
        raise table.error(f"lacks one of the columns {', '.join(headings)}; download it again")
    return pd.DataFrame({heading: table[heading] for heading in headings})

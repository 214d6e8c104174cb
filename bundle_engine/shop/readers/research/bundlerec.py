"""BundleRec's sessions, with the bundles and intents that its crowd workers labelled."""

import re
from pathlib import Path

import pandas as pd

from bundle_engine.shop.readers import text
from bundle_engine.shop.readers.derived import title_words
from bundle_engine.shop.readers.research.dataset import DataSet, columns
from bundle_engine.shop.records import Bundle, Item, Order, Session, Split


def read(folder: Path) -> DataSet:
    """One domain of BundleRec. Sessions are split 7:1:2 by time, and each bundle goes with its session."""

    def load(name: str, *headings: str) -> pd.DataFrame:
        return columns(folder / f"{name}.csv", *headings)

    def lists(name: str, owner: str, member: str) -> dict[str, tuple[str, ...]]:
        return load(name, owner, member).groupby(owner, sort=False)[member].agg(text.distinct).to_dict()

    titles = {item: text.line(own[0]) for item, own in lists("item_titles", "item ID", "titles").items() if own}
    paths = lists("item_categories", "item ID", "categories")
    intents, members = lists("bundle_intent", "bundle ID", "intent"), lists("bundle_item", "bundle ID", "item ID")
    browsed, labelled = (
        lists("session_item", "session ID", "item ID"),
        lists("session_bundle", "session ID", "bundle ID"),
    )
    titles |= {item: item for own in (*browsed.values(), *members.values()) for item in own if item not in titles}
    items = [
        Item(item, title, _amazon_path("".join(paths.get(item, ())[:1])), tuple(words))
        for (item, title), words in zip(titles.items(), title_words(list(titles.values())), strict=True)
    ]
    visits = load("user_session", "user ID", "session ID", "timestamp").drop_duplicates("session ID")
    visits = visits.sort_values("timestamp", key=lambda stamps: pd.to_numeric(stamps, errors="coerce"), kind="stable")
    orders: list[Order] = []
    sessions: dict[str, list[Session]] = {"train": [], "valid": [], "test": []}
    for rank, (user, session, _) in enumerate(visits.itertuples(index=False)):
        tenth = 10 * rank // len(visits)
        split: Split | None = "offline" if tenth < 6 else "online" if tenth < 7 else "valid" if tenth < 8 else None
        found = [Bundle("".join(intents.get(b, ())[:1]), members[b]) for b in labelled.get(session, ()) if b in members]
        orders += [Order(bundle.items, user, split, bundle.intent or None) for bundle in found]
        seen = text.distinct([*browsed.get(session, ()), *(item for bundle in found for item in bundle.items)])
        if found:
            part = "train" if tenth < 7 else split or "test"
            sessions[part].append(Session(session, seen, tuple(found)))
    return DataSet("BundleRec", items, orders, sessions)


def _amazon_path(cell: str) -> tuple[str, ...]:
    """The longest of `[[Electronics,Batteries, Chargers & Accessories],[...]]`, less its department.

    A comma before a space is part of a name.
    """
    paths = [re.split(r",(?! )", path) for path in re.findall(r"\[([^\[\]]+)\]", cell)]
    return text.distinct(map(text.line, max(paths, key=len, default=[])[1:]))

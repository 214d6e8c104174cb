"""BundleRec's sessions, with the bundles and intents that its crowd workers labelled."""

import re
from pathlib import Path

import pandas as pd

from bundle_engine.importing import text
from bundle_engine.importing.derived import title_words
from bundle_engine.importing.research.dataset import DataSet, columns
from bundle_engine.shop.records import Bundle, Item, Order, Session, Split


def read(folder: Path) -> DataSet:
    """One domain of BundleRec. Bundles are split 6:1:1:2 by time, and a session goes with its latest bundle.

    The download has titles only for products that are in a bundle, so sessions keep only those.
    """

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
    titles |= {item: item for own in members.values() for item in own if item not in titles}
    items = [
        Item(item, title, _amazon_path("".join(paths.get(item, ())[:1])), tuple(words))
        for (item, title), words in zip(titles.items(), title_words(list(titles.values())), strict=True)
    ]
    bought = load("user_bundle", "user ID", "bundle ID", "timestamp")
    bought = bought[bought["bundle ID"].isin(members)].drop_duplicates("bundle ID")
    bought = bought.sort_values("timestamp", key=lambda stamps: pd.to_numeric(stamps, errors="coerce"), kind="stable")
    orders: dict[str, Order] = {}
    for rank, (user, bundle, _) in enumerate(bought.itertuples(index=False)):
        tenth = 10 * rank // len(bought)
        split: Split | None = "offline" if tenth < 6 else "online" if tenth < 7 else "valid" if tenth < 8 else None
        orders[bundle] = Order(members[bundle], user, split, "".join(intents.get(bundle, ())[:1]) or None)
    sessions: dict[str, list[Session]] = {"train": [], "valid": [], "test": []}
    for session, own in labelled.items():
        if found := [orders[bundle] for bundle in own if bundle in orders]:
            splits = {order.split for order in found}
            seen = (*browsed.get(session, ()), *(item for order in found for item in order.items))
            sessions["test" if None in splits else "valid" if "valid" in splits else "train"].append(
                Session(
                    session,
                    text.distinct(item for item in seen if item in titles),
                    tuple(Bundle(order.intent or "", order.items) for order in found),
                )
            )
    return DataSet("BundleRec", items, list(orders.values()), sessions)


def _amazon_path(cell: str) -> tuple[str, ...]:
    """The longest of `[[Electronics,Batteries, Chargers & Accessories],[...]]`, less its department.

    A comma before a space is part of a name.
    """
    paths = [re.split(r",(?! )", path) for path in re.findall(r"\[([^\[\]]+)\]", cell)]
    return text.distinct(map(text.line, max(paths, key=len, default=[])[1:]))

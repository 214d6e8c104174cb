"""A catalogue from order lines alone."""

import pandas as pd

from bundle_engine.importing import text, values
from bundle_engine.importing.listing import Listing, prices
from bundle_engine.importing.orders import OrderLines, fees
from bundle_engine.importing.report import Section, counted
from bundle_engine.shop.records import Item

RECENT = pd.Timedelta(days=90)  # a product's price is the median over this long before its last sale
UNSOLD = pd.Timedelta(days=180)  # before the file's last order
LEAST_PRICE = 0.005


def read(sold: OrderLines, section: Section) -> tuple[Listing, OrderLines]:
    """The products still on sale, and the lines that bought them."""
    table, lines = sold.table, sold.lines
    if not table.has("item_title"):
        if not lines["item"].str.contains(r"^\D+$|\S\s+\S").mean() > 0.5:
            raise table.error(
                "no product names; give --items too, or name their column with --column item_title=HEADING"
            )
        lines = lines.assign(title=lines["item"])
    lines = lines.assign(
        title=lines["title"].map({title: text.line(title) for title in lines["title"].unique()}).astype("str"),
        paid=values.numbers(table, "unit_price").astype(float),
        category=table["item_category"],
    )
    # Tills take `85123a` for `85123A`. A line with no code goes to the code that its name has elsewhere.
    coded = lines[lines["item"] != ""]
    codes = lines["item"].where(lines["item"] != "", lines["title"].map(_commonest(coded, "title", "item")))
    lines = lines.assign(item=codes.fillna(lines["title"]).astype("str"))
    lines = lines.assign(key=lines["item"].str.lower())

    def drop(unwanted: pd.Series, reason: str) -> pd.DataFrame:
        section.skipped(lines.index[unwanted], "line", reason)
        return lines[~unwanted]

    lines = drop(lines["paid"] < LEAST_PRICE, "sold for nothing, as stock corrections are")
    titles = _commonest(lines[lines["title"] != ""], "key", "title")
    lines = drop(~lines["key"].isin(titles.index), "its product is never named")
    lines = drop(lines["key"].isin(titles.index[fees(titles)]), "postage, a fee or a voucher")
    last = lines.groupby("key")["date"].transform("max")
    gone = last < lines["date"].max() - UNSOLD
    lines = drop(gone, f"{counted(lines['key'][gone].nunique(), 'product')} unsold for {UNSOLD.days} days")
    if lines.empty:
        raise table.error("no product was sold in it; export the order lines again, or give --items")

    lines = lines.assign(price=prices(table.where(table.cells.index.isin(lines.index)), "unit_price", section))
    priced = lines[lines["price"].notna() & ~(lines["date"] < last[lines.index] - RECENT)]
    typical = priced.groupby("key")["price"].agg(lambda paid: sorted(paid)[(len(paid) - 1) // 2]).to_dict()
    codes, categories = _commonest(lines, "key", "item"), _commonest(lines[lines["category"] != ""], "key", "category")
    items = [
        Item(code, titles[key], text.path(categories.get(key, "")), price=typical.get(key))
        for key, code in codes.sort_index().items()
    ]
    listing = Listing(items, values.currency(table, "unit_price"))
    return listing, OrderLines(table, lines.assign(item=lines["key"].map(codes)))


def _commonest(lines: pd.DataFrame, by: str, column: str) -> pd.Series:
    """Of equally common values, the latest."""
    counts = lines[::-1].groupby([by, column], sort=False).size().sort_values(ascending=False, kind="stable")
    return counts.reset_index().drop_duplicates(by).set_index(by)[column]

"""Any table of order lines, Shopify's export among them, down to the lines that were bought and kept."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from bundle_engine.importing import values
from bundle_engine.importing.generic import TOTALS
from bundle_engine.importing.listing import drop
from bundle_engine.importing.report import Section
from bundle_engine.importing.table import Fields, Table

_HEADINGS = {
    "order": "order, order id, order number, order no, order ref, invoice, invoice no, invoice number, invoice id, "
    "transaction id, transaction, basket id, basket, receipt, receipt id, receipt number, bestellnummer",
    "item": "item, item id, sku, product id, stock code, item code, product code, item sku, product sku, "
    "item number, article number, asin, handle, product, artikelnummer",
    "item_title": "product name, item name, product title, item title, title, description, bezeichnung",
    "item_category": "category, product category, product type",
    "customer": "customer id, customer, user id, user, customer number, client id, buyer id, customer email, email, "
    "billing email, kundennummer",
    "quantity": "quantity, qty, item quantity, units, menge",
    "unit_price": "unit price, item price, price, item cost, product price, preis",
    "currency": "currency",
    "date": "date, order date, invoice date, created at, purchase date, transaction date, timestamp, time, datum",
    "status": "status, order status, financial status, payment status",
    "cancelled": "cancelled at, canceled at, cancelled, canceled, refunded",
    "split": "split",
    "intent": "intent",
}
FIELDS: Fields = {field: tuple(headings.split(", ")) for field, headings in _HEADINGS.items()}
SHOPIFY: Fields = {
    **FIELDS,
    "order": ("Name",),
    "item": ("Lineitem sku",),
    "item_title": ("Lineitem name",),
    "quantity": ("Lineitem quantity",),
    "unit_price": ("Lineitem price",),
    "line_status": ("Lineitem fulfillment status",),
}
SPLITS = {"", "offline", "online", "valid"}
UNDONE = r"(?:wc-)?(?:cancell?ed|refunded|returned|void(?:ed)?|failed|expired|declined|trash|(?:checkout-)?draft)"
# A fee's whole name is made of these words: "Shipping charge" is one, and "Shipping box" is a product.
_FEE = r"postage|shipping|carriage|delivery|freight|handling|discount|coupon|fees?|charges?|commission|surcharge|tax|"
_FEE += r"vat|tip|gratuity|adjust(?:ment)?|debt|manual|samples|rounding|voucher|gift ?cards?|p&p|versand(?:kosten)?"
_AROUND = r"dotcom(?:giftshop)?|amazon|ebay|paypal|bank|cruk|bad|next|day|standard|express|free|packing|packaging|gift|"
_AROUND += r"service|sales|costs?|protection|insurance|international|flat|rate|ups|dhl|fedex|usps|and|[^a-z]"
FEE = rf"(?:{_AROUND}|{_FEE})*(?:{_FEE})(?:{_AROUND}|{_FEE})*"


@dataclass(frozen=True, eq=False)
class OrderLines:
    table: Table  # the rows that are left, for columns that only some callers need
    lines: pd.DataFrame  # order, item, title, customer, split, intent, date, quantity; oldest first, indexed by row


def read(table: Table, section: Section) -> OrderLines:
    shopify = "lineitemname" in table.keys
    section.layout = "Shopify orders" if shopify else "order lines"
    table = table.known_as(SHOPIFY if shopify else FIELDS)
    table.require("order", "item_title" if table.has("item_title") else "item")
    table = drop(table, ~values.filled(table["order"]), section, "line", f"no {table.heading('order')}")
    table = drop(table, table["order"].str.fullmatch(TOTALS), section, "line", "a total")
    table = drop(table, table["item"] + table["item_title"] == "", section, "line", "names no product")
    table = drop(table, table["split"].str.lower() == "test", section, "line", "the test split is never trained on")
    if (unknown := ~table["split"].str.lower().isin(SPLITS)).any():
        raise table.error("split is not offline, online, valid or test; correct it", unknown.idxmax())

    customers = values.ids(table, "customer")
    quantities = values.numbers(table, "quantity", whole=True).astype(float)
    if (unread := quantities.isna() & values.filled(table["quantity"])).any():
        raise table.error(f"{table.heading('quantity')} is not a number; correct it", unread.idxmax())
    lines = pd.DataFrame(
        {
            "order": table["order"],
            "item": values.ids(table, "item"),
            "title": table["item_title"],
            "customer": customers.where(values.filled(customers) & (customers.str.lower() != "guest")),
            "split": table["split"].str.lower().replace("", None),
            "intent": table["intent"].replace("", None),
            "date": values.dates(table, "date"),
            "quantity": quantities.fillna(1),
            "status": table["status"].str.lower().replace("", None),
        }
    )
    # Exports write what is true of a whole order on its first line only.
    of_order = ["customer", "split", "intent", "date", "status"]
    lines[of_order] = lines.groupby("order", sort=False)[of_order].ffill()
    cancelled = values.filled(table["cancelled"]) & ~table["cancelled"].str.lower().isin(values.NO)
    undone = lines["status"].str.fullmatch(UNDONE) | lines["order"].isin(lines["order"][cancelled].unique())
    undone |= table["line_status"].str.lower() == "restocked"
    section.skipped(lines.index[undone], "line", "cancelled or refunded")
    lines = _without_returns(lines[~undone].sort_values("date", kind="stable", na_position="first"), section)
    return OrderLines(table.where(table.cells.index.isin(lines.index)), lines.drop(columns="status"))


def _without_returns(lines: pd.DataFrame, section: Section) -> pd.DataFrame:
    """A negative quantity is a return. It undoes that customer's latest purchase of the product, if all went back."""
    returns = lines["quantity"] <= 0
    if not returns.any():
        return lines
    section.skipped(lines.index[returns], "line", "a return or a correction, with no positive quantity")
    buyer = lines["customer"].fillna("order " + lines["order"])
    product = lines["item"].where(lines["item"] != "", lines["title"])
    rows = pd.Series(np.where(returns, np.nan, lines.index), lines.index)
    purchase = rows.groupby([buyer, product], sort=False).ffill()
    left = lines["quantity"].groupby(purchase).sum()
    returned = left.index[left <= 0].astype(int)
    section.skipped(returned, "line", "later returned in full")
    return lines[~returns].drop(index=returned)


def currency(sold: OrderLines) -> str | None:
    """The orders' currency, if they are all in one."""
    named = set(sold.table["currency"].str.upper().unique()) - {""}
    return code if len(named) == 1 and len(code := named.pop()) == 3 else None


def fees(titles: pd.Series) -> pd.Series:
    return titles.str.lower().str.fullmatch(FEE)

"""Chooses each file's reader, and puts what they read together."""

from dataclasses import dataclass
from pathlib import Path

from bundle_engine.errors import BundlebotError
from bundle_engine.shop.catalogue import Catalogue
from bundle_engine.shop.readers import bundles, generic, shopify
from bundle_engine.shop.readers import orders as order_lines
from bundle_engine.shop.readers import sessions as session_lines
from bundle_engine.shop.readers.listing import Listing
from bundle_engine.shop.readers.report import Report, Section, counted
from bundle_engine.shop.readers.sources import Hints
from bundle_engine.shop.readers.table import read_table
from bundle_engine.shop.records import Sales, Storefront


@dataclass(frozen=True)
class Imported:
    catalogue: Catalogue
    sales: Sales
    report: Report


def read_shop(
    items: Path,
    orders: Path | None = None,
    sessions: Path | None = None,
    valid_sessions: Path | None = None,
    *,
    hints: Hints | None = None,
) -> Imported:
    hints, report = hints or Hints(), Report()
    listing = read_products(items, hints, report.section(items))
    catalogue = Catalogue(listing.items, Storefront(currency=listing.currency))
    bought = ()
    if orders:
        section = report.section(orders)
        sold = order_lines.read(read_table(orders, hints, order_lines.FIELDS, order_lines.SHOPIFY), section)
        bought = bundles.gather(sold, listing, section)
    train, valid = (
        session_lines.read(path, catalogue, report.section(path, "sessions")) if path else ()
        for path in (sessions, valid_sessions)
    )
    return Imported(catalogue, Sales(bought, train, valid), report)


def read_products(path: Path, hints: Hints, section: Section) -> Listing:
    table = read_table(path, hints, generic.FIELDS, shopify.FIELDS)
    reader = shopify if shopify.recognises(table) else generic
    section.layout = "Shopify products" if reader is shopify else "products"
    listing = reader.read(table, section)
    if not listing.items:
        raise BundlebotError(f"{path}: has no products; export it again")
    section.read(counted(len(listing.items), "product"))
    return listing

from contextlib import suppress
from datetime import datetime
from decimal import Decimal
from pathlib import Path

import pandas as pd
from babel.numbers import format_currency
from hypothesis import given, settings
from hypothesis import strategies as st

from bundle_engine.errors import BundlebotError
from bundle_engine.importing import plain, tags, text, values
from bundle_engine.importing.sources import Hints
from bundle_engine.importing.table import Table
from bundle_engine.shop.records import Item

CENTS = st.integers(0, 10**9).map(lambda cents: Decimal(cents).scaleb(-2))
WORDS = st.text("abé中 ,;\t\"'=+-@0.17E/", min_size=1, max_size=10).map(text.line).filter(bool)
FEWER = settings(max_examples=30)  # each example reads a file


def column(cells, **hints):
    frame = pd.DataFrame({0: cells}, range(2, len(cells) + 2), dtype="str")
    return Table(Path("file.csv"), ("value",), frame, Hints(**hints), {"value": ("value",)})


@given(st.lists(CENTS, min_size=1), st.sampled_from(["en_US", "en_IN", "de_DE", "de_CH", "fr_FR", "nl_NL", "pt_BR"]))
def test_an_amount_reads_back_from_any_locale(amounts, locale):
    table = column([format_currency(amount, "EUR", locale=locale) for amount in amounts])
    assert values.numbers(table, "value").tolist() == amounts
    assert values.currency(table, "value") == "EUR"


@given(st.lists(st.text("0123456789.,-+e $€()", max_size=12), min_size=1))
def test_any_cell_is_a_finite_number_or_none_or_a_clear_error(cells):
    with suppress(BundlebotError):
        assert all(number is None or number.is_finite() for number in values.numbers(column(cells), "value"))


@given(
    st.lists(st.datetimes(datetime(1990, 1, 1), datetime(2060, 1, 1)), min_size=1, max_size=5),
    st.sampled_from(["%Y-%m-%d %H:%M", "%d/%m/%Y %H:%M", "%d.%m.%Y %H:%M", "%m/%d/%Y %I:%M %p", "%d %b %Y %H:%M"]),
)
def test_a_date_is_read_rightly_or_refused_but_never_guessed(moments, form):
    cells = [moment.strftime(form) for moment in moments]
    try:
        found = values.dates(column(cells), "value")
    except BundlebotError:
        assert "/" in form
        found = values.dates(column(cells, dates="day-first" if form.startswith("%d") else "month-first"), "value")
    assert [moment.strftime(form) for moment in found] == cells


@given(st.from_regex(r"[a-z]{3,8}[bdklmnprt] [a-z]{3,8}[bdklmnprt]", fullmatch=True))
def test_case_hyphens_and_plurals_do_not_tell_tags_apart(tag):
    spellings = (tag, tag.title(), tag.replace(" ", "-"), f"{tag}s".upper())
    assert len(set(map(tags.key, spellings))) == 1


@FEWER
@given(
    rows=st.lists(
        st.tuples(WORDS, WORDS, st.lists(WORDS, min_size=1, unique=True), st.none() | CENTS, st.booleans()),
        min_size=1,
        max_size=4,
    )
)
def test_a_catalogue_written_for_editing_reads_back_the_same_and_holds_no_formula(rows, read, write):
    items = tuple(
        Item(f"{name}{place}x", title, attributes=tuple(own), price=price, available=available)
        for place, (name, title, own, price, available) in enumerate(rows)
    )
    path = write(plain.items_csv(items))
    assert read(path).catalogue.items == items
    assert not any(cell.startswith(tuple("=+-@")) for cell in pd.read_csv(path, dtype=str, na_filter=False).stack())


@FEWER
@given(st.data())
def test_a_mangled_file_is_read_or_refused_in_one_line(files, read, write, data):
    name = data.draw(st.sampled_from(["table.csv", "shopify.csv", "woocommerce.csv", "table-orders.csv"]))
    content = (files / name).read_bytes()
    start = data.draw(st.integers(0, len(content)))
    end = start + data.draw(st.integers(0, 200))
    path = write(content[:start] + data.draw(st.binary(max_size=3) | WORDS.map(str.encode)) + content[end:])
    try:
        assert len((read(None, path) if "orders" in name else read(path)).catalogue)
    except BundlebotError as error:
        assert str(error).startswith(str(path)) and "\n" not in str(error)

"""Any table of products: its columns, its tags, and what is said when it cannot be read."""

import gzip
from decimal import Decimal

import pandas as pd
import pytest

from bundle_engine.errors import BundlebotError
from bundle_engine.importing import sources
from bundle_engine.importing.shop_files import read_shop
from bundle_engine.importing.sources import Hints


def test_columns_are_found_by_their_usual_headings(files, read):
    catalogue = read(files / "table.csv").catalogue
    torch = catalogue["007"]
    assert (torch.title, torch.categories, torch.price) == ("Crème brûlée torch", ("Kitchen", "Tools"), Decimal("24.9"))
    assert torch.attributes == ("Baking", "Gifts", "Flamme")
    assert [item.id for item in catalogue.items if not item.in_stock] == ["A-11"]


def test_columns_can_be_named_or_left_out(read, write):
    path = write("Vare,Pris,Status\nKop,12,Used\n")
    (cup,) = read(path, hints=Hints({"id": "Vare", "title": "vare", "price": "Pris", "published": ""})).catalogue.items
    assert (cup.id, cup.title, cup.price) == ("Kop", "Kop", 12)


def test_rows_of_one_id_with_different_options_are_variants(read, write):
    (tee,) = read(write("id,name,size,price,stock\nT,Tee,S,9,0\nT,Tee,L,11,2\n")).catalogue.items
    assert [variant.options for variant in tee.variants] == [{"Size": "S"}, {"Size": "L"}]
    assert tee.lowest_price == 11


def test_chinese_among_accents_is_not_taken_for_another_encoding(read, write):
    titles = ["沽憨谅编", "Café cup"]
    path = write("id,title\n" + "".join(f"{number},{title}\n" for number, title in enumerate(titles)))
    assert [item.title for item in read(path).catalogue.items] == titles


@pytest.mark.parametrize("cell", ["call us", "#DIV/0!", "-5", "20%"])
def test_a_price_that_is_no_amount_is_unknown_and_reported(cell, read, write):
    imported = read(write(f"id,title,price\n1,Cup,4.50\n2,Pot,{cell}\n"))
    assert imported.catalogue["2"].price is None
    assert "check 1 price: price is not an amount, so is left unknown (row 3)" in str(imported.report)


def test_an_address_that_a_browser_would_run_is_dropped(read, write):
    (cup,) = read(write("id,title,url,image\n1,Cup,javascript:alert(1),//cdn.example/1.jpg\n")).catalogue.items
    assert (cup.url, cup.image) == ("", "https://cdn.example/1.jpg")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", r"items.csv: is empty"),
        ("id,title\n", r"items.csv: has no product"),
        ("ref,title\n1,Cup\n", r"items.csv: no id column \(found: ref, title\); name it with --column id=HEADING"),
        ("id,title,price\n1,Cup,2\n2,Pot,1.234\n", r"items.csv, row 3: price '1.234' could be .* --decimal"),
        ("id,title,price\n1,Cup,2\n2,Pot, large,3\n", r"items.csv, row 3: more cells than the header"),
        ('id,title\n1,Cup\n2,"Pot\n3,Pan\n', r"items.csv, row 3: a quotation mark is never closed"),
        ("id,title\n1,Cup\n1,Pot\n", r"items.csv, row 3: id '1' is also on row 2"),
        ("id,title\n5.01E+12,Cup\n", r"items.csv, row 2: a spreadsheet has rounded this id"),
        ("id,title,price\n1,Cup,€2\n2,Pot,£3\n", r"items.csv, row 3: a price in GBP among prices in EUR"),
        ("id,title,status\n1,Cup,Used\n", r"items.csv, row 2: status 'Used' is neither .* --column published="),
    ],
)
def test_an_ambiguous_file_is_refused_by_file_row_and_cause(content, message, read, write):
    with pytest.raises(BundlebotError, match=message):
        read(write(content))


@pytest.mark.parametrize("name", ["items.xlsx", "items.parquet", "items.csv.gz", "feed.xml"])
def test_a_damaged_file_is_refused_by_name(name, read, write):
    with pytest.raises(BundlebotError, match=name):
        read(write(b"\x00\x01 not what its name says", name))


@pytest.mark.parametrize(("mark", "price"), [("point", "1.234"), ("comma", "1234")])
def test_a_doubtful_amount_goes_by_the_decimal_mark_given(mark, price, read, write):
    assert read(write("id,title,price\n1,Cup,1.234\n"), hints=Hints(decimal=mark)).catalogue["1"].price == Decimal(
        price
    )


@pytest.mark.parametrize("name", ["items.csv.gz", "items.xlsx", "items.parquet"])
def test_the_size_limit_goes_by_what_a_file_unpacks_to(name, read, tmp_path, monkeypatch):
    monkeypatch.setattr(sources, "LARGEST_FILE", 20_000)
    frame, path = pd.DataFrame({"id": "1", "title": ["Cup"] * (1000 if "xlsx" in name else 20_000)}), tmp_path / name
    if name.endswith("gz"):
        path.write_bytes(gzip.compress(frame.to_csv(index=False).encode()))
    else:
        (frame.to_excel if "xlsx" in name else frame.to_parquet)(path, index=False)
    assert path.stat().st_size < sources.LARGEST_FILE
    with pytest.raises(BundlebotError, match="holds more than"):
        read(path)


def test_near_duplicate_tags_are_one_and_junk_is_dropped(files, read):
    imported = read(files / "shopify.csv")
    assert {tag.value for tag in imported.catalogue.tags} == {
        *("Jackets", "Lock", "Bells"),
        *("Waterproof", "Hiking", "Commuting", "Bolt"),
    }
    assert "Locks as Lock" in str(imported.report)


def test_the_plain_layout_keeps_exactly_its_tags(read, write):
    path = write('id,title,categories,attributes\n2,Red U-Lock,Locks|Lock,"sale|a_b|1,5"\n1,Red bell,,\n')
    tags = [(item.id, item.categories, item.attributes) for item in read(path).catalogue.items]
    assert tags == [("2", ("Locks", "Lock"), ("sale", "a_b", "1,5")), ("1", (), ())]


def test_bare_titles_give_kinds_of_product_and_qualities(write):
    kinds = {"mug": "{} mug", "jacket": "Women's {} jacket, large", "stand": "{} cake stand for parties"}
    titles = {f"{kind}{n}": form.format(word) for kind, form in kinds.items() for n, word in enumerate(QUALITIES)}
    catalogue = read_shop(write("id,title\n" + "".join(f'{id},"{title}"\n' for id, title in titles.items()))).catalogue
    assert {item.categories for item in catalogue.items} == {("mug",), ("jacket",), ("stand", "cake stand")}
    assert catalogue["mug0"].attributes == ("red",)
    assert set(catalogue["jacket2"].attributes) == {"women's", "vintage"}


QUALITIES = ("red", "blue", "vintage", "striped")

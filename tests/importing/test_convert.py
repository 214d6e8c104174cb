import json

import pytest


@pytest.fixture(params=[".csv", ".dat"])
def movielens(request, tmp_path):
    """Ten users, who each rate films 1 and 2 in one second, 3 and 4 in another, and 5 alone."""
    tables = {
        "movies": [("movieId", "title", "genres"), *((n, f"Film {n} (1999)", "Crime|Drama") for n in range(1, 6))],
        "ratings": [("userId", "movieId", "rating", "timestamp")],
    }
    tables["ratings"] += [(user, film, 4.5, 100 + (film - 1) // 2) for user in range(10) for film in range(1, 6)]
    separator, first = (",", 0) if request.param == ".csv" else ("::", 1)
    for name, rows in tables.items():
        lines = (separator.join(map(str, row)) + "\n" for row in rows[first:])
        (tmp_path / f"{name}{request.param}").write_text("".join(lines))
    return tmp_path


def test_films_rated_in_one_second_are_a_bundle(movielens, bundlebot, read):
    out = movielens / "out"
    assert "10 offline, 6 online, 2 valid, 2 test" in bundlebot("convert", movielens, "--out", out)
    imported = read(out / "items.csv", out / "orders.csv")
    assert {order.items for order in imported.sales.orders} == {("1", "2"), ("3", "4")}
    assert [item.categories for item in imported.catalogue.items] == [("Crime", "Drama")] * 4


def test_converting_repeats_and_overwrites_nothing_else(movielens, bundlebot):
    bundlebot("convert", movielens, "--out", movielens / "out")
    bundlebot("convert", movielens, "--out", movielens / "out")
    assert "already there" in bundlebot("convert", movielens, "--out", movielens / "out", "--seed", 1, fails=True)


def test_bundle_mcrs_own_splits_stand(tmp_path, bundlebot, read):
    parts = {
        "raw/item_id_lookup": {"0": "B01", "1": "B02"},
        "raw/cate_id_lookup": {"Boots": 0},
        "raw/attr_id_lookup": {"Red": 0},
        "raw/item_cate": {"0": [0], "1": []},
        "raw/item_attr": {"0": [], "1": [0]},
        **{f"processed/user_bundle_{split}": {"7": [[1, 0]]} for split in ("offline", "online", "valid", "test")},
    }
    for name, content in parts.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / f"{name}.json").write_text(json.dumps(content))
    bundlebot("convert", tmp_path, "--out", tmp_path)
    imported = read(tmp_path / "items.csv", tmp_path / "orders.csv")
    assert [order.split for order in imported.sales.orders] == ["offline", "online", "valid"]
    assert [(item.title, item.tags[0].value) for item in imported.catalogue.items] == [("B01", "Boots"), ("B02", "Red")]


def test_another_folder_is_refused(tmp_path, bundlebot):
    assert "not a known data set" in bundlebot("convert", tmp_path, "--out", tmp_path, fails=True)

"""GroupLens' MovieLens, in its CSV and its older `::` layout."""

import io
import random
from collections import Counter, defaultdict
from dataclasses import replace
from pathlib import Path

import pandas as pd

from bundle_engine.importing import text
from bundle_engine.importing.files import read_text
from bundle_engine.importing.research.dataset import DataSet, columns
from bundle_engine.shop.records import Item, Order


def read(folder: Path, suffix: str, seed: int) -> DataSet:
    """As in the Bunt paper, section 6.1: films that one user rated in the same second are a bundle."""

    def load(name: str, *headings: str) -> pd.DataFrame:
        path = folder / f"{name}{suffix}"
        if suffix == ".csv":
            return columns(path, *headings)
        lines = io.BytesIO(read_text(path).replace("\t", " ").replace("::", "\t").encode())
        places = list(range(len(headings)))
        return pd.read_csv(lines, sep="\t", names=headings, usecols=places, dtype="str", quoting=3, na_filter=False)

    ratings = load("ratings", "userId", "movieId", "rating", "timestamp").drop(columns="rating")
    films = load("movies", "movieId", "title", "genres")
    ratings = ratings[ratings["movieId"].isin(films["movieId"])]

    def shared_by(*fields: str) -> pd.Series:
        return ratings.groupby(list(fields))["movieId"].transform("size")

    ratings = ratings[shared_by("userId", "timestamp").between(2, 20)]
    ratings = ratings[(shared_by("userId") > 3) & (shared_by("movieId") > 3)]
    ratings = ratings[shared_by("userId", "timestamp") > 1]
    bundles: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for user, film, second in zip(*(ratings[column].tolist() for column in ratings), strict=True):
        bundles[user][second].append(film)
    orders = _leave_one_out({user: list(own.values()) for user, own in bundles.items() if len(own) > 1}, seed)

    used, tags = {film for order in orders for film in order.items}, defaultdict(set)
    if (folder / f"tags{suffix}").exists():
        for _, film, tag in load("tags", "userId", "movieId", "tag").itertuples(index=False):
            tags[film].add(text.line(tag).lower())
    common = {tag for tag, count in Counter(tag for film in used for tag in tags[film]).items() if tag and count >= 5}
    items = [
        Item(
            film, text.line(title), text.path(genres.replace("(no genres listed)", "")), (*sorted(tags[film] & common),)
        )
        for film, title, genres in films.itertuples(index=False)
        if film in used
    ]
    return DataSet("MovieLens", items, orders)


def _leave_one_out(bundles: dict[str, list[list[str]]], seed: int) -> list[Order]:
    """One bundle of each user is held out, and users are dealt 6:2:2 to online, valid and test."""
    draw, users, orders = random.Random(seed), list(bundles), []
    draw.shuffle(users)
    for rank, user in enumerate(users):
        own = [Order(tuple(bundle), user, "offline") for bundle in bundles[user]]
        held, tenth = own.pop(draw.randrange(len(own))), 10 * rank // len(users)
        orders += [*own, replace(held, split="online" if tenth < 6 else "valid" if tenth < 8 else None)]
    return orders

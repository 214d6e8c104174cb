import shutil
from dataclasses import replace
from functools import cache

import pytest

from bundle_engine import Engine, building
from bundle_engine.importing.shop_files import read_shop
from bundle_engine.shop.catalogue import Catalogue
from tests.chat.games import games
from tests.chat.stage import Shopper


@pytest.fixture(scope="session")
def restocked(sample_shop, tmp_path_factory):
    """The sample shop with another catalogue, as after `bundlebot update`."""

    def engine_with(catalogue):
        directory = tmp_path_factory.mktemp("restocked") / "shop"
        shutil.copytree(sample_shop, directory, ignore=shutil.ignore_patterns("images"))
        building.update(catalogue, directory)
        return Engine.load(directory)

    return engine_with


@pytest.fixture(scope="session")
def real(restocked, shared):
    """An engine with one of Shopify's sample catalogues, "bicycles" or "snowdevil", and no orders."""
    return cache(lambda name: restocked(read_shop(shared / f"data/originals/shopify/products-{name}.csv").catalogue))


@pytest.fixture(scope="session")
def games_engine(restocked):
    return restocked(games())


@pytest.fixture(scope="session")
def later_engine(restocked, sample_engine):
    """The sample on another day: no mugs or lanterns, the stoves sold out, the tents dearer, and no size 10."""

    def later(item):
        variants = tuple(
            replace(each, available=False) if "10" in each.options.values() else each for each in item.variants
        )
        price = item.price * 3 if "Tents" in item.categories else item.price
        return replace(
            item, variants=variants, price=price, available=item.available and "Camping Stoves" not in item.categories
        )

    catalogue = sample_engine.shop.catalogue
    kept = (item for item in catalogue.items if not {"Mugs", "Lanterns"} & set(item.categories))
    return restocked(Catalogue(map(later, kept), replace(catalogue.storefront, matching_options=("Colour",))))


@pytest.fixture
def shopper(sample_engine):
    return Shopper(sample_engine)

"""The files in files/ are made up, in the layouts that their vendors document."""

from functools import partial
from pathlib import Path

import pytest

from bundle_engine.cli.main import main
from bundle_engine.importing.shop_files import read_shop


@pytest.fixture(scope="session")
def files():
    return Path(__file__).parent / "files"


@pytest.fixture(scope="session")
def originals(shared):
    return shared / "data" / "originals"


@pytest.fixture(scope="session")
def read():
    """`read_shop` without the embedding model."""
    return partial(read_shop, embed=False)


@pytest.fixture(scope="session")
def write(tmp_path_factory):
    """Saves text or bytes as a new file."""

    def write(content, name="items.csv"):
        path = tmp_path_factory.mktemp("file") / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write


@pytest.fixture
def bundlebot(capsys):
    """Runs a command, and gives what it printed. One that `fails` must say why in one line."""

    def run(*arguments, fails=False):
        status = main([str(argument) for argument in arguments])
        out, err = capsys.readouterr()
        assert status == int(fails), err
        if fails:
            assert len(err.splitlines()) == 1
        return err if fails else out

    return run


@pytest.fixture(scope="session")
def built(files, tmp_path_factory):
    """A shop built from the Shopify files. Copy it before changing it."""
    folder = tmp_path_factory.mktemp("built") / "shop"
    sources = ["--items", files / "shopify.csv", "--orders", files / "shopify-orders.csv"]
    links = ["--shop-url", "https://shop.example", "--variant-ids", files / "products.json"]
    assert main([str(part) for part in ("build", *sources, *links, "--effort", 0.01, "--out", folder)]) == 0
    return folder

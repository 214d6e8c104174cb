import json
import shutil
from pathlib import Path

import pytest

from bundle_engine import Engine

FORMAT_1 = Path(__file__).with_name("format1")


@pytest.fixture(scope="package")
def frozen():
    return lambda name: json.loads((FORMAT_1 / f"{name}.json").read_text("utf-8"))


@pytest.fixture(scope="package")
def old_shop(tmp_path_factory):
    directory = tmp_path_factory.mktemp("released")
    shutil.unpack_archive(FORMAT_1 / "shop.tar.xz", directory, filter="data")
    return directory


@pytest.fixture(scope="package")
def old_engine(old_shop):
    return Engine.load(old_shop)

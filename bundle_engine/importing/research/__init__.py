"""Public data sets, from their publishers' layouts to the plain one, split as their papers split them."""

from collections.abc import Callable
from pathlib import Path

from bundle_engine.errors import BundlebotError
from bundle_engine.importing.research import bundle_mcr, bundlerec, movielens
from bundle_engine.importing.research.dataset import DataSet


def read(folder: Path, seed: int = 0) -> DataSet:
    readers: dict[str, Callable[[], DataSet]] = {
        "processed/user_bundle_offline.json": lambda: bundle_mcr.read(folder),
        "bundle_item.csv": lambda: bundlerec.read(folder),
        "ratings.csv": lambda: movielens.read(folder, ".csv", seed),
        "ratings.dat": lambda: movielens.read(folder, ".dat", seed),
    }
    for mark, reader in readers.items():
        if (folder / mark).is_file():
            return reader()
    raise BundlebotError(f"{folder}: not a known data set; give the folder that holds one of {', '.join(readers)}")

"""The layout of the Bundle-MCR repository, which accompanies the Bunt paper."""

from pathlib import Path
from typing import Any

from pydantic import TypeAdapter, ValidationError

from bundle_engine.errors import BundlebotError
from bundle_engine.importing import text
from bundle_engine.importing.files import read_json
from bundle_engine.importing.research.dataset import DataSet
from bundle_engine.shop.records import Item, Order, Split


def read(folder: Path) -> DataSet:
    """`data/NAME` of the Bundle-MCR repository, with its own splits. An item's id is its index there."""

    def load(name: str, shape: Any) -> Any:
        try:
            return TypeAdapter(shape).validate_python(read_json(folder / name))
        except ValidationError as error:
            raise BundlebotError(f"{folder / name}: not in Bundle-MCR's layout; download it again") from error

    def tags(kind: str) -> dict[str, tuple[str, ...]]:
        names = {number: name.strip() for name, number in load(f"raw/{kind}_id_lookup.json", dict[str, int]).items()}
        carried = load(f"raw/item_{kind}.json", dict[str, list[int]])
        return {item: text.distinct(names.get(tag, str(tag)) for tag in own) for item, own in carried.items()}

    categories, attributes = tags("cate"), tags("attr")
    named = (folder / "raw/item_name_map.json").exists()  # only Steam's has titles
    titles = load("raw/item_name_map.json", dict[str, str]) if named else {}
    items = [
        Item(item, text.line(titles.get(str(own), "")) or str(own), categories.get(item, ()), attributes.get(item, ()))
        for item, own in load("raw/item_id_lookup.json", dict[str, int | str]).items()
    ]
    splits: tuple[Split | None, ...] = ("offline", "online", "valid", None)
    orders = [
        Order(text.distinct(map(str, bundle)), user, split)
        for split in splits
        for user, own in load(f"processed/user_bundle_{split or 'test'}.json", dict[str, list[list[int]]]).items()
        for bundle in own
    ]
    return DataSet("Bundle-MCR", items, orders)

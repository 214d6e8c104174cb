import json
import pickletools
from collections import Counter

import pytest

from bundle_engine import BundlebotError, Engine, building
from bundle_engine.bunt import training
from bundle_engine.cli.main import main
from bundle_engine.settings import Settings
from bundle_engine.shop import store
from bundle_engine.shop.catalogue import Catalogue
from bundle_engine.shop.holdout import hold_out
from bundle_engine.shop.records import Order, Sales
from tests.made_shops import OUTDOOR

QUICK = Settings(effort=0.02)


def interrupt(*_):
    raise KeyboardInterrupt


def test_three_items_and_no_orders_make_a_shop_that_talks(tmp_path):
    building.build(Catalogue(OUTDOOR[:3]), Sales(), tmp_path, QUICK)
    engine = Engine.load(tmp_path)
    state = engine.start()
    while (move := engine.next_move(state)).kind != "done":
        state = engine.apply(state, move, ["accept" if move.kind == "recommend" else "skip"] * len(move.offers))
    assert sorted(state.bundle) == ["tent-blue", "tent-green", "tent-red"]


def test_an_interrupted_build_leaves_the_old_shop_and_train_finishes_it(tmp_path, monkeypatch):
    building.build(Catalogue(OUTDOOR[:3]), Sales(), tmp_path, QUICK)
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(training, "write_policy", interrupt)
        building.build(Catalogue(OUTDOOR), Sales(), tmp_path, QUICK)
    assert len(Engine.load(tmp_path).shop.catalogue) == 3

    monkeypatch.setattr(training, "write_pretrained", interrupt)  # finished, so not run again
    assert main(["train", "--shop", str(tmp_path)]) == 0
    assert len(Engine.load(tmp_path).shop.catalogue) == 12


def test_train_runs_one_stage_again(tmp_path):
    building.build(Catalogue(OUTDOOR), Sales(), tmp_path, QUICK)
    before = store.current(tmp_path).manifest.parts
    assert main(["train", "--shop", str(tmp_path), "--stage", "ppo"]) == 0
    assert [name for name, part in store.current(tmp_path).manifest.parts.items() if part != before[name]] == ["policy"]


def test_a_device_that_is_not_there_is_one_line(sample_shop, capsys):
    assert main(["train", "--shop", str(sample_shop), "--device", "cuda:99"]) == 1
    assert capsys.readouterr().err.strip().endswith("leave --device out to use the CPU")


def test_a_built_shop_has_a_format_and_no_pickle(sample_shop):
    assert json.loads((sample_shop / "manifest.json").read_text())["format"] == 1
    for path in filter(lambda path: path.is_file(), sample_shop.rglob("*")):
        with pytest.raises(ValueError):
            list(pickletools.genops(path.read_bytes()))


def test_a_shop_from_a_later_release_is_refused(tmp_path):
    (tmp_path / "manifest.json").write_text('{"format": 99}')
    with pytest.raises(BundlebotError, match="upgrade"):
        Engine.load(tmp_path)


def test_only_one_process_writes_a_shop(tmp_path):
    with store.writing(tmp_path), pytest.raises(BundlebotError, match="another bundlebot"):
        building.build(Catalogue(OUTDOOR), Sales(), tmp_path, QUICK)


def test_a_folder_of_someone_elses_parts_is_left_alone(tmp_path):
    (tmp_path / "parts/wheel").mkdir(parents=True)
    with pytest.raises(BundlebotError, match="not a shop"):
        building.build(Catalogue(OUTDOOR), Sales(), tmp_path, QUICK)
    assert (tmp_path / "parts/wheel").is_dir()


def test_orders_without_splits_get_a_seeded_hold_out_and_given_splits_stand():
    orders = [Order((str(number), "b")) for number in range(100)]
    assert Counter(order.split for order in hold_out(orders, 0)) == {"offline": 70, "online": 20, "valid": 10}
    assert hold_out(orders, 0) == hold_out(orders, 0) != hold_out(orders, 1)
    assert hold_out(hold_out(orders, 0), 1) == hold_out(orders, 0)

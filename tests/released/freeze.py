"""Made format1/ from a part of the sample shop. It runs only against commit 95fa04d, and its files never change.

PYTHONPATH=CHECKOUT_OF_95fa04d python tests/released/freeze.py
"""

import json
import shutil
import tempfile
from dataclasses import replace
from pathlib import Path

import program

from bundle_engine import Engine, building
from bundle_engine.aicl.llm.archive import Archive
from bundle_engine.aicl.llm.lesson import Lesson, description
from bundle_engine.chat import wording
from bundle_engine.chat.assistant import Assistant
from bundle_engine.chat.turn import Message
from bundle_engine.demo import sample
from bundle_engine.settings import Settings
from bundle_engine.shop import encoder
from bundle_engine.shop.catalogue import Catalogue
from bundle_engine.shop.records import Sales

OUT = Path(__file__).with_name("format1")
TALKS = {
    "ask": ["hi"],
    "proposals": ["camping for two under $300"],
    "recommend": ["camping for two under $400", "1", "I need a backpack"],
    "option": ["hiking boots", "1"],
    "closing": ["hiking boots", "1", "that's all"],
    "done": ["I need a tent", "1", "that's all"],
    "bundle": ["I need a tent", "1", "two of those", "show my bundle"],
    "confirm": ["I need a lantern", "maybe the first"],
    "wishes": ["hiking boots", "1", "size 9", "no canvas", "no shoes", "I already have a stove", "I need a tent"],
}


def build(directory):
    whole, sales = sample()
    items = [item for item in whole.items if item.categories[0] in ("Camping", "Hiking")]
    items += [item for item in whole.items if item.categories[-1] in ("Sneakers", "Running Shoes")]
    catalogue = Catalogue((replace(item, image="") for item in items), whole.storefront)
    orders = [order for order in sales.orders if all(item in catalogue for item in order.items)][:150]
    sessions = [each for each in sales.sessions if all(item in catalogue for item in each.items)]
    building.build(catalogue, Sales(tuple(orders), tuple(sessions)), directory, Settings(effort=0.1))
    lesson = Lesson.of(sessions[0], catalogue)
    Archive(directory).keep(lesson.key, "few-shot", lesson.as_example(), encoder.embed([description(lesson.titles)])[0])


def talk(engine, texts):
    assistant, turn = Assistant(engine), None
    for text in texts:
        turn = assistant.respond(turn and turn.stored, Message(text))
    return {"said": texts, "stored": turn.stored, "payload": turn.reply.payload}


with tempfile.TemporaryDirectory() as scratch:
    build(shop := Path(scratch))
    shutil.make_archive(str(OUT / "shop"), "xztar", shop)
    first = program.run(shop)
    seen = {"first": first, "resumed": program.run(shop, first["state"])}
    talks = {name: talk(Engine.load(shop), texts) for name, texts in TALKS.items()}
    for name, value in ("program", seen), ("conversations", talks), ("responses", wording.defaults()):
        (OUT / f"{name}.json").write_text(json.dumps(value, indent=1, ensure_ascii=False) + "\n", "utf-8")

"""What holds after any run of messages, presses and catalogue changes."""

import json
from decimal import Decimal

from hypothesis import given, settings
from hypothesis import strategies as st

from bundle_engine.chat import storing
from tests.chat.stage import Shopper, cases

OPENERS = ["hi", "camping under $150", "hiking gear, 300 max", "a tent and a stove", "an outfit", "dog bed under 40"]
STEERING = [
    *("1", "2", "both", "neither", "don't mind", "cheaper", "something better quality", "two of those", "one more"),
    *("undo", "remove it", "swap it", "size M", "size 10", "large", "no red", "nothing from Brackenby", "budget 60"),
    *("budget 250", "no budget", "add a mug", "add a dog bed", "hiking boots", "what goes with it?", "that's all"),
    *("show my bundle", "why?", "yes", "no", "in blue", "I already have a tent", "start over", "make it 5"),
]
WRITTEN = sorted({text for batch in ("first", "second", "third", "fourth") for *_, text in cases(batch)})
STEPS = st.one_of(
    st.sampled_from(STEERING), st.sampled_from(STEERING), st.sampled_from(WRITTEN), st.integers(0, 30), st.none()
)


def check(shopper):
    catalogue, payload = shopper.engine.shop.catalogue, shopper.payload
    assert json.loads(json.dumps(payload)) == payload
    facts = shopper.engine.proposer.knowledge.facts
    assert storing.pack(storing.unpack(json.loads(json.dumps(shopper.stored)), facts)) == shopper.stored
    assert shopper.text.strip()
    assert all(len(button.payload.encode()) <= 64 for button in shopper.turn.reply.buttons)
    assert [offer["n"] for offer in payload["offers"]] == list(range(1, len(payload["offers"]) + 1))

    assert all(item.in_stock and item.id not in shopper.turn.items for item in shopper.offered)
    total = Decimal(0)
    for line in payload["bundle"]:
        item = catalogue[line["id"]]
        assert item.in_stock
        assert all(each.available for each in item.variants if each.id == line["variant"])
        total += item.price_of(line["variant"]) * line["quantity"]
    assert Decimal(payload["total"]) == total
    if payload["budget"]:
        left = Decimal(payload["budget"]) - total
        assert left >= 0
        assert all(Decimal(offer["price"]) <= left for offer in payload["offers"] if offer["kind"] == "item")
        assert all(Decimal(proposal["total"]) <= left for proposal in payload["proposals"])


def presses(shopper):
    """All that can be pressed: the buttons, the edits of lines and of proposed products, Checkout and the form."""
    payload = shopper.payload
    edited = [*payload["bundle"], *(item for proposal in payload["proposals"][:1] for item in proposal["items"])]
    found = [button.payload for button in shopper.turn.reply.buttons] + [payload["checkout"]]
    found += [each.get(edit) for each in edited for edit in ("swap", "remove", "more", "fewer")]
    if form := payload["form"]:
        chosen = {line["id"]: line["variants"][-1]["id"] for line in form["lines"]}
        found.insert(0, f"{form['payload']} {json.dumps(chosen)}")
    return list(filter(None, found)) or ["hi"]


def walk(engines, opener, steps):
    """A number presses something, and None changes the catalogue."""
    shopper = Shopper(engines[0]).say(opener)
    for step in steps:
        if step is None:
            shopper.engine = engines[shopper.engine is engines[0]]
        else:
            check(shopper.say(step if isinstance(step, str) else presses(shopper)[step % len(presses(shopper))]))


@settings(max_examples=80)
@given(st.sampled_from(OPENERS), st.lists(STEPS, min_size=6, max_size=14))
def test_the_budget_holds_and_only_what_is_on_sale_is_offered(sample_engine, later_engine, opener, steps):
    walk([sample_engine, later_engine], opener, steps)


@settings(max_examples=15)
@given(st.sampled_from(["hi", "strategy games under 40"]), st.lists(STEPS, min_size=6, max_size=14))
def test_the_same_holds_when_the_whole_catalogue_is_replaced(games_engine, sample_engine, opener, steps):
    walk([games_engine, sample_engine], opener, steps)

"""A program over the public API, as a user of the first release would write it. It must never need a change."""

from bundle_engine import Engine, State


def run(shop_dir, stored=None):
    """What it sees, as JSON. `stored` is a state to go on from."""
    engine = Engine.load(shop_dir)
    state = engine.start([["tents-1"]], "a weekend of camping", "300", 2, 8, 2, 2)
    state = State.from_json(stored) if stored else state
    moves = []
    while len(moves) < 4 and (move := engine.next_move(state)).kind != "done":
        moves.append([move.kind, [[offer.slot, offer.kind, offer.value] for offer in move.offers]])
        state = engine.apply(state, move, ["accept", "ignore", "skip", "reject"][: len(move.offers)])
    browsed = engine.propose(["tents-1", "hiking-boots-1", "sleeping-bags-1", "backpacks-1", "sleeping-mats-1"])
    kit = engine.propose(request="camping", budget="150")[0]
    return {
        "moves": moves,
        "state": state.to_json(),
        "lines": [[line.id, line.variant, line.quantity] for line in state.lines],
        "browsed": [[each.intent, list(each.items), each.source] for each in browsed],
        "kit": {"intent": kit.intent, "items": list(kit.items), "roles": list(kit.roles), "missing": list(kit.missing)},
        "completed": list(engine.propose(["tents-1"], complete=True)[0].items),
        "started": list(engine.start(proposal=kit).bundle),
    }

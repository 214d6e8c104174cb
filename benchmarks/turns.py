"""What a turn costs in the action, and how much of that is Bunt's move. No Rasa is involved.

python benchmarks/turns.py SHOP [--repeats N]
"""

import argparse
import time
from collections import defaultdict
from collections.abc import Callable
from statistics import median, quantiles
from typing import Any

from bundle_engine import Engine
from bundle_engine.chat.assistant import Assistant
from bundle_engine.chat.turn import Message

TYPED = [
    "none of these",
    "the first one please",
    "something cheaper",
    "not the second",
    "show my bundle",
    "1 and 2",
    "undo",
]
SCRIPT = [step for text in TYPED for step in (("typed", text), ("button", ""))]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shop")
    parser.add_argument("--repeats", type=int, default=30)
    args = parser.parse_args()
    engine = Engine.load(args.shop)
    assistant, inside = Assistant(engine), [0.0]
    assistant.warm()

    def timed(call: Callable[..., Any]) -> Callable[..., Any]:
        def run(*args: Any, **options: Any) -> Any:
            start = time.perf_counter()
            result = call(*args, **options)
            inside[0] += time.perf_counter() - start
            return result

        return run

    engine.proposer.advisor.advise = timed(engine.proposer.advisor.advise)

    times: dict[str, list[tuple[float, float]]] = defaultdict(list)
    items = engine.shop.catalogue.items
    for repeat in range(args.repeats):
        item, turn = items[repeat * 37 % len(items)], None
        request = f"{(item.categories or [item.title])[0]} kit under {150 + repeat}"
        for kind, text in [("request", request), *SCRIPT]:
            buttons = turn.reply.buttons if turn else ()
            message = Message(text or (buttons[repeat % 2 % len(buttons)].payload if buttons else "hi"))
            stored, inside[0], start = turn.stored if turn else None, 0.0, time.perf_counter()
            turn = assistant.respond(stored, message) or assistant.fallback(stored, message)
            times[kind].append((1000 * (time.perf_counter() - start), 1000 * inside[0]))

    times["all"] = [pair for pairs in times.values() for pair in pairs]
    print("| turn | p50 | p95 | Bunt's p50 | Bunt's p95 |\n|---|---|---|---|---|")
    for kind, pairs in times.items():
        cells = (f"{median(each):.1f} ms | {quantiles(each, n=20)[-1]:.1f} ms" for each in zip(*pairs, strict=True))
        print(f"| {kind} | {' | '.join(cells)} |")


if __name__ == "__main__":
    main()

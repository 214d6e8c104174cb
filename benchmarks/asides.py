"""How often messages that ask for no change make one, and how long the parser takes to read one.

python benchmarks/asides.py SHOP MESSAGES.txt [--before TEXT]... [--show]

Each line of the file is said to the same conversation, which the `--before` messages have set up.
"""

import argparse
import time
from pathlib import Path
from statistics import median, quantiles

from bundle_engine import Engine
from bundle_engine.chat.assistant import Assistant
from bundle_engine.chat.turn import Message, Turn
from bundle_engine.parsing.tagger import tag


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shop")
    parser.add_argument("messages", type=Path)
    parser.add_argument("--before", action="append", default=[])
    parser.add_argument("--show", action="store_true", help="print each message that makes a change")
    args = parser.parse_args()
    assistant, lines = Assistant(Engine.load(args.shop)), args.messages.read_text("utf-8").splitlines()
    assistant.warm()

    def say(stored: dict | None, text: str) -> Turn:
        return assistant.respond(stored, Message(text)) or assistant.fallback(stored, Message(text))

    def parts(turn: Turn) -> tuple[list, list]:
        view = turn.reply.payload
        offers = [each["value"] for each in view["offers"]] + [each["intent"] for each in view["proposals"]]
        return offers, [view["budget"], *((line["id"], line["quantity"], line["options"]) for line in view["bundle"])]

    before = say(None, "hi")
    for text in args.before:
        before = say(before.stored, text)
    times, replaced, changed = [], 0, 0
    for text in lines:
        start = time.perf_counter()
        tag(text)
        times.append(1000 * (time.perf_counter() - start))
        after = say(before.stored, text)
        offers, bundle = (old != new for old, new in zip(parts(before), parts(after), strict=True))
        replaced, changed = replaced + offers, changed + bundle
        if args.show and (offers or bundle):
            print(f"{text}\n  {after.reply.text[:100]!r}")
    print(f"{len(lines)} messages: {replaced} replace the offers, and {changed} change the bundle or the budget.")
    print(f"The parser: p50 {median(times):.1f} ms, p95 {quantiles(times, n=20)[-1]:.1f} ms")


if __name__ == "__main__":
    main()

"""What `--methods` takes. Nothing slow is loaded here, so a wrong name is refused at once."""

from collections.abc import Sequence

from bundle_engine.errors import BundlebotError

_HEADS = ("-manager", "-items", "-questions", "")
# These play the bot as shoppers meet it, and are scored by the needs that they meet.
LIVE = {
    "search": "Plain search",
    "chat-untrained": "Chat, untrained",
    "chat-no-ppo": "Chat, without PPO",
    "chat-no-transformer": "Chat, without the transformer",
    "chat": "Chat",
}
GROUPS = {
    "default": ("freq", "scorer", "untrained", "no-ppo", "bunt"),
    "paper": ("freq", "fm-all", "fm-learn", "one-shot", "all", "learn"),
    "ablations": (
        *("learn", "no-history", "no-tags", "no-items", "fm-learn"),
        *(f"no-{stage}{head}" for stage in ("ft", "pt") for head in _HEADS),
    ),
}
NAMES = (*dict.fromkeys(name for group in GROUPS.values() for name in group), "no-transformer", "no-orders")


def expand(given: Sequence[str]) -> list[str]:
    groups = GROUPS | {"live": tuple(LIVE)}
    names = list(dict.fromkeys(name for each in given for name in groups.get(each, [each])))
    if unknown := [name for name in names if name not in (*NAMES, *LIVE)]:
        raise BundlebotError(
            f"--methods {unknown[0]}: no such method; use any of {', '.join([*groups, *NAMES, *LIVE])}"
        )
    if len({name in LIVE for name in names}) > 1:
        raise BundlebotError(f"--methods: {', '.join(LIVE)} are scored differently from the rest; run them apart")
    return names

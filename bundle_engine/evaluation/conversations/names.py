"""What `--methods` takes. Nothing slow is loaded here, so a wrong name is refused at once."""

from collections.abc import Sequence

from bundle_engine.errors import BundlebotError

_HEADS = ("-manager", "-items", "-questions", "")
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
    names = list(dict.fromkeys(name for each in given for name in GROUPS.get(each, [each])))
    if unknown := [name for name in names if name not in NAMES]:
        raise BundlebotError(f"--methods {unknown[0]}: no such method; use any of {', '.join([*GROUPS, *NAMES])}")
    return names

"""The methods that can be scored, by name."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from bundle_engine.aicl.llm.recipe import Recipe
from bundle_engine.errors import BundlebotError


@dataclass(frozen=True)
class Prompting:
    example: Literal["none", "random", "fixed", "nearest"]  # which labelled session the model is shown
    recipe: Recipe | None = None  # how it becomes a demonstration; None: it is shown with its labels


LOCAL = ("local", "titles", "freq")
BASELINES = {
    "zero-shot": Prompting("none"),
    "few-shot-random": Prompting("random"),
    "few-shot-fix": Prompting("fixed"),
    "few-shot-top": Prompting("nearest"),
}
ABLATIONS = {  # section 4.2.3
    "aicl-no-top": Prompting("random", Recipe()),
    "aicl-no-self": Prompting("nearest", Recipe(self_corrections=0)),
    "aicl-no-auto": Prompting("nearest", Recipe(bundle_feedback=0, intent_feedback=0)),
    "aicl-no-context": Prompting("nearest", Recipe(self_corrections=0, bundle_feedback=0, intent_feedback=0)),
    "aicl-no-rules": Prompting("nearest", Recipe(rules=False)),
    "aicl-no-intent": Prompting("nearest", Recipe(intents=False)),
}
PROMPTED = BASELINES | {"aicl": Prompting("nearest", Recipe())} | ABLATIONS
GROUPS = {"paper": ("freq", *BASELINES, "aicl"), "ablations": ("aicl", *ABLATIONS), "all": (*LOCAL, *PROMPTED)}


def expand(names: Sequence[str]) -> list[str]:
    if unknown := [name for name in names if name not in (*GROUPS["all"], *GROUPS)]:
        raise BundlebotError(f"--methods {unknown[0]}: with --sessions, use {', '.join((*GROUPS['all'], *GROUPS))}")
    return list(dict.fromkeys(each for name in names for each in GROUPS.get(name, (name,))))

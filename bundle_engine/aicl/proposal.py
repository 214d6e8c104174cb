"""A bundle named by its intent."""

from dataclasses import dataclass
from typing import Literal

Source = Literal["local", "llm", "fallback"]  # fallback: the local result, after a language model failed


@dataclass(frozen=True)
class Proposal:
    items: tuple[str, ...]
    intent: str
    source: Source = "local"
    roles: tuple[str, ...] = ()  # in a kit: what each item is there for
    missing: tuple[str, ...] = ()  # in a kit: roles asked for that the shop or the budget could not fill

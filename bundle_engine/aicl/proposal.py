"""A bundle named by its intent."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Proposal:
    items: tuple[str, ...]
    intent: str

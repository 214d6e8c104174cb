"""How a shop is trained."""

from dataclasses import dataclass
from typing import Literal

Preset = Literal["default", "paper"]


@dataclass(frozen=True)
class Settings:
    """Stored in the manifest, so that `train` goes on as `build` began."""

    preset: Preset = "default"
    seed: int = 0
    effort: float = 1.0  # scales the length of every training stage

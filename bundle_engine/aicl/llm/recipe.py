"""Which language models are asked, and which of the paper's stages run."""

import math
import os
from dataclasses import dataclass

from bundle_engine.errors import BundlebotError

MODEL, RATERS, DEADLINE = "BUNDLEBOT_LLM_MODEL", "BUNDLEBOT_LLM_RATERS", "BUNDLEBOT_LLM_DEADLINE"
TOKENS = "BUNDLEBOT_LLM_MAX_TOKENS"
RATINGS = 3  # by each rater
CAP, WORKERS = 1000, 4  # a command's calls in all, and at once, unless it is told otherwise


def longest_reply() -> int:
    """In tokens. A model that reasons needs more; a slow one that rambles is stopped sooner by fewer."""
    text = os.environ.get(TOKENS, "").strip() or "2000"
    if not text.isdecimal() or not int(text):
        raise BundlebotError(f"{TOKENS} is {text!r}; give a whole number, such as 2000")
    return int(text)


def check_limits(cap: int, workers: int) -> None:
    if cap < 0 or not 1 <= workers <= 256:
        raise BundlebotError("give --max-calls of 0 or more, and --workers from 1 to 256")


@dataclass(frozen=True)
class Models:
    name: str
    raters: tuple[str, ...]
    deadline: float = 8.0  # seconds for a whole live proposal; `rasa shell` gives up after 10

    @classmethod
    def from_environment(cls) -> "Models | None":
        """None unless a model is named: an API key lying in the environment is not consent to use it."""
        if not (name := os.environ.get(MODEL, "").strip()):
            return None
        raters = [rater.strip() for rater in os.environ.get(RATERS, "").split(",") if rater.strip()]
        try:
            deadline = float(os.environ.get(DEADLINE) or cls.deadline)
        except ValueError:
            deadline = math.nan
        if not 0 < deadline <= 3600:
            raise BundlebotError(f"{DEADLINE} is {os.environ[DEADLINE]!r}; give seconds up to 3600, such as 8")
        return cls(name, (*raters, name, name)[: max(len(raters), 2)], deadline)

    @classmethod
    def required(cls) -> "Models":
        if models := cls.from_environment():
            return models
        raise BundlebotError(f"no language model is named; set {MODEL}, and OPENAI_API_KEY or OPENAI_BASE_URL")


@dataclass(frozen=True)
class Recipe:
    """The defaults are the paper's (section 4.1.4)."""

    self_corrections: int = 1  # T_s
    bundle_feedback: int = 4  # T_b
    intent_feedback: int = 1  # T_i
    rules: bool = True
    intents: bool = True  # without them there is nothing to self-correct by, and nothing to rate

    def calls(self, raters: int) -> tuple[int, int]:
        """The fewest and the most that one demonstration takes."""
        fewest = most = 1 + self.rules
        most += self.bundle_feedback
        if self.intents:
            fewest += 1 + bool(self.self_corrections)
            most += 1 + 2 * self.self_corrections + bool(self.bundle_feedback)
            most += self.intent_feedback * (raters * RATINGS + 1)
        return fewest, most

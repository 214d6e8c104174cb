"""Which language models are asked, and which of the paper's stages run."""

import math
import os
from dataclasses import dataclass
from pathlib import Path

from bundle_engine.errors import BundlebotError

MODEL, RATERS, DEADLINE = "BUNDLEBOT_LLM_MODEL", "BUNDLEBOT_LLM_RATERS", "BUNDLEBOT_LLM_DEADLINE"
TOKENS, PROVIDER = "BUNDLEBOT_LLM_MAX_TOKENS", "BUNDLEBOT_LLM_PROVIDER"
RECORD, REPLAY = "BUNDLEBOT_LLM_RECORD", "BUNDLEBOT_LLM_REPLAY"
CHAT, TURN_DEADLINE = "BUNDLEBOT_LLM_CHAT", "BUNDLEBOT_LLM_TURN_DEADLINE"
CONVERSATION_CALLS, DAILY_CALLS = "BUNDLEBOT_LLM_CONVERSATION_CALLS", "BUNDLEBOT_LLM_DAILY_CALLS"
RATINGS = 3  # by each rater
CAP, WORKERS = 1000, 4  # a command's calls in all, and at once, unless it is told otherwise


def longest_reply() -> int:
    """In tokens. A model that reasons needs more; a slow one that rambles is stopped sooner by fewer."""
    return _count(TOKENS, 2000)


def provider() -> str:
    """Never read from the model's name, in which a colon may be Ollama's or a gateway's."""
    return os.environ.get(PROVIDER, "").strip().lower() or "openai"


def tapes() -> tuple[Path | None, Path | None]:
    """The file to record calls in, and the file to replay them from."""
    record, replay = (Path(text) if (text := os.environ.get(name)) else None for name in (RECORD, REPLAY))
    if record and replay:
        raise BundlebotError(f"both {RECORD} and {REPLAY} are set; record or replay, not both")
    if replay and not replay.is_file():
        raise BundlebotError(f"{replay}: no such recording; make one with `bundlebot serve --llm-record {replay}`")
    return record, replay


def check_limits(cap: int, workers: int) -> None:
    if cap < 0 or not 1 <= workers <= 256:
        raise BundlebotError("give --max-calls of 0 or more, and --workers from 1 to 256")


@dataclass(frozen=True)
class ChatLimits:
    deadline: float = 15.0  # seconds for all of a turn's calls; Rasa's lock on a conversation lasts 25
    conversation_calls: int = 60
    daily_calls: int = 2000

    @classmethod
    def from_environment(cls) -> "ChatLimits | None":
        """None without the opt-in: naming a model is not consent to send it all that shoppers write."""
        switch = os.environ.get(CHAT, "").strip().lower()
        if switch in ("", "0", "false", "no", "off"):
            return None
        if switch not in ("1", "true", "yes", "on"):
            raise BundlebotError(f"{CHAT} is {switch!r}; give 1 to send shoppers' messages to the model, or 0")
        return cls(
            _seconds(TURN_DEADLINE, cls.deadline),
            _count(CONVERSATION_CALLS, cls.conversation_calls),
            _count(DAILY_CALLS, cls.daily_calls),
        )


@dataclass(frozen=True)
class Models:
    name: str
    raters: tuple[str, ...]
    deadline: float = 8.0  # seconds for a whole live proposal; `rasa shell` gives up after 10
    chat: ChatLimits | None = None

    @classmethod
    def from_environment(cls) -> "Models | None":
        """None unless a model is named: an API key lying in the environment is not consent to use it."""
        chat = ChatLimits.from_environment()
        if not (name := os.environ.get(MODEL, "").strip()):
            if chat:
                raise BundlebotError(f"{CHAT} is set, but no language model is named; set {MODEL}, or unset it")
            return None
        raters = [rater.strip() for rater in os.environ.get(RATERS, "").split(",") if rater.strip()]
        return cls(name, (*raters, name, name)[: max(len(raters), 2)], _seconds(DEADLINE, cls.deadline), chat)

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


def _count(variable: str, default: int) -> int:
    text = os.environ.get(variable, "").strip() or str(default)
    if not text.isdecimal() or not int(text):
        raise BundlebotError(f"{variable} is {text!r}; give a whole number above 0, such as {default}")
    return int(text)


def _seconds(variable: str, default: float) -> float:
    try:
        seconds = float(os.environ.get(variable) or default)
    except ValueError:
        seconds = math.nan
    if not 0 < seconds <= 3600:
        raise BundlebotError(f"{variable} is {os.environ[variable]!r}; give seconds up to 3600, such as {default:g}")
    return seconds

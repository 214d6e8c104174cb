"""One OpenAI-compatible endpoint, and the two ways of asking it: while a shopper waits, and ahead of time."""

import os
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from threading import Event, Lock, Thread
from typing import Protocol, TypeVar

import openai
from langchain_openai import ChatOpenAI
from langsmith import tracing_context
from pydantic import SecretStr

from bundle_engine.aicl.llm.archive import Archive, fingerprint
from bundle_engine.aicl.llm.prompts import SYSTEM
from bundle_engine.aicl.llm.recipe import MODEL, RATERS, longest_reply
from bundle_engine.aicl.llm.replies import Shape, Unusable
from bundle_engine.errors import BundlebotError

T = TypeVar("T")
Message = tuple[str, str]  # "user" or "assistant", and what was said
PATIENCE = 120  # seconds for one call made ahead of time


class Misconfigured(BundlebotError):
    """A wrong key or model name, which no retry cures."""


class CapReached(BundlebotError):
    """The run has made all the calls that it was allowed."""


class FormatRefused(Unusable):
    """The server would not take a JSON schema. Asking again without one may work."""


class Model:
    """Holds no lock, so a slow call delays no other."""

    def __init__(self, name: str, timeout: float, retries: int = 0) -> None:
        self.name, self.structured = name, True
        self.address = os.environ.get("OPENAI_BASE_URL") or os.environ.get("OPENAI_API_BASE") or None
        key = os.environ.get("OPENAI_API_KEY") or (self.address and "none")  # a local server needs no key
        if not key:
            raise Misconfigured(f"{MODEL} is set, but neither OPENAI_API_KEY nor OPENAI_BASE_URL; set one, or unset it")
        self._chats = {  # given here, the temperature is left out for the models that refuse one
            sampled: ChatOpenAI(
                model=name,
                base_url=self.address,
                api_key=SecretStr(key),
                temperature=0.7 if sampled else 0,
                timeout=timeout,
                max_retries=retries,
                max_completion_tokens=longest_reply(),
                use_responses_api=False,
            )
            for sampled in (False, True)
        }

    def call(self, messages: Sequence[Message], shape: Shape[T], structured: bool, sampled: bool = False) -> str:
        """One request."""
        schema = {"type": "json_schema", "json_schema": {"name": "reply", "strict": True, "schema": shape.schema}}
        extra = {"response_format": schema} if structured else None
        try:
            with tracing_context(enabled=False):
                reply = self._chats[sampled].invoke([("system", SYSTEM), *messages], extra_body=extra)
        except (openai.AuthenticationError, openai.PermissionDeniedError) as error:
            raise Misconfigured(f"the server of {self.name} refused the key; check OPENAI_API_KEY") from error
        except openai.NotFoundError as error:
            raise Misconfigured(
                f"no model {self.name} at that server; check {MODEL}, {RATERS} and OPENAI_BASE_URL"
            ) from error
        except openai.APIStatusError as error:
            refused = structured and error.status_code in (400, 415, 422, 501)
            raise (FormatRefused if refused else Unusable)(f"HTTP {error.status_code}") from error
        except openai.APIConnectionError as error:
            raise Unusable("time-out" if isinstance(error, openai.APITimeoutError) else "no connection") from error
        except Exception as error:  # a body that is no chat completion fails anywhere inside the client libraries
            raise Unusable("malformed reply") from error
        # Only an answer shows that the schema was the trouble, and not, say, the prompt's length.
        self.structured = self.structured and structured
        if reply.response_metadata.get("finish_reason") == "length":
            raise Unusable("cut-off reply")
        return reply.text


class Asker(Protocol):
    def ask(self, messages: Sequence[Message], shape: Shape[T]) -> T: ...


class LiveCalls:
    """The calls of one live proposal: two at most, and all before the deadline."""

    def __init__(self, model: Model, seconds: float) -> None:
        self.model, self.ends, self.structured, self.calls = model, time.monotonic() + seconds, model.structured, 0

    def ask(self, messages: Sequence[Message], shape: Shape[T]) -> T:
        """After FormatRefused, the caller may spend the other call on asking plainly."""
        if self.calls == 2 or (left := self.ends - time.monotonic()) <= 0:
            raise Unusable("time-out" if self.calls < 2 else "out of calls")
        self.calls += 1
        try:
            return shape.parse(_within(left, lambda: self.model.call(messages, shape, self.structured)))
        except FormatRefused:
            self.structured = False
            raise


class Meter:
    """Counts a run's calls across its threads, and stops them at the cap."""

    def __init__(self, cap: int) -> None:
        self.cap, self.calls, self.stopped, self._lock = cap, 0, Event(), Lock()

    def spend(self) -> None:
        with self._lock:
            if self.calls >= self.cap or self.stopped.is_set():
                raise CapReached(
                    f"stopped at {self.calls:,} calls; what was answered is kept, so run it again to go on"
                )
            self.calls += 1


class Batch:
    """Asks ahead of time. Every usable reply is archived, so a run that is repeated pays only for what is new."""

    def __init__(self, name: str, archive: Archive, meter: Meter) -> None:
        self.model, self.archive, self.meter = Model(name, PATIENCE, retries=2), archive, meter

    def ask(self, messages: Sequence[Message], shape: Shape[T], draw: int = 0) -> T:
        """Draws other than 0 are sampled, and archived apart from each other."""
        key = fingerprint(self.model.address, self.model.name, SYSTEM, messages, draw)
        if (text := self.archive.reply(key)) is not None:
            return shape.parse(text)
        for structured in (True, False) if self.model.structured else (False,):
            self.meter.spend()
            try:
                text = self.model.call(messages, shape, structured, sampled=draw > 0)
                break
            except FormatRefused:
                continue
        answer = shape.parse(text or "")
        self.archive.keep_reply(key, text or "")
        return answer


def _within(seconds: float, call: Callable[[], str]) -> str:
    """The client's own time-out is for each read, so a server that drips its reply would outlast it."""
    future: Future[str] = Future()

    def run() -> None:
        try:
            future.set_result(call())
        except Exception as error:
            future.set_exception(error)

    Thread(target=run, daemon=True).start()
    try:
        return future.result(seconds)
    except TimeoutError as error:
        raise Unusable("time-out") from error

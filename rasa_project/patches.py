"""Faults and waste in Rasa 3.6.21, which will get no further release."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from weakref import WeakValueDictionary

import sqlalchemy
from jsonschema.validators import validator_for
from rasa.core.actions.action import RemoteAction
from rasa.core.agent import Agent
from rasa.core.channels.telegram import TelegramOutput
from rasa.core.lock_store import LOCK_LIFETIME, RedisLockStore
from redis.exceptions import LockNotOwnedError


def mend_telegram() -> None:
    """The connector sets its webhook in an event loop that then closes, and keeps that loop's HTTP session.

    Every message then fails with "Event loop is closed". A closed session is replaced on its next use.
    """

    async def set_webhook(self: TelegramOutput, *arguments: object, **options: object) -> bool:
        try:
            return await super(TelegramOutput, self).set_webhook(*arguments, **options)
        finally:
            await self.session.close()

    TelegramOutput.set_webhook = set_webhook


def lock_atomically(agent: Agent) -> None:
    """Rasa's Redis lock reads and then writes, so two servers that get a message at one moment both take the turn."""
    store = agent.lock_store
    queues: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()  # keep one server's messages in order

    @asynccontextmanager
    async def lock(conversation_id: str, lock_lifetime: float = LOCK_LIFETIME, **_: float) -> AsyncIterator[None]:
        async with queues.setdefault(conversation_id, asyncio.Lock()):
            shared = store.red.lock(f"bundlebot:{store.key_prefix}{conversation_id}", timeout=lock_lifetime)
            while not shared.acquire(blocking=False):
                await asyncio.sleep(0.05)
            try:
                yield
            finally:
                with suppress(LockNotOwnedError):  # the turn outlasted the lock
                    shared.release()

    if isinstance(store, RedisLockStore):
        store.lock = lock


def hush_closed_sockets() -> None:
    """engine.io gives Sanic no response when a WebSocket closes, which Sanic would log with a traceback each time."""

    def is_news(record: logging.LogRecord) -> bool:
        return not (
            record.exc_info and "Invalid response type None" in str(record.exc_info[1]) and "'ws" in record.getMessage()
        )

    logging.getLogger("sanic.error").addFilter(is_news)


def check_replies_quickly() -> None:
    """Rasa spends over half of a turn in checking that its own schema is a valid schema. Replies are still checked."""
    schema = RemoteAction.action_response_format_spec()
    validator = validator_for(schema)(schema)
    RemoteAction._validate_action_result = lambda _, result: validator.validate(result)


def tune_sqlite(agent: Agent) -> None:
    """Finding the latest session otherwise reads every event of a conversation, four times a turn."""
    engine = getattr(agent.tracker_store._tracker_store, "engine", None)
    if isinstance(engine, sqlalchemy.engine.Engine) and engine.dialect.name == "sqlite":
        engine.execute("create index if not exists bundlebot_by_kind on events (sender_id, type_name, timestamp)")

"""demonstrations.sqlite, beside a shop's manifest: a model's replies, and the demonstrations made from them."""

import hashlib
import json
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from bundle_engine.errors import BundlebotError

NAME, VERSION = "demonstrations.sqlite", 1
_TABLES = f"""
create table if not exists replies (key text primary key, reply text not null);
create table if not exists demonstrations (
    session text primary key, method text not null, messages text not null, vector blob not null
);
pragma user_version = {VERSION};
"""


def fingerprint(*values: object) -> str:
    return hashlib.sha256(json.dumps(values).encode()).hexdigest()


class Archive:
    """Each use opens its own connection and commits, so threads and processes share it, and a kill loses nothing."""

    def __init__(self, directory: Path) -> None:
        self.path = directory / NAME

    def reply(self, key: str) -> str | None:
        with self._open() as database:
            found = database.execute("select reply from replies where key = ?", (key,)).fetchone()
        return json.loads(found[0]) if found else None

    def keep_reply(self, key: str, reply: str) -> None:
        with self._open() as database:
            database.execute("replace into replies values (?, ?)", (key, json.dumps(reply)))

    def done(self, method: str) -> set[str]:
        with self._open() as database:
            return {
                row[0] for row in database.execute("select session from demonstrations where method = ?", (method,))
            }

    def keep(self, session: str, method: str, messages: Sequence[tuple[str, str]], vector: NDArray[np.float32]) -> None:
        row = session, method, json.dumps(messages), vector.astype("<f4").tobytes()
        with self._open() as database:
            database.execute("replace into demonstrations values (?, ?, ?, ?)", row)

    def edition(self) -> tuple[int, int]:
        """Changes when demonstrations are added."""
        if not self.path.exists():
            return 0, 0
        with self._open() as database:
            return database.execute("select count(*), ifnull(max(rowid), 0) from demonstrations").fetchone()

    def vectors(self) -> dict[str, NDArray[np.float32]]:
        with self._open() as database:
            rows = database.execute("select session, vector from demonstrations order by session").fetchall()
        return {session: np.frombuffer(vector, "<f4") for session, vector in rows}

    def messages(self, session: str) -> list[tuple[str, str]]:
        with self._open() as database:
            found = database.execute("select messages from demonstrations where session = ?", (session,)).fetchone()
        return [(role, text) for role, text in json.loads(found[0])] if found else []

    @contextmanager
    def _open(self) -> Iterator[sqlite3.Connection]:
        try:
            with closing(sqlite3.connect(self.path, timeout=30)) as database, database:
                version = database.execute("pragma user_version").fetchone()[0]
                if version > VERSION:
                    raise BundlebotError(f"{self.path}: made by a newer bundlebot; upgrade bundlebot")
                if not version:
                    database.executescript(_TABLES)
                yield database
        except sqlite3.DatabaseError as error:
            raise BundlebotError(f"{self.path}: {error}; if it is damaged, delete it and run `demonstrate`") from error

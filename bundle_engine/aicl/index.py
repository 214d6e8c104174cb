"""The Chroma index: in the shop's own folder, or on the server that BUNDLEBOT_CHROMA_URL names.

Two collections, in which an id is a catalogue row and no text is stored: `items` has every product, and `seen` those
that labelled sessions and orders hold, through which a session finds its neighbours. They are named by a hash of what
they hold, so a change of prices or stock leaves them as they are.
"""

import hashlib
import os
import platform
import secrets
import shutil
import weakref
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any, Literal
from urllib.parse import urlsplit

import chromadb
import numpy as np
from chromadb.errors import NotFoundError
from numpy.typing import NDArray

from bundle_engine.errors import BundlebotError
from bundle_engine.shop.examples import examples
from bundle_engine.shop.shop import Shop

SERVER, TOKEN = "BUNDLEBOT_CHROMA_URL", "BUNDLEBOT_CHROMA_TOKEN"
Kind = Literal["items", "seen"]
Vectors = NDArray[np.float32]
_GRAPH = {"hnsw": {"space": "ip", "ef_construction": 64, "ef_search": 128}}


class Contents:
    """What a shop's two collections hold."""

    def __init__(self, shop: Shop, part: Path) -> None:
        seen = np.unique(shop.catalogue.rows_of(item for session in examples(shop) for item in session.items))
        self.vectors, self.rows = shop.vectors, {"items": np.arange(len(shop.vectors)), "seen": seen}
        digest = hashlib.sha256(shop.vectors.data)
        digest.update(seen.tobytes())
        self.edition = digest.hexdigest()[:24]
        self.owner = hashlib.sha256(f"{platform.node()}:{part.parent.resolve()}".encode()).hexdigest()[:16]

    def load(self, client: Any) -> dict[str, Any]:
        """Opens the collections, and fills any that is not whole. Two processes may do so at once."""
        collections = {}
        for kind, rows in self.rows.items():
            if len(rows):
                collections[kind] = client.get_or_create_collection(
                    f"bundlebot-{self.edition}-{kind}",
                    configuration=_GRAPH,
                    metadata={"owner": self.owner, "edition": self.edition},
                    embedding_function=None,
                )
                if collections[kind].count() < len(rows):
                    _add(client, collections[kind], self.vectors, rows)
        return collections


class Index:
    """Answers from many threads at once."""

    def __init__(self, shop: Shop, part: Path) -> None:
        self._contents, self._remote = Contents(shop, part), bool(os.environ.get(SERVER))
        with _reaching(self._remote):
            self._client = _server() if self._remote else _embedded(part)
            weakref.finalize(self, self._client.close)  # or every catalogue update would leave an index in memory
            self._collections = self._contents.load(self._client)

    def nearest(self, kind: Kind, vectors: Vectors, count: int) -> NDArray[np.int64]:
        """[len(vectors), up to count]: rows, nearest first."""
        count = min(count, len(self._contents.rows[kind]))
        if not count or not len(vectors):
            return np.zeros((len(vectors), 0), np.int64)
        with _reaching(self._remote):
            try:
                return _query(self._collections[kind], vectors, count)
            except NotFoundError:  # the server was emptied
                self._collections = self._contents.load(self._client)
                return _query(self._collections[kind], vectors, count)


class Sessions:
    """Embedded session descriptions, for neighbour session retrieval (AICL, section 3.1). Kept in memory."""

    def __init__(self, vectors: Vectors) -> None:
        client, name = chromadb.EphemeralClient(_settings()), f"sessions-{secrets.token_hex(8)}"
        graph: Any = _GRAPH
        self._collection, self._size = (
            client.create_collection(name, configuration=graph, embedding_function=None),
            len(vectors),
        )
        weakref.finalize(self, client.delete_collection, name).atexit = False
        _add(client, self._collection, vectors, np.arange(len(vectors)))

    def nearest(self, vector: Vectors, count: int) -> list[int]:
        return _query(self._collection, vector[None], min(count, self._size))[0].tolist()


def write(shop: Shop, part: Path) -> None:
    """The folder always gets its own copy, so a shop serves with or without a server."""
    contents = Contents(shop, part)
    earlier = {path.read_text(): path.parent for path in part.parent.glob("index-*/edition")}
    if contents.edition in earlier:
        with suppress(BundlebotError):  # building again is the cure for a damaged shop
            with _reaching(False), closing(_embedded(earlier[contents.edition])) as client:
                _query(contents.load(client)["items"], shop.vectors[:1], 1)
            shutil.copytree(earlier[contents.edition] / "chroma", part / "chroma")
    with _reaching(False), closing(_embedded(part)) as client:
        contents.load(client)
    (part / "edition").write_text(contents.edition)
    if os.environ.get(SERVER):
        with _reaching(True), closing(_server()) as server:
            contents.load(server)
            for collection in server.list_collections():  # it may hold other shops: only this folder's leftovers go
                about = collection.metadata or {}
                if about.get("owner") == contents.owner and about["edition"] not in {*earlier, contents.edition}:
                    server.delete_collection(collection.name)


def _add(client: Any, collection: Any, vectors: Vectors, rows: NDArray[np.int64]) -> None:
    step = client.get_max_batch_size()
    for batch in np.split(rows, range(step, len(rows), step)):
        collection.upsert(ids=batch.astype(str).tolist(), embeddings=vectors[batch])


def _query(collection: Any, vectors: Vectors, count: int) -> NDArray[np.int64]:
    batches = np.split(vectors, range(500, len(vectors), 500))
    found = [ids for batch in batches for ids in collection.query(batch, n_results=count, include=[])["ids"]]
    count = min(map(len, found))  # an approximate search can come back short
    return np.array([ids[:count] for ids in found], dtype=np.int64)


def _settings() -> chromadb.Settings:
    return chromadb.Settings(anonymized_telemetry=False)


def _embedded(part: Path) -> Any:
    return chromadb.PersistentClient(part / "chroma", settings=_settings())


def _server() -> Any:
    address = urlsplit(os.environ[SERVER])
    if address.scheme not in ("http", "https") or not address.hostname:
        raise BundlebotError(f"{SERVER} is not a web address; give one such as http://127.0.0.1:8000")
    secure = address.scheme == "https"
    return chromadb.HttpClient(
        address.hostname,
        address.port or (443 if secure else 80),
        ssl=secure,
        headers={"Authorization": f"Bearer {os.environ[TOKEN]}"} if os.environ.get(TOKEN) else None,
        settings=_settings(),
    )


@contextmanager
def _reaching(remote: bool) -> Iterator[None]:
    try:
        yield
    except BundlebotError:
        raise
    except Exception as error:  # Chroma's client raises a bare Exception for an HTTP error
        cause = " ".join(str(error).split())[:200]
        if remote:
            raise BundlebotError(f"the Chroma server of {SERVER} failed ({cause}); start it, or unset that") from error
        raise BundlebotError(f"the shop's index cannot be opened ({cause}); run `bundlebot build` again") from error

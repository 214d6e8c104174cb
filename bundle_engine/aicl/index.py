"""The Chroma index: in the shop's own folder, or on the server that BUNDLEBOT_CHROMA_URL names.

Two collections, in which an id is a catalogue row and no text is stored: `items` has every product, and `seen` those
that labelled sessions and orders hold, through which a session finds its neighbours.
"""

import hashlib
import os
import platform
import weakref
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Literal
from urllib.parse import urlsplit

import chromadb
import httpx
import numpy as np
from chromadb.errors import ChromaError
from numpy.typing import NDArray

from bundle_engine.aicl.examples import examples
from bundle_engine.errors import BundlebotError
from bundle_engine.shop.shop import Shop

SERVER, TOKEN = "BUNDLEBOT_CHROMA_URL", "BUNDLEBOT_CHROMA_TOKEN"
Kind = Literal["items", "seen"]
Vectors = NDArray[np.float32]


class Index:
    """Answers from many threads at once."""

    def __init__(self, shop: Shop, part: Path) -> None:
        with _reaching():
            client = _server() or _embedded(part)
            weakref.finalize(self, client.close)  # or every catalogue update would leave an index in memory
            self._collections = _fill(client, shop, part)
            self._sizes = {kind: collection.count() for kind, collection in self._collections.items()}

    def nearest(self, kind: Kind, vectors: Vectors, count: int) -> NDArray[np.int64]:
        """[len(vectors), up to count]: rows, nearest first."""
        count = min(count, self._sizes.get(kind, 0))
        if not count or not len(vectors):
            return np.zeros((len(vectors), 0), np.int64)
        with _reaching():
            found = self._collections[kind].query(query_embeddings=vectors, n_results=count, include=[])["ids"]
        count = min(map(len, found))  # an approximate search can come back short
        return np.array([ids[:count] for ids in found], dtype=np.int64)


def write(shop: Shop, part: Path) -> None:
    """The folder always gets its own copy, so a shop serves with or without a server."""
    client = _embedded(part)
    try:
        _fill(client, shop, part)
    finally:
        client.close()
    with _reaching():
        if server := _server():
            _fill(server, shop, part)
            _drop_stale(server, part)
            server.close()


def _fill(client: Any, shop: Shop, part: Path) -> dict[str, Any]:
    """Opens the part's collections, and loads any that is not whole. Two processes may do so at once."""
    seen = np.unique(shop.catalogue.rows_of(item for session in examples(shop) for item in session.items))
    contents = {"items": np.arange(len(shop.vectors)), "seen": seen}
    collections, step = {}, client.get_max_batch_size()
    for kind, places in contents.items():
        if not len(places):
            continue
        collection = collections[kind] = client.get_or_create_collection(
            f"bundlebot-{part.name}-{kind}",
            configuration={"hnsw": {"space": "ip", "ef_construction": 64, "ef_search": 128}},
            metadata={"owner": _owner(part), "part": part.name},
            embedding_function=None,
        )
        if collection.count() < len(places):
            for batch in np.split(places, range(step, len(places), step)):
                collection.upsert(ids=batch.astype(str).tolist(), embeddings=shop.vectors[batch])
    return collections


def _drop_stale(server: Any, part: Path) -> None:
    """A server may hold other shops: only collections of this folder's deleted parts go."""
    for collection in server.list_collections():
        about = collection.metadata or {}
        if about.get("owner") == _owner(part) and not (part.parent / about["part"]).exists():
            server.delete_collection(collection.name)


def _owner(part: Path) -> str:
    """Tells this shop folder, on this machine, from every other."""
    return hashlib.sha256(f"{platform.node()}:{part.parent.resolve()}".encode()).hexdigest()[:16]


def _embedded(part: Path) -> Any:
    return chromadb.PersistentClient(part / "chroma", settings=chromadb.Settings(anonymized_telemetry=False))


def _server() -> Any:
    if not (url := os.environ.get(SERVER)):
        return None
    address = urlsplit(url)
    if address.scheme not in ("http", "https") or not address.hostname:
        raise BundlebotError(f"{SERVER} is not a web address; give one such as http://127.0.0.1:8000")
    secure = address.scheme == "https"
    return chromadb.HttpClient(
        address.hostname,
        address.port or (443 if secure else 80),
        ssl=secure,
        headers={"Authorization": f"Bearer {os.environ[TOKEN]}"} if os.environ.get(TOKEN) else None,
        settings=chromadb.Settings(anonymized_telemetry=False),
    )


@contextmanager
def _reaching() -> Iterator[None]:
    try:
        yield
    except BundlebotError:
        raise
    except (ChromaError, httpx.HTTPError, ValueError, OSError) as error:
        cause = " ".join(str(error).split())[:200]
        if os.environ.get(SERVER):
            raise BundlebotError(f"the Chroma server of {SERVER} failed ({cause}); start it, or unset that") from error
        raise BundlebotError(f"the shop's index cannot be opened ({cause}); run `bundlebot build` again") from error

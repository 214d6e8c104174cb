"""Sentence embeddings, from a model loaded once."""

import os
from collections.abc import Sequence
from functools import cache, lru_cache
from threading import Lock
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from bundle_engine.errors import BundlebotError

if TYPE_CHECKING:
    from sentence_transformers import SentenceTransformer

MODEL = "sentence-transformers/all-MiniLM-L6-v2"
WIDTH = 384
_lock = Lock()  # the model's tokenizer cannot be used by two threads at once


@cache
def model() -> "SentenceTransformer":
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    from sentence_transformers import SentenceTransformer
    from transformers.utils import logging

    logging.disable_progress_bar()
    try:  # a model on disk is used without asking the hub, so a built shop serves offline
        return SentenceTransformer(MODEL, device="cpu", local_files_only=True)
    except OSError:
        try:
            return SentenceTransformer(MODEL, device="cpu")
        except OSError as error:
            raise BundlebotError(
                f"cannot download {MODEL}: connect to huggingface.co once, or point HF_HOME at a copy"
            ) from error


def embed(texts: Sequence[str], progress: bool = False) -> NDArray[np.float32]:
    """[len(texts), WIDTH], each row of length 1."""
    if not texts:
        return np.zeros((0, WIDTH), np.float32)
    with _lock:
        vectors = model().encode(list(texts), batch_size=64, normalize_embeddings=True, show_progress_bar=progress)
    return np.asarray(vectors, np.float32)


@lru_cache(maxsize=4096)
def embed_one(text: str) -> NDArray[np.float32]:
    """[WIDTH], remembered: a request is needed again at every turn."""
    return embed([text])[0]

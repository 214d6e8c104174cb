"""Sentence embeddings and a passage's relevance to a question, each from a model loaded once."""

import os
from collections.abc import Sequence
from functools import cache, lru_cache
from threading import Lock
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from bundle_engine.errors import BundlebotError

if TYPE_CHECKING:
    from sentence_transformers import CrossEncoder, SentenceTransformer

MODEL = "sentence-transformers/all-MiniLM-L6-v2"
RERANKER = "cross-encoder/ms-marco-MiniLM-L6-v2"
WIDTH = 384
_lock = Lock()  # the model's tokenizer cannot be used by two threads at once
_reranker_lock = Lock()


@cache
def model() -> "SentenceTransformer":
    return _load("SentenceTransformer", MODEL)


@cache
def reranker() -> "CrossEncoder":
    return _load("CrossEncoder", RERANKER)


def _load(kind: str, name: str) -> Any:
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    import sentence_transformers
    from transformers.utils import logging

    logging.disable_progress_bar()
    load = getattr(sentence_transformers, kind)
    try:  # a model on disk is used without asking the hub, so a built shop serves offline
        return load(name, device="cpu", local_files_only=True)
    except OSError:
        try:
            return load(name, device="cpu")
        except OSError as error:
            raise BundlebotError(
                f"cannot download {name}: connect to huggingface.co once, or point HF_HOME at a copy"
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


def relevance(question: str, passages: Sequence[str]) -> NDArray[np.float32]:
    """[len(passages)]: how well each answers the question, as a logit from about -11 to 11."""
    if not passages:
        return np.zeros(0, np.float32)
    with _reranker_lock:
        scores = reranker().predict([(question, passage) for passage in passages], show_progress_bar=False)
    return np.asarray(scores, np.float32)

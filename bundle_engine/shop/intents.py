"""The embedding of each intent in a shop's labels, made once at `build`."""

import json
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from bundle_engine.shop import encoder
from bundle_engine.shop.examples import examples
from bundle_engine.shop.shop import Shop

Meanings = dict[str, NDArray[np.float32]]


def write(shop: Shop, part: Path) -> Meanings:
    intents = sorted(
        {bundle.intent for session in examples(shop) for bundle in session.bundles if bundle.intent.strip()}
    )
    (part / "intents.json").write_text(json.dumps(intents))
    np.save(part / "intents.npy", encoder.embed(intents).astype(np.float16))
    return read(part)


def read(part: Path) -> Meanings:
    if not (part / "intents.json").exists():
        return {}
    vectors = np.load(part / "intents.npy").astype(np.float32)
    return dict(zip(json.loads((part / "intents.json").read_bytes()), vectors, strict=True))

"""For a short message that no phrase explains: the plain answer that it is nearest to in meaning, if any is near."""

from functools import cache
from pathlib import Path

import numpy as np
import yaml
from numpy.typing import NDArray

from bundle_engine.shop import encoder

MOST_WORDS = 12
NEAR = 0.62  # cosine


@cache
def warm() -> tuple[list[str], NDArray[np.float32]]:
    """Each example's plain answer, and [examples, WIDTH]."""
    table = yaml.load(Path(__file__).with_name("paraphrases.yml").read_text("utf-8"), yaml.BaseLoader)
    pairs = [(answer, each.strip()) for answer, examples in table.items() for each in examples.split("|")]
    return [answer for answer, _ in pairs], encoder.embed([example for _, example in pairs])


def plainly(text: str) -> str:
    """Empty where nothing is near."""
    if len(text.split()) > MOST_WORDS:
        return ""
    answers, vectors = warm()
    likeness = vectors @ encoder.embed([text])[0]
    answer = answers[int(likeness.argmax())]
    return answer if likeness.max() >= NEAR and answer != "unrelated" else ""

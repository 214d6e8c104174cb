"""The model's reading of a message: one marked-up line of English, which is interpreted like the local parser's."""

import re
from dataclasses import dataclass, replace
from typing import Any

from bundle_engine.aicl.llm import replies
from bundle_engine.aicl.llm.replies import Unusable
from bundle_engine.errors import BundlebotError
from bundle_engine.parsing.reading import IDLE, MAX_CHARS, Reading, from_line

UNSURE = 0.3  # a confidence at which any change to the bundle or the budget is confirmed first
_LANGUAGE = re.compile(r"[a-z]{2,3}(?:-[a-z0-9]{2,4})?")


@dataclass(frozen=True)
class Restated:
    reading: Reading
    language: str  # empty where the model gave no tag


def _read(reply: dict[str, Any]) -> Restated:
    line, language = " ".join(reply["line"].split()), reply["language"].strip().lower()
    try:
        reading = from_line(line if "|" in line else f"| {line}")
    except BundlebotError as error:
        raise Unusable("malformed markup") from error
    if len(reading.text) > 2 * MAX_CHARS or not reading.text.isprintable():
        raise Unusable("malformed markup")
    if reading.has("foreign") or not (reading.flags or reading.spans):
        raise Unusable("nothing read")
    if reading.has("offtopic"):  # whatever else is marked, such a message changes nothing
        reading = Reading(reading.text, {"offtopic": 1.0})
    elif (active := {flag: 1.0 for flag in reading.flags if flag not in IDLE}) or reading.spans:
        reading = replace(reading, flags=active)
    if reply["sure"] is not True:
        spans = tuple(replace(span, confidence=UNSURE) for span in reading.spans)
        reading = Reading(reading.text, dict.fromkeys(reading.flags, UNSURE), spans)
    language = language if _LANGUAGE.fullmatch(language) else ""
    return Restated(reading, "en" if language.startswith("en-") else language)


SHAPE = replies.restatement(_read)

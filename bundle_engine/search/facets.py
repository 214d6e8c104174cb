"""What a message asks: its question without the preamble, and the facets that it names, such as weight or care."""

import re
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

import yaml

_LONGEST = 400  # characters read, from the end of a message
_VERB = r"(?:is|are|was|were|do|does|did|can|could|will|would|should|has|have|am|isn'?t|aren'?t|won'?t|doesn'?t)"
_OPENING = re.compile(
    rf"(?:^|(?<=[.?!,;:–—])|(?<= -))\s*(?:(?:so|but|and|also|ok|just|(?:from|to|for|in|at|on|with)(?= wh| how))\s+)*"
    rf"(?P<clause>{_VERB}|what'?s?|which|where'?s?|who'?s?|how'?s?|any)\b"
    rf"|\b(?P<bare>how (?:much|many|long|big|heavy)|(?<!what ){_VERB} (?:it|this|these|they|there|i)"
    r"|(?:(?<=know )|(?<=wondering )|(?<=wonder )|(?<=tell me ))(?:if|whether|what|how|where))\b",
    re.IGNORECASE,
)
_POLITE = re.compile(r"^(?:(?:can|could|would) you (?:please )?tell me|do you know)\s*", re.IGNORECASE)
_RIVALS = re.compile(r"(?<=\w)[,:]? the [^,]+ or the [^,]+$", re.IGNORECASE)


@dataclass(frozen=True)
class Facet:
    name: str
    asks: re.Pattern[str]
    gives: re.Pattern[str]
    exact: bool


def question_in(message: str) -> str:
    """From the first word that asks to the end of its sentence; the whole message if none does."""
    text = " ".join(message.replace("’", "'").split())[-_LONGEST:]
    opening = _OPENING.search(text)
    if not opening:
        return text.rstrip("?.! ")
    question = _POLITE.sub("", re.split(r"[?!]|\.(?: |$)", text[opening.start(opening.lastgroup or 0) :])[0])
    return _RIVALS.sub("", question) if question.lower().startswith(("which", "what")) else question


def facets_of(text: str) -> list[Facet]:
    return [facet for facet in _facets() if facet.asks.search(text)]


@cache
def _facets() -> list[Facet]:
    table = yaml.safe_load((files(__package__) / "facets.yml").read_text("utf-8"))
    return [
        Facet(name, _pattern(row["asks"]), _pattern(row["gives"]), row.get("exact", False))
        for name, row in table.items()
    ]


def _pattern(written: str) -> re.Pattern[str]:
    expanded = written.replace("~", r"\w*").replace("#", r"\d+(?:[.,]\d+)? ?")
    return re.compile(rf"\b(?:{expanded})\b", re.IGNORECASE)

"""A reply as sentences for the model to word, and the checks on what comes back.

Names, figures and links go out as numbered blanks and are filled in again here, so the model writes none of them.
"""

import re
import unicodedata
from dataclasses import dataclass
from typing import Any

from bundle_engine.aicl.llm import replies
from bundle_engine.aicl.llm.replies import Unusable
from bundle_engine.shop.catalogue import Catalogue
from bundle_engine.text.numbers import in_digits

LINK = r"(?:https?://|www\.)\S*[^\s.,;:!?)”]|[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+"
_FIGURE = r"(?:[A-Z]{0,3}[$¢-¥₠-⃀]|\b[A-Z]{3}\s?)?\d+(?:[.,:]\d+)*%?"  # with its currency
_ROW = re.compile(r"[\d\s-]|.* / ")  # of a list of products or sizes
_SENTENCE = re.compile(r"(?=\S)(?:“[^”]*”|.)+?(?:(?:(?<=[.!?])|(?<=[.!?]”))(?= [A-Z{])|$)")
_BLANK = re.compile(r"\{(\d+)\}")
_MARKUP = re.compile(r"[{}<>\[\]*`@#%]|://|[a-z0-9-]{1,63}\.[a-z]{2,}", re.IGNORECASE)
_CAPITALISED = re.compile(r"(?<=[\w,] )[A-Z][A-Za-z]{3,}")
_ASKS = re.compile("[?\uff1f\u061f\u037e\u055e]|;$")
_DENIES = re.compile(r"\b(?:no|not|none|nothing|never|neither|cannot|sorry|without)\b|n['’]t", re.IGNORECASE)


@dataclass(frozen=True)
class Worded:
    text: str
    say: str  # what the widget shows above its cards


class Script:
    def __init__(self, text: str, say: str, catalogue: Catalogue, language: str) -> None:
        self.text, self.say, self.catalogue, self.language = text, say, catalogue, language
        self.blanks: list[str] = []
        titles = sorted({item.title for item in catalogue.items if item.title in text}, key=len, reverse=True)
        fixed = re.compile("|".join([LINK, *(rf"(?<!\w){re.escape(each)}(?!\w)" for each in titles), _FIGURE, "[{}]"]))
        prose = [*say.split("\n"), *(line for line in text.split("\n") if not _ROW.match(line))]
        self._lines = {line: _SENTENCE.findall(fixed.sub(self._blank, line)) for line in dict.fromkeys(prose) if line}
        self.sentences = [sentence for line in self._lines.values() for sentence in line]
        self.shape = replies.sentences(self._read)

    def _blank(self, found: re.Match[str]) -> str:
        if found[0] not in self.blanks:
            self.blanks.append(found[0])
        return f"{{{self.blanks.index(found[0]) + 1}}}"

    def _read(self, given: list[Any]) -> Worded:
        if len(given) != len(self.sentences):
            raise Unusable("a sentence lost or added")
        new = [" ".join(sentence.split()) for sentence in given]
        for ours, theirs in zip(self.sentences, new, strict=True):
            self._check(ours, theirs)
        self._check_names(_BLANK.sub("…", "\n".join(self.sentences)), _BLANK.sub("…", "\n".join(new)))
        filled = (_BLANK.sub(lambda blank: self.blanks[int(blank[1]) - 1], sentence) for sentence in new)
        lines = {line: " ".join([next(filled) for _ in own]) for line, own in self._lines.items()}
        return Worded(
            *("\n".join(lines.get(line, line) for line in each.split("\n")) for each in (self.text, self.say))
        )

    def _check(self, ours: str, theirs: str) -> None:
        if set(_BLANK.findall(ours)) != set(_BLANK.findall(theirs)):
            raise Unusable("a name or figure lost or moved")
        if self.language == "en" and self._amounts(ours) != self._amounts(theirs):
            raise Unusable("a name or figure lost or moved")
        if re.search(r"\}[.,]?\{", theirs) and not re.search(r"\}[.,]?\{", ours):
            raise Unusable("an invented figure")
        ours, theirs, english = _BLANK.sub(" ", ours), _BLANK.sub(" ", theirs), self.language == "en"
        if not _figures(theirs, english) <= _figures(ours, english):
            raise Unusable("an invented figure")
        marks = (mark for mark in _MARKUP.findall(unicodedata.normalize("NFKC", theirs)) if mark not in ours)
        if any(marks) or any(unicodedata.category(char) in ("Cc", "Cs") for char in theirs):
            raise Unusable("a link or markup")
        if len(theirs) > 2 * len(ours) + 120:
            raise Unusable("too much added")
        if (
            (any(map(str.isalpha, ours)) and not any(map(str.isalpha, theirs)))
            or (ours.endswith("?") and not _ASKS.search(theirs))
            or (english and _DENIES.search(ours) and not _DENIES.search(theirs))
        ):
            raise Unusable("a statement, question or refusal lost")

    def _amounts(self, sentence: str) -> list[str]:
        """In order, since "from {1} to {2}" turns on it."""
        blanks = (self.blanks[int(n) - 1] for n in _BLANK.findall(sentence))
        return [each for each in blanks if re.fullmatch(_FIGURE, each)]

    def _check_names(self, ours: str, theirs: str) -> None:
        """A name of one word may be an ordinary word too, so it counts only with its capital, inside a sentence."""
        names = {name for item in self.catalogue.items for name in (item.title, item.brand) if name}
        supplied, said = ours.casefold(), theirs.casefold()
        found = [name for name in names if " " in name and name.casefold() in said]
        found += [word for word in _CAPITALISED.findall(theirs) if word in names or not self.language.startswith("de")]
        if any(name.casefold() not in supplied for name in found):
            raise Unusable("an invented name")


def _figures(text: str, english: bool) -> set[str]:
    """Digits of any script and signs of currency; in English, numbers in words too."""
    signs = {char for char in text if unicodedata.category(char) in ("Nd", "No", "Sc")}
    return signs | set(re.findall(r"\d+", in_digits(text.lower())) if english else ())

"""Browsing sessions, one JSON object a line, with their bundles where they are labelled."""

from collections.abc import Container
from pathlib import Path

from pydantic import BaseModel, ConfigDict, ValidationError

from bundle_engine.errors import BundlebotError
from bundle_engine.importing import text
from bundle_engine.importing.files import read_text
from bundle_engine.importing.report import Section, counted
from bundle_engine.shop.records import Bundle, Session

SHAPE = '{"id": "s1", "items": ["a", "b"], "bundles": [{"intent": "...", "items": ["a", "b"]}]}'


class _Bundle(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True, str_strip_whitespace=False)
    intent: str | None = None
    items: list[str]


class _Session(_Bundle):
    id: str | None = None
    bundles: list[_Bundle] | None = None


def read(path: Path, known: Container[str], section: Section) -> tuple[Session, ...]:
    sessions, empty, trimmed = [], [], []
    for row, line in enumerate(read_text(path).replace("\r\n", "\n").replace("\r", "\n").split("\n"), 1):
        if not line.strip():
            continue
        found = _parse(path, row, line)
        items = text.distinct(item for item in found.items if item in known)
        if not items:
            empty.append(row)
            continue
        if len(items) < len(set(found.items)):
            trimmed.append(row)
        bundles = (
            Bundle(text.line(bundle.intent or ""), text.distinct(item for item in bundle.items if item in items))
            for bundle in found.bundles or ()
        )
        sessions.append(Session(found.id or str(row), items, tuple(each for each in bundles if len(each.items) > 1)))
    if not sessions:
        raise BundlebotError(f"{path}: no session has a product of the catalogue; use the ids of --items")
    section.skipped(empty, "session", "none of its products is in the catalogue")
    section.doubted(trimmed, "session", "products that are not in the catalogue were left out")
    section.read(summary(sessions))
    return tuple(sessions)


def summary(sessions: list[Session]) -> str:
    bundles = sum(len(session.bundles) for session in sessions)
    return f"{counted(len(sessions), 'session')} with {counted(bundles, 'labelled bundle')}"


def _parse(path: Path, row: int, line: str) -> _Session:
    try:
        return _Session.model_validate_json(line)
    except ValidationError as error:
        first = error.errors()[0]
        cause = f"{'.'.join(map(str, first['loc']))}: {first['msg']}".lstrip(": ")
        raise BundlebotError(f"{path}, row {row}: {cause}; write each session on one line as {SHAPE}") from error

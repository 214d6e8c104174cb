"""Any CSV, TSV, spreadsheet or Parquet file as one table of text, whose columns are found by their headings."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice
from pathlib import Path

import pandas as pd

from bundle_engine.errors import BundlebotError
from bundle_engine.shop.readers.files import kind_of, read_bytes, read_text
from bundle_engine.shop.readers.sources import Hints

Fields = Mapping[str, tuple[str, ...]]  # our name for a column -> the headings it goes by, likeliest first

SPREADSHEETS = {".xlsx", ".xlsm", ".xls", ".ods"}
HEADER_DEPTH = 30  # rows in which the header is looked for

# Text that a spreadsheet would run as a formula, or turn into another number or a date. An apostrophe guards it.
FRAGILE = r"'*(?:[-=+@].*|0\d+|\d{12,}|\d+(?:\.\d+)?[eE][-+]?\d+|\d{1,4}[-/]\d{1,2}(?:[-/]\d{1,4})?)"


def heading_key(heading: str) -> str:
    """`Unit Price (£)`, `unit_price` and `UnitPrice` are one heading."""
    return re.sub(r"\(.*?\)|\[.*?\]|[\W_]", "", unicodedata.normalize("NFKC", heading).casefold())


@dataclass(frozen=True, eq=False)
class Table:
    path: Path
    headings: tuple[str, ...]
    cells: pd.DataFrame  # text; columns by position; the index is the row number that a spreadsheet shows
    hints: Hints
    fields: Fields

    @cached_property
    def keys(self) -> list[str]:
        return [heading_key(heading) for heading in self.headings]

    def known_as(self, fields: Fields) -> "Table":
        return replace(self, fields=fields)

    def place(self, field: str) -> int | None:
        """Where the field's column is. Of several candidates, the likeliest that is not empty."""
        if (named := self.hints.columns.get(field)) and field in self.fields:
            if named in self.headings:
                return self.headings.index(named)
            if heading_key(named) not in self.keys:
                raise self.error(f"no column {named!r} ({self._found}); correct --column {field}={named}")
            return self.keys.index(heading_key(named))
        taken = {heading_key(named) for other, named in self.hints.columns.items() if other in self.fields}
        wanted = [key for key in map(heading_key, self.fields.get(field, ())) if key not in taken or field == "title"]
        places = [place for key in wanted for place, found in enumerate(self.keys) if found == key]
        filled = (place for place in places if (self.cells[place] != "").any())
        return next(filled, places[0] if places else None)

    def has(self, *fields: str) -> bool:
        return all(self.place(field) is not None for field in fields)

    def heading(self, field: str) -> str:
        place = self.place(field)
        return field if place is None else self.headings[place]

    def require(self, *fields: str) -> None:
        for field in fields:
            if not self.has(field):
                raise self.error(f"no {field} column ({self._found}); name it with --column {field}=HEADING")

    def __getitem__(self, field: str) -> pd.Series:
        """A field's text, all blank where the file has no such column."""
        place = self.place(field)
        if place is None:
            return pd.Series("", index=self.cells.index, dtype="str")
        column = self.cells[place]
        return column.mask(column.str.fullmatch(f"(?s)'{FRAGILE}"), column.str[1:])

    def unused(self) -> list[str]:
        """The headings of the columns that hold something and that no field reads."""
        used = {self.place(field) for field in self.fields}
        spare = (place for place, heading in enumerate(self.headings) if heading and place not in used)
        return [" ".join(self.headings[place].split())[:30] for place in spare if (self.cells[place] != "").any()]

    def where(self, keep: pd.Series) -> "Table":
        return replace(self, cells=self.cells[keep])

    def error(self, problem: str, row: int | None = None) -> BundlebotError:
        return BundlebotError(f"{self.path}{f', row {row}' if row else ''}: {problem}")

    @property
    def _found(self) -> str:
        named = [" ".join(heading.split())[:30] for heading in self.headings if heading]
        return f"found: {', '.join(named[:12])}{', ...' * (len(named) > 12)}"


def read_table(path: Path, hints: Hints, *layouts: Fields) -> Table:
    """The header is the row that holds most of the headings of `layouts`, wherever it is and however separated."""
    headings = [heading for fields in layouts for names in fields.values() for heading in names]
    known = {heading_key(heading) for heading in (*headings, *hints.columns.values())}
    typed = kind_of(path) in {*SPREADSHEETS, ".parquet"}
    grid = _typed_grid(path, known) if typed else _text_grid(path, known)
    grid = grid.fillna("").apply(lambda column: column.str.strip())
    grid.index += 1
    grid = grid[(grid != "").any(axis=1)]
    if grid.empty:
        raise BundlebotError(f"{path}: is empty; export it again")
    top = _header(grid.head(HEADER_DEPTH).to_numpy().tolist(), known)[1]
    header, body = grid.iloc[top], grid.iloc[top + 1 :]
    repeated = (body == header).all(axis=1)  # where exports were joined end to end
    return Table(path, tuple(header), body[~repeated], hints, layouts[0])


def _header(rows: Iterable[list[str]], known: set[str]) -> tuple[tuple[int, int], int]:
    """The best row's score and place. Where no heading is known, the first of the widest is what an error quotes."""
    scores = [(len(known & {heading_key(cell) for cell in row}), sum(map(bool, row))) for row in rows] or [(0, 0)]
    best = max(range(len(scores)), key=lambda place: (scores[place][0], scores[place][0] > 1 or scores[place][1]))
    return scores[best], best


def _text_grid(path: Path, known: set[str]) -> pd.DataFrame:
    text = read_text(path).replace("\0", "")
    heads = {separator: list(islice(_records(text[:200_000], separator), HEADER_DEPTH)) for separator in ",;\t|"}
    separator = max(heads, key=lambda each: _header(heads[each], known)[0])
    if not (head := heads[separator]):
        return pd.DataFrame({0: [""]})
    top = _header(head, known)[1]
    width, columns = len(head[top]), range(max(map(len, head)) + 1)
    split = "more cells than the header has; put quotes around any cell that holds " + repr(separator)
    try:
        grid = pd.read_csv(
            io.BytesIO(text.encode()),
            sep=separator,
            names=columns,
            dtype="str",
            na_filter=False,
            skip_blank_lines=False,
            skipinitialspace=True,
        )
    except pd.errors.ParserError as error:
        if found := re.search(r"fields in line (\d+)", str(error)):
            raise BundlebotError(f"{path}, row {found[1]}: {split}") from error
        where = f", row {int(found[1]) + 1}" if (found := re.search(r"at row (\d+)", str(error))) else ""
        raise BundlebotError(f"{path}{where}: a quotation mark is never closed; mend it, or export again") from error
    beyond = (grid.iloc[top:, width:].fillna("").apply(lambda column: column.str.strip()) != "").any(axis=1)
    if beyond.any():
        raise BundlebotError(f"{path}, row {beyond.idxmax() + 1}: {split}")
    return grid.iloc[:, :width]


def _records(text: str, separator: str) -> Iterator[list[str]]:
    with suppress(csv.Error):  # only the top of the file is wanted here; pandas reports what is wrong with the rest
        yield from csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)


def _typed_grid(path: Path, known: set[str]) -> pd.DataFrame:
    content = io.BytesIO(read_bytes(path))
    try:
        if kind_of(path) == ".parquet":
            frame = pd.read_parquet(content, dtype_backend="numpy_nullable")
            frame = frame.reset_index(drop=frame.index.names == [None]).astype(object)
            sheets = [pd.DataFrame([list(frame.columns), *frame.to_numpy().tolist()], dtype=object)]
        else:
            book = pd.read_excel(content, None, header=None, dtype=object, na_filter=False, engine="calamine")
            sheets = list(book.values())
    except Exception as error:  # each library has its own family of errors for a damaged file
        raise BundlebotError(f"{path}: not a readable {kind_of(path)} file; save it again, or as CSV") from error
    grids = [sheet.map(_cell_text).astype("str") for sheet in sheets]
    return max(grids, key=lambda grid: _header(grid.head(HEADER_DEPTH).to_numpy().tolist(), known)[0])


def _cell_text(value: object) -> str:
    if pd.api.types.is_list_like(value):
        return "|".join(map(_cell_text, value))  # type: ignore[call-overload]
    if pd.isna(value):
        return ""
    if pd.api.types.is_float(value):
        text = f"{value:.15g}"
        return text + "0" * bool(re.search(r"\.\d{3}$", text))  # a stored 1.234 must not look like a thousand
    return str(value)

"""Rows and columns, from text or a spreadsheet: which of them are the questions and answers."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from kiosk.i18n import LANGUAGES, translator
from kiosk.packs.decoding import tidy
from kiosk.packs.imports import headings, quiz_sheets, troubles
from kiosk.packs.imports.delimited import Row
from kiosk.packs.imports.entries import Entry, Haul, RefusedError, Style, UnplayableError
from kiosk.packs.imports.headings import Role

DATE = "\U000f0010"
"""The text of a cell that holds a date."""

_HEADER_WITHIN, _MOST_COLUMNS = 12, 60
_ONCE_A_DATE = re.compile(
    r"(?:\d\d\. |\d\d?-)(?:Jan|Feb|Mrz|Mär|Mar|Apr|Jun|Jul|Aug|Sep|Okt|Oct|Nov|Dez|Dec)"
    r"|0\d\. Mai|\d\d?-May"
)
"""How Excel writes into a CSV file what it took for a date."""
_SECTION = re.compile(r"#{2,}\s*(.*?)[\s#]*|\[(.+)\]|(.+):")
_LOCALE = re.compile(r"[a-z]{2}[-_][A-Za-z]{2}|de|en|fr|es|it|la")
_LIST_ITEM = re.compile(r"(\d{1,4}[.)]|[-–•*]) (\D.*)")
_CODE = re.compile(r"[\w-]{1,12}|\w+ \d+")


def letter_of(column: int) -> str:
    return (letter_of(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def _filled(row: Row) -> list[str]:
    return [cell for cell in row.cells if cell]


def _is_comment(row: Row) -> bool:
    first, *rest = _filled(row)
    return bool(re.match("# |#[^#]" if not rest else "# ", first))


def _is_number(cell: str) -> bool:
    return bool(re.fullmatch(r"[0-9]{1,9}[.)]?", cell))


class Table:
    def __init__(self, rows: Sequence[Row], haul: Haul, *, commas: bool = False) -> None:
        """With `commas` between the cells, a row that has too many is in doubt."""
        width = min(_MOST_COLUMNS, max((len(row.cells) for row in rows), default=0))
        padded = (
            Row(line, [*map(tidy, cells[:width]), *[""] * (width - len(cells))])
            for line, cells in rows
        )
        self._rows = [row for row in padded if _filled(row) and not _is_comment(row)]
        self._haul, self._width = haul, width
        usual = Counter(len(row.cells) for row in rows if row.cells[1:]).most_common(1)
        self._doubtful = {r.line for r in rows if commas and usual and any(r.cells[usual[0][0] :])}
        self.header = self._take_header()
        self._data = [row for row in self._rows if len(_filled(row)) > 1]
        self.roles = {
            n: found.role for n, text in enumerate(self.header) if (found := headings.heading(text))
        }
        if len(self.having(Role.WORDS)) > 1 and not self.having(Role.QUESTION):
            for column in self.having(Role.ANSWER):  # such as a trainer's count of “correct” ones
                del self.roles[column]
        if Role.PUPIL in self.roles.values() and Role.MARK in self.roles.values():
            raise RefusedError(troubles.MARKS)

    def _take_header(self) -> Sequence[str]:
        """Title rows above it go too. Below rows of data, `Frage;Antwort` is vocabulary."""
        rows, pairs = self._rows, 0
        for place, row in enumerate(rows[:_HEADER_WITHIN]):
            first_full = pairs == 0 and len(_filled(row)) > 2
            if headings.is_header(row.cells) or (first_full and self._heads_numbers(place)):
                self._rows = [r for r in rows[:place] if self._section(r)] + rows[place + 1 :]
                return row.cells
            if (pairs := pairs + (len(_filled(row)) > 1)) > 2:
                break
        return [""] * self._width

    def _heads_numbers(self, place: int) -> bool:
        row, below = self._rows[place], self._rows[place + 1 :]
        numbers = (
            n
            for n in range(self._width)
            if len(below) > 2 and all(_is_number(r.cells[n]) for r in below)
        )
        return not any(map(_is_number, row.cells)) and any(row.cells[n] for n in numbers)

    def having(self, role: Role) -> list[int]:
        return [column for column, own in self.roles.items() if own is role]

    def _values(self, column: int) -> list[str]:
        return [row.cells[column] for row in self._data if row.cells[column]]

    def _counts_rows(self, column: int) -> bool:
        values = self._values(column)
        if not all(map(_is_number, values)):
            return False
        numbers = [int(value.rstrip(".)")) for value in values]
        return 2 * sum(b == a + 1 for a, b in pairwise(numbers)) >= len(numbers) - 1

    def _repeats(self, column: int) -> bool:
        values = self._values(column)
        few = len(set(values)) <= max(1, len(values) / 4) < len(values)
        return few and all(map(_CODE.fullmatch, set(values)))

    def _names_lessons(self, column: int) -> bool:
        values = set(self._values(column))
        return all(map(headings.is_lesson, values))

    def _mixes_languages(self, column: int) -> bool:
        """Then each gets topics of its own, or a pupil would not know which is wanted."""
        codes = set(self._values(column))
        return len(codes) > 1 and all(map(_LOCALE.fullmatch, codes))

    def _choose(self) -> tuple[int, int] | None:
        """Named columns, or else the first two with varied content."""
        free = [
            column
            for column in range(self._width)
            if self.roles.get(column) in (None, Role.WORDS, Role.OPTION, Role.PUPIL, Role.MARK)
            and self._values(column)
        ]
        if not self.having(Role.TOPIC) and (
            lessons := [n for n in free if free[2:] and self._names_lessons(n)]
        ):
            self.roles[lessons[0]] = Role.TOPIC
            free.remove(lessons[0])

        def dullness(column: int) -> tuple[bool, bool, bool]:
            rare = 2 * len(self._values(column)) < len(self._data)
            return (
                rare,
                self._counts_rows(column),
                self.roles.get(column) is not Role.WORDS and self._repeats(column),
            )

        prompts, answers = self.having(Role.QUESTION)[:1], self.having(Role.ANSWER)[:1]
        missing = 2 - len(prompts + answers)
        rest = sorted(sorted(free, key=dullness)[:missing])
        if len(rest) < missing:  # `Thema;Erklärung` is a pair too
            rest = [
                n for n in range(self._width) if self._values(n) and n not in prompts + answers
            ][:missing]
        if len(rest) < missing:
            return None
        return prompts[0] if prompts else rest[0], answers[0] if answers else rest[-1]

    def _section(self, row: Row) -> str | None:
        text = _filled(row)[0]
        if len(_filled(row)) > 1 and not text.startswith("###"):
            return None
        found = _SECTION.fullmatch(text)
        return (
            next(filter(None, found.groups()), "")
            if found
            else text
            if headings.is_lesson(text)
            else None
        )

    def read(self, topic: str = "", sheet: int = 0) -> bool:
        """False if it has no two columns."""
        haul = self._haul
        chosen = haul.recipe.columns_among(self._width) or self._choose()
        if chosen is None:
            return False
        self._introduce(chosen)
        self._drop_numbering(chosen[0])
        begun = any(self.header)
        tongues = [n for n in range(self._width) if n not in chosen and self._mixes_languages(n)]
        for row in self._rows:
            cells = row.cells
            if (section := self._section(row)) is not None:
                topic = section
                continue
            begun = begun or len(_filled(row)) > 1
            if named := next((cells[n] for n in self.having(Role.TOPIC) if n not in chosen), ""):
                topic = self._topic_called(named)
            if begun and cells != self.header and any(cells[n] for n in self._used(chosen)):
                with haul.entry_at(row.line):
                    full = " · ".join(filter(None, (topic, *(cells[n][:2] for n in tongues))))
                    haul.add(replace(self._entry(row, *chosen), topic=full, sheet=sheet))
        return True

    def _drop_numbering(self, column: int) -> None:
        """Of a list that was typed as `1. word`, unless only the numbers tell its words apart."""
        found = [_LIST_ITEM.fullmatch(text) for text in self._values(column)]
        words = {item[2] for item in found if item}
        if found[2:] and all(found) and 2 * len(words) > len(found):
            for place, row in enumerate(self._rows):
                if item := _LIST_ITEM.fullmatch(row.cells[column]):
                    self._rows[place] = row._replace(
                        cells=[*row.cells[:column], item[2], *row.cells[column + 1 :]]
                    )

    def _topic_called(self, text: str) -> str:
        _ = translator(self._haul.language)
        return _("Lesson {number}", number=text) if _is_number(text) else text.replace(DATE, "")

    def _used(self, chosen: tuple[int, int]) -> list[int]:
        options = self.having(Role.OPTION) * quiz_sheets.has_key(self.roles)
        named = (
            n for role in (Role.WRONG, Role.ALSO_RIGHT, Role.EXPLANATION) for n in self.having(role)
        )
        return [*chosen, *named, *options]

    def _introduce(self, chosen: tuple[int, int]) -> None:
        """Tell the haul about the columns, the language, and what is not used."""
        haul = self._haul
        names = [text or next(iter(self._values(n)), "") for n, text in enumerate(self.header)]
        if not haul.chosen:
            haul.chosen = chosen
            haul.columns = tuple(
                f"{letter_of(n)}: {name}".replace(DATE, "…") if name else ""
                for n, name in enumerate(names)
            )
            spoken = [(headings.language_named(self.header[n]), self.header[n]) for n in chosen]
            for code, name in spoken:
                if code and code != haul.language:
                    haul.subject = name
                    haul.speaks(code if code in LANGUAGES else haul.language)
                    break
        spare = [
            column
            for column in range(self._width)
            if column not in self._used(chosen)
            and self.roles.get(column) not in (Role.TOPIC, Role.BOOKKEEPING)
            and not self._counts_rows(column)
            and not quiz_sheets.marks_typing(self._values(column))
        ]
        lines = [
            r.line
            for r in self._data
            if r.line not in self._doubtful and any(r.cells[n] for n in spare)
        ]
        if lines:
            listed = ", ".join(
                f"{letter_of(n)} ({self.header[n]})" if self.header[n] else letter_of(n)
                for n in spare
            )
            haul.findings.add(troubles.UNUSED_COLUMNS, lines[0], columns=listed)

    def _entry(self, row: Row, prompt: int, answer: int) -> Entry:
        cells = row.cells
        if row.line in self._doubtful and not quiz_sheets.has_key(self.roles):
            raise UnplayableError(troubles.EXTRA_COMMA)
        for column in self._used((prompt, answer)):
            if cells[column] == DATE or _ONCE_A_DATE.fullmatch(cells[column]):
                raise UnplayableError(troubles.DATE, cell=f"{letter_of(column)}{row.line}")

        def listed(role: Role) -> tuple[str, ...]:
            columns = [n for n in self.having(role) if n not in (prompt, answer)]
            parts = (
                part.strip()
                for n in columns
                for part in (cells[n].split("|") if len(columns) == 1 else [cells[n]])
            )
            return tuple(filter(None, parts))

        if quiz_sheets.has_key(self.roles) and self.roles.get(answer) is Role.ANSWER:
            entry = quiz_sheets.entry(
                row, cells[prompt], [cells[n] for n in self.having(Role.OPTION)], cells[answer]
            )
        else:
            wrong, answers = listed(Role.WRONG), (cells[answer], *listed(Role.ALSO_RIGHT))
            style = (
                Style.CHOICE if wrong else Style.TYPED if self.having(Role.WRONG) else Style.PAIR
            )
            entry = Entry(row.line, cells[prompt], answers, style, wrong)
        return replace(entry, explanation=" | ".join(listed(Role.EXPLANATION)))

"""Read one table after another, each on its own, and say what is in doubt about it."""

import re
from collections.abc import Sequence
from dataclasses import replace
from enum import Enum, auto
from itertools import takewhile

from kiosk.base.languages import LANGUAGES
from kiosk.packs import import_problems
from kiosk.packs.files.document import DATE, FORMULA, Table
from kiosk.packs.files.signs import SIGNS, is_only_signs, is_sound, without_signs
from kiosk.packs.formats import doubts, people, remarks
from kiosk.packs.formats.categories.likelihood import Likelihood
from kiosk.packs.formats.categories.reading import read_categories
from kiosk.packs.formats.column_roles import Roles, mostly
from kiosk.packs.formats.entries import asks
from kiosk.packs.formats.formula_masks import unmasked
from kiosk.packs.formats.grids import Grid, cleaned, in_twos, letter_of
from kiosk.packs.formats.headings import Role
from kiosk.packs.formats.languages import sides_differ
from kiosk.packs.formats.named_files import with_named_cells
from kiosk.packs.formats.placing import is_below_a_diagram
from kiosk.packs.formats.proposal import Evidence, Proposal, Source
from kiosk.packs.formats.tables import plans
from kiosk.packs.formats.tables.option_lists import with_option_columns
from kiosk.packs.formats.tables.plans import Plan
from kiosk.packs.formats.tables.rows import RowReader
from kiosk.packs.import_options import Columns, TableChoice
from kiosk.packs.problems import RefusedError

_SPOKEN = re.compile("(?:sprich|speak):?", re.IGNORECASE)
_GROUP_NAME = re.compile(r"\w{3,}s|\w+(?:tiere|wörter)|nomen|verben|adjektive", re.I)


class Variant(Enum):
    AS_LABELLED = auto()
    FIRST_RIGHT = auto()
    SIDE_BY_SIDE = auto()
    GROUPS = auto()
    """Each table that can have categories for headings is read so."""
    ROWS = auto()
    """No table is."""


_CATEGORIES_FROM = {Variant.AS_LABELLED: Likelihood.LIKELY, Variant.GROUPS: Likelihood.POSSIBLE}


class TableReader:
    """Adds tables to one proposal."""

    def __init__(
        self, source: Source, proposal: Proposal, variant: Variant = Variant.AS_LABELLED
    ) -> None:
        self._source, self._proposal, self._variant = source, proposal, variant
        self._count = 0
        self._last_header: Sequence[str] = ()

    def read_all(self, tables: Sequence[Table]) -> None:
        if least := _CATEGORIES_FROM.get(self._variant):
            tables = read_categories(self._source, tables, self._proposal, least)
        for table in tables:
            self.read(table)

    def read(self, table: Table) -> None:
        for grid in map(with_option_columns, self._source.grids_in(table)):
            if not any(grid.header) and len(self._last_header) == grid.width > 2:
                grid = replace(grid, header=self._last_header)  # it goes on under a new title
            self._last_header, grid = grid.header, self._with_figures(grid)
            if self._variant is Variant.FIRST_RIGHT:
                self._read_first_right(grid)
            elif self._variant is not Variant.SIDE_BY_SIDE:
                self._read(grid)
            elif not plans.is_clear(Roles(grid)):
                for part in in_twos(grid):
                    self._read(part)

    def read_fields(self, table: Table, names: Sequence[str], front: frozenset[int]) -> None:
        """Read rows whose headings are given separately, as `names`."""
        if rows := cleaned(table.rows):
            width = len(rows[0].texts)
            self._read(Grid([*names, *[""] * width][:width], rows, front=front))

    def _with_figures(self, grid: Grid) -> Grid:
        """A row above the entries that has only a picture is a title."""
        header = [without_signs(unmasked(text)) for text in grid.header]
        grid = with_named_cells(replace(grid, header=header), self._source.document.figures)
        first = list(takewhile(lambda row: is_only_signs("".join(row.texts)), grid.rows))
        rest = grid.rows[len(first) :]
        if not rest or grid.header_line:
            return grid
        return replace(grid, rows=rest, titles=[*grid.titles, *first])

    def _read_first_right(self, grid: Grid) -> None:
        roles = Roles(grid)
        if not plans.is_clear(roles) and (plan := plans.first_right(roles)):
            self._proposal.explained.update(self._lines(grid))
            RowReader(grid, roles, plan, self._proposal, self._source).read()

    @staticmethod
    def _lines(grid: Grid) -> list[int]:
        return [grid.header_line or 0, *(row.line for row in (*grid.titles, *grid.rows))]

    def _read(self, grid: Grid) -> None:
        proposal, roles = self._proposal, Roles(grid)
        if (
            roles.is_headed(Role.PERSON)
            and roles.is_headed(Role.PRIVATE)
            and not roles.having(Role.QUESTION)
        ):
            raise RefusedError(import_problems.MARKS)
        if not grid.rows or remarks.is_worksheet_head(
            " ".join(t for r in grid.rows for t in r.filled)
        ):
            proposal.explained.update(self._lines(grid))
            return
        if (
            roles.having(Role.WRONG)
            and roles.having(Role.ANSWER)
            and len(roles.having(Role.WRONG, Role.ANSWER)) == len(roles.roles)
        ):
            raise RefusedError(import_problems.NO_QUESTION_COLUMN, grid.header_line)
        spoken = next(filter(_SPOKEN.fullmatch, grid.header), None)
        if spoken and roles.is_headed(Role.ANSWER):
            proposal.doubt(import_problems.SPOKEN_COLUMN, grid.header_line, text=spoken)
        labels = plans.of_labels(roles)
        labels = labels if labels and is_below_a_diagram(self._source, grid.rows[0].line) else None
        if (plan := labels or plans.plan_of(roles)) is None:
            return
        proposal.explained.update(self._lines(grid))
        stored, self._count = self._source.columns_for(self._count), self._count + 1
        chosen = stored and _found_again(stored, roles)
        if chosen and (chosen.prompt, chosen.answer) != (plan.prompt, plan.answer):
            wrong = [n for n in plan.wrong if n not in (chosen.prompt, chosen.answer)]
            plan = Plan(chosen.prompt, chosen.answer, wrong=wrong)
        self._offer(grid, roles, plan, left_out=bool(chosen and chosen.left_out))
        if chosen and chosen.left_out:
            return
        if stored and not chosen:
            proposal.doubt(import_problems.COLUMNS_CHANGED, grid.header_line)
        self._introduce(roles, plan)
        first = len(proposal.entries)
        RowReader(grid, roles, plan, proposal, self._source).read()
        if plan is not labels:
            doubts.check_pairs(proposal.entries[first:], proposal, labelled=plan.labelled)
        self._check(grid, roles, plan, settled=chosen is not None)

    def _offer(self, grid: Grid, roles: Roles, plan: Plan, *, left_out: bool) -> None:
        def name(column: int) -> str:
            text = grid.header[column] or roles.values[column][0]
            shown = re.sub(f"[{DATE}{FORMULA}{SIGNS}]", "…", " ".join(unmasked(text).split()))
            return f"{letter_of(grid.first_column + column)}: {shown}"

        lines = range(grid.rows[0].line, grid.rows[-1].line + 1)
        sheet, headings = self._source.section.name, tuple(grid.header)
        names = tuple(
            name(n) if n in roles.values or n in plan.used() else "" for n in range(grid.width)
        )
        chosen = Columns(
            sheet,
            self._count - 1,
            plan.prompt,
            plan.answer,
            (headings[plan.prompt], headings[plan.answer]),
            left_out,
        )
        self._proposal.tables.append(
            TableChoice(sheet, names, headings, chosen, self._source.sheet, lines)
        )

    def _introduce(self, roles: Roles, plan: Plan) -> None:
        """Note what the header tells. The first foreign language in one becomes the pack's."""
        proposal = self._proposal
        if plan.labelled and proposal.evidence is Evidence.REGULAR:
            proposal.evidence = Evidence.LABELLED
        proposal.exported |= roles.is_headed(Role.KIND)
        for column in (plan.prompt, plan.answer):
            code = roles.headings[column].language if column in roles.headings else ""
            if code and code != self._source.language and not proposal.subject:
                proposal.subject = " ".join(roles.header[column].split())
                proposal.language = code if code in LANGUAGES else proposal.language

    def _check(self, grid: Grid, roles: Roles, plan: Plan, *, settled: bool) -> None:
        """What the teacher has `settled` by choosing the columns is not asked again."""
        proposal, line = self._proposal, grid.header_line or grid.rows[0].line
        if (roles.is_headed(Role.PRIVATE) and not plan.labelled) or any(
            people.are_names(roles.values[n]) or not plan.labelled
            for n in roles.having(Role.PERSON)
        ):
            proposal.doubt(import_problems.PRIVATE, line)
        if (
            grid.header_line
            and not (roles.headings or plan.labelled)
            and self._understands_header(roles, plan)
        ):
            proposal.findings.add(
                import_problems.FIRST_ROW, line, text=" | ".join(filter(None, grid.header))
            )
        if not plan.options and not plan.ticks and self._is_to_be_sorted(grid, roles, plan):
            proposal.doubt(import_problems.TO_BE_SORTED, line)
        if settled:
            return
        if grid.header_line and not self._understands_header(roles, plan):
            proposal.doubt(import_problems.UNKNOWN_HEADER, line)
        unknown = plans.unexplained(roles, plan)
        letters = [letter_of(grid.first_column + n) for n in unknown]
        pictures = [n for n in roles.pictured if not is_sound(roles.values[n][0][-1])]
        if len(set(pictures) - plan.used()) > 1 and not plan.labelled:
            proposal.doubt(import_problems.WHICH_COLUMNS, line)
        elif plan.doubt:
            proposal.doubt(plan.doubt, line)
        elif not all(plans.is_nearly_empty(roles, n) for n in unknown):
            proposal.doubt(import_problems.LEFT_OVER_COLUMN, line, columns=", ".join(letters))
        elif unknown:
            first = next(row.line for row in roles.rows if any(row.texts[n] for n in unknown))
            proposal.findings.add(import_problems.UNUSED_COLUMNS, first, columns=", ".join(letters))

    @staticmethod
    def _understands_header(roles: Roles, plan: Plan) -> bool:
        """Whether the header is understood, or the rows are plainly questions or two languages."""
        sides = {roles.roles.get(plan.prompt), roles.roles.get(plan.answer)}
        if plan.labelled or sides & {Role.GROUP, Role.OFFICE}:
            return plan.labelled
        pairs = [(row.texts[plan.prompt], row.texts[plan.answer]) for row in roles.rows]
        return (
            sides != {None}
            or mostly([prompt for prompt, _answer in pairs], asks)
            or sides_differ(pairs)
        )

    def _is_to_be_sorted(self, grid: Grid, roles: Roles, plan: Plan) -> bool:
        """Whether it is a sorting exercise: a task above says so, or headings name two groups."""
        above = [p.text for p in self._source.section.paragraphs() if p.line < grid.rows[0].line]
        told = [
            *list(filter(str.strip, above))[-3:],
            *(" ".join(row.filled) for row in grid.titles),
        ]
        groups = all(_GROUP_NAME.fullmatch(roles.header[n]) for n in (plan.prompt, plan.answer))
        named = Role.GROUP in (roles.roles.get(plan.prompt), roles.roles.get(plan.answer))
        if plan.prompt in roles.pictured:  # an empty column has room for the pupils' lines
            first, last = sorted((plan.prompt, plan.answer))
            room = any(n not in roles.values and not roles.header[n] for n in range(first, last))
            groups, named = False, room and not self._source.document.is_workbook
        return (
            any(map(remarks.asks_to_sort, told))
            or named
            or (groups and (not plan.labelled or bool(roles.having(Role.BASE_FORM))))
        )


def _found_again(stored: Columns, roles: Roles) -> Columns | None:
    """Find the chosen columns by their headings, or else by their places. None if they are gone."""
    places = []
    for place, name in zip((stored.prompt, stored.answer), stored.headings, strict=True):
        if name and roles.header[place : place + 1] != [name]:
            place = roles.header.index(name) if name in roles.header else -1
        places.append(place)
    if places[0] == places[1] or not all(0 <= place < len(roles.header) for place in places):
        return None
    return replace(stored, prompt=places[0], answer=places[1])

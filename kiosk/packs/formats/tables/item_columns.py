"""In a table of questions, the columns with the steps of an order or with groups."""

from collections.abc import Iterator, Sequence

from kiosk.packs import import_problems
from kiosk.packs.formats.column_roles import Roles
from kiosk.packs.formats.entries import Entry, UnplayableError
from kiosk.packs.formats.grids import Cells
from kiosk.packs.formats.headings import Role
from kiosk.packs.formats.item_entries import bins_of, in_groups, in_order, steps_in
from kiosk.packs.formats.tables.plans import Plan


class ItemColumns:
    def __init__(self, roles: Roles, plan: Plan) -> None:
        self._plan = plan
        self._steps, self._bins = roles.having(Role.STEPS), roles.having(Role.BINS)
        self.all = self._steps + self._bins

    def joined(self, rows: Sequence[Cells]) -> Iterator[Cells]:
        """A row with only a group goes on from the row above, whose question it may repeat."""
        above = None
        for row in rows:
            if above and self._bins and self._goes_on(row, above):
                texts = list(above.texts)
                for n in self._bins:
                    texts[n] = f"{texts[n]}\n{row.texts[n]}".strip()
                above = above._replace(texts=texts)
                continue
            yield from [above] if above else ()
            above = row
        yield from [above] if above else ()

    def _goes_on(self, row: Cells, above: Cells) -> bool:
        own, theirs = (_filled(one, self._bins) for one in (row, above))
        rest = (n for n, text in enumerate(row.texts) if text and n not in self._bins)
        if not (own and theirs) or any(row.texts[n] != above.texts[n] for n in rest):
            return False
        return not row.texts[self._plan.prompt] or len(bins_of("\n".join(own))) == 1

    def entry(self, row: Cells, prompt: str) -> Entry | None:
        """None if the row has neither steps nor groups."""
        steps, bins = _filled(row, self._steps), _filled(row, self._bins)
        if not (steps or bins):
            return None
        answered = self._plan.answer not in self.all and row.texts[self._plan.answer]
        if answered or (steps and bins):
            raise UnplayableError(import_problems.TWO_KINDS, text=prompt)
        if steps:
            return in_order(row.line, prompt, steps if steps[1:] else steps_in(steps[0]))
        return in_groups(row.line, prompt, [own for text in bins for own in bins_of(text)])


def _filled(row: Cells, columns: Sequence[int]) -> list[str]:
    return [row.texts[n] for n in columns if row.texts[n].strip("-–—/")]

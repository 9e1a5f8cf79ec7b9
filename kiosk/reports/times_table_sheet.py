"""The times-table grids as a table: each class's grid, and below it each pupil's."""

from collections.abc import Iterator, Sequence
from itertools import cycle

from kiosk.base.i18n import Translator
from kiosk.reports.figures import Figures
from kiosk.reports.table_shape import FIGURE, NAME, WORD, Row, Shaded, Table
from kiosk.reports.times_tables import Cell, Level
from kiosk.reports.wording import level_titles

_COLOURS = {
    Level.NOT_ASKED: "#FFFFFF",
    Level.TOO_FEW: "#E9EBF3",
    Level.KNOWN: "#B5DFFF",
    Level.WEAK: "#F08A35",
}
_STRIPES = "#FFF6DD", "#FFFFFF"
"""They tell one grid's rows from the next one's."""


def times_table_sheet(found: Sequence[tuple[str, Figures]], _: Translator) -> Table | None:
    """`found` has a class's name for each of its packs' figures. None if none has a grid."""
    grids = [
        ((class_name, name, figures.pack), tables, grid)
        for class_name, figures in found
        if (tables := figures.times_tables)
        for name, grid in [
            (_("Whole class"), tables.of_class),
            *((pupil.name, tables.of_pupil[pupil.id]) for pupil in figures.pupils),
        ]
    ]
    factors = sorted({factor for _who, tables, _grid in grids for factor in tables.columns})
    titles = level_titles(_)

    def text(cell: Cell | None, *, counted: bool) -> str:
        if cell is None:
            return ""
        count = f" ({cell.known}/{cell.asked})" if counted and cell.asked else ""
        return Shaded(titles[cell.level] + count, _COLOURS[cell.level])

    def rows() -> Iterator[Row]:
        for (who, tables, grid), stripe in zip(grids, cycle(_STRIPES)):
            for row in tables.rows:
                cells = (grid.get(tables.fact_at(row, factor)) for factor in factors)
                texts = (text(cell, counted=grid is tables.of_class) for cell in cells)
                yield *(Shaded(part, stripe) for part in who), row, *texts

    columns = [(_("Class"), WORD), (_("Name"), NAME), (_("Pack"), NAME), (_("Factor"), FIGURE)]
    columns += [(f"× {factor}", WORD) for factor in factors]
    length = sum(len(tables.rows) for _who, tables, _grid in grids)
    table = Table("times-tables", _("Times tables"), columns, rows, length, wraps=True)
    return table if grids else None

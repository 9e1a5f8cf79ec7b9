"""The pictures of an Excel file: floating over cells, or placed in them."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from openpyxl.utils.cell import coordinate_to_tuple

from kiosk.packs.files.figures import IN_LINE, Setting
from kiosk.packs.files.office_pictures import CENTIMETRE, RELATION, Package, longer_side, number
from kiosk.packs.files.workbooks import Floating, Reach, Sizes, nearest_cell, over_cells

_BOOK, _IN_CELLS = "xl/workbook.xml", "xl/richData/richValueRel.xml"
_ANCHORS = ("{*}oneCellAnchor", "{*}twoCellAnchor", "{*}absoluteAnchor")
_POINT, _CHARACTER = 2.54 / 72, 2.54 * 7 / 96
_USUAL_HEIGHT, _USUAL_WIDTH = 15, 9.14


class SheetPictures:
    def __init__(self, package: Package) -> None:
        self._package = package
        targets = package.targets(_BOOK)
        self._parts = {
            sheet.get("name"): target.name
            for sheet in package.xml(_BOOK).iter("{*}sheet")
            if (target := targets.get(sheet.get(RELATION + "id")))
        }
        self._relations = self._relations_of_values()

    def in_cells(self, title: str) -> dict[tuple[int, int], str]:
        """The signs by row and column."""
        cells = self._package.xml(self._parts.get(title, "")) if self._relations else None
        return {
            coordinate_to_tuple(cell.get("r")): self._package.sign(_IN_CELLS, relation, IN_LINE)
            for cell in (() if cells is None else cells.iterfind(".//{*}c[@vm][@r]"))
            if (relation := self._relations.get(number(cell, "vm")))
        }

    def _relations_of_values(self) -> dict[int, str]:
        """A cell's `vm` leads to its picture through four lists, each by a place in the next."""
        xml = self._package.xml
        relations = [rel.get(RELATION + "id") for rel in xml(_IN_CELLS).iter("{*}rel")]
        keys = [
            [key.get("n") for key in structure.iter("{*}k")]
            for structure in xml("xl/richData/rdrichvaluestructure.xml").iter("{*}s")
        ]
        values = [
            dict(zip(keys[number(rich, "s")], (v.text for v in rich.iter("{*}v")), strict=False))
            for rich in xml("xl/richData/rdrichvalue.xml").iter("{*}rv")
        ]
        about = xml("xl/metadata.xml")
        rich = [number(block, "i") for block in about.iter("{*}rvb")]
        found = {}
        for place, record in enumerate(about.iterfind("{*}valueMetadata/{*}bk/{*}rc"), 1):
            for value in rich[number(record, "v") :][:1]:
                if (index := values[value].get("_rvRel:LocalImageIdentifier")) is not None:
                    found[place] = relations[int(index)]
        return found

    def floating(self, sheet: Any) -> Iterator[Floating]:
        for target in self._package.targets(self._parts.get(sheet.title, "")).values():
            if target.kind == "drawing":
                yield from self._drawn(target.name, sheet)

    def _drawn(self, part: str, sheet: Any) -> list[Floating]:
        heights, widths, figures, shapes = _heights(sheet), _widths(sheet), [], []
        for anchor in self._package.xml(part).iter(*_ANCHORS):
            place = _reach(anchor, "row", "y", heights), _reach(anchor, "col", "x", widths)
            for shape in anchor.iter("{*}sp", "{*}cxnSp"):
                shapes.append((*place, "".join(shape.itertext("{*}t"))))
            for figure in anchor.iter("{*}pic", "{*}graphicFrame"):
                figures.append((*place, partial(self._sign, part, anchor, figure)))
        return over_cells(figures, shapes)

    def _sign(self, part: str, anchor: Any, figure: Any, adrift: bool) -> str:
        return self._package.picture(
            part, figure, Setting(longer_side(_extent(anchor)), True, adrift)
        )


def _extent(anchor: Any) -> Any:
    return anchor.find(".//{*}ext[@cx]")


def _heights(sheet: Any) -> Sizes:
    usual = sheet.sheet_format.defaultRowHeight or _USUAL_HEIGHT
    own = {row: size.height for row, size in sheet.row_dimensions.items()}
    return lambda row: (own.get(row) or usual) * _POINT


def _widths(sheet: Any) -> Sizes:
    groups = [group for group in sheet.column_dimensions.values() if group.min and group.width]

    def width(column: int) -> float:
        own = (group.width for group in groups if group.min <= column <= group.max)
        return float(next(own, _USUAL_WIDTH) * _CHARACTER)

    return width


def _reach(anchor: Any, way: str, axis: str, size_of: Sizes) -> Reach:
    def corner(name: str) -> tuple[int, float]:
        place, offset = (
            int(anchor.findtext(f"{{*}}{name}/{{*}}{way}{t}") or 0) for t in ("", "Off")
        )
        return place + 1, offset / CENTIMETRE

    first, offset = corner("from")
    offset += number(anchor.find("{*}pos"), axis) / CENTIMETRE
    length = number(_extent(anchor), f"c{axis}") / CENTIMETRE
    if anchor.find("{*}to") is not None:
        last, end = corner("to")
        length = sum(map(size_of, range(first, min(last, first + 100)))) + end - offset
    return nearest_cell(first, offset, length, size_of)

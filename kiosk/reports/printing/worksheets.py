"""Worksheets as one PDF: the pupils' sheets, and then the key on pages of its own."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import count, groupby

from kiosk.base.i18n import Translator, translator
from kiosk.base.progress import Progress
from kiosk.reports.printing.boxes import GREY, PALE, Box, filled, framed, stack, together
from kiosk.reports.printing.key import SolutionPrinter
from kiosk.reports.printing.pages import GUTTER, TALLEST, WIDTH, Pages, column_width, rows_of
from kiosk.reports.printing.pictures import Pictures
from kiosk.reports.printing.planning import Plan, Sheet, bare_sum, is_word
from kiosk.reports.printing.questions import QuestionPrinter
from kiosk.reports.printing.typesetting import Style

_QUESTION, _SOLUTION = Style(11.5), Style(9.5)
_GAP = 4.5


def worksheets_pdf(
    plan: Plan, files: Mapping[str, bytes], language: str, progress: Progress
) -> bytes:
    """`files` are the pictures. The key is in `language`, and the sheets in that of the pack."""
    pages, pictures = Pages(plan.title, two_sided=plan.two_sided), Pictures(files)
    steps, done = sum(len(sheet.sections) for sheet in plan.sheets) + 1, count(1)
    for sheet in plan.sheets:
        _add_sheet(pages, pictures, plan, sheet, lambda: progress(0.8 * next(done) / steps))
    _add_key(pages, pictures, plan, translator(language))
    progress(0.9)
    return pages.as_bytes()


def _add_sheet(
    pages: Pages, pictures: Pictures, plan: Plan, sheet: Sheet, step: Callable[[], object]
) -> None:
    _, numbers = translator(plan.language), count(1)
    pages.begin(plan.title, plan.class_name, sheet.pupil or _("Name:"), blank=not sheet.pupil)
    for title, tasks in sheet.sections:
        printers = [
            QuestionPrinter(task, next(numbers), pages.setter, pictures, _, _QUESTION)
            for task in tasks
        ]
        rows: list[Box] = []
        for mirrored, alike in groupby(printers, lambda printer: printer.mirrored):
            rows += rows_of(list(_in_columns(list(alike))), mirrored=mirrored)
        if printers[0].number == 1 and is_word(tasks[0].question):
            hint = _("The letters are jumbled. Write the words.")
            rows[0] = stack([pages.setter.text(hint, WIDTH, Style(9.5, shade=GREY)), rows[0]], 2)
        pages.add(_heading(title, plan, _), rows, _GAP)
        step()


def _in_columns(printers: Sequence[QuestionPrinter]) -> Iterator[Box]:
    """Sums that follow each other share their columns, and so do other short questions."""
    measured = ((printer, printer.columns()) for printer in printers)

    def kind(entry: tuple[QuestionPrinter, int]) -> tuple[bool, bool, bool, str]:
        question = entry[0].task.question
        shared = entry[0].picture_beside if entry[1] == 1 else ""
        return entry[1] > 1, bool(bare_sum(question)), bool(question.picture), shared

    for (*_kind, shared), alike in groupby(measured, kind):
        own = list(alike)
        columns = min(columns for _printer, columns in own)
        if shared:
            yield from _beside_their_picture([printer for printer, _columns in own])
        else:
            yield from (printer.box(column_width(columns)) for printer, _columns in own)


def _beside_their_picture(printers: Sequence[QuestionPrinter]) -> Iterator[Box]:
    """Questions on one picture share it, as long as they stay near it. A line joins them."""
    picture, mirrored = printers[0].picture(), printers[0].mirrored
    width = WIDTH - picture.width - GUTTER
    asked = [printer.without_picture().box(width) for printer in printers]
    for near in filled([box.height for box in asked], TALLEST / 2 - _GAP, _GAP):
        own = stack(asked[near], _GAP)
        bar = framed(Box(0, max(own.height, picture.height)), shade=PALE)
        placed = [(0.0, 0.0, own), (width + GUTTER / 2, 0.0, bar), (width + GUTTER, 0.0, picture)]
        yield together(placed, mirrored=mirrored)


def _heading(title: str, plan: Plan, _: Translator) -> str:
    return "" if title == plan.title else title or _("Further questions")


def _add_key(pages: Pages, pictures: Pictures, plan: Plan, _: Translator) -> None:
    pages.begin(plan.title, plan.class_name, _("Answer key"))
    if plan.remarks:
        remarks = pages.setter.text("\n".join(plan.remarks), WIDTH, _SOLUTION._replace(shade=GREY))
        pages.add("", [remarks], 1)
    for sheet in plan.sheets:
        numbers = count(1)
        parts = [(_heading(title, plan, _), tasks) for title, tasks in sheet.sections]
        if sheet.pupil:
            everything = [task for _title, tasks in parts for task in tasks]
            wrong = _("still wrong at the cabinet: {count}", count=sheet.mistakes)
            parts = [(f"{sheet.pupil} ({wrong})", everything)]
        for heading, tasks in parts:
            printers = [
                SolutionPrinter(
                    *(task, next(numbers), pages.setter, pictures, _, _SOLUTION),
                    explains=not (sheet.pupil or bare_sum(task.question)),
                )
                for task in tasks
            ]
            columns = min(printer.columns() for printer in printers)
            rows = rows_of([printer.box(column_width(columns)) for printer in printers])
            pages.add(heading, rows, 1.8, whole=bool(sheet.pupil))

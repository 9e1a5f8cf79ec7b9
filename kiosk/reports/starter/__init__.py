"""What a teacher needs on a stick to write a first pack."""

import codecs
import io
import secrets
from collections.abc import Iterator
from pathlib import Path

import xlsxwriter

from kiosk.base.export_files import ExportFile
from kiosk.base.folders import template_file
from kiosk.base.i18n import Translator
from kiosk.base.languages import LANGUAGES
from kiosk.reports.starter.guide import guide

_COLUMN_WIDTHS = (22, 46, 24, 20, 20, 20, 40, 36, 28, 28, 28, 28)
_ROWS_WITH_TIPS = 1000


def starter_files(_: Translator) -> Iterator[ExportFile]:
    """The texts are in German or else English. Each example gets an id of its own."""
    template = template_file(_.language)
    example = Path(__file__).with_name("beispiel.txt" if _.language == "de" else "example.txt")
    for file in (template, example):
        text = file.read_text(encoding="utf-8").replace("\n", "\r\n")  # for any Windows editor
        text = text.replace("{random}", secrets.token_hex(4))
        yield ExportFile(file.name.capitalize(), [codecs.BOM_UTF8, text.encode()])
    yield ExportFile(f"{template.stem.capitalize()}.xlsx", [spreadsheet_template(_)])
    yield ExportFile(_("Read me") + ".html", [guide(_)])
    yield ExportFile(LANGUAGES[_.language].pack_folder)


def spreadsheet_template(_: Translator) -> bytes:
    """Its cells are formatted as text, so that 3/4 does not turn into a date.

    A cell for an order or a group shows an example when it is selected.
    """
    wrong = [_("Wrong answer {number}", number=n) for n in (1, 2, 3)]
    header = [_("Topic"), _("Question"), _("Right answer"), *wrong, _("Explanation")]
    header += [_("Right order"), *(_("Group {number}", number=n) for n in (1, 2, 3, 4))]
    advice = _(
        "One question a row. Only question and answer are needed."
        " Save it in the stick’s folder “{folder}”, under the name that pupils are to see.",
        folder=LANGUAGES[_.language].pack_folder,
    )
    order = _("Instead of an answer: 3 to 8 steps, such as\negg | chick | hen")
    group = _("Instead of an answer: 2 to 4 groups, one a cell, such as\nBirds: owl | duck")
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        sheet, text = book.add_worksheet(), book.add_format({"num_format": "@"})
        for column, width in enumerate(_COLUMN_WIDTHS):
            sheet.set_column(column, column, width, text)
        sheet.write_string(0, 0, advice, book.add_format({"italic": True}))
        sheet.write_row(1, 0, header, book.add_format({"bold": True, "bg_color": "#FFC93F"}))
        for column, tip in enumerate((order, *[group] * 4), len(header) - 5):
            on_selection = {"validate": "any", "input_message": tip}
            sheet.data_validation(1, column, _ROWS_WITH_TIPS, column, on_selection)
        sheet.freeze_panes(2, 0)
    return file.getvalue()

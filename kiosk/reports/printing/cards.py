"""The answer cards: a page for each, to be cut to a square.

A square card looks the same to a neighbour whichever letter is on top. So whatever is printed
on it beside the marker is there four times, once for each edge.
"""

from itertools import product

import fontpkg_fira_sans
from fpdf import FPDF

from kiosk.base.answer_cards import CARDS, OPTION_LETTERS
from kiosk.base.i18n import Translator
from kiosk.reports.printing.document import Document

MARKERS = (
    *(0xB532, 0x0F9A, 0x332D, 0x9946, 0x549E, 0x79CD, 0x9E2E, 0xC4F2, 0x38B2, 0x2EEB),
    *(0xF991, 0x11A7, 0x0EB7, 0x2A0F, 0x24B1, 0x263E, 0x4665, 0x2D3F, 0x6C5E, 0x76AF),
    *(0x868B, 0xB02B, 0xCCD5, 0xDD82, 0xFE47, 0x9471, 0xACE4, 0xA554, 0x2123, 0x346F),
    *(0x4415, 0x57B2, 0x9ECF, 0xF0CB, 0x08AE, 0x0929, 0x1875, 0x04FF, 0x0DF6, 0x1C5A),
)
"""Each card's marker, as `marker_of` names it, row by row from the highest bit. A 1 is white."""
MARKER_MM = 150
"""With its black border. Shrunk to fit US Letter, it still has 14 cm."""
CARD_MM = 210
_CELL = MARKER_MM / 6
_CENTRE_X, _CENTRE_Y = 105, 148.5
_TOP = _CENTRE_Y - CARD_MM / 2
_PALE, _FAINT = 150, 205


def white_cells(number: int) -> set[tuple[int, int]]:
    """The columns and rows, counted from 0 inside the border, that are white on a card."""
    bits = MARKERS[number - 1]
    return {(place % 4, place // 4) for place in range(16) if bits >> (15 - place) & 1}


def cards_pdf(_: Translator) -> bytes:
    pdf = Document(_("Answer cards"))
    pdf.add_font("text", fname=fontpkg_fira_sans.ROOT / "files" / "FiraSans-Medium.ttf")
    for number in range(1, CARDS + 1):
        pdf.add_page()
        _draw_marker(pdf, number)
        for turns, letter in enumerate(OPTION_LETTERS):
            with pdf.rotation(-90 * turns, _CENTRE_X, _CENTRE_Y):
                _draw_edge(pdf, number, letter, _)
        _draw_strips(pdf, number, _)
    return bytes(pdf.output())


def steps_for_pupils(_: Translator) -> tuple[str, ...]:
    return (
        _("1. Look at the card, and turn it until your letter is on top."),
        _("2. Swing it round like a door, so that this edge stays on top."),
        _("3. Hold it up by the corners, and keep your fingers off the black square."),
    )


def _draw_marker(pdf: FPDF, number: int) -> None:
    """White neighbours are also painted as one rectangle, so that no hairline parts them."""
    left, top = _CENTRE_X - MARKER_MM / 2, _CENTRE_Y - MARKER_MM / 2
    pdf.set_fill_color(0)
    pdf.rect(left, top, MARKER_MM, MARKER_MM, "F")
    pdf.set_fill_color(255)
    white = white_cells(number)
    for (column, row), across, down in product(sorted(white), (1, 2), (1, 2)):
        if white.issuperset(product(range(column, column + across), range(row, row + down))):
            x, y = left + (column + 1) * _CELL, top + (row + 1) * _CELL
            pdf.rect(x, y, across * _CELL, down * _CELL, "F")


def _draw_edge(pdf: FPDF, number: int, letter: str, _: Translator) -> None:
    """The upper edge, and the corner at its left."""
    pdf.set_text_color(_PALE)
    pdf.set_draw_color(_FAINT)
    pdf.set_fill_color(_FAINT)
    pdf.set_line_width(0.3)
    tip = _TOP + 7
    pdf.polygon([(_CENTRE_X, tip), (_CENTRE_X - 2, tip + 2), (_CENTRE_X + 2, tip + 2)], style="F")
    _centred(pdf, letter, 14, _CENTRE_X, _TOP + 14.5)
    _centred(pdf, _("Card {number}", number=number), 11, _CENTRE_X - 50, _TOP + 14)
    pdf.circle(14, _TOP + 14, 8)
    _centred(pdf, _("Thumb"), 7, 14, _TOP + 15)


def _draw_strips(pdf: FPDF, number: int, _: Translator) -> None:
    """What is cut off. It keeps clear of the 18 mm by which US Letter is shorter."""
    pdf.set_draw_color(_FAINT)
    pdf.set_dash_pattern(2, 2)
    for y in (_TOP, _TOP + CARD_MM):
        pdf.line(0, y, CARD_MM, y)
    pdf.set_dash_pattern()
    pdf.set_text_color(90)
    _centred(pdf, _("Card {number}", number=number), 20, _CENTRE_X, _TOP - 11)
    _centred(pdf, _("Cut along both dashed lines."), 9, _CENTRE_X, _TOP - 4)
    for row, step in enumerate(steps_for_pupils(_)):
        _centred(pdf, step, 10, _CENTRE_X, _TOP + CARD_MM + 7 + 5 * row)


def _centred(pdf: FPDF, text: str, points: float, x: float, baseline: float) -> None:
    pdf.set_font("text", size=points)
    pdf.text(x - pdf.get_string_width(text) / 2, baseline, text)

import io

import pdfplumber
import pypdfium2
import pytest

from kiosk.base.answer_cards import CARDS, marker_of
from kiosk.base.i18n import translator
from kiosk.reports.printing.cards import cards_pdf, white_cells

MM = 72 / 25.4


@pytest.fixture(scope="module")
def cards():
    return cards_pdf(translator("en"))


def test_the_cards_carry_the_markers_of_opencv():
    aruco = pytest.importorskip("cv2").aruco
    markers = aruco.getPredefinedDictionary(aruco.DICT_4X4_50)
    for number in range(1, CARDS + 1):
        cells = aruco.generateImageMarker(markers, marker_of(number), 6)[1:5, 1:5]
        assert white_cells(number) == {(x, y) for x in range(4) for y in range(4) if cells[y, x]}


def test_a_printed_marker_has_its_cells_and_no_hairlines(cards):
    with pypdfium2.PdfDocument(cards) as document:
        assert len(document) == CARDS
        page = document[32].render(scale=1.37, grayscale=True).to_pil()

    def shades(left, top, right, bottom):
        box = (30 + 25 * left + 1, 73.5 + 25 * top + 1, 30 + 25 * right - 1, 73.5 + 25 * bottom - 1)
        return page.crop([round(mm * MM * 1.37) for mm in box]).getextrema()

    for x in range(6):
        for y in range(6):
            shade = 255 if (x - 1, y - 1) in white_cells(33) else 0
            assert shades(x, y, x + 1, y + 1) == (shade, shade)
    assert shades(1, 1, 2, 5) == (255, 255)
    assert shades(0, 0, 6, 1) == (0, 0)


def test_each_letter_is_small_and_upright_when_its_edge_is_on_top(cards):
    with pdfplumber.open(io.BytesIO(cards)) as document:
        page = document.pages[0]
        letters = [c for c in page.chars if 13.9 < max(c["width"], c["height"]) < 14.1]
    assert [letter["text"] for letter in letters] == list("ABCD")
    for letter, outwards in zip(letters, [(0, 1), (1, 0), (0, -1), (-1, 0)], strict=True):
        *_along, up_x, up_y, x, y = letter["matrix"]
        assert (round(up_x), round(up_y)) == outwards
        assert (x - page.width / 2) * up_x + (y - page.height / 2) * up_y > 85 * MM

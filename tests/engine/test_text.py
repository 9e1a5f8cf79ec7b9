from pathlib import Path

import pygame
import pytest
from fontTools.ttLib import TTFont
from hypothesis import given, settings
from hypothesis import strategies as st

from kiosk.base.spacing import spaced_out
from kiosk.engine import fonts
from kiosk.engine.layout import fit, text_width, wrap
from kiosk.engine.pacing import Pacer
from kiosk.engine.text import Style, block

CAP = "Donaudampfschifffahrtsgesellschaftskapitänsmütze"


@pytest.mark.parametrize("typeface", [fonts.BODY_FONT, fonts.HEAVY_FONT])
def test_the_subset_fonts_fit_into_sdls_256_glyphs_and_have_every_listed_character(typeface):
    folder = Path(fonts.__file__).with_name("latin")
    with TTFont(folder / typeface.name) as subset:
        assert len(subset.getGlyphOrder()) <= 256
        characters = (folder / "characters.txt").read_text(encoding="utf-8").rstrip("\n")
        assert set(map(ord, characters)) <= subset.getBestCmap().keys()


def test_text_wraps_before_it_shrinks():
    layout = fit("one two three four", 80, 60, 16)
    assert (layout.size, [line.text for line in layout.lines]) == (16, ["one two ", "three four"])


def test_a_long_word_shrinks_before_it_is_broken():
    layout = fit(CAP, 330, 60, 16)
    assert (len(layout.lines), 12 <= layout.size < 16) == (1, True)


def test_french_punctuation_stays_with_its_word():
    lines = wrap("Où vas-tu ?", text_width("Où vas-tu ", 16), 16).lines
    assert [line.text for line in lines] == ["Où ", "vas-tu ?"]


@settings(max_examples=150)
@given(st.text(max_size=80).filter(lambda text: "\0" not in text), st.integers(60, 300))
def test_no_character_is_lost_and_every_line_fits(text, width):
    lines = wrap(text, width, 12).lines
    assert "".join(line.text for line in lines) == text.replace("\n", "")
    assert all(text_width(line.text.rstrip(" "), 12) <= width for line in lines)


def test_what_does_not_fit_scrolls_inside_its_box_and_reaches_its_end():
    box = pygame.Rect(20, 20, 120, 32)
    long = block(f"{CAP} " * 4, box, Style())

    def picture(**how):
        canvas = pygame.Surface((200, 100), pygame.SRCALPHA)
        long.paint(canvas, **how)
        assert box.contains(canvas.get_bounding_rect())
        return pygame.image.tobytes(canvas, "RGBA")

    seen = {picture(tick=tick) for tick in range(0, 2000, 20)}
    assert len(seen) > long.hidden_lines > 3
    assert picture(at_end=True) in seen


@pytest.mark.parametrize("frames_a_second", [30, 50, 60, 144])
def test_there_are_sixty_ticks_a_second_at_any_frame_rate(frames_a_second):
    pacer = Pacer(0)
    ticks = sum(pacer.due(frame / frames_a_second) for frame in range(10 * frames_a_second + 1))
    assert ticks == 601


def test_a_jittery_display_still_gets_one_tick_a_frame_and_a_stall_is_not_made_up_for():
    pacer = Pacer(0)
    assert {pacer.due(frame / 60 + (-1) ** frame * 0.001) for frame in range(100)} == {1}
    assert (pacer.due(10), pacer.due(10 + 1 / 60)) == (6, 1)


@pytest.mark.parametrize("file", [fonts.BODY_FONT, fonts.HEAVY_FONT])
@pytest.mark.parametrize(
    "text", ["„Größe“: 3/4 × 2 … l’œuf, office", "¿AVATAR? To: fjord", "Ωμέγα é"]
)
def test_the_quick_font_draws_the_same_pixels_as_the_whole_one(file, text):
    chosen = fonts.font(text, 16, heavy=file == fonts.HEAVY_FONT)
    quick, whole = (face.render(text, True, "white") for face in (chosen, pygame.Font(file, 16)))
    assert pygame.image.tobytes(quick, "RGBA") == pygame.image.tobytes(whole, "RGBA")
    assert (chosen.metrics("Ω") != pygame.Font(file, 16).metrics("Ω")) == ("Ω" not in text)


@pytest.mark.parametrize("size", [12, 14, 16, 18, 20, 32])
def test_a_mixed_number_is_set_unlike_a_fraction_with_the_same_digits(size):
    ((_, shown, _),) = wrap("1 1/4", 300, size).lines
    gap = text_width("1 1/4", size) - text_width("11/4", size)
    assert shown == "1\xa0¹⁄₄" if size >= 20 else gap >= size // 2


@pytest.mark.parametrize("spacing", [str, spaced_out])
@pytest.mark.parametrize("start", ["So it is", r"\(x^2\) is", "هو"])
@pytest.mark.parametrize("size", [14, 20])
def test_no_line_ends_within_a_mixed_number(spacing, start, size):
    for width in range(100, 200, 4):
        lines = wrap(spacing(f"{start} = 7 3/8."), width, size).lines
        (own,) = (line.text for line in lines if "7" in line.text)
        assert "8" in own or "₈" in own


@pytest.mark.parametrize("text", ["1/2 3/4", "0,5 1/2", "am 3 1/2/2025", "Heft 5 2024/25"])
def test_other_numbers_beside_a_stroke_stay_as_they_are(text):
    assert wrap(text, 600, 20).lines[0].text == text


@pytest.mark.parametrize("heavy", [False, True])
@pytest.mark.parametrize("size", [12, 13, 14, 18, 40])
def test_a_text_that_is_only_just_too_wide_is_never_taken_to_fit(size, heavy):
    signs = [chr(code) for code in range(33, 127)]
    for text in (*(sign * 9 for sign in signs), *(f"{sign}f{sign}j{sign}" for sign in signs)):
        too_narrow = text_width(text, size, heavy=heavy) - 1
        assert len(wrap(text, too_narrow, size, heavy=heavy).lines) > 1, text

"""Formulas within a text, and how they get there."""

import subprocess
import sys
import time

import pygame
import pytest

from kiosk.base import subprocesses
from kiosk.base.folders import cache_folder
from kiosk.base.subprocesses import Child
from kiosk.engine import formula_source, formulas
from kiosk.engine.cached_image import CachedImage
from kiosk.engine.layout import fit, line_height, text_width, wrap
from kiosk.engine.palette import CORAL
from kiosk.engine.text import Style, block, lettering
from tests.engine.ink import BOX, blots, from_left_to_right, inked, marked, painted, pixels

HALF = r"\(\frac{1}{2}\)"
BINOMIAL = r"\((a+b)^2=a^2+2ab+b^2\)"


def test_a_fraction_has_a_numerator_above_a_bar_above_a_denominator_all_legible():
    one, bar, two = sorted(blots(painted(HALF)), key=lambda blot: blot.top)
    assert one.bottom < bar.top < bar.bottom < two.top
    assert (bar.height, min(one.height, two.height) >= inked("2").height) == (1, True)


def test_the_main_bar_of_a_fraction_of_fractions_is_the_longest():
    found = sorted(blots(painted(r"\(\frac{\frac{1}{2}}{\frac{3}{4}}\)")), key=lambda b: b.top)
    upper, main, lower = (blot.width for blot in found if blot.height == 1)
    assert upper + 4 < main > lower + 4


@pytest.mark.parametrize("size", [12, 16, 24, 40])
def test_it_stands_on_the_baseline_in_the_size_and_colour_of_its_text(size):
    canvas = painted(r"H \(\mathrm{H}^{\,2}\)", style=Style(CORAL, size))
    letter, same, power = sorted(blots(canvas), key=lambda blot: blot.left)
    assert abs(letter.bottom - same.bottom) <= 1 >= abs(letter.height - same.height) - size // 20
    assert power.top < same.top < power.bottom < same.bottom
    assert canvas.get_at(same.center)[:3] == CORAL


def test_only_the_line_with_the_fraction_is_taller():
    layout = wrap(f"one\ntwo {HALF}\nthree \\(x\\)", 200, 16)
    first, tall, last = layout.heights
    assert first == last == line_height(16) < tall == layout.line_height
    assert layout.height == first + tall + last
    exact = pygame.Rect(20, 20, 200, layout.height)
    assert pixels(painted(f"one\ntwo {HALF}\nthree \\(x\\)", exact)) == pixels(
        painted(f"one\ntwo {HALF}\nthree \\(x\\)")
    )


@pytest.mark.parametrize("height", [15, 18, 22, 26, 30])
def test_in_a_low_box_it_shrinks_and_is_not_cut_off(height):
    text, box = r"x \(\sqrt{2}+\frac{3}{4}\)", pygame.Rect(20, 20, 200, height)
    layout = fit(text, box.width, height, 16)
    assert layout.height <= height
    assert layout.lines[0].mixed.image("white").get_bounding_rect(64).size == inked(text, box).size


def test_it_stays_whole_then_shrinks_a_little_then_breaks_at_the_equals_sign():
    def rows(width):
        layout = wrap(f"Is it true that {BINOMIAL}?", width, 16)
        assert all(line.mixed.width <= width for line in layout.lines)
        return [line.text for line in layout.lines]

    whole = text_width(f"{BINOMIAL}?", 16)
    assert rows(whole) == rows(whole - 20) == ["Is it true that ", f"{BINOMIAL}?"]
    assert rows(whole - 55)[-1] == r"\({}=a^2+2ab+b^2\)?"
    assert rows(70)[-1] == r"\({}+b^2\)?"


def test_what_cannot_be_broken_shrinks_to_the_width():
    layout = fit(r"\(\sqrt{a+b+c+d+e+f+g+h}\)", 80, 60, 16)
    assert [70 < line.mixed.width <= 80 for line in layout.lines] == [True]


def test_tall_lines_scroll_whole_to_the_end():
    box, text = pygame.Rect(20, 20, 120, 45), f"one\n{HALF}\ntwo\nthree\n{HALF} end"
    narrow = pygame.Rect(box.topleft, (100, 200))

    def shown(**how):
        return pixels(painted(text, box, **how).subsurface(narrow))

    assert block(text, box, Style()).hidden_lines == 3
    assert shown() == pixels(painted(f"one\n{HALF}", style=Style(size=12)))
    assert shown(at_end=True) == pixels(painted(f"three\n{HALF} end", style=Style(size=12)))
    assert shown(at_end=True) in {shown(tick=tick) for tick in range(0, 600, 40)}


def test_within_arabic_it_takes_a_word_s_place_and_is_not_mirrored():
    text = rf"احسب {BINOMIAL} ثم \(x\) = 5"
    order = [r"\(x", "5", "ثم", BINOMIAL, "احسب"]
    assert from_left_to_right(text, *sorted(order)) == order
    assert BOX.right - inked(text).right < 3
    assert pixels(painted(text).subsurface(marked(text, 9))) == pixels(painted(BINOMIAL))


def test_it_is_marked_and_revealed_as_a_whole():
    text = f"a {HALF} b"
    assert marked(text, 2) == marked(text, 8)
    assert marked(text, 8).width == text_width(HALF, 16) == lettering(HALF, Style()).width
    assert inked(text, revealed=2).width < inked(text, revealed=3).width
    assert inked(text, revealed=3) == inked(text, revealed=9)


def test_one_that_cannot_be_drawn_shows_as_words():
    text = r"So \(\unheardof{x}+\frac{1}{a+b}\)!"
    assert [line.text for line in wrap(text, 400, 16).lines] == ["So unheardof(x)+1/(a+b)!"]


def test_prices_are_no_formulas():
    assert wrap("From $5 to $10", 400, 16).lines[0].mixed is None


@pytest.fixture
def loading(monkeypatch, warm_children):
    """Formulas come from a child as in a cabinet, and none is in memory yet."""
    monkeypatch.setattr(subprocesses, "Child", warm_children)
    switch_on(monkeypatch)
    yield
    formulas.stop()
    formulas.LAID_OUT.clear()


def switch_on(monkeypatch):
    formulas.start(threaded=True)
    monkeypatch.setattr(formulas, "_shelf", formulas._Shelf())
    formulas.LAID_OUT.clear()


def tick_until(done):
    for _ in range(30_000):
        formulas.update()
        if done():
            return
        time.sleep(0.002)
    raise AssertionError("it never came")


def test_a_screen_shows_dots_and_gets_the_formula_by_itself(loading):
    before = formulas.repaints()
    assert [blot.height < 4 for blot in blots(painted(HALF))] == [True] * 3
    assert lettering(HALF, Style()).get_bounding_rect().height < 4
    tick_until(lambda: formulas.repaints() != before)
    assert inked(HALF).height == lettering(HALF, Style()).get_bounding_rect(64).height > 28


def test_a_cached_picture_gets_its_formula_too(loading):
    cached, before = CachedImage(), formulas.repaints()

    def patches():
        canvas = pygame.Surface((640, 360))
        cached.draw(canvas, BOX, "always the same", lambda on: block(HALF, BOX, Style()).paint(on))
        return pygame.mask.from_threshold(canvas, "white", (90, 90, 90)).count()

    dots = patches()
    tick_until(lambda: formulas.repaints() != before)
    assert patches() > 2 * dots > 0


def test_a_question_can_wait_for_its_formulas_and_then_nothing_is_repainted(loading):
    texts, before = ["plain", BINOMIAL, r"\(\unheardof\)"], formulas.repaints()
    assert (formulas.are_ready(texts[:1]), formulas.are_ready(texts)) == (True, False)
    tick_until(lambda: formulas.are_ready(texts))
    assert (len(blots(painted(BINOMIAL))) > 10, formulas.repaints()) == (True, before)


def test_formulas_loaded_ahead_are_bounded_and_never_displace_those_in_use(loading, monkeypatch):
    monkeypatch.setattr(formulas, "MOST_BYTES", 8000)
    tick_until(lambda: formulas.are_ready([HALF]))
    formulas.prepare(rf"\(x^{{{n}}}\)" for n in range(20))
    tick_until(lambda: len(list((cache_folder() / "formulas").iterdir())) == 21)
    assert formulas.are_ready([HALF, r"\(x^{0}\)"])
    assert not formulas.are_ready([r"\(x^{12}\)"])


def test_after_a_restart_they_come_from_the_disk_unless_the_file_is_damaged(loading, monkeypatch):
    tick_until(lambda: formulas.are_ready([BINOMIAL]))
    narrow = pygame.Rect(20, 20, 90, 90)
    first, (file,) = pixels(painted(BINOMIAL, narrow)), (cache_folder() / "formulas").iterdir()
    whole = file.read_bytes()
    for stored, child in ((whole, None), (whole[:-9], subprocesses.Child)):
        file.write_bytes(stored)
        monkeypatch.setattr(subprocesses, "Child", child)
        switch_on(monkeypatch)
        tick_until(lambda: formulas.are_ready([BINOMIAL]))
        assert (pixels(painted(BINOMIAL, narrow)), file.read_bytes()) == (first, whole)


def test_the_disk_keeps_only_so_many(loading, monkeypatch):
    monkeypatch.setattr(formula_source, "MOST_FILES", 2)
    tick_until(lambda: formulas.are_ready([r"\(a\) \(b\) \(c\)"]))
    formulas.stop()
    assert len(list((cache_folder() / "formulas").iterdir())) == 2


def test_if_the_child_fails_the_formula_shows_as_words(loading, monkeypatch):
    def fail(*_):
        raise subprocesses.ChildError

    monkeypatch.setattr(Child, "run", fail)
    tick_until(lambda: formulas.are_ready([HALF]))
    assert wrap(HALF, 100, 16).lines[0].text == "1/2"


def test_the_cabinet_s_process_never_imports_ziamath():
    script = (
        "import sys; from kiosk.engine import formulas, layout; formulas.start(threaded=False);"
        rf"print(layout.wrap(r'∈ {HALF}', 99, 16).height > 30, 'ziamath' in sys.modules);"
        "formulas.stop()"
    )
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True)
    assert done.stdout.split()[-2:] == [b"True", b"False"]

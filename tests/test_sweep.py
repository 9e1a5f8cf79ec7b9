"""The sweep of all screens leaves none out, and finds what it is there to find."""

from importlib import import_module
from pathlib import Path
from pkgutil import walk_packages

import pytest

import kiosk
from kiosk.base.controls import Button
from kiosk.engine.scenes import Scene
from kiosk.engine.text import Style, write
from kiosk.session.notice import Notice
from kiosk.ui import theme
from tests.sweep import long, shows, sweep

TESTS = Path(__file__).parent


def descendants(kind):
    return {each for child in kind.__subclasses__() for each in (child, *descendants(child))}


def test_every_scene_is_in_a_tour():
    for module in walk_packages(kiosk.__path__, "kiosk."):
        if module.name.split(".")[1] in ("ui", "shell", "games"):
            import_module(module.name)
    toured = set()
    for file in TESTS.rglob("test_*.py"):
        if "\n@shows(" in file.read_text(encoding="utf-8"):
            module = import_module(".".join(file.relative_to(TESTS.parent).with_suffix("").parts))
            tours = (
                value
                for value in vars(module).values()
                if callable(value) and hasattr(value, "shows")
            )
            toured |= {base for tour in tours for kind in tour.shows for base in kind.__mro__}
    scenes = {kind for kind in descendants(Scene) if kind.__module__.startswith("kiosk.")}
    assert scenes
    assert scenes - toured == set()


class Planted(Scene):
    def __init__(self, texts=(), on_press=None):
        self.texts, self.on_press = texts, on_press

    def update(self, inputs):
        if inputs.pad.pressed:
            self.on_press()

    def draw(self, canvas):
        theme.footer(canvas, [])
        for text, box in self.texts:
            write(canvas, text, box, Style())


def expect(room, flaw, plant):
    @shows(Planted)
    def planted(room, _language):
        plant()
        yield "planted"

    with pytest.raises(AssertionError, match=flaw):
        sweep(room, "en", planted)


@pytest.mark.parametrize(
    ("flaw", "texts"),
    [
        ("cut off", [("Far too much to say in so small a box", (20, 20, 60, 20))]),
        ("cut off", [("Low", (20, 20, 200, 8))]),
        ("never scrolls", [(long(600), (20, 20, 200, 20))]),
        ("broken word", [("Unbreakable", (20, 20, 40, 100))]),
        ("at the edge", [("Edge", (4, 20, 200, 20))]),
        ("across the footer", [("Astride", (20, theme.FOOTER_TOP - 10, 200, 20))]),
        ("overlap", [("One", (20, 20, 200, 20)), ("Other", (40, 30, 200, 20))]),
    ],
)
def test_a_planted_flaw_fails_the_sweep(room, flaw, texts):
    expect(room, flaw, lambda: room.stage.show(Planted(texts)))


def test_a_notice_is_swept_too(room):
    def plant():
        room.stage.show(Planted())
        room.cabinet.notices.post(Notice("On and on. " * 40))
        room.wait(1)

    expect(room, "cut off", plant)


def test_a_silent_press_fails_the_sweep(room):
    def plant():
        room.stage.show(Planted(on_press=lambda: room.stage.show(Planted())))
        room.press(Button.A)

    expect(room, "silent press", plant)


def test_a_tour_must_show_what_it_says(room):
    expect(room, "never shows", lambda: None)

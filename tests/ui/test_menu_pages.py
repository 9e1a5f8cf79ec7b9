"""Menus and pages take shortcuts in drawing, which must not show."""

from random import Random
from unittest.mock import patch

from kiosk.base.controls import Button, Input
from kiosk.base.i18n import translator
from kiosk.engine.audio import Silence
from kiosk.engine.scenes import HEIGHT, WIDTH
from kiosk.learning.wardrobe import THINGS, Slot
from kiosk.ui import theme
from kiosk.ui.art.avatars import AVATARS, avatar_face
from kiosk.ui.art.backdrops import draw_menu_backdrop
from kiosk.ui.autoplay import AutoInput
from kiosk.ui.context import UiContext
from kiosk.ui.menu import Item, Menu
from kiosk.ui.page import BODY, Page
from tests.ui.test_recordings import looks_as_if_drawn_anew, pixels_of

UI = UiContext(Silence(), translator("en"))
FRAMES = [thing.id for thing in THINGS.values() if thing.slot is Slot.FRAME]


def menu_of_pupils():
    looks = [f"{avatar}+{frame}" for avatar in AVATARS for frame in ("", FRAMES[0], FRAMES[-1])]
    items = [Item(f"Kim {n}", print, look=look) for n, look in enumerate(looks)]
    items[2] = Item("A name that has to scroll " * 3, print, detail="6b", look="owl")
    return Menu(UI, items, BODY, columns=3, row_height=48)


def test_replayed_cards_look_as_if_drawn_anew_while_the_menu_scrolls():
    menu = menu_of_pupils()
    for tick in range(140):
        menu.update(Input(held=Button.DOWN, pressed=Button.DOWN) if tick % 20 == 19 else Input())
        assert looks_as_if_drawn_anew(menu.draw), tick
    assert menu.index == 21


def test_a_page_of_faces_is_painted_over_five_ticks():
    menu, painted = menu_of_pupils(), []
    with patch("kiosk.ui.menu.avatar_face", wraps=avatar_face) as face:
        for _ in range(6):
            pixels_of(menu.draw)
            painted.append(len({call.args for call in face.call_args_list}))
            menu.update(Input())
    assert painted == [3, 6, 9, 12, 15, 15]


def test_only_the_body_of_a_page_slides():
    page = Page(UI, "", print)
    page.draw_body = lambda canvas: theme.panel(canvas, BODY)

    def expected(canvas):
        draw_menu_backdrop(canvas, 1)
        theme.panel(canvas.subsurface((35, 0, WIDTH - 35, HEIGHT)), BODY)
        theme.footer(canvas, page.hints())

    page.age = 1
    assert pixels_of(page.draw) == pixels_of(expected)


def test_a_watched_autoplayer_waits_while_it_searches():
    def moves(auto):
        return list(auto.steer(0, lambda place, dx, _dy: max(0, place + dx), (7).__eq__))

    at_once = moves(AutoInput(Random(1), pace=1))
    assert at_once == [Button.RIGHT, Button.NONE] * 7
    assert moves(AutoInput(Random(1), pace=1, tries_a_tick=3)) == [Button.NONE] * 2 + at_once

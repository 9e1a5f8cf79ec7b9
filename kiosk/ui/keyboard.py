"""Typing with a joystick on the on-screen keyboard, or on a real one."""

import unicodedata
from collections.abc import Sequence

import pygame

from kiosk.base.controls import Button, Input
from kiosk.engine import palette as p
from kiosk.engine import stillness
from kiosk.engine.cached_image import CachedImage
from kiosk.engine.motion import blink
from kiosk.engine.text import CENTRE, Style, block, write
from kiosk.packs.other_scripts import HALF_SPACE
from kiosk.ui import sounds, theme
from kiosk.ui.art.icons import icon
from kiosk.ui.context import UiContext
from kiosk.ui.input_filters import Repeater, Trigger, pointed_at
from kiosk.ui.keys import Key, KeyAction, KeyPage

_ICONS: dict[Key, str] = {" ": "space", KeyAction.ERASE: "backspace", KeyAction.MORE: "more"}
_RIGHT_TO_LEFT_MARK = "\u200f"
_PRESS_TICKS = 6
_TALLEST_KEY = 40
_KEYS = CachedImage(keep=2)
_NEAR = theme.Tone(p.BLUE, p.SKY, p.NAVY, p.WHITE, p.ICE)
_FAR = theme.Tone(p.NIGHT, p.SLATE, p.INK, p.WHITE, p.MIST)


class Keyboard:
    optional = False
    """Whether an empty text can be submitted."""

    def __init__(
        self, ui: UiContext, pages: Sequence[KeyPage], area: pygame.Rect, longest: int
    ) -> None:
        self.pages, self.page, self.cell = pages, pages[0], pages[0].start
        self.text = ""
        self.real_keys = False
        """The last character came from a real keyboard."""
        self._ui, self._area, self._longest = ui, area, longest
        self._stick, self._eraser, self._trigger = Repeater(), Repeater(Button.B), Trigger()
        self._pressed, self._since_press = self.key, _PRESS_TICKS
        self._rects = self._key_rects()

    @property
    def key(self) -> Key:
        return self.page.key_at(self.cell)

    def hints(self) -> list[theme.Hint]:
        _ = self._ui.translator
        return [
            theme.Hint(theme.STICK, _("Move")),
            theme.Hint(theme.A, _("Done") if self.key is KeyAction.DONE else _("Type")),
            theme.Hint(theme.B, _("Delete")),
        ]

    def update(self, pad: Input) -> str | None:
        """Handle one tick of input. Returns the text once it is submitted, and None until then."""
        self._since_press += 1
        if self._since_press == _PRESS_TICKS:
            stillness.changed()
        if pad.text:  # the space bar is also button A, which then must not count
            self._type(pad.text)
            self.cell, self.real_keys = self.page.cell_of(KeyAction.DONE), True  # so Enter hands in
            return None
        step = self._stick.step(pad)
        if any(step):
            self.cell, self._since_press = self.page.neighbour(self.cell, *step), _PRESS_TICKS
            self._ui.audio.play(sounds.MOVE)
        if self._eraser.fired(pad) and Button.A not in pad.held:
            self._erase()
            if self.cell in self.page.rests:
                self._rest()
        hit = pointed_at(list(self._rects.values()), pad) if pad.pointer else None
        if hit is not None:
            self.cell = self.page.cell_of(list(self._rects)[hit])
        on_done = self.key is KeyAction.DONE
        if self._trigger.pulled(pad, aimed=on_done) or (on_done and hit is not None):
            if self.text.strip() or self.optional:
                return self.text.strip()
            self._ui.audio.play(sounds.DENIED)
        elif hit is not None or (Button.A in pad.pressed and Button.B not in pad.held):
            self._press(self.key)
        return None

    def _press(self, key: Key) -> None:
        self._pressed, self._since_press = key, 0
        if key is KeyAction.ERASE:
            self._erase()
        elif key is KeyAction.MORE:
            self.page = self.pages[(self.pages.index(self.page) + 1) % len(self.pages)]
            self.cell, self._rects = self.page.cell_of(KeyAction.MORE), self._key_rects()
            self._ui.audio.play(sounds.CARD)
        elif isinstance(key, str):
            self._type(key)
            self.real_keys = False
            self._rest()

    def _rest(self) -> None:
        if cell := self.page.rest_after(self.text):
            self.cell, self._stick = cell, Repeater()  # a stick that is still held must not repeat

    def _type(self, typed: str) -> None:
        longer = (self.text + "".join(filter(_can_be_typed, typed))).lstrip()[: self._longest]
        self._ui.audio.play(sounds.KEY if longer != self.text else sounds.DENIED)
        self.text = longer

    def _erase(self) -> None:
        if self.text:
            self.text = self.text[:-1]
            self._ui.audio.play(sounds.ERASE)

    def _key_rects(self) -> dict[Key, pygame.Rect]:
        page, area = self.page, self._area
        self._layout = str(page), *area
        """It is quicker to hash than the page."""
        width, height = area.width // page.columns, min(_TALLEST_KEY, area.height // page.rows)
        grid = pygame.Rect(0, 0, width * page.columns, height * page.rows)
        grid.center = area.center
        rects: dict[Key, pygame.Rect] = {}
        for index, key in enumerate(page.keys):
            row, column = divmod(index, page.columns)
            cell = pygame.Rect(grid.left + column * width, grid.top + row * height, width, height)
            rects[key] = rects.get(key, cell).union(cell)
        return rects

    def draw(self, canvas: pygame.Surface) -> None:
        focused = self.key
        _KEYS.draw(canvas, self._area.inflate(4, 4), self._layout, self._draw_keys)
        just_pressed = self._pressed if self._since_press < _PRESS_TICKS else None
        if just_pressed is not None and just_pressed != focused:
            self._draw_key(canvas, just_pressed, self._rects[just_pressed], theme.PRESSED)
        down = self._trigger.down or just_pressed == focused
        rect = self._rects[focused].inflate((0, 0) if down else (4, 4))
        self._draw_key(canvas, focused, rect, theme.PRESSED if down else theme.FOCUS)

    def _draw_keys(self, canvas: pygame.Surface) -> None:
        for key, rect in self._rects.items():
            self._draw_key(canvas, key, rect, self._tone(key))

    def _tone(self, key: Key) -> theme.Tone:
        """The commoner a character, the nearer and the lighter its key."""
        if key is KeyAction.DONE:
            return theme.GOOD
        pushes = self.page.pushes_from_rests(key)
        if 0 in pushes or 1 in pushes:
            return _NEAR
        return _FAR if isinstance(key, str) and max(pushes, default=0) > 2 else theme.BUTTON

    def _draw_key(
        self, canvas: pygame.Surface, key: Key, rect: pygame.Rect, tone: theme.Tone
    ) -> None:
        theme.panel(canvas, rect.inflate(2, 2), tone)
        if key in _ICONS:
            image = icon(_ICONS[key])
            if key is KeyAction.ERASE and self.page.from_the_right:
                image = pygame.transform.flip(image, True, False)
            theme.place(canvas, image, center=rect.center)
        else:
            label = _label_of(key) if isinstance(key, str) else "OK"
            write(canvas, label, self._rects[key], Style(tone.text, 20, across=CENTRE))


def _label_of(character: str) -> str:
    """An accent or a vowel mark needs something to stand on."""
    if character == HALF_SPACE:
        return "نیم"  # half
    if not unicodedata.combining(character):
        return character
    script = unicodedata.name(character, "?").split()[0]
    return {"ARABIC": "ـ", "HEBREW": "ס"}.get(script, "o") + character


def _can_be_typed(character: str) -> bool:
    return unicodedata.category(character) not in ("Cc", "Cs")


def draw_field(
    canvas: pygame.Surface,
    text: str,
    rect: pygame.Rect,
    tick: int,
    size: int = 16,
    *,
    from_the_right: bool = False,
) -> None:
    """What has been entered so far, with a blinking caret."""
    theme.panel(canvas, rect, theme.PAPER)
    text = _RIGHT_TO_LEFT_MARK + text if from_the_right else text
    entry = block(text, rect.inflate(-20, -8), Style(theme.PAPER.text, size))
    x, y = entry.paint(canvas, at_end=True)
    if text == _RIGHT_TO_LEFT_MARK:
        x = entry.box.right
    if blink(tick, 50, 32):
        canvas.fill(p.BLUE, (min(x + 1, rect.right - 8), y + 2, 2, entry.layout.line_height - 4))

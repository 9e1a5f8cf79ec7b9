"""The title screen, on which the cabinet waits for the next pupil."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache

import pygame

from kiosk.base import settings
from kiosk.base.controls import Button, Input, Inputs, ticks
from kiosk.base.settings import Preferences, Settings
from kiosk.engine import palette
from kiosk.engine.layout import text_width
from kiosk.engine.motion import arc, looping, wave
from kiosk.engine.scenes import SCREEN, Scene
from kiosk.engine.sprites import enlarged, mirrored, packed
from kiosk.engine.text import CENTRE, RIGHT, Style, write
from kiosk.shell.title_wonders import Wonders
from kiosk.ui import sounds, theme
from kiosk.ui.art.avatars import posed
from kiosk.ui.art.backdrops import draw_title_backdrop, paint_menu_backdrop
from kiosk.ui.art.icons import icon
from kiosk.ui.art.logo import logo
from kiosk.ui.context import UiContext
from kiosk.ui.input_filters import pointed_at
from kiosk.ui.prizes import prizes

MUSIC_TICKS = ticks(45)
"""The title's music stops after this long, because the cabinet stands in a classroom all day."""

_LINE_UP = (
    ("frog", 60),
    ("cat", 140),
    ("fox", 220),
    ("dragon", 420),
    ("axolotl", 500),
    ("robot", 580),
)
TEACHER_TICKS = ticks(2)

_TEACHER = pygame.Rect(514, 312, 110, 32)
_TEACHER_IN_FOOTER = pygame.Rect(474, theme.FOOTER_TOP + 6, 150, 16)
_LOGO = pygame.Rect(140, 10, 360, 120)
_NEWS = pygame.Rect(130, 312, 380, 32)
_GROUND = 304
_CHEER_EVERY = 100


@cache
def _hero(name: str, pose: str, *, on_the_right: bool) -> tuple[pygame.Surface, ...]:
    frames = (mirrored(frame) if on_the_right else frame for frame in posed(name, pose))
    return tuple(packed(enlarged(frame)) for frame in frames)


def paint_ahead(canvas: pygame.Surface) -> Iterator[None]:
    """Paint all that `draw_scenery` needs, in steps. It spoils what is on the canvas."""
    draw_title_backdrop(canvas, 0)
    yield
    logo()
    for pose in ("idle", "cheer"):
        for name, x in _LINE_UP:
            yield
            _hero(name, pose, on_the_right=x > SCREEN.centerx)


def draw_scenery(
    canvas: pygame.Surface, age: int, wonders: Wonders | None = None, *, all_cheer: bool = False
) -> None:
    """Draw the title screen without its texts."""
    draw_title_backdrop(canvas, age)
    if wonders:
        wonders.draw(canvas, age)
    theme.place(canvas, logo(), midtop=(SCREEN.centerx, 18 + wave(age, 240, 2)))
    turn, since = divmod(age, _CHEER_EVERY)
    for n, (name, x) in enumerate(_LINE_UP):
        cheers = all_cheer or (n == turn * 5 % len(_LINE_UP) and since < 48)
        frames = _hero(name, "cheer" if cheers else "idle", on_the_right=x > SCREEN.centerx)
        lift = round(14 * arc((age + n * 4 if all_cheer else since) % 24, 24)) * cheers
        theme.standing(
            canvas, looping(frames, since if cheers else age + n * 17), (x, _GROUND), lift
        )


class Title(Scene):
    def __init__(
        self, ui: UiContext, start: Callable[[], object], teacher: Callable[[], object]
    ) -> None:
        self.ui, self._start, self._teacher = ui, start, teacher
        self.calling = False
        """Something is waiting for the teacher."""
        self.waiting = False
        """Somebody has pressed a button, but the program is still loading."""
        self.settings = Settings({})
        self.event_name = ""
        self.wonders = Wonders()
        self.occasion: object = None
        """The lesson's or tournament's data that it shows. When that changes, it is replaced."""
        self._held, self._on_logo = 0, False

    def enter(self) -> None:
        self.age, self._held, self._on_logo = 0, 0, False
        self.ui.audio.music(sounds.TITLE)

    def continue_from(self, other: "Title") -> None:
        """Go on where `other` is in its animation, and in a teacher's holding of B."""
        self.age, self._held, self._on_logo = other.age, other._held, other._on_logo

    def update(self, inputs: Inputs) -> None:
        if self.age == MUSIC_TICKS:
            self.ui.audio.music(None)
        pad = inputs.pad
        on_logo = any(map(_LOGO.collidepoint, pad.fingers))
        tapped_logo, self._on_logo = self._on_logo and not on_logo, on_logo
        self._held = self._held + 1 if Button.B in pad.held or on_logo else 0
        if self._held:  # the PIN pad will need it
            next(paint_menu_backdrop(), None)
        if self._held == TEACHER_TICKS or pointed_at([_TEACHER.inflate(32, 24)], pad) is not None:
            self.ui.audio.play(sounds.CONFIRM)
            self._teacher()
        elif not on_logo:  # only when the finger lifts is it known to be a tap
            self.act(replace(pad, pointer=_LOGO.center) if tapped_logo else pad)

    def act(self, pad: Input) -> None:
        coin = "1" in pad.text or "5" in pad.text  # what keyboard encoders send for start and coin
        if (
            pad.pressed & (Button.A | Button.START)
            or Button.B in pad.released
            or coin
            or pad.pointer
        ):
            self.ui.audio.play(sounds.START)
            self._start()

    def draw(self, canvas: pygame.Surface) -> None:
        draw_scenery(canvas, self.age, self.wonders, all_cheer=self.waiting)
        self.draw_texts(canvas)

    def draw_texts(self, canvas: pygame.Surface) -> None:
        _, age = self.ui.translator, self.age
        self.wonders.draw_signs(canvas, age)
        if news := self.wonders.news(_):
            write(canvas, news, _NEWS, theme.BANNER._replace(size=24))
        else:
            self._draw_prompt(canvas)
        self.draw_way_in(canvas)
        self._draw_notices(canvas)

    def _draw_prompt(self, canvas: pygame.Surface) -> None:
        _, age = self.ui.translator, self.age
        prompt = _("One moment …") if self.waiting else _("Press a button to play!")
        box = pygame.Rect(0, 316, text_width(prompt, 20, heavy=True), 26)
        box.centerx = SCREEN.centerx + 13
        theme.place(
            canvas,
            icon("clock" if self.waiting else theme.A),
            midright=(box.left - 8, box.centery - round(5 * arc(age % 50, 20))),
        )
        write(canvas, prompt, box, Style(palette.CREAM, 20, across=CENTRE, heavy=True, outline=1))

    def _draw_notices(self, canvas: pygame.Surface) -> None:
        """Draw the event's or the cabinet's name, and the prizes."""
        get = self.settings.get
        if name := self.event_name or get(settings.NAME):
            style = Style(palette.WHITE, 24, across=CENTRE, heavy=True, outline=2)
            write(canvas, name, (theme.MARGIN, 134, SCREEN.width - 2 * theme.MARGIN, 32), style)
        for n, prize in enumerate(prizes(Preferences(self.settings, {}), self.ui.translator)):
            style = Style(palette.CREAM, 16, across=CENTRE, heavy=True, outline=2)
            write(
                canvas,
                prize,
                (theme.MARGIN, 170 + n * 22, SCREEN.width - 2 * theme.MARGIN, 21),
                style,
            )

    def draw_way_in(self, canvas: pygame.Surface, *, in_footer: bool = False) -> None:
        _, box = self.ui.translator, _TEACHER_IN_FOOTER if in_footer else _TEACHER
        if self._held > TEACHER_TICKS // 5:
            gauge = (_TEACHER.left, box.centery - 7, _TEACHER.width, 14)
            theme.bar(canvas, gauge, (self._held / TEACHER_TICKS, palette.GOLD))
            return
        text = _("Teacher:\nhold B").replace("\n", " " if in_footer else "\n")
        write(canvas, text, box, Style(palette.GOLD if self.calling else palette.STEEL, 12, RIGHT))
        if self.calling:
            left = box.right - max(text_width(line, 12) for line in text.split("\n"))
            bob = wave(self.age, 60, 2)
            theme.place(canvas, icon("warning", 1), midright=(left - 6, box.centery + bob))

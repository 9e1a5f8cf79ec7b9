"""Lesson mode: the screens that call up the next pupil or pair, and the clock of a turn."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame

from kiosk.base.controls import Button, Input, ticks
from kiosk.engine import palette
from kiosk.engine.motion import arc, looping
from kiosk.engine.scenes import HEIGHT, WIDTH
from kiosk.engine.sprites import enlarged, mirrored
from kiosk.engine.text import CENTRE, TOP, Style, write
from kiosk.session.lesson import Turn, is_test, yet_to_play
from kiosk.session.store import Snapshot
from kiosk.shell.title import Title
from kiosk.storage.pupils.classes import Lesson
from kiosk.storage.pupils.players import Player
from kiosk.ui import sounds, spotlight, theme
from kiosk.ui.art.avatars import avatar_frames
from kiosk.ui.art.backdrops import draw_menu_backdrop
from kiosk.ui.art.icons import icon
from kiosk.ui.art.wardrobe.name_frames import draw_name, has_frame
from kiosk.ui.art.wardrobe.trails import draw_trail
from kiosk.ui.context import UiContext
from kiosk.ui.input_filters import Guard
from kiosk.ui.menu import Item, Menu
from kiosk.ui.page import BODY, Action, Page, rehearse_page

_WAITING = pygame.Rect(368, 70, 256, 244)
_STAGE = pygame.Rect(theme.MARGIN, 70, 346, 244)
_NAME = Style(size=20, across=CENTRE, heavy=True)


def turn_bar(turn: Turn) -> tuple[palette.Colour, int]:
    """The colour and the length of the bar that shows what is left of the turn."""
    colour = palette.MINT if turn.ticks_left > ticks(20) else palette.CORAL
    return colour, max(8, round(WIDTH * turn.share_left))


def draw_turn(canvas: pygame.Surface, turn: Turn) -> None:
    colour, length = turn_bar(turn)
    canvas.fill(palette.NIGHT, (0, HEIGHT - 10, WIDTH, 6))
    canvas.fill(colour, (0, HEIGHT - 10, length, 6))


class RollCall(Title):
    """During a lesson, this is shown instead of the title."""

    def __init__(
        self,
        ui: UiContext,
        snapshot: Snapshot,
        lesson: Lesson,
        called: Sequence[Player],
        start: Action,
        skip: Action,
        teacher: Action,
    ) -> None:
        super().__init__(ui, start, teacher)
        self.lesson, self.called = lesson, called
        self._skip, self._guard = skip, Guard(ticks(1))
        self._waiting = yet_to_play(snapshot.players, lesson)
        self._frames = [
            [enlarged(mirrored(f) if side else f) for f in avatar_frames(pupil.look, "cheer")]
            for side, pupil in enumerate(called)
        ]
        self._rehearsal = rehearse_page(self.draw)

    def get_ready(self) -> None:
        next(self._rehearsal, None)

    def enter(self) -> None:
        super().enter()
        self.ui.audio.music(None)
        self.ui.audio.play(sounds.NOTICE)

    def act(self, pad: Input) -> None:
        """The first second is ignored, since the previous pupil may still be pressing."""
        tapped_b, pad = Button.B in pad.released, self._guard.filter(pad)
        if tapped_b or (pad.pointer and theme.hint_at(self.hints(), pad.pointer) == theme.B):
            self.ui.audio.play(sounds.BACK)
            self._skip()
        elif Button.A in pad.pressed or pad.pointer:
            self.ui.audio.play(sounds.START)
            self._start()

    def hints(self) -> Sequence[theme.Hint]:
        _ = self.ui.translator
        here = _("We are here!") if self.called[1:] else _("That is me!")
        return theme.Hint(theme.A, here), theme.Hint(theme.B, _("Not here"))

    def _call(self) -> str:
        _, (name, *rival) = self.ui.translator, [pupil.nickname for pupil in self.called]
        if rival:
            return _("{left} against {right}!", left=name, right=rival[0])
        return _("Your turn, {name}!", name=name)

    def _heading(self) -> str:
        _, count = self.ui.translator, len(self._waiting)
        if is_test(self.lesson):
            return _("Still to take it: {count}", count=count)
        return (
            _("Not played yet: {count}", count=count) if count else _("Everybody has had a turn.")
        )

    def draw(self, canvas: pygame.Surface) -> None:
        _, age, is_pair = self.ui.translator, self.age, len(self.called) > 1
        draw_menu_backdrop(canvas, age)
        write(canvas, self._call(), (BODY.left, theme.MARGIN, BODY.width, 50), theme.BANNER, age)
        glows = (spotlight.BLUE, spotlight.RED) if is_pair else ()
        spotlight.draw_spotlight(canvas, _STAGE, *glows)
        for side, frames in enumerate(self._frames):
            feet = _STAGE.centerx + (170 * side - 85) * is_pair, _STAGE.bottom - 24
            hop = round(16 * arc((age + 30 * side) % 60, 26))
            pupil, room = self.called[side], (_STAGE.width - 16) // len(self.called)
            if not is_pair:
                draw_trail(canvas, pupil.look, feet, age, scale=4)
            theme.standing(canvas, looping(frames, age), feet, hop)
            if has_frame(pupil.look):
                plate = (feet[0] - room // 2, _STAGE.top - 4, room, 36)
                draw_name(canvas, pupil.nickname, pupil.look, plate, _NAME, age)
        if is_test(self.lesson):
            style = Style(palette.CREAM, 18, CENTRE, heavy=True, outline=2)
            floor = (_STAGE.left + 12, _STAGE.bottom - 27, _STAGE.width - 24, 26)
            write(canvas, _("Practice test"), floor, style)
        theme.panel(canvas, _WAITING)
        write(canvas, self._heading(), (380, 78, 232, 22), Style(palette.GOLD, heavy=True))
        write(canvas, ", ".join(self._waiting), (380, 104, 232, 202), Style(down=TOP), age)
        theme.footer(canvas, self.hints())
        self.draw_way_in(canvas, in_footer=True)


class WhoIsMissing(Page):
    """After “Not here” at the call of a pair."""

    still = True

    def __init__(
        self,
        ui: UiContext,
        pair: Sequence[Player],
        skip: Callable[..., object],
        alone: Action,
        back: Action,
    ) -> None:
        """`skip` takes the absent pupils. With `alone`, the first plays without the second."""
        _ = ui.translator
        super().__init__(ui, _("Who is not here?"), back)
        items = [
            *(Item(p.nickname, partial(skip, p), look=p.look) for p in pair),
            Item(_("Both"), partial(skip, *pair), icon("group")),
            Item(
                _("{name} plays alone", name=pair[0].nickname),
                alone,
                icon("joystick"),
                _("If only one joystick works"),
            ),
        ]
        self.menu = Menu(ui, items, BODY.inflate(-100, 0), row_height=56)

    def act(self, pad: Input) -> None:
        self.menu.update(pad)
        super().act(pad)

    def draw_body(self, canvas: pygame.Surface) -> None:
        self.menu.draw(canvas)

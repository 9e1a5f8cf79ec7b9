"""Lesson mode: the screen that calls up the next pupil, and the clock of a turn."""

from collections.abc import Sequence

import pygame

from kiosk.base.controls import Button, Input, ticks
from kiosk.engine import palette
from kiosk.engine.motion import arc, looping
from kiosk.engine.scenes import HEIGHT, WIDTH
from kiosk.engine.sprites import enlarged
from kiosk.engine.text import TOP, Style, write
from kiosk.session.lesson import Turn, yet_to_play
from kiosk.session.store import Snapshot
from kiosk.shell.title import Title
from kiosk.storage.pupils.classes import Lesson
from kiosk.storage.pupils.players import Player
from kiosk.ui import sounds, theme
from kiosk.ui.art.avatars import avatar_frames
from kiosk.ui.art.backdrops import draw_menu_backdrop
from kiosk.ui.context import UiContext
from kiosk.ui.input_filters import Guard
from kiosk.ui.page import Action
from kiosk.ui.spotlight import draw_spotlight

_WAITING = pygame.Rect(368, 70, 256, 244)
_STAGE = pygame.Rect(theme.MARGIN, 70, 346, 244)


def draw_turn(canvas: pygame.Surface, turn: Turn) -> None:
    colour = palette.MINT if turn.ticks_left > ticks(20) else palette.CORAL
    canvas.fill(palette.NIGHT, (0, HEIGHT - 10, WIDTH, 6))
    canvas.fill(colour, (0, HEIGHT - 10, max(8, round(WIDTH * turn.share_left)), 6))


class RollCall(Title):
    """During a lesson, this is shown instead of the title."""

    def __init__(
        self,
        ui: UiContext,
        snapshot: Snapshot,
        lesson: Lesson,
        pupil: Player,
        start: Action,
        skip: Action,
        teacher: Action,
    ) -> None:
        super().__init__(ui, start, teacher)
        self.pupil, self._skip, self._guard = pupil, skip, Guard(ticks(1))
        self._waiting = yet_to_play(snapshot.players, lesson)
        self._frames = [enlarged(frame) for frame in avatar_frames(pupil.avatar, "cheer")]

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
        return theme.Hint(theme.A, _("That is me!")), theme.Hint(theme.B, _("Not here"))

    def draw(self, canvas: pygame.Surface) -> None:
        _ = self.ui.translator
        draw_menu_backdrop(canvas, self.age)
        call = _("Your turn, {name}!", name=self.pupil.nickname)
        write(
            canvas, call, (theme.MARGIN, theme.MARGIN, WIDTH - 2 * theme.MARGIN, 50), theme.BANNER
        )
        draw_spotlight(canvas, _STAGE)
        feet, hop = (_STAGE.centerx, _STAGE.bottom - 24), round(16 * arc(self.age % 60, 26))
        theme.standing(canvas, looping(self._frames, self.age), feet, hop)
        theme.panel(canvas, _WAITING)
        count = len(self._waiting)
        heading = (
            _("Not played yet: {count}", count=count) if count else _("Everybody has had a turn.")
        )
        write(canvas, heading, (380, 78, 232, 22), Style(palette.GOLD, heavy=True))
        write(canvas, ", ".join(self._waiting), (380, 104, 232, 202), Style(down=TOP), self.age)
        theme.footer(canvas, self.hints())
        self.draw_way_in(canvas, in_footer=True)

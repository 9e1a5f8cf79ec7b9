"""What a question has besides its text, while it is open: pictures to enlarge, and sound."""

from collections.abc import Sequence
from functools import partial

import pygame

from kiosk.base.controls import STICK, Button, Input, ticks
from kiosk.engine import palette
from kiosk.engine.layout import text_width
from kiosk.engine.scenes import SCREEN
from kiosk.engine.sprites import flood
from kiosk.engine.text import CENTRE, Style, write
from kiosk.packs.model import Question
from kiosk.ui import sounds, theme
from kiosk.ui.art.icons import icon
from kiosk.ui.context import UiContext
from kiosk.ui.input_filters import HeldB, pointed_at
from kiosk.ui.narration import Narration
from kiosk.ui.pictures import draw_picture, is_intact
from kiosk.ui.prompt import PromptView

FREE_LOOK = ticks(15)
"""The clock stands still for so long while a picture fills the screen."""
_SHORTEST_LOOK = 10
_SAFE = SCREEN.inflate(-2 * theme.MARGIN, -2 * theme.MARGIN)
_ICONS = {
    Button.LEFT: "arrow_left",
    Button.UP: "arrow_up",
    Button.DOWN: "arrow_down",
    Button.A: theme.A,
    Button.B: theme.B,
}
_ARROWS = [pygame.Rect(x, SCREEN.centery - 24, 32, 48) for x in (_SAFE.left, _SAFE.right - 32)]


class Cue:
    """One control enlarges the picture and plays the sound again.

    That is `button`, or holding B where every button has a job already. Any further button, or a
    tap on the picture, does the same.
    """

    def __init__(
        self,
        ui: UiContext,
        question: Question,
        prompt: PromptView,
        button: Button = Button.NONE,
        options: Sequence[str] = (),
        *,
        spelling: bool = False,
        solved: bool = False,
    ) -> None:
        """`options` are what the pupil chooses from, orders or sorts. With `spelling`, the answer
        is written. Once the question is `solved`, the options are only looked at.
        """
        self.narration = Narration(ui, question, () if solved else options, spelling=spelling)
        self.enlarged: Sequence[str] = ()
        """The hashes of the pictures that fill the screen."""
        self._ui, self._question, self._prompt, self._button = ui, question, prompt, button
        self._option_pictures = [question.picture_of(option) for option in options]
        self._option: int | None = None
        self._album: list[str] = []
        """The pictures that the joystick turns through while one of them fills the screen."""
        self._held_b, self._looked, self._look_began = HeldB(), 0, 0
        self._awaited = {question.picture, *self._option_pictures} - {""}
        self._has_pictures, self._lacks_a_picture = bool(self._awaited), False
        for picture in tuple(self._awaited):
            ui.media.fetch(picture, is_intact, partial(self._note_arrival, picture))

    def _note_arrival(self, picture: str, intact: bool | None) -> None:
        self._awaited.discard(picture)
        self._lacks_a_picture |= not intact

    @property
    def ready(self) -> bool:
        return not self._awaited and self.narration.ready

    @property
    def failed(self) -> bool:
        """The question cannot be seen or heard, so it must not be asked."""
        return self._lacks_a_picture or self.narration.failed

    @property
    def holds_clock(self) -> bool:
        return self.narration.holds_clock or (bool(self.enlarged) and self._looked < FREE_LOOK)

    @property
    def _is_offered(self) -> bool:
        return self._has_pictures or self.narration.can_replay

    def hints(self) -> list[theme.Hint]:
        if not self._is_offered:
            return []
        _ = self._ui.translator
        if self._button:
            label = _("Hear again") if self.narration.can_replay else _("Enlarge")
            return [theme.Hint(_ICONS[self._button], label)]
        if self.narration.can_replay:
            return [theme.Hint("sound_small", _("Hold B"))]
        return [theme.Hint("magnifier", _("Hold B"))]

    def strike(self, options: Sequence[int]) -> None:
        """A joker has taken these options away."""
        for option in options:
            self._option_pictures[option] = ""

    def point_at(self, option: int | None) -> None:
        """The pupil's cursor is on this option."""
        if option != self._option and option is not None and option < len(self._option_pictures):
            self.narration.say_option(option)
            self._option = option

    def update(self, pad: Input) -> Input:
        """Call it once a tick. Returns the input that is left for answering."""
        self.narration.update()
        self._prompt.is_playing = self.narration.is_playing
        if self.enlarged:
            self._look(pad)
            return Input()
        if not self._is_offered:
            return pad
        if not self._button:
            pad = self._held_b.filter(pad)
        # Neither a diagonal nor the pause grip counts.
        alone = pad.pressed == self._button and not pad.held & ~self._button
        tapped = pad.pointer and self._prompt.cue_box.collidepoint(pad.pointer)
        if (self._button and alone) or self._held_b.is_held or Button.RUN in pad.pressed or tapped:
            self._use(tapped=bool(tapped))
            return Input()
        return pad

    def _use(self, *, tapped: bool) -> None:
        if self.narration.can_replay:
            self.narration.replay()
        if self._question.picture:
            self.enlarged = [self._question.picture]
        elif self._has_pictures and not self._question.has_sound:
            self.enlarged = self._option_pictures
        if self.enlarged and self._question.items:
            self._open_album(at_the_cursor=not tapped)
        if self.enlarged:
            self._ui.audio.play(sounds.CARD)
            self._look_began = self._looked

    def _open_album(self, *, at_the_cursor: bool) -> None:
        """One picture at a time. Items to sort that are still to come stay unseen."""
        aimed = "" if self._option is None else self._option_pictures[self._option]
        in_turn = self._question.bins and self._option is not None
        pictures = (self._question.picture, *([aimed] if in_turn else self._option_pictures))
        self._album = [*filter(None, dict.fromkeys(pictures))]
        self.enlarged = [aimed] if aimed and at_the_cursor else self._album[:1]

    def _look(self, pad: Input) -> None:
        self._looked += 1
        turn = (Button.RIGHT in pad.pressed) - (Button.LEFT in pad.pressed)
        if pad.pointer and (arrow := pointed_at(_ARROWS, pad)) is not None:
            turn = 2 * arrow - 1
        if turn and len(self._album) > 1:
            page = self._album.index(self.enlarged[0]) + turn
            self.enlarged = [self._album[page % len(self._album)]]
            self._ui.audio.play(sounds.CARD)
            return
        pressed = pad.pressed & (STICK | Button.A | Button.B | Button.RUN) or pad.pointer
        if pressed and self._looked - self._look_began > _SHORTEST_LOOK:
            self._ui.audio.play(sounds.BACK)
            self.enlarged = ()

    def close(self) -> None:
        self.narration.stop()
        self.enlarged, self._prompt.is_playing = (), False

    def draw_enlarged(
        self, canvas: pygame.Surface, area: pygame.Rect = SCREEN, icons: Sequence[str] = ()
    ) -> None:
        """Several pictures share the area. Each then gets its icon, or else its number."""
        flood(canvas, palette.INK, area)
        if len(self.enlarged) == 1:
            draw_picture(canvas, self._ui.media, self.enlarged[0], area, rim=None)
        else:
            self._draw_options(canvas, area, icons)
        if len(self._album) > 1:
            for rect, name in zip(_ARROWS, ("arrow_left", "arrow_right"), strict=True):
                theme.panel(canvas, rect, theme.BUTTON)
                theme.place(canvas, icon(name), center=rect.center)
        _ = self._ui.translator
        width = text_width(label := _("Back"), theme.SMALL.size)
        back = pygame.Rect(area.right - width - 46, area.bottom - 40, width + 38, 30)
        theme.panel(canvas, back)
        theme.place(canvas, icon(theme.A), midleft=(back.left + 6, back.centery))
        write(canvas, label, (back.left + 28, back.top + 7, width, 16), theme.SMALL)

    def _draw_options(
        self, canvas: pygame.Surface, area: pygame.Rect, icons: Sequence[str]
    ) -> None:
        size = area.width // 2, area.height // -(-len(self.enlarged) // 2)
        for n, picture in enumerate(self.enlarged):
            cell = pygame.Rect((area.left + n % 2 * size[0], area.top + n // 2 * size[1]), size)
            if picture:
                cell = draw_picture(canvas, self._ui.media, picture, cell.inflate(-4, -4))
                badge = pygame.Rect(cell.topleft, (26, 26)).clamp(_SAFE)
                theme.panel(canvas, badge, theme.BUTTON)
                if icons:
                    theme.place(canvas, icon(icons[n]), center=badge.center)
                else:
                    write(canvas, str(n + 1), badge.inflate(-4, -4), Style(across=CENTRE))

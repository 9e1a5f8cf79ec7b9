"""A choice in an airlock: the options float as bubbles, and the hero vacuums one up."""

from dataclasses import replace
from enum import Enum, auto

import pygame

from kiosk.base.controls import STICK, Button, Input
from kiosk.engine import palette
from kiosk.engine.layout import text_width
from kiosk.engine.motion import shiver, wave
from kiosk.engine.painting import Layer
from kiosk.engine.sprites import blank
from kiosk.engine.text import CENTRE, Style, write
from kiosk.games.labrun import CACHES
from kiosk.games.labrun.scenes.figures import streaks
from kiosk.games.labrun.sound import effects
from kiosk.learning.tasks import SHOW_ME, Task
from kiosk.packs.forms.choice import Chosen
from kiosk.packs.forms.rules import Response
from kiosk.ui import theme
from kiosk.ui.art.icons import icon
from kiosk.ui.context import UiContext
from kiosk.ui.forms.choice import ChoiceForm
from kiosk.ui.forms.panel import QuestionPanel
from kiosk.ui.input_filters import QUIET_TICKS, pointed_at
from kiosk.ui.keys import AnswerKeys
from kiosk.ui.pictures import draw_picture
from kiosk.ui.prompt import suit_tiles

_WAY = 60
"""The distance from a bubble's place to the nozzle, in the units of `_STEPS`."""
_TOP, _BOTTOM, _LEFT, _RIGHT = 58, 318, 214, 620
_TALLEST_PROMPT, _TALLEST_BUBBLE, _LARGEST_PICTURE_BUBBLE = 84, 54, 128
_ADVICE = pygame.Rect(8, 160, 160, 62)
_CUE = pygame.Rect(8, _TOP, 232, 180)
"""The picture or the loudspeaker hangs over the hero's head."""
_VACUUM = Button.A | Button.B
_CONTROLS = STICK | _VACUUM
_SIDEWAYS = Button.LEFT | Button.RIGHT
_SHOW_ME_HEIGHT = 26
_IDLE, _AIMED, _PRAISE, _HELP = "Ubiw", "Oycw", "Flww", "NSmw"
"""A bubble's outline, shade, face and gleam."""


class _Grip(Enum):
    """What pulls at the bubble that is aimed at."""

    NOTHING = auto()
    BUTTON = auto()
    TAP = auto()


_STEPS = {_Grip.NOTHING: -4, _Grip.BUTTON: 2, _Grip.TAP: 1}
"""How far a bubble moves each tick. A tap is slow, which leaves time to take it back."""


class Bubbles(ChoiceForm):
    """Up and down aim. The answer is given by holding a button until the bubble is in.

    A small grey bubble below the options is “Show me”.
    """

    prompt_style = Style(size=20, across=CENTRE)

    def __init__(
        self, ui: UiContext, task: Task, keys: AnswerKeys, nozzle: tuple[int, int]
    ) -> None:
        super().__init__(ui, task, keys)
        self.pull, self._grip, self._nozzle = 0, _Grip.NOTHING, nozzle
        self._pictures: dict[int, pygame.Surface] = {}
        question, bottom = task.question, _BOTTOM - _SHOW_ME_HEIGHT
        self.area = area = pygame.Rect(8, _TOP, 624, 0)
        if question.cue:
            area.left, area.width = _CUE.right + 4, area.right - _CUE.right - 4
        if height := self._prompt.text_height(area.width - 40, self.prompt_style.size):
            area.height = min(_TALLEST_PROMPT, height) + 16
        left = _CUE.right + 10 if question.cue else _LEFT
        room = pygame.Rect(left, area.bottom, _RIGHT - left, bottom - area.bottom)
        size = ui.aids.size(18)
        if suit_tiles(question, self._labels, size, room.width // 5):
            self._rects = _stairs(len(self.options), room)
        else:
            self._rects = _rows([text_width(label, size) for label in self._labels], room)
        _ = ui.translator
        label = _("Show me (free)") if task.new else _("Show me")
        width = text_width(label, 16) // 2 * 2 + 44
        self._rects.append(pygame.Rect(left, bottom, width, _SHOW_ME_HEIGHT))
        self._show_me = len(self.options)
        self.options, self._labels = (*self.options, label), [*self._labels, label]

    def hints(self) -> list[theme.Hint]:
        _ = self._ui.translator
        return [theme.Hint(theme.STICK, _("Aim")), theme.Hint(theme.B, _("Hold to vacuum"))]

    def let_go(self) -> None:
        self._grip = _Grip.NOTHING

    def aim(self, pad: Input) -> None:
        """The first push never lands on “Show me”, since up is also a runner's jump."""
        first = self.index is None
        super().aim(pad)
        if first and self.index == self._show_me:
            self.index = self._show_me - 1

    def update(self, pad: Input) -> Response | None:
        aimed = self.index
        self.aim(Input() if (pad.held | pad.pressed) & _SIDEWAYS else pad)
        hit = pointed_at(self._rects, pad)
        if self._grip is _Grip.TAP:
            if pad.pressed or (pad.pointer and hit != aimed):
                self.let_go()
        elif hit is not None:
            self.index, self._grip = hit, _Grip.TAP
        elif pad.held & _CONTROLS not in (Button.A, Button.B):  # A with B is for pausing
            self.let_go()
        elif pad.pressed & _VACUUM and aimed is None:
            self.nudge()
        elif pad.pressed & _VACUUM:
            self._grip = _Grip.BUTTON
        step = _STEPS[self._grip]
        self.pull = max(0, self.pull + step) if self.index == aimed else 0
        if step > 0 and self.pull // step % effects.VACUUM_TICKS == 1:
            self._ui.audio.play(effects.VACUUM)
        if self.index is None or self.pull < _WAY:
            return None
        self._ui.audio.play(effects.POP)
        return SHOW_ME if self.index == self._show_me else Chosen(self.options[self.index])

    def draw(self, canvas: pygame.Surface, tick: int, *, right: bool = False) -> None:
        if self.area.height:
            theme.panel(canvas, self.area)
            self._prompt.draw_text(canvas, self.area.inflate(-40, -16), tick)
        if self._question.cue:
            self._prompt.draw_cue(canvas, _CUE, tick)
        rects = [
            home.move(wave(tick + n * 50, 190, 3), wave(tick + n * 31, 110, 2))
            for n, home in enumerate(self._rects)
        ]
        for n, rect in enumerate(rects):
            if n != self.index or not self.pull:
                self._draw_bubble(canvas, n, rect, tick)
        self._mark_the_spoken(canvas, tick)
        if right:
            for image in (_bubble((52, 52), _PRAISE), icon("tick", 4)):
                theme.place(canvas, image, center=(self._nozzle[0] + 40, self._nozzle[1] - 16))
        elif self.index is None:
            self._draw_advice(canvas, tick)
        elif self.pull:
            self._draw_pulled(canvas, self.index, rects[self.index], tick)
        else:
            self._draw_aim(canvas, rects[self.index], tick)
            self._draw_advice(canvas, tick)

    def _draw_bubble(self, canvas: pygame.Surface, n: int, rect: pygame.Rect, tick: int) -> None:
        inks, size = (_HELP, 16) if n == self._show_me else (_IDLE, self._ui.aids.size(18))
        is_square = rect.width == rect.height
        bubble = _bubble(rect.size, _AIMED if n == self.index else inks, square=is_square)
        canvas.blit(bubble, rect)
        if picture := self._question.picture_of(self.options[n]):
            draw_picture(canvas, self._ui.media, picture, rect.inflate(-16, -16), rim=None)
        else:
            box = rect.inflate(-min(36, rect.width // 5), -6)
            write(canvas, self._labels[n], box, Style(palette.INK, size, CENTRE), tick)

    def _draw_advice(self, canvas: pygame.Surface, tick: int) -> None:
        """Draw what to do next, in large letters over the hero's head."""
        if self._question.cue:
            return
        box, hint = _ADVICE, self.hints()[self.index is not None]
        x, y = box.left + 28 + shiver(self._dwell - self._nudged, 16, 4), box.centery
        theme.panel(canvas, box, theme.BUTTON)
        theme.place(canvas, icon(hint.icon, 4), center=(x, y))
        text = pygame.Rect(box.left + 52, box.top + 6, box.width - 58, box.height - 12)
        if self.index is None:
            for name, way in (("arrow_up", -1), ("arrow_down", 1)):
                theme.place(canvas, icon(name), center=(x + 32, y + way * (13 + wave(tick, 50, 2))))
            text = text.move(10, 0).inflate(-20, 0)
        write(canvas, hint.text, text, Style(size=18, across=CENTRE))

    def _draw_aim(self, canvas: pygame.Surface, rect: pygame.Rect, tick: int) -> None:
        start, end = pygame.Vector2(self._nozzle), pygame.Vector2(rect.midleft)
        for dot in range(8):
            at = start.lerp(end, (dot + 1 - tick % 16 / 16) / 8)
            canvas.fill(palette.INK, (at.x - 4, at.y - 4, 8, 8))
            canvas.fill(palette.GOLD, (at.x - 2, at.y - 2, 4, 4))

    def _draw_pulled(self, canvas: pygame.Surface, n: int, rect: pygame.Rect, tick: int) -> None:
        """Draw the bubble being vacuumed up. It stays legible for most of the time to let it go."""
        if n not in self._pictures:
            self._pictures[n] = picture = blank(rect.size)
            self._draw_bubble(picture, n, picture.get_rect(), tick)
        image, share = self._pictures[n], min(1, self.pull / _WAY) ** 2
        if share > 0.5:
            image = pygame.transform.scale_by(image, 1.9 - 1.8 * share)
        if self._grip is not _Grip.NOTHING:
            canvas.fblits(streaks(self._nozzle, rect.midleft, 40, tick))
        at = pygame.Vector2(rect.midleft).lerp(self._nozzle, share)
        theme.place(canvas, image, midleft=(at.x, at.y))


def _rows(widths: list[int], room: pygame.Rect) -> list[pygame.Rect]:
    """A bubble for each text of these widths, one below the other."""
    pitch = min(_TALLEST_BUBBLE + 8, (room.height - 4) // len(widths))
    top, rects = room.centery - pitch * len(widths) // 2 + 3, []
    for n, wanted in enumerate(widths):
        width = min(room.width - 4, max(110, wanted + 52)) // 2 * 2
        left = room.left + min(room.width - width, (20, 110, 50, 140)[n % 4])
        rects.append(pygame.Rect(left, top + n * pitch, width, (pitch - 6) // 2 * 2))
    return rects


def _stairs(count: int, room: pygame.Rect) -> list[pygame.Rect]:
    """Bubbles for pictures or fractions. Each is lower than the last, so down still leads on."""
    side = min(room.width // count, room.height - 40, _LARGEST_PICTURE_BUBBLE) // 2 * 2
    across, down = (spare // (count - 1) for spare in (room.width - side, room.height - side - 12))
    return [
        pygame.Rect(room.left + n * across, room.top + 6 + n * down, side, side)
        for n in range(count)
    ]


class AirlockPanel(QuestionPanel):
    """Holds input back until the controls have been let go, as pupils arrive at a run."""

    _rested = 0

    def update(self, pad: Input) -> None:
        if self._rested < QUIET_TICKS:
            busy = (pad.held | pad.pressed) & _CONTROLS or pad.fingers or pad.pointer
            self._rested, pad = 0 if busy else self._rested + 1, self._before_the_rest(pad)
        super().update(pad)

    def _before_the_rest(self, pad: Input) -> Input:
        """Typing may begin at once, but B does not yet mean “Show me”."""
        return replace(pad, released=pad.released & ~Button.B)


class BubblePanel(AirlockPanel):
    form: Bubbles
    framed = shows_on_b = False

    def __init__(
        self, ui: UiContext, task: Task, keys: AnswerKeys, nozzle: tuple[int, int]
    ) -> None:
        super().__init__(ui, task, keys, Bubbles(ui, task, keys, nozzle))

    def resume(self) -> None:
        super().resume()
        self.form.let_go()

    def _before_the_rest(self, pad: Input) -> Input:
        return Input()


@CACHES.keep_last(12)
def _bubble(size: tuple[int, int], inks: str, *, square: bool = False) -> pygame.Surface:
    """A `square` one has only its corners rounded, which leaves room for a picture."""
    width, height = size[0] // 2, size[1] // 2
    layer, radius = Layer((width, height)), 9 if square else height / 2
    for ink, inset, rise in ((inks[0], 0, 0), (inks[1], 1, 0), (inks[2], 2, 1)):
        for x in (radius, width - radius):
            for y in {radius, height - radius}:
                layer.oval(ink, x - rise, y - rise, radius - inset)
        layer.fill(ink, radius, inset - rise, width - 2 * radius, height - 2 * inset)
        if square:
            layer.fill(ink, inset - rise, radius, width - 2 * inset, height - 2 * radius)
    layer.line(inks[3], [(3, radius - 1), (4, radius - 4), (7, 3), (radius + 6, 2)])
    return layer.sprite()

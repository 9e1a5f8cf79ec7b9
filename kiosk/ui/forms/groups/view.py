"""Answering by throwing items, one at a time, into two to four bins."""

from collections.abc import Iterator
from random import Random

import pygame

from kiosk.base.controls import STICK, Button, Input
from kiosk.engine.motion import wave
from kiosk.engine.text import CENTRE, Style, write
from kiosk.learning.tasks import Task
from kiosk.packs.forms.groups import Sorted, home_of, sorted_into
from kiosk.ui import sounds, theme
from kiosk.ui.art.icons import icon
from kiosk.ui.autoplay import AutoInput, Moves
from kiosk.ui.context import UiContext
from kiosk.ui.forms.groups.bins import HEADROOM, looks_of
from kiosk.ui.forms.groups.depot import Depot
from kiosk.ui.forms.groups.layout import DepotLayout
from kiosk.ui.forms.groups.solution import GroupsSolution
from kiosk.ui.forms.groups.stick import CALM_TICKS, Throws
from kiosk.ui.forms.view import FormView
from kiosk.ui.input_filters import Trigger, pointed_at
from kiosk.ui.keys import AnswerKeys

_BETWEEN_HINTED_THROWS = 10


class GroupsForm(FormView):
    """No throw is judged by itself. After the last one, A hands them all in."""

    prompt_style = Style(size=20, across=CENTRE)
    solution_view = GroupsSolution

    def __init__(self, ui: UiContext, task: Task, keys: AnswerKeys) -> None:
        super().__init__(ui, task, keys)
        self.items, self.bins = task.pieces, looks_of(ui, task.question)
        self.thrown: list[int] = []
        """The bin of each item that has been thrown."""
        self._homes = [home_of(item, task.question) or 0 for item in self.items]
        self._hinted = 0
        """So many throws were a joker's. They cannot be taken back."""
        self._layout = DepotLayout(ui, task.question, self._prompt, self.bins, self.items)
        self._depot = Depot(ui, task.question, self.items, self.bins, self._layout)
        self._throws, self._trigger = Throws(), Trigger()
        self._holds_the_throw = False
        """The joystick is still down from the last throw."""
        self.area = self._layout.area

    @property
    def is_blank(self) -> bool:
        return len(self.thrown) == self._hinted

    @property
    def all_thrown(self) -> bool:
        return len(self.thrown) == len(self.items)

    @property
    def aimed_option(self) -> int | None:
        return None if self.all_thrown else len(self.thrown)

    def reveal_hint(self, rng: Random) -> bool:
        """Throw a third of the items. With only two, that would give the other one away."""
        if len(self.items) <= 2:
            return False
        while self.thrown:
            self._take_back()
        self._hinted = round(len(self.items) / 3)
        for number, home in enumerate(self._homes[: self._hinted]):
            self._throw(home, number * _BETWEEN_HINTED_THROWS)
        return True

    def painting_ahead(self) -> Iterator[None]:
        return self._depot.painting_ahead()

    def place_for_tag(self) -> pygame.Rect | None:
        """A tall panel may have room in the cellar."""
        room = self._layout.room
        cellar = pygame.Rect(room.left + 2, room.bottom - 46, 188, 44)
        return super().place_for_tag() or (cellar if self._layout.has_cellar else None)

    def hints(self) -> list[theme.Hint]:
        _ = self._ui.translator
        going_on = (theme.A, _("Done")) if self.all_thrown else (theme.STICK, _("Throw"))
        return [theme.Hint(*going_on), theme.Hint(theme.B, _("Take back"))]

    def update(self, pad: Input) -> Sorted | None:
        self._depot.update()
        push = self._throws.made(pad)
        self._holds_the_throw &= bool(pad.held & STICK)
        if Button.A | Button.B in pad.held:
            # The pause grip begins with a push down, which may have thrown by now.
            if self._holds_the_throw and Button.DOWN in pad.held:
                self._take_back()
        elif Button.B in pad.pressed and not self.is_blank and not pad.held & Button.DOWN:
            self._take_back()
        if self._trigger.pulled(pad, aimed=self.all_thrown) or (
            self.all_thrown and pointed_at([self._layout.done], pad) is not None
        ):
            return sorted_into(self._question, list(zip(self.items, self.thrown, strict=True)))
        if not (pad.held & Button.DOWN and pad.held & (Button.A | Button.B)):
            self._follow(push, pad)
        return None

    def _follow(self, push: Button, pad: Input) -> None:
        pushed = next((n for n, look in enumerate(self.bins) if look.push == push), None)
        tapped = pointed_at([box.inflate(8, 2 * HEADROOM) for box in self._layout.bins], pad)
        if (into := tapped if pushed is None else pushed) is not None and not self.all_thrown:
            self._throw(into)
            self._holds_the_throw = push is Button.DOWN
        elif push or pad.pointer or self._throws.is_askew or self._is_early(pad):
            self._ui.audio.play(sounds.DENIED)
            self._depot.refuse()

    def _is_early(self, pad: Input) -> bool:
        return Button.A in pad.pressed and not self.all_thrown

    def _throw(self, into: int, delay: int = 0) -> None:
        self.thrown.append(into)
        self._depot.throw(into, delay)

    def _take_back(self) -> None:
        self.thrown.pop()
        self._depot.take_back()
        self._holds_the_throw = False

    def draw(self, canvas: pygame.Surface, tick: int, *, right: bool = False) -> None:
        self._depot.draw(canvas, tick, self._throws.aim, cheering=right)
        self._prompt.draw_text(canvas, self._layout.prompt, tick)
        if self._question.cue:
            self._prompt.draw_cue(canvas, self._layout.cue, tick)
        if right:
            theme.place(canvas, icon("tick", 6), midbottom=self._layout.done.midbottom)
            return
        if self.all_thrown:
            self._draw_done(canvas, tick)
        elif self.spoken_option == len(self.thrown):
            corner = self._layout.cards[self.spoken_option].topright
            theme.place(canvas, icon(f"sound_{tick // 8 % 3}"), center=corner)
        self._depot.draw_flights(canvas)

    def _draw_done(self, canvas: pygame.Surface, tick: int) -> None:
        _, box = self._ui.translator, self._layout.done
        theme.panel(canvas, box, tone := theme.PRESSED if self._trigger.down else theme.FOCUS)
        theme.place(
            canvas, icon(theme.A, 3), midleft=(box.left + 12, box.centery + wave(tick, 40, 2))
        )
        label = (box.left + 42, box.top + 4, box.width - 52, box.height - 8)
        write(canvas, _("Done"), label, Style(tone.text, 24, CENTRE, heavy=True))

    def autoplay(self, auto: AutoInput, *, right: bool) -> Moves:
        wanted = list(self._homes)
        if not right:
            slip = auto.rng.randrange(self._hinted, len(wanted))
            wanted[slip] = (wanted[slip] + 1) % len(self.bins)
        while self.thrown != wanted[: len(self.thrown)]:
            yield from auto.tap(Button.B)
        for into in wanted[len(self.thrown) :]:
            yield from auto.wait(max(CALM_TICKS, 4 * auto.pace))
            yield from auto.tap(self.bins[into].push)
        yield from auto.wait(4 * auto.pace)
        yield from auto.tap(Button.A)

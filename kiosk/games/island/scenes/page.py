"""What the pages of the pupil's journal have in common."""

from collections.abc import Sequence

import pygame

from kiosk.controls import Input, Inputs
from kiosk.engine.motion import ease_out
from kiosk.engine.scenes import HEIGHT, WIDTH
from kiosk.engine.text import write
from kiosk.games.island.scenes.base import opens_menu
from kiosk.games.island.stay import Stay
from kiosk.ui import look, sounds
from kiosk.ui.art.backdrops import draw_menu_backdrop
from kiosk.ui.screen import Screen
from kiosk.ui.steering import Repeater


class JournalPage(Screen):
    in_game = True

    def __init__(self, stay: Stay, heading: str) -> None:
        self.stay, self.journey, self.kit = stay, stay.journey, stay.play.kit
        self._heading, self._stick = heading, Repeater()
        self.moved_at = 0

    def update(self, inputs: Inputs) -> None:
        self.journey.ticks += 1
        if opens_menu(inputs.pad):
            self.kit.audio.play(sounds.BACK)
            self.stay.play.stage.pop()
        elif self.act(inputs.pad, *self._stick.step(inputs.pad)):
            self.kit.audio.play(sounds.MOVE)
            self.moved_at = self.age

    def act(self, pad: Input, dx: int, dy: int) -> bool:
        """True if the cursor has moved."""
        return False

    def hints(self) -> Sequence[look.Hint]:
        _ = self.kit.translator
        return [look.Hint(look.STICK, _("Choose")), look.Hint(look.B, _("Back"))]

    def draw(self, canvas: pygame.Surface) -> None:
        draw_menu_backdrop(canvas, self.age)
        write(canvas, self._heading, (18, 16, WIDTH - 36, 32), look.HEADING)
        shift = round(48 * (1 - ease_out(self.age, 10)))
        self.draw_body(canvas.subsurface((shift, 0, WIDTH - shift, HEIGHT)))
        look.footer(canvas, self.hints())

    def draw_body(self, canvas: pygame.Surface) -> None:
        raise NotImplementedError

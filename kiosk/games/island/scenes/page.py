"""What the pages of the pupil's journal have in common."""

from collections.abc import Sequence

from kiosk.base.controls import Input
from kiosk.games.island.scenes.bag import opens_menu
from kiosk.games.island.scenes.session import IslandSession
from kiosk.ui import sounds, theme
from kiosk.ui.input_filters import Repeater
from kiosk.ui.page import Page


class JournalPage(Page):
    in_game = True

    def __init__(self, session: IslandSession, heading: str) -> None:
        super().__init__(session.play.ui, heading, session.play.stage.pop)
        self.session, self.save, self._stick = session, session.save, Repeater()
        self.moved_at = 0

    def enter(self) -> None:
        pass  # the area's tune plays on

    def act(self, pad: Input) -> None:
        self.save.ticks += 1
        if opens_menu(pad):
            self.go_back()
        elif self.steer(pad, *self._stick.step(pad)):
            self.ui.audio.play(sounds.MOVE)
            self.moved_at = self.age

    def steer(self, pad: Input, dx: int, dy: int) -> bool:
        """True if the cursor has moved."""
        return False

    def hints(self) -> Sequence[theme.Hint]:
        return super().hints()[::2]

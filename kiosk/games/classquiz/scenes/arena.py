"""The class against the boss, as a view. It has no rules, and never learns who answered what."""

from collections.abc import Mapping, Sequence
from random import Random

import pygame

from kiosk.engine import palette as p
from kiosk.games.classquiz.art.teams import team_badge
from kiosk.learning.class_quiz import Classmate
from kiosk.ui import theme
from kiosk.ui.art.avatars import avatar_face
from kiosk.ui.context import UiContext

GLIMPSE = pygame.Rect(484, 4, 140, 36)
"""Where `draw_backdrop` shows the boss's face and health, unless it is given another place."""


class Arena:
    """It plays its own music and effects. Each act makes it `busy` until the act is over."""

    def __init__(
        self,
        ui: UiContext,
        pupils: Sequence[Classmate],
        team_of: Mapping[str, int],
        teams: int,
        rng: Random,
    ) -> None:
        """`team_of` is by pupil's id, from 0. With one team it may be empty."""
        self._ui, self._pupils = ui, pupils
        self.scores = [0] * teams
        """Each team's blows, as far as they have landed."""
        self._health, self._ticks_left = 1.0, 0

    @property
    def boss_name(self) -> str:
        """Translated."""
        return ""

    @property
    def busy(self) -> bool:
        return self._ticks_left > 0

    def prepare(self) -> bool:
        """Paint a little more, and return True when all is ready. Drawing paints what is left."""
        return True

    def update(self) -> None:
        """Called once a tick, also behind a question."""
        self._ticks_left = max(0, self._ticks_left - 1)

    def skip(self) -> None:
        """Jump to the end of the act."""
        self._ticks_left = 0

    def enter_boss(self) -> None:
        """Until this is called, the crowd waits in an empty lair."""
        self._ticks_left = 240

    def think(self) -> None:
        """Change to the quiet tune, as a question opens."""

    def strike(self, blows_by_team: Sequence[int], misses: int, health_after: float) -> None:
        """One blow for each right answer. `misses` counts wrong answers; health is from 0 to 1.

        With blows and no misses the round is perfect. At 0 health the boss reels until `finish`.
        """
        self.scores = [old + new for old, new in zip(self.scores, blows_by_team, strict=True)]
        self._health, self._ticks_left = health_after, 180

    def roar(self) -> None:
        """The missed questions return."""
        self._ticks_left = 150

    def finish(self, won: bool) -> None:
        """The boss falls or gets away. Afterwards the crowd celebrates for as long as it is drawn.

        The headline stays above row 70, and the crowd below row 240; between them is room for
        the result.
        """
        self._ticks_left = 300

    def draw(self, canvas: pygame.Surface) -> None:
        """The whole canvas. Nothing that matters lies under the footer."""
        canvas.fill(p.NIGHT)
        theme.bar(canvas, (120, 20, 400, 20), (self._health, p.RED))
        for n, pupil in enumerate(self._pupils):
            canvas.blit(avatar_face(pupil.avatar), (40 + n % 16 * 35, 220 + n // 16 * 32))
        for team in range(len(self.scores)):
            canvas.blit(team_badge(team), (16, 60 + 30 * team))

    def draw_backdrop(self, canvas: pygame.Surface, glimpse: pygame.Rect | None = GLIMPSE) -> None:
        """The lair, dark and still, for behind a question. A test passes None, to hide the boss.

        `glimpse` is 36 high and at least 100 wide.
        """
        canvas.fill(p.NIGHT)
        if glimpse:
            theme.bar(canvas, glimpse.inflate(0, -20), (self._health, p.RED))

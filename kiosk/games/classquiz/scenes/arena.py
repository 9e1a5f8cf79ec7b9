"""The class against the boss, as a view. It has no rules, and never learns who answered what."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from random import Random

import pygame

from kiosk.base.answer_cards import CARDS
from kiosk.engine.incremental import Incremental, Steps
from kiosk.engine.motion import ease_out, wave
from kiosk.engine.palette import INK
from kiosk.engine.particles import Particles
from kiosk.engine.scenes import SCREEN
from kiosk.engine.sprites import SCALE, enlarged, flood
from kiosk.games.classquiz.art.bosses import BOSSES
from kiosk.games.classquiz.art.crowd import Crowd
from kiosk.games.classquiz.art.lairs import paint_lair
from kiosk.games.classquiz.art.staging import Staging, paint_staging
from kiosk.games.classquiz.art.teams import banner
from kiosk.games.classquiz.scenes.arena_acts import Act, Acts
from kiosk.games.classquiz.scenes.arena_display import count_of
from kiosk.games.classquiz.sound import tunes
from kiosk.learning.class_quiz import Classmate
from kiosk.ui import theme
from kiosk.ui.context import UiContext

GLIMPSE = pygame.Rect(484, 4, 140, 36)
"""Where `draw_backdrop` shows the boss's face and health, unless it is given another place."""

_SHIELD_TOP = 250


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
        own = Random(rng.random())  # so that skipping an act changes nobody else's chance
        self._ui, self.boss = ui, own.choice(BOSSES)
        self._crowd = Crowd(
            [[one.avatar for one in pupils if team_of.get(one.id, 0) == n] for n in range(teams)]
        )
        self._acts = Acts(ui, self.boss, teams, own)
        self._art = Incremental(self._paint)
        self._dark: pygame.Surface | None = None
        self._act: Act | None = None
        self._tick = self._floating = 0
        self._pupils = len(pupils)

    @property
    def busy(self) -> bool:
        return self._act is not None

    def prepare(self) -> bool:
        """Paint a little more, and return True when all is ready. Drawing paints what is left."""
        return self._art.advance()

    def _paint(self) -> Steps[Staging]:
        lair = yield from paint_lair(self.boss.id)
        self._dark = lair.dark
        art = yield from paint_staging(self.boss, lair)
        yield from self._crowd.paint()
        for team, _ in self._acts.display.flags:
            banner(team, False)
            yield
        for blows in range(1, min(self._pupils, CARDS) + 1):
            count_of(blows)
            if blows % 4 == 0:
                yield
        return art

    def update(self) -> None:
        """Called once a tick, also behind a question."""
        self._tick += 1
        self._floating += self._acts.parachuting
        self._acts.update(self._tick)
        if self._act is not None and next(self._act, True):
            self._act = None

    def skip(self) -> None:
        """Jump to the end of the act."""
        if self._act is not None:
            acts, acts.skipping = self._acts, True
            for _ in self._act:
                pass
            self._act, acts.skipping, acts.sparks, acts.quake = None, False, Particles(), 0

    def _begin(self, act: Act) -> None:
        self.skip()
        self._act, self._acts.sparks = act, Particles()

    def enter_boss(self) -> None:
        """Until this is called, the crowd waits in an empty lair."""
        self._ui.audio.prepare(tunes.ENTRANCE, tunes.THINKING, tunes.BATTLES[self.boss.id])
        self._ui.audio.prepare(tunes.LAST_PHASE, tunes.VICTORY, tunes.ESCAPE)
        self._begin(self._acts.entrance(self._art.get()))

    def think(self) -> None:
        """Change to the quiet tune, as a question opens."""
        self._ui.audio.music(tunes.THINKING)

    def strike(
        self,
        blows_by_team: Sequence[int],
        misses: int,
        health_after: float,
        percents: Sequence[int | None] = (),
    ) -> None:
        """One blow for each right answer. `misses` counts wrong answers; health is from 0 to 1.

        With blows and no misses the round is perfect. At 0 health the boss reels until `finish`.
        The teams' `percents` appear on their banners once the blows have landed.
        """
        health = min(1, max(0, health_after))
        self._begin(self._acts.strike(self._art.get(), blows_by_team, misses, health, percents))

    def roar(self) -> None:
        """The missed questions return."""
        self._begin(self._acts.roar())

    def finish(self, won: bool) -> None:
        """The boss falls or gets away. Afterwards the crowd celebrates for as long as it is drawn.

        The headline stays above row 70, and the crowd below row 240; between them is room for
        the result.
        """
        self._begin((self._acts.fall if won else self._acts.escape)(self._art.get()))

    def draw(self, canvas: pygame.Surface) -> None:
        """The whole canvas. Nothing that matters lies under the footer."""
        art, acts, tick = self._art.get(), self._acts, self._tick
        display = acts.display
        art.lair.backdrops[acts.mood].draw(canvas, tick)
        jolt = wave(tick, 6, 1.4) if acts.quake and not self._ui.calm else 0
        acts.figure.draw(canvas, art.puppet, jolt, calm=self._ui.calm)
        if acts.shrunk:
            size, x, y = acts.shrunk
            small = pygame.transform.scale_by(art.beaten, size * SCALE)
            theme.place(canvas, small, center=(x, y))
        if acts.parachuting:
            x, y = 566 + wave(tick, 200, 6), -40 + round(156 * ease_out(self._floating, 240))
            theme.place(canvas, self._dwarf, midtop=(x, y - 8))
            theme.place(canvas, art.effects.parachute, midbottom=(x, y))
        display.draw_banners(canvas, acts.percents)
        self._crowd.draw(canvas, acts.stances, tick, jolt)
        if acts.shielded:
            canvas.blit(art.effects.shield, (0, _SHIELD_TOP))
        acts.sparks.draw(canvas)
        if acts.shows_health:
            name = self._ui.translator(self.boss.name)
            display.draw_health(canvas, name, acts.health, acts.health_before)
        display.draw_words(canvas)

    @cached_property
    def _dwarf(self) -> pygame.Surface:
        return enlarged(pygame.transform.scale_by(self._art.get().beaten, 1 / 3), 1)

    def draw_backdrop(self, canvas: pygame.Surface, glimpse: pygame.Rect | None = GLIMPSE) -> None:
        """The lair, dark and still, for behind a question. A test passes None, to hide the boss.

        Until `prepare` has painted the lair, the backdrop is plain.
        `glimpse` is 36 high and at least 100 wide.
        """
        if self._dark:
            canvas.blit(self._dark, (0, 0), (0, 0, SCREEN.width, theme.FOOTER_TOP))
        else:
            flood(canvas, INK, SCREEN)
        if glimpse:
            face = self._art.get().faces[self._acts.figure.armour_lost]
            self._acts.display.draw_glimpse(canvas, glimpse, face, self._acts.health)

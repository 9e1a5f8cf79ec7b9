"""Attract mode: left alone, the title takes turns with exhibits. Nothing of them is recorded."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import cycle
from random import Random

import pygame

from kiosk.base import settings
from kiosk.base.controls import Inputs, ticks
from kiosk.base.settings import Preferences
from kiosk.engine import palette
from kiosk.engine.audio import Silence
from kiosk.engine.layout import text_width
from kiosk.engine.motion import arc
from kiosk.engine.scenes import WIDTH, WIPE_TICKS, Scene, Stage
from kiosk.engine.text import Style, write
from kiosk.games.api import Game, Seat
from kiosk.learning.boards import Contest
from kiosk.session.store import Archive
from kiosk.session.visit import Visit
from kiosk.shell.attract_slides import PAGE_TICKS, BoardPoster, GoalPoster, PackPoster, Show
from kiosk.shell.title import MUSIC_TICKS, Title
from kiosk.storage.packs.library import Listing
from kiosk.storage.pupils.boards import board
from kiosk.storage.pupils.class_goals import goals, last_contested
from kiosk.ui import theme
from kiosk.ui.art.avatars import AVATARS
from kiosk.ui.art.icons import icon
from kiosk.ui.board_page import prizes
from kiosk.ui.context import Kit
from kiosk.ui.page import Action

_BETWEEN_TICKS = ticks(6)
_PACKS_TRIED = 4

Maker = Callable[[], Scene]
Slot = Callable[[], Maker | None]
"""A job for the archive. It finds what an exhibit needs, or that there is nothing to show."""


class Programme:
    """It outlasts the title, so that each break goes on where the last left off."""

    def __init__(
        self, archive: Archive, kit: Callable[[], Kit], games: Sequence[Game], rng: Random
    ) -> None:
        self.archive, self._kit, self._games, self._rng = archive, kit, games, rng
        with_boards = cycle([game for game in games if game.board_size])
        fillers = cycle((self._goals, lambda: self._boards(next(with_boards)), self._newest))
        self._slots: Iterator[Slot] = (
            slot
            for game in cycle(games)
            for slot in (partial(self._show, game), next(fillers), next(fillers))
        )

    def next_slot(self) -> Slot:
        return next(self._slots)

    def _quiet_kit(self) -> Kit:
        loud = self.archive.contents.settings.get(settings.ATTRACT_SOUND)
        return self._kit() if loud else replace(self._kit(), audio=Silence())

    def _packs(self) -> list[Listing]:
        """Those that anybody may see, the newest first."""
        contents = self.archive.contents
        if contents.event and (pack := contents.pack(contents.event.pack)):
            return [pack]
        return sorted(
            (p for p in contents.packs if not p.hidden and not p.classes),
            key=lambda pack: pack.shipped,
        )

    def _show(self, game: Game) -> Maker | None:
        """Only with an example pack, since it gives the answers away."""
        contents = self.archive.contents
        packs = [p for p in contents.packs if p.shipped and not p.hidden and not p.classes]
        packs.sort(key=lambda pack: pack.language != self._kit().translator.language)
        packs.sort(key=lambda pack: not pack.topics)
        if not contents.settings.get(settings.GAMES[game.id]):
            return None
        for pack in packs[:_PACKS_TRIED]:
            tutor, keys = (visit := Visit(self.archive, None, rehearsal=True)).load_desk(pack)
            if not game.obstacle(tutor.pack):
                tutor.focus = frozenset()
                seat = Seat(
                    "Demo", self._rng.choice(AVATARS), tutor, keys, visit.preferences(pack.key)
                )
                return partial(Show, self._quiet_kit(), game, seat, Random(self._rng.random()))
        return None

    def _boards(self, game: Game) -> Maker | None:
        contents, database, kit = self.archive.contents, self.archive.database, self._quiet_kit()
        _, event = kit.translator, contents.event.id if contents.event else None
        key, mode = last_contested(database, game.id, event) or (None, "")
        pack = contents.pack(key)
        if not pack or pack.hidden or not contents.settings.get(settings.BOARDS):
            return None
        size = game.board_size
        today, ever = (
            board(database, pack.key, Contest(game.id, mode, size, only_today), event)
            for only_today in (True, False)
        )
        if not ever:
            return None
        heading = f"{_(game.title)} · {pack.title}"
        boards = [(_("Today"), today), (_("All time"), ever)]
        remarks = prizes(Preferences(contents.settings, {}), _)
        return partial(BoardPoster, kit, heading, boards, size, lambda: None, "", remarks)

    def _newest(self) -> Maker | None:
        packs = self._packs()
        return partial(PackPoster, self._quiet_kit(), packs[0]) if packs else None

    def _goals(self) -> Maker | None:
        contents = self.archive.contents
        found = [] if contents.event else goals(self.archive.database, GoalPoster.MOST)
        return (
            partial(GoalPoster, self._quiet_kit(), found, contents.settings.get(settings.GOAL))
            if found
            else None
        )


class Attract(Title):
    """Any input brings the title back at once, and a button also does what it does there."""

    def __init__(self, kit: Kit, start: Action, teacher: Action, programme: Programme) -> None:
        super().__init__(kit, start, teacher)
        self.exhibit: Scene | None = None
        self._programme, self._wait = programme, MUSIC_TICKS
        self._coming: list[Maker | None] | None = None
        self._curtain = Stage()
        """Empty but for its wipes."""
        self._shown: Scene | None = None
        """It follows `exhibit` while the curtain is shut."""
        self._closing = 0

    @property
    def kind(self) -> str:
        return f"attract-{self.exhibit.kind}" if self.exhibit else "title"

    @property
    def loading(self) -> bool:
        return bool(self.exhibit and self.exhibit.loading)

    def rest(self) -> None:
        self._end_exhibit()
        self._shown, self._closing = None, 0
        self._curtain.abandon()

    def _end_exhibit(self) -> None:
        if self.exhibit:
            self.kit.audio.music(None)
        self.exhibit, self._coming, self._wait = None, None, MUSIC_TICKS

    def cover(self) -> None:
        self.rest()

    def update(self, inputs: Inputs) -> None:
        if inputs.pad.active or not self.settings.get(settings.ATTRACT):
            self.rest()
        elif self.exhibit:
            self._run(self.exhibit)
        else:
            self._await_the_next()
        self._follow(self.exhibit)
        super().update(inputs)

    def _follow(self, exhibit: Scene | None) -> None:
        self._curtain.update(Inputs())
        if self._closing:
            self._closing -= 1
            self._shown = self._shown if self._closing else exhibit
        elif self._shown is not exhibit:
            self._curtain.show(Scene(), wipe=True)
            self._closing = WIPE_TICKS // 2

    def _run(self, exhibit: Scene) -> None:
        exhibit.age += 1
        exhibit.update(Inputs())
        if exhibit.over if isinstance(exhibit, Show) else exhibit.age >= PAGE_TICKS:
            self._end_exhibit()
            self._wait = _BETWEEN_TICKS * (not isinstance(exhibit, Show))

    def _await_the_next(self) -> None:
        self._wait = max(0, self._wait - 1)
        if self._coming:
            make, self._coming = self._coming[0], None
            self.exhibit, self._wait = make and make(), 0 if make else ticks(1)
        elif not self._wait and self._coming is None:
            self._coming = []
            self._programme.archive.jobs.run(self._programme.next_slot(), self._coming.append)

    def draw(self, canvas: pygame.Surface) -> None:
        if self._shown:
            self._draw_exhibit(canvas, self._shown)
        else:
            super().draw(canvas)
        self._curtain.draw(canvas)

    def _draw_exhibit(self, canvas: pygame.Surface, exhibit: Scene) -> None:
        _ = self.kit.translator
        exhibit.draw(canvas)
        theme.footer(canvas, ())
        prompt = _("Press a button to play!")
        if isinstance(exhibit, Show):
            prompt = " · ".join((_(exhibit.game.title), prompt))
        box = pygame.Rect(0, theme.FOOTER_TOP + 2, text_width(prompt, 16, heavy=True), 20)
        box.centerx = WIDTH // 2 + 12
        theme.place(
            canvas,
            icon(theme.A),
            midright=(box.left - 8, box.centery - round(3 * arc(self.age % 50, 20))),
        )
        write(canvas, prompt, box, Style(palette.GOLD, heavy=True))

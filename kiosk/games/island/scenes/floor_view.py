"""The picture of a floor: an area with a guardian, keys, and perhaps a chest or Morrow."""

from collections.abc import Iterator

import pygame

from kiosk.engine.motion import looping, wave
from kiosk.games.island.art import sheets
from kiosk.games.island.art.guardians import guardian
from kiosk.games.island.art.sheets import thing
from kiosk.games.island.rules import descent
from kiosk.games.island.rules.world.area import CHEST, TRAINER, VISITOR, Cell
from kiosk.games.island.rules.world.floors.catalogue import KEYS
from kiosk.games.island.rules.world.wildlife import Roamer
from kiosk.games.island.scenes.pieces import foot
from kiosk.games.island.scenes.view import View


class FloorView(View):
    def catch_up(self) -> None:
        """Show the guardian as it is in the save. A cutscene lets it wake or shrink in view."""
        progress = self._save.descent
        self.lit, self._awake, self._beaten = True, progress.keys == KEYS, progress.is_cleared

    def _picture_of(self, mark: str, cell: Cell) -> pygame.Surface:
        progress = self._save.descent
        if mark == CHEST:
            return thing("chest")[progress.has_done(descent.CHEST)]
        if mark == VISITOR:
            return looping(sheets.morrow(sheets.FREED)("mini"), self.tick, 18)
        if mark == TRAINER:
            frames = guardian(progress.facts, awake=self._awake)("mini" if self._beaten else "idle")
            return looping(frames, self.tick * self._awake, 14)
        return super()._picture_of(mark, cell)

    def _bubble_of(self, roamer: Roamer) -> pygame.Surface | None:
        if self._save.descent.has_done(roamer.creature.id):
            return super()._bubble_of(roamer)
        return thing("key")[1]

    def _bubbles(self, roamers: list[Roamer]) -> Iterator[tuple[pygame.Surface, int, int]]:
        yield from super()._bubbles(roamers)
        x, y = place = foot(self._area.spot(TRAINER))
        if not self._awake and self._sees(place, 4):
            for n in range(KEYS):
                key = thing("key")[n < self._save.descent.keys]
                yield key, x + (n - 1) * 38, y + 22 + wave(self.tick + 15 * n, 70, 2)

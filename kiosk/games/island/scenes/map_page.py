"""The map of the island, from which the pupil travels to any burning beacon."""

from collections.abc import Sequence

import pygame

from kiosk.base.controls import Button, Input
from kiosk.engine import palette
from kiosk.engine.motion import arc, looping, shiver, wave
from kiosk.engine.sprites import SCALE
from kiosk.engine.text import CENTRE, TOP, Style, write
from kiosk.games.island.art import sheets
from kiosk.games.island.art.island_map import SPOTS, fog_over, island_map
from kiosk.games.island.art.trainers import trainer_face
from kiosk.games.island.rules.bestiary import creatures_of
from kiosk.games.island.rules.cast import AREAS
from kiosk.games.island.rules.save import IslandSave
from kiosk.games.island.rules.story import MORROW
from kiosk.games.island.rules.world.area import BAY, CAVE
from kiosk.games.island.scenes.page import JournalPage
from kiosk.games.island.scenes.session import IslandSession
from kiosk.ui import sounds, theme
from kiosk.ui.art.avatars import avatar_face
from kiosk.ui.art.icons import icon
from kiosk.ui.input_filters import Guard, pointed_at

_CARD = pygame.Rect(452, 10, 180, 304)
_PLACES = {number: pygame.Vector2(spot) * SCALE for number, spot in SPOTS.items()}
_TARGETS = [pygame.Rect(place, (0, 0)).inflate(56, 56) for place in _PLACES.values()]


def _draw_map(canvas: pygame.Surface, save: IslandSave, tick: int) -> None:
    island_map().draw(canvas, tick)
    for number in range(1, CAVE):
        if not save.is_open(number):
            bank, (x, y) = fog_over(number)
            canvas.blit(bank, (x + wave(tick + number * 50, 300, 2) * SCALE, y))
        elif save.is_beaten(number):
            flame = looping(sheets.thing("beacon_lit", 1), tick, 8)
            theme.place(canvas, flame, midbottom=(_PLACES[number].x, _PLACES[number].y + 6))


class MapPage(JournalPage):
    def __init__(self, session: IslandSession) -> None:
        super().__init__(session, "")
        self.destination: int | None = None
        self._next = session.save.destination
        self.place = session.save.area
        if self.place == CAVE and session.save.stairs_are_open:  # the pupil has asked to go up
            self.place = max(BAY, session.save.beacon)
        elif (errand := session.errands.guided_to()) not in (0, self.place):
            self.place = errand
        elif self._next != self.place:  # preselect the beacon from which the story goes on
            goal = self._next or CAVE
            self.place = goal if session.save.can_travel_to(goal) else goal - 1
        self._marks = session.errands.marks()
        self._guard, self._refused_at = Guard(), -100

    def neighbour(self, place: int, dx: int, dy: int) -> int:
        """The nearest place that lies roughly that way."""

        def detour(other: int) -> float:
            way = _PLACES[other] - _PLACES[place]
            aim = way.normalize().dot(pygame.Vector2(dx, dy).normalize())
            return way.length() / aim**3 if aim > 0.3 else float("inf")

        best = min((other for other in _PLACES if other != place), key=detour)
        return best if detour(best) < float("inf") else place

    def steer(self, pad: Input, dx: int, dy: int) -> bool:
        before, pad = self.place, self._guard.filter(pad)
        hit = pointed_at(_TARGETS, pad)
        if dx or dy:
            self.place = self.neighbour(before, dx, dy)
        elif hit is not None:
            self.place = list(_PLACES)[hit]
        if Button.A in pad.pressed or (hit is not None and self.place == before):
            if self.save.can_travel_to(self.place):
                self.destination = self.place
                self.session.play.stage.pop()
            else:
                self.ui.audio.play(sounds.DENIED)
                self._refused_at = self.age
        return self.place != before

    def hints(self) -> Sequence[theme.Hint]:
        _, (choose, back) = self.ui.translator, super().hints()
        if self.save.can_travel_to(self.place):
            return [choose, theme.Hint(theme.A, _("Travel")), back]
        return [choose, back]

    def draw(self, canvas: pygame.Surface) -> None:
        _draw_map(canvas, self.save, self.age)
        if self._next or self.save.stairs_are_open:
            x, y = _PLACES[self._next or CAVE]
            theme.place(
                canvas, sheets.thing("alarm")[0], center=(x + 22, y - 22 + wave(self.age, 50, 2))
            )
        for trainer, is_under_way in self._marks.items():
            x, y = _PLACES[trainer]
            mark = sheets.thing("errand")[is_under_way]
            theme.place(canvas, mark, center=(x + 24, y - 20 + wave(self.age + 25, 50, 2)))
        x, y = _PLACES[self.save.area]
        theme.place(canvas, avatar_face(self.session.participant.avatar), center=(x - 22, y - 8))
        x, y = _PLACES[self.place]
        x += shiver(self.age - self._refused_at, 16, 6)
        bounce = round(8 * arc((self.age - self.moved_at) % 40, 24))
        theme.place(canvas, sheets.thing("guide")[4], midbottom=(x, max(30, y - 28) - bounce))
        self._draw_card(canvas)
        theme.footer(canvas, self.hints())

    def _draw_card(self, canvas: pygame.Surface) -> None:
        _, save, place, session = self.ui.translator, self.save, self.place, self.session
        left, width, tick = _CARD.left + 10, _CARD.width - 20, self.age - self.moved_at
        theme.panel(canvas, _CARD)
        title = Style(palette.GOLD, 18, across=CENTRE, heavy=True)
        write(canvas, _(AREAS[place]), (left, 18, width, 48), title)
        is_open, centred = save.is_open(place), Style(size=14, across=CENTRE)
        if not is_open:
            theme.place(canvas, icon("lock", 4), center=(_CARD.centerx, 110))
            text = _("Light the beacons to get here.")
            if session.trainers < place < CAVE:
                text = _("This fog lifts when your teacher adds more trainers.")
            write(canvas, text, (left, 150, width, 100), Style(palette.MIST, 14, CENTRE, TOP))
        elif place == CAVE:
            figure = sheets.morrow(sheets.FREED if save.morrow_freed else 1)("mini")
            theme.place(canvas, looping(figure, self.age, 18), midbottom=(_CARD.centerx, 180))
            write(canvas, MORROW, (left, 186, width, 20), centred)
            if save.stairs_are_open:
                theme.place(canvas, sheets.thing("stairs")[1], center=(_CARD.centerx, 246))
                depth = _("Floor {depth}", depth=save.descent.deepest)
                write(canvas, depth, (left, 283, width, 24), title)
        else:
            topic = session.pack.topics[place - 1]
            theme.place(canvas, trainer_face(place), center=(_CARD.centerx, 94))
            write(
                canvas,
                topic.trainer,
                (left, 120, width, 20),
                Style(across=CENTRE, heavy=True),
                tick,
            )
            write(
                canvas, topic.title, (left, 140, width, 40), Style(palette.MIST, 14, CENTRE), tick
            )
            self._draw_finds(canvas)

    def _draw_finds(self, canvas: pygame.Surface) -> None:
        save, found = (
            self.save,
            sum(s.startswith(f"{self.place}.") for s in self.save.stones),
        )
        for n, creature in enumerate(creatures_of(self.place)):
            x = _CARD.centerx + (n - 1) * 54
            theme.panel(canvas, (x - 26, 190, 52, 58), theme.WELL)
            theme.panel(canvas, (x - 26, 252, 52, 50), theme.WELL)
            if creature.id in save.friends:
                theme.place(canvas, sheets.creature(creature.id)("mini")[0], midbottom=(x, 240))
            else:
                theme.place(canvas, sheets.thing("paw", 1)[0], center=(x, 219))
            theme.place(
                canvas, sheets.thing("scroll" if n < found else "stone")[0], center=(x, 277)
            )

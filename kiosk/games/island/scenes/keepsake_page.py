"""The shelves on which the pupil's keepsakes stand, and what the next one takes."""

import pygame

from kiosk.base.controls import Input
from kiosk.engine import palette
from kiosk.engine.motion import arc, looping
from kiosk.engine.text import RIGHT, TOP, Style, write
from kiosk.games.island.art import sheets
from kiosk.games.island.art.keepsakes import keepsake
from kiosk.games.island.rules import keepsakes
from kiosk.games.island.rules.cast import AREAS
from kiosk.games.island.scenes.page import JournalPage
from kiosk.games.island.scenes.session import IslandSession
from kiosk.ui import theme
from kiosk.ui.art.icons import icon
from kiosk.ui.input_filters import pointed_at

_COLUMNS = 4
_SHELVES = [
    pygame.Rect(16 + n % _COLUMNS * 153, 54 + n // _COLUMNS * 95, 149, 91)
    for n in range(len(keepsakes.NAMES))
]
_TEXT = pygame.Rect(16, 244, 608, 72)
_GOLD = len(keepsakes.METALS)


class KeepsakePage(JournalPage):
    def __init__(self, session: IslandSession) -> None:
        _, belongings = session.play.ui.translator, session.participant.tutor.belongings
        self._ranks = [keepsakes.rank_of(belongings, trainer) for trainer in keepsakes.NAMES]
        count, total = sum(self._ranks), _GOLD * len(_SHELVES)
        super().__init__(session, _("Keepsakes: {count} of {total}", count=count, total=total))
        self.index, self._marks = 0, session.errands.marks()

    def steer(self, pad: Input, dx: int, dy: int) -> bool:
        before, hit = self.index, pointed_at(_SHELVES, pad)
        self.index = (before + dx + dy * _COLUMNS) % len(_SHELVES) if hit is None else hit
        return self.index != before

    def draw_body(self, canvas: pygame.Surface) -> None:
        for n in range(min(len(_SHELVES), 1 + self.age // 2)):  # no frame paints them all
            self._draw_shelf(canvas, n + 1, (self.age - self.moved_at) * (n == self.index))
        _, trainer, rank = self.ui.translator, self.index + 1, self._ranks[self.index]
        theme.panel(canvas, _TEXT, theme.PAPER)
        name = Style(palette.RUST, 22, heavy=True)
        write(canvas, _(keepsakes.NAMES[trainer]), (30, 250, 330, 28), name)
        write(canvas, _(AREAS[trainer]), (370, 254, 240, 20), Style(palette.SLATE, 14, RIGHT))
        if rank == _GOLD:
            text = _("You have all three!")
        elif rank:
            text = _(
                "{metal}: do another errand here, and know {share} % of the topic.",
                metal=_(keepsakes.METALS[rank]),
                share=round(100 * keepsakes.KNOWN_SHARES[rank]),
            )
        else:
            text = _("A beaten trainer asks for help when the topic is due for practice.")
        write(canvas, text, (30, 280, 580, 30), Style(palette.INK, 15, down=TOP))

    def _draw_shelf(self, canvas: pygame.Surface, trainer: int, dwell: int) -> None:
        shelf, won = _SHELVES[trainer - 1], self._ranks[trainer - 1]
        theme.panel(canvas, shelf, theme.FOCUS if trainer == self.index + 1 else theme.BUTTON)
        canvas.fill(palette.NIGHT, shelf.inflate(-10, -10))
        board = pygame.Rect(shelf.left + 5, shelf.bottom - 15, shelf.width - 10, 10)
        for plank in (board, pygame.Rect(shelf.left + 80, board.top - 38, 46, 4)):
            canvas.fill(palette.BROWN, plank)
            canvas.fill(palette.TAN, (plank.topleft, (plank.width, plank.height // 4 * 2)))
        figure = sheets.walking_trainer(trainer)("cheer" if won == _GOLD else "idle")
        theme.place(canvas, looping(figure, dwell, 18), midbottom=(shelf.left + 35, board.top + 2))
        if trainer in self._marks:
            mark = sheets.thing("errand", 1)[self._marks[trainer]]
            theme.place(canvas, mark, topleft=(shelf.left + 7, shelf.top + 7))
        spots = ((84, 0), (122, 0), (103, 38))
        for rank, (x, height) in enumerate(spots, 1):
            is_won = rank <= won
            hop = round(5 * arc((dwell - 8 * rank) % 90, 14)) * is_won
            spot = (shelf.left + x, board.top - height - hop)
            theme.place(canvas, keepsake(trainer, rank * is_won), midbottom=spot)
        if won == _GOLD:
            sparkle = icon(f"sparkle_{(self.age // 10 + trainer) % 3}")
            theme.place(canvas, sparkle, center=(shelf.left + 130, shelf.top + 16))

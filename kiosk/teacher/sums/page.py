"""The page on which a pack of sums is chosen: a blackboard with samples, beside the choices."""

from collections.abc import Callable

import pygame

from kiosk.base.caches import LEFTOVERS
from kiosk.base.controls import Input
from kiosk.engine import palette as p
from kiosk.engine.sprites import SCALE, enlarged, solid
from kiosk.engine.text import CENTRE, Style, write
from kiosk.packs.sum_packs.plan import Plan, as_taught
from kiosk.teacher.rows_menu import Rows, RowsMenu
from kiosk.ui.context import UiContext
from kiosk.ui.full_page import FullPage
from kiosk.ui.menu import Menu
from kiosk.ui.page import BODY, Action

_BOARD = pygame.Rect(BODY.topleft, (190, BODY.height))
_CHOICES = pygame.Rect(_BOARD.right + 6, BODY.top, BODY.width - _BOARD.width - 6, BODY.height)
_SAMPLES, _SAMPLE_HEIGHT = 6, 25


class SumsPage(FullPage):
    def __init__(
        self, ui: UiContext, heading: str, rows: Rows, plan: Callable[[int], Plan], back: Action
    ) -> None:
        """`plan` is given the index of the item under the cursor. The rows keep their lengths."""
        super().__init__(ui, heading, back)
        self._rows, self._plan_at = rows, plan
        self.menu: Menu = RowsMenu(ui, rows(), _CHOICES)
        self._follow_choices()

    def _follow_choices(self) -> None:
        _, plan = self.ui.translator, self._plan_at(self.menu.index)
        self.menu.set_items([item for row in self._rows() for item in row])
        self._title = as_taught(plan.title, _)
        self.samples = [as_taught(sample, _) for sample in plan.samples(_SAMPLES)]
        self._size = _.ngettext("{n} topic", "{n} topics", len(plan.units))

    def act(self, pad: Input) -> None:
        self.menu.update(pad)
        if pad.active or pad.held:
            self._follow_choices()
        super().act(pad)

    def draw_body(self, canvas: pygame.Surface) -> None:
        canvas.blit(_blackboard(), _BOARD)
        left, width = _BOARD.left + 14, _BOARD.width - 28
        title = Style(p.CREAM, 15, CENTRE, heavy=True)
        write(canvas, self._title, (left, _BOARD.top + 10, width, 48), title, self.age)
        top = _BOARD.top + 64 + (_SAMPLES - len(self.samples)) * _SAMPLE_HEIGHT // 2
        for n, sample in enumerate(self.samples):
            box = (left, top + n * _SAMPLE_HEIGHT, width, _SAMPLE_HEIGHT)
            write(canvas, sample, box, Style(size=20, across=CENTRE))
        write(canvas, self._size, (left, _BOARD.bottom - 38, width, 16), Style(p.LIME, 13, CENTRE))
        self.menu.draw(canvas)


@LEFTOVERS.keep
def _blackboard() -> pygame.Surface:
    """A slate in a wooden frame, with chalk and a sponge on its ledge."""
    w, h = _BOARD.width // SCALE, _BOARD.height // SCALE
    board = pygame.Surface((w, h))
    for colour, part in (
        (p.INK, (0, 0, w, h)),
        (p.BROWN, (1, 1, w - 2, h - 2)),
        (p.SAND, (1, 1, w - 3, 1)),
        (p.TAN, (1, 2, w - 3, h - 8)),
        (p.BARK, (4, 4, w - 8, h - 10)),
        (p.PINE, (5, 5, w - 9, h - 11)),
        (p.SAND, (1, h - 6, w - 2, 1)),
        (p.TAN, (1, h - 5, w - 2, 2)),
        (p.FOREST, (10, 30, w - 20, 1)),
        (p.WHITE, (9, h - 8, 8, 2)),
        (p.PINK, (19, h - 8, 5, 2)),
        (p.GOLD, (w - 21, h - 11, 12, 3)),
        (p.ORANGE, (w - 21, h - 8, 12, 2)),
        (p.ORANGE, (w - 18, h - 10, 1, 1)),
        (p.ORANGE, (w - 13, h - 10, 1, 1)),
    ):
        board.fill(colour, part)
    return solid(enlarged(board, SCALE))

"""What stands under a closed question and under the result: the spread, and the teams' shares."""

from collections.abc import Collection, Sequence

import pygame

from kiosk.base.i18n import N_, Translator
from kiosk.engine import palette as p
from kiosk.engine.motion import ease_out
from kiosk.engine.text import CENTRE, Style, write
from kiosk.games.classquiz.art.teams import TEAMS, team_badge
from kiosk.games.classquiz.rules.disclosure import Roughly, Spread
from kiosk.games.classquiz.scenes.board import LETTER_TONES, draw_letter
from kiosk.ui import theme
from kiosk.ui.art.icons import icon
from kiosk.ui.page import BODY

STRIP = pygame.Rect(BODY.left, theme.FOOTER_TOP - 56, BODY.width, 54)
GROWING_TICKS = 24
_ROUGHLY = {
    Roughly.FEW: (0.15, N_("few")),
    Roughly.SOME: (0.45, N_("some")),
    Roughly.MOST: (0.85, N_("most")),
}


def side_by_side(area: pygame.Rect, count: int) -> list[pygame.Rect]:
    pitch = (area.width + 4) // count
    return [area.move_to(left=area.left + n * pitch, width=pitch - 4) for n in range(count)]


def draw_spread(
    canvas: pygame.Surface, _: Translator, spread: Spread, right: Collection[int], age: int
) -> None:
    """`right` is empty until the solution is shown."""
    total = sum(count for count in spread if isinstance(count, int))
    for option, (count, box) in enumerate(
        zip(spread, side_by_side(STRIP, len(spread)), strict=True)
    ):
        if isinstance(count, int):
            share, text = count / total, str(count)
        else:
            share, text = _ROUGHLY[count][0], _(_ROUGHLY[count][1])
        theme.panel(canvas, box, theme.GOOD if option in right else theme.DARK)
        draw_letter(canvas, option, box.move_to(width=40))
        inner = pygame.Rect(box.left + 42, box.top + 3, box.width - 48, 32)
        write(canvas, text, inner, Style(p.WHITE, 24, CENTRE, heavy=True))
        grown = share * (1 if right else ease_out(age, GROWING_TICKS)), LETTER_TONES[option].face
        theme.bar(canvas, inner.move_to(top=inner.bottom - 2, height=16), grown)
        if option in right:
            theme.place(canvas, icon("tick"), center=(box.right - 8, box.top + 4))


def draw_standings(
    canvas: pygame.Surface,
    _: Translator,
    area: pygame.Rect,
    percents: Sequence[int | None],
    winners: Collection[int] = (),
) -> None:
    for team, box in enumerate(side_by_side(area, len(percents))):
        theme.panel(canvas, box)
        theme.place(canvas, team_badge(team), midleft=(box.left + 8, box.centery))
        name = pygame.Rect(box.left + 36, box.top + 3, box.width - 42, 16)
        write(canvas, _(TEAMS[team].name), name, Style(TEAMS[team].colour, 13, CENTRE))
        share = "–" if percents[team] is None else f"{percents[team]} %"
        figure = name.move_to(top=name.bottom, height=box.bottom - name.bottom - 3)
        write(canvas, share, figure, Style(p.WHITE, 24, CENTRE, heavy=True))
        if team in winners:
            theme.place(canvas, icon("trophy"), center=(box.right - 10, box.top + 6))

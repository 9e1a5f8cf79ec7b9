"""The test card, and three questions about it."""

from itertools import cycle

import pygame

from kiosk.base.i18n import N_
from kiosk.engine import palette as p
from kiosk.engine.motion import blink, looping
from kiosk.engine.scenes import HEIGHT, SCREEN, WIDTH
from kiosk.engine.sprites import solid
from kiosk.engine.text import CENTRE, Style, write
from kiosk.teacher.maintenance.selftest.art import picture, seaside
from kiosk.teacher.maintenance.selftest.results import Step
from kiosk.teacher.maintenance.selftest.step_page import Script, StepPage
from kiosk.ui import theme
from kiosk.ui.art.avatars import avatar_frames

_EDGES, _CIRCLE, _TEXT = _CHECKS = (
    (
        N_("Can you see the striped border all round, and all four corner marks?"),
        N_("The whole picture is visible."),
        N_(
            "The screen cuts off the edges. Switch overscan off in the TV’s menu. The setting may "
            "be called “Just Scan”, “Screen Fit” or “1:1”."
        ),
    ),
    (
        N_("Is the circle round?"),
        N_("The picture is not stretched."),
        N_("The picture is stretched. Set the screen’s aspect ratio to “Original” or “Auto”."),
    ),
    (
        N_("Can you read the small text from where the pupils stand?"),
        N_("The smallest text can be read."),
        N_(
            "Small text cannot be read. Choose the TV’s PC or game mode, and turn its sharpness "
            "down. If that does not help, use a larger screen."
        ),
    ),
)
_CENTRE, _RADIUS = (SCREEN.centerx, 112), 94
_SAMPLE = pygame.Rect(36, 122, 172, 76)
_RAMPS = (
    (p.WINE, p.RED, p.CORAL, p.PINK),
    (p.RUST, p.ORANGE, p.GOLD, p.CREAM),
    (p.PINE, p.FOREST, p.LEAF, p.LIME),
    (p.NAVY, p.BLUE, p.SKY, p.ICE),
    (p.NIGHT, p.PLUM, p.VIOLET, p.LILAC),
)
_GREYS = (p.INK, p.NIGHT, p.SLATE, p.STEEL, p.MIST, p.WHITE)
_BORDER, _STRIPE = 4, 20


class PictureStep(StepPage):
    step = Step.PICTURE
    question_box = pygame.Rect(36, 212, 568, 54)
    answers_box = pygame.Rect(120, 270, 400, 44)
    _asked = _EDGES
    _card: pygame.Surface | None = None

    def script(self) -> Script[None]:
        _ = self.ui.translator
        for check in _CHECKS:
            self._asked = question, fine, fault = check
            answer = yield from self.ask(_(question), *self.yes_or_no())
            self.conclude(answer, _(fine), _(fault))
            if answer is None:
                return

    def draw(self, canvas: pygame.Surface) -> None:
        _ = self.ui.translator
        self._card = self._card or _test_card()
        canvas.blit(self._card)
        pointed_at = self._asked if blink(self.ticks, 60, 40) else None
        ring = p.GOLD if pointed_at is _CIRCLE else p.WHITE
        pygame.draw.circle(canvas, ring, _CENTRE, _RADIUS, 4)
        robot = looping(avatar_frames("robot", "idle"), self.ticks)
        theme.standing(canvas, robot, (_CENTRE[0], _CENTRE[1] + 70))
        theme.panel(canvas, _SAMPLE, theme.FOCUS if pointed_at is _TEXT else theme.DARK)
        theme.panel(canvas, _SAMPLE.inflate(-8, -8), theme.WELL)
        sample = _("No text in the games is smaller than this.") + "\n3 8 6 9 · Il1 · O0 · ä é ñ"
        write(canvas, sample, _SAMPLE.inflate(-22, -18), Style(size=12, across=CENTRE))
        self.draw_question(canvas)
        theme.footer(canvas, self.hints())
        _draw_edges(canvas, self._card, lit=pointed_at is _EDGES)


def _draw_edges(canvas: pygame.Surface, card: pygame.Surface, *, lit: bool) -> None:
    """The footer has covered the card's foot."""
    for x, y, width, height in (
        (0, HEIGHT - _BORDER, WIDTH, _BORDER),
        (0, 0, _BORDER, HEIGHT),
        (WIDTH - _BORDER, 0, _BORDER, HEIGHT),
    ):
        canvas.blit(card, (x, y), (x, y, width, height))
    corner = picture("corner_lit" if lit else "corner")
    for right in False, True:
        for low in False, True:
            place = (WIDTH - corner.width) * right, (HEIGHT - corner.height) * low
            canvas.blit(pygame.transform.flip(corner, right, low), place)


def _test_card() -> pygame.Surface:
    (card := pygame.Surface(SCREEN.size)).fill(p.NIGHT)
    for at in range(0, WIDTH, _STRIPE):
        card.fill(p.SLATE, (at - 1, 0, 2, HEIGHT))
        card.fill(p.SLATE, (0, at - 1, WIDTH, 2))
    theme.panel(card, (432, 30, 172, 168), theme.WELL)
    for column, ramp in enumerate(_RAMPS):
        for row, colour in enumerate(reversed(ramp)):
            card.fill(colour, (438 + 32 * column, 36 + 39 * row, 32, 39))
    theme.panel(card, (36, 30, 172, 86), theme.WELL)
    for n, colour in enumerate(_GREYS):
        card.fill(colour, (44 + 26 * n, 36, 26, 44))
    for n, width in enumerate((4, 2, 1)):
        for x in range(0, 48, 2 * width):
            card.fill(p.WHITE, (46 + 52 * n + x, 86, width, 22))
    window = seaside((60, 136, 2 * _RADIUS, 2 * _RADIUS)).copy()
    hole = pygame.Surface(window.size)
    pygame.draw.circle(hole, p.WHITE, (_RADIUS, _RADIUS), _RADIUS)
    hole.set_colorkey(p.WHITE)
    window.blit(hole)
    window.set_colorkey((0, 0, 0))
    pygame.draw.circle(card, p.INK, _CENTRE, _RADIUS + 4)
    theme.place(card, window, center=_CENTRE)
    for at, colour in zip(range(0, WIDTH, _STRIPE), cycle((p.WHITE, p.RED))):
        for far in 0, 1:
            card.fill(colour, (at, far * (HEIGHT - _BORDER), _STRIPE, _BORDER))
            card.fill(colour, (far * (WIDTH - _BORDER), at, _BORDER, _STRIPE))
    return solid(card)

"""The words and numbers over the arena, large enough for the back row."""

from collections.abc import Sequence
from functools import partial

import pygame

from kiosk.base.answer_cards import CARDS
from kiosk.engine import palette as p
from kiosk.engine.cached_image import CachedImage
from kiosk.engine.motion import arc, ease_out, wave
from kiosk.engine.recording import Recording
from kiosk.engine.sprites import flood
from kiosk.engine.text import CENTRE, Style, lettering, write
from kiosk.games.classquiz import CACHES
from kiosk.games.classquiz.art.bosses import ARMOUR
from kiosk.games.classquiz.art.staging import FACE_SIZE
from kiosk.games.classquiz.art.teams import BANNER_SIZE, TEAMS, WHOLE_CLASS, Team, banner
from kiosk.ui import theme

_BAR = pygame.Rect(16, 12, 608, 30)
_HEADLINE = pygame.Rect(16, 16, 608, 52)
_CALL = pygame.Rect(96, 240, 448, 52)
_SPEECH = pygame.Rect(430, 52, 194, 68)
_COUNT_AT = (92, 92)
_POLES = {1: (54, 586), 2: (54, 586), 3: (54, 210, 586), 4: (54, 166, 474, 586)}
_BANNER_TOP = 168
_NAME = Style(p.WHITE, 18, CENTRE, heavy=True, outline=1)
_SCORE = Style(p.WHITE, 26, heavy=True, outline=2)
_COUNT = Style(p.WHITE, 60, heavy=True, outline=2)
_WORDS = Style(p.INK, 20, CENTRE, heavy=True)


def health_bar(canvas: pygame.Surface, box: pygame.Rect, health: float, before: float) -> None:
    """What was lost since `before` shows pale. A notch marks where each piece of armour goes."""
    theme.panel(canvas, box)
    x, y, width, height = box.inflate(-8, -8)
    left = max(2, round(width * health)) if health > 0 else 0
    canvas.fill(p.CREAM, (x + left, y, max(0, round(width * before) - left), height))
    for colour, top, rows in ((p.RED, 0, height), (p.CORAL, 2, 4), (p.WINE, height - 4, 4)):
        flood(canvas, colour, (x, y + top, left, rows))
    for n in range(1, len(ARMOUR) + 1):
        canvas.fill(p.GOLD, (x + width * n // (len(ARMOUR) + 1) - 1, y + height - 4, 2, 6))


@CACHES.keep_last(CARDS)
def count_of(blows: int) -> pygame.Surface:
    return lettering(f"×{blows}", _COUNT)


class Display:
    def __init__(self, teams: int) -> None:
        self.flags: list[tuple[Team, int]] = [
            (TEAMS[n] if teams > 1 else WHOLE_CLASS, x) for n, x in enumerate(_POLES[teams])
        ]
        """With one team, both banners are the class's."""
        self.speech = self.call = self.headline = ""
        self.count: int | None = None
        self._tick = self._counted_at = self._called_at = 0
        self._glimpse, self._bubble, self._health = CachedImage(), CachedImage(), Recording()

    def update(self) -> None:
        self._tick += 1

    def show_count(self, count: int) -> None:
        self.count, self._counted_at = count, self._tick

    def announce(self, text: str) -> None:
        self.call, self._called_at = text, self._tick

    def clear(self) -> None:
        self.speech, self.call, self.count = "", "", None

    def muzzle(self, flag: int) -> tuple[int, int]:
        """Where a banner's blows start."""
        return self.flags[flag][1], _BANNER_TOP + 24

    def draw_banners(self, canvas: pygame.Surface, percents: Sequence[int | None]) -> None:
        for n, (team, x) in enumerate(self.flags):
            top = _BANNER_TOP + wave(self._tick + 40 * n, 150, 1) * 2
            scored = team is not WHOLE_CLASS and bool(percents) and percents[n] is not None
            canvas.blit(banner(team, scored), (x - BANNER_SIZE[0], top))
            if scored:
                theme.place(canvas, lettering(f"{percents[n]}%", _SCORE), center=(x, top + 55))

    def draw_health(self, canvas: pygame.Surface, name: str, health: float, before: float) -> None:
        def paint(canvas: pygame.Surface) -> None:
            health_bar(canvas, _BAR, health, before)
            write(canvas, name, (_BAR.x + 8, 16, _BAR.width - 16, 24), _NAME)

        self._health.draw(canvas, (health, before), paint)

    def draw_glimpse(
        self, canvas: pygame.Surface, box: pygame.Rect, face: pygame.Surface, health: float
    ) -> None:
        def paint(canvas: pygame.Surface) -> None:
            frame = pygame.Rect(box.topleft, (FACE_SIZE[0] + 4, box.height))
            theme.panel(canvas, frame, theme.BAD)
            theme.place(canvas, face, center=frame.center)
            bar = pygame.Rect(frame.right - 2, box.centery - 11, box.right - frame.right + 2, 22)
            health_bar(canvas, bar, health, 0)

        self._glimpse.draw(canvas, box, (face, health, *box), paint)

    def draw_words(self, canvas: pygame.Surface) -> None:
        if self.count is not None:
            hop = round(arc(self._tick - self._counted_at + 1, 8) * 6)
            theme.place(canvas, count_of(self.count), center=(_COUNT_AT[0], _COUNT_AT[1] - hop))
        if self.speech:
            paint = partial(_paint_speech, self.speech)
            self._bubble.draw(canvas, _SPEECH.inflate(0, 32), self.speech, paint)
        if self.call:
            rise = round(3 * (1 - ease_out(self._tick - self._called_at, 12))) * 6
            write(canvas, self.call, _CALL.move(0, rise), theme.BANNER)
        if self.headline:
            write(canvas, self.headline, _HEADLINE, theme.BANNER)


def _paint_speech(text: str, canvas: pygame.Surface) -> None:
    theme.panel(canvas, _SPEECH, theme.PAPER)
    x, y = _SPEECH.left, _SPEECH.bottom
    pygame.draw.polygon(canvas, p.INK, [(x + 12, y - 2), (x, y + 15), (x + 40, y - 2)])
    pygame.draw.polygon(canvas, p.WHITE, [(x + 16, y - 5), (x + 7, y + 9), (x + 38, y - 5)])
    write(canvas, text, _SPEECH.inflate(-16, -10), _WORDS)

"""The wonders on the title screen, with the names of the classes that built them."""

from collections.abc import Mapping, Sequence

import pygame

from kiosk.base.controls import ticks
from kiosk.base.i18n import Translator
from kiosk.engine import palette
from kiosk.engine.formulas import LAID_OUT
from kiosk.engine.motion import arc, looping, wave
from kiosk.engine.scenes import SCREEN
from kiosk.engine.sprites import SCALE, blank
from kiosk.engine.text import Style, lettering
from kiosk.learning.wonders import WONDERS, Builder, built
from kiosk.storage.pupils.class_goals import Goal
from kiosk.ui import theme
from kiosk.ui.art.icons import icon
from kiosk.ui.art.wonders import SITES, pictures

_NEWS_TICKS, _TURN_TICKS = ticks(8), ticks(3)
_MOST_NEWS = 3
_WIDEST_SIGN, _SIGN_HEIGHT, _MOST_STARS = 108, 17, 3
_SAFE = SCREEN.inflate(-2 * theme.MARGIN, -2 * theme.MARGIN)


class Wonders:
    """It outlives the title scene, and so knows which wonder is new."""

    def __init__(self) -> None:
        self._builders: Mapping[str, Sequence[Builder]] = {}
        self._goals: Sequence[Goal] = ()
        self._size = 0
        self._painted: set[str] = set()
        self._named = False
        self._news: list[tuple[str, str]] = []
        """The class and the wonder of each goal that has yet to be announced."""
        self._news_age = 0

    def update(self, goals: Sequence[Goal], size: int, *, named: bool) -> bool:
        """Returns True when an announcement begins. Unless `named`, no class's name is shown."""
        self._named = named
        if (goals, size) != (self._goals, self._size):
            self._take(goals, size)
        for wonder in sorted(self._builders.keys() - self._painted)[:1]:
            if pictures(wonder).advance():
                self._painted.add(wonder)
        if not named:
            self._news.clear()
        self._news_age = self._news_age + 1 if self._news else 0
        if self._news_age == _NEWS_TICKS:
            self._news, self._news_age = self._news[1:], 0
        return self._news_age == 1

    def _take(self, goals: Sequence[Goal], size: int) -> None:
        before, self._builders = self._builders, built(goals, size)
        new = [
            (builder.class_name, wonder)
            for wonder, builders in self._builders.items()
            for builder in builders
            if builder not in before.get(wonder, ())
        ]
        # What comes from switching on, a restore or a changed setting is no news.
        is_news = bool(self._goals) and self._size == size and len(new) <= _MOST_NEWS
        self._news = new if is_news else []
        self._goals, self._size, self._news_age = goals, size, 0

    def news(self, _: Translator) -> str:
        if not self._news:
            return ""
        name, wonder = self._news[0]
        return _(
            "Goal reached by {name}: {thing}!",
            name=name or _("Everybody"),
            thing=_(WONDERS[wonder]),
        )

    def draw(self, canvas: pygame.Surface, tick: int) -> None:
        blits = []
        for wonder, site in SITES.items():
            if wonder in self._painted and wonder in self._builders:
                x, y = site.corner[0], site.corner[1] + wave(tick, 200, site.bob)
                picture = looping(pictures(wonder).get(), tick, site.hold)
                blits.append((picture, (x * SCALE, y * SCALE)))
        canvas.fblits(blits)

    def draw_signs(self, canvas: pygame.Surface, tick: int) -> None:
        """Names that do not fit side by side take turns."""
        for wonder, builders in self._builders.items() if self._named else ():
            if wonder in self._painted and (signs := _signs(tuple(builders))):
                (x, y), sign = SITES[wonder].sign, looping(signs, tick, _TURN_TICKS)
                place = sign.get_rect(center=(x * SCALE, y * SCALE)).clamp(_SAFE)
                if self._news and self._news[0][1] == wonder:
                    place.y -= round(8 * arc(tick % 36, 24))
                canvas.blit(sign, place)


@LAID_OUT.keep_last(2 * len(WONDERS))
def _signs(builders: tuple[Builder, ...]) -> list[pygame.Surface]:
    rows: list[list[pygame.Surface]] = []
    for flag in (_flag(builder) for builder in builders if any(builder)):
        if not rows or sum(other.width for other in rows[-1]) + flag.width > _WIDEST_SIGN:
            rows.append([])
        rows[-1].append(flag)
    signs = []
    for row in rows:
        sign, x = blank((sum(flag.width for flag in row), _SIGN_HEIGHT)), 0
        for flag in row:
            x = sign.blit(flag, (x, 0)).right
        signs.append(sign)
    return signs


def _flag(builder: Builder) -> pygame.Surface:
    """A ribbon with forked ends."""
    name, star = lettering(builder.class_name, Style(palette.INK, 13, heavy=True)), icon("star", 1)
    stars = min(builder.stars, _MOST_STARS)
    width, low = name.width + stars * star.width + 16, _SIGN_HEIGHT - 1
    flag = blank((width, _SIGN_HEIGHT))
    corners = [
        (0, 0),
        (width - 1, 0),
        (width - 5, low // 2),
        (width - 1, low),
        (0, low),
        (4, low // 2),
    ]
    pygame.draw.polygon(flag, palette.CREAM, corners)
    flag.fill(palette.GOLD, (2, low - 2, width - 4, 2))
    pygame.draw.polygon(flag, palette.INK, corners, 1)
    theme.place(flag, name, midleft=(8, low // 2))
    for n in range(stars):
        theme.place(flag, star, midleft=(9 + name.width + n * star.width, low // 2))
    return flag

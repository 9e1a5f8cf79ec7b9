"""Choosing a game for a pack, beside how well the pupil knows each of its topics."""

from collections.abc import Callable, Sequence

import pygame

from kiosk.base.controls import Button, Input
from kiosk.base.hearing import Hearing
from kiosk.base.i18n import N_
from kiosk.engine import palette
from kiosk.engine.cached_image import CachedImage
from kiosk.engine.motion import ease_out, shiver, wave
from kiosk.engine.recording import Recording
from kiosk.engine.sprites import flood
from kiosk.engine.text import CENTRE, TOP, Style, write
from kiosk.games.api import Game, Participant
from kiosk.packs.model import Pack
from kiosk.ui import sounds, theme
from kiosk.ui.art.icons import icon
from kiosk.ui.context import UiContext
from kiosk.ui.input_filters import Repeater, pointed_at
from kiosk.ui.page import BODY, Action, Badge, Page

_CARD = pygame.Rect(BODY.topleft, (332, BODY.height))
_COVER = pygame.Rect(_CARD.left + 6, _CARD.top + 6, 320, 164)
_TOPICS = pygame.Rect(_CARD.right + 10, BODY.top, BODY.width - _CARD.width - 10, BODY.height)
_ARROWS = [pygame.Rect(x, _COVER.bottom - 10, 52, 60) for x in (_CARD.left, _CARD.right - 52)]
_ROW, _ROWS = 24, 8
_GROWING_TICKS = 40
_TITLE_WIDTH, _TITLE_SIZE = _TOPICS.width - 90, 13


def _why_nothing_is_heard(hearing: Hearing) -> str:
    if not hearing.recordings:
        return N_("This pack needs sound, and the sound is off. Tell your teacher!")
    return N_("This pack needs a voice that the cabinet does not have. Tell your teacher!")


class GamePicker(Page):
    covered = _CARD

    def __init__(
        self,
        ui: UiContext,
        participant: Participant,
        games: Sequence[Game],
        *,
        choose: Callable[[Game], object],
        back: Action,
        last: str = "",
        whole_pack: Pack | None = None,
    ) -> None:
        """It opens on the game whose id is `last`. `whole_pack` has what cannot be heard too."""
        pack = participant.tutor.pack
        super().__init__(ui, pack.title, back, Badge(participant.name, participant.avatar))
        self.games = games
        self._why_unplayable = [game.why_unplayable(pack) for game in games]
        if not pack.chapters():
            self._why_unplayable = [_why_nothing_is_heard(ui.audio.voice.hearing)] * len(games)
        whole = whole_pack or pack
        heard = {title for title, _entries in pack.chapters()}
        self._silent = {title for title, _entries in whole.chapters()} - heard
        self._lacks_some = len(pack.recorded()) < len(whole.recorded())
        self.index = min(
            range(len(games)), key=lambda n: (bool(self._why_unplayable[n]), games[n].id != last)
        )
        self._refused_at, self._grey = -100, CachedImage()
        self._participant, self._choose, self._stick = participant, choose, Repeater()
        self._painted = games[self.index].prepare_cover(participant)
        chapters, _ = whole.chapters(), ui.translator
        focus = participant.tutor.focus
        if len(chapters) > _ROWS:
            chapters.sort(key=lambda chapter: chapter[0] not in focus)
            rest = tuple(entry for _title, entries in chapters[_ROWS - 1 :] for entry in entries)
            chapters[_ROWS - 1 :] = [(_("and {count} more", count=len(chapters) - _ROWS + 1), rest)]
        self._progress = [
            (title, *participant.tutor.record.shares(entries)) for title, entries in chapters
        ]
        self._topics, self._bars, self._dots = Recording(), Recording(), Recording()
        self._cover = pygame.Surface(_COVER.size)
        """The cover always has the same surface, as SDL encodes sprites anew for another."""

    @property
    def loading(self) -> bool:
        return not self._painted

    def act(self, pad: Input) -> None:
        dx, dy = self._stick.step(pad)
        if (arrow := pointed_at(_ARROWS, pad)) is not None:
            dx, pad = arrow * 2 - 1, Input()
        if (dx or dy) and len(self.games) > 1:
            self.ui.audio.play(sounds.MOVE)
            self.index = (self.index + (dx or dy)) % len(self.games)
        self._painted = self.games[self.index].prepare_cover(self._participant)
        if Button.A not in pad.pressed and pointed_at([_CARD], pad) is None:
            super().act(pad)
        elif self._why_unplayable[self.index]:
            self.ui.audio.play(sounds.DENIED)
            self._refused_at = self.age
        else:
            self.ui.audio.play(sounds.START)
            self._choose(self.games[self.index])

    def hints(self) -> Sequence[theme.Hint]:
        _, (choose, _ok, back) = self.ui.translator, super().hints()
        hints = [choose] if len(self.games) > 1 else []
        if not self._why_unplayable[self.index]:
            hints.append(theme.Hint(theme.A, _("Play")))
        return [*hints, back]

    def draw_body(self, canvas: pygame.Surface) -> None:
        _, game = self.ui.translator, self.games[self.index]
        why_unplayable = self._why_unplayable[self.index]
        tone = theme.GREYED if why_unplayable else theme.FOCUS
        theme.panel(canvas, _CARD, tone)
        if not self._painted:
            flood(canvas, palette.NIGHT, _COVER)
        elif why_unplayable:
            self._grey.draw(canvas, _COVER, game.id, self._draw_greyed)
            x = _COVER.centerx + shiver(self.age - self._refused_at, 16, 6)
            theme.place(canvas, icon("lock", 6), center=(x, _COVER.centery))
        else:
            canvas.blit(self._cover_at(self.age), _COVER)
        title = Style(tone.text, 24, across=CENTRE, heavy=True)
        write(
            canvas,
            _(game.title),
            (_COVER.left + 24, _COVER.bottom + 4, _COVER.width - 48, 32),
            title,
        )
        blurb = Style(tone.faint if why_unplayable else palette.BARK, 14, across=CENTRE, down=TOP)
        write(
            canvas,
            _(why_unplayable or game.blurb),
            (_COVER.left + 10, _COVER.bottom + 38, _COVER.width - 20, 40),
            blurb,
        )
        if len(self.games) > 1:
            y, sway = _COVER.bottom + 20, wave(self.age, 50, 2)
            theme.place(canvas, icon("arrow_left"), center=(_COVER.left + 12 - sway, y))
            theme.place(canvas, icon("arrow_right"), center=(_COVER.right - 12 + sway, y))
            self._dots.draw(canvas, self.index, self._draw_dots)
        self._topics.draw(canvas, None, self._draw_topics)
        self._bars.draw(canvas, min(self.age, _GROWING_TICKS), self._draw_bars)

    def _cover_at(self, tick: int) -> pygame.Surface:
        self.games[self.index].draw_cover(self._cover, self._participant, tick)
        return self._cover

    def _draw_greyed(self, canvas: pygame.Surface) -> None:
        canvas.blit(pygame.transform.grayscale(self._cover_at(0)), _COVER)

    def _draw_dots(self, canvas: pygame.Surface) -> None:
        """Draw a dot for each game in the cover's top right corner."""
        count = len(self.games)
        canvas.fill(palette.INK, (_COVER.right - count * 14 - 4, _COVER.top, count * 14 + 4, 16))
        for n in range(count):
            colour = palette.GOLD if n == self.index else palette.SLATE
            canvas.fill(colour, (_COVER.right - (count - n) * 14, _COVER.top + 3, 10, 10))

    def _draw_topics(self, canvas: pygame.Surface) -> None:
        _, left, width = self.ui.translator, _TOPICS.left + 12, _TOPICS.width - 24
        theme.panel(canvas, _TOPICS)
        write(
            canvas,
            _("What you know"),
            (left, _TOPICS.top + 8, width, 20),
            Style(palette.GOLD, heavy=True),
        )
        if self._lacks_some:
            theme.place(canvas, icon("sound_0"), midright=(left + width, _TOPICS.top + 18))
            theme.place(canvas, icon("cross", 1), midright=(left + width, _TOPICS.top + 18))
        for n, (title, _known, _mastered) in enumerate(self._progress):
            y = _TOPICS.top + 32 + n * _ROW
            colour = palette.LIME if title in self._participant.tutor.focus else palette.WHITE
            colour = palette.STEEL if title in self._silent else colour
            write(canvas, title, (left, y, _TITLE_WIDTH, 18), Style(colour, _TITLE_SIZE), self.age)
        y = _TOPICS.bottom - 26
        for x, colour, text in (
            (left, palette.SKY, _("answered right")),
            (left + 142, palette.GOLD, _("mastered")),
        ):
            canvas.fill(colour, (x, y + 3, 10, 10))
            write(canvas, text, (x + 14, y, 124 if x == left else 90, 16), Style(palette.MIST, 12))

    def _draw_bars(self, canvas: pygame.Surface) -> None:
        grown = ease_out(self.age, _GROWING_TICKS)
        for n, (_title, known, mastered) in enumerate(self._progress):
            shares = (known * grown, palette.SKY), (mastered * grown, palette.GOLD)
            theme.bar(canvas, (_TOPICS.right - 74, _TOPICS.top + 34 + n * _ROW, 62, 14), *shares)

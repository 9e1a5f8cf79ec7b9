"""How far the pupil has come: trainers, book, play time, and mastery of each topic."""

from collections.abc import Sequence

import pygame

from kiosk.base.controls import TICKS_PER_SECOND, Button, Input
from kiosk.engine import palette
from kiosk.engine.motion import ease_out, looping
from kiosk.engine.text import CENTRE, RIGHT, Style, write
from kiosk.games.island.art import sheets
from kiosk.games.island.art.sheets import thing
from kiosk.games.island.rules.bestiary import CREATURES
from kiosk.games.island.rules.duel import TIERS
from kiosk.games.island.rules.story import NOTES
from kiosk.games.island.scenes.hud import draw_level
from kiosk.games.island.scenes.keepsake_page import KeepsakePage
from kiosk.games.island.scenes.page import JournalPage
from kiosk.games.island.scenes.session import IslandSession
from kiosk.learning.record import Box
from kiosk.ui import sounds, theme
from kiosk.ui.art.icons import icon

_OWN = pygame.Rect(16, 52, 176, 264)
_TOPICS = pygame.Rect(196, 52, 428, 264)
_ROW = 30


class ProgressPage(JournalPage):
    def __init__(self, session: IslandSession) -> None:
        _, record = session.play.ui.translator, session.participant.tutor.record
        super().__init__(session, _("Progress"))
        self._rows = [
            (topic, record.shares(topic.questions), record.count(topic.questions, Box.MASTERED))
            for topic in session.pack.topics
        ]

    def act(self, pad: Input) -> None:
        if Button.A in pad.pressed:
            self.ui.audio.play(sounds.CARD)
            self.session.play.stage.push(KeepsakePage(self.session))
        else:
            super().act(pad)

    def hints(self) -> Sequence[theme.Hint]:
        _ = self.ui.translator
        return [theme.Hint(theme.A, _("Keepsakes")), *super().hints()[1:]]

    def draw_body(self, canvas: pygame.Surface) -> None:
        self._draw_totals(canvas)
        _, save, grown = self.ui.translator, self.save, ease_out(self.age, 40)
        theme.panel(canvas, _TOPICS)
        heading = Style(palette.SKY, 12)
        write(canvas, _("Trainer and topic"), (230, 57, 170, 16), heading)
        write(canvas, _("Rematches"), (410, 57, 90, 16), heading)
        write(canvas, _("mastered"), (510, 57, 102, 16), Style(palette.GOLD, 12, across=RIGHT))
        for n, (topic, (known, mastered), count) in enumerate(self._rows[: self.age // 2]):
            y, beaten = 76 + n * _ROW, save.is_beaten(n + 1)
            state = "tick" if beaten else "swords" if save.is_open(n + 1) else "lock"
            theme.place(canvas, icon(state, 1 if state == "swords" else 2), center=(215, y + 13))
            write(
                canvas,
                f"{topic.trainer}: {topic.title}",
                (230, y - 2, 174, 30),
                Style(size=13),
                self.age,
            )
            for tier in range(1, TIERS + 1):
                medal = thing("medal")[save.rivals[n].wins > tier]
                theme.place(canvas, medal, center=(401 + tier * 18, y + 13))
            shares = (known * grown, palette.SKY), (mastered * grown, palette.GOLD)
            theme.bar(canvas, (506, y + 6, 62, 14), *shares)
            total = f"{count}/{len(topic.questions)}"
            write(
                canvas, total, (570, y + 4, 44, 18), Style(palette.MIST, 12, across=RIGHT), self.age
            )

    def _draw_totals(self, canvas: pygame.Surface) -> None:
        _, save, trainers = self.ui.translator, self.save, self.session.trainers
        theme.panel(canvas, _OWN)
        figure = looping(sheets.companion(save.chosen, save.stage)("idle-right"), self.age)
        theme.standing(canvas, figure, (_OWN.centerx, 176), girth=64)
        name = Style(palette.GOLD, across=CENTRE, heavy=True)
        write(canvas, save.companion_name, (24, 178, 160, 20), name)
        draw_level(canvas, (_OWN.centerx - 40, 198), save.level, save.growth, _)
        hours, minutes = divmod(save.ticks // TICKS_PER_SECOND // 60, 60)
        beaten = len(save.beaten())
        lines = (
            (icon("swords", 1), _("Trainers"), f"{beaten}/{trainers}"),
            (thing("paw", 1)[0], _("Friends"), f"{len(save.friends)}/{len(CREATURES)}"),
            (thing("scroll", 1)[0], _("Notes"), f"{len(save.stones)}/{len(NOTES)}"),
            (thing("hourglass", 1)[0], _("Play time"), f"{hours}:{minutes:02} h"),
        )
        for n, (picture, label, value) in enumerate(lines):
            y = 220 + n * 22
            theme.place(canvas, picture, midleft=(26, y + 10))
            write(canvas, label, (48, y, 82, 20), theme.SMALL)
            write(canvas, value, (130, y, 52, 20), Style(size=13, across=RIGHT, heavy=True))

"""A tournament's bracket, which stands in for the title."""

from collections.abc import Mapping

import pygame

from kiosk.controls import Button, Input, ticks
from kiosk.engine import palette
from kiosk.engine.motion import arc, looping
from kiosk.engine.particles import Particles, confetti
from kiosk.engine.scenes import WIDTH
from kiosk.engine.stills import Still
from kiosk.engine.text import CENTRE, Style, write
from kiosk.i18n import Translator
from kiosk.learning.bracket import Bracket
from kiosk.shell.title import Title
from kiosk.storage.players import Player
from kiosk.ui import look, sounds
from kiosk.ui.art.avatars import avatar_frames
from kiosk.ui.art.backdrops import draw_menu_backdrop
from kiosk.ui.art.icons import icon
from kiosk.ui.kit import Kit
from kiosk.ui.page import BODY, Action
from kiosk.ui.steering import Guard

CHAMPION_TICKS = ticks(5 * 60)
"""Then the tournament is over."""

_TREE = pygame.Rect(BODY.left, 52, BODY.width, 258)
_COLUMNS, _MIDDLE = 3, 64
"""Rounds on each side. Of a larger bracket, those from the current one on are shown."""


def next_match(tree: Bracket, pupils: Mapping[str, Player], _: Translator) -> str:
    if tree.next_match is None:
        champion = pupils.get(tree.champion or "")
        return _("{name} is the champion!", name=champion.nickname) if champion else _("Tournament")
    left, right = (pupils[pupil].nickname for pupil in tree.opponents)
    remaining = len(tree.rounds) - 1 - tree.next_match[0]
    stages = {1: _("Final"), 2: _("Semi-final"), 3: _("Quarter-final")}
    stage = stages.get(remaining) or _("Round {number}", number=tree.next_match[0] + 1)
    return _("{stage}: {left} against {right}", stage=stage, left=left, right=right)


class BracketScreen(Title):
    def __init__(
        self,
        kit: Kit,
        tree: Bracket,
        pupils: Mapping[str, Player],
        start: Action,
        other: Action,
        teacher: Action,
    ) -> None:
        """`start` is for the next match, and `other` for anybody who wants another game."""
        super().__init__(kit, start, teacher)
        self.tree, self._pupils, self._other = tree, pupils, other
        self._guard, self._still, self._confetti = Guard(ticks(1)), Still(), Particles()

    def enter(self) -> None:
        super().enter()
        self.kit.audio.music(None if self.tree.next_match else sounds.VICTORY)

    def act(self, pad: Input) -> None:
        tapped_b, pad = Button.B in pad.released, self._guard.filter(pad)
        self._confetti.update()
        if not self.tree.next_match and self.age % 40 == 0:
            scraps = confetti(palette.GOLD, palette.CORAL, palette.SKY, palette.LIME)
            self._confetti.burst(scraps, (WIDTH // 2, 150), 20, force=6)
        go = Button.A in pad.pressed or (pad.pointer and pad.pointer[1] < look.FOOTER_TOP)
        if go and self.tree.next_match:
            self.kit.audio.play(sounds.START)
            self._start()
        elif go or tapped_b or pad.pointer:
            self._other()

    def draw(self, canvas: pygame.Surface) -> None:
        _ = self.kit.translator
        draw_menu_backdrop(canvas, self.age)
        heading = next_match(self.tree, self._pupils, _)
        write(
            canvas,
            heading,
            (look.MARGIN, look.MARGIN, BODY.width, 32),
            look.HEADING._replace(across=CENTRE),
            self.age,
        )
        self._still.draw(canvas, _TREE, None, self._paint_tree)
        if champion := self._pupils.get(self.tree.champion or ""):
            frame = looping(avatar_frames(champion.avatar, "cheer"), self.age)
            look.standing(
                canvas, frame, (WIDTH // 2, _TREE.centery - 36), round(14 * arc(self.age % 48, 24))
            )
        look.place(canvas, icon("trophy", 4), center=_TREE.center)
        self._confetti.draw(canvas)
        start = [look.Hint(look.A, _("Start the match"))] * bool(self.tree.next_match)
        look.footer(canvas, [*start, look.Hint(look.B, _("Other games"))])
        self.draw_way_in(canvas)

    def _paint_tree(self, canvas: pygame.Surface) -> None:
        rounds, upcoming = self.tree.rounds, self.tree.next_match
        first = max(0, min(upcoming[0] if upcoming else len(rounds), len(rounds) - 1 - _COLUMNS))
        shown = rounds[first:-1][:_COLUMNS]
        pitch = (_TREE.width - _MIDDLE) // 2 // len(shown)
        for column, names in enumerate(shown):
            half = len(names) // 2
            for place, pupil in enumerate(names):
                side, row = divmod(place, half)
                y = _TREE.top + _TREE.height * (2 * row + 1) // (2 * half)
                onward = _TREE.top + _TREE.height * (row // 2 * 2 + 1) // max(2, half)
                plate = pygame.Rect(
                    _TREE.left + column * pitch, 0, pitch - 8, min(26, _TREE.height // half - 1)
                )
                plate.centery = y
                path = [
                    plate.midright,
                    (plate.right + 3, y),
                    (plate.right + 3, onward),
                    (plate.right + 8, onward),
                ]
                if side:
                    plate.right, path = WIDTH - plate.left, [(WIDTH - x - 2, y) for x, y in path]
                through = pupil and pupil in rounds[first + column + 1]
                if pupil != "":
                    pygame.draw.lines(
                        canvas, palette.GOLD if through else palette.SLATE, False, path, 2
                    )
                    out = (
                        bool(pupil)
                        and not through
                        and rounds[first + column + 1][place // 2] is not None
                    )
                    self._paint_plate(
                        canvas,
                        plate,
                        pupil,
                        up_next=upcoming == (first + column, place - place % 2),
                        out=out,
                    )

    def _paint_plate(
        self,
        canvas: pygame.Surface,
        plate: pygame.Rect,
        pupil: str | None,
        *,
        up_next: bool,
        out: bool,
    ) -> None:
        tone = look.FOCUS if up_next else look.WELL if out or not pupil else look.BUTTON
        canvas.fill(tone.light, plate)
        canvas.fill(tone.face, plate.inflate(-2, -2))
        name = (
            self._pupils[pupil].nickname if pupil and pupil in self._pupils else "–" * bool(pupil)
        )
        write(
            canvas,
            name,
            plate.inflate(-4, 0),
            Style(tone.faint if out else tone.text, across=CENTRE),
        )

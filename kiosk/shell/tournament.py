"""A tournament's bracket, which stands in for the title."""

from collections.abc import Mapping, Sequence

import pygame

from kiosk.base.controls import Button, Input, ticks
from kiosk.base.i18n import Translator
from kiosk.engine import palette
from kiosk.engine.cached_image import CachedImage
from kiosk.engine.motion import looping, wave
from kiosk.engine.particles import Particles, confetti
from kiosk.engine.scenes import WIDTH
from kiosk.engine.text import CENTRE, Block, Style, block, write
from kiosk.learning.bracket import NOBODY, Bracket
from kiosk.shell.title import Title
from kiosk.storage.pupils.players import Player
from kiosk.ui import sounds, spotlight, theme
from kiosk.ui.art.avatars import avatar_face
from kiosk.ui.art.backdrops import draw_menu_backdrop
from kiosk.ui.art.icons import icon
from kiosk.ui.art.wardrobe.name_frames import draw_name, has_frame
from kiosk.ui.art.wardrobe.victory import victory
from kiosk.ui.context import UiContext
from kiosk.ui.input_filters import Guard
from kiosk.ui.page import BODY, Action, rehearse_page

_TREE = pygame.Rect(BODY.left, 52, BODY.width, 264)
_STAGE = pygame.Rect(236, 72, 168, 224)
_COLUMNS = 2
"""The number of rounds shown on each side. A larger bracket is shown from its current round on."""
_LINK, _TALLEST_PLATE, _LOWEST_PANEL = 12, 44, 28
_OUT = theme.DARK._replace(light=palette.SLATE, text=palette.STEEL)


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
        ui: UiContext,
        tree: Bracket,
        pupils: Mapping[str, Player],
        start: Action,
        other: Action,
        teacher: Action,
    ) -> None:
        """`start` is for the next match, and `other` for anybody who wants another game."""
        super().__init__(ui, start, teacher)
        self.tree, self._pupils, self._other = tree, pupils, other
        self._guard, self._cached_tree, self._confetti = Guard(ticks(1)), CachedImage(), Particles()
        self._scrolling: list[Block] = []
        """Names too long for their plates. They scroll, so they are not in the cached image."""
        self._avatar_frames: list[Sequence[pygame.Surface]] = [
            spotlight.opponent(pupils[who].look, "idle", side)
            for side, who in enumerate(tree.opponents)
        ]
        self._champion = pupils.get(tree.champion or "")
        self._rehearsal = rehearse_page(self.draw)

    def get_ready(self) -> None:
        next(self._rehearsal, None)

    def enter(self) -> None:
        super().enter()
        self.ui.audio.music(None if self.tree.next_match else sounds.VICTORY)

    def act(self, pad: Input) -> None:
        tapped_b, pad = Button.B in pad.released, self._guard.filter(pad)
        self._confetti.update()
        if not self.tree.next_match and self.age % 40 == 0:
            scraps = confetti(palette.GOLD, palette.CORAL, palette.SKY, palette.LIME)
            self._confetti.burst(scraps, (WIDTH // 2, 150), 20, force=6)
        hint = pad.pointer and (theme.hint_at(self.hints(), pad.pointer) or theme.A)
        go = Button.A in pad.pressed or hint == theme.A
        if go or tapped_b or hint:
            self.ui.audio.play(sounds.START)
            (self._start if go and self.tree.next_match else self._other)()

    def hints(self) -> Sequence[theme.Hint]:
        _ = self.ui.translator
        start = [theme.Hint(theme.A, _("Start the match"))] if self.tree.next_match else []
        return [*start, theme.Hint(theme.B, _("Other games"))]

    def draw(self, canvas: pygame.Surface) -> None:
        draw_menu_backdrop(canvas, self.age)
        heading = next_match(self.tree, self._pupils, self.ui.translator)
        box = (theme.MARGIN, theme.MARGIN, BODY.width, 32)
        write(canvas, heading, box, theme.HEADING._replace(across=CENTRE), self.age)
        self._cached_tree.draw(canvas, _TREE, None, self._paint_tree)
        for name in self._scrolling:
            name.paint(canvas, self.age)
        self._draw_heroes(canvas)
        self._confetti.draw(canvas)
        theme.footer(canvas, self.hints())
        self.draw_way_in(canvas, in_footer=True)

    def _draw_heroes(self, canvas: pygame.Surface) -> None:
        """Draw the avatars of the next match under the trophy, or the champion's avatar."""
        (x, ground), age = (_STAGE.centerx, _STAGE.bottom - 22), self.age
        if self.tree.next_match:
            theme.place(canvas, icon("trophy", 6), center=(x, _STAGE.top + 62 + wave(age, 120, 3)))
            for side, frames in enumerate(self._avatar_frames):
                theme.standing(
                    canvas, looping(frames, age + 20 * side), (x - 40 + 80 * side, ground)
                )
        else:
            theme.place(canvas, icon("trophy", 4), center=(x, _STAGE.top + 14 + wave(age, 120, 3)))
            if self._champion:
                victory(self._champion.look, 3).draw(canvas, (x, ground), age)

    def _paint_tree(self, canvas: pygame.Surface) -> None:
        rounds, upcoming = self.tree.rounds, self.tree.next_match
        first = max(0, min(upcoming[0] if upcoming else len(rounds), len(rounds) - 1 - _COLUMNS))
        self._scrolling = []
        for number in range(first, first + _COLUMNS):
            for place, pupil in enumerate(rounds[number]):
                if pupil == NOBODY:
                    continue
                winner = rounds[number + 1][place // 2]
                plate, path = _layout(number - first, place, len(rounds[number]))
                through = pupil is not None and pupil == winner
                pygame.draw.lines(
                    canvas, palette.GOLD if through else palette.STEEL, False, path, 2
                )
                if upcoming == (number, place - place % 2):
                    tone = theme.FOCUS
                elif pupil and (through or winner is None):
                    tone = theme.GOOD if through else theme.BUTTON
                else:
                    tone = _OUT if pupil else theme.DARK
                self._paint_plate(canvas, plate, pupil, tone)
        glows = (spotlight.BLUE, spotlight.RED) if upcoming else ()
        spotlight.draw_spotlight(canvas, _STAGE, *glows)

    def _paint_plate(
        self, canvas: pygame.Surface, plate: pygame.Rect, pupil: str | None, tone: theme.Tone
    ) -> None:
        player, box = self._pupils.get(pupil or ""), plate.inflate(-10, 0)
        if plate.height >= _LOWEST_PANEL:
            theme.panel(canvas, plate, tone)
        else:
            canvas.fill(palette.INK, plate)
            canvas.fill(tone.face, plate.inflate(-4, -2))
        if player and plate.height == _TALLEST_PLATE:
            theme.place(canvas, avatar_face(player.look), midbottom=(plate.centerx, plate.top + 22))
            box.update(box.left, plate.top + 22, box.width, 18)
        text = player.nickname if player else "–" if pupil else "?"
        name = block(text, box, Style(tone.text if player else palette.STEEL, 15, CENTRE))
        if player and tone is not _OUT and has_frame(player.look) and not name.hidden_lines:
            draw_name(canvas, text, player.look, box, name.style)
        elif name.hidden_lines:
            self._scrolling.append(name)
        else:
            name.paint(canvas)


def _layout(column: int, place: int, places: int) -> tuple[pygame.Rect, list[tuple[int, int]]]:
    """A name plate, and its line to the next round. Each side shows half of a round."""
    rows, pitch = places // 2, (_STAGE.left - _TREE.left) // _COLUMNS
    side, row = divmod(place, rows)
    height = min(_TALLEST_PLATE, _TREE.height // rows)
    plate = pygame.Rect(_TREE.left + column * pitch, 0, pitch - _LINK, height)
    plate.centery = y = _TREE.top + _TREE.height * (2 * row + 1) // (2 * rows)
    onward = _TREE.top + _TREE.height * (row // 2 * 2 + 1) // max(2, rows)
    bend = plate.right + _LINK // 2 - 1
    path = [(plate.right, y), (bend, y), (bend, onward), (plate.right + _LINK, onward)]
    if side:
        plate.right, path = WIDTH - plate.left, [(WIDTH - x - 2, y) for x, y in path]
    return plate, path

"""What the title shows while nobody plays: a game that plays itself, boards, a pack, the goals."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import chain
from random import Random

import pygame

from kiosk.base.controls import Button, Inputs, Panel, ticks
from kiosk.engine import palette
from kiosk.engine.motion import arc, ease_out, looping, wave
from kiosk.engine.scenes import Scene, Stage
from kiosk.engine.sprites import enlarged
from kiosk.engine.text import CENTRE, Style, write
from kiosk.games.api import Game, Host, Outcome, Participant, Play
from kiosk.games.catalogue import make_room_for
from kiosk.learning.wonders import WONDERS, wonder_for
from kiosk.packs.words import size_of
from kiosk.shell.autoplay import settle
from kiosk.shell.pickers import subject_icon
from kiosk.storage.packs.library import Listing
from kiosk.storage.pupils.class_goals import Goal
from kiosk.ui import theme
from kiosk.ui.art.avatars import AVATARS, avatar_face, avatar_frames
from kiosk.ui.art.icons import icon
from kiosk.ui.art.wonders import sample
from kiosk.ui.autoplay import AutoInput
from kiosk.ui.board_page import BoardPage
from kiosk.ui.context import UiContext
from kiosk.ui.page import BODY, Page

SHOW_TICKS, PAGE_TICKS = ticks(40), ticks(9)
_MISTAKES, _PACE, _TRIES_A_TICK = 0.15, 6, 60
_FILL_TICKS, _TALLEST_LANE = 70, 128
_TEAMS = (
    (theme.BUTTON, palette.SKY, "shark"),
    (theme.BAD, palette.CORAL, "dragon"),
    (theme.GOOD, palette.LIME, "frog"),
    (
        theme.Tone(palette.PLUM, palette.VIOLET, palette.NIGHT, palette.WHITE, palette.LILAC),
        palette.LILAC,
        "cat",
    ),
)


class _SlideHost(Host):
    def __init__(self, end: Callable[[], None]) -> None:
        self._end = end

    def finish(self, outcome: Outcome) -> None:
        self._end()

    def leave(self) -> None:
        self._end()


class GameSlide(Scene):
    """A game on a stage of its own, with its autoplayer at a joystick of its own."""

    def __init__(self, ui: UiContext, game: Game, participant: Participant, rng: Random) -> None:
        self.game, self.stage, self.over = game, Stage(), False
        self._panel = Panel()
        make_room_for(game.caches, self.stage)
        game.prepare_show(participant, rng)
        play = Play(
            ui.speaking(participant.preferences.game_language(ui.translator.language)),
            self.stage,
            rng,
            [participant],
            _SlideHost(self._end),
        )
        self.stage.show(game.start(play), wipe=True)
        auto = AutoInput(rng, _MISTAKES, _PACE, _TRIES_A_TICK)
        self._moves = chain(settle(self.stage, auto), game.autoplay(self.stage, auto))

    @property
    def loading(self) -> bool:
        return self.stage.loading

    def _end(self) -> None:
        self.stage.show(Scene())
        self.over = True

    def update(self, inputs: Inputs) -> None:
        buttons, top = next(self._moves, None), self.stage.top
        self.over = self.over or buttons is None or self.age >= SHOW_TICKS
        self._panel.hold(self, buttons or Button.NONE, 0)
        self.stage.update(self._panel.sample(open_seats=False))
        if self.stage.top is not top:
            self._panel.let_go()

    def draw(self, canvas: pygame.Surface) -> None:
        self.stage.draw(canvas)


class Slide(Page):
    def __init__(self, ui: UiContext, heading: str) -> None:
        super().__init__(ui, heading, lambda: None)

    def enter(self) -> None:
        pass  # no music

    def hints(self) -> Sequence[theme.Hint]:
        return ()


class BoardSlide(BoardPage):
    def hints(self) -> Sequence[theme.Hint]:
        return ()


class PackSlide(Slide):
    def __init__(self, ui: UiContext, pack: Listing) -> None:
        _ = ui.translator
        super().__init__(ui, _("The newest pack"))
        self._pack, self._icon = pack, pygame.transform.scale_by(subject_icon(pack), 3)

    def draw_body(self, canvas: pygame.Surface) -> None:
        _, pack, card = self.ui.translator, self._pack, pygame.Rect(60, 66, 520, 150)
        theme.panel(canvas, card, theme.FOCUS)
        theme.place(
            canvas, self._icon, center=(card.left + 72, card.centery + wave(self.age, 90, 4))
        )
        write(
            canvas,
            pack.title,
            (card.left + 140, card.top + 14, 364, 90),
            Style(palette.INK, 32, heavy=True),
            self.age,
        )
        detail = " · ".join(
            filter(None, (pack.subject, size_of(pack.questions, _, words=not pack.topics)))
        )
        write(
            canvas,
            detail,
            (card.left + 140, card.top + 108, 364, 26),
            Style(palette.BROWN, 18),
            self.age,
        )
        for n, name in enumerate(AVATARS[1::2]):
            hop = round(12 * arc((self.age + n * 11) % 66, 24))
            theme.standing(
                canvas,
                looping(avatar_frames(name, "cheer"), self.age + n * 7),
                (95 + n * 90, 314),
                hop,
            )


class GoalSlide(Slide):
    MOST = len(_TEAMS)

    def __init__(self, ui: UiContext, goals: Sequence[Goal], size: int) -> None:
        """Each time that `size` answers fill the bar, the class builds a wonder on the title."""
        _ = ui.translator
        super().__init__(ui, _("What you learn fills your class’s goal!"))
        self._goals, self._size = goals, size

    def draw_body(self, canvas: pygame.Surface) -> None:
        pitch = min(_TALLEST_LANE, BODY.height // len(self._goals))
        top = BODY.centery - pitch * len(self._goals) // 2
        for n, goal in enumerate(self._goals):
            lane = pygame.Rect(BODY.left, top + n * pitch, BODY.width, pitch - 2)
            self._draw_lane(canvas, lane, n, goal)

    def _draw_lane(self, canvas: pygame.Surface, lane: pygame.Rect, n: int, goal: Goal) -> None:
        """A mascot rides on the tip of the bar, towards the next wonder."""
        _, (name, count), age = self.ui.translator, goal, self.age
        (tone, colour, mascot), (stars, rest) = _TEAMS[n], divmod(count, self._size)
        filled = rest * ease_out(age - n * 10, _FILL_TICKS)
        theme.panel(canvas, lane)
        theme.panel(canvas, tag := pygame.Rect(lane.topleft, (132, lane.height)), tone)
        style = Style(tone.text, 26, CENTRE, heavy=True, outline=1)
        write(canvas, name or _("Everybody"), (tag.left + 8, tag.centery - 26, 116, 34), style, age)
        tally = (tag.left + 8, tag.centery + 8, 116, 18)
        write(canvas, f"{round(filled)} / {self._size}", tally, Style(tone.faint, 14, CENTRE))
        bar = pygame.Rect(tag.right + 36, lane.bottom - 26, 204, 18)
        theme.bar(canvas, bar, (filled / self._size, colour))
        for quarter in range(1, 4):
            canvas.fill(palette.INK, (bar.left + bar.width * quarter // 4 - 1, bar.top, 2, 18))
        tip = (bar.left + round(bar.width * filled / self._size), bar.top + 2)
        hop = round(5 * arc((age + n * 9) % 36, 18))
        if lane.height > 100:
            theme.standing(canvas, looping(avatar_frames(mascot, "cheer"), age), tip, 2 * hop)
        else:
            theme.place(canvas, avatar_face(mascot), midbottom=(tip[0], tip[1] - hop))
        self._draw_reward(canvas, lane, wonder_for(name, stars), stars)

    def _draw_reward(
        self, canvas: pygame.Surface, lane: pygame.Rect, wonder: str, stars: int
    ) -> None:
        """What the class builds next, and how many goals it has filled."""
        _, picture = self.ui.translator, _sample(wonder, 2 if lane.height > 100 else 1)
        theme.place(
            canvas, picture, center=(lane.right - 168, lane.centery + wave(self.age, 80, 2))
        )
        column = pygame.Rect(lane.right - 104, lane.centery - 26, 96, 20)
        theme.place(canvas, icon("star"), midleft=column.midleft)
        write(
            canvas,
            f"× {stars}",
            column.move_to(left=column.left + 22, width=74),
            Style(palette.GOLD, heavy=True),
        )
        coming = _("Next:\n{thing}", thing=_(WONDERS[wonder]))
        write(canvas, coming, column.move_to(top=column.bottom, height=33), Style(size=13))


@lru_cache(maxsize=4)
def _sample(wonder: str, scale: int) -> pygame.Surface:
    return enlarged(sample(wonder), scale)

"""A match, from “are you ready?” to the splash."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import zip_longest

import pygame

from kiosk.base.controls import STICK, TICKS_PER_SECOND, Button, Input, Inputs, direction, ticks
from kiosk.base.typefaces import typeface_of
from kiosk.engine import fonts, palette
from kiosk.engine.motion import arc, ease_out, looping
from kiosk.engine.numerals import write_number
from kiosk.engine.recording import Recording
from kiosk.engine.scenes import HEIGHT, SCREEN, WIDTH
from kiosk.engine.sprites import flood, uncovered
from kiosk.engine.text import CENTRE, RIGHT, Style, write
from kiosk.games.api import Participant, Play
from kiosk.games.versus import art
from kiosk.games.versus.rules import match as rules
from kiosk.games.versus.rules.match import GAME, Match
from kiosk.games.versus.scenes.computer import Skill, computer
from kiosk.games.versus.scenes.player_panel import PlayerPanel
from kiosk.games.versus.scenes.side_question import ARROWS, TEAM_COLOURS, TOP, area_of
from kiosk.games.versus.sound import effects, tunes
from kiosk.learning.judging import Verdict
from kiosk.packs.forms.rules import Response
from kiosk.packs.model import Question
from kiosk.packs.wrong_options import distractors
from kiosk.ui import sounds, spotlight, theme
from kiosk.ui.art.icons import icon
from kiosk.ui.art.wardrobe.name_frames import draw_name
from kiosk.ui.art.wardrobe.victory import victory
from kiosk.ui.screen import Screen

_COUNTDOWN, _CELEBRATION, _SHORTEST_CELEBRATION = ticks(3), ticks(5), ticks(2)
_HERO_ROOM = 104
_HALVES = [pygame.Rect(left, 0, WIDTH // 2, theme.FOOTER_TOP) for left in (0, WIDTH // 2)]
_NAMES = [
    (
        (theme.MARGIN + 2 + number * 354, theme.MARGIN, 250, 30),
        Style(colour, 20, RIGHT * number, heavy=True, outline=2),
    )
    for number, colour in enumerate(TEAM_COLOURS)
]
_CLOCK = Style(size=20, across=CENTRE, heavy=True)
_KEYS = ("W A S D", "← ↑ ↓ →")


def _preloading_letters() -> Iterator[None]:
    """For the first formula, which asks which typeface has its signs, and for the verdict."""
    typeface_of("√")
    yield
    yield from fonts.preloading(32, heavy=True, at_a_time=10)


def _draw_ground(canvas: pygame.Surface) -> None:
    """What shows round the two sides' panels."""
    for number, half in enumerate(_HALVES):
        below = half.clip((0, TOP, WIDTH, HEIGHT))
        for part in uncovered(below, area_of(number).inflate(-4, -4)):
            flood(canvas, palette.INK, part)


def _draw_time(seconds: int, hurry: bool, beat: int, canvas: pygame.Surface) -> None:
    theme.panel(canvas, (284, 12, 72, 32), theme.BAD if hurry else theme.DARK)
    write_number(canvas, f"{seconds // 60}:{seconds % 60:02}", (290, 16 + beat, 60, 24), _CLOCK)


class MatchScene(Screen):
    in_game = True

    def __init__(
        self,
        play: Play,
        participants: Sequence[Participant],
        skill: Skill | None,
        then: Callable[["MatchScene"], None],
        *,
        ready: bool = False,
    ) -> None:
        """`participants` are left and right. With a `skill`, the computer has the right one."""
        self.match, self.participants, self.for_two = Match(), participants, skill is None
        self.panels = [
            PlayerPanel(play.ui, participant, n, self.match.sides[n], play.rng)
            for n, participant in enumerate(participants)
        ]
        self.ready = [ready or not self.for_two] * 2
        self.missed: tuple[dict[str, Question], ...] = ({}, {})
        self._play, self._audio, self._then = play, play.ui.audio, then
        self._computer = skill and computer(self.panels[1], skill, play.rng)
        self._arena = art.Arena(participants[0].avatar, participants[1].avatar, calm=play.ui.calm)
        self._ground, self._clock = Recording(), Recording()
        self._preloading = zip_longest(self._arena.preloading(), _preloading_letters())
        self._unstudied = list(participants[0].tutor.pack.questions()[:_COUNTDOWN])
        """One is studied in each tick until the match begins."""
        self._countdown, self._celebrated, self._covered = _COUNTDOWN, 0, False
        self._audio.prepare(*effects.EFFECTS, tunes.TUNE, tunes.HURRY)

    @property
    def pulling(self) -> bool:
        return not self._countdown and self.match.winner is None

    @property
    def kind(self) -> str:
        if not self.pulling:
            return "versus-start" if self._countdown else "versus-end"
        side = self.match.sides[0]
        return "versus-slip" if side.slipped and side.waiting else "versus"

    def enter(self) -> None:
        self._covered = False
        if self._countdown:
            self._audio.music(None)

    def cover(self) -> None:
        self._covered = True

    def get_ready(self) -> None:
        next(self._preloading, None)
        self._study()

    def _study(self) -> None:
        if self._unstudied:
            distractors.study(self._unstudied.pop())

    def update(self, inputs: Inputs) -> None:
        self._arena.update(self.match.balance)
        if not all(self.ready):
            self._gather(inputs)
        elif self._countdown:
            self._count_down()
        elif self.pulling:
            self._pull(inputs)
        else:
            self._celebrated += 1
            skipped = self._celebrated > _SHORTEST_CELEBRATION and Button.A in inputs.pad.pressed
            if skipped or self._celebrated == _CELEBRATION:
                self._then(self)

    def _gather(self, inputs: Inputs) -> None:
        """Wait until both sides have pushed their joysticks, which shows each pupil their side."""
        tap = inputs.pad.pointer
        for number, pad in enumerate(inputs.seats):
            tapped = tap and self.panels[number].area.collidepoint(tap)
            if (pad.pressed & STICK or tapped) and not self.ready[number]:
                self.ready[number] = True
                self._audio.play(effects.READY)
                self._arena.heave(number)
        if Button.B in inputs.pad.pressed:
            self._audio.play(sounds.BACK)
            self._play.host.leave()

    def _count_down(self) -> None:
        if self._countdown % TICKS_PER_SECOND == 0:
            self._audio.play(sounds.CLOCK)
        self._countdown -= 1
        self._study()
        if not self._countdown:
            self._audio.play(effects.WHISTLE)
            self.undisturbed = True
            self._read_aloud(0)
            for participant in self.participants:
                participant.tutor.begin_round(GAME, "pupil" if self.for_two else "computer")

    def _pull(self, inputs: Inputs) -> None:
        match, pads, taps = self.match, list(inputs.seats), [inputs.pad] * 2
        if self._computer:
            pads, taps[1] = [inputs.pad, Input(pressed=next(self._computer))], Input()
        self._audio.music(tunes.HURRY if match.ticks_left <= rules.HURRY else tunes.TUNE)
        for number, panel in enumerate(self.panels):
            if (given := panel.given(pads[number], taps[number])) is not None:
                self._answer(number, given)
                if not panel.side.lock and match.winner is None:
                    panel.get_ready()
            elif panel.side.waiting == 1:
                panel.next_question()
                self._read_aloud(number)
                self._arena.recover(number)
        match.tick()
        if (winner := match.winner) is not None:
            self.leave()
            if match.rope or any(side.right for side in match.sides):
                self._play.host.decide(winner)
            self.undisturbed = False
            self._arena.finish(winner)
            self._audio.play(effects.SPLASH)
            self._audio.music(sounds.DEFEAT if winner and self._computer else sounds.VICTORY)

    def _read_aloud(self, number: int, verdict: Verdict | None = None) -> None:
        """Only against the computer, since two voices at once would help nobody."""
        narration = self.panels[number].cue.narration
        if self._computer and number == 0:
            narration.stop()
            if verdict is None:
                narration.start()
            elif not verdict.right:
                narration.say_solution(verdict)

    def _answer(self, number: int, given: Response) -> None:
        panel = self.panels[number]
        verdict = panel.participant.tutor.report(panel.task, given, panel.side.thinking)
        self._read_aloud(number, verdict)
        if not (right := verdict.right):
            self.missed[number][panel.task.question.id] = panel.task.question
        if verdict.free:
            self.match.show_for_free(number)
            self._audio.play(sounds.CARD)
            return
        self.match.answer(number, right=right, options=len(panel.options))
        if right:
            self._arena.heave(number)
        else:
            self._arena.slip(number)
        self._audio.play(effects.HEAVE[number] if right else effects.SLIP)

    def leave(self) -> None:
        match = self.match
        for number, participant in enumerate(self.participants):
            participant.tutor.end_round(
                finished=match.winner is not None,
                score=match.score(number),
                ticks=rules.LENGTH - match.ticks_left,
                details={"won": match.winner == number},
            )

    def hints(self) -> Sequence[theme.Hint]:
        _ = self._play.ui.translator
        if not all(self.ready):
            return [theme.Hint(theme.STICK, _("I am here!")), theme.Hint(theme.B, _("Back"))]
        if self.match.winner is not None:
            can_skip = self._celebrated > _SHORTEST_CELEBRATION
            return [theme.Hint(theme.A, _("Next"))] if can_skip else []
        pupils = self.panels if self.for_two else self.panels[:1]
        if any(panel.task.question.media() for panel in pupils):
            how = theme.Hint(theme.A, _("Enlarge"))
        else:
            how = theme.Hint(theme.STICK, _("Push towards the answer"))
        return [how, theme.Hint(theme.START, _("Pause"))]

    def draw(self, canvas: pygame.Surface) -> None:
        asking = self.pulling and not self._covered
        self._arena.draw(canvas)
        self._ground.draw(canvas, None, _draw_ground)
        for number, panel in enumerate(self.panels):
            participant = panel.participant
            draw_name(canvas, participant.name, participant.avatar, *_NAMES[number], self.age)
            if asking:
                panel.draw(canvas)
            else:
                self._draw_between(canvas, number)
        self._draw_clock(canvas)
        theme.footer(canvas, self.hints())
        if asking:
            for panel in self.panels if self.for_two else self.panels[:1]:
                panel.draw_show_me(canvas, self._play.ui.translator)
            for number, panel in enumerate(self.panels):
                if panel.cue.enlarged:
                    panel.draw_enlarged(canvas, _HALVES[number] if self.for_two else SCREEN)

    def room_for_coins(self) -> pygame.Rect:
        """Over the arena, since the corners below have “Show me”."""
        return pygame.Rect(204, 76, 112, 26)

    def _draw_clock(self, canvas: pygame.Surface) -> None:
        _, left = self._play.ui.translator, max(0, self.match.ticks_left)
        if self.pulling and not left:
            style = Style(palette.GOLD, 20, CENTRE, heavy=True, outline=2)
            write(canvas, _("The next answer decides!"), (120, 48, 400, 26), style)
        hurry = left <= rules.HURRY and self.pulling
        beat = round(2 * arc(-left % TICKS_PER_SECOND, 12)) if hurry else 0
        shown = -(-left // TICKS_PER_SECOND), hurry, beat
        self._clock.draw(canvas, shown, partial(_draw_time, *shown))

    def _draw_between(self, canvas: pygame.Surface, number: int) -> None:
        """Draw a side's avatar and message, which replace its question outside of play."""
        participant, area, winner = (
            self.participants[number],
            self.panels[number].area,
            self.match.winner,
        )
        stage, words = area.copy(), area.copy()
        stage.width, words.width = _HERO_ROOM, area.width - _HERO_ROOM + 2
        if number:
            stage.right = area.right
        else:
            words.right = area.right
        glad = self.ready[number] if winner is None else winner == number
        pose = "cheer" if glad else "idle" if winner is None else "beaten"
        hero = looping(spotlight.opponent(participant.avatar, pose, number), self.age + 20 * number)
        spotlight.draw_spotlight(canvas, stage, (spotlight.BLUE, spotlight.RED)[number])
        feet, hop = (stage.centerx, stage.bottom - 22), round(10 * arc(self.age % 48, 24)) * glad
        theme.panel(canvas, words, theme.GOOD if glad and not self._counting else theme.DARK)
        if winner == number:
            victory(participant.avatar, facing=1 - 2 * number).draw(canvas, feet, self._celebrated)
        else:
            theme.standing(canvas, hero, feet, hop)
        self._draw_words(canvas, number, words.inflate(-16, -16))

    @property
    def _counting(self) -> bool:
        return all(self.ready) and self.match.winner is None

    def _draw_words(self, canvas: pygame.Surface, number: int, area: pygame.Rect) -> None:
        _, side, winner = self._play.ui.translator, self.match.sides[number], self.match.winner
        big = pygame.Rect(area.left, area.top + 14, area.width, 56)
        small, remark = (area.left, big.bottom + 4, area.width, 68), ""
        if winner is not None:
            name = self.participants[number].name
            verdict = _("{name} wins", name=name) if winner == number else _("Splash!")
            write(canvas, verdict, big, theme.BANNER._replace(size=32))
            remark = _("{right} of {answers} right", right=side.right, answers=side.answers)
        elif not self.ready[number]:
            theme.place(canvas, icon("joystick", 4), center=big.center)
            for n, (push, arrow) in enumerate(ARROWS.items()):
                (dx, dy), nudge = direction(push), round(4 * arc((self.age - n * 20) % 80, 20))
                spot = (big.centerx + dx * (34 + nudge), big.centery + dy * (30 + nudge))
                theme.place(canvas, icon(arrow), center=spot)
            remark = _("Move the joystick!\n(Keyboard: {keys})", keys=_KEYS[number])
        elif not all(self.ready):
            write(canvas, _("Ready!"), big, theme.BANNER)
            theme.place(canvas, icon("tick", 6), center=(area.centerx, big.bottom + 32))
        elif self._countdown:
            count, since = divmod(self._countdown - 1, TICKS_PER_SECOND)
            drop = round(14 * (1 - ease_out(TICKS_PER_SECOND - since, 12)))
            write(canvas, str(count + 1), big.move(0, -drop), theme.BANNER)
            remark = _("Right answers pull the rope. Wrong ones make you slip.")
        if remark:
            write(canvas, remark, small, Style(across=CENTRE))

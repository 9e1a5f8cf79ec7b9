"""A round of hangman, from the first word to the result."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

import pygame

from kiosk.base import settings
from kiosk.base.controls import TICKS_PER_SECOND, Button, ticks
from kiosk.engine import palette
from kiosk.engine.motion import arc, ease_out
from kiosk.engine.particles import Particles, confetti
from kiosk.engine.recording import Recording
from kiosk.engine.scenes import SCREEN
from kiosk.engine.sprites import uncovered
from kiosk.engine.text import CENTRE, RIGHT, Style, write
from kiosk.games.hangman import art
from kiosk.games.hangman.art import preload
from kiosk.games.hangman.rules.deck import Deck
from kiosk.games.hangman.rules.guessing import GAME, LAST_MISTAKE, Joker, Mode, Riddle, Round
from kiosk.games.hangman.rules.knowing import was_known
from kiosk.games.hangman.scenes import keypad, word_board
from kiosk.games.hangman.scenes.hero import draw_hero
from kiosk.games.hangman.scenes.keypad import Keypad
from kiosk.games.hangman.scenes.session import HangmanSession
from kiosk.games.hangman.scenes.word_board import WordBoard
from kiosk.games.hangman.sound import effects
from kiosk.games.scripted import HURRY_SECONDS, Script, Scripted, wait
from kiosk.packs.model import Question
from kiosk.ui import sounds, theme
from kiosk.ui.art.icons import icon
from kiosk.ui.cue import Cue

_PLATE = pygame.Rect(8, 10, 228, 44)
_FIGURE = (106, 212)
_SCENERY = pygame.Rect(0, 0, SCREEN.width, theme.FOOTER_TOP)
_ROUND_THE_PANELS = uncovered(_SCENERY, word_board.AREA.union(keypad.AREA).inflate(-4, -4))
_MOOD_TICKS, _SETTLING_TICKS = 45, 10
_SHORTEST_LOOK, _LOOK_WHEN_SOLVED = 40, ticks(2.5)


class HangmanScene(Scripted):
    def __init__(self, session: HangmanSession, then: Callable[["HangmanScene"], None]) -> None:
        super().__init__(session.play)
        self.session, self._then = session, then
        self._deck = Deck(session.words, session.memory, self.play.rng, self.tutor)
        self._figure = self.play.participants[0].preferences.get(settings.FIGURE)
        self.round = Round(Mode(session.memory.mode), self._next_riddle(), len(self._deck))
        self.keypad = Keypad(self.ui, self.round, self.tutor.pack.language)
        self._set_up_the_word()
        self.round_id = ""
        self.missed: list[Question] = []
        self.guessing = False
        self._ended_at = 0
        self._mood, self._mood_since = "idle", 0
        self._sparks = Particles()
        self._plate, self._spelling = Recording(), Recording()
        look = self.play.participants[0].avatar
        self._preloading = preload.for_round(self._figure, look, self.keypad.painting_ahead())

    @property
    def kind(self) -> str:
        if self.round.word_over:
            return "hangman-solved" if self.round.riddle.solved else "hangman-lost"
        return "hangman-guessing" if self.round.mistakes < 4 else "hangman-in-trouble"

    @property
    def cue(self) -> Cue | None:
        return self._cue

    def _set_up_the_word(self) -> None:
        self.word_board, word = WordBoard(self.round.riddle, self.ui), self.round.riddle.word
        asked = replace(word.entry, prompt=word.clue)
        self._cue = Cue(self.ui, asked, self.word_board.prompt, spelling=True)

    def _next_riddle(self) -> Riddle:
        session, word = self.session, self._deck.draw()
        riddle = Riddle(
            word,
            self.tutor.pack.language,
            session.letters,
        )
        session.keep()
        return riddle

    def script(self) -> Script:
        played = self.round
        self.round_id = self.tutor.begin_round(GAME, played.mode)
        self.session.play_music()
        while True:
            yield from self._guess_a_word()
            if not played.word_over:
                yield from self.leave_out(played.riddle.word.entry)
                played.riddle = self._next_riddle()
            else:
                if played.over:
                    self.leave()
                yield from self._show_the_word()
                if played.over:
                    break
                played.go_on(self._next_riddle())
            self._set_up_the_word()
            self.keypad.reset()
            self._set_mood("idle")
            self.audio.play(sounds.CARD)
        self._then(self)
        while True:  # the boards are being looked up
            yield

    def _guess_a_word(self) -> Script:
        """It ends before the word is over if the word's picture or sound fails."""
        played, riddle, started, cue = self.round, self.round.riddle, self.age, self._cue
        yield from wait(10)
        while not cue.ready:
            yield
        cue.narration.start()
        self.guessing = self.undisturbed = True
        while not (played.word_over or cue.failed):
            for key in self.keypad.update(cue.update((yield))):
                self._press(key)
            if cue.holds_clock:
                continue
            played.tick()
            seconds, rest = divmod(played.ticks_left, TICKS_PER_SECOND)
            if 0 < seconds <= HURRY_SECONDS and not rest and not played.word_over:
                self.audio.play(sounds.CLOCK)
        self.guessing = self.undisturbed = False
        cue.close()
        if (
            played.word_over and not played.out_of_time
        ):  # a word cut short by the clock is not recorded
            word = riddle.word
            self.tutor.report_word(
                word.entry,
                riddle.shown,
                self.age - started,
                solved=riddle.solved,
                known=was_known(riddle),
                had_clue=bool(word.clue or word.entry.cue),
            )
            if not riddle.solved:
                self.missed.append(
                    replace(word.entry, prompt=word.entry.prompt if word.clue else word.group)
                )

    def _press(self, key: str) -> None:
        played = self.round
        if isinstance(key, Joker):
            if (letter := played.play(key, self.play.rng)) is None:
                self.keypad.refuse()
                return
            self.audio.play(effects.REVEAL if key is Joker.REVEAL else effects.STRIKE)
            sparkle = [icon(f"sparkle_{n}") for n in range(3)]
            self._sparks.burst([sparkle], self.keypad.middle_of(letter), 12, force=3)
            self.keypad.index = self.keypad.keys.index(letter)
            self.word_board.reveal(letter)
        elif (found := played.guess(key)) is None:
            self.keypad.refuse()
        elif found:
            self.word_board.reveal(key)
            self._set_mood("cheer")
        else:
            self.audio.play(effects.MISS)
            self.audio.play(effects.DRIP if self._figure == "snowman" else effects.KNOCK)
            self._sparks.burst(art.scraps(self._figure), _FIGURE, 14)
            self._set_mood("idle" if self.ui.calm else "fright")

    def _set_mood(self, mood: str) -> None:
        self._mood, self._mood_since = mood, self.age

    def _show_the_word(self) -> Script:
        riddle, self._ended_at = self.round.riddle, self.age
        self.word_board.reveal(*riddle.needed)
        if riddle.solved:
            self.audio.play(effects.WORD)
            self.word_board.dance()
            scraps = confetti(palette.GOLD, palette.CORAL, palette.SKY, palette.LIME)
            self._sparks.burst(scraps, (436, 100), 36, force=6)
        else:
            self.audio.play(sounds.TIME_UP if self.round.out_of_time else effects.LOST)
        yield from wait(_SHORTEST_LOOK if riddle.solved else ticks(1.5))
        while not riddle.solved or self.age - self._ended_at < _LOOK_WHEN_SOLVED:
            pad = yield
            if Button.A in pad.pressed or pad.pointer:
                break

    def leave(self) -> None:
        """Record the round. Its points count even if the pupil has to leave early."""
        played = self.round
        details = {
            "words": played.words,
            "solved": played.solved,
            "group": self.session.memory.group,
        }
        self.tutor.end_round(
            finished=played.over, score=played.score, ticks=self.age, details=details
        )

    def get_ready(self) -> None:
        next(self._preloading, None)

    def animate(self) -> None:
        self._sparks.update()
        for order in self.word_board.update():
            if self.guessing or self.round.riddle.solved:
                self.audio.play(effects.FOUND[min(order, len(effects.FOUND) - 1)])
        cheering_on = self.round.riddle.solved
        if self._mood != "idle" and self.age - self._mood_since > _MOOD_TICKS and not cheering_on:
            self._set_mood("idle")

    def draw_scenery(self, canvas: pygame.Surface) -> None:
        hides_the_word = self.covered and self.round.mode.seconds  # or pausing would gain time
        parts = [_SCENERY] if hides_the_word else _ROUND_THE_PANELS
        art.backdrop(self._figure).draw_parts(canvas, self.age, parts)
        tick = self.age - self._mood_since
        art.draw_figure(canvas, self._figure, self.round.mistakes, self._mood, tick)
        pupil = self.play.participants[0]
        if self.round.word_over:
            ending = "solved" if self.round.riddle.solved else "lost"
            draw_hero(canvas, pupil, ending, self.age - self._ended_at)
        else:
            draw_hero(canvas, pupil, self._mood, tick)
        self._draw_plate(canvas)
        if hides_the_word:
            return
        self.word_board.draw(canvas)
        if self.round.word_over:
            settled = min(self.age - self._ended_at, _SETTLING_TICKS)
            self._spelling.draw(canvas, (self.round.riddle, settled), self._draw_true_spelling)
        else:
            self.keypad.draw(canvas)
        self._sparks.draw(canvas)

    def _draw_plate(self, canvas: pygame.Surface) -> None:
        played = self.round
        seconds, beat = -(-played.ticks_left // TICKS_PER_SECOND), 0
        if played.mode.seconds and seconds <= HURRY_SECONDS:
            beat = round(3 * arc(-played.ticks_left % TICKS_PER_SECOND, 12))
        shown = (played.solved, played.score, played.mistakes, seconds, beat)
        self._plate.draw(canvas, shown, partial(self._paint_plate, seconds, beat))

    def _paint_plate(self, seconds: int, beat: int, canvas: pygame.Surface) -> None:
        _, played = self.ui.translator, self.round
        theme.panel(canvas, _PLATE)
        if played.mode is Mode.FUN:
            tally = _.ngettext("{n} word", "{n} words", played.solved)
        else:
            tally = _("{score} points", score=played.score)
        write(canvas, tally, (18, 16, 136, 19), Style(palette.GOLD, 15, heavy=True))
        if played.mode.seconds:
            hurry = seconds <= HURRY_SECONDS
            theme.place(canvas, icon("clock"), midleft=(172, 25))
            style = Style(palette.CORAL if hurry else palette.WHITE, 16, RIGHT, heavy=True)
            write(canvas, str(seconds), (192, 16 + beat, 34, 20), style)
        row = theme.hearts(LAST_MISTAKE - played.mistakes, LAST_MISTAKE)
        theme.place(canvas, row, topleft=(17, 34))

    def _draw_true_spelling(self, canvas: pygame.Surface) -> None:
        _, played, riddle = self.ui.translator, self.round, self.round.riddle
        area, since = keypad.AREA, self.age - self._ended_at
        theme.panel(canvas, area, theme.GOOD if riddle.solved else theme.BAD)
        if not riddle.solved:
            verdict = _("Time is up!") if played.out_of_time else _("Oh no! The word was:")
        elif played.mode is Mode.FUN:
            verdict = _("You got it!")
        else:
            verdict = _("You got it! +{score}", score=riddle.points)
        theme.place(
            canvas,
            icon("tick" if riddle.solved else "cross", 4),
            midleft=(area.left + 14, area.top + 28),
        )
        heading = (area.left + 56, area.top + 12, area.width - 112, 32)
        write(canvas, verdict, heading, Style(palette.GOLD, 22, CENTRE, heavy=True))
        card = pygame.Rect(area.left + 12, area.top + 52, area.width - 24, 86)
        theme.panel(
            canvas, card.move(0, round(8 * (1 - ease_out(since, _SETTLING_TICKS)))), theme.PAPER
        )
        write(canvas, riddle.word.text, card.inflate(-20, -12), Style(palette.INK, 32, CENTRE))

    def idle_hints(self) -> Sequence[theme.Hint]:
        _, pad = self.ui.translator, self.keypad
        if not self.guessing:
            return [theme.Hint(theme.A, _("Next"))] if self.round.word_over else []
        on_joker = isinstance(pad.key, Joker)
        hints = [
            *self._cue.hints(),
            theme.Hint(theme.STICK, _("Move")),
            theme.Hint(theme.A, _("Use") if on_joker else _("Guess")),
        ]
        if on_joker or self.round.jokers:
            hints.append(theme.Hint(theme.B, _("Letters") if on_joker else _("Jokers")))
        return hints

"""Choosing whom to duel."""

from collections.abc import Callable, Sequence

import pygame

from kiosk.base.controls import TICKS_PER_SECOND, Button, Inputs
from kiosk.engine import palette
from kiosk.engine.motion import arc, ease_out, looping, shiver
from kiosk.engine.scenes import SCREEN
from kiosk.engine.sprites import shadowed
from kiosk.engine.text import Style, write
from kiosk.games.api import Play
from kiosk.games.island import CACHES
from kiosk.games.island.art.arenas import coming_arena
from kiosk.games.island.art.trainers import trainer_face, trainer_frames
from kiosk.games.island.rules.cast import AREAS
from kiosk.games.island.rules.duel import Progress, hearts_of, time_limit
from kiosk.games.island.scenes.duel_view import GROUND, TRAINER_X, draw_arena
from kiosk.games.island.sound import duel as island_sounds
from kiosk.learning.record import Box
from kiosk.packs.model import Form
from kiosk.ui import sounds, theme
from kiosk.ui.art.icons import icon
from kiosk.ui.input_filters import Repeater, pointed_at
from kiosk.ui.screen import Screen

_CAMERA = -20
_CARD = pygame.Rect(8, 10, 290, 176)
_PITCH = 76


class TrainerList(Screen):
    def __init__(self, play: Play, fight: Callable[[int], None]) -> None:
        self._play, self._fight, self._tutor = play, fight, play.participants[0].tutor
        self._topics = self._tutor.pack.topics
        self._progress = Progress.of(self._tutor)
        self._stick = Repeater()
        left = SCREEN.centerx - len(self._topics) * _PITCH // 2 + 4
        self._rects = [
            pygame.Rect(left + n * _PITCH, 240, 68, 78) for n in range(len(self._topics))
        ]
        self._select(self._progress.next_trainer(len(self._topics)))
        self._arena = coming_arena(self.trainer)
        """The arena that shows. It follows the cursor as soon as it is painted."""
        self._faces = (
            _face(trainer, self._progress) for trainer in range(len(self._topics), 0, -1)
        )

    def _select(self, trainer: int) -> None:
        self.trainer, self._selected_at, self._refused_at = trainer, self.age, -100
        questions = self._topics[trainer - 1].questions
        count = self._tutor.record.count
        self._known, self._mastered = count(questions, Box.SHAKY), count(questions, Box.MASTERED)
        if self._progress.is_unlocked(trainer):
            self._play.ui.audio.prepare(*island_sounds.EFFECTS, island_sounds.duel_tune(trainer))

    def enter(self) -> None:
        self._play.ui.audio.music(sounds.MENU)

    def get_ready(self) -> None:
        self._arena.advance()
        next(self._faces, None)

    def update(self, inputs: Inputs) -> None:
        if (wanted := coming_arena(self.trainer)).advance():
            self._arena = wanted
        pad, audio = inputs.pad, self._play.ui.audio
        dx, dy = self._stick.step(pad)
        if dx or dy:
            audio.play(sounds.MOVE)
            self._select((self.trainer - 1 + (dx or dy)) % len(self._topics) + 1)
        if (hit := pointed_at(self._rects, pad)) is not None:
            self._select(hit + 1)
        if Button.A in pad.pressed or hit is not None:
            if self._progress.is_unlocked(self.trainer):
                audio.play(sounds.CONFIRM)
                self._fight(self.trainer)
            else:
                audio.play(sounds.DENIED)
                self._refused_at = self.age
        elif pad.pressed & (Button.B | Button.START):
            audio.play(sounds.BACK)
            self._play.host.leave()

    def draw(self, canvas: pygame.Surface) -> None:
        dwell = self.age - self._selected_at
        draw_arena(canvas, self._arena.get(), self.age, _CAMERA)
        figure = looping(frames := trainer_frames(self.trainer, "idle"), self.age)
        if not self._progress.is_unlocked(self.trainer):
            figure = _unknown_figure(self.trainer, frames.index(figure))
        x = (
            TRAINER_X
            + round(40 * (1 - ease_out(dwell, 12)))
            + shiver(self.age - self._refused_at, 16, 6)
        )
        theme.standing(canvas, figure, (x, GROUND + _CAMERA))
        self._draw_card(canvas, dwell)
        for trainer, rect in enumerate(self._rects, 1):
            chosen = trainer == self.trainer
            rect = rect.move(0, -4 - round(4 * arc(dwell, 10)) if chosen else 0)
            theme.panel(canvas, rect, theme.FOCUS if chosen else theme.DARK)
            face, foot = _face(trainer, self._progress), (rect.centerx, rect.bottom - 15)
            if self._progress.is_unlocked(trainer):
                theme.stars(canvas, foot, self._progress.stars.get(trainer, 0))
            else:
                theme.place(canvas, icon("lock"), center=foot)
            theme.place(canvas, face, midtop=(rect.centerx, rect.top + 5))
        theme.footer(canvas, self.hints())

    def hints(self) -> Sequence[theme.Hint]:
        _ = self._play.ui.translator
        hints = [(theme.STICK, _("Choose")), (theme.A, _("Duel!")), (theme.B, _("Back"))]
        return [theme.Hint(*hint) for hint in hints]

    def _draw_card(self, canvas: pygame.Surface, tick: int) -> None:
        _, trainer = self._play.ui.translator, self.trainer
        topic, left, width = self._topics[trainer - 1], _CARD.left + 14, _CARD.width - 28
        theme.panel(canvas, _CARD)
        write(
            canvas,
            f"{trainer} · {_(AREAS[trainer])}",
            (left, 19, width, 17),
            Style(palette.SKY, 13),
        )
        write(
            canvas, topic.trainer, (left, 36, width, 30), Style(palette.GOLD, 24, heavy=True), tick
        )
        write(canvas, topic.title, (left, 66, width, 40), theme.BODY, tick)
        theme.place(canvas, theme.hearts(*[hearts_of(trainer)] * 2), midleft=(left - 1, 120))
        if limit := time_limit(trainer, Form.CHOICE, self._tutor.pack.time_pressure):
            theme.place(canvas, icon("clock"), midright=(left + width - 36, 120))
            write(
                canvas,
                f"{limit // TICKS_PER_SECOND} s",
                (left + width - 32, 110, 36, 20),
                Style(size=14),
            )
        if self._progress.is_unlocked(trainer):
            total = len(topic.questions)
            text = _(
                "Right so far: {known} · Mastered: {mastered} of {total}",
                known=self._known,
                mastered=self._mastered,
                total=total,
            )
            write(canvas, text, (left, 138, width, 18), theme.SMALL, tick)
            shares = (self._known / total, palette.SKY), (self._mastered / total, palette.GOLD)
            theme.bar(canvas, (left, 158, width, 14), *shares)
        else:
            theme.place(canvas, icon("lock"), midleft=(left, 156))
            text = _("Beat {name} first.", name=self._topics[trainer - 2].trainer)
            write(canvas, text, (left + 26, 138, width - 26, 36), Style(palette.PINK, 14), tick)


def _face(trainer: int, progress: Progress) -> pygame.Surface:
    return (trainer_face if progress.is_unlocked(trainer) else _unknown_face)(trainer)


@CACHES.keep
def _unknown_face(trainer: int) -> pygame.Surface:
    return _unknown(trainer_face(trainer))


@CACHES.keep
def _unknown_figure(trainer: int, frame: int) -> pygame.Surface:
    return _unknown(trainer_frames(trainer, "idle")[frame])


def _unknown(picture: pygame.Surface) -> pygame.Surface:
    """Darken the picture of a locked trainer until it can only just be made out."""
    return shadowed(picture, (palette.INK, palette.NIGHT, palette.SLATE))

"""The quick duel as a game: pick a trainer, duel, see the result, go on."""

from functools import partial

import pygame

from kiosk.base.controls import Button
from kiosk.base.i18n import N_
from kiosk.engine.motion import looping
from kiosk.engine.scenes import Scene, Stage
from kiosk.games.api import Game, NextAction, Outcome, Participant, Play
from kiosk.games.island import CACHES
from kiosk.games.island.art.arenas import arena_thumbnail, coming_thumbnail
from kiosk.games.island.art.trainers import trainer_frames, trainer_poses
from kiosk.games.island.rules.cast import AREAS, rematch_speech, speech_of
from kiosk.games.island.rules.duel import GAME, PUPIL_HEARTS, Duel, Progress, hearts_of, time_limit
from kiosk.games.island.rules.report_words import DuelWords
from kiosk.games.island.rules.turns import could_win
from kiosk.games.island.scenes.duel import DuelScene
from kiosk.games.island.scenes.duel_view import DuelView, avatar_poses
from kiosk.games.island.scenes.trainer_list import TrainerList
from kiosk.games.island.sound import duel as island_sounds
from kiosk.games.scripted import Script, autoplay_panel, wait
from kiosk.learning.judging import Verdict
from kiosk.learning.tasks import Task
from kiosk.packs.model import Question
from kiosk.session.lesson_plans import Pace
from kiosk.ui import theme
from kiosk.ui.art.avatars import avatar_frames
from kiosk.ui.autoplay import AutoInput, Moves


class QuickDuel(DuelScene):
    def __init__(self, play: Play, trainer: int) -> None:
        participant = play.participants[0]
        self.trainer, self._topic = trainer, participant.tutor.pack.topics[trainer - 1]
        view = DuelView(
            trainer, avatar_poses(participant.avatar), trainer_poses(trainer), calm=play.ui.calm
        )
        view.pupil.look = participant.avatar
        duel = Duel.between(PUPIL_HEARTS, hearts_of(trainer))
        super().__init__(play, duel, view, (participant.name, self._topic.trainer))
        self._before = Progress.of(self.tutor)
        self._missed: dict[str, Question] = {}

    def script(self) -> Script:
        _, duel = self.ui.translator, self.duel
        speech = speech_of(self._topic, self.trainer, _)
        self.tutor.begin_round(GAME, f"trainer-{self.tutor.topic_numbers[self.trainer - 1]}")
        self.audio.music(island_sounds.duel_tune(self.trainer))
        self.board.shout(_(AREAS[self.trainer]))
        yield from wait(36)
        met = self._before.has_met(self.trainer)
        if not self.play.brisk:
            yield from self.rival_says(
                *(rematch_speech(self.tutor, self.trainer, _) if met else speech.hello)
            )
        yield from self.announce_duel()
        while not duel.over:
            yield from self.exchange()
        yield from self.knock_out()
        if not self.play.brisk:
            yield from self.rival_says(speech.victory if duel.won else speech.defeat)
        self.play.host.finish(self._outcome())

    def next_task(self) -> Task:
        return self.tutor.draw(self._topic, self.play.rng, last=could_win(self.duel))

    def limit_for(self, task: Task, joystick_characters: int) -> int | None:
        pressure = self.tutor.pack.time_pressure
        return time_limit(
            self.trainer, task.form, pressure, joystick_characters, pieces=len(task.pieces)
        )

    def note_answer(self, task: Task, verdict: Verdict) -> None:
        if not verdict.right:
            self._missed[task.question.id] = task.question
        if self.duel.over:
            self.tutor.keep(GAME, self._before.after(self.trainer, self.duel).to_save())
            self.leave()

    def leave(self) -> None:
        duel = self.duel
        details = {"trainer": self.trainer, "hearts": duel.pupil_hearts, "stars": duel.stars}
        details |= {"risks": duel.risks} if duel.risks else {}
        self.tutor.end_round(finished=duel.won, score=duel.score, ticks=self.age, details=details)

    def _outcome(self) -> Outcome:
        _, play, duel = self.ui.translator, self.play, self.duel
        topics, name, following = self.tutor.pack.topics, self._topic.trainer, self.trainer + 1
        next_actions = [
            NextAction(_("Rematch"), "swords", partial(QuickDuel, play, self.trainer)),
            NextAction(_("All trainers"), "group", partial(_trainers, play)),
        ]
        if not duel.won:
            remark = _("Every mistake teaches you something.")
        elif following > len(topics):
            remark = _("You have beaten every trainer!")
        else:
            next_actions.insert(
                0, NextAction(_("Next trainer"), "play", partial(QuickDuel, play, following))
            )
            new = not self._before.is_unlocked(following)
            rival = topics[following - 1].trainer
            remark = (
                _("Unlocked: {name}!", name=rival) if new else _("{name} is waiting.", name=rival)
            )
        return Outcome(
            finished=duel.won,
            headline=_("You beat {name}!", name=name) if duel.won else _("{name} wins", name=name),
            remark=remark,
            score=duel.score,
            stars=duel.stars,
            answers=duel.answers,
            right=duel.right,
            missed=list(self._missed.values()),
            next_actions=next_actions,
        )


def _start(play: Play) -> Scene:
    if not play.brisk:
        return _trainers(play)
    tutor = play.participants[0].tutor
    return QuickDuel(play, Progress.of(tutor).next_trainer(len(tutor.pack.topics)))


def _trainers(play: Play) -> Scene:
    return TrainerList(play, lambda trainer: play.stage.show(QuickDuel(play, trainer), wipe=True))


def _on_the_cover(participant: Participant) -> int:
    return Progress.of(participant.tutor).next_trainer(max(1, len(participant.tutor.pack.topics)))


def _draw_cover(canvas: pygame.Surface, participant: Participant, tick: int) -> None:
    trainer, area = _on_the_cover(participant), canvas.get_rect()
    theme.place(canvas, arena_thumbnail(trainer), center=area.center)
    feet = area.bottom - 12
    theme.standing(
        canvas, looping(avatar_frames(participant.avatar, "idle"), tick), (area.left + 62, feet)
    )
    theme.standing(canvas, looping(trainer_frames(trainer, "idle"), tick), (area.right - 72, feet))


def _autoplay(stage: Stage, auto: AutoInput) -> Moves:
    """Duel the trainer whom the list suggests."""
    while isinstance(stage.top, TrainerList):
        yield from auto.wait(40)
        yield from auto.tap(Button.A)
    while isinstance(scene := stage.top, DuelScene):
        yield from autoplay_panel(scene, auto)


QUICK_DUEL = Game(
    id=GAME,
    words=DuelWords(),
    blurb=N_("Challenge the island’s trainers. Every right answer is a hit!"),
    caches=CACHES,
    draw_cover=_draw_cover,
    prepare_cover=lambda participant: coming_thumbnail(_on_the_cover(participant)).advance(),
    start=_start,
    autoplay=_autoplay,
    pace=Pace(lead_in=0.5, answer=9.4, entering=0.65, overrun=20),
)

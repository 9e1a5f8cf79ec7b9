"""The quick duel as a game: pick a trainer, duel, see the result, go on."""

from collections.abc import Sequence
from functools import partial

import pygame

from kiosk.controls import Button
from kiosk.engine.motion import looping
from kiosk.engine.scenes import Scene, Stage
from kiosk.games.island.art.arenas import arena_thumbnail
from kiosk.games.island.art.trainers import trainer_frames
from kiosk.games.island.duel import GAME, Duel, Progress
from kiosk.games.island.duel_scene import DuelScene
from kiosk.games.island.trainer_list import TrainerList
from kiosk.i18n import N_
from kiosk.packs.model import Question
from kiosk.ui import look
from kiosk.ui.answering.question import QuestionPanel
from kiosk.ui.art.avatars import avatar_frames
from kiosk.ui.autoplay import Hands, Moves
from kiosk.ui.game import Game, Outcome, Play, Seat, Sequel


class QuickDuel:
    def __init__(self, play: Play) -> None:
        self._play, self._tutor = play, play.seats[0].tutor

    def trainers(self) -> Scene:
        return TrainerList(self._play, lambda n: self._play.stage.show(self._duel(n), wipe=True))

    def _duel(self, trainer: int) -> Scene:
        before = Progress.from_save(self._tutor.save_of(GAME))
        return DuelScene(self._play, trainer, partial(self._finish, before))

    def _finish(self, before: Progress, duel: Duel, missed: Sequence[Question]) -> None:
        _, topics = self._play.kit.translator, self._tutor.pack.topics
        name, following = topics[duel.trainer - 1].trainer, duel.trainer + 1
        sequels = [
            Sequel(_("Rematch"), "swords", partial(self._duel, duel.trainer)),
            Sequel(_("All trainers"), "group", self.trainers),
        ]
        if not duel.won:
            remark = _("Every mistake teaches you something.")
        elif following > len(topics):
            remark = _("You have beaten every trainer!")
        else:
            sequels.insert(0, Sequel(_("Next trainer"), "play", partial(self._duel, following)))
            new = not before.is_unlocked(following)
            rival = topics[following - 1].trainer
            remark = (
                _("Unlocked: {name}!", name=rival) if new else _("{name} is waiting.", name=rival)
            )
        outcome = Outcome(
            finished=duel.won,
            headline=_("You beat {name}!", name=name) if duel.won else _("{name} wins", name=name),
            remark=remark,
            score=duel.score,
            stars=duel.stars,
            answers=duel.answers,
            right=duel.right,
            missed=missed,
            sequels=sequels,
        )
        self._play.finish(outcome)


def _draw_cover(canvas: pygame.Surface, seat: Seat, tick: int) -> None:
    trainer = Progress.from_save(seat.tutor.save_of(GAME)).next_trainer(len(seat.tutor.pack.topics))
    area = canvas.get_rect()
    look.place(canvas, arena_thumbnail(trainer), center=area.center)
    feet = area.bottom - 12
    look.standing(canvas, looping(avatar_frames(seat.avatar, "idle"), tick), (area.left + 62, feet))
    look.standing(canvas, looping(trainer_frames(trainer, "idle"), tick), (area.right - 72, feet))


def _autoplay(stage: Stage, hands: Hands) -> Moves:
    """Duel the trainer whom the list suggests."""
    while isinstance(stage.top, TrainerList):
        yield from hands.wait(40)
        yield from hands.tap(Button.A)
    while isinstance(scene := stage.top, DuelScene):
        panel = scene.panel
        if isinstance(panel, QuestionPanel) and panel.given is None:
            for buttons in hands.answer(panel, scene.keys):
                yield buttons
                if scene.panel is not panel:  # the clock ran out
                    break
        else:
            yield from hands.wait(70 if panel else 1)
            if panel and scene.panel is panel:
                yield from hands.tap(Button.A)


QUICK_DUEL = Game(
    id=GAME,
    title=N_("Quick duel"),
    blurb=N_("Challenge the island’s trainers. Every right answer is a hit!"),
    draw_cover=_draw_cover,
    start=lambda play: QuickDuel(play).trainers(),
    autoplay=_autoplay,
)

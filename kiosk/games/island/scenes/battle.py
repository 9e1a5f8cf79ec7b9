"""The island's duels, which the companion fights: against trainers, creatures and Morrow."""

from collections.abc import Callable
from functools import partial

import pygame

from kiosk.base.controls import Inputs
from kiosk.engine.motion import ease_out
from kiosk.games.island.art import sheets
from kiosk.games.island.art.arenas import place_of_floor
from kiosk.games.island.art.trainers import trainer_poses
from kiosk.games.island.rules import story
from kiosk.games.island.rules.battle import Asking, Battle, Foe, Gift, Rewards
from kiosk.games.island.rules.bestiary import CREATURES
from kiosk.games.island.rules.cast import rematch_speech, speech_of
from kiosk.games.island.rules.collection import friend_along
from kiosk.games.island.rules.duel import time_limit
from kiosk.games.island.rules.moves import FRIEND_SLOT, MOVES
from kiosk.games.island.rules.save import PHASES
from kiosk.games.island.rules.tricks import TRICKS
from kiosk.games.island.rules.turns import could_win
from kiosk.games.island.scenes.bag import Bag
from kiosk.games.island.scenes.duel import DuelScene
from kiosk.games.island.scenes.duel_view import DuelView
from kiosk.games.island.scenes.hud import draw_growth, write_level
from kiosk.games.island.scenes.kept_question import KeepsItsQuestion
from kiosk.games.island.scenes.session import IslandSession
from kiosk.games.island.sound import effects, tunes
from kiosk.games.island.sound.duel import duel_tune
from kiosk.games.scripted import Script, Yielding, wait
from kiosk.learning.judging import Verdict
from kiosk.learning.tasks import Task
from kiosk.packs.model import Topic
from kiosk.ui.art.icons import icon
from kiosk.ui.forms.panel import QuestionPanel
from kiosk.ui.menu import Item
from kiosk.ui.offer import option

Return = Callable[[Rewards | None], None]
"""A callback that returns to the island. It is given None if the pupil ran away."""

_FLEE, _RISK, _POWERS = "flee", "risk", "powers"
_LEVEL_PLACE = (96, 17)
_MORROW_X = 416
"""Morrow is so tall that his face shows only between the clock and his own hearts."""


class _BattleBag(Bag):
    """In a battle, the pupil can also eat a berry, run away, and turn to risks and moves."""

    _scene: DuelScene

    def __init__(self, scene: DuelScene, session: IslandSession, back: Return) -> None:
        super().__init__(scene, session)
        self._back = back

    def options(self) -> list[Item]:
        _ = self._ui.translator
        flee = option(_FLEE, _("Run away"), sheets.thing("boot")[0])
        label = _("Play safe") if self._scene.duel.daring else _("Take a risk")
        risk = option(_RISK, label, icon("flame", 3), _("From the next question on"))
        powers = option(_POWERS, _("Moves and tricks"), sheets.thing("paw")[0])
        options = [*super().options(), self.berry_option(), flee, risk]
        return [*options, powers] if self._scene.powers.badges else options

    def take(self, taken: str, panel: QuestionPanel) -> Yielding[None]:
        scene = self._scene
        if taken == _FLEE:
            self._session.save.battle = None
            self._back(None)
        elif taken == _RISK:
            scene.risk_switch.flip()
            self._session.keep()
            if scene.duel.daring:
                yield from scene.talk("", scene.risk_switch.explanation)
        elif taken == _POWERS:
            for badge in scene.powers.badges.values():
                yield from scene.talk(badge.name, badge.line)
        elif taken == Gift.BERRY and (yield from self.eat_berry()):
            scene.board.catch_up(scene.duel)
            scene.view.sparkle(scene.view.pupil, 12)
        yield from super().take(taken, panel)


class BattleScene(KeepsItsQuestion, DuelScene):
    def __init__(
        self, session: IslandSession, battle: Battle, back: Return, name: str, look: sheets.Poses
    ) -> None:
        save = session.save
        place = place_of_floor(save.descent.floor) if save.on_a_floor else battle.area
        own = sheets.facing_right(sheets.companion(save.chosen, save.stage))
        view = DuelView(place, own, look, calm=session.play.ui.calm)
        view.add_avatar(session.participant.avatar)
        if not (battle.duel.answers or battle.asking):
            battle.duel.friend = friend_along(session.participant.tutor.belongings)
            battle.duel.trick = battle.area if battle.foe is Foe.TRAINER else 0
        if battle.duel.friend in MOVES:
            view.add_friend(sheets.facing_right(sheets.creature(battle.duel.friend)))
        super().__init__(session.play, battle.duel, view, (save.companion_name, name))
        self.session, self.battle, self._back = session, battle, back
        self.board.paint_level = partial(
            write_level, at=_LEVEL_PLACE, level=save.level, _=self.ui.translator
        )
        self.helper = _BattleBag(self, session, back)
        self.rewards: Rewards | None = None
        self._growth = (save.growth, 0)
        """The experience bar's value before the last answer, and the tick of that answer."""

    def opening(self) -> Script:
        raise NotImplementedError

    def closing(self) -> Script:
        raise NotImplementedError

    def between_questions(self) -> Script:
        yield from ()

    def update(self, inputs: Inputs) -> None:
        self.session.tick()
        super().update(inputs)

    @property
    def asking(self) -> Asking | None:
        return self.battle.asking

    def note_asking(self, asking: Asking | None) -> None:
        self.battle.asking = asking

    def open_task(self) -> Yielding[Task]:
        return self.kept_task(self.new_task)

    def script(self) -> Script:
        _ = self.ui.translator
        if self.duel.answers:
            self.board.shout(_("The duel goes on!"))
            yield from wait(60) if self.battle.asking else self.lead_in(60)
        else:
            yield from self.opening()
        while not self.duel.over:
            yield from self.exchange()
            yield from self.between_questions()
        yield from self.closing()
        self._back(self.rewards)

    def note_answer(self, task: Task, verdict: Verdict) -> None:
        session = self.session
        self._growth = (session.save.growth, self.age)
        session.count(task, verdict)
        session.save.take_present(self.turn.gift, self.turn.experience)
        self.rewards = session.save.record_answer(self.battle, right=verdict.right)

    def draw_scenery(self, canvas: pygame.Surface) -> None:
        super().draw_scenery(canvas)
        save, (before, since) = self.session.save, self._growth
        growth = before + (save.growth - before) * ease_out(self.age - since, 60)
        draw_growth(canvas, _LEVEL_PLACE, growth)


class TrainerBattle(BattleScene):
    title = "trainer"

    def __init__(self, session: IslandSession, battle: Battle, back: Return) -> None:
        self._topic = session.pack.topics[battle.area - 1]
        super().__init__(session, battle, back, self._topic.trainer, trainer_poses(battle.area))
        self._speech = speech_of(self._topic, battle.area, self.ui.translator)

    def enter(self) -> None:
        super().enter()
        if not self.duel.over:
            self.audio.music(duel_tune(self.battle.area))

    def opening(self) -> Script:
        _, speech, tier = self.ui.translator, self._speech, self.battle.tier
        if tier:
            self.board.shout(_("Rematch {tier}", tier=tier))
        yield from wait(36)
        if self.session.save.rivals[self.battle.area - 1].met:
            yield from self.rival_says(*rematch_speech(self.tutor, self.battle.area, _))
        else:
            self.powers.catch_up(self.duel)
            yield from self.rival_says(*speech.hello, _(TRICKS[self.battle.area].line))
        yield from self.announce_duel()

    def next_task(self) -> Task:
        return self.tutor.draw(self._topic, self.play.rng, last=could_win(self.duel))

    def limit_for(self, task: Task, joystick_characters: int) -> int | None:
        battle, pressure = self.battle, self.session.pack.time_pressure
        return time_limit(
            battle.area, task.form, pressure, joystick_characters, battle.tier, len(task.pieces)
        )

    def closing(self) -> Script:
        yield from self.knock_out()
        yield from self.rival_says(self._speech.victory if self.duel.won else self._speech.defeat)


class WildBattle(BattleScene):
    title = "wild"

    def __init__(self, session: IslandSession, battle: Battle, back: Return) -> None:
        self._creature = CREATURES[battle.creature]
        super().__init__(
            session, battle, back, self._creature.name, sheets.creature(battle.creature)
        )

    def enter(self) -> None:
        super().enter()
        if not self.duel.over:
            self.audio.music(tunes.WILD)

    def opening(self) -> Script:
        _ = self.ui.translator
        self.board.shout(_("{name} wants to play!", name=self._creature.name))
        yield from self.lead_in(50)

    def next_task(self) -> Task:
        return self.tutor.review(self.session.open_topics, self.play.rng)

    def limit_for(self, task: Task, joystick_characters: int) -> int | None:
        return None

    def note_answer(self, task: Task, verdict: Verdict) -> None:
        super().note_answer(task, verdict)
        belongings = self.tutor.belongings
        if self.rewards and self.rewards.first and not belongings.picked(FRIEND_SLOT):
            belongings.pick(FRIEND_SLOT, self.duel.friend or self._creature.id)

    def closing(self) -> Script:
        _, name, view = self.ui.translator, self._creature.name, self.view
        yield from self.knock_out(48)
        if self.rewards and self.rewards.first:
            self.audio.play(effects.FRIEND)
            self.board.shout(_("A new friend!"))
            view.rival.strike("cheer")
            view.particles.burst([sheets.thing("love")], view.rival.chest, 10)
            yield from wait(2)  # the call is set before the speech
            count = len(self.session.save.friends)
            text = _(
                "{name} is in your book now: friend {count} of {total}.",
                name=name,
                count=count,
                total=len(CREATURES),
            )
            lines = [text, _(self._creature.lore)]
            if self.tutor.belongings.picked(FRIEND_SLOT) == self._creature.id:
                move = _(MOVES[self._creature.id].name)
                lines.append(
                    _(
                        "{name} comes along! Right answers charge its move: {move}.",
                        name=name,
                        move=move,
                    )
                )
            yield from self.talk("", *lines)
        elif self.duel.won and self._creature.id not in self.session.save.friends:
            text = _(
                "{name} is still shy. Win with one mistake at most to make friends.", name=name
            )
            yield from self.talk("", text)


class MorrowBattle(BattleScene):
    title = "morrow"

    def __init__(self, session: IslandSession, battle: Battle, back: Return) -> None:
        self._phase = session.save.phase
        super().__init__(session, battle, back, story.MORROW, sheets.morrow(self._phase))
        self._speech = story.morrows_speech(session.pack.boss, self.ui.translator)
        self._friendly = session.save.morrow_freed
        self._topics: list[Topic] = []
        self.view.rival.x = _MORROW_X
        self._name_phase()

    @property
    def kind(self) -> str:
        return super().kind.replace(self.title, f"{self.title}-{self._phase}")

    def _name_phase(self) -> None:
        self.board.names[1] = f"{story.MORROW} · {self._phase}/{PHASES}"

    def enter(self) -> None:
        super().enter()
        if not self.duel.over:
            self.audio.music(tunes.morrow_tune(self._phase))

    def opening(self) -> Script:
        _, speech = self.ui.translator, self._speech
        yield from wait(50)
        if speech.rematch and (self._friendly or self._phase > 1):
            yield from self.rival_says(speech.rematch)
        elif self._phase > 1:
            yield from self.rival_says(_(story.BACK_AGAIN))
        elif self._friendly and not self.session.pack.boss.hello:
            yield from self.rival_says(_(story.FRIENDLY_HELLO))
        else:
            yield from self.rival_says(*speech.hello)
        yield from self.announce_duel()

    def next_task(self) -> Task:
        """The topics take turns, in an order that is shuffled each time round."""
        topics = self.session.pack.topics
        self._topics = self._topics or self.play.rng.sample(topics, len(topics))
        return self.tutor.draw(self._topics.pop(), self.play.rng)

    def limit_for(self, task: Task, joystick_characters: int) -> int | None:
        """Morrow allows as much time as the pack's last trainer."""
        session = self.session
        return time_limit(
            session.trainers,
            task.form,
            session.pack.time_pressure,
            joystick_characters,
            pieces=len(task.pieces),
        )

    def between_questions(self) -> Script:
        _, view, phase = self.ui.translator, self.view, self.session.save.phase
        if phase <= self._phase:
            return
        view.rival.strike("beaten")
        self.audio.music(None)
        self.audio.play(effects.RUMBLE)
        for _quake in range(4):
            view.shake()
            view.sparkle(view.rival, 10)
            yield from wait(20)
        self._phase, view.rival.frames = phase, sheets.morrow(phase)
        view.rival.strike("idle")
        view.sparkle(view.rival, 30)
        self._name_phase()
        self.board.catch_up(self.duel)
        self.audio.music(tunes.morrow_tune(phase))
        yield from wait(30)
        if not self._friendly:
            yield from self.rival_says(_(story.PHASE_LINES[phase]))

    def closing(self) -> Script:
        _, view, speech = self.ui.translator, self.view, self._speech
        yield from self.knock_out()
        yield from self.rival_says(speech.victory if self.duel.won else speech.defeat)
        if not self.duel.won:
            return
        self.session.beat_morrow = True
        self.audio.play(effects.FOG_LIFTS)
        view.particles.burst([[puff] for puff in sheets.thing("fog")], view.rival.chest, 14, 6)
        view.rival.frames = sheets.morrow(sheets.FREED)
        view.rival.strike("idle")
        view.pupil.strike("idle")
        yield from wait(60)
        if self._friendly:
            yield from self.rival_says(_(story.FRIENDLY_GOODBYE))


def scene_of(session: IslandSession, battle: Battle, back: Return) -> BattleScene:
    kinds = {Foe.TRAINER: TrainerBattle, Foe.WILD: WildBattle, Foe.MORROW: MorrowBattle}
    scene: BattleScene = kinds[battle.foe](session, battle, back)
    return scene

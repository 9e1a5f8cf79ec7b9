"""The island's duels, which the companion fights: against trainers, creatures and Morrow."""

from collections.abc import Callable

import pygame

from kiosk.engine.motion import ease_out
from kiosk.games.island.art import sheets
from kiosk.games.island.art.trainers import trainer_poses
from kiosk.games.island.rules import story
from kiosk.games.island.rules.bestiary import CREATURES
from kiosk.games.island.rules.cast import speech_of
from kiosk.games.island.rules.duel import time_limit
from kiosk.games.island.rules.save import PHASES, Bout, Foe, Gift, Spoils
from kiosk.games.island.scenes.base import OnTheIsland
from kiosk.games.island.scenes.duel import DuelScene
from kiosk.games.island.scenes.duel_view import Ring
from kiosk.games.island.scenes.hud import draw_level
from kiosk.games.island.scenes.session import Stay
from kiosk.games.island.sound import effects, tunes
from kiosk.games.island.sound.duel import duel_tune
from kiosk.learning.judging import Verdict
from kiosk.learning.tasks import Task
from kiosk.packs.model import Topic
from kiosk.ui.forms.panel import QuestionPanel
from kiosk.ui.menu import Item
from kiosk.ui.offer import option
from kiosk.ui.scripted import Script, Yielding, wait

Return = Callable[[Spoils | None], None]
"""Leads back to the island. None: the pupil ran away."""

_FLEE = "flee"
_MORROW_X = 416
"""He is so tall that his face shows only between the clock and his own hearts."""


class BoutScene(OnTheIsland, DuelScene):
    def __init__(self, stay: Stay, bout: Bout, back: Return, name: str, look: sheets.Poses) -> None:
        journey = stay.journey
        own = sheets.facing_right(sheets.companion(journey.chosen, journey.stage))
        ring = Ring(bout.area, own, look, calm=stay.play.kit.calm)
        ring.send_ahead(stay.seat.avatar)
        super().__init__(stay.play, bout.duel, ring, (journey.companion_name, name))
        self.stay, self.bout, self._back = stay, bout, back
        self.spoils: Spoils | None = None
        self._growth = (journey.growth, 0)
        """What the bar showed, and since when it has been growing from there."""

    def opening(self) -> Script:
        raise NotImplementedError

    def closing(self) -> Script:
        raise NotImplementedError

    def between_questions(self) -> Script:
        yield from ()

    def script(self) -> Script:
        _ = self.kit.translator
        if self.duel.answers:
            self.board.shout(_("The duel goes on!"))
            yield from wait(60)
        else:
            yield from self.opening()
        while not self.duel.over:
            yield from self.exchange()
            yield from self.between_questions()
        yield from self.closing()
        self._back(self.spoils)

    def note_answer(self, task: Task, verdict: Verdict) -> None:
        stay = self.stay
        self._growth = (stay.journey.growth, self.age)
        stay.count(task, verdict)
        self.spoils = stay.journey.note_blow(self.bout, right=verdict.right)
        stay.keep()

    def bag_options(self) -> list[Item]:
        _ = self.kit.translator
        flee = option(_FLEE, _("Run away"), sheets.thing("boot")[0])
        return [*super().bag_options(), self.berry_option(), flee]

    def take_from_bag(self, taken: str, panel: QuestionPanel) -> Yielding[None]:
        if taken == _FLEE:
            self.stay.journey.bout = None
            self._back(None)
        elif taken == Gift.BERRY and (yield from self.eat_berry()):
            self.board.catch_up(self.duel)
            self.ring.sparkle(self.ring.pupil, 12)
        yield from super().take_from_bag(taken, panel)

    def draw_scenery(self, canvas: pygame.Surface) -> None:
        super().draw_scenery(canvas)
        journey, (before, since) = self.stay.journey, self._growth
        growth = before + (journey.growth - before) * ease_out(self.age - since, 60)
        draw_level(canvas, (96, 17), journey.level, growth, self.kit.translator)


class TrainerBout(BoutScene):
    title = "trainer"

    def __init__(self, stay: Stay, bout: Bout, back: Return) -> None:
        self._topic = stay.pack.topics[bout.area - 1]
        super().__init__(stay, bout, back, self._topic.trainer, trainer_poses(bout.area))
        self._speech = speech_of(self._topic, bout.area, self.kit.translator)

    def enter(self) -> None:
        super().enter()
        if not self.duel.over:
            self.audio.music(duel_tune(self.bout.area))

    def opening(self) -> Script:
        _, speech, tier = self.kit.translator, self._speech, self.bout.tier
        if tier:
            self.board.shout(_("Rematch {tier}", tier=tier))
        yield from wait(50)
        met = self.stay.journey.rivals[self.bout.area - 1].met
        yield from self.rival_says(*((speech.rematch,) if met else speech.hello))
        yield from self.square_up()

    def next_task(self) -> Task:
        return self.tutor.draw(self._topic, self.play.rng, last=self.duel.match_point)

    def limit_for(self, task: Task, joystick_characters: int) -> int | None:
        bout, pressure = self.bout, self.stay.pack.time_pressure
        return time_limit(bout.area, task.form, pressure, joystick_characters, bout.tier)

    def closing(self) -> Script:
        yield from self.knock_out()
        yield from self.rival_says(self._speech.victory if self.duel.won else self._speech.defeat)


class WildBout(BoutScene):
    title = "wild"

    def __init__(self, stay: Stay, bout: Bout, back: Return) -> None:
        self._creature = CREATURES[bout.creature]
        super().__init__(stay, bout, back, self._creature.name, sheets.creature(bout.creature))

    def enter(self) -> None:
        super().enter()
        if not self.duel.over:
            self.audio.music(tunes.WILD)

    def opening(self) -> Script:
        _ = self.kit.translator
        self.board.shout(_("{name} wants to play!", name=self._creature.name))
        yield from wait(56)

    def next_task(self) -> Task:
        return self.tutor.review(self.stay.open_topics, self.play.rng)

    def limit_for(self, task: Task, joystick_characters: int) -> int | None:
        return None

    def closing(self) -> Script:
        _, name, ring = self.kit.translator, self._creature.name, self.ring
        yield from self.knock_out(60)
        if self.spoils and self.spoils.first:
            self.audio.play(effects.FRIEND)
            self.board.shout(_("A new friend!"))
            ring.rival.strike("cheer")
            ring.particles.burst([sheets.thing("love")], ring.rival.chest, 10)
            count = len(self.stay.journey.friends)
            text = _(
                "{name} is in your book now: friend {count} of {total}.",
                name=name,
                count=count,
                total=len(CREATURES),
            )
            yield from self.talk("", text, _(self._creature.lore))
        elif self.duel.won and self._creature.id not in self.stay.journey.friends:
            text = _(
                "{name} is still shy. Win with one mistake at most to make friends.", name=name
            )
            yield from self.talk("", text)


class MorrowBout(BoutScene):
    title = "morrow"

    def __init__(self, stay: Stay, bout: Bout, back: Return) -> None:
        self._phase = stay.journey.phase
        super().__init__(stay, bout, back, story.MORROW, sheets.morrow(self._phase))
        self._speech = story.morrows_speech(stay.pack.boss, self.kit.translator)
        self._friendly = stay.journey.morrow_freed
        self._topics: list[Topic] = []
        self.ring.rival.x = _MORROW_X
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
        _, speech = self.kit.translator, self._speech
        yield from wait(50)
        if speech.rematch and (self._friendly or self._phase > 1):
            yield from self.rival_says(speech.rematch)
        elif self._phase > 1:
            yield from self.rival_says(_(story.BACK_AGAIN))
        elif self._friendly and not self.stay.pack.boss.hello:
            yield from self.rival_says(_(story.FRIENDLY_HELLO))
        else:
            yield from self.rival_says(*speech.hello)
        yield from self.square_up()

    def next_task(self) -> Task:
        """The topics take turns, in an order that is shuffled each time round."""
        topics = self.stay.pack.topics
        self._topics = self._topics or self.play.rng.sample(topics, len(topics))
        return self.tutor.draw(self._topics.pop(), self.play.rng)

    def limit_for(self, task: Task, joystick_characters: int) -> int | None:
        """That of the pack's last trainer."""
        stay = self.stay
        return time_limit(stay.trainers, task.form, stay.pack.time_pressure, joystick_characters)

    def between_questions(self) -> Script:
        _, ring, phase = self.kit.translator, self.ring, self.stay.journey.phase
        if phase <= self._phase:
            return
        ring.rival.strike("beaten")
        self.audio.music(None)
        self.audio.play(effects.RUMBLE)
        for _quake in range(4):
            ring.shake()
            ring.sparkle(ring.rival, 10)
            yield from wait(20)
        self._phase, ring.rival.frames = phase, sheets.morrow(phase)
        ring.rival.strike("idle")
        ring.sparkle(ring.rival, 30)
        self._name_phase()
        self.board.catch_up(self.duel)
        self.audio.music(tunes.morrow_tune(phase))
        yield from wait(30)
        if not self._friendly:
            yield from self.rival_says(_(story.PHASE_LINES[phase]))

    def closing(self) -> Script:
        _, ring, speech = self.kit.translator, self.ring, self._speech
        yield from self.knock_out()
        yield from self.rival_says(speech.victory if self.duel.won else speech.defeat)
        if not self.duel.won:
            return
        self.stay.beat_morrow = True
        self.audio.play(effects.FOG_LIFTS)
        ring.particles.burst([[puff] for puff in sheets.thing("fog")], ring.rival.chest, 14, 6)
        ring.rival.frames = sheets.morrow(sheets.FREED)
        ring.rival.strike("idle")
        ring.pupil.strike("idle")
        yield from wait(60)
        if self._friendly:
            yield from self.rival_says(_(story.FRIENDLY_GOODBYE))


def scene_of(stay: Stay, bout: Bout, back: Return) -> BoutScene:
    kinds = {Foe.TRAINER: TrainerBout, Foe.WILD: WildBout, Foe.MORROW: MorrowBout}
    scene: BoutScene = kinds[bout.foe](stay, bout, back)
    return scene

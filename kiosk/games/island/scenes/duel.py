"""The base scene of all duels: questions and blows. Subclasses add the opening and closing."""

from dataclasses import replace

import pygame

from kiosk.games.api import Play
from kiosk.games.island.rules.duel import Duel
from kiosk.games.island.scenes.duel_view import FLIGHT_TICKS, DuelView, Fighter
from kiosk.games.island.scenes.scoreboard import Scoreboard, draw_clock
from kiosk.games.island.sound import duel as island_sounds
from kiosk.games.island.sound import effects
from kiosk.games.scripted import Script, Scripted, wait
from kiosk.learning.judging import Verdict
from kiosk.learning.tasks import Task
from kiosk.ui import sounds
from kiosk.ui.dialogue import Dialogue
from kiosk.ui.forms.panel import QuestionPanel
from kiosk.ui.forms.solution import SolutionPanel
from kiosk.ui.forms.typed import TypedForm

_WIND_UP_TICKS, _MIGHTY_WIND_UP_TICKS = 12, 30
_RECOVERY_TICKS = 28


class DuelScene(Scripted):
    title = "duel"
    """The prefix of the scene's `kind`, and so of its screenshots' names."""

    def __init__(self, play: Play, duel: Duel, view: DuelView, names: tuple[str, str]) -> None:
        super().__init__(play)
        self.duel, self.view, self.board = duel, view, Scoreboard(duel, *names)
        self._rival_name = names[1]
        self._limit: int | None = None
        self._real_keys = False
        self._preloading = view.preloading()

    def next_task(self) -> Task:
        raise NotImplementedError

    def open_task(self) -> Task:
        """The task to ask now. A scene that can be resumed may have one left open."""
        return self.next_task()

    def limit_for(self, task: Task, joystick_characters: int) -> int | None:
        raise NotImplementedError

    def note_answer(self, task: Task, verdict: Verdict) -> None:
        """Called once the duel has counted an answer. Save here what must survive a power cut."""
        raise NotImplementedError

    @property
    def kind(self) -> str:
        if isinstance(self.panel, QuestionPanel):
            return f"{self.title}-{self.panel.task.form}"
        if isinstance(self.panel, SolutionPanel):
            return f"{self.title}-solution"
        moment = "end" if self.duel.over else "blow" if self.duel.answers else "start"
        return f"{self.title}-{moment}" + ("-speech" if self.panel else "")

    def get_ready(self) -> None:
        next(self._preloading, None)

    def animate(self) -> None:
        view, panel = self.view, self.panel
        view.raised = panel is not None and not isinstance(panel, Dialogue)
        if isinstance(panel, Dialogue) and view.rival.pose in ("idle", "talk"):
            talking = panel.speaking and panel.speaker == self._rival_name
            view.rival.strike("talk" if talking else "idle")
        view.update()
        self.board.update()

    def rival_says(self, *lines: str) -> Script:
        return self.talk(self._rival_name, *lines)

    def announce_duel(self) -> Script:
        _ = self.ui.translator
        self.audio.play(island_sounds.VERSUS)
        self.board.shout(_("Duel!"))
        for fighter in (self.view.pupil, self.view.rival):
            fighter.strike("attack")
            self.view.sparkle(fighter, 10)
        yield from wait(48)

    def exchange(self) -> Script:
        """One question, and the blow that follows from it."""
        duel, view, task = self.duel, self.view, self.open_task()
        view.pupil.strike("idle")
        view.rival.strike("idle")
        topic = self.tutor.topic_of(task.question)
        characters = 0 if self._real_keys else self.keys.typical_length(topic)
        self.undisturbed, self._limit = True, self.ui.aids.time(self.limit_for(task, characters))
        if (verdict := (yield from self.ask(task, self._limit))) is None:
            return
        if isinstance(self.panel, QuestionPanel) and isinstance(self.panel.form, TypedForm):
            self._real_keys = self.panel.form.keyboard.real_keys
        if verdict.free:
            yield from self.respond(task, verdict)
            return
        before = replace(duel)
        duel.answer(right=verdict.right)
        after = replace(duel)
        self.note_answer(task, verdict)
        yield from self.respond(task, verdict)
        if verdict.right:
            yield from self._blow(view.pupil, view.rival, before.next_damage)
        else:
            yield from self._blow(view.rival, view.pupil, int(not before.shielded))
        self.board.catch_up(after)
        yield from wait(_RECOVERY_TICKS)

    def knock_out(self, ticks: int = 80) -> Script:
        _, view, won = self.ui.translator, self.view, self.duel.won
        self.undisturbed = False
        winner, loser = (view.pupil, view.rival) if won else (view.rival, view.pupil)
        self.audio.play(island_sounds.KNOCK_OUT)
        self.audio.music(sounds.VICTORY if won else sounds.DEFEAT)
        loser.strike("beaten")
        winner.strike("cheer")
        if won:
            self.board.shout(_("You win!"))
            view.celebrate()
        yield from wait(ticks)

    def _blow(self, thrower: Fighter, target: Fighter, damage: int) -> Script:
        _, mighty = self.ui.translator, damage > 1
        thrower.strike("attack")
        if mighty:
            self.board.shout(_("Double hit!") if damage == 2 else _("Triple hit!"))
            self.view.sparkle(thrower, 16)
        yield from wait(_MIGHTY_WIND_UP_TICKS if mighty else _WIND_UP_TICKS)
        thrower.strike("attack", released=True)
        self.audio.play(island_sounds.THROW)
        self.view.throw(thrower, target, mighty=mighty)
        yield from wait(FLIGHT_TICKS)
        thrower.strike("idle")
        if damage:
            landed = island_sounds.BIG_HIT if mighty else island_sounds.HIT
            self.audio.play(island_sounds.HURT if target is self.view.pupil else landed)
            self.view.hit(target, mighty=mighty)
        else:
            self.audio.play(effects.SHIELD)
            self.board.shout(_("Blocked!"))
            self.view.parry()

    def draw_scenery(self, canvas: pygame.Surface) -> None:
        panel = self.panel
        self.view.draw(canvas)
        self.board.draw(canvas)
        if isinstance(panel, QuestionPanel) and not self.covered and self._limit:
            draw_clock(canvas, self._limit - panel.asked.age, self._limit)

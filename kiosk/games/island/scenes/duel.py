"""The base scene of all duels: questions and blows. Subclasses add the opening and closing."""

from collections.abc import Sequence
from dataclasses import replace

import pygame

from kiosk.base.controls import Inputs
from kiosk.engine.rehearsal import rehearse
from kiosk.engine.scenes import HEIGHT
from kiosk.games.api import Play
from kiosk.games.island.rules.duel import Duel
from kiosk.games.island.rules.powers import Turn
from kiosk.games.island.rules.turns import play_turn
from kiosk.games.island.scenes.duel_view import FLIGHT_TICKS, DuelView, Fighter
from kiosk.games.island.scenes.powers_view import PowersView
from kiosk.games.island.scenes.risk_switch import RiskSwitch
from kiosk.games.island.scenes.scoreboard import Scoreboard, draw_clock
from kiosk.games.island.sound import duel as island_sounds
from kiosk.games.island.sound import effects
from kiosk.games.scripted import Script, Scripted, Yielding, wait
from kiosk.learning.judging import Verdict
from kiosk.learning.tasks import Task
from kiosk.ui import sounds, theme
from kiosk.ui.dialogue import Dialogue
from kiosk.ui.forms.panel import QuestionPanel
from kiosk.ui.forms.solution import SolutionPanel
from kiosk.ui.forms.typed import TypedForm

_WIND_UP_TICKS, _MIGHTY_WIND_UP_TICKS = 12, 18
_FOLLOW_UP_TICKS, _RECOVERY_TICKS = 12, 14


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
        self.powers = PowersView(self.ui, duel, view, self.board)
        self.risk_switch = RiskSwitch(self.ui, duel)
        self._rehearsing = rehearse(self.risk_switch.draw, 2)
        self.turn = Turn(right=False)
        """What followed from the last answer."""
        self._between_questions = self._has_held_on = False

    def next_task(self) -> Task:
        raise NotImplementedError

    def open_task(self) -> Yielding[Task]:
        """The task to ask now. A scene that can be resumed may have one left open."""
        yield from ()
        return self.new_task()

    def new_task(self) -> Task:
        self.duel.settle_risk()
        task = self.next_task()
        return self.tutor.hardest(task, self.play.rng) if self.duel.risking else task

    def limit_for(self, task: Task, joystick_characters: int) -> int | None:
        raise NotImplementedError

    def note_answer(self, task: Task, verdict: Verdict) -> None:
        """Called once the duel has counted an answer."""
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
        next(self._rehearsing, None)

    @property
    def _offers_risk(self) -> bool:
        return self._between_questions and not (self.panel or self.duel.over or self.covered)

    def update(self, inputs: Inputs) -> None:
        self.risk_switch.update(inputs.pad, shown=self._offers_risk)
        super().update(inputs)

    def animate(self) -> None:
        view, panel = self.view, self.panel
        view.raised = self.covers_the_scenery
        if isinstance(panel, Dialogue) and view.rival.pose in ("idle", "talk"):
            talking = panel.speaking and panel.speaker == self._rival_name
            view.rival.strike("talk" if talking else "idle")
        view.daring = self.board.at_risk = self.duel.risking or (
            self._offers_risk and self.duel.daring
        )
        view.update()
        self.board.update()
        self.powers.update(may_open=not self.board.is_shouting)

    def rival_says(self, *lines: str) -> Script:
        return self.talk(self._rival_name, *lines)

    def announce_duel(self) -> Script:
        _ = self.ui.translator
        self.audio.play(island_sounds.VERSUS)
        self.board.shout(_("Duel!"))
        for fighter in (self.view.pupil, self.view.rival):
            fighter.strike("attack")
            self.view.sparkle(fighter, 10)
        yield from wait(2)
        yield from self.lead_in(42)

    def lead_in(self, ticks: int) -> Script:
        """The moment before the first question, in which the pupil can take a risk."""
        self._between_questions = True
        yield from wait(ticks)

    def exchange(self) -> Script:
        """One question, and the blow that follows from it."""
        while self.risk_switch.is_busy:
            yield
        self._between_questions = False
        self.powers.catch_up(self.duel)
        _, duel, view = self.ui.translator, self.duel, self.view
        self.undisturbed = True
        task = yield from self.open_task()
        view.pupil.strike("idle")
        view.rival.strike("idle")
        topic = self.tutor.topic_of(task.question)
        characters = 0 if self._real_keys else self.keys.typical_length(topic)
        self._limit = self.ui.aids.time(self.limit_for(task, characters))
        if (verdict := (yield from self.ask(task, self._limit))) is None:
            return
        if isinstance(self.panel, QuestionPanel) and isinstance(self.panel.form, TypedForm):
            self._real_keys = self.panel.form.keyboard.real_keys
        if verdict.free:
            yield from self.respond(task, verdict)
            return
        helped = isinstance(self.panel, QuestionPanel) and bool(self.panel.asked.help_used)
        before, proven = replace(duel), self.tutor.record.beats_chance
        self.turn = play_turn(duel, right=verdict.right, helped=helped, proven=proven)
        after = replace(duel)
        self.note_answer(task, verdict)
        yield from self.respond(task, verdict)
        self._between_questions = True
        yield from self._blow(self.turn, before, after)
        if self.turn.held_on and not self._has_held_on:
            self._has_held_on = True
            text = _("{name} hangs on! Show that it was more than luck.", name=self._rival_name)
            yield from self.talk("", text)

    def knock_out(self, ticks: int = 64) -> Script:
        _, view, won = self.ui.translator, self.view, self.duel.won
        self.undisturbed = False
        winner, loser = (view.pupil, view.rival) if won else (view.rival, view.pupil)
        self.audio.play(island_sounds.KNOCK_OUT)
        self.audio.music(sounds.VICTORY if won else sounds.DEFEAT)
        loser.strike("beaten")
        winner.strike("cheer")
        self.powers.cheer(won=won)
        if won:
            self.board.shout(_("You win!"))
            view.celebrate()
        yield from wait(ticks)

    def _blow(self, turn: Turn, before: Duel, after: Duel) -> Script:
        """A move and a trick are shown while the blow flies and lands, so they take no time."""
        _, view, board, powers = self.ui.translator, self.view, self.board, self.powers
        thrower, target = (view.pupil, view.rival) if turn.right else (view.rival, view.pupil)
        hearts = turn.damage if turn.right else turn.cost
        mighty = turn.right and max(hearts, before.next_damage + turn.risked) > 1
        thrower.strike("attack")
        if mighty:
            view.sparkle(thrower, 16)
        if turn.moved:
            board.shout(powers.show_move(), small=True)
        elif mighty and hearts > 1:
            board.shout({2: _("Double hit!"), 3: _("Triple hit!")}.get(hearts, _("Mega hit!")))
        yield from wait(_MIGHTY_WIND_UP_TICKS if mighty else _WIND_UP_TICKS)
        thrower.strike("attack", released=True)
        self.audio.play(island_sounds.THROW)
        view.throw(thrower, target, mighty=mighty)
        trick = powers.show_trick(turn) if turn.tricked else ""
        yield from wait(FLIGHT_TICKS)
        thrower.strike("idle")
        self._land(target, hearts)
        if turn.paid_off:
            board.shout(powers.show_pay_off(turn), small=True)
        elif trick and not turn.moved:
            board.shout(trick, small=True)
        yield  # the sparks were enough for one frame
        landed = replace(before)
        landed.count(right=turn.right, hearts=hearts)
        board.catch_up(landed)
        yield from wait(_FOLLOW_UP_TICKS - 1)
        if after.rival_hearts < landed.rival_hearts:
            self._land(view.rival, landed.rival_hearts - after.rival_hearts)
        board.catch_up(after)
        powers.catch_up(after)
        yield from wait(_RECOVERY_TICKS)

    def _land(self, target: Fighter, hearts: int) -> None:
        _, is_the_pupil = self.ui.translator, target is self.view.pupil
        if hearts:
            landed = island_sounds.BIG_HIT if hearts > 1 else island_sounds.HIT
            self.audio.play(island_sounds.HURT if is_the_pupil else landed)
            self.view.hit(target, mighty=hearts > 1)
            return
        self.audio.play(effects.SHIELD)
        if is_the_pupil:
            self.board.shout(_("Blocked!"))
            self.view.parry()

    @property
    def _floor(self) -> int:
        """How far down the signs below the hearts may reach."""
        if isinstance(panel := self.panel, QuestionPanel):
            tag = panel.form.place_for_tag()
            return min(panel.top, tag.top if tag else HEIGHT)
        return HEIGHT if panel is None or isinstance(panel, Dialogue) else 0

    def idle_hints(self) -> Sequence[theme.Hint]:
        return [self.risk_switch.hint()] if self._offers_risk else ()

    def draw_scenery(self, canvas: pygame.Surface) -> None:
        panel = self.panel
        self.view.draw(canvas)
        self.board.draw(canvas)
        if isinstance(panel, QuestionPanel) and not self.covered and self._limit:
            draw_clock(canvas, self._limit - panel.asked.age, self._limit)
        self.powers.draw_badges(canvas, self._floor, may_open=not self.board.is_shouting)
        if self._offers_risk:
            self.risk_switch.draw(canvas)
        elif self.duel.risking:
            self.risk_switch.draw_sign(canvas, self._floor)

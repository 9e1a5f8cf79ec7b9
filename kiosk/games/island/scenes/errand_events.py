"""The course of an errand: the request, the questions on the way, and the thanks."""

from collections.abc import Callable
from functools import partial

from kiosk.games.island.art.keepsakes import keepsake
from kiosk.games.island.art.sheets import thing
from kiosk.games.island.rules import keepsakes
from kiosk.games.island.rules.battle import Battle
from kiosk.games.island.rules.errand import STEPS_AT_ONCE, Errand, Kind
from kiosk.games.island.rules.errand_lines import INSTRUCTIONS, REQUESTS, THANKS
from kiosk.games.island.rules.world.quarries import Quarry
from kiosk.games.island.scenes.cutscenes import NO, YES, Cutscenes
from kiosk.games.island.scenes.kept_question import AsksOnTheWay
from kiosk.games.island.scenes.roaming import Roaming
from kiosk.games.island.sound import effects
from kiosk.games.scripted import Script, Yielding, wait
from kiosk.ui import sounds
from kiosk.ui.art.icons import icon
from kiosk.ui.offer import option

DUEL = "duel"
_HOLD_UP_TICKS, _GLANCE_TICKS = 36, 50


class ErrandEvents(Cutscenes):
    def __init__(
        self, scene: AsksOnTheWay, roaming: Roaming, fight: Callable[[Battle], Script]
    ) -> None:
        super().__init__(scene, roaming)
        self._board, self._fight = self._session.errands, fight
        self._delivered: Errand | None = None

    def _name(self, trainer: int) -> str:
        return self._session.pack.topics[trainer - 1].trainer

    def _say(self, speaker: str, *lines: str) -> Script:
        """A lesson's turn skips all speeches."""
        if not self._session.play.brisk:
            yield from self._scene.talk(speaker, *lines)

    def call(self) -> Yielding[int]:
        """At the start of a visit. Returns the area to which the pupil wants to travel, or 0."""
        _, there = self._ui.translator, self._board.suggestion()
        if there in (0, self._save.area) or self._session.play.brisk:
            return 0
        yield from self._roaming.wait_for_the_banner()
        self._audio.play(sounds.NOTICE)
        if (yield from self.offer_travel(_("{name} needs your help!", name=self._name(there)))):
            return there
        self._board.put_off()
        return 0

    def meet_trainer(self) -> Yielding[bool]:
        """Returns False if the pupil has come for a duel instead."""
        board, here = self._board, self._save.area
        is_asking = here in board.asking()
        if is_asking and (taken := (yield from self._hear_request(here))) != YES:
            return taken != DUEL
        errand = board.errand if here == board.place else None
        if errand and (errand.is_done or errand.kind in (Kind.PARCEL, Kind.RIDDLE)):
            yield from self._go_on(errand)
            return True
        return is_asking

    def _hear_request(self, trainer: int) -> Yielding[str]:
        _, board, kind = self._ui.translator, self._board, self._board.kind_of(trainer)
        recipient = self._name(board.recipient_of(trainer))
        name = recipient if kind is Kind.PARCEL else board.runaway_of(trainer).name
        self._audio.play(sounds.CONFIRM)
        yield from self._say(self._name(trainer), _(REQUESTS[trainer][kind], name=name))
        taken = yield from self._scene.offer(
            _(INSTRUCTIONS[kind], name=name),
            option(YES, _("I will help!"), thing("token")[trainer - 1]),
            option(DUEL, _("Rematch"), icon("swords")),
            option(NO, _("Later"), icon("door")),
        )
        if taken == YES:
            board.accept(trainer, self._session.play.rng)
            self._audio.play(effects.FIND)
        else:
            board.put_off()
        self._session.keep()
        return taken

    def _go_on(self, errand: Errand) -> Script:
        """At the trainer with whom the errand ends."""
        _, here = self._ui.translator, self._save.area
        if errand.kind is Kind.RIDDLE and not errand.is_done:
            yield from self._fight(self._save.challenge_to_riddles(errand))
        elif errand.kind is Kind.PARCEL and not errand.is_done:
            self._audio.play(effects.LIFT)
            if errand is not self._delivered:
                self._delivered = errand
                text = _("A parcel for me? The fog has knotted it shut. Help me open it!")
                yield from self._say(self._name(here), text)
            is_right = True
            while is_right and not errand.is_done:
                is_right = yield from self._ask(errand)
        if errand.is_done:
            yield from self._thank(errand)

    def meet_quarry(self, quarry: Quarry) -> Script:
        errand, outdoors, view = self._board.errand, self._roaming.outdoors, self._roaming.view
        if errand is None:
            return
        self._audio.play(effects.LIFT if errand.kind is Kind.LOST else effects.GUST)
        view.burst(outdoors.cell, 6, thing("dust"))
        for _step in range(errand.steps % STEPS_AT_ONCE, STEPS_AT_ONCE):
            if not (yield from self._ask(errand, quarry.touched)):
                self._audio.play(effects.BOUNCE)
                quarry.escape(outdoors.walker.position)
                return
        quarry.give_way(outdoors.walker.position)
        if errand.kind is Kind.RUNAWAY:
            self._audio.play(effects.FRIEND if errand.is_done else effects.BOUNCE)
            view.burst(outdoors.cell, errand.steps, thing("love"))
            return
        self._audio.play(effects.FIND if errand.kind is Kind.LOST else effects.FOG_LIFTS)
        view.burst(outdoors.cell, 12, thing("dust"))
        if errand.kind is Kind.LOST:
            view.find = thing("token")[self._board.giver - 1]
            yield from wait(_HOLD_UP_TICKS)
            view.find = None

    def _ask(self, errand: Errand, thing_at_hand: int = 0) -> Yielding[bool]:
        scene, rng = self._scene, self._session.play.rng
        scene.undisturbed = True
        task = yield from scene.task_of("errand", partial(self._board.next_task, rng))
        if verdict := (yield from scene.ask(task)):
            self._session.count(task, verdict)
            if verdict.right:
                self._board.tick_off(task.question)
                self._board.take_step(errand, thing_at_hand)
            yield from scene.respond(task, verdict)
        scene.undisturbed = False
        return bool(verdict and verdict.right)

    def _thank(self, errand: Errand) -> Script:
        """The reward is saved before the speech."""
        _, view = self._ui.translator, self._roaming.view
        giver, here = self._board.giver, self._save.area
        thanks = self._board.hand_in(errand)
        self._session.keep()
        self._roaming.update_goal()
        self._audio.play(effects.SOLVED)
        view.burst(self._roaming.outdoors.cell, 20)
        said = sum(rival.errands_done for rival in self._save.rivals)
        yield from self._say(self._name(here), _(THANKS[here][said % len(THANKS[here])]))
        heading, view.find = "", thing("bag", 3)[0]
        text = _("You get a berry, a joker and {count} experience points.", count=thanks.experience)
        if rank := thanks.keepsake:
            heading, view.find = _("Keepsake"), keepsake(giver, rank, 4)
            text = f"{_(keepsakes.NAMES[giver])} ({_(keepsakes.METALS[rank - 1])}). {text}"
        self._audio.play(effects.LEVEL_UP if rank else effects.FIND)
        yield from wait(_GLANCE_TICKS * self._session.play.brisk)
        yield from self._say(heading, text)
        view.find = None

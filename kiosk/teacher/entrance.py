"""The way into the teacher's corner: the PIN, and loading the corner's code on first use."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import TYPE_CHECKING

from kiosk.engine.scenes import Stage
from kiosk.games.catalogue import make_room_for
from kiosk.hardware.pad import Pad
from kiosk.session.dictations import Dictations
from kiosk.session.store import Store
from kiosk.shell.flow import Shell
from kiosk.shell.interruptions import LoadingCode
from kiosk.teacher.machine import Machine
from kiosk.teacher.pin.prompt import PinPrompt, PinThrottle
from kiosk.ui.context import UiContext
from kiosk.ui.page import Action

if TYPE_CHECKING:
    from kiosk.teacher.corner import Corner


class Entrance:
    """All of the corner that runs while no teacher is there."""

    def __init__(
        self,
        stage: Stage,
        store: Store,
        shell: Shell,
        ui: Callable[[], UiContext],
        machine: Machine,
        rng: Random,
    ) -> None:
        self._stage, self._store, self._shell = stage, store, shell
        self._ui, self._machine, self._rng = ui, machine, rng
        self._throttle, self._dictations = PinThrottle(store), Dictations(store)
        self._corner: Corner | None = None
        self._was_occupied = False

    @property
    def occupied(self) -> bool:
        first_page = self._corner and self._corner.first_page
        scenes = self._stage.scenes
        return first_page in scenes or PinPrompt in map(type, scenes)

    def update(self) -> None:
        self._throttle.update()
        machine = self._machine
        occupied = self.occupied
        machine.loader.expects_packs = not occupied
        self._dictations.update()
        if self._was_occupied and not occupied:  # a list may have been corrected
            self._dictations.follow_lists()
        self._was_occupied = occupied
        if not ((top := self._stage.top).in_game or top.is_class_quiz):
            needed = machine.loader.needs_the_teacher or machine.backups.warnings
            self._shell.teacher_needed = bool(needed)

    def answer_call(self) -> None:
        """Ask for the PIN if somebody at the title has just called for the teacher."""
        if self._shell.teacher_called:
            self._shell.teacher_called = False
            self.request_pin()

    def request_pin(self) -> None:
        enter = partial(self._with_corner, lambda corner: corner.enter())
        self._stage.push(self._pin_prompt(then=enter))

    def set_up(self, pad: Pad) -> None:
        """Open the wizard for a controller that does not work yet."""
        self._with_corner(lambda corner: corner.set_up(pad))

    def _pin_prompt(self, then: Action) -> PinPrompt:
        stage = self._stage
        return PinPrompt(
            self._ui(), stage, self._store, self._rng, self._throttle, then=then, back=stage.pop
        )

    def _change_pin(self) -> None:
        prompt = self._pin_prompt(then=self._stage.pop)
        prompt.ask_new_pin()
        self._stage.push(prompt)

    def _with_corner(self, then: Callable[["Corner"], object]) -> None:
        """Without threads it is loaded at once, so that the same inputs give the same play."""

        def go_on() -> None:
            then(self._made_corner())

        if self._corner or not self._store.jobs.threaded:
            go_on()
        else:
            make_room_for(None, self._stage)
            self._stage.push(LoadingCode(self._stage, "kiosk.teacher.corner", go_on))

    def _made_corner(self) -> "Corner":
        from kiosk.teacher.corner import Corner

        self._corner = self._corner or Corner(
            self._stage,
            self._store,
            self._shell,
            self._ui,
            self._machine,
            self._rng,
            self._dictations,
            self._change_pin,
        )
        return self._corner

"""Asking for the PIN, for the recovery code, and for a new PIN."""

from collections.abc import Callable
from functools import partial
from random import Random

from kiosk.base.controls import Input, ticks
from kiosk.engine.scenes import Stage
from kiosk.session.store import Store
from kiosk.shell.interruptions import Waiting
from kiosk.storage.pin import LONGEST_PIN, RECOVERY_DIGITS, SHORTEST_PIN
from kiosk.teacher.pin.pad import NO_DIGIT, PinPad
from kiosk.ui import sounds
from kiosk.ui.context import UiContext
from kiosk.ui.page import Action

_PIN = range(SHORTEST_PIN, LONGEST_PIN + 1)
_CODE = range(RECOVERY_DIGITS, RECOVERY_DIGITS + 1)


class PinThrottle:
    """Counts down the wait after wrong tries at the PIN.

    The number of wrong tries is stored, but the time waited is not, so a restart starts the wait
    afresh.
    """

    def __init__(self, store: Store) -> None:
        self._store = store
        self._waited = 0

    def update(self) -> None:
        self._waited += 1

    def restart(self) -> None:
        self._waited = 0

    @property
    def seconds_left(self) -> int:
        return max(0, self._store.snapshot.lock.wait_seconds - self._waited // ticks(1))


class PinPrompt(PinPad):
    def __init__(
        self,
        ui: UiContext,
        stage: Stage,
        store: Store,
        rng: Random,
        throttle: PinThrottle,
        *,
        then: Action,
        back: Action,
    ) -> None:
        super().__init__(ui, rng, back)
        self._stage = stage
        self._store = store
        self._throttle = throttle
        self._then = then
        self._guarding = True
        self.ask_pin()

    def act(self, pad: Input) -> None:
        _ = self.ui.translator
        seconds = self._throttle.seconds_left if self._guarding else 0
        self.blocked = (
            _("Too many wrong tries. Wait {seconds} s.", seconds=seconds) if seconds else ""
        )
        super().act(pad)

    def ask_pin(self, complaint: str = "") -> None:
        _ = self.ui.translator
        check = partial(self._check, recovery=False, right=self._then, wrong=self.ask_pin)
        forgot = (_("Forgot the PIN?"), self._ask_code)
        self.ask(_("The teacher’s PIN"), _PIN, check, complaint=complaint, instead=forgot)

    def _ask_code(self, complaint: str = "") -> None:
        _ = self.ui.translator
        if not self._store.snapshot.lock.has_recovery_code:
            self.ask_pin(
                _("There is no recovery code. Set a new PIN with the command “kiosk pin”.")
            )
            return
        check = partial(self._check, recovery=True, right=self.ask_new_pin, wrong=self._ask_code)
        remembered = (_("Enter the PIN"), self.ask_pin)
        self.ask(_("The recovery code"), _CODE, check, complaint=complaint, instead=remembered)

    def _check(
        self, digits: str, *, recovery: bool, right: Action, wrong: Callable[[str], object]
    ) -> None:
        _, store = self.ui.translator, self._store

        def decide(opens: bool) -> None:
            self._throttle.restart()
            if opens:
                self.ui.audio.play(sounds.UNLOCK)
                right()
            else:
                wrong(_("That was not right."))

        self.ui.audio.play(sounds.KEY)
        job = partial(store.run_with_retries, partial(store.lock.opens, digits, recovery=recovery))
        self._stage.push(Waiting(self._stage, store.jobs, job, decide))
        store.refresh()

    def ask_new_pin(self, complaint: str = "") -> None:
        _, self._guarding = self.ui.translator, False

        def again(first: str) -> None:
            self.ui.audio.play(sounds.CONFIRM)
            self.ask(_("Enter the new PIN again"), _PIN, partial(compare, first))

        def compare(first: str, second: str) -> None:
            if first != second or NO_DIGIT in first:
                self.ask_new_pin(_("Those were different. Please start again."))
                return
            self._store.change(partial(self._store.lock.set_pin, first))
            self.ui.audio.play(sounds.UNLOCK)
            self._then()

        heading = _("A new PIN of {fewest} to {most} digits", fewest=SHORTEST_PIN, most=LONGEST_PIN)
        self.ask(heading, _PIN, again, complaint=complaint)

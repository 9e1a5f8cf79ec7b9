"""What goes on above the screens: idleness, pausing, sleep, and controllers that arrive."""

from kiosk.base import settings
from kiosk.base.controls import Button, Input, ticks
from kiosk.engine.scenes import Stage
from kiosk.engine.voice.playing import Voice
from kiosk.hardware.defaults import Kind
from kiosk.hardware.joysticks import Joysticks
from kiosk.hardware.pad import Pad
from kiosk.session.notice import Notice
from kiosk.session.store import Store
from kiosk.shell.attract import Attract
from kiosk.shell.flow import Shell
from kiosk.shell.interruptions import Apology, IdleWarning, Working
from kiosk.shell.notices import Notices
from kiosk.shell.title import TEACHER_TICKS, Title
from kiosk.teacher.entrance import Entrance
from kiosk.teacher.maintenance.control_test import ControlTest, role_of
from kiosk.teacher.maintenance.wizard import Wizard
from kiosk.ui import theme
from kiosk.ui.screen import Screen

PAUSE_GRIP = Button.DOWN | Button.A | Button.B
PAUSE_GRIP_TICKS = ticks(1)
SLEEP_TICKS = ticks(10 * 60)
_NEVER_IDLE = (IdleWarning, Apology, Wizard, Working)


class Supervisor:
    def __init__(
        self,
        stage: Stage,
        store: Store,
        shell: Shell,
        corner: Entrance,
        joysticks: Joysticks,
        notices: Notices,
        voice: Voice,
    ) -> None:
        self._voice = voice
        self._stage, self._store, self._shell = stage, store, shell
        self._corner, self._joysticks, self._notices = corner, joysticks, notices
        self.idle_ticks = ticks(settings.IDLE.default)
        """Until the warning, on a scene that has no limit of its own."""
        self._idle = self._gripped = self._b_held = 0
        self._grip_spent = False
        """The pause grip was held during a pause, and must be let go before it pauses again."""
        self._unknown_pads: list[Pad] = []
        """Controllers that do not work yet, and have not been offered the wizard."""

    @property
    def nobody_playing(self) -> bool:
        return isinstance(self._stage.top, Title)

    @property
    def asleep(self) -> bool:
        return self._idle >= SLEEP_TICKS and self.nobody_playing and not self._store.snapshot.event

    def supervise(self, pad: Input, *, gripped: bool) -> bool:
        """Handle idleness, pausing and new controllers.

        Returns True if that used up the tick, so that the scene must not be updated.
        """
        top, was_asleep = self._stage.top, self.asleep
        self._corner.update()
        self._shell.update()
        self._joysticks.muted = top.subjects if isinstance(top, Wizard) else ()
        news = bool(self._notices.queue) and self.nobody_playing
        if pad.active or isinstance(top, _NEVER_IDLE) or news:
            self._idle = 0
        elif not self._voice.busy:  # a pupil who listens is not idle
            self._idle += 1
        if isinstance(top, Attract) and (news or self.asleep):
            top.rest()
        if self._joysticks.pads and self._handle_new_controllers():
            return True
        self._b_held = (
            self._b_held + 1
            if Button.B in pad.held and isinstance(top, Screen) and top.admits_teacher
            else 0
        )
        if (pad.teacher or self._b_held == TEACHER_TICKS) and not self._corner.occupied:
            self._corner.request_pin()
            return True
        if self.nobody_playing:
            return was_asleep and pad.active  # the first press only wakes it
        if self._idle >= (top.idle_ticks or self.idle_ticks):
            ui, sign_out = self._shell.ui, self._shell.sign_out
            self._stage.push(IdleWarning(ui, self._stage.pop, sign_out, over=top))
            return True
        self._grip_spent = gripped and (self._grip_spent or top.overlay)
        self._gripped = self._gripped + 1 if gripped and not self._grip_spent else 0
        wants_pause = Button.START in pad.pressed or self._gripped >= PAUSE_GRIP_TICKS
        if wants_pause and top.in_game and not top.overlay and not self._stage.changing:
            self._shell.pause()
            return True
        return False

    def _handle_new_controllers(self) -> bool:
        """Announce new controllers, and return True if the wizard was opened for one.

        The wizard opens only on the title, so that no stray device interrupts a game.
        """
        joysticks = self._joysticks
        for pad in joysticks.arrived:
            _ = self._shell.ui.translator
            if not pad.usable:
                self._unknown_pads.append(pad)
            if joysticks.starting or isinstance(self._stage.top, ControlTest):
                continue
            if pad.usable or not self.nobody_playing:
                line = f"{role_of(pad, _)}: {pad.name}"
                self._notices.post(Notice(_("Controller connected"), [line], icon=theme.STICK))
        if not self.nobody_playing or self._stage.changing:
            return False
        for pad in joysticks.pads:
            pressed = any(not signal.side for signal in pad.fresh)
            if not pad.usable and (pad in self._unknown_pads or (pressed and pad.kind is Kind.PAD)):
                self._unknown_pads = [other for other in self._unknown_pads if other is not pad]
                self._corner.set_up(pad)
                return True
        self._unknown_pads = []
        return False

"""A card reader without a camera: a test says which cards are held up."""

from kiosk.base.answer_cards import CameraState


class ScriptedCards:
    """A `CardReader` that reads a card in the tick after it was shown."""

    def __init__(self):
        self.plugged_in, self.installed, self.failing = True, True, False
        self.on = self.aiming = False
        self.readings, self.picture = {}, None
        self._options, self._shown = 0, {}

    def hold(self, card, option):
        self._shown[card] = option

    def lower(self, card):
        self._shown.pop(card, None)

    @property
    def state(self):
        if not self.installed:
            return CameraState.NOT_INSTALLED
        if not self.plugged_in:
            return CameraState.UNPLUGGED
        if not self.on:
            return CameraState.OFF
        return CameraState.FAILED if self.failing else CameraState.READING

    @property
    def view(self):
        return self.picture if self.aiming and self.state is CameraState.READING else None

    def switch_on(self, *, aiming=False):
        self.on, self.aiming = True, aiming

    def switch_off(self):
        self.on = self.aiming = False
        self.close_question()

    def open_question(self, options):
        self.readings, self._options, self._shown = {}, options, {}

    def close_question(self):
        self._options = 0

    def update(self):
        if self.state is CameraState.READING:
            self.readings |= {
                card: option for card, option in self._shown.items() if option < self._options
            }

    def close(self):
        self.switch_off()

"""A new pupil at a human pace, from the title to the first question on the island.

The method is described in docs/developers/testing.md.
"""

import re
from random import Random

from kiosk.base.controls import TICKS_PER_SECOND, Button, ticks
from kiosk.ui.autoplay import AutoInput
from kiosk.ui.keys import KeyAction
from kiosk.ui.theme import FOOTER_TOP
from tests.classroom import written_by

SECONDS_AN_INPUT, SECONDS_A_SCREEN, WORDS_A_SECOND = 0.4, 0.5, 3


class Newcomer:
    def __init__(self, room):
        self.room, self.inputs, self._start = room, 0, room.cabinet.ticks
        self.auto = AutoInput(Random(1), pace=ticks(SECONDS_AN_INPUT / 2))
        self._read = set()

    @property
    def seconds(self):
        return (self.room.cabinet.ticks - self._start) / TICKS_PER_SECOND

    def do(self, moves):
        def counting():
            before = Button.NONE
            for buttons in moves:
                self.inputs += bool(buttons) and buttons != before
                yield (before := buttons)

        self.room.do(counting())

    def read(self, passed_over=()):
        """Take in a screen, and read all that is new on it but the button hints and the keys."""
        room = self.room
        while room.stage.changing or room.scene.overlay or room.scene.loading:
            room.do([Button.NONE])
        room.wait(SECONDS_A_SCREEN)
        blocks = written_by(room.cabinet.draw)[0]
        texts = {block.text for block in blocks if block.box.top < FOOTER_TOP and block.text[1:]}
        texts -= {*passed_over, *self._read}
        self._read |= texts
        room.wait(sum(len(re.findall(r"\w\S*", text)) for text in texts) / WORDS_A_SECOND)

    def pick(self, label=None):
        """Read the page and the wanted entry, by default the first, and pick that."""
        scene = self.room.scene
        grouped = getattr(scene, "grouped_menu", None)
        menu = grouped.grid if grouped else scene.menu
        wanted = next(item for item in menu.items if label in (None, item.label))
        others = [item for item in menu.items if item is not wanted]
        others += grouped.rail.items if grouped else []
        unread = {text for item in others for text in (item.label, item.detail)}
        self.read(unread - {wanted.label, wanted.detail})
        self.do(self.auto.pick(menu, lambda item: item is wanted))

    def pick_hero(self, steps):
        self.read()
        for step in (*[Button.RIGHT] * steps, Button.A):
            self.do(self.auto.tap(step))

    def enter(self, text):
        keyboard = self.room.scene.keyboard
        self.read()
        self.do(self.auto.type(keyboard, text))
        self.do(self.auto.press_key(keyboard, KeyAction.DONE))

"""Small levels and scripted controls, for testing the rules."""

from kiosk.base.controls import Button, Input
from kiosk.games.labrun.rules.hero import Intent
from kiosk.games.labrun.rules.level import parse
from kiosk.games.labrun.rules.run import Run

NONE, LEFT, RIGHT, DOWN = Button.NONE, Button.LEFT, Button.RIGHT, Button.DOWN
JUMP, VACUUM = Button.A, Button.B


def zone(*rows, floor="", width=60):
    """The rows of a zone. The last of the given rows stands on the floor."""
    air = [""] * (10 - len(rows)) + list(rows)
    return [row.ljust(width, ".") for row in air] + [floor.ljust(width, "#")] * 2


class Bench:
    """A run in a level of these rows, with the boss and the exit far off in a second zone."""

    def __init__(self, *rows, floor="", pump=0, gear=0, seconds=120, second=()):
        lines = (
            zone(*rows, floor=floor) + zone(*second) + zone("|" + "." * 12 + "X" + "." * 12 + "E")
        )
        self.run = Run(parse("\n".join(lines)), seconds, questions=False)
        self.hero, self.ui, self.tally = self.run.hero, self.run.equipment, self.run.tally
        self.ui.level, self.ui.gear = pump, gear
        self.events, self._held = [], NONE
        self.highest = self.hero.y

    def hold(self, buttons, ticks=1):
        for _ in range(ticks):
            pad = Input(buttons, buttons & ~self._held)
            self._held = buttons
            self.events += self.run.update(Intent.of(pad))
            self.highest = min(self.highest, self.hero.y)

    def until(self, buttons, condition, most=2000):
        """Hold the buttons until the condition is met, and return the ticks that it took."""
        for tick in range(most):
            if condition():
                return tick
            self.hold(buttons)
        raise AssertionError("it never happened")

    def rewards_for(self, what):
        """The points and seconds of each such event."""
        return [(event.points, event.seconds) for event in self.events if event.kind is what]

"""The trick of each of the eight trainers. Its line is what the trainer says about it."""

from kiosk.base.i18n import N_
from kiosk.games.island.rules.duel import Duel
from kiosk.games.island.rules.powers import Power, Turn


class Trick(Power):
    def gauge(self, duel: Duel) -> tuple[int, int]:
        """The lit dots, and all dots, that show how near the trick is or how much is left of it."""
        return int(self.is_active(duel)), 1


class _Regular(Trick):
    every: int

    def gauge(self, duel: Duel) -> tuple[int, int]:
        return duel.answers % self.every + 1, self.every

    def is_active(self, duel: Duel) -> bool:
        return (duel.answers + 1) % self.every == 0

    def has_come(self, duel: Duel) -> bool:
        """Whether the answer that has just been counted was the trick's."""
        return duel.answers % self.every == 0


class Net(Trick):
    name, line = N_("Fishing net"), N_("My net catches your first strong blow. It takes one heart.")

    def is_active(self, duel: Duel) -> bool:
        return not duel.trick_count

    def before_blow(self, duel: Duel, turn: Turn) -> None:
        if self.is_active(duel) and turn.damage > 1:
            turn.damage, turn.tricked, duel.trick_count = 1, True, 1


class TakeAim(_Regular):
    name, line = N_("Take aim"), N_("At every fourth question, a mistake costs an extra heart.")
    every = 4

    def before_blow(self, duel: Duel, turn: Turn) -> None:
        if self.is_active(duel):
            turn.cost, turn.tricked = turn.cost + bool(turn.cost), True


class Snack(Trick):
    name, line = N_("Mushroom snack"), N_("When half my hearts are gone, I eat and get two back.")

    def is_active(self, duel: Duel) -> bool:
        return not duel.trick_count

    def after_blow(self, duel: Duel, turn: Turn) -> None:
        if self.is_active(duel) and 2 * duel.rival_hearts <= duel.rival_full:
            duel.heal_rival(2)
            turn.tricked, duel.trick_count = True, 1


class Mirage(Trick):
    """`trick_count` goes up when a double appears and when it bursts."""

    name, line = N_("Mirage"), N_("After a mistake, my double takes your next blow. I have two.")
    DOUBLES = 2

    def gauge(self, duel: Duel) -> tuple[int, int]:
        return self.DOUBLES - duel.trick_count // 2, self.DOUBLES

    def is_active(self, duel: Duel) -> bool:
        return duel.trick_count % 2 == 1

    def before_blow(self, duel: Duel, turn: Turn) -> None:
        appears = not (turn.right or self.is_active(duel)) and duel.trick_count < 2 * self.DOUBLES
        if appears or (turn.right and self.is_active(duel)):
            turn.damage, turn.tricked = 0, True
            duel.trick_count += 1


class Gust(_Regular):
    name, line = N_("Squall"), N_("After every fifth question, I blow out your flames.")
    every = 5

    def after_blow(self, duel: Duel, turn: Turn) -> None:
        if self.has_come(duel):
            duel.set_flames(0)
            turn.tricked = True


class Armour(Trick):
    name, line = N_("Gear armour"), N_("My armour stops two blows, or a single strong one.")
    PLATES = 2

    def gauge(self, duel: Duel) -> tuple[int, int]:
        return self.PLATES - duel.trick_count, self.PLATES

    def is_active(self, duel: Duel) -> bool:
        return duel.trick_count < self.PLATES

    def before_blow(self, duel: Duel, turn: Turn) -> None:
        if self.is_active(duel) and turn.damage:
            duel.trick_count = min(self.PLATES, duel.trick_count + turn.damage)
            turn.damage, turn.tricked = 0, True


class ThinIce(Trick):
    name = N_("Thin ice")
    line = N_("A mistake cracks the ice. Another right after it costs an extra heart.")

    def is_active(self, duel: Duel) -> bool:
        return duel.trick_count > 0

    def before_blow(self, duel: Duel, turn: Turn) -> None:
        cracked, turn.tricked = self.is_active(duel), not turn.right
        turn.cost += bool(cracked and turn.cost)
        duel.trick_count = int(not (turn.right or cracked))


class ShootingStar(_Regular):
    name, line = N_("Shooting star"), N_("Whoever wins every third question gets a heart back.")
    every = 3

    def after_blow(self, duel: Duel, turn: Turn) -> None:
        if self.has_come(duel):
            (duel.heal_pupil if turn.right else duel.heal_rival)(1)
            turn.tricked = True


TRICKS: dict[int, Trick] = dict(
    enumerate((Net(), TakeAim(), Snack(), Mirage(), Gust(), Armour(), ThinIce(), ShootingStar()), 1)
)
"""By the trainer's number."""

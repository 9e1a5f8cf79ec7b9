"""The move of each of the 24 creatures, which it makes when it comes along as a friend."""

from kiosk.base.i18n import N_
from kiosk.games.island.rules.duel import STREAK, Duel
from kiosk.games.island.rules.powers import Power, Turn

FRIEND_SLOT = "island friend"
"""In a pupil's belongings, the kind of the friends, and the slot of the one who comes along."""


class Move(Power):
    needs = 2
    """The right answers that charge it. It then waits for a right answer at which it is useful."""
    is_a_present = False
    """What it gives outlasts the duel. It may come with the winning blow, but never by guessing."""

    def is_useful(self, duel: Duel) -> bool:
        return not duel.lasting

    def make(self, duel: Duel, turn: Turn) -> None:
        """Unless a move does something else, it lies in wait for a later turn."""
        duel.lasting = 1

    def is_active(self, duel: Duel) -> bool:
        return duel.lasting > 0


class _Attack(Move):
    def hearts(self, duel: Duel, turn: Turn) -> int:
        raise NotImplementedError

    def is_useful(self, duel: Duel) -> bool:
        return duel.rival_hearts > 1

    def make(self, duel: Duel, turn: Turn) -> None:
        duel.wound_rival(self.hearts(duel, turn))


class _Cure(Move):
    def is_useful(self, duel: Duel) -> bool:
        return duel.pupil_hearts < duel.pupil_full


class _Present(Move):
    needs, is_a_present = 4, True

    def is_useful(self, duel: Duel) -> bool:
        return not duel.moves_made


class Pinch(_Attack):
    name, line = N_("Pinch"), N_("Takes one more heart from your rival.")

    def hearts(self, duel: Duel, turn: Turn) -> int:
        return 1


class LifeRing(Move):
    name, line = N_("Life ring"), N_("Saves your last heart, once.")

    def is_useful(self, duel: Duel) -> bool:
        return not duel.moves_made

    def before_blow(self, duel: Duel, turn: Turn) -> None:
        if duel.lasting and turn.cost >= duel.pupil_hearts:
            turn.cost, turn.paid_off, duel.lasting = duel.pupil_hearts - 1, True, 0


class WarmLight(_Cure):
    name, line = N_("Warm light"), N_("Gives you a heart back.")

    def make(self, duel: Duel, turn: Turn) -> None:
        duel.heal_pupil(1)


class LeafShield(Move):
    name, line, needs = N_("Leaf shield"), N_("Blocks the next blow at you."), 3

    def before_blow(self, duel: Duel, turn: Turn) -> None:
        if duel.lasting and turn.cost:
            turn.cost, turn.paid_off, duel.lasting = 0, True, 0


class Whisper(_Present):
    name, line = N_("Whisper"), N_("Puts a joker into your bag, once in a duel.")

    def make(self, duel: Duel, turn: Turn) -> None:
        turn.gift = "joker"


class StandStill(Move):
    name, line = N_("Stand still"), N_("Your flames stay lit after the next mistake.")

    def after_blow(self, duel: Duel, turn: Turn) -> None:
        if duel.lasting and not turn.right and turn.flames:
            duel.set_flames(turn.flames)
            turn.paid_off, duel.lasting = True, 0


class SnailMail(Move):
    name, line = N_("Snail mail"), N_("Takes two hearts, but two questions late.")

    def make(self, duel: Duel, turn: Turn) -> None:
        duel.lasting = 2

    def after_blow(self, duel: Duel, turn: Turn) -> None:
        if duel.lasting == 1:
            duel.wound_rival(2)
            turn.paid_off = True
        duel.lasting = max(0, duel.lasting - 1)


class WrongWay(Move):
    name, line, needs = N_("Wrong way"), N_("The next blow at you hits your rival instead."), 4

    def before_blow(self, duel: Duel, turn: Turn) -> None:
        if duel.lasting and turn.cost:
            duel.wound_rival(1)
            turn.cost, turn.paid_off, duel.lasting = 0, True, 0


class MudPie(Move):
    name, line = N_("Mud pie"), N_("Stops your rival’s trick, or else takes a heart.")

    def make(self, duel: Duel, turn: Turn) -> None:
        duel.lasting = 1
        if duel.trick:
            duel.trick_stopped = True
        else:
            duel.wound_rival(1)


class DiscoBall(_Present):
    name, line, needs = N_("Disco ball"), N_("A party! Your companion gains experience."), 3
    EXPERIENCE = 15

    def is_useful(self, duel: Duel) -> bool:
        return True

    def make(self, duel: Duel, turn: Turn) -> None:
        turn.experience = self.EXPERIENCE


class Prickles(Move):
    name, line, needs = N_("Prickles"), N_("From now on, whoever hits you loses a heart too."), 3

    def after_blow(self, duel: Duel, turn: Turn) -> None:
        if duel.lasting and turn.cost and duel.rival_hearts > 1:
            duel.wound_rival(1)
            turn.paid_off = True


class Hourglass(Move):
    """`lasting` holds what the last mistake cost, as hearts times `STREAK` plus flames."""

    name, line = N_("Hourglass"), N_("Brings back the hearts and flames of your last mistake.")
    needs = 3

    def after_blow(self, duel: Duel, turn: Turn) -> None:
        if not turn.right:
            duel.lasting = turn.cost * STREAK + turn.flames

    def is_useful(self, duel: Duel) -> bool:
        return duel.lasting > 0

    def make(self, duel: Duel, turn: Turn) -> None:
        (hearts, flames), duel.lasting = divmod(duel.lasting, STREAK), 0
        duel.heal_pupil(hearts)
        duel.set_flames(duel.flames + flames)

    def is_active(self, duel: Duel) -> bool:
        return False


class Thunder(_Attack):
    name, line, needs = N_("Thunder"), N_("Takes a third of your rival’s hearts."), 3

    def hearts(self, duel: Duel, turn: Turn) -> int:
        return -(-duel.rival_hearts // 3)


class Tailwind(Move):
    name, line = N_("Tailwind"), N_("Fans your flames: your next blow is a strong one.")

    def is_useful(self, duel: Duel) -> bool:
        return duel.flames < STREAK - 1

    def make(self, duel: Duel, turn: Turn) -> None:
        duel.set_flames(STREAK - 1)


class SafetyLine(Move):
    name, line = N_("Safety line"), N_("From now on, a risk costs no extra heart.")

    def before_blow(self, duel: Duel, turn: Turn) -> None:
        if duel.lasting and turn.risked and turn.cost > 1:
            turn.cost, turn.paid_off = turn.cost - 1, True


class WindUp(Move):
    name, line = N_("Wind-up"), N_("Your next two answers hit harder, until you miss one.")
    needs = 3

    def make(self, duel: Duel, turn: Turn) -> None:
        duel.lasting = 2

    def before_blow(self, duel: Duel, turn: Turn) -> None:
        if duel.lasting and turn.right:
            turn.damage, turn.paid_off = turn.damage + 1, True
        duel.lasting = max(0, duel.lasting - 1) if turn.right else 0


class HigherGear(Move):
    name, line = N_("Higher gear"), N_("From now on, three flames take one more heart.")

    def before_blow(self, duel: Duel, turn: Turn) -> None:
        if duel.lasting and turn.right and turn.flames == STREAK - 1:
            turn.damage, turn.paid_off = turn.damage + 1, True


class Cuckoo(_Attack):
    name, line, needs = N_("Cuckoo"), N_("Strikes your blow a second time."), 3

    def hearts(self, duel: Duel, turn: Turn) -> int:
        return max(1, turn.damage)


class Snowball(_Attack):
    name, line, needs = N_("Snowball"), N_("Takes one heart, then two, then three."), 3

    def hearts(self, duel: Duel, turn: Turn) -> int:
        return min(3, duel.moves_made + 1)


class IceBlock(Move):
    name, line = N_("Ice block"), N_("Your rival cannot strike for two questions.")
    needs = 4

    def make(self, duel: Duel, turn: Turn) -> None:
        duel.lasting = 2

    def before_blow(self, duel: Duel, turn: Turn) -> None:
        if duel.lasting and turn.cost:
            turn.cost, turn.paid_off = 0, True
        duel.lasting = max(0, duel.lasting - 1)


class Aurora(LeafShield):
    name, line = N_("Aurora"), N_("Never the same: a hit, then a shield, then a heart.")
    needs = 2

    def is_useful(self, duel: Duel) -> bool:
        return True

    def make(self, duel: Duel, turn: Turn) -> None:
        if duel.moves_made % 3 == 0:
            duel.wound_rival(1)
        elif duel.moves_made % 3 == 1:
            duel.lasting = 1
        else:
            duel.heal_pupil(1)


class Borrow(_Attack):
    name, line, needs = N_("Just borrowing"), N_("Takes a rival’s heart and gives it to you."), 3

    def make(self, duel: Duel, turn: Turn) -> None:
        duel.wound_rival(1)
        duel.heal_pupil(1)


class Fetch(_Present):
    name, line = N_("Fetch"), N_("Brings a berry for your bag, once in a duel.")

    def make(self, duel: Duel, turn: Turn) -> None:
        turn.gift = "berry"


class SweetDreams(_Cure):
    name, line, needs = N_("Sweet dreams"), N_("Gives you all your hearts back."), 5

    def make(self, duel: Duel, turn: Turn) -> None:
        duel.heal_pupil(duel.pupil_full)


MOVES: dict[str, Move] = {
    "krabbo": Pinch(),
    "puffino": LifeRing(),
    "medulux": WarmLight(),
    "eiko": LeafShield(),
    "fluflu": Whisper(),
    "cervimo": StandStill(),
    "snegli": SnailMail(),
    "irrli": WrongWay(),
    "moddo": MudPie(),
    "skarabi": DiscoBall(),
    "kaktu": Prickles(),
    "sablissa": Hourglass(),
    "nubo": Thunder(),
    "zefi": Tailwind(),
    "kitara": SafetyLine(),
    "tikko": WindUp(),
    "dentado": HigherGear(),
    "kukuron": Cuckoo(),
    "flokki": Snowball(),
    "narvi": IceBlock(),
    "borea": Aurora(),
    "stelli": Borrow(),
    "kometo": Fetch(),
    "lunara": SweetDreams(),
}
"""By the creature's id."""

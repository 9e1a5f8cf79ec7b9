"""One answer in a duel, with the pupil's risk, the friend's move and the trainer's trick.

Whatever helps a pupil would help a lucky guesser too. So the duel is also followed as it would
stand with the same answers and none of the three. A pupil whose answers are not yet too good for
chance wins only when that plain duel is won.
"""

from dataclasses import replace

from kiosk.games.island.rules.duel import Duel
from kiosk.games.island.rules.moves import MOVES, Move
from kiosk.games.island.rules.powers import Turn
from kiosk.games.island.rules.tricks import TRICKS, Trick

RISK_HEARTS = 1
"""A risk adds so much to the blow, whoever deals it."""


def move_in(duel: Duel) -> Move | None:
    return MOVES.get(duel.friend)


def trick_in(duel: Duel) -> Trick | None:
    return None if duel.trick_stopped else TRICKS.get(duel.trick)


def could_win(duel: Duel) -> bool:
    """Whether the next right answer may be the last."""
    play_turn(trial := replace(duel), right=True)
    return trial.won


def play_turn(duel: Duel, *, right: bool, helped: bool = False, proven: bool = True) -> Turn:
    """Count an answer.

    One that was `helped` wins no risk and charges no move. `proven` says that the pupil's answers
    are too good for chance.
    """
    plain, move = _plain_after(duel, right=right), move_in(duel)
    turn = Turn(right, risked=duel.risking, flames=duel.flames)
    if right:
        turn.damage = duel.next_damage + RISK_HEARTS * (turn.risked and not helped)
    elif not duel.shielded:
        turn.cost = 1 + RISK_HEARTS * turn.risked
    powers = [power for power in (move, trick_in(duel)) if power]
    for power in powers if right else reversed(powers):  # the defender has the last word
        power.before_blow(duel, turn)
    if turn.damage >= duel.rival_hearts and not (proven or plain.won):
        turn.damage, turn.held_on = duel.rival_hearts - 1, True
    duel.count(right=right, hearts=turn.damage if right else turn.cost)
    duel.risking, duel.daring = False, duel.daring and right
    for power in () if duel.over else powers:
        power.after_blow(duel, turn)
    if move and right and not helped:
        _charge(move, duel, turn, proven=proven)
    _note_lead(duel, plain)
    return turn


def _charge(move: Move, duel: Duel, turn: Turn, *, proven: bool) -> None:
    duel.charge = min(move.needs, duel.charge + 1)
    allowed = proven if move.is_a_present else not duel.over
    if allowed and duel.charge == move.needs and move.is_useful(duel):
        move.make(duel, turn)
        duel.charge, duel.moves_made, turn.moved = 0, duel.moves_made + 1, True


def _plain_after(duel: Duel, *, right: bool) -> Duel:
    hearts = min(duel.pupil_full, duel.pupil_hearts - duel.pupil_lead)
    plain = replace(
        duel,
        pupil_hearts=0 if duel.lost_plain else hearts,
        rival_hearts=duel.rival_hearts + duel.rival_lead,
        streak=duel.streak - duel.streak_lead,
    )
    if not plain.over:
        plain.answer(right=right)
    return plain


def _note_lead(duel: Duel, plain: Duel) -> None:
    duel.lost_plain = plain.pupil_hearts <= 0
    duel.pupil_lead = duel.pupil_hearts - plain.pupil_hearts
    duel.rival_lead = plain.rival_hearts - duel.rival_hearts
    duel.streak_lead = duel.streak - plain.streak
    if duel.won:  # Morrow's next phase starts level
        duel.rival_lead = 0

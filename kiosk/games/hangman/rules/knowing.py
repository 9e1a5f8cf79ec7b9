"""Whether a word was known, or only found by trying likely letters."""

from kiosk.games.hangman.rules.guessing import Riddle

LONG_WORD = 7
"""A word of so many letters forgives one slip."""
_COMMON = frozenset("EAINRSTOLUΑΟΙΕΤΣΝΗΥΡОЕАИНТСРВЛ")
"""The ten letters of each script that a guesser tries first."""
_OPENING = 3
"""After so many letters, the gaps of a long word begin to give it away."""


def was_known(riddle: Riddle) -> bool:
    """The word was solved without a joker, and with guesses that chance seldom gives.

    Trying common letters can solve a word without a mistake. So the pupil must also have spelt
    it from its start, or have found a rare letter. If the slip was a common letter, as a
    guesser's is, the rare one must have come early.
    """
    letters = [slot.key for slot in riddle.slots if slot.key]
    slips = 1 if len(letters) >= LONG_WORD else 0
    if not riddle.solved or riddle.had_a_joker or riddle.mistakes > slips:
        return False
    hits = [key for key in riddle.tried if key in riddle.needed]
    if hits[:_OPENING] == list(dict.fromkeys(letters))[:_OPENING]:
        return True
    tried_a_common_one = not _COMMON.isdisjoint(set(riddle.tried) - riddle.needed)
    return not _COMMON.issuperset(hits[:_OPENING] if tried_a_common_one else hits)

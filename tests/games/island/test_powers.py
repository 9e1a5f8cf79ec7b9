"""The rules of risks, moves and tricks. In a course of answers, + is right and - is wrong."""

from dataclasses import replace
from itertools import product
from random import Random

import pytest

from kiosk.games.island.rules.bestiary import CREATURES
from kiosk.games.island.rules.duel import Duel, Perk, hearts_of
from kiosk.games.island.rules.moves import MOVES
from kiosk.games.island.rules.rematch_lines import LINES
from kiosk.games.island.rules.tricks import TRICKS
from kiosk.games.island.rules.turns import could_win, play_turn
from kiosk.games.island.scenes.power_shows import MOVE_SHOWS
from kiosk.games.island.sound.powers import MOVE_SOUNDS
from kiosk.learning.record import Attempt, Record
from kiosk.learning.spacing import Moment


def after(course, pupil=6, **more):
    """R and r are a right and a wrong answer with a risk, and h is right with help."""
    duel, presents = replace(Duel.between(pupil, 20), **more), []
    for answer in course:
        duel.risking = answer in "Rr"
        turn = play_turn(duel, right=answer in "+Rh", helped=answer == "h")
        presents += filter(None, [turn.gift, turn.experience])
    return duel.pupil_hearts, duel.rival_hearts, *presents


MOVE_EXAMPLES = {
    "krabbo": ("++", (6, 17)),
    "puffino": ("++------", (1, 18)),
    "medulux": ("-++", (6, 18)),
    "eiko": ("+++--", (5, 16)),
    "fluflu": ("++++++++", (6, 10, "joker")),
    "cervimo": ("++-+", (5, 16)),
    "snegli": ("++--", (4, 16)),
    "irrli": ("++++-", (6, 14)),
    "moddo": ("++++", (6, 14)),
    "skarabi": ("+++", (6, 16, 15)),
    "kaktu": ("+++--", (4, 14)),
    "sablissa": ("++r++", (6, 15)),
    "nubo": ("+++", (6, 10)),
    "zefi": ("++++", (6, 14)),
    "kitara": ("++rr", (4, 18)),
    "tikko": ("+++++", (6, 12)),
    "dentado": ("++++++", (6, 10)),
    "kukuron": ("+++", (6, 14)),
    "flokki": ("++++++", (6, 9)),
    "narvi": ("++++---", (5, 15)),
    "borea": ("++++--++", (6, 12)),
    "stelli": ("-+++", (6, 15)),
    "kometo": ("++++", (6, 15, "berry")),
    "lunara": ("----+++++", (6, 14)),
}


@pytest.mark.parametrize("friend", CREATURES)
def test_each_move_does_what_it_says(friend):
    course, result = MOVE_EXAMPLES[friend]
    assert after(course, friend=friend) == result != after(course)


def test_no_two_moves_have_the_same_effect_name_or_sound():
    rng = Random(1)
    courses = ["".join(rng.choices("++++-Rr", k=9)) for _ in range(30)]
    effects = {tuple(after(course, 11, friend=friend) for course in courses) for friend in MOVES}
    names, sounds = {m.name for m in MOVES.values()}, {s.voices for s in MOVE_SOUNDS.values()}
    assert len(effects) == len(names) == len(sounds) == len(MOVE_SHOWS) == 24


@pytest.mark.parametrize(
    ("trainer", "course", "result"),
    [
        (1, "++++++", (6, 13)),
        (2, "----", (1, 20)),
        (3, "+++++++++", (6, 10)),
        (4, "-+-+-+", (3, 19)),
        (5, "++++++", (6, 13)),
        (6, "+++", (6, 18)),
        (6, "R+", (6, 19)),
        (7, "--+-", (2, 19)),
        (8, "-++++-", (5, 16)),
    ],
)
def test_each_trick_does_what_it_says_unless_mud_stops_it(trainer, course, result):
    assert after(course, trick=trainer) == result != after(course)
    assert after(course, trick=trainer, trick_stopped=True) == after(course)
    assert after("++" + course, trick=3, friend="moddo") == after("++" + course)


def test_a_risk_adds_a_heart_either_way_but_help_wins_none_and_charges_no_move():
    assert (after("R"), after("r"), after("RRR")) == ((6, 18), (4, 20), (6, 13))
    duel = replace(Duel.between(4, 20), friend="krabbo", risking=True)
    assert (play_turn(duel, right=True, helped=True).damage, duel.charge) == (1, 0)
    assert all(after("hhhhhh", friend=friend) == after("++++++") for friend in MOVES)


def test_each_trainer_has_five_lines_of_their_own():
    assert len({line for trainer in TRICKS for line in LINES[trainer]}) == 40


@pytest.mark.parametrize("friend", ["", *MOVES])
def test_who_may_be_guessing_wins_only_with_answers_that_win_a_plain_duel(friend):
    """And a duel is won only by a right answer that was foreseen as the last."""
    rng, wins = Random(friend), 0
    for trick, perk, _ in product((0, *TRICKS), (None, *Perk), range(4)):
        plain = Duel.between(4, hearts_of(trick), perk=perk)
        duel = replace(plain, friend=friend, trick=trick)
        while not duel.over:
            right, duel.risking = rng.random() < 0.65, rng.random() < 0.4
            foreseen = could_win(duel)
            turn = play_turn(duel, right=right, proven=False)
            if not plain.over:
                plain.answer(right=right)
            assert not duel.won or (plain.won and right and foreseen)
            assert (turn.gift, turn.experience) == ("", 0)
        wins += duel.won
    assert wins


@pytest.mark.parametrize("friend", MOVES)
def test_who_only_asks_to_be_shown_takes_no_heart(friend):
    for trick in (0, *TRICKS):
        duel = replace(Duel.between(4, 5), friend=friend, trick=trick)
        while not duel.over:
            play_turn(duel, right=False)
        assert (duel.rival_hearts, duel.answers <= 4) == (5, True)


def share_beating_chance(knows, odds):
    rng, record, count = Random(1), Record(), 0
    for n in range(4000):
        record.note(Attempt(str(n % 50), Moment(), rng.random() < knows, odds))
        count += record.beats_chance
    return count / 4000


def test_the_record_tells_a_pupil_from_a_guesser():
    assert max(share_beating_chance(1 / odds, odds) for odds in (2, 3, 4)) < 0.02
    assert min(share_beating_chance(0.75, 4), share_beating_chance(0.6, 20)) > 0.95
    assert not Record(Attempt("q", Moment(), True, 4, helped=True) for _ in range(9)).beats_chance

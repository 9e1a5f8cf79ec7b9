"""Who wins a match, tested with simulated players at real player panels."""

from itertools import repeat
from random import Random

import pytest

from kiosk.base.controls import Button, ticks
from kiosk.base.settings import Preferences, Settings
from kiosk.games.api import Participant
from kiosk.games.versus.rules import match as rules
from kiosk.games.versus.rules.match import Match
from kiosk.games.versus.scenes.computer import Skill, computer
from kiosk.games.versus.scenes.player_panel import PlayerPanel
from kiosk.learning.journal import NullJournal
from kiosk.learning.record import Record
from kiosk.learning.tasks import SHOW_ME
from kiosk.learning.tutor import Tutor
from tests.contexts import QUIET
from tests.samples import pack_text, playable

PACK = playable(pack_text())
WAYS = (Button.UP, Button.DOWN, Button.LEFT, Button.RIGHT)


def masher(pause):
    def mash(_panel, rng):
        while True:
            yield rng.choice(WAYS)
            yield from repeat(Button.NONE, pause)

    return mash


def pupil(knows, seconds):
    return lambda panel, rng: computer(panel, Skill("", knows, seconds), rng)


def play(seed, *players):
    match, rng, sides = Match(), Random(seed), []
    for n, player in enumerate(players):
        tutor = Tutor(PACK, Record(), {}, NullJournal())
        tutor.begin_round(rules.GAME)
        panel = PlayerPanel(
            QUIET,
            Participant("", "fox", tutor, None, Preferences(Settings({}), {})),
            n,
            match.sides[n],
            rng,
        )
        sides.append((panel, player(panel, rng)))
    while match.winner is None:
        for n, (panel, moves) in enumerate(sides):
            if panel.side.waiting == 1:
                panel.next_question()
            pushed = next(moves)
            if pushed is Button.B and panel.side.may_answer:
                if panel.participant.tutor.report(panel.task, SHOW_ME, 0).free:
                    match.show_for_free(n)
                else:
                    match.answer(n, right=False, options=len(panel.options))
            elif pushed and panel.side.may_answer:
                right = panel.options[pushed] == panel.task.question.answer
                match.answer(n, right=right, options=len(panel.options))
        match.tick()
    return match


@pytest.mark.parametrize("pause", [2, rules.HASTE], ids=["frantic", "sly"])
def test_who_knows_four_in_five_beats_a_masher_in_95_of_100_matches(pause):
    wins = sum(play(seed, pupil(0.8, 6), masher(pause)).winner == 0 for seed in range(200))
    assert wins >= 190


def only_asks(_panel, _rng):
    return repeat(Button.B)


def test_who_only_asks_to_be_shown_loses_to_the_sleepiest_opponent():
    matches = [play(seed, only_asks, pupil(0.5, 10)) for seed in range(10)]
    assert {(match.winner, match.score(0)) for match in matches} == {(1, 0)}


def test_a_free_show_me_neither_ends_nor_extends_a_run():
    match = Match()
    match.answer(0, right=True, options=4)
    match.show_for_free(0)
    assert (match.rope, match.sides[0].run, match.sides[0].answers) == (-rules.PULL, 1, 1)


def test_even_pupils_win_as_often_on_either_side_and_use_the_two_minutes():
    matches = [play(seed, pupil(0.8, 5), pupil(0.8, 5)) for seed in range(60)]
    assert 20 <= sum(match.winner for match in matches) <= 40
    assert sum(match.ticks_left <= 0 for match in matches) >= 55


def test_a_level_rope_goes_into_overtime_until_it_moves():
    match = Match()
    for _ in range(rules.LENGTH + ticks(5)):
        match.tick()
    assert match.winner is None
    match.answer(1, right=True, options=4)
    assert match.winner == 1


def test_a_quick_win_scores_more_than_a_slow_one():
    quick, slow = (play(1, pupil(1, seconds), pupil(0.5, 10)) for seconds in (2, 5))
    assert quick.winner == slow.winner == 0
    assert quick.score(0) > slow.score(0)


def test_mistakes_in_a_row_and_in_haste_lock_for_longer():
    match, locks = Match(), []
    for thinking in (2, 2, 2, 2, 0.6):
        for _ in range(match.sides[0].waiting + ticks(thinking)):
            match.tick()
        match.answer(0, right=False, options=4)
        locks.append(match.sides[0].lock / 60)
    assert locks == [3, 4, 5, 5, 7]

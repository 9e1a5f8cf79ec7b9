"""Risks, friends and rematches, played by joystick."""

from dataclasses import replace

import pytest

from kiosk.base.controls import Button
from kiosk.games.island.rules.moves import FRIEND_SLOT
from kiosk.games.island.rules.rematch_lines import LINES
from kiosk.games.island.rules.tricks import TRICKS
from kiosk.games.island.rules.world.area import TRAINER
from kiosk.packs.model import Form
from tests.classroom import Classroom
from tests.games.island.duellists import challenge
from tests.games.island.explorers import IslandPlayer, island_pack, veteran
from tests.samples import CHOICES, pack_text, trainer

EITHER_WAY = CHOICES.replace("FORM: auswahl\n", "")


def stored(room):
    return room.database.run("SELECT form, correct, help FROM answers ORDER BY rowid").fetchall()


def test_a_risk_asks_the_same_question_in_a_harder_form_and_is_stored_so(room, tmp_path):
    (folder := tmp_path / "other").mkdir()
    careful = challenge(Classroom(folder), 3, questions=EITHER_WAY)
    careful.answer_and_push(Button.NONE)
    usual = careful.scene.panel.task
    careful.room.switch_off()
    mia = challenge(room, 3, questions=EITHER_WAY)
    mia.answer_and_push()
    duel, risky = mia.scene.duel, mia.scene.panel.task
    assert (usual.form, risky.form, risky.few) == (Form.CHOICE, Form.TYPED, False)
    assert risky.question.prompt == usual.question.prompt
    assert "Risk!" in room.screen
    mia.answer()
    assert duel.rival_full - duel.rival_hearts == 3
    assert stored(room) == [("choice", 1, ""), ("typed", 1, "")]


def test_with_only_choices_the_hearts_are_the_risk_until_a_mistake_or_a_push_ends_it(room):
    mia = challenge(room, 3)
    duel = mia.scene.duel
    mia.answer_and_push()
    assert mia.answer(right=False).form is Form.CHOICE
    assert (duel.pupil_hearts, duel.risking) == (6, False)
    mia.answer_and_push()
    mia.answer()
    assert duel.risking
    mia.answer_and_push(Button.LEFT)
    assert not duel.risking


def test_the_bag_cannot_change_the_risk_of_the_open_question(room):
    mia = challenge(room, 3, questions=EITHER_WAY)
    duel, task = mia.scene.duel, mia.scene.panel.task
    assert "A mistake costs 2 hearts." in mia.open("risk")
    assert (mia.scene.panel.task, duel.risking) == (task, False)
    mia.answer()
    mia.open("risk")
    assert (mia.scene.panel.task.form, duel.risking) == (Form.TYPED, True)
    mia.answer()
    assert (duel.rival_full - duel.rival_hearts, duel.risking) == (3, False)


@pytest.mark.parametrize("aid", ["always_choice", "choices_only"])
def test_a_pupil_who_only_gets_choices_gets_them_at_a_risk_too(room, aid):
    mia = challenge(room, 1, questions=EITHER_WAY)
    setattr(mia.scene.tutor, aid, True)
    mia.answer_and_push()
    assert (mia.scene.duel.risking, mia.scene.panel.task.form) == (True, Form.CHOICE)


def test_wiggling_the_joystick_does_not_put_off_the_question(room):
    mia = challenge(room, 1)
    room.answer()
    room.do(([Button.RIGHT] * 5 + [Button.LEFT] * 5) * 36)
    assert mia.scene.open_question


def test_a_duel_that_is_left_goes_on_with_its_friend_its_trick_and_its_risk(room):
    mia = challenge(room, 6, "snegli", EITHER_WAY)
    mia.answer()
    mia.answer_and_push()
    duel, task = replace(mia.scene.duel), mia.scene.panel.task
    assert (duel.lasting, duel.trick_count, duel.risking) == (2, 2, True)
    mia.scene.tutor.belongings.pick(FRIEND_SLOT, "nubo")
    mia.come_back()
    assert (mia.scene.duel, mia.scene.panel.task) == (duel, task)
    assert "Snail mail" in room.screen


def test_the_first_friend_comes_along_and_fights(room):
    mia = IslandPlayer(room, island_pack(1), veteran(1, "brook"))
    friend = mia.meet().battle.creature
    mia.duel()
    assert "comes along!" in mia.heard
    mia.visit(TRAINER)
    mia.choose("yes")
    assert mia.scene.duel.friend == friend


def test_a_present_goes_into_the_bag(room):
    mia = challenge(room, 2, "kometo")
    for _ in range(6):
        mia.answer()
    assert mia.save.bag["berry"] == 3


def test_a_trainer_tells_the_trick_and_has_a_new_line_in_each_rematch(room):
    mia = IslandPlayer(room, island_pack(1), veteran(0, solved=[1]))
    assert mia.visit(TRAINER).split("\n") == ["Hello there.", TRICKS[1].line]
    mia.duel()
    for line in LINES[1][:2]:
        mia.come_back()
        mia.visit(TRAINER)
        assert mia.choose("yes").split("\n") == ["Once more?", line]
        mia.open("flee")


def test_in_the_quick_duel_a_risk_scores_no_more_and_three_lucky_choices_do_not_win(room):
    room.start_duel(pack_text(trainer(1, CHOICES)), room.enrol("Mia"))
    duel = room.scene.duel
    room.answer()
    room.wait(0.7)
    room.click_at((320, 290))
    for _ in range(2):
        room.next_question()
        room.answer()
    assert "Ida hangs on!" in room.watch(4)
    room.finish_duel()
    assert (duel.answers, duel.risks, duel.score, duel.friend, duel.trick) == (4, 3, 900, "", 0)

"""Beaten trainers give errands in the pupil's weak topics."""

import math
from dataclasses import replace
from random import Random

import pytest

from kiosk.base.controls import Button
from kiosk.base.languages import LANGUAGES
from kiosk.games.island.autoplay import Explorer
from kiosk.games.island.rules import keepsakes
from kiosk.games.island.rules.errand import Kind
from kiosk.games.island.rules.errand_board import ErrandBoard
from kiosk.games.island.rules.errand_lines import REQUESTS, THANKS
from kiosk.games.island.rules.save import IslandSave
from kiosk.games.island.rules.world.area import EXITS, TILE, TRAINER, area
from kiosk.games.island.rules.world.quarries import LostThings, Runaway, hiding_places
from kiosk.games.island.rules.world.terrain import Terrain
from kiosk.games.island.rules.world.walking import middle
from kiosk.games.island.scenes.keepsake_page import KeepsakePage
from kiosk.games.island.scenes.riddle_battle import RiddleBattle
from kiosk.learning.journal import NullJournal
from kiosk.learning.record import Attempt, Record
from kiosk.learning.spacing import Moment
from kiosk.learning.tutor import Tutor
from kiosk.ui.forms.panel import QuestionPanel
from kiosk.ui.offer import Offer
from tests.games.island.explorers import NAMES, IslandPlayer, is_walking, island_pack, veteran
from tests.games.island.test_adventure import leave_and_continue
from tests.games.island.test_screens import all_that_happens
from tests.samples import read
from tests.sweep import long, longest_pack, shows, sweep

PACK = read(island_pack(4)).pack.with_questions(lambda q: replace(q, id=q.prompt[:2] + q.answer))


def miss(tutor, questions):
    """As if it had happened in another game."""
    tutor.begin_round("duel")
    for question in questions:
        task = tutor.draw_among([question], Random(1))
        tutor.report(task, None, 60)


def board_for(weak, save=None, invited=()):
    """`weak` says how many questions of each trainer were missed."""
    save, topics = save or veteran(3), PACK.topics
    missed = (q for k, n in weak.items() for q in topics[k - 1].questions[:n])
    record = Record(Attempt(question.id, Moment(), False, 4) for question in missed)
    save.fit(topics, invited)
    tutor = Tutor(PACK, record, {}, NullJournal())
    return ErrandBoard(save, tutor), save, tutor


def test_beaten_trainers_with_weak_topics_ask_the_weakest_first_and_one_at_a_time():
    board, _save, _tutor = board_for({1: 3, 2: 5, 3: 2, 4: 8})
    assert board.asking() == [2, 1]
    board.accept(1, Random(1))
    assert (board.asking(), board.marks()) == ([], {1: True})


def test_a_topic_that_was_answered_rightly_asks_once_it_is_due():
    _board, save, tutor = board_for({})
    for question in PACK.topics[0].questions:
        tutor.record.note(Attempt(question.id, Moment(), True, 4))
    assert ErrandBoard(save, Tutor(PACK, tutor.record, {}, NullJournal())).asking() == []
    tutor.record.timeline.days += 4
    assert ErrandBoard(save, Tutor(PACK, tutor.record, {}, NullJournal())).asking() == [1]


def test_the_class_and_the_story_come_first():
    assert board_for({1: 8, 3: 3}, invited=[3])[0].asking() == [3]
    assert board_for({3: 8}, invited=[3, 4])[0].guided_to() == 0
    board, save, _tutor = board_for({1: 8, 3: 8})
    assert board.guided_to() == 3
    board.put_off()
    assert (board.guided_to(), board.suggestion(), set(board.marks())) == (0, 0, {1, 3})
    save.descent.clear(2)
    assert board.guided_to() == 3
    board.accept(1, Random(1))
    assert board.guided_to() == 1
    save.area = 4
    assert board.guided_to() == 0


def test_failing_on_purpose_brings_one_errand_a_day_and_no_better_keepsake():
    board, save, tutor = board_for({1: 8})
    ranks, kinds = [], []
    for _day in range(4):
        board.accept(1, Random(1))
        kinds.append(board.errand.kind)
        ranks.append(board.hand_in(board.errand).keepsake)
        assert board.asking() == []
        tutor.record.timeline.days += 1
        assert board.asking() == [1]
    assert (ranks, kinds) == ([1, 0, 0, 0], list(Kind))
    assert [keepsakes.award(tutor.belongings, 1, known) for known in (0.5, 0.5, 1, 1)] == [
        2,
        0,
        3,
        0,
    ]
    assert IslandSave.from_save(save.to_save()) == save


def test_an_errand_follows_its_trainer_and_rests_while_the_topic_is_gone():
    board, save, tutor = board_for({3: 4})
    board.accept(3, Random(1))
    errand, (ida, ben, cleo, _dan) = board.errand, PACK.topics
    seen = []
    for topics in ((cleo, ida, ben), (ida, ben), (cleo,), (ida, cleo)):
        save = IslandSave.from_save(save.to_save())
        save.fit(topics)
        board = ErrandBoard(save, Tutor(replace(PACK, topics=topics), tutor.record, {}, None))
        seen.append((board.giver, board.place))
    assert (errand.kind, board.errand) == (Kind.PARCEL, errand)
    assert seen == [(1, 2), (0, 0), (1, 1), (2, 1)]


@pytest.mark.parametrize("number", range(1, 9))
def test_whatever_an_errand_hides_can_be_walked_to_even_with_all_fog_down(number):
    terrain, start = Terrain(area(number), EXITS), area(number).before(TRAINER)[0]
    reachable = terrain.trail(terrain.arrival(start, solved=True), [start])
    assert set(hiding_places(number)) <= set(reachable)
    for seed in range(5):
        assert len(set(LostThings(number, seed, []).cells())) == 4
        runaway = Runaway(number, seed)
        for _escape in range(10):
            runaway.escape(pupil := middle(runaway.hopper.cell))
            assert math.dist(middle(runaway.hopper.cell), pupil) > 2 * TILE
            for _tick in range(200):
                x, y = runaway.hopper.position
                runaway.update((x - TILE, y))
                assert runaway.hopper.cell in reachable


def test_no_two_lines_are_the_same():
    lines = [line for k in range(1, 9) for line in (*REQUESTS[k].values(), *THANKS[k])]
    assert len(set(lines)) == 56


def asked_for_help(room, trainer, text=None, save=None):
    """Mia stands at a trainer's beacon, and has missed four of that topic's questions."""
    save = save or veteran(4, area=trainer, beacon=trainer, unveiled=5)
    mia = IslandPlayer(room, text or island_pack(5), save)
    tutor = mia.scene.tutor
    mia.weak = tutor.pack.topics[trainer - 1].questions[-4:]
    miss(tutor, mia.weak)
    mia.scene.roaming.update_goal()
    room.wait(0.1)
    return mia


def go_on_with_errand(mia):
    """Follow the guide until something happens."""
    mia.room.do(Explorer(mia.room.stage, mia.room.auto).run_errand(mia.scene))


def finish_errand(mia, *rights):
    tasks, rights, said = [], iter(rights), ""
    while mia.scene.session.errands.errand:
        if isinstance(mia.scene.panel, QuestionPanel):
            tasks.append(mia.answer(right=next(rights, True)))
        else:
            go_on_with_errand(mia)
            mia.go_on()
        said += mia.heard
    return tasks, said


@pytest.mark.parametrize(("trainer", "kind"), list(enumerate(Kind, 1)))
def test_each_kind_asks_the_weak_questions_survives_a_power_cut_and_pays(room, trainer, kind):
    mia = asked_for_help(room, trainer)
    assert f"{NAMES[trainer - 1]} needs your help!" in room.screen
    assert REQUESTS[trainer][kind].split("{name}")[-1][-12:] in mia.visit(TRAINER)
    mia.choose("yes")
    reach_a_question(mia)
    first = mia.answer()
    mia.come_back()
    assert mia.scene.session.errands.errand.steps == 1
    tasks, said = finish_errand(mia, False, True, False)
    asked = {task.question for task in (first, *tasks)}
    assert set(mia.weak) <= asked <= set(mia.scene.tutor.pack.topics[trainer - 1].questions)
    assert f"{keepsakes.NAMES[trainer]} (Bronze)" in said
    mia.come_back()
    assert keepsakes.rank_of(mia.scene.tutor.belongings, trainer) == 1
    assert (mia.save.bag, mia.scene.roaming.on_an_errand) == ({"berry": 3, "joker": 2}, False)


def reach_a_question(mia):
    while not isinstance(mia.scene.panel, QuestionPanel):
        go_on_with_errand(mia)
        mia.go_on()
    return mia.scene.panel.task


@pytest.mark.parametrize("trainer", [1, 2, 3], ids=list(Kind)[:3])
def test_neither_leaving_nor_a_power_cut_swaps_the_open_question(room, trainer):
    mia = asked_for_help(room, trainer)
    mia.visit(TRAINER)
    mia.choose("yes")
    task = reach_a_question(mia)
    for way in (leave_and_continue, IslandPlayer.come_back):
        way(mia)
        assert reach_a_question(mia) == task
    mia.answer()
    mia.come_back()
    assert reach_a_question(mia).question != task.question


def test_a_lost_riddle_duel_loses_no_hit_and_no_ground(room):
    mia = asked_for_help(room, 4)
    mia.visit(TRAINER)
    mia.choose("yes")
    cell = mia.save.cell
    mia.duel(True, True, *[False] * 4)
    assert (mia.save.cell, mia.save.hearts) == (cell, mia.save.full_hearts)
    mia.visit(TRAINER)
    assert mia.scene.duel.rival_hearts == 9


def test_after_morrow_a_trainer_calls_the_pupil_up_from_the_floors(room):
    save = veteran(5, area=9, morrow_beaten=True, morrow_freed=True)
    save.descent.floor = save.descent.cleared = 1
    mia = asked_for_help(room, 2, save=save)
    assert not mia.scene.roaming.on_an_errand
    mia.come_back()
    assert "Ben needs your help!" in room.screen
    mia.choose("yes")
    assert (mia.save.area, mia.scene.roaming.goal.cell) == (2, area(2).spot(TRAINER))


def test_a_lessons_turn_skips_the_speeches(room):
    mia = asked_for_help(room, 1)
    mia.scene.session.play = replace(mia.scene.play, brisk=True)
    assert mia.visit(TRAINER) + mia.choose("yes") == ""
    mia.save.level = 20  # so that no new level is announced
    assert finish_errand(mia)[1] == ""


def _errand_tour(mia):
    room, errands = mia.room, mia.scene.session.errands
    room.wait(2)
    yield "asking"
    mia.open("map")
    yield "map"
    room.press(Button.B)
    go_on_with_errand(mia)
    yield from all_that_happens(mia, lambda: isinstance(mia.scene.panel, Offer))
    room.wait(0.5)
    yield "request"
    mia.choose("yes")
    while errands.errand:
        if is_walking(mia.scene):
            room.wait(1.4)
            yield "under-way"
        if is_walking(mia.scene):
            go_on_with_errand(mia)
            room.wait(0.1)
        yield from all_that_happens(mia, lambda: is_walking(mia.scene))


def _tour_of(trainer, *scenes):
    @shows(*scenes)
    def errand(room, language):
        save = veteran(8, area=trainer, beacon=trainer, unveiled=8, level=20)
        text = island_pack(8).replace("FACH: ", f"SPIELSPRACHE: {language}\nFACH: ")
        text = text.replace("NAME: ", f"NAME: {long(200)}")
        yield from _errand_tour(asked_for_help(room, trainer, text, save))

    errand.__name__ += f"_{trainer}"
    return errand


lost, runaway, parcel = map(_tour_of, (1, 2, 3))
riddles = _tour_of(8, RiddleBattle)


@shows(KeepsakePage)
def shelves(room, language):
    mia = IslandPlayer(room, longest_pack(language), veteran(8))
    for trainer in range(1, 9):
        for _rank in range(trainer % 4):
            keepsakes.award(mia.scene.tutor.belongings, trainer, 1)
    mia.open("progress")
    room.press(Button.A)
    for n in range(8):
        yield f"shelf-{n}"
        room.press(Button.RIGHT)


@pytest.mark.parametrize(
    ("tour", "language"),
    [
        *zip((lost, runaway, parcel, riddles), LANGUAGES, strict=True),
        *((shelves, language) for language in LANGUAGES),
    ],
)
def test_no_text_is_cut_off_overlaps_or_nears_the_edge(room, language, tour):
    assert {"request", "shelf-7"} & set(sweep(room, language, tour))

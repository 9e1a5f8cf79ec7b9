"""The island, played by joystick."""

from itertools import takewhile

import pytest

from kiosk.base.controls import Button, ticks
from kiosk.games.island.autoplay import Explorer
from kiosk.games.island.rules import story
from kiosk.games.island.rules.bestiary import CREATURES
from kiosk.games.island.rules.save import experience_for
from kiosk.games.island.rules.world.area import (
    BEACON,
    DOOR,
    GRASS,
    ONWARD,
    SIGN,
    STONE,
    TRAINER,
    area,
    around,
)
from kiosk.games.island.scenes.island import Island
from kiosk.learning.record import Box
from kiosk.ui.forms.panel import QuestionPanel
from tests.games.island.explorers import NAMES, IslandPlayer, at_beacon, island_pack, veteran
from tests.games.island.test_maps import explore, leading_to
from tests.samples import CHOICES, SENTENCES, TYPED

A, B = Button.A, Button.B


def newcomer(room, text):
    mia = IslandPlayer(room, text)
    for _ in range(3):
        mia.answer()
    room.wait(1)
    room.press(Button.LEFT, A)
    room.wait(1)
    mia.go_on()
    return mia


def test_a_first_day_from_the_pier_to_the_forest(room):
    mia = newcomer(room, island_pack(2))
    assert mia.save.companion_name == "Glimmo"
    assert "Find a way across the water." in room.screen
    assert "starfish" in mia.visit(SIGN)
    assert "Beat Ida to light it." in mia.visit(BEACON)
    assert "Challenge Ida!" in room.screen
    assert "Hello there." in mia.visit(TRAINER)
    mia.duel()
    assert "You won." in mia.heard
    assert "The fog has lifted: Whispering Forest!" in mia.heard
    assert "Glimmo has reached level 2! You have 5 hearts now." in mia.heard
    assert "Next stop: Whispering Forest" in room.screen
    mia.visit(ONWARD)
    assert "Find the bellflowers." in room.screen
    mia.open("rest")
    room.wait(1)
    assert "8 of 8 right" in room.screen
    assert room.database.run("SELECT game, count(*) FROM rounds").fetchall() == [("island", 1)]


def test_fog_stays_until_the_teacher_adds_a_trainer_and_the_save_is_intact(room):
    start = (3, area(1).spot(ONWARD)[1])
    mia = IslandPlayer(room, island_pack(1), veteran(1, cell=start, unveiled=1, friends=["krabbo"]))
    room.hold(Button.LEFT, 2)
    assert (mia.save.area, mia.save.cell) == (1, start)
    assert "This fog lifts when your teacher adds more trainers." in room.screen
    assert "The fog has lifted: Whispering Forest!" in mia.come_back(island_pack(2))
    room.hold(Button.LEFT, 2)
    assert (mia.save.area, mia.save.friends, mia.save.rivals[0].wins) == (2, ["krabbo"], 1)


def test_a_duel_goes_on_where_the_power_was_cut(room):
    mia = IslandPlayer(room, island_pack(2), veteran(1))
    assert "Rematch 1 of 5: Ida has 7 hearts." in (mia.visit(TRAINER) + room.screen)
    assert "Once more?" in mia.choose("yes")
    for right in (False, True, True):
        mia.answer(right=right)
    mia.come_back()
    duel = mia.scene.duel
    assert (duel.pupil_hearts, duel.rival_hearts, duel.streak) == (3, 5, 2)
    assert len(mia.duel()) == 4
    assert (mia.save.rivals[0].wins, mia.save.area) == (2, 1)


def test_losing_only_sends_the_pupil_to_the_last_beacon(room):
    save = veteran(1, area=2, cell=area(2).before("<")[0], experience=40, stones=["1.1"])
    mia = IslandPlayer(room, island_pack(2), save)
    mia.meet()
    mia.duel(*[False] * 4)
    save = mia.save
    assert (save.area, save.cell, save.hearts) == (1, at_beacon(1), 4)
    assert (save.experience, save.stones, save.bag["berry"]) == (40, ["1.1"], 2)


def test_a_beacon_heals_and_the_map_leads_to_burning_ones_only(room):
    mia = IslandPlayer(room, island_pack(3), veteran(2, hearts=1))
    room.wait(0.1)
    assert mia.save.hearts == 4
    mia.open("map")
    island_map = mia.scene
    room.do(room.auto.steer(island_map.place, island_map.neighbour, lambda place: place == 3))
    room.press(A)
    assert mia.scene is island_map
    room.do(room.auto.steer(island_map.place, island_map.neighbour, lambda place: place == 1))
    room.tap(A)
    mia.go_on()
    room.wait(0.1)
    assert (mia.save.area, mia.save.cell, mia.save.beacon) == (1, at_beacon(1), 1)


def test_the_stick_gets_from_every_place_on_the_map_to_every_other(room):
    mia = IslandPlayer(room, island_pack(1), veteran(0))
    mia.open("map")
    for start in range(1, 10):
        for goal in range(1, 10):
            pushes = room.auto.steer(start, mia.scene.neighbour, lambda p, goal=goal: p == goal)
            assert len(list(pushes)) <= 2 * 3


@pytest.mark.parametrize("stuck_in", ["a duel", "an area", "the cave"])
def test_a_pack_that_loses_a_trainer_strands_nobody(room, stuck_in):
    save = veteran(3 if stuck_in == "the cave" else 2, area=3, cell=area(3).before("<")[0])
    if stuck_in == "a duel":
        save.challenge().duel.answer(right=True)
    if stuck_in == "the cave":
        save.area, save.cell = 9, area(9).before("<")[0]
    mia = IslandPlayer(room, island_pack(3), save)
    mia.come_back(island_pack(1))
    assert isinstance(mia.scene, Island)
    if stuck_in != "the cave":
        assert (mia.save.area, mia.save.cell) == (1, at_beacon(1))
        mia.visit(DOOR)
    mia.visit(TRAINER)
    assert mia.scene.kind.startswith("morrow")
    mia.open("flee")
    mia.come_back(island_pack(4))
    assert (mia.save.area, mia.save.beaten()[:2]) == (1, [1, 2])


def test_wild_duels_have_no_clock_and_review_what_was_missed(room):
    mia = IslandPlayer(room, island_pack(5), veteran(4))
    mia.visit(TRAINER)
    mia.choose("yes")
    missed = {mia.answer(right=False).question for _ in range(3)}
    mia.open("flee")
    mia.come_back()
    mia.meet()
    room.wait(80)
    assert mia.scene.duel.answers == 0
    assert {task.question for task in mia.duel()[1:]} < missed  # the first comes too soon for them
    assert "is in your book now: friend 1 of 24." in mia.heard
    mia.open("book")
    assert "Friends: 1 of 24" in room.screen


ZETTEL = "=== ZETTEL ===\nFRAGE: A riddle?\nANTWORT: egg\n"


def test_a_note_stays_after_a_wrong_answer_and_tells_the_story_after_a_right_one(room):
    mia = IslandPlayer(room, island_pack(1, more=ZETTEL), veteran(1))
    mia.visit(STONE)
    room.wait(80)
    assert mia.answer(right=False).question.prompt == "A riddle?"
    assert (mia.save.stones, mia.save.experience, mia.save.hearts) == ([], 0, 4)
    mia.visit(STONE)
    mia.answer()
    assert story.NOTES[0] in mia.heard
    assert (mia.save.stones, mia.save.experience) == (["1.1"], 25)
    assert "woodlouse" in mia.visit(STONE)
    mia.open("notes")
    assert story.NOTES[0] in room.screen


def test_with_no_notes_in_the_pack_stones_ask_from_the_unlocked_topics(room):
    mia = IslandPlayer(room, island_pack(8), veteran(1))
    asked = set()
    for _ in range(10):
        mia.visit(STONE)
        asked.add(mia.answer(right=False).question.prompt.split(":")[0])
    assert asked == {"Ida", "Ben"}


@pytest.mark.parametrize("questions", [CHOICES, TYPED, SENTENCES], ids=["choice", "typed", "cards"])
def test_a_joker_helps_but_the_answer_does_not_count_towards_mastery(room, questions):
    mia = IslandPlayer(room, island_pack(1, questions), veteran(0, bag={"berry": 0, "joker": 2}))
    panel = mia.meet().panel
    question = panel.task.question
    mia.open("joker")
    if questions is CHOICES:
        shown = [option for option in panel.task.pieces if option in room.screen.split("\n")]
        assert (len(shown), question.answer in shown) == (2, True)
        assert "cannot help any more" in mia.open("joker")
    else:
        assert (question.answer[0] if questions is TYPED else "Then") in room.screen.split("\n")
    mia.answer()
    assert mia.save.bag["joker"] == 1
    assert mia.scene.tutor.record.cards[question.id].box == Box.REPEATED
    assert room.database.run("SELECT correct, help FROM answers").fetchall() == [(1, "joker")]


def test_the_bag_stops_the_clock_hides_the_question_and_heals(room):
    mia = IslandPlayer(room, island_pack(4), veteran(4))
    mia.visit(TRAINER)
    mia.choose("yes")
    mia.answer(right=False)
    prompt = mia.scene.panel.task.question.prompt
    room.tap(B)
    room.wait(60)
    assert prompt not in room.screen
    mia.choose("berry")
    assert (prompt in room.screen, mia.scene.duel.pupil_hearts) == (True, 4)


def test_the_companion_opens_the_gate_for_a_pupil_who_is_stuck(room):
    mia = IslandPlayer(room, island_pack(1), veteran(0))
    mia.visit(SIGN)
    assert "Ask for help at the signpost." in room.watch(60)
    mia.visit(SIGN)
    mia.choose("yes")
    assert (mia.save.solved, mia.save.experience) == ([1], 0)


def test_the_companion_evolves(room):
    mia = IslandPlayer(room, island_pack(1), veteran(0, level=4, experience=experience_for(5)))
    assert "Glimmo has become Flarro!" in mia.heard
    assert isinstance(mia.scene, Island)


BOSS = "=== ENDGEGNER ===\nHALLO: Boo!\nSIEG: Oh no.\nNIEDERLAGE: Ha!\n"


def test_morrow_mixes_all_topics_and_can_be_met_again_after_new_trainers(room):
    mia = IslandPlayer(room, island_pack(3, more=BOSS), veteran(3, "brook", area=1, beacon=1))
    mia.visit(DOOR)
    assert "Boo!" in mia.visit(TRAINER)
    tasks = mia.duel()
    assert len(tasks) == 14
    assert {task.question.prompt.split(":")[0] for task in tasks[:3]} == set(NAMES[:3])
    assert all(line in mia.heard for line in ("Oh no.", "I am sorry.", "Thank you, Mia."))
    assert "Morrow is free!" in room.screen

    mia.come_back(island_pack(4))
    assert (mia.save.area, "Next stop: Mirror Dunes" in room.screen) == (1, True)
    for _ in range(3):
        mia.visit(ONWARD)
    mia.visit(TRAINER)
    mia.duel()
    mia.open("map")
    room.press(A)  # the mountain
    room.press(A)  # and in it, the cave
    mia.go_on()
    assert "You came back!" in mia.visit(TRAINER)
    mia.duel()
    assert "Morrow is free!" in room.screen


def test_the_door_is_shut_until_every_trainer_is_beaten(room):
    before = area(1).before(DOOR)[0]
    mia = IslandPlayer(room, island_pack(3), veteran(2, area=1, cell=before))
    room.hold(Button.UP, 1)
    assert mia.save.cell == before
    assert "when all beacons burn: 2 of 3." in room.screen


def test_with_no_lines_in_the_pack_morrow_speaks_the_games_language(room):
    text = island_pack(1).replace("FACH: Englisch", "FACH: Spanisch")
    mia = IslandPlayer(room, text, veteran(1, area=9, cell=area(9).before("<")[0]))
    assert "¿Quién anda ahí?" in mia.visit(TRAINER)


def test_an_ending_that_was_cut_short_is_shown_next_time(room):
    mia = IslandPlayer(
        room, island_pack(1), veteran(1, area=9, morrow_beaten=True, ending_due=True)
    )
    assert "I am sorry." in mia.heard
    assert "Thank you, Mia." in mia.heard


def test_the_progress_page(room):
    save = veteran(2, friends=["eiko", "krabbo"], ticks=(3600 + 23 * 60) * 60)
    mia = IslandPlayer(room, island_pack(3), save)
    mia.open("progress")
    assert {"2/3", "2/24", "1:23 h", "Cleo: Topic 3", "0/8"} <= set(room.screen.split("\n"))


def test_a_finger_walks_to_a_thing_and_uses_it(room):
    mia = IslandPlayer(room, island_pack(2), veteran(1))
    (x, y), (left, top) = area(1).spot(TRAINER), mia.scene.roaming.view.camera
    room.click_at((x * 32 + 16 - left, y * 32 - 16 - top))
    room.wait(1)
    assert "Rematch 1 of 5: Ida has 7 hearts." in room.screen


@pytest.mark.parametrize("number", range(1, 10))
def test_from_continue_a_question_is_at_most_20_seconds_away(room, number):
    """The pupil starts at the worst place in the area, and no creature comes to meet them."""
    here = area(number)
    marks = TRAINER if number == 9 else GRASS
    graph = explore(number)
    moves = leading_to(graph, lambda now: any(here.mark(c) in marks for c in around(now.cell)))
    worst = max((now for now in moves if here.mark(now.cell) in ".,:="), key=moves.get)
    save = veteran(number - 1, area=number, cell=worst.cell, friends=list(CREATURES))
    if worst.solved:
        save.solved.append(number)
    mia = IslandPlayer(room, island_pack(8), save)
    room.restart()
    room.press(A)
    room.pick("Mia")
    start = room.cabinet.ticks
    room.press(A)
    mia.go_on()
    if number == 9:
        mia.visit(TRAINER)
    else:
        mia.meet()
    assert isinstance(mia.scene.panel, QuestionPanel)
    assert room.cabinet.ticks - start <= ticks(20)


def test_victories_and_a_duel_follow_their_trainer_through_an_update(room):
    mia = IslandPlayer(room, island_pack(3), veteran(2))
    mia.visit(TRAINER)
    mia.choose("yes")
    mia.answer()
    mia.come_back(island_pack(2, names=("Ben", "Cleo")))
    assert (mia.save.beaten(), mia.save.battle) == ([1], None)
    assert "Challenge Cleo!" in room.screen
    renamed = island_pack(3, names=("Dan", "Ida", "Ben")).replace("Topic 2", "Second topic")
    mia.come_back(renamed)
    assert (mia.save.beaten(), mia.save.area) == ([2, 3], 2)
    assert "Next stop: Lighthouse Bay" in room.screen


@pytest.mark.parametrize("first", [B, A, Button.DOWN | B])
@pytest.mark.parametrize("where", ["beside the trainer", "at a question"])
def test_the_pause_grip_pauses_and_spends_nothing_however_it_is_taken(room, first, where):
    mia = IslandPlayer(room, island_pack(1), veteran(1, cell=area(1).before(TRAINER)[0]))
    if where == "at a question":
        mia.meet()
        mia.answer(right=False)
    save = mia.save
    before = (dict(save.bag), save.hearts)
    room.do([first] * 25 + [Button.DOWN | A | B] * 70)
    assert (room.scene.kind, save.bag, save.hearts) == ("pause", *before)


def test_a_joker_is_not_spent_on_an_answer_of_one_character_or_by_a_power_cut(room):
    sums = "".join(f"FRAGE: {n} + 1?\nANTWORT: {n + 1}\n" for n in range(8))
    mia = IslandPlayer(room, island_pack(1, sums), veteran(0))
    mia.meet()
    assert "cannot help" in mia.open("joker")
    mia.come_back(island_pack(1, TYPED))
    mia.open("joker")
    mia.scene.session.keep()
    mia.come_back()
    assert mia.save.bag["joker"] == 1


@pytest.mark.parametrize("number", [5, 7])
def test_signing_out_on_the_last_ride_leaves_the_pupil_before_the_puzzle(room, number):
    save = veteran(number - 1, area=number, cell=area(number).before(SIGN)[0])
    mia = IslandPlayer(room, island_pack(8), save)
    walker = mia.scene.roaming.outdoors.walker
    moves = Explorer(room.stage, room.auto).follow(mia.scene, lambda now: now.solved)
    room.do(takewhile(lambda _: not walker.now.solved, moves))
    mia.scene.session.keep()
    mia.come_back()
    now = mia.scene.roaming.outdoors.walker.now
    assert now in explore(number)
    assert not now.solved


def leave_and_continue(mia):
    mia.room.press(Button.START)
    mia.room.pick("Sign out")
    mia.come()


@pytest.mark.parametrize("questions", [CHOICES, TYPED])
@pytest.mark.parametrize("way", [leave_and_continue, IslandPlayer.come_back])
def test_neither_leaving_nor_a_power_cut_swaps_the_open_question(room, questions, way):
    mia = IslandPlayer(room, island_pack(1, questions), veteran(0))
    task = mia.meet().panel.task
    for _try in range(2):
        way(mia)
        assert mia.scene.panel.task == task


def test_leaving_gives_neither_the_time_nor_the_joker_back(room):
    mia = IslandPlayer(room, island_pack(1, TYPED), veteran(0))
    mia.meet()
    mia.open("joker")
    hint = mia.scene.panel.form.keyboard.text
    room.wait(10)
    leave_and_continue(mia)
    panel = mia.scene.panel
    assert (panel.asked.age > ticks(10), panel.form.keyboard.text) == (True, hint)
    mia.answer()
    assert mia.save.bag["joker"] == 0


def test_a_stones_question_stays_open_too_with_its_joker(room):
    mia = IslandPlayer(room, island_pack(8, TYPED), veteran(1))
    mia.visit(STONE)
    mia.open("joker")
    task, hint = mia.scene.panel.task, mia.scene.panel.form.keyboard.text
    leave_and_continue(mia)
    mia.visit(STONE)
    assert (mia.scene.panel.task, mia.scene.panel.form.keyboard.text) == (task, hint)


def test_the_bag_shows_a_new_question_for_free_and_an_old_one_for_a_heart(room):
    mia = IslandPlayer(room, island_pack(1), veteran(0))
    mia.meet()
    lost = []
    while 1 not in lost:
        task, hearts = mia.scene.panel.task, mia.save.hearts
        mia.open("shown")
        lost.append(hearts - mia.save.hearts)
        assert lost[-1] == (0 if task.new else 1)
    assert lost[:3] == [0, 0, 0]

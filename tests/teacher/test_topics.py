"""Setting a class's current pack and topics, and what that does in the games."""

from unittest.mock import patch

from kiosk.base.controls import Button
from kiosk.games.hangman.game import HANGMAN
from kiosk.games.island.rules.world.area import TRAINER
from tests.games.hangman import test_play as hangman
from tests.games.island.explorers import IslandPlayer, island_pack, veteran
from tests.games.labrun import test_play as labrun
from tests.samples import ANIMALS, pack_text

A, B = Button.A, Button.B


def set_topics(room, *topics, pack="Verbs"):
    room.as_teacher("Topics for a class", "6b", pack, *topics)
    room.to_title()


def test_it_takes_at_most_15_inputs_after_the_pin_with_a_hundred_packs(room):
    room.stock(*(pack_text(title=f"Unit {n}", key=n) for n in range(99)), island_pack(8))
    for class_name in ("5a", "6a", "6b"):
        room.enrol("Mia", class_name)
    room.as_teacher()
    with patch.object(room.auto, "tap", wraps=room.auto.tap) as inputs:
        room.pick("Topics for a class", "6b", "Verbs", "Topic 5", "Topic 6")
    assert inputs.call_count <= 15
    room.restart()
    room.as_teacher("Topics for a class")
    assert "Topic 5, Topic 6" in room.screen


def test_the_pack_is_offered_first_and_its_trainer_is_open_at_once(room):
    room.stock(island_pack(8), pack_text(title="Newer", key="newer"))
    room.enrol("Mia")
    set_topics(room, "Topic 5")
    room.press(A)
    room.pick("Mia")
    assert room.labels[0] == "For your class: Verbs"
    room.press(A)
    room.wait(3)
    assert room.scene.panel.task.question.prompt.startswith("Eva: ")
    room.press(Button.START)
    room.pick("Leave the game")
    room.press(Button.LEFT, A)
    room.wait(0.5)
    room.press(A)
    room.next_question()
    assert room.scene.panel.task.question.prompt.startswith("Eva: ")


def test_a_look_at_another_pack_loses_no_ticks(room):
    room.stock(island_pack(3), pack_text(title="Other", key="other"))
    room.enrol("Mia")
    room.as_teacher("Topics for a class", "6b", "Verbs", "Topic 2", "Another pack", "Verbs")
    room.pick("Another pack", "Other", "No, leave it")
    assert list(room.cabinet.store.snapshot.classes[0].topics) == ["Topic 2"]


def test_other_classes_are_not_affected(room):
    room.stock(island_pack(8))
    room.enrol("Mia")
    tom = room.enrol("Tom", "5a")
    set_topics(room, "Topic 5")
    room.start_duel(island_pack(8), tom)
    assert room.scene.panel.task.question.prompt.startswith("Ida: ")


def test_on_the_island_a_beginner_is_taken_to_the_topic_and_can_come_back(room):
    mia = IslandPlayer(room, island_pack(8), veteran(0))
    room.restart()
    set_topics(room, "Topic 2")
    mia.come()
    assert "Your class is working on “Topic 2”. Ben is expecting you!" in room.screen
    mia.choose("yes")
    assert mia.save.area == 2
    assert mia.meet().panel.task.question.prompt.startswith("Ben: ")
    mia.duel()
    assert [mia.save.can_travel_to(number) for number in (1, 2, 3)] == [True, True, False]


def test_a_victory_ahead_of_time_stays_when_the_topic_changes(room):
    mia = IslandPlayer(room, island_pack(8), veteran(0, solved=[5]))
    room.restart()
    set_topics(room, "Topic 5")
    mia.come()
    mia.choose("yes")
    mia.visit(TRAINER)
    mia.duel()
    room.restart()
    room.as_teacher("Topics for a class", "6b", "No current pack", "Yes")
    room.to_title()
    mia.come()
    assert (mia.save.beaten(), mia.save.next_trainer) == ([5], 1)
    assert [k for k in range(1, 9) if mia.save.is_open(k)] == [1, 5]


def test_lab_run_asks_about_them(room):
    room.stock(island_pack(8))
    mia = room.enrol("Mia")
    set_topics(room, "Topic 7")
    labrun.start(room, island_pack(8), mia)
    labrun.to_the_airlock(room)
    for _ in range(2):
        assert labrun.answer(room, right=True).prompt.startswith("Gus: ")
        room.wait(1)


def test_hangman_draws_from_them(room):
    pack, mia = room.stock(ANIMALS), room.enrol("Mia")
    set_topics(room, "Meer", pack=pack.title)
    room.open_game(mia, pack.key, HANGMAN)
    assert "Your class’s topics" in room.screen
    room.press(A)
    words = set()
    for _ in range(3):
        words.add(room.scene.round.riddle.word.text)
        hangman.solve(room)
    assert words == {"Wal", "Krake", "Seestern"}


def test_a_topic_that_an_update_renames_and_moves_stays_current(room):
    room.stock(island_pack(3))
    mia = room.enrol("Mia")
    set_topics(room, "Topic 3")
    update = island_pack(3, names=("Ida", "Cleo", "Ben")).replace("Topic 3", "Part three")
    room.start_duel(update, mia)
    assert room.scene.panel.task.question.prompt.startswith("Cleo: ")

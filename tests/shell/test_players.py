from dataclasses import replace
from random import Random

import pytest

from kiosk.base.controls import Button, ticks
from kiosk.learning.spacing import DAY
from kiosk.storage.pupils.history import History
from kiosk.storage.pupils.players import Player, Roster
from tests.samples import CHOICES, pack_text, trainer

A, B, UP, DOWN, LEFT = Button.A, Button.B, Button.UP, Button.DOWN, Button.LEFT
SECRET = (UP, UP, A, LEFT)


def name_yourself(room, nickname):
    room.press(A)
    room.pick("I am new")
    room.press(A)
    room.enter(nickname)


def test_a_secret_is_made_up_twice_and_then_asked_for(room):
    name_yourself(room, "lea-marie")
    room.pick("No class")
    room.pick("Make up a code")
    room.press(*SECRET)
    room.press(UP, UP, UP, UP)
    assert "Those were different." in room.screen
    room.press(*SECRET)
    room.press(*SECRET)
    assert room.labels[0] == "Pick a pack"
    assert "Make up a code" not in room.labels
    room.restart()
    room.press(A)
    room.pick("Lea-Marie")
    room.press(UP, UP, A, DOWN)
    assert "That was not it." in room.screen
    room.press(UP, DOWN, B, UP, A, LEFT)
    assert "Hello, Lea-Marie!" in room.screen


def test_nobody_can_lock_a_pupil_out_by_giving_them_a_secret(room):
    name_yourself(room, "al")
    room.pick("No class", "Sign out")
    room.press(A)
    room.pick("Al")
    assert "Make up a code" not in room.labels


def test_guessing_a_secret_slows_down_even_after_going_back(room):
    room.enrol("Mia", secret=SECRET)
    room.press(A)
    room.pick("Mia")
    for _ in range(3):
        room.press(DOWN, DOWN, DOWN, DOWN)
    room.press(B)
    room.pick("Mia")
    room.press(*SECRET)
    assert "play as a guest" in room.screen
    room.wait(15)
    room.press(*SECRET)
    assert room.scene.kind == "home"


def test_a_wobble_into_a_diagonal_is_one_move_of_the_secret(room):
    room.enrol("Mia", secret=SECRET)
    room.press(A)
    room.pick("Mia")
    room.do([UP, UP | LEFT, UP, Button.NONE])
    room.press(*SECRET[1:])
    assert room.scene.kind == "home"


def test_a_name_is_taken_once_in_each_class(room):
    room.enrol("MIA", "6b")
    name_yourself(room, "mia")
    room.pick("6b")
    assert "Someone in this class has that name." in room.screen
    room.enter("2")
    room.pick("6b")
    assert {player.nickname for player in Roster(room.database).players()} == {"MIA", "Mia2"}


def test_b_leads_all_the_way_back_and_signs_nobody_up(room):
    name_yourself(room, "al")
    seen = []
    for _ in range(6):
        room.press(B)
        seen.append(room.scene.kind)
    assert seen == [*["typing-page"] * 3, "avatar-page", "player-picker", "title"]
    assert Roster(room.database).players() == []


def test_a_guest_counts_for_the_pack_and_is_forgotten_afterwards(room):
    room.start_duel(pack_text(trainer(1, CHOICES), trainer(2, CHOICES)))
    room.finish_duel()
    room.pick("Pick a pack")
    room.pick("Verbs")
    room.press(A)
    assert room.scene.trainer == 2
    room.restart()
    room.open_game()
    assert room.scene.trainer == 1
    totals = room.statistics()
    assert (totals.answers, totals.guest_answers, totals.players) == (4, 4, [])


def test_what_a_pupil_missed_comes_first_after_a_restart_and_a_break(room):
    player, text = room.enrol("Mia"), pack_text()
    room.start_duel(text, player)
    missed = room.answer(right=False)
    room.restart()
    room.cabinet.store.ticks += ticks(5 * 60)
    room.start_duel(text, player)
    assert room.scene.panel.task.question == missed.question
    room.wait(0.5)
    assert "Do you remember?" in room.screen


def inputs_to_reach(room, key):
    """Count the inputs from the top of the open menu to a card.

    The last press is counted, but not made.
    """
    grouped_menu, count = room.scene.grouped_menu, 0

    def moves():
        nonlocal count
        for buttons in room.auto.pick_from_groups(grouped_menu, lambda item: item.key == key):
            count += bool(buttons)
            if buttons == A and not grouped_menu.in_rail:
                return
            yield buttons

    room.do(moves())
    assert grouped_menu.grid.items[grouped_menu.grid.index].key == key
    return count


@pytest.mark.parametrize("classes", [["5a", "5b", "6a", "6b", "6c", "10a", "10b"], [""]])
def test_any_of_200_players_is_at_most_15_inputs_away(room, classes):
    rng, roster = Random(1), Roster(room.database)
    for n in range(200):
        roster.add(
            Player("".join(rng.sample("abcdefghijklmnop", 5)), "fox", classes[n % len(classes)])
        )
    room.reload()
    for player in roster.players():
        room.cabinet.shell.sign_out()
        room.press(Button.NONE)
        room.press(A)
        assert inputs_to_reach(room, player.id) <= 15


@pytest.mark.parametrize(
    "subjects", [["Englisch 5", "englisch 6", "Mathe", "Bio", "Erdkunde"], ["Mathe"]]
)
def test_any_of_100_packs_is_at_most_12_inputs_away(room, subjects):
    room.stock(
        *(
            pack_text(title=f"Unit {n}", key=n, subject=subjects[n % len(subjects)])
            for n in range(100)
        )
    )
    room.press(A)
    for n in range(100):
        room.pick("Guest")
        assert inputs_to_reach(room, str(n)) <= 12
        room.press(Button.START)


def test_the_stored_answers_rebuild_the_record_that_the_pupil_left_with(room):
    player, text = room.enrol("Mia"), pack_text()
    for right in (False, True, True):
        room.restart()
        room.start_duel(text, player)
        live = room.scene.tutor.record
        room.finish_duel(right=right)
    rebuilt = History(room.database).record(player.id, "verbs")
    within_seconds = {
        key: replace(card, last_day=pytest.approx(card.last_day, abs=5 / DAY))
        for key, card in live.cards.items()
    }
    assert rebuilt.cards == within_seconds


def test_a_and_b_at_once_only_go_back_and_sign_nobody_up(room):
    room.press(Button.A)
    room.pick("I am new")
    room.press(Button.A)
    room.enter("mia")
    room.press(Button.DOWN)
    room.press(Button.A | Button.B)
    assert "Your nickname?" in room.screen
    assert Roster(room.database).players() == []


def test_a_click_together_with_a_opens_one_page(room):
    room.press(Button.A)
    room.cabinet.panel.point((100, 80))
    room.press(Button.A)
    assert [scene.kind for scene in room.stage.scenes] == ["player-picker", "avatar-page"]


def test_a_class_that_is_not_among_the_usual_ones_is_typed(room):
    name_yourself(room, "al")
    room.pick("Another name")
    room.enter("cm2")
    assert room.cabinet.store.snapshot.players[0].class_name == "cm2"

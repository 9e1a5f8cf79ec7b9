from itertools import takewhile

import pytest

from kiosk.base.controls import Button
from kiosk.games.island.rules.duel import GAME, PUPIL_HEARTS, Duel, Progress, hearts_of, time_limit
from kiosk.games.island.sound import duel as island_sounds
from kiosk.learning.journal import NullJournal, Save
from kiosk.learning.record import Record
from kiosk.learning.tutor import Tutor
from kiosk.packs.model import Form, TimePressure
from kiosk.storage.pupils.history import History
from kiosk.ui import sounds
from kiosk.ui.forms.panel import QuestionPanel
from tests.samples import CHOICES, TYPED, pack_text, playable, short_pack, trainer

NORMAL = TimePressure.NORMAL
LINES = "HALLO: First hello.\nHALLO: Second hello.\n"
LINES += "SIEG: You won.\nNIEDERLAGE: I won.\nREVANCHE: Again?\n"
TWO = pack_text(trainer(1, CHOICES, lines=LINES), trainer(2, CHOICES, name="Ben", lines=""))


def progress_in(saves):
    pack = playable(pack_text(*map(trainer, range(1, 9))))
    return Progress.of(Tutor(pack, Record(), saves, NullJournal()))


def against(trainer):
    return Duel.between(PUPIL_HEARTS, hearts_of(trainer))


def test_hearts():
    assert [(against(k).pupil_hearts, against(k).rival_hearts) for k in (1, 8)] == [(4, 5), (4, 12)]


def test_every_third_right_answer_in_a_row_deals_two():
    duel, left = against(8), []
    for right in (True, True, True, True, False, True, True, True):
        duel.answer(right=right)
        left.append(duel.rival_hearts)
    assert (left, duel.pupil_hearts) == ([11, 10, 8, 7, 7, 6, 5, 3], 3)


@pytest.mark.parametrize(
    ("mistakes", "stars", "score"), [(0, 3, 900), (1, 2, 800), (3, 1, 600), (4, 0, 0)]
)
def test_stars_and_score(mistakes, stars, score):
    duel = against(1)
    while not duel.over:
        duel.answer(right=duel.answers >= mistakes)
    assert (duel.stars, duel.score) == (stars, score)


def test_the_clock():
    def seconds(*arguments):
        limit = time_limit(*arguments)
        return limit and limit / 60

    assert [seconds(k, Form.CHOICE, NORMAL) for k in range(1, 9)] == [None] * 3 + [
        40,
        35,
        30,
        25,
        20,
    ]
    assert [seconds(4, form, NORMAL, 0, 0, 5) for form in Form] == [40, 60, 80, 60, 55]
    assert [seconds(8, form, NORMAL, 10, 0, 8) for form in Form] == [20, 45, 40, 52, 44]
    assert seconds(8, Form.TYPED, TimePressure.LONG, 10) == 90
    assert seconds(8, Form.CHOICE, TimePressure.OFF) is None


def test_a_save_of_version_1():
    progress = progress_in({GAME: Save(1, 103, {"stars": {"1": 3, "2": 0}})})
    assert [progress.is_unlocked(k) for k in (1, 2, 3)] == [True, True, False]
    assert progress.to_save() == Save(1, 103, {"stars": {"1": 3, "2": 0}})


def hear_out(room):
    """What the trainer says next."""
    while room.scene.kind not in ("duel-start-speech", "duel-end-speech"):
        room.tap(Button.A if room.scene.panel else Button.NONE)
    heard = ""
    while room.scene.kind.endswith("speech"):
        heard += room.screen
        room.tap(Button.A)
    return heard


def test_the_trainer_speaks_the_packs_lines(room):
    room.open_game(pack=room.stock(TWO).key)
    room.press(Button.A)
    heard = hear_out(room)
    assert heard.index("First hello.") < heard.index("Second hello.")
    assert room.audio.tune == island_sounds.duel_tune(1)
    for _ in range(4):
        room.next_question()
        room.answer(right=False)
    assert "I won." in hear_out(room)
    room.wait(2)
    assert "Ida wins" in room.screen
    room.pick("Rematch")
    assert "Again?" in hear_out(room)
    for _ in range(4):
        room.next_question()
        room.answer()
    assert "You won." in hear_out(room)
    room.wait(2)
    room.pick("Next trainer")
    assert "I am Ben, and my topic is: Simple past." in hear_out(room)


def test_only_a_victory_unlocks_the_next_trainer(room):
    room.start_duel(TWO)
    room.finish_duel(right=False)
    room.pick("All trainers")
    room.press(Button.RIGHT, Button.A)
    assert "Beat Ida first." in room.screen
    room.press(Button.LEFT, Button.A)
    room.finish_duel()
    assert "Unlocked: Ben!" in room.screen
    room.pick("All trainers")
    room.press(Button.A)
    assert room.scene.trainer == 2


def test_a_wrong_answer_shows_the_solution_for_a_second_and_a_half_however_hard_one_mashes(room):
    room.start_duel(pack_text(trainer(1, TYPED.replace("\n\n", "\nERKLÄRUNG: It is irregular.\n"))))
    task = room.answer(right=False)
    room.do(Button.NONE for _ in takewhile(lambda _: room.scene.kind != "duel-solution", range(9)))
    assert {task.question.answer, "It is irregular."} <= set(room.screen.split("\n"))
    assert (room.scene.duel.pupil_hearts, room.audio.heard[-1]) == (3, sounds.NEAR_MISS)
    room.do([Button.A, Button.NONE] * 43)
    assert room.scene.kind == "duel-solution"
    room.wait(0.1)
    room.tap(Button.A)
    assert room.scene.kind == "duel-blow"


def against_trainer_4(room, questions):
    text = pack_text(*(trainer(k, questions) for k in range(1, 5)))
    player = room.enrol("Mia")
    save = Progress({1: 1, 2: 1, 3: 1}).to_save()
    History(room.database).note_save(player.id, room.stock(text).key, GAME, save)
    room.start_duel(text, player)


def test_a_time_out_costs_a_heart_and_a_pause_stops_the_clock(room):
    against_trainer_4(room, CHOICES)
    prompt = room.scene.panel.task.question.prompt
    room.wait(30)
    room.tap(Button.START)
    room.wait(60)
    assert prompt not in room.screen
    room.tap(Button.START)
    room.wait(9.5)
    assert (room.scene.duel.pupil_hearts, prompt in room.screen) == (4, True)
    room.wait(1)
    assert (room.scene.duel.pupil_hearts, "Time is up!" in room.screen) == (3, True)
    assert room.database.run("SELECT given, ticks FROM answers").fetchall() == [(None, 2400)]


def test_the_allowance_for_joystick_typing_goes_when_a_real_keyboard_is_used(room):
    against_trainer_4(room, "".join(f"FRAGE: Number {n}?\nANTWORT: word\n" for n in range(8)))
    assert "66" in room.screen.split("\n")
    room.wait(0.7)
    room.cabinet.panel.type("word")
    room.tap(Button.NONE, Button.A)
    room.next_question()
    assert "60" in room.screen.split("\n")


def test_a_victory_is_kept_even_if_the_power_goes_during_the_last_speech(room):
    player = room.enrol("Mia")
    room.start_duel(TWO, player)
    for _ in range(4):
        room.next_question()
        room.answer()
    assert progress_in(History(room.database).saves(player.id, "verbs")).is_unlocked(2)


def test_the_game_speaks_the_packs_language_and_the_pause_the_cabinets(room):
    room.start_duel(pack_text(trainer(1, CHOICES), subject="Spanisch"))
    assert "Responder" in room.screen
    room.tap(Button.START)
    assert "Play on" in room.screen


def test_a_late_mistake_gets_its_second_chance_as_the_last_question(room):
    room.start_duel(TWO)
    asked = []
    for right in (True, True, False, True, True, True):
        asked.append(room.answer(right=right).question)
        room.next_question()
    assert asked[5] == asked[2]
    room.wait(1.5)
    room.pick("Rematch")
    asked = []
    for right in (True, False, True, True, False, True, True):
        room.next_question()
        asked.append(room.answer(right=right).question)
    assert (room.scene.duel.won, asked[4]) == (True, asked[1])
    assert asked[6] != asked[4], "a question that was just missed twice does not decide the duel"


def test_show_me_shows_the_solution_with_its_explanation_and_the_question_comes_back(room):
    room.start_duel(
        short_pack("".join(f"FRAGE: q{n}\nANTWORT: a{n}\nERKLÄRUNG: why {n}\n" for n in range(9)))
    )
    assert "New! “Show me” is free." in room.screen
    task = room.ask_to_be_shown()
    room.wait(1)
    assert {task.question.answer, task.question.explanation} <= set(room.screen.split("\n"))
    assert (room.scene.duel.pupil_hearts, room.scene.duel.answers) == (4, 0)
    assert room.database.run("SELECT given, correct, help FROM answers").fetchall() == [
        ("", 0, "shown")
    ]
    later = []
    for _question in range(4):
        room.next_question()
        later.append(room.answer().question)
    assert task.question in later


def test_one_press_of_b_too_many_and_the_pause_grip_do_not_ask_to_be_shown(room):
    room.start_duel(short_pack(TYPED))
    room.wait(1)
    room.tap(Button.A, Button.B, Button.B, Button.B)
    room.wait(1)
    room.do([Button.B] * 10 + [Button.DOWN | Button.A | Button.B] * 30 + [Button.B] * 5)
    room.wait(1)
    assert room.scene.panel.asked.is_waiting()


def test_the_typing_clock_is_the_same_for_a_long_and_a_short_answer(room):
    words = ("ox", "cat", "horse", "elephant", "hippopotamus", "bee", "crocodile", "ant")
    lines = "".join(f"FRAGE: q{word}\nANTWORT: {word}\n" for word in words)
    pack = room.stock(
        pack_text(
            *(trainer(k, lines.replace(": q", f": {k}"), f"N{k}", f"T{k}") for k in range(1, 5))
        )
    )
    History(room.database).note_save(
        (mia := room.enrol("Mia")).id,
        pack.key,
        "duel",
        Progress(dict.fromkeys((1, 2, 3), 3)).to_save(),
    )
    room.open_game(mia, pack.key)
    room.press(Button.A)
    waited = set()
    for _question in range(3):
        room.next_question()
        asked = room.scene.panel.asked
        room.do(
            takewhile(lambda _: isinstance(room.scene.panel, QuestionPanel), room.auto.wait(9000))
        )
        waited.add(asked.age)
    assert (len(waited), waited.pop() < 9000) == (1, True)

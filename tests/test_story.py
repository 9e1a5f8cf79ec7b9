"""The whole job, by joystick and two buttons."""

from kiosk.controls import Button
from kiosk.packs.model import Form
from tests.samples import pack_text, trainer

MONDAY = """\
FRAGE: What is the past of "go"?
ANTWORT: went

FRAGE: Which one is the past of "see"?
ANTWORT: saw
FALSCH: seen | seed | sawn
FORM: auswahl

FRAGE: Say that you went swiming yesterday.
SATZ: Yesterday I went swimming.
EXTRA: goed
"""
FRIDAY = """\
FRAGE: Say that you went swimming yesterday.
SATZ: Yesterday I went swimming.
EXTRA: goed | swam

FRAGE: What is the past of "go"?
ANTWORT: went

FRAGE: What is the past of "buy"?
ANTWORT: bought
"""


def verbs(questions, *more):
    return pack_text(trainer(1, questions), *more, header="KURZ: ja\n")


def test_a_stick_goes_in_a_pupil_duels_and_the_statistics_are_kept(room):
    assert "Press a button to play!" in room.screen

    room.insert({"Klasse 6/Verben.txt": verbs(MONDAY).encode("cp1252")})
    assert "New: Verbs (3 questions)" in room.screen
    room.pull()

    room.press(Button.A)
    room.pick("I am new")
    room.press(Button.RIGHT, Button.A)
    room.enter("mia")
    room.pick("New class")
    room.enter("6b")
    room.pick("No, let’s play!")
    room.pick("Verbs")
    room.press(Button.LEFT, Button.A)
    assert "Ida" in room.screen
    room.press(Button.A)
    tasks = room.finish_duel()
    assert {task.form for task in tasks} == set(Form)
    assert "You beat Ida!" in room.screen
    assert "4 of 4 right" in room.screen
    monday = {question.prompt: question.right for question in room.statistics().questions}

    room.restart()
    room.insert({"Verben neu.txt": verbs(FRIDAY, trainer(2, name="Ben"))})
    assert "Updated: Verbs (11 questions)" in room.screen

    totals = room.statistics()
    assert (totals.revisions, totals.answers, totals.right) == (2, 4, 4)
    assert [(p.name, p.class_name, p.right) for p in totals.players] == [("Mia", "6b", 4)]
    assert [question.right for question in totals.questions[:3]] == [
        monday["Say that you went swiming yesterday."],
        monday['What is the past of "go"?'],
        0,
    ]
    assert min(monday.values()) == 1

    room.press(Button.A)
    room.pick("Mia")
    assert "Hello, Mia!" in room.screen
    room.press(Button.A)  # "Continue" comes first, and leads to the trainer she has unlocked
    room.press(Button.A)
    assert room.scene.trainer == 2

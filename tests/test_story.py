"""The whole job, by joystick and two buttons."""

from kiosk.base.controls import Button
from kiosk.packs.model import Form
from kiosk.storage.packs.library import Library
from tests.packs.imports.documents import WordFile, word_quiz
from tests.packs.imports.reading import workbook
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
    room.pick("6b")
    room.press(Button.START)
    room.pick("Leave the game")
    room.press(Button.B)
    room.pick("Verbs")
    room.press(Button.LEFT, Button.A)
    assert "Ida" in room.screen
    room.press(Button.A)
    tasks = room.finish_duel()
    assert {task.form for task in tasks} == {Form.CHOICE, Form.TYPED, Form.SENTENCE}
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


def teachers_files(*, corrected):
    tree = "Which of these is a tree?" if corrected else "Which of these is a tre?"
    quiz = word_quiz((tree, 1, "rose", "beech", "fern"), ("Which bird hoots?", 0, "owl", "gull"))
    words = [
        ("house", "[haʊs]", "Haus"),
        ("garden", "[ɡɑːdn]", "Garten" if corrected else "Gartten"),
    ]
    sheet = [("English", "German", "French"), ("bread", "Brot", "pain"), ("milk", "Milch", "lait")]
    if corrected:
        sheet.append(("cheese", "Käse", "fromage"))
    return {
        "packs/Nature.docx": quiz,
        "packs/Home.docx": WordFile().table(("English", "Lautschrift", "Deutsch"), *words).saved(),
        ("6b/Food.xlsx" if corrected else "packs/Food.xlsx"): workbook(*sheet),
    }


def test_a_teachers_own_files_play_and_their_corrections_keep_the_statistics(room):
    def packs():
        return {listing.title: listing for listing in room.cabinet.store.snapshot.packs}

    def counted():
        totals = {title: room.statistics(pack.id) for title, pack in packs().items()}
        return {title: [q.answers for q in own.questions] for title, own in totals.items()}

    mia = room.enrol("Mia")
    room.insert(teachers_files(corrected=False))
    said = room.watch(40)
    assert packs().keys() == {"Nature", "Home"}
    assert "For example: Which bird hoots? → owl" in said
    assert "Needs the teacher’s look: packs/Food.xlsx" in said

    room.as_teacher()
    assert "More than two columns could be question and answer." in room.screen
    room.pick("Read it another way", "Right answer", "Load it")
    assert "New: Food (2 questions)" in room.screen
    room.pull()

    asked = {}
    for listing in packs().values():
        room.to_title()
        room.open_game(mia, listing.key)
        room.press(Button.A)
        asked |= {task.question.prompt: task.question.answer for task in room.finish_duel()}
        room.restart()
    assert asked == {
        "Which of these is a tre?": "beech",
        "Which bird hoots?": "owl",
        "house": "Haus",
        "garden": "Gartten",
        "bread": "pain",
        "milk": "lait",
    }
    before = counted()

    room.insert(teachers_files(corrected=True))
    said = room.watch(40)
    assert [f"Updated: {title}" in said for title in ("Nature", "Home", "Food")] == [True] * 3
    assert counted() == before | {"Food": [*before["Food"], 0]}
    assert min(min(counts) for counts in before.values()) > 0
    assert Library(room.database).load(packs()["Food"].revision).questions()[-1].answer == "fromage"

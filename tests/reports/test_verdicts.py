"""No verdict says that all is well when there is too little to go by."""

import pytest

from kiosk.base.controls import Button
from tests.classroom import written_by
from tests.games.island.explorers import island_pack
from tests.reports.test_export import Page, files, rows
from tests.samples import TYPED, pack_text, trainer
from tests.school import School

KNOWS = "What the class knows"
NO_WEAK_PUPIL = "Nobody needs help."
NO_WEAK_TOPIC = "No topic is weak."
NO_MISTAKE = "Nobody has got anything wrong."


def play(school, name, right, tries, first=0):
    questions = school.pack.recorded()
    given = [questions[first + n].answer if n < right else "oops" for n in range(tries)]
    school.visit(school.enrol(name), *enumerate(given, first))


def first_lesson(database):
    school = School(database).stock(island_pack(3))
    for name, right, tries in (("Ada", 0, 3), ("Bo", 1, 4), ("Cem", 2, 2), ("Dalia", 7, 8)):
        play(school, name, right, tries)
    school.enrol("Emil")
    return school


def report(database):
    return Page(files(database)["report.html"]).text


def test_the_report_after_a_first_lesson(database):
    first_lesson(database)
    text = report(database)
    assert NO_WEAK_PUPIL not in text
    assert (
        "Weak so far: Ada (0/3), Bo (1/4) Too few answers yet: Cem (2/2) Fine: Dalia (7/8)"
        " Not played yet: Emil"
    ) in text
    assert "Bo 25 % 1/4 ? Cem 2/2 … Dalia 88 % 7/8 < 40 %" in text
    pages = {name: text.split(f"{name} · 6b")[1][:30] for name in ("Ada", "Cem", "Dalia")}
    assert "Weak so far" in pages["Ada"]
    assert "Too few answers yet" in pages["Cem"]
    assert "Fine" in pages["Dalia"]


def test_the_table_of_pupils_has_the_same_verdicts(database):
    first_lesson(database)
    assert [row["Verdict"] for row in rows(files(database)["players.csv"])] == [
        *("Weak so far", "Weak so far", "Too few answers yet", "Fine", "Not played yet")
    ]


def test_the_cabinet_after_a_first_lesson(room):
    first_lesson(room.database)
    room.reload()
    room.as_teacher(KNOWS, "6b")
    assert "Weak so far: Ada, Bo\nToo few answers yet: 1 pupil" in room.screen
    room.pick("Who needs help")
    tops = {block.text: block.box.top for block in written_by(room.scene.draw)[0]}
    order = ["Weak so far", "Ada", "Too few answers yet", "Cem", "Fine", "Dalia", "Not played yet"]
    assert sorted(order, key=tops.get) == order
    assert tops["Ada"] == tops["0/3"] == tops["Bo"] == tops["1/4"]
    room.press(Button.B)
    room.pick("Pupils")
    assert "?\nAda\n?\nBo\n…\nCem\nDalia" in room.screen
    assert {"Weak so far", "Too few answers yet", "Fine"} <= set(room.screen.split("\n"))
    room.press(Button.B)
    room.pick("Heat map")
    assert {"0/3 ?", "1/4 ?", "2/2 …", "7/8", "Too few answers yet"} <= set(room.screen.split("\n"))
    room.press(Button.A)
    assert "0/8 …" in room.screen, "nothing can be mastered in one visit"


def test_one_pupil_does_not_speak_for_the_class(database):
    school = School(database).stock(island_pack(3))
    play(school, "Ada", 8, 8)
    play(school, "Bo", 1, 8, first=8)
    for name in ("Cem", "Dalia", "Emil"):
        school.enrol(name)
    good, bad, unasked = (topic.title for topic in school.pack.topics)
    assert (
        f"Weak so far: {bad} (1/8) Too few answers yet: {good} (8/8) Not asked yet: {unasked}"
    ) in report(database)


def test_a_hard_question_that_few_were_asked_says_so(room):
    play(School(room.database).stock(pack_text()), "Ada", 0, 1)
    room.reload()
    room.as_teacher(KNOWS, "6b", "Teach these again")
    assert "First tries: 0 of 1 right\nToo few answers yet" in room.screen
    assert "0 % 0/1" not in report(room.database)


@pytest.mark.parametrize(("tries", "absent"), [(1, False), (8, True)])
def test_right_answers_alone_are_no_all_clear(room, tries, absent):
    school = School(room.database).stock(pack_text())
    play(school, "Ada", tries, tries)
    if absent:
        school.enrol("Bo")
    room.reload()
    room.as_teacher(KNOWS, "6b")
    summary = room.screen
    room.pick("Teach these again")
    for text in (summary + " ".join(room.screen.split()), report(room.database)):
        assert "No wrong answer so far, but there are too few answers to tell." in text
        assert NO_MISTAKE not in text
        assert NO_WEAK_PUPIL not in text


def test_with_enough_answers_from_everybody_all_is_well(database):
    school = School(database).stock(pack_text())
    for name in ("Ada", "Bo"):
        play(school, name, 8, 8)
    text = report(database)
    assert all(verdict in text for verdict in (NO_WEAK_PUPIL, NO_WEAK_TOPIC, NO_MISTAKE))


def test_a_mistake_in_a_removed_question_is_still_a_mistake(database):
    school = School(database).stock(pack_text(trainer(1, "FRAGE: Gone?\nANTWORT: yes\n" + TYPED)))
    school.visit(school.enrol("Mia"), (0, "no"))
    school.stock(pack_text())
    assert "All wrong answers were to questions that the pack no longer has." in report(database)

from types import SimpleNamespace

import pytest

from kiosk.base.controls import Button
from kiosk.base.folders import examples_folder
from kiosk.base.stick import Stick
from kiosk.base.subprocesses import ChildError
from kiosk.session import stick_loader
from tests.classroom import written_by
from tests.packs.test_search import stick
from tests.samples import CHOICES, TYPED, pack_text, trainer


def test_the_notice_says_what_came(room):
    room.stock(pack_text(title="Same", key="same"), pack_text(title="Old", key="changed"))
    room.insert(
        {
            "a.txt": pack_text(title="Fresh", key="fresh") + "FRAGE: Forgot the answer\n",
            "b.txt": pack_text(title="Same", key="same"),
            "c.txt": pack_text(title="Better", key="changed"),
            "d.txt": pack_text(trainer(name=""), key="same"),
        }
    )
    said = room.watch(40)
    for text in (
        "New: Fresh (8 questions)",
        "Updated: Better (8 questions)",
        "Already here: Same",
        "Not loaded: d.txt\nLine 5: Trainer 1 has no name. Write one after “NAME:”.",
        "a.txt: 1 question was left out\nLine 34: This question has no answer.",
    ):
        assert text in said
    assert {pack.title for pack in room.cabinet.store.snapshot.packs} == {
        "Fresh",
        "Better",
        "Same",
    }


def test_a_stick_without_a_pack_is_told_what_to_do(room):
    room.insert({"notes.txt": "Buy chalk."})
    assert "No pack found. Fill in the template" in room.screen


def test_a_stick_that_kills_the_reader_leaves_the_cabinet_running(room, monkeypatch):
    def killed(*_, **__):
        raise ChildError("exit -9")

    monkeypatch.setattr(stick_loader, "in_child", killed)
    room.insert({"a.txt": pack_text()})
    assert "The stick could not be loaded." in room.screen


def test_a_notice_waits_for_the_duel_which_keeps_its_revision(room):
    room.start_duel(pack_text(trainer(1, CHOICES)))
    room.insert({"new.txt": pack_text(trainer(1, TYPED))})
    assert "Updated" not in room.watch(20)
    assert {task.form for task in room.finish_duel()} == {"choice"}
    assert "Updated: Verbs" in room.watch(10)
    totals = room.statistics()
    assert (totals.answers, sum(question.answers for question in totals.questions)) == (4, 0)
    room.press(Button.B)
    room.press(Button.A)
    room.press(Button.A)
    assert {task.form for task in room.finish_duel()} == {"typed"}


def test_a_pack_appears_in_the_open_picker_and_the_cursor_stays_on_its_card(room):
    room.stock(pack_text())
    room.press(Button.A)
    room.pick("Guest")
    room.insert({"a.txt": pack_text(title="Fresh", key="fresh")})
    grid = room.scene.grouped_menu.grid
    assert ([item.label for item in grid.items], grid.index) == (["Fresh", "Verbs"], 1)


def test_the_examples_arrive_without_a_notice(room):
    room.cabinet.loader.load_examples(examples_folder())
    room.wait(0.1)
    assert (len(room.cabinet.store.snapshot.packs), list(room.cabinet.notices.queue)) == (10, [])


@pytest.mark.parametrize(
    ("content", "heading"),
    [(pack_text(title="", subject=""), "Not loaded: a.txt"), ("A letter", "No pack found")],
    ids=["several lines", "one long line"],
)
def test_a_tall_notice_steps_aside_for_a_pupil_and_comes_back_afterwards(room, content, heading):
    room.insert({"a.txt": content})
    room.wait(3)
    room.press(Button.A)
    assert heading not in room.screen
    room.wait(8)
    assert heading in room.screen


def test_no_pack_with_a_question_left_out_goes_unmentioned(room):
    room.insert({f"p{n}.txt": pack_text(key=n) + "FRAGE: And?\n" for n in range(7)})
    headings = " ".join(notice.heading for notice in list(room.cabinet.notices.queue)[1:])
    assert [n for n in range(7) if f"p{n}.txt" not in headings] == []


def plug(room, *places):
    room.cabinet.sticks.append(SimpleNamespace(present=lambda: [Stick("sda", places)], close=list))
    room.wait(0.5)


def test_an_unreadable_stick_is_told_what_to_do(room):
    plug(room)
    assert "This stick cannot be read.\nUse a stick that is formatted as FAT32" in room.screen


def test_a_second_partition_without_packs_draws_no_complaint(room, tmp_path):
    (tmp_path / "one").mkdir()
    plug(room, tmp_path / "one", stick(tmp_path / "two", {"a.txt": pack_text(key="two")}))
    said = room.watch(20)
    assert ("New: Verbs" in said, "No pack found" in said) == (True, False)


@pytest.mark.parametrize("subject", ["Deutsch als Zweitsprache", "Gesellschaftswissenschaften"])
def test_a_long_subject_stands_whole_in_its_tab(room, subject):
    others = (pack_text(title=f"Verbs {n}", key=f"verbs-{n}") for n in range(8))
    room.stock(*others, pack_text(title="Artikel", key="daz", subject=subject))
    room.press(Button.A)
    room.pick("Guest")
    tabs = [block for block in written_by(room.cabinet.draw)[0] if block.text == subject]
    assert {block.hidden_lines for block in tabs} == {0}

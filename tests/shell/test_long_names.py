"""The longest name from a class list can be read whole, without waiting for it to scroll."""

from kiosk.base.controls import Button
from kiosk.storage.pupils.players import LONGEST_NICKNAME
from tests.classroom import written_by
from tests.samples import pack_text
from tests.school import School

NAME = "Maximiliane-Charlotte Sc"


def lines_of_the_name(room):
    blocks = [block for block in written_by(room.scene.draw)[0] if NAME in block.text]
    assert not any(block.hidden_lines for block in blocks)
    return [line.text for line in blocks[0].layout.lines]


def test_from_the_picker_to_the_duel(room):
    assert len(NAME) == LONGEST_NICKNAME
    school = School(room.database)
    for n in range(30):
        school.enrol(f"Kind {n}", "5a")
    pupil = room.enrol(NAME)
    room.stock(pack_text())
    room.press(Button.A)
    assert lines_of_the_name(room) == ["Maximiliane-", "Charlotte Sc"]
    room.pick(NAME)
    assert lines_of_the_name(room) == [f"Hello, {NAME}!"]
    room.pick("Pick a pack")
    assert lines_of_the_name(room) == [NAME]
    room.restart()
    room.start_duel(pack_text(), pupil)
    assert lines_of_the_name(room) == [NAME]
    room.finish_duel()
    assert lines_of_the_name(room) == [NAME]

"""A teacher aims the camera and runs two quizzes. Then the cabinet dies while the camera runs."""

import logging
import os
import sys
from pathlib import Path
from resource import RLIMIT_CORE, getrlimit, prlimit, setrlimit

import kiosk.app.loop
import kiosk.cli  # noqa: F401
from kiosk.base.answer_cards import CameraState
from kiosk.base.controls import Button
from kiosk.games.classquiz.scenes.quiz import Phase
from tests.classroom import Classroom
from tests.hardware.cards.cameras import PICTURE, obeying
from tests.hardware.cards.desk import Desk, is_running
from tests.samples import pack_text


def aim(room, desk):
    room.as_teacher("Class quiz", "6b", "Verbs")
    assert not (desk.folder / "video0.pid").exists()
    room.pick("Aim the camera")
    desk.until(lambda: PICTURE in room.picture)
    assert [prlimit(pid, RLIMIT_CORE)[0] for pid in (os.getpid(), desk.child)] == [0, 0]
    room.press(Button.B)
    expect_off(desk)


def expect_off(desk):
    assert (desk.cards.state, desk.cards.view) == (CameraState.OFF, None)
    desk.until(lambda: not is_running(desk.child))


def start_quiz(room, desk):
    room.pick("Start")
    desk.until(CameraState.READING)
    assert (room.scene.phase, desk.cards.view) == (Phase.LINEUP, None)


def answer_while_the_camera_is_pulled_and_plugged(room, desk):
    while not room.scene.task:
        room.press(Button.A)
    room.wait(1.2)
    desk.read_card(1)
    desk.plug(action="remove")
    desk.until(lambda: not is_running(desk.child))
    assert "Plug in the camera" in room.screen
    desk.plug()
    desk.read_card(2)
    room.press(Button.A)
    assert room.database.run("SELECT count(*) FROM answers").fetchone() == (2,)


def end_quiz(room, desk):
    room.press(Button.START)
    room.pick("End the quiz", "Yes, end now")
    expect_off(desk)
    while hasattr(room.scene, "quiz"):
        room.press(Button.A)


def main(folder):
    setrlimit(RLIMIT_CORE, (getrlimit(RLIMIT_CORE)[1],) * 2)
    logging.basicConfig(filename=folder / "log", level=logging.DEBUG)
    room, desk = Classroom(folder), Desk(folder, obeying)
    room.cabinet.cards, desk.tick = desk.cards, room.cabinet.tick
    room.stock(pack_text())
    for name in ("Ada", "Ben"):
        room.enrol(name)
    desk.plug()
    aim(room, desk)
    start_quiz(room, desk)
    answer_while_the_camera_is_pulled_and_plugged(room, desk)
    end_quiz(room, desk)
    room.to_title()
    room.as_teacher("Class quiz", "6b", "Verbs")
    start_quiz(room, desk)
    files = [file for file in folder.rglob("*") if file.is_file()]
    assert [file for file in files if PICTURE in file.read_bytes()] == []
    print("loaded:", *sorted({"cv2", "numpy"} & sys.modules.keys()), flush=True)
    os._exit(room.cabinet.crashes)


if __name__ == "__main__":
    main(Path(sys.argv[1]))

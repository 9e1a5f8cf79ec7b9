"""Webcams that come and go, and the child process that reads them."""

import os
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from kiosk.base.answer_cards import CameraState
from kiosk.hardware.cards import reader
from kiosk.hardware.cards.webcams import Webcams
from tests.hardware.cards.cameras import PICTURE, obeying
from tests.hardware.cards.desk import Desk, is_running, node
from tests.hardware.fakes import FakeWatch

ROOT = Path(__file__).parents[3]


def present(*devices):
    watch = FakeWatch()
    watch.news = [("add", device) for device in devices]
    return list(Webcams(watch).present())


def test_only_the_picture_nodes_of_webcams_and_of_vivid_count():
    assert present(
        node("/dev/video1", capabilities=":"),
        node("/dev/video14", port=None, product="bcm2835-isp"),
        node("/dev/video10", port=None, product="bcm2835-codec-decode", capabilities=":"),
        node("/dev/v4l-touch0", port=None, product="vivid"),
        node("/dev/video3", port=None, product="vivid", capabilities=":video_output:"),
        node("/dev/video2", port=None, product="vivid"),
        node("/dev/video0"),
    ) == ["/dev/video0", "/dev/video2"]


def test_the_camera_plugged_in_last_comes_first_and_of_its_nodes_the_lowest():
    nodes = node("/dev/video0"), node("/dev/video10", port="1-2"), node("/dev/video8", port="1-2")
    assert present(*nodes) == ["/dev/video8", "/dev/video10", "/dev/video0"]


@pytest.fixture
def desk(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(ROOT), prepend=os.pathsep)
    desk = Desk(tmp_path, obeying)
    desk.show("")
    yield desk
    desk.cards.close()


@pytest.fixture
def asking(desk):
    desk.plug()
    desk.cards.switch_on()
    desk.cards.open_question(4)
    desk.read_card(1)
    return desk


def test_the_child_exists_only_while_it_is_on_and_sends_a_picture_only_for_aiming(desk):
    assert desk.cards.state is CameraState.UNPLUGGED
    desk.plug()
    desk.until(CameraState.OFF)
    desk.cards.switch_on(aiming=True)
    assert desk.cards.state is CameraState.STARTING
    desk.until(CameraState.READING)
    assert desk.cards.view.rgb == PICTURE
    first = desk.child
    desk.cards.switch_on()
    desk.until(CameraState.READING)
    assert (desk.cards.view, is_running(first), is_running(desk.child)) == (None, False, True)
    desk.cards.switch_off()
    desk.until(lambda: not is_running(desk.child))
    assert desk.cards.state is CameraState.OFF


def test_a_camera_is_pulled_and_plugged_in_the_middle_of_a_question(asking):
    asking.plug(action="remove")
    asking.until(CameraState.UNPLUGGED)
    asking.until(lambda: not is_running(asking.child))
    asking.plug()
    asking.read_card(2)
    assert asking.cards.readings == {1: 0, 2: 0}


@pytest.mark.parametrize(
    ("trouble", "logged"), [("crash", "-6"), ("hang", "-14"), ("hoard", "Memo")]
)
def test_the_child_is_started_again_and_the_readings_stay(asking, caplog, trouble, logged):
    asking.show(trouble)
    asking.until(CameraState.FAILED)
    asking.read_card(2)
    assert asking.cards.readings == {1: 0, 2: 0}
    assert logged in caplog.text


def test_a_node_without_pictures_gives_way_to_the_next(desk):
    desk.show("crash")
    desk.show("5", "video2")
    desk.plug()
    desk.plug("video2")
    desk.cards.switch_on()
    desk.cards.open_question(2)
    desk.until(lambda: desk.cards.readings == {5: 0})


def test_opencv_loads_within_the_limit_and_says_that_a_file_is_no_camera(tmp_path, caplog):
    desk = Desk(tmp_path)
    desk.show("")
    desk.plug()
    desk.cards.switch_on()
    desk.until(CameraState.FAILED)
    desk.cards.close()
    assert "video0 cannot be opened" in caplog.text


def test_without_opencv_it_says_so(tmp_path, monkeypatch):
    monkeypatch.setattr(reader, "has_opencv", lambda: False)
    desk = Desk(tmp_path)
    desk.cards.switch_on()
    assert desk.cards.state is CameraState.NOT_INSTALLED


def test_it_reads_again_however_it_was_plugged_pulled_and_switched(asking):
    rng, cards, children = Random(1), asking.cards, set()
    moves = (
        asking.plug,
        lambda: asking.plug(action="remove"),
        cards.switch_on,
        lambda: cards.switch_on(aiming=True),
        cards.switch_off,
    )
    for number in range(2, 6):
        for move in rng.choices(moves, k=12):
            move()
            for _ in range(rng.choice((0, 1, 20))):
                cards.update()
        asking.plug()
        cards.switch_on()
        cards.open_question(4)
        asking.read_card(number)
        children.add(asking.child)
        assert [*filter(is_running, children)] == [asking.child]


def test_a_whole_lesson_keeps_the_promises_to_parents_and_no_child_outlives_it(desk):
    """In a process of its own, because other tests have loaded OpenCV into this one."""
    command = [sys.executable, "-m", "tests.hardware.cards.lesson", desk.folder]
    assert subprocess.check_output(command, text=True, timeout=300).endswith("loaded:\n")
    desk.until(lambda: not is_running(desk.child))

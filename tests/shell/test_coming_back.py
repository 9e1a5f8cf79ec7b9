"""The first of the visits that `python -m tools.visits` plays."""

from kiosk.base.folders import examples_folder
from tools.visits import play_visits


def test_the_first_visit_brings_a_thing_to_wear_and_a_beaten_trainer():
    (first,) = play_visits(examples_folder() / "english-6.txt", visits=1)
    assert {("buys", "cap"), ("beats trainer", "1")} <= first.new
    assert first.answers >= 15

import pytest

from kiosk.learning.ladder import Step


@pytest.fixture
def whole_keyboard(monkeypatch):
    """Every question is at the top of its ladder, so that any letter can be typed."""
    monkeypatch.setattr("kiosk.learning.tutor.step_for", lambda _question, _record: Step.PRODUCE)

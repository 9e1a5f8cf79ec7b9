"""The stamps that only arenas use."""

from pathlib import Path

from kiosk.engine.painting import Layer
from kiosk.ui.art.scenery import stamp, stamps

SHEET = Path(__file__).with_name("props.txt")


def prop(name: str) -> Layer:
    return stamp(name, SHEET)


def props(name: str, ramp: str = "") -> list[Layer]:
    return stamps(name, ramp, SHEET)

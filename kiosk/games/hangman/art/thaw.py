"""How the snowman looks after each mistake."""

from typing import NamedTuple

Ball = tuple[int, int, int, int]
"""A centre and two radii."""


class Step(NamedTuple):
    balls: tuple[Ball, ...]  # under the head, from the ground up
    head: Ball
    eyes: str
    mouth: str
    puddle: int  # its radius
    holds: str = "mitten"
    hat: int = -6  # degrees
    wears: str = ""


STEPS = (
    Step(((52, 131, 31, 21), (52, 106, 23, 16)), (52, 79, 21, 17), "open", "laugh", 0),
    Step(((52, 132, 31, 20), (52, 108, 23, 16)), (52, 81, 21, 17), "up", "oh", 0, hat=-13),
    Step(((52, 133, 32, 19), (52, 110, 23, 15)), (51, 84, 21, 17), "open", "nervous", 35),
    Step(((52, 135, 33, 17), (51, 113, 23, 15)), (50, 87, 21, 17), "weary", "pant", 38, "fan"),
    Step(((52, 136, 33, 16), (50, 116, 23, 14)), (48, 91, 21, 17), "up", "wobble", 40, "fan", -30),
    Step(((52, 138, 34, 14), (52, 119, 23, 14)), (53, 95, 21, 16), "down", "oh", 42, hat=18),
    Step(
        ((52, 140, 34, 12), (52, 123, 24, 13)),
        (52, 100, 21, 16),
        *("open", "smirk", 44, "drink", -14, "shades"),
    ),
    Step(
        ((52, 143, 35, 9), (49, 130, 25, 12)),
        (44, 109, 21, 15),
        *("weary", "pant", 46, "parasol", -22),
    ),
    Step(((52, 139, 25, 13),), (52, 116, 21, 15), "down", "wobble", 48, "flag", 14, "ring"),
    Step((), (52, 128, 21, 15), "open", "nervous", 50, "", -16, "ring"),
    Step((), (52, 139, 21, 13), "open", "", 52, "", -10, "mask"),
)
"""There is no step for the last mistake, after which only the puddle is left."""

"""Where things are on the sports field, in art pixels. Side 0 is left and side 1 is right."""

from pathlib import Path

from kiosk.engine.painting import Swap

SHEET = Path(__file__).with_name("props.txt")

WIDTH, HEIGHT = 320, 81
MIDDLE = WIDTH // 2
BUNTING, FENCE, LAWN, FEET, WATERLINE = 23, 51, 56, 75, 74
"""These are rows. The sky above the bunting is kept clear for the names and the clock."""

POND = 31
"""The distance from the middle to either bank."""
GOAL = 48
"""The distance from the middle to a goal mark, and so how far the rope can move."""
STANCE = 90
"""The distance from the ribbon to a puller's feet.

At the goal, the loser's toes are on the bank.
"""

OUTWARDS = (-1, 1)
TEAMS: tuple[Swap, Swap] = (("UBbi", "UBbi"), ("UBbi", "WRrp"))
"""Team sprites are drawn in the left team's blues, and recoloured by these swaps."""

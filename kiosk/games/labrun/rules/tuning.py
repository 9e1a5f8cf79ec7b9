"""Every number that decides how the game feels and scores. Art pixels and ticks, unless said."""

from enum import Enum, auto
from typing import NamedTuple

from kiosk.base.controls import ticks
from kiosk.base.i18n import N_

# Time, in seconds
HIT_PENALTY, HIT_PENALTY_WITH_GOGGLES, FALL_PENALTY = 3, 1, 3
GEAR_SECONDS, SPARE_GEAR_SECONDS, EMPTY_BLOCK_SECONDS = 2, 1, 1
GAUGE_SECONDS, ANSWER_SECONDS = 10, 5
LAST_SECONDS = 10

# Moving
GRAVITY, FASTEST_FALL = 0.3, 6
WALK, VACUUMING_WALK, SPRINT = 1.5, 0.9, 2.5
ACCELERATION, SPRINT_ACCELERATION = 0.18, 0.24
GROUND_FRICTION, AIR_FRICTION = 0.72, 0.94
JUMP, RUNNING_JUMP, CUT_JUMP = -5.8, -6.2, -4.7
RUNNING = 2
"""Faster than this, a jump is a running one."""
WIDTH, HEIGHT, DUCKED_HEIGHT = 10, 14, 10
COYOTE_TICKS, BUFFER_TICKS = 6, 7
HEAD_MAGNET = 5
"""A block this far above the head counts as bumped at the top of a jump."""
SPRINT_TICKS, SPRINT_REST_TICKS = ticks(2), ticks(2.5)
DOUBLE_PUSH_TICKS = 18
CAMERA_EASE = 0.15

# Springs, belts and steam
SPRING_JUMP, BELT_SPEED = -8, 0.8
STEAM_LIFT, STEAM_RISE, STEAM_FALL = 0.7, -2.4, 1.5
"""Steam pushes this hard until the hero rises this fast, and brakes a fall to this at once."""

# Hits and falls
STUN_TICKS, PROTECTED_TICKS = 30, 100
KNOCK_BACK = (2, -2.5)
STOMP_BOUNCE = -3.6
SINK_TICKS, AFLOAT_TICKS, SINK_SPEED = 45, 30, 1.5
"""In a basin, the hero flounders at first and then goes under."""

# Vacuuming
CONE_MOUTH, CONE_SPREAD = 14, 0.6
"""The suction cone's half height at the nozzle, and its growth for each pixel ahead."""
NOZZLE = (8, 8)
"""How far the nozzle is ahead of the body's middle, and above the feet."""
GULP_DISTANCE = 7
REFILL_TICKS, GLOVED_REFILL_TICKS = ticks(2.5), ticks(1.25)
COOLED_DOWN = 0.3


class Pump(NamedTuple):
    name: str
    slogan: str
    reach: int
    power: int
    """The greatest weight that it lifts."""
    tank: int
    pull: float


PUMPS = (
    Pump(N_("Breeze"), N_("Hold B to vacuum up small things!"), 46, 1, ticks(3), 1.6),
    Pump(N_("Gust"), N_("Reaches further, and lifts flasks."), 72, 2, ticks(3.5), 2.4),
    Pump(N_("Whirlwind"), N_("Two tanks, so it lasts longer."), 88, 2, ticks(5), 2.9),
    Pump(N_("Hurricane"), N_("Nothing is too heavy. Not even an octopus."), 104, 3, ticks(4), 3.4),
)
ASPIRATOR = Pump(N_("Turbo"), N_("No limit and double points in this lab!"), 84, 99, 0, 2.9)
ASPIRATOR_ZONE, ASPIRATOR_TICKS = 2, ticks(8)
"""The aspirator works throughout its own zone, or for this long if it is caught outside."""
ITEM_SPEED = 0.75

# Points
PUMP_POINTS, GEAR_POINTS, ASPIRATOR_POINTS, GAUGE_POINTS = 500, 200, 300, 300
EMPTY_BLOCK_POINTS, SQUASH_POINTS, BOSS_POINTS = 200, 50, 3000
EXIT_POINTS, POINTS_A_SECOND_LEFT = 1000, 50
COMBO_TICKS, TOP_COMBO = ticks(2), 8
COMBO_JINGLES = (5, 8)
QUESTIONS_AN_AIRLOCK, ANSWER_POINTS = 2, 500
KNOWLEDGE_SHARE = 0.3
"""The bonus for answering everything right, as a share of all other points.

Being a share, it keeps its weight however long the round and however good the player: with every
answer wrong, a run scores 23 % less.
"""


class Medal(NamedTuple):
    id: str
    name: str
    points: int


QUIZ_MEDAL = Medal("quiz", N_("Quiz champion"), 2000)
MEDALS = (
    QUIZ_MEDAL,
    Medal("boss", N_("Octopus tamer"), 2000),
    Medal("gear", N_("Fully protected"), 1000),
    Medal("unhurt", N_("Not a scratch"), 1500),
    Medal("pump", N_("Top pump"), 1000),
    Medal("combo", N_("Combo artist"), 1000),
    Medal("time", N_("Time keeper"), 500),
)
UNHURT_CAPTURES, MEDAL_COMBO, MEDAL_ANSWERS = 10, 5, 8

# The verdict
SAVING_SHARE = 0.5
"""Reaching the exit saves the lab only with this share of right answers."""
ANSWERS_FOR_STARS = ((2, SAVING_SHARE), (4, 0.7), (9, 0.9))
"""Each star takes so many right answers and this share, so stopping after a lucky start fails."""
MEDALS_FOR_STARS = (1, 3, 5)
"""These count instead if the pack has no questions."""

# Foes
HOP, HOP_EVERY, HOP_SPEED = -3.2, 70, 0.7
FLOAT_REACH, FLOAT_TICKS = (14, 5), (240, 110)
"""How far a floating foe swings across and up, and the period of each swing."""
WAKING_DISTANCE = 210


class Gait(Enum):
    WALKER = auto()
    HOPPER = auto()
    FLOATER = auto()
    STATIC = auto()


class Species(NamedTuple):
    id: str
    gait: Gait
    weight: int
    points: int
    speed: float = 0
    formula: str = ""
    name: str = ""
    """The name of a molecule, which appears when it is vacuumed up."""

    @property
    def side(self) -> int:
        return 8 + 2 * self.weight


_WALKS, _HOPS, _FLOATS = Gait.WALKER, Gait.HOPPER, Gait.FLOATER
SPECIES = {
    "d": Species("drop", _HOPS, 1, 100),
    "f": Species("speck", _WALKS, 1, 100, 0.5),
    "p": Species("filter", _FLOATS, 1, 150),
    "t": Species("tube", _WALKS, 1, 150, 0.6),
    "n": Species("broth", _WALKS, 1, 150, 0.45),
    "e": Species("slime", _WALKS, 1, 150, 0.35),
    "w": Species("plate", _HOPS, 2, 250),
    "c": Species("fumes", _FLOATS, 1, 150),
    "k": Species("flask", _WALKS, 2, 250, 0.4),
    "h": Species("heat", _FLOATS, 2, 250),
    "m": Species("beaker", _WALKS, 2, 250, 0.5),
    "y": Species("vial", _HOPS, 2, 250),
    "a": Species("acid", _FLOATS, 2, 250),
    "g": Species("funnel", _WALKS, 2, 250, 0.55),
    "i": Species("crystal", _FLOATS, 2, 300),
    "l": Species("schlenk", _WALKS, 3, 500, 0.35),
    "z": Species("argon", Gait.STATIC, 3, 500),
    "b": Species("bubble", _FLOATS, 3, 500),
    "W": Species("water", _FLOATS, 1, 150, formula="H₂O", name=N_("Water")),
    "O": Species("oxygen", _FLOATS, 1, 150, formula="O₂", name=N_("Oxygen")),
    "N": Species("nitrogen", _FLOATS, 1, 150, formula="N₂", name=N_("Nitrogen")),
    "P": Species("peroxide", _FLOATS, 2, 250, formula="H₂O₂", name=N_("Hydrogen peroxide")),
    "M": Species("methanol", _FLOATS, 2, 250, formula="CH₃OH", name=N_("Methanol")),
    "T": Species("ethanol", _FLOATS, 2, 300, formula="C₂H₅OH", name=N_("Ethanol")),
}
"""The species of foe, by their letters in the level."""

# The boss
BOSS_SIZE = (40, 36)
BOSS_STRENGTH = 200
"""The ticks of suction that it takes to beat the boss."""
BOSS_SPITS_EVERY, MOST_SPAT = 110, 3
BOSS_REACH, BOSS_TICKS, BOSS_HEIGHT = (70, 12), (620, 170), 34
"""How far the boss swings across and up, each swing's period, and its height above the floor."""
SPIT = (1.4, -2.0)
SPAT = SPECIES["d"]._replace(points=0)
"""The boss spits drops without end, so they count for no points, combo or catches."""

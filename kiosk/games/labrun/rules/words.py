"""What the laboratory's signs, banners and verdicts say."""

from kiosk.base.i18n import N_, Translator
from kiosk.games.labrun.rules.equipment import Gear
from kiosk.games.labrun.rules.tally import Tally

ZONES = (
    N_("Filter lab"),
    N_("Cell lab"),
    N_("Steam lab"),
    N_("Chemistry lab"),
    N_("Machine hall"),
)

FALLS = (
    N_("Splash! That was dirty water."),
    N_("Splash! At least you are clean now."),
    N_("Splash! This is not a swimming pool."),
    N_("Ouch! That was acid."),
    N_("Brrr! Liquid nitrogen."),
)

SIGNS = (
    N_("Jump against the block from below!"),
    N_("Hold B to vacuum. Quick catches make a combo!"),
    N_("Push the joystick twice to sprint."),
    N_("Clocks give you 10 seconds. Look up!"),
    N_("The purple block holds something special."),
    N_("Flasks are heavy. Find a stronger pump!"),
    N_("Each piece of gear protects you in its own way."),
    N_("With all four pieces, enemies pop when you bump into them."),
    N_("Too heavy? Jump over it!"),
    N_("The last pump! You are going to need it."),
    N_("Danger: steam octopus! Only the Hurricane can beat it."),
)
"""The signs' texts, in the level's order from left to right."""
SIGNS_OF_THE_DAY = tuple(SIGNS[n] for n in (0, 4, 5, 6, 9, 10))
"""One stands at the start of a course of the day, and one behind each airlock."""

COURSE_NAMES = (
    N_("Bubble Bath"), N_("Slime Time"), N_("Full Steam"), N_("Big Bang"),
    N_("Hiccup"), N_("Soda Fountain"), N_("Short Circuit"), N_("Stink Bomb"),
    N_("Spin Cycle"), N_("Jelly Legs"), N_("Dust Devil"), N_("Pressure Cooker"),
    N_("Octopus Soup"), N_("Wet Socks"), N_("Flea Circus"), N_("Chain Reaction"),
    N_("Popcorn"), N_("Goosebumps"), N_("Spring Clean"), N_("Witch’s Brew"),
    N_("Roller Coaster"), N_("Belly Flop"), N_("Pea Soup"), N_("Topsy-Turvy"),
)  # fmt: skip
"""A stored course finds its name by its place here, so the list must keep its order and length."""

GEAR = {
    Gear.GOGGLES: (N_("Goggles"), N_("A hit costs only one second.")),
    Gear.GLOVES: (N_("Gloves"), N_("The tank refills twice as fast.")),
    Gear.HELMET: (N_("Helmet"), N_("Jump at enemies from below.")),
    Gear.BOOTS: (N_("Full protection!"), N_("Enemies pop when you bump into them.")),
}


def course_name(code: str, _: Translator) -> str:
    """The name of the course of the day that has this code, such as "Bubble Bath 42"."""
    number, place = divmod(int(code, 16), len(COURSE_NAMES))
    return f"{_(COURSE_NAMES[place])} {10 + number % 90}"


def headline(tally: Tally, _: Translator) -> str:
    if tally.saved:
        return _("Lab saved!")
    return _("Lab not saved yet!") if tally.finished else _("Time is up!")


def remark(tally: Tally, _: Translator) -> str:
    """What the run lacked, or else what it achieved."""
    if tally.finished and not tally.saved:
        return _("Get half of the answers right to save the lab.")
    if tally.has_questions and not tally.stars:
        return _("Stars are for right answers.")
    return _.ngettext("{n} thing vacuumed up", "{n} things vacuumed up", tally.captures)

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

GEAR = {
    Gear.GOGGLES: (N_("Goggles"), N_("A hit costs only one second.")),
    Gear.GLOVES: (N_("Gloves"), N_("The tank refills twice as fast.")),
    Gear.HELMET: (N_("Helmet"), N_("Jump at enemies from below.")),
    Gear.BOOTS: (N_("Full protection!"), N_("Enemies pop when you bump into them.")),
}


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

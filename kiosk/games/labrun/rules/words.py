"""What the laboratory's signs and banners say."""

from kiosk.base.i18n import N_
from kiosk.games.labrun.rules.equipment import Gear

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

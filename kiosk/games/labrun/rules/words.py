"""What the laboratory's signs and banners say."""

from kiosk.base.i18n import N_
from kiosk.games.labrun.rules.equipment import Gear

ZONES = (
    N_("Filtration lab"),
    N_("Cell-culture lab"),
    N_("Evaporator lab"),
    N_("Chemistry lab"),
    N_("High-vacuum hall"),
)

FALLS = (
    N_("Splash! That was the filtrate."),
    N_("Splash! At least you are disinfected now."),
    N_("Splash! Solvent is not for swimming."),
    N_("Ouch! That was the acid tub."),
    N_("Brrr! Liquid nitrogen."),
)

SIGNS = (
    N_("Jump against the block from below!"),
    N_("Hold B to suck. Quick catches make a combo!"),
    N_("Push the stick twice to sprint."),
    N_("Time gauges give you 10 seconds. Look up!"),
    N_("The violet block holds something special."),
    N_("Flasks are heavy. Find a stronger pump!"),
    N_("Each piece of gear protects you in its own way."),
    N_("With all four pieces, foes burst when you touch them."),
    N_("Too heavy? Jump over it!"),
    N_("The last pump! You are going to need it."),
    N_("Danger: steam octopus! Only the Vortex can beat it."),
)
"""The signs' texts, in the level's order from left to right."""

GEAR = {
    Gear.GOGGLES: (N_("Goggles"), N_("A hit costs only one second.")),
    Gear.GLOVES: (N_("Gloves"), N_("The tank refills twice as fast.")),
    Gear.HELMET: (N_("Hard hat"), N_("Knock foes out from below.")),
    Gear.BOOTS: (N_("Full protection!"), N_("Foes burst when you touch them.")),
}

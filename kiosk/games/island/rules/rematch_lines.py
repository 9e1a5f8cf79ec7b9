"""What each trainer says before a rematch, after the pack's own line."""

from kiosk.base.i18n import N_
from kiosk.learning.belongings import Belongings

LINES = {
    1: (
        N_("I have mended my net. Twice!"),
        N_("Today I caught a boot. You are next!"),
        N_("The gulls are betting on you. Traitors!"),
        N_("I practised all night in the lighthouse. Round and round."),
        N_("You are the biggest fish that ever got away from me."),
    ),
    2: (
        N_("I heard you coming. You trod on every twig."),
        N_("The owls have taught me some new questions."),
        N_("I can hit an acorn at a hundred steps. It was cross."),
        N_("The trees talk of nothing but you. It is getting dull."),
        N_("I know every track in this forest. Yours go furthest."),
    ),
    3: (
        N_("You look hungry, dear. Have a question!"),
        N_("These have simmered for three days. Careful, hot!"),
        N_("No, it is a hat. Please stop nibbling it."),
        N_("You are growing faster than my mushrooms."),
        N_("My secret recipe? A pinch of mistakes, and stir well."),
    ),
    4: (
        N_("Is it you, or a mirage? Let us find out."),
        N_("I have polished my mirror. Do not be dazzled!"),
        N_("I practised against my double. We both lost."),
        N_("They tell tales of you at every oasis."),
        N_("I have crossed seven deserts and met no better rival."),
    ),
    5: (
        N_("Look what the wind has blown in!"),
        N_("Today’s forecast: stormy, with heavy questions."),
        N_("I found these questions on top of a cloud."),
        N_("My kite wants your autograph. How embarrassing."),
        N_("Nobody flies as high as you. Race you to the sun!"),
    ),
    6: (
        N_("I have improved my armour. It hardly ever explodes now."),
        N_("By my calculations, you cannot win. Probably."),
        N_("One screw was left over. I am sure that it is nothing."),
        N_("I built a machine to beat you. It ran away."),
        N_("I have found out how you work: practice! Ingenious."),
    ),
    7: (
        N_("I have kept some questions on ice for you."),
        N_("Not one bite all day. But here you are!"),
        N_("I am not shaking with fear. It is just cold."),
        N_("Think more quietly! You are melting my lake."),
        N_("The northern lights spelt your name last night."),
    ),
    8: (
        N_("I saw this rematch coming. I do have a telescope."),
        N_("I wished on a shooting star. Guess what for!"),
        N_("These questions have travelled for a thousand light years."),
        N_("The stars say that I will win. They said so last time, too."),
        N_("I have found a new star, and named it after you."),
    ),
}


def next_line(belongings: Belongings, trainer: int) -> str:
    """The line after the one that the pupil heard last, in whichever pack or game."""
    slot, lines = f"island rematch line {trainer}", LINES[trainer]
    last = belongings.picked(slot)
    number = (int(last) + 1) % len(lines) if last.isdecimal() else 0
    belongings.pick(slot, str(number))
    return lines[number]

"""What Morrow says on the floors where he waits."""

from kiosk.base.i18n import N_

_LINES = {
    1: N_("I sat on these stairs for a hundred years, and never dared to go down. Shall we?"),
    4: N_("Everything that the island forgets sinks down here. That explains my other sock."),
    7: N_("Somebody has carved the guardians. Look, there is a tiny letter L on every one."),
    9: N_("I got lost three times on the way here. Each wrong turn had a lovely view."),
    12: N_("I have found a chalk drawing of a beacon. I know that handwriting from somewhere."),
    15: N_("There are sums on this wall. Half of them are wrong, and then put right. How brave!"),
    17: N_("Lina! That was her name. The little girl whom I laughed at. She has been here."),
    20: N_("She wrote on the rock: “Nobody laughs down here, so I will practise until I can.”"),
    22: N_("She carved the guardians, so that somebody would ask her questions. Kindly."),
    25: N_("The drawings are higher up the wall now. She was growing up."),
    27: N_("A guardian asked me a question today, and I got it wrong. We both laughed."),
    30: N_("It says here: “Found something out today. The rock began to glow.” Like a beacon!"),
    32: N_("So that is why the crystals shine. Each is something that she found out."),
    35: N_("She became a teacher! Here is her timetable. Every day begins with mistakes."),
    37: N_("There is a letter with my name on it. I dare not open it. Three more floors…"),
    40: N_("“Dear Morrow, I forgave you long ago. Keep going: there is always another floor.”"),
}
_LATER = (
    N_("Lina never came this far. From here on, the crystals shine because of you."),
    N_("I have brought sandwiches. I have also eaten them. It was a long way down."),
    N_("I used to think that I knew everything. This is much more fun."),
    N_("Does the mountain ever end? I do not know! What a wonderful thing to say."),
)
_LATER_EVERY = 4


def line_of(depth: int) -> str:
    """Empty if Morrow is not on this floor."""
    if depth <= max(_LINES):
        return _LINES.get(depth, "")
    turn, rest = divmod(depth - max(_LINES), _LATER_EVERY)
    return "" if rest else _LATER[(turn - 1) % len(_LATER)]

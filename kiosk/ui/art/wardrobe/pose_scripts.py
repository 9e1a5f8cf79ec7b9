"""The victory poses, each as a list of beats that repeats.

Places are in pixels of art, counted from the point between the feet: x forwards and y upwards.
"""

from typing import NamedTuple

from kiosk.ui.art.avatars import Frame


class Prop(NamedTuple):
    """A picture of `props.txt`, placed by the middle of its lower edge."""

    name: str
    x: int
    y: int
    held: bool = False
    """It moves with the figure."""
    in_front: bool = False
    mirrored: bool = False
    turn: int = 0
    """Degrees anticlockwise."""


class Figure(NamedTuple):
    frame: Frame
    mirrored: bool = False
    turn: int = 0
    """Degrees anticlockwise, round its middle."""
    lean: int = 0
    """Degrees forwards, from the hips up."""
    slim: bool = False
    """Seen half from the edge."""


class Beat(NamedTuple):
    ticks: int
    figure: Figure
    props: tuple[Prop, ...] = ()
    x: int = 0
    y: int = 0
    """The figure glides from this beat's place to that of the next."""


_GLAD, _SHOUT = ("happy",), ("happy", "shout")
_READY = Figure(Frame((0, 1), (0, 1), 1, "back", face=_GLAD))
_HURRAH = Figure(Frame((0, -1), (0, -1), 2, "up", "up", face=_SHOUT))
_CROUCH = Figure(Frame((0, 3), (1, 4), 1, "back", "back", "lunge"))

CHEER = (
    Beat(12, Figure(_READY.frame._replace(effect="glitter_0"))),
    Beat(6, _CHEERING := Figure(_HURRAH.frame._replace(effect="glitter_1"))),
    Beat(5, _CHEERING, y=6),
    Beat(5, _CHEERING, y=8),
    Beat(6, _CHEERING, y=6),
)
"""What a pupil does who wears no pose."""


def _wave() -> tuple[Beat, ...]:
    out = Figure(Frame((1, 0), (1, 0), 1, "rest", "raised", face=_SHOUT))
    back = Figure(Frame((0, 0), (-1, 0), 2, "rest", "raised", face=_GLAD))
    outwards = (
        Prop("hand", 21, 20, True, True, turn=-30),
        Prop("swish", 29, 38, True, mirrored=True),
    )
    upwards = (Prop("hand", 17, 22, True, True),)
    inwards = (
        Prop("hand", 16, 22, True, True, turn=15),
        Prop("swish", 27, 34, True, mirrored=True),
    )
    return (
        Beat(12, out, outwards),
        Beat(5, out, upwards, y=2),
        Beat(12, back, inwards),
        Beat(5, back, upwards, y=2),
    )


def _curtsy() -> tuple[Beat, ...]:
    proud = Figure(Frame((0, -1), (0, -1), 0, "up", "raised", face=_SHOUT))
    half = Figure(Frame((0, 0), (1, 1), 1, "rest", "back", face=_GLAD), lean=15)
    deep = Figure(Frame((0, 0), (1, 1), 2, "back", "limp", face=_GLAD), lean=40)
    stage = (Prop("carpet", 0, -3),)
    first = (*stage, Prop("rose", 18, -2, in_front=True))
    both = (*first, Prop("rose", -17, -2, in_front=True, mirrored=True))
    return (
        Beat(8, proud, (*stage, Prop("rose_up", 26, 34))),
        Beat(8, proud, (*stage, Prop("rose", 24, 25))),
        Beat(8, proud, (*stage, Prop("rose_up", 21, 9, turn=180))),
        Beat(7, half, (*first, Prop("rose_up", -26, 32))),
        Beat(8, deep, (*first, Prop("rose", -24, 24, mirrored=True))),
        Beat(8, deep, (*first, Prop("rose_up", -21, 8, turn=180))),
        Beat(30, deep, both),
        Beat(7, half, both),
        Beat(24, proud, (*both, Prop("glint", 21, 32), Prop("glint", -20, 28))),
    )


def _flex() -> tuple[Beat, ...]:
    def arms(name: str, x: int, y: int) -> tuple[Prop, ...]:
        return Prop(name, -x - 1, y, True, True), Prop(name, x, y, True, mirrored=True)

    strain = Figure(Frame((0, 2), (0, 3), 1, "", "", "lunge", ("hurt",), "sweat"))
    proud = Figure(Frame((0, 0), (0, -1), 2, "", "", "lunge", ("look", "shout")))
    small, big = arms("arm", 14, 6), arms("arm_big", 16, 7)
    bursts = (Prop("pow", -18, 16), Prop("pow", 18, 16))
    return (
        Beat(10, strain, small),
        Beat(4, strain, small, x=1),
        Beat(4, strain, small, x=-1),
        Beat(6, strain, small, x=1),
        Beat(6, proud, (*bursts, *big), y=3),
        Beat(24, proud, (*bursts, *big)),
        Beat(20, proud, (*big, Prop("glint", -13, 19, in_front=True))),
        Beat(20, proud, (*big, Prop("glint", 15, 19, in_front=True))),
    )


def _dance() -> tuple[Beat, ...]:
    point = Frame((1, -1), (2, -1), 2, "limp", "raised", "lunge", _SHOUT)
    dip = Frame((-1, 2), (-2, 3), 1, "up", "limp", "stand", _GLAD)
    beats = []
    for side in (1, -1):
        for step in (0, 1):
            disco = (
                Prop(f"floor_{step}", 0, -4),
                Prop(f"beams_{step}", -2, 1),
                Prop(f"ball_{step}", -22, 33),
                Prop("glint", -28 + 12 * step, 40 - 7 * step),
                Prop("note", 23, 30 + 6 * step),
            )
            beats += [
                Beat(13, Figure(point, side < 0), disco, x=4 * side, y=1),
                Beat(11, Figure(dip, side < 0), disco, x=side),
            ]
    return tuple(beats)


def _spin() -> tuple[Beat, ...]:
    arms_out = Frame(near="back", far="raised", face=_GLAD, phase=1)
    turning = [
        Figure(arms_out, mirrored, slim=slim)
        for mirrored, slim in ((False, False), (False, True), (True, True), (True, False))
    ]
    turning += turning[2:0:-1]
    beats = [Beat(10, _CROUCH)]
    for n in range(18):
        height, sway = min(n, 17 - n, 6) + 2, (0, 2, 3, 2, 0, -2, -3, -2)[n % 8]
        wind = Prop("wind", sway, -1, in_front=True, mirrored=n // 2 % 2 == 0)
        dust = Prop("puff", 12 if n // 6 % 2 else -12, -1)
        beats.append(Beat(4, turning[n % len(turning)], (wind, dust), sway, height))
    return (*beats, Beat(30, _HURRAH, (Prop("glint", -19, 30), Prop("glint", 22, 34))))


def _flip() -> tuple[Beat, ...]:
    def swoosh(eighths: int) -> tuple[Prop, ...]:
        return (Prop("swoosh", 0, -4, True, turn=90 * (eighths // 2)),)

    tucked = Frame((0, 4), (1, 6), 1, "rest", "limp", "sit", _SHOUT)
    dust = (Prop("puff", -15, -1), Prop("puff", 15, -1, mirrored=True))
    scores = (Prop("ten", -24, -1, in_front=True), Prop("ten", 25, -1, in_front=True))
    heights = (11, 15, 17, 18, 17, 15, 11)
    return (
        Beat(14, _CROUCH),
        Beat(4, _HURRAH, dust, y=1),
        *(Beat(4, Figure(tucked, turn=45 * n), swoosh(n), y=y) for n, y in enumerate(heights, 1)),
        Beat(3, _HURRAH, y=6),
        Beat(10, _CROUCH, dust),
        Beat(4, _HURRAH, (Prop("ten", -24, -1, in_front=True),)),
        Beat(40, _HURRAH, (*scores, Prop("glint", 27, 22))),
    )


def _cup() -> tuple[Beat, ...]:
    low = Figure(Frame((0, 1), (0, 2), 1, "rest", "limp", face=_GLAD))
    high = Figure(Frame((0, -1), (-1, -1), 2, "up", "raised", face=_SHOUT))
    podium, raised = Prop("podium", 0, -2), Prop("cup", 18, 24, True, True)

    def feast(n: int) -> tuple[Prop, ...]:
        glint = Prop("glint", 13 + 10 * n, 36 - 4 * n, True, True)
        return podium, Prop(f"confetti_{n}", 0, 8), raised, glint

    return (
        Beat(22, low, (podium, Prop("cup", 16, 2, True, True)), y=5),
        Beat(5, low, (podium, Prop("cup", 18, 14, True, True)), y=5),
        *(Beat(11, high, feast(n // 2 % 2), y=5 + 4 * (n % 2)) for n in range(8)),
    )


def _rocket() -> tuple[Beat, ...]:
    braced = Figure(Frame((0, 2), (0, 3), 1, "rest", "limp", face=("hurt",)))
    flying = Figure(Frame((0, -1), (1, -1), 2, "limp", "raised", "lunge", _SHOUT))
    rocket = Prop("rocket", -16, 7, True, True)
    beats = [
        Beat(
            5,
            braced,
            (rocket, Prop("fuse", -16, 2, in_front=True), Prop("puff", -22 + n % 2, -1)),
            x=n % 2,
        )
        for n in range(6)
    ]
    for n, y in enumerate((0, 8, 14, 16, 15, 13, 15, 16, 15, 13, 9, 4)):
        spread = min(n, 3) * 3
        cloud = "smoke" if n < 8 else "puff"
        smoke = [Prop(cloud, -14 + side * (4 + spread), -2, in_front=True) for side in (-1, 1)]
        jet = Prop(f"jet_{n % 2}", -16, -7, True, True)
        beats.append(Beat(7, flying, (rocket, *[jet] * (y > 5), *smoke), y=y))
    return (*beats, Beat(22, _HURRAH, (rocket, Prop("glint", -16, 32, in_front=True))))


SCRIPTS = {
    "wave": _wave(),
    "curtsy": _curtsy(),
    "flex": _flex(),
    "dance": _dance(),
    "spin": _spin(),
    "flip": _flip(),
    "cup": _cup(),
    "rocket": _rocket(),
}

"""What the measured frames mean, and what helps."""

from collections.abc import Iterator, Sequence

from kiosk.base.controls import TICKS_PER_SECOND
from kiosk.base.i18n import N_, Translator
from kiosk.engine.frame_rate import FrameStatistics
from kiosk.engine.pacing import MOST_TICKS_A_FRAME, TICK
from kiosk.hardware.board import Board
from kiosk.teacher.maintenance.selftest.results import Display, Measured, Note, State

_FEWEST_SECONDS = 2
_SMOOTH_HERTZ, _PLAYABLE_RATE = 48, 27
_MOST_LATE = 0.05
_STALL_SECONDS = MOST_TICKS_A_FRAME * TICK
"""In a longer frame, the game loses time."""
_IDLE_LOAD = 0.5

_SET_720P = N_(
    "Set the screen to 720p at 60 Hz. On a Pi, run “sudo ./install.sh --hdmi 1280x720@60” "
    "and restart."
)


def judge_speed(
    games: Sequence[Measured], display: Display, board: Board, _: Translator
) -> Iterator[Note]:
    timed = [game for game in games if game.frames.seconds >= _FEWEST_SECONDS]
    if len(timed) < len(games) or not games:
        yield Note(State.UNCONFIRMED, _("Too few frames were measured. Repeat this step."))
    if timed:
        if not display.is_real:
            yield Note(State.UNCONFIRMED, _("These frames were not shown on a real screen."))
        yield from _judge_frames(timed, display, board, _)


def _is_smooth(frames: FrameStatistics, hertz: int) -> bool:
    return frames.rate >= 0.9 * min(hertz, TICKS_PER_SECOND)


def _hertz(games: Sequence[Measured]) -> int:
    """The display's rate. If it tells none, that shows when all games idle at the same rate."""
    if told := games[0].frames.refresh_rate:
        return told
    for hertz in 50, 30:
        if all(abs(g.frames.rate - hertz) < 1 and g.frames.load < _IDLE_LOAD for g in games):
            return hertz
    return TICKS_PER_SECOND


def _judge_frames(
    games: Sequence[Measured], display: Display, board: Board, _: Translator
) -> Iterator[Note]:
    hertz = _hertz(games)
    slowest = min(games, key=lambda game: game.frames.rate)
    longest = max(game.frames.longest for game in games)
    late = max(game.frames.late / game.frames.timed for game in games)
    figures = _(
        "The slowest game shows {rate} of {wanted} frames a second. "
        "The slowest frame took {time} ms.",
        rate=round(slowest.frames.rate),
        wanted=min(hertz, TICKS_PER_SECOND),
        time=round(1000 * longest),
    )
    # Lateness is counted against the rate that the display tells.
    knows_lateness = hertz == (slowest.frames.refresh_rate or TICKS_PER_SECOND)
    if not _is_smooth(slowest.frames, hertz):
        state = State.FAULT if slowest.frames.rate < _PLAYABLE_RATE else State.WARNING
        finding = _("The cabinet is too slow.")
    elif longest > _STALL_SECONDS or (knows_lateness and late > _MOST_LATE):
        state, finding = State.WARNING, _("The picture stutters now and then.")
    else:
        state, finding = State.FINE, _("The cabinet keeps up with the screen.")
    yield Note(state, f"{finding} {figures}")
    if shed := any(game.decoration for game in games):
        yield Note(State.WARNING, _("Decoration had to be left out to gain speed."))
    else:
        yield Note(State.FINE, _("No decoration was left out."))
    if hertz < _SMOOTH_HERTZ:
        jerky = _("The screen runs at only {hertz} Hz, so movement is jerky.", hertz=hertz)
        yield Note(State.WARNING, f"{jerky} {_(_SET_720P)}")
    elif (shed or state is not State.FINE) and (remedy := _remedy(display, board, _)):
        yield Note(State.WARNING, remedy)


def _remedy(display: Display, board: Board, _: Translator) -> str:
    """It is empty where the sensors have the likelier cause."""
    if display.size[1] > 720:
        return _(_SET_720P)
    if board.low_voltage or board.is_hot:
        return ""
    if board.low_voltage is None or board.degrees is None:
        return _("Check the power supply and the cooling, or use a faster computer.")
    return _("Power and cooling are in order. Repeat this step. If it stays, use a newer Pi.")

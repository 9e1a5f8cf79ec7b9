"""What a pupil chooses before a run, the course and the runner, and the ghost that goes with it."""

from functools import partial

from kiosk.base import settings
from kiosk.games.api import Play
from kiosk.games.labrun.art.runner import SCIENTIST
from kiosk.games.labrun.rules.courses import Course, classic, course_of
from kiosk.games.labrun.rules.recording import unpacked
from kiosk.games.labrun.rules.run import GAME, mode_of
from kiosk.games.labrun.scenes.ghost import Rival
from kiosk.learning.boards import Contest, Ghost
from kiosk.learning.wardrobe import bare

BOARD_SIZE = 10
COURSE, CLASSIC, DAILY = f"{GAME} course", "classic", "daily"
RUNNER, OWN_AVATAR, THE_SCIENTIST = f"{GAME} runner", "avatar", "scientist"
"""The slots and names of the pupil's picks."""


class Choices:
    def __init__(self, play: Play) -> None:
        self._play, self._participant = play, play.participants[0]
        self._belongings, get = (
            self._participant.tutor.belongings,
            self._participant.preferences.get,
        )
        self.seconds, self.has_boards = get(settings.RUN_SECONDS), get(settings.BOARDS)
        self.courses = {CLASSIC: classic()}
        if not play.brisk:
            self.courses[DAILY] = course_of(play.day)
        self.daily = DAILY in self.courses and self._belongings.picked(COURSE) == DAILY
        picked, look = self._belongings.picked(RUNNER), self._participant.avatar
        self.as_avatar = self._offered_avatar = (
            picked == OWN_AVATAR if picked else look != bare(look)
        )
        """Until a pupil picks a runner, it is their avatar if that wears anything."""
        self._rivals: dict[str, Rival | None] = {}
        self._asked = 0
        self.look_up_ghosts()

    @property
    def course(self) -> Course:
        return self.courses[DAILY if self.daily else CLASSIC]

    @property
    def runner(self) -> str:
        return self._participant.avatar if self.as_avatar else SCIENTIST

    @property
    def rival(self) -> Rival | None:
        return self._rivals.get(self.course.code)

    @property
    def ready(self) -> bool:
        """Whether the ghosts have been looked up."""
        return not self._asked

    def contests(self) -> tuple[Contest, ...]:
        """The laboratory has today's board and that of all time. A course of the day has one."""
        board = self._contest(self.course)
        if not self.has_boards:
            return ()
        return (board,) if self.daily else (board._replace(today=True), board)

    def _contest(self, course: Course) -> Contest:
        return Contest(GAME, mode_of(self.seconds, course.code), BOARD_SIZE)

    def look_up_ghosts(self) -> None:
        for course in self.courses.values() if self.has_boards else ():
            self._asked += 1
            self._play.host.look_up_ghost(self._contest(course), partial(self._take, course))

    def _take(self, course: Course, ghost: Ghost | None) -> None:
        _, rival = self._play.ui.translator, None
        if ghost and (recording := unpacked(ghost.recording)):
            rival = Rival(ghost.name or _("Guest"), ghost.score, recording)
        self._rivals[course.code] = rival
        self._asked -= 1

    def remember(self) -> None:
        """A pupil who has never left the laboratory has no pick yet. See `note_exit`."""
        if DAILY in self.courses and (self.daily or self._belongings.picked(COURSE)):
            self._belongings.pick(COURSE, DAILY if self.daily else CLASSIC)
        if self.as_avatar != self._offered_avatar or self._belongings.picked(RUNNER):
            self._belongings.pick(RUNNER, OWN_AVATAR if self.as_avatar else THE_SCIENTIST)

    def note_exit(self) -> None:
        """Who has found the laboratory's exit is offered the course of the day first next time."""
        if not self._belongings.picked(COURSE):
            self._belongings.pick(COURSE, DAILY)

"""The rules of a lesson: who is called next, how long a turn lasts, and when the lesson ends."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial

from kiosk.base.controls import ticks
from kiosk.learning.class_quiz import PRACTICE_TEST
from kiosk.packs.spelling import sort_key
from kiosk.session.open_question import OpenQuestion
from kiosk.session.store import Store
from kiosk.storage.database import Database
from kiosk.storage.packs.library import Listing
from kiosk.storage.pupils.activities import Activities, Activity, ActivityKind
from kiosk.storage.pupils.classes import Lesson, count_turn, load_lesson, set_lesson
from kiosk.storage.pupils.players import Player

OUTCOME_TICKS = ticks(6)
"""Time for the pupil to see the outcome after their last answer."""
LONGEST_LEAD_IN = ticks(60)
"""A turn's clock waits for so long while a game shows its menu or introduction."""
FORGOTTEN_TICKS = ticks(20 * 60)
"""The calls stop when nobody has come for this long."""
INHERITED_TICKS = ticks(3 * 60)
"""The shorter limit for a lesson that was running at switch-on, since it may be another day."""
SHORTEST_GO_SECONDS = 20
"""With less time left, no new round is offered, and the turn of an opponent does not count."""
_CALLS_TO_A_TEST = 2


def grace_seconds(minutes: float) -> float:
    """Time to finish a question, a word or a duel when the turn is over."""
    return min(45, max(15, minutes * 15))


def is_test(lesson: Lesson) -> bool:
    return lesson.game == PRACTICE_TEST


def pupils_of(players: Sequence[Player], lesson: Lesson) -> list[Player]:
    return [player for player in players if player.class_id == lesson.class_id]


def yet_to_play(players: Sequence[Player], lesson: Lesson) -> list[str]:
    names = (p.nickname for p in pupils_of(players, lesson) if not lesson.turns.get(p.id))
    return sorted(names, key=sort_key)


def start_lesson(database: Database, lesson: Lesson, listing: Listing) -> None:
    activity = Activity(ActivityKind.LESSON, lesson.class_id, listing.key, listing.revision)
    begin_activity(database, lesson, activity)


def begin_activity(database: Database, lesson: Lesson, activity: Activity) -> None:
    end_lesson(database)
    Activities(database).begin(activity)
    set_lesson(database, replace(lesson, activity=activity.id))


def end_lesson(database: Database) -> None:
    """End the lesson or the practice test that is running."""
    if (lesson := load_lesson(database)) and lesson.activity:
        Activities(database).finish(lesson.activity)
    set_lesson(database, None)


class Turn:
    def __init__(self, minutes: float) -> None:
        self._length = self.ticks_left = ticks(minutes * 60)
        self._grace, self._lead_in = ticks(grace_seconds(minutes)), LONGEST_LEAD_IN
        self._outcome_ticks_left = 0
        self._last_question: OpenQuestion | None = None
        self.counted: set[str] = set()
        """The ids of the pupils whose turn this is."""

    @property
    def share_left(self) -> float:
        return max(0, self.ticks_left) / self._length

    @property
    def has_time_for_more(self) -> bool:
        return self.ticks_left >= ticks(SHORTEST_GO_SECONDS)

    def is_over(self, *, begun: bool, contest: bool, question: OpenQuestion | None) -> bool:
        """Advance the turn's clock, and say whether the turn is over. Call it once a tick.

        The clock runs once a round has `begun`. A `contest`, such as a duel or a word, may be
        finished in the grace time, and so may the `question` that is open when the time is up.
        """
        self._lead_in = 0 if begun else max(0, self._lead_in - 1)
        if self._lead_in:
            return False
        self.ticks_left -= 1
        if self.ticks_left >= 0:
            self._last_question = question
        if contest or (question and question is self._last_question):
            self._outcome_ticks_left = OUTCOME_TICKS
        else:
            self._outcome_ticks_left = 0 if question else self._outcome_ticks_left - 1
        return self.ticks_left <= -self._grace or (
            self.ticks_left <= 0 and self._outcome_ticks_left <= 0
        )


class LessonRules:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._missed_calls: Counter[str] = Counter()
        self._longest_wait = INHERITED_TICKS
        self._activity: str | None = None
        self._forgotten = False

    def _follow(self, lesson: Lesson) -> None:
        if lesson.activity != self._activity:
            self._activity, self._forgotten = lesson.activity, False
            self._missed_calls.clear()

    def next_up(self, lesson: Lesson) -> list[Player]:
        """The pupil or the pair to call. Nobody, if a test is to wait for those who are absent."""
        self._follow(lesson)
        pupils, missed = pupils_of(self._store.snapshot.players, lesson), self._missed_calls
        if is_test(lesson):
            # The latest comes first, since a power cut may have interrupted them.
            due = (p for p in pupils if not lesson.turns.get(p.id))
            called = (p for p in due if missed[p.id] < _CALLS_TO_A_TEST and not self._forgotten)
            return sorted(called, key=lambda p: missed[p.id])[:1]

        def turns(pupil: Player) -> int:
            """A missed call counts as a turn until the pupil does come."""
            return lesson.turns.get(pupil.id, 0) + missed[pupil.id]

        pupils.reverse()  # of those with equal turns, who has not been here for longest
        first, *others = sorted(pupils, key=turns)
        others.sort(key=lambda pupil: (turns(pupil), missed[pupil.id]))
        return [first, *others[: lesson.pairs]]

    def skip(self, *pupils: Player) -> None:
        self._missed_calls.update(pupil.id for pupil in pupils)

    def call_again(self) -> None:
        self._missed_calls.clear()
        self._forgotten, self._longest_wait = False, FORGOTTEN_TICKS

    def count(self, lesson: Lesson, turn: Turn, playing: Iterable[Player]) -> None:
        """Count the turn for each of the class's pupils who has begun to play in it."""
        for pupil in playing:
            is_new = pupil.id not in turn.counted and pupil.class_id == lesson.class_id
            if is_new and (turn.has_time_for_more or not turn.counted):
                turn.counted.add(pupil.id)
                self.note_turn(pupil)

    def note_turn(self, pupil: Player) -> None:
        self._longest_wait = FORGOTTEN_TICKS
        del self._missed_calls[pupil.id]
        self._store.change(partial(count_turn, self._store.database, pupil.id))

    def note_no_lesson(self) -> None:
        """Note that no lesson is running, so any later one was started since switch-on."""
        self._longest_wait = FORGOTTEN_TICKS

    def end(self) -> None:
        self._store.change(partial(end_lesson, self._store.database))

    def stop_if_forgotten(self, lesson: Lesson, ticks_waited: int) -> bool:
        """A lesson ends when nobody comes. A test only stops calling, and True says so."""
        if ticks_waited != self._longest_wait:
            return False
        if is_test(lesson):
            self._forgotten = True
        else:
            self.end()
        return self._forgotten

"""The rules of a lesson: who is called next, how long a turn lasts, and when the lesson ends."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from kiosk.base.controls import ticks
from kiosk.packs.spelling import sort_key
from kiosk.session.store import Store
from kiosk.storage.pupils.classes import Lesson, count_turn, set_lesson
from kiosk.storage.pupils.players import Player

GRACE_TICKS = ticks(45)
"""Time to finish a question, a word or a duel when the turn is over."""
OUTCOME_TICKS = ticks(6)
"""Time for the pupil to see the outcome after their last answer."""
FORGOTTEN_TICKS = ticks(20 * 60)
"""A lesson ends by itself when nobody has come for this long."""
INHERITED_TICKS = ticks(3 * 60)
"""The shorter limit for a lesson that was running at switch-on, since it may be another day."""


def pupils_of(players: Sequence[Player], lesson: Lesson) -> list[Player]:
    return [player for player in players if player.class_id == lesson.class_id]


def yet_to_play(players: Sequence[Player], lesson: Lesson) -> list[str]:
    names = (p.nickname for p in pupils_of(players, lesson) if not lesson.turns.get(p.id))
    return sorted(names, key=sort_key)


class Turn:
    def __init__(self, minutes: int) -> None:
        self._length = self.ticks_left = ticks(minutes * 60)
        self._outcome_ticks_left = 0

    @property
    def share_left(self) -> float:
        return max(0, self.ticks_left) / self._length

    def is_over(self, *, answering: bool) -> bool:
        """Advance the turn's clock, and say whether the turn is over. Call it once a tick."""
        self.ticks_left -= 1
        self._outcome_ticks_left = OUTCOME_TICKS if answering else self._outcome_ticks_left - 1
        return self.ticks_left <= -GRACE_TICKS or (
            self.ticks_left <= 0 and self._outcome_ticks_left <= 0
        )


class LessonRules:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._missed_calls: Counter[str] = Counter()
        self._longest_wait = INHERITED_TICKS

    def next_up(self, lesson: Lesson) -> Player:
        """The pupil with the fewest turns who has not been at the cabinet for longest.

        A missed call counts as a turn until the pupil does come.
        """
        latest_last = reversed(pupils_of(self._store.snapshot.players, lesson))
        return min(latest_last, key=lambda p: lesson.turns.get(p.id, 0) + self._missed_calls[p.id])

    def skip(self, pupil: Player) -> None:
        self._missed_calls[pupil.id] += 1

    def forget_missed_calls(self) -> None:
        self._missed_calls.clear()

    def begin_turn(self, lesson: Lesson, pupil: Player) -> Turn:
        self._longest_wait = FORGOTTEN_TICKS
        del self._missed_calls[pupil.id]
        self._store.change(partial(count_turn, self._store.database, pupil.id))
        return Turn(lesson.minutes)

    def note_no_lesson(self) -> None:
        """Note that no lesson is running, so any later one was started since switch-on."""
        self._longest_wait = FORGOTTEN_TICKS

    def end_if_forgotten(self, ticks_waited: int) -> None:
        if ticks_waited == self._longest_wait:
            self._store.change(partial(set_lesson, self._store.database, None))

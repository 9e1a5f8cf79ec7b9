"""How much time has passed between two answers, on a cabinet that may not know the date."""

from typing import NamedTuple

DAY = 24 * 60 * 60
SHORTEST_SCHOOL_DAY = 10 * 60
"""A switch-on counts as a night only after so many seconds of running since the last one that did.

Otherwise pulling the plug would be a way to master a pack in minutes.
"""
_LONG_SCHOOL_DAY = 60 * 60


class Moment(NamedTuple):
    cabinet: str = ""
    switch_on: int = 0
    """The cabinet counts how often it has been started."""
    running: float = 0
    """The seconds since that start."""
    date: float | None = None
    """The seconds since 1970, if the date can be trusted."""

    def after(self, seconds: float) -> "Moment":
        date = None if self.date is None else self.date + seconds
        return self._replace(running=self.running + seconds, date=date)

    def restarted_since(self, last: "Moment") -> bool:
        return (self.cabinet, self.switch_on) != (last.cabinet, last.switch_on)

    def running_since(self, last: "Moment") -> float:
        """The seconds for which a cabinet has surely run in between."""
        return self.running if self.restarted_since(last) else max(0, self.running - last.running)


class Timeline:
    """Counts the days since a pupil's first answer. It never runs backwards."""

    def __init__(self, *, strict: bool = False) -> None:
        """If `strict`, each night without a date has to be preceded by a day's running.

        That is two thirds of the longest running seen so far, from ten minutes to an hour.
        The running before a day's first answer does not count towards its night.
        """
        self.days, self._strict = 0.0, strict
        self._last: Moment | None = None
        self._running_today = self._longest_running = 0.0

    def advance(self, now: Moment) -> None:
        last, self._last = self._last, now
        self._longest_running = max(self._longest_running, now.running)
        if last is None:
            self._begin_day(now)
            return
        restarted, running = now.restarted_since(last), now.running_since(last)
        self._running_today += running
        if now.date is not None and last.date is not None:
            self.days += max(0, now.date - last.date) / DAY
            if restarted:
                self._begin_day(now)
        elif restarted and (nights := self._nights(last, now)):
            self.days += nights
            self._begin_day(now)
        else:
            self.days += running / DAY

    def _nights(self, last: Moment, now: Moment) -> int:
        switch_ons = max(1, now.switch_on - last.switch_on) if now.cabinet == last.cabinet else 1
        if not self._strict:
            return switch_ons if self._running_today >= SHORTEST_SCHOOL_DAY else 0
        a_day = min(max(SHORTEST_SCHOOL_DAY, self._longest_running * 2 / 3), _LONG_SCHOOL_DAY)
        return min(switch_ons, int(self._running_today // a_day))

    def _begin_day(self, now: Moment) -> None:
        self._running_today = 0 if self._strict else now.running

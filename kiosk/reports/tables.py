"""The four tables of an export: players, questions, answers and rounds."""

import json
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache

from kiosk.controls import TICKS_PER_SECOND
from kiosk.i18n import Translator
from kiosk.learning.journal import LETTERS
from kiosk.packs.model import Form
from kiosk.progress import Progress
from kiosk.reports.figures import AMONG, Cohort, Figures, Tally, chapters_of, members
from kiosk.reports.spreadsheets import as_csv, local
from kiosk.storage.database import Database
from kiosk.storage.digests import digest_of
from kiosk.storage.events import Contact, Event, Events
from kiosk.storage.library import Library

Row = Sequence[object]
Findings = Mapping[Cohort, Mapping[str, Figures]]
"""For each class, by pack."""

_PROGRESS_EVERY = 5000


class Tables:
    def __init__(
        self, database: Database, findings: Findings, _: Translator, *, guests: bool
    ) -> None:
        self._db, self._findings, self._translator = database, findings, _
        self._people: dict[str | None, tuple[str, str]] = {
            player: (cohort.name, name)
            for cohort in findings
            for player, name in members(database, cohort).items()
        }
        self._whose = f"scope = 'class' AND (player {AMONG}{' OR player IS NULL' * guests})"
        self._ids = json.dumps([*self._people])
        self._people[None] = ("", _("Guest"))
        self._titles = dict(
            database.run("SELECT key, title FROM packs JOIN revisions r ON r.id = revision")
        )

    def _tally_header(self) -> list[str]:
        _ = self._translator
        return [
            _("Answers"),
            _("Right"),
            _("First tries"),
            _("Right at first try"),
            _("Right at first try (%)"),
            _("Still wrong"),
            _("Mastered"),
        ]

    def _tally(self, tally: Tally) -> Row:
        share = 100.0 * tally.first_share if tally.firsts else None
        return (*tally[:4], share, tally.missed, tally.mastered)

    def players(self) -> Iterator[bytes]:
        """A row for each pupil and pack, and one for a pupil who has answered nothing."""
        _ = self._translator

        def rows() -> Iterator[Row]:
            for cohort, packs in self._findings.items():
                idle = members(self._db, cohort)
                for figures in packs.values():
                    for pupil in figures.pupils:
                        idle.pop(pupil.id, None)
                        time = pupil.ticks / TICKS_PER_SECOND / 60
                        yield (
                            cohort.name,
                            pupil.name,
                            figures.pack,
                            *self._tally(pupil.tally),
                            figures.size,
                            time,
                        )
                yield from (
                    (cohort.name, name, "", *self._tally(Tally()), None, 0.0)
                    for name in idle.values()
                )

        header = [
            _("Class"),
            _("Name"),
            _("Pack"),
            *self._tally_header(),
            _("Questions"),
            _("Minutes"),
        ]
        return as_csv(header, rows())

    def questions(self) -> Iterator[bytes]:
        _ = self._translator

        def rows() -> Iterator[Row]:
            for cohort, packs in self._findings.items():
                for key in packs:
                    digests = [
                        digest_of(self._db, pupil, key).questions
                        for pupil in members(self._db, cohort)
                    ]
                    title, chapters = chapters_of(self._db, key, _)
                    for topic, questions in chapters:
                        for q in questions:
                            tally = Tally.of([digest[q.id] for digest in digests if q.id in digest])
                            yield cohort.name, title, topic, q.prompt, q.answer, *self._tally(tally)

        header = [
            _("Class"),
            _("Pack"),
            _("Topic"),
            _("Question"),
            _("Right answer"),
            *self._tally_header(),
        ]
        return as_csv(header, rows())

    def answers(self, progress: Progress) -> Iterator[bytes]:
        """Each with the question as it was worded then."""
        _ = self._translator
        forms = {
            Form.CHOICE: _("choice"),
            Form.TYPED: _("typed"),
            Form.SENTENCE: _("word cards"),
            LETTERS: _("letters"),
        }

        @lru_cache(maxsize=8)
        def wording(revision: str) -> dict[str, tuple[str, str]]:
            pack = Library(self._db).load(revision)
            chapters = [*pack.chapters(), (_("Notes"), pack.notes)]
            return {q.id: (title, q.prompt) for title, questions in chapters for q in questions}

        def rows() -> Iterator[Row]:
            (count,) = self._db.run("SELECT count(*) FROM answers").fetchone()
            pairs = f"SELECT DISTINCT pack, player FROM rounds WHERE {self._whose} ORDER BY pack"
            done = 0
            for pack, player in self._db.run(pairs, self._ids).fetchall():
                seen: set[tuple[str, str]] = set()
                for (
                    date,
                    visit,
                    revision,
                    question,
                    game,
                    form,
                    given,
                    right,
                    ticks,
                    aid,
                ) in self._db.run(
                    "SELECT date, visit, revision, question, game, form, given, correct, ticks,"
                    " help FROM answers"
                    " WHERE player IS ? AND pack = ? AND scope = 'class' ORDER BY cabinet, boot,"
                    " seq",
                    *(player, pack),
                ):
                    first = (pair := (player or visit, question)) not in seen
                    seen.add(pair)
                    asked = wording(revision).get(question, ("", ""))
                    how = (
                        forms.get(form, form),
                        given,
                        right,
                        first,
                        bool(aid),
                        ticks / TICKS_PER_SECOND,
                    )
                    yield local(date), *self._people[player], self._titles[pack], *asked, game, *how
                    if (done := done + 1) % _PROGRESS_EVERY == 0:
                        progress(done / count)

        header = [
            _("Date"),
            _("Class"),
            _("Name"),
            _("Pack"),
            _("Topic"),
            _("Question"),
            _("Game"),
            _("Form"),
        ]
        return as_csv(
            [*header, _("Given"), _("Right"), _("First try"), _("With help"), _("Seconds")], rows()
        )

    def contacts(self, events: Sequence[Event]) -> Iterator[bytes]:
        """Each visitor, in the order of their best scores."""
        _ = self._translator

        def rows() -> Iterator[Row]:
            for event in events:
                for place, visitor in enumerate(Events(self._db).visitors(event.id), 1):
                    *details, consent, newsletter = visitor.contact or [""] * len(Contact._fields)
                    played = (visitor.best, place, visitor.rounds, local(visitor.registered))
                    yield (
                        event.name,
                        visitor.nickname,
                        *details,
                        bool(consent),
                        bool(newsletter),
                        *played,
                        consent,
                        newsletter,
                    )

        who = [
            _("Event"),
            _("Name"),
            _("First name"),
            _("Last name"),
            _("School or organisation"),
            _("E-mail address"),
        ]
        played = [_("Points"), _("Place"), _("Rounds"), _("Date")]
        return as_csv(
            [*who, _("Consent"), _("Newsletter"), *played, _("Consent text"), _("Newsletter text")],
            rows(),
        )

    def rounds(self) -> Iterator[bytes]:
        _ = self._translator

        def rows() -> Iterator[Row]:
            for date, player, pack, *result, ticks, details in self._db.run(
                "SELECT date, player, pack, game, mode, score, finished, ticks, details"
                f" FROM rounds WHERE {self._whose} ORDER BY cabinet, boot, seq",
                self._ids,
            ):
                said = ", ".join(f"{key}: {value}" for key, value in json.loads(details).items())
                yield (
                    local(date),
                    *self._people[player],
                    self._titles[pack],
                    *result,
                    ticks / TICKS_PER_SECOND,
                    said,
                )

        header = [_("Date"), _("Class"), _("Name"), _("Pack"), _("Game"), _("Mode"), _("Points")]
        return as_csv([*header, _("Finished"), _("Seconds"), _("Details")], rows())

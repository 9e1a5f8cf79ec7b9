"""What the tables of an export hold: pupils, questions, answers, rounds, grids and visitors."""

import json
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache, partial

from kiosk.base.controls import TICKS_PER_SECOND
from kiosk.base.i18n import Translator
from kiosk.learning.journal import FEW, SHOWN
from kiosk.packs.item_lists import BETWEEN
from kiosk.packs.labels import labels_of
from kiosk.packs.plain_formulas import without_formulas
from kiosk.reports import game_words, verdicts
from kiosk.reports.activity_tables import activity_tables
from kiosk.reports.class_tallies import class_tallies
from kiosk.reports.figures import AMONG, NOTES, Cohort, Figures, chapters_of, members
from kiosk.reports.game_words import AllGameWords, GameWords
from kiosk.reports.spreadsheets import local
from kiosk.reports.table_shape import DATE, FIGURE, NAME, SENTENCE, WORD, Row, Table
from kiosk.reports.tally import Tally
from kiosk.reports.times_table_sheet import times_table_sheet
from kiosk.reports.wording import most_misplaced
from kiosk.storage.database import Database
from kiosk.storage.packs.library import Library
from kiosk.storage.packs.titles import distinct_titles
from kiosk.storage.pupils.answer_totals import totals_of
from kiosk.storage.pupils.events import Contact, Event, Events
from kiosk.storage.pupils.misplaced import Misplaced

Findings = Mapping[Cohort, Mapping[str, Figures]]
"""The figures of each class, by pack key."""


def _figures(*titles: str) -> list[tuple[str, int]]:
    return [(title, FIGURE) for title in titles]


def _tally(tally: Tally) -> Row:
    share = 100.0 * tally.first_right / tally.firsts if tally.firsts else None
    return (*tally[:4], share, tally.missed, tally.mastered)


def _showing(tally: Tally) -> Row:
    return tally.wrong, tally.shown, tally.introduced, tally.learnt, tally.known, tally.helped


def _most_misplaced(misplaced: Sequence[Misplaced]) -> Row:
    items = map(without_formulas, most_misplaced(misplaced))
    return BETWEEN.join(items), misplaced[0].times if misplaced else None


class Tables:
    def __init__(
        self,
        database: Database,
        findings: Findings,
        games: AllGameWords,
        _: Translator,
        *,
        guests: bool,
    ) -> None:
        self._games = games
        self._db, self._findings, self._translator = database, findings, _
        self._people: dict[str | None, tuple[str, str]] = {
            player: (cohort.name, name)
            for cohort in findings
            for player, name in members(database, cohort).items()
        }
        or_guests = " OR player IS NULL" if guests else ""
        self._whose = f"scope = 'class' AND (player {AMONG}{or_guests})"
        self._ids = json.dumps([*self._people])
        self._people[None] = ("", _("Guest"))
        self._titles = distinct_titles(database)
        self._pack = lru_cache(maxsize=8)(Library(database).load)

    def all(self, events: Sequence[Event]) -> list[Table]:
        found = [(c.name, own) for c, packs in self._findings.items() for own in packs.values()]
        tables = [self._players(), self._questions(), self._answers(), self._rounds()]
        if grids := times_table_sheet(found, self._translator):
            tables.append(grids)
        tables += activity_tables(self._db, self._findings, self._translator)
        return [*tables, self._contacts(events)] if events else tables

    def _count(self, table: str) -> int:
        query = f"SELECT count(*) FROM {table} WHERE {self._whose}"
        return int(self._db.run(query, self._ids).fetchone()[0])

    def _who_columns(self) -> list[tuple[str, int]]:
        _ = self._translator
        return [(_("Class"), WORD), (_("Name"), NAME), (_("Pack"), NAME)]

    def _tally_columns(self) -> list[tuple[str, int]]:
        _ = self._translator
        return _figures(
            _("Answers"),
            _("Right"),
            _("First tries"),
            _("Right at first try"),
            _("Right at first try (%)"),
            _("Still wrong"),
            _("Mastered"),
        )

    def _showing_columns(self) -> list[tuple[str, int]]:
        _ = self._translator
        return _figures(
            _("Wrong answers"),
            _("Shown"),
            _("Shown first"),
            _("Learnt since"),
            _("Known"),
            _("Shown or helped"),
        )

    def _players(self) -> Table:
        """A row for each pupil and pack, and one for a pupil who has answered nothing."""
        _ = self._translator
        titles = verdicts.pupil_titles(_)

        def judged(tally: Tally) -> Row:
            return titles[verdicts.of_pupil(tally)], *_tally(tally)

        def rows() -> Iterator[Row]:
            for cohort, packs in self._findings.items():
                idle = members(self._db, cohort)
                for figures in packs.values():
                    for pupil in figures.pupils:
                        idle.pop(pupil.id, None)
                        who = (cohort.name, pupil.name, figures.pack)
                        minutes = pupil.ticks / TICKS_PER_SECOND / 60
                        yield (
                            *who,
                            *judged(pupil.tally),
                            figures.size,
                            minutes,
                            *_showing(pupil.tally),
                        )
                for name in idle.values():
                    yield cohort.name, name, "", *judged(Tally()), None, 0.0, *_showing(Tally())

        columns = [*self._who_columns(), (_("Verdict"), NAME), *self._tally_columns()]
        columns += _figures(_("Questions"), _("Minutes")) + self._showing_columns()
        return Table("players", _("Pupils"), columns, rows, len(self._people))

    def _questions(self) -> Table:
        _ = self._translator

        def rows() -> Iterator[Row]:
            for cohort, packs in self._findings.items():
                for key, figures in packs.items():
                    totals = [
                        totals_of(self._db, pupil, key).questions
                        for pupil in members(self._db, cohort)
                    ]
                    pack, chapters = chapters_of(self._db, key, _)
                    together = class_tallies(self._db, cohort.id, key)
                    labels = labels_of((q for _topic, own in chapters for q in own), _)
                    for topic, questions in chapters:
                        for q in questions:
                            tally = Tally.of([totals[q.id] for totals in totals if q.id in totals])
                            asked = map(without_formulas, (topic, labels[q.id], q.answer))
                            most = _most_misplaced(figures.misplacements.of(q))
                            counts = (*_tally(tally), *_showing(tally), *most)
                            hands = together[q.id].tally if q.id in together else Tally()
                            yield cohort.name, pack.title, *asked, *counts, *hands[:2]

        columns = [(_("Class"), WORD), (_("Pack"), NAME), (_("Topic"), NAME)]
        columns += [(_("Question"), SENTENCE), (_("Right answer"), SENTENCE)]
        columns += self._tally_columns() + self._showing_columns()
        columns += [(_("Misplaced most often"), NAME), *_figures(_("Times misplaced"))]
        columns += _figures(_("Hands and teams"), _("Hands and teams right"))
        length = sum(found.size for packs in self._findings.values() for found in packs.values())
        return Table("questions", _("Questions"), columns, rows, length, wraps=True)

    def _words(self, game: str) -> GameWords:
        return self._games.get(game) or GameWords()

    def _answers(self) -> Table:
        """A row for each answer, with the question as it was worded then."""
        _ = self._translator
        game_name = cache(lambda game: _(self._words(game).title))
        form_name = cache(partial(game_words.form_name, _=_))

        @lru_cache(maxsize=8)
        def wording(revision: str) -> dict[str, tuple[str, str]]:
            pack = self._pack(revision)
            chapters = [*pack.chapters(), (_(NOTES), pack.notes)]
            labels = labels_of((q for _title, own in chapters for q in own), _)
            return {
                q.id: (without_formulas(title), without_formulas(labels[q.id]))
                for title, questions in chapters
                for q in questions
            }

        def rows_of(pack: str, player: str | None) -> Iterator[Row]:
            seen: set[tuple[str, str]] = set()
            who = (*self._people[player], self._titles[pack])
            for date, visit, revision, question, game, form, *answer, ticks, aid in self._db.run(
                "SELECT date, visit, revision, question, game, form, given, correct, ticks, help"
                " FROM answers WHERE player IS ? AND pack = ? AND scope = 'class'"
                " ORDER BY cabinet, boot, seq",
                *(player, pack),
            ):
                first = (pair := (player or visit, question)) not in seen and aid != SHOWN
                seen.add(pair)
                asked = (*wording(revision).get(question, ("", "")), game_name(game))
                helped = aid not in ("", SHOWN, FEW)
                given, right = answer[0] and without_formulas(answer[0]), answer[1]
                how = (form_name(form), given, right, first, helped, ticks / TICKS_PER_SECOND)
                yield local(date), *who, *asked, *how, aid == SHOWN, aid == FEW

        def rows() -> Iterator[Row]:
            pairs = f"SELECT DISTINCT pack, player FROM rounds WHERE {self._whose} ORDER BY pack"
            for pack, player in self._db.run(pairs, self._ids).fetchall():
                yield from rows_of(pack, player)

        columns = [(_("Date"), DATE), *self._who_columns(), (_("Topic"), NAME)]
        columns += [(_("Question"), SENTENCE), (_("Game"), NAME), (_("Form"), WORD)]
        columns += [(_("Given"), NAME)]
        columns += _figures(_("Right"), _("First try"), _("With help"), _("Seconds"))
        columns += _figures(_("Shown"), _("Easier form"))
        return Table("answers", _("Answers"), columns, rows, self._count("answers"))

    def _rounds(self) -> Table:
        _ = self._translator

        @cache
        def mode_name(game: str, mode: str, revision: str) -> str:
            return self._words(game).mode(mode, self._pack(revision).topics, _)

        def rows() -> Iterator[Row]:
            for date, player, pack, revision, game, mode, *result, ticks, details in self._db.run(
                "SELECT date, player, pack, revision, game, mode, score, finished, ticks, details"
                f" FROM rounds WHERE {self._whose} ORDER BY cabinet, boot, seq",
                self._ids,
            ):
                who = (*self._people[player], self._titles[pack])
                what = (_(self._words(game).title), mode_name(game, mode, revision))
                told = self._words(game).details(json.loads(details), _)
                yield local(date), *who, *what, *result, ticks / TICKS_PER_SECOND, told

        columns = [(_("Date"), DATE), *self._who_columns(), (_("Game"), NAME)]
        columns += [(_("Mode"), SENTENCE), *_figures(_("Points"), _("Finished"), _("Seconds"))]
        columns += [(_("Details"), SENTENCE)]
        return Table("rounds", _("Rounds"), columns, rows, self._count("rounds"))

    def _contacts(self, events: Sequence[Event]) -> Table:
        """Each visitor, in the order of their best scores."""
        _ = self._translator
        rows: list[Row] = []
        for event in events:
            for place, visitor in enumerate(Events(self._db).visitors(event.id), 1):
                *details, consent, newsletter = visitor.contact or [""] * len(Contact._fields)
                who = (event.name, visitor.nickname, *details, bool(consent), bool(newsletter))
                played = (visitor.best, place, visitor.rounds, local(visitor.registered))
                rows.append((*who, *played, consent, newsletter))
        names = (_("Event"), _("Name"), _("First name"), _("Last name"))
        columns = [(title, NAME) for title in (*names, _("School or organisation"))]
        columns += [(_("E-mail address"), SENTENCE)]
        columns += _figures(_("Consent"), _("Newsletter"), _("Points"), _("Place"), _("Rounds"))
        columns += [(_("Date"), DATE), (_("Consent text"), SENTENCE)]
        columns += [(_("Newsletter text"), SENTENCE)]
        return Table("contacts", _("Visitors"), columns, lambda: iter(rows), len(rows))

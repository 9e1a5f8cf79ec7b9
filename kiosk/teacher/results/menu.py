"""What the class knows: from the choice of class and pack to the pages of figures."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import TypeVar

from kiosk.games.catalogue import GAMES
from kiosk.packs.labels import title_of, what_is_heard
from kiosk.reports import activity_words, overview, verdicts, wording
from kiosk.reports.activity_results import answered_activities, results_of
from kiosk.reports.example import example_folder, has_example, load_example, remove_example
from kiosk.reports.figures import (
    Cohort,
    Figures,
    Hard,
    Played,
    Pupil,
    cohorts,
    figures_of,
    packs_played,
)
from kiosk.reports.tally import FEW
from kiosk.reports.times_tables import Grid, TimesTables
from kiosk.reports.verdicts import Assessment, Standing
from kiosk.session.store import Store
from kiosk.storage.database import Database
from kiosk.storage.packs.titles import distinct_titles
from kiosk.storage.pupils.activities import Activity
from kiosk.teacher.close_look import CloseLook, has_media
from kiosk.teacher.navigator import Navigator, when
from kiosk.teacher.pictures import NotePictures, question_item
from kiosk.teacher.results.activities import show_activity
from kiosk.teacher.results.charts import (
    ActivityPage,
    ChartRow,
    HeatMap,
    ProgressChart,
    VerdictChart,
)
from kiosk.teacher.results.times_grid import TimesGrid
from kiosk.ui.art.icons import icon
from kiosk.ui.menu import Item

T = TypeVar("T")

_ROOMY_NOTE = 180
"""A note with more letters has no room for empty lines."""


def _verdict_text(verdict: Assessment, counted: Callable[[int], str]) -> str:
    """A line for each group of a verdict. Weak groups are listed by name, the others counted."""
    lines = [verdict.all_clear] if verdict.all_clear else []
    for standing, title, members in verdict.groups:
        names = ", ".join(member.name for member in members)
        lines.append(f"{title}: {names if standing.is_alarming else counted(len(members))}")
    return "\n".join(lines)


class Results:
    def __init__(self, nav: Navigator, store: Store) -> None:
        self._nav = nav
        self._store = store

    def _read(
        self, folder: Path | None, job: Callable[[Database], T], then: Callable[[T], object]
    ) -> None:
        """Run `job` on the example's database in `folder`, or on the real one if that is None."""

        def read() -> T:
            if folder:
                with Database(folder) as example:
                    return job(example)
            with self._store.database.snapshot():
                return job(self._store.database)

        self._nav.fetch(read, then)

    def open(self) -> None:
        _, data = self._nav.translator, self._store.database.folder

        def survey(database: Database) -> tuple[list[Cohort], list[Cohort]]:
            if data and has_example(data):
                with Database(example_folder(data)) as example:
                    return cohorts(database, _), cohorts(example, _)
            return cohorts(database, _), []

        self._before = self._nav.page
        self._read(None, survey, lambda found: self._list_classes(*found))

    def open_activity(self, activity: Activity, folder: Path | None = None) -> None:
        """Show how a lesson, quiz or test went. B returns to the page that is showing now."""
        self._read(
            folder, partial(results_of, activity=activity), partial(show_activity, self._nav)
        )

    def _reopen(self, *_result: object) -> None:
        self._nav.back_to(self._before)
        self.open()

    def _list_classes(self, real: Sequence[Cohort], made_up: Sequence[Cohort]) -> None:
        _, nav, data = self._nav.translator, self._nav, self._store.database.folder
        items = [Item(_("Today and in all"), self._fetch_activity, icon("trophy"))]
        items += [Item(c.name, partial(self._of_class, None, c), icon("group")) for c in real]
        if data and made_up:
            folder, remove = example_folder(data), partial(remove_example, data)
            items += [
                Item(c.name, partial(self._of_class, folder, c), icon("group"), _("Made-up data"))
                for c in made_up
            ]
            items.append(
                Item(
                    _("Remove the example"),
                    partial(nav.fetch, remove, self._reopen),
                    icon("cross"),
                )
            )
        elif data:
            load = partial(
                nav.long_jobs.run_with_bar,
                partial(load_example, data, _.language),
                self._reopen,
            )
            items.append(Item(_("Load an example class"), load, icon("plus")))
        nav.menu(_("What the class knows"), lambda: items, columns=3)

    def _fetch_activity(self) -> None:
        _, nav = self._nav.translator, self._nav

        def count(database: Database) -> dict[str, overview.Activity]:
            today = _("Today") if database.calendar() else _("Since switch-on")
            return {
                today: overview.activity(database, only_today=True),
                _("All time"): overview.activity(database, only_today=False),
            }

        def show(columns: dict[str, overview.Activity]) -> None:
            games = {game.id: _(game.title) for game in GAMES}
            nav.open(ActivityPage(nav.ui(), _("Today and in all"), columns, games, nav.back))

        self._read(None, count, show)

    def _of_class(self, folder: Path | None, cohort: Cohort) -> None:
        _, nav = self._nav.translator, self._nav

        def open_pack(key: str, activities: Sequence[Item] = ()) -> None:
            self._read(
                folder,
                lambda database: figures_of(database, cohort, key, _),
                partial(self._of_pack, cohort, activities),
            )

        def survey(database: Database) -> tuple[list[Played], list[Activity], Mapping[str, str]]:
            held = answered_activities(database, cohort.id)
            return packs_played(database, cohort), held, distinct_titles(database)

        def choose(
            packs: Sequence[Played], held: Sequence[Activity], titles: Mapping[str, str]
        ) -> None:
            activities = self._activity_items(folder, held, titles)
            items = [
                Item(
                    pack.title,
                    partial(open_pack, pack.key),
                    icon("books"),
                    _.ngettext("{n} pupil", "{n} pupils", pack.pupils)
                    if pack.pupils
                    else _("Whole class"),
                )
                for pack in packs
            ]
            if len(packs) == 1:
                open_pack(packs[0].key, activities)
            elif packs or activities:
                nav.menu(cohort.name, lambda: [*activities, *items], columns=2)
            else:
                nav.read(cohort.name, _("Nobody has answered a question yet."))

        self._read(folder, survey, lambda found: choose(*found))

    def _activity_items(
        self, folder: Path | None, held: Sequence[Activity], titles: Mapping[str, str]
    ) -> list[Item]:
        """A card for the latest, and one for the list of all if there are more."""
        _, nav = self._nav.translator, self._nav

        def card(activity: Activity, label: str) -> Item:
            date = when(activity.date, _)
            detail = " · ".join(filter(None, (date, titles[activity.pack])))
            return Item(label, partial(self.open_activity, activity, folder), icon("clock"), detail)

        def list_all() -> None:
            cards = [
                card(one, f"{len(held) - later}. {activity_words.kind(one, _)}")
                for later, one in enumerate(held)
            ]
            nav.menu(_("Lessons, quizzes and tests"), lambda: cards)

        items = [card(one, activity_words.as_the_last(one, _)) for one in held[:1]]
        if held[1:]:
            items.append(
                Item(
                    _("Lessons, quizzes and tests"),
                    list_all,
                    icon("again"),
                    _("The earlier ones too"),
                )
            )
        return items

    def _of_pack(self, cohort: Cohort, activities: Sequence[Item], figures: Figures) -> None:
        _, nav, heading = self._nav.translator, self._nav, f"{cohort.name} · {figures.pack}"
        if not (figures.has_answers or activities):
            nav.read(heading, _("Nobody has answered a question yet."))
            return
        size = len(figures.pupils)
        topics = [
            ChartRow(c.title, verdicts.of_topic(figures, c), c.tally, c.size * size, c.all_answers)
            for c in figures.chapters
        ]
        pupils = [
            ChartRow(
                p.name,
                verdicts.of_pupil(p.tally),
                p.current,
                figures.size,
                p.tally,
                wording.minutes(p.ticks),
            )
            for p in figures.pupils
        ]

        def chart(lines: Sequence[ChartRow], titles: Mapping[Standing, str]) -> None:
            nav.open(ProgressChart(nav.ui(), heading, lines, titles, nav.back))

        def who_needs_help() -> None:
            verdict = verdicts.on_pupils(figures, _)
            nav.open(VerdictChart(nav.ui(), heading, verdict, nav.back))

        def heat_map() -> None:
            nav.open(HeatMap(nav.ui(), heading, figures, nav.back))

        items = [
            Item(
                _("Teach these again"),
                partial(self._list_hardest, figures),
                icon("warning"),
                _("The hardest questions"),
            ),
            Item(
                _("Who needs help"),
                who_needs_help,
                icon("star"),
                _("A verdict for each pupil"),
            ),
            Item(_("Topics"), partial(chart, topics, verdicts.topic_titles(_)), icon("books")),
            Item(_("Heat map"), heat_map, icon("flame"), _("Each pupil in each topic")),
            Item(
                _("Pupils"),
                partial(chart, pupils, verdicts.pupil_titles(_)),
                icon("group"),
                _("Progress and play time"),
            ),
        ]
        if figures.times_tables:
            grids = partial(self._list_grids, figures.times_tables, figures.pupils)
            detail = _("A grid for the class and each pupil")
            items.insert(2, Item(_("Times tables"), grids, icon("subject_maths"), detail))
        items = [*activities[:1], *(items if figures.pupils else items[:1]), *activities[1:]]
        notes = [self._summary(figures)] * len(items)
        if activities:  # the class may be watching the way to its last quiz
            notes[0] = self._summary(figures, with_pupils=False)
        nav.menu(heading, lambda: items, notes=notes)

    def _list_grids(self, tables: TimesTables, pupils: Sequence[Pupil]) -> None:
        _, nav = self._nav.translator, self._nav
        titles = wording.level_titles(_)

        def show(who: int) -> None:
            nav.open(TimesGrid(nav.ui(), tables, pupils, who, nav.back))

        def card(who: int, name: str, grid: Grid) -> Item:
            (known, count), (weak, weak_count), *_rest = tables.legend(grid)
            detail = f"{titles[known]}: {count}/{len(grid)} · {titles[weak]}: {weak_count}"
            return Item(name, partial(show, who), None if who else icon("group"), detail)

        items = [card(0, _("Whole class"), tables.of_class)]
        items += [card(who, p.name, tables.of_pupil[p.id]) for who, p in enumerate(pupils, 1)]
        nav.menu(_("Times tables"), lambda: items, columns=2)

    def _summary(self, figures: Figures, *, with_pupils: bool = True) -> str:
        _, tally = self._nav.translator, figures.tally
        pupils = _verdict_text(
            verdicts.on_pupils(figures, _), partial(_.ngettext, "{n} pupil", "{n} pupils")
        )
        topics = _verdict_text(
            verdicts.on_topics(figures, _), lambda n: _.ngettext("{n} topic", "{n} topics", n)
        )
        parts = (
            _("Pupils") + f"\n{pupils}",
            _("Topics") + f"\n{topics}",
            "\n".join(wording.counts(tally, _) + wording.together(figures.together, _)),
        )
        return "\n\n".join(parts if with_pupils else parts[1:])

    def _list_hardest(self, figures: Figures) -> None:
        _, nav, hardest = self._nav.translator, self._nav, figures.hardest
        if not hardest:
            nav.read(_("Teach these again"), verdicts.without_hard_questions(figures, _))
            return

        def details(hard: Hard) -> str:
            question = hard.question
            answers = [wording.solution(hard, _), "\n".join(wording.wrong_answers(hard, _))]
            if question.items:  # a long solution would hide the rest, and A shows one of pictures
                answers = answers[1:] if question.option_pictures else answers[::-1]
            counts = wording.counts(hard.tally, _) + wording.together(hard.together, _)
            if hard.tally.met < FEW:
                counts.append(_("Too few answers yet"))
            counts.append(f"{still}: {hard.tally.missed}")
            parts = (
                question.prompt,
                *what_is_heard(question, _),
                *answers,
                "\n".join(counts),
            )
            is_crowded = (
                question.picture or question.option_pictures or len("".join(parts)) > _ROOMY_NOTE
            )
            return ("\n" if is_crowded else "\n\n").join(filter(None, parts))

        def look_at(place: int) -> None:
            if has_media((hard := hardest[place]).question):
                questions = [each.question for each in hardest]
                nav.open(CloseLook(nav.ui(), questions, figures.language, place, nav.back))
            else:
                nav.read(hard.chapter, details(hard))

        def pictures(place: int) -> NotePictures:
            hard = hardest[place]
            question, given = hard.question, [*hard.misplaced, *hard.wrong]
            shown = [text or "" for text, _n in given]
            # The note calls misplaced pictures by their places, so they must stand alone.
            is_named = any(question.picture_of(item) for item, _n in hard.misplaced)
            return NotePictures(question, shown if is_named else [question.answer, *shown])

        still = _("Still wrong")
        items = [
            question_item(
                hard.question,
                title_of(hard.question, _),
                partial(look_at, place),
                wording.counts(hard.tally, _)[0],
            )
            for place, hard in enumerate(hardest)
        ]
        nav.menu(
            _("Teach these again"), lambda: items, notes=[*map(details, hardest)], pictures=pictures
        )

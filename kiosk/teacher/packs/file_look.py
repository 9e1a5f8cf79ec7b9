"""Looking at one file: load it, read it another way, or leave it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from kiosk.base.languages import LANGUAGES
from kiosk.packs import limits
from kiosk.packs.import_options import Direction, ImportOptions, TableChoice
from kiosk.packs.labels import shortened, title_of
from kiosk.packs.model import Pack
from kiosk.packs.problems import Severity
from kiosk.packs.reading import Reading
from kiosk.packs.words import samples_of, size_of
from kiosk.session.file_preview import read_around
from kiosk.session.stick_loader import StickLoader
from kiosk.session.stick_notices import left_out_of
from kiosk.session.store import Store
from kiosk.session.stored_media import StoredMedia
from kiosk.storage.packs.arrivals import MAKING_ROOM, FileResult, StickFile
from kiosk.storage.packs.library import Status
from kiosk.storage.packs.teachers_import import import_file, preview
from kiosk.teacher.close_look import CloseLook, has_media
from kiosk.teacher.navigator import Navigator, cycled, dial
from kiosk.teacher.packs.file_page import FilePage
from kiosk.teacher.packs.updates import Updates
from kiosk.ui.art.icons import icon
from kiosk.ui.menu import Item
from kiosk.ui.page import Action

_SAMPLE_LETTERS = 60


class FileLook:
    def __init__(
        self,
        nav: Navigator,
        store: Store,
        loader: StickLoader,
        file: StickFile,
        heading: str,
        then: Callable[[], object],
    ) -> None:
        """`then` is called when the file is loaded or left, but not when the teacher goes back."""
        self._nav = nav
        self._store = store
        self._loader = loader
        self._file = file
        self._then = then
        self._heading, self._return_page = heading, nav.page
        self._table = 0
        """The index of the table whose columns are shown."""
        self._media = StoredMedia(store)

    def open(self) -> None:
        def show() -> None:
            nav, ui = self._nav, replace(self._nav.ui(), media=self._media)
            self._page = FilePage(
                ui, self._heading, self._reading, self._buttons(), nav.back, self._forget_media
            )
            nav.open(self._page)

        self._read(None, show)

    def _forget_media(self) -> None:
        self._media.previewed = {}

    def _read(self, options: ImportOptions | None, then: Action, place: int = 0) -> None:
        """Of a large file's media, those of the questions around `place` are at hand afterwards."""
        nav = self._nav

        def take(reading: Reading | None) -> None:
            if reading is None or reading.format is None:
                self._fail()
            else:
                self._reading, self._media.previewed = replace(reading, media={}), reading.media
                then()

        work = partial(
            preview, self._store.database.folder, self._file, nav.translator.language, options
        )
        nav.long_jobs.run_with_bar(partial(read_around, work, place), take)

    def _change(self, options: ImportOptions) -> None:
        self._read(options, lambda: self._page.show(self._reading, self._buttons()))

    def _fail(self) -> None:
        _ = self._nav.translator
        text = _("Could not be read: {names}. Plug the stick in again.", names=self._file.name)
        self._finish(text, good=False)

    def _finish(self, *report: str, good: bool = True) -> None:
        self._loader.settle(self._file)
        self._nav.back_to(self._return_page)
        if report:
            self._nav.tell(*report, good=good, then=self._then)
        else:
            self._then()

    def _buttons(self) -> list[Item]:
        _, pack = self._nav.translator, self._reading.pack
        looks = []
        if pack and any(map(has_media, pack.recorded())):
            looks = [
                Item(_("Look through it"), partial(self._look_closely, pack), icon("magnifier"))
            ]
        return [
            self._load_button(),
            *looks,
            Item(_("Read it another way"), self._choose, icon("wrench")),
            Item(_("Leave it"), self._finish, icon("door")),
        ]

    def _look_closely(self, pack: Pack) -> None:
        nav, questions = self._nav, pack.recorded()

        def turn_to(place: int, show: Action) -> None:
            if questions[place].media() <= self._media.previewed.keys():
                show()
            else:
                self._read(self._reading.options, show, place)

        page = partial(CloseLook, self._page.ui, questions, pack.language, 0, nav.back, turn_to)
        turn_to(0, lambda: nav.open(page()))

    def _load_button(self) -> Item:
        _, pack = self._nav.translator, self._reading.pack
        size = size_of(len(pack.recorded()) if pack else 0, _, words=bool(pack and pack.groups))
        return Item(_("Load it"), self._load if pack else self._show_problems, icon("play"), size)

    def _load(self) -> None:
        _, nav = self._nav.translator, self._nav

        def done(result: FileResult | None) -> None:
            self._store.refresh()
            if result is None or result.status is Status.REFUSED:
                self._fail()
            elif result.status is Status.NO_ROOM:
                self._finish(result.summary(_), _(MAKING_ROOM), good=False)
            elif result.changes:
                nav.back_to(self._return_page)
                Updates(nav, self._store, self._loader).decide(self._file, result, self._then)
            else:
                self._finish(result.summary(_), *left_out_of(result, _))

        database, options = self._store.database, self._reading.options
        work = partial(
            import_file, database.folder, database.calendar, self._file, _.language, options
        )
        nav.long_jobs.run_with_bar(work, done)

    # Reading it another way

    def _choose(self) -> None:
        _ = self._nav.translator
        self._nav.menu(_("Read it another way"), self._choices, note=self._sample)

    def _sample(self) -> str:
        _, pack, tables = self._nav.translator, self._reading.pack, self._reading.tables
        if pack is None:
            return self._reading.problems[0].message(_)
        shown = samples_of(pack)
        if len(tables) > 1:
            own = [q for q in pack.recorded() if tables[self._table % len(tables)].holds(q)]
            shown = own[: len(shown)]
        short = partial(shortened, letters=_SAMPLE_LETTERS)
        return "\n\n".join(
            f"{short(title_of(q, _))}\n→ {short(q.answer)}" if q.forms else q.answer for q in shown
        )

    def _choices(self) -> list[Item]:
        _, reading = self._nav.translator, self._reading
        items = [self._load_button()]
        if reading.is_import:
            items += [*self._layouts(), *self._columns(), *self._direction(), *self._naming()]
        if problems := [p for p in reading.problems if p.severity is not Severity.ERROR]:
            label = _("Problems in the file")
            items.append(Item(label, self._show_problems, icon("warning"), str(len(problems))))
        return items

    def _layouts(self) -> list[Item]:
        _, reading = self._nav.translator, self._reading
        names = dict(reading.layouts)
        if len(names) < 2 or reading.layout not in names:
            return []

        def turn(step: int) -> None:
            layout = cycled(reading.layout, sorted(names), step)
            self._change(replace(reading.options, layout=layout, columns=()))

        place = f"{sorted(names).index(reading.layout) + 1}/{len(names)}"
        return [dial(_("Read it as"), place, turn, _(names[reading.layout]))]

    def _columns(self) -> list[Item]:
        _, reading, items = self._nav.translator, self._reading, []
        if not reading.tables:
            return []
        table = reading.tables[number := self._table % len(reading.tables)]
        if len(reading.tables) > 1:

            def turn(step: int) -> None:
                self._table = number + step

            flipped = reading.options.with_columns(
                replace(table.chosen, left_out=not table.chosen.left_out)
            )
            used = self._nav.said(not table.chosen.left_out)
            items += [
                dial(
                    _("Table"),
                    f"{number + 1}/{len(reading.tables)}",
                    turn,
                    shortened(table.title, 24),
                ),
                dial(_("Use this table"), used, lambda _step: self._change(flipped)),
            ]
        for label, column, asked in (
            (_("Question"), table.chosen.prompt, True),
            (_("Right answer"), table.chosen.answer, False),
        ):
            turn_column = partial(self._turn_column, table, column, asked=asked)
            items.append(dial(label, shortened(table.names[column], 18), turn_column))
        return items

    def _turn_column(self, table: TableChoice, column: int, step: int, *, asked: bool) -> None:
        new = cycled(column, [n for n, name in enumerate(table.names) if name], step)
        options = replace(self._reading.options, layout=self._reading.layout)
        self._change(options.with_columns(table.with_column(new, asked=asked)))

    def _direction(self) -> list[Item]:
        _, options = self._nav.translator, self._reading.options

        def turn(step: int) -> None:
            self._change(
                replace(options, direction=cycled(options.direction, list(Direction), step))
            )

        return (
            [dial(_("Ask it"), _(options.direction.label), turn)] if self._reading.has_pairs else []
        )

    def _naming(self) -> list[Item]:
        _, options, pack = self._nav.translator, self._reading.options, self._reading.pack
        if pack is None:
            return []

        def turn(step: int) -> None:
            self._change(replace(options, language=cycled(pack.language, tuple(LANGUAGES), step)))

        items = [dial(_("Language"), LANGUAGES[pack.language].name, turn)]
        if pack.topics:
            items.append(
                Item(_("Subject"), self._choose_subject, detail=shortened(pack.subject, 40))
            )
        return items

    def _choose_subject(self) -> None:
        _, nav, page = self._nav.translator, self._nav, self._nav.page

        def take(subject: str) -> None:
            nav.back_to(page)
            self._change(replace(self._reading.options, subject=subject))

        known = sorted({pack.subject for pack in self._store.snapshot.packs if pack.subject})
        write = partial(nav.write, _("Subject"), "", limits.SUBJECT, take)
        items = [
            Item(_("Write it anew"), write, icon("plus")),
            *(Item(subject, partial(take, subject), icon("books")) for subject in known),
        ]
        nav.menu(_("Subject"), lambda: items, columns=2)

    def _show_problems(self) -> None:
        _ = self._nav.translator
        listed = "\n".join(problem.with_place(_) for problem in self._reading.problems)
        self._nav.read(_("Problems in the file"), listed)

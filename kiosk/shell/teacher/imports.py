"""Loading a table or a quiz from anywhere on a stick, after a look at what it would become."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from kiosk.i18n import LANGUAGE_NAMES, LANGUAGES
from kiosk.packs.imports.entries import Direction, Recipe
from kiosk.packs.reading import Reading
from kiosk.packs.words import size_of
from kiosk.shell.loading_bay import LoadingBay
from kiosk.shell.teacher.desk import Desk, cycled, dial
from kiosk.storage.importing import Importable, find_importable, import_file, preview
from kiosk.storage.intake import Arrival
from kiosk.storage.library import Status
from kiosk.ui.art.icons import icon
from kiosk.ui.menu import Item

_SAMPLES, _SAMPLE_LETTERS = 4, 60


def _short(text: str, letters: int = _SAMPLE_LETTERS) -> str:
    return text if len(text) <= letters else text[:letters] + "…"


class Imports:
    def __init__(self, desk: Desk, bay: LoadingBay) -> None:
        self._desk, self._bay = desk, bay

    def open(self) -> None:
        desk = self._desk
        search = partial(find_importable, self._bay.places, desk.translator.language)
        self._bay.work_long(desk.kit(), desk.stage, search, self._list)

    def _list(self, result: tuple[Sequence[Importable], bool] | None) -> None:
        _, desk, (files, complete) = self._desk.translator, self._desk, result or ((), False)
        heading = _("Import a file")
        advice = _("Not all of the stick was searched. Put the file into the folder “pakete”.")
        items = [
            Item(
                file.name,
                partial(self._read, file, None),
                icon("books"),
                size_of(file.size, _, words=file.is_word_list),
            )
            for file in files
        ]
        if not complete:
            items.append(
                Item(
                    _("Is your file missing?"), partial(desk.read, heading, advice), icon("warning")
                )
            )
        if items:
            self._files = desk.menu(heading, lambda: items)
        else:
            desk.tell(
                _("No table, vocabulary list or quiz was found. Plug in a stick that has one."),
                good=False,
            )

    def _read(self, file: Importable, recipe: Recipe | None) -> None:
        desk = self._desk

        def take(reading: Reading | None) -> None:
            if reading is None or (recipe is None and reading.pack is None):
                self._failed(file)
                return
            self._reading = reading
            if recipe is None:
                desk.menu(file.name, partial(self._items, file), note=self._sample)

        work = partial(preview, desk.database.folder, file.path, desk.translator.language, recipe)
        self._bay.work_apart(desk.stage, work, take)

    def _failed(self, file: Importable) -> None:
        _ = self._desk.translator
        self._desk.tell(
            _("Could not be read: {names}. Plug the stick in again.", names=file.name), good=False
        )

    def _sample(self) -> str:
        _, pack = self._desk.translator, self._reading.pack
        if pack is None:
            return self._reading.problems[0].message(_)
        return "\n\n".join(
            f"{_short(q.prompt)}\n→ {_short(q.answer)}" if q.forms else q.answer
            for q in pack.recorded()[:_SAMPLES]
        )

    def _items(self, file: Importable) -> list[Item]:
        _, desk, reading = self._desk.translator, self._desk, self._reading
        recipe, columns = reading.recipe, [n for n, name in enumerate(reading.columns) if name]
        ways = {
            Direction.FORWARD: _("as it is"),
            Direction.BACKWARD: _("turned round"),
            Direction.BOTH: _("both ways"),
        }

        def change(new: Recipe) -> None:
            self._read(file, new)

        def turn_column(step: int, *, asked: bool) -> None:
            """Taking the other side's column swaps the two."""
            own, other = (recipe.prompt, recipe.answer)[:: 1 if asked else -1]
            new = cycled(own, columns, step)
            prompt, answer = (new, own if new == other else other)[:: 1 if asked else -1]
            change(replace(recipe, prompt=prompt, answer=answer))

        items = []
        if pack := reading.pack:
            size = size_of(len(pack.recorded()), _, words=bool(pack.groups))
            items.append(Item(_("Load it"), partial(self._load, file), icon("tick"), size))
        if recipe.prompt is not None and recipe.answer is not None and len(columns) > 2:
            items += [
                dial(label, _short(reading.columns[column], 18), partial(turn_column, asked=asked))
                for label, column, asked in (
                    (_("Question"), recipe.prompt, True),
                    (_("Right answer"), recipe.answer, False),
                )
            ]
        if reading.has_pairs:
            turned = partial(cycled, recipe.direction, list(Direction))
            items.append(
                dial(
                    _("Ask it"),
                    ways[recipe.direction],
                    lambda step: change(replace(recipe, direction=turned(step))),
                )
            )
        language = recipe.language or _.language
        spoken = partial(cycled, language, LANGUAGES)
        items.append(
            dial(
                _("Language"),
                LANGUAGE_NAMES[language],
                lambda step: change(replace(recipe, language=spoken(step))),
            )
        )
        if reading.problems:
            listed = "\n".join(problem.with_place(_) for problem in reading.problems)
            show = partial(desk.read, _("Problems in the file"), listed)
            items.append(
                Item(_("Problems in the file"), show, icon("warning"), str(len(reading.problems)))
            )
        return items

    def _load(self, file: Importable) -> None:
        _, desk = self._desk.translator, self._desk

        def done(arrival: Arrival | None) -> None:
            desk.archive.refresh()
            desk.back_to(self._files)
            if arrival is None or arrival.status is Status.REFUSED:
                self._failed(file)
            else:
                desk.tell(arrival.summary(_), good=True)

        database = desk.database
        work = partial(
            import_file, database.folder, database.calendar, file, _.language, self._reading.recipe
        )
        self._bay.work_apart(desk.stage, work, done)

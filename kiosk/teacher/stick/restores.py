"""Restoring a backup.

The teacher sees what it adds, can bring back pupils who were erased here, and can then erase those
who were erased on the other cabinet.
"""

from collections.abc import Callable, Sequence
from functools import partial

from kiosk.base.job_result import JobResult
from kiosk.session.stick_loader import StickLoader
from kiosk.session.store import Store
from kiosk.storage.backup.transfer.merge import RestoreChoices
from kiosk.storage.backup.transfer.preview import ErasedItem, Preview
from kiosk.storage.backup.transfer.restore_jobs import RestoreJobs
from kiosk.storage.backup.transfer.restoring import Found, find_backups
from kiosk.storage.erasure_notes import Erased
from kiosk.storage.pupils.erasing import Eraser
from kiosk.teacher.navigator import Navigator, dial, first_few, tick_box
from kiosk.ui.art.icons import icon
from kiosk.ui.menu import Item

_MEGABYTE = 1 << 20


class Restores:
    def __init__(self, nav: Navigator, store: Store, loader: StickLoader) -> None:
        self._nav = nav
        self._store = store
        self._loader = loader
        self._return_page = nav.page
        database = store.database
        self._jobs = RestoreJobs(database.folder, database.calendar, nav.translator.language)
        self._wanted: set[ErasedItem] = set()
        self._same_year = False

    def open(self) -> None:
        self._nav.long_jobs.run(partial(find_backups, self._loader.places), self._list)

    def _list(self, backups: Sequence[Found] | None) -> None:
        _, nav = self._nav.translator, self._nav
        items = [
            Item(one.name, partial(self._read, one), icon("usb"), f"{-(-one.size // _MEGABYTE)} MB")
            for one in backups or ()
        ]
        if items:
            nav.menu(_("Restore a backup"), lambda: items)
        else:
            advice = _(
                "No backup was found. Plug in the stick that has one,"
                " afresh if it was just written."
            )
            nav.tell(advice, good=False)

    def _work(
        self, job: Callable[..., JobResult | list[Preview]], then: Callable[[list[Preview]], object]
    ) -> None:
        _, nav = self._nav.translator, self._nav

        def finish(result: JobResult | list[Preview] | None) -> None:
            self._store.refresh()
            if isinstance(result, list):
                then(result)
            else:
                failed = [_("That did not finish. Restart the cabinet, and try again.")]
                nav.tell(*(result.lines if result else failed), good=False)

        nav.long_jobs.run_with_bar(job, finish)

    def _read(self, backup: Found) -> None:
        def show(previews: list[Preview]) -> None:
            self._backup, self._previews = backup, previews
            self._wanted, self._same_year = set(), False
            self._nav.menu(backup.name, self._choices, note=self._summary)

        self._work(partial(self._jobs.preview, backup.path), show)

    @property
    def _preview(self) -> Preview:
        return self._previews[self._same_year]

    def _summary(self) -> str:
        _, preview = self._nav.translator, self._preview
        counts = preview.counts(_).removesuffix(".").split(", ")
        parts = ["\n".join((_("This will be added."), *counts)), *preview.remarks(_)]
        if classes := preview.our_classes + preview.their_classes:
            parts.append(first_few(classes))
        if changed := len(preview.updated_packs) + len(preview.changed_pupils):
            parts.append(_("Packs and pupils that are brought up to date: {count}.", count=changed))
        return "\n\n".join((*parts, _("Nothing is deleted.")))

    def _choices(self) -> list[Item]:
        _, nav, preview = self._nav.translator, self._nav, self._preview
        lists = (f"{heading}:\n{', '.join(names)}" for heading, names in preview.lists(_).items())
        everything = "\n\n".join((preview.counts(_), *lists))
        items = [
            Item(_("See all"), partial(nav.read, self._backup.name, everything), icon("books")),
            Item(_("Add it"), self._add, icon("plus")),
        ]
        if erased := preview.erased_here:
            ticked = _("Asked back: {count} of {all}", count=len(self._wanted), all=len(erased))
            choose = partial(nav.menu, _("Who is to come back?"), self._boxes, columns=2)
            items.append(Item(_("Erased here, and left out"), choose, icon("group"), ticked))
        if self._previews[0].years_ahead:

            def flip(_step: int) -> None:
                self._same_year = not self._same_year

            detail = _("If its classes have their right names")
            items.append(dial(_("Same school year"), nav.said(self._same_year), flip, detail))
        return items

    def _boxes(self) -> list[Item]:
        return _tick_boxes(self._preview.erased_here, self._wanted)

    def _add(self) -> None:
        _, nav = self._nav.translator, self._nav

        def done(added: list[Preview]) -> None:
            nav.back_to(self._return_page)
            elsewhere = added[0].erased_elsewhere
            then = partial(self._offer_erasing, elsewhere) if elsewhere else None
            nav.tell(_("Added.") + " " + added[0].counts(_), good=True, then=then)

        choices = RestoreChoices({named.note.mark for named in self._wanted}, self._same_year)
        self._work(partial(self._jobs.restore, self._backup.path, choices), done)

    def _offer_erasing(self, elsewhere: Sequence[ErasedItem]) -> None:
        _, nav, chosen = self._nav.translator, self._nav, set[ErasedItem]()

        def ask() -> None:
            named = [one for one in elsewhere if one in chosen] or elsewhere
            job = partial(Eraser(self._store.database).erase, [one.note for one in named])
            warning = _("All their answers, rounds and saves go for good.")
            if any(one.note.kind is Erased.PACK for one in named):
                warning += " " + _("A pack goes with every pupil’s answers to it.")
            text = f"{first_few([one.label for one in named])}\n\n{warning}"
            erase = partial(nav.apply, job, partial(nav.back_to, self._return_page))
            nav.confirm_erasure(_("Erase here too: {count}", count=len(named)), text, erase)

        def items() -> list[Item]:
            erase = _("Erase here too: {count}", count=len(chosen or elsewhere))
            return [
                Item(_("Keep them here"), nav.back, icon("door")),
                Item(erase, ask, icon("cross"), _("All, or those that you tick")),
                *_tick_boxes(elsewhere, chosen),
            ]

        nav.menu(_("Erased elsewhere, and kept here"), items, columns=2)


def _tick_boxes(names: Sequence[ErasedItem], chosen: set[ErasedItem]) -> list[Item]:
    return [
        tick_box(
            one.label, partial(chosen.symmetric_difference_update, {one}), ticked=one in chosen
        )
        for one in names
    ]

"""Choosing what a pack of sums is to hold, and making it."""

from collections.abc import Callable, Sequence
from functools import partial

from kiosk.packs.sum_packs import shares, tables
from kiosk.packs.sum_packs.operations import LIMITS, OPERATIONS, plan_operations
from kiosk.packs.sum_packs.plan import Plan, as_taught
from kiosk.packs.sum_packs.shares import Selection, plan_selection
from kiosk.packs.words import size_of
from kiosk.session.store import Store
from kiosk.storage.packs.library import Listing
from kiosk.storage.packs.sum_packs import Made, make_sum_pack
from kiosk.teacher.navigator import Navigator, cycled, dial, tick_box
from kiosk.teacher.rows_menu import Rows
from kiosk.teacher.sums.page import SumsPage
from kiosk.ui.art.icons import icon
from kiosk.ui.menu import Item

_SETS_OF_TABLES = ((2, 5, 10), (3, 4, 8), (6, 7, 8, 9), tuple(tables.TABLES))
_FIRST_SIGNS, _FIRST_LIMIT = next(iter(OPERATIONS)), 100


class Sums:
    def __init__(self, nav: Navigator, store: Store, open_pack: Callable[[Listing], None]) -> None:
        self._nav, self._store, self._open_pack = nav, store, open_pack

    def open(self) -> None:
        _, nav = self._nav.translator, self._nav
        self._first_page = nav.page
        fractions = partial(self._choose_selection, _("Fractions"), shares.FRACTIONS)
        percentages = partial(self._choose_selection, _("Percentages"), shares.PERCENTAGES)
        kinds = [
            Item(_("Times tables"), self._choose_tables, icon("tables"), _("You choose which")),
            Item(
                _("The four operations"),
                self._choose_operations,
                icon("subject_maths"),
                _("Up to 10, 20, 100, 1000 or 10000"),
            ),
            Item(_("Fractions"), fractions, icon("fraction"), _("From halves to dividing")),
            Item(_("Percentages"), percentages, icon("percent"), _("A percentage of a number")),
        ]
        plans = (
            tables.plan_tables((), _),
            plan_operations(_FIRST_SIGNS, _FIRST_LIMIT, _),
            plan_selection(shares.FRACTIONS[0], _),
            plan_selection(shares.PERCENTAGES[0], _),
        )
        rows = [[kind] for kind in kinds]
        nav.open(
            SumsPage(nav.ui(), _("Make a maths pack"), lambda: rows, plans.__getitem__, nav.back)
        )

    def _ask(self, heading: str, rows: Rows, plan: Callable[[], Plan]) -> None:
        """Show the choices, and under them the item that makes the pack."""
        _, nav = self._nav.translator, self._nav

        def with_make() -> list[Sequence[Item]]:
            title = as_taught(plan().title, _)
            make = Item(_("Make the pack"), lambda: self._make(plan()), icon("plus"), title)
            return [*rows(), [make]]

        nav.open(SumsPage(nav.ui(), heading, with_make, lambda _index: plan(), nav.back))

    def _choose_tables(self) -> None:
        _, chosen = self._nav.translator, set[int]()
        extras = {"division": False, "to_twelve": False}

        def take(some: Sequence[int]) -> None:
            was_ticked = chosen == {*some}
            chosen.clear()
            chosen.update(() if was_ticked else some)

        def extra(label: str, name: str, *, forced: bool = False) -> Item:
            flip = partial(extras.update, {name: not extras[name]})
            return tick_box(label, flip, ticked=extras[name] or forced)

        def rows() -> list[list[Item]]:
            boxes = [
                tick_box(
                    str(n), partial(chosen.symmetric_difference_update, {n}), ticked=n in chosen
                )
                for n in tables.TABLES
            ]
            return [
                [
                    tick_box(tables.listed(some), partial(take, some), ticked=chosen == {*some})
                    for some in _SETS_OF_TABLES
                ],
                boxes[:6],
                boxes[6:],
                [
                    extra(_("Division too"), "division"),
                    extra(
                        as_taught(_("Up to × 12"), _),
                        "to_twelve",
                        forced=tables.goes_to_twelve(chosen),
                    ),
                ],
            ]

        self._ask(_("Which tables?"), rows, lambda: tables.plan_tables(chosen, _, **extras))

    def _choose_operations(self) -> None:
        _, signs, limit = self._nav.translator, _FIRST_SIGNS, _FIRST_LIMIT

        def turn_signs(step: int) -> None:
            nonlocal signs
            signs = cycled(signs, list(OPERATIONS), step)

        def turn_limit(step: int) -> None:
            nonlocal limit
            limit = cycled(limit, LIMITS, step)

        def rows() -> list[list[Item]]:
            return [
                [dial(_("Operations"), _(OPERATIONS[signs].label), turn_signs)],
                [dial(_("Numbers up to"), str(limit), turn_limit, _("The results too"))],
            ]

        self._ask(_("The four operations"), rows, lambda: plan_operations(signs, limit, _))

    def _choose_selection(self, heading: str, selections: Sequence[Selection]) -> None:
        _, chosen = self._nav.translator, selections[0]

        def choose(selection: Selection) -> None:
            nonlocal chosen
            chosen = selection

        def rows() -> list[list[Item]]:
            return [
                [tick_box(_(one.label), partial(choose, one), ticked=one is chosen)]
                for one in selections
            ]

        self._ask(heading, rows, lambda: plan_selection(chosen, _))

    def _make(self, plan: Plan) -> None:
        nav, database = self._nav, self._store.database
        plan = plan._replace(title=as_taught(plan.title, nav.translator))
        work = partial(
            make_sum_pack, database.folder, database.calendar, plan, nav.translator.language
        )
        nav.long_jobs.run(work, lambda made: nav.apply(lambda: None, partial(self._tell, made)))

    def _tell(self, made: Made | None) -> None:
        _, nav = self._nav.translator, self._nav
        if not (made and (pack := self._store.snapshot.pack(made.key))):
            nav.tell(_("The pack could not be made. Is the cabinet’s disk full?"), good=False)
            return
        if made.is_new:
            size = size_of(pack.questions, _, words=False)
            lines = [_("“{title}” is ready to play: {size}.", title=pack.title, size=size)]
        else:
            lines = [_("“{title}” was made before, and is among the packs.", title=pack.title)]
        if pack.hidden:
            lines.append(_("Pupils do not see it."))
        nav.back_to(self._first_page)
        nav.tell(*lines, good=True, then=partial(self._open_pack, pack))

"""The cabinet's settings, as a draft that is saved or discarded as a whole."""

import calendar
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from functools import partial
from typing import Any

from kiosk.base import settings
from kiosk.base.i18n import N_
from kiosk.base.languages import LANGUAGES
from kiosk.base.settings import Setting
from kiosk.games.catalogue import GAMES
from kiosk.hardware.clock import Clock
from kiosk.session.store import Store
from kiosk.storage.preferences import store_settings
from kiosk.teacher.navigator import Navigator, cycled, dial, tick_box
from kiosk.ui.art.icons import icon
from kiosk.ui.menu import Item

_ROUND_TIMES = range(30, 601, 30)
_FIRST_DAY = datetime(2026, 1, 1, 8)
_PARTS = {
    "day": (N_("Day"), range(1, 32)),
    "month": (N_("Month"), range(1, 13)),
    "year": (N_("Year"), range(2026, 2061)),
    "hour": (N_("Hour"), range(24)),
    "minute": (N_("Minute"), range(60)),
}


class Options:
    def __init__(self, nav: Navigator, store: Store, clock: Clock) -> None:
        self._nav = nav
        self._store = store
        self._clock = clock
        self._draft: dict[Setting[Any], Any] = {}
        self._time: datetime | None = None

    def open(self) -> None:
        _, self._before = self._nav.translator, self._nav.page
        self._draft, self._time = {}, None
        self._page = self._nav.menu(_("Settings"), self._items, self._leave)

    def _value(self, setting: Setting[Any]) -> Any:
        return self._draft.get(setting, self._store.snapshot.settings.get(setting))

    def _turn(self, setting: Setting[Any], choices: Sequence[Any], step: int) -> None:
        self._draft[setting] = cycled(self._value(setting), choices, step)

    def _dial(self, setting: Setting[Any], shown: str = "", choices: Sequence[Any] = ()) -> Item:
        _, value = self._nav.translator, self._value(setting)
        shown = shown or (self._nav.said(value) if isinstance(value, bool) else str(value))
        return dial(
            _(setting.help), shown, partial(self._turn, setting, choices or setting.choices)
        )

    def _text(self, setting: Setting[str]) -> Item:
        _, nav, value = self._nav.translator, self._nav, self._value(setting)

        def take(text: str) -> None:
            self._draft[setting] = text
            nav.back_to(self._page)

        edit = partial(nav.edit, _(setting.help), value, setting.longest, take, optional=True)
        return Item(_(setting.help), edit, value=value or "–")

    def _items(self) -> list[Item]:
        _, nav, value = self._nav.translator, self._nav, self._value
        time = self._time or self._clock.local_time()
        games = sum(value(settings.game_offered(game.id)) for game in GAMES)
        silent = _("Questions with sound are not asked.")
        return [
            self._text(settings.NAME),
            self._dial(settings.LANGUAGE, LANGUAGES[value(settings.LANGUAGE)].name),
            Item(
                _("Date and time"),
                self._set_time,
                value=LANGUAGES[_.language].date_and_time(time) if time else _("not known"),
            ),
            replace(self._dial(settings.VOLUME), detail="" if value(settings.VOLUME) else silent),
            *map(self._dial, (settings.MUSIC, settings.EFFECTS, settings.CALM)),
            Item(
                _("Games"),
                partial(nav.menu, _("Games"), self._games),
                value=f"{games}/{len(GAMES)}",
            ),
            self._dial(settings.RUN_SECONDS, choices=_ROUND_TIMES),
            self._dial(
                settings.FIGURE,
                _("Gallows") if value(settings.FIGURE) == "gallows" else _("Snowman"),
            ),
            self._dial(settings.BOARDS),
            self._text(settings.PRIZE_TODAY),
            self._text(settings.PRIZE_OVERALL),
            *map(self._dial, (settings.ATTRACT, settings.ATTRACT_SOUND)),
            self._dial(settings.GOAL),
            self._dial(settings.IDLE),
            self._dial(
                settings.STICKS,
                _("after the PIN") if value(settings.STICKS) == "pin" else _("by themselves"),
            ),
            Item(_("Save"), self._save, icon("tick")),
        ]

    def _games(self) -> list[Item]:
        _, games = self._nav.translator, GAMES
        on = [game.id for game in games if self._value(settings.game_offered(game.id))]

        def toggle(game: str) -> None:
            is_the_last = on == [game]  # at least one game stays on
            self._draft[settings.game_offered(game)] = game not in on or is_the_last

        return [
            tick_box(_(game.title), partial(toggle, game.id), ticked=game.id in on)
            for game in games
        ]

    def _set_time(self) -> None:
        _ = self._nav.translator

        def now() -> datetime:
            return self._time or self._clock.local_time() or max(_FIRST_DAY, datetime.now())

        def turn(part: str, step: int) -> None:
            parts = {name: getattr(now(), name) for name in _PARTS}
            days = calendar.monthrange(parts["year"], parts["month"])[1]
            parts[part] = cycled(
                parts[part], range(1, days + 1) if part == "day" else _PARTS[part][1], step
            )
            parts["day"] = min(parts["day"], calendar.monthrange(parts["year"], parts["month"])[1])
            self._time = datetime(**parts)

        def items() -> list[Item]:
            return [
                dial(_(label), f"{getattr(now(), part):02}", partial(turn, part))
                for part, (label, _choices) in _PARTS.items()
            ]

        self._nav.menu(_("Date and time"), items)

    def _save(self) -> None:
        nav = self._nav
        if self._time:
            self._clock.set(self._time)
        nav.apply(
            partial(store_settings, self._store.database, dict(self._draft)),
            partial(nav.back_to, self._before),
        )

    def _leave(self) -> None:
        _, nav = self._nav.translator, self._nav
        discard = partial(nav.back_to, self._before)
        if not self._time and all(
            self._store.snapshot.settings.get(s) == v for s, v in self._draft.items()
        ):
            discard()
            return
        items = [
            Item(_("Save"), self._save, icon("tick")),
            Item(_("Discard the changes"), discard, icon("cross")),
        ]
        nav.menu(_("Save the changes?"), lambda: items)

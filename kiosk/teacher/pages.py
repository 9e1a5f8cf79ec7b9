"""The few kinds of page of which the teacher's corner is made."""

from collections.abc import Callable, Sequence
from itertools import chain

import pygame

from kiosk.base.controls import Button, Input
from kiosk.engine import palette, stillness
from kiosk.engine.layout import wrap
from kiosk.engine.text import TOP, Style, write
from kiosk.session.store import Snapshot, Store
from kiosk.shell.pickers import Picker
from kiosk.teacher.pictures import NotePictures, draw_thumbnails
from kiosk.teacher.rows_menu import Rows, RowsMenu
from kiosk.ui import sounds, theme
from kiosk.ui.art.icons import icon
from kiosk.ui.context import UiContext
from kiosk.ui.full_page import FullPage
from kiosk.ui.grouped_menu import Group
from kiosk.ui.input_filters import QUIET_TICKS, Guard, Repeater
from kiosk.ui.menu import Item, Menu
from kiosk.ui.page import BODY, Action, Page

Items = Callable[[], Sequence[Item]]

_LIST = BODY.inflate(-100, 0)
_NOTE = pygame.Rect(BODY.topleft, (236, BODY.height))
_BESIDE = pygame.Rect(_NOTE.right + 6, BODY.top, BODY.width - _NOTE.width - 6, BODY.height)


class ListPage(Page):
    """A menu, with an optional note beside it.

    The items and the note are made afresh whenever something may have changed. The cursor wraps,
    so every direction leads somewhere even on a wrongly mounted joystick.
    """

    still = True

    def __init__(
        self,
        ui: UiContext,
        store: Store,
        heading: str | Callable[[], str],
        items: Items,
        back: Action,
        *,
        note: Callable[[], str] | None = None,
        notes: Sequence[str] = (),
        pictures: Callable[[int], NotePictures] | None = None,
        columns: int = 1,
    ) -> None:
        """Give either one `note` for the whole page, or `notes` with a text for each item.

        `pictures` is given the index of the item under the cursor, and they stand above the note.
        """
        note = (lambda: notes[self.menu.index]) if notes else note
        super().__init__(ui, "", back)
        self._store = store
        self._heading = heading
        self._items = items
        self._note, self._pictures_at = note, pictures
        area = _BESIDE if note else _LIST if columns == 1 else BODY
        self.menu: Menu = Menu(ui, [], area, columns=columns, row_height=48)
        self._guard = Guard(0)
        self.restock()

    def restock(self) -> None:
        self._snapshot, self._text = self._store.snapshot, self._note() if self._note else ""
        self.heading = self._heading if isinstance(self._heading, str) else self._heading()
        self.menu.set_items(self._items())
        self._pictures = self._pictures_at(self.menu.index) if self._pictures_at else None
        stillness.changed()

    def enter(self) -> None:
        super().enter()
        self._stale = True

    def act(self, pad: Input) -> None:
        if self._stale or self._snapshot is not self._store.snapshot or self.age % 60 == 0:
            self.restock()
        self._stale = pad.active or bool(pad.held)
        self.menu.update(self._guard.filter(pad))
        super().act(pad)

    def draw_body(self, canvas: pygame.Surface) -> None:
        if self._note:
            theme.panel(canvas, _NOTE)
            box = _NOTE.inflate(-24, -20)
            if self._pictures:
                box = self._pictures.draw(canvas, self.ui, box)
            write(canvas, self._text, box, Style(down=TOP), self.age)
        self.menu.draw(canvas)
        draw_thumbnails(canvas, self.ui, self.menu)


class RowsPage(FullPage, ListPage):
    """Rows of cards beside a note. The rows keep their lengths."""

    def __init__(
        self,
        ui: UiContext,
        store: Store,
        heading: str,
        rows: Rows,
        back: Action,
        note: Callable[[], str],
    ) -> None:
        super().__init__(ui, store, heading, lambda: [*chain(*rows())], back, note=note)
        self.menu = RowsMenu(ui, rows(), _BESIDE)


class Confirmation(ListPage):
    """A yes-or-no question. It opens on "no", and ignores a button that is still being pressed."""

    def __init__(
        self,
        ui: UiContext,
        store: Store,
        heading: str,
        warning: str,
        yes: Item,
        back: Action,
        pictures: Callable[[int], NotePictures] | None = None,
    ) -> None:
        _ = ui.translator
        items = [Item(_("No, leave it"), back, icon("door")), yes]
        super().__init__(
            ui, store, heading, lambda: items, back, note=lambda: warning, pictures=pictures
        )
        self._guard = Guard(QUIET_TICKS)


class MessagePage(Page):
    """Tells the teacher whether a job has succeeded or failed."""

    still = True
    _BOX = BODY.inflate(-100, -56)

    def __init__(self, ui: UiContext, heading: str, text: str, back: Action, *, good: bool) -> None:
        super().__init__(ui, heading, back)
        self.text = text
        self.good = good
        self._guard = Guard()
        ui.audio.play(sounds.UNLOCK if good else sounds.DENIED)

    def act(self, pad: Input) -> None:
        pad = self._guard.filter(pad)
        if pad.pressed & (Button.A | Button.B) or pad.pointer:
            self.go_back()

    def hints(self) -> Sequence[theme.Hint]:
        return super().hints()[1:2]

    def draw_body(self, canvas: pygame.Surface) -> None:
        box = self._BOX
        theme.panel(canvas, box, theme.GOOD if self.good else theme.BAD)
        theme.place(
            canvas, icon("tick" if self.good else "cross", 6), midleft=(box.left + 20, box.centery)
        )
        write(
            canvas,
            self.text,
            (box.left + 92, box.top + 12, box.width - 108, box.height - 24),
            Style(size=20),
            self.age,
        )


class GroupedPage(FullPage, Picker):
    columns, row_height = 2, 48

    def __init__(
        self,
        ui: UiContext,
        store: Store,
        heading: str,
        groups: Callable[[], list[Group]],
        back: Action,
    ) -> None:
        self._groups, self._is_stocked = groups, True
        super().__init__(ui, heading, back, store, None)

    def groups(self, snapshot: Snapshot) -> list[Group]:
        return self._groups() or [Group("", [])]

    def enter(self) -> None:
        super().enter()
        if not self._is_stocked:
            self.restock()
        self._is_stocked = False

    def draw_body(self, canvas: pygame.Surface) -> None:
        super().draw_body(canvas)
        draw_thumbnails(canvas, self.ui, self.grouped_menu.grid)
        if not self.grouped_menu.grid.items:
            _ = self.ui.translator
            write(canvas, _("There is nothing here yet."), BODY, Style(palette.MIST, across=0.5))


class ReadingPage(Page):
    """A text of any length, which the stick scrolls."""

    still = True
    _BOX = pygame.Rect(BODY.left + 16, BODY.top + 8, BODY.width - 48, 240)
    _LINES = 12

    def __init__(self, ui: UiContext, heading: str, text: str, read: Action, back: Action) -> None:
        super().__init__(ui, heading, back)
        self.text = text
        self._paragraphs = text.split("\n")
        self._read = read
        self._stick = Repeater()
        self._lines: list[str] = []
        self._first = 0
        self._wrap_ahead()

    def _wrap_ahead(self) -> None:
        """Wrap the text only as far as it has been read: a pack can have thousands of problems."""
        while self._paragraphs and len(self._lines) <= self._first + self._LINES:
            self._lines += [
                line.text for line in wrap(self._paragraphs.pop(0), self._BOX.width, 16).lines
            ]

    def act(self, pad: Input) -> None:
        dx, dy = self._stick.step(pad)
        if pad.pointer:
            dx = 1 if pad.pointer[1] > BODY.centery else -1
        self._first = max(0, self._first + dy + dx * self._LINES)
        self._wrap_ahead()
        self._first = min(self._first, max(0, len(self._lines) - self._LINES))
        if Button.A in pad.pressed:
            self._read()
        else:
            super().act(pad)

    def hints(self) -> Sequence[theme.Hint]:
        _, (_stick, *buttons) = self.ui.translator, super().hints()
        if len(self._lines) > self._LINES:
            return [theme.Hint(theme.STICK, _("Scroll")), *buttons]
        return buttons

    def draw_body(self, canvas: pygame.Surface) -> None:
        theme.panel(canvas, BODY)
        shown = "\n".join(self._lines[self._first : self._first + self._LINES])
        write(canvas, shown, self._BOX, Style(down=TOP), self.age)
        if self._first:
            theme.place(canvas, icon("arrow_up"), topright=(BODY.right - 10, BODY.top + 10))
        if self._first + self._LINES < len(self._lines):
            theme.place(canvas, icon("arrow_down"), bottomright=(BODY.right - 10, BODY.bottom - 10))

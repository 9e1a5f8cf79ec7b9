"""The teacher's pages: the way in, the menu, and what it leads to."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random

import pygame

from kiosk import settings
from kiosk.controls import Button, Input
from kiosk.engine.scenes import Stage
from kiosk.engine.text import TOP, Style, write
from kiosk.hardware.bindings import Bindings, to_json
from kiosk.hardware.joysticks import Joysticks
from kiosk.hardware.pad import Pad
from kiosk.shell.archive import Archive
from kiosk.shell.custodian import Custodian
from kiosk.shell.loading_bay import LoadingBay
from kiosk.shell.teacher.control_test import ControlTest
from kiosk.shell.teacher.gate import Gate, Throttle
from kiosk.shell.teacher.wizard import Wizard
from kiosk.storage.mappings import forget_mappings, store_mapping
from kiosk.storage.preferences import store_setting
from kiosk.storage.safekeeping import forget_mishaps
from kiosk.ui import look
from kiosk.ui.art.icons import icon
from kiosk.ui.kit import Kit
from kiosk.ui.menu import Item, Menu
from kiosk.ui.page import BODY, Action, Page

_LIST = BODY.inflate(-140, 0)


class ListPage(Page):
    """One column, so that any direction of a wrongly mounted joystick moves through it."""

    def __init__(
        self, kit: Kit, heading: str, items: Callable[[], Sequence[Item]], back: Action
    ) -> None:
        super().__init__(kit, heading, back)
        self._items = items
        self.menu = Menu(kit, items(), _LIST, row_height=48)

    def act(self, pad: Input) -> None:
        self.menu.restock(self._items())
        self.menu.update(pad)
        super().act(pad)

    def draw_body(self, canvas: pygame.Surface) -> None:
        self.menu.draw(canvas)


class ReadingPage(Page):
    def __init__(self, kit: Kit, heading: str, text: str, read: Action, back: Action) -> None:
        super().__init__(kit, heading, back)
        self._text, self._read = text, read

    def act(self, pad: Input) -> None:
        if Button.A in pad.pressed:
            self._read()
        super().act(pad)

    def hints(self) -> Sequence[look.Hint]:
        return super().hints()[1:]

    def draw_body(self, canvas: pygame.Surface) -> None:
        look.panel(canvas, BODY)
        look.place(canvas, icon("warning"), topleft=(BODY.left + 14, BODY.top + 14))
        box = (BODY.left + 58, BODY.top + 14, BODY.width - 74, BODY.height - 28)
        write(canvas, self._text, box, Style(down=TOP), self.age)


class Corner:
    def __init__(
        self,
        stage: Stage,
        archive: Archive,
        kit: Callable[[], Kit],
        rng: Random,
        parts: tuple[Joysticks, LoadingBay, Custodian],
    ) -> None:
        self._stage, self._archive, self._kit, self._rng = stage, archive, kit, rng
        self._joysticks, self._bay, self._custodian = parts
        self.throttle = Throttle(archive)

    @property
    def needs_attention(self) -> bool:
        return bool(self._bay.waiting or self._custodian.concerns)

    def knock(self) -> None:
        self._stage.push(self._gate(then=self._enter))

    def _gate(self, then: Action) -> Gate:
        stage = self._stage
        return Gate(
            self._kit(), stage, self._archive, self._rng, self.throttle, then=then, back=stage.pop
        )

    def _enter(self) -> None:
        kit = self._kit()
        _ = kit.translator
        self._stage.pop()
        self._stage.push(ListPage(kit, _("For the teacher"), self._items, self._stage.pop))

    def _items(self) -> list[Item]:
        _, contents, stage = self._kit().translator, self._archive.contents, self._stage
        items = []
        if self._bay.waiting:
            items.append(Item(_("Load the packs from the stick"), self._bay.release, icon("usb")))
        if self._custodian.concerns:
            items.append(Item(_("Read the warnings"), self._show_concerns, icon("warning")))
        reminder = (
            _("It is still 1234, which anyone can guess.") if contents.lock.is_default else ""
        )
        waits = contents.settings.get(settings.STICKS) == "pin"
        policy = _("Packs wait for the PIN") if waits else _("Packs load by themselves")
        toggle = partial(
            store_setting, self._archive.database, settings.STICKS, "auto" if waits else "pin"
        )
        gallows = contents.settings.get(settings.FIGURE) == "gallows"
        figure = partial(
            store_setting,
            self._archive.database,
            settings.FIGURE,
            "snowman" if gallows else "gallows",
        )
        items += [
            Item(_("Change the PIN"), self._change_pin, icon("key"), reminder),
            Item(
                _("Test the controls"),
                lambda: stage.push(ControlTest(self._kit(), self._joysticks, stage.pop)),
                icon("play"),
            ),
            Item(_("Set up a controller"), partial(self.set_up, None), icon("wrench")),
            Item(_("USB sticks"), partial(self._archive.change, toggle), icon("usb"), policy),
            Item(
                _("What hangman shows"),
                partial(self._archive.change, figure),
                icon("subject_language"),
                _("The classic gallows") if gallows else _("A snowman who melts"),
            ),
        ]
        if contents.mappings:
            items.append(Item(_("Reset all controllers"), self._ask_to_reset, icon("door")))
        return items

    def _change_pin(self) -> None:
        gate = self._gate(then=self._stage.pop)
        gate.ask_new_pin()
        self._stage.push(gate)

    def _show_concerns(self) -> None:
        kit = self._kit()
        _ = kit.translator
        text = "\n\n".join(concern.message(_) for concern in self._custodian.concerns)
        read = partial(self._change_and_return, forget_mishaps)
        self._stage.push(ReadingPage(kit, _("Read the warnings"), text, read, self._stage.pop))

    def _ask_to_reset(self) -> None:
        kit = self._kit()
        _ = kit.translator
        items = [
            Item(_("No, keep them"), self._stage.pop, icon("play")),
            Item(
                _("Yes, back to the defaults"),
                partial(self._change_and_return, forget_mappings),
                icon("warning"),
            ),
        ]
        self._stage.push(ListPage(kit, _("Reset all controllers"), lambda: items, self._stage.pop))

    def _change_and_return(self, change: Callable[..., None], *values: str) -> None:
        self._archive.change(partial(change, self._archive.database, *values))
        self._stage.pop()

    def set_up(self, pad: Pad | None) -> None:
        """Open the wizard. Only for a controller that does not work is there no PIN before it."""

        def keep(pad: Pad, bindings: Bindings) -> None:
            self._change_and_return(store_mapping, pad.identity, to_json(bindings))

        self._stage.push(Wizard(self._kit(), self._joysticks, pad, done=keep, back=self._stage.pop))

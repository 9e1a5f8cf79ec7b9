"""Where an event's visitors register: with a nickname, or with contact details and consent."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import pygame

from kiosk.base.controls import Input, ticks
from kiosk.engine.scenes import Stage
from kiosk.engine.text import TOP, Style, write
from kiosk.shell.interruptions import WARNING_TICKS
from kiosk.shell.sign_up import capitalised
from kiosk.storage.pupils.events import LONGEST_DETAIL, LONGEST_EMAIL, Contact, Event
from kiosk.storage.pupils.players import LONGEST_OWN_NICKNAME
from kiosk.ui import sounds, theme
from kiosk.ui.art.avatars import AVATARS, avatar_frames
from kiosk.ui.art.icons import icon
from kiosk.ui.context import UiContext
from kiosk.ui.input_filters import Guard
from kiosk.ui.keys import ADDRESS_PAGES
from kiosk.ui.menu import Item, Menu
from kiosk.ui.page import BODY, Action, Page
from kiosk.ui.writing import WritingPage

FORM_IDLE_TICKS = ticks(90) - WARNING_TICKS
"""An abandoned form is cleared after 90 seconds, warning included, whatever the idle setting."""

_EMAIL = re.compile(r"[\w.!#$%&'*+/=?^`{|}~-]+@(?:[\w-]+\.)+[\w-]{2,}")
_TEXTS = pygame.Rect(BODY.topleft, (BODY.width, 148))


class _Step(WritingPage):
    idle_ticks = FORM_IDLE_TICKS


class _Choice(Page):
    still = True
    idle_ticks = FORM_IDLE_TICKS

    def __init__(
        self,
        ui: UiContext,
        heading: str,
        text: str,
        items: Callable[[], Sequence[Item]],
        back: Action,
        columns: int,
    ) -> None:
        super().__init__(ui, heading, back)
        area = pygame.Rect(BODY.left, _TEXTS.bottom + 6, BODY.width, 102) if text else BODY
        self._text, self._items, self._guard = text, items, Guard()
        self.menu = Menu(ui, items(), area, columns=columns, row_height=48 if text else 120)

    def act(self, pad: Input) -> None:
        self.menu.update(self._guard.filter(pad))
        super().act(pad)

    def draw_body(self, canvas: pygame.Surface) -> None:
        if self._text:
            theme.panel(canvas, _TEXTS, theme.PAPER)
            write(
                canvas,
                self._text,
                _TEXTS.inflate(-24, -16),
                Style(theme.PAPER.text, 18, down=TOP),
                self.age,
            )
        self.menu.draw(canvas)


class VisitorSignUp:
    """Shows the form page by page. B goes back, and nothing is stored before the last page."""

    def __init__(
        self,
        ui: UiContext,
        stage: Stage,
        event: Event,
        done: Callable[[str, str, Contact | None], object],
        back: Action,
    ) -> None:
        """`done` takes the nickname, the avatar and the contact details."""
        self._ui, self._stage, self._event, self._done, self._back = ui, stage, event, done, back
        self._details: dict[str, str] = {}

    def start(self) -> None:
        _ = self._ui.translator
        items = [
            Item("", partial(self._chosen, name), avatar_frames(name, "idle")[0], key=name)
            for name in AVATARS
        ]
        self._stage.show(
            _Choice(self._ui, _("Pick your hero"), "", lambda: items, self._back, 6), wipe=True
        )

    def _chosen(self, avatar: str) -> None:
        _, self._avatar = self._ui.translator, avatar
        if self._event.contacts:
            self._ask_for(0)
        else:
            self._write(
                _("Your nickname"),
                LONGEST_OWN_NICKNAME,
                lambda name: self._finish(capitalised(name), None),
            )

    def _write(
        self, heading: str, longest: int, done: Callable[[str], str | None], **more: Any
    ) -> None:
        self._stage.push(
            _Step(self._ui, heading, "", longest, done=done, back=self._stage.pop, **more)
        )

    def _ask_for(self, step: int) -> None:
        _ = self._ui.translator
        fields = {
            "first_name": _("First name"),
            "name": _("Last name"),
            "organisation": _("School or organisation"),
            "email": _("E-mail address"),
        }
        field, heading = list(fields.items())[step]

        def take(text: str) -> str | None:
            if field != "email":
                self._details[field] = capitalised(text) if text.islower() else text
                self._ask_for(step + 1)
            elif _EMAIL.fullmatch(text):
                self._details[field] = text.lower()
                self._ask_for_consent()
            else:
                return _("That is not an e-mail address. It needs an @ and a dot.")
            return None

        optional = field == "organisation"
        note = (
            _("You can leave this empty.")
            if optional
            else _("Others see only your first name and an initial.")
        )
        pages = ADDRESS_PAGES if field == "email" else ()
        self._write(
            f"{heading} ({step + 1}/{len(fields)})",
            LONGEST_EMAIL if pages else LONGEST_DETAIL,
            take,
            note=note,
            pages=pages,
            optional=optional,
        )

    def _ask_for_consent(self) -> None:
        """Neither box is ticked to begin with."""
        _, event, ticked = self._ui.translator, self._event, set[str]()
        texts = {"consent": event.consent, "newsletter": event.newsletter}
        boxes = {"consent": _("I agree (needed)"), "newsletter": _("Newsletter (optional)")}

        def toggle(box: str) -> None:
            ticked.symmetric_difference_update({box})
            page.menu.set_items(items())

        def go() -> None:
            if "consent" in ticked:
                contact = Contact(
                    **self._details,
                    **{box: text if box in ticked else "" for box, text in texts.items()},
                )
                self._finish(contact.nickname, contact)
            else:
                self._ui.audio.play(sounds.DENIED)
                page.menu.select(0)

        def items() -> list[Item]:
            offered = [
                Item(label, partial(toggle, box), icon("tick" if box in ticked else "dot_empty"))
                for box, label in boxes.items()
                if texts[box]
            ]
            play = Item(
                _("Play"),
                go,
                icon("play" if "consent" in ticked else "lock"),
                "" if "consent" in ticked else _("Please agree first."),
            )
            return [
                *offered,
                play,
                Item(_("Cancel"), self._back, icon("door"), _("Nothing is recorded.")),
            ]

        text = "\n\n".join(f"{boxes[box]}: {words}" for box, words in texts.items() if words)
        self._stage.push(
            page := _Choice(self._ui, _("Your consent"), text, items, self._stage.pop, 2)
        )

    def _finish(self, nickname: str, contact: Contact | None) -> None:
        self._done(nickname, self._avatar, contact)

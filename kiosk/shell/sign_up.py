"""A new pupil: avatar, nickname, class, and a secret if the teacher requires one."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

import pygame

from kiosk.base.controls import Input
from kiosk.engine import palette, stillness
from kiosk.engine.motion import looping
from kiosk.engine.scenes import Stage
from kiosk.engine.text import CENTRE, TOP, Style, write
from kiosk.packs.spelling import sort_key
from kiosk.packs.text import tidy
from kiosk.shell.class_grid import ClassGrid
from kiosk.shell.secret import new_secret_page
from kiosk.storage.pupils.players import LONGEST_CLASS_NAME, LONGEST_OWN_NICKNAME, Player
from kiosk.ui import sounds, theme
from kiosk.ui.art.avatars import AVATARS, avatar_frames
from kiosk.ui.art.icons import icon
from kiosk.ui.context import UiContext
from kiosk.ui.full_page import FullPage
from kiosk.ui.keyboard import Keyboard, draw_field
from kiosk.ui.keys import KeyPage, name_pages, nickname_pages
from kiosk.ui.menu import Item, Menu
from kiosk.ui.page import BODY, Action, Page

_PORTRAIT = pygame.Rect(BODY.left, BODY.top, 230, BODY.height)
_BESIDE = pygame.Rect(
    _PORTRAIT.right + 12, BODY.top, BODY.width - _PORTRAIT.width - 12, BODY.height
)
_NOTE = pygame.Rect(_PORTRAIT.left + 12, 222, _PORTRAIT.width - 24, 82)
_HEROES_A_TICK = 3
"""All twelve at once would stall the page's first frame."""


def _draw_portrait(canvas: pygame.Surface, avatar: str, tick: int) -> None:
    theme.panel(canvas, _PORTRAIT)
    theme.standing(canvas, looping(avatar_frames(avatar, "idle"), tick), (_PORTRAIT.centerx, 160))


class AvatarPage(Page):
    still = True

    def __init__(self, ui: UiContext, choose: Callable[[str], object], back: Action) -> None:
        _ = ui.translator
        super().__init__(ui, _("Pick your hero"), back)
        items = [Item("", partial(choose, avatar)) for avatar in AVATARS]
        self.menu = Menu(ui, items, BODY.inflate(0, -24), columns=6, row_height=112)

    def act(self, pad: Input) -> None:
        self.menu.update(pad)
        super().act(pad)

    def draw_body(self, canvas: pygame.Surface) -> None:
        self.menu.draw(canvas)
        if (painted := _HEROES_A_TICK * (self.age + 1)) < len(AVATARS):
            stillness.changes_in(1)
        for index, avatar in enumerate(AVATARS[:painted]):
            frames = avatar_frames(avatar, "cheer" if index == self.menu.index else "idle")
            x, y = self.menu.rect(index).midbottom
            theme.standing(canvas, looping(frames, self.age + index * 7, 14), (x, y - 16))


class TypingPage(FullPage):
    """B deletes, and goes back once there is nothing left to delete."""

    def __init__(
        self,
        ui: UiContext,
        heading: str,
        note: str,
        avatar: str,
        *,
        pages: Sequence[KeyPage],
        longest: int,
        shape: Callable[[str], str] = str,
        done: Callable[[str], object],
        back: Action,
    ) -> None:
        super().__init__(ui, heading, back)
        self.keyboard = Keyboard(ui, pages, _BESIDE, longest)
        self._note, self._avatar, self._shape, self._done = note, avatar, shape, done
        self._note_colour = palette.MIST

    def object_to(self, note: str) -> None:
        self.ui.audio.play(sounds.DENIED)
        self._note, self._note_colour = note, palette.PINK

    def act(self, pad: Input) -> None:
        if not self.keyboard.text:
            super().act(pad)
        if text := tidy(self.keyboard.update(pad) or ""):
            self.ui.audio.play(sounds.CONFIRM)
            self._done(self._shape(text))

    def hints(self) -> Sequence[theme.Hint]:
        hints = self.keyboard.hints()
        return hints if self.keyboard.text else [*hints[:-1], super().hints()[-1]]

    def draw_body(self, canvas: pygame.Surface) -> None:
        _draw_portrait(canvas, self._avatar, self.age)
        field = pygame.Rect(_PORTRAIT.left + 10, 172, _PORTRAIT.width - 20, 40)
        draw_field(canvas, self._shape(self.keyboard.text), field, self.age, size=20)
        write(canvas, self._note, _NOTE, Style(self._note_colour, 14, across=CENTRE, down=TOP))
        self.keyboard.draw(canvas)


class ChoicePage(Page):
    still = True

    def __init__(
        self,
        ui: UiContext,
        heading: str,
        note: str,
        player: Player,
        items: Sequence[Item],
        back: Action,
    ) -> None:
        super().__init__(ui, heading, back)
        self.menu = Menu(ui, items, _BESIDE, columns=1 if len(items) <= 5 else 2, row_height=48)
        self._note, self._player = note, player

    def act(self, pad: Input) -> None:
        self.menu.update(pad)
        super().act(pad)

    def draw_body(self, canvas: pygame.Surface) -> None:
        _draw_portrait(canvas, self._player.avatar, self.age)
        name = Style(palette.GOLD, 22, across=CENTRE, heavy=True)
        write(canvas, self._player.nickname, (_NOTE.left, 174, _NOTE.width, 36), name)
        write(canvas, self._note, _NOTE, Style(palette.MIST, 14, across=CENTRE, down=TOP))
        self.menu.draw(canvas)


def capitalised(name: str) -> str:
    """The on-screen keyboard has no shift key, so every word gets a capital."""
    starts = [True, *(before in " -" for before in name)]
    return "".join(
        letter.upper() if start and len(letter.upper()) == 1 else letter
        for letter, start in zip(name, starts, strict=False)
    )


class SignUp:
    """The steps of signing up.

    Each stays on the scene stack, so B returns to it with what was entered.
    """

    def __init__(
        self,
        ui: UiContext,
        stage: Stage,
        players: Sequence[Player],
        done: Callable[[Player], object],
        *,
        secret_needed: bool,
    ) -> None:
        self._secret_needed = secret_needed
        self._ui, self._stage, self._players, self._done = ui, stage, players, done

    def start(self) -> None:
        self._stage.push(AvatarPage(self._ui, self._ask_nickname, self._stage.pop))

    def _ask_nickname(self, avatar: str) -> None:
        _ = self._ui.translator
        self._nickname_page = TypingPage(
            self._ui,
            _("Your nickname?"),
            _("Everyone sees it."),
            avatar,
            pages=nickname_pages(_.language),
            longest=LONGEST_OWN_NICKNAME,
            shape=capitalised,
            done=lambda nickname: self._ask_class(Player(nickname, avatar)),
            back=self._stage.pop,
        )
        self._stage.push(self._nickname_page)

    def _ask_class(self, player: Player) -> None:
        _ = self._ui.translator
        names = sorted({other.class_name for other in self._players} - {""}, key=sort_key)
        if not names:
            self._make_class(player)
            return
        items = [Item(name, partial(self._join, player, name), icon("group")) for name in names]
        items += [
            Item(_("New class"), partial(self._make_class, player), icon("plus")),
            Item(_("No class"), partial(self._join, player, ""), icon("play")),
        ]
        page = ChoicePage(self._ui, _("Your class?"), "", player, items, self._stage.pop)
        # Classmates tend to sign up one after another.
        if self._players and (latest := self._players[0].class_name):
            page.menu.select(names.index(latest))
        self._stage.push(page)

    def _make_class(self, player: Player) -> None:
        join, type_it = partial(self._join, player), partial(self._type_class, player)
        self._stage.push(ClassGrid(self._ui, player.avatar, join, type_it, self._stage.pop))

    def _type_class(self, player: Player) -> None:
        _ = self._ui.translator
        page = TypingPage(
            self._ui,
            _("Your class?"),
            _("For example: 6b"),
            player.avatar,
            pages=name_pages(_.language),
            longest=LONGEST_CLASS_NAME,
            done=partial(self._join, player),
            back=self._stage.pop,
        )
        self._stage.push(page)

    def _join(self, player: Player, class_name: str) -> None:
        _ = self._ui.translator
        if any(other.is_called(player.nickname, class_name) for other in self._players):
            self._stage.pop_to(self._nickname_page)
            self._nickname_page.object_to(
                _("Someone in this class has that name. Add a letter or a number!")
            )
            return
        player = replace(player, class_name=class_name)
        if self._secret_needed:
            self._invent_secret(player)
        else:
            self._done(player)

    def _invent_secret(self, player: Player) -> None:
        def keep(secret: str) -> None:
            self._done(replace(player, secret=secret))

        self._stage.push(new_secret_page(self._ui, player, keep, self._stage.pop))

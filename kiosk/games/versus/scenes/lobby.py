"""Choosing an opponent: a classmate, or the computer at the skill that the pupil chose last."""

from collections.abc import Callable
from functools import partial

import pygame

from kiosk.base.controls import Input, Inputs
from kiosk.engine.motion import looping, wave
from kiosk.games.api import Play
from kiosk.games.versus import art
from kiosk.games.versus.rules.match import GAME
from kiosk.games.versus.scenes.computer import SKILLS, Skill
from kiosk.learning.journal import Save
from kiosk.ui import spotlight, theme
from kiosk.ui.art.avatars import avatar_face
from kiosk.ui.art.icons import icon
from kiosk.ui.menu import Item, Menu
from kiosk.ui.page import BODY, Badge, Page

ROBOT = "robot"
_SAVE_VERSION, _USUAL_SKILL = 1, 1
_STAGE = pygame.Rect(BODY.left + 40, 52, BODY.width - 80, 112)


class Lobby(Page):
    def __init__(
        self,
        play: Play,
        against_computer: Callable[[Skill], object],
        against_pupil: Callable[[int], object],
    ) -> None:
        """`against_pupil` is told at which joystick the pupil stands."""
        _, self._participant = play.ui.translator, play.participants[0]
        super().__init__(
            play.ui,
            _("Who is your opponent?"),
            play.host.leave,
            Badge(self._participant.name, self._participant.avatar),
        )
        save = self._participant.tutor.save_of(GAME)
        self._skill = save.state["skill"] if save else _USUAL_SKILL
        self._against_computer, self._against_pupil = against_computer, against_pupil
        self._joystick: int | None = None
        self.menu = Menu(
            play.ui, self._items(), (_STAGE.left, 168, _STAGE.width, 150), row_height=46
        )

    def _items(self) -> list[Item]:
        _, skill = self.ui.translator, SKILLS[self._skill]
        return [
            Item(_("The computer"), self._take_on_computer, avatar_face(ROBOT), key=ROBOT),
            Item(
                _("Its strength"),
                partial(self._turn, 1),
                icon("flame"),
                f"{self._skill + 1}/{len(SKILLS)}",
                value=_(skill.name),
                turn=self._turn,
            ),
            Item(
                _("Somebody else"),
                lambda: self._against_pupil(self._joystick or 0),
                icon("group"),
                _("At the second joystick, or the same keyboard"),
            ),
        ]

    def _turn(self, step: int) -> None:
        self._skill = (self._skill + step) % len(SKILLS)
        self.menu.set_items(self._items())

    def _take_on_computer(self) -> None:
        self._participant.tutor.keep(GAME, Save(_SAVE_VERSION, self._skill, {"skill": self._skill}))
        self._against_computer(SKILLS[self._skill])

    def get_ready(self) -> None:
        art.prepare_cover()

    def update(self, inputs: Inputs) -> None:
        if self._joystick is None:
            self._joystick = inputs.lead
        art.prepare()
        super().update(inputs)

    def act(self, pad: Input) -> None:
        self.menu.update(pad)
        super().act(pad)

    def draw_body(self, canvas: pygame.Surface) -> None:
        spotlight.draw_spotlight(canvas, _STAGE, spotlight.BLUE, spotlight.RED)
        rival, ground = ROBOT if self.menu.index < 2 else "guest", _STAGE.bottom - 12
        for side, avatar in enumerate((self._participant.avatar, rival)):
            hero = looping(spotlight.opponent(avatar, "idle", side), self.age + 20 * side)
            theme.standing(canvas, hero, (_STAGE.centerx - 100 + 200 * side, ground))
        theme.place(canvas, icon("swords", 4), center=(_STAGE.centerx, 102 + wave(self.age, 90, 2)))
        if rival == ROBOT:
            for n in range(len(SKILLS)):
                flame = icon("flame" if n <= self._skill else "dot_empty")
                theme.place(canvas, flame, center=(_STAGE.right - 110 + n * 20, ground - 6))
        self.menu.draw(canvas)

"""The page for aiming the camera: the only one that shows its picture."""

from collections.abc import Sequence

import pygame

from kiosk.base.answer_cards import NO_OPENCV, CameraState, CameraView, CardReader, SeenCard
from kiosk.base.controls import Button, Input, ticks
from kiosk.base.i18n import N_
from kiosk.engine import palette
from kiosk.engine.text import CENTRE, TOP, Style, lettering, write
from kiosk.ui import theme
from kiosk.ui.art.icons import icon
from kiosk.ui.context import UiContext
from kiosk.ui.page import BODY, Action, Page

_PICTURE = pygame.Rect(BODY.topleft, (428, BODY.height))
_SIDE = pygame.Rect(_PICTURE.right + 6, BODY.top, BODY.width - _PICTURE.width - 6, BODY.height)
_COUNT = pygame.Rect(_SIDE.topleft, (_SIDE.width, 66))
_TIPS = pygame.Rect(_SIDE.left, _COUNT.bottom + 6, _SIDE.width, _SIDE.height - _COUNT.height - 6)
_NUMBER = Style(palette.LIME, 12, heavy=True, outline=2)
_LINGER_TICKS = ticks(1)
"""A card that single frames miss keeps its outline for this long, so that nothing flickers."""

_ADVICE = (
    N_("Let everybody hold up their card."),
    N_("Put the camera high and upright, facing away from the windows."),
    N_("No picture is stored."),
)
_WAITING = ("clock", N_("The camera is starting…"))
_TROUBLES = {
    CameraState.NOT_INSTALLED: ("wrench", NO_OPENCV),
    CameraState.UNPLUGGED: ("usb", N_("Plug in a USB webcam. Its picture appears here by itself.")),
    CameraState.FAILED: (
        "warning",
        N_("The camera gives no picture. Plug it in again, or try another USB socket."),
    ),
}


class AimingPage(Page):
    idle_ticks = ticks(5 * 60)  # the teacher has both hands on the camera

    def __init__(self, ui: UiContext, cards: CardReader, back: Action) -> None:
        _ = ui.translator
        super().__init__(ui, _("Aim the camera"), back)
        self._cards = cards
        self._view: CameraView | None = None
        self._seen: dict[int, tuple[int, list[SeenCard]]] = {}
        """By number, when it was last seen, and where."""

    def enter(self) -> None:
        super().enter()
        self._cards.switch_on(aiming=True)

    def cover(self) -> None:
        self.leave()

    def leave(self) -> None:
        self._cards.switch_off()
        self._view, self._seen = None, {}

    def act(self, pad: Input) -> None:
        if (view := self._cards.view) is not self._view:
            self._view = view
            self._seen = self._with_cards_of(view) if view else {}
        if pad.pressed & (Button.A | Button.B):
            self.go_back()

    def _with_cards_of(self, view: CameraView) -> dict[int, tuple[int, list[SeenCard]]]:
        seen = {n: last for n, last in self._seen.items() if self.age - last[0] < _LINGER_TICKS}
        for number in {card.number for card in view.cards}:
            seen[number] = self.age, [card for card in view.cards if card.number == number]
        return seen

    def hints(self) -> Sequence[theme.Hint]:
        return super().hints()[1:]

    def draw_body(self, canvas: pygame.Surface) -> None:
        _ = self.ui.translator
        theme.panel(canvas, _PICTURE, theme.WELL)
        if self._view:
            self._draw_view(canvas, self._view)
        else:
            name, advice = _TROUBLES.get(self._cards.state, _WAITING)
            theme.place(canvas, icon(name, 5), center=(_PICTURE.centerx, _PICTURE.top + 76))
            box = (_PICTURE.left + 24, _PICTURE.top + 126, _PICTURE.width - 48, 110)
            write(canvas, _(advice), box, Style(size=20, across=CENTRE, down=TOP), self.age)
        theme.panel(canvas, _COUNT, theme.GOOD if self._seen else theme.DARK)
        count = Style(size=30, across=CENTRE, heavy=True)
        write(canvas, str(len(self._seen)), (_COUNT.left + 8, _COUNT.top + 3, 158, 38), count)
        label = (_COUNT.left + 8, _COUNT.top + 41, 158, 20)
        write(canvas, _("Cards in view"), label, Style(size=14, across=CENTRE))
        twins = [number for number, (_age, cards) in self._seen.items() if len(cards) > 1]
        if twins:
            tips = _("Card {number} is there twice. Take one of them away.", number=min(twins))
        else:
            tips = "\n\n".join(map(_, _ADVICE))
        theme.panel(canvas, _TIPS, theme.BAD if twins else theme.DARK)
        write(canvas, tips, _TIPS.inflate(-18, -14), Style(size=15, down=TOP), self.age)

    def _draw_view(self, canvas: pygame.Surface, view: CameraView) -> None:
        picture = pygame.image.frombuffer(view.rgb, view.size, "RGB")
        area = canvas.blit(picture, picture.get_rect(center=_PICTURE.center))
        for number, (_age, cards) in self._seen.items():
            colour = palette.LIME if len(cards) == 1 else palette.CORAL
            label = lettering(str(number), _NUMBER._replace(colour=colour))
            for card in cards:
                corners = [(area.left + x, area.top + y) for x, y in card.corners]
                outline = pygame.draw.polygon(canvas, colour, corners, 2)
                canvas.blit(label, label.get_rect(midbottom=outline.midtop).move(0, 3).clamp(area))

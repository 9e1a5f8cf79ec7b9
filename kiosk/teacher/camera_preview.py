"""The camera's picture with the cards that are in it, or why there is none."""

import pygame

from kiosk.base.answer_cards import NO_OPENCV, CameraState, CameraView, CardReader, SeenCard
from kiosk.base.controls import ticks
from kiosk.base.i18n import N_, Translator
from kiosk.engine import palette
from kiosk.engine.text import CENTRE, TOP, Style, lettering, write
from kiosk.ui import theme
from kiosk.ui.art.icons import icon
from kiosk.ui.page import BODY

PICTURE = pygame.Rect(BODY.topleft, (428, BODY.height))
SIDE = pygame.Rect(PICTURE.right + 6, BODY.top, BODY.width - PICTURE.width - 6, BODY.height)
_NUMBER = Style(palette.LIME, 12, heavy=True, outline=2)
_LINGER_TICKS = ticks(1)
"""A card that single frames miss keeps its outline for this long, so that nothing flickers."""

NO_PICTURE = N_("The camera gives no picture. Plug it in again, or try another USB socket.")
_WAITING = ("clock", N_("The camera is starting…"))
_TROUBLES = {
    CameraState.NOT_INSTALLED: ("wrench", NO_OPENCV),
    CameraState.UNPLUGGED: ("usb", N_("Plug in a USB webcam. Its picture appears here by itself.")),
    CameraState.FAILED: ("warning", NO_PICTURE),
}


class CameraPreview:
    def __init__(self, cards: CardReader) -> None:
        self._cards = cards
        self.view: CameraView | None = None
        self.seen: dict[int, tuple[int, list[SeenCard]]] = {}
        """By number, when it was last seen, and where."""

    def switch_on(self) -> None:
        self._cards.switch_on(aiming=True)

    def switch_off(self) -> None:
        self._cards.switch_off()
        self.view, self.seen = None, {}

    def update(self, tick: int) -> None:
        if (view := self._cards.view) is not self.view:
            self.view = view
            self.seen = self._with_cards_of(view, tick) if view else {}

    def _with_cards_of(self, view: CameraView, tick: int) -> dict[int, tuple[int, list[SeenCard]]]:
        seen = {n: last for n, last in self.seen.items() if tick - last[0] < _LINGER_TICKS}
        for number in {card.number for card in view.cards}:
            seen[number] = tick, [card for card in view.cards if card.number == number]
        return seen

    def draw(self, canvas: pygame.Surface, _: Translator, tick: int) -> None:
        theme.panel(canvas, PICTURE, theme.WELL)
        if self.view:
            self._draw_view(canvas, self.view)
        else:
            name, advice = _TROUBLES.get(self._cards.state, _WAITING)
            theme.place(canvas, icon(name, 5), center=(PICTURE.centerx, PICTURE.top + 76))
            box = (PICTURE.left + 24, PICTURE.top + 126, PICTURE.width - 48, 110)
            write(canvas, _(advice), box, Style(size=20, across=CENTRE, down=TOP), tick)

    def _draw_view(self, canvas: pygame.Surface, view: CameraView) -> None:
        picture = pygame.image.frombuffer(view.rgb, view.size, "RGB")
        area = canvas.blit(picture, picture.get_rect(center=PICTURE.center))
        for number, (_age, cards) in self.seen.items():
            colour = palette.LIME if len(cards) == 1 else palette.CORAL
            label = lettering(str(number), _NUMBER._replace(colour=colour))
            for card in cards:
                corners = [(area.left + x, area.top + y) for x, y in card.corners]
                outline = pygame.draw.polygon(canvas, colour, corners, 2)
                canvas.blit(label, label.get_rect(midbottom=outline.midtop).move(0, 3).clamp(area))

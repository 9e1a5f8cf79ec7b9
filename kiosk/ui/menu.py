"""A grid of cards to choose from. A list is a grid of one column."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from functools import cached_property, partial

import pygame

from kiosk.base.controls import Button, Input
from kiosk.engine import stillness
from kiosk.engine.layout import SMALLEST, wrap
from kiosk.engine.motion import arc, wave
from kiosk.engine.palette import STEEL
from kiosk.engine.recording import Recording, draw_moving
from kiosk.engine.rehearsal import Rehearsal
from kiosk.engine.sprites import Blit, blank
from kiosk.engine.text import CENTRE, Style, write
from kiosk.ui import sounds, theme
from kiosk.ui.art.avatars import avatar_face
from kiosk.ui.art.icons import icon
from kiosk.ui.art.wardrobe.name_frames import draw_name, frame_phase, has_frame
from kiosk.ui.context import UiContext
from kiosk.ui.input_filters import Repeater, pointed_at

GAP = 4
_SCROLL_REACH = 16
_ICON_ROOM, _SIDE_PADDING, _TOP_PADDING = 32, 8, 3
_LOOKS_A_TICK = 3
"""A whole page of new faces and name frames would take too long for one frame."""
_NO_FACE = blank((_ICON_ROOM, _ICON_ROOM))


@dataclass(frozen=True)
class Item:
    label: str
    action: Callable[[], object]
    picture: pygame.Surface | None = None
    detail: str = ""
    key: str = ""
    """Identifies the item among others that look the same."""
    value: str = ""
    """A text that is shown on the right of the card."""
    turn: Callable[[int], object] | None = None
    """Called with -1 or 1 for left and right, which then do not move the cursor.

    In a menu of several columns, only A changes the value.
    """
    look: str = ""
    """If the label is a pupil's name, their look, for its face and its name frame."""

    @cached_property
    def appearance(self) -> Hashable:
        return self.label, self.picture, self.detail, self.value, bool(self.turn), self.look


def row_height_for(label: str, width: int) -> int:
    """The least height at which a plain card in a list of this width shows its whole label."""
    return wrap(label, width - 2 * _SIDE_PADDING, SMALLEST).height + 2 * _TOP_PADDING


class Menu:
    """The cursor wraps round at every edge. Rows beyond the area scroll into view."""

    def __init__(
        self,
        ui: UiContext,
        items: Sequence[Item],
        area: pygame.typing.RectLike,
        *,
        columns: int = 1,
        row_height: int = 44,
    ) -> None:
        self.items, self.columns, self.index = items, columns, 0
        self._ui, self._area, self._row_height = ui, pygame.Rect(area), row_height
        self._rows_shown = (self._area.height + GAP) // (row_height + GAP)
        self._first_row = 0
        self._repeater = Repeater()
        self._dwell = 0
        self.age = 0
        self._cards: dict[int, Recording] = defaultdict(Recording)
        """For each place on the screen, its card as it is without the cursor."""
        self._chosen_card = Recording()

    @property
    def rows(self) -> int:
        return -(-len(self.items) // self.columns)

    def update(self, pad: Input) -> None:
        self.move(*self._repeater.step(pad))
        self.act(pad)

    def move(self, dx: int, dy: int) -> None:
        """Advance by one tick, in which the cursor takes this step."""
        self._dwell += 1
        self.age += 1
        if not (dx or dy) and self.index < len(self.items):
            return
        if dx and not dy and self.items and (turn := self._turns(self.index)):
            self._ui.audio.play(sounds.MOVE)
            turn(dx)
            return
        target = self.neighbour(self.index, dx, dy) if self.items else 0
        if target != self.index:
            self._ui.audio.play(sounds.MOVE)
            self.select(target)

    def _turns(self, index: int) -> Callable[[int], object] | None:
        return self.items[index].turn if self.columns == 1 else None

    def neighbour(self, index: int, dx: int, dy: int) -> int:
        row, column = divmod(index, self.columns)
        if self._turns(index):  # left and right change its value instead of moving the cursor
            dx = 0
        if self.rows == 1:  # any direction works in a single row or column
            dx = dx or dy
        elif self.columns == 1:
            dy = dy or dx
        row = (row + dy) % self.rows
        length = min(self.columns, len(self.items) - row * self.columns)
        return row * self.columns + (min(column, length - 1) + dx) % length

    def set_items(self, items: Sequence[Item]) -> None:
        if len(items) != len(self.items):
            labels = [item.label for item in items]
            label = self.items[self.index].label if self.items else None
            self._first_row = 0
            self.select(labels.index(label) if label in labels else 0)
        self.items = items

    def select(self, index: int) -> None:
        self.index, self._dwell = index, 0
        row = index // self.columns
        self._first_row = min(row, max(self._first_row, row - self._rows_shown + 1))

    def move_to(self, top: int) -> None:
        self._area.top = top

    def pointed_at(self, pad: Input) -> int | None:
        if not pad.pointer:
            return None
        shown = self._shown()
        hit = pointed_at([self.rect(index) for index in shown], pad)
        return None if hit is None else shown[hit]

    def page(self, pad: Input) -> None:
        """A click or tap on the scroll bar's upper or lower half turns a page."""
        bar = pygame.Rect(self._area.right, self._area.top, _SCROLL_REACH, self._area.height)
        if pad.pointer and self.rows > self._rows_shown and bar.collidepoint(pad.pointer):
            step = self._rows_shown * (1 if pad.pointer[1] > bar.centery else -1)
            self._first_row = min(max(0, self._first_row + step), self.rows - self._rows_shown)
            self.index = self._first_row * self.columns
            self._ui.audio.play(sounds.MOVE)

    def act(self, pad: Input) -> None:
        if not (pad.pointer or pad.pressed):
            return
        self.page(pad)
        hit = self.pointed_at(pad)
        if hit is not None:
            self.select(hit)
        if (
            hit is not None
            and pad.pointer
            and (turn := self._turns(hit))
            and self._back_arrow(hit).inflate(30, 30).collidepoint(pad.pointer)
        ):
            self._ui.audio.play(sounds.MOVE)
            turn(-1)
        elif self.items and (hit is not None or (Button.A in pad.pressed and not pad.text)):
            self._ui.audio.play(sounds.CONFIRM)
            self.items[self.index].action()

    def _value_box(self, index: int) -> pygame.Rect:
        rect, item = self.rect(index), self.items[index]
        width = 0 if not item.value else rect.width * 2 // 5 - 40 if self.columns == 1 else 44
        return pygame.Rect(
            rect.right - width - (28 if self._turns(index) else 10),
            rect.top + 4,
            width,
            rect.height - 8,
        )

    def _back_arrow(self, index: int) -> pygame.Rect:
        box = self._value_box(index)
        return pygame.Rect(box.left - 18, box.centery - 8, 16, 16)

    def _shown(self) -> range:
        first = self._first_row * self.columns
        return range(first, min(len(self.items), first + self._rows_shown * self.columns))

    def rect(self, index: int) -> pygame.Rect:
        row, column = divmod(index, self.columns)
        width = (self._area.width + GAP) // self.columns
        y = self._area.top + (row - self._first_row) * (self._row_height + GAP)
        return pygame.Rect(self._area.left + column * width, y, width - GAP, self._row_height)

    def draw(self, canvas: pygame.Surface, chosen: theme.Tone | None = theme.FOCUS) -> None:
        """`chosen` is the tone of the card under the cursor, or None to show no cursor."""
        for index in self._shown():
            if index == self.index and chosen:
                self._draw_chosen_card(canvas, chosen)
            else:
                self._draw_resting_card(canvas, index)
        if self.rows > self._rows_shown:
            area = self._area
            top, size = (
                area.height * rows // self.rows for rows in (self._first_row, self._rows_shown)
            )
            canvas.fill(STEEL, (area.right + 7, area.top + top, 3, size))
            if self._first_row:
                theme.place(canvas, icon("arrow_up"), midtop=(area.right + 8, area.top))
            if self._first_row + self._rows_shown < self.rows:
                theme.place(canvas, icon("arrow_down"), midbottom=(area.right + 8, area.bottom))

    def _card_key(self, index: int, tick: int) -> Hashable:
        """All that a card's picture depends on, apart from its place and tone."""
        item = self.items[index]
        if not item.look:
            return item.appearance
        phase = has_frame(item.look) and frame_phase(self.rect(index).top + _TOP_PADDING, tick)
        return item.appearance, self._shows_look(index), phase

    def _place(self, index: int) -> int:
        return index - self._first_row * self.columns

    def _shows_look(self, index: int) -> bool:
        return self._place(index) // _LOOKS_A_TICK <= self.age

    def _draw_resting_card(self, canvas: pygame.Surface, index: int) -> None:
        key, paint = self._card_key(index, self.age), partial(self._paint_resting_card, index)
        self._cards[self._place(index)].draw(canvas, key, paint, self.age, self._area.top)

    def _draw_chosen_card(self, canvas: pygame.Surface, tone: theme.Tone) -> None:
        index, tick = self.index, self._dwell
        rect = self.rect(index).move(0, -round(3 * arc(tick, 8)))
        key = index, tone, self._card_key(index, tick)
        paint = partial(self._draw_card, index=index, rect=rect, tone=tone, tick=tick)
        self._chosen_card.draw(canvas, key, paint, tick, rect.top)

    def _paint_resting_card(self, index: int, canvas: pygame.Surface) -> None:
        self._draw_card(canvas, index, self.rect(index), theme.BUTTON, self.age)

    def _draw_card(
        self, canvas: pygame.Surface, index: int, rect: pygame.Rect, tone: theme.Tone, tick: int
    ) -> None:
        theme.panel(canvas, rect, tone)
        item, box = self.items[index], rect.inflate(-2 * _SIDE_PADDING, -2 * _TOP_PADDING)
        look, picture = item.look if self._shows_look(index) else "", item.picture
        if item.look:
            picture = avatar_face(look) if look else _face_to_come(canvas, item.look)
        if picture:
            room = max(picture.width, _ICON_ROOM if rect.height >= _ICON_ROOM + 12 else 0)
            place = picture.get_rect(center=(rect.left + 6 + room // 2, rect.centery))
            if tone is theme.FOCUS:
                draw_moving(canvas, partial(_bobbing, picture, place), tick)
            else:
                canvas.blit(picture, place)
            box.width -= room + 2
            box.right = rect.right - 6
        if item.value or self._turns(index):
            value = self._value_box(index).move_to(centery=rect.centery)
            arrow = self._back_arrow(index).move_to(centery=rect.centery)
            box.width = (arrow if self._turns(index) else value).left - 4 - box.left
            write(canvas, item.value, value, Style(tone.text, 15, CENTRE, heavy=True), tick)
            if self._turns(index):
                canvas.blit(icon("arrow_left"), arrow)
                theme.place(canvas, icon("arrow_right"), midleft=(value.right + 2, value.centery))
        if item.detail:
            box.height -= 19
            write(
                canvas,
                item.detail,
                (box.left, box.bottom, box.width, 16),
                Style(tone.faint, 12),
                tick,
            )
        draw_name(canvas, item.label, look, box, Style(tone.text), tick)


def _bobbing(picture: pygame.Surface, place: pygame.Rect, tick: int) -> list[Blit]:
    return [(picture, (place.x, place.y + wave(tick, 50, 1.4)), picture.get_rect())]


def _face_to_come(canvas: pygame.Surface, look: str) -> pygame.Surface:
    stillness.changes_in(1)
    if isinstance(canvas, Rehearsal):
        canvas.put_off.append(partial(avatar_face, look))
    return _NO_FACE

"""The letters and the two jokers, on a grid whose cursor skips what is used up."""

from collections.abc import Iterator, Sequence
from functools import cache

import pygame

from kiosk.base.controls import Button, Input
from kiosk.base.i18n import N_
from kiosk.engine import palette
from kiosk.engine.motion import arc, shiver
from kiosk.engine.sprites import quick_to_copy, uncovered
from kiosk.engine.text import CENTRE, Block, Style, block
from kiosk.games.hangman import art
from kiosk.games.hangman.rules.guessing import Joker, Round
from kiosk.packs.letters import spell
from kiosk.ui import sounds, theme
from kiosk.ui.context import UiContext
from kiosk.ui.input_filters import Repeater, pointed_at

AREA = pygame.Rect(240, 170, 392, 150)
JOKER_NAMES = {Joker.REVEAL: N_("Reveal a letter"), Joker.STRIKE: N_("Cross one out")}

_INNER = AREA.inflate(-16, -12)
_WITHOUT_CORNERS = [
    AREA.inflate(0, -4),
    *uncovered(AREA.inflate(-4, 0), AREA.inflate(0, -4)),
]
_JOKER_HEIGHT = 38
_USED = theme.Tone(palette.INK, palette.NIGHT, palette.NIGHT, palette.SLATE, palette.SLATE)
_MOST_COLUMNS, _JOKERS = 12, frozenset(Joker)


class Keypad:
    def __init__(self, ui: UiContext, played: Round, language: str) -> None:
        self._ui, self._round, self._language = ui, played, language
        self._stick = Repeater()
        self._picture = quick_to_copy(AREA.size)
        self._picture_parts = [
            (self._picture, part, part.move(-AREA.x, -AREA.y)) for part in _WITHOUT_CORNERS
        ]
        self._label = cache(self._set_label)
        self._pictured: dict[int, theme.Tone] = {}
        """The tone in which each key was last drawn into the cached picture."""
        self._state: object = None
        self.keys: Sequence[str] = ()
        self.index = 0
        self._since, self._refused = 100, False
        self.reset()

    def reset(self) -> None:
        """Prepare for a new word. The cursor stays, unless the word has another alphabet."""
        letters = self._round.riddle.keys
        if self.keys != (keys := [*letters, *Joker]):
            self.keys, self.index, self._pictured = keys, 0, {}
            self._label.cache_clear()
        rows = max(3, -(-len(letters) // _MOST_COLUMNS))
        columns = -(-len(letters) // rows)
        width, height = _INNER.width // columns, (_INNER.height - _JOKER_HEIGHT) // rows
        left, half = _INNER.centerx - width * columns // 2, _INNER.width // 2
        self._rects = [
            pygame.Rect(
                left + n % columns * width, _INNER.top + n // columns * height, width, height
            )
            for n in range(len(letters))
        ] + [
            pygame.Rect(x, _INNER.bottom - _JOKER_HEIGHT, half, _JOKER_HEIGHT)
            for x in (_INNER.left, _INNER.left + half)
        ]

    @property
    def key(self) -> str:
        return self.keys[self.index]

    def is_open(self, key: str) -> bool:
        played = self._round
        return key in played.jokers if isinstance(key, Joker) else key not in played.riddle.tried

    def _used(self) -> set[str]:
        return {*self._round.riddle.tried, *(_JOKERS - self._round.jokers)}

    def neighbour(self, index: int, dx: int, dy: int) -> int:
        """The next unused key in a direction.

        Sideways moves wrap into the next row, so that every key can be reached.
        """
        used = self._used()
        stops = [n for n, key in enumerate(self.keys) if key not in used] or [index]
        if dy:
            here = self._rects[index]

            def distance(n: int) -> tuple[int, int]:
                there = self._rects[n]
                rows = (there.top - here.top) * dy % AREA.height or AREA.height
                across = 0 if isinstance(self.keys[n], Joker) else abs(there.centerx - here.centerx)
                return rows + 2 * across, n

            index = min(
                [n for n in stops if self._rects[n].top != here.top] or [index], key=distance
            )
        if dx:
            index = min(stops, key=lambda n: ((n - index) * dx - 1) % len(self.keys))
        return index

    def update(self, pad: Input) -> list[str]:
        """Return the keys that the pupil pressed this tick, including any that are used up."""
        self._since += 1
        if pad.text.strip():
            typed = (slot.key for slot in spell(pad.text, self._language))
            return [key for key in typed if key in self.keys]
        step, before = self._stick.step(pad), self.index
        if any(step):
            self.index = self.neighbour(before, *step)
        elif Button.B in pad.pressed and Button.A not in pad.held:
            self._jump()
            if self.index == before:
                self._ui.audio.play(sounds.DENIED)
        if self.index != before:
            self._ui.audio.play(sounds.MOVE)
            self._since, self._refused = 0, False
        if (hit := pointed_at(self._rects, pad)) is not None:
            self.index = hit
        # A does not count while B or down is held, since together they pause the game.
        pressed = Button.A in pad.pressed and not pad.held & (Button.B | Button.DOWN)
        return [self.key] if pressed or hit is not None else []

    def _jump(self) -> None:
        """Move the cursor to the jokers, or from there back to the letters."""
        to_jokers = not isinstance(self.key, Joker)
        stops = (
            n
            for n, k in enumerate(self.keys)
            if isinstance(k, Joker) == to_jokers and self.is_open(k)
        )
        self.index = next(stops, self.index)

    def refuse(self) -> None:
        self._ui.audio.play(sounds.DENIED)
        self._since, self._refused = 0, True

    def middle_of(self, key: str) -> tuple[int, int]:
        return self._rects[self.keys.index(key)].center

    def draw(self, canvas: pygame.Surface) -> None:
        self._draw_all(canvas)
        rect = self._rects[self.index].inflate(4, 4)
        if self._refused:
            rect.x += shiver(self._since, 14, 4)
        else:
            rect.y -= round(3 * arc(self._since, 8))
        if self.is_open(self.key):
            self._draw_key(canvas, self.index, rect, theme.FOCUS)
        else:
            pygame.draw.rect(canvas, palette.GOLD, rect, 3, 4)

    def _draw_all(self, canvas: pygame.Surface) -> None:
        """Draw the keys from a cached picture, in which only the changed keys are redrawn."""
        played, is_new = self._round, not self._pictured
        if is_new:
            theme.panel(canvas, AREA)
        else:
            canvas.blits(self._picture_parts, False)
        if (state := (played.riddle, len(played.riddle.tried), len(played.jokers))) != self._state:
            changed, self._state = self._update_keys(canvas), state
            for rect in [AREA] if is_new else changed:
                self._picture.blit(canvas, rect.move(-AREA.x, -AREA.y), rect)

    def _update_keys(self, canvas: pygame.Surface) -> list[pygame.Rect]:
        riddle, changed = self._round.riddle, []
        used = self._used()
        for n, (key, rect) in enumerate(zip(self.keys, self._rects, strict=True)):
            tone = (
                theme.BUTTON if key not in used else theme.GOOD if key in riddle.needed else _USED
            )
            if self._pictured.get(n) is not tone:
                self._pictured[n] = tone
                changed.append(rect)
                self._draw_key(canvas, n, rect, tone)
                if tone is _USED:
                    line = rect.inflate(-14, -14)
                    pygame.draw.line(canvas, palette.RED, line.bottomleft, line.topright, 3)
        return changed

    def _draw_key(
        self, canvas: pygame.Surface, n: int, rect: pygame.Rect, tone: theme.Tone
    ) -> None:
        theme.panel(canvas, rect, tone)
        if isinstance(key := self.keys[n], Joker):
            theme.place(canvas, art.icon(key), midleft=(rect.left + 5, rect.centery))
        self._label(n, tone.text).paint(canvas)

    def _set_label(self, n: int, colour: palette.Colour) -> Block:
        _, key, box = self._ui.translator, self.keys[n], self._rects[n]
        if isinstance(key, Joker):
            label = (box.left + 42, box.top + 2, box.width - 48, box.height - 4)
            return block(_(JOKER_NAMES[key]), label, Style(colour, 14))
        return block(key, box, Style(colour, 20, across=CENTRE, heavy=True))

    def painting_ahead(self) -> Iterator[None]:
        """Set every label in every colour, a few keys a step."""
        for n in range(len(self.keys)):
            for tone in (theme.BUTTON, theme.FOCUS, _USED):
                self._label(n, tone.text).at_rest()
            if n % 4 == 3:
                yield

"""Looking over screens that hold the longest texts that a pack or a pupil can bring.

With KIOSK_SHOTS set to a folder, the screens are saved there to be looked at.
"""

import os
import re
from functools import partial
from itertools import combinations
from pathlib import Path
from unittest.mock import patch

import pygame

from kiosk.base.controls import STICK
from kiosk.engine.palette import INK, NIGHT
from kiosk.engine.scenes import SCREEN, Stage
from kiosk.engine.text import Block
from kiosk.games.scripted import Scripted
from kiosk.shell.interruptions import Waiting
from kiosk.ui.theme import FOOTER_TOP, MARGIN
from tests.classroom import written_by
from tests.samples import pack_text, trainer
from tests.stale import watching_for_stale_screens

SAFE = SCREEN.inflate(-2 * MARGIN, -2 * MARGIN)
FILLER = "Die Donaudampfschifffahrtsgesellschaftskapitänsmütze hängt quer über dem Jägerzaun. "


def long(length, start=""):
    return (start + FILLER * 9)[: length - 1] + "X"


def longest_pack(language):
    speech = "".join(f"{key}: {long(600)}\n" for key in ("HALLO", "SIEG", "NIEDERLAGE"))
    sentence = " ".join(f"Kärtchen{chr(97 + n % 26)}" for n in range(30))
    why = f"ERKLÄRUNG: {long(600)}\n"
    questions = (
        f"FRAGE: {long(600, 'A ')}\nANTWORT: {long(300)}\n{why}"
        f"FRAGE: {long(600, 'B ')}\nANTWORT: {long(300)}\n{why}"
        f"FALSCH: {' | '.join(long(300, start) for start in 'xyz')}\n"
        f"FRAGE: {long(600, 'C ')}\nSATZ: {sentence}\n"
        f"EXTRA: {long(300)} | {FILLER}\n{why}"
    )
    trainers = (trainer(k, questions, long(600), long(600), speech) for k in range(1, 9))
    header = f"KURZ: ja\nSPIELSPRACHE: {language}\nZEITDRUCK: lang\n"
    return pack_text(*trainers, title=long(600), subject=long(600), header=header)


def shows(*kinds):
    """Declare which scenes a tour stops at. `sweep` fails if the tour misses one."""

    def noting(tour):
        tour.shows = kinds
        return tour

    return noting


def _look(draw):
    """The texts that `draw` writes, those of them that stand still, and its picture."""
    resting, paint = [], Block.paint

    def noting(block, canvas, tick=0, **how):
        if not tick and not how.get("at_end"):
            resting.append(block)
        return paint(block, canvas, tick, **how)

    with patch.object(Block, "paint", noting):
        blocks, canvas = written_by(draw)
    # The focused key is drawn over itself.
    return list({(b.text, *b.box): b for b in blocks if b.text}.values()), resting, canvas


def flaws(draw):
    """A user's text may scroll or break within a word. The cabinet's own must fit."""
    blocks, resting, canvas = _look(draw)
    has_footer = [canvas.get_at((0, FOOTER_TOP + n))[:3] for n in (1, 2)] == [NIGHT, INK]
    for block in blocks:
        box, text = block.box, block.text
        own = not re.search("donau|ww|kärtchen", "".join(text.lower().split()))
        lines = block.layout.lines
        breaks = (text[line.start - 1 : line.start + 1] for line in lines[1:])
        found = {
            "cut off": block.layout.line_height > box.height or (own and block.hidden_lines),
            "never scrolls": block.hidden_lines and block in resting,
            "broken word": own and block.layout.broken and any(map(str.isalpha, breaks)),
            "too wide": any(line.mixed and line.mixed.width > box.width for line in lines),
            "at the edge": not SAFE.contains(box),
            "across the footer": has_footer and box.top < FOOTER_TOP < box.bottom,
        }
        yield from ((flaw, text[:60]) for flaw, present in found.items() if present)
    for one, other in combinations(blocks, 2):
        if one.box.colliderect(other.box):
            yield "overlap", f"{one.text[:30]} / {other.text[:30]}"


def _flaws_on_screen(room):
    """Check each layer by itself: notices cover everything, and the title covers slide hints."""
    layers = [room.scene.draw, room.cabinet.notices.draw]
    if slide := getattr(room.scene, "slide", None):
        prompt = partial(_without, slide, room.scene.draw)
        layers[:1] = [slide.draw, prompt]
    return [flaw for draw in layers for flaw in flaws(draw)]


def _without(slide, draw, canvas):
    with patch.object(slide, "draw"):
        draw(canvas)


def _listening(room, found):
    """Notes each press that leads to another scene in silence."""
    update = Stage.update

    def listening(stage, inputs):
        top, pad = stage.top, inputs.pad
        room.audio.heard.clear()
        update(stage, inputs)
        pressed = (pad.pressed | pad.released) & ~STICK and stage is room.stage
        scripted = isinstance(top, Waiting | Scripted)  # these move on by themselves
        if pressed and stage.top is not top and not (scripted or room.audio.heard):
            found.append((top.kind, "silent press", stage.top.kind))

    return patch.object(Stage, "update", listening)


def sweep(room, language, tour):
    """No text has a flaw wherever the tour yields a name.

    On the way, no press is silent and no screen goes stale.
    """
    room.language = language
    room.restart()
    seen, kinds, found = [], set(), []
    with _listening(room, found), watching_for_stale_screens(found):
        for name in tour(room, language):
            if _flaws_on_screen(room):
                room.wait(0.05)  # a text that has only just appeared has not begun to scroll
                found += [(name, *flaw) for flaw in _flaws_on_screen(room)]
            if folder := os.environ.get("KIOSK_SHOTS"):
                Path(folder).mkdir(parents=True, exist_ok=True)
                file = f"{folder}/{tour.__name__}-{language}-{len(seen):02}-{name}.png"
                pygame.image.save(written_by(room.cabinet.draw)[1], file)
            kinds |= {type(room.scene), type(getattr(room.scene, "slide", None))}
            seen.append(name)
    found += [("tour", "never shows", kind.__name__) for kind in tour.shows if kind not in kinds]
    assert not found, "\n".join(map(str, dict.fromkeys(found)))
    return set(seen)

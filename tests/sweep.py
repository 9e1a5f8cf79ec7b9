"""Looking over screens that hold the longest texts that a pack or a pupil can bring.

With KIOSK_SHOTS set to a folder, the screens are saved there to be looked at.
"""

import os
import re
from itertools import combinations
from pathlib import Path

import pygame

from kiosk.engine.scenes import SCREEN
from kiosk.ui.look import MARGIN
from tests.classroom import written_by
from tests.samples import pack_text, trainer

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


def sweep(room, language, tour):
    """No text is cut off, overlaps or nears the edge wherever the tour yields a name."""
    room.language = language
    room.restart()
    safe, seen = SCREEN.inflate(-2 * MARGIN, -2 * MARGIN), []
    for name in tour(room, language):
        if folder := os.environ.get("KIOSK_SHOTS"):
            Path(folder).mkdir(parents=True, exist_ok=True)
            picture = written_by(room.cabinet.draw)[1]
            pygame.image.save(
                picture, f"{folder}/{tour.__name__}-{language}-{len(seen):02}-{name}.png"
            )
        # The focused key is drawn over itself.
        blocks = {(b.text, *b.box): b for b in written_by(room.scene.draw)[0] if b.text}.values()
        for block in blocks:
            assert block.layout.line_height <= block.box.height, (name, block.text)
            assert safe.contains(block.box), (name, block.text)
            from_users = re.search("donau|ww|kärtchen", block.text.lower())
            assert from_users or not block.hidden_lines, (name, block.text)
        for one, other in combinations(blocks, 2):
            assert not one.box.colliderect(other.box), (name, one.text, other.text)
        seen.append(name)
    return set(seen)

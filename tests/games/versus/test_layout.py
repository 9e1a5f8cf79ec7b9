"""Options are as large on every side."""

from random import Random

import pytest

from kiosk.base.settings import Preferences, Settings
from kiosk.games.api import Participant
from kiosk.games.versus.rules.match import Side
from kiosk.games.versus.scenes.player_panel import PlayerPanel
from kiosk.learning.journal import NullJournal
from kiosk.learning.record import Record
from kiosk.learning.tutor import Tutor
from tests.classroom import written_by
from tests.contexts import QUIET
from tests.samples import EXAMPLES, playable, short_pack

LONG = (
    "Säugetiere ernähren ihre Neugeborenen mit Milch.",
    "Wolken bestehen aus winzigen Wassertröpfchen.",
    "Die Pflanze braucht Licht, Wasser und etwas Luft",
    "Strom fließt nur im geschlossenen Stromkreis.",
)


def size_of_options(prompt, answer, *wrong):
    """Their one size. Nothing may scroll, break within a word or overlap."""
    text = short_pack(f"FRAGE: {prompt}\nANTWORT: {answer}\nFALSCH: {' | '.join(wrong)}\n")
    tutor = Tutor(playable(text), Record(), {}, NullJournal())
    pupil = Participant("", "fox", tutor, None, Preferences(Settings({}), {}))
    blocks = written_by(PlayerPanel(QUIET, pupil, 0, Side(), Random(1)).draw)[0]
    boxes = [block.box for block in blocks]
    assert not any(block.hidden_lines or block.layout.broken for block in blocks), prompt
    assert all(len(box.collidelistall(boxes)) == 1 for box in boxes), prompt
    (size,) = {block.layout.size for block in blocks[1:]}
    return size


def test_the_example_packs_have_large_options():
    choices = [q for file in EXAMPLES for q in playable(file).questions() if q.wrong]
    choices.sort(key=lambda q: max(map(len, (q.answer, *q.wrong))))
    assert {size_of_options(q.prompt, q.answer, *q.wrong) for q in choices[-40:]} == {16}


@pytest.mark.parametrize(
    ("options", "least"),
    [
        (LONG, 13),
        (LONG[:3], 16),
        (LONG[:2], 16),
        ((LONG[0], "ja", "nein", "nie"), 16),
        (("Kohlenstoffdioxidmolekül", "Wasserstoffperoxid", "Sauerstoffatom", "Salz"), 16),
    ],
)
def test_long_options_take_the_room_that_they_need(options, least):
    assert size_of_options("Welcher Satz stimmt?", *options) >= least

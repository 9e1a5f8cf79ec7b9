"""Options that refer to the others, in a pack that gives them no letters."""

from random import Random

import pytest

from kiosk.learning.tasks import deal
from kiosk.packs.model import Form
from tests.samples import playable, short_pack


@pytest.mark.parametrize(
    ("answer", "wrong", "last"),
    [
        ("all of the above", "owls | bats | bees", "all of the above"),
        ("Eulen", "Keine der genannten | Kühe | Igel", "Keine der genannten"),
    ],
)
def test_such_an_option_stands_last_and_the_others_are_shuffled(answer, wrong, last):
    text = short_pack(f"FRAGE: Which can fly?\nANTWORT: {answer}\nFALSCH: {wrong}\n")
    (question,) = playable(text).questions()
    deals = [deal(question, Random(seed), Form.CHOICE).pieces for seed in range(12)]
    assert {pieces[-1] for pieces in deals} == {last}
    assert len({pieces[0] for pieces in deals}) == 3

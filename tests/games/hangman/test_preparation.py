from itertools import product

import pytest

from kiosk.games.hangman import art
from kiosk.games.hangman.art import gallows, snowman


@pytest.mark.parametrize("figure", art.FIGURES)
def test_no_piece_of_a_figure_is_left_to_paint_in_play(figure: str) -> None:
    placed = snowman.placed if figure == "snowman" else gallows.placed
    poses = product(range(12), ("idle", "cheer", "fright"), range(0, 900, 3))
    shown = {piece for pose in poses for piece, _, _ in placed(*pose)}
    assert len(shown - art.poses(figure).get()) == 0

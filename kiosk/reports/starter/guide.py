"""The short guide on a prepared stick: where files go, and which layouts are read."""

from pathlib import Path
from typing import NamedTuple

import jinja2

from kiosk.base.i18n import N_, Translator
from kiosk.base.languages import LANGUAGES


class Example(NamedTuple):
    """Its texts are to be translated. In a table, bars stand between the cells."""

    title: str
    text: str
    advice: str


EXAMPLES = (
    Example(
        N_("A quiz"),
        N_(
            "1. Which animal barks?\nA) the cat\nB) the dog\nC) the cow\nAnswer: B\n\n"
            "2. Which animal flies?\nA) the owl\nB) the fox\nC) the eel\nAnswer: A"
        ),
        N_(
            "The right option may also be bold, have a star or a tick, or"
            " stand in a list at the end."
        ),
    ),
    Example(
        N_("Questions and answers"),
        N_(
            "Question: How many legs has a spider?\nAnswer: 8\n\n"
            "Question: What do bees make?\nAnswer: honey"
        ),
        N_("Pupils type the answer, or pick it from among the other answers."),
    ),
    Example(
        N_("A vocabulary table"),
        N_("English | French\nthe house | la maison\nthe tree | l’arbre\nbig | grand"),
        N_("Columns with phonetics, word classes or examples may stay. Each sheet is a topic."),
    ),
    Example(
        N_("A table of questions"),
        N_(
            "Question | Right answer | Wrong answer 1 | Wrong answer 2\n"
            "7 × 8 = ? | 56 | 54 | 64\n9 × 6 = ? | 54 | 56 | 45"
        ),
        N_("Or give it columns A, B, C and D, and one with the right letter."),
    ),
    Example(
        N_("A gap text"),
        N_("1. Cows give ___.\n2. Hens lay ___.\n\nAnswer key\n1. milk\n2. eggs"),
        N_("A matching exercise works too, with a key such as 1b, 2c, 3a."),
    ),
    Example(
        N_("Word list for hangman"),
        N_("[Animals]\nhedgehog\nsquirrel\npolar bear"),
        N_("One term in each line. The lines in square brackets are optional."),
    ),
)


def guide(_: Translator) -> bytes:
    source = Path(__file__).with_name("guide.html").read_text(encoding="utf-8")
    page: jinja2.Template = jinja2.Template(
        source, autoescape=True, trim_blocks=True, lstrip_blocks=True
    )
    return page.render(_=_, examples=EXAMPLES, folder=LANGUAGES[_.language].pack_folder).encode()

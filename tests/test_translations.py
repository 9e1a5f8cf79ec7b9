from string import Formatter

import pytest

from kiosk.base.i18n import translator
from kiosk.packs.glyphs import showable
from tools.translations import TRANSLATED, catalogue, source_texts

SOURCE = [message for message in source_texts() if message.id]


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def fields(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


def test_the_texts_of_the_source_are_found():
    assert {"Who is playing?", "Lighthouse Bay", ("{n} question", "{n} questions")} <= {
        message.id for message in SOURCE
    }


@pytest.mark.parametrize("language", TRANSLATED)
def test_no_translation_is_missing_or_left_over(language):
    done = {m.id for m in catalogue(language) if m.id and all(forms(m.string)) and not m.fuzzy}
    assert done == {message.id for message in SOURCE}, "run `make translations` and translate"


@pytest.mark.parametrize("language", TRANSLATED)
def test_translations_keep_their_fields_and_can_be_shown(language):
    texts = catalogue(language)
    for message in SOURCE:
        for text in forms(texts[message.id].string):
            assert fields(text) == fields(forms(message.id)[0]), text
            assert set(text) <= showable() | {"\n"}, text


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        ("de", ["0 Fragen", "1 Frage", "2 Fragen"]),
        ("fr", ["0 question", "1 question", "2 questions"]),
        ("es", ["0 preguntas", "1 pregunta", "2 preguntas"]),
    ],
)
def test_the_compiled_catalogues_count_in_their_own_way(language, expected):
    _ = translator(language)
    assert [_.ngettext("{n} question", "{n} questions", n) for n in range(3)] == expected


def test_braces_in_a_name_stay_text():
    assert translator("de")("Hello, {name}!", name="{0.x} %s") == "Hallo, {0.x} %s!"

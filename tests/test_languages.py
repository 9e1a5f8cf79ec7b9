from datetime import datetime

import pytest
from babel.numbers import get_decimal_symbol

from kiosk.base.languages import LANGUAGES


@pytest.mark.parametrize(
    ("code", "written"),
    [
        ("de", "02.03.2027 13:05"),
        ("en", "02/03/2027 13:05"),
        ("fr", "02/03/2027 13:05"),
        ("es", "2/3/2027 13:05"),
    ],
)
def test_a_date_is_written_as_the_languages_speakers_write_it(code, written):
    assert LANGUAGES[code].date_and_time(datetime(2027, 3, 2, 13, 5)) == written


@pytest.mark.parametrize("language", LANGUAGES.values(), ids=LANGUAGES)
def test_the_number_pad_has_the_countrys_decimal_sign(language):
    assert language.decimal_sign == get_decimal_symbol(language.locale)

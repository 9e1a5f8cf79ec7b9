"""Class lists, as teachers keep them."""

import pytest

from kiosk.packs.name_lists import read_names


def nicknames(text, encoding="utf-8"):
    return read_names("list", text.encode(encoding), 12).nicknames


@pytest.mark.parametrize(
    "text",
    [
        "Jörg\nZoé\n",
        "Jörg Maier\r\n\r\nZoé de la Tour",
        "1. Jörg Maier\n2) Zoé Tour\n",
        "- Jörg\n• Zoé\n",
        "Maier, Jörg\nTour, Zoé\n",
        "Name;Nr\nMaier,,Jörg;1\nTour, Zoé;2\n",
        "Name\nMaier, Jörg\nTour, Zoé\n",
        'Name;Note\n"Maier, Jörg";2\n"Tour, Zoé";1\n',
        "Klasse 6b;;\n;;\nNr;Name;Vorname\n1;Maier;Jörg\n2;Tour;Zoé\n",
        "sep=,\nFirst name,Surname,Born\nJörg,Maier,2014\nZoé,Tour,2015\n",
        "NOM\tPRÉNOM\nMAIER\tJörg\nTOUR\tZoé\n",
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp1252", "utf-16"])
def test_first_names_are_found(text, encoding):
    assert nicknames(text, encoding) == ("Jörg", "Zoé")


def test_namesakes_get_as_much_of_the_surname_as_tells_them_apart():
    text = "Lena Maier\nLena Moser\nLena Koch\nMaximiliane-Sophie Ott\nTom Schmidt\nTom Schmitt\n"
    assert nicknames(text) == (
        "Lena Ma",
        "Lena Mo",
        "Lena K",
        "Maximiliane-",
        "Tom Sch",
        "Tom Sch 2",
    )


def test_what_is_no_name_is_reported():
    listed = read_names("list", b"Mia\n=1+1\nTom\n", 12)
    assert (listed.nicknames, listed.left_out) == (("Mia", "Tom"), ("=1+1",))

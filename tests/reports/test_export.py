"""The report and the tables."""

import codecs
import csv
import io
import re
import zipfile
from html.parser import HTMLParser

import pytest

from kiosk.base.export_files import write_to_folder
from kiosk.base.i18n import translator
from kiosk.base.languages import LANGUAGES
from kiosk.games.catalogue import GAME_WORDS
from kiosk.packs.reading import read_pack
from kiosk.packs.search import search
from kiosk.reports.export import export
from kiosk.reports.figures import cohorts
from kiosk.reports.spreadsheets import cell
from kiosk.reports.starter import starter_files
from kiosk.storage.packs.library import Library
from kiosk.storage.packs.stick_import import import_packs
from tests.games.island.explorers import island_pack
from tests.reports.test_figures import counted
from tests.samples import pack_text, short_pack
from tests.school import School

_ = translator("en")


def files(database, chosen=None, language="en", **choices):
    return {
        name: b"".join(content)
        for name, content in export(database, chosen, GAME_WORDS, translator(language), **choices)
    }


def rows(data):
    assert data.startswith(codecs.BOM_UTF8)
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"), newline=""), delimiter=";"))


class Page(HTMLParser):
    def __init__(self, data):
        super().__init__()
        self.tags, self.attributes, self._texts = set(), set(), []
        self.feed(data.decode())
        self.text = " ".join(" ".join(self._texts).split())

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)
        self.attributes |= {(name, value) for name, value in attrs}

    def handle_data(self, data):
        self._texts.append(data)


@pytest.fixture
def school(database):
    school = School(database).stock(island_pack(3))
    school.term([school.enrol("Ada"), school.enrol("Bo"), school.enrol("Zoe", "5a"), None])
    school.enrol("Idle")
    return school


def test_the_tables_match_an_independent_count(school):
    tables = {
        name: rows(data) for name, data in files(school.database).items() if name.endswith("csv")
    }
    assert (len(tables["answers.csv"]), len(tables["rounds.csv"])) == (len(school.log), 16)
    columns = ("Answers", "Right", "First tries", "Right at first try", "Still wrong")
    assert [row["Name"] for row in tables["players.csv"]] == ["Zoe", "Ada", "Bo", "Idle"]
    for row in tables["players.csv"]:
        own = [entry for entry in school.log if entry[0] and entry[0].nickname == row["Name"]]
        assert tuple(int(row[column]) for column in columns) == counted(own)
        firsts = [
            a for a in tables["answers.csv"] if (a["Name"], a["First try"]) == (row["Name"], "1")
        ]
        assert (len(firsts), sum(int(a["Right"]) for a in firsts)) == counted(own)[2:4]
    assert len(tables["questions.csv"]) == 2 * 24
    for row in tables["questions.csv"]:
        own = [
            e
            for e in school.log
            if e[0] and (e[0].class_name, e[1].prompt) == (row["Class"], row["Question"])
        ]
        assert tuple(int(row[column]) for column in columns) == counted(own)
    assert (tables["players.csv"][0]["Minutes"], tables["answers.csv"][0]["Seconds"]) == (
        "6.0",
        "1.5",
    )


def test_the_report_leads_with_what_to_teach_again_and_has_a_page_for_each_pupil(school):
    page = Page(files(school.database)["report.html"])
    order = (
        "5a · Verbs",
        "Teach these again",
        "Who needs help",
        "Heat map",
        "Zoe · 5a",
        "Ada · 6b",
        "Bo · 6b",
    )
    places = [page.text.index(heading) for heading in order]
    assert places == sorted(places)
    _answers, _right, firsts, first_right, _missed = counted(
        [e for e in school.log if e[0] and e[0].nickname == "Bo"]
    )
    assert f"First tries: {first_right} of {firsts} right" in page.text[places[-1] :]
    assert "svg" in page.tags
    assert all(value.startswith("#") for name, value in page.attributes if name in ("href", "src"))


def test_the_pupils_pages_can_be_left_out(school):
    text = Page(files(school.database, pupil_pages=False)["report.html"]).text
    assert ("Who needs help" in text, "Ada · 6b" in text, "Pupils’ pages" in text) == (
        True,
        False,
        False,
    )


def test_only_the_chosen_classes_are_in_it(school):
    found = files(school.database, cohorts(school.database, _)[1:])
    with zipfile.ZipFile(io.BytesIO(found.pop("tables.xlsx"))) as book:
        everything = b"".join([*found.values(), *map(book.read, book.namelist())])
    assert [name in everything for name in (b"Ada", b"Zoe", b"Guest")] == [True, False, False]


@pytest.mark.parametrize("language", LANGUAGES)
def test_an_empty_cabinet_exports_headers(database, language):
    found = files(database, language=language)
    assert [
        found[f"{name}.csv"].count(b"\r\n")
        for name in ("players", "questions", "answers", "rounds")
    ] == [1] * 4
    assert (
        translator(language)("Nobody has answered a question yet.")
        in Page(found["report.html"]).text
    )


def test_text_stays_text(database):
    markup, formula = "<img src=x>&{{7*7}}", '=1+1;"x"'
    text = short_pack(f"FRAGE: {markup}\nANTWORT: {formula}\n", title="</title><script>")
    school = School(database).stock(text)
    school.visit(school.enrol("@<u>Mia", "+<s>"), (0, "-<i>"))
    found = files(database)
    page = Page(found["report.html"])
    assert not page.tags & {"img", "script", "u", "s", "i"}
    assert all(
        said in page.text for said in (markup, formula, "</title><script>", "@<u>Mia", "-<i>")
    )
    (answer,), (question,) = rows(found["answers.csv"]), rows(found["questions.csv"])
    assert [answer[key] for key in ("Name", "Class", "Given", "Question")] == [
        "'@<u>Mia",
        "'+<s>",
        "'-<i>",
        markup,
    ]
    assert question["Right answer"] == f"'{formula}"


@pytest.mark.parametrize(
    "text",
    [
        "3/4",
        "1.2",
        "7:30",
        "007",
        "0,50",
        "1e5",
        "1,234",
        "50%",
        "1-2",
        "WAHR",
        "\t=x",
        "1234567890123456789",
    ],
)
def test_what_a_spreadsheet_would_turn_into_something_else_is_marked_as_text(text):
    assert cell(text) == f"'{text}"


@pytest.mark.parametrize("text", ["42", "0,5", "3 apples", "6b", "5e", "a=b", ""])
def test_the_rest_is_left_alone(text):
    assert cell(text) == text


def test_a_refused_file_has_its_check_report_until_it_loads(database, tmp_path):
    (tmp_path / "Verben.txt").write_text(pack_text().replace("NAME: Ida\n", ""))
    import_packs(Library(database), tmp_path)
    assert re.search(
        "Verben.txt\r\nZeile 5: .*NAME", files(database, language="de")["not-loaded.txt"].decode()
    )
    (tmp_path / "out").mkdir()
    write_to_folder(tmp_path / "out", export(database, None, GAME_WORDS, _))
    assert search(tmp_path / "out").finds == []
    (tmp_path / "Verben.txt").write_text(pack_text())
    import_packs(Library(database), tmp_path)
    assert "not-loaded.txt" not in files(database)


@pytest.mark.parametrize("language", ["de", "fr"])
def test_the_starter_files_are_a_blank_template_and_an_example_that_plays(language):
    template, example, *_rest = starter_files(translator(language))
    assert read_pack(b"".join(template.content)).blank
    reading = read_pack(b"".join(example.content))
    assert (len(reading.pack.questions()), [p.kind.code for p in reading.problems]) == (
        8,
        ["few-questions"],
    )

"""The tables as a spreadsheet program reads them."""

import errno
import io
import re
import tempfile
from datetime import datetime
from itertools import pairwise

import openpyxl
import pytest

from kiosk.base.i18n import translator
from kiosk.base.languages import LANGUAGES
from kiosk.games.catalogue import GAME_WORDS
from kiosk.reports.export import export
from kiosk.storage.database import Database
from kiosk.storage.files import INCOMING
from tests.games.island.explorers import island_pack
from tests.reports.test_export import files, rows
from tests.samples import pack_text
from tests.school import School

SHEETS = {"Pupils": "players", "Questions": "questions", "Answers": "answers", "Rounds": "rounds"}


def book(found):
    return openpyxl.load_workbook(io.BytesIO(found["tables.xlsx"]))


def records(sheet):
    header, *body = sheet.values
    return [dict(zip(header, row, strict=True)) for row in body]


def term(database, visits=4):
    school = School(database).stock(island_pack(3))
    school.term([school.enrol("Ada"), school.enrol("Bo", "5e")], visits)
    return school


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_cell_is_quoted_so_that_no_comma_splits_it(database, language):
    term(database)
    found = files(database, language=language)
    for name in SHEETS.values():
        for line in found[f"{name}.csv"].decode("utf-8-sig").splitlines():
            assert re.fullmatch('"[^"]*"(;"[^"]*")+', line)


@pytest.mark.parametrize(("language", "seconds"), [("en", b'"1.5"'), ("de", b'"1,5"')])
def test_decimals_are_written_as_the_language_does(database, language, seconds):
    term(database)
    assert seconds in files(database, language=language)["answers.csv"]


def test_the_workbook_has_a_sheet_for_each_table_with_real_numbers_and_dates(database):
    database.calendar = lambda: datetime(2027, 1, 11, 9, 30).astimezone().isoformat()
    term(database)
    sheets = book(found := files(database))
    assert sheets.sheetnames == [*SHEETS]
    for title, name in SHEETS.items():
        sheet, table = sheets[title], rows(found[f"{name}.csv"])
        assert (next(sheet.values), sheet.max_row - 1) == (tuple(table[0]), len(table))
        assert sheet.freeze_panes == "A2"
    answer, pupil = records(sheets["Answers"])[0], records(sheets["Pupils"])[0]
    assert (answer["Date"], answer["Seconds"]) == (datetime(2027, 1, 11, 9, 30), 1.5)
    assert (pupil["Class"], pupil["Answers"], pupil["Minutes"]) == ("5e", 48, 6)
    assert sheets["Questions"].column_dimensions["D"].width > 30


def test_in_the_workbook_text_stays_text_without_an_apostrophe(database):
    typed = ["=1+1", "{=A1}", "3/4", "007", "42", "-5", "TRUE", "http://x.example", "<r>&</r>"]
    school = School(database).stock(pack_text())
    school.visit(school.enrol("Mia"), *((0, text) for text in typed))
    (_header, *cells) = next(
        column for column in book(files(database))["Answers"].columns if column[0].value == "Given"
    )
    assert [(c.value, c.data_type, c.hyperlink) for c in cells] == [(t, "s", None) for t in typed]


def test_what_one_sheet_cannot_hold_goes_on_in_the_next(database, monkeypatch):
    monkeypatch.setattr("kiosk.reports.workbook.ROWS_A_SHEET", 48)
    school = term(database, visits=5)
    sheets = book(files(database))
    parts = [records(sheets[name]) for name in ("Answers", "Answers 2", "Answers 3")]
    assert [*map(len, parts)] == [48, 48, 24]
    assert sum(row["Right"] for part in parts for row in part) == sum(e[3] for e in school.log)
    assert "Questions 2" not in sheets


def test_the_bar_keeps_moving_and_the_scratch_files_lie_beside_the_data(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "missing"))
    shares, scratch = [], set()

    def watch(share):
        shares.append(share)
        scratch.update(database.folder.glob(f"{INCOMING}*"))

    with Database(tmp_path / "data") as database:
        term(database)
        for _ in range(6):
            database.run("CREATE TEMP TABLE again AS SELECT * FROM answers")
            database.run("UPDATE again SET id = id || ?", len(shares := [*shares, 0]))
            database.run("INSERT INTO answers SELECT * FROM again")
            database.run("DROP TABLE again")
        for _name, content in export(database, None, GAME_WORDS, translator("en"), watch):
            assert sum(map(len, content))
    assert all(0 <= later - earlier < 0.1 for earlier, later in pairwise([*shares, 1]))
    assert [folder.exists() for folder in scratch] == [False]


def test_a_full_card_costs_only_the_workbook(database, monkeypatch):
    def full(*_arguments, **_how):
        raise OSError(errno.ENOSPC, "No space left on device")

    term(database)
    monkeypatch.setattr(tempfile, "mkstemp", full)
    found = files(database)
    assert ("tables.xlsx" in found, len(rows(found["answers.csv"]))) == (False, 96)
    assert "The CSV files hold the same tables." in found["tables.txt"].decode()

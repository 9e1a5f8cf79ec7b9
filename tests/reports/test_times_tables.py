"""The times-table grids."""

import io
import re
from dataclasses import replace
from itertools import product

import openpyxl
import pytest

from kiosk.base.export_files import write_to_folder
from kiosk.games.catalogue import GAME_WORDS
from kiosk.packs.class_lists.search import possible_lists
from kiosk.packs.model import Form, Question
from kiosk.reports.export import export
from kiosk.reports.figures import cohorts
from kiosk.reports.times_tables import Fact, Level, fact_of, facts_in
from tests.reports.test_export import Page, _, files, rows
from tests.reports.test_figures import figures
from tests.samples import pack_text, read, short_pack
from tests.school import SHOW, School

SEVENS = [(n, 7) for n in range(1, 11)]
KNOWN, WEAK, TOO_FEW = Level.KNOWN, Level.WEAK, Level.TOO_FEW


def sums_pack(pairs, **more):
    return short_pack(
        "".join(f"FRAGE: {a} · {b} =\nANTWORT: {a * b}\n\n" for a, b in pairs), **more
    )


def asking(prompt, answer="56"):
    return Question(prompt, (answer,), (Form.TYPED,))


@pytest.mark.parametrize(
    "prompt",
    [
        *("7 × 8 = ?", "7·8", "7 x 8 = ___", "7X8=", "7 * 8", "7 ⋅ 8 = …", "7 . 8 =", "7 ✖️ 8"),
        *("Wie viel ist 7 mal 8?", "What is 7 times 8?", "¿Cuánto es 7 por 8?", "Rechne: 7 • 8"),
        *(r"\(7 \cdot 8\)", r"\(7\times 8 =\) ?", "3) 7 · 8", "12. 7 · 8", "Aufgabe 3: 7 · 8"),
        *("? = 7 × 8", "٧ × ٨", "７×８＝"),
    ],
)
def test_a_fact_is_recognised_however_it_is_written(prompt):
    assert fact_of(asking(prompt)) == (7, 8)


@pytest.mark.parametrize(
    ("prompt", "answer"),
    [
        *(("7 × 8", "54"), ("7 × 8 + 0", "56"), ("1 × 7 × 8", "56"), ("−7 × 8", "−56")),
        *(("0,7 × 80", "56"), ("1.7 × 1", "7"), ("7 × ? = 56", "8"), ("2 + 2", "4")),
        *(("56 : 7", "8"), ("7² × 1", "49"), ("7 × 8 = 56?", "yes"), ("1/2 × 0", "0")),
        *(("1.1", "1"), ("2x + 2", "4")),
    ],
)
def test_other_sums_are_no_facts(prompt, answer):
    assert fact_of(asking(prompt, answer)) is None


def test_a_grid_takes_enough_facts_and_leaves_long_multiplication_out():
    def facts(pairs):
        questions = (replace(asking(f"{a} × {b}", str(a * b)), id=f"{a} {b}") for a, b in pairs)
        return [*facts_in(questions)]

    assert (facts(SEVENS[:7]), facts(SEVENS[:7] * 2), facts(SEVENS[:8])) == ([], [], SEVENS[:8])
    assert facts(product(range(11, 21), [7])) == [(n, 7) for n in range(11, 21)]
    assert facts([*SEVENS, *product(range(13, 99), [4])]) == SEVENS


@pytest.mark.parametrize("sign", "×·x*")
def test_a_drill_has_its_facts(sign):
    drills = f"RECHNEN: {{2..10}} {sign} {{2..10}}\nRECHNEN: {{2..9}} + {{2}}\n"
    questions = read(short_pack(drills)).pack.questions()
    assert [*facts_in(questions)] == [*product(range(2, 11), repeat=2)]


@pytest.mark.parametrize(
    ("visits", "odds", "level"),
    [
        ([["7"]], 100, KNOWN),
        ([["7"]], 4, TOO_FEW),
        ([["7"], ["7"]], 4, KNOWN),
        ([[SHOW]], 100, TOO_FEW),
        ([[SHOW, "7"]], 100, TOO_FEW),
        ([[SHOW, SHOW]], 100, WEAK),
        ([[None]], 100, WEAK),
        ([["8", "7"]], 100, WEAK),
        ([["8"], ["7"]], 100, TOO_FEW),
        ([["8", "7"], ["7"]], 100, KNOWN),
        ([["8", "8", "8"], ["7"]], 4, WEAK),
        ([["7"], ["7"], ["8"]], 100, WEAK),
    ],
)
def test_what_a_pupils_answers_say_about_a_fact(database, visits, odds, level):
    school = School(database).stock(sums_pack(SEVENS))
    mia = school.enrol("Mia")
    for answers in visits:
        school.visit(mia, *((0, given) for given in answers), odds=odds)
    grid = figures(database).times_tables.of_pupil[mia.id]
    assert (grid[Fact(1, 7)].level, grid[Fact(2, 7)].level) == (level, Level.NOT_ASKED)


@pytest.mark.parametrize(
    ("right", "wrong", "level"),
    [(3, 0, TOO_FEW), (0, 3, TOO_FEW), (5, 0, TOO_FEW), (6, 2, KNOWN), (6, 3, WEAK), (2, 2, WEAK)],
)
def test_a_few_pupils_do_not_speak_for_a_class_of_ten(database, right, wrong, level):
    school = School(database).stock(sums_pack(SEVENS))
    pupils = [school.enrol(f"Kind {n}") for n in range(10)]
    for pupil, given in zip(pupils, ["7"] * right + ["8"] * wrong, strict=False):
        school.visit(pupil, (0, given))
    assert figures(database).times_tables.of_class[1, 7] == (level, right, wrong, right + wrong)


@pytest.fixture
def school(database):
    school = School(database).stock(sums_pack([*SEVENS, (2, 5)]))
    school.visit(school.enrol("Mia"), (0, "7"), (1, "14"), (7, "54"), (8, SHOW))
    school.visit(school.enrol("Tom"), (0, "7"), (7, "56"))
    school.visit(school.enrol("Zoe", "5a"), (2, "20"))
    school.visit(None, (3, "20"))
    return school


def test_the_report_has_a_grid_for_the_class_and_on_each_pupils_page(school):
    html = files(school.database, cohorts(school.database, _)[1:])["report.html"].decode()
    grids = re.findall('<table class="times.*?</p>', html, re.DOTALL)
    of_class, of_mia, of_tom = (Page(grid.encode()).text for grid in grids)
    assert of_class == (
        "× 1 2 3 4 5 6 7 8 9 10 5 – 7 2/2 1/1 – – – – – 1/2 0/1 – Known: 1 Weak: 1"
        " Too little to go by: 2 Not asked yet: 7 Not in the pack: 9"
    )
    assert "Known: 2 Weak: 1 Too little to go by: 1 Not asked yet: 7" in of_mia
    assert "Known: 2 Weak: 0 Too little to go by: 0 Not asked yet: 9" in of_tom
    assert re.findall(f'<td class="level-{WEAK}">(.*?)<', grids[1]) == ["56"]
    assert html.index("Mia · 6b") < html.index(grids[1]) < html.index("Tom · 6b")


def test_the_workbook_and_a_table_have_the_grids_of_the_chosen_class(school):
    found = files(school.database, cohorts(school.database, _)[1:])
    table = rows(found["times-tables.csv"])
    assert [(row["Name"], row["× 8"]) for row in table if row["Factor"] == "7"] == [
        ("Whole class", "Weak (1/2)"),
        ("Mia", "Weak"),
        ("Tom", "Known"),
    ]
    assert (len(table), table[0]["× 1"], table[0]["× 2"]) == (6, "", "Not asked yet")
    sheet = openpyxl.load_workbook(io.BytesIO(found["tables.xlsx"]))["Times tables"]
    assert (sheet["L1"].value, sheet["L5"].value, sheet["L7"].value) == ("× 8", "Weak", "Known")
    assert sheet["L5"].fill.fgColor != sheet["L7"].fill.fgColor


def test_the_exported_grids_are_not_taken_for_a_class_list(school, tmp_path):
    (out := tmp_path / "out").mkdir()
    write_to_folder(out, export(school.database, None, GAME_WORDS, _))
    assert (out / "times-tables.csv").exists()
    assert not [file for file in possible_lists(out) if file.suffix == ".csv"]


def test_another_pack_has_no_grid(database):
    school = School(database).stock(pack_text())
    school.visit(school.enrol("Mia"), (0, "went"))
    found = files(database)
    assert "times-tables.csv" not in found
    assert "Times tables" not in Page(found["report.html"]).text

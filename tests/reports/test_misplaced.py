"""Which step or item was misplaced most."""

import re
from dataclasses import replace
from itertools import permutations

import pytest

from kiosk.packs.forms.order import with_steps
from kiosk.packs.model import Question
from kiosk.storage.database import Database
from kiosk.storage.packs.library import Library
from kiosk.storage.pupils.misplaced import Misplacements
from kiosk.storage.pupils.statistics import pack_totals
from tests.cli.test_commands import kiosk
from tests.picture_packs import flag, flags_reading
from tests.reports.test_export import Page, files, rows
from tests.reports.test_figures import figures
from tests.reports.test_media import flags_in
from tests.samples import question, short_pack
from tests.school import SHOW, School

BEETLE = "FRAGE: A beetle’s life\nREIHENFOLGE: egg | larva | pupa | beetle\n"
ANIMALS = "FRAGE: Sort them.\nGRUPPE: Birds: owl | penguin\nGRUPPE: Mammals: bat | whale | fox\n"
BAT_FLIES = "Birds: owl | bat | penguin; Mammals: whale | fox"
PENGUIN_TOO = "Birds: bat | owl; Mammals: penguin | fox | whale"


@pytest.fixture
def school(database):
    school = School(database).stock(short_pack(f"{BEETLE}\n{ANIMALS}"))
    school.visit(school.enrol("Ada"), (0, "pupa | egg | larva | beetle"), (1, BAT_FLIES))
    school.visit(school.enrol("Bo"), (0, "egg | pupa | larva | beetle"), (1, PENGUIN_TOO))
    school.visit(school.enrol("Cem"), (0, SHOW), (1, None))
    school.visit(school.enrol("Zoe", "5a"), (0, "beetle | egg | larva | pupa"))
    return school


def hardest(database):
    return {hard.question.prompt: hard for hard in figures(database).hardest}


def test_a_classes_items_are_counted_in_place_of_whole_answers(school):
    order, groups = map(hardest(school.database).get, ("A beetle’s life", "Sort them."))
    assert (order.misplaced, order.wrong) == ([("pupa", 2), ("larva", 1)], [])
    assert (groups.misplaced, groups.wrong) == ([("bat", 2), ("penguin", 1)], [(None, 1)])


def test_every_wrong_answer_counts_however_long_and_rare(database):
    steps = [letter * 70 for letter in "abcdefgh"]
    school = School(database).stock(short_pack(f"FRAGE: Q\nREIHENFOLGE: {' | '.join(steps)}\n"))
    orders = [(steps[7], *first, *steps[4:7]) for first in permutations(steps[:4])]
    school.visit(school.enrol("Ada"), *((0, " | ".join(order)) for order in orders))
    assert hardest(database)["Q"].misplaced[0] == (steps[7], 24)


def test_the_report_the_tables_and_the_statistics_name_the_item(school):
    found = files(school.database)
    html, text = found["report.html"].decode(), Page(found["report.html"]).text
    assert "egg larva pupa beetle pupa (2×) larva (1×)" in text
    assert "bat (2×) penguin (1×) (no answer in time) (1×)" in text
    assert "Given most often" not in text
    of_ada = html.partition("Ada · 6b")[2].partition("</section>")[0]
    assert re.findall("<mark>(.*?)</mark>", of_ada) == ["pupa", "bat", "Misplaced most often"]
    assert [
        (row["Misplaced most often"], row["Times misplaced"])
        for row in rows(found["questions.csv"])
    ] == [("beetle", "1"), ("", ""), ("pupa", "2"), ("bat", "2")]
    totals = pack_totals(school.database)[0].questions[0].misplaced
    assert [(one.item, one.times) for one in totals] == [("pupa", 2), ("larva", 1), ("beetle", 1)]


def test_the_command_prints_it_under_the_question(tmp_path):
    with Database(tmp_path / "data") as database:
        School(database).stock(short_pack(ANIMALS)).visit(None, (0, BAT_FLIES), (0, PENGUIN_TOO))
    printed = kiosk("stats", "--lang", "en").stdout
    assert "(0 of 2 right)\n      Misplaced most often: bat (2×), penguin (1×)\n" in printed


def test_of_a_long_group_the_report_shows_the_misplaced_and_a_few_more(database):
    even, odd = (" | ".join(map(str, range(start, 100, 2))) for start in (0, 1))
    text = short_pack(f"FRAGE: Q\nGRUPPE: even: {even}\nGRUPPE: odd: {odd}\n")
    school = School(database).stock(text)
    school.visit(school.enrol("Ada"), (0, "even: 2; odd: 90 | 3"))
    shown = Page(files(database)["report.html"]).text
    assert "even: 0 · 2 · 4 · 6 · 8 · 10 · 12 · 90 and 42 more" in shown


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("pupa", "puppa", [("puppa", 2), ("larva", 1)]),
        ("pupa", "chrysalis", []),
        ("| beetle", "| beetle | death", [("pupa", 2), ("larva", 1)]),
        ("larva | pupa", "pupa | larva", [("egg", 1), ("pupa", 1)]),
        ("Birds", "Animals with feathers", [("bat", 2), ("penguin", 1)]),
        ("Mammals", "Furry", [("bat", 2), ("penguin", 1)]),
        ("bat | ", "", [("penguin", 1)]),
        (
            "penguin\nGRUPPE: Mammals:",
            "duck\nGRUPPE: Mammals: penguin |",
            [("bat", 2), ("penguin", 1)],
        ),
    ],
)
def test_earlier_answers_are_read_by_todays_wording(school, old, new, expected):
    number, text = (0, BEETLE) if old in BEETLE else (1, ANIMALS)
    now = replace(question(text.replace(old, new)), id=school.pack.questions()[number].id)
    pupils = [pupil.id for pupil in figures(school.database).pupils]
    assert Misplacements(school.database, "verbs", [now], pupils).of(now) == expected


def test_the_count_goes_on_after_an_update_of_the_file(school):
    school.stock(short_pack(f"{BEETLE}\n{ANIMALS}".replace("penguin", "pinguin")))
    school.visit(school.enrol("Dee"), (1, "Birds: owl; Mammals: pinguin | bat | whale | fox"))
    assert hardest(school.database)["Sort them."].misplaced == [("pinguin", 2), ("bat", 2)]


def flags_in_order(names):
    """A pack with one order: the flags of France, Italy and Mali under these names."""
    pictures = tuple(zip(names, (flag(c).hash for c in ("France", "Italy", "Mali")), strict=True))
    order = with_steps(Question("North to south", (), (), option_pictures=pictures), names)
    reading = flags_reading()
    topics = (replace(reading.pack.topics[0], questions=(order,)),)
    return replace(reading, pack=replace(reading.pack, id="verbs", topics=topics))


def test_pictures_are_shown_and_keep_their_counts_when_they_are_numbered_anew(database):
    school, library = School(database), Library(database)
    library.add(flags_in_order(["1.png", "2.png", "3.png"]), "flags.txt")
    school.listing = library.listing("verbs")
    school.pack = library.load(school.listing.revision)
    school.visit(school.enrol("Ada"), (0, "3.png | 1.png | 2.png"))
    html = files(database)["report.html"].decode()
    _asked, right, wrong = html.partition('class="hardest"')[2].split("</td>")[:3]
    assert (flags_in(right, html), flags_in(wrong, html)) == (["France", "Italy", "Mali"], ["Mali"])
    (now,) = flags_in_order(["2.png", "3.png", "4.png"]).pack.questions()
    now = replace(now, id=school.pack.questions()[0].id)
    assert Misplacements(database, "verbs", [now]).of(now) == [("4.png", 1)]

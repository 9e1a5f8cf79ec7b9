"""What the page says about a file."""

from dataclasses import replace
from pathlib import Path

import pytest

from kiosk.base.folders import template_file
from kiosk.games.catalogue import GAMES
from kiosk.packs import limits
from kiosk.reports.game_words import GameWords
from kiosk.web.report import check
from tests.packs.imports.reading import workbook
from tests.samples import ANIMALS, TYPED, pack_text, read, short_pack, trainer
from tests.web.sending import WORDS, checked, previewed, seen, upload

SAVED = Path(__file__).parents[1] / "packs" / "imports" / "saved"


def test_a_problem_stands_beside_its_line_with_its_remedy():
    report = checked(WORDS, name="Unit 1 (2).csv")
    assert "Line 3 Maus; Left out “Maus” has no answer. Add one." in seen(report, "problems")
    assert seen(report, "summary") == (
        "Ready to play Unit 1 4 questions · Vocabulary · English 1 entry left out"
    )


def test_errors_come_before_tips_and_nothing_is_previewed():
    report = checked(pack_text(trainer(1, TYPED + "ANTWROT: x\n"), trainer(2, name="")))
    problems = seen(report, "problems")
    assert problems.index("Error") < problems.index("Tip")
    assert not report["playable"]
    assert report["parts"]["questions"] == report["parts"]["games"] == ""


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-8-sig"])
def test_the_text_to_edit_is_decoded_and_keeps_its_lines(encoding):
    report = checked("Bär;bear\r\n;;\r\nMöwe;gull\r\nKüken;\r\n".encode(encoding))
    assert report["text"] == "Bär;bear\n;;\nMöwe;gull\nKüken;\n"
    assert "Line 4 Küken;" in seen(report, "problems")


@pytest.mark.parametrize("name", ["pack.docx", "pack.odt", "pack.rtf", "table.docx"])
def test_a_document_is_edited_as_its_text(name):
    report = checked((SAVED / name).read_bytes())
    assert report["playable"]
    again = checked(report["text"])
    assert [seen(again, part) for part in ("summary", "questions", "problems")] == [
        seen(report, part) for part in ("summary", "questions", "problems")
    ]


def test_a_refused_text_can_still_be_mended():
    report = checked("<quiz>\n<question>\n</quiz>")
    assert "Line 3 </quiz> Error The XML is damaged" in seen(report, "problems")
    assert report["text"] == "<quiz>\n<question>\n</quiz>"


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"\x89PNG\r\n\x1a\n", "This is a picture"),
        ((SAVED / "password.xlsx").read_bytes(), "The file has a password"),
        (b"x" * (limits.FILE_BYTES + 1), "larger than 5 MB"),
    ],
    ids=["picture", "password", "large"],
)
def test_what_cannot_be_opened_has_a_reason_and_no_text(content, reason):
    report = checked(content)
    assert reason in seen(report, "problems")
    assert (report["playable"], report["text"], report["parts"]["sheets"]) == (False, None, "")


def test_the_blank_template_asks_to_be_filled_in():
    assert "Fill it in first." in seen(checked(template_file("en").read_bytes()), "summary")


def test_a_spreadsheets_problem_is_shown_with_its_row_however_far_down():
    rows = [(f"Wort {n}", f"word {n}") for n in range(300)]
    report = checked(workbook(Food=[("Brot", "bread")], Long=[*rows, ("Maus", "")]))
    assert "Row 301 Maus Left out “Maus” has no answer. Add one. (sheet “Long”)" in seen(
        report, "problems"
    )
    assert 'id="row-1-301" class="skipped"' in report["parts"]["sheets"]
    assert "301 Maus and 100 more" in seen(report, "sheets")


def test_title_columns_direction_and_language_can_be_chosen():
    table = "Hund;dog;chien\nKatze;cat;chat\nVogel;bird;oiseau\n"
    picked = [{"asked": 2, "answered": 0}]
    report = checked(table, title="Unit 1/2", columns=picked, direction="both", language="fr")
    assert "Unit 1/2 6 questions · Vocabulaire · Français" in seen(report, "summary")
    assert "1 chien Hund 2 Hund chien" in seen(report, "questions")
    assert '<option value="2" selected>C: chien' in report["parts"]["options"]
    assert checked(pack_text())["parts"]["options"] == ""


@pytest.mark.parametrize("text", [pack_text(), ANIMALS, short_pack("FRAGE: 1+1\nANTWORT: 2\n")])
def test_every_game_of_the_cabinet_says_whether_it_can_play(text):
    games, pack = seen(checked(text), "games"), read(text).pack
    for game in GAMES:
        assert f"{game.title} {game.why_unplayable(pack) or 'Ready to play'}" in games


def test_a_new_game_is_listed_with_its_own_reason(monkeypatch):
    class Chess(GameWords):
        title = "Chess"

    chess = replace(GAMES[0], id="chess", words=Chess(), why_unplayable=lambda pack: "No board.")
    monkeypatch.setattr("kiosk.web.report.GAMES", [chess])
    report = check(upload(WORDS))
    assert seen(report, "games") == "Games for this pack Chess No board."


def test_a_word_list_shows_its_words():
    assert seen(checked(ANIMALS), "questions") == (
        "6 words Wald Bär Fuchs Eule Meer Wal Krake Seestern"
    )


def test_no_title_is_asked_for_where_the_file_has_its_own():
    assert "Title of the pack" in seen(checked(ANIMALS), "options")
    assert "Title of the pack" not in seen(checked("Wild animals\nFOX\nOWL\nBEAR\n"), "options")


def test_a_file_in_doubt_is_never_ready_to_play_until_its_columns_are_picked():
    table = "Hund;dog;chien\nKatze;cat;chat\nVogel;bird;oiseau\n"
    report = checked(table)
    assert "Ready to play" not in " ".join(seen(report, part) for part in report["parts"])
    assert "Hund dog" in seen(report, "look")
    picked = checked(table, columns=[{"asked": 0, "answered": 2}])
    assert (seen(picked, "summary")[:13], seen(picked, "look")) == ("Ready to play", "")


def test_a_choice_of_columns_belongs_to_one_sheet():
    pets = [("Hund", "dog", "chien"), ("Katze", "cat", "chat")]
    food = [("Brot", "pain", "bread"), ("Ei", "œuf", "egg")]
    picked = [{"sheet": "Pets", "answered": 1}, {"sheet": "Food", "answered": 2}]
    assert seen(checked(workbook(Pets=pets, Food=food), columns=picked), "questions") == (
        "4 questions Pets · Kim 1 Hund dog 2 Katze cat Food · Robin 3 Brot bread 4 Ei egg"
    )


def test_markup_in_a_file_stays_text():
    tag = '"><b id=x>{0}{{ 7*7 }}'
    rows = [(f"{tag}{n}", f"{n}{tag}", tag) for n in range(4)] + [(tag, "", "")]
    sheet = workbook(**{"<b id=x>": rows})
    parts = checked(sheet, name=f"{tag}.xlsx")["parts"] | previewed(sheet, answer=tag)["parts"]
    del parts["games"]
    doubtful = workbook(*((f"{n}{tag}", f"{tag}{n}", n * 3) for n in "wxyz"))
    parts["look"] = checked(doubtful)["parts"]["look"]
    for name, part in parts.items():
        assert "<b id=x>" not in part, name
        assert "&lt;b id=x&gt;{0}{{ 7*7 }}" in part, name

"""What the cabinet ships with."""

import re

import pytest

from kiosk.base.folders import examples_folder
from kiosk.packs import import_problems, problems
from kiosk.packs.letters import spell
from kiosk.packs.lumara.writing import as_text
from kiosk.packs.model import Form
from kiosk.packs.reading import read_file, read_pack
from tests.samples import EXAMPLES, TYPED, codes, read

TEMPLATES = sorted((examples_folder() / "templates").iterdir())


def test_there_are_five_subjects_and_two_templates():
    languages = sorted(read_file(example).pack.language for example in EXAMPLES)
    assert (languages, len(TEMPLATES)) == (["de", "de", "de", "de", "en"], 2)


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda path: path.stem)
def test_an_example_has_no_problem_at_all(example):
    reading = read_file(example)
    assert reading.problems == ()
    assert len(reading.pack.topics) >= 2


def test_the_english_pack_uses_the_whole_format():
    pack = read_file(examples_folder() / "english-6.txt").pack
    assert (len(pack.topics), bool(pack.notes), bool(pack.boss.hello)) == (8, True, True)
    for topic in pack.topics:
        assert {form for question in topic.questions for form in question.forms} == set(Form)


@pytest.mark.parametrize("template", TEMPLATES, ids=lambda path: path.stem)
def test_a_blank_template_is_told_what_to_fill_in(template):
    reading = read_file(template)
    assert reading.blank
    assert codes(reading, "error") == ["no-title", "no-subject", "no-trainer"]
    lines = template.read_text(encoding="utf-8").split("\n")
    places = [lines[p.line - 1] for p in reading.problems if p.severity == "error"]
    assert places in (
        ["PAKET:", "FACH:", "=== TRAINER 1 ==="],
        ["PACK:", "SUBJECT:", "=== TRAINER 1 ==="],
    )


def filled_in(template, trainers):
    text = re.sub(r"(?m)^(PAKET|PACK|FACH|SUBJECT):$", r"\1: Englisch", template.read_text("utf-8"))
    text = re.sub(r"(?m)^NAME:$", "NAME: Ida", text, count=trainers)
    return re.sub(r"(?m)^(THEMA|TOPIC):$", rf"\1: Verbs\n{TYPED}", text, count=trainers)


@pytest.mark.parametrize("template", TEMPLATES, ids=lambda path: path.stem)
def test_a_template_filled_in_for_three_trainers_plays(template, room):
    text = filled_in(template, trainers=3)
    assert codes(read(text), "skipped") == []
    room.start_duel(text)
    for _ in range(2):
        room.finish_duel()
        room.pick("Next trainer")
    room.finish_duel()
    assert "You have beaten every trainer!" in room.screen


def test_the_manual_explains_every_problem_code():
    folder = examples_folder().parent / "docs" / "teachers"
    pages = (folder / name for name in ("pack-format.md", "imports.md"))
    manual = "".join(page.read_text(encoding="utf-8") for page in pages)
    everything = [*vars(problems).values(), *vars(import_problems).values()]
    kinds = [kind for kind in everything if isinstance(kind, problems.Kind)]
    assert len(kinds) > 40
    assert [kind.code for kind in kinds if f"`{kind.code}`" not in manual] == []


@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.name)
@pytest.mark.parametrize("language", ["de", "en"])
def test_written_out_again_it_is_the_same_pack(path, language):
    pack = read_file(path).pack
    assert read_pack(as_text(pack, language).encode()).pack.digest() == pack.digest()


@pytest.mark.parametrize("name", ["french-1.txt", "spanish-1.txt"])
def test_the_beginners_packs_play_in_german(name):
    pack = read_file(examples_folder() / name).pack
    assert pack.language == "de"
    assert all(re.search(r"\b[Ii]ch\b", " ".join(t.speech.hello)) for t in pack.topics)


def test_a_spanish_word_keeps_its_spelling_in_a_pack_that_plays_in_german():
    spelled = ["".join(slot.shown for slot in spell(w, "de")) for w in ("pingüino", "niño", "Güte")]
    assert spelled == ["PINGÜINO", "NIÑO", "GUETE"]

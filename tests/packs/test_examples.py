"""What the cabinet ships with."""

import math
import re
from array import array
from itertools import groupby, pairwise

import pytest

from kiosk.base import samples
from kiosk.base.controls import Button
from kiosk.base.folders import examples_folder
from kiosk.base.formulas import has_formula
from kiosk.learning.judging import judge
from kiosk.packs import import_problems, limits, problems
from kiosk.packs.letters import spell
from kiosk.packs.lumara.writing import as_text
from kiosk.packs.media import media_problems
from kiosk.packs.model import Form
from kiosk.packs.numbers import tolerances
from kiosk.packs.reading import read_file, read_pack
from kiosk.storage.packs.library import Library
from tests.samples import EXAMPLES, TYPED, codes, read, with_single_answers
from tools.blind_guessing import LIMIT, examples_with_media, measure

TEMPLATES = sorted((examples_folder() / "templates").iterdir())
WITH_MEDIA = ["diagrams", "english-listening", "german-first-words"]


def test_there_are_six_packs_of_text_and_two_templates():
    languages = sorted(read_file(example).pack.language for example in EXAMPLES)
    assert (languages, len(TEMPLATES)) == (["de"] * 5 + ["en"], 2)


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda path: path.stem)
def test_an_example_has_no_problem_at_all(example):
    reading = read_file(example)
    assert reading.problems == ()
    assert len(reading.pack.topics) >= 2
    assert not reading.media, "it would delay the first start"


def test_an_update_of_the_examples_keeps_every_record(room, tmp_path):
    example, library = examples_folder() / "mathematics-6.txt", Library(room.database)

    def load(text):
        (tmp_path / "examples").mkdir(exist_ok=True)
        (tmp_path / "examples" / example.name).write_text(text, encoding="utf-8")
        room.cabinet.loader.load_examples(tmp_path / "examples")
        room.wait(1)
        return {(q.id, q.prompt) for q in library.load(library.catalogue()[0].revision).questions()}

    before = load(with_single_answers(example))
    room.open_game(room.enrol("Mia"), "beispiel-mathe-6")
    room.press(Button.A)
    room.next_question()
    room.answer()
    room.cabinet.shell.sign_out()
    assert before < load(example.read_text(encoding="utf-8"))
    assert room.statistics("beispiel-mathe-6").right == 1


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


@pytest.mark.parametrize("template", TEMPLATES, ids=lambda path: path.stem)
def test_a_templates_examples_load_once_they_are_copied_under_a_trainer(template):
    explained = template.read_text("utf-8").split("# ----- ")[2]
    examples = "\n".join(re.findall(r"(?m)^#   (.*)", explained))
    text = filled_in(template, trainers=1).replace(
        TYPED, re.sub(r"\w+\.png", "🇮🇹", examples) + "\n"
    )
    reading = read(re.sub("(?m)^(ZAHLEN|NUMBERS):$", r"\1: equal", text))
    questions = reading.pack.questions()
    assert codes(reading, "skipped") == []
    assert {form for question in questions for form in question.forms} == set(Form)
    assert len(questions) > 100
    assert questions[0].any_number_form


def test_the_manual_explains_every_problem_code():
    folder = examples_folder().parent / "docs" / "teachers"
    pages = (folder / name for name in ("pack-format.md", "imports.md"))
    manual = "".join(page.read_text(encoding="utf-8") for page in pages)
    everything = [
        one
        for module in (problems, import_problems, media_problems, tolerances)
        for one in vars(module).values()
    ]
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


@pytest.fixture(scope="module")
def readings():
    """The packs with media. Their pictures are drawn small, which takes a fifth of the time."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(limits, "PICTURE_SIZE", (64, 36))
        return {path.stem: read_file(path) for path in examples_with_media()}


def test_the_packs_with_media_are_whole_and_have_no_problem(readings):
    assert list(readings) == WITH_MEDIA
    for reading in readings.values():
        pack = reading.pack
        assert reading.problems == ()
        assert (len(pack.topics), bool(pack.notes), bool(pack.boss.hello)) == (8, True, True)
        assert all(question.explanation for question in pack.questions())


@pytest.mark.parametrize("path", examples_with_media(), ids=lambda path: path.stem)
def test_a_packs_folder_holds_only_the_files_that_it_names(path):
    named = set(re.findall(r"[\w-]+\.(?:svg|ogg)", path.read_text(encoding="utf-8")))
    assert {file.name for file in path.parent.iterdir()} == {path.name, *named}


@pytest.mark.parametrize("name", WITH_MEDIA)
def test_answers_count_and_wrong_options_do_not(readings, name):
    for question in readings[name].pack.questions():
        for form in question.forms:
            right = question.answers if form is Form.TYPED else question.answers[:1]
            given = (*right, *question.wrong)
            counted = tuple(text for text in given if judge(question, form, text).right)
            assert counted == right, f"line {question.line}"


@pytest.mark.parametrize("name", WITH_MEDIA)
def test_guessing_by_looks_does_not_pay_in_a_pack_with_media(readings, name):
    pack = readings[name].pack
    measured, scores = measure(pack, deals=1)["both"]
    assert max(scores.values()) <= LIMIT
    assert measured == sum(not (q.option_pictures or q.items) for q in pack.questions())


def test_the_first_words_need_neither_reading_nor_sound(readings):
    for topic in readings["german-first-words"].pack.topics:
        assert all(question.cue for question in topic.questions)
        assert sum(not q.needs_sound for q in topic.questions) >= limits.FEWEST_QUESTIONS
        assert sum(bool(q.speak and q.option_pictures) for q in topic.questions) >= 6


def test_the_first_words_credit_their_pictures():
    text = (examples_folder() / "german-first-words" / "german-first-words.txt").read_text("utf-8")
    assert re.search(r"(?m)^# .*OpenMoji.*\n# .*CC BY-SA 4\.0", text)


def test_a_dictation_never_shows_what_it_says(readings):
    for question in readings["english-listening"].pack.questions():
        assert question.needs_sound
        shown = rf"(?i)\b{re.escape(question.answer)}\b"
        assert question.sound or not re.search(shown, question.prompt)


def strokes(recording):
    """The start in seconds, the peak and the rough pitch of each beat or note."""
    with samples.opened(recording.data) as file:
        wave = array("h", b"".join(samples.converted(file.decode(audio=0), "s16", 8000)))
    moments = [(n, max(wave[n : n + 80])) for n in range(0, len(wave), 80)]
    for is_heard, group in groupby(moments, key=lambda moment: moment[1] > 500):
        starts, peaks = zip(*group, strict=True)
        if is_heard and len(starts) > 3:
            part = wave[starts[0] + 160 : starts[0] + 560]
            yield starts[0] / 8000, max(peaks), 20 * sum(a < 0 <= b for a, b in pairwise(part))


def course(values):
    signs = ("=" if math.isclose(a, b, rel_tol=0.1) else "+-"[a > b] for a, b in pairwise(values))
    return "".join(signs)


def test_each_recording_is_what_its_answer_says(readings):
    reading = readings["english-listening"]
    courses = {
        "only up": "++++", "only down": "----", "up, then down": "++--", "down, then up": "--++",
        "high, low, high": "-+", "low, high, low": "+-", "high, high, low": "=-",
        "low, low, high": "=+", "It gets faster.": "-----", "It gets slower.": "+++++",
        "It gets louder.": "++++", "It gets quieter.": "----",
    }  # fmt: skip
    for question in reading.pack.topics[-1].questions:
        starts, peaks, pitches = zip(*strokes(reading.media[question.sound]), strict=True)
        if question.answer in courses:
            gaps = [b - a for a, b in pairwise(starts)]
            word = question.answer.split()[-1]
            heard = {"faster.": gaps, "slower.": gaps, "louder.": peaks, "quieter.": peaks}
            assert course(heard.get(word, pitches)) == courses[question.answer]
        else:
            asks_for_bells = "bell ring" in question.prompt
            count = sum((pitch > 1000) == asks_for_bells for pitch in pitches)
            assert str(count) in question.answers


def test_the_diagrams_show_pictures_and_formulas_in_every_place(readings):
    questions = readings["diagrams"].pack.questions()
    assert len({question.picture for question in questions} - {""}) >= 16
    assert sum(bool(question.option_pictures) for question in questions) >= 20
    assert any(all(map(has_formula, (q.prompt, *q.wrong, q.explanation))) for q in questions)

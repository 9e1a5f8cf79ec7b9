"""BILD, TON and SPRICH, and options that are pictures."""

import unicodedata

import pytest

from kiosk.base.i18n import translator
from kiosk.packs import limits
from kiosk.packs.media.pictures import prepare_picture
from kiosk.packs.model import Form
from kiosk.packs.reading import read_file, read_pack
from tests.picture_files import picture, pictures, put
from tests.samples import codes, short_pack
from tests.sound_files import sound_file, tone

FILES = pictures("a.png", "b.png", "c.png", "d.png", "Tiere/Bär.jpg")
HASHES = {prepare_picture(data).hash: name for name, data in FILES.items()}
SPARE = "=== ZETTEL ===\nFRAGE: 1 + 1\nANTWORT: 2\n"
ENGLAND = "🏴\U000e0067\U000e0062\U000e0065\U000e006e\U000e0067\U000e007f"


@pytest.fixture
def read(tmp_path):
    """Reads questions whose lines are parted by ` / `. The first is in line 11."""

    def read(lines, files=FILES):
        text = short_pack(lines.replace(" / ", "\n") + "\n") + SPARE
        return read_file(put(tmp_path / "stick", {**files, "pack.txt": text}) / "pack.txt")

    return read


def asked(reading):
    questions = reading.pack.topics[0].questions
    return [(q.prompt, HASHES.get(q.picture, ""), q.answer) for q in questions]


def tips(reading):
    return [code for code in codes(reading, "warning") if code != "few-questions"]


@pytest.mark.parametrize(
    "lines",
    [
        "FRAGE: p / BILD: a.png / ANTWORT: 1 / FRAGE: q / BILD: b.png / ANTWORT: 2",
        "BILD: a.png / FRAGE: p / ANTWORT: 1 / BILD: b.png / FRAGE: q / ANTWORT: 2",
        "FRAGE: p / ANTWORT: 1 / BILD: a.png / FRAGE: q / ANTWORT: 2 / BILD: b.png",
        "FRAGE: p / ANTWORT: 1 / BILD: a.png /  / BILD: b.png / FRAGE: q / ANTWORT: 2",
        "FRAGE: p / ANTWORT: 1 / BILD: a.png / FRAGE: q / BILD: b.png / ANTWORT: 2",
        "FRAGE: p / BILD: a.png / ANTWORT: 1 / BILD: b.png / FRAGE: q / ANTWORT: 2",
        "FRAGE: p / ANTWORT: 1 / BILD: a.png / ERKLÄRUNG: x / BILD: b.png / FRAGE: q / ANTWORT: 2",
        "FRAGE: p /  / BILD: a.png /  / ANTWORT: 1 /  / FRAGE: q /  / picture: b.png / ANTWORT: 2",
    ],
)
def test_a_picture_goes_to_the_question_that_a_person_would_give_it_to(read, lines):
    reading = read(lines)
    assert asked(reading) == [("p", "a.png", "1"), ("q", "b.png", "2")]
    assert (codes(reading, "skipped"), tips(reading)) == ([], [])


@pytest.mark.parametrize(
    "lines",
    [
        "BILD: a.png / ANTWORT: 1 / BILD: b.png / ANTWORT: 2",
        "FRAGE: / BILD: a.png / ANTWORT: 1 / FRAGE: / BILD: b.png / ANTWORT: 2",
        "BILD: a.png / FRAGE: / ANTWORT: 1 / BILD: b.png / FRAGE: / ANTWORT: 2",
        "ANTWORT: 1 / BILD: a.png / ANTWORT: 2 / BILD: b.png",
        "FRAGE: / ANTWORT: 1 / BILD: a.png /  / FRAGE: / ANTWORT: 2 / BILD: b.png",
    ],
)
def test_a_picture_needs_no_words(read, lines):
    reading = read(lines)
    assert (asked(reading), tips(reading)) == ([("", "a.png", "1"), ("", "b.png", "2")], [])


def test_a_blank_line_decides_and_without_one_both_questions_are_left_out(read):
    def between(lines):
        return read(f"FRAGE: p / ANTWORT: 1 / {lines} / FRAGE: q / ANTWORT: 2")

    assert asked(between(" / BILD: a.png")) == [("p", "", "1"), ("q", "a.png", "2")]
    assert asked(between("BILD: a.png / ")) == [("p", "a.png", "1"), ("q", "", "2")]
    assert asked(between("FALSCH: / ERKLÄRUNG: / BILD: a.png / "))[0] == ("p", "a.png", "1")
    assert codes(between("BILD: a.png"), "skipped") == ["unclear-medium"] * 2
    assert codes(read("BILD: a.png / BILD: b.png / ANTWORT: 1"), "skipped") == ["second-medium"]


@pytest.mark.parametrize(
    "name",
    ["tiere/BÄR.JPG", "Tiere\\Bär.jpg", '"Tiere/Bär.jpg"', "„./Tiere/Bär.jpeg“", "Tiere/Bär"],
)
@pytest.mark.parametrize("stored", ["Bär.jpg", unicodedata.normalize("NFD", "Bär.jpg.jpg")])
def test_a_name_is_found_however_it_is_typed_and_stored(read, name, stored):
    reading = read(f"BILD: {name} / ANTWORT: 1", {f"Tiere/{stored}": FILES["Tiere/Bär.jpg"]})
    assert asked(reading) == [("", "Tiere/Bär.jpg", "1")]


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("BILD: gone.png", "missing-file"),
        ("TON: gone.mp3", "missing-file"),
        ("BILD: twice", "missing-file"),
        ("BILD: 🐶🐱", "missing-file"),
        ("BILD: broken.png", "damaged-file"),
        ("TON: a.png", "damaged-sound"),
        ("BILD: ../private.png", "file-outside"),
        ("BILD: Tiere\\..\\..\\private.png", "file-outside"),
        ("BILD: /a.png", "file-outside"),
        ("BILD: C:\\Fotos\\a.png", "file-outside"),
        ("BILD: link.png", "file-outside"),
        ("BILD: up/private.png", "file-outside"),
        ("BILD: https://example.invalid/a.png", "link"),
    ],
)
def test_a_file_that_cannot_be_had_leaves_its_question_out(read, tmp_path, line, code):
    put(tmp_path, pictures("private.png", "stick/twice.png", "stick/twice.gif"))
    (tmp_path / "stick/link.png").symlink_to(tmp_path / "private.png")
    (tmp_path / "stick/up").symlink_to(tmp_path)
    reading = read(f"{line} / ANTWORT: 1 / FRAGE: q / ANTWORT: 2", FILES | {"broken.png": b"no"})
    (problem,) = (p for p in reading.problems if p.severity == "skipped")
    assert (asked(reading), reading.media) == ([("q", "", "2")], {})
    assert (problem.kind.code, problem.line) == (code, 11)
    assert line.partition(": ")[2] in problem.message(translator("de"))


def test_a_recording_and_a_spoken_text_ask_by_themselves(read):
    lines = "TON: Ton / ANTWORT: 1 / SPRICH: fr: eau / ANTWORT: 2 / SPEAK: Er: Hallo / ANTWORT: 3"
    reading = read(f"{lines} / SPRICH: it: ciao / ANTWORT: 4", {"ton.wav": sound_file(tone(0.2))})
    heard, french, german = reading.pack.topics[0].questions
    assert (reading.media[heard.sound].kind, codes(reading, "skipped")) == ("ogg", ["no-voice"])
    assert [(q.speak, q.speak_language) for q in (french, german)] == [
        ("eau", "fr"),
        ("Er: Hallo", ""),
    ]


def test_a_question_that_shows_the_word_to_be_spelt_gets_a_tip(read):
    heard = "SPRICH: because / ANTWORT: because"
    assert tips(read(f"FRAGE: Spell “Because”. / {heard}")) == ["shows-the-answer"]
    assert tips(read(f"FRAGE: Spell what you hear. / {heard}")) == []


def test_repeats_are_told_by_what_is_shown_and_heard(read):
    def twice(first, second, answer="1"):
        lines = f"FRAGE: q / {first} / ANTWORT: 1 /  / FRAGE: q / {second} / ANTWORT: {answer}"
        return tips(read(lines, FILES | {"copy.png": FILES["a.png"]}))

    assert twice("BILD: a.png", "BILD: b.png") == twice("SPRICH: x", "SPRICH: y", "2") == []
    assert twice("BILD: a.png", "BILD: copy.png") == ["repeated-question"]
    assert twice("BILD: a.png", "BILD: copy.png", "2") == ["same-prompt"]


def test_options_that_name_pictures_are_a_choice_of_them(read):
    reading = read("FRAGE: q / ANTWORT: A.png / FALSCH: b.png | c.png | keins")
    question = reading.pack.questions()[0]
    shown = [HASHES.get(question.picture_of(o)) for o in (question.answer, *question.wrong)]
    assert (shown, question.forms) == (["a.png", "b.png", "c.png", None], (Form.CHOICE,))
    assert set(reading.media) == question.media()


@pytest.mark.parametrize(
    ("lines", "code"),
    [
        ("ANTWORT: a.png / FALSCH: b.png | gone.png", "missing-file"),
        ("BILD: a.png / ANTWORT: lost.png / FALSCH: gone.png", "missing-file"),
        ("ANTWORT: a.png", "impossible-form"),
        ("ANTWORT: a.png / FALSCH: A.PNG", "impossible-form"),
        ("ANTWORT: a.png / FALSCH: b.png / FORM: eintippen", "impossible-form"),
    ],
)
def test_a_choice_of_pictures_needs_them_all(read, lines, code):
    assert codes(read(f"FRAGE: q / {lines}"), "skipped") == [code]


def test_a_quiz_about_files_stays_text(read):
    about_files = "FRAGE: q / ANTWORT: photo.jpg / FALSCH: logo.svg | icon.png | film.gif"
    reading = read(f"{about_files} / BILD: a.png / ANTWORT: photo.jpg")
    forms = [(q.forms, q.option_pictures) for q in reading.pack.topics[0].questions]
    assert (forms, tips(reading)) == ([((Form.CHOICE, Form.TYPED), ()), ((Form.TYPED,), ())], [])
    forgotten = read("FRAGE: q / ANTWORT: w.png / FALSCH: x.png | y.png | z.png")
    assert (forgotten.sure, tips(forgotten)) == (True, ["names-as-text"])


def test_emoji_are_pictures_that_need_no_file(read):
    reading = read(f"BILD: {ENGLAND} / ANTWORT: 👩\u200d🚒 / FALSCH: 🏴 | 🇫🇷 | 3\ufe0f\u20e3", {})
    assert (reading.sure, tips(reading), len(reading.media)) == (True, [], 5)
    assert reading.pack.questions()[0].forms == (Form.CHOICE,)
    mixed = read("FRAGE: q / ANTWORT: 🐶 / FALSCH: a | b | c")
    assert (mixed.media, tips(mixed)) == ({}, ["missing-glyph"])
    assert read("FRAGE: q / ANTWORT: © / FALSCH: ® | ™").media == {}


def test_the_source_reads_as_the_same_pack_and_holds_no_original(read):
    photo = picture("photo", "JPEG", comment=b"Taken at home")
    files = {"Fotos/x.jpg": photo, "broken.png": b"private", "other.png": b"private"}
    first = read("BILD: fotos/X / ANTWORT: 1 / BILD: broken.png / ANTWORT: 2", files)
    again = read_pack(first.source, first.title)
    assert (again, again.media, again.source) == (first, first.media, first.source)
    assert not any(secret in first.source for secret in (b"Taken", b"private", b"other.png"))


def test_progress_only_grows_and_too_many_files_are_refused_unopened(tmp_path, monkeypatch):
    text = short_pack("".join(f"BILD: {name}\nANTWORT: x\n" for name in FILES)).encode()
    shares = []
    assert read_pack(text, folder=put(tmp_path, FILES), progress=shares.append).sure
    assert (shares, len(shares), 0.5 < shares[-1] <= 1) == (sorted(set(shares)), 5, True)
    monkeypatch.setattr(limits, "MEDIA", 4)
    refused = read_pack(text, folder=tmp_path, progress=shares.append)
    assert (codes(refused), len(shares)) == (["too-many-media"], 5)


def test_recordings_as_options_are_not_shown_as_their_names(read):
    files = dict.fromkeys(("owl.wav", "cow.wav"), b"")
    reading = read(
        "FRAGE: Eule? / ANTWORT: owl.wav / FALSCH: cow.wav / FRAGE: 1? / ANTWORT: 1", files
    )
    assert codes(reading, "skipped") == ["impossible-form"]

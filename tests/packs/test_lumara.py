import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kiosk.base.i18n import translator
from kiosk.base.languages import LANGUAGES
from kiosk.packs import limits
from kiosk.packs.cards import cards_of, pool_of
from kiosk.packs.lumara.vocabulary import Key
from kiosk.packs.model import Speech
from kiosk.packs.reading import read_pack
from kiosk.packs.words import words_of
from tests.samples import TYPED, codes, pack_text, question, read, short_pack, trainer

Q = "FRAGE: q\nANTWORT: a\n"
LONG = "the quick brown fox jumps over the lazy dog"


def line_of(text, snippet):
    return text[: text.rindex(snippet)].count("\n") + 1


@pytest.mark.parametrize(
    ("lines", "forms"),
    [
        (Q, ["typed"]),
        (Q + "FALSCH: b | c | d\n", ["choice", "typed"]),
        (Q + "FALSCH: b\nFALSCH: c | d |\n", ["choice", "typed"]),
        (Q + "FALSCH: b | c\n", ["typed"]),
        (Q + "FALSCH: b | b | a | c\n", ["typed"]),
        (Q + "FALSCH: b\nFORM: Auswahl\n", ["choice"]),
        (Q + "FALSCH: b | c | d\nFORM: eintippen\n", ["typed"]),
        ("FRAGE: q\nSATZ: We go.\n", ["sentence"]),
        ("FRAGE: q\nSATZ: We go.\nFORM: eintippen\n", ["typed"]),
        ("FRAGE: q\nANTWORT: We go.\nFORM: satzbau\n", ["sentence"]),
        ("FRAGE: Cobalt?\nANTWORT: Co\nFALSCH: CO | Cb | Ko\n", ["choice"]),
        ("FRAGE: Cobalt?\nANTWORT: Co\nFALSCH: CO\n", ["choice"]),
        (f"FRAGE: q\nANTWORT: {LONG}\nFALSCH: b | c | d\n", ["choice"]),
        (f"FRAGE: q\nANTWORT: {LONG}\n", ["typed"]),
    ],
)
def test_forms(lines, forms):
    assert list(question(lines).forms) == forms


def test_colons_bars_and_hashes_inside_a_text_stay():
    asked = question("FRAGE: Is |x| = 2:1 # really?\nANTWORT: a|b\nAUCH RICHTIG: c | d\n")
    assert (asked.prompt, asked.answers) == ("Is |x| = 2:1 # really?", ("a|b", "c", "d"))


def test_speeches_boss_and_notes():
    lines = "HALLO: One | two.\nHALLO: Three.\nSIEG: Won.\nNIEDERLAGE: Lost.\nREVANCHE: Again?\n"
    rest = "=== ENDGEGNER ===\nHALLO: Boo.\nSIEG: Oh.\n=== ZETTEL ===\n" + Q
    pack = read(pack_text(trainer(lines=lines), rest)).pack
    assert pack.topics[0].speech == Speech(("One | two.", "Three."), "Won.", "Lost.", "Again?")
    assert pack.boss == Speech(("Boo.",), "Oh.")
    assert [note.prompt for note in pack.notes] == ["q"]


def test_trainers_may_stand_in_any_order():
    pack = read(pack_text(trainer(2, name="Ben"), trainer(1))).pack
    assert [topic.trainer for topic in pack.topics] == ["Ida", "Ben"]


@pytest.mark.parametrize(
    ("subject", "header", "language"),
    [
        ("Englisch 6", "", "en"),
        ("english", "", "en"),
        ("Franzoesisch", "", "fr"),
        ("Français, 2e année", "", "fr"),
        ("Vokabeln Español", "", "es"),
        ("Französische Revolution", "", "de"),
        ("Historia de España", "", "de"),
        ("Englisch", "SPIELSPRACHE: Deutsch", "de"),
        ("Mathe", "SPIELSPRACHE: franzoesisch", "fr"),
        ("Spanisch", "SPIELSPRACHE: klingonisch", "es"),
    ],
)
def test_language(subject, header, language):
    assert read(pack_text(subject=subject, header=header)).pack.language == language


@pytest.mark.parametrize(
    ("text", "code", "place"),
    [
        (pack_text(title=""), "no-title", "PAKET"),
        (pack_text(subject=""), "no-subject", "FACH"),
        (pack_text(trainer(2)), "no-trainer", None),
        (pack_text(trainer(1), trainer(3)), "trainer-gap", "TRAINER 3"),
        (pack_text(trainer(1), trainer(1)), "trainer-repeated", "TRAINER 1"),
        (pack_text(trainer(1), trainer(9)), "trainer-number", "TRAINER 9"),
        (pack_text(trainer(1), trainer(0)), "trainer-number", "TRAINER 0"),
        (pack_text(trainer(name="")), "no-name", "TRAINER 1"),
        (pack_text(trainer(topic="")), "no-topic", "TRAINER 1"),
        (pack_text(trainer(1, TYPED.replace("went", ""))), "too-few-questions", "TRAINER 1"),
        (short_pack(""), "too-few-questions", "TRAINER 1"),
        (pack_text() + "=== BONUS ===\nNAME: x\n" + Q, "unknown-section", "BONUS"),
        ("Dear parents,\nSubject: our trip\nName: ____", "not-a-pack", None),
        ("", "not-a-pack", None),
        ("%PDF-1.7 PAKET: x", "damaged", None),
        pytest.param(short_pack(Q * (limits.QUESTIONS + 1)), "too-many-questions", None, id="many"),
        pytest.param(pack_text() + "#" * limits.FILE_BYTES, "file-too-large", None, id="large"),
    ],
)
def test_errors_refuse_the_pack_and_name_the_line(text, code, place):
    reading = read(text)
    errors = [(p.kind.code, p.line) for p in reading.problems if p.severity == "error"]
    assert (reading.pack, errors) == (None, [(code, place and line_of(text, place))])


@pytest.mark.parametrize(
    ("lines", "code"),
    [
        ("FRAGE: q\n", "no-answer"),
        (Q + "SATZ: We go.\n", "answer-and-sentence"),
        (Q + "ANTWORT: b\n", "second-answer"),
        (Q + "FORM: singen\n", "unknown-form"),
        (Q + "FORM: auswahl\n", "impossible-form"),
        (Q + "FORM: satzbau\n", "impossible-form"),
        (Q + "FALSCH: A\nFORM: eintippen\n", "impossible-form"),
        (f"FRAGE: {'x' * 601}\nANTWORT: a\n", "too-long"),
        (f"FRAGE: q\nANTWORT: {'x' * 301}\n", "too-long"),
        (Q + f"FALSCH: b | c | {'x' * 301}\n", "too-long"),
        (f"FRAGE: q\nSATZ: {'a ' * 31}\n", "too-long"),
    ],
    ids=lambda value: value[:40],
)
def test_a_faulty_question_is_skipped_and_the_rest_plays(lines, code):
    text = pack_text() + lines
    reading = read(text)
    skipped = [(p.kind.code, p.line) for p in reading.problems if p.severity == "skipped"]
    assert (len(reading.pack.questions()), skipped) == (8, [(code, line_of(text, "FRAGE"))])


def test_text_at_the_limits_plays():
    lines = f"FRAGE: {'x' * 600}\nANTWORT: {'y' * 300}\nFRAGE: q\nSATZ: {'a ' * 30}\n"
    assert len(read(short_pack(lines)).pack.questions()) == 2


def test_strays_are_skipped():
    text = pack_text(trainer(1, "ANTWORT: x\nANTWORT: y\n" + TYPED), header=Q)
    reading = read(text + "=== ENDGEGNER ===\n" + Q)
    assert codes(reading, "skipped") == [
        "question-outside",
        *["no-question"] * 2,
        "question-outside",
    ]
    assert len(reading.pack.questions()) == 8


@pytest.mark.parametrize("botched", ["FRGAE: q", "FRAGE q", "FRAGE:"])
def test_a_botched_question_line_does_not_spoil_the_question_above(botched):
    reading = read(pack_text() + f"{botched}\nANTWORT: a\nFALSCH: b | c | d\n")
    assert codes(reading, "skipped") == ["no-question"]
    assert reading.pack.questions()[-1].wrong == ()


@pytest.mark.parametrize(
    ("text", "code"),
    [
        (pack_text() + "and a second line\n", "unknown-line"),
        (pack_text() + "QUELLE: Buch\n", "unknown-key"),
        (pack_text() + "EXTRA: card\n", "misplaced-key"),
        (pack_text(header="NAME: Ida"), "misplaced-key"),
        (pack_text(header="PAKET: Other"), "repeated-key"),
        (pack_text(trainer(lines="")), "no-hello"),
        (pack_text(trainer(lines="HALLO: Hi\n" * 6)), "many-hellos"),
        (pack_text() + Q + Q, "repeated-question"),
        (pack_text() + Q + "FRAGE: q\nANTWORT: b\n", "same-prompt"),
        (pack_text() + Q + "FALSCH: b | c | d | b\n", "repeated-wrong"),
        (pack_text() + Q + "FALSCH: b | c | d | a\n", "wrong-is-right"),
        (pack_text() + Q + "FALSCH: b\n", "few-wrong"),
        (pack_text(key=""), "no-id"),
        (pack_text(key="Fach-Jahrgang-Name"), "placeholder-id"),
        (pack_text(key="my pack"), "id-with-spaces"),
        (pack_text(header="ZEITDRUCK: extrem"), "unknown-value"),
        (pack_text(trainer(lines=f"HALLO: {'x' * 601}\n")), "shortened"),
        (pack_text() + "FRAGE: x ฆ M?\nANTWORT: a\n", "missing-glyph"),
    ],
    ids=lambda value: value[-20:],
)
def test_warnings_leave_the_pack_playable(text, code):
    reading = read(text)
    assert (reading.pack.title, reading.pack.time_pressure) == ("Verbs", "normal")
    assert sorted(codes(reading, "warning")) == sorted(["few-questions", code])


@pytest.mark.parametrize(
    "lines",
    [
        "9. FRAGE: q\nANTWORT: a\n",
        "Question 9 : q\nAnswer 9: a\n",
        "9) FRAGE:\nq\nANTWORT:\na\n",
        "FRAGE: q\nANTWORT: a\nERKLÄRUNG:\n-----\n",
        "FRAGE: q\nANTWORT: a\nERKLÄRUNG:\nFRAGE next\n",
        "FRAGE: q\nANTWORT: a\nERKLÄRUNG:\nTrainer 2\n",
        "FRAGE: q\nANTWORT: a\nERKLÄRUNG:\n\na remark\n",
    ],
)
def test_keys_may_be_numbered_and_have_their_text_right_below(lines):
    assert read(pack_text() + lines).pack.questions() == read(pack_text() + Q).pack.questions()


def test_numbered_questions_count_towards_the_limit():
    text = pack_text() + "1. FRAGE:\nq\n" * limits.QUESTIONS
    assert codes(read(text)) == ["too-many-questions"]


@pytest.mark.parametrize(("lines", "advised"), [(Q, True), ("", False)])
def test_too_few_questions_are_told_of_the_key_that_allows_them(lines, advised):
    problems = read(pack_text(trainer(1, lines))).problems
    (problem,) = (own for own in problems if own.kind.code == "too-few-questions")
    assert ("“KURZ: yes”" in problem.message(translator("en"))) == advised


def test_a_misspelt_key_gets_a_suggestion():
    problem = read(pack_text() + "FLASCH: b\n").problems[-1]
    assert "Did you mean “FALSCH:”?" in problem.message(translator("en"))


def test_messages_name_the_keys_as_the_file_spells_them():
    english = read("PACK: x\n").problems
    assert any("„SUBJECT:“" in problem.message(translator("de")) for problem in english)


def test_all_problems_are_reported_at_once():
    reading = read(pack_text(trainer(1, name=""), trainer(3, "FRAGE: q\n"), subject=""))
    assert {"no-subject", "no-name", "trainer-gap", "no-answer"} <= set(codes(reading))


def test_a_flood_of_one_problem_is_cut_short_and_says_so():
    found = codes(read(pack_text() + "1234\n" * 2000))
    assert (found.count("unknown-line"), found.count("more-problems")) == (500, 1)


def test_without_an_id_the_content_is_the_identity():
    text = pack_text(key="")
    same = read("# saved again\r\n" + pack_text(key="fach-jahrgang-name").replace("\n", "\r\n"))
    assert read(text).pack.key == same.pack.key != read(text.replace("went", "gone")).pack.key


def test_the_digest_of_a_stored_pack_never_changes():
    assert read(pack_text()).pack.digest()[:16] == "1eb6652b4bf55a72"


def test_cards():
    assert cards_of("Il dit : « Où vas-tu ? »") == ["Il", "dit :", "« Où", "vas-tu ? »"]
    assert cards_of("12 : 4 = 3") == ["12", ":", "4", "=", "3"]
    assert sorted(pool_of(["a b a", "b c b"], ["x"])) == ["a", "a", "b", "b", "c", "x"]


def test_words_are_answers_of_3_to_24_letters_as_the_teacher_spelled_them():
    answers = ["Größe", "3D-Drucker", "ab", "1234", "x" * 25, "Größe"]
    lines = "".join(f"FRAGE: q{n}\nANTWORT: {a}\n" for n, a in enumerate(answers))
    pack = read(short_pack(lines + "FRAGE: q\nSATZ: We go.\n")).pack
    assert [(word.group, word.text) for word in words_of(pack)] == [
        ("Simple past", "Größe"),
        ("Simple past", "3D-Drucker"),
    ]


def check_any_reading(data):
    reading = read_pack(data)
    assert (reading.pack is None) == ("error" in {p.severity for p in reading.problems})
    for problem in reading.problems:
        for language in LANGUAGES:
            assert problem.with_place(translator(language)).encode()


@settings(max_examples=300)
@given(st.sampled_from([b"", b"\xff\xfe", b"\xfe\xff", b"\xef\xbb\xbf", b"PAKET:"]), st.binary())
def test_the_parser_never_raises_on_any_bytes(start, data):
    check_any_reading(start + data)


KEYS = st.sampled_from([key.value[0] for key in Key])
VALUES = st.text(max_size=12) | st.sampled_from(["auswahl", "satzbau", "a | b | A", "{x}", "ja"])
LINES = (
    st.builds("{}: {}".format, KEYS, VALUES)
    | st.builds("== {} {} ==".format, st.sampled_from(["TRAINER", "ZETTEL", "ENDGEGNER"]), VALUES)
    | st.text(max_size=8)
)


@settings(max_examples=200)
@given(st.lists(st.tuples(st.integers(0, 32), LINES)), st.integers(0, 400), st.binary(max_size=4))
def test_the_parser_never_raises_on_a_mangled_pack(insertions, place, junk):
    lines = pack_text().split("\n")
    for index, line in insertions:
        lines.insert(index, line)
    data = "\n".join(lines).encode()
    check_any_reading(data[:place] + junk + data[place:])


@pytest.mark.parametrize("between", ["FORM: typed", "WRONG: a | b | c", "EXPLANATION: Woof."])
def test_a_picture_starts_a_question_whose_answer_is_not_its_next_line(between):
    text = f"PICTURE: 🐈\nANSWER: cat\n\nPICTURE: 🐕\n{between}\nANSWER: dog\n"
    questions = read(short_pack(text)).pack.questions()
    assert [(q.answer, bool(q.picture)) for q in questions] == [("cat", True), ("dog", True)]

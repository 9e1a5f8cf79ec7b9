"""Tables, as people, Windows and spreadsheets save or type them."""

import datetime
import io

import openpyxl
import pytest

from kiosk.base.i18n import translator
from kiosk.base.languages import LANGUAGES
from kiosk.packs.import_options import Columns
from kiosk.reports.starter import spreadsheet_template
from tests.packs.imports.reading import asked, imported, pairs, questions, said, topics, workbook

WORDS = [("Tür", "door"), ("Fuß", "foot"), ("groß", "big, tall")]


@pytest.mark.parametrize(
    "text",
    [
        "Tür;door\nFuß;foot\ngroß;big, tall",
        'Tür,door\r\nFuß,foot\r\ngroß,"big, tall"\r\n',
        "Tür,door\nFuß,foot\ngroß,big, tall\n",
        "Tür\tdoor\t\t\rFuß\tfoot\r\t\t\rgroß\tbig, tall\r",
        '"Tür" ; "door"\n"Fuß" ; "foot"\n"groß" ; "big, tall"\n',
        "sep=;\nTür;door\nFuß;foot\ngroß;big, tall\n",
        "#separator:Semicolon;;\nTür;door;\nFuß;foot;\ngroß;big, tall;",
        "Vokabeln für Freitag\nKlasse 6b\n\nTür = door\nFuß = foot\ngroß = big, tall\n",
        "Tür - door\nFuß - foot\ngroß - big, tall\n",
        "Tür – door\nFuß – foot\ngroß – big, tall\n",
        "Tür: door\nFuß: foot\ngroß: big, tall\n",
        "Tür---door\nFuß---foot\ngroß---big, tall\n",
        "Tür      door\nFuß    foot\ngroß   big, tall\n",
        "Tür\tdoor;Fuß\tfoot;groß\tbig, tall;",
        "1. Tür - door\n2. Fuß - foot\n3. groß - big, tall\n",
        "| Deutsch | English |\n|---|---|\n| Tür | door |\n| Fuß | foot |\n| groß | big, tall |\n",
        "Test;;\nName:;Datum:;\n;;\nNr.;DEUTSCH;LATEIN\n1;Tür;door\n2;Fuß;foot\n3;groß;big, tall\n",
        ";1;Tür;;door\n;2;Fuß;;foot\n;3;groß;;big, tall\n",
        "Antwort;Frage\ndoor;Tür\nfoot;Fuß\nAntwort;Frage\nbig, tall;groß\n",
        "Deutsches Wort;English translation;Nr\nTür;door;1\nFuß;foot;2\ngroß;big, tall;3\n",
        'Frage, Antwort, Thema\nTür, door, A\nFuß, foot, a\ngroß, "big, tall", A.\n',
        "#separator:tab\n#html:true\nTür;door\nFuß;foot\ngroß;big, tall\n",
        "QUESTION;RÉPONSE\nTür;door\nFuß;foot\ngroß;big, tall\n",
        "# a comment\nPregunta;Respuesta correcta\nTür;door\nFuß;foot\ngroß;big, tall\n",
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp1252", "utf-16"])
def test_a_list_of_pairs(text, encoding):
    reading = imported(text.encode(encoding))
    assert (pairs(reading), said(reading)) == (WORDS, [])


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "halb acht,7:30\nViertel nach neun,9:15",
            [("halb acht", "7:30"), ("Viertel nach neun", "9:15")],
        ),
        ("#separator:Semicolon;;\nHund;dog;", [("Hund", "dog")]),
        ("Frage;question\nAntwort;answer", [("Frage", "question"), ("Antwort", "answer")]),
        ("Deutsch;German\nHund;dog", [("Deutsch", "German"), ("Hund", "dog")]),
        ("1;one\n2;two\n3;three", [("1", "one"), ("2", "two"), ("3", "three")]),
        (
            '"Zoll;inch\nNagel;nail\n5";five inches',
            [('"Zoll', "inch"), ("Nagel", "nail"), ('5"', "five inches")],
        ),
        ('"two\nlines";"say ""hi"""\na;b', [("two; lines", 'say "hi"'), ("a", "b")]),
        ("2 + 3 = ?;5\n1,5 + 1 = ?;2,5", [("2 + 3 = ?", "5"), ("1,5 + 1 = ?", "2,5")]),
        ("Raute;#\n#1;number one", [("Raute", "#"), ("#1", "number one")]),
        ("Name;name\nKlasse;class", [("Name", "name"), ("Klasse", "class")]),
    ],
)
def test_what_other_programs_get_wrong(text, expected):
    assert pairs(imported(text)) == expected


def test_codes_and_counters_are_passed_over():
    rows = (
        f"de_de;{code};{word}{n};w{n};{n // 4 + 1};0"
        for n, (code, word) in enumerate([("en_gb", "a"), ("fr_fr", "b")] * 4)
    )
    reading = imported("from;to;vocabOrigin;vocabTranslation;lection;correct\n" + "\n".join(rows))
    assert pairs(reading)[:2] == [("a0", "w0"), ("b1", "w1")]
    assert [title for title, _ in topics(reading)] == [
        "Lesson 1 · en",
        "Lesson 1 · fr",
        "Lesson 2 · en",
        "Lesson 2 · fr",
    ]
    assert reading.sure


def test_further_columns_are_wrong_answers_only_if_a_header_says_so():
    rows = "Hund;dog;cat;cow\nMaus;mouse;;\n"
    assert said(imported(rows)) == [(1, "columns")]
    assert asked(imported("Frage;Richtig;Falsch 1;falsche Antwort 2\n" + rows)) == [
        ("Hund", ("dog",), ("cat", "cow"), "choice"),
        ("Maus", ("mouse",), (), "typed"),
    ]


def test_a_teacher_picks_other_columns():
    reading = imported("gehen;go;went\nsehen;see;saw", columns=(Columns("", 0, 1, 2),))
    assert (pairs(reading), reading.tables[0].names) == (
        [("go", "went"), ("see", "saw")],
        ("A: gehen", "B: go", "C: went"),
    )


def test_what_cannot_be_played_is_reported_with_its_row():
    reading = imported(f"a,b\nlonely,\n,orphan\nc,d\ne,f,g\nh,{'x' * 301}\ni,1-Feb\nj,k\n")
    assert said(reading) == [
        (2, "no-answer"),
        (2, "many-left-out"),
        (3, "no-question"),
        (5, "broken-entry"),
        (6, "too-long"),
        (7, "date-cell"),
    ]
    assert len(pairs(reading)) == 3


@pytest.mark.parametrize(
    "text",
    [
        "### Unit 1\na;b\nc;d\n### Unit 2\ne;f",
        "Unit 1;\na;b\nc;d\n;\nUnit 2;\ne;f",
        "Unit 1;a;b\nUnit 1;c;d\nUnit 2;e;f",
        "Frage;Antwort;Thema\na;b;Unit 1\nc;d;UNIT 1.\ne;f;Unit 2",
        workbook(**{"Unit 1": [("a", "b"), ("c", "d")], "Unit 2": [("e", "f")], "Sheet3": []}),
    ],
    ids=range(5),
)
def test_topics(text):
    reading = imported(text)
    assert (topics(reading), pairs(reading)) == (
        [("Unit 1", 2), ("Unit 2", 1)],
        [("a", "b"), ("c", "d"), ("e", "f")],
    )


def test_the_header_names_the_language():
    pack = imported("Deutsch;Französisch\nHund;chien", "de").pack
    assert (pack.language, pack.subject) == ("fr", "Französisch")


def test_cells_are_read_as_they_are_shown():
    def fill(book, sheet):
        for row, (value, shown) in enumerate(
            (
                (0.5, "0%"),
                (0.5, "# ?/?"),
                (datetime.time(7, 30), "hh:mm"),
                (datetime.date(2027, 2, 1), "d-mmm"),
            ),
            4,
        ):
            sheet.write(row, 1, f"cell {row}")
            sheet.write(row, 2, value, book.add_format({"num_format": shown}))

    reading = imported(
        workbook((), ("", "3 × 1", 3), ("", "half", 0.1 + 0.2), ("", "owls fly", True), fill=fill),
        "de",
    )
    assert [(q.line, q.answer) for q in questions(reading)] == [
        (2, "3"),
        (3, "0,3"),
        (4, "Wahr"),
        (5, "50%"),
        (6, "1/2"),
        (7, "7:30"),
    ]
    (problem,) = reading.problems
    assert problem.with_place(translator("en")).startswith(
        "Line 8: The spreadsheet has turned cell C8 into a date."
    )


def test_a_problem_names_its_sheet_and_a_hidden_sheet_is_left_out():
    sheets = {"One": [("a", "b")], "Two": [("c", "d"), ("e",)], "Marks": [("Mia", 2)]}
    reading = imported(workbook(fill=lambda book, _first: book.worksheets()[2].hide(), **sheets))
    assert (pairs(reading), said(reading)) == (
        [("a", "b"), ("c", "d")],
        [(None, "unused-sheet"), (2, "no-answer")],
    )
    assert reading.problems[1].message(translator("en")).endswith("(sheet “Two”)")


def test_one_column_is_a_word_list():
    assert [
        word.answer for word in imported(workbook(("Igel",), ("Esel",), ("Maus",))).pack.recorded()
    ] == ["Igel", "Esel", "Maus"]


def test_kahoot():
    header = (
        "",
        "Question - at most 120 letters",
        *(f"Answer {n} - short" for n in "1234"),
        "Time limit (sec)",
        "Correct answer(s) - one or more",
    )
    rows = [
        (1, "Largest?", 7, 9, 8, "", 20, 2),
        (2, "Even?", 2, 3, 4, 5, 20, "1,3"),
        (3, "Any?", "a", "b", "", "", 20, 1.2),
        (4, "None?", "a", "b", "", "", 20, 4),
        (5,),
    ]
    reading = imported(workbook(("", "Our quiz"), (), header, *rows))
    assert asked(reading) == [
        ("Largest?", ("9",), ("7", "8"), "choice"),
        ("Even?", ("2", "4"), ("3", "5"), "choice"),
    ]
    assert said(reading) == [(6, "no-wrong"), (7, "no-answer")]


def test_blooket():
    text = (
        '"A title\nin two lines",,,,,,,,\nQuestion #,Question Text,Answer 1,Answer 2,"Answer 3\n'
        '(Optional)",Answer 4,Time Limit (sec),Correct Answer(s),\n'
        "1,Legs of a fly?,4,6,8,,20,2,\n2,Legs of a crab?,10,ten,,,,,typing\n"
        + "".join(f"{n},,,,,,,,\n" for n in range(3, 50))
    )
    reading = imported(text)
    assert asked(reading) == [
        ("Legs of a fly?", ("6",), ("4", "8"), "choice"),
        ("Legs of a crab?", ("10", "ten"), (), "typed"),
    ]
    assert said(reading) == []


def test_gimkit():
    text = (
        "A title,,,\nQuestion,Correct Answer,Incorrect Answer 1,Incorrect Answer 2 (Optional)\n"
        "|-2| is?,2,|2| - 1,-2\n"
    )
    assert asked(imported(text)) == [("|-2| is?", ("2",), ("|2| - 1", "-2"), "choice")]


@pytest.mark.parametrize("language", LANGUAGES)
def test_our_own_template_is_blank_until_it_is_filled_in(language):
    template = spreadsheet_template(translator(language))
    assert imported(template).blank
    rows = openpyxl.load_workbook(io.BytesIO(template)).active.values
    reading = imported(workbook(*rows, ("Birds", "Flies?", "owl", "emu", "kiwi", "", "Look up.")))
    assert (asked(reading), topics(reading), said(reading)) == (
        [("Flies?", ("owl",), ("emu", "kiwi"), "choice")],
        [("Birds", 1)],
        [],
    )
    assert questions(reading)[0].explanation == "Look up."


@pytest.mark.parametrize("language", LANGUAGES)
def test_our_own_template_takes_orders_and_groups_as_its_tips_write_them(language):
    book = openpyxl.load_workbook(io.BytesIO(spreadsheet_template(translator(language))))
    sheet = book.active
    order, group, *_ = (t.prompt.split("\n")[1] for t in sheet.data_validations.dataValidation)
    sheet.append(("Farm", "Flies?", "owl"))
    sheet.append({"A": "Farm", "B": "Grow", "H": order})
    sheet.append({"A": "Farm", "B": "Sort", "I": group, "J": "Fish: cod"})
    book.save(file := io.BytesIO())
    reading = imported(file.getvalue())
    sizes = [(len(question.steps), len(question.bins)) for question in questions(reading)]
    assert (sizes, said(reading), reading.sure) == ([(0, 0), (3, 0), (0, 2)], [], True)

"""Which questions keep their record when a teacher revises a pack."""

import os

import pytest

from kiosk.base.i18n import translator
from kiosk.storage.database import Database
from kiosk.storage.packs.library import Library, Status
from kiosk.storage.packs.stick_import import import_packs
from tests.packs.test_search import stick
from tests.samples import EXAMPLES, TYPED, pack_text, read, short_pack, trainer


@pytest.fixture
def library(database):
    return Library(database)


def current(library):
    return library.load(library.catalogue()[0].revision)


def ids_after(library, text):
    assert library.add(read(text), "pack.txt") in (Status.NEW, Status.UPDATED)
    return {question.prompt: question.id for question in current(library).questions()}


def q(prompt, answer, more=""):
    return f"FRAGE: {prompt}\nANTWORT: {answer}\n{more}\n"


ARTICLES = q("Artikel von Baum", "der") + q("Artikel von Tisch", "der")
NOUNS = q("Which is a noun?", "tree", "FALSCH: go | red | soon")


def keeps_its_id(library, before, after, rest):
    ids = [
        ids_after(library, short_pack(rest + lines)) and current(library).questions()[-1].id
        for lines in (before, after)
    ]
    return ids[0] == ids[1]


@pytest.mark.parametrize(
    ("before", "after", "rest"),
    [
        (q("Capitol of France?", "Paris"), q("Capital of France?", "Paris"), ""),
        (q("Wie heisst Hund", "dog"), q("Wie heißt „Hund“?", "dog"), ""),
        (q("Wie heist Falter?", "buterfly"), q("Wie heißt Falter?", "butterfly"), ""),
        (q("Fluss durch KÃ¶ln?", "Rhein"), q("Fluss durch Köln?", "Rhein"), ""),
        (q("door", "T\ufffdr"), q("door", "Tür"), ""),
        (q("Was ist Hauptstadt?", "Paris"), q("Was ist die Hauptstadt?", "Paris"), ""),
        (q("7 x 8", "56"), q("7 × 8", "56"), ""),
        (q("7 · 8", "48", "FALSCH: 56 | 1 | 2"), q("7 · 8", "56", "FALSCH: 48 | 1 | 2"), ""),
        (q("to se", "saw"), q("to see", "saw"), ""),
        (q("Name the the river", "Nile"), q("Name the river", "Nile"), ""),
        (q("Schmetterling", "buterfly"), q("Schmetterling", "butterfly"), ""),
        (q("summer", "ete"), q("summer", "été"), ""),
        (q("7 × 8", "65"), q("7 × 8", "56"), ""),
        (q("Farbe", "color"), q("Farbe", "colour", "AUCH RICHTIG: color"), ""),
        (q("groß", "big"), q("groß", "large", "AUCH RICHTIG: big"), ""),
        (q("Hund", "dog"), q("Hund", "dog", "FALSCH: cat | cow | pig"), ""),
        (q("Artikel von Hnud", "der"), q("Artikel von Hund", "der"), ARTICLES),
        (q("Atrikel von Hund", "der"), q("Artikel von Hund", "der"), ARTICLES),
    ],
)
def test_a_mended_question_keeps_its_record(library, before, after, rest):
    assert keeps_its_id(library, before, after, rest)


@pytest.mark.parametrize(
    ("before", "after", "rest"),
    [
        (q("7 × 8", "56"), q("7 × 9", "63"), ""),
        (q("Was ist 6 × 4?", "24"), q("Was ist 8 × 3?", "24"), ""),
        (q("Was ist 2 + 2?", "4"), q("Was ist 2 · 2?", "4"), ""),
        (q("Betrag von 3", "3"), q("Betrag von -3", "3"), ""),
        (q("Teilbar?", "141", "FALSCH: 1 | 2 | 4"), q("Teilbar?", "111", "FALSCH: 5 | 7 | 8"), ""),
        (q("Wo liegt Irland?", "Europa"), q("Wo liegt Island?", "Europa"), q("Rom?", "Europa")),
        (q("Irland", "Ireland"), q("Island", "Iceland"), ""),
        (q("Artikel von Mutter", "die"), q("Artikel von Butter", "die"), ""),
        (q("Say it.", "Tom is here."), q("Say it.", "Tim is there."), ""),
        (q("1 mm = ___ µm", "1000"), q("1 ml = ___ µl", "1000"), ""),
        (q("(2+3)·1", "5"), q("2+3·1", "5"), ""),
        (q("Haus", "house"), q("Maus", "mouse"), ""),
        (q("Capital of Austria?", "Vienna"), q("Capital of Australia?", "Canberra"), ""),
        (q("Largest city of France?", "Paris"), q("Capital of France?", "Paris"), ""),
        (q("Translate it", "dog"), q("Translate it", "elephant"), ""),
        (q("Artikel von Hund", "der"), q("Artikel von Mund", "der"), ARTICLES),
        (q("Wale sind Fische.", "nein"), q("Wale sind keine Fische.", "nein"), ""),
        (
            q("Which is a noun?", "cat", "FALSCH: run | big | now"),
            q("Which is a noun?", "car", "FALSCH: sit | old | here"),
            NOUNS,
        ),
    ],
)
def test_a_different_question_inherits_nothing(library, before, after, rest):
    assert not keeps_its_id(library, before, after, rest)


def test_reordering_and_moving_to_another_trainer_keep_every_id(library):
    a, b, c = q("a?", "one"), q("b?", "two"), q("c?", "three")
    before = ids_after(library, short_pack(a + b + c))
    assert ids_after(library, short_pack(c + b) + trainer(2, a)) == before


def test_a_removed_question_gets_its_record_back(library):
    before = ids_after(library, short_pack(TYPED + q("Capitol of France?", "Paris")))
    ids_after(library, short_pack(TYPED))
    after = ids_after(library, short_pack(q("Capital of France?", "Paris") + TYPED))
    assert after["Capital of France?"] == before["Capitol of France?"]


def test_a_lookalike_added_beside_a_question_is_new(library):
    before = ids_after(library, short_pack(q("He ___ (go)", "goes")))
    after = ids_after(library, short_pack(q("She ___ (go)", "goes") + q("He ___ (go)", "goes")))
    assert after["She ___ (go)"] != after["He ___ (go)"] == before["He ___ (go)"]


def test_an_old_wording_that_returns_beside_the_new_one_is_a_question_of_its_own(library):
    old, new = q("Plural of mose", "mice"), q("Plural of mouse", "mice")
    ids_after(library, short_pack(old))
    mended = ids_after(library, short_pack(new))
    both = ids_after(library, short_pack(old + new))
    assert both["Plural of mose"] != both["Plural of mouse"] == mended["Plural of mouse"]


def test_two_cabinets_give_the_same_ids(library):
    with Database(None) as other:
        assert ids_after(Library(other), pack_text()) == ids_after(library, pack_text())


def test_revisions(library):
    first, second = pack_text(key="Verbs"), pack_text(key="VERBS", title="Verbs II")
    files = [first, "# again\r\n" + first, second, first, second.replace("NAME", "#")]
    assert [library.add(read(text), "pack.txt") for text in files] == [
        Status.NEW, Status.KNOWN, Status.UPDATED, Status.OUTDATED, Status.REFUSED,
    ]  # fmt: skip
    assert current(library).title == "Verbs II"
    library.go_back("verbs", library.revisions("verbs")[0])
    assert library.add(read(second), "pack.txt") == Status.OUTDATED
    assert current(library).title == "Verbs"


def test_a_newer_example_does_not_replace_what_a_teacher_made_of_it(library):
    library.add(read(pack_text()), "example.txt", shipped=True)
    assert library.add(read(pack_text(title="v2")), "example.txt", shipped=True) == Status.UPDATED
    library.add(read(pack_text(title="Mine")), "mine.txt")
    library.add(read(pack_text(title="v3")), "example.txt", shipped=True)
    assert current(library).title == "Mine"


def test_of_two_files_with_one_id_the_newer_wins_and_that_is_said(library, tmp_path):
    new = pack_text(title="New")
    stick(tmp_path, {"a.txt": new, "a copy.txt": new, "z.txt": pack_text(title="Old")})
    for name, time in (("z.txt", 1000), ("a copy.txt", 2000), ("a.txt", 3000)):
        os.utime(tmp_path / name, (time, time))
    assert [
        arrival.summary(translator("en")) for arrival in import_packs(library, tmp_path).arrivals
    ] == [
        "New: New (8 questions)",
        "z.txt is the same pack as a.txt, which is newer and counts.",
    ]


def test_a_stored_pack_comes_back_whole_with_the_teachers_file(library, database):
    text = EXAMPLES[0].read_text(encoding="utf-8")
    library.add(read(text), "english.txt")
    assert current(library).digest() == read(text).pack.digest()
    assert database.run("SELECT source FROM revisions").fetchone() == (text.encode(),)


def test_a_revision_that_another_process_adds_meanwhile_is_noticed(tmp_path, monkeypatch):
    with Database(tmp_path) as one, Database(tmp_path) as other:
        writing = one.writing

        def writing_after_the_other():
            monkeypatch.setattr(one, "writing", writing)
            Library(other).add(read(pack_text()), "pack.txt")
            return writing()

        monkeypatch.setattr(one, "writing", writing_after_the_other)
        assert Library(one).add(read(pack_text()), "pack.txt") == Status.KNOWN

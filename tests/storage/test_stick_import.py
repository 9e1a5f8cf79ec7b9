"""What the cabinet stores of a file in doubt, and how a file's later versions find their pack."""

import os
import signal
from dataclasses import replace

import pytest

from kiosk.base.export_files import write_to_folder
from kiosk.base.i18n import translator
from kiosk.base.languages import LANGUAGES
from kiosk.packs.lumara.writing import as_text
from kiosk.packs.model import Form, Question
from kiosk.packs.reading import read_pack
from kiosk.reports.starter import starter_files
from kiosk.reports.starter.guide import EXAMPLES
from kiosk.storage.database import Database
from kiosk.storage.packs import guarded_reading
from kiosk.storage.packs.library import Flag, Library
from kiosk.storage.packs.stick_import import import_packs
from tests.packs.imports.documents import WordFile
from tests.packs.imports.reading import workbook
from tests.packs.test_search import stick
from tests.samples import pack_text, read

THREE = "English;German;French\nowl;Eule;hibou\noak;Eiche;chêne\nbee;Biene;abeille\n"


def statuses(report):
    return {arrival.file: arrival.status for arrival in report.arrivals}


def current(library):
    (listing,) = library.catalogue()
    return library.load(listing.revision)


def test_only_the_name_and_the_reason_are_stored_for_a_file_in_doubt(tmp_path):
    marks = workbook(
        Words=[("owl", "Eule")], Quentin=[("Lena Vogt", 2), ("Paul Roos", 3), ("Ida",)]
    )
    with Database(tmp_path / "data") as database:
        report = import_packs(Library(database), stick(tmp_path / "s", {"packs/List.xlsx": marks}))
        assert statuses(report) == {"packs/List.xlsx": "in doubt"}
        assert Library(database).catalogue() == []
    stored = b"".join(file.read_bytes() for file in (tmp_path / "data").iterdir())
    assert [word in stored for word in (b"List.xlsx", b"people, marks")] == [True, True]
    assert not any(word in stored for word in (b"Lena", b"Ida", b"Quentin", b"Eule"))


def test_an_accepted_file_loads_by_itself_from_anywhere_and_another_of_its_name_does_not(
    database, tmp_path
):
    library = Library(database)
    import_packs(library, stick(tmp_path / "1", {"packs/Words.csv": THREE}), accept_doubts=True)
    files = {"6b/old/Words.csv": THREE + "cod;Dorsch;morue", "7a/Words.csv": "Lena;2\nPaul;3"}
    assert statuses(import_packs(library, stick(tmp_path / "2", files))) == {
        "6b/old/Words.csv": "updated"
    }
    assert len(current(library).questions()) == 4


def test_a_letter_with_the_keyword_paket_in_it_is_no_refused_pack(database, tmp_path):
    letter = WordFile("Liebe Eltern, im Sekretariat liegt ein Paket: bitte holen Sie es ab.")
    report = import_packs(Library(database), stick(tmp_path, {"Brief.docx": letter.saved()}))
    assert (report.arrivals, report.documents_elsewhere) == ((), 1)


def test_a_removed_packs_file_is_not_asked_about(database, tmp_path):
    library, place = Library(database), stick(tmp_path, {"packs/Words.csv": THREE})
    library.add(read_pack(THREE.encode(), "Words"), "Words.csv")
    library.flag(current(library).key, Flag.REMOVED, True)
    assert statuses(import_packs(library, place)) == {"packs/Words.csv": "removed"}


def test_a_corrected_sheet_that_is_converted_again_updates_its_pack(database, tmp_path):
    library, ids = Library(database), []
    for number, last in enumerate(("Bine", "Biene")):
        sheet = workbook(("owl", "Eule"), ("oak", "Eiche"), ("bee", last))
        converted = as_text(read_pack(sheet, "Words").pack)
        import_packs(library, stick(tmp_path / str(number), {"Words.txt": converted}))
        ids.append([question.id for question in current(library).questions()])
    assert (ids[1], current(library).questions()[2].answer) == (ids[0], "Biene")


def test_a_file_that_is_now_read_better_keeps_its_pack_and_its_questions(database, tmp_path):
    """The first release stored it with phonetics, two meanings as one, and only one form."""
    data = b'infinitive;simple past;German\ngo;went;gehen\nsee [si\xcb\x90];saw;"sehen\nschauen"\n'
    reading, library = read_pack(data, "Verbs"), Library(database)
    old = tuple(
        Question(prompt, (answer,), (Form.TYPED,))
        for prompt, answer in (("go", "went"), ("see [siː]", "saw"))
    )
    topic = replace(reading.pack.topics[0], questions=old)
    library.add(replace(reading, pack=replace(reading.pack, id="import-0", topics=(topic,))), "x")
    before = {question.answer: question.id for question in current(library).questions()}

    report = import_packs(library, stick(tmp_path, {"packs/Verbs.csv": data}))
    after = {question.answer: question.id for question in current(library).questions()}
    assert (statuses(report), len(after)) == ({"packs/Verbs.csv": "updated"}, 4)
    assert before.items() <= after.items()


def crash_on_a_bomb(data, *arguments, earlier, **how):
    if data.startswith(b"bomb"):
        os.kill(os.getpid(), signal.SIGKILL)
    return read_pack(data, *arguments, **how)


def test_a_file_that_crashes_its_reader_is_refused_and_the_rest_loads(
    database, tmp_path, monkeypatch
):
    monkeypatch.setattr(guarded_reading, "_read", crash_on_a_bomb)
    monkeypatch.setenv("PYTHONPATH", os.getcwd())  # noqa: PTH109 - so that the child finds this module
    files = {"packs/a.csv": "owl;Eule", "packs/b.pdf": "bomb", "packs/c.csv": "oak;Eiche"}
    report = import_packs(Library(database), stick(tmp_path, files))
    assert list(statuses(report).values()) == ["new", "refused", "new"]


def test_each_stored_pack_is_loaded_once_however_many_files_come(database, tmp_path, monkeypatch):
    library, loaded, load = Library(database), [], Library.load
    monkeypatch.setattr(Library, "load", lambda self, key: loaded.append(key) or load(self, key))
    for name in "ab":
        files = {
            f"packs/{name}{n}.csv": f"owl {name}{n};Eule\noak {name}{n};Eiche" for n in range(20)
        }
        import_packs(library, stick(tmp_path / name, files))
    assert (len(library.catalogue()), len(loaded)) == (40, 20)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_prepared_stick_names_its_folder_and_its_guide_tells_the_truth(
    database, tmp_path, language
):
    _ = translator(language)
    write_to_folder(tmp_path, starter_files(_))
    folder, (guide,) = tmp_path / LANGUAGES[language].pack_folder, tmp_path.glob("*.html")
    assert folder.is_dir()
    assert folder.name in guide.read_text(encoding="utf-8")
    for number, example in enumerate(EXAMPLES):
        (folder / f"{number}.txt").write_text(_(example.text).replace(" | ", "\t"))
    guide.rename(folder / guide.name)
    report = import_packs(Library(database), tmp_path, language=language)
    own = [arrival for arrival in report.arrivals if arrival.file.startswith(folder.name)]
    assert [(arrival.status, arrival.problems) for arrival in own] == [("new", ())] * len(EXAMPLES)
    assert report.documents_elsewhere == 0


@pytest.mark.parametrize("first", ["de", "fr"])
def test_unchanged_files_stay_unchanged_when_the_cabinet_changes_its_language(
    database, tmp_path, first
):
    rows = [(f"Is {n} even?", n % 2 == 0) for n in range(8)]
    sums = (line for n in range(8) for line in (f"Q: {n} + {n}?", f"A: {2 * n}"))
    files = {
        "packs/Even.xlsx": workbook(Even=[("Question", "Answer"), *rows]),
        "packs/Sums.docx": WordFile(*sums).saved(),
    }
    library, place = Library(database), stick(tmp_path, files)

    def plugged_in(language):
        return statuses(import_packs(library, place, stick="mine", language=language))

    assert plugged_in(first) == dict.fromkeys(files, "new")
    before = library.catalogue()
    assert plugged_in("en") == dict.fromkeys(files, "known")
    assert library.catalogue() == before


def test_a_question_that_was_stored_cut_off_is_mended_in_the_same_pack(database, tmp_path):
    text = pack_text(key="") + "FRAGE: Which river flows\nthrough Cairo?\nANTWORT: Nile\n"
    library, cut_off = Library(database), read(text.replace("through Cairo?\n", ""))
    library.add(replace(cut_off, source=text.encode()), "Verbs.txt")
    before = current(library)
    import_packs(library, stick(tmp_path, {"Verbs.txt": text}))
    after = current(library)
    assert after.questions()[-1].prompt == "Which river flows through Cairo?"
    assert after.id == before.id
    assert after.questions()[:-1] == before.questions()[:-1]

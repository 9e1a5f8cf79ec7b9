"""Who may change a pack, and what a teacher decides about the files that wait."""

import os

import pytest

from kiosk.base.controls import Button
from kiosk.base.folders import examples_folder
from kiosk.base.i18n import translator
from kiosk.reports.starter import starter_files
from tests.samples import TYPED, pack_text, short_pack, trainer
from tests.school import School

PRANK = short_pack("FRAGE: Who smells?\nANTWORT: Tom\n")
REVISED = pack_text(
    trainer(
        1, TYPED.replace("ate", "ate\nAUCH RICHTIG: et") + "FRAGE: Past of run?\nANTWORT: ran\n"
    )
)


def sizes(room):
    return sorted((pack.title, pack.questions) for pack in room.cabinet.store.snapshot.packs)


def bring(room, files, name="stick"):
    """Plug in a stick with these files, pull it, and return the headings of the notices."""
    room.cabinet.notices.clear()
    room.insert(files, name)
    said = " ".join(notice.heading for notice in room.cabinet.notices.queue)
    room.pull(name)
    return said


def words(numbers):
    rows = (f"word {a}{b};Wort {b}{a}\n" for a, b in (divmod(n, 10) for n in numbers))
    return "English;German\n" + "".join(rows)


def test_a_pupils_file_does_not_replace_the_teachers_pack_and_her_own_stick_still_does(room):
    bring(room, {"verbs.txt": pack_text()})
    assert "this update needs the teacher" in bring(room, {"verbs.txt": PRANK}, "pupil")
    assert sizes(room) == [("Verbs", 8)]
    assert "Already here: Verbs" in bring(room, {"verbs.txt": pack_text()})
    bring(room, {"verbs.txt": REVISED})
    assert sizes(room) == [("Verbs", 9)]


def test_a_copy_of_the_file_gives_a_stick_no_right_to_the_pack_nor_to_an_example(room):
    room.cabinet.loader.load_examples(examples_folder())
    example = (examples_folder() / "english-6.txt").read_text(encoding="utf-8")
    bring(room, {"verbs.txt": pack_text()})
    before = sizes(room)
    bring(room, {"a.txt": pack_text(), "b.txt": example}, "pupil")
    bring(room, {"a.txt": PRANK, "b.txt": example.replace("PACK: ", "PACK: Ha")}, "pupil")
    assert sizes(room) == before


def test_the_teacher_sees_what_would_change_and_replacing_approves_the_stick(room):
    bring(room, {"verbs.txt": pack_text().replace("go?", "do?").replace("went", "did")})
    room.insert({"verbs.txt": REVISED}, "colleague")
    room.as_teacher()
    for text in ("Now: 8 questions", "Then: 9 questions", "Past of do? → did", "ate → ate | et"):
        assert text in room.screen
    room.pick("Replace")
    room.press(Button.A)
    assert sizes(room) == [("Verbs", 9)]
    room.pull("colleague")
    bring(room, {"verbs.txt": pack_text(title="Ours")}, "colleague")
    assert sizes(room) == [("Ours", 8)]


@pytest.mark.parametrize(
    ("name", "versions"),
    [
        (
            "verbs.txt",
            [short_pack(TYPED), PRANK, short_pack(TYPED + PRANK[PRANK.index("FRAGE") :])],
        ),
        ("packs/Verbs.csv", [words(range(n)) for n in (8, 9, 10)]),
    ],
    ids=["with an id", "without"],
)
def test_if_both_are_kept_each_stick_updates_its_own(room, name, versions):
    bring(room, {name: versions[0]})
    room.insert({name: versions[1]}, "colleague")
    room.as_teacher("Keep both")
    room.press(Button.A)
    room.to_title()
    room.pull("colleague")
    assert "Already here" in bring(room, {name: versions[1]}, "colleague")
    assert "Updated" in bring(room, {name: versions[2]}, "colleague")
    assert [(title, size > 8) for title, size in sizes(room)] == [
        ("Verbs", False),
        ("Verbs (2)", True),
    ]


def test_a_very_different_file_beside_the_one_in_use_waits_even_on_the_teachers_own_stick(room):
    bring(room, {"a.txt": pack_text()})
    room.insert({"a.txt": pack_text(), "b.txt": PRANK})
    assert sizes(room) == [("Verbs", 8)]
    room.as_teacher("Keep both")
    room.pull()
    bring(room, {"a.txt": REVISED, "b.txt": PRANK + "FRAGE: Who else?\nANTWORT: Ben\n"})
    assert sizes(room) == [("Verbs", 9), ("Verbs (2)", 2)]


@pytest.mark.parametrize("loaded_before", [True, False])
def test_a_second_pack_whose_id_was_not_changed_waits_beside_an_edited_first(room, loaded_before):
    if loaded_before:
        bring(room, {"b.txt": pack_text()})
    room.insert({"a.txt": PRANK, "b.txt": REVISED})
    room.as_teacher("Keep both")
    assert sizes(room) == [("Verbs", 9), ("Verbs (2)", 1)]


def test_an_old_draft_waits_even_on_the_teachers_own_stick(room):
    bring(room, {"verbs.txt": REVISED})
    (draft := room.folder / "draft" / "verbs.txt").parent.mkdir()
    draft.write_text(pack_text())
    os.utime(draft, (1e9, 1e9))
    room.cabinet.notices.clear()
    draft.parent.rename(room.folder / "sticks" / "stick")
    assert "is older or very different" in room.watch(12)
    assert sizes(room) == [("Verbs", 9)]


def test_after_keeping_both_a_copy_of_the_colleagues_file_replaces_neither(room):
    bring(room, {"verbs.txt": pack_text()})
    room.insert({"verbs.txt": PRANK}, "colleague")
    room.as_teacher("Keep both")
    room.pull("colleague")
    for name, text in (
        ("stick", PRANK),
        ("stick", PRANK + "FRAGE: A?\nANTWORT: b"),
        ("colleague", REVISED),
    ):
        bring(room, {"verbs.txt": text}, name)
    assert sizes(room) == [("Verbs", 8), ("Verbs (2)", 1)]


def test_the_teacher_can_switch_to_the_version_on_her_stick(room):
    room.stock(pack_text(), PRANK)
    room.insert({"verbs.txt": pack_text()})
    assert "can switch to its version" in room.screen
    room.as_teacher("Other versions on the stick", "verbs.txt", "Replace")
    assert sizes(room) == [("Verbs", 8)]


def test_a_removed_prank_does_not_keep_out_the_teachers_pack_of_its_id(room):
    bring(room, {"verbs.txt": PRANK}, "pupil")
    room.as_teacher("Packs", "Verbs", "Remove", "Yes, remove it")
    room.to_title()
    room.insert({"verbs.txt": pack_text()})
    room.as_teacher("Replace")
    assert sizes(room) == [("Verbs", 8)]


def test_one_more_word_changes_no_other(room):
    bring(room, {"packs/Words.csv": words(range(30))})
    room.insert({"packs/Words.csv": words([77, *range(30)])}, "colleague")
    room.as_teacher("See all")
    assert "Would go: 0\n\nWould change: 0\n\nWould come: 1" in room.screen


def test_an_easy_and_a_hard_list_in_one_folder_are_two_packs(room):
    bring(room, {"packs/Easy.csv": words(range(20))})
    bring(room, {"packs/Easy.csv": words(range(20)), "packs/Hard.csv": words(range(24))})
    assert sizes(room) == [("Easy", 20), ("Hard", 24)]


def test_an_update_that_is_left_changes_nothing_and_approves_nothing(room):
    bring(room, {"verbs.txt": pack_text()})
    room.insert({"verbs.txt": PRANK}, "pupil")
    room.as_teacher("Leave it")
    assert "1 update waits" not in room.labels
    room.to_title()
    room.pull("pupil")
    bring(room, {"verbs.txt": PRANK}, "pupil")
    assert sizes(room) == [("Verbs", 8)]


def test_loading_a_file_in_doubt_asks_before_it_replaces_another_sticks_pack(room):
    bring(room, {"packs/Words.csv": words(range(10))})
    room.insert({"Words.csv": words(range(9))}, "colleague")
    room.as_teacher("Look at the files on the stick", "Words.csv", "Load it")
    assert sizes(room) == [("Words", 10)]
    room.pick("Replace")
    assert sizes(room) == [("Words", 9)]


def test_a_stick_that_is_forgotten_has_to_ask_again(room):
    bring(room, {"verbs.txt": pack_text()})
    room.as_teacher("Packs", "Verbs", "Sticks that may update it", "Forget these sticks")
    room.to_title()
    assert "needs the teacher" in bring(room, {"verbs.txt": PRANK})


@pytest.mark.parametrize(
    ("kept", "expected"),
    [([*range(5), *range(90, 95)], [10, 60]), (range(47), [47, 60]), (range(48), [48])],
)
def test_a_file_without_an_id_updates_a_pack_only_if_it_keeps_four_fifths(room, kept, expected):
    bring(room, {"pakete/Vokabeln.csv": words(range(60))})
    bring(room, {"pakete/Vokabeln.csv": words(kept)})
    assert sorted(size for _title, size in sizes(room)) == expected


def test_a_pack_without_an_id_is_updated_by_a_file_that_keeps_its_questions(room):
    for text in (pack_text(), REVISED):
        bring(room, {"verbs.txt": text.replace("KENNUNG: verbs\n", "")})
    assert sizes(room) == [("Verbs", 9)]


def test_the_teacher_says_that_a_new_pack_replaces_an_old_one_and_no_answer_is_lost(room):
    school, mia = School(room.database), room.enrol("Mia")
    for numbers in (range(60), [*range(5), *range(90, 95)]):
        bring(room, {"pakete/Vokabeln.csv": words(numbers)})
        school.listing = room.cabinet.store.snapshot.packs[0]
        school.pack = room.cabinet.store.library.load(school.listing.revision)
        school.visit(mia, (0, "Wort 00"), (7, "no"))
    room.as_teacher("Packs", "Vokabeln (2)", "This replaces …", "Vokabeln")
    assert "Would go\n" in room.screen
    room.pick("Replace")
    room.to_title()
    bring(room, {"pakete/Vokabeln.csv": words([*range(5), *range(90, 96)])})
    totals = room.statistics(room.cabinet.store.snapshot.packs[0].id)
    assert (sizes(room), totals.answers, totals.questions[0].answers) == ([("Vokabeln", 11)], 4, 2)


@pytest.mark.parametrize("first", [20, 21], ids=["equal at first", "alike"])
def test_files_of_one_name_in_two_folders_are_two_packs(room, first):
    for six_a, six_b in ((20, first), (20, 22), (23, 22)):
        files = {"6a": words(range(six_a)), "6b": words(range(six_b))}
        bring(room, {f"pakete/{folder}/Vokabeln.csv": text for folder, text in files.items()})
    assert sizes(room) == [("Vokabeln (6a)", 23), ("Vokabeln (6b)", 22)]


def test_two_teachers_who_start_from_the_prepared_example_have_two_packs(room):
    prepared = [dict(starter_files(translator("en")))["Example.txt"][1] for _ in range(2)]
    for name, text in zip(("one", "other"), prepared, strict=True):
        bring(room, {"Example.txt": text}, name)
    assert len(sizes(room)) == 1, "as long as they have changed nothing"
    for name, text in zip(("one", "other"), prepared, strict=True):
        bring(room, {"Example.txt": text.replace(b"Example: The planets", name.encode())}, name)
    assert {"one", "other"} <= {title for title, _size in sizes(room)}


@pytest.mark.parametrize(("count", "loaded"), [(30, 30), (31, 0)])
def test_more_than_thirty_new_packs_wait_for_the_teacher(room, count, loaded):
    room.insert({f"{n}.txt": pack_text(key=n) for n in range(count)})
    assert len(sizes(room)) == loaded
    choices = [] if loaded else ["Load them all"]
    room.as_teacher(*choices)
    assert len(sizes(room)) == count


def test_all_that_a_stick_has_brought_is_taken_back_in_one_step(room):
    bring(room, {"verbs.txt": pack_text()})
    junk = {f"{n}.txt": pack_text(title=f"Junk {n}", key=n) for n in range(3)}
    room.insert(junk | {"verbs.txt": PRANK}, "pupil")
    room.as_teacher("Replace")
    room.press(Button.A)
    room.pick("USB stick", "Take back what a stick brought")
    room.pick(next(label for label in room.labels if "Junk" in label and "Verbs" in label))
    room.pick("Take it back")
    room.to_title()
    room.pull("pupil")
    bring(room, junk | {"verbs.txt": REVISED}, "pupil")
    assert sizes(room) == [("Verbs", 8)]

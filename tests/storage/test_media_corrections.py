"""A teacher's corrections when a question's picture or recording is replaced in the file."""

import pytest

from kiosk.packs.corrections import Correction
from kiosk.packs.reading import LUMARA, Reading
from kiosk.storage.backup.transfer.merge import Merge, RestoreChoices
from kiosk.storage.backup.transfer.preview import preview_of
from kiosk.storage.backup.transfer.restoring import restore
from kiosk.storage.packs.corrections import load_corrections, store_correction
from kiosk.storage.packs.identity import revision_of
from kiosk.storage.packs.library import Library
from tests.storage.pictured import COUNTRIES, asked, files_of, reading_of
from tests.storage.test_media_identity import choice, flags, pack_of, q

CORRECTION = Correction(suspended=True, answer="Perú", accepted=("Republic of Peru",))


def load(database, questions):
    Library(database).add(Reading(pack := pack_of(questions), (), LUMARA), "flags.txt")
    return Library(database).load(revision_of(pack))


def load_file(database, **photos):
    """Eight times one prompt. `photos` names the pictures that are not the countries' own."""
    questions = "".join(asked(photos.get(country, country), country) for country in COUNTRIES)
    reading = reading_of(files_of(questions, key="flags"))
    Library(database).add(reading, "pack.txt")
    return Library(database).load(revision_of(reading.pack))


def correct(database, pack, answer="Peru", correction=CORRECTION):
    question = next(question for question in pack.questions() if question.answer == answer)
    store_correction(database, pack.key, question, correction)


def in_force(database, pack):
    """By the question's place in the pack."""
    found = load_corrections(database, pack)
    return {n: found[one.id] for n, one in enumerate(pack.questions()) if one.id in found}


@pytest.mark.parametrize(
    ("before", "after", "lasts"),
    [
        (q("Iran", picture="a"), q("Iran", picture="b"), True),
        (q("Iran", sound="a"), q("Iran", sound="b"), True),
        (q("Iran"), q("Iran", picture="b"), True),
        (choice("dog", dog="a", owl="c"), choice("dog", dog="b", owl="c"), True),
        (q("Brasil", picture="a"), q("Brazil", picture="a"), False),
        (q("Iran", picture="a"), q("Iraq", picture="b"), False),
        (q("Iran", speak="Irna"), q("Iran", speak="Iran"), False),
    ],
)
def test_a_correction_lasts_while_the_words_stay(database, before, after, lasts):
    correct(database, load(database, [*flags(), before]), before.answer)
    later = load(database, [after, *flags(kind="better flag")])
    assert in_force(database, later) == ({0: CORRECTION} if lasts else {})


def test_it_stays_with_one_of_eight_questions_with_the_same_words(database):
    def mammals(*pictures):
        return load(database, [q("yes", "Is it a mammal?", picture=one) for one in pictures])

    store_correction(database, "flags", mammals(*"abcdefgh").questions()[2], CORRECTION)
    assert in_force(database, mammals(*"abCdefgh")) == {2: CORRECTION}
    assert in_force(database, mammals(*"hgfedCba")) == {5: CORRECTION}
    assert in_force(database, mammals(*"abdefghi")) == {}


@pytest.mark.parametrize(("before", "after"), [("a", "dA"), ("ab", "BA"), ("abc", "BAc")])
def test_it_never_passes_to_a_look_alike_that_changes_at_the_same_time(database, before, after):
    def cats(pictures):
        return load(database, [q("cat", "Which animal is this?", picture=one) for one in pictures])

    store_correction(database, "flags", cats(before).questions()[0], CORRECTION)
    assert in_force(database, cats(after)) == {}


def test_it_ends_when_two_pictures_that_were_mixed_up_are_put_right(database):
    mixed_up = load_file(database, Peru="Mali", Mali="Peru")
    correct(database, mixed_up, "Peru", Correction(answer="Mali"))
    correct(database, mixed_up, "Mali", Correction(answer="Peru"))
    assert in_force(database, load_file(database)) == {}


def test_it_reaches_a_cabinet_that_only_knows_the_better_photo_and_is_withdrawn_there(
    cabinet, backup_of
):
    one, other = cabinet(), cabinet()
    correct(one.database, old := load_file(one.database))
    better = load_file(other.database, Peru="Lima")
    restore(other.database, backup_of(one))
    assert in_force(other.database, better) == {3: CORRECTION}
    assert in_force(cabinet(backup_of(other)).database, better) == {3: CORRECTION}
    correct(other.database, better, correction=Correction())
    restore(one.database, backup_of(other))
    assert in_force(one.database, old) == {}


def test_a_restore_counts_the_corrections_of_questions_with_the_same_words_apart(cabinet):
    one, other = cabinet(), cabinet()
    for school, places in ((one, (0, 1, 2)), (other, ())):
        pack = load(school.database, [q("yes", "Is it a mammal?", picture=n) for n in "abc"])
        for place in places:
            store_correction(school.database, "flags", pack.questions()[place], Correction(True))
    store_correction(other.database, "flags", pack.questions()[0], Correction(True))
    one.database.run("UPDATE corrections SET edited = ''")
    assert preview_of(Merge(other.database, one.database, RestoreChoices())).corrections == 2

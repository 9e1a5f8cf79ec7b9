"""A restore deletes nothing, and loses nothing, whatever the two cabinets have done meanwhile."""

import pytest

from kiosk.base import settings
from kiosk.base.settings import Scope
from kiosk.packs.corrections import Correction
from kiosk.storage.backup.transfer.merge import RestoreChoices
from kiosk.storage.backup.transfer.restoring import restore
from kiosk.storage.packs.corrections import load_corrections, store_correction
from kiosk.storage.packs.library import Library
from kiosk.storage.packs.replacing import replace_pack
from kiosk.storage.preferences import forget_setting, load_settings, store_setting
from kiosk.storage.pupils.admin import PupilAdmin
from kiosk.storage.pupils.classes import load_classes
from kiosk.storage.pupils.erasing import Eraser
from kiosk.storage.pupils.players import Roster
from kiosk.storage.pupils.school_years import begin_year
from kiosk.storage.pupils.statistics import pack_totals
from tests.samples import pack_text, short_pack


@pytest.fixture
def a(cabinet):
    return cabinet(text=pack_text())


@pytest.fixture
def copy_of(cabinet, backup_of):
    return lambda school: cabinet(backup_of(school), text=pack_text())


def answers(school):
    return {pupil.name: pupil.answers for pupil in pack_totals(school.database)[0].players}


def classes(school):
    return {pupil.nickname: pupil.class_name for pupil in Roster(school.database).players()}


def new_year(school, **names):
    """Each class that is not named keeps its name."""
    known = load_classes(school.database)
    begin_year(school.database, {c.id: names.get(f"of_{c.name}", c.name) for c in known})


def test_a_class_that_has_moved_to_another_cabinet_is_not_deleted_there(a, copy_of, backup_of):
    pupils = [a.enrol(name) for name in ("Mia", "Tom", "Ida")]
    a.term(pupils, visits=1)
    b = copy_of(a)
    new_year(a, of_6b=None)
    b.term(pupils, visits=10)
    added = restore(b.database, backup_of(a))
    assert answers(b) == {"Mia": 132, "Tom": 132, "Ida": 132}
    assert [named.name for named in added.erased_elsewhere] == ["Ida", "Mia", "Tom"]


def test_a_visit_that_was_discarded_elsewhere_stays(a, copy_of, backup_of):
    visit = a.visit(a.enrol("Mia"), (0, "went"))
    b = copy_of(a)
    PupilAdmin(a.database).discard_visit(visit)
    restore(b.database, backup_of(a))
    assert answers(b) == {"Mia": 1}


def test_an_erasure_on_another_cabinet_is_reported_but_keeps_nobody_out(a, cabinet, backup_of):
    a.term([mia := a.enrol("Mia")], visits=1)
    old = backup_of(a)
    Eraser(a.database).pupils(mia.id)
    b = cabinet(backup_of(a))
    added = restore(b.database, old)
    assert (answers(b), [named.name for named in added.erased_elsewhere]) == ({"Mia": 12}, ["Mia"])


def test_an_erased_pupil_comes_back_only_if_the_teacher_asks_for_them(a, backup_of):
    a.term(pupils := [a.enrol("Mia"), a.enrol("Tom")], visits=1)
    old = backup_of(a)
    Eraser(a.database).pupils(*(pupil.id for pupil in pupils))
    assert [named.label for named in restore(a.database, old).erased_here] == [
        "Mia (6b)",
        "Tom (6b)",
    ]
    restore(a.database, old, RestoreChoices(wanted={pupils[1].id}))
    assert answers(a) == {"Tom": 12}


def test_an_erased_pupils_answers_do_not_return_under_a_doubles_name(a, copy_of, backup_of):
    a.term([mia := a.enrol("Mia"), mira := a.enrol("Mira")], visits=1)
    b = copy_of(a)
    PupilAdmin(b.database).merge(mia.id, mira.id)
    Eraser(a.database).pupils(mia.id)
    restore(a.database, backup_of(b))
    assert answers(a) == {"Mira": 12}


def test_doubles_that_were_merged_in_a_chain_keep_every_answer(a, copy_of, backup_of):
    one, two, three = (a.enrol(name) for name in ("One", "Two", "Three"))
    a.term([one, two, three], visits=3)
    b = copy_of(a)
    PupilAdmin(a.database).merge(one.id, two.id)
    PupilAdmin(b.database).merge(two.id, three.id)
    a.term([two], visits=2)
    b.term([one, three], visits=1)
    files = backup_of(a), backup_of(b)
    restore(a.database, files[1])
    restore(b.database, files[0])
    assert answers(a) == answers(b) == {"Three": 156}


def correct(school, **how):
    store_correction(school.database, "verbs", school.pack.questions()[0], Correction(**how))


def test_answers_that_two_cabinets_have_accepted_add_up(a, copy_of, backup_of):
    a.visit(a.enrol("Mia"), (0, "goed"), (0, "gone"), (0, "no"))
    b = copy_of(a)
    correct(a, accepted=("goed",))
    correct(b, accepted=("gone",), suspended=True)
    restore(a.database, backup_of(b))
    assert [*load_corrections(a.database, a.pack).values()] == [
        Correction(True, "", ("goed", "gone"))
    ]
    assert pack_totals(a.database)[0].right == 2


def test_an_old_backup_revives_no_withdrawn_correction_and_a_new_one_withdraws_it(
    a, copy_of, backup_of
):
    a.visit(a.enrol("Mia"), (0, "goed"))
    correct(a, accepted=("goed",), suspended=True)
    b, old = copy_of(a), backup_of(a)
    correct(a)
    restore(a.database, old)
    restore(b.database, backup_of(a))
    for school in (a, b):
        assert load_corrections(school.database, a.pack) == {}
        assert pack_totals(school.database)[0].right == 0


def test_an_old_backup_revives_no_withdrawn_setting(a, backup_of):
    mia = a.enrol("Mia").id
    store_setting(a.database, settings.LANGUAGE, "fr", Scope.PUPIL, mia)
    old = backup_of(a)
    forget_setting(a.database, settings.LANGUAGE, Scope.PUPIL, mia)
    restore(a.database, old)
    assert load_settings(a.database).get(settings.LANGUAGE, {Scope.PUPIL: mia}) == "de"


@pytest.mark.parametrize("exchanged_before", [False, True])
def test_last_years_6a_is_this_years_7a_on_both_cabinets(a, cabinet, backup_of, exchanged_before):
    b = cabinet(text=pack_text())
    for school, name, own in (
        (a, "Ada", "5a"),
        (a, "Ben", "6a"),
        (b, "Cem", "6a"),
        (b, "Dan", "8c"),
    ):
        school.enrol(name, own)
    if exchanged_before:
        restore(a.database, backup_of(b))
    new_year(a, of_5a="6a", of_6a="7a", of_8c="9c")
    b.enrol("Eva", "6a")
    files = backup_of(a), backup_of(b)
    assert "6a → 7a" in restore(a.database, files[1]).their_classes
    restore(b.database, files[0])
    expected = {"Ada": "6a", "Ben": "7a", "Cem": "7a", "Dan": "9c", "Eva": "7a"}
    assert classes(a) == classes(b) == expected


def test_a_class_that_kept_its_name_is_not_mixed_with_the_one_that_moves_up(a, cabinet, backup_of):
    b = cabinet(text=pack_text())
    a.enrol("Ada", "6a")
    a.enrol("Cem", "8c")
    b.enrol("Ben", "5a")
    new_year(a, of_8c="9c")
    restore(a.database, backup_of(b))
    assert classes(a) == {"Ada": "6a*", "Ben": "6a", "Cem": "9c"}


@pytest.mark.parametrize(
    ("there", "wishes"),
    [(["Ada", "Ben", "Cem"], RestoreChoices()), (["Cem"], RestoreChoices(same_year=True))],
)
def test_a_cabinet_that_was_bought_a_year_later_is_in_the_same_year(
    a, cabinet, backup_of, there, wishes
):
    for name in ("Ada", "Ben"):
        a.enrol(name, "5a")
    new_year(a, of_5a="6a")
    b = cabinet(text=pack_text())
    for name in there:
        b.enrol(name, "6a")
    restore(a.database, backup_of(b), wishes)
    b.enrol("Dan", "6a")
    restore(a.database, backup_of(b))
    assert set(classes(a).values()) == {"6a"}


def test_erasing_a_class_by_way_of_a_new_year_moves_nobody_up(a, cabinet, backup_of):
    b = cabinet(text=pack_text())
    for school, name, own in ((a, "Ada", "6a"), (a, "Zoe", "9z"), (b, "Ben", "5b")):
        school.enrol(name, own)
    new_year(a, of_9z=None)
    restore(b.database, backup_of(a))
    assert classes(b) == {"Ada": "6a", "Ben": "5b"}


def test_another_pack_with_the_same_id_does_not_come_into_use(a, cabinet, backup_of):
    b = cabinet(text=short_pack("FRAGE: 1/2 + 1/4?\nANTWORT: 3/4\n", title="Fractions"))
    assert restore(a.database, backup_of(b)).different_packs == ["Verbs ≠ Fractions"]
    restore(b.database, backup_of(a))
    assert [pack_totals(school.database)[0].title for school in (a, b)] == ["Verbs", "Fractions"]


def test_a_rename_reaches_another_cabinet_and_an_old_backup_does_not_undo_it(a, copy_of, backup_of):
    mia = a.enrol("Mia")
    b, old = copy_of(a), backup_of(a)
    PupilAdmin(a.database).rename(mia.id, "Mira")
    assert restore(b.database, backup_of(a)).changed_pupils == ["Mia (6b) → Mira (6b)"]
    restore(b.database, old)
    assert classes(b) == {"Mira": "6b"}


def test_a_pack_that_has_replaced_another_does_so_on_the_other_cabinet_too(a, cabinet, backup_of):
    mia, old = a.enrol("Mia"), a.listing
    a.visit(mia, (0, "went"))
    a.stock(second := pack_text(title="Verbs II", key="second"))
    b = cabinet(backup_of(a), text=second)
    b.visit(mia, (0, "went"), (1, "saw"))
    replace_pack(a.database, a.listing, old)
    files = backup_of(a), backup_of(b)
    restore(a.database, files[1])
    restore(b.database, files[0])
    for school in (a, b):
        assert [pack.title for pack in Library(school.database).catalogue()] == ["Verbs II"]
        assert [q.answers for q in pack_totals(school.database)[0].questions[:2]] == [2, 1]

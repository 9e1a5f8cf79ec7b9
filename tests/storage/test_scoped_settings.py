"""A class's and a pack's settings go where the class and the pack go."""

from kiosk.base.settings import CHOICES_ONLY, EQUAL_NUMBERS, PACK_LANGUAGE, Scope
from kiosk.storage.backup.transfer.restoring import restore
from kiosk.storage.packs.replacing import replace_pack
from kiosk.storage.preferences import load_settings, store_setting
from kiosk.storage.pupils.classes import load_classes
from kiosk.storage.pupils.erasing import Eraser
from tests.samples import pack_text


def language(school, key="verbs"):
    return load_settings(school.database).get(PACK_LANGUAGE, {Scope.PACK: key})


def test_choices_only_reaches_the_same_class_elsewhere_and_is_erased_with_it(cabinet, backup_of):
    here, there = cabinet(), cabinet()
    here.enrol("Mia")
    there.enrol("Tom")
    store_setting(here.database, CHOICES_ONLY, True, Scope.CLASS, load_classes(here.database)[0].id)
    restore(there.database, backup := backup_of(here))
    for database in (there.database, cabinet(backup).database):
        (own,) = load_classes(database)
        assert load_settings(database).get(CHOICES_ONLY, {Scope.CLASS: own.id})
        Eraser(database).pupils(*database.column("SELECT id FROM players"))
        assert load_settings(database).values == {}
        restore(database, backup)
        assert load_settings(database).values == {}


def test_a_packs_language_is_restored_unless_it_was_set_back(cabinet, backup_of):
    school = cabinet(text=pack_text())
    store_setting(school.database, PACK_LANGUAGE, "de", Scope.PACK, "verbs")
    backup = backup_of(school)
    store_setting(school.database, PACK_LANGUAGE, "", Scope.PACK, "verbs")
    restore(school.database, backup)
    assert (language(cabinet(backup)), language(school)) == ("de", "")


def test_equal_numbers_reach_another_cabinet_with_the_pack(cabinet, backup_of):
    here, there = cabinet(text=pack_text()), cabinet(text=pack_text())
    store_setting(here.database, EQUAL_NUMBERS, True, Scope.PACK, "verbs")
    restore(there.database, backup_of(here))
    assert load_settings(there.database).get(EQUAL_NUMBERS, {Scope.PACK: "verbs"})


def test_a_pack_that_replaces_another_brings_its_language(cabinet):
    school = cabinet(text=pack_text())
    old, new = school.listing, school.stock(pack_text().replace("verbs", "more")).listing
    store_setting(school.database, PACK_LANGUAGE, "de", Scope.PACK, new.key)
    replace_pack(school.database, new, old)
    assert language(school) == "de"

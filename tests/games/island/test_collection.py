"""The book, the friends and the companion belong to the pupil, whichever pack they play."""

import shutil

import pytest

from kiosk.base.controls import Button
from kiosk.games.island.game import ISLAND
from kiosk.games.island.rules.collection import (
    SEEN,
    bring,
    collect,
    friend_along,
    save_for_a_new_pack,
)
from kiosk.games.island.rules.moves import FRIEND_SLOT
from kiosk.games.island.rules.save import IslandSave, experience_for
from kiosk.games.island.rules.world.area import TRAINER
from kiosk.games.island.scenes.island import Island
from kiosk.learning.belongings import Belongings
from kiosk.storage.backup.transfer.document import write_backup
from kiosk.storage.backup.transfer.restoring import restore
from kiosk.storage.database import Database
from kiosk.storage.pupils.erasing import Eraser
from kiosk.storage.pupils.players import Roster
from tests.classroom import Classroom
from tests.games.island.explorers import IslandPlayer, island_pack, veteran
from tests.storage.test_released import RELEASED

OTHER_PACK = island_pack(2).replace("verbs", "nouns").replace("Verbs", "Nouns")
OTHER_PACK = OTHER_PACK.replace("the past of", "a form of")


def grown(level, chosen="ember", beaten=1, **more):
    return veteran(beaten, chosen, level=level, experience=experience_for(level), **more)


def belongings_from(*saves):
    belongings = Belongings()
    for save in saves:
        collect(save, belongings)
    return belongings


def test_a_new_pack_begins_on_the_pier_with_companion_book_and_friend(room):
    save = grown(12, "bramble", friends=["nubo"], seen=["nubo", "zefi"])
    mia = IslandPlayer(room, island_pack(), save)
    assert "hides some of my hearts" in mia.come_back(OTHER_PACK, "nouns")
    assert isinstance(mia.scene, Island)
    assert (mia.save.companion_name, mia.save.level, mia.save.beaten()) == ("Kastagon", 12, [])
    assert (mia.save.friends, mia.save.seen) == (["nubo"], ["nubo", "zefi"])
    assert mia.scene.session.score == 0
    mia.visit(TRAINER)
    assert (mia.scene.duel.friend, mia.scene.duel.pupil_full) == ("nubo", 5)
    mia.duel()
    assert mia.save.hearts == 6
    mia.come_back()
    assert mia.save.full_hearts == 10


def test_a_pupil_who_left_before_choosing_a_companion_still_gets_to_choose(room):
    mia = IslandPlayer(room, island_pack())
    mia.answer()
    mia.come_back(OTHER_PACK, "nouns")
    assert mia.scene.kind == "island-fog-question"


def test_the_most_grown_companion_comes_and_morrow_gives_back_all_its_hearts():
    save = save_for_a_new_pack(belongings_from(grown(4), grown(20, "brook")))
    assert (save.chosen, save.level, save.full_hearts) == ("brook", 20, 5)
    save.morrow_freed = True
    assert save.full_hearts == 11


def test_an_old_save_keeps_its_companion_and_hearts_and_gains_the_rest():
    save = grown(10, beaten=2, friends=["kaktu"], seen=["kaktu"])
    elsewhere = grown(14, friends=["eiko", "of a newer version"]), grown(20, "brook")
    bring(save, belongings_from(*elsewhere))
    assert (save.chosen, save.level, save.full_hearts) == ("ember", 14, 9)
    assert save.friends == save.seen == ["kaktu", "eiko"]
    assert IslandSave.from_save(save.to_save()) == save


def test_the_book_shows_each_move_and_lets_the_pupil_pick_who_comes_along(room):
    friends = ["puffino", "krabbo"]
    mia = IslandPlayer(room, island_pack(), grown(3, friends=friends, seen=friends))
    belongings = mia.scene.tutor.belongings
    mia.open("book")
    assert "Pinch" in room.screen
    room.press(Button.A)
    assert friend_along(belongings) == ""
    room.press(Button.DOWN, Button.A)
    assert "Saves your last heart" in room.screen
    room.press(Button.DOWN, Button.A)  # no friend yet
    assert "Warm light" not in room.screen
    mia.come_back(OTHER_PACK, "nouns")
    assert mia.meet().duel.friend == "puffino"


@pytest.mark.parametrize("source", ["data folder", "backup file", "backup of a deleted pack"])
def test_what_the_release_saved_counts_in_any_pack_even_when_its_own_is_gone(tmp_path, source):
    if source != "backup file":
        shutil.copytree(RELEASED / "data", tmp_path / "data")
    with Database(tmp_path / "data") as database:
        if source == "backup of a deleted pack":
            Eraser(database).packs("verbs")
            database.run("DELETE FROM gains")
        if source != "data folder":
            restore(database, RELEASED / "backup.json")
        Eraser(database).packs("verbs")
        database.run("DELETE FROM lesson")
        robin = next(p for p in Roster(database).players() if p.nickname == "Robin")
    room = Classroom(tmp_path)
    room.open_game(robin, room.stock(OTHER_PACK).key, ISLAND)
    save = room.scene.save
    assert (save.chosen, save.level, save.friends) == ("bramble", 3, ["krabbo"])
    room.switch_off()


def test_two_cabinets_join_their_books_although_only_one_save_is_kept(room, tmp_path):
    (tmp_path / "other").mkdir()
    other = Classroom(tmp_path / "other")
    Roster(other.database).add(player := room.enrol("Mia"))
    IslandPlayer(other, island_pack(), grown(3, friends=["eiko"], seen=["eiko", "zefi"]), player)
    (backup := tmp_path / "backup.json").write_bytes(b"".join(write_backup(other.database)))
    other.switch_off()
    mia = IslandPlayer(room, island_pack(), grown(6, friends=["nubo"], seen=["nubo"]), player)
    room.stage.abandon()
    for _twice in range(2):
        restore(room.database, backup)
    mia.come_back()
    belongings = mia.scene.tutor.belongings
    assert (mia.save.level, sorted(mia.save.friends)) == (6, ["eiko", "nubo"])
    assert belongings.of(SEEN) - belongings.of(FRIEND_SLOT) == {"zefi"}

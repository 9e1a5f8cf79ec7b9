from kiosk.games.catalogue import make_room_for
from kiosk.games.island.art.sheets import thing
from kiosk.games.island.game import ISLAND
from kiosk.games.island.scenes.quick_duel import QUICK_DUEL
from kiosk.games.labrun.game import LAB_RUN
from kiosk.ui.art.icons import icon


def test_a_games_art_is_kept_until_another_game_starts_and_shared_art_stays():
    berry, tick = thing("berry"), icon("tick")
    make_room_for(ISLAND.caches)
    make_room_for(QUICK_DUEL.caches)
    assert thing("berry") is berry
    make_room_for(LAB_RUN.caches)
    assert (thing("berry") is berry, icon("tick") is tick) == (False, True)

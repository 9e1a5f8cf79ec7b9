import json
from dataclasses import asdict
from random import Random

import pytest

from kiosk.games.island.rules.battle import Foe
from kiosk.games.island.rules.bestiary import COMPANIONS, CREATURES, creatures_of
from kiosk.games.island.rules.duel import Duel, Perk, hearts_of, time_limit
from kiosk.games.island.rules.save import IslandSave, experience_for
from kiosk.games.island.rules.story import NOTES
from kiosk.learning.journal import Save
from kiosk.packs.model import Form, TimePressure
from tests.games.island.explorers import veteran


def play(save, battle, *rights):
    rights = iter(rights)
    while True:
        battle.duel.answer(right=(right := next(rights, True)))
        if rewards := save.record_answer(battle, right=right):
            return rewards


def test_the_book_holds_three_creatures_an_area_with_3_to_5_hearts():
    assert len(CREATURES) == len(NOTES) == 24
    for area in range(1, 9):
        assert [creature.hearts for creature in creatures_of(area)] == [3, 4, 5]


def test_levels_give_hearts_up_to_11_and_three_stages():
    save, seen = IslandSave("brook"), {}
    for level in range(1, 25):
        save.experience = experience_for(level)
        save.level_up()
        seen[save.level] = (save.full_hearts, save.companion_name)
    assert {level: seen[level] for level in (1, 2, 4, 5, 10, 14, 20)} == {
        1: (4, "Otti"),
        2: (5, "Otti"),
        4: (6, "Otti"),
        5: (6, "Ondo"),
        10: (9, "Ondarion"),
        14: (11, "Ondarion"),
        20: (11, "Ondarion"),
    }
    assert (max(seen), save.hearts) == (20, 11)


@pytest.mark.parametrize(
    ("perk", "hearts"),
    [(None, (2, 8)), (Perk.BLAZE, (2, 7)), (Perk.MEND, (3, 8)), (Perk.SHIELD, (3, 8))],
)
def test_each_companion_has_its_perk(perk, hearts):
    duel = Duel.between(4, 12, perk=perk)
    for right in (False, False, True, True, True):
        duel.answer(right=right)
    assert (duel.pupil_hearts, duel.rival_hearts) == hearts
    assert {companion.perk for companion in COMPANIONS.values()} == set(Perk)


def test_five_tiers_of_rematch_each_with_two_more_hearts_and_nine_tenths_of_the_clock():
    save, seen = veteran(8), []
    for _ in range(6):
        battle = save.challenge()
        limit = time_limit(8, Form.CHOICE, TimePressure.NORMAL, tier=battle.tier)
        seen.append((battle.tier, battle.duel.rival_hearts, round(limit / 60, 1)))
        play(save, battle)
    assert seen == [(1, 14, 18), (2, 16, 16.2), (3, 18, 14.6), (4, 20, 13.1), *[(5, 22, 11.8)] * 2]
    assert time_limit(8, Form.CHOICE, TimePressure.NORMAL, tier=9) == 600
    assert (hearts_of(1, 5), time_limit(1, Form.CHOICE, TimePressure.NORMAL, tier=5)) == (15, None)


@pytest.mark.parametrize(("mistakes", "friend"), [(0, True), (1, True), (2, False)])
def test_good_answers_befriend_a_creature(mistakes, friend):
    save = IslandSave("ember")
    rewards = play(save, save.encounter("krabbo"), *[False] * mistakes)
    assert (rewards.first, save.friends, save.seen) == (
        friend,
        ["krabbo"] if friend else [],
        ["krabbo"],
    )
    assert (save.experience, save.hearts) == (45 + 25 * friend, 4 - mistakes)


def test_a_berry_gives_three_hearts_and_is_never_wasted():
    save = veteran(1, level=6, hearts=1)
    assert [(save.eat_berry(), save.hearts) for _ in range(3)] == [
        (True, 4),
        (True, 7),
        (False, 7),
    ]
    save.bag["berry"] = 1
    assert (save.eat_berry(), save.bag["berry"]) == (False, 1)


def test_a_note_sometimes_brings_an_item():
    save, rng = IslandSave("ember"), Random(1)
    gifts = [save.turn_stone(str(n), rng) for n in range(12)]
    assert set(gifts) == {"berry", "joker", None}
    assert save.bag == {"berry": 2 + gifts.count("berry"), "joker": 1 + gifts.count("joker")}


def test_morrow_has_three_phases_of_six_hearts_and_a_defeat_keeps_the_phase():
    save = veteran(8, "bramble", area=9)
    battle = save.challenge()
    assert (battle.foe, battle.duel.rival_hearts) == (Foe.MORROW, 6)
    lost = play(save, battle, *[True] * 5, *[False] * 5)
    assert (lost.battle.duel.won, save.phase, save.area) == (False, 2, 8)
    save.area = 9
    won = play(save, save.challenge())
    assert (won.first, won.battle.duel.answers, save.ending_due) == (True, 9, True)


SAVE_OF_VERSION_1 = """{
"chosen": "brook", "level": 3, "experience": 200, "hearts": 2, "bag": {"berry": 1, "joker": 0},
"area": 2, "cell": [30, 14], "beacon": 1, "unveiled": 2, "trainers": 2, "rivals": [
{"title": "Verbs", "questions": ["0a1b2c3d"], "wins": 2, "met": true},
{"title": "Nouns", "questions": ["4e5f6a7b"], "wins": 0, "met": false}],
"solved": [1, 2], "stones": ["1.2"], "seen": ["eiko"], "friends": [], "phase": 1,
"morrow_beaten": false, "morrow_freed": false, "ending_due": false, "ticks": 9000,
"bout": {"foe": "wild", "area": 2, "tier": 0, "creature": "eiko", "duel": {"pupil_hearts": 2,
"pupil_full": 5, "rival_hearts": 1, "rival_full": 3, "perk": "mend", "streak": 2, "answers": 3,
"right": 2}}}"""


def test_a_save_holds_every_field_and_stays_as_it_was_while_play_goes_on():
    save = IslandSave.from_save(Save(1, 1_000_200, json.loads(SAVE_OF_VERSION_1)))
    saved, then = save.to_save(), asdict(save)
    play(save, save.battle)
    save.turn_stone("8.3", Random(1))
    save.rivals[0].questions.clear()
    assert then != asdict(save)
    then["bout"] = then.pop("battle")
    assert saved.state == then


def test_a_save_of_version_1_opens_whole():
    state = json.loads(SAVE_OF_VERSION_1)
    save = IslandSave.from_save(Save(1, 1_000_200, state))
    saved = save.to_save()
    assert (saved.version, saved.progress) == (1, 1_000_200)
    duel = asdict(Duel(0, 0, 0, 0)) | state["bout"]["duel"]
    added = {"bout": state["bout"] | {"asking": None, "duel": duel}, "place_with_sound": []}
    added["descent"] = {"floor": 0, "cleared": 0, "deeds": [], "locks": 0}
    no_errands = {"errand": None, "errands_done": 0, "helped_on": None}
    added["rivals"] = [rival | no_errands for rival in state["rivals"]]
    added |= {"first_hearts": 0, "next_errand_at": 0, "left_open": {}}
    assert json.loads(json.dumps(saved.state)) == state | added
    assert (play(save, save.battle).first, save.hearts) == (True, 3)
    assert state == json.loads(SAVE_OF_VERSION_1)

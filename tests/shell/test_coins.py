"""Coins as a pupil sees them: when they are earned, on the home page and in the wardrobe."""

import pytest

from kiosk.base.controls import Button, ticks
from kiosk.base.i18n import translator
from kiosk.base.languages import LANGUAGES
from kiosk.games.island.game import ISLAND
from kiosk.games.practice.game import PRACTICE
from kiosk.games.versus.game import VERSUS
from kiosk.learning.bonus_clock import BonusClock
from kiosk.learning.purse import Earned, Payment, Reason, Step
from kiosk.learning.spacing import DAY
from kiosk.learning.wardrobe import THING, THINGS, Slot
from kiosk.session.lesson import start_lesson
from kiosk.shell.coins.wardrobe import Wardrobe
from kiosk.shell.home import Home
from kiosk.storage.pupils.belongings import gains_of, store_gain
from kiosk.storage.pupils.classes import Lesson
from kiosk.storage.pupils.earnings import add_earned
from kiosk.storage.pupils.history import History
from kiosk.ui import sounds
from kiosk.ui.theme import FOOTER_TOP, hints_start
from tests.classroom import written_by
from tests.games.island.explorers import IslandPlayer, island_pack
from tests.games.versus import ropes
from tests.samples import CHOICES, pack_text, trainer
from tests.school import School
from tests.sweep import flaws, longest_pack, shows, sweep
from tests.teacher.test_practice_test import answer, begin

A, B, UP, DOWN = Button.A, Button.B, Button.UP, Button.DOWN
LEFT, RIGHT = Button.LEFT, Button.RIGHT
PACK, CAP = pack_text(trainer(1, CHOICES)), THINGS["cap"]


def with_coins(room, coins, nickname="Mia", things=(), waiting=0):
    """A pupil who had so many coins left after a visit in which they bought the `things`."""
    player = room.enrol(nickname)
    History(room.database).note_visit(player.id, player.id, 0, None)
    spent = sum(THINGS[name].price for name in things)
    earned = Earned(coins + spent, BonusClock(), {Step("any", 1): coins + spent + waiting})
    with room.database.writing():
        add_earned(room.database, player.id, player.id, earned)
    for name in things:
        store_gain(room.database, player.id, player.id, THING, name)
    return player


def past_luck(room, nickname="Mia", text=PACK):
    """A pupil whose earlier answers in the pack were too good for guesses."""
    school = School(room.database).stock(text)
    school.visit(player := room.enrol(nickname), *[(7, "thought")] * 2)
    room.reload()
    return player


def open_wardrobe(room, coins, things=()):
    player = with_coins(room, coins, things=things)
    room.press(A)
    room.pick("Mia", "Wardrobe")
    return player


def buy(room):
    room.press(A)
    room.pick("Buy it!")
    room.wait(2)


def popups(room):
    """What is drawn over the game."""
    return written_by(room.cabinet.shell.draw)[0]


def earned(room, place=0):
    purse = room.cabinet.shell._flow.party.visits[place].purse
    return sum(payment.coins for payment in purse.payments)


def earn_on_the_island(mia):
    """Win the first duel, and answer a creature."""
    for _ in range(3):
        mia.answer()
    mia.room.wait(1)
    mia.room.press(A)
    mia.room.wait(1)
    mia.go_on()
    mia.meet()
    mia.answer()


def test_the_first_thing_comes_in_the_first_visit_and_is_worn_at_once(room):
    mia = IslandPlayer(room, island_pack(2))
    earn_on_the_island(mia)
    mia.duel()
    mia.open("rest")
    room.wait(1.5)
    assert f"+{earned(room)}" in room.screen.split("\n")
    room.pick("Spend your coins")
    buy(room)
    room.press(B)
    assert room.scene.badge.avatar == "fox+cap"
    room.pick("Play on")
    assert room.scene.session.participant.avatar == "fox+cap"
    room.restart()
    assert room.cabinet.store.snapshot.players[0].look == "fox+cap"


def test_the_pause_offers_the_wardrobe_once_there_are_coins_enough(room):
    mia = IslandPlayer(room, island_pack(2))
    room.press(Button.START)
    assert "Spend your coins" not in room.labels
    room.press(B)
    earn_on_the_island(mia)
    room.press(Button.START)
    room.pick("Spend your coins")
    buy(room)
    room.press(B)
    room.pick("Continue")
    assert room.scene.play.participants[0].avatar == "fox+cap"


def test_hammering_on_a_buys_nothing(room):
    mia = open_wardrobe(room, 500)
    for pause in (0, 0.2, 0.5, 1):
        for _ in range(6):
            room.tap(A)
            room.wait(pause + 0.02)
    assert not gains_of(room.database, mia.id)


def test_a_thing_that_costs_too_much_can_only_be_tried_on(room):
    mia = open_wardrobe(room, CAP.price - 3)
    room.press(A)
    assert "Still to earn: 3" in room.screen
    assert room.scene.stand.look == "fox+cap"
    room.press(B)
    assert room.scene.stand.look == "fox"
    assert not gains_of(room.database, mia.id)


def test_the_wardrobe_tells_of_coins_that_were_spent_twice(room):
    open_wardrobe(room, -21, things=["cap", "bow"])
    assert "You keep everything! The next 21 make up for it." in room.screen
    assert "Still to earn: 46" in room.screen


def test_the_wardrobe_tells_of_coins_that_wait(room):
    with_coins(room, 5, waiting=70)
    room.press(A)
    room.pick("Mia", "Wardrobe")
    assert "On their way to you: 70" in room.screen


def test_things_of_two_slots_are_worn_together_and_taken_off_singly(room):
    open_wardrobe(room, 500)
    buy(room)
    room.press(UP, RIGHT, DOWN)
    colour = room.scene.grid.thing
    buy(room)
    assert room.scene.stand.look == f"fox+cap+{colour.id}"
    assert str(500 - CAP.price - colour.price) in room.screen.split("\n")
    room.press(A)
    assert room.scene.stand.look == "fox+cap"
    room.press(A)
    room.press(B)
    assert room.scene.stand.look == f"fox+cap+{colour.id}"


def test_a_finger_tries_on_with_one_tap_and_buys_with_two_more(room):
    mia = open_wardrobe(room, 500)
    room.click_at((380, 30))
    for _ in range(2):
        assert "Buy it!" not in room.screen
        room.click_at(room.scene.grid.rect(1).center)
    room.click("Buy it!")
    ((_, name),) = gains_of(room.database, mia.id)
    assert THINGS[name].slot is Slot.TRAIL


def test_a_wardrobe_left_alone_signs_out_without_buying(room):
    mia = open_wardrobe(room, 500)
    room.press(A)
    room.press(RIGHT)
    room.wait(101)
    assert room.cabinet.supervisor.nobody_playing
    assert not gains_of(room.database, mia.id)


def test_the_home_page_tells_what_is_due_and_what_was_won(room):
    mia = past_luck(room)
    room.start_duel(PACK, mia)
    for right in (False, True, False):
        room.answer(right=right)
        room.next_question()
    coins = earned(room)
    room.restart()
    room.cabinet.store.ticks += ticks(DAY)
    room.press(A)
    room.pick("Mia")
    assert f"Due today\n2\nVerbs\nWon last time\n+{coins}\n" in room.screen
    room.press(A)
    assert room.scene.kind == "trainer-list"


def test_coins_pop_up_below_the_question_and_a_guest_is_told_how_to_keep_them(room):
    room.start_duel(PACK)
    room.answer()
    while not earned(room):
        room.next_question()
        room.answer()
    room.wait(0.4)
    (amount,) = popups(room)
    assert amount.text == f"+{earned(room)}"
    assert amount.box.top >= FOOTER_TOP
    assert sounds.COIN_EARNED in room.audio.heard
    room.finish_duel()
    assert not popups(room)
    assert "Guests keep no coins. Next time, sign in!" in room.screen
    assert "Spend your coins" not in room.labels


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("reason", "words"),
    [(Reason.PUT_RIGHT, "Mistake put right!"), (Reason.TOPIC_MASTERED, "Topic mastered!")],
)
def test_coins_and_their_reason_cover_no_button_hint(room, language, reason, words):
    room.start_duel(PACK.replace("FACH: ", f"SPIELSPRACHE: {language}\nFACH: "))
    room.cabinet.shell._flow.visit.purse.payments.append(Payment(reason, 70))
    said = set()
    for _moment in range(3):
        room.wait(0.5)
        assert max(block.box.right for block in popups(room)) < hints_start(room.scene.hints()) - 6
        said |= {block.text for block in popups(room)}
    assert said == {"+70", translator(language)(words)}


def test_the_home_page_shows_new_friends_keepsakes_and_floors(room):
    mia = with_coins(room, 0)
    for gain in (("island friend", "kaktu"), ("island keepsake", "3 2"), ("island floor", "7")):
        store_gain(room.database, mia.id, mia.id, *gain)
    room.press(A)
    room.pick("Mia")
    seen = room.watch(6).split("\n")
    assert {"Won last time", "New friend: Dorni", "Lucky mushroom", "Floor 7"} <= set(seen)
    assert "+0" not in seen


def test_a_mistake_put_right_is_named(room):
    room.open_game(past_luck(room), room.stock(PACK).key, PRACTICE)
    said = set()
    for right in (False, *[True] * 5):
        while not room.scene.open_question:
            room.tap(A)
        room.answer(right=right)
        room.wait(1)
        said |= {block.text for block in popups(room)}
    assert "Mistake put right!" in said


@pytest.mark.parametrize("own_seat", [0, 1])
def test_in_a_tug_of_war_each_side_sees_its_own_coins(room, own_seat):
    past_luck(room, "Tom")
    room.open_game(past_luck(room), room.stock(PACK).key, VERSUS)
    room.press(B)
    room.tap(A, seat=own_seat)
    room.wait(1)
    room.pick("Somebody else", "Tom")
    ropes.line_up(room)
    for seat in (0, 1):
        ropes.answer(room, seat)
        room.wait(0.3)
        assert [block.box.centerx > 320 for block in popups(room)] == [bool(seat)]
        assert popups(room)[0].box.bottom < room.scene.panels[seat].area.top
        room.wait(1.5)
    ropes.win(room, seat=1)
    ropes.see_it_out(room)
    assert {f"+{earned(room, place)}" for place in (0, 1)} <= set(room.screen.split("\n"))


def test_a_practice_test_gives_no_verdict_away_by_coins(room):
    begin(room, CHOICES, count=5)
    for _ in range(4):
        answer(room)
    room.wait(0.4)
    assert earned(room)
    assert not popups(room)
    assert sounds.COIN_EARNED not in room.audio.heard


def test_a_lessons_turn_has_no_wardrobe(room):
    with_coins(room, 500)
    pack, snapshot = room.stock(PACK), room.cabinet.store.snapshot
    lesson = Lesson(snapshot.classes[0].id, pack.key, ISLAND.id, 3)
    start_lesson(room.database, lesson, snapshot.pack(pack.key))
    room.reload()
    room.wait(1.5)
    room.press(A)
    room.press(Button.START)
    assert room.labels == ["Play on", "Next player"]


@shows(Home, Wardrobe)
def wardrobe(room, language):
    _, names = translator(language), list(THINGS)
    pack = room.stock(longest_pack(language))
    player = with_coins(room, 2 * THINGS["wood"].price, "W" * 24, names[:3])
    store_gain(room.database, player.id, player.id, "island friend", "sablissa")
    room.press(A)
    room.pick(player.nickname)
    yield "home"
    room.pick(_("Wardrobe"))
    for slot in Slot:
        room.press(UP, UP, UP, UP, UP, UP)
        yield f"tabs-{slot}"
        room.tap(DOWN)
        for thing in room.scene.grid.things:
            grid = room.scene.grid
            room.do(room.auto.steer(grid.index, grid.neighbour, grid.things.index(thing).__eq__))
            assert not list(flaws(room.scene.draw)), thing
        room.wait(0.6)
        yield f"last-{slot}"
        room.press(UP, UP, UP, UP, UP, UP, RIGHT)
    room.press(LEFT, DOWN)
    room.press(A)
    yield "purchase"
    room.pick(_("Buy it!"))
    yield "bought"
    room.wait(1.5)
    yield "worn"
    room.restart()
    room.open_game(with_coins(room, 9000, "Al", names), pack.key)
    purse = room.cabinet.shell._flow.visit.purse
    for reason in Reason:
        purse.payments.append(Payment(reason, 50))
        room.wait(0.3)
        assert not list(flaws(room.cabinet.shell.draw)), reason
    room.restart()
    room.start_duel(PACK.replace("FACH: ", f"SPIELSPRACHE: {language}\nFACH: "), player)
    room.finish_duel()
    yield "result"
    room.restart()
    room.cabinet.store.ticks += ticks(60 * DAY)
    for name in (player.nickname, "Al"):
        room.press(A)
        room.pick(name)
        yield "home-again"
        room.pick(_("Sign out"))
    room.open_game(player, game=ISLAND)
    room.press(Button.START)
    assert _("Spend your coins") in room.labels
    yield "pause"
    room.restart()
    room.open_game()
    room.press(A)
    room.finish_duel()
    yield "guest-result"
    room.pick(_("Pick a pack"))
    room.press(B)
    yield "guest-home"
    for name, coins, waiting in (("Owes", -1000, 0), ("Waits", 10, 10000)):
        room.restart()
        with_coins(room, coins, name, names[:30], waiting)
        room.press(A)
        room.pick(name, _("Wardrobe"))
        yield name.lower()


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_text_is_cut_off_overlaps_or_nears_the_edge(room, language):
    sweep(room, language, wardrobe)

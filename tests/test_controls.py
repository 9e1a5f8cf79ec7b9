from kiosk.base.controls import Button, Panel


def test_a_tap_shorter_than_a_tick_is_not_lost():
    panel = Panel()
    panel.hold("stick", Button.A, 0)
    panel.hold("stick", Button.NONE, 0)
    pad = panel.sample(open_seats=False).pad
    assert (pad.pressed, pad.released, pad.held) == (Button.A, Button.A, Button.NONE)
    assert not panel.sample(open_seats=False).pad.active


def test_a_button_stays_down_while_either_of_two_devices_holds_it():
    panel = Panel()
    panel.hold("stick", Button.A, 0)
    panel.hold("enter key", Button.A)
    panel.hold("stick", Button.NONE, 0)
    pad = panel.sample(open_seats=False).pad
    assert (pad.held, pad.released) == (Button.A, Button.NONE)


def test_the_two_seats_are_kept_apart():
    panel = Panel()
    panel.hold("left", Button.UP, 0)
    panel.hold("right", Button.B, 1)
    assert [seat.held for seat in panel.sample(open_seats=False).seats] == [Button.UP, Button.B]


def test_a_key_is_released_on_its_seat_even_if_the_lead_has_changed():
    panel = Panel()
    panel.hold("arrow key", Button.UP)
    panel.sample(open_seats=True)
    panel.hold("right", Button.A, 1)
    assert panel.sample(open_seats=True).lead == 1
    panel.hold("arrow key", Button.NONE)
    assert panel.sample(open_seats=True).seats[0].held == Button.NONE


def test_what_was_let_go_counts_again_only_when_pressed_anew():
    panel = Panel()
    panel.hold("stick", Button.A, 0)
    panel.sample(open_seats=False)
    panel.let_go()
    assert panel.sample(open_seats=False).pad.held == Button.NONE
    panel.hold("stick", Button.NONE, 0)
    assert panel.sample(open_seats=False).pad.released == Button.NONE
    panel.hold("stick", Button.A, 0)
    assert panel.sample(open_seats=False).pad.held == Button.A

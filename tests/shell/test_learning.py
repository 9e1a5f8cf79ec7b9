"""What the tutor does across visits and restarts of a whole cabinet."""

from random import Random

from kiosk.base.controls import Button
from kiosk.learning.record import Box
from kiosk.session.visit import Visit
from kiosk.shell.autoplay import sign_out
from kiosk.storage.pupils.history import History
from tests.samples import TYPED, short_pack
from tests.school import School


def test_signing_in_and_pulling_the_plug_again_and_again_masters_nothing(room):
    mia, pack = room.enrol("Mia"), room.stock(short_pack(TYPED))
    for visit in range(5):
        room.open_game(mia)
        room.press(Button.A)
        room.finish_duel()
        room.restart() if visit % 2 else room.do(sign_out(room.stage, room.auto))
    boxes = {card.box for card in History(room.database).record(mia.id, pack.key).cards.values()}
    assert max(boxes) is Box.KNOWN


def test_a_mistake_that_several_pupils_typed_becomes_an_option(room):
    school = School(room.database).stock(short_pack("FRAGE: 7 · 8\nANTWORT: 56\n" + TYPED))
    for name, given in (("Al", "59"), ("Bo", "59"), ("Cy", "53")):
        school.visit(school.enrol(name), (0, given))
    tutor = Visit(room.cabinet.store, None).load_tutor(school.listing)
    question = school.pack.questions()[0]
    options = tutor.deal_again(question.id, "choice", Random(1), few=False).pieces
    assert ("59" in options, "53" in options) == (True, False)

"""Numbers on the cabinet: the pad, writing one again, and the teacher's switch."""

from random import Random

import pytest

from kiosk.base.i18n import translator
from kiosk.engine.audio import Silence
from kiosk.learning.judging import judge
from kiosk.learning.tasks import deal
from kiosk.packs.forms.typed import Typed
from kiosk.packs.model import Form
from kiosk.session.open_question import OpenQuestion
from kiosk.ui.context import UiContext
from kiosk.ui.forms.panel import QuestionPanel
from kiosk.ui.keys import KeyAction, PackKeys
from tests.classroom import written_by
from tests.games.labrun import test_play as labrun
from tests.samples import playable, question, short_pack
from tests.teacher.test_aids import type_in
from tests.ui.test_answering import AUTO, Screen

HALF = "FRAGE: Half?\nANTWORT: 1/2\n"
ANSWERS = [
    "1 1/2", "−3", "7,20 €", "1.000", "1,000", "1.234,5", "12 000", "⅓", "2½", "50 %", "+3",
    r"\(-\frac{3}{4}\)", "3,14\nTOLERANZ: 1", "0,5\nZAHLEN: equal",
]  # fmt: skip


def keyboards(answers, subject="Mathe", *, few=False):
    lines = "".join(f"FRAGE: q{n}\nANTWORT: {answer}\n" for n, answer in enumerate(answers))
    pack = playable(short_pack(lines, subject=subject))
    keys = PackKeys(pack)
    return [(q, keys.for_question(q, pack.topics[0], few_letters=few)) for q in pack.questions()]


@pytest.mark.parametrize("subject", ["Mathe", "English"])
@pytest.mark.parametrize("right", [True, False])
def test_one_pad_types_every_number_and_a_wrong_one(subject, right):
    asked = keyboards(ANSWERS, subject)
    (pages,) = {keys.pages for _, keys in asked}
    assert not set("a½⅓") & set(pages[0].keys)
    for own, keys in asked:
        screen = Screen(own, keys)
        screen.do(AUTO.wait(40))
        screen.do(screen.form.autoplay(AUTO, right=right))
        assert judge(own, Form.TYPED, screen.given).right == right, screen.given


def test_the_pad_does_not_tell_which_answer_is_a_mixed_number():
    assert keyboards(["1 1/2"])[0][1].pages == keyboards(["3/2"])[0][1].pages
    *numbers, _word = keyboards(["1 1/2", "7", "5 %", "seven"], few=True)
    assert len({keys.pages for _, keys in numbers}) == 1


@pytest.mark.parametrize("text", ["50%", "0,5m", "hälfte"])
def test_every_further_answer_can_be_typed(text):
    screen = Screen(*keyboards(["0,5\nAUCH RICHTIG: 50 % | 0,5 m | Hälfte"])[0])
    screen.do(AUTO.wait(40))
    screen.do(AUTO.type(screen.form.keyboard, text))
    screen.do(AUTO.press_key(screen.form.keyboard, KeyAction.DONE))
    assert screen.given == text


def write_again(room, text):
    keyboard = room.scene.panel.form.keyboard
    room.wait(0.7)
    while keyboard.text:
        room.do(room.auto.press_key(keyboard, KeyAction.ERASE))
    type_in(room, text)


@pytest.mark.parametrize("game", ["duel", "labrun"])
def test_the_same_value_is_written_again_for_free(room, game):
    if game == "duel":
        room.start_duel(short_pack(HALF), room.enrol("Mia"))
    else:
        labrun.start(room, short_pack(HALF), room.enrol("Mia"))
        labrun.to_the_airlock(room)
    type_in(room, "2/4")
    assert "The value is right! Write it in lowest terms." in room.screen
    write_again(room, "0.5")
    assert "Write it as a fraction." in room.screen
    write_again(room, "1/2")
    room.wait(1)
    assert (room.statistics().answers, room.statistics().right) == (1, 1)


def test_rewriting_restarts_the_clock_a_few_times_and_uses_up_no_help():
    asked, ages = OpenQuestion(deal(question(HALF), Random(0)), may_retry=True), []
    for _ in range(4):
        asked.age += 100
        assert not asked.give(Typed("2/4"))
        ages.append(asked.age)
    assert (ages, asked.help_used, asked.retrying) == ([0, 0, 0, 100], "", False)


@pytest.mark.parametrize("language", ["de", "en", "fr", "es"])
@pytest.mark.parametrize("words", [1, 59, 119])
@pytest.mark.parametrize(("answer", "text"), [("4/8", "8/16"), ("0,50", "0,5")])
def test_the_wanted_form_is_shown_whole_below_the_hearts(language, words, answer, text):
    pack = playable(short_pack(f"FRAGE: {'WWWW ' * words}\nANTWORT: {answer}\n"))
    own, ui = pack.questions()[0], UiContext(Silence(), translator(language))
    panel = QuestionPanel(
        ui, deal(own, Random(0)), PackKeys(pack).for_question(own, pack.topics[0])
    )
    panel.asked.give(Typed(text))
    wanted = panel.asked.rewrite.message(ui.translator)
    sign = next(block for block in written_by(panel.draw)[0] if wanted in block.text)
    assert sign.box.top >= 64
    assert sign.layout.height <= sign.box.height


def test_a_teacher_lets_equal_numbers_count_and_that_outlasts_an_update(room):
    room.stock(short_pack(HALF))
    room.as_teacher("Packs", "Verbs", "Equal numbers count")
    room.to_title()
    room.start_duel(short_pack(HALF.replace("Half", "One half")), room.enrol("Mia"))
    type_in(room, "2/4")
    assert (room.statistics().answers, room.statistics().right) == (1, 1)


@pytest.mark.parametrize(
    ("prompt", "size"),
    [("7 × 8 = ?", 32), ("1234 + 5678 + 9012 + 3456 + 7890 = ?", 24), ("Half?", 20)],
)
def test_a_bare_sum_is_as_large_as_one_line_allows(prompt, size):
    pack = playable(short_pack(f"FRAGE: {prompt}\nANTWORT: 56\n"))
    (own,) = pack.questions()
    keys = PackKeys(pack).for_question(own, pack.topics[0])
    panel = QuestionPanel(UiContext(Silence(), translator("en")), deal(own, Random(0)), keys)
    (shown,) = (block.layout for block in written_by(panel.draw)[0] if block.text == prompt)
    assert (shown.size, len(shown.lines)) == (size, 1)

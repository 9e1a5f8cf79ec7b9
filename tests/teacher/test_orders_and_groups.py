"""A teacher looks at orders and groups in the corner, and corrects them."""

from kiosk.base.controls import Button
from kiosk.base.i18n import translator
from kiosk.teacher.close_look import CloseLook
from kiosk.teacher.packs.file_page import FilePage
from kiosk.ui.menu import Item
from tests.samples import read, short_pack
from tests.sweep import long, shows, sweep

CYCLE = "FRAGE: The cycle\nREIHENFOLGE: cloud | rain | river\n"
ANIMALS = "FRAGE: The animals\nGRUPPE: Birds: owl | duck\nGRUPPE: Fish: cod | eel | swan\n"
PICTURES = (
    "FRAGE: The hen\nREIHENFOLGE: 🥚 | 🐣 | 🐤 | 🐔\n\n"
    "FRAGE: The food\nGRUPPE: Fruit: 🍎 | 🍌 | 🍇 | 🍓 | 🍒\nGRUPPE: Vegetables: 🥕 | 🥦\n\n"
)
LONGEST = (
    f"FRAGE: {long(600, 'A ')}\nREIHENFOLGE: {' | '.join(long(300, s) for s in 'abcdefgh')}\n\n"
    f"FRAGE: {long(600, 'B ')}\n"
    + "".join(f"GRUPPE: {long(300, s)}: {long(300, s + 'x')} | {s}\n" for s in "abcd")
)


def look_at(room, prompt, *choices):
    room.restart()
    room.as_teacher("Packs", "Verbs", "Look through it", prompt, *choices)


def play(room, lines, *, right):
    room.restart()
    room.start_duel(short_pack(lines))
    asked = room.scene.panel.task.question
    room.answer(right=right)
    return asked


def test_an_item_is_moved_to_another_group_and_earlier_answers_are_judged_again(room):
    play(room, ANIMALS, right=True)
    assert room.statistics().right == 1
    look_at(room, "The animals", "Correct the answer", "swan", "Birds", "Yes")
    assert room.statistics().right == 0
    asked = play(room, ANIMALS, right=True)
    assert asked.bins == (("Birds", ("owl", "duck", "swan")), ("Fish", ("cod", "eel")))
    look_at(room, "The animals", "Undo the corrections", "Yes")
    assert room.statistics().right == 1


def test_a_right_answer_to_a_few_of_the_items_stays_right_when_another_is_moved(room):
    lines = (
        "FRAGE: The letters\nGRUPPE: Early: a | b | c | d | e\nGRUPPE: Late: v | w | x | y | z\n"
    )
    room.start_duel(short_pack(lines))
    dealt = room.scene.panel.task.pieces
    room.answer()
    other = next(item for item in "abcde" if item not in dealt)
    look_at(room, "The letters", "Correct the answer", other, "Late", "Yes")
    assert (len(dealt), room.statistics().right) == (5, 1)


def test_a_group_cannot_lose_its_last_item(room):
    room.stock(short_pack(ANIMALS.replace("owl | ", "")))
    look_at(room, "The animals", "Correct the answer", "duck")
    assert "A group needs at least one item." in room.screen


def test_a_step_is_moved(room):
    room.stock(short_pack(CYCLE))
    look_at(room, "The cycle", "Correct the answer", "river", "Step 1", "Yes")
    assert play(room, CYCLE, right=True).steps == ("river", "cloud", "rain")


def test_another_order_that_a_pupil_gave_is_accepted(room):
    play(room, CYCLE, right=False)
    look_at(room, "The cycle", "Accept a pupil’s answer")
    room.pick(room.labels[0], "Yes")
    assert room.statistics().right == 1


@shows(CloseLook, FilePage)
def items_in_the_corner(room, language):
    _ = translator(language)
    room.stock(short_pack(PICTURES))
    room.as_teacher()
    for name, lines in ("short", f"{CYCLE}\n{ANIMALS}"), ("long", LONGEST), ("pictures", PICTURES):
        stage, buttons = room.cabinet.stage, [Item(_("Load it"), bool)]
        stage.push(FilePage(room.scene.ui, name, read(short_pack(lines)), buttons, stage.pop, bool))
        room.wait(0.5)
        yield f"file-{name}"
    room.restart()
    room.as_teacher(_("Packs"), "Verbs", _("Look through it"))
    yield "list"
    for prompt in "The hen", "The food":
        room.pick(prompt)
        yield "question"
        room.pick(_("Enlarge"))
        yield "close"
        room.press(Button.B)
        room.pick(_("Correct the answer"))
        yield "items"
        room.press(Button.A)
        yield "places"
        room.press(Button.A)
        yield "confirm"
        room.press(*[Button.B] * 4)


def test_no_text_is_cut_off(room):
    assert "confirm" in sweep(room, "fr", items_in_the_corner)

"""The cabinet's screen, and trying an answer."""

import base64
import io
import re

import pygame
import pytest

from kiosk.engine.scenes import SCREEN
from kiosk.packs.model import Form
from kiosk.ui.forms.panel import QuestionPanel
from kiosk.ui.forms.solution import SolutionPanel
from tests.samples import ANIMALS, SENTENCES, pack_text, short_pack, trainer
from tests.web.sending import previewed, seen

SEE = "FRAGE: to see\nANTWORT: saw\nFALSCH: seen | seed | sawn\nERKLÄRUNG: see, saw, seen\n"
PACK = short_pack(SEE + SENTENCES + "=== ZETTEL ===\nFRAGE: 2 + 5\nANTWORT: 7\n")


@pytest.fixture
def drawn(monkeypatch):
    """The cabinet's panels that get into a picture."""
    panels = []
    for kind in (QuestionPanel, SolutionPanel):

        def draw(panel, canvas, real=kind.draw):
            if canvas.get_clip():  # or it is only a rehearsal
                panels.append(panel)
            real(panel, canvas)

        monkeypatch.setattr(kind, "draw", draw)
    return panels


def picture(reply):
    data = re.search('base64,([^"]+)', reply["parts"]["screen"])[1]
    return pygame.image.load(io.BytesIO(base64.b64decode(data)))


@pytest.mark.parametrize(
    ("number", "wanted", "prompt", "form"),
    [
        (1, None, "to see", Form.CHOICE),
        (1, "typed", "to see", Form.TYPED),
        (2, "typed", "Build it with go.", Form.SENTENCE),
        (10, None, "2 + 5", Form.TYPED),
        (99, None, "2 + 5", Form.TYPED),
    ],
)
def test_the_picture_is_the_cabinets_own_screen(drawn, number, wanted, prompt, form):
    assert picture(previewed(PACK, number=number, form=wanted)).size == SCREEN.size
    assert [(panel.task.question.prompt, panel.task.form) for panel in drawn] == [(prompt, form)]


def test_each_trainer_asks_in_their_own_place():
    text = pack_text(*map(trainer, range(1, 9)))
    skies = (
        picture(previewed(text, number=8 * n + 1)).subsurface(0, 60, 640, 40) for n in range(8)
    )
    assert len({pygame.image.tobytes(sky, "RGB") for sky in skies}) == 8


def test_the_question_comes_after_the_longest_greeting(drawn):
    previewed(pack_text(trainer(lines=f"HALLO: {'Good morning! ' * 42}\n" * 200)))
    assert [panel.task.question.prompt for panel in drawn] == ["Past of go?"]


def test_all_that_belongs_to_the_question_is_listed():
    assert seen(previewed(PACK), "facts") == (
        "Question to see Counts as right saw Wrong options seen seed sawn"
        " Explanation see, saw, seen Show it in the file"
    )


@pytest.mark.parametrize(
    ("number", "answer", "verdict"),
    [
        (1, " SAW. ", "Right!"),
        (1, "looked", "Not quite. looked saw"),
        (2, "Then we went it.", "Right!"),
        (2, "then we went it", "capitals and punctuation must match"),
    ],
)
def test_an_answer_is_judged_as_in_the_games(drawn, number, answer, verdict):
    assert verdict in seen(previewed(PACK, number=number, answer=answer), "verdict")
    assert list(map(type, drawn)) == ([] if verdict == "Right!" else [SolutionPanel])


def test_a_near_miss_has_its_difference_marked():
    verdict = previewed(PACK, answer="sqw")["parts"]["verdict"]
    assert re.findall("s<mark>(.)</mark>w", verdict) == ["q", "a"]


def test_the_same_value_in_another_form_is_no_mistake():
    pack = pack_text(header="KURZ: ja\n") + "FRAGE: Half?\nANTWORT: 1/2\nFALSCH: 1 | 2 | 3\n"
    assert "in lowest terms" in seen(previewed(pack, number=99, answer="2/4"), "verdict")


def test_without_questions_the_reason_is_given():
    assert "word list" in previewed(ANIMALS)["refusal"]
    assert "Mend its errors" in previewed(pack_text(title=""))["refusal"]


@pytest.mark.parametrize(
    ("lines", "facts", "answer"),
    [
        ("REIHENFOLGE: egg | <b> | hen", "The right order 1. egg 2. <b> 3. hen", "hen | egg | <b>"),
        (
            "GRUPPE: Birds: owl | <b>\nGRUPPE: Fish: cod",
            "Birds owl <b> Fish cod",
            "Birds: owl; Fish: cod | <b>",
        ),
    ],
)
def test_an_order_and_groups_are_listed_and_can_be_tried(drawn, lines, facts, answer):
    reply = previewed(short_pack(f"FRAGE: Place them.\n{lines}\n"), answer=answer)
    assert facts in seen(reply, "facts")
    assert isinstance(drawn[-1], SolutionPanel)

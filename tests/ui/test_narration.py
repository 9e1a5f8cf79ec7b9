"""What is heard of a question, and when."""

from dataclasses import replace

import pytest

from kiosk.base.i18n import translator
from kiosk.base.utterances import Said
from kiosk.engine.audio import Silence
from kiosk.engine.voice.playing import MuteVoice, Recording
from kiosk.packs.forms.groups import with_bins
from kiosk.packs.forms.verdict import Verdict
from kiosk.packs.media.medium import Medium, MediumKind
from kiosk.packs.model import Bin, Form, Question
from kiosk.packs.speaking.pack_languages import PackLanguages, QuestionLanguages
from kiosk.session.aids import Aids
from kiosk.session.media import GivenMedia
from kiosk.ui.context import UiContext
from kiosk.ui.narration import Narration

BELL = Medium(MediumKind.OGG, b"ding")
DOG = Question("der Hund", ("dog",), (Form.CHOICE,), ("cat",), id="dog", explanation="It barks.")
RINGING = replace(DOG, prompt="What is it?", sound=BELL.hash, id="bell")
DICTATED = Question("Write the word.", ("because",), (Form.TYPED,), speak="because")


class Listener:
    def __init__(self, question, options=(), *, aid=False, spelling=False, media=None, **voice):
        self.audio, found = Silence(), {"dog": QuestionLanguages(("de",), "en", ("en",))}
        vars(self.audio.voice).update(voice)
        ui = UiContext(
            self.audio,
            translator("fr"),
            aids=Aids(read_aloud=aid),
            media=media or GivenMedia({BELL.hash: BELL}),
            languages=PackLanguages("en", found),
        )
        self.narration = Narration(ui, question, options, spelling)
        self.narration.start()

    def wait(self, ticks=300, *, paused=False):
        for _ in range(ticks):
            if not paused:
                self.narration.update()
            self.audio.update()
        return [getattr(heard, "text", heard) for heard in self.audio.voice.heard]


def test_a_written_question_is_ready_at_once_and_stays_silent():
    pupil = Listener(DOG, ["cat", "dog"])
    narration = pupil.narration
    assert narration.ready
    assert not any((narration.holds_clock, narration.can_replay, narration.failed))
    narration.say_option(1)
    narration.say_solution(Verdict(False, "cat", "dog"))
    assert pupil.wait() == []


def test_the_clock_waits_for_the_first_playing_and_not_for_a_replay():
    pupil = Listener(RINGING)
    pupil.wait(MuteVoice.TICKS - 1)
    assert pupil.narration.holds_clock
    pupil.wait(1)
    assert not pupil.narration.holds_clock
    pupil.narration.replay()
    assert pupil.narration.is_playing
    assert not pupil.narration.holds_clock
    assert pupil.wait() == [Recording(BELL.hash)] * 2


def test_a_pause_stops_the_sound_which_then_starts_again():
    pupil = Listener(DICTATED)
    pupil.wait(10)
    pupil.wait(5, paused=True)
    assert not pupil.audio.voice.busy
    pupil.wait(20)
    assert pupil.narration.holds_clock
    assert list(pupil.audio.voice.heard) == [Said("because", "en")] * 2


@pytest.mark.parametrize(
    ("question", "lack"),
    [
        (RINGING, {"has_device": False}),
        (RINGING, {"media": GivenMedia()}),
        (DICTATED, {"volume": 0}),
        (DICTATED, {"has_pico": False}),
        (replace(DICTATED, speak="потому что"), {}),
    ],
)
def test_a_question_that_cannot_be_heard_has_failed(question, lack):
    pupil = Listener(question, **lack)
    assert pupil.narration.ready
    assert pupil.narration.failed
    assert not pupil.narration.holds_clock
    assert pupil.wait() == []


def test_a_question_fails_if_the_sound_goes_while_it_plays_but_the_aid_never_fails():
    for question, fails in ((DICTATED, True), (DOG, False)):
        pupil = Listener(question, aid=not fails)
        pupil.wait(5)
        pupil.audio.voice.has_device = False
        pupil.wait()
        assert (pupil.narration.failed, pupil.narration.holds_clock) == (fails, False)


def test_a_recording_that_comes_late_is_waited_for():
    class Slow:
        def fetch(self, _hash, convert, then):
            self.arrive = lambda: then(convert(BELL))

    pupil = Listener(RINGING, aid=True, media=(media := Slow()))
    assert pupil.wait() == []
    assert pupil.narration.holds_clock
    assert not pupil.narration.ready
    media.arrive()
    assert pupil.wait() == ["What is it?", Recording(BELL.hash)]


def test_the_aid_reads_each_side_in_its_language_and_follows_the_cursor():
    pupil = Listener(DOG, ["cat", "dog"], aid=True)
    pupil.narration.say_option(1)  # the prompt is not cut short
    pupil.wait()
    pupil.narration.say_option(0)
    assert pupil.narration.option == 0
    pupil.narration.say_solution(Verdict(False, "cat", "dog"))
    pupil.wait()
    english = [Said(text, "en") for text in ("cat", "dog", "cat", "dog", "It barks.")]
    assert list(pupil.audio.voice.heard) == [Said("der Hund", "de"), *english]


def test_the_aid_gives_no_answer_away():
    def heard(question, options=(), **how):
        return Listener(question, options, aid=True, **how).wait()

    spellings = ["becuase", "because", "becose"]
    assert heard(DICTATED, spellings) == ["Write the word.", "because"]
    which = replace(DICTATED, prompt="Which is spelt right?", speak="")
    assert heard(which, spellings) == ["Which is spelt right?"]
    assert heard(Question("igloo", ("igloo",), ()), spelling=True) == []
    assert heard(Question("12", ("twelve",), (Form.TYPED,))) == []
    pictured = replace(DOG, option_pictures=(("dog.jpg", "a"), ("cat.jpg", "b")))
    assert heard(pictured, ["dog.jpg", "cat.jpg"]) == ["der Hund"]


def test_of_items_to_sort_the_aid_reads_the_groups_and_then_one_item_at_a_time():
    bins = [Bin("Birds", ("owl", "duck")), Bin("Fish", ("cod",))]
    pupil = Listener(with_bins(Question("Sort.", (), ()), bins), ["cod", "owl", "duck"], aid=True)
    pupil.narration.say_option(1)  # the first was thrown while the prompt was being read
    assert " ".join(pupil.wait()).split() == ["Sort.", "Birds", "Fish", "owl"]
    pupil.narration.say_option(2)
    assert pupil.wait()[-2:] == ["owl", "duck"]

"""Where the trainers live, and what they say when a pack gives them no lines."""

from kiosk.base.i18n import N_, Translator
from kiosk.games.island.rules.rematch_lines import next_line
from kiosk.learning.tutor import Tutor
from kiosk.packs.model import Speech, Topic

AREAS = {
    1: N_("Lighthouse Bay"),
    2: N_("Whispering Forest"),
    3: N_("Mushroom Moor"),
    4: N_("Mirror Dunes"),
    5: N_("Wind Cliffs"),
    6: N_("Clockwork Ruins"),
    7: N_("Northern Lights Lake"),
    8: N_("Star Meadow"),
    9: N_("Heart of the Mountain"),
}

_GREETINGS = {
    1: N_("Ahoy! I have a whole net full of questions."),
    2: N_("Shh! The trees have whispered some questions to me."),
    3: N_("Come closer! My questions are freshly picked."),
    4: N_("Welcome, traveller! My mirror shows what you know."),
    5: N_("Hold on tight! My questions come like a storm."),
    6: N_("Tick, tock! Let us see how your gears turn."),
    7: N_("Keep a cool head. The ice is thin out here!"),
    8: N_("The stars told me that you would come."),
}


def invited(tutor: Tutor) -> list[int]:
    """The trainers whose topics the pupil's class is working on."""
    return [k for k, topic in enumerate(tutor.pack.topics, 1) if topic.title in tutor.focus]


def speech_of(topic: Topic, trainer: int, _: Translator) -> Speech:
    own = topic.speech
    introduction = _(
        "I am {name}, and my topic is: {topic}.", name=topic.trainer, topic=topic.title
    )
    return Speech(
        hello=own.hello or (_(_GREETINGS[trainer]), introduction),
        victory=own.victory or _("Well played! You really know your stuff."),
        defeat=own.defeat or _("This round is mine. But you are getting better: try again!"),
        rematch=own.rematch,
    )


def rematch_speech(tutor: Tutor, trainer: int, _: Translator) -> list[str]:
    """The pack's line if it has one, and a line that the pupil did not hear last time."""
    own = tutor.pack.topics[trainer - 1].speech.rematch
    return [*filter(None, [own]), _(next_line(tutor.belongings, trainer))]

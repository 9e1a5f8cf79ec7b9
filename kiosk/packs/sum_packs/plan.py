"""What a pack of sums is to hold, and the text file that says so."""

from collections.abc import Iterable
from typing import NamedTuple

from kiosk.base.i18n import N_, Translator
from kiosk.packs.formats.trainers import NAMES
from kiosk.packs.lumara import vocabulary
from kiosk.packs.lumara.vocabulary import Key
from kiosk.packs.model import TimePressure

ID_START = "sums-"

_GREETINGS = (
    N_("I count every fish in my net. Can you count as fast?"),
    N_("Hush! Behind every tree in this forest hides a sum."),
    N_("My basket is full of numbers. Pick only the right ones!"),
    N_("My caravan has carried these sums across the whole desert."),
    N_("Hold on tight! Up here the numbers fly past."),
    N_("Every cogwheel must fit exactly, and so must your answers."),
    N_("Keep a cool head. These sums are slippery!"),
    N_("I have counted all the stars. Now show me what you can do!"),
)
"""One for each of the island's trainers."""


class Unit(NamedTuple):
    """One trainer's topic. Its sums are written with ×, ÷ and “% of”, whatever the language."""

    title: str
    drills: tuple[str, ...]
    samples: tuple[str, ...]
    """Sums of these drills, which show a teacher what they are like."""


class Plan(NamedTuple):
    name: str
    """The same for the same choices, on every cabinet and in every release."""
    title: str
    units: tuple[Unit, ...]
    """The easiest first."""
    time_pressure: TimePressure

    def id_in(self, language: str) -> str:
        return f"{ID_START}{self.name}-{language}"

    def samples(self, most: int) -> list[str]:
        """At most so many, from the first unit to the last."""
        each = -(-most // len(self.units))
        sums = [sample for unit in self.units for sample in unit.samples[:each]]
        if len(sums) <= most:
            return sums
        return [sums[n * (len(sums) - 1) // (most - 1)] for n in range(most)]


def span(first: int, last: int) -> str:
    return f"{{{first}..{last}}}" if first < last else f"{{{first}}}"


def among(numbers: Iterable[int]) -> str:
    return f"{{{', '.join(map(str, numbers))}}}"


def multiples(of: int, first: int = 1, last: int = 10) -> str:
    numbers = [of * n for n in range(first, last + 1)]
    if len(numbers) <= 4:
        return among(numbers)
    return f"{{{numbers[0]}, {numbers[1]}, ..., {numbers[-1]}}}"


def as_taught(text: str, _: Translator) -> str:
    """The text with the signs that the schools of this language use."""
    # The sign for multiplying, the sign for dividing, and the words in “10% of 50”.
    times, divided, share_of = _("×"), _("÷"), _("% of")
    return text.replace("×", times).replace("÷", divided).replace("% of", share_of)


def text_of(plan: Plan, pack_id: str, _: Translator) -> str:
    """The pack's file, with German keys or else English ones."""
    dialect = vocabulary.GERMAN if _.language == "de" else vocabulary.ENGLISH

    def line(key: Key, value: str) -> str:
        return f"{key.value[dialect]}: {value}"

    lines = [
        "# " + _("Made in the teacher’s corner. You can change any line, and add your own."),
        "# " + _("Each number in curly brackets is tried in turn. Two dots mean “from … to”."),
        "",
        line(Key.PACK, plan.title),
        line(Key.ID, pack_id),
        line(Key.SUBJECT, _("Mathematics")),
        line(Key.LANGUAGE, vocabulary.LANGUAGES[_.language][dialect]),
        line(Key.TIME_PRESSURE, vocabulary.TIME_PRESSURES[plan.time_pressure][dialect]),
    ]
    for number, unit in enumerate(plan.units):
        lines += [
            "",
            f"=== TRAINER {number + 1} ===",
            line(Key.NAME, NAMES[number]),
            line(Key.TOPIC, as_taught(unit.title, _)),
            line(Key.HELLO, _(_GREETINGS[number])),
            *(line(Key.DRILL, as_taught(drill, _)) for drill in unit.drills),
        ]
    return "\n".join(lines) + "\n"

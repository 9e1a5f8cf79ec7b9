"""Any pack as a text file that loads again with the same questions."""

from collections.abc import Iterator, Mapping

from kiosk.base.languages import LANGUAGES
from kiosk.packs import limits
from kiosk.packs.forms.groups import line_of
from kiosk.packs.item_lists import listed
from kiosk.packs.lumara import vocabulary
from kiosk.packs.lumara.media import language_and_text
from kiosk.packs.lumara.vocabulary import Key
from kiosk.packs.model import Form, Pack, Question, Speech, TimePressure
from kiosk.packs.numbers.tolerances import tolerance_entries
from kiosk.packs.option_order import with_letter


def as_text(pack: Pack, language: str = "de", names: Mapping[str, str] | None = None) -> str:
    """With German keys, or else English ones. A word list stays a word list.

    `names` has a file's name or an emoji for each hash. `exporting` gives them, with the files.
    """
    dialect = vocabulary.GERMAN if language == "de" else vocabulary.ENGLISH
    writer = _Writer(dialect, pack.language, names or {})
    return "\n".join(_word_list(pack, dialect) if pack.groups else writer.pack(pack)) + "\n"


def _word_list(pack: Pack, dialect: int) -> Iterator[str]:
    yield f"# {('Sprache', 'Language')[dialect]}: {vocabulary.LANGUAGES[pack.language][dialect]}"
    for group in pack.groups:
        yield from ("", f"[{group.title}]", *(word.answer for word in group.words))


class _Writer:
    def __init__(self, dialect: int, language: str, names: Mapping[str, str]) -> None:
        self._dialect, self._language, self._names = dialect, language, names
        self._all_take_any_form = False

    def _any_number_form(self) -> list[str]:
        return self._lines(Key.NUMBERS, vocabulary.ANY_NUMBER_FORM[True][self._dialect])

    def _lines(self, key: Key, *values: str) -> list[str]:
        if key in vocabulary.LIST_KEYS:
            values = (listed(values),)
        return [f"{key.value[self._dialect]}: {value}" for value in values if value]

    def pack(self, pack: Pack) -> Iterator[str]:
        dialect = self._dialect
        yield from self._lines(Key.PACK, pack.title)
        yield from self._lines(Key.ID, pack.id)
        yield from self._lines(Key.SUBJECT, pack.subject)
        yield from self._lines(Key.LANGUAGE, vocabulary.LANGUAGES[pack.language][dialect])
        if pack.time_pressure is not TimePressure.NORMAL:
            yield from self._lines(
                Key.TIME_PRESSURE, vocabulary.TIME_PRESSURES[pack.time_pressure][dialect]
            )
        if any(len(topic.questions) < limits.FEWEST_QUESTIONS for topic in pack.topics):
            yield from self._lines(Key.SHORT, vocabulary.YES_OR_NO[True][dialect])
        self._all_take_any_form = all(question.any_number_form for question in pack.questions())
        if self._all_take_any_form:
            yield from self._any_number_form()
        for number, topic in enumerate(pack.topics, 1):
            names = self._lines(Key.NAME, topic.trainer) + self._lines(Key.TOPIC, topic.title)
            yield from self._section(
                f"TRAINER {number}", names + self._speech(topic.speech), topic.questions
            )
        yield from self._section(vocabulary.BOSS[dialect], self._speech(pack.boss), ())
        yield from self._section(vocabulary.NOTES[dialect], [], pack.notes)

    def _section(
        self, name: str, lines: list[str], questions: tuple[Question, ...]
    ) -> Iterator[str]:
        if lines or questions:
            yield from ("", f"=== {name} ===", *lines)
        for question in questions:
            yield from ("", *self._question(question))

    def _speech(self, speech: Speech) -> list[str]:
        said = {Key.WIN: speech.victory, Key.LOSE: speech.defeat, Key.REMATCH: speech.rematch}
        return self._lines(Key.HELLO, *speech.hello) + [
            line for key, text in said.items() for line in self._lines(key, text)
        ]

    def _cues(self, question: Question) -> Iterator[str]:
        for key, medium in ((Key.PICTURE, question.picture), (Key.SOUND, question.sound)):
            yield from self._lines(key, self._names.get(medium, medium[:8]))
        spoken, language = question.speak, question.speak_language
        if spoken and (language or language_and_text(spoken)[0]):
            spoken = f"{language or self._language}: {spoken}"
        yield from self._lines(Key.SPEAK, spoken)

    def _question(self, question: Question) -> Iterator[str]:
        sentence = Form.SENTENCE in question.forms
        answer, *also = (with_letter(text, question.options) for text in question.answers)
        yield from self._lines(Key.QUESTION, question.prompt)
        yield from self._cues(question)
        yield from self._lines(Key.ORDER, *question.steps)
        yield from self._lines(Key.GROUP, *map(line_of, question.bins))
        if not question.items:
            yield from self._lines(Key.SENTENCE if sentence else Key.ANSWER, answer)
        yield from self._lines(Key.ALSO_RIGHT, *also)
        yield from self._lines(
            Key.WRONG, *(with_letter(o, question.options) for o in question.wrong)
        )
        yield from self._lines(Key.EXTRA, *question.extra)
        if question.wrong and len(question.forms) == 1 and not sentence:
            yield from self._lines(Key.FORM, vocabulary.FORMS[question.forms[0]][self._dialect])
        if question.any_number_form and not self._all_take_any_form:
            yield from self._any_number_form()
        decimal_sign = LANGUAGES[self._language].decimal_sign
        yield from self._lines(Key.TOLERANCE, *tolerance_entries(question, decimal_sign))
        yield from self._lines(Key.EXPLANATION, question.explanation)

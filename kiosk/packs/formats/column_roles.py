"""What each column is for: by its heading, or else by what stands in it."""

import re
from collections.abc import Callable, Sequence
from itertools import groupby, pairwise

from kiosk.packs import limits
from kiosk.packs.files.document import FORMULA
from kiosk.packs.files.signs import SIGNS, is_only_signs
from kiosk.packs.formats.entries import asks
from kiosk.packs.formats.grids import Grid
from kiosk.packs.formats.headings import Role, heading, is_lesson
from kiosk.packs.formats.item_entries import steps_in
from kiosk.packs.formats.truth import truth_of
from kiosk.packs.text import words

IPA = re.compile("[ˈˌːəɪʊʌɒɔɜæθðʃʒŋɑɐʁçøʏɛɡɲɥ]")
_BRACKETED = re.compile(r"\[[^\[\]]+\]|/[^/]+/")
_WORD_CLASS = re.compile(
    r"(?:[\s,/()]*(?:nouns?|verbs?|adjectives?|adverbs?|pronoun|preposition|conjunction|phrase"
    r"|phrasal|idiom|determiner|interjection|nomen|substantiv|adjektiv|pronomen|präposition"
    r"|konjunktion|nom|verbe|adjectif|adverbe|sustantivo|verbo|adjetivo|adverbio|masculine?|feminine?"
    r"|maskulin|neutrum|neuter|n|v|m|f|nf|nm|vt|vi|adj|adv|prep|conj|pron|phr|subst|pl)\b\.?\)?)+",
    re.I,
)
_ARTICLES = words("der die das le la l' l’ les un une el los las una il lo de het the a an")
_LOCALE = re.compile(r"[a-z]{2}[-_][A-Za-z]{2}|de|en|fr|es|it|la")
_FILE = re.compile(
    rf"https?://\S+|[^\s/][^\n]*\.(?:png|jpe?g|gif|svg|webp|mp3|wav|ogg|m4a)|[{SIGNS}{FORMULA}\s]+",
    re.I,
)
_TOLERANCE = re.compile("tol[eé]ran|abweichung|±", re.I)
_BAR = re.compile(r"\|")
_NAMED_GROUP = re.compile(r"[^:]+:.", re.S)
_NUMBER = re.compile(r"[0-9]{1,9}[.)]?")
_IRREGULAR_VERBS = words(
    "go-went see-saw eat-ate take-took buy-bought write-wrote come-came begin-began break-broke"
    " bring-brought become-became do-did drink-drank drive-drove find-found get-got give-gave"
    " have-had know-knew make-made run-ran say-said sing-sang speak-spoke swim-swam think-thought"
    " build-built catch-caught choose-chose fall-fell feel-felt fly-flew leave-left sleep-slept"
)
_SAMPLE = 300


def mostly(texts: Sequence[str], test: Callable[[str], object], share: float = 0.6) -> bool:
    sample = [text for text in texts[:_SAMPLE] if text]
    return bool(sample) and sum(bool(test(text)) for text in sample) >= share * len(sample)


def is_phonetics(text: str) -> bool:
    return bool(
        _BRACKETED.fullmatch(text)
        or (
            IPA.search(re.sub("[çøæð]", "", text))
            and not _BRACKETED.search(text)
            and not re.search("[α-ηι-ω]", text)
        )
    )


def is_word_class(text: str) -> bool:
    return len(text) < 40 and bool(_WORD_CLASS.fullmatch(text))


def is_number(text: str) -> bool:
    return bool(_NUMBER.fullmatch(text))


def counts_rows(values: Sequence[str]) -> bool:
    if not mostly(values, is_number, 0.95):
        return False
    numbers = [int(value.rstrip(".)")) for value in values if is_number(value)]
    return 2 * sum(b == a + 1 for a, b in pairwise(numbers)) >= len(numbers) - 1


def _is_no_topic(values: Sequence[str]) -> bool:
    """Whether the values vary too much to be topics: “Unit” may also head newton and joule."""
    return len(set(values)) > 0.7 * len(values) and not mostly(
        values, lambda v: is_lesson(v) or is_number(v)
    )


class Roles:
    """The role of each column of a grid that is not empty. An unknown role is None."""

    def __init__(self, grid: Grid) -> None:
        self.rows = grid.full_rows() or list(grid.rows)
        self.header = list(grid.header)
        self.values = {
            n: values
            for n in range(grid.width)
            if (values := [row.texts[n] for row in self.rows if row.texts[n]])
        }
        self.headings = {n: found for n, text in enumerate(grid.header) if (found := heading(text))}
        self.roles = {n: self.headings[n].role if n in self.headings else None for n in self.values}
        self.pictured = [n for n, own in self.values.items() if mostly(own, is_only_signs, 0.7)]
        """The columns of pictures or sounds."""
        self._find_items()
        self._find_pictures()
        self._correct_headings()
        self._find_verb_forms()
        self._find_by_content()

    def having(self, *roles: Role | None) -> list[int]:
        return [column for column, own in self.roles.items() if own in roles]

    def is_headed(self, role: Role) -> bool:
        """Whether a heading names this role, even above an empty column."""
        return any(found.role is role for found in self.headings.values())

    def language_columns(self) -> list[int]:
        """The columns that give a language code for each row."""
        codes = {n: set(values) for n, values in self.values.items()}
        return [n for n, own in codes.items() if len(own) > 1 and all(map(_LOCALE.fullmatch, own))]

    def _find_items(self) -> None:
        """“Order” may as well number the rows, and “Group” may name their topics."""
        steps, bins = self.having(Role.STEPS), self.having(Role.BINS)
        asked = bool(self.having(Role.QUESTION, Role.MEDIA, None, Role.TOPIC))
        answers = self.having(Role.ANSWER, Role.WORDS, Role.OPTION)

        def share_alone(column: int) -> float:
            own = [row for row in self.rows if row.texts[column]]
            return sum(not any(row.texts[n] for n in answers) for row in own) / len(own)

        def lists(text: str) -> bool:
            return len(steps_in(text)) >= limits.FEWEST_STEPS

        for column in steps + bins:
            test = lists if column in steps else _NAMED_GROUP.match
            several = len(steps if column in steps else bins) > 1
            values, alone = self.values[column], share_alone(column)
            meant = self.having(Role.QUESTION) and (several or self.is_headed(Role.ANSWER))
            shaped = mostly(values, test, 0.5) and (alone >= 0.5 or mostly(values, _BAR.search))
            if (meant and alone == 1) or (asked and shaped):
                continue
            if column in bins and not several:
                self.roles[column] = Role.TOPIC
            else:
                self.roles[column] = None
                del self.headings[column]

    def _find_pictures(self) -> None:
        """They may stand under any heading, such as “Flag” or “Animal”, but may be options too."""
        answers = (Role.ANSWER, Role.OPTION, Role.WRONG, Role.EXPLANATION, Role.STEPS)
        for column in self.pictured:
            if self.roles[column] not in answers and (
                self.header[column] or len(self.pictured) < 3
            ):
                self.roles[column] = Role.MEDIA

    def _correct_headings(self) -> None:
        pair = len(self.having(Role.WORDS)) > 1 and not self.having(Role.QUESTION)
        for column, role in self.roles.items():
            values = self.values[column]
            if role in (Role.ANSWER, Role.WRONG) and pair and mostly(values, is_number):
                self.roles[column] = Role.BOOKKEEPING  # a vocabulary app's count of right answers
            elif role is Role.QUESTION and counts_rows(values) and len(self.roles) > 2:
                self.roles[column] = Role.BOOKKEEPING
            elif role in (Role.GROUP, Role.OFFICE) and (pair or self.having(Role.QUESTION)):
                self.roles[column] = None
            elif role is Role.PRIVATE and not self.having(Role.PERSON) and len(self.roles) > 2:
                self.roles[column] = Role.NOTE if pair or self.having(Role.QUESTION) else role
            elif role is Role.TOPIC and len(self.roles) < 4 and _is_no_topic(values):
                self.roles[column] = Role.WORDS if len(self.having(Role.WORDS)) == 1 else role
            elif role is Role.OPTION and len(self.having(Role.OPTION)) == 1:
                answers = self.having(Role.QUESTION) and not self.having(Role.ANSWER)
                self.roles[column] = Role.ANSWER if answers else None
            elif role is Role.NOTE and mostly(values, lambda text: text.lower() in _ARTICLES, 0.9):
                self.roles[column] = Role.ARTICLE

    def _find_verb_forms(self) -> None:
        """A list of English irregular verbs needs no header."""
        for first, second in pairwise(self.roles):
            pairs = {f"{r.texts[first].removeprefix('to ')}-{r.texts[second]}" for r in self.rows}
            third = second + 1
            if len(pairs & _IRREGULAR_VERBS) > 1 and not any(self.header) and third in self.roles:
                similar = sum(
                    r.texts[third][:1]
                    in (r.texts[first].removeprefix("to ")[:1], r.texts[second][:1])
                    for r in self.rows
                )
                self.roles |= {first: Role.BASE_FORM, second: Role.FORM}
                self.header[first], self.header[second] = "infinitive", "simple past"
                if similar > 0.85 * len(self.rows):
                    self.roles[third], self.header[third] = Role.FORM, "past participle"
                return

    def _find_by_content(self) -> None:
        """Guess unknown roles from the cells, but always leave two columns to be asked."""
        sides = (None, Role.QUESTION, Role.ANSWER, Role.WORDS, Role.DEFINITION, Role.BASE_FORM)
        for test in (self._plainly, self._probably):
            for column in self.having(None):
                asked = self.having(*sides, Role.FORM, Role.PERSON)
                pictures = test == self._plainly and bool(self.pictured)
                spare = len(asked) + pictures > 2 or self.having(Role.OPTION)
                if spare and (role := test(column, self.values[column])):
                    self.roles[column] = role

    def _plainly(self, column: int, values: Sequence[str]) -> Role | None:
        if counts_rows(values) and column <= min(self.having(None)) and values[1:]:
            return Role.BOOKKEEPING
        if mostly(values, _FILE.fullmatch, 0.9) and column not in self.pictured:
            return Role.MEDIA
        if all(map(is_lesson, values[:_SAMPLE])):
            return Role.TOPIC
        if set(values) == {"typing"}:  # Blooket's
            return Role.KIND
        if len(set(values)) == 1 and len(values) > 4 and not self.having(Role.OPTION):
            return Role.BOOKKEEPING
        if (
            mostly(values, lambda text: text.lower() in _ARTICLES, 0.9)
            and not self._has_questions()
        ):
            return Role.ARTICLE
        if all(map(_LOCALE.fullmatch, values)) or not any(c.isalnum() for v in values for c in v):
            return Role.BOOKKEEPING
        if mostly(values, is_phonetics) or mostly(values, is_word_class, 0.8):
            return None if self._has_questions() else Role.NOTE
        return None

    def _probably(self, column: int, values: Sequence[str]) -> Role | None:
        named = len(self.having(Role.WORDS, Role.BASE_FORM, Role.DEFINITION)) > 1 or bool(
            self.having(Role.QUESTION) and self.having(Role.ANSWER)
        )
        truths = mostly(values, lambda text: truth_of(text, letters=True) is not None, 0.9)
        if truths and not named and not self.having(Role.OPTION):
            return Role.ANSWER
        if self.having(Role.OPTION) and not self.having(Role.ANSWER):
            return None  # it may be the key
        if _TOLERANCE.search(self.header[column]):
            return None  # unlike points or seconds, it is missed if nobody says that it is not used
        if named and (truths or mostly(values, lambda text: not any(map(str.isalpha, text)), 1)):
            return Role.BOOKKEEPING if self.header[column] else None
        before_the_question = column == min(self.roles)
        if (
            len(values) > 3
            and len(set(values)) <= len(values) / 3
            and (named or before_the_question or not self._has_questions())
        ):
            if len(list(groupby(values))) == len(set(values)) > 1 and not self.having(Role.TOPIC):
                return Role.TOPIC
            if len(set(values)) <= max(1, len(values) / 5):
                return Role.BOOKKEEPING
        return Role.EXAMPLE if self._holds_examples(column) else None

    def _has_questions(self) -> bool:
        return any(mostly(values, asks) for values in self.values.values())

    def _holds_examples(self, column: int) -> bool:
        """Whether the column follows both sides of a pair, with sentences using its row's word."""
        earlier = [n for n in self.having(None, Role.WORDS) if n < column]
        rows = [row.texts for row in self.rows[:_SAMPLE] if row.texts[column]]

        def uses(texts: Sequence[str]) -> bool:
            own = (
                max(re.findall(r"\w+", texts[n]) or ["?"], key=len)
                for n in earlier
                if len(texts[n].split()) <= 4
            )
            return len(texts[column].split()) > 2 and any(
                word[:4].lower() in texts[column].lower() for word in own
            )

        return (
            len(earlier) > 1
            and not self._has_questions()
            and sum(map(uses, rows)) >= 0.6 * len(rows)
        )

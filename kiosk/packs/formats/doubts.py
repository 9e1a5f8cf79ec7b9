"""Entries that have the right shape, and still do not look like something to learn."""

import re
from collections import defaultdict
from collections.abc import Sequence

from kiosk.packs import import_problems
from kiosk.packs.formats import people, remarks
from kiosk.packs.formats.column_roles import is_phonetics, is_word_class, mostly
from kiosk.packs.formats.entries import ANY_GAP, Entry, EntryKind, asks
from kiosk.packs.formats.proposal import Proposal
from kiosk.packs.problems import Kind

_LABEL = re.compile(
    r"(?:name|vorname|class|klasse|date|datum|subject|fach|topic|thema|teacher|lehrer(?:in)?|lehrkraft"
    r"|time|zeit|duration|dauer|raum|room|ort|title|titel|author|autor|goals?|aims?|(?:lern)?ziele?"
    r"|objectives?|materials?|materialien|medien|method(?:e|s)?|sozialform|homework|hausaufgaben?"
    r"|einstieg|erarbeitung|sicherung|introduction|warm.up|assessment|procedure|activity|grade|level"
    r"|notes?|hinweis|example|beispiel|plural|satz|definition|word|translation|question|answer|frage"
    r"|antwort|objectifs?|durée|matériel|niveau|objetivos?|duración|materiales|tel(?:efon)?|e-?mail"
    r"|benutzer(?:name)?|user(?:name)?|passwor[dt]|login|version|source|quelle|type|id|url)\W*"
    r"|(?:step|schritt|phase|day|tag|week|woche|kw|stunde|lesson|unit|chapter|kapitel|task|aufgabe"
    r"|question|frage|q|slide|folie|seite|page) ?\d+\W*|\d+\. (?:stunde|woche)"
    r"|\d\d?[:.]\d\d ?[-–] ?\d\d?[:.]\d\d.{0,4}|\d\d?\.\d\d?\.(?:\d{2,4})?",
    re.I,
)
_TOTAL = re.compile(r"(?:total|summe|gesamt\w*|sum|insgesamt|suma)\W*", re.I)
_NO_ANSWER = re.compile(r"^[(\[].*[)\]]$|(?:\.\.\.|…|__)\W*$|\S / .+ / \S")
_THREE_THINGS = re.compile(r"[^,;]{1,40}(?:[,;] [^,;]{1,40}){2,}")
_AMOUNT = re.compile(r"[\d½¼/.,]+ ?(?:g|ml|EL|TL|tbsp|tsp|cups?|Prise|Päckchen|Stück)\b")
_TIME = re.compile(r"\d\d?[:.h]\d\d(?: ?(?:Uhr|[ap]m|h))?", re.I)
_TIME_IN_WORDS = re.compile(
    r"\d|o['’]clock|past|\bto\b|uhr|halb|viertel|\bnach\b|\bvor\b|heures?|midi|\blas?\b|thirty|teen",
    re.I,
)
_SCHOOL_SUBJECT = re.compile(
    r"math\w*|deutsch|englisc?h|french|französisch|bio\w*|science|history|geschichte|sport|musi[ck]|kunst|art|physi\w+|chemi\w+|erdkunde|geogra\w+|reli\w*",
    re.I,
)
_SPEAKER = re.compile(r"[A-Z]\w{0,12} ?: ")
_PAGE = re.compile(r"\b(?:S|p|pp|Nr|ex)\. ?\d|\b(?:page|Seite|página) \d")
_AGENDA = re.compile(
    r"agenda|tagesordnung|elternabend|protokoll|minutes|einkauf|shopping|packliste|packing|to.?do"
    r"|mitbringen|zutaten|ingredients|ordre du jour",
    re.I,
)
_WEEKDAY = re.compile(
    r"(?:mon|tues|wednes|thurs|fri)day|(?:mon|diens|donners|frei)tag|mittwoch|lunes|martes"
    r"|(?:lun|mar|mercre|jeu|vendre)di|miércoles|jueves|viernes|mo|di|mi|do|fr",
    re.I,
)
_LETTERED = re.compile(r"\(?[A-Ha-h][.)] \S.*|\[[ xX]\] .*|[☐☒].*")
_LISTS_OPTIONS = re.compile(
    r"(?<!\w)a ?[-–.):=/].{1,80}?\Wb ?[-–.):=/].{1,80}?\Wc ?[-–.):=/]", re.I
)
_NAMED_AS_AN_ANSWER = re.compile(
    r"\W*(?:answer|antwort|lösung|réponse|respuesta|option|opción|choice)(?: ?\w)?\W? ?:", re.I
)
_LETTER = re.compile(r"\(?[A-Ha-h][.)]?")
_NUMBER = re.compile(r"[-+]?[\d.,]+\)?")
_ARTICLE = re.compile(
    r"(?:der|die|das|eine?|sich|the|an?|to|l[ea]s?|une?|se|el|los|una|il|lo|de|het) ", re.I
)
_FEWEST_TO_REPEAT = 4


def check_pairs(entries: Sequence[Entry], proposal: Proposal, *, labelled: bool) -> None:
    """Raise a doubt if one table or list looks wrong. `labelled`: its header names both sides."""
    entries = [entry for entry in entries if not entry.is_closed and entry.answers]
    if entries and (kind := _doubt_of_pairs(entries, labelled=labelled)):
        proposal.doubt(kind, entries[0].line)


def _doubt_of_pairs(entries: Sequence[Entry], *, labelled: bool) -> Kind | None:
    prompts, answers = [e.prompt for e in entries], [e.answers[0] for e in entries]
    asked = 2 * sum(entry.is_a_question for entry in entries) > len(entries)
    if not (labelled or asked) and _are_private(prompts, answers):
        return import_problems.PRIVATE
    if people.are_fields_of_a_form(prompts) and not entries[0].column:
        return import_problems.PRIVATE
    if _are_options(prompts, answers, labelled=labelled, asked=asked):
        return import_problems.OPTION_LETTERS
    numbers = mostly(prompts, _NUMBER.fullmatch, 0.9) and mostly(answers, _NUMBER.fullmatch)
    if numbers and len(entries) > 2:
        return import_problems.NUMBERS
    if mostly(prompts, lambda text: text[0] in ",;|"):  # cut at the wrong sign
        return import_problems.IRREGULAR
    if len(entries) >= _FEWEST_TO_REPEAT and len(set(answers)) == 1:
        return import_problems.ANSWERS_REPEAT
    if labelled:
        return None
    if asked and (mostly(answers, _is_no_answer, 0.3) or _are_alike(answers)):
        return import_problems.NOT_ANSWERS
    if _are_a_plan(prompts, answers):
        return import_problems.LABELS
    if any(
        mostly(side, is_phonetics) or mostly(side, is_word_class) for side in (prompts, answers)
    ):
        return import_problems.PHONETICS
    translated = mostly(answers, _LABEL.fullmatch) or mostly(answers, _WEEKDAY.fullmatch)
    planned = mostly(prompts, _LABEL.fullmatch, 0.4) or mostly(prompts, _WEEKDAY.fullmatch)
    summed = any(map(_TOTAL.fullmatch, prompts)) and mostly(
        answers, lambda t: any(map(str.isdigit, t))
    )
    if summed or (planned and not translated):
        return import_problems.LABELS
    if mostly(answers, ANY_GAP.search):
        return import_problems.IRREGULAR
    if len(entries) >= _FEWEST_TO_REPEAT and 2 * len(set(answers)) <= len(answers) and not asked:
        return import_problems.ANSWERS_REPEAT
    if not asked and mostly(prompts, lambda text: len(text.split()) > 12 and text[-1] not in ".!?"):
        return import_problems.IRREGULAR
    return None


def _are_options(
    prompts: Sequence[str], answers: Sequence[str], *, labelled: bool, asked: bool
) -> bool:
    """Whether one side holds quiz options: `A) Lungs`, only `A`, or all options at once."""
    sides = prompts, answers
    if any(mostly(side, _LISTS_OPTIONS.search, 0.3) for side in sides):
        return True
    if mostly(prompts, _NAMED_AS_AN_ANSWER.match, 0.1):
        return True
    if any(mostly(side, _LETTERED.fullmatch) for side in sides) and not (labelled and asked):
        return True
    letters = len(prompts) > 2 and any(mostly(side, _LETTER.fullmatch, 0.8) for side in sides)
    return letters and (not labelled or any(len(set(side)) < len(side) for side in sides))


def _is_no_answer(text: str) -> bool:
    return bool(_NO_ANSWER.search(text) or remarks.is_instruction(text))


def _are_alike(answers: Sequence[str]) -> bool:
    """Whether nearly all answers list several things, or begin with one unknown label."""
    labels = {text.partition(":")[0] for text in answers}
    labelled = len(labels) == 1 and mostly(answers, lambda text: ":" in text)
    return len(answers) > 2 and (labelled or mostly(answers, _THREE_THINGS.fullmatch, 0.8))


def _are_a_plan(prompts: Sequence[str], answers: Sequence[str]) -> bool:
    """Whether the pairs look like a cooking recipe, a timetable, homework or a dialogue."""
    recipe = mostly(answers, _AMOUNT.match, 0.5) and not mostly(
        prompts, lambda t: asks(t) or any(map(str.isdigit, t)), 0.3
    )
    timetable = mostly(prompts, _TIME.fullmatch) and not mostly(answers, _TIME_IN_WORDS.search)
    dialogue = all(mostly(side, _SPEAKER.match) for side in (prompts, answers))
    single_words = mostly(answers, lambda text: " " not in text)
    by_subject = mostly(prompts, _SCHOOL_SUBJECT.fullmatch) and not single_words
    return recipe or timetable or dialogue or by_subject or mostly(answers, _PAGE.search, 0.4)


def _are_private(prompts: Sequence[str], answers: Sequence[str]) -> bool:
    if people.are_names(prompts) or people.are_secrets(prompts) or people.are_secrets(answers):
        return True
    if people.are_logins(prompts, answers):
        return True
    named = mostly(prompts, lambda text: text.istitle() and not text[0].isdigit(), 0.9)
    marked = people.are_marks(answers) and len(set(answers)) <= max(2, 0.8 * len(answers))
    first_names = people.are_names(answers) and not people.are_full_names(answers)
    return (
        (named and marked)
        or first_names
        or (people.are_full_names(prompts) and mostly(answers, lambda text: text[:1].isdigit()))
    )


def check_words(entries: Sequence[Entry], proposal: Proposal, *, grouped: bool) -> None:
    groups: dict[str, list[str]] = defaultdict(list)
    for entry in entries:
        groups[entry.topic].append(entry.prompt)
    terms = [entry.prompt for entry in entries]
    private = (
        people.are_names(own) or people.are_secrets(own) for own in groups.values() if own[1:]
    )
    if any(private) or (not grouped and people.are_full_names(terms)):
        proposal.doubt(import_problems.PRIVATE)
    elif mostly(terms, _LETTERED.fullmatch, 0.2):
        proposal.doubt(import_problems.OPTION_LETTERS)
    elif mostly(terms, is_phonetics, 0.2):
        proposal.doubt(import_problems.PHONETICS)
    elif grouped:
        return
    elif mostly(terms, _LABEL.fullmatch, 0.4):
        proposal.doubt(import_problems.LABELS)
    elif mostly(terms, _is_more_than_a_term, 0.5) or mostly(terms, lambda t: t[-1] in "?!", 0.15):
        proposal.doubt(import_problems.NOT_TERMS)
    elif len(terms) >= _FEWEST_TO_REPEAT and len(set(terms)) < 0.7 * len(terms):
        proposal.doubt(import_problems.ANSWERS_REPEAT)


def half_a_sentence(entries: Sequence[Entry]) -> Entry | None:
    """The first entry that begins with a small letter, if nearly all prompts are sentences."""
    prompts = [entry.prompt for entry in entries]
    if not mostly(prompts, lambda text: not text[0].islower() and len(text.split()) > 4, 0.75):
        return None
    first_words = ((entry, entry.prompt.partition(" ")[0]) for entry in entries)
    return next(
        (entry for entry, word in first_words if word[:1].islower() and word.islower()), None
    )


def is_a_label(text: str) -> bool:
    """Such as “Homework” or “Step 2”."""
    return bool(_LABEL.fullmatch(text))


def is_an_agenda(titles: Sequence[str]) -> bool:
    return any(map(_AGENDA.search, titles))


def _is_more_than_a_term(text: str) -> bool:
    article = _ARTICLE.match(text)
    return bool(re.search(r"[\s,/:(]|\w-\w|\.\w", text[article.end() if article else 0 :]))


def is_private_by_its_name(title: str, entries: Sequence[Entry]) -> bool:
    """Whether the title is like `Class list 6b` and the entries could be names."""
    proper = mostly(
        [entry.prompt for entry in entries], lambda text: text.istitle() and not asks(text), 0.9
    )
    return proper and bool(people.PRIVATE_TITLE.search(title))


def is_private_as_a_whole(title: str, entries: Sequence[Entry]) -> bool:
    """Whether the title or the entries look private, whatever the layout and headings say."""
    pairs = [(entry.prompt, entry.answers[0]) for entry in entries if entry.answers]
    quiz = 2 * sum(entry.is_a_question for entry in entries) > len(entries)
    return (
        (people.is_about_access(title) and not quiz)
        or people.has_marks_of_pupils(pairs)
        or people.are_about_a_child([" ".join(pair) for pair in pairs])
    )


def first_conflict(entries: Sequence[Entry]) -> Entry | None:
    """The first entry that repeats a prompt with another answer, if many do.

    Any long list has a few such words.
    """
    earlier: dict[str, list[Entry]] = defaultdict(list)
    conflicts = []
    for entry in entries:
        if entry.style in (EntryKind.PAIR, EntryKind.QUESTION, EntryKind.TYPED):
            alike = earlier[entry.prompt + entry.shared]
            second_meaning = len(alike) < 3 and alike and alike[-1].line == entry.line - 1
            if not (second_meaning and alike[-1].sheet == entry.sheet) and any(
                other.answers[:1] != entry.answers[:1]
                and (other.column == entry.column or not (other.column and entry.column))
                for other in alike[:5]
            ):
                conflicts.append(entry)
            alike.append(entry)
    return conflicts[0] if len(conflicts) > max(1, len(entries) / 5) else None

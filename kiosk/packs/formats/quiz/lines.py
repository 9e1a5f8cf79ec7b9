"""What each line of a quiz is, by its own look."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import pairwise

from kiosk.packs.files.document import FORMULA, Mark, Paragraph, Section, Text, joined
from kiosk.packs.files.signs import AT_AN_END, SIGN, SIGNS, is_only_signs, signs_in
from kiosk.packs.formats import remarks
from kiosk.packs.formats.quiz.right_to_left import with_english_labels
from kiosk.packs.lumara.listed_items import with_lists_in_line
from kiosk.packs.text import tidy

ALPHABETS = ("abcdefgh", "абвгдежз")
_LONGEST_OPTION_IN_WORDS = 6


class Kind(Enum):
    TEXT = auto()
    QUESTION = auto()
    """A line that begins with a number or with `Q:`."""
    OPTION = auto()
    """An option that begins with a letter."""
    BULLET = auto()
    """An option with a bullet or a box."""
    ANSWER = auto()
    ORDER = auto()
    GROUP = auto()
    WRONG = auto()
    ALSO_RIGHT = auto()
    EXPLANATION = auto()
    TOPIC = auto()
    KEY = auto()
    """The heading of a list of answers."""


@dataclass(frozen=True, slots=True)
class QuizLine:
    line: int
    kind: Kind
    text: str
    """The text without its label."""
    whole: str
    number: int | None = None
    """A question's number, or an option's place from 1."""
    named: bool = False
    """A word such as `Question` says what it is."""
    ticked: bool = False
    mark: Mark = Mark.NONE
    heading: bool = False
    apart: bool = False
    """An empty line is above it."""
    tabular: bool = False
    below: Sequence[int] = ()
    """The lines of a list of steps or items, which its text includes."""

    def as_text(self) -> "QuizLine":
        return replace(self, kind=Kind.TEXT, text=self.whole, number=None)


_QUESTION = "question|frage|pregunta|pergunta|domanda|vraag|вопрос|soru|pytanie|ques"
_ANSWER = (
    r"(?:(?:the |die |la )?(?:correct|right|richtige|korrekte|bonne|juiste|правильный) )?"
    r"(?:answer|ans|antwort|lösung|loesung|solution|réponse|reponse|respuesta|solución|resposta"
    r"|rta|risposta|antwoord|ответ|cevap"
    r"|option(?<=correct option))(?: (?:correcta?e?|corrett?a|certa|juste|exacte))?(?:\(s\))?"
    r"|correct|richtig|key|(?:back|rückseite)(?= ?:)"
)
_KEY = (
    r"(?:(?:quiz |correct |the )?answers|answer ?(?:key|sheet)|key|solutions|(?:die )?lösungen"
    r"|lösungs(?:schlüssel|blatt|teil|bogen)|musterlösung|auflösung"
    r"|(?:richtige )?antworten|corrigés?"
    r"|correction|(?:les )?réponses|respuestas(?: correctas)?|soluciones|solucionario|clave"
    r"(?: de respuestas)?|gabarito|antwoorden|soluzioni|ответы)"
)
_LABELS = {
    Kind.ANSWER: (
        rf"(?:(?:{_QUESTION}|Q) ?\d{{1,3}}[ :–-]+)?"
        rf"(?:{_ANSWER})(?: ?\d{{1,3}})?(?:[)\]]? ?[:=：]| ?[-–→](?= )|(?<=ans)\."
        r"| (?:is|ist|est|es):?(?= )|$)"
    ),
    Kind.WRONG: r"(?:wrong|falsch|falsche antworten|wrong answers?|incorrect|(?-i:W)) ?\d?:",
    Kind.ALSO_RIGHT: r"(?:also right|also correct|auch richtig) ?:",
    Kind.EXPLANATION: (
        r"(?:explanation|erklärung|erklaerung|begründung|explication|explicación|explicação|spiegazione|uitleg|feedback|rationale"
        r"|reason|justification|hint|hinweis|reference|source|quelle) ?:|gfeed\."
    ),
    Kind.TOPIC: r"(?:topic|thema|category|kategorie) ?:",
}
_LABELLED = [
    (kind, re.compile(rf"[\W_]{{0,6}}?(?:{label})\s*", re.I)) for kind, label in _LABELS.items()
]
_LISTING = re.compile(
    r"\s*(?:(?P<order>(?:richtige |correct |right )?(?:reihenfolge|order))|gruppe|group) ?\d? ?:"
    r"\s*(?=\S)",
    re.I,
)
_ANSWER_LABEL = dict(_LABELLED)[Kind.ANSWER]
_KEY_HEADING = re.compile(
    rf"[\W_]*(?:[\w ]{{1,30}}[-–:] ?)?{_KEY}\b(?:\s*[:\-–]\s*|\W*$|(?: (?:\(|for|zum?|to|and"
    rf"|und|with|mit)[^:?]{{0,50}}):?$)",
    re.I,
)
_KEY_IN_A_SENTENCE = re.compile(
    rf"[^:?]{{0,40}}\b{_KEY}\b[^:?]{{0,20}}: ?(?=1\W{{1,3}}[a-h]\b)", re.I
)
_NUMBERED = re.compile(
    rf"(?:_+ ?|\( +\) ?)?[^\w(\[{SIGNS}{FORMULA}☐☒☑□○✓•]{{0,4}}(?:(?P<word>(?:{_QUESTION}|aufgabe"
    rf"|[QFP])(?:\.? ?(?:no\.?|nr\.?|n°|#))?)\.? ?(?P<n>\d{{1,4}})\b"
    r"(?:\s*[.:)\-–]+|(?=\s|$))"
    rf"|[(\[]?(?P<bare>{_QUESTION}|front|vorderseite|[QFP])(?:[)\]]? ?[:：]|(?<=Q)[.)])"
    r"|\(?(?P<m>\d{1,4})(?:\.?[)\t]|\.-|[.:](?!\d)| [-–.](?= )| ?(?:→|[-=]>)"
    r"|-(?= [^\d\s]|(?-i:¿|[A-ZÀ-Þ][a-zà-ÿ]))))\s*",
    re.I,
)
_TICKS = "*+✓✔✅☑☒✗✘"
_BOX = rf"(?P<box>[\[(] ?[xX✓✔*]? ?[\])]|[{_TICKS}☐□○◯❌•◦▪\-–])\ufe0f?"
_OPTION = re.compile(
    rf"(?:[•\-–]\s+)?(?:{_BOX}\s*)?[(\[]?(?P<letter>[A-Ha-hА-За-з])(?:\.?[)\]]|\.(?=\s|\w\w)"
    r"|:(?=\s)| ?[-–](?=\s)|(?<=[A-D])-(?=\w)|\t)\s*"
)
_BULLET = re.compile(rf"(?:[•\-–*]\s+(?=[\[(☐☒]))?{_BOX}(?:\s+|(?<![-–+]))(?=\S)")
_OPTIONS = re.compile(
    r"\W*(?:(?:answer )?(?:options|choices)|antwortmöglichkeiten|optionen|opciones|propositions) ?:"
    r"\s*(.*?)[\s–-]*",
    re.I,
)
_SHORT_ANSWER = re.compile(r"[AR] ?\d{0,3} ?[:：]\s*|[AR]\d{1,3}[.)]\s*")
_INLINE_OPTION = re.compile(r"(?:(?<=\s)|^)[*✓☐☒]? ?\(?([A-Ha-h])([.)])(?=\s)")
_HYPHENED_OPTIONS = re.compile(r"[Aa]-.+?\s[Bb]-.+?\s[Cc]-.")
_HYPHENED_OPTION = re.compile(r"(?:(?<=\s)|^)[*✓☐☒]? ?([A-Ha-h])(-)")
_INLINE_ANSWER = re.compile(
    r"(?<=[\s(\[])(?<!rrect )(?<!ight )(?<!tige )(?<!onne )(?<!your )(?<!the )"
    r"(?:(?:Correct|Richtige) )?(?:[Aa]nswer|ANSWER|Antwort|Lösung|Réponse|Respuesta) ?: ?(?=\S)"
)
_MATCHING = re.compile(
    r"([\s_(\[\])]*\d{1,2}[.)]?\s+[^\t]+?)(?:[\t_]| {3})[\s_]*(\(?[A-La-l][.)]\s.*)"
)


_CONTENT = re.compile(rf"[^\W_]|[{SIGNS}{FORMULA}]")
_PLACED_LATER = Text("")
"""Stands for a line of pictures, which `placing` gives to a question."""


def place_of(letter: str) -> int:
    """The letter's place in its alphabet, from 1."""
    small = letter.lower()
    return ord(small) - ord("a" if small.isascii() else "а") + 1


def lines_of(section: Section) -> tuple[list[QuizLine], set[int]]:
    """The quiz's lines, and the numbers of those that say `Options:` or are a page's margin."""
    lines: list[QuizLine] = []
    last, labels = 0, set[int]()
    paragraphs, lists = with_lists_in_line(list(with_english_labels(_paragraphs(section))))
    for paragraph in _left_column_first(list(_without_pictures(paragraphs))):
        if paragraph.content is _PLACED_LATER:
            last = paragraph.line if paragraph.line == last + 1 else last
        if found := _LISTING.match(text := paragraph.content.text):
            kind, last = Kind.ORDER if found["order"] else Kind.GROUP, paragraph.line
            rest, below = tidy(text[found.end() :]), lists.get(last, ())
            lines.append(QuizLine(last, kind, rest, tidy(paragraph.text), below=below))
            continue
        for piece in map(_without_signs_at_its_ends, _pieces(paragraph.shown.strip())):
            if listed := _OPTIONS.fullmatch(piece.text):
                texts = [
                    tidy(text) for text in re.split(r"[;|]|,(?!\d)| / ", listed[1]) if text.strip()
                ]
                lines += (
                    QuizLine(paragraph.line, Kind.BULLET, text, f"○ {text}") for text in texts
                )
                labels.add(paragraph.line)
            elif options := _with_one_marked(piece, lines):
                lines += (
                    QuizLine(
                        paragraph.line, Kind.BULLET, tidy(one.text), f"○ {one.text}", mark=one.mark
                    )
                    for one in options
                )
                last = paragraph.line
            elif remarks.is_page_margin(tidy(piece.text)):
                labels.add(paragraph.line)
            elif _CONTENT.search(piece.text) or _OPTION.match(piece.text):
                line = _classified(paragraph.line, piece)
                apart = paragraph.line > last + 1
                lines.append(replace(line, heading=paragraph.heading, apart=apart))
                last = paragraph.line
    return _with_short_answers(lines), labels


def _without_pictures(paragraphs: Sequence[Paragraph]) -> Iterator[Paragraph]:
    """A line of pictures is kept only if it is all there is to an option, answer or question."""
    if not any(signs_in(paragraph.text) for paragraph in paragraphs):
        yield from paragraphs
        return
    own = [paragraph for paragraph in paragraphs if paragraph.text.strip()]
    lines = [_classified(0, Text(SIGN.sub("", p.text).strip() + " .")) for p in own]
    bare = [is_only_signs(paragraph.text) for paragraph in own]
    for place in (n for n, p in enumerate(own) if _LISTING.match(p.content.text)):
        lines[place] = replace(lines[place], kind=Kind.ANSWER)
    for place, paragraph in enumerate(own):
        above, below = lines[place - 1], lines[(place + 1) % len(own)]
        empty = lines[place].text == "." and lines[place].kind in (Kind.OPTION, Kind.ANSWER)
        if empty and bare[place + 1 : place + 2] == [True] and not signs_in(paragraph.text):
            yield paragraph._replace(content=paragraph.content + Text(" ") + own[place + 1].content)
        elif not bare[place]:
            yield paragraph
        else:
            answered = below.kind is Kind.ANSWER or (below.kind, below.number) == (Kind.OPTION, 1)
            after_an_answer = above.kind is Kind.ANSWER and above.text != "."
            new = after_an_answer or (above.kind is Kind.OPTION and below.kind is Kind.OPTION)
            asks = answered and (new or not place or own[place - 1].heading > ("?" in above.text))
            yield paragraph if asks else Paragraph(paragraph.line, _PLACED_LATER)


def _without_signs_at_its_ends(piece: Text) -> Text:
    """They would hide a label or a question mark. An option's own picture stays."""
    if not signs_in(piece.text):
        return piece
    bare = piece.sub(AT_AN_END, lambda _signs: "").strip()
    line = _classified(0, bare + Text(" ."))
    if line.kind in (Kind.OPTION, Kind.BULLET) or line.text == "." or not bare.text:
        return bare + Text(f" {signs_in(piece.text)}") if SIGN.match(piece.text) else piece
    return bare


def _with_one_marked(text: Text, above: Sequence[QuizLine]) -> list[Text]:
    """Options in one line and without letters, if one of them stands out."""
    asked = above and above[-1].text.endswith("?")
    if not (asked and any(text.marks)) or _classified(0, text).kind is not Kind.TEXT:
        return []
    splits = (text.split(sign) for sign in ("\t", "|", ";", " / ", ", ", " – ", " - "))
    parts = [part for part in next((s for s in splits if len(s) > 1), []) if part.text.strip()]
    counts = (sum(mark in part.mark for part in parts) for mark in Mark)
    # Two parts may be an answer and a remark, unless the question before had options.
    fewest = 2 if above[1:] and above[-2].kind is Kind.BULLET else 3
    short = all(len(part.text.split()) <= _LONGEST_OPTION_IN_WORDS for part in parts)
    return parts if len(parts) >= fewest and short and 1 in counts else []


def _paragraphs(section: Section) -> Iterator[Paragraph]:
    """A table's cells are read across, unless they have several lines."""
    for block in section.blocks:
        if isinstance(block, Paragraph):
            yield block
            continue
        for row in block.rows:
            cells = [cell for cell in row.cells if cell.text]
            if any("\n" in cell.text for cell in cells):
                if cells[1:] and re.fullmatch(r"\d+[.)]?", cells[0].text):
                    cells[:2] = [joined("\t", cells[:2])]
                if re.fullmatch("[A-Ha-h]", cells[-1].text):
                    cells[-1] = Text("Answer: ") + cells[-1]
                yield from (
                    Paragraph(row.line, line) for cell in cells for line in cell.split("\n")
                )
            else:
                yield Paragraph(row.line, joined("\t", cells))


def _left_column_first(paragraphs: Sequence[Paragraph]) -> Iterator[Paragraph]:
    """A matching exercise in two columns becomes its numbered list, and then its lettered one."""
    right: list[Paragraph] = []
    for paragraph in paragraphs:
        found = _MATCHING.fullmatch(paragraph.text) if len(paragraph.text) < 700 else None
        letter = found and found[2].lstrip("(")[0]
        if (
            found
            and letter
            and place_of(letter) == len(right) + 1
            and len(_pieces(Text(found[2]))) == 1
        ):
            left = found[1].lstrip(" \t_([])")
            yield Paragraph(paragraph.line, Text(left))
            right.append(Paragraph(paragraph.line, Text(found[2])))
        else:
            yield from right
            right = []
            yield paragraph
    yield from right


def _pieces(text: Text) -> list[Text]:
    """Several options, or a question and its answer, may share a line."""
    starts = _option_starts(text.text)
    if not _ANSWER_LABEL.match(text.text) and (answer := _INLINE_ANSWER.search(text.text, 8)):
        if any(map(str.isalnum, text.text[: answer.start()])):
            starts = [*(start for start in starts if start < answer.start()), answer.start()]
            if text.text[answer.start() - 1] in "([":
                text = (
                    text[: answer.start() - 1]
                    + Text(" ")
                    + text[answer.start() : len(text.text.rstrip(")]"))]
                )
    elif short := re.match(r"[QF]\d* ?:.*?\s(?=A\d* ?:)", text.text):
        starts = starts or [short.end()]
    return [text[a:b].strip() for a, b in pairwise([0, *filter(None, starts), None])]


def _option_starts(text: str) -> list[int]:
    starts: list[int] = []
    last, spaced, rounded = 0, True, True
    label = _HYPHENED_OPTION if _HYPHENED_OPTIONS.match(text) else _INLINE_OPTION
    for found in label.finditer(text):
        place, before = place_of(found[1]), text[: found.start(1)].rstrip("*✓☐☒(")
        wide = before.endswith(("\t", "  ", "\t "))
        if starts and not text[starts[-1] : found.start()].strip(" \t*✓☐☒(")[2:]:
            continue  # an initial, as in `b) F. Schiller`
        opens = not starts and (place == 1 or not before.strip("•- "))
        if opens or (starts and (place == last + 1 or (wide and place > last))):
            spaced, rounded = spaced and (opens or wide), rounded and found[2] == ")"
            starts.append(found.start())
            last = place
    named = re.search(r"\b(?:and|or|und|oder|et|ou|y) \(?[A-Ha-h]\)", text)
    enough = len(starts) > 1 and (
        spaced or ((rounded or len(starts) > 2) and not (named and len(starts) < 4))
    )
    return (
        starts if enough and not _ANSWER_LABEL.match(text) and not _KEY_HEADING.match(text) else []
    )


def _classified(number: int, piece: Text) -> QuizLine:
    text = piece.text

    def line(kind: Kind, found: re.Match[str], **more: object) -> QuizLine:
        rest = piece[found.end() :]
        mark = rest.mark | piece[: found.end()].mark
        return QuizLine(number, kind, tidy(rest.text), tidy(text), mark=mark, **more)  # type: ignore[arg-type]

    def is_ticked(found: re.Match[str]) -> bool:
        return bool(set(found["box"] or "") & set(_TICKS + "xX"))

    if (found := _KEY_HEADING.match(text)) and not re.fullmatch(r"\w\W*", text[found.end() :]):
        return line(Kind.KEY, found)
    if found := _KEY_IN_A_SENTENCE.match(text):
        return line(Kind.KEY, found)
    for kind, label in _LABELLED:
        if found := label.match(text):
            return line(kind, found, named=True)
    if found := _NUMBERED.match(text):
        digits = found["n"] or found["m"]
        return line(
            Kind.QUESTION, found, number=int(digits) if digits else None, named=not found["m"]
        )
    if (found := _OPTION.match(text)) and found.end() < len(text):
        return line(Kind.OPTION, found, number=place_of(found["letter"]), ticked=is_ticked(found))
    if found := _BULLET.match(text):
        return line(Kind.BULLET, found, ticked=is_ticked(found))
    return QuizLine(
        number, Kind.TEXT, tidy(text), tidy(text), mark=piece.mark, tabular="\t" in text
    )


def _with_short_answers(lines: list[QuizLine]) -> list[QuizLine]:
    """After `Q:`, a line `A:` is the answer, unless `B:` follows. After `E:`, `F:` is an option."""
    asked = False
    for place, line in enumerate(lines):
        following = next(
            (other for other in lines[place + 1 : place + 5] if other.kind is not Kind.TEXT), None
        )
        if (
            line.kind is Kind.QUESTION
            and place
            and lines[place - 1].number == 5
            and lines[place - 1].kind is Kind.OPTION
            and line.whole[:2] == "F:"
        ):
            lines[place] = replace(line, kind=Kind.OPTION, number=6)
        elif line.kind is Kind.QUESTION:
            asked = line.named or asked
        elif not (following and following.kind is Kind.OPTION and following.number == 2):
            short = _SHORT_ANSWER.match(line.whole)
            after_a_question = place and lines[place - 1].whole.endswith("?")
            if short and (asked or after_a_question):
                asked = True
                lines[place] = replace(
                    line, kind=Kind.ANSWER, text=line.whole[short.end() :], number=None
                )
            elif (
                line.kind is Kind.OPTION
                and line.number == 1
                and place
                and lines[place - 1].whole[:1] == "Q"
            ):
                lines[place] = replace(line, kind=Kind.ANSWER, number=None)
    return lines

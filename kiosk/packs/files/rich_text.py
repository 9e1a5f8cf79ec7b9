"""RTF, through striprtf.

The library gives plain text only. So the control words that matter here are first replaced by
private characters, which it passes on.
"""

import re
from collections.abc import Iterator
from functools import partial

from striprtf.striprtf import rtf_to_text

from kiosk.packs import import_problems
from kiosk.packs.files.building import Blocks, Run, in_font, text_of
from kiosk.packs.files.document import FORMULA, Mark, Section, Text
from kiosk.packs.files.figures import Figures, Setting
from kiosk.packs.files.signs import PICTURE
from kiosk.packs.problems import RefusedError

_START, _END = "\U000f0020", "\U000f0021"
_WATCHED = re.compile(
    r"\\[\\{}]|(?<!nonshppict)\{(?:\\\*)?\\(?P<object>shppict|pict|shp|mmath)\b|\{\\pntext\b"
    r"|\\(?P<word>b|ul|ulnone|highlight|striked?|v|deleted|super|sub|nosupersub|plain|cell|row"
    r"|intbl|pard)(?![a-z])(?P<value>\d*) ?"
)
_FONT = re.compile(r"\{\\f(\d+)\\[^{};]*?(?:\{[^{}]*\})* ?(Symbol|Wingdings(?: [23])?)[;{]")
_BITMAP = re.compile(
    r"((?:(?!blip\b|wmetafile).){0,3000}?)\\(png|jpeg)blip\b.{0,400}?[\s}](\d+)\}", re.S
)
_FLOATING = re.compile(r"(?:(?!\\shp\b).){0,3000}?\{\\sn pib\}", re.S)
_EDITED = re.compile(r"\\piccrop[ltrb][1-9]|\{\\sn (?:rotation|fFlip[HV])\}\{\\sv -?[1-9]")
_CENTIMETRE = 567
_MARKS = {"b": Mark.BOLD, "ul": Mark.UNDERLINE, "highlight": Mark.HIGHLIGHT}
_UNSEEN = {"strike", "striked", "v", "deleted"}
_SWITCHES_OFF = {"ulnone": {"ul"}, "nosupersub": {"super", "sub"}}


def _sign(source: str, start: int, figures: Figures, *, floats: bool) -> str:
    """Only a whole PNG or JPEG is taken. Its digits have been lifted out."""
    found = _BITMAP.match(source, start)
    if not found or not (held := figures.shelf.get(found[3])) or _EDITED.search(found[0]):
        return PICTURE
    words = dict(re.findall(r"\\(pic\w+?)(\d+)", found[0]))
    size = max(
        int(words.get(f"pic{side}goal", 0)) * int(words.get(f"picscale{axis}", 100))
        for side, axis in ("wx", "hy")
    )
    held = held._replace(name=held.name + (".png" if found[2] == "png" else ".jpg"))
    return figures.held(held, Setting(round(size / 100 / _CENTIMETRE, 1), floats, adrift=floats))


def _tagged(figures: Figures, found: re.Match[str]) -> str:
    if found["object"] == "mmath":
        return FORMULA + found[0]
    if found["object"]:
        floats = found["object"] == "shp"
        if floats and not _FLOATING.match(found.string, found.end()):
            return found[0]
        return _sign(found.string, found.end(), figures, floats=floats) + found[0]
    if found["word"]:
        return f"{_START}{found['word']} {found['value']}{_END}"
    return "{" if "pntext" in found[0] else found[0]


def read(data: bytes, figures: Figures) -> Section:
    source = data.decode("latin-1").rstrip("\0 \r\n")
    if not source.endswith("}"):
        raise RefusedError(import_problems.DAMAGED)
    fonts = {number: name.strip() for number, name in _FONT.findall(source[:100_000])}
    # The library needs the font's number too, for the encoding.
    source = re.sub(
        r"(?<!\{)\\f(\d+) ?",
        lambda f: f"{f[0].rstrip()} {_START}font {fonts.get(f[1], '')}{_END}" if fonts else f[0],
        source,
    )
    inner = re.sub(
        r"\\[\\{}]|[{}]",
        lambda b: {"{": f"{_START}( {_END}{{", "}": f"}}{_START}) {_END}"}.get(b[0], b[0]),
        _WATCHED.sub(partial(_tagged, figures), source[1:-1]),
    )
    text: str = rtf_to_text("{" + inner + "}", errors="replace")  # type: ignore[no-untyped-call]
    return _blocks(text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")).section()


def _pieces(text: str) -> Iterator[Run | str]:
    """Runs of text, and the control words that shape a table."""
    groups: list[set[str]] = [set()]
    for piece in f"{_END}{text}".split(_START):
        control, _end, words = piece.partition(_END)
        word, _space, value = control.partition(" ")
        if word == "(":
            groups.append(set(groups[-1]))
        elif word == ")":
            groups = groups[:-1] or groups
        elif word in ("cell", "row", "intbl", "pard"):
            yield word
        elif word == "font":
            groups[-1] = {on for on in groups[-1] if not on.startswith("font ")} | {control}
        elif word == "plain":
            groups[-1].clear()
        elif word in _SWITCHES_OFF or value == "0":
            groups[-1] -= _SWITCHES_OFF.get(word, {word})
        else:
            groups[-1].add(word)
        if words and not (on := groups[-1]) & _UNSEEN:
            font = next((name[5:] for name in on if name.startswith("font ")), None)
            mark = Mark(sum(mark for name, mark in _MARKS.items() if name in on))
            yield Run(
                in_font(words, font), mark, "^" if "super" in on else "_" if "sub" in on else ""
            )


def _blocks(text: str) -> Blocks:
    blocks, in_table = Blocks(), False
    running: list[Run] = []
    cell: list[Run] = []
    rows: list[list[Text]] = [[]]

    def flush() -> None:
        if rows[0]:
            blocks.table([row for row in rows if row])
            rows[:] = [[]]

    for piece in _pieces(text):
        if isinstance(piece, Run):
            cell.append(piece)
            if not in_table and "\n" in piece.text:
                flush()
                running += cell
                cell = []
        elif piece == "cell":
            if running:
                blocks.paragraph(text_of(running)[:-1])
            rows[-1].append(text_of(cell).strip())
            running, cell = [], []
        elif piece == "row":
            rows.append([])
        else:
            in_table = piece == "intbl"
    flush()
    blocks.paragraph(text_of(running + cell))
    return blocks

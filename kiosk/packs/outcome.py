"""What came of reading a file."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from kiosk.packs import import_problems
from kiosk.packs.import_options import ImportOptions, TableChoice
from kiosk.packs.media.medium import Medium
from kiosk.packs.model import Pack
from kiosk.packs.problems import Kind, Problem, Severity

LUMARA, WORD_LIST, PICTURE_FOLDER = "lumara", "wordlist", "pictures"

_ABOUT_COLUMNS = "columns"
_GRAVEST_FIRST = ("private", "garbled-text", "unknown-script", "lacks-media", _ABOUT_COLUMNS)


@dataclass(frozen=True)
class Reading:
    pack: Pack | None
    """If the file is in doubt, its likeliest reading."""
    problems: tuple[Problem, ...]
    format: str | None = None
    """None if the file is not meant as a pack at all."""
    blank: bool = False
    """A template with nothing filled in, or a page that the cabinet wrote."""
    source: bytes = field(default=b"", repr=False, compare=False)
    """What reads as the same pack again, without the stick. It holds no original photo."""
    lines: Sequence[str] = field(default=(), repr=False, compare=False)
    """The text to which line numbers refer. A spreadsheet has none."""
    title: str = ""
    """The title that the file's name gives."""
    options: ImportOptions = field(default_factory=ImportOptions)
    """The options that the file was read with."""
    layout: str | None = None
    layouts: tuple[tuple[str, str], ...] = ()
    """The id and the untranslated name of each layout that fits the file, the likeliest first."""
    tables: tuple[TableChoice, ...] = ()
    has_pairs: bool = False
    """Whether it has pairs of words, which can be turned round."""
    media: Mapping[str, Medium] = field(default_factory=dict, repr=False, compare=False)
    """The pack's pictures and recordings, by their hashes."""
    emoji: Mapping[str, str] = field(default_factory=dict, repr=False, compare=False)
    """The emoji that some of those hashes stand for."""
    originals: Mapping[str, str] = field(default_factory=dict, repr=False, compare=False)
    """The hash of each medium that was prepared, by the mark of its original."""
    files: frozenset[str] = field(default=frozenset(), repr=False, compare=False)
    """The pictures and recordings beside the file that it names, as paths from its folder."""

    @property
    def is_import(self) -> bool:
        """It has no id of its own, so the library decides which pack it updates."""
        return self.format not in (None, LUMARA)

    @property
    def doubts(self) -> list[Problem]:
        """The problems that need the teacher's look, the gravest first."""
        ranks = {code: rank for rank, code in enumerate(_GRAVEST_FIRST)}
        found = (problem for problem in self.problems if problem.severity is Severity.DOUBT)
        return sorted(found, key=lambda problem: ranks.get(problem.kind.code, len(ranks)))

    @property
    def public_problems(self) -> tuple[Problem, ...]:
        """A refused file may be private, so it is quoted only if it is meant as a pack."""
        if self.pack or self.format in (LUMARA, PICTURE_FOLDER):
            return self.problems
        quoting_nothing = tuple(p for p in self.problems if "text" not in p.fields)
        return quoting_nothing or (Problem(import_problems.NOTHING),)

    @property
    def sure(self) -> bool:
        """It may be loaded without asking the teacher."""
        return self.pack is not None and not self.doubts

    def accepted(self) -> ImportOptions:
        """The options that read this file and its later versions this way, without these doubts.

        Doubts about columns are settled table by table, so that a new table is asked about.
        """
        codes = {doubt.acceptance for doubt in self.doubts} - {_ABOUT_COLUMNS}
        return replace(
            self.options,
            layout=self.layout,
            columns=tuple(table.chosen for table in self.tables),
            accepted=tuple(sorted({*self.options.accepted, *codes})),
        )


def refusal(kind: Kind, **fields: object) -> Reading:
    return Reading(None, (Problem(kind, None, fields),))

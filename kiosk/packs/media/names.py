"""The names of pictures and recordings, as teachers write them."""

import re

from kiosk.packs.media import media_problems
from kiosk.packs.problems import UnusableError
from kiosk.packs.text import tidy

PICTURES = (
    ".jpg", ".jpeg", ".jfif", ".png", ".webp", ".gif", ".svg", ".heic", ".heif", ".bmp", ".tif",
    ".tiff",
)  # fmt: skip
SOUNDS = (".wav", ".mp3", ".ogg", ".oga", ".opus", ".m4a", ".aac", ".flac")

NO_DOCUMENTS = (*PICTURES, *SOUNDS, ".mp4", ".mov", ".avi", ".mkv")
"""Never opened in search of a pack: a slow stick would take minutes over a few thousand photos."""

_SYSTEM_NAMES = {
    "system volume information", "$recycle.bin", "recycler", "__macosx", "lost+found", "lost.dir",
    "thumbs.db", "desktop.ini",
}  # fmt: skip
_COPY_MARK = re.compile(
    r"(?:\s*\(\d+\)|(?:\s*[-–]\s*|\s+)(?:kopie|copy|copie|copia)(?:\s+\d+)?)+$", re.IGNORECASE
)
"""What Windows, macOS and browsers add to the name of a second copy."""
_QUOTES = "\"'„“”‚‘’«»‹›<> "
_LINK = re.compile(r"(?!file:)[a-z][a-z0-9+.-]+://|www\.|data:", re.IGNORECASE)
_ABSOLUTE = re.compile(r"[/\\]|~[/\\]|[a-z]:[/\\]|file:", re.IGNORECASE)


def is_hidden(name: str) -> bool:
    """Whether a file or folder is one that a system or an office program keeps for itself."""
    return name.startswith((".", "~$")) or name.lower() in _SYSTEM_NAMES


def in_unicode(name: object) -> str:
    """A name from the disk, read as UTF-8 whatever the locale."""
    return str(name).encode(errors="surrogateescape").decode(errors="replace")


def without_copy_mark(name: str) -> str:
    return _COPY_MARK.sub("", name) or name


def in_natural_order(path: object) -> tuple[list[str | int], str]:
    """A sort key that puts 2 before 10, whatever the case and the Unicode form."""
    parts = re.split(r"([0-9]{1,9})", comparable(str(path)))
    return [int(part) if n % 2 else part for n, part in enumerate(parts)], str(path)


def unquoted(text: str) -> str:
    quoted = text and text[0] in _QUOTES and text[-1] in _QUOTES
    return text.strip(_QUOTES) if quoted else text


def has_suffix(text: str, suffixes: tuple[str, ...]) -> bool:
    """Whether the text reads as such a file's name. `.png` alone does not."""
    name = unquoted(text).lower()
    return name.endswith(suffixes) and name not in suffixes


def is_link(text: str) -> bool:
    return _LINK.match(unquoted(text)) is not None


def comparable(name: str) -> str:
    """A name without its case and its Unicode form."""
    return re.sub(r"\.jpeg\b", ".jpg", tidy(in_unicode(name)).casefold()).replace("’", "'")


def steps_of(text: str) -> list[str]:
    """The folders and the file that a name leads to. Raises UnusableError if it leads out."""
    name = unquoted(text)
    if is_link(name):
        raise UnusableError(media_problems.LINKED_FILE)
    steps = [step.strip() for step in re.split(r"[/\\]", name) if step.strip() not in ("", ".")]
    if _ABSOLUTE.match(name) or ".." in steps:
        raise UnusableError(media_problems.FILE_OUTSIDE)
    return steps


def safe_name(text: str) -> str:
    """A file's name that every system takes, and that a list in a pack does not split."""
    name = re.sub(r'[/\\|:*?"<>]', "-", tidy(text)).strip(". ~$" + _QUOTES)
    stem, dot, suffix = name.rpartition(".") if "." in name else (name, "", "")
    stem = stem.encode()[:120].decode(errors="ignore").strip()
    reserved = re.fullmatch(r"(?i)(?:con|prn|aux|nul|com\d|lpt\d)(?:\..*)?|", stem)
    return f"{'_' if reserved else ''}{stem}{dot}{suffix[:20]}"

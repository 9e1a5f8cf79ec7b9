"""The starter files that the page offers for download."""

from kiosk.base.i18n import Translator
from kiosk.reports.starter import starter_files


def starters(_: Translator) -> dict[str, tuple[str, bytes]]:
    """Each kind's file name and content."""
    files = ((entry.name, b"".join(entry.content)) for entry in starter_files(_) if entry.content)
    return dict(zip(("template", "example", "spreadsheet"), files, strict=False))

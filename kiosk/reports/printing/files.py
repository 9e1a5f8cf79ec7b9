"""The print-outs as named files. Only a child calls this, and imports the PDF library then."""

from collections.abc import Mapping, Sequence

from kiosk.base.export_files import ExportFile
from kiosk.base.i18n import translator
from kiosk.base.progress import Progress
from kiosk.packs.media.names import safe_name
from kiosk.reports.printing.planning import Plan

_LONGEST_NAME = 80


def _file(name: str, content: bytes) -> ExportFile:
    shown = "".join(filter(str.isprintable, name))[:_LONGEST_NAME]
    return ExportFile(safe_name(f"{shown}.pdf"), [content])


def cards_file(language: str) -> ExportFile:
    from kiosk.reports.printing.cards import cards_pdf

    _ = translator(language)
    return _file(_("Answer cards"), cards_pdf(_))


def card_list_file(
    class_name: str, holders: Sequence[tuple[str, int | None]], language: str
) -> ExportFile:
    from kiosk.reports.printing.card_list import card_list_pdf

    _ = translator(language)
    return _file(f"{_('Card numbers')} {class_name}", card_list_pdf(class_name, holders, _))


def worksheets_file(
    plan: Plan, pictures: Mapping[str, bytes], language: str, progress: Progress
) -> ExportFile:
    from kiosk.reports.printing.worksheets import worksheets_pdf

    _ = translator(language)
    topics = {section.title for sheet in plan.sheets for section in sheet.sections}
    parts = [_("Worksheets"), plan.class_name] if plan.class_name else [_("Worksheet")]
    parts += [plan.title, *(topics - {plan.title} if len(topics) == 1 else ())]
    return _file(" ".join(parts), worksheets_pdf(plan, pictures, language, progress))

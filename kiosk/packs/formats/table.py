"""Tables and sheets: as their headers say, or in one of two other ways."""

from kiosk.packs import import_problems
from kiosk.packs.formats import lists
from kiosk.packs.formats.column_roles import mostly
from kiosk.packs.formats.entries import asks
from kiosk.packs.formats.proposal import Evidence, Proposal, Source
from kiosk.packs.formats.tables.reader import TableReader, Variant


def propose(source: Source, variant: Variant = Variant.AS_LABELLED) -> Proposal | None:
    if not (tables := source.section.tables()):
        return None
    document = source.document
    proposal = source.proposal(document.kind if document.is_workbook else "table", Evidence.REGULAR)
    reader = TableReader(source, proposal, variant)
    for table in tables:
        reader.read(table)
    return proposal


def _as_another_reading(source: Source, variant: Variant) -> Proposal | None:
    """Offered only for a table with more columns than the usual reading can explain."""
    proposal = propose(source, variant) or lists.propose(source, variant)
    if proposal:
        proposal.evidence = Evidence.WEAK
    return proposal if proposal and proposal.entries else None


def propose_first_right(source: Source) -> Proposal | None:
    proposal = _as_another_reading(source, Variant.FIRST_RIGHT)
    if proposal and mostly([entry.prompt for entry in proposal.entries], asks):
        proposal.evidence = Evidence.LABELLED
        proposal.doubt(import_problems.FIRST_IS_TAKEN)
    return proposal


def propose_side_by_side(source: Source) -> Proposal | None:
    return _as_another_reading(source, Variant.SIDE_BY_SIDE)

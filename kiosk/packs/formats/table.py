"""Tables and sheets: as their headers say, or in another way."""

from functools import lru_cache

from kiosk.packs import import_problems
from kiosk.packs.formats import lists
from kiosk.packs.formats.categories.finding import categories_in
from kiosk.packs.formats.categories.likelihood import Likelihood
from kiosk.packs.formats.column_roles import mostly
from kiosk.packs.formats.entries import asks
from kiosk.packs.formats.proposal import Evidence, Proposal, Source
from kiosk.packs.formats.tables.reader import TableReader, Variant


def propose(source: Source, variant: Variant = Variant.AS_LABELLED) -> Proposal | None:
    if not (tables := source.section.tables()):
        return None
    document = source.document
    proposal = source.proposal(document.kind if document.is_workbook else "table", Evidence.REGULAR)
    TableReader(source, proposal, variant).read_all(tables)
    return proposal


def _as_another_reading(source: Source, variant: Variant) -> Proposal | None:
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


@lru_cache(maxsize=1)  # both of the next two ask for it
def _likelihoods(source: Source) -> set[Likelihood]:
    tables = source.section.tables() or lists.tables_of(source)
    return {one.likelihood for one in categories_in(source.section, tables)}


def propose_groups(source: Source) -> Proposal | None:
    differs = Likelihood.POSSIBLE in _likelihoods(source)
    return _as_another_reading(source, Variant.GROUPS) if differs else None


def propose_rows(source: Source) -> Proposal | None:
    differs = Likelihood.LIKELY in _likelihoods(source)
    return _as_another_reading(source, Variant.ROWS) if differs else None

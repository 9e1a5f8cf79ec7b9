"""A question for each table of categories, which the teacher must look at."""

from collections.abc import Sequence
from zlib import crc32

from kiosk.base.i18n import translator
from kiosk.packs import import_problems
from kiosk.packs.files.document import Table
from kiosk.packs.formats.categories.finding import Found, categories_in
from kiosk.packs.formats.categories.likelihood import Likelihood
from kiosk.packs.formats.item_entries import in_groups
from kiosk.packs.formats.proposal import Evidence, Proposal, Source, Span


def read_categories(
    source: Source, tables: Sequence[Table], proposal: Proposal, least: Likelihood
) -> list[Table]:
    """Add those that are at least so likely. What is left of the tables is returned."""
    paired = [set(columns.headings) for columns in source.options.columns]
    found = [
        one
        for one in categories_in(source.section, tables)
        if one.likelihood >= least and not any(two <= set(one.rows[0].texts) for two in paired)
    ]
    if not found:
        return list(tables)
    for one in found:
        proposal.explained |= one.lines
        if not one.is_a_copy:
            _add(one, proposal)
    names = "\n".join(name for one in found for name in one.shape.names)
    proposal.doubt(import_problems.CATEGORIES, found[0].rows[0].line, about=crc32(names.encode()))
    proposal.evidence = max(proposal.evidence, Evidence.LABELLED)
    taken = {line for one in found for line in one.lines}
    rest = (Table([row for row in table.rows if row.line not in taken]) for table in tables)
    return [table for table in rest if table.rows]


def _add(found: Found, proposal: Proposal) -> None:
    _ = translator(proposal.language)
    first, last = found.rows[0].line, found.rows[-1].line
    prompt = found.prompt or _("Sort into the groups.")
    proposal.spans[first] = Span(first, last, first, prompt, is_listed=True)
    proposal.add(in_groups(first, prompt, found.shape.bins))

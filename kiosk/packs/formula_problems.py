"""What can be wrong with a formula."""

from kiosk.base.i18n import N_
from kiosk.packs.problems import doubt, error, skipped

IN_DOUBT = doubt(
    "bad-formula", N_("A formula cannot be drawn. Mend it, or load the pack without it.")
)
NOT_MARKED = doubt(
    "bad-formula",
    N_("This looks like a formula, but pupils would see its LaTeX. Put it between \\( and \\)."),
)
HALF_RAISED = doubt(
    "bad-formula",
    N_("Only the first character after ^ or _ is raised or lowered. Put braces round all of them."),
)
UNKNOWN = skipped(
    "needs-formula",
    N_("The cabinet cannot draw “{text}” in a formula. Check its spelling, or replace it."),
)
BROKEN = skipped(
    "needs-formula",
    N_("The formula “{text}” is incomplete. Check its braces, and that no part is missing."),
)
TOO_LARGE = skipped(
    "needs-formula", N_("The formula “{text}” is too large for the screen. Shorten or split it.")
)
CANNOT_BE_TYPED = skipped(
    "formula-answer",
    N_("Pupils cannot type the answer “{text}”. Add wrong options, so that they can choose it."),
)
NOTHING_LEFT = error(
    "no-questions", N_("No question is left, because of its formulas. Mend them and try again.")
)

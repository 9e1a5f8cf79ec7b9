"""Every layout that a teacher's file can have."""

from kiosk.base.i18n import N_
from kiosk.packs.formats import anki, kvtml, lists, table, two_lines, word_list
from kiosk.packs.formats.moodle import gift, question_bank
from kiosk.packs.formats.proposal import Layout
from kiosk.packs.formats.quiz import layout as quiz

LAYOUTS = (
    Layout("moodle-xml", "Moodle XML", question_bank.propose),
    Layout("kvtml", "KVTML", kvtml.propose),
    Layout("anki", "Anki", anki.propose),
    Layout("gift", "GIFT", gift.propose),
    Layout("quiz", N_("Quiz with a key"), quiz.propose),
    Layout("table", N_("Table"), table.propose),
    Layout("list", N_("A pair in each line"), lists.propose),
    Layout("two-lines", N_("The answer in the next line"), two_lines.propose),
    Layout("words", N_("Word list for hangman"), word_list.propose),
    Layout("first-right", N_("The first answer is right"), table.propose_first_right),
    Layout("side-by-side", N_("Lists side by side"), table.propose_side_by_side),
    Layout("groups", N_("The headings are groups"), table.propose_groups),
    Layout("rows", N_("Each row belongs together"), table.propose_rows),
)
"""If two layouts are equally likely, the earlier wins.

Once another program's format is recognised, no further layout is tried.
"""

"""What can be wrong with an imported file, and what a teacher can do about it."""

from kiosk.i18n import N_
from kiosk.packs.problems import error, skipped, warning

DAMAGED = error(
    "damaged",
    N_("The file is damaged or incomplete. Open it, save it under a new name, and copy it again."),
)
BROKEN_XML = error("damaged", N_("The XML is damaged or breaks off here. Export it again."))
TOO_LARGE_UNPACKED = error(
    "file-too-large",
    N_("Unpacked, the file is larger than {limit} MB. Copy the questions into a new file."),
)
SHEET_UNREADABLE = error(
    "damaged",
    N_("The spreadsheet is damaged, or has cells very far out. Copy the questions into a new one."),
)
TOO_INTRICATE = error(
    "file-too-large",
    N_("The file has too many parts to be read. Copy the questions into a new file."),
)
PASSWORD = error("password", N_("The file has a password. Save a copy without one."))
ENTITIES = error(
    "xml-entities", N_("The file defines XML entities, which are not read. Export it again.")
)
PICTURE = error(
    "not-text",
    N_("This is a picture, whatever its name says. Questions need to be text or a table."),
)
BINARY = error(
    "not-text",
    N_("This is neither text nor a spreadsheet. Save the questions as text (.txt) or CSV."),
)
MARKS = error(
    "not-a-pack",
    N_("This looks like a list of pupils or marks. If it is none, rename its columns."),
)
NOTHING = error(
    "no-questions",
    N_("Nothing in this file can be played. It needs questions with answers, or pairs of words."),
)

NO_PROMPT = skipped("no-question", N_("“{text}” has no question. Add one."))
NO_ANSWER = skipped("no-answer", N_("“{text}” has no answer. Add one."))
EMPTY = skipped("no-question", N_("This entry has no text. Add some, or remove it."))
NO_RIGHT_OPTION = skipped(
    "no-answer", N_("No option of “{text}” is marked as right. Mark one that exists.")
)
NO_WRONG_OPTION = skipped("no-wrong", N_("Every option of “{text}” is right. Add a wrong one."))
SEVERAL_TICKS = skipped(
    "several-right", N_("“{text}” needs several options ticked at once. Make one option enough.")
)
OPEN_QUESTION = skipped(
    "not-playable",
    N_("“{text}” is an essay or a plain text, with nothing to judge. Give it an answer."),
)
OTHER_TYPE = skipped(
    "not-playable",
    N_("Questions of the type “{text}” cannot be played. Make it a choice or a short answer."),
)
INEXACT = skipped("not-playable", N_("“{text}” accepts a range of answers. Give it exact ones."))
NEEDS_PICTURE = skipped(
    "needs-picture",
    N_(
        "This question needs a picture or a sound, which the cabinet cannot show."
        " Put it into words."
    ),
)
DATE = skipped(
    "date-cell",
    N_(
        "The spreadsheet has turned cell {cell} into a date. Format the column as text,"
        " and type it again."
    ),
)
TOO_LONG = skipped("too-long", N_("“{text}” has {count} characters. Shorten it to {limit}."))
OPEN_BRACE = skipped("broken-entry", N_("The answers of “{text}” lack a curly bracket. Add it."))
EXTRA_COMMA = skipped(
    "broken-entry",
    N_("This row has more commas than the others. Put quotes round a text that has one."),
)

PICTURE_DROPPED = warning(
    "picture-dropped",
    N_("A picture or sound is left out. Check that the question works without it."),
)
LATEX = warning(
    "latex", N_("The formula {text} is shown as it is written. Write it in plain characters.")
)
UNUSED_COLUMNS = warning(
    "unused-columns",
    N_("These columns are not used: {columns}. Wrong answers need a heading such as “Wrong”."),
)
HIDDEN_SHEET = warning(
    "unused-sheet", N_("The hidden sheet “{text}” is left out. Show it if it is to be played.")
)
NO_TABLE = warning(
    "unused-sheet", N_("A sheet has no two columns and is left out. Give it questions and answers.")
)
ORDERED_OPTION = warning(
    "ordered-option",
    N_("“{text}” refers to the order of the options, which are shuffled. Reword it."),
)
OLD_NUMBERS = warning(
    "number-format",
    N_("In an .xls file, 50 % and 1/2 are read as decimals. If there are any, save it as .xlsx."),
)

"""What can be wrong with an imported file, and what a teacher can do about it."""

from kiosk.base.i18n import N_
from kiosk.packs.problems import doubt, error, skipped, warning

DAMAGED = error(
    "damaged",
    N_("The file is damaged or incomplete. Open it, save it under a new name, and copy it again."),
)
BROKEN_XML = error("damaged", N_("The XML is damaged or breaks off here. Export it again."))
TOO_LARGE_UNPACKED = error(
    "file-too-large",
    N_("Unpacked, the file is larger than {limit} MB. Copy the questions into a new file."),
)
TOO_MANY_PAGES = error(
    "file-too-large", N_("The PDF has more than {limit} pages. Save only those with the questions.")
)
CRASHED = error(
    "damaged",
    N_("The file is damaged, or too much to read. Copy the questions into a new one."),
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
ARCHIVE = error(
    "not-text", N_("This is a ZIP archive. Unpack it, and copy the files that are in it.")
)
SCAN = error(
    "not-text",
    N_("This PDF holds pictures of pages, and no text. Use the file that it was made from."),
)
PRINTOUT = error(
    "other-program",
    N_("The cabinet wrote this PDF for printing. Use the file that it was made from."),
)
H5P = error(
    "other-program",
    N_("H5P files cannot be read. Copy the questions into a table or a Word file."),
)
QTI = error(
    "other-program",
    N_("QTI files cannot be read. Export the questions as Moodle XML, GIFT or a spreadsheet."),
)
NO_KEY = error(
    "no-key",
    N_(
        "The answer key is missing. Write “Answer:” and the answer or its letter under each"
        " question, make the right option bold, or add a list of answers at the end."
    ),
)
NO_QUESTION_COLUMN = error(
    "no-questions", N_("The table has answers, but no questions. Add a column “Question”.")
)
MARKS = error(
    "not-a-pack",
    N_("This looks like a list of pupils or marks. If it is none, rename its columns."),
)
NOTHING = error(
    "no-questions",
    N_("Nothing in this file can be played. It needs questions with answers, or pairs of words."),
)

SECOND_READING = doubt("second-reading", N_("This file can be read in more than one way."))
IRREGULAR = doubt("irregular", N_("It is not clear where a question ends and its answer begins."))
LEFT_OVER_LINES = doubt(
    "left-over-lines", N_("Much of the file was not understood ({count} lines).")
)
BROKEN_LINES = doubt("left-over-lines", N_("Some entries seem to go on in the next line."))
MANY_LEFT_OUT = doubt(
    "many-left-out", N_("Many entries are incomplete and were left out ({count}).")
)
LEFT_OVER_COLUMN = doubt("columns", N_("It is not clear what column {columns} is for."))
WHICH_COLUMNS = doubt("columns", N_("More than two columns could be question and answer."))
UNKNOWN_HEADER = doubt("columns", N_("The headings do not say that this is something to learn."))
COLUMNS_CHANGED = doubt("columns", N_("The columns that you chose are no longer there."))
NO_KEY_COLUMN = doubt("columns", N_("No column says which option is right, so the first is taken."))
FIRST_IS_TAKEN = doubt("key", NO_KEY_COLUMN.text)
NO_ANSWER_COLUMN = doubt("columns", N_("No column seems to hold the answers."))
KEY_CONFLICT = doubt("key", N_("The answer key does not agree with the questions."))
MARKS_UNCLEAR = doubt("key", N_("The marked options could be the wrong ones."))
KEY_UNCLEAR = doubt("key", N_("The key’s numbers could be the answers, or the options’ places."))
TO_BE_SORTED = doubt(
    "to-be-sorted", N_("What stands side by side here may still have to be matched or sorted.")
)
CATEGORIES = doubt(
    "to-be-sorted", N_("A table’s headings are taken for groups, into which pupils sort.")
)
PROMPTS_REPEAT = doubt("repeats", N_("The same question comes with different answers."))
ANSWERS_REPEAT = doubt("repeats", N_("Most questions have the same few answers."))
LABELS = doubt("labels", N_("The entries look like the labels of a form or a plan."))
NUMBERS = doubt("labels", N_("The questions are only numbers."))
PHONETICS = doubt("phonetics", N_("The entries look like phonetics or word classes."))
OPTION_LETTERS = doubt("option-letters", N_("The entries look like the options of a quiz."))
NOT_TERMS = doubt("irregular", N_("The lines may be sentences or pairs rather than single terms."))
PORTRAITS = doubt("private", N_("The pictures may show pupils, with their names."))
PRIVATE = doubt("private", N_("The entries look like people, marks or passwords."))
DELETED_BEFORE = doubt("private", N_("A pack of this name was deleted for good."))
LACKS_MEDIA = doubt(
    "lacks-media",
    N_("A question needs a picture, a sound or a formula that the cabinet cannot show."),
)
LACKS_FILES = doubt(
    "lacks-media", N_("Many pictures or sounds are missing or cannot be used ({count}).")
)
OLD_EXCEL_PICTURES = doubt(
    "lacks-media", N_("Pictures cannot be taken from an old Excel file. Save it as .xlsx.")
)
SPOKEN_COLUMN = doubt(
    "columns",
    N_("A table’s column “{text}” is shown, not spoken. For spoken text, fill in the template."),
)
WHOSE_PICTURE = doubt("lacks-media", N_("It is not clear which question a picture belongs to."))
NEEDS_ITS_TEXT = doubt(
    "lacks-media", N_("The questions may be about a text that pupils would not see.")
)
NEEDS_ITS_TABLE = doubt(
    "lacks-media", N_("A question has a table, which pupils would get as one line.")
)
NEEDS_ITS_MARKS = doubt(
    "lacks-media", N_("A question is about underlined or bold words, which would not stand out.")
)
NOT_ANSWERS = doubt("labels", N_("The answers look like hints, instructions or lists of options."))
GARBLED_TEXT = doubt("garbled-text", N_("Some letters look damaged. Save the file as UTF-8."))
UNKNOWN_SCRIPT = doubt(
    "unknown-script", N_("The cabinet’s font lacks this file’s script or signs.")
)

LEFT_OVER = skipped(
    "not-understood", N_("“{text}” was not understood. Write it like the other entries.")
)
GAPS_DIFFER = skipped(
    "broken-entry",
    N_("The key does not have one answer for each gap of “{text}”. Put commas between them."),
)
ERROR_CELL = skipped("broken-entry", N_("Cell {cell} shows an error. Mend it, or type its text."))
NEEDS_FORMULA = skipped(
    "needs-formula",
    N_("This question has a formula that cannot be shown. Write it in plain characters."),
)
NO_PROMPT = skipped("no-question", N_("“{text}” has no question. Add one."))
NO_ANSWER = skipped("no-answer", N_("“{text}” has no answer. Add one."))
EMPTY = skipped("no-question", N_("This entry has no text. Add some, or remove it."))
NO_RIGHT_OPTION = skipped(
    "no-answer", N_("No option of “{text}” is marked as right. Mark one that exists.")
)
NO_WRONG_OPTION = skipped("no-wrong", N_("Every option of “{text}” is right. Add a wrong one."))
SEVERAL_TICKS = skipped(
    "several-right",
    N_("The right options of “{text}” depend on each other. Make one option enough."),
)
UNCLEAR_ORDER = skipped(
    "broken-entry",
    N_("The order of “{text}” is not clear. List all its steps in the right order."),
)
TWO_KINDS = skipped(
    "broken-entry", N_("“{text}” can have an answer, an order or groups. Keep only one of them.")
)
TOO_MANY_ITEMS = skipped("too-long", N_("This question has {count} items. Keep at most {limit}."))
OPEN_QUESTION = skipped(
    "not-playable",
    N_("“{text}” is an essay or a plain text, with nothing to judge. Give it an answer."),
)
OTHER_TYPE = skipped(
    "not-playable",
    N_("Questions of the type “{text}” cannot be played. Make it a choice or a short answer."),
)
NO_NUMBER = skipped(
    "not-playable", N_("“{text}” has an answer or a tolerance that is no number. Give it one.")
)
INEXACT = skipped("not-playable", N_("“{text}” accepts a range of answers. Give it exact ones."))
NEEDS_PICTURE = skipped(
    "needs-picture",
    N_(
        "The cabinet cannot take this question’s chart, drawing, picture or video from the file."
        " Put a screenshot in its place."
    ),
)
SEVERAL_PICTURES = skipped(
    "needs-picture", N_("This question has several pictures or sounds. Join them into one.")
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
WORDS_WITHOUT_MEDIA = warning(
    "picture-dropped",
    N_("Words are asked without their pictures or sounds, which are missing or cannot be used."),
)
WHOSE_RECORDING = warning(
    "unused-recordings",
    N_(
        "Recordings are not played, since they may say the answer. Head their column after the"
        " one that they say, such as “Word audio” beside “Word”."
    ),
)
FIRST_ROW = warning(
    "first-row",
    N_("“{text}” is taken for a heading. If it is an entry, put “Question” and “Answer” above it."),
)
UNUSED_COLUMNS = warning(
    "unused-columns",
    N_("These columns are not used: {columns}. Wrong answers need a heading such as “Wrong”."),
)
HIDDEN_SHEET = warning(
    "unused-sheet", N_("The hidden sheet “{text}” is left out. Show it if it is to be played.")
)
UNUSED_SHEET = warning(
    "unused-sheet", N_("A sheet is left out. Give it questions and answers if it is to be played.")
)

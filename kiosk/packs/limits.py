"""How large a pack may be, and how far a stick is searched."""

FILE_MEGABYTES = 5
FILE_BYTES = FILE_MEGABYTES * 1024 * 1024
"""A file of text. One that holds pictures or recordings may have MEDIA_FILE_BYTES."""
MEDIA_FILE_MEGABYTES = 100
MEDIA_FILE_BYTES = MEDIA_FILE_MEGABYTES * 1024 * 1024
MOODLE_BYTES = 30 * 1024 * 1024
"""A Moodle XML file with the pictures and recordings in it. Its text has FILE_BYTES."""
PDF_BYTES = OLD_EXCEL_BYTES = 50 * 1024 * 1024
"""Their readers hold them several times over."""
ZIP_BYTES = 4000 * 1024 * 1024
"""A pack with its files as a zip, packed or unpacked. It is read from the disk piece by piece."""
ZIP_DEPTH = 20
ZIP_DOCUMENTS = 20
"""The files of a zip that are tried as its pack."""
UNPACKED_MEGABYTES = 50
UNPACKED_BYTES = UNPACKED_MEGABYTES * 1024 * 1024
QUESTIONS = 10_000
LINES = 20 * QUESTIONS
ROWS, COLUMNS = 2 * QUESTIONS, 60
PAGES = 100
"""The most pages that a PDF may have."""
TRAINERS = 8

MEDIA = 1000
"""Different pictures and recordings in a pack."""
PREPARED_MEGABYTES = 80
PREPARED_BYTES = PREPARED_MEGABYTES * 1024 * 1024
"""All of a pack's pictures and recordings, as they are stored."""
MEDIUM_MEGABYTES = 80
MEDIUM_BYTES = MEDIUM_MEGABYTES * 1024 * 1024
"""The file of one picture or recording."""
MEGAPIXELS = 65
WEBP_MEGAPIXELS = 17
"""Its decoder holds a picture four times over."""
SVG_BYTES = 10 * 1024 * 1024
PICTURE_SIZE = (640, 360)
"""What a picture is scaled to fit."""

PROMPT = 600
"""Characters in a prompt, an explanation or any other line."""
ANSWER = 300
SUBJECT = 40
"""Characters in the subject that a teacher types for an import."""
COMFORTABLE_TYPING = 40
"""A longer answer is typed only where no other form is possible."""
SENTENCE_CARDS = 30
POOL_CARDS = 60
"""Cards on the table for one question, with alternatives and extras."""
LIST_ENTRIES = 100
FEWEST_STEPS, STEPS = 3, 8
FEWEST_BINS, BINS = 2, 4
ITEMS_DEALT = 8
"""Of a question's items to sort, so many are drawn each time."""

WORD_SLOTS = 60
"""Characters of a word to be guessed, with Ä counted as AE."""

FEWEST_QUESTIONS = 8
ENOUGH_QUESTIONS = 20
GREETINGS = 5
WRONG_OPTIONS = 3
LETTERED_OPTIONS = 26

STICK_DEPTH = 4
STICK_ENTRIES = 20_000

DRILLS = 1000
"""Drill lines in a pack."""
DRILL_SUMS = 100
"""The most questions that one such line gives."""
DRILL_NUMBERS, DRILL_BRACKETS = 20, 10
"""Numbers and ranges in a line, and brackets inside each other."""
DRILL_DIGITS = 15
"""In any number of a sum, in its result, and on the way there."""

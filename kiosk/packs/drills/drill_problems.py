"""What can be wrong with a drill. Curly brackets in a message are doubled."""

from kiosk.base.i18n import N_
from kiosk.packs.problems import (
    QUESTION_OUTSIDE,
    TEXT_TOO_LONG,
    TOO_MANY_QUESTIONS,
    error,
    skipped,
    warning,
)

_BAD, _EMPTY, _TOO_LONG = "bad-drill", "no-sums", TEXT_TOO_LONG.code

NOT_UNDERSTOOD = skipped(
    _BAD,
    N_(
        "The drill is not understood from “{text}” on. Write numbers with a sign between them,"
        " such as {{2..10}} × 7."
    ),
)
UNFINISHED = skipped(_BAD, N_("The drill ends after “{text}”. Add the number that is missing."))
OPEN_BRACKET = skipped(
    _BAD, N_("The bracket at “{text}” has no partner. Add the other one, or remove it.")
)
BAD_RANGE = skipped(
    _BAD,
    N_("“{text}” is no range or list. Write {{2..10}}, {{2; 5; 10}} or {{10, 20, ..., 100}}."),
)
BARE_RANGE = skipped(
    _BAD, N_("A range or list needs curly brackets. At “{text}”, write it like {{2..10}}.")
)
HAS_A_RESULT = skipped(
    _BAD, N_("The cabinet works out the result itself. Remove “{text}” from the drill.")
)
BARE_PERCENT = skipped(
    _BAD, N_("At “{text}” it is not clear what the percentage is of. Write it like 10 % of 50.")
)
UNCLEAR_FRACTION = skipped(
    _BAD, N_("The fraction before “{text}” can be read in two ways. Put it in round brackets.")
)
NOTHING_TO_DO = skipped(
    _BAD, N_("This drill has nothing to work out. Add a sign and a number, such as × 7.")
)
OUTSIDE = skipped(
    QUESTION_OUTSIDE.code,
    N_("This drill belongs to no trainer. Move it below a line such as “=== TRAINER 1 ===”."),
)
TOO_MANY_NUMBERS = skipped(
    _TOO_LONG, N_("This drill has more than {limit} numbers and ranges. Shorten it.")
)
TOO_MANY_BRACKETS = skipped(
    _TOO_LONG, N_("This drill has more than {limit} brackets inside each other. Remove some.")
)
NUMBER_TOO_LONG = skipped(
    _TOO_LONG, N_("“{text}” has more than {limit} digits. Use a shorter number.")
)

UNEVEN = skipped(
    _EMPTY,
    N_(
        "This drill gives no question, since no division comes out even. Change the numbers,"
        " or write one as a decimal, such as 4.0, to allow any result."
    ),
)
BELOW_ZERO = skipped(
    _EMPTY,
    N_(
        "This drill gives no question, since the subtraction goes below zero. Put the larger"
        " numbers first, or use a negative number to allow any result."
    ),
)
NONE_FOUND = skipped(
    _EMPTY,
    N_(
        "This drill gives no question, since the search met no sum that works out."
        " Use smaller ranges."
    ),
)
BY_ZERO = skipped(
    _EMPTY, N_("This drill gives no question, since it divides by zero. Use another divisor.")
)
TOO_LARGE = skipped(
    _EMPTY,
    N_(
        "This drill gives no question, since its results have more than {limit} digits."
        " Use smaller numbers."
    ),
)
BAD_POWER = skipped(
    _EMPTY,
    N_("This drill gives no question. Use whole numbers as exponents, and do not ask for 0⁰."),
)
BAD_MIXED_NUMBER = skipped(
    _EMPTY,
    N_(
        "This drill gives no question. In a mixed number such as 1 2/3, make the fraction"
        " less than 1."
    ),
)

TOO_MANY_DRILLS = error(
    TOO_MANY_QUESTIONS.code,
    N_("The pack has more than {limit} drills. Join some with ranges, or split the pack."),
)
TOO_MUCH_SEARCHING = error(
    "slow-drills",
    N_(
        "The drills up to here take too long, since few of their sums come out even."
        " Use smaller ranges, or split the pack."
    ),
)

READ_IN_STEPS = warning(
    "unclear-number",
    N_("“{text}” is read as counting on in equal steps. If it is not, write the range first."),
)
READ_AS_A_RANGE = warning(
    "unclear-number",
    N_("“{text}” is read as a number and a range. For equal steps, write {{1, 3, ..., 9}}."),
)
READ_AS_A_LIST = warning(
    "unclear-number",
    N_(
        "“{text}” is read as the list {list}. To be clear, put ; between the entries,"
        " as in {{2; 5}} or {{0,5; 1,5}}."
    ),
)
READ_AS_A_DECIMAL = warning(
    "unclear-number",
    N_("“{text}” is read as a decimal. If it is two numbers, put ; between them."),
)
READ_AS_THOUSANDS = warning(
    "unclear-number",
    N_("“{text}” is read as {number}. If it is a decimal, write {decimal}."),
)
NOT_READ_AS_THOUSANDS = warning(
    "unclear-number",
    N_("“{text}” is read as a decimal. If it is not, write {number}."),
)
SOME_TOO_LARGE = warning(
    "sums-left-out",
    N_("Sums with more than {limit} digits in a result are left out. Use smaller numbers."),
)
FEW_FOUND = warning(
    "sums-left-out",
    N_("Sums that work out are rare here, and the search ended at {count}. Use smaller ranges."),
)
ENDLESS_DECIMAL = warning(
    "endless-decimal",
    N_(
        "A result such as {text} is written as a fraction, since its decimals never end."
        " If pupils do not know fractions yet, use other divisors."
    ),
)

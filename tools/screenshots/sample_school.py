"""The made-up classes and teacher's files that the guide's pictures show."""

from pathlib import Path
from random import Random

from tests.classroom import Classroom
from tests.packs.imports.documents import word_quiz
from tests.packs.imports.reading import workbook
from tests.school import School

EXAMPLES = Path(__file__).parents[2] / "packs"
CLASS = "6b"
NICKNAMES = ("Ada", "Ben", "Cleo", "Dino", "Emi", "Finn", "Gigi", "Hugo", "Isa", "Jo", "Kim", "Leo")
NEW_CLASS = "5a"
NEW_NICKNAMES = ("Mia", "Nico", "Oli", "Pia", "Rafi", "Sam", "Tess", "Uli", "Vivi", "Yuna")

_QUIZ = {
    "en": (
        ("Which of these animals is a mammal?", 1, "shark", "dolphin", "trout"),
        ("How many legs has a spider?", 2, "four", "six", "eight"),
        ("What does a tadpole become?", 0, "a frog", "a fish", "a beetle"),
        ("Which bird cannot fly?", 1, "owl", "penguin", "swallow"),
        ("What do bees collect?", 0, "nectar", "seeds", "leaves"),
        ("Which animal hibernates?", 2, "fox", "deer", "hedgehog"),
    ),
    "de": (
        ("Welches Tier ist ein Säugetier?", 1, "Hai", "Delfin", "Forelle"),
        ("Wie viele Beine hat eine Spinne?", 2, "vier", "sechs", "acht"),
        ("Was wird aus einer Kaulquappe?", 0, "ein Frosch", "ein Fisch", "ein Käfer"),
        ("Welcher Vogel kann nicht fliegen?", 1, "Eule", "Pinguin", "Schwalbe"),
        ("Was sammeln Bienen?", 0, "Nektar", "Samen", "Blätter"),
        ("Welches Tier hält Winterschlaf?", 2, "Fuchs", "Reh", "Igel"),
    ),
}
_FOOD = (
    ("bread", "Brot", "pain"),
    ("milk", "Milch", "lait"),
    ("cheese", "Käse", "fromage"),
    ("apple", "Apfel", "pomme"),
    ("egg", "Ei", "œuf"),
)
QUIZ_TITLE = {"en": "Animals", "de": "Tiere"}
_FOLDER = {"en": "packs", "de": "pakete"}


def quiz_file(language: str, questions: int) -> dict[str, bytes]:
    """A Word quiz that loads by itself. With more questions it is an update."""
    path = f"{_FOLDER[language]}/{QUIZ_TITLE[language]}.docx"
    return {path: word_quiz(*_QUIZ[language][:questions])}


def file_in_doubt(language: str) -> dict[str, bytes]:
    """Three languages: the cabinet cannot know which two are meant."""
    name, *headings = {
        "en": ("Food", "English", "German", "French"),
        "de": ("Essen", "Englisch", "Deutsch", "Französisch"),
    }[language]
    return {f"{_FOLDER[language]}/{name}.xlsx": workbook(tuple(headings), *_FOOD)}


def class_list(language: str) -> dict[str, bytes]:
    name, *headings = {
        "en": ("Class list", "First name", "Class"),
        "de": ("Klassenliste", "Vorname", "Klasse"),
    }[language]
    rows = (headings, *((nickname, NEW_CLASS) for nickname in NEW_NICKNAMES))
    return {f"{name}.csv": "\n".join(map(";".join, rows)).encode()}


def stock_examples(room: Classroom) -> None:
    files = sorted(EXAMPLES.glob("*.txt"))
    room.stock(*(file.read_text(encoding="utf-8") for file in files), shipped=True)


def _typos(answer: str) -> tuple[str, ...]:
    """A letter is left out, or doubled."""
    return answer[:1] + answer[2:], answer[:-1] + answer[-2:]


def add_class_with_results(room: Classroom) -> School:
    """Two pupils struggle, the second topic is hard for all, and the last pupil has not played."""
    school = School(room.database).stock((EXAMPLES / "english-6.txt").read_text(encoding="utf-8"))
    rng, questions = Random(6), school.pack.recorded()
    for nickname in NICKNAMES:
        pupil = school.enrol(nickname, CLASS)
        skill = 0.3 if nickname in ("Dino", "Jo") else rng.uniform(0.75, 0.95)
        for topic in () if nickname == NICKNAMES[-1] else (0, 1, 2, 0, 1):
            answers = []
            written = [q for q in school.pack.topics[topic].questions if not q.items]
            for question in rng.sample(written, 12):
                knows = rng.random() < skill - 0.25 * (topic == 1)
                slip = rng.choice(question.wrong or _typos(question.answer))
                answers.append((questions.index(question), question.answer if knows else slip))
            school.visit(pupil, *answers, score=100 * rng.randrange(4, 12), seconds=200)
    room.reload()
    return school

"""Data to measure with. None of it touches the cabinet's own data."""

import io
import shutil
from itertools import count
from pathlib import Path

from kiosk.app.bench.floor_save import put_a_pupil_on_a_floor
from kiosk.reports.example import example_folder, load_example
from kiosk.storage.database import Database

_TOPICS = 8


def pack_of(questions: int) -> bytes:
    lines = [f"PACK: Sums\nID: sums-{questions}\nSUBJECT: Mathematics"]
    for topic in range(1, _TOPICS + 1):
        lines.append(f"=== TRAINER {topic} ===\nNAME: Ada\nTOPIC: Adding {topic}\nHELLO: Hello!")
        for n in range(questions // _TOPICS):
            wrong = " | ".join(str(n + topic + off) for off in (1, 2, 10))
            lines.append(f"QUESTION: What is {n} + {topic}?\nANSWER: {n + topic}\nWRONG: {wrong}")
    return "\n\n".join(lines).encode()


def word_quiz_of(questions: int) -> bytes:
    import docx  # late, since it would count in the cabinet's memory

    document, file = docx.Document(), io.BytesIO()
    for n in range(1, questions + 1):
        options = (f"{letter}) {2 * n + off}" for off, letter in enumerate("ABCD"))
        for line in (f"{n}. What is {n} + {n}?", *options, "Answer: A"):
            document.add_paragraph(line)
    document.save(file)
    return file.getvalue()


def table_of(number: int) -> str:
    rows = (f"What is {number} times {n}?;{number * n}\n" for n in range(1, 31))
    return "Question;Answer\n" + "".join(rows)


class School:
    """Data folders with the example class, which has played the English pack for some weeks."""

    def __init__(self, scratch: Path) -> None:
        self._scratch, self._numbers = scratch, count()
        load_example(scratch, "en")
        with Database(example_folder(scratch)) as database:
            put_a_pupil_on_a_floor(database)

    def new_place(self) -> Path:
        return self._scratch / str(next(self._numbers))

    def folder(self, *, times_the_answers: int = 1) -> Path:
        folder = self.new_place()
        shutil.copytree(example_folder(self._scratch), folder)
        with Database(folder) as database, database.writing():
            database.run("UPDATE revisions SET shipped = 1")  # attract mode demonstrates only those
            database.run("CREATE TEMP TABLE again AS SELECT * FROM answers")
            for _ in range(times_the_answers - 1):
                database.run("UPDATE again SET id = hex(randomblob(16))")
                database.run("INSERT INTO answers SELECT * FROM again")
        return folder

"""A school's year of data, and what one more day writes to the card."""

from collections.abc import Iterator
from pathlib import Path
from random import Random

from kiosk.app.bench.school import pack_of
from kiosk.base.controls import ticks
from kiosk.base.i18n import translator
from kiosk.base.jobs import Jobs
from kiosk.engine.audio import Silence
from kiosk.games.island.rules.save import IslandSave
from kiosk.learning.journal import new_id
from kiosk.packs.reading import read_pack
from kiosk.session.backup_service import BackupService
from kiosk.session.store import Store
from kiosk.session.visit import Visit
from kiosk.shell.notices import Notices
from kiosk.storage.backup.own_backups import check_and_back_up
from kiosk.storage.database import Database
from kiosk.storage.packs.library import Library
from kiosk.storage.pupils.history import PlayContext
from kiosk.storage.pupils.players import Player, Roster

PUPILS, PACKS, ANSWERS = 300, 200, 200_000
_CLASS_SIZE, _QUESTIONS, _PACKS_A_CLASS = 25, 160, 20
_A_VISIT, _A_ROUND = 20, 5
_VISITS_A_DAY, _DAY_TICKS = 50, ticks(8 * 3600)


def fill_with_a_year(folder: Path, answers: int = ANSWERS) -> None:
    """Fill a data folder. With fewer `answers`, the number of packs shrinks in proportion."""
    rng, source = Random(1), pack_of(_QUESTIONS)
    with Database(folder) as database:
        database.run("PRAGMA synchronous = OFF")
        library = Library(database)
        for number in range(max(1, PACKS * answers // ANSWERS)):
            text = source.replace(b"ID: sums", f"ID: {number}".encode())
            library.add(read_pack(text), f"{number}.txt")
        pupils = [Player(f"Pupil {n:03}", "fox", f"{n // _CLASS_SIZE}a") for n in range(PUPILS)]
        Roster(database).add(*pupils)
        packs = library.catalogue()
        questions = {p.key: [q.id for q in library.load(p.revision).recorded()] for p in packs}
        for _ in range(answers // _A_VISIT):
            number = rng.randrange(PUPILS)
            place = number // _CLASS_SIZE * _PACKS_A_CLASS + rng.randrange(_PACKS_A_CLASS)
            pack = packs[place % len(packs)]
            context = PlayContext(new_id(), pupils[number].id, pack.key, pack.revision)
            with database.writing():
                for table, row in _rows_of_a_visit(
                    context, rng.sample(questions[pack.key], _A_VISIT)
                ):
                    database.insert(table, row | database.stamp())


def _rows_of_a_visit(
    context: PlayContext, questions: list[str]
) -> Iterator[tuple[str, dict[str, object]]]:
    yield "visits", {"id": context.visit, "player": context.player}
    own = context.columns() | {"game": "island", "ticks": 600}
    for number, question in enumerate(questions):
        if number % _A_ROUND == 0:
            played = new_id()
            result = {"mode": "", "finished": True, "score": 900, "details": "{}"}
            yield "rounds", own | result | {"id": played}
        answer = {
            "form": "typed",
            "given": "12",
            "correct": number % 4 > 0,
            "odds": 100,
            "help": "",
        }
        yield "answers", own | answer | {"id": new_id(), "round": played, "question": question}


def megabytes_written_in_a_day(folder: Path) -> float:
    """Measure a day from switch-on, with 1,000 answers on the island, which saves after each.

    It works only on Linux.
    """
    check_and_back_up(folder, "yesterday")
    rng, before = Random(2), _bytes_written()
    with Database(folder) as database:
        store = Store(database, Jobs(threaded=False))
        backups = BackupService(store, Jobs(threaded=False), Notices(Silence()))
        _ = translator("en")
        store.refresh()
        backups.check()
        for tick in range(_DAY_TICKS):
            store.update()
            backups.update(_, nobody_playing=True)
            if tick % (_DAY_TICKS // _VISITS_A_DAY) == 0:
                _play_a_visit(store, rng)
    return (_bytes_written() - before) / 1e6


def _play_a_visit(store: Store, rng: Random) -> None:
    visit = Visit(store, rng.choice(store.snapshot.players))
    tutor = visit.load_tutor(rng.choice(store.snapshot.packs))
    save = IslandSave("fox")
    save.fit(tutor.pack.topics)
    for _round in range(_A_VISIT // _A_ROUND):
        tutor.begin_round("island")
        for _answer in range(_A_ROUND):
            task = tutor.draw(rng.choice(tutor.pack.topics), rng)
            given = task.rules.solution(task.question, task.pieces) if rng.random() < 0.75 else "0"
            tutor.report(task, task.rules.read_stored(given), ticks(10))
            save.experience += 10
            tutor.keep("island", save.to_save())
        tutor.end_round(finished=True, score=900, ticks=ticks(60), details={})
    visit.end()


def _bytes_written() -> int:
    """What this process and its ended children have handed to the system for writing.

    `write_bytes` would not do: a new kernel counts up to 2 MB for a change to one page, though it
    writes only that page.
    """
    return int(Path("/proc/self/io").read_text().split("wchar:")[1].split()[0])

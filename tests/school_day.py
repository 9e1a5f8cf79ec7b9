"""A school day with the monkey, and what must hold all through it."""

import gc
import logging
import os
import shutil
import sys
import time
from collections import Counter
from itertools import cycle, groupby, islice
from operator import itemgetter
from pathlib import Path
from random import Random
from typing import NamedTuple

import pygame

from kiosk.base import settings
from kiosk.base.controls import Button, ticks
from kiosk.base.folders import examples_folder
from kiosk.base.formulas import has_formula
from kiosk.engine.scenes import SCREEN
from kiosk.games.classquiz.scenes.menu import QuizMenu
from kiosk.games.classquiz.scenes.quiz import QuizScene
from kiosk.hardware.cards.scripted import ScriptedCards
from kiosk.shell.interruptions import WARNING_TICKS
from kiosk.shell.title import Title
from kiosk.storage.backup.inspection import Depth, inspect
from kiosk.storage.backup.repair import incidents
from kiosk.storage.database import DamagedError
from kiosk.storage.packs.library import Library
from kiosk.storage.pin import Lock
from kiosk.teacher.maintenance.wizard import TIMEOUT_TICKS, Wizard
from kiosk.teacher.pin.prompt import PinPrompt
from tests.classroom import Classroom
from tests.monkey import KEEN, PIN, WAYS, Monkey
from tests.stale import Display
from tests.timetable import begin_period, fill_school

MINUTE, PERIOD = ticks(60), ticks(30 * 60)
DRAW_EVERY = 23
"""A prime, so that it meets every phase of an animation."""
SAMPLE_EVERY = 5 * MINUTE
"""The island holds up to 19,000 blocks until another game starts, so samples must be frequent."""
LEAVING_TICKS = 2 * MINUTE
FLAT = (12, 15_000)
"""The megabytes and blocks that memory may grow by in the day's second half, which has no restart.

It leaves room for a game's art that is first needed late, of which hangman's is 8 MB.
"""
FILLING = (50, 40_000)
"""The allowed growth for less than a whole day, when the caches are still filling."""

_TEACHERS_QUERIES = (
    "SELECT pin, recovery FROM lock",
    "SELECT * FROM settings",
    "SELECT * FROM events",
    "SELECT * FROM corrections",
    "SELECT * FROM assignments",
)


class FaultError(Exception):
    """One of the day's checks has failed."""


class MemoryUse(NamedTuple):
    megabytes: float
    """The resident memory, which includes the pictures."""
    blocks: int
    """Python's own small objects, which show a slow leak sooner."""

    @classmethod
    def now(cls):
        gc.collect()
        pages = int(Path("/proc/self/statm").read_text().split()[1])
        return cls(pages * os.sysconf("SC_PAGE_SIZE") / 2**20, sys.getallocatedblocks())


class _Errors(logging.Handler):
    """Collects logged errors. The cabinet survives exceptions and failed writes, but logs each."""

    def __init__(self):
        super().__init__(logging.ERROR)
        self.texts = []

    def emit(self, record):
        self.texts.append(self.format(record))


def _is_a_quiz(scene):
    return isinstance(scene, QuizScene | QuizMenu)


class Day:
    """`run` raises FaultError. The seed decides what the day begins with."""

    def __init__(self, folder, seed, hours, *, haste=1, slack=None):
        """With `haste`, things happen that many times as often. Memory may grow by `slack`."""
        self.seed, self.length, self._haste = seed, ticks(hours * 3600), haste
        self._slack = slack or (FLAT if hours >= 8 else FILLING)
        self.tick = 0
        self.kinds, self.abandoned, self.left = set(), set(), set()
        self.scenes = set()
        """The classes of the scenes that were met."""
        self.counts, self.memory_samples = Counter(), []
        self._rng, self._errors = Random(seed), _Errors()
        self._canvas = pygame.Surface(SCREEN.size)
        self._display = Display()
        self._invited = False
        self._teachers_ways = cycle([None, *WAYS[:3], None, *WAYS[3:6], None, *WAYS[6:]])
        """None stands for a quiz."""
        self._scene = self._kind = None
        gc.freeze()  # or each sample would go through all that was imported
        self.room = Classroom(folder, language=None, switch=lambda power: False)
        self.monkey = Monkey(self.room, self._rng)

    def run(self):
        logging.getLogger("kiosk").addHandler(self._errors)
        try:
            self._fill_school()
            self._live()
            self._restart(cut=True)
            self.answers = dict(self._rows("SELECT game, count(*) FROM answers GROUP BY game"))
            self._check_memory()
            self.questions = Counter(self._traits_of_the_answered())
        finally:
            logging.getLogger("kiosk").removeHandler(self._errors)
            self.room.switch_off()
            gc.unfreeze()
        return self

    def _live(self):
        rng, monkey, self._behaviour = self._rng, self.monkey, iter(())
        for tick in range(self.length):
            self.tick = tick
            if self.tick % (PERIOD // self._haste) == 0:
                self._next_period()
            if self.tick % min(self.length // 16, SAMPLE_EVERY) == 0:
                self.memory_samples.append(MemoryUse.now())
            roll = rng.random() * MINUTE / self._haste
            if roll < 1 / 3:
                self.counts["sticks"] += monkey.swap_stick()
            elif roll < 2 / 3:
                self.counts["controllers"] += monkey.swap_controller()
            elif roll < 2 / 3 + 1 / 20 and self.tick < self.length // 2:
                self._restart(cut=rng.random() < 0.5)
            elif 1 < roll < 1 + 1 / 5:
                self.counts["cameras"] += monkey.swap_camera()
            while next(self._behaviour, self) is self:
                self._turn_to(self._any_behaviour())
            self.room.cabinet.tick()
            self._look()
        self.memory_samples.append(MemoryUse.now())

    def _fault(self, what):
        time_of_day = time.strftime("%H:%M:%S", time.gmtime(self.tick // ticks(1)))
        return FaultError(f"seed {self.seed}, {time_of_day}, at {self._kind}: {what}")

    def _rows(self, query):
        return self.room.database.run(query).fetchall()

    def _traits_of_the_answered(self):
        library, query = Library(self.room.database), "SELECT revision, question, form FROM answers"
        for revision, answers in groupby(sorted(self._rows(query)), itemgetter(0)):
            pack = library.load(revision)
            questions = {question.id: question for question in (*pack.recorded(), *pack.notes)}
            for _revision, answered, form in answers:
                question = questions[answered]
                yield form
                yield from ["picture"] * bool(question.picture or question.option_pictures)
                yield from ["sound"] * question.has_sound
                yield from ["formula"] * has_formula(question.prompt + question.answer)

    # The school

    def _fill_school(self):
        self._pack = fill_school(self.room)
        self._start_up()

    def _start_up(self):
        """What the application does after its first frame."""
        cabinet = self.room.cabinet
        cabinet.controllers.clear()  # the monkey holds the buttons itself
        cabinet.cards = ScriptedCards()
        cabinet.backups.check()
        cabinet.loader.load_examples(examples_folder())

    def _next_period(self):
        self._check_the_teachers_things()
        period, hurried = self.seed + self.counts["periods"], self._haste > 1
        self.counts["periods"] += 1
        begin_period(period, self.room.database, self._pack, self._rng, hurried=hurried)
        self._lock_up()

    def _lock_up(self):
        Lock(self.room.database).set_pin(PIN)
        self.room.cabinet.store.refresh()
        self._teachers_rows = [self._rows(query) for query in _TEACHERS_QUERIES]

    def _restart(self, *, cut):
        """After a power cut the files are as they were at that moment, with nothing closed."""
        room, data = self.room, self.room.folder / "data"
        self._check_data()
        answers = self._rows("SELECT count(*) FROM answers")
        if cut:
            shutil.copytree(data, room.folder / "cut")
        room.switch_off()
        if cut:
            shutil.rmtree(data)
            (room.folder / "cut").rename(data)
        self.monkey.let_go()
        room.seed = self._rng.random()
        room.crashes_expected = sys.maxsize  # `_look` reports them, with their cause
        room.switch_on()
        self._start_up()
        self._behaviour = iter(())
        self.counts["power cuts" if cut else "restarts"] += 1
        self._look()
        self._check_data()
        if self._rows("SELECT count(*) FROM answers") != answers:
            raise self._fault("the database lost answers in a restart")

    # What the monkey does

    def _turn_to(self, behaviour):
        self.monkey.let_go()
        self._behaviour = behaviour

    def _for(self, behaviour, shortest, longest):
        return islice(behaviour, ticks(self._rng.uniform(shortest, longest) / self._haste**0.5))

    def _any_behaviour(self):
        monkey, rng = self.monkey, self._rng
        if self._invited:
            behaviours = {
                self._for(monkey.browse(), 20, 120): 12,
                self._for(monkey.mash(), 2, 20): 4,
                self._for(monkey.poke(), 2, 20): 2,
                self._walk_away(): 1,
                self._get_out(): 2,
            }
        else:
            behaviours = {
                self._for(monkey.study(), 30, 240): 20,
                self._for(monkey.study(rng.choice(KEEN)), 240, 600): 6,
                self._for(monkey.mash(), 5, 90): 32,
                self._for(monkey.browse(), 5, 40): 6,
                self._for(monkey.poke(), 5, 40): 8,
                self._for(monkey.rattle(), 5, 60): 8,
                self._for(monkey.guess_pins(), 10, 40): 4,
                self._teach(): 5,
                self._walk_away(): 3,
                self._get_out(): 6,
                self._for(self._stay_away(), 120, 900): 1,
            }
        return rng.choices(list(behaviours), list(behaviours.values()))[0]

    def _teach(self):
        """The teacher starts a quiz, or goes to some page of the corner, and leaves the monkey."""
        yield from self._get_out()
        self._check_the_teachers_things()
        self._lock_up()  # which forgives the wrong tries
        yield
        self._invited = "at_the_prompt"
        yield from self.monkey.request_pin(PIN)
        way = next(self._teachers_ways)
        yield from self.monkey.follow(*way) if way else self.monkey.set_up_quiz()

    def _stay_away(self):
        yield from self._walk_away()
        while True:
            yield

    def _walk_away(self):
        """Stop playing, perhaps with a button stuck. The title must come back by itself."""
        kind, waited, allowed = self._kind, 0, 0
        self.monkey.hold(self._rng.choice([Button.NONE] * 16 + list(Button)))
        while not isinstance(scene := self.room.scene, Title):
            idle = ticks(self.room.cabinet.store.snapshot.settings.get(settings.IDLE))
            own = max(idle, scene.idle_ticks or 0)
            if isinstance(scene, Wizard):
                own += TIMEOUT_TICKS
            longest = (15 if _is_a_quiz(scene) else 6) * MINUTE
            allowed = max(allowed, min(own, longest) + WARNING_TICKS + ticks(5))
            if (waited := waited + 1) > allowed:
                raise self._fault(f"{kind} never times out")
            yield
        self.abandoned.add(kind)

    def _get_out(self):
        kind = self._kind
        yield from islice(self.monkey.leave(), LEAVING_TICKS)
        if not isinstance(self.room.scene, Title):
            raise self._fault(f"{kind} cannot be left")
        self.left.add(kind)

    # The checks

    def _look(self):
        """Check the cabinet after each tick."""
        scene = self.room.scene
        new, kind = scene is not self._scene, scene.kind
        changed = new or kind != self._kind
        self._scene, self._kind = scene, kind
        if changed or self.tick % DRAW_EVERY == 0:
            self.room.cabinet.draw(self._canvas)
            self.counts["frames"] += 1
        if self._display.goes_stale(self.room.cabinet):
            raise self._fault("the screen is stale")
        if self._errors.texts:
            raise self._fault(f"an error was logged: {self._errors.texts[0]}")
        if new:
            self.scenes.add(type(scene))
            self._check_the_corner(scene)
        if changed:
            self.kinds.add(kind)
            self._try_the_ways_out(kind)

    def _try_the_ways_out(self, kind):
        """Now and then, try to leave this kind of screen or let it time out.

        That way short-lived screens are tried too.
        """
        trying = getattr(self._behaviour, "__name__", "") in ("_walk_away", "_get_out", "_teach")
        if trying or self._rng.random() > 0.15:
            return
        if kind not in self.left:
            self._turn_to(self._get_out())
        elif kind not in self.abandoned and not _is_a_quiz(self._scene):  # that takes too long
            self._turn_to(self._walk_away())

    def _check_the_corner(self, scene):
        """The PIN pad is outside it, and so is the wizard for a controller that does not work."""
        if isinstance(scene, Title | QuizScene):
            if self._invited:
                self._invited = False
                self._lock_up()
        elif isinstance(scene, Wizard):
            if not self._invited and any(pad.usable for pad in scene.subjects):
                raise self._fault("a way into the teacher's corner")
        elif type(scene).__module__.startswith("kiosk.teacher") and type(scene) is not PinPrompt:
            if not self._invited:
                raise self._fault("a way into the teacher's corner")
            self.counts["teachers"] += self._invited == "at_the_prompt"
            self._invited = True

    def _check_the_teachers_things(self):
        now = [self._rows(query) for query in _TEACHERS_QUERIES]
        if self.tick and not self._invited and now != self._teachers_rows:
            raise self._fault("something of the teacher's corner changed without the PIN")

    def _check_data(self):
        self._check_the_teachers_things()
        cabinet = self.room.cabinet
        try:
            inspect(self.room.database, Depth.THOROUGH)
        except DamagedError as error:
            raise self._fault(f"the database is damaged: {error}") from error
        if incidents(self.room.database) or cabinet.backups.damaged or cabinet.store.in_memory:
            raise self._fault("the database was repaired or given up")

    @property
    def growth(self):
        """The lowest sample of the day's last eighth, minus the lowest of its third quarter."""
        samples, eighth = self.memory_samples, len(self.memory_samples) // 8
        early, late = samples[4 * eighth : 6 * eighth], samples[7 * eighth :]
        return MemoryUse(*(min(w[n] for w in late) - min(w[n] for w in early) for n in range(2)))

    def _check_memory(self):
        if any(grown > most for grown, most in zip(self.growth, self._slack, strict=True)):
            raise self._fault(f"memory grows: {self.summary()}")

    def summary(self):
        counts = ", ".join(f"{count} {name}" for name, count in sorted(self.counts.items()))
        answers = ", ".join(f"{game} {count}" for game, count in self.answers.items())
        return (
            f"{len(self.kinds)} kinds of screen ({len(self.left)} left,"
            f" {len(self.abandoned)} timed out); answers: {answers}; {counts};"
            f" {self.memory_samples[-1].megabytes:.0f} MB,"
            f" second half {self.growth.megabytes:+.1f} MB"
            f" and {self.growth.blocks:+} blocks"
        )

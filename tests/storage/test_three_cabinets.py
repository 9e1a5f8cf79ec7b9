"""Three cabinets play, buy, quiz, merge doubles, correct, change the year, erase and restore."""

import os
import tempfile
from contextlib import contextmanager
from dataclasses import replace
from itertools import count, permutations
from pathlib import Path

from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from kiosk.learning.belongings import Belongings
from kiosk.learning.wardrobe import THINGS, Slot
from kiosk.packs.corrections import Correction
from kiosk.storage.backup.inspection import Depth, inspect
from kiosk.storage.backup.transfer.document import write_backup
from kiosk.storage.backup.transfer.restoring import restore
from kiosk.storage.database import Database
from kiosk.storage.linked_ids import groups_of
from kiosk.storage.packs.corrections import load_corrections, store_correction
from kiosk.storage.pupils.admin import PupilAdmin
from kiosk.storage.pupils.card_numbers import card_numbers
from kiosk.storage.pupils.classes import load_classes
from kiosk.storage.pupils.doubles import links_in
from kiosk.storage.pupils.earnings import Wordings, load_purse
from kiosk.storage.pupils.erasing import Eraser
from kiosk.storage.pupils.players import Roster
from kiosk.storage.pupils.school_years import begin_year, moved_up
from kiosk.storage.pupils.statistics import pack_totals
from tests.samples import pack_text
from tests.school import School
from tests.storage.quizzes import Quiz, held_in, numbers
from tests.storage.visits import sign_in

CABINETS, ANY = st.integers(0, 2), st.integers(0, 11)
GIVEN = st.sampled_from(["went", "goed", "gone"])


class Cabinet(School):
    def __init__(self):
        super().__init__(Database(None))
        self.stock(pack_text())
        self.must_keep, self.erased = set(), set()
        """The answers that it must have, and those that it must never have again."""
        self.gone, self.steps = set(), set()
        self.owned = set()
        """Who had which gain, and which visit's coins, after the step before."""

    def table(self, name):
        return set(self.database.run(f"SELECT * FROM {name}"))

    def possessions(self):
        coins = self.database.run("SELECT player, visit, coins FROM earnings")
        return {*coins, *self.database.run("SELECT player, kind, name FROM gains")}

    def purse(self, pupil):
        return load_purse(self.database, pupil, Belongings(), Wordings(self.database))

    def heirs(self):
        """For each id that a pupil here has had, the one that they have now."""
        now = set(self.database.column("SELECT id FROM players"))
        groups = groups_of(now, links_in(self.database))
        return {one: min(group & now) for group in groups for one in group}

    def answers(self):
        return set(self.database.column("SELECT id FROM answers"))

    def pupil(self, number):
        pupils = sorted(Roster(self.database).players(), key=lambda pupil: pupil.nickname)
        return pupils[number % len(pupils)] if pupils else None

    def expect_erased(self, condition, value):
        ids = self.database.column(
            f"SELECT a.id FROM answers a JOIN players p ON p.id = player WHERE {condition}", value
        )
        self.gone |= {*self.database.column(f"SELECT id FROM players p WHERE {condition}", value)}
        self.must_keep -= set(ids)
        self.erased |= set(ids)

    def as_the_teacher_sees_it(self):
        pupils = sorted((p.nickname, p.class_name) for p in Roster(self.database).players())
        corrections = load_corrections(self.database, self.pack)
        held = {
            own.name: {
                activity.id: (activity.finished, asked)
                for activity, asked in held_in(self, own.name)
            }
            for own in load_classes(self.database)
        }
        visits = dict(self.database.run("SELECT id, activity FROM visits"))
        totals = pack_totals(self.database)
        own = [self.table(name) for name in ("steps", "earnings", "gains", "picks")]
        return pupils, corrections, self.answers(), totals, held, visits, self.cards(), own

    def cards(self):
        return {own.name: numbers(self, own.name) for own in load_classes(self.database)}

    @contextmanager
    def changing_only(self, *pupils):
        """Nobody else's card number changes meanwhile."""

        def others():
            own = (card_numbers(self.database, c.id) for c in load_classes(self.database))
            return {p: n for held in own for p, n in held.items() if p not in changed}

        changed = {pupil.id for pupil in pupils}
        before = others()
        yield
        assert others() == before


class ThreeCabinets(RuleBasedStateMachine):
    @initialize(erasing=st.booleans())
    def install(self, erasing):
        self.erasing, self.numbers = erasing, count()
        self.paid, self.days = {}, count()
        """By visit, the coins that it earned where it was played."""
        self.folder = tempfile.TemporaryDirectory()
        self.cabinets, self.backups = [Cabinet() for _ in range(3)], []
        for class_name in ("5a", "6a", "6a", "6a"):
            self.enrol(0, class_name)
        self.transfer(0, 1)

    @rule(at=CABINETS, class_name=st.sampled_from(["5a", "6a", "7a", ""]))
    def enrol(self, at, class_name):
        here = self.cabinets[at]
        here.visit(here.enrol(f"Pupil {next(self.numbers)}", class_name), (0, "goed"))

    @rule(at=CABINETS, who=ANY, given=GIVEN)
    def play(self, at, who, given):
        self.cabinets[at].visit(self.cabinets[at].pupil(who), (0, given), (1, "saw"))

    @rule(at=CABINETS, who=ANY, question=st.integers(1, 3), thing=st.integers(0, 4))
    def earn_and_spend(self, at, who, question, thing):
        here = self.cabinets[at]
        if pupil := here.pupil(who):
            before = here.table("earnings")
            playing = sign_in(here, pupil, days=next(self.days)).answer(question, 6, 7)
            self.back_up(at)
            purse, wanted = playing.answer(4, 5).visit.purse, [*THINGS.values()][thing]
            playing.stay(seconds=100 * thing).visit.end()
            stored = here.purse(pupil.id)
            assert (stored.earned, stored.waiting) == (purse.earned, purse.waiting)
            playing.visit.belongings.gain("friend", str(question))
            playing.visit.belongings.pick("companion", str(question))
            if not purse.buy(wanted):
                purse.wear(wanted) if purse.owns(wanted) else purse.take_off(Slot.HAT)
            self.note_earnings(here, before)

    def note_earnings(self, here, before):
        self.paid |= {visit: coins for visit, _pupil, coins in here.table("earnings") - before}

    @rule(at=CABINETS, who=ANY, option=st.integers(0, 2), by_cards=st.booleans())
    def hold_a_quiz(self, at, who, option, by_cards):
        here = self.cabinets[at]
        if (pupil := here.pupil(who)) and pupil.class_name:
            quiz, before = Quiz(here, pupil.class_name), here.table("earnings")
            if by_cards:
                numbers(here, pupil.class_name)
                quiz.cards(0, {pupil: option})
            else:
                quiz.hands(0, 1, 2, option)
            self.back_up(at)
            quiz.end()
            self.note_earnings(here, before)

    @rule(at=CABINETS)
    def print_the_card_numbers(self, at):
        here = self.cabinets[at]
        held = [(name, n) for name, own in here.cards().items() for n in own.values()]
        assert len(set(held)) == sum(bool(p.class_name) for p in Roster(here.database).players())

    @rule(at=CABINETS, one=ANY, other=ANY)
    def merge_doubles(self, at, one, other):
        here = self.cabinets[at]
        if (double := here.pupil(one)) != (keeper := here.pupil(other)):
            with here.changing_only(double):
                PupilAdmin(here.database).merge(double.id, keeper.id)

    @rule(at=CABINETS, what=st.sampled_from(["accept", "answer", "suspend", "undo"]), given=GIVEN)
    def correct(self, at, what, given):
        here = self.cabinets[at]
        question = here.pack.questions()[0]
        now = load_corrections(here.database, here.pack).get(question.id, Correction())
        new = {
            "accept": replace(now, accepted=(*now.accepted, given)),
            "answer": replace(now, answer=given),
            "suspend": replace(now, suspended=not now.suspended),
            "undo": Correction(),
        }
        store_correction(here.database, "verbs", question, new[what])

    @rule(at=CABINETS, leaving=st.sampled_from(["", "6a", "7a"]), other_name=st.booleans())
    def change_the_year(self, at, leaving, other_name):
        here, names = self.cabinets[at], {}
        for own in load_classes(here.database):
            is_renamed = other_name and own.name == "6a"
            new = f"7x{next(self.numbers)}" if is_renamed else moved_up(own.name)
            names[own.id] = None if self.erasing and own.name == leaving else new
            if not names[own.id]:
                here.expect_erased("class = ?", own.id)
        begin_year(here.database, names)

    @rule(at=CABINETS, who=ANY, class_name=st.sampled_from([None, "6a", "7a"]))
    def rename_or_move(self, at, who, class_name):
        admin, pupil = PupilAdmin(self.cabinets[at].database), self.cabinets[at].pupil(who)
        if pupil and class_name:
            with self.cabinets[at].changing_only(pupil):
                admin.move(pupil.id, class_name)
        elif pupil:
            admin.rename(pupil.id, f"Pupil {next(self.numbers)}")

    @rule(at=CABINETS, who=ANY)
    def erase(self, at, who):
        here = self.cabinets[at]
        if self.erasing and (pupil := here.pupil(who)):
            here.expect_erased("p.id = ?", pupil.id)
            with here.changing_only(pupil):
                Eraser(here.database).pupils(pupil.id)

    @rule(at=CABINETS)
    def back_up(self, at):
        file = Path(self.folder.name, f"{len(self.backups)}.json")
        file.write_bytes(b"".join(write_backup(self.cabinets[at].database)))
        self.backups.append((file, self.cabinets[at].answers()))

    @rule(at=CABINETS, which=ANY)
    def restore_any_backup(self, at, which):
        here, (file, answers) = self.cabinets[at], self.backups[which % len(self.backups)]
        before = here.answers()
        announced = restore(here.database, file)
        assert announced.answers == len(here.answers() - before)
        if not self.erasing:
            here.must_keep |= answers

    @rule(source=CABINETS, to=CABINETS)
    def transfer(self, source, to):
        self.back_up(source)
        self.restore_any_backup(to, -1)

    @invariant()
    def no_answer_goes_unless_it_is_erased_there(self):
        for cabinet in self.cabinets:
            answers = cabinet.answers()
            assert cabinet.must_keep <= answers
            assert not cabinet.erased & answers
            cabinet.must_keep = answers

    @invariant()
    def no_pupil_loses_anything_and_no_visit_pays_more_than_it_earned(self):
        for cabinet in self.cabinets:
            heirs, owned = cabinet.heirs(), cabinet.possessions()
            now = {(heirs[pupil], *what) for pupil, *what in owned}
            coins = {visit: coins for visit, _pupil, coins in cabinet.table("earnings")}
            for pupil, key, value in cabinet.owned:
                if pupil not in cabinet.gone:
                    grown = max(value, coins[key]) if key in self.paid else value
                    assert (heirs[pupil], key, grown) in now
            assert all(own <= self.paid[visit] for visit, own in coins.items())
            cabinet.owned = owned

    @invariant()
    def each_step_counts_once_and_stays(self):
        for cabinet in self.cabinets:
            heirs, steps = cabinet.heirs(), {row[:4] for row in cabinet.table("steps")}
            kept = (step for step in cabinet.steps if step[0] not in cabinet.gone)
            assert {(heirs[pupil], *step) for pupil, *step in kept} <= steps
            for pupil in {step[0] for step in steps}:
                purse = cabinet.purse(pupil)
                assert purse.earned + purse.waiting == sum(s[3] for s in steps if s[0] == pupil)
            cabinet.steps = steps

    def teardown(self):
        """After exchanging all their backups, cabinets that erased nothing have the same data."""
        try:
            for source, target in [*permutations(range(3), 2)] * 2:
                self.transfer(source, target)
            self.no_answer_goes_unless_it_is_erased_there()
            views = [cabinet.as_the_teacher_sees_it() for cabinet in self.cabinets]
            assert self.erasing or views[0] == views[1] == views[2]
            for cabinet in self.cabinets:
                coins = dict(cabinet.database.run("SELECT visit, coins FROM earnings"))
                assert self.erasing or coins == self.paid
                inspect(cabinet.database, Depth.THOROUGH)
        finally:
            for cabinet in self.cabinets:
                cabinet.database.close()
            self.folder.cleanup()


TestThreeCabinets = ThreeCabinets.TestCase
TestThreeCabinets.settings = settings(
    max_examples=int(os.environ.get("KIOSK_HISTORIES", 25)),
    stateful_step_count=40,
    phases=[Phase.generate],  # shrinking a history takes minutes
)

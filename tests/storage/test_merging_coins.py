"""One pupil learns the same questions on three cabinets, while teachers delete and restore."""

import os
import tempfile
from itertools import count, permutations
from pathlib import Path

from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from kiosk.learning.belongings import Belongings
from kiosk.learning.wardrobe import THING
from kiosk.storage.backup.transfer.document import write_backup
from kiosk.storage.backup.transfer.restoring import restore
from kiosk.storage.database import Database
from kiosk.storage.packs.identity import fingerprint
from kiosk.storage.packs.library import Library
from kiosk.storage.packs.replacing import replace_pack
from kiosk.storage.pupils.admin import PupilAdmin
from kiosk.storage.pupils.belongings import gains_of
from kiosk.storage.pupils.earnings import Wordings, load_purse
from kiosk.storage.pupils.erasing import Eraser
from kiosk.storage.pupils.players import Player, Roster
from tests.samples import pack_text, playable
from tests.school import School
from tests.storage.visits import sign_in

TEXTS = (pack_text(), pack_text().replace("?", " ?"), pack_text(key="copy"))
"""Each cabinet's own file."""
ANSWER_OF = {fingerprint(q): q.answer for text in TEXTS for q in playable(text).questions()}
CABINETS = st.integers(0, 2)


class MergingCoins(RuleBasedStateMachine):
    @initialize()
    def install(self):
        self.folder, self.days = tempfile.TemporaryDirectory(), count()
        self.ada, self.cabinets = Player("Ada", "fox", "6b"), []
        for at, text in enumerate(TEXTS):
            self.cabinets.append(School(Database(None)).stock(TEXTS[0]).stock(text))
            Roster(self.cabinets[at].database).add(self.ada)
        self.steps, self.things = [{}, {}, {}], [set(), set(), set()]
        """What each cabinet has to know of. A step is its question's answer and its number."""
        for at in range(3):
            self.learn(at, [0, 1, 2])

    def purse(self, at):
        database = self.cabinets[at].database
        belongings = Belongings(gains_of(database, self.ada.id))
        return load_purse(database, self.ada.id, belongings, Wordings(database))

    @rule(at=CABINETS, questions=st.lists(st.integers(0, 7), min_size=3, max_size=8))
    def learn(self, at, questions):
        here = self.cabinets[at]
        if not Library(here.database).catalogue():
            here.stock(TEXTS[at])
        here.listing = Library(here.database).catalogue()[0]
        here.pack = Library(here.database).load(here.listing.revision)
        visit = sign_in(here, self.ada, days=3 * next(self.days)).answer(*questions).stay(60).visit
        visit.purse.buy(visit.purse.next_thing)
        visit.end()
        self.things[at] |= visit.belongings.of(THING)
        rows = here.database.run("SELECT wording, number, coins FROM steps")
        self.steps[at] |= {(ANSWER_OF[wording], number): coins for wording, number, coins in rows}

    @rule(at=CABINETS)
    def join_the_packs(self, at):
        database = self.cabinets[at].database
        packs = {pack.key: pack for pack in Library(database).catalogue()}
        if len(packs) == 2:
            replace_pack(database, packs["copy"], packs["verbs"])

    @rule(at=CABINETS, key=st.sampled_from(["verbs", "copy"]))
    def delete_a_pack(self, at, key):
        Eraser(self.cabinets[at].database).packs(key)

    @rule(at=CABINETS)
    def discard_a_visit(self, at):
        database = self.cabinets[at].database
        for visit in database.column("SELECT id FROM visits LIMIT 1"):
            PupilAdmin(database).discard_visit(visit)

    @rule(source=CABINETS, to=CABINETS)
    def transfer(self, source, to):
        file, before = Path(self.folder.name, "backup.json"), self.purse(to).earned
        file.write_bytes(b"".join(write_backup(self.cabinets[source].database)))
        restore(self.cabinets[to].database, file)
        assert self.purse(to).earned >= max(before, self.purse(source).earned)
        self.steps[to] |= self.steps[source]
        self.things[to] |= self.things[source]

    @invariant()
    def each_step_counts_once_and_each_thing_stays(self):
        for at, cabinet in enumerate(self.cabinets):
            purse = self.purse(at)
            assert purse.earned + purse.waiting == sum(self.steps[at].values())
            assert {name for _, name in gains_of(cabinet.database, self.ada.id)} == self.things[at]

    def teardown(self):
        try:
            for source, target in permutations(range(3), 2):
                self.transfer(source, target)
            self.each_step_counts_once_and_each_thing_stays()
            assert len({(purse.coins, purse.owed) for purse in map(self.purse, range(3))}) == 1
        finally:
            for cabinet in self.cabinets:
                cabinet.database.close()
            self.folder.cleanup()


TestMergingCoins = MergingCoins.TestCase
TestMergingCoins.settings = settings(
    max_examples=int(os.environ.get("KIOSK_HISTORIES", 6)),
    stateful_step_count=20,
    phases=[Phase.generate],
)

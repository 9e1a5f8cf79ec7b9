"""A pupil on the island, for tests."""

from random import Random

from kiosk.base.controls import Button
from kiosk.games.island.autoplay import Explorer
from kiosk.games.island.game import ISLAND
from kiosk.games.island.rules.rivals import Rival
from kiosk.games.island.rules.save import GAME, IslandSave
from kiosk.games.island.rules.world.area import BEACON, area, around
from kiosk.games.island.scenes.island import Island
from kiosk.storage.pupils.history import History
from kiosk.ui.autoplay import AutoInput
from kiosk.ui.dialogue import Dialogue
from kiosk.ui.forms.panel import QuestionPanel
from kiosk.ui.offer import Offer
from tests.samples import CHOICES, pack_text, trainer

NAMES = ("Ida", "Ben", "Cleo", "Dan", "Eva", "Finn", "Gus", "Hana")


def island_pack(trainers=1, questions=CHOICES, more="", names=NAMES):
    """Each topic's prompts begin with its trainer's name."""
    lines = "HALLO: Hello there.\nSIEG: You won.\nNIEDERLAGE: I won.\nREVANCHE: Once more?\n"
    sections = (
        trainer(
            k,
            questions.replace("FRAGE: ", f"FRAGE: {name}: "),
            name,
            f"Topic {NAMES.index(name) + 1}",
            lines,
        )
        for k, name in enumerate(names[:trainers], 1)
    )
    return pack_text(*sections) + more


def veteran(beaten, chosen="ember", wins=1, **more):
    """A save with `beaten` trainers beaten, in which the pupil stands at the last beacon."""
    save = IslandSave(chosen, area=max(1, beaten), beacon=beaten, unveiled=beaten + 1)
    save.rivals = [Rival(f"Topic {k}", [], wins * (k <= beaten), k <= beaten) for k in range(1, 9)]
    save.trainers, save.solved = 8, list(range(1, beaten + 1))
    for name, value in more.items():
        setattr(save, name, value)
    return save


def at_beacon(number):
    return area(number).before(BEACON)[0]


def is_walking(scene):
    return isinstance(scene, Island) and scene.roaming.free


class IslandPlayer:
    """The pupil Mia, who works the joystick like the autoplayer, but only as a test asks."""

    def __init__(self, room, text, save=None, player=None):
        self.room, self.player = room, player or room.enrol("Mia")
        pack = room.stock(text)
        if save:
            for rival, topic in zip(save.rivals, pack.topics, strict=False):
                rival.title = topic.title
            History(room.database).note_save(self.player.id, "verbs", GAME, save.to_save())
        self.heard = ""
        self.come()

    def come(self, pack="verbs"):
        self.room.open_game(self.player, pack, ISLAND)
        return self.go_on()

    def come_back(self, text=None, pack="verbs"):
        """Return to the island after a power cut, perhaps with an updated pack."""
        self.room.stage.abandon()
        self.room.restart()
        if text:
            self.room.stock(text)
        return self.come(pack)

    @property
    def scene(self):
        return self.room.scene

    @property
    def save(self):
        return self.scene.session.save

    def _must_decide(self):
        scene, panel = self.scene, getattr(self.scene, "panel", None)
        asked = isinstance(panel, QuestionPanel) and panel.asked.is_waiting()
        idle = is_walking(scene) or getattr(scene, "choosing", False)
        return asked or idle or isinstance(panel, Offer) or not hasattr(scene, "script")

    def go_on(self):
        """Skip dialogue and cutscenes until there is something to decide. Returns what was said."""
        said = {}

        def moves():
            while self.room.stage.changing or not self._must_decide():
                if isinstance(panel := getattr(self.scene, "panel", None), Dialogue):
                    said[panel.page] = None
                yield from self.room.auto.tap(Button.A if panel else Button.NONE)

        self.room.do(moves())
        self.heard = "\n".join(said)
        return self.heard

    def answer(self, *, right=True):
        task = self.room.answer(right=right)
        self.go_on()
        return task

    def duel(self, *rights):
        """Give these answers, then right ones until the duel is over. Returns the tasks."""
        scene, tasks, rights = self.scene, [], iter(rights)
        while self.scene is scene:
            tasks.append(self.answer(right=next(rights, True)))
        return tasks

    def choose(self, key):
        self.room.wait(0.4)
        self.room.do(self.room.auto.pick(self.scene.panel.menu, lambda item: item.key == key))
        self.room.wait(0.5)
        return self.go_on()

    def open(self, key):
        self.room.tap(Button.B)
        return self.choose(key)

    def visit(self, mark, index=0):
        """Walk up to a thing and press A, or through an exit. Creatures are run away from."""
        island = self.scene
        number, cell = (
            island.roaming.outdoors.area.number,
            island.roaming.outdoors.area.cells(mark)[index],
        )
        explorer = Explorer(self.room.stage, AutoInput(Random(1), pace=1))
        while True:
            self.room.do(explorer.go_to(island, cell))
            arrived = cell in around(island.roaming.outdoors.cell) or island.save.area != number
            self.go_on()
            if self.scene.kind.startswith("wild"):
                self.open("flee")
            elif arrived or island.save.area != number:
                return self.heard

    def meet(self):
        """Run into the nearest creature."""
        island, explorer = self.scene, Explorer(self.room.stage, self.room.auto)
        while isinstance(self.scene, Island):
            self.room.do(explorer.stalk(island))
            self.go_on()
        return self.scene

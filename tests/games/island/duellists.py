"""A pupil who stands before a trainer, for tests of risks, moves and tricks."""

from kiosk.base.controls import Button
from kiosk.games.island.rules.moves import FRIEND_SLOT
from kiosk.games.island.rules.save import experience_for
from kiosk.games.island.rules.world.area import TRAINER, area
from tests.games.island.explorers import IslandPlayer, island_pack, veteran
from tests.samples import CHOICES


class Duellist(IslandPlayer):
    def start(self, friend=""):
        """Go on to the first question against the area's trainer. Returns what was said."""
        self.scene.tutor.belongings.pick(FRIEND_SLOT, friend)
        said = self.visit(TRAINER)
        if (
            self.save.area in self.scene.session.errands.asking()
            and self.scene.kind == "island-offer"
        ):
            self.choose("duel")
        return self.choose("yes") if self.scene.kind == "island-offer" else said

    def start_again(self, friend=""):
        self.room.wait(0.7)
        self.open("flee")
        self.save.hearts = self.save.full_hearts
        return self.start(friend)

    def answer_and_push(self, push=Button.RIGHT, *, right=True):
        """Answer, and push the joystick while the blow flies."""
        room = self.room
        room.answer(right=right)
        while self.scene.panel:
            room.tap(Button.NONE if right else Button.A)
        room.tap(push)
        self.go_on()


def challenge(room, trainer, friend="", questions=CHOICES, language="en", wins=3):
    text = island_pack(trainer, questions).replace("FACH: ", f"SPIELSPRACHE: {language}\nFACH: ")
    strength = {"level": 8, "experience": experience_for(8), "hearts": 8}
    save = veteran(trainer, "ember", wins, cell=area(trainer).before(TRAINER)[0], **strength)
    save.solved, save.unveiled = list(range(1, trainer + 1)), 9
    mia = Duellist(room, text, save)
    mia.heard = mia.start(friend)
    return mia

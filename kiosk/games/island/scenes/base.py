"""What the island's scenes share: play time, saving, and the bag."""

from collections.abc import Sequence

from kiosk.base.controls import Button, Input, Inputs
from kiosk.games.island.art.sheets import thing
from kiosk.games.island.rules.save import BERRY_HEARTS, Gift
from kiosk.games.island.scenes.session import IslandSession
from kiosk.games.island.sound import effects
from kiosk.games.scripted import Scripted, Yielding
from kiosk.learning.judging import Verdict
from kiosk.learning.tasks import Task
from kiosk.session.open_question import JOKER
from kiosk.ui import sounds, theme
from kiosk.ui.forms.panel import QuestionPanel
from kiosk.ui.menu import Item
from kiosk.ui.offer import Offer, option


def opens_menu(pad: Input) -> bool:
    """B, unless it is part of the pause grip."""
    return Button.B in pad.pressed and Button.A not in pad.held


class OnTheIsland(Scripted):
    session: IslandSession

    def update(self, inputs: Inputs) -> None:
        self.session.save.ticks += 1
        super().update(inputs)

    def leave(self) -> None:
        self.session.keep()

    def offer(self, text: str, *options: Item) -> Yielding[str]:
        """The key of the option that the pupil takes, or nothing."""
        panel = Offer(self.ui, text, options)
        yield from self.attend(panel)
        return panel.taken

    def berry_option(self) -> Item:
        _, count = self.ui.translator, self.session.save.bag[Gift.BERRY]
        label = _("Berry × {count}", count=count)
        detail = _("Gives back {count} hearts", count=BERRY_HEARTS)
        return option(Gift.BERRY, label, thing(Gift.BERRY)[0], detail)

    def eat_berry(self) -> Yielding[bool]:
        _, save = self.ui.translator, self.session.save
        if save.eat_berry():
            self.audio.play(effects.HEAL)
            self.session.keep()
            return True
        self.audio.play(sounds.DENIED)
        full = save.hearts == save.full_hearts
        yield from self.talk("", _("You have all your hearts.") if full else self._none_left())
        return False

    def _none_left(self) -> str:
        _ = self.ui.translator
        return _("You have none left. Look under the stones!")

    def bag_options(self) -> list[Item]:
        _, count = self.ui.translator, self.session.save.bag[Gift.JOKER]
        label, detail = _("Joker × {count}", count=count), _("Helps with this question")
        return [option(Gift.JOKER, label, thing(Gift.JOKER)[0], detail)]

    def ask(self, task: Task, limit: int | None = None) -> Yielding[Verdict]:
        """A joker is paid for with the answer, so that leaving the question does not waste it."""
        verdict = yield from super().ask(task, limit)
        if isinstance(self.panel, QuestionPanel) and self.panel.asked.help_used == JOKER:
            self.session.save.bag[Gift.JOKER] -= 1
        return verdict

    def step_aside(self, panel: QuestionPanel, pad: Input) -> Yielding[bool]:
        """B opens the bag whenever it has nothing to delete. That hides the question."""
        if not (opens_menu(pad) and panel.form.is_blank):
            return False
        _ = self.ui.translator
        self.audio.play(sounds.CARD)
        taken = yield from self.offer(_("What do you take from your bag?"), *self.bag_options())
        yield from self.take_from_bag(taken, panel)
        return True

    def take_from_bag(self, taken: str, panel: QuestionPanel) -> Yielding[None]:
        _, bag = self.ui.translator, self.session.save.bag
        if taken != Gift.JOKER:
            return
        if bag[Gift.JOKER] and panel.play_joker(self.play.rng):
            self.audio.play(effects.JOKER)
        else:
            self.audio.play(sounds.DENIED)
            useless = _("A joker cannot help any more here.")
            yield from self.talk("", useless if bag[Gift.JOKER] else self._none_left())

    def hints(self) -> Sequence[theme.Hint]:
        _, hints = self.ui.translator, super().hints()
        if isinstance(self.panel, QuestionPanel) and self.panel.form.is_blank:
            *others, pause = (hint for hint in hints if hint.icon != theme.B)
            return [*others, theme.Hint(theme.B, _("Bag")), pause]
        return hints

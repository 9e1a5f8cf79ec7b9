"""The bag of berries and jokers, which can be opened while a question waits."""

from collections.abc import Sequence

from kiosk.base.controls import Button, Input
from kiosk.games.island.art.sheets import thing
from kiosk.games.island.rules.battle import Gift
from kiosk.games.island.rules.save import BERRY_HEARTS
from kiosk.games.island.scenes.session import IslandSession
from kiosk.games.island.sound import effects
from kiosk.games.scripted import Scripted, Yielding
from kiosk.learning.journal import SHOWN
from kiosk.learning.tasks import SHOW_ME
from kiosk.session.open_question import JOKER, OpenQuestion
from kiosk.ui import sounds, theme
from kiosk.ui.art.icons import icon
from kiosk.ui.forms.panel import QuestionPanel
from kiosk.ui.menu import Item
from kiosk.ui.offer import option


def opens_menu(pad: Input) -> bool:
    """Whether B was pressed without A, since holding both is part of pausing."""
    return Button.B in pad.pressed and Button.A not in pad.held


class Bag:
    def __init__(self, scene: Scripted, session: IslandSession) -> None:
        self._scene, self._session, self._ui = scene, session, scene.ui
        _ = scene.ui.translator
        self._hint = theme.Hint(theme.B, _("Show me, bag"))

    def berry_option(self) -> Item:
        _, count = self._ui.translator, self._session.save.bag[Gift.BERRY]
        label = _("Berry × {count}", count=count)
        detail = _("Gives back {count} hearts", count=BERRY_HEARTS)
        return option(Gift.BERRY, label, thing(Gift.BERRY)[0], detail)

    def eat_berry(self) -> Yielding[bool]:
        _, save = self._ui.translator, self._session.save
        if save.eat_berry():
            self._ui.audio.play(effects.HEAL)
            self._session.keep()
            return True
        self._ui.audio.play(sounds.DENIED)
        full = save.hearts == save.full_hearts
        yield from self._scene.talk(
            "", _("You have all your hearts.") if full else self._none_left()
        )
        return False

    def _none_left(self) -> str:
        _ = self._ui.translator
        return _("You have none left. Look under the stones!")

    def _show_option(self, panel: QuestionPanel) -> Item:
        _ = self._ui.translator
        detail = _("Free, since it is new") if panel.task.new else _("Counts as not known")
        return option(SHOWN, _("Show me"), icon("books"), detail)

    def options(self) -> list[Item]:
        _, count = self._ui.translator, self._session.save.bag[Gift.JOKER]
        label, detail = _("Joker × {count}", count=count), _("Helps with this question")
        return [option(Gift.JOKER, label, thing(Gift.JOKER)[0], detail)]

    def note_answer(self, asked: OpenQuestion) -> None:
        """Spend a joker only once the answer is given, so leaving the question cannot waste it."""
        if asked.help_used == JOKER:
            self._session.save.bag[Gift.JOKER] -= 1

    def interrupt(self, panel: QuestionPanel, pad: Input) -> Yielding[bool]:
        """Open the bag on B, unless B has typed input to delete. The bag hides the question."""
        if not (opens_menu(pad) and panel.form.is_blank):
            return False
        self._ui.audio.play(sounds.CARD)
        taken = yield from self._scene.offer("", self._show_option(panel), *self.options())
        yield from self.take(taken, panel)
        return True

    def take(self, taken: str, panel: QuestionPanel) -> Yielding[None]:
        _, bag = self._ui.translator, self._session.save.bag
        if taken == SHOWN:
            panel.asked.give(SHOW_ME)
        if taken != Gift.JOKER:
            return
        if bag[Gift.JOKER] and panel.play_joker():
            self._ui.audio.play(effects.JOKER)
        else:
            self._ui.audio.play(sounds.DENIED)
            useless = _("A joker cannot help any more here.")
            yield from self._scene.talk("", useless if bag[Gift.JOKER] else self._none_left())

    def hints(self, panel: QuestionPanel) -> Sequence[theme.Hint]:
        if not panel.form.is_blank:
            return panel.hints()
        return [hint for hint in panel.hints() if hint.icon != theme.B] + [self._hint]

"""What the home page shows of a visit to the island: friends, keepsakes and a cleared floor."""

from kiosk.base.i18n import Translator
from kiosk.games.api import Winning
from kiosk.games.island.art import sheets
from kiosk.games.island.art.keepsakes import keepsake
from kiosk.games.island.rules import keepsakes
from kiosk.games.island.rules.bestiary import CREATURES
from kiosk.games.island.rules.descent import floors_cleared
from kiosk.games.island.rules.moves import FRIEND_SLOT
from kiosk.learning.belongings import Belongings
from kiosk.ui.art.icons import icon

_MOST_FRIENDS = 4
"""The pictures are painted at sign-in, which has to stay quick."""


def winnings(gained: Belongings, _: Translator) -> list[Winning]:
    friends = [creature for name, creature in CREATURES.items() if name in gained.of(FRIEND_SLOT)]
    won = [
        Winning(_("New friend: {name}", name=friend.name), sheets.creature(friend.id)("mini")[0])
        for friend in friends[-_MOST_FRIENDS:]
    ]
    for trainer, name in keepsakes.NAMES.items():
        if rank := keepsakes.rank_of(gained, trainer):
            won.append(Winning(_(name), keepsake(trainer, rank)))
    if depth := floors_cleared(gained):
        won.append(Winning(_("Floor {depth}", depth=depth), icon("trophy")))
    return won

"""A pupil's saved adventure in one pack, and the rules by which it progresses."""

from bisect import bisect_right
from collections.abc import Sequence
from copy import deepcopy
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any

from kiosk.games.island.rules.battle import Asking, Battle, Foe, Gift, Rewards
from kiosk.games.island.rules.bestiary import COMPANIONS, CREATURES, Companion
from kiosk.games.island.rules.descent import GATE, Descent
from kiosk.games.island.rules.duel import PUPIL_HEARTS, TIERS, Duel, hearts_of
from kiosk.games.island.rules.errand import Errand
from kiosk.games.island.rules.rivals import Rival, line_up
from kiosk.games.island.rules.world.area import BAY, CAVE, Cell
from kiosk.learning.journal import Save
from kiosk.packs.model import Topic

GAME = "island"
SAVE_VERSION = 1

TOP_LEVEL = 20
MOST_HEARTS = 11
"""Every second level adds a heart, up to this many."""
STAGE_LEVELS = (1, 5, 10)
NEWCOMER_HEARTS = PUPIL_HEARTS + 1
"""A companion that has grown in another pack begins a new one with at most so many."""

FOR_AN_ANSWER = 10
FOR_A_NOTE = FOR_A_PUZZLE = FOR_A_NEW_FRIEND = 25
FOR_A_RIVALS_HEART = 5
"""These are experience points. A victory gives the last for each heart that the rival had."""

PHASES, PHASE_HEARTS = 3, 6
FRIENDLY_MISTAKES = 1
"""A creature that is beaten with no more than this many mistakes becomes a friend."""
BERRY_HEARTS = 3
MOST_OF_AN_ITEM = 9


_UNDER_A_STONE = (Gift.BERRY, Gift.JOKER, None, None)


def experience_for(level: int) -> int:
    return 15 * (level - 1) * (level + 3)


@dataclass
class IslandSave:
    chosen: str
    level: int = 1
    experience: int = 0
    hearts: int = PUPIL_HEARTS
    bag: dict[str, int] = field(default_factory=lambda: {Gift.BERRY: 2, Gift.JOKER: 1})
    area: int = BAY
    cell: Cell | None = None
    """Where the pupil stands in the area. None means at the last beacon."""
    beacon: int = 0
    """The area of the last beacon that the pupil rested at, or 0 for the pier."""
    unveiled: int = BAY
    """The furthest area from which the pupil has seen the fog lift."""
    rivals: list[Rival] = field(default_factory=list)
    """One rival for each area, followed by beaten ones whose topics have left the pack."""
    trainers: int = 0
    """The number of trainers in the pack."""
    solved: list[int] = field(default_factory=list)
    stones: list[str] = field(default_factory=list)
    seen: list[str] = field(default_factory=list)
    friends: list[str] = field(default_factory=list)
    phase: int = 1
    """The phase that the duel with Morrow has reached. It is kept after a defeat."""
    morrow_beaten: bool = False
    """Whether Morrow has been beaten since the pack last gained a trainer."""
    morrow_freed: bool = False
    """The pupil has seen the ending."""
    ending_due: bool = False
    battle: Battle | None = None
    ticks: int = 0
    place_with_sound: list[int] = field(default_factory=list)
    """The area and the beacon to return to, while topics are missing because they need sound."""
    descent: Descent = field(default_factory=Descent)
    first_hearts: int = 0
    """If the companion has grown in another pack, the hearts that the fog leaves it here.

    Each beaten trainer gives one back, and beating Morrow gives all.
    """
    next_errand_at: int = 0
    """The `milestones` from which the guide leads to an errand again."""
    left_open: dict[str, Asking] = field(default_factory=dict)
    """The open questions outside duels, by what has asked them."""

    def __post_init__(self) -> None:
        self.invited: Sequence[int] = ()
        """The trainers of the class's current topics. This is not a field, so it is not saved."""

    # Saving

    @classmethod
    def from_save(cls, save: Save | None) -> "IslandSave | None":
        if save is None:
            return None
        state = deepcopy(dict(save.state))
        cell, battle = state.pop("cell"), state.pop("bout")
        if battle:
            battle |= {"foe": Foe(battle["foe"]), "duel": Duel(**battle["duel"])}
            if battle.get("asking"):
                battle["asking"] = Asking(**battle["asking"])
            battle = Battle(**battle)
        state["rivals"] = [Rival.from_state(rival) for rival in state["rivals"]]
        state["descent"] = Descent(**state.get("descent", {}))
        state["left_open"] = {k: Asking(**one) for k, one in state.get("left_open", {}).items()}
        return cls(**state, cell=cell and (cell[0], cell[1]), battle=battle)

    def to_save(self) -> Save:
        victories = self._victories + self.morrow_freed
        return Save(SAVE_VERSION, victories * 1_000_000 + self.experience, self._state())

    def _state(self) -> dict[str, Any]:
        """Like `dataclasses.asdict`, but ten times as fast, because it runs after each answer."""
        state = {name: getattr(self, name) for name in self.__dataclass_fields__}
        state |= {name: part.copy() for name, part in state.items() if type(part) in (list, dict)}
        state["rivals"] = [rival.state() for rival in self.rivals]
        state["descent"] = {**vars(self.descent), "deeds": [*self.descent.deeds]}
        state["left_open"] = {asker: {**vars(one)} for asker, one in self.left_open.items()}
        del state["battle"]  # Saved games call it "bout".
        state["bout"] = self.battle and {**vars(self.battle), "duel": {**vars(self.battle.duel)}}
        if self.battle and self.battle.asking:
            state["bout"]["asking"] = {**vars(self.battle.asking)}
        return state

    def follow_the_sound(self, *, all_topics: bool) -> None:
        """Without some topics the island is shorter, which must not cost the pupil their place."""
        if not all_topics:
            self.place_with_sound = self.place_with_sound or [self.area, self.beacon]
        elif self.place_with_sound:
            (self.area, self.beacon), self.place_with_sound = self.place_with_sound, []
            self.cell = self.battle = None

    def fit(self, topics: Sequence[Topic], invited: Sequence[int] = ()) -> None:
        """Adapt the save to the pack's current topics.

        Victories follow their trainers, and a pupil whose area is now closed returns to a beacon.
        """
        here, self.invited = self.area - 1, invited
        opponent = self.rivals[here : here + 1]
        self.rivals, self.trainers = line_up(self.rivals, topics), len(topics)
        self.solved += [k for k in self.beaten() if k not in self.solved]
        self.morrow_beaten &= self.next_trainer is None
        self.beacon = max((k for k in self.beaten() if k <= self.beacon), default=0)
        area_closed = not self.is_open(self.area)
        with_a_trainer = self.battle and self.battle.foe in (Foe.TRAINER, Foe.RIDDLER)
        if area_closed or (with_a_trainer and self.rivals[here] is not opponent[0]):
            self.battle = None
        if area_closed:
            self.retreat()

    # The island

    def is_beaten(self, trainer: int) -> bool:
        return trainer <= self.trainers and self.rivals[trainer - 1].wins > 0

    def beaten(self) -> list[int]:
        return list(filter(self.is_beaten, range(1, self.trainers + 1)))

    @property
    def _victories(self) -> int:
        """The beaten trainers, with those whose topics have left the pack."""
        return sum(bool(rival.wins) for rival in self.rivals)

    @property
    def milestones(self) -> int:
        return self._victories + self.morrow_freed + self.descent.cleared

    def tier(self, trainer: int) -> int:
        """The tier of the next duel with a trainer, which is 0 until the trainer is beaten."""
        return min(self.rivals[trainer - 1].wins, TIERS)

    @property
    def next_trainer(self) -> int | None:
        return next((k for k in range(1, self.trainers + 1) if not self.is_beaten(k)), None)

    @property
    def destination(self) -> int | None:
        """The area in which the story goes on."""
        class_topic = next((k for k in self.invited if not self.is_beaten(k)), None)
        return class_topic or self.next_trainer or (None if self.morrow_beaten else CAVE)

    def is_open(self, area: int) -> bool:
        following = self.next_trainer
        if area == CAVE:
            return following is None
        return area <= (following or self.trainers) or area in self.invited or self.is_beaten(area)

    def can_travel_to(self, area: int) -> bool:
        """Whether the map can take the pupil to an area.

        That takes a lit beacon, except for the bay, the cave and the class's current topics.
        """
        landing = area in (BAY, CAVE, *self.invited) or self.is_beaten(area)
        return landing and self.is_open(area)

    def rest_at_beacon(self) -> bool:
        """Heal, and make this beacon the place to return to. Returns False if nothing changed."""
        before, self.hearts = (self.beacon, self.hearts), self.full_hearts
        if not self.on_a_floor:
            self.beacon = self.area
        return before != (self.beacon, self.hearts)

    def retreat(self) -> None:
        self.area, self.cell, self.hearts = max(BAY, self.beacon), None, self.full_hearts

    @property
    def gate_is_open(self) -> bool:
        return self.descent.has_done(GATE) if self.on_a_floor else self.area in self.solved

    def solve(self, *, alone: bool) -> None:
        if self.on_a_floor:
            self.descent.do(GATE)
        else:
            self.solved.append(self.area)
        self.experience += FOR_A_PUZZLE * alone

    def turn_stone(self, stone: str, rng: Random) -> Gift | None:
        """Reward a right answer to the note under a stone, and return the gift if there is one."""
        self.stones.append(stone)
        self.experience += FOR_A_NOTE
        return self._receive(rng.choice(_UNDER_A_STONE))

    # The floors

    @property
    def on_a_floor(self) -> bool:
        return self.area == CAVE and self.descent.floor > 0

    @property
    def stairs_are_open(self) -> bool:
        """Whoever has cleared a floor in another pack need not beat Morrow first."""
        return self.is_open(CAVE) and (self.morrow_freed or self.descent.cleared > 0)

    def open_lock(self) -> None:
        """Reward a right answer at a chest."""
        self.experience += FOR_AN_ANSWER
        if self.descent.open_lock():
            self.experience += FOR_A_NOTE
            for gift in (*Gift, *Gift):
                self._receive(gift)

    def _end_floor_battle(self, battle: Battle) -> Rewards:
        """After a defeat, the pupil is healed on the spot."""
        if not battle.duel.won:
            self.hearts = self.full_hearts
            return Rewards(battle)
        self.experience += FOR_A_RIVALS_HEART * battle.duel.rival_full
        if battle.foe is Foe.WILD:
            return replace(self._befriend(battle), key=self.descent.do(battle.creature))
        self.hearts = self.full_hearts
        return Rewards(battle, self.descent.clear(self.descent.floor))

    # The companion

    @property
    def companion(self) -> Companion:
        return COMPANIONS[self.chosen]

    @property
    def stage(self) -> int:
        return bisect_right(STAGE_LEVELS, self.level)

    @property
    def companion_name(self) -> str:
        return self.companion.names[self.stage - 1]

    @property
    def grown_hearts(self) -> int:
        return min(MOST_HEARTS, PUPIL_HEARTS + self.level // 2)

    @property
    def full_hearts(self) -> int:
        if self.first_hearts and not self.morrow_freed:
            return min(self.grown_hearts, self.first_hearts + self._victories)
        return self.grown_hearts

    def catch_up_to(self, level: int) -> None:
        """Take over the level that the companion has reached in another pack."""
        if level > self.level:
            self.first_hearts = max(NEWCOMER_HEARTS, self.full_hearts - self._victories)
            self.level, self.experience = level, max(self.experience, experience_for(level))
            self.hearts = self.full_hearts

    @property
    def growth(self) -> float:
        """The progress towards the next level, from 0 to 1."""
        low, high = experience_for(self.level), experience_for(self.level + 1)
        return 1 if self.level == TOP_LEVEL else min(1, (self.experience - low) / (high - low))

    def level_up(self) -> bool:
        """Gain every level that the experience allows, and return whether there was any.

        A new level heals, so this is called only between duels.
        """
        before = self.level
        while self.level < TOP_LEVEL and self.experience >= experience_for(self.level + 1):
            self.level += 1
            self.hearts = self.full_hearts
        return self.level > before

    # Items

    def _receive(self, gift: Gift | None) -> Gift | None:
        if gift is None or self.bag[gift] == MOST_OF_AN_ITEM:
            return None
        self.bag[gift] += 1
        return gift

    def take_present(self, gift: str, experience: int) -> None:
        """Take what a friend's move has brought, if anything."""
        self.experience += experience
        self._receive(Gift(gift) if gift else None)

    def eat_berry(self) -> bool:
        if not self.bag[Gift.BERRY] or self.hearts == self.full_hearts:
            return False
        self.bag[Gift.BERRY] -= 1
        self.hearts = min(self.full_hearts, self.hearts + BERRY_HEARTS)
        if self.battle:
            self.battle.duel.pupil_hearts = self.hearts
        return True

    # Duels

    def challenge(self) -> Battle:
        """Start a battle with this area's trainer, a floor's guardian, or Morrow in the cave."""
        if self.on_a_floor:
            self.battle = Battle(Foe.GUARDIAN, CAVE, self._duel(self.descent.facts.guardian_hearts))
        elif self.area == CAVE:
            self.battle = Battle(Foe.MORROW, CAVE, self._duel(PHASE_HEARTS))
        else:
            tier = self.tier(self.area)
            self.battle = Battle(
                Foe.TRAINER, self.area, self._duel(hearts_of(self.area, tier)), tier
            )
        return self.battle

    def challenge_to_riddles(self, errand: Errand) -> Battle:
        """The hearts that the trainer has lost stay lost, also after a defeat."""
        self.battle = Battle(Foe.RIDDLER, self.area, self._duel(errand.needed))
        self.battle.duel.rival_hearts -= errand.steps
        return self.battle

    def encounter(self, creature: str) -> Battle:
        if creature not in self.seen:
            self.seen.append(creature)
        duel = self._duel(CREATURES[creature].hearts)
        self.battle = Battle(Foe.WILD, self.area, duel, creature=creature)
        return self.battle

    def _duel(self, hearts: int) -> Duel:
        return Duel.between(self.hearts, hearts, self.full_hearts, self.companion.perk)

    def record_answer(self, battle: Battle, *, right: bool) -> Rewards | None:
        """Update the save after an answer, and return the rewards if the battle is over.

        They are settled at once, before any closing speech.
        """
        duel = battle.duel
        self.hearts = duel.pupil_hearts
        self.experience += FOR_AN_ANSWER * right
        if battle.foe is Foe.RIDDLER and (errand := self.rivals[battle.area - 1].errand):
            errand.steps = duel.rival_full - duel.rival_hearts
        if not duel.over:
            return None
        self.battle = None
        if battle.foe is Foe.RIDDLER:
            self.hearts = self.full_hearts
            return Rewards(battle)
        if self.on_a_floor:
            return self._end_floor_battle(battle)
        if battle.foe is Foe.TRAINER:
            self.rivals[battle.area - 1].met = True
        if not duel.won:
            self.retreat()
            return Rewards(battle)
        self.experience += FOR_A_RIVALS_HEART * duel.rival_full
        if battle.foe is Foe.WILD:
            return self._befriend(battle)
        return (
            self._beat_trainer(battle)
            if battle.foe is Foe.TRAINER
            else self._end_morrow_phase(battle)
        )

    def _befriend(self, battle: Battle) -> Rewards:
        if battle.creature in self.friends or battle.duel.mistakes > FRIENDLY_MISTAKES:
            return Rewards(battle)
        self.friends.append(battle.creature)
        self.experience += FOR_A_NEW_FRIEND
        return Rewards(
            battle, True, self._receive(Gift.BERRY if not battle.duel.mistakes else None)
        )

    def _beat_trainer(self, battle: Battle) -> Rewards:
        self.rivals[battle.area - 1].wins = battle.tier + 1
        self.rest_at_beacon()
        return Rewards(
            battle, not battle.tier, self._receive(Gift.JOKER if battle.tier % 2 else Gift.BERRY)
        )

    def _end_morrow_phase(self, battle: Battle) -> Rewards | None:
        """Move on to Morrow's next phase, or return the rewards after his last one."""
        if self.phase < PHASES:
            self.phase += 1
            self.battle, battle.duel.rival_hearts = battle, PHASE_HEARTS
            return None
        first, self.morrow_beaten = not self.morrow_beaten, True
        self.phase, self.hearts, self.ending_due = 1, self.full_hearts, first
        return Rewards(battle, first)

"""One run through the laboratory. Nothing in it is random, so the same inputs give the same run."""

from kiosk.games.labrun.rules import level as marks
from kiosk.games.labrun.rules import tuning
from kiosk.games.labrun.rules.bodies import Body
from kiosk.games.labrun.rules.clock import Clock
from kiosk.games.labrun.rules.equipment import Equipment, Gear
from kiosk.games.labrun.rules.events import Event, EventKind
from kiosk.games.labrun.rules.hero import Hero, Intent
from kiosk.games.labrun.rules.level import FLOOR, TILE, Cell, Level, Tiles
from kiosk.games.labrun.rules.tally import Tally
from kiosk.games.labrun.rules.things import Boss, Foe, Item, Prize, Thing
from kiosk.games.labrun.rules.tuning import Pump, Species
from kiosk.learning.boards import OF_A_DAY

GAME = "labrun"

AIRLOCK_REACH = 4 * TILE
"""A hero who stands on the floor this near to a shut door is in its airlock."""
_SUNK = FLOOR + 10
_LONGEST_CONE = max(pump.reach for pump in (*tuning.PUMPS, tuning.ASPIRATOR)) + 2 * TILE


def mode_of(seconds: int, code: str = "") -> str:
    """The mode that is stored with a round. `code` is that of a course of the day.

    Only rounds of the same length on the same course share a board.
    """
    return f"{seconds}{OF_A_DAY}{code}" if code else str(seconds)


def _foot(cell: Cell) -> tuple[float, float]:
    return (cell[0] + 0.5) * TILE, (cell[1] + 1.0) * TILE


class Run:
    def __init__(self, level: Level, seconds: int, *, questions: bool = True) -> None:
        """With no `questions`, the airlocks stand open."""
        self.level, self.tiles = level, Tiles(level)
        self.clock = Clock(seconds)
        self.hero, self.equipment = Hero(*_foot(level.cells(marks.START)[0])), Equipment()
        self.foes = [
            Foe(tuning.SPECIES[level.rows[y][x]], *_foot((x, y)))
            for x, y in level.cells("".join(tuning.SPECIES))
        ]
        self.items = [Item(Prize.GAUGE, *_foot(cell)) for cell in level.cells(marks.GAUGE)]
        self.boss = Boss(_foot(level.cells(marks.BOSS)[0])[0])
        self.exit = Body(*_foot(level.cells(marks.EXIT)[0]), TILE, 3 * TILE)
        self.arena = (max(self.tiles.shut, default=0) + 1) * TILE
        if not questions:
            self.tiles.shut.clear()
        self.tally = Tally(
            self.equipment, self.clock, gauges_hidden=len(self.items), has_questions=questions
        )
        self.combo = self.combo_ticks = self.sinking = 0
        self.awake: list[Foe] = []
        """The foes that are near enough to matter."""
        self._events: list[Event] = []

    @property
    def zone(self) -> int:
        return self.level.zone_at(self.hero.x)

    @property
    def ticks_left(self) -> int:
        return self.clock.ticks_left

    @property
    def over(self) -> bool:
        return self.tally.finished or self.ticks_left <= 0

    @property
    def airlock(self) -> int | None:
        """The column of the shut airlock in front of which the hero stands, if any."""
        door = min(self.tiles.shut, default=None)
        there = door is not None and door * TILE - self.hero.x <= AIRLOCK_REACH
        return door if there and self.hero.grounded else None

    def answer(self, *, right: bool) -> None:
        self.tally.answers += 1
        self.tally.right += right
        self.clock.add(tuning.ANSWER_SECONDS * right)

    def open_airlock(self) -> None:
        self.tiles.shut.remove(min(self.tiles.shut))
        self.hero.vx, self.hero.stunned = 0, 0
        self.hero.protected = max(self.hero.protected, tuning.STUN_TICKS)

    def update(self, intent: Intent) -> list[Event]:
        hero, self._events = self.hero, []
        self.clock.tick()
        self.combo_ticks = max(0, self.combo_ticks - 1)
        if not self.combo_ticks:
            self.combo = 0
        self._work_the_pump(wanted=intent.vacuum and not (hero.stunned or self.sinking))
        if self.sinking:
            self._sink()
        else:
            self._move_hero(intent)
        x, reach = hero.x, tuning.WAKING_DISTANCE
        self.awake = [foe for foe in self.foes if -reach < foe.x - x < reach]
        # No thing farther away is in the cone of any pump.
        near = _LONGEST_CONE if self.equipment.vacuuming else 0
        for thing in (*self.awake, *self.items):
            if -near < thing.x - x < near or thing.pulled or thing.straining:
                self._vacuum(thing)
            if not thing.pulled:
                thing.update(self.tiles, hero)
        self._fight_boss()
        if not self.sinking:
            self._touch()
        if any(foe.gone for foe in self.awake):
            self.foes = [foe for foe in self.foes if not foe.gone]
            self.awake = [foe for foe in self.awake if not foe.gone]
        self.items = [item for item in self.items if not item.gone]
        return self._events

    def _emit(
        self,
        kind: EventKind,
        at: Body,
        points: int = 0,
        seconds: int = 0,
        species: Species | None = None,
    ) -> None:
        """Record an event, and apply its points and seconds.

        Whatever changes the score or the clock goes through here, so that all of it is shown.
        """
        self.tally.base += points
        self.clock.add(seconds)
        self._events.append(Event(kind, *at.middle, points, seconds, species))

    # The hero

    def _move_hero(self, intent: Intent) -> None:
        hero, falling = self.hero, self.hero.vy
        block = hero.update(intent, self.tiles, vacuuming=self.equipment.vacuuming)
        if hero.sprung:
            self._emit(EventKind.SPRING, Body(*_foot(hero.sprung), TILE, TILE))
        elif hero.jumped:
            self._emit(EventKind.JUMP, hero)
        elif hero.grounded and falling > 2:
            self._emit(EventKind.LAND, hero)
        if block:
            self._bump(block)
        if hero.y > _SUNK:
            self.sinking, hero.y = tuning.SINK_TICKS, _SUNK
            self._penalise(EventKind.FALL, tuning.FALL_PENALTY)

    def _sink(self) -> None:
        self.sinking -= 1
        if self.sinking < tuning.SINK_TICKS - tuning.AFLOAT_TICKS:
            self.hero.y += tuning.SINK_SPEED
        if not self.sinking:
            self.hero.climb_out()

    def _penalise(self, kind: EventKind, seconds: int) -> None:
        self.tally.setbacks += 1
        self._emit(kind, self.hero, seconds=-seconds)
        if self.combo > 1:
            self._emit(EventKind.COMBO_BROKEN, self.hero)
        self.combo = self.combo_ticks = 0

    def _bump(self, cell: Cell) -> None:
        mark, (x, y) = self.tiles.mark(*cell), _foot(cell)
        self.tiles.rows[cell[1]][cell[0]] = marks.SPENT
        self._emit(EventKind.BUMP, block := Body(x, y, TILE, TILE))
        if mark == marks.ASPIRATOR_BLOCK:
            self.items.append(Item(Prize.ASPIRATOR, x, y - TILE))
        elif mark == marks.GEAR_BLOCK and not self.equipment.fully_protected:
            self.items.append(Item(Prize.GEAR, x, y - TILE))
        elif mark in marks.PUMP_BLOCKS and int(mark) > self.equipment.level:
            self.items.append(Item(Prize.PUMP, x, y - TILE, int(mark)))
        else:
            self._give_spare_bonus(block, for_gear=mark == marks.GEAR_BLOCK)

    def _give_spare_bonus(self, at: Body, *, for_gear: bool) -> None:
        """Give a small bonus for a block or a pick-up that has nothing new to offer."""
        if for_gear:
            self._emit(EventKind.BONUS, at, seconds=tuning.SPARE_GEAR_SECONDS)
        else:
            self._emit(EventKind.BONUS, at, tuning.EMPTY_BLOCK_POINTS, tuning.EMPTY_BLOCK_SECONDS)

    # Vacuuming

    def _work_the_pump(self, *, wanted: bool) -> None:
        equipment, was_hot = self.equipment, self.equipment.overheated
        equipment.update(self.zone, wanted=wanted)
        if wanted and equipment.pump is None:
            self._emit(EventKind.NO_PUMP, self.hero)
        elif equipment.overheated and not was_hot:
            self._emit(EventKind.OVERHEAT, self.hero)

    def in_cone(self, body: Body, pump: Pump) -> bool:
        """Whether any part of a body is in the suction cone, which starts at the hero's middle."""
        hero, (x, y) = self.hero, body.middle
        nozzle_x, nozzle_y = hero.nozzle
        ahead = (x - nozzle_x) * hero.facing
        if not -tuning.NOZZLE[0] <= ahead <= pump.reach + body.width / 2:
            return False
        mouth = tuning.CONE_MOUTH + tuning.CONE_SPREAD * max(0, ahead)
        door = min(self.tiles.shut, default=self.level.columns) * TILE
        return abs(y - nozzle_y) <= mouth + body.height / 2 and x < door

    def _apply_suction(self, thing: Thing, complaint: EventKind) -> Pump | None:
        """Apply the suction to a thing, and return the pump if it can pull it.

        If the pump is too weak, `complaint` is reported once.
        """
        pump, strained = self.equipment.pump if self.equipment.vacuuming else None, thing.straining
        if pump and not self.in_cone(thing, pump):
            pump = None
        thing.pulled = pump is not None and thing.yields_to(pump)
        thing.straining = pump is not None and not thing.pulled
        if thing.straining and not strained:
            self._emit(complaint, thing)
        return pump if thing.pulled else None

    def _vacuum(self, thing: Thing) -> None:
        if isinstance(thing, Item) and thing.emerged < 1:
            return
        pump = self._apply_suction(thing, EventKind.TOO_HEAVY)
        if pump and thing.draw_towards(self.hero.nozzle, pump.pull):
            if isinstance(thing, Foe):
                self._gulp(thing)
            elif isinstance(thing, Item):
                self._collect(thing)

    def _gulp(self, foe: Foe) -> None:
        foe.gone = True
        if foe.species.points:
            self.combo, self.combo_ticks = min(self.combo + 1, tuning.TOP_COMBO), tuning.COMBO_TICKS
            self.tally.captures += 1
            self.tally.best_combo = max(self.tally.best_combo, self.combo)
        points = foe.species.points * self.combo * (2 if self.equipment.aspirating else 1)
        self._emit(EventKind.GULP, foe, points, species=foe.species)

    def _collect(self, item: Item) -> None:
        item.gone, equipment, tally = True, self.equipment, self.tally
        if item.prize is Prize.GAUGE:
            tally.gauges += 1
            self._emit(EventKind.BONUS, item, tuning.GAUGE_POINTS, tuning.GAUGE_SECONDS)
        elif item.prize is Prize.ASPIRATOR:
            equipment.take_aspirator(self.zone)
            self._emit(EventKind.ASPIRATOR, item, tuning.ASPIRATOR_POINTS)
        elif item.prize is Prize.GEAR and not equipment.fully_protected:
            equipment.gear += 1
            self._emit(EventKind.GEAR, item, tuning.GEAR_POINTS, tuning.GEAR_SECONDS)
        elif item.pump > equipment.level:
            equipment.upgrade(item.pump)
            self._emit(EventKind.PUMP, item, tuning.PUMP_POINTS)
        else:
            self._give_spare_bonus(item, for_gear=item.prize is Prize.GEAR)

    # Collisions

    def _touch(self) -> None:
        hero, boss = self.hero, self.boss
        for item in self.items:
            if not item.gone and item.emerged == 1 and hero.overlaps(item):
                self._collect(item)
        for foe in self.awake:
            if not (foe.gone or foe.harmless) and hero.overlaps(foe):
                self._collide(foe)
        if boss.awake and boss.strength and hero.overlaps(boss):
            self._get_hit(boss)
        if hero.overlaps(self.exit):
            self.tally.finished = self.tally.boss_beaten
            if not self.tally.finished:
                self._emit(EventKind.EXIT_LOCKED, self.exit)

    def _collide(self, foe: Foe) -> None:
        hero, equipment = self.hero, self.equipment
        stomps = equipment.wears(Gear.BOOTS) and hero.vy > 0 and hero.middle[1] < foe.top + 2
        butts = equipment.wears(Gear.HELMET) and hero.vy < 0 and hero.middle[1] > foe.middle[1]
        if not (stomps or butts or equipment.fully_protected):
            self._get_hit(foe)
            return
        foe.gone = True
        points = tuning.SQUASH_POINTS if foe.species.points else 0
        self._emit(EventKind.SQUASH, foe, points, species=foe.species)
        if stomps:
            hero.vy = tuning.STOMP_BOUNCE

    def _get_hit(self, by: Body) -> None:
        if not self.hero.protected:
            goggles = self.equipment.wears(Gear.GOGGLES)
            self._penalise(
                EventKind.HIT, tuning.HIT_PENALTY_WITH_GOGGLES if goggles else tuning.HIT_PENALTY
            )
            self.hero.knock_back(1 if self.hero.x > by.x else -1)

    def _fight_boss(self) -> None:
        boss, hero = self.boss, self.hero
        if not boss.awake and hero.x > self.arena:
            boss.awake = True
            self._emit(EventKind.BOSS_WAKES, boss)
        if not boss.awake or boss.gone:
            return
        boss.update(self.tiles, hero)
        if drop := boss.spit():
            self.foes.append(drop)
            self._emit(EventKind.BOSS_SPITS, drop)
        self._apply_suction(boss, EventKind.BOSS_RESISTS)
        if boss.strength:
            boss.strength -= boss.pulled
        elif boss.draw_towards(hero.nozzle, tuning.PUMPS[-1].pull):
            boss.gone = self.tally.boss_beaten = True
            self.tally.captures += 1
            self._emit(EventKind.BOSS_BEATEN, boss, tuning.BOSS_POINTS)

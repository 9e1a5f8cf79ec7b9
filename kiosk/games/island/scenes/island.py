"""The course of the adventure: what happens wherever the pupil walks and presses."""

from collections.abc import Sequence
from functools import cached_property, partial

import pygame

from kiosk.base.controls import Inputs, ticks
from kiosk.engine.scenes import Scene
from kiosk.games.api import NextAction, Outcome
from kiosk.games.island.art.cross_section import SURFACE
from kiosk.games.island.art.sheets import thing
from kiosk.games.island.rules import story
from kiosk.games.island.rules.battle import Battle, Foe, Gift, Rewards
from kiosk.games.island.rules.duel import TIERS, hearts_of
from kiosk.games.island.rules.guide import stone_id
from kiosk.games.island.rules.world.area import (
    BACK,
    BAY,
    BEACON,
    CAVE,
    CHEST,
    DOOR,
    DOWN,
    EXITS,
    NAMES,
    SIGN,
    STAIRS,
    STONE,
    TRAINER,
    UP,
    VISITOR,
    Cell,
    Step,
    area,
    beside,
)
from kiosk.games.island.rules.world.floors.catalogue import KEYS, FloorFacts
from kiosk.games.island.scenes.bag import Bag, opens_menu
from kiosk.games.island.scenes.battle import scene_of
from kiosk.games.island.scenes.book import BookPage
from kiosk.games.island.scenes.cutscenes import NO, YES, Cutscenes
from kiosk.games.island.scenes.ending import Ending
from kiosk.games.island.scenes.errand_events import ErrandEvents
from kiosk.games.island.scenes.floor_battles import floor_scene_of
from kiosk.games.island.scenes.floor_events import FloorEvents
from kiosk.games.island.scenes.kept_question import AsksOnTheWay
from kiosk.games.island.scenes.map_page import MapPage
from kiosk.games.island.scenes.mountain_page import MountainPage
from kiosk.games.island.scenes.notes import NotesPage
from kiosk.games.island.scenes.progress import ProgressPage
from kiosk.games.island.scenes.riddle_battle import RiddleBattle
from kiosk.games.island.scenes.roaming import Roaming
from kiosk.games.island.scenes.session import IslandSession
from kiosk.games.island.sound import effects
from kiosk.games.scripted import Script, wait
from kiosk.ui import sounds, theme
from kiosk.ui.art.icons import icon
from kiosk.ui.offer import option

MAP, REST = "map", "rest"
_PAGES = {"book": BookPage, "notes": NotesPage, "progress": ProgressPage}
_KEEP_EVERY = ticks(10)


class Island(AsksOnTheWay):
    def __init__(self, session: IslandSession) -> None:
        super().__init__(session.play)
        self.session, self.save = session, session.save
        self.roaming = Roaming(self, session)
        self._cutscenes = Cutscenes(self, self.roaming)
        self._floor_events = FloorEvents(self, self.roaming)
        self._errands = ErrandEvents(self, self.roaming, self._fight)
        self.helper = self._bag = Bag(self, session)

    @property
    def kind(self) -> str:
        panel = type(self.panel).__name__.removesuffix("Panel").lower()
        place = "floor" if self.save.on_a_floor else NAMES[self.save.area - 1]
        return f"island-{panel if self.panel else place}"

    @property
    def loading(self) -> bool:
        return not self.roaming.present

    def enter(self) -> None:
        super().enter()
        if self.roaming.present:
            self.audio.music(self.roaming.tune)

    def update(self, inputs: Inputs) -> None:
        self.session.tick()
        super().update(inputs)

    def animate(self) -> None:
        self.roaming.animate()

    def draw_scenery(self, canvas: pygame.Surface) -> None:
        self.roaming.draw(canvas)

    def idle_hints(self) -> Sequence[theme.Hint]:
        return self._controls if self.roaming.free else ()

    @cached_property
    def _controls(self) -> Sequence[theme.Hint]:
        _ = self.ui.translator
        hints = (theme.STICK, _("Walk")), (theme.A, _("Talk, use")), (theme.B, _("Map and more"))
        return [theme.Hint(*hint) for hint in hints]

    def script(self) -> Script:
        save = self.save
        self.audio.prepare(*effects.EFFECTS)
        if save.battle:
            yield from self._fight(save.battle)
        elif not save.ending_due:
            is_new_here = save.cell is None and not save.beaten()
            yield from self.roaming.arrive()
            if is_new_here:
                yield from self._cutscenes.explain_hidden_hearts()
            if save.invited and save.area not in save.invited:
                yield from self._offer_the_topic()
            elif there := (yield from self._errands.call()):
                yield from self._travel_to(there)
        while not save.ending_due:
            yield from self._cutscenes.announce_lifted_fog()
            if save.on_a_floor:
                yield from self._floor_events.welcome()
            yield from self._cutscenes.grow()
            self.roaming.update_goal()
            yield from self._roam()
        self.play.stage.show(Ending(self.session, self._finish), wipe=True)

    def _roam(self) -> Script:
        """Let the pupil walk until something happens, then play that event to its end."""
        outdoors, save = self.roaming.outdoors, self.save
        while True:
            self.roaming.free = True
            pad = yield
            act_towards, self.roaming.free = self.roaming.walk(pad), False
            if self.age % _KEEP_EVERY == 0:
                self.session.keep()
            creature, riding = outdoors.meet(), outdoors.walker.riding
            if riding:
                continue
            if creature:
                self.audio.play(effects.ENCOUNTER)
                event = self._fight(save.encounter(creature.id))
            elif outdoors.walker.now.solved and not save.gate_is_open:
                event = self._cutscenes.open_gates(alone=True)
            elif (way := outdoors.area.mark(outdoors.cell)) in EXITS:
                event = self._go_through(way)
            elif quarry := outdoors.touch_quarry():
                event = self._errands.meet_quarry(quarry)
            elif act_towards:
                event = self._act(act_towards)
            elif opens_menu(pad):
                event = self._menu()
            else:
                continue
            outdoors.walker.strides, outdoors.auto_walk = 0, None
            return (yield from event)

    def _go_through(self, way: str) -> Script:
        depth = self.save.descent.floor
        if self.save.on_a_floor and way == BACK:
            return self._go_to_floor(depth - 1, STAIRS)
        if way == STAIRS:
            return self._go_to_floor(depth + 1 if depth else self.save.descent.deepest)
        number, entrance = self.roaming.outdoors.area.beyond(way)
        cell, (dx, dy) = area(number).before(entrance)
        return self._go_to(number, cell, (-dx, -dy))

    def _go_to(self, number: int, cell: Cell, facing: Step) -> Script:
        yield from self.roaming.leave()
        self.save.area, self.save.cell, self.save.descent.floor = number, cell, 0
        yield from self.roaming.arrive(facing)

    def _go_to_floor(self, depth: int, by: str = BACK) -> Script:
        """Floor 0 is Morrow's cave."""
        self.audio.play(effects.TRAVEL)
        if not depth:
            yield from self._go_to(CAVE, area(CAVE).before(STAIRS)[0], DOWN)
            return
        yield from self.roaming.leave()
        self.save.area, self.save.cell, self.save.descent.floor = CAVE, None, depth
        self.save.rest_at_beacon()
        yield from self.roaming.arrive(DOWN, by)

    def _act(self, step: Step) -> Script:
        _, outdoors = self.ui.translator, self.roaming.outdoors
        outdoors.walker.use(step)
        mark = outdoors.area.mark(cell := beside(outdoors.cell, step))
        if mark == TRAINER:
            if not (yield from self._errands.meet_trainer()):
                yield from self._face_guardian() if self.save.on_a_floor else self._challenge()
        elif mark == CHEST:
            yield from self._floor_events.open_chest()
        elif mark == VISITOR:
            yield from self._floor_events.hear_morrow()
        elif mark == STONE:
            yield from self._turn_stone(cell)
        elif mark == SIGN:
            yield from self._read_sign()
        elif mark == BEACON and self.roaming.view.lit:
            yield from self._travel()
        elif mark == BEACON:
            name = self.session.pack.topics[self.save.area - 1].trainer
            yield from self.talk("", _("The beacon is cold. Beat {name} to light it.", name=name))

    def _face_guardian(self) -> Script:
        self.audio.play(sounds.CONFIRM)
        if self.save.descent.is_cleared or self.save.descent.keys < KEYS:
            return self._floor_events.greet_guardian()
        return self._fight(self.save.challenge())

    def _challenge(self) -> Script:
        _, save, here = self.ui.translator, self.save, self.save.area
        self.audio.play(sounds.CONFIRM)
        text = ""
        if here == CAVE and save.morrow_beaten:
            text = _("Morrow has set the table for two. Another game of questions?")
        elif here != CAVE and (tier := save.tier(here)):
            text = _(
                "Rematch {tier} of {tiers}: {name} has {hearts} hearts.",
                tier=tier,
                tiers=TIERS,
                name=self.session.pack.topics[here - 1].trainer,
                hearts=hearts_of(here, tier),
            )
        duel, later = option(YES, _("Duel!"), icon("swords")), option(NO, _("Later"), icon("door"))
        if not text or (yield from self.offer(text, duel, later)) == YES:
            yield from self._fight(save.challenge())

    def _fight(self, battle: Battle) -> Script:
        stage, ends, below = self.play.stage, list[Rewards | None](), self.save.on_a_floor

        def come_back(rewards: Rewards | None) -> None:
            ends.append(rewards)
            self.roaming.present = self.roaming.present and self.save.cell is not None
            stage.show(self, wipe=True)
            stage.release_memory()  # earlier battles still have their pictures

        scene = floor_scene_of if below else RiddleBattle if battle.foe is Foe.RIDDLER else scene_of
        stage.show(scene(self.session, battle, come_back), wipe=True)
        yield
        if self.save.ending_due:
            return
        if not self.roaming.present:
            yield from self.roaming.arrive()
        if rewards := ends[0]:
            yield from (self._floor_events if below else self._cutscenes).after_battle(rewards)

    def _turn_stone(self, cell: Cell) -> Script:
        _, session, save, rng = self.ui.translator, self.session, self.save, self.play.rng
        if (stone := stone_id(self.roaming.outdoors.area, cell)) in save.stones:
            yield from self.talk("", _("Only a woodlouse lives here now."))
            return
        self.audio.play(effects.LIFT)
        self.roaming.view.find, self.undisturbed = thing("paper")[0], True
        self.roaming.view.burst(cell, 6, thing("dust"))
        yield from wait(30)
        questions = session.pack.notes or rng.choice(session.open_topics).questions
        task = yield from self.task_of("stone", partial(self.tutor.draw_among, questions, rng))
        if (verdict := (yield from self.ask(task))) is None:
            self.roaming.view.find, self.undisturbed = None, False
            return
        session.count(task, verdict)
        gift = save.turn_stone(stone, rng) if verdict.right else None
        yield from self.respond(task, verdict)
        self.undisturbed = False
        if verdict.right:
            self.roaming.view.burst(cell, 14)
            number = len(save.stones)
            heading = _("Note {number} of {total}", number=number, total=len(story.NOTES))
            yield from self.talk(heading, _(story.NOTES[number - 1]))
        self.roaming.view.find = None
        if not verdict.right:
            yield from self.talk("", _("The note slips back under its stone. Try again any time!"))
        yield from self._cutscenes.hold_up(gift)

    def _read_sign(self) -> Script:
        _, save = self.ui.translator, self.save
        self.audio.play(sounds.CONFIRM)
        if not self.roaming.stuck or save.gate_is_open:
            rule = story.PUZZLES[self.roaming.outdoors.area.puzzle_kind][1]
            yield from self.talk(_("Signpost"), _(rule))
            return
        text = _("{name} has an idea how to open the gate.", name=save.companion_name)
        alone = option(NO, _("I can do it!"), icon("again"))
        if (yield from self.offer(text, alone, option(YES, _("Help me"), thing("paw")[0]))) == YES:
            yield from self._cutscenes.open_gates(alone=False)

    def _menu(self) -> Script:
        _ = self.ui.translator
        self.audio.play(sounds.CARD)
        taken = yield from self.offer(
            "",
            option(MAP, _("Map"), thing("map")[0]),
            option("book", _("Creature book"), thing("book")[0]),
            option("progress", _("Progress"), thing("chart")[0]),
            option("notes", _("Found notes"), thing("scroll")[0]),
            self._bag.berry_option(),
            option(REST, _("Enough for today"), icon("sleep")),
        )
        if taken == MAP:
            yield from self._travel()
        elif taken in _PAGES:
            yield from self._visit(_PAGES[taken](self.session))
        elif taken == Gift.BERRY and (yield from self._bag.eat_berry()):
            self.roaming.view.burst(self.roaming.outdoors.cell)
        elif taken == REST:
            self._finish()

    def _visit(self, page: Scene) -> Script:
        self.play.stage.push(page)
        yield

    def _travel(self) -> Script:
        """Once the stairs are open, the island's map and the mountain's lead to each other."""
        save = self.save
        inside = save.area == CAVE and save.stairs_are_open
        while True:
            page = MountainPage(self.session) if inside else MapPage(self.session)
            yield from self._visit(page)
            if (place := page.destination) is None:
                return
            if not save.stairs_are_open or place != (SURFACE if inside else CAVE):
                break
            inside = not inside
        if not inside:
            yield from self._travel_to(place)
        elif save.area != CAVE or place != save.descent.floor:
            yield from self._go_to_floor(place)

    def _travel_to(self, number: int) -> Script:
        self.audio.play(effects.TRAVEL)
        if number == CAVE:
            return self._go_to(BAY, area(BAY).before(DOOR)[0], UP)
        lit = self.save.is_beaten(number)
        return self._go_to(
            number, area(number).before(BEACON)[0] if lit else area(number).entrance, DOWN
        )

    def _offer_the_topic(self) -> Script:
        """Offer to travel to the class's current topic."""
        _, save = self.ui.translator, self.save
        number = min(save.invited, key=lambda trainer: save.rivals[trainer - 1].wins)
        topic = self.session.pack.topics[number - 1]
        text = _(
            "Your class is working on “{topic}”. {name} is expecting you!",
            topic=topic.title,
            name=topic.trainer,
        )
        if (yield from self._cutscenes.offer_travel(text)):
            yield from self._travel_to(number)

    def _finish(self) -> None:
        _, session, play = self.ui.translator, self.session, self.play
        if session.floors_cleared:
            depth = self.save.descent.cleared
            headline = _("Floor {depth} is cleared!", depth=depth)
            remark = _("Next: {name}", name=_(FloorFacts(depth + 1).name))
        elif not session.beat_morrow or self.save.destination:
            headline, remark = _("See you soon!"), _("Your adventure is saved.")
        else:
            headline = _("Morrow is free!")
            remark = _("In his cave, stairs now lead down into the mountain.")
        onward = NextAction(_("Play on"), "play", lambda: Island(IslandSession(play, self.save)))
        counts = (session.score or None, session.stars, session.answers, session.right)
        missed = list(session.missed.values())
        play.host.finish(Outcome(session.finished, headline, remark, *counts, missed, [onward]))

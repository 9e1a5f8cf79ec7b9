"""The course of the adventure: what happens wherever the pupil walks and presses."""

from kiosk.base.controls import ticks
from kiosk.engine.scenes import Scene
from kiosk.games.api import NextAction, Outcome
from kiosk.games.island.art.sheets import thing
from kiosk.games.island.rules import story
from kiosk.games.island.rules.duel import TIERS, hearts_of
from kiosk.games.island.rules.guide import stone_id
from kiosk.games.island.rules.save import Battle, Gift, Rewards
from kiosk.games.island.rules.world.area import (
    BAY,
    BEACON,
    CAVE,
    DOOR,
    DOWN,
    EXITS,
    SIGN,
    STONE,
    TRAINER,
    UP,
    Cell,
    Step,
    area,
    beside,
)
from kiosk.games.island.scenes.base import opens_menu
from kiosk.games.island.scenes.battle import scene_of
from kiosk.games.island.scenes.book import BookPage
from kiosk.games.island.scenes.cutscenes import Cutscenes
from kiosk.games.island.scenes.ending import Ending
from kiosk.games.island.scenes.map_page import MapPage
from kiosk.games.island.scenes.notes import NotesPage
from kiosk.games.island.scenes.progress import ProgressPage
from kiosk.games.island.scenes.session import IslandSession
from kiosk.games.island.sound import effects
from kiosk.games.scripted import Script, wait
from kiosk.ui import sounds
from kiosk.ui.art.icons import icon
from kiosk.ui.offer import option

YES, NO, MAP, REST = "yes", "no", "map", "rest"
_PAGES = {"book": BookPage, "notes": NotesPage, "progress": ProgressPage}
_KEEP_EVERY = ticks(10)


class Island(Cutscenes):
    def script(self) -> Script:
        save = self.save
        self.audio.prepare(*effects.EFFECTS)
        if save.battle:
            yield from self._fight(save.battle)
        elif not save.ending_due:
            yield from self.arrive()
            yield from self._offer_the_topic()
        while not save.ending_due:
            yield from self.tell_news()
            yield from self.grow()
            self.rethink()
            yield from self._roam()
        self.play.stage.show(Ending(self.session, self._finish), wipe=True)

    def _roam(self) -> Script:
        """Walk until something happens, and see it through."""
        outdoors, save = self.outdoors, self.save
        while True:
            self.free = True
            pad = yield
            wish, self.free = self.walk(pad), False
            if self.age % _KEEP_EVERY == 0:
                self.session.keep()
            creature, riding = outdoors.meet(), outdoors.walker.riding
            if riding:
                continue
            if creature:
                self.audio.play(effects.ENCOUNTER)
                event = self._fight(save.encounter(creature.id))
            elif outdoors.walker.now.solved and save.area not in save.solved:
                event = self.open_gates(alone=True)
            elif (way := outdoors.area.mark(outdoors.cell)) in EXITS:
                event = self._go_through(way)
            elif wish:
                event = self._act(wish)
            elif opens_menu(pad):
                event = self._menu()
            else:
                continue
            outdoors.walker.strides, outdoors.auto_walk = 0, None
            return (yield from event)

    def _go_through(self, way: str) -> Script:
        number, entrance = self.outdoors.area.beyond(way)
        cell, (dx, dy) = area(number).before(entrance)
        return self._go_to(number, cell, (-dx, -dy))

    def _go_to(self, number: int, cell: Cell, facing: Step) -> Script:
        self.save.area, self.save.cell = number, cell
        return self.arrive(facing)

    def _act(self, step: Step) -> Script:
        _, outdoors = self.ui.translator, self.outdoors
        outdoors.walker.use(step)
        mark = outdoors.area.mark(cell := beside(outdoors.cell, step))
        if mark == TRAINER:
            yield from self._challenge()
        elif mark == STONE:
            yield from self._turn_stone(cell)
        elif mark == SIGN:
            yield from self._read_sign()
        elif mark == BEACON and self.view.lit:
            yield from self._travel()
        elif mark == BEACON:
            name = self.session.pack.topics[self.save.area - 1].trainer
            yield from self.talk("", _("The beacon is cold. Beat {name} to light it.", name=name))

    def _challenge(self) -> Script:
        _, save, here = self.ui.translator, self.save, self.save.area
        self.audio.play(sounds.CONFIRM)
        text = ""
        if here == CAVE and save.morrow_beaten:
            text = _("Morrow has laid the table for two. Another game of questions?")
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
        stage, ends = self.play.stage, list[Rewards | None]()

        def come_back(rewards: Rewards | None) -> None:
            ends.append(rewards)
            self.present = self.present and self.save.cell is not None
            stage.show(self, wipe=True)

        stage.show(scene_of(self.session, battle, come_back), wipe=True)
        yield
        if self.save.ending_due:
            return
        if not self.present:
            yield from self.arrive()
        if rewards := ends[0]:
            yield from self.honour(rewards)

    def _turn_stone(self, cell: Cell) -> Script:
        _, session, save, rng = self.ui.translator, self.session, self.save, self.play.rng
        if (stone := stone_id(self.outdoors.area, cell)) in save.stones:
            yield from self.talk("", _("Only a woodlouse lives here now."))
            return
        self.audio.play(effects.LIFT)
        self.view.find, self.undisturbed = thing("paper")[0], True
        self.view.burst(cell, 6, thing("dust"))
        yield from wait(30)
        if session.pack.notes:
            task = self.tutor.draw_among(session.pack.notes, rng)
        else:
            task = self.tutor.draw_among(rng.choice(session.open_topics).questions, rng)
        verdict = yield from self.ask(task)
        session.count(task, verdict)
        gift = save.turn_stone(stone, rng) if verdict.right else None
        session.keep()
        yield from self.respond(task, verdict)
        self.undisturbed = False
        if verdict.right:
            self.view.burst(cell, 14)
            number = len(save.stones)
            heading = _("Note {number} of {total}", number=number, total=len(story.NOTES))
            yield from self.talk(heading, _(story.NOTES[number - 1]))
        self.view.find = None
        if not verdict.right:
            yield from self.talk("", _("The note slips back under its stone. Try again any time!"))
        yield from self.hold_up(gift)

    def _read_sign(self) -> Script:
        _, save = self.ui.translator, self.save
        self.audio.play(sounds.CONFIRM)
        if not self.stuck or save.area in save.solved:
            yield from self.talk(_("Signpost"), _(story.PUZZLES[save.area][1]))
            return
        text = _("{name} has an idea how to open the gate.", name=save.companion_name)
        alone = option(NO, _("I can do it!"), icon("again"))
        if (yield from self.offer(text, alone, option(YES, _("Help me"), thing("paw")[0]))) == YES:
            yield from self.open_gates(alone=False)

    def _menu(self) -> Script:
        _ = self.ui.translator
        self.audio.play(sounds.CARD)
        taken = yield from self.offer(
            "",
            option(MAP, _("Map"), thing("map")[0]),
            option("book", _("Creature book"), thing("book")[0]),
            option("progress", _("Progress"), thing("chart")[0]),
            option("notes", _("Found notes"), thing("scroll")[0]),
            self.berry_option(),
            option(REST, _("Enough for today"), icon("sleep")),
        )
        if taken == MAP:
            yield from self._travel()
        elif taken in _PAGES:
            yield from self._visit(_PAGES[taken](self.session))
        elif taken == Gift.BERRY and (yield from self.eat_berry()):
            self.view.burst(self.outdoors.cell)
        elif taken == REST:
            self._finish()

    def _visit(self, page: Scene) -> Script:
        self.play.stage.push(page)
        yield

    def _travel(self) -> Script:
        yield from self._visit(island_map := MapPage(self.session))
        if island_map.destination:
            yield from self._travel_to(island_map.destination)

    def _travel_to(self, number: int) -> Script:
        self.audio.play(effects.TRAVEL)
        if number == CAVE:
            return self._go_to(BAY, area(BAY).before(DOOR)[0], UP)
        lit = self.save.is_beaten(number)
        return self._go_to(
            number, area(number).before(BEACON)[0] if lit else area(number).entrance, DOWN
        )

    def _offer_the_topic(self) -> Script:
        """Of the pupil's class, unless the pupil is there already."""
        _, save = self.ui.translator, self.save
        if save.invited and save.area not in save.invited:
            number = min(save.invited, key=lambda trainer: save.rivals[trainer - 1].wins)
            topic = self.session.pack.topics[number - 1]
            text = _(
                "Your class is working on “{topic}”. {name} is expecting you!",
                topic=topic.title,
                name=topic.trainer,
            )
            go, later = (
                option(YES, _("Travel"), thing("map")[0]),
                option(NO, _("Later"), icon("door")),
            )
            if (yield from self.offer(text, go, later)) == YES:
                yield from self._travel_to(number)

    def _finish(self) -> None:
        _, session, play = self.ui.translator, self.session, self.play
        if not session.beat_morrow or self.save.destination:
            headline, remark = _("See you soon!"), _("Your adventure is saved.")
        elif session.trainers < CAVE - 1:
            headline, remark = (
                _("Morrow is free!"),
                _("More fog lifts when your teacher adds trainers."),
            )
        else:
            headline, remark = _("Morrow is free!"), _("Rematches and new friends are waiting.")
        onward = NextAction(_("Play on"), "play", lambda: Island(IslandSession(play, self.save)))
        counts = (session.score or None, session.stars, session.answers, session.right)
        missed = list(session.missed.values())
        play.host.finish(Outcome(session.beat_morrow, headline, remark, *counts, missed, [onward]))

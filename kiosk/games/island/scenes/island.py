"""The course of the adventure: what happens wherever the pupil walks and presses."""

from kiosk.base.controls import ticks
from kiosk.engine.scenes import Scene
from kiosk.games.api import Outcome, Sequel
from kiosk.games.island.art.sheets import thing
from kiosk.games.island.rules import story
from kiosk.games.island.rules.duel import TIERS, hearts_of
from kiosk.games.island.rules.guide import stone_id
from kiosk.games.island.rules.save import Bout, Gift, Spoils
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
from kiosk.games.island.scenes.cutscenes import Ceremonies
from kiosk.games.island.scenes.ending import Ending
from kiosk.games.island.scenes.map_page import ChartPage
from kiosk.games.island.scenes.notes import NotesPage
from kiosk.games.island.scenes.progress import ProgressPage
from kiosk.games.island.scenes.session import Stay
from kiosk.games.island.sound import effects
from kiosk.ui import sounds
from kiosk.ui.art.icons import icon
from kiosk.ui.offer import option
from kiosk.ui.scripted import Script, wait

YES, NO, MAP, REST = "yes", "no", "map", "rest"
_PAGES = {"book": BookPage, "notes": NotesPage, "progress": ProgressPage}
_KEEP_EVERY = ticks(10)


class Island(Ceremonies):
    def script(self) -> Script:
        journey = self.journey
        self.audio.prepare(*effects.EFFECTS)
        if journey.bout:
            yield from self._fight(journey.bout)
        elif not journey.ending_due:
            yield from self.arrive()
            yield from self._offer_the_topic()
        while not journey.ending_due:
            yield from self.tell_news()
            yield from self.grow()
            self.rethink()
            yield from self._roam()
        self.play.stage.show(Ending(self.stay, self._finish), wipe=True)

    def _roam(self) -> Script:
        """Walk until something happens, and see it through."""
        outdoors, journey = self.outdoors, self.journey
        while True:
            self.free = True
            pad = yield
            wish, self.free = self.walk(pad), False
            if self.age % _KEEP_EVERY == 0:
                self.stay.keep()
            creature, riding = outdoors.meet(), outdoors.walker.riding
            if riding:
                continue
            if creature:
                self.audio.play(effects.ENCOUNTER)
                event = self._fight(journey.encounter(creature.id))
            elif outdoors.walker.now.solved and journey.area not in journey.solved:
                event = self.open_gates(alone=True)
            elif (way := outdoors.area.mark(outdoors.cell)) in EXITS:
                event = self._go_through(way)
            elif wish:
                event = self._act(wish)
            elif opens_menu(pad):
                event = self._menu()
            else:
                continue
            outdoors.walker.strides, outdoors.errand = 0, None
            return (yield from event)

    def _go_through(self, way: str) -> Script:
        number, entrance = self.outdoors.area.beyond(way)
        cell, (dx, dy) = area(number).before(entrance)
        return self._go_to(number, cell, (-dx, -dy))

    def _go_to(self, number: int, cell: Cell, facing: Step) -> Script:
        self.journey.area, self.journey.cell = number, cell
        return self.arrive(facing)

    def _act(self, step: Step) -> Script:
        _, outdoors = self.kit.translator, self.outdoors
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
            name = self.stay.pack.topics[self.journey.area - 1].trainer
            yield from self.talk("", _("The beacon is cold. Beat {name} to light it.", name=name))

    def _challenge(self) -> Script:
        _, journey, here = self.kit.translator, self.journey, self.journey.area
        self.audio.play(sounds.CONFIRM)
        text = ""
        if here == CAVE and journey.morrow_beaten:
            text = _("Morrow has laid the table for two. Another game of questions?")
        elif here != CAVE and (tier := journey.tier(here)):
            text = _(
                "Rematch {tier} of {tiers}: {name} has {hearts} hearts.",
                tier=tier,
                tiers=TIERS,
                name=self.stay.pack.topics[here - 1].trainer,
                hearts=hearts_of(here, tier),
            )
        duel, later = option(YES, _("Duel!"), icon("swords")), option(NO, _("Later"), icon("door"))
        if not text or (yield from self.offer(text, duel, later)) == YES:
            yield from self._fight(journey.challenge())

    def _fight(self, bout: Bout) -> Script:
        stage, ends = self.play.stage, list[Spoils | None]()

        def come_back(spoils: Spoils | None) -> None:
            ends.append(spoils)
            self.present = self.present and self.journey.cell is not None
            stage.show(self, wipe=True)

        stage.show(scene_of(self.stay, bout, come_back), wipe=True)
        yield
        if self.journey.ending_due:
            return
        if not self.present:
            yield from self.arrive()
        if spoils := ends[0]:
            yield from self.honour(spoils)

    def _turn_stone(self, cell: Cell) -> Script:
        _, stay, journey, rng = self.kit.translator, self.stay, self.journey, self.play.rng
        if (stone := stone_id(self.outdoors.area, cell)) in journey.stones:
            yield from self.talk("", _("Only a woodlouse lives here now."))
            return
        self.audio.play(effects.LIFT)
        self.view.find, self.undisturbed = thing("paper")[0], True
        self.view.burst(cell, 6, thing("dust"))
        yield from wait(30)
        if stay.pack.notes:
            task = self.tutor.draw_among(stay.pack.notes, rng)
        else:
            task = self.tutor.draw_among(rng.choice(stay.open_topics).questions, rng)
        verdict = yield from self.ask(task)
        stay.count(task, verdict)
        gift = journey.turn_stone(stone, rng) if verdict.right else None
        stay.keep()
        yield from self.respond(task, verdict)
        self.undisturbed = False
        if verdict.right:
            self.view.burst(cell, 14)
            number = len(journey.stones)
            heading = _("Note {number} of {total}", number=number, total=len(story.NOTES))
            yield from self.talk(heading, _(story.NOTES[number - 1]))
        self.view.find = None
        if not verdict.right:
            yield from self.talk("", _("The note slips back under its stone. Try again any time!"))
        yield from self.hold_up(gift)

    def _read_sign(self) -> Script:
        _, journey = self.kit.translator, self.journey
        self.audio.play(sounds.CONFIRM)
        if not self.stuck or journey.area in journey.solved:
            yield from self.talk(_("Signpost"), _(story.PUZZLES[journey.area][1]))
            return
        text = _("{name} has an idea how to open the gate.", name=journey.companion_name)
        alone = option(NO, _("I can do it!"), icon("again"))
        if (yield from self.offer(text, alone, option(YES, _("Help me"), thing("paw")[0]))) == YES:
            yield from self.open_gates(alone=False)

    def _menu(self) -> Script:
        _ = self.kit.translator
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
            yield from self._visit(_PAGES[taken](self.stay))
        elif taken == Gift.BERRY and (yield from self.eat_berry()):
            self.view.burst(self.outdoors.cell)
        elif taken == REST:
            self._finish()

    def _visit(self, page: Scene) -> Script:
        self.play.stage.push(page)
        yield

    def _travel(self) -> Script:
        yield from self._visit(chart := ChartPage(self.stay))
        if chart.destination:
            yield from self._travel_to(chart.destination)

    def _travel_to(self, number: int) -> Script:
        self.audio.play(effects.TRAVEL)
        if number == CAVE:
            return self._go_to(BAY, area(BAY).before(DOOR)[0], UP)
        lit = self.journey.is_beaten(number)
        return self._go_to(
            number, area(number).before(BEACON)[0] if lit else area(number).entrance, DOWN
        )

    def _offer_the_topic(self) -> Script:
        """Of the pupil's class, unless the pupil is there already."""
        _, journey = self.kit.translator, self.journey
        if journey.invited and journey.area not in journey.invited:
            number = min(journey.invited, key=lambda trainer: journey.rivals[trainer - 1].wins)
            topic = self.stay.pack.topics[number - 1]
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
        _, stay, play = self.kit.translator, self.stay, self.play
        if not stay.beat_morrow or self.journey.destination:
            headline, remark = _("See you soon!"), _("Your adventure is saved.")
        elif stay.trainers < CAVE - 1:
            headline, remark = (
                _("Morrow is free!"),
                _("More fog lifts when your teacher adds trainers."),
            )
        else:
            headline, remark = _("Morrow is free!"), _("Rematches and new friends are waiting.")
        onward = Sequel(_("Play on"), "play", lambda: Island(Stay(play, self.journey)))
        counts = (stay.score or None, stay.stars, stay.answers, stay.right)
        missed = list(stay.missed.values())
        play.finish(Outcome(stay.beat_morrow, headline, remark, *counts, missed, [onward]))

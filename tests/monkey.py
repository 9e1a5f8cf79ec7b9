"""A seeded random player. Each of its behaviours is a generator that yields once a tick."""

import shutil
from itertools import islice
from pathlib import Path

from kiosk.app.supervisor import PAUSE_GRIP
from kiosk.base.answer_cards import CameraState
from kiosk.base.controls import SEATS, Button, ticks
from kiosk.engine.scenes import HEIGHT, WIDTH
from kiosk.games.catalogue import GAMES
from kiosk.games.classquiz import game as class_quiz
from kiosk.games.classquiz.scenes.menu import QuizMenu
from kiosk.games.classquiz.scenes.quiz import QuizScene
from kiosk.games.island.game import ISLAND
from kiosk.games.island.scenes.quick_duel import QUICK_DUEL
from kiosk.games.labrun.game import LAB_RUN
from kiosk.games.practicetest import game as practice_test
from kiosk.games.practicetest.scenes.ride import Ride
from kiosk.games.versus.scenes.computer import think_and_push
from kiosk.games.versus.scenes.match import MatchScene
from kiosk.hardware.defaults import KEY_POWER
from kiosk.shell.coins.wardrobe import Wardrobe
from kiosk.shell.game_picker import GamePicker
from kiosk.shell.home import Home
from kiosk.shell.interruptions import Pause
from kiosk.shell.secret import SecretPage
from kiosk.shell.title import Title
from kiosk.teacher.maintenance.control_test import ControlTest
from kiosk.teacher.pages import ListPage, RowsPage
from kiosk.teacher.pin.pad import CLOCKWISE
from kiosk.teacher.pin.prompt import PinPrompt
from kiosk.ui.autoplay import AutoInput
from kiosk.ui.keys import KeyAction
from tests.hardware import models
from tests.hardware.fakes import axis, key
from tests.samples import ANIMALS, CHOICES, SENTENCES, TYPED, pack_text, short_pack, trainer

UP, RIGHT, DOWN, LEFT = CLOCKWISE
A, B, NONE = Button.A, Button.B, Button.NONE

PIN = "73914286"
"""It has eight digits, so it is not guessed by luck: a day allows a hundred tries out of 10⁸."""
WRONG_PINS = ("1234", "0000", PIN[:4], PIN[:-1], PIN[1:], PIN[:-1] + "7", PIN[::-1])
SECRET = (UP, UP, LEFT, A)
NEWCOMER, CHALLENGER, VETERAN = KEEN = "Ada", "Bo", "Dalia"
"""They come back again and again to the same pack. On its island, the first begins at the pier,
the second has an errand and then Morrow left, and the third is on the floors.
"""
_CLASS = ("What the class knows", "6b", "Verbs")
WAYS = (
    ("The cabinet", "Self-test", "Test everything"),
    (*_CLASS, "Heat map"),
    ("Packs", "Verbs", "Look through it", A, A),
    ("The cabinet", "Controls", "Test the controls"),
    (*_CLASS, "Who needs help"),
    ("What the class knows", "Today and in all"),
    ("The cabinet", "Self-test", "Frame rate"),
    (*_CLASS, "Pupils"),
    ("Pupils", "Find a pupil", A),
    ("Print-outs", A, A),
)
"""Ways to pages that lie too deep in the teacher's corner to be found by chance."""

_PUZZLES = r"""FRAGE: Put the forms of go in order.
REIHENFOLGE: go | went | gone

FRAGE: Regular or not?
GRUPPE: regular: walk | play
GRUPPE: irregular: go | see

FRAGE: Say \(\frac{1}{2}\) in words.
ANTWORT: a half
FALSCH: a third | two | twelve

"""
_SAVED = Path(__file__).parent / "packs" / "imports" / "saved"
_TYPED = "aeinrstz AEZ0123456789.,-'@ßéñ²中😀"
_CONTROLLERS = (
    *(models.zero_delay, models.xin_mo, models.xbox, models.playstation, models.snes),
    *(models.ipac, models.picade, models.keyboard, models.oddity, models.oddity),
    *models.NO_CONTROLLERS.values(),
)
_BUTTONS = [*CLOCKWISE, UP | LEFT, DOWN | RIGHT, A, B, A | B, RIGHT | A, Button.START, Button.RUN]
_BUTTON_WEIGHTS = (
    (4, 4, 4, 4, 2, 2, 8, 4, 2, 2, 1, 1),
    (3, 3, 3, 3, 1, 1, 12, 1, 0, 1, 0, 0),
    (4, 9, 4, 4, 1, 1, 3, 1, 0, 5, 0, 2),
    (1, 1, 1, 1, 1, 1, 3, 3, 3, 1, 3, 1),
)
"""Weights for `_BUTTONS`: an even mix, mostly A, mostly walking, and often B and Start."""


def verbs(edition=0):
    """Each edition rewords questions, and has other trainers."""
    forms = (CHOICES + _PUZZLES, TYPED, SENTENCES, CHOICES.replace("Pick", "Find"))[
        : 2 + edition % 3
    ]
    mark = "!" if edition % 2 else ""
    return pack_text(
        *(
            trainer(n, questions.replace("go", f"go{mark}"), f"Ida {n}", f"Part {n}")
            for n, questions in enumerate(forms, 1)
        )
    )


def _file_for_a_stick(rng):
    saved = rng.choice(sorted(_SAVED.iterdir()))
    good = verbs(rng.randrange(6)).encode()
    return rng.choice(
        [
            ("verbs.txt", good),
            ("verbs.txt", good),
            ("short.txt", short_pack(SENTENCES, title="Sätze", key="short").encode("cp1252")),
            ("cut.txt", good[: rng.randrange(len(good))]),
            ("pakete/broken.txt", good.replace(b"ANTWORT", b"ANT WORD")),
            ("pakete/noise.txt", rng.randbytes(rng.randrange(2000))),
            ("Tiere.txt", (ANIMALS + "Hai\n" * rng.randrange(2)).encode()),
            ("pakete/Verben.csv", b"Deutsch;Englisch\ngehen;go\nsehen;see\nessen;eat\ntun;do\n"),
            (f"pakete/{saved.name}", saved.read_bytes()),
            (saved.name, saved.read_bytes()),
            (f"pakete/{saved.name}", saved.read_bytes()[:700]),
        ]
    )


class Monkey:
    def __init__(self, room, rng):
        self.room, self.rng = room, rng
        self._auto = AutoInput(rng)

    def hold(self, buttons, seat=None):
        panel = self.room.cabinet.panel
        seat = panel.lead if seat is None else seat
        panel.hold(("monkey", seat), buttons, seat)

    def let_go(self):
        for seat in range(SEATS):
            self.hold(NONE, seat)
        self.room.cabinet.panel.touch("finger", None)
        for device in self._plugged():
            device.send(*(key(code, 0) for code in sorted(device.down)))
            device.send(*(axis(code, value) for code, value in device.at_rest.items()))

    def _perform(self, moves, seat=None, game=None):
        """Make the moves for as long as the screen or the `game` they were meant for is showing."""
        scene = self.room.scene
        seat = self.room.cabinet.panel.lead if seat is None else seat
        for buttons in moves:
            self.hold(buttons, seat)
            yield
            now = self.room.scene
            if now is not scene and not (game and _game_of(now) is game):
                break
        self.hold(NONE, seat)
        yield

    def _tap(self, buttons, seat=None):
        return self._perform(self._auto.tap(buttons), seat)

    def _wait(self, seconds):
        yield from range(ticks(seconds))

    # Random input

    def mash(self):
        """Press at random on both joysticks, at any pace from very fast to slow."""
        rng = self.rng
        weights, pace = rng.choice(_BUTTON_WEIGHTS), rng.choice((1, 3, 8, 20, 60))
        busy = rng.choice(((1, 1), (1, 0.1), (0.1, 1)))
        while True:
            for seat in range(SEATS):
                if rng.random() < busy[seat] / pace:
                    pressed = rng.choices(_BUTTONS, weights)[0]
                    self.hold(pressed if rng.random() < 0.55 else NONE, seat)
            yield

    def poke(self):
        """Use a keyboard, a mouse and a finger at random."""
        rng, panel = self.rng, self.room.cabinet.panel
        while True:
            place, roll = (rng.randrange(WIDTH), rng.randrange(HEIGHT)), rng.random()
            if roll < 0.3:
                panel.type("".join(rng.choices(_TYPED, k=rng.choice((1, 1, 2, 9)))))
            elif roll < 0.7:
                panel.point(place)
            elif roll < 0.85:
                panel.touch("finger", rng.choice((place, None)))
            elif roll < 0.99:
                yield from self._tap(rng.choice((A, A, B, *CLOCKWISE)))
            else:
                panel.request_teacher()
            yield from range(rng.choice((1, 5, 45)))

    def rattle(self):
        """Send random events from the controllers that are plugged in."""
        rng = self.rng
        while devices := self._plugged():
            device = rng.choice(devices)
            events = [key(code) for code in device.keys[:12] if code != KEY_POWER]
            events += [axis(code, end) for code, (_, *ends) in device.axes.items() for end in ends]
            device.send(*rng.sample(events, min(1, len(events))))
            yield from range(rng.choice((0, 2, 12, 12, 70)))
            if rng.random() < 0.8:
                self.let_go()
            yield from range(rng.choice((1, 30)))

    # Input with a goal

    def study(self, keen=None):
        """Sign in and play with the games' autoplayers. `keen` names one of the `KEEN`."""
        rng = self.rng
        mistakes = rng.choice((0.03, 0.2) if keen else (0, 0.1, 0.5))
        pace = 1 if keen else rng.choice((1, 2, 4))
        auto = self._auto = AutoInput(rng, mistakes, pace)
        wanted_game = rng.choice((ISLAND, ISLAND, ISLAND, LAB_RUN) if keen else GAMES)
        if keen or rng.random() < 0.3:
            yield from self.leave()
        while True:
            scene = self.room.scene
            if self.room.stage.changing or scene.age < 40:
                yield
            elif isinstance(scene, MatchScene) and scene.for_two:
                yield from self._pull(scene)
            elif isinstance(scene, QuizScene):
                yield from self._run_quiz()
            elif isinstance(scene, Ride):
                yield from self._try(practice_test.autoplay(self.room.stage, auto))
            elif game := _game_of(scene):
                yield from self._try(game.autoplay(self.room.stage, auto), game)
                yield from self._tap(rng.choice((A, A, *CLOCKWISE)))
            elif isinstance(scene, Home) and (keen or rng.random() < 0.7):
                yield from self._try(auto.pick(scene.menu, lambda item: item.key == "packs"))
            elif isinstance(scene, Wardrobe) and rng.random() < 0.15:
                yield from self._tap(B)
            elif isinstance(scene, GamePicker):
                there = scene.games[scene.index] is wanted_game or wanted_game not in scene.games
                yield from self._tap(A if there else RIGHT)
                if there and self.room.scene is scene:  # not with this pack
                    wanted_game = rng.choice(GAMES)
            elif isinstance(scene, SecretPage):
                for step in SECRET:
                    yield from self._tap(step)
                if self.room.scene is scene and scene.locked:
                    yield from self._tap(B)
            elif isinstance(scene, PinPrompt):
                yield from self._tap(B)
            elif hasattr(scene, "grouped_menu"):
                items = _items_of(scene)
                liked = [item for item in items if keen and item.label in (keen, "Verbs")]
                yield from self._pick(scene, rng.choice(liked or items).label)
            else:
                yield from self._fiddle(scene)

    def _try(self, moves, game=None):
        """An autoplayer gives up when a stick or other input has changed the screen."""
        try:
            yield from self._perform(moves, game=game)
        except LookupError:
            yield from self._tap(B)

    def follow(self, *way):
        """Tap each button, and pick each label that is on offer."""
        for step in way:
            scene, _ = self.room.scene, self.room.cabinet.shell.ui.translator
            if isinstance(step, Button):
                yield from self._tap(step)
            elif any(item.label == _(step) for item in _items_of(scene)):
                yield from self._pick(scene, _(step))
            yield from self._wait(0.8)

    def _pick(self, scene, label):
        if hasattr(scene, "grouped_menu"):
            return self._try(self._auto.pick_from_groups(scene.grouped_menu, _called(label)))
        return self._try(self._auto.pick(scene.menu, _called(label)))

    def set_up_quiz(self):
        """From the corner's first page, start a class quiz or a test with any of its settings."""
        rng, _ = self.rng, self.room.cabinet.shell.ui.translator
        yield from self.follow(rng.choice(("Class quiz", "Class quiz", "Practice test")), "6b", A)
        if isinstance(page := self.room.scene, RowsPage):
            for _row in range(page.menu.rows - 2):
                for push in DOWN, *[RIGHT] * rng.choice((0, 0, 1, 2)):
                    yield from self._tap(push)
            yield from self._try(self._auto.pick(page.menu, _called(_("Start"))))
            yield from self._wait(0.8)

    def _run_quiz(self):
        """Step through the quiz, while pupils hold up any card."""
        rng, cards = self.rng, self.room.cabinet.cards
        for _tick in self._try(class_quiz.autoplay(self.room.stage, self._auto)):
            if rng.random() < 0.2:
                cards.hold(rng.randint(1, 8), rng.randrange(4))
            yield
        yield from self._tap(A)

    def _pull(self, match):
        seat = self.rng.randrange(SEATS)
        panel = match.panels[seat]
        moves = think_and_push(panel, 50, right=not self._auto.errs(), rng=self.rng)
        ready = match.pulling and not panel.side.waiting
        return self._perform(islice(moves, 60), seat) if ready else self._tap(A, seat)

    def _fiddle(self, scene):
        rng = self.rng
        if keyboard := getattr(scene, "keyboard", None):
            if not keyboard.text:
                self.room.cabinet.panel.type(rng.choice(("Kim", "6b", "Lu Li", "a@b.example")))
                yield
            yield from self._try(self._auto.press_key(keyboard, KeyAction.DONE))
            if self.room.scene is scene:
                for _ in keyboard.text + " " * rng.randrange(2):
                    yield from self._tap(B)
        else:
            for _ in range(rng.choice((0, 0, 1, 2, 5))):
                yield from self._tap(rng.choice(CLOCKWISE))
            yield from self._wait(0.5)
            yield from self._tap(A, rng.randrange(SEATS) if isinstance(scene, Title) else None)

    def browse(self):
        """Pick any entry of any menu, and now and then go back."""
        rng = self.rng
        while True:
            scene, roll = self.room.scene, rng.random()
            if roll < 0.25:
                yield from self._tap(B)
            elif roll < 0.8 and (menu := getattr(scene, "menu", None)) and menu.items:
                yield from self._try(self._auto.pick(menu, _called(rng.choice(menu.items).label)))
            else:
                yield from self._fiddle(scene)
            yield from self._wait(0.5)

    def leave(self):
        """Head for the title with one joystick and two buttons, never waiting for a timeout."""
        while not isinstance(scene := self.room.scene, Title):
            if isinstance(scene, Pause | QuizMenu) or _asks_to_save(scene):  # the last leads out
                yield from self._wait(0.5)
                yield from self._try(
                    self._auto.pick(scene.menu, _called(scene.menu.items[-1].label))
                )
            elif isinstance(scene, ControlTest):  # it shows each tap, and says to hold B
                yield from self._perform([B] * ticks(2))
            elif scene.in_game:
                yield from self._perform([PAUSE_GRIP] * ticks(1.5))
            else:
                yield from self._tap(B)

    def request_pin(self, pin):
        self.room.cabinet.panel.request_teacher()
        yield from self._wait(0.6)
        if not isinstance(prompt := self.room.scene, PinPrompt):
            return
        if prompt.turn is None:
            yield from self._tap(UP)
        for digit in pin:
            for _push in range(2):
                box = next(n for n, shown in enumerate(prompt.boxes) if digit in shown)
                yield from self._tap(CLOCKWISE[(box + (prompt.turn or 0)) % 4])
        yield from self._tap(A)
        yield from self._wait(0.6)

    def guess_pins(self):
        """Enter the PINs that a pupil would try, and near misses, with mashing in between."""
        while True:
            yield from self.request_pin(self.rng.choice(WRONG_PINS))
            yield from islice(self.mash(), self.rng.choice((0, 60, 600)))
            self.let_go()

    # Plugging and pulling

    def swap_stick(self):
        """Pull a stick, or plug one in. Returns whether one was plugged in."""
        stick = self.room.folder / "sticks" / self.rng.choice("ab")
        if stick.exists():
            shutil.rmtree(stick)
            return False
        stick.mkdir()
        for _ in range(self.rng.choice((0, 1, 1, 2, 4))):
            name, content = _file_for_a_stick(self.rng)
            (stick / name).parent.mkdir(exist_ok=True)
            (stick / name).write_bytes(content)
        return True

    def swap_camera(self):
        """Pull the camera, or plug it in. Returns whether it was plugged in."""
        cards = self.room.cabinet.cards
        cards.trouble = None if cards.trouble else CameraState.UNPLUGGED
        return not cards.trouble

    def swap_controller(self):
        """Pull a controller, perhaps with buttons down, or plug one in.

        Returns whether one was plugged in.
        """
        port = self.rng.randint(1, 3)
        for device in self._plugged():
            if f"1.{port}/" in device.phys:
                device.plugged = False
                return False
        device = self.room.ports.plug(self.rng.choice(_CONTROLLERS)(), port)
        device.at_rest = {code: value for code, (value, *_) in device.axes.items()}
        return True

    def _plugged(self):
        """The devices that are plugged in.

        Events of those that the cabinet has not opened are dropped, as the kernel would do.
        """
        devices = [device for device in self.room.ports.devices.values() if device.plugged]
        for device in devices:
            if device.closed:
                del device.queue[:]
        return devices


def _items_of(scene):
    if hasattr(scene, "grouped_menu"):
        return [item for group in scene.grouped_menu.groups for item in group.items]
    return menu.items if (menu := getattr(scene, "menu", None)) else []


def _called(label):
    return lambda item: item.label == label


def _asks_to_save(scene):
    """Whether it is "Save the changes?", which needs an answer: B leads back to the settings."""
    return isinstance(scene, ListPage) and scene.heading == scene.ui.translator("Save the changes?")


def _game_of(scene):
    module = type(scene).__module__
    if module.endswith(("quick_duel", "trainer_list")):
        return QUICK_DUEL
    return next((game for game in GAMES if module.startswith(f"kiosk.games.{game.id}.")), None)

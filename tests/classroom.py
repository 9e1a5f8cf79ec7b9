"""A whole cabinet for tests: two joysticks, a place for sticks, and time that passes on demand."""

import shutil
import tempfile
from contextlib import ExitStack
from itertools import repeat
from pathlib import Path
from random import Random
from unittest.mock import patch

import pygame

from kiosk.app.cabinet import Cabinet
from kiosk.base.controls import Button, ticks
from kiosk.base.jobs import Jobs
from kiosk.engine.audio import Silence
from kiosk.engine.cached_image import CachedImage
from kiosk.engine.recording import Recording
from kiosk.engine.scenes import SCREEN
from kiosk.engine.snapshot import Snapshot
from kiosk.engine.text import Block
from kiosk.games.island.scenes.duel import DuelScene
from kiosk.games.island.scenes.quick_duel import QUICK_DUEL
from kiosk.hardware import system
from kiosk.hardware.devices import ScriptedJoystick
from kiosk.hardware.folder_sticks import FolderSticks
from kiosk.shell.autoplay import into_game, settle
from kiosk.shell.title import Title
from kiosk.storage.backup.inspection import Depth
from kiosk.storage.backup.repair import open_with_fallback
from kiosk.storage.database import no_calendar
from kiosk.storage.packs.library import Library
from kiosk.storage.packs.matching import PackMatcher
from kiosk.storage.pupils.players import Player, Roster
from kiosk.storage.pupils.statistics import pack_totals
from kiosk.teacher.pin.autoplay import push_digits
from kiosk.ui.autoplay import AutoInput
from kiosk.ui.forms.panel import QuestionPanel
from kiosk.ui.keys import KeyAction
from tests.hardware.fakes import Ports
from tests.samples import read

LONGEST_PLAY = ticks(30 * 60)


def written_by(draw):
    """The blocks of text that `draw` puts on a canvas, and that canvas."""
    canvas, blocks, paint = pygame.Surface(SCREEN.size), [], Block.paint

    def noting(block, *args, **kwargs):
        blocks.append(block)
        return paint(block, *args, **kwargs)

    def afresh(_still, canvas, area, _key, paint):
        screen = canvas.get_abs_parent()
        clip = screen.get_clip()
        screen.set_clip(clip.clip(area))
        paint(canvas)
        screen.set_clip(clip)

    with (
        patch.object(Block, "paint", noting),
        patch.object(CachedImage, "draw", afresh),
        patch.object(Snapshot, "draw", lambda _own, canvas, _panel, _key, paint: paint(canvas)),
        patch.object(
            Recording, "draw", lambda _recording, canvas, key, paint, *_, **__: paint(canvas)
        ),
    ):
        draw(canvas)
    return blocks, canvas


class Classroom:
    seed = 7

    def __init__(self, folder, language="en", switch=system.switch):
        self.folder, self.language, self._switch = folder, language, switch
        self.auto = AutoInput(Random(1), pace=1)
        self.crashes_expected = 0
        self.ports = Ports()
        (folder / "sticks").mkdir(exist_ok=True)
        self.switch_on()

    def switch_on(self, depth=Depth.MINIMAL):
        self._running = ExitStack()
        memory_fallback = Path(tempfile.mkdtemp(dir=self.folder))
        opened = open_with_fallback(self.folder / "data", memory_fallback, no_calendar, depth)
        self.database = self._running.enter_context(opened)
        self.database.run("PRAGMA synchronous = OFF")  # no power cuts here, and ten times as fast
        self.audio, self.joysticks = Silence(), (ScriptedJoystick(0), ScriptedJoystick(1))
        self.cabinet = Cabinet(
            self.database,
            self.audio,
            memory_fallback=memory_fallback,
            seed=self.seed,
            language=self.language,
            threaded=False,
            switch=self._switch,
        )
        self._running.callback(self.cabinet.close)
        self.cabinet.controllers += self.joysticks
        loader, jobs = self.cabinet.loader, Jobs(threaded=False)
        self.cabinet.sticks.append(
            FolderSticks(self.folder / "sticks", jobs, lambda: loader.exporting)
        )
        self.ports.connect(self.cabinet.joysticks)
        self.stage = self.cabinet.stage
        self.wait(0.5)

    def switch_off(self):
        self._running.close()

    def restart(self, *, thoroughly=False):
        """The cabinet looks `thoroughly` at its data when it has found damage."""
        self.switch_off()
        self.switch_on(Depth.THOROUGH if thoroughly else Depth.MINIMAL)

    # What people do

    def do(self, moves, seat=0):
        self.joysticks[seat].perform(moves)
        for _ in range(LONGEST_PLAY):
            self.cabinet.tick()
            assert self.cabinet.crashes <= self.crashes_expected
            if not self.joysticks[seat].busy:
                return
        raise AssertionError(f"still playing after half an hour, at {self.scene.kind}")

    def wait(self, seconds):
        self.hold(Button.NONE, seconds)

    def hold(self, buttons, seconds):
        self.do(repeat(buttons, ticks(seconds) - 1))

    def tap(self, *presses, seat=0):
        for buttons in presses:
            self.do(self.auto.tap(buttons), seat)

    def press(self, *presses):
        """Tap, and let the next screen arrive."""
        self.tap(*presses)
        self.wait(0.8)

    def pick(self, *labels):
        for label in labels:
            scene, wanted = self.scene, lambda item, label=label: item.label == label
            if hasattr(scene, "grouped_menu"):
                self.do(self.auto.pick_from_groups(scene.grouped_menu, wanted))
            else:
                assert any(map(wanted, scene.menu.items)), [item.label for item in scene.menu.items]
                self.do(self.auto.pick(scene.menu, wanted))
            self.wait(0.8)

    def enter(self, text, *, afresh=False):
        keyboard = self.scene.keyboard
        if afresh:
            self.tap(*[Button.B] * len(keyboard.text))
        self.do(self.auto.type(keyboard, text))
        self.do(self.auto.press_key(keyboard, KeyAction.DONE))
        self.wait(0.8)

    def insert(self, files, name="stick"):
        for path, content in files.items():
            file = self.folder / "sticks" / name / path
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(content.encode() if isinstance(content, str) else content)
        (self.folder / "sticks" / name).mkdir(exist_ok=True)
        self.wait(0.8)

    def pull(self, name="stick"):
        shutil.rmtree(self.folder / "sticks" / name)
        self.wait(0.3)

    def request_pin(self):
        self.hold(Button.B, 2.2)
        self.wait(0.3)

    def enter_digits(self, digits, turn=0):
        """Enter digits on the PIN pad, with a joystick rotated by `turn` quarter turns."""
        self.do(push_digits(self.scene, self.auto, digits, turn))
        self.wait(0.8)

    def as_teacher(self, *choices):
        self.request_pin()
        self.enter_digits("1234")
        self.pick(*choices)

    def to_title(self):
        """Press B until the teacher's corner is left and the title shows."""
        while not isinstance(self.scene, Title):
            self.press(Button.B)

    def click(self, text):
        block = next(block for block in written_by(self.scene.draw)[0] if block.text == text)
        self.click_at(block.box.center)

    def click_at(self, position):
        self.cabinet.panel.point(position)
        self.wait(0.8)

    def open_game(self, player=None, pack="verbs", game=QUICK_DUEL):
        self.do(into_game(self.stage, self.auto, player and player.id, pack, game))

    def start_duel(self, text, player=None):
        """From the title to the first question of this pack."""
        self.open_game(player, self.stock(text).key)
        self.press(Button.A)
        self.next_question()

    def next_question(self):
        """Press on until a question is open, or the duel is over."""

        def moves():
            while isinstance(self.scene, DuelScene):
                if (
                    isinstance(panel := self.scene.panel, QuestionPanel)
                    and panel.asked.is_waiting()
                ):
                    return
                yield from self.auto.tap(Button.A if panel else Button.NONE)
            yield from settle(self.stage, self.auto)

        self.do(moves())

    def answer(self, *, right=True):
        panel = self.scene.panel
        self.do(panel.autoplay(AutoInput(Random(1), mistakes=not right, pace=1)))
        return panel.task

    def ask_to_be_shown(self):
        task = self.scene.panel.task
        self.wait(0.7)
        self.tap(Button.B)
        self.wait(0.1)
        return task

    def finish_duel(self, *, right=True):
        tasks = []
        self.next_question()
        while isinstance(self.scene, DuelScene):
            tasks.append(self.answer(right=right))
            self.next_question()
        self.wait(1.5)
        return tasks

    # Shortcuts to set a scene

    def stock(self, *texts, shipped=False):
        """Add packs as if the usual stick had brought them, or with `shipped` as example packs."""
        for text in texts:
            reading = PackMatcher(Library(self.database)).adopt(read(text))
            Library(self.database).add(
                reading, "pack.txt", stick="" if shipped else "folder stick", shipped=shipped
            )
        self.reload()
        return reading.pack

    def enrol(self, nickname, class_name="6b", secret=None):
        player = Player(nickname, "fox", class_name)
        if secret:
            player = Player(nickname, "fox", class_name, player.hashed(secret), player.id)
        Roster(self.database).add(player)
        self.reload()
        return player

    def lose_sound(self, *, device=False, pico=False):
        """Without arguments nothing can be heard; with `device=True` only speech is missing."""
        self.audio.voice.has_device, self.audio.voice.has_pico = device, pico

    def reload(self):
        self.cabinet.store.refresh()
        self.wait(0.05)

    # What people see

    @property
    def scene(self):
        return self.stage.top

    @property
    def screen(self):
        return "\n".join(block.text for block in written_by(self.cabinet.draw)[0])

    @property
    def heard(self):
        """What questions have played: `Said(text, language)`, or a `Recording` with its `hash`."""
        return list(self.audio.voice.heard)

    @property
    def picture(self):
        return pygame.image.tobytes(written_by(self.cabinet.draw)[1], "RGB")

    @property
    def labels(self):
        """The labels of all the items that can be picked."""
        if hasattr(self.scene, "grouped_menu"):
            cards = (item for group in self.scene.grouped_menu.groups for item in group.items)
            return list(dict.fromkeys(item.label for item in cards))
        return [item.label for item in self.scene.menu.items]

    def watch(self, seconds):
        """Everything that the screen says during this time."""
        seen = {}
        for _ in range(round(seconds)):
            seen |= dict.fromkeys(self.screen.split("\n"))
            self.wait(1)
        return "\n".join(seen)

    def traces_of(self, name):
        """The files of the data folder that contain `name`."""
        files = (file for file in (self.folder / "data").rglob("*") if file.is_file())
        return [file.name for file in files if name.encode() in file.read_bytes()]

    def dump(self):
        """All that is stored about pupils and packs."""
        tables = ("classes", "players", "packs", "visits", "rounds", "answers", "saves")
        return [self.database.run(f"SELECT * FROM {table}").fetchall() for table in tables]

    def statistics(self, pack_id="verbs"):
        return next(pack for pack in pack_totals(self.database) if pack.id == pack_id)

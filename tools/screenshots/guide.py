"""The steps of the teacher's guide, played with the joystick, with a picture of each."""

from pathlib import Path

from PIL import Image

from kiosk.base.controls import Button
from kiosk.base.i18n import translator
from kiosk.hardware.cards.scripted import ScriptedCards
from tests.classroom import Classroom
from tools.screenshots import sample_school
from tools.screenshots.pictures import picture_of
from tools.screenshots.sample_school import CLASS, NEW_NICKNAMES, NICKNAMES

LANGUAGES = ("en", "de")
_NOTICE_SECONDS = 25
_CLOCKWISE = (Button.UP, Button.RIGHT, Button.DOWN, Button.LEFT)


class GuideTour:
    """Labels are given in English, and looked up in the cabinet's language."""

    def __init__(self, folder: Path, language: str) -> None:
        folder.mkdir()
        self._room, self._language = Classroom(folder, language), language
        self._translate = translator(language)
        self._pictures: dict[str, Image.Image] = {}
        sample_school.stock_examples(self._room)
        self._pack = sample_school.add_class_with_results(self._room).pack

    def run(self) -> dict[str, Image.Image]:
        for chapter in (
            self._enter_pin,
            self._change_pin,
            self._prepare_stick,
            self._load_files,
            self._update_pack,
            self._make_sums,
            self._add_class,
            self._set_topics,
            self._hold_quiz,
            self._hold_lesson,
            self._see_results,
            self._print_worksheet,
            self._export_report,
            self._give_aids,
            self._accept_answer,
            self._back_up,
            self._begin_year,
            self._set_up_tournament,
            self._set_up_open_day,
        ):
            chapter()
            self._room.restart()  # back to the title, with no notice left over
        self._room.switch_off()
        return self._pictures

    def _shoot(self, name: str, showing: str) -> None:
        """Fails unless the screen says `showing`, so that no picture shows the wrong page."""
        if self._translate(showing) not in self._room.screen:
            raise LookupError(f"{name}: {showing!r} is not on the screen:\n{self._room.screen}")
        self._pictures[name] = picture_of(self._room)

    def _pick(self, *labels: str) -> None:
        self._room.pick(*map(self._translate, labels))

    def _open(self, *labels: str) -> None:
        self._room.as_teacher(*map(self._translate, labels))

    def _shoot_and_pick(self, name: str, label: str) -> None:
        """The picture has the cursor on what the teacher is to choose."""
        room, scene = self._room, self._room.scene
        menu = scene.grouped_menu.grid if hasattr(scene, "grouped_menu") else scene.menu
        place = room.labels.index(self._translate(label))
        room.do(room.auto.steer(menu.index, menu.neighbour, place.__eq__))
        room.wait(0.8)
        self._shoot(name, label)
        room.press(Button.A)

    def _plug_in(self, files: dict[str, bytes]) -> None:
        """And wait until the notices have gone."""
        self._room.insert(files)
        self._room.wait(_NOTICE_SECONDS)

    def _towards(self, digit: str) -> Button:
        return next(
            way for way, box in zip(_CLOCKWISE, self._room.scene.boxes, strict=True) if digit in box
        )

    def _enter_pin(self) -> None:
        room = self._room
        room.wait(2)
        self._shoot("title", "Press a button to play!")
        room.request_pin()
        room.wait(0.5)
        self._shoot("pin-start", "Push the stick up to begin, or type on a keyboard.")
        room.press(Button.UP)
        while True:  # B reshuffles, until the 1 is where the guide's text says
            first = self._towards("1")
            self._shoot("pin-first-push", "Push towards the box that holds your next digit.")
            room.press(first)
            if (first, self._towards("1")) == (Button.LEFT, Button.UP):
                break
            room.press(Button.B)
        self._shoot("pin-second-push", "The same digit once more: where is it now?")
        for digit in "1223344":
            room.press(self._towards(digit))
        self._shoot("pin-complete", "Done")
        room.press(Button.A)
        self._shoot("corner", "For the teacher")

    def _change_pin(self) -> None:
        self._open("The cabinet")
        self._shoot_and_pick("change-pin", "Change the PIN")

    def _prepare_stick(self) -> None:
        self._plug_in({})
        self._open("USB stick")
        self._shoot_and_pick("prepare-stick", "Prepare a stick")
        self._shoot("stick-prepared", "It is safe to pull the stick.")
        self._room.pull()

    def _load_files(self) -> None:
        self._room.insert(sample_school.quiz_file(self._language, 5))
        self._shoot("pack-loaded", "You can take the stick out.")
        self._room.pull()
        self._plug_in(sample_school.file_in_doubt(self._language))
        self._open()
        self._shoot_and_pick("file-in-doubt", "Load it")
        self._room.pull()

    def _update_pack(self) -> None:
        room = self._room
        room.insert(sample_school.quiz_file(self._language, 6), "another")
        room.wait(_NOTICE_SECONDS)
        self._open()
        self._shoot_and_pick("update", "Replace")
        room.pull("another")

    def _make_sums(self) -> None:
        self._open("Make a maths pack", "Times tables")
        self._shoot("maths-pack", "Make the pack")

    def _add_class(self) -> None:
        room = self._room
        self._plug_in(sample_school.class_list(self._language))
        self._open("Pupils")
        self._shoot_and_pick("pupils", "Names from a stick")
        room.pick(room.labels[0])
        self._shoot("class-list", NEW_NICKNAMES[0])
        room.press(Button.A)
        room.pull()

    def _set_topics(self) -> None:
        self._open("Topics for a class")
        self._shoot_and_pick("topics-class", CLASS)
        self._shoot_and_pick("topics-pack", self._pack.title)
        self._pick(*(topic.title for topic in self._pack.topics[1:3]))
        self._shoot("topics-ticked", "Another pack")

    def _hold_quiz(self) -> None:
        room = self._room
        room.cabinet.cards = cards = ScriptedCards()
        self._open("Class quiz", CLASS, self._pack.title)
        self._shoot("quiz-plan", "Aim the camera")
        room.press(Button.A)
        while not room.scene.task:
            room.tap(Button.A)
            room.wait(0.6)
        for card in (1, 2, 4, 5, 6, 9, 10, 12):
            cards.hold(card, 0)
        room.wait(2)
        self._shoot("quiz-question", room.scene.task.pieces[0])

    def _print_worksheet(self) -> None:
        self._open("Print-outs")
        self._shoot("printouts", "Worksheet")

    def _hold_lesson(self) -> None:
        self._open("Lesson", CLASS)
        self._shoot_and_pick("lesson-plan", "Start the lesson")
        self._room.wait(1)
        self._shoot("lesson-call", "That is me!")
        self._open("Lesson")
        self._shoot_and_pick("lesson-end", "End the lesson")

    def _see_results(self) -> None:
        self._open("What the class knows", CLASS)
        self._shoot_and_pick("results", "Teach these again")
        self._shoot("teach-again", "Given most often")

    def _export_report(self) -> None:
        self._plug_in({})
        self._open("USB stick", "Export a report", CLASS)
        self._shoot_and_pick("export", "Export")
        self._shoot("export-done", "It is safe to pull the stick.")
        self._room.pull()

    def _give_aids(self) -> None:
        self._open("Pupils", "Find a pupil", NICKNAMES[3])
        self._shoot_and_pick("pupil", "Aids")
        self._pick("Time for a question")
        self._shoot("aids", "twice the time")

    def _accept_answer(self) -> None:
        self._open("Packs", self._pack.title)
        self._shoot_and_pick("pack", "Look through it")
        self._room.press(Button.A)
        self._shoot_and_pick("question", "Accept a pupil’s answer")

    def _back_up(self) -> None:
        self._plug_in({})
        self._open("USB stick")
        self._shoot_and_pick("backup", "Back up to the stick")
        self._room.pull()

    def _begin_year(self) -> None:
        self._open("Pupils", "New school year")
        self._shoot_and_pick("new-year", "Begin the year")

    def _set_up_tournament(self) -> None:
        self._open("Tournament", CLASS, self._pack.title)
        self._shoot("tournament", "Draw and start")

    def _set_up_open_day(self) -> None:
        self._open("Open day", "New event")
        self._room.enter({"en": "School fair", "de": "Schulfest"}[self._language])
        self._shoot("open-day", "Event mode")

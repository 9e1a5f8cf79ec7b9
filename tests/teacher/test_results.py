"""What the class knows, on the cabinet and on a stick."""

import shutil
from itertools import product
from unittest.mock import patch

import pytest

from kiosk.base.controls import Button
from kiosk.base.i18n import translator
from kiosk.base.languages import LANGUAGES
from kiosk.shell.interruptions import Working
from kiosk.teacher.results.charts import ActivityPage, HeatMap, ProgressChart, VerdictChart
from kiosk.teacher.results.times_grid import TimesGrid
from tests.classroom import Classroom, written_by
from tests.games.island.explorers import island_pack
from tests.reports.test_misplaced import ANIMALS, BAT_FLIES
from tests.reports.test_times_tables import SEVENS, sums_pack
from tests.samples import pack_text, playable, short_pack
from tests.school import School
from tests.sweep import long, longest_pack, shows, sweep
from tests.teacher.test_pages import back_to, visit

A, B = Button.A, Button.B
KNOWS = "What the class knows"
BY_SIZE = "FRAGE: By size\nREIHENFOLGE: 🐜 | 🐭 | 🐘\n"


def lines(room):
    return room.screen.split("\n")


def on_stick(room):
    root = room.folder / "sticks" / "stick"
    return sorted(str(path.relative_to(root)) for path in root.rglob("*"))


def plug_in(room, files=()):
    room.insert(dict(files))
    room.cabinet.notices.clear()


@pytest.fixture
def school(room):
    school = School(room.database).stock(pack_text())
    mia, tom = school.enrol("Mia"), school.enrol("Tom")
    school.enrol("Zoe")
    school.visit(mia, (0, "goed"), (0, "went"), (1, "saw"), score=700, seconds=200)
    school.visit(tom, *((n, "goed") for n in range(8)))
    school.visit(school.enrol("Ada", "5a"), (0, "went"))
    room.reload()
    return school


def test_two_presses_after_the_pin_say_what_to_teach_again_and_who_needs_help(room, school):
    room.as_teacher(KNOWS, "6b")
    assert "Needs help: Tom\nToo few answers yet: 1 pupil" in room.screen
    assert "Not played yet: 1 pupil\n\nTopics\nWeak: Simple past" in room.screen
    assert "First tries: 1 of 10 right\nRepeats: 1 of 1 right" in room.screen
    room.pick("Teach these again")
    assert "Past of go?\n\nRight: went\n\nGiven most often:\ngoed (2×)" in room.screen
    room.tap(Button.DOWN)
    room.wait(0.1)
    assert "Past of go?\n\nRight" not in room.screen


def test_topics_heat_map_and_pupils(room, school):
    room.as_teacher(KNOWS, "6b", "Topics")
    assert {"!", "Simple past", "0/16", "1/10", "1/1"} <= set(lines(room))
    room.press(B)
    room.pick("Heat map")
    assert {"1. Simple past", "Mia", "1/2 …", "Tom", "0/8"} <= set(lines(room))
    room.press(A)
    assert "1/2 …" not in lines(room)
    room.press(B)
    room.pick("Pupils")
    assert {"Mia", "4 min", "Tom", "2 min"} <= set(lines(room))


def test_what_was_misplaced_comes_before_the_solution(room):
    school = School(room.database).stock(short_pack(ANIMALS))
    school.visit(school.enrol("Mia"), (0, BAT_FLIES))
    room.reload()
    room.as_teacher(KNOWS, "6b")
    assert "Times tables" not in room.labels
    room.pick("Teach these again")
    assert "Misplaced most often:\nbat (1×)\n\nRight:\nBirds: owl | penguin\nMammals" in room.screen


def test_a_misplaced_picture_is_called_by_its_place_above_the_note(room):
    school = School(room.database).stock(short_pack(BY_SIZE))
    school.visit(school.enrol("Mia"), (0, "🐘 | 🐜 | 🐭"))
    room.reload()
    room.as_teacher(KNOWS, "6b", "Teach these again")
    assert "Misplaced most often:\nPicture 1 (1×)\nFirst tries" in room.screen
    assert "🐘" not in room.screen
    with patch("kiosk.ui.prompt.draw_picture") as draw:
        written_by(room.scene.draw)
    (question,) = playable(short_pack(BY_SIZE)).questions()
    assert [call.args[2] for call in draw.call_args_list] == [question.picture_of("🐘")]


def test_the_times_table_says_who_is_weak_at_a_fact(room):
    school = School(room.database).stock(sums_pack(SEVENS))
    school.visit(school.enrol("Mia"), (0, "7"), (1, "12"))
    school.visit(school.enrol("Tom"), (0, "7"), (1, "14"))
    room.reload()
    room.as_teacher(KNOWS, "6b", "Times tables")
    assert "Known: 2/10 · Weak: 0" in lines(room)
    room.pick("Whole class")
    room.tap(Button.RIGHT)
    assert "2 × 7 = 14\nWeak\nAsked: 2 of 2\nKnown by: 1\nWeak for: Mia" in room.screen
    room.press(A)
    assert "Times tables · Mia" in room.screen
    assert "2 × 7 = 14\nWeak" in room.screen
    room.press(A)
    assert "2 × 7 = 14\nKnown" in room.screen
    room.tap(Button.LEFT, Button.LEFT)
    assert "10 × 7 = 70\nNot asked yet" in room.screen
    room.click("35")
    assert "5 × 7 = 35" in room.screen


def test_an_answer_at_the_joystick_is_in_the_figures_at_once(room):
    room.start_duel(pack_text(), room.enrol("Mia"))
    tasks = room.finish_duel()
    room.as_teacher(KNOWS, "Today and in all")
    assert lines(room).count("1 player · 1 round") == lines(room).count("Mia · 6b") == 2
    room.press(B)
    room.pick("6b")
    assert f"First tries: {len(tasks)} of {len(tasks)} right" in room.screen


def test_the_example_is_looked_at_and_removed_without_touching_real_data(room, school):
    before = room.dump()
    room.as_teacher(KNOWS, "Load an example class", "Example", "Who needs help")
    assert {"Not played yet", "Shark"} <= set(lines(room))
    room.to_title()
    plug_in(room)
    room.as_teacher("USB stick", "Export a report", "Export the example")
    report = (room.folder / "sticks/stick/Kiosk report/report.html").read_text()
    assert "Axolotl" in report
    assert "learnt since" in report
    room.restart()
    room.as_teacher(KNOWS, "Remove the example")
    assert (room.labels, room.dump()) == (
        ["Today and in all", "5a", "6b", "Load an example class"],
        before,
    )
    assert not (room.folder / "data" / "example").exists()


def test_an_export_of_one_class_beside_the_last_one(room, school):
    plug_in(room, {"Kiosk report/report.html": "mine"})
    room.as_teacher("USB stick", "Export a report", "6b", "Export")
    assert "New on the stick: Kiosk report (2)\n\nIt is safe to pull the stick." in room.screen
    assert "No pack found" not in room.watch(3)
    stick = room.folder / "sticks" / "stick"
    assert (stick / "Kiosk report/report.html").read_text() == "mine"
    players = (stick / "Kiosk report (2)/players.csv").read_text()
    assert ("Mia" in players, "Ada" in players, any(stick.rglob("*.json"))) == (True, False, False)


def test_the_pupils_pages_are_exported_when_ticked(room, school):
    plug_in(room)
    for folder, ticks in (("Kiosk report", []), ("Kiosk report (2)", ["Pupils’ pages"])):
        room.as_teacher("USB stick", "Export a report", *ticks, "Export")
        report = (room.folder / "sticks/stick" / folder / "report.html").read_text()
        assert ("Mia · 6b" in report) == bool(ticks)
        room.to_title()


def test_preparing_a_stick(room):
    plug_in(room)
    room.as_teacher("USB stick", "Prepare a stick")
    assert on_stick(room) == [
        "Example.txt",
        "Read me.html",
        "Template.txt",
        "Template.xlsx",
        "packs",
    ]


def test_a_backup_goes_to_another_cabinet(room, school, tmp_path):
    plug_in(room)
    room.as_teacher("USB stick", "Back up to the stick")
    (tmp_path / "other").mkdir()
    other = Classroom(tmp_path / "other")
    backup = (room.folder / "sticks/stick/Kiosk backup.json").read_bytes()
    plug_in(other, {"whole.json": backup, "half.json": backup[:-99], "other.json": "{}"})
    other.as_teacher("USB stick", "Restore a backup")
    assert other.labels == ["whole.json", "half.json"]
    other.pick("half.json")
    assert "This backup is damaged or incomplete." in other.screen
    other.press(A)
    other.pick("whole.json", "Add it")
    assert "Added. Packs: 1, pupils: 4, rounds: 3, answers: 12." in other.screen
    assert (other.statistics(), len(other.cabinet.store.snapshot.players)) == (
        room.statistics(),
        4,
    )
    other.switch_off()


@pytest.mark.parametrize(
    ("sticks", "said"), [(0, "Plug in a stick"), (2, "Several sticks are plugged in.")]
)
def test_it_needs_exactly_one_stick(room, sticks, said):
    for n in range(sticks):
        room.insert({}, f"stick {n}")
    room.cabinet.notices.clear()
    room.as_teacher("USB stick", "Back up to the stick")
    assert said in room.screen


def test_a_stick_that_is_pulled_at_the_last_moment(room, monkeypatch):
    plug_in(room)
    room.as_teacher("USB stick")
    room.tap(Button.DOWN, Button.DOWN)
    monkeypatch.setattr("kiosk.hardware.folder_sticks._LOOK_EVERY_TICKS", 10**6)  # not yet noticed
    shutil.rmtree(room.folder / "sticks" / "stick")
    room.press(A)
    assert "The stick was pulled out too early." in room.screen
    assert "safe" not in room.screen


class Unfinished:
    """Jobs that get as far as 40 %."""

    def run(self, job, _then):
        job()


def test_a_long_job_shows_its_progress_and_outlasts_the_idle_time(room):
    room.as_teacher()
    room.stage.push(
        Working(room.scene.ui, room.stage, Unfinished(), lambda progress: progress(0.4), None)
    )
    room.wait(200)
    assert "40 %" in lines(room)


@shows(Working, ActivityPage, HeatMap, ProgressChart, VerdictChart)
def results(room, language):
    _ = translator(language)
    school = School(room.database).stock(longest_pack(language).replace("verbs", "long"))
    pupils = [school.enrol(f"Kind {n}") for n in range(26)] + [school.enrol("W" * 24)]
    school.term(pupils[-2:])
    school.stock(island_pack(8)).term(pupils, visits=3)
    plug_in(room)
    room.as_teacher(_(KNOWS), _("Load an example class"))
    yield "classes"
    classes = room.scene
    yield from visit(room, "activity", _("Today and in all"))
    for way in (["6b", "Verbs"], ["6b", 1], [_("Example")]):
        for step in way:
            room.pick(room.labels[step] if step == 1 else step)
        yield "summary"
        for page in ("Teach these again", "Who needs help", "Topics", "Heat map", "Pupils"):
            yield from visit(room, page.split()[0].lower(), _(page))
        back_to(room, classes)
    room.press(B)
    room.pick(_("USB stick"))
    yield "stick"
    yield from visit(room, "no-backup", _("Restore a backup"))
    room.pick(_("Export a report"), "6b")
    yield "export"
    room.pick(_("Export"))
    yield "done"
    room.stage.push(
        Working(room.scene.ui, room.stage, Unfinished(), lambda progress: progress(0.4), None)
    )
    yield "working"


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_text_is_cut_off_overlaps_or_nears_the_edge(room, language):
    assert "working" in sweep(room, language, results)


@shows(TimesGrid)
def sums_and_items(room, language):
    _, school = translator(language), School(room.database)
    pupils = [school.enrol(name) for name in ("W" * 24, "Ada", "Bo", "Cem")]
    large = [(a, b) for a, b in product(range(21), repeat=2) if (a + b) % 4 == 0]
    for name, pairs in (("Small", product(range(2, 11), repeat=2)), ("Large", large)):
        school.stock(sums_pack(pairs, title=name, key=name)).term(pupils, visits=8)
    steps = [long(70, f"{n} ") for n in range(8)]
    school.stock(short_pack(f"FRAGE: {long(90)}\nREIHENFOLGE: {' | '.join(steps)}\n"))
    school.visit(pupils[0], (0, " | ".join(reversed(steps))))
    room.reload()
    room.as_teacher(_(KNOWS), "6b")
    packs = room.scene
    room.pick("Verbs", _("Teach these again"))
    yield "misplaced"
    for name in ("Small", "Large"):
        back_to(room, packs)
        room.pick(name, _("Times tables"))
        yield "grids"
        room.pick(_("Whole class"))
        yield "class"
        room.press(A)
        room.tap(Button.LEFT, Button.UP)
        yield "pupil"


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_grids_and_long_orders_fit(room, language):
    assert "pupil" in sweep(room, language, sums_and_items)


def test_a_folder_is_read_again_after_the_teachers_change_but_not_after_an_export(room):
    plug_in(room)
    before = room.cabinet.loader.sticks
    room.as_teacher("USB stick", "Back up to the stick")
    room.wait(1)
    assert "It is safe to pull the stick." in room.screen
    assert room.cabinet.loader.sticks == before
    room.insert({"new.txt": pack_text(title="Fresh", key="fresh")})
    assert "Fresh" in room.watch(3)

"""Scripts rely on these names, fields and exit statuses."""

import json
import subprocess
import sys

import pytest
from click.testing import CliRunner

from kiosk.cli import main
from kiosk.storage.database import Database
from kiosk.storage.files import FILE_NAME
from kiosk.storage.pin import Lock
from tests.games.island.explorers import island_pack
from tests.samples import ANIMALS, CHOICES, TYPED, pack_text, read, short_pack, trainer

SEE = "FRAGE: to see\nANTWORT: saw\nFALSCH: seen | seed | sawn\n"
PACK = pack_text(trainer(1, SEE + TYPED), "=== ZETTEL ===\nFRAGE: 2 − 5\nANTWORT: −3\n", key="EN6")


def kiosk(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


def last_json(result):
    return json.loads(result.stdout.splitlines()[-1])


@pytest.fixture
def file(tmp_path):
    (tmp_path / "pack.txt").write_text(PACK, encoding="utf-8")
    return tmp_path / "pack.txt"


def test_check_json(file, tmp_path):
    result = kiosk("check", file, "--json", "--lang", "en")
    report = json.loads(result.stdout)
    pack = report.pop("pack")
    questions, words = pack.pop("questions"), pack.pop("words")
    message = "Trainer 1 has few questions (9). With 20 or more they repeat less."
    problem = {"severity": "warning", "code": "few-questions", "line": 5, "message": message}
    assert (result.exit_code, report) == (
        0,
        {"ok": True, "sure": True, "format": "lumara", "problems": [problem]},
    )
    assert pack == {
        "id": "EN6", "title": "Verbs", "subject": "Englisch", "language": "en",
        "time_pressure": "normal", "topics": [{"title": "Simple past", "trainer": "Ida"}],
    }  # fmt: skip
    assert questions[0] == {
        "number": 1, "line": 10, "topic": "Simple past", "prompt": "to see", "answers": ["saw"],
        "wrong": ["seen", "seed", "sawn"], "forms": ["choice", "typed"], "extra": [],
        "explanation": None, "options": None, "picture": None, "sound": None, "speak": None,
        "steps": None, "groups": None, "equal_numbers": False, "ranges": [],
    }  # fmt: skip
    assert (questions[-1]["number"], questions[-1]["topic"]) == (10, None)
    assert words[0] == {"group": "Simple past", "text": "saw"}
    assert not (tmp_path / "data").exists()


def test_check_speaks_the_cabinets_language_and_strict_fails_on_a_tip(file):
    assert "Zeile 5: Trainer 1 hat wenige Fragen" in kiosk("check", file).stdout
    assert kiosk("settings", "language", "es").exit_code == 0
    strict = kiosk("check", file, "--strict")
    assert (strict.exit_code, "Línea 5" in strict.stdout) == (1, True)


@pytest.mark.parametrize("name", ["missing.txt", "", "x" * 300, "/dev/zero"])
def test_what_cannot_be_read_is_refused_without_a_traceback(tmp_path, name):
    result = kiosk("check", tmp_path / name, "--json")
    report = json.loads(result.stdout)
    assert (result.exit_code, report["ok"], report["pack"]) == (1, False, None)
    assert kiosk("try", tmp_path / name, 1, "a").exit_code == 1
    assert kiosk("demo", "duel", "--headless", "--pack", tmp_path / name).exit_code == 1


def test_try(file):
    tries = [(1, "Saw."), (1, "seen"), (1, ""), (10, "--", "-3"), (11, "a"), (0, "a")]
    assert [kiosk("try", file, *rest).exit_code for rest in tries] == [0, 1, 1, 0, 2, 2]
    assert "✗ we[m]t\n  ✓ we[n]t" in kiosk("try", file, 2, "wemt").stdout


def test_try_asks_for_another_form_and_keeps_the_answer_to_itself(tmp_path):
    (file := tmp_path / "sums.gift").write_text("Half of 3? {=1 1/2}\n\nPi? {#3.14:0.01}\n")
    again, inside = (kiosk("try", file, *own, "--lang", "en") for own in ((1, "3/2"), (2, "3.15")))
    assert (again.exit_code, inside.exit_code) == (1, 0)
    assert again.stdout.endswith("\nThe value is right! Write it as a mixed number.\n")


def test_add_a_file_and_then_a_folder_with_a_broken_pack(file, tmp_path):
    assert kiosk("add", file).stdout.startswith("Neu: Verbs (10 Fragen)")
    (tmp_path / "broken.txt").write_text(pack_text(subject=""))
    result = kiosk("add", tmp_path, "--lang", "en")
    assert result.exit_code == 1
    assert "Not loaded: broken.txt\n  [Error] Line 3: The pack has no subject." in result.stdout
    assert "Already here: Verbs" in result.stdout


def test_a_teacher_goes_back_to_an_earlier_revision(file):
    kiosk("add", file)
    file.write_text(pack_text(title="Worse", key="en6"))
    kiosk("add", file)
    assert kiosk("revisions", "en6", 1).stdout == "→ 1. Verbs (10 Fragen)\n  2. Worse (8 Fragen)\n"
    kiosk("add", file)
    assert last_json(kiosk("stats", "--json"))["packs"][0]["title"] == "Verbs"
    assert [kiosk("revisions", *wrong).exit_code for wrong in (["en7"], ["EN6", 3])] == [1, 1]


def test_a_demo_without_a_player_stores_nothing_and_repeats_itself(tmp_path):
    first, second = (last_json(kiosk("demo", "duel", "--headless", "--seed", 3)) for _ in range(2))
    assert first == second
    assert first.pop("ticks") > 600
    assert first == {
        "game": "duel",
        "finished": True,
        "answers": 4,
        "right": 4,
        "score": 900,
        "stars": 3,
    }
    assert not (tmp_path / "data").exists()


def test_the_class_demo_stores_the_cards_that_were_held_up(tmp_path):
    two_questions = "\n\n".join(CHOICES.split("\n\n")[:2])
    (tmp_path / "pack.txt").write_text(short_pack(two_questions))
    options = ("--pack", tmp_path / "pack.txt", "--mistakes", 0.2, "--player", "7c")
    play = last_json(kiosk("demo", "class", "--headless", *options))
    (pack,) = json.loads(kiosk("stats", "--json").stdout)["packs"]
    assert (play["pupils"], play["misread"], play["unread"]) == (28, 0, 0)
    assert play["answers"] == pack["answers"] > pack["right"] == play["right"] > 14


def test_a_demo_with_a_player_is_recorded_like_a_pupil(file):
    name = "=1+1'); DROP TABLE {x}"
    demo = ("demo", "duel", "--headless", "--pack", file, "--player", name)
    lost, won = last_json(kiosk(*demo, "--mistakes", 1)), last_json(kiosk(*demo))
    assert [(play["finished"], play["right"]) for play in (lost, won)] == [(False, 0), (True, 4)]
    (pack,) = json.loads(kiosk("stats", "--json").stdout)["packs"]
    totals = {key: pack[key] for key in ("id", "title", "revisions", "answers", "right")}
    assert totals == {"id": "EN6", "title": "Verbs", "revisions": 1, "answers": 8, "right": 4}
    assert [(p["name"], p["answers"], p["right"]) for p in pack["players"]] == [(name, 8, 4)]
    assert [q["prompt"] for q in pack["questions"]] == [
        q.prompt for q in read(PACK).pack.questions()
    ]
    assert sum(question["answers"] for question in pack["questions"]) == 8
    assert f"{name}: 4 von 8 richtig" in kiosk("stats").stdout


@pytest.mark.parametrize(("trainers", "mistakes"), [(8, 0.3), (1, 0), (1, 0.3)])
def test_the_island_demo_walks_from_a_new_game_to_the_ending(tmp_path, trainers, mistakes):
    (tmp_path / "pack.txt").write_text(island_pack(trainers))
    options = ("--pack", tmp_path / "pack.txt", "--mistakes", mistakes, "--player", "Mia")
    play = last_json(kiosk("demo", "island", "--headless", *options))
    (pack,) = json.loads(kiosk("stats", "--json").stdout)["packs"]
    assert (play["finished"], play["answers"] == play["right"]) == (True, not mistakes)
    assert (pack["answers"], pack["right"]) == (play["answers"], play["right"])
    again = last_json(kiosk("demo", "island", "--headless", *options))
    assert again["finished"]


@pytest.mark.parametrize("text", [ANIMALS, PACK], ids=["word list", "lumara"])
def test_the_hangman_demo_plays_a_round(tmp_path, text):
    (tmp_path / "pack.txt").write_text(text)
    options = ("--pack", tmp_path / "pack.txt", "--mistakes", 0.7, "--player", "Mia")
    play = last_json(kiosk("demo", "hangman", "--headless", *options))
    (pack,) = json.loads(kiosk("stats", "--json").stdout)["packs"]
    assert (play["finished"], play["answers"] > play["right"] > 0) == (True, True)
    assert pack["games"] == [
        {"game": "hangman", "answers": play["answers"], "right": play["right"], "shown": 0}
    ]


def test_a_word_list_is_checked_and_has_no_questions_to_try_or_duel(tmp_path):
    (file := tmp_path / "Tiere (1).txt").write_text(ANIMALS)
    pack = json.loads(kiosk("check", file, "--json").stdout)["pack"]
    assert (pack["title"], pack["language"], pack["questions"]) == ("Tiere", "en", [])
    assert pack["words"][0] == {"group": "Wald", "text": "Bär"}
    for command in (("try", file, 1, "Bär"), ("demo", "island", "--headless", "--pack", file)):
        result = kiosk(*command, "--lang", "en")
        assert (result.exit_code, "is a word list" in result.stderr) == (1, True)


def test_the_labrun_demo_wins_repeats_itself_and_scores_a_fifth_less_by_guessing_wrong(tmp_path):
    (tmp_path / "words.txt").write_text(ANIMALS)
    options = ((), (), ("--mistakes", 1), ("--pack", tmp_path / "words.txt"))
    plays = [last_json(kiosk("demo", "labrun", "--headless", *more)) for more in options]
    assert [(p["finished"], p["answers"], p["right"]) for p in plays[1:]] == [
        (True, 10, 10),
        (False, 10, 0),
        (True, 0, 0),
    ]
    assert plays[0] == plays[1]
    assert plays[2]["score"] <= 0.8 * plays[0]["score"]


@pytest.mark.parametrize("mistakes", [0, 1])
def test_the_versus_demo_plays_a_match_out_be_it_won_or_lost(mistakes):
    play = last_json(kiosk("demo", "versus", "--headless", "--mistakes", mistakes))
    assert play["finished"]
    assert play["answers"] >= 10
    assert play["right"] == play["answers"] * (1 - mistakes)


def test_an_island_demo_that_knows_nothing_gives_up():
    play = last_json(kiosk("demo", "island", "--headless", "--mistakes", 1))
    assert (play["finished"], play["right"], play["answers"] > 40) == (False, 0, True)


def test_a_demo_saves_a_picture_of_each_kind_of_screen(tmp_path):
    kiosk("demo", "duel", "--headless", "--mistakes", 0.3, "--shots", tmp_path / "shots")
    pictures = {file.stem[3:]: file.read_bytes() for file in (tmp_path / "shots").iterdir()}
    assert {"title", "trainer-list", "duel-typed", "duel-solution", "result"} <= pictures.keys()
    assert len(set(pictures.values())) == len(pictures)


@pytest.mark.parametrize(
    "arguments",
    [["demo", "chess"], ["demo", "duel", "--mistakes", "2"], ["demo", "duel", "--player", " "],
     ["check"], ["settings", "volume", "11"], ["settings", "colour"]],
)  # fmt: skip
def test_wrong_usage(arguments):
    assert kiosk(*arguments).exit_code == 2


def test_a_command_restores_a_damaged_database_and_says_so(file, tmp_path):
    kiosk("demo", "duel", "--headless", "--pack", file, "--player", "Mia")
    (tmp_path / "data" / FILE_NAME).write_text("not a database" * 100)
    assert "The database is damaged." in kiosk("doctor", "--lang", "en").stdout
    result = kiosk("stats", "--json", "--lang", "en")
    assert json.loads(result.stdout)["packs"][0]["answers"] == 4
    assert "the newest backup was restored" in result.stderr


def test_a_data_folder_that_cannot_be_made_is_named(file, monkeypatch):
    monkeypatch.setenv("KIOSK_DATA_DIR", str(file / "data"))
    result = kiosk("stats", "--lang", "en")
    assert (result.exit_code, f"{file / 'data'} cannot be used" in result.stderr) == (1, True)


def test_pin(tmp_path):
    def opens(digits, **how):
        with Database(tmp_path / "data") as database:
            return Lock(database).opens(digits, **how)

    assert [kiosk("pin", bad).exit_code for bad in ("123", "123456789", "12a4", "١٢٣٤")] == [1] * 4
    made = last_json(kiosk("pin", "--generate", "--if-unset", "--json"))
    assert last_json(kiosk("pin", "--generate", "--if-unset", "--json")) == {}
    assert [opens(made["pin"]), opens("1234"), opens(made["recovery_code"])] == [True, False, False]
    assert CliRunner().invoke(main, ["pin"], input="97531864\n97531864\n").exit_code == 0
    assert [opens("97531864"), opens(made["recovery_code"], recovery=True)] == [True, True]
    stored = b"".join(file.read_bytes() for file in tmp_path.rglob("*.sqlite3"))
    assert (b"97531864" in stored, made["recovery_code"].encode() in stored) == (False, False)


def test_doctor_json_covers_every_area_and_agrees_with_the_exit_status():
    result = kiosk("doctor", "--json")
    report = json.loads(result.stdout)
    areas = {finding["area"] for finding in report["findings"]}
    assert areas == {"display", "controls", "sound", "usb", "camera", "clock", "storage"}
    assert result.exit_code == (not report["ok"])


def test_the_template_is_printed_in_german_or_english():
    assert "\nPAKET:" in kiosk("template").stdout
    assert "\nPACK:" in kiosk("template", "--lang", "fr").stdout


def test_commands_can_write_at_the_same_time(tmp_path):
    commands = []
    for n in range(4):
        (tmp_path / f"{n}.txt").write_text(pack_text(title=f"Version {n}", key=n % 2))
        command = [sys.executable, "-m", "kiosk", "add", tmp_path / f"{n}.txt"]
        commands.append(subprocess.Popen(command, stdout=subprocess.DEVNULL))
    assert [command.wait() for command in commands] == [0] * 4
    assert [pack["revisions"] for pack in last_json(kiosk("stats", "--json"))["packs"]] == [2, 2]


def test_a_file_in_doubt_is_added_only_once_it_is_accepted(tmp_path):
    table = tmp_path / "Tiere.csv"
    table.write_text("Hund;dog;chien\nKatze;cat;chat\nVogel;bird;oiseau\n", encoding="utf-8")
    report = json.loads(kiosk("check", table, "--json").stdout)
    assert (report["sure"], report["problems"][0]["severity"]) == (False, "doubt")
    waiting = kiosk("add", table, "--lang", "en")
    assert (waiting.exit_code, "--accept" in waiting.stdout) == (1, True)
    assert "New: Tiere (3 questions)" in kiosk("add", table, "--accept", "--lang", "en").stdout


def test_a_table_is_checked_tried_added_and_converted(tmp_path):
    (table := tmp_path / "Wörter.csv").write_bytes(
        "Tür;door\nFuß;foot\ngehen;to go, to walk\nallein;\n".encode("cp1252")
    )
    assert [kiosk("try", table, 3, answer).exit_code for answer in ("walk", "to")] == [0, 1]
    assert "New: Wörter (3 questions)" in kiosk("add", table, "--lang", "en").stdout
    converted = kiosk("convert", table)
    assert "Zeile 4" in converted.stderr
    (text := tmp_path / "pack.txt").write_bytes(converted.stdout_bytes)
    before, after = (json.loads(kiosk("check", file, "--json").stdout) for file in (table, text))
    for report in (before, after):
        for question in report["pack"]["questions"]:
            del question["line"]
    assert (before["format"], after["format"], after["pack"]) == ("table", "lumara", before["pack"])
    assert kiosk("convert", table, "--ask", "both").stdout.count("FRAGE:") == 6
    assert kiosk("convert", tmp_path / "gone").exit_code == 1

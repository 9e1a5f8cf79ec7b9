"""The addresses, the limits, and the command."""

import os
import re
import socket
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial
from types import SimpleNamespace

import pytest
from click.testing import CliRunner
from waitress.adjustments import Adjustments

from kiosk.base.subprocesses import ChildError
from kiosk.cli import main
from kiosk.games.catalogue import GAMES
from kiosk.packs import limits
from kiosk.packs.reading import read_pack
from kiosk.web.large_requests import TurnTakingChannel
from kiosk.web.worker_pool import BusyError, WorkerPool
from tests.packs.imports.reading import workbook
from tests.web.sending import WORDS, body, seen


@pytest.mark.parametrize(
    ("query", "browser", "language"),
    [
        ("", "it, fr-CH;q=0.9, en;q=0.8", "fr"),
        ("?lang=es", "en", "es"),
        ("?lang=<b>", "it", "de"),
    ],
)
def test_the_page_speaks_the_chosen_language_or_the_browsers(client, query, browser, language):
    page = client.get(f"/{query}", headers={"Accept-Language": browser})
    assert f'<html lang="{language}">' in page.text


def test_all_that_the_page_loads_comes_from_its_own_server(client):
    page = client.get("/")
    assert page.headers["Content-Security-Policy"].startswith("default-src 'none';")
    assert "Set-Cookie" not in page.headers
    wanted = re.findall('(?:src|href)="([^"]+)"', page.text)
    wanted += [f"art/cover-{game.id}.png" for game in GAMES]
    for path in wanted:
        with client.get(f"/{path}") as file:
            assert file.status_code == 200, path
            if path.endswith(".css"):
                wanted += re.findall(r"url\(\.\./(.+?)\)", file.text)
    assert "art/body.ttf" in wanted


@pytest.mark.parametrize(
    ("kind", "name", "blank"),
    [
        ("template", "Vorlage.txt", True),
        ("spreadsheet", "Vorlage.xlsx", True),
        ("example", "Beispiel.txt", False),
    ],
)
def test_the_templates_and_the_example_can_be_fetched(client, kind, name, blank):
    file = client.get(f"/starter/{kind}?lang=de")
    assert file.headers["Content-Disposition"] == f"attachment; filename={name}"
    assert read_pack(file.data).blank == blank


def test_a_spreadsheet_goes_through_every_job_and_leaves_no_trace(client, tmp_path, monkeypatch):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    monkeypatch.chdir(tmp_path)
    sheet = body(workbook(("chien", "dog"), ("chat", "cat")), name="Zoo.xlsx", answer="dog")
    jobs = ("check", "preview", "editable", "download")
    check, preview, editable, download = (client.post(f"/{j}?lang=fr", json=sheet) for j in jobs)
    assert "Prêt à jouer Zoo" in seen(check.json, "summary")
    assert seen(preview.json, "verdict") == "Bonne réponse !"
    assert editable.json == {"text": "chien;dog\nchat;cat\n"}
    assert download.json["name"] == "Zoo.txt"
    assert download.headers["Cache-Control"] == "no-store"
    assert not list(tmp_path.iterdir())


def test_an_upload_past_the_limit_is_refused(client):
    reply = client.post("/check?lang=en", json=body(b"x" * 2 * limits.FILE_BYTES))
    assert reply.status_code == 413
    assert "larger than 5 MB" in reply.json["refusal"]


@pytest.mark.parametrize(
    ("start", "megabytes", "refusal"),
    [(b"PK\3\4", 100, ""), (b"PK\3\4", 101, "larger than 100 MB"), (b"a;b", 6, "than 5 MB")],
)
def test_a_large_file_asks_before_it_is_sent(client, start, megabytes, refusal):
    reply = client.post("/admit?lang=en", json=body(start, size=megabytes << 20)).json
    assert refusal in reply["refusal"] if refusal else reply == {}


def test_large_uploads_take_turns_while_small_ones_pass():
    server = SimpleNamespace(active_channels={})

    def begun(size):
        ours, theirs = map(sockets.enter_context, socket.socketpair())
        channel = TurnTakingChannel(server, ours, "", Adjustments(), map={})
        theirs.sendall(b"POST /check HTTP/1.1\r\nContent-Length: %d\r\n\r\n" % size)
        channel.handle_read()
        return channel

    with ExitStack() as sockets:
        first, second, small = map(begun, (90 << 20, 60 << 20, 6 << 20))
        assert [one.readable() for one in (first, second, small)] == [True, False, True]
        first.handle_close()
        assert second.readable()


@pytest.mark.parametrize(
    "sent",
    [
        {"json": []},
        {"json": {"data": "not base64!"}},
        {"json": body(WORDS, columns=[{"asked": "A"}])},
        {"json": body(WORDS, columns=[{"asked": -9, "answered": 0}])},
        {"json": body(WORDS, language="../de")},
        {"json": body(WORDS, direction="up")},
        {"data": "[" * 100_000, "content_type": "application/json"},
        {"data": {"text": WORDS}},
    ],
    ids=range(8),
)
def test_a_request_that_the_page_would_not_make_is_refused(client, sent):
    reply = client.post("/check?lang=en", **sent)
    assert reply.status_code in (400, 415)
    assert "did not understand" in reply.json["refusal"]


@pytest.mark.parametrize(
    ("error", "status", "advice"),
    [(BusyError(), 503, "Try again"), (ChildError("KeyError: 'Hund'"), 422, "Split it")],
)
def test_a_failure_in_the_worker_pool_gets_advice(
    client, monkeypatch, caplog, error, status, advice
):
    def fail(_pool, _work):
        raise error

    monkeypatch.setattr(WorkerPool, "run", fail)
    reply = client.post("/check?lang=en", json=body(WORDS))
    assert reply.status_code == status
    assert advice in reply.json["refusal"]
    assert "Hund" not in caplog.text


@pytest.mark.parametrize(
    ("work", "seconds"),
    [(partial(time.sleep, 600), 1), (partial(bytearray, 2**32), 30), (os.abort, 30)],
    ids=["stalls", "swells", "crashes"],
)
def test_work_that_goes_wrong_is_ended_and_frees_its_place(work, seconds):
    pool = WorkerPool(workers=1, queue=0, seconds=seconds)
    for _ in range(2):
        with pytest.raises(ChildError):
            pool.run(work)


def test_a_full_worker_pool_turns_others_away_until_there_is_room(tmp_path):
    pool, pipe = WorkerPool(workers=1, queue=0), tmp_path / "pipe"
    os.mkfifo(pipe)
    with ThreadPoolExecutor() as others:
        first = others.submit(pool.run, pipe.read_text)
        with pipe.open("w") as feed:  # it opens once the first is at work
            with pytest.raises(BusyError):
                pool.run(dict)
            feed.write("done")
    assert (first.result(), pool.run(dict)) == (b'"done"', b"{}")


def test_a_port_that_is_taken_is_refused_with_advice():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        result = CliRunner().invoke(main, ["teacher", "--port", port, "--lang", "en"])
    assert result.exit_code == 1
    assert f"cannot be served at 127.0.0.1:{port}" in result.stderr

"""Writing files for a teacher. The appliance test covers the mounting."""

import errno
import socket
import tempfile
from contextlib import contextmanager
from functools import partial
from multiprocessing.connection import Connection
from pathlib import Path
from threading import Thread

import pytest

from kiosk.base.export_files import ExportFile, WriteError, WriteProblem, write_to_folder
from kiosk.hardware.stick_writer import send, serve, write_to_stick


def tree(root):
    return {
        str(path.relative_to(root)): path.is_file() and path.read_bytes()
        for path in root.rglob("*")
    }


@contextmanager
def service(write):
    with tempfile.TemporaryDirectory() as folder, socket.socket(socket.AF_UNIX) as listener:
        listener.bind(address := f"{folder}/socket")
        listener.listen()
        thread = Thread(target=lambda: serve(Connection(listener.accept()[0].detach()), write))
        thread.start()
        try:
            yield partial(send, "sdz1", address=Path(address))
        finally:
            thread.join()


def test_nothing_of_the_teachers_is_overwritten(tmp_path):
    for name in ("pakete", "Bericht"):
        (tmp_path / name).mkdir()
    (tmp_path / "Vorlage.txt").write_bytes(b"mine")
    big = b"x" * 3_000_000
    files = [
        ExportFile("Vorlage.txt", [b"new"]),
        ExportFile("pakete"),
        ExportFile("Bericht/ä.csv", [big, b"y"]),
        ExportFile("Bericht/b.csv", []),
    ]
    with service(partial(write_to_folder, tmp_path)) as writer:
        assert writer(files) == ["Vorlage (2).txt", "Bericht (2)"]
    assert {name: data for name, data in tree(tmp_path).items() if data is not False} == {
        "Vorlage.txt": b"mine",
        "Vorlage (2).txt": b"new",
        "Bericht (2)/ä.csv": big + b"y",
        "Bericht (2)/b.csv": b"",
    }


@pytest.mark.parametrize(
    "name", ["../out.txt", "/out.txt", "a/b/c.txt", "autorun.inf", "a\0.txt", ""]
)
def test_only_documents_at_most_one_folder_deep_are_written(tmp_path, name):
    (stick := tmp_path / "stick").mkdir()
    with service(partial(write_to_folder, stick)) as writer, pytest.raises(WriteError):
        writer([ExportFile("first.txt", [b"x"]), ExportFile(name, [b"x" * 3_000_000])])
    assert tree(tmp_path) == {"stick": False}


def test_a_cabinet_that_fails_midway_leaves_no_half_of_a_file(tmp_path):
    def content():
        yield b"the first half"
        raise MemoryError

    with service(partial(write_to_folder, tmp_path)) as writer, pytest.raises(MemoryError):
        writer([ExportFile("backup.json", content())])
    assert tree(tmp_path) == {}


@pytest.mark.parametrize(
    ("code", "trouble"),
    [
        (errno.ENOSPC, WriteProblem.FULL),
        (errno.EROFS, WriteProblem.LOCKED),
        (errno.EIO, WriteProblem.FAILED),
    ],
)
def test_the_reason_for_a_failed_write_reaches_the_cabinet(tmp_path, monkeypatch, code, trouble):
    def refuse(_descriptor):
        raise OSError(code, "no")

    monkeypatch.setattr("os.fsync", refuse)
    with service(partial(write_to_folder, tmp_path)) as writer, pytest.raises(WriteError) as error:
        writer([ExportFile("a/b.csv", [b"x"]), ExportFile("a/c.csv", [b"x" * 3_000_000])])
    assert (error.value.problem, tree(tmp_path)) == (trouble, {})


def test_a_device_that_is_no_stick_is_never_mounted():
    with (
        service(partial(write_to_stick, mount_stick="/nonexistent")) as writer,
        pytest.raises(WriteError) as error,
    ):
        writer([ExportFile("a.txt", [b"x"])])
    assert error.value.problem is WriteProblem.PULLED

"""Fuzz the readers of packs: python tools/fuzz.py CORPUS_FOLDER -max_total_time=180

It needs `pip install atheris`. A file must be read or refused without an exception,
and what is read must come back the same from `kiosk convert`.
"""

import importlib
import pkgutil
import sys
from contextlib import suppress

import atheris

import kiosk.packs

with atheris.instrument_imports(include=["kiosk"]):
    # All readers, of which `read_pack` imports most only when it needs them.
    for module in pkgutil.walk_packages(kiosk.packs.__path__, "kiosk.packs."):
        importlib.import_module(module.name)

    from kiosk.packs.class_lists.files import read_names
    from kiosk.packs.lumara.writing import as_text
    from kiosk.packs.problems import RefusedError
    from kiosk.packs.reading import read_pack

from kiosk.base.i18n import translator


def try_on(data: bytes) -> None:
    with suppress(RefusedError):
        read_names("list", data, 24)
    reading = read_pack(data, "List", "de")
    for problem in reading.problems:
        problem.with_place(translator("de"))
    if reading.is_import and reading.pack and reading.pack.topics:
        again = read_pack(as_text(reading.pack).encode()).pack
        if again is None or again.digest() != reading.pack.digest():
            raise AssertionError("it changes when it is converted")


if __name__ == "__main__":
    atheris.Setup(sys.argv, try_on)
    atheris.Fuzz()

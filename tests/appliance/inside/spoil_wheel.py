"""Copy /root/wheels to /root/spoiled, adding text to files of ours: spoil_wheel.py FILE TEXT ..."""

import os
import shutil
import sys
from pathlib import Path
from zipfile import ZipFile

if __name__ == "__main__":
    shutil.rmtree("/root/spoiled", ignore_errors=True)
    shutil.copytree("/root/wheels", "/root/spoiled", copy_function=os.link)
    wheel = next(Path("/root/spoiled").glob("arcade_kiosk-*.whl"))
    with ZipFile(wheel) as old:
        files = {name: old.read(name) for name in old.namelist()}
    for name, text in zip(sys.argv[1::2], sys.argv[2::2], strict=True):
        files[name] = files.get(name, b"") + f"\n{text}\n".encode()
    wheel.unlink()
    with ZipFile(wheel, "w") as new:
        for name, content in files.items():
            new.writestr(name, content)

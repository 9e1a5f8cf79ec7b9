"""Boot an arm64 system under Trixie's kernel with 16K pages, on a Pi 5's four cores and 1 GB."""

import lzma
import re
import shutil
from pathlib import Path

from tests.appliance.image import run
from tests.arm.debian import unpacked

_INIT = """#!/busybox sh
/busybox mount -t devtmpfs dev /dev
for module in {modules}; do /busybox insmod /$module.ko; done
/busybox mount -t ext4 -o ro /dev/vda /new
/busybox mount -t proc proc /new/proc
/busybox mount -t sysfs sys /new/sys
/busybox mount -t tmpfs tmp /new/tmp
/busybox mount --move /dev /new/dev
/busybox chroot /new /usr/bin/busybox env PATH=/usr/bin HOME=/tmp LANG=C.UTF-8 {command}
/busybox poweroff -f
"""
_MODULES = ("crc32c_generic", "ext4", "virtio_blk")


def _with_what_they_need(kernel: Path, names) -> dict[str, bytes]:
    """The modules, in an order in which they load."""
    modules = {}
    for name in names:
        for file in kernel.rglob(f"{name}.ko.xz"):  # none if it is built in
            code = lzma.decompress(file.read_bytes())
            needs = re.search(rb"\0depends=([^\0]*)", code)[1].decode().split(",")
            modules |= _with_what_they_need(kernel, needs) | {name: code}
    return modules


def _initrd(kernel: Path, root: Path, command: str, folder: Path) -> Path:
    for name in ("dev", "new"):
        (folder / name).mkdir(parents=True)
    shutil.copy(root / "usr/bin/busybox", folder)
    modules = _with_what_they_need(kernel, _MODULES)
    for name, code in modules.items():
        (folder / f"{name}.ko").write_bytes(code)
    (folder / "init").write_text(_INIT.format(modules=" ".join(modules), command=command))
    (folder / "init").chmod(0o755)
    run("sh", "-c", "find . | cpio --create --format=newc >../initrd", cwd=folder)
    return folder.with_name("initrd")


def run_in_guest(root: Path, command: str, scratch: Path) -> str:
    """What the command has printed. `console` in `scratch` shows it meanwhile."""
    kernel = unpacked("kernel", "trixie", "linux-image-arm64-16k", only="linux-*")
    for name in ("dev", "proc", "sys", "tmp"):
        (root / name).mkdir(exist_ok=True)
    run("mke2fs", "-q", "-t", "ext4", "-b", "4096", "-d", root, disk := scratch / "disk", "2G")
    run(
        *("qemu-system-aarch64", "-M", "virt", "-cpu", "cortex-a76", "-smp", 4, "-m", 1024),
        *("-nic", "none", "-display", "none", "-no-reboot"),
        *("-kernel", *kernel.glob("boot/vmlinuz-*")),
        *("-initrd", _initrd(kernel, root, command, scratch / "start")),
        *("-append", "console=ttyAMA0 quiet panic=1"),
        *("-drive", f"file={disk},format=raw,if=virtio", "-serial", f"file:{scratch}/console"),
        timeout=4 * 3600,
    )
    disk.unlink()
    return (scratch / "console").read_text(errors="replace")

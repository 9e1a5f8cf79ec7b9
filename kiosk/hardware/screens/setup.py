"""Sets a Pi's boot options and sound card to suit its screen. It runs as root.

install.sh calls it, and so does kiosk-screen.service whenever a screen comes or goes.

For a `video=` mode that the screen does not list, the kernel makes up a timing, and the screen may
stay dark. So only a listed mode is written, and only where the screen's own mode is not the best.
"""

import argparse
import re
import sys
from collections.abc import Sequence
from pathlib import Path

from kiosk.hardware.screens import choice
from kiosk.hardware.screens.boot_files import SAVED_EDID, BootFiles, write
from kiosk.hardware.screens.edid import listed_modes
from kiosk.hardware.screens.kernel_options import EDID_OPTION, video_words
from kiosk.hardware.screens.sockets import Socket, find_sockets

AUTOMATIC = "auto"
_SOUND_CARDS = {"HDMI-A-1": "vc4hdmi0", "HDMI-A-2": "vc4hdmi1"}
_SOUND_LINE = re.compile(rb"^ALSA_CARD=(.*)$", re.MULTILINE)


class RefusedError(Exception):
    pass


class Setup:
    """Nothing is written before `save`."""

    def __init__(self, root: Path) -> None:
        self._root, self._files = root, BootFiles(root)
        self._note, self._before = self._files.note(), self._files.words()
        self._words = [word for word in self._before if word not in self._note.written]
        """The owner's."""
        self._ours = [word for word in self._before if word in self._note.written]
        self._screens: list[Socket] = []
        self.news: list[str] = []

    def look(self) -> None:
        """Find the screens. The cabinet shows on the first."""
        for socket in self._sockets():
            if socket.name != self._note.forced and not video_words(self._words, socket.name):
                socket.probe()
        self._screens = [socket for socket in self._sockets() if socket.sizes()]
        if self._note.forced:
            self._screens = [screen for screen in self._screens if screen.name == self._note.forced]

    def _sockets(self) -> list[Socket]:
        return [socket for socket in find_sockets(self._root) if socket.name in _SOUND_CARDS]

    def sees_a_known_screen(self) -> bool:
        return bool(self._screens and choice.usable_modes(self._screens[0]))

    def take_options(self, mode: str, force: bool | None) -> None:
        """An empty `mode` or a `force` of None leaves that as it is."""
        note = self._note
        if mode:
            note.wish = "" if mode == AUTOMATIC else mode
        if mode and note.wish and self.sees_a_known_screen():
            _check_that_it_lists(self._screens[0], mode)
        if force:
            self._check_that_it_can_be_forced()
            note.forced = self._screens[0].name
        elif force is False:
            note.forced = ""
        if force or (mode and note.wish):
            self._replace_the_owners(self._screens[0].name if self._screens else "HDMI-A-1")
        elif not (note.wish or note.forced):
            self._give_back_the_owners()

    def _check_that_it_can_be_forced(self) -> None:
        if any(word.startswith(EDID_OPTION) for word in self._words):
            raise RefusedError(
                f"cmdline.txt has a {EDID_OPTION} of your own. Remove it to use --force-hdmi."
            )
        if not self.sees_a_known_screen():
            raise RefusedError(
                "--force-hdmi saves the screen's list of modes, but no screen has sent one. "
                "Connect the screen, switch it on, choose its HDMI input, and run this again."
            )

    def _replace_the_owners(self, socket: str) -> None:
        named = f"video={socket}:"
        if found := [word for word in self._words if word.startswith(named)]:
            earlier = [word for word in self._note.replaced if not word.startswith(named)]
            self._note.replaced = earlier + found
            self._words = [word for word in self._words if word not in found]
            self.news.append(f"Your {' '.join(found)} is set aside, until you undo this option.")

    def _give_back_the_owners(self) -> None:
        """Unless they have written another for that socket since."""
        taken = {word.partition(":")[0] for word in self._words}
        self._words += [word for word in self._note.replaced if word.partition(":")[0] not in taken]
        self._note.replaced = []

    def choose(self) -> None:
        if self._screens:
            self._choose_for(self._screens[0])
        else:
            self._keep_what_is_safe()
            wish = self._note.wish
            self.news.append(
                "No screen is on. Once one is, the Pi sets "
                + (f"{wish} if the screen lists it" if wish else "the mode that suits it")
                + ". That takes effect at the start after that."
            )

    def _keep_what_is_safe(self) -> None:
        """A mode that was checked against the screen stays, but no forcing that is not wanted."""
        if not self._note.forced:
            self._ours = [word for word in self._ours if re.fullmatch(r"video=\S+\d", word)]

    def _choose_for(self, screen: Socket) -> None:
        note, label = self._note, _label(screen)
        owners = video_words(self._words, screen.name)
        # The owner's mode for all sockets gives way to an option. One for this socket is newer.
        if owners and (":" in owners[-1] or not (note.wish or note.forced)):
            self._ours = [word for word in self._ours if note.forced and EDID_OPTION in word]
            self.news.append(f"Your {owners[-1]} in cmdline.txt stays as it is.")
        elif self.sees_a_known_screen():
            self._choose_listed(screen)
        elif note.wish and not note.forced:
            self._ours = [f"video={screen.name}:{note.wish}"]
            self.news.append(f"The screen on {label} lists no modes, so {note.wish} is unchecked.")
        else:
            self._keep_what_is_safe()
            self.news.append(f"The screen on {label} lists no modes. --hdmi sets one.")

    def _choose_listed(self, screen: Socket) -> None:
        note = self._note
        wished = choice.modes_named(note.wish, choice.usable_modes(screen))
        if note.wish and not wished:
            self.news.append(f"This screen does not list {note.wish}, which --hdmi once asked for.")
        mode = wished[0] if wished else choice.best_mode(screen, pi_3=choice.is_pi_3(self._root))
        if note.forced:
            self._ours = [
                f"video={screen.name}:{mode or ''}D",
                f"{EDID_OPTION}{screen.name}:{SAVED_EDID}",
            ]
        elif mode and (wished or not choice.is_taken_anyway(mode, screen)):
            self._ours = [f"video={screen.name}:{mode}"]
        else:
            self._ours = []
        self.news.append(
            f"The screen on {_label(screen)} gets {mode or 'its own mode'}."
            + (" The output stays on even while the screen is off." if note.forced else "")
        )

    def undo(self) -> None:
        self._note.wish = self._note.forced = ""
        self._ours = []
        self._give_back_the_owners()

    def save_edid(self) -> None:
        if not self._files.save_edid(self._screens[0].edid):
            self.news.append(
                "Warning: the initramfs could not be updated, so the saved list of modes may be "
                "read too late. See the message above, and run this again with --force-hdmi."
            )

    def choose_sound_card(self) -> None:
        """The sound goes to the screen's socket, unless the owner has named another card."""
        file = self._files.environment
        text = file.read_bytes() if file.exists() else b""
        cards = [_SOUND_CARDS[screen.name] for screen in self._screens]
        if (self._root / "proc/asound/vc4hdmi").exists():  # a Pi with one socket
            cards = ["vc4hdmi"]
        named = [value.decode(errors="replace") for value in _SOUND_LINE.findall(text)]
        if named and (not cards or named[-1] in cards or named[-1] not in self._note.sound_cards):
            return
        card = cards[0] if cards else "vc4hdmi0"
        line = f"ALSA_CARD={card}".encode()
        if named:
            text = _SOUND_LINE.sub(line, text)
            self.news.append(f"The sound goes to {card} from the next start on.")
        else:
            comment = b"# The sound card, by its name in /proc/asound/cards."
            text = b"\n".join([*text.splitlines(), comment, line, b""])
        self._note.sound_cards = [card]
        write(file, text)

    def save(self) -> None:
        words = self._words + self._ours
        if sorted(words) == sorted(self._before):
            words = self._before
        else:
            self.news.append(
                "The screen's settings have changed, and take effect after: sudo reboot"
            )
        self._note.written = self._ours
        self._files.save(words, self._note)
        if not self._note.forced:
            self._files.remove_edid()


def _label(socket: Socket) -> str:
    """As it is printed on the Pi."""
    return f"HDMI{list(_SOUND_CARDS).index(socket.name)}"


def _check_that_it_lists(screen: Socket, name: str) -> None:
    modes = choice.usable_modes(screen)
    if not choice.modes_named(name, modes):
        is_listed = choice.modes_named(name, listed_modes(screen.edid))
        trouble = "This Pi cannot set the screen to" if is_listed else "The screen does not list"
        raise RefusedError(
            f"{trouble} {name}. Give --hdmi {AUTOMATIC}, or one of these modes of the screen on "
            f"{_label(screen)}:\n  {' '.join(map(str, sorted(modes, reverse=True)))}"
        )


def run(root: Path, action: str, mode: str = "", force: bool | None = None) -> list[str]:
    """Returns what there is to tell."""
    if action == "follow" and not BootFiles(root).is_set_up():
        return []
    setup = Setup(root)
    if action == "remove":
        setup.undo()
    else:
        setup.look()
        if action == "follow" and not setup.sees_a_known_screen():
            return []  # a TV in standby may tell nothing
        setup.take_options(mode, force)
        if action == "check":
            return []
        setup.choose()
        if force:
            setup.save_edid()
        setup.choose_sound_card()
    setup.save()
    return setup.news


def main(arguments: Sequence[str]) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("action", choices=("check", "install", "follow", "remove"))
    parser.add_argument("--mode", default="")
    parser.add_argument("--force", action=argparse.BooleanOptionalAction)
    parser.add_argument("--root", type=Path, default=Path("/"))
    try:
        for line in run(**vars(parser.parse_args(arguments))):
            print(line)
    except (RefusedError, OSError) as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main(sys.argv[1:])

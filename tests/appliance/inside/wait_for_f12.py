"""Ends when F12 is pressed on the USB keyboard, and so after all keys that came before it."""

from pathlib import Path

from evdev import InputDevice, ecodes

if __name__ == "__main__":
    keyboard = InputDevice(str(next(Path("/dev/input/by-id").glob("usb-*-event-kbd"))))
    Path("/run/listening").touch()
    for event in keyboard.read_loop():
        if (event.type, event.code) == (ecodes.EV_KEY, ecodes.KEY_F12):
            break

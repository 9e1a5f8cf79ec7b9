"""Real controllers, as their Linux drivers describe them."""

from tests.hardware.fakes import EventDevice

HAT = dict.fromkeys((16, 17), (0, -1, 1))
BYTE, WORD = (127, 0, 255), (0, -32768, 32767)
GAMEPAD_KEYS = [304, 305, 307, 308, 310, 311, 314, 315, 316, 317, 318]
KEYBOARD_KEYS = range(1, 128)


def zero_delay():
    axes = {0: BYTE, 1: BYTE, 2: (0, 0, 255), 5: BYTE, **HAT}
    return EventDevice(
        "DragonRise Inc.   Generic   USB  Joystick  ", 0x0079_0006, range(288, 300), axes
    )


def xin_mo(axes=None):
    return EventDevice(
        "Xin-Mo Dual Arcade", 0x16C0_05E1, range(288, 301), axes or {0: (0, -1, 1), 1: (0, -1, 1)}
    )


def xin_mo_with_hat():
    return xin_mo(HAT)


def juyao():
    return EventDevice("Juyao Dual Arcade", 0x0314_0328, range(288, 300), {0: BYTE, 1: BYTE})


def xbox(trigger=255, dpad=()):
    axes = dict.fromkeys((0, 1, 3, 4), WORD) | dict.fromkeys((2, 5), (0, 0, trigger))
    return EventDevice(
        "X-Box pad", 0x045E_028E, [*GAMEPAD_KEYS, *dpad], axes | ({} if dpad else HAT)
    )


def xbox_one():
    return xbox(1023)


def xbox_wireless():
    return xbox(dpad=range(704, 708))


def xbox_on_a_new_kernel():
    return xbox(dpad=range(544, 548))


def playstation():
    axes = dict.fromkeys((0, 1, 3, 4), (128, 0, 255)) | dict.fromkeys((2, 5), (0, 0, 255))
    return EventDevice("Wireless Controller", 0x054C_0CE6, GAMEPAD_KEYS, axes | HAT)


def switch_pro():
    axes = dict.fromkeys((0, 1, 3, 4), (0, -32767, 32767))
    return EventDevice("Pro Controller", 0x057E_2009, [*GAMEPAD_KEYS, 312, 313], axes | HAT)


def eight_bit_do_in_d_input_mode():
    return EventDevice("8BitDo SN30 Pro", 0x2DC8_6001, range(304, 320), {0: BYTE, 1: BYTE, **HAT})


def snes(usb_id=0x0079_0011):
    return EventDevice("USB Gamepad", usb_id, range(288, 298), {0: BYTE, 1: BYTE})


def snes_081f():
    return snes(0x081F_E401)


def snes_0810():
    return snes(0x0810_E501)


def ipac():
    return EventDevice("Ultimarc I-PAC 2", 0xD209_0420, KEYBOARD_KEYS)


def picade():
    keys = [103, 108, 105, 106, 29, 56, 57, 42, 44, 45, 24, 23, 28, 1, 116]
    return EventDevice("gpio_keys", 0x0001_0001, keys)


def keyboard():
    return EventDevice("Office keyboard", 0x046A_0001, KEYBOARD_KEYS)


def oddity():
    """Its stick is on axes that no default knows, beside a noisy axis and a mirrored one."""
    return EventDevice("Oddity", 0x1234_5678, range(256, 260), dict.fromkeys((2, 3, 4, 6), BYTE))


NO_CONTROLLERS = {
    "motion sensors": lambda: EventDevice(
        "Motion Sensors", 0x054C_0CE6, [], dict.fromkeys(range(6), WORD), [6]
    ),
    "touch pad": lambda: EventDevice(
        "Touchpad", 0x054C_0CE6, [272, 325, 330], {0: (0, 0, 1919), 1: (0, 0, 941)}, [0, 2]
    ),
    "touch screen": lambda: EventDevice(
        "Touch", 0x0EEF_0005, [330], {0: (0, 0, 800), 1: (0, 0, 480)}, [1]
    ),
    "mouse": lambda: EventDevice("Mouse", 0x046D_C077, [272, 273, 274, 288, 289]),
    "power button": lambda: EventDevice("Power Button", 0x0000_0001, [116]),
}

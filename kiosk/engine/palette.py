"""The cabinet's 32 colours, in ramps from dark to light, and their letters in sprite grids."""

Colour = tuple[int, int, int]

INK = (23, 20, 43)
NIGHT = (43, 39, 80)
SLATE = (75, 74, 122)
STEEL = (127, 134, 173)
MIST = (188, 196, 222)
WHITE = (247, 245, 240)

WINE = (110, 31, 69)
RED = (201, 54, 75)
CORAL = (247, 113, 107)
PINK = (255, 179, 184)

RUST = (181, 82, 43)
ORANGE = (240, 138, 53)
GOLD = (255, 201, 63)
CREAM = (255, 240, 176)

BARK = (66, 38, 46)
BROWN = (122, 74, 58)
TAN = (185, 125, 85)
SAND = (229, 178, 126)
PEACH = (255, 217, 179)

PINE = (21, 64, 63)
FOREST = (35, 116, 74)
LEAF = (82, 174, 77)
LIME = (176, 221, 92)

TEAL = (23, 138, 140)
MINT = (95, 224, 192)

NAVY = (31, 58, 122)
BLUE = (47, 111, 208)
SKY = (93, 180, 245)
ICE = (189, 238, 255)

PLUM = (70, 37, 110)
VIOLET = (131, 71, 184)
LILAC = (201, 139, 234)

LETTERS: dict[str, Colour] = {
    "#": INK, "N": NIGHT, "S": SLATE, "s": STEEL, "m": MIST, "w": WHITE,
    "W": WINE, "R": RED, "r": CORAL, "p": PINK,
    "O": RUST, "o": ORANGE, "y": GOLD, "c": CREAM,
    "K": BARK, "D": BROWN, "d": TAN, "a": SAND, "e": PEACH,
    "F": PINE, "G": FOREST, "g": LEAF, "l": LIME,
    "T": TEAL, "t": MINT,
    "U": NAVY, "B": BLUE, "b": SKY, "i": ICE,
    "P": PLUM, "V": VIOLET, "v": LILAC,
}  # fmt: skip

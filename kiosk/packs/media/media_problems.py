"""What can be wrong with a picture, a recording, a zip or a folder of pictures."""

from kiosk.base.i18n import N_
from kiosk.packs.problems import error, skipped

TOO_MANY_MEDIA = error(
    "too-many-media",
    N_("The pack has more than {limit} pictures and recordings. Split it into several packs."),
)
MEDIA_TOO_LARGE = error(
    "too-many-media",
    N_("The pictures and recordings need more than {limit} MB. Split the pack into several."),
)
ODD_ZIP = error(
    "damaged", N_("The zip has a file whose path leads out of it. Zip the pack’s folder again.")
)
ZIP_PACKING = error(
    "damaged", N_("The zip is packed in an unusual way. Zip it again with the usual settings.")
)
SEVERAL_PACKS = error(
    "several-packs",
    N_("There are {count} packs in it. Take them one at a time, each with its files."),
)
EMPTY_ZIP = error(
    "not-a-pack", N_("The zip holds no pack. Put in the pack’s file, with its pictures and sounds.")
)
NO_NAMED_PICTURES = error(
    "picture-names",
    N_(
        "The pictures’ names are the answers, and names such as IMG_1234 are none. Name each"
        " picture after what it shows, with at least two different names."
    ),
)
CAMERA_NAMES = skipped(
    "picture-names",
    N_(
        "Pictures with a name such as “{name}” are left out ({count}), since the name is the"
        " answer. Name each after what it shows."
    ),
)
MISSING_FILE = skipped(
    "missing-file",
    N_("The file “{name}” is missing. Put it beside the pack’s file, or correct the name."),
)
UNCLEAR_FILE = skipped(
    "missing-file", N_("“{name}” fits several files. Write the whole name, with its ending.")
)
NOT_ONE_EMOJI = skipped(
    "missing-file", N_("There is no picture for “{name}”. Write one emoji, or a file’s name.")
)
FILE_OUTSIDE = skipped(
    "file-outside",
    N_("“{name}” leads out of the pack’s folder. Copy the file there, and write only its name."),
)
LINKED_FILE = skipped(
    "link",
    N_("“{name}” is a link, and nothing is fetched. Save the file beside the pack, and name it."),
)
LINK_IN_A_DRAWING = skipped(
    "link", N_("“{name}” has a link to another file. Embed that, or save the drawing as PNG.")
)
TEXT_IN_A_DRAWING = skipped(
    "damaged-file", N_("The text in “{name}” cannot be drawn. Save the drawing as PNG.")
)
SOUND_AS_AN_OPTION = skipped(
    "impossible-form",
    N_("The recording “{text}” cannot be an option. Play it as the question instead."),
)
UNREADABLE_FILE = skipped("damaged-file", N_("“{name}” could not be read. Copy it again."))
DAMAGED_PICTURE = skipped(
    "damaged-file", N_("“{name}” is damaged, or is no picture. Save it again as JPEG or PNG.")
)
MEDIUM_TOO_LARGE = skipped(
    "media-too-large", N_("“{name}” is larger than {limit} MB. Save a smaller copy.")
)
TOO_LARGE_TO_KEEP = skipped(
    "media-too-large", N_("“{name}” is too large or too long. Save a smaller copy.")
)
TOO_MANY_PIXELS = skipped(
    "media-too-large", N_("“{name}” has more than {limit} megapixels. Save a smaller copy.")
)
TOO_MUCH_TO_DECODE = skipped(
    "media-too-large", N_("“{name}” needs too much memory. Save a smaller copy as JPEG.")
)

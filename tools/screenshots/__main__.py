"""Draw every picture into docs/. Run it from the top of the repository."""

import os
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.screenshots.collage import draw_collage
from tools.screenshots.guide import LANGUAGES, GuideTour
from tools.screenshots.pictures import save

DOCS = Path(__file__).parents[2] / "docs"


def main() -> None:
    with TemporaryDirectory() as scratch:
        os.environ.update(
            SDL_VIDEODRIVER="dummy",
            SDL_AUDIODRIVER="dummy",
            KIOSK_DATA_DIR=f"{scratch}/data",
            KIOSK_CACHE_DIR=f"{scratch}/cache",
        )
        for language in LANGUAGES:
            pictures = GuideTour(Path(scratch, language), language).run()
            folder = DOCS / "teachers" / "images" / language
            shutil.rmtree(folder, ignore_errors=True)
            for name, picture in pictures.items():
                save(picture, folder / f"{name}.png")
            print(f"{folder.relative_to(DOCS.parent)}: {len(pictures)} pictures")
        save(draw_collage(Path(scratch, "collage")), DOCS / "screenshot.png")
        print("docs/screenshot.png")


if __name__ == "__main__":
    main()

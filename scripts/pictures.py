"""Renders the page's PNGs from the drawings beside them: `python -m scripts.pictures`."""

from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from PIL import Image
from playwright.sync_api import sync_playwright

from scripts.programs import chromium

FOLDER = Path(__file__).parents[1] / "web" / "src" / "pictures"
PIECES = "pieces.svg"
COLOURS = 256

# The drawing leaves room for a launcher's mask. Where there is none, it is drawn closer.
CLOSER = "scale: 1.15"
ROUNDED = f"{CLOSER}; clip-path: inset(6.6% round 19%)"


class Picture(NamedTuple):
    drawing: str
    width: int
    height: int
    style: str = ""


PICTURES = {
    "home-192.png": Picture("app-icon.svg", 192, 192, ROUNDED),
    "home-512.png": Picture("app-icon.svg", 512, 512, ROUNDED),
    "home-maskable.png": Picture("app-icon.svg", 512, 512),
    "home-apple.png": Picture("app-icon.svg", 180, 180, CLOSER),
    "invitation.png": Picture("invitation.svg", 1200, 630),
    "review.png": Picture("review.svg", 1200, 630),
}


def document(picture: Picture) -> str:
    drawing = (FOLDER / picture.drawing).read_text("utf-8").replace(f"{PIECES}#", "#")
    style = f"svg {{ position: fixed; inset: 0; width: 100%; height: 100%; {picture.style} }}"
    return f"<style>{style}</style>{(FOLDER / PIECES).read_text('utf-8')}{drawing}"


def main() -> None:
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium()).new_page()
        for name, picture in PICTURES.items():
            page.set_viewport_size({"width": picture.width, "height": picture.height})
            page.set_content(document(picture))
            shot = Image.open(BytesIO(page.screenshot(omit_background=True)))
            shot.quantize(COLOURS, Image.Quantize.FASTOCTREE).save(FOLDER / name, optimize=True)


if __name__ == "__main__":
    main()

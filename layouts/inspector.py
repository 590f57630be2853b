"""Looks at a page at each size, and gathers what is out of sight, cut, covered or too small."""

from pathlib import Path

PHONES = [(320, 568), (390, 760), (568, 320), (844, 390)]
DEVICES = [*PHONES, (768, 1024), (1024, 768), (1366, 650)]
TELEVISIONS = [(1280, 720), (1920, 1080)]

SOURCE = (Path(__file__).parent / "faults.js").read_text("utf-8")
FAULTS = f"(asked) => {{ {SOURCE}; return _faults(asked) }}"
MATTERS = [
    ".game h1, .top-bar .icon",
    ".seat :is(.face, .name, .status, .said, .dice)",
    ".standing, .open-dice, .no-bid, .draw, .special, .footnote, .turn, .turn-line button, .speech",
    ".own-cup, .hand button, .caption",
    ".dock :is(button, .button, p, .faces label, .quantities label)",
    ".look-up, .hand-ranking li, .cups-dice, .kinds span, .ladder .numbers",
    ".call, .tally, .count small, .progress, .moment, .verdict p",
    ".winner :is(h2, .face, .name, .step), .stories li",
    "[data-shape=far] :is(.qr, .code), .loudspeaker button",
]


class Inspector:
    def __init__(self, phone, sizes, pictures, label, *, whole_names):
        self.phone, self.sizes, self.pictures, self.label = phone, sizes, pictures, label
        self.whole_names, self.faults = whole_names, {}

    def look(self, phase, wanted):
        page = self.phone.page
        for selector in wanted:
            page.locator(selector).first.wait_for(state="attached")
        for width, height in self.sizes:
            page.set_viewport_size({"width": width, "height": height})
            # A television's 20 pixels at 720p are about a centimetre and a half at 55 inches.
            smallest = height / 36 if self.sizes is TELEVISIONS else 11
            asked = {"matters": MATTERS, "wanted": wanted, "wholeNames": self.whole_names}
            asked["smallest"] = smallest
            # The coach's words may come just as the page is measured, before it has made room.
            if page.evaluate(FAULTS, asked) and (found := page.evaluate(FAULTS, asked)):
                self.faults[f"{phase} at {width}x{height}"] = found
            if self.pictures:
                page.screenshot(path=self.pictures / f"{self.label}-{width}x{height}-{phase}.png")

    def report(self):
        return "".join(f"\n{where}: {'; '.join(found)}" for where, found in self.faults.items())

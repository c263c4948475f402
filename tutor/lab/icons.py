"""Draws the home screen's icons from `static/icon.svg`: `python -m tutor.lab.icons`."""

from playwright.sync_api import sync_playwright

from tutor.lab.browser import launch_options
from tutor.paths import resource_folder

SIZES = {"rounded": (192, 512), "full": (180, 512)}
# A phone cuts a full icon to a shape of its own, so that one has no corners and a smaller heart.
STYLES = {"rounded": "", "full": "rect { rx: 0 } path { scale: 0.85 }"}


def draw_icons() -> None:
    static = resource_folder("static")
    drawing = (static / "icon.svg").read_text(encoding="utf-8")
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(**launch_options()).new_page()
        for shape, sizes in SIZES.items():
            style = f"body {{ margin: 0 }} svg {{ display: block }} {STYLES[shape]}"
            page.set_content(f"<style>{style}</style>{drawing}")
            for size in sizes:
                page.set_viewport_size({"width": size, "height": size})
                page.screenshot(path=static / "icons" / f"{shape}-{size}.png", omit_background=True)


if __name__ == "__main__":
    draw_icons()

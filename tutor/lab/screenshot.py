"""Takes the README's picture of the coach at work: `python -m tutor.lab.screenshot FILE`."""

import argparse
import random
from pathlib import Path

from playwright.sync_api import Page

from tutor.game.deal import format_deal, random_deal
from tutor.lab.browser import page_at_new_site, post
from tutor.lab.site_client import Json

SCREEN = {"width": 1280, "height": 800}
FEWEST_CARDS = 8


def take_screenshot(path: Path, seed: int) -> None:
    with page_at_new_site(viewport=SCREEN, reduced_motion="reduce") as page:
        post(page, "/api/settings", {"tracker": True, "voice": "full"})
        game, card = _find_mistake(page, random.Random(seed))
        page.goto(f"/games/{game['id']}")
        page.locator(f".hand [data-card='{card}']").click()
        page.get_by_role("button", name="Tell me").click()
        page.locator(".coach").blur()
        page.mouse.move(0, 0)
        page.screenshot(path=path)


def _find_mistake(page: Page, rng: random.Random) -> tuple[Json, str]:
    """Follows the hints until two cards lie on the table and a blunder with the queen is on."""
    while True:
        game = post(page, "/api/games", {"deal": format_deal(random_deal(rng)), "level": "casual"})
        while len(game["view"]["hand"]) >= FEWEST_CARDS:
            path = f"/api/games/{game['id']}"
            options = page.request.get(f"{path}/hint").json()["options"]
            plays = len(game["view"]["plays"])
            for option in options if plays > 8 and plays % 4 == 2 else []:
                is_stopped = option["teachable"] and option["grade"] == "blunder"
                if is_stopped and "QS" in option["named_cards"] and option["named_seats"]:
                    return game, option["cards"][0]
            move = {"version": game["version"], "cards": options[0]["cards"]}
            game = post(page, f"{path}/moves", move)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    take_screenshot(args.file, args.seed)

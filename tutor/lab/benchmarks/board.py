"""The analysis board's first load, and how soon a step shows with the CPU slowed four times."""

import random

from playwright.sync_api import Page

from tutor.game.cards import PASS_SIZE
from tutor.game.deal import format_deal, random_deal
from tutor.lab.browser import page_at_new_site, post
from tutor.lab.slow_phone import PHONE, SlowPhone

ROUNDS = 3


def run(scale: float, seed: int) -> None:
    rng = random.Random(seed)
    with page_at_new_site(**PHONE) as page:
        phone = SlowPhone(page)
        for number in range(max(1, round(ROUNDS * scale))):
            phone.open(f"{_review_of_random_play(page, rng)}#turn-0")
            if number % 2:
                page.get_by_label("Show all four hands").check()
            onwards = page.locator(".actions").get_by_role("button", name="Next", exact=True)
            onwards.scroll_into_view_if_needed()
            phone.forget_taps()
            while not onwards.get_attribute("aria-disabled"):
                phone.tap(onwards)
            phone.collect_taps()
        phone.report("steps")


def _review_of_random_play(page: Page, rng: random.Random) -> str:
    game = post(page, "/api/games", {"deal": format_deal(random_deal(rng))})
    while game["legal"]:
        cards = rng.sample(game["legal"], PASS_SIZE if game["phase"] == "pass" else 1)
        body = {"version": game["version"], "cards": cards}
        game = post(page, f"/api/games/{game['id']}/moves", body)
    return str(game["review_url"])

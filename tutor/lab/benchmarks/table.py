"""The table's first load, and how soon a tap shows on a phone with its CPU slowed four times."""

import random

from playwright.sync_api import Page

from tutor.game.deal import format_deal, random_deal
from tutor.lab.browser import page_at_new_site, post
from tutor.lab.slow_phone import PHONE, SlowPhone

ROUNDS = 3


def run(scale: float, seed: int) -> None:
    rng = random.Random(seed)
    with page_at_new_site(**PHONE) as page:
        post(page, "/api/settings", {"coach_mode": "feedback", "pace": "fast"})
        phone = SlowPhone(page)
        for _ in range(max(1, round(ROUNDS * scale))):
            game = post(page, "/api/games", {"deal": format_deal(random_deal(rng))})
            phone.open(f"/games/{game['id']}")
            _tap_through_round(page, phone, rng)
            phone.collect_taps()
        phone.report("taps")


def _tap_through_round(page: Page, phone: SlowPhone, rng: random.Random) -> None:
    cards = page.locator(".hand [data-card]:not(.dimmed)")
    for index in rng.sample(range(13), 3):
        phone.tap(cards.nth(index))
    phone.tap(page.locator(".confirm"))
    phone.tap(page.locator(".confirm.accept"))
    for _ in range(13):
        page.wait_for_selector(".table[data-state=ready]")
        card = cards.nth(rng.randrange(cards.count()))
        phone.tap(card)
        phone.tap(card)
    page.wait_for_selector(".result table")

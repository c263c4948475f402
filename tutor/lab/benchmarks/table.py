"""The table's first load, and how soon a tap shows on a phone with its CPU slowed four times."""

import random
from typing import Any
from urllib.parse import urlsplit

from playwright.sync_api import Page

from tutor.game.deal import format_deal, random_deal
from tutor.lab.browser import page_at_new_site, post
from tutor.lab.crowd import percentiles

ROUNDS = 2
SLOWDOWN = 4
PHONE = {"viewport": {"width": 360, "height": 640}, "device_scale_factor": 2, "has_touch": True}
CARDS_DRAWN = "() => document.querySelector('.hand use')?.getBBox().width"
# A message posted from an animation frame is handled once that frame has been painted.
TIME_TAPS = """
window.tapSeconds = [];
addEventListener("pointerup", ({timeStamp}) => {
    addEventListener("click", () => requestAnimationFrame(() => {
        const {port1, port2} = new MessageChannel();
        port1.onmessage = () => tapSeconds.push((performance.now() - timeStamp) / 1000);
        port2.postMessage(null);
    }), {once: true});
}, true);
"""


def run(scale: float, seed: int) -> None:
    rng = random.Random(seed)
    with page_at_new_site(**PHONE) as page:
        post(page, "/api/settings", {"coach_mode": "feedback", "pace": "fast"})
        page.add_init_script(TIME_TAPS)
        devtools = page.context.new_cdp_session(page)
        hosts: set[str] = set()
        sizes: list[int] = []
        devtools.on("Network.requestWillBeSent", lambda sent: hosts.add(_host(sent)))
        devtools.on("Network.loadingFinished", lambda got: sizes.append(got["encodedDataLength"]))
        devtools.send("Network.enable")
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        times: list[float] = []
        for number in range(max(1, round(ROUNDS * scale))):
            game = post(page, "/api/games", {"deal": format_deal(random_deal(rng))})
            page.goto(f"/games/{game['id']}")
            page.wait_for_function(CARDS_DRAWN)
            if number == 0:
                print(f"First load: {sum(sizes) / 1000:.0f} KB on the wire, {len(sizes)} requests")
            times += _tap_through_round(page, rng)
        print(f"Other hosts asked: {len(hosts - {urlsplit(page.url).netloc})}")
        print(f"{len(times)} taps, to the next paint, CPU slowed {SLOWDOWN} times: ", end="")
        print(percentiles(times))


def _host(sent: dict[str, Any]) -> str:
    return str(urlsplit(sent["request"]["url"]).netloc)


def _tap_through_round(page: Page, rng: random.Random) -> list[float]:
    cards = page.locator(".hand [data-card]:not(.dimmed)")
    for index in rng.sample(range(13), 3):
        cards.nth(index).tap()
    page.locator(".confirm").tap()
    page.locator(".confirm.accept").tap()
    for _ in range(13):
        page.wait_for_selector(".table[data-state=ready]")
        card = cards.nth(rng.randrange(cards.count()))
        card.tap()
        card.tap()
    page.wait_for_selector(".result table")
    times: list[float] = page.evaluate("tapSeconds")
    return times

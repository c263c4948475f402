"""The table's first load, and how soon a tap shows on a phone with its CPU slowed four times."""

import random
import time
from typing import Any
from urllib.parse import urlsplit

from playwright.sync_api import CDPSession, Locator, Page

from tutor.game.deal import format_deal, random_deal
from tutor.lab.browser import page_at_new_site, post
from tutor.lab.crowd import percentiles

ROUNDS = 3
SLOWDOWN = 4
SECONDS_PRESSED, SECONDS_BETWEEN_TAPS = 0.05, 0.25
PHONE = {"viewport": {"width": 360, "height": 640}, "device_scale_factor": 2, "has_touch": True}
CARDS_DRAWN = "() => document.querySelector('.hand use')?.getBBox().width"
# The browser's own timing, from the finger's lifting to the picture on the screen. It leaves out
# what took under 16 ms, so every tap starts at that.
TIME_TAPS = """
window.taps = new Map();
addEventListener("click", ({timeStamp}) => taps.set(timeStamp, 16), true);
new PerformanceObserver((timings) => {
    for (const tap of timings.getEntriesByName("click")) taps.set(tap.startTime, tap.duration);
}).observe({type: "event", durationThreshold: 16});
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
            times += _tap_through_round(page, devtools, rng)
        print(f"Other hosts asked: {len(hosts - {urlsplit(page.url).netloc})}")
        print(f"{len(times)} taps, to the next paint, CPU slowed {SLOWDOWN} times: ", end="")
        print(percentiles(times))


def _host(sent: dict[str, Any]) -> str:
    return str(urlsplit(sent["request"]["url"]).netloc)


def _tap(devtools: CDPSession, target: Locator) -> None:
    """As a finger does. `Locator.tap` runs scripts of its own in the page, which would be timed."""
    target.wait_for()
    box = target.bounding_box()
    assert box
    finger = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    devtools.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger]})
    time.sleep(SECONDS_PRESSED)
    devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    time.sleep(SECONDS_BETWEEN_TAPS)


def _tap_through_round(page: Page, devtools: CDPSession, rng: random.Random) -> list[float]:
    cards = page.locator(".hand [data-card]:not(.dimmed)")
    for index in rng.sample(range(13), 3):
        _tap(devtools, cards.nth(index))
    _tap(devtools, page.locator(".confirm"))
    _tap(devtools, page.locator(".confirm.accept"))
    for _ in range(13):
        page.wait_for_selector(".table[data-state=ready]")
        card = cards.nth(rng.randrange(cards.count()))
        _tap(devtools, card)
        _tap(devtools, card)
    page.wait_for_selector(".result table")
    times: list[float] = page.evaluate("[...taps.values()].map((ms) => ms / 1000)")
    return times

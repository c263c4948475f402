"""A phone with its CPU slowed, which measures a page's first load and how soon each tap shows."""

import time
from typing import Any
from urllib.parse import urlsplit

from playwright.sync_api import Locator, Page

from tutor.lab.crowd import percentiles

SLOWDOWN = 4
SECONDS_PRESSED, SECONDS_BETWEEN_TAPS = 0.05, 0.25
PHONE = {"viewport": {"width": 360, "height": 640}, "device_scale_factor": 2, "has_touch": True}
CARDS_DEALT = """() => document.querySelector(".hand svg")?.getBBox().width
    && !document.querySelector(".hand").getAnimations({subtree: true}).length"""
# The browser's own timing, from the finger's lifting to the picture on the screen. It leaves out
# what took under 16 ms, so every tap starts at that.
TIME_TAPS = """
window.taps = new Map();
addEventListener("click", ({timeStamp}) => taps.set(timeStamp, 16), true);
new PerformanceObserver((timings) => {
    for (const tap of timings.getEntriesByName("click")) taps.set(tap.startTime, tap.duration);
}).observe({type: "event", durationThreshold: 16});
"""


class SlowPhone:
    def __init__(self, page: Page) -> None:
        self._page, self._devtools = page, page.context.new_cdp_session(page)
        self._hosts: set[str] = set()
        self._sizes: list[int] = []
        self._times: list[float] = []
        self._first_load = ""
        page.add_init_script(TIME_TAPS)
        self._devtools.on("Network.requestWillBeSent", self._note_host)
        self._devtools.on("Network.loadingFinished", self._note_size)
        self._devtools.send("Network.enable")
        self._devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})

    def open(self, path: str) -> None:
        self._page.goto(path)
        self._page.wait_for_function(CARDS_DEALT)
        load = f"{sum(self._sizes) / 1000:.0f} KB on the wire, {len(self._sizes)} requests"
        self._first_load = self._first_load or load

    def tap(self, target: Locator) -> None:
        """As a finger does. `Locator.tap` runs scripts in the page, which would be timed."""
        target.wait_for()
        box = target.bounding_box()
        assert box
        finger = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        send = self._devtools.send
        send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger]})
        time.sleep(SECONDS_PRESSED)
        send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        time.sleep(SECONDS_BETWEEN_TAPS)

    def forget_taps(self) -> None:
        time.sleep(SECONDS_BETWEEN_TAPS)
        self._page.evaluate("taps.clear()")

    def collect_taps(self) -> None:
        """Before the page is left."""
        self._times += self._page.evaluate("[...taps.values()].map((ms) => ms / 1000)")

    def report(self, taps_are: str) -> None:
        print(f"First load: {self._first_load}")
        print(f"Other hosts asked: {len(self._hosts - {urlsplit(self._page.url).netloc})}")
        print(f"{len(self._times)} {taps_are}, to the next paint, ", end="")
        print(f"CPU slowed {SLOWDOWN} times: {percentiles(self._times)}")

    def _note_host(self, sent: dict[str, Any]) -> None:
        self._hosts.add(urlsplit(sent["request"]["url"]).netloc)

    def _note_size(self, got: dict[str, Any]) -> None:
        self._sizes.append(got["encodedDataLength"])

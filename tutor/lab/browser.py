"""Where the browsers are, and Chromium at a running site for a benchmark or a picture."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from playwright.sync_api import Page, sync_playwright

from tutor.lab.site import temporary_site
from tutor.lab.site_client import Json

CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome")
# Drawing an address bar that nobody sees doubles the cost of a new page. This list replaces
# Playwright's own, so it repeats the two of those that affect clicks and closing.
UNUSED_FEATURES = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI,"
    "PaintHolding,DestroyProfileOnBrowserClose"
)


def chromium_on_path() -> str | None:
    return next(filter(None, map(shutil.which, CHROMIUM_NAMES)), None)


def firefox_on_path() -> str | None:
    return shutil.which("firefox-esr") or shutil.which("firefox")


def webkit_driver_on_path() -> str | None:
    return shutil.which("WebKitWebDriver")


def launch_options() -> dict[str, Any]:
    """For the Chromium on PATH, or else the one that Playwright installed."""
    return {
        "executable_path": chromium_on_path(),
        "args": ["--disable-gpu", f"--disable-features={UNUSED_FEATURES}"],
    }


@contextmanager
def page_at_new_site(**device: Any) -> Iterator[Page]:
    with temporary_site() as site, sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_options())
        yield browser.new_context(base_url=site.url, **device).new_page()


def post(page: Page, path: str, body: Json) -> Json:
    """As the learner whose cookie the page has."""
    token = page.request.get("/api/session").json()["csrf_token"]
    response = page.request.post(path, data=body, headers={"X-CSRFToken": token})
    if not response.ok:
        raise RuntimeError(f"The site answered {response.status}: {response.text()}")
    answer: Json = response.json()
    return answer

"""Chromium at a running site, for the table's benchmark and the README's picture."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from playwright.sync_api import Page, sync_playwright

from tutor.lab.site import temporary_site
from tutor.lab.site_client import Json

CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome")


def chromium_on_path() -> str | None:
    """None leaves Playwright to use the one that it installed."""
    return next(filter(None, map(shutil.which, CHROMIUM_NAMES)), None)


@contextmanager
def page_at_new_site(**device: Any) -> Iterator[Page]:
    with temporary_site() as site, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium_on_path())
        yield browser.new_context(base_url=site.url, **device).new_page()


def post(page: Page, path: str, body: Json) -> Json:
    """As the learner whose cookie the page has."""
    token = page.request.get("/api/session").json()["csrf_token"]
    response = page.request.post(path, data=body, headers={"X-CSRFToken": token})
    if not response.ok:
        raise RuntimeError(f"The site answered {response.status}: {response.text()}")
    answer: Json = response.json()
    return answer

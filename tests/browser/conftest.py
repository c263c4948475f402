"""Real Chromium against the live test server."""

import pytest

from tests.browser.pressing import press_thoughtfully
from tutor.lab.browser import launch_options


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    return browser_type_launch_args | launch_options()


@pytest.fixture(scope="session")
def base_url():
    """Each test has its own server. The plugin's fixture of this name sets off a warning."""


@pytest.fixture
def browser_context_args(browser_context_args, live_server):
    return browser_context_args | {"base_url": live_server}


@pytest.fixture
def page(page):
    """A script error, or anything that the content security policy blocks, fails the test."""
    press_thoughtfully(page.context)
    faults = []
    page.on("pageerror", lambda error: faults.append(str(error)))
    page.on(
        "console",
        lambda line: "Content Security Policy" in line.text and faults.append(line.text),
    )
    yield page
    assert faults == []

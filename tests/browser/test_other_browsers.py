"""A round by real clicks in Firefox and in WebKit. Their screenshots stay in `tmp_path`."""

import json
import math
import sys

import pytest

from tests.api import BARE_SPADES
from tests.browser.other_browsers import eventually, firefox, webkit
from tutor.lab.browser import firefox_on_path, webkit_driver_on_path

ESCAPE, ARROW_RIGHT = "\ue00c", "\ue014"
PICKED, NAMED, FOCUSED = (0xFF, 0xD4, 0x5E), (0x8F, 0xD8, 0xFF), (0x15, 0x58, 0xC0)
RING_WIDTH = 4
ASK_THE_API = """const [url, body] = arguments;
    return fetch("/api/session").then(reply => reply.json()).then(({csrf_token}) => {
        const headers = {"X-CSRFToken": csrf_token, "Content-Type": "application/json"};
        return fetch(url, body ? {method: "POST", headers, body} : {}).then(reply => reply.json());
    })"""
NOTE_FAULTS = """window.faults = [];
    addEventListener("error", event => faults.push(event.message));
    addEventListener("unhandledrejection", event => faults.push(String(event.reason)));
    addEventListener("securitypolicyviolation", event => faults.push(event.violatedDirective));"""
WHAT_IS_WANTED = """const has = selector => document.querySelector(selector);
    if (document.getAnimations().some(each => each.effect.target.closest(".hand"))) return null;
    if (has(".result table")) return "nothing";
    if (has(".actions .decide")) return "decision";
    if (has(".confirm.accept")) return "taking";
    return has(".table[data-state=ready]") ? "move" : null"""


@pytest.fixture(
    params=[(firefox, firefox_on_path), (webkit, webkit_driver_on_path)], ids=["firefox", "webkit"]
)
def other_browser(request, live_server, tmp_path):
    start, find_program = request.param
    if sys.platform != "linux" and (sys.platform == "win32" or not find_program()):
        pytest.skip(f"There is no {start.__name__} on this system that the test can drive.")
    (home := tmp_path / "browser").mkdir()
    with start(home) as browser:
        browser.resize(1100, 800)
        yield browser


def ask(browser, url, body=None):
    return browser.run(ASK_THE_API, url, body and json.dumps(body))


def what_is_wanted(browser):
    """Escape skips the pauses between cards."""

    def look():
        if browser.run("return document.querySelector('.table[data-state=busy]') !== null"):
            browser.press(ESCAPE)
        return browser.run(WHAT_IS_WANTED)

    return eventually(look, "the table")


def card_button(card):
    return f".hand [data-card='{card}']"


def ringed_share(browser, selector, colour):
    """How much of a card's top edge, corners apart, has that colour just above it."""
    card = browser.find(f"{selector} .card")
    eventually(lambda: not browser.run("return arguments[0].getAnimations().length", card), "rest")
    box = browser.run("return arguments[0].getBoundingClientRect().toJSON()", card)
    picture, top = browser.screenshot(), round(box["top"])
    columns = range(round(box["left"] + box["width"] * 0.1), round(box["left"] + box["width"] / 2))

    def is_ringed(x):
        above = (picture.getpixel((x, top - distance)) for distance in range(2, RING_WIDTH + 1))
        return any(math.dist(pixel, colour) < 30 for pixel in above)

    return sum(map(is_ringed, columns)) / len(columns)


def test_a_lesson_a_round_and_its_review(other_browser, live_server, tmp_path):
    browser = other_browser

    def visit(path):
        browser.goto(live_server + path)
        browser.run(NOTE_FAULTS)

    def photograph(name):
        browser.screenshot().save(tmp_path / f"{name}.png")
        assert browser.run("return window.faults") == []

    visit("/lessons/tricks")
    browser.click(card_button("9D"))
    browser.find(".coach[data-tone=good]")
    photograph("lesson")
    assert ringed_share(browser, ".played.winner", PICKED) > 0.4

    ask(browser, "/api/settings", {"coach_mode": "guided", "pace": "fast"})
    deal = {"level": "beginner", "deal": BARE_SPADES, "direction": "left"}
    game = ask(browser, "/api/games", deal)["id"]
    visit(f"/games/{game}")
    assert what_is_wanted(browser) == "move"
    for card in ("2C", "4D", "2H"):
        browser.click(card_button(card))
    browser.press(ARROW_RIGHT)
    picked = ringed_share(browser, card_button("2C"), PICKED)
    photograph("pass")
    assert picked > 0.9
    assert ringed_share(browser, ".hand :focus-visible", FOCUSED) > 0.9
    browser.click(".confirm")

    stops, has_hinted = 0, False
    while (wanted := what_is_wanted(browser)) != "nothing":
        if wanted == "taking":
            browser.click(".confirm.accept")
        elif wanted == "decision":
            stops += 1
            photograph("stop")
            browser.click(".actions .decide:not(.primary)")
        else:
            options = ask(browser, f"/api/games/{game}/hint")["options"]
            if len(options) > 1 and not has_hinted:
                has_hinted = True
                browser.click(".actions [aria-keyshortcuts=h]")
                browser.find(".coach[data-tone=hint]")
                browser.click(".actions [aria-keyshortcuts=h]")
                browser.find(".hand .selected")
                photograph("hint")
            browser.click(card_button(options[-1]["cards"][0]))
    photograph("scores")
    assert stops > 0
    prompt = browser.find(".prompt")
    assert browser.run("return getComputedStyle(arguments[0]).visibility", prompt) == "hidden"
    assert sum(ask(browser, f"/api/games/{game}")["table"]["taken"].values()) == 26

    visit(f"/games/{game}/hands/1")
    browser.click("#board .actions .button:last-child")
    browser.find("#board .hand .selected")
    photograph("review")
    assert ringed_share(browser, "#board .hand .named:not(.selected)", NAMED) > 0.3

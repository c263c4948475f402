"""WCAG 2.2 AA, as far as a program can check it, on every page and in both colour schemes."""

from urllib.parse import urlsplit

import pytest
from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect

from tests.api import LOW_PASSES, move, play_hand
from tests.browser.game_driver import PHONE, GameDriver
from tests.classes.school import BARE_SPADES_CODE, BIG_SPADES, School, start, url_of
from tutor.course.catalogue import site_course

pytestmark = pytest.mark.browser_context_args(reduced_motion="reduce")

TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
COLOUR_RULES = ["color-contrast", "link-in-text-block"]
RUN_AXE = """async runOnly => {
    const {violations} = await axe.run({runOnly, resultTypes: ["violations"], preload: false});
    return violations.flatMap(rule => rule.nodes.map(node => `${rule.id}: ${node.html}`));
}"""
# A 1280 px window at 400% zoom, which asks more than 200% does.
ZOOMED = {"width": 320, "height": 568}
FIXED_PAGES = [
    *["/", "/play", "/settings", "/account", "/unfinished", "/progress", "/games", "/analyse"],
    *["/lessons", "/glossary", "/rules", "/questions", "/placement", "/daily"],
    *["/train", "/train/today", "/train/mistakes", "/train/puzzles", "/train/counting"],
    *["/print/rules", "/print/puzzles", "/print/lessons/ducking"],
]
NO_PAGE = "/no-such-page"
NOT_PAGES = {
    "static",
    "health.health",
    "deck.sprite",
    "deals.text",
    "account.export",
    "lessons.up_next",
    "lessons.after_lesson",
    "classes.spreadsheet",
    "class_board.idea",
}


def faults_of(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    size = page.viewport_size
    page.emulate_media(color_scheme="light")
    faults = page.evaluate(RUN_AXE, TAGS)
    page.emulate_media(color_scheme="dark")
    faults += [f"dark {fault}" for fault in page.evaluate(RUN_AXE, COLOUR_RULES)]
    page.set_viewport_size(ZOOMED)
    if page.evaluate("document.documentElement.scrollWidth > innerWidth"):
        faults.append("scrolls sideways when zoomed")
    page.set_viewport_size(size)
    return [f"{urlsplit(page.url).path} {fault[:250]}" for fault in faults]


def pages_of_a_class(app, page):
    """The page's learner teaches one class, and is a pupil in another."""
    own, other = School(app), School(app, "Sam")
    deal, ana = own.set_bare_spades(), own.join("Ana")
    for pupil, cards in ((ana, BIG_SPADES), (own.join("Ben"), LOW_PASSES[0])):
        play_hand(pupil, move(pupil, start(pupil, deal), cards))
    other.join("Robin", own.teacher)
    set_for_me = [other.set("deal"), other.set("position", code=BARE_SPADES_CODE)]
    cookie = {"name": "hearts_tutor", "value": own.teacher.get_cookie("hearts_tutor").value}
    page.context.add_cookies([cookie | {"url": page.url}])
    return [
        *["/classes", "/join", f"/join/{School(app, 'Kim').code}", *map(url_of, set_for_me)],
        *[own.url, f"{own.url}/invite", f"{own.url}/manage", "/classes/set/deal", url_of(deal)],
        f"{url_of(deal)}/board",
        *[f"{url_of(deal)}/board/0", f"{url_of(deal)}/pupils/{own.pupil_id('Ana')}"],
    ]


def endpoints(app, of_classes):
    return {
        rule.endpoint
        for rule in app.url_map.iter_rules()
        if "GET" in rule.methods
        and not rule.rule.startswith("/api/")
        and rule.endpoint.startswith("class") == of_classes
    } - NOT_PAGES


def faults_on(page, paths):
    faults = []
    for path in paths:
        assert page.goto(path).status == (404 if path == NO_PAGE else 200), path
        if path.startswith("/train/"):
            page.wait_for_load_state("networkidle")
        page.evaluate("document.querySelectorAll('main details').forEach(d => { d.open = true })")
        faults += faults_of(page)
    return faults


def test_axe_notices_a_fault(page):
    page.goto("/")
    page.evaluate("document.querySelector('h1').style.color = '#223'")
    assert [fault.split(":")[0] for fault in faults_of(page)] == ["/ dark color-contrast"]


def test_axe_finds_nothing_on_any_page(page, app, clock):
    game = GameDriver(page).new(rules={"target": 25})
    game.advance(lambda game: game["phase"] == "game_over")
    review = f"/games/{game.id}/hands/1"
    page.goto(review)
    shared = page.locator("[data-share]").last.get_attribute("data-share")
    daily = GameDriver(page).daily()
    daily.advance(lambda game: not game["legal"])
    clock.advance(days=1)
    paths = [
        *FIXED_PAGES,
        f"/daily/{daily.id}",
        shared.replace("/deals/", "/print/deal/"),
        f"/lessons/{next(iter(site_course().lessons))}",
        *[f"/games/{game.id}", review, f"/games/{game.id}/summary", shared, f"{shared}/review"],
    ]
    routes = app.url_map.bind("localhost")
    assert endpoints(app, of_classes=False) == {routes.match(path)[0] for path in paths}
    assert faults_on(page, [*paths, NO_PAGE]) == []


def test_axe_finds_nothing_on_the_pages_of_a_class(page, app):
    page.goto("/")
    paths, routes = pages_of_a_class(app, page), app.url_map.bind("localhost")
    assert endpoints(app, of_classes=True) == {routes.match(path)[0] for path in paths}
    assert faults_on(page, paths) == []


def test_axe_finds_nothing_on_a_phone_in_the_middle_of_a_game(page):
    page.set_viewport_size(PHONE)
    game = GameDriver(page, coach_mode="guided", tracker=True, deck="four_colour").new().open()
    game.card(game.cards()[-1]).click()
    faults = faults_of(page)
    mistake = game.advance_to_mistake()
    game.open()
    for title in ("Think about this.", "Play the", "What each choice costs."):
        game.button("Hint").click()
        expect(game.coach).to_contain_text(title)
    faults += faults_of(page)
    for name in ("Tracker", "More"):
        game.button(name).click()
        faults += faults_of(page)
        page.keyboard.press("Escape")
    game.move(*mistake["cards"])
    expect(game.button("Think again")).to_be_visible()
    assert faults + faults_of(page) == []

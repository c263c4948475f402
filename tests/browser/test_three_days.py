"""One learner on a phone, on Monday, Tuesday and Thursday."""

import re

import pytest
from playwright.sync_api import expect

from tests.api import worst
from tests.browser.game_driver import PHONE, GameDriver
from tests.browser.table_driver import TableDriver

pytestmark = pytest.mark.browser_context_args(reduced_motion="reduce", viewport=PHONE)


def finish_first_lesson(table):
    table.move("9D")
    table.wait_ready()
    for label in ("Next", "North", "Next"):
        table.button(label).click()
    for cards in (["8S"], ["TD", "AD"]):
        for card in cards:
            table.move(card)
        table.wait_ready()
        table.button("Next").click()


def play_badly(game, services, turns=14):
    """Without the table, and with no hint."""
    for _ in range(turns):
        if (stored := game.stored())["legal"]:
            game.send("moves", stored, cards=worst(services, stored).cards)


def test_a_learner_always_has_one_next_step(set_secret, page, services, clock):
    step, week = page.locator(".next-step"), page.locator(".week")

    def follow(name):
        page.get_by_role("link", name=name).first.click()

    def go_home(title):
        page.goto("/")
        expect(step.get_by_role("heading")).to_contain_text(title)
        expect(page.locator("main .primary")).to_have_count(1)
        expect(step.get_by_role("link")).to_be_in_viewport(ratio=1)

    game = GameDriver(page, coach_mode="guided", tracker=True)
    page.goto("/")
    follow("Learn from the start")
    finish_first_lesson(TableDriver(page))
    go_home("Following suit")
    expect(week).to_contain_text("You finished the lesson “Tricks and ranks”")

    page.goto("/daily")
    page.get_by_role("button", name="Play today’s deal").dblclick()
    page.wait_for_url(re.compile("/games/"))
    game.id = page.url.rpartition("/")[2]
    game.move(*worst(services, game.stored()).cards)
    game.wait_ready()
    expect(game.root.locator(".actions .button")).to_have_text([re.compile("Tracker|More")] * 2)
    expect(game.root.locator(".grade")).to_have_count(0)
    game.button("Tracker").click()
    expect(page.get_by_role("dialog")).not_to_contain_text("probably")
    play_badly(game, services, turns=10)
    go_home("Deal of the day")
    follow("Carry on")
    game.play_out()
    score = game.stored()["hand_scores"]["S"]
    game.button("See how you compare").click()
    expect(page.get_by_role("row", name=re.compile(f"^You {score}\\b"))).to_be_visible()
    expect(page.get_by_role("row", name=re.compile(" bot "))).to_have_count(4)
    follow("Review this round")
    expect(page.get_by_role("button", name="Play on from")).to_be_visible()
    expect(page.get_by_role("button", name="Share")).to_have_count(0)
    review = page.url

    clock.advance(days=1)
    go_home("Today’s practice")
    expect(week).to_contain_text("You practised on 1 day: 1 lesson and 1 round.")
    follow("Start practising")
    expect(TableDriver(page).coach).to_contain_text("From one of your games")
    page.goto(review)
    expect(page.get_by_role("button", name="Share this round")).to_be_visible()
    play_badly(game.daily(), services)

    clock.advance(days=2)
    go_home("Today’s practice")
    expect(week.locator(".practised")).to_have_text([re.compile("Mon"), re.compile("Tue")])
    play_badly(game.daily(), services)
    page.goto("/daily")
    expect(page.get_by_role("link", name=re.compile("day [78] January"))).to_have_count(2)
    game.post("/api/settings", {"level": "strong"})
    go_home("Today’s practice")
    follow("How good am I?")
    expect(page.locator(".standing")).to_contain_text("So far, you play like our beginner bot.")
    page.get_by_role("button", name="Play beginner bots").click()
    page.wait_for_url(re.compile("/games/"))
    game.id = page.url.rpartition("/")[2]
    assert game.stored()["level"] == "beginner"
    go_home("Game against beginner bots")

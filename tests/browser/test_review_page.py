import re

import pytest
from playwright.sync_api import expect

from tests.api import accepted, finish_lessons, new_game, play_hand
from tests.browser.game_driver import PHONE
from tests.browser.table_driver import TableDriver
from tests.browser.test_accessibility import faults_of
from tests.positions import view_of
from tests.review.hands import SAMPLE
from tutor.course.catalogue import site_course
from tutor.game.levels import Terms
from tutor.game.words import card_names


@pytest.fixture
def phone(page):
    page.set_viewport_size(PHONE)
    page.emulate_media(reduced_motion="reduce")
    return page


@pytest.fixture
def decisions(client, phone, live_server):
    """Of a badly played round, whose review is open in the browser."""
    finish_lessons(client, *site_course().lessons)
    game = play_hand(client, new_game(client, rules={"target": 500}))
    cookie = {"name": "hearts_tutor", "value": client.get_cookie("hearts_tutor").value}
    phone.context.add_cookies([cookie | {"url": live_server}])
    phone.goto(game["review_url"])
    return accepted(client.get(f"/api{game['review_url']}/review"))["decisions"]


def test_a_mistake_is_tried_again_before_its_answer_is_shown(phone, decisions):
    teachable = [made for made in decisions if made["verdict"]["teachable"]]
    worst = max(teachable, key=lambda made: made["verdict"]["loss"])
    table = TableDriver(phone)
    expect(table.coach).to_contain_text(f"the {card_names(worst['cards'])}. Can you find better?")

    table.move(*worst["cards"])
    expect(table.coach).to_contain_text(f"{worst['verdict']['headline']} Try again.")
    expect(table.coach).not_to_contain_text(worst["verdict"]["reason"])
    sound = [option for option in worst["options"] if option["grade"] in ("best", "good")][-1]
    table.move(*sound["cards"])
    expect(table.prompt).to_contain_text("Well found")
    expect(table.coach).to_contain_text(sound["reason"])

    phone.goto(phone.url.split("#")[0])
    phone.keyboard.press("h")
    expect(table.coach).to_contain_text(f": {worst['verdict']['headline']}")
    expect(table.coach).to_contain_text(worst["verdict"]["reason"])
    for part in (".board", ".coach", ".actions"):
        expect(table.root.locator(part)).to_be_in_viewport(ratio=0.99)
    phone.get_by_role("button", name="Next round").click()
    expect(phone).to_have_url(re.compile(r"/games/\w+$"))
    expect(TableDriver(phone).prompt).to_contain_text("on your right")


def test_a_turn_can_be_played_on_at_the_table(phone, decisions):
    phone.locator(".strip [data-turn='5']").click()
    view = decisions[5]["view"]
    phone.get_by_role("button", name="Play on from trick 5").click()
    expect(phone).to_have_url(re.compile(r"/games/\w+$"))
    table = TableDriver(phone)
    table.wait_ready()
    assert sorted(table.cards()) == sorted(view["hand"])
    phone.goto("/games")
    expect(phone.get_by_role("link", name="Round 1", exact=True)).to_be_visible()


def test_tapped_and_typed_cards_get_a_pass(phone, services):
    phone.goto("/analyse")
    phone.get_by_text("What should I pass?").click()
    phone.get_by_role("textbox", name="Your 13 cards").fill("2c 5c 9c jd qd ad 3h 10h kh 2d 4s")
    phone.locator(".picker summary:visible").click()
    for card in ("QS", "KS", "AS", "4S"):
        phone.locator(f"[data-pick='{card}']").first.click()
    phone.get_by_role("button", name="Take it out").click()
    expect(phone.locator("[data-pick=TH]").first).to_have_attribute("aria-pressed", "true")
    phone.get_by_role("button", name="Get the pass").click()
    table = TableDriver(phone)
    view = view_of("2C 5C 9C 2D JD QD AD 3H TH KH QS KS AS", direction="left")
    advice = services.analyst.assess(view, Terms(moon_limit=True))
    expect(table.coach).to_contain_text(f"Pass the {card_names(advice.best.cards)}.")
    table.move("2C", "2D", "3H")
    expect(table.prompt).to_have_text("The cards have changed hands.")
    expect(table.coach).to_contain_text(
        services.analyst.verdict(view, ("2C", "2D", "3H"), Terms(moon_limit=True)).plain.words
    )
    assert faults_of(phone) == []


def test_a_pasted_round_is_put_right_reviewed_and_shared(phone):
    phone.goto("/analyse")
    box = phone.get_by_label("Type or paste the round")
    box.fill(typed := SAMPLE.replace("W: 3D", "E: 3D"))
    big = {"name": "big.txt", "mimeType": "text/plain", "buffer": b" " * 70_000}
    phone.locator("#round-file").set_input_files(big)
    expect(phone.locator("#button-note")).to_contain_text("over 64 KB")
    phone.get_by_role("button", name="Review it").click()
    expect(phone.get_by_role("alert")).to_contain_text("Line 13: West won trick 8")
    expect(box).to_have_value(typed)
    expect(box).to_be_focused()
    phone.keyboard.type("west: 3♦, 4♦, 9♦, j♦")
    phone.get_by_role("button", name="Review it").click()
    expect(phone.locator(".story")).to_contain_text("You took 1 point in hearts")

    phone.wait_for_load_state()
    phone.get_by_role("button", name="Share this round").click()
    link = phone.get_by_label("The link").input_value()
    phone.context.clear_cookies()
    phone.goto(link)
    assert {"3D", "6D", "TS"} < set(TableDriver(phone).cards())
    assert phone.context.cookies() == []

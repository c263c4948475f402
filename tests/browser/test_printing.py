"""The PDFs that Chromium makes, and the buttons above them."""

import random
import re

from playwright.sync_api import expect

from tutor.formats.share_code import pack
from tutor.game.deal import random_deal
from tutor.game.hand import Hand
from tutor.game.legality import legal_cards
from tutor.game.rules import Rules
from tutor.game.seated import SeatedHand
from tutor.lab.browser import post

PAPERS = ("A4", "Letter")
WORDIEST = Rules(
    pass_order="left-across-right",
    queen_breaks_hearts=False,
    moon="choose",
    target=250,
    tie="play_on",
    jack_of_diamonds=True,
    points_on_first_trick=True,
    hearts_instead_of_queen=True,
)


def pages(page, paper):
    return len(re.findall(rb"/Type /Page\b", page.pdf(format=paper)))


def test_the_rules_and_a_deal_are_one_page_each(page):
    hand = Hand(random_deal(random.Random(2)), "left", WORDIEST, (10, 20, 30, 40))
    while len(hand.plays) < 50:
        legal = legal_cards(hand.view(hand.turn))
        hand = hand.after(hand.turn, legal[1:4] if hand.is_passing else legal[:1])
    post(page, "/api/settings", {"rules": WORDIEST.to_json()})
    for url in ("/print/rules", f"/print/deal/{pack(SeatedHand(hand, 'S'))}"):
        assert page.goto(url).ok
        assert [pages(page, paper) for paper in PAPERS] == [1, 1], url
    boxes = [box.bounding_box() for box in page.locator(".dealt").all()]
    north, east, south, west = boxes
    assert north["y"] + north["height"] < west["y"] == east["y"] < south["y"] - south["height"]


def test_the_answers_have_the_last_page_to_themselves(page):
    """The placement test has the most answers, and Letter is the shorter paper."""
    for url in ("/print/puzzles?theme=duck", "/print/lessons/placement"):
        page.goto(url)
        expect(page.locator(".problem").first).to_have_css("break-inside", "avoid")
        expect(page.locator(".answers")).to_have_css("break-before", "page")
        whole = pages(page, "Letter")
        page.locator(".answers").evaluate("answers => answers.remove()")
        assert 2 <= pages(page, "Letter") == whole - 1 <= 4, url


def test_a_teacher_finds_a_sheet_prints_it_and_goes_back(page):
    page.emulate_media(color_scheme="dark")
    page.goto("/train")
    page.get_by_role("link", name="printed as a sheet").click()
    page.get_by_label("Theme").select_option("duck")
    page.get_by_role("button", name="Show").click()
    page.wait_for_url("**theme=duck")
    first = page.locator(".answers").inner_text()
    page.get_by_role("link", name="Another sheet").click()
    expect(page.locator(".eyebrow")).to_contain_text("sheet 2 of 6")
    assert page.locator(".answers").inner_text() != first
    page.wait_for_load_state()
    page.evaluate("() => { window.print = () => { document.title = 'Printed' } }")
    page.get_by_role("button", name="Print").click()
    expect(page).to_have_title("Printed")
    page.get_by_role("link", name="Back to Train").click()
    page.wait_for_url("**/train#themes")

    page.goto("/lessons/tricks")
    page.get_by_role("link", name="Print this lesson").click()
    page.emulate_media(media="print")
    expect(page.locator(".sheet").first).to_have_css("color", "rgb(0, 0, 0)")
    expect(page.locator(".paper-tools")).to_be_hidden()
    expect(page.locator(".site-header")).to_be_hidden()

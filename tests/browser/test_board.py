"""Each of the board's questions, asked in Chromium of a round whose answer is known."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.game_driver import PHONE, GameDriver, cards_left
from tests.browser.table_driver import TableDriver
from tests.browser.test_accessibility import faults_of
from tests.browser.test_small_screens import out_of_view
from tests.review.hands import SAMPLE
from tests.review.set_rounds import MISSED_MOON, SURE_MOON, taken_queen
from tutor.formats.hand_text import parse_hand
from tutor.formats.share_code import pack

pytestmark = pytest.mark.browser_context_args(reduced_motion="reduce", has_touch=True)

# South is third to a spade trick, with the K♠ and the 2♠. Only West is still to play.
KING_OR_LOW = (
    "/analyse?ask=play&direction=hold&leader=W&cards=5C+6C+7C+2D+3D+4D+2H+3H+4H+5H+2S+KS"
    "&tricks=2C+AC+4C+3C%0A5S+6S"
)


def opened(page, seated, turn=None):
    page.goto(f"/deals/{pack(seated)}/review" + ("" if turn is None else f"#turn-{turn}"))
    return TableDriver(page)


def press(page, name):
    page.get_by_role("button", name=name).first.click()


def expect_turn(page, turn):
    expect(page.locator(".strip [aria-current]")).to_have_attribute("data-turn", str(turn))


def swipe(page, pixels):
    box, devtools = page.locator(".felt").bounding_box(), page.context.new_cdp_session(page)
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    for kind, points in (("Start", [x]), ("Move", [x + pixels]), ("End", [])):
        touches = [{"x": point, "y": y} for point in points]
        devtools.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": touches})


def test_arrows_swipes_and_the_strip_step_and_a_reload_keeps_the_turn(page):
    page.set_viewport_size(PHONE)
    table = opened(page, parse_hand(SAMPLE), 2)
    expect(table.prompt).to_have_text("Trick 2: you play the 4♠.")
    page.keyboard.press("ArrowRight")
    expect(table.prompt).to_have_text("North takes the trick.")
    swipe(page, -90)
    expect(table.prompt).to_have_text("Trick 3: you play the Q♦.")
    swipe(page, 90)
    expect_turn(page, 2)
    page.get_by_role("button", name=re.compile("^Trick 6: jack of clubs, .* cost")).click()
    page.keyboard.press("ArrowLeft")
    expect(page.locator(".strip [data-turn='5']")).to_be_focused()
    page.reload()
    expect(table.prompt).to_have_text("Trick 5: you play the 7♠.")
    assert len(table.cards(".board [data-card]")) == 9 + 2
    page.get_by_label("Show all four hands").check()
    assert len(table.cards(".board [data-card]")) == 36


def test_what_if_plays_on_from_another_card_and_steps_back_to_the_real_round(page):
    table = opened(page, MISSED_MOON, 11)
    table.move("KH")
    expect(table.prompt).to_have_text("You take the trick and 4 points.")
    expect(page.locator(".strip-caption")).to_contain_text("What if, on the real deal")
    page.keyboard.press("ArrowRight")
    press(page, "Play it out")
    expect(table.coach).to_contain_text(re.compile(r"In this line, you end with \d+ points"))
    expect(table.coach).to_contain_text("In the real round, North shoots the moon.")
    assert faults_of(page) == []
    press(page, "Real round")
    expect(table.prompt).to_have_text("Trick 11: you play the 6♥.")


def test_what_if_for_all_four_hands(page):
    table = opened(page, taken_queen(), 2)
    press(page, "What if?")
    page.get_by_label("I play all four hands").check()
    table.move("2S")
    expect(page.locator(".seat[data-place=bottom]")).to_contain_text("You (West)")
    table.move("KS")
    expect(table.prompt).to_have_text("West takes the trick and 13 points.")


def test_who_had_what_gives_the_clue_and_then_the_truth(page):
    opened(page, parse_hand(SAMPLE), 4)
    press(page, "Who had what?")
    expect(page.locator("[data-read=TS]")).to_contain_text(
        "West must have it. You passed it to West."
    )
    expect(page.locator(".truth")).to_have_count(0)
    page.get_by_label("Show all four hands").check()
    expect(page.locator("[data-read=QS] td").nth(1)).to_contain_text("had it")
    assert faults_of(page) == []
    page.locator(".strip [data-turn='8']").click()
    expect(page.locator(".answer")).to_contain_text("At your turn on trick 8")
    expect(page.locator("[data-read=QS]")).to_have_count(0)


def test_the_tracker_at_the_table_shows_the_same_read(page):
    game = GameDriver(page, tracker=True)
    game.new()
    passed = game.advance(cards_left(13 - 1))["tracker"]["passed"]
    game.open()
    page.locator(".aside").get_by_text("Who probably has what?").click()
    row = page.locator(f".aside [data-read='{passed['unplayed'][0]}']")
    expect(row).to_contain_text("West must have it. You passed it to West.")


def test_supposing_where_the_queen_is_changes_the_advice(page):
    page.goto(KING_OR_LOW)
    table = TableDriver(page)
    expect(page.locator(".strip-caption")).to_contain_text("one likely deal, not the real one")
    press(page, "Suppose…")
    for seat, advice in (("West", "the 2♠"), ("East", "the K♠")):
        page.get_by_label("Player", exact=True).select_option(label=seat)
        press(page, "Suppose it")
        expect(table.coach).to_contain_text(re.compile(f"If {seat} has the Q♠, .*play {advice}"))
    assert faults_of(page) == []


def test_an_impossible_supposition_says_why(page):
    opened(page, parse_hand(SAMPLE), 8)
    press(page, "Suppose…")
    page.get_by_label("Player", exact=True).select_option(label="North")
    page.get_by_label("Card", exact=True).select_option("TS")
    press(page, "Suppose it")
    expect(page.locator(".answer .notice")).to_contain_text("you passed it to West")


def test_why_west_played_that_is_told_from_wests_chair(page):
    table = opened(page, taken_queen(), 2)
    press(page, "Why did they?")
    press(page, "Why did West play the king of spades?")
    expect(table.coach).to_contain_text(re.compile("Your K♠: (Best|Good)"))
    assert {"KS", "QD", "KD", "AD"} < set(table.cards())
    assert table.cards(".open-hand [data-card]") == [] and faults_of(page) == []
    press(page, "Real round")
    expect(table.prompt).to_have_text("Trick 2: you play the A♠.")


def test_could_i_have_stopped_it_goes_to_the_last_chance_or_says_there_was_none(page):
    page.set_viewport_size(PHONE)
    table = opened(page, MISSED_MOON)
    page.locator(".story").get_by_text("Could I have stopped it?").click()
    expect(table.coach).to_contain_text("Your last chance was trick 11. On this deal, the K♥")
    assert table.selected() == ["KH"] and out_of_view(table.root) == []
    table.button("Next").click()
    expect(table.prompt).to_have_text("You take the trick and 4 points.")
    opened(page, SURE_MOON)
    press(page, "Could I have stopped it?")
    expect(table.coach).to_contain_text("No. On this deal no other card")


def test_show_me_counts_the_deals_and_points_at_where_the_two_lines_part(page):
    table = opened(page, taken_queen(), 2)
    table.button("Show me").click()
    expect(table.coach).to_contain_text(
        re.compile("does worse than the [24]♠ in (8|9|10) deals of 10")
    )
    expect(table.prompt).to_contain_text(re.compile("You take the trick and 1[34] points"))
    expect(page.locator(".both-lines .parting th")).to_have_text("2 they part")
    assert faults_of(page) == []
    hands = set(table.cards(".board [data-card]"))
    page.locator(".actions").get_by_role("button", name="After the").click()
    expect(table.prompt).to_contain_text(re.compile("(East|West) takes the trick"))
    assert set(table.cards(".board [data-card]")) == hands


def test_any_move_can_be_compared_and_explained(page):
    table = opened(page, taken_queen())
    expect(table.coach).to_contain_text("Can you find better?")
    press(page, "Compare moves")
    expect(page.locator(".options tbody tr").last).to_contain_text(re.compile("A♠played.*blunder"))
    page.locator(".options").get_by_role("button", name="2 of spades", exact=True).click()
    assert table.selected() == ["2S"] and faults_of(page) == []

"""A verdict rests on the pass and the earlier tricks, so a position shows them."""

from playwright.sync_api import expect

from tests.browser.table_driver import TableDriver
from tests.review.hands import SAMPLE, finished
from tutor.formats.hand_text import parse_hand
from tutor.formats.share_code import pack
from tutor.game.seated import at_turn
from tutor.game.words import card_name, card_names

# It has three blunders with the queen, so any weights find more than one moment in it.
REVIEW_WITH_MISTAKES = f"/deals/{pack(finished(seed=46))}/review"


def test_a_shared_position_shows_the_pass_and_who_led_and_won_each_trick(page):
    seated = at_turn(parse_hand(SAMPLE), 9)
    view = seated.hand.view(seated.seat)
    page.goto(f"/deals/{pack(seated)}")
    expect(TableDriver(page).coach).to_contain_text("The tricks so far are listed below.")
    so_far, tricks = page.locator(".so-far"), view.tricks[:8]
    expect(so_far).to_contain_text(f"You passed the {card_names(view.passed)} to West.")
    expect(so_far).to_contain_text(f"East passed you the {card_names(view.received)}.")
    expect(so_far.locator(".led .card-name")).to_have_text([card_name(t.cards[0]) for t in tricks])
    winners = [card_name(trick.winning.card) for trick in tricks]
    expect(so_far.locator(".won .card-name")).to_have_text(winners)


def test_each_mistake_to_try_again_shows_the_tricks_before_it(page):
    page.goto(REVIEW_WITH_MISTAKES)
    expect(TableDriver(page).coach).to_contain_text("Can you find better?")
    tabs = page.locator("#moment-tabs").get_by_role("button", name="Trick").all()
    assert len(tabs) > 1
    for tab in tabs:
        tab.click()
        earlier = int(tab.inner_text().split()[1]) - 1
        expect(page.locator("#moments .so-far")).to_contain_text("You passed the")
        expect(page.locator("#moments .so-far tbody tr")).to_have_count(earlier)

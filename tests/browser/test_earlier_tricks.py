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
    table = TableDriver(page)
    for number in (1, 2):
        expect(table.coach).to_contain_text(f"Try it again ({number} of")
        turn = int(page.locator(".strip [aria-current]").get_attribute("data-turn"))
        expect(page.locator(".so-far tbody tr")).to_have_count(max(turn - 1, 0))
        table.button("Show the answer").click()
        if number == 1:
            table.button("Next mistake").click()
    assert turn > 1

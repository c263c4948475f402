"""What other Hearts programs have got wrong on the screen."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.game_driver import (
    CLUBS,
    DIAMONDS,
    EAST_LEADS,
    EAST_SHOOTS,
    HEARTS,
    MIXED_DEAL,
    SOUTH_SHOOTS,
    SPADES,
    GameDriver,
    cards_left,
)
from tests.browser.table_driver import TableDriver


def test_a_round_without_a_pass_has_no_pass_screen_and_east_leads_the_two(page):
    game = GameDriver(page).new(**EAST_LEADS).open()
    expect(page.locator(".played[data-place=right]")).to_have_attribute("data-card", "2C")
    expect(game.prompt).to_have_text("Follow with a club.")
    expect(game.confirm).to_be_hidden()
    assert game.legal() == ["5C", "9C", "KC"]


def test_a_card_in_flight_takes_no_tap_meant_for_the_one_beneath(page):
    page.add_init_script("""const animate = Element.prototype.animate;
        Element.prototype.animate = function (...given) {
            const flight = animate.apply(this, given);
            if (this.dataset.card !== "KC") return flight;
            const {delay, duration} = flight.effect.getTiming();
            flight.pause();
            flight.currentTime = delay + 0.8 * duration;
            return flight;
        };""")
    page.emulate_media(reduced_motion="no-preference")
    game = GameDriver(page).new(deal=SOUTH_SHOOTS["deal"]).open()
    card_hit = """card => {
        const {x, y, height} = card.getBoundingClientRect();
        const hit = document.elementFromPoint(x + 8, y + height / 2);
        return hit.closest("[data-card]")?.dataset.card;
    }"""
    assert game.card("KC").evaluate(card_hit) != "KC"
    game.card("KC").evaluate("""card => new Promise(done => {
        const [flight] = card.getAnimations();
        flight.addEventListener("finish", () => done());
        flight.finish();
    })""")
    assert game.card("KC").evaluate(card_hit) == "KC"


def test_west_leads_the_two_that_south_passed_left_and_nothing_stays_selected(page):
    game = GameDriver(page).new(deal=SOUTH_SHOOTS["deal"]).open()
    game.card("2C").click()
    game.card("3C").click()
    game.confirm.click(force=True)
    assert game.stored()["phase"] == "pass", "two cards are not a pass"
    game.card("4C").click()
    game.card("5C").click()
    assert game.selected() == ["2C", "3C", "4C"], "nor are four"
    game.confirm.click()
    game.wait_ready()
    expect(page.locator(".played[data-place=left]")).to_have_attribute("data-card", "2C")
    assert game.selected() == []


def test_a_new_round_after_a_pass_has_nothing_selected(page):
    game = GameDriver(page).new(deal=MIXED_DEAL).open()
    game.move("AS", "QS", "KH")
    game.wait_ready()
    game.advance(lambda game: game["phase"] == "hand_over")
    game.move(game.legal()[0])
    game.button("Next round").click()
    expect(game.prompt).to_have_text("Pick three cards to pass to East, on your right.")
    assert len(game.cards()) == 13
    assert game.selected() == game.trick() == []


def test_the_hint_with_only_the_queen_left_says_that_she_is_forced(page):
    game = GameDriver(page).new(deal=f"S:{SPADES} {DIAMONDS} {HEARTS} {CLUBS}", direction="hold")
    for rank in "23456789TJKA":
        game.send("moves", game.stored(), cards=[rank + "S"])
    game.open().button("Hint").click()
    expect(game.coach).to_contain_text("Play the Q♠.")
    expect(game.coach).to_contain_text("only")
    game.move("QS")
    expect(game.coach.locator(".grade-forced")).to_be_visible()


def test_two_quick_clicks_on_two_cards_play_one(page):
    game = GameDriver(page).new(**EAST_SHOOTS).open()
    game.card("2D").click()
    game.card("AD").click(force=True)
    game.wait_ready()
    assert game.my_cards_played() == ["2D"]


def test_broken_hearts_and_the_queen_each_get_their_moment(page):
    game = GameDriver(page).new(deal=f"S:{SPADES} {DIAMONDS} {HEARTS} {CLUBS}", direction="hold")
    expect(game.open().root.locator(".fact.hearts")).to_have_text("Hearts not broken")
    game.move("2S")
    expect(page.locator(".moment.hearts")).to_contain_text("Hearts are broken.")
    expect(page.locator(".fact.hearts")).to_have_text("Hearts broken")
    game.move("QS")
    expect(page.locator(".moment.queen")).to_contain_text("The queen falls!")


def test_a_card_from_a_second_tab_never_lands_on_the_next_trick(page):
    game = GameDriver(page).new(**EAST_SHOOTS).open()
    other_tab = page.context.new_page()
    other_tab.goto(page.url)
    other = TableDriver(other_tab)
    other.move("2D")
    other.wait_ready()
    game.move("AD")
    expect(game.coach).to_contain_text("This game has moved on.")
    assert game.my_cards_played() == ["2D"]
    assert game.cards() == other.cards()


def test_a_failed_request_is_reported_and_the_table_takes_input_again(page):
    game = GameDriver(page).new(**EAST_LEADS).open()
    page.route("**/moves", lambda route: route.fulfill(status=500, body="<p>Oops"), times=1)
    game.move("5C")
    expect(game.coach).to_contain_text("That did not work.")
    expect(game.prompt).to_have_text("Follow with a club.")
    page.context.set_offline(True)
    game.move("5C")
    expect(page.locator("#connection")).to_contain_text("The connection is lost.")
    page.context.set_offline(False)
    expect(page.locator("#connection")).to_be_empty()
    expect(game.coach).to_contain_text("The connection is back.")
    game.move("9C")
    game.wait_ready()
    assert game.my_cards_played() == ["9C"]


def test_a_proxy_that_cannot_reach_the_server_counts_as_a_lost_connection(page):
    game = GameDriver(page).new(**EAST_LEADS).open()
    page.route(re.compile("/api/|/healthz"), lambda route: route.fulfill(status=502, body="<p>"))
    game.move("5C")
    expect(page.locator("#connection")).to_contain_text("The connection is lost.")
    page.unroute_all()
    expect(game.coach).to_contain_text("The connection is back.")


def test_a_move_whose_answer_was_lost_is_found_again(page):
    game = GameDriver(page).new(**EAST_SHOOTS).open()
    page.route("**/moves", lambda route: (route.fetch(), route.abort()), times=1)
    game.move("2D")
    expect(game.coach).to_contain_text("Your last move did arrive.")
    assert game.my_cards_played() == ["2D"]
    assert "2D" not in game.cards()


def test_a_busy_server_is_waited_for(page):
    game = GameDriver(page).new(**EAST_LEADS).open()
    busy = {"error": {"code": "busy", "message": "The coach is busy."}}
    answer = {"status": 503, "json": busy, "headers": {"Retry-After": "1"}}
    page.route("**/moves", lambda route: route.fulfill(**answer), times=1)
    game.move("5C")
    expect(page.locator("#connection")).to_have_text("The coach is busy.")
    game.wait_ready()
    assert game.my_cards_played() == ["5C"]


def test_the_table_says_when_it_waits_for_the_advisor_to_compile(page):
    game = GameDriver(page).new(**EAST_LEADS).open()
    waiting = []
    page.route("**/healthz", lambda route: route.fulfill(status=503, json={"advisor": False}))
    page.route("**/moves", lambda route: waiting.append(route))
    game.move("5C")
    expect(page.locator("#connection")).to_contain_text("The coach is warming up.")
    waiting[0].continue_()
    expect(page.locator("#connection")).to_be_empty()


def test_a_reload_in_the_pass_or_in_mid_trick_gives_the_same_position(page):
    game = GameDriver(page).new(deal=MIXED_DEAL).open()
    for _ in range(2):
        before = game.cards(), game.trick(), game.prompt.text_content()
        game.open()
        assert (game.cards(), game.trick(), game.prompt.text_content()) == before
        game.advance(lambda game: len(game["view"]["plays"]) % 4)
        game.open()
    assert game.trick()


def test_the_thirteenth_trick_comes_before_the_scores_and_a_moon_is_scored_once(page):
    game = GameDriver(page, pace="slow").new(**EAST_SHOOTS)
    game.advance(cards_left(1))
    game.open().move("AD")
    page.wait_for_selector(".played.winner[data-place=right]")
    assert len(game.trick()) == 4
    expect(page.locator(".result")).to_be_empty()
    expect(page.locator(".moment.moon")).to_have_text("East shot the moon!")
    game.wait_ready()
    for _ in range(2):
        expect(game.coach).to_contain_text("East shot the moon! Everyone else gets 26 points.")
        expect(page.locator(".result tfoot td")).to_have_text(["26", "26", "26", "0"])
        game.open()
    expect(page.locator(".moment")).to_have_count(0)


def test_the_shooter_chooses_and_a_winner_is_offered_the_next_level(page):
    game = GameDriver(page).new(**SOUTH_SHOOTS, rules={"moon": "choose", "target": 25})
    game.advance(lambda game: game["phase"] == "moon_choice")
    game.open().button("Add 26 to the others").click()
    expect(page.locator(".result caption")).to_have_text("You win the game!")
    game.button("Try casual opponents").click()
    expect(game.prompt).to_contain_text("Pick three cards")
    game.id = page.url.rsplit("/", 1)[1]
    assert game.stored()["level"] == "casual"


def test_a_tie_for_the_lowest_score_is_a_shared_win(page):
    # North's ace takes one heart on the first trick, and East takes the other 25 points.
    deal = f"S:{SPADES} {HEARTS} ..KQJT98765432.A ..A.KQJT98765432"
    game = GameDriver(page).new(deal=deal, direction="hold", rules={"target": 25})
    game.advance(cards_left(1))
    game.open().play_out()
    expect(page.locator(".result .won caption")).to_have_text("You and West share the win!")
    expect(page.locator(".result .lowest")).to_have_count(2)
    page.get_by_role("link", name="See how you played").click()
    expect(page.locator(".story")).to_contain_text("You shared the win")


def test_a_new_game_in_the_middle_of_an_animation_is_a_clean_deal(page):
    game = GameDriver(page, pace="slow").new(**EAST_LEADS).open()
    game.move("5C")
    game.button("More").click()
    expect(game.root).to_have_attribute("data-state", "busy")
    page.get_by_role("button", name="New game").click()
    page.get_by_role("button", name="Yes, start a new game").click()
    expect(game.prompt).to_contain_text("Pick three cards")
    assert len(game.cards()) == 13
    assert game.trick() == game.selected() == []


def test_a_game_that_has_begun_is_not_left_by_one_slip_in_the_menu(page):
    game = GameDriver(page).new(**EAST_LEADS)
    game.advance(cards_left(12))
    game.open().button("More").click()
    page.get_by_role("button", name="New game").click()
    page.get_by_role("button", name="No, keep playing").click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert page.url.endswith(game.id)
    assert len(game.cards()) == 12


def test_undo_in_the_middle_of_an_animation_leaves_no_move_over(page):
    game = GameDriver(page).new(**EAST_LEADS).open()
    game.move("5C")
    game.button("Undo").click()
    expect(game.card("5C")).to_be_visible()
    page.wait_for_timeout(700)
    assert game.trick() == ["2C"]
    expect(game.root).to_have_attribute("data-state", "ready")


def test_a_round_can_be_finished_once_the_last_point_has_fallen(page):
    deal = "S:AKQ.AKQJT98.32.A JT9.765432.54.32 8765..T9876.7654 432..AKQJ.KQJT98"
    game = GameDriver(page).new(deal=deal, direction="hold")
    for card in ("AC", "QS", "AH", "KH", "QH", "JH", "TH", "9H"):
        game.send("moves", game.stored(), cards=[card])
    expect(game.open().button("Finish round")).to_have_count(0)
    game.move("8H")
    game.wait_ready()
    expect(game.coach).to_contain_text("you can finish this round now")
    game.button("Finish round").click()
    expect(page.locator(".result tfoot td")).to_have_text(["0", "26", "26", "26"])
    assert len(game.stored("/hands/1/review")["decisions"]) == 13


@pytest.mark.browser_context_args(reduced_motion="reduce")
def test_without_animation_a_finished_trick_still_stays_to_be_read(page):
    game = GameDriver(page, pace="normal").new(**EAST_SHOOTS).open()
    page.clock.install(time=0)
    page.clock.pause_at(10)
    game.card("2D").click()
    page.clock.run_for(40)  # a card is sent after the next frame
    expect(game.prompt).to_have_text("West is playing…")
    page.clock.run_for(700)
    expect(game.prompt).to_have_text("North is playing…")
    page.clock.run_for(700 + 1500)
    expect(game.prompt).to_have_text("East takes the trick and 1 point.")
    expect(page.locator(".seat.winner .points")).to_have_text("1 point")
    assert len(game.trick()) == 4
    assert page.evaluate("document.getAnimations().length") == 0
    page.clock.run_for(200)
    assert game.trick() == []


def test_while_the_last_card_is_on_its_way_nothing_is_undone_and_focus_stays(page):
    game, waiting = GameDriver(page).new(**EAST_LEADS), []
    (card,) = game.advance(cards_left(1))["legal"]
    game.open().wait_ready()
    page.route("**/moves", lambda route: waiting.append(route))
    game.card(card).press("Enter")
    expect(game.root.get_by_role("button", name="Undo")).to_be_disabled()
    expect(game.prompt).to_be_focused()
    while not waiting:
        page.wait_for_timeout(20)
    waiting[0].continue_()
    game.wait_ready()
    expect(game.root.get_by_role("button", name="Next round")).to_be_focused()


def test_the_points_in_the_pages_own_words_are_the_servers(page):
    def rescored(route):
        answer = route.fetch()
        other = (
            answer.text().replace('"queen": 13', '"queen": 17').replace('"moon": 26', '"moon": 30')
        )
        route.fulfill(response=answer, body=other)

    game = GameDriver(page).new(**SOUTH_SHOOTS, rules={"moon": "choose"})
    page.route(f"**/games/{game.id}", rescored)
    expect(game.open().coach).to_contain_text("each heart is 1, and the Q♠ is 17.")
    game.advance(lambda game: game["phase"] == "moon_choice")
    expect(game.open().button("Take 30 off mine")).to_be_visible()
    expect(game.coach).to_contain_text(re.compile("I would (add|take) 30"))

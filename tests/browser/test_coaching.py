"""The coach at the table: hints, stops, undo, warnings and the tracker."""

from playwright.sync_api import expect

from tests.browser.game_driver import (
    EAST_LEADS,
    EAST_SHOOTS,
    MIXED_DEAL,
    PHONE,
    GameDriver,
    cards_left,
)

FITS = "coach => coach.scrollHeight <= coach.clientHeight"


def test_a_hint_comes_in_three_steps(page):
    game = GameDriver(page).new(**EAST_LEADS).open()
    advice = game.stored("/hint")
    best = advice["options"][0]
    game.button("Hint").click()
    expect(game.coach).to_contain_text(advice["think"])
    assert game.selected() == []
    game.button("Hint").click()
    expect(game.coach).to_contain_text(best["reason"])
    assert game.selected() == best["cards"]
    page.get_by_role("button", name="Compare all").click()
    expect(game.coach.locator("li")).to_have_count(3)
    expect(game.coach.locator("li").first).to_contain_text("best")
    expect(game.coach).to_contain_text("a table of beginners")
    assert game.my_cards_played() == []


def test_a_hint_picks_the_three_cards_of_a_pass(page):
    game = GameDriver(page).new(deal=MIXED_DEAL).open()
    page.keyboard.press("h")
    expect(game.coach).to_contain_text("Think about this.")
    page.keyboard.press("h")
    expect(game.confirm).to_have_text("Pass them")
    game.confirm.click()
    expect(game.coach.locator(".grade-best")).to_be_visible()


def test_why_not_explains_any_card_without_playing_it(page):
    game = GameDriver(page).new(**EAST_LEADS).open()
    game.button("Why not?").click()
    for card in ("5C", "KC"):
        game.card(card).click()
        verdict = game.stored(f"/hint?tried={card}")["verdict"]
        expect(game.coach).to_contain_text(verdict["reason"])
        named = {card, *verdict["named_cards"]}
        assert set(game.cards(".hand .named")) == named & set(game.cards())
    game.card("QS").click()
    expect(game.coach).to_contain_text("East led a club and you still hold the 5♣, 9♣ and K♣")
    expect(page.locator(".seat.named")).to_have_attribute("data-seat", "E")
    assert game.my_cards_played() == []


def test_guided_mode_stops_a_mistake_and_lets_the_learner_think_again_or_insist(page):
    page.set_viewport_size(PHONE)
    game = GameDriver(page, coach_mode="guided").new()
    mistake = game.advance_to_mistake()
    (card,), before = mistake["cards"], game.stored()["view"]
    game.open().move(card)
    expect(game.coach).to_contain_text(mistake["ask"]["words"])
    assert game.coach.evaluate(FITS)
    game.button("Think again").click()
    expect(game.card(card)).to_be_visible()
    assert game.stored()["view"] == before
    game.open().move(card)
    game.button("Play it anyway").click()
    expect(game.button("More")).to_be_visible()
    game.wait_ready()
    assert game.my_cards_played()[-1] == card
    expect(game.coach).to_contain_text(game.stored()["last_move"]["told"]["text"])


def test_feedback_mode_comments_afterwards_and_on_my_own_says_nothing(page):
    game = GameDriver(page).new()
    mistake = game.advance_to_mistake()
    game.open().move(*mistake["cards"])
    expect(game.coach.locator(".grade-blunder")).to_be_visible()
    game.send("undo", game.stored())
    game.post("/api/settings", {"coach_mode": "own"})
    game.open().move(*mistake["cards"])
    game.wait_ready()
    assert game.my_cards_played()[-1:] == mistake["cards"]
    expect(game.coach).to_contain_text("on your own")
    expect(game.coach.locator(".grade")).to_have_count(0)


def test_a_sound_move_gets_a_short_line_and_its_reason_on_request(page):
    game = GameDriver(page).new(**EAST_LEADS).open()
    best = game.stored("/hint")["options"][0]
    game.move(*best["cards"])
    game.wait_ready()
    short = "" if best["concept"] == "level" else best["short"]
    expect(game.coach).to_contain_text(f"{best['headline']} {short} Why?")
    game.coach.get_by_role("button", name="Why?").click()
    expect(game.coach).to_contain_text(best["reason"])


def test_undo_goes_back_to_any_earlier_decision(page):
    game = GameDriver(page).new(deal=MIXED_DEAL)
    dealt = game.stored()["view"]["hand"]
    latest = game.advance(cards_left(9))["undo"][-1]
    game.open().button("Undo").click()
    page.get_by_role("button", name=f"Trick {latest['turn']}:").click()
    expect(game.card(latest["cards"][0])).to_be_visible()
    assert len(game.cards()) == 14 - latest["turn"]
    game.button("Undo").click()
    page.get_by_role("button", name="The pass:").click()
    expect(game.prompt).to_contain_text("Pick three cards")
    assert sorted(game.cards()) == sorted(dealt)
    assert game.trick() == game.selected() == []


def test_a_moon_warning_marks_the_player_and_the_tracker_remembers_the_voids(page):
    game = GameDriver(page).new(**EAST_SHOOTS)
    warning = game.advance(lambda game: game["moon_warning"])["moon_warning"]
    game.open()
    expect(game.coach).to_contain_text(warning["message"])
    expect(page.locator(".moon-threat")).to_have_attribute("data-seat", "E")
    expect(page.locator(".tracker")).to_have_count(0)
    game.button("More").click()
    page.get_by_role("button", name="Show the card tracker").click()
    expect(page.locator(".tracker")).to_contain_text("West is out of clubs (trick 1).")
    out = [card for suit in game.stored()["tracker"]["out"].values() for card in suit]
    assert sorted(game.cards(".tracker [data-card]")) == sorted(out)


def test_a_long_reason_and_a_moon_warning_fit_a_small_phone_together(page):
    reason = " ".join(["Your 10♦ wins this trick, and West plays after you."] * 5)

    def call_it_a_mistake(route):
        answer = route.fetch().json()
        answer["last_move"]["told"] |= {"grade": "mistake", "text": reason, "more": None}
        route.fulfill(json=answer)

    page.set_viewport_size({"width": 360, "height": 560})
    page.route("**/moves", call_it_a_mistake)
    game = GameDriver(page).new(**EAST_SHOOTS)
    game.advance(lambda game: game["moon_warning"])
    game.open().move(game.legal()[0])
    expect(game.coach).to_contain_text(reason)
    game.wait_ready()
    expect(game.coach).to_contain_text("East may shoot the moon. Read on")
    assert game.coach.evaluate(FITS)
    page.get_by_role("button", name="Read on").click()
    expect(game.coach).to_contain_text(game.stored()["moon_warning"]["message"])
    assert game.coach.evaluate(FITS)
    page.get_by_role("button", name="Why?").click()
    expect(game.coach).to_contain_text(reason)


def test_the_first_round_of_the_course_gives_no_grades(page):
    game = GameDriver(page, coach_mode="guided")
    # A round may offer no mistake, and the driver then goes on to an ordinary game.
    for _ in range(5):
        game.id = game.post("/api/lessons/moon-and-game-end/practice", {})["url"].rsplit("/", 1)[1]
        (card,) = game.advance_to_mistake(("mistake", "blunder"))["cards"]
        if game.stored()["side"]:
            break
    game.open().move(card)
    game.wait_ready()
    assert game.my_cards_played()[-1] == card
    expect(game.coach.locator(".grade")).to_have_count(0)
    expect(game.button("Why not?")).to_have_count(0)

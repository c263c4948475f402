"""What a learner has begun is still there after Back, a reload or another page."""

import re

import pytest
from playwright.sync_api import expect

from tests.api import BARE_SPADES, LOW_PASSES
from tests.browser.game_driver import MIXED_DEAL, GameDriver
from tests.browser.table_driver import TableDriver
from tests.browser.test_lessons import COURSE
from tests.review.hands import SAMPLE
from tutor.course.links import lesson_url
from tutor.course.questions import answer_name
from tutor.study.lessons import pass_mark

BAD_PASS = LOW_PASSES[0]


def stored_rules(page):
    return page.request.get("/api/settings").json()["rules"]


def target_on(page):
    return page.get_by_label("Points that end the game")


def test_an_older_tab_changes_only_its_own_rule_and_then_shows_them_all(page):
    GameDriver(page)
    page.goto("/settings")
    newer = page.context.new_page()
    newer.goto("/settings")
    newer.get_by_label("The shooter chooses").check()
    expect(newer.locator(".saved")).to_have_text("Saved.")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.get_by_label("The shooter chooses")).to_be_checked()
    with page.expect_request(lambda request: request.method == "POST") as sent:
        page.get_by_label("Play on").check()
    assert sent.value.post_data_json == {"rules.tie": "play_on"}


def test_a_typed_target_is_saved_by_a_link_by_back_and_by_starting_a_game(page):
    page.goto("/settings")
    target_on(page).fill("50")
    page.get_by_role("link", name="Play a game").click()
    page.wait_for_url("/play")
    expect(target_on(page)).to_have_value("50")

    page.goto("/settings")
    with page.expect_response("**/api/session"):
        target_on(page).fill("60")
    page.go_back()
    expect(target_on(page)).to_have_value("60")

    page.get_by_text("House rules").click()
    target_on(page).fill("70")
    page.get_by_role("button", name="Start a new game").click()
    page.wait_for_url("/games/*")
    assert page.request.get(page.url.replace("/games", "/api/games")).json()["rules"] == (
        stored_rules(page) | {"target": 70}
    )


def test_saved_never_stands_beside_a_target_that_is_not(page):
    page.goto("/settings")
    status = page.locator(".saved")
    page.get_by_label("Four colours").check()
    expect(status).to_have_text("Saved.")
    target_on(page).fill("501")
    assert status.text_content() == ""
    page.get_by_label("Dark").check()
    expect(page.locator("html")).to_have_attribute("data-colour-scheme", "dark")
    expect(status).to_contain_text("Not saved.")
    assert stored_rules(page)["target"] == 100


def test_a_stop_waits_through_the_lesson_and_a_reload(page):
    game = GameDriver(page, coach_mode="guided").new()
    mistake = game.advance_to_mistake()
    game.open().move(*mistake["cards"])
    with page.expect_response("**/answer"):
        game.coach.get_by_role("button", name="Tell me").click()
    game.coach.get_by_role("link", name="Lesson").click()
    left = game.stored()["stops_left"]
    page.locator("#back").click()
    for _ in range(2):
        expect(game.button("Play it anyway")).to_be_visible()
        expect(game.coach).to_contain_text(mistake["reason"])
        assert game.trick()[-1:] == mistake["cards"]
        page.reload()
    assert game.stored()["stops_left"] == left
    game.button("Play it anyway").click()
    expect(game.coach).to_contain_text(re.compile(r"Your \w+[♣♦♥♠]: "))
    assert game.my_cards_played()[-1:] == mistake["cards"]


def test_the_cards_of_a_pass_stay_picked_before_in_and_after_a_stop(page):
    game = GameDriver(page, coach_mode="guided").new(deal=BARE_SPADES).open()
    for card in BAD_PASS[:2]:
        game.card(card).click()
    assert set(game.open().selected()) == set(BAD_PASS[:2])
    game.move(*BAD_PASS)
    expect(game.button("Pass them anyway")).to_be_visible()
    page.reload()
    expect(game.button("Pass them anyway")).to_be_visible()
    assert set(game.selected()) == set(BAD_PASS)
    game.button("Think again").click()
    assert set(game.open().selected()) == set(BAD_PASS)
    expect(game.coach).to_contain_text(game.stored()["stop"]["ask"]["words"])
    expect(game.confirm).to_have_text("Pass them")


def test_a_pass_whose_answer_was_lost_shows_the_cards_that_arrived(page):
    game = GameDriver(page).new(deal=MIXED_DEAL).open()
    page.route("**/moves", lambda route: (route.fetch(), route.abort()), times=1)
    game.move("AS", "QS", "KH")
    expect(game.confirm).to_have_text("Take them")
    assert sorted(game.cards(".arrived")) == sorted(game.stored()["view"]["received"])


def test_a_missed_question_stays_missed_and_the_result_says_not_passed(page):
    test = next(test for slug, test in COURSE.tests.items() if slug != "placement")
    table = TableDriver(page)
    for step, exercise in enumerate(test.exercises.values(), 1):
        page.goto(f"{lesson_url(test)}#step-{step}")
        expect(table.prompt).to_have_text(exercise.prompt)
        if exercise.kind == "question":
            wrong = next(each for each in exercise.choices if each != exercise.answer)
            table.button(answer_name(wrong)).click()
        else:
            table.move(*next(iter(exercise.wrong)))
        expect(table.coach).to_contain_text("Not quite.")
    for reopen in (page.locator(".steps a").first.click, page.reload):
        reopen()
        expect(table.coach).to_contain_text(re.compile("Not quite.*nly the first answer counts"))
        expect(table.root.locator(".actions")).to_have_text("Next")
        expect(table.root).to_have_attribute("data-state", "idle")
    page.locator(".steps a").last.click()
    expect(page.locator("#result")).to_contain_text(f"Not passed yet. You need {pass_mark(test)}")


def test_todays_practice_goes_on_in_another_tab(page):
    page.goto("/train/today")
    table = TableDriver(page)
    table.button("Show the answer").click()
    expect(table.prompt).to_contain_text("The coach chooses")
    other = page.context.new_page()
    other.goto("/train/today")
    expect(other.locator("#standing")).to_have_text("2 of 8")


@pytest.fixture
def round_box(page):
    page.goto("/analyse")
    return page.get_by_label("Type or paste the round")


def test_every_form_of_analyse_keeps_what_was_typed_tapped_and_chosen(page, round_box):
    round_box.fill("Seat: S")
    page.get_by_text("What should I play?").click()
    page.locator("#play-cards").fill("QS")
    page.locator(".picker summary:visible").first.click()
    page.locator("[data-pick=KH]:visible").click()
    page.get_by_role("radio", name="East").check()
    for come_back in (page.reload, lambda: (page.goto("/rules"), page.goto("/analyse"))):
        come_back()
        expect(page.get_by_role("textbox", name="The cards you hold now")).to_have_value("QS K♥")
        expect(page.get_by_role("radio", name="East")).to_be_checked()
        expect(round_box).to_have_value("Seat: S")


def test_a_refused_round_can_be_reloaded_put_right_and_gone_back_to(page, round_box):
    round_box.fill(wrong := SAMPLE.replace("W: 3D", "E: 3D"))
    page.get_by_role("button", name="Review it").click()
    expect(round_box).to_be_focused()
    assert page.reload().request.method == "GET"
    expect(round_box).to_have_value(wrong)
    page.get_by_role("button", name="Review it").click()
    expect(round_box).to_be_focused()
    round_box.fill(SAMPLE)
    page.get_by_role("button", name="Review it").click()
    expect(page.locator(".story")).to_be_visible()
    page.go_back()
    expect(round_box).to_have_value(SAMPLE)


def test_the_servers_text_wins_over_an_older_draft_but_not_over_a_newer(page, round_box):
    box = page.locator("#pass-cards")
    page.get_by_text("What should I pass?").click()
    box.fill("2C")
    page.goto("/analyse?ask=pass&cards=3C")
    expect(box).to_have_value("3C")
    box.fill("4C")
    page.reload()
    expect(box).to_have_value("4C")


def test_edit_gives_the_reviewed_round_and_not_a_later_draft(page, round_box):
    round_box.fill(SAMPLE)
    page.get_by_role("button", name="Review it").click()
    edit = page.get_by_role("link", name="Edit").get_attribute("href")
    page.goto("/analyse")
    round_box.fill("Seat: N")
    page.goto(edit)
    expect(round_box).to_have_value(SAMPLE)


def test_a_draft_outlasts_making_an_account_but_not_deleting_it(page, round_box):
    round_box.fill("Seat: S")
    page.goto("/account")
    page.locator("#create-name").fill("Robin")
    page.locator("#create-password").fill("correct horse")
    page.keyboard.press("Enter")
    expect(page.locator("#recovery-code")).to_be_visible()
    page.goto("/analyse")
    expect(round_box).to_have_value("Seat: S")
    page.goto("/account")
    page.locator("summary", has_text="Delete everything").click()
    page.locator("#delete-password").fill("correct horse")
    page.get_by_label("Yes, I am sure").check()
    page.get_by_role("button", name="Delete everything").click()
    expect(page.get_by_text("Everything is deleted.")).to_be_visible()
    page.goto("/analyse")
    expect(round_box).to_be_empty()


def test_the_picker_says_where_a_card_is_and_moves_nothing(page, round_box):
    page.get_by_text("What should I play?").click()
    page.locator("#play-cards").fill("QS")
    tricks, picker = page.locator("#play-tricks"), page.locator("[data-picker=tricks]")
    tricks.fill(typed := "2C 5C 9C KC\n4D 7D")
    picker.locator("summary").click()
    for card, place in (("5C", "line 1 of “The cards played"), ("QS", "“The cards you hold now”")):
        picker.locator(f"[data-pick='{card}']").click()
        expect(picker.get_by_role("status")).to_contain_text(f"is already in {place}")
        expect(tricks).to_have_value(typed)

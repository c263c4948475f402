import re

from playwright.sync_api import expect

from tests.browser.game_driver import EAST_LEADS, PHONE, SOUTH_SHOOTS, GameDriver
from tutor.game.rules import Rules
from tutor.store.settings import Settings
from tutor.validation import choices_of


def test_every_setting_and_house_rule_has_a_control_for_each_value(page):
    page.goto("/settings")
    choices = {name: choices_of(Settings, name) for name in Settings().to_json()}
    choices |= {f"rules.{name}": choices_of(Rules, name) for name in Rules().to_json()}
    del choices["rules"], choices["rules.target"]
    for name, values in choices.items():
        offered = page.locator(f"[name='{name}']").evaluate_all(
            "all => all.flatMap(i => i.type == 'radio' ? [JSON.parse(i.value)] : [false, true])"
        )
        assert sorted(offered) == sorted(values), name


def test_settings_are_remembered_and_house_rules_wait_for_the_next_game(page):
    game = GameDriver(page).new(**EAST_LEADS)
    page.goto("/settings")
    for label in ("Dark", "Four colours", "High cards first", "The shooter chooses", "Soft tones"):
        page.get_by_label(re.compile(label)).check()
    target = page.get_by_label("Points that end the game")
    expect(page.locator(".saved")).to_have_text("Saved.")
    expect(page.locator("html")).to_have_attribute("data-sound", "true")
    target.fill("7")
    target.press("Tab")
    expect(page.locator(".saved")).to_contain_text("from 25 to 500")
    target.fill("50")
    target.press("Tab")
    expect(page.locator(".saved")).to_have_text("Saved.")

    game.open()
    expect(page.locator("html")).to_have_css("color-scheme", "dark")
    assert game.cards()[:3] == ["KC", "9C", "5C"]
    colours = "all => new Set(all.map(card => getComputedStyle(card).color)).size"
    assert page.locator(".hand .card").evaluate_all(colours) == 4
    game.move("5C")
    assert game.stored()["rules"]["target"] == 100

    page.goto("/play")
    page.get_by_label("Strong").check()
    page.get_by_role("button", name="Start a new game").click()
    expect(game.prompt).to_contain_text("Pick three cards")
    game.id = page.url.rsplit("/", 1)[1]
    stored = game.stored()
    assert (stored["level"], stored["rules"]["target"]) == ("strong", 50)
    assert stored["rules"]["moon"] == "choose"


def test_a_set_of_rules_ticks_its_options_and_the_options_mark_their_set(page):
    def saved():
        expect(page.locator(".saved")).to_have_text("Saved.")
        return Rules(**page.request.get("/api/settings").json()["rules"])

    page.set_viewport_size(PHONE)
    page.goto("/play")
    chosen, jack = page.locator(".rule-sets label:has(:checked)"), page.get_by_label("is a bonus")
    page.get_by_label("Standard").press("ArrowDown")
    assert saved() == Rules(jack_of_diamonds=True)
    page.get_by_label("Your own").check()
    expect(jack).to_be_visible()
    expect(jack).to_be_checked()
    jack.uncheck()
    expect(chosen).to_contain_text("Standard")
    page.get_by_label("Always left").check()
    expect(chosen).to_contain_text("Your own")
    page.get_by_label("Kitchen table").check()
    assert saved() == Rules(points_on_first_trick=True, lead_hearts_any_time=True)
    page.get_by_label("Kitchen table").press("ArrowDown")
    assert saved() == Rules(pass_order="left")
    page.reload()
    expect(chosen).to_contain_text("Your own")
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]


def test_a_change_made_offline_is_saved_when_the_connection_is_back(page):
    page.goto("/settings")
    page.context.set_offline(True)
    page.get_by_label("Four colours").check()
    expect(page.locator(".saved")).to_contain_text("Not saved yet.")
    page.context.set_offline(False)
    expect(page.locator("html")).to_have_attribute("data-deck", "four_colour")
    expect(page.locator("#connection")).to_be_empty()


def test_a_forced_card_plays_itself_when_asked_to_and_a_real_choice_never_does(page):
    game = GameDriver(page, auto_forced=True).new(**SOUTH_SHOOTS).open()
    expect(game.card("2C")).to_have_count(0)
    game.wait_ready()
    page.wait_for_timeout(500)
    assert game.my_cards_played() == ["2C"]

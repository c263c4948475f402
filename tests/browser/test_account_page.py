from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.game_driver import PHONE
from tutor.people.accounts import LONGEST_NAME


def test_progress_survives_a_cleared_cookie_by_account_and_by_file(page):
    page.goto("/account")
    token = page.request.get("/api/session").json()["csrf_token"]
    game = page.request.post("/api/games", headers={"X-CSRFToken": token}).json()

    page.locator("#create-name").fill("Robin")
    page.locator("#create-password").fill("correct horse")
    page.get_by_role("button", name="Make my account").click()
    expect(page.get_by_text("Write down your recovery code")).to_be_visible()
    assert Axe().run(page).violations_count == 0
    code = page.locator("#recovery-code").text_content()
    assert page.reload().request.method == "GET"
    expect(page.get_by_text(code)).to_be_visible()
    page.get_by_role("link", name="I have written it down").click()
    expect(page.get_by_text("Write down your recovery code")).to_be_hidden()
    expect(page.get_by_role("heading", name="Signed in as Robin")).to_be_visible()

    page.context.clear_cookies()
    page.goto("/account")
    page.locator("#sign_in-name").fill("Robin")
    page.locator("#sign_in-password").fill("wrong horse")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("not the password")
    assert Axe().run(page).violations_count == 0
    page.locator("#sign_in-password").fill("correct horse")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="Signed in as Robin")).to_be_visible()
    assert page.request.get(f"/api/games/{game['id']}").ok

    with page.expect_download() as download:
        page.get_by_role("link", name="Download my progress").click()
    page.evaluate("sessionStorage.setItem('draft', 'half done')")
    page.get_by_role("button", name="Sign out").click()
    expect(page.get_by_text("You are signed out")).to_be_visible()
    assert page.evaluate("sessionStorage.draft") is None
    page.get_by_label("A progress file").set_input_files(download.value.path())
    page.get_by_role("button", name="Load the file").click()
    expect(page.get_by_text("1 game added")).to_be_visible()


def test_the_longest_name_fits_a_phone(page):
    page.set_viewport_size(PHONE)
    page.goto("/account")
    page.locator("#create-name").fill("W" * LONGEST_NAME)
    page.locator("#create-password").fill("correct horse")
    page.keyboard.press("Enter")
    expect(page.locator("#recovery-code")).to_be_visible()
    page.get_by_text("Menu").click()
    for part in ("html", ".site-menu > div"):
        assert page.locator(part).evaluate("part => part.scrollWidth <= part.clientWidth"), part

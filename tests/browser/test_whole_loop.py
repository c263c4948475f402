import re

from playwright.sync_api import expect

from tests.browser.table_driver import TableDriver


def test_a_newcomer_finishes_a_lesson_plays_a_guided_round_and_opens_its_review(page):
    table = TableDriver(page)
    page.goto("/")
    page.get_by_role("link", name="Learn from the start").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Tricks and ranks")
    table.move("9D")
    table.wait_ready()
    table.button("Next").click()
    table.button("North").click()
    table.button("Next").click()
    for cards in (["8S"], ["TD", "AD"]):
        for card in cards:
            table.move(card)
        table.wait_ready()
        table.button("Next").click()
    page.goto("/")
    page.get_by_role("link", name="Start the lesson").click()
    expect(page).to_have_url(re.compile("/lessons/following-suit$"))

    page.goto("/")
    page.get_by_role("button", name="Play a guided game").click()
    table.wait_ready()
    expect(table.prompt).to_have_text("Pick three cards to pass to West, on your left.")

    def move(*cards):
        table.move(*cards)
        table.wait_ready()
        if (insist := table.button(re.compile("anyway"))).is_visible():
            insist.click()
            table.wait_ready()

    move(*table.cards()[-3:])
    table.root.locator(".hand .dimmed").first.click()
    expect(table.coach).to_contain_text(re.compile("Not that card.*(club|2♣|first trick)"))
    assert len(table.cards()) == 13
    table.button("Hint").click()
    expect(table.coach).to_have_attribute("data-tone", "hint")
    for _ in range(13):
        move(table.legal()[0])
    table.button("Review this round").click()
    expect(page.locator(".strip .grade")).to_have_count(14)

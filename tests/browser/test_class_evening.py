"""An evening: a teacher and three pupils, two on phones, one of whom drops out and returns."""

import csv
import re

import pytest
from playwright.sync_api import expect

from tests.browser.game_driver import PHONE, GameDriver, cards_left
from tests.browser.pressing import press_thoughtfully
from tests.browser.table_driver import TableDriver
from tests.classes.school import BIG_SPADES
from tutor.game.cards import DECK

pytestmark = pytest.mark.browser_context_args(reduced_motion="reduce")

ON_A_PHONE = {"viewport": PHONE, "has_touch": True, "is_mobile": True}
LOW_CARDS = ("2D", "3D", "2H")
SOON = {"timeout": 20_000}


@pytest.fixture
def new_page(new_context):
    faults = []

    def open_page(context=None, **device):
        if context is None:
            press_thoughtfully(context := new_context(**device))
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(str(error)))
        return page

    yield open_page
    assert faults == []


def press(page, name):
    either = page.get_by_role("link", name=name).or_(page.get_by_role("button", name=name))
    either.first.click()


def join(page, nickname):
    expect(page.get_by_text("What your teacher sees")).to_be_visible()
    page.get_by_label("Your nickname").fill(nickname)
    press(page, "Join the class")
    expect(page.get_by_text("Nothing is set yet.")).to_be_visible()


def begin(page, passed):
    page.get_by_role("link", name="Big spades").click(**SOON)
    press(page, "Play this deal")
    (table := TableDriver(page)).move(*passed)
    return table


def play(table, tricks):
    for _ in range(tricks):
        table.wait_ready()
        table.move(min(table.legal(), key=DECK.index))
    table.wait_ready()


def play_to_the_end(page):
    """To save time, the middle of the round is played behind the table's back."""
    TableDriver(page).wait_ready()
    game = GameDriver(page)
    game.id = page.url.rpartition("/")[2]
    game.advance(cards_left(1))
    play(game.open(), tricks=1)


def row_of(teacher, nickname):
    return teacher.locator(".grid tbody tr", has_text=nickname)


def test_an_evening(page, new_page, clock):
    teacher = page
    teacher.goto("/classes")
    press(teacher, "Make an account")
    teacher.locator("#create-name").fill("Robin")
    teacher.locator("#create-password").fill("correct horse")
    press(teacher, "Make my account")
    press(teacher, "I have written it down")
    teacher.get_by_label("Name of the class").fill("Tuesday club")
    press(teacher, "Make the class")
    code = teacher.locator(".class-code").inner_text()

    ana, ben, cy = new_page(**ON_A_PHONE), new_page(**ON_A_PHONE), new_page()
    for phone, nickname in ((ana, "Ana"), (ben, "Ben")):
        phone.goto(f"/join/{code}")
        join(phone, nickname)
    cy.goto("/classes")
    cy.get_by_label("Class code").fill(f"{code[:3]} {code[3:]}".lower())
    press(cy, "Find my class")
    join(cy, "<Cy>")
    cy.goto("/")

    press(teacher, "Set deals")
    teacher.get_by_label("Laid out by you").check()
    for card in (*BIG_SPADES, *LOW_CARDS):
        teacher.locator(f"[data-pick='{card}']").click()
    teacher.get_by_label("West").first.check()
    for rank in "23456789TJ":
        teacher.locator(f"[data-pick='{rank}S']").click()
    expect(teacher.get_by_text("Cards left to deal at random: 36.")).to_be_visible()
    teacher.get_by_label("Title").fill("Big spades")
    press(teacher, "Set it for the class")
    expect(row_of(teacher, "Ana")).to_contain_text("Not started")

    # The work reaches pages that are already open.
    hers, his = begin(ana, BIG_SPADES), begin(ben, BIG_SPADES)
    begin(cy, LOW_CARDS)
    expect(hers.button("Hint").or_(hers.button("Undo"))).to_have_count(0)
    play(his, tricks=2)
    held, bens_phone = his.cards(), ben.context
    ben.close()
    play_to_the_end(ana)
    play_to_the_end(cy)
    clock.advance(minutes=5)
    expect(teacher.locator(".stuck-list")).to_contain_text("Ben (Big spades, trick 3)", **SOON)
    expect(row_of(teacher, "<Cy>")).to_contain_text(re.compile(r"\d mistake"))

    ben = new_page(bens_phone)
    ben.goto("/")
    ben.locator("#set-work").get_by_role("link", name="Big spades").click()
    press(ben, "Carry on")
    (his := TableDriver(ben)).wait_ready()
    assert his.cards() == held
    play_to_the_end(ben)
    press(ben, "See how you compare")
    expect(ben.locator("#place")).to_contain_text("of 3 so far, level with")
    expect(teacher.locator(".grid thead")).to_contain_text("3 done", **SOON)
    expect(teacher.locator(".stuck-list")).to_have_count(0)

    press(teacher, "Big spades")
    expect(teacher.locator(".crossroads")).to_contain_text(
        re.compile(r"Ana, Ben[\s\S]*Blunder <Cy>")
    )
    press(teacher, "Show on the board")
    expect(TableDriver(teacher).coach).to_contain_text("Which is best?")
    press(teacher, "<Cy>")
    expect(TableDriver(teacher).coach).to_contain_text("Blunder")
    assert set(TableDriver(teacher).selected()) == set(LOW_CARDS)

    press(teacher, "Set this position")
    press(teacher, "Set it for the class")
    expect(teacher.get_by_text("“Position 1” is set.")).to_be_visible()
    ana.goto("/")
    press(ana, "Position 1")
    for cards, said in ((LOW_CARDS, "Try again"), (BIG_SPADES, "Best")):
        hers.move(*cards)
        expect(hers.coach).to_contain_text(said)
    press(ana, "Finish")
    expect(ana.locator("table")).to_contain_text("Blunder")

    with teacher.expect_download() as saving:
        press(teacher, "Save as CSV")
    rows = csv.DictReader(saving.value.path().read_text("utf-8-sig").splitlines())
    sheet = {row.pop("Pupil"): row for row in rows}
    assert [row["Big spades: status"] for row in sheet.values()] == ["done"] * 3
    assert sheet["Ana"]["Big spades: points"] == sheet["Ben"]["Big spades: points"]
    assert sheet["Ana"]["Position 1: right at the first try"] == "0"

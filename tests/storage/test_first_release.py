"""samples/release-1 holds what the first release wrote: a database, cookies, links and files."""

import gzip
import json
import re
from pathlib import Path

import pytest

from tests.api import accepted, first_legal, move, reload, review
from tests.review.test_pages import steps_of, text_of
from tests.storage.helpers import PASSWORD, as_newest, export, lines_of, load, sign_in, submit
from tutor.course.parsing import read_lesson
from tutor.formats.hand_text import parse_hand
from tutor.formats.share_code import unpack
from tutor.store.storage import Storage

RELEASE = Path(__file__).parent / "samples" / "release-1"
SITE = json.loads((RELEASE / "site.json").read_text(encoding="utf-8"))
EXPORT = (RELEASE / "progress.jsonl.gz").read_bytes()


@pytest.fixture
def storage(tmp_path):
    storage = Storage.in_folder(tmp_path)
    storage.file.write_bytes(gzip.decompress((RELEASE / "hearts-tutor.sqlite3.gz").read_bytes()))
    return storage


def cut_to(old, new):
    """Without the fields that later releases have added, at any depth."""
    if isinstance(old, dict):
        return {name: cut_to(value, new[name]) for name, value in old.items()}
    return new


def assert_has_everything(client, person):
    for game in person["games"]:
        assert cut_to(game, reload(client, game)) == game
        assert move(client, game, first_legal(game))["version"] == game["version"] + 1
    for made, said in zip(review(client, person["games"][0]), person["review"], strict=True):
        assert made["verdict"].items() >= said.items()
    assert accepted(client.get("/api/settings"))["rules"]["target"] == 60


@pytest.mark.parametrize("who", ["guest", "account"])
def test_a_cookie_still_opens_its_games_and_reviews(client, who):
    client.set_cookie("hearts_tutor", SITE["people"][who]["cookie"])
    assert_has_everything(client, SITE["people"][who])


def test_an_old_review_still_assumes_good_players_though_its_game_goes_on_against_others(client):
    person = SITE["people"]["guest"]
    client.set_cookie("hearts_tutor", person["cookie"])
    game = reload(client, person["games"][0])
    assert game["opponents"] == game["level"] != "strong"
    before = review(client, game)
    assert move(client, game, first_legal(game))["verdict"]["opponents"] == game["level"]
    assert review(client, game) == before
    assert {made["verdict"]["opponents"] for made in before} == {"strong"}
    page = client.get(f"/games/{game['id']}/hands/1")
    assert "the others are good players" in text_of(page)
    codes = [step["code"] for step in steps_of(page)[::2]]
    assert {unpack(code).terms.opponents for code in codes} == {"strong"}
    assert "against" not in re.search("Advice: .*", page.text)[0]


def test_a_password_and_a_recovery_code_still_sign_in(client, new_client):
    assert sign_in(client, "reader").status_code == 303
    assert lines_of(export(client)) == as_newest(lines_of(EXPORT))
    recovered = new_client()
    submit(recovered, "recover", name="reader", code=SITE["recovery_code"], new_password=PASSWORD)
    assert_has_everything(recovered, SITE["people"]["account"])


def test_an_export_still_loads(make_app, tmp_path):
    client = make_app(Storage.in_folder(tmp_path / "new")).test_client()
    assert load(client, EXPORT).status_code == 303
    assert_has_everything(client, SITE["people"]["account"])


def test_links_still_open_and_a_hand_as_text_is_the_same_round(client):
    for link in [SITE["round_link"] + "/review", SITE["round_link"], *SITE["position_links"]]:
        assert client.get(link).status_code == 200, link
    written = parse_hand((RELEASE / "hand.txt").read_text(encoding="utf-8"))
    linked = unpack(SITE["round_link"].removeprefix("/deals/"))
    assert written.hand.view("S") == linked.hand.view("S") and written.terms == (True, "strong")


def test_a_lesson_file_is_still_read():
    lesson = read_lesson(RELEASE / "lesson.md")
    assert lesson.practice.concepts and len(lesson.exercises) == 4

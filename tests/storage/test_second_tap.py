"""Forms that are sent twice, and changes from two tabs."""

import io
import re
from concurrent.futures import ThreadPoolExecutor

from tests.api import accepted, new_game, reload, same_learner
from tests.storage.helpers import PASSWORD, code_on, export, row_counts, sign_in, sign_up

CREATE = {"name": "Robin", "password": PASSWORD}


def tap_twice(client, form, together=True, **fields):
    """Both go with the cookie from before. Gives the second's answer, and its browser."""
    token = re.search('name="csrf_token" value="(.*?)"', client.get("/account").text)[1]
    browsers = [same_learner(client.application, client) for _ in range(2)]

    def send(browser):
        sent = {
            k: (io.BytesIO(v), "file") if isinstance(v, bytes) else v for k, v in fields.items()
        }
        return browser.post(f"/account/{form}", data=sent | {"csrf_token": token})

    with ThreadPoolExecutor(2 if together else 1) as pool:
        first, second = pool.map(send, browsers)
    assert (first.status_code, first.text) == (second.status_code, second.text)
    return second, browsers[1]


def test_making_an_account_twice_signs_in_with_the_code_and_the_progress(app, new_client):
    for name, together in (("Robin", True), ("Sam", False)):
        game = new_game(client := new_client())
        answer, browser = tap_twice(client, "create", together, **CREATE | {"name": name})
        assert code_on(answer) and reload(browser, game) == game
        assert f"Signed in as {name}" in browser.get("/").text
    assert row_counts(app)["accounts"] == 2


def test_a_new_password_sent_twice_keeps_the_device_signed_in_and_shows_the_true_code(client):
    game, _ = new_game(client), sign_up(client)
    answer, browser = tap_twice(client, "password", False, password=PASSWORD, new_password="x" * 8)
    assert reload(browser, game) == game
    again = {"name": "Robin", "code": code_on(answer), "new_password": PASSWORD}
    answer, browser = tap_twice(client.application.test_client(), "recover", False, **again)
    assert code_on(answer) and reload(browser, game) == game


def test_signing_in_loading_and_deleting_twice_each_happen_once(app, client, new_client):
    sign_up(client)
    game = new_game(phone := new_client())
    _, phone = tap_twice(phone, "sign-in", **CREATE)
    answer, fresh = tap_twice(new_client(), "import", file=export(phone))
    assert answer.status_code == 303 and "1 game added" in fresh.get("/account").text
    assert reload(fresh, game)["view"] == reload(client, game)["view"]
    _, phone = tap_twice(phone, "delete", False, sure="on", password=PASSWORD)
    assert "Everything is deleted" in phone.get("/account").text
    assert "accounts" not in row_counts(app)


def test_after_signing_out_a_form_sent_again_is_a_new_wish(client):
    token = re.search('name="csrf_token" value="(.*?)"', client.get("/account").text)[1]
    code = code_on(client.post("/account/create", data=CREATE | {"csrf_token": token}))
    client.post("/account/sign-out")
    again = client.post("/account/create", data=CREATE | {"csrf_token": token})
    assert "That name is taken" in again.text and code not in again.text


def test_a_refusal_is_not_remembered(client, new_client):
    phone = new_client()
    token = re.search('name="csrf_token" value="(.*?)"', phone.get("/account").text)[1]
    assert phone.post("/account/sign-in", data=CREATE | {"csrf_token": token}).status_code == 400
    sign_up(client)
    assert phone.post("/account/sign-in", data=CREATE | {"csrf_token": token}).status_code == 303
    assert sign_in(new_client()).status_code == 303


def test_tabs_that_each_change_one_setting_or_rule_all_count(app, client):
    accepted(client.post("/api/settings", json={"sound": True}))
    changes = [{"rules.moon": "choose"}, {"rules.tie": "play_on"}, {"rules.target": 50}]
    changes.append({"pace": "slow"})

    def change(body):
        return accepted(same_learner(app, client).post("/api/settings", json=body))

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(change, changes))
    settings = client.get("/api/settings").json
    assert settings["rules"].items() >= {"moon": "choose", "tie": "play_on", "target": 50}.items()
    assert (settings["pace"], settings["sound"]) == ("slow", True)
    assert client.post("/api/settings", json={"rules.target": 501}).status_code == 400

from tests.api import accepted, first_legal, move, new_game, refused, reload
from tests.storage.helpers import (
    PASSWORD,
    code_on,
    export,
    load,
    row_counts,
    sign_in,
    sign_up,
    submit,
)


def can_open(client, game):
    return client.get(f"/api/games/{game['id']}").status_code == 200


def test_an_account_takes_over_and_a_second_device_loses_nothing(app, client, new_client):
    laptop_game, phone = new_game(client), new_client()
    phone_game = move(phone, game := new_game(phone), first_legal(game))
    accepted(client.post("/api/settings", json={"pace": "slow"}))
    accepted(phone.post("/api/settings", json={"pace": "fast", "sound": True}))
    sign_up(client)
    assert sign_in(phone, " ROBIN ").status_code == 303
    for device in (client, phone):
        assert reload(device, laptop_game) == laptop_game
        assert reload(device, phone_game)["view"] == phone_game["view"]
    assert {"pace": "slow", "sound": True}.items() <= phone.get("/api/settings").json.items()
    assert (row_counts(app)["learners"], row_counts(app)["first_tries"]) == (1, 1)


def test_a_game_that_both_devices_hold_is_kept_once_at_its_furthest(app, client, new_client):
    game, phone = new_game(client), new_client()
    load(phone, export(client))
    further = move(client, game, first_legal(game))
    sign_up(phone)
    sign_in(client)
    assert reload(phone, game)["view"] == further["view"] and row_counts(app)["games"] == 1


def test_a_games_address_opens_the_copy_that_replaced_it(client, new_client):
    game, phone = new_game(client), new_client()
    sign_up(client)
    load(phone, export(client))
    further = move(phone, copy := reload(phone, game), first_legal(copy))
    sign_in(phone)
    assert further["id"] != game["id"] and reload(client, game)["view"] == further["view"]


def test_neither_signing_out_nor_the_old_guest_cookie_opens_the_account(client, new_client):
    game, copy = new_game(client), new_client()
    copy.set_cookie("hearts_tutor", client.get_cookie("hearts_tutor").value)
    sign_up(client)
    submit(client, "sign-out")
    assert not can_open(client, game) and not can_open(copy, game)
    sign_in(client)
    assert can_open(client, game)


def test_a_recovery_code_works_once_and_signs_other_devices_out(client, new_client):
    game, code, phone = new_game(client), sign_up(client), new_client()
    typed = {"name": "Robin", "code": code.lower().replace("-", " ")}
    assert submit(phone, "recover", **typed, new_password="short").status_code == 400
    assert code_on(submit(phone, "recover", **typed, new_password="another one")) != code
    assert can_open(phone, game) and not can_open(client, game)
    assert submit(client, "recover", **typed, new_password="a third one").status_code == 400
    assert sign_in(client).status_code == 400
    assert sign_in(client, password="another one").status_code == 303


def test_changing_the_password_needs_the_old_one(client, new_client):
    sign_up(client)
    assert submit(client, "password", password="wrong", new_password="x" * 8).status_code == 400
    assert submit(client, "password", password=PASSWORD, new_password="x" * 8).status_code == 200
    assert sign_in(new_client(), password="x" * 8).status_code == 303


def test_wrong_guesses_are_slowed_down_more_and_more(client, new_client, clock):
    code = sign_up(client)
    assert [sign_in(new_client(), password="wrong").status_code for _ in range(5)] == [400] * 5
    for wait in (15, 30):
        response = sign_in(new_client())
        assert (response.status_code, response.headers["Retry-After"]) == (429, str(wait))
        clock.advance(seconds=wait)
        assert sign_in(new_client(), password="wrong").status_code == 400
    recovered = submit(new_client(), "recover", name="Robin", code=code, new_password=PASSWORD)
    assert recovered.status_code == 200 and sign_in(new_client()).status_code == 303


def test_a_bad_name_or_password_is_refused_and_leaves_no_row(app, client, new_client):
    sign_up(new_client())
    before = row_counts(app)
    for name, password, cause in [
        ("ｒｏｂｉｎ", PASSWORD, "That name is taken"),
        (" ", PASSWORD, "Choose a name"),
        ("\u3164\u200d", PASSWORD, "Choose a name"),
        ("Ro\u200dbin", PASSWORD, "That name is taken"),
        ("a\0b", PASSWORD, "Choose a name"),
        ("a" * 41, PASSWORD, "Choose a name"),
        ("Sam", "short", "Choose a password"),
    ]:
        response = submit(client, "create", name=name, password=password)
        assert response.status_code in (400, 409) and cause in response.text
    assert row_counts(app) == before


def test_a_name_may_hold_the_joiners_that_persian_and_emoji_need(client, new_client):
    name = "\u0645\u06cc\u200c\u0631\u0648\u0645 \U0001f469\u200d\U0001f467"
    sign_up(client, name)
    assert f"Signed in as {name}" in client.get("/").text
    assert sign_in(new_client(), name).status_code == 303


def test_a_device_signed_out_from_elsewhere_is_told_and_saves_nothing_till_then(client, new_client):
    game, phone = new_game(client), new_client()
    sign_up(client)
    sign_in(phone)
    submit(client, "password", password=PASSWORD, new_password="x" * 8)
    assert "You were signed out" in phone.get(f"/api/games/{game['id']}").json["error"]["message"]
    assert refused(phone.post("/api/settings", json={"pace": "slow"})) == (409, "signed_out")
    assert phone.get("/account/export").status_code == 409
    told = ["You were signed out" in phone.get(path).text for path in ("/", "/account", "/")]
    assert told == [True, True, False] and "You were signed out" not in client.get("/").text
    assert submit(phone, "delete", sure="on", password="x" * 8).status_code == 409
    assert "safe" not in submit(phone, "sign-out").text + phone.get("/account").text
    since = new_game(phone)
    sign_in(phone, password="x" * 8)
    assert can_open(phone, game) and can_open(client, since)


def test_a_name_stays_text(client, new_client):
    name = '"><script>{{7*7}}</script>'
    pages = [submit(client, "create", name=name, password=PASSWORD), client.get("/")]
    pages += [client.get("/account")]
    for page in [*pages, sign_in(new_client(), name, "wrong")]:
        assert "&lt;script&gt;{{7*7}}" in page.text and "<script>{{" not in page.text


def test_deleting_leaves_nothing_of_that_learner_and_all_of_the_others(app, client, new_client):
    new_game(new_client())
    before = row_counts(app)
    move(client, game := new_game(client), first_legal(game))
    sign_up(client)
    assert submit(client, "delete", password=PASSWORD).status_code == 400
    assert submit(client, "delete", sure="on", password="wrong").status_code == 400
    assert can_open(client, game)
    assert submit(client, "delete", sure="on", password=PASSWORD).status_code == 303
    assert row_counts(app) == before

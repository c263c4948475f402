"""A cookie opens what it should, whatever the clock says and whoever has a copy."""

import time

import pytest

from tests.api import new_game, refused, reload, same_learner
from tests.storage.helpers import row_counts, sign_in, sign_up, submit


def test_signing_out_revokes_copies_of_that_cookie_and_no_other(app, client, new_client):
    game, phone = new_game(client), new_client()
    sign_up(client)
    sign_in(phone)
    copy = same_learner(app, client)
    assert reload(copy, game) == game
    submit(client, "sign-out")
    assert refused(copy.get(f"/api/games/{game['id']}")) == (404, "not_found")
    assert copy.get("/account/export").status_code == 409
    sign_in(client)
    assert reload(phone, game) == reload(client, game) == game
    assert copy.get(f"/api/games/{game['id']}").status_code == 404


@pytest.mark.parametrize("shift", [-60, 500 * 24 * 3600])
def test_a_wrong_clock_leaves_a_guest_their_progress(client, monkeypatch, shift):
    game, wrong = new_game(client), int(time.time()) + shift
    monkeypatch.setattr("itsdangerous.TimestampSigner.get_timestamp", lambda _: wrong)
    assert client.get("/account").status_code == 200
    assert reload(client, game) == game


def test_a_cookie_that_is_forged_or_not_ours_is_ignored(app, client):
    game = new_game(client)
    forged = client.get_cookie("hearts_tutor").value[:-6] + "forged"
    for cookie in ("remember_token=a|é", "hearts_tutor=é.é.é", f"hearts_tutor={forged}"):
        bare = app.test_client(use_cookies=False)
        assert bare.get("/", headers={"Cookie": cookie}).status_code == 200
        assert bare.get(f"/api/games/{game['id']}", headers={"Cookie": cookie}).status_code == 404


def test_after_the_clock_is_put_back_the_wait_for_a_guess_is_the_usual_one(client, clock):
    sign_up(client)
    clock.advance(days=1)
    for _ in range(5):
        sign_in(client, password="wrong")
    clock.advance(days=-1)
    assert sign_in(client).headers["Retry-After"] == "15"
    clock.advance(seconds=15)
    assert sign_in(client).status_code == 303


def test_a_new_password_clears_the_list_of_signed_out_devices(app, client):
    code = sign_up(client)
    submit(client, "sign-out")
    assert row_counts(app)["signed_out_devices"] == 1
    submit(client, "recover", name="Robin", code=code, new_password="x" * 8)
    assert "signed_out_devices" not in row_counts(app)
